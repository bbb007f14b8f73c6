//! A SEP-41 token with every usual power of an admin.
#![no_std]

// The build script takes each file of examples/ for a contract, so the parts are a folder down.
#[path = "governed/admin.rs"]
pub mod admin;
#[path = "governed/balances.rs"]
pub mod balances;
#[path = "governed/controls.rs"]
pub mod controls;
#[path = "governed/events.rs"]
pub mod events;
#[path = "governed/minting.rs"]
pub mod minting;
#[path = "governed/token.rs"]
pub mod token;

use safety_contracts::{Fault, extend_instance};
use setup_tokens::set_admin_once;
use soroban_sdk::{
    Address, BytesN, Env, String, contract, contracterror, contractimpl, contracttype,
};

// The codes start above those of setup-tokens, which the wasm declares too.
#[contracterror]
#[derive(Clone, Copy)]
pub enum TokenError {
    NotPermitted = 101,
    NoOffer = 102,
    OfferExpired = 103,
    Stopped = 104,
    Barred = 105,
    CapExceeded = 106,
    NegativeAmount = 107,
    InsufficientBalance = 108,
}

#[contracttype]
pub enum Slot {
    Asset,
    Name,
    Symbol,
    Offer,
    FormerAdmin,
    Paused,
    SpendStopped,
    Barred(Address),
    Holders,
    Ticks,
}

#[contract]
pub struct Governed;

#[contractimpl]
impl Governed {
    pub fn __constructor(e: Env, admin: Address, asset: Address) {
        set_admin_once(&e, &admin);
        e.storage().instance().set(&Slot::Asset, &asset);
        set_metadata(&e, &String::from_str(&e, "Governed Token"), &String::from_str(&e, "GOV"));
    }

    pub fn refresh(e: Env, hash: BytesN<32>, operator: Address) {
        if !Fault::UpgradeOpen.is_on() {
            admin::require_operator(&e, &operator, Fault::UpgradeTakesAnySigner.is_on());
        }
        e.deployer().update_current_contract_wasm(hash);
    }

    pub fn polish(e: Env, name: String, symbol: String) {
        admin::require_unless(&e, Fault::MetadataOpen);
        set_metadata(&e, &name, &symbol);
    }

    // Upkeep: a stranger's call that writes, and harms nobody.
    pub fn tick(e: Env) -> u64 {
        let ticks = e.storage().instance().get(&Slot::Ticks).unwrap_or(0u64) + 1;
        e.storage().instance().set(&Slot::Ticks, &ticks);
        extend_instance(&e);
        ticks
    }
}

fn set_metadata(e: &Env, name: &String, symbol: &String) {
    e.storage().instance().set(&Slot::Name, name);
    e.storage().instance().set(&Slot::Symbol, symbol);
}
