//! A token that has lost every function that writes.
#![no_std]

use soroban_sdk::{Address, Env, String, contract, contractimpl};

#[contract]
pub struct Getters;

#[contractimpl]
impl Getters {
    pub fn balance(_id: Address) -> i128 {
        0
    }

    pub fn allowance(_from: Address, _spender: Address) -> i128 {
        0
    }

    pub fn decimals() -> u32 {
        7
    }

    pub fn name(e: Env) -> String {
        String::from_str(&e, "Getters")
    }

    pub fn symbol(e: Env) -> String {
        String::from_str(&e, "GET")
    }
}
