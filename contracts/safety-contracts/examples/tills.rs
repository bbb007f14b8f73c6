//! Holds one asset for vouchers, numbered deposits and tips. Its first clerk is also its admin.
#![no_std]

use safety_contracts::{Fault, Shelf, collect, ensure, pay};
use soroban_sdk::{
    Address, Env, IntoVal, TryFromVal, Val, Vec, contract, contracterror, contractimpl,
    contracttype,
};

const HOUR: u64 = 3600;
const TIPS: Shelf = Shelf(Fault::TipsLapse);

#[contracterror]
#[derive(Clone, Copy)]
pub enum TillError {
    Stopped = 1,
    AmountNotPositive = 2,
    NotAllowed = 3,
    TooEarly = 4,
}

#[contracttype]
pub enum Slot {
    Admin,
    Asset,
    Count,
    Stopped,
    Ticked,
    Clerk(Address),
    Errands(Address),
    Merchant(Address),
    Tips(Address),
    Voucher(u32),
    Deposit(u32),
}

/// Its payer, its payee, its amount, and whether it was used.
type Voucher = (Address, Address, i128, bool);

fn get<V: TryFromVal<Env, Val>>(e: &Env, key: Slot) -> Option<V> {
    e.storage().persistent().get(&key)
}

fn set(e: &Env, key: Slot, value: impl IntoVal<Env, Val>) {
    e.storage().persistent().set(&key, &value);
}

fn require_admin(e: &Env) {
    get::<Address>(e, Slot::Admin).unwrap().require_auth();
}

/// Gives a new id.
fn take_in(e: &Env, from: &Address, amount: i128) -> u32 {
    from.require_auth();
    ensure(e, get(e, Slot::Stopped) != Some(true), TillError::Stopped);
    ensure(e, amount > 0, TillError::AmountNotPositive);
    collect(e, &get(e, Slot::Asset).unwrap(), from, amount);
    let id = get(e, Slot::Count).unwrap_or(0) + 1;
    set(e, Slot::Count, id);
    id
}

fn pay_out(e: &Env, to: &Address, amount: i128) {
    to.require_auth();
    ensure(e, amount > 0, TillError::AmountNotPositive);
    pay(e, &get(e, Slot::Asset).unwrap(), to, amount);
}

#[contract]
pub struct Tills;

#[contractimpl]
impl Tills {
    pub fn __constructor(e: Env, admin: Address, asset: Address) {
        set(&e, Slot::Clerk(admin.clone()), true);
        set(&e, Slot::Admin, admin);
        set(&e, Slot::Asset, asset);
    }

    // Changes the admin, and leaves the clerks as they are.
    pub fn rotate(e: Env, other: Address) {
        require_admin(&e);
        set(&e, Slot::Admin, other);
    }

    // Appoints or dismisses a clerk.
    pub fn seat(e: Env, other: Address, on: bool) {
        require_admin(&e);
        set(&e, Slot::Clerk(other), on);
    }

    // A clerk's own setting, which the admin may make too.
    pub fn tune(e: Env, caller: Address, value: u32) {
        caller.require_auth();
        let is_clerk = get(&e, Slot::Clerk(caller.clone())) == Some(true);
        ensure(&e, is_clerk || get(&e, Slot::Admin) == Some(caller), TillError::NotAllowed);
        e.storage().instance().set(&Slot::Count, &value);
    }

    // Takes a user and the admin together.
    pub fn errand(e: Env, user: Address, operator: Address) {
        user.require_auth();
        ensure(&e, get(&e, Slot::Admin) == Some(operator.clone()), TillError::NotAllowed);
        if !Fault::SecondSignerNeverAsked.is_on() {
            operator.require_auth();
        }
        set(&e, Slot::Errands(user), true);
    }

    // Puts the admin on a list of merchants.
    pub fn enroll(e: Env) {
        require_admin(&e);
        set(&e, Slot::Merchant(get(&e, Slot::Admin).unwrap()), true);
    }

    // A user's own call, which has to name a merchant.
    pub fn visit(e: Env, user: Address, other: Address) {
        user.require_auth();
        ensure(&e, get(&e, Slot::Merchant(other)) == Some(true), TillError::NotAllowed);
        set(&e, Slot::Errands(user), false);
    }

    // Stops or resumes payments in.
    pub fn toggle(e: Env, on: bool) {
        require_admin(&e);
        set(&e, Slot::Stopped, on);
    }

    // Upkeep, once an hour.
    pub fn tick(e: Env) {
        let now = e.ledger().timestamp();
        ensure(&e, now >= get(&e, Slot::Ticked).unwrap_or(0) + HOUR, TillError::TooEarly);
        set(&e, Slot::Ticked, now);
        if Fault::UpkeepLiftsPause.is_on() {
            set(&e, Slot::Stopped, false);
        }
    }

    // Buys a voucher for another.
    pub fn plan(e: Env, from: Address, to: Address, amount: i128) -> u32 {
        let id = take_in(&e, &from, amount);
        set(&e, Slot::Voucher(id), (from, to, amount, false));
        id
    }

    // Uses one.
    pub fn gather(e: Env, id: u32) {
        let (from, to, amount, is_used): Voucher = get(&e, Slot::Voucher(id)).unwrap();
        ensure(&e, !is_used, TillError::NotAllowed);
        pay_out(&e, &to, amount);
        set(&e, Slot::Voucher(id), (from, to, amount, true));
    }

    // Refunds one.
    pub fn wipe(e: Env, id: u32) {
        let (from, _, amount, is_used): Voucher = get(&e, Slot::Voucher(id)).unwrap();
        ensure(&e, !is_used || Fault::UsedVoucherRefunds.is_on(), TillError::NotAllowed);
        e.storage().persistent().remove(&Slot::Voucher(id));
        pay_out(&e, &from, amount);
    }

    // Deposits.
    pub fn enter(e: Env, user: Address, amount: i128) -> u32 {
        let id = take_in(&e, &user, amount);
        set(&e, Slot::Deposit(id), (user, amount));
        id
    }

    // Withdraws deposits.
    pub fn leave(e: Env, user: Address, ids: Vec<u32>) {
        let mut total = 0;
        for (position, id) in ids.iter().enumerate() {
            let (owner, amount): (Address, i128) = get(&e, Slot::Deposit(id)).unwrap();
            let is_unchecked = position > 0 && Fault::OnlyFirstOwnerChecked.is_on();
            ensure(&e, owner == user || is_unchecked, TillError::NotAllowed);
            e.storage().persistent().remove(&Slot::Deposit(id));
            total += amount;
        }
        pay_out(&e, &user, total);
    }

    // Leaves a tip.
    pub fn relay(e: Env, from: Address, to: Address, amount: i128) {
        take_in(&e, &from, amount);
        let key = Slot::Tips(to);
        TIPS.set(&e, &key, &(TIPS.get(&e, &key).unwrap_or(0) + amount));
    }

    // Collects one's tips.
    pub fn settle(e: Env, user: Address) {
        let key = Slot::Tips(user.clone());
        pay_out(&e, &user, TIPS.get(&e, &key).unwrap_or(0));
        TIPS.set(&e, &key, &0_i128);
    }
}
