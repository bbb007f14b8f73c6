//! The steps of the three reads.

use reference_base::ensure;
use soroban_sdk::{Env, Vec};

use crate::{
    asset::{self, Asset},
    choice::Choice,
    error::FeedError,
    fault::Fault,
    history::{self, PriceData},
    series,
    settings::{self, MILLISECONDS},
};

const STALE_TICKS: u64 = 2;
const RECORD_LIMIT: u32 = 20;

pub fn lastprice(env: &Env, asset: &Asset) -> Option<PriceData> {
    let slot = open(env, asset, Fault::LastpriceTrapsOnUnknownAsset)?;
    let records = unless_stale(env, history::records(env, slot));
    let now = env.ledger().timestamp();
    let current_tick = now - now % settings::tick(env);
    let found = if Fault::LateUpdateWins.is_on() {
        history::published_last(env, slot)
    } else if Fault::LastpriceIsOldest.is_on() {
        records.last()
    } else {
        records.first()
    };
    let mut record = found.or(zero_if(Fault::MissingLastpriceIsZero, current_tick))?;
    if Fault::StalePriceRestamped.is_on() {
        record.timestamp = current_tick;
    }
    Some(stamp(env, record))
}

pub fn price(env: &Env, asset: &Asset, timestamp: u64) -> Option<PriceData> {
    let records = history::records(env, open(env, asset, Fault::PriceTrapsOnUnknownAsset)?);
    let trap = |fault: Fault, when: bool| {
        ensure(env, fault.is_off() || !when, FeedError::InvalidTimestamp)
    };
    trap(
        Fault::PriceTrapsBeforeHistory,
        records.last().is_some_and(|oldest| timestamp < oldest.timestamp),
    );
    trap(Fault::PriceTrapsInFuture, timestamp > env.ledger().timestamp());
    trap(
        Fault::PriceOverflowsOnHugeTimestamp,
        timestamp.checked_mul(MILLISECONDS.into()).is_none(),
    );

    let tick = tick_of(env, timestamp)?;
    let found =
        if Fault::PriceGivesLatest.is_on() { records.first() } else { series::at(&records, tick) };
    let mut record = found.or(zero_if(Fault::MissingPriceIsZero, tick))?;
    if Fault::PriceEchoesTimestamp.is_on() {
        record.timestamp = timestamp;
    }
    Some(stamp(env, record))
}

pub fn prices(env: &Env, asset: &Asset, count: u32) -> Option<Vec<PriceData>> {
    let slot = open(env, asset, Fault::PricesTrapsOnUnknownAsset)?;
    let mut records = unless_stale(env, history::records(env, slot));
    let count = accept_count(count)?;
    if Fault::PricesExhaustsBudget.is_on() {
        for index in 0..count {
            core::hint::black_box(records.get(index));
        }
    }
    if Fault::PricesSkipsNewest.is_on() {
        records.pop_front();
    }
    let mut served = Vec::new(env);
    for record in series::newest(env, &records, count) {
        if Fault::PricesOldestFirst.is_on() {
            served.push_front(stamp(env, record));
        } else {
            served.push_back(stamp(env, record));
        }
    }
    (!served.is_empty() || Fault::PricesGivesEmptyVec.is_on()).then_some(served)
}

/// The asset's slot, or none if it is unknown.
fn open(env: &Env, asset: &Asset, traps: Fault) -> Option<u32> {
    if Fault::ReadsNeedAuth.is_on() {
        settings::get(env).admin.require_auth();
    }
    let slot = asset::slot(env, asset);
    ensure(env, slot.is_some() || traps.is_off(), FeedError::UnknownAsset);
    slot
}

fn unless_stale(env: &Env, records: Vec<PriceData>) -> Vec<PriceData> {
    let age = records
        .first()
        .map_or(0, |newest| env.ledger().timestamp().saturating_sub(newest.timestamp));
    let is_stale = age >= STALE_TICKS * settings::tick(env);
    if is_stale && Choice::NoneWhenStale.is_on() { Vec::new(env) } else { records }
}

fn tick_of(env: &Env, timestamp: u64) -> Option<u64> {
    let length = settings::tick(env);
    let tick = timestamp - timestamp % length;
    if Fault::PriceOneTickOff.is_on() {
        tick.checked_sub(length)
    } else if Fault::PriceRoundsUp.is_on() {
        timestamp.checked_next_multiple_of(length)
    } else {
        Some(tick)
    }
}

fn accept_count(count: u32) -> Option<u32> {
    match count {
        _ if count > RECORD_LIMIT && Choice::NoneAboveTwenty.is_on() => None,
        _ if count > RECORD_LIMIT && Choice::TrimsToTwenty.is_on() => Some(RECORD_LIMIT),
        1.. if Fault::PricesOneTooMany.is_on() => Some(count.saturating_add(1)),
        _ => Some(count),
    }
}

fn zero_if(fault: Fault, timestamp: u64) -> Option<PriceData> {
    fault.is_on().then_some(PriceData { price: 0, timestamp })
}

fn stamp(env: &Env, mut record: PriceData) -> PriceData {
    if Fault::TimestampsOffTick.is_on() {
        record.timestamp += settings::tick(env) - 1;
    }
    if Fault::TimestampsInMilliseconds.is_on() {
        record.timestamp *= u64::from(MILLISECONDS);
    }
    record
}
