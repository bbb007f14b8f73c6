//! The steps of `deposit` and `mint`.

use reference_base::{ensure, storage::extend_instance};
use soroban_sdk::{Address, Env};

use crate::{
    asset,
    choice::Choice,
    error::{VaultError, or_overflow, refuse_negative},
    event::{Deposit, Mint},
    fault::Fault,
    fee::Fee,
    limit,
    parties::Parties,
    quote::{self, Quote},
    rate::Rounding,
    shares,
};

pub fn deposit(env: &Env, assets: i128, parties: Parties) -> i128 {
    parties.authorize_entry(env, assets);
    if Fault::DepositAllowsNegative.is_off() {
        refuse_negative(env, assets);
    }
    let rounding = Rounding::Down.unless(Fault::DepositRoundsUp);
    let quote = quote::required(env, quote::deposit(env, assets, Fee::on_entry(), rounding));
    if Fault::DepositIgnoresCap.is_off() {
        ensure(env, assets <= limit::entry(env).assets, VaultError::AboveMaximum);
    }
    if assets > 0 && Fault::ZeroShareDepositAccepted.is_off() {
        ensure(env, quote.shares > 0, VaultError::NoShares);
    }
    settle(env, quote, &parties);
    announce(env, quote, parties);
    if Fault::DepositReturnsAssets.is_on() { assets } else { quote.shares }
}

pub fn mint(env: &Env, shares: i128, parties: Parties) -> i128 {
    parties.authorize_entry(env, shares);
    refuse_negative(env, shares);
    let rounding = Rounding::Up.unless(Fault::MintRoundsDown);
    let mut quote = quote::required(env, quote::mint(env, shares, Fee::on_entry(), rounding));
    if Fault::MintIgnoresCap.is_off() {
        ensure(env, shares <= limit::entry(env).shares, VaultError::AboveMaximum);
    }
    if Fault::FirstMintIsFree.is_on() && shares::supply(env) == 0 {
        quote = Quote { assets: 0, shares, fee: 0 };
    }
    settle(env, quote, &parties);
    announce(env, quote, parties);
    quote.assets
}

fn settle(env: &Env, quote: Quote, parties: &Parties) {
    let minimum = limit::minimum_entry();
    ensure(env, quote.assets <= 0 || quote.assets >= minimum, VaultError::BelowMinimum);
    ensure(env, quote.assets != 0 || Fault::ZeroRefused.is_off(), VaultError::BelowMinimum);
    if Fault::EmptiedVaultRefusesEntry.is_on() {
        ensure(env, shares::supply(env) > 0 || asset::total(env) == 0, VaultError::NoShares);
    }

    let holder = if Fault::SharesGoToPayer.is_on() { &parties.source } else { &parties.receiver };
    if quote.shares > 0 {
        let dead = or_overflow(env, quote::dead_shares(env));
        if dead > 0 {
            issue(env, &asset::treasury(env), dead);
        }
        // A stranger's dust must not renew a holder's lock.
        if *holder == parties.operator || shares::balance(env, holder) == 0 {
            limit::lock(env, holder);
        }
    }
    if quote.assets > 0 {
        collect(env, quote.assets, parties);
        asset::pay(env, &asset::treasury(env), quote.fee);
        asset::track(env, quote.assets - quote.fee);
    }
    issue(env, holder, quote.shares);
    extend_instance(env);
}

fn collect(env: &Env, assets: i128, Parties { source, operator, .. }: &Parties) {
    let (token, vault) = (asset::client(env), env.current_contract_address());
    if source == operator || Fault::EntryDebitsOperator.is_on() {
        token.transfer(operator, &vault, &assets);
    } else {
        // An allowance given to the vault says nothing about who may use it.
        let spender = if Fault::EntrySpendsVaultAllowance.is_on() { &vault } else { operator };
        token.transfer_from(spender, source, &vault, &assets);
    }
}

fn issue(env: &Env, to: &Address, amount: i128) {
    shares::issue(env, to, amount);
    if Choice::ShareEvents.is_on() {
        Mint { to: to.clone(), amount }.publish(env);
    }
}

fn announce(env: &Env, Quote { assets, shares, .. }: Quote, parties: Parties) {
    let Parties { receiver, source: from, operator } = parties;
    let mut event = Deposit { operator, from, receiver, assets, shares };
    if Fault::DepositTopicsReversed.is_on() {
        core::mem::swap(&mut event.operator, &mut event.receiver);
    }
    if Fault::DepositEventSwapsAmounts.is_on() {
        core::mem::swap(&mut event.assets, &mut event.shares);
    }
    if Fault::NoDepositEvent.is_off() {
        event.publish(env);
    }
}
