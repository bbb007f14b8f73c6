//! Why a call is refused.

use reference_base::ensure;
use soroban_sdk::{Env, contracterror, panic_with_error};

#[contracterror]
#[derive(Clone, Copy)]
pub enum VaultError {
    AssetIsFixed = 1,
    NegativeAmount = 2,
    InsufficientBalance = 3,
    InsufficientAllowance = 4,
    InvalidExpiry = 5,
    Overflow = 6,
    AboveMaximum = 7,
    BelowMinimum = 8,
    NoShares = 9,
    NoAssets = 10,
}

pub fn refuse_negative(env: &Env, amount: i128) {
    ensure(env, amount >= 0, VaultError::NegativeAmount);
}

pub fn or_overflow(env: &Env, result: Option<i128>) -> i128 {
    result.unwrap_or_else(|| panic_with_error!(env, VaultError::Overflow))
}
