//! One asset's records. They share an entry, so that no gap makes a read cost more.

use reference_base::storage::persist;
use soroban_sdk::{Env, Map, Vec, contracttype};

use crate::{choice::Choice, fault::Fault, settings, storage::Key};

pub const MOST_RECORDS: u32 = 128;
const SHORT_RETENTION_TICKS: u64 = 16;

#[contracttype]
#[derive(Clone, Copy)]
pub struct PriceData {
    pub price: i128,
    pub timestamp: u64,
}

/// The records that are still retained, newest first.
pub fn records(env: &Env, slot: u32) -> Vec<PriceData> {
    let span = SHORT_RETENTION_TICKS * settings::tick(env);
    let now = env.ledger().timestamp();
    let mut records = Vec::new(env);
    for (timestamp, price) in stored(env, slot) {
        if Choice::ShortRetention.is_off() || now.saturating_sub(timestamp) < span {
            records.push_front(PriceData { price, timestamp });
        }
    }
    records
}

pub fn insert(env: &Env, slot: u32, record: PriceData) {
    let mut history = stored(env, slot);
    history.set(record.timestamp, record.price);
    if history.len() > MOST_RECORDS {
        history.remove(history.keys().first_unchecked());
    }
    persist(env, &Key::History(slot), &history);
    if Fault::LateUpdateWins.is_on() {
        persist(env, &Key::PublishedLast(slot), &record);
    }
}

/// Only a fault keeps this.
pub fn published_last(env: &Env, slot: u32) -> Option<PriceData> {
    env.storage().persistent().get(&Key::PublishedLast(slot))
}

fn stored(env: &Env, slot: u32) -> Map<u64, i128> {
    env.storage().persistent().get(&Key::History(slot)).unwrap_or_else(|| Map::new(env))
}
