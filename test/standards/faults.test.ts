// A sample, with the vector that is meant for each. `npm run mutate` gives all of them a whole run.
import { readFileSync } from 'node:fs';
import { mutantsOf } from '../../scripts/mutation/mutants.js';
import { findingsOf } from '../../src/report/findings.js';
import { scratchFile, undecidedIn } from '../runner/runs.js';
import { reference } from '../switches.js';
import { runRecognised } from './contracts.js';

test.each([
  ['vault', 'MintRoundsDown', 'vault-mint-of-one', 'vault-mint-rounds-up'],
  ['vault', 'PreviewOmitsExitFee', 'vault-redeem-at-uneven-rate', 'vault-redeem-keeps-its-preview'],
  ['vault', 'FullVaultTrapsHolders', 'vault-redeem-from-full-vault', 'vault-lets-holders-leave'],
  [
    'vault',
    'NoVirtualShares',
    'vault-inflation-just-short-of-two-shares',
    'vault-inflation-just-short-of-two-shares',
  ],
  [
    'vault',
    'DepositorCapturesDonation',
    'vault-donation-is-not-captured',
    'vault-donation-is-not-captured',
  ],
  [
    'vault',
    'EmptiedVaultRefusesEntry',
    'vault-deposit-into-emptied-vault',
    'vault-deposit-is-open',
  ],
  ['vault', 'MintIgnoresCap', 'vault-mint-past-the-limit', 'vault-mint-keeps-to-its-limit'],
  ['vault', 'EntrySpendsVaultAllowance', 'vault-mint-on-vaults-allowance', 'vault-not-allowed'],
  [
    'vault',
    'ExitSpendsAllowanceInAssets',
    'vault-withdraw-by-operator',
    'vault-withdraw-spends-share-allowance',
  ],
  ['vault', 'DepositTopicsReversed', 'vault-deposit-for-another', 'vault-deposit-event'],
  ['nft', 'ApprovalReturnsWithToken', 'nft-transfer-from-after-away-and-back', 'nft-not-approved'],
  ['nft', 'ApprovalIgnoresExpiry', 'nft-approval-allows-nothing-after-expiry', 'nft-not-approved'],
  ['nft', 'IdZeroKeepsApproval', 'nft-transfer-wipes-approval', 'nft-transfer-wipes-approval'],
  ['nft', 'OperatorReversed', 'nft-burn-from-by-reversed-operator', 'nft-burn-from-needs-approval'],
  ['nft', 'BatchCountsAsOne', 'nft-batch-of-five', 'nft-batch-gives-new-tokens'],
  ['nft', 'BurnKeepsListing', 'nft-burn-first', 'nft-list-has-each-token-once'],
  [
    'nft',
    'MovingMiddleTakesNeighbour',
    'nft-batch-transfer-middle',
    'nft-other-tokens-keep-owners',
  ],
  ['nft', 'OwnerLookupWalksBatch', 'nft-batch-owner-of-first', 'owner-of-within-budget'],
  ['feed', 'AssetKindsCollide', 'feed-lastprice-after-one-tick', 'feed-lastprice-after-one-tick'],
  ['feed', 'FutureUpdateServed', 'feed-publish-for-next-tick', 'feed-future-update-is-not-served'],
  [
    'feed',
    'StalePriceRestamped',
    'feed-lastprice-after-five-ticks',
    'feed-lastprice-after-five-ticks',
  ],
  ['feed', 'PricesSkipsNewest', 'feed-prices-across-a-gap', 'feed-prices-across-a-gap'],
  [
    'feed',
    'PublishAuthOmitsTimestamp',
    'feed-publish-signed-for-other-time',
    'feed-publisher-authorizes-coverage',
  ],
])('the %s with %s fails %s by %s', async (kind, fault, vector, rule) => {
  const result = await runRecognised(reference(kind, fault), { only: [vector] });
  expect([result.status, undecidedIn(result)]).toEqual(['NON_CONFORMANT', []]);
  expect(findingsOf(result)[0].rule).toBe(rule);
});

test.each([
  ['vault', ['DeadShares', 'LockUp', 'ExitFee'], 'vault-round-trip-deposit-redeem'],
  ['vault', ['IgnoresDonations', 'MinimumDeposit'], 'vault-withdraw-at-uneven-rate'],
  ['nft', ['FirstIdOne', 'MapEvents', 'PublicMint'], 'nft-mint-after-batch'],
  ['feed', ['PublishesMilliseconds', 'FillsGaps'], 'feed-prices-across-a-gap'],
])('the %s with %j passes %s', async (kind, choices, vector) => {
  const { vectors } = await runRecognised(reference(kind, choices), { only: [vector] });
  expect(vectors).toMatchObject([{ verdict: 'passed' }]);
});

test.each([
  ['nft', 'batch_mint', ['nft-batch-of-five', 'nft-batch-of-a-hundred', 'nft-mint-after-batch']],
  ['feed', 'add_asset', ['feed-list-new-asset', 'feed-list-by-stranger', 'feed-publish-first']],
])("no cut from the %s's %s passes, even one that leaves it idle", async (kind, from, only) => {
  const plain = readFileSync(new URL(`../contracts/reference-${kind}-plain.wasm`, import.meta.url));
  const cuts = mutantsOf(plain).mutants.filter(
    ({ reachedBy, effects }) => reachedBy.join() === from && effects.join() !== 'lifetime',
  );
  expect(cuts.length).toBeGreaterThan(1);
  for (const { name, build } of cuts) {
    const { status } = await runRecognised(scratchFile('mutant.wasm', build()), { only });
    expect([name, status]).not.toEqual([name, 'CONFORMANT']);
  }
});
