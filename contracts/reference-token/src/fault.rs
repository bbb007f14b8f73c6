//! The defects that a deployment can switch on, one at a time.

use soroban_sdk::{Env, Symbol, panic_with_error};

use crate::{error::TokenError, storage::Key};

macro_rules! faults {
    ($($(#[$doc:meta])* $variant:ident => $name:literal,)*) => {
        #[derive(Clone, Copy)]
        pub enum Fault {
            $($(#[$doc])* $variant,)*
        }

        const NAMES: &[(Fault, &str)] = &[$((Fault::$variant, $name),)*];
    };
}

// Tests read the names from this list, so keep to one per line.
faults! {
    /// `transfer` credits one unit less than it debits.
    TransferCreditsShort => "transfer_credits_short",
    /// `transfer` credits the recipient and leaves the holder's balance alone.
    TransferSkipsDebit => "transfer_skips_debit",
    /// `transfer` asks nobody for authorization.
    TransferNoAuth => "transfer_no_auth",
    /// `transfer` asks the recipient for authorization instead of the holder.
    TransferAsksRecipient => "transfer_asks_recipient",
    /// The holder's authorization of `transfer` does not cover the amount.
    TransferAuthOmitsAmount => "transfer_auth_omits_amount",
    /// The holder's authorization of `transfer` does not cover the recipient.
    TransferAuthOmitsRecipient => "transfer_auth_omits_recipient",
    /// `transfer` lets the holder's balance go negative.
    TransferAllowsOverdraft => "transfer_allows_overdraft",
    /// `transfer` of more than the balance moves the whole balance.
    TransferClampsToBalance => "transfer_clamps_to_balance",
    /// `transfer` of a negative amount takes from the recipient.
    TransferAllowsNegative => "transfer_allows_negative",
    /// `transfer` refuses to empty a balance.
    TransferRefusesWholeBalance => "transfer_refuses_whole_balance",
    /// `transfer` to oneself adds the amount to the balance.
    SelfTransferInflates => "self_transfer_inflates",
    /// `transfer` emits nothing.
    TransferNoEvent => "transfer_no_event",
    /// The event of `transfer` names the recipient first.
    TransferEventSwapsParties => "transfer_event_swaps_parties",
    /// `transfer` keeps only the low 64 bits of the amount.
    TransferTruncatesToI64 => "transfer_truncates_to_i64",
    /// The event of `transfer` leaves out the recipient's muxed id.
    MuxedIdDropped => "muxed_id_dropped",
    /// `approve` asks nobody for authorization.
    ApproveNoAuth => "approve_no_auth",
    /// `approve` of a positive amount adds to the allowance.
    ApproveAdds => "approve_adds",
    /// `approve` stores a negative amount.
    ApproveAllowsNegative => "approve_allows_negative",
    /// `approve` accepts a positive amount that has already expired.
    ApproveAllowsPastExpiry => "approve_allows_past_expiry",
    /// `approve` refuses a positive amount that expires at the current ledger.
    ApproveRefusesCurrentLedger => "approve_refuses_current_ledger",
    /// `approve` never brings an expiry forward.
    ApproveKeepsLaterExpiry => "approve_keeps_later_expiry",
    /// `approve` refuses to replace one positive allowance with another.
    ApproveNeedsZeroFirst => "approve_needs_zero_first",
    /// `approve` grants no more than the holder's balance.
    ApproveCappedByBalance => "approve_capped_by_balance",
    /// The event of `approve` holds only the amount.
    ApproveEventOmitsExpiry => "approve_event_omits_expiry",
    /// `approve` of zero refuses a past expiry.
    RevokeNeedsFutureExpiry => "revoke_needs_future_expiry",
    /// A holder has one allowance, which every spender can draw on.
    AllowanceSharedBySpenders => "allowance_shared_by_spenders",
    /// `allowance` reports an expired allowance, though it cannot be spent.
    AllowanceIgnoresExpiry => "allowance_ignores_expiry",
    /// `transfer_from` draws on an expired allowance.
    SpendIgnoresExpiry => "spend_ignores_expiry",
    /// `burn_from` draws on an expired allowance.
    BurnFromIgnoresExpiry => "burn_from_ignores_expiry",
    /// An allowance is already dead at its expiry ledger.
    ExpiryOneLedgerEarly => "expiry_one_ledger_early",
    /// An allowance's entry keeps the minimum TTL, so it can vanish before its expiry.
    AllowanceTtlNotExtended => "allowance_ttl_not_extended",
    /// An allowance's TTL is its expiry ledger, which the host refuses on a long chain.
    AllowanceTtlAbsolute => "allowance_ttl_absolute",
    /// `transfer_from` does not lower the allowance.
    SpendKeepsAllowance => "spend_keeps_allowance",
    /// `transfer_from` moves the expiry a day later.
    SpendExtendsExpiry => "spend_extends_expiry",
    /// `transfer_from` of part of an allowance uses up all of it.
    SpendClearsAllowance => "spend_clears_allowance",
    /// `transfer_from` asks nobody for authorization.
    TransferFromNoAuth => "transfer_from_no_auth",
    /// `transfer_from` takes any positive allowance as enough.
    TransferFromOverAllowance => "transfer_from_over_allowance",
    /// The event of `transfer_from` names the spender instead of the holder.
    SpendEventNamesSpender => "spend_event_names_spender",
    /// `burn` asks nobody for authorization.
    BurnNoAuth => "burn_no_auth",
    /// `burn` does not lower the supply.
    BurnKeepsSupply => "burn_keeps_supply",
    /// `burn` of a negative amount creates tokens.
    BurnAllowsNegative => "burn_allows_negative",
    /// `burn` emits nothing.
    BurnNoEvent => "burn_no_event",
    /// `burn_from` asks nobody for authorization.
    BurnFromNoAuth => "burn_from_no_auth",
    /// `burn_from` does not lower the allowance.
    BurnFromKeepsAllowance => "burn_from_keeps_allowance",
    /// `burn_from` burns the spender's tokens instead of the holder's.
    BurnFromDebitsSpender => "burn_from_debits_spender",
    /// Balances are in temporary storage, and vanish within 30 idle days.
    BalancesTemporary => "balances_temporary",
    /// `balance` fails for an address that it has never seen.
    UnknownBalancePanics => "unknown_balance_panics",
    /// `mint` asks nobody for authorization.
    MintNoAuth => "mint_no_auth",
    /// `mint` emits nothing.
    MintNoEvent => "mint_no_event",
    /// `mint` does not raise the supply.
    MintKeepsSupply => "mint_keeps_supply",
    /// `mint` wraps the balance and the supply on overflow.
    MintWraps => "mint_wraps",
    /// `clawback` asks nobody for authorization.
    ClawbackNoAuth => "clawback_no_auth",
    /// `clawback` emits `burn` besides its own event.
    ClawbackEmitsBurn => "clawback_emits_burn",
    /// `initialize` lets anyone replace the admin.
    Reinitializable => "reinitializable",
}

impl Fault {
    pub fn named(env: &Env, wanted: &Symbol) -> Self {
        NAMES
            .iter()
            .find(|(_, name)| Symbol::new(env, name) == *wanted)
            .map(|(fault, _)| *fault)
            .unwrap_or_else(|| panic_with_error!(env, TokenError::UnknownFault))
    }

    pub fn switch_on(self, env: &Env) {
        env.storage().instance().set(&Key::Fault, &(self as u32));
    }

    pub fn is_on(self, env: &Env) -> bool {
        env.storage().instance().get(&Key::Fault) == Some(self as u32)
    }

    pub fn is_off(self, env: &Env) -> bool {
        !self.is_on(env)
    }
}
