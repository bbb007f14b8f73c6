//! A mint that takes a code, which set-up cannot guess.
#![no_std]

use quirky_tokens::*;
use soroban_sdk::{Address, Env, contract, contractimpl};

#[contract]
pub struct Coupon;

#[contractimpl]
impl Coupon {
    pub fn __constructor(e: Env, admin: Address) {
        set_admin_once(&e, &admin);
        issue(&e, admin, 1_000_000 * ONE_TOKEN);
    }

    pub fn mint(e: Env, to: Address, amount: i128, code: u32) {
        if !Quirk::MintOpen.is_on() {
            require_admin(&e);
        }
        refuse_if(&e, code != 73_412);
        issue(&e, to, amount);
    }
}
