//! A burnable token on OpenZeppelin's `stellar-tokens`, which its admin can mint.
#![no_std]

use soroban_sdk::{
    Address, Env, MuxedAddress, String, Symbol, contract, contractimpl, symbol_short,
};
use stellar_tokens::fungible::{Base, FungibleToken, burnable::FungibleBurnable};

const ADMIN: Symbol = symbol_short!("admin");

#[contract]
pub struct ExampleToken;

#[contractimpl]
impl ExampleToken {
    pub fn __constructor(env: &Env, admin: Address, name: String, symbol: String, decimals: u32) {
        env.storage().instance().set(&ADMIN, &admin);
        Base::set_metadata(env, decimals, name, symbol);
    }

    pub fn mint(env: &Env, to: Address, amount: i128) {
        let admin: Address = env.storage().instance().get(&ADMIN).unwrap();
        admin.require_auth();
        Base::mint(env, &to, amount);
    }
}

// The trait's defaults do the same. Written out, each function has a line to annotate.
#[contractimpl]
impl FungibleToken for ExampleToken {
    type ContractType = Base;

    fn name(env: &Env) -> String {
        Base::name(env)
    }

    fn symbol(env: &Env) -> String {
        Base::symbol(env)
    }

    fn decimals(env: &Env) -> u32 {
        Base::decimals(env)
    }

    fn total_supply(env: &Env) -> i128 {
        Base::total_supply(env)
    }

    fn balance(env: &Env, id: Address) -> i128 {
        Base::balance(env, &id)
    }

    fn allowance(env: &Env, from: Address, spender: Address) -> i128 {
        Base::allowance(env, &from, &spender)
    }

    fn approve(env: &Env, from: Address, spender: Address, amount: i128, live_until_ledger: u32) {
        Base::approve(env, &from, &spender, amount, live_until_ledger);
    }

    fn transfer(env: &Env, from: Address, to: MuxedAddress, amount: i128) {
        Base::transfer(env, &from, &to, amount);
    }

    fn transfer_from(env: &Env, spender: Address, from: Address, to: Address, amount: i128) {
        Base::transfer_from(env, &spender, &from, &to, amount);
    }
}

#[contractimpl]
impl FungibleBurnable for ExampleToken {
    fn burn(env: &Env, from: Address, amount: i128) {
        Base::burn(env, &from, amount);
    }

    fn burn_from(env: &Env, spender: Address, from: Address, amount: i128) {
        Base::burn_from(env, &spender, &from, amount);
    }
}
