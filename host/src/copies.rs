//! For each wasm that is searched, the modules among which its copy stands in for it.

use crate::coverage::instrumented;
use crate::modules::Modules;
use crate::snapshot::{internal, EntrySource, Snapshot};
use soroban_env_host::storage::SnapshotSource;
use soroban_env_host::xdr::{Hash, LedgerEntryData, LedgerKey, LedgerKeyContractCode};
use soroban_env_host::HostError;
use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

#[derive(Default)]
pub struct Copies(RefCell<BTreeMap<Hash, Rc<Modules>>>);

impl Copies {
    /// The copy is made from the ledger's code, so a host that was replaced makes it again.
    pub fn with(
        &self,
        hash: &Hash,
        source: &Rc<dyn EntrySource>,
    ) -> Result<Rc<Modules>, HostError> {
        if let Some(known) = self.0.borrow().get(hash) {
            return Ok(known.clone());
        }
        let modules = Modules::new()?;
        let key = LedgerKey::ContractCode(LedgerKeyContractCode { hash: hash.clone() });
        let entry = Snapshot::new(source.clone(), modules.clone()).get(&Rc::new(key))?;
        let Some(LedgerEntryData::ContractCode(code)) = entry.as_ref().map(|(e, _)| &e.data) else {
            return Err(internal(hash));
        };
        modules.add_copy(hash, &instrumented(&code.code).map_err(internal)?.wasm)?;
        self.0.borrow_mut().insert(hash.clone(), modules.clone());
        Ok(modules)
    }
}
