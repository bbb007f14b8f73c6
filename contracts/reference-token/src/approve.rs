//! The steps of `approve`.

use soroban_sdk::{Address, Env, panic_with_error};

use crate::{
    allowance::{self, Allowance, Purpose},
    balance,
    error::{TokenError, or_overflow, refuse_negative},
    event::{Approve, ApproveWithoutExpiry},
    fault::Fault,
};

pub fn check(env: &Env, Allowance { amount, expiry }: Allowance) {
    if Fault::ApproveAllowsNegative.is_off(env) {
        refuse_negative(env, amount);
    }
    let now = env.ledger().sequence();
    let invalid = if amount > 0 {
        (expiry < now && Fault::ApproveAllowsPastExpiry.is_off(env))
            || (expiry == now && Fault::ApproveRefusesCurrentLedger.is_on(env))
            // No temporary entry could last that long.
            || expiry > env.ledger().max_live_until_ledger()
    } else {
        expiry < now && Fault::RevokeNeedsFutureExpiry.is_on(env)
    };
    if invalid {
        panic_with_error!(env, TokenError::InvalidExpiry);
    }
}

pub fn grant(env: &Env, from: &Address, spender: &Address, mut new: Allowance) {
    let old = allowance::get(env, from, spender, Purpose::Approve);
    if old.amount > 0 && new.amount > 0 {
        if Fault::ApproveNeedsZeroFirst.is_on(env) {
            panic_with_error!(env, TokenError::AllowanceNotZero);
        }
        if Fault::ApproveAdds.is_on(env) {
            new.amount = or_overflow(env, new.amount.checked_add(old.amount));
        }
        if Fault::ApproveKeepsLaterExpiry.is_on(env) {
            new.expiry = new.expiry.max(old.expiry);
        }
    }
    if Fault::ApproveCappedByBalance.is_on(env) {
        new.amount = new.amount.min(balance::get(env, from));
    }
    allowance::set(env, from, spender, new);
}

pub fn announce(
    env: &Env,
    from: Address,
    spender: Address,
    Allowance { amount, expiry }: Allowance,
) {
    if Fault::ApproveEventOmitsExpiry.is_on(env) {
        ApproveWithoutExpiry { from, spender, amount }.publish(env);
    } else {
        Approve { from, spender, amount, live_until_ledger: expiry }.publish(env);
    }
}
