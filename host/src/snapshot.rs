//! The caller's ledger entries, as the host reads them.

use crate::modules::Modules;
use soroban_env_host::storage::{EntryWithLiveUntil, SnapshotSource};
use soroban_env_host::xdr::{
    LedgerEntry, LedgerEntryData, LedgerKey, Limits, ReadXdr, ScErrorCode, ScErrorType, WriteXdr,
};
use soroban_env_host::HostError;
use std::{cell::RefCell, collections::BTreeSet, rc::Rc};

pub struct StoredEntry {
    pub xdr: Vec<u8>,
    pub live_until: Option<u32>,
}

/// Serves live entries only: an expired temporary one is absent, and an archived one is restored.
pub trait EntrySource {
    fn entry(&self, key_xdr: &[u8]) -> Option<StoredEntry>;
}

pub struct Snapshot {
    pub source: Rc<dyn EntrySource>,
    pub modules: Rc<Modules>,
    /// As XDR.
    pub keys_read: RefCell<BTreeSet<Vec<u8>>>,
    /// The cache is locked while a contract runs, so new code waits here until the call ends.
    pub uncached_code: RefCell<Vec<Rc<LedgerEntry>>>,
}

impl Snapshot {
    pub fn new(source: Rc<dyn EntrySource>, modules: Rc<Modules>) -> Rc<Self> {
        Rc::new(Self {
            source,
            modules,
            keys_read: RefCell::default(),
            uncached_code: RefCell::default(),
        })
    }
}

impl SnapshotSource for Snapshot {
    fn get(&self, key: &Rc<LedgerKey>) -> Result<Option<EntryWithLiveUntil>, HostError> {
        let key_xdr = key.to_xdr(Limits::none()).map_err(internal)?;
        let stored = self.source.entry(&key_xdr);
        self.keys_read.borrow_mut().insert(key_xdr);
        let Some(stored) = stored else {
            return Ok(None);
        };
        let entry = Rc::new(LedgerEntry::from_xdr(stored.xdr, Limits::none()).map_err(internal)?);
        if let LedgerEntryData::ContractCode(code) = &entry.data {
            if !self.modules.contains(&code.hash)? {
                self.uncached_code.borrow_mut().push(entry.clone());
            }
        }
        Ok(Some((entry, stored.live_until)))
    }
}

pub fn internal<Cause>(_: Cause) -> HostError {
    (ScErrorType::Storage, ScErrorCode::InternalError).into()
}
