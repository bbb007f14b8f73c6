//! What a history with gaps serves. Records run newest first.

use soroban_sdk::{Env, Vec};

use crate::{
    choice::Choice,
    fault::Fault,
    history::{MOST_RECORDS, PriceData},
    settings,
};

pub fn at(records: &Vec<PriceData>, tick: u64) -> Option<PriceData> {
    let record = records.iter().find(|record| record.timestamp <= tick)?;
    // Filling past the newest record would stamp an old price as new.
    let is_filled = Choice::FillsGaps.is_on() && tick < records.first()?.timestamp;
    (record.timestamp == tick || is_filled).then_some(PriceData { timestamp: tick, ..record })
}

pub fn newest(env: &Env, records: &Vec<PriceData>, count: u32) -> Vec<PriceData> {
    let (length, count) = (settings::tick(env), count.min(MOST_RECORDS));
    let head = records.first().map_or(0, |newest| newest.timestamp);
    let mut served = Vec::new(env);
    let mut next_tick = head;
    for record in records {
        let is_beyond_count = (head - record.timestamp) / length >= count.into();
        if (record.timestamp < next_tick && Choice::StopsAtGap.is_on())
            || (is_beyond_count && Choice::GapsCountAsRecords.is_on())
        {
            break;
        }
        while record.timestamp < next_tick
            && served.len() < count
            && let Some(filler) = filler(record, next_tick)
        {
            served.push_back(filler);
            next_tick = next_tick.saturating_sub(length);
        }
        if served.len() == count {
            break;
        }
        served.push_back(record);
        next_tick = record.timestamp.saturating_sub(length);
    }
    served
}

/// What stands in for a missing tick, given the record before it.
fn filler(earlier: PriceData, tick: u64) -> Option<PriceData> {
    if Fault::PricesRepeatsAcrossGap.is_on() {
        return Some(earlier);
    }
    Choice::FillsGaps.is_on().then_some(PriceData { timestamp: tick, ..earlier })
}
