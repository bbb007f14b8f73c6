//! For the contracts in examples/, whose functions no standard describes. Each takes a fault by name.
#![no_std]

use soroban_sdk::{Env, Symbol, symbol_short};

const FAULT: Symbol = symbol_short!("fault");

pub fn set_fault(e: &Env, fault: &Symbol) {
    e.storage().instance().set(&FAULT, fault);
}

pub fn has_fault(e: &Env, name: &str) -> bool {
    e.storage().instance().get(&FAULT) == Some(Symbol::new(e, name))
}
