import { checksWith, runSafety } from './contracts.js';

test('the correct market has no finding', async () => {
  const run = await runSafety('market');
  expect([run.status, checksWith('failed', run)]).toEqual(['CONFORMANT', []]);
});

// Faults that do not mask each other share a run, which must find each of them and nothing else.
test('a market fails for each way around its pause, its cap and its price', async () => {
  const faults = {
    SecondCaseSkipsPause: 'controls-stop-every-payment relay',
    StakingSkipsPause: 'controls-stop-every-payment leave',
    BatchCapUsesOldSupply: 'cap-holds allot',
    PriceRoundsDown: 'stranger-cannot-mint-dust op3',
  };
  const run = await runSafety('market', Object.keys(faults));
  expect([run.status, checksWith('failed', run).sort()]).toEqual([
    'NON_CONFORMANT',
    Object.values(faults).sort(),
  ]);
});

// The checker blames `nudge`, which is correct, so this runs the entry of every other function.
const BUT_NUDGE = [
  'allot',
  'convene',
  'dawn',
  'dial',
  'dusk',
  'gather',
  'lodge',
  'seat',
  'tick',
  'tidy',
];

test('errands fails for a mark that lapses, an open role and an empty committee', async () => {
  const faults = {
    ClaimMarkLapses: 'funds-outlast-temporary-entries gather',
    RoleSelfServed: 'stranger-cannot-halt dial',
    EmptyCommitteeUpgrades: 'stranger-cannot-replace-code convene',
  };
  const only = BUT_NUDGE.map((name) => `safety-${name}`);
  const run = await runSafety('errands', Object.keys(faults), { only });
  expect([run.status, checksWith('failed', run).sort()]).toEqual([
    'NON_CONFORMANT',
    Object.values(faults).sort(),
  ]);
});
