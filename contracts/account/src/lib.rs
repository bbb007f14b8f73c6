//! A contract account that one Ed25519 key controls.
#![no_std]

use soroban_sdk::{
    BytesN, Env, Error, Symbol, Vec,
    auth::{Context, CustomAccountInterface},
    contract, contractimpl,
    crypto::Hash,
    symbol_short,
    unwrap::UnwrapOptimized,
};

const PUBLIC_KEY: Symbol = symbol_short!("key");

#[contract]
pub struct Account;

#[contractimpl]
impl Account {
    pub fn __constructor(env: Env, public_key: BytesN<32>) {
        env.storage().instance().set(&PUBLIC_KEY, &public_key);
    }
}

#[contractimpl]
impl CustomAccountInterface for Account {
    type Signature = BytesN<64>;
    type Error = Error;

    fn __check_auth(
        env: Env,
        payload: Hash<32>,
        signature: BytesN<64>,
        _contexts: Vec<Context>,
    ) -> Result<(), Error> {
        let public_key = env.storage().instance().get(&PUBLIC_KEY).unwrap_optimized();
        // The host traps on a bad signature.
        env.crypto().ed25519_verify(&public_key, &payload.into(), &signature);
        Ok(())
    }
}
