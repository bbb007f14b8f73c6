//! A hook is given a value only as the host prints it, such as `Symbol(Admin)` or `Vec(obj#7)`.

use soroban_env_host::xdr::{ScSymbol, ScVal};
use soroban_env_host::{Host, Object, Tag, TryFromVal};
use std::fmt::Debug;

const OBJECTS: [(&str, Tag); 15] = [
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
    ("MuxedAddress", Tag::MuxedAddressObject),
];

pub fn value_of(host: &Host, value: &dyn Debug) -> Option<ScVal> {
    let printed = format!("{value:?}");
    let Some((kind, body)) = printed.trim_end_matches(')').split_once('(') else {
        let flag = printed.to_lowercase().parse();
        return Some(flag.map_or(ScVal::Void, ScVal::Bool));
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

/// `instance`, `persistent` or `temporary`.
pub fn storage_of(storage: &dyn Debug) -> String {
    format!("{storage:?}").to_lowercase()
}
