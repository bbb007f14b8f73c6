//! What each entry and exit would move. A quote is none if an amount overflows.

use soroban_sdk::{Env, panic_with_error};

use crate::{
    asset,
    choice::Choice,
    error::VaultError,
    fee::Fee,
    rate::{Rate, Rounding},
    shares,
};

/// In assets, so that an offset does not make the dead shares cheaper.
const DEAD_SHARES_COST: i128 = 1_000;

#[derive(Clone, Copy)]
pub struct Quote {
    /// What the user pays or is paid.
    pub assets: i128,
    pub shares: i128,
    pub fee: i128,
}

pub fn deposit(env: &Env, assets: i128, fee: Fee, rounding: Rounding) -> Option<Quote> {
    let net = fee.net(env, assets)?;
    let invested = net - dead_shares_cost(env).min(net.max(0));
    let shares = Rate::now(env).to_shares(env, invested, rounding)?;
    Some(Quote { assets, shares, fee: assets - net })
}

pub fn mint(env: &Env, shares: i128, fee: Fee, rounding: Rounding) -> Option<Quote> {
    let dead = if shares > 0 { dead_shares_cost(env) } else { 0 };
    let net = Rate::now(env).to_assets(env, shares, rounding)?.checked_add(dead)?;
    let assets = fee.gross(env, net)?;
    Some(Quote { assets, shares, fee: assets - net })
}

pub fn withdraw(env: &Env, assets: i128, fee: Fee, rounding: Rounding) -> Option<Quote> {
    let gross = fee.gross(env, assets)?;
    let shares = Rate::now(env).to_shares(env, gross, rounding)?;
    Some(Quote { assets, shares, fee: gross - assets })
}

pub fn redeem(env: &Env, shares: i128, fee: Fee, rounding: Rounding) -> Option<Quote> {
    let gross = Rate::now(env).to_assets(env, shares, rounding)?;
    let assets = fee.net(env, gross)?;
    Some(Quote { assets, shares, fee: gross - assets })
}

/// The dead shares that the next entry creates.
pub fn dead_shares(env: &Env) -> Option<i128> {
    match dead_shares_cost(env) {
        0 => Some(0),
        // They also take what was donated earlier, or the first holder would.
        cost => Rate::now(env).to_shares(env, cost.checked_add(asset::total(env))?, Rounding::Down),
    }
}

pub fn required(env: &Env, quote: Option<Quote>) -> Quote {
    quote.unwrap_or_else(|| panic_with_error!(env, VaultError::Overflow))
}

fn dead_shares_cost(env: &Env) -> i128 {
    if Choice::DeadShares.is_on() && shares::supply(env) == 0 { DEAD_SHARES_COST } else { 0 }
}
