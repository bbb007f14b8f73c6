//! Who holds the shares, and how many there are.

use reference_base::{ensure, storage::persist};
use soroban_sdk::{Address, Env};

use crate::{
    error::{VaultError, or_overflow},
    storage::Key,
};

pub fn balance(env: &Env, id: &Address) -> i128 {
    env.storage().persistent().get(&Key::Balance(id.clone())).unwrap_or(0)
}

pub fn supply(env: &Env) -> i128 {
    env.storage().instance().get(&Key::Supply).unwrap_or(0)
}

pub fn credit(env: &Env, id: &Address, amount: i128) {
    let raised = or_overflow(env, balance(env, id).checked_add(amount));
    persist(env, &Key::Balance(id.clone()), &raised);
}

pub fn debit(env: &Env, id: &Address, amount: i128) {
    let held = balance(env, id);
    ensure(env, amount <= held, VaultError::InsufficientBalance);
    persist(env, &Key::Balance(id.clone()), &(held - amount));
}

pub fn issue(env: &Env, to: &Address, amount: i128) {
    credit(env, to, amount);
    env.storage().instance().set(&Key::Supply, &or_overflow(env, supply(env).checked_add(amount)));
}

pub fn burn(env: &Env, from: &Address, amount: i128) {
    debit(env, from, amount);
    env.storage().instance().set(&Key::Supply, &(supply(env) - amount));
}
