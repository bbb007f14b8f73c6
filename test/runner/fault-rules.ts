import { findProfile, loadCorpus } from '../../src/corpus/index.js';

const PROFILE = findProfile(loadCorpus());

/** The rule that names each fault. */
export const RULES: Record<string, string> = {
  transfer_credits_short: 'transfer-moves-amount',
  transfer_skips_debit: 'transfer-moves-amount',
  transfer_no_auth: 'holder-authorizes-transfer',
  transfer_asks_recipient: 'holder-authorizes-transfer',
  transfer_auth_omits_amount: 'holder-authorizes-transfer-coverage',
  transfer_auth_omits_recipient: 'holder-authorizes-transfer-coverage',
  transfer_allows_overdraft: 'transfer-refuses-overdraft',
  transfer_clamps_to_balance: 'transfer-refuses-overdraft',
  transfer_allows_negative: 'transfer-refuses-negative',
  transfer_refuses_whole_balance: 'transfer-moves-amount',
  self_transfer_inflates: 'transfer-to-self-keeps-balance',
  transfer_no_event: 'transfer-event',
  transfer_event_swaps_parties: 'transfer-event',
  transfer_truncates_to_i64: 'transfer-refuses-overdraft',
  muxed_id_dropped: 'transfer-event',
  approve_no_auth: 'holder-authorizes-approve',
  approve_adds: 'approve-replaces-amount',
  approve_allows_negative: 'approve-refuses-negative',
  approve_allows_past_expiry: 'approve-refuses-past-expiry',
  approve_refuses_current_ledger: 'approve-replaces-amount',
  approve_keeps_later_expiry: 'allowance-ends-at-expiry',
  approve_needs_zero_first: 'approve-replaces-amount',
  approve_capped_by_balance: 'approve-replaces-amount',
  approve_event_omits_expiry: 'approve-event',
  revoke_needs_future_expiry: 'approve-of-zero-revokes',
  allowance_shared_by_spenders: 'other-allowances-are-spared',
  allowance_ignores_expiry: 'allowance-ends-at-expiry',
  spend_ignores_expiry: 'transfer-from-refuses-after-expiry',
  burn_from_ignores_expiry: 'burn-from-refuses-after-expiry',
  expiry_one_ledger_early: 'allowance-ends-at-expiry',
  allowance_ttl_not_extended: 'allowance-ends-at-expiry',
  allowance_ttl_absolute: 'approve-replaces-amount',
  spend_keeps_allowance: 'transfer-from-lowers-allowance',
  spend_extends_expiry: 'transfer-from-keeps-expiry',
  spend_clears_allowance: 'transfer-from-lowers-allowance',
  transfer_from_no_auth: 'spender-authorizes-transfer-from',
  transfer_from_over_allowance: 'transfer-from-refuses-beyond-allowance',
  spend_event_names_spender: 'transfer-event',
  burn_no_auth: 'holder-authorizes-burn',
  burn_keeps_supply: 'burn-lowers-supply',
  burn_allows_negative: 'burn-refuses-negative',
  burn_no_event: 'burn-event',
  burn_from_no_auth: 'spender-authorizes-burn-from',
  burn_from_keeps_allowance: 'burn-from-lowers-allowance',
  burn_from_debits_spender: 'burn-from-debits-holder',
  balances_temporary: 'balance-after-idle-year',
  unknown_balance_panics: 'balance-answers',
  mint_no_auth: 'admin-authorizes-mint',
  mint_no_event: 'mint-event',
  mint_keeps_supply: 'mint-credits-recipient',
  mint_wraps: 'mint-refuses-overflow',
  clawback_no_auth: 'admin-authorizes-clawback',
  clawback_emits_burn: 'clawback-debits-holder',
  reinitializable: 'mint-refuses-strangers',
};

/** Those of the rule's own method, where it has one. `npm run mutate` runs them all. */
export function vectorsAbout(rule: string): string[] {
  const { vectors, behaviors, authorization } = PROFILE;
  const methods = [
    ...[...behaviors, ...vectors].filter(({ id }) => id === rule).map(({ method }) => method),
    ...behaviors
      .filter(({ expect_events = [] }) => expect_events.some((id) => rule === `${id}-event`))
      .map(({ method }) => method),
    ...authorization.filter(({ id }) => rule.startsWith(id)).flatMap(({ methods }) => methods),
  ];
  return vectors.filter(({ method }) => methods.includes(method)).map(({ id }) => id);
}
