//! Shares of one asset, which only a deposit issues. With shares and no reserve, it takes no deposit.
#![no_std]

use safety_contracts::{collect, ensure, pay};
use soroban_sdk::contracttype;

setup_tokens::token!();

#[contracttype]
pub enum Slot {
    Asset,
    Reserve,
}

fn asset_and_reserve(e: &Env) -> (Address, i128) {
    let asset = e.storage().instance().get(&Slot::Asset).unwrap();
    (asset, e.storage().instance().get(&Slot::Reserve).unwrap_or(0))
}

impl Books for Token {}

#[contractimpl]
impl Token {
    pub fn __constructor(e: Env, asset: Address) {
        e.storage().instance().set(&Slot::Asset, &asset);
    }

    // The first deposit buys as many shares as its root.
    pub fn enter(e: Env, user: Address, amount: i128) {
        user.require_auth();
        ensure(&e, amount > 0, Error::Refused);
        let ((asset, reserve), total) = (asset_and_reserve(&e), supply(&e));
        let shares = if total == 0 { amount.isqrt() } else { amount * total / reserve };
        collect(&e, &asset, &user, amount);
        e.storage().instance().set(&Slot::Reserve, &(reserve + amount));
        Token::issue(&e, user, shares);
    }

    pub fn leave(e: Env, user: Address, shares: i128) {
        user.require_auth();
        ensure(&e, shares > 0, Error::Refused);
        let (asset, reserve) = asset_and_reserve(&e);
        let amount = reserve * shares / supply(&e);
        Token::change_supply(&e, "burn", user.clone(), shares, -1);
        pay(&e, &asset, &user, amount);
        e.storage().instance().set(&Slot::Reserve, &(reserve - amount));
    }
}
