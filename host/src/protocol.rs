//! Requests and replies. XDR values are in their JSON form; ledger keys and entries are base64.

use crate::limits::{Excess, Limits};
use serde::{Deserialize, Serialize};
use soroban_env_host::xdr::{
    AccountId, ContractEvent, Hash, HostFunction, ScAddress, ScError, ScSpecEntry, ScVal,
    SorobanAuthorizationEntry, SorobanAuthorizedInvocation,
};

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    Version {},
    /// Decodes a wasm's `contractspecv0` section, given as base64.
    Interface(String),
    /// Names the exports of a wasm, given as base64, that can change nothing.
    Inert(String),
    /// Lists the blocks and the constants of a wasm, given as base64.
    Survey(String),
    /// Grants every authorization and reports who was asked. Changes nothing.
    Record(Invocation),
    /// The same, for a call that no later pass will hold to the network's limits.
    Read(Invocation),
    /// Enforces the given authorization, on the path that validators run.
    Apply(Invocation),
    /// Grants every authorization and reports the changes too.
    Assume(Invocation),
    /// Enforces the given authorization, and reports only the keys that the contract looked up.
    Lookups(Invocation),
    /// Reports each step of a call, in order. Changes nothing.
    Trace(Tracing),
}

#[derive(Deserialize)]
pub struct Tracing {
    pub call: Invocation,
    /// In place of enforcing the call's own.
    pub grants_authorization: bool,
    /// Runs copies of the contracts that say which tests led to a trap. They cost more.
    pub locates_traps: bool,
}

#[derive(Deserialize)]
pub struct Invocation {
    pub ledger: Ledger,
    pub limits: Limits,
    pub source: AccountId,
    pub function: HostFunction,
    #[serde(default)]
    pub auth: Vec<SorobanAuthorizationEntry>,
    /// Keys that the call is expected to touch. If one is missing, the call is simulated first.
    #[serde(default)]
    pub footprint: Vec<String>,
    /// What the contract's random numbers follow from.
    #[serde(default)]
    pub seed: u64,
    /// For `record` and `read`: the hash of a wasm whose copy runs in its place, and leaves a trail.
    #[serde(default)]
    pub copy_of: Option<Hash>,
}

#[derive(Deserialize)]
pub struct Ledger {
    pub sequence: u32,
    pub timestamp: u64,
    pub network_id: Hash,
    pub base_reserve: u32,
    pub min_temporary_ttl: u32,
    pub min_persistent_ttl: u32,
    pub max_ttl: u32,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
#[allow(clippy::large_enum_variant)] // There is one at a time, and it is serialized at once.
pub enum Reply {
    Version {
        version: &'static str,
        protocol: u32,
    },
    Interface(Vec<ScSpecEntry>),
    Inert(Vec<String>),
    /// None where no copy can be made.
    Survey(Option<Survey>),
    Lookups(Vec<Lookup>),
    Trace(Trace),
    Returned(Returned),
    Refused(Refused),
    /// The request itself was wrong. This says nothing of any contract.
    Invalid(String),
}

#[derive(Serialize)]
pub struct Returned {
    pub value: ScVal,
    pub events: Vec<ContractEvent>,
    pub asked: Vec<Asked>,
    pub changes: Vec<Change>,
    pub diagnostics: Vec<ContractEvent>,
    pub cpu: u64,
    pub memory: u64,
    /// The host accepted the call, and a network would not.
    pub excess: Option<Excess>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trail: Option<Trail>,
}

#[derive(Serialize)]
pub struct Refused {
    pub error: ScError,
    pub diagnostics: Vec<ContractEvent>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trail: Option<Trail>,
}

#[derive(Serialize)]
pub struct Survey {
    /// Each export, with the ranges of blocks that it can reach.
    pub functions: Vec<(String, Vec<(u32, u32)>)>,
    /// In decimal.
    pub integers: Vec<String>,
    pub symbols: Vec<String>,
    /// In hex, each stretch of its data that the code names by a place and a length.
    pub slices: Vec<String>,
}

/// What a copy saw of one call. A `read` has no blocks or comparisons.
#[derive(Serialize, Default)]
pub struct Trail {
    pub blocks: Vec<u32>,
    /// Each comparison's number and, in decimal, by how much its two sides differed.
    /// The number is odd for one of order, and even for one of equality.
    pub gaps: Vec<(u32, String)>,
    pub needs_clock: bool,
    /// It needs more of its instance's entry than the code that it names.
    pub needs_instance: bool,
}

#[derive(Serialize)]
pub struct Asked {
    /// None for the source account.
    pub address: Option<ScAddress>,
    pub invocation: SorobanAuthorizedInvocation,
    /// The same as base64, which is what a signature covers.
    pub xdr: String,
}

#[derive(Serialize)]
pub struct Lookup {
    /// `instance`, `persistent` or `temporary`.
    pub storage: String,
    pub key: ScVal,
}

#[derive(Serialize, Default)]
pub struct Trace {
    /// The contracts' events and the host's diagnostics, with those of calls that failed.
    pub events: Vec<ContractEvent>,
    pub steps: Vec<Step>,
    /// Some steps were left out.
    pub is_cut: bool,
    pub error: Option<ScError>,
}

/// What no diagnostic shows.
#[derive(Serialize)]
pub struct Step {
    /// How many events came before it.
    pub after: usize,
    #[serde(flatten)]
    pub kind: StepKind,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum StepKind {
    Asks {
        function: &'static str,
        args: Vec<Option<ScVal>>,
        storage: Option<String>,
        /// None where the host refused.
        answer: Option<ScVal>,
    },
    /// A contract's frame has ended in an error.
    Unwinds,
    /// One of the last tests before a trap. The operands are decimal, since JSON's numbers are short.
    Tested {
        offset: u32,
        test: &'static str,
        left: String,
        right: String,
    },
}

#[derive(Serialize)]
pub struct Change {
    pub key: String,
    /// A read-only entry has no new value, though its lifetime may have grown.
    pub read_only: bool,
    pub entry: Option<String>,
    pub live_until: Option<u32>,
}
