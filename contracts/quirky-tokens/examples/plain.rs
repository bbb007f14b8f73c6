//! A constructor, and the usual functions of an admin.
#![no_std]

use quirky_tokens::*;
use soroban_sdk::{Address, BytesN, Env, IntoVal, contract, contractimpl, symbol_short};

#[contract]
pub struct Plain;

#[contractimpl]
impl Plain {
    pub fn __constructor(e: Env, admin: Address) {
        set_admin_once(&e, &admin);
    }

    pub fn mint(e: Env, to: Address, amount: i128) {
        if Quirk::MintSignatureOmitsAmount.is_on() {
            admin(&e).require_auth_for_args((&to,).into_val(&e));
        } else if !Quirk::MintOpen.is_on() {
            require_admin(&e);
        }
        if Quirk::MintOverwrites.is_on() {
            adjust(&e, &to, -Token::balance(e.clone(), to.clone()));
        }
        if Quirk::MintAsksRegistry.is_on() {
            refuse_if(&e, !ask_registry::<bool>(&e, symbol_short!("is_listed"), (&to,)));
        }
        refuse_if(&e, Quirk::MintHasMinimum.is_on() && amount < ONE_TOKEN);
        issue(&e, to, if Quirk::MintsWholeTokens.is_on() { amount * ONE_TOKEN } else { amount });
    }

    pub fn clawback(e: Env, from: Address, amount: i128) {
        require_admin(&e);
        destroy(&e, symbol_short!("clawback"), from, amount);
    }

    pub fn upgrade(e: Env, hash: BytesN<32>) {
        require_admin(&e);
        e.deployer().update_current_contract_wasm(hash);
    }
}
