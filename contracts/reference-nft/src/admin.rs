//! The address that may mint and upgrade.

use soroban_sdk::{Address, Env, unwrap::UnwrapOptimized};

use crate::storage::Key;

pub fn set(env: &Env, admin: &Address) {
    env.storage().instance().set(&Key::Admin, admin);
}

pub fn get(env: &Env) -> Address {
    env.storage().instance().get(&Key::Admin).unwrap_optimized()
}
