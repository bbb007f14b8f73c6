//! A ledger for one test. Each call runs in a fresh `Env`, as a transaction does.
#![allow(dead_code)]

use soroban_sdk::testutils::{
    AuthorizedFunction, AuthorizedInvocation, EnvTestConfig, Ledger, LedgerInfo,
};
use soroban_sdk::xdr::{self, Limits, ReadXdr, ScVal};
use soroban_sdk::{Bytes, Env, I256, TryFromVal};
use std::{cmp::Ordering, fmt, ops, path::Path, rc::Rc};

const NETWORK: &str = "Standalone Network ; February 2017";
const MAX_TTL: u32 = 3_110_400;

pub struct Chain {
    env: Env,
    deployer: Value,
    calls: u64,
}

/// What became of a call.
#[derive(Debug)]
pub struct Outcome {
    pub accepted: bool,
    /// Or the error.
    pub result: Value,
    pub signers: Value,
    /// The called contract's own, each as its topics and its data.
    pub events: Value,
    signed: Vec<(Value, Value)>,
    pub refusal: String,
}

impl Chain {
    pub fn new(deployer: &str, sequence: u32, timestamp: u64) -> Self {
        let env = scratch();
        let network = Bytes::from_slice(&env, NETWORK.as_bytes());
        env.ledger().set(LedgerInfo {
            network_id: env.crypto().sha256(&network).to_array(),
            sequence_number: sequence,
            timestamp,
            min_temp_entry_ttl: 17_280,
            min_persistent_entry_ttl: 2_073_600,
            max_entry_ttl: MAX_TTL,
            ..env.ledger().get()
        });
        let deployer = address(deployer);
        Self { env, deployer, calls: 0 }
    }

    pub fn move_to(&mut self, sequence: u32, timestamp: u64) {
        self.env.ledger().set_sequence_number(sequence);
        self.env.ledger().set_timestamp(timestamp);
    }

    pub fn account(&mut self, strkey: &str) -> Value {
        self.account_with_flags(strkey, 0)
    }

    fn account_with_flags(&mut self, strkey: &str, flags: u32) -> Value {
        let account_id: xdr::AccountId = strkey.parse().unwrap();
        let key = xdr::LedgerKeyAccount { account_id: account_id.clone() };
        let account = xdr::AccountEntry {
            account_id,
            balance: 100_000_000_000_000,
            seq_num: xdr::SequenceNumber(0),
            num_sub_entries: 0,
            inflation_dest: None,
            flags,
            home_domain: Default::default(),
            thresholds: xdr::Thresholds([1, 0, 0, 0]),
            signers: Default::default(),
            ext: xdr::AccountEntryExt::V0,
        };
        let data = xdr::LedgerEntryData::Account(account);
        self.put(xdr::LedgerKey::Account(key), data, None);
        address(strkey)
    }

    /// A Stellar Asset Contract, whose issuer may revoke and claw back.
    pub fn asset(&mut self, code: &str, issuer: &str) -> Value {
        self.account_with_flags(issuer, 0b1010);
        let issuer = issuer.parse().unwrap();
        let asset = match code.parse().unwrap() {
            xdr::AssetCode::CreditAlphanum4(asset_code) => {
                xdr::Asset::CreditAlphanum4(xdr::AlphaNum4 { asset_code, issuer })
            }
            xdr::AssetCode::CreditAlphanum12(asset_code) => {
                xdr::Asset::CreditAlphanum12(xdr::AlphaNum12 { asset_code, issuer })
            }
        };
        let creation = xdr::HostFunction::CreateContract(xdr::CreateContractArgs {
            contract_id_preimage: xdr::ContractIdPreimage::Asset(asset),
            executable: xdr::ContractExecutable::StellarAsset,
        });
        self.submit(creation, None).require()
    }

    pub fn trustline(&mut self, asset: Value, holder: Value) {
        let name = self.read(asset, "name", &[]).to_string();
        let (code, issuer) = name.split_once(':').unwrap();
        let issuer = issuer.parse().unwrap();
        let asset = match code.parse().unwrap() {
            xdr::AssetCode::CreditAlphanum4(asset_code) => {
                xdr::TrustLineAsset::CreditAlphanum4(xdr::AlphaNum4 { asset_code, issuer })
            }
            xdr::AssetCode::CreditAlphanum12(asset_code) => {
                xdr::TrustLineAsset::CreditAlphanum12(xdr::AlphaNum12 { asset_code, issuer })
            }
        };
        let key =
            xdr::LedgerKeyTrustLine { account_id: holder.to_string().parse().unwrap(), asset };
        let data = xdr::LedgerEntryData::Trustline(xdr::TrustLineEntry {
            account_id: key.account_id.clone(),
            asset: key.asset.clone(),
            balance: 0,
            limit: i64::MAX,
            flags: 0b101,
            ext: xdr::TrustLineEntryExt::V0,
        });
        self.put(xdr::LedgerKey::Trustline(key), data, None);
    }

    /// For a state that no call gives. The key and the entry are XDR, in hex.
    pub fn write(&mut self, key: &str, entry: &str, live_until: Option<u32>) {
        let key = xdr::LedgerKey::from_xdr(hex(key), Limits::none()).unwrap();
        let entry = xdr::LedgerEntry::from_xdr(hex(entry), Limits::none()).unwrap();
        self.put(key, entry.data, live_until);
    }

    fn put(&mut self, key: xdr::LedgerKey, data: xdr::LedgerEntryData, live_until: Option<u32>) {
        let entry =
            xdr::LedgerEntry { last_modified_ledger_seq: 0, data, ext: xdr::LedgerEntryExt::V0 };
        let host = self.env.host();
        host.add_ledger_entry(&Rc::new(key), &Rc::new(entry), live_until).unwrap();
    }

    /// Gives the hash.
    pub fn upload(&mut self, wasm: &[u8]) -> Value {
        let upload = xdr::HostFunction::UploadContractWasm(wasm.try_into().unwrap());
        self.submit(upload, None).require()
    }

    /// The label decides the address.
    pub fn deploy(&mut self, label: &str, wasm: &[u8], args: &[Value]) -> Value {
        let hash = hex(&self.upload(wasm).to_string()).try_into().unwrap();
        let env = scratch();
        let label = Bytes::from_slice(&env, label.as_bytes());
        let origin = xdr::ContractIdPreimageFromAddress {
            address: self.deployer.to_string().parse().unwrap(),
            salt: xdr::Uint256(env.crypto().sha256(&label).to_array()),
        };
        let creation = xdr::HostFunction::CreateContractV2(xdr::CreateContractArgsV2 {
            contract_id_preimage: xdr::ContractIdPreimage::Address(origin),
            executable: xdr::ContractExecutable::Wasm(xdr::Hash(hash)),
            constructor_args: items(args),
        });
        self.submit(creation, None).require()
    }

    /// Whoever is asked signs it.
    pub fn call(&mut self, contract: Value, name: &str, args: &[Value]) -> Outcome {
        self.submit(invocation(contract, name, args), None)
    }

    /// It is refused if it asks anyone else.
    pub fn call_signed_by(
        &mut self,
        signers: &[Value],
        contract: Value,
        name: &str,
        args: &[Value],
    ) -> Outcome {
        self.submit(invocation(contract, name, args), Some(signers))
    }

    /// Nothing is kept.
    pub fn rehearse(&self, contract: Value, name: &str, args: &[Value]) -> Outcome {
        self.fork().call(contract, name, args)
    }

    pub fn read(&self, contract: Value, name: &str, args: &[Value]) -> Value {
        self.rehearse(contract, name, args).result
    }

    /// The last ledger at which the function gives something other than zero, false or void.
    pub fn expiry(&self, contract: Value, name: &str, args: &[Value]) -> Value {
        let (now, time) = (self.env.ledger().sequence(), self.env.ledger().timestamp());
        let (mut live, mut dead) = (now - 1, now + 2 * MAX_TTL);
        while dead - live > 1 {
            let middle = live + (dead - live) / 2;
            let mut later = self.fork();
            later.move_to(middle, time + 5 * u64::from(middle - now));
            match later.read(contract, name, args).to_string().as_str() {
                "0" | "false" | "void" => dead = middle,
                _ => live = middle,
            }
        }
        val(live)
    }

    pub fn fork(&self) -> Self {
        let mut env = Env::from_ledger_snapshot(self.env.to_ledger_snapshot());
        env.set_config(NO_SNAPSHOT);
        Self { env, ..*self }
    }

    fn submit(&mut self, function: xdr::HostFunction, signers: Option<&[Value]>) -> Outcome {
        let env = self.fork().env;
        let mut budget = env.cost_estimate().budget();
        match function {
            xdr::HostFunction::InvokeContract(_) => budget.reset_limits(400_000_000, 41_943_040),
            _ => budget.reset_unlimited(),
        }
        // Each transaction draws other nonces and random numbers.
        let mut seed = [7; 32];
        seed[..8].copy_from_slice(&self.calls.to_be_bytes());
        let source = self.deployer.to_string().parse().unwrap();
        env.host().set_base_prng_seed(seed).unwrap();
        env.host().set_source_account(source).unwrap();
        env.mock_all_auths_allowing_non_root_auth();
        let called = match &function {
            xdr::HostFunction::InvokeContract(call) => call.contract_address.to_string(),
            _ => String::new(),
        };
        let result = env.host().invoke_function(function);
        budget.reset_unlimited();
        let result = match result {
            Ok(result) => val(result),
            Err(refusal) => {
                let error = ScVal::try_from(refusal.error).unwrap();
                return Outcome::refused(error, format!("{refusal:?}"));
            }
        };
        let outcome = Outcome::of(&env, result, &called);
        let is_unsigned = |asked: &Value| signers.is_some_and(|given| !given.contains(asked));
        if let Some(missing) = outcome.signers.items().into_iter().find(is_unsigned) {
            let error = ScVal::Error(xdr::ScError::Auth(xdr::ScErrorCode::InvalidAction));
            return Outcome::refused(error, format!("{missing} has not signed"));
        }
        self.env = env;
        self.calls += 1;
        outcome
    }
}

impl Outcome {
    fn refused(error: ScVal, refusal: String) -> Self {
        Self {
            accepted: false,
            result: val(error),
            signers: list(&[]),
            events: list(&[]),
            signed: Vec::new(),
            refusal,
        }
    }

    fn of(env: &Env, result: Value, called: &str) -> Self {
        let mut events = Vec::new();
        for emitted in env.host().get_events().unwrap().0 {
            let xdr::ContractEventBody::V0(body) = emitted.event.body;
            let origin = emitted.event.contract_id.map(xdr::ScAddress::Contract);
            let is_own = origin.is_some_and(|origin| origin.to_string() == called);
            let is_diagnostic = emitted.event.type_ == xdr::ContractEventType::Diagnostic;
            if is_own && !is_diagnostic && !emitted.failed_call {
                let topics = ScVal::Vec(Some(xdr::ScVec(body.topics)));
                events.push(list(&[val(topics), val(body.data)]));
            }
        }
        let signed: Vec<_> = (env.auths().iter())
            .map(|(signer, root)| (val(ScVal::from(signer)), list(&signed_in(env, root))))
            .collect();
        let signers: Vec<_> = signed.iter().map(|(signer, _)| *signer).collect();
        Self {
            accepted: true,
            result,
            signers: list(&signers),
            events: list(&events),
            signed,
            refusal: String::new(),
        }
    }

    #[track_caller]
    pub fn require(&self) -> Value {
        assert!(self.accepted, "the call was refused: {}", self.refusal);
        self.result
    }

    pub fn event_names(&self) -> Value {
        let name = |event: Value| event.get(val(0)).get(val(0));
        list(&Vec::from_iter(self.events.items().into_iter().map(name)))
    }

    /// Whether the signer's signature covers the value.
    pub fn signs(&self, signer: Value, value: Value) -> bool {
        (self.signed.iter()).any(|(asked, args)| *asked == signer && args.holds(value))
    }

    /// How many events start with these topics and have these fields, by name or in order.
    pub fn count(&self, topics: &[Option<Value>], fields: &[(&str, Option<Value>)]) -> Value {
        let is = |found: Option<Value>, wanted: Option<Value>| {
            wanted.is_none_or(|wanted| found.is_some_and(|found| found.0 == wanted.0))
        };
        let fits = |event: &Value| {
            let (named, data) = (event.get(val(0)), event.get(val(1)));
            let field = |i: usize, name: &str| match data.0 {
                ScVal::Map(_) => data.find(symbol(name)),
                ScVal::Vec(_) if fields.len() > 1 => data.find(val(i as u32)),
                _ => (i == 0).then_some(data),
            };
            (topics.iter().zip(0_u32..)).all(|(topic, i)| is(named.find(val(i)), *topic))
                && (fields.iter().zip(0..)).all(|((name, value), i)| is(field(i, name), *value))
        };
        val(self.events.items().into_iter().filter(fits).count() as u32)
    }
}

fn signed_in(env: &Env, invocation: &AuthorizedInvocation) -> Vec<Value> {
    let mut args = Vec::new();
    if let AuthorizedFunction::Contract((_, _, own)) = &invocation.function {
        args.push(val(ScVal::try_from_val(env, &own.to_val()).unwrap()));
    }
    for inner in &invocation.sub_invocations {
        args.extend(signed_in(env, inner));
    }
    args
}

fn invocation(contract: Value, name: &str, args: &[Value]) -> xdr::HostFunction {
    xdr::HostFunction::InvokeContract(xdr::InvokeContractArgs {
        contract_address: contract.to_string().parse().unwrap(),
        function_name: name.try_into().unwrap(),
        args: items(args),
    })
}

const NO_SNAPSHOT: EnvTestConfig = EnvTestConfig { capture_snapshot_at_drop: false };

fn scratch() -> Env {
    Env::new_with_config(NO_SNAPSHOT)
}

/// The path starts at this crate's folder, or at one above it.
pub fn wasm(path: &str) -> Vec<u8> {
    let folders = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors();
    let mut files = folders.map(|folder| std::fs::read(folder.join(path)));
    let found = files.find_map(Result::ok);
    found.unwrap_or_else(|| panic!("{path} is not there. Build it first."))
}

pub fn hex(digits: &str) -> Vec<u8> {
    let byte = |at| u8::from_str_radix(&digits[at..at + 2], 16).unwrap();
    (0..digits.len()).step_by(2).map(byte).collect()
}

/// Any value of a contract. Two are equal if their content is, and arithmetic has 256 bits.
#[derive(Clone, Copy)]
pub struct Value(&'static ScVal);

pub fn val(value: impl Into<ScVal>) -> Value {
    Value(Box::leak(Box::new(value.into())))
}

pub fn address(strkey: &str) -> Value {
    val(ScVal::Address(strkey.parse().unwrap()))
}

pub fn symbol(name: &str) -> Value {
    val(ScVal::Symbol(name.try_into().unwrap()))
}

pub fn text(text: &str) -> Value {
    val(ScVal::String(xdr::ScString(text.try_into().unwrap())))
}

pub fn bytes(bytes: &[u8]) -> Value {
    val(ScVal::Bytes(xdr::ScBytes(bytes.try_into().unwrap())))
}

pub fn list(values: &[Value]) -> Value {
    val(ScVal::Vec(Some(xdr::ScVec(items(values)))))
}

pub fn map(entries: &[(Value, Value)]) -> Value {
    let entries = entries
        .iter()
        .map(|(key, value)| xdr::ScMapEntry { key: key.0.clone(), val: value.0.clone() });
    let entries = Vec::from_iter(entries).try_into().unwrap();
    val(ScVal::Map(Some(xdr::ScMap(entries))))
}

pub fn from_xdr(digits: &str) -> Value {
    val(ScVal::from_xdr(hex(digits), Limits::none()).unwrap())
}

fn items(values: &[Value]) -> xdr::VecM<ScVal> {
    let items = values.iter().map(|value| value.0.clone());
    Vec::from_iter(items).try_into().unwrap()
}

impl Value {
    /// A list's items, or a map's keys.
    pub fn items(self) -> Vec<Value> {
        match self.0 {
            ScVal::Vec(Some(items)) => items.iter().map(Value).collect(),
            ScVal::Map(Some(entries)) => entries.iter().map(|entry| Value(&entry.key)).collect(),
            _ => panic!("{self} is not a list"),
        }
    }

    /// A list's items or a map's values, each with its place or its key.
    pub fn members(self) -> impl Iterator<Item = (Value, Value)> {
        let is_map = matches!(self.0, ScVal::Map(_));
        (self.items().into_iter().zip(0_u32..)).map(move |(item, place)| match is_map {
            true => (self.get(item), item),
            false => (item, val(place)),
        })
    }

    /// The integers from zero up to this one, without it.
    pub fn range(self) -> Value {
        let end: u32 = self.to_string().parse().unwrap_or(0);
        list(&Vec::from_iter((0..end).map(val)))
    }

    /// As an integer of the sample's type.
    pub fn like(self, sample: Value) -> Value {
        let digits = self.to_string();
        let converted = match sample.0 {
            ScVal::U32(_) => digits.parse::<u32>().map(val),
            ScVal::I32(_) => digits.parse::<i32>().map(val),
            ScVal::U64(_) => digits.parse::<u64>().map(val),
            ScVal::I64(_) => digits.parse::<i64>().map(val),
            ScVal::U128(_) => digits.parse::<u128>().map(val),
            ScVal::I128(_) => digits.parse::<i128>().map(val),
            _ => Ok(self),
        };
        converted.unwrap_or(self)
    }

    pub fn contains(self, item: Value) -> bool {
        self.items().contains(&item)
    }

    fn holds(self, part: Value) -> bool {
        self == part
            || match self.0 {
                ScVal::Vec(Some(items)) => items.iter().any(|item| Value(item).holds(part)),
                ScVal::Map(Some(map)) => map.iter().any(|entry| Value(&entry.val).holds(part)),
                _ => false,
            }
    }

    fn find(self, key: Value) -> Option<Value> {
        match self.0 {
            ScVal::Vec(Some(items)) => items.get(key.to_string().parse::<usize>().ok()?),
            ScVal::Map(Some(map)) => map.iter().find(|e| Value(&e.key) == key).map(|e| &e.val),
            _ => None,
        }
        .map(Value)
    }

    pub fn get(self, key: Value) -> Value {
        let part = self.find(key);
        part.unwrap_or_else(|| panic!("{self} has no {key}"))
    }

    pub fn size(self) -> Value {
        val(match self.0 {
            ScVal::String(text) => text.len(),
            ScVal::Symbol(name) => name.len(),
            ScVal::Bytes(bytes) => bytes.len(),
            _ => self.items().len(),
        } as u32)
    }

    /// For a read that the contract may refuse.
    pub fn or_void(self) -> Value {
        match self.0 {
            ScVal::Error(_) => val(()),
            _ => self,
        }
    }

    pub fn min(self, other: Value) -> Value {
        if self <= other { self } else { other }
    }

    pub fn max(self, other: Value) -> Value {
        if self >= other { self } else { other }
    }

    /// Its four words, the highest first.
    fn words(self) -> Option<[u64; 4]> {
        let signed = |n: i128| [(n >> 127) as u64, (n >> 127) as u64, (n >> 64) as u64, n as u64];
        Some(match self.0 {
            ScVal::U32(n) => signed((*n).into()),
            ScVal::I32(n) => signed((*n).into()),
            ScVal::U64(n) => signed((*n).into()),
            ScVal::I64(n) => signed((*n).into()),
            ScVal::Timepoint(n) => signed(n.0.into()),
            ScVal::Duration(n) => signed(n.0.into()),
            ScVal::I128(n) => signed(n.into()),
            ScVal::U128(n) => [0, 0, n.hi, n.lo],
            ScVal::I256(n) => [n.hi_hi as u64, n.hi_lo, n.lo_hi, n.lo_lo],
            ScVal::U256(n) => [n.hi_hi, n.hi_lo, n.lo_hi, n.lo_lo],
            _ => return None,
        })
    }

    fn integer(self, env: &Env) -> I256 {
        let words = self.words();
        let [a, b, c, d] = words.unwrap_or_else(|| panic!("{self} is not an integer"));
        I256::from_parts(env, a as i64, b, c, d)
    }

    fn calculate(self, other: Value, operation: fn(&I256, &I256) -> I256) -> Value {
        let env = scratch();
        let result = operation(&self.integer(&env), &other.integer(&env));
        val(ScVal::try_from_val(&env, &result.to_val()).unwrap())
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.words(), self.0) {
            (Some([0, 0, high, low]), _) => write!(f, "{}", (high as u128) << 64 | low as u128),
            (Some([u64::MAX, u64::MAX, high, low]), _) if high >> 63 == 1 => {
                write!(f, "{}", (high as i128) << 64 | low as i128)
            }
            (Some(words), _) => write!(f, "{words:x?}"),
            (_, ScVal::Void) => write!(f, "void"),
            (_, ScVal::Bool(flag)) => write!(f, "{flag}"),
            (_, ScVal::Address(address)) => write!(f, "{address}"),
            (_, ScVal::Symbol(name)) => write!(f, "{}", name.to_utf8_string_lossy()),
            (_, ScVal::String(text)) => write!(f, "{}", text.to_utf8_string_lossy()),
            (_, ScVal::Bytes(bytes)) => bytes.iter().try_for_each(|b| write!(f, "{b:02x}")),
            // An enum's case with no values is named as a symbol is.
            (_, ScVal::Vec(Some(items))) => match &items[..] {
                [case @ ScVal::Symbol(_)] => write!(f, "{}", Value(case)),
                _ => f.debug_list().entries(self.items()).finish(),
            },
            (_, ScVal::Map(Some(map))) => {
                let entries = map.iter().map(|e| (Value(&e.key), Value(&e.val)));
                f.debug_map().entries(entries).finish()
            }
            (_, other) => write!(f, "{other:?}"),
        }
    }
}

impl fmt::Debug for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{self}")
    }
}

impl PartialEq for Value {
    fn eq(&self, other: &Self) -> bool {
        self.to_string() == other.to_string()
    }
}

impl PartialOrd for Value {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        let env = scratch();
        self.integer(&env).partial_cmp(&other.integer(&env))
    }
}

macro_rules! operator {
    ($trait:ident, $method:ident, $operation:expr) => {
        impl ops::$trait for Value {
            type Output = Value;
            fn $method(self, other: Value) -> Value {
                self.calculate(other, $operation)
            }
        }
    };
}

operator!(Add, add, I256::add);
operator!(Sub, sub, I256::sub);
operator!(Mul, mul, I256::mul);
operator!(Div, div, I256::div);
operator!(Rem, rem, |a, b| a.sub(&a.div(b).mul(b)));
