//! The steps of `transfer`.

use soroban_sdk::{Address, Env, IntoVal, MuxedAddress, panic_with_error};

use crate::{
    balance,
    error::{TokenError, refuse_negative},
    event::{Transfer, TransferToMuxed},
    fault::Fault,
};

pub fn authorize(env: &Env, from: &Address, to: &MuxedAddress, amount: i128) {
    if Fault::TransferAsksRecipient.is_on(env) {
        to.address().require_auth();
    } else if Fault::TransferAuthOmitsAmount.is_on(env) {
        from.require_auth_for_args((from.clone(), to.clone()).into_val(env));
    } else if Fault::TransferAuthOmitsRecipient.is_on(env) {
        from.require_auth_for_args((from.clone(), amount).into_val(env));
    } else if Fault::TransferNoAuth.is_off(env) {
        from.require_auth();
    }
}

/// Checks the amount asked for, and gives the amount to move.
pub fn accept(env: &Env, from: &Address, mut amount: i128) -> i128 {
    if Fault::TransferAllowsNegative.is_off(env) {
        refuse_negative(env, amount);
    }
    if Fault::TransferTruncatesToI64.is_on(env) {
        amount = i128::from(amount as i64);
    }
    if Fault::TransferClampsToBalance.is_on(env) {
        amount = amount.min(balance::get(env, from));
    }
    if Fault::TransferRefusesWholeBalance.is_on(env)
        && amount > 0
        && amount == balance::get(env, from)
    {
        panic_with_error!(env, TokenError::InsufficientBalance);
    }
    if Fault::TransferAllowsOverdraft.is_off(env) {
        balance::require(env, from, amount);
    }
    amount
}

pub fn settle(env: &Env, from: &Address, to: &Address, amount: i128) {
    if from == to {
        if Fault::SelfTransferInflates.is_on(env) {
            balance::credit(env, to, amount);
        }
        return;
    }
    if Fault::TransferSkipsDebit.is_off(env) {
        balance::overdraw(env, from, amount);
    }
    let shortfall = i128::from(amount > 0 && Fault::TransferCreditsShort.is_on(env));
    balance::credit(env, to, amount - shortfall);
}

pub fn announce(env: &Env, from: Address, recipient: &MuxedAddress, amount: i128) {
    if Fault::TransferNoEvent.is_on(env) {
        return;
    }
    let (from, to) = if Fault::TransferEventSwapsParties.is_on(env) {
        (recipient.address(), from)
    } else {
        (from, recipient.address())
    };
    match recipient.id() {
        Some(to_muxed_id) if Fault::MuxedIdDropped.is_off(env) => {
            TransferToMuxed { from, to, amount, to_muxed_id }.publish(env)
        }
        _ => Transfer { from, to, amount }.publish(env),
    }
}
