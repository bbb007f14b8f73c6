//! Which of a contract's exports can change nothing, whatever they are given.

use crate::protocol::Reply;
use base64::prelude::{Engine as _, BASE64_STANDARD as BASE64};
use std::{collections::HashSet, error::Error};
use wasmparser::{ExternalKind, FunctionBody, Import, Operator, Parser, Payload, TypeRef};

pub fn exports(wasm: &str) -> Reply {
    find(wasm).map_or_else(|cause| Reply::Invalid(cause.to_string()), Reply::Inert)
}

/// What one function of the module does by itself.
struct Function {
    may_write: bool,
    callees: Vec<u32>,
}

fn find(wasm: &str) -> Result<Vec<String>, Box<dyn Error>> {
    let bytes = BASE64.decode(wasm)?;
    let mut functions = Vec::new();
    let mut exported = Vec::new();
    for payload in Parser::new(0).parse_all(&bytes) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports {
                    functions.extend(imported(&import?));
                }
            }
            Payload::ExportSection(exports) => {
                exported = exports.into_iter().collect::<Result<_, _>>()?;
            }
            Payload::CodeSectionEntry(body) => functions.push(defined(&body)?),
            _ => {}
        }
    }
    Ok(exported
        .iter()
        .filter(|export| export.kind == ExternalKind::Func)
        .filter(|export| !reaches_a_write(export.index, &functions))
        .map(|export| export.name.to_owned())
        .collect())
}

fn imported(import: &Import) -> Option<Function> {
    // "d" calls other contracts. Of the ledger's "l", these only read an entry or extend its life.
    let may_write = match import.module {
        "d" => true,
        "l" => !["0", "1", "7", "8", "9"].contains(&import.name),
        _ => false,
    };
    matches!(import.ty, TypeRef::Func(_)).then_some(Function {
        may_write,
        callees: Vec::new(),
    })
}

fn defined(body: &FunctionBody) -> wasmparser::Result<Function> {
    let mut function = Function {
        may_write: false,
        callees: Vec::new(),
    };
    for operator in body.get_operators_reader()? {
        match operator? {
            Operator::Call { function_index } | Operator::ReturnCall { function_index } => {
                function.callees.push(function_index);
            }
            Operator::CallIndirect { .. } | Operator::ReturnCallIndirect { .. } => {
                function.may_write = true;
            }
            _ => {}
        }
    }
    Ok(function)
}

fn reaches_a_write(start: u32, functions: &[Function]) -> bool {
    let mut seen = HashSet::from([start]);
    let mut pending = vec![start];
    while let Some(index) = pending.pop() {
        match functions.get(index as usize) {
            Some(function) if !function.may_write => {
                pending.extend(
                    function
                        .callees
                        .iter()
                        .filter(|&&callee| seen.insert(callee)),
                );
            }
            _ => return true,
        }
    }
    false
}
