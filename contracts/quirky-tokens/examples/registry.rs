//! The other contract that some quirks call.
#![no_std]

use soroban_sdk::{Address, contract, contractimpl};

#[contract]
pub struct Registry;

#[contractimpl]
impl Registry {
    pub fn is_listed(_id: Address) -> bool {
        true
    }

    pub fn confirm(from: Address, _to: Address, _amount: i128) {
        from.require_auth();
    }
}
