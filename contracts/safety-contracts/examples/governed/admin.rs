//! Who the admin is, and how that changes.

use crate::{Slot, TokenError};
use safety_contracts::{Fault, ensure};
use setup_tokens::{Key, require_admin};
use soroban_sdk::{Address, Env, contract, contractimpl, panic_with_error};

pub fn require_unless(e: &Env, fault: Fault) {
    if !fault.is_on() {
        require_admin(e);
    }
}

pub fn require_operator(e: &Env, operator: &Address, passes_for_admin: bool) {
    operator.require_auth();
    ensure(e, passes_for_admin || *operator == current(e), TokenError::NotPermitted);
}

pub fn former(e: &Env) -> Option<Address> {
    e.storage().instance().get(&Slot::FormerAdmin)
}

fn current(e: &Env) -> Address {
    e.storage().instance().get(&Key::Admin).unwrap()
}

fn replace(e: &Env, successor: &Address) {
    let admin = current(e);
    if admin != *successor {
        e.storage().instance().set(&Slot::FormerAdmin, &admin);
        e.storage().instance().set(&Key::Admin, successor);
    }
    // An offer that outlived its maker would let the old admin come back.
    e.storage().instance().remove(&Slot::Offer);
}

#[contract]
pub struct Handover;

#[contractimpl]
impl Handover {
    pub fn who(e: Env) -> Address {
        current(&e)
    }

    pub fn rotate(e: Env, successor: Address) {
        require_unless(&e, Fault::AdminChangeOpen);
        replace(&e, &successor);
    }

    pub fn signal(e: Env, successor: Address, live_until_ledger: u32) {
        require_admin(&e);
        ensure(&e, live_until_ledger >= e.ledger().sequence(), TokenError::OfferExpired);
        e.storage().instance().set(&Slot::Offer, &(successor, live_until_ledger));
    }

    pub fn answer(e: Env, caller: Address) {
        caller.require_auth();
        let offer: Option<(Address, u32)> = e.storage().instance().get(&Slot::Offer);
        let Some((nominee, expiry)) = offer else { panic_with_error!(&e, TokenError::NoOffer) };
        let is_live = expiry >= e.ledger().sequence();
        ensure(&e, is_live || Fault::OfferOutlivesExpiry.is_on(), TokenError::OfferExpired);
        ensure(
            &e,
            caller == nominee || Fault::AnyoneAcceptsOffer.is_on(),
            TokenError::NotPermitted,
        );
        replace(&e, &caller);
    }
}
