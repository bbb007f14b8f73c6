//! Why a call is refused.

use soroban_sdk::{Env, contracterror, panic_with_error};

#[contracterror]
#[derive(Clone, Copy)]
pub enum TokenError {
    AlreadyInitialized = 1,
    UnknownFault = 2,
    NegativeAmount = 3,
    InsufficientBalance = 4,
    InsufficientAllowance = 5,
    InvalidExpiry = 6,
    Overflow = 7,
    AllowanceNotZero = 8,
}

pub fn refuse_negative(env: &Env, amount: i128) {
    if amount < 0 {
        panic_with_error!(env, TokenError::NegativeAmount);
    }
}

pub fn or_overflow(env: &Env, result: Option<i128>) -> i128 {
    result.unwrap_or_else(|| panic_with_error!(env, TokenError::Overflow))
}
