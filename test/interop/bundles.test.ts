import { join } from 'node:path';
import { run } from '../../src/index.js';
import { PACKAGE_ROOT } from '../../src/model/installation.js';
import { scratchFile } from '../runner/runs.js';
import { interop } from './shared.js';

const published = interop('estamora');
const wasm = join(PACKAGE_ROOT, 'test/contracts/setup-tokens/deposit.wasm');
const verdicts = ({ report }) =>
  Object.fromEntries(report.vectors.map(({ id, verdict }) => [id, verdict]));

published.describe('the published bundle minimal-token', () => {
  const options = { wasm, corpus: published.folder, profile: 'minimal-token' };

  test('passes a contract written for it', async () => {
    const result = await run(options);
    expect(result.report.status).toBe('CONFORMANT');
    expect(Object.values(verdicts(result))).toEqual(['passed', 'passed']);
  });

  test('fails one that asks nobody to sign', async () => {
    const config = scratchFile('careless.yaml', 'constructor_args: { careless: true }');
    expect(verdicts(await run({ ...options, config }))['deposit-without-authorization-fails']).toBe(
      'failed',
    );
  });

  test('leaves aside the shared vectors whose method it lacks', async () => {
    const bundle = JSON.stringify(join(published.folder, 'profiles/examples/minimal-token'));
    const result = await run({
      wasm,
      profile: 'minimal-token',
      config: scratchFile('own.yaml', `profiles: [${bundle}]`),
    });
    // The built-in corpus brings the safety profile, and this deposit takes nothing in return.
    expect(result.report.findings.map(({ rule, method }) => [rule, method])).toEqual([
      ['stranger-cannot-mint', 'deposit'],
    ]);
    expect(verdicts(result)).toMatchObject({
      'deposit-credits-balance': 'passed',
      'transfer-moves-exact-amount': 'not_applicable',
    });
  });
});
