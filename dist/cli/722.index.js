export const id = 722;
export const ids = [722,980];
export const modules = {

/***/ 6279:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ jsonOf)
/* harmony export */ });
/** The SDK types every JSON form alike, so the caller names the one that its XDR type has. */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters
function jsonOf(value) {
    return value.toJson();
}


/***/ }),

/***/ 8722:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fr: () => (/* binding */ predecessorOf),
/* harmony export */   j: () => (/* binding */ hasAnInstance),
/* harmony export */   qx: () => (/* binding */ assetTarget),
/* harmony export */   wasmTarget: () => (/* binding */ wasmTarget)
/* harmony export */ });
/* harmony import */ var _stellar_stellar_sdk_base__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(3697);
/* harmony import */ var _contract_asset_interface_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5512);
/* harmony import */ var _contract_interface_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(201);
/* harmony import */ var _contract_wasm_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9516);
/* harmony import */ var _ledger_embedded_embedded_ledger_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7081);
/* harmony import */ var _ledger_embedded_host_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5599);
/* harmony import */ var _ledger_keys_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4849);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7206);
/* harmony import */ var _model_call_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4257);









// The host's functions, by the short names under which a wasm imports them.
const CALLS = ['d._', 'd.0'];
const DEPLOYS = ['l.3', 'l.e'];
const UPLOAD_WASM = 'l.5';
const UPDATE_CURRENT_CONTRACT_WASM = 'l.6';
const CHANGES = ['l._', 'l.2', UPDATE_CURRENT_CONTRACT_WASM, 'l.j'];
function predecessorOf(target) {
    return target.kind === 'wasm' ? target.predecessor : undefined;
}
/** Its instance is there before set-up, so no constructor or initializer is ours to call. */
function hasAnInstance(target) {
    return (target.deployed ?? predecessorOf(target)) !== undefined;
}
async function wasmTarget(wasm) {
    const { protocol, spec, exported, imported, claims } = (0,_contract_wasm_js__WEBPACK_IMPORTED_MODULE_2__/* .sectionsOf */ .Ks)(wasm);
    const host = (0,_ledger_embedded_host_js__WEBPACK_IMPORTED_MODULE_4__/* .hostVersion */ .Z)();
    if (protocol > host.protocol) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .ExecutionError */ .Re(`${wasm.name} is built for protocol ${protocol}, and this release runs up to ${host.protocol}. ` +
            'Upgrade estamora, or build with an older soroban-sdk.');
    }
    const refusal = await _ledger_embedded_embedded_ledger_js__WEBPACK_IMPORTED_MODULE_3__/* .EmbeddedLedger */ .O.create({ sequence: 1, timestamp: 0 }).upload(wasm);
    if (refusal) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .ExecutionError */ .Re(`The Soroban host refuses ${wasm.name}: ${refusal.messages[0] ?? (0,_model_call_js__WEBPACK_IMPORTED_MODULE_6__/* .describeHostError */ .O)(refusal.error)}. ` +
            'Build it with `stellar contract build` (the target wasm32v1-none), on a released soroban-sdk.');
    }
    const subject = { kind: 'wasm', name: wasm.name, sha256: wasm.sha256 };
    try {
        if (spec.length === 0)
            throw new Error('it has no contractspecv0 section');
        return {
            kind: 'wasm',
            subject,
            wasm,
            protocol,
            inert: (0,_ledger_embedded_host_js__WEBPACK_IMPORTED_MODULE_4__/* .inertExports */ .yv)(wasm.bytes),
            callsOthers: CALLS.some((name) => imported.has(name)),
            isAnAccount: exported.has('__check_auth'),
            deploysOthers: DEPLOYS.some((name) => imported.has(name)),
            uploadsCode: imported.has(UPLOAD_WASM),
            keepsState: CHANGES.some((name) => imported.has(name)),
            replacesItsCode: imported.has(UPDATE_CURRENT_CONTRACT_WASM),
            interface: { ...(0,_contract_interface_js__WEBPACK_IMPORTED_MODULE_1__/* .interfaceOf */ .Rm)((0,_ledger_embedded_host_js__WEBPACK_IMPORTED_MODULE_4__.decodeSpec)(spec), exported), claims },
        };
    }
    catch (error) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .ExecutionError */ .Re(`${wasm.name} declares no interface that can be read (${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .messageOf */ .bD)(error)}). ` +
            'Build it with `stellar contract build`, and do not strip its custom sections.');
    }
}
function assetTarget(name) {
    const [, code, issuer] = /^([A-Za-z0-9]{1,12}):(\w+)$/.exec(name) ?? [];
    if (code === undefined || issuer === undefined || !_stellar_stellar_sdk_base__WEBPACK_IMPORTED_MODULE_8__/* .StrKey */ .L8.isValidEd25519PublicKey(issuer)) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UsageError */ .eb('An asset is CODE:ISSUER: up to 12 letters and digits, a colon, and a G… account.');
    }
    const subject = { kind: 'asset', name, sha256: (0,_ledger_keys_js__WEBPACK_IMPORTED_MODULE_5__/* .sha256 */ .sc)(name).toString('hex') };
    return { kind: 'asset', subject, asset: { code, issuer }, interface: _contract_asset_interface_js__WEBPACK_IMPORTED_MODULE_0__/* .ASSET_INTERFACE */ .J };
}


/***/ }),

/***/ 7081:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  O: () => (/* binding */ EmbeddedLedger)
});

// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/base/strkey.js + 7 modules
var strkey = __webpack_require__(3697);
// EXTERNAL MODULE: ./src/contract/scval.ts
var scval = __webpack_require__(979);
// EXTERNAL MODULE: ./src/model/call.ts
var call = __webpack_require__(4257);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(7206);
// EXTERNAL MODULE: ./src/ledger/host-function.ts
var host_function = __webpack_require__(7980);
// EXTERNAL MODULE: ./src/ledger/keys.ts
var keys = __webpack_require__(4849);
// EXTERNAL MODULE: ./src/ledger/network.ts
var ledger_network = __webpack_require__(3027);
// EXTERNAL MODULE: ./src/ledger/signing.ts
var ledger_signing = __webpack_require__(6946);
// EXTERNAL MODULE: ./src/ledger/embedded/entries.ts
var entries = __webpack_require__(7520);
// EXTERNAL MODULE: ./src/ledger/embedded/host.ts
var host = __webpack_require__(5599);
// EXTERNAL MODULE: ./src/ledger/embedded/journal.ts
var journal = __webpack_require__(1123);
// EXTERNAL MODULE: ./src/ledger/embedded/network-limits.ts
var network_limits = __webpack_require__(4679);
// EXTERNAL MODULE: ./src/ledger/embedded/read-memory.ts
var read_memory = __webpack_require__(4088);
// EXTERNAL MODULE: ./src/ledger/trace.ts
var trace = __webpack_require__(6764);
;// CONCATENATED MODULE: ./src/ledger/embedded/results.ts
// The host's replies, as the rest of the program has them.




function refusedOf({ error, diagnostics }, recorded) {
    return (0,trace/* refusedCall */.dr)((0,trace/* hostErrorOf */.ab)(error), diagnostics, recorded);
}
function returnedOf({ value, events, diagnostics, cpu, memory }, recorded) {
    return {
        kind: 'returned',
        value: (0,scval/* fromScVal */.GP)(value),
        events: events.map(trace/* eventOf */.A6),
        writes: [],
        cost: { cpu_instructions: cpu, memory_bytes: memory },
        asked: (0,trace/* requestsOf */.uD)(recorded),
        innerCalls: (0,trace/* innerCallsOf */.bj)(diagnostics),
    };
}
function callResultOf(reply, recorded) {
    if ('refused' in reply)
        return refusedOf(reply.refused, recorded);
    const result = returnedOf(reply.returned, recorded);
    const { excess } = reply.returned;
    if (!excess)
        return result;
    const { asked, innerCalls } = result;
    const messages = [(0,network_limits/* describeExcess */.d)(excess)];
    return { kind: 'refused', error: call/* PAST_A_NETWORK_LIMIT */.w, messages, asked, innerCalls };
}

;// CONCATENATED MODULE: ./src/ledger/embedded/runaways.ts

const MAX_OVERRUNS = 3;
/**
 * The functions that have done nothing but exhaust the budget. Each such call takes as long as
 * thousands of others and decides nothing, so after a few the last reply stands for the rest.
 */
class Runaways {
    overruns = new Map();
    answered = new Set();
    recall(name) {
        return this.overruns.get(name)?.[MAX_OVERRUNS - 1];
    }
    noteAnswer(name) {
        this.answered.add(name);
    }
    note(name, reply) {
        if (!(0,host/* isOverrun */.ii)(reply))
            this.noteAnswer(name);
        else if (!this.answered.has(name))
            this.overruns.set(name, [...(this.overruns.get(name) ?? []), reply]);
    }
}

// EXTERNAL MODULE: ./src/ledger/embedded/state.ts
var state = __webpack_require__(1517);
;// CONCATENATED MODULE: ./src/ledger/embedded/embedded-ledger.ts
















const SIGNATURE_LEDGERS = 100;
class EmbeddedLedger {
    lineage;
    state;
    keys;
    now;
    nonce;
    backend = 'embedded';
    /** Set once something has been done here that no network would allow. */
    isImprovised = false;
    /** It pays for every call, and is never an actor: a source account authorizes without signing. */
    source = (0,keys/* keyNamed */.dS)('the source').account;
    constructor(lineage, state, keys, now, nonce) {
        this.lineage = lineage;
        this.state = state;
        this.keys = keys;
        this.now = now;
        this.nonce = nonce;
    }
    static create(clock, settings = ledger_network/* NETWORK */.p, network) {
        const lineage = {
            networkId: (0,keys/* sha256 */.sc)(network?.passphrase ?? ledger_network/* NETWORK */.p.passphrase).toString('hex'),
            namespace: network ? `${clock.sequence} ${clock.timestamp} ` : '',
            reads: new read_memory/* ReadMemory */.W(),
            runaways: new Runaways(),
            uploads: new Map(),
        };
        return new EmbeddedLedger(lineage, new state/* State */.Uw(settings, network?.entries), new Map(), clock, 0n);
    }
    get settings() {
        return this.state.settings;
    }
    fork() {
        return Promise.resolve(this.forkInto(this.lineage));
    }
    /** A fork on which nothing depends on what other forks have met, so that any thread may make its calls. */
    scoutedBy(scout) {
        return this.forkInto({ ...this.lineage, scout, reads: scout.reads, runaways: new Runaways() });
    }
    forkInto(lineage) {
        const { state, keys, now, nonce } = this;
        const fork = new EmbeddedLedger(lineage, state.copy(), new Map(keys), now, nonce);
        fork.isImprovised = this.isImprovised;
        return fork;
    }
    clock() {
        return Promise.resolve(this.now);
    }
    moveClock(to) {
        this.now = to;
        return Promise.resolve();
    }
    async createActor(name, kind) {
        const key = (0,keys/* keyNamed */.dS)(`${this.lineage.namespace}${name}`);
        const address = kind === 'account' ? key.account : this.contractAddress(`actor ${name}`);
        if (this.keys.has(address))
            return address;
        this.keys.set(address, key);
        this.state.origin?.noteNewcomer(kind === 'account' ? key.publicKey : Buffer.from(strkey/* StrKey */.L8.decodeContract(address)));
        if (kind === 'account') {
            this.state.set((0,entries/* accountKey */.LQ)(address), { xdr: (0,entries/* accountEntry */.uY)(address, key) }, { act: { kind, address }, clock: this.now });
        }
        else {
            const { wasm, args } = (0,host_function/* accountContract */.Ek)(key);
            required(await this.deploy(`actor ${name}`, wasm, args, true), `create the contract actor ${name}`);
        }
        return address;
    }
    contractAddress(label) {
        return (0,host_function/* addressOfPreimage */.Wc)(this.lineage.networkId, (0,host_function/* deployerPreimage */.fe)(this.source, label));
    }
    async upload(wasm) {
        const key = (0,entries/* codeKey */.DQ)(wasm.sha256);
        if (!this.lineage.uploads.has(wasm.sha256)) {
            const { reply } = await this.run('apply', {
                function: (0,host_function/* uploadFunction */.CG)(wasm),
                footprint: [key],
            });
            if ('refused' in reply)
                return refusedOf(reply.refused, []);
            this.lineage.uploads.set(wasm.sha256, reply.returned.changes[0]?.entry ?? '');
        }
        const liveUntil = this.now.sequence + this.settings.minPersistentTtl - 1;
        this.state.set(key, { xdr: this.lineage.uploads.get(wasm.sha256) ?? '', liveUntil }, { act: { kind: 'upload', wasm }, clock: this.now });
        return undefined;
    }
    async deploy(label, wasm, args, isActor = false) {
        const creation = (0,host_function/* createFunction */.zp)((0,host_function/* deployerPreimage */.fe)(this.source, label), wasm, args);
        const address = this.contractAddress(label);
        const act = { kind: 'deploy', address, label, wasm, args, isActor };
        return (await this.upload(wasm)) ?? (await this.submit(creation, ledger_signing/* AS_ASKED */.oy, act));
    }
    async deployAsset({ code, issuer: named }) {
        const key = (0,keys/* keyNamed */.dS)('the issuer');
        const issuer = named ?? key.account;
        this.keys.set(issuer, key);
        this.state.set((0,entries/* accountKey */.LQ)(issuer), { xdr: (0,entries/* accountEntry */.uY)(issuer, key, host_function/* ISSUER_FLAGS */.Ee) }, {});
        const preimage = (0,host_function/* assetPreimage */.rB)(code, issuer);
        const address = (0,host_function/* addressOfPreimage */.Wc)(this.lineage.networkId, preimage);
        const act = { kind: 'asset', address, code, issuer };
        required(await this.submit((0,host_function/* createAssetFunction */.r0)(preimage), ledger_signing/* AS_ASKED */.oy, act), `deploy the asset ${code}`);
        return address;
    }
    /** Puts a contract at an address of our choosing, which no network would allow. */
    copyInstance(from, to) {
        this.isImprovised = true;
        const entry = this.state.live((0,entries/* instanceKey */.pA)(from), this.now.sequence);
        const instance = entry && (0,entries/* decodeEntry */.LP)(entry.xdr).contract_data;
        if (instance)
            this.state.set((0,entries/* instanceKey */.pA)(to), {
                ...entry,
                xdr: (0,entries/* encodeEntry */.vv)({ contract_data: { ...instance, contract: to } }),
            });
    }
    invoke(call, signing) {
        const signers = signing.kind === 'only' ? signing.signers : undefined;
        return this.submit((0,host_function/* invokeFunction */.HR)(call), signing, { kind: 'call', call, signers });
    }
    async rehearse(call, signing) {
        return (await this.attempt((0,host_function/* invokeFunction */.HR)(call), signing)).result;
    }
    async read(call) {
        return (await this.trace(call)).result;
    }
    /** A read, with the entries that it went through. */
    trace(call) {
        return this.remembered('read', call);
    }
    /** As `trace`, and quicker: what a network counts only afterwards, such as an entry's size, goes unchecked. */
    probe(call) {
        return this.remembered('record', call);
    }
    /** A refusal does not show who was asked, so a refused call is signed as `other` asks for it. */
    async lookups(call, other = this) {
        const request = { function: (0,host_function/* invokeFunction */.HR)(call) };
        const runs = [await this.run('record', request), await other.run('record', request)];
        const [asked = []] = runs.flatMap(({ reply }) => 'returned' in reply ? [reply.returned.asked] : []);
        // An account whose key we lack needs none as the source.
        const source = asked
            .map(({ address }) => address ?? '')
            .find((address) => address.startsWith('G') && !this.keys.has(address)) ?? this.source;
        const auth = (0,ledger_signing/* signRequests */.Ey)((0,ledger_signing/* withSource */.g5)(asked, source), ledger_signing/* AS_ASKED */.oy, this.signingContext());
        const footprint = runs.flatMap(({ dependencies }) => [...dependencies.keys()]);
        const network = (0,network_limits/* hostNetwork */.H)(this.settings, this.lineage.networkId, this.now);
        return (0,host/* lookupsOnHost */.b)({ ...network, ...request, source, auth, footprint }, (key) => this.state.live(key, this.now.sequence)).map(({ storage, key }) => ({ storage, key: (0,scval/* fromScVal */.GP)(key) }));
    }
    signingContext() {
        return {
            keys: this.keys,
            networkId: this.lineage.networkId,
            expiry: this.now.sequence + SIGNATURE_LEDGERS,
            nextNonce: () => ++this.nonce,
        };
    }
    async remembered(mode, call) {
        const { lineage, state, now } = this;
        const isRunaway = lineage.scout && lineage.runaways.recall((0,host_function/* functionId */.Ki)(call.contract, call.name));
        const known = !isRunaway && lineage.reads.recall(mode, call, now, (key) => state.live(key, now.sequence));
        if (known) {
            if (lineage.scout)
                lineage.runaways.noteAnswer((0,host_function/* functionId */.Ki)(call.contract, call.name));
            return known;
        }
        const request = { function: (0,host_function/* invokeFunction */.HR)(call) };
        const { reply, dependencies } = await this.scouting(mode, request);
        const result = callResultOf(reply, 'returned' in reply ? reply.returned.asked : []);
        const read = { result, dependencies };
        if (result.kind === 'refused')
            this.note(result, request);
        // A runaway's reply may stand for a call that was never made.
        if (!lineage.scout || !(0,host/* isOverrun */.ii)(reply))
            lineage.reads.remember(mode, call, now, read, result.kind === 'returned' ? (0,host/* trailOf */.Q0)(reply) : undefined);
        return read;
    }
    async submit(hostFunction, signing, act) {
        const { result, changes } = await this.attempt(hostFunction, signing);
        this.state.commit(changes, { act, clock: this.now, result });
        return result;
    }
    async attempt(hostFunction, signing) {
        // As on a network, each transaction draws other random numbers.
        const request = { function: hostFunction, seed: this.state.commits };
        const recording = await this.scouting('record', request);
        const attempted = await this.enforce(request, recording, signing);
        const attempt = journal/* attempts */.r.get(attempted.result);
        if (attempt)
            Object.assign(attempt, {
                footprint: [...recording.dependencies.keys()],
                trail: (0,host/* trailOf */.Q0)(recording.reply),
            });
        return attempted;
    }
    /** Signs for whoever the recording asked, and makes the call on the contract's own bytes. */
    async enforce(request, recording, signing) {
        if ('refused' in recording.reply)
            return this.signed(recording.reply, [], request);
        const { asked } = recording.reply.returned;
        const source = this.lineage.scout && (0,ledger_signing/* sourceAmong */.qk)(asked, signing, this.keys);
        const auth = (0,ledger_signing/* signRequests */.Ey)((0,ledger_signing/* withSource */.g5)(asked, source), signing, this.signingContext());
        const lacksKey = asked.some(({ address }) => address !== null && !this.keys.has(address));
        const footprint = [...recording.dependencies.keys()];
        const signedRequest = { ...request, ...(source !== undefined && { source }), auth, footprint };
        const { reply } = await this.run('apply', signedRequest);
        if ('returned' in reply || signing.kind !== 'asked' || !lacksKey)
            return this.signed(reply, asked, signedRequest, auth);
        this.isImprovised = true;
        return this.signed((await this.run('assume', request)).reply, asked, request, auth);
    }
    /** On the scout's copy, unless that spends the budget, which the contract itself may not. */
    async scouting(mode, request) {
        const copyOf = this.lineage.scout?.copyOf;
        const onCopy = copyOf === undefined ? undefined : await this.run(mode, { ...request, copy_of: copyOf });
        return onCopy && !(0,host/* isOverrun */.ii)(onCopy.reply) ? onCopy : this.run(mode, request);
    }
    signed(reply, recorded, request, signatures = []) {
        const plain = callResultOf(reply, recorded);
        const changes = plain.kind === 'returned' && 'returned' in reply ? reply.returned.changes : [];
        const result = plain.kind === 'refused'
            ? plain
            : { ...plain, signatures, writes: this.state.writesOf(changes) };
        this.note(result, request);
        return { result, changes };
    }
    /** So that it can be traced later. */
    note(result, request) {
        const { state, now: clock, settings, source, lineage } = this;
        journal/* attempts */.r.set(result, {
            since: state.journal,
            clock,
            settings,
            fetched: state.origin?.known,
            networkId: lineage.networkId,
            request: { source, ...request },
        });
    }
    /** On a fork of a network, a call runs again until every entry that it reads has been fetched. */
    async run(mode, request) {
        const network = (0,network_limits/* hostNetwork */.H)(this.settings, this.lineage.networkId, this.now);
        const name = (0,host_function/* functionOf */.OA)(request.function);
        const overrun = this.lineage.runaways.recall(name);
        if (overrun)
            return { reply: overrun, dependencies: new Map() };
        for (;;) {
            const dependencies = new Map();
            const reply = (0,host/* runOnHost */.l6)(mode, { ...network, source: this.source, ...request }, (key) => {
                const entry = this.state.live(key, this.now.sequence);
                dependencies.set(key, entry?.xdr);
                return entry;
            });
            const unknown = [...dependencies.keys()].filter((key) => !this.state.knows(key));
            if (unknown.length === 0) {
                if (request.copy_of === undefined || !(0,host/* isOverrun */.ii)(reply))
                    this.lineage.runaways.note(name, reply);
                return { reply, dependencies };
            }
            await this.state.origin?.fetch(unknown);
        }
    }
}
function required(result, purpose) {
    if (result.kind === 'refused') {
        throw new errors/* ExecutionError */.Re(`The host could not ${purpose}: ${(0,call/* describeHostError */.O)(result.error)}`);
    }
}


/***/ }),

/***/ 7520:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DQ: () => (/* binding */ codeKey),
/* harmony export */   LP: () => (/* binding */ decodeEntry),
/* harmony export */   LQ: () => (/* binding */ accountKey),
/* harmony export */   iT: () => (/* binding */ settingKey),
/* harmony export */   pA: () => (/* binding */ instanceKey),
/* harmony export */   uY: () => (/* binding */ accountEntry),
/* harmony export */   vv: () => (/* binding */ encodeEntry),
/* harmony export */   y3: () => (/* binding */ decodeKey)
/* harmony export */ });
/* unused harmony export encodeKey */
/* harmony import */ var _stellar_stellar_sdk_base__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9663);
/* harmony import */ var _stellar_stellar_sdk_base__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8393);
/* harmony import */ var _contract_xdr_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6279);


const ACCOUNT_STROOPS = '100000000000000';
function encodeKey(key) {
    return _stellar_stellar_sdk_base__WEBPACK_IMPORTED_MODULE_0__/* .LedgerKey */ .DU.fromJson(key).toXdr('base64');
}
function encodeEntry(data) {
    return _stellar_stellar_sdk_base__WEBPACK_IMPORTED_MODULE_1__/* .LedgerEntry */ .W.fromJson({ last_modified_ledger_seq: 0, data, ext: 'v0' }).toXdr('base64');
}
function decodeEntry(entry) {
    return (0,_contract_xdr_json_js__WEBPACK_IMPORTED_MODULE_2__/* .jsonOf */ .o)(_stellar_stellar_sdk_base__WEBPACK_IMPORTED_MODULE_1__/* .LedgerEntry */ .W.fromXdr(entry, 'base64')).data;
}
function decodeKey(key) {
    return (0,_contract_xdr_json_js__WEBPACK_IMPORTED_MODULE_2__/* .jsonOf */ .o)(_stellar_stellar_sdk_base__WEBPACK_IMPORTED_MODULE_0__/* .LedgerKey */ .DU.fromXdr(key, 'base64'));
}
function accountKey(account) {
    return encodeKey({ account: { account_id: account } });
}
function codeKey(hash) {
    return encodeKey({ contract_code: { hash } });
}
function settingKey(id) {
    return encodeKey({ config_setting: { config_setting_id: id } });
}
function dataKey({ contract, key, durability }) {
    return encodeKey({ contract_data: { contract, key, durability } });
}
const INSTANCE = 'ledger_key_contract_instance';
function instanceKey(contract) {
    return dataKey({ contract, key: INSTANCE, durability: 'persistent' });
}
/** An account that `key` signs for, whether or not it is the master key. */
function accountEntry(account, key, flags = 0) {
    const signers = key.account === account ? [] : [{ key: key.account, weight: 1 }];
    return encodeEntry({
        account: {
            account_id: account,
            balance: ACCOUNT_STROOPS,
            seq_num: '0',
            num_sub_entries: signers.length,
            inflation_dest: null,
            flags,
            home_domain: '',
            thresholds: '01000000',
            signers,
            ext: 'v0',
        },
    });
}


/***/ }),

/***/ 5599:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q0: () => (/* binding */ trailOf),
/* harmony export */   Z: () => (/* binding */ hostVersion),
/* harmony export */   b: () => (/* binding */ lookupsOnHost),
/* harmony export */   b7: () => (/* binding */ traceOnHost),
/* harmony export */   decodeSpec: () => (/* binding */ decodeSpec),
/* harmony export */   ii: () => (/* binding */ isOverrun),
/* harmony export */   l6: () => (/* binding */ runOnHost),
/* harmony export */   yj: () => (/* binding */ surveyOf),
/* harmony export */   yv: () => (/* binding */ inertExports)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7206);
/* harmony import */ var _model_installation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(565);




function trailOf(reply) {
    return ('returned' in reply ? reply.returned : reply.refused).trail;
}
function isOverrun(reply) {
    return 'refused' in reply && 'budget' in reply.refused.error;
}
const NO_ENTRIES = () => undefined;
class HostInstance {
    exports;
    lookup = NO_ENTRIES;
    found = Buffer.alloc(0);
    /** A contract's code is read by every call. */
    decoded = new WeakMap();
    view = Buffer.alloc(0);
    constructor(module) {
        const imports = {};
        // A dependency links JavaScript's random source, which the host never calls.
        for (const { module: scope, name } of WebAssembly.Module.imports(module)) {
            (imports[scope] ??= {})[name] = () => {
                throw new Error(`the host called ${name}`);
            };
        }
        imports.ledger = {
            find_entry: (key, length, liveUntil) => this.find(key, length, liveUntil),
            copy_entry: (destination) => this.found.copy(this.memory, destination >>> 0),
        };
        this.exports = new WebAssembly.Instance(module, imports).exports;
    }
    /** Growing the memory empties every view of it. */
    get memory() {
        if (this.view.length === 0)
            this.view = Buffer.from(this.exports.memory.buffer);
        return this.view;
    }
    find(key, length, liveUntil) {
        const entry = this.lookup(this.memory.toString('base64', key >>> 0, (key >>> 0) + length));
        if (!entry)
            return 0;
        this.found = this.decoded.get(entry) ?? Buffer.from(entry.xdr, 'base64');
        this.decoded.set(entry, this.found);
        this.memory.writeUInt32LE(entry.liveUntil ?? 0, liveUntil >>> 0);
        return this.found.length;
    }
    exchange(request, lookup) {
        this.lookup = lookup;
        const requestAt = this.exports.message(Buffer.byteLength(request)) >>> 0;
        this.memory.write(request, requestAt);
        const length = this.exports.handle();
        const replyAt = this.exports.message(length) >>> 0;
        return this.memory.toString('utf8', replyAt, replyAt + length);
    }
}
let compiled;
let instance;
function send(kind, body, lookup = NO_ENTRIES) {
    compiled ??= new WebAssembly.Module((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(_model_installation_js__WEBPACK_IMPORTED_MODULE_2__/* .PACKAGE_ROOT */ .Y, 'host', 'host.wasm')));
    instance ??= new HostInstance(compiled);
    let reply;
    try {
        reply = JSON.parse(instance.exchange(JSON.stringify({ [kind]: body }), lookup));
    }
    catch (error) {
        // A trap leaves the instance unsound. It holds no ledger, so the next call starts a new one.
        instance = undefined;
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ExecutionError */ .Re(`The embedded host stopped: ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}`);
    }
    if ('invalid' in reply)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ExecutionError */ .Re(`The embedded host cannot read its input: ${reply.invalid}`);
    return reply;
}
function runOnHost(mode, invocation, lookup) {
    return send(mode, invocation, lookup);
}
/** The keys of its own that the called contract looked up, in order, up to wherever the call ended. */
function lookupsOnHost(invocation, lookup) {
    return send('lookups', invocation, lookup).lookups;
}
function traceOnHost(request, lookup) {
    return send('trace', request, lookup).trace;
}
function hostVersion() {
    return send('version', {}).version;
}
function decodeSpec(section) {
    return send('interface', section.toString('base64')).interface;
}
/** The exports from which no write to storage, and no call to another contract, can be reached. */
function inertExports(wasm) {
    return send('inert', wasm.toString('base64')).inert;
}
/** Undefined where no copy of it can be made. */
function surveyOf(wasm) {
    return send('survey', wasm.toString('base64')).survey ?? undefined;
}


/***/ }),

/***/ 9623:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $N: () => (/* binding */ codeOf),
/* harmony export */   SM: () => (/* binding */ withCode),
/* harmony export */   Uo: () => (/* binding */ headOf),
/* harmony export */   qw: () => (/* binding */ instanceKeyOf)
/* harmony export */ });
/* harmony import */ var _entries_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7520);

// An instance's entry has a fixed head, which ends in the kind of its executable and a wasm's hash.
const KIND_AT = 60;
const HASH_AT = 64;
const HEAD_BYTES = 96;
const HEAD_CHARACTERS = (HEAD_BYTES / 3) * 4;
const WASM = 0;
const keys = new Map();
function withCode(instance, hash) {
    const bytes = Buffer.from(instance.xdr, 'base64');
    bytes.write(hash, HASH_AT, 'hex');
    return { ...instance, xdr: bytes.toString('base64') };
}
function instanceKeyOf(contract) {
    const key = keys.get(contract) ?? (0,_entries_js__WEBPACK_IMPORTED_MODULE_0__/* .instanceKey */ .pA)(contract);
    keys.set(contract, key);
    return key;
}
/** As base64, without what the contract keeps in it. */
function headOf(instance) {
    return instance.slice(0, HEAD_CHARACTERS);
}
/** The hash of the wasm that a contract runs. It is asked at every call, so nothing is decoded. */
async function codeOf(ledger, contract) {
    const entry = ledger.state.live(instanceKeyOf(contract), (await ledger.clock()).sequence);
    const head = entry && Buffer.from(headOf(entry.xdr), 'base64');
    return head?.readUInt32BE(KIND_AT) === WASM ? head.toString('hex', HASH_AT) : undefined;
}


/***/ }),

/***/ 1123:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ deedsUpTo),
/* harmony export */   r: () => (/* binding */ attempts)
/* harmony export */ });
const attempts = new WeakMap();
/** Oldest first. */
function deedsUpTo(last) {
    const deeds = [];
    for (let deed = last; deed; deed = deed.previous)
        deeds.push(deed);
    return deeds.reverse();
}


/***/ }),

/***/ 4679:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ hostNetwork),
/* harmony export */   d: () => (/* binding */ describeExcess)
/* harmony export */ });
/* harmony import */ var _network_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3027);

/** The part of a request that tells the host which network it is on, and when. */
function hostNetwork(settings, networkId, { sequence, timestamp }) {
    return {
        ledger: {
            sequence,
            timestamp,
            network_id: networkId,
            base_reserve: _network_js__WEBPACK_IMPORTED_MODULE_0__/* .NETWORK */ .p.baseReserve,
            min_temporary_ttl: settings.minTemporaryTtl,
            min_persistent_ttl: settings.minPersistentTtl,
            max_ttl: settings.maxTtl,
        },
        limits: {
            instructions: settings.maxInstructions,
            memory_bytes: settings.maxMemoryBytes,
            footprint_entries: settings.maxFootprintEntries,
            written_entries: settings.maxWrittenEntries,
            written_bytes: settings.maxWrittenBytes,
            event_bytes: settings.maxEventBytes,
            key_bytes: settings.maxKeyBytes,
            entry_bytes: settings.maxEntryBytes,
        },
    };
}
function describeExcess({ limit, used, most }) {
    const deeds = {
        footprint_entries: `has ${used} entries in its footprint`,
        written_entries: `writes ${used} entries`,
        written_bytes: `writes ${used} bytes in all`,
        event_bytes: `gives events and a returned value of ${used} bytes`,
        key_bytes: `uses a key of ${used} bytes`,
        entry_bytes: `writes an entry of ${used} bytes`,
    };
    return `the call ${deeds[limit]}, and a network takes at most ${most}`;
}


/***/ }),

/***/ 4088:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ ReadMemory)
/* harmony export */ });
/* harmony import */ var _contract_scval_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(979);
/* harmony import */ var _instance_code_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9623);


const CALLS_PER_GENERATION = 1024;
const MAX_STATES_PER_CALL = 48;
function callId(mode, { contract, name, args }) {
    const spelt = args.map((arg) => arg.kind === 'address' && arg.muxedId === undefined ? arg.value : JSON.stringify((0,_contract_scval_js__WEBPACK_IMPORTED_MODULE_0__/* .toScVal */ .$T)(arg)));
    return `${mode} ${contract} ${name} ${spelt.join(' ')}`;
}
function timed(id, { sequence, timestamp }) {
    return `${sequence} ${timestamp} ${id}`;
}
function stillHolds({ read, codeAt }, lookup) {
    for (const [key, was] of read.dependencies) {
        const is = lookup(key)?.xdr;
        if (is !== was && !(key === codeAt && is && was && (0,_instance_code_js__WEBPACK_IMPORTED_MODULE_1__/* .headOf */ .Uo)(is) === (0,_instance_code_js__WEBPACK_IMPORTED_MODULE_1__/* .headOf */ .Uo)(was)))
            return false;
    }
    return true;
}
/**
 * The host is deterministic: at one clock, a call that finds the same entries gives the same.
 * A trail may show that it needs neither the clock nor what its instance holds.
 */
class ReadMemory {
    /** What has not been used for a whole generation is forgotten. */
    recent = new Map();
    older = new Map();
    recall(mode, call, clock, lookup) {
        const id = callId(mode, call);
        return this.find(id, lookup) ?? this.find(timed(id, clock), lookup);
    }
    remember(mode, call, clock, read, trail) {
        const id = trail?.needs_clock === false ? callId(mode, call) : timed(callId(mode, call), clock);
        const codeAt = trail?.needs_instance === false ? (0,_instance_code_js__WEBPACK_IMPORTED_MODULE_1__/* .instanceKeyOf */ .qw)(call.contract) : undefined;
        const states = this.statesOf(id) ?? this.keep(id, []);
        if (states.unshift({ read, codeAt }) > MAX_STATES_PER_CALL)
            states.pop();
    }
    find(id, lookup) {
        const states = this.statesOf(id) ?? [];
        const at = states.findIndex((state) => stillHolds(state, lookup));
        if (at > 0)
            states.unshift(...states.splice(at, 1));
        return at < 0 ? undefined : states[0]?.read;
    }
    statesOf(id) {
        const recent = this.recent.get(id);
        const older = recent ? undefined : this.older.get(id);
        return older ? this.keep(id, older) : recent;
    }
    keep(id, states) {
        if (this.recent.size >= CALLS_PER_GENERATION) {
            this.older = this.recent;
            this.recent = new Map();
        }
        this.recent.set(id, states);
        return states;
    }
}


/***/ }),

/***/ 1517:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Uw: () => (/* binding */ State),
/* harmony export */   ey: () => (/* binding */ isTemporary),
/* harmony export */   sX: () => (/* binding */ isNonce)
/* harmony export */ });
/** A ledger's entries, by LedgerKey as base64. Copying the map is all that a fork costs. */
class State {
    settings;
    origin;
    entries;
    commits;
    journal;
    constructor(settings, origin, entries = new Map(), 
    /** How many transactions led here. */
    commits = 0, 
    /** The last thing that was done to it. */
    journal) {
        this.settings = settings;
        this.origin = origin;
        this.entries = entries;
        this.commits = commits;
        this.journal = journal;
    }
    copy() {
        return new State(this.settings, this.origin, new Map(this.entries), this.commits, this.journal);
    }
    /** Whether it is known without asking the origin. Our nonces are never a network's. */
    knows(key) {
        return !this.origin || this.entries.has(key) || this.origin.known.has(key) || isNonce(key);
    }
    /** As a transaction finds it: an expired temporary entry is gone, an archived one restored. */
    live(key, sequence) {
        const entry = this.stored(key);
        if (entry?.liveUntil === undefined || entry.liveUntil >= sequence)
            return entry;
        if (isTemporary(key))
            return undefined;
        return { xdr: entry.xdr, liveUntil: sequence + this.settings.minPersistentTtl - 1 };
    }
    /** Of a fork, only those that have been read. */
    keys() {
        return [...new Set([...this.entries.keys(), ...(this.origin?.known.keys() ?? [])])];
    }
    /** By default, it is told as an entry that was written by hand. */
    set(key, entry, told = { act: { kind: 'write', key, ...entry } }) {
        this.record([[key, entry]], told);
    }
    /** The keys of the entries whose content these would change. */
    writesOf(changes) {
        return changes.flatMap(({ key, read_only, entry }) => read_only || (entry ?? undefined) === this.stored(key)?.xdr || isNonce(key) ? [] : key);
    }
    commit(changes, told) {
        const entries = [];
        this.commits += 1;
        for (const { key, read_only, entry, live_until } of changes) {
            const stored = this.stored(key);
            const xdr = read_only ? stored?.xdr : entry;
            const liveUntil = live_until ?? undefined;
            // An entry that stays the same object is neither decoded nor compared again.
            if (xdr === stored?.xdr && liveUntil === stored?.liveUntil)
                continue;
            if (xdr)
                entries.push([key, { xdr, liveUntil }]);
            else if (stored)
                entries.push([key, null]);
        }
        if (told.result?.kind !== 'refused')
            this.record(entries, told);
    }
    record(entries, told) {
        for (const [key, entry] of entries)
            this.entries.set(key, entry);
        this.journal = { ...told, entries, previous: this.journal };
    }
    stored(key) {
        const own = this.entries.get(key);
        return (own === undefined ? this.origin?.known.get(key) : own) ?? undefined;
    }
}
// A key starts with its type. That of contract data goes on with an address, a value and a durability.
const CONTRACT_DATA = 6;
const TEMPORARY = 0;
const NONCE = 21;
const ADDRESS_BYTES = { account: 40, contract: 36 };
function isTemporary(key) {
    const bytes = Buffer.from(key, 'base64');
    return (bytes.readUInt32BE(0) === CONTRACT_DATA && bytes.readUInt32BE(bytes.length - 4) === TEMPORARY);
}
function isNonce(key) {
    if (!isTemporary(key))
        return false;
    const bytes = Buffer.from(key, 'base64');
    return (bytes.readUInt32BE(4 + ADDRESS_BYTES[bytes.readUInt32BE(4) === 0 ? 'account' : 'contract']) ===
        NONCE);
}


/***/ }),

/***/ 7980:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CG: () => (/* binding */ uploadFunction),
/* harmony export */   Ee: () => (/* binding */ ISSUER_FLAGS),
/* harmony export */   Ek: () => (/* binding */ accountContract),
/* harmony export */   HR: () => (/* binding */ invokeFunction),
/* harmony export */   Ki: () => (/* binding */ functionId),
/* harmony export */   OA: () => (/* binding */ functionOf),
/* harmony export */   Wc: () => (/* binding */ addressOfPreimage),
/* harmony export */   fe: () => (/* binding */ deployerPreimage),
/* harmony export */   r0: () => (/* binding */ createAssetFunction),
/* harmony export */   rB: () => (/* binding */ assetPreimage),
/* harmony export */   zp: () => (/* binding */ createFunction)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _stellar_stellar_sdk_base__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4702);
/* harmony import */ var _stellar_stellar_sdk_base__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3697);
/* harmony import */ var _contract_scval_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(979);
/* harmony import */ var _contract_wasm_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9516);
/* harmony import */ var _model_installation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(565);
/* harmony import */ var _keys_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4849);






function invokeFunction({ contract, name, args }) {
    return {
        invoke_contract: { contract_address: contract, function_name: name, args: args.map(_contract_scval_js__WEBPACK_IMPORTED_MODULE_1__/* .toScVal */ .$T) },
    };
}
/** The contract and the function that it calls, or its kind where it calls none. */
function functionOf(hostFunction) {
    const { invoke_contract: call } = hostFunction;
    if (typeof call !== 'object' || call === null || !('function_name' in call))
        return Object.keys(hostFunction).join();
    return functionId(call.contract_address, call.function_name);
}
function functionId(contract, name) {
    return `${contract} ${name}`;
}
function uploadFunction(wasm) {
    return { upload_contract_wasm: wasm.bytes.toString('hex') };
}
function createFunction(preimage, wasm, args) {
    return {
        create_contract_v2: {
            contract_id_preimage: preimage,
            executable: { wasm: wasm.sha256 },
            constructor_args: args.map(_contract_scval_js__WEBPACK_IMPORTED_MODULE_1__/* .toScVal */ .$T),
        },
    };
}
function createAssetFunction(preimage) {
    return { create_contract: { contract_id_preimage: preimage, executable: 'stellar_asset' } };
}
function deployerPreimage(deployer, label) {
    return { address: { address: deployer, salt: (0,_keys_js__WEBPACK_IMPORTED_MODULE_4__/* .sha256 */ .sc)(label).toString('hex') } };
}
function assetPreimage(code, issuer) {
    const kind = code.length <= 4 ? 'credit_alphanum4' : 'credit_alphanum12';
    return { asset: { [kind]: { asset_code: code, issuer } } };
}
function addressOfPreimage(networkId, preimage) {
    const id = _stellar_stellar_sdk_base__WEBPACK_IMPORTED_MODULE_5__/* .HashIdPreimage */ .co.fromJson({
        contract_id: { network_id: networkId, contract_id_preimage: preimage },
    });
    return _stellar_stellar_sdk_base__WEBPACK_IMPORTED_MODULE_6__/* .StrKey */ .L8.encodeContract((0,_keys_js__WEBPACK_IMPORTED_MODULE_4__/* .sha256 */ .sc)(id.toXdr()));
}
let accountWasm;
/** The contract behind an actor of the kind `contract`. It accepts the signatures of one key. */
function accountContract(key) {
    accountWasm ??= (0,_contract_wasm_js__WEBPACK_IMPORTED_MODULE_2__/* .readWasm */ .nx)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(_model_installation_js__WEBPACK_IMPORTED_MODULE_3__/* .PACKAGE_ROOT */ .Y, 'host', 'account.wasm'));
    return { wasm: accountWasm, args: [{ kind: 'bytes', value: key.publicKey.toString('hex') }] };
}
/** An issuer with these flags may revoke a holder and claw back. */
const ISSUER_FLAGS = 0b1010;


/***/ }),

/***/ 4849:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   dS: () => (/* binding */ keyNamed),
/* harmony export */   sN: () => (/* binding */ keyOfSeed),
/* harmony export */   sc: () => (/* binding */ sha256)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _stellar_stellar_sdk_base__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3697);


const PKCS8_ED25519_PREFIX = Buffer.from('302e020100300506032b657004220420', 'hex');
function sha256(data) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(data).digest();
}
function keyOfSeed(seed) {
    const der = Buffer.concat([PKCS8_ED25519_PREFIX, seed]);
    const secret = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createPrivateKey)({ key: der, format: 'der', type: 'pkcs8' });
    const publicKey = Buffer.from((0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createPublicKey)(secret).export({ format: 'jwk' }).x ?? '', 'base64url');
    return {
        publicKey,
        account: _stellar_stellar_sdk_base__WEBPACK_IMPORTED_MODULE_1__/* .StrKey */ .L8.encodeEd25519PublicKey(publicKey),
        sign: (payload) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.sign)(null, payload, secret),
    };
}
const derived = new Map();
/** Anyone can derive these, so they are only for ledgers that hold nothing of value. */
function keyNamed(name) {
    const key = derived.get(name) ?? keyOfSeed(sha256(`estamora actor ${name}`));
    derived.set(name, key);
    return key;
}


/***/ }),

/***/ 3027:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ NETWORK),
/* harmony export */   q: () => (/* binding */ MAINNET_PROTOCOL)
/* harmony export */ });
/** The newest protocol that is known to run on mainnet. */
const MAINNET_PROTOCOL = 28;
/**
 * The embedded host's own network. Its settings are mainnet's of 2026-07-20. Its passphrase is a
 * local network's, so that nothing signed here holds on a public one.
 */
const NETWORK = {
    passphrase: 'Standalone Network ; February 2017',
    baseReserve: 5_000_000,
    minTemporaryTtl: 17_280,
    minPersistentTtl: 2_073_600,
    maxTtl: 3_110_400,
    maxWasmBytes: 131_072,
    maxKeyBytes: 250,
    maxEntryBytes: 65_536,
    maxEventBytes: 16_384,
    maxInstructions: 400_000_000,
    maxMemoryBytes: 41_943_040,
    maxFootprintEntries: 400,
    maxWrittenEntries: 200,
    maxWrittenBytes: 132_096,
};


/***/ }),

/***/ 6946:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ey: () => (/* binding */ signRequests),
/* harmony export */   g5: () => (/* binding */ withSource),
/* harmony export */   oy: () => (/* binding */ AS_ASKED),
/* harmony export */   qk: () => (/* binding */ sourceAmong)
/* harmony export */ });
/* harmony import */ var _keys_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4849);

const AS_ASKED = { kind: 'asked' };
function signRequests(requests, signing, context) {
    if (signing.kind === 'presented')
        return signing.signatures;
    return requests.flatMap((request) => {
        const { address, invocation } = request;
        if (address === null)
            return [{ credentials: 'source_account', root_invocation: invocation }];
        const signer = signerFor(address, signing);
        if (signer === undefined)
            return [];
        return [signEntry(address, request, context.keys.get(signer), context)];
    });
}
/** An account that is asked and would sign. As the source it needs no signature, which takes longer than most calls. */
function sourceAmong(requests, signing, keys) {
    const signs = (address) => signing.kind === 'asked' || (signing.kind === 'only' && signing.signers.includes(address));
    const addresses = requests.flatMap(({ address }) => address ?? []);
    return addresses.find((address) => address.startsWith('G') && keys.has(address) && signs(address));
}
function withSource(requests, source) {
    return requests.map((item) => (item.address === source ? { ...item, address: null } : item));
}
function signerFor(address, signing) {
    if (signing.kind === 'asked' || signing.signers.includes(address))
        return address;
    return signing.forged?.includes(address) ? signing.signers[0] : undefined;
}
/** Without a key the signature is void, which only a stand-in accepts. */
function signEntry(address, { invocation, xdr }, key, context) {
    const nonce = context.nextNonce();
    const terms = { nonce: String(nonce), signature_expiration_ledger: context.expiry };
    const signature = key ? signatureFor(address, key, payloadOf(xdr, nonce, context)) : 'void';
    return {
        credentials: { address: { address, ...terms, signature } },
        root_invocation: invocation,
    };
}
const SOROBAN_AUTHORIZATION = 9;
/** The hash of a HashIdPreimage. The SDK's encoder is too slow to run for every call. */
function payloadOf(invocation, nonce, { networkId, expiry }) {
    const head = Buffer.alloc(48);
    head.writeUInt32BE(SOROBAN_AUTHORIZATION);
    head.write(networkId, 4, 'hex');
    head.writeBigInt64BE(nonce, 36);
    head.writeUInt32BE(expiry, 44);
    return (0,_keys_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(Buffer.concat([head, Buffer.from(invocation, 'base64')]));
}
function signatureFor(address, key, payload) {
    const signature = { bytes: key.sign(payload).toString('hex') };
    if (address.startsWith('C'))
        return signature;
    const publicKey = { bytes: key.publicKey.toString('hex') };
    const fields = [
        { key: { symbol: 'public_key' }, val: publicKey },
        { key: { symbol: 'signature' }, val: signature },
    ];
    return { vec: [{ map: fields }] };
}


/***/ }),

/***/ 6764:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A6: () => (/* binding */ eventOf),
/* harmony export */   KE: () => (/* binding */ listed),
/* harmony export */   Kd: () => (/* binding */ errorIn),
/* harmony export */   ab: () => (/* binding */ hostErrorOf),
/* harmony export */   bj: () => (/* binding */ innerCallsOf),
/* harmony export */   dr: () => (/* binding */ refusedCall),
/* harmony export */   ev: () => (/* binding */ isNamed),
/* harmony export */   uD: () => (/* binding */ requestsOf)
/* harmony export */ });
/* harmony import */ var _stellar_stellar_sdk_base__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3697);
/* harmony import */ var _contract_scval_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(979);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2904);



// Turns what the host reports of a call, on either backend, into the model's terms.
function eventOf({ contract_id, body }) {
    return {
        contract: contract_id ?? '',
        topics: body.v0.topics.map(_contract_scval_js__WEBPACK_IMPORTED_MODULE_0__/* .fromScVal */ .GP),
        data: (0,_contract_scval_js__WEBPACK_IMPORTED_MODULE_0__/* .fromScVal */ .GP)(body.v0.data),
    };
}
function refusedCall(error, diagnostics, recorded) {
    const innerCalls = innerCallsOf(diagnostics);
    const origin = diagnostics.find((event) => errorIn(event)?.type === 'Contract')?.contract_id;
    const messages = messagesOf(diagnostics);
    const isCaught = messages.some((message) => message.includes('try_call failed'));
    const relayed = !isCaught && innerCalls.findLast(({ contract }) => contract === origin);
    return {
        kind: 'refused',
        error,
        cause: diagnostics.map(errorIn).find(Boolean),
        messages,
        asked: requestsOf(recorded),
        innerCalls,
        ...(relayed && { raisedIn: relayed.name }),
    };
}
function errorIn({ body }) {
    const [first] = body.v0.topics.flatMap((topic) => typeof topic === 'object' && topic.error ? [topic.error] : []);
    return first && hostErrorOf(first);
}
function hostErrorOf(error) {
    const [type = '', code = ''] = Object.entries(error)[0] ?? [];
    return { type: pascalCase(type), code: typeof code === 'number' ? `#${code}` : pascalCase(code) };
}
function pascalCase(name) {
    return name.replace(/(?:^|_)(.)/g, (_, letter) => letter.toUpperCase());
}
function requestsOf(recorded) {
    return recorded.flatMap(({ address, invocation }) => address === null ? [] : [{ address, calls: callsOf(invocation) }]);
}
function callsOf({ function: { contract_fn: call }, sub_invocations, }) {
    const own = call && {
        contract: call.contract_address,
        name: call.function_name,
        args: call.args.map(_contract_scval_js__WEBPACK_IMPORTED_MODULE_0__/* .fromScVal */ .GP),
    };
    return [...(own ? [own] : []), ...sub_invocations.flatMap(callsOf)];
}
function innerCallsOf(diagnostics) {
    return diagnostics
        .map(eventOf)
        .flatMap(({ contract: caller, topics: [kind, callee, name], data }) => {
        if (caller === '' || !isNamed(kind, 'fn_call'))
            return [];
        if (callee?.kind !== 'bytes' || name?.kind !== 'symbol' || name.value.startsWith('__'))
            return [];
        const contract = _stellar_stellar_sdk_base__WEBPACK_IMPORTED_MODULE_2__/* .StrKey */ .L8.encodeContract(Buffer.from(callee.value, 'hex'));
        return [{ contract, name: name.value, args: listed(data) }];
    });
}
function messagesOf(diagnostics) {
    const errors = diagnostics.map(eventOf).filter(({ topics }) => isNamed(topics[0], 'error'));
    return errors.map(({ data }) => listed(data)
        .map((part) => (part.kind === 'string' ? part.value : (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .describeValue */ .bp)(part)))
        .join(' '));
}
function isNamed(topic, name) {
    return topic?.kind === 'symbol' && topic.value === name;
}
/** A diagnostic holds no value as void, one as itself, and several as a vec. */
function listed(data) {
    if (data.kind === 'void')
        return [];
    return data.kind === 'vec' ? data.items : [data];
}


/***/ }),

/***/ 4257:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ describeHostError),
/* harmony export */   w: () => (/* binding */ PAST_A_NETWORK_LIMIT)
/* harmony export */ });
/** Not one of the host's own. The refusal's one message names the limit. */
const PAST_A_NETWORK_LIMIT = { type: 'Network', code: 'ExceededLimit' };
function describeHostError({ type, code }) {
    return `Error(${type}, ${code})`;
}


/***/ })

};
