//! Replays recorded requests on a native build, for the benchmark, and prints the milliseconds.

use base64::prelude::{Engine as _, BASE64_STANDARD as BASE64};
use estamora_host::{Engine, EntrySource, StoredEntry};
use serde::Deserialize;
use std::{collections::HashMap, error::Error, rc::Rc, time::Instant};

#[derive(Deserialize)]
struct Exchange {
    /// False for set-up, which only fills the module cache.
    timed: bool,
    request: String,
    /// Key, entry and last live ledger.
    entries: Vec<(String, String, u32)>,
    reply: String,
}

struct Recorded(HashMap<Vec<u8>, (Vec<u8>, u32)>);

impl EntrySource for Recorded {
    fn entry(&self, key_xdr: &[u8]) -> Option<StoredEntry> {
        self.0.get(key_xdr).map(|(xdr, live_until)| StoredEntry {
            xdr: xdr.clone(),
            live_until: (*live_until != 0).then_some(*live_until),
        })
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("name the recording")?;
    let exchanges: Vec<Exchange> = serde_json::from_slice(&std::fs::read(path)?)?;
    let engine = Engine::new().map_err(|error| format!("{error:?}"))?;
    let mut seconds = 0.0;
    for exchange in exchanges {
        let mut entries = HashMap::new();
        for (key, xdr, live_until) in exchange.entries {
            entries.insert(BASE64.decode(key)?, (BASE64.decode(xdr)?, live_until));
        }
        let start = Instant::now();
        let reply = engine.handle(exchange.request.as_bytes(), Rc::new(Recorded(entries)));
        if exchange.timed {
            seconds += start.elapsed().as_secs_f64();
        }
        if reply != exchange.reply.as_bytes() {
            return Err(format!("another reply to {}", exchange.request).into());
        }
    }
    println!("{}", seconds * 1000.0);
    Ok(())
}
