//! The C interface of the WebAssembly build.

use crate::{Engine, EntrySource, StoredEntry};
use std::{cell::RefCell, rc::Rc};

#[link(wasm_import_module = "ledger")]
extern "C" {
    /// Gives the entry's length, or 0 where it is absent, and writes its last live ledger, if any.
    fn find_entry(key: *const u8, key_length: usize, live_until: *mut u32) -> usize;
    /// Copies the entry last found.
    fn copy_entry(destination: *mut u8);
}

struct Imported;

impl EntrySource for Imported {
    fn entry(&self, key_xdr: &[u8]) -> Option<StoredEntry> {
        let mut live_until = 0;
        // SAFETY: both pointers are valid for the call, and the import keeps neither.
        let length = unsafe { find_entry(key_xdr.as_ptr(), key_xdr.len(), &mut live_until) };
        if length == 0 {
            return None;
        }
        let mut xdr = vec![0; length];
        // SAFETY: the import writes exactly the length that it has just given.
        unsafe { copy_entry(xdr.as_mut_ptr()) };
        Some(StoredEntry {
            xdr,
            live_until: (live_until != 0).then_some(live_until),
        })
    }
}

thread_local! {
    static ENGINE: Engine = Engine::new().expect("the default host can build a module cache");
    /// Holds the request, and then the reply.
    static MESSAGE: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Sizes the message, keeping what it holds, and gives its address.
#[no_mangle]
pub extern "C" fn message(length: usize) -> *mut u8 {
    MESSAGE.with_borrow_mut(|message| {
        message.resize(length, 0);
        message.as_mut_ptr()
    })
}

/// Replaces the request with its reply, and gives the reply's length.
#[no_mangle]
pub extern "C" fn handle() -> usize {
    MESSAGE.with_borrow_mut(|message| {
        *message = ENGINE.with(|engine| engine.handle(message, Rc::new(Imported)));
        message.len()
    })
}
