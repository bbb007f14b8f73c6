//! A SEP-56 vault that is correct unless a fault is switched on in its wasm.
//!
//! Each fault is one defect that the vectors must catch, and each choice one design that they
//! must accept. Never give this vault real value.
#![no_std]

mod allowance;
mod asset;
mod choice;
mod entry;
mod error;
mod event;
mod exit;
mod fault;
mod fee;
mod limit;
mod parties;
mod quote;
mod rate;
mod shares;
mod storage;
mod token;

use reference_base::{ensure, storage::extend_instance};
use soroban_sdk::{Address, BytesN, Env, contract, contractimpl, unwrap::UnwrapOptimized};

use crate::{
    error::{VaultError, or_overflow, refuse_negative},
    fault::Fault,
    fee::Fee,
    parties::Parties,
    rate::{Rate, Rounding},
    storage::Key,
};

#[contract]
pub struct ReferenceVault;

#[contractimpl]
impl ReferenceVault {
    pub fn __constructor(env: &Env, admin: Address, asset: Address) {
        env.storage().instance().set(&Key::Admin, &admin);
        asset::set(env, &asset);
        extend_instance(env);
    }

    pub fn upgrade(env: &Env, hash: BytesN<32>) {
        let admin: Address = env.storage().instance().get(&Key::Admin).unwrap_optimized();
        admin.require_auth();
        env.deployer().update_current_contract_wasm(hash);
    }

    // A switch cannot add a function, so a correct vault has these two and refuses them.
    pub fn initialize(env: &Env, asset: Address) {
        ensure(env, Fault::Reinitializable.is_on(), VaultError::AssetIsFixed);
        asset::set(env, &asset);
    }

    pub fn set_asset(env: &Env, asset: Address) {
        ensure(env, Fault::SetAssetOpen.is_on(), VaultError::AssetIsFixed);
        asset::set(env, &asset);
    }

    pub fn query_asset(env: &Env) -> Address {
        if Fault::QueryAssetNamesVault.is_on() {
            env.current_contract_address()
        } else {
            asset::address(env)
        }
    }

    pub fn total_assets(env: &Env) -> i128 {
        if Fault::TotalAssetsIsSupply.is_on() { shares::supply(env) } else { asset::total(env) }
    }

    pub fn convert_to_shares(env: &Env, assets: i128) -> i128 {
        refuse_negative(env, assets);
        let rounding = Rounding::Down.unless(Fault::ConvertToSharesRoundsUp);
        or_overflow(env, Rate::now(env).to_shares(env, assets, rounding))
    }

    pub fn convert_to_assets(env: &Env, shares: i128) -> i128 {
        refuse_negative(env, shares);
        let rounding = Rounding::Down.unless(Fault::ConvertToAssetsRoundsUp);
        or_overflow(env, Rate::now(env).to_assets(env, shares, rounding))
    }

    pub fn preview_deposit(env: &Env, assets: i128) -> i128 {
        refuse_negative(env, assets);
        let fee = Fee::on_entry().unless(Fault::PreviewOmitsEntryFee);
        let rounding = Rounding::Down.unless(Fault::PreviewDepositRoundsUp);
        quote::required(env, quote::deposit(env, assets, fee, rounding)).shares
    }

    pub fn preview_mint(env: &Env, shares: i128) -> i128 {
        refuse_negative(env, shares);
        let fee = Fee::on_entry().unless(Fault::PreviewOmitsEntryFee);
        let rounding = Rounding::Up.unless(Fault::PreviewMintRoundsDown);
        quote::required(env, quote::mint(env, shares, fee, rounding)).assets
    }

    pub fn preview_withdraw(env: &Env, assets: i128) -> i128 {
        refuse_negative(env, assets);
        let fee = Fee::on_exit().unless(Fault::PreviewOmitsExitFee);
        let rounding = Rounding::Up.unless(Fault::PreviewWithdrawRoundsDown);
        quote::required(env, quote::withdraw(env, assets, fee, rounding)).shares
    }

    pub fn preview_redeem(env: &Env, shares: i128) -> i128 {
        refuse_negative(env, shares);
        let fee = Fee::on_exit().unless(Fault::PreviewOmitsExitFee);
        let rounding = Rounding::Down.unless(Fault::PreviewRedeemRoundsUp);
        quote::required(env, quote::redeem(env, shares, fee, rounding)).assets
    }

    pub fn max_deposit(env: &Env, receiver: Address) -> i128 {
        let most = limit::entry(env).assets;
        if Fault::MaxDepositIsUserBalance.is_on() {
            return most.min(asset::client(env).balance(&receiver));
        }
        most
    }

    pub fn max_mint(env: &Env, receiver: Address) -> i128 {
        // The limit is the same for everyone, but the interface must keep the parameter's name.
        let _ = receiver;
        limit::entry(env).shares
    }

    pub fn max_withdraw(env: &Env, owner: Address) -> i128 {
        let most = limit::exit(env, &owner, Rounding::Down.unless(Fault::MaxWithdrawRoundsUp));
        if Fault::MaxWithdrawFailsForStranger.is_on() {
            ensure(env, shares::balance(env, &owner) > 0, VaultError::NoShares);
        }
        if most.shares > 0 && Fault::MaxWithdrawIsTotalAssets.is_on() {
            return asset::total(env);
        }
        most.assets
    }

    pub fn max_redeem(env: &Env, owner: Address) -> i128 {
        if Fault::MaxRedeemNeedsAuth.is_on() {
            owner.require_auth();
        }
        let most = limit::exit(env, &owner, Rounding::Down).shares;
        most - i128::from(most > 0 && Fault::MaxRedeemOneShort.is_on())
    }

    pub fn deposit(
        env: &Env,
        assets: i128,
        receiver: Address,
        from: Address,
        operator: Address,
    ) -> i128 {
        entry::deposit(env, assets, Parties { receiver, source: from, operator })
    }

    pub fn mint(
        env: &Env,
        shares: i128,
        receiver: Address,
        from: Address,
        operator: Address,
    ) -> i128 {
        entry::mint(env, shares, Parties { receiver, source: from, operator })
    }

    pub fn withdraw(
        env: &Env,
        assets: i128,
        receiver: Address,
        owner: Address,
        operator: Address,
    ) -> i128 {
        exit::withdraw(env, assets, Parties { receiver, source: owner, operator })
    }

    pub fn redeem(
        env: &Env,
        shares: i128,
        receiver: Address,
        owner: Address,
        operator: Address,
    ) -> i128 {
        exit::redeem(env, shares, Parties { receiver, source: owner, operator })
    }
}
