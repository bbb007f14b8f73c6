//! What the feed quotes, and the slot in which each asset's records are kept.

use core::mem::discriminant;

use reference_base::ensure;
use soroban_sdk::{Address, Env, Map, Symbol, Vec, contracttype};

use crate::{error::FeedError, fault::Fault, storage::Key};

#[contracttype]
#[derive(Clone, PartialEq)]
pub enum Asset {
    Stellar(Address),
    Other(Symbol),
}

/// In the order of an update's prices.
pub fn all(env: &Env) -> Vec<Asset> {
    let assets = stored(env);
    if Fault::AddAssetReorders.is_off() {
        return assets;
    }
    let mut sorted = Map::new(env);
    assets.iter().for_each(|asset| sorted.set(asset, ()));
    sorted.keys()
}

pub fn list(env: &Env, asset: Asset) {
    let mut assets = stored(env);
    ensure(
        env,
        !assets.contains(&asset) || Fault::AddAssetDuplicates.is_on(),
        FeedError::DuplicateAsset,
    );
    assets.push_back(asset);
    env.storage().instance().set(&Key::Assets, &assets);
}

/// Lists an asset after deployment.
pub fn add(env: &Env, asset: Asset) {
    list(env, asset);
    if Fault::AddAssetShiftsRecords.is_on() {
        let mut assets = stored(env);
        let added = assets.pop_back_unchecked();
        assets.push_front(added);
        env.storage().instance().set(&Key::Assets, &assets);
    }
}

pub fn slot(env: &Env, asset: &Asset) -> Option<u32> {
    let assets = stored(env);
    if Fault::AssetKindsCollide.is_on() {
        let mut alike = assets.iter().filter(|other| discriminant(other) == discriminant(asset));
        return alike.position(|other| other == *asset).map(|index| index as u32);
    }
    assets.first_index_of(asset).or(Fault::UnknownAssetReadsFirst.is_on().then_some(0))
}

fn stored(env: &Env) -> Vec<Asset> {
    env.storage().instance().get(&Key::Assets).unwrap_or_else(|| Vec::new(env))
}
