//! The total of all balances.

use soroban_sdk::Env;

use crate::{error::or_overflow, storage::Key};

pub fn get(env: &Env) -> i128 {
    env.storage().instance().get(&Key::Supply).unwrap_or(0)
}

pub fn set(env: &Env, amount: i128) {
    env.storage().instance().set(&Key::Supply, &amount);
}

pub fn raise(env: &Env, amount: i128) {
    set(env, or_overflow(env, get(env).checked_add(amount)));
}

pub fn lower(env: &Env, amount: i128) {
    set(env, or_overflow(env, get(env).checked_sub(amount)));
}
