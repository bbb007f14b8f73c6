import { parse } from 'yaml';
import { run } from '../../src/index.js';
import { EXAMPLE_TOKEN } from '../runner/runs.js';
import { wasmPath } from '../safety/contracts.js';
import { reference } from '../switches.js';
import { contract, Workspace } from './workspace.js';

const project = new Workspace({
  'vault.wasm': reference('vault'),
  'open.wasm': wasmPath('custody', 'WithdrawOpen'),
  'coin.wasm': EXAMPLE_TOKEN,
  'capped.wasm': contract('setup-tokens/capped'),
  'gated.wasm': contract('setup-tokens/gated'),
  'wrapped.wasm': contract('setup-tokens/wrapped'),
  'artifact/vault.wasm': reference('vault'),
  'artifact/unbuilt.wasm': EXAMPLE_TOKEN,
});
afterAll(() => project.remove());

async function runWith(wasm: string, asset: string, options: object) {
  project.write(
    'estamora.yaml',
    `contracts:
  subject: { wasm: ${wasm.replace('artifact/', '')}, collaborators: { asset: { contract: asset } } }
  asset: { wasm: ${asset} }`,
  );
  return (await run({ wasm: project.path(wasm), config: project.config, ...options })).report;
}

const DEPOSIT = { only: ['vault-deposit-first'] };

test.each(['coin', 'capped', 'gated'])("the token %s can be a vault's asset", async (name) => {
  const report = await runWith('vault.wasm', `${name}.wasm`, DEPOSIT);
  expect(report.status).toBe('CONFORMANT');
  expect(report.setup.steps[0]).toBe("collaborator asset: the workspace's asset");
  expect(report.traces[0].lines.join('\n')).toMatch(/^ {2}asset\.transfer\(/m);
});

test("a collaborator's stand-ins are the run's too", async () => {
  const { setup } = await runWith('vault.wasm', 'wrapped.wasm', DEPOSIT);
  expect(setup.stand_ins).toEqual([expect.stringMatching(/^asset's /)]);
});

test('a collaborator is found beside a wasm that has moved', async () => {
  expect((await runWith('artifact/vault.wasm', 'unbuilt.wasm', DEPOSIT)).status).toBe('CONFORMANT');
});

test('a collaborator that is missing is no fault of the contract', async () => {
  expect(await runWith('vault.wasm', 'gone.wasm', DEPOSIT)).toMatchObject({
    status: 'EXECUTION_ERROR',
    error: expect.stringContaining('gone.wasm'),
  });
});

test("the safety checks see a stranger take the workspace's token", async () => {
  const { findings } = await runWith('open.wasm', 'coin.wasm', { profile: 'safety' });
  expect(findings[0]).toMatchObject({ rule: 'stranger-cannot-take', method: 'settle' });
  expect(findings[0].example.checks[0].subject).toMatch(/^asset\.balance/);
});

test('init links the token that an argument names, and suggests one that it may be', () => {
  const team = new Workspace({
    'acme_token.wasm': EXAMPLE_TOKEN,
    'exit.wasm': contract('team-contracts/exit_fee'),
    'custody.wasm': wasmPath('custody'),
  });
  onTestFinished(() => team.remove());
  const { stderr } = team.shell('estamora init --wasm acme_token.wasm exit.wasm custody.wasm');
  expect(parse(team.read('estamora.yaml')).contracts.exit.collaborators).toEqual({
    token: { contract: 'acme_token' },
  });
  expect(stderr).toMatch(/of custody is acme_token, write `\w+: \{ contract: acme_token \}`/);
});
