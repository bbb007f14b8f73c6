//! Correct. Anyone may found a group, join it, and so be both the one charged and the one who charges.
#![no_std]

use soroban_sdk::{Address, Env, contract, contractimpl, contracttype, token::TokenClient};

const DUES: i128 = 100;

#[contracttype]
pub enum Slot {
    Asset,
    Count,
    Founder(u32),
    GroupOf(Address),
}

fn founder(e: &Env, id: u32) -> Address {
    e.storage().persistent().get(&Slot::Founder(id)).unwrap()
}

#[contract]
pub struct Dues;

#[contractimpl]
impl Dues {
    pub fn __constructor(e: Env, asset: Address) {
        e.storage().instance().set(&Slot::Asset, &asset);
    }

    // Founds a group.
    pub fn convene(e: Env, user: Address) -> u32 {
        user.require_auth();
        let id = e.storage().instance().get(&Slot::Count).unwrap_or(0);
        e.storage().instance().set(&Slot::Count, &(id + 1));
        e.storage().persistent().set(&Slot::Founder(id), &user);
        id
    }

    // Joins one, for one payment.
    pub fn enroll(e: Env, user: Address, id: u32) {
        user.require_auth();
        founder(&e, id);
        e.storage().persistent().set(&Slot::GroupOf(user), &id);
    }

    // The founder collects it.
    pub fn gather(e: Env, user: Address) {
        let key = Slot::GroupOf(user.clone());
        let founder = founder(&e, e.storage().persistent().get(&key).unwrap());
        founder.require_auth();
        e.storage().persistent().remove(&key);
        let asset = TokenClient::new(&e, &e.storage().instance().get(&Slot::Asset).unwrap());
        asset.transfer_from(&e.current_contract_address(), &user, &founder, &DUES);
    }
}
