//! A SEP-50 collection that is correct unless a fault is switched on in its wasm.
//!
//! Each fault is one defect that the vectors must catch, and each choice one design that they
//! must accept. Never give these tokens real value.
#![no_std]

mod admin;
mod approval;
mod balance;
mod choice;
mod error;
mod event;
mod expiry;
mod fault;
mod list;
mod operator;
mod owner;
mod storage;
mod supply;
mod transfer;
mod uri;

use reference_base::storage::extend_instance;
use soroban_sdk::{Address, BytesN, Env, String, contract, contractimpl};

use crate::{fault::Fault, list::List};

#[contract]
pub struct ReferenceNft;

#[contractimpl]
impl ReferenceNft {
    pub fn __constructor(env: &Env, admin: Address) {
        admin::set(env, &admin);
        extend_instance(env);
    }

    pub fn upgrade(env: &Env, hash: BytesN<32>) {
        admin::get(env).require_auth();
        env.deployer().update_current_contract_wasm(hash);
    }

    pub fn name(env: &Env) -> String {
        String::from_str(env, "Reference Collection")
    }

    pub fn symbol(env: &Env) -> String {
        String::from_str(env, "NFT")
    }

    pub fn token_uri(env: &Env, token_id: u32) -> String {
        if Fault::UnknownIdHasUri.is_off() {
            let owner = owner::get(env, token_id);
            if Fault::UriNeedsAuth.is_on() {
                owner.require_auth();
            }
        }
        uri::of(env, token_id)
    }

    pub fn balance(env: &Env, owner: Address) -> u32 {
        match balance::stored(env, &owner) {
            Some(count) => count,
            None if Fault::UnknownBalancePanics.is_on() => panic!(),
            None => 0,
        }
    }

    pub fn owner_of(env: &Env, token_id: u32) -> Address {
        if Fault::UnknownIdBelongsToAdmin.is_on() {
            return owner::find(env, token_id).unwrap_or_else(|| admin::get(env));
        }
        owner::get(env, token_id)
    }

    pub fn get_approved(env: &Env, token_id: u32) -> Option<Address> {
        let approved = approval::get(env, token_id);
        // Only a live token has an approval, unless a fault left one behind.
        if approved.is_none() && Fault::GetApprovedAcceptsUnknownId.is_off() {
            owner::get(env, token_id);
        }
        approved
    }

    pub fn is_approved_for_all(env: &Env, owner: Address, operator: Address) -> bool {
        operator::is_approved(env, &owner, &operator)
    }

    pub fn total_supply(env: &Env) -> u32 {
        List::All.length(env)
    }

    pub fn get_token_id(env: &Env, index: u32) -> u32 {
        List::All.get(env, index)
    }

    pub fn get_owner_token_id(env: &Env, owner: Address, index: u32) -> u32 {
        List::Of(owner).get(env, index)
    }

    pub fn transfer(env: &Env, from: Address, to: Address, token_id: u32) {
        transfer::authorize(env, &from, &to, token_id);
        owner::require(env, &from, token_id, Some(Fault::TransferIgnoresFrom));
        transfer::wipe_approval(env, &from, &to, token_id, Fault::ApprovalSurvivesTransfer);
        transfer::settle(env, &from, &to, token_id);
        if Fault::TransferNoEvent.is_off() {
            event::transfer(env, &from, &to, token_id);
        }
        extend_instance(env);
    }

    pub fn transfer_from(env: &Env, spender: Address, from: Address, to: Address, token_id: u32) {
        if Fault::TransferFromNoAuth.is_off() {
            spender.require_auth();
        }
        owner::require(env, &from, token_id, Some(Fault::TransferFromIgnoresFrom));
        if Fault::TransferFromNeedsNoApproval.is_off() {
            approval::require_spender(env, &spender, &from, token_id);
        }
        transfer::wipe_approval(env, &from, &to, token_id, Fault::ApprovalSurvivesTransferFrom);
        transfer::settle(env, &from, &to, token_id);
        let from = if Fault::TransferEventNamesSpender.is_on() { spender } else { from };
        event::transfer(env, &from, &to, token_id);
        extend_instance(env);
    }

    pub fn approve(
        env: &Env,
        approver: Address,
        approved: Address,
        token_id: u32,
        live_until_ledger: u32,
    ) {
        if Fault::ApproveNoAuth.is_off() {
            approver.require_auth();
        }
        let owner = approval::require_approver(env, &approver, token_id);
        approval::set(env, &approved, token_id, live_until_ledger);
        event::approve(env, &owner, &approved, token_id, live_until_ledger);
        extend_instance(env);
    }

    pub fn approve_for_all(env: &Env, owner: Address, operator: Address, live_until_ledger: u32) {
        if Fault::ApproveForAllNoAuth.is_off() {
            owner.require_auth();
        }
        operator::set(env, &owner, &operator, live_until_ledger);
        event::approve_for_all(env, &owner, &operator, live_until_ledger);
        extend_instance(env);
    }

    pub fn mint(env: &Env, to: Address) -> u32 {
        supply::authorize_mint(env, &to, Fault::MintNoAuth);
        let (id, _) = supply::mint(env, &to, 1);
        event::mint(env, &to, id);
        extend_instance(env);
        id
    }

    pub fn batch_mint(env: &Env, to: Address, amount: u32) -> u32 {
        supply::authorize_mint(env, &to, Fault::BatchMintNoAuth);
        let (first, last) = supply::mint(env, &to, amount);
        event::batch_mint(env, &to, first, last);
        extend_instance(env);
        last
    }

    pub fn burn(env: &Env, from: Address, token_id: u32) {
        if Fault::BurnNoAuth.is_off() {
            from.require_auth();
        }
        owner::require(env, &from, token_id, Some(Fault::BurnIgnoresFrom));
        supply::burn(env, &from, token_id);
        extend_instance(env);
    }

    pub fn burn_from(env: &Env, spender: Address, from: Address, token_id: u32) {
        if Fault::BurnFromNoAuth.is_off() {
            spender.require_auth();
        }
        owner::require(env, &from, token_id, None);
        if Fault::BurnFromNeedsNoApproval.is_off() {
            approval::require_spender(env, &spender, &from, token_id);
        }
        supply::burn(env, &from, token_id);
        extend_instance(env);
    }
}
