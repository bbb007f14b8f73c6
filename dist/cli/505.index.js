export const id = 505;
export const ids = [505];
export const modules = {

/***/ 650:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ expectationByRules),
/* harmony export */   r: () => (/* binding */ signerRulesOf)
/* harmony export */ });
/* harmony import */ var _expr_evaluate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2452);
/* harmony import */ var _model_scalars_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9188);
/* harmony import */ var _model_vector_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22);
/* harmony import */ var _expectation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2347);
/* harmony import */ var _method_call_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7221);
// What the profile's rules demand of a call that no vector has an expectation for.





/** The rules by which one of the method's arguments has to sign. */
function signerRulesOf(profile, method) {
    return (0,_method_call_js__WEBPACK_IMPORTED_MODULE_1__/* .authorizationRulesOf */ .yM)(profile, method).flatMap((rule) => rule.actor.kind === 'argument' ? { rule, argument: rule.actor.argument } : []);
}
/** A demand of a tier that does not gate is none, so that the rules which do gate judge the call. */
async function expectationByRules(call, drawn) {
    const { failOn, isFreeToRefuse } = drawn;
    const missigned = ofWrongSigner(call, drawn);
    if (missigned)
        return missigned;
    const either = { ...(0,_expectation_js__WEBPACK_IMPORTED_MODULE_2__/* .openExpectation */ .fL)(call.method), authorization: rightPlan(call, drawn) };
    const refusing = new Map();
    for (const behavior of call.behaviors.filter(({ kind, preconditions }) => kind === 'failure' && preconditions.length > 0)) {
        const applies = await call.applies(behavior);
        if (applies !== false)
            refusing.set(behavior, applies);
    }
    if (refusing.size > 0) {
        const certain = strictest([...refusing.keys()].filter((item) => refusing.get(item) === true));
        if (!certain || !(0,_model_scalars_js__WEBPACK_IMPORTED_MODULE_3__/* .gates */ .VF)(certain.tier, failOn))
            return either;
        return {
            ...either,
            ...demandedBy(certain, 'failure'),
            ...failing(call, certain.expect_failures[0]),
        };
    }
    if (isFreeToRefuse || either.authorization.expected === 'rejected')
        return either;
    const demanding = [];
    for (const behavior of (await call.match('success')).behaviors) {
        const { may_refuse: mayRefuse, tier } = behavior;
        const isFree = typeof mayRefuse === 'boolean' ? mayRefuse : await (0,_expr_evaluate_js__WEBPACK_IMPORTED_MODULE_0__/* .truthOf */ .D)(mayRefuse, call.before);
        if (isFree === false && (0,_model_scalars_js__WEBPACK_IMPORTED_MODULE_3__/* .gates */ .VF)(tier, failOn))
            demanding.push(behavior);
    }
    const behavior = strictest(demanding);
    return behavior ? { ...either, ...demandedBy(behavior, 'behavior'), outcome: 'success' } : either;
}
function demandedBy({ id, tier, summary }, category) {
    return { tier, demand: { rule: id, category, requirement: summary } };
}
function failing({ profile }, id) {
    return { outcome: 'failure', failure: profile.failures.find((failure) => failure.id === id) };
}
function strictest(behaviors) {
    return behaviors.sort((a, b) => _model_scalars_js__WEBPACK_IMPORTED_MODULE_3__/* .TIERS */ .iB.indexOf(a.tier) - _model_scalars_js__WEBPACK_IMPORTED_MODULE_3__/* .TIERS */ .iB.indexOf(b.tier))[0];
}
function rightPlan({ profile, method, authorization: rules }, { actors: byArgument }) {
    if (rules.length > 0 && rules.every(({ actor }) => actor.kind === 'none'))
        return { actors: [], expected: 'not_required' };
    const named = signerRulesOf(profile, method).map(({ argument }) => argument);
    // Where no rule names a signer, anyone whom the call names may be asked.
    const candidates = named.length > 0 ? named : [...byArgument.keys()];
    const actors = [...new Set(candidates.flatMap((argument) => byArgument.get(argument) ?? []))];
    if (actors.length === 0)
        return { actors, expected: 'not_required' };
    const isStranger = method.found_by_setup !== undefined && !actors.includes(_model_vector_js__WEBPACK_IMPORTED_MODULE_4__/* .ADMIN */ .KC);
    return { actors, expected: isStranger ? 'rejected' : 'accepted' };
}
function ofWrongSigner(call, { wrongSigner, actors, failOn }) {
    const [signer] = signerRulesOf(call.profile, call.method);
    if (!wrongSigner || !signer)
        return undefined;
    const { rule, argument } = signer;
    const response = wrongSigner.kind === 'nobody' ? rule.unauthorized : rule.wrong_actor;
    if (response.kind !== 'fail' || !(0,_model_scalars_js__WEBPACK_IMPORTED_MODULE_3__/* .gates */ .VF)(rule.tier, failOn))
        return undefined;
    const forged = wrongSigner.kind === 'forger' ? actors.get(argument) : undefined;
    return {
        ...(0,_expectation_js__WEBPACK_IMPORTED_MODULE_2__/* .openExpectation */ .fL)(call.method),
        ...demandedBy(rule, 'authorization'),
        ...failing(call, response.failure),
        authorization: {
            actors: wrongSigner.kind === 'nobody' ? [] : [wrongSigner.actor],
            expected: 'rejected',
            ...(forged !== undefined && { substituted_for: [forged] }),
        },
    };
}


/***/ }),

/***/ 9271:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S$: () => (/* binding */ ownMethodsOf),
/* harmony export */   dc: () => (/* binding */ gapsOf),
/* harmony export */   n5: () => (/* binding */ profileMethodsOf)
/* harmony export */ });
/* harmony import */ var _contract_interface_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(201);
/* harmony import */ var _execute_methods_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4093);
/* harmony import */ var _model_ids_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(995);
/* harmony import */ var _values_generate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6859);
// What a search calls. Each method is listed as many times as it is to be likely.




/** A mutating method is drawn this many times as often as a getter. */
const MUTATING_WEIGHT = 8;
function weighted(methods, weightOf) {
    return methods.flatMap((method) => Array(weightOf(method)).fill(method));
}
function canGenerate({ args }, { target }) {
    return args.every(({ type }) => (0,_values_generate_js__WEBPACK_IMPORTED_MODULE_2__/* .isFullyDeclared */ .P1)(type, target.interface.types));
}
function profileMethodsOf(setup) {
    const methods = setup.profile.methods.filter((method) => method.requirement !== 'forbidden' &&
        !(0,_execute_methods_js__WEBPACK_IMPORTED_MODULE_1__/* .absenceOf */ .Lr)(method, setup) &&
        // No rule says what the contract's own functions do.
        method.found_by_setup !== 'govern' &&
        method.found_by_setup !== 'other' &&
        canGenerate(method, setup));
    return weighted(methods, ({ mutability, found_by_setup: role }) => mutability === 'readonly' ? 1 : MUTATING_WEIGHT / (role ? 2 : 1));
}
/** Those that the checks name, and every other that can change the state in which they are called. */
function ownMethodsOf({ target, profile: { checks } }) {
    if (checks.length === 0)
        return [];
    const isChecked = ({ name }) => checks.some((check) => check.function === name);
    const methods = (0,_contract_interface_js__WEBPACK_IMPORTED_MODULE_0__/* .callableIn */ .OX)(target.interface)
        .map((declared) => (0,_execute_methods_js__WEBPACK_IMPORTED_MODULE_1__/* .ownMethod */ .kS)(declared, target))
        .filter((method) => isChecked(method) || method.mutability === 'mutating');
    const checked = methods.filter(isChecked).length;
    return weighted(methods, (method) => isChecked(method) ? Math.ceil(methods.length / checked) : 1);
}
/** What the contract has, or must have, and no generated call can reach. */
function gapsOf(setup, waivers) {
    const { methods } = setup.profile;
    const missing = methods
        .filter(({ requirement }) => requirement === 'required')
        .flatMap((method) => {
        const absence = (0,_execute_methods_js__WEBPACK_IMPORTED_MODULE_1__/* .absenceOf */ .Lr)(method, setup);
        if (absence)
            return absence.reason;
        return canGenerate(method, setup) ? [] : `no arguments can be made for ${method.name}`;
    });
    const unreached = methods
        .flatMap(({ found_by_setup: role }) => (role && setup.roles[role]?.unreached) ?? [])
        .filter(({ name }) => !waivers.some(({ rule }) => rule === (0,_model_ids_js__WEBPACK_IMPORTED_MODULE_3__/* .reachRule */ .Kn)(name)));
    return [...missing, ...unreached.map(({ reason }) => reason)];
}


/***/ }),

/***/ 7011:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DJ: () => (/* binding */ givenStepOf),
/* harmony export */   Eh: () => (/* binding */ withoutActor),
/* harmony export */   KT: () => (/* binding */ named),
/* harmony export */   bz: () => (/* binding */ draftOf),
/* harmony export */   hX: () => (/* binding */ yamlOf)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8815);
/* harmony import */ var _contract_coerce_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9425);
/* harmony import */ var _corpus_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2032);
/* harmony import */ var _expr_print_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(528);
/* harmony import */ var _model_expression_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(955);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2904);
// A finding as an ordinary vector.






const DRAFT_ID = 'explored';
const MAX_RULE_IN_ID = 70;
const KINDS = {
    success: 'positive',
    failure: 'negative',
    either: 'boundary',
};
/** Addresses as a config names them. */
function variablesOf(world) {
    return new Map([...world.variables()].flatMap(([name, value]) => value.kind === 'address' ? [[value.value, name]] : []));
}
function namedInputs({ setup }, { method, inputs }) {
    const { types } = setup.target.interface;
    return method.args.map(({ name, type }) => [
        name,
        (0,_contract_coerce_js__WEBPACK_IMPORTED_MODULE_1__/* .withNamedCases */ .pX)(inputs.get(name) ?? _model_value_js__WEBPACK_IMPORTED_MODULE_4__/* .VOID */ .tV, type, types),
    ]);
}
function writtenInputs(world, prepared) {
    const variables = variablesOf(world);
    const written = (value) => {
        const name = value.kind === 'address' ? variables.get(value.value)?.slice(1) : undefined;
        if (value.kind !== 'address' || name === undefined)
            return { kind: 'literal', value: (0,_contract_coerce_js__WEBPACK_IMPORTED_MODULE_1__/* .argumentOf */ .Nf)(value, variables) };
        if (world.collaborators.has(name))
            return (0,_expr_print_js__WEBPACK_IMPORTED_MODULE_3__/* .printRule */ .K)((0,_model_expression_js__WEBPACK_IMPORTED_MODULE_5__/* .actorNamed */ .Le)(name));
        return {
            kind: 'actor',
            ref: name,
            ...(value.muxedId !== undefined && { muxed_id: String(value.muxedId) }),
        };
    };
    return Object.fromEntries(namedInputs(world, prepared).map(([name, value]) => [name, written(value)]));
}
/** A correct contract may refuse a call that is idle or has no rule, and what follows holds either way. */
function givenStepOf(world, prepared, { authorization }, isIdle) {
    const { method } = prepared;
    if (method.isOwn) {
        const variables = variablesOf(world);
        const args = namedInputs(world, prepared).map(([name, value]) => [
            name,
            (0,_contract_coerce_js__WEBPACK_IMPORTED_MODULE_1__/* .argumentOf */ .Nf)(value, variables),
        ]);
        return { setup: { call: method.name, args: Object.fromEntries(args) }, may_fail: true };
    }
    return {
        call: method.id,
        inputs: writtenInputs(world, prepared),
        ...(authorization.expected === 'rejected' && { signers: authorization.actors }),
        ...(isIdle && { may_fail: true }),
    };
}
function draftOf(world, fixtures, given, prepared, expectation, { asked }) {
    const { id, title, tier, method, outcome, failure, demand } = expectation;
    const { identity } = world.setup.profile;
    const signers = fixtures.actors
        .map(({ name }) => name)
        .filter((name) => asked.some((request) => request.address === world.addressOf(name)));
    const { actors, expected, substituted_for: forged } = expectation.authorization;
    return {
        id,
        profile: identity.id,
        profile_version: identity.version,
        title,
        kind: demand?.category === 'authorization' ? 'authorization' : KINDS[outcome],
        tier,
        ...(method.isOwn ? { function: method.name } : { method: method.id }),
        rationale: '',
        fixtures,
        given,
        inputs: writtenInputs(world, prepared),
        authorization: method.isOwn && signers.length > 0
            ? { actors: signers, expected: 'accepted' }
            : { actors, expected, ...(forged && { substituted_for: forged }) },
        expected: { outcome, ...(failure && { failure: failure.id }) },
    };
}
/** Its id follows from its content, so the same finding never makes a second file. */
function named({ given = [], ...vector }, { rule, requirement }, profile) {
    const needed = given.flatMap((step) => ('call' in step && !step.may_fail ? step.call : []));
    const requires = profile.methods
        .filter(({ id, requirement }) => requirement === 'optional' && needed.includes(id))
        .map(({ id }) => id);
    const { fixtures, inputs, authorization, expected, ...header } = vector;
    const body = { fixtures, ...(given.length > 0 && { given }), inputs, authorization, expected };
    const stem = rule.replace(`${DRAFT_ID}-`, '').slice(0, MAX_RULE_IN_ID).replace(/-$/, '');
    return {
        ...header,
        id: `${DRAFT_ID}-${stem}-${(0,_corpus_index_js__WEBPACK_IMPORTED_MODULE_2__/* .digestOf */ .ol)([vector.function ?? vector.method, body]).slice(-8)}`,
        title: requirement.trim().replace(/\.$/, ''),
        rationale: `A generated sequence of calls broke ${rule}, and this is its shortest form.`,
        ...(requires.length > 0 && { requires }),
        ...body,
    };
}
/** Without an actor whom nothing in it names. */
function withoutActor(vector, name) {
    const { actors, balances = {}, ...rest } = vector.fixtures;
    const isNamed = new RegExp(`"\\$?${name}"`).test(JSON.stringify([vector.given, vector.inputs, vector.authorization]));
    if (isNamed || actors.length === 1)
        return undefined;
    const held = Object.entries(balances).filter(([holder]) => holder !== name);
    return {
        ...vector,
        fixtures: {
            actors: actors.filter((actor) => actor.name !== name),
            ...(held.length > 0 && { balances: Object.fromEntries(held) }),
            ...rest,
        },
    };
}
function yamlOf(vector) {
    const document = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Document */ .yo(vector, { aliasDuplicateObjects: false });
    (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .visit */ .YR)(document, {
        Map(_, map) {
            map.flow =
                map !== document.contents &&
                    !map.items.some(({ value }) => (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(value) || isLongList(value));
        },
        Seq(_, list) {
            list.flow = !list.items.some(yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh);
        },
    });
    return document.toString({ singleQuote: true, lineWidth: 100 });
}
function isLongList(node) {
    return (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isSeq */ .oP)(node) && node.items.some(yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh);
}


/***/ }),

/***/ 7698:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  r: () => (/* binding */ SearchSpace)
});

// EXTERNAL MODULE: ./src/corpus/lower/vector.ts
var lower_vector = __webpack_require__(2259);
// EXTERNAL MODULE: ./src/execute/obstacle.ts
var obstacle = __webpack_require__(7922);
// EXTERNAL MODULE: ./src/execute/plan.ts
var execute_plan = __webpack_require__(4440);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(7206);
// EXTERNAL MODULE: ./src/model/scalars.ts
var scalars = __webpack_require__(9188);
// EXTERNAL MODULE: ./src/setup/parties.ts
var setup_parties = __webpack_require__(4673);
// EXTERNAL MODULE: ./src/scenarios/judged.ts
var judged = __webpack_require__(1554);
// EXTERNAL MODULE: ./src/scenarios/vectors/role-variants.ts
var role_variants = __webpack_require__(9589);
// EXTERNAL MODULE: ./src/scenarios/vectors/run-vector.ts + 3 modules
var run_vector = __webpack_require__(3561);
// EXTERNAL MODULE: ./src/scenarios/explore/found-vector.ts
var found_vector = __webpack_require__(7011);
// EXTERNAL MODULE: ./src/model/method.ts
var model_method = __webpack_require__(8840);
// EXTERNAL MODULE: ./src/model/value-type.ts
var value_type = __webpack_require__(3565);
// EXTERNAL MODULE: ./src/model/config.ts
var config = __webpack_require__(4663);
;// CONCATENATED MODULE: ./src/values/shrink.ts


const PLAIN_AMOUNT = '100';
const PLAIN_TEXT = 'x';
/** Values of the type that are each one step plainer, the boldest step first. None leads back. */
function* plainerValues(value, type, types) {
    function* plainerItems(items, typeAt) {
        for (const [i, item] of items.entries()) {
            const itemType = typeAt(i);
            for (const plainer of itemType ? plainerValues(item, itemType, types) : [])
                yield items.with(i, plainer);
        }
    }
    function* plainerList(element) {
        if (!Array.isArray(value))
            return;
        for (const i of value.keys())
            yield value.toSpliced(i, 1);
        yield* plainerItems(value, () => element);
    }
    const items = Array.isArray(value) ? value : [];
    switch (type.kind) {
        case 'prim':
            if ((0,value_type/* isIntegerType */.n$)(type.name) && value !== PLAIN_AMOUNT)
                yield PLAIN_AMOUNT;
            if (type.name === 'string' && value !== PLAIN_TEXT)
                yield PLAIN_TEXT;
            if (type.name === 'bool' && value === true)
                yield false;
            return;
        case 'option':
            if (value === null)
                return;
            yield null;
            return yield* plainerValues(value, type.some, types);
        case 'result':
            return yield* plainerValues(value, type.ok, types);
        case 'vec':
            return yield* plainerList(type.element);
        case 'map':
            // Its keys stay, so that they remain distinct.
            return yield* plainerList({ kind: 'tuple', elements: [(0,value_type/* primitive */.MY)('val'), type.value] });
        case 'tuple':
            return yield* plainerItems(items, (i) => type.elements[i]);
        case 'custom':
            break;
    }
    const declared = types.get(type.name);
    if (declared?.kind === 'struct') {
        if ((0,config/* isRecord */.u)(value))
            yield* plainerArguments(value, declared.fields, types);
    }
    else if (declared) {
        const first = declared.cases.find((item) => !('types' in item) || item.types.length === 0);
        if (first && value !== first.name)
            yield first.name;
        if (declared.kind !== 'union')
            return;
        const chosen = declared.cases.find(({ name }) => name === items[0]);
        yield* plainerItems(items, (i) => chosen?.types[i - 1]);
    }
}
/** As `plainerValues`, for the named ones among a call's arguments or a struct's fields. */
function* plainerArguments(values, parameters, types) {
    // Lists that go together, such as recipients and amounts, lose an item together.
    const lists = parameters.flatMap(({ name, type }) => {
        const value = values[name];
        return type.kind === 'vec' && Array.isArray(value) ? [[name, value]] : [];
    });
    for (const i of lists.length > 1 ? (lists[0]?.[1].keys() ?? []) : []) {
        const shorter = lists.map(([name, list]) => [name, list.toSpliced(i, 1)]);
        yield { ...values, ...Object.fromEntries(shorter) };
    }
    for (const { name, type } of parameters) {
        const value = values[name];
        for (const plainer of value === undefined ? [] : plainerValues(value, type, types))
            yield { ...values, [name]: plainer };
    }
}

// EXTERNAL MODULE: ./src/scenarios/explore/sequence.ts
var sequence = __webpack_require__(7790);
;// CONCATENATED MODULE: ./src/scenarios/explore/shrink.ts





function* plainerCalls(call, types) {
    const { method, inputs, wrongSigner } = call;
    const namesItself = Object.values(inputs).some((input) => (0,sequence/* actorOf */.dn)(input) === setup_parties/* ITSELF */.av);
    if (wrongSigner && !namesItself)
        yield { method, inputs };
    const values = {};
    for (const arg of method.args.filter((each) => !(0,model_method/* isLedgerNumber */.x)(each))) {
        const input = inputs[arg.name] ?? null;
        const actor = (0,sequence/* actorOf */.dn)(input);
        if (!(input instanceof sequence/* Formula */.RY))
            values[arg.name] = input;
        else if (actor !== undefined)
            yield { ...call, inputs: { ...inputs, [arg.name]: `$${actor}` } };
        // Any plain integer is plainer than a formula.
        else if ((0,value_type/* integerTypeOf */.W)(arg.type))
            values[arg.name] = null;
    }
    for (const plainer of plainerArguments(values, method.args, types)) {
        const changed = Object.entries(plainer).filter(([name, value]) => value !== values[name]);
        yield { ...call, inputs: { ...inputs, ...Object.fromEntries(changed) } };
    }
}
function* simpler({ start, steps }, starts, types) {
    const last = steps.length - 1;
    for (let length = last; length > 0; length--)
        for (let at = 0; at + length <= last; at++)
            yield { start, steps: steps.toSpliced(at, length) };
    // Another start may already hold what the first calls arranged.
    for (const other of starts.filter((one) => one !== start))
        for (let at = last; at > 0; at--)
            yield { start: other, steps: steps.slice(at) };
    for (const other of starts.slice(0, starts.indexOf(start)))
        yield { start: other, steps };
    for (const [at, item] of steps.entries())
        if ((0,sequence/* isCallStep */.hJ)(item))
            for (const plainer of plainerCalls(item, types))
                yield { start, steps: steps.with(at, plainer) };
}
/** Until no run of steps can be dropped, and nothing made plainer. The starts come simplest first. */
async function shrink(sequence, starts, types, replay) {
    for (const candidate of simpler(sequence, starts, types)) {
        const shown = await replay(candidate);
        if (shown)
            return shrink(shown, starts, types, replay);
    }
    return sequence;
}

// EXTERNAL MODULE: ./src/execute/methods.ts
var methods = __webpack_require__(4093);
// EXTERNAL MODULE: ./src/execute/prepare.ts
var prepare = __webpack_require__(3480);
// EXTERNAL MODULE: ./src/execute/view.ts + 1 modules
var view = __webpack_require__(3896);
// EXTERNAL MODULE: ./src/execute/vocabulary.ts
var vocabulary = __webpack_require__(8195);
// EXTERNAL MODULE: ./src/expr/scope.ts
var expr_scope = __webpack_require__(4435);
// EXTERNAL MODULE: ./src/model/value.ts
var value = __webpack_require__(2904);
// EXTERNAL MODULE: ./src/properties/demand.ts
var demand = __webpack_require__(650);
// EXTERNAL MODULE: ./src/properties/expectation.ts
var properties_expectation = __webpack_require__(2347);
// EXTERNAL MODULE: ./src/properties/invariants.ts
var invariants = __webpack_require__(3664);
// EXTERNAL MODULE: ./src/properties/method-call.ts
var method_call = __webpack_require__(7221);
// EXTERNAL MODULE: ./src/scenarios/judge-call.ts + 9 modules
var judge_call = __webpack_require__(5682);
// EXTERNAL MODULE: ./src/scenarios/vectors/given.ts
var given = __webpack_require__(8717);
// EXTERNAL MODULE: ./src/expr/evaluate.ts
var evaluate = __webpack_require__(2452);
// EXTERNAL MODULE: ./src/ledger/ledger.ts
var ledger = __webpack_require__(2420);
;// CONCATENATED MODULE: ./src/scenarios/explore/waiting.ts


/** Four years. */
const MAX_LEDGERS = 25_000_000;
/** The moves of the clock that make up a wait, to the second. There are none where it has no length. */
async function movesFor({ wait, on }, scope) {
    const length = await (0,evaluate/* evaluate */._3)(wait, scope);
    const span = length.kind === 'integer' ? Number(length.value) : 0;
    const pace = on === 'timestamp' ? ledger/* SECONDS_PER_LEDGER */.Q : 1;
    const [ledgers, seconds] = [Math.floor(span / pace), span % pace];
    if (span <= 0 || ledgers > MAX_LEDGERS)
        return [];
    const sequence = scope.view.sequence + ledgers;
    return [
        ...(ledgers > 0 ? [{ advance_to: sequence }] : []),
        ...(seconds > 0 ? [{ advance_to: sequence + 1, seconds_per_ledger: seconds }] : []),
    ];
}

;// CONCATENATED MODULE: ./src/scenarios/explore/walk.ts




















/**
 * One sequence of steps on one fork, each judged as it is made. A function that the profile does not
 * describe may pause or hand over anything, so a walk of those is judged by the team's checks alone.
 */
class Walk {
    world;
    start;
    policy;
    profile;
    accepted = [];
    /** Every ledger number that an accepted call was given, and every integer that one took or gave. */
    ledgerNumbers = [];
    integers = [];
    /** Those that a call gave as it changed something. */
    ids = [];
    given = [];
    story = [];
    /** What has been read of the present state. */
    known;
    constructor(world, start, policy, 
    /** What its calls are judged by. */
    profile) {
        this.world = world;
        this.start = start;
        this.policy = policy;
        this.profile = profile;
        this.known = new view/* WorldView */.U(world);
    }
    get sequence() {
        return this.world.sequence;
    }
    isAccount(name) {
        return this.start.actors.some((actor) => actor.name === name && actor.kind === 'account');
    }
    async take(next) {
        if ((0,sequence/* isCallStep */.hJ)(next))
            return this.call(next);
        const moves = 'wait' in next
            ? await movesFor(next, (0,expr_scope/* scopeBefore */.em)((0,vocabulary/* ownVocabulary */.hn)(this.world), this.known))
            : [next];
        for (const move of moves.filter(({ advance_to: target }) => target > this.sequence)) {
            this.story.push(await (0,given/* moveClock */.C)(this.world, move));
            this.given.push(move);
            this.known = new view/* WorldView */.U(this.world);
        }
        return { kind: 'skipped' };
    }
    async call(drawn) {
        let seen;
        try {
            seen = await this.judge(drawn);
        }
        catch (error) {
            if (!(error instanceof obstacle/* Obstacle */.I3))
                throw error;
            // A call with a wrong signer shows nothing if it is refused with the right one too.
            const isSenseless = error.verdict === 'not_applicable' || error.blockedBy === drawn.method.name;
            return isSenseless ? { kind: 'skipped' } : { kind: 'undecided', reason: error.message };
        }
        if (!seen)
            return { kind: 'skipped' };
        const { result, call, doubts } = seen.transition;
        if (doubts.excuse && !drawn.method.isOwn)
            return { kind: 'undecided', seen, reason: doubts.excuse };
        const { failOn, waivers } = this.policy;
        const gating = seen.checks.filter(({ tier }) => (0,scalars/* gates */.VF)(tier, failOn));
        const failed = gating.filter((check) => check.result === 'failed');
        const isWaived = (rule) => waivers.some((waiver) => waiver.rule === rule);
        const check = failed.find(({ rule }) => !isWaived(rule));
        if (check) {
            const vector = (0,found_vector/* draftOf */.bz)(this.world, this.start, [...this.given], seen.prepared, seen.expectation, result);
            const calls = [...this.story, (0,judge_call/* describeCallResult */.RC)(this.world, call, '', result)];
            return { kind: 'broken', seen, check, vector, calls };
        }
        if (failed.length > 0)
            return { kind: 'waived', seen, rules: failed.map(({ rule }) => rule) };
        if (result.kind === 'returned')
            this.keep(drawn, seen, result);
        const undecided = gating.filter((item) => item.result === 'undecided');
        const doubt = undecided.find(({ rule }) => !isWaived(rule));
        if (doubt)
            return { kind: 'undecided', seen, reason: doubt.actual };
        if (undecided.length > 0)
            return { kind: 'waived', seen, rules: undecided.map(({ rule }) => rule) };
        return { kind: doubts.excuse ? 'skipped' : 'held', seen };
    }
    /** Undefined where no such call can be made, as when a value is out of its type's range. */
    async judge({ method, inputs, wrongSigner }) {
        const { world, profile } = this;
        const actors = new Map(Object.entries(inputs).flatMap(([name, input]) => {
            const actor = (0,sequence/* actorOf */.dn)(input);
            return actor === undefined ? [] : [[name, actor]];
        }));
        // An insider is watched with the others only in calls that name it, which saves most of the reads.
        const named = [...actors.values()];
        const parties = this.start.actors.filter(({ name }) => !setup_parties/* INSIDERS */._p.includes(name) || named.includes(name));
        const before = this.known.again('before');
        const scope = (0,expr_scope/* scopeBefore */.em)((0,vocabulary/* vocabularyFor */.eO)(world, method, parties), before);
        let expectation = (0,properties_expectation/* openExpectation */.fL)(method);
        const prepared = await (0,prepare/* prepare */.i)(world, method, (0,sequence/* expressionsFor */.vi)(inputs), scope, expectation).catch((error) => {
            if (!(error instanceof obstacle/* Obstacle */.I3))
                throw error;
        });
        if (!prepared)
            return undefined;
        const properties = [];
        if (!method.isOwn) {
            const call = (0,judge_call/* methodCallOf */.Hl)(world, prepared, scope, profile);
            const isFreeToRefuse = (0,methods/* freedomToRefuse */.y6)(world, method, prepared.call) !== undefined;
            expectation = await (0,demand/* expectationByRules */.p)(call, {
                ...this.policy,
                actors,
                wrongSigner,
                isFreeToRefuse,
            });
            properties.push(await (0,judge_call/* standardProperty */.zh)(world, call, expectation));
        }
        properties.push(...(await (0,judge_call/* ownProperties */._n)(world, profile.checks, prepared.call, before)));
        const signing = method.isOwn ? this.everyKey() : (0,judge_call/* signingOf */.fp)(world, expectation);
        const judged = await (0,judge_call/* judgeCall */.MX)(world, { ...prepared, signing }, expectation, properties, before);
        this.known = judged.transition.after;
        const after = (0,method_call/* scopeAfter */.x7)(scope, judged.transition);
        const isIdle = expectation.outcome === 'either' &&
            judged.transition.result.kind === 'returned' &&
            (await (0,invariants/* judgeState */.dS)(scope.vocabulary.watched, after)).holds === true;
        return { ...judged, prepared, expectation, isIdle };
    }
    /** Whoever could sign does, which neither the contract nor a real collaborator can. */
    everyKey() {
        const actors = this.start.actors.filter(({ kind }) => kind !== 'self').map(({ name }) => name);
        const { plan } = this.world.setup;
        return (0,judge_call/* only */.j6)(this.world, [...actors, ...(plan.accounts ?? []), ...(0,execute_plan/* standInsOf */.c7)(plan)]);
    }
    /** A refused call changed nothing. Any accepted one may have, a getter too. */
    keep(drawn, { prepared, expectation, isIdle }, result) {
        const { method, inputs, call } = prepared;
        if (method.mutability === 'mutating')
            this.accepted.push(drawn);
        this.story.push((0,judge_call/* describeCallResult */.RC)(this.world, call, '', result));
        this.given.push((0,found_vector/* givenStepOf */.DJ)(this.world, prepared, expectation, isIdle));
        for (const { name } of method.args.filter(model_method/* isLedgerNumber */.x))
            this.ledgerNumbers.push(Number((0,value/* integerOf */.cP)(inputs.get(name) ?? value/* VOID */.tV)));
        this.integers.push(...[...call.args, result.value].flatMap(value/* integersIn */.tE));
        if (result.writes.length > 0)
            this.ids.push(...(0,value/* integersIn */.tE)(result.value));
    }
}

;// CONCATENATED MODULE: ./src/scenarios/explore/search-space.ts












/** Enough for any ordinary amount many times over. */
const ASSETS_OF_EACH_ACTOR = '1000000';
/** One contract, with the starts that it allows. */
class SearchSpace {
    arrange;
    policy;
    /** The set-up's own, and one for each further mint, clawback or initializer. */
    setups;
    /** Simplest first. */
    starts = [];
    /** Why a start could not be reached, other than the contract's own limit. */
    obstacles = new Set();
    /** Without the invariants that cannot give a finding, which saves their reads. */
    gating;
    constructor(setup, arrange, policy) {
        this.arrange = arrange;
        this.policy = policy;
        const invariants = setup.profile.invariants.filter(({ tier }) => (0,scalars/* gates */.VF)(tier, policy.failOn));
        this.gating = { ...setup.profile, invariants };
        const variants = (0,role_variants/* variantsOf */.IM)(setup, ['mint', 'clawback', 'initialize', 'issue', 'batch']);
        this.setups = [setup, ...variants.map((variant) => variant.setup)];
    }
    static async of(setup, arrange, policy) {
        const space = new SearchSpace(setup, arrange, policy);
        const { profile, family, plan } = setup;
        const needsAssets = profile.checks.length > 0 && (0,execute_plan/* assetsOf */.ZS)(plan).length > 0;
        for (const held of [(0,setup_parties/* emptyStart */.qh)(), ...family.startsOf(profile)]) {
            const start = needsAssets ? { ...held, assets: ASSETS_OF_EACH_ACTOR } : held;
            try {
                await arrange(start, setup);
                space.starts.push(start);
            }
            catch (error) {
                if (!(error instanceof obstacle/* Obstacle */.I3 || (0,errors/* isSetback */.eG)(error)))
                    throw error;
                if (!(error instanceof obstacle/* Obstacle */.I3 && error.verdict === 'not_applicable'))
                    space.obstacles.add(error.message);
            }
        }
        return space;
    }
    /** Little can be done with nothing, and the plainest funded start shows most. */
    get likelyStarts() {
        const funded = this.starts.filter(({ balances, state }) => balances ?? state);
        return [...this.starts, ...funded, ...funded.slice(0, 2), ...funded.slice(0, 1)];
    }
    async walkFrom(fixtures, setup) {
        const { world, start } = await this.arrange(fixtures, setup);
        // On a fork of a network, the start has been shifted to its ledger.
        const ledger = { ...fixtures.ledger, sequence: start.sequence };
        return new Walk(world, { ...fixtures, ledger }, this.policy, this.gating);
    }
    /** Shrinks the sequence, and runs what is left as a vector. */
    async discover(sequence, broken, setup) {
        let shortest = broken;
        await shrink(sequence, this.starts, setup.target.interface.types, async ({ start, steps }) => {
            const walk = await this.walkFrom(start, setup);
            for (const [index, next] of steps.entries()) {
                const result = await walk.take(next);
                if (result.kind !== 'broken')
                    continue;
                if (result.check.rule !== broken.check.rule)
                    return undefined;
                shortest = result;
                return { start, steps: steps.slice(0, index + 1) };
            }
            return undefined;
        });
        let { vector } = shortest;
        let discovery = await this.confirm(vector, shortest.check, setup);
        for (const { name } of vector.fixtures.actors) {
            const leaner = (0,found_vector/* withoutActor */.Eh)(vector, name);
            const confirmed = leaner && (await this.confirm(leaner, shortest.check, setup));
            if (leaner && confirmed)
                [vector, discovery] = [leaner, confirmed];
        }
        return discovery ?? asSeen(shortest, setup);
    }
    async confirm(draft, broken, setup) {
        const vector = (0,found_vector/* named */.KT)(draft, broken, setup.profile);
        const judged = await (0,run_vector/* runVector */.P)((0,lower_vector/* lowerVector */.J)(vector), setup, this.arrange);
        const rule = broken.rule === draft.id ? vector.id : broken.rule;
        const isTheSame = (one) => one.rule === rule || (one.id === 'outcome' && broken.id === one.id);
        const check = judged.checks.find((one) => one.result === 'failed' && isTheSame(one));
        return check && { vector, judged, check, isReplayed: true };
    }
}
/** The host did this, whether or not a vector can make it do so again. */
function asSeen({ vector: draft, check, seen, calls }, setup) {
    const vector = (0,found_vector/* named */.KT)(draft, check, setup.profile);
    const header = (0,run_vector/* headerOf */.r)((0,lower_vector/* lowerVector */.J)(vector), setup);
    return {
        vector,
        judged: (0,judged/* judgedOf */.B8)(header, seen.expectation, seen, calls, 'embedded'),
        check,
        isReplayed: false,
    };
}


/***/ }),

/***/ 7790:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RY: () => (/* binding */ Formula),
/* harmony export */   dn: () => (/* binding */ actorOf),
/* harmony export */   hJ: () => (/* binding */ isCallStep),
/* harmony export */   vi: () => (/* binding */ expressionsFor)
/* harmony export */ });
/* harmony import */ var _expr_literal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5004);

/** Such as "the balance, and one more", which keeps its meaning when an earlier step is dropped. */
class Formula {
    expression;
    constructor(expression) {
        this.expression = expression;
    }
}
function isCallStep(item) {
    return 'method' in item;
}
function expressionsFor(inputs) {
    return Object.fromEntries(Object.entries(inputs).map(([name, input]) => [
        name,
        input instanceof Formula ? input.expression : (0,_expr_literal_js__WEBPACK_IMPORTED_MODULE_0__/* .literalOf */ .Z)(input),
    ]));
}
function actorOf(input) {
    if (typeof input === 'string')
        return input.startsWith('$') ? input.slice(1) : undefined;
    const expression = input instanceof Formula ? input.expression : undefined;
    return expression?.kind === 'name' && expression.namespace === 'actor'
        ? expression.name
        : undefined;
}


/***/ }),

/***/ 428:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  J: () => (/* binding */ Walker)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(7206);
// EXTERNAL MODULE: ./src/values/random.ts + 2 modules
var random = __webpack_require__(5935);
// EXTERNAL MODULE: ./src/ledger/network.ts
var network = __webpack_require__(3027);
// EXTERNAL MODULE: ./src/model/expression.ts
var model_expression = __webpack_require__(955);
// EXTERNAL MODULE: ./src/model/method.ts
var model_method = __webpack_require__(8840);
// EXTERNAL MODULE: ./src/model/value-type.ts
var value_type = __webpack_require__(3565);
// EXTERNAL MODULE: ./src/model/vector.ts
var vector = __webpack_require__(22);
// EXTERNAL MODULE: ./src/properties/authorization.ts
var authorization = __webpack_require__(4272);
// EXTERNAL MODULE: ./src/properties/demand.ts
var demand = __webpack_require__(650);
// EXTERNAL MODULE: ./src/setup/parties.ts
var parties = __webpack_require__(4673);
// EXTERNAL MODULE: ./src/values/generate.ts
var generate = __webpack_require__(6859);
;// CONCATENATED MODULE: ./src/values/random-choices.ts

const WORD_EDGES = [2n ** 31n, 2n ** 32n, 2n ** 63n, 2n ** 64n, 2n ** 64n + 5n];
const MAX_WIDTH = 1024;
const LENGTHS = [0, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 5, 8, 12, 24];
const MAX_ITEMS = 60;
const WORDS = ['Other', 'x'];
const LONG = [33, 65, 300];
/** Now and then, an edge of the type or of a machine word. */
function randomEdge(random, type) {
    if (!random.percent(15))
        return undefined;
    const { min, max } = value_type/* INTEGER_RANGES */.e_[type];
    const edges = [min, max, max - 1n, -100n, 0n, ...WORD_EDGES];
    return random.pick(edges.filter((edge) => (0,value_type/* fits */.lA)(edge, type)));
}
/** For the arguments of one call, whose lists mostly have one length. */
function randomChoices(random, hints) {
    let usualLength;
    let items = 0;
    let isModest;
    const text = (fitting, usual, rare = usual) => {
        const hinted = hints.texts?.filter((hint) => fitting.test(hint)) ?? [];
        if (hinted.length > 0 && random.percent(30))
            return random.pick(hinted);
        return random.pick(random.percent(25) ? rare : usual);
    };
    return {
        size(kind) {
            if (kind === 'option')
                return random.between(0, 1);
            usualLength ??= random.pick(LENGTHS);
            // Long lists within long lists would only spend the budget.
            const length = items < MAX_ITEMS && random.percent(90) ? usualLength : random.between(0, 3);
            items += length;
            return length;
        },
        caseOf: (cases) => (cases.length > 0 ? random.pick(cases) : undefined),
        scalar(name, { name: type, width = 1 }) {
            // One edge or large amount among many would have nearly every long list refused.
            if ((0,value_type/* isIntegerType */.n$)(type) && items > 3 && (isModest ??= random.percent(75)))
                return String(random.between(1, 10));
            if ((0,value_type/* isIntegerType */.n$)(type))
                return String(randomEdge(random, type) ?? hints.ordinaryInteger(type));
            switch (type) {
                case 'address':
                case 'muxed_address':
                    return hints.address(name);
                case 'bool':
                    return random.pick([true, false]);
                case 'string':
                    return text(/^(?!\$)/, WORDS, ['', ...LONG.map((length) => 'x'.repeat(length))]);
                case 'symbol':
                    return text(/^\w{0,32}$/, WORDS, ['', 'x'.repeat(32)]);
                case 'bytes':
                    return text(/^([0-9a-f]{2})*$/, ['', '00ff'], LONG.map((length) => 'ab'.repeat(length)));
                case 'bytes_n':
                    return text(new RegExp(`^[0-9a-f]{${2 * width}}$`), ['00', 'ff'].map((byte) => byte.repeat(Math.min(width, MAX_WIDTH))));
                case 'void':
                case 'val':
                    return null;
            }
        },
    };
}

// EXTERNAL MODULE: ./src/expr/constant.ts
var constant = __webpack_require__(3407);
// EXTERNAL MODULE: ./src/expr/print.ts
var print = __webpack_require__(528);
// EXTERNAL MODULE: ./src/model/own-check.ts
var own_check = __webpack_require__(6224);
// EXTERNAL MODULE: ./src/properties/method-call.ts
var method_call = __webpack_require__(7221);
;// CONCATENATED MODULE: ./src/scenarios/explore/boundaries.ts
// Defects live where a rule starts or stops to apply, and its conditions say where that is.





function comparedIn(condition) {
    if (['and', 'or', 'not'].includes(condition.kind))
        return (0,model_expression/* partsOf */.CI)(condition).flatMap(comparedIn);
    if (condition.kind !== 'relation')
        return [];
    const { op, left, right } = condition;
    if (op === 'in')
        return right.kind === 'list' ? right.items.map((item) => [left, item]) : [];
    return [
        [left, right],
        [right, left],
    ];
}
function inputNamedBy(part) {
    return part.kind === 'name' && (part.namespace ?? 'input') === 'input' ? part.name : undefined;
}
/** The argument's value at which the two sides are equal. */
function solve(name, side, other) {
    const isSought = (item) => inputNamedBy(item) === name;
    if (isSought(side))
        return [other];
    if (side.kind !== 'arithmetic' || side.op !== '+' || !side.operands.some(isSought))
        return [];
    const rest = side.operands.filter((operand) => !isSought(operand));
    return [{ kind: 'arithmetic', op: '-', operands: [other, ...rest] }];
}
/** All that the method's rules compare this argument with, in terms of the other arguments. */
function boundariesOf(profile, method, name) {
    const conditions = method.isOwn
        ? profile.checks.flatMap((check) => (check.function === method.name ? check.preconditions : []))
        : (0,method_call/* behaviorsOf */.Rs)(profile, method).flatMap(({ preconditions, may_refuse }) => typeof may_refuse === 'object' ? [...preconditions, may_refuse] : preconditions);
    const found = conditions.flatMap(comparedIn).flatMap(([side, other]) => solve(name, side, other));
    return [...new Map(found.map((item) => [(0,print/* printRule */.K)(item), item])).values()];
}
/** How long it is until each comparison with the clock changes its answer. */
function waitsOf({ preconditions, postconditions }) {
    const compared = [...preconditions, ...postconditions].flatMap(comparedIn);
    return ['timestamp', 'sequence'].flatMap((on) => {
        const isTheClock = (part) => part.kind === 'ledger' && part.field === on;
        return compared
            .filter(([side]) => (0,model_expression/* contains */.gR)(side, isTheClock))
            .map(([side, other]) => {
            // As in `deadline - ledger.timestamp`.
            const falls = side.kind === 'arithmetic' &&
                side.op === '-' &&
                side.operands.slice(1).some((part) => (0,model_expression/* contains */.gR)(part, isTheClock));
            const operands = falls ? [side, other] : [other, side];
            return { wait: { kind: 'arithmetic', op: '-', operands }, on };
        });
    });
}
/** What the checks spell out is what their authors care about. */
function constantsOf(checks) {
    const literalsIn = (whole) => whole.kind === 'literal' ? [whole] : (0,model_expression/* partsOf */.CI)(whole).flatMap(literalsIn);
    const values = checks
        .flatMap(own_check/* expressionsOf */.B)
        .flatMap(literalsIn)
        .map(({ value }) => value);
    return {
        integers: values.flatMap((value) => (0,constant/* integerOfLiteral */.Nv)(value) ?? []),
        texts: values.filter((value) => typeof value === 'string' && (0,constant/* integerOfLiteral */.Nv)(value) === undefined),
    };
}
/** With each argument that it names replaced by what was drawn for it. */
function withInputs(expression, inputs) {
    const name = inputNamedBy(expression);
    if (name !== undefined && Object.hasOwn(inputs, name))
        return inputs[name] ?? expression;
    return (0,model_expression/* mapParts */.xc)(expression, (part) => withInputs(part, inputs));
}

// EXTERNAL MODULE: ./src/scenarios/explore/sequence.ts
var explore_sequence = __webpack_require__(7790);
;// CONCATENATED MODULE: ./src/scenarios/explore/call-generator.ts












/** In ledgers: the next one, minutes, two days, a month and a year. */
const SPANS = [1, 20, 100, 40_000, 600_000];
const IDLE_SPANS = [...SPANS, 6_400_000];
const AMOUNTS = [1, 30, 100, 250];
const STEPS_PER_WALK = 16;
const MUXED_IDS = ['0', '7', String(value_type/* INTEGER_RANGES */.e_.u64.max)];
function plus(expression, offset) {
    return new explore_sequence/* Formula */.RY(offset === 0
        ? expression
        : { kind: 'arithmetic', op: '+', operands: [expression, (0,model_expression/* literal */.eu)(offset)] });
}
/** Draws each call in view of those that were accepted before it. */
class CallGenerator {
    random;
    setup;
    methods;
    boundaries = new Map();
    constructor(random, setup, 
    /** Each as many times as it is to be likely. */
    methods) {
        this.random = random;
        this.setup = setup;
        this.methods = methods;
        for (const method of new Set(methods))
            for (const arg of method.args)
                this.boundaries.set(arg, boundariesOf(setup.profile, method, arg.name));
    }
    get isEmpty() {
        return this.methods.length === 0;
    }
    drop(method) {
        this.methods = this.methods.filter((other) => other !== method);
    }
    isLongEnough(_walk, drawn) {
        return drawn >= STEPS_PER_WALK;
    }
    next(walk) {
        const { random } = this;
        const expiries = walk.ledgerNumbers.filter((at) => at >= walk.sequence && at - walk.sequence <= network/* NETWORK */.p.maxTtl);
        if (expiries.length > 0 && random.percent(10))
            return [{ advance_to: random.pick(expiries) + random.between(0, 1) }];
        if (random.percent(2))
            return [{ advance_to: walk.sequence + random.pick(IDLE_SPANS) }];
        return [this.call(random.pick(this.methods), walk)];
    }
    call(method, walk) {
        const { random } = this;
        // The same parties again, so that what one call granted is used and replaced.
        const dated = walk.accepted.filter((item) => item.method.args.some(model_method/* isLedgerNumber */.x));
        const pool = dated.length > 0 && random.percent(60) ? dated : walk.accepted;
        const earlier = pool.length > 0 && random.percent(75) ? random.pick(pool).inputs : {};
        const inputs = {};
        const draft = { inputs, earlier, walk };
        const choices = randomChoices(random, this.hints(draft));
        for (const arg of method.args.filter(({ type }) => (0,value_type/* isAddressType */.VZ)(type)))
            inputs[arg.name] = this.address(method, arg, draft);
        for (const arg of method.args.filter(({ type }) => !(0,value_type/* isAddressType */.VZ)(type)))
            inputs[arg.name] =
                this.likely(method.likely?.[arg.name], inputs) ??
                    this.particular(arg, draft) ??
                    (0,generate/* generate */.cM)(arg, this.setup.target.interface.types, choices);
        const signers = (0,demand/* signerRulesOf */.r)(this.setup.profile, method).flatMap(({ rule }) => (0,authorization/* signingArgumentsOf */.$1)(rule).map((name) => (0,explore_sequence/* actorOf */.dn)(inputs[name])));
        const isMissigned = signers.includes(parties/* ITSELF */.av) || (signers.length > 0 && random.percent(6));
        return { method, inputs, ...(isMissigned && { wrongSigner: this.wrongSigner(signers) }) };
    }
    address(method, arg, { earlier, walk }) {
        const { random } = this;
        const claimsAuthority = method.found_by_setup !== undefined && arg === method.args[0];
        if (claimsAuthority &&
            (0,demand/* signerRulesOf */.r)(this.setup.profile, method).length > 0 &&
            random.percent(60))
            return `$${vector/* ADMIN */.KC}`;
        const name = claimsAuthority ? random.pick(parties/* PARTIES */.FL) : this.party(arg.name, earlier);
        const takesMuxed = (0,value_type/* describeType */.MF)(arg.type) === 'muxed_address' && walk.isAccount(name);
        return takesMuxed && random.percent(10)
            ? new explore_sequence/* Formula */.RY({ ...(0,model_expression/* actorNamed */.Le)(name), muxedId: random.pick(MUXED_IDS) })
            : `$${name}`;
    }
    hints({ earlier }) {
        return {
            address: (name) => `$${this.party(name, earlier)}`,
            ordinaryInteger: () => this.random.pick(AMOUNTS),
        };
    }
    party(name, earlier) {
        const { random } = this;
        const named = Object.values(earlier).flatMap((input) => (0,explore_sequence/* actorOf */.dn)(input) ?? []);
        // In another role, so that a recipient goes on to spend.
        if (named.length > 0 && random.percent(10))
            return random.pick(named);
        return (0,explore_sequence/* actorOf */.dn)(earlier[name]) ?? random.pick(random.percent(12) ? parties/* INSIDERS */._p : parties/* PARTIES */.FL);
    }
    likely(list, inputs) {
        if (!list || !this.random.percent(75))
            return undefined;
        const of = withInputs(list, (0,explore_sequence/* expressionsFor */.vi)(inputs));
        if (of.kind === 'list')
            return new explore_sequence/* Formula */.RY(this.random.pick(of.items));
        const operands = [(0,model_expression/* literal */.eu)(this.random.between(0, 839)), { kind: 'len', of }];
        return new explore_sequence/* Formula */.RY({ kind: 'index', of, index: { kind: 'arithmetic', op: '%', operands } });
    }
    /** An integer that follows the state or the clock. */
    particular(arg, { inputs }) {
        const { random } = this;
        const type = (0,value_type/* integerTypeOf */.W)(arg.type);
        if (!type)
            return undefined;
        const boundaries = this.boundaries.get(arg) ?? [];
        if (boundaries.length > 0 && random.percent(40))
            return plus(withInputs(random.pick(boundaries), (0,explore_sequence/* expressionsFor */.vi)(inputs)), random.pick([-1, 0, 0, 1]));
        if ((0,model_method/* isLedgerNumber */.x)(arg)) {
            const edge = randomEdge(random, type);
            if (edge !== undefined)
                return new explore_sequence/* Formula */.RY((0,model_expression/* literal */.eu)(edge));
            return plus({ kind: 'ledger', field: 'sequence' }, random.pick([-20, ...SPANS]));
        }
        return undefined;
    }
    wrongSigner(signers) {
        const others = parties/* PARTIES */.FL.filter((name) => !signers.includes(name));
        const kinds = ['nobody', 'other', 'forger'];
        // The contract has no key whose signature could be forged.
        const kind = this.random.pick(signers.includes(parties/* ITSELF */.av) ? kinds.slice(0, 2) : kinds);
        return kind === 'nobody' || others.length === 0
            ? { kind: 'nobody' }
            : { kind, actor: this.random.pick(others) };
    }
}

// EXTERNAL MODULE: ./src/model/wording.ts
var wording = __webpack_require__(1017);
// EXTERNAL MODULE: ./src/properties/outcome.ts
var outcome = __webpack_require__(53);
;// CONCATENATED MODULE: ./src/scenarios/explore/coverage.ts


/** How far a search got with each of a team's checks, since one that never applied has not passed. */
class CheckCoverage {
    setup;
    /** How many calls each check was decided on. */
    decided = new Map();
    /** The functions of which a call was accepted. */
    accepted = new Set();
    /** By function, how many calls met each refusal. */
    refusals = new Map();
    constructor(setup) {
        this.setup = setup;
    }
    note({ transition: { call, result, doubts }, checks, prepared }) {
        if (result.kind === 'returned')
            this.accepted.add(call.name);
        else if (!this.accepted.has(call.name)) {
            const counts = this.refusals.get(call.name) ?? new Map();
            const reason = doubts.excuse ?? (0,outcome/* describeEnding */.be)(result, this.setup.target.interface.errors);
            this.refusals.set(call.name, counts.set(reason, (counts.get(reason) ?? 0) + 1));
        }
        const changesState = result.kind === 'returned' && result.writes.length > 0;
        const hasEffect = changesState || (result.kind === 'returned' && result.events.length > 0);
        // A call that does nothing needs no signature, so it shows nothing about who must sign.
        const showsSigners = hasEffect || prepared.method.mutability === 'readonly';
        for (const { id, function: name, signers } of this.setup.profile.checks) {
            const isDecided = checks.some((check) => check.rule === id && ['passed', 'failed'].includes(check.result));
            const isTelling = name === undefined ? changesState : signers.length === 0 || showsSigners;
            if (isDecided && isTelling)
                this.decided.set(id, this.countOf(id) + 1);
        }
    }
    countOf(id) {
        return this.decided.get(id) ?? 0;
    }
    /** Why finding nothing would not be a pass of this check. */
    gapOf({ id, function: name, after, expect, preconditions, signers, }) {
        // That a function refuses shows nothing where it never does otherwise, unless it never may.
        const isAlwaysRefused = expect === 'refused' && after.length + preconditions.length === 0;
        const needed = [
            ...after.map((call) => call.name),
            ...(name === undefined || isAlwaysRefused ? [] : [name]),
        ];
        const unreached = needed.find((each) => !this.accepted.has(each));
        if (unreached !== undefined)
            return `${this.whyUnreached(unreached)}; ${ADVICE}`;
        if (this.countOf(id) > 0)
            return undefined;
        if (name !== undefined)
            return `no call of ${name} ${signers.length > 0 ? 'both changed something and ' : ''}met the check's conditions; \`after:\` says what must come first`;
        const [first] = this.unreached;
        const cause = first === undefined ? '' : `: ${this.whyUnreached(first)}`;
        return `it applied to no call that changes state${cause}; ${ADVICE}`;
    }
    /** An invariant was not tried on a function that was never accepted. */
    caveatsOf({ id, function: name }) {
        const { unreached } = this;
        if (name !== undefined || unreached.length === 0 || this.countOf(id) === 0)
            return [];
        return [
            `${id} was not judged after ${(0,wording/* listOf */.c3)(unreached, 'or')}, since no call of it was accepted.`,
        ];
    }
    /** The functions that were called, and never accepted. */
    get unreached() {
        return [...this.refusals.keys()].filter((name) => !this.accepted.has(name)).sort();
    }
    whyUnreached(name) {
        const [commonest] = [...(this.refusals.get(name) ?? [])].sort(([, a], [, b]) => b - a);
        return `no call of ${name} was accepted${commonest ? ` (mostly, ${commonest[0]})` : ''}`;
    }
}
const ADVICE = '`constructor_args:`, `collaborators:`, `after_deploy:` and `each_actor:` in estamora.yaml say what it needs';

// EXTERNAL MODULE: ./src/execute/methods.ts
var methods = __webpack_require__(4093);
// EXTERNAL MODULE: ./src/execute/plan.ts
var plan = __webpack_require__(4440);
// EXTERNAL MODULE: ./src/setup/candidates.ts
var candidates = __webpack_require__(2307);
;// CONCATENATED MODULE: ./src/scenarios/explore/own-call-generator.ts









const ACCEPTED_PER_WALK = 12;
/** Most calls to a function that no profile describes are refused. */
const own_call_generator_STEPS_PER_WALK = 48;
const KEPT_CALLS = 20;
const SMALL_IDS = [0, 1, 2, 3];
/** With one that a rate or a share does not round to nothing. */
const OWN_AMOUNTS = [...AMOUNTS, 100_000];
const SECONDS = [0, 100, 4000, 200_000, 3_000_000, 40_000_000];
const NAMES_A_TIME = /time|deadline|expir|until|start|end|ledger/;
/** An integer above this may be a date, in seconds since 1970. */
const EARLIEST_DATE = 1000000000n;
const NOW = { kind: 'ledger', field: 'timestamp' };
/** For the wasm's own functions, whose arguments may be ids, dates, names or other contracts. */
class OwnCallGenerator extends CallGenerator {
    standIns = (0,plan/* standInsOf */.c7)(this.setup.plan);
    contracts = Object.keys(this.setup.plan.collaborators).filter((name) => !this.standIns.includes(name));
    constants = constantsOf(this.setup.profile.checks);
    onceAccepted = new Map();
    /** Of the call that is being drawn: the place in SECONDS of its last date. */
    lastDate;
    isLongEnough({ accepted }, drawn) {
        return accepted.length >= ACCEPTED_PER_WALK || drawn >= own_call_generator_STEPS_PER_WALK;
    }
    next(walk) {
        const last = walk.accepted.at(-1);
        if (last)
            this.remember(last);
        if (last && this.random.percent(12))
            return [this.wait(walk)];
        this.lastDate = undefined;
        const repeated = this.repeated(walk);
        const drawn = repeated ? [repeated] : super.next(walk);
        return drawn.flatMap((step) => ((0,explore_sequence/* isCallStep */.hJ)(step) ? [...this.leadUp(step), step] : step));
    }
    remember(call) {
        const known = this.onceAccepted.get(call.method) ?? [];
        if (!known.includes(call))
            this.onceAccepted.set(call.method, [call, ...known].slice(0, KEPT_CALLS));
    }
    /** Now and then, a call of this walk again, or one of another's, whose arguments may be hard to hit on. */
    repeated({ accepted }) {
        const { random } = this;
        const isCallable = ({ method }) => this.methods.includes(method);
        const lists = random.percent(25) ? [accepted] : [...this.onceAccepted.values()];
        if (lists.length === 0 || !random.percent(35))
            return undefined;
        const calls = random.pick(lists).filter(isCallable);
        return calls.length > 0 ? random.pick(calls) : undefined;
    }
    /** Until a date that came up, or for as long as a number that did. */
    wait({ integers }) {
        const { random } = this;
        const dates = integers.filter((value) => value > EARLIEST_DATE);
        const span = dates.length > 0 && random.percent(60)
            ? { kind: 'arithmetic', op: '-', operands: [(0,model_expression/* literal */.eu)(random.pick(dates)), NOW] }
            : (0,model_expression/* literal */.eu)(random.pick([...SECONDS, ...integers.slice(-3)]));
        return { wait: plus(span, random.between(-1, 1)).expression, on: 'timestamp' };
    }
    /** Half of the time, the calls that one of the function's checks comes after, and the moment that it names. */
    leadUp({ method, inputs }) {
        const { random } = this;
        const { profile, target } = this.setup;
        const checks = profile.checks.filter((check) => check.function === method.name);
        if (checks.length === 0 || random.percent(50))
            return [];
        const check = random.pick(checks);
        const drawn = (0,explore_sequence/* expressionsFor */.vi)(inputs);
        const calls = check.after.flatMap(({ name, args }) => {
            const declared = target.interface.functions.get(name);
            const formulas = args.map((arg, i) => [
                declared?.args[i]?.name ?? '',
                new explore_sequence/* Formula */.RY(withInputs(arg, drawn)),
            ]);
            return declared
                ? { method: (0,methods/* ownMethod */.kS)(declared, target), inputs: Object.fromEntries(formulas) }
                : [];
        });
        const waits = waitsOf(check);
        if (waits.length === 0)
            return calls;
        const { wait, on } = random.pick(waits);
        return [
            ...calls,
            { wait: plus(withInputs(wait, drawn), random.between(-1, 1)).expression, on },
        ];
    }
    hints(draft) {
        const { random, constants, setup } = this;
        const { integers, ids } = draft.walk;
        return {
            ...super.hints(draft),
            ordinaryInteger(type) {
                const mayBeAnId = type === 'u32' || type === 'u64';
                if (mayBeAnId && ids.length > 0 && random.percent(60))
                    return random.pick(ids);
                if (integers.length > 0 && random.percent(25))
                    return random.pick(integers);
                if (constants.integers.length > 0 && random.percent(15))
                    return random.pick(constants.integers) + BigInt(random.between(-1, 1));
                return random.pick(random.percent(mayBeAnId ? 50 : 15) ? SMALL_IDS : OWN_AMOUNTS);
            },
            texts: [...constants.texts, setup.target.subject.sha256],
        };
    }
    /** A name only makes one party likelier than the others. */
    party(name, earlier) {
        const { random, contracts } = this;
        const { accounts = [] } = this.setup.plan;
        const isAContract = /token|asset|contract/.test(name) || contracts.includes(name);
        if (contracts.length > 0 && random.percent(isAContract ? 90 : 4))
            return random.pick(contracts);
        if (accounts.length > 0 && random.percent((0,candidates/* isAuthority */.AK)(name) ? 50 : 20))
            return random.pick(accounts);
        if ((0,candidates/* isAuthority */.AK)(name) && random.percent(40))
            return vector/* ADMIN */.KC;
        // Whoever was named in one role is often the one to act in another.
        const named = Object.values(earlier).flatMap((input) => (0,explore_sequence/* actorOf */.dn)(input) ?? []);
        const parties = named.filter((party) => !contracts.includes(party));
        if (!Object.hasOwn(earlier, name) && parties.length > 0 && random.percent(50))
            return random.pick(parties);
        return super.party(name, earlier);
    }
    particular(arg, draft) {
        const { earlier } = draft;
        const { random } = this;
        const type = (0,value_type/* integerTypeOf */.W)(arg.type);
        const known = Object.hasOwn(earlier, arg.name) ? earlier[arg.name] : undefined;
        if (known !== undefined && random.percent(type ? 30 : 60))
            return known;
        const formula = super.particular(arg, draft);
        if (formula || (type !== 'u32' && type !== 'u64' && type !== 'timepoint'))
            return formula;
        const isLikely = NAMES_A_TIME.test(arg.name) || (this.lastDate !== undefined && type !== 'u32');
        if (!random.percent(isLikely ? 80 : 8))
            return undefined;
        if (type === 'u32')
            return plus({ kind: 'ledger', field: 'sequence' }, random.pick(SPANS));
        // The dates of one call mostly come in order.
        const first = this.lastDate !== undefined && random.percent(85) ? this.lastDate + 1 : 0;
        this.lastDate = Math.min(first + random.between(0, first === 0 ? 3 : 1), SECONDS.length - 1);
        return plus(NOW, SECONDS[this.lastDate] ?? 0);
    }
}

;// CONCATENATED MODULE: ./src/scenarios/explore/walker.ts







/** After this many steps in a row that decide nothing, more would not either. */
const PATIENCE = 1000;
/** A call that uses the host's whole budget takes as long as hundreds of others. */
const MAX_OVERRUNS = 3;
const MAX_REASONS = 5;
/** Walks until enough calls have been judged. Each walk keeps to one of the lists of methods. */
class Walker {
    space;
    request;
    calls = 0;
    undecided = 0;
    hasChangedState = false;
    /** How many calls each rule's waiver excused. */
    waived = new Map();
    discoveries = [];
    /** Why calls were undecided. */
    reasons = new Set();
    coverage;
    fruitless = 0;
    knownRules = new Set();
    overruns = new Map();
    random;
    generators;
    constructor(setup, space, methodLists, request) {
        this.space = space;
        this.request = request;
        this.random = new random/* Random */.o(request.seed);
        this.generators = methodLists.map((methods) => new (methods[0]?.isOwn ? OwnCallGenerator : CallGenerator)(this.random, setup, methods));
        this.coverage = new CheckCoverage(setup);
    }
    get isOver() {
        const { calls, signal, stopsAtFirstFinding } = this.request;
        if (stopsAtFirstFinding && this.discoveries.length > 0)
            return true;
        return this.calls >= calls || this.fruitless >= PATIENCE || signal?.aborted === true;
    }
    async run() {
        const { likelyStarts: starts, setups } = this.space;
        for (let turn = 0; starts.length > 0 && !this.isOver; turn++) {
            const usable = this.generators.filter(({ isEmpty }) => !isEmpty);
            const generator = usable[turn % usable.length];
            if (!generator)
                return;
            await this.walk({ start: this.random.pick(starts), steps: [] }, this.random.pick(setups), generator);
            this.request.onProgress?.(this.calls, this.request.calls);
            // The embedded host never waits, so a signal is only heard here.
            await (0,promises_.setImmediate)();
        }
    }
    async walk(sequence, setup, generator) {
        const walk = await this.space.walkFrom(sequence.start, setup);
        for (let drawn = 0; !generator.isLongEnough(walk, drawn); drawn++) {
            if (this.isOver || generator.isEmpty)
                return;
            for (const next of generator.next(walk)) {
                sequence.steps.push(next);
                const { result, isSpent } = await attemptStep(walk, next);
                this.tally(next, result);
                if (result.kind === 'broken')
                    return this.report(sequence, result, setup);
                // It changed nothing, and would only slow the shrinking.
                if (result.seen?.transition.result.kind === 'refused')
                    sequence.steps.pop();
                if (isSpent && (0,explore_sequence/* isCallStep */.hJ)(next))
                    this.noteOverrun(next.method, generator);
                // From here on, the state is one that no rule describes.
                if (isSpent || result.kind === 'waived')
                    return;
            }
        }
    }
    tally(taken, result) {
        const isJudged = result.kind !== 'skipped' && result.kind !== 'undecided';
        this.calls += Number(isJudged);
        this.fruitless = isJudged ? 0 : this.fruitless + 1;
        if (result.seen)
            this.coverage.note(result.seen);
        if (result.kind === 'held' && result.seen.transition.result.kind === 'returned')
            this.hasChangedState ||= result.seen.prepared.method.mutability === 'mutating';
        for (const rule of result.kind === 'waived' ? result.rules : [])
            this.waived.set(rule, (this.waived.get(rule) ?? 0) + 1);
        if (result.kind !== 'undecided')
            return;
        this.undecided += 1;
        if ((0,explore_sequence/* isCallStep */.hJ)(taken) && this.reasons.size < MAX_REASONS)
            this.reasons.add(`${taken.method.name}: ${result.reason}`);
    }
    noteOverrun(method, generator) {
        const overruns = (this.overruns.get(method) ?? 0) + 1;
        this.overruns.set(method, overruns);
        if (overruns < MAX_OVERRUNS)
            return;
        generator.drop(method);
        this.reasons.add(`${method.name} was not called again.`);
    }
    async report(sequence, broken, setup) {
        const { rule } = broken.check;
        if (this.knownRules.has(rule))
            return;
        const discovery = await this.space.discover(sequence, broken, setup);
        this.knownRules.add(rule);
        for (const check of discovery.judged.checks)
            if (check.result === 'failed')
                this.knownRules.add(check.rule);
        this.discoveries.push(discovery);
        await this.request.onDiscovery?.(discovery);
    }
}
/** `isSpent` where the call ran into a limit, or the host gave no answer. */
async function attemptStep(walk, next) {
    try {
        const result = await walk.take(next);
        const ending = result.seen?.transition.result;
        return { result, isSpent: ending?.kind === 'refused' && ending.error.code === 'ExceededLimit' };
    }
    catch (error) {
        if (!(0,errors/* isSetback */.eG)(error))
            throw error;
        return { result: { kind: 'undecided', reason: error.message }, isSpent: true };
    }
}


/***/ })

};
