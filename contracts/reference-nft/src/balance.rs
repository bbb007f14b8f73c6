//! How many tokens each address owns.

use reference_base::storage::persist;
use soroban_sdk::{Address, Env};

use crate::storage::Key;

pub fn stored(env: &Env, owner: &Address) -> Option<u32> {
    env.storage().persistent().get(&Key::Balance(owner.clone()))
}

pub fn raise(env: &Env, owner: &Address, count: u32) {
    persist(env, &Key::Balance(owner.clone()), &(stored(env, owner).unwrap_or(0) + count));
}

/// Saturates, so that a fault which takes from the wrong address is not hidden by a trap.
pub fn lower(env: &Env, owner: &Address) {
    persist(env, &Key::Balance(owner.clone()), &stored(env, owner).unwrap_or(0).saturating_sub(1));
}
