//! What each address holds.

use soroban_sdk::{Address, Env, panic_with_error};

use crate::{
    error::{TokenError, or_overflow},
    fault::Fault,
    storage::{Key, lifetime},
};

pub fn stored(env: &Env, id: &Address) -> Option<i128> {
    let key = Key::Balance(id.clone());
    if Fault::BalancesTemporary.is_on(env) {
        env.storage().temporary().get(&key)
    } else {
        env.storage().persistent().get(&key)
    }
}

pub fn get(env: &Env, id: &Address) -> i128 {
    stored(env, id).unwrap_or(0)
}

pub fn set(env: &Env, id: &Address, amount: i128) {
    let key = Key::Balance(id.clone());
    let ttl = lifetime(env);
    if Fault::BalancesTemporary.is_on(env) {
        env.storage().temporary().set(&key, &amount);
        env.storage().temporary().extend_ttl(&key, ttl / 2, ttl);
    } else {
        env.storage().persistent().set(&key, &amount);
        env.storage().persistent().extend_ttl(&key, ttl / 2, ttl);
    }
}

pub fn require(env: &Env, id: &Address, amount: i128) {
    if get(env, id) < amount {
        panic_with_error!(env, TokenError::InsufficientBalance);
    }
}

pub fn credit(env: &Env, id: &Address, amount: i128) {
    set(env, id, or_overflow(env, get(env, id).checked_add(amount)));
}

pub fn debit(env: &Env, id: &Address, amount: i128) {
    require(env, id, amount);
    overdraw(env, id, amount);
}

/// A debit that may leave the balance negative.
pub fn overdraw(env: &Env, id: &Address, amount: i128) {
    set(env, id, or_overflow(env, get(env, id).checked_sub(amount)));
}
