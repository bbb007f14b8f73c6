//! A SEP-40 price feed that is correct unless a fault is switched on in its wasm.
//!
//! Each fault is one defect that the vectors must catch, and each choice one design that they
//! must accept. Never rely on this feed's prices.
#![no_std]

mod asset;
mod choice;
mod error;
mod fault;
mod history;
mod publish;
mod read;
mod series;
mod settings;
mod storage;

use reference_base::storage::extend_instance;
use soroban_sdk::{Address, BytesN, Env, Vec, contract, contractimpl};

use crate::{
    asset::Asset, choice::Choice, fault::Fault, history::PriceData, settings::MILLISECONDS,
};

#[contract]
pub struct ReferenceFeed;

#[contractimpl]
impl ReferenceFeed {
    pub fn __constructor(
        env: &Env,
        admin: Address,
        base: Asset,
        assets: Vec<Asset>,
        decimals: u32,
        resolution: u32,
    ) {
        settings::create(env, admin, base.clone(), decimals, resolution);
        assets.iter().for_each(|asset| asset::list(env, asset));
        if Choice::BaseQuoted.is_on() && !assets.contains(&base) {
            asset::list(env, base);
        }
        extend_instance(env);
    }

    pub fn base(env: &Env) -> Asset {
        settings::get(env).base
    }

    pub fn assets(env: &Env) -> Vec<Asset> {
        let mut assets = asset::all(env);
        if Fault::UnlistedAssetQuoted.is_on() {
            assets.pop_back();
        }
        assets
    }

    pub fn decimals(env: &Env) -> u32 {
        settings::get(env).decimals
    }

    pub fn resolution(env: &Env) -> u32 {
        let seconds = settings::get(env).resolution;
        if Fault::ResolutionInMilliseconds.is_on() { seconds * MILLISECONDS } else { seconds }
    }

    pub fn price(env: &Env, asset: Asset, timestamp: u64) -> Option<PriceData> {
        read::price(env, &asset, timestamp)
    }

    pub fn prices(env: &Env, asset: Asset, records: u32) -> Option<Vec<PriceData>> {
        read::prices(env, &asset, records)
    }

    pub fn lastprice(env: &Env, asset: Asset) -> Option<PriceData> {
        read::lastprice(env, &asset)
    }

    pub fn set_price(env: &Env, prices: Vec<i128>, timestamp: u64) {
        publish::authorize(env, &prices, timestamp);
        let seconds = publish::accept(env, timestamp);
        publish::record(env, &prices, seconds);
        extend_instance(env);
    }

    pub fn add_asset(env: &Env, asset: Asset) {
        if Fault::AddAssetNoAuth.is_off() {
            settings::get(env).admin.require_auth();
        }
        asset::add(env, asset.clone());
        settings::drift(env, asset);
        extend_instance(env);
    }

    pub fn upgrade(env: &Env, hash: BytesN<32>) {
        if Fault::UpgradeNoAuth.is_off() {
            settings::get(env).admin.require_auth();
        }
        env.deployer().update_current_contract_wasm(hash);
    }
}
