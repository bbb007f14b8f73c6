//! Conversion between assets and shares, before any fee.

use soroban_sdk::{Env, I256};

use crate::{asset, choice::Choice, fault::Fault, shares};

#[derive(Clone, Copy, PartialEq)]
pub enum Rounding {
    Down,
    Up,
}

impl Rounding {
    pub fn unless(self, fault: Fault) -> Self {
        match self {
            _ if fault.is_off() => self,
            Self::Down => Self::Up,
            Self::Up => Self::Down,
        }
    }
}

/// How many more decimals the shares have than the asset.
pub fn offset() -> u32 {
    if Choice::DecimalsOffset.is_on() || Fault::ZeroAssetRedeemAccepted.is_on() { 3 } else { 0 }
}

/// So many shares are worth so many assets. With the virtual part, either can exceed an i128.
pub struct Rate {
    shares: I256,
    assets: I256,
}

impl Rate {
    pub fn now(env: &Env) -> Self {
        let wide = |amount| I256::from_i128(env, amount);
        let opening = Self { shares: wide(10_i128.pow(offset())), assets: wide(1) };
        let supply = shares::supply(env);
        let is_virtual = Choice::DeadShares.is_off() && Fault::NoVirtualShares.is_off();
        if supply == 0 && (!is_virtual || Fault::EmptiedVaultResetsRate.is_on()) {
            return opening;
        }
        let (shares, assets) = (wide(supply), wide(asset::total(env)));
        if is_virtual {
            // Virtual shares take their part of a donation, which is what makes it a loss.
            Self { shares: shares.add(&opening.shares), assets: assets.add(&opening.assets) }
        } else {
            Self { shares, assets }
        }
    }

    pub fn to_shares(&self, env: &Env, assets: i128, rounding: Rounding) -> Option<i128> {
        scale(env, assets, &self.shares, &self.assets, rounding)
    }

    pub fn to_assets(&self, env: &Env, shares: i128, rounding: Rounding) -> Option<i128> {
        scale(env, shares, &self.assets, &self.shares, rounding)
    }
}

/// `amount * times / over`, or none if that is no i128.
pub fn scale(
    env: &Env,
    amount: i128,
    times: &I256,
    over: &I256,
    rounding: Rounding,
) -> Option<i128> {
    let wide = |amount| I256::from_i128(env, amount);
    if amount == 0 {
        return Some(0);
    }
    if *over == wide(0) {
        return None;
    }
    let product = match times.to_i128() {
        Some(times) if Fault::ProductWraps.is_on() => wide(amount.wrapping_mul(times)),
        _ => wide(amount).mul(times),
    };
    match rounding {
        Rounding::Down => product.div(over).to_i128(),
        Rounding::Up => product.add(over).sub(&wide(1)).div(over).to_i128(),
    }
}
