//! The Soroban host behind a JSON interface. It holds no ledger: the caller serves the entries and
//! applies the changes, so a fork costs nothing here and a crashed instance loses nothing.

mod constants;
mod copies;
mod cost_model;
mod coverage;
mod engine;
mod inert;
mod instructions;
mod interface;
mod limits;
mod lookups;
mod modules;
mod printed;
mod protocol;
mod snapshot;
mod steps;
mod trail;
mod traps;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use engine::Engine;
pub use snapshot::{EntrySource, StoredEntry};
