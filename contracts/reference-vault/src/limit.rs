//! The most that each entry and exit accepts. None of these fails.

use reference_base::storage::persist;
use soroban_sdk::{Address, Env};

use crate::{
    asset,
    choice::Choice,
    fault::Fault,
    fee::Fee,
    quote::{self, Quote},
    rate::{Rate, Rounding},
    shares,
    storage::Key,
};

const CAP: i128 = 10_i128.pow(15);
const LOCK_SECONDS: u64 = 86_400;

pub fn minimum_entry() -> i128 {
    if Choice::MinimumDeposit.is_on() { 1_000 } else { 0 }
}

/// The largest entry, in assets and in shares.
pub fn entry(env: &Env) -> Quote {
    if Fault::ProductWraps.is_on() {
        // A wrapped limit would refuse ordinary entries too.
        return Quote { assets: i128::MAX, shares: i128::MAX, fee: 0 };
    }
    let share_room =
        quote::dead_shares(env).map_or(0, |dead| i128::MAX - shares::supply(env) - dead);
    let affordable = Rate::now(env).to_assets(env, share_room, Rounding::Down);
    let mut assets = affordable.unwrap_or(i128::MAX).min(i128::MAX - asset::held(env));
    if is_capped() {
        assets = assets.min(CAP - asset::total(env));
    }
    or_nothing(
        quote::deposit(env, assets, Fee::on_entry(), Rounding::Down)
            .filter(|quote| quote.shares > 0 && quote.assets >= minimum_entry()),
    )
}

/// The owner's largest exit, in assets and in shares.
pub fn exit(env: &Env, owner: &Address, rounding: Rounding) -> Quote {
    let free = if is_locked(env, owner) { 0 } else { shares::balance(env, owner) };
    or_nothing(quote::redeem(env, free, Fee::on_exit(), rounding).filter(|quote| quote.assets > 0))
}

pub fn lock(env: &Env, holder: &Address) {
    if Choice::LockUp.is_on() {
        persist(env, &Key::LockedUntil(holder.clone()), &(env.ledger().timestamp() + LOCK_SECONDS));
    }
}

fn is_locked(env: &Env, holder: &Address) -> bool {
    Choice::LockUp.is_on()
        && (env.storage().persistent().get(&Key::LockedUntil(holder.clone())))
            .is_some_and(|until: u64| env.ledger().timestamp() < until)
}

fn is_capped() -> bool {
    Choice::DepositCap.is_on() || Fault::DepositIgnoresCap.is_on() || Fault::MintIgnoresCap.is_on()
}

fn or_nothing(quote: Option<Quote>) -> Quote {
    quote.unwrap_or(Quote { assets: 0, shares: 0, fee: 0 })
}
