import { copyFileSync } from 'node:fs';
import { Keypair } from '@stellar/stellar-sdk/base';
import { inspect, run, runEach, verify } from '../../src/index.js';
import { compareReports, renderSummary } from '../../src/report/index.js';
import { Project } from '../cli/project.js';
import { EXAMPLE_TOKEN } from '../runner/runs.js';
import { wasmPath } from './contracts.js';

const project = new Project();
afterAll(() => project.remove());

const pair = Keypair.random();
const signing = { signingKey: pair.secret(), receipt: project.path('receipt.json') };
const gate = (wasm, options = {}) =>
  verify({ wasm, receipt: signing.receipt, keys: [pair.publicKey()], ...options });

test('the default run fails a token for its open upgrade, and names both profiles', async () => {
  const { report } = await run({ wasm: wasmPath('governed', 'UpgradeOpen') });
  expect(report.status).toBe('NON_CONFORMANT');
  expect(report.findings.filter(({ gates }) => gates)).toMatchObject([
    { rule: 'stranger-cannot-replace-code', method: 'refresh' },
  ]);
  expect(report.profile.id).toBe('sep-41');
  expect(report.profiles.map(({ id }) => id)).toEqual(['sep-41', 'safety']);
});

test("a receipt for safety alone never passes a token's gate", async () => {
  const { report } = await run({ wasm: EXAMPLE_TOKEN, profile: 'safety', ...signing });
  expect(report.status).toBe('CONFORMANT');
  project.write('alone.yaml', 'profile: safety');
  const pinned = { profile: 'safety@1.0', profileDigest: report.profile.digest };
  for (const options of [
    {},
    { profile: 'safety' },
    pinned,
    { config: project.path('alone.yaml') },
  ]) {
    const { refusals } = await gate(EXAMPLE_TOKEN, options);
    expect(refusals.map(({ reason }) => reason)).toContain('profile');
  }
});

test("a glob gives another kind of contract safety, without the token's set-up, and the gate takes it", async () => {
  const wasm = project.path('other-staking.wasm');
  copyFileSync(wasmPath('staking'), wasm);
  project.write('token.yaml', 'after_deploy: [{ call: unpause }]');
  const config = project.path('token.yaml');
  const { status, runs, skipped } = await runEach({
    wasm: [project.path('other-*.wasm')],
    config,
    ...signing,
  });
  expect([status, skipped, runs[0].report.profile.id]).toEqual(['CONFORMANT', [], 'safety']);
  const verification = await gate(wasm, { receipt: runs[0].receiptFile, config, rerun: true });
  expect(verification).toMatchObject({ accepted: true, isRerun: true });
});

test("under a config's own profile, a glob's token is judged as a token, and the gate takes both", async () => {
  project.write('queue.yaml', 'profile: ticket-queue');
  const config = project.path('queue.yaml');
  copyFileSync(wasmPath('staking'), project.path('mixed-staking.wasm'));
  copyFileSync(EXAMPLE_TOKEN, project.path('mixed-token.wasm'));
  const { runs } = await runEach({ wasm: [project.path('mixed-*.wasm')], config, ...signing });
  const accepted = [];
  for (const { report, receiptFile } of runs) {
    const verification = await gate(report.subject.name, { receipt: receiptFile, config });
    accepted.push([report.profile.id, verification.accepted]);
  }
  expect(accepted).toEqual([
    ['safety', true],
    ['sep-41', true],
  ]);
});

test('init, under safety, writes a set-up with a real asset', async () => {
  const { config } = await inspect({ wasm: wasmPath('custody'), profile: 'safety' });
  expect(config).toContain('asset: $asset');
});

test('the comparison shows a function that is new, or whose signer changed', async () => {
  const reportOf = async (fault) =>
    (await run({ wasm: wasmPath('custody', fault), profile: 'safety' })).report;
  const [whole, report] = [await reportOf(undefined), await reportOf('HaltOpen')];
  const base = { ...whole, functions: whole.functions.filter(({ name }) => name !== 'sweep') };
  const summary = renderSummary([{ report, comparison: compareReports(base, report) }]);
  expect(summary).toContain('**New function:** `sweep`, signed by `admin`');
  expect(summary).toContain('**Signer changed:** `toggle`, from `admin` to `nobody`');
  expect(summary).toContain('**Broke:** `stranger-cannot-halt` in `toggle`');
  expect(summary).toContain('| `lodge` | `its from` | assets, storage | yes |');
});
