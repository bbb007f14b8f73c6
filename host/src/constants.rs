//! The values that a wasm's code spells out, as a caller would write them.

use soroban_env_host::{SymbolSmall, SymbolStr, Tag, Val};
use std::collections::BTreeSet;
use wasmparser::{DataKind, Operator, Parser, Payload};

const MAX_SLICE: i64 = 64;
/// It takes this many instructions to give a place the tag that the host wants.
const TAGGING: usize = 5;

#[derive(Default)]
pub struct Constants {
    pub integers: BTreeSet<i128>,
    pub symbols: BTreeSet<String>,
    pub slices: BTreeSet<Vec<u8>>,
}

impl Constants {
    pub fn of(wasm: &[u8]) -> wasmparser::Result<Self> {
        let mut found = Self::default();
        // Any two constants near each other may be a place and a length.
        let mut pairs = BTreeSet::new();
        for payload in Parser::new(0).parse_all(wasm) {
            match payload? {
                Payload::CodeSectionEntry(body) => {
                    let mut last = Operator::Nop;
                    let mut recent = [None; TAGGING + 1];
                    for operator in body.get_operators_reader()? {
                        let operator = operator?;
                        found.note(&last, &operator);
                        let offset = offset_in(&operator);
                        pairs.extend(
                            recent
                                .iter()
                                .filter_map(|place: &Option<i64>| place.zip(offset)),
                        );
                        recent.rotate_left(1);
                        recent[TAGGING] = offset;
                        last = operator;
                    }
                }
                Payload::DataSection(segments) => {
                    for segment in segments {
                        let segment = segment?;
                        if let DataKind::Active { offset_expr, .. } = segment.kind {
                            let start = offset_in(&offset_expr.get_operators_reader().read()?);
                            found.note_slices(segment.data, start.unwrap_or(0), &pairs);
                        }
                    }
                }
                _ => {}
            }
        }
        Ok(found)
    }

    fn note(&mut self, operand: &Operator, user: &Operator) {
        use Operator::{
            I32Add, I32Const, I32Eq, I32GeU, I32GtU, I32LeU, I32LtU, I32Ne, I32RemU, I64Add,
            I64Const,
        };
        match (operand, user) {
            // The compiler tests for a range by taking its start away.
            (I64Const { value }, I64Add) if *value < 0 => {
                self.integers.extend([-i128::from(*value)])
            }
            (I32Const { value }, I32Add) if *value < 0 => {
                self.integers.extend([-i128::from(*value)])
            }
            (I64Const { value }, _) => self.note_word(*value),
            // Most others of 32 bits are places in memory.
            (I32Const { value }, I32Eq | I32Ne | I32LtU | I32LeU | I32GtU | I32GeU | I32RemU) => {
                self.integers.extend([i128::from(*value as u32)])
            }
            _ => {}
        }
    }

    /// It may be a plain number, or a value with its tag.
    fn note_word(&mut self, word: i64) {
        let value = Val::from_payload(word as u64);
        let is_plainly_tagged = value.is_good()
            && word as u64 > u32::MAX.into()
            && matches!(value.get_tag(), Tag::U32Val | Tag::SymbolSmall | Tag::Error);
        self.integers
            .extend((!is_plainly_tagged).then_some(i128::from(word)));
        match value.get_tag() {
            Tag::U32Val if value.is_good() => self.integers.extend([i128::from(word as u64 >> 32)]),
            Tag::I32Val if value.is_good() => self.integers.extend([i128::from(word >> 32)]),
            Tag::SymbolSmall if value.is_good() => {
                let symbol = SymbolSmall::try_from(value).map(SymbolStr::from);
                self.symbols.extend(symbol.map(|text| text.to_string()));
            }
            tag if (Tag::U64Small as u8..=Tag::I256Small as u8).contains(&(tag as u8)) => {
                self.integers.insert((word >> 8).into());
            }
            _ => {}
        }
    }

    fn note_slices(&mut self, data: &[u8], start: i64, pairs: &BTreeSet<(i64, i64)>) {
        for &(place, length) in pairs.range((start, 0)..) {
            let from = (place - start) as usize;
            if (1..=MAX_SLICE).contains(&length) {
                self.slices
                    .extend(data.get(from..from + length as usize).map(Vec::from));
            }
        }
    }
}

/// As the contract's own code has one, or as the host is given it.
fn offset_in(operator: &Operator) -> Option<i64> {
    match *operator {
        Operator::I32Const { value } => Some(value.into()),
        Operator::I64Const { value } if value as u32 == Tag::U32Val as u32 => Some(value >> 32),
        _ => None,
    }
}
