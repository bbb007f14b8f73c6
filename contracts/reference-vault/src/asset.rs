//! The token that the vault holds, and how much of it backs the shares.

use soroban_sdk::{Address, BytesN, Env, token::TokenClient, unwrap::UnwrapOptimized};

use crate::{choice::Choice, error::or_overflow, fault::Fault, storage::Key};

pub fn set(env: &Env, asset: &Address) {
    env.storage().instance().set(&Key::Asset, asset);
}

pub fn address(env: &Env) -> Address {
    env.storage().instance().get(&Key::Asset).unwrap_optimized()
}

pub fn client(env: &Env) -> TokenClient<'_> {
    TokenClient::new(env, &address(env))
}

pub fn held(env: &Env) -> i128 {
    client(env).balance(&env.current_contract_address())
}

pub fn total(env: &Env) -> i128 {
    if is_tracked() { env.storage().instance().get(&Key::Tracked).unwrap_or(0) } else { held(env) }
}

/// Records assets that have come in or, if negative, gone out.
pub fn track(env: &Env, change: i128) {
    if !is_tracked() {
        return;
    }
    let total = if change > 0 && Fault::DepositorCapturesDonation.is_on() {
        held(env)
    } else {
        or_overflow(env, total(env).checked_add(change))
    };
    env.storage().instance().set(&Key::Tracked, &total);
}

pub fn pay(env: &Env, to: &Address, amount: i128) {
    if amount > 0 {
        client(env).transfer(&env.current_contract_address(), to, &amount);
    }
}

/// Takes fees and dead shares. Only the vault could deploy there, so nobody signs for it.
pub fn treasury(env: &Env) -> Address {
    env.deployer().with_current_contract(BytesN::from_array(env, &[0; 32])).deployed_address()
}

fn is_tracked() -> bool {
    Choice::IgnoresDonations.is_on() || Fault::DepositorCapturesDonation.is_on()
}
