//! The steps of both transfers.

use soroban_sdk::{Address, Env, IntoVal};

use crate::{
    approval, balance,
    fault::Fault,
    list::List,
    owner::{self, Holder},
};

pub fn authorize(env: &Env, from: &Address, to: &Address, id: u32) {
    if Fault::TransferAuthOmitsRecipient.is_on() {
        from.require_auth_for_args((from.clone(), id).into_val(env));
    } else if Fault::TransferAuthOmitsId.is_on() {
        from.require_auth_for_args((from.clone(), to.clone()).into_val(env));
    } else if Fault::TransferNoAuth.is_off() {
        from.require_auth();
    }
    if Fault::TransferAsksRecipient.is_on() && from != to {
        to.require_auth();
    }
}

pub fn wipe_approval(env: &Env, from: &Address, to: &Address, id: u32, unless: Fault) {
    let survives = if from == to {
        Fault::ApprovalSurvivesSelfTransfer
    } else {
        Fault::ApprovalReturnsWithToken
    };
    if unless.is_off() && survives.is_off() {
        approval::wipe(env, id);
    }
}

pub fn settle(env: &Env, from: &Address, to: &Address, id: u32) {
    owner::change(env, id, &Holder::Owner(to.clone()));
    let inflates = from == to && Fault::SelfTransferInflates.is_on();
    if !inflates && Fault::TransferKeepsSenderBalance.is_off() {
        balance::lower(env, from);
    }
    balance::raise(env, to, 1);
    if from != to {
        if Fault::TransferKeepsListing.is_off() {
            List::Of(from.clone()).remove(env, id);
        }
        List::Of(to.clone()).append(env, id, 1);
    }
}
