//! Who may act on all of an owner's tokens.

use reference_base::storage::keep_until;
use soroban_sdk::{Address, Env};

use crate::{
    expiry::{self, ExpiryFaults, REVOKE},
    fault::Fault,
    storage::Key,
};

const FAULTS: ExpiryFaults = ExpiryFaults {
    ignored: Fault::OperatorIgnoresExpiry,
    early: Fault::OperatorEndsEarly,
    late: Fault::OperatorEndsLate,
};

pub fn is_approved(env: &Env, owner: &Address, operator: &Address) -> bool {
    let until = env.storage().temporary().get(&key(owner, operator));
    until.is_some_and(|until| expiry::is_live(env, until, FAULTS))
}

pub fn set(env: &Env, owner: &Address, operator: &Address, until: u32) {
    let key = key(owner, operator);
    if until != REVOKE {
        expiry::check(env, until);
        keep_until(env, &key, &until, until);
    } else if Fault::ApproveForAllIgnoresRevoke.is_off() {
        env.storage().temporary().remove(&key);
    }
}

fn key(owner: &Address, operator: &Address) -> Key {
    Key::Operator(Fault::OperatorCoversEveryOwner.is_off().then(|| owner.clone()), operator.clone())
}
