//! What a contract asks of the host during a call, in its place among the diagnostics.

use crate::printed::{storage_of, value_of};
use crate::protocol::{Step, StepKind, Trace};
use crate::traps;
use soroban_env_host::xdr::ScError;
use soroban_env_host::{Host, HostError, TraceEvent, TraceHook};
use std::cell::{Cell, RefCell};
use std::fmt::Debug;
use std::rc::Rc;

/// Each step counts the events so far, which takes longer the more there are.
const MAX_STEPS_AND_EVENTS: usize = 1000;

/// A hook that fills in the trace. The host takes one on the enforcing path alone, so it is also
/// the hook that switches the host to granting every authorization.
pub fn recorder(trace: Rc<RefCell<Trace>>, grants_authorization: bool) -> TraceHook {
    let depth = Cell::new(0);
    // The steps that have no answer yet. An account's `__check_auth` takes steps within one.
    let pending = RefCell::new(Vec::new());
    let nesting = RefCell::new(Vec::new());
    Rc::new(move |host, event| {
        let is_the_contracts = is_outermost(&mut nesting.borrow_mut(), &event);
        let is_shown = |function| is_the_contracts && is_telling(function);
        match event {
            TraceEvent::PushCtx(..) => {
                let is_first_frame = depth.replace(depth.get() + 1) == 0;
                if is_first_frame && grants_authorization {
                    host.switch_to_recording_auth(false)?;
                }
            }
            TraceEvent::PopCtx { 1: result, .. } => {
                depth.set(depth.get() - 1);
                if depth.get() == 0 {
                    let error = result.err().and_then(|e| ScError::try_from(e.error).ok());
                    let mut trace = trace.borrow_mut();
                    trace.error = error;
                    let events = host.get_events()?.0.into_iter();
                    trace.events = events.map(|emitted| emitted.event).collect();
                } else if result.is_err() {
                    add(&trace, host, StepKind::Unwinds)?;
                }
            }
            TraceEvent::EnvCall(function, args) if is_shown(function) => {
                let place = if is_full(&trace) {
                    None
                } else {
                    let place = trace.borrow().steps.len();
                    add(&trace, host, asked(host, function, args))?;
                    Some(place)
                };
                pending.borrow_mut().push(place);
            }
            TraceEvent::EnvRet(function, result) if is_shown(function) => {
                let place = pending.borrow_mut().pop().flatten();
                let given = place.and(result.ok()).and_then(|v| value_of(host, v));
                let mut trace = trace.borrow_mut();
                if let Some(StepKind::Asks { answer, .. }) =
                    place.map(|place| &mut trace.steps[place].kind)
                {
                    *answer = given;
                }
            }
            TraceEvent::EnvCall(traps::CARRIER, args) => {
                if let Some(test) = traps::test_in(args) {
                    add(&trace, host, test)?;
                }
            }
            _ => {}
        }
        Ok(())
    })
}

/// The host calls its own functions too. `nesting` counts, for each frame, those that are under way.
fn is_outermost(nesting: &mut Vec<u32>, event: &TraceEvent) -> bool {
    match (event, nesting.last_mut()) {
        (TraceEvent::EnvCall(..), Some(open)) => {
            *open += 1;
            return *open == 1;
        }
        (TraceEvent::EnvRet(..), Some(open)) => {
            *open = open.saturating_sub(1);
            return *open == 0;
        }
        (TraceEvent::PushCtx(..), _) => nesting.push(0),
        (TraceEvent::PopCtx(..), _) => drop(nesting.pop()),
        _ => {}
    }
    false
}

fn is_telling(function: &str) -> bool {
    function.ends_with("_contract_data")
        || function.starts_with("require_auth")
        || matches!(function, "get_ledger_sequence" | "get_ledger_timestamp")
        || matches!(
            function,
            "obj_cmp" | "map_has" | "vec_len" | "vec_first_index_of"
        )
}

fn is_full(trace: &RefCell<Trace>) -> bool {
    let mut trace = trace.borrow_mut();
    let events = trace.steps.last().map_or(0, |step| step.after);
    trace.is_cut = trace.steps.len() + events >= MAX_STEPS_AND_EVENTS;
    trace.is_cut
}

fn asked(host: &Host, function: &'static str, args: &[&dyn Debug]) -> StepKind {
    let (args, storage) = match args.split_last() {
        Some((last, rest)) if function.ends_with("_contract_data") => {
            (rest, Some(storage_of(last)))
        }
        _ => (args, None),
    };
    StepKind::Asks {
        function,
        args: args.iter().map(|arg| value_of(host, arg)).collect(),
        storage,
        answer: None,
    }
}

fn add(trace: &RefCell<Trace>, host: &Host, kind: StepKind) -> Result<(), HostError> {
    let after = host.get_events()?.0.len();
    trace.borrow_mut().steps.push(Step { after, kind });
    Ok(())
}
