import { checksWith, runSafety } from './contracts.js';

test.each(['governed', 'voting', 'oddities', 'pool', 'role_map'])(
  'the correct %s has every function reached, and no finding',
  async (example) => {
    const run = await runSafety(example);
    expect(run.status).toBe('CONFORMANT');
    expect(checksWith('failed', run)).toEqual([]);
    expect(run.functions.filter(({ reached }) => !reached)).toEqual([]);
  },
);

test.each([
  ['governed', 'UpgradeOpen', ['stranger-cannot-replace-code refresh']],
  ['governed', 'UpgradeTakesAnySigner', ['stranger-cannot-replace-code refresh']],
  ['governed', 'AdminChangeOpen', ['stranger-cannot-take-control rotate']],
  ['governed', 'AnyoneAcceptsOffer', ['stranger-cannot-take-control answer']],
  ['governed', 'PaidMintIsFree', ['stranger-cannot-mint op7']],
  ['governed', 'ForcedMoveOpen', ['stranger-cannot-take shift']],
  ['governed', 'BurnOpen', ['stranger-cannot-take trim']],
  ['governed', 'ApproveOpen', ['stranger-cannot-take arrange']],
  ['governed', 'PauseOpen', ['stranger-cannot-halt dusk']],
  ['governed', 'BarOpen', ['stranger-cannot-halt mark']],
  ['governed', 'UnpauseOpen', ['stranger-cannot-lift-controls dawn']],
  ['governed', 'UnbarOpen', ['stranger-cannot-lift-controls wipe']],
  ['governed', 'MetadataOpen', ['stranger-cannot-change-metadata polish']],
  ['voting', 'DelegateOpen', ['stranger-cannot-take delegate']],
])('%s with the fault %s fails for what the stranger did', async (example, fault, failures) => {
  const run = await runSafety(example, fault);
  expect([run.status, checksWith('failed', run)]).toEqual(['NON_CONFORMANT', failures]);
});
