//! Not SEP-41: anyone may credit themselves. With `careless`, nobody has to sign for it.
#![no_std]

use setup_tokens::{Books, Error, emit, require};
use soroban_sdk::{Address, Env, Symbol, contract, contractimpl};

#[contract]
pub struct Deposits;

impl Books for Deposits {}

#[contractimpl]
impl Deposits {
    pub fn __constructor(e: Env, careless: bool) {
        e.storage().instance().set(&(), &careless);
    }

    pub fn deposit(e: Env, from: Address, amount: i128) {
        if e.storage().instance().get(&()) != Some(true) {
            from.require_auth();
        }
        require(&e, amount > 0, Error::Refused);
        Self::add(&e, &from, amount);
        emit(&e, (Symbol::new(&e, "deposit"), from), amount);
    }

    pub fn balance(e: Env, owner: Address) -> i128 {
        Self::read(&e, &owner)
    }
}
