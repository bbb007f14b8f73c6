//! For the contracts in examples/. Each is its own next version, once a change is switched on.
//! Give them no value.
#![no_std]

mod change;
pub mod coin;
pub mod locker;

pub use change::Change;
use soroban_sdk::{Env, contracterror};

#[contracterror]
#[derive(Clone, Copy)]
pub enum Error {
    Refused = 1,
}

pub fn ensure(e: &Env, condition: bool) {
    if !condition {
        e.panic_with_error(Error::Refused);
    }
}
