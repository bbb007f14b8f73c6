//! The events of SEP-50, in the form that the choices select.

use soroban_sdk::{Address, Env, IntoVal, Map, Symbol, Val, Vec};

use crate::{choice::Choice, fault::Fault};

/// A transaction's events may take 16 KiB, which leaves no room for a `mint` for every id.
const MOST_MINT_EVENTS: u32 = 64;

type Field = (&'static str, Val);

pub fn transfer(env: &Env, from: &Address, to: &Address, id: u32) {
    let (from, to) = if Fault::TransferEventSwapsParties.is_on() { (to, from) } else { (from, to) };
    publish(env, "transfer", &[from.to_val(), to.to_val()], &[token(id)]);
}

pub fn approve(env: &Env, owner: &Address, approved: &Address, id: u32, mut until: u32) {
    if Fault::ApproveNoEvent.is_on() {
        return;
    }
    if Fault::ApproveEventWrongExpiry.is_on() {
        until = env.ledger().sequence();
    }
    let (owner, approved) = (owner.to_val(), approved.to_val());
    if Choice::ApproveEventNamesBoth.is_on() {
        publish(env, "approve", &[owner, approved], &[token(id), expiry(until)]);
    } else {
        publish(env, "approve", &[owner, id.into()], &[("approved", approved), expiry(until)]);
    }
}

pub fn approve_for_all(env: &Env, owner: &Address, operator: &Address, until: u32) {
    if Fault::ApproveForAllNoEvent.is_off() {
        let data = [("operator", operator.to_val()), expiry(until)];
        publish(env, "approve_for_all", &[owner.to_val()], &data);
    }
}

pub fn mint(env: &Env, to: &Address, id: u32) {
    if Fault::MintNoEvent.is_off() {
        publish(
            env,
            "mint",
            &[to.to_val()],
            &[token(id + u32::from(Fault::MintEventWrongId.is_on()))],
        );
    }
}

pub fn batch_mint(env: &Env, to: &Address, first: u32, last: u32) {
    if last - first < MOST_MINT_EVENTS && Choice::ConsecutiveMintEvent.is_off() {
        (first..=last).for_each(|id| mint(env, to, id));
    } else if Fault::MintNoEvent.is_off() {
        let data = [("from_token_id", first.into()), ("to_token_id", last.into())];
        publish(env, "consecutive_mint", &[to.to_val()], &data);
    }
}

pub fn burn(env: &Env, from: &Address, id: u32) {
    if Fault::BurnNoEvent.is_off() {
        publish(env, "burn", &[from.to_val()], &[token(id)]);
    }
}

fn token(id: u32) -> Field {
    ("token_id", id.into())
}

fn expiry(until: u32) -> Field {
    ("live_until_ledger", until.into())
}

#[expect(deprecated, reason = "a declared event has one form, and a choice changes it")]
fn publish(env: &Env, name: &str, topics: &[Val], fields: &[Field]) {
    let mut topics = Vec::from_slice(env, topics);
    topics.push_front(Symbol::new(env, name).to_val());
    let data: Val = match fields {
        _ if Choice::MapEvents.is_on() => {
            let mut map = Map::new(env);
            fields.iter().for_each(|(key, value)| map.set(Symbol::new(env, key), *value));
            map.into_val(env)
        }
        [(_, only)] => *only,
        _ => Vec::from_iter(env, fields.iter().map(|(_, value)| *value)).into_val(env),
    };
    env.events().publish(topics, data);
}
