//! What the reference vault, collection and feed share.
#![no_std]

pub mod storage;
pub mod switch;

use soroban_sdk::{Env, Error};

pub fn ensure(env: &Env, condition: bool, error: impl Into<Error>) {
    if !condition {
        env.panic_with_error(error.into());
    }
}
