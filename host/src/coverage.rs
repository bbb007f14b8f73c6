//! A copy of a wasm that notes which blocks ran, and how near each comparison came to being equal.

use crate::constants::Constants;
use crate::instructions::{comparison, imported, is, purpose, Placed, FAIL_WITH_ERROR, MARK};
use crate::modules::Modules;
use crate::protocol::Survey;
use crate::trail::{BLOCK_COUNT, HEAD, NEEDS_ALL, NEEDS_CLOCK, RECORD, STORAGE_KINDS};
use base64::prelude::{Engine as _, BASE64_STANDARD as BASE64};
use soroban_env_host::xdr::Hash;
use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use walrus::ir::{
    dfs_pre_order_mut, BinaryOp, Binop, Call, Const, ExtendedLoad, Instr, InstrLocId, InstrSeq,
    InstrSeqId, LoadKind, LocalGet, LocalSet, LocalTee, MemArg, Store, StoreKind, UnaryOp, Unop,
    Value, VisitorMut,
};
use walrus::ValType::{I32, I64};
use walrus::{
    ConstExpr, ExportItem, FunctionBuilder, FunctionId, GlobalId, LocalId, MemoryId, Module,
};

const LOG: (&str, &str) = ("x", "_");
const BYTES_FROM_MEMORY: (&str, &str) = ("b", "3");
const CLOCK: [(&str, &str); 3] = [("x", "3"), ("x", "4"), ("x", "8")];
/// `has` and `get`, whose last argument is the kind of storage.
const LOOKUPS: [(&str, &str); 2] = [("l", "0"), ("l", "1")];
/// These work on values alone, or extend a lifetime, which no contract can read.
const PURE_MODULES: [&str; 6] = ["x", "i", "m", "v", "b", "c"];
const EXTENSIONS: [(&str, &str); 2] = [("l", "7"), ("l", "8")];

const PAGE: u32 = 65_536;
const MAX_RECORDS: u32 = 1024;
/// So that a loop does not crowd out what follows it.
const RECORDS_PER_SITE: i32 = 8;

pub struct Instrumented {
    pub wasm: Vec<u8>,
    functions: Vec<(String, Vec<(u32, u32)>)>,
}

/// None where the host would not run the copy.
pub fn survey(wasm: &str) -> Option<Survey> {
    let wasm = BASE64.decode(wasm).ok()?;
    let copy = instrumented(&wasm).ok()?;
    Modules::new()
        .ok()?
        .add_copy(&Hash([0; 32]), &copy.wasm)
        .ok()?;
    let Constants {
        integers,
        symbols,
        slices,
    } = Constants::of(&wasm).ok()?;
    let hex = |slice: Vec<u8>| slice.iter().map(|byte| format!("{byte:02x}")).collect();
    Some(Survey {
        functions: copy.functions,
        integers: integers.iter().map(i128::to_string).collect(),
        symbols: symbols.into_iter().collect(),
        slices: slices.into_iter().map(hex).collect(),
    })
}

pub fn instrumented(wasm: &[u8]) -> Result<Instrumented, Box<dyn Error>> {
    let mut module = Module::from_buffer(wasm)?;
    let own: Vec<_> = module.funcs.iter_local().map(|(id, _)| id).collect();
    let mut probes = Probes::new(&mut module)?;
    let mut surveyed = BTreeMap::new();
    for id in own {
        let function = module.funcs.get_mut(id).kind.unwrap_local_mut();
        let first = probes.blocks;
        probes.starts = BTreeSet::from([function.entry_block()]);
        dfs_pre_order_mut(&mut probes, function, function.entry_block());
        surveyed.insert(
            id,
            ((first, probes.blocks), std::mem::take(&mut probes.callees)),
        );
    }
    probes.finish(&mut module);

    let mut functions = Vec::new();
    for export in module.exports.iter_mut() {
        let ExportItem::Function(inner) = export.item else {
            continue;
        };
        let mut reached = BTreeSet::new();
        let mut pending = vec![inner];
        while let Some(id) = pending.pop() {
            if let Some((_, callees)) = surveyed
                .get(&id)
                .filter(|(range, _)| reached.insert(*range))
            {
                pending.extend(callees);
            }
        }
        functions.push((export.name.clone(), reached.into_iter().collect()));

        let signature = module.types.get(module.funcs.get(inner).ty()).clone();
        let args: Vec<_> = signature
            .params()
            .iter()
            .map(|ty| module.locals.add(*ty))
            .collect();
        let mut outer =
            FunctionBuilder::new(&mut module.types, signature.params(), signature.results());
        let mut body = outer.func_body();
        for arg in &args {
            body.local_get(*arg);
        }
        body.call(inner).call(probes.hand_out);
        export.item = ExportItem::Function(outer.finish(args, &mut module.funcs));
    }
    Ok(Instrumented {
        wasm: module.emit_wasm(),
        functions,
    })
}

struct Probes {
    memory: MemoryId,
    /// Where the notes begin.
    base: u32,
    /// Takes two operands and a comparison's number, as does the next for a remainder.
    note: FunctionId,
    note_remainder: FunctionId,
    hand_out: FunctionId,
    narrow: [LocalId; 2],
    wide: [LocalId; 2],
    clock: Vec<FunctionId>,
    lookups: Vec<FunctionId>,
    impure: Vec<FunctionId>,
    /// The host may end the call in one of these, so the notes go out before it.
    exits: Vec<FunctionId>,
    blocks: u32,
    sites: u32,
    /// Of the function in hand: the sequences that begin a block, and what it calls.
    starts: BTreeSet<InstrSeqId>,
    callees: Vec<FunctionId>,
}

impl VisitorMut for Probes {
    fn start_instr_seq_mut(&mut self, sequence: &mut InstrSeq) {
        let original = std::mem::take(&mut sequence.instrs);
        let mut begins_a_block = self.starts.contains(&sequence.id());
        for (i, (instr, place)) in original.iter().enumerate() {
            let mut probe = Vec::new();
            // A bare trap is mostly for an argument of the wrong type, which is never sent.
            if begins_a_block && !instr.is_unreachable() {
                probe.extend(self.set(HEAD + self.blocks));
                self.blocks += 1;
            }
            probe.extend(self.probe_before(instr, &original[..i]));
            let unplaced = probe.into_iter().map(|i| (i, InstrLocId::default()));
            sequence.instrs.extend(unplaced);
            sequence.instrs.push((instr.clone(), *place));
            begins_a_block = instr.is_br_if() || instr.is_block() || instr.is_if_else();
            if let Instr::IfElse(arms) = instr {
                self.starts.extend([arms.consequent, arms.alternative]);
            }
        }
    }
}

impl Probes {
    fn new(module: &mut Module) -> Result<Self, Box<dyn Error>> {
        let known = module.memories.iter().next().map(|memory| memory.id());
        let memory =
            known.unwrap_or_else(|| module.memories.add_local(false, false, 0, None, None));
        if module.exports.get_exported_memory(memory).is_none() {
            module.exports.add("memory", memory);
        }
        let mut declare = |params: &[_]| {
            let args = params.iter().map(|ty| module.locals.add(*ty)).collect();
            FunctionBuilder::new(&mut module.types, params, &[]).finish(args, &mut module.funcs)
        };
        let (note, note_remainder) = (declare(&[I64, I64, I32]), declare(&[I64, I64, I32]));
        let hand_out = declare(&[]);
        Ok(Self {
            memory,
            base: u32::try_from(module.memories.get(memory).initial * u64::from(PAGE))?,
            note,
            note_remainder,
            hand_out,
            narrow: [module.locals.add(I32), module.locals.add(I32)],
            wide: [module.locals.add(I64), module.locals.add(I64)],
            clock: imported(module, |name| CLOCK.contains(&name)),
            lookups: imported(module, |name| LOOKUPS.contains(&name)),
            impure: imported(module, |name| {
                !PURE_MODULES.contains(&name.0) && !EXTENSIONS.contains(&name)
            }),
            exits: imported(module, |name| name == FAIL_WITH_ERROR || name.0 == "d"),
            blocks: 0,
            sites: 0,
            starts: BTreeSet::new(),
            callees: Vec::new(),
        })
    }

    fn at(&self, offset: u32) -> MemArg {
        MemArg {
            align: 1,
            offset: u64::from(self.base) + u64::from(offset),
        }
    }

    fn store_one(&self, offset: u32) -> [Instr; 2] {
        let (memory, kind, arg) = (self.memory, BYTE, self.at(offset));
        [narrow(1), Store { memory, kind, arg }.into()]
    }

    fn set(&self, offset: u32) -> Vec<Instr> {
        [&[narrow(0)][..], &self.store_one(offset)].concat()
    }

    fn probe_before(&mut self, instr: &Instr, earlier: &[Placed]) -> Vec<Instr> {
        let hand_out = Instr::from(Call {
            func: self.hand_out,
        });
        match instr {
            Instr::Unreachable(_) => vec![hand_out],
            Instr::Call(Call { func }) if self.clock.contains(func) => self.set(NEEDS_CLOCK),
            Instr::Call(Call { func }) if self.lookups.contains(func) => {
                let [local, _] = self.wide;
                let kind = [
                    LocalTee { local }.into(),
                    LocalGet { local }.into(),
                    Unop {
                        op: UnaryOp::I32WrapI64,
                    }
                    .into(),
                    narrow(3),
                    Binop {
                        op: BinaryOp::I32And,
                    }
                    .into(),
                ];
                [&kind[..], &self.store_one(STORAGE_KINDS)].concat()
            }
            Instr::Call(Call { func }) => {
                self.callees.push(*func);
                let mut probe = if self.impure.contains(func) {
                    self.set(NEEDS_ALL)
                } else {
                    Vec::new()
                };
                probe.extend(self.exits.contains(func).then_some(hand_out));
                probe
            }
            Instr::Binop(Binop { op }) => match (op, comparison(*op)) {
                (BinaryOp::I32RemU | BinaryOp::I32RemS, _) => {
                    self.noting(self.note_remainder, false, false)
                }
                (BinaryOp::I64RemU | BinaryOp::I64RemS, _) => {
                    self.noting(self.note_remainder, true, false)
                }
                // Numbers of 128 bits are compared word by word, with this.
                (BinaryOp::I64Xor, _) if !earlier.last().is_some_and(is_part_of_a_sum) => {
                    self.noting(self.note, true, false)
                }
                (_, Some((test, is_wide, _))) if purpose(test, earlier) == test => {
                    self.noting(self.note, is_wide, test != "==")
                }
                _ => Vec::new(),
            },
            _ => Vec::new(),
        }
    }

    /// It leaves the two operands as they were. A comparison of order gets an odd number.
    fn noting(&mut self, func: FunctionId, is_wide: bool, is_order: bool) -> Vec<Instr> {
        let [left, right] = if is_wide { self.wide } else { self.narrow };
        let mut probe = vec![
            LocalSet { local: right }.into(),
            LocalTee { local: left }.into(),
            LocalGet { local: right }.into(),
        ];
        for local in [left, right] {
            probe.push(LocalGet { local }.into());
            probe.extend(
                (!is_wide).then_some(
                    Unop {
                        op: UnaryOp::I64ExtendSI32,
                    }
                    .into(),
                ),
            );
        }
        probe.extend([
            narrow((self.sites + u32::from(is_order)) as i32),
            Call { func }.into(),
        ]);
        self.sites += 2;
        probe
    }

    /// The layout is known only once the blocks and comparisons have been counted.
    fn finish(&self, module: &mut Module) {
        let records = HEAD + self.blocks;
        let counts = records + MAX_RECORDS * RECORD;
        let handle = counts + self.sites;
        let pages = u64::from((handle + 8).div_ceil(PAGE));
        let memory = module.memories.get_mut(self.memory);
        memory.initial += pages;
        memory.maximum = memory.maximum.map(|most| most + pages);
        let start = ConstExpr::Value(Value::I32(records as i32));
        let end = module.globals.add_local(I32, true, false, start);
        self.define_note(module, end, counts);
        self.define_note_remainder(module);
        self.define_hand_out(module, end, handle);
    }

    fn define_note(&self, module: &mut Module, end: GlobalId, counts: u32) {
        let function = module.funcs.get_mut(self.note).kind.unwrap_local_mut();
        let (left, right, site) = (function.args[0], function.args[1], function.args[2]);
        let (memory, count) = (self.memory, self.at(counts));
        let byte = LoadKind::I32_8 {
            kind: ExtendedLoad::ZeroExtend,
        };
        let mut body = function.builder_mut().func_body();
        let exit = body.id();
        body.local_get(site)
            .load(memory, byte, count)
            .i32_const(RECORDS_PER_SITE)
            .binop(BinaryOp::I32GeU)
            .br_if(exit);
        body.global_get(end)
            .i32_const(counts as i32)
            .binop(BinaryOp::I32GeU)
            .br_if(exit);
        body.local_get(site)
            .local_get(site)
            .load(memory, byte, count)
            .i32_const(1)
            .binop(BinaryOp::I32Add)
            .store(memory, BYTE, count);
        body.global_get(end)
            .local_get(site)
            .store(memory, WORD, self.at(0));
        body.global_get(end)
            .local_get(left)
            .local_get(right)
            .binop(BinaryOp::I64Sub)
            .store(memory, LONG, self.at(4));
        body.global_get(end)
            .i32_const(RECORD as i32)
            .binop(BinaryOp::I32Add)
            .global_set(end);
    }

    /// As a comparison with the next multiple.
    fn define_note_remainder(&self, module: &mut Module) {
        let function = module
            .funcs
            .get_mut(self.note_remainder)
            .kind
            .unwrap_local_mut();
        let (number, modulus, site) = (function.args[0], function.args[1], function.args[2]);
        let mut body = function.builder_mut().func_body();
        let exit = body.id();
        body.local_get(modulus).unop(UnaryOp::I64Eqz).br_if(exit);
        body.local_get(number)
            .local_get(modulus)
            .binop(BinaryOp::I64RemU)
            .local_tee(number);
        body.i64_const(0)
            .local_get(modulus)
            .local_get(number)
            .unop(UnaryOp::I64Eqz)
            .select(None);
        body.local_get(site).call(self.note);
    }

    /// As bytes in a line of the log, which outlasts a failure and is no event of the contract's.
    fn define_hand_out(&self, module: &mut Module, end: GlobalId, handle: u32) {
        let mut import = |(scope, name), arity| {
            let signature = module.types.add(&[I64; 4][..arity], &[I64]);
            module.add_import_func(scope, name, signature).0
        };
        let (bytes, log) = (import(BYTES_FROM_MEMORY, 2), import(LOG, 4));
        let as_val = |number: u32| i64::from(number) << 32 | 4;
        let memory = self.memory;
        let function = module.funcs.get_mut(self.hand_out).kind.unwrap_local_mut();
        let mut body = function.builder_mut().func_body();
        body.i32_const(0)
            .i64_const(MARK)
            .store(memory, LONG, self.at(0));
        body.i32_const(0)
            .i32_const(self.blocks as i32)
            .store(memory, WORD, self.at(BLOCK_COUNT));
        body.i32_const(0).i64_const(as_val(self.base));
        body.global_get(end)
            .unop(UnaryOp::I64ExtendUI32)
            .i64_const(32)
            .binop(BinaryOp::I64Shl)
            .i64_const(as_val(0))
            .binop(BinaryOp::I64Or);
        body.call(bytes).store(memory, LONG, self.at(handle));
        for number in [0, 0, self.base + handle, 1] {
            body.i64_const(as_val(number));
        }
        body.call(log).drop();
    }
}

const BYTE: StoreKind = StoreKind::I32_8 { atomic: false };
const WORD: StoreKind = StoreKind::I32 { atomic: false };
const LONG: StoreKind = StoreKind::I64 { atomic: false };

fn narrow(number: i32) -> Instr {
    let value = Value::I32(number);
    Const { value }.into()
}

/// The compiler tests a sum for overflow with the same operator.
fn is_part_of_a_sum((operand, _): &Placed) -> bool {
    matches!(
        operand,
        Instr::Const(Const {
            value: Value::I64(-1)
        })
    ) || is(operand, "I64Xor")
}
