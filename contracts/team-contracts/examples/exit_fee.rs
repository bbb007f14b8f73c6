//! Anyone can choose who gets the fee. The setter's argument has the name of the constructor's.
#![no_std]

use soroban_sdk::{Address, Env, contract, contractimpl, symbol_short, token::TokenClient};

#[contract]
pub struct ExitFee;

#[contractimpl]
impl ExitFee {
    pub fn __constructor(env: Env, token: Address, treasury: Address) {
        let storage = env.storage().instance();
        storage.set(&symbol_short!("token"), &token);
        storage.set(&symbol_short!("treasury"), &treasury);
    }

    pub fn set_treasury(env: Env, treasury: Address) {
        let storage = env.storage().instance();
        storage.set(&symbol_short!("treasury"), &treasury);
    }

    pub fn leave(env: Env, from: Address) {
        from.require_auth();
        let stored = |key| -> Address { env.storage().instance().get(&key).unwrap() };
        let treasury = stored(symbol_short!("treasury"));
        TokenClient::new(&env, &stored(symbol_short!("token"))).transfer(&from, &treasury, &100);
    }
}
