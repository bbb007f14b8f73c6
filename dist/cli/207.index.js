export const id = 207;
export const ids = [207];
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
            throw new Error(`it could not simulate: ${replies_text(error, 'error')}`);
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
/** Before it, the limit on reads was the limit on the footprint. */
const FOOTPRINT_PROTOCOL = 23;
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
function settingsOf(entries, protocol) {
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
        maxFootprintEntries: protocol < FOOTPRINT_PROTOCOL
            ? writes.tx_max_disk_read_entries
            : setting('contract_ledger_cost_ext_v0').tx_max_footprint_entries,
        maxWrittenEntries: writes.tx_max_write_ledger_entries,
        maxWrittenBytes: writes.tx_max_write_bytes,
    };
    for (const [name, value] of Object.entries(settings))
        if (value < 1)
            throw new Error(`the network's ${name} is ${value}, which no network allows`);
    return settings;
}

// EXTERNAL MODULE: ./src/ledger/rpc/transport.ts + 3 modules
var transport = __webpack_require__(2282);
;// CONCATENATED MODULE: ./src/ledger/rpc/node.ts



const KEYS_PER_REQUEST = 200;
const NO_TRANSACTION = '0'.repeat(64);
/** The methods of Stellar RPC that we use. */
class Node {
    transport;
    /** As last seen. */
    latest = { sequence: 0, timestamp: 0 };
    nextLedger;
    constructor(options) {
        this.transport = new transport/* Transport */.o(options);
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
    settings({ protocol }) {
        const keys = settingKeys();
        return this.transport.call('getLedgerEntries', { keys }, (reply) => settingsOf(entriesOf(reply, keys), protocol));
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
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);

/** A network's entries, each read once, when a fork first needs it, and one request at a time. */
class RemoteEntries {
    node;
    known = new Map();
    newcomers = [];
    wanted = new Set();
    reading;
    constructor(node) {
        this.node = node;
    }
    noteNewcomer(address) {
        if (!this.newcomers.some((known) => known.equals(address)))
            this.newcomers.push(address);
    }
    async fetch(keys) {
        for (const key of keys.filter((item) => !this.known.has(item))) {
            const bytes = Buffer.from(key, 'base64');
            if (this.newcomers.some((address) => bytes.includes(address)))
                this.known.set(key, null);
        }
        for (let missing; (missing = keys.filter((key) => !this.known.has(key))).length > 0;) {
            for (const key of missing)
                this.wanted.add(key);
            this.reading ??= this.readWanted().finally(() => (this.reading = undefined));
            await this.reading;
        }
    }
    async readWanted() {
        // By then, every call that can run has come to a key of its own, or to its end.
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setImmediate)();
        const keys = [...this.wanted].filter((key) => !this.known.has(key));
        this.wanted.clear();
        const found = await this.node.entries(keys);
        for (const key of keys)
            this.known.set(key, found.get(key) ?? null);
    }
}


/***/ }),

/***/ 2282:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  D: () => (/* binding */ NodeError),
  o: () => (/* binding */ Transport)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(8474);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(370);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(7206);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(7067);
// EXTERNAL MODULE: ./src/ledger/rpc/secrets.ts + 1 modules
var secrets = __webpack_require__(8214);
;// CONCATENATED MODULE: ./src/ledger/rpc/endpoint.ts



const LONGEST_QUOTE = 300;
/** Far more than is quoted, so that no secret is cut in two before it is hidden. */
const LONGEST_SCRUTINY = 10_000;
/** Where a node is, and the credentials that it wants. */
class Endpoint {
    /** The URL without its path and query, which may hold an API key. */
    origin;
    url;
    headers = new Headers({ 'content-type': 'application/json' });
    secrets;
    /** A redirect would take our headers to wherever it points. */
    redirect;
    constructor({ url, headers = [] }) {
        if (!/^https?:\/\//.test(url) || !URL.canParse(url))
            throw new errors/* UsageError */.eb('--rpc-url takes an http or https URL.');
        this.url = new URL(url);
        this.origin = this.url.origin;
        const given = headers.map(headerOf);
        this.secrets = [
            ...(0,secrets/* secretsOfUrl */.mE)(this.url),
            ...given.flatMap(([, value]) => (0,secrets/* secretsOfHeader */.k)(value)),
        ];
        this.redirect = given.length > 0 ? 'manual' : 'follow';
        // fetch refuses a URL with credentials, and would quote them in its error.
        const credentials = (0,secrets/* basicCredentials */.BG)(this.url);
        if (credentials !== undefined)
            this.headers.set('authorization', `Basic ${credentials}`);
        this.url.username = this.url.password = '';
        for (const [name, value] of given)
            this.headers.set(name, value);
    }
    post(body, signal) {
        const { url, headers, redirect } = this;
        return fetch(url, { method: 'POST', body: JSON.stringify(body), headers, redirect, signal });
    }
    /** On the node's own host, whatever host it advertises. */
    get(path, signal) {
        const { origin, headers, redirect } = this;
        return fetch(new URL(path, origin), { headers, redirect, signal });
    }
    /** The node's words, as one short line that gives no secret away. */
    quote(text) {
        return (0,secrets/* withoutSecrets */.cT)(text.slice(0, LONGEST_SCRUTINY), this.secrets)
            .replace(/\s+/g, ' ')
            .trim()
            .slice(0, LONGEST_QUOTE);
    }
}
/** An error never quotes the line, which may be a bare key. */
function headerOf(line, index) {
    const [, name = '', value = ''] = /^\s*([^:]*?)\s*:\s*(.*?)\s*$/s.exec(line) ?? [];
    try {
        (0,external_node_http_.validateHeaderName)(name);
        (0,external_node_http_.validateHeaderValue)(name, value);
    }
    catch {
        throw new errors/* UsageError */.eb(`RPC header ${index + 1} is not of the form "Name: value", in ASCII.`);
    }
    return [name, value];
}

// EXTERNAL MODULE: ./src/model/json-value.ts
var json_value = __webpack_require__(3707);
;// CONCATENATED MODULE: ./src/ledger/rpc/http-replies.ts
// What surrounds a method's result: JSON-RPC's envelope, and a provider's refusals.

function parsed(body) {
    try {
        return JSON.parse(body);
    }
    catch {
        // The parser's own error quotes a scrap of the text, too short to be known for part of a key.
        return undefined;
    }
}
function resultOf(body) {
    const reply = parsed(body);
    if (reply === undefined)
        throw new Error('the reply is not JSON');
    if (typeof reply !== 'object' || reply === null)
        throw new Error('the reply is not JSON-RPC');
    if ('error' in reply)
        throw new Error(`it answered ${JSON.stringify(reply.error)}`);
    return 'result' in reply ? reply.result : undefined;
}
function messageIn(reply) {
    if (typeof reply === 'string')
        return reply;
    if (reply === undefined)
        return undefined;
    return messageIn((0,json_value/* valueAt */.f)(reply, 'message')) ?? messageIn((0,json_value/* valueAt */.f)(reply, 'error'));
}
/** Providers refuse in JSON-RPC, in JSON of their own, in plain text and with a page. */
function reasonOf(body) {
    return messageIn(parsed(body)) ?? /<title>([^<]*)/i.exec(body)?.[1] ?? body;
}
/** When `Retry-After`, as seconds or as a date, allows the next request. NaN where it does not say. */
function retryTimeOf(headers) {
    const value = headers.get('retry-after') ?? '';
    return /^\d+(\.\d+)?$/.test(value) ? Date.now() + Number(value) * 1000 : Date.parse(value);
}

;// CONCATENATED MODULE: ./src/ledger/rpc/window.ts

const NARROWEST = 4;
const WIDEST = 32;
/**
 * How many simulations are under way at once. A node takes about as many as it has cores and turns
 * the rest away, but one that is far off spends its time waiting for the next.
 */
class Window {
    limit = (0,p_limit/* default */.A)(NARROWEST);
    width = NARROWEST;
    /** A windowful of answers widens it by one, and a failure halves it. */
    async learnFrom(attempt) {
        try {
            const result = await attempt;
            this.resize(this.width + 1 / this.width);
            return result;
        }
        catch (error) {
            this.resize(this.width / 2);
            throw error;
        }
    }
    resize(width) {
        this.width = Math.min(Math.max(width, NARROWEST), WIDEST);
        this.limit.concurrency = Math.floor(this.width);
    }
}

;// CONCATENATED MODULE: ./src/ledger/rpc/transport.ts







/** The node gave no answer that can be used. That is never the contract's fault. */
class NodeError extends errors/* ExecutionError */.Re {
}
const DEFAULT_PACE = { patienceMs: 120_000, requestMs: 20_000, pollMs: 100 };
const REQUESTS_AT_ONCE = 16;
const LONGEST_PAUSE = 16;
const REASON_MS = 1000;
const NO_ACCESS = [401, 403];
const REDIRECTS = [301, 302, 303, 307, 308];
/** JSON-RPC, with a deadline on each request and retries until the patience runs out. */
class Transport {
    origin;
    pace;
    endpoint;
    simulations = new Window();
    others = (0,p_limit/* default */.A)(REQUESTS_AT_ONCE);
    closing = new AbortController();
    /** A provider's limit is on the client, so every request waits as one was told to. */
    heldUntil = 0;
    constructor({ pace, ...address }) {
        this.endpoint = new Endpoint(address);
        this.origin = this.endpoint.origin;
        this.pace = { ...DEFAULT_PACE, ...pace };
        (0,external_node_events_.setMaxListeners)(0, this.closing.signal);
    }
    /** `parse` throws on a reply that makes no sense, which is then asked for again. */
    call(method, params, parse) {
        const attempt = async (timeLeft) => parse(await this.post(method, params, timeLeft));
        if (method !== 'simulateTransaction')
            return this.others(() => this.persist(method, attempt));
        const { simulations } = this;
        return simulations.limit(() => this.persist(method, (timeLeft) => simulations.learnFrom(attempt(timeLeft))));
    }
    /**
     * Repeats until the attempt stops throwing. When the patience runs out, everything else that
     * waits on this node fails at once too.
     */
    async persist(purpose, attempt) {
        const deadline = Date.now() + this.pace.patienceMs;
        for (let pause = 1;; pause = Math.min(pause * 2, LONGEST_PAUSE)) {
            // A wait that was asked for does not shorten the request that follows it.
            const timeLeft = Date.now() < this.heldUntil ? Infinity : deadline - Date.now();
            while (Date.now() < this.heldUntil)
                await this.pause(this.heldUntil - Date.now());
            this.closing.signal.throwIfAborted();
            try {
                return await attempt(timeLeft);
            }
            catch (error) {
                if (error instanceof errors/* ExecutionError */.Re)
                    throw error;
                if (Date.now() >= deadline) {
                    const seconds = this.pace.patienceMs / 1000;
                    const cause = this.endpoint.quote(causeOf(error));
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
        const { signal } = this.closing;
        await (0,promises_.setTimeout)(milliseconds, undefined, { signal }).catch(() => undefined);
        signal.throwIfAborted();
    }
    async get(path) {
        const [response, body] = await this.exchange(this.pace.requestMs, (signal) => this.endpoint.get(path, signal));
        if (!response.ok)
            this.heed(response, body);
        return response;
    }
    async post(method, params, timeLeft) {
        const [response, body] = await this.exchange(Math.min(this.pace.requestMs, Math.max(timeLeft, 1000)), (signal) => this.endpoint.post({ jsonrpc: '2.0', id: 1, method, params }, signal));
        try {
            if (!response.ok)
                throw new Error(`HTTP ${response.status}`);
            return resultOf(body);
        }
        catch (error) {
            this.heed(response, body);
            throw error;
        }
    }
    async exchange(milliseconds, send) {
        const request = new AbortController();
        const end = () => {
            request.abort(new Error(`no reply within ${milliseconds / 1000} s`));
        };
        let timer = setTimeout(end, milliseconds);
        this.closing.signal.addEventListener('abort', end);
        try {
            const response = await send(request.signal);
            if (response.ok)
                return [response, await response.text()];
            // A refusal holds even if its reason never arrives.
            clearTimeout(timer);
            timer = setTimeout(end, REASON_MS);
            return [response, await response.text().catch(() => '')];
        }
        finally {
            clearTimeout(timer);
            this.closing.signal.removeEventListener('abort', end);
        }
    }
    /** What a provider's refusal says of access and of its rate limit. */
    heed({ status, headers }, body) {
        const refuse = (rest) => {
            this.closing.abort(new errors/* AccessError */.Zz(`The node at ${this.origin} answered HTTP ${status}${rest}`));
        };
        const wait = retryTimeOf(headers) - Date.now();
        if (NO_ACCESS.includes(status)) {
            const reason = this.endpoint.quote(reasonOf(body));
            refuse(`${reason && `: "${reason}"`}. Check its key, in the URL or in the RPC headers.`);
        }
        else if (REDIRECTS.includes(status)) {
            refuse(', and RPC headers follow no redirect. Give the URL that it leads to.');
        }
        else if (wait > this.pace.patienceMs) {
            refuse(`, and asks for a wait of ${Math.ceil(wait / 1000)} s, past --rpc-wait.`);
        }
        else if (wait > 0) {
            this.heldUntil = Math.max(this.heldUntil, Date.now() + wait);
        }
        this.closing.signal.throwIfAborted();
    }
}
function causeOf(error) {
    return (0,errors/* messageOf */.bD)(error instanceof Error && error.cause ? error.cause : error);
}


/***/ })

};
