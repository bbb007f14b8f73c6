import { inspect, run as runWithOwnVectors } from '../../src/index.js';
import type { Run } from '../../src/model/result.js';
import { Project } from '../cli/project.js';
import { quirky, shapePath, vectorsMatching } from './quirky-tokens.js';
import { idsWith, run, scratchFile, undecidedIn } from './runs.js';

const project = new Project();
afterAll(() => project.remove());

const tokenWith = (quirk: string) => scratchFile('token.wasm', quirky('plain', quirk));

function expectConformant(result: Run, passed: string[]): void {
  expect(idsWith('failed', result)).toEqual([]);
  expect(undecidedIn(result)).toEqual([]);
  expect(result.status).toBe('CONFORMANT');
  expect(idsWith('passed', result)).toEqual(expect.arrayContaining(passed));
}

describe('a token that opens at a later date', () => {
  const only = [
    'transfer-after-idle-year',
    'transfer-from-at-expiry-ledger',
    'transfer-from-one-ledger-after-expiry',
    'transfer-moves-exact-amount',
  ];

  test('passes once set-up has searched for the date', async () => {
    const result = await run(tokenWith('OpensLater'), { only });
    expectConformant(result, only);
    expect(result.setup?.steps).toContainEqual(expect.stringMatching(/^wait until /));
  });

  test('passes at the date that the config gives', async () => {
    const config = "opens: { at: '2026-09-01T00:00:00Z' }\n";
    const result = await run(tokenWith('OpensLater'), { only, config });
    expectConformant(result, only);
    expect(result.setup?.steps).toContain('wait until 2026-09-01T00:00:00Z');
  });

  test('passes with the config that inspect prints', async () => {
    const wasm = tokenWith('OpensLater');
    const { config } = await inspect({ wasm });
    expect(config).toMatch(/^opens:/m);
    expectConformant(await run(wasm, { only, config }), only);
  });

  test('passes with the config that init writes', () => {
    const flags = only.map((id) => `--only ${id}`).join(' ');
    const { status } = project.shell(
      `mkdir later && cd later && cp '${tokenWith('OpensLater')}' . &&
       estamora init --wasm token.wasm && estamora run --wasm token.wasm ${flags}`,
    );
    expect(project.read('later/estamora.yaml')).toMatch(/^opens:/m);
    expect(status).toBe(0);
  });
});

test("a spend passes on an allowance that a vector's setup step gave", async () => {
  project.write('own.yaml', 'vectors: own\n');
  project.write(
    'own/spend-after-setup.yaml',
    `id: spend-after-setup
profile: sep-41
profile_version: '1.0'
title: An allowance from a setup step can be spent
kind: state
method: transfer-from
rationale: Catches an allowance that is lost.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
  balances: { alice: '90' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - setup: { call: approve, args: [$alice, $carol, 70, 6000] }
inputs:
  spender: { kind: actor, ref: carol }
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: bob }
  amount: { kind: literal, value: '30' }
authorization: { actors: [carol], expected: accepted }
expected:
  outcome: success
`,
  );
  const { report } = await runWithOwnVectors({
    wasm: shapePath('plain'),
    config: project.path('own.yaml'),
    only: ['spend-after-setup'],
  });
  expect(report).toMatchObject({
    status: 'CONFORMANT',
    vectors: [{ id: 'spend-after-setup', outcome: 'success', verdict: 'passed' }],
  });
});

test('a token may refuse to be paid itself', async () => {
  const result = await run(tokenWith('RefusesToBePaid'), { only: vectorsMatching(/-token/) });
  expectConformant(result, ['transfer-to-token']);
  const paying = result.vectors.find(({ id }) => id === 'transfer-to-token');
  expect(paying?.outcome).toBe('expected_failure');
});

test.each([
  ['has a minimum', 'MintHasMinimum'],
  ['counts in whole tokens', 'MintsWholeTokens'],
])('a mint that %s is judged, and passes', async (_, quirk) => {
  const result = await run(tokenWith(quirk), { only: vectorsMatching(/^mint-|^supply-/) });
  expectConformant(result, ['mint-of-the-most', 'mint-unsigned', 'mint-by-stranger']);
});

test('a mint and a clawback that only panic leave nothing undecided, and the token passes', async () => {
  const only = vectorsMatching(/^(mint-|clawback-|transfer-moves-)/);
  const result = await run(shapePath('fixed_supply'), { only });
  expectConformant(result, ['transfer-moves-exact-amount']);
  expect(result.not_judged?.functions).toEqual(expect.arrayContaining(['mint']));
});

test('a capped token is judged at the most that it can hold, and passes', async () => {
  const result = await run(tokenWith('Capped'), {
    only: vectorsMatching(/the-most|overflow|i64|limit/),
  });
  expectConformant(result, ['transfer-of-the-most', 'transfer-of-the-most-unsigned']);
  const most = result.vectors.find(({ id }) => id === 'transfer-of-the-most');
  expect(most?.calls.at(-1)).toContain(String(10n ** 16n));
});
