export const id = 87;
export const ids = [87];
export const modules = {

/***/ 90650:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ expectationByRules),
/* harmony export */   r: () => (/* binding */ signerRulesOf)
/* harmony export */ });
/* harmony import */ var _expr_evaluate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92452);
/* harmony import */ var _model_scalars_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29188);
/* harmony import */ var _model_vector_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(30022);
/* harmony import */ var _expectation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72347);
/* harmony import */ var _method_call_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57221);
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

/***/ 89271:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Wh: () => (/* binding */ checkedFunctionsOf),
/* harmony export */   XH: () => (/* binding */ everyFunctionOf),
/* harmony export */   dc: () => (/* binding */ gapsOf)
/* harmony export */ });
/* harmony import */ var _contract_interface_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30201);
/* harmony import */ var _execute_methods_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64093);
/* harmony import */ var _model_ids_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(50995);
/* harmony import */ var _values_generate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76859);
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
function checkedAmong(functions, { profile: { checks } }) {
    if (checks.length === 0)
        return [];
    const isChecked = ({ name }) => checks.some((check) => check.function === name);
    const methods = functions.filter((method) => isChecked(method) || method.mutability === 'mutating');
    const checked = methods.filter(isChecked).length;
    return weighted(methods, (method) => isChecked(method) ? Math.ceil(methods.length / checked) : 1);
}
/** The profile's methods, among every function that is none of them. */
function mixed(ofProfile, functions, { roles }) {
    const described = ofProfile.flatMap(({ name, found_by_setup: role }) => role ? (roles[role]?.bindings.map(({ template }) => template.call) ?? []) : name);
    const others = functions.filter(({ name }) => !described.includes(name));
    if (others.length === 0)
        return [];
    return [
        ...ofProfile,
        ...weighted(others, ({ mutability }) => (mutability === 'readonly' ? 1 : MUTATING_WEIGHT)),
    ];
}
function repertoireOf(setup, listsOf) {
    const functions = (0,_contract_interface_js__WEBPACK_IMPORTED_MODULE_0__/* .callableIn */ .OX)(setup.target.interface).map((declared) => (0,_execute_methods_js__WEBPACK_IMPORTED_MODULE_1__/* .ownMethod */ .kS)(declared, setup.target));
    const lists = listsOf(functions).filter((methods) => methods.length > 0);
    return {
        lists,
        byId: new Map([...functions, ...lists.flat()].map((method) => [method.id, method])),
    };
}
function everyFunctionOf({ setup, isForSafety }) {
    const ofProfile = isForSafety ? [] : profileMethodsOf(setup);
    return repertoireOf(setup, (functions) => [
        ofProfile,
        mixed(ofProfile, functions, setup),
        checkedAmong(functions, setup),
    ]);
}
function checkedFunctionsOf(setup) {
    return repertoireOf(setup, (functions) => [checkedAmong(functions, setup)]);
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

/***/ 43638:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ CheckCoverage)
/* harmony export */ });
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81017);

/** How far a search got with each of a team's checks, since one that never applied has not passed. */
class CheckCoverage {
    tally;
    constructor(tally) {
        this.tally = tally;
    }
    countOf(id) {
        return this.tally.decided.get(id) ?? 0;
    }
    /** Why finding nothing would not be a pass of this check. */
    gapOf({ id, function: name, after, expect, preconditions, signers, }) {
        // That a function refuses shows nothing where it never does otherwise, unless it never may.
        const isAlwaysRefused = expect === 'refused' && after.length + preconditions.length === 0;
        const needed = [
            ...after.map((call) => call.name),
            ...(name === undefined || isAlwaysRefused ? [] : [name]),
        ];
        const unreached = needed.find((each) => !this.tally.accepted.has(each));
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
            `${id} was not judged after ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(unreached, 'or')}, since no call of it was accepted.`,
        ];
    }
    /** The functions that were called, and never accepted. */
    get unreached() {
        return [...this.tally.refusals.keys()].filter((name) => !this.tally.accepted.has(name)).sort();
    }
    whyUnreached(name) {
        const [commonest] = [...(this.tally.refusals.get(name) ?? [])].sort(([, a], [, b]) => b - a);
        return `no call of ${name} was accepted${commonest ? ` (mostly, ${commonest[0]})` : ''}`;
    }
}
const ADVICE = '`constructor_args:`, `collaborators:`, `after_deploy:` and `each_actor:` in estamora.yaml say what it needs';


/***/ }),

/***/ 86659:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hn: () => (/* binding */ wordsIn),
/* harmony export */   Le: () => (/* binding */ shownBy),
/* harmony export */   bT: () => (/* binding */ Dictionary)
/* harmony export */ });
/* harmony import */ var _model_value_type_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73565);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52904);


/** Of each kind, past those of the wasm. It keeps a long search's memory flat. */
const MAX_LEARNT = 2000;
const MAX_TEXT = 128;
/** What a call returned and announced. */
function shownBy({ value, events }) {
    return [...events.flatMap(({ topics, data }) => [...topics.slice(1), data]), value];
}
/** Bytes are hex. */
function wordsIn(values) {
    return values.flatMap(_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .scalarsIn */ .PX).flatMap((item) => {
        if (item.kind === 'integer')
            return [item.value];
        const isText = item.kind === 'string' || item.kind === 'symbol' || item.kind === 'bytes';
        return isText && item.value.length <= MAX_TEXT ? [item.value] : [];
    });
}
/** The values that a contract has shown an interest in. */
class Dictionary {
    known = new Set();
    constants;
    learnt = [];
    texts;
    maxTexts;
    constructor({ integers = [], symbols = [], slices = [] } = {}) {
        const readable = slices
            .map((hex) => Buffer.from(hex, 'hex').toString())
            .filter((text) => /^[ -~]+$/.test(text));
        this.constants = integers.map(BigInt);
        this.texts = [...new Set([...symbols, ...readable, ...slices])];
        this.maxTexts = this.texts.length + MAX_LEARNT;
        for (const word of [...this.constants, ...this.texts])
            this.known.add(word);
    }
    add(words) {
        for (const word of words) {
            const hasRoom = typeof word === 'string'
                ? this.texts.length < this.maxTexts
                : this.learnt.length < MAX_LEARNT;
            if (this.known.has(word) || !hasRoom)
                continue;
            this.known.add(word);
            if (typeof word === 'string')
                this.texts.push(word);
            else
                this.learnt.push(word);
        }
    }
    /** One of them, or a neighbour, where that is of the type. */
    integer(random, type) {
        const words = this.learnt.length > 0 && random.percent(25) ? this.learnt : this.constants;
        if (words.length === 0)
            return undefined;
        const near = random.pick(words) + random.pick([-1n, 0n, 0n, 1n]);
        // The code has a large word as a negative one.
        return [near, BigInt.asUintN(64, near)].find((value) => (0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_0__/* .fits */ .lA)(value, type));
    }
}


/***/ }),

/***/ 57011:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DJ: () => (/* binding */ givenStepOf),
/* harmony export */   Eh: () => (/* binding */ withoutActor),
/* harmony export */   KT: () => (/* binding */ named),
/* harmony export */   bz: () => (/* binding */ draftOf),
/* harmony export */   hX: () => (/* binding */ yamlOf),
/* harmony export */   ht: () => (/* binding */ variablesOf),
/* harmony export */   zC: () => (/* binding */ namedInputs)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _contract_coerce_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69425);
/* harmony import */ var _corpus_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92032);
/* harmony import */ var _expr_print_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30528);
/* harmony import */ var _model_expression_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(60955);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52904);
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

/***/ 30987:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ Knowledge)
/* harmony export */ });
/* harmony import */ var _dictionary_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86659);
/* harmony import */ var _route_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58214);
/* harmony import */ var _sightings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86651);



/** What a search has learnt. Each thread has a copy, which takes the same lessons in the same order. */
class Knowledge {
    seen = new _sightings_js__WEBPACK_IMPORTED_MODULE_2__/* .SeenByFunction */ .vg();
    dictionary;
    lessons = [];
    breakthroughs = [];
    /** By method, the accepted calls that reached new code. */
    calls = new Map();
    constructor(survey) {
        this.dictionary = new _dictionary_js__WEBPACK_IMPORTED_MODULE_0__/* .Dictionary */ .bT(survey);
    }
    /** Undefined where it is known already. */
    learn(lesson) {
        const seen = this.seen.of(lesson.sighting.name);
        // A compiler may choose between two values with no branch.
        const meetsOne = lesson.sighting.gaps.some(([site, gap]) => gap === 0 && !(0,_sightings_js__WEBPACK_IMPORTED_MODULE_2__/* .isABound */ .gL)(site) && seen.sites.get(site)?.isMet === false);
        const { blocks, sites } = seen.add(lesson.sighting);
        if (blocks.length + sites.length === 0)
            return undefined;
        const orders = blocks.map((block) => String(block).split(_sightings_js__WEBPACK_IMPORTED_MODULE_2__/* .AFTER */ .vz).length - 1);
        const news = meetsOne
            ? 'code'
            : (['code', 'pair', 'triple'][Math.min(...orders)] ?? 'gap');
        const learnt = { ...lesson, news, newSites: sites };
        this.lessons.push(learnt);
        if (news === 'gap' || news === 'triple')
            return learnt;
        this.breakthroughs.push(learnt);
        this.dictionary.add(lesson.words);
        const last = lesson.route.steps.at(-1);
        if (last && (0,_route_js__WEBPACK_IMPORTED_MODULE_1__/* .isRouteCall */ .ou)(last) && lesson.isAccepted)
            this.calls.set(last.call, [...(this.calls.get(last.call) ?? []), last]);
        return learnt;
    }
}


/***/ }),

/***/ 58214:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B_: () => (/* binding */ stepsOf),
/* harmony export */   U: () => (/* binding */ plainCallOf),
/* harmony export */   g$: () => (/* binding */ routeStepsOf),
/* harmony export */   ou: () => (/* binding */ isRouteCall)
/* harmony export */ });
/* harmony import */ var _model_expression_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60955);
/* harmony import */ var _sequence_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57790);


function isRouteCall(step) {
    return 'call' in step;
}
function routeCallOf({ method, inputs, wrongSigner }) {
    const call = {
        call: method.id,
        inputs: {},
        formulas: {},
    };
    for (const [name, input] of Object.entries(inputs)) {
        if (input instanceof _sequence_js__WEBPACK_IMPORTED_MODULE_0__/* .Formula */ .RY)
            call.formulas[name] = input.expression;
        else
            call.inputs[name] = input;
    }
    return { ...call, ...(wrongSigner && { wrong_signer: wrongSigner }) };
}
/** The only formula that a lesson has is a muxed address, which is kept as `$bob#7`. */
function plainCallOf({ formulas = {}, ...call }) {
    const muxed = Object.entries(formulas).flatMap(([name, formula]) => formula.kind === 'name' ? [[name, `$${formula.name}#${formula.muxedId ?? '0'}`]] : []);
    return { ...call, inputs: { ...call.inputs, ...Object.fromEntries(muxed) } };
}
function inputOf(argument) {
    const [, name, id] = (typeof argument === 'string' && /^\$(\w+)#(\d+)$/.exec(argument)) || [];
    if (name === undefined || id === undefined)
        return argument;
    return new _sequence_js__WEBPACK_IMPORTED_MODULE_0__/* .Formula */ .RY({ ...(0,_model_expression_js__WEBPACK_IMPORTED_MODULE_1__/* .actorNamed */ .Le)(name), muxedId: String(BigInt.asUintN(64, BigInt(id))) });
}
function routeStepsOf(steps) {
    return steps.map((step) => ((0,_sequence_js__WEBPACK_IMPORTED_MODULE_0__/* .isCallStep */ .hJ)(step) ? routeCallOf(step) : step));
}
/** Without the calls to a method that is gone. */
function stepsOf(steps, methods) {
    return steps.flatMap((step) => {
        if (!isRouteCall(step))
            return [step];
        const method = methods.get(step.call);
        const inputs = Object.fromEntries(Object.entries(step.inputs).map(([name, input]) => [name, inputOf(input)]));
        for (const [name, expression] of Object.entries(step.formulas ?? {}))
            inputs[name] = new _sequence_js__WEBPACK_IMPORTED_MODULE_0__/* .Formula */ .RY(expression);
        return method ? [{ method, inputs, wrongSigner: step.wrong_signer }] : [];
    });
}


/***/ }),

/***/ 87816:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  r: () => (/* binding */ SearchSpace)
});

// EXTERNAL MODULE: ./src/execute/obstacle.ts
var obstacle = __webpack_require__(77922);
// EXTERNAL MODULE: ./src/execute/plan.ts
var execute_plan = __webpack_require__(24440);
// EXTERNAL MODULE: ./src/ledger/embedded/embedded-ledger.ts + 2 modules
var embedded_ledger = __webpack_require__(97081);
// EXTERNAL MODULE: ./src/ledger/embedded/host.ts
var host = __webpack_require__(17980);
// EXTERNAL MODULE: ./src/ledger/embedded/read-memory.ts
var read_memory = __webpack_require__(74088);
// EXTERNAL MODULE: ./src/ledger/embedded/storage.ts
var storage = __webpack_require__(34009);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/scalars.ts
var scalars = __webpack_require__(29188);
// EXTERNAL MODULE: ./src/setup/parties.ts
var setup_parties = __webpack_require__(14673);
// EXTERNAL MODULE: ./src/scenarios/vectors/role-variants.ts
var role_variants = __webpack_require__(39589);
// EXTERNAL MODULE: ./src/scenarios/explore/dictionary.ts
var dictionary = __webpack_require__(86659);
// EXTERNAL MODULE: ./src/execute/methods.ts
var methods = __webpack_require__(64093);
// EXTERNAL MODULE: ./src/execute/prepare.ts
var prepare = __webpack_require__(73480);
// EXTERNAL MODULE: ./src/execute/subject.ts
var subject = __webpack_require__(76775);
// EXTERNAL MODULE: ./src/execute/view.ts + 1 modules
var view = __webpack_require__(63896);
// EXTERNAL MODULE: ./src/execute/vocabulary.ts
var execute_vocabulary = __webpack_require__(78195);
// EXTERNAL MODULE: ./src/expr/scope.ts
var expr_scope = __webpack_require__(84435);
// EXTERNAL MODULE: ./src/model/method.ts
var model_method = __webpack_require__(98840);
// EXTERNAL MODULE: ./src/model/value.ts
var value = __webpack_require__(52904);
// EXTERNAL MODULE: ./src/properties/demand.ts
var demand = __webpack_require__(90650);
// EXTERNAL MODULE: ./src/properties/expectation.ts
var properties_expectation = __webpack_require__(72347);
// EXTERNAL MODULE: ./src/properties/invariants.ts
var invariants = __webpack_require__(83664);
// EXTERNAL MODULE: ./src/properties/method-call.ts
var method_call = __webpack_require__(57221);
// EXTERNAL MODULE: ./src/scenarios/judge-call.ts + 9 modules
var judge_call = __webpack_require__(73301);
// EXTERNAL MODULE: ./src/scenarios/vectors/given.ts
var given = __webpack_require__(58717);
// EXTERNAL MODULE: ./src/model/reading.ts
var reading = __webpack_require__(60405);
;// CONCATENATED MODULE: ./src/scenarios/explore/drift.ts



/**
 * How far the contract's own functions have taken it from what set-up knows. One of them may rightly
 * pause it or hand a role over. What a call that is then accepted does is judged as ever.
 */
class Drift {
    hasStrayed;
    mayHaveNewRoles;
    constructor(
    /** One of them has changed something, so the contract is free to refuse. */
    hasStrayed = false, 
    /** An insider has named somebody, who may now hold a role. */
    mayHaveNewRoles = false) {
        this.hasStrayed = hasStrayed;
        this.mayHaveNewRoles = mayHaveNewRoles;
    }
    after(world, { method, call }, { writes, asked }) {
        if (!method.isOwn || writes.length === 0)
            return this;
        const users = setup_parties/* PARTIES */.FL.map((name) => world.addresses.get(name));
        const isPrivileged = asked.some(({ address }) => !users.includes(address));
        const namesAnother = call.args
            .flatMap(value/* addressesIn */.Mh)
            .some((named) => !asked.some(({ address }) => address === named));
        return new Drift(true, this.mayHaveNewRoles || (isPrivileged && namesAnother));
    }
    /** What a family has noted, such as which ids are unused, may no longer be so. */
    trusted(vocabulary) {
        if (!this.hasStrayed)
            return vocabulary;
        const stale = () => (0,reading/* unknown */.L5)('not_applicable', 'another function may have changed it');
        return {
            ...vocabulary,
            found: Object.fromEntries(Object.keys(vocabulary.found).map((name) => [name, stale])),
        };
    }
    /** The checks that still bear on a call. Whoever holds a role, somebody has to sign for it. */
    bearing({ checks, transition, expectation }) {
        const { method, authorization, demand } = expectation;
        if (!this.mayHaveNewRoles || !method.found_by_setup || transition.result.asked.length === 0)
            return checks;
        const isAboutTheSigner = authorization.expected === 'rejected' || demand?.category === 'authorization';
        return isAboutTheSigner ? [] : checks.filter(({ category }) => category !== 'authorization');
    }
}

// EXTERNAL MODULE: ./src/scenarios/explore/found-vector.ts
var found_vector = __webpack_require__(57011);
// EXTERNAL MODULE: ./src/scenarios/explore/sequence.ts
var sequence = __webpack_require__(57790);
// EXTERNAL MODULE: ./src/scenarios/explore/waiting.ts
var waiting = __webpack_require__(69876);
;// CONCATENATED MODULE: ./src/scenarios/explore/walk.ts























/** The host cannot give an entry a lifetime that ends past the last ledger. */
const LAST_LEDGER = 2 ** 31;
/** One sequence of steps on one fork, each judged as it is made. */
class Walk {
    world;
    terms;
    /** Every step so far, as it was drawn. */
    drawn = [];
    accepted = [];
    /** Every ledger number that an accepted call was given, and every word that one took, gave or announced. */
    ledgerNumbers = [];
    integers = [];
    texts = [];
    /** Those that a call gave as it changed something. */
    ids = [];
    /** From here on, the state is one that no rule describes. */
    hasEnded = false;
    kept = [];
    drift = new Drift();
    /** What has been read of the present state. */
    known;
    constructor(world, terms) {
        this.world = world;
        this.terms = terms;
        this.known = new view/* WorldView */.U(world);
    }
    async fork() {
        const fork = new Walk(await this.world.fork(), this.terms);
        const { drawn, accepted, ledgerNumbers, integers, texts, ids, hasEnded, kept, drift } = this;
        // No list is changed in place, so the two can share them.
        return Object.assign(fork, {
            drawn,
            accepted,
            ledgerNumbers,
            integers,
            texts,
            ids,
            hasEnded,
            kept,
            drift,
        });
    }
    get origin() {
        return this.terms.origin;
    }
    get setup() {
        return this.world.setup;
    }
    get sequence() {
        return this.world.sequence;
    }
    isAccount(name) {
        return this.terms.fixtures.actors.some((actor) => actor.name === name && actor.kind === 'account');
    }
    async take(next) {
        if ((0,sequence/* isCallStep */.hJ)(next)) {
            this.drawn = [...this.drawn, next];
            const result = await this.call(next);
            this.hasEnded ||= result.kind === 'broken' || result.kind === 'waived';
            return result;
        }
        const moves = 'wait' in next
            ? await (0,waiting/* movesFor */.w)(next, (0,expr_scope/* scopeBefore */.em)((0,execute_vocabulary/* ownVocabulary */.hn)(this.world), this.known))
            : [next];
        for (const move of moves.filter(({ advance_to: target }) => target > this.sequence && target < LAST_LEDGER)) {
            this.kept = [...this.kept, { move, told: await (0,given/* moveClock */.C)(this.world, move) }];
            this.drawn = [...this.drawn, move];
            this.known = new view/* WorldView */.U(this.world);
        }
        return { kind: 'skipped' };
    }
    async call(drawn) {
        const { world, terms } = this;
        const { isOwn } = drawn.method;
        const doubted = (reason, seen) => this.drift.hasStrayed && !isOwn
            ? { kind: 'adrift', seen }
            : { kind: 'undecided', seen, reason };
        let seen;
        try {
            seen = await (isOwn && terms.callsTheProfile && drawn.method.mutability === 'mutating'
                ? world.setup.family.keepingAccounts(world, () => this.judge(drawn))
                : this.judge(drawn));
        }
        catch (error) {
            if (error instanceof subject/* CodeReplaced */.kv && isOwn) {
                this.hasEnded = true;
                return { kind: 'skipped' };
            }
            if (!(error instanceof obstacle/* Obstacle */.I3))
                throw error;
            // A call with a wrong signer shows nothing if it is refused with the right one too.
            const isSenseless = error.verdict === 'not_applicable' || error.blockedBy === drawn.method.name;
            return isSenseless ? { kind: 'skipped' } : doubted(error.message);
        }
        if (!seen)
            return { kind: 'skipped' };
        const { result, doubts } = seen.transition;
        if (doubts.excuse && !isOwn)
            return doubted(doubts.excuse, seen);
        const { failOn, waivers } = terms.policy;
        const gating = this.drift.bearing(seen).filter(({ tier }) => (0,scalars/* gates */.VF)(tier, failOn));
        const failed = gating.filter((check) => check.result === 'failed');
        const isWaived = (rule) => waivers.some((waiver) => waiver.rule === rule);
        const check = failed.find(({ rule }) => !isWaived(rule));
        if (check)
            return this.broken(seen, check);
        if (failed.length > 0)
            return { kind: 'waived', seen, rules: failed.map(({ rule }) => rule) };
        if (result.kind === 'returned')
            this.keep(seen, result);
        const undecided = gating.filter((item) => item.result === 'undecided');
        const doubt = undecided.find(({ rule }) => !isWaived(rule));
        if (doubt)
            return doubted(doubt.actual, seen);
        if (undecided.length > 0)
            return { kind: 'waived', seen, rules: undecided.map(({ rule }) => rule) };
        return { kind: doubts.excuse ? 'skipped' : 'held', seen };
    }
    broken(seen, check) {
        const { world, kept } = this;
        const { prepared, expectation, transition } = seen;
        const given = kept.map((step) => 'move' in step ? step.move : (0,found_vector/* givenStepOf */.DJ)(world, step.prepared, step.expectation, step.isIdle));
        const vector = (0,found_vector/* draftOf */.bz)(world, this.terms.fixtures, given, prepared, expectation, transition.result);
        const calls = [...kept, { prepared, result: transition.result }].map((step) => 'move' in step ? step.told : (0,judge_call/* describeCallResult */.RC)(world, step.prepared.call, '', step.result));
        return { kind: 'broken', seen, check, vector, calls };
    }
    /** Undefined where no such call can be made, as when a value is out of its type's range. */
    async judge(drawn) {
        const { method } = drawn;
        const inputs = (0,sequence/* withMuxedAccountsAlone */.R1)(drawn.inputs, (name) => this.isAccount(name));
        const { world, drift } = this;
        const { profile, policy, fixtures, isScouted } = this.terms;
        const actors = new Map(Object.entries(inputs).flatMap(([name, input]) => {
            const actor = (0,sequence/* actorOf */.dn)(input);
            return actor === undefined ? [] : [[name, actor]];
        }));
        const named = [...actors.values()];
        // A profile's rules watch the fixture's actors alone.
        if (!method.isOwn &&
            named.some((name) => !fixtures.actors.some((actor) => actor.name === name)))
            return undefined;
        // An insider is watched with the others only in calls that name it, which saves most of the reads.
        const parties = fixtures.actors.filter(({ name }) => !setup_parties/* INSIDERS */._p.includes(name) || named.includes(name));
        const before = this.known.again('before');
        const vocabulary = drift.trusted((0,execute_vocabulary/* vocabularyFor */.eO)(world, method, parties));
        vocabulary.isTerse = isScouted;
        const scope = (0,expr_scope/* scopeBefore */.em)(vocabulary, before);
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
            const isFreeToRefuse = drift.hasStrayed || (0,methods/* freedomToRefuse */.y6)(world, method, prepared.call) !== undefined;
            expectation = await (0,demand/* expectationByRules */.p)(call, {
                failOn: policy.failOn,
                actors,
                wrongSigner: (0,sequence/* wrongSignerOf */.fn)(profile, drawn),
                isFreeToRefuse,
            });
            properties.push(await (0,judge_call/* standardProperty */.zh)(world, call, expectation));
        }
        properties.push(...(await (0,judge_call/* ownProperties */._n)(world, profile.checks, prepared.call, before)));
        const signing = method.isOwn ? this.everyKey() : (0,judge_call/* signingOf */.fp)(world, expectation);
        const judged = await (0,judge_call/* judgeCall */.MX)(world, { ...prepared, signing }, expectation, properties, before);
        this.known = judged.transition.after;
        const isIdle = !isScouted &&
            expectation.outcome === 'either' &&
            judged.transition.result.kind === 'returned' &&
            (await (0,invariants/* judgeState */.dS)(vocabulary.watched, (0,method_call/* scopeAfter */.x7)(scope, judged.transition))).holds === true;
        return { ...judged, drawn, prepared, expectation, isIdle };
    }
    /** Whoever could sign does, which neither the contract nor a real collaborator can. */
    everyKey() {
        const actors = this.terms.fixtures.actors
            .filter(({ kind }) => kind !== 'self')
            .map(({ name }) => name);
        const { plan } = this.world.setup;
        return (0,judge_call/* only */.j6)(this.world, [...actors, ...(plan.accounts ?? []), ...(0,execute_plan/* standInsOf */.c7)(plan)]);
    }
    /** A refused call changed nothing. Any accepted one may have, a getter too. */
    keep({ drawn, prepared, expectation, isIdle }, result) {
        const { method, inputs, call } = prepared;
        this.kept = [...this.kept, { drawn, prepared, expectation, isIdle, result }];
        this.drift = this.drift.after(this.world, prepared, result);
        if (method.mutability === 'mutating')
            this.accepted = [...this.accepted, drawn];
        for (const { name } of method.args.filter(model_method/* isLedgerNumber */.x))
            this.ledgerNumbers = [...this.ledgerNumbers, Number((0,value/* integerOf */.cP)(inputs.get(name) ?? value/* VOID */.tV))];
        const words = (0,dictionary/* wordsIn */.Hn)([...call.args, ...(0,dictionary/* shownBy */.Le)(result)]);
        this.integers = [...this.integers, ...words.filter((word) => typeof word === 'bigint')];
        if (method.isOwn)
            this.texts = [...this.texts, ...words.filter((word) => typeof word === 'string')];
        if (result.writes.length > 0)
            this.ids = [...this.ids, ...(0,value/* integersIn */.tE)(result.value)];
    }
}

;// CONCATENATED MODULE: ./src/scenarios/explore/search-space.ts












/** Enough for any ordinary amount many times over. */
const ASSETS_OF_EACH_ACTOR = '1000000';
/** One contract, with the starts that it allows and the methods to call. */
class SearchSpace {
    setup;
    arrange;
    policy;
    /** The set-up's own, and one for each further mint, clawback or initializer. */
    setups;
    /** Simplest first, and richest last. */
    starts = [];
    /** Why a start could not be reached, other than the contract's own limit. */
    obstacles = new Set();
    /** What set-up stored. */
    words = [];
    /** Absent where the contract has no wasm, or no copy can be made of it. */
    survey;
    methodLists;
    methods;
    followsLeads;
    /** Without the invariants that cannot give a finding, which saves their reads. */
    gating;
    scout;
    constructor(setup, arrange, repertoire, policy) {
        this.setup = setup;
        this.arrange = arrange;
        this.policy = policy;
        const { profile, target } = setup;
        this.gating = {
            ...profile,
            invariants: profile.invariants.filter(({ tier }) => (0,scalars/* gates */.VF)(tier, policy.failOn)),
        };
        const variants = (0,role_variants/* variantsOf */.IM)(setup, ['mint', 'clawback', 'initialize', 'issue', 'batch']);
        this.setups = [setup, ...variants.map((variant) => variant.setup)];
        this.methodLists = repertoire.lists;
        this.methods = repertoire.byId;
        this.followsLeads = policy.followsLeads === true;
        this.survey = target.kind === 'wasm' ? (0,host/* surveyOf */.yj)(target.wasm.bytes) : undefined;
        this.scout = { copyOf: this.survey && target.subject.sha256, reads: new read_memory/* ReadMemory */.W() };
    }
    static async of(setup, arrange, repertoire, policy) {
        const space = new SearchSpace(setup, arrange, repertoire, policy);
        const { profile, family, plan } = setup;
        const callsOwn = repertoire.lists.flat().some(({ isOwn }) => isOwn);
        for (const held of [(0,setup_parties/* emptyStart */.qh)(), ...family.startsOf(profile)]) {
            const needsAssets = callsOwn && (0,execute_plan/* assetsOf */.ZS)(plan).length > 0 && (profile.checks.length > 0 || !held.state);
            try {
                await space.add(needsAssets ? { ...held, assets: ASSETS_OF_EACH_ACTOR } : held);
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
    async add(stated) {
        const { world, start } = await this.arrange(stated, this.setup);
        // On a fork of a network, the start has been shifted to its ledger.
        const fixtures = { ...stated, ledger: { ...stated.ledger, sequence: start.sequence } };
        this.starts.push({ fixtures, world });
        if (this.starts.length > 2 || !(world.ledger instanceof embedded_ledger/* EmbeddedLedger */.O))
            return;
        const contents = new storage/* Storage */.wc(world.contract).contentsIn(world.ledger.state, world.sequence);
        this.words.push(...(0,dictionary/* wordsIn */.Hn)([...contents.values()].flatMap(({ key, value }) => [key, value])));
    }
    /** Their places. Little can be done with nothing, and the plainest funded start shows most. */
    get likelyStarts() {
        const all = [...this.starts.keys()];
        const funded = all.filter((at) => this.starts[at]?.fixtures.balances ?? this.starts[at]?.fixtures.state);
        return [...all, ...funded, ...funded.slice(0, 2), ...funded.slice(0, 1)];
    }
    has({ start, setup }) {
        return start < this.starts.length && setup < this.setups.length;
    }
    /** On the contract's own bytes, with every signature made. */
    walkFrom(origin) {
        return this.begin(origin);
    }
    /** Quicker, and each call leaves a trail. */
    scoutFrom(origin) {
        return this.begin(origin, this.scout);
    }
    async begin({ start, setup }, scout) {
        const [from, variant] = [this.starts[start], this.setups[setup]];
        if (!from || !variant)
            throw new Error('The search has no such start.');
        const { ledger } = from.world;
        const fork = scout && ledger instanceof embedded_ledger/* EmbeddedLedger */.O ? ledger.scoutedBy(scout) : await ledger.fork();
        return new Walk(from.world.under(variant, fork), {
            origin: { start, setup },
            fixtures: from.fixtures,
            policy: this.policy,
            profile: this.gating,
            callsTheProfile: this.methodLists.flat().some(({ isOwn }) => !isOwn),
            isScouted: scout !== undefined,
        });
    }
}


/***/ }),

/***/ 8171:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  v: () => (/* binding */ Search)
});

// EXTERNAL MODULE: ./src/values/random.ts + 2 modules
var random = __webpack_require__(55935);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/corpus/lower/vector.ts
var lower_vector = __webpack_require__(12259);
// EXTERNAL MODULE: ./src/scenarios/judged.ts
var judged = __webpack_require__(51554);
// EXTERNAL MODULE: ./src/scenarios/vectors/run-vector.ts + 3 modules
var run_vector = __webpack_require__(73561);
// EXTERNAL MODULE: ./src/scenarios/explore/found-vector.ts
var found_vector = __webpack_require__(57011);
// EXTERNAL MODULE: ./src/scenarios/explore/route.ts
var explore_route = __webpack_require__(58214);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/model/method.ts
var model_method = __webpack_require__(98840);
// EXTERNAL MODULE: ./src/model/value-type.ts
var value_type = __webpack_require__(73565);
// EXTERNAL MODULE: ./src/setup/parties.ts
var parties = __webpack_require__(14673);
// EXTERNAL MODULE: ./src/model/config.ts
var config = __webpack_require__(14663);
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
var sequence = __webpack_require__(57790);
;// CONCATENATED MODULE: ./src/scenarios/explore/shrink.ts






const MAX_SHORT = 6;
function* plainerCalls(call, types) {
    const { method, inputs, wrongSigner } = call;
    const namesItself = Object.values(inputs).some((input) => (0,sequence/* actorOf */.dn)(input) === parties/* ITSELF */.av);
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
/** Each run of a short sequence, and of a long one its halves, quarters and so on. */
function* runsOf(count) {
    const isShort = count <= MAX_SHORT;
    for (let length = count; length > 0; length = isShort ? length - 1 : Math.floor(length / 2))
        for (let at = 0; at + length <= count; at += isShort ? 1 : length)
            yield [at, length];
}
function* simpler({ start, steps }, starts, types) {
    const last = steps.length - 1;
    for (const [at, length] of runsOf(last)) {
        // Among repeats of one call, it is all the same which go.
        const isLikeTheLast = at >= length &&
            steps.slice(at - length, at + length).every((step) => (0,external_node_util_.isDeepStrictEqual)(step, steps[at]));
        if (!isLikeTheLast)
            yield { start, steps: steps.toSpliced(at, length) };
    }
    // Another start may already hold what the first calls arranged.
    for (let other = 0; other < starts && last <= MAX_SHORT; other++)
        for (let at = last; at > 0 && other !== start; at--)
            yield { start: other, steps: steps.slice(at) };
    for (let other = 0; other < start; other++)
        yield { start: other, steps };
    for (const [at, item] of steps.entries())
        if ((0,sequence/* isCallStep */.hJ)(item) && (last <= MAX_SHORT || at === last))
            for (const plainer of plainerCalls(item, types))
                yield { start, steps: steps.with(at, plainer) };
}
/** Until no run of steps can be dropped, and nothing made plainer. The starts come simplest first. */
async function shrink(sequence, starts, types, replay, isOver) {
    for (const candidate of simpler(sequence, starts, types)) {
        if (isOver())
            break;
        const shown = await replay(candidate);
        if (shown)
            return shrink(shown, starts, types, replay, isOver);
    }
    return sequence;
}

;// CONCATENATED MODULE: ./src/scenarios/explore/discovery.ts
// From a breach on the copy to a short vector that fails on the contract's own bytes, with real signatures.







/** Enough for a sequence of ordinary length many times over. One of hundreds stays less plain. */
const MAX_SHRINKING_STEPS = 2500;
/** With the steps that led there, but for those that were refused. */
async function breachIn(walk, steps, rule) {
    const taken = [];
    for (const next of steps) {
        const result = await walk.take(next);
        if (result.kind === 'broken')
            return result.check.rule === rule ? { broken: result, steps: [...taken, next] } : undefined;
        if (walk.hasEnded)
            return undefined;
        if (result.seen?.transition.result.kind !== 'refused')
            taken.push(next);
    }
    return undefined;
}
/** Undefined where the contract itself keeps the rule. Once interrupted, it shrinks no further. */
async function discover(space, route, rule, signal) {
    const whole = { start: route.start, steps: (0,explore_route/* stepsOf */.B_)(route.steps, space.methods) };
    let left = MAX_SHRINKING_STEPS;
    const replay = async ({ start, steps }) => {
        left -= steps.length;
        await (0,promises_.setImmediate)();
        const breach = await breachIn(await space.scoutFrom({ ...route, start }), steps, rule);
        return breach && { start, steps: breach.steps };
    };
    const { types } = space.setup.target.interface;
    const isOver = () => left <= 0 || signal?.aborted === true;
    const short = await shrink((await replay(whole)) ?? whole, space.starts.length, types, replay, isOver);
    for (const { start, steps } of [short, whole]) {
        const walk = await space.walkFrom({ ...route, start });
        const breach = await breachIn(walk, steps, rule);
        if (breach)
            return asVector(space, breach.broken, walk.setup);
    }
    return undefined;
}
async function asVector(space, broken, setup) {
    let { vector } = broken;
    let discovery = await discovery_confirm(space, vector, broken.check, setup);
    for (const { name } of vector.fixtures.actors) {
        const leaner = (0,found_vector/* withoutActor */.Eh)(vector, name);
        const confirmed = leaner && (await discovery_confirm(space, leaner, broken.check, setup));
        if (leaner && confirmed)
            [vector, discovery] = [leaner, confirmed];
    }
    return discovery ?? asSeen(broken, setup);
}
async function discovery_confirm({ arrange }, draft, broken, setup) {
    const vector = (0,found_vector/* named */.KT)(draft, broken, setup.profile);
    const judged = await (0,run_vector/* runVector */.P)((0,lower_vector/* lowerVector */.J)(vector), setup, arrange);
    const rule = broken.rule === draft.id ? vector.id : broken.rule;
    const isTheSame = (one) => one.rule === rule || (one.id === 'outcome' && broken.id === one.id);
    const check = judged.checks.find((one) => one.result === 'failed' && isTheSame(one));
    return check && { vector, judged, check, isReplayed: true };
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

;// CONCATENATED MODULE: ./src/scenarios/explore/dispatcher.ts
/** Gives each task to whichever hand is free, with the lessons that it lacks. */
class Dispatcher {
    lessons;
    queue = [];
    posts = [];
    failure;
    constructor(hands, lessons) {
        this.lessons = lessons;
        for (const hand of hands)
            hand.isReady().then((isReady) => {
                if (isReady)
                    this.posts.push({ hand, load: 0, told: 0 });
                this.deal();
            }, (error) => {
                this.fail(error);
            });
    }
    /** Gives nothing for a task that is withdrawn, or lost with a hand that failed. */
    submit(planned) {
        const outcome = new Promise((settle) => this.queue.push({ planned, settle }));
        if (this.failure)
            this.withdraw();
        this.deal();
        return outcome;
    }
    /** Those that no hand has begun. */
    withdraw() {
        for (const { settle } of this.queue.splice(0))
            settle(undefined);
    }
    get hasFailed() {
        return this.failure !== undefined;
    }
    /** A search that lost a task has not judged what it says. */
    requireWhole() {
        if (this.failure)
            throw this.failure.error;
    }
    fail(error) {
        this.failure ??= { error };
        this.withdraw();
    }
    deal() {
        for (const post of this.posts)
            while (post.load < post.hand.depth) {
                const ticket = this.queue.shift();
                if (!ticket)
                    return;
                const { known, ...task } = ticket.planned;
                const news = this.lessons.slice(post.told, known);
                post.told = known;
                post.load += 1;
                post.hand.perform({ ...task, news }).then((outcome) => {
                    post.load -= 1;
                    ticket.settle(outcome);
                    this.deal();
                }, (error) => {
                    this.fail(error);
                    ticket.settle(undefined);
                });
            }
    }
}

// EXTERNAL MODULE: ./src/scenarios/explore/knowledge.ts
var knowledge = __webpack_require__(30987);
// EXTERNAL MODULE: ./src/values/random-choices.ts
var random_choices = __webpack_require__(4142);
// EXTERNAL MODULE: ./src/scenarios/explore/sightings.ts
var sightings = __webpack_require__(86651);
// EXTERNAL MODULE: ./src/scenarios/explore/tally.ts
var explore_tally = __webpack_require__(82309);
;// CONCATENATED MODULE: ./src/scenarios/explore/schedule.ts





const CALLS_PER_ROAM = 32;
const OPENING_TASKS = 6;
/** A counter may take hundreds. */
const CALLS_PER_STUDY = 500;
/** A long search has few studies left, so these are the only calls that go far from a start. */
const CALLS_PER_LONG_ROAM = 160;
/** Most comparisons that resist these are between things that no caller chooses. */
const STUDIES_PER_SITE = { refused: 1, trivial: 1, telling: 2 };
const CALLS_PER_BRANCHING = 160;
/** By rank. Every fourth turn goes to a lower one, so that none waits for ever. */
class Queues {
    ranks;
    turn = 0;
    constructor(count) {
        this.ranks = Array.from({ length: count }, () => []);
    }
    add(rank, item) {
        this.ranks[rank]?.push(item);
    }
    take() {
        const waiting = this.ranks.filter((items) => items.length > 0);
        const rank = ++this.turn % 4 === 0 ? (this.turn / 4) % waiting.length : 0;
        return waiting[rank]?.shift();
    }
}
/** Chooses each errand. Those that follow a lesson up take at most three calls in four. */
class Schedule {
    random;
    space;
    knowledge;
    onlyOpens;
    /** The places of the lessons that await a study, the likeliest to repay it first. */
    unstudied = new Queues(3);
    /** And of those where a grant, or one of the contract's own functions, has led somewhere new. */
    unbranched = new Queues(3);
    unspelt = [];
    spelt = new Set();
    opened = 0;
    studies = new Map();
    /** The calls that each sort of errand has taken. */
    taken = { studies: 0, branches: 0, roams: 0 };
    constructor(random, space, knowledge, onlyOpens = false) {
        this.random = random;
        this.space = space;
        this.knowledge = knowledge;
        this.onlyOpens = onlyOpens;
    }
    /** To be told of the latest lesson. */
    enqueue({ news, route, sighting }) {
        const place = this.knowledge.lessons.length - 1;
        const last = route.steps.at(-1);
        const method = last && (0,explore_route/* isRouteCall */.ou)(last) ? this.space.methods.get(last.call) : undefined;
        const isTelling = sighting.blocks.includes('telling');
        const { blocks } = this.knowledge.seen.of(sighting.name);
        const isShut = !blocks.has('telling') && !blocks.has('trivial');
        const merits = Number(news === 'code') + Number(isTelling || isShut);
        this.unstudied.add(2 - merits, place);
        if (news !== 'gap' && isTelling && (method?.isOwn || method?.args.some(model_method/* isLedgerNumber */.x)))
            this.unbranched.add(['code', 'pair', 'triple'].indexOf(news), place);
        const way = `${sighting.name} ${String(isTelling)}`;
        const hasText = method?.args.some(({ type }) => this.knowledge.dictionary.texts.some((text) => (0,random_choices/* takesText */.gZ)(type, text)));
        if (hasText && (isTelling || isShut) && !this.spelt.has(way)) {
            this.spelt.add(way);
            this.unspelt.push(place);
        }
    }
    spent({ kind }, calls) {
        const isARoam = kind === 'open' || kind === 'roam' || kind === 'repeat';
        this.taken[isARoam ? 'roams' : kind === 'study' ? 'studies' : 'branches'] += calls;
    }
    next() {
        const { random } = this;
        const { studies, branches, roams } = this.taken;
        if (this.onlyOpens || this.opened++ < OPENING_TASKS)
            return { errand: { kind: 'open' }, calls: CALLS_PER_ROAM };
        const mayFollow = studies + branches <= 3 * roams && random.percent(75);
        const branch = mayFollow && random.percent(branches < studies ? 65 : 25) ? this.nextBranch() : undefined;
        const choice = branch ?? (mayFollow ? (this.nextStudy() ?? this.nextBranch()) : undefined);
        if (choice)
            return choice;
        if (roams > 1000 && random.percent(5))
            return { errand: { kind: 'repeat' }, calls: CALLS_PER_LONG_ROAM };
        // What resisted in one state may yield in another.
        const { length } = this.knowledge.lessons;
        if (length === 0 || !random.percent(8))
            return { errand: { kind: 'roam' }, calls: CALLS_PER_ROAM };
        const lesson = random.between(0, length - 1);
        return {
            errand: { kind: 'study', lesson, sites: this.unmetIn(lesson) },
            calls: CALLS_PER_STUDY,
        };
    }
    nextBranch() {
        const unspelt = this.unspelt.shift();
        if (unspelt !== undefined)
            return { errand: { kind: 'spell', lesson: unspelt }, calls: CALLS_PER_STUDY };
        const lesson = this.unbranched.take();
        return lesson === undefined
            ? undefined
            : { errand: { kind: 'branch', lesson }, calls: CALLS_PER_BRANCHING };
    }
    nextStudy() {
        for (let lesson = this.unstudied.take(); lesson !== undefined; lesson = this.unstudied.take()) {
            const sites = this.worthAStudy(lesson);
            if (sites.length > 0)
                return { errand: { kind: 'study', lesson, sites }, calls: CALLS_PER_STUDY };
        }
        return undefined;
    }
    unmetIn(place) {
        const { name = '', gaps = [] } = this.knowledge.lessons[place]?.sighting ?? {};
        const { sites } = this.knowledge.seen.of(name);
        return gaps.map(([site]) => site).filter((site) => !sites.get(site)?.isMet);
    }
    /** One that the lesson came nearer in gets more: the state may do what no argument could. */
    worthAStudy(place) {
        const { sighting, newSites = [] } = this.knowledge.lessons[place] ?? {};
        const idOf = (site) => `${sighting?.name ?? ''} ${site}`;
        const limitOf = (site) => STUDIES_PER_SITE[(0,sightings/* courseAt */.vd)(site) ?? 'refused'] * (newSites.includes(site) ? 3 : 1);
        const chosen = this.unmetIn(place).filter((site) => (this.studies.get(idOf(site)) ?? 0) < limitOf(site));
        for (const site of chosen)
            (0,explore_tally/* count */.U9)(this.studies, idOf(site));
        return chosen;
    }
}

// EXTERNAL MODULE: ./src/scenarios/explore/walker.ts + 13 modules
var explore_walker = __webpack_require__(88845);
;// CONCATENATED MODULE: ./src/scenarios/explore/search.ts







/**
 * A task is planned once the one this many before it has been learnt from, whichever is ready first.
 * So the search is the same for any number of hands, and more than half as many find little to do.
 */
const TASKS_IN_FLIGHT = 16;
/** After this many steps in a row that decide nothing, more would not either. */
const PATIENCE = 1000;
/** A call that uses the host's whole budget takes as long as hundreds of others. */
const MAX_OVERRUNS = 3;
function replayOf(route) {
    return { errand: { kind: 'replay', route }, calls: route.steps.length };
}
/** Plans the tasks, and learns from each in its turn, until enough calls have been judged. */
class Search {
    space;
    request;
    tally = (0,explore_tally/* emptyTally */.CK)();
    discoveries = [];
    knowledge;
    /** The rules that the copy broke, and the contract itself did not. */
    unconfirmed = new Set();
    /** The ids of the methods that ran into a limit too often. */
    dropped = [];
    random;
    schedule;
    dispatcher;
    stored;
    inFlight = [];
    knownRules = new Set();
    overruns = new Map();
    /** It waits until its calls can be set aside. */
    chosen;
    finished = 0;
    fruitless = 0;
    constructor(space, request) {
        this.space = space;
        this.request = request;
        this.random = new random/* Random */.o(request.seed);
        this.knowledge = new knowledge/* Knowledge */.v(space.survey);
        this.schedule = new Schedule(this.random, space, this.knowledge, request.isShort);
        this.stored = (request.stored ?? []).filter(({ route }) => space.has(route));
        const walker = new explore_walker/* Walker */.J(space);
        const own = {
            isReady: () => Promise.resolve(true),
            depth: 1,
            perform: (task) => walker.perform(task),
        };
        this.dispatcher = new Dispatcher([own, ...(request.hands ?? [])], this.knowledge.lessons);
    }
    get hasItsFinding() {
        return this.request.stopsAtFirstFinding === true && this.discoveries.length > 0;
    }
    get isCutShort() {
        return this.hasItsFinding || this.request.signal?.aborted === true || this.dispatcher.hasFailed;
    }
    /** Whatever ends it, what has been begun is learnt from, so that no finding is lost. */
    async run() {
        try {
            this.plan();
            for (let task = this.inFlight.shift(); task; task = this.inFlight.shift()) {
                const outcome = await task.outcome;
                if (outcome && !this.hasItsFinding)
                    await this.learnFrom(outcome, task);
                this.plan();
            }
        }
        finally {
            this.dispatcher.withdraw();
        }
        this.dispatcher.requireWhole();
    }
    plan() {
        const { inFlight, request, space } = this;
        if (this.isCutShort) {
            this.dispatcher.withdraw();
            return;
        }
        const canCall = space.methodLists.some((methods) => methods.some(({ id }) => !this.dropped.includes(id)));
        if (!canCall || space.starts.length === 0 || this.fruitless >= PATIENCE)
            return;
        // The first tasks teach the most, and show what overruns.
        while (inFlight.length < Math.min(TASKS_IN_FLIGHT, 1 + this.finished / 2)) {
            const left = request.calls - inFlight.reduce((sum, { calls }) => sum + calls, this.tally.calls);
            if (left <= 0)
                return;
            const stored = this.stored.shift();
            const { errand, calls: most } = stored
                ? replayOf(stored.route)
                : (this.chosen ??= this.schedule.next());
            // Those in flight mostly leave some of theirs.
            if (!stored && most > left && inFlight.length > 0)
                return;
            this.chosen = undefined;
            const calls = stored ? most : Math.min(most, left);
            const outcome = this.dispatcher.submit({
                part: request.part ?? 0,
                errand,
                seed: this.random.between(0, 2 ** 31 - 1),
                calls,
                dropped: [...this.dropped],
                known: this.knowledge.lessons.length,
            });
            inFlight.push({
                errand,
                calls: stored ? 0 : calls,
                needsStudies: !stored?.isStudied,
                outcome,
            });
        }
    }
    async learnFrom(outcome, { errand, needsStudies }) {
        const { tally, request } = this;
        const isStored = errand.kind === 'replay';
        const { calls, steps } = outcome.tally;
        this.finished += 1;
        this.fruitless = calls > 0 || isStored ? 0 : this.fruitless + Math.max(steps, 1);
        (0,explore_tally/* addTally */.c8)(tally, isStored ? { ...outcome.tally, calls: 0 } : outcome.tally);
        if (!isStored)
            this.schedule.spent(errand, calls);
        if (outcome.overran !== undefined)
            this.noteOverrun(outcome.overran);
        for (const lesson of outcome.lessons) {
            const learnt = this.knowledge.learn(lesson);
            if (learnt && needsStudies)
                this.schedule.enqueue(learnt);
            if (learnt && !isStored)
                await request.onLesson?.(learnt.route);
        }
        for (const { rule, route } of outcome.breaches)
            await this.report(rule, route);
        for (const lead of outcome.leads)
            await request.onLead?.(lead);
        request.onProgress?.(tally.calls);
    }
    noteOverrun(id) {
        (0,explore_tally/* count */.U9)(this.overruns, id);
        if (this.space.methods.has(id) && this.overruns.get(id) === MAX_OVERRUNS)
            this.dropped.push(id);
    }
    async report(rule, route) {
        if (this.knownRules.has(rule) || this.hasItsFinding)
            return;
        const discovery = await discover(this.space, route, rule, this.request.signal);
        if (!discovery) {
            this.unconfirmed.add(rule);
            return;
        }
        this.unconfirmed.delete(rule);
        this.knownRules.add(rule);
        for (const check of discovery.judged.checks)
            if (check.result === 'failed')
                this.knownRules.add(check.rule);
        this.discoveries.push(discovery);
        await this.request.onDiscovery?.(discovery);
    }
}


/***/ }),

/***/ 57790:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R1: () => (/* binding */ withMuxedAccountsAlone),
/* harmony export */   RY: () => (/* binding */ Formula),
/* harmony export */   Re: () => (/* binding */ signersOf),
/* harmony export */   dn: () => (/* binding */ actorOf),
/* harmony export */   fn: () => (/* binding */ wrongSignerOf),
/* harmony export */   hJ: () => (/* binding */ isCallStep),
/* harmony export */   vi: () => (/* binding */ expressionsFor)
/* harmony export */ });
/* harmony import */ var _expr_literal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85004);
/* harmony import */ var _properties_authorization_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74272);
/* harmony import */ var _properties_demand_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90650);
/* harmony import */ var _setup_parties_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14673);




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
        input instanceof Formula ? input.expression : (0,_expr_literal_js__WEBPACK_IMPORTED_MODULE_3__/* .literalOf */ .Z)(input),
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
/** Those whom the profile has sign the call. */
function signersOf(profile, { method, inputs }) {
    return (0,_properties_demand_js__WEBPACK_IMPORTED_MODULE_1__/* .signerRulesOf */ .r)(profile, method).flatMap(({ rule }) => (0,_properties_authorization_js__WEBPACK_IMPORTED_MODULE_0__/* .signingArgumentsOf */ .$1)(rule).map((name) => actorOf(inputs[name])));
}
/** A variation may have put the wrong signer in the holder's place, or there the contract, which has no key. */
function wrongSignerOf(profile, call) {
    const { wrongSigner } = call;
    const signers = signersOf(profile, call);
    const isRight = wrongSigner && 'actor' in wrongSigner && signers.includes(wrongSigner.actor);
    if (!signers.includes(_setup_parties_js__WEBPACK_IMPORTED_MODULE_2__/* .ITSELF */ .av))
        return isRight ? undefined : wrongSigner;
    return wrongSigner?.kind === 'other' && !isRight ? wrongSigner : { kind: 'nobody' };
}
/** From another start, the same actor may be a contract, which has no muxed address. */
function withMuxedAccountsAlone(inputs, isAccount) {
    const plain = Object.entries(inputs).flatMap(([name, input]) => {
        const actor = input instanceof Formula ? actorOf(input) : undefined;
        return actor === undefined || isAccount(actor) ? [] : [[name, `$${actor}`]];
    });
    return plain.length === 0 ? inputs : { ...inputs, ...Object.fromEntries(plain) };
}


/***/ }),

/***/ 86651:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H0: () => (/* binding */ sightingOf),
/* harmony export */   bx: () => (/* binding */ courseOf),
/* harmony export */   dc: () => (/* binding */ gapsOf),
/* harmony export */   gL: () => (/* binding */ isABound),
/* harmony export */   jB: () => (/* binding */ areNeighbours),
/* harmony export */   vd: () => (/* binding */ courseAt),
/* harmony export */   vg: () => (/* binding */ SeenByFunction),
/* harmony export */   vz: () => (/* binding */ AFTER)
/* harmony export */ });
/* unused harmony export Seen */
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52904);

/** A fault may not show in a call that is refused, or that changes nothing or has one party twice. */
const COURSES = ['refused', 'trivial', 'telling'];
const AFTER = 'after ';
/** The copy notes a comparison in a loop at most this often. */
const TURNS = 8;
const SITES_PER_COMPARISON = TURNS * COURSES.length;
/** A few different gaps show that the state has a say in a comparison. */
const MAX_GAPS = 3;
/** A comparison is a site of its own at each of its turns, and in each course of a call. */
function gapsOf(trail, course) {
    const turns = new Map();
    const first = COURSES.indexOf(course) * TURNS;
    return (trail?.gaps ?? []).map(([comparison, gap]) => {
        const turn = turns.get(comparison) ?? 0;
        turns.set(comparison, turn + 1);
        return [comparison * SITES_PER_COMPARISON + first + Math.min(turn, TURNS - 1), gap];
    });
}
function courseAt(site) {
    return COURSES[Math.floor((site % SITES_PER_COMPARISON) / TURNS)];
}
/** As the parts of one condition are. */
function areNeighbours(site, other) {
    return Math.abs(site - other) <= 8 * SITES_PER_COMPARISON;
}
/** The copy gives a comparison of order an odd number. */
function isABound(site) {
    return Math.floor(site / SITES_PER_COMPARISON) % 2 === 1;
}
function courseOf({ call, result }) {
    if (result.kind === 'refused')
        return 'refused';
    const parties = call.args.flatMap(_model_value_js__WEBPACK_IMPORTED_MODULE_0__/* .addressesIn */ .Mh);
    const isForNothing = call.args.some((arg) => arg.kind === 'integer' && arg.type === 'i128' && arg.value === 0n);
    return result.writes.length === 0 || isForNothing || new Set(parties).size < parties.length
        ? 'trivial'
        : 'telling';
}
/** `follows` names the contract's own functions that last wrote what this call has. */
function sightingOf(name, trail, course, follows) {
    return {
        name,
        blocks: [
            ...(trail?.blocks ?? []),
            course,
            ...follows.map((others) => others.map((other) => AFTER + other).join()),
        ],
        gaps: gapsOf(trail, course).map(([site, gap]) => [site, Number(gap)]),
    };
}
function magnitudeOf(gap) {
    return Math.floor(Math.log2(Math.abs(gap)) / 2);
}
function isNewGap(site, gap) {
    if (!site)
        return true;
    if (site.isMet)
        return false;
    return (magnitudeOf(gap) < site.nearest || (site.gaps.length < MAX_GAPS && !site.gaps.includes(gap)));
}
/** All that has been seen of one function. */
class Seen {
    blocks = new Set();
    sites = new Map();
    isNew({ blocks, gaps }) {
        return (blocks.some((block) => !this.blocks.has(block)) ||
            gaps.some(([site, gap]) => isNewGap(this.sites.get(site), gap)));
    }
    /** Gives what was new. */
    add({ blocks, gaps }) {
        const unseen = blocks.filter((block) => !this.blocks.has(block));
        for (const block of unseen)
            this.blocks.add(block);
        const news = gaps.filter(([site, gap]) => isNewGap(this.sites.get(site), gap));
        for (const [id, gap] of news) {
            const { gaps: earlier = [], nearest = Infinity } = this.sites.get(id) ?? {};
            this.sites.set(id, {
                isMet: gap === 0,
                gaps: [...earlier, gap].slice(0, MAX_GAPS),
                nearest: Math.min(nearest, magnitudeOf(gap)),
            });
        }
        return { blocks: unseen, sites: news.map(([site]) => site) };
    }
}
class SeenByFunction {
    functions = new Map();
    of(name) {
        const seen = this.functions.get(name) ?? new Seen();
        this.functions.set(name, seen);
        return seen;
    }
}


/***/ }),

/***/ 82309:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bh: () => (/* binding */ tallyStep),
/* harmony export */   CK: () => (/* binding */ emptyTally),
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   c8: () => (/* binding */ addTally)
/* harmony export */ });
/* harmony import */ var _properties_outcome_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90053);
/* harmony import */ var _sequence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57790);


const MAX_REASONS = 5;
const MAX_REFUSALS = 50;
function emptyTally() {
    return {
        calls: 0,
        steps: 0,
        undecided: 0,
        reasons: new Set(),
        adrift: 0,
        hasChangedState: false,
        waived: new Map(),
        decided: new Map(),
        accepted: new Set(),
        refusals: new Map(),
    };
}
function count(counts, key, more = 1) {
    counts.set(key, (counts.get(key) ?? 0) + more);
}
function countRefusal({ refusals }, name, reason, more = 1) {
    const counts = refusals.get(name) ?? new Map();
    if (counts.size < MAX_REFUSALS || counts.has(reason))
        count(counts, reason, more);
    refusals.set(name, counts);
}
function noteReason({ reasons }, reason) {
    if (reasons.size < MAX_REASONS)
        reasons.add(reason);
}
function addTally(whole, part) {
    for (const field of ['calls', 'steps', 'undecided', 'adrift'])
        whole[field] += part[field];
    whole.hasChangedState ||= part.hasChangedState;
    for (const reason of part.reasons)
        noteReason(whole, reason);
    for (const field of ['waived', 'decided'])
        for (const [key, more] of part[field])
            count(whole[field], key, more);
    for (const name of part.accepted)
        whole.accepted.add(name);
    for (const [name, counts] of part.refusals)
        for (const [reason, more] of counts)
            countRefusal(whole, name, reason, more);
}
function tallyStep(tally, taken, result, setup) {
    tally.steps += 1;
    if (result.seen)
        tallyCall(tally, result.seen, setup);
    switch (result.kind) {
        case 'skipped':
            return;
        case 'adrift':
            tally.adrift += 1;
            return;
        case 'undecided':
            tally.undecided += 1;
            if ((0,_sequence_js__WEBPACK_IMPORTED_MODULE_1__/* .isCallStep */ .hJ)(taken))
                noteReason(tally, `${taken.method.name}: ${result.reason}`);
            return;
        case 'waived':
            for (const rule of result.rules)
                count(tally.waived, rule);
            break;
        case 'held':
            tally.hasChangedState ||=
                result.seen.transition.result.kind === 'returned' &&
                    result.seen.prepared.method.mutability === 'mutating';
            break;
        case 'broken':
            break;
    }
    tally.calls += 1;
}
function tallyCall(tally, { transition, checks, prepared }, { profile, target }) {
    const { call, result, doubts } = transition;
    if (result.kind === 'returned')
        tally.accepted.add(call.name);
    else if (profile.checks.length > 0)
        countRefusal(tally, call.name, doubts.excuse ?? (0,_properties_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .describeEnding */ .be)(result, target.interface.errors));
    const changesState = result.kind === 'returned' && result.writes.length > 0;
    const hasEffect = changesState || (result.kind === 'returned' && result.events.length > 0);
    // A call that does nothing needs no signature, so it shows nothing about who must sign.
    const showsSigners = hasEffect || prepared.method.mutability === 'readonly';
    for (const { id, function: name, signers } of profile.checks) {
        const isDecided = checks.some((check) => check.rule === id && ['passed', 'failed'].includes(check.result));
        const isTelling = name === undefined ? changesState : signers.length === 0 || showsSigners;
        if (isDecided && isTelling)
            count(tally.decided, id);
    }
}


/***/ }),

/***/ 69876:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ MAX_WAIT),
/* harmony export */   w: () => (/* binding */ movesFor)
/* harmony export */ });
/* harmony import */ var _expr_evaluate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92452);
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82420);


/** Four years. */
const MAX_WAIT = 25_000_000;
/** The moves of the clock that make up a wait, to the second. There are none where it has no length. */
async function movesFor({ wait, on }, scope) {
    const length = await (0,_expr_evaluate_js__WEBPACK_IMPORTED_MODULE_0__/* .evaluate */ ._3)(wait, scope);
    const span = length.kind === 'integer' ? Number(length.value) : 0;
    const pace = on === 'timestamp' ? _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_1__/* .SECONDS_PER_LEDGER */ .Q : 1;
    const [ledgers, seconds] = [Math.floor(span / pace), span % pace];
    if (span <= 0 || ledgers > MAX_WAIT)
        return [];
    const sequence = scope.view.sequence + ledgers;
    return [
        ...(ledgers > 0 ? [{ advance_to: sequence }] : []),
        ...(seconds > 0 ? [{ advance_to: sequence + 1, seconds_per_ledger: seconds }] : []),
    ];
}


/***/ }),

/***/ 88845:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  J: () => (/* binding */ Walker)
});

// EXTERNAL MODULE: ./src/values/random.ts + 2 modules
var values_random = __webpack_require__(55935);
// EXTERNAL MODULE: ./src/values/random-choices.ts
var random_choices = __webpack_require__(4142);
// EXTERNAL MODULE: ./src/scenarios/explore/route.ts
var explore_route = __webpack_require__(58214);
// EXTERNAL MODULE: ./src/scenarios/explore/sequence.ts
var sequence = __webpack_require__(57790);
;// CONCATENATED MODULE: ./src/scenarios/explore/branch.ts



/** A longer sequence comes from a counter, and needs its calls. */
const MAX_PRUNED = 8;
const MAX_ROUND = 4;
const MAX_GAPS = 2;
/** The last steps, which are what was new of it. */
const KEPT_STEPS = { code: 1, gap: 1, pair: 2, triple: 3 };
function wayOf(taken) {
    const met = taken?.trail?.gaps.filter(([, gap]) => gap === '0');
    return JSON.stringify([taken?.isAccepted, taken?.trail?.blocks, met]);
}
/** Without the calls that make no difference to the last. One of them, such as a pause, may bar all that follows. */
async function pruned(outing, origin, all, kept) {
    const wayAfter = async (steps) => wayOf(await outing.takeAll(await outing.space.scoutFrom(origin), steps));
    if (all.length <= kept || all.length > MAX_PRUNED)
        return all;
    const way = await wayAfter(all);
    let steps = all;
    for (let at = 0; at < steps.length - kept;) {
        const fewer = steps.toSpliced(at, 1);
        if ((await wayAfter(fewer)) === way)
            steps = fewer;
        else
            at += 1;
    }
    return steps;
}
/** Breadth first through the states of the contract's own functions, whose order no branch may show. */
async function branch(outing, { route, news }, generator, random) {
    const { space } = outing;
    const origin = route.start === 0 && space.starts.length > 1 ? { ...route, start: 1 } : route;
    const steps = await pruned(outing, origin, (0,explore_route/* stepsOf */.B_)(route.steps, space.methods), KEPT_STEPS[news]);
    const walk = await space.scoutFrom(origin);
    const gaps = [];
    for (const [at, step] of steps.entries()) {
        if (at >= steps.length - MAX_GAPS && walk.accepted.at(-1)?.method.isOwn)
            gaps.push([await walk.fork(), steps.slice(at)]);
        if (!(await outing.take(walk, step)))
            return;
    }
    const after = async (earlier, method, isReversed = false) => {
        const fork = await earlier.fork();
        return (await outing.take(fork, generator.sequelOf(method, fork, isReversed)))?.isAccepted
            ? fork
            : undefined;
    };
    const methods = [...new Set(generator.methods)].filter(({ mutability }) => mutability === 'mutating');
    const ofProfile = methods.filter(({ isOwn }) => !isOwn);
    const first = random.between(0, Math.max(methods.length - 1, 0));
    for (const method of [...methods.slice(first), ...methods.slice(0, first)])
        await after(walk, method);
    for (const method of methods.filter(({ isOwn }) => !isOwn || random.percent(30)))
        await after(walk, method, true);
    // A second time round, a counter or a flag may carry over.
    const round = steps.filter((step) => (0,sequence/* isCallStep */.hJ)(step) && step.method.isOwn).slice(-MAX_ROUND);
    if (round.length > 1 && (await outing.takeAll(walk, round))?.isAccepted)
        for (const method of ofProfile)
            await after(walk, method);
    // What one of them has noted may be stale once the profile's methods have moved funds.
    for (const [before, rest] of gaps)
        for (const method of ofProfile) {
            const moved = await after(before, method);
            if (moved)
                await outing.takeAll(moved, rest);
        }
}
/** No nudge leads from one text to another, so the last call is given each of the dictionary's. */
async function spell(outing, { route }) {
    const steps = (0,explore_route/* stepsOf */.B_)(route.steps, outing.space.methods);
    const last = steps.pop();
    const walk = await outing.space.scoutFrom(route);
    if (!last || !(0,sequence/* isCallStep */.hJ)(last) || !(await outing.takeAll(walk, steps)))
        return;
    for (const text of outing.knowledge.dictionary.texts)
        for (const { name } of last.method.args.filter(({ type }) => (0,random_choices/* takesText */.gZ)(type, text)))
            await outing.take(await walk.fork(), { ...last, inputs: { ...last.inputs, [name]: text } });
}

// EXTERNAL MODULE: ./src/ledger/network.ts
var network = __webpack_require__(3027);
// EXTERNAL MODULE: ./src/model/expression.ts
var model_expression = __webpack_require__(60955);
// EXTERNAL MODULE: ./src/model/method.ts
var model_method = __webpack_require__(98840);
// EXTERNAL MODULE: ./src/model/value-type.ts
var value_type = __webpack_require__(73565);
// EXTERNAL MODULE: ./src/model/vector.ts
var vector = __webpack_require__(30022);
// EXTERNAL MODULE: ./src/properties/demand.ts
var demand = __webpack_require__(90650);
// EXTERNAL MODULE: ./src/setup/parties.ts
var setup_parties = __webpack_require__(14673);
// EXTERNAL MODULE: ./src/values/generate.ts
var generate = __webpack_require__(76859);
// EXTERNAL MODULE: ./src/expr/constant.ts
var constant = __webpack_require__(93407);
// EXTERNAL MODULE: ./src/expr/print.ts
var print = __webpack_require__(30528);
// EXTERNAL MODULE: ./src/model/own-check.ts
var own_check = __webpack_require__(26224);
// EXTERNAL MODULE: ./src/properties/method-call.ts
var method_call = __webpack_require__(57221);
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
const known = new WeakMap();
/** All that the method's rules compare this argument with, in terms of the other arguments. */
function boundariesOf(profile, method, name) {
    const byArgument = known.get(profile) ?? new Map();
    const key = `${method.id} ${name}`;
    const boundaries = byArgument.get(key) ?? findBoundaries(profile, method, name);
    known.set(profile, byArgument.set(key, boundaries));
    return boundaries;
}
function findBoundaries(profile, method, name) {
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

;// CONCATENATED MODULE: ./src/scenarios/explore/enrich.ts
// The same calls where funds are no obstacle.





const PLENTY = 2n ** 126n;
/** For the same call hundreds of times. */
const HEADROOM = 500n;
const [RICHEST = ''] = setup_parties/* PARTIES */.FL;
function isAmount(type) {
    const scalar = (0,value_type/* integerTypeOf */.W)(type);
    return scalar !== undefined && (0,value_type/* fits */.lA)(PLENTY, scalar);
}
function enrich_withInputs(step, change) {
    const inputs = step.method.args.map(({ name, type }) => [
        name,
        change(step.inputs[name] ?? null, type),
    ]);
    return { ...step, inputs: Object.fromEntries(inputs) };
}
function withAmounts(step, amount) {
    return enrich_withInputs(step, (input, type) => (isAmount(type) ? amount : input));
}
function amountsOf({ method, inputs }) {
    return method.args.filter(({ type }) => isAmount(type)).map(({ name }) => inputs[name] ?? null);
}
function swapping(steps, one, other) {
    const swapped = new Map([
        [one, `$${other}`],
        [other, `$${one}`],
    ]);
    return steps.map((step) => (0,sequence/* isCallStep */.hJ)(step)
        ? enrich_withInputs(step, (input) => swapped.get((0,sequence/* actorOf */.dn)(input) ?? '') ?? input)
        : step);
}
/** The last holds all that there can be, so that nothing more can be issued. It serves where no other will. */
function startFor(starts, amount) {
    const needed = HEADROOM * (typeof amount === 'string' && /^\d+$/.test(amount) ? BigInt(amount) : 1n);
    const roomy = starts.findLastIndex(({ fixtures: { balances = {} } }) => {
        const held = balances[RICHEST] ?? vector/* MOST */._B;
        return held !== vector/* MOST */._B && BigInt(held) >= needed;
    });
    return roomy < 0 ? starts.length - 1 : roomy;
}
/**
 * From a rich start, with each party of the last call as its holder in turn. What earlier calls
 * granted until some ledger has no limit, and at last the contract's own take the last call's amount.
 * With `keepsGrants`, the calls are first tried as they are.
 */
function enrichments({ starts }, { setup }, steps, { keepsGrants = false } = {}) {
    const last = steps.at(-1);
    const [amount] = last && (0,sequence/* isCallStep */.hJ)(last) ? amountsOf(last) : [];
    if (!last || !(0,sequence/* isCallStep */.hJ)(last) || (typeof amount === 'string' && amount.startsWith('-')))
        return [];
    const raised = (isSuch, to, all) => all.map((step, at) => (0,sequence/* isCallStep */.hJ)(step) && at < all.length - 1 && step !== last && isSuch(step)
        ? withAmounts(step, to)
        : step);
    const granted = raised(({ method }) => method.args.some(model_method/* isLedgerNumber */.x), String(PLENTY), steps);
    const isStake = (step) => step !== last && step.method.isOwn === true && amountsOf(step).length > 0;
    const hasStakes = amount !== undefined && steps.some((step) => (0,sequence/* isCallStep */.hJ)(step) && isStake(step));
    const parties = Object.values(last.inputs)
        .flatMap((input) => (0,sequence/* actorOf */.dn)(input) ?? [])
        .filter((name) => setup_parties/* PARTIES */.FL.includes(name));
    const hasGrants = granted.some((step, at) => step !== steps[at]);
    const ways = [granted, ...(hasStakes ? [raised(isStake, amount, granted)] : [])];
    return (keepsGrants && hasGrants ? [[...steps], ...ways] : ways).flatMap((all) => [...new Set(parties.length > 0 ? parties : [RICHEST])].slice(0, 2).map((party) => ({
        origin: { start: startFor(starts, amount), setup },
        steps: swapping(all, party, RICHEST),
    })));
}

;// CONCATENATED MODULE: ./src/scenarios/explore/call-generator.ts













/** In ledgers: the next one, minutes, two days, a month and a year. */
const SPANS = [1, 20, 100, 40_000, 600_000];
const IDLE_SPANS = [...SPANS, 6_400_000];
const AMOUNTS = [1, 30, 100, 250];
/** Any less may pass for rounding. */
const SMALL_AMOUNT = '30';
const STEPS_PER_WALK = 16;
const MUXED_IDS = ['0', '7', String(value_type/* INTEGER_RANGES */.e_.u64.max)];
function plus(expression, offset) {
    return new sequence/* Formula */.RY(offset === 0
        ? expression
        : { kind: 'arithmetic', op: '+', operands: [expression, (0,model_expression/* literal */.eu)(offset)] });
}
/** Draws each call in view of those that were accepted before it. */
class CallGenerator {
    random;
    space;
    methods;
    knowledge;
    setup;
    constructor(random, space, 
    /** Each as many times as it is to be likely. */
    methods, knowledge) {
        this.random = random;
        this.space = space;
        this.methods = methods;
        this.knowledge = knowledge;
        this.setup = space.setup;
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
        const method = random.pick(this.methods);
        return [(random.percent(10) ? this.learnt(method) : undefined) ?? this.call(method, walk)];
    }
    /** With one input, or the signer, drawn anew. */
    variationOf(call, walk) {
        const { method, inputs } = call;
        const other = this.call(method, walk);
        if (method.args.length === 0)
            return other;
        const { name } = this.random.pick(method.args);
        const varied = { ...inputs, [name]: other.inputs[name] ?? null };
        return this.signed(method, varied);
    }
    /** With the parties of the latest calls, the contract's own if it has made any, and any other input that an accepted call named alike. */
    sequelOf(method, walk, isReversed) {
        const ownCalls = walk.accepted.filter((call) => call.method.isOwn);
        const own = (ownCalls.length > 0 ? ownCalls : walk.accepted).toReversed();
        const named = own.flatMap(({ inputs }) => Object.values(inputs).flatMap((input) => (0,sequence/* actorOf */.dn)(input) ?? []));
        const [one = '', other = '', ...rest] = new Set([...named, ...setup_parties/* PARTIES */.FL].filter((name) => setup_parties/* PARTIES */.FL.includes(name)));
        const parties = [...(isReversed ? [other, one] : [one, other]), ...rest];
        const { inputs } = this.call(method, walk);
        for (const [at, { name, type }] of method.args.entries()) {
            const earlier = own.find((call) => Object.hasOwn(call.inputs, name))?.inputs[name];
            const isAParty = [...setup_parties/* PARTIES */.FL, ...setup_parties/* INSIDERS */._p].includes((0,sequence/* actorOf */.dn)(inputs[name]) ?? '');
            if (!(0,value_type/* isAddressType */.VZ)(type))
                inputs[name] = earlier ?? (isAmount(type) ? SMALL_AMOUNT : (inputs[name] ?? null));
            else if (method.found_by_setup && at === 0)
                inputs[name] = `$${vector/* ADMIN */.KC}`;
            else if (isAParty)
                inputs[name] = `$${parties.shift() ?? one}`;
        }
        return { method, inputs };
    }
    /** One that reached new code, whose arguments may be hard to hit on. */
    learnt({ id }) {
        const calls = this.knowledge.calls.get(id);
        return calls && (0,explore_route/* stepsOf */.B_)([this.random.pick(calls)], this.space.methods).find(sequence/* isCallStep */.hJ);
    }
    call(method, walk) {
        const { random } = this;
        // The same parties again, so that what one call granted is used and replaced.
        const dated = walk.accepted.filter((item) => item.method.args.some(model_method/* isLedgerNumber */.x));
        const pool = dated.length > 0 && random.percent(60) ? dated : walk.accepted;
        const earlier = pool.length > 0 && random.percent(75) ? random.pick(pool).inputs : {};
        const inputs = {};
        const draft = { method, inputs, earlier, walk };
        const choices = (0,random_choices/* randomChoices */.at)(random, this.hints(draft));
        for (const arg of method.args.filter(({ type }) => (0,value_type/* isAddressType */.VZ)(type)))
            inputs[arg.name] = this.address(method, arg, draft);
        for (const arg of method.args.filter(({ type }) => !(0,value_type/* isAddressType */.VZ)(type)))
            inputs[arg.name] =
                this.likely(method.likely?.[arg.name], inputs) ??
                    this.particular(arg, draft) ??
                    (0,generate/* generate */.cM)(arg, this.setup.target.interface.types, choices);
        return this.signed(method, inputs);
    }
    signed(method, inputs) {
        const { random } = this;
        const signers = (0,sequence/* signersOf */.Re)(this.setup.profile, { method, inputs });
        if (!signers.includes(setup_parties/* ITSELF */.av) && !(signers.length > 0 && random.percent(6)))
            return { method, inputs };
        const kind = random.pick(['nobody', 'other', 'forger']);
        const others = setup_parties/* PARTIES */.FL.filter((name) => !signers.includes(name));
        const wrongSigner = kind === 'nobody' || others.length === 0
            ? { kind: 'nobody' }
            : { kind, actor: random.pick(others) };
        return { method, inputs, wrongSigner };
    }
    address(method, arg, { earlier, walk }) {
        const { random } = this;
        const claimsAuthority = method.found_by_setup !== undefined && arg === method.args[0];
        if (claimsAuthority &&
            (0,demand/* signerRulesOf */.r)(this.setup.profile, method).length > 0 &&
            random.percent(60))
            return `$${vector/* ADMIN */.KC}`;
        const name = claimsAuthority ? random.pick(setup_parties/* PARTIES */.FL) : this.party(arg.name, earlier);
        const takesMuxed = (0,value_type/* describeType */.MF)(arg.type) === 'muxed_address' && walk.isAccount(name);
        return takesMuxed && random.percent(10)
            ? new sequence/* Formula */.RY({
                ...(0,model_expression/* actorNamed */.Le)(name),
                muxedId: String(this.word('u64') ?? random.pick(MUXED_IDS)),
            })
            : `$${name}`;
    }
    hints({ earlier }) {
        return {
            address: (name) => `$${this.party(name, earlier)}`,
            ordinaryInteger: (type) => this.word(type) ?? this.random.pick(AMOUNTS),
            texts: this.knowledge.dictionary.texts,
        };
    }
    /** Now and then, a number that the contract has shown an interest in. */
    word(type) {
        return this.random.percent(15)
            ? this.knowledge.dictionary.integer(this.random, type)
            : undefined;
    }
    party(name, earlier) {
        const { random } = this;
        const named = Object.values(earlier).flatMap((input) => (0,sequence/* actorOf */.dn)(input) ?? []);
        // In another role, so that a recipient goes on to spend.
        if (named.length > 0 && random.percent(10))
            return random.pick(named);
        return (0,sequence/* actorOf */.dn)(earlier[name]) ?? random.pick(random.percent(12) ? setup_parties/* INSIDERS */._p : setup_parties/* PARTIES */.FL);
    }
    likely(list, inputs) {
        if (!list || !this.random.percent(75))
            return undefined;
        const of = withInputs(list, (0,sequence/* expressionsFor */.vi)(inputs));
        if (of.kind === 'list')
            return new sequence/* Formula */.RY(this.random.pick(of.items));
        const operands = [(0,model_expression/* literal */.eu)(this.random.between(0, 839)), { kind: 'len', of }];
        return new sequence/* Formula */.RY({ kind: 'index', of, index: { kind: 'arithmetic', op: '%', operands } });
    }
    /** An integer that follows the state or the clock. */
    particular(arg, { method, inputs }) {
        const { random } = this;
        const type = (0,value_type/* integerTypeOf */.W)(arg.type);
        if (!type)
            return undefined;
        const boundaries = boundariesOf(this.setup.profile, method, arg.name);
        if (boundaries.length > 0 && random.percent(40))
            return plus(withInputs(random.pick(boundaries), (0,sequence/* expressionsFor */.vi)(inputs)), random.pick([-1, 0, 0, 1]));
        if ((0,model_method/* isLedgerNumber */.x)(arg)) {
            const edge = (0,random_choices/* randomEdge */.Z9)(random, type) ?? (random.percent(30) ? this.word(type) : undefined);
            if (edge !== undefined)
                return new sequence/* Formula */.RY((0,model_expression/* literal */.eu)(edge));
            const span = this.word(type) ?? random.pick([-20, ...SPANS]);
            return plus({ kind: 'ledger', field: 'sequence' }, Number(span));
        }
        return undefined;
    }
}

// EXTERNAL MODULE: ./src/scenarios/explore/knowledge.ts
var knowledge = __webpack_require__(30987);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/ledger/embedded/journal.ts
var journal = __webpack_require__(21123);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/contract/coerce.ts
var coerce = __webpack_require__(69425);
// EXTERNAL MODULE: ./src/ledger/embedded/embedded-ledger.ts + 2 modules
var embedded_ledger = __webpack_require__(97081);
// EXTERNAL MODULE: ./src/ledger/embedded/instance-code.ts
var instance_code = __webpack_require__(29623);
// EXTERNAL MODULE: ./src/ledger/embedded/storage.ts
var embedded_storage = __webpack_require__(34009);
// EXTERNAL MODULE: ./src/scenarios/explore/dictionary.ts
var dictionary = __webpack_require__(86659);
// EXTERNAL MODULE: ./src/scenarios/explore/found-vector.ts
var found_vector = __webpack_require__(57011);
;// CONCATENATED MODULE: ./src/scenarios/explore/hindsight.ts
// What a walk's last call rested on, and what it left.








function before({ kept }, { prepared }) {
    return kept.filter((step) => 'move' in step || step.prepared !== prepared);
}
function isPlainMove(step) {
    return step !== undefined && 'move' in step && step.move.seconds_per_ledger === undefined;
}
/** The moves of the clock, and the calls that wrote an entry which it needed, or which one of those did. */
function causesOf(walk, last) {
    const needed = new Set(journal/* attempts */.r.get(last.result)?.footprint);
    const causes = [];
    for (const step of before(walk, last).reverse()) {
        // A later move goes past this one.
        const isACause = 'move' in step
            ? !isPlainMove(step) || !isPlainMove(causes[0])
            : step.result.writes.some((key) => needed.has(key));
        if (isACause)
            causes.unshift(step);
        if (isACause && 'result' in step)
            for (const key of journal/* attempts */.r.get(step.result)?.footprint ?? [])
                needed.add(key);
    }
    return causes;
}
/** Those and the call itself, each with the values that its formulas came to. */
function essentialsOf(walk, last) {
    const variables = (0,found_vector/* variablesOf */.ht)(walk.world);
    return [...causesOf(walk, last), last].map((step) => {
        if ('move' in step)
            return step.move;
        const inputs = (0,found_vector/* namedInputs */.zC)(walk.world, step.prepared).map(([name, value]) => {
            const input = step.drawn.inputs[name] ?? null;
            return [
                name,
                input instanceof sequence/* Formula */.RY && !(0,sequence/* actorOf */.dn)(input) ? (0,coerce/* argumentOf */.Nf)(value, variables) : input,
            ];
        });
        return { ...step.drawn, inputs: Object.fromEntries(inputs) };
    });
}
/** For one of the contract's own functions, those of them that last wrote each entry that it needed: the last one, and the last two. */
function forerunnersOf(walk, last) {
    if (!last.prepared.method.isOwn || last.result.kind === 'refused')
        return [];
    const calls = before(walk, last).filter((step) => 'result' in step);
    // Every call needs the instance.
    const instance = (0,instance_code/* instanceKeyOf */.qw)(walk.world.contract);
    const read = journal/* attempts */.r.get(last.result)?.footprint?.filter((key) => key !== instance) ?? [];
    return [...new Set([...last.result.writes, ...read])].flatMap((key) => {
        const writers = calls
            .filter((step) => step.result.writes.includes(key))
            .map(({ prepared }) => prepared.method);
        const [latest, earlier] = writers.slice(-2).reverse();
        if (!latest?.isOwn)
            return [];
        return earlier?.isOwn ? [[latest.name], [latest.name, earlier.name]] : [[latest.name]];
    });
}
/** What it stored, returned and announced. */
function wordsOf({ world }, { result }) {
    const { ledger, contract, sequence } = world;
    if (result.kind === 'refused' || !(ledger instanceof embedded_ledger/* EmbeddedLedger */.O))
        return [];
    const storage = new embedded_storage/* Storage */.wc(contract);
    const slots = result.writes
        .filter((key) => storage.owns(key))
        .flatMap((key) => storage.slotsOf(key, ledger.state.live(key, sequence)));
    return (0,dictionary/* wordsIn */.Hn)([...slots.flatMap(({ key, value }) => [key, value]), ...(0,dictionary/* shownBy */.Le)(result)]);
}

// EXTERNAL MODULE: ./src/execute/getters.ts
var getters = __webpack_require__(60431);
// EXTERNAL MODULE: ./src/execute/plan.ts
var plan = __webpack_require__(24440);
// EXTERNAL MODULE: ./src/expr/operators.ts
var operators = __webpack_require__(32254);
// EXTERNAL MODULE: ./src/ledger/keys.ts
var keys = __webpack_require__(84849);
// EXTERNAL MODULE: ./src/model/reading.ts
var reading = __webpack_require__(60405);
// EXTERNAL MODULE: ./src/model/value.ts
var value = __webpack_require__(52904);
// EXTERNAL MODULE: ./src/scenarios/safety/lead.ts
var lead = __webpack_require__(9334);
// EXTERNAL MODULE: ./src/scenarios/safety/renumbering.ts
var renumbering = __webpack_require__(16998);
;// CONCATENATED MODULE: ./src/scenarios/explore/lead.ts
// No standard says what a contract's own function may do, so such a call goes to the safety profile.












const MAX_TELLING_CALLS = 4;
function leadCallOf(world, names, { prepared, result }) {
    const { name, args } = prepared.call;
    const { functions, types } = world.setup.target.interface;
    const declared = functions.get(name)?.args ?? [];
    // A refusal does not show who was asked.
    const asked = result.kind === 'refused'
        ? args.flatMap(value/* addressesIn */.Mh).slice(0, 1)
        : result.asked.map((request) => request.address);
    return {
        call: name,
        args: declared.map(({ type }, i) => (0,coerce/* argumentOf */.Nf)((0,coerce/* withNamedCases */.pX)(args[i] ?? value/* VOID */.tV, type, types), names)),
        signers: asked.map((signer) => names.get(signer) ?? signer),
        isOwn: prepared.method.isOwn === true,
        gave: result.kind === 'returned' ? (0,renumbering/* idIn */.D)(result.value) : undefined,
    };
}
/** By token, what the users together have had out of calls to the contract's own functions. */
function blankTakings() {
    return { net: new Map() };
}
/** In the contract's own token, or in an asset. */
async function effectOnUsers(world, { before, after }) {
    const takings = world.note(blankTakings);
    const assets = (0,plan/* assetsOf */.ZS)(world.setup.plan).flatMap((name) => world.collaborators.get(name) ?? []);
    let effect = 'other';
    for (const token of [world.contract, ...assets]) {
        const getter = (0,getters/* functionGetter */.gM)(world, 'balance', token);
        if ((0,reading/* isUnknown */.t8)(getter) || getter.signature?.args.length !== 1)
            continue;
        let paid = 0n;
        for (const name of setup_parties/* PARTIES */.FL) {
            const query = (0,reading/* queryOf */.E2)(getter, [(0,value/* address */.hl)(world.addressOf(name))]);
            const change = (0,operators/* amountOf */.MT)((0,operators/* difference */.iv)([await before.read(query), await after.read(query)]));
            if (!(0,reading/* isUnknown */.t8)(change))
                paid += change;
        }
        const net = (takings.net.get(token) ?? 0n) + paid;
        takings.net = new Map(takings.net).set(token, net);
        if (paid > 0n && net > 0n)
            effect = 'gain';
        else if (paid !== 0n && effect === 'other')
            effect = paid > 0n ? 'payout' : 'charge';
    }
    return effect;
}
/** For a call that changed something, or that new code refused, which it may not where others have paid in. */
async function leadOf(walk, seen, trail, hasNewCode) {
    const { world } = walk;
    const { prepared, transition } = seen;
    const { call, result } = transition;
    const { isOwn, mutability } = prepared.method;
    const isRefused = result.kind === 'refused';
    if (!isOwn || mutability === 'readonly' || (isRefused ? !hasNewCode : result.writes.length === 0))
        return undefined;
    const names = (0,found_vector/* variablesOf */.ht)(world);
    const named = call.args.flatMap(value/* addressesIn */.Mh);
    const last = { ...seen, result };
    const calls = [...causesOf(walk, last), last].flatMap((step) => 'move' in step || step.prepared.call.contract !== world.contract
        ? []
        : leadCallOf(world, names, step));
    const isUsers = calls.slice(-1).every(lead/* isByUsers */.UX);
    const effect = !isRefused ? await effectOnUsers(world, transition) : isUsers ? 'payout' : 'other';
    // What is paid out, or taken by an insider, may follow from the order of the calls, with no branch to show it.
    if (effect !== 'other' && (effect !== 'charge' || !isUsers)) {
        const order = calls.map((one) => one.call).filter((name, at, all) => name !== all[at + 1]);
        return {
            kind: digest([trail?.blocks, order.slice(-MAX_TELLING_CALLS)]),
            effect,
            hasNewCode,
            calls,
        };
    }
    // A guard without a branch shows only as a comparison that is met.
    const met = trail?.gaps.flatMap(([site, gap]) => (gap === '0' ? site : []));
    const roles = [named, result.asked.map((request) => request.address)].map((list) => list.map((one) => named.indexOf(one)));
    return {
        kind: digest([call.name, trail?.blocks, met, roles, isUsers]),
        effect,
        hasNewCode,
        calls,
    };
}
function digest(parts) {
    return (0,keys/* sha256 */.sc)(JSON.stringify(parts)).toString('base64');
}

// EXTERNAL MODULE: ./src/scenarios/explore/sightings.ts
var sightings = __webpack_require__(86651);
// EXTERNAL MODULE: ./src/scenarios/explore/tally.ts
var tally = __webpack_require__(82309);
;// CONCATENATED MODULE: ./src/scenarios/explore/outing.ts









/** Steps that decide nothing are not counted, and must end too. */
const STEPS_PER_CALL = 4;
const SPARE_STEPS = 50;
/** One task as it is carried out. Every step goes through it, and is judged, counted and learnt from. */
class Outing {
    space;
    knowledge;
    task;
    outcome = { tally: (0,tally/* emptyTally */.CK)(), lessons: [], breaches: [], leads: [] };
    seen = new sightings/* SeenByFunction */.vg();
    constructor(space, knowledge, task) {
        this.space = space;
        this.knowledge = knowledge;
        this.task = task;
    }
    get isOver() {
        const { tally, overran } = this.outcome;
        const { calls } = this.task;
        return (tally.calls >= calls ||
            tally.steps >= STEPS_PER_CALL * calls + SPARE_STEPS ||
            overran !== undefined);
    }
    /** Undefined where the walk cannot go on. */
    async take(walk, next) {
        if (this.isOver || walk.hasEnded)
            return undefined;
        if ((0,sequence/* isCallStep */.hJ)(next) && this.task.dropped.includes(next.method.id))
            return NOT_MADE;
        // The embedded host never waits, so only here are a signal and the other threads heard.
        await (0,promises_.setImmediate)();
        const { result, isSpent } = await attemptStep(walk, next);
        const { outcome } = this;
        (0,tally/* tallyStep */.Bh)(outcome.tally, next, result, walk.setup);
        if (isSpent)
            outcome.overran = (0,sequence/* isCallStep */.hJ)(next) ? next.method.id : '';
        if (result.kind === 'broken' &&
            !outcome.breaches.some(({ rule }) => rule === result.check.rule))
            outcome.breaches.push({ rule: result.check.rule, route: this.routeOf(walk, walk.drawn) });
        return result.seen && !isSpent ? this.learn(walk, result.seen) : NOT_MADE;
    }
    /** Gives what came of the last. */
    async takeAll(walk, steps) {
        let last = NOT_MADE;
        for (const next of steps)
            last &&= await this.take(walk, next);
        return last;
    }
    routeOf({ origin }, steps) {
        return { ...origin, steps: (0,explore_route/* routeStepsOf */.g$)(steps) };
    }
    async learn(walk, seen) {
        const { call, result } = seen.transition;
        const made = { ...seen, result };
        const { lessons, leads } = this.outcome;
        const trail = journal/* attempts */.r.get(result)?.trail;
        const isAccepted = result.kind === 'returned';
        const sighting = (0,sightings/* sightingOf */.H0)(call.name, trail, (0,sightings/* courseOf */.bx)(seen.transition), forerunnersOf(walk, made));
        const [known, lately] = [this.knowledge.seen.of(call.name), this.seen.of(call.name)];
        const hasNewCode = sighting.blocks.some((block) => !known.blocks.has(block) && !lately.blocks.has(block));
        if (hasNewCode || (known.isNew(sighting) && lately.isNew(sighting))) {
            lately.add(sighting);
            const words = hasNewCode ? wordsOf(walk, made) : [];
            lessons.push({
                route: this.routeOf(walk, essentialsOf(walk, made)),
                sighting,
                isAccepted,
                words,
            });
        }
        const lead = this.space.followsLeads ? await leadOf(walk, seen, trail, hasNewCode) : undefined;
        if (lead && !leads.some(({ kind }) => kind === lead.kind))
            leads.push(lead);
        return { isAccepted, trail };
    }
}
const NOT_MADE = { isAccepted: false };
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

// EXTERNAL MODULE: ./src/execute/methods.ts
var methods = __webpack_require__(64093);
// EXTERNAL MODULE: ./src/setup/candidates.ts
var candidates = __webpack_require__(12307);
;// CONCATENATED MODULE: ./src/scenarios/explore/own-call-generator.ts









const ACCEPTED_PER_WALK = 12;
/** Most calls to a function that no profile describes are refused. */
const own_call_generator_STEPS_PER_WALK = 48;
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
    /** Of the call that is being drawn: the place in SECONDS of its last date. */
    lastDate;
    isLongEnough({ accepted }, drawn) {
        return accepted.length >= ACCEPTED_PER_WALK || drawn >= own_call_generator_STEPS_PER_WALK;
    }
    next(walk) {
        const last = walk.accepted.at(-1);
        if (last && this.random.percent(12))
            return [this.wait(walk)];
        this.lastDate = undefined;
        const repeated = this.repeated(walk);
        const drawn = repeated ? [repeated] : super.next(walk);
        return drawn.flatMap((step) => ((0,sequence/* isCallStep */.hJ)(step) ? [...this.leadUp(step), step] : step));
    }
    /** Now and then, a call of this walk again, or one of another's. */
    repeated({ accepted }) {
        const { random } = this;
        if (!random.percent(30))
            return undefined;
        if (random.percent(75))
            return this.learnt(random.pick(this.methods));
        return accepted.length > 0 ? random.pick(accepted) : undefined;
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
        const { profile } = this.setup;
        const checks = profile.checks.filter((check) => check.function === method.name);
        if (checks.length === 0 || random.percent(50))
            return [];
        const check = random.pick(checks);
        const drawn = (0,sequence/* expressionsFor */.vi)(inputs);
        const calls = check.after.flatMap(({ name, args }) => {
            const declared = this.space.methods.get((0,methods/* ownId */.ou)(name));
            const formulas = args.map((arg, i) => [
                declared?.args[i]?.name ?? '',
                new sequence/* Formula */.RY(withInputs(arg, drawn)),
            ]);
            return declared ? { method: declared, inputs: Object.fromEntries(formulas) } : [];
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
        const { integers, ids, texts } = draft.walk;
        const usual = super.hints(draft);
        const nearby = [...constants.texts, ...texts, setup.target.subject.sha256];
        return {
            ...usual,
            ordinaryInteger: (type) => {
                const word = this.word(type);
                if (word !== undefined)
                    return word;
                const mayBeAnId = type === 'u32' || type === 'u64';
                if (mayBeAnId && ids.length > 0 && random.percent(60))
                    return random.pick(ids);
                if (integers.length > 0 && random.percent(25))
                    return random.pick(integers);
                if (constants.integers.length > 0 && random.percent(15))
                    return random.pick(constants.integers) + BigInt(random.between(-1, 1));
                return random.pick(random.percent(mayBeAnId ? 50 : 15) ? SMALL_IDS : OWN_AMOUNTS);
            },
            texts: random.percent(50) ? nearby : usual.texts,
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
        const named = Object.values(earlier).flatMap((input) => (0,sequence/* actorOf */.dn)(input) ?? []);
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

;// CONCATENATED MODULE: ./src/scenarios/explore/roam.ts




/** Longer ones come from a counter, and are for a study to go on with. */
const MAX_VARIED_STEPS = 24;
const MAX_REFUSED_ROUNDS = 2;
class Roamer {
    outing;
    random;
    generators;
    constructor(outing, random, 
    /** The first keeps to the profile's methods, if it has any. */
    generators) {
        this.outing = outing;
        this.random = random;
        this.generators = generators;
    }
    async open() {
        const [generator] = this.generators;
        while (!this.outing.isOver && generator)
            await this.walkAfresh(generator);
    }
    async roam() {
        while (!this.outing.isOver && this.generators.length > 0) {
            const lesson = this.random.percent(45) ? this.lesson() : undefined;
            await (lesson ? this.vary(lesson) : this.walkAfresh(this.random.pick(this.generators)));
        }
    }
    /** One to three calls that were accepted, mostly of the least amount, for as long as they are. */
    async repeat() {
        const { outing, random } = this;
        const isFit = ({ isAccepted, route }) => {
            const last = this.stepsIn(route).at(-1);
            return (isAccepted &&
                last !== undefined &&
                (0,sequence/* isCallStep */.hJ)(last) &&
                last.method.mutability === 'mutating');
        };
        const lesson = [1, 2, 3, 4].map(() => this.lesson()).find((one) => one && isFit(one));
        if (!lesson)
            return this.roam();
        const plain = { origin: lesson.route, steps: this.stepsIn(lesson.route) };
        const { origin, steps } = random.pick([
            plain,
            ...enrichments(outing.space, plain.origin, plain.steps),
        ]);
        const round = steps.slice(-random.pick([1, 1, 2, 3])).filter(sequence/* isCallStep */.hJ);
        const calls = random.percent(70) ? round.map((call) => withAmounts(call, '1')) : round;
        const walk = await outing.space.scoutFrom(origin);
        await outing.takeAll(walk, steps.slice(0, -1));
        for (let refused = 0, rounds = 1; refused < MAX_REFUSED_ROUNDS; rounds++) {
            const taken = await outing.takeAll(walk, calls);
            if (!taken)
                return;
            refused += Number(!taken.isAccepted);
            // What has been counted may show in any other call.
            if (rounds % 16 === 0)
                await this.draw(await walk.fork(), random.pick(this.generators), 4);
        }
    }
    stepsIn({ steps }) {
        return (0,explore_route/* stepsOf */.B_)(steps, this.outing.space.methods);
    }
    /** What was reached late is rare. */
    lesson() {
        const { random } = this;
        const { lessons, breakthroughs } = this.outing.knowledge;
        const pool = random.percent(75) ? breakthroughs : lessons;
        if (pool.length === 0)
            return undefined;
        const lesson = pool[Math.max(random.between(0, pool.length - 1), random.between(0, pool.length - 1))];
        return lesson && lesson.route.steps.length <= MAX_VARIED_STEPS ? lesson : undefined;
    }
    origin() {
        const { likelyStarts, setups } = this.outing.space;
        return {
            start: this.random.pick(likelyStarts),
            setup: this.random.between(0, setups.length - 1),
        };
    }
    async walkAfresh(generator) {
        const walk = await this.outing.space.scoutFrom(this.origin());
        for (let drawn = 0; !generator.isLongEnough(walk, drawn); drawn++)
            if (!(await this.outing.takeAll(walk, generator.next(walk))))
                return;
    }
    async draw(walk, generator, count) {
        const { random } = this;
        for (let drawn = 0; drawn < count; drawn++) {
            // One party's doings bear most on each other.
            const isSequel = walk.accepted.some(({ method }) => method.isOwn) && random.percent(40);
            const steps = isSequel
                ? [generator.sequelOf(random.pick(generator.methods), walk, random.percent(20))]
                : generator.next(walk);
            if (!(await this.outing.takeAll(walk, steps)))
                return;
        }
    }
    async vary({ route }) {
        const { outing, random, generators } = this;
        let steps = this.stepsIn(route);
        if (random.percent(15))
            steps = swapping(steps, random.pick(setup_parties/* PARTIES */.FL), random.pick(setup_parties/* PARTIES */.FL));
        const hasOwnCalls = steps.some((step) => (0,sequence/* isCallStep */.hJ)(step) && step.method.isOwn);
        const generator = random.pick(hasOwnCalls && generators.length > 1 ? generators.slice(1) : generators);
        const walk = await outing.space.scoutFrom(random.percent(20) ? this.origin() : route);
        const cut = Math.max(steps.length - random.pick([1, 1, 1, 2, 3]), 0);
        const [head, tail] = [steps.slice(0, cut), steps.slice(cut)];
        const redrawn = (call) => generator.variationOf(call, walk);
        await outing.takeAll(walk, head);
        const variation = random.pick([
            'extend',
            'insert',
            'insert',
            'splice',
            'splice',
            'redraw',
        ]);
        if (variation === 'insert')
            await this.draw(walk, generator, random.between(1, 5));
        const other = variation === 'splice' ? this.lesson() : undefined;
        if (other)
            await outing.takeAll(walk, this.stepsIn(other.route).slice(-random.between(1, 6)));
        for (const step of tail)
            await outing.take(walk, variation === 'redraw' && (0,sequence/* isCallStep */.hJ)(step) ? redrawn(step) : step);
        await this.draw(walk, generator, variation === 'extend' ? 10 : 3);
    }
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
;// CONCATENATED MODULE: ./src/scenarios/explore/congruence.ts
// The copy's differences are of 64 bits, and wrap.
const BITS = 64;
/** Of an odd number. Each of Newton's steps doubles the bits that are right, from three. */
function inverseOf(odd) {
    let inverse = odd;
    for (let right = 3; right < BITS; right *= 2)
        inverse = BigInt.asUintN(BITS, inverse * (2n - odd * inverse));
    return inverse;
}
/** How many turns close a gap that a stride of them has changed to `nudged`: the nearest count, and any that gets there by wrapping. */
function turnsToClose(gap, nudged, stride = 1n) {
    const slope = BigInt.asIntN(BITS, nudged - gap);
    if (slope === 0n || gap === 0n)
        return [];
    if (stride > 1n)
        return [(-gap * stride) / slope];
    const twos = slope & -slope;
    if (gap % slope === 0n || gap % twos !== 0n)
        return [-gap / slope];
    const solution = (-gap / twos) * inverseOf(slope / twos);
    // Narrower numbers are compared as wide ones, but wrap sooner.
    const widths = [BITS, 32]
        .map((width) => width - (twos.toString(2).length - 1))
        .filter((width) => width > 0);
    return [-gap / slope, ...widths.map((width) => BigInt.asIntN(width, solution))];
}

;// CONCATENATED MODULE: ./src/scenarios/explore/corners.ts
// The same calls, with each expiry in them at hand.



/** Sooner than any entry lapses by itself. */
const SOON = 3;
function isDated(step) {
    return (0,sequence/* isCallStep */.hJ)(step) && step.method.args.some(model_method/* isLedgerNumber */.x);
}
function until(step, ledger) {
    const dates = step.method.args
        .filter(model_method/* isLedgerNumber */.x)
        .map(({ name }) => [name, String(ledger)]);
    return { ...step, inputs: { ...step.inputs, ...Object.fromEntries(dates) } };
}
/** `now` is the ledger of the last call. It is dated around that, or made as an earlier call's grant ends. */
function cornersOf(steps, now) {
    const [earlier, last] = [steps.slice(0, -1), steps.at(-1)];
    if (!last)
        return [];
    if (isDated(last))
        return [last, withAmounts(last, '0')].flatMap((call) => [now - 1, now].map((ledger) => [...earlier, until(call, ledger)]));
    if (!earlier.some(isDated))
        return [];
    const ending = earlier.map((step) => (isDated(step) ? until(step, now + SOON) : step));
    return [0, 1].map((past) => [...ending, { advance_to: now + SOON + past }, last]);
}

// EXTERNAL MODULE: ./src/model/config.ts
var config = __webpack_require__(14663);
// EXTERNAL MODULE: ./src/scenarios/explore/waiting.ts
var waiting = __webpack_require__(69876);
;// CONCATENATED MODULE: ./src/scenarios/explore/knobs.ts
// What a study can turn: a number in a call, how often a call is made, and the clock.




const MAX_NUMBERS_PER_ARGUMENT = 4;
const MAX_EARLIER_CALLS = 5;
const MAX_REPEATS = 300n;
/** A multiple of the usual units and rates. */
const STRIDE = 10n ** 9n;
const WORD = 2n ** 64n;
function partsOf(argument) {
    if (Array.isArray(argument))
        return [...argument.entries()];
    return (0,config/* isRecord */.u)(argument) ? Object.entries(argument) : [];
}
function numbersIn(argument) {
    if (typeof argument === 'string')
        return /^-?\d+$/.test(argument) ? [[]] : [];
    return partsOf(argument).flatMap(([key, part]) => numbersIn(part).map((path) => [key, ...path]));
}
function withNumber(argument, [key, ...rest], change) {
    if (key === undefined)
        return typeof argument === 'string' ? String(change(BigInt(argument))) : argument;
    const parts = partsOf(argument).map(([at, part]) => [at, at === key ? withNumber(part, rest, change) : part]);
    return Array.isArray(argument) ? parts.map(([, part]) => part) : Object.fromEntries(parts);
}
/** The copy's differences wrap around at a word, so a number that is far out of place is taken as one. */
function wrapped(value, type) {
    if (type === undefined || ((0,value_type/* fits */.lA)(value, type) && value > -(2n ** 32n)))
        return value;
    const bits = type === 'u32' || type === 'i32' ? 32 : 64;
    const unsigned = BigInt.asUintN(bits, value);
    return (0,value_type/* fits */.lA)(unsigned, type) ? unsigned : BigInt.asIntN(bits, value);
}
function numberKnobs(at, { method, inputs }) {
    return method.args.flatMap(({ name, type }) => {
        const input = inputs[name] ?? null;
        const scalar = (0,value_type/* integerTypeOf */.W)(type);
        const isText = type.kind === 'prim' && !scalar;
        const paths = input instanceof sequence/* Formula */.RY || isText ? [] : numbersIn(input);
        const units = scalar && (0,value_type/* fits */.lA)(WORD, scalar) ? [1n, WORD] : [1n];
        return paths.slice(0, MAX_NUMBERS_PER_ARGUMENT).flatMap((path) => units.map((unit) => ({
            turn(steps, turns) {
                const step = steps[at];
                const given = step && (0,sequence/* isCallStep */.hJ)(step) && step.method === method ? step.inputs[name] : undefined;
                if (!step || !(0,sequence/* isCallStep */.hJ)(step) || given === undefined || given instanceof sequence/* Formula */.RY)
                    return undefined;
                const change = (value) => unit === 1n ? wrapped(value + turns, scalar) : value + turns * unit;
                const turned = withNumber(given, path, change);
                if (scalar && typeof turned === 'string' && !(0,value_type/* fits */.lA)(BigInt(turned), scalar))
                    return undefined;
                return steps.with(at, { ...step, inputs: { ...step.inputs, [name]: turned } });
            },
        })));
    });
}
/** The numbers of the last call, and a wait before it. */
function knobsOfCall(at, call, sequence) {
    const wait = {
        turn: (steps, turns) => turns > 0n && turns <= waiting/* MAX_WAIT */.n
            ? steps.toSpliced(-1, 0, { advance_to: sequence + Number(turns) })
            : undefined,
    };
    return [...numberKnobs(at, call), wait];
}
/** A quotient, such as the whole tokens in an amount, does not move with a nudge of one. */
function coarseKnobsOf(at, call) {
    return numberKnobs(at, call).map((knob) => ({ ...knob, stride: STRIDE }));
}
/** The latest call of each method that changes something. */
function latestIn(steps) {
    const latest = new Map(steps.flatMap((step, at) => (0,sequence/* isCallStep */.hJ)(step) && step.method.mutability === 'mutating'
        ? [[step.method, { step, at }]]
        : []));
    return [...latest.values()].sort((a, b) => b.at - a.at).slice(0, MAX_EARLIER_CALLS);
}
function knobsOfEarlierCalls(steps) {
    return latestIn(steps.slice(0, -1)).flatMap(({ at, step }) => numberKnobs(at, step));
}
/** Each call made again and again before the last. */
function knobsOfRepeats(steps) {
    return latestIn(steps).map(({ step }) => ({
        turn: (all, turns) => turns > 0n && turns <= MAX_REPEATS
            ? all.toSpliced(-1, 0, ...Array(Number(turns)).fill(step))
            : undefined,
    }));
}

;// CONCATENATED MODULE: ./src/scenarios/explore/study.ts
// Most guards compare something that moves in step with an input. One nudge shows by how much,
// and so which input makes the two sides equal.







const MAX_TURNS_PER_KNOB = 10;
const MAX_PAIRS = 3;
function stepOf({ stride }, gap, turns) {
    return (stride && turns / gap) || 1n;
}
/** As sites of the course that is studied, whichever way this call went. */
function exactGaps(taken, course) {
    return new Map((0,sightings/* gapsOf */.dc)(taken?.trail, course).map(([site, gap]) => [site, BigInt(gap)]));
}
async function study(outing, origin, steps, sites) {
    await Study.of(outing, origin, steps, (0,sightings/* courseAt */.vd)(sites[0] ?? 0) ?? 'refused', [])?.run(sites);
}
class Study {
    outing;
    origin;
    earlier;
    last;
    course;
    reached;
    gaps = new Map();
    wasAccepted = false;
    constructor(outing, origin, earlier, last, course, reached) {
        this.outing = outing;
        this.origin = origin;
        this.earlier = earlier;
        this.last = last;
        this.course = course;
        this.reached = reached;
    }
    static of(outing, origin, steps, course, reached) {
        const last = steps.at(-1);
        return last && (0,sequence/* isCallStep */.hJ)(last)
            ? new Study(outing, origin, steps.slice(0, -1), last, course, reached)
            : undefined;
    }
    get steps() {
        return [...this.earlier, this.last];
    }
    async run(sites) {
        const direct = await this.attackDirectly((site) => sites.includes(site));
        if (this.course === 'telling' && !this.last.method.isOwn)
            await this.tryCorners();
        const { sites: known } = this.outing.knowledge.seen.of(this.last.method.name);
        const mayVary = (site) => this.course === 'telling' || (known.get(site)?.gaps.length ?? 2) > 1;
        const isDirect = (site) => direct.some((one) => one.site === site);
        const others = sites.filter((site) => this.gaps.has(site) && mayVary(site) && !isDirect(site));
        if (others.length === 0)
            return;
        const earlier = await this.solve(knobsOfEarlierCalls(this.steps));
        await this.attack(earlier, others);
        for (const solution of earlier.filter(({ site }) => others.includes(site)).slice(0, MAX_PAIRS))
            await this.goOnFrom(solution);
        const base = (await this.richer()) ?? this;
        const knobs = [...coarseKnobsOf(base.earlier.length, base.last), ...knobsOfRepeats(base.steps)];
        await base.attack(await base.solve(knobs), others);
    }
    /** By the last call's own numbers, and the clock. */
    async attackDirectly(isSought) {
        await this.measure();
        const sites = [...this.gaps.keys()].filter(isSought);
        if (sites.length === 0)
            return [];
        const sequence = (await this.walkTo(this.origin, this.earlier))?.sequence ?? 0;
        const solutions = await this.solve(knobsOfCall(this.earlier.length, this.last, sequence));
        await this.attack(solutions, sites);
        return solutions;
    }
    /** A check that is missing leaves no comparison to solve, and is missed where two edges meet or a grant has lapsed. */
    async tryCorners() {
        const sequence = (await this.walkTo(this.origin, this.earlier))?.sequence ?? 0;
        for (const steps of cornersOf(this.steps, sequence))
            await this.play(this.origin, steps);
    }
    /** One part of a condition may be about the state, and the next about this call in that state. */
    async goOnFrom({ knob, site, turns }) {
        const past = (0,sightings/* isABound */.gL)(site) ? (turns < 0n ? -1n : 1n) : 0n;
        const next = Study.of(this.outing, this.origin, knob.turn(this.steps, turns + past) ?? [], this.course, this.reached);
        await next?.attackDirectly((other) => !this.gaps.has(other) || (0,sightings/* areNeighbours */.jB)(other, site));
    }
    async measure() {
        const taken = await this.play(this.origin, this.steps);
        this.gaps = exactGaps(taken, this.course);
        this.wasAccepted = taken?.isAccepted === true;
    }
    /** The same where the call can be made many times over. */
    async richer() {
        for (const { origin, steps } of this.course === 'telling'
            ? enrichments(this.outing.space, this.origin, this.steps)
            : []) {
            const other = Study.of(this.outing, origin, steps, this.course, this.reached);
            await other?.measure();
            if (other?.wasAccepted)
                return other;
        }
        return undefined;
    }
    async solve(knobs) {
        const solutions = [];
        for (const knob of knobs) {
            let unmeasured = [...this.gaps.keys()];
            // One more may go another way, as one more than all that is held does.
            for (const nudge of [1n, -1n]) {
                const steps = unmeasured.length > 0 ? knob.turn(this.steps, nudge * (knob.stride ?? 1n)) : undefined;
                const nudged = exactGaps(steps && (await this.play(this.origin, steps)), this.course);
                for (const site of unmeasured) {
                    const gap = this.gaps.get(site) ?? 0n;
                    for (const turns of turnsToClose(gap, nudged.get(site) ?? gap, knob.stride))
                        solutions.push({ knob, site, turns: turns * nudge, step: stepOf(knob, gap, turns) });
                }
                unmeasured = unmeasured.filter((site) => !nudged.has(site));
            }
        }
        return solutions;
    }
    async attack(solutions, sought) {
        const tried = new Map();
        for (const solution of solutions.filter((one) => sought.includes(one.site))) {
            const { knob, site, turns } = solution;
            const done = tried.get(knob) ?? new Set();
            if (done.has(turns) || done.size >= MAX_TURNS_PER_KNOB)
                continue;
            tried.set(knob, done.add(turns));
            const exact = knob.turn(this.steps, turns);
            await this.attempt(exact);
            for (const beside of (0,sightings/* isABound */.gL)(site) ? [solution.step, -solution.step] : [])
                await this.attempt(knob.turn(this.steps, turns + beside));
            // A condition may have several parts, and no branch between them.
            const parts = solutions.filter((other) => other.knob !== knob && (0,sightings/* areNeighbours */.jB)(other.site, site));
            for (const other of parts.slice(0, 2))
                await this.attempt(exact && other.knob.turn(exact, other.turns));
        }
    }
    /** A large amount is refused until somebody has that much. */
    async attempt(steps) {
        const taken = steps && (await this.play(this.origin, steps));
        if (!steps || !taken || taken.isAccepted || !this.wasAccepted)
            return;
        for (const richer of enrichments(this.outing.space, this.origin, steps, { keepsGrants: true }))
            if ((await this.play(richer.origin, richer.steps))?.isAccepted)
                return;
    }
    async play(origin, steps) {
        const walk = await this.walkTo(origin, steps.slice(0, -1));
        return walk && this.outing.takeAll(await walk.fork(), steps.slice(-1));
    }
    async walkTo(origin, steps) {
        if (this.outing.isOver)
            return undefined;
        const [furthest] = this.reached
            .filter((one) => one.origin.start === origin.start && one.steps.length <= steps.length)
            .filter((one) => one.steps.every((step, i) => step === steps[i] || (0,external_node_util_.isDeepStrictEqual)(step, steps[i])))
            .sort((a, b) => b.steps.length - a.steps.length);
        if (furthest?.steps.length === steps.length)
            return furthest.walk;
        const walk = await (furthest?.walk.fork() ?? this.outing.space.scoutFrom(origin));
        if (!(await this.outing.takeAll(walk, steps.slice(furthest?.steps.length ?? 0))))
            return undefined;
        this.reached.push({ origin, steps, walk });
        return walk;
    }
}

;// CONCATENATED MODULE: ./src/scenarios/explore/walker.ts









/** Carries out one search's tasks on this thread. */
class Walker {
    space;
    knowledge;
    constructor(space) {
        this.space = space;
        this.knowledge = new knowledge/* Knowledge */.v(space.survey);
        this.knowledge.dictionary.add(space.words);
    }
    async perform(task) {
        for (const lesson of task.news)
            this.knowledge.learn(lesson);
        const outing = new Outing(this.space, this.knowledge, task);
        await this.run(outing, task);
        return outing.outcome;
    }
    async run(outing, { errand, seed, dropped }) {
        const { space } = this;
        const random = new values_random/* Random */.o(seed);
        if (errand.kind === 'replay') {
            await outing.takeAll(await space.scoutFrom(errand.route), (0,explore_route/* stepsOf */.B_)(errand.route.steps, space.methods));
            return;
        }
        const generators = this.generators(random, dropped);
        if (!('lesson' in errand))
            return new Roamer(outing, random, generators)[errand.kind]();
        const lesson = this.knowledge.lessons[errand.lesson];
        // That of every function, where there is one besides the profile's.
        const widest = generators[1] ?? generators[0];
        if (!lesson || !widest)
            return;
        if (errand.kind === 'study')
            return study(outing, lesson.route, (0,explore_route/* stepsOf */.B_)(lesson.route.steps, space.methods), errand.sites);
        return errand.kind === 'spell' ? spell(outing, lesson) : branch(outing, lesson, widest, random);
    }
    generators(random, dropped) {
        return this.space.methodLists
            .map((methods) => methods.filter(({ id }) => !dropped.includes(id)))
            .filter((methods) => methods.length > 0)
            .map((methods) => {
            const Generator = methods.some(({ isOwn }) => isOwn) ? OwnCallGenerator : CallGenerator;
            return new Generator(random, this.space, methods, this.knowledge);
        });
    }
}


/***/ }),

/***/ 4142:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z9: () => (/* binding */ randomEdge),
/* harmony export */   at: () => (/* binding */ randomChoices),
/* harmony export */   gZ: () => (/* binding */ takesText)
/* harmony export */ });
/* harmony import */ var _model_value_type_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73565);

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
    const { min, max } = _model_value_type_js__WEBPACK_IMPORTED_MODULE_0__/* .INTEGER_RANGES */ .e_[type];
    const edges = [min, max, max - 1n, -100n, 0n, ...WORD_EDGES];
    return random.pick(edges.filter((edge) => (0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_0__/* .fits */ .lA)(edge, type)));
}
/** As a string, a symbol, or bytes in hex. */
function takesText(type, text) {
    if (type.kind !== 'prim')
        return false;
    if (type.name === 'string')
        return !text.startsWith('$');
    if (type.name === 'symbol')
        return /^\w{0,32}$/.test(text);
    const hasItsLength = type.name === 'bytes' || (type.name === 'bytes_n' && text.length === 2 * (type.width ?? 1));
    return hasItsLength && /^([0-9a-f]{2})*$/.test(text);
}
/** For the arguments of one call, whose lists mostly have one length. */
function randomChoices(random, hints) {
    let usualLength;
    let items = 0;
    let isModest;
    const text = (type, usual, rare = usual) => {
        const hinted = hints.texts?.filter((hint) => takesText(type, hint)) ?? [];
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
        scalar(name, primitive) {
            const { name: type, width = 1 } = primitive;
            // One edge or large amount among many would have nearly every long list refused.
            if ((0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_0__/* .isIntegerType */ .n$)(type) && items > 3 && (isModest ??= random.percent(75)))
                return String(random.between(1, 10));
            if ((0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_0__/* .isIntegerType */ .n$)(type))
                return String(randomEdge(random, type) ?? hints.ordinaryInteger(type));
            switch (type) {
                case 'address':
                case 'muxed_address':
                    return hints.address(name);
                case 'bool':
                    return random.pick([true, false]);
                case 'string':
                    return text(primitive, WORDS, ['', ...LONG.map((length) => 'x'.repeat(length))]);
                case 'symbol':
                    return text(primitive, WORDS, ['', 'x'.repeat(32)]);
                case 'bytes':
                    return text(primitive, ['', '00ff'], LONG.map((length) => 'ab'.repeat(length)));
                case 'bytes_n':
                    return text(primitive, ['00', 'ff'].map((byte) => byte.repeat(Math.min(width, MAX_WIDTH))));
                case 'void':
                case 'val':
                    return null;
            }
        },
    };
}


/***/ })

};
