//! A network's limits on one transaction. The host meters the first two and leaves the rest to
//! stellar-core, so they are counted here as its `checkSorobanResources` and
//! `InvokeHostFunctionOpFrame` count them.

use serde::{Deserialize, Serialize};
use soroban_env_host::e2e_invoke::LedgerEntryChange;
use soroban_env_host::xdr::LedgerEntryType;

#[derive(Deserialize)]
pub struct Limits {
    pub instructions: u64,
    pub memory_bytes: u64,
    pub footprint_entries: usize,
    pub written_entries: usize,
    pub written_bytes: usize,
    pub event_bytes: usize,
    pub key_bytes: usize,
    pub entry_bytes: usize,
}

#[derive(Serialize)]
pub struct Excess {
    /// The name of a field of `Limits`.
    limit: &'static str,
    used: usize,
    most: usize,
}

#[derive(Default)]
pub struct Usage {
    pub footprint_entries: usize,
    pub written_entries: usize,
    pub written_bytes: usize,
    /// Of the events and the returned value together.
    pub event_bytes: usize,
    /// Of the largest key, whether it was read or written.
    pub key_bytes: usize,
    /// Of the largest entry of contract data that was written.
    pub entry_bytes: usize,
}

impl Usage {
    /// There is a change for each key of the footprint. A writable entry counts even if it stays
    /// the same, and a removed one has no bytes.
    pub fn of(changes: &[LedgerEntryChange], event_bytes: usize) -> Self {
        let contract_data = (LedgerEntryType::ContractData as i32).to_be_bytes();
        let mut usage = Self {
            footprint_entries: changes.len(),
            event_bytes,
            ..Self::default()
        };
        for change in changes {
            let bytes = change.encoded_new_value.as_ref().map_or(0, Vec::len);
            usage.written_entries += usize::from(!change.read_only);
            usage.written_bytes += bytes;
            usage.key_bytes = usage.key_bytes.max(change.encoded_key.len());
            if change.encoded_key.starts_with(&contract_data) {
                usage.entry_bytes = usage.entry_bytes.max(bytes);
            }
        }
        usage
    }

    pub fn excess_over(&self, limits: &Limits) -> Option<Excess> {
        macro_rules! first_of {
            ($($field:ident),+) => {
                [$(Excess { limit: stringify!($field), used: self.$field, most: limits.$field }),+]
                    .into_iter()
                    .find(|excess| excess.used > excess.most)
            };
        }
        first_of!(
            key_bytes,
            entry_bytes,
            footprint_entries,
            written_entries,
            written_bytes,
            event_bytes
        )
    }
}
