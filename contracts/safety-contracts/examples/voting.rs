//! A SEP-41 token whose balances are votes, once they are delegated.
#![no_std]

// The build script takes each file of examples/ for a contract, so the parts are a folder down.
#[path = "voting/votes.rs"]
pub mod votes;

use safety_contracts::Fault;
use setup_tokens::{
    Books, allowance, emit, require_admin, set_admin_once, set_allowance, spend, supply,
};
use soroban_sdk::{Address, Env, String, contract, contractimpl, symbol_short};

fn destroy(e: &Env, from: Address, amount: i128) {
    Token::change_supply(e, "burn", from.clone(), amount, -1);
    votes::follow_supply(e, -amount);
    if !Fault::BurnKeepsVotes.is_on() {
        votes::follow_balance(e, &from, -amount);
    }
}

#[contract]
pub struct Token;

impl Books for Token {}

#[contractimpl]
impl Token {
    pub fn __constructor(e: Env, admin: Address) {
        set_admin_once(&e, &admin);
    }

    pub fn mint(e: Env, to: Address, amount: i128) {
        require_admin(&e);
        Token::issue(&e, to.clone(), amount);
        votes::follow_supply(&e, amount);
        if !Fault::MintAddsNoVotes.is_on() {
            votes::follow_balance(&e, &to, amount);
        }
    }

    pub fn balance(e: Env, id: Address) -> i128 {
        Token::read(&e, &id)
    }

    pub fn allowance(e: Env, from: Address, spender: Address) -> i128 {
        allowance(&e, &from, &spender).0
    }

    pub fn approve(e: Env, from: Address, spender: Address, amount: i128, live_until_ledger: u32) {
        from.require_auth();
        set_allowance(&e, &from, &spender, amount, live_until_ledger);
        emit(&e, (symbol_short!("approve"), from, spender), (amount, live_until_ledger));
    }

    pub fn transfer(e: Env, from: Address, to: Address, amount: i128) {
        from.require_auth();
        Token::send(&e, from.clone(), to.clone(), amount);
        votes::follow_move(&e, &from, &to, amount);
    }

    pub fn transfer_from(e: Env, spender: Address, from: Address, to: Address, amount: i128) {
        spend(&e, &spender, &from, amount);
        Token::send(&e, from.clone(), to.clone(), amount);
        if !Fault::SpendKeepsVotes.is_on() {
            votes::follow_move(&e, &from, &to, amount);
        }
    }

    pub fn burn(e: Env, from: Address, amount: i128) {
        from.require_auth();
        destroy(&e, from, amount);
    }

    pub fn burn_from(e: Env, spender: Address, from: Address, amount: i128) {
        spend(&e, &spender, &from, amount);
        destroy(&e, from, amount);
    }

    pub fn total_supply(e: Env) -> i128 {
        supply(&e)
    }

    pub fn decimals() -> u32 {
        7
    }

    pub fn name(e: Env) -> String {
        String::from_str(&e, "Voting Token")
    }

    pub fn symbol(e: Env) -> String {
        String::from_str(&e, "VOTE")
    }
}
