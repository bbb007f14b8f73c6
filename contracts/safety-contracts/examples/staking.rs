//! Holds any token for its stakers, who name the token in each call.
#![no_std]

use safety_contracts::{Fault, collect, ensure, pay};
use soroban_sdk::{Address, Env, contract, contracterror, contractimpl};

#[contracterror]
#[derive(Clone, Copy)]
pub enum StakingError {
    AmountNotPositive = 1,
    InsufficientStake = 2,
}

fn key(user: &Address, token: &Address) -> (Address, Option<Address>) {
    (user.clone(), (!Fault::UnstakePaysAnyToken.is_on()).then(|| token.clone()))
}

fn add_stake(e: &Env, user: &Address, token: &Address, amount: i128) {
    let stake = Staking::position(e.clone(), user.clone(), token.clone()) + amount;
    ensure(e, stake >= 0, StakingError::InsufficientStake);
    e.storage().persistent().set(&key(user, token), &stake);
}

#[contract]
pub struct Staking;

#[contractimpl]
impl Staking {
    pub fn position(e: Env, user: Address, token: Address) -> i128 {
        e.storage().persistent().get(&key(&user, &token)).unwrap_or(0)
    }

    pub fn enter(e: Env, user: Address, token: Address, amount: i128) {
        user.require_auth();
        ensure(&e, amount > 0, StakingError::AmountNotPositive);
        collect(&e, &token, &user, amount);
        add_stake(&e, &user, &token, amount);
    }

    pub fn leave(e: Env, user: Address, token: Address, amount: i128) {
        user.require_auth();
        ensure(&e, amount > 0, StakingError::AmountNotPositive);
        add_stake(&e, &user, &token, -amount);
        pay(&e, &token, &user, amount);
    }
}
