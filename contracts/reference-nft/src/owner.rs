//! Who owns each id. A token of a batch has no entry of its own until it moves or burns.

use reference_base::{
    ensure,
    storage::{keep_until, lifetime, persist},
};
use soroban_sdk::{Address, Env, Vec, contracttype, panic_with_error};

use crate::{error::NftError, fault::Fault, storage::Key};

#[contracttype]
#[derive(Clone)]
pub enum Holder {
    Owner(Address),
    Burned,
}

/// The first id, the last id and who received them.
type Batch = (u32, u32, Address);

pub fn find(env: &Env, id: u32) -> Option<Address> {
    match recorded(env, id) {
        Some(Holder::Owner(owner)) => Some(owner),
        Some(Holder::Burned) => None,
        None => {
            let (_, last, owner) = batch_of(env, id)?;
            if Fault::OwnerLookupWalksBatch.is_on() {
                (id..last).for_each(|later| drop(recorded(env, later + 1)));
            }
            Some(owner)
        }
    }
}

pub fn get(env: &Env, id: u32) -> Address {
    find(env, id).unwrap_or_else(|| panic_with_error!(env, NftError::UnknownToken))
}

/// Checks that the token exists and, unless the fault is on, that `from` owns it.
pub fn require(env: &Env, from: &Address, id: u32, unless: Option<Fault>) {
    ensure(env, get(env, id) == *from || unless.is_some_and(Fault::is_on), NftError::WrongOwner);
}

pub fn set(env: &Env, id: u32, holder: &Holder) {
    if Fault::OwnersTemporary.is_on() {
        keep_until(env, &Key::Holder(id), holder, env.ledger().sequence() + lifetime(env));
    } else {
        persist(env, &Key::Holder(id), holder);
    }
}

pub fn set_batch(env: &Env, first: u32, last: u32, owner: &Address) {
    let mut batches = batches(env);
    batches.push_front((first, last, owner.clone()));
    persist(env, &Key::Batches, &batches);
}

pub fn change(env: &Env, id: u32, holder: &Holder) {
    if let Some(neighbour) = neighbour_taken(env, id, holder) {
        set(env, neighbour, holder);
    }
    set(env, id, holder);
}

/// The id, if any, whose inferred owner a fault lets follow this one's.
fn neighbour_taken(env: &Env, id: u32, holder: &Holder) -> Option<u32> {
    let faults @ [at_first, in_middle, at_last] = match holder {
        Holder::Owner(_) => [
            Fault::MovingFirstTakesNeighbour,
            Fault::MovingMiddleTakesNeighbour,
            Fault::MovingLastTakesNeighbour,
        ],
        Holder::Burned => [
            Fault::BurningFirstTakesNeighbour,
            Fault::BurningMiddleTakesNeighbour,
            Fault::BurningLastTakesNeighbour,
        ],
    };
    if faults.into_iter().all(Fault::is_off) {
        return None;
    }
    let (first, last, _) = batch_of(env, id)?;
    let (fault, neighbour) = match id {
        _ if id == first => (at_first, id + 1),
        _ if id == last => (at_last, id - 1),
        _ => (in_middle, id - 1),
    };
    (fault.is_on() && recorded(env, neighbour).is_none()).then_some(neighbour)
}

fn recorded(env: &Env, id: u32) -> Option<Holder> {
    if Fault::OwnersTemporary.is_on() {
        env.storage().temporary().get(&Key::Holder(id))
    } else {
        env.storage().persistent().get(&Key::Holder(id))
    }
}

fn batch_of(env: &Env, id: u32) -> Option<Batch> {
    batches(env).iter().find(|(first, last, _)| (*first..=*last).contains(&id))
}

/// Newest first. Only minting lengthens this entry.
fn batches(env: &Env) -> Vec<Batch> {
    env.storage().persistent().get(&Key::Batches).unwrap_or_else(|| Vec::new(env))
}
