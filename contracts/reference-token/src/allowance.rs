//! What each spender may draw from each holder, and until when.

use soroban_sdk::{Address, Env, contracttype, panic_with_error};

use crate::{
    error::TokenError,
    fault::Fault,
    storage::{DAY_IN_LEDGERS, Key},
};

#[contracttype]
#[derive(Clone, Copy, Default)]
pub struct Allowance {
    pub amount: i128,
    pub expiry: u32,
}

/// What an allowance is read for. A fault can break one use and spare the others.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Approve,
    Report,
    Transfer,
    Burn,
}

/// The allowance in force, which is zero once it has expired.
pub fn get(env: &Env, from: &Address, spender: &Address, purpose: Purpose) -> Allowance {
    let ignores_expiry = match purpose {
        Purpose::Approve => false,
        Purpose::Report => Fault::AllowanceIgnoresExpiry.is_on(env),
        Purpose::Transfer => Fault::SpendIgnoresExpiry.is_on(env),
        Purpose::Burn => Fault::BurnFromIgnoresExpiry.is_on(env),
    };
    // The TTL cannot stand in for the expiry: anyone can extend it.
    env.storage()
        .temporary()
        .get(&key(env, from, spender))
        .filter(|allowance: &Allowance| ignores_expiry || is_live(env, allowance.expiry))
        .unwrap_or_default()
}

pub fn set(env: &Env, from: &Address, spender: &Address, allowance: Allowance) {
    let key = key(env, from, spender);
    env.storage().temporary().set(&key, &allowance);

    if allowance.amount > 0 && Fault::AllowanceTtlNotExtended.is_off(env) {
        let ttl = if Fault::AllowanceTtlAbsolute.is_on(env) {
            allowance.expiry
        } else {
            allowance.expiry.saturating_sub(env.ledger().sequence())
        };
        env.storage().temporary().extend_ttl(&key, ttl, ttl);
    }
}

pub fn spend(env: &Env, from: &Address, spender: &Address, amount: i128, purpose: Purpose) {
    if amount == 0 {
        return;
    }
    let in_transfer = |fault: Fault| purpose == Purpose::Transfer && fault.is_on(env);
    let in_burn = |fault: Fault| purpose == Purpose::Burn && fault.is_on(env);

    let mut allowance = get(env, from, spender, purpose);
    let excused = allowance.amount > 0 && in_transfer(Fault::TransferFromOverAllowance);
    if allowance.amount < amount && !excused {
        panic_with_error!(env, TokenError::InsufficientAllowance);
    }
    if in_transfer(Fault::SpendKeepsAllowance) || in_burn(Fault::BurnFromKeepsAllowance) {
        return;
    }

    allowance.amount -= amount.min(allowance.amount);
    if in_transfer(Fault::SpendClearsAllowance) {
        allowance.amount = 0;
    }
    if in_transfer(Fault::SpendExtendsExpiry) {
        let later = allowance.expiry.saturating_add(DAY_IN_LEDGERS);
        allowance.expiry = later.min(env.ledger().max_live_until_ledger());
    }
    set(env, from, spender, allowance);
}

fn is_live(env: &Env, expiry: u32) -> bool {
    let now = env.ledger().sequence();
    now < expiry || (now == expiry && Fault::ExpiryOneLedgerEarly.is_off(env))
}

fn key(env: &Env, from: &Address, spender: &Address) -> Key {
    if Fault::AllowanceSharedBySpenders.is_on(env) {
        Key::Allowance(from.clone(), from.clone())
    } else {
        Key::Allowance(from.clone(), spender.clone())
    }
}
