//! The address that may mint and claw back.

use soroban_sdk::{Address, Env, unwrap::UnwrapOptimized};

use crate::storage::Key;

pub fn set(env: &Env, admin: &Address) {
    env.storage().instance().set(&Key::Admin, admin);
}

pub fn require_auth(env: &Env) {
    let admin: Address = env.storage().instance().get(&Key::Admin).unwrap_optimized();
    admin.require_auth();
}
