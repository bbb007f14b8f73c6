export const id = 147;
export const ids = [147];
export const modules = {

/***/ 431:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Vv: () => (/* binding */ methodGetter),
/* harmony export */   ZF: () => (/* binding */ answer),
/* harmony export */   gM: () => (/* binding */ functionGetter)
/* harmony export */ });
/* harmony import */ var _model_reading_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(405);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2904);
/* harmony import */ var _methods_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4093);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4440);
/* harmony import */ var _world_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5186);





function methodGetter(world, method) {
    const { target, family } = world.setup;
    return {
        contract: world.contract,
        name: method.name,
        label: method.name,
        method,
        signature: method,
        types: target.interface.types,
        baseline: family.baselineOf(world, method),
    };
}
/** A function of any contract, as that contract declares it. */
function functionGetter(world, name, contract = world.contract) {
    const { functions, types } = (0,_world_js__WEBPACK_IMPORTED_MODULE_4__/* .interfaceAt */ .FG)(world, contract);
    const getter = { contract, name, signature: functions.get(name), types };
    if (contract === world.contract)
        return getter.signature
            ? { ...getter, label: name }
            : (0,_model_reading_js__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5)('not_applicable', `the contract has no ${name}`);
    const owner = world.names.get(contract) ?? contract;
    if ((0,_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .standInsOf */ .c7)(world.setup.plan).includes((0,_world_js__WEBPACK_IMPORTED_MODULE_4__/* .collaboratorAt */ .U7)(world, contract) ?? ''))
        return (0,_model_reading_js__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5)('undecided', `${owner} is a stand-in; give its \`wasm\` under \`collaborators:\` in estamora.yaml`);
    return { ...getter, label: `${owner}.${name}` };
}
async function answer(world, { getter, args }) {
    const { method, contract, name, label } = getter;
    if (method)
        return (0,_methods_js__WEBPACK_IMPORTED_MODULE_2__/* .readMethod */ .wF)(world, method, args);
    const result = await world.ledger.read({ contract, name, args });
    if (result.kind === 'returned')
        return result.value;
    const { errors } = (0,_world_js__WEBPACK_IMPORTED_MODULE_4__/* .interfaceAt */ .FG)(world, contract);
    // Only the contract under test is blamed for a getter that stops answering.
    return (0,_methods_js__WEBPACK_IMPORTED_MODULE_2__/* .unreadable */ .O$)((0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .describeCall */ .GC)(label, args, world.names), result, errors, contract === world.contract ? name : undefined);
}


/***/ }),

/***/ 4093:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C8: () => (/* binding */ callOf),
/* harmony export */   Lr: () => (/* binding */ absenceOf),
/* harmony export */   Lx: () => (/* binding */ isClosed),
/* harmony export */   O$: () => (/* binding */ unreadable),
/* harmony export */   k9: () => (/* binding */ invokeMethod),
/* harmony export */   kS: () => (/* binding */ ownMethod),
/* harmony export */   ou: () => (/* binding */ ownId),
/* harmony export */   wF: () => (/* binding */ readMethod),
/* harmony export */   y6: () => (/* binding */ freedomToRefuse)
/* harmony export */ });
/* harmony import */ var _model_reading_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(405);
/* harmony import */ var _model_value_type_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3565);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2904);
/* harmony import */ var _properties_interface_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8074);
/* harmony import */ var _properties_refusal_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2965);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4440);






/** No other id has a space, so no rule of the profile takes it for its own. */
function ownId(name) {
    return `function ${name}`;
}
/** A function of the wasm, of which the profile says nothing. */
function ownMethod(declared, target) {
    const isInert = target.kind === 'wasm'
        ? target.inert.includes(declared.name)
        : (0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_1__/* .describeType */ .MF)(declared.returns) !== 'void';
    return {
        ...declared,
        id: ownId(declared.name),
        requirement: 'optional',
        tier: 'spec',
        mutability: isInert ? 'readonly' : 'mutating',
        events: [],
        isOwn: true,
    };
}
/** Why the contract has no such method to call, or undefined where it has. */
function absenceOf(method, setup) {
    if (method.found_by_setup) {
        return (0,_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .bindingOf */ .hJ)(method, setup)
            ? undefined
            : (0,_model_reading_js__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5)('not_applicable', `set-up found no ${method.name} function`);
    }
    const declared = setup.target.interface.functions.get(method.name);
    const returnsNothing = (0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_1__/* .describeType */ .MF)(method.returns) === 'void';
    if ((returnsNothing ? _properties_interface_js__WEBPACK_IMPORTED_MODULE_3__/* .takesItsArguments */ .ho : _properties_interface_js__WEBPACK_IMPORTED_MODULE_3__/* .hasItsSignature */ .RH)(method, declared))
        return undefined;
    if (!declared)
        return (0,_model_reading_js__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5)('not_applicable', `the contract has no ${method.name}`);
    return method.extension
        ? (0,_model_reading_js__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5)('not_applicable', `the contract's ${method.name} is another function than the profile's`)
        : (0,_model_reading_js__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5)('undecided', `${method.name} has another signature`, method.name);
}
function callOf(world, method, args) {
    const { setup } = world;
    const absence = absenceOf(method, setup);
    if (absence)
        return absence;
    const binding = (0,_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .bindingOf */ .hJ)(method, setup);
    if (binding)
        return setup.family.callInRole(world, binding, args, method);
    const declared = setup.target.interface.functions.get(method.name);
    const isRefusedMuxed = (arg, i) => arg.kind === 'address' &&
        arg.muxedId !== undefined &&
        declared !== undefined &&
        !(0,_properties_interface_js__WEBPACK_IMPORTED_MODULE_3__/* .takesMuxed */ .Ac)(declared, i);
    if (args.some(isRefusedMuxed)) {
        return (0,_model_reading_js__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5)('not_applicable', `${method.name} takes no muxed address: see ${method.id}-takes-muxed`);
    }
    return { contract: world.contract, name: method.name, args };
}
async function readMethod(world, method, args) {
    const call = callOf(world, method, args);
    if ((0,_model_reading_js__WEBPACK_IMPORTED_MODULE_0__/* .isUnknown */ .t8)(call))
        return call;
    const result = await world.ledger.read(call);
    if (result.kind === 'returned')
        return result.value;
    const reading = unreadable((0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .describeCall */ .GC)(call.name, args, world.names), result, world.setup.target.interface.errors, method.name, method);
    const isFree = reading.blockedBy !== undefined && freedomToRefuse(world, method, call) !== undefined;
    return isFree ? (0,_model_reading_js__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5)('not_applicable', reading.reason) : reading;
}
function unreadable(shown, refusal, errorNames, blockedBy, method) {
    const excuse = (0,_properties_refusal_js__WEBPACK_IMPORTED_MODULE_4__/* .excuseFor */ .Rp)(refusal, method);
    if (excuse)
        return (0,_model_reading_js__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5)('undecided', `${shown} could not be read: ${excuse}`);
    const reason = `${shown} was refused with ${(0,_properties_refusal_js__WEBPACK_IMPORTED_MODULE_4__/* .describeRefusal */ .a2)(refusal, errorNames)}`;
    return { ...(0,_model_reading_js__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5)('undecided', reason, blockedBy), isRefusal: true };
}
async function invokeMethod(world, method, call, signing) {
    const result = await world.invoke(call, signing);
    if (result.kind === 'returned')
        await world.setup.family.onAccepted(world, method, call, result);
    return result;
}
function isClosed({ isBare, setup }) {
    return isBare || setup.isEarly === true;
}
/** Why the contract is free to refuse this call, however it is signed. Undefined where it is not. */
function freedomToRefuse(world, method, { args }) {
    if (isClosed(world))
        return 'the contract may refuse anything until it is set up and open';
    const inRole = method.found_by_setup && world.setup.family.freedomInRole(world, method);
    if (inRole)
        return inRole;
    const namesItself = args.flatMap(_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .addressesIn */ .Mh).includes(world.contract);
    return namesItself && method.mutability === 'mutating'
        ? 'the contract may refuse to be a party itself'
        : undefined;
}


/***/ }),

/***/ 7922:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B8: () => (/* binding */ RefusedStep),
/* harmony export */   HD: () => (/* binding */ obstacleOf),
/* harmony export */   I3: () => (/* binding */ Obstacle),
/* harmony export */   cb: () => (/* binding */ catchRefusal)
/* harmony export */ });
/* harmony import */ var _properties_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2965);

/** Keeps a vector from being judged, and is never a failure of it. */
class Obstacle extends Error {
    verdict;
    blockedBy;
    trace;
    constructor(verdict, 
    /** The cause comes first, and its details after a colon. */
    reason, 
    /** The method that got in the way. If it fails a vector of its own, that explains this one. */
    blockedBy, 
    /** Of the call that was refused. */
    trace) {
        super(reason);
        this.verdict = verdict;
        this.blockedBy = blockedBy;
        this.trace = trace;
    }
}
function obstacleOf({ result, reason, blockedBy }) {
    return new Obstacle(result === 'not_applicable' ? result : 'undecided', reason, blockedBy);
}
/** A step of set-up that had to succeed. */
class RefusedStep extends Error {
    refusal;
    trace;
    constructor(step, refusal, errorNames, trace) {
        super(`${step} was refused with ${(0,_properties_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .describeRefusal */ .a2)(refusal, errorNames)}`);
        this.refusal = refusal;
        this.trace = trace;
    }
}
/** Gives the refusal in place of throwing it. */
async function catchRefusal(steps) {
    try {
        await steps();
        return undefined;
    }
    catch (error) {
        if (error instanceof RefusedStep)
            return error;
        throw error;
    }
}


/***/ }),

/***/ 4440:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A2: () => (/* binding */ standInsIn),
/* harmony export */   BY: () => (/* binding */ nameWithin),
/* harmony export */   Bq: () => (/* binding */ filled),
/* harmony export */   GR: () => (/* binding */ isTransfer),
/* harmony export */   Ko: () => (/* binding */ BUILT_IN_FEED),
/* harmony export */   ZS: () => (/* binding */ assetsOf),
/* harmony export */   _3: () => (/* binding */ accountLabel),
/* harmony export */   c7: () => (/* binding */ standInsOf),
/* harmony export */   hJ: () => (/* binding */ bindingOf),
/* harmony export */   jv: () => (/* binding */ withAnAccountForEachRole),
/* harmony export */   mU: () => (/* binding */ builtInFeedsOf),
/* harmony export */   nT: () => (/* binding */ isCall),
/* harmony export */   ny: () => (/* binding */ takes),
/* harmony export */   qm: () => (/* binding */ asWritten),
/* harmony export */   rZ: () => (/* binding */ listedCalls),
/* harmony export */   sO: () => (/* binding */ addressesOf)
/* harmony export */ });
/* harmony import */ var _contract_scval_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(979);

function bindingOf({ found_by_setup: role }, { roles }) {
    return role && roles[role]?.bindings[0];
}
function takes({ args = {} }, variable) {
    return JSON.stringify(args).includes(JSON.stringify(variable));
}
/** Any part of a plan, with these of its variables filled in. */
function filled(part, values) {
    const text = JSON.stringify(part).replace(/"(\$\w+)"/g, (whole, name) => name in values ? JSON.stringify(values[name]) : whole);
    return JSON.parse(text);
}
/** The deployment with another account wherever it has $admin again. Undefined where it does not. */
function withAnAccountForEachRole(plan) {
    const { constructor_args, after_deploy, accounts = [] } = plan;
    const roles = [];
    let seen = 0;
    const text = JSON.stringify({ constructor_args, after_deploy }).replace(/"\$admin"/g, (admin) => {
        if (++seen === 1)
            return admin;
        roles.push(`role${seen}`);
        return `"$role${seen}"`;
    });
    if (roles.length === 0)
        return undefined;
    return { ...plan, ...JSON.parse(text), accounts: [...accounts, ...roles] };
}
/** A config's key that holds one call or several. */
function listedCalls(calls = []) {
    return [calls].flat();
}
function isCall(funding) {
    return typeof funding === 'object' && 'call' in funding;
}
function isTransfer(funding) {
    return typeof funding === 'object' && 'transfer_from' in funding;
}
/** The tokens that set-up can hand out. */
function assetsOf({ collaborators = {} }) {
    return Object.entries(collaborators).flatMap(([name, item]) => 'asset' in item || ('contract' in item && item.found?.isToken) ? [name] : []);
}
/** Without what set-up has added to it. */
function asWritten(collaborator) {
    return 'contract' in collaborator ? { contract: collaborator.contract } : collaborator;
}
/** How a collaborator's own collaborator is named. */
function nameWithin(peer, name) {
    return `${peer}'s ${name}`;
}
function ofPeers({ collaborators }, kind) {
    return Object.entries(collaborators).flatMap(([peer, item]) => 'contract' in item ? (item.found?.[kind] ?? []).map((name) => nameWithin(peer, name)) : []);
}
/** Those that it spells out, such as a treasury's. */
function addressesOf(plan) {
    return (JSON.stringify(plan).match(/\b[GC][A-Z2-7]{55}\b/g) ?? []).filter(_contract_scval_js__WEBPACK_IMPORTED_MODULE_0__/* .isAddress */ .PW);
}
function accountLabel(name) {
    return `account ${name}`;
}
function standInsOf(plan) {
    const own = Object.entries(plan.collaborators).flatMap(([name, item]) => 'stand_in' in item ? [name] : []);
    return [...own, ...ofPeers(plan, 'standIns')];
}
/** In place of a collaborator's path: a stand-in that is a SEP-40 feed. */
const BUILT_IN_FEED = 'built-in:feed';
function builtInFeedsOf({ collaborators }) {
    return Object.entries(collaborators).flatMap(([name, item]) => 'wasm' in item && item.wasm === BUILT_IN_FEED ? name : []);
}
/** Every collaborator that is ours, in place of the real one. */
function standInsIn(plan) {
    return [...new Set([...standInsOf(plan), ...builtInFeedsOf(plan), ...ofPeers(plan, 'ours')])];
}


/***/ }),

/***/ 3480:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ evaluateInputs),
/* harmony export */   i: () => (/* binding */ prepare)
/* harmony export */ });
/* harmony import */ var _expr_evaluate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2452);
/* harmony import */ var _model_reading_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(405);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2904);
/* harmony import */ var _methods_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4093);
/* harmony import */ var _obstacle_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7922);





/** The inputs as they are stated. */
async function evaluateInputs(world, method, inputs, scope) {
    const given = method.args.map(({ name }) => inputs[name]);
    const args = await (0,_expr_evaluate_js__WEBPACK_IMPORTED_MODULE_0__/* .argumentsFor */ .Oz)(method, world.setup.target.interface.types, given, scope);
    if ((0,_model_reading_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(args))
        throw (0,_obstacle_js__WEBPACK_IMPORTED_MODULE_4__/* .obstacleOf */ .HD)(args);
    return args;
}
/** `expectation` is that of the call under test, which this one may only lead up to. */
async function prepare(world, method, inputs, scope, expectation) {
    const stated = await evaluateInputs(world, method, inputs, scope);
    const args = method.found_by_setup
        ? world.setup.family.fitInputs(world, method, stated, expectation)
        : stated;
    if ((0,_model_reading_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(args))
        throw (0,_obstacle_js__WEBPACK_IMPORTED_MODULE_4__/* .obstacleOf */ .HD)(args);
    const call = (0,_methods_js__WEBPACK_IMPORTED_MODULE_3__/* .callOf */ .C8)(world, method, args);
    if ((0,_model_reading_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(call))
        throw (0,_obstacle_js__WEBPACK_IMPORTED_MODULE_4__/* .obstacleOf */ .HD)(call);
    return {
        method,
        inputs: new Map(method.args.map(({ name }, i) => [name, args[i] ?? _model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .VOID */ .tV])),
        call,
    };
}


/***/ }),

/***/ 6775:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ZS: () => (/* binding */ runningCode),
/* harmony export */   eO: () => (/* binding */ requireSubject),
/* harmony export */   kv: () => (/* binding */ CodeReplaced)
/* harmony export */ });
/* harmony import */ var _ledger_embedded_embedded_ledger_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7081);
/* harmony import */ var _ledger_embedded_instance_code_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9623);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7206);



/** As `sha256:HEX`. A node cannot tell, and only repeats the embedded run. */
async function runningCode({ setup: { target }, ledger, contract, }) {
    if (target.kind !== 'wasm' || !(ledger instanceof _ledger_embedded_embedded_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .EmbeddedLedger */ .O))
        return undefined;
    const hash = await (0,_ledger_embedded_instance_code_js__WEBPACK_IMPORTED_MODULE_1__/* .codeOf */ .$N)(ledger, contract);
    return hash === undefined ? 'other code' : `sha256:${hash}`;
}
class CodeReplaced extends _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ExecutionError */ .Re {
}
/** A verdict names the subject's hash, so no other code may earn it. */
function requireSubject({ subject }, code, when) {
    if (code === undefined || code === `sha256:${subject.sha256}`)
        return;
    throw new CodeReplaced(`The contract's code was replaced: ${when} it runs ${code}, and not ` +
        `${subject.name}. Check the wasm that is to run, with a set-up that leaves it in place.`);
}


/***/ }),

/***/ 3896:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  U: () => (/* binding */ WorldView)
});

// EXTERNAL MODULE: ./src/model/reading.ts
var reading = __webpack_require__(405);
// EXTERNAL MODULE: ./src/ledger/ledger.ts
var ledger = __webpack_require__(2420);
// EXTERNAL MODULE: ./src/model/value-type.ts
var value_type = __webpack_require__(3565);
// EXTERNAL MODULE: ./src/model/value.ts
var value = __webpack_require__(2904);
// EXTERNAL MODULE: ./src/execute/getters.ts
var getters = __webpack_require__(431);
;// CONCATENATED MODULE: ./src/execute/expiry.ts





// When something lapses cannot be read, so it is found by moving the clock on a fork.
/** Before a call, the expiry that was last set. */
async function expiryBefore(world, query) {
    const stated = world.setup.family.statedExpiryOf(world, query);
    if (stated !== undefined || isLive(await (0,getters/* answer */.ZF)(world, query)) !== true)
        return (0,value/* integer */.nd)(stated ?? 0n, 'u32');
    // Some other function set it, and may have set it for ever.
    const measured = await measureExpiry(world, query, 0);
    const isEndless = measured.kind === 'unknown' && measured.result === 'failed';
    return isEndless ? (0,value/* integer */.nd)(value_type/* INTEGER_RANGES */.e_.u32.max, 'u32') : measured;
}
function expiryAfter(world, query) {
    return measureExpiry(world, query, Number(world.setup.family.statedExpiryOf(world, query) ?? 0n));
}
function isLive(reading) {
    if (reading.kind === 'unknown')
        return reading;
    if (reading.kind === 'integer')
        return reading.value > 0n;
    return reading.kind === 'bool' ? reading.value : reading.kind !== 'void';
}
async function measureExpiry(world, query, stated) {
    const fork = await world.fork();
    const now = await fork.ledger.clock();
    let unread;
    const isLiveAt = async (sequence) => {
        await fork.ledger.moveClock((0,ledger/* clockAt */.w)(now, sequence));
        const live = isLive(await (0,getters/* answer */.ZF)(fork, query));
        if (!(0,reading/* isUnknown */.t8)(live))
            return live;
        unread ??= { ...live, reason: `at ledger ${sequence}, ${live.reason}` };
        return false;
    };
    const expiry = await lastLiveLedger(isLiveAt, now.sequence, stated, fork.ledger.settings.maxTtl);
    // What could not be read has not therefore expired.
    return unread ?? expiry;
}
async function lastLiveLedger(isLiveAt, now, stated, maxTtl) {
    // The host cannot give an entry a lifetime that ends past the last ledger.
    const horizon = Number(value_type/* INTEGER_RANGES */.e_.u32.max) - maxTtl;
    if (stated >= horizon)
        return (0,reading/* unknown */.L5)('not_applicable', 'the expiry is beyond any ledger');
    if (stated >= now && (await isLiveAt(stated)) && !(await isLiveAt(stated + 1)))
        return (0,value/* integer */.nd)(stated, 'u32');
    if (!(await isLiveAt(now)))
        return (0,reading/* unknown */.L5)('not_applicable', 'nothing is left to expire');
    let [live, dead] = [now, Math.min(Math.max(stated, now) + maxTtl, horizon)];
    if (await isLiveAt(dead))
        return (0,reading/* unknown */.L5)('failed', `it has not expired even at ledger ${dead}`);
    while (dead - live > 1) {
        const middle = Math.floor((live + dead) / 2);
        if (await isLiveAt(middle))
            live = middle;
        else
            dead = middle;
    }
    return (0,value/* integer */.nd)(live, 'u32');
}

;// CONCATENATED MODULE: ./src/execute/view.ts



/** A world at one moment. It reads through the interface when it is asked, and remembers. */
class WorldView {
    world;
    moment;
    results;
    sequence;
    /** What it reads. Once the world has moved on, a copy, or nothing where none can be kept. */
    source;
    /** An expiry is measured otherwise after a call than before it, so these are never shared. */
    expiries = new Map();
    constructor(world, moment = 'before', results = new Map()) {
        this.world = world;
        this.moment = moment;
        this.results = results;
        this.source = world;
        this.sequence = world.sequence;
    }
    /** The starting state, which only the embedded host keeps. */
    static ofStart(world) {
        const view = new WorldView(world);
        view.source = world.start;
        view.sequence = (world.start ?? world).sequence;
        return view;
    }
    /** Of the same state, at the other side of a call. */
    again(moment) {
        return new WorldView(this.world, moment, this.results);
    }
    /** To be called before the world moves on. */
    async detach() {
        this.source = this.world.ledger.backend === 'embedded' ? await this.world.fork() : undefined;
    }
    async timestamp() {
        // No node's time is the fixture's.
        this.world.keepEmbedded();
        return (await (this.source ?? this.world).ledger.clock()).timestamp;
    }
    read(query) {
        const memory = query.kind === 'expiry' ? this.expiries : this.results;
        let reading = memory.get(query.id);
        if (!reading)
            memory.set(query.id, (reading = this.ask(query)));
        return reading;
    }
    async ask(query) {
        const { source, world } = this;
        if (!source)
            return (0,reading/* unknown */.L5)('undecided', 'a node cannot be read in the past');
        if (source !== world)
            world.keepEmbedded();
        if (query.kind === 'result')
            return (0,getters/* answer */.ZF)(source, query);
        return this.moment === 'before' ? expiryBefore(source, query) : expiryAfter(source, query);
    }
}


/***/ }),

/***/ 8195:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   eO: () => (/* binding */ vocabularyFor),
/* harmony export */   hn: () => (/* binding */ ownVocabulary),
/* harmony export */   y7: () => (/* binding */ profileVocabulary)
/* harmony export */ });
/* harmony import */ var _model_reading_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(405);
/* harmony import */ var _getters_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(431);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4440);
/* harmony import */ var _view_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3896);




function sharedParts(world, actors) {
    const assets = (0,_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .assetsOf */ .ZS)(world.setup.plan).flatMap((name) => world.collaborators.get(name) ?? []);
    return {
        contract: world.contract,
        names: world.names,
        groups: new Map([
            ['actors', actors],
            ['assets', assets],
        ]),
        initial: _view_js__WEBPACK_IMPORTED_MODULE_3__/* .WorldView */ .U.ofStart(world),
    };
}
/** For a profile's rules, about a call among these actors. */
function profileVocabulary(world, actors) {
    const { profile, family } = world.setup;
    const parties = actors.map(({ name }) => world.addresses.get(name) ?? '');
    return {
        ...sharedParts(world, parties),
        ...family.readingsOf(world, parties),
        found: family.foundOf(world),
        addresses: world.addresses,
        contracts: profile.contracts,
        getter(name, contract = world.contract) {
            if (contract !== world.contract)
                return (0,_getters_js__WEBPACK_IMPORTED_MODULE_1__/* .functionGetter */ .gM)(world, name, contract);
            const method = profile.methods.find((item) => item.name === name);
            return method
                ? (0,_getters_js__WEBPACK_IMPORTED_MODULE_1__/* .methodGetter */ .Vv)(world, method)
                : (0,_model_reading_js__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5)('not_applicable', 'the profile has no such method');
        },
    };
}
/** For a team's own rules, which see the contract as it is. */
function ownVocabulary(world) {
    const { collaborators } = world.setup.plan;
    const contracts = Object.keys(collaborators).map((name) => world.collaborators.get(name));
    const others = [world.contract, ...contracts];
    const actors = [...new Set(world.addresses.values())].filter((party) => !others.includes(party));
    return {
        ...sharedParts(world, actors),
        sets: world.setup.family.ownSetsOf(world, actors),
        watched: [],
        found: {},
        addresses: new Map([...world.addresses, ...world.collaborators]),
        contracts: new Map(),
        getter: (name, contract) => (0,_getters_js__WEBPACK_IMPORTED_MODULE_1__/* .functionGetter */ .gM)(world, name, contract),
    };
}
function vocabularyFor(world, method, actors) {
    return method.isOwn ? ownVocabulary(world) : profileVocabulary(world, actors);
}


/***/ }),

/***/ 5186:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  s_: () => (/* binding */ FAR_LEDGER),
  HK: () => (/* binding */ World),
  U7: () => (/* binding */ collaboratorAt),
  n: () => (/* binding */ firstPlanOf),
  FG: () => (/* binding */ interfaceAt),
  Jh: () => (/* binding */ interfaceFor),
  qg: () => (/* binding */ interfacesOf)
});

// EXTERNAL MODULE: ./src/contract/arguments.ts
var contract_arguments = __webpack_require__(9086);
// EXTERNAL MODULE: ./src/contract/asset-interface.ts
var asset_interface = __webpack_require__(5512);
// EXTERNAL MODULE: ./src/ledger/embedded/embedded-ledger.ts + 2 modules
var embedded_ledger = __webpack_require__(7081);
// EXTERNAL MODULE: ./src/ledger/signing.ts
var signing = __webpack_require__(6946);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(7206);
// EXTERNAL MODULE: ./src/model/value.ts
var model_value = __webpack_require__(2904);
// EXTERNAL MODULE: ./src/execute/obstacle.ts
var obstacle = __webpack_require__(7922);
// EXTERNAL MODULE: ./src/execute/target.ts
var execute_target = __webpack_require__(8722);
// EXTERNAL MODULE: ./src/ledger/embedded/storage.ts
var embedded_storage = __webpack_require__(4009);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/base/strkey.js + 7 modules
var strkey = __webpack_require__(3697);
// EXTERNAL MODULE: ./src/contract/scval.ts
var scval = __webpack_require__(979);
// EXTERNAL MODULE: ./src/model/call.ts
var call = __webpack_require__(4257);
// EXTERNAL MODULE: ./src/ledger/trace.ts
var ledger_trace = __webpack_require__(6764);
// EXTERNAL MODULE: ./src/ledger/embedded/host.ts
var host = __webpack_require__(5599);
// EXTERNAL MODULE: ./src/ledger/embedded/journal.ts
var journal = __webpack_require__(1123);
// EXTERNAL MODULE: ./src/ledger/embedded/network-limits.ts
var network_limits = __webpack_require__(4679);
// EXTERNAL MODULE: ./src/ledger/embedded/state.ts
var embedded_state = __webpack_require__(1517);
;// CONCATENATED MODULE: ./src/ledger/embedded/trap.ts
const MAX_FACTS = 3;
const U32_TAG = 4n;
/** By a value's tag, in its small form and as an object. */
const TYPES = {
    'a bool': [0, 1],
    void: [2],
    'an error': [3],
    'a u32': [4],
    'an i32': [5],
    'a u64': [6, 64],
    'an i64': [7, 65],
    'a timepoint': [8, 66],
    'a duration': [9, 67],
    'a u128': [10, 68],
    'an i128': [11, 69],
    'a u256': [12, 70],
    'an i256': [13, 71],
    'a symbol': [14, 74],
    bytes: [72],
    'a string': [73],
    'a vec': [75],
    'a map': [76],
    'an address': [77, 78],
};
function typeOf(tag) {
    return Object.entries(TYPES).find(([, tags]) => tags.includes(Number(tag)))?.[0];
}
/** The host converts a value between a test of its type and a test of the outcome. */
function sinceTheLastStep(tests) {
    const isOver = ({ test, left, right }, i) => {
        const before = tests.slice(0, i).findLast((one) => one.test !== 'branch');
        const isOfAType = test === 'type' || (before?.test === 'type' && before.left === left);
        return test === 'step' || (isOfAType && left === right);
    };
    return tests.slice(tests.findLastIndex(isOver) + 1);
}
const OPPOSITES = { '<': '>=', '>=': '<', '>': '<=', '<=': '>', '==': '!=' };
function relationOf(test, a, b) {
    const holds = { '<': a < b, '<=': a <= b, '>': a > b, '>=': a >= b, '==': a === b }[test];
    const relation = holds ? test : OPPOSITES[test];
    return a === b ? relation : a < b ? '<' : '>';
}
function wrongTypeIn({ test, left, right }) {
    const [found, wanted] = test === 'type' ? [typeOf(left), typeOf(right)] : [];
    // A test for void only asks whether an option is empty.
    const isWrong = found && wanted && found !== wanted && !['void', 'an error'].includes(wanted);
    return isWrong ? `a value is ${found} where ${wanted} is wanted` : undefined;
}
/** The host hands a u32 over in the high half of a word, and the compiler compares it there. */
function unpacked(a, b) {
    const isPacked = (word) => word >> 32n > 0n && [0n, U32_TAG, 0xffffffffn].includes(BigInt.asUintN(32, word));
    return isPacked(a) && isPacked(b) ? [a >> 32n, b >> 32n] : [a, b];
}
function factOf({ test, left, right }) {
    const [a, b] = unpacked(BigInt(left), BigInt(right));
    if (test === 'overflow')
        return a < 0n ? 'an addition or a subtraction overflowed' : [];
    if (test === 'zero')
        return a === 0n ? 'a number, such as a divisor, is zero' : [];
    if (test === 'step' || test === 'branch' || test === 'multiply' || test === 'type')
        return [];
    // Flags and the high words of small numbers tell nothing else.
    if ([a, b].every((n) => n >= -1n && n <= 1n))
        return a === -1n && test !== '==' ? 'a number is negative' : [];
    return `${a} ${relationOf(test, a, b)} ${b}`;
}
/** The tests that the last branch rests on. Where it only looks at a flag, those that may have set it. */
function causeOfTrap(all) {
    const tests = sinceTheLastStep(all);
    const end = tests.findLastIndex(({ test }) => test === 'branch');
    const start = tests.findLastIndex(({ test }, i) => test === 'branch' && i < end);
    const factsIn = (some) => [...new Set(some.flatMap(factOf))];
    const deciding = factsIn(tests.slice(start + 1));
    const isAfterProduct = tests.some(({ test }) => test === 'multiply');
    const guess = tests.map(wrongTypeIn).findLast(Boolean) ??
        (isAfterProduct ? 'a multiplication has probably overflowed' : undefined);
    const facts = deciding.length > 0 ? deciding : guess === undefined ? factsIn(tests) : [guess];
    return {
        offset: all.findLast(({ test }) => test === 'branch')?.offset,
        facts: facts.slice(-MAX_FACTS),
    };
}

;// CONCATENATED MODULE: ./src/ledger/embedded/tracing.ts
// Makes a call again, to see each of its steps. Nothing is kept.









/** The copy that locates a trap does some hundred instructions for each test of the original. */
const ROOM_FOR_PROBES = 200;
/** Undefined for a result that the embedded host did not give, or does not give again. */
function traceOf(result) {
    const attempt = journal/* attempts */.r.get(result);
    if (!attempt)
        return undefined;
    const isRefused = result.kind === 'refused' && result.error !== call/* PAST_A_NETWORK_LIMIT */.w;
    const ending = isRefused ? (0,call/* describeHostError */.O)(result.error) : undefined;
    const isOverBudget = isRefused && result.error.code === 'ExceededLimit';
    for (const locatesTraps of isRefused && !isOverBudget ? [true, false] : [false]) {
        const trace = replay(attempt, locatesTraps, isOverBudget ? 1 : ROOM_FOR_PROBES);
        const error = trace.error ? (0,call/* describeHostError */.O)((0,ledger_trace/* hostErrorOf */.ab)(trace.error)) : undefined;
        if (error === ending && trace.events.length > 0)
            return { steps: stepsOf(trace), isCut: trace.is_cut, isGranted: !attempt.request.auth };
    }
    return undefined;
}
function replay(attempt, locatesTraps, room) {
    const { since, clock, settings, fetched = [], networkId, request } = attempt;
    const entries = new Map([...fetched, ...(0,journal/* deedsUpTo */.a)(since).flatMap((deed) => deed.entries)]);
    const state = new embedded_state/* State */.Uw(settings, undefined, entries);
    const { ledger, limits } = (0,network_limits/* hostNetwork */.H)(settings, networkId, clock);
    const { instructions, memory_bytes: memory } = limits;
    const wider = { instructions: instructions * room, memory_bytes: memory * Math.min(room, 8) };
    return (0,host/* traceOnHost */.b7)({
        call: { ...request, ledger, limits: { ...limits, ...wider } },
        grants_authorization: !request.auth,
        locates_traps: locatesTraps,
    }, (key) => state.live(key, clock.sequence));
}
function stepsOf({ events, steps }) {
    const all = [];
    let tests = [];
    const endTests = () => {
        if (tests.length > 0)
            all.push({ kind: 'trap', ...causeOfTrap(tests) });
        tests = [];
    };
    let told = 0;
    for (const step of [...steps, undefined]) {
        const due = events.slice(told, step?.after);
        if (step?.kind !== 'tested' || due.length > 0)
            endTests();
        all.push(...due.flatMap(stepOfEvent));
        told += due.length;
        if (step?.kind === 'tested')
            tests.push(step);
        else if (step)
            all.push(step.kind === 'unwinds' ? { kind: 'unwind' } : askOf(step));
    }
    return all;
}
function askOf(step) {
    const valueOf = (json) => json === null ? { kind: 'opaque', value: '?' } : (0,scval/* fromScVal */.GP)(json);
    return {
        kind: 'ask',
        name: step.function,
        args: step.args.map(valueOf),
        storage: step.storage ?? undefined,
        answer: step.answer === null ? undefined : (0,scval/* fromScVal */.GP)(step.answer),
    };
}
function stepOfEvent(json) {
    const event = (0,ledger_trace/* eventOf */.A6)(json);
    const { contract, topics, data } = event;
    const [kind, callee, name] = topics;
    if (json.type !== 'diagnostic')
        return { kind: 'event', event };
    if ((0,ledger_trace/* isNamed */.ev)(kind, 'fn_return'))
        return { kind: 'return', value: data };
    if ((0,ledger_trace/* isNamed */.ev)(kind, 'log'))
        return { kind: 'log', parts: (0,ledger_trace/* listed */.KE)(data) };
    const error = (0,ledger_trace/* errorIn */.Kd)(json);
    if (error)
        return { kind: 'error', error, parts: (0,ledger_trace/* listed */.KE)(data), within: contract || undefined };
    if (callee?.kind !== 'bytes' || name?.kind !== 'symbol')
        return [];
    const called = strkey/* StrKey */.L8.encodeContract(Buffer.from(callee.value, 'hex'));
    return { kind: 'call', call: { contract: called, name: name.value, args: (0,ledger_trace/* listed */.KE)(data) } };
}

;// CONCATENATED MODULE: ./src/execute/trace-text.ts





/** The end says most. */
const KEPT = { first: 20, last: 55 };
/** The host says these as an error travels up, after it has said what the error is. */
const ECHOES = /^(escalating error to|contract call failed|caught error from|constructor invocation has failed|VM call trapped with)/;
const OWN_ERROR = /^(failing with contract error|escalating Ok\(ScErrorType::Contract\))/;
/** An asset contract reads its own name at every turn. */
const ROUTINE = /^reads the instance key (AssetInfo|METADATA):/;
class Narrator {
    cast;
    isGranted;
    lines = [];
    stack = [];
    constructor(cast, isGranted) {
        this.cast = cast;
        this.isGranted = isGranted;
    }
    tell(step, next) {
        // A call that finds no contract ends before it has begun.
        if (step.kind === 'error' && this.stack.includes(step.within ?? ''))
            this.stack.length = this.stack.lastIndexOf(step.within ?? '') + 1;
        const line = this.wordsFor(step, next);
        const indented = line && '  '.repeat(this.stack.length) + line;
        const isReadAgain = line?.startsWith('reads') && indented === this.lines.at(-1);
        const isRoutine = this.stack.length > 1 && ROUTINE.test(line ?? '');
        if (indented && !isReadAgain && !isRoutine)
            this.lines.push(indented);
        if (step.kind === 'call')
            this.stack.push(step.call.contract);
        if (step.kind === 'return' || step.kind === 'unwind')
            this.stack.pop();
    }
    show(value = model_value/* VOID */.tV) {
        return (0,model_value/* describeValue */.bp)(value, this.cast.names);
    }
    wordsFor(step, next) {
        switch (step.kind) {
            case 'call':
                return this.call(step.call);
            case 'return':
                return step.value.kind === 'void' ? 'returns' : `returns ${this.show(step.value)}`;
            case 'unwind':
                return undefined;
            case 'event':
                return `emits ${this.show({ kind: 'vec', items: step.event.topics })} with ${this.show(step.event.data)}`;
            case 'log':
                if (ECHOES.test(this.show(step.parts[0]).slice(1)))
                    return undefined;
                return `logs ${step.parts.map((part) => this.show(part)).join(', ')}`;
            case 'trap':
                return this.trap(step, next);
            case 'error':
                return this.error(step);
            case 'ask':
                return this.ask(step, next);
        }
    }
    call({ contract, name, args }) {
        const declared = this.cast.interfaceAt(contract).functions.get(name)?.args ?? [];
        // A diagnostic shows one argument that is a list just as it shows several.
        const isOne = declared.length === 1 && (args.length !== 1 || declared[0]?.type.kind === 'vec');
        const given = isOne ? [{ kind: 'vec', items: args }] : args;
        const shown = given.map((arg, i) => declared.length === given.length
            ? `${declared[i]?.name ?? ''}: ${this.show(arg)}`
            : this.show(arg));
        const on = contract === this.cast.contract ? '' : `${this.cast.names.get(contract) ?? contract}.`;
        return `${on}${name}(${shown.join(', ')})`;
    }
    trap({ offset, facts }, next) {
        const isPanic = next?.kind === 'error' && next.error.type === 'WasmVm';
        const found = facts.join(', then ');
        if (!isPanic)
            return found === '' ? undefined : `finds that ${found}`;
        const place = offset === undefined ? '' : ` at wasm offset 0x${offset.toString(16)}`;
        return `panics${place}${found === '' ? '' : `, on finding that ${found}`}`;
    }
    error({ error, parts: [message, ...values], within }) {
        const words = message?.kind === 'string' ? message.value : this.show(message);
        if (ECHOES.test(words))
            return undefined;
        if (words.startsWith('contract try_call failed'))
            return 'catches that failure';
        const named = (0,call/* describeHostError */.O)(error);
        if (!OWN_ERROR.test(words)) {
            const shown = values.map((value) => this.show(value));
            const filled = words.replaceAll('{}', (blank) => shown.shift() ?? blank);
            return `the host says ${named}: ${filled}${shown.length > 0 ? ` (${shown.join(', ')})` : ''}`;
        }
        const names = this.cast.interfaceAt(within ?? '').errors.get(Number(error.code.slice(1)));
        return `fails with ${names ? `${names.join(' or ')}, ` : ''}${named}`;
    }
    ask(step, next) {
        const { name, args, storage, answer } = step;
        const [first = model_value/* VOID */.tV, second] = args;
        if (storage)
            return this.access(step, (0,embedded_storage/* describeKey */.Rx)({ storage, key: first }, this.cast.names), next);
        if (name === 'get_ledger_sequence')
            return `reads the ledger's number: ${this.show(answer)}`;
        if (name === 'get_ledger_timestamp')
            return `reads the ledger's time: ${this.show(answer)}`;
        if (!name.startsWith('require_auth'))
            return next?.kind === 'trap' ? this.lastLook(step) : undefined;
        const what = second ? this.show(second) : 'this call';
        const ending = answer ? (this.isGranted ? 'granted' : 'signed') : 'refused';
        return `asks ${this.show(first)} to authorize ${what}: ${ending}`;
    }
    /** A contract looks at its values all the time, and only the last look before a trap is told. */
    lastLook({ name, args, answer = model_value/* VOID */.tV }) {
        const [whole, part] = args.map((arg) => this.show(arg));
        if (name === 'vec_len')
            return `takes the length of ${whole ?? ''}: ${this.show(answer)}`;
        if (name === 'obj_cmp')
            return `compares ${whole ?? ''} with ${part ?? ''}: ${(0,model_value/* integerOf */.cP)(answer) === 0n ? 'the same' : 'not the same'}`;
        const isThere = answer.kind === 'bool' ? answer.value : answer.kind !== 'void';
        return `looks in ${whole ?? ''} for ${part ?? ''}, which is ${isThere ? 'there' : 'absent'}`;
    }
    access(step, key, next) {
        const { name, args, answer } = step;
        if (name === 'put_contract_data')
            return `writes ${key}: ${this.show(args[1])}`;
        if (name === 'del_contract_data')
            return `removes ${key}`;
        if (name === 'get_contract_data' && answer)
            return `reads ${key}: ${this.show(answer)}`;
        if (answer?.kind !== 'bool' || !answer.value)
            return `looks for ${key}, which is absent`;
        const isRead = next?.kind === 'ask' &&
            next.name === 'get_contract_data' &&
            (0,model_value/* sameValue */.eE)(next.args[0] ?? model_value/* VOID */.tV, args[0] ?? model_value/* VOID */.tV);
        return isRead ? undefined : `looks for ${key}, which is there`;
    }
}
/** Empty where the call cannot be made again. A trace only explains, so it never fails a run. */
function traceLines(result, cast) {
    let trace;
    try {
        trace = traceOf(result);
    }
    catch (error) {
        if (error instanceof errors/* ExecutionError */.Re)
            return [];
        throw error;
    }
    if (!trace)
        return [];
    const narrator = new Narrator(cast, trace.isGranted);
    for (const [i, step] of trace.steps.entries())
        narrator.tell(step, trace.steps[i + 1]);
    const { lines } = narrator;
    if (result.kind === 'refused' && result.error === call/* PAST_A_NETWORK_LIMIT */.w)
        lines.push(`the network refuses it: ${result.messages.join()}`);
    const surplus = lines.length - KEPT.first - KEPT.last;
    if (surplus > 1)
        lines.splice(KEPT.first, surplus, `… ${surplus} lines are left out`);
    return trace.isCut ? [...lines, '… its later reads and writes are left out'] : lines;
}

;// CONCATENATED MODULE: ./src/execute/world.ts









/** An expiry months ahead, whichever ledger a plan is followed at. */
const FAR_LEDGER = '$far_ledger';
/** One deployed contract, with its actors, on one ledger. */
class World {
    setup;
    ledger;
    contract;
    sequence;
    /** The addresses of actors and collaborators, by name. */
    addresses = new Map();
    /** The collaborators' and the plan's accounts' alone, since an actor may have the name of one. */
    collaborators = new Map();
    /** The hashes of the collaborators' wasm, by $name. */
    codes = new Map();
    /** The collaborators that are contracts of the workspace, by section, as they were deployed. */
    peers = new Map();
    /** The other collaborators' addresses, by what they are, so that two contracts share one. */
    instances = new Map();
    /** Set-up's calls have not been made. */
    isBare = false;
    /** The largest amounts that were found to be accepted. Every fork shares them. */
    knownLimits = [];
    /** The starting state, where it is kept, and the calls that were accepted since. */
    start;
    history = [];
    notes = new Map();
    constructor(setup, ledger, contract, 
    /** The ledger that the scenario is at. A network may be a few ahead. */
    sequence) {
        this.setup = setup;
        this.ledger = ledger;
        this.contract = contract;
        this.sequence = sequence;
    }
    async fork(setup = this.setup) {
        return this.under(setup, await this.ledger.fork());
    }
    /** The same parties and notes with another set-up, and by default on the same ledger. */
    under(setup, ledger = this.ledger) {
        const fork = new World(setup, ledger, this.contract, this.sequence);
        fork.addresses = new Map(this.addresses);
        fork.collaborators = this.collaborators;
        fork.codes = this.codes;
        fork.peers = this.peers;
        fork.instances = this.instances;
        fork.isBare = this.isBare;
        fork.knownLimits = this.knownLimits;
        fork.start = this.start;
        fork.history = this.history;
        for (const [key, note] of this.notes)
            fork.notes.set(key, { ...note });
        return fork;
    }
    /** What a family knows besides what can be read. Each fork has a shallow copy. */
    note(blank) {
        if (!this.notes.has(blank))
            this.notes.set(blank, blank());
        return this.notes.get(blank);
    }
    get names() {
        const named = [...this.collaborators, ...this.addresses].map(([name, value]) => [value, name]);
        return new Map([...named, [this.contract, 'the contract']]);
    }
    /** Notes that no network could be brought to this state in the time of a run. */
    keepEmbedded() {
        if (this.ledger instanceof embedded_ledger/* EmbeddedLedger */.O)
            this.ledger.isImprovised = true;
    }
    addressOf(name) {
        const found = this.addresses.get(name);
        if (found === undefined)
            throw new errors/* ProfileError */.eo(`There is no actor or collaborator "${name}".`);
        return found;
    }
    variables(extra = {}) {
        const named = [...this.addresses, ...this.collaborators].map(([name, value]) => [`$${name}`, (0,model_value/* address */.hl)(value)]);
        return new Map([
            [FAR_LEDGER, this.farLedger()],
            ...named,
            ['$self', (0,model_value/* address */.hl)(this.contract)],
            ...Object.entries(extra),
        ]);
    }
    farLedger() {
        return (0,model_value/* integer */.nd)(this.sequence + Math.floor(this.ledger.settings.maxTtl * 0.9), 'u32');
    }
    contextFor(types, extra) {
        return { types, variables: this.variables(extra), codeOf: (name) => this.codes.get(name) };
    }
    /** A call as a config writes it, with its names resolved. */
    resolve({ call: name, args = [], on }, extra) {
        const { functions, types } = interfaceFor(this.setup, on);
        const declared = functions.get(name);
        if (!declared)
            throw new errors/* ProfileError */.eo(`${on ?? 'The contract'} has no function "${name}".`);
        return {
            contract: on === undefined ? this.contract : (this.collaborators.get(on) ?? this.addressOf(on)),
            name,
            args: (0,contract_arguments/* encodeArguments */.hu)(declared.args, args, this.contextFor(types, extra)),
        };
    }
    async invoke(call, signing) {
        const result = await this.ledger.invoke(call, signing);
        if (result.kind === 'returned')
            this.history = [
                ...this.history,
                { ...call, asked: result.asked.map((request) => request.address) },
            ];
        return result;
    }
    /** Makes a call that has to succeed, signed by whoever is asked. */
    async perform(step, extra) {
        return this.submit(this.resolve(step, extra), interfaceFor(this.setup, step.on));
    }
    async submit(call, { errors } = this.setup.target.interface) {
        const result = await this.invoke(call, signing/* AS_ASKED */.oy);
        if (result.kind === 'returned')
            return result;
        throw new obstacle/* RefusedStep */.B8((0,model_value/* describeCall */.GC)(call.name, call.args, this.names), result, errors, () => this.traceOf(result));
    }
    /** Empty for a call that was made on a node. */
    traceOf(result) {
        const { contract, names } = this;
        return traceLines(result, { contract, names, interfaceAt: (at) => interfaceAt(this, at) });
    }
    /** The last call was accepted, but did not have to be. */
    noteOptional() {
        const { journal } = this.ledger instanceof embedded_ledger/* EmbeddedLedger */.O ? this.ledger.state : {};
        if (journal)
            journal.isOptional = true;
    }
}
/** The plan that deployed the instance, which after an upgrade is the old code's. */
function firstPlanOf({ target, plan }) {
    return (0,execute_target/* predecessorOf */.Fr)(target)?.setup.plan ?? plan;
}
function interfaceFor({ target, collaborators }, collaborator) {
    if (collaborator === undefined)
        return target.interface;
    return collaborators.get(collaborator)?.interface ?? asset_interface/* ASSET_INTERFACE */.J;
}
function collaboratorAt({ collaborators }, contract) {
    return [...collaborators].find(([, known]) => known === contract)?.[0];
}
/** A contract that is not known is taken for a token. */
function interfaceAt(world, contract) {
    if (contract === world.contract)
        return world.setup.target.interface;
    return interfaceFor(world.setup, collaboratorAt(world, contract) ?? '');
}
/** What each collaborator declares. Of a stand-in or an account, nothing is known. */
function interfacesOf(setup) {
    const collaborators = Object.entries(setup.plan.collaborators).map(([name, item]) => [name, 'stand_in' in item ? undefined : interfaceFor(setup, name)]);
    const accounts = (setup.plan.accounts ?? []).map((name) => [name, undefined]);
    return { own: setup.target.interface, collaborators: new Map([...collaborators, ...accounts]) };
}


/***/ }),

/***/ 8178:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ judgeCondition),
/* harmony export */   j: () => (/* binding */ judgeSameness)
/* harmony export */ });
/* harmony import */ var _model_expression_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(955);
/* harmony import */ var _model_reading_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(405);
/* harmony import */ var _evaluate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2452);
/* harmony import */ var _explain_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2436);
/* harmony import */ var _judgement_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3200);
/* harmony import */ var _operators_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2254);
/* harmony import */ var _print_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(528);
/* harmony import */ var _scope_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4435);
// A condition's truth, with the words that a report gives it.








/** A failure comes with the rule's text, and the value of each part that it turned on. */
async function judgeCondition(condition, scope) {
    if (scope.vocabulary.isTerse && (await (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .truthOf */ .D)(condition, scope)) === true)
        return _judgement_js__WEBPACK_IMPORTED_MODULE_3__/* .UNTOLD */ .tl;
    const { culprits, ...judgement } = await judgePart(condition, scope);
    if (!(0,_judgement_js__WEBPACK_IMPORTED_MODULE_3__/* .isFailure */ .N6)(judgement.holds))
        return judgement;
    return {
        ...judgement,
        restsOn: (0,_judgement_js__WEBPACK_IMPORTED_MODULE_3__/* .commonTo */ .$d)(culprits.map(([part]) => (0,_model_expression_js__WEBPACK_IMPORTED_MODULE_7__/* .gettersIn */ ._Q)(part))),
        condition: await (0,_explain_js__WEBPACK_IMPORTED_MODULE_2__/* .explain */ .W)([condition], culprits),
        culprit: (0,_model_expression_js__WEBPACK_IMPORTED_MODULE_7__/* .contains */ .gR)(condition, isOverAnAnswer) ? [condition, scope] : culprits[0],
    };
}
/** One member of a wrong answer says nothing of a right one. */
function isOverAnAnswer(part) {
    const isAnswer = (one) => one.kind === 'read' || (one.kind === 'name' && one.name === 'result');
    return 'over' in part && (0,_model_expression_js__WEBPACK_IMPORTED_MODULE_7__/* .contains */ .gR)(part.over, isAnswer);
}
async function judgePart(part, scope) {
    const culprits = [[part, scope]];
    switch (part.kind) {
        case 'and':
        case 'or': {
            const joined = await join(part.operands.map((one) => [one, scope]), part.kind);
            return part.kind === 'and' ? joined : { ...joined, culprits };
        }
        case 'all':
            return judgeEach(part, scope);
        case 'not': {
            const inner = await judgePart(part.of, scope);
            const holds = (0,_model_reading_js__WEBPACK_IMPORTED_MODULE_0__/* .isUnknown */ .t8)(inner.holds) ? inner.holds : !inner.holds;
            return { ...inner, holds, expected: `not (${inner.expected})`, culprits };
        }
        case 'relation':
            return { ...(await judgeRelation(part, scope)), culprits };
        case 'unchanged': {
            const subject = await (0,_explain_js__WEBPACK_IMPORTED_MODULE_2__/* .describeExpression */ .U)(part.of, (0,_scope_js__WEBPACK_IMPORTED_MODULE_6__/* .earlier */ .X)(scope));
            return {
                ...judgeSameness(subject, await (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .changeOf */ .C2)(part.of, scope), scope.vocabulary),
                culprits,
            };
        }
        default: {
            const holds = await (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .truthOf */ .D)(part, scope);
            const subject = await (0,_explain_js__WEBPACK_IMPORTED_MODULE_2__/* .describeExpression */ .U)(part, scope);
            const actual = (0,_model_reading_js__WEBPACK_IMPORTED_MODULE_0__/* .isUnknown */ .t8)(holds) ? holds.reason : String(holds);
            return { holds, subject, expected: 'true', actual, culprits };
        }
    }
}
async function join(cases, word) {
    const parts = [];
    for (const [part, scope] of cases)
        parts.push(await judgePart(part, scope));
    const holds = (word === 'and' ? _judgement_js__WEBPACK_IMPORTED_MODULE_3__/* .allHold */ .J8 : _judgement_js__WEBPACK_IMPORTED_MODULE_3__/* .anyHolds */ .jd)(parts.map((part) => part.holds));
    const telling = parts.filter((part) => part.holds === holds);
    return {
        holds,
        subject: [...new Set(telling.map(({ subject }) => subject))].join(', '),
        expected: telling.map(({ expected }) => expected).join(`, ${word} `),
        actual: telling.map(({ actual }) => actual).join(', '),
        culprits: telling.flatMap(({ culprits }) => culprits),
    };
}
/** Only the member that decides it is put into words, which take most of the time. */
async function judgeEach(whole, scope) {
    const cases = await (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .casesOf */ .DS)(whole, scope);
    const noun = (0,_print_js__WEBPACK_IMPORTED_MODULE_5__/* .printRule */ .K)(whole.over);
    if ((0,_model_reading_js__WEBPACK_IMPORTED_MODULE_0__/* .isUnknown */ .t8)(cases))
        return { ...(0,_judgement_js__WEBPACK_IMPORTED_MODULE_3__/* .notKnown */ .bh)(cases, noun), culprits: [[whole, scope]] };
    const truths = [];
    for (const [body, inner] of cases)
        truths.push(await (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .truthOf */ .D)(body, inner));
    const holds = (0,_judgement_js__WEBPACK_IMPORTED_MODULE_3__/* .allHold */ .J8)(truths);
    const culprit = holds === true ? undefined : cases[truths.indexOf(holds)];
    if (culprit)
        return judgePart(...culprit);
    const subject = `each of ${cases.length} ${noun}`;
    return { holds, subject, expected: 'true', actual: 'true', culprits: [] };
}
function judgeSameness(subject, [was, is], vocabulary) {
    const holds = (0,_operators_js__WEBPACK_IMPORTED_MODULE_4__/* .related */ ._2)('==', was, is);
    if ((0,_model_reading_js__WEBPACK_IMPORTED_MODULE_0__/* .isUnknown */ .t8)(holds))
        return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_3__/* .notKnown */ .bh)(holds, subject);
    const expected = (0,_scope_js__WEBPACK_IMPORTED_MODULE_6__/* .show */ .WU)(was, vocabulary);
    return { holds, subject, expected, actual: `${expected} -> ${(0,_scope_js__WEBPACK_IMPORTED_MODULE_6__/* .show */ .WU)(is, vocabulary)}` };
}
const RELATION_WORDS = {
    '==': '',
    '!=': 'anything but ',
    '<': 'less than ',
    '<=': 'at most ',
    '>': 'more than ',
    '>=': 'at least ',
    in: 'one of ',
};
async function judgeRelation({ op, left, right }, scope) {
    const { vocabulary } = scope;
    if (left.kind === 'delta' && op !== 'in') {
        const subject = await (0,_explain_js__WEBPACK_IMPORTED_MODULE_2__/* .describeExpression */ .U)(left.of, (0,_scope_js__WEBPACK_IMPORTED_MODULE_6__/* .earlier */ .X)(scope));
        const [was, is] = await (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .changeOf */ .C2)(left.of, scope);
        const change = await (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .evaluate */ ._3)(right, scope);
        const holds = (0,_operators_js__WEBPACK_IMPORTED_MODULE_4__/* .related */ ._2)(op, (0,_operators_js__WEBPACK_IMPORTED_MODULE_4__/* .difference */ .iv)([was, is]), change);
        if ((0,_model_reading_js__WEBPACK_IMPORTED_MODULE_0__/* .isUnknown */ .t8)(holds))
            return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_3__/* .notKnown */ .bh)(holds, subject);
        const expected = RELATION_WORDS[op] + (0,_scope_js__WEBPACK_IMPORTED_MODULE_6__/* .show */ .WU)((0,_operators_js__WEBPACK_IMPORTED_MODULE_4__/* .calculated */ .Hl)('+', [was, change]), vocabulary);
        return {
            holds,
            subject,
            expected,
            actual: `${(0,_scope_js__WEBPACK_IMPORTED_MODULE_6__/* .show */ .WU)(was, vocabulary)} -> ${(0,_scope_js__WEBPACK_IMPORTED_MODULE_6__/* .show */ .WU)(is, vocabulary)}`,
        };
    }
    const subject = await (0,_explain_js__WEBPACK_IMPORTED_MODULE_2__/* .describeExpression */ .U)(left, scope);
    const [actual, bound] = [await (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .evaluate */ ._3)(left, scope), await (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .evaluate */ ._3)(right, scope)];
    const holds = (0,_operators_js__WEBPACK_IMPORTED_MODULE_4__/* .related */ ._2)(op, actual, bound);
    if ((0,_model_reading_js__WEBPACK_IMPORTED_MODULE_0__/* .isUnknown */ .t8)(holds)) {
        const isBoundKnown = op === '==' && actual.kind === 'unknown';
        return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_3__/* .notKnown */ .bh)(holds, subject, isBoundKnown ? (0,_scope_js__WEBPACK_IMPORTED_MODULE_6__/* .show */ .WU)(bound, vocabulary) : undefined);
    }
    const shown = op === 'in' && bound.kind === 'vec'
        ? bound.items.map((item) => (0,_scope_js__WEBPACK_IMPORTED_MODULE_6__/* .show */ .WU)(item, vocabulary)).join(', ')
        : (0,_scope_js__WEBPACK_IMPORTED_MODULE_6__/* .show */ .WU)(bound, vocabulary);
    const isPlain = ['literal', 'name', 'list', 'struct'].includes(right.kind);
    const source = isPlain ? '' : ` (${await (0,_explain_js__WEBPACK_IMPORTED_MODULE_2__/* .describeExpression */ .U)(right, scope)})`;
    return {
        holds,
        subject,
        expected: RELATION_WORDS[op] + shown + source,
        actual: (0,_scope_js__WEBPACK_IMPORTED_MODULE_6__/* .show */ .WU)(actual, vocabulary),
    };
}


/***/ }),

/***/ 2436:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ describeExpression),
/* harmony export */   W: () => (/* binding */ explain)
/* harmony export */ });
/* harmony import */ var _model_expression_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(955);
/* harmony import */ var _evaluate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2452);
/* harmony import */ var _print_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(528);
/* harmony import */ var _scope_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4435);




const MAX_PARTS = 12;
const MAX_TEXT = 500;
/** In the scenario's own names, such as balance(alice). */
async function describeExpression(whole, scope) {
    const shown = new Map();
    const visit = async (part, at) => {
        const words = await wordsFor(part, at);
        if (words !== undefined)
            shown.set(part, words);
        else if (!('over' in part)) {
            const inner = part.kind === 'old' ? (0,_scope_js__WEBPACK_IMPORTED_MODULE_2__/* .earlier */ .X)(at) : at;
            for (const each of (0,_model_expression_js__WEBPACK_IMPORTED_MODULE_3__/* .partsOf */ .CI)(part))
                await visit(each, inner);
        }
    };
    await visit(whole, scope);
    return clipped((0,_print_js__WEBPACK_IMPORTED_MODULE_1__/* .printRule */ .K)(whole, shown));
}
async function wordsFor(part, scope) {
    if (part.kind === 'ledger')
        return part.field === 'sequence' ? 'the ledger' : 'the time';
    if (part.kind === 'sum' && !part.each)
        return `the sum of ${(0,_print_js__WEBPACK_IMPORTED_MODULE_1__/* .printRule */ .K)(part.over)}`;
    if (part.kind === 'name' && part.namespace === 'actor')
        return part.name;
    if (part.kind !== 'read' && part.kind !== 'expiry' && part.kind !== 'name')
        return undefined;
    const query = await (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__/* .queryFor */ .qR)(part, scope);
    return query.kind === 'unknown' ? undefined : (0,_scope_js__WEBPACK_IMPORTED_MODULE_2__/* .describeQuery */ .Qp)(query, scope.vocabulary);
}
function clipped(text) {
    return text.length > MAX_TEXT ? `${text.slice(0, MAX_TEXT)}…` : text;
}
/** The conditions as text, with what each part of the culprits came to. */
async function explain(conditions, culprits) {
    const values = new Map();
    for (const [culprit, scope] of culprits) {
        for (const part of shownParts(culprit)) {
            const text = clipped((0,_print_js__WEBPACK_IMPORTED_MODULE_1__/* .printRule */ .K)(part));
            if (values.size === MAX_PARTS || values.has(text))
                continue;
            const value = (0,_scope_js__WEBPACK_IMPORTED_MODULE_2__/* .show */ .WU)(await (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__/* .evaluate */ ._3)(part, scope), scope.vocabulary);
            // An actor's address is shown by its name.
            if (value !== text.replace(/^\$/, ''))
                values.set(text, value);
        }
    }
    const [only, another] = conditions;
    return {
        text: clipped((0,_print_js__WEBPACK_IMPORTED_MODULE_1__/* .printRule */ .K)(only && !another ? only : { kind: 'and', operands: conditions })),
        parts: [...values].map(([text, value]) => ({ text, value })),
    };
}
/** Outermost first. Each has its value where the whole is evaluated. */
function shownParts(whole) {
    const namesIn = (part) => part.kind === 'name' ? [part] : 'over' in part ? [] : (0,_model_expression_js__WEBPACK_IMPORTED_MODULE_3__/* .partsOf */ .CI)(part).flatMap(namesIn);
    switch (whole.kind) {
        case 'literal':
            return [];
        case 'name':
            return whole.namespace === 'actor' ? [] : [whole];
        case 'unchanged':
            return [{ kind: 'old', of: whole.of }, ...shownParts(whole.of)];
        case 'old':
        case 'initial':
        case 'delta':
        case 'expiry':
            return [whole, ...namesIn(whole).flatMap(shownParts)];
        case 'all':
        case 'any':
        case 'sum':
            return [whole, ...shownParts(whole.over)];
        case 'relation':
        case 'and':
        case 'or':
        case 'not':
        case 'negation':
        case 'list':
        case 'struct':
            return (0,_model_expression_js__WEBPACK_IMPORTED_MODULE_3__/* .partsOf */ .CI)(whole).flatMap(shownParts);
        default:
            return [whole, ...(0,_model_expression_js__WEBPACK_IMPORTED_MODULE_3__/* .partsOf */ .CI)(whole).flatMap(shownParts)];
    }
}


/***/ }),

/***/ 4009:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $d: () => (/* binding */ sizeOf),
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   Qi: () => (/* binding */ withContent),
/* harmony export */   Rx: () => (/* binding */ describeKey),
/* harmony export */   wc: () => (/* binding */ Storage)
/* harmony export */ });
/* harmony import */ var _contract_scval_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(979);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2904);
/* harmony import */ var _entries_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7520);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1517);
// One contract's entries, as values.




function placeOf({ storage, key }) {
    return `${storage} ${(0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .spell */ .lO)(key)}`;
}
/** A key that is an enum's case is shown as Rust has it. */
function describeKey({ storage, key }, names) {
    const [name, ...parts] = key.kind === 'vec' ? key.items : [];
    const shown = name?.kind !== 'symbol'
        ? (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .describeValue */ .bp)(key, names)
        : parts.length > 0
            ? (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .describeCall */ .GC)(name.value, parts, names)
            : name.value;
    return `the ${storage} key ${shown}`;
}
/** A key's type and nearly all of its contract's address end on a whole character of base64. */
const OWNER_CHARACTERS = 52;
class Storage {
    instance;
    prefix;
    keys = new Map();
    contents = new WeakMap();
    constructor(contract) {
        this.instance = (0,_entries_js__WEBPACK_IMPORTED_MODULE_3__/* .instanceKey */ .pA)(contract);
        this.prefix = this.instance.slice(0, OWNER_CHARACTERS);
    }
    owns(entry) {
        return entry.startsWith(this.prefix) && !(0,_state_js__WEBPACK_IMPORTED_MODULE_2__/* .isNonce */ .sX)(entry);
    }
    /** By place. Of a fork, only what has been read. */
    contentsIn(state, sequence) {
        const stored = state
            .keys()
            .filter((entry) => this.owns(entry))
            .flatMap((entry) => this.slotsOf(entry, state.live(entry, sequence)))
            .map(({ entry, key, value }) => ({ storage: this.kindOf(entry), key, value }));
        return new Map(stored.map((item) => [placeOf(item), item]));
    }
    kindOf(entry) {
        if (entry === this.instance)
            return 'instance';
        return (0,_state_js__WEBPACK_IMPORTED_MODULE_2__/* .isTemporary */ .ey)(entry) ? 'temporary' : 'persistent';
    }
    /** What the contract calls the entry. The instance has no name of the contract's choosing. */
    keyOf(entry) {
        if (entry === this.instance)
            return _model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .VOID */ .tV;
        const key = this.keys.get(entry) ?? (0,_contract_scval_js__WEBPACK_IMPORTED_MODULE_0__/* .fromScVal */ .GP)((0,_entries_js__WEBPACK_IMPORTED_MODULE_3__/* .decodeKey */ .y3)(entry).contract_data?.key ?? 'void');
        this.keys.set(entry, key);
        return key;
    }
    /** That of the instance is a map. */
    contentOf(entry) {
        const content = this.contents.get(entry) ?? (0,_contract_scval_js__WEBPACK_IMPORTED_MODULE_0__/* .fromScVal */ .GP)(storedIn(entry));
        this.contents.set(entry, content);
        return content;
    }
    slotsOf(key, entry) {
        const content = entry && this.contentOf(entry);
        if (!content)
            return [];
        if (key !== this.instance || content.kind !== 'map')
            return [{ id: key, entry: key, key: this.keyOf(key), value: content }];
        return content.entries.map(([name, value]) => ({
            id: (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .spell */ .lO)(name),
            entry: key,
            key: name,
            value,
        }));
    }
    /** The slot's entry, with another value in the slot. */
    withValue(entry, slot, value) {
        const content = this.contentOf(entry);
        if (slot.entry !== this.instance || content.kind !== 'map')
            return withContent(entry, value);
        const entries = content.entries.map(([key, old]) => [
            key,
            (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .spell */ .lO)(key) === slot.id ? value : old,
        ]);
        return withContent(entry, { kind: 'map', entries });
    }
}
function storedIn({ xdr }) {
    const val = (0,_entries_js__WEBPACK_IMPORTED_MODULE_3__/* .decodeEntry */ .LP)(xdr).contract_data?.val ?? 'void';
    return typeof val === 'object' && val.contract_instance
        ? { map: val.contract_instance.storage ?? [] }
        : val;
}
function withContent(entry, content) {
    const data = (0,_entries_js__WEBPACK_IMPORTED_MODULE_3__/* .decodeEntry */ .LP)(entry.xdr).contract_data;
    if (!data)
        return entry;
    const json = (0,_contract_scval_js__WEBPACK_IMPORTED_MODULE_0__/* .toScVal */ .$T)(content);
    const instance = typeof data.val === 'object' && data.val.contract_instance;
    const val = instance && typeof json === 'object'
        ? { contract_instance: { ...instance, storage: json.map ?? null } }
        : json;
    return { ...entry, xdr: (0,_entries_js__WEBPACK_IMPORTED_MODULE_3__/* .encodeEntry */ .vv)({ contract_data: { ...data, val } }) };
}
function sizeOf(entry) {
    return Buffer.byteLength(entry?.xdr ?? '', 'base64');
}


/***/ }),

/***/ 2420:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ SECONDS_PER_LEDGER),
/* harmony export */   w: () => (/* binding */ clockAt)
/* harmony export */ });
const SECONDS_PER_LEDGER = 5;
function clockAt(clock, sequence, pace = SECONDS_PER_LEDGER) {
    const timestamp = clock.timestamp + (sequence - clock.sequence) * pace;
    return { sequence, timestamp: Math.max(timestamp, 0) };
}


/***/ }),

/***/ 8840:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ isLedgerNumber)
/* harmony export */ });
/* harmony import */ var _value_type_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3565);

function isLedgerNumber({ name, type }) {
    return name.endsWith('_ledger') && (0,_value_type_js__WEBPACK_IMPORTED_MODULE_0__/* .integerTypeOf */ .W)(type) === 'u32';
}


/***/ }),

/***/ 6224:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ expressionsOf)
/* harmony export */ });
function expressionsOf(check) {
    const { after, preconditions, signers, postconditions } = check;
    return [...after.flatMap(({ args }) => args), ...preconditions, ...signers, ...postconditions];
}


/***/ }),

/***/ 8074:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ac: () => (/* binding */ takesMuxed),
/* harmony export */   RH: () => (/* binding */ hasItsSignature),
/* harmony export */   bw: () => (/* binding */ judgeInterface),
/* harmony export */   ho: () => (/* binding */ takesItsArguments),
/* harmony export */   iF: () => (/* binding */ plainlyImplements),
/* harmony export */   nV: () => (/* binding */ judgeSize),
/* harmony export */   qp: () => (/* binding */ isOpaque)
/* harmony export */ });
/* harmony import */ var _contract_interface_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(201);
/* harmony import */ var _model_signature_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(467);
/* harmony import */ var _model_value_type_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3565);
/* harmony import */ var _judge_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3614);




/** A missing function aborts like a panic, so the interface is judged before anything is called. */
function judgeInterface(methods, { functions }) {
    return methods.flatMap((method) => {
        const declared = functions.get(method.name);
        if (method.found_by_setup ||
            method.extension ||
            (!declared && method.requirement === 'optional'))
            return [];
        return judgeMethod(method, declared).map((check) => ({ ...check, method: method.name }));
    });
}
/** Only a wasm that no network would take has this check. */
function judgeSize(bytes, limit) {
    if (bytes <= limit)
        return [];
    const check = (0,_judge_js__WEBPACK_IMPORTED_MODULE_3__/* .decide */ .L)({
        rule: 'wasm-is-deployable',
        category: 'interface',
        tier: 'spec',
        requirement: 'The wasm is small enough for mainnet. `stellar contract optimize` makes it smaller.',
    }, {
        holds: false,
        subject: 'the wasm',
        expected: `at most ${limit} bytes`,
        actual: `${bytes} bytes`,
    });
    return [{ ...check, method: _contract_interface_js__WEBPACK_IMPORTED_MODULE_0__/* .CONSTRUCTOR */ .BB }];
}
function judgeMethod(method, declared) {
    const source = {
        rule: `${method.id}-signature`,
        category: 'interface',
        tier: method.tier,
    };
    const signature = (0,_model_signature_js__WEBPACK_IMPORTED_MODULE_1__/* .describeFunction */ .sv)(method);
    const shown = {
        subject: method.name,
        actual: declared
            ? [(0,_model_signature_js__WEBPACK_IMPORTED_MODULE_1__/* .describeFunction */ .sv)(declared), method.misfit ?? []].flat().join(', where ')
            : 'no such function',
    };
    if (method.requirement === 'forbidden') {
        const requirement = `The contract has no ${method.name}.`;
        return [
            (0,_judge_js__WEBPACK_IMPORTED_MODULE_3__/* .decide */ .L)({ ...source, requirement }, { ...shown, holds: !declared, expected: 'no such function' }),
        ];
    }
    const holds = hasItsSignature(method, declared);
    const checks = [
        (0,_judge_js__WEBPACK_IMPORTED_MODULE_3__/* .decide */ .L)({ ...source, requirement: `The contract has ${signature}.` }, { ...shown, holds, expected: signature }),
    ];
    if (declared && holds && method.args.some(({ type }) => isMuxed(type))) {
        checks.push((0,_judge_js__WEBPACK_IMPORTED_MODULE_3__/* .decide */ .L)({
            ...source,
            rule: `${method.id}-takes-muxed`,
            tier: 'interop',
            requirement: `${method.name} takes a muxed address.`,
        }, {
            ...shown,
            holds: method.args.every((arg, i) => !isMuxed(arg.type) || takesMuxed(declared, i)),
            expected: signature,
        }));
    }
    return checks;
}
function takesItsArguments(method, declared) {
    return (method.misfit === undefined &&
        declared?.args.length === method.args.length &&
        declared.args.every(({ type }, i) => {
            const wanted = method.args[i]?.type ?? type;
            return ((0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_2__/* .isAddressType */ .VZ)(type) && (0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_2__/* .isAddressType */ .VZ)(wanted)) || agrees(type, wanted);
        }));
}
function hasItsSignature(method, declared) {
    const type = method.returns;
    return (declared !== undefined &&
        takesItsArguments(method, declared) &&
        agrees(declared.returns, type.kind === 'result' ? type.ok : type));
}
function takesMuxed(declared, position) {
    const type = declared.args[position]?.type;
    return type !== undefined && (isMuxed(type) || isOpaque(type));
}
function isMuxed(type) {
    return (0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_2__/* .describeType */ .MF)(type) === 'muxed_address';
}
/** A `Val`, or a type's alias, says nothing of the values, so only the calls can tell. */
function isOpaque(type) {
    return type.kind === 'custom' || (0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_2__/* .describeType */ .MF)(type) === 'val';
}
function agrees(declared, wanted) {
    return ((0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_2__/* .describeType */ .MF)(declared) === (0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_2__/* .describeType */ .MF)(wanted) ||
        isOpaque(declared) ||
        (0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_2__/* .describeType */ .MF)(wanted) === 'val');
}
/**
 * It has all of the profile's required functions by name, or a third of them by signature. So one
 * that lacks some is still held to it, and an NFT, which shares only names, is not.
 */
function plainlyImplements({ functions, undeclared = [] }, { methods }) {
    const required = methods.filter(({ requirement }) => requirement === 'required');
    if (required.every(({ name }) => functions.has(name) || undeclared.includes(name)))
        return true;
    const found = required.filter((method) => hasItsSignature(method, functions.get(method.name)));
    return found.length >= required.length / 3;
}


/***/ }),

/***/ 3664:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FB: () => (/* binding */ invariantsFor),
/* harmony export */   Hb: () => (/* binding */ judgeInvariants),
/* harmony export */   O2: () => (/* binding */ isUntouched),
/* harmony export */   dS: () => (/* binding */ judgeState)
/* harmony export */ });
/* harmony import */ var _expr_condition_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8178);
/* harmony import */ var _expr_evaluate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2452);
/* harmony import */ var _expr_judgement_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3200);
/* harmony import */ var _expr_operators_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2254);
/* harmony import */ var _expr_scope_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4435);
/* harmony import */ var _model_expression_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(955);
/* harmony import */ var _model_reading_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(405);
/* harmony import */ var _expectation_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2347);








/** Those whose scope covers the call, and those that another rule names. */
function invariantsFor({ call: { profile, method }, expectation }, behaviors, happened) {
    const wasExpected = expectation.outcome === happened || expectation.outcome === 'either';
    const events = behaviors.flatMap((behavior) => behavior.expect_events);
    const named = new Set([
        ...(wasExpected ? expectation.claims.invariants : []),
        ...behaviors.flatMap((behavior) => behavior.invariants),
        ...profile.events.flatMap((event) => (events.includes(event.id) ? event.correlations : [])),
    ]);
    const covers = ({ scope }) => scope.outcomes.includes(happened) &&
        (scope.methods.includes('*') || scope.methods.includes(method.id));
    const inScope = new Set(profile.invariants.filter(covers).map(({ id }) => id));
    const invariants = profile.invariants.filter(({ id, kind }) => (named.has(id) || inScope.has(id)) &&
        (kind !== 'authorization_blocks_mutation' || (0,_expectation_js__WEBPACK_IMPORTED_MODULE_6__/* .testsAuthority */ .Xq)(expectation)));
    return { invariants, inScope };
}
async function judgeInvariants(invariants, made) {
    const assessments = [];
    for (const invariant of invariants) {
        const { id: rule, tier, summary: requirement } = invariant;
        assessments.push({
            rule,
            category: 'invariant',
            tier,
            requirement,
            ...(await judgeClaim(invariant, made)),
        });
    }
    return assessments;
}
/** The same entries at the same clock give the same answers, so there is nothing to read. */
function isUntouched({ result }, { vocabulary }) {
    return vocabulary.isTerse === true && (result.kind === 'refused' || result.writes.length === 0);
}
async function judgeClaim(claim, { after, transition, stateUnchanged }) {
    if ((claim.kind === 'frame' || claim.kind === 'bounds') && isUntouched(transition, after))
        return _expr_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .UNTOLD */ .tl;
    switch (claim.kind) {
        case 'total':
            return judgeTotal(claim, after);
        case 'frame':
            return judgeFrame(claim, after);
        case 'predicate':
        case 'bounds':
            return (0,_expr_condition_js__WEBPACK_IMPORTED_MODULE_0__/* .judgeCondition */ .X)(claim.condition, after);
        case 'state_unchanged':
        case 'authorization_blocks_mutation':
            return stateUnchanged();
    }
}
function membersOf(set, { vocabulary }) {
    const found = vocabulary.sets.get(set) ?? (0,_model_reading_js__WEBPACK_IMPORTED_MODULE_5__/* .unknown */ .L5)('not_applicable', `there are no ${set}`);
    return (0,_model_reading_js__WEBPACK_IMPORTED_MODULE_5__/* .isUnknown */ .t8)(found) ? found : found.members;
}
async function judgeTotal({ set, op }, after) {
    const of = { kind: 'sum', over: (0,_model_expression_js__WEBPACK_IMPORTED_MODULE_7__/* .setNamed */ .cN)(set) };
    const judgement = await (0,_expr_condition_js__WEBPACK_IMPORTED_MODULE_0__/* .judgeCondition */ .X)({ kind: 'relation', op, left: { kind: 'delta', of }, right: (0,_model_expression_js__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .eu)(0) }, after);
    if (judgement === _expr_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .UNTOLD */ .tl)
        return judgement;
    const members = membersOf(set, after);
    const movements = [];
    for (const member of (0,_model_reading_js__WEBPACK_IMPORTED_MODULE_5__/* .isUnknown */ .t8)(members) ? [] : members) {
        const change = (0,_expr_operators_js__WEBPACK_IMPORTED_MODULE_3__/* .amountOf */ .MT)((0,_expr_operators_js__WEBPACK_IMPORTED_MODULE_3__/* .difference */ .iv)(await readingsOf(member, after)));
        if ((0,_model_reading_js__WEBPACK_IMPORTED_MODULE_5__/* .isUnknown */ .t8)(change) || change === 0n)
            continue;
        const owner = member.args.map((arg) => (0,_expr_scope_js__WEBPACK_IMPORTED_MODULE_4__/* .show */ .WU)(arg, after.vocabulary)).join(' to ');
        movements.push(change > 0n ? `${owner} was credited ${change}` : `${owner} was debited ${-change}`);
    }
    if (movements.length === 0)
        return judgement;
    return { ...judgement, actual: `${judgement.actual} (${movements.join(', ')})` };
}
async function judgeFrame({ set, except }, after) {
    const members = membersOf(set, after);
    if ((0,_model_reading_js__WEBPACK_IMPORTED_MODULE_5__/* .isUnknown */ .t8)(members))
        return (0,_expr_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .notKnown */ .bh)(members, set);
    const concerned = [];
    for (const read of except) {
        const query = await (0,_expr_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .queryFor */ .qR)(read, (0,_expr_scope_js__WEBPACK_IMPORTED_MODULE_4__/* .earlier */ .X)(after));
        if (query.kind !== 'unknown')
            concerned.push(query.id);
    }
    const others = members.filter(({ id }) => !concerned.includes(id));
    return noneChanged(others, `${others.length} other ${set}`, after);
}
/** Nothing that could be read before the call has changed. */
async function judgeState(watched, after) {
    const readable = new Map();
    for (const query of watched) {
        const reading = await after.before.read(query);
        const hasNone = reading.kind === 'unknown' &&
            (reading.result === 'not_applicable' || (reading.isRefusal && query.getter.method?.partial));
        if (!hasNone)
            readable.set(query.id, query);
    }
    if (readable.size === 0)
        return (0,_expr_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .notKnown */ .bh)((0,_model_reading_js__WEBPACK_IMPORTED_MODULE_5__/* .unknown */ .L5)('not_applicable', 'no state was observed'), 'the state', 'unchanged');
    return noneChanged([...readable.values()], `${readable.size} observed values`, after);
}
async function readingsOf(query, after) {
    return [await (0,_expr_scope_js__WEBPACK_IMPORTED_MODULE_4__/* .look */ .Op)(query, after.before), await (0,_expr_scope_js__WEBPACK_IMPORTED_MODULE_4__/* .look */ .Op)(query, after.view)];
}
const IS_UNCHANGED = { kind: 'unchanged', of: { kind: 'name', name: 'member' } };
async function noneChanged(queries, subject, after) {
    const { vocabulary } = after;
    const others = [];
    for (const query of queries) {
        const readings = await readingsOf(query, after);
        if ((0,_expr_operators_js__WEBPACK_IMPORTED_MODULE_3__/* .related */ ._2)('==', ...readings) === true)
            continue;
        const judgement = (0,_expr_condition_js__WEBPACK_IMPORTED_MODULE_0__/* .judgeSameness */ .j)((0,_expr_scope_js__WEBPACK_IMPORTED_MODULE_4__/* .describeQuery */ .Qp)(query, vocabulary), readings, vocabulary);
        const culprit = [IS_UNCHANGED, { ...after, variables: new Map([['member', query]]) }];
        others.push({ ...judgement, restsOn: [query.getter.name], culprit });
    }
    const gravest = (0,_expr_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .allHold */ .J8)(others.map(({ holds }) => holds));
    const culprit = others.find(({ holds }) => holds === gravest);
    if (!culprit)
        return { holds: true, subject, expected: 'unchanged', actual: 'unchanged' };
    const failed = others.filter(({ holds }) => (0,_expr_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .isFailure */ .N6)(holds));
    return { ...culprit, restsOn: (0,_expr_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .commonTo */ .$d)(failed.map(({ restsOn = [] }) => restsOn)) };
}


/***/ }),

/***/ 3614:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ decide),
/* harmony export */   S: () => (/* binding */ judge)
/* harmony export */ });
/* harmony import */ var _expr_judgement_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3200);
/* harmony import */ var _model_reading_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(405);
// A transition and some properties in, checks out. Here alone a check gets its result.


/** `onFailure` adds to each check that fails. */
async function judge(transition, properties, onFailure) {
    const checks = [];
    const seen = new Map();
    for (const property of properties) {
        for (const assessment of await property(transition)) {
            const { id = assessment.rule } = assessment;
            const count = (seen.get(id) ?? 0) + 1;
            seen.set(id, count);
            const unique = count === 1 ? id : `${id}.${count}`;
            const check = decide(assessment, assessment, transition.doubts.state);
            check.id = unique;
            checks.push(check.result === 'failed' ? { ...check, ...onFailure?.(assessment) } : check);
        }
    }
    return checks;
}
function decide(requisite, judgement, doubt) {
    const { rule, id = rule, category, tier, requirement } = requisite;
    const { holds, subject, expected, restsOn = [], condition } = judgement;
    const actual = (0,_model_reading_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(holds) ? holds.reason : judgement.actual;
    const isDoubted = doubt && (0,_expr_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .isFailure */ .N6)(holds) && (doubt.getters?.some((name) => restsOn.includes(name)) ?? true);
    const truth = isDoubted ? doubt : holds;
    const check = {
        id,
        rule,
        category,
        tier,
        requirement,
        subject,
        expected,
        result: (0,_model_reading_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(truth) ? truth.result : truth ? 'passed' : 'failed',
        actual: isDoubted ? `${actual}, ${doubt.reason}` : actual,
    };
    if ((0,_model_reading_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(truth) && truth.blockedBy !== undefined)
        check.blocked_by = truth.blockedBy;
    if ((0,_expr_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .isFailure */ .N6)(truth) && condition)
        check.condition = condition;
    return check;
}


/***/ }),

/***/ 53:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ZJ: () => (/* binding */ judgeAcceptance),
/* harmony export */   be: () => (/* binding */ describeEnding),
/* harmony export */   cT: () => (/* binding */ judgeRefusal),
/* harmony export */   iw: () => (/* binding */ whyItApplies),
/* harmony export */   qy: () => (/* binding */ judgeOutcome),
/* harmony export */   sG: () => (/* binding */ outcomeOf)
/* harmony export */ });
/* harmony import */ var _expr_explain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2436);
/* harmony import */ var _model_call_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4257);
/* harmony import */ var _model_claim_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5821);
/* harmony import */ var _model_expression_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(955);
/* harmony import */ var _model_failure_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2891);
/* harmony import */ var _model_reading_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(405);
/* harmony import */ var _model_scalars_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(9188);
/* harmony import */ var _authorization_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4272);
/* harmony import */ var _expectation_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2347);
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2965);










function outcomeOf({ outcome: expected }, { result, doubts }) {
    if (result.kind === 'returned')
        return expected === 'failure' ? 'unexpected_success' : 'success';
    if (doubts.excuse)
        return 'execution_error';
    return expected === 'success' ? 'unexpected_failure' : 'expected_failure';
}
const EXPECTATIONS = { success: 'accepted', failure: 'refused', either: 'accepted or refused' };
function describeEnding(result, errorNames) {
    return result.kind === 'returned'
        ? 'accepted'
        : `refused with ${(0,_refusal_js__WEBPACK_IMPORTED_MODULE_5__/* .describeRefusal */ .a2)(result, errorNames)}`;
}
async function judgeOutcome({ call, expectation, transition, }) {
    const { excuse, standIn } = transition.doubts;
    const outcome = outcomeOf(expectation, transition);
    const asExpected = outcome === 'success' || outcome === 'expected_failure';
    const holds = excuse ? (0,_model_reading_js__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5)('undecided', excuse) : asExpected || (standIn ?? false);
    const demand = overrunOf(call.method, transition.result) ??
        expectation.demand ??
        (await ruleBehind(expectation, call));
    const behavior = holds === false && call.behaviors.find(({ id }) => id === demand.rule);
    return {
        tier: expectation.tier,
        ...demand,
        id: 'outcome',
        holds,
        subject: call.method.name,
        expected: EXPECTATIONS[expectation.outcome],
        actual: describeEnding(transition.result, call.errorNames),
        claim: holds === false ? claimOf(expectation, call) : undefined,
        condition: behavior ? await whyItApplies(behavior.preconditions, call.before) : undefined,
    };
}
/** A test grants each signature anew, so one that was made for another call is put as what it covers. */
function claimOf({ outcome, authorization }, { before }) {
    const { actors, replayed, signed_inputs: others } = authorization;
    const signer = before.vocabulary.addresses.get(actors[0] ?? '');
    if (outcome !== 'failure')
        return _model_claim_js__WEBPACK_IMPORTED_MODULE_2__/* .ACCEPTED */ .wh;
    if (signer === undefined || !(replayed ?? others))
        return _model_claim_js__WEBPACK_IMPORTED_MODULE_2__/* .REFUSED */ .ln;
    const covered = Object.keys(others ?? {}).flatMap((name) => before.inputs.get(name) ?? []);
    return (0,_model_claim_js__WEBPACK_IMPORTED_MODULE_2__/* .operation */ .MQ)('and', (0,_model_claim_js__WEBPACK_IMPORTED_MODULE_2__/* .isAmong */ .FB)(signer, _model_claim_js__WEBPACK_IMPORTED_MODULE_2__/* .SIGNERS */ .od), ...covered.map((one) => (0,_model_claim_js__WEBPACK_IMPORTED_MODULE_2__/* .signs */ .rf)(signer, one)));
}
function overrunOf({ id, name, within_budget: tier }, result) {
    if (!tier || result.kind !== 'refused' || !(0,_refusal_js__WEBPACK_IMPORTED_MODULE_5__/* .isOverBudget */ .qr)(result))
        return undefined;
    const requirement = `${name} answers within the network's budget.`;
    return { rule: `${id}-within-budget`, category: 'behavior', tier, requirement };
}
async function whyItApplies(preconditions, before) {
    if (preconditions.length === 0)
        return undefined;
    return (0,_expr_explain_js__WEBPACK_IMPORTED_MODULE_0__/* .explain */ .W)(preconditions, preconditions.map((condition) => [condition, before]));
}
/** A vector states an outcome and names no rule. Those that share a rule read as one finding. */
async function ruleBehind(expectation, call) {
    const { id, title, tier, failure, authorization } = expectation;
    const named = (category, rule) => ({
        category,
        rule: rule?.id ?? id,
        requirement: rule?.summary ?? title,
    });
    if (expectation.outcome !== 'failure') {
        const { behaviors } = await call.match('success');
        const demanding = behaviors.filter(({ may_refuse }) => may_refuse !== true);
        return named('behavior', demanding.find((item) => item.tier === tier) ??
            demanding.find((item) => tier !== 'interop' && item.tier !== 'interop'));
    }
    const signerRule = call.authorization.find(({ actor }) => actor.kind === 'argument');
    if ((0,_expectation_js__WEBPACK_IMPORTED_MODULE_6__/* .isWronglySigned */ .rv)(expectation) && signerRule) {
        const overOtherInputs = { id: (0,_authorization_js__WEBPACK_IMPORTED_MODULE_4__/* .coverageRule */ .Dl)(signerRule), summary: title };
        return named('authorization', authorization.signed_inputs ? overOtherInputs : signerRule);
    }
    return named('failure', (await call.match('failure', failure)).behaviors[0] ?? failure);
}
/** The refusals that the profile demands of an accepted call, where less was expected. */
async function judgeAcceptance({ call, expectation, transition, }) {
    if (transition.result.kind === 'refused' || expectation.outcome === 'success')
        return [];
    // No precondition can say how a call is signed.
    const isUnsigned = (id) => call.profile.failures.some((failure) => failure.id === id && (0,_model_failure_js__WEBPACK_IMPORTED_MODULE_7__/* .isAboutSigning */ .L)(failure.category));
    const assessments = [];
    for (const behavior of call.behaviors) {
        const { id, kind, tier, summary, preconditions, expect_failures: failures } = behavior;
        const isFurther = expectation.outcome === 'either' || !(0,_model_scalars_js__WEBPACK_IMPORTED_MODULE_8__/* .gates */ .VF)(expectation.tier, tier);
        if (kind !== 'failure' || !isFurther || preconditions.length === 0)
            continue;
        if (failures.some(isUnsigned) || (await call.applies(behavior)) !== true)
            continue;
        assessments.push({
            rule: id,
            category: 'failure',
            tier,
            requirement: summary,
            holds: transition.doubts.standIn ?? false,
            subject: call.method.name,
            expected: 'refused',
            actual: 'accepted',
            claim: _model_claim_js__WEBPACK_IMPORTED_MODULE_2__/* .REFUSED */ .ln,
            restsOn: preconditions.flatMap(_model_expression_js__WEBPACK_IMPORTED_MODULE_9__/* .gettersIn */ ._Q),
            condition: await whyItApplies(preconditions, call.before),
        });
    }
    return assessments;
}
/** What the profile's failure says of the refusal itself. */
async function judgeRefusal({ call, expectation, transition: { result }, stateUnchanged, }) {
    const { failure, tier } = expectation;
    if (result.kind !== 'refused' || !failure)
        return [];
    const { id, summary, error_codes: codes, raised_by: raiser } = failure;
    const aspects = [
        ['error-code', codes && judgeErrorCode(codes, result, call.errorNames)],
        ['raised-by', raiser && judgeRaiser(raiser, result)],
        ['no-effect', failure.mutates_state ? undefined : await stateUnchanged()],
    ];
    const requisite = { rule: id, category: 'failure', tier, requirement: summary };
    return aspects.flatMap(([aspect, judgement]) => judgement ? { ...requisite, id: `${id}.${aspect}`, ...judgement } : []);
}
function judgeErrorCode(allowed, refusal, errorNames) {
    const { error } = refusal;
    const numbers = error.type === 'Contract' ? [error.code, error.code.slice(1)] : [];
    const spellings = [
        (0,_model_call_js__WEBPACK_IMPORTED_MODULE_1__/* .describeHostError */ .O)(error),
        ...numbers,
        ...(0,_refusal_js__WEBPACK_IMPORTED_MODULE_5__/* .contractErrorNames */ .dS)(refusal, errorNames),
    ];
    return {
        holds: allowed.some((code) => spellings.includes(code)),
        subject: 'the error',
        expected: allowed.join(' or '),
        actual: (0,_refusal_js__WEBPACK_IMPORTED_MODULE_5__/* .describeRefusal */ .a2)(refusal, errorNames),
    };
}
/** A failed `require_auth` counts as the contract's, since it was the contract that asked. */
function judgeRaiser(expected, { error }) {
    const raiser = ['Contract', 'WasmVm', 'Auth'].includes(error.type) ? 'contract' : 'host';
    return {
        holds: raiser === expected,
        subject: 'the error',
        expected: `raised by the ${expected}`,
        actual: `raised by the ${raiser}: ${(0,_model_call_js__WEBPACK_IMPORTED_MODULE_1__/* .describeHostError */ .O)(error)}`,
    };
}


/***/ }),

/***/ 2965:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hr: () => (/* binding */ lacksCollaborator),
/* harmony export */   Rp: () => (/* binding */ excuseFor),
/* harmony export */   a2: () => (/* binding */ describeRefusal),
/* harmony export */   dS: () => (/* binding */ contractErrorNames),
/* harmony export */   qr: () => (/* binding */ isOverBudget)
/* harmony export */ });
/* harmony import */ var _model_call_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4257);

/** The host's words for a call to an address where there is no contract. */
const NO_CONTRACT = /not a contract address|non-existing value for contract instance/;
/** Its words for a function that a Stellar Asset Contract does not have. */
const NO_ASSET_FUNCTION = /symbol not found in slice of strs/;
function isMisdirectedCall({ type, code }) {
    if (code === 'UnexpectedSize')
        return type === 'WasmVm' || type === 'Context';
    return type === 'WasmVm' && code === 'MissingValue';
}
/** The contract called another that is not there, or that lacks the function. */
function lacksCollaborator(refusal) {
    const { error, cause = error, messages, innerCalls } = refusal;
    // It got as far as a signature, so it did without whatever it had tried to call.
    if (error.type === 'Auth' && innerCalls.length > 0)
        return false;
    const says = (words) => messages.some((message) => words.test(message));
    const lacksFunction = [error, cause].some(isMisdirectedCall) || says(NO_ASSET_FUNCTION);
    return (lacksFunction && innerCalls.length > 0) || says(NO_CONTRACT);
}
/** Or past another of the network's limits. */
function isOverBudget({ error }) {
    return error.code === 'ExceededLimit' && error.type !== 'Storage';
}
/** Why a refusal is not the contract's own, and so decides nothing. Undefined where it is. */
function excuseFor(refusal, method) {
    const { error } = refusal;
    if (isOverBudget(refusal) && method?.within_budget)
        return undefined;
    const named = (0,_model_call_js__WEBPACK_IMPORTED_MODULE_0__/* .describeHostError */ .O)(error);
    if (error.type === _model_call_js__WEBPACK_IMPORTED_MODULE_0__/* .PAST_A_NETWORK_LIMIT */ .w.type)
        return refusal.messages.join();
    if (error.code === 'InternalError')
        return `the host failed with ${named}`;
    if (error.code === 'ExceededLimit' && error.type === 'Storage') {
        return `the call left its footprint: ${named}`;
    }
    if (error.code === 'ExceededLimit')
        return `the call ran out of the host's budget: ${named}`;
    if (lacksCollaborator(refusal)) {
        return 'the contract called another that is not there, or lacks the function; name it under `collaborators:` in estamora.yaml';
    }
    return undefined;
}
function contractErrorNames({ error, raisedIn }, names) {
    return error.type === 'Contract' && raisedIn === undefined
        ? (names.get(Number(error.code.slice(1))) ?? [])
        : [];
}
/** With the contract's own name for the error, or else the host's first word on it. */
function describeRefusal(refusal, names) {
    const error = (0,_model_call_js__WEBPACK_IMPORTED_MODULE_0__/* .describeHostError */ .O)(refusal.error);
    const named = contractErrorNames(refusal, names);
    if (named.length > 0)
        return `${named.join(' or ')}, ${error}`;
    if (refusal.raisedIn !== undefined && refusal.error.type === 'Contract')
        return `${error} from the ${refusal.raisedIn} that it called`;
    if (error === 'Error(WasmVm, InvalidAction)')
        return `a panic, ${error}`;
    const [cause] = refusal.messages;
    const speaksForItself = refusal.error.type === 'Contract' || refusal.error.type === 'Auth';
    return speaksForItself || cause === undefined ? error : `${error}: ${cause}`;
}


/***/ }),

/***/ 4487:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  FG: () => (/* binding */ embeddedArrangement),
  uB: () => (/* binding */ shiftBy),
  i: () => (/* binding */ shiftedFixtures)
});

// EXTERNAL MODULE: ./src/model/value-type.ts
var value_type = __webpack_require__(3565);
// EXTERNAL MODULE: ./src/setup/arrange.ts
var arrange = __webpack_require__(9209);
// EXTERNAL MODULE: ./src/execute/obstacle.ts
var obstacle = __webpack_require__(7922);
// EXTERNAL MODULE: ./src/execute/target.ts
var execute_target = __webpack_require__(8722);
// EXTERNAL MODULE: ./src/ledger/ledger.ts
var ledger_ledger = __webpack_require__(2420);
// EXTERNAL MODULE: ./src/setup/deployment.ts
var setup_deployment = __webpack_require__(4872);
// EXTERNAL MODULE: ./src/setup/upgrade.ts
var upgrade = __webpack_require__(3549);
;// CONCATENATED MODULE: ./src/setup/starting-states.ts






const MAX_KEPT = 256;
/** Brings the embedded host to each distinct starting state once, and hands out forks of it. */
class StartingStates {
    setup;
    blank;
    kept = new Map();
    constructor(setup, blank) {
        this.setup = setup;
        this.blank = blank;
    }
    async arrange(start) {
        const arranged = (await this.inherited(start)) ?? (await this.reach(start, 'own'));
        const world = await arranged.fork();
        world.start = arranged;
        return world;
    }
    /** The state as the old code makes it, upgraded. Undefined where the new code has to make it. */
    async inherited(start) {
        const succession = (0,upgrade/* fixturesFromOld */.Qz)(this.setup);
        if (!succession || start.deployment !== undefined)
            return undefined;
        try {
            return await this.keep(['upgraded', identityOf(start)], async () => (0,arrange/* upgradeArranged */.Zj)(await (await this.reach(start, succession)).fork(), this.setup, succession));
        }
        catch (error) {
            if (error instanceof obstacle/* Obstacle */.I3 || error instanceof obstacle/* RefusedStep */.B8)
                return undefined;
            throw error;
        }
    }
    reach(start, maker) {
        const identity = [maker === 'own', ...identityOf(start)];
        return this.keep(identity, async () => {
            const base = await this.keep(identity.slice(0, 3), async () => {
                const bare = await this.keep(identity.slice(0, 2), () => this.deployFor(start, maker));
                const world = await bare.fork();
                await (0,arrange/* populate */.jO)(world, start);
                return world;
            });
            const world = await base.fork();
            await (0,arrange/* finishArranging */.hM)(world, start);
            return world;
        });
    }
    async deployFor(start, maker) {
        const { deployment } = start;
        const clock = (0,ledger_ledger/* clockAt */.w)(start, start.firstLedger);
        const ledger = await this.blank.fork();
        // The fixture's ledger is the one at which the contract opens.
        const wait = (0,upgrade/* ledgersUntilOpen */.LY)(this.setup);
        await ledger.moveClock({ ...clock, sequence: Math.max(clock.sequence - wait, 0) });
        try {
            if (maker !== 'own')
                return await (0,setup_deployment/* deployOld */.ZD)(maker, ledger);
            const world = await (0,setup_deployment/* deploy */.gg)({ ...this.setup, plan: planFor(deployment, this.setup) }, ledger);
            world.isBare = deployment === 'bare';
            // A node would have the old code make the fixtures.
            if (deployment ?? (0,upgrade/* fixturesFromOld */.Qz)(this.setup))
                world.keepEmbedded();
            return world;
        }
        catch (error) {
            if (!(error instanceof obstacle/* RefusedStep */.B8))
                throw error;
            throw new obstacle/* Obstacle */.I3('undecided', `at ledger ${clock.sequence}, ${error.message}`);
        }
    }
    keep(identity, build) {
        const key = JSON.stringify(identity);
        if (this.kept.size >= MAX_KEPT)
            this.kept.clear();
        const world = this.kept.get(key) ?? build();
        this.kept.set(key, world);
        return world;
    }
}
/** What decides the deployment, then the funding, then the rest. */
function identityOf(start) {
    return [
        [(0,ledger_ledger/* clockAt */.w)(start, start.firstLedger), start.deployment],
        [start.actors, start.assets, start.funding.key],
        [start.rest.key, start.sequence],
    ];
}
function planFor(deployment, { plan, alternatives, target }) {
    if (deployment === undefined)
        return plan;
    if (deployment !== 'bare') {
        const other = alternatives?.[deployment];
        if (other)
            return other;
        const choice = { preminted: 'initial supply', offset: 'offset' }[deployment];
        throw new obstacle/* Obstacle */.I3('not_applicable', `set-up found no other ${choice} to choose`);
    }
    if (target.kind === 'wasm' && !(0,execute_target/* hasAnInstance */.j)(target))
        return { ...plan, after_deploy: [], each_actor: [] };
    throw new obstacle/* Obstacle */.I3('not_applicable', 'the contract is never without its set-up');
}

;// CONCATENATED MODULE: ./src/scenarios/arrangement.ts




/** Arranges for what set-up found, and hands the state over to a variant of it. */
function embeddedArrangement({ setup, blank }) {
    const states = new StartingStates(setup, blank);
    const wait = (0,upgrade/* ledgersUntilOpen */.LY)(setup);
    return async (fixtures, variant, expectation) => {
        // A fork has a clock of its own, to which every ledger number is shifted, as it is by a wait.
        const now = setup.target.deployed && (await blank.clock());
        const sequence = (now ?? fixtures.ledger).sequence + wait;
        const stated = (0,arrange/* startingStateOf */.fA)(setup, shiftedFixtures(fixtures, setup, sequence), expectation);
        const start = { ...stated, ...now, sequence };
        const world = await states.arrange(start);
        return { start, world: variant === setup ? world : await world.fork(variant) };
    };
}
function shiftedFixtures(fixtures, { family }, sequence) {
    const shifted = family.withLedgers(fixtures, shiftBy(sequence - fixtures.ledger.sequence));
    return { ...shifted, ledger: { ...fixtures.ledger, sequence } };
}
const LAST_LEDGER = Number(value_type/* INTEGER_RANGES */.e_.u32.max);
/** Zero and the largest u32 mean "long past" and "never" on any ledger. */
function shiftBy(offset) {
    return (sequence) => sequence === 0 || sequence === LAST_LEDGER
        ? sequence
        : Math.min(Math.max(sequence + offset, 0), LAST_LEDGER);
}


/***/ }),

/***/ 8245:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ mayHaveAnotherAdmin),
/* harmony export */   V: () => (/* binding */ namesTheAdmin)
/* harmony export */ });
/* harmony import */ var _model_expression_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(955);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2904);
/* harmony import */ var _model_vector_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22);



function namesTheAdmin(check, { target }) {
    const isShadowed = target.interface.functions
        .get(check.function ?? '')
        ?.args.some(({ name }) => name === _model_vector_js__WEBPACK_IMPORTED_MODULE_1__/* .ADMIN */ .KC);
    const isAdmin = (part) => part.kind === 'name' && part.name === _model_vector_js__WEBPACK_IMPORTED_MODULE_1__/* .ADMIN */ .KC && (part.namespace === 'actor' || !isShadowed);
    const demands = [...check.preconditions, ...check.signers, ...check.postconditions];
    return demands.some((whole) => (0,_model_expression_js__WEBPACK_IMPORTED_MODULE_2__/* .contains */ .gR)(whole, isAdmin));
}
/** Whether a call that the admin signed, other than those that the check asks for, is no longer theirs to make. */
async function mayHaveAnotherAdmin(world, check) {
    if (!namesTheAdmin(check, world.setup))
        return false;
    const admin = world.addressOf(_model_vector_js__WEBPACK_IMPORTED_MODULE_1__/* .ADMIN */ .KC);
    const { history } = world;
    for (const past of history.slice(0, Math.max(history.length - check.after.length, 0))) {
        const namesAnother = past.args.flatMap(_model_value_js__WEBPACK_IMPORTED_MODULE_0__/* .addressesIn */ .Mh).some((named) => named !== admin);
        if (past.asked.includes(admin) && namesAnother && !(await stillAsks(world, past, admin)))
            return true;
    }
    return false;
}
/** A call that cannot be repeated, such as a ban, is tried on each other party. */
async function stillAsks(world, { contract, name, args }, admin) {
    const about = (party) => args.map((arg) => (arg.kind === 'address' && arg.value !== admin ? (0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__/* .address */ .hl)(party) : arg));
    const others = [...world.addresses.values()].filter((party) => party !== admin);
    for (const tried of [args, ...others.map(about)]) {
        const result = await world.ledger.read({ contract, name, args: tried });
        if (result.kind === 'returned')
            return result.asked.some((request) => request.address === admin);
    }
    return false;
}


/***/ }),

/***/ 5682:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  RC: () => (/* binding */ describeCallResult),
  MX: () => (/* binding */ judgeCall),
  Hl: () => (/* binding */ methodCallOf),
  CQ: () => (/* binding */ obstacleBehind),
  j6: () => (/* binding */ only),
  _n: () => (/* binding */ ownProperties),
  b5: () => (/* binding */ requireAccepted),
  fp: () => (/* binding */ signingOf),
  zh: () => (/* binding */ standardProperty)
});

// EXTERNAL MODULE: ./src/execute/methods.ts
var methods = __webpack_require__(4093);
// EXTERNAL MODULE: ./src/execute/obstacle.ts
var obstacle = __webpack_require__(7922);
// EXTERNAL MODULE: ./src/model/reading.ts
var model_reading = __webpack_require__(405);
// EXTERNAL MODULE: ./src/properties/refusal.ts
var properties_refusal = __webpack_require__(2965);
// EXTERNAL MODULE: ./src/execute/plan.ts
var plan = __webpack_require__(4440);
// EXTERNAL MODULE: ./src/execute/subject.ts
var subject = __webpack_require__(6775);
// EXTERNAL MODULE: ./src/execute/view.ts + 1 modules
var view = __webpack_require__(3896);
;// CONCATENATED MODULE: ./src/execute/step.ts






/** Makes one call, and gives all that it did. */
async function step(world, request, before) {
    const { method, call, signing, failure } = request;
    const { history: earlier } = world;
    const freedom = (0,methods/* freedomToRefuse */.y6)(world, method, call);
    await before.detach();
    const result = await (0,methods/* invokeMethod */.k9)(world, method, call, signing);
    const isRefused = result.kind === 'refused';
    return {
        before,
        // The host rolls a refused call back.
        after: isRefused ? before.again('after') : new view/* WorldView */.U(world, 'after'),
        call,
        signers: signersOf(signing, result),
        result,
        code: await (0,subject/* runningCode */.ZS)(world),
        earlier,
        doubts: {
            standIn: standInDoubt(world, result),
            excuse: isRefused ? (0,properties_refusal/* excuseFor */.Rp)(result, method) : undefined,
            freedom,
            state: world.setup.family.doubtOf(world, method, result, failure),
        },
    };
}
function signersOf(signing, { asked }) {
    if (signing.kind === 'presented')
        return [];
    return signing.kind === 'only' ? signing.signers : asked.map((request) => request.address);
}
function standInDoubt(world, { innerCalls }) {
    const standIns = (0,plan/* standInsOf */.c7)(world.setup.plan).map((name) => world.collaborators.get(name));
    const consulted = innerCalls.find(({ contract }) => standIns.includes(contract));
    return (consulted &&
        (0,model_reading/* unknown */.L5)('undecided', `the stand-in ${world.names.get(consulted.contract) ?? ''} was asked ${consulted.name} about this call, and the real ` +
            'contract may answer otherwise; give its `wasm` under `collaborators:` in estamora.yaml'));
}

// EXTERNAL MODULE: ./src/execute/vocabulary.ts
var vocabulary = __webpack_require__(8195);
// EXTERNAL MODULE: ./src/expr/scope.ts
var expr_scope = __webpack_require__(4435);
// EXTERNAL MODULE: ./src/ledger/signing.ts
var signing = __webpack_require__(6946);
// EXTERNAL MODULE: ./src/model/value.ts
var model_value = __webpack_require__(2904);
// EXTERNAL MODULE: ./src/model/vector.ts
var vector = __webpack_require__(22);
// EXTERNAL MODULE: ./src/properties/expectation.ts
var properties_expectation = __webpack_require__(2347);
// EXTERNAL MODULE: ./src/properties/judge.ts
var judge = __webpack_require__(3614);
// EXTERNAL MODULE: ./src/properties/method-call.ts
var method_call = __webpack_require__(7221);
// EXTERNAL MODULE: ./src/properties/outcome.ts
var properties_outcome = __webpack_require__(53);
// EXTERNAL MODULE: ./src/contract/coerce.ts
var coerce = __webpack_require__(9425);
// EXTERNAL MODULE: ./src/expr/condition.ts
var expr_condition = __webpack_require__(8178);
// EXTERNAL MODULE: ./src/expr/evaluate.ts
var evaluate = __webpack_require__(2452);
// EXTERNAL MODULE: ./src/expr/judgement.ts
var expr_judgement = __webpack_require__(3200);
// EXTERNAL MODULE: ./src/model/claim.ts
var model_claim = __webpack_require__(5821);
// EXTERNAL MODULE: ./src/model/expression.ts
var model_expression = __webpack_require__(955);
// EXTERNAL MODULE: ./src/model/own-check.ts
var own_check = __webpack_require__(6224);
// EXTERNAL MODULE: ./src/properties/signatures.ts
var signatures = __webpack_require__(1650);
// EXTERNAL MODULE: ./src/expr/names.ts
var names = __webpack_require__(2803);
;// CONCATENATED MODULE: ./src/properties/watch.ts
// What is read before a call. A node cannot be read in the past, and "nothing changed" needs a list.




function looksBack({ kind }) {
    return kind === 'old' || kind === 'delta' || kind === 'unchanged';
}
/** The reads and sets that these name, without those that depend on a variable or on the result. */
function readsIn(expressions) {
    const found = new Map();
    const visit = (part, variables) => {
        const isLate = (inner) => inner.kind === 'delta' ||
            (inner.kind === 'name' && variables.includes(inner.name) && inner.namespace !== 'input');
        if (part.kind === 'initial')
            return;
        const inner = 'each' in part ? [...variables, ...(part.each?.variables ?? [])] : variables;
        for (const each of (0,model_expression/* partsOf */.CI)(part))
            visit(each, inner);
        const isAboutAChange = 'each' in part && part.each && (0,model_expression/* contains */.gR)(part.each.body, looksBack);
        if (isAboutAChange && !(0,model_expression/* contains */.gR)(part.over, isLate))
            found.set(JSON.stringify(part), part);
        const isSet = part.kind === 'name' && (part.namespace ?? 'set') === 'set';
        if ((isSet || part.kind === 'read' || part.kind === 'expiry') && !(0,model_expression/* contains */.gR)(part, isLate))
            found.set(JSON.stringify(part), part);
    };
    for (const expression of expressions)
        visit(expression, ['result']);
    return [...found.values()];
}
/** Reads them all at once, and gives the questions that were put. */
async function watch(reads, scope, others = []) {
    const queries = [];
    for (const read of reads) {
        if ('over' in read) {
            queries.push(...(await watchEach(read, scope)));
            continue;
        }
        const found = read.kind === 'name' ? (0,names/* resolve */.h)(read, scope) : await (0,evaluate/* queryFor */.qR)(read, scope);
        if (found.kind === 'set')
            queries.push(...found.set.members);
        else if (found.kind === 'result' || found.kind === 'expiry')
            queries.push(found);
    }
    const distinct = [...new Map([...queries, ...others].map((query) => [query.id, query])).values()];
    await Promise.all(distinct.map((query) => scope.view.read(query)));
    return distinct;
}
async function watchEach(whole, scope) {
    const cases = await (0,evaluate/* casesOf */.DS)(whole, scope);
    const queries = [];
    for (const [body, inner] of (0,model_reading/* isUnknown */.t8)(cases) ? [] : cases)
        queries.push(...(await watch(readsIn([body]), inner)));
    return queries;
}

;// CONCATENATED MODULE: ./src/properties/own-checks.ts
// A team's own checks. They go by the function that is really called, whatever a profile makes of it.














/** The checks are invariants, or about this call's function. */
async function ownChecks(checks, call, scope, errorNames) {
    const getter = (0,method_call/* calledGetter */.Z3)(scope, call.name);
    const inputs = new Map(getter?.signature?.args.map(({ name, type }, i) => [
        name,
        (0,coerce/* withNamedCases */.pX)(call.args[i] ?? model_value/* VOID */.tV, type, getter.types),
    ]));
    // An invariant's names mean the same in every call.
    const scopeOf = (check) => ({
        ...scope,
        inputs: check.function ? inputs : new Map(),
    });
    for (const check of checks)
        await watch(readsIn((0,own_check/* expressionsOf */.B)(check)), scopeOf(check));
    return async (transition) => {
        const assessments = [];
        for (const check of checks) {
            const { id: rule, tier, summary: requirement } = check;
            const before = scopeOf(check);
            const after = (0,method_call/* scopeAfter */.x7)(before, transition, getter);
            for (const found of await judgeCheck({ check, transition, before, after, errorNames }))
                assessments.push({ rule, tier, requirement, ...found });
        }
        return assessments;
    };
}
async function judgeCheck(checked) {
    const { check, transition, before, after } = checked;
    const { result } = transition;
    if (result.kind === 'refused' && !check.expect)
        return [];
    if (!(await followsItsCalls(checked)))
        return [];
    const applies = await (0,method_call/* holdBefore */.PG)(check.preconditions, before);
    if (applies === false)
        return [];
    // Both the call and the getter refuse, as for an id that does not exist.
    if (applies !== true && applies.blockedBy && result.kind === 'refused')
        return [];
    const category = check.function === undefined ? 'invariant' : 'behavior';
    if (applies !== true) {
        const doubt = applies.result === 'failed' ? (0,model_reading/* unknown */.L5)('undecided', applies.reason) : applies;
        return [{ category, ...(0,expr_judgement/* notKnown */.bh)(doubt, 'its "when"') }];
    }
    const found = await judgeEnding(checked);
    if (result.kind === 'refused')
        return found;
    found.push(...(await judgeSigners(checked, result)));
    for (const condition of check.postconditions) {
        const judgement = await (0,expr_condition/* judgeCondition */.X)(condition, after);
        const { state } = transition.doubts;
        // A balance that we wrote may have broken an invariant before there was any call.
        const isOurs = state &&
            category === 'invariant' &&
            (0,expr_judgement/* isFailure */.N6)(judgement.holds) &&
            (0,expr_judgement/* isFailure */.N6)(await (0,evaluate/* truthOf */.D)(condition, before));
        const doubt = isOurs && (0,model_reading/* unknown */.L5)('undecided', `it was broken already, ${state.reason}`);
        found.push({ category, ...judgement, ...(doubt && { holds: doubt }) });
    }
    return found;
}
async function followsItsCalls({ check, transition: { earlier }, before, }) {
    for (const [i, wanted] of check.after.entries()) {
        const past = earlier[earlier.length - check.after.length + i];
        if (past?.name !== wanted.name || past.contract !== before.vocabulary.contract)
            return false;
        const query = await (0,evaluate/* queryFor */.qR)(wanted, before);
        if (query.kind === 'unknown' || !(0,model_value/* sameValues */.Z)(query.args, past.args))
            return false;
    }
    return true;
}
async function judgeEnding({ check, transition, before, errorNames, }) {
    const { expect } = check;
    const { call, result, signers, doubts } = transition;
    if (!expect)
        return [];
    if (result.kind === 'refused') {
        const isUnsigned = result.asked.some((request) => !signers.includes(request.address));
        const callee = (0,properties_refusal/* lacksCollaborator */.Hr)(result)
            ? (result.innerCalls.at(-1)?.contract ?? '')
            : undefined;
        const passesNoContract = callee !== undefined && call.args.flatMap(model_value/* addressesIn */.Mh).includes(callee);
        // It was refused for a reason that the check is not about.
        if (isUnsigned || passesNoContract || doubts.freedom !== undefined)
            return [];
    }
    const asExpected = (result.kind === 'returned') === (expect === 'accepted');
    return [
        {
            category: expect === 'refused' ? 'failure' : 'behavior',
            holds: doubts.excuse
                ? (0,model_reading/* unknown */.L5)('undecided', doubts.excuse)
                : asExpected || (doubts.standIn ?? false),
            subject: call.name,
            expected: expect,
            claim: expect === 'refused' ? model_claim/* REFUSED */.ln : model_claim/* ACCEPTED */.wh,
            actual: (0,properties_outcome/* describeEnding */.be)(result, errorNames),
            restsOn: check.preconditions.flatMap(model_expression/* gettersIn */._Q),
            condition: asExpected ? undefined : await (0,properties_outcome/* whyItApplies */.iw)(check.preconditions, before),
        },
    ];
}
/** A signature that starts at an inner call, such as an asset's transfer, fits any call that makes it. */
function judgeAskedHere(signer, transition, vocabulary) {
    const { call, result } = transition;
    const wasAsked = (0,signatures/* judgeAsked */.ED)((0,model_value/* address */.hl)(signer), result.asked, transition, vocabulary);
    const roots = result.asked.flatMap((request) => request.address === signer ? request.calls.slice(0, 1) : []);
    const [root] = roots;
    if (!root || roots.some(({ contract }) => contract === call.contract))
        return wasAsked;
    const callee = (0,model_value/* describeValue */.bp)((0,model_value/* address */.hl)(root.contract), vocabulary.names);
    return {
        ...wasAsked,
        holds: transition.doubts.standIn ?? false,
        claim: undefined,
        expected: `${wasAsked.expected}, for ${call.name}`,
        actual: `${wasAsked.expected} only for ${root.name} of ${callee}`,
    };
}
async function judgeSigners({ check, transition, before }, result) {
    const { asked, events, writes } = result;
    const signers = (0,model_reading/* allKnown */.HC)(await (0,evaluate/* evaluateEach */.Vz)(check.signers, before));
    const category = 'authorization';
    if ((0,model_reading/* isUnknown */.t8)(signers))
        return [{ category, ...(0,expr_judgement/* notKnown */.bh)(signers, 'its signer') }];
    return signers.flatMap(model_value/* addressesIn */.Mh).flatMap((signer) => {
        const wasAsked = judgeAskedHere(signer, transition, before.vocabulary);
        // A call that does nothing at all needs nobody's consent.
        if (wasAsked.holds !== true)
            return events.length + writes.length === 0 ? [] : [{ category, ...wasAsked }];
        if (check.covers.length === 0)
            return [{ category, ...wasAsked }];
        const coverage = { mode: 'at_least', arguments: check.covers };
        const sent = new Map([...before.inputs.keys()].map((name, i) => [name, transition.call.args[i] ?? model_value/* VOID */.tV]));
        return [
            { category, ...wasAsked },
            { category, ...(0,signatures/* judgeCoverage */.ow)(coverage, (0,model_value/* address */.hl)(signer), asked, sent, transition.call) },
        ];
    });
}

// EXTERNAL MODULE: ./src/model/scalars.ts
var scalars = __webpack_require__(9188);
// EXTERNAL MODULE: ./src/properties/authorization.ts
var authorization = __webpack_require__(4272);
// EXTERNAL MODULE: ./src/expr/operators.ts
var operators = __webpack_require__(2254);
// EXTERNAL MODULE: ./src/model/value-type.ts
var value_type = __webpack_require__(3565);
;// CONCATENATED MODULE: ./src/properties/claims.ts
// What a vector says of its own call.







const RESULT = { kind: 'name', name: 'result' };
async function judgeReturn({ call: { method }, expectation, transition }, after) {
    const { result } = transition;
    if (result.kind !== 'returned')
        return [];
    const { id, title, tier, claims } = expectation;
    const { result: value = result.value, vocabulary } = after;
    const seen = {
        id: 'returns',
        requirement: title,
        subject: `the result of ${method.name}`,
        actual: (0,expr_scope/* show */.WU)(value, vocabulary),
    };
    if (!method.found_by_setup && !method.isOwn && !(0,model_value/* hasType */.df)(result.value, method.returns)) {
        const expected = `a ${(0,value_type/* describeType */.MF)(method.returns)}`;
        const rule = `${method.id}-signature`;
        return [{ ...seen, rule, category: 'interface', tier: method.tier, holds: false, expected }];
    }
    if (!claims.returns)
        return [];
    const expected = await (0,evaluate/* evaluate */._3)(claims.returns, (0,expr_scope/* earlier */.X)(after));
    return [
        {
            ...seen,
            rule: id,
            category: 'behavior',
            tier,
            holds: (0,operators/* related */._2)('==', value, expected),
            expected: (0,expr_scope/* show */.WU)(expected, vocabulary),
            restsOn: (0,model_expression/* gettersIn */._Q)(claims.returns),
            culprit: [
                { kind: 'relation', op: '==', left: RESULT, right: { kind: 'old', of: claims.returns } },
                after,
            ],
        },
    ];
}
async function judgeAssertions({ id: rule, tier, claims }, after) {
    const assessments = [];
    for (const { id, category, description: requirement, condition } of claims.assertions)
        assessments.push({
            id,
            rule,
            category,
            tier,
            requirement,
            ...(await (0,expr_condition/* judgeCondition */.X)(condition, after)),
        });
    return assessments;
}

;// CONCATENATED MODULE: ./src/properties/event-shape.ts



/** With what a vector states in place of the definition's own values. */
function asStated(definition, stated) {
    const { topics, data } = definition;
    const replaced = (parts, values = []) => parts.map((part, i) => ({ ...part, value: values[i] ?? part.value }));
    return {
        ...definition,
        topics: replaced(topics, stated.topics),
        data: { ...data, fields: replaced(data.fields, stated.data) },
    };
}
async function shapeOf(definition, scope) {
    const { topics, data } = definition;
    const parts = [];
    for (const part of [...topics, ...data.fields]) {
        const reading = part.value && (await (0,evaluate/* evaluate */._3)(part.value, scope));
        if (reading?.kind === 'unknown')
            return reading;
        parts.push({ ...part, value: reading && ((0,model_value/* convert */.C6)(reading, part.type) ?? reading) });
    }
    return { definition, topics: parts.slice(0, topics.length), fields: parts.slice(topics.length) };
}
/** The first way in which the event departs from the shape, or undefined where it matches. */
function mismatch(event, shape, vocabulary) {
    const { definition, topics, fields } = shape;
    const surplus = event.topics.length - topics.length;
    if (surplus < 0 || (surplus > 0 && !definition.extensible)) {
        return `it has ${event.topics.length} topics, not ${topics.length}`;
    }
    const data = fieldValues(event.data, shape);
    if (typeof data === 'string')
        return data;
    const values = [...event.topics.slice(0, topics.length), ...data];
    return [...topics, ...fields]
        .map((part, i) => partMismatch(values[i], part, vocabulary))
        .find(Boolean);
}
/** The data in the order of the fields, or why it is in no form that the definition allows. */
function fieldValues(data, { definition, fields }) {
    const { format } = definition.data;
    if (data.kind === 'map' && (format === 'map' || format === 'either')) {
        const values = fields.map(({ name }) => (0,model_value/* fieldOf */._F)(data, name));
        const hasUnknownKey = values.filter(Boolean).length < data.entries.length;
        return hasUnknownKey && !definition.extensible
            ? 'its data has a key that is not declared'
            : values;
    }
    if (format === 'map')
        return 'its data is not a map';
    if (fields.length === 0)
        return data.kind === 'void' || definition.extensible ? [] : 'it has data';
    const isScalar = format === 'scalar' ||
        (format === 'either' && fields.filter((field) => !field.optional).length <= 1);
    if (isScalar)
        return [data];
    if (data.kind !== 'vec')
        return `its data is not a vec${format === 'either' ? ' or a map' : ''}`;
    return data.items.length > fields.length
        ? `its data has more than ${fields.length} items`
        : data.items;
}
function partMismatch(found, part, { names }) {
    if (found === undefined || (found.kind === 'void' && part.optional)) {
        return part.optional && (part.value ?? model_value/* VOID */.tV).kind === 'void'
            ? undefined
            : `${part.name} is missing`;
    }
    const shown = (0,model_value/* describeValue */.bp)(found, names);
    if (!(0,model_value/* hasType */.df)(found, part.type)) {
        return `${part.name} is the ${found.kind === 'integer' ? found.type : found.kind} ${shown}, not of type ${(0,value_type/* describeType */.MF)(part.type)}`;
    }
    if (part.value === undefined || (0,model_value/* sameValue */.eE)(found, part.value))
        return undefined;
    return `${part.name} is ${shown}, not ${(0,model_value/* describeValue */.bp)(part.value, names)}`;
}
function describeShape({ topics, fields }, { names }) {
    const shown = ({ value, type }) => value ? (0,model_value/* describeValue */.bp)(value, names) : `any ${(0,value_type/* describeType */.MF)(type)}`;
    const present = fields.filter((field) => !field.optional || field.value?.kind !== 'void');
    return `[${topics.map(shown).join(', ')}] with ${present.map((field) => `${field.name} ${shown(field)}`).join(', ') || 'no data'}`;
}
function describeEvent({ contract, topics, data }, vocabulary) {
    const { names } = vocabulary;
    const origin = contract === vocabulary.contract ? '' : ` from ${(0,model_value/* describeValue */.bp)((0,model_value/* address */.hl)(contract), names)}`;
    return `${(0,model_value/* describeValue */.bp)({ kind: 'vec', items: topics }, names)} with ${(0,model_value/* describeValue */.bp)(data, names)}${origin}`;
}

;// CONCATENATED MODULE: ./src/properties/events.ts







async function judgeEvents(behaviors, made) {
    const { call, expectation, transition } = made;
    const isAccepted = transition.result.kind === 'returned';
    const tiers = isAccepted ? expectedTiers(behaviors, made) : undefined;
    const required = isAccepted ? expectation.claims.requiredEvents : [];
    const assessments = [];
    for (const event of call.profile.events) {
        const tier = tiers?.get(event.id);
        if (tier)
            assessments.push(...(await expectedEvent(event, tier, made)));
        for (const stated of required.filter((item) => item.event === event.id && (item.topics ?? item.data))) {
            assessments.push({
                id: `${event.id}-event-as-stated`,
                rule: expectation.id,
                category: 'event',
                tier: expectation.tier,
                requirement: event.summary,
                ...(await statedEmission(event, stated, made)),
            });
        }
        for (const ban of bansOf(event, behaviors, expectation))
            assessments.push({ ...ban, category: 'event', ...absence(event, made) });
    }
    return assessments;
}
function bansOf(event, behaviors, expectation) {
    const bans = behaviors
        .filter(({ forbid_events }) => forbid_events.includes(event.id))
        .map(({ id, tier, summary }) => ({
        id: `${id}.${event.id}`,
        rule: id,
        tier,
        requirement: summary,
    }));
    if (expectation.claims.forbiddenEvents.includes(event.id)) {
        const requirement = `No ${event.name} event is emitted.`;
        bans.push({
            id: `no-${event.id}-event`,
            rule: expectation.id,
            tier: expectation.tier,
            requirement,
        });
    }
    if (event.requirement === 'forbidden')
        bans.push({ rule: `${event.id}-event`, tier: 'spec', requirement: event.summary });
    return bans;
}
/** The events that must be emitted, each at the most binding tier that expects it. */
function expectedTiers(behaviors, { call, expectation }) {
    const { profile, method } = call;
    const leftToBehaviors = call.behaviors.flatMap(({ expect_events }) => expect_events);
    const ofMethod = profile.events.filter(({ id, requirement, occurrence }) => method.events.includes(id) &&
        requirement === 'required' &&
        occurrence !== 'on_failure' &&
        !leftToBehaviors.includes(id));
    const unstated = expectation.claims.requiredEvents.filter(({ topics, data }) => !topics && !data);
    const expectations = [
        ...behaviors.map(({ expect_events, tier }) => ({ events: expect_events, tier })),
        { events: ofMethod.map(({ id }) => id), tier: method.tier },
        { events: unstated.map(({ event }) => event), tier: expectation.tier },
    ];
    const laxFirst = scalars/* TIERS */.iB.toReversed().flatMap((tier) => expectations
        .filter((item) => item.tier === tier)
        .flatMap(({ events }) => events.map((id) => [id, tier])));
    return new Map(laxFirst);
}
function allEvents({ transition: { result } }) {
    return result.kind === 'returned' ? result.events : [];
}
function emitted(made) {
    return allEvents(made).filter(({ contract }) => contract === made.transition.call.contract);
}
function isNamed({ topics: [first] }, { name }) {
    return first?.kind === 'symbol' && first.value === name;
}
async function expectedEvent(event, tier, made) {
    const rule = `${event.id}-event`;
    const requisite = { rule, category: 'event', tier, requirement: event.summary };
    const count = emitted(made).filter((item) => isNamed(item, event)).length;
    if (count === 0 && event.requirement === 'optional')
        return [];
    const current = await emission(event, made);
    const { legacy, cardinality } = event;
    // Tried first: with trailing topics tolerated, a legacy event could pass for a current one.
    const old = legacy && count > 0 ? await emission({ ...event, topics: legacy.topics }, made) : undefined;
    const assessments = old?.holds === true
        ? [{ ...requisite, ...old }]
        : await inAnyForm(event, current, requisite, made);
    if (legacy && old?.holds === true) {
        assessments.push({
            ...requisite,
            ...current,
            rule: `${rule}-legacy`,
            tier: legacy.tier,
            requirement: legacy.summary,
            holds: false,
            actual: old.actual,
        });
    }
    if (count > 0) {
        assessments.push({
            rule: `${rule}-count`,
            category: 'event',
            tier: cardinality.excess_tier ?? tier,
            requirement: `A call emits at most ${cardinality.max} ${event.name} event.`,
            holds: count <= cardinality.max,
            subject: `the ${event.name} event`,
            expected: `at most ${cardinality.max}`,
            actual: `${count} emitted`,
            claim: (0,model_claim/* operation */.MQ)('<=', countOf(event), (0,model_claim/* constant */.dY)((0,model_value/* integer */.nd)(cardinality.max))),
        });
    }
    return [...assessments, ...ordering(event, requisite, made)];
}
async function inAnyForm(event, usual, requisite, made) {
    for (const { tier, summary, topics, data } of usual.holds === true ? [] : event.alternatives) {
        const other = await emission({ ...event, topics, data }, made);
        if (other.holds !== true)
            continue;
        const departure = tier && {
            ...requisite,
            ...usual,
            rule: `${requisite.rule}-form`,
            tier,
            requirement: summary,
        };
        return [{ ...requisite, ...other }, ...(departure ? [departure] : [])];
    }
    return [{ ...requisite, ...usual }];
}
/** A vector that states only the data leaves the topics to the profile, legacy ones included. */
async function statedEmission(event, stated, made) {
    const current = await emission(asStated(event, stated), made, 1);
    if (current.holds === true || !event.legacy || stated.topics)
        return current;
    const old = await emission(asStated({ ...event, topics: event.legacy.topics }, stated), made, 1);
    return old.holds === true ? old : current;
}
async function emission(event, made, atLeast = 0) {
    const { vocabulary } = made.after;
    const subject = `the ${event.name} event`;
    const shape = await shapeOf(event, made.after);
    const candidates = emitted(made).filter((item) => isNamed(item, event));
    const fewest = Math.max(event.cardinality.min, atLeast, Math.min(candidates.length, 1));
    // Too few is too few, whatever they should have held.
    const isEnough = candidates.length >= fewest;
    const restsOn = isEnough
        ? [...event.topics, ...event.data.fields].flatMap(({ value }) => value ? (0,model_expression/* gettersIn */._Q)(value) : [])
        : [];
    if ((0,model_reading/* isUnknown */.t8)(shape)) {
        if (isEnough)
            return { ...(0,expr_judgement/* notKnown */.bh)(shape, subject), restsOn };
        const actual = `${candidates.length} emitted`;
        const claim = (0,model_claim/* operation */.MQ)('>=', countOf(event), (0,model_claim/* constant */.dY)((0,model_value/* integer */.nd)(fewest)));
        return { holds: false, subject, expected: `at least ${fewest}`, actual, claim };
    }
    const matching = candidates.filter((item) => mismatch(item, shape, vocabulary) === undefined);
    const holds = matching.length >= fewest;
    if (holds && vocabulary.isTerse)
        return expr_judgement/* UNTOLD */.tl;
    const expected = `${fewest > 1 ? `${fewest} of ` : ''}${describeShape(shape, vocabulary)}`;
    const shown = holds ? matching : candidates;
    const describe = (items) => items
        .slice(0, 3)
        .map((item) => {
        const departure = holds || shown.length === 0 ? undefined : mismatch(item, shape, vocabulary);
        return [describeEvent(item, vocabulary), departure].filter(Boolean).join(': ');
    })
        .join('; ');
    const all = allEvents(made);
    const actual = shown.length > 0 ? describe(shown) : all.length === 0 ? 'no event' : `only ${describe(all)}`;
    const claim = holds ? undefined : claimOf(shape, fewest, candidates);
    return { holds, subject, expected, actual, restsOn, claim };
}
function countOf({ name }) {
    return { kind: 'count', topics: [(0,model_value/* symbol */.HR)(name)], fields: [] };
}
/** A test looks at the values alone, so it is also told which event is wrong, whatever the reason. */
function claimOf({ topics, fields }, fewest, wrong) {
    const count = {
        kind: 'count',
        topics: topics.map(({ value }) => value),
        fields: fields.map(({ name, value }) => [name, value?.kind === 'void' ? undefined : value]),
    };
    const isEnough = (0,model_claim/* operation */.MQ)('>=', count, (0,model_claim/* constant */.dY)((0,model_value/* integer */.nd)(fewest)));
    return (0,model_claim/* operation */.MQ)('and', isEnough, ...(fewest > 1 ? [] : wrong.map(model_claim/* without */.FF)));
}
function ordering(event, requisite, made) {
    const events = emitted(made);
    const position = events.findLastIndex((item) => isNamed(item, event));
    return event.ordering.flatMap(({ before: id, strict }) => {
        const later = made.call.profile.events.find((item) => item.id === id);
        const next = later ? events.findIndex((item) => isNamed(item, later)) : -1;
        if (!later || position < 0 || (next < 0 && !strict))
            return [];
        const expected = `before ${later.name}`;
        return {
            ...requisite,
            rule: `${requisite.rule}-order`,
            requirement: `The ${event.name} event comes ${expected}.`,
            holds: next > position,
            subject: `the ${event.name} event`,
            expected,
            actual: next < 0
                ? `no ${later.name} follows`
                : `${next > position ? 'before' : 'after'} ${later.name}`,
        };
    });
}
function absence(event, made) {
    const found = emitted(made).find((item) => isNamed(item, event));
    const actual = found ? describeEvent(found, made.after.vocabulary) : 'none';
    const claim = found && (0,model_claim/* equals */.aI)(countOf(event), (0,model_value/* integer */.nd)(0));
    return { holds: !found, subject: `the ${event.name} event`, expected: 'none', actual, claim };
}

// EXTERNAL MODULE: ./src/properties/invariants.ts
var properties_invariants = __webpack_require__(3664);
;// CONCATENATED MODULE: ./src/properties/profile.ts
// A profile's rules and a scenario's expectation, as one property: each bears on what the other lists.












async function profileRules(call, expectation, { claimScope = call.before, describes = () => true } = {}) {
    const { before } = call;
    const { returns, assertions } = expectation.claims;
    const claimed = [...assertions.map(({ condition }) => condition), ...(returns ? [returns] : [])];
    const watchAll = async () => [
        ...(await watch(readsOfRules(call), before, before.vocabulary.watched)),
        ...(await watch(readsIn(claimed), claimScope)),
    ].filter(({ kind }) => kind === 'result');
    const watched = before.vocabulary.isTerse ? undefined : await watchAll();
    return async (transition) => {
        if (watched)
            await Promise.all(watched.map((query) => transition.after.read(query)));
        const seenFrom = (scope) => (0,method_call/* scopeAfter */.x7)(scope, transition, (0,method_call/* calledGetter */.Z3)(scope, call.method.name));
        const after = seenFrom(before);
        const compare = async () => (0,properties_invariants/* isUntouched */.O2)(transition, after) ? expr_judgement/* UNTOLD */.tl : (0,properties_invariants/* judgeState */.dS)(watched ?? (await watchAll()), after);
        let sameness;
        const stateUnchanged = () => (sameness ??= compare());
        const made = { call, expectation, transition, after, stateUnchanged };
        return (await assess(made, claimScope === before ? after : seenFrom(claimScope))).filter(describes);
    };
}
const readsByProfile = new WeakMap();
/** What any rule might compare, whichever way the call goes. */
function readsOfRules({ profile, method, behaviors }) {
    const byMethod = readsByProfile.get(profile) ?? new Map();
    const reads = byMethod.get(method) ??
        readsIn([
            ...behaviors.flatMap(({ preconditions, postconditions, may_refuse }) => [
                ...preconditions,
                ...postconditions,
                ...(typeof may_refuse === 'object' ? [may_refuse] : []),
            ]),
            ...profile.invariants.flatMap((item) => (item.kind === 'predicate' ? item.condition : [])),
        ]);
    readsByProfile.set(profile, byMethod.set(method, reads));
    return reads;
}
async function assess(made, claimScope) {
    const { call, expectation, transition } = made;
    const outcome = await (0,properties_outcome/* judgeOutcome */.qy)(made);
    const happened = transition.result.kind === 'returned' ? 'success' : 'failure';
    if ((0,model_reading/* isUnknown */.t8)(outcome.holds) && happened === 'failure')
        return [outcome];
    // The rules for what happened, whatever was expected.
    const matched = await call.match(happened, expectation.failure);
    const ofCall = [
        ...(await (0,properties_outcome/* judgeRefusal */.cT)(made)),
        ...(await (0,authorization/* judgeAuthorization */.zz)(made)),
        ...(await judgeBehaviors(matched, made.after)),
        ...(await judgeEvents(matched.behaviors, made)),
    ];
    const { invariants, inScope } = (0,properties_invariants/* invariantsFor */.FB)(made, matched.behaviors, happened);
    const ofInvariants = await (0,properties_invariants/* judgeInvariants */.Hb)(invariants, made);
    const ofResult = [...(await judgeReturn(made, claimScope)), ...(await (0,properties_outcome/* judgeAcceptance */.ZJ)(made))];
    const assertions = await judgeAssertions(expectation, claimScope);
    if (outcome.holds === true)
        return [outcome, ...ofCall, ...ofInvariants, ...ofResult, ...assertions];
    const further = (items) => items.filter((item) => addsTo(outcome, item, expectation));
    if ((0,model_reading/* isUnknown */.t8)(outcome.holds)) {
        // The real collaborator might have refused the call, and then nothing would have broken.
        const { reason } = outcome.holds;
        const doubts = further([...ofCall, ...ofInvariants, ...ofResult]).map(({ holds, ...item }) => ({
            ...item,
            holds: (0,model_reading/* unknown */.L5)('undecided', reason, (0,model_reading/* isUnknown */.t8)(holds) ? holds.blockedBy : undefined),
        }));
        return [outcome, ...doubts];
    }
    const isInScope = ({ rule }) => inScope.has(rule);
    return [
        outcome,
        ...ofInvariants.filter(isInScope),
        ...assertions,
        ...further([...ofCall, ...ofInvariants.filter((item) => !isInScope(item)), ...ofResult]),
    ];
}
/** Of a call that went the wrong way every rule is judged, and what else it broke is listed. */
function addsTo(outcome, { holds, rule, category, tier }, { authorization }) {
    if (holds === true || ((0,model_reading/* isUnknown */.t8)(holds) && holds.result === 'not_applicable'))
        return false;
    const isTheSameFault = rule === outcome.rule ||
        (category === 'authorization' && authorization.expected === 'rejected');
    return !isTheSameFault || !(0,scalars/* gates */.VF)(outcome.tier, tier);
}
async function judgeBehaviors({ behaviors, doubtful }, after) {
    const assessments = [];
    const add = ({ id, tier, summary, preconditions }, judgement) => {
        const restsOn = [
            ...(judgement.restsOn ?? []),
            ...((0,expr_judgement/* isFailure */.N6)(judgement.holds) ? preconditions.flatMap(model_expression/* gettersIn */._Q) : []),
        ];
        assessments.push({
            rule: id,
            category: 'behavior',
            tier,
            requirement: summary,
            ...judgement,
            restsOn,
        });
    };
    for (const behavior of behaviors)
        for (const condition of behavior.postconditions)
            add(behavior, await (0,expr_condition/* judgeCondition */.X)(condition, after));
    for (const { behavior, doubt } of doubtful)
        add(behavior, (0,expr_judgement/* notKnown */.bh)(doubt, 'its preconditions'));
    return assessments;
}

;// CONCATENATED MODULE: ./src/scenarios/evidence/lowering.ts
// A rule as a term. Whatever the contract answers is asked anew, and the rest is taken as it was.









const OUTCOMES = { result: 'result', signers: 'signers', events: 'event_names' };
class Lowering {
    world;
    called;
    /** A rule sees an enum's case by its name, and the contract gives its number. */
    getters = new WeakMap();
    /** By the sample value that stands for each while a rule's body is lowered. */
    variables = new WeakMap();
    /** `called` is the function under test. */
    constructor(world, called) {
        this.world = world;
        this.called = called;
    }
    async of([expression, scope]) {
        const parts = () => this.each((0,model_expression/* partsOf */.CI)(expression).map((part) => [part, scope]));
        const joined = async (op, operands) => {
            const terms = operands ?? (await parts());
            return terms.every(({ kind }) => kind === 'value')
                ? this.asItWas(expression, scope)
                : (0,model_claim/* operation */.MQ)(op, ...terms);
        };
        const change = (of) => this.each([
            [of, scope],
            [of, (0,expr_scope/* earlier */.X)(scope)],
        ]);
        switch (expression.kind) {
            case 'name':
                return this.named(expression, scope);
            case 'read':
            case 'expiry': {
                const query = await (0,evaluate/* queryFor */.qR)(expression, scope);
                const isPast = expression.kind === 'expiry' && scope.view === scope.before;
                if ((0,model_reading/* isUnknown */.t8)(query) || isPast)
                    return this.asItWas(expression, scope);
                const args = expression.kind === 'read' ? expression.args : [];
                return this.read(query, scope, await this.each(args.map((arg) => [arg, scope])));
            }
            case 'old':
                return this.of([expression.of, (0,expr_scope/* earlier */.X)(scope)]);
            case 'delta':
                return joined('-', await change(expression.of));
            case 'unchanged':
                return joined('==', await change(expression.of));
            case 'negation':
                return joined('-', [(0,model_claim/* constant */.dY)((0,model_value/* integer */.nd)(0)), ...(await parts())]);
            case 'arithmetic':
                return joined(expression.op);
            case 'relation':
                return joined(expression.op, this.alike(await parts()));
            case 'and':
            case 'or':
            case 'not':
            case 'len':
            case 'list':
            case 'range':
                return joined(expression.kind);
            case 'or_null':
                return joined('or_void');
            case 'conditional':
                return joined('if');
            case 'index':
                return joined('get');
            case 'field':
                return joined('get', [...(await parts()), (0,model_claim/* constant */.dY)((0,model_value/* symbol */.HR)(expression.field))]);
            case 'struct': {
                const fields = expression.fields.toSorted(([left], [right]) => (left < right ? -1 : 1));
                const values = await this.each(fields.map(([, value]) => [value, scope]));
                return joined('map', fields.flatMap(([name], i) => [(0,model_claim/* constant */.dY)((0,model_value/* symbol */.HR)(name)), values[i] ?? (0,model_claim/* constant */.dY)(model_value/* VOID */.tV)]));
            }
            case 'all':
            case 'any':
            case 'sum':
                return this.quantified(expression, scope);
            default:
                return this.asItWas(expression, scope);
        }
    }
    async each(cases) {
        const terms = [];
        for (const one of cases)
            terms.push(await this.of(one));
        return terms;
    }
    async asItWas(expression, scope) {
        const reading = await (0,evaluate/* evaluate */._3)(expression, scope);
        const value = (0,model_reading/* isUnknown */.t8)(reading) ? model_value/* VOID */.tV : reading;
        const amount = value.kind === 'string' ? (0,model_value/* integerOf */.cP)(value) : undefined;
        // A literal is text until it meets a type. The test compares content, so digits may be either.
        return (0,model_claim/* constant */.dY)(amount !== undefined && String(amount) === spelt(value) ? (0,model_value/* integer */.nd)(amount) : value);
    }
    async named(name, scope) {
        const found = (0,names/* resolve */.h)(name, scope);
        const variable = this.variables.get(found);
        if (variable)
            return variable;
        if (found.kind === 'member')
            return this.read(found.query, scope);
        if (found.kind === 'set')
            return (0,model_claim/* operation */.MQ)('list', ...found.set.members.map((member) => this.read(member, scope)));
        const part = ['result', 'signers', 'events'].find((key) => key === name.name && found === scope[key]);
        if (!part)
            return this.asItWas(name, scope);
        const term = { kind: 'outcome', of: OUTCOMES[part] };
        return part === 'result' && this.called ? this.seen(term, this.called) : term;
    }
    read({ kind, getter, args }, scope, given = []) {
        const { method, contract, name } = getter;
        const bound = method && (0,methods/* callOf */.C8)(this.world, method, args);
        const call = bound && !(0,model_reading/* isUnknown */.t8)(bound) ? bound : { contract, name, args };
        const term = (0,model_claim/* probe */.dy)(call, kind, scope.view === scope.before ? 'before' : 'after');
        if (!method?.found_by_setup && given.some((arg) => arg.kind !== 'value'))
            term.args = args.map((sample, i) => {
                const arg = given[i];
                if (!arg || arg.kind === 'value')
                    return (0,model_claim/* constant */.dY)(sample);
                return sample.kind === 'integer' ? (0,model_claim/* operation */.MQ)('like', arg, (0,model_claim/* constant */.dY)(sample)) : arg;
            });
        return kind === 'result' ? this.seen(term, getter) : term;
    }
    seen(term, getter) {
        if (!getter.method)
            this.getters.set(term, getter);
        return getter.baseline ? (0,model_claim/* operation */.MQ)('-', term, (0,model_claim/* constant */.dY)((0,model_value/* integer */.nd)(getter.baseline))) : term;
    }
    /** A constant takes the type of the answer that it is compared with. */
    alike(sides) {
        const { signature, types } = sides.map((side) => this.getters.get(side)).find(Boolean) ?? {};
        return sides.map((side) => side.kind === 'value' && signature && types
            ? (0,model_claim/* constant */.dY)((0,coerce/* coerce */.au)(side.value, signature.returns, types) ?? side.value)
            : side);
    }
    /** Over a set or a constant, it is written out. Over an answer, the test goes through its own. */
    async quantified(whole, scope) {
        const found = await (0,evaluate/* casesOf */.DS)(whole, scope);
        const cases = (0,model_reading/* isUnknown */.t8)(found) ? [] : found;
        const set = whole.over.kind === 'name' ? (0,names/* resolve */.h)(whole.over, scope) : undefined;
        const over = await this.of([whole.over, scope]);
        if (over.kind !== 'value' && set?.kind !== 'set')
            return this.looped(whole, over, cases[0]?.[1] ?? scope);
        if (cases.length === 0)
            return this.asItWas(whole, scope);
        const terms = await this.each(cases);
        if (whole.kind !== 'sum')
            return (0,model_claim/* operation */.MQ)(whole.kind === 'all' ? 'and' : 'or', ...terms);
        const baseline = set?.kind === 'set' && !whole.each ? set.set.baseline : 0n;
        return (0,model_claim/* operation */.MQ)('+', ...terms, ...(baseline === 0n ? [] : [(0,model_claim/* constant */.dY)((0,model_value/* integer */.nd)(-baseline))]));
    }
    async looped({ kind: op, each }, over, sample) {
        const names = each?.variables ?? ['member'];
        const variables = names.map((name) => ({ kind: 'variable', name }));
        const values = new Map(sample.variables);
        for (const variable of variables) {
            const value = { ...(values.get(variable.name) ?? (0,model_value/* integer */.nd)(0)) };
            values.set(variable.name, value);
            this.variables.set(value, variable);
        }
        const member = { kind: 'name', name: 'member' };
        const body = await this.of([each?.body ?? member, { ...sample, variables: values }]);
        return { kind: 'quantifier', op, over, variables, body };
    }
}
function spelt(value) {
    return value.kind === 'string' ? value.value : '';
}

;// CONCATENATED MODULE: ./src/scenarios/evidence/of-call.ts



/** For a rule that a test cannot state: at least the call does not end as it did. */
function otherwiseThan({ call, result }) {
    const own = result.kind === 'returned' ? result.events : [];
    const events = own.filter(({ contract }) => contract === call.contract);
    const ending = result.kind === 'returned' ? (0,model_claim/* constant */.dY)(result.value) : (0,model_claim/* constant */.dY)(errorValue(result.error));
    return (0,model_claim/* operation */.MQ)('or', (0,model_claim/* operation */.MQ)('!=', { kind: 'outcome', of: 'result' }, ending), ...events.map(model_claim/* without */.FF));
}
function errorValue({ type, code }) {
    const snake = (name) => name.replace(/\B[A-Z]/g, '_$&').toLowerCase();
    const error = { [snake(type)]: type === 'Contract' ? Number(code.slice(1)) : snake(code) };
    return { kind: 'opaque', value: JSON.stringify({ error }) };
}
function evidenceOfCall(world, transition, signing, { outcome }, { claim, culprit }) {
    const { call, result } = transition;
    const lowered = () => {
        if (claim || !culprit)
            return Promise.resolve(claim ?? otherwiseThan(transition));
        const called = culprit[1].vocabulary.getter(call.name);
        return new Lowering(world, (0,model_reading/* isUnknown */.t8)(called) ? undefined : called).of(culprit);
    };
    const signers = signing.kind === 'only' ? signing.signers : undefined;
    const isFreeToRefuse = result.kind === 'returned' ? outcome !== 'success' : undefined;
    return { world, call: { call, result, signers }, claim: lowered, isFreeToRefuse };
}

// EXTERNAL MODULE: ./src/scenarios/hand-over.ts
var hand_over = __webpack_require__(8245);
;// CONCATENATED MODULE: ./src/scenarios/judge-call.ts
// What every scenario does with the call that it has chosen.


















function methodCallOf(world, { method, inputs }, scope, profile = world.setup.profile) {
    return new method_call/* MethodCall */.O0(profile, method, { ...scope, inputs }, world.setup.target.interface.errors);
}
/** The profile's rules, and the expectation. */
function standardProperty(world, call, expectation, variables) {
    const { before, method } = call;
    return profileRules(call, expectation, {
        claimScope: { ...before, variables, ...(method.isOwn && { vocabulary: (0,vocabulary/* ownVocabulary */.hn)(world) }) },
        describes: (assessment) => world.setup.family.describes(world, call, assessment),
    });
}
/** The team's checks, which speak of a contract that is set up. */
async function ownProperties(world, checks, call, before) {
    if (checks.length === 0 || (0,methods/* isClosed */.Lx)(world))
        return [];
    const scope = (0,expr_scope/* scopeBefore */.em)((0,vocabulary/* ownVocabulary */.hn)(world), before);
    const relevant = [];
    for (const check of checks)
        if ((check.function ?? call.name) === call.name && !(await (0,hand_over/* mayHaveAnotherAdmin */.M)(world, check)))
            relevant.push(check);
    return [await ownChecks(relevant, call, scope, world.setup.target.interface.errors)];
}
async function judgeCall(world, request, expectation, properties, before) {
    const { target } = world.setup;
    const { name } = request.call;
    (0,subject/* requireSubject */.eO)(target, await (0,subject/* runningCode */.ZS)(world), `before ${name}`);
    const transition = await step(world, { ...request, failure: expectation.failure }, before);
    await requireTelling(world, request, expectation, transition);
    (0,subject/* requireSubject */.eO)(target, transition.code, `after ${name}`);
    const checks = await (0,judge/* judge */.S)(transition, properties, (assessment) => ({
        evidence: evidenceOfCall(world, transition, request.signing, expectation, assessment),
    }));
    return { transition, checks, trace: () => world.traceOf(transition.result) };
}
/** Throws an Obstacle where a refusal shows nothing. */
async function requireTelling(world, prepared, expectation, { result, doubts }) {
    if (result.kind === 'returned')
        return;
    if (expectation.outcome === 'success' && doubts.freedom && !doubts.excuse)
        throw obstacleBehind(world, prepared, result);
    // A missing or wrong signature counts only if the same call succeeds when properly signed.
    if ((0,properties_expectation/* isWronglySigned */.rv)(expectation) && expectation.outcome === 'failure')
        requireAccepted(world, prepared, await world.ledger.rehearse(prepared.call, signing/* AS_ASKED */.oy));
}
/** For a call that the scenario depends on but does not judge. */
function requireAccepted(world, prepared, result) {
    if (result.kind === 'returned')
        return result;
    throw obstacleBehind(world, prepared, result);
}
function obstacleBehind(world, { method, call }, refusal) {
    const shown = (0,model_value/* describeCall */.GC)(call.name, call.args, world.names);
    const excuse = (0,properties_refusal/* excuseFor */.Rp)(refusal);
    const trace = () => world.traceOf(refusal);
    if (excuse)
        return new obstacle/* Obstacle */.I3('undecided', `${excuse}: in ${shown}`, undefined, trace);
    const reason = `${shown}, properly signed, was ${(0,properties_outcome/* describeEnding */.be)(refusal, world.setup.target.interface.errors)}`;
    const freedom = (0,methods/* freedomToRefuse */.y6)(world, method, call);
    return freedom
        ? new obstacle/* Obstacle */.I3('not_applicable', `${freedom}: ${reason}`, undefined, trace)
        : new obstacle/* Obstacle */.I3('undecided', `${method.name} is in the way: ${reason}`, method.name, trace);
}
function describeCallResult(world, call, manner, result) {
    const ending = (0,properties_outcome/* describeEnding */.be)(result, world.setup.target.interface.errors);
    return `${(0,model_value/* describeCall */.GC)(call.name, call.args, world.names)}${manner && `, ${manner}`}: ${ending}`;
}
function only(world, signers, forged = []) {
    const addressOf = (name) => world.addressOf(name);
    return { kind: 'only', signers: signers.map(addressOf), forged: forged.map(addressOf) };
}
/** A rightly signed call must not be refused for a co-signer's sake: who was asked is judged apart. */
function signingOf(world, expectation) {
    const { actors, expected, substituted_for: forged } = expectation.authorization;
    const isWithheld = (0,properties_expectation/* isWronglySigned */.rv)(expectation) ||
        (expectation.method.found_by_setup ? !actors.includes(vector/* ADMIN */.KC) : expected === 'rejected');
    return isWithheld ? only(world, actors, forged) : signing/* AS_ASKED */.oy;
}


/***/ }),

/***/ 1554:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B8: () => (/* binding */ judgedOf),
/* harmony export */   ZZ: () => (/* binding */ notSetUp),
/* harmony export */   bC: () => (/* binding */ unjudged)
/* harmony export */ });
/* harmony import */ var _execute_obstacle_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7922);
/* harmony import */ var _properties_outcome_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53);


function notSetUp() {
    return new _execute_obstacle_js__WEBPACK_IMPORTED_MODULE_0__/* .Obstacle */ .I3('undecided', 'the contract could not be set up');
}
function unjudged(header, { verdict, message, blockedBy, trace }) {
    return {
        ...header,
        outcome: verdict === 'undecided' ? 'execution_error' : null,
        obstacle: verdict,
        backend: null,
        reason: message,
        ...(blockedBy !== undefined && { blocked_by: blockedBy }),
        calls: [],
        checks: [],
        trace,
    };
}
function judgedOf(header, expectation, { transition, checks, trace }, calls, backend) {
    const { result } = transition;
    return {
        ...header,
        outcome: (0,_properties_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .outcomeOf */ .sG)(expectation, transition),
        backend,
        calls,
        checks,
        trace,
        ...(result.kind === 'returned' && { cost: result.cost }),
    };
}


/***/ }),

/***/ 3143:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $P: () => (/* binding */ namedIn),
/* harmony export */   $f: () => (/* binding */ withListsDoubled),
/* harmony export */   Ai: () => (/* binding */ askedBy),
/* harmony export */   B6: () => (/* binding */ isForNothing),
/* harmony export */   BT: () => (/* binding */ withOtherNames),
/* harmony export */   BZ: () => (/* binding */ withListsJoined),
/* harmony export */   GZ: () => (/* binding */ swapping),
/* harmony export */   MC: () => (/* binding */ numbersIn),
/* harmony export */   M_: () => (/* binding */ itemsOfList),
/* harmony export */   OL: () => (/* binding */ withAmounts),
/* harmony export */   Pt: () => (/* binding */ isAmount),
/* harmony export */   VW: () => (/* binding */ idOfCall),
/* harmony export */   dM: () => (/* binding */ distinct),
/* harmony export */   ey: () => (/* binding */ distinctBy),
/* harmony export */   g2: () => (/* binding */ withScalars),
/* harmony export */   mi: () => (/* binding */ replacing),
/* harmony export */   sW: () => (/* binding */ otherName),
/* harmony export */   tp: () => (/* binding */ withAddresses)
/* harmony export */ });
/* harmony import */ var _contract_scval_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(979);
/* harmony import */ var _model_value_type_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3565);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2904);
// Calls that differ from a known one in some of their arguments.



function withScalars(call, change) {
    const changed = (value) => {
        if (value.kind === 'vec')
            return { kind: 'vec', items: value.items.map(changed) };
        if (value.kind !== 'map')
            return change(value);
        // A symbol that is a key may be a struct's field, which has to keep its name.
        const entries = value.entries.map(([key, item]) => [
            key.kind === 'symbol' ? key : changed(key),
            changed(item),
        ]);
        return (0,_contract_scval_js__WEBPACK_IMPORTED_MODULE_0__/* .sortedMap */ .Ai)([...new Map(entries.map((entry) => [(0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .spell */ .lO)(entry[0]), entry])).values()]);
    };
    return { ...call, args: call.args.map(changed) };
}
/** `position` counts the call's addresses, nested ones too. */
function withAddresses(call, change) {
    let position = 0;
    return withScalars(call, (scalar) => {
        if (scalar.kind !== 'address')
            return scalar;
        const other = change(scalar.value, position++);
        return other === scalar.value ? scalar : (0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .address */ .hl)(other);
    });
}
function replacing(call, parties, other) {
    return withAddresses(call, (named) => (parties.includes(named) ? other : named));
}
function swapping(call, one, other) {
    return withAddresses(call, (named) => (named === one ? other : named === other ? one : named));
}
function isAmount(value) {
    return value.kind === 'integer' && /128|256|i64/.test(value.type);
}
/** Each of its amounts is zero, or it has none and an empty list. Such a call shows little. */
function isForNothing({ args }) {
    const amounts = args.flatMap(_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .scalarsIn */ .PX).filter(isAmount);
    if (amounts.length > 0)
        return amounts.flatMap(_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .integersIn */ .tE).every((amount) => amount === 0n);
    return args.some((arg) => arg.kind === 'vec' && arg.items.length === 0);
}
function withAmounts(call, change) {
    return withScalars(call, (scalar) => {
        if (scalar.kind !== 'integer' || !isAmount(scalar))
            return scalar;
        const amount = change(scalar.value);
        return (0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_1__/* .fits */ .lA)(amount, scalar.type) ? (0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .integer */ .nd)(amount, scalar.type) : scalar;
    });
}
/** Undefined for anything else. A vec that starts with a symbol is an enum's case. */
function itemsOfList(value) {
    return value?.kind === 'vec' && value.items[0]?.kind !== 'symbol' ? value.items : undefined;
}
/** With each item of each list twice. */
function withListsDoubled(call) {
    const doubled = (value) => {
        if (value.kind !== 'vec')
            return value;
        const items = itemsOfList(value);
        return { kind: 'vec', items: items ? [...items, ...items] : value.items.map(doubled) };
    };
    return { ...call, args: call.args.map(doubled) };
}
/** With the other call's items after those of each list. */
function withListsJoined(call, other) {
    const args = call.args.map((arg, i) => {
        const [items, more] = [itemsOfList(arg), itemsOfList(other.args[i])];
        return items && more ? { kind: 'vec', items: [...items, ...more] } : arg;
    });
    return { ...call, args };
}
/** With names and ids that no other `serial` gives. */
function withOtherNames(call, serial) {
    return withScalars(call, (scalar) => otherName(scalar, serial));
}
function otherName(scalar, serial) {
    if (scalar.kind === 'string' || scalar.kind === 'symbol')
        return { ...scalar, value: `${scalar.value.slice(0, 24)}${String(serial).padStart(5, '0')}` };
    if (scalar.kind !== 'bytes')
        return scalar;
    const value = `${scalar.value}${serial.toString(16).padStart(4, '0')}`;
    return { ...scalar, value: value.slice(4) };
}
function namedIn({ args }) {
    return args.flatMap(_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .addressesIn */ .Mh);
}
function numbersIn({ args }) {
    return args.flatMap(_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .integersIn */ .tE);
}
function askedBy({ asked }) {
    return [...new Set(asked.map((request) => request.address))];
}
function idOfCall({ name, args }) {
    return `${name} ${args.map((arg) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .spell */ .lO)(arg)).join()}`;
}
function distinct(calls) {
    return distinctBy(calls, idOfCall);
}
function distinctBy(items, idOf) {
    const seen = new Set();
    return items.filter((item) => seen.size < seen.add(idOf(item)).size);
}


/***/ }),

/***/ 6953:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ao: () => (/* binding */ callIn),
/* harmony export */   Io: () => (/* binding */ levelled),
/* harmony export */   UX: () => (/* binding */ isByUsers),
/* harmony export */   WA: () => (/* binding */ waysAlone),
/* harmony export */   hb: () => (/* binding */ waysTogether)
/* harmony export */ });
/* harmony import */ var _contract_arguments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9086);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2904);
/* harmony import */ var _setup_parties_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4673);
/* harmony import */ var _calls_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3143);
// Calls that a deeper search came upon, and the ways to make them in a scene.




const USERS = _setup_parties_js__WEBPACK_IMPORTED_MODULE_2__/* .PARTIES */ .FL.map((name) => `$${name}`);
function isByUsers({ signers }) {
    return signers.every((signer) => USERS.includes(signer));
}
/** With these parties in the users' places. Undefined where it names what the scene lacks. */
function callIn({ world }, { call, args, gave }, parties) {
    const variables = Object.fromEntries(USERS.map((user, at) => [user, (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .address */ .hl)(parties[at] ?? '')]));
    try {
        return { ...world.resolve({ call, args }, variables), gave };
    }
    catch (error) {
        if (error instanceof _contract_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .ArgumentError */ .c1)
            return undefined;
        throw error;
    }
}
function distinctWays(ways) {
    return (0,_calls_js__WEBPACK_IMPORTED_MODULE_3__/* .distinctBy */ .ey)(ways, (way) => way.map(_calls_js__WEBPACK_IMPORTED_MODULE_3__/* .idOfCall */ .VW).join());
}
/** The stranger makes every call, and the other users are those with something to lose. */
function waysAlone(scene, calls) {
    const { alice, bob, carol, stranger } = scene.cast;
    const last = calls.at(-1);
    const isAlone = (call) => isByUsers(call) && new Set(call.signers).size <= 1;
    if (!last || !isAlone(last))
        return [];
    const named = USERS.filter((user) => JSON.stringify(last.args).includes(`"${user}"`));
    const ways = (last.signers.length > 0 ? last.signers : ['nobody', ...named]).flatMap((actor) => {
        const made = (some) => some.flatMap((each) => {
            const place = USERS.indexOf(each.signers[0] ?? actor);
            return (callIn(scene, each, place < 0 ? [alice, bob, carol] : [alice, bob].toSpliced(place, 0, stranger)) ?? []);
        });
        const all = calls.filter(isAlone);
        // What it gave away on the way would make up for what it takes.
        return [made(all.filter(({ isOwn }) => isOwn)), made(all)];
    });
    return distinctWays(ways);
}
/** With one amount throughout, so that nothing is left in to make up for what comes out. */
function levelled({ scene, members }, calls) {
    return calls
        .filter(({ call }, at) => call !== calls[at + 1]?.call)
        .flatMap((each) => callIn(scene, each, members) ?? [])
        .map((call) => ({ ...call, ...(0,_calls_js__WEBPACK_IMPORTED_MODULE_3__/* .withAmounts */ .OL)(call, () => scene.cast.amount / 100n || 1n) }));
}
function waysTogether(ring, calls) {
    const theirs = calls.filter(isByUsers);
    return distinctWays([
        theirs.flatMap((each) => callIn(ring.scene, each, ring.members) ?? []),
        levelled(ring, theirs),
    ]);
}


/***/ }),

/***/ 6998:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ idIn),
/* harmony export */   R: () => (/* binding */ Renumbering)
/* harmony export */ });
/* harmony import */ var _calls_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3143);

function idIn(value) {
    return value.kind === 'integer' && !(0,_calls_js__WEBPACK_IMPORTED_MODULE_0__/* .isAmount */ .Pt)(value) ? value.value : undefined;
}
/** In another scene, or a second time, the same calls are given other ids. */
class Renumbering {
    ids = new Map();
    async play({ gave, ...call }, how) {
        const renumbered = (scalar) => scalar.kind === 'integer' && !(0,_calls_js__WEBPACK_IMPORTED_MODULE_0__/* .isAmount */ .Pt)(scalar)
            ? { ...scalar, value: this.ids.get(scalar.value) ?? scalar.value }
            : scalar;
        // One that makes an id has numbers of another meaning.
        const played = await how(gave === undefined ? (0,_calls_js__WEBPACK_IMPORTED_MODULE_0__/* .withScalars */ .g2)(call, renumbered) : call);
        const id = played && idIn(played.result.value);
        if (gave !== undefined && id !== undefined)
            this.ids.set(gave, id);
        return played;
    }
}


/***/ }),

/***/ 8717:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ moveClock),
/* harmony export */   e: () => (/* binding */ takeStep)
/* harmony export */ });
/* harmony import */ var _contract_arguments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9086);
/* harmony import */ var _execute_methods_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4093);
/* harmony import */ var _execute_obstacle_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7922);
/* harmony import */ var _expr_evaluate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2452);
/* harmony import */ var _ledger_signing_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6946);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(7206);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2904);
/* harmony import */ var _properties_refusal_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2965);
/* harmony import */ var _setup_arrange_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9209);
/* harmony import */ var _setup_plan_text_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(3096);
/* harmony import */ var _judge_call_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(5682);











/** Takes one step between the fixture and the call under test, and says what it did. */
async function takeStep(playback, given) {
    if ('call' in given)
        return callMethod(playback, given);
    if ('setup' in given)
        return callFunction(playback, given);
    if ('advance_to' in given)
        return moveClock(playback.world, given);
    const scope = playback.scopeFor(playback.expectation.method);
    if ('wait' in given)
        return wait(playback.world, await known(given.wait, scope));
    if ('assume' in given) {
        const holds = await known(given.assume, scope);
        if (holds.kind === 'bool' && !holds.value)
            throw new _execute_obstacle_js__WEBPACK_IMPORTED_MODULE_2__/* .Obstacle */ .I3('not_applicable', given.otherwise);
        return undefined;
    }
    for (const [name, value] of Object.entries(given.let))
        playback.variables.set(name, await known(value, scope));
    return undefined;
}
async function known(expression, scope) {
    const reading = await (0,_expr_evaluate_js__WEBPACK_IMPORTED_MODULE_3__/* .evaluate */ ._3)(expression, scope);
    if (reading.kind === 'unknown')
        throw (0,_execute_obstacle_js__WEBPACK_IMPORTED_MODULE_2__/* .obstacleOf */ .HD)(reading);
    return reading;
}
async function wait(world, span) {
    const seconds = Number((0,_model_value_js__WEBPACK_IMPORTED_MODULE_5__/* .integerOf */ .cP)(span));
    if (!(seconds > 0))
        return undefined;
    await (0,_setup_arrange_js__WEBPACK_IMPORTED_MODULE_7__/* .letTimePass */ .K5)(world, seconds);
    return `${seconds} seconds pass`;
}
async function moveClock(world, move) {
    const { advance_to: sequence, seconds_per_ledger: pace } = move;
    await (0,_setup_arrange_js__WEBPACK_IMPORTED_MODULE_7__/* .advance */ .np)(world, sequence, pace);
    return `the clock moves to ledger ${sequence}${pace === undefined ? '' : `, at ${pace} seconds each`}`;
}
async function callMethod(playback, given) {
    const { world } = playback;
    const { inputs, signers, may_fail: mayFail } = given;
    const method = world.setup.profile.methods.find(({ id }) => id === given.call);
    if (given.as !== undefined)
        playback.variables.set(given.as, _model_value_js__WEBPACK_IMPORTED_MODULE_5__/* .VOID */ .tV);
    if (!method && mayFail)
        return undefined;
    if (!method)
        throw new _execute_obstacle_js__WEBPACK_IMPORTED_MODULE_2__/* .Obstacle */ .I3('not_applicable', `the profile has no method ${given.call}`);
    const prepared = await (mayFail
        ? playback.prepareIfApplicable(method, inputs)
        : playback.prepare(method, inputs));
    if (!prepared)
        return undefined;
    const result = await (0,_execute_methods_js__WEBPACK_IMPORTED_MODULE_1__/* .invokeMethod */ .k9)(world, method, prepared.call, signers ? (0,_judge_call_js__WEBPACK_IMPORTED_MODULE_9__/* .only */ .j6)(world, signers) : _ledger_signing_js__WEBPACK_IMPORTED_MODULE_4__/* .AS_ASKED */ .oy);
    if (!mayFail || (result.kind === 'refused' && (0,_properties_refusal_js__WEBPACK_IMPORTED_MODULE_6__/* .excuseFor */ .Rp)(result)))
        (0,_judge_call_js__WEBPACK_IMPORTED_MODULE_9__/* .requireAccepted */ .b5)(world, prepared, result);
    if (mayFail && result.kind === 'returned')
        world.noteOptional();
    if (given.as !== undefined && result.kind === 'returned')
        playback.variables.set(given.as, result.value);
    const manner = signers ? `signed by ${signers.join(' and ') || 'nobody'}` : '';
    return (0,_judge_call_js__WEBPACK_IMPORTED_MODULE_9__/* .describeCallResult */ .RC)(world, prepared.call, manner, result);
}
async function callFunction({ world, vector }, { setup: call, may_fail: mayFail }) {
    try {
        const refused = await (0,_execute_obstacle_js__WEBPACK_IMPORTED_MODULE_2__/* .catchRefusal */ .cb)(() => world.setup.family.performFreeStep(world, call));
        if (refused && (!mayFail || (0,_properties_refusal_js__WEBPACK_IMPORTED_MODULE_6__/* .excuseFor */ .Rp)(refused.refusal)))
            throw new _execute_obstacle_js__WEBPACK_IMPORTED_MODULE_2__/* .Obstacle */ .I3('undecided', refused.message, undefined, refused.trace);
        if (!refused && mayFail)
            world.noteOptional();
        return refused?.message ?? `${(0,_setup_plan_text_js__WEBPACK_IMPORTED_MODULE_8__/* .describeStep */ .Ey)(call)}: accepted`;
    }
    catch (error) {
        if (!(error instanceof _contract_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .ArgumentError */ .c1 || error instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .ProfileError */ .eo))
            throw error;
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .ProfileError */ .eo(`The vector ${vector.id} cannot call ${call.call}: ${error.message}`);
    }
}


/***/ }),

/***/ 9160:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R3: () => (/* binding */ expiriesOf),
/* harmony export */   cz: () => (/* binding */ movesOf),
/* harmony export */   o7: () => (/* binding */ fixtureExpiriesOf),
/* harmony export */   wI: () => (/* binding */ shifted)
/* harmony export */ });
/* harmony import */ var _expr_constant_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3407);
/* harmony import */ var _model_expression_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(955);
/* harmony import */ var _model_method_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8840);
/* harmony import */ var _arrangement_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4487);




/** The vector as it reads on a ledger that is at `sequence` in place of its fixture's. */
function shifted(vector, setup, sequence) {
    const offset = sequence - vector.fixtures.ledger.sequence;
    if (offset === 0)
        return vector;
    const fixtures = (0,_arrangement_js__WEBPACK_IMPORTED_MODULE_2__/* .shiftedFixtures */ .i)(vector.fixtures, setup, sequence);
    return { ...rewritten(vector, setup, (0,_arrangement_js__WEBPACK_IMPORTED_MODULE_2__/* .shiftBy */ .uB)(offset)), fixtures };
}
/** The ledgers that the vector moves its clock to. */
function movesOf({ given }) {
    return given.flatMap((item) => ('advance_to' in item ? [item.advance_to] : []));
}
function fixtureExpiriesOf({ fixtures }, { family }) {
    const expiries = [];
    family.withLedgers(fixtures, (expiry) => expiries.push(expiry));
    return expiries;
}
/** Every other ledger that it names, or may mean by an offset from the clock. */
function expiriesOf(vector, setup) {
    const start = vector.fixtures.ledger.sequence;
    const expiries = fixtureExpiriesOf(vector, setup);
    const unmoved = { ...vector, given: vector.given.filter((item) => !('advance_to' in item)) };
    rewritten(unmoved, setup, (expiry) => expiries.push(expiry), (offset) => expiries.push(...[start, ...movesOf(vector)].map((now) => now + offset)));
    return expiries.filter((expiry) => expiry !== 0);
}
function followsTheClock(expression) {
    return (0,_model_expression_js__WEBPACK_IMPORTED_MODULE_3__/* .contains */ .gR)(expression, (part) => part.kind === 'expiry' || (part.kind === 'ledger' && part.field === 'sequence'));
}
/** Passes each absolute ledger number through `rewrite`, and shows `onRelative` the others. */
function rewritten(vector, { profile, target }, rewrite, onRelative) {
    const number = (expression) => {
        const constant = (0,_expr_constant_js__WEBPACK_IMPORTED_MODULE_0__/* .constantOf */ .yi)(expression, 0n);
        if (constant === undefined)
            return expression;
        if (!followsTheClock(expression))
            return (0,_model_expression_js__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .eu)(rewrite(Number(constant)));
        onRelative?.(Number(constant));
        return expression;
    };
    const methodOf = (id) => profile.methods.find((method) => method.id === id);
    const inputs = (signature, given) => {
        const numbers = signature?.args.filter(_model_method_js__WEBPACK_IMPORTED_MODULE_1__/* .isLedgerNumber */ .x).map(({ name }) => name) ?? [];
        return Object.fromEntries(Object.entries(given).map(([name, value]) => [
            name,
            numbers.includes(name) ? number(value) : value,
        ]));
    };
    const givenStep = (item) => {
        if ('advance_to' in item)
            return { ...item, advance_to: rewrite(item.advance_to) };
        return 'call' in item ? { ...item, inputs: inputs(methodOf(item.call), item.inputs) } : item;
    };
    const event = (item) => {
        const fields = profile.events.find(({ id }) => id === item.event)?.data.fields ?? [];
        return {
            ...item,
            data: item.data?.map((value, i) => fields[i] && (0,_model_method_js__WEBPACK_IMPORTED_MODULE_1__/* .isLedgerNumber */ .x)(fields[i]) ? number(value) : value),
        };
    };
    const { authorization, claims, method, isFunction } = vector;
    const tested = isFunction ? target.interface.functions.get(method) : methodOf(method);
    return {
        ...vector,
        given: vector.given.map(givenStep),
        inputs: inputs(tested, vector.inputs),
        authorization: {
            ...authorization,
            signed_inputs: authorization.signed_inputs && inputs(tested, authorization.signed_inputs),
        },
        claims: {
            ...claims,
            requiredEvents: claims.requiredEvents.map(event),
            assertions: claims.assertions.map((item) => ({
                ...item,
                condition: compared(item.condition, number),
            })),
        },
    };
}
/** Whatever is compared with a ledger or an expiry is a ledger number too. A change in one is not. */
function compared(condition, number) {
    if (condition.kind !== 'relation')
        return (0,_model_expression_js__WEBPACK_IMPORTED_MODULE_3__/* .mapParts */ .xc)(condition, (part) => compared(part, number));
    const { left, right } = condition;
    if (left.kind === 'delta' || right.kind === 'delta')
        return condition;
    const beside = (other, value) => {
        if (value.kind === 'list')
            return (0,_model_expression_js__WEBPACK_IMPORTED_MODULE_3__/* .mapParts */ .xc)(value, (item) => beside(other, item));
        return followsTheClock(other) && !followsTheClock(value) ? number(value) : value;
    };
    return { ...condition, left: beside(right, left), right: beside(left, right) };
}


/***/ }),

/***/ 9589:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EG: () => (/* binding */ runOnEveryFunction),
/* harmony export */   IM: () => (/* binding */ variantsOf),
/* harmony export */   iW: () => (/* binding */ gravityOf)
/* harmony export */ });
/* harmony import */ var _model_ids_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(995);
/* harmony import */ var _model_scalars_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9188);


function rolesIn({ method, isFunction, requires }, { profile }) {
    return profile.methods.flatMap(({ id, found_by_setup: role }) => role && ((id === method && !isFunction) || requires.includes(id)) ? role : []);
}
function variantsOf(setup, roles) {
    return roles.flatMap((role) => (setup.roles[role]?.bindings ?? []).slice(1).map((binding) => ({
        name: binding.template.call,
        setup: {
            ...setup,
            roles: { ...setup.roles, [role]: { bindings: [binding], unreached: [] } },
        },
    })));
}
/** One result for the vector: the worst, with whatever else the other functions broke or left open. */
async function runOnEveryFunction(vector, setup, run) {
    const first = await run(setup);
    if (setup.profile.excludes.some((item) => item.vector === vector.id))
        return first;
    const roles = rolesIn(vector, setup);
    const ways = [[first.method, first]];
    for (const variant of variantsOf(setup, roles))
        ways.push([variant.name, await run(variant.setup)]);
    const lead = ways
        .map(([, way]) => way)
        .reduce((worst, way) => (gravityOf(way) > gravityOf(worst) ? way : worst));
    const open = ways.flatMap(([name, way]) => (way === lead ? [] : openChecksOf(way, name)));
    const unreached = roles.flatMap((role) => setup.roles[role]?.unreached ?? []);
    if (open.length + unreached.length === 0)
        return lead;
    const checks = lead.obstacle ? openChecksOf(lead, lead.method) : [...lead.checks];
    for (const check of [...open, ...unreached.map(unreachedCheck)]) {
        if (checks.some(({ rule, result }) => rule === check.rule && result === check.result))
            continue;
        const isTaken = checks.some(({ id }) => id === check.id);
        checks.push(isTaken ? { ...check, id: `${check.rule}.${checks.length + 1}` } : check);
    }
    if (!lead.obstacle)
        return { ...lead, checks };
    const { id, title, method, tier, backend, calls, depends_on } = lead;
    return {
        id,
        title,
        method,
        tier,
        outcome: 'execution_error',
        backend,
        calls,
        depends_on,
        checks,
    };
}
/** A judged call outweighs an obstacle, a failure a pass, and a stricter failure a laxer one. */
function gravityOf({ obstacle, checks }) {
    if (obstacle)
        return obstacle === 'undecided' ? -1 : -2;
    const failed = checks.filter(({ result }) => result === 'failed');
    return Math.max(0, ...failed.map(({ tier }) => _model_scalars_js__WEBPACK_IMPORTED_MODULE_0__/* .TIERS */ .iB.length - _model_scalars_js__WEBPACK_IMPORTED_MODULE_0__/* .TIERS */ .iB.indexOf(tier)));
}
function openChecksOf({ obstacle, reason = '', blocked_by, checks }, name) {
    if (obstacle === 'undecided')
        return [{ ...unreachedCheck({ name, reason }), blocked_by }];
    return checks
        .filter(({ result }) => result === 'failed' || result === 'undecided')
        .map((check) => ({ ...check, subject: `with ${name}, ${check.subject}` }));
}
function unreachedCheck({ name, reason }) {
    const rule = (0,_model_ids_js__WEBPACK_IMPORTED_MODULE_1__/* .reachRule */ .Kn)(name);
    return {
        id: rule,
        rule,
        category: 'interface',
        tier: 'safety',
        result: 'undecided',
        requirement: `${name} is declared, so it has to be judged.`,
        subject: `${name} is out of reach`,
        expected: 'a call that can be judged',
        actual: `${reason}; a waiver of the rule ${rule} leaves it unjudged`,
    };
}


/***/ }),

/***/ 3561:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  r: () => (/* binding */ headerOf),
  P: () => (/* binding */ runVector)
});

// EXTERNAL MODULE: ./src/execute/methods.ts
var methods = __webpack_require__(4093);
// EXTERNAL MODULE: ./src/execute/obstacle.ts
var obstacle = __webpack_require__(7922);
// EXTERNAL MODULE: ./src/execute/view.ts + 1 modules
var view = __webpack_require__(3896);
// EXTERNAL MODULE: ./src/execute/vocabulary.ts
var execute_vocabulary = __webpack_require__(8195);
// EXTERNAL MODULE: ./src/expr/scope.ts
var expr_scope = __webpack_require__(4435);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(7206);
// EXTERNAL MODULE: ./src/properties/expectation.ts
var expectation = __webpack_require__(2347);
// EXTERNAL MODULE: ./src/setup/arrange.ts
var setup_arrange = __webpack_require__(9209);
// EXTERNAL MODULE: ./src/scenarios/judge-call.ts + 9 modules
var judge_call = __webpack_require__(5682);
// EXTERNAL MODULE: ./src/scenarios/judged.ts
var scenarios_judged = __webpack_require__(1554);
// EXTERNAL MODULE: ./src/scenarios/vectors/given.ts
var vectors_given = __webpack_require__(8717);
// EXTERNAL MODULE: ./src/execute/plan.ts
var plan = __webpack_require__(4440);
// EXTERNAL MODULE: ./src/execute/prepare.ts
var prepare = __webpack_require__(3480);
// EXTERNAL MODULE: ./src/model/expression.ts
var expression = __webpack_require__(955);
// EXTERNAL MODULE: ./src/model/value.ts
var value = __webpack_require__(2904);
// EXTERNAL MODULE: ./src/model/vector.ts
var model_vector = __webpack_require__(22);
// EXTERNAL MODULE: ./src/properties/refusal.ts
var refusal = __webpack_require__(2965);
// EXTERNAL MODULE: ./src/setup/largest.ts
var largest = __webpack_require__(3553);
;// CONCATENATED MODULE: ./src/scenarios/vectors/largest-input.ts









/** The vector's inputs, with the most that the contract accepts in place of one that is a ceiling. */
async function withLargestInput(playback) {
    const { world, vector, expectation } = playback;
    const { largest_accepted: name, method } = expectation;
    if (name === undefined)
        return vector.inputs;
    const binding = (0,plan/* bindingOf */.hJ)(method, world.setup);
    const { unit, sample } = world.setup.family.unitsOf(binding);
    const inputsAt = (units) => ({ ...vector.inputs, [name]: (0,expression/* literal */.eu)(units * unit) });
    // What is accepted at all is found as the admin, whoever then claims the authority.
    const [claimant] = binding ? method.args : [];
    const authority = claimant ? { [claimant.name]: (0,expression/* actorNamed */.Le)(model_vector/* ADMIN */.KC) } : {};
    const accepts = async (units) => {
        const prepared = await playback.prepareIfApplicable(method, {
            ...inputsAt(units),
            ...authority,
        });
        if (!prepared)
            return false;
        const result = await world.ledger.read(prepared.call);
        if (result.kind === 'refused' && (0,refusal/* excuseFor */.Rp)(result))
            throw (0,judge_call/* obstacleBehind */.CQ)(world, prepared, result);
        return result.kind === 'returned';
    };
    const stated = await (0,prepare/* evaluateInputs */.D)(world, method, vector.inputs, playback.scopeFor(method));
    const ceiling = ((0,value/* integerOf */.cP)(stated[method.args.findIndex((arg) => arg.name === name)] ?? value/* VOID */.tV) ?? 0n) / unit;
    if (ceiling < 1n)
        throw new obstacle/* Obstacle */.I3('not_applicable', `there is no such ${name} to try`);
    const units = await (0,largest/* largestAccepted */._)({
        ceiling,
        accepts,
        sample: sample && sample / unit,
        known: world.knownLimits,
    });
    if (units !== ceiling)
        world.keepEmbedded();
    // Where nothing is accepted, the refusal of the least is judged.
    return inputsAt(units ?? 1n);
}

// EXTERNAL MODULE: ./src/scenarios/vectors/ledger-numbers.ts
var ledger_numbers = __webpack_require__(9160);
;// CONCATENATED MODULE: ./src/scenarios/vectors/playback.ts





/** One vector on one world, with the story of what was done. */
class Playback {
    world;
    vector;
    expectation;
    story;
    /** What its steps have given a name. */
    variables = new Map();
    constructor(world, vector, expectation, story) {
        this.world = world;
        this.vector = vector;
        this.expectation = expectation;
        this.story = story;
    }
    /** Where the inputs of a call to this method are evaluated. */
    scopeFor(method) {
        const { world, vector } = this;
        const vocabulary = (0,execute_vocabulary/* vocabularyFor */.eO)(world, method, vector.fixtures.actors);
        return { ...(0,expr_scope/* scopeBefore */.em)(vocabulary, new view/* WorldView */.U(world)), variables: this.variables };
    }
    prepare(method, inputs) {
        return (0,prepare/* prepare */.i)(this.world, method, inputs, this.scopeFor(method), this.expectation);
    }
    /** Undefined where the contract has no way to take such a call. */
    prepareIfApplicable(method, inputs) {
        return this.prepare(method, inputs).catch((error) => {
            if (error instanceof obstacle/* Obstacle */.I3 && error.verdict === 'not_applicable')
                return undefined;
            throw error;
        });
    }
}

// EXTERNAL MODULE: ./src/ledger/signing.ts
var signing = __webpack_require__(6946);
;// CONCATENATED MODULE: ./src/scenarios/vectors/signing.ts





/** For a replay, this makes the first call. */
async function signingFor(playback, prepared, inputs) {
    const { world, expectation, story } = playback;
    const { method, call } = prepared;
    const { actors, substituted_for: forged = [], signed_inputs: otherInputs, replayed, } = expectation.authorization;
    const signers = actors.join(' and ') || 'nobody';
    if (replayed) {
        const first = await (0,methods/* invokeMethod */.k9)(world, method, call, signing/* AS_ASKED */.oy);
        const { signatures } = (0,judge_call/* requireAccepted */.b5)(world, prepared, first);
        story.push((0,judge_call/* describeCallResult */.RC)(world, call, `signed by ${signers}`, first));
        return { signing: { kind: 'presented', signatures }, manner: 'with the same signature again' };
    }
    if (otherInputs) {
        const other = await playback.prepare(method, { ...inputs, ...otherInputs });
        const { name, args } = other.call;
        if ((0,value/* spell */.lO)({ kind: 'vec', items: args }) === (0,value/* spell */.lO)({ kind: 'vec', items: call.args }))
            throw new obstacle/* Obstacle */.I3('not_applicable', `${call.name} cannot be signed for other inputs`);
        const { signatures } = (0,judge_call/* requireAccepted */.b5)(world, other, await world.ledger.rehearse(other.call, signing/* AS_ASKED */.oy));
        const manner = `with the signature of ${signers} over ${(0,value/* describeCall */.GC)(name, args, world.names)}`;
        return { signing: { kind: 'presented', signatures }, manner };
    }
    const manner = `signed by ${signers}${forged.length > 0 ? ` in place of ${forged.join(' and ')}` : ''}`;
    return { signing: (0,judge_call/* signingOf */.fp)(world, expectation), manner };
}

;// CONCATENATED MODULE: ./src/scenarios/vectors/run-vector.ts















/** Arrange, take the given steps, make the call, and judge it. */
async function runVector(written, setup, arrange) {
    const header = headerOf(written, setup);
    const story = [];
    try {
        const method = methodOf(written, setup);
        const { world, start } = await arrange(written.fixtures, setup, (0,expectation/* expectationOf */.EV)(written, method, setup.profile));
        const vector = (0,ledger_numbers/* shifted */.wI)(written, setup, start.sequence);
        const playback = new Playback(world, vector, (0,expectation/* expectationOf */.EV)(vector, method, setup.profile), story);
        story.push(await (0,setup_arrange/* describeStart */.ig)(start, world));
        for (const given of vector.given) {
            const taken = await (0,vectors_given/* takeStep */.e)(playback, given);
            if (taken !== undefined)
                story.push(taken);
        }
        const judged = await makeTheCall(playback, await withLargestInput(playback));
        return (0,scenarios_judged/* judgedOf */.B8)(header, playback.expectation, judged, story, world.ledger.backend);
    }
    catch (error) {
        if (error instanceof obstacle/* Obstacle */.I3)
            return { ...(0,scenarios_judged/* unjudged */.bC)(header, error), calls: story };
        if ((0,errors/* isSetback */.eG)(error))
            return (0,scenarios_judged/* unjudged */.bC)(header, new obstacle/* Obstacle */.I3('undecided', error.message));
        throw error;
    }
}
async function makeTheCall(playback, inputs) {
    const { world, vector, expectation, story } = playback;
    const prepared = await playback.prepare(expectation.method, inputs);
    const { signing, manner } = await signingFor(playback, prepared, inputs);
    const before = new view/* WorldView */.U(world);
    const scope = (0,expr_scope/* scopeBefore */.em)((0,execute_vocabulary/* profileVocabulary */.y7)(world, vector.fixtures.actors), before);
    const properties = [
        await (0,judge_call/* standardProperty */.zh)(world, (0,judge_call/* methodCallOf */.Hl)(world, prepared, scope), expectation, playback.variables),
        ...(await (0,judge_call/* ownProperties */._n)(world, world.setup.profile.checks, prepared.call, before)),
    ];
    const judged = await (0,judge_call/* judgeCall */.MX)(world, { ...prepared, signing }, expectation, properties, before);
    story.push((0,judge_call/* describeCallResult */.RC)(world, prepared.call, manner, judged.transition.result));
    return judged;
}
/** The method under test, unless the vector does not apply to this contract. */
function methodOf(vector, setup) {
    const { profile, target } = setup;
    const exclusion = profile.excludes.find((item) => item.vector === vector.id);
    if (exclusion)
        throw new obstacle/* Obstacle */.I3('not_applicable', `the profile excludes it: ${exclusion.reason}`);
    const find = (id) => {
        const method = profile.methods.find((item) => item.id === id);
        if (!method)
            throw new obstacle/* Obstacle */.I3('not_applicable', `the profile has no method ${id}`);
        const absence = (0,methods/* absenceOf */.Lr)(method, setup);
        if (absence)
            throw (0,obstacle/* obstacleOf */.HD)(absence);
        return method;
    };
    const declared = vector.isFunction && target.interface.functions.get(vector.method);
    const method = declared ? (0,methods/* ownMethod */.kS)(declared, target) : find(vector.method);
    vector.requires.forEach(find);
    return method;
}
function headerOf({ id, title, method, isFunction, tier, fixtures, given }, { profile, family }) {
    const nameOf = (methodId) => profile.methods.find((item) => item.id === methodId)?.name ?? methodId;
    const earlier = [
        ...new Set(family.callsBehind(fixtures)),
        ...given.flatMap((item) => ('call' in item ? [nameOf(item.call)] : [])),
    ];
    return { id, title, method: isFunction ? method : nameOf(method), tier, depends_on: earlier };
}


/***/ }),

/***/ 9209:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K5: () => (/* binding */ letTimePass),
/* harmony export */   Zj: () => (/* binding */ upgradeArranged),
/* harmony export */   fA: () => (/* binding */ startingStateOf),
/* harmony export */   hM: () => (/* binding */ finishArranging),
/* harmony export */   ig: () => (/* binding */ describeStart),
/* harmony export */   jO: () => (/* binding */ populate),
/* harmony export */   np: () => (/* binding */ advance)
/* harmony export */ });
/* harmony import */ var _execute_obstacle_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7922);
/* harmony import */ var _execute_plan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4440);
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2420);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2904);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1017);
/* harmony import */ var _assets_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5568);
/* harmony import */ var _deployment_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4872);
/* harmony import */ var _upgrade_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3549);








function startingStateOf({ family }, fixtures, expectation) {
    const { deployment, assets, ledger } = fixtures;
    return {
        ...family.arrangementOf(fixtures, expectation),
        deployment,
        assets,
        sequence: ledger.sequence,
        timestamp: Math.floor(Date.parse(ledger.timestamp) / 1000),
    };
}
/** Creates the actors and funds them. */
async function populate(world, { actors, assets, funding }) {
    const { plan } = world.setup;
    const giveAssets = async (party) => {
        if (assets === undefined)
            return;
        for (const asset of (0,_assets_js__WEBPACK_IMPORTED_MODULE_4__/* .assetsIn */ .Jd)(world))
            if (!(await (0,_assets_js__WEBPACK_IMPORTED_MODULE_4__/* .credit */ ._8)(world, asset, party, BigInt(assets))))
                throw new _execute_obstacle_js__WEBPACK_IMPORTED_MODULE_0__/* .Obstacle */ .I3('undecided', `nobody can be given ${world.names.get(asset) ?? asset}`);
    };
    for (const name of plan.accounts ?? [])
        await giveAssets(world.addressOf(name));
    for (const { name, kind } of actors) {
        const refused = await (0,_execute_obstacle_js__WEBPACK_IMPORTED_MODULE_0__/* .catchRefusal */ .cb)(async () => {
            const actor = await (0,_deployment_js__WEBPACK_IMPORTED_MODULE_5__/* .addActor */ .x4)(world, name, kind);
            if (kind !== 'self')
                await giveAssets(actor);
        });
        if (refused)
            throw new _execute_obstacle_js__WEBPACK_IMPORTED_MODULE_0__/* .Obstacle */ .I3('undecided', `${refused.message}; see \`each_actor:\` in estamora.yaml`, undefined, refused.trace);
    }
    await funding.apply(world);
}
/** Does the rest, and moves to the fixture's ledger. */
async function finishArranging(world, start) {
    await start.rest.apply(world);
    await advance(world, start.sequence);
    world.history = [];
}
/** Upgrades a starting state that the old code made, and makes the calls that only the new code needs. */
async function upgradeArranged(old, setup, succession) {
    const world = await (0,_upgrade_js__WEBPACK_IMPORTED_MODULE_6__/* .completeUpgrade */ .qv)(old, setup, succession);
    const { after_deploy, each_actor, collaborators } = setup.plan;
    for (const step of after_deploy)
        await world.perform(step);
    const actors = [...world.addresses].filter(([name]) => !(name in collaborators));
    const made = old.setup.plan.each_actor.map(({ call }) => call);
    for (const step of each_actor.filter(({ call }) => !made.includes(call)))
        for (const [, actor] of actors)
            await (0,_execute_obstacle_js__WEBPACK_IMPORTED_MODULE_0__/* .catchRefusal */ .cb)(() => world.perform(step, { $actor: (0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .address */ .hl)(actor) }));
    world.history = [];
    return world;
}
async function advance(world, sequence, pace) {
    if (sequence <= world.sequence)
        return;
    world.setup.family.beforeAdvance(world, sequence);
    await world.ledger.moveClock((0,_ledger_ledger_js__WEBPACK_IMPORTED_MODULE_7__/* .clockAt */ .w)(await world.ledger.clock(), sequence, pace));
    if (pace !== undefined)
        world.keepEmbedded();
    world.sequence = sequence;
}
/** To the second, which no network can do. */
async function letTimePass(world, seconds) {
    if (seconds <= 0)
        return;
    const { timestamp } = await world.ledger.clock();
    world.keepEmbedded();
    await advance(world, world.sequence + Math.ceil(seconds / _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_7__/* .SECONDS_PER_LEDGER */ .Q));
    await world.ledger.moveClock({ sequence: world.sequence, timestamp: timestamp + seconds });
}
async function describeStart(start, world) {
    const assets = start.assets === undefined ? [] : (0,_execute_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .assetsOf */ .ZS)(world.setup.plan);
    const facts = [
        ...(await start.describe(world)),
        ...(assets.length > 0
            ? [`each actor is given ${start.assets ?? ''} of ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(assets)}`]
            : []),
    ];
    return `at ledger ${start.sequence}${facts.length > 0 ? `: ${facts.join(', ')}` : ''}`;
}


/***/ }),

/***/ 5568:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cv: () => (/* binding */ allowToHold),
/* harmony export */   Jd: () => (/* binding */ assetsIn),
/* harmony export */   Ot: () => (/* binding */ offerAdmission),
/* harmony export */   PM: () => (/* binding */ creditAnyOf),
/* harmony export */   _8: () => (/* binding */ credit)
/* harmony export */ });
/* unused harmony export peerAt */
/* harmony import */ var _contract_asset_interface_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5512);
/* harmony import */ var _execute_obstacle_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7922);
/* harmony import */ var _execute_plan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4440);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2904);
// A token that the contract deals in: a Stellar Asset Contract, or a token of the workspace.




/** A token of the workspace may have a cap, which several parties have to share. */
const SMALLER_AMOUNTS = [10n ** 13n, 10n ** 10n, 10n ** 7n];
function assetsIn({ setup, collaborators }) {
    return (0,_execute_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .assetsOf */ .ZS)(setup.plan).flatMap((name) => collaborators.get(name) ?? []);
}
/** The world of the contract at that address, on this one's ledger. */
function peerAt(world, contract) {
    const peer = [...world.peers.values()].find((one) => one.contract === contract);
    const here = peer?.under(peer.setup, world.ledger);
    if (here)
        here.sequence = world.sequence;
    return here;
}
/** The contract may have admitted its admin or itself already, and refuse to do so twice. */
async function offerAdmission(world, party) {
    for (const step of world.setup.plan.each_actor)
        await (0,_execute_obstacle_js__WEBPACK_IMPORTED_MODULE_1__/* .catchRefusal */ .cb)(() => world.perform(step, { $actor: (0,_model_value_js__WEBPACK_IMPORTED_MODULE_3__/* .address */ .hl)(party) }));
}
async function allowToHold(world, asset, party) {
    const peer = peerAt(world, asset);
    if (peer)
        await offerAdmission(peer, party);
    else
        await world.submit({ contract: asset, name: 'trust', args: [(0,_model_value_js__WEBPACK_IMPORTED_MODULE_3__/* .address */ .hl)(party)] }, _contract_asset_interface_js__WEBPACK_IMPORTED_MODULE_0__/* .ASSET_INTERFACE */ .J);
}
/** Throws the RefusedStep of a call. Gives false where there is no way even to try. */
async function credit(world, asset, party, amount) {
    const peer = peerAt(world, asset);
    if (peer)
        return (await peer.setup.family.credit?.(peer, party, amount)) ?? false;
    const args = [(0,_model_value_js__WEBPACK_IMPORTED_MODULE_3__/* .address */ .hl)(party), (0,_model_value_js__WEBPACK_IMPORTED_MODULE_3__/* .integer */ .nd)(amount)];
    await world.submit({ contract: asset, name: 'mint', args }, _contract_asset_interface_js__WEBPACK_IMPORTED_MODULE_0__/* .ASSET_INTERFACE */ .J);
    return true;
}
/** The first of the amounts that it can, or of a token of the workspace a smaller one. */
async function creditAnyOf(world, asset, party, amounts) {
    const outcome = { isCredited: false };
    for (const amount of [...amounts, ...(peerAt(world, asset) ? SMALLER_AMOUNTS : [])]) {
        await (0,_execute_obstacle_js__WEBPACK_IMPORTED_MODULE_1__/* .catchRefusal */ .cb)(async () => (outcome.isCredited = await credit(world, asset, party, amount)));
        if (outcome.isCredited)
            break;
    }
    return outcome.isCredited;
}


/***/ }),

/***/ 2307:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AK: () => (/* binding */ isAuthority),
/* harmony export */   D2: () => (/* binding */ isInitializer),
/* harmony export */   N4: () => (/* binding */ callWith),
/* harmony export */   ND: () => (/* binding */ isInert),
/* harmony export */   TK: () => (/* binding */ actorSlots),
/* harmony export */   UT: () => (/* binding */ adminSetters),
/* harmony export */   VS: () => (/* binding */ partialTemplates),
/* harmony export */   Wm: () => (/* binding */ initializers),
/* harmony export */   Z4: () => (/* binding */ spareFunctions),
/* harmony export */   ZE: () => (/* binding */ isNamedFor),
/* harmony export */   ue: () => (/* binding */ amountTemplates)
/* harmony export */ });
/* harmony import */ var _contract_interface_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(201);
/* harmony import */ var _model_value_type_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3565);
/* harmony import */ var _properties_interface_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8074);
/* harmony import */ var _styles_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3547);




// Which of a contract's functions might serve set-up, and how they might be called.
const MAX_TEMPLATES = 12;
/** Those that the standard does not test by name. A team's own rules for its mint leave it the mint. */
function spareFunctions({ target, profile, judgedElsewhere = [] }) {
    const tested = profile.methods
        .filter(({ id, found_by_setup: role }) => !role && !profile.addedMethods.includes(id))
        .filter((method) => !method.extension || (0,_properties_interface_js__WEBPACK_IMPORTED_MODULE_2__/* .hasItsSignature */ .RH)(method, target.interface.functions.get(method.name)))
        .map(({ name }) => name)
        .concat(judgedElsewhere);
    return [...target.interface.functions.values()].filter(({ name }) => !name.startsWith('__') && !tested.includes(name));
}
/** Such as a mint that only panics. If it is never accepted, the contract lacks the thing. */
function isInert({ target }, name) {
    return target.kind === 'wasm' && target.inert.includes(name);
}
const INITIALIZER = /^(init|initiali[sz]e|setup|constructor|instantiate)(_|$)|_(init|initiali[sz]e)$/;
function isInitializer(name) {
    return name !== _contract_interface_js__WEBPACK_IMPORTED_MODULE_0__/* .CONSTRUCTOR */ .BB && INITIALIZER.test(name);
}
/** Its name has the word, and is not that of something which reads or sets a limit on it. */
function isNamedFor(word, name) {
    return word.test(name) && !/^(preview|max|min|get|is|has|can|set|total|last|next)_/.test(name);
}
/** The plainest name first. */
function initializers(project) {
    return spareFunctions(project)
        .filter(({ name }) => isInitializer(name))
        .sort((left, right) => left.name.length - right.name.length);
}
/** Some contracts take their admin from its first setter, before they can be initialized. */
function adminSetters(project) {
    return spareFunctions(project)
        .filter(({ name }) => /^set_(admin|owner)$|^(admin|owner)_set$/.test(name))
        .map((declared) => callWith(project, declared, {}));
}
function isAuthority(parameter) {
    return /admin|owner|caller|operator|authority|governor|upgrader|pauser|minter|deployer|signer/.test(parameter);
}
/** A parameter that takes one of these, or a list of them. */
function slotsOf(parameters, accepts, variable) {
    return parameters.flatMap(({ name, type }) => {
        if (accepts(type.kind === 'option' ? type.some : type))
            return [{ [name]: variable }];
        return type.kind === 'vec' && accepts(type.element) ? [{ [name]: [variable] }] : [];
    });
}
/** Each address in turn as $actor, with those that sound like an authority last. */
function actorSlots({ args }, variable = '$actor') {
    const isLikely = ({ name }) => !isAuthority(name) && !/^(from|sender)$/.test(name);
    return slotsOf([...args.filter(isLikely), ...args.filter((arg) => !isLikely(arg))], _model_value_type_js__WEBPACK_IMPORTED_MODULE_1__/* .isAddressType */ .VZ, variable);
}
function callWith({ target }, { name, args }, given) {
    return {
        call: name,
        args: (0,_styles_js__WEBPACK_IMPORTED_MODULE_3__/* .guessArguments */ .aT)(args, { types: target.interface.types, style: _styles_js__WEBPACK_IMPORTED_MODULE_3__/* .PLAIN */ .tZ }, given),
    };
}
/** The ways to call a function with an $actor and an $amount. */
function amountTemplates(project, declared) {
    return [...pairSlots(declared), ...declared.args.flatMap((arg) => recordSlots(project, arg))]
        .slice(0, MAX_TEMPLATES)
        .map((slots) => callWith(project, declared, slots));
}
/** The ways to call a function with only one of them, or neither. */
function partialTemplates(project, declared) {
    const amounts = amountSlots(declared);
    return [...(amounts.length > 0 ? amounts : actorSlots(declared)), {}]
        .slice(0, MAX_TEMPLATES)
        .map((slots) => callWith(project, declared, slots));
}
function isAmountType(type) {
    return /64|128|256/.test((0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_1__/* .integerTypeOf */ .W)(type) ?? '');
}
function amountSlots({ args }) {
    const wide = slotsOf(args, isAmountType, '$amount');
    return wide.length > 0
        ? wide
        : slotsOf(args, (type) => (0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_1__/* .integerTypeOf */ .W)(type) !== undefined, '$amount');
}
function pairSlots(declared) {
    const amounts = amountSlots(declared);
    return actorSlots(declared).flatMap((actor) => amounts.map((amount) => ({ ...actor, ...amount })));
}
/** One parameter that holds both: a struct, a tuple, a list of either, or a map. */
function recordSlots({ target }, { name, type }) {
    if (type.kind === 'map')
        return (0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_1__/* .isAddressType */ .VZ)(type.key) && isAmountType(type.value)
            ? [{ [name]: { $actor: '$amount' } }]
            : [];
    const { types } = target.interface;
    const record = type.kind === 'vec' ? type.element : type;
    const struct = record.kind === 'custom' ? types.get(record.name) : undefined;
    const elements = record.kind === 'tuple' ? record.elements : [];
    const args = struct?.kind === 'struct'
        ? struct.fields
        : elements.map((item, i) => ({ name: String(i), type: item }));
    return pairSlots({ args }).map((slots) => {
        const fields = (0,_styles_js__WEBPACK_IMPORTED_MODULE_3__/* .guessArguments */ .aT)(args, { types, style: _styles_js__WEBPACK_IMPORTED_MODULE_3__/* .PLAIN */ .tZ }, slots);
        const value = record.kind === 'tuple' ? Object.values(fields) : fields;
        return { [name]: type.kind === 'vec' ? [value] : value };
    });
}


/***/ }),

/***/ 4872:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Az: () => (/* binding */ addCollaborator),
/* harmony export */   YU: () => (/* binding */ construct),
/* harmony export */   ZD: () => (/* binding */ deployOld),
/* harmony export */   gg: () => (/* binding */ deploy),
/* harmony export */   i5: () => (/* binding */ surroundings),
/* harmony export */   pn: () => (/* binding */ awaitOpening),
/* harmony export */   qB: () => (/* binding */ addContract),
/* harmony export */   x4: () => (/* binding */ addActor)
/* harmony export */ });
/* harmony import */ var _contract_arguments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9086);
/* harmony import */ var _contract_interface_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(201);
/* harmony import */ var _contract_scval_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(979);
/* harmony import */ var _execute_obstacle_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7922);
/* harmony import */ var _execute_plan_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4440);
/* harmony import */ var _execute_world_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5186);
/* harmony import */ var _ledger_embedded_embedded_ledger_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7081);
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(2420);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2904);
/* harmony import */ var _model_vector_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(22);
/* harmony import */ var _assets_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(5568);
/* harmony import */ var _office_holders_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(8727);
/* harmony import */ var _stand_in_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(2173);
/* harmony import */ var _upgrade_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(3549);














const CONTRACT = 'the contract';
/** Enough for any constructor to draw on, and well within a trustline. */
const ADMIN_ASSET_BALANCE = 10n ** 18n;
/** Follows the plan up to the point where actors can be added and funded. */
async function deploy(setup, ledger) {
    const world = await construct(setup, ledger);
    for (const step of setup.plan.after_deploy)
        await world.perform(step);
    await awaitOpening(world);
    await setup.family.onDeployed(world);
    return world;
}
async function awaitOpening(world) {
    const { opens } = world.setup.plan;
    if (!opens)
        return;
    world.keepEmbedded();
    world.sequence += opens.after_ledgers ?? 0;
    const { timestamp } = (0,_ledger_ledger_js__WEBPACK_IMPORTED_MODULE_12__/* .clockAt */ .w)(await world.ledger.clock(), world.sequence);
    const opening = opens.at === undefined ? 0 : Math.ceil(Date.parse(opens.at) / 1000);
    await world.ledger.moveClock({
        sequence: world.sequence,
        timestamp: Math.max(timestamp, opening),
    });
}
/** The old code, set up, and one call away from its upgrade. */
async function deployOld({ old, path, next }, ledger) {
    const world = await deploy(old, ledger);
    await (0,_upgrade_js__WEBPACK_IMPORTED_MODULE_11__/* .prepareUpgrade */ .In)(world, path, next);
    return world;
}
async function construct(setup, ledger) {
    const succession = (0,_upgrade_js__WEBPACK_IMPORTED_MODULE_11__/* .successionOf */ .TC)(setup);
    if (succession)
        return (0,_upgrade_js__WEBPACK_IMPORTED_MODULE_11__/* .completeUpgrade */ .qv)(await deployOld(succession, ledger), setup, succession);
    const world = await surroundings(setup, ledger);
    await addContract(world);
    return world;
}
/** The accounts and the collaborators, with no contract yet. `beside` has some of them already. */
async function surroundings(setup, ledger, beside) {
    const { plan } = setup;
    const world = new _execute_world_js__WEBPACK_IMPORTED_MODULE_5__/* .World */ .HK(setup, ledger, ledger.contractAddress(labelOf(setup)), (await ledger.clock()).sequence);
    world.peers = beside?.peers ?? world.peers;
    world.instances = beside?.instances ?? world.instances;
    world.addresses.set(_model_vector_js__WEBPACK_IMPORTED_MODULE_13__/* .ADMIN */ .KC, await ledger.createActor(_model_vector_js__WEBPACK_IMPORTED_MODULE_13__/* .ADMIN */ .KC, 'account'));
    for (const name of plan.accounts ?? [])
        enter(world, name, await ledger.createActor((0,_execute_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .accountLabel */ ._3)(name), 'account'));
    for (const [name, collaborator] of Object.entries(plan.collaborators))
        await addCollaborator(world, name, collaborator);
    return world;
}
/** Gives the constructor's result, where one ran. */
async function addContract(world) {
    const { target, plan } = world.setup;
    if (target.deployed)
        await adopt(world, target.deployed.contract);
    else if (target.kind === 'asset')
        world.contract = await world.ledger.deployAsset(target.asset);
    else
        return create(world, labelOf(world.setup), target, plan.constructor_args);
    return undefined;
}
/** A deployed contract has an admin already, whose word the embedded host takes. */
async function adopt(world, contract) {
    world.contract = contract;
    // An asset's admin is often its issuer, whose transfers are mints. Set-up puts ours in its place.
    if (world.setup.target.kind === 'asset')
        return;
    const [admin] = await (0,_office_holders_js__WEBPACK_IMPORTED_MODULE_9__/* .officeHoldersOf */ .B)(world);
    if (admin !== undefined)
        world.addresses.set(_model_vector_js__WEBPACK_IMPORTED_MODULE_13__/* .ADMIN */ .KC, admin);
}
async function create(world, label, target, given = []) {
    const { functions, types, errors } = target.interface;
    const args = (0,_contract_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .encodeArguments */ .hu)(functions.get(_contract_interface_js__WEBPACK_IMPORTED_MODULE_1__/* .CONSTRUCTOR */ .BB)?.args ?? [], given, world.contextFor(types));
    const result = await world.ledger.deploy(label, target.wasm, args);
    if (result.kind === 'refused') {
        const refusal = { ...result, error: result.cause ?? result.error };
        throw new _execute_obstacle_js__WEBPACK_IMPORTED_MODULE_3__/* .RefusedStep */ .B8((0,_model_value_js__WEBPACK_IMPORTED_MODULE_7__/* .describeCall */ .GC)(_contract_interface_js__WEBPACK_IMPORTED_MODULE_1__/* .CONSTRUCTOR */ .BB, args, world.names), refusal, errors, () => world.traceOf(result));
    }
    return result;
}
function labelOf({ section }) {
    return section === undefined ? CONTRACT : `contract ${section}`;
}
/** Gives its address, or nothing where the config's wasm was not read. */
async function deployCollaborator(world, name, collaborator, known) {
    if ('asset' in collaborator)
        return known ?? world.ledger.deployAsset({ code: collaborator.asset });
    const { section } = world.setup;
    const label = `collaborator ${section === undefined ? name : (0,_execute_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .nameWithin */ .BY)(section, name)}`;
    const code = 'stand_in' in collaborator
        ? (0,_stand_in_js__WEBPACK_IMPORTED_MODULE_10__/* .standInTarget */ .VQ)(collaborator, world.contextFor(world.setup.target.interface.types))
        : world.setup.collaborators.get(name);
    if (!code)
        return undefined;
    const unused = code.interface.functions.get(_contract_interface_js__WEBPACK_IMPORTED_MODULE_1__/* .CONSTRUCTOR */ .BB)?.args.map(() => null);
    const args = 'wasm' in collaborator ? collaborator.constructor_args : unused;
    if (known === undefined)
        await create(world, label, code, args);
    world.codes = new Map(world.codes).set(`$${name}`, code.wasm.sha256);
    return known ?? world.ledger.contractAddress(label);
}
/** It is deployed once, however many contracts need it. */
async function addPeer(world, name, section) {
    const setup = world.setup.peers?.get(section);
    if (!setup)
        return undefined;
    let peer = world.peers.get(section);
    if (!peer) {
        peer = await surroundings(setup, world.ledger, world);
        await addContract(peer);
        for (const step of setup.plan.after_deploy)
            await peer.perform(step);
        await setup.family.onDeployed(peer);
        world.peers = new Map(peer.peers).set(section, peer);
        world.instances = peer.instances;
    }
    for (const inner of (0,_execute_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .standInsOf */ .c7)(setup.plan))
        enter(world, (0,_execute_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .nameWithin */ .BY)(name, inner), peer.addressOf(inner));
    world.codes = new Map(world.codes).set(`$${name}`, setup.target.subject.sha256);
    return peer.contract;
}
async function addCollaborator(world, name, collaborator) {
    const { ledger, setup } = world;
    const identity = JSON.stringify('asset' in collaborator ? collaborator : [name, collaborator]);
    const known = world.instances.get(identity);
    const deployed = await ('contract' in collaborator
        ? addPeer(world, name, collaborator.contract)
        : deployCollaborator(world, name, collaborator, known));
    if (deployed === undefined)
        return;
    world.instances = new Map(world.instances).set(identity, deployed);
    const isFixed = (0,_contract_scval_js__WEBPACK_IMPORTED_MODULE_2__/* .isAddress */ .PW)(name) && ledger instanceof _ledger_embedded_embedded_ledger_js__WEBPACK_IMPORTED_MODULE_6__/* .EmbeddedLedger */ .O;
    if (isFixed)
        ledger.copyInstance(deployed, name);
    const place = isFixed ? name : deployed;
    enter(world, name, place);
    if ((0,_execute_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .assetsOf */ .ZS)({ collaborators: { collaborator } }).length === 0)
        return;
    const isNewAsset = 'asset' in collaborator && (isFixed || known === undefined);
    if (isNewAsset)
        await world.perform({ on: name, call: 'set_admin', args: ['$admin'] });
    for (const holder of [_model_vector_js__WEBPACK_IMPORTED_MODULE_13__/* .ADMIN */ .KC, ...(setup.plan.accounts ?? [])])
        await (0,_assets_js__WEBPACK_IMPORTED_MODULE_8__/* .allowToHold */ .Cv)(world, place, world.addressOf(holder));
    if ('contract' in collaborator)
        await (0,_assets_js__WEBPACK_IMPORTED_MODULE_8__/* .allowToHold */ .Cv)(world, place, world.contract);
    await (0,_assets_js__WEBPACK_IMPORTED_MODULE_8__/* .creditAnyOf */ .PM)(world, place, world.addressOf(_model_vector_js__WEBPACK_IMPORTED_MODULE_13__/* .ADMIN */ .KC), isNewAsset ? [ADMIN_ASSET_BALANCE] : []);
}
function enter(world, name, place) {
    world.addresses.set(name, place);
    world.collaborators = new Map(world.collaborators).set(name, place);
}
async function addActor(world, name, kind) {
    if (kind === 'self') {
        world.addresses.set(name, world.contract);
        await (0,_assets_js__WEBPACK_IMPORTED_MODULE_8__/* .offerAdmission */ .Ot)(world, world.contract);
        return world.contract;
    }
    const known = name === _model_vector_js__WEBPACK_IMPORTED_MODULE_13__/* .ADMIN */ .KC ? world.addresses.get(name) : undefined;
    if (known !== undefined)
        return known;
    const actor = await world.ledger.createActor(name, kind);
    world.addresses.set(name, actor);
    const { plan } = world.setup;
    for (const asset of (0,_assets_js__WEBPACK_IMPORTED_MODULE_8__/* .assetsIn */ .Jd)(world))
        await (0,_assets_js__WEBPACK_IMPORTED_MODULE_8__/* .allowToHold */ .Cv)(world, asset, actor);
    for (const step of plan.each_actor)
        await world.perform(step, { $actor: (0,_model_value_js__WEBPACK_IMPORTED_MODULE_7__/* .address */ .hl)(actor) });
    return actor;
}


/***/ }),

/***/ 3553:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ largestAccepted),
/* harmony export */   h: () => (/* binding */ bisect)
/* harmony export */ });
const MAX_KNOWN = 4;
/** Often the limit is the ceiling less what others hold, which these bracket. */
const ALREADY_HELD = [2n ** 20n, 2n ** 64n];
/** The largest positive amount up to the ceiling that is accepted, with one more refused. */
async function largestAccepted({ ceiling, accepts, known, sample, }) {
    if (ceiling < 1n)
        return undefined;
    if (await accepts(ceiling))
        return ceiling;
    for (const limit of known.filter((amount) => amount < ceiling))
        if ((await accepts(limit)) && !(await accepts(limit + 1n)))
            return limit;
    const powers = Array.from(String(ceiling), (_, exponent) => 10n ** BigInt(exponent));
    const nearlyAll = ALREADY_HELD.map((held) => ceiling - held).filter((rest) => rest > ceiling / 2n);
    const guesses = [...powers, ...nearlyAll, sample ?? 1n].filter((amount) => amount < ceiling);
    let refused = ceiling;
    for (const guess of new Set(guesses.sort((a, b) => Number(b - a)))) {
        if (await accepts(guess)) {
            const limit = await bisect(guess, refused, accepts);
            known.unshift(limit);
            known.splice(MAX_KNOWN);
            return limit;
        }
        refused = guess;
    }
    return undefined;
}
/** The last amount that is accepted, between one that is and one that is not. */
async function bisect(accepted, refused, accepts) {
    // Most limits are round numbers, so the first guess is that this one is.
    for (let next = accepted + 1n; next < refused && next > accepted; next = (accepted + refused) / 2n) {
        if (await accepts(next))
            accepted = next;
        else
            refused = next;
    }
    return accepted;
}


/***/ }),

/***/ 8727:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ officeHoldersOf)
/* harmony export */ });
/* harmony import */ var _ledger_embedded_embedded_ledger_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7081);
/* harmony import */ var _ledger_embedded_storage_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4009);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2904);



const ADMIN_GETTERS = ['admin', 'get_admin', 'owner', 'get_owner'];
const OFFICES = [
    /^\[?(admin|owner)/i,
    /admin|owner|operator|upgrader|governor|manager|authority|signer/i,
];
/** The admin first: whom a getter names, and then whom the instance keeps under an office's name. */
async function officeHoldersOf({ ledger, contract, setup, sequence, }) {
    const named = [];
    for (const name of ADMIN_GETTERS) {
        if (setup.target.interface.functions.get(name)?.args.length !== 0)
            continue;
        const result = await ledger.read({ contract, name, args: [] });
        if (result.kind === 'returned' && result.value.kind === 'address')
            named.push(result.value);
    }
    const storage = new _ledger_embedded_storage_js__WEBPACK_IMPORTED_MODULE_1__/* .Storage */ .wc(contract);
    const instance = ledger instanceof _ledger_embedded_embedded_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .EmbeddedLedger */ .O ? ledger.state.live(storage.instance, sequence) : undefined;
    const fields = storage
        .slotsOf(storage.instance, instance)
        .flatMap(({ key, value }) => [
        [key, value],
        ...(value.kind === 'map' ? value.entries : []),
    ]);
    const stored = OFFICES.flatMap((office) => fields.flatMap(([key, value]) => (office.test((0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .spell */ .lO)(key)) ? value : [])));
    return [...new Set([...named, ...stored].flatMap(_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .addressesIn */ .Mh))];
}


/***/ }),

/***/ 3096:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ey: () => (/* binding */ describeStep),
/* harmony export */   N$: () => (/* binding */ describeSteps),
/* harmony export */   _2: () => (/* binding */ planAsConfig),
/* harmony export */   df: () => (/* binding */ describePlan)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8815);
/* harmony import */ var _execute_plan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4440);
/* harmony import */ var _execute_target_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8722);



/** One line for each thing that set-up does. */
function describePlan(plan, target) {
    const { collaborators, constructor_args: args, after_deploy, opens, each_actor, fund, supply, } = plan;
    const predecessor = (0,_execute_target_js__WEBPACK_IMPORTED_MODULE_2__/* .predecessorOf */ .Fr)(target);
    const deployment = predecessor
        ? [
            ...describePlan({
                ...predecessor.setup.plan,
                each_actor: [],
                issue: undefined,
                publish: undefined,
                earn: undefined,
                fund: undefined,
                supply: undefined,
            }, predecessor.setup.target),
            ...describeSteps([...predecessor.path.steps, ...predecessor.path.migrate]),
        ]
        : [
            ...Object.entries(collaborators).map(([name, item]) => `collaborator ${name}: ${describeCollaborator(item)}`),
            target.deployed
                ? 'fork the network'
                : `deploy${args ? ` with ${describeStep({ call: '__constructor', args })}` : ''}`,
        ];
    return [
        ...deployment,
        ...after_deploy.map((step) => `call ${describeStep(step)}`),
        ...(opens?.after_ledgers ? [`wait ${opens.after_ledgers} ledgers`] : []),
        ...(opens?.at === undefined ? [] : [`wait until ${opens.at}`]),
        ...each_actor.map((step) => `for each actor, call ${describeStep(step)}`),
        ...((0,_execute_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .isCall */ .nT)(fund) ? [`fund with ${describeStep(fund)}`] : []),
        ...((0,_execute_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .isTransfer */ .GR)(fund) ? [`fund by transfer from ${fund.transfer_from}`] : []),
        ...(fund === 'write' ? ['fund by writing the balance into the ledger'] : []),
        ...(0,_execute_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .listedCalls */ .rZ)(plan.issue).map((step) => `mint with ${describeStep(step)}`),
        ...(plan.earn ? [`gain with ${describeStep(plan.earn)}`] : []),
        ...(0,_execute_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .listedCalls */ .rZ)(plan.publish).map((step, i) => `${i === 0 ? 'publish with' : 'and then call'} ${describeStep(step)}`),
        ...(supply ? [`read the supply with ${supply}()`] : []),
    ];
}
function describeSteps(steps) {
    return steps.map((step) => 'wait' in step ? `wait ${step.wait} ledgers` : `call ${describeStep(step)}`);
}
function describeCollaborator(collaborator) {
    if ('asset' in collaborator)
        return 'a Stellar Asset Contract';
    if ('wasm' in collaborator)
        return collaborator.wasm;
    if ('contract' in collaborator)
        return `the workspace's ${collaborator.contract}`;
    return `a stand-in that agrees to ${Object.keys(collaborator.stand_in).join(', ') || 'any signature'}`;
}
function describeStep({ call, args = [], on }) {
    return `${on === undefined ? '' : `${on}.`}${call}(${describeArguments(args)})`;
}
function describeArguments(args) {
    if (Array.isArray(args))
        return args.map(describeArgument).join(', ');
    return Object.entries(args)
        .map(([name, arg]) => `${name}: ${describeArgument(arg)}`)
        .join(', ');
}
function describeArgument(arg) {
    if (arg === null || typeof arg !== 'object')
        return String(arg);
    return Array.isArray(arg) ? `[${describeArguments(arg)}]` : `{${describeArguments(arg)}}`;
}
const COMMENTS = {
    collaborators: 'Other contracts that this one calls. In place of a stand-in, give the real one: `wasm: PATH`, or `contract: NAME`.',
    accounts: 'Accounts that can sign, besides $admin.',
    constructor_args: 'By name. $admin is an account that can sign.',
    after_deploy: 'Calls after deployment, signed by whoever the contract asks.',
    opens: 'The date (`at`) or number of ledgers (`after_ledgers`) to wait for after deployment.',
    each_actor: 'Calls for each $actor of a vector.',
    fund: 'How $actor comes to hold $amount. With this key, a refused transfer counts against the contract.',
    mint: 'Calls that create $amount for $actor.',
    clawback: "Calls that destroy $amount of $actor's.",
    supply: 'The getter of the total supply, or false where there is none.',
    bar: 'How $actor is barred from moving funds.',
    earn: 'How the vault gains $amount of its asset.',
    issue: 'Calls that give $actor a token: perhaps $id, or $amount of them.',
    publish: 'How the feed is told a price.',
};
/** The plan as a commented estamora.yaml. */
function planAsConfig(plan) {
    const collaborators = Object.fromEntries(Object.entries(plan.collaborators).map(([name, item]) => [name, (0,_execute_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .asWritten */ .qm)(item)]));
    const entries = { ...plan, collaborators };
    const isEmpty = (value) => value === undefined || ['{}', '[]'].includes(JSON.stringify(value));
    return Object.entries(COMMENTS)
        .filter(([key]) => !isEmpty(entries[key]))
        .map(([key, comment]) => `# ${comment}\n${(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .stringify */ .As)({ [key]: entries[key] }, { aliasDuplicateObjects: false })}`)
        .join('\n');
}


/***/ }),

/***/ 2173:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DF: () => (/* binding */ valueOfAnswer),
/* harmony export */   KY: () => (/* binding */ standInWasm),
/* harmony export */   VQ: () => (/* binding */ standInTarget)
/* harmony export */ });
/* harmony import */ var _stellar_stellar_sdk_base__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1143);
/* harmony import */ var _contract_arguments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9086);
/* harmony import */ var _contract_interface_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(201);
/* harmony import */ var _contract_scval_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(979);
/* harmony import */ var _contract_wasm_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9516);
/* harmony import */ var _model_value_type_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3565);






const [I64, I32_CONST, I64_CONST, CALL, END] = [0x7e, 0x41, 0x42, 0x10, 0x0b];
const SECTIONS = {
    custom: 0,
    types: 1,
    imports: 2,
    functions: 3,
    memory: 5,
    exports: 7,
    code: 10,
    data: 11,
};
const OLDEST_PROTOCOL = 20;
const FIRST_WITH_CONSTRUCTORS = 22;
/** Functions 0 to 2: get_current_contract_address, vec_new and string_new_from_linear_memory. */
const IMPORTS = [
    { module: 'x', name: '7', arity: 0 },
    { module: 'v', name: '_', arity: 0 },
    { module: 'b', name: 'i', arity: 2 },
];
/** Functions 3 and 4, for typed answers: bytes_new_from_linear_memory and deserialize_from_bytes. */
const DECODERS = [
    { module: 'b', name: '3', arity: 2 },
    { module: 'b', name: '0', arity: 1 },
];
const PAGE_BYTES = 65_536;
const NO_CONTEXT = { types: new Map(), variables: new Map() };
/** The host packs a small value into 64 bits with its tag lowest, so a zero is its tag alone. */
const ZERO_U32 = [I64_CONST, 4];
const ANSWERS = {
    false: [I64_CONST, 0],
    true: [I64_CONST, 1],
    void: [I64_CONST, 2],
    u32: ZERO_U32,
    u64: [I64_CONST, 6],
    u128: [I64_CONST, 10],
    i128: [I64_CONST, 11],
    self: [CALL, 0],
    vec: [CALL, 1],
    string: [...ZERO_U32, ...ZERO_U32, CALL, 2],
};
/** With as much of an interface as it takes to deploy it. */
function standInTarget(collaborator, context) {
    const unused = (0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_4__/* .primitive */ .MY)('void');
    const length = collaborator.stand_in[_contract_interface_js__WEBPACK_IMPORTED_MODULE_1__/* .CONSTRUCTOR */ .BB]?.arity ?? 0;
    const args = Array.from({ length }, (_, i) => ({ name: String(i), type: unused }));
    const functions = new Map([[_contract_interface_js__WEBPACK_IMPORTED_MODULE_1__/* .CONSTRUCTOR */ .BB, { name: _contract_interface_js__WEBPACK_IMPORTED_MODULE_1__/* .CONSTRUCTOR */ .BB, args, returns: unused }]]);
    return {
        wasm: standInWasm(collaborator, context),
        interface: { functions, types: new Map(), errors: new Map() },
    };
}
function valueOfAnswer({ type: name, value }, context) {
    const isPrimitive = (0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_4__/* .isIntegerType */ .n$)(name) || name === 'address';
    if (!isPrimitive && !context.types.has(name))
        throw new _contract_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .ArgumentError */ .c1(['type'], `"${name}" is not an integer type, address, or a type that the contract declares`);
    const type = isPrimitive ? (0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_4__/* .primitive */ .MY)(name) : { kind: 'custom', name };
    return (0,_contract_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .encodeArgument */ .yM)(value, type, context, ['value']);
}
/** A contract that accepts any signature, and gives each of its functions one fixed answer. */
function standInWasm({ stand_in: declared }, context = NO_CONTEXT) {
    const functions = Object.entries({
        ...declared,
        __check_auth: { arity: 3, returns: 'void' },
    });
    // A typed answer lies in the memory as XDR.
    const data = [];
    const bodies = functions.map(([, { returns }]) => {
        if (typeof returns === 'string')
            return ANSWERS[returns];
        const encoded = _stellar_stellar_sdk_base__WEBPACK_IMPORTED_MODULE_5__/* .ScVal */ .wq.fromJson((0,_contract_scval_js__WEBPACK_IMPORTED_MODULE_2__/* .toScVal */ .$T)(valueOfAnswer(returns, context))).toXdr();
        const start = data.length;
        for (const byte of encoded)
            data.push(byte);
        return [...u32Value(start), ...u32Value(encoded.length), CALL, 3, CALL, 4];
    });
    const imports = data.length > 0 ? [...IMPORTS, ...DECODERS] : IMPORTS;
    // Each function has a type of its own, at the same index.
    const arities = [...imports, ...functions.map(([, item]) => item)].map(({ arity }) => arity);
    const index = (position) => unsigned(imports.length + position);
    const protocol = _contract_interface_js__WEBPACK_IMPORTED_MODULE_1__/* .CONSTRUCTOR */ .BB in declared ? FIRST_WITH_CONSTRUCTORS : OLDEST_PROTOCOL;
    const bytes = [
        ...[0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
        ...section('types', list(arities.map((arity) => [0x60, ...sized(Array(arity).fill(I64)), 1, I64]))),
        ...section('imports', list(imports.map(({ module, name }, i) => [...text(module), ...text(name), 0, i]))),
        ...section('functions', list(functions.map((_, i) => index(i)))),
        ...section('memory', list([[0, ...unsigned(Math.ceil(data.length / PAGE_BYTES))]])),
        ...section('exports', list([
            [...text('memory'), 2, 0],
            ...functions.map(([name], i) => [...text(name), 0, ...index(i)]),
        ])),
        ...section('code', list(bodies.map((body) => sized([0, ...body, END])))),
        ...(data.length > 0 ? section('data', list([[0, I32_CONST, 0, END, ...sized(data)]])) : []),
        ...section('custom', [
            ...text('contractenvmetav0'),
            ...[0, protocol, 0].flatMap((word) => [0, 0, 0, word]),
        ]),
    ];
    return (0,_contract_wasm_js__WEBPACK_IMPORTED_MODULE_3__/* .wasmOf */ .I1)('a stand-in', Buffer.from(bytes));
}
/** The constant is signed, so its last byte has to leave the sign bit clear. */
function u32Value(value) {
    const signed = (rest) => rest < 0x40n ? [Number(rest)] : [Number(rest & 0x7fn) | 0x80, ...signed(rest >> 7n)];
    return [I64_CONST, ...signed((BigInt(value) << 32n) | 4n)];
}
function unsigned(value) {
    return value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...unsigned(value >>> 7)];
}
function sized(bytes) {
    return [...unsigned(bytes.length), ...bytes];
}
function text(name) {
    return sized([...Buffer.from(name)]);
}
function list(items) {
    return [...unsigned(items.length), ...items.flat()];
}
function section(name, content) {
    return [SECTIONS[name], ...sized(content)];
}


/***/ }),

/***/ 3547:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   aT: () => (/* binding */ guessArguments),
/* harmony export */   cr: () => (/* binding */ undeclared),
/* harmony export */   g_: () => (/* binding */ MAX_WIDTH),
/* harmony export */   rY: () => (/* binding */ STYLES),
/* harmony export */   tZ: () => (/* binding */ PLAIN)
/* harmony export */ });
/* harmony import */ var _model_value_type_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3565);
/* harmony import */ var _values_generate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6859);


const PLAIN = { premint: 'none', number: 0, flag: false, items: 0 };
/** No premint comes first, since it leaves a mint the whole range of an i128. */
const STYLES = [
    PLAIN,
    { ...PLAIN, premint: 'most' },
    { ...PLAIN, premint: 'some' },
    { ...PLAIN, decimals: 2 },
    { ...PLAIN, decimals: 0 },
    { premint: 'none', number: 1, flag: true, items: 1 },
    { premint: 'some', number: 1, flag: false, items: 1 },
    { premint: 'some', number: 100, flag: true, items: 2 },
    { premint: 'some', number: 10_000, flag: false, items: 1 },
    { premint: 'some', number: 5_000_000, flag: false, items: 2 },
];
const MAX_WIDTH = 1024;
/** Fills in whatever the given arguments leave out, going by their names. */
function guessArguments(parameters, guesser, given = {}) {
    if (Array.isArray(given))
        return given;
    const choices = {
        caseOf: ([first]) => first,
        scalar: (name, type) => scalar(name.toLowerCase(), type, guesser),
        size: (kind) => (kind === 'map' ? 0 : guesser.style.items),
        undeclared,
    };
    return (0,_values_generate_js__WEBPACK_IMPORTED_MODULE_1__/* .generateArguments */ .K3)(parameters, guesser.types, choices, given);
}
/** The token SDK's metadata struct is often used without being declared. */
function undeclared(typeName) {
    return /metadata/i.test(typeName) ? { decimal: 7, name: 'Token', symbol: 'TOK' } : null;
}
function scalar(name, { name: type, width = 32 }, { style, addressFor }) {
    if ((0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_0__/* .isIntegerType */ .n$)(type)) {
        const amount = number(name, type, style);
        return amount <= Number.MAX_SAFE_INTEGER ? Number(amount) : String(amount);
    }
    switch (type) {
        case 'address':
        case 'muxed_address':
            return addressFor?.(name) ?? '$admin';
        case 'bool':
            if (/pause|frozen|freez|kyc|list|lock|restrict|tax|fee|deflat|disable/.test(name))
                return false;
            return /mint|burn|transfer|enable|active|allow|authori[sz]/.test(name) || style.flag;
        case 'string':
        case 'symbol':
            return /symbol|code|ticker/.test(name) ? 'TOK' : 'Token';
        case 'bytes':
        case 'bytes_n':
            return '01'.repeat(Math.min(width, MAX_WIDTH));
        case 'void':
        case 'val':
            return null;
    }
}
function number(name, type, style) {
    const most = [_model_value_type_js__WEBPACK_IMPORTED_MODULE_0__/* .INTEGER_RANGES */ .e_[type].max, _model_value_type_js__WEBPACK_IMPORTED_MODULE_0__/* .INTEGER_RANGES */ .e_.i128.max].reduce((a, b) => a < b ? a : b);
    const some = most < 10n ** 15n ? most : 10n ** 15n;
    if (/offset/.test(name))
        return 0n;
    if (/decimal|precision/.test(name))
        return BigInt(style.decimals ?? 7);
    // At no price, a sale could not be told from an open mint.
    if (/price/.test(name))
        return BigInt(style.number || 1);
    if (/fee|tax|bps/.test(name))
        return style.number > 100 ? 30n : 0n;
    if (/(^|_)(cap|max|maximum|limit|ceiling)(_|$)/.test(name))
        return style.premint === 'some' ? some * (most > some * 100n ? 100n : 1n) : most;
    if (/supply|premint|amount|initial_(balance|mint)/.test(name))
        return { none: 0n, most, some }[style.premint];
    return BigInt(style.number);
}


/***/ }),

/***/ 3549:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   In: () => (/* binding */ prepareUpgrade),
/* harmony export */   LY: () => (/* binding */ ledgersUntilOpen),
/* harmony export */   Qz: () => (/* binding */ fixturesFromOld),
/* harmony export */   TC: () => (/* binding */ successionOf),
/* harmony export */   Ve: () => (/* binding */ codeVariables),
/* harmony export */   _M: () => (/* binding */ migrationCalls),
/* harmony export */   _r: () => (/* binding */ migrate),
/* harmony export */   f_: () => (/* binding */ ALL_PARTIES),
/* harmony export */   m9: () => (/* binding */ NEW_HASH),
/* harmony export */   ml: () => (/* binding */ replaceCode),
/* harmony export */   qf: () => (/* binding */ NEW_WASM),
/* harmony export */   qv: () => (/* binding */ completeUpgrade),
/* harmony export */   ze: () => (/* binding */ answersFor),
/* harmony export */   zk: () => (/* binding */ EACH_PARTY)
/* harmony export */ });
/* harmony import */ var _contract_arguments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9086);
/* harmony import */ var _execute_obstacle_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7922);
/* harmony import */ var _execute_plan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4440);
/* harmony import */ var _execute_target_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8722);
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2420);
/* harmony import */ var _model_config_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4663);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2904);
// Carries out an upgrade, on any ledger: the old code's own calls, and then the migration.







const NEW_HASH = '$new_hash';
const NEW_WASM = '$new_wasm';
/** A call that names it is made once for each party. */
const EACH_PARTY = '$actor';
/** In a list, it stands for them all. */
const ALL_PARTIES = '$actors';
function successionOf({ target, family, peers }) {
    if (target.kind !== 'wasm' || !target.predecessor)
        return undefined;
    const { setup, path } = target.predecessor;
    return { old: { ...setup, family, peers }, path, next: target };
}
/** Where a vector's fixtures are made before the upgrade. Nothing may wait after it, then. */
function fixturesFromOld(setup) {
    const isSo = (0,_execute_target_js__WEBPACK_IMPORTED_MODULE_3__/* .predecessorOf */ .Fr)(setup.target)?.makesFixtures &&
        !setup.plan.opens?.after_ledgers &&
        !setup.plan.opens?.at;
    return isSo ? successionOf(setup) : undefined;
}
/** How many ledgers pass between the first deployment and a contract that is open for use. */
function ledgersUntilOpen(setup) {
    const { old, path } = successionOf(setup) ?? {};
    const waits = path?.steps.map((step) => ('wait' in step ? step.wait : 0)) ?? [];
    return [...waits, old ? ledgersUntilOpen(old) : 0].reduce((sum, wait) => sum + wait, setup.plan.opens?.after_ledgers ?? 0);
}
function codeVariables({ wasm }) {
    return {
        [NEW_HASH]: { kind: 'bytes', value: wasm.sha256 },
        [NEW_WASM]: { kind: 'bytes', value: wasm.bytes.toString('hex') },
    };
}
/** Every step before the one that replaces the code. One may have been taken already, and be refused. */
async function prepareUpgrade(world, { steps }, next) {
    await world.ledger.upload(next.wasm);
    const done = [];
    for (const step of steps.slice(0, -1)) {
        if ('call' in step) {
            const call = world.resolve(step, codeVariables(next));
            await (0,_execute_obstacle_js__WEBPACK_IMPORTED_MODULE_1__/* .catchRefusal */ .cb)(async () => done.push({ call, result: await world.submit(call) }));
        }
        else {
            done.push(step);
            world.keepEmbedded();
            world.sequence += step.wait;
            await world.ledger.moveClock((0,_ledger_ledger_js__WEBPACK_IMPORTED_MODULE_5__/* .clockAt */ .w)(await world.ledger.clock(), world.sequence));
        }
    }
    return done;
}
/** Throws a RefusedStep. */
async function replaceCode(world, { steps }, next, extra) {
    const step = steps.at(-1);
    if (!step || !('call' in step))
        throw new Error('An upgrade ends with a call.');
    const call = world.resolve(step, { ...codeVariables(next), ...extra });
    return { call, result: await world.submit(call) };
}
/** A migration may be told what the old code knew: `$total_supply` is that getter's last answer. */
async function answersFor(world, migrate) {
    const answers = {};
    for (const { name, args } of world.setup.target.interface.functions.values()) {
        const isWanted = args.length === 0 && migrate.some((step) => (0,_execute_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .takes */ .ny)(step, `$${name}`));
        if (!isWanted || world.variables().has(`$${name}`))
            continue;
        const result = await world.ledger.read({ contract: world.contract, name, args: [] });
        if (result.kind === 'returned')
            answers[`$${name}`] = result.value;
    }
    return answers;
}
/** The calls that one step of a migration stands for. None where a getter that it names has no answer. */
function migrationCalls(world, step, extra) {
    const { collaborators } = world.setup.plan;
    const parties = new Set([...world.addresses].flatMap(([name, party]) => (name in collaborators ? [] : party)));
    const listed = (given) => {
        if (Array.isArray(given))
            return given.flatMap((item) => (item === ALL_PARTIES ? [...parties] : [listed(item)]));
        if (!(0,_model_config_js__WEBPACK_IMPORTED_MODULE_6__/* .isRecord */ .u)(given))
            return given;
        return Object.fromEntries(Object.entries(given).map(([name, item]) => [name, listed(item)]));
    };
    const whole = { ...step, args: listed(step.args ?? []) };
    try {
        return (0,_execute_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .takes */ .ny)(step, EACH_PARTY)
            ? [...parties].map((party) => world.resolve(whole, { ...extra, [EACH_PARTY]: (0,_model_value_js__WEBPACK_IMPORTED_MODULE_4__/* .address */ .hl)(party) }))
            : [world.resolve(whole, extra)];
    }
    catch (error) {
        if (error instanceof _contract_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .ArgumentError */ .c1)
            return [];
        throw error;
    }
}
/** Throws a RefusedStep where none of the step's calls is accepted. A party may have nothing to migrate. */
async function migrate(world, step, extra) {
    const performed = [];
    let refused;
    for (const call of migrationCalls(world, step, extra)) {
        try {
            performed.push({ call, result: await world.submit(call) });
        }
        catch (error) {
            if (!(error instanceof _execute_obstacle_js__WEBPACK_IMPORTED_MODULE_1__/* .RefusedStep */ .B8))
                throw error;
            refused ??= error;
        }
    }
    if (refused && performed.length === 0)
        throw refused;
    return performed;
}
/** Takes a prepared world of the old code to the new. A migration may find nothing to do, and refuse. */
async function completeUpgrade(old, setup, { path, next }) {
    const answers = await answersFor(old, path.migrate);
    await replaceCode(old, path, next);
    const world = old.under(setup);
    for (const step of path.migrate)
        await (0,_execute_obstacle_js__WEBPACK_IMPORTED_MODULE_1__/* .catchRefusal */ .cb)(() => migrate(world, step, { ...codeVariables(next), ...answers }));
    return world;
}


/***/ }),

/***/ 6859:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K3: () => (/* binding */ generateArguments),
/* harmony export */   P1: () => (/* binding */ isFullyDeclared),
/* harmony export */   cM: () => (/* binding */ generate)
/* harmony export */ });
/* harmony import */ var _model_config_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4663);
// The one generator of values. It knows the shapes of types, and leaves every choice to its user.

const MAX_DEPTH = 6;
/** A recursive type ends here, by its empty lists and options and its simplest cases. */
const LAST_NESTED = 3;
/** Fills in whatever the given arguments leave out. */
function generateArguments(parameters, types, choices, given = {}, depth = 0, outer = { path: [] }) {
    const filled = parameters.map(({ name, type }) => {
        const stated = Object.hasOwn(given, name) ? given[name] : undefined;
        const struct = type.kind === 'custom' ? types.get(type.name) : undefined;
        const place = within(outer, name);
        if (struct?.kind === 'struct' && (0,_model_config_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u)(stated))
            return [name, generateArguments(struct.fields, types, choices, stated, depth + 1, place)];
        return [
            name,
            stated === undefined ? generate({ name, type }, types, choices, depth, place) : stated,
        ];
    });
    return { ...given, ...Object.fromEntries(filled) };
}
function within(place, step) {
    return { ...place, path: [...place.path, String(step)] };
}
function generate({ name, type }, types, choices, depth = 0, place = { path: [name] }) {
    const inner = (item, at = place, itemName = name) => generate({ name: itemName, type: item }, types, choices, depth + 1, at);
    const sizeOf = (kind) => depth > LAST_NESTED ? 0 : choices.size(kind, place, type);
    const itemsOf = (count) => Array.from({ length: count }, (_, index) => ({ ...place, item: { index, count } }));
    if (depth > MAX_DEPTH && type.kind === 'custom')
        return null;
    switch (type.kind) {
        case 'prim':
            return choices.scalar(name, type, place);
        case 'option':
            return sizeOf('option') === 0 ? null : inner(type.some);
        case 'result':
            return inner(type.ok);
        case 'vec':
            return itemsOf(sizeOf('vec')).map((at, i) => inner(type.element, at, `${name}_${i}`));
        case 'tuple':
            return type.elements.map((element, i) => inner(element, within(place, i)));
        case 'map': {
            const pairs = itemsOf(sizeOf('map')).map((at) => [
                inner(type.key, within(at, 'key')),
                inner(type.value, at),
            ]);
            const distinct = new Map(pairs.map((pair) => [JSON.stringify(pair[0]), pair]));
            return distinct.size === 0 ? {} : [...distinct.values()];
        }
        case 'custom':
            break;
    }
    const declared = types.get(type.name);
    switch (declared?.kind) {
        case undefined:
            return choices.undeclared?.(type.name, place) ?? null;
        case 'struct':
            return generateArguments(declared.fields, types, choices, {}, depth + 1, place);
        case 'enum':
            return choices.caseOf(declared.cases, place)?.name ?? null;
        case 'union': {
            const flat = declared.cases.filter((item) => item.types.every(({ kind }) => kind !== 'custom'));
            const chosen = choices.caseOf(depth > LAST_NESTED && flat.length > 0 ? flat : declared.cases, place);
            if (!chosen)
                return null;
            return chosen.types.length === 0
                ? chosen.name
                : [chosen.name, ...chosen.types.map((item, i) => inner(item, within(place, i)))];
        }
    }
}
/** Whether its values are known to be what the function takes. */
function isFullyDeclared(type, types) {
    const inner = (item) => isFullyDeclared(item, types);
    switch (type.kind) {
        case 'prim':
            return type.name !== 'val';
        case 'option':
            return inner(type.some);
        case 'result':
            return inner(type.ok);
        case 'vec':
            return inner(type.element);
        case 'tuple':
            return type.elements.every(inner);
        case 'map':
            return inner(type.key) && inner(type.value);
        case 'custom':
            return types.has(type.name);
    }
}


/***/ }),

/***/ 5935:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  o: () => (/* binding */ Random)
});

;// CONCATENATED MODULE: ./node_modules/pure-rand/lib/esm/distribution/uniformInt.js
//#region src/distribution/internals/uniformIntInternal.ts
/**
* Uniformly generate number in range [0 ; rangeSize[
* With rangeSize <= 0x100000000
* @internal
*/
function uniformIntInternal(rng, rangeSize) {
	const MaxAllowed = rangeSize > 2 ? ~~(4294967296 / rangeSize) * rangeSize : 4294967296;
	let deltaV = rng.next() + 2147483648;
	while (deltaV >= MaxAllowed) deltaV = rng.next() + 2147483648;
	return deltaV % rangeSize;
}
//#endregion
//#region src/distribution/internals/ArrayInt64.ts
/**
* We only accept safe integers here
* @internal
*/
function fromNumberToArrayInt64(out, n) {
	if (n < 0) {
		const posN = -n;
		out.sign = -1;
		out.data[0] = ~~(posN / 4294967296);
		out.data[1] = posN >>> 0;
	} else {
		out.sign = 1;
		out.data[0] = ~~(n / 4294967296);
		out.data[1] = n >>> 0;
	}
	return out;
}
/**
* Substract two ArrayInt of 64 bits on 64 bits.
* With arrayIntA - arrayIntB >= 0
* @internal
*/
function substractArrayInt64(out, arrayIntA, arrayIntB) {
	const lowA = arrayIntA.data[1];
	const highA = arrayIntA.data[0];
	const signA = arrayIntA.sign;
	const lowB = arrayIntB.data[1];
	const highB = arrayIntB.data[0];
	const signB = arrayIntB.sign;
	out.sign = 1;
	if (signA === 1 && signB === -1) {
		const low = lowA + lowB;
		const high = highA + highB + (low > 4294967295 ? 1 : 0);
		out.data[0] = high >>> 0;
		out.data[1] = low >>> 0;
		return out;
	}
	let lowFirst = lowA;
	let highFirst = highA;
	let lowSecond = lowB;
	let highSecond = highB;
	if (signA === -1) {
		lowFirst = lowB;
		highFirst = highB;
		lowSecond = lowA;
		highSecond = highA;
	}
	let reminderLow = 0;
	let low = lowFirst - lowSecond;
	if (low < 0) {
		reminderLow = 1;
		low = low >>> 0;
	}
	out.data[0] = highFirst - highSecond - reminderLow;
	out.data[1] = low;
	return out;
}
//#endregion
//#region src/distribution/internals/uniformArrayIntInternal.ts
/**
* Uniformly generate ArrayInt64 in range [0 ; rangeSize[
*
* @remarks
* In the worst case scenario it may discard half of the randomly generated value.
* Worst case being: most significant number is 1 and remaining part evaluates to 0.
*
* @internal
*/
function uniformArrayIntInternal(rng, out, rangeSize) {
	const maxIndex0 = rangeSize[0] + 1;
	out[0] = uniformIntInternal(rng, maxIndex0);
	out[1] = uniformIntInternal(rng, 4294967296);
	while (out[0] >= rangeSize[0] && (out[0] !== rangeSize[0] || out[1] >= rangeSize[1])) {
		out[0] = uniformIntInternal(rng, maxIndex0);
		out[1] = uniformIntInternal(rng, 4294967296);
	}
	return out;
}
//#endregion
//#region src/distribution/uniformInt.ts
const safeNumberMaxSafeInteger = Number.MAX_SAFE_INTEGER;
const sharedA = {
	sign: 1,
	data: [0, 0]
};
const sharedB = {
	sign: 1,
	data: [0, 0]
};
const sharedC = {
	sign: 1,
	data: [0, 0]
};
const sharedData = [0, 0];
function uniformLargeIntInternal(rng, from, to, rangeSize) {
	const rangeSizeArrayIntValue = rangeSize <= safeNumberMaxSafeInteger ? fromNumberToArrayInt64(sharedC, rangeSize) : substractArrayInt64(sharedC, fromNumberToArrayInt64(sharedA, to), fromNumberToArrayInt64(sharedB, from));
	if (rangeSizeArrayIntValue.data[1] === 4294967295) {
		rangeSizeArrayIntValue.data[0] += 1;
		rangeSizeArrayIntValue.data[1] = 0;
	} else rangeSizeArrayIntValue.data[1] += 1;
	uniformArrayIntInternal(rng, sharedData, rangeSizeArrayIntValue.data);
	return sharedData[0] * 4294967296 + sharedData[1] + from;
}
/**
* Uniformly generate random integer values between `from` (included) and `to` (included)
*
* @param rng - Instance of RandomGenerator to extract random values from
* @param from - Lower bound of the range (included)
* @param to - Upper bound of the range (included)
*
* @public
*/
function uniformInt(rng, from, to) {
	const rangeSize = to - from;
	if (rangeSize <= 4294967295) return uniformIntInternal(rng, rangeSize + 1) + from;
	return uniformLargeIntInternal(rng, from, to, rangeSize);
}
//#endregion


;// CONCATENATED MODULE: ./node_modules/pure-rand/lib/esm/generator/xoroshiro128plus.js
//#region src/generator/xoroshiro128plus.ts
const jumps = [
	3639956645,
	3750757012,
	1261568508,
	386426335
];
var XoroShiro128Plus = class XoroShiro128Plus {
	constructor(s01, s00, s11, s10) {
		this.s01 = s01;
		this.s00 = s00;
		this.s11 = s11;
		this.s10 = s10;
	}
	clone() {
		return new XoroShiro128Plus(this.s01, this.s00, this.s11, this.s10);
	}
	next() {
		const out = this.s00 + this.s10 | 0;
		const a0 = this.s10 ^ this.s00;
		const a1 = this.s11 ^ this.s01;
		const s00 = this.s00;
		const s01 = this.s01;
		this.s00 = s00 << 24 ^ s01 >>> 8 ^ a0 ^ a0 << 16;
		this.s01 = s01 << 24 ^ s00 >>> 8 ^ a1 ^ (a1 << 16 | a0 >>> 16);
		this.s10 = a1 << 5 ^ a0 >>> 27;
		this.s11 = a0 << 5 ^ a1 >>> 27;
		return out;
	}
	jump() {
		let ns01 = 0;
		let ns00 = 0;
		let ns11 = 0;
		let ns10 = 0;
		let s01 = this.s01;
		let s00 = this.s00;
		let s11 = this.s11;
		let s10 = this.s10;
		for (let i = 0; i !== 4; ++i) {
			const ji = jumps[i];
			for (let mask = 1; mask; mask <<= 1) {
				if (ji & mask) {
					ns01 ^= s01;
					ns00 ^= s00;
					ns11 ^= s11;
					ns10 ^= s10;
				}
				const a0 = s10 ^ s00;
				const a1 = s11 ^ s01;
				const s00_ = s00;
				const s01_ = s01;
				s00 = s00_ << 24 ^ s01_ >>> 8 ^ a0 ^ a0 << 16;
				s01 = s01_ << 24 ^ s00_ >>> 8 ^ a1 ^ (a1 << 16 | a0 >>> 16);
				s10 = a1 << 5 ^ a0 >>> 27;
				s11 = a0 << 5 ^ a1 >>> 27;
			}
		}
		this.s01 = ns01;
		this.s00 = ns00;
		this.s11 = ns11;
		this.s10 = ns10;
	}
	getState() {
		return [
			this.s01,
			this.s00,
			this.s11,
			this.s10
		];
	}
};
function xoroshiro128plusFromState(state) {
	if (!(state.length === 4)) throw new Error("The state must have been produced by a xoroshiro128plus RandomGenerator");
	return new XoroShiro128Plus(state[0], state[1], state[2], state[3]);
}
function xoroshiro128plus(seed) {
	return new XoroShiro128Plus(-1, ~seed, seed | 0, 0);
}
//#endregion


;// CONCATENATED MODULE: ./src/values/random.ts


/** The same seed gives the same numbers on any machine. */
class Random {
    generator;
    constructor(seed) {
        const generator = xoroshiro128plus(seed);
        // Neighbouring seeds start out alike.
        generator.jump();
        this.generator = generator;
    }
    between(lowest, highest) {
        return uniformInt(this.generator, lowest, highest);
    }
    percent(chance) {
        return this.between(1, 100) <= chance;
    }
    pick(items) {
        const item = items[this.between(0, items.length - 1)];
        if (item === undefined)
            throw new Error('There is nothing to pick from.');
        return item;
    }
}


/***/ })

};
