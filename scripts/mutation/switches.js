// The switches in a test contract's wasm: a mark, and then one byte for each case of an enum.
import { readFileSync } from 'node:fs';

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url));

/** The cases of the enum in `source`, in the order of their switches. */
export function casesOf(crate, source) {
  return String(read(`contracts/${crate}/src/${source}`)).match(/(?<=^ {4})\w+(?=,$)/gm) ?? [];
}

export function switchOn(wasm, mark, cases, names) {
  for (const name of [names].flat()) {
    if (!cases.includes(name)) throw new Error(`There is no switch ${name}.`);
    wasm.write('+', wasm.indexOf(mark) + mark.length + cases.indexOf(name));
  }
}

/** The faults and free choices of a reference contract, and its wasm with any of them on. */
export function switchesOf(kind) {
  const crate = `reference-${kind}`;
  const [faults, choices] = [casesOf(crate, 'fault.rs'), casesOf(crate, 'choice.rs')];
  const wasmOf = (switches = []) => {
    const wasm = read(`test/contracts/${crate}.wasm`);
    for (const name of [switches].flat()) {
      if (choices.includes(name)) switchOn(wasm, 'choices:', choices, name);
      else switchOn(wasm, 'faults:', faults, name);
    }
    return wasm;
  };
  return { faults, choices, wasmOf };
}

/** The faults that break only a rule of the tier interop, with that rule. */
export const WARNINGS = {
  vault: {
    DecimalsBelowAsset: 'vault-share-decimals',
    MaxWithdrawFailsForStranger: 'vault-max-withdraw-answers',
    MaxRedeemNeedsAuth: 'vault-reads-need-no-signature-alone',
    ZeroRefused: 'vault-deposit-of-zero',
    ZeroAssetRedeemAccepted: 'vault-redeem-pays-something',
  },
  nft: {
    GetApprovedAcceptsUnknownId: 'nft-approval-refuses-unknown-id',
    UriNeedsAuth: 'nft-reads-need-no-signature-alone',
    IndexPastEndAccepted: 'nft-list-ends',
    TransferAsksRecipient: 'nft-owner-authorizes-transfer-alone',
    OwnerNeedsApproval: 'nft-transfer-from-by-owner',
    ApprovalSurvivesSelfTransfer: 'nft-transfer-to-self-succeeds',
    ApprovalEndsEarly: 'nft-approval-works-at-expiry',
    OperatorEndsEarly: 'nft-operator-works-at-expiry',
    PastExpiryAccepted: 'nft-approve-refuses-past-expiry',
  },
  feed: {
    AddAssetReorders: 'feed-listing-keeps-order',
    AddAssetDuplicates: 'feed-listing-keeps-order',
    PriceOverflowsOnHugeTimestamp: 'feed-price-at-the-end-of-time',
    PricesOldestFirst: 'feed-prices-runs-newest-first',
    PricesOneTooMany: 'feed-prices-gives-none-extra',
    PricesRepeatsAcrossGap: 'feed-prices-runs-newest-first',
    PricesGivesEmptyVec: 'feed-prices-is-never-empty',
    PricesExhaustsBudget: 'prices-within-budget',
    ReadsNeedAuth: 'feed-reads-need-no-signature-alone',
  },
};
