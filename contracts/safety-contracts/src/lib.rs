//! For the contracts in examples/, each correct until a fault is switched on. Give them no value.
//!
//! Their function names say nothing, so that a checker must judge by effect. For the same reason
//! those functions have plain comments: a doc comment would be copied into the wasm.
#![no_std]

mod fault;
mod shelf;

pub use fault::Fault;
pub use shelf::Shelf;
use soroban_sdk::{Address, Env, Error, token::TokenClient};

pub const LEDGERS_IN_A_DAY: u32 = 17_280;

pub fn ensure(e: &Env, condition: bool, error: impl Into<Error>) {
    if !condition {
        e.panic_with_error(error.into());
    }
}

pub fn collect(e: &Env, asset: &Address, from: &Address, amount: i128) {
    TokenClient::new(e, asset).transfer(from, e.current_contract_address(), &amount);
}

pub fn pay(e: &Env, asset: &Address, to: &Address, amount: i128) {
    TokenClient::new(e, asset).transfer(&e.current_contract_address(), to, &amount);
}

pub fn extend_instance(e: &Env) {
    e.storage().instance().extend_ttl(29 * LEDGERS_IN_A_DAY, 30 * LEDGERS_IN_A_DAY);
}
