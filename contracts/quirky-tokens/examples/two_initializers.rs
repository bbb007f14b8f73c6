//! Two initializers and no constructor. The mint's amount has an unusual name.
#![no_std]

use quirky_tokens::*;
use soroban_sdk::{Address, Env, contract, contractimpl, symbol_short};

#[contract]
pub struct TwoInitializers;

#[contractimpl]
impl TwoInitializers {
    pub fn initialize(e: Env, admin: Address) {
        initialize_once(&e, symbol_short!("ready"), &admin, Quirk::InitializeOpen);
    }

    pub fn init_fees(e: Env, admin: Address) {
        initialize_once(&e, symbol_short!("fees"), &admin, Quirk::InitFeesOpen);
    }

    pub fn mint(e: Env, to: Address, tokens: i128) {
        require_admin(&e);
        issue(&e, to, tokens);
    }
}
