//! What the constructor fixes.

use reference_base::ensure;
use soroban_sdk::{Address, Env, contracttype, unwrap::UnwrapOptimized};

use crate::{asset::Asset, choice::Choice, error::FeedError, fault::Fault, storage::Key};

pub const MILLISECONDS: u32 = 1_000;

#[contracttype]
pub struct Settings {
    pub admin: Address,
    pub base: Asset,
    pub decimals: u32,
    pub resolution: u32,
}

/// How many of the publisher's units of time make a second.
pub fn units_per_second() -> u32 {
    if Choice::PublishesMilliseconds.is_on() { MILLISECONDS } else { 1 }
}

pub fn create(env: &Env, admin: Address, base: Asset, decimals: u32, resolution: u32) {
    let units = units_per_second();
    ensure(env, resolution > 0 && resolution.is_multiple_of(units), FeedError::InvalidResolution);
    ensure(env, 10_i128.checked_pow(decimals).is_some(), FeedError::InvalidDecimals);
    set(env, &Settings { admin, base, decimals, resolution: resolution / units });
}

pub fn get(env: &Env) -> Settings {
    env.storage().instance().get(&Key::Settings).unwrap_optimized()
}

/// The length of a tick, in seconds.
pub fn tick(env: &Env) -> u64 {
    get(env).resolution.into()
}

/// Changes nothing unless a fault is on.
pub fn drift(env: &Env, added: Asset) {
    let mut settings = get(env);
    if Fault::AddAssetChangesDecimals.is_on() {
        settings.decimals += 1;
    } else if Fault::AddAssetChangesResolution.is_on() {
        settings.resolution *= 2;
    } else if Fault::AddAssetChangesBase.is_on() {
        settings.base = added;
    } else {
        return;
    }
    set(env, &settings);
}

fn set(env: &Env, settings: &Settings) {
    env.storage().instance().set(&Key::Settings, settings);
}
