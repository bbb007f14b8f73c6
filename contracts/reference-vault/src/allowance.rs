//! How many shares each spender may draw from each holder, and until when.

use reference_base::{ensure, storage::keep_until};
use soroban_sdk::{Address, Env, contracttype};

use crate::{error::VaultError, storage::Key};

#[contracttype]
#[derive(Clone, Copy, Default)]
pub struct Allowance {
    pub amount: i128,
    pub expiry: u32,
}

/// The allowance as it was written, which may have expired.
pub fn stored(env: &Env, from: &Address, spender: &Address) -> Allowance {
    env.storage().temporary().get(&key(from, spender)).unwrap_or_default()
}

pub fn live(env: &Env, from: &Address, spender: &Address) -> Allowance {
    let allowance = stored(env, from, spender);
    // The TTL cannot stand in for the expiry: anyone can extend it.
    if allowance.expiry < env.ledger().sequence() { Allowance::default() } else { allowance }
}

pub fn grant(env: &Env, from: &Address, spender: &Address, allowance: Allowance) {
    if allowance.amount == 0 {
        return env.storage().temporary().remove(&key(from, spender));
    }
    let possible = env.ledger().sequence()..=env.ledger().max_live_until_ledger();
    ensure(env, possible.contains(&allowance.expiry), VaultError::InvalidExpiry);
    keep_until(env, &key(from, spender), &allowance, allowance.expiry);
}

pub fn spend(env: &Env, from: &Address, spender: &Address, amount: i128) {
    let left = live(env, from, spender).less(env, amount);
    if amount > 0 {
        lower_to(env, from, spender, left);
    }
}

/// The entry already lasts until the expiry, so its TTL is left alone.
pub fn lower_to(env: &Env, from: &Address, spender: &Address, left: Allowance) {
    env.storage().temporary().set(&key(from, spender), &left);
}

impl Allowance {
    pub fn less(self, env: &Env, amount: i128) -> Self {
        ensure(env, amount <= self.amount, VaultError::InsufficientAllowance);
        Self { amount: self.amount - amount, ..self }
    }
}

fn key(from: &Address, spender: &Address) -> Key {
    Key::Allowance(from.clone(), spender.clone())
}
