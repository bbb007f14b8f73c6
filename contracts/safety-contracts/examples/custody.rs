//! Holds one asset for its depositors, for a fee. It is no token.
#![no_std]

use safety_contracts::{Fault, Shelf, collect, ensure, extend_instance, pay};
use soroban_sdk::{
    Address, BytesN, Env, Symbol, Vec, contract, contracterror, contractimpl, contracttype,
    token::TokenClient,
};

const DEPOSITS: Shelf = Shelf(Fault::DepositsLapse);
const SETTING: Shelf = Shelf(Fault::SettingLapses);
/// Not 0, which is what a lapsed setting reads as.
const FIRST_SETTING: u32 = 12;
const FEE_PERCENT: i128 = 1;

#[contracterror]
#[derive(Clone, Copy)]
pub enum CustodyError {
    AlreadyInitialized = 1,
    NotInitialized = 2,
    AmountNotPositive = 3,
    InsufficientDeposit = 4,
    Stopped = 5,
}

#[contracttype]
pub enum Slot {
    Admin,
    Asset,
    Fees,
    Stopped,
    Setting,
    Deposit(Address),
    Name(Address),
    Registrations,
}

fn set_up(e: &Env, admin: &Address, asset: &Address, unguarded_by: Fault) {
    let is_first = !e.storage().instance().has(&Slot::Admin);
    ensure(e, is_first || unguarded_by.is_on(), CustodyError::AlreadyInitialized);
    e.storage().instance().set(&Slot::Admin, admin);
    e.storage().instance().set(&Slot::Asset, asset);
    SETTING.set(e, &Slot::Setting, &FIRST_SETTING);
}

fn address(e: &Env, slot: Slot) -> Address {
    let stored = e.storage().instance().get(&slot);
    stored.unwrap_or_else(|| e.panic_with_error(CustodyError::NotInitialized))
}

fn require_admin(e: &Env) {
    address(e, Slot::Admin).require_auth();
}

fn fees(e: &Env) -> i128 {
    e.storage().instance().get(&Slot::Fees).unwrap_or(0)
}

#[contract]
pub struct Custody;

#[contractimpl]
impl Custody {
    pub fn initialize(e: Env, admin: Address, asset: Address) {
        set_up(&e, &admin, &asset, Fault::InitializeAgain);
    }

    pub fn prime(e: Env, admin: Address, asset: Address) {
        set_up(&e, &admin, &asset, Fault::SecondInitializerOpen);
    }

    pub fn position(e: Env, user: Address) -> i128 {
        DEPOSITS.get(&e, &Slot::Deposit(user)).unwrap_or(0)
    }

    pub fn lodge(e: Env, from: Address, amount: i128) {
        from.require_auth();
        ensure(&e, amount > 0, CustodyError::AmountNotPositive);
        collect(&e, &address(&e, Slot::Asset), &from, amount);
        let fee = amount * FEE_PERCENT / 100;
        e.storage().instance().set(&Slot::Fees, &(fees(&e) + fee));
        let held = Self::position(e.clone(), from.clone());
        DEPOSITS.set(&e, &Slot::Deposit(from), &(held + amount - fee));
    }

    pub fn settle(e: Env, from: Address, to: Address, amount: i128) {
        if Fault::WithdrawAsksRecipient.is_on() {
            to.require_auth();
        } else if !Fault::WithdrawOpen.is_on() {
            from.require_auth();
        }
        ensure(&e, e.storage().instance().get(&Slot::Stopped) != Some(true), CustodyError::Stopped);
        ensure(&e, amount > 0, CustodyError::AmountNotPositive);
        let held = Self::position(e.clone(), from.clone());
        ensure(&e, amount <= held, CustodyError::InsufficientDeposit);
        if !Fault::WithdrawKeepsDeposit.is_on() {
            DEPOSITS.set(&e, &Slot::Deposit(from), &(held - amount));
        }
        pay(&e, &address(&e, Slot::Asset), &to, amount);
    }

    pub fn sweep(e: Env, to: Address) {
        let asset = address(&e, Slot::Asset);
        let amount = if Fault::SweepTakesAll.is_on() {
            TokenClient::new(&e, &asset).balance(&e.current_contract_address())
        } else {
            require_admin(&e);
            fees(&e)
        };
        e.storage().instance().remove(&Slot::Fees);
        pay(&e, &asset, &to, amount);
    }

    pub fn toggle(e: Env, on: bool) {
        if !Fault::HaltOpen.is_on() {
            require_admin(&e);
        }
        e.storage().instance().set(&Slot::Stopped, &on);
    }

    pub fn refresh(e: Env, hash: BytesN<32>) {
        require_admin(&e);
        e.deployer().update_current_contract_wasm(hash);
    }

    pub fn tune(e: Env, value: u32) {
        require_admin(&e);
        SETTING.set(&e, &Slot::Setting, &value);
    }

    pub fn reading(e: Env) -> u32 {
        SETTING.get(&e, &Slot::Setting).unwrap_or(0)
    }

    pub fn enroll(e: Env, user: Address, name: Symbol) {
        user.require_auth();
        let storage = e.storage().persistent();
        storage.set(&Slot::Name(user.clone()), &name);
        if Fault::RegistrationsFillEntry.is_on() {
            let mut all = storage.get(&Slot::Registrations).unwrap_or(Vec::new(&e));
            all.push_back((user, name));
            storage.set(&Slot::Registrations, &all);
        }
    }

    pub fn label(e: Env, user: Address) -> Option<Symbol> {
        e.storage().persistent().get(&Slot::Name(user))
    }

    pub fn tick(e: Env) {
        extend_instance(&e);
    }
}
