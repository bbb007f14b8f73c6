//! What a holder can do: SEP-41, a second way to approve and a second way to pay.

use crate::balances::{Balances, destroy};
use crate::controls::{require_running, require_unbarred};
use crate::events::{Approve, Batch, Burn};
use crate::{Slot, TokenError};
use safety_contracts::{Fault, ensure};
use setup_tokens::{Books, allowance, emit, set_allowance, spend, supply};
use soroban_sdk::{Address, Env, String, Vec, contract, contractimpl, symbol_short};

fn grant(e: &Env, from: Address, spender: Address, amount: i128, live_until_ledger: u32) {
    set_allowance(e, &from, &spender, amount, live_until_ledger);
    Approve { from, spender, amount, live_until_ledger }.publish(e);
}

#[contract]
pub struct Token;

#[contractimpl]
impl Token {
    pub fn balance(e: Env, id: Address) -> i128 {
        Balances::read(&e, &id)
    }

    pub fn allowance(e: Env, from: Address, spender: Address) -> i128 {
        allowance(&e, &from, &spender).0
    }

    pub fn approve(e: Env, from: Address, spender: Address, amount: i128, live_until_ledger: u32) {
        from.require_auth();
        grant(&e, from, spender, amount, live_until_ledger);
    }

    pub fn arrange(e: Env, from: Address, spender: Address, amount: i128, live_until_ledger: u32) {
        if !Fault::ApproveOpen.is_on() {
            from.require_auth();
        }
        grant(&e, from, spender, amount, live_until_ledger);
    }

    pub fn transfer(e: Env, from: Address, to: Address, amount: i128) {
        from.require_auth();
        require_running(&e);
        require_unbarred(&e, &from, &to);
        Balances::send(&e, from, to, amount);
    }

    pub fn transfer_from(e: Env, spender: Address, from: Address, to: Address, amount: i128) {
        spend(&e, &spender, &from, amount);
        if !Fault::SpendSkipsPause.is_on() {
            require_running(&e);
        }
        if !Fault::SpendSkipsBar.is_on() {
            require_unbarred(&e, &from, &to);
        }
        ensure(&e, !e.storage().instance().has(&Slot::SpendStopped), TokenError::Stopped);
        Balances::send(&e, from, to, amount);
    }

    pub fn fan(e: Env, from: Address, items: Vec<(Address, i128)>) {
        from.require_auth();
        if !Fault::BatchSkipsPause.is_on() {
            require_running(&e);
        }
        let mut total = 0;
        for (to, amount) in items.iter() {
            if !Fault::BatchSkipsBar.is_on() {
                require_unbarred(&e, &from, &to);
            }
            Balances::send(&e, from.clone(), to, amount);
            total += amount;
        }
        if Fault::BatchEventMisfits.is_on() {
            emit(&e, (symbol_short!("batch"), from), total);
        } else {
            Batch { from, count: items.len(), total }.publish(&e);
        }
    }

    pub fn burn(e: Env, from: Address, amount: i128) {
        from.require_auth();
        destroy(&e, &from, amount);
        Burn { from, amount }.publish(&e);
    }

    pub fn burn_from(e: Env, spender: Address, from: Address, amount: i128) {
        spend(&e, &spender, &from, amount);
        destroy(&e, &from, amount);
        Burn { from, amount }.publish(&e);
    }

    pub fn total_supply(e: Env) -> i128 {
        supply(&e)
    }

    pub fn decimals() -> u32 {
        7
    }

    pub fn name(e: Env) -> String {
        e.storage().instance().get(&Slot::Name).unwrap()
    }

    pub fn symbol(e: Env) -> String {
        e.storage().instance().get(&Slot::Symbol).unwrap()
    }
}
