//! The one address that may move a token for its owner.

use reference_base::{ensure, storage::keep_until};
use soroban_sdk::{Address, Env};

use crate::{
    error::NftError,
    expiry::{self, ExpiryFaults, REVOKE},
    fault::Fault,
    operator, owner,
    storage::Key,
};

const FAULTS: ExpiryFaults = ExpiryFaults {
    ignored: Fault::ApprovalIgnoresExpiry,
    early: Fault::ApprovalEndsEarly,
    late: Fault::ApprovalEndsLate,
};

pub fn get(env: &Env, id: u32) -> Option<Address> {
    let (approved, until): (Address, u32) = env.storage().temporary().get(&key(env, id))?;
    expiry::is_live(env, until, FAULTS).then_some(approved)
}

/// Checks that `approver` may approve the token, and gives its owner.
pub fn require_approver(env: &Env, approver: &Address, id: u32) -> Address {
    if Fault::UnknownIdApprovable.is_on() && owner::find(env, id).is_none() {
        return approver.clone();
    }
    let owner = owner::get(env, id);
    let may = owner == *approver
        || (Fault::OperatorCannotApprove.is_off() && operator::is_approved(env, &owner, approver))
        || (Fault::ApprovedCanApprove.is_on() && get(env, id).as_ref() == Some(approver))
        || Fault::AnyoneApproves.is_on();
    ensure(env, may, NftError::NotApproved);
    owner
}

pub fn require_spender(env: &Env, spender: &Address, from: &Address, id: u32) {
    let (owner, operator) =
        if Fault::OperatorReversed.is_on() { (spender, from) } else { (from, spender) };
    let may = (spender == from && Fault::OwnerNeedsApproval.is_off())
        || get(env, id).as_ref() == Some(spender)
        || operator::is_approved(env, owner, operator);
    ensure(env, may, NftError::NotApproved);
}

pub fn set(env: &Env, approved: &Address, id: u32, until: u32) {
    let key = key(env, id);
    if until == REVOKE {
        if Fault::ApproveIgnoresRevoke.is_off() {
            env.storage().temporary().remove(&key);
        }
        return;
    }
    expiry::check(env, until);
    if Fault::ApproveKeepsFirst.is_on() && get(env, id).is_some() {
        return;
    }
    let lasts = if Fault::ApprovalTtlNotExtended.is_on() { 0 } else { until };
    keep_until(env, &key, &(approved.clone(), until), lasts);
}

pub fn wipe(env: &Env, id: u32) {
    if id != 0 || Fault::IdZeroKeepsApproval.is_off() {
        env.storage().temporary().remove(&key(env, id));
    }
}

fn key(env: &Env, id: u32) -> Key {
    if Fault::ApprovalCoversEveryId.is_on() {
        Key::Approval(owner::find(env, id), None)
    } else if Fault::ApprovalReturnsWithToken.is_on() {
        Key::Approval(owner::find(env, id), Some(id))
    } else {
        Key::Approval(None, Some(id))
    }
}
