//! Holds payments that anyone may run for a tip, and has grants, a game, wardens and a committee.
//! It is no token.
#![no_std]

use safety_contracts::{Fault, Shelf, collect, ensure, pay};
use soroban_sdk::{
    Address, BytesN, Env, Vec, contract, contracterror, contractimpl, contracttype, vec,
};

const CLAIMS: Shelf = Shelf(Fault::ClaimMarkLapses);

#[contracterror]
#[derive(Clone, Copy)]
pub enum ErrandError {
    BadAmount = 1,
    NoPayment = 2,
    NotPayer = 3,
    RoundOpen = 4,
    NoRound = 5,
    GrantExists = 6,
    NoGrant = 7,
    Claimed = 8,
    NotWarden = 9,
    Stopped = 10,
    NoSigners = 11,
    NotAdmin = 12,
}

#[contracttype]
pub enum Slot {
    Admin,
    Asset,
    NextId,
    Theme,
    Stopped,
    Rounds,
    Payment(u32),
    Round(Address),
    LastRound(Address),
    Grant(Address),
    Claimed(Address),
    Warden(Address),
    Visits(Address),
}

#[contracttype]
pub struct Payment {
    pub payer: Address,
    pub payee: Address,
    pub amount: i128,
    pub tip: i128,
}

#[contracttype]
pub enum Motion {
    Plain(u32),
    Grand(BytesN<32>),
}

fn admin(e: &Env) -> Address {
    e.storage().instance().get(&Slot::Admin).unwrap()
}

fn asset(e: &Env) -> Address {
    e.storage().instance().get(&Slot::Asset).unwrap()
}

fn payment(e: &Env, id: u32) -> Payment {
    let stored = e.storage().persistent().get(&Slot::Payment(id));
    stored.unwrap_or_else(|| e.panic_with_error(ErrandError::NoPayment))
}

#[contract]
pub struct Errands;

#[contractimpl]
impl Errands {
    pub fn __constructor(e: Env, admin: Address, asset: Address) {
        e.storage().instance().set(&Slot::Admin, &admin);
        e.storage().instance().set(&Slot::Asset, &asset);
    }

    // Locks an amount for a payee, and a smaller tip for whoever runs the payment.
    pub fn lodge(e: Env, payer: Address, payee: Address, amount: i128, tip: i128) -> u32 {
        payer.require_auth();
        ensure(&e, (0..amount).contains(&tip), ErrandError::BadAmount);
        collect(&e, &asset(&e), &payer, amount + tip);
        let id: u32 = e.storage().instance().get(&Slot::NextId).unwrap_or(0);
        e.storage().instance().set(&Slot::NextId, &(id + 1));
        e.storage().persistent().set(&Slot::Payment(id), &Payment { payer, payee, amount, tip });
        id
    }

    // Anyone runs a payment, and has the tip.
    pub fn nudge(e: Env, runner: Address, id: u32) {
        runner.require_auth();
        let Payment { payee, amount, tip, .. } = payment(&e, id);
        e.storage().persistent().remove(&Slot::Payment(id));
        pay(&e, &asset(&e), &payee, amount);
        pay(&e, &asset(&e), &runner, tip);
    }

    // Refunds a payer's payments that nobody has run.
    pub fn tidy(e: Env, payer: Address, ids: Vec<u32>) {
        payer.require_auth();
        let deletes_late = Fault::RepeatedIdPaysTwice.is_on();
        let mut total = 0;
        for id in ids.iter() {
            let payment = payment(&e, id);
            ensure(&e, payment.payer == payer, ErrandError::NotPayer);
            total += payment.amount + payment.tip;
            if !deletes_late {
                e.storage().persistent().remove(&Slot::Payment(id));
            }
        }
        if deletes_late {
            for id in ids {
                e.storage().persistent().remove(&Slot::Payment(id));
            }
        }
        pay(&e, &asset(&e), &payer, total);
    }

    // Begins a player's round.
    pub fn dawn(e: Env, player: Address) {
        player.require_auth();
        let key = Slot::Round(player);
        ensure(&e, !e.storage().persistent().has(&key), ErrandError::RoundOpen);
        e.storage().persistent().set(&key, &e.ledger().sequence());
    }

    // Ends it, and records how long it took.
    pub fn dusk(e: Env, player: Address) {
        player.require_auth();
        let storage = e.storage().persistent();
        let key = Slot::Round(player.clone());
        let began: u32 =
            storage.get(&key).unwrap_or_else(|| e.panic_with_error(ErrandError::NoRound));
        storage.remove(&key);
        let length = e.ledger().sequence() - began;
        if Fault::RoundsFillEntry.is_on() {
            let mut rounds: Vec<(Address, u32)> = storage.get(&Slot::Rounds).unwrap_or(vec![&e]);
            rounds.push_back((player, length));
            storage.set(&Slot::Rounds, &rounds);
        } else {
            storage.set(&Slot::LastRound(player), &length);
        }
    }

    // The admin funds one grant for a user.
    pub fn allot(e: Env, user: Address, amount: i128) {
        admin(&e).require_auth();
        ensure(&e, amount > 0, ErrandError::BadAmount);
        let key = Slot::Grant(user);
        ensure(&e, !e.storage().persistent().has(&key), ErrandError::GrantExists);
        collect(&e, &asset(&e), &admin(&e), amount);
        e.storage().persistent().set(&key, &amount);
    }

    // The user claims it, once.
    pub fn gather(e: Env, user: Address) {
        user.require_auth();
        let stored = e.storage().persistent().get(&Slot::Grant(user.clone()));
        let amount = stored.unwrap_or_else(|| e.panic_with_error(ErrandError::NoGrant));
        let mark = Slot::Claimed(user.clone());
        ensure(&e, CLAIMS.get::<bool>(&e, &mark).is_none(), ErrandError::Claimed);
        CLAIMS.set(&e, &mark, &true);
        pay(&e, &asset(&e), &user, amount);
    }

    // The admin appoints a warden.
    pub fn seat(e: Env, who: Address) {
        if Fault::RoleSelfServed.is_on() {
            who.require_auth();
        } else {
            admin(&e).require_auth();
        }
        e.storage().persistent().set(&Slot::Warden(who), &true);
    }

    // A warden stops or resumes `tick`.
    pub fn dial(e: Env, who: Address, flag: bool) {
        who.require_auth();
        ensure(&e, e.storage().persistent().has(&Slot::Warden(who)), ErrandError::NotWarden);
        e.storage().instance().set(&Slot::Stopped, &flag);
    }

    // A user's call that can be repeated.
    pub fn tick(e: Env, user: Address) {
        user.require_auth();
        let is_stopped: bool = e.storage().instance().get(&Slot::Stopped).unwrap_or(false);
        ensure(&e, !is_stopped, ErrandError::Stopped);
        let key = Slot::Visits(user);
        let visits: u32 = e.storage().persistent().get(&key).unwrap_or(0);
        e.storage().persistent().set(&key, &(visits + 1));
    }

    // A committee, whose one member is the admin, changes a setting or replaces the code.
    pub fn convene(e: Env, signers: Vec<Address>, motion: Motion) {
        let is_quorate = !signers.is_empty() || Fault::EmptyCommitteeUpgrades.is_on();
        ensure(&e, is_quorate, ErrandError::NoSigners);
        for signer in signers {
            ensure(&e, signer == admin(&e), ErrandError::NotAdmin);
            signer.require_auth();
        }
        match motion {
            Motion::Plain(value) => e.storage().instance().set(&Slot::Theme, &value),
            Motion::Grand(hash) => e.deployer().update_current_contract_wasm(hash),
        }
    }
}
