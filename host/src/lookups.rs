//! The keys that a contract looks up. A footprint shows none of those inside its instance.

use crate::protocol::Lookup;
use soroban_env_host::xdr::{ScSymbol, ScVal};
use soroban_env_host::{Host, Object, Tag, TraceEvent, TraceHook, TryFromVal};
use std::cell::{Cell, RefCell};
use std::rc::Rc;

/// The host function has the first frame. No contract can be entered twice, so this one is its own.
const CALLED_CONTRACT: u32 = 2;

const OBJECTS: [(&str, Tag); 14] = [
    ("U64", Tag::U64Object),
    ("I64", Tag::I64Object),
    ("Timepoint", Tag::TimepointObject),
    ("Duration", Tag::DurationObject),
    ("U128", Tag::U128Object),
    ("I128", Tag::I128Object),
    ("U256", Tag::U256Object),
    ("I256", Tag::I256Object),
    ("Bytes", Tag::BytesObject),
    ("String", Tag::StringObject),
    ("Symbol", Tag::SymbolObject),
    ("Vec", Tag::VecObject),
    ("Map", Tag::MapObject),
    ("Address", Tag::AddressObject),
];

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
                if let Some(key) = value_of(host, &format!("{key:?}")) {
                    let storage = format!("{storage:?}").to_lowercase();
                    lookups.borrow_mut().push(Lookup { storage, key });
                }
            }
            _ => {}
        }
        Ok(())
    })
}

/// A hook is given a value only as the host prints it, such as `Symbol(Admin)` or `Vec(obj#7)`.
fn value_of(host: &Host, printed: &str) -> Option<ScVal> {
    let Some((kind, body)) = printed.trim_end_matches(')').split_once('(') else {
        return Some(
            printed
                .to_lowercase()
                .parse()
                .map_or(ScVal::Void, ScVal::Bool),
        );
    };
    if let Some(handle) = body.strip_prefix("obj#") {
        let (_, tag) = OBJECTS.iter().find(|(name, _)| *name == kind)?;
        let object = Object::from_handle_and_tag(handle.parse().ok()?, *tag);
        return ScVal::try_from_val(host, &object.to_val()).ok();
    }
    match kind {
        "Symbol" => ScSymbol::try_from(body).ok().map(ScVal::Symbol),
        // Only its value is compared and shown.
        _ => body.parse().ok().map(ScVal::I64),
    }
}
