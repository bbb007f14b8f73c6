//! The notes that a copy takes of one call, in pages that follow the contract's own memory.
//!
//! They are a head, a byte for each block, and then the comparisons as they were made.

use crate::instructions::MARK;
use crate::protocol::Trail;
use soroban_env_host::xdr::{ContractEventBody, DiagnosticEvent, ScVal};
use std::collections::BTreeSet;

/// After the mark: how many blocks there are.
pub const BLOCK_COUNT: u32 = 8;
pub const NEEDS_CLOCK: u32 = 12;
/// It called a function of the host that may depend on anything.
pub const NEEDS_ALL: u32 = 13;
/// A byte for each kind of storage that it read, by the host's numbers.
pub const STORAGE_KINDS: u32 = 16;
const INSTANCE: u32 = 2;
pub const HEAD: u32 = 24;
/// A comparison's number, and the difference of its sides.
pub const RECORD: u32 = 12;

/// None where the host ended the call before the copy could hand its notes out.
pub fn left_in(diagnostics: &[DiagnosticEvent], is_whole: bool) -> Option<Trail> {
    let mut trail: Option<Trail> = None;
    let (mut blocks, mut gaps, mut seen) = (BTreeSet::new(), Vec::new(), BTreeSet::new());
    for notes in diagnostics.iter().filter_map(notes_in) {
        let is_set = |at: u32| notes.get(at as usize) != Some(&0);
        let trail = trail.get_or_insert_default();
        trail.needs_clock |= is_set(NEEDS_CLOCK) || is_set(NEEDS_ALL);
        trail.needs_instance |= is_set(STORAGE_KINDS + INSTANCE) || is_set(NEEDS_ALL);
        if !is_whole {
            continue;
        }
        let count = u32::from_le_bytes(*notes.get(BLOCK_COUNT as usize..)?.first_chunk()?);
        let (ran, records) = notes
            .get(HEAD as usize..)?
            .split_at_checked(count as usize)?;
        blocks.extend(
            (0..count)
                .zip(ran)
                .filter(|(_, &byte)| byte != 0)
                .map(|(block, _)| block),
        );
        for record in records.chunks_exact(RECORD as usize) {
            let site = u32::from_le_bytes(*record.first_chunk()?);
            let gap = i64::from_le_bytes(*record.last_chunk()?);
            if seen.insert((site, gap)) {
                gaps.push((site, gap.to_string()));
            }
        }
    }
    let blocks = blocks.into_iter().collect();
    trail.map(|trail| Trail {
        blocks,
        gaps,
        ..trail
    })
}

fn notes_in(diagnostic: &DiagnosticEvent) -> Option<&[u8]> {
    let ContractEventBody::V0(body) = &diagnostic.event.body;
    match (&body.topics[..], &body.data) {
        ([ScVal::Symbol(topic)], ScVal::Vec(Some(items))) if topic.as_slice() == b"log" => {
            match items.last() {
                Some(ScVal::Bytes(notes)) if notes.starts_with(&MARK.to_le_bytes()) => Some(notes),
                _ => None,
            }
        }
        _ => None,
    }
}
