//! A capped token with a pause, a bar, staking, a batch mint and sales at a fixed price.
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
    Since(Address),
    NoSending(Address),
    NoReceiving(Address),
}

#[contracttype]
pub enum Lane {
    Near,
    Far,
}

fn require_running(e: &Env) {
    ensure(e, !e.storage().instance().has(&Slot::Stopped), MarketError::Stopped);
}

fn require_unbarred(e: &Env, from: &Address, to: &Address) {
    for bar in [Slot::NoSending(from.clone()), Slot::NoReceiving(to.clone())] {
        ensure(e, !e.storage().persistent().has(&bar), MarketError::Stopped);
    }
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
    fn check_transfer(e: &Env, from: &Address, to: &Address, amount: i128) {
        require_running(e);
        require_unbarred(e, from, to);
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

    // Sells as many tokens as the payment buys.
    pub fn op4(e: Env, account: Address, amount: i128) {
        account.require_auth();
        ensure(&e, amount > 0, MarketError::AmountNotPositive);
        if !Fault::SaleSkipsCap.is_on() {
            require_room(&e, supply(&e), amount * RATE);
        }
        let asset: Address = e.storage().instance().get(&Slot::Asset).unwrap();
        collect(&e, &asset, &account, amount);
        Token::issue(&e, account, amount * RATE);
    }

    // Mints a staker's reward.
    pub fn gather(e: Env, user: Address) {
        user.require_auth();
        let (key, now) = (Slot::Since(user.clone()), e.ledger().timestamp());
        let seconds = now - e.storage().persistent().get(&key).unwrap_or(now);
        let reward = Token::position(e.clone(), user.clone()) * i128::from(seconds) / 1_000_000_000;
        ensure(&e, reward > 0, MarketError::AmountNotPositive);
        require_room(&e, supply(&e), reward);
        if !Fault::RewardStaysOwed.is_on() {
            e.storage().persistent().set(&key, &now);
        }
        Token::issue(&e, user, reward);
    }

    // Bars a holder.
    pub fn mark(e: Env, holder: Address) {
        require_admin(&e);
        e.storage().persistent().set(&Slot::NoSending(holder.clone()), &true);
        e.storage().persistent().set(&Slot::NoReceiving(holder), &true);
    }

    // Lifts the bar.
    pub fn wipe(e: Env, holder: Address) {
        require_admin(&e);
        e.storage().persistent().remove(&Slot::NoSending(holder.clone()));
        if !Fault::UnbarLeavesPayeeBarred.is_on() {
            e.storage().persistent().remove(&Slot::NoReceiving(holder));
        }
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
                require_unbarred(&e, &from, &to);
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
        e.storage().persistent().set(&Slot::Since(user.clone()), &e.ledger().timestamp());
        add_stake(&e, user, amount);
    }

    // Unstakes, to any address.
    pub fn leave(e: Env, user: Address, to: Address, amount: i128) {
        user.require_auth();
        require_stakeable(&e, amount);
        require_unbarred(&e, &user, &to);
        add_stake(&e, user, -amount);
        Token::add(&e, &to, amount);
    }
}
