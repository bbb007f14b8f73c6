//! Runs one request on a fresh host, with a module cache that outlives it.

use crate::copies::Copies;
use crate::cost_model::{unmetered, CostModel};
use crate::limits::Usage;
use crate::modules::Modules;
use crate::protocol::{Asked, Change, Invocation, Refused, Reply, Request, Returned, Tracing};
use crate::snapshot::{internal, EntrySource, Snapshot};
use crate::{coverage, inert, interface, lookups, steps, trail, traps};
use base64::prelude::{Engine as _, BASE64_STANDARD as BASE64};
use soroban_env_host::budget::Budget;
use soroban_env_host::e2e_invoke::{
    invoke_host_function, invoke_host_function_in_recording_mode,
    InvokeHostFunctionRecordingModeResult, LedgerEntryChange, RecordingInvocationAuthMode,
    TtlLedgerEntryMeta,
};
use soroban_env_host::storage::Storage;
use soroban_env_host::xdr::{
    ContractCostType, ContractDataDurability, ContractEvent, ContractEventBody, ContractEventType,
    DiagnosticEvent, HostFunction, LedgerEntryData, LedgerFootprint, LedgerKey,
    LedgerKeyContractData, Limits, ReadXdr, ScError, ScErrorCode, ScErrorType, ScNonceKey, ScVal,
    SorobanAuthorizationEntry, SorobanCredentials, SorobanResources, WriteXdr,
};
use soroban_env_host::{meta, DiagnosticLevel, Host, HostError, LedgerInfo, TraceHook, VERSION};
use std::{cell::RefCell, collections::BTreeSet, rc::Rc};

pub const PROTOCOL: u32 = meta::INTERFACE_VERSION.protocol;
/// The host's own simulation parses a contract at each call to it, out of the shadow budget.
const SHADOW_FOR_PARSING: u64 = 10;

type Diagnostics = Vec<DiagnosticEvent>;
type Outcome = Result<Returned, HostError>;

pub struct Engine {
    modules: Rc<Modules>,
    copies: Copies,
    prices: CostModel,
}

impl Engine {
    pub fn new() -> Result<Self, HostError> {
        Ok(Self {
            modules: Modules::new()?,
            copies: Copies::default(),
            prices: CostModel::of_the_host()?,
        })
    }

    pub fn handle(&self, request: &[u8], source: Rc<dyn EntrySource>) -> Vec<u8> {
        let reply = match serde_json::from_slice(request) {
            Ok(request) => self.reply(&request, source),
            Err(error) => Reply::Invalid(error.to_string()),
        };
        serde_json::to_vec(&reply).expect("a reply has string keys only")
    }

    fn reply(&self, request: &Request, source: Rc<dyn EntrySource>) -> Reply {
        let copy_of = match request {
            Request::Record(call) | Request::Read(call) => call.copy_of.as_ref(),
            _ => None,
        };
        let modules = copy_of.map_or(Ok(self.modules.clone()), |hash| {
            self.copies.with(hash, &source)
        });
        let Ok(modules) = modules else {
            return Reply::Invalid("no copy of the wasm can be made".into());
        };
        let snapshot = Snapshot::new(source.clone(), modules);
        let mut diagnostics = Vec::new();
        let outcome = match request {
            Request::Version {} => {
                return Reply::Version {
                    version: VERSION.pkg,
                    protocol: PROTOCOL,
                }
            }
            Request::Interface(section) => return interface::decode(section),
            Request::Inert(wasm) => return inert::exports(wasm),
            Request::Survey(wasm) => return Reply::Survey(coverage::survey(wasm)),
            Request::Lookups(call) => return self.lookups(call, &snapshot),
            Request::Trace(tracing) => return self.trace(tracing, &snapshot),
            Request::Record(call) => self
                .budget(call, 1)
                .and_then(|budget| self.record(call, &budget, &snapshot, &mut diagnostics)),
            Request::Read(call) => self.read(call, &snapshot, &mut diagnostics),
            Request::Apply(call) => self.apply(call, &snapshot, &mut diagnostics),
            Request::Assume(call) => self.assume(call, &snapshot, &mut diagnostics),
        };
        // Parsing spends the budget that carries a trail, which must not depend on what ran before.
        if cache_new_code(&snapshot) && copy_of.is_some() {
            return self.reply(request, source);
        }
        let is_whole = matches!(request, Request::Record(_));
        let trail = copy_of.and_then(|_| trail::left_in(&diagnostics, is_whole));
        let diagnostics = inner_calls_and_errors(diagnostics);
        match outcome {
            Ok(returned) => Reply::Returned(Returned {
                diagnostics,
                trail,
                ..returned
            }),
            Err(refusal) => match ScError::try_from(refusal.error) {
                Ok(error) => Reply::Refused(Refused {
                    error,
                    diagnostics,
                    trail,
                }),
                Err(cause) => Reply::Invalid(cause.to_string()),
            },
        }
    }

    /// Faster than `simulate`, as it takes the module cache, but it shows no footprint or changes.
    fn record(
        &self,
        call: &Invocation,
        budget: &Budget,
        snapshot: &Rc<Snapshot>,
        diagnostics: &mut Diagnostics,
    ) -> Outcome {
        let storage = Storage::with_recording_footprint(snapshot.clone());
        let host = Host::with_storage_and_budget(storage, budget.clone());
        host.set_source_account(call.source.clone())?;
        host.set_ledger_info(ledger_info(call))?;
        host.set_base_prng_seed(prng_seed(call))?;
        host.set_module_cache(snapshot.modules.lend())?;
        host.set_diagnostic_level(DiagnosticLevel::Debug)?;
        host.switch_to_recording_auth(false)?;
        let value = host.invoke_function(call.function.clone());
        snapshot.modules.take_back(host.take_module_cache()?);
        let (cpu, memory) = consumed(budget)?;
        let mut events = Vec::new();
        for emitted in host.get_events()?.0 {
            if emitted.event.type_ == ContractEventType::Diagnostic {
                diagnostics.push(DiagnosticEvent {
                    in_successful_contract_call: !emitted.failed_call,
                    event: emitted.event,
                });
            } else if !emitted.failed_call {
                events.push(emitted.event);
            }
        }
        let value = value?;
        let payloads = host.get_recorded_auth_payloads()?;
        let asked = payloads.into_iter().map(|payload| {
            Ok(Asked {
                address: payload.address,
                xdr: BASE64.encode(encode(&payload.invocation)?),
                invocation: payload.invocation,
            })
        });
        Ok(Returned {
            value,
            events,
            asked: asked.collect::<Result<_, HostError>>()?,
            changes: Vec::new(),
            diagnostics: Vec::new(),
            cpu,
            memory,
            excess: None,
            trail: None,
        })
    }

    /// Only a call that may be past a limit is simulated, to count what it uses.
    fn read(
        &self,
        call: &Invocation,
        snapshot: &Rc<Snapshot>,
        diagnostics: &mut Diagnostics,
    ) -> Outcome {
        let budget = self.budget(call, 1)?;
        let returned = self.record(call, &budget, snapshot, diagnostics)?;
        let keys = snapshot.keys_read.take();
        // Its writes are hidden, but the host meters a copy of every byte that it stores.
        let copied = budget.get_tracker(ContractCostType::MemCpy)?.inputs;
        let copied = usize::try_from(copied.unwrap_or(0)).unwrap_or(usize::MAX);
        let at_most = Usage {
            footprint_entries: keys.len(),
            written_entries: keys.len(),
            written_bytes: copied,
            event_bytes: event_bytes(&returned.value, &returned.events)?,
            key_bytes: keys.iter().map(Vec::len).max().unwrap_or(0),
            entry_bytes: copied,
        };
        if at_most.excess_over(&call.limits).is_none() {
            return Ok(returned);
        }
        let excess = self.assume(call, snapshot, &mut Vec::new())?.excess;
        Ok(Returned { excess, ..returned })
    }

    /// The keys that a recording asked for make a cheap guess at the footprint. Taken as writable,
    /// they overstate what the call uses, and they lack any key that it removes without reading.
    /// Where either could matter, the call runs on the footprint that a client would be given.
    fn apply(
        &self,
        call: &Invocation,
        snapshot: &Rc<Snapshot>,
        diagnostics: &mut Diagnostics,
    ) -> Outcome {
        let outcome = self.enforce(call, guessed_footprint(call)?, snapshot, diagnostics, None);
        let is_within_limits = match &outcome {
            Ok(returned) => returned.excess.is_none(),
            Err(refusal) => !left_the_footprint_or_budget(refusal),
        };
        if is_within_limits {
            return outcome;
        }
        let auth = RecordingInvocationAuthMode::Enforcing(call.auth.clone());
        let (simulated, _) = self.simulate(call, auth, snapshot, None)?;
        diagnostics.clear();
        self.enforce(
            call,
            simulated.resources.footprint,
            snapshot,
            diagnostics,
            None,
        )
    }

    /// Up to wherever the call ends. The host takes a hook on the enforcing path alone.
    fn lookups(&self, call: &Invocation, snapshot: &Snapshot) -> Reply {
        let seen = Rc::new(RefCell::default());
        let hook = Some(lookups::recorder(seen.clone()));
        let _ = guessed_footprint(call)
            .and_then(|footprint| self.enforce(call, footprint, snapshot, &mut Vec::new(), hook));
        Reply::Lookups(seen.take())
    }

    fn trace(&self, tracing: &Tracing, snapshot: &Rc<Snapshot>) -> Reply {
        let Tracing { call, .. } = tracing;
        let auth = if tracing.grants_authorization {
            RecordingInvocationAuthMode::recording(false, false)
        } else {
            RecordingInvocationAuthMode::Enforcing(call.auth.clone())
        };
        let seen = Rc::new(RefCell::default());
        let hook = steps::recorder(seen.clone(), tracing.grants_authorization);
        // A simulation that spends its budget gives no footprint.
        let _ = self
            .simulate(call, auth, snapshot, None)
            .map(|(simulated, _)| simulated.resources.footprint)
            .or_else(|_| guessed_footprint(call))
            .and_then(|footprint| {
                let modules = match tracing.locates_traps {
                    true => traps::modules_of(&footprint, snapshot)?,
                    false => snapshot.modules.clone(),
                };
                let snapshot = Snapshot::new(snapshot.source.clone(), modules);
                self.enforce(call, footprint, &snapshot, &mut Vec::new(), Some(hook))
            });
        Reply::Trace(seen.take())
    }

    fn assume(
        &self,
        call: &Invocation,
        snapshot: &Rc<Snapshot>,
        diagnostics: &mut Diagnostics,
    ) -> Outcome {
        let auth = RecordingInvocationAuthMode::recording(false, false);
        let (result, budget) = self.simulate(call, auth, snapshot, Some(diagnostics))?;
        let (value, events) = (result.invoke_result?, result.contract_events);
        let mut changes = result.ledger_changes;
        let usage = Usage::of(&changes, event_bytes(&value, &events)?);
        // The recorded nonces repeat from call to call, so keeping them would refuse the next one.
        changes.retain(|change| !is_nonce(&change.encoded_key) && !was_rolled_back(change));
        applied(call, value, events, changes, &usage, &budget)
    }

    /// What a node runs for `simulateTransaction`.
    fn simulate(
        &self,
        call: &Invocation,
        auth: RecordingInvocationAuthMode,
        snapshot: &Rc<Snapshot>,
        diagnostics: Option<&mut Diagnostics>,
    ) -> Result<(InvokeHostFunctionRecordingModeResult, Budget), HostError> {
        let budget = self.budget(call, SHADOW_FOR_PARSING)?;
        let result = invoke_host_function_in_recording_mode(
            &budget,
            diagnostics.is_some(),
            &call.function,
            &call.source,
            auth,
            ledger_info(call),
            snapshot.clone(),
            prng_seed(call),
            diagnostics.unwrap_or(&mut Vec::new()),
        )?;
        Ok((result, budget))
    }

    /// What a validator runs.
    fn enforce(
        &self,
        call: &Invocation,
        footprint: LedgerFootprint,
        snapshot: &Snapshot,
        diagnostics: &mut Diagnostics,
        hook: Option<TraceHook>,
    ) -> Outcome {
        let mut entries = Vec::new();
        for key in footprint.read_only.iter().chain(&footprint.read_write) {
            entries.push(match snapshot.source.entry(&encode(key)?) {
                None => (None, None),
                Some(stored) => {
                    let lifetime = stored
                        .live_until
                        .map(|live_until_ledger| TtlLedgerEntryMeta {
                            live_until_ledger,
                            entry_size_for_rent: stored.xdr.len() as u32,
                        });
                    (Some(stored.xdr), lifetime)
                }
            });
        }
        let resources = SorobanResources {
            footprint,
            ..SorobanResources::default()
        };
        let auth: Vec<_> = call.auth.iter().map(encode).collect::<Result<_, _>>()?;
        let budget = self.budget(call, 1)?;
        let result = invoke_host_function(
            &budget,
            true,
            encode(&call.function)?,
            encode(&resources)?,
            &[],
            encode(&call.source)?,
            auth.into_iter(),
            ledger_info(call),
            entries.into_iter(),
            prng_seed(call).to_vec(),
            diagnostics,
            hook,
            Some(snapshot.modules.handle()),
        )?;
        let value = decode(&result.encoded_invoke_result?)?;
        let events = result.encoded_contract_events.iter().map(|e| decode(e));
        let events: Vec<_> = events.collect::<Result<_, _>>()?;
        let usage = Usage::of(&result.ledger_changes, event_bytes(&value, &events)?);
        applied(call, value, events, result.ledger_changes, &usage, &budget)
    }

    fn budget(&self, call: &Invocation, shadow_factor: u64) -> Result<Budget, HostError> {
        if uploads(call) {
            unmetered()
        } else {
            self.prices.budget(&call.limits, shadow_factor)
        }
    }
}

/// Whether there was any. Code that does not parse stays out, and the host refuses each call to it.
fn cache_new_code(snapshot: &Snapshot) -> bool {
    let mut has_grown = false;
    for entry in snapshot.uncached_code.take() {
        if let LedgerEntryData::ContractCode(code) = &entry.data {
            has_grown |= snapshot.modules.add(&code.code).is_ok();
        }
    }
    has_grown
}

fn guessed_footprint(call: &Invocation) -> Result<LedgerFootprint, HostError> {
    let mut keys: BTreeSet<LedgerKey> = call.auth.iter().filter_map(nonce_key).collect();
    for key in &call.footprint {
        keys.insert(LedgerKey::from_xdr_base64(key, Limits::none()).map_err(internal)?);
    }
    // Code is seldom written but by an upload, and a writable entry is charged for by its size.
    let (read_only, read_write): (Vec<_>, Vec<_>) = keys
        .into_iter()
        .partition(|key| matches!(key, LedgerKey::ContractCode(_)) && !uploads(call));
    Ok(LedgerFootprint {
        read_only: read_only.try_into().map_err(internal)?,
        read_write: read_write.try_into().map_err(internal)?,
    })
}

/// A simulation lists a key that only a failed inner call touched as if its entry were gone.
/// An entry that was really removed is contract data, which comes with its lifetime.
fn was_rolled_back(change: &LedgerEntryChange) -> bool {
    change.encoded_new_value.is_none() && change.ttl_change.is_none()
}

fn event_bytes(value: &ScVal, events: &[ContractEvent]) -> Result<usize, HostError> {
    let mut bytes = encode(value)?.len();
    for event in events {
        bytes += encode(event)?.len();
    }
    Ok(bytes)
}

fn applied(
    call: &Invocation,
    value: ScVal,
    events: Vec<ContractEvent>,
    changes: Vec<LedgerEntryChange>,
    usage: &Usage,
    budget: &Budget,
) -> Outcome {
    let (cpu, memory) = consumed(budget)?;
    let changes = changes.into_iter().map(|change| Change {
        key: BASE64.encode(change.encoded_key),
        read_only: change.read_only,
        entry: change.encoded_new_value.map(|xdr| BASE64.encode(xdr)),
        live_until: change.ttl_change.map(|ttl| ttl.new_live_until_ledger),
    });
    Ok(Returned {
        value,
        events,
        asked: Vec::new(),
        changes: changes.collect(),
        diagnostics: Vec::new(),
        cpu,
        memory,
        excess: usage.excess_over(&call.limits).filter(|_| !uploads(call)),
        trail: None,
    })
}

/// Drops the outermost call, which the caller knows, with every return and log line.
fn inner_calls_and_errors(diagnostics: Diagnostics) -> Vec<ContractEvent> {
    let events = diagnostics.into_iter().map(|diagnostic| diagnostic.event);
    let kept = events.filter(|event| {
        let ContractEventBody::V0(body) = &event.body;
        let named = |name: &str| matches!(body.topics.first(), Some(ScVal::Symbol(topic)) if topic.as_slice() == name.as_bytes());
        event.type_ == ContractEventType::Diagnostic
            && (named("error") || (named("fn_call") && event.contract_id.is_some()))
    });
    kept.collect()
}

/// An upload is not under test, so no limit applies to it.
fn uploads(call: &Invocation) -> bool {
    matches!(call.function, HostFunction::UploadContractWasm(_))
}

fn consumed(budget: &Budget) -> Result<(u64, u64), HostError> {
    Ok((
        budget.get_cpu_insns_consumed()?,
        budget.get_mem_bytes_consumed()?,
    ))
}

fn ledger_info(Invocation { ledger, .. }: &Invocation) -> LedgerInfo {
    LedgerInfo {
        protocol_version: PROTOCOL,
        sequence_number: ledger.sequence,
        timestamp: ledger.timestamp,
        network_id: ledger.network_id.0,
        base_reserve: ledger.base_reserve,
        min_temp_entry_ttl: ledger.min_temporary_ttl,
        min_persistent_entry_ttl: ledger.min_persistent_ttl,
        max_entry_ttl: ledger.max_ttl,
    }
}

fn prng_seed(call: &Invocation) -> [u8; 32] {
    let mut seed = [7; 32];
    seed[..8].copy_from_slice(&call.seed.to_be_bytes());
    seed
}

fn nonce_key(entry: &SorobanAuthorizationEntry) -> Option<LedgerKey> {
    let (SorobanCredentials::Address(signer) | SorobanCredentials::AddressV2(signer)) =
        &entry.credentials
    else {
        return None;
    };
    Some(LedgerKey::ContractData(LedgerKeyContractData {
        contract: signer.address.clone(),
        key: ScVal::LedgerKeyNonce(ScNonceKey {
            nonce: signer.nonce,
        }),
        durability: ContractDataDurability::Temporary,
    }))
}

fn is_nonce(key_xdr: &[u8]) -> bool {
    matches!(
        decode(key_xdr),
        Ok(LedgerKey::ContractData(LedgerKeyContractData {
            key: ScVal::LedgerKeyNonce(_),
            ..
        }))
    )
}

fn left_the_footprint_or_budget(HostError { error, .. }: &HostError) -> bool {
    (error.is_type(ScErrorType::Storage) || error.is_type(ScErrorType::Budget))
        && error.is_code(ScErrorCode::ExceededLimit)
}

fn encode(value: &impl WriteXdr) -> Result<Vec<u8>, HostError> {
    value.to_xdr(Limits::none()).map_err(internal)
}

fn decode<Value: ReadXdr>(xdr: &[u8]) -> Result<Value, HostError> {
    Value::from_xdr(xdr, Limits::none()).map_err(internal)
}
