//! The constructor issues the whole supply. The mint and the clawback only panic.
#![no_std]

use quirky_tokens::*;
use soroban_sdk::{Address, Env, contract, contractimpl};

#[contract]
pub struct FixedSupply;

#[contractimpl]
impl FixedSupply {
    pub fn __constructor(e: Env, admin: Address) {
        set_admin_once(&e, &admin);
        issue(&e, admin, 1_000_000 * ONE_TOKEN);
    }

    pub fn mint(_to: Address, _amount: i128) {
        panic!();
    }

    pub fn clawback(_from: Address, _amount: i128) {
        panic!();
    }
}
