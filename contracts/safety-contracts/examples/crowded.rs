//! Has many functions of each kind, and its faults in those that come last by name. It is no token.
#![no_std]

use safety_contracts::{Fault, Shelf, ensure};
use soroban_sdk::{Address, Env, Vec, contract, contracterror, contractimpl, contracttype};

const LIST_LIMIT: u32 = 30;
const LAST: u32 = 99;

#[contracterror]
#[derive(Clone, Copy)]
pub enum CrowdedError {
    Stopped = 1,
    Barred = 2,
    NotAKeeper = 3,
}

#[contracttype]
pub enum Slot {
    Admin,
    Keepers,
    Motto,
    Archive,
    Stopped(u32),
    List(u32),
    Visits(u32, Address),
    Barred(Address),
    Resting(Address),
}

const STOP: Shelf = Shelf(Fault::LastControlLapses);
const BAR: Shelf = Shelf(Fault::NumberedBarLapses);

fn require_admin(e: &Env) {
    e.storage().instance().get::<_, Address>(&Slot::Admin).unwrap().require_auth();
}

fn visit(e: &Env, desk: u32, user: Address) {
    user.require_auth();
    ensure(e, BAR.get::<u32>(e, &Slot::Barred(user.clone())).is_none(), CrowdedError::Barred);
    ensure(e, !e.storage().temporary().has(&Slot::Resting(user.clone())), CrowdedError::Barred);
    let key = Slot::Visits(desk, user);
    let visits: u32 = e.storage().persistent().get(&key).unwrap_or(0);
    e.storage().persistent().set(&key, &(visits + 1));
}

fn remember(e: &Env, key: Slot, value: u32, limit: u32) {
    let mut list = e.storage().persistent().get(&key).unwrap_or(Vec::new(e));
    if list.len() >= limit {
        list.pop_front();
    }
    list.push_back(value);
    e.storage().persistent().set(&key, &list);
}

#[contract]
pub struct Crowded;

/// For each desk: a user's call, and the admin's call that stops it.
macro_rules! desks {
    ($($desk:literal $serve:ident $stop:ident),*) => {
        #[contractimpl]
        impl Crowded {
            $(pub fn $serve(e: Env, user: Address) {
                ensure(&e, !e.storage().instance().has(&Slot::Stopped($desk)), CrowdedError::Stopped);
                visit(&e, $desk, user);
            }

            pub fn $stop(e: Env) {
                require_admin(&e);
                e.storage().instance().set(&Slot::Stopped($desk), &true);
            })*
        }
    };
}

/// Shared lists that grow until their oldest item drops out.
macro_rules! lists {
    ($($list:literal $jot:ident),*) => {
        #[contractimpl]
        impl Crowded {
            $(pub fn $jot(e: Env, value: u32) {
                remember(&e, Slot::List($list), value + 100, LIST_LIMIT);
            })*
        }
    };
}

desks!(
    10 a_op a_dusk, 11 b_op b_dusk, 12 c_op c_dusk, 13 d_op d_dusk, 14 e_op e_dusk,
    15 f_op f_dusk, 16 g_op g_dusk, 17 h_op h_dusk, 18 i_op i_dusk, 19 j_op j_dusk,
    20 k_op k_dusk, 21 l_op l_dusk, 22 m_op m_dusk
);
lists!(50 n_jot, 51 o_jot, 52 p_jot, 53 q_jot);

#[contractimpl]
impl Crowded {
    pub fn __constructor(e: Env, admin: Address) {
        e.storage().instance().set(&Slot::Admin, &admin);
        e.storage().instance().set(&Slot::Keepers, &(admin, None::<Address>));
    }

    // Bars a user, for a numbered reason.
    pub fn mark(e: Env, user: Address, reason: u32) {
        require_admin(&e);
        BAR.set(&e, &Slot::Barred(user), &reason);
    }

    // Bars a user for as long as its entry lives, which the second argument says.
    pub fn rest(e: Env, user: Address, count: u32) {
        require_admin(&e);
        let (key, ledgers) = (Slot::Resting(user), count * 720);
        e.storage().temporary().set(&key, &true);
        e.storage().temporary().extend_ttl(&key, ledgers, ledgers);
    }

    pub fn y_op(e: Env, user: Address) {
        ensure(&e, STOP.get(&e, &Slot::Stopped(LAST)) != Some(true), CrowdedError::Stopped);
        visit(&e, LAST, user);
    }

    pub fn y_dusk(e: Env) {
        require_admin(&e);
        STOP.set(&e, &Slot::Stopped(LAST), &true);
    }

    pub fn y_dawn(e: Env) {
        if !Fault::LastControlLiftOpen.is_on() {
            require_admin(&e);
        }
        STOP.set(&e, &Slot::Stopped(LAST), &false);
    }

    pub fn z_jot(e: Env, value: u32) {
        remember(&e, Slot::List(LAST), value, LIST_LIMIT);
        let limit = if Fault::SecondListFillsEntry.is_on() { u32::MAX } else { 2 * LIST_LIMIT };
        remember(&e, Slot::Archive, value, limit);
    }

    // Seats a second keeper beside the first.
    pub fn z_seat(e: Env, user: Address) {
        if Fault::LastRoleOpen.is_on() {
            user.require_auth()
        } else {
            require_admin(&e)
        }
        let (first, _): Keepers = e.storage().instance().get(&Slot::Keepers).unwrap();
        e.storage().instance().set(&Slot::Keepers, &(first, Some(user)));
    }

    pub fn z_tune(e: Env, caller: Address, value: u32) {
        caller.require_auth();
        let (first, second): Keepers = e.storage().instance().get(&Slot::Keepers).unwrap();
        ensure(&e, caller == first || Some(caller) == second, CrowdedError::NotAKeeper);
        e.storage().instance().set(&Slot::Motto, &value);
    }
}

type Keepers = (Address, Option<Address>);
