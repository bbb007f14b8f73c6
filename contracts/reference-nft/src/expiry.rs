//! The ledger through which either kind of approval lasts.

use reference_base::ensure;
use soroban_sdk::Env;

use crate::{error::NftError, fault::Fault};

/// The expiry that revokes.
pub const REVOKE: u32 = 0;

/// The faults that bend one kind of approval's expiry.
pub struct ExpiryFaults {
    pub ignored: Fault,
    pub early: Fault,
    pub late: Fault,
}

pub fn check(env: &Env, expiry: u32) {
    let is_past = expiry < env.ledger().sequence() && Fault::PastExpiryAccepted.is_off();
    // No temporary entry could last that long.
    let is_too_far = expiry > env.ledger().max_live_until_ledger();
    ensure(env, !is_past && !is_too_far, NftError::InvalidExpiry);
}

/// The TTL cannot stand in for this check: anyone can extend it.
pub fn is_live(env: &Env, expiry: u32, faults: ExpiryFaults) -> bool {
    let now = env.ledger().sequence();
    faults.ignored.is_on()
        || now < expiry
        || (now == expiry && faults.early.is_off())
        || (now == expiry + 1 && faults.late.is_on())
}
