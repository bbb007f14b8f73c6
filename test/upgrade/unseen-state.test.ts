import { run } from '../runner/runs.js';
import { checksWith } from '../safety/contracts.js';
import { evidenceOf, upgrade, wasmPath } from './contracts.js';

const OLD = wasmPath('locker');

test('a timelock is waited out, and the count of upgrades may rise', async () => {
  const result = await upgrade(OLD, OLD);
  expect([result.status, checksWith('failed', result)]).toEqual(['CONFORMANT', []]);
  expect(result.upgrade.steps).toEqual([
    'call announce(code: $new_hash)',
    expect.stringMatching(/^wait \d+ ledgers$/),
    'call enact()',
  ]);
});

test.each([
  ['DepositGainsField', 'leave', /stops at the persistent key Deposit\(1\)/],
  ['ClaimRenamed', 'reward', /looks for the persistent key Paid\(\w+\)/],
  ['CounterRenamed', 'lodge', /looks for the instance key Serial/],
  ['LockReadAsStart', 'leave', /Deposit\(1\)/],
])('%s has no getter, passes when fresh, and fails in %s', async (change, name, evidence) => {
  const next = wasmPath('locker', change);
  expect((await run(next, { profile: 'safety' })).status).toBe('CONFORMANT');
  const result = await upgrade(OLD, next);
  expect(checksWith('failed', result)).toContain(`upgrade-keeps-calls ${name}`);
  expect(evidenceOf('upgrade-keeps-calls', result).join('\n')).toMatch(evidence);
});

test("a rule of the new code's own only warns", async () => {
  const result = await upgrade(OLD, wasmPath('locker', 'BonusDoubled'));
  expect([result.status, checksWith('failed', result)]).toEqual([
    'CONFORMANT',
    ['upgrade-keeps-behavior reward'],
  ]);
});

test.each([
  [[], []],
  [['LimitHasNoDefault'], ['upgrade-readies-new-functions limit']],
  [['KeeperSeatIsOpen'], ['upgrade-readies-new-functions set_keeper']],
])(
  'a new function that reads what its constructor stores, with %j, fails for %j',
  async (changes, failures) => {
    expect(checksWith('failed', await upgrade(OLD, wasmPath('locker_capped', changes)))).toEqual(
      failures,
    );
  },
);

test.each([
  [[], []],
  [
    ['QuorumRenamed'],
    ['upgrade-grants-no-privilege decree', 'upgrade-grants-no-privilege refresh'],
  ],
])('a council that signs as a list, with %j, fails for %j', async (changes, failures) => {
  const result = await upgrade(wasmPath('council'), wasmPath('council', changes));
  expect([checksWith('failed', result), result.upgrade.steps.length]).toEqual([failures, 1]);
});
