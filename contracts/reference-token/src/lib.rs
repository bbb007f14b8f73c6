//! A SEP-41 token that is correct unless it is deployed with a fault.
//!
//! Each fault is one defect that the vectors must catch. Never give this token real value.
#![no_std]

mod admin;
mod allowance;
mod approve;
mod balance;
mod error;
mod event;
mod fault;
mod storage;
mod supply;
mod transfer;

use soroban_sdk::{
    Address, Env, MuxedAddress, String, Symbol, contract, contractimpl, panic_with_error,
};

use crate::{
    allowance::{Allowance, Purpose},
    error::{TokenError, refuse_negative},
    event::{Burn, Clawback, Mint, Transfer},
    fault::Fault,
    storage::extend_instance,
};

#[contract]
pub struct ReferenceToken;

#[contractimpl]
impl ReferenceToken {
    pub fn __constructor(env: &Env, admin: Address, fault: Option<Symbol>) {
        admin::set(env, &admin);
        if let Some(name) = fault {
            Fault::named(env, &name).switch_on(env);
        }
        extend_instance(env);
    }

    // The constructor has always run, so a correct token has nothing to do but refuse.
    pub fn initialize(env: &Env, admin: Address) {
        if Fault::Reinitializable.is_off(env) {
            panic_with_error!(env, TokenError::AlreadyInitialized);
        }
        admin::set(env, &admin);
    }

    pub fn name(env: &Env) -> String {
        String::from_str(env, "Reference Token")
    }

    pub fn symbol(env: &Env) -> String {
        String::from_str(env, "REF")
    }

    pub fn decimals() -> u32 {
        7
    }

    pub fn total_supply(env: &Env) -> i128 {
        supply::get(env)
    }

    pub fn balance(env: &Env, id: Address) -> i128 {
        match balance::stored(env, &id) {
            Some(amount) => amount,
            None if Fault::UnknownBalancePanics.is_on(env) => panic!(),
            None => 0,
        }
    }

    pub fn allowance(env: &Env, from: Address, spender: Address) -> i128 {
        allowance::get(env, &from, &spender, Purpose::Report).amount
    }

    pub fn approve(
        env: &Env,
        from: Address,
        spender: Address,
        amount: i128,
        live_until_ledger: u32,
    ) {
        if Fault::ApproveNoAuth.is_off(env) {
            from.require_auth();
        }
        let asked = Allowance { amount, expiry: live_until_ledger };
        approve::check(env, asked);
        approve::grant(env, &from, &spender, asked);
        approve::announce(env, from, spender, asked);
        extend_instance(env);
    }

    pub fn transfer(env: &Env, from: Address, to: MuxedAddress, amount: i128) {
        transfer::authorize(env, &from, &to, amount);
        let amount = transfer::accept(env, &from, amount);
        transfer::settle(env, &from, &to.address(), amount);
        transfer::announce(env, from, &to, amount);
        extend_instance(env);
    }

    pub fn transfer_from(env: &Env, spender: Address, from: Address, to: Address, amount: i128) {
        if Fault::TransferFromNoAuth.is_off(env) {
            spender.require_auth();
        }
        refuse_negative(env, amount);
        allowance::spend(env, &from, &spender, amount, Purpose::Transfer);
        balance::debit(env, &from, amount);
        balance::credit(env, &to, amount);
        let from = if Fault::SpendEventNamesSpender.is_on(env) { spender } else { from };
        Transfer { from, to, amount }.publish(env);
        extend_instance(env);
    }

    pub fn burn(env: &Env, from: Address, amount: i128) {
        if Fault::BurnNoAuth.is_off(env) {
            from.require_auth();
        }
        if Fault::BurnAllowsNegative.is_off(env) {
            refuse_negative(env, amount);
        }
        balance::debit(env, &from, amount);
        if Fault::BurnKeepsSupply.is_off(env) {
            supply::lower(env, amount);
        }
        if Fault::BurnNoEvent.is_off(env) {
            Burn { from, amount }.publish(env);
        }
        extend_instance(env);
    }

    pub fn burn_from(env: &Env, spender: Address, from: Address, amount: i128) {
        if Fault::BurnFromNoAuth.is_off(env) {
            spender.require_auth();
        }
        refuse_negative(env, amount);
        allowance::spend(env, &from, &spender, amount, Purpose::Burn);
        let payer = if Fault::BurnFromDebitsSpender.is_on(env) { &spender } else { &from };
        balance::debit(env, payer, amount);
        supply::lower(env, amount);
        Burn { from, amount }.publish(env);
        extend_instance(env);
    }

    pub fn mint(env: &Env, to: Address, amount: i128) {
        if Fault::MintNoAuth.is_off(env) {
            admin::require_auth(env);
        }
        refuse_negative(env, amount);
        if Fault::MintWraps.is_on(env) {
            balance::set(env, &to, balance::get(env, &to).wrapping_add(amount));
            supply::set(env, supply::get(env).wrapping_add(amount));
        } else {
            balance::credit(env, &to, amount);
            if Fault::MintKeepsSupply.is_off(env) {
                supply::raise(env, amount);
            }
        }
        if Fault::MintNoEvent.is_off(env) {
            Mint { to, amount }.publish(env);
        }
        extend_instance(env);
    }

    pub fn clawback(env: &Env, from: Address, amount: i128) {
        if Fault::ClawbackNoAuth.is_off(env) {
            admin::require_auth(env);
        }
        refuse_negative(env, amount);
        balance::debit(env, &from, amount);
        supply::lower(env, amount);
        Clawback { from: from.clone(), amount }.publish(env);
        if Fault::ClawbackEmitsBurn.is_on(env) {
            Burn { from, amount }.publish(env);
        }
        extend_instance(env);
    }
}
