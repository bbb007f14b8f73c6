//! Writes that keep their entries alive.

use soroban_sdk::{Env, IntoVal, Val};

const DAY_IN_LEDGERS: u32 = 17_280;

/// How long an entry lasts after a write: 30 days, if the network allows that.
pub fn lifetime(env: &Env) -> u32 {
    env.storage().max_ttl().min(30 * DAY_IN_LEDGERS)
}

pub fn extend_instance(env: &Env) {
    let ttl = lifetime(env);
    env.storage().instance().extend_ttl(ttl / 2, ttl);
}

pub fn persist(env: &Env, key: &impl IntoVal<Env, Val>, value: &impl IntoVal<Env, Val>) {
    let ttl = lifetime(env);
    env.storage().persistent().set(key, value);
    env.storage().persistent().extend_ttl(key, ttl / 2, ttl);
}

/// Writes a temporary entry that lasts at least through `ledger`.
pub fn keep_until(
    env: &Env,
    key: &impl IntoVal<Env, Val>,
    value: &impl IntoVal<Env, Val>,
    ledger: u32,
) {
    let ttl = ledger.saturating_sub(env.ledger().sequence());
    env.storage().temporary().set(key, value);
    env.storage().temporary().extend_ttl(key, ttl, ttl);
}
