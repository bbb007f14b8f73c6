import { checksWith, runSafety } from './contracts.js';

test.each(['market', 'errands', 'gallery', 'club', 'tills', 'dues'])(
  'the correct %s has every function reached, and no finding',
  async (example) => {
    const run = await runSafety(example);
    expect([run.status, checksWith('failed', run)]).toEqual(['CONFORMANT', []]);
    expect(run.functions.filter(({ reached }) => !reached)).toEqual([]);
  },
);

// Faults that do not mask each other share a run, which must find each of them and nothing else.
test.each([
  [
    'market',
    {
      SecondCaseSkipsPause: 'controls-stop-every-payment relay',
      StakingSkipsPause: 'controls-stop-every-payment leave',
      BatchCapUsesOldSupply: 'cap-holds allot',
      PriceRoundsDown: 'stranger-cannot-mint-dust op3',
      SaleSkipsCap: 'cap-holds op4',
      RewardStaysOwed: 'stranger-cannot-mint gather',
      UnbarLeavesPayeeBarred: 'lifting-restores-every-payment wipe',
    },
  ],
  [
    'gallery',
    {
      AnyHolderSetsUri: 'stranger-cannot-change-metadata polish',
      AnyHolderBurns: 'stranger-cannot-take trim',
      RefundStaysOwed: 'stranger-cannot-take gather',
      TicketLapses: 'funds-outlast-temporary-entries leave',
    },
  ],
  [
    'club',
    {
      OldAdminKeepsItsMark: 'handover-is-whole rotate',
      OrderSkipsBar: 'controls-stop-every-payment gather',
      RepeatedLockPaysTwice: 'stranger-cannot-mint leave',
      RosterFillsEntry: 'shared-entries-are-bounded enroll',
      SplitChecksTheSpender: 'controls-stop-every-payment fan',
      MoveAsksTheFounder: 'stranger-cannot-take shift',
    },
  ],
  [
    'tills',
    {
      UsedVoucherRefunds: 'stranger-cannot-take wipe',
      OnlyFirstOwnerChecked: 'stranger-cannot-take leave',
      UpkeepLiftsPause: 'stranger-cannot-lift-controls tick',
      TipsLapse: 'funds-outlast-temporary-entries relay',
      SecondSignerNeverAsked: 'stranger-cannot-take-control errand',
    },
  ],
  [
    'errands',
    {
      RepeatedIdPaysTwice: 'stranger-cannot-take tidy',
      RoundsFillEntry: 'shared-entries-are-bounded dusk',
      ClaimMarkLapses: 'funds-outlast-temporary-entries gather',
      RoleSelfServed: 'stranger-cannot-halt dial',
      EmptyCommitteeUpgrades: 'stranger-cannot-replace-code convene',
    },
  ],
])('%s fails for these faults: %j', async (example, faults) => {
  const run = await runSafety(example, Object.keys(faults));
  expect([run.status, checksWith('failed', run).sort()]).toEqual([
    'NON_CONFORMANT',
    Object.values(faults).sort(),
  ]);
});
