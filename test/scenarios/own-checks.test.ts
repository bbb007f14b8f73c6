import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { explore, renderReport, run, validate } from '../../src/index.js';
import { PACKAGE_ROOT } from '../../src/model/installation.js';
import { sampled, thoroughTest } from '../thorough.js';
import { project, root } from './project.js';

const PAYMENTS = join(PACKAGE_ROOT, 'test/contracts/team-contracts/payments.wasm');
const STAKING = join(PACKAGE_ROOT, 'test/contracts/team-contracts/staking.wasm');

const ofPayments = (check: string, fault = 'none') =>
  `constructor_args: { fault: ${fault} }\nchecks:\n  - id: ours\n${check.replace(/^/gm, '    ')}\n`;
const ofStaking = (check: string, fault = 'none') =>
  `profile: checks\ncollaborators: { usdc: { asset: USDC } }\n${ofPayments(check, `${fault}, asset: $usdc`)}`;
const reportOf = async (wasm: string, config: string, only = ['ours']) =>
  (await run({ wasm, config: project(config), only })).report;

const MEMO = 'function: transfer_memo\nsigner: from';
const PAUSED = 'function: transfer\nafter: set_paused(true)\nexpect: refused';
const SOLVENT = 'always: usdc.balance($self) >= sum(actors, a => stake_of(a))';

test.each(
  sampled(2, [
    ['memo_asks_nobody', MEMO],
    ['memo_asks_recipient', MEMO],
    ['memo_signs_only_memo', `${MEMO}\ncovers: [to, amount]`],
    ['third_of_batch_is_free', 'function: batch_transfer\nthen: unchanged(sum(balances))'],
    [
      'third_of_batch_is_free',
      'function: batch_transfer\nwhen: not(from in recipients)\nthen: delta(balance(from)) == -sum(amounts)',
    ],
    ['third_of_batch_is_free', 'always: total_supply() == sum(balances)'],
    ['pause_is_ignored', PAUSED],
    ['pause_is_ignored', 'function: transfer\nwhen: paused()\nexpect: refused'],
    ['memo_asks_nobody', `${MEMO}\nwhen: memo == "rare"`],
    ['memo_asks_nobody', `${MEMO}\nwhen: len(memo) > 64`],
    ['anyone_pauses', 'function: set_paused\nsigner: $admin'],
    [
      'fast_pays_half',
      'function: pay\nwhen: order.to != from && order.speed == "Fast"\nthen: delta(balance(order.to)) == order.amount',
    ],
  ]),
)('a token with the fault %s fails %j, and its twin passes', async (fault, check) => {
  const [faulty, twin] = [
    await reportOf(PAYMENTS, ofPayments(check, fault)),
    await reportOf(PAYMENTS, ofPayments(check)),
  ];
  expect([faulty.status, twin.status]).toEqual(['NON_CONFORMANT', 'CONFORMANT']);
  expect(faulty.findings.filter(({ gates }) => gates).map(({ rule }) => rule)).toEqual(['ours']);
});

test.each(
  sampled(2, [
    'function: share\nthen:\n  - result == len(shares)\n  - all(shares, (amount, to) => to == from || delta(balance(to)) == amount)',
    'function: pay\nthen: last_order() == order',
    'function: batch_transfer\nwhen: len(amounts) > 20\nthen: unchanged(sum(balances))',
    'function: transfer_memo\nwhen: not(paused()) && amount >= 0 && amount <= balance(from)\nexpect: accepted',
  ]),
)('a correct token passes %j', async (check) => {
  expect((await reportOf(PAYMENTS, ofPayments(check))).status).toBe('CONFORMANT');
});

test('a finding is the shortest sequence, with the rule and its values', async () => {
  const check = 'function: batch_transfer\nthen: unchanged(sum(balances))';
  const report = await reportOf(PAYMENTS, ofPayments(check, 'third_of_batch_is_free'));
  expect(report.findings[0].example.calls).toEqual([
    expect.stringMatching(/^at ledger 1000: \w+ holds /),
    expect.stringMatching(/^batch_transfer\(\w+, \[[^,]+, [^,]+, [^,]+\], \[100, 100, 100\]\)/),
  ]);
  expect(renderReport(report, 'text', {})).toMatch(
    /where old\(sum\(balances\)\) = (\d+)00, sum\(balances\) = (?!\1)\d+00/,
  );
});

test.each([
  ['whose function is never accepted', 'function: redeem\nsigner: $admin', 'WrongPassword'],
  [
    'that never applies',
    'function: transfer_memo\nwhen: len(memo) > 5000\nsigner: from',
    "met the check's conditions",
  ],
  [
    'of a refusal that is never otherwise',
    'function: redeem\nwhen: paused()\nexpect: refused',
    'no call of redeem was accepted',
  ],
])('a check %s is undecided', async (_, check, reason) => {
  const { status, vectors } = await reportOf(PAYMENTS, ofPayments(check));
  expect([status, vectors[0].reason]).toEqual(['INCONCLUSIVE', expect.stringContaining(reason)]);
  const explored = await explore({
    wasm: PAYMENTS,
    config: project(ofPayments(check)),
    calls: 200,
    seed: 1,
  });
  expect(explored.doubt).toContain('ours was not judged');
});

test('an invariant warns of a function that it was never tried on', async () => {
  const { status, warnings, not_judged } = await reportOf(
    PAYMENTS,
    ofPayments('always: total_supply() >= 0'),
  );
  expect([status, warnings]).toEqual([
    'CONFORMANT',
    [expect.stringContaining('not judged after redeem')],
  ]);
  expect(not_judged.functions).toContain('redeem');
  expect(not_judged.functions).not.toContain('pay');
});

test("the standard's vectors judge a check too, by the contract's own arguments", async () => {
  const config = ofPayments('function: mint\nthen: delta(total_supply()) == amount + 1');
  const { vectors } = await reportOf(PAYMENTS, config, ['mint-credits-new-holder']);
  expect(
    vectors[0].checks.filter(({ result }) => result === 'failed').map(({ rule }) => rule),
  ).toEqual(['ours']);
});

test('a found vector of a missing signature passes once the contract asks for it', async () => {
  const [faulty, twin] = ['memo_asks_nobody', 'none'].map((fault) => ofPayments(MEMO, fault));
  const { findings } = await explore({
    wasm: PAYMENTS,
    config: project(faulty),
    calls: 700,
    seed: 1,
    out: join(root, 'unsigned'),
  });
  const [{ vector, file }] = findings;
  const replay = async (config: string) => {
    const kept = project(`${config}vectors: kept`, {
      [`kept/${vector}.yaml`]: readFileSync(file, 'utf8'),
    });
    return (await run({ wasm: PAYMENTS, config: kept, only: [vector] })).report.status;
  };
  expect([await replay(faulty), await replay(twin)]).toEqual(['NON_CONFORMANT', 'CONFORMANT']);
});

test('a waiver names a check by its id', async () => {
  const config = `${ofPayments(MEMO, 'memo_asks_nobody')}waivers: [{ rule: ours, reason: Known. }]`;
  const { status, vectors } = await reportOf(PAYMENTS, config);
  expect([status, vectors[0].verdict]).toEqual(['CONFORMANT', 'waived']);
});

test.each([
  ['function: transfer_meme\nsigner: from', '4:15', 'Did you mean "transfer_memo"?'],
  ['function: transfer_memo\nsigner: form', '5:13', 'Did you mean "from"?'],
  ['function: transfer_memo\nsigner: memo', '5:13', 'must be address, but is string'],
  ['function: pay\nthen: order.amont > 0', '5:11', 'Did you mean "amount"?'],
  ['function: pay\nthen: order.speed == "Quick"', '5:26', 'Write "Slow" or "Fast"'],
  ['always: amount > 0', '4:13', 'nothing is named "amount"'],
])('%j is refused against the wasm, at %s', async (check, place, message) => {
  const { status, error } = await reportOf(PAYMENTS, ofPayments(check));
  expect(status).toBe('PROFILE_ERROR');
  expect(error).toContain(`estamora.yaml:${place}: `);
  expect(error).toContain(message);
});

test('checks count in the digest, in the config or in a file of their own', () => {
  const list = 'checks: [{ function: transfer_memo, signer: from }]';
  const digests = [
    project(''),
    project(list),
    project('vectors: ours', { 'ours/memo.yaml': list }),
  ].map((config) => validate({ config }).digest);
  expect(digests[1]).not.toBe(digests[0]);
  expect(digests[2]).toBe(digests[1]);
});

thoroughTest(
  'a pause or a new admin in a walk of its own functions is not held against a token',
  async () => {
    const config = project(ofPayments('function: set_paused\nsigner: $admin'));
    expect(await explore({ wasm: PAYMENTS, config, calls: 1000, seed: 1 })).toMatchObject({
      findings: [],
      warnings: [],
    });
  },
);

describe('a contract that is no token', () => {
  thoroughTest('is told how to be judged by its checks alone', async () => {
    const config = ofStaking(SOLVENT).replace('profile: checks\n', '');
    const { status, warnings } = await reportOf(STAKING, config);
    expect([status, warnings]).toEqual([
      'NON_CONFORMANT',
      [expect.stringContaining('`profile: checks`')],
    ]);
  });

  test.each(
    sampled(3, [
      SOLVENT,
      'always: all(assets, t => all(actors, a => t.balance(a) <= initial(t.balance(a))))',
      'function: unstake\nthen: delta(asset().balance(user)) == -delta(stake_of(user))',
    ]),
  )('fails %j under explore, with a vector that its twin passes', async (check) => {
    const [faulty, twin] = ['stake_is_kept', 'none'].map((fault) => ofStaking(check, fault));
    const search = (config: string) =>
      explore({
        wasm: STAKING,
        config: project(config),
        calls: 300,
        seed: 1,
        out: join(root, 'found'),
      });
    const { findings } = await search(faulty);
    expect(findings.map(({ rule }) => rule)).toEqual(['ours']);
    expect(await search(twin)).toMatchObject({ findings: [], warnings: [] });

    const [{ vector, file }] = findings;
    const replay = async (config: string) => {
      const kept = project(`${config}vectors: kept`, {
        [`kept/${vector}.yaml`]: readFileSync(file, 'utf8'),
      });
      return (await run({ wasm: STAKING, config: kept, only: [vector] })).report.status;
    };
    expect([await replay(faulty), await replay(twin)]).toEqual(['NON_CONFORMANT', 'CONFORMANT']);
  });

  test("is held to a profile's rule about another contract", async () => {
    const header = "profile: staking\nprofile_version: '1.0'\ntitle: A call\nrationale: A reason";
    const method = (name: string, rest: string) =>
      `  - { id: ${name.replace('_', '-')}, name: ${name}, requirement: required, summary: It is there., ${rest} }`;
    const user = 'args: [{ name: user, type: address }], returns: i128';
    const files = {
      'bundle/profile.yaml': `estamora_spec_version: '1.0'
profile: { id: staking, version: '1.0', title: Staking, status: draft, summary: Staking }
contracts: { held: asset() }
includes: { methods: methods.yaml, behavior: behavior.yaml, failures: failures.yaml, vectors: [unstake] }`,
      'bundle/methods.yaml': `methods:
${method('asset', 'returns: address, mutability: readonly')}
${method('stake_of', `${user}, mutability: readonly`)}
${method('unstake', `${user}, mutability: mutating`)}`,
      'bundle/behavior.yaml': `behaviors:
  - { id: pays-the-stake, method: unstake, summary: It pays., then: delta(held.balance(user)) == -delta(stake_of(user)) }`,
      'bundle/failures.yaml':
        'failures: [{ id: unsigned, category: missing_authorization, summary: Unsigned, methods: [unstake], trigger: Nobody signs }]',
      ...Object.fromEntries(
        [
          ['paid', 'positive', '{ actors: [alice], expected: accepted }', '{ outcome: success }'],
          [
            'unsigned',
            'negative',
            '{ actors: [], expected: rejected }',
            '{ outcome: failure, failure: unsigned }',
          ],
        ].map(([id, kind, authorization, expected]) => [
          `bundle/vectors/unstake/${id}.yaml`,
          `id: ${id}\n${header}\nkind: ${kind}\nmethod: unstake
fixtures: { actors: [{ name: alice, kind: account }], assets: '50', ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' } }
given: [{ setup: { call: stake, args: [$alice, 50] } }]
inputs: { user: alice }\nauthorization: ${authorization}\nexpected: ${expected}`,
        ]),
      ),
    };
    const findingsWith = async (fault: string) => {
      const config = `profile: staking\nprofiles: [bundle]\ncollaborators: { usdc: { asset: USDC } }\nconstructor_args: { asset: $usdc, fault: ${fault} }`;
      const { report } = await run({ wasm: STAKING, config: project(config, files) });
      return [report.status, ...report.findings.map(({ rule }) => rule)];
    };
    expect(await findingsWith('none')).toEqual(['CONFORMANT']);
    expect(await findingsWith('stake_is_kept')).toEqual([
      'NON_CONFORMANT',
      'pays-the-stake',
      'stranger-cannot-take',
    ]);
  });
});

describe("a team's vector", () => {
  const vectorOf = (rest: string) => `id: ours
profile: sep-41
profile_version: '1.0'
title: A call
kind: state
rationale: A reason
fixtures:
  actors: [{ name: alice, kind: account }, { name: bob, kind: account }]
  balances: { alice: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
authorization: { actors: [alice], expected: accepted }
${rest}`;
  const statusOf = async (vector: string, fault: string) => {
    const config = project(`constructor_args: { fault: ${fault} }\nvectors: ours`, {
      'ours/ours.yaml': vectorOf(vector),
    });
    const { report } = await run({ wasm: PAYMENTS, config, only: ['ours'] });
    return report.error ?? report.status;
  };
  const asserting = (predicate: string) =>
    `expected: { outcome: success }\nassertions: [{ id: it, category: state, description: It holds., predicate: '${predicate}' }]`;

  test.each([
    [
      'third_of_batch_is_free',
      `function: batch_transfer\ninputs: { from: alice, recipients: [bob, bob, bob], amounts: [1, 2, 3] }\n${asserting('balance(alice) == 994')}`,
    ],
    [
      'fast_pays_half',
      `function: pay\ninputs: { from: alice, order: '{to: bob, amount: 10, speed: "Fast", note: ["Text", "hi"]}' }\n${asserting('balance(bob) == 10')}`,
    ],
    [
      'fast_pays_half',
      `function: pay\ninputs: { from: alice, order: { kind: literal, value: { to: $bob, amount: '10', speed: Fast, note: None } } }\n${asserting('balance(bob) == last_order().amount')}`,
    ],
    [
      'pause_is_ignored',
      'function: transfer\ngiven: [{ setup: { call: set_paused, args: [true] } }]\ninputs: { from: alice, to: bob, amount: 1 }\nexpected: { outcome: failure }',
    ],
  ])('that names a function catches %s (%#)', async (fault, vector) => {
    expect([await statusOf(vector, fault), await statusOf(vector, 'none')]).toEqual([
      'NON_CONFORMANT',
      'CONFORMANT',
    ]);
  });

  test('is told which fields a struct has', async () => {
    const vector =
      "function: pay\ninputs: { from: alice, order: '{to: bob}' }\nexpected: { outcome: success }";
    expect(await statusOf(vector, 'none')).toContain('Its fields are amount, note, speed and to');
  });
});
