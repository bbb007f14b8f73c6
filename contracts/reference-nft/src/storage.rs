//! Storage keys.

use soroban_sdk::{Address, contracttype};

use crate::list::List;

#[contracttype]
pub enum Key {
    Admin,
    NextId,
    Batches,
    Holder(u32),
    Balance(Address),
    Approval(Option<Address>, Option<u32>),
    Operator(Option<Address>, Address),
    Length(List),
    Runs(List),
    IdAt(List, u32),
    IndexOf(List, u32),
}
