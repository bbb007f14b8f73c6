//! The admin's powers over holders: the pause, the bar, and taking a balance.

use crate::admin::require_unless;
use crate::balances::{Balances, destroy};
use crate::{Slot, TokenError, events::Clawback};
use safety_contracts::{Fault, Shelf, ensure};
use setup_tokens::Books;
use soroban_sdk::{Address, Env, contract, contractimpl};

const PAUSE: Shelf = Shelf(Fault::PauseLapses);
const BARS: Shelf = Shelf(Fault::BarLapses);

pub fn require_running(e: &Env) {
    ensure(e, PAUSE.get(e, &Slot::Paused) != Some(true), TokenError::Stopped);
}

pub fn require_unbarred(e: &Env, from: &Address, to: &Address) {
    for party in [from, to] {
        ensure(e, BARS.get(e, &Slot::Barred(party.clone())) != Some(true), TokenError::Barred);
    }
}

#[contract]
pub struct Controls;

#[contractimpl]
impl Controls {
    pub fn dusk(e: Env) {
        require_unless(&e, Fault::PauseOpen);
        PAUSE.set(&e, &Slot::Paused, &true);
        if Fault::UnpauseLeavesSpendStopped.is_on() {
            e.storage().instance().set(&Slot::SpendStopped, &());
        }
    }

    pub fn dawn(e: Env) {
        require_unless(&e, Fault::UnpauseOpen);
        PAUSE.set(&e, &Slot::Paused, &false);
    }

    pub fn mark(e: Env, holder: Address) {
        require_unless(&e, Fault::BarOpen);
        BARS.set(&e, &Slot::Barred(holder), &true);
    }

    pub fn wipe(e: Env, holder: Address) {
        require_unless(&e, Fault::UnbarOpen);
        BARS.set(&e, &Slot::Barred(holder), &false);
    }

    // A forced move overrides the pause and the bar, as a regulated token's does.
    pub fn shift(e: Env, from: Address, to: Address, amount: i128) {
        require_unless(&e, Fault::ForcedMoveOpen);
        let stale = Balances::read(&e, &to);
        Balances::send(&e, from, to.clone(), amount);
        if Fault::ForcedSelfMoveInflates.is_on() {
            Balances::write(&e, &to, stale + amount);
        }
    }

    pub fn trim(e: Env, from: Address, amount: i128) {
        require_unless(&e, Fault::BurnOpen);
        destroy(&e, &from, amount);
        Clawback { from, amount }.publish(&e);
    }
}
