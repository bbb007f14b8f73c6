//! Holds one asset for its stakers. It is no token.
#![no_std]

use soroban_sdk::{Address, Env, Symbol, contract, contractimpl, symbol_short, token::TokenClient};
use team_contracts::{has_fault, set_fault};

const ASSET: Symbol = symbol_short!("asset");

#[contract]
pub struct Staking;

#[contractimpl]
impl Staking {
    pub fn __constructor(e: Env, asset: Address, fault: Symbol) {
        e.storage().instance().set(&ASSET, &asset);
        set_fault(&e, &fault);
    }

    pub fn asset(e: Env) -> Address {
        e.storage().instance().get(&ASSET).unwrap()
    }

    pub fn stake_of(e: Env, user: Address) -> i128 {
        e.storage().persistent().get(&user).unwrap_or(0)
    }

    pub fn stake(e: Env, user: Address, amount: i128) {
        user.require_auth();
        let asset = TokenClient::new(&e, &Self::asset(e.clone()));
        asset.transfer(&user, e.current_contract_address(), &amount);
        let total = Self::stake_of(e.clone(), user.clone()) + amount;
        e.storage().persistent().set(&user, &total);
    }

    pub fn unstake(e: Env, user: Address) -> i128 {
        user.require_auth();
        let amount = Self::stake_of(e.clone(), user.clone());
        if !has_fault(&e, "stake_is_kept") {
            e.storage().persistent().remove(&user);
        }
        let asset = TokenClient::new(&e, &Self::asset(e.clone()));
        asset.transfer(&e.current_contract_address(), &user, &amount);
        amount
    }
}
