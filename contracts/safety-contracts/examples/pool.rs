//! Shares of a pool, whose initializer wants parallel lists of real, funded tokens.
#![no_std]

use safety_contracts::{collect, ensure, pay};
use soroban_sdk::{Vec, contracterror, contracttype};

setup_tokens::token!();

const TOTAL_WEIGHT: i128 = 10_000_000;
const FIRST_SHARES: i128 = 100 * 10_000_000;

// The codes start above those of setup-tokens, which the wasm declares too.
#[contracterror]
#[derive(Clone, Copy)]
pub enum PoolError {
    AlreadyInitialized = 101,
    TooFewTokens = 102,
    LengthMismatch = 103,
    DuplicateToken = 104,
    WeightNotPositive = 105,
    WrongTotalWeight = 106,
    BalanceNotPositive = 107,
    AmountNotPositive = 108,
    EmptyPool = 109,
}

#[contracttype]
pub enum Slot {
    Tokens,
    Weight(Address),
    Reserve(Address),
}

fn check_lists(e: &Env, tokens: &Vec<Address>, weights: &Vec<i128>, balances: &Vec<i128>) {
    let count = tokens.len();
    ensure(e, count >= 2, PoolError::TooFewTokens);
    ensure(e, weights.len() == count && balances.len() == count, PoolError::LengthMismatch);
    let is_once = |token| tokens.first_index_of(&token) == tokens.last_index_of(&token);
    ensure(e, tokens.iter().all(is_once), PoolError::DuplicateToken);
    ensure(e, weights.iter().all(|weight| weight > 0), PoolError::WeightNotPositive);
    let total = weights.iter().fold(0, i128::saturating_add);
    ensure(e, total == TOTAL_WEIGHT, PoolError::WrongTotalWeight);
    ensure(e, balances.iter().all(|balance| balance > 0), PoolError::BalanceNotPositive);
}

fn reserve(e: &Env, token: &Address) -> i128 {
    e.storage().instance().get(&Slot::Reserve(token.clone())).unwrap_or(0)
}

fn add_reserve(e: &Env, token: &Address, amount: i128) {
    e.storage().instance().set(&Slot::Reserve(token.clone()), &(reserve(e, token) + amount));
}

/// The supply that these shares are priced against.
fn outstanding(e: &Env, shares: i128) -> i128 {
    ensure(e, shares > 0, PoolError::AmountNotPositive);
    let total = supply(e);
    ensure(e, total > 0, PoolError::EmptyPool);
    total
}

impl Books for Token {}

#[contractimpl]
impl Token {
    pub fn initialize(
        e: Env,
        controller: Address,
        tokens: Vec<Address>,
        weights: Vec<i128>,
        balances: Vec<i128>,
    ) {
        ensure(&e, !e.storage().instance().has(&Slot::Tokens), PoolError::AlreadyInitialized);
        controller.require_auth();
        check_lists(&e, &tokens, &weights, &balances);
        for ((token, weight), balance) in tokens.iter().zip(weights).zip(balances) {
            collect(&e, &token, &controller, balance);
            add_reserve(&e, &token, balance);
            e.storage().instance().set(&Slot::Weight(token), &weight);
        }
        e.storage().instance().set(&Slot::Tokens, &tokens);
        Token::issue(&e, controller, FIRST_SHARES);
    }

    pub fn parts(e: Env) -> Vec<Address> {
        e.storage().instance().get(&Slot::Tokens).unwrap_or(Vec::new(&e))
    }

    pub fn enter(e: Env, user: Address, shares: i128) {
        user.require_auth();
        let total = outstanding(&e, shares);
        for token in Token::parts(e.clone()) {
            // Rounds up, so that no share is free.
            let amount = (reserve(&e, &token) * shares + total - 1) / total;
            collect(&e, &token, &user, amount);
            add_reserve(&e, &token, amount);
        }
        Token::issue(&e, user, shares);
    }

    pub fn leave(e: Env, user: Address, shares: i128) {
        user.require_auth();
        let total = outstanding(&e, shares);
        Token::change_supply(&e, "burn", user.clone(), shares, -1);
        for token in Token::parts(e.clone()) {
            let amount = reserve(&e, &token) * shares / total;
            add_reserve(&e, &token, -amount);
            pay(&e, &token, &user, amount);
        }
    }
}
