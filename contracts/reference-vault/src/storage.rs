//! Storage keys.

use soroban_sdk::{Address, contracttype};

#[contracttype]
pub enum Key {
    Admin,
    Asset,
    Tracked,
    Supply,
    Balance(Address),
    Allowance(Address, Address),
    LockedUntil(Address),
}
