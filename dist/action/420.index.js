export const id = 420;
export const ids = [420,722];
export const modules = {

/***/ 58722:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ assetTarget),
/* harmony export */   wasmTarget: () => (/* binding */ wasmTarget)
/* harmony export */ });
/* harmony import */ var _stellar_stellar_sdk_base__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(83697);
/* harmony import */ var _contract_asset_interface_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85512);
/* harmony import */ var _contract_interface_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30201);
/* harmony import */ var _contract_wasm_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(99516);
/* harmony import */ var _ledger_embedded_embedded_ledger_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65463);
/* harmony import */ var _ledger_embedded_host_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(17980);
/* harmony import */ var _ledger_keys_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(84849);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(87206);
/* harmony import */ var _model_call_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(14257);









async function wasmTarget(wasm) {
    const { protocol, spec, exported } = (0,_contract_wasm_js__WEBPACK_IMPORTED_MODULE_2__/* .sectionsOf */ .Ks)(wasm);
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
            interface: (0,_contract_interface_js__WEBPACK_IMPORTED_MODULE_1__/* .interfaceOf */ .Rm)((0,_ledger_embedded_host_js__WEBPACK_IMPORTED_MODULE_4__.decodeSpec)(spec), exported),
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

/***/ 34420:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  inspectWasm: () => (/* reexport */ inspectWasm),
  runConformance: () => (/* reexport */ runConformance),
  setUp: () => (/* reexport */ setUp),
  standardWarnings: () => (/* reexport */ standardWarnings)
});

// EXTERNAL MODULE: ./src/corpus/find-profile.ts
var find_profile = __webpack_require__(39081);
// EXTERNAL MODULE: ./src/execute/world.ts
var world = __webpack_require__(13231);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/contract/arguments.ts
var contract_arguments = __webpack_require__(19086);
// EXTERNAL MODULE: ./src/contract/interface.ts
var contract_interface = __webpack_require__(30201);
// EXTERNAL MODULE: ./src/contract/scval.ts
var scval = __webpack_require__(50979);
// EXTERNAL MODULE: ./src/contract/wasm.ts
var wasm = __webpack_require__(99516);
// EXTERNAL MODULE: ./src/corpus/index.ts
var corpus = __webpack_require__(92032);
// EXTERNAL MODULE: ./src/execute/plan.ts
var execute_plan = __webpack_require__(24440);
// EXTERNAL MODULE: ./src/execute/target.ts
var execute_target = __webpack_require__(58722);
// EXTERNAL MODULE: ./src/model/value.ts
var model_value = __webpack_require__(52904);
// EXTERNAL MODULE: ./src/setup/candidates.ts
var setup_candidates = __webpack_require__(12307);
// EXTERNAL MODULE: ./src/setup/parties.ts
var parties = __webpack_require__(14673);
// EXTERNAL MODULE: ./src/setup/styles.ts
var styles = __webpack_require__(33547);
;// CONCATENATED MODULE: ./src/setup/configured.ts













async function projectOf(target, profile, family, loaded) {
    const collaborators = new Map();
    for (const [name, collaborator] of Object.entries(loaded?.config.collaborators ?? {})) {
        if (loaded && 'wasm' in collaborator) {
            collaborators.set(name, await (0,execute_target.wasmTarget)((0,wasm/* readWasm */.nx)((0,external_node_path_.resolve)((0,external_node_path_.dirname)(loaded.file), collaborator.wasm))));
        }
    }
    return { target, profile, family, collaborators };
}
/** Checks a config's set-up against what the contracts declare, and fills in its calls' arguments. */
function checkedSetup(project, loaded) {
    const { constructor_args, collaborators, after_deploy, each_actor, fund, supply, bar, opens } = loaded.config;
    const checker = new SetupChecker(project, loaded);
    const setup = {
        accounts: loaded.config.accounts,
        constructor_args,
        supply,
        opens,
        mint: checker.calls(loaded.config.mint, 'mint'),
        clawback: checker.calls(loaded.config.clawback, 'clawback'),
        collaborators: collaborators &&
            Object.fromEntries(Object.entries(collaborators).map(([name, item]) => {
                if (!('wasm' in item))
                    return [name, item];
                const path = ['collaborators', name, 'constructor_args'];
                return [
                    name,
                    {
                        ...item,
                        constructor_args: checker.constructorArguments(item.constructor_args, path, name),
                    },
                ];
            })),
        after_deploy: after_deploy?.map((step, i) => checker.call(step, ['after_deploy', i], [])),
        each_actor: each_actor?.map((step, i) => checker.call(step, ['each_actor', i], ['$actor'])),
        fund: (0,execute_plan/* isCall */.nT)(fund) ? checker.call(fund, ['fund'], ['$actor', '$amount']) : fund,
        bar: bar && checker.call(bar, ['bar'], ['$actor']),
    };
    if (constructor_args)
        checker.constructorArguments(constructor_args, ['constructor_args']);
    checker.accounts();
    if (supply)
        checker.call({ call: supply, args: [] }, ['supply'], []);
    if ((0,execute_plan/* isTransfer */.GR)(fund))
        checker.holder(fund.transfer_from, ['fund', 'transfer_from']);
    if (checker.diagnostics.length > 0)
        throw new corpus/* InvalidDocuments */.OZ(checker.diagnostics);
    return setup;
}
const VARIABLES = ['actor', 'amount', 'label'];
class SetupChecker {
    project;
    loaded;
    diagnostics = [];
    names;
    constructor(project, loaded) {
        this.project = project;
        this.loaded = loaded;
        const { accounts = [], collaborators = {} } = loaded.config;
        this.names = [...parties/* INSIDERS */._p, ...Object.keys(collaborators), ...accounts].map((name) => `$${name}`);
    }
    accounts() {
        const { accounts = [], collaborators = {} } = this.loaded.config;
        const taken = [...parties/* INSIDERS */._p, ...parties/* PARTIES */.FL, ...VARIABLES, ...Object.keys(collaborators)];
        for (const [i, name] of accounts.entries())
            if ([...taken, ...accounts.slice(0, i)].includes(name))
                this.report(['accounts', i], `the name "${name}" is taken. Give the account another`);
    }
    constructorArguments(given, path, on) {
        return this.filled((0,world/* interfaceFor */.Jh)(this.project, on), contract_interface/* CONSTRUCTOR */.BB, given, path, []);
    }
    call(step, path, variables) {
        const collaborator = step.on === undefined ? undefined : this.loaded.config.collaborators?.[step.on];
        if (step.on !== undefined && (!collaborator || 'stand_in' in collaborator)) {
            this.report([...path, 'on'], `"${step.on}" is not a wasm or asset under collaborators`);
            return step;
        }
        const contract = (0,world/* interfaceFor */.Jh)(this.project, step.on);
        const declared = contract.functions.get(step.call);
        if (!declared) {
            this.report([...path, 'call'], `the contract has no function "${step.call}". It has ${[...contract.functions.keys()].join(', ')}`);
            return step;
        }
        const implied = variables.includes('$amount')
            ? (0,setup_candidates/* amountTemplates */.ue)(this.project, declared)[0]?.args
            : variables.includes('$actor')
                ? (0,setup_candidates/* actorSlots */.TK)(declared)[0]
                : undefined;
        const args = this.filled(contract, step.call, step.args ?? implied, [...path, 'args'], variables);
        const unused = variables.find((variable) => !(0,execute_plan/* takes */.ny)({ ...step, args }, variable));
        if (unused)
            this.report(path, `no argument of ${step.call} is ${unused}`);
        return { ...step, args };
    }
    calls(given, key) {
        const check = (step, path) => this.call(step, path, ['$actor', '$amount']);
        if (!Array.isArray(given))
            return given && [check(given, [key])];
        return given.map((step, i) => check(step, [key, i]));
    }
    holder(name, path) {
        if (!(0,scval/* isAddress */.PW)(name) && !this.names.includes(name)) {
            this.report(path, `"${name}" is not an address, or one of ${this.names.join(', ')}`);
        }
    }
    filled({ functions, types }, name, given, path, extra) {
        const parameters = functions.get(name)?.args ?? [];
        const args = (0,styles/* guessArguments */.aT)(parameters, { types, style: styles/* PLAIN */.tZ }, given);
        const placeholder = (variable) => [
            variable,
            variable === '$amount' ? (0,model_value/* integer */.nd)(0) : (0,model_value/* address */.hl)(''),
        ];
        try {
            (0,contract_arguments/* encodeArguments */.h)(parameters, args, {
                types,
                variables: new Map([...this.names, ...extra].map(placeholder)),
            });
        }
        catch (error) {
            if (!(error instanceof contract_arguments/* ArgumentError */.c))
                throw error;
            this.report([...path, ...error.path], `${name}: ${error.message}`);
        }
        return args;
    }
    report(path, message) {
        this.diagnostics.push({
            ...this.loaded.locate(path),
            severity: 'error',
            rule: 'config-setup',
            message,
        });
    }
}

// EXTERNAL MODULE: ./src/corpus/token-methods.ts
var token_methods = __webpack_require__(96958);
// EXTERNAL MODULE: ./src/execute/methods.ts
var methods = __webpack_require__(64093);
// EXTERNAL MODULE: ./src/execute/obstacle.ts
var obstacle = __webpack_require__(77922);
// EXTERNAL MODULE: ./src/ledger/signing.ts
var signing = __webpack_require__(76946);
// EXTERNAL MODULE: ./src/model/reading.ts
var model_reading = __webpack_require__(60405);
// EXTERNAL MODULE: ./src/properties/refusal.ts
var properties_refusal = __webpack_require__(42965);
// EXTERNAL MODULE: ./src/setup/largest.ts
var largest = __webpack_require__(23553);
;// CONCATENATED MODULE: ./src/families/fungible/state.ts
function blankState() {
    return {
        holders: [],
        premintHolders: [],
        premint: 0n,
        outsideSupply: 0n,
        approved: new Map(),
        shortened: [],
    };
}
function tokenStateOf(world) {
    return world.note(blankState);
}

;// CONCATENATED MODULE: ./src/families/fungible/allowance.ts









/**
 * Approves an allowance of the fixture, and reads it back. Where its expiry is refused, the latest
 * that is accepted serves, so that this one fault does not keep every spend from being judged.
 */
async function grant(world, { from, spender, amount, live_until_ledger: wanted }) {
    const { approve, allowance } = (0,token_methods/* tokenMethodsIn */.b)(world.setup.profile.methods);
    if (!approve || !allowance)
        throw new obstacle/* Obstacle */.I3('undecided', 'the profile has no approve and allowance methods');
    const pair = [(0,model_value/* address */.hl)(world.addressOf(from)), (0,model_value/* address */.hl)(world.addressOf(spender))];
    const until = (expiry) => {
        const call = (0,methods/* callOf */.C8)(world, approve, [...pair, (0,model_value/* integer */.nd)(BigInt(amount)), (0,model_value/* integer */.nd)(expiry, 'u32')]);
        if ((0,model_reading/* isUnknown */.t8)(call))
            throw (0,obstacle/* obstacleOf */.HD)(call);
        return call;
    };
    const result = await (0,methods/* invokeMethod */.k9)(world, approve, until(wanted), signing/* AS_ASKED */.o);
    if (result.kind === 'refused') {
        if (from === spender && !(0,properties_refusal/* excuseFor */.Rp)(result))
            throw new obstacle/* Obstacle */.I3('not_applicable', 'the contract may refuse a holder as its own spender');
        const accepts = async (expiry) => (await world.ledger.rehearse(until(expiry), signing/* AS_ASKED */.o)).kind === 'returned';
        const soonest = BigInt(world.sequence + 1);
        if ((0,properties_refusal/* excuseFor */.Rp)(result) || soonest >= wanted || !(await accepts(soonest))) {
            const step = (0,model_value/* describeCall */.GC)(approve.name, until(wanted).args, world.names);
            const { message } = new obstacle/* RefusedStep */.B8(step, result, world.setup.target.interface.errors);
            throw new obstacle/* Obstacle */.I3('undecided', `an allowance cannot be given: ${message}`, approve.name);
        }
        const expiry = Number(await (0,largest/* bisect */.h)(soonest, BigInt(wanted), accepts));
        await (0,methods/* invokeMethod */.k9)(world, approve, until(expiry), signing/* AS_ASKED */.o);
        tokenStateOf(world).shortened = [...tokenStateOf(world).shortened, { expiry, wanted }];
        world.keepEmbedded();
    }
    const reading = await (0,methods/* readMethod */.wF)(world, allowance, pair);
    if (reading.kind === 'unknown')
        throw (0,obstacle/* obstacleOf */.HD)(reading);
    if ((0,model_value/* integerOf */.cP)(reading) === BigInt(amount))
        return;
    const read = (0,model_value/* describeCall */.GC)(allowance.name, pair, world.names);
    throw new obstacle/* Obstacle */.I3('undecided', `an allowance cannot be given: ${read} reads ${(0,model_value/* describeValue */.bp)(reading)}, not ${amount}`, approve.name);
}
function describeAllowance(world, { from, spender, amount, live_until_ledger: stated }) {
    const expiry = tokenStateOf(world).shortened.find(({ wanted }) => wanted === stated)?.expiry ?? stated;
    return `${spender} may spend ${amount} from ${from} through ledger ${expiry}`;
}
function requireLasting(world, sequence) {
    if (tokenStateOf(world).shortened.some(({ expiry, wanted }) => expiry < sequence && sequence <= wanted))
        throw new obstacle/* Obstacle */.I3('undecided', `an allowance cannot last until ledger ${sequence}`, 'approve');
}
function withExpiries(fixtures, rewrite) {
    const allowances = fixtures.allowances?.map((item) => item.live_until_ledger === undefined
        ? item
        : { ...item, live_until_ledger: rewrite(item.live_until_ledger) });
    return { ...fixtures, allowances };
}
function noteApproval(world, { args }) {
    const state = tokenStateOf(world);
    state.approved = new Map(state.approved).set(allowanceId(args), (0,model_value/* integerOf */.cP)(args[3] ?? model_value/* VOID */.tV) ?? 0n);
}
function approvedExpiryOf(world, { getter, args }) {
    const { allowance } = (0,token_methods/* tokenMethodsIn */.b)(world.setup.profile.methods);
    const isAllowance = getter.contract === world.contract && getter.name === allowance?.name;
    return isAllowance ? tokenStateOf(world).approved.get(allowanceId(args)) : undefined;
}
/** From the holder and the spender, which lead the arguments of `approve` and `allowance`. */
function allowanceId([from = model_value/* VOID */.tV, spender = model_value/* VOID */.tV]) {
    return `${(0,model_value/* spell */.lO)(from)} ${(0,model_value/* spell */.lO)(spender)}`;
}

// EXTERNAL MODULE: ./src/model/vector.ts
var vector = __webpack_require__(30022);
// EXTERNAL MODULE: ./src/properties/expectation.ts
var properties_expectation = __webpack_require__(72347);
// EXTERNAL MODULE: ./src/setup/deployment.ts + 1 modules
var deployment = __webpack_require__(18754);
// EXTERNAL MODULE: ./src/ledger/embedded/embedded-ledger.ts + 4 modules
var embedded_ledger = __webpack_require__(65463);
// EXTERNAL MODULE: ./src/model/value-type.ts
var value_type = __webpack_require__(73565);
// EXTERNAL MODULE: ./src/ledger/embedded/entries.ts
var entries = __webpack_require__(17520);
;// CONCATENATED MODULE: ./src/families/fungible/written-entry.ts




const MAX_ATTEMPTS = 200;
const AMOUNT_TYPES = ['i128', 'u128', 'u64', 'i64'];
/**
 * Makes a getter return the amount, by trying one change at a time to the entries that it reads.
 * This arranges state: no assertion ever reads storage.
 */
async function writeAmount(ledger, getter, amount, { types }) {
    const { sequence } = await ledger.clock();
    const { minTemporaryTtl, minPersistentTtl } = ledger.settings;
    const { dependencies } = await ledger.trace(getter);
    const amounts = AMOUNT_TYPES.filter((type) => (0,value_type/* fits */.lA)(amount, type)).map((type) => (0,scval/* toScVal */.$T)((0,model_value/* integer */.nd)(amount, type)));
    const newKeys = likelyKeys(getter, types);
    // What was read last is the likeliest to hold the answer.
    const attempts = [...dependencies].reverse().flatMap(([key, xdr]) => {
        const place = (0,entries/* decodeKey */.y3)(key).contract_data;
        const stored = xdr === undefined ? undefined : (0,entries/* decodeEntry */.LP)(xdr).contract_data?.val;
        const values = stored === undefined ? amounts : edits(stored, { amount, amounts, newKeys });
        return place
            ? values.map((val) => ({
                key,
                data: { ...place, ext: 'v0', val },
            }))
            : [];
    });
    for (const { key, data } of attempts.slice(0, MAX_ATTEMPTS)) {
        const lifetime = data.durability === 'temporary' ? minTemporaryTtl : minPersistentTtl;
        const liveUntil = ledger.state.live(key, sequence)?.liveUntil ?? sequence + lifetime - 1;
        const entry = { xdr: (0,entries/* encodeEntry */.vv)({ contract_data: data }), liveUntil };
        const trial = await ledger.fork();
        trial.state.set(key, entry);
        const result = await trial.read(getter);
        if (result.kind === 'returned' && (0,model_value/* integerOf */.cP)(result.value) === amount) {
            ledger.state.set(key, entry);
            ledger.isImprovised = true;
            return true;
        }
    }
    return false;
}
/** The value with one of its integers replaced, or with one key added to one of its maps. */
function edits(value, edit) {
    if (typeof value === 'string')
        return [];
    const [type = ''] = Object.keys(value);
    if ((0,value_type/* isIntegerType */.n$)(type))
        return (0,value_type/* fits */.lA)(edit.amount, type) ? [(0,scval/* toScVal */.$T)((0,model_value/* integer */.nd)(edit.amount, type))] : [];
    const { vec, map, contract_instance: instance } = value;
    if (vec)
        return vec.flatMap((item, i) => edits(item, edit).map((edited) => ({ vec: vec.with(i, edited) })));
    if (instance) {
        return edits({ map: instance.storage ?? [] }, edit).map((edited) => ({
            contract_instance: {
                ...instance,
                storage: typeof edited === 'string' ? null : (edited.map ?? null),
            },
        }));
    }
    if (!map)
        return [];
    const replaced = map.flatMap(({ key, val }, i) => edits(val, edit).map((edited) => ({ map: map.with(i, { key, val: edited }) })));
    const added = edit.newKeys.flatMap((key) => edit.amounts.slice(0, 2).map((val) => ({ map: (0,scval/* sortedScMap */.S2)([...map, { key, val }]) })));
    return [...replaced, ...added];
}
/** A key that is absent from a map leaves no trace of being read, so it has to be guessed. */
function likelyKeys(getter, types) {
    const args = getter.args.map(scval/* toScVal */.$T);
    const declared = [...types.values()]
        .flatMap((type) => (type.kind === 'union' ? type.cases : []))
        .filter((item) => item.types.length === args.length && item.types.every(value_type/* isAddressType */.VZ))
        .map(({ name }) => name)
        .filter((name) => /balance|supply|share/i.test(name));
    const names = new Set([...declared, args.length === 0 ? 'TotalSupply' : 'Balance']);
    return [...args, ...[...names].map((name) => ({ vec: [{ symbol: name }, ...args] }))];
}

;// CONCATENATED MODULE: ./src/families/fungible/funding.ts











/** Past this, a fixture is about a type's limits, which a token's own policy may put out of reach. */
const ORDINARY_AMOUNT = 2n ** 53n;
/** Throws the RefusedStep of a call. Gives false where there is no way even to try. */
async function fund(world, funding, holder, amount) {
    if (funding === 'write')
        return writeBalance(world, holder, amount);
    const step = (0,execute_plan/* isCall */.nT)(funding)
        ? funding
        : { call: 'transfer', args: [funding.transfer_from, '$actor', '$amount'] };
    try {
        await world.perform(step, { $actor: (0,model_value/* address */.hl)(holder), $amount: (0,model_value/* integer */.nd)(amount) });
        tokenStateOf(world).isSupplyUnset = false;
        return true;
    }
    catch (error) {
        // The amount does not fit the type that the function takes.
        if (error instanceof contract_arguments/* ArgumentError */.c)
            return false;
        throw error;
    }
}
/** As `fund`, but gives the refusal in place of throwing it. */
function tryFunding(...args) {
    return fund(...args).catch((error) => {
        if (error instanceof obstacle/* RefusedStep */.B8)
            return error;
        throw error;
    });
}
/** The method whose own failure would explain why this funding went wrong. */
function funderOf(funding, { profile }) {
    if ((0,execute_plan/* isTransfer */.GR)(funding))
        return 'transfer';
    return (0,execute_plan/* isCall */.nT)(funding) ? 'mint' : (0,token_methods/* tokenMethodsIn */.b)(profile.methods).balance?.name;
}
async function writeBalance(world, holder, amount) {
    const { ledger, setup } = world;
    const state = tokenStateOf(world);
    const { balance, supply, transfer } = (0,token_methods/* tokenMethodsIn */.b)(setup.profile.methods);
    if (!(ledger instanceof embedded_ledger/* EmbeddedLedger */.O))
        return false;
    const write = async (getter, args, value) => {
        const call = getter && (0,methods/* callOf */.C8)(world, getter, args);
        return (call !== undefined &&
            !(0,model_reading/* isUnknown */.t8)(call) &&
            writeAmount(ledger, call, value, setup.target.interface));
    };
    const total = await recordedSupply(world, supply);
    if (total !== undefined && total + amount > value_type/* INTEGER_RANGES */.e_.i128.max)
        return false;
    const owner = (0,model_value/* address */.hl)(holder);
    // A transfer or a burn of nothing often makes the contract create the entry, in its own shape.
    const touch = async (method, parties) => {
        const call = method && (0,methods/* callOf */.C8)(world, method, [...parties, (0,model_value/* integer */.nd)(0)]);
        if (call && !(0,model_reading/* isUnknown */.t8)(call))
            await ledger.invoke(call, { kind: 'asked' });
    };
    const writeHolding = () => write(balance, [owner], amount);
    if (!(await writeHolding())) {
        await touch(transfer, [owner, owner]);
        if (!(await writeHolding()))
            return false;
    }
    const raiseSupply = async (to) => {
        if ((await recordedSupply(world, supply)) === to || (await write(supply, [], to)))
            return true;
        await touch(setup.profile.methods.find(({ name }) => name === 'burn'), [owner]);
        return write(supply, [], to);
    };
    const raised = total !== undefined && (await raiseSupply(total + amount));
    state.written = {
        supplyRaised: raised && state.written?.supplyRaised !== false,
        isExtreme: amount > ORDINARY_AMOUNT || state.written?.isExtreme === true,
    };
    return true;
}
async function recordedSupply(world, supply) {
    const call = supply && (0,methods/* callOf */.C8)(world, supply, []);
    const result = call && !(0,model_reading/* isUnknown */.t8)(call) ? await world.ledger.read(call) : undefined;
    return result?.kind === 'returned' ? (0,model_value/* integerOf */.cP)(result.value) : undefined;
}

// EXTERNAL MODULE: ./src/execute/getters.ts
var execute_getters = __webpack_require__(60431);
;// CONCATENATED MODULE: ./src/families/fungible/readings.ts
// What is read of a token: by set-up, and by the rules.







async function readAmount(world, method, args) {
    const reading = method && (await (0,methods/* readMethod */.wF)(world, method, args));
    return reading && reading.kind !== 'unknown' ? (0,model_value/* integerOf */.cP)(reading) : undefined;
}
function balanceOf(world, holder) {
    return readAmount(world, (0,token_methods/* tokenMethodsIn */.b)(world.setup.profile.methods).balance, [(0,model_value/* address */.hl)(holder)]);
}
/** Beyond its baseline. */
async function supplyOf(world) {
    const { supply } = (0,token_methods/* tokenMethodsIn */.b)(world.setup.profile.methods);
    const total = await readAmount(world, supply, []);
    return supply && total !== undefined ? total - (baselineOf(world, supply) ?? 0n) : undefined;
}
/** A premint that set-up cannot remove is left out of the supply. */
function baselineOf(world, method) {
    if (method !== (0,token_methods/* tokenMethodsIn */.b)(world.setup.profile.methods).supply)
        return undefined;
    const { premint, outsideSupply } = tokenStateOf(world);
    return premint + outsideSupply;
}
function setsOf({ balance, allowance }, holders, actors, baseline) {
    const setOf = (getter, parties, left = 0n) => (0,model_reading/* isUnknown */.t8)(getter)
        ? getter
        : { members: parties.map((args) => (0,model_reading/* queryOf */.E2)(getter, args.map(model_value/* address */.hl))), baseline: left };
    const pairs = actors.flatMap((from) => actors.map((spender) => [from, spender]));
    return new Map([
        [
            'balances',
            setOf(balance, [...new Set(holders)].map((holder) => [holder]), baseline),
        ],
        ['allowances', setOf(allowance, pairs)],
    ]);
}
function tokenReadingsOf(world, actors) {
    const { balance, allowance, supply } = (0,token_methods/* tokenMethodsIn */.b)(world.setup.profile.methods);
    const { holders, premintHolders, premint } = tokenStateOf(world);
    const getterOf = (method, set) => method
        ? (0,execute_getters/* methodGetter */.Vv)(world, method)
        : (0,model_reading/* unknown */.L5)('not_applicable', `the profile has no method that reads ${set}`);
    const getters = {
        balance: getterOf(balance, 'balances'),
        allowance: getterOf(allowance, 'allowances'),
    };
    const sets = setsOf(getters, [...holders, ...premintHolders], actors, premint);
    const members = [...sets.values()].flatMap((set) => ((0,model_reading/* isUnknown */.t8)(set) ? [] : set.members));
    return {
        sets,
        watched: supply ? [(0,model_reading/* queryOf */.E2)((0,execute_getters/* methodGetter */.Vv)(world, supply), []), ...members] : members,
    };
}
function ownSetsOf(world, actors) {
    const { balance } = (0,token_methods/* tokenMethodsIn */.b)(world.setup.profile.methods);
    const getters = {
        balance: (0,execute_getters/* functionGetter */.gM)(world, balance?.name ?? 'balance'),
        allowance: (0,execute_getters/* functionGetter */.gM)(world, 'allowance'),
    };
    const others = [...world.collaborators.values(), ...(0,execute_plan/* addressesOf */.sO)(world.setup.plan)];
    const parties = [...actors, world.contract, ...others, ...tokenStateOf(world).premintHolders];
    return setsOf(getters, [...new Set(parties)], actors, 0n);
}

;// CONCATENATED MODULE: ./src/families/fungible/most.ts








/** A source that gives this often in a row limits each call, and not what can be held. */
const MAX_ROUNDS = 8;
const { max: MAX_BALANCE } = value_type/* INTEGER_RANGES */.e_.i128;
/** Gives a holder all that the token lets one have, whatever its cap, premint or integer type. */
async function giveTheMost(world, name) {
    const holder = world.addressOf(name);
    const before = (await balanceOf(world, holder)) ?? 0n;
    world.keepEmbedded();
    const { source, amounts, total } = await richestOf(world, holder, before);
    const written = amounts.length === MAX_ROUNDS && (0,execute_plan/* isCall */.nT)(source.funding) && before === 0n
        ? await writeBelowTheCap(world, source, holder, total)
        : undefined;
    if (written === undefined)
        for (const amount of amounts)
            await fund(world, source.funding, holder, amount);
    const [wanted, held] = [written ?? total, await balanceOf(world, holder)];
    if (held === wanted && wanted > 0n)
        return;
    const cause = wanted === 0n
        ? 'no amount is accepted'
        : `it was given ${wanted}, and reads ${held ?? 'nothing'}`;
    throw new obstacle/* Obstacle */.I3('undecided', `${name} cannot be given a large balance: ${cause}; \`fund:\` in estamora.yaml says how to fund`, funderOf(source.funding, world.setup));
}
/** The source that gives the most. A balance is written only where none gives anything. */
async function richestOf(world, holder, before) {
    const yieldOf = async (source) => {
        const amounts = await roundsOf(await world.fork(), source, holder, before);
        const total = amounts.reduce((sum, amount) => sum + amount * source.unit, before);
        return { source, amounts, total };
    };
    let richest;
    for (const source of sourcesOf(world)) {
        const found = await yieldOf(source);
        if (found.total > (richest?.total ?? before))
            richest = found;
    }
    return richest ?? yieldOf({ funding: 'write', unit: 1n });
}
/** Whatever funds a fixture, every mint and every holder of an initial supply. */
function sourcesOf(world) {
    const { plan, roles } = world.setup;
    const bindings = roles.mint?.bindings ?? [];
    const mints = bindings
        .filter(({ isAuthorityOnly, form }) => !isAuthorityOnly && (form === undefined || form === 'compound'))
        .filter(({ template }) => (0,execute_plan/* takes */.ny)(template, '$actor') && (0,execute_plan/* takes */.ny)(template, '$amount'))
        .map(({ template, unit = 1n, sample }) => ({
        funding: template,
        unit,
        sample: sample && sample / unit,
    }));
    const holders = [...world.addresses]
        .filter(([, holder]) => tokenStateOf(world).premintHolders.includes(holder))
        .map(([name]) => ({ funding: { transfer_from: `$${name}` }, unit: 1n }));
    const planned = plan.fund === undefined || plan.fund === 'write' ? [] : [{ funding: plan.fund, unit: 1n }];
    return [
        ...new Map([...planned, ...mints, ...holders].map((item) => [JSON.stringify(item.funding), item])).values(),
    ];
}
/** The amounts to give one after another. A written balance is one that a token surely reaches. */
async function roundsOf(world, { funding, unit, sample }, holder, before) {
    const amounts = [];
    let room = (funding === 'write' ? ORDINARY_AMOUNT : MAX_BALANCE - before) / unit;
    while (amounts.length < (funding === 'write' ? 1 : MAX_ROUNDS)) {
        const accepts = async (amount) => gives(await world.fork(), funding, holder, amount);
        // No later round takes more than the one before, and a full token takes not even a little.
        const last = amounts.at(-1);
        if (last !== undefined && !(await accepts(last)) && !(await accepts(sample ?? 1n)))
            break;
        const ceiling = last !== undefined && last < room ? last : room;
        const amount = await (0,largest/* largestAccepted */._)({ ceiling, accepts, sample, known: world.knownLimits });
        if (amount === undefined)
            break;
        const held = await balanceOf(world, holder);
        await fund(world, funding, holder, amount);
        // A source that sets the balance, and does not add to it, has given all that it can.
        if (last !== undefined && (await balanceOf(world, holder)) !== (held ?? 0n) + amount * unit)
            break;
        amounts.push(amount);
        room -= amount;
    }
    return amounts;
}
/** Writes the largest balance on top of which the mint still gives, so that repeating it gets there. */
async function writeBelowTheCap(world, { funding, sample }, holder, reached) {
    const accepts = async (amount) => {
        const fork = await world.fork();
        return ((await gives(fork, 'write', holder, amount)) && gives(fork, funding, holder, sample ?? 1n));
    };
    const amount = await (0,largest/* largestAccepted */._)({
        ceiling: MAX_BALANCE / 2n,
        accepts,
        known: world.knownLimits,
    });
    if (amount === undefined || amount <= reached)
        return undefined;
    await fund(world, 'write', holder, amount);
    // Unless the supply rose with it, a cap on the supply has had no say.
    if (tokenStateOf(world).written?.supplyRaised)
        tokenStateOf(world).written = { supplyRaised: true, isExtreme: false };
    return amount;
}
async function gives(world, funding, holder, amount) {
    const attempt = await tryFunding(world, funding, holder, amount);
    if (typeof attempt === 'boolean')
        return attempt;
    const excuse = (0,properties_refusal/* excuseFor */.Rp)(attempt.refusal);
    if (excuse)
        throw new obstacle/* Obstacle */.I3('undecided', `a large balance is out of reach: ${attempt.message}: ${excuse}`);
    return false;
}

;// CONCATENATED MODULE: ./src/families/fungible/balances.ts












/** Notes who holds what the contract's own set-up created. */
async function notePremint(world) {
    const state = tokenStateOf(world);
    const { fund } = world.setup.plan;
    await (0,deployment/* offerAdmission */.Ot)(world, world.addressOf(vector/* ADMIN */.KC));
    const named = typeof fund === 'object' && 'transfer_from' in fund && (0,scval/* isAddress */.PW)(fund.transfer_from)
        ? [fund.transfer_from]
        : [];
    let held = 0n;
    state.premintHolders = [];
    for (const holder of new Set([...world.addresses.values(), world.contract, ...named])) {
        const amount = (await balanceOf(world, holder)) ?? 0n;
        if (amount !== 0n)
            state.premintHolders = [...state.premintHolders, holder];
        held += amount;
    }
    state.outsideSupply = 0n;
    const total = await supplyOf(world);
    state.isSupplyUnset = total === undefined;
    state.outsideSupply = total !== undefined && total > held ? total - held : 0n;
}
async function giveBalances(world, actors, balances) {
    const state = tokenStateOf(world);
    state.holders = actors.map(({ name }) => world.addressOf(name));
    const total = balances.reduce((sum, [, amount]) => (amount === vector/* MOST */._B ? sum : sum + BigInt(amount)), 0n);
    for (const [name, amount] of balances) {
        if (amount === vector/* MOST */._B)
            await giveTheMost(world, name);
        else
            await reachBalance(world, name, BigInt(amount), total > ORDINARY_AMOUNT);
    }
    const listed = balances.map(([name]) => world.addressOf(name));
    // A mint may have paid the admin a commission.
    const others = new Set([...state.premintHolders, world.addressOf(vector/* ADMIN */.KC)]);
    for (const holder of [...others].filter((item) => !listed.includes(item))) {
        const held = (await balanceOf(world, holder)) ?? 0n;
        if (held !== 0n)
            state.premintHolders = [...new Set([...state.premintHolders, holder])];
        state.premint += held;
    }
}
async function reachBalance(world, name, amount, isExtreme) {
    const { plan, profile } = world.setup;
    const { balance } = (0,token_methods/* tokenMethodsIn */.b)(profile.methods);
    const holder = world.addressOf(name);
    if (amount === 0n && !tokenStateOf(world).premintHolders.includes(holder))
        return;
    if (!balance)
        throw new obstacle/* Obstacle */.I3('undecided', 'the profile has no method that reads a balance');
    const funding = plan.fund ?? 'write';
    const attempt = amount > 0n && (await tryFunding(world, funding, holder, amount));
    const refused = attempt instanceof obstacle/* RefusedStep */.B8 ? attempt : undefined;
    const reading = await (0,methods/* readMethod */.wF)(world, balance, [(0,model_value/* address */.hl)(holder)]);
    if (reading.kind !== 'unknown' && (0,model_value/* integerOf */.cP)(reading) === amount)
        return;
    if (reading.kind === 'unknown' &&
        (reading.result === 'not_applicable' || (0,methods/* absenceOf */.Lr)(balance, world.setup)))
        throw (0,obstacle/* obstacleOf */.HD)(reading);
    const wanted = `${name} cannot be given ${String(amount)}`;
    const cause = refused?.message ??
        (reading.kind === 'unknown' ? reading.reason : `the balance reads ${(0,model_value/* describeValue */.bp)(reading)}`);
    const isPolicy = refused
        ? (0,properties_refusal/* excuseFor */.Rp)(refused.refusal) === undefined
        : attempt === false && reading.kind !== 'unknown' && (0,model_value/* integerOf */.cP)(reading) === 0n;
    if (isExtreme && isPolicy)
        throw new obstacle/* Obstacle */.I3('not_applicable', `the amount is past the token's own limit: ${wanted}: ${cause}`);
    // Only a refusal leaves the state as it was, so only then can the balance still be written.
    if (refused && !isExtreme && (await fund(world, 'write', holder, amount)))
        return;
    throw new obstacle/* Obstacle */.I3('undecided', `${wanted}: ${cause}; \`fund:\` in estamora.yaml says how to fund`, funderOf(funding, world.setup));
}
async function describeBalances(world, balances) {
    const facts = [];
    for (const [name, amount] of balances) {
        const held = amount === vector/* MOST */._B ? await balanceOf(world, world.addressOf(name)) : amount;
        facts.push(`${name} holds ${held ?? amount}`);
    }
    return facts;
}

;// CONCATENATED MODULE: ./src/families/fungible/arrangement.ts






const DEFAULT_ALLOWANCE_LEDGERS = 10_000;
/** Holds the part of a fixture's total supply that its actors do not. */
const REST = 'the rest';
function arrangementOf(fixtures, expectation) {
    const { total_supply: total, ledger, authorization = {} } = fixtures;
    // The most is what the others leave.
    const held = Object.entries(fixtures.balances ?? {}).sort(([left, first], [right, second]) => Number(first === vector/* MOST */._B) - Number(second === vector/* MOST */._B) || (left < right ? -1 : 1));
    const rest = total === undefined
        ? 0n
        : (0,vector/* statedBalances */.dn)(fixtures).reduce((left, [, amount]) => left - amount, BigInt(total));
    const balances = rest > 0n ? [...held, [REST, String(rest)]] : held;
    const actors = [
        ...fixtures.actors,
        ...(rest > 0n ? [{ name: REST, kind: 'contract' }] : []),
    ];
    const allowances = (fixtures.allowances ?? []).map((item) => ({
        live_until_ledger: ledger.sequence + DEFAULT_ALLOWANCE_LEDGERS,
        ...item,
    }));
    const barred = expectation && expectsABar(expectation)
        ? Object.keys(authorization).filter((name) => !authorization[name])
        : [];
    return {
        actors,
        // An allowance that has already expired has to be approved at an earlier ledger.
        firstLedger: Math.min(ledger.sequence, ...allowances.map((item) => item.live_until_ledger)),
        funding: { key: balances, apply: (world) => giveBalances(world, actors, balances) },
        rest: {
            key: [allowances, barred],
            async apply(world) {
                for (const allowance of allowances)
                    await grant(world, allowance);
                for (const name of barred)
                    await bar(world, name);
            },
        },
        describe: async (world) => [
            ...(await describeBalances(world, balances)),
            ...allowances.map((allowance) => describeAllowance(world, allowance)),
            ...barred.map((name) => `${name} is barred`),
        ],
    };
}
function expectsABar(expectation) {
    return ((0,properties_expectation/* categoryOf */.Qd)(expectation) === 'unauthorized' &&
        !(0,properties_expectation/* isWronglySigned */.rv)(expectation) &&
        expectation.authorization.actors.length > 0);
}
async function bar(world, name) {
    const { bar: step } = world.setup.plan;
    if (!step)
        throw new obstacle/* Obstacle */.I3('not_applicable', 'nothing in the contract bars a holder');
    const refused = await (0,obstacle/* catchRefusal */.cb)(() => world.perform(step, { $actor: (0,model_value/* address */.hl)(world.addressOf(name)) }));
    if (refused)
        throw new obstacle/* Obstacle */.I3('undecided', `${refused.message}; see \`bar:\` in estamora.yaml`);
}

;// CONCATENATED MODULE: ./src/families/fungible/binding.ts




function callInRole(world, { template, unit = 1n }, args) {
    const [by = model_value/* VOID */.tV, second = model_value/* VOID */.tV, amount = model_value/* VOID */.tV] = args;
    for (const given of spellingsOf((0,model_value/* integerOf */.cP)(amount) ?? 0n, unit)) {
        try {
            const variables = { $admin: by, $actor: second, $label: second, $amount: (0,model_value/* integer */.nd)(given) };
            return world.resolve(template, variables);
        }
        catch (error) {
            if (!(error instanceof contract_arguments/* ArgumentError */.c))
                throw error;
        }
    }
    return (0,model_reading/* unknown */.L5)('not_applicable', `${template.call} takes a narrower type of amount`);
}
/** A u128 has no negative amounts, but a cast to an i128, before or after scaling, would make one of the second. */
function spellingsOf(amount, unit) {
    if (amount >= 0n)
        return [amount / unit];
    const isSlight = amount > value_type/* INTEGER_RANGES */.e_.i128.min / 2n;
    return [
        amount / unit,
        isSlight ? BigInt.asUintN(128, amount) / unit : BigInt.asUintN(128, amount / unit),
    ];
}

;// CONCATENATED MODULE: ./src/families/fungible/free-step.ts




/** Calls any function between the fixture and the call under test, and keeps the token's state true. */
async function performFreeStep(world, step) {
    const { setup } = world;
    const state = tokenStateOf(world);
    const { approve } = (0,token_methods/* tokenMethodsIn */.b)(setup.profile.methods);
    const before = await unaccountedSupply(world);
    await world.perform(step);
    // Any other function may have moved an expiry, which then has to be measured.
    if (step.on === undefined && step.call === approve?.name)
        noteApproval(world, world.resolve(step));
    else
        state.approved = new Map();
    for (const party of [...world.addresses.values(), world.contract]) {
        if (await balanceOf(world, party))
            state.holders = [...state.holders, party];
    }
    const after = await unaccountedSupply(world);
    if (after !== undefined)
        state.outsideSupply += after - (before ?? -state.premint);
}
/** What the supply has beyond the balances that are watched. */
async function unaccountedSupply(world) {
    let rest = await supplyOf(world);
    if (rest === undefined)
        return undefined;
    for (const holder of new Set([
        ...tokenStateOf(world).holders,
        ...tokenStateOf(world).premintHolders,
    ]))
        rest -= (await balanceOf(world, holder)) ?? 0n;
    return rest;
}

;// CONCATENATED MODULE: ./src/families/fungible/role-checks.ts



/** Some rules describe one plain mint or clawback, and the call may be another form of it. */
function describes({ setup }, { profile, method, before }, assessment) {
    const binding = (0,execute_plan/* bindingOf */.hJ)(method, setup);
    const { id, rule, category, subject } = assessment;
    const isOfKind = (kind) => profile.invariants.some((item) => item.id === rule && item.kind === kind);
    const isAboutTheCall = id === 'outcome' || category === 'authorization';
    switch (binding?.form) {
        case 'split':
            return category !== 'event';
        case 'compound': {
            const [by = model_value/* VOID */.tV, holder = model_value/* VOID */.tV] = before.inputs.values();
            // The second change is to the supply, and to the admin, who may be the holder too.
            const isChangedTwice = category === 'behavior' &&
                id !== 'outcome' &&
                ((0,model_value/* sameValue */.eE)(by, holder) ||
                    subject === `${(0,token_methods/* tokenMethodsIn */.b)(profile.methods).supply?.name ?? ''}()`);
            return category !== 'event' && !isOfKind('frame') && !isChangedTwice;
        }
        case 'padded':
        case 'varied':
            return isAboutTheCall || isOfKind('bounds');
        case 'uneven':
            return isAboutTheCall || category === 'invariant';
        case 'signed':
        case undefined:
            return true;
    }
}

;// CONCATENATED MODULE: ./src/families/fungible/role-inputs.ts




const SMALL_AMOUNT = 1000n;
/**
 * A mint's or clawback's inputs, as the contract's own function can take them. A vector that expects
 * a refusal is fitted to the function, and so is one whose amount is arbitrary. Any other applies
 * only as it is.
 */
function fitInputs(world, method, args, expectation) {
    const binding = (0,execute_plan/* bindingOf */.hJ)(method, world.setup);
    const [by = model_value/* VOID */.tV, holder = model_value/* VOID */.tV, given = model_value/* VOID */.tV] = args;
    const stated = (0,model_value/* integerOf */.cP)(given);
    if (!binding || stated === undefined)
        return args;
    const { template, unit = 1n, sample, isAuthorityOnly, form } = binding;
    const amount = sample !== undefined && isAnyAmount(stated, method, expectation) ? sample : stated;
    const isUnderTest = expectation.method === method;
    const misfit = (how) => (0,model_reading/* unknown */.L5)('not_applicable', `${template.call} ${how}`);
    if (isUnderTest && (0,properties_expectation/* testsAuthority */.Xq)(expectation)) {
        const isSearched = expectation.largest_accepted !== undefined;
        return sample === undefined || isSearched ? args : [by, holder, (0,model_value/* integer */.nd)(sample)];
    }
    if (isAuthorityOnly)
        return misfit('is judged only for who may call it');
    const failure = isUnderTest ? expectation.failure : undefined;
    if (!(0,execute_plan/* takes */.ny)(template, '$amount') && amount !== sample)
        return misfit('takes no amount');
    if (form === 'signed' && amount < 0n)
        return misfit('announces a negative amount as a clawback');
    if (form === 'varied' && (!isUnderTest || failure?.category === 'arithmetic_overflow'))
        return misfit('does not simply add its amount');
    const credited = binding.holder && world.variables().get(binding.holder);
    if (credited && !(0,model_value/* sameValue */.eE)(credited, holder) && failure?.category !== 'invalid_amount')
        return misfit('takes no recipient');
    if (amount % unit === 0n)
        return [by, holder, (0,model_value/* integer */.nd)(amount)];
    const isAnyUnit = failure !== undefined || (isUnderTest && expectation.outcome === 'either');
    return isAnyUnit ? [by, holder, (0,model_value/* integer */.nd)(amount * unit)] : misfit('takes whole tokens');
}
/** A small amount to mint, on which none of the vector's own checks depends. */
function isAnyAmount(amount, method, { claims, largest_accepted }) {
    const isRelied = (claims.returns ?? largest_accepted) !== undefined ||
        claims.requiredEvents.length + claims.assertions.length > 0;
    return method.found_by_setup === 'mint' && amount > 0n && amount <= SMALL_AMOUNT && !isRelied;
}

;// CONCATENATED MODULE: ./src/families/fungible/starts.ts


/** Longer than any entry may live, as a public network is. */
const LONG_CHAIN = 60_000_000;
function funded(holds, alice, sequence) {
    return { ...(0,parties/* emptyStart */.qh)(alice, sequence), balances: { alice: String(holds), bob: '500' } };
}
/** Simplest first. They are few, so that each is arranged once. An account may hold only an i64. */
const FUNDED_STARTS = [
    funded(1000n, 'account'),
    funded(1000n, 'account', LONG_CHAIN),
    funded(1000n, 'contract'),
    funded(2n ** 63n - 1n, 'account'),
    funded(2n ** 100n, 'contract'),
    funded(vector/* MOST */._B, 'contract'),
];

// EXTERNAL MODULE: ./src/model/expression.ts
var expression = __webpack_require__(60955);
// EXTERNAL MODULE: ./src/properties/method-call.ts
var method_call = __webpack_require__(57221);
;// CONCATENATED MODULE: ./src/families/fungible/written-state.ts





const CAVEAT = 'but on a written balance, which the token might never reach; `fund:` in estamora.yaml says how to fund';
/**
 * A written balance may be a state that the token could never reach. A failure that this could
 * explain is undecided: one about the supply, a burn or an overflow where the supply could not be
 * raised with it, and any at the limits of an i128.
 */
function writtenStateDoubt(world, method, result, expected) {
    const { written } = tokenStateOf(world);
    if (!written)
        return undefined;
    const isRefused = result.kind === 'refused';
    // A refusal of an amount that only we could put there shows no more than the token's own limit.
    const doubt = (0,model_reading/* unknown */.L5)(written.isExtreme && isRefused ? 'not_applicable' : 'undecided', CAVEAT, method.name);
    if (written.isExtreme)
        return doubt;
    if (written.supplyRaised)
        return { ...doubt, getters: [] };
    const { profile, plan } = world.setup;
    const { supply } = (0,token_methods/* tokenMethodsIn */.b)(profile.methods);
    const changesSupply = (part) => part.kind === 'delta' && (0,expression/* gettersIn */._Q)(part).includes(supply?.name ?? '');
    const isSuspect = method === supply ||
        expected?.category === 'arithmetic_overflow' ||
        (isRefused &&
            (0,method_call/* behaviorsOf */.Rs)(profile, method).some(({ postconditions }) => postconditions.some((condition) => (0,expression/* contains */.gR)(condition, changesSupply))));
    if (isSuspect)
        return doubt;
    return {
        ...doubt,
        getters: [supply?.name, plan.supply].filter((name) => typeof name === 'string'),
    };
}

;// CONCATENATED MODULE: ./src/families/fungible/family.ts












const FUNGIBLE = {
    onDeployed: notePremint,
    arrangementOf: arrangementOf,
    withLedgers: withExpiries,
    callsBehind: ({ allowances = [] }) => allowances.map(() => 'approve'),
    startsOf: ({ methods }) => ((0,token_methods/* tokenMethodsIn */.b)(methods).balance ? FUNDED_STARTS : []),
    performFreeStep: performFreeStep,
    onAccepted(world, method, call) {
        const state = tokenStateOf(world);
        if (call.name === (0,token_methods/* tokenMethodsIn */.b)(world.setup.profile.methods).approve?.name)
            noteApproval(world, call);
        // Any other function may have moved an expiry, which then has to be measured.
        else if (method.isOwn)
            state.approved = new Map();
        if (method.found_by_setup === 'mint')
            state.isSupplyUnset = false;
    },
    beforeAdvance: requireLasting,
    fitInputs: fitInputs,
    callInRole: callInRole,
    freedomInRole(world, { found_by_setup: role, requirement, name }) {
        if (role === 'supply')
            return tokenStateOf(world).isSupplyUnset
                ? 'the supply is unset until something is issued'
                : undefined;
        // No standard says when a function that it does not name must succeed.
        return requirement === 'optional' ? `the contract may refuse a ${name}` : undefined;
    },
    unitsOf: (binding) => ({ unit: binding?.unit ?? 1n, sample: binding?.sample }),
    describes: describes,
    readingsOf: tokenReadingsOf,
    ownSetsOf: ownSetsOf,
    baselineOf: baselineOf,
    statedExpiryOf: approvedExpiryOf,
    doubtOf: writtenStateDoubt,
};

// EXTERNAL MODULE: ./src/execute/subject.ts + 1 modules
var subject = __webpack_require__(88200);
// EXTERNAL MODULE: ./src/model/ids.ts
var ids = __webpack_require__(50995);
;// CONCATENATED MODULE: ./src/setup/trial.ts





// The small experiments that the search is made of. Each runs on a fork.
const HOLDER = 'alice';
const RECIPIENT = 'bob';
async function withActors(base) {
    const world = await base.fork();
    for (const name of [HOLDER, RECIPIENT])
        await (0,deployment/* addActor */.x4)(world, name, 'account');
    return world;
}
/** Gives the refusal in place of throwing it, and nothing where our guesses do not fit the types. */
async function tryCall(world, step, extra) {
    try {
        return await world.perform(step, extra);
    }
    catch (error) {
        if (error instanceof obstacle/* RefusedStep */.B8)
            return error;
        if (error instanceof contract_arguments/* ArgumentError */.c)
            return undefined;
        throw error;
    }
}
function wasAccepted(result) {
    return result !== undefined && !(result instanceof obstacle/* RefusedStep */.B8);
}
function eventsNamed(name, { events }, { contract }) {
    return events.filter(({ contract: source, topics: [first] }) => source === contract && first?.kind === 'symbol' && first.value === name);
}
/** Whether the call is accepted from a stranger, who signs alone. `named` stands wherever it has the admin. */
async function acceptsAStranger(world, template, named = RECIPIENT) {
    const stranger = world.addressOf(RECIPIENT);
    try {
        const call = world.resolve(template, { $admin: (0,model_value/* address */.hl)(world.addressOf(named)) });
        return ((await world.ledger.rehearse(call, { kind: 'only', signers: [stranger] })).kind === 'returned');
    }
    catch (error) {
        if (error instanceof contract_arguments/* ArgumentError */.c)
            return undefined;
        throw error;
    }
}
function undriven(key, name, refusal) {
    const first = key === 'after_deploy' ? '' : ', and `after_deploy:` or `each_actor:` what must come first';
    const cause = refusal?.message ?? 'no arguments that were tried fit its types';
    return {
        name,
        reason: `set-up could not call ${name}: ${cause}; \`${key}:\` in estamora.yaml says how${first}`,
    };
}
function needsCollaborator(refusals) {
    return refusals.some(({ refusal }) => (0,properties_refusal/* lacksCollaborator */.Hr)(refusal));
}

;// CONCATENATED MODULE: ./src/setup/attempt.ts







const DELEGATIONS = [(name) => !(0,setup_candidates/* isAuthority */.AK)(name), () => true];
function candidateFor({ project, config, known }, style, delegates) {
    const { functions, types } = project.target.interface;
    const collaborators = { ...config.collaborators };
    const declaredFor = declaredAddresses(project, config);
    const addressFor = (parameter) => {
        const declared = declaredFor(parameter);
        if (declared !== undefined)
            return `$${declared}`;
        if (!delegates?.(parameter))
            return '$admin';
        const name = /^(admin|self|actor|amount|label|\d+)$/.test(parameter)
            ? `${parameter}_contract`
            : parameter;
        collaborators[name] ??= { stand_in: {} };
        return `$${name}`;
    };
    const guesser = { types, style, addressFor };
    const { deployed } = project.target;
    const parameters = deployed ? [] : (functions.get(contract_interface/* CONSTRUCTOR */.BB)?.args ?? []);
    const stated = config.after_deploy?.map(({ call }) => call) ?? [];
    // A config that makes any call after deployment but no initializer's still needs one.
    const guessed = stated.some((call) => (0,setup_candidates/* initializers */.Wm)(project).some(({ name }) => name === call)) ||
        (config.fund !== undefined && functions.has(contract_interface/* CONSTRUCTOR */.BB)) ||
        deployed
        ? []
        : (0,setup_candidates/* initializers */.Wm)(project);
    const plan = {
        collaborators,
        ...(config.accounts && { accounts: config.accounts }),
        ...(parameters.length > 0 && {
            constructor_args: (0,styles/* guessArguments */.aT)(parameters, guesser, config.constructor_args),
        }),
        after_deploy: [],
        each_actor: config.each_actor ?? [],
        opens: config.opens,
        ...known.plan,
    };
    return {
        plan,
        initializers: guessed.map(({ name, args }) => ({
            call: name,
            args: (0,styles/* guessArguments */.aT)(args, guesser),
        })),
    };
}
/**
 * The config's account or collaborator for an argument, by its name, or else its next asset. Only
 * where no standard is judged: there, no call would show that $admin is the wrong guess.
 */
function declaredAddresses({ profile }, { accounts = [], collaborators = {} }) {
    const contracts = Object.keys(collaborators);
    const assets = contracts.filter((name) => 'asset' in (collaborators[name] ?? {}));
    let taken = 0;
    return (parameter) => {
        if (accounts.includes(parameter))
            return parameter;
        if (profile.methods.length > 0)
            return undefined;
        if (contracts.includes(parameter))
            return parameter;
        return /token|asset/.test(parameter) ? assets[taken++ % assets.length] : undefined;
    };
}
async function attempt(search, candidate) {
    const { project, config, blank } = search;
    const { plan } = candidate;
    const setup = { ...project, plan, roles: search.known.roles };
    const labelled = Object.keys(plan.collaborators).map((name) => [
        name.startsWith('C') ? name : blank.contractAddress(`collaborator ${name}`),
        name,
    ]);
    const result = {
        candidate,
        isUninitialized: false,
        refusals: [],
        names: new Map(labelled),
    };
    try {
        const constructed = await (0,deployment/* construct */.YU)(setup, await blank.fork());
        const { world, accepted, refusals } = await initialize(constructed, candidate.initializers);
        result.refusals.push(...refusals);
        result.isUninitialized =
            candidate.initializers.length > 0 &&
                accepted.length === 0 &&
                !project.target.interface.functions.has(contract_interface/* CONSTRUCTOR */.BB);
        const stated = config.after_deploy ?? [];
        for (const step of stated)
            await world.perform(step);
        await (0,deployment/* awaitOpening */.pn)(world);
        result.progress = await search.tryOut(await replan(world, { after_deploy: [...accepted, ...stated] }));
        result.refusals.push(...result.progress.refusals);
    }
    catch (error) {
        if (error instanceof obstacle/* RefusedStep */.B8)
            result.refusals.push(error);
        else if (!(error instanceof contract_arguments/* ArgumentError */.c))
            throw error;
    }
    return result;
}
function replan(world, changes) {
    return world.fork({ ...world.setup, plan: { ...world.setup.plan, ...changes } });
}
async function initialize(constructed, steps) {
    const refusals = [];
    for (const opening of [[], ...(0,setup_candidates/* adminSetters */.UT)(constructed.setup).map((setter) => [setter])]) {
        const world = await constructed.fork();
        const accepted = [];
        for (const step of [...opening, ...steps]) {
            const outcome = await tryCall(world, step);
            if (wasAccepted(outcome))
                accepted.push(step);
            else if (outcome && steps.includes(step))
                refusals.push(outcome);
        }
        if (!accepted.some((step) => steps.includes(step)))
            continue;
        // One initializer may need another that has a longer name.
        for (const step of steps.filter((item) => !accepted.includes(item)))
            if (wasAccepted(await tryCall(world, step)))
                accepted.push(step);
        return { world, accepted, refusals: [] };
    }
    return { world: constructed, accepted: [], refusals };
}

// EXTERNAL MODULE: ./src/setup/plan-text.ts
var plan_text = __webpack_require__(43096);
;// CONCATENATED MODULE: ./src/setup/found-setup.ts



const SEARCH_CLOCK = { sequence: 1000, timestamp: Date.parse('2026-01-15T12:00:00Z') / 1000 };
const MAX_REFUSALS_SHOWN = 8;
function blankLedgerFor({ deployed }) {
    return deployed?.ledger ?? embedded_ledger/* EmbeddedLedger */.O.create(SEARCH_CLOCK);
}
/** What was tried, where no deployment was accepted. */
function undeployed({ project, config }, { plan, initializers }) {
    return {
        ...project,
        plan: { ...plan, after_deploy: config.after_deploy ?? initializers },
        roles: {},
    };
}
/** `obstacle` is what kept a contract that was deployed and initialized from being used. */
function summaryOf({ plan, target }, searched, lastResort, obstacle) {
    const asConfig = (0,plan_text/* planAsConfig */._2)(obstacle === undefined ? plan : startingPoint(searched.best, plan));
    const summary = {
        rung: lastResort,
        steps: (0,plan_text/* describePlan */.df)(plan, target.deployed !== undefined),
        stand_ins: (0,execute_plan/* standInsOf */.c7)(plan),
        ...(obstacle !== undefined && { problem: describeProblem(searched, obstacle, asConfig) }),
    };
    return { summary, asConfig };
}
/** Without `fund`, which would vouch for a set-up that has not worked. */
function startingPoint({ isUninitialized, candidate }, plan) {
    const initializer = isUninitialized ? candidate.initializers.slice(0, 1) : [];
    return { ...plan, after_deploy: [...initializer, ...plan.after_deploy], fund: undefined };
}
function describeProblem({ best, attempts }, obstacle, asConfig) {
    const cause = !best.progress
        ? 'could not deploy the contract'
        : best.isUninitialized
            ? 'could not initialize the contract'
            : obstacle;
    const refusals = [
        ...new Set([best, ...attempts].flatMap((item) => item.refusals.map(({ message }) => message))),
    ];
    return [
        `Set-up ${cause}, in ${attempts.length} ${attempts.length === 1 ? 'attempt' : 'attempts'}.`,
        ...refusals.slice(0, MAX_REFUSALS_SHOWN).map((message) => `  ${message}`),
        'Save this as estamora.yaml, and correct what was guessed wrong:',
        '',
        asConfig.trimEnd(),
        '',
        '# If the contract mints in a way that was not found, or is closed until a date:',
        '# mint: { call: mint, args: { to: $actor, amount: $amount } }',
        "# opens: { at: '2030-01-01T00:00:00Z' }",
    ].join('\n');
}

// EXTERNAL MODULE: ./src/model/config.ts
var config = __webpack_require__(14663);
;// CONCATENATED MODULE: ./src/setup/initializers.ts








// What a stranger might call to initialize the contract again, and what would show that it worked.
const INITIALIZES = /(^|_)(re_?)?(init|initiali[sz]e|set_?up|bootstrap|constructor|instantiate)\d*(_|$)/;
const MAX_PRIVILEGES = 6;
/** Each initializer as set-up called it, and with any other arguments that a stranger gets through. */
async function findInitializers(world, blank) {
    const { setup } = world;
    const { functions, types } = setup.target.interface;
    const steps = setup.plan.after_deploy.filter(({ on }) => on === undefined);
    const named = (0,setup_candidates/* spareFunctions */.Z4)(setup).filter(({ name }) => (0,setup_candidates/* isNamedFor */.ZE)(INITIALIZES, name) || name === 'set_up');
    const isConstructed = functions.has(contract_interface/* CONSTRUCTOR */.BB) ||
        setup.target.deployed !== undefined ||
        setup.target.kind === 'asset';
    // With nothing else to initialize the contract, set-up's first call did.
    const found = named.length > 0 || isConstructed
        ? named
        : (0,setup_candidates/* spareFunctions */.Z4)(setup).filter(({ name }) => name === steps[0]?.call);
    const usedOf = ({ name }) => steps.filter(({ call }) => call === name).slice(0, 1);
    found.sort((a, b) => usedOf(b).length - usedOf(a).length || a.name.length - b.name.length);
    const role = { bindings: [], unreached: [] };
    for (const declared of found) {
        const { name, args } = declared;
        const guesses = distinct(styles/* STYLES */.rY.map((style) => ({ call: name, args: (0,styles/* guessArguments */.aT)(args, { types, style }) })));
        const answers = await inTurn(guesses, (guess) => acceptsAStranger(world, guess));
        const asAdmin = await inTurn(guesses, (guess) => acceptsAStranger(world, guess, vector/* ADMIN */.KC));
        const open = guesses.filter((_, i) => answers[i] === true || asAdmin[i]);
        const templates = [...usedOf(declared), ...open.slice(0, 1), ...open.slice(-1)];
        if (templates.length === 0) {
            // Refused after a constructor, or accepted on a fresh contract, it is guarded.
            const outcomes = isConstructed ? [] : await firstCalls(world, blank, guesses);
            const guarded = guesses.find((_, i) => isConstructed ? answers[i] === false : outcomes[i] === true);
            if (guarded)
                templates.push(guarded);
            else if (!(0,setup_candidates/* isInert */.ND)(setup, name))
                role.unreached.push(undriven('after_deploy', name, outcomes.find((outcome) => typeof outcome === 'object')));
        }
        role.bindings.push(...distinct(templates.map((item) => labelled(item, declared))).map((template) => ({
            template,
        })));
    }
    return role;
}
/** Whether the admin gets each call through, before set-up or after it. */
async function firstCalls(world, blank, guesses) {
    const fresh = await (0,deployment/* construct */.YU)(world.setup, await blank.fork());
    return inTurn(guesses, async (guess) => {
        const first = await tryCall(await fresh.fork(), guess);
        return wasAccepted(first) || wasAccepted(await tryCall(await world.fork(), guess)) || first;
    });
}
/** With a label in place of its name and symbol. */
function labelled({ call, args = {} }, { args: parameters }) {
    const given = parameters.map(({ name, type }, i) => {
        const value = ((0,config/* isRecord */.u)(args) ? args[name] : args[i]) ?? null;
        return /name|symbol/.test(name) && (0,value_type/* describeType */.MF)(type) === 'string' ? '$label' : value;
    });
    return {
        call,
        args: Object.fromEntries(parameters.map(({ name }, i) => [name, given[i] ?? null])),
    };
}
/** The functions that ask the admin and refuse a stranger, by which a change of admin shows. */
async function findPrivileges(world, roles) {
    const { setup } = world;
    const taken = Object.values(roles).flatMap(({ bindings }) => bindings.map(({ template }) => template.call));
    const isAboutControl = ({ name }) => Number(/admin|owner|upgrade/.test(name));
    const functions = (0,setup_candidates/* spareFunctions */.Z4)(setup)
        .filter(({ name }) => !taken.includes(name))
        .sort((a, b) => isAboutControl(b) - isAboutControl(a));
    const role = { bindings: [], unreached: [] };
    for (const declared of roles.initialize?.bindings.length ? functions : []) {
        // An admin who is asked as the owner of an account, and not as the admin, shows nothing.
        const given = declared.args.flatMap(({ name, type }) => {
            if ((0,value_type/* isAddressType */.VZ)(type) && !(0,setup_candidates/* isAuthority */.AK)(name))
                return [[name, '$self']];
            return (0,value_type/* describeType */.MF)(type) === 'bytes_n<32>' ? [[name, setup.target.subject.sha256]] : [];
        });
        const template = (0,setup_candidates/* callWith */.N4)(setup, declared, Object.fromEntries(given));
        const result = await tryCall(await world.fork(), template);
        const asksTheAdmin = wasAccepted(result) && result.asked.some(({ address }) => address === world.addressOf(vector/* ADMIN */.KC));
        if (asksTheAdmin && !(await acceptsAStranger(world, template)))
            role.bindings.push({ template, isAuthorityOnly: true });
        if (role.bindings.length === MAX_PRIVILEGES)
            break;
    }
    return role;
}
function distinct(calls) {
    return [...new Map(calls.map((call) => [JSON.stringify(call), call])).values()];
}
async function inTurn(calls, make) {
    const results = [];
    for (const call of calls)
        results.push(await make(call));
    return results;
}

// EXTERNAL MODULE: ./src/contract/asset-interface.ts
var asset_interface = __webpack_require__(85512);
;// CONCATENATED MODULE: ./src/setup/collaborators.ts

const ANSWERS = [
    'void',
    'true',
    'false',
    'i128',
    'u32',
    'u64',
    'u128',
    'self',
    'string',
    'vec',
];
/** The answers to try, with the one that agrees first. */
function answersFor(name) {
    const isAboutABar = /pause|black|block|frozen|freez|deny|denied|ban|lock|sanction|restrict/.test(name);
    const isAQuestion = /^(is|can|has|may)_|allowed|valid|enabled/.test(name);
    const first = isAQuestion || isAboutABar ? (isAboutABar ? 'false' : 'true') : 'void';
    return [first, ...ANSWERS.filter((answer) => answer !== first)];
}
/**
 * One change that may get past a refusal, from the last call that the contract made to another.
 * `names` gives a collaborator's name from its address, and `fixed` are the config's own.
 */
function repair(collaborators, refusal, names, fixed) {
    const call = refusal.innerCalls.at(-1);
    if (!call)
        return undefined;
    const isAbsent = refusal.error.type === 'Storage' && refusal.error.code === 'MissingValue';
    const name = names.get(call.contract) ?? (isAbsent ? call.contract : undefined);
    if (name === undefined || Object.hasOwn(fixed, name))
        return undefined;
    const current = collaborators[name] ?? (isAbsent ? { stand_in: {} } : undefined);
    if (!current || !('stand_in' in current))
        return undefined;
    const replace = (collaborator) => ({
        ...collaborators,
        [name]: collaborator,
    });
    const known = Object.hasOwn(current.stand_in, call.name)
        ? current.stand_in[call.name]
        : undefined;
    const isUsedAsAToken = !/admin/.test(call.name) &&
        asset_interface/* ASSET_INTERFACE */.J.functions.get(call.name)?.args.length === call.args.length;
    if (isUsedAsAToken && Object.keys(current.stand_in).length === 0) {
        return replace({ asset: `ASSET${Object.keys(replace(current)).indexOf(name) + 1}` });
    }
    const answers = answersFor(call.name);
    // A diagnostic shows one argument that is a list just as it shows several.
    const isMiscounted = known && known.arity !== 1 && refusal.error.code === 'UnexpectedSize';
    const returns = isMiscounted
        ? known.returns
        : answers[known ? answers.indexOf(known.returns) + 1 : 0];
    const arity = isMiscounted ? 1 : (known?.arity ?? call.args.length);
    return returns && replace({ stand_in: { ...current.stand_in, [call.name]: { arity, returns } } });
}

;// CONCATENATED MODULE: ./src/setup/search.ts






const search_MAX_ATTEMPTS = 120;
const SECONDS_PER_DAY = 86_400;
const DAYS_TO_WAIT = [2, 40, 400, 1500, 20_000];
/** The last is past mainnet's height, for a ledger that is written into the contract. */
const LEDGERS_TO_WAIT = [20_000, 700_000, 7_000_000, 100_000_000];
/** Deterministic and bounded. Collaborators are tried only where nothing works without them. */
async function searchSetup(search) {
    const attempts = [];
    const tried = new Map();
    const run = async (candidate) => {
        const id = JSON.stringify(candidate);
        const result = tried.get(id) ?? (await attempt(search, candidate));
        if (!tried.has(id))
            attempts.push(result);
        tried.set(id, result);
        return result;
    };
    const best = () => attempts.reduce((left, right) => (merit(right) > merit(left) ? right : left));
    for (const style of styles/* STYLES */.rY) {
        const result = await run(candidateFor(search, style));
        if (isFlawless(result) && !result.progress?.isForced)
            break;
    }
    // A fork has the real collaborators.
    for (const delegates of search.project.target.deployed ? [] : DELEGATIONS) {
        for (const style of styles/* STYLES */.rY) {
            let candidate = candidateFor(search, style, delegates);
            while (candidate && !isSettled(best()) && attempts.length < search_MAX_ATTEMPTS) {
                candidate = repaired(await run(candidate), search);
            }
        }
    }
    const opened = await withOpening(best(), search, run, () => attempts.length < search_MAX_ATTEMPTS);
    const kept = await withoutSpareInitializer(await withoutSpareStandIns(opened, search, run), run);
    return { best: kept, attempts, run };
}
/** Waits for a contract that opens later, where that gets further. */
async function withOpening(closed, search, run, mayRepair) {
    let kept = closed;
    if (!closed.progress || search.config.opens !== undefined)
        return kept;
    for (const opens of openingsAfter(await search.blank.clock())) {
        if (isFlawless(kept))
            break;
        let candidate = {
            ...closed.candidate,
            plan: { ...closed.candidate.plan, opens },
        };
        while (candidate) {
            const result = await run(candidate);
            if (works(result) && merit(result) > merit(kept))
                kept = result;
            candidate = isSettled(result) || !mayRepair() ? undefined : repaired(result, search);
        }
    }
    return kept;
}
async function withoutSpareStandIns(full, { config }, run) {
    let kept = full;
    for (const name of (0,execute_plan/* standInsOf */.c7)(full.candidate.plan)) {
        if (Object.hasOwn(config.collaborators ?? {}, name))
            continue;
        const without = await run(withoutCollaborator(kept.candidate, name));
        if (merit(without) >= merit(kept))
            kept = without;
    }
    return kept;
}
/**
 * Leaves out an initializer that the contract works without, and that a stranger could then call.
 * Nothing makes a deployer call it, so calling it here would shut a door that stays open.
 */
async function withoutSpareInitializer(full, run) {
    const { candidate, progress } = full;
    const isConstructed = progress?.world.setup.target.interface.functions.has(contract_interface/* CONSTRUCTOR */.BB);
    if (!works(full) || (!isConstructed && candidate.initializers.length < 2))
        return full;
    for (const step of candidate.initializers.toReversed()) {
        const initializers = candidate.initializers.filter((other) => other !== step);
        const without = await run({ ...candidate, initializers });
        const { world, isAlive } = without.progress ?? {};
        if (world && isAlive && merit(without) >= merit(full) && (await acceptsAStranger(world, step)))
            return without;
    }
    return full;
}
/** Its plainest use passes, on a contract that shows no sign of being half set up. */
function works({ progress, isUninitialized }) {
    return progress?.isUsable === true && !(isUninitialized && progress.refusals.length > 0);
}
/** Of the plainest calls to the profile's methods, and of those that are declared for a role. */
function refusalsOf({ progress }) {
    return progress ? [...progress.refusals, ...progress.unreached] : [];
}
function isFlawless(result) {
    return works(result) && refusalsOf(result).length === 0;
}
/** The nearest first, and by the date alone before by the ledger, which moves the date too. */
function openingsAfter({ timestamp }) {
    const dateIn = (days) => new Date((timestamp + days * SECONDS_PER_DAY) * 1000).toISOString().replace('.000', '');
    return [
        ...DAYS_TO_WAIT.map((days) => ({ at: dateIn(days) })),
        ...LEDGERS_TO_WAIT.map((ledgers) => ({ after_ledgers: ledgers })),
    ];
}
function isSettled(result) {
    const refusals = refusalsOf(result);
    const blamesAStandIn = refusals.some(({ refusal }) => result.names.has(refusal.innerCalls.at(-1)?.contract ?? ''));
    return works(result) && !needsCollaborator(refusals) && !blamesAStandIn;
}
function merit(result) {
    if (!result.progress)
        return 0;
    const level = works(result) ? 3 : result.isUninitialized ? 1 : 2;
    return level * 1000 + result.progress.merit;
}
function repaired(result, { config }) {
    const { candidate, refusals, names } = result;
    for (const { refusal } of [...refusals, ...refusalsOf(result)]) {
        const collaborators = repair(candidate.plan.collaborators, refusal, names, config.collaborators ?? {});
        if (collaborators)
            return { ...candidate, plan: { ...candidate.plan, collaborators } };
    }
    return undefined;
}
function withoutCollaborator(candidate, name) {
    const { plan, initializers } = (0,execute_plan/* filled */.Bq)(candidate, { [`$${name}`]: '$admin' });
    const collaborators = Object.fromEntries(Object.entries(plan.collaborators).filter(([other]) => other !== name));
    return { plan: { ...plan, collaborators }, initializers };
}

;// CONCATENATED MODULE: ./src/families/fungible/search/announced.ts



/** What a call's `mint` and `clawback` events say of each holder, if that is exactly what it did. */
async function announcedChanges(result, before, after) {
    const changes = new Map();
    for (const [name, sign] of [
        ['mint', 1n],
        ['clawback', -1n],
    ]) {
        for (const { topics, data } of eventsNamed(name, result, after)) {
            const holder = topics.findLast((topic) => topic.kind === 'address');
            const amount = (0,model_value/* integerOf */.cP)((0,model_value/* fieldOf */._F)(data, 'amount') ?? data);
            if (!holder || amount === undefined || amount < 0n)
                return undefined;
            changes.set(holder.value, (changes.get(holder.value) ?? 0n) + sign * amount);
        }
    }
    const changeOf = async (read) => ((await read(after)) ?? 0n) - ((await read(before)) ?? 0n);
    let total = 0n;
    for (const holder of new Set([...after.addresses.values(), after.contract])) {
        const change = await changeOf((world) => balanceOf(world, holder));
        if (change !== (changes.get(holder) ?? 0n))
            return undefined;
        total += change;
    }
    const issued = await changeOf(supplyOf);
    return !after.setup.plan.supply || issued === total ? changes : undefined;
}

;// CONCATENATED MODULE: ./src/families/fungible/search/forms.ts
// Other ways to call a function that set-up has found one way to call.



const MAX_MODES = 4;
/** For a second amount: more than a vector's own, and less than nothing. */
const FEES = [5000, -5000];
/** With one other argument changed, since each may lead past a check. */
function otherModes({ target }, { call, args }) {
    const { functions, types } = target.interface;
    if (args === undefined || !(0,config/* isRecord */.u)(args))
        return [];
    const valuesOf = (name, type) => {
        if (type.kind === 'option' && args[name] !== null)
            return [null];
        if (type.kind === 'prim' && type.name === 'i128' && args[name] !== '$amount')
            return FEES;
        if (type.kind === 'prim')
            return type.name === 'bool' ? [true, false] : [];
        if (type.kind === 'option')
            return Object.values((0,styles/* guessArguments */.aT)([{ name, type: type.some }], { types, style: styles/* PLAIN */.tZ }));
        const declared = type.kind === 'custom' ? types.get(type.name) : undefined;
        if (declared?.kind === 'enum')
            return declared.cases.map((item) => item.name);
        if (declared?.kind !== 'union')
            return [];
        return declared.cases.flatMap((item) => (item.types.length === 0 ? item.name : []));
    };
    return (functions.get(call)?.args ?? [])
        .flatMap(({ name, type }) => valuesOf(name, type)
        .filter((value) => value !== args[name])
        .map((value) => ({ call, args: { ...args, [name]: value } })))
        .slice(0, MAX_MODES);
}
/** A batch of two, with these variables filled in its first item. Undefined where it takes no batch. */
function batchOfTwo(template, first = {}) {
    const { call, args } = template;
    if (args === undefined || !(0,config/* isRecord */.u)(args))
        return undefined;
    const isBatch = (value) => Array.isArray(value) && value.length === 1 && /"\$(actor|amount)"/.test(JSON.stringify(value));
    // One amount for a list of holders may be for each, or to share.
    const listsAmounts = (value) => isBatch(value) && JSON.stringify(value).includes('$amount');
    if (!Object.values(args).some(listsAmounts))
        return undefined;
    const doubled = Object.entries(args).map(([name, value]) => [
        name,
        isBatch(value) ? [...(0,execute_plan/* filled */.Bq)(value, first), ...value] : value,
    ]);
    return { call, args: Object.fromEntries(doubled) };
}
/** A batch with more amounts than holders. Undefined unless it takes them in two lists. */
function unevenBatch({ call, args }) {
    if (args === undefined || !(0,config/* isRecord */.u)(args))
        return undefined;
    const listOf = (variable) => Object.keys(args).find((name) => JSON.stringify(args[name]) === JSON.stringify([variable]));
    const amounts = listOf('$amount');
    if (amounts === undefined || listOf('$actor') === undefined)
        return undefined;
    return { call, args: { ...args, [amounts]: ['$amount', '$amount'] } };
}

// EXTERNAL MODULE: ./src/model/method.ts
var model_method = __webpack_require__(98840);
// EXTERNAL MODULE: ./src/values/generate.ts
var generate = __webpack_require__(76859);
;// CONCATENATED MODULE: ./src/families/fungible/search/trial.ts













const TRIAL_AMOUNT = 1000n;
function callWithAmount(world, template, amount) {
    return tryCall(world, template, {
        $actor: (0,model_value/* address */.hl)(world.addressOf(HOLDER)),
        $amount: (0,model_value/* integer */.nd)(amount),
    });
}
/** A fork in which the holder has the trial amount, as far as set-up can give it. */
async function withFunds(base, funding = base.setup.plan.fund ?? 'write') {
    const world = await base.fork();
    await tryFunding(world, funding, world.addressOf(HOLDER), TRIAL_AMOUNT);
    return world;
}
/** Funds a holder, and makes the plainest call to each of the profile's methods. */
async function exercise(base, funding) {
    const { profile } = base.setup;
    const { balance, transfer, approve } = (0,token_methods/* tokenMethodsIn */.b)(profile.methods);
    const world = await base.fork();
    const holder = world.addressOf(HOLDER);
    if (balance && !('kind' in (0,methods/* callOf */.C8)(world, balance, [(0,model_value/* address */.hl)(holder)]))) {
        const refused = funding && (await (0,obstacle/* catchRefusal */.cb)(() => fund(world, funding, holder, TRIAL_AMOUNT)));
        if ((await balanceOf(world, holder)) !== TRIAL_AMOUNT) {
            const unread = await plainCall(world, balance);
            return { funded: false, transferred: false, refusals: [refused ?? unread ?? []].flat() };
        }
    }
    else {
        return { funded: true, transferred: true, refusals: [] };
    }
    if (!transfer)
        return { funded: true, transferred: true, refusals: [] };
    // A token that cannot even read an unknown address is broken, and the vectors are to say so.
    const recipient = world.addressOf(RECIPIENT);
    if (funding && (await balanceOf(world, recipient)) === undefined) {
        await (0,obstacle/* catchRefusal */.cb)(() => fund(world, funding, recipient, 1n));
    }
    const ofTransfer = await plainCall(await world.fork(), transfer);
    if (ofTransfer)
        return { funded: true, transferred: false, refusals: [ofTransfer] };
    const refusals = approve ? [await plainCall(world, approve)] : [];
    for (const method of profile.methods.filter((item) => item !== transfer && item !== approve && !item.found_by_setup)) {
        refusals.push(await plainCall(await world.fork(), method));
    }
    return {
        funded: true,
        transferred: true,
        refusals: refusals.filter((refusal) => refusal !== undefined),
    };
}
async function plainCall(world, method) {
    const { types } = world.setup.target.interface;
    const plain = method.args.flatMap((parameter, i) => {
        const { name, type } = parameter;
        const isHolder = name === 'from' || (i === 0 && name !== 'spender');
        if ((0,value_type/* isAddressType */.VZ)(type))
            return [[name, `$${isHolder ? HOLDER : RECIPIENT}`]];
        if ((0,model_method/* isLedgerNumber */.x)(parameter))
            return [[name, world.sequence + 1000]];
        return (0,value_type/* integerTypeOf */.W)(type) ? [[name, 100]] : [];
    });
    if (!method.args.every(({ type }) => (0,generate/* isFullyDeclared */.P1)(type, types)))
        return undefined;
    const given = (0,styles/* guessArguments */.aT)(method.args, { types, style: styles/* PLAIN */.tZ }, Object.fromEntries(plain));
    const call = (0,methods/* callOf */.C8)(world, method, (0,contract_arguments/* encodeArguments */.h)(method.args, given, { types, variables: world.variables() }));
    return (0,model_reading/* isUnknown */.t8)(call) ? undefined : (0,obstacle/* catchRefusal */.cb)(() => world.submit(call));
}

;// CONCATENATED MODULE: ./src/families/fungible/search/clawback.ts







/** Every function that the config, its name or its event says is a clawback. */
async function findClawback(base) {
    const { setup } = base;
    const funded = await withFunds(base);
    const role = { bindings: [], unreached: [] };
    const functions = (0,setup_candidates/* spareFunctions */.Z4)(setup).filter(({ name }) => !(0,setup_candidates/* isInitializer */.D2)(name));
    for (const declared of functions.sort((a, b) => Number(b.name === 'clawback') - Number(a.name === 'clawback'))) {
        const { name } = declared;
        const stated = (0,execute_plan/* listedCalls */.rZ)(setup.plan.clawback).filter(({ call }) => call === name);
        const whole = [...stated, ...(0,setup_candidates/* amountTemplates */.ue)(setup, declared)];
        const isPlain = stated.length > 0 || /^claw_?back(_from)?$/.test(name);
        const partial = (0,setup_candidates/* partialTemplates */.VS)(setup, declared).filter((item) => (0,execute_plan/* takes */.ny)(item, '$actor'));
        const isNamed = (0,setup_candidates/* isNamedFor */.ZE)(/claw_?back/, name) && whole.length + partial.length > 0;
        const { trials, refusal } = await tryEach(funded, whole.length > 0 || !isNamed ? whole : partial, isPlain || isNamed);
        const trial = trials.find(({ debits, isAnnounced }) => debits && (isPlain || isNamed || isAnnounced)) ??
            trials.find(({ isAnnounced }) => isPlain || isAnnounced);
        const destructive = trials.find(({ lowersSupply }) => lowersSupply);
        if (trial) {
            const { template, amount, form } = trial;
            const sample = amount > 1n ? amount : undefined;
            const modes = await tryEach(funded, otherModes(setup, template), true);
            const split = form ? undefined : batchOfTwo(template);
            const splits = await tryEach(funded, split ? [split] : [], true);
            role.bindings.push({ template, sample, form, isAuthorityOnly: !(0,execute_plan/* takes */.ny)(template, '$amount') }, ...modes.trials
                .filter(({ debits }) => debits)
                .map((mode) => ({ template: mode.template, sample, isAuthorityOnly: true })), ...splits.trials.map((item) => ({
                template: item.template,
                unit: 2n,
                sample: item.amount * 2n,
                form: 'split',
            })));
        }
        else if (isNamed && destructive) {
            const reason = `${name} lowered the supply, and not the holder's balance; \`clawback:\` in estamora.yaml says how to call it`;
            role.bindings.push({ template: destructive.template, isAuthorityOnly: true });
            role.unreached.push({ name, reason });
        }
        else if ((isPlain || isNamed) && trials.length === 0) {
            // An asset's contract declares it whether or not the issuer has the flag.
            const alwaysRefuses = setup.target.kind === 'asset' || (0,setup_candidates/* isInert */.ND)(setup, name);
            if (!alwaysRefuses)
                role.unreached.push(undriven('clawback', name, refusal));
            else if (whole[0])
                role.bindings.push({ template: whole[0] });
        }
    }
    return role;
}
async function tryEach(funded, templates, isDeclared) {
    const holder = funded.addressOf(HOLDER);
    const supply = (await supplyOf(funded)) ?? 0n;
    const trials = [];
    let refusal;
    for (const template of templates) {
        for (const amount of isDeclared ? [1n, 100n, TRIAL_AMOUNT] : [1n]) {
            const world = await funded.fork();
            const result = await callWithAmount(world, template, amount);
            if (!wasAccepted(result)) {
                refusal ??= result;
                continue;
            }
            const debits = ((await balanceOf(world, holder)) ?? TRIAL_AMOUNT) < TRIAL_AMOUNT;
            const changes = debits ? await announcedChanges(result, funded, world) : undefined;
            const isCompound = changes !== undefined && changes.size > 1 && changes.get(holder) === -amount;
            trials.push({
                form: isCompound
                    ? 'compound'
                    : !isDeclared && changes && changes.get(holder) !== -amount
                        ? 'varied'
                        : undefined,
                lowersSupply: ((await supplyOf(world)) ?? 0n) < supply,
                template,
                amount,
                debits,
                isAnnounced: eventsNamed('clawback', result, world).length > 0,
            });
            break;
        }
    }
    return { trials, refusal };
}

;// CONCATENATED MODULE: ./src/setup/admission.ts





const NO_ADMISSION = { after_deploy: [], each_actor: [] };
const OPENS = /allow(?!ance)|white|kyc|approve|authori[sz]|grant|regist|admit|add_|verif|enable|unpause|unfreeze|unlock|resume|activate|start|open|launch|transferable|minter/;
const SETS = /^(set|update)_|_set$|^configure/;
const CLOSES = /^(get|is|has)_|revoke|renounce|remove|unregist|disa|deau|black|block|deny|fail|ban|exempt|wasm|implementation/;
const POWERS = /mint|admin|manager|operator|issuer|owner|control|claw/i;
const ROLES = [
    'minter',
    'manager',
    'issuer',
    'operator',
    'admin',
    'holder',
    'user',
    'burner',
    'whitelist',
    'whitelisted',
    'allowed',
    'kyc',
];
const MAX_CALLS = 120;
/** For a token that takes a fee in another. */
const POCKET_MONEY = '1000000000000000';
/** A role's name is an argument that no type declares, so the usual ones are tried. */
function roleSlots({ args }, world) {
    const role = args.find(({ name }) => /role/.test(name));
    if (!role)
        return [{}];
    const declared = role.type.kind === 'custom'
        ? world.setup.target.interface.types.get(role.type.name)
        : undefined;
    const names = declared && declared.kind !== 'struct'
        ? declared.cases.map(({ name }) => name)
        : ROLES.flatMap((name) => [name, name.toUpperCase(), `${name.toUpperCase()}_ROLE`]);
    return names
        .filter((name) => !CLOSES.test(name.toLowerCase()))
        .map((name) => ({ [role.name]: name }));
}
function openingCalls(world, declared) {
    const { setup } = world;
    const switches = declared.args.filter(({ type }) => (0,value_type/* describeType */.MF)(type) === 'bool');
    const on = Object.fromEntries(switches.map(({ name }) => [name, true]));
    const [actor] = (0,setup_candidates/* actorSlots */.TK)(declared);
    const [admin] = (0,setup_candidates/* actorSlots */.TK)(declared, '$admin');
    return roleSlots(declared, world).map((role) => ({
        after_deploy: [(0,setup_candidates/* callWith */.N4)(setup, declared, { ...on, ...role, ...admin })],
        // Actors stay strangers: they may join a list, but never gain a power.
        each_actor: actor && !POWERS.test(JSON.stringify([declared.name, role]))
            ? [(0,setup_candidates/* callWith */.N4)(setup, declared, { ...on, ...role, ...actor })]
            : [],
    }));
}
/** Every opening call that the contract accepts, and then its setters too. Most will prove needless. */
async function findAdmissions(base) {
    const { setup } = base;
    const functions = (0,setup_candidates/* spareFunctions */.Z4)(setup).filter(({ name }) => !CLOSES.test(name));
    const openers = functions
        .filter(({ name }) => OPENS.test(name))
        .flatMap((item) => openingCalls(base, item));
    const setters = functions.filter(({ name }) => SETS.test(name) && !OPENS.test(name) && !/admin|owner/.test(name));
    const opening = await accepted(base, {
        after_deploy: openers.flatMap((item) => item.after_deploy),
        each_actor: [
            ...openers.flatMap((item) => item.each_actor),
            ...(0,execute_plan/* assetsOf */.ZS)(setup.plan).map((on) => ({ on, call: 'mint', args: ['$actor', POCKET_MONEY] })),
        ],
    });
    const withSetters = await accepted(base, {
        ...opening,
        after_deploy: [...opening.after_deploy, ...setters.map((item) => (0,setup_candidates/* callWith */.N4)(setup, item, {}))],
    });
    const size = (item) => item.after_deploy.length + item.each_actor.length;
    return [
        ...(size(opening) > 0 ? [opening] : []),
        ...(size(withSetters) > size(opening) ? [withSetters] : []),
    ];
}
async function accepted(base, candidates) {
    const world = await base.fork();
    const $actor = (0,model_value/* address */.hl)(world.addressOf(HOLDER));
    const kept = { after_deploy: [], each_actor: [] };
    for (const list of ['after_deploy', 'each_actor']) {
        for (const step of candidates[list].slice(0, MAX_CALLS)) {
            if (wasAccepted(await tryCall(world, step, { $actor })))
                kept[list].push(step);
        }
    }
    return kept;
}
/** Drops every call without which the goal is still met, halves first. */
async function fewestCalls(admission, meetsGoal) {
    let kept = admission;
    for (const list of ['each_actor', 'after_deploy']) {
        for (let size = kept[list].length; size >= 1; size = size === 1 ? 0 : Math.ceil(size / 2)) {
            for (let start = 0; start < kept[list].length;) {
                const fewer = { ...kept, [list]: kept[list].toSpliced(start, size) };
                if (await meetsGoal(fewer))
                    kept = fewer;
                else
                    start += size;
            }
        }
    }
    return kept;
}

;// CONCATENATED MODULE: ./src/families/fungible/search/mint-binding.ts


/** Undefined for a function that is no mint, or is a sale. `isFirst` where no mint is bound yet. */
function bindMint(candidate, isFirst) {
    const free = candidate.trials.filter(({ payment }) => payment === 'none' || payment === 'flat');
    const crediting = free.filter(({ credited, isMoved }) => credited > 0n && (candidate.isDeclared || !isMoved));
    const trial = crediting.find(({ asksOnlyTheRecipient }) => asksOnlyTheRecipient) ??
        crediting[0] ??
        free.find((item) => claimsItsAmount(item, candidate));
    return trial ? { trial, ...bind(trial, candidate, isFirst) } : bindUnclear(candidate, isFirst);
}
/** Then whatever else it credits is for the vectors to judge. */
function claimsItsAmount({ template, announced, amount, credited }, { name, isConfigured }) {
    const isPlain = name === 'mint' && Object.keys(template.args ?? {}).length === 2 && (0,execute_plan/* takes */.ny)(template, '$actor');
    return ((0,execute_plan/* takes */.ny)(template, '$amount') &&
        (isPlain || announced.includes(amount) || (isConfigured && credited !== 0n)));
}
function bind(trial, candidate, isFirst) {
    const { template, amount, credited, announced, holder, wholeToken, isMoved } = trial;
    const plain = { template, holder, ...(amount !== TRIAL_AMOUNT && { sample: amount }) };
    const authorityOnly = { ...plain, isAuthorityOnly: true };
    const isAnnounced = credited === amount && announced.includes(amount);
    if (isMoved || !(candidate.isDeclared || isFirst || isAnnounced))
        return { binding: authorityOnly };
    if (!(0,execute_plan/* takes */.ny)(template, '$amount'))
        return { binding: { ...plain, sample: credited } };
    const doubt = `the unit of ${candidate.name} is unknown: it credits ${credited} for an amount of ${amount}`;
    if (isScaled(amount, credited)) {
        const binding = { ...plain, unit: credited / amount, sample: credited };
        return binding.unit === wholeToken ? { binding } : { binding, doubt };
    }
    const isInLots = wholeToken !== undefined &&
        wholeToken > 1n &&
        credited > 0n &&
        credited % (amount * wholeToken) === 0n;
    const takesAnotherUnit = (isInLots || isScaled(credited, amount)) && announced.includes(credited);
    if (credited === amount || (claimsItsAmount(trial, candidate) && !takesAnotherUnit))
        return { binding: plain };
    return { binding: authorityOnly, doubt };
}
/** By a power of ten. */
function isScaled(from, to) {
    return from > 0n && new RegExp(`^${from}0+$`).test(String(to));
}
/** A declared mint that is accepted, and credits its recipient nothing or at no price. */
function bindUnclear({ name, isDeclared, isConfigured, trials }, isFirst) {
    if (!isDeclared || trials.some(({ payment }) => payment === 'price'))
        return undefined;
    const mayBeTheMint = ({ template }) => isConfigured || (isFirst && (0,execute_plan/* takes */.ny)(template, '$actor') && (0,execute_plan/* takes */.ny)(template, '$amount'));
    const trial = trials.find(({ createsFunds }) => createsFunds) ?? trials.find(mayBeTheMint);
    if (!trial)
        return undefined;
    const doubt = trial.payment === 'zero'
        ? `${name} may be a sale: it charges nothing; \`constructor_args:\` or \`after_deploy:\` in estamora.yaml sets its price`
        : `${name} was accepted, and credited its recipient nothing; \`mint:\` in estamora.yaml says how to call it`;
    // Only a call that surely creates funds is one that a stranger must not make.
    return {
        trial,
        doubt,
        ...(trial.createsFunds &&
            trial.payment !== 'zero' && { binding: { template: trial.template, isAuthorityOnly: true } }),
    };
}

;// CONCATENATED MODULE: ./src/families/fungible/search/mint-trial.ts









const PAYMENTS = ['transfer', 'transfer_from', 'burn', 'burn_from'];
/** Enough to lift any price out of its rounding. */
const FAR_MORE = 10n ** 9n;
/** An i128 has 39 digits. */
const MAX_DECIMALS = 38n;
const UNPAID = {
    payment: 'price',
    credited: 0n,
    announced: [],
    createsFunds: false,
    isMoved: false,
    asksOnlyTheRecipient: false,
    signers: '',
};
/** Calls it on a fork with each amount until one is accepted, and else gives the first refusal. */
async function tryMint(base, template, amounts) {
    let refusal;
    for (const amount of (0,execute_plan/* takes */.ny)(template, '$amount') ? amounts : amounts.slice(0, 1)) {
        const world = await base.fork();
        const result = await callWithAmount(world, template, amount);
        const withFarMore = async () => callWithAmount(await base.fork(), template, amount * FAR_MORE);
        if (wasAccepted(result)) {
            const payment = await paymentOf(result, template, withFarMore);
            return { template, amount, payment, ...(await effectOf(result, template, base, world)) };
        }
        if (result && (await lacksThePrice(result, withFarMore)))
            return { ...UNPAID, template, amount };
        refusal ??= result;
    }
    return refusal;
}
/** Undefined where no other token was called to pay. */
function paidIn({ innerCalls }) {
    const payments = innerCalls.filter(({ name }) => PAYMENTS.includes(name));
    if (payments.length === 0)
        return undefined;
    return payments.reduce((sum, { args }) => sum + ((0,model_value/* integerOf */.cP)(args.at(-1) ?? model_value/* VOID */.tV) ?? 0n), 0n);
}
/** Our holder has nothing to pay with, and the sum that it was asked for grows with the amount. */
async function lacksThePrice({ refusal }, withFarMore) {
    const asked = paidIn(refusal);
    if (!asked || (0,properties_refusal/* excuseFor */.Rp)(refusal))
        return false;
    const larger = await withFarMore();
    return larger !== undefined && !wasAccepted(larger) && (paidIn(larger.refusal) ?? 0n) > asked;
}
async function paymentOf(result, template, withFarMore) {
    const paid = paidIn(result);
    if (paid === undefined)
        return 'none';
    if (!(0,execute_plan/* takes */.ny)(template, '$amount'))
        return 'price';
    const larger = await withFarMore();
    if (!wasAccepted(larger) || paidIn(larger) !== paid)
        return 'price';
    return paid === 0n ? 'zero' : 'flat';
}
async function effectOf(result, template, before, after) {
    const gainOf = async (holder) => ((await balanceOf(after, holder)) ?? 0n) - ((await balanceOf(before, holder)) ?? 0n);
    const actor = after.addressOf(HOLDER);
    const isForItself = !(0,execute_plan/* takes */.ny)(template, '$actor') && (await gainOf(after.contract)) > 0n;
    const holder = (0,execute_plan/* takes */.ny)(template, '$actor') ? undefined : isForItself ? '$self' : '$admin';
    const credited = await gainOf(!holder ? actor : isForItself ? after.contract : after.addressOf(vector/* ADMIN */.KC));
    let isMoved = false;
    for (const other of tokenStateOf(before).premintHolders)
        isMoved ||= (await gainOf(other)) < 0n;
    const getter = after.setup.profile.methods.find(({ name }) => name === 'decimals');
    const decimals = credited > 0n ? await readAmount(after, getter, []) : undefined;
    return {
        holder,
        credited,
        announced: eventsNamed('mint', result, after).flatMap(({ data }) => (0,model_value/* integerOf */.cP)((0,model_value/* fieldOf */._F)(data, 'amount') ?? data) ?? []),
        wholeToken: decimals !== undefined && decimals >= 0n && decimals <= MAX_DECIMALS
            ? 10n ** decimals
            : undefined,
        createsFunds: (credited > 0n && !isMoved) || (await fundsOf(after)) > (await fundsOf(before)),
        isMoved,
        signers: result.asked.map((request) => request.address).join(),
        announcedHolders: credited === 0n ? undefined : (await announcedChanges(result, before, after))?.size,
        asksOnlyTheRecipient: result.asked.every((request) => request.address === actor),
    };
}
async function fundsOf(world) {
    let total = (await supplyOf(world)) ?? 0n;
    for (const holder of [...world.addresses.values(), world.contract])
        total += (await balanceOf(world, holder)) ?? 0n;
    return total;
}

;// CONCATENATED MODULE: ./src/families/fungible/search/mint-forms.ts



/** It credits its amount, and announces what it gives to somebody else besides. */
function isCompound({ amount, credited, announcedHolders = 0 }) {
    return credited === amount && announcedHolders > 1;
}
/** The mint itself, and then each other way to call it that gives something. */
async function formsOf(world, binding, trial) {
    const { amount, credited } = trial;
    const gives = async (template) => {
        const other = await tryMint(world, template, [amount]);
        return (other !== undefined &&
            'credited' in other &&
            other.credited !== 0n &&
            other.payment === trial.payment);
    };
    const form = binding.isAuthorityOnly ? undefined : await formOf(world, trial);
    const forms = [{ ...binding, form }];
    for (const template of otherModes(world.setup, binding.template))
        if (await gives(template))
            forms.push({ ...binding, template, form: 'varied' });
    if (binding.isAuthorityOnly || form)
        return forms;
    const split = batchOfTwo(binding.template);
    const unit = (binding.unit ?? 1n) * 2n;
    if (split && (await gives(split)))
        forms.push({ ...binding, template: split, unit, sample: credited * 2n, form: 'split' });
    const padded = batchOfTwo(binding.template, { $actor: '$admin', $amount: String(amount) });
    if (padded && (await gives(padded)))
        forms.push({ ...binding, template: padded, form: 'padded' });
    const uneven = unevenBatch(binding.template);
    if (uneven && (await gives(uneven)))
        forms.push({ ...binding, template: uneven, form: 'uneven' });
    return forms;
}
async function formOf(world, trial) {
    if (isCompound(trial))
        return 'compound';
    const funded = await withFunds(world, trial.template);
    const least = await tryMint(funded, trial.template, [1n]);
    const setsTheBalance = least && 'credited' in least && least.credited < 0n && least.announcedHolders === 1;
    if (setsTheBalance)
        return 'varied';
    const negative = await tryMint(funded, trial.template, [-1n]);
    if (negative === undefined || !('credited' in negative))
        return undefined;
    const clawsBack = negative.credited === -1n && negative.announcedHolders === 1;
    return clawsBack && negative.signers === trial.signers ? 'signed' : undefined;
}

;// CONCATENATED MODULE: ./src/families/fungible/search/mint.ts











const MINTS = /(^|_)(mint|issue)(_|$)/;
/** Of the functions whose names say nothing. */
const MAX_TEMPLATES = 120;
/** For a mint that has a minimum or a maximum. */
const AMOUNTS = [
    TRIAL_AMOUNT,
    ...[5n, 7n, 9n, 12n, 15n, 18n, 21n, 24n, 2n, 0n].map((power) => 10n ** power),
];
const AMOUNTS_OF_ANY_FUNCTION = [TRIAL_AMOUNT, 10n ** 12n];
function isNamedLikeAMint({ name, args, returns }) {
    const isGetter = args.length === 0 && (0,value_type/* describeType */.MF)(returns) !== 'void';
    const isSwitch = args.every(({ type }) => (0,value_type/* describeType */.MF)(type) === 'bool') && name !== 'mint';
    return (0,setup_candidates/* isNamedFor */.ZE)(MINTS, name) && !isGetter && !isSwitch;
}
/** Tries every function that takes an address and an amount, and goes by what it does. */
async function findMint(world, funding) {
    const candidates = await tryCandidates(world, funding);
    const isExact = ({ credited, amount, template }) => amount === TRIAL_AMOUNT &&
        credited === amount &&
        (0,execute_plan/* takes */.ny)(template, '$actor') &&
        (0,execute_plan/* takes */.ny)(template, '$amount');
    const trials = candidates.flatMap((candidate) => candidate.trials);
    const refused = candidates.filter(({ name, isDeclared, trials }) => isDeclared && trials.length === 0 && !(0,setup_candidates/* isInert */.ND)(world.setup, name));
    const role = {
        bindings: [],
        unreached: refused.map(({ name, refusal }) => undriven('mint', name, refusal)),
    };
    for (const name of world.setup.target.interface.undeclared ?? []) {
        const reason = `${name} is exported and not declared: build the wasm with its whole interface`;
        if ((0,setup_candidates/* isNamedFor */.ZE)(MINTS, name))
            role.unreached.push({ name, reason });
    }
    for (const candidate of candidates) {
        const isFirst = role.bindings.every(({ isAuthorityOnly }) => isAuthorityOnly);
        const bound = bindMint(candidate, isFirst && !(0,setup_candidates/* isInert */.ND)(world.setup, candidate.name));
        if (!bound)
            continue;
        if (bound.binding)
            role.bindings.push(...(await formsOf(world, bound.binding, bound.trial)));
        if (bound.doubt)
            role.unreached.push({ name: candidate.name, reason: bound.doubt });
    }
    role.bindings.sort((a, b) => Number(a.isAuthorityOnly ?? false) - Number(b.isAuthorityOnly ?? false));
    return {
        funding: await firstRepeatable(world, trials.filter((trial) => isExact(trial) && !isCompound(trial))),
        role,
        refusals: refused.flatMap(({ refusal }) => refusal ?? []),
    };
}
async function tryCandidates(world, funding) {
    const { setup } = world;
    const configured = (0,execute_plan/* listedCalls */.rZ)(setup.plan.mint);
    const stated = [...(funding ? [funding] : []), ...configured];
    const rank = (declared) => declared.name === 'mint' ? 0 : isNamedLikeAMint(declared) ? 1 : 2;
    const functions = (0,setup_candidates/* spareFunctions */.Z4)(setup).sort((left, right) => rank(left) - rank(right));
    const candidates = [];
    let budget = MAX_TEMPLATES;
    for (const declared of functions) {
        const { name } = declared;
        const isOwn = ({ call, on }) => call === name && on === undefined;
        const isConfigured = configured.some(isOwn);
        const isDeclared = isConfigured || (rank(declared) < 2 && !(0,setup_candidates/* isInitializer */.D2)(name));
        const guessed = (0,setup_candidates/* isInitializer */.D2)(name) ? [] : (0,setup_candidates/* amountTemplates */.ue)(setup, declared);
        const candidate = { name, isDeclared, isConfigured, trials: [] };
        const tryEach = async (templates) => {
            for (const template of templates) {
                const result = await tryMint(world, template, isDeclared ? AMOUNTS : AMOUNTS_OF_ANY_FUNCTION);
                if (result instanceof obstacle/* RefusedStep */.B8)
                    candidate.refusal ??= result;
                else if (result)
                    candidate.trials.push(isDeclared ? await inItsUnit(world, result) : result);
            }
        };
        await tryEach([
            ...stated.filter(isOwn),
            ...(isDeclared ? guessed : guessed.slice(0, Math.max(budget, 0))),
        ]);
        budget -= guessed.length;
        if (isDeclared && candidate.trials.length === 0) {
            await tryEach((0,setup_candidates/* partialTemplates */.VS)(setup, declared));
            // That it accepts an amount of zero does not bring it within reach.
            if (guessed.length > 0)
                candidate.trials = candidate.trials.filter(({ createsFunds }) => createsFunds);
        }
        candidates.push(candidate);
    }
    return candidates;
}
/** A mint that takes a finer unit than the token's rounds a small amount down to nothing. */
async function inItsUnit(world, small) {
    const large = small.credited === 0n ? await tryMint(world, small.template, [10n ** 18n]) : undefined;
    if (large === undefined || large instanceof obstacle/* RefusedStep */.B8)
        return small;
    return large.credited > 0n && large.credited < large.amount ? large : small;
}
/** A faucet that pays once, or a fixed sum, cannot fund a fixture. */
async function firstRepeatable(base, trials) {
    for (const { template } of trials) {
        const world = await base.fork();
        const [holder, recipient] = [world.addressOf(HOLDER), world.addressOf(RECIPIENT)];
        await tryCall(world, template, { $actor: (0,model_value/* address */.hl)(holder), $amount: (0,model_value/* integer */.nd)(TRIAL_AMOUNT) });
        const second = await tryCall(world, template, {
            $actor: (0,model_value/* address */.hl)(recipient),
            $amount: (0,model_value/* integer */.nd)(7),
        });
        // A refusal may be a cap, which a smaller fixture stays under.
        if (!wasAccepted(second) || (await balanceOf(world, recipient)) === 7n)
            return template;
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/families/fungible/search/funding.ts









/** Tries each way to fund, from a mint to admission calls. An admission call is kept only where it helps. */
async function findFunding(initialized, config) {
    const plain = await admit(initialized, NO_ADMISSION);
    if (plain instanceof obstacle/* RefusedStep */.B8)
        throw plain;
    const first = await fundAnyhow(plain, config, false);
    // A config that says how to fund has only the calls that it lacks searched for.
    const isOpen = first.transferred && (config.fund !== undefined || first.refusals.length === 0);
    if (isOpen && first.minting.refusals.length === 0)
        return first;
    const tryAdmitted = async (admission) => {
        const world = await admit(initialized, admission);
        return world instanceof obstacle/* RefusedStep */.B8 ? undefined : fundAnyhow(world, config, true);
    };
    let best = first;
    for (const everything of await findAdmissions(plain)) {
        const opened = await tryAdmitted(everything);
        if (!opened?.transferred || meritOf(opened) <= meritOf(best))
            continue;
        const fewest = await fewestCalls(everything, async (fewer) => {
            const world = await admit(initialized, fewer);
            if (world instanceof obstacle/* RefusedStep */.B8)
                return false;
            const result = await exercise(world, opened.world.setup.plan.fund);
            if (!result.transferred || result.refusals.length > opened.refusals.length)
                return false;
            const unminted = opened.minting.refusals.length;
            return (unminted >= best.minting.refusals.length ||
                (await mintOf(world, config)).refusals.length <= unminted);
        });
        best = (await tryAdmitted(fewest)) ?? opened;
    }
    return best;
}
/** In order: a transfer passes; fewer other calls are refused; fewer mints are; it is funded more naturally. */
function meritOf({ transferred, funded, refusals, minting, world }) {
    const { fund } = world.setup.plan;
    const naturalness = (0,execute_plan/* isCall */.nT)(fund) ? 2 : Number((0,execute_plan/* isTransfer */.GR)(fund));
    const unminted = Math.min(minting.refusals.length, 4);
    return transferred ? 900 - refusals.length * 20 - unminted * 4 + naturalness : Number(funded);
}
async function admit(initialized, admission) {
    const { plan } = initialized.setup;
    let world = await replan(initialized, {
        after_deploy: [...plan.after_deploy, ...admission.after_deploy],
        each_actor: [...plan.each_actor, ...admission.each_actor],
    });
    const refused = await (0,obstacle/* catchRefusal */.cb)(async () => {
        for (const step of admission.after_deploy)
            await world.perform(step);
        await notePremint(world);
        world = await withActors(world);
    });
    return refused ?? world;
}
function mintOf(world, config) {
    return findMint(world, (0,execute_plan/* isCall */.nT)(config.fund) ? config.fund : undefined);
}
async function fundAnyhow(world, config, admitted) {
    const minting = await mintOf(world, config);
    const holders = [...world.addresses].filter(([, holder]) => tokenStateOf(world).premintHolders.includes(holder));
    const guesses = [
        ...(minting.funding ? [minting.funding] : []),
        ...holders.map(([name]) => ({ transfer_from: `$${name}` })),
        'write',
    ];
    const attempts = [];
    for (const fund of config.fund === undefined ? guesses : [config.fund]) {
        const progress = {
            ...(await exercise(world, fund)),
            world: await replan(world, { fund }),
            minting,
            admitted,
        };
        if (progress.transferred)
            return progress;
        attempts.push(progress);
    }
    const refusals = attempts.flatMap((attempt) => attempt.refusals);
    const funded = attempts.find((attempt) => attempt.funded);
    return (funded ?? {
        funded: false,
        transferred: false,
        refusals: [...refusals, ...minting.refusals],
        world,
        minting,
        admitted,
    });
}

;// CONCATENATED MODULE: ./src/families/fungible/search/roles.ts








// Finds the contract's own functions for what the standard describes without naming.
function findSupply({ target }) {
    const getters = [...target.interface.functions.values()].filter(({ args, returns }) => args.length === 0 && (0,value_type/* integerTypeOf */.W)(returns));
    const named = (pattern) => getters.find(({ name }) => pattern.test(name))?.name;
    return (named(/^total_supply$/) ??
        named(/^(get_|read_|query_)?total_?supply$/i) ??
        named(/^(get_|token_)?supply$/) ??
        false);
}
/** A getter that has answered once must go on doing so. One that never has is out of reach. */
async function checkedSupply(world) {
    const { roles, plan, profile } = world.setup;
    const { supply } = (0,token_methods/* tokenMethodsIn */.b)(profile.methods);
    if (!plan.supply || !supply || !tokenStateOf(world).isSupplyUnset)
        return roles.supply;
    const reading = await (0,methods/* readMethod */.wF)(await withFunds(world), supply, []);
    if (reading.kind !== 'unknown')
        return roles.supply;
    const reason = `set-up could not read the supply: ${reading.reason}; \`supply:\` in estamora.yaml names its getter`;
    return { bindings: [], unreached: [{ name: plan.supply, reason }] };
}
async function findBar(base) {
    const bars = /^set_authorized$|^(freeze|block|blacklist|deny|ban|disallow)(_(user|account|address))?$|^add_to_(black|block|deny)_?list$/;
    for (const declared of (0,setup_candidates/* spareFunctions */.Z4)(base.setup).filter(({ name }) => bars.test(name))) {
        const switches = declared.args.filter(({ type }) => (0,value_type/* describeType */.MF)(type) === 'bool');
        const settings = Object.fromEntries(switches.map(({ name }) => [name, declared.name !== 'set_authorized']));
        const [actor] = (0,setup_candidates/* actorSlots */.TK)(declared);
        const template = actor && (0,setup_candidates/* callWith */.N4)(base.setup, declared, { ...settings, ...actor });
        const $actor = (0,model_value/* address */.hl)(base.addressOf(HOLDER));
        if (template && wasAccepted(await tryCall(await base.fork(), template, { $actor })))
            return template;
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/families/fungible/search/stock.ts
// A mint with a minimum, or in whole tokens, cannot give a fixture its amounts. The admin can.







/** More than any fixture of ordinary amounts holds. */
const STOCK = 100000n;
/** Funding from what was minted to the admin, where a written balance would not be a true state. */
async function stocked(progress, blank) {
    const { world, minting } = progress;
    const [mint] = minting.role.bindings;
    const { plan } = world.setup;
    if (!mint || mint.isAuthorityOnly || (plan.fund ?? 'write') !== 'write')
        return undefined;
    if (await writesTruly(progress))
        return undefined;
    const stockedPlan = {
        ...plan,
        after_deploy: [...plan.after_deploy, mintToAdmin(mint)],
        fund: { transfer_from: '$admin' },
    };
    try {
        const deployed = await (0,deployment/* deploy */.gg)({ ...world.setup, plan: stockedPlan }, await blank.fork());
        const peopled = await withActors(deployed);
        const result = await exercise(peopled, stockedPlan.fund);
        return result.transferred ? { ...progress, ...result, world: peopled } : undefined;
    }
    catch (error) {
        if (error instanceof obstacle/* RefusedStep */.B8)
            return undefined;
        throw error;
    }
}
/** The balance can be written, and any supply rises with it. */
async function writesTruly({ world, transferred }) {
    if (!transferred || !world.setup.plan.supply)
        return transferred;
    const fork = await world.fork();
    await fund(fork, 'write', fork.addressOf(HOLDER), TRIAL_AMOUNT);
    return tokenStateOf(fork).written?.supplyRaised === true;
}
function mintToAdmin({ template, unit = 1n, sample = TRIAL_AMOUNT }) {
    const amount = (sample > STOCK ? sample : STOCK) / unit;
    return (0,execute_plan/* filled */.Bq)(template, { $actor: '$admin', $amount: String(amount) });
}

;// CONCATENATED MODULE: ./src/families/fungible/setup.ts
















/** The admin leaves the issuer's account, from which a transfer would be a mint. */
const ASSET_SETUP = {
    after_deploy: [{ call: 'set_admin', args: { new_admin: '$admin' } }],
    each_actor: [{ call: 'trust', args: { addr: '$actor' } }],
};
function progressOf(funding) {
    const { world, transferred, refusals, minting } = funding;
    const isForced = world.setup.plan.fund === 'write';
    return {
        world,
        funding,
        refusals,
        isUsable: transferred,
        unreached: minting.refusals,
        merit: meritOf(funding),
        isForced,
        isAlive: !isForced || minting.role.bindings.length > 0,
    };
}
async function findTokenSetup(project, loaded) {
    const { target, profile } = project;
    const config = target.kind === 'asset' ? ASSET_SETUP : loaded ? checkedSetup(project, loaded) : {};
    const { supply = findSupply(project), mint, clawback } = config;
    const blank = blankLedgerFor(target);
    const search = {
        project,
        config,
        blank,
        known: {
            plan: { supply, mint, clawback },
            roles: supply
                ? { supply: { bindings: [{ template: { call: supply } }], unreached: [] } }
                : {},
        },
        tryOut: async (world) => progressOf(await findFunding(world, config)),
    };
    const searched = await searchSetup(search);
    const found = searched.best.progress?.funding;
    const funding = (found && config.fund === undefined && (await stocked(found, blank))) || found;
    const best = { ...searched.best, progress: funding && progressOf(funding) };
    const preminted = await premintedPlan(searched, search);
    const setup = funding
        ? { ...(await withRoles(funding, config, blank)), preminted }
        : undeployed(search, best.candidate);
    // A config that says how to fund vouches for the set-up, so a refusal is then the contract's.
    const isSound = works(best) || (config.fund !== undefined && funding?.funded === true);
    const obstacle = funding?.funded
        ? 'left even the plainest transfer refused'
        : 'found no way to give an account a balance';
    return {
        setup,
        blank,
        ...summaryOf(setup, { ...searched, best }, lastResortOf(setup.plan, funding, config), isSound ? undefined : obstacle),
        concessions: [...profile.concessions, ...supplyConcessions(project, config)],
        isDeployable: funding !== undefined,
    };
}
/** An initial supply of zero shows nothing of how one is booked. */
async function premintedPlan({ best, run }, search) {
    const holdersIn = (result) => works(result)
        ? result.progress && tokenStateOf(result.progress.world).premintHolders.length
        : undefined;
    if (holdersIn(best) !== 0)
        return undefined;
    const result = await run(candidateFor(search, { ...styles/* PLAIN */.tZ, premint: 'some' }));
    return holdersIn(result) ? result.progress?.world.setup.plan : undefined;
}
function supplyConcessions(project, { supply }) {
    const declared = (0,token_methods/* tokenMethodsIn */.b)(project.profile.methods).supply?.found_by_setup && findSupply(project);
    if (!declared || supply === undefined || supply === declared)
        return [];
    return [
        { rule: (0,ids/* reachRule */.K)(declared), reason: `With \`supply: ${supply}\`, ${declared} is not judged.` },
    ];
}
async function withRoles({ world, minting }, config, blank) {
    (0,subject/* requireSubject */.e)(world.setup.target, await (0,subject/* runningCode */.Z)(world), 'after set-up');
    const { setup } = world;
    const { balance } = (0,token_methods/* tokenMethodsIn */.b)(setup.profile.methods);
    const hasBalances = balance !== undefined && !(0,methods/* absenceOf */.Lr)(balance, setup);
    const supply = await checkedSupply(world);
    const roles = {
        ...(supply && { supply }),
        mint: minting.role,
        clawback: await findClawback(world),
        initialize: await findInitializers(world, blank),
    };
    return {
        ...setup,
        plan: {
            ...setup.plan,
            fund: hasBalances ? setup.plan.fund : undefined,
            bar: config.bar ?? (await findBar(world)),
        },
        roles: { ...roles, govern: await findPrivileges(world, roles) },
    };
}
/** As the report numbers them. */
function lastResortOf({ collaborators, fund }, funding, config) {
    if (Object.keys(collaborators).length > Object.keys(config.collaborators ?? {}).length)
        return 6;
    if (funding?.admitted)
        return 5;
    if (config.fund !== undefined)
        return 1;
    if (fund === 'write')
        return 4;
    return (0,execute_plan/* isTransfer */.GR)(fund) ? 3 : 2;
}

;// CONCATENATED MODULE: ./src/families/index.ts



/** Finds out, once, how to bring this contract to any starting state. */
async function findSetup(target, profile, loaded) {
    // A profile that has no balances asks nothing of this family.
    return findTokenSetup(await projectOf(target, profile, FUNGIBLE, loaded), loaded);
}

// EXTERNAL MODULE: ./src/ledger/embedded/host.ts
var host = __webpack_require__(17980);
// EXTERNAL MODULE: ./src/ledger/network.ts
var network = __webpack_require__(3027);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/scalars.ts
var scalars = __webpack_require__(29188);
// EXTERNAL MODULE: ./src/model/selection.ts
var selection = __webpack_require__(7175);
// EXTERNAL MODULE: ./src/properties/interface.ts
var properties_interface = __webpack_require__(88074);
// EXTERNAL MODULE: ./src/scenarios/judged.ts
var judged = __webpack_require__(51554);
// EXTERNAL MODULE: ./src/scenarios/vectors/run-vector.ts + 3 modules
var run_vector = __webpack_require__(73561);
;// CONCATENATED MODULE: ./src/runner/load-target.ts


async function loadTarget(request) {
    switch (request.kind) {
        case 'wasm':
            return (0,execute_target.wasmTarget)((0,wasm/* readWasm */.nx)(request.path));
        case 'asset':
            return (0,execute_target/* assetTarget */.q)(request.asset);
        case 'contract': {
            const { deployedTarget } = await Promise.all(/* import() */[__webpack_require__.e(98), __webpack_require__.e(207), __webpack_require__.e(889)]).then(__webpack_require__.bind(__webpack_require__, 21889));
            return deployedTarget(request.id, request.node);
        }
    }
}

;// CONCATENATED MODULE: ./src/runner/not-judged.ts

/** The vectors that were set aside, by cause, and the functions whose calls no rule has judged. */
function notJudgedOf(vectors, setup, checked) {
    const groups = new Map();
    for (const { id, verdict, reason = '' } of vectors) {
        if (verdict === 'passed' || verdict === 'failed')
            continue;
        // A waiver's reason is the team's own prose.
        const [cause = ''] = verdict === 'waived' ? [reason.trim()] : reason.split(/[:;] /);
        const group = groups.get(`${verdict} ${cause}`) ?? { verdict, cause, ids: [] };
        groups.set(`${verdict} ${cause}`, group);
        group.ids.push(id);
    }
    const judged = [...judgedFunctions(vectors, setup), ...checked];
    const { functions, undeclared = [] } = setup.target.interface;
    return {
        vectors: [...groups.values()].sort((a, b) => b.ids.length - a.ids.length),
        functions: [...functions.keys(), ...undeclared].filter((name) => name !== contract_interface/* CONSTRUCTOR */.BB && !judged.includes(name)),
    };
}
function judgedFunctions(vectors, { profile, roles }) {
    const wasCalled = (name) => vectors.some(({ method, outcome }) => method === name && outcome !== null && outcome !== 'execution_error');
    const ofMethods = profile.methods
        .filter(({ name }) => wasCalled(name))
        .flatMap(({ name, found_by_setup: role }) => role
        ? (roles[role]?.bindings ?? []).flatMap(({ template, isAuthorityOnly }) => isAuthorityOnly ? [] : template.call)
        : name);
    const ofTheTeam = profile.vectors.flatMap(({ method, isFunction }) => (isFunction ? method : []));
    return [...ofMethods, ...ofTheTeam.filter(wasCalled)];
}

// EXTERNAL MODULE: ./src/runner/on-embedded.ts
var on_embedded = __webpack_require__(74480);
// EXTERNAL MODULE: ./src/model/status.ts
var model_status = __webpack_require__(78203);
;// CONCATENATED MODULE: ./src/runner/verdicts.ts



/** A wrong event or signer does not make a method refuse, or leave the wrong state. */
const EXPLAINING = ['interface', 'behavior', 'state', 'failure'];
/**
 * The last step, and the only one that sees the whole run: what is waived, what gates, and which
 * doubts a finding that gates has already answered for. It counts each waiver's matches.
 */
function settle(interfaceChecks, judged, waivers, failOn) {
    // A waiver excuses what it names, and not all that it keeps from being judged.
    const failures = [
        ...interfaceChecks.filter((check) => !waiverOf(check, waivers)),
        ...judged.flatMap(({ id, method, checks }) => checks
            .filter((check) => !waiverOf(check, waivers, id) && !followsWaivedOutcome(check, id, checks, waivers))
            .map((check) => ({ ...check, method }))),
    ].filter(({ result, tier }) => result === 'failed' && (0,scalars/* gates */.VF)(tier, failOn));
    const explaining = failures.filter(({ category }) => EXPLAINING.includes(category));
    const standing = {
        rules: new Set(failures.map(({ rule }) => rule)),
        causes: new Map(explaining.map(({ method, rule }) => [method, rule]).reverse()),
    };
    const vectors = judged.map((item) => conclude(item, standing, waivers, failOn));
    const checks = interfaceChecks.map((check) => waived(check, waivers));
    return { status: (0,model_status/* statusOf */.c2)(checks, vectors, failOn), interface: checks, vectors, waivers };
}
/** The finding that keeps an undecided check from being decided. */
function causeOf({ result, rule, blocked_by = '' }, { rules, causes }) {
    if (result !== 'undecided')
        return undefined;
    return rules.has(rule) ? rule : causes.get(blocked_by);
}
function citing(cause, reason = '') {
    return `blocked by the finding ${cause}: ${reason}`;
}
/** Whether it names the vector, or the function that stood in its way. */
function coversDoubt({ rule, vector }, id, blockedBy) {
    return ((vector !== undefined && vector === id) ||
        (blockedBy !== undefined && rule === (0,ids/* reachRule */.K)(blockedBy)));
}
function waiverOf(check, waivers, vector) {
    if (check.result !== 'failed' && check.result !== 'undecided')
        return undefined;
    const blockedBy = check.result === 'undecided' ? check.blocked_by : undefined;
    return waivers.find((item) => item.rule === check.rule || coversDoubt(item, vector, blockedBy));
}
/** A vector's own assertions describe the outcome that it expected, so they go with it. */
function followsWaivedOutcome(check, vector, checks, waivers) {
    return (check.rule === vector &&
        check.result === 'failed' &&
        checks.some((other) => other.id === 'outcome' && waiverOf(other, waivers, vector)));
}
function waived(check, waivers, vector) {
    const waiver = waiverOf(check, waivers, vector);
    if (!waiver)
        return check;
    waiver.matched += 1;
    return { ...check, result: 'waived' };
}
function withAdvice(reason = '', blockedBy) {
    return blockedBy === undefined
        ? reason
        : `${reason}; a waiver of the rule ${(0,ids/* reachRule */.K)(blockedBy)} leaves all that it blocks unjudged`;
}
function conclude({ obstacle, ...item }, standing, waivers, failOn) {
    const blocker = standing.causes.get(item.blocked_by ?? '');
    if (blocker)
        return {
            ...item,
            outcome: null,
            reason: citing(blocker, item.reason),
            verdict: 'not_applicable',
        };
    if (obstacle === 'not_applicable')
        return { ...item, verdict: obstacle };
    if (obstacle) {
        const waiver = waivers.find((one) => coversDoubt(one, item.id, item.blocked_by));
        if (!waiver)
            return { ...item, verdict: obstacle, reason: withAdvice(item.reason, item.blocked_by) };
        waiver.matched += 1;
        return { ...item, verdict: 'waived', reason: waiver.reason };
    }
    const open = item.checks.filter((check) => !causeOf(check, standing));
    const checks = item.checks.map((check) => {
        const cause = causeOf(check, standing);
        if (cause)
            return { ...check, result: 'not_applicable', actual: citing(cause, check.actual) };
        const own = waived(check, waivers, item.id);
        return followsWaivedOutcome(own, item.id, open, waivers) ? { ...check, result: 'waived' } : own;
    });
    const counted = checks.filter(({ tier }) => (0,scalars/* gates */.VF)(tier, failOn) || (0,scalars/* gates */.VF)(tier, item.tier));
    const first = (result) => counted.find((check) => check.result === result);
    const [doubt, excused] = [first('undecided'), first('waived')];
    if (first('failed'))
        return { ...item, checks, verdict: 'failed' };
    if (doubt) {
        const reason = withAdvice(`${doubt.subject}: ${doubt.actual}`, doubt.blocked_by);
        return { ...item, checks, verdict: 'undecided', reason };
    }
    const unjudged = checks.every(({ result }) => result === 'not_applicable')
        ? checks[0]
        : checks.find(({ id, result }) => id === 'outcome' && result === 'not_applicable');
    if (unjudged)
        return { ...item, checks, verdict: 'not_applicable', reason: unjudged.actual };
    if (!excused)
        return { ...item, checks, verdict: 'passed' };
    const waiver = open.map((check) => waiverOf(check, waivers, item.id)).find(Boolean);
    return { ...item, checks, verdict: 'waived', reason: waiver?.reason };
}

// EXTERNAL MODULE: ./src/corpus/own-checks.ts + 1 modules
var own_checks = __webpack_require__(27153);
;// CONCATENATED MODULE: ./src/runner/warnings.ts



function protocolWarnings(target) {
    if (target.kind !== 'wasm' || target.protocol <= network/* MAINNET_PROTOCOL */.q)
        return [];
    return [
        `The wasm is built for protocol ${target.protocol}. Mainnet is known to run ${network/* MAINNET_PROTOCOL */.q}, and refuses a wasm that is newer than itself.`,
    ];
}
function waiverWarnings(waivers) {
    return waivers
        .filter(({ matched }) => matched === 0)
        .map(({ vector, rule }) => `The waiver of ${vector ?? rule ?? ''} matches nothing that failed or was undecided. Remove it, or correct its name.`);
}
/** A team that writes checks for a contract of another kind may not want the standard at all. */
function standardWarnings({ profile, target }) {
    const required = profile.methods.filter(({ requirement }) => requirement === 'required');
    const hasNone = required.length > 0 && !required.some(({ name }) => target.interface.functions.has(name));
    if (profile.checks.length === 0 || !hasNone)
        return [];
    return [
        `The contract has no function of ${(0,find_profile/* refOf */.H8)(profile)}. To judge it by its own checks alone, write \`profile: ${own_checks/* CHECKS_ALONE */.Az}\` in estamora.yaml.`,
    ];
}

;// CONCATENATED MODULE: ./src/runner/conformance.ts
















async function subjectOf(request) {
    const target = await loadTarget(request.target);
    return { target, profile: (target.kind === 'asset' && request.assetProfile) || request.profile };
}
async function setUp(request) {
    return setUpSubject(await subjectOf(request), request);
}
async function setUpSubject({ target, profile }, { corpus, config }) {
    const found = await findSetup(target, profile, config);
    // A check may name a collaborator that set-up came up with.
    corpus.requireFit(profile, (0,world/* interfacesOf */.qg)(found.setup));
    return found;
}
async function runConformance(request) {
    const { corpus, config, network, only = [], failOn = scalars/* DEFAULT_FAIL_ON */.VQ } = request;
    const { target, profile } = await subjectOf(request);
    const chosen = (0,selection/* selected */.w)([...profile.vectors, ...profile.checks], only, (0,find_profile/* refOf */.H8)(profile));
    const found = await setUpSubject({ target, profile }, request);
    const { setup, summary } = found;
    let done = 0;
    const onDone = () => request.onProgress?.((done += 1), chosen.length);
    request.onProgress?.(0, chosen.length);
    const vectors = chosen.filter((item) => 'fixtures' in item);
    const { judged, nodeProtocol, outage, warnings = [], } = await runVectors(vectors, found, network, onDone);
    const checks = chosen.filter((item) => 'signers' in item);
    const own = checks.length === 0
        ? []
        : await (await Promise.all(/* import() */[__webpack_require__.e(283), __webpack_require__.e(974)]).then(__webpack_require__.bind(__webpack_require__, 16974))).runOwnChecks(checks, found, onDone);
    const explored = summary.problem === undefined ? await request.explore?.(found, failOn) : undefined;
    // A team may have kept an earlier finding as a vector of its own.
    const fresh = explored?.found.filter(({ id }) => !judged.some((item) => item.id === id)) ?? [];
    const settled = settle([...(0,properties_interface/* judgeInterface */.bw)(profile.methods, target.interface), ...sizeChecks(target)], [...judged, ...own.map((run) => run.judged), ...fresh, ...undecidedSearch(explored)], (config?.config.waivers ?? []).map((waiver) => ({
        ...waiver,
        matched: explored?.waived.get(waiver.rule ?? '') ?? 0,
    })), failOn);
    const noRun = found.isDeployable ? outage : summary.problem;
    if (noRun !== undefined && settled.status !== 'NON_CONFORMANT')
        throw new errors/* ExecutionError */.Re(noRun);
    const concessions = found.concessions.map((concession) => ({ ...concession, matched: 1 }));
    return {
        ...settled,
        waivers: [...settled.waivers, ...concessions],
        subject: target.subject,
        profile: { id: profile.identity.id, version: profile.identity.version, digest: profile.digest },
        corpus_digest: corpus.digest,
        config_digest: config?.digest ?? null,
        fail_on: failOn,
        only,
        backend: nodeProtocol === undefined ? 'embedded' : 'rpc',
        host: { ...(0,host/* hostVersion */.Z)(), ...(nodeProtocol !== undefined && { node_protocol: nodeProtocol }) },
        ...(target.kind === 'wasm' && { wasm_protocol: target.protocol }),
        setup: summary,
        ...(explored && {
            explore: { seed: explored.seed, calls: explored.calls, found: fresh.map(({ id }) => id) },
        }),
        not_judged: notJudgedOf(settled.vectors, setup, own.flatMap((run) => run.functions)),
        warnings: [
            ...new Set([
                ...warnings,
                ...own.flatMap((run) => run.warnings),
                ...standardWarnings(setup),
                ...protocolWarnings(target),
                ...(explored?.warnings ?? []),
                ...(only.length === 0 ? waiverWarnings(settled.waivers) : []),
            ]),
        ],
    };
}
async function runVectors(vectors, found, network, onDone) {
    if (found.summary.problem !== undefined)
        return { judged: vectors.map((vector) => (0,judged/* unjudged */.bC)((0,run_vector/* headerOf */.r)(vector, found.setup), (0,judged/* notSetUp */.ZZ)())) };
    if (network && vectors.length > 0)
        return (await Promise.all(/* import() */[__webpack_require__.e(98), __webpack_require__.e(116), __webpack_require__.e(207), __webpack_require__.e(153)]).then(__webpack_require__.bind(__webpack_require__, 33153))).runOnNetwork(vectors, found, network, onDone);
    return (0,on_embedded/* runOnEmbedded */.d)(vectors, found, onDone);
}
/** A deployed contract's network has taken it already. */
function sizeChecks(target) {
    return target.kind === 'wasm' && !target.deployed
        ? (0,properties_interface/* judgeSize */.nV)(target.wasm.bytes.length, network/* NETWORK */.p.maxWasmBytes)
        : [];
}
/** A search that is in doubt stands among the vectors, where it keeps the run from passing. */
function undecidedSearch(explored) {
    if (explored?.doubt === undefined)
        return [];
    return [
        {
            id: 'explored-calls',
            title: 'Generated calls do what the profile demands',
            method: 'explore',
            tier: 'spec',
            outcome: 'execution_error',
            obstacle: 'undecided',
            backend: null,
            reason: explored.doubt,
            calls: [],
            depends_on: [],
            checks: [],
        },
    ];
}

// EXTERNAL MODULE: ./src/model/signature.ts
var signature = __webpack_require__(467);
;// CONCATENATED MODULE: ./src/runner/inspect.ts







async function inspectWasm(path, profile, config) {
    const target = await (0,execute_target.wasmTarget)((0,wasm/* readWasm */.nx)(path));
    const { setup, summary, asConfig } = await findSetup(target, profile, config);
    const { functions, errors } = target.interface;
    return {
        subject: target.subject,
        protocol: target.protocol,
        profile: `${profile.identity.id}@${profile.identity.version}`,
        functions: [...functions.values()].map(signature/* describeFunction */.s),
        errors: [...errors]
            .sort(([left], [right]) => left - right)
            .flatMap(([code, names]) => names.map((name) => ({ code, name }))),
        methods: profile.methods.map((method) => {
            const absence = (0,methods/* absenceOf */.Lr)(method, setup);
            const binding = (0,execute_plan/* bindingOf */.hJ)(method, setup);
            return {
                name: method.name,
                found: !absence,
                detail: absence?.reason ?? (binding ? (0,plan_text/* describeStep */.Ey)(binding.template) : 'as declared'),
            };
        }),
        setup: summary,
        config: asConfig,
    };
}

;// CONCATENATED MODULE: ./src/runner/index.ts





/***/ }),

/***/ 74480:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ runOnEmbedded),
/* harmony export */   l: () => (/* binding */ embeddedRunner)
/* harmony export */ });
/* harmony import */ var _ledger_embedded_embedded_ledger_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65463);
/* harmony import */ var _scenarios_arrangement_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14487);
/* harmony import */ var _scenarios_vectors_role_variants_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(39589);
/* harmony import */ var _scenarios_vectors_run_vector_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73561);
/* harmony import */ var _scenarios_side_by_side_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52262);





/** On a fork, vectors that wait for entries at the same time are served by one request. */
const SIDE_BY_SIDE_ON_A_FORK = 256;
async function runOnEmbedded(vectors, found, onDone) {
    const run = embeddedRunner(found);
    const width = found.setup.target.deployed ? SIDE_BY_SIDE_ON_A_FORK : 1;
    const judged = await (0,_scenarios_side_by_side_js__WEBPACK_IMPORTED_MODULE_3__/* .sideBySide */ .Q)(vectors, width, async (vector) => {
        const result = await run(vector);
        onDone();
        return result.judged;
    });
    return { judged };
}
/** A contract that opens later may refuse anything until then, but what it accepts is judged. */
function embeddedRunner(found) {
    const { opens, ...plan } = found.setup.plan;
    const runOpen = runnerOn(found);
    if (!opens)
        return runOpen;
    const runEarly = runnerOn({ ...found, setup: { ...found.setup, plan, isEarly: true } });
    return async (vector) => {
        const open = await runOpen(vector);
        const { judged } = await runEarly(vector);
        if ((0,_scenarios_vectors_role_variants_js__WEBPACK_IMPORTED_MODULE_4__/* .gravityOf */ .iW)(judged) <= Math.max((0,_scenarios_vectors_role_variants_js__WEBPACK_IMPORTED_MODULE_4__/* .gravityOf */ .iW)(open.judged), 0))
            return open;
        return {
            judged: {
                ...judged,
                calls: ['before the contract opens', ...judged.calls],
                checks: judged.checks.filter(({ result }) => result !== 'undecided'),
            },
            isImprovised: true,
        };
    };
}
function runnerOn(found) {
    const arrange = (0,_scenarios_arrangement_js__WEBPACK_IMPORTED_MODULE_1__/* .embeddedArrangement */ .FG)(found);
    return async (written) => {
        let first;
        const judged = await (0,_scenarios_vectors_role_variants_js__WEBPACK_IMPORTED_MODULE_4__/* .runOnEveryFunction */ .EG)(written, found.setup, async (setup) => {
            let world;
            const result = await (0,_scenarios_vectors_run_vector_js__WEBPACK_IMPORTED_MODULE_2__/* .runVector */ .P)(written, setup, async (...request) => {
                const arranged = await arrange(...request);
                world = arranged.world;
                return arranged;
            });
            first ??= { judged: result, world };
            return result;
        });
        const ledger = first?.world?.ledger;
        // A node repeats the first function alone.
        return {
            judged,
            isImprovised: judged !== first?.judged || (ledger instanceof _ledger_embedded_embedded_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .EmbeddedLedger */ .O && ledger.isImprovised),
        };
    };
}


/***/ }),

/***/ 52262:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ sideBySide)
/* harmony export */ });
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70370);

/** Maps so many items at once. After an error, no further one is begun. */
function sideBySide(items, width, work) {
    const limit = (0,p_limit__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)(width);
    return limit.map(items, (item) => work(item)).finally(limit.clearQueue);
}


/***/ }),

/***/ 70370:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ pLimit)
});

// UNUSED EXPORTS: limitFunction

;// CONCATENATED MODULE: ./node_modules/yocto-queue/index.js
/*
How it works:
`this.#head` is an instance of `Node` which keeps track of its current value and nests another instance of `Node` that keeps the value that comes after it. When a value is provided to `.enqueue()`, the code needs to iterate through `this.#head`, going deeper and deeper to find the last value. However, iterating through every single item is slow. This problem is solved by saving a reference to the last value as `this.#tail` so that it can reference it to add a new value.
*/

class Node {
	value;
	next;

	constructor(value) {
		this.value = value;
	}
}

class Queue {
	#head;
	#tail;
	#size;

	constructor() {
		this.clear();
	}

	enqueue(value) {
		const node = new Node(value);

		if (this.#head) {
			this.#tail.next = node;
			this.#tail = node;
		} else {
			this.#head = node;
			this.#tail = node;
		}

		this.#size++;
	}

	dequeue() {
		const current = this.#head;
		if (!current) {
			return;
		}

		this.#head = this.#head.next;
		this.#size--;

		// Clean up tail reference when queue becomes empty
		if (!this.#head) {
			this.#tail = undefined;
		}

		return current.value;
	}

	peek() {
		if (!this.#head) {
			return;
		}

		return this.#head.value;

		// TODO: Node.js 18.
		// return this.#head?.value;
	}

	clear() {
		this.#head = undefined;
		this.#tail = undefined;
		this.#size = 0;
	}

	get size() {
		return this.#size;
	}

	* [Symbol.iterator]() {
		let current = this.#head;

		while (current) {
			yield current.value;
			current = current.next;
		}
	}

	* drain() {
		while (this.#head) {
			yield this.dequeue();
		}
	}
}

;// CONCATENATED MODULE: ./node_modules/p-limit/index.js


function pLimit(concurrency) {
	let rejectOnClear = false;

	if (typeof concurrency === 'object') {
		({concurrency, rejectOnClear = false} = concurrency);
	}

	validateConcurrency(concurrency);

	if (typeof rejectOnClear !== 'boolean') {
		throw new TypeError('Expected `rejectOnClear` to be a boolean');
	}

	const queue = new Queue();
	let activeCount = 0;

	const resumeNext = () => {
		// Process the next queued function if we're under the concurrency limit
		if (activeCount < concurrency && queue.size > 0) {
			activeCount++;
			queue.dequeue().run();
		}
	};

	const next = () => {
		activeCount--;
		resumeNext();
	};

	const run = async (function_, resolve, arguments_) => {
		// Execute the function and capture the result promise
		const result = (async () => function_(...arguments_))();

		// Resolve immediately with the promise (don't wait for completion)
		resolve(result);

		// Wait for the function to complete (success or failure)
		// We catch errors here to prevent unhandled rejections,
		// but the original promise rejection is preserved for the caller
		try {
			await result;
		} catch {}

		// Decrement active count and process next queued function
		next();
	};

	const enqueue = (function_, resolve, reject, arguments_) => {
		const queueItem = {reject};

		// Queue the internal resolve function instead of the run function
		// to preserve the asynchronous execution context.
		new Promise(internalResolve => { // eslint-disable-line promise/param-names
			queueItem.run = internalResolve;
			queue.enqueue(queueItem);
		}).then(run.bind(undefined, function_, resolve, arguments_)); // eslint-disable-line promise/prefer-await-to-then

		// Start processing immediately if we haven't reached the concurrency limit
		if (activeCount < concurrency) {
			resumeNext();
		}
	};

	const generator = (function_, ...arguments_) => new Promise((resolve, reject) => {
		enqueue(function_, resolve, reject, arguments_);
	});

	Object.defineProperties(generator, {
		activeCount: {
			get: () => activeCount,
		},
		pendingCount: {
			get: () => queue.size,
		},
		clearQueue: {
			value() {
				if (!rejectOnClear) {
					queue.clear();
					return;
				}

				const abortError = AbortSignal.abort().reason;

				while (queue.size > 0) {
					queue.dequeue().reject(abortError);
				}
			},
		},
		concurrency: {
			get: () => concurrency,

			set(newConcurrency) {
				validateConcurrency(newConcurrency);
				concurrency = newConcurrency;

				queueMicrotask(() => {
					// eslint-disable-next-line no-unmodified-loop-condition
					while (activeCount < concurrency && queue.size > 0) {
						resumeNext();
					}
				});
			},
		},
		map: {
			async value(iterable, function_) {
				const promises = [];

				try {
					Array.from(iterable, (value, index) => {
						const promise = generator(function_, value, index);
						promises.push(promise);
						return promise;
					});
				} catch (error) {
					// The iterable threw, so `Promise.all` never observes the already scheduled promises. Observe them here to avoid unhandled rejections.
					for (const promise of promises) {
						promise.catch(() => {}); // eslint-disable-line promise/prefer-await-to-then
					}

					throw error;
				}

				return Promise.all(promises);
			},
		},
	});

	return generator;
}

function limitFunction(function_, options) {
	const limit = pLimit(options);

	const limitedFunction = (...arguments_) => limit(() => function_(...arguments_));
	Object.defineProperty(limitedFunction, 'clearQueue', {
		value: limit.clearQueue,
	});

	return limitedFunction;
}

function validateConcurrency(concurrency) {
	if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
		throw new TypeError('Expected `concurrency` to be a number from 1 and up');
	}
}


/***/ })

};
