//! A contract's declared interface, decoded with the XDR of the host's own protocol.

use crate::protocol::Reply;
use base64::prelude::{Engine as _, BASE64_STANDARD as BASE64};
use soroban_env_host::xdr::{Limited, Limits, ReadXdr, ScSpecEntry};
use std::{error::Error, io::Cursor};

const MAX_DEPTH: u32 = 100;

pub fn decode(section: &str) -> Reply {
    entries(section).map_or_else(|cause| Reply::Invalid(cause.to_string()), Reply::Interface)
}

fn entries(section: &str) -> Result<Vec<ScSpecEntry>, Box<dyn Error>> {
    let bytes = BASE64.decode(section)?;
    let limits = Limits {
        depth: MAX_DEPTH,
        len: bytes.len(),
    };
    let mut stream = Limited::new(Cursor::new(bytes), limits);
    Ok(ScSpecEntry::read_xdr_iter(&mut stream).collect::<Result<_, _>>()?)
}
