//! What both kinds of copy look for in a contract's code.

use walrus::ir::{BinaryOp, Binop, Const, Instr, InstrLocId, Value};
use walrus::{FunctionId, ImportKind, Module};

pub const FAIL_WITH_ERROR: (&str, &str) = ("x", "5");
/// Tells our calls from the contract's own.
pub const MARK: i64 = 0x6573_7461_6d6f_7261;

pub type Placed = (Instr, InstrLocId);

/// The host's functions that the contract imports, chosen by their module and name.
pub fn imported(module: &Module, is_such: impl Fn((&str, &str)) -> bool) -> Vec<FunctionId> {
    let imports = module.imports.iter();
    let such = imports.filter(|import| is_such((&import.module, &import.name)));
    such.filter_map(|import| match import.kind {
        ImportKind::Function(id) => Some(id),
        _ => None,
    })
    .collect()
}

pub fn constant(number: u64) -> Instr {
    let value = Value::I64(number as i64);
    Const { value }.into()
}

/// Its test, whether it is of 64 bits, and whether it is unsigned.
pub fn comparison(op: BinaryOp) -> Option<(&'static str, bool, bool)> {
    let name = format!("{op:?}");
    let (width, relation) = name.split_at_checked(3)?;
    let test = match relation.trim_end_matches(['S', 'U']) {
        "Eq" | "Ne" => "==",
        "Lt" => "<",
        "Le" => "<=",
        "Gt" => ">",
        "Ge" => ">=",
        _ => return None,
    };
    Some((test, width == "I64", relation.ends_with('U')))
}

/// The compiler has one idiom for a value's tag, `& 255`, and one for overflow, `(a ^ b) & (a ^ c) < 0`.
pub fn purpose(test: &'static str, earlier: &[Placed]) -> &'static str {
    let last = |count: usize| earlier.iter().rev().take(count).map(|(instr, _)| instr);
    let is_mask = |instr: &Instr| {
        matches!(
            instr,
            Instr::Const(Const {
                value: Value::I32(255) | Value::I64(255)
            })
        )
    };
    if test == "==" {
        return if last(4).any(is_mask) { "type" } else { test };
    }
    let mut idiom = last(3).skip(1);
    let is_overflow = idiom.next().is_some_and(|instr| is(instr, "I64And"))
        && idiom.next().is_some_and(|instr| is(instr, "I64Xor"));
    if is_overflow {
        "overflow"
    } else {
        test
    }
}

pub fn is(instr: &Instr, operator: &str) -> bool {
    matches!(instr, Instr::Binop(Binop { op }) if format!("{op:?}") == operator)
}
