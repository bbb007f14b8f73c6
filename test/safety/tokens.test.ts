import { checksWith, runSafety } from './contracts.js';

test.each(['governed', 'voting', 'oddities', 'pool', 'shares', 'role_map'])(
  'the correct %s has every function reached, and no finding',
  async (example) => {
    const run = await runSafety(example);
    expect(run.status).toBe('CONFORMANT');
    expect(checksWith('failed', run)).toEqual([]);
    expect(run.functions.filter(({ reached }) => !reached)).toEqual([]);
  },
);

// Faults that do not mask each other share a run, which must find each of them and nothing else.
test.each([
  {
    UpgradeOpen: ['stranger-cannot-replace-code refresh'],
    PaidMintIsFree: ['stranger-cannot-mint op7'],
    BurnOpen: ['stranger-cannot-take trim'],
    UnpauseOpen: ['stranger-cannot-lift-controls dawn'],
    BatchSkipsBar: ['controls-stop-every-payment fan'],
    OfferOutlivesExpiry: ['offers-expire answer'],
  },
  {
    UpgradeTakesAnySigner: ['stranger-cannot-replace-code refresh'],
    ApproveOpen: ['stranger-cannot-take arrange'],
    UnbarOpen: ['stranger-cannot-lift-controls wipe'],
    SpendSkipsPause: ['controls-stop-every-payment transfer_from'],
    ForcedSelfMoveInflates: ['books-stay-balanced shift'],
    OldAdminStillMints: ['handover-is-whole rotate', 'handover-is-whole signal'],
  },
  {
    AdminChangeOpen: ['stranger-cannot-take-control rotate'],
    MetadataOpen: ['stranger-cannot-change-metadata polish'],
    BatchSkipsPause: ['controls-stop-every-payment fan'],
    BarLapses: ['controls-outlast-a-year mark'],
    CapIgnoresSupply: ['cap-holds allot', 'cap-holds mint', 'cap-holds op7'],
  },
  {
    AnyoneAcceptsOffer: ['stranger-cannot-take-control answer'],
    ForcedMoveOpen: ['stranger-cannot-take shift'],
    PauseOpen: ['stranger-cannot-halt dusk'],
    SpendSkipsBar: ['controls-stop-every-payment transfer_from'],
  },
  {
    BarOpen: ['stranger-cannot-halt mark'],
    PauseLapses: ['controls-outlast-a-year dusk'],
    NewAdminCannotMint: ['handover-is-whole rotate', 'handover-is-whole signal'],
  },
  {
    UnpauseLeavesSpendStopped: ['lifting-restores-every-payment dawn'],
    HoldersFillInstance: ['shared-entries-are-bounded allot'],
  },
])('a token fails for these faults: %j', async (faults) => {
  const run = await runSafety('governed', Object.keys(faults));
  expect(run.status).toBe('NON_CONFORMANT');
  expect(checksWith('failed', run).sort()).toEqual(Object.values(faults).flat().sort());
});

test.each([
  ['DelegateOpen', ['stranger-cannot-take delegate']],
  ['BurnKeepsVotes', ['votes-follow-balances burn', 'votes-follow-balances burn_from']],
  ['SpendKeepsVotes', ['votes-follow-balances transfer_from']],
  ['MintAddsNoVotes', ['votes-follow-balances mint']],
])('a voting token with the fault %s fails', async (fault, failures) => {
  const run = await runSafety('voting', fault);
  expect([run.status, checksWith('failed', run)]).toEqual(['NON_CONFORMANT', failures]);
});

test('an event that does not fit its declaration warns', async () => {
  const run = await runSafety('governed', 'BatchEventMisfits');
  expect([run.status, checksWith('failed', run)]).toEqual([
    'CONFORMANT',
    ['events-fit-their-declarations fan'],
  ]);
});
