//! Minting and burning.

use reference_base::ensure;
use soroban_sdk::{Address, Env};

use crate::{
    admin, approval, balance,
    choice::Choice,
    error::NftError,
    event,
    fault::Fault,
    list::List,
    owner::{self, Holder},
    storage::Key,
};

const LONGEST_BATCH: u32 = 32_000;
const CAP: u32 = 100;

pub fn authorize_mint(env: &Env, to: &Address, unless: Fault) {
    if Choice::PublicMint.is_on() {
        to.require_auth();
    } else if unless.is_off() {
        admin::get(env).require_auth();
    }
}

/// Gives the first and the last of the new ids.
pub fn mint(env: &Env, to: &Address, count: u32) -> (u32, u32) {
    ensure(env, (1..=LONGEST_BATCH).contains(&count), NftError::InvalidAmount);
    let first = take_ids(env, count);
    let last = first + count - 1;
    if count == 1 {
        owner::set(env, first, &Holder::Owner(to.clone()));
    } else {
        owner::set_batch(env, first, last, to);
    }
    balance::raise(env, to, if Fault::BatchCountsAsOne.is_on() { 1 } else { count });
    List::All.append(env, first, count);
    List::Of(to.clone()).append(env, first, count);
    (first, last)
}

pub fn burn(env: &Env, from: &Address, id: u32) {
    if Fault::BurnKeepsApproval.is_off() {
        approval::wipe(env, id);
    }
    if Fault::BurnKeepsOwner.is_off() {
        owner::change(env, id, &Holder::Burned);
    }
    if Fault::BurnKeepsBalance.is_off() {
        balance::lower(env, from);
    }
    if Fault::BurnKeepsListing.is_off() {
        List::All.remove(env, id);
    }
    if Fault::BurnKeepsOwnerListing.is_off() {
        List::Of(from.clone()).remove(env, id);
    }
    event::burn(env, from, id);
}

fn take_ids(env: &Env, count: u32) -> u32 {
    let lowest = u32::from(Choice::FirstIdOne.is_on());
    let first = if Fault::MintReusesIdAfterBurn.is_on() {
        lowest + List::All.length(env)
    } else {
        env.storage().instance().get(&Key::NextId).unwrap_or(lowest)
    };
    let is_capped = Choice::CappedMint.is_on() || Choice::PublicMint.is_on();
    let limit = if is_capped { lowest + CAP } else { u32::MAX };
    ensure(env, count <= limit - first, NftError::SoldOut);
    let shortfall = u32::from(count > 1 && Fault::MintReusesLastOfBatch.is_on());
    env.storage().instance().set(&Key::NextId, &(first + count - shortfall));
    first
}
