//! Storage keys.

use soroban_sdk::contracttype;

#[contracttype]
pub enum Key {
    Settings,
    Assets,
    NewestUpdate,
    History(u32),
    PublishedLast(u32),
}
