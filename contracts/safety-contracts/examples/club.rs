//! A token with standing orders, locks that yield, groups, and a cap that its admin can raise.
#![no_std]

use safety_contracts::{Fault, ensure};
use soroban_sdk::{IntoVal, TryFromVal, Val, Vec, contracttype};

setup_tokens::token!();

const DAY: u64 = 86_400;

#[contracttype]
pub enum Slot {
    Cap,
    Count,
    Minter(Address),
    Barred(Address),
    Order(Address, Address),
    Lock(Address, u32),
    Group(u32),
    GroupOf(Address),
    Roster(u32),
}

fn get<V: TryFromVal<Env, Val>>(e: &Env, key: &Slot) -> Option<V> {
    e.storage().persistent().get(key)
}

fn set(e: &Env, key: &Slot, value: impl IntoVal<Env, Val>) {
    e.storage().persistent().set(key, &value);
}

fn next_id(e: &Env) -> u32 {
    let id = get(e, &Slot::Count).unwrap_or(0) + 1;
    set(e, &Slot::Count, id);
    id
}

fn issue_within_cap(e: &Env, to: Address, amount: i128) {
    Token::issue(e, to, amount);
    ensure(e, supply(e) <= Token::cap(e.clone()), Error::OverTheCap);
}

/// Its amount, and when its next day's yield is due.
fn matured_lock(e: &Env, key: &Slot) -> (i128, u64) {
    let (amount, due) = get(e, key).unwrap();
    ensure(e, e.ledger().timestamp() >= due, Error::Refused);
    (amount, due)
}

impl Books for Token {
    fn check_transfer(e: &Env, from: &Address, _to: &Address, amount: i128) {
        let is_barred = get(e, &Slot::Barred(from.clone())) == Some(true);
        ensure(e, amount >= 0 && !is_barred, Error::Refused);
    }
}

#[contractimpl]
impl Token {
    pub fn __constructor(e: Env, admin: Address) {
        set_admin_once(&e, &admin);
        set(&e, &Slot::Minter(admin), true);
        set(&e, &Slot::Cap, 1_000_000_000_000_000_i128);
    }

    pub fn cap(e: Env) -> i128 {
        get(&e, &Slot::Cap).unwrap()
    }

    pub fn mint(e: Env, caller: Address, to: Address, amount: i128) {
        caller.require_auth();
        ensure(&e, get(&e, &Slot::Minter(caller)) == Some(true), Error::Refused);
        issue_within_cap(&e, to, amount);
    }

    // Mints, and raises the cap by as much.
    pub fn allot(e: Env, to: Address, amount: i128) {
        require_admin(&e);
        set(&e, &Slot::Cap, Token::cap(e.clone()) + amount);
        issue_within_cap(&e, to, amount);
    }

    // Changes the admin.
    pub fn rotate(e: Env, other: Address) {
        let old = require_admin(&e);
        if !Fault::OldAdminKeepsItsMark.is_on() {
            e.storage().persistent().remove(&Slot::Minter(old));
        }
        set(&e, &Slot::Minter(other.clone()), true);
        e.storage().instance().set(&Key::Admin, &other);
    }

    // Sets or lifts a bar.
    pub fn mark(e: Env, holder: Address, on: bool) {
        require_admin(&e);
        set(&e, &Slot::Barred(holder), on);
    }

    // Pays each of a list, out of an allowance.
    pub fn fan(e: Env, spender: Address, payer: Address, recipients: Vec<Address>, amount: i128) {
        spend(&e, &spender, &payer, amount * i128::from(recipients.len()));
        let checked = if Fault::SplitChecksTheSpender.is_on() { &spender } else { &payer };
        for to in recipients {
            Token::check_transfer(&e, checked, &to, amount);
            Token::add(&e, &payer, -amount);
            Token::add(&e, &to, amount);
        }
    }

    // Lets the payee collect a sum, once.
    pub fn plan(e: Env, from: Address, to: Address, amount: i128) {
        from.require_auth();
        ensure(&e, amount > 0, Error::Refused);
        set(&e, &Slot::Order(from, to), amount);
    }

    // Collects it.
    pub fn gather(e: Env, from: Address, to: Address) {
        to.require_auth();
        let key = Slot::Order(from.clone(), to.clone());
        let amount = get(&e, &key).unwrap();
        e.storage().persistent().remove(&key);
        if !Fault::OrderSkipsBar.is_on() {
            Token::check_transfer(&e, &from, &to, amount);
        }
        Token::add(&e, &from, -amount);
        Token::add(&e, &to, amount);
    }

    // Locks tokens for at least a day.
    pub fn enter(e: Env, user: Address, amount: i128) -> u32 {
        user.require_auth();
        ensure(&e, amount > 0, Error::Refused);
        Token::change_supply(&e, "burn", user.clone(), amount, -1);
        let id = next_id(&e);
        set(&e, &Slot::Lock(user, id), (amount, e.ledger().timestamp() + DAY));
        id
    }

    // Mints one day's yield, with no signature, for as long as a day is unpaid.
    pub fn nudge(e: Env, user: Address, id: u32) {
        let key = Slot::Lock(user.clone(), id);
        let (amount, due) = matured_lock(&e, &key);
        set(&e, &key, (amount, due + DAY));
        issue_within_cap(&e, user, amount / 1000);
    }

    // Ends locks.
    pub fn leave(e: Env, user: Address, ids: Vec<u32>) {
        user.require_auth();
        let keys = || ids.iter().map(|id| Slot::Lock(user.clone(), id));
        let mut total = 0;
        for key in keys() {
            total += matured_lock(&e, &key).0;
            if !Fault::RepeatedLockPaysTwice.is_on() {
                e.storage().persistent().remove(&key);
            }
        }
        keys().for_each(|key| e.storage().persistent().remove(&key));
        issue_within_cap(&e, user.clone(), total);
    }

    // Founds a group.
    pub fn convene(e: Env, user: Address) -> u32 {
        user.require_auth();
        let id = next_id(&e);
        set(&e, &Slot::Group(id), user);
        id
    }

    // Joins one.
    pub fn enroll(e: Env, user: Address, id: u32) {
        user.require_auth();
        ensure(&e, get::<Address>(&e, &Slot::Group(id)).is_some(), Error::Refused);
        set(&e, &Slot::GroupOf(user.clone()), id);
        if Fault::RosterFillsEntry.is_on() {
            let mut roster = get(&e, &Slot::Roster(id)).unwrap_or(Vec::new(&e));
            roster.push_back(user);
            set(&e, &Slot::Roster(id), roster);
        }
    }

    // Moves a member to another.
    pub fn shift(e: Env, user: Address, id: u32) {
        let founder: Address = get(&e, &Slot::Group(id)).unwrap();
        let key = Slot::GroupOf(user.clone());
        ensure(&e, get::<u32>(&e, &key).is_some(), Error::Refused);
        if Fault::MoveAsksTheFounder.is_on() { founder } else { user }.require_auth();
        set(&e, &key, id);
    }
}
