//! Parsed contracts, which outlive the hosts that run them.

use crate::cost_model::unmetered;
use crate::engine::PROTOCOL;
use soroban_env_host::storage::Storage;
use soroban_env_host::vm::VersionedContractCodeCostInputs;
use soroban_env_host::xdr::Hash;
use soroban_env_host::{Host, HostError, ModuleCache};
use std::{cell::Cell, rc::Rc};

pub struct Modules {
    cache: ModuleCache,
    /// A handle on the cache has a linker of its own, which is slow to clone.
    spare: Cell<Option<ModuleCache>>,
}

impl Modules {
    pub fn new() -> Result<Rc<Self>, HostError> {
        Ok(Rc::new(Self {
            cache: ModuleCache::new(&Host::default())?,
            spare: Cell::default(),
        }))
    }

    pub fn contains(&self, hash: &Hash) -> Result<bool, HostError> {
        self.cache.contains_module(hash)
    }

    pub fn add(&self, wasm: &[u8]) -> Result<(), HostError> {
        self.cache
            .parse_and_cache_module_simple(&compiler()?, PROTOCOL, wasm)
    }

    /// It runs wherever the wasm of that hash is called.
    pub fn add_copy(&self, hash: &Hash, copy: &[u8]) -> Result<(), HostError> {
        let costs = VersionedContractCodeCostInputs::V0 {
            wasm_bytes: copy.len(),
        };
        self.cache
            .parse_and_cache_module(&compiler()?, PROTOCOL, hash, copy, costs)
    }

    pub fn handle(&self) -> ModuleCache {
        self.cache.clone()
    }

    pub fn lend(&self) -> ModuleCache {
        self.spare.take().unwrap_or_else(|| self.handle())
    }

    pub fn take_back(&self, handle: ModuleCache) {
        self.spare.set(Some(handle));
    }
}

fn compiler() -> Result<Host, HostError> {
    Ok(Host::with_storage_and_budget(
        Storage::default(),
        unmetered()?,
    ))
}
