export const id = 153;
export const ids = [153];
export const modules = {

/***/ 3153:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runOnNetwork: () => (/* binding */ runOnNetwork)
});

// EXTERNAL MODULE: ./src/execute/plan.ts
var execute_plan = __webpack_require__(4440);
// EXTERNAL MODULE: ./src/execute/target.ts
var execute_target = __webpack_require__(8722);
// EXTERNAL MODULE: ./src/ledger/rpc/node.ts + 2 modules
var node = __webpack_require__(5480);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(7206);
// EXTERNAL MODULE: ./src/ledger/embedded/entries.ts
var entries = __webpack_require__(7520);
;// CONCATENATED MODULE: ./src/ledger/rpc/readiness.ts


/** Quickstart may add a random suffix to it. */
const LOCAL_PASSPHRASE = /^Standalone Network ; /;
/** A new network takes one Soroban transaction in a ledger, until its limits are installed. */
const FEWEST_TRANSACTIONS = 2;
/** Waits for a local network whose limits are installed. Nothing is written before it returns. */
async function awaitLocalNetwork(node) {
    const { passphrase } = await node.network();
    if (!LOCAL_PASSPHRASE.test(passphrase)) {
        throw new errors/* ExecutionError */.Re(`The node at ${node.transport.origin} is on "${passphrase}", and --backend rpc writes only to a local network. ` +
            'Start quickstart with NETWORK=local, or check a deployed contract with --contract, which sends nothing.');
    }
    await node.transport.persist('to install its limits', async () => {
        const [entry] = (await node.entries([(0,entries/* settingKey */.iT)('contract_execution_lanes')])).values();
        const lanes = entry && (0,entries/* decodeEntry */.LP)(entry.xdr).config_setting?.contract_execution_lanes;
        if ((lanes?.ledger_max_tx_count ?? 0) < FEWEST_TRANSACTIONS)
            throw new Error('it still has those of a new network; start quickstart with LIMITS=unlimited');
    });
    await node.clock();
    // The protocol is upgraded before the limits are installed, so only now is it final.
    return node.network();
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./src/model/call.ts
var call = __webpack_require__(4257);
// EXTERNAL MODULE: ./src/ledger/host-function.ts
var host_function = __webpack_require__(7980);
// EXTERNAL MODULE: ./src/ledger/keys.ts
var keys = __webpack_require__(4849);
// EXTERNAL MODULE: ./src/ledger/signing.ts
var ledger_signing = __webpack_require__(6946);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(370);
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
function invocation(hostFunction, auth) {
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

// EXTERNAL MODULE: ./src/ledger/rpc/transport.ts + 3 modules
var transport = __webpack_require__(2282);
;// CONCATENATED MODULE: ./src/ledger/rpc/payer.ts



/** A queue drops what it has held for four ledgers. */
const RESEND_AFTER_LEDGERS = 5;
const GIVE_UP_AFTER_LEDGERS = 60;
/** How far RPC may lag behind the core that has applied a transaction. */
const INGESTION_LEDGERS = 3;
/** The node turned the transaction away, or included it and it failed. */
class TransactionError extends transport/* NodeError */.D {
    code;
    reason;
    constructor(code, reason) {
        super(`The node did not apply a transaction: ${code}${reason ? ` (${reason})` : ''}.`);
        this.code = code;
        this.reason = reason;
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
        throw new transport/* NodeError */.D(`The node did not include a transaction within ${GIVE_UP_AFTER_LEDGERS} ledgers.`);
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

;// CONCATENATED MODULE: ./src/ledger/rpc/wasm-refusal.ts


const RAISE_LIMITS = 'Optimize it, start quickstart with LIMITS=unlimited';
class WasmRefusal extends transport/* NodeError */.D {
    fact;
    constructor(fact, remedy) {
        super(`${fact}. ${remedy}, or use the embedded backend.`);
        this.fact = fact;
    }
}
function requireFit({ wasm, protocol }, nodeProtocol, { maxWasmBytes }) {
    if (protocol > nodeProtocol) {
        throw new WasmRefusal(`${wasm.name} is built for protocol ${protocol}, and the node runs protocol ${nodeProtocol}`, `Start a quickstart image that has it with PROTOCOL_VERSION=${protocol} (in the reusable workflow, "image" and "protocol-version")`);
    }
    if (wasm.bytes.length > maxWasmBytes) {
        throw new WasmRefusal(`${wasm.name} has ${wasm.bytes.length} bytes, and the node takes at most ${maxWasmBytes}`, RAISE_LIMITS);
    }
}
/** For an upload that failed its simulation. Any other error may be the node's passing fault. */
function refusalOfUpload({ name, bytes }, error, { maxInstructions, maxMemoryBytes }) {
    const said = (0,call/* describeHostError */.O)(error);
    if (error.type === 'Budget') {
        return new WasmRefusal(`Uploading the ${bytes.length} bytes of ${name} takes more than the ${maxInstructions} instructions or ${maxMemoryBytes} bytes of memory that the node allows a transaction`, RAISE_LIMITS);
    }
    return error.type === 'WasmVm'
        ? new WasmRefusal(`The node refuses ${name}, with ${said}`, 'Start a newer quickstart image')
        : new transport/* NodeError */.D(`The node could not upload ${name}: ${said}.`);
}
/** For an upload whose transaction is past one of the network's limits. */
function oversizedUpload({ name }, reason) {
    return new WasmRefusal(`Uploading ${name} is past the node's limits (${reason})`, RAISE_LIMITS);
}

;// CONCATENATED MODULE: ./src/ledger/rpc/session.ts











const SIGNATURE_LEDGERS = 500;
const PAST_A_LIMIT = /tx_soroban_invalid|resource_limit_exceeded/;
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
    static async open(node, network, settings, channels, actors) {
        const session = new Session(node, network, settings, channels);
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
            if ((uploaded?.liveUntil ?? 0) >= this.node.sequence)
                return;
            const { simulation } = await this.execute((0,host_function/* uploadFunction */.CG)(wasm), ledger_signing/* AS_ASKED */.oy).catch((error) => {
                const isOversized = error instanceof TransactionError && PAST_A_LIMIT.test(error.code);
                throw isOversized ? oversizedUpload(wasm, error.reason ?? error.code) : error;
            });
            if ('error' in simulation)
                throw refusalOfUpload(wasm, simulation.error, this.settings);
        });
    }
    /** For a call that says nothing of the contract under test, and has to succeed. */
    async perform(hostFunction, purpose) {
        const { simulation } = await this.execute(hostFunction, ledger_signing/* AS_ASKED */.oy);
        if ('error' in simulation)
            throw new transport/* NodeError */.D(`The node could not ${purpose}: ${(0,call/* describeHostError */.O)(simulation.error)}.`);
    }
    simulate(hostFunction, auth) {
        const envelope = unsignedEnvelope({ operations: [invocation(hostFunction, auth ?? [])] }, this.simulator);
        return this.node.simulate(envelope, auth ? 'enforce' : 'record_allow_nonroot');
    }
    /** Records who is asked, signs, and enforces. */
    async rehearse(hostFunction, signing) {
        const recording = await this.simulate(hostFunction);
        if ('error' in recording)
            return { simulation: recording, asked: [], auth: [] };
        const auth = (0,ledger_signing/* signRequests */.Ey)(recording.asked, signing, {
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
            operations: [invocation(hostFunction, auth)],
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

// EXTERNAL MODULE: ./src/model/vector.ts
var vector = __webpack_require__(22);
// EXTERNAL MODULE: ./src/execute/obstacle.ts
var obstacle = __webpack_require__(7922);
// EXTERNAL MODULE: ./src/ledger/ledger.ts
var ledger = __webpack_require__(2420);
// EXTERNAL MODULE: ./src/ledger/embedded/embedded-ledger.ts + 2 modules
var embedded_ledger = __webpack_require__(7081);
;// CONCATENATED MODULE: ./src/ledger/embedded/paced-ledger.ts


/** The embedded host under a node's conditions: its settings, and a clock that does not stand still. */
class PacedLedger {
    settings;
    ledgersPerCall;
    backend = 'embedded';
    host;
    constructor(start, settings, ledgersPerCall) {
        this.settings = settings;
        this.ledgersPerCall = ledgersPerCall;
        this.host = embedded_ledger/* EmbeddedLedger */.O.create(start, settings);
    }
    clock() {
        return this.host.clock();
    }
    async moveClock({ sequence }) {
        const now = await this.clock();
        await this.host.moveClock((0,ledger/* clockAt */.w)(now, Math.max(sequence, now.sequence)));
    }
    createActor(name, kind) {
        return this.host.createActor(name, kind);
    }
    contractAddress(label) {
        return this.host.contractAddress(label);
    }
    upload(wasm) {
        return this.host.upload(wasm);
    }
    deploy(label, wasm, args) {
        return this.paced(this.host.deploy(label, wasm, args));
    }
    deployAsset(asset) {
        return this.paced(this.host.deployAsset(asset));
    }
    invoke(call, signing) {
        return this.paced(this.host.invoke(call, signing));
    }
    rehearse(call, signing) {
        return this.host.rehearse(call, signing);
    }
    read(call) {
        return this.host.read(call);
    }
    fork() {
        return this.host.fork();
    }
    async paced(transaction) {
        const result = await transaction;
        const now = await this.clock();
        await this.host.moveClock((0,ledger/* clockAt */.w)(now, now.sequence + this.ledgersPerCall));
        return result;
    }
}

// EXTERNAL MODULE: ./src/ledger/network.ts
var network = __webpack_require__(3027);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/ledger-key.js + 10 modules
var ledger_key = __webpack_require__(9663);
// EXTERNAL MODULE: ./src/contract/scval.ts
var scval = __webpack_require__(979);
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
    upload(wasm) {
        return this.session.upload(wasm);
    }
    async deploy(label, wasm, args) {
        await this.upload(wasm);
        return this.submit((0,host_function/* createFunction */.zp)((0,host_function/* deployerPreimage */.fe)(this.session.deployer, `${this.instance} ${label}`), wasm, args), ledger_signing/* AS_ASKED */.oy);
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
    return (0,trace/* refusedCall */.dr)(error, diagnostics, asked);
}
function returned({ value, events, diagnostics, data }, asked) {
    return {
        kind: 'returned',
        value: (0,scval/* fromScVal */.GP)(value),
        events: events.map(trace/* eventOf */.A6),
        writes: data.resources.footprint.read_write.map((key) => ledger_key/* LedgerKey */.DU.fromJson(key).toXdr('base64')),
        // A node does not report memory.
        cost: { cpu_instructions: data.resources.instructions, memory_bytes: 0 },
        asked: (0,trace/* requestsOf */.uD)(asked),
        innerCalls: (0,trace/* innerCallsOf */.bj)(diagnostics),
    };
}

// EXTERNAL MODULE: ./src/scenarios/arrangement.ts + 1 modules
var arrangement = __webpack_require__(4487);
// EXTERNAL MODULE: ./src/scenarios/judged.ts
var scenarios_judged = __webpack_require__(1554);
// EXTERNAL MODULE: ./src/scenarios/vectors/role-variants.ts
var role_variants = __webpack_require__(9589);
// EXTERNAL MODULE: ./src/scenarios/vectors/run-vector.ts + 3 modules
var run_vector = __webpack_require__(3561);
// EXTERNAL MODULE: ./src/setup/arrange.ts
var arrange = __webpack_require__(9209);
// EXTERNAL MODULE: ./src/setup/deployment.ts
var deployment = __webpack_require__(4872);
// EXTERNAL MODULE: ./src/setup/upgrade.ts
var setup_upgrade = __webpack_require__(3549);
// EXTERNAL MODULE: ./src/scenarios/vectors/ledger-numbers.ts
var ledger_numbers = __webpack_require__(9160);
;// CONCATENATED MODULE: ./src/runner/timing.ts



/** Calls take a ledger or more each, so an expiry nearer than this could pass by itself. */
const NEAREST_EXPIRY = 20;
const LONGEST_WAIT = 60;
const NEAR_THE_LIMIT = 1000;
/** Whether the vector needs an exact or distant ledger, or one for two calls: no network gives that. */
function needsOwnClock(vector, setup) {
    const start = vector.fixtures.ledger.sequence;
    const moves = (0,ledger_numbers/* movesOf */.cz)(vector);
    const isExact = (expiry, now) => (expiry >= now - 1 && expiry < now + NEAREST_EXPIRY) ||
        Math.abs(expiry - now - network/* NETWORK */.p.maxTtl) < NEAR_THE_LIMIT;
    return (start > network/* NETWORK */.p.maxTtl ||
        repeatsInOneLedger(vector) ||
        moves.some((move) => move - start > LONGEST_WAIT) ||
        (0,ledger_numbers/* fixtureExpiriesOf */.o7)(vector, setup).some((expiry) => expiry < start) ||
        (0,ledger_numbers/* expiriesOf */.R3)(vector, setup).some((expiry) => [start, ...moves].some((now) => isExact(expiry, now))));
}
function repeatsInOneLedger({ method, given }) {
    return given
        .slice(given.findLastIndex((step) => 'advance_to' in step) + 1)
        .some((step) => 'call' in step && step.call === method);
}
/** How many ledgers after its start the vector's first expiry lies. */
function slackOf(vector, setup) {
    const offsets = (0,ledger_numbers/* expiriesOf */.R3)(vector, setup).map((at) => at - vector.fixtures.ledger.sequence);
    return Math.min(...offsets.filter((offset) => offset > 0));
}
/** How far ahead of the clock the vector must start, for no expiry to pass during its calls. */
function leadFor(vector, setup, ledgersPerCall) {
    const upgrade = (0,setup_upgrade/* fixturesFromOld */.Qz)(setup)?.path.migrate.length;
    const earlier = setup.family.callsBehind(vector.fixtures).length + (upgrade === undefined ? 0 : upgrade + 1);
    const calls = earlier + vector.given.length + 1;
    return Math.max(calls * ledgersPerCall - slackOf(vector, setup), 0);
}

;// CONCATENATED MODULE: ./src/runner/confirm.ts
// Repeats on a node a vector that the embedded host has judged, and accounts for any difference.













const ATTEMPTS = 3;
/** The node's result, once it is the one that the host gives. A surprising one is repeated. */
async function confirmed(vector, embedded, setup, session) {
    const { node } = session;
    for (let attempt = 1;; attempt += 1) {
        const start = node.latest;
        const judged = await (0,run_vector/* runVector */.P)(vector, setup, arrangeOn(new RpcLedger(session), vector, attempt));
        const doubt = differenceOf(judged, embedded);
        if (doubt === undefined)
            return withDetailsOf(embedded, judged);
        // No two of its calls were further apart than the whole attempt took.
        const pace = node.sequence - start.sequence;
        const paced = (settings) => (0,run_vector/* runVector */.P)(vector, setup, arrangeOn(new PacedLedger(start, settings, pace), vector));
        const { isClosed } = node.transport;
        if (!isClosed && (await stands(embedded, paced, session.settings)))
            return embedded;
        if (isClosed || attempt === ATTEMPTS)
            return (0,scenarios_judged/* unjudged */.bC)((0,run_vector/* headerOf */.r)(vector, setup), new obstacle/* Obstacle */.I3('undecided', doubt));
    }
}
/** The embedded host's cost is exact and the same on every run, and only it can give a trace. */
function withDetailsOf({ cost, trace, checks }, judged) {
    const shown = judged.checks.map((check) => ({
        ...check,
        evidence: checks.find(({ id }) => id === check.id)?.evidence,
    }));
    return { ...judged, cost, trace, checks: shown };
}
/**
 * Whether the node's conditions account for a difference, and hide no fault. Its settings are not
 * mainnet's, but time passes there too, so what only time breaks is no pass.
 */
async function stands(embedded, paced, settings) {
    if (differenceOf(await paced(settings), embedded) === undefined)
        return false;
    const onMainnet = await paced(network/* NETWORK */.p);
    return !isOpen(onMainnet) && (0,role_variants/* gravityOf */.iW)(onMainnet) <= (0,role_variants/* gravityOf */.iW)(embedded);
}
function isOpen({ obstacle, checks }) {
    return obstacle !== undefined || checks.some(({ result }) => result === 'undecided');
}
function differenceOf(onNode, embedded) {
    if (onNode.obstacle)
        return onNode.reason;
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
function onTheNode(error) {
    throw error instanceof obstacle/* RefusedStep */.B8 ? new transport/* NodeError */.D(`On the node, ${error.message}.`) : error;
}
/** `caution` multiplies the time that each call is allowed. */
function arrangeOn(ledger, vector, caution = 1) {
    return async (fixtures, setup, expectation) => {
        const succession = (0,setup_upgrade/* fixturesFromOld */.Qz)(setup);
        const world = await (succession ? (0,deployment/* deployOld */.ZD)(succession, ledger) : (0,deployment/* deploy */.gg)(setup, ledger)).catch(onTheNode);
        await (0,arrange/* populate */.jO)(world, (0,arrange/* startingStateOf */.fA)(setup, fixtures, expectation));
        const { sequence } = await ledger.clock();
        // Set-up has shown the node's pace: no one call should take as long as all of that did.
        world.sequence = sequence + leadFor(vector, setup, (sequence - world.sequence) * caution);
        const start = (0,arrange/* startingStateOf */.fA)(setup, (0,arrangement/* shiftedFixtures */.i)(fixtures, setup, world.sequence), expectation);
        await (0,arrange/* finishArranging */.hM)(world, start);
        if (!succession)
            return { world, start };
        return { world: await (0,arrange/* upgradeArranged */.Zj)(world, setup, succession).catch(onTheNode), start };
    };
}

// EXTERNAL MODULE: ./src/runner/on-embedded.ts
var on_embedded = __webpack_require__(4480);
// EXTERNAL MODULE: ./src/scenarios/side-by-side.ts
var side_by_side = __webpack_require__(2262);
;// CONCATENATED MODULE: ./src/runner/on-network.ts











/** Even quickstart's lowest limits let a ledger take 250 written entries, or about 80 token calls. */
const SIDE_BY_SIDE = 64;
/** A vector with an expiry this near is not made to queue behind the others. */
const PRESSING_LEDGERS = 200;
const PRESSING_SIDE_BY_SIDE = 16;
async function runOnNetwork(vectors, found, { isOptional, ...options }, onDone) {
    let session;
    try {
        session = await sessionFor(vectors, found.setup, new node/* Node */.b(options));
    }
    catch (error) {
        if (!(error instanceof WasmRefusal && isOptional))
            throw error;
        const warning = `The embedded host ran every vector, in place of the node. ${error.fact}.`;
        return { ...(await (0,on_embedded/* runOnEmbedded */.d)(vectors, found, onDone)), warnings: [warning] };
    }
    return runInSession(vectors, found, session, onDone);
}
/** Throws a WasmRefusal unless the node takes the contract and each of its collaborators. */
async function sessionFor(vectors, { target, collaborators, plan }, node) {
    const network = await awaitLocalNetwork(node);
    const settings = await node.settings(network);
    const versions = [target, (0,execute_target/* predecessorOf */.Fr)(target)?.setup.target].filter((item) => item?.kind === 'wasm');
    const contracts = [...versions, ...collaborators.values()];
    for (const contract of contracts)
        requireFit(contract, network.protocol, settings);
    const accounts = vectors.flatMap(({ fixtures }) => fixtures.actors.filter(({ kind }) => kind === 'account').map(({ name }) => name));
    const channels = Math.min(vectors.length, SIDE_BY_SIDE);
    const session = await Session.open(node, network, settings, channels, [
        vector/* ADMIN */.KC,
        ...(plan.accounts ?? []).map(execute_plan/* accountLabel */._3),
        ...accounts,
    ]);
    for (const { wasm } of contracts)
        await session.upload(wasm);
    return session;
}
/**
 * Each vector runs on the embedded host first. That shows whether it needs what a network cannot
 * give, and lets us tell a node's fault from the contract's: a node that drops a read reports an
 * absent entry, in a reply that is otherwise sound.
 */
async function runInSession(vectors, found, session, onDone) {
    const { setup } = found;
    const runEmbedded = (0,on_embedded/* embeddedRunner */.l)(found);
    const results = new Map();
    const pressing = [];
    const others = [];
    for (const vector of vectors) {
        const { judged, isImprovised } = await runEmbedded(vector);
        results.set(vector, judged);
        // A node with wider limits could seem to decide what mainnet's leave open.
        if (isOpen(judged) || isImprovised || needsOwnClock(vector, setup))
            onDone(vector.id);
        else if (slackOf(vector, setup) < PRESSING_LEDGERS)
            pressing.push([vector, judged]);
        else
            others.push([vector, judged]);
    }
    const confirm = async ([vector, embedded]) => {
        const judged = await confirmed(vector, embedded, setup, session);
        results.set(vector, judged);
        onDone(vector.id);
        return judged;
    };
    const tried = [
        ...(await (0,side_by_side/* sideBySide */.Q)(pressing, PRESSING_SIDE_BY_SIDE, confirm)),
        ...(await (0,side_by_side/* sideBySide */.Q)(others, SIDE_BY_SIDE, confirm)),
    ];
    const lost = tried.find(({ obstacle }) => obstacle);
    return {
        judged: [...results.values()],
        nodeProtocol: session.network.protocol,
        warnings: keptWarnings(tried.filter(({ backend }) => backend === 'embedded')),
        ...(lost &&
            !tried.some(({ backend }) => backend === 'rpc') && {
            outage: `The node decided no vector. ${lost.reason ?? ''}`,
        }),
    };
}
function keptWarnings(kept) {
    if (kept.length === 0)
        return [];
    return [
        `The embedded host decided these vectors, with mainnet's settings, since the node's own settings or pace change their result: ${kept.map(({ id }) => id).join(', ')}.`,
    ];
}


/***/ })

};
