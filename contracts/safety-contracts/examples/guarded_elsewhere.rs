//! Another contract says who is privileged, so a stand-in for it lets a stranger through.
#![no_std]

use safety_contracts::ensure;
use soroban_sdk::{
    Address, BytesN, Env, Symbol, TryFromVal, Val, contract, contracterror, contractimpl,
    symbol_short, vec,
};

const GUARD: Symbol = symbol_short!("guard");
const SETTING: Symbol = symbol_short!("setting");

#[contracterror]
#[derive(Clone, Copy)]
pub enum GuardError {
    NotPermitted = 1,
}

fn require_permitted(e: &Env, caller: &Address) {
    caller.require_auth();
    let guard: Address = e.storage().instance().get(&GUARD).unwrap();
    let answer: Val = e.invoke_contract(&guard, &symbol_short!("check"), vec![e, caller.to_val()]);
    // Guards are of two kinds: one fails to refuse, and the other answers false.
    let is_permitted = answer.is_void() || bool::try_from_val(e, &answer).unwrap_or(false);
    ensure(e, is_permitted, GuardError::NotPermitted);
}

#[contract]
pub struct GuardedElsewhere;

#[contractimpl]
impl GuardedElsewhere {
    pub fn __constructor(e: Env, guard: Address) {
        e.storage().instance().set(&GUARD, &guard);
    }

    pub fn tune(e: Env, caller: Address, value: u32) {
        require_permitted(&e, &caller);
        e.storage().instance().set(&SETTING, &value);
    }

    pub fn reading(e: Env) -> u32 {
        e.storage().instance().get(&SETTING).unwrap_or(0)
    }

    pub fn refresh(e: Env, caller: Address, hash: BytesN<32>) {
        require_permitted(&e, &caller);
        e.deployer().update_current_contract_wasm(hash);
    }
}
