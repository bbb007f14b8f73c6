//! A capped token with a pause, staking, a batch mint and a sale at a fixed price.
#![no_std]

use safety_contracts::{Fault, collect, ensure};
use soroban_sdk::{Vec, contracterror, contracttype};

setup_tokens::token!();

/// A billion tokens.
const CAP: i128 = 1_000_000_000 * 10_000_000;
/// How many units of the token one unit of the asset buys.
const RATE: i128 = 100;

// The codes start above those of setup-tokens, which the wasm declares too.
#[contracterror]
#[derive(Clone, Copy)]
pub enum MarketError {
    Stopped = 101,
    AmountNotPositive = 102,
    InsufficientStake = 103,
}

#[contracttype]
pub enum Slot {
    Asset,
    Stopped,
    Stake(Address),
}

#[contracttype]
pub enum Lane {
    Near,
    Far,
}

fn require_running(e: &Env) {
    ensure(e, !e.storage().instance().has(&Slot::Stopped), MarketError::Stopped);
}

fn require_room(e: &Env, counted: i128, amount: i128) {
    ensure(e, amount <= CAP - counted, Error::OverTheCap);
}

fn require_stakeable(e: &Env, amount: i128) {
    if !Fault::StakingSkipsPause.is_on() {
        require_running(e);
    }
    ensure(e, amount > 0, MarketError::AmountNotPositive);
}

fn add_stake(e: &Env, user: Address, amount: i128) {
    let stake = Token::position(e.clone(), user.clone()) + amount;
    ensure(e, stake >= 0, MarketError::InsufficientStake);
    e.storage().persistent().set(&Slot::Stake(user), &stake);
}

impl Books for Token {
    fn check_transfer(e: &Env, _from: &Address, _to: &Address, amount: i128) {
        require_running(e);
        ensure(e, amount >= 0, Error::Refused);
    }
}

#[contractimpl]
impl Token {
    pub fn __constructor(e: Env, admin: Address, asset: Address) {
        set_admin_once(&e, &admin);
        e.storage().instance().set(&Slot::Asset, &asset);
    }

    pub fn cap() -> i128 {
        CAP
    }

    pub fn mint(e: Env, to: Address, amount: i128) {
        require_admin(&e);
        require_room(&e, supply(&e), amount);
        Token::issue(&e, to, amount);
    }

    // Mints a batch.
    pub fn allot(e: Env, items: Vec<(Address, i128)>) {
        require_admin(&e);
        let before = supply(&e);
        for (to, amount) in items {
            let counted = if Fault::BatchCapUsesOldSupply.is_on() { before } else { supply(&e) };
            require_room(&e, counted, amount);
            Token::issue(&e, to, amount);
        }
    }

    // Sells tokens for the asset, and rounds the price up.
    pub fn op3(e: Env, account: Address, amount: i128) {
        account.require_auth();
        ensure(&e, amount > 0, MarketError::AmountNotPositive);
        require_room(&e, supply(&e), amount);
        let rounding = if Fault::PriceRoundsDown.is_on() { 0 } else { RATE - 1 };
        let asset: Address = e.storage().instance().get(&Slot::Asset).unwrap();
        collect(&e, &asset, &account, (amount + rounding) / RATE);
        Token::issue(&e, account, amount);
    }

    // Pauses.
    pub fn dusk(e: Env) {
        require_admin(&e);
        e.storage().instance().set(&Slot::Stopped, &true);
    }

    // Lifts the pause.
    pub fn dawn(e: Env) {
        require_admin(&e);
        e.storage().instance().remove(&Slot::Stopped);
    }

    // A payment, which in its second case has an event of its own.
    pub fn relay(e: Env, from: Address, to: Address, amount: i128, lane: Lane) {
        from.require_auth();
        match lane {
            Lane::Near => Token::send(&e, from, to, amount),
            Lane::Far => {
                if !Fault::SecondCaseSkipsPause.is_on() {
                    require_running(&e);
                }
                ensure(&e, amount > 0, MarketError::AmountNotPositive);
                Token::add(&e, &from, -amount);
                Token::add(&e, &to, amount);
                emit(&e, (Symbol::new(&e, "far"), from, to), amount);
            }
        }
    }

    pub fn position(e: Env, user: Address) -> i128 {
        e.storage().persistent().get(&Slot::Stake(user)).unwrap_or(0)
    }

    // Stakes.
    pub fn enter(e: Env, user: Address, amount: i128) {
        user.require_auth();
        require_stakeable(&e, amount);
        Token::add(&e, &user, -amount);
        add_stake(&e, user, amount);
    }

    // Unstakes, to any address.
    pub fn leave(e: Env, user: Address, to: Address, amount: i128) {
        user.require_auth();
        require_stakeable(&e, amount);
        add_stake(&e, user, -amount);
        Token::add(&e, &to, amount);
    }
}
