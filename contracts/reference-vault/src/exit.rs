//! The steps of `withdraw` and `redeem`.

use reference_base::{ensure, storage::extend_instance};
use soroban_sdk::Env;

use crate::{
    allowance, asset,
    choice::Choice,
    error::{VaultError, or_overflow, refuse_negative},
    event::{Burn, Withdraw},
    fault::Fault,
    fee::Fee,
    limit,
    parties::Parties,
    quote::{self, Quote},
    rate::{Rate, Rounding},
    shares,
};

pub fn withdraw(env: &Env, assets: i128, parties: Parties) -> i128 {
    parties.authorize_exit(env, assets);
    refuse_negative(env, assets);
    refuse_above(env, assets, limit::exit(env, &parties.source, Rounding::Down).assets);
    let rounding = Rounding::Up.unless(Fault::WithdrawRoundsDown);
    let mut quote = quote::required(env, quote::withdraw(env, assets, Fee::on_exit(), rounding));
    if Fault::SmallWithdrawIsFree.is_on()
        && Rate::now(env).to_shares(env, assets, Rounding::Down) == Some(0)
    {
        quote.shares = 0;
    }
    settle(env, quote, &parties);
    announce(env, quote, parties);
    quote.shares
}

pub fn redeem(env: &Env, shares: i128, parties: Parties) -> i128 {
    parties.authorize_exit(env, shares);
    if Fault::RedeemAllowsNegative.is_off() {
        refuse_negative(env, shares);
    }
    refuse_above(env, shares, limit::exit(env, &parties.source, Rounding::Down).shares);
    let rounding = Rounding::Down.unless(Fault::RedeemRoundsUp);
    let quote = quote::required(env, quote::redeem(env, shares, Fee::on_exit(), rounding));
    if shares > 0 && Fault::ZeroAssetRedeemAccepted.is_off() {
        ensure(env, quote.assets > 0, VaultError::NoAssets);
    }
    settle(env, quote, &parties);
    announce(env, quote, parties);
    quote.assets
}

fn refuse_above(env: &Env, amount: i128, most: i128) {
    ensure(env, amount <= most || Fault::ExitBeyondShares.is_on(), VaultError::AboveMaximum);
}

fn settle(env: &Env, quote: Quote, parties: &Parties) {
    ensure(env, quote.assets != 0 || Fault::ZeroRefused.is_off(), VaultError::BelowMinimum);
    if Fault::ExitProductOverflows.is_on() {
        or_overflow(env, quote.shares.checked_mul(asset::total(env)));
    }
    if Fault::FullVaultTrapsHolders.is_on() {
        or_overflow(env, asset::total(env).checked_add(1));
    }
    spend_allowance(env, quote, parties);
    burn(env, quote.shares, parties);

    let payee = if Fault::AssetsGoToOwner.is_on() { &parties.source } else { &parties.receiver };
    asset::track(env, -(quote.assets + quote.fee));
    asset::pay(env, payee, quote.assets);
    asset::pay(env, &asset::treasury(env), quote.fee);
    extend_instance(env);
}

fn spend_allowance(env: &Env, quote: Quote, Parties { source: owner, operator, .. }: &Parties) {
    if owner == operator || quote.shares == 0 || Fault::ExitNeedsNoAllowance.is_on() {
        return;
    }
    let read = if Fault::ExitIgnoresExpiry.is_on() { allowance::stored } else { allowance::live };
    let spent =
        if Fault::ExitSpendsAllowanceInAssets.is_on() { quote.assets } else { quote.shares };
    let left = read(env, owner, operator).less(env, spent);
    if Fault::ExitKeepsAllowance.is_off() {
        allowance::lower_to(env, owner, operator, left);
    }
}

fn burn(env: &Env, mut amount: i128, Parties { source: owner, .. }: &Parties) {
    if Fault::ExitBeyondShares.is_on() {
        amount = amount.min(shares::balance(env, owner));
    }
    if Fault::ExitKeepsSupply.is_on() {
        shares::debit(env, owner, amount);
    } else {
        shares::burn(env, owner, amount);
    }
    if Choice::ShareEvents.is_on() {
        Burn { from: owner.clone(), amount }.publish(env);
    }
}

fn announce(env: &Env, Quote { assets, shares, .. }: Quote, parties: Parties) {
    let Parties { receiver, source: owner, operator } = parties;
    let mut event = Withdraw { operator, receiver, owner, assets, shares };
    if Fault::WithdrawTopicsSwapped.is_on() {
        core::mem::swap(&mut event.receiver, &mut event.owner);
    }
    if Fault::WithdrawEventSwapsAmounts.is_on() {
        core::mem::swap(&mut event.assets, &mut event.shares);
    }
    if Fault::NoWithdrawEvent.is_off() {
        event.publish(env);
    }
}
