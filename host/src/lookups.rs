//! The keys that a contract looks up. A footprint shows none of those inside its instance.

use crate::printed::{storage_of, value_of};
use crate::protocol::Lookup;
use soroban_env_host::{TraceEvent, TraceHook};
use std::cell::{Cell, RefCell};
use std::rc::Rc;

/// The host function has the first frame. No contract can be entered twice, so this one is its own.
const CALLED_CONTRACT: u32 = 2;

/// A hook that adds each of the called contract's own lookups to the list.
pub fn recorder(lookups: Rc<RefCell<Vec<Lookup>>>) -> TraceHook {
    let depth = Cell::new(0);
    Rc::new(move |host, event| {
        match event {
            TraceEvent::PushCtx(..) => depth.set(depth.get() + 1),
            TraceEvent::PopCtx(..) => depth.set(depth.get() - 1),
            TraceEvent::EnvCall("has_contract_data" | "get_contract_data", [key, storage])
                if depth.get() == CALLED_CONTRACT =>
            {
                if let Some(key) = value_of(host, key) {
                    let storage = storage_of(storage);
                    lookups.borrow_mut().push(Lookup { storage, key });
                }
            }
            _ => {}
        }
        Ok(())
    })
}
