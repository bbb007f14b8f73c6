//! A plain SEP-40 feed, which set-up puts behind an adapter in place of its upstream.
#![no_std]

use soroban_sdk::{Address, Env, Map, Symbol, Vec, contract, contractimpl, contracttype};

#[contracttype]
#[derive(Clone)]
pub enum Asset {
    Stellar(Address),
    Other(Symbol),
}

#[contracttype]
#[derive(Clone)]
pub struct PriceData {
    pub price: i128,
    pub timestamp: u64,
}

#[contracttype]
struct Settings {
    admin: Address,
    base: Asset,
    assets: Vec<Asset>,
    decimals: u32,
    resolution: u32,
    follows: Option<Address>,
}

fn settings(env: &Env) -> Settings {
    env.storage().instance().get(&()).unwrap()
}

fn tick_of(env: &Env, timestamp: u64) -> u64 {
    timestamp - timestamp % u64::from(settings(env).resolution)
}

fn record((timestamp, price): (u64, i128)) -> PriceData {
    PriceData { price, timestamp }
}

fn store(env: &Env, prices: Vec<i128>, tick: u64) {
    for (asset, price) in settings(env).assets.iter().zip(prices) {
        if price != 0 {
            let mut history = Feed::history(env.clone(), asset.clone());
            history.set(tick, price);
            env.storage().persistent().set(&asset, &history);
        }
    }
}

#[contract]
pub struct Feed;

#[contractimpl]
impl Feed {
    /// With `follows`, it serves that feed's prices. With `opening_price`, each asset starts at that.
    #[allow(clippy::too_many_arguments)]
    pub fn __constructor(
        env: Env,
        admin: Address,
        base: Asset,
        assets: Vec<Asset>,
        decimals: u32,
        resolution: u32,
        follows: Option<Address>,
        opening_price: Option<i128>,
    ) {
        let mut prices = Vec::new(&env);
        prices.extend(assets.iter().map(|_| opening_price.unwrap_or(0)));
        let settings = Settings { admin, base, assets, decimals, resolution, follows };
        env.storage().instance().set(&(), &settings);
        store(&env, prices, tick_of(&env, env.ledger().timestamp()));
    }

    /// In the order of `assets`, with zero for no update.
    pub fn set_price(env: Env, prices: Vec<i128>, timestamp: u64) {
        settings(&env).admin.require_auth();
        assert!(timestamp <= env.ledger().timestamp() && timestamp == tick_of(&env, timestamp));
        store(&env, prices, timestamp);
    }

    pub fn add_asset(env: Env, asset: Asset) {
        let mut changed = settings(&env);
        changed.admin.require_auth();
        changed.assets.push_back(asset);
        env.storage().instance().set(&(), &changed);
    }

    pub fn history(env: Env, asset: Asset) -> Map<u64, i128> {
        match settings(&env).follows {
            Some(leader) => FeedClient::new(&env, &leader).history(&asset),
            None => env.storage().persistent().get(&asset).unwrap_or(Map::new(&env)),
        }
    }

    pub fn base(env: Env) -> Asset {
        settings(&env).base
    }

    pub fn assets(env: Env) -> Vec<Asset> {
        settings(&env).assets
    }

    pub fn decimals(env: Env) -> u32 {
        settings(&env).decimals
    }

    pub fn resolution(env: Env) -> u32 {
        settings(&env).resolution
    }

    pub fn price(env: Env, asset: Asset, timestamp: u64) -> Option<PriceData> {
        let tick = tick_of(&env, timestamp);
        Self::history(env, asset).get(tick).map(|price| record((tick, price)))
    }

    pub fn prices(env: Env, asset: Asset, records: u32) -> Option<Vec<PriceData>> {
        let mut newest = Vec::new(&env);
        let history = Self::history(env, asset);
        newest.extend(history.iter().rev().take(records as usize).map(record));
        (!newest.is_empty()).then_some(newest)
    }

    pub fn lastprice(env: Env, asset: Asset) -> Option<PriceData> {
        Self::history(env, asset).iter().next_back().map(record)
    }
}
