//! A collection of items, with an auction and deposits that take a week to withdraw.
#![no_std]

use safety_contracts::{Fault, LEDGERS_IN_A_DAY, collect, ensure, pay};
use soroban_sdk::{
    Address, Env, IntoVal, String, TryFromVal, Val, contract, contracterror, contractimpl,
    contracttype,
};

const WEEK: u64 = 7 * 86_400;
const TICKET_LEDGERS: u32 = 14 * LEDGERS_IN_A_DAY;

#[contracterror]
#[derive(Clone, Copy)]
pub enum GalleryError {
    NotTheOwner = 1,
    TooLittle = 2,
    TooEarly = 3,
    HasATicket = 4,
}

#[contracttype]
pub enum Slot {
    Admin,
    Asset,
    Count,
    Top,
    Owner(u32),
    Uri(u32),
    Minted(u32),
    Held(Address),
    Refund(Address),
    Deposit(Address),
    Ticket(Address),
}

fn get<V: TryFromVal<Env, Val>>(e: &Env, key: &Slot) -> Option<V> {
    e.storage().persistent().get(key)
}

fn set(e: &Env, key: &Slot, value: impl IntoVal<Env, Val>) {
    e.storage().persistent().set(key, &value);
}

fn add(e: &Env, key: Slot, amount: i128) {
    let sum = get(e, &key).unwrap_or(0) + amount;
    ensure(e, sum >= 0, GalleryError::TooLittle);
    set(e, &key, sum);
}

fn asset(e: &Env) -> Address {
    get(e, &Slot::Asset).unwrap()
}

/// Under the fault, holding any item will do.
fn require_owner(e: &Env, holder: &Address, id: u32, fault: Option<Fault>) {
    holder.require_auth();
    let is_owner = Gallery::owner_of(e.clone(), id) == *holder;
    let is_holder = Gallery::balance(e.clone(), holder.clone()) > 0;
    ensure(
        e,
        is_owner || (is_holder && fault.is_some_and(Fault::is_on)),
        GalleryError::NotTheOwner,
    );
}

fn require_age(e: &Env, id: u32, weeks: u64) {
    let minted: u64 = get(e, &Slot::Minted(id)).unwrap();
    ensure(e, e.ledger().timestamp() >= minted + weeks * WEEK, GalleryError::TooEarly);
}

fn ticket(e: &Env, key: &Slot) -> Option<(i128, u64)> {
    get(e, key).or_else(|| e.storage().temporary().get(key))
}

#[contract]
pub struct Gallery;

#[contractimpl]
impl Gallery {
    pub fn __constructor(e: Env, admin: Address, asset: Address) {
        set(&e, &Slot::Admin, admin);
        set(&e, &Slot::Asset, asset);
    }

    pub fn balance(e: Env, account: Address) -> i128 {
        get(&e, &Slot::Held(account)).unwrap_or(0)
    }

    pub fn owner_of(e: Env, id: u32) -> Address {
        get(&e, &Slot::Owner(id)).unwrap()
    }

    pub fn token_uri(e: Env, id: u32) -> String {
        get(&e, &Slot::Uri(id)).unwrap_or(String::from_str(&e, "none"))
    }

    pub fn mint(e: Env, to: Address) -> u32 {
        get::<Address>(&e, &Slot::Admin).unwrap().require_auth();
        let id = get(&e, &Slot::Count).unwrap_or(0) + 1;
        set(&e, &Slot::Count, id);
        set(&e, &Slot::Minted(id), e.ledger().timestamp());
        set(&e, &Slot::Owner(id), &to);
        add(&e, Slot::Held(to), 1);
        id
    }

    pub fn transfer(e: Env, from: Address, to: Address, id: u32) {
        require_owner(&e, &from, id, None);
        set(&e, &Slot::Owner(id), &to);
        add(&e, Slot::Held(from), -1);
        add(&e, Slot::Held(to), 1);
    }

    // Sets an item's URI.
    pub fn polish(e: Env, holder: Address, id: u32, uri: String) {
        require_owner(&e, &holder, id, Some(Fault::AnyHolderSetsUri));
        set(&e, &Slot::Uri(id), uri);
    }

    // Burns an item.
    pub fn trim(e: Env, holder: Address, id: u32) {
        require_owner(&e, &holder, id, Some(Fault::AnyHolderBurns));
        e.storage().persistent().remove(&Slot::Owner(id));
        add(&e, Slot::Held(holder), -1);
    }

    // Shows an item's age in its URI, with no signature.
    pub fn tick(e: Env, id: u32) {
        require_age(&e, id, 1);
        set(&e, &Slot::Uri(id), String::from_str(&e, "aged"));
    }

    // Burns an item that has expired, with no signature.
    pub fn tidy(e: Env, id: u32) {
        require_age(&e, id, 52);
        add(&e, Slot::Held(Gallery::owner_of(e.clone(), id)), -1);
        e.storage().persistent().remove(&Slot::Owner(id));
    }

    // Bids, above the last bid.
    pub fn offer(e: Env, user: Address, amount: i128) {
        user.require_auth();
        let top: Option<(Address, i128)> = get(&e, &Slot::Top);
        ensure(&e, amount > top.as_ref().map_or(0, |(_, bid)| *bid), GalleryError::TooLittle);
        if let Some((beaten, bid)) = top {
            add(&e, Slot::Refund(beaten), bid);
        }
        collect(&e, &asset(&e), &user, amount);
        set(&e, &Slot::Top, (user, amount));
    }

    // Pays back the bids that were beaten.
    pub fn gather(e: Env, user: Address) {
        user.require_auth();
        let key = Slot::Refund(user.clone());
        let owed = get(&e, &key).unwrap_or(0);
        ensure(&e, owed > 0, GalleryError::TooLittle);
        if !Fault::RefundStaysOwed.is_on() {
            add(&e, key, -owed);
        }
        pay(&e, &asset(&e), &user, owed);
    }

    // Deposits.
    pub fn enter(e: Env, user: Address, amount: i128) {
        user.require_auth();
        collect(&e, &asset(&e), &user, amount);
        add(&e, Slot::Deposit(user), amount);
    }

    // Asks for a withdrawal.
    pub fn leave(e: Env, user: Address, amount: i128) {
        user.require_auth();
        let (key, value) = (Slot::Ticket(user.clone()), (amount, e.ledger().timestamp() + WEEK));
        ensure(&e, amount > 0, GalleryError::TooLittle);
        ensure(&e, ticket(&e, &key).is_none(), GalleryError::HasATicket);
        add(&e, Slot::Deposit(user), -amount);
        if Fault::TicketLapses.is_on() {
            e.storage().temporary().set(&key, &value);
            e.storage().temporary().extend_ttl(&key, TICKET_LEDGERS, TICKET_LEDGERS);
        } else {
            set(&e, &key, value);
        }
    }

    // Pays the withdrawal, once it is due.
    pub fn settle(e: Env, user: Address) {
        user.require_auth();
        let key = Slot::Ticket(user.clone());
        let (amount, due) = ticket(&e, &key).unwrap();
        ensure(&e, e.ledger().timestamp() >= due, GalleryError::TooEarly);
        e.storage().persistent().remove(&key);
        e.storage().temporary().remove(&key);
        pay(&e, &asset(&e), &user, amount);
    }
}
