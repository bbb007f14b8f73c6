//! The three ways to mint, under one cap.

use crate::{Slot, TokenError, admin, balances::create, events::Mint};
use safety_contracts::{Fault, collect, ensure};
use setup_tokens::{require_admin, supply};
use soroban_sdk::{Address, Env, contract, contractimpl};

/// A billion tokens.
const CAP: i128 = 1_000_000_000 * 10_000_000;

fn issue(e: &Env, to: Address, amount: i128) {
    let counted = if Fault::CapIgnoresSupply.is_on() { 0 } else { supply(e) };
    ensure(e, amount <= CAP - counted, TokenError::CapExceeded);
    create(e, &to, amount);
    Mint { to, amount }.publish(e);
}

fn issue_as_admin(e: &Env, to: Address, amount: i128) {
    let is_power_lost = Fault::NewAdminCannotMint.is_on() && admin::former(e).is_some();
    ensure(e, !is_power_lost, TokenError::NotPermitted);
    issue(e, to, amount);
}

#[contract]
pub struct Minting;

#[contractimpl]
impl Minting {
    pub fn cap() -> i128 {
        CAP
    }

    pub fn mint(e: Env, to: Address, amount: i128) {
        require_admin(&e);
        issue_as_admin(&e, to, amount);
    }

    // Only a function that names its signer can accept either of two admins.
    pub fn allot(e: Env, operator: Address, to: Address, amount: i128) {
        let is_former = admin::former(&e).as_ref() == Some(&operator);
        admin::require_operator(&e, &operator, is_former && Fault::OldAdminStillMints.is_on());
        issue_as_admin(&e, to, amount);
    }

    // Sells tokens for the asset, one for one.
    pub fn op7(e: Env, account: Address, amount: i128) {
        account.require_auth();
        if !Fault::PaidMintIsFree.is_on() {
            let asset: Address = e.storage().instance().get(&Slot::Asset).unwrap();
            collect(&e, &asset, &account, amount);
        }
        issue(&e, account, amount);
    }
}
