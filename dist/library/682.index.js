export const id = 682;
export const ids = [682];
export const modules = {

/***/ 5480:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  b: () => (/* binding */ Node)
});

// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/ledger-entry-data.js + 48 modules
var ledger_entry_data = __webpack_require__(9998);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/ledger-key.js + 10 modules
var ledger_key = __webpack_require__(9663);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/diagnostic-event.js
var diagnostic_event = __webpack_require__(4390);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/soroban-authorization-entry.js + 5 modules
var soroban_authorization_entry = __webpack_require__(5955);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/sc-val.js + 10 modules
var sc_val = __webpack_require__(1143);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/soroban-transaction-data.js + 4 modules
var soroban_transaction_data = __webpack_require__(3342);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/transaction-result.js + 74 modules
var transaction_result = __webpack_require__(3111);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/transaction-meta.js + 14 modules
var transaction_meta = __webpack_require__(377);
// EXTERNAL MODULE: ./src/contract/scval.ts
var scval = __webpack_require__(979);
// EXTERNAL MODULE: ./src/contract/xdr-json.ts
var xdr_json = __webpack_require__(6279);
// EXTERNAL MODULE: ./src/model/value.ts
var value = __webpack_require__(2904);
;// CONCATENATED MODULE: ./src/ledger/rpc/replies.ts




// Reads the node's replies. Each function throws on one that is not as the API describes it.
function field(reply, name) {
    if (typeof reply !== 'object' || reply === null)
        throw new Error(`the reply has no ${name}`);
    return Reflect.get(reply, name);
}
function replies_text(value, name) {
    if (typeof value !== 'string')
        throw new Error(`the reply has no ${name}`);
    return value;
}
function count(reply, name) {
    const value = field(reply, name);
    const digits = typeof value === 'number' ? String(value) : replies_text(value, name);
    if (!/^\d{1,15}$/.test(digits))
        throw new Error(`the reply's ${name} is not a number`);
    return Number(digits);
}
/** The node writes an empty list as null, or leaves it out. */
function list(value, name) {
    if (value !== undefined && value !== null && !Array.isArray(value))
        throw new Error(`the reply's ${name} is not a list`);
    return value ?? [];
}
function networkOf(reply) {
    return {
        passphrase: replies_text(field(reply, 'passphrase'), 'passphrase'),
        protocol: count(reply, 'protocolVersion'),
    };
}
function requireHealthy(reply) {
    if (field(reply, 'status') !== 'healthy')
        throw new Error('it is not healthy');
}
function clockOf(reply) {
    return {
        sequence: count(reply, 'latestLedger'),
        timestamp: count(reply, 'latestLedgerCloseTime'),
    };
}
/** The entries that exist, of the keys that were asked for. */
function entriesOf(reply, keys) {
    // Without these two, an empty object would pass for "none of them exists".
    count(reply, 'latestLedger');
    if (field(reply, 'entries') === undefined)
        throw new Error('the reply has no entries');
    return new Map(list(field(reply, 'entries'), 'entries').map((item) => {
        const key = replies_text(field(item, 'key'), 'key');
        if (!keys.includes(key))
            throw new Error('the reply has an entry that was not asked for');
        const data = ledger_entry_data/* LedgerEntryData */.sX.fromXdr(replies_text(field(item, 'xdr'), 'xdr'), 'base64');
        if (data.type !== ledger_key/* LedgerKey */.DU.fromXdr(key, 'base64').type)
            throw new Error('an entry is not of the type of its key');
        const expires = data.type === 'contractData' || data.type === 'contractCode';
        // A LedgerEntry is its data between a last-modified ledger and an empty extension.
        const entry = Buffer.concat([Buffer.alloc(4), data.toXdr(), Buffer.alloc(4)]).toString('base64');
        return [
            key,
            { xdr: entry, liveUntil: expires ? count(item, 'liveUntilLedgerSeq') : undefined },
        ];
    }));
}
/** The simulation's `events` mixes the contract's with diagnostics, and with those rolled back. */
function traceOf(encoded) {
    const all = list(encoded, 'events').map((item) => (0,xdr_json/* jsonOf */.o)(diagnostic_event/* DiagnosticEvent */.E.fromXdr(replies_text(item, 'event'), 'base64')));
    return {
        events: all
            .filter((item) => item.event.type === 'contract' && item.in_successful_contract_call)
            .map(({ event }) => event),
        diagnostics: all.map(({ event }) => event).filter(({ type }) => type === 'diagnostic'),
    };
}
function simulationOf(reply) {
    const trace = traceOf(field(reply, 'events'));
    const error = field(reply, 'error');
    if (error !== undefined && error !== '') {
        // A full queue, a database fault and a malformed request arrive in this same field.
        const [, type, code] = /^HostError: Error\((\w+), (#\d+|\w+)\)/.exec(replies_text(error, 'error')) ?? [];
        if (type === undefined || code === undefined || code === 'InternalError') {
            throw new Error(`it could not simulate: ${replies_text(error, 'error').slice(0, 200)}`);
        }
        return { ...trace, error: { type, code } };
    }
    const [result] = list(field(reply, 'results'), 'results');
    const asked = list(field(result, 'auth'), 'auth').map((item) => {
        const decoded = soroban_authorization_entry/* SorobanAuthorizationEntry */.Q.fromXdr(replies_text(item, 'auth'), 'base64');
        const entry = (0,xdr_json/* jsonOf */.o)(decoded);
        const address = entry.credentials === 'source_account'
            ? null
            : replies_text(Object.values(entry.credentials)[0]?.address, 'signer');
        return {
            address,
            invocation: entry.root_invocation,
            xdr: decoded.rootInvocation.toXdr('base64'),
        };
    });
    return {
        ...trace,
        asked,
        value: (0,xdr_json/* jsonOf */.o)(sc_val/* ScVal */.wq.fromXdr(replies_text(field(result, 'xdr'), 'result'), 'base64')),
        data: (0,xdr_json/* jsonOf */.o)(soroban_transaction_data/* SorobanTransactionData */.j.fromXdr(replies_text(field(reply, 'transactionData'), 'transactionData'), 'base64')),
    };
}
function resultCode(encoded) {
    const { result } = (0,xdr_json/* jsonOf */.o)(transaction_result/* TransactionResult */.q.fromXdr(replies_text(encoded, 'result'), 'base64'));
    return JSON.stringify(result).match(/\w+/g)?.join(' ') ?? '';
}
function sentOf(reply) {
    const status = field(reply, 'status');
    if (status === 'PENDING' || status === 'DUPLICATE')
        return { status: 'queued' };
    if (status === 'TRY_AGAIN_LATER')
        return { status: 'later' };
    if (status !== 'ERROR')
        throw new Error('the reply has no status');
    // Every limit of the network has the one code, and only a diagnostic says which was broken.
    const { diagnostics } = traceOf(field(reply, 'diagnosticEventsXdr'));
    const [reason] = diagnostics.map(({ body }) => wordsOf((0,scval/* fromScVal */.GP)(body.v0.data)));
    return { status: 'rejected', code: resultCode(field(reply, 'errorResultXdr')), reason };
}
function wordsOf(data) {
    if (data.kind === 'vec')
        return data.items.map(wordsOf).join(' ');
    return data.kind === 'string' ? data.value : (0,value/* describeValue */.bp)(data);
}
/** Undefined while the transaction is pending, or unknown. */
function includedOf(reply) {
    const status = field(reply, 'status');
    if (status === 'NOT_FOUND')
        return undefined;
    if (status === 'FAILED')
        return { status: 'failed', code: resultCode(field(reply, 'resultXdr')) };
    if (status !== 'SUCCESS')
        throw new Error('the reply has no status');
    const { v3, v4 } = (0,xdr_json/* jsonOf */.o)(transaction_meta/* TransactionMeta */.Kj.fromXdr(replies_text(field(reply, 'resultMetaXdr'), 'resultMetaXdr'), 'base64'));
    return {
        status: 'applied',
        value: (v4 ?? v3)?.soroban_meta?.return_value ?? 'void',
        events: v4?.operations[0]?.events ?? v3?.soroban_meta?.events ?? [],
    };
}

// EXTERNAL MODULE: ./src/ledger/embedded/entries.ts
var embedded_entries = __webpack_require__(7520);
;// CONCATENATED MODULE: ./src/ledger/rpc/settings.ts

/** A transaction declares its instructions as a u32, whatever the network allows. */
const U32_MAX = 2 ** 32 - 1;
const IDS = [
    'contract_max_size_bytes',
    'contract_compute_v0',
    'contract_ledger_cost_v0',
    'contract_ledger_cost_ext_v0',
    'contract_events_v0',
    'contract_data_key_size_bytes',
    'contract_data_entry_size_bytes',
    'state_archival',
];
/** The keys of the CONFIG_SETTING entries that hold a network's settings. */
function settingKeys() {
    return IDS.map(embedded_entries/* settingKey */.iT);
}
/** Throws if one is missing: a default would pass for the network's own. */
function settingsOf(entries) {
    const setting = (id) => {
        const entry = entries.get((0,embedded_entries/* settingKey */.iT)(id));
        const value = entry && (0,embedded_entries/* decodeEntry */.LP)(entry.xdr).config_setting?.[id];
        if (value === undefined)
            throw new Error(`the reply lacks the network's setting ${id}`);
        return value;
    };
    const compute = setting('contract_compute_v0');
    const writes = setting('contract_ledger_cost_v0');
    const lifetimes = setting('state_archival');
    const settings = {
        minTemporaryTtl: lifetimes.min_temporary_ttl,
        minPersistentTtl: lifetimes.min_persistent_ttl,
        maxTtl: lifetimes.max_entry_ttl,
        maxWasmBytes: setting('contract_max_size_bytes'),
        maxKeyBytes: setting('contract_data_key_size_bytes'),
        maxEntryBytes: setting('contract_data_entry_size_bytes'),
        maxEventBytes: setting('contract_events_v0').tx_max_contract_events_size_bytes,
        maxInstructions: Math.min(Number(compute.tx_max_instructions), U32_MAX),
        maxMemoryBytes: compute.tx_memory_limit,
        maxFootprintEntries: setting('contract_ledger_cost_ext_v0').tx_max_footprint_entries,
        maxWrittenEntries: writes.tx_max_write_ledger_entries,
        maxWrittenBytes: writes.tx_max_write_bytes,
    };
    for (const [name, value] of Object.entries(settings))
        if (value < 1)
            throw new Error(`the network's ${name} is ${value}, which no network allows`);
    return settings;
}

// EXTERNAL MODULE: ./src/ledger/rpc/transport.ts + 1 modules
var transport = __webpack_require__(186);
;// CONCATENATED MODULE: ./src/ledger/rpc/node.ts



const KEYS_PER_REQUEST = 200;
const NO_TRANSACTION = '0'.repeat(64);
/** The methods of Stellar RPC that we use. */
class Node {
    transport;
    latest = { sequence: 0, timestamp: 0 };
    nextLedger;
    constructor(url, pace = {}) {
        this.transport = new transport/* Transport */.oK(url, { ...transport/* DEFAULT_PACE */.a2, ...pace });
    }
    /** Waits until the node is healthy. */
    async network() {
        await this.transport.call('getHealth', undefined, requireHealthy);
        return this.transport.call('getNetwork', undefined, networkOf);
    }
    /** From getTransaction, since getLatestLedger sends the whole ledger with it. */
    async clock() {
        await this.transaction(NO_TRANSACTION);
        return this.latest;
    }
    get sequence() {
        return this.latest.sequence;
    }
    /** All who wait share one poll. A node that closes no ledger counts as not answering. */
    async waitForLedger(sequence) {
        while (this.latest.sequence < sequence) {
            this.nextLedger ??= this.pollPast(this.latest.sequence).finally(() => (this.nextLedger = undefined));
            await this.nextLedger;
        }
    }
    async pollPast(sequence) {
        const { transport } = this;
        const deadline = Date.now() + transport.pace.patienceMs;
        while ((await this.clock()).sequence <= sequence) {
            if (Date.now() > deadline)
                transport.close(`The node at ${transport.origin} has closed no ledger since ${sequence}.`);
            await transport.pause();
        }
    }
    async entries(keys) {
        const batches = Array.from({ length: Math.ceil(keys.length / KEYS_PER_REQUEST) }, (_, i) => keys.slice(i * KEYS_PER_REQUEST, (i + 1) * KEYS_PER_REQUEST));
        const found = await Promise.all(batches.map((batch) => this.transport.call('getLedgerEntries', { keys: batch }, (reply) => entriesOf(reply, batch))));
        return new Map(found.flatMap((entries) => [...entries]));
    }
    /** A node that drops a read leaves its entry out, so a reply that lacks one is asked for again. */
    settings() {
        const keys = settingKeys();
        return this.transport.call('getLedgerEntries', { keys }, (reply) => settingsOf(entriesOf(reply, keys)));
    }
    simulate(transaction, authMode) {
        return this.transport.call('simulateTransaction', { transaction, authMode }, simulationOf);
    }
    /** Safe to repeat: a sequence number lets one envelope apply only once. */
    send(transaction) {
        return this.transport.call('sendTransaction', { transaction }, sentOf);
    }
    transaction(hash) {
        return this.transport.call('getTransaction', { hash }, (reply) => {
            const [clock, included] = [clockOf(reply), includedOf(reply)];
            if (clock.sequence > this.latest.sequence)
                this.latest = clock;
            return included;
        });
    }
}


/***/ }),

/***/ 254:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ RemoteEntries)
/* harmony export */ });
/** A network's entries, each read once, when a fork first needs it. */
class RemoteEntries {
    node;
    known = new Map();
    constructor(node) {
        this.node = node;
    }
    async fetch(keys) {
        const found = await this.node.entries(keys);
        for (const key of keys)
            if (!this.known.has(key))
                this.known.set(key, found.get(key) ?? null);
    }
}


/***/ }),

/***/ 186:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  a2: () => (/* binding */ DEFAULT_PACE),
  Dv: () => (/* binding */ NodeError),
  oK: () => (/* binding */ Transport)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(370);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(7206);
// EXTERNAL MODULE: external "node:querystring"
var external_node_querystring_ = __webpack_require__(1792);
;// CONCATENATED MODULE: ./src/ledger/rpc/url-secrets.ts
// Providers put an API key in a URL's user info, path or query, and a node's error may quote it.

/** This many characters in a row give part of a secret away, however the rest was cut or encoded. */
const TELLING_LENGTH = 6;
const WORDS = /[\p{L}\p{N}]+/gu;
/** Quickstart's path, and a word of many errors. */
const PUBLIC_WORD = 'rpc';
/** For the Basic scheme. A `%` that starts no escape stands for itself, as it does in a browser. */
function basicCredentials({ username, password }) {
    if (!username && !password)
        return undefined;
    const bytes = `${username}:${password}`.replace(/%([\da-f]{2})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
    return Buffer.from(bytes, 'latin1').toString('base64');
}
function patternsOf(secret) {
    const characters = Array.from(secret, (one) => one.replace(/[$()*+.?[\\\]^{|}]/, '\\$&'));
    const stretches = characters
        .slice(TELLING_LENGTH - 1)
        .map((_, start) => characters.slice(start, start + TELLING_LENGTH).join(''));
    const words = (secret.match(WORDS) ?? []).filter((word) => word !== PUBLIC_WORD);
    // A short word is hidden only where it stands alone, or follows an escape such as %2F.
    return [
        ...stretches,
        ...words.map((word) => `(?<=^|[^\\p{L}\\p{N}]|%(?:25)*[\\da-f]{2})${word}(?![\\p{L}\\p{N}])`),
    ];
}
/** The text, with `***` for whatever it repeats of the URL beyond its origin. */
function withoutSecretsOf(url, text) {
    const { username, password, pathname, search, hash } = url;
    const patterns = [username, password, pathname, search, hash, basicCredentials(url) ?? '']
        .flatMap((part) => [part, (0,external_node_querystring_.unescape)(part)])
        .flatMap(patternsOf);
    const decoded = (0,external_node_querystring_.unescape)(text);
    const hidden = new Set();
    for (const pattern of new Set(patterns)) {
        // In a lookahead, so that matches may overlap.
        for (const { index, 1: found = '' } of decoded.matchAll(new RegExp(`(?=(${pattern}))`, 'giu')))
            for (let at = index; at < index + found.length; at += 1)
                hidden.add(at);
    }
    if (hidden.size === 0)
        return text;
    return decoded
        .split('')
        .map((unit, at) => (!hidden.has(at) ? unit : hidden.has(at - 1) ? '' : '***'))
        .join('');
}

;// CONCATENATED MODULE: ./src/ledger/rpc/transport.ts




/** The node gave no answer that can be used. That is never the contract's fault. */
class NodeError extends errors/* ExecutionError */.Re {
}
const DEFAULT_PACE = { patienceMs: 120_000, requestMs: 20_000, pollMs: 100 };
/** A node queues as many simulations as it has cores, and turns the rest away. */
const SIMULATIONS_AT_ONCE = 4;
const REQUESTS_AT_ONCE = 16;
const LONGEST_PAUSE = 16;
/** JSON-RPC, with a deadline on each request and retries until the patience runs out. */
class Transport {
    pace;
    /** The URL without its path and query, which may hold an API key. */
    origin;
    simulations = (0,p_limit/* default */.A)(SIMULATIONS_AT_ONCE);
    others = (0,p_limit/* default */.A)(REQUESTS_AT_ONCE);
    closing = new AbortController();
    given;
    url;
    headers = { 'content-type': 'application/json' };
    constructor(url, pace) {
        this.pace = pace;
        if (!/^https?:\/\//.test(url) || !URL.canParse(url))
            throw new errors/* UsageError */.eb('--rpc-url takes an http or https URL.');
        this.given = new URL(url);
        this.url = new URL(url);
        this.origin = this.url.origin;
        // fetch refuses a URL with credentials, and would quote them in its error.
        const credentials = basicCredentials(this.url);
        if (credentials !== undefined)
            this.headers.authorization = `Basic ${credentials}`;
        this.url.username = this.url.password = '';
    }
    /** `parse` throws on a reply that makes no sense, which is then asked for again. */
    call(method, params, parse) {
        const limit = method === 'simulateTransaction' ? this.simulations : this.others;
        return limit(() => this.persist(method, async (timeLeft) => parse(await this.post(method, params, timeLeft))));
    }
    /**
     * Repeats until the attempt stops throwing. When the patience runs out, everything else that
     * waits on this node fails at once too.
     */
    async persist(purpose, attempt) {
        const deadline = Date.now() + this.pace.patienceMs;
        for (let pause = 1;; pause = Math.min(pause * 2, LONGEST_PAUSE)) {
            this.closing.signal.throwIfAborted();
            try {
                return await attempt(deadline - Date.now());
            }
            catch (error) {
                if (error instanceof NodeError)
                    throw error;
                if (Date.now() >= deadline) {
                    const seconds = this.pace.patienceMs / 1000;
                    const cause = withoutSecretsOf(this.given, causeOf(error));
                    this.close(`The node at ${this.origin} failed ${purpose} for ${seconds} s: ${cause}.`);
                }
            }
            await this.pause(Math.min(pause * this.pace.pollMs, Math.max(deadline - Date.now(), 0)));
        }
    }
    get isClosed() {
        return this.closing.signal.aborted;
    }
    close(reason) {
        this.closing.abort(new NodeError(reason));
    }
    async pause(milliseconds = this.pace.pollMs) {
        this.closing.signal.throwIfAborted();
        await (0,promises_.setTimeout)(milliseconds);
    }
    /** A GET on the node's own host, whatever host it advertises. */
    async get(path) {
        const response = await fetch(new URL(path, this.origin), {
            signal: AbortSignal.timeout(this.pace.requestMs),
        });
        await response.arrayBuffer();
        return response;
    }
    async post(method, params, timeLeft) {
        const { requestMs } = this.pace;
        const response = await fetch(this.url, {
            method: 'POST',
            headers: this.headers,
            body: JSON.stringify({ jsonrpc: '2.0', id: 1, method, params }),
            signal: AbortSignal.timeout(Math.min(requestMs, Math.max(timeLeft, 1000))),
        });
        const body = await response.text();
        if (!response.ok)
            throw new Error(`HTTP ${response.status}`);
        const reply = parseReply(body);
        if (typeof reply !== 'object' || reply === null)
            throw new Error('the reply is not JSON-RPC');
        if ('error' in reply)
            throw new Error(`it answered ${JSON.stringify(reply.error).slice(0, 200)}`);
        return 'result' in reply ? reply.result : undefined;
    }
}
/** The parser's own error quotes a scrap of the text, too short to be known for part of a key. */
function parseReply(body) {
    try {
        return JSON.parse(body);
    }
    catch {
        throw new Error('the reply is not JSON');
    }
}
function causeOf(error) {
    return (0,errors/* messageOf */.bD)(error instanceof Error && error.cause ? error.cause : error);
}


/***/ }),

/***/ 7682:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runOnNetwork: () => (/* binding */ runOnNetwork)
});

// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(370);
// EXTERNAL MODULE: ./src/fixture/arrange.ts + 2 modules
var arrange = __webpack_require__(8756);
// EXTERNAL MODULE: ./src/fixture/deployment.ts + 1 modules
var deployment = __webpack_require__(9602);
// EXTERNAL MODULE: ./src/fixture/obstacle.ts
var obstacle = __webpack_require__(7800);
// EXTERNAL MODULE: ./src/fixture/plan.ts
var plan = __webpack_require__(8250);
// EXTERNAL MODULE: ./src/ledger/rpc/node.ts + 2 modules
var rpc_node = __webpack_require__(5480);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(7206);
// EXTERNAL MODULE: ./src/ledger/embedded/entries.ts
var entries = __webpack_require__(7520);
// EXTERNAL MODULE: ./src/ledger/rpc/transport.ts + 1 modules
var transport = __webpack_require__(186);
;// CONCATENATED MODULE: ./src/ledger/rpc/readiness.ts



/** Quickstart may add a random suffix to it. */
const LOCAL_PASSPHRASE = /^Standalone Network ; /;
/** A new network takes one Soroban transaction in a ledger, until its limits are installed. */
const FEWEST_TRANSACTIONS = 2;
const SETTINGS = [(0,entries/* settingKey */.iT)('contract_max_size_bytes'), (0,entries/* settingKey */.iT)('contract_execution_lanes')];
/** Waits for a local network that can take this contract. Nothing is written before it returns. */
async function awaitLocalNetwork(node, { name, protocol, wasmBytes }) {
    const { origin } = node.transport;
    const { passphrase } = await node.network();
    if (!LOCAL_PASSPHRASE.test(passphrase)) {
        throw new errors/* ExecutionError */.Re(`The node at ${origin} is on "${passphrase}", and --backend rpc writes only to a local network. ` +
            'Start quickstart with NETWORK=local, or check a deployed contract with --contract, which sends nothing.');
    }
    await node.transport.persist('to install its limits', async () => {
        const settings = [...(await node.entries(SETTINGS)).values()].map(({ xdr }) => (0,entries/* decodeEntry */.LP)(xdr).config_setting);
        const maxBytes = settings.find((item) => item?.contract_max_size_bytes)?.contract_max_size_bytes ?? 0;
        const lanes = settings.find((item) => item?.contract_execution_lanes)?.contract_execution_lanes;
        if ((lanes?.ledger_max_tx_count ?? 0) < FEWEST_TRANSACTIONS) {
            throw new Error('it still has those of a new network; start quickstart with LIMITS=testnet');
        }
        if (maxBytes < wasmBytes) {
            throw new transport/* NodeError */.Dv(`${name} has ${wasmBytes} bytes, and the node at ${origin} takes at most ${maxBytes}. Optimize it, or start quickstart with LIMITS=unlimited.`);
        }
    });
    // The protocol is upgraded before the limits are installed, so only now is it final.
    const network = await node.network();
    if (protocol > network.protocol) {
        throw new errors/* ExecutionError */.Re(`${name} is built for protocol ${protocol}, and the node at ${origin} runs protocol ${network.protocol}. ` +
            `Start a quickstart image that has it with PROTOCOL_VERSION=${protocol} (in the reusable workflow, "image" and "protocol-version"), or use the embedded backend.`);
    }
    await node.clock();
    return network;
}

// EXTERNAL MODULE: ./src/contract/scval.ts
var scval = __webpack_require__(979);
// EXTERNAL MODULE: ./src/ledger/embedded/embedded-ledger.ts + 4 modules
var embedded_ledger = __webpack_require__(5463);
// EXTERNAL MODULE: ./src/ledger/host-function.ts
var host_function = __webpack_require__(7980);
// EXTERNAL MODULE: ./src/ledger/keys.ts
var keys = __webpack_require__(4849);
// EXTERNAL MODULE: ./src/ledger/ledger.ts
var ledger = __webpack_require__(2420);
// EXTERNAL MODULE: ./src/ledger/trace.ts
var trace = __webpack_require__(6764);
// EXTERNAL MODULE: ./src/ledger/rpc/remote-entries.ts
var remote_entries = __webpack_require__(254);
;// CONCATENATED MODULE: ./src/ledger/rpc/rpc-ledger.ts







const ASSET_CODE_LENGTH = 12;
let instances = 0;
/** One vector's view of a local network. Its contracts are its own, so only it writes to them. */
class RpcLedger {
    session;
    backend = 'rpc';
    instance = (instances += 1);
    /** Reads that still hold, with the entries that each went through. */
    reads = new Map();
    constructor(session) {
        this.session = session;
    }
    get settings() {
        return this.session.settings;
    }
    clock() {
        return this.session.node.clock();
    }
    async moveClock({ sequence }) {
        await this.session.node.waitForLedger(sequence);
        this.reads.clear();
    }
    createActor(name, kind) {
        return this.session.actor(name, kind);
    }
    contractAddress(label) {
        return (0,host_function/* addressOfPreimage */.Wc)(this.session.networkId, (0,host_function/* deployerPreimage */.fe)(this.session.deployer, `${this.instance} ${label}`));
    }
    async deploy(label, wasm, args) {
        await this.session.upload(wasm);
        return this.submit((0,host_function/* createFunction */.zp)((0,host_function/* deployerPreimage */.fe)(this.session.deployer, `${this.instance} ${label}`), wasm, args), ledger/* AS_ASKED */.o);
    }
    /** An asset has one contract, and its real issuer cannot sign here. So each instance gets an asset of its own. */
    async deployAsset({ code }) {
        const unique = `${code.slice(0, 4)}${(0,keys/* sha256 */.sc)(`${this.instance} ${code}`).toString('hex')}`.slice(0, ASSET_CODE_LENGTH);
        const preimage = (0,host_function/* assetPreimage */.rB)(unique, await this.session.issuer());
        await this.session.perform((0,host_function/* createAssetFunction */.r0)(preimage), `deploy the asset ${code}`);
        return (0,host_function/* addressOfPreimage */.Wc)(this.session.networkId, preimage);
    }
    invoke(call, signing) {
        return this.submit((0,host_function/* invokeFunction */.HR)(call), signing);
    }
    async rehearse(call, signing) {
        return signed(await this.session.rehearse((0,host_function/* invokeFunction */.HR)(call), signing));
    }
    async read(call) {
        const hostFunction = (0,host_function/* invokeFunction */.HR)(call);
        const id = JSON.stringify(hostFunction);
        const known = this.reads.get(id);
        if (known)
            return known.result;
        const simulation = await this.session.simulate(hostFunction);
        const result = 'error' in simulation ? refused(simulation, []) : returned(simulation, simulation.asked);
        const { read_only = [], read_write = [] } = 'error' in simulation ? {} : simulation.data.resources.footprint;
        const footprint = [...read_only, ...read_write].map((key) => JSON.stringify(key));
        this.reads.set(id, { result, ...(result.kind === 'returned' && { footprint }) });
        return result;
    }
    async fork() {
        const { node, network } = this.session;
        const origin = { passphrase: network.passphrase, entries: new remote_entries/* RemoteEntries */.L(node) };
        return embedded_ledger/* EmbeddedLedger */.O.create(await node.clock(), this.settings, origin);
    }
    async submit(hostFunction, signing) {
        const rehearsal = await this.session.execute(hostFunction, signing);
        const { simulation } = rehearsal;
        if ('error' in simulation)
            return signed(rehearsal);
        const written = new Set(simulation.data.resources.footprint.read_write.map((key) => JSON.stringify(key)));
        for (const [id, { footprint }] of this.reads) {
            if (!footprint || footprint.some((key) => written.has(key)))
                this.reads.delete(id);
        }
        return signed(rehearsal);
    }
}
function signed({ simulation, asked, auth }) {
    return 'error' in simulation
        ? refused(simulation, asked)
        : { ...returned(simulation, asked), signatures: auth };
}
function refused({ error, diagnostics }, asked) {
    return (0,trace/* refusalOf */.Of)(error, diagnostics, asked);
}
function returned({ value, events, diagnostics, data }, asked) {
    return {
        kind: 'returned',
        value: (0,scval/* fromScVal */.GP)(value),
        events: events.map(trace/* eventOf */.A6),
        // A node does not report memory.
        cost: { cpu_instructions: data.resources.instructions, memory_bytes: 0 },
        asked: (0,trace/* requestsOf */.uD)(asked),
        innerCalls: (0,trace/* innerCallsOf */.bj)(diagnostics),
    };
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./src/model/invocation.ts
var invocation = __webpack_require__(3839);
// EXTERNAL MODULE: ./src/ledger/signing.ts
var ledger_signing = __webpack_require__(6946);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/transaction.js + 5 modules
var transaction = __webpack_require__(3721);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/transaction-envelope.js + 7 modules
var transaction_envelope = __webpack_require__(3116);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/transaction-v1-envelope.js
var transaction_v1_envelope = __webpack_require__(2431);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/envelope-type.js
var envelope_type = __webpack_require__(9553);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/decorated-signature.js + 2 modules
var decorated_signature = __webpack_require__(1739);
;// CONCATENATED MODULE: ./src/ledger/rpc/transaction.ts


const FEE_PER_OPERATION = 10_000;
const MAX_FEE = 2 ** 32 - 1;
function transaction_invocation(hostFunction, auth) {
    return {
        source_account: null,
        body: { invoke_host_function: { host_function: hostFunction, auth } },
    };
}
function accountCreation(destination, stroops) {
    return {
        source_account: null,
        body: { create_account: { destination, starting_balance: String(stroops) } },
    };
}
function flagSetting(account, flags) {
    return { source_account: account, body: { set_options: { set_flags: flags } } };
}
/** Other vectors change shared entries between a simulation and its transaction, so leave room. */
function withMargin(data, { maxInstructions }) {
    const { resources } = data;
    const fee = Math.min(Number(data.resource_fee) * 1.5 + 5_000_000, MAX_FEE - FEE_PER_OPERATION);
    return {
        ...data,
        resources: {
            ...resources,
            instructions: Math.max(resources.instructions, Math.min(Math.ceil(resources.instructions * 1.1) + 200_000, maxInstructions)),
            disk_read_bytes: resources.disk_read_bytes + 512,
            write_bytes: resources.write_bytes + 256,
        },
        resource_fee: String(Math.ceil(fee)),
    };
}
function transactionOf({ operations, soroban }, source, sequence) {
    return transaction/* Transaction */.Z.fromJson({
        source_account: source,
        fee: FEE_PER_OPERATION * operations.length + Number(soroban?.resource_fee ?? 0),
        seq_num: String(sequence),
        cond: 'none',
        memo: 'none',
        operations,
        ext: soroban ? { v1: soroban } : 'v0',
    });
}
function encode(tx, signatures) {
    return transaction_envelope/* TransactionEnvelope */.BB.envelopeTypeTx(new transaction_v1_envelope/* TransactionV1Envelope */.Q({ tx, signatures })).toXdr('base64');
}
/** A simulation checks neither the signatures nor the sequence number. */
function unsignedEnvelope(draft, source) {
    return encode(transactionOf(draft, source, 1n), []);
}
function signedEnvelope(draft, source, sequence, networkId) {
    const tx = transactionOf(draft, source.account, sequence);
    const payload = Buffer.concat([
        Buffer.from(networkId, 'hex'),
        envelope_type/* EnvelopeType */.v.envelopeTypeTx.toXdr(),
        tx.toXdr(),
    ]);
    const hash = (0,keys/* sha256 */.sc)(payload);
    const signatures = [source, ...(draft.cosigners ?? [])].map((key) => decorated_signature/* DecoratedSignature */.O.fromJson({
        hint: key.publicKey.subarray(-4).toString('hex'),
        signature: key.sign(hash).toString('hex'),
    }));
    return { xdr: encode(tx, signatures), hash: hash.toString('hex') };
}

;// CONCATENATED MODULE: ./src/ledger/rpc/payer.ts



/** A queue drops what it has held for four ledgers. */
const RESEND_AFTER_LEDGERS = 5;
const GIVE_UP_AFTER_LEDGERS = 60;
/** How far RPC may lag behind the core that has applied a transaction. */
const INGESTION_LEDGERS = 3;
/** The node turned the transaction away, or included it and it failed. */
class TransactionError extends transport/* NodeError */.Dv {
    code;
    constructor(code, reason) {
        super(`The node did not apply a transaction: ${code}${reason ? ` (${reason})` : ''}.`);
        this.code = code;
    }
}
/** The source account of one transaction at a time, since a node queues no more. */
class Payer {
    node;
    networkId;
    key;
    sequence;
    constructor(node, networkId, key) {
        this.node = node;
        this.networkId = networkId;
        this.key = key;
    }
    async submit(draft) {
        const sequence = (this.sequence ?? (await this.loadSequence())) + 1n;
        // Unknown again until the transaction is seen in a ledger.
        this.sequence = undefined;
        const included = await this.deliver(signedEnvelope(draft, this.key, sequence, this.networkId));
        this.sequence = sequence;
        if (included.status === 'failed')
            throw new TransactionError(included.code);
        return included;
    }
    async loadSequence() {
        const key = (0,entries/* accountKey */.LQ)(this.key.account);
        const entry = (await this.node.entries([key])).get(key);
        const account = entry && (0,entries/* decodeEntry */.LP)(entry.xdr).account;
        if (!account)
            throw new TransactionError('tx_no_account');
        return BigInt(account.seq_num);
    }
    /** Only ever sends the same envelope, so that a lost reply cannot make a call apply twice. */
    async deliver({ xdr, hash }) {
        const { node } = this;
        for (let waited = 0; waited < GIVE_UP_AFTER_LEDGERS;) {
            const sent = await node.send(xdr);
            if (sent.status === 'rejected' &&
                sent.code !== 'tx_bad_seq' &&
                sent.code !== 'tx_insufficient_fee') {
                throw new TransactionError(sent.code, sent.reason);
            }
            // A stale sequence number may be the work of this very envelope, sent before.
            const isStale = sent.status === 'rejected' && sent.code === 'tx_bad_seq';
            const ledgers = sent.status === 'queued' ? RESEND_AFTER_LEDGERS : isStale ? INGESTION_LEDGERS : 1;
            for (let i = 0; i < ledgers; i += 1, waited += 1) {
                await node.waitForLedger(node.sequence + 1);
                const included = await node.transaction(hash);
                if (included)
                    return included;
            }
            if (isStale)
                throw new TransactionError('tx_bad_seq');
        }
        throw new transport/* NodeError */.Dv(`The node did not include a transaction within ${GIVE_UP_AFTER_LEDGERS} ledgers.`);
    }
}

;// CONCATENATED MODULE: ./src/ledger/rpc/accounts.ts





const STROOPS_EACH = 100000n * 10000000n;
const OPERATIONS_PER_TRANSACTION = 100;
const FRIENDBOT_CHANNELS = 10;
/** Through the standalone network's root account, in one ledger, or else through friendbot. */
async function createAccounts(node, networkId, accounts) {
    const rootKey = (0,keys/* keyOfSeed */.sN)(Buffer.from(networkId, 'hex'));
    let usesRoot = true;
    // Friendbot and other runs share the root, so a transaction may lose its sequence number.
    await node.transport.persist('to fund accounts', async () => {
        for (let missing; (missing = await absentOf(node, accounts)).length > 0;) {
            if (!usesRoot) {
                await (0,p_limit/* default */.A)(FRIENDBOT_CHANNELS).map(missing, (account) => askFriendbot(node, account));
                await node.waitForLedger((await node.clock()).sequence + 1);
                if ((await absentOf(node, missing)).length > 0)
                    throw new Error('friendbot left an account unfunded');
                continue;
            }
            const operations = missing
                .slice(0, OPERATIONS_PER_TRANSACTION)
                .map((account) => accountCreation(account, STROOPS_EACH));
            try {
                await new Payer(node, networkId, rootKey).submit({ operations });
            }
            catch (error) {
                if (!(error instanceof TransactionError))
                    throw error;
                usesRoot = !/no_account|bad_auth|underfunded|insufficient_balance/.test(error.code);
                throw new Error(error.code);
            }
        }
    });
}
async function absentOf(node, accounts) {
    const found = await node.entries(accounts.map(entries/* accountKey */.LQ));
    return accounts.filter((account) => !found.has((0,entries/* accountKey */.LQ)(account)));
}
async function askFriendbot(node, account) {
    const { ok, status } = await node.transport.get(`/friendbot?addr=${account}`);
    // 400 is also its answer for an account that an earlier request has funded.
    if (!ok && status !== 400)
        throw new Error(`the root account cannot pay, and friendbot answered HTTP ${status}`);
}

;// CONCATENATED MODULE: ./src/ledger/rpc/session.ts











const SIGNATURE_LEDGERS = 500;
/** What the vectors of one run share on a network. Its accounts are its own, so runs can share a node. */
class Session {
    node;
    network;
    settings;
    networkId;
    id = (0,external_node_crypto_.randomBytes)(8).toString('hex');
    deployer;
    keys = new Map();
    channels;
    waiting = [];
    /** It authorizes nothing, so recording never answers with a source account's credentials. */
    simulator;
    done = new Map();
    funded = new Set();
    constructor(node, network, settings, channels) {
        this.node = node;
        this.network = network;
        this.settings = settings;
        this.networkId = (0,keys/* sha256 */.sc)(network.passphrase).toString('hex');
        this.channels = Array.from({ length: channels }, (_, i) => new Payer(node, this.networkId, (0,keys/* keyNamed */.dS)(`${this.id} channel ${i}`)));
        this.simulator = (0,keys/* keyNamed */.dS)(`${this.id} channel 0`).account;
        this.deployer = this.keyOf('the deployer').account;
    }
    /** Creates the channels, with the accounts that the run is known to need, in one go. */
    static async open(node, network, channels, actors) {
        const session = new Session(node, network, await node.settings(), channels);
        const named = [...actors, 'the deployer', 'the issuer'].map((name) => session.keyOf(name).account);
        const accounts = [...new Set(named), ...session.channels.map(({ key }) => key.account)];
        await createAccounts(node, session.networkId, accounts);
        for (const account of accounts)
            session.funded.add(account);
        return session;
    }
    keyOf(name) {
        const key = (0,keys/* keyNamed */.dS)(`${this.id} ${name}`);
        this.keys.set(key.account, key);
        return key;
    }
    /** Does the work once, however many vectors ask. Work that failed is tried again. */
    once(task, work) {
        const started = this.done.get(task) ??
            work().then(() => undefined, (error) => {
                this.done.delete(task);
                throw error;
            });
        this.done.set(task, started);
        return started;
    }
    async actor(name, kind) {
        const key = this.keyOf(name);
        if (kind === 'account') {
            if (!this.funded.has(key.account))
                await this.once(key.account, () => createAccounts(this.node, this.networkId, [key.account]));
            return key.account;
        }
        const preimage = (0,host_function/* deployerPreimage */.fe)(this.deployer, `actor ${name}`);
        const address = (0,host_function/* addressOfPreimage */.Wc)(this.networkId, preimage);
        const { wasm, args } = (0,host_function/* accountContract */.Ek)(key);
        this.keys.set(address, key);
        await this.upload(wasm);
        await this.once(address, () => this.perform((0,host_function/* createFunction */.zp)(preimage, wasm, args), `create the actor ${name}`));
        return address;
    }
    async issuer() {
        const key = this.keyOf('the issuer');
        await this.once('issuer flags', () => this.submit({ operations: [flagSetting(key.account, host_function/* ISSUER_FLAGS */.Ee)], cosigners: [key] }));
        return key.account;
    }
    upload(wasm) {
        return this.once(wasm.sha256, async () => {
            const [uploaded] = (await this.node.entries([(0,entries/* codeKey */.DQ)(wasm.sha256)])).values();
            if ((uploaded?.liveUntil ?? 0) < this.node.sequence)
                await this.perform((0,host_function/* uploadFunction */.CG)(wasm), `upload ${wasm.name}`);
        });
    }
    /** For a call that says nothing of the contract under test, and has to succeed. */
    async perform(hostFunction, purpose) {
        const { simulation } = await this.execute(hostFunction, ledger/* AS_ASKED */.o);
        if ('error' in simulation)
            throw new transport/* NodeError */.Dv(`The node could not ${purpose}: ${(0,invocation/* describeHostError */.O)(simulation.error)}.`);
    }
    simulate(hostFunction, auth) {
        const envelope = unsignedEnvelope({ operations: [transaction_invocation(hostFunction, auth ?? [])] }, this.simulator);
        return this.node.simulate(envelope, auth ? 'enforce' : 'record_allow_nonroot');
    }
    /** Records who is asked, signs, and enforces. */
    async rehearse(hostFunction, signing) {
        const recording = await this.simulate(hostFunction);
        if ('error' in recording)
            return { simulation: recording, asked: [], auth: [] };
        const auth = (0,ledger_signing/* signRequests */.E)(recording.asked, signing, {
            keys: this.keys,
            networkId: this.networkId,
            expiry: this.node.sequence + SIGNATURE_LEDGERS,
            nextNonce: () => (0,external_node_crypto_.randomBytes)(8).readBigInt64BE(),
        });
        return { simulation: await this.simulate(hostFunction, auth), asked: recording.asked, auth };
    }
    /**
     * A node simulates in the ledger that has closed, and applies in a later one. A contract that
     * keeps a checkpoint per ledger then leaves its footprint, if it last ran in that closed ledger.
     * The failed transaction changes nothing and takes a ledger, so a second simulation holds.
     */
    async execute(hostFunction, signing) {
        try {
            return await this.attempt(hostFunction, signing);
        }
        catch (error) {
            if (!(error instanceof TransactionError && error.code.startsWith('tx_failed')))
                throw error;
            return this.attempt(hostFunction, signing);
        }
    }
    /** A call that its simulation accepts is really submitted, and its result is the ledger's. */
    async attempt(hostFunction, signing) {
        const rehearsal = await this.rehearse(hostFunction, signing);
        const { simulation, auth } = rehearsal;
        if ('error' in simulation)
            return rehearsal;
        const { value, events } = await this.submit({
            operations: [transaction_invocation(hostFunction, auth)],
            soroban: withMargin(simulation.data, this.settings),
        });
        return { ...rehearsal, simulation: { ...simulation, value, events } };
    }
    async submit(draft) {
        const channel = this.channels.shift() ?? (await new Promise((resolve) => this.waiting.push(resolve)));
        try {
            return await channel.submit(draft);
        }
        finally {
            const next = this.waiting.shift();
            if (next)
                next(channel);
            else
                this.channels.push(channel);
        }
    }
}

// EXTERNAL MODULE: ./src/runner/ledger-numbers.ts
var ledger_numbers = __webpack_require__(9774);
// EXTERNAL MODULE: ./src/runner/on-embedded.ts + 1 modules
var on_embedded = __webpack_require__(5796);
// EXTERNAL MODULE: ./src/runner/run-vector.ts + 10 modules
var run_vector = __webpack_require__(7787);
;// CONCATENATED MODULE: ./src/runner/on-network.ts













/** With testnet limits a ledger takes 250 written entries, which is about 80 token calls. */
const SIDE_BY_SIDE = 64;
const ATTEMPTS = 3;
/**
 * Each vector runs on the embedded host first. That shows whether it needs what a network cannot
 * give, and lets us tell a node's fault from the contract's: a node that drops a read reports an
 * absent entry, in a reply that is otherwise sound.
 */
async function runOnNetwork(vectors, setup, { url, pace }, onDone) {
    const { recipe } = setup;
    const { target, profile } = recipe;
    const node = new rpc_node/* Node */.b(url, pace);
    const wasm = target.kind === 'wasm' ? target : undefined;
    const network = await awaitLocalNetwork(node, {
        name: target.subject.name,
        protocol: wasm?.protocol ?? 0,
        wasmBytes: wasm?.wasm.bytes.length ?? 0,
    });
    const runEmbedded = (0,on_embedded/* embeddedRunner */.l)(setup);
    const results = new Map();
    const portable = [];
    for (const vector of vectors) {
        const { judged, isImprovised } = await runEmbedded(vector);
        results.set(vector, judged);
        if (judged.obstacle || isImprovised || (0,ledger_numbers/* needsOwnClock */.g)(vector, profile))
            onDone();
        else
            portable.push([vector, judged]);
    }
    if (portable.length === 0)
        return { judged: [...results.values()], protocol: network.protocol };
    const accounts = portable.flatMap(([{ fixtures }]) => fixtures.actors.filter(({ kind }) => kind === 'account').map(({ name }) => name));
    const session = await Session.open(node, network, Math.min(portable.length, SIDE_BY_SIDE), [
        plan/* ADMIN */.KC,
        ...accounts,
    ]);
    if (wasm)
        await session.upload(wasm.wasm);
    // Those that wait out an expiry start first.
    const waits = ([{ given = [] }]) => Number(given.some((step) => 'advance_to' in step));
    await (0,p_limit/* default */.A)(SIDE_BY_SIDE).map(portable.toSorted((left, right) => waits(right) - waits(left)), async ([vector, embedded]) => {
        results.set(vector, await confirmed(vector, embedded, recipe, session));
        onDone();
    });
    const lost = portable
        .flatMap(([vector]) => results.get(vector) ?? [])
        .filter(({ obstacle }) => obstacle);
    return {
        judged: [...results.values()],
        protocol: network.protocol,
        ...(lost.length === portable.length && {
            outage: `The node decided no vector. ${lost[0]?.reason ?? ''}`,
        }),
    };
}
/** The node's result, once it is the one that the host gives. A surprising one is repeated. */
async function confirmed(vector, embedded, recipe, session) {
    let doubt = '';
    for (let attempt = 0; attempt < ATTEMPTS && (attempt === 0 || !session.node.transport.isClosed); attempt += 1) {
        const judged = await (0,run_vector/* runVector */.P3)(vector, recipe, networkArrangement(recipe, session));
        const difference = judged.obstacle ? judged.reason : differenceOf(judged, embedded);
        // The embedded host's cost is exact, and the same on every run.
        if (difference === undefined)
            return { ...judged, cost: embedded.cost };
        doubt = difference;
    }
    return (0,run_vector/* unjudged */.bC)(vector, recipe, new obstacle/* Obstacle */.I3('undecided', doubt));
}
function differenceOf(onNode, embedded) {
    const spell = ({ outcome, checks }) => [
        String(outcome),
        ...checks.map(({ id, result }) => `${id} ${result}`),
    ];
    const [ours, theirs] = [spell(embedded), spell(onNode)];
    const at = Array.from({ length: Math.max(ours.length, theirs.length) }).findIndex((_, i) => ours[i] !== theirs[i]);
    if (at < 0)
        return undefined;
    return `the node gave "${theirs[at] ?? 'no more checks'}" where the embedded host gave "${ours[at] ?? 'no more checks'}"`;
}
function networkArrangement(recipe, session) {
    return async (written, method) => {
        const world = await (0,deployment/* deploy */.gg)(recipe, new RpcLedger(session)).catch((error) => {
            throw error instanceof obstacle/* RefusedStep */.B8 ? new transport/* NodeError */.Dv(`On the node, ${error.message}.`) : error;
        });
        await (0,arrange/* populate */.jO)(world, (0,arrange/* startingStateOf */.fA)(written, method, recipe.profile));
        // As late as can be, so that a near expiry is still ahead when it is approved.
        world.sequence = (await world.ledger.clock()).sequence;
        const vector = (0,ledger_numbers/* shifted */.w)(written, recipe.profile, world.sequence);
        await (0,arrange/* finishArranging */.hM)(world, (0,arrange/* startingStateOf */.fA)(vector, method, recipe.profile));
        return { world, vector };
    };
}


/***/ })

};
