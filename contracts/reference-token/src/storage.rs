//! Storage keys and lifetimes.

use soroban_sdk::{Address, Env, contracttype};

pub const DAY_IN_LEDGERS: u32 = 17_280;

#[contracttype]
pub enum Key {
    Admin,
    Fault,
    Supply,
    Balance(Address),
    Allowance(Address, Address),
}

/// How long an entry lasts after a write: 30 days, if the network allows that.
pub fn lifetime(env: &Env) -> u32 {
    env.storage().max_ttl().min(30 * DAY_IN_LEDGERS)
}

pub fn extend_instance(env: &Env) {
    let ttl = lifetime(env);
    env.storage().instance().extend_ttl(ttl / 2, ttl);
}
