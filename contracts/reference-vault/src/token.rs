//! The shares as a SEP-41 token.

use reference_base::storage::extend_instance;
use soroban_sdk::{Address, Env, MuxedAddress, String, contractimpl};

use crate::{
    ReferenceVault, ReferenceVaultArgs, ReferenceVaultClient,
    allowance::{self, Allowance},
    asset,
    error::refuse_negative,
    event::{Approve, Burn, Transfer, TransferToMuxed},
    fault::Fault,
    rate, shares,
};

#[contractimpl]
impl ReferenceVault {
    pub fn name(env: &Env) -> String {
        String::from_str(env, "Reference Vault")
    }

    pub fn symbol(env: &Env) -> String {
        String::from_str(env, "VAULT")
    }

    pub fn decimals(env: &Env) -> u32 {
        let decimals = asset::client(env).decimals();
        if Fault::DecimalsBelowAsset.is_on() {
            return decimals.saturating_sub(1);
        }
        decimals + rate::offset()
    }

    pub fn total_supply(env: &Env) -> i128 {
        shares::supply(env)
    }

    pub fn balance(env: &Env, id: Address) -> i128 {
        shares::balance(env, &id)
    }

    pub fn allowance(env: &Env, from: Address, spender: Address) -> i128 {
        allowance::live(env, &from, &spender).amount
    }

    pub fn approve(
        env: &Env,
        from: Address,
        spender: Address,
        amount: i128,
        live_until_ledger: u32,
    ) {
        begin(env, &from, amount);
        allowance::grant(env, &from, &spender, Allowance { amount, expiry: live_until_ledger });
        Approve { from, spender, amount, live_until_ledger }.publish(env);
    }

    pub fn transfer(env: &Env, from: Address, to: MuxedAddress, amount: i128) {
        begin(env, &from, amount);
        let (muxed_id, to) = (to.id(), to.address());
        shares::debit(env, &from, amount);
        shares::credit(env, &to, amount);
        match muxed_id {
            Some(to_muxed_id) => TransferToMuxed { from, to, amount, to_muxed_id }.publish(env),
            None => Transfer { from, to, amount }.publish(env),
        }
    }

    pub fn transfer_from(env: &Env, spender: Address, from: Address, to: Address, amount: i128) {
        begin(env, &spender, amount);
        allowance::spend(env, &from, &spender, amount);
        shares::debit(env, &from, amount);
        shares::credit(env, &to, amount);
        Transfer { from, to, amount }.publish(env);
    }

    pub fn burn(env: &Env, from: Address, amount: i128) {
        begin(env, &from, amount);
        shares::burn(env, &from, amount);
        Burn { from, amount }.publish(env);
    }

    pub fn burn_from(env: &Env, spender: Address, from: Address, amount: i128) {
        begin(env, &spender, amount);
        allowance::spend(env, &from, &spender, amount);
        shares::burn(env, &from, amount);
        Burn { from, amount }.publish(env);
    }
}

fn begin(env: &Env, signer: &Address, amount: i128) {
    signer.require_auth();
    refuse_negative(env, amount);
    extend_instance(env);
}
