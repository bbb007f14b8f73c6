//! Every change of a balance or of the supply. Callers check signatures and controls.

use crate::{Slot, TokenError, events::Transfer};
use safety_contracts::{Fault, ensure};
use setup_tokens::{Books, Key, supply};
use soroban_sdk::{Address, Env, Vec};

pub struct Balances;

impl Books for Balances {
    fn write(e: &Env, id: &Address, amount: i128) {
        ensure(e, amount >= 0, TokenError::InsufficientBalance);
        let key = Key::Balance(id.clone());
        if Fault::HoldersFillInstance.is_on() && !e.storage().persistent().has(&key) {
            let mut holders = e.storage().instance().get(&Slot::Holders).unwrap_or(Vec::new(e));
            holders.push_back(id.clone());
            e.storage().instance().set(&Slot::Holders, &holders);
        }
        e.storage().persistent().set(&key, &amount);
    }

    fn add(e: &Env, id: &Address, amount: i128) {
        Self::write(e, id, Self::read(e, id) + amount);
    }

    fn send(e: &Env, from: Address, to: Address, amount: i128) {
        ensure(e, amount >= 0, TokenError::NegativeAmount);
        Self::add(e, &from, -amount);
        Self::add(e, &to, amount);
        Transfer { from, to, amount }.publish(e);
    }
}

pub fn create(e: &Env, to: &Address, amount: i128) {
    ensure(e, amount >= 0, TokenError::NegativeAmount);
    Balances::add(e, to, amount);
    e.storage().instance().set(&Key::Supply, &(supply(e) + amount));
}

pub fn destroy(e: &Env, from: &Address, amount: i128) {
    ensure(e, amount >= 0, TokenError::NegativeAmount);
    Balances::add(e, from, -amount);
    e.storage().instance().set(&Key::Supply, &(supply(e) - amount));
}
