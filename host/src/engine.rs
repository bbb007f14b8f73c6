//! Runs one request on a fresh host, with a module cache that outlives it.

use crate::interface;
use crate::protocol::{Asked, Change, Invocation, Refused, Reply, Request, Returned};
use crate::snapshot::{internal, EntrySource, Snapshot};
use base64::prelude::{Engine as _, BASE64_STANDARD as BASE64};
use soroban_env_host::budget::Budget;
use soroban_env_host::e2e_invoke::{
    invoke_host_function, invoke_host_function_in_recording_mode, LedgerEntryChange,
    RecordingInvocationAuthMode, TtlLedgerEntryMeta,
};
use soroban_env_host::storage::Storage;
use soroban_env_host::xdr::{
    ContractCostParams, ContractDataDurability, ContractEvent, ContractEventBody,
    ContractEventType, DiagnosticEvent, HostFunction, LedgerEntryData, LedgerFootprint, LedgerKey,
    LedgerKeyContractData, Limits, ReadXdr, ScError, ScErrorCode, ScErrorType, ScNonceKey, ScVal,
    SorobanAuthorizationEntry, SorobanCredentials, SorobanResources, WriteXdr,
};
use soroban_env_host::{meta, DiagnosticLevel, Host, HostError, LedgerInfo, ModuleCache, VERSION};
use std::{collections::BTreeSet, rc::Rc};

const PROTOCOL: u32 = meta::INTERFACE_VERSION.protocol;

type Diagnostics = Vec<DiagnosticEvent>;
type Outcome = Result<Returned, HostError>;

pub struct Engine {
    modules: ModuleCache,
}

impl Engine {
    pub fn new() -> Result<Self, HostError> {
        Ok(Self {
            modules: ModuleCache::new(&Host::default())?,
        })
    }

    pub fn handle(&self, request: &[u8], source: Rc<dyn EntrySource>) -> Vec<u8> {
        let reply = match serde_json::from_slice(request) {
            Ok(request) => self.reply(request, source),
            Err(error) => Reply::Invalid(error.to_string()),
        };
        serde_json::to_vec(&reply).expect("a reply has string keys only")
    }

    fn reply(&self, request: Request, source: Rc<dyn EntrySource>) -> Reply {
        let snapshot = Snapshot::new(source, self.modules.clone());
        let mut diagnostics = Vec::new();
        let outcome = match &request {
            Request::Version {} => {
                return Reply::Version {
                    version: VERSION.pkg,
                    protocol: PROTOCOL,
                }
            }
            Request::Interface(section) => return interface::decode(section),
            Request::Record(call) => self.simulate(call, None, &snapshot, &mut diagnostics),
            Request::Apply(call) => self.apply(call, &snapshot, &mut diagnostics),
            Request::Assume(call) => assume(call, &snapshot, &mut diagnostics),
        };
        self.cache_new_code(&snapshot);
        let diagnostics = inner_calls_and_errors(diagnostics);
        match outcome {
            Ok(returned) => Reply::Returned(Returned {
                diagnostics,
                ..returned
            }),
            Err(refusal) => match ScError::try_from(refusal.error) {
                Ok(error) => Reply::Refused(Refused { error, diagnostics }),
                Err(cause) => Reply::Invalid(cause.to_string()),
            },
        }
    }

    /// The host's own recording entry point takes no module cache, and so parses on every call.
    fn simulate(
        &self,
        call: &Invocation,
        enforced: Option<&[SorobanAuthorizationEntry]>,
        snapshot: &Rc<Snapshot>,
        diagnostics: &mut Diagnostics,
    ) -> Outcome {
        let budget = budget_for(&call.function)?;
        let storage = Storage::with_recording_footprint(snapshot.clone());
        let host = Host::with_storage_and_budget(storage, budget.clone());
        host.set_source_account(call.source.clone())?;
        host.set_ledger_info(ledger_info(call))?;
        host.set_base_prng_seed(prng_seed(call))?;
        host.set_module_cache(self.modules.clone())?;
        host.set_diagnostic_level(DiagnosticLevel::Debug)?;
        match enforced {
            Some(entries) => host.set_authorization_entries(entries.to_vec())?,
            None => host.switch_to_recording_auth(false)?,
        }
        let value = host.invoke_function(call.function.clone());
        let (cpu, memory) = consumed(&budget)?;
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
        let payloads = match enforced {
            Some(_) => Vec::new(),
            None => host.get_recorded_auth_payloads()?,
        };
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
            event_bytes: 0,
        })
    }

    fn apply(
        &self,
        call: &Invocation,
        snapshot: &Rc<Snapshot>,
        diagnostics: &mut Diagnostics,
    ) -> Outcome {
        let mut keys: BTreeSet<LedgerKey> = call.auth.iter().filter_map(nonce_key).collect();
        for key in &call.footprint {
            keys.insert(LedgerKey::from_xdr_base64(key, Limits::none()).map_err(internal)?);
        }
        match self.enforce(call, &keys, snapshot, diagnostics) {
            Err(refusal) if left_the_footprint(&refusal) => {
                diagnostics.clear();
                self.simulate(call, Some(&call.auth), snapshot, diagnostics)?;
                diagnostics.clear();
                keys.extend(snapshot.keys_read.take());
                self.enforce(call, &keys, snapshot, diagnostics)
            }
            outcome => outcome,
        }
    }

    fn enforce(
        &self,
        call: &Invocation,
        keys: &BTreeSet<LedgerKey>,
        snapshot: &Snapshot,
        diagnostics: &mut Diagnostics,
    ) -> Outcome {
        // Only an upload writes code, and a writable entry is charged for by its size.
        let (read_only, read_write): (Vec<_>, Vec<_>) = keys
            .iter()
            .cloned()
            .partition(|key| matches!(key, LedgerKey::ContractCode(_)) && !uploads(&call.function));
        let mut entries = Vec::with_capacity(keys.len());
        for key in read_only.iter().chain(&read_write) {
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
            footprint: LedgerFootprint {
                read_only: read_only.try_into().map_err(internal)?,
                read_write: read_write.try_into().map_err(internal)?,
            },
            ..SorobanResources::default()
        };
        let auth: Vec<_> = call.auth.iter().map(encode).collect::<Result<_, _>>()?;
        let budget = budget_for(&call.function)?;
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
            None,
            Some(self.modules.clone()),
        )?;
        let value = decode(&result.encoded_invoke_result?)?;
        let events = result.encoded_contract_events.iter().map(|e| decode(e));
        let events = events.collect::<Result<_, _>>()?;
        applied(value, events, result.ledger_changes, &budget)
    }

    fn cache_new_code(&self, snapshot: &Snapshot) {
        for entry in snapshot.uncached_code.take() {
            if let (LedgerEntryData::ContractCode(code), Ok(budget)) = (&entry.data, unmetered()) {
                let compiler = Host::with_storage_and_budget(Storage::default(), budget);
                // Code that does not parse stays out, and the host refuses each call to it.
                let _ = self
                    .modules
                    .parse_and_cache_module_simple(&compiler, PROTOCOL, &code.code);
            }
        }
    }
}

fn assume(call: &Invocation, snapshot: &Rc<Snapshot>, diagnostics: &mut Diagnostics) -> Outcome {
    let budget = budget_for(&call.function)?;
    let result = invoke_host_function_in_recording_mode(
        &budget,
        true,
        &call.function,
        &call.source,
        RecordingInvocationAuthMode::recording(false, false),
        ledger_info(call),
        snapshot.clone(),
        prng_seed(call),
        diagnostics,
    )?;
    // The recorded nonces repeat from call to call, so keeping them would refuse the next one.
    let mut changes = result.ledger_changes;
    changes.retain(|change| !is_nonce(&change.encoded_key));
    applied(
        result.invoke_result?,
        result.contract_events,
        changes,
        &budget,
    )
}

fn applied(
    value: ScVal,
    events: Vec<ContractEvent>,
    changes: Vec<LedgerEntryChange>,
    budget: &Budget,
) -> Outcome {
    let (cpu, memory) = consumed(budget)?;
    let mut event_bytes = encode(&value)?.len();
    for event in &events {
        event_bytes += encode(event)?.len();
    }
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
        event_bytes,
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

fn uploads(function: &HostFunction) -> bool {
    matches!(function, HostFunction::UploadContractWasm(_))
}

/// The default is 100 million instructions and 40 MiB. An upload is not under test.
fn budget_for(function: &HostFunction) -> Result<Budget, HostError> {
    if uploads(function) {
        unmetered()
    } else {
        Ok(Budget::default())
    }
}

fn unmetered() -> Result<Budget, HostError> {
    let free = ContractCostParams::default;
    Budget::try_from_configs(u64::MAX, u64::MAX, free(), free())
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

fn left_the_footprint(refusal: &HostError) -> bool {
    refusal.error.is_type(ScErrorType::Storage) && refusal.error.is_code(ScErrorCode::ExceededLimit)
}

fn encode(value: &impl WriteXdr) -> Result<Vec<u8>, HostError> {
    value.to_xdr(Limits::none()).map_err(internal)
}

fn decode<Value: ReadXdr>(xdr: &[u8]) -> Result<Value, HostError> {
    Value::from_xdr(xdr, Limits::none()).map_err(internal)
}
