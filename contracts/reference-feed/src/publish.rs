//! The steps of `set_price`.

use reference_base::ensure;
use soroban_sdk::{Env, IntoVal, Vec};

use crate::{
    asset,
    choice::Choice,
    error::FeedError,
    fault::Fault,
    history::{self, PriceData},
    settings,
    storage::Key,
};

const NO_UPDATE: i128 = 0;

pub fn authorize(env: &Env, prices: &Vec<i128>, timestamp: u64) {
    let admin = settings::get(env).admin;
    if Fault::PublishAuthOmitsPrices.is_on() {
        admin.require_auth_for_args((timestamp,).into_val(env));
    } else if Fault::PublishAuthOmitsTimestamp.is_on() {
        admin.require_auth_for_args((prices.clone(),).into_val(env));
    } else if Fault::PublishNoAuth.is_off() {
        admin.require_auth();
    }
}

/// Checks the publisher's timestamp, and gives it in seconds.
pub fn accept(env: &Env, timestamp: u64) -> u64 {
    let units = u64::from(settings::units_per_second());
    let seconds = timestamp / units;
    let require = |condition| ensure(env, condition, FeedError::InvalidTimestamp);
    require(seconds > 0);
    require(
        timestamp.is_multiple_of(settings::tick(env) * units) || Fault::OffTickUpdateKept.is_on(),
    );
    require(seconds <= env.ledger().timestamp() || Fault::FutureUpdateServed.is_on());
    if Choice::RefusesLateUpdates.is_on() {
        require(seconds > env.storage().instance().get(&Key::NewestUpdate).unwrap_or(0));
        env.storage().instance().set(&Key::NewestUpdate, &seconds);
    }
    seconds
}

/// Assets beyond the end of `prices` get no update.
pub fn record(env: &Env, prices: &Vec<i128>, timestamp: u64) {
    let (assets, settings) = (asset::all(env), settings::get(env));
    ensure(env, prices.len() <= assets.len(), FeedError::TooManyPrices);
    let prices = prices
        .iter()
        .filter(|price| *price != NO_UPDATE || Fault::SkippedAssetShiftsPrices.is_off());
    for (index, (asset, mut price)) in assets.iter().zip(prices).enumerate() {
        ensure(env, price >= 0, FeedError::NegativePrice);
        if price == NO_UPDATE && Fault::ZeroStoredAsPrice.is_off() {
            continue;
        }
        if Choice::BaseQuoted.is_on() && asset == settings.base {
            price = 10_i128.pow(settings.decimals);
        }
        if index == 1 && Fault::OneAssetScaledDifferently.is_on() {
            price /= 10;
        }
        if let Some(slot) = asset::slot(env, &asset) {
            history::insert(env, slot, PriceData { price, timestamp });
        }
    }
}
