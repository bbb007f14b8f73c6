//! Keeps settings and records for an admin and for users. It is no token.
#![no_std]

use safety_contracts::{Fault, ensure};
use soroban_sdk::{
    Address, Env, Symbol, Val, Vec, contract, contracterror, contractimpl, contracttype,
};

#[contracterror]
#[derive(Clone, Copy)]
pub enum RegistryError {
    NotAdmin = 1,
    NoSigners = 2,
    NoRecord = 3,
    Stopped = 4,
}

#[contracttype]
pub enum Slot {
    Admin,
    Theme,
    Motto,
    Level,
    Preference(Address),
    Record(Address),
    Visits(Address),
}

fn admin(e: &Env) -> Address {
    e.storage().instance().get(&Slot::Admin).unwrap()
}

#[contract]
pub struct Registry;

#[contractimpl]
impl Registry {
    pub fn __constructor(e: Env, admin: Address) {
        e.storage().instance().set(&Slot::Admin, &admin);
    }

    // The admin's setting, on which nothing depends.
    pub fn tune(e: Env, caller: Address, value: u32) {
        ensure(&e, caller == admin(&e), RegistryError::NotAdmin);
        if !Fault::NamedAdminNeverAsked.is_on() {
            caller.require_auth();
        }
        e.storage().instance().set(&Slot::Theme, &value);
    }

    // Another, with no address among its arguments.
    pub fn polish(e: Env, value: u32) {
        let admin = admin(&e);
        if !Fault::LoadedAdminNeverAsked.is_on() {
            admin.require_auth();
        }
        e.storage().instance().set(&Slot::Motto, &value);
    }

    // A user's own setting.
    pub fn jot(e: Env, user: Address, value: u32) {
        let key = Slot::Preference(user.clone());
        if !(Fault::OverwriteOpen.is_on() && e.storage().persistent().has(&key)) {
            user.require_auth();
        }
        e.storage().persistent().set(&key, &value);
    }

    // Makes a user's record.
    pub fn enroll(e: Env, user: Address, label: Symbol) {
        user.require_auth();
        e.storage().persistent().set(&Slot::Record(user), &label);
    }

    // Deletes it.
    pub fn tidy(e: Env, user: Address) {
        if !Fault::DeleteOpen.is_on() {
            user.require_auth();
        }
        let key = Slot::Record(user);
        ensure(&e, e.storage().persistent().has(&key), RegistryError::NoRecord);
        e.storage().persistent().remove(&key);
    }

    // A committee, whose one member is the admin, replaces the admin.
    pub fn convene(e: Env, signers: Vec<Address>, successor: Address) {
        let is_quorate = !signers.is_empty() || Fault::EmptyCommitteePasses.is_on();
        ensure(&e, is_quorate, RegistryError::NoSigners);
        for signer in signers {
            ensure(&e, signer == admin(&e), RegistryError::NotAdmin);
            signer.require_auth();
        }
        e.storage().instance().set(&Slot::Admin, &successor);
    }

    // Makes any call on the contract's own authority.
    pub fn errand(e: Env, target: Address, function: Symbol, args: Vec<Val>) -> Val {
        if !Fault::ForwardOpen.is_on() {
            admin(&e).require_auth();
        }
        e.invoke_contract(&target, &function, args)
    }

    // Any level but 0 stops `tick`.
    pub fn dial(e: Env, level: u32) {
        if !(Fault::LevelZeroOpen.is_on() && level == 0) {
            admin(&e).require_auth();
        }
        e.storage().instance().set(&Slot::Level, &level);
    }

    // A user's call that can be repeated.
    pub fn tick(e: Env, user: Address) {
        user.require_auth();
        let level: u32 = e.storage().instance().get(&Slot::Level).unwrap_or(0);
        ensure(&e, level == 0, RegistryError::Stopped);
        let key = Slot::Visits(user);
        let visits: u32 = e.storage().persistent().get(&key).unwrap_or(0);
        e.storage().persistent().set(&key, &(visits + 1));
    }
}
