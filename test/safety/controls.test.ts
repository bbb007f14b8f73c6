import { checksWith, runSafety } from './contracts.js';

test.each([
  ['governed', 'SpendSkipsPause', ['controls-stop-every-payment transfer_from']],
  ['governed', 'SpendSkipsBar', ['controls-stop-every-payment transfer_from']],
  ['governed', 'BatchSkipsPause', ['controls-stop-every-payment fan']],
  ['governed', 'BatchSkipsBar', ['controls-stop-every-payment fan']],
  ['governed', 'PauseLapses', ['controls-outlast-a-year dusk']],
  ['governed', 'BarLapses', ['controls-outlast-a-year mark']],
  ['governed', 'UnpauseLeavesSpendStopped', ['lifting-restores-every-payment dawn']],
  ['governed', 'CapIgnoresSupply', ['cap-holds allot', 'cap-holds mint', 'cap-holds op7']],
  ['governed', 'OldAdminStillMints', ['handover-is-whole rotate', 'handover-is-whole signal']],
  ['governed', 'NewAdminCannotMint', ['handover-is-whole rotate', 'handover-is-whole signal']],
  ['governed', 'OfferOutlivesExpiry', ['offers-expire answer']],
  ['governed', 'ForcedSelfMoveInflates', ['books-stay-balanced shift']],
  ['governed', 'HoldersFillInstance', ['shared-entries-are-bounded allot']],
  ['voting', 'BurnKeepsVotes', ['votes-follow-balances burn', 'votes-follow-balances burn_from']],
  ['voting', 'SpendKeepsVotes', ['votes-follow-balances transfer_from']],
  ['voting', 'MintAddsNoVotes', ['votes-follow-balances mint']],
])('%s with the fault %s fails', async (example, fault, failures) => {
  const run = await runSafety(example, fault);
  expect([run.status, checksWith('failed', run)]).toEqual(['NON_CONFORMANT', failures]);
});

test('an event that does not fit its declaration warns', async () => {
  const run = await runSafety('governed', 'BatchEventMisfits');
  expect([run.status, checksWith('failed', run)]).toEqual([
    'CONFORMANT',
    ['events-fit-their-declarations fan'],
  ]);
});
