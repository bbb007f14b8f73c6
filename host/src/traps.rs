//! A release build keeps no panic's message, and the host says only that it trapped. So a copy of
//! the wasm remembers its last tests, and hands them out before it traps.

use crate::instructions::{
    comparison, constant, imported, is, purpose, Placed, FAIL_WITH_ERROR, MARK,
};
use crate::modules::Modules;
use crate::protocol::StepKind;
use crate::snapshot::{internal, Snapshot};
use soroban_env_host::storage::SnapshotSource;
use soroban_env_host::xdr::{LedgerEntryData, LedgerFootprint, LedgerKey};
use soroban_env_host::HostError;
use std::{fmt::Debug, rc::Rc};
use walrus::ir::{
    dfs_pre_order_mut, Binop, Call, Instr, InstrLocId, InstrSeq, LocalGet, LocalSet, LocalTee,
    UnaryOp, Unop, Value, VisitorMut,
};
use walrus::{ConstExpr, FunctionBuilder, FunctionId, LocalId, Module, ModuleConfig, ValType};

/// It takes four plain numbers, which a hook sees as they are.
pub const CARRIER: &str = "obj_from_u256_pieces";
const CARRIER_IMPORT: (&str, &str) = ("i", "9");
const OBJ_CMP: (&str, &str) = ("x", "0");
/// The host's modules for storage, calls and addresses. Tests before such a call are over with.
const STEP_MODULES: [&str; 3] = ["l", "d", "a"];
const REMEMBERED: usize = 32;

/// `type` compares a value's tag, `overflow` the sign that a sum should have, and `zero` both words
/// of a number. A `step`, a `branch` and a `multiply` are no tests, and only show where those stand.
const TESTS: [&str; 11] = [
    "step", "branch", "multiply", "==", "<", "<=", ">", ">=", "type", "overflow", "zero",
];
/// The compiler's routine for a product of 128 bits takes at least this many of 64.
const PARTIAL_PRODUCTS: usize = 4;

/// Each contract of the footprint, under its own hash.
pub fn modules_of(
    footprint: &LedgerFootprint,
    snapshot: &Snapshot,
) -> Result<Rc<Modules>, HostError> {
    let modules = Modules::new()?;
    let keys = footprint.read_only.iter().chain(&footprint.read_write);
    for key in keys.filter(|key| matches!(key, LedgerKey::ContractCode(_))) {
        let entry = snapshot.get(&Rc::new(key.clone()))?;
        if let Some(LedgerEntryData::ContractCode(code)) = entry.as_ref().map(|(e, _)| &e.data) {
            modules.add_copy(&code.hash, &instrumented(&code.code).map_err(internal)?)?;
        }
    }
    Ok(modules)
}

pub fn test_in(args: &[&dyn Debug]) -> Option<StepKind> {
    let numbers = args.iter().map(|arg| format!("{arg:?}").parse::<u64>());
    let numbers: Vec<u64> = numbers.collect::<Result<_, _>>().ok()?;
    let [mark, label, left, right] = numbers[..] else {
        return None;
    };
    let is_unsigned = label & UNSIGNED != 0;
    let shown = |operand: u64| match is_unsigned {
        true => operand.to_string(),
        false => (operand as i64).to_string(),
    };
    (mark == MARK as u64).then_some(StepKind::Tested {
        offset: (label >> 8) as u32,
        test: TESTS.get((label & 0xf) as usize)?,
        left: shown(left),
        right: shown(right),
    })
}

fn instrumented(wasm: &[u8]) -> walrus::Result<Vec<u8>> {
    let mut module = ModuleConfig::new().parse(wasm)?;
    let functions: Vec<_> = module.funcs.iter_local().map(|(id, _)| id).collect();
    let failures = imported(&module, |name| name == FAIL_WITH_ERROR);
    let steps = imported(&module, |name| {
        STEP_MODULES.contains(&name.0) || name == OBJ_CMP
    });
    let (remember, hand_out) = add_memory(&mut module);
    let mut pair = |ty| [module.locals.add(ty), module.locals.add(ty)];
    let mut probes = Probes {
        narrow: pair(ValType::I32),
        wide: pair(ValType::I64),
        remember,
        hand_out,
        failures,
        steps,
    };
    for id in functions {
        let function = module.funcs.get_mut(id).kind.unwrap_local_mut();
        dfs_pre_order_mut(&mut probes, function, function.entry_block());
    }
    Ok(module.emit_wasm())
}

/// A function that takes a label and two operands, and one that gives the last few to the host.
fn add_memory(module: &mut Module) -> (FunctionId, FunctionId) {
    let word = ValType::I64;
    let zero = || ConstExpr::Value(Value::I64(0));
    let cells: Vec<_> = (0..3 * REMEMBERED)
        .map(|_| module.globals.add_local(word, true, false, zero()))
        .collect();

    let args: Vec<_> = (0..3).map(|_| module.locals.add(word)).collect();
    let mut remember = FunctionBuilder::new(&mut module.types, &[word; 3], &[]);
    let mut body = remember.func_body();
    for (older, newer) in cells.iter().zip(&cells[3..]) {
        body.global_get(*newer).global_set(*older);
    }
    for (cell, arg) in cells[cells.len() - 3..].iter().zip(&args) {
        body.local_get(*arg).global_set(*cell);
    }

    let signature = module.types.add(&[word; 4], &[word]);
    let (carrier, _) = module.add_import_func(CARRIER_IMPORT.0, CARRIER_IMPORT.1, signature);
    let mut hand_out = FunctionBuilder::new(&mut module.types, &[], &[]);
    let mut body = hand_out.func_body();
    for record in cells.chunks(3) {
        body.i64_const(MARK);
        for cell in record {
            body.global_get(*cell);
        }
        body.call(carrier).drop();
    }
    (
        remember.finish(args, &mut module.funcs),
        hand_out.finish(Vec::new(), &mut module.funcs),
    )
}

const UNSIGNED: u64 = 0x10;

struct Probes {
    narrow: [LocalId; 2],
    wide: [LocalId; 2],
    remember: FunctionId,
    hand_out: FunctionId,
    failures: Vec<FunctionId>,
    steps: Vec<FunctionId>,
}

impl VisitorMut for Probes {
    fn start_instr_seq_mut(&mut self, sequence: &mut InstrSeq) {
        let original = std::mem::take(&mut sequence.instrs);
        for (i, (instr, place)) in original.iter().enumerate() {
            let probe = self.probe_before(instr, *place, &original[..i]);
            let unplaced = probe.into_iter().map(|i| (i, InstrLocId::default()));
            sequence.instrs.extend(unplaced);
            sequence.instrs.push((instr.clone(), *place));
        }
    }
}

impl Probes {
    fn probe_before(&self, instr: &Instr, place: InstrLocId, earlier: &[Placed]) -> Vec<Instr> {
        let offset = if place.is_default() { 0 } else { place.data() };
        let label = |test: &str, flags: u64| {
            let index = TESTS.iter().position(|known| *known == test).unwrap_or(0);
            constant(u64::from(offset) << 8 | flags | index as u64)
        };
        let remember = Instr::from(Call {
            func: self.remember,
        });
        let hand_out = vec![Instr::from(Call {
            func: self.hand_out,
        })];
        let mark = |kind| vec![label(kind, 0), constant(0), constant(0), remember.clone()];
        match instr {
            Instr::Unreachable(_) => hand_out,
            Instr::Call(Call { func }) if self.failures.contains(func) => hand_out,
            Instr::Call(Call { func }) if self.steps.contains(func) => mark("step"),
            Instr::BrIf(_) | Instr::IfElse(_) | Instr::BrTable(_) => mark("branch"),
            Instr::Binop(_) if is(instr, "I64Mul") => {
                let products = earlier.iter().filter(|(one, _)| is(one, "I64Mul")).count();
                match products + 1 {
                    PARTIAL_PRODUCTS => mark("multiply"),
                    _ => Vec::new(),
                }
            }
            Instr::Unop(Unop {
                op: UnaryOp::I64Eqz,
            }) if earlier.last().is_some_and(|(one, _)| is(one, "I64Or")) => {
                let [local, _] = self.wide;
                let (keep, recall) = (LocalTee { local }.into(), LocalGet { local }.into());
                vec![keep, label("zero", 0), recall, constant(0), remember]
            }
            Instr::Binop(Binop { op }) => {
                let Some((test, is_wide, is_unsigned)) = comparison(*op) else {
                    return Vec::new();
                };
                let [left, right] = if is_wide { self.wide } else { self.narrow };
                let widening = match is_unsigned {
                    true => UnaryOp::I64ExtendUI32,
                    false => UnaryOp::I64ExtendSI32,
                };
                let mut probe = vec![
                    LocalSet { local: right }.into(),
                    LocalTee { local: left }.into(),
                    LocalGet { local: right }.into(),
                    label(purpose(test, earlier), u64::from(is_unsigned) * UNSIGNED),
                ];
                for local in [left, right] {
                    probe.push(LocalGet { local }.into());
                    probe.extend((!is_wide).then_some(Unop { op: widening }.into()));
                }
                probe.push(remember);
                probe
            }
            _ => Vec::new(),
        }
    }
}
