export const id = 902;
export const ids = [902];
export const modules = {

/***/ 8902:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  explore: () => (/* reexport */ explore),
  yamlOf: () => (/* reexport */ yamlOf)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(7206);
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


;// CONCATENATED MODULE: ./src/explore/dice.ts


/** The same seed gives the same throws on any machine. */
class Dice {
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

// EXTERNAL MODULE: ./src/fixture/plan.ts
var plan = __webpack_require__(8250);
// EXTERNAL MODULE: ./src/ledger/network.ts
var network = __webpack_require__(3027);
// EXTERNAL MODULE: ./src/model/method.ts
var model_method = __webpack_require__(8840);
// EXTERNAL MODULE: ./src/model/value-type.ts
var value_type = __webpack_require__(3565);
// EXTERNAL MODULE: ./src/judge/rules.ts
var judge_rules = __webpack_require__(4896);
;// CONCATENATED MODULE: ./src/explore/boundaries.ts
// Defects live where a rule starts or stops to apply, and the profile says where that is.

function comparedIn(predicate) {
    switch (predicate.kind) {
        case 'all_of':
        case 'any_of':
            return predicate.predicates.flatMap(comparedIn);
        case 'not':
            return comparedIn(predicate.predicate);
        case 'one_of':
            return predicate.allowed.map((allowed) => [predicate.value, allowed]);
        case 'in_range':
            return [predicate.min, predicate.max].map((bound) => [predicate.value, bound]);
        case 'delta':
        case 'unchanged':
            return [];
        default:
            return [
                [predicate.left, predicate.right],
                [predicate.right, predicate.left],
            ];
    }
}
/** The argument's value at which the two sides are equal. */
function solve(name, side, other) {
    const isSought = (item) => item.kind === 'input' && item.name === name;
    if (isSought(side))
        return [other];
    if (side.kind !== 'arithmetic' || side.op !== '+' || !side.operands.some(isSought))
        return [];
    const rest = side.operands.filter((operand) => !isSought(operand));
    return [{ kind: 'arithmetic', op: '-', operands: [other, ...rest] }];
}
/** All that the method's behaviours compare this argument with, in terms of the other arguments. */
function boundariesOf(profile, method, name) {
    const found = (0,judge_rules/* behaviorsOf */.Rs)({ profile, method })
        .flatMap(({ preconditions = [], may_refuse }) => typeof may_refuse === 'object' ? [...preconditions, may_refuse] : preconditions)
        .flatMap(comparedIn)
        .flatMap(([side, other]) => solve(name, side, other));
    return [...new Map(found.map((item) => [JSON.stringify(item), item])).values()];
}
/** With each argument that it names replaced by what was drawn for it. */
function bound(expression, inputs) {
    const inner = (item) => bound(item, inputs);
    switch (expression.kind) {
        case 'input':
            return inputs[expression.name] ?? expression;
        case 'read':
            return { ...expression, args: expression.args.map(inner) };
        case 'arithmetic':
            return { ...expression, operands: expression.operands.map(inner) };
        case 'field':
        case 'negation':
            return { ...expression, of: inner(expression.of) };
        case 'allowance_expiry':
            return { ...expression, from: inner(expression.from), spender: inner(expression.spender) };
        case 'actor':
        case 'ledger_sequence':
        case 'literal':
        case 'resource_member':
        case 'sum':
            return expression;
    }
}

// EXTERNAL MODULE: ./src/model/scalars.ts
var scalars = __webpack_require__(9188);
;// CONCATENATED MODULE: ./src/explore/move.ts
function isCallMove(move) {
    return 'method' in move;
}
function literal(value) {
    return { kind: 'literal', value: String(value) };
}
function actor(ref) {
    return { kind: 'actor', ref };
}
function actorOf(expression) {
    return expression?.kind === 'actor' ? expression.ref : undefined;
}

;// CONCATENATED MODULE: ./src/explore/demand.ts
// What the profile's rules demand of a call that no vector has an expectation for.




/** The rules by which one of the method's arguments has to sign. */
function signerRulesOf(profile, method) {
    return (0,judge_rules/* authorizationRules */.LT)({ profile, method }).flatMap((rule) => rule.actor.kind === 'argument' ? { rule, argument: rule.actor.argument } : []);
}
function rightPlan(profile, { method, inputs }) {
    const rules = (0,judge_rules/* authorizationRules */.LT)({ profile, method });
    if (rules.length > 0 && rules.every(({ actor }) => actor.kind === 'none'))
        return { actors: [], expected: 'not_required' };
    const named = signerRulesOf(profile, method).map(({ argument }) => inputs[argument]);
    // Where no rule names a signer, anyone whom the call names may be asked.
    const candidates = named.length > 0 ? named : Object.values(inputs);
    const actors = [...new Set(candidates.flatMap((input) => actorOf(input) ?? []))];
    if (actors.length === 0)
        return { actors, expected: 'not_required' };
    const isStranger = method.found_by_setup !== undefined && !actors.includes(plan/* ADMIN */.KC);
    return { actors, expected: isStranger ? 'rejected' : 'accepted' };
}
function ofWrongSigner({ profile }, move, failOn) {
    const { wrongSigner, method, inputs } = move;
    const [signer] = signerRulesOf(profile, method);
    if (!wrongSigner || !signer)
        return undefined;
    const { tier = 'spec', unauthorized, wrong_actor } = signer.rule;
    const response = wrongSigner.kind === 'nobody' ? unauthorized : wrong_actor;
    if (response.kind !== 'fail' || !(0,scalars/* gates */.VF)(tier, failOn))
        return undefined;
    const forged = wrongSigner.kind === 'forger' ? actorOf(inputs[signer.argument]) : undefined;
    return {
        kind: 'authorization',
        tier,
        authorization: {
            actors: wrongSigner.kind === 'nobody' ? [] : [wrongSigner.actor],
            expected: 'rejected',
            ...(forged !== undefined && { substituted_for: [forged] }),
        },
        expected: { outcome: 'failure', failure: response.failure },
    };
}
function strictest(behaviors) {
    const rank = ({ tier = 'spec' }) => scalars/* TIERS */.iB.indexOf(tier);
    return behaviors.sort((a, b) => rank(a) - rank(b))[0];
}
/** A demand of a tier that does not gate is none, so that the rules which do gate judge the call. */
function demandOn(move, setting, before, { failOn, isFreeToRefuse }) {
    const missigned = ofWrongSigner(setting, move, failOn);
    if (missigned)
        return missigned;
    const authorization = rightPlan(setting.profile, move);
    const either = {
        kind: 'boundary',
        tier: 'spec',
        authorization,
        expected: { outcome: 'either' },
    };
    const behaviors = (0,judge_rules/* behaviorsOf */.Rs)(setting);
    const holds = ({ preconditions = [] }) => (0,judge_rules/* holdBefore */.PG)(preconditions, setting, before);
    const refusing = behaviors
        .filter(({ kind, preconditions = [] }) => kind === 'failure' && preconditions.length > 0)
        .map((behavior) => ({ behavior, applies: holds(behavior) }))
        .filter(({ applies }) => applies !== false);
    if (refusing.length > 0) {
        const certain = strictest(refusing.flatMap(({ behavior, applies }) => (applies === true ? behavior : [])));
        const { tier = 'spec', expect_failures: [failure] = [] } = certain ?? {};
        return failure !== undefined && (0,scalars/* gates */.VF)(tier, failOn)
            ? { kind: 'negative', tier, authorization, expected: { outcome: 'failure', failure } }
            : either;
    }
    if (isFreeToRefuse || authorization.expected === 'rejected')
        return either;
    const demanding = strictest(behaviors.filter((behavior) => behavior.kind === 'success' &&
        behavior.may_refuse !== true &&
        (0,scalars/* gates */.VF)(behavior.tier ?? 'spec', failOn) &&
        holds(behavior) === true &&
        (behavior.may_refuse === undefined ||
            (0,judge_rules/* holdBefore */.PG)([behavior.may_refuse], setting, before) === false)));
    return demanding
        ? {
            kind: 'positive',
            tier: demanding.tier ?? 'spec',
            authorization,
            expected: { outcome: 'success' },
        }
        : either;
}

// EXTERNAL MODULE: ./src/model/vector.ts
var vector = __webpack_require__(22);
;// CONCATENATED MODULE: ./src/explore/starts.ts


const PARTIES = ['alice', 'bob', 'carol'];
/** The contract's own address, for which nobody can sign. */
const ITSELF = 'token';
/** Parties whom a contract may treat apart from the rest. */
const INSIDERS = [plan/* ADMIN */.KC, ITSELF];
const YOUNG_CHAIN = 1000;
/** Longer than any entry may live, as a public network is. */
const LONG_CHAIN = 60_000_000;
function start(sequence, alice, holds) {
    const kinds = { alice, [ITSELF]: 'self' };
    return {
        actors: [...PARTIES, ...INSIDERS].map((name) => ({ name, kind: kinds[name] ?? 'account' })),
        ...(holds !== undefined && { balances: { alice: String(holds), bob: '500' } }),
        ledger: { sequence, timestamp: '2026-01-15T12:00:00Z' },
    };
}
const UNFUNDED = start(YOUNG_CHAIN, 'account');
const ORDINARY = start(YOUNG_CHAIN, 'account', 1000n);
/** Simplest first. They are few, so that each is arranged once. An account may hold only an i64. */
const FUNDED = [
    ORDINARY,
    start(LONG_CHAIN, 'account', 1000n),
    start(YOUNG_CHAIN, 'contract', 1000n),
    start(YOUNG_CHAIN, 'account', 2n ** 63n - 1n),
    start(YOUNG_CHAIN, 'contract', 2n ** 100n),
    start(YOUNG_CHAIN, 'contract', vector/* MOST */._),
];

;// CONCATENATED MODULE: ./src/explore/draw.ts








/** In ledgers: the next one, minutes, two days, a month and a year. */
const SPANS = [1, 20, 100, 40_000, 600_000];
const IDLE_SPANS = [...SPANS, 6_400_000];
const WORD_EDGES = [2n ** 31n, 2n ** 32n, 2n ** 63n, 2n ** 64n, 2n ** 64n + 5n];
const MUXED_IDS = ['0', '7', String(value_type/* INTEGER_RANGES */.e_.u64.max)];
/** A mutating method is drawn this many times as often as a getter. */
const MUTATING_WEIGHT = 8;
function samplesOf(type) {
    const literals = (...values) => values.map((value) => ({ kind: 'literal', value }));
    if (type.kind === 'option')
        return [...literals(null), ...samplesOf(type.some)];
    if (type.kind !== 'prim')
        return [];
    if (type.name === 'bool')
        return literals(true, false);
    if (type.name === 'string' || type.name === 'symbol')
        return literals('Other', 'x');
    if (type.name === 'bytes')
        return literals('', '00ff');
    if (type.name === 'bytes_n')
        return literals(...['00', 'ff'].map((byte) => byte.repeat(type.width ?? 1)));
    return [];
}
function canDraw({ args }) {
    return args.every(({ type }) => (0,value_type/* isAddressType */.VZ)(type) || (0,value_type/* integerTypeOf */.W)(type) || samplesOf(type).length > 0);
}
function plus(expression, offset) {
    return offset === 0
        ? expression
        : { kind: 'arithmetic', op: '+', operands: [expression, literal(offset)] };
}
/** Draws each move in view of those that were accepted before it. */
class Drawer {
    dice;
    profile;
    boundaries = new Map();
    methods;
    constructor(dice, profile, methods) {
        this.dice = dice;
        this.profile = profile;
        for (const method of methods)
            for (const arg of method.args)
                this.boundaries.set(arg, boundariesOf(profile, method, arg.name));
        this.methods = methods.flatMap((method) => {
            const weight = method.mutability === 'readonly'
                ? 1
                : method.found_by_setup
                    ? MUTATING_WEIGHT / 2
                    : MUTATING_WEIGHT;
            return Array(weight).fill(method);
        });
    }
    get isEmpty() {
        return this.methods.length === 0;
    }
    drop(method) {
        this.methods = this.methods.filter((other) => other !== method);
    }
    next(walk) {
        const { dice } = this;
        const expiries = walk.ledgerNumbers.filter((at) => at >= walk.sequence && at - walk.sequence <= network/* NETWORK */.p.maxTtl);
        if (expiries.length > 0 && dice.percent(10))
            return { advance_to: dice.pick(expiries) + dice.between(0, 1) };
        if (dice.percent(2))
            return { advance_to: walk.sequence + dice.pick(IDLE_SPANS) };
        return this.call(dice.pick(this.methods), walk);
    }
    call(method, walk) {
        const { dice } = this;
        // The same holder and spender again, so that an allowance gets spent and replaced.
        const dated = walk.accepted.filter((move) => move.method.args.some(model_method/* isLedgerNumber */.x));
        const pool = dated.length > 0 && dice.percent(60) ? dated : walk.accepted;
        const earlier = pool.length > 0 && dice.percent(75) ? dice.pick(pool).inputs : {};
        const inputs = {};
        for (const arg of method.args.filter(({ type }) => (0,value_type/* isAddressType */.VZ)(type)))
            inputs[arg.name] = this.address(method, arg, earlier, walk);
        for (const arg of method.args.filter(({ type }) => !(0,value_type/* isAddressType */.VZ)(type))) {
            const type = (0,value_type/* integerTypeOf */.W)(arg.type);
            inputs[arg.name] = type ? this.integer(arg, type, inputs) : dice.pick(samplesOf(arg.type));
        }
        const signers = signerRulesOf(this.profile, method).map(({ argument }) => actorOf(inputs[argument]));
        const isMissigned = signers.includes(ITSELF) || (signers.length > 0 && dice.percent(6));
        return { method, inputs, ...(isMissigned && { wrongSigner: this.wrongSigner(signers) }) };
    }
    address(method, arg, earlier, walk) {
        const { dice } = this;
        const claimsAuthority = method.found_by_setup !== undefined && arg === method.args[0];
        if (claimsAuthority && signerRulesOf(this.profile, method).length > 0 && dice.percent(60))
            return actor(plan/* ADMIN */.KC);
        const ref = claimsAuthority ? dice.pick(PARTIES) : this.party(arg, earlier);
        const takesMuxed = arg.type.kind === 'prim' && arg.type.name === 'muxed_address' && walk.isAccount(ref);
        return takesMuxed && dice.percent(10)
            ? { kind: 'actor', ref, muxed_id: dice.pick(MUXED_IDS) }
            : actor(ref);
    }
    party({ name }, earlier) {
        const { dice } = this;
        const named = Object.values(earlier).flatMap((input) => actorOf(input) ?? []);
        // In another role, so that a recipient goes on to spend.
        if (named.length > 0 && dice.percent(10))
            return dice.pick(named);
        return actorOf(earlier[name]) ?? dice.pick(dice.percent(12) ? INSIDERS : PARTIES);
    }
    integer(arg, type, inputs) {
        const { dice } = this;
        const boundaries = this.boundaries.get(arg) ?? [];
        if (boundaries.length > 0 && dice.percent(40))
            return plus(bound(dice.pick(boundaries), inputs), dice.pick([-1, 0, 0, 1]));
        if (dice.percent(15)) {
            const { min, max } = value_type/* INTEGER_RANGES */.e_[type];
            return literal(dice.pick([min, max, max - 1n, -100n, 0n, ...WORD_EDGES].filter((edge) => (0,value_type/* fits */.lA)(edge, type))));
        }
        return (0,model_method/* isLedgerNumber */.x)(arg)
            ? plus({ kind: 'ledger_sequence' }, dice.pick([-20, ...SPANS]))
            : literal(dice.pick([1, 30, 100, 250]));
    }
    wrongSigner(signers) {
        const others = PARTIES.filter((name) => !signers.includes(name));
        const kinds = ['nobody', 'other', 'forger'];
        // The contract has no key whose signature could be forged.
        const kind = this.dice.pick(signers.includes(ITSELF) ? kinds.slice(0, 2) : kinds);
        return kind === 'nobody' || others.length === 0
            ? { kind: 'nobody' }
            : { kind, actor: this.dice.pick(others) };
    }
}

// EXTERNAL MODULE: ./src/fixture/methods.ts
var methods = __webpack_require__(4015);
// EXTERNAL MODULE: ./src/model/reach.ts
var reach = __webpack_require__(6930);
;// CONCATENATED MODULE: ./src/explore/gaps.ts



/** What the contract has, or must have, and no generated call can reach. */
function gapsOf(recipe, waivers) {
    const missing = recipe.profile.methods
        .filter(({ requirement }) => requirement === 'required')
        .flatMap((method) => {
        const absence = (0,methods/* absenceOf */.Lr)(method, recipe);
        if (absence)
            return absence.reason;
        return canDraw(method) ? [] : `no arguments can be made for ${method.name}`;
    });
    const unreached = Object.values(recipe.roles)
        .flatMap((role) => role.unreached)
        .filter(({ name }) => !waivers.some(({ rule }) => rule === (0,reach/* reachRule */.K)(name)));
    return [...missing, ...unreached.map(({ reason }) => reason)];
}

// EXTERNAL MODULE: ./src/fixture/obstacle.ts
var obstacle = __webpack_require__(7800);
// EXTERNAL MODULE: ./src/judge/scope.ts
var scope = __webpack_require__(187);
// EXTERNAL MODULE: ./src/runner/every-function.ts
var every_function = __webpack_require__(262);
// EXTERNAL MODULE: ./src/runner/on-embedded.ts + 1 modules
var on_embedded = __webpack_require__(5796);
// EXTERNAL MODULE: ./src/runner/run-vector.ts + 10 modules
var run_vector = __webpack_require__(7787);
;// CONCATENATED MODULE: ./src/explore/shrink.ts




const PLAIN_AMOUNT = literal(100);
function* plainerCalls(move) {
    const { method, inputs, wrongSigner } = move;
    const namesItself = Object.values(inputs).some((input) => actorOf(input) === ITSELF);
    if (wrongSigner && !namesItself)
        yield { method, inputs };
    for (const arg of method.args) {
        const input = inputs[arg.name];
        if (input?.kind === 'actor' && input.muxed_id !== undefined)
            yield { ...move, inputs: { ...inputs, [arg.name]: actor(input.ref) } };
        if ((0,value_type/* integerTypeOf */.W)(arg.type) && !(0,model_method/* isLedgerNumber */.x)(arg) && input !== PLAIN_AMOUNT)
            yield { ...move, inputs: { ...inputs, [arg.name]: PLAIN_AMOUNT } };
    }
}
function* simpler({ start, moves }, starts) {
    const last = moves.length - 1;
    for (let length = last; length > 0; length--)
        for (let at = 0; at + length <= last; at++)
            yield { start, moves: moves.toSpliced(at, length) };
    // Another start may already hold what the first calls arranged.
    for (const other of starts.filter((one) => one !== start))
        for (let at = last; at > 0; at--)
            yield { start: other, moves: moves.slice(at) };
    for (const other of starts.slice(0, starts.indexOf(start)))
        yield { start: other, moves };
    for (const [at, move] of moves.entries())
        if (isCallMove(move))
            for (const plainer of plainerCalls(move))
                yield { start, moves: moves.with(at, plainer) };
}
/** Until no run of moves can be dropped, and nothing made plainer. The starts come simplest first. */
async function shrink(sequence, starts, replay) {
    for (const candidate of simpler(sequence, starts)) {
        const shown = await replay(candidate);
        if (shown)
            return shrink(shown, starts, replay);
    }
    return sequence;
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
// EXTERNAL MODULE: ./src/corpus/index.ts
var corpus = __webpack_require__(2032);
;// CONCATENATED MODULE: ./src/explore/vector.ts
// A finding as an ordinary vector.


const DRAFT_ID = 'explored';
const MAX_RULE_IN_ID = 70;
function draftOf({ identity }, fixtures, method) {
    return {
        id: `${DRAFT_ID}-${method.id}`,
        profile: identity.id,
        profile_version: identity.version,
        title: `${method.name} does what the profile demands`,
        kind: 'boundary',
        tier: 'spec',
        method: method.id,
        rationale: '',
        fixtures,
        given: [],
        inputs: {},
        authorization: { actors: [], expected: 'not_required' },
        expected: { outcome: 'either' },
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
        id: `${DRAFT_ID}-${stem}-${(0,corpus/* digestOf */.ol)([vector.method, body]).slice(-8)}`,
        title: requirement.trim().replace(/\.$/, ''),
        rationale: `A generated sequence of calls broke ${rule}, and this is its shortest form.`,
        ...(requires.length > 0 && { requires }),
        ...body,
    };
}
/** Without an actor whom nothing in it names. */
function withoutActor(vector, name) {
    const { actors, balances = {}, ...rest } = vector.fixtures;
    const isNamed = JSON.stringify([vector.given, vector.inputs, vector.authorization]).includes(`"${name}"`);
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
    const document = new dist/* Document */.yo(vector, { aliasDuplicateObjects: false });
    (0,dist/* visit */.YR)(document, {
        Map(_, map) {
            map.flow =
                map !== document.contents &&
                    !map.items.some(({ value }) => (0,dist/* isMap */.jh)(value) || isLongList(value));
        },
        Seq(_, list) {
            list.flow = !list.items.some(dist/* isMap */.jh);
        },
    });
    return document.toString({ singleQuote: true, lineWidth: 100 });
}
function isLongList(node) {
    return (0,dist/* isSeq */.oP)(node) && node.items.some(dist/* isMap */.jh);
}

// EXTERNAL MODULE: ./src/fixture/arrange.ts + 2 modules
var arrange = __webpack_require__(8756);
// EXTERNAL MODULE: ./src/judge/invariants.ts
var invariants = __webpack_require__(3282);
// EXTERNAL MODULE: ./src/judge/probes.ts
var probes = __webpack_require__(9592);
// EXTERNAL MODULE: ./src/judge/refusal.ts
var refusal = __webpack_require__(8443);
// EXTERNAL MODULE: ./src/model/value.ts
var value = __webpack_require__(2904);
// EXTERNAL MODULE: ./src/runner/act.ts
var act = __webpack_require__(4486);
// EXTERNAL MODULE: ./src/runner/observe.ts
var observe = __webpack_require__(354);
// EXTERNAL MODULE: ./src/runner/setting.ts + 1 modules
var runner_setting = __webpack_require__(5194);
;// CONCATENATED MODULE: ./src/explore/walk.ts


















/** One sequence of moves on one fork, each judged as it is made. */
class Walk {
    world;
    start;
    standard;
    profile;
    accepted = [];
    /** Every ledger number that an accepted call was given. */
    ledgerNumbers = [];
    given = [];
    /** What was last read of the present state. */
    known;
    story = [];
    constructor(world, start, standard, 
    /** What its calls are judged by. */
    profile) {
        this.world = world;
        this.start = start;
        this.standard = standard;
        this.profile = profile;
    }
    get sequence() {
        return this.world.sequence;
    }
    isAccount(name) {
        return this.start.actors.some((actor) => actor.name === name && actor.kind === 'account');
    }
    async take(move) {
        if (isCallMove(move))
            return this.call(move);
        if (move.advance_to > this.sequence) {
            await (0,arrange/* advance */.np)(this.world, move.advance_to);
            this.given.push(move);
            this.story.push(`the clock moves to ledger ${move.advance_to}`);
            this.known = undefined;
        }
        return { kind: 'skipped' };
    }
    async call(move) {
        let judged;
        try {
            judged = await this.judge(move);
        }
        catch (error) {
            if (!(error instanceof obstacle/* Obstacle */.I3))
                throw error;
            // A call with a wrong signer shows nothing if it is refused with the right one too.
            const isSenseless = error.verdict === 'not_applicable' || error.blockedBy === move.method.name;
            return isSenseless ? { kind: 'skipped' } : { kind: 'undecided', reason: error.message };
        }
        if (!judged)
            return { kind: 'skipped' };
        const { observation, checks } = judged;
        const { call, vector } = observation;
        if (call.kind === 'refused') {
            const reason = (0,refusal/* excuseFor */.Rp)(call);
            if (reason)
                return { kind: 'undecided', reason, isOverrun: call.error.code === 'ExceededLimit' };
        }
        const { failOn, waivers } = this.standard;
        const gating = checks.filter(({ tier }) => (0,scalars/* gates */.VF)(tier, failOn));
        const failed = gating.filter(({ result }) => result === 'failed');
        const isWaived = (rule) => waivers.some((waiver) => waiver.rule === rule);
        const check = failed.find(({ rule }) => !isWaived(rule));
        if (check) {
            const inputs = concreteInputs(move, observation);
            return {
                kind: 'broken',
                check,
                vector: { ...vector, fixtures: this.start, given: [...this.given], inputs },
                seen: judged,
                calls: [...this.story, (0,act/* describeInvocation */.aN)(observation.sent, '', call, observation)],
            };
        }
        if (failed.length > 0)
            return { kind: 'waived', rules: failed.map(({ rule }) => rule) };
        if (call.kind === 'returned')
            this.keep(move, observation);
        const doubts = gating.filter(({ result }) => result === 'undecided');
        const doubt = doubts.find(({ rule }) => !isWaived(rule));
        if (doubt)
            return { kind: 'undecided', reason: doubt.actual };
        if (doubts.length > 0)
            return { kind: 'waived', rules: doubts.map(({ rule }) => rule) };
        return { kind: 'held', isAccepted: call.kind === 'returned' };
    }
    /** Undefined where no such call can be made, as when a value is out of its type's range. */
    async judge(move) {
        const { world } = this;
        // An insider's allowances are watched only in calls that name it, which saves most of the reads.
        const named = Object.values(move.inputs).map(actorOf);
        const actors = this.start.actors.filter(({ name }) => !INSIDERS.includes(name) || named.includes(name));
        const draft = draftOf(world.recipe.profile, { ...this.start, actors }, move.method);
        const drawn = await (0,runner_setting/* prepare */.iA)(world, draft, move.method, move.inputs).catch((error) => {
            if (!(error instanceof obstacle/* Obstacle */.I3))
                throw error;
        });
        if (!drawn)
            return undefined;
        const { setting: whole, call } = drawn;
        const setting = { ...whole, profile: this.profile };
        const before = await (0,observe/* observe */.l)(world, setting, (0,probes/* needsBefore */.lM)(setting), 'before', this.known);
        this.known = before;
        const isFreeToRefuse = (0,methods/* freedomToRefuse */.y6)(world, move.method, call) !== undefined;
        const demand = demandOn(move, setting, before, { ...this.standard, isFreeToRefuse });
        const vector = { ...draft, ...demand };
        const prepared = { setting: { ...setting, vector }, call };
        const { signing } = await (0,act/* signingFor */.Jn)(world, prepared, []);
        const judged = await (0,run_vector/* actAndJudge */.TU)(world, prepared, signing, before);
        this.known = judged.observation.after;
        return judged;
    }
    /** A refused call changed nothing. Any accepted one may have, a getter too. */
    keep(move, observation) {
        const { method, vector, inputs } = observation;
        const { actors, expected } = vector.authorization;
        // A correct contract may refuse it, and what follows holds either way.
        const isIdle = vector.expected.outcome === 'either' &&
            (0,invariants/* stillness */.q)(observation, (0,scope/* momentsOf */.Zn)(observation)).holds === true;
        if (method.mutability === 'mutating')
            this.accepted.push(move);
        this.story.push((0,act/* describeInvocation */.aN)(observation.sent, '', observation.call, observation));
        this.given.push({
            call: method.id,
            inputs: concreteInputs(move, observation),
            ...(expected === 'rejected' && { signers: actors }),
            ...(isIdle && { may_fail: true }),
        });
        for (const { name } of method.args.filter(model_method/* isLedgerNumber */.x))
            this.ledgerNumbers.push(Number((0,value/* integerOf */.cP)(inputs.get(name) ?? value/* VOID */.tV)));
    }
}
function concreteInputs({ inputs: drawn, method }, { inputs }) {
    return Object.fromEntries(method.args.flatMap(({ name }) => {
        const value = inputs.get(name);
        const expression = value?.kind === 'integer' ? literal(value.value) : drawn[name];
        return expression ? [[name, expression]] : [];
    }));
}

;// CONCATENATED MODULE: ./src/explore/terrain.ts













/** One contract, with the methods and the starts that it allows. */
class Terrain {
    standard;
    methods;
    /** The set-up's own, and one for each further mint, clawback or initializer. */
    recipes;
    /** Simplest first. */
    starts = [];
    /** Why a start could not be reached, other than the contract's own limit. */
    obstacles = new Set();
    arrange;
    /** Without the invariants that cannot give a finding, which saves their reads. */
    gating;
    constructor(setup, standard) {
        this.standard = standard;
        const { recipe } = setup;
        this.arrange = (0,on_embedded/* embeddedArrangement */.FG)(setup);
        const invariants = recipe.profile.invariants.filter(({ tier = 'spec' }) => (0,scalars/* gates */.VF)(tier, standard.failOn));
        this.gating = { ...recipe.profile, invariants };
        const variants = (0,every_function/* variantsOf */.IM)(recipe, ['mint', 'clawback', 'initialize']);
        this.recipes = [recipe, ...variants.map((variant) => variant.recipe)];
        this.methods = recipe.profile.methods.filter((method) => method.requirement !== 'forbidden' &&
            !(0,methods/* absenceOf */.Lr)(method, recipe) &&
            // No rule says what the admin's own functions do.
            method.found_by_setup !== 'govern' &&
            canDraw(method));
    }
    static async of(setup, standard) {
        const terrain = new Terrain(setup, standard);
        const hasBalances = (0,scope/* resourceMethods */.DT)(setup.recipe.profile).balance !== undefined;
        for (const start of hasBalances ? [UNFUNDED, ...FUNDED] : [UNFUNDED]) {
            try {
                await terrain.walkFrom(start, setup.recipe);
                terrain.starts.push(start);
            }
            catch (error) {
                if (!(error instanceof obstacle/* Obstacle */.I3 || (0,errors/* isSetback */.eG)(error)))
                    throw error;
                if (!(error instanceof obstacle/* Obstacle */.I3 && error.verdict === 'not_applicable'))
                    terrain.obstacles.add(error.message);
            }
        }
        return terrain;
    }
    async walkFrom(start, recipe) {
        const [method] = this.methods;
        if (!method)
            throw new obstacle/* Obstacle */.I3('undecided', "the contract has none of the profile's methods");
        const { world, vector } = await this.arrange(draftOf(recipe.profile, start, method), method, recipe);
        // On a fork of a network, the start has been shifted to its ledger.
        return new Walk(world, { ...start, ledger: vector.fixtures.ledger }, this.standard, this.gating);
    }
    /** Shrinks the sequence, and runs what is left as a vector. */
    async discover(sequence, broken, recipe) {
        let shortest = broken;
        await shrink(sequence, this.starts, async ({ start, moves }) => {
            const walk = await this.walkFrom(start, recipe);
            for (const [index, move] of moves.entries()) {
                const step = await walk.take(move);
                if (step.kind !== 'broken')
                    continue;
                if (step.check.rule !== broken.check.rule)
                    return undefined;
                shortest = step;
                return { start, moves: moves.slice(0, index + 1) };
            }
            return undefined;
        });
        let { vector } = shortest;
        let discovery = await this.confirm(vector, shortest.check, recipe);
        for (const { name } of vector.fixtures.actors) {
            const leaner = withoutActor(vector, name);
            const confirmed = leaner && (await this.confirm(leaner, shortest.check, recipe));
            if (leaner && confirmed)
                [vector, discovery] = [leaner, confirmed];
        }
        return discovery ?? asSeen(shortest, recipe);
    }
    async confirm(draft, broken, recipe) {
        const vector = named(draft, broken, recipe.profile);
        const judged = await (0,run_vector/* runVector */.P3)(vector, recipe, this.arrange);
        const rule = broken.rule === draft.id ? vector.id : broken.rule;
        const check = judged.checks.find((one) => one.result === 'failed' && one.rule === rule);
        return check && { vector, judged, check, isReplayed: true };
    }
}
/** The host did this, whether or not a vector can make it do so again. */
function asSeen({ vector: draft, check, seen, calls }, recipe) {
    const vector = named(draft, check, recipe.profile);
    return {
        vector,
        judged: (0,run_vector/* judgedOf */.B8)(vector, recipe, seen, calls, 'embedded'),
        check,
        isReplayed: false,
    };
}

;// CONCATENATED MODULE: ./src/explore/explore.ts








const MOVES_PER_WALK = 16;
/** After this many moves in a row that decide nothing, more would not either. */
const PATIENCE = 1000;
/** A call that uses the host's whole budget takes as long as hundreds of others. */
const MAX_OVERRUNS = 3;
const MAX_REASONS = 5;
class Exploration {
    setup;
    terrain;
    request;
    calls = 0;
    undecided = 0;
    fruitless = 0;
    hasChangedState = false;
    waived = new Map();
    discoveries = [];
    knownRules = new Set();
    reasons = new Set();
    overruns = new Map();
    dice;
    drawer;
    constructor(setup, terrain, request) {
        this.setup = setup;
        this.terrain = terrain;
        this.request = request;
        this.dice = new Dice(request.seed);
        this.drawer = new Drawer(this.dice, setup.recipe.profile, terrain.methods);
    }
    get isOver() {
        const { calls, signal } = this.request;
        return (this.calls >= calls ||
            this.fruitless >= PATIENCE ||
            this.drawer.isEmpty ||
            signal?.aborted === true);
    }
    async run() {
        const { starts, recipes } = this.terrain;
        // Little can be done with nothing, and the plainest funded start shows most.
        const funded = starts.filter((start) => start !== UNFUNDED);
        const weighted = [...starts, ...funded, ...funded.slice(0, 2), ...funded.slice(0, 1)];
        while (weighted.length > 0 && !this.isOver) {
            await this.walk({ start: this.dice.pick(weighted), moves: [] }, this.dice.pick(recipes));
            this.request.onProgress?.(this.calls, this.request.calls);
            // The embedded host never waits, so a signal is only heard here.
            await (0,promises_.setImmediate)();
        }
        const { calls, discoveries, waived } = this;
        const doubts = this.doubts();
        const unrepeated = discoveries
            .filter(({ isReplayed }) => !isReplayed)
            .map(({ check, vector }) => `${check.rule} was broken, though ${vector.id} does not repeat it.`);
        return {
            calls,
            discoveries,
            waived,
            ...(doubts[0] !== undefined && { doubt: doubts.slice(0, 2).join(' ') }),
            warnings: [...unrepeated, ...doubts],
        };
    }
    doubts() {
        const { methods, obstacles } = this.terrain;
        const mutates = methods.some(({ mutability }) => mutability === 'mutating');
        const isIdle = this.calls === 0 || (mutates && !this.hasChangedState);
        return [
            ...gapsOf(this.setup.recipe, this.request.waivers).map((gap) => `Not explored: ${gap}.`),
            ...[...obstacles].map((reason) => `A starting state was not explored: ${reason}`),
            ...(this.undecided > 0 ? [`${this.undecided} of the generated calls were undecided:`] : []),
            ...[...this.reasons].map((reason) => `  ${reason}`),
            ...(isIdle && this.discoveries.length === 0
                ? ['No call that changes state was accepted.']
                : []),
        ];
    }
    async walk(sequence, recipe) {
        const walk = await this.terrain.walkFrom(sequence.start, recipe);
        while (sequence.moves.length < MOVES_PER_WALK && !this.isOver) {
            const move = this.drawer.next(walk);
            sequence.moves.push(move);
            const step = await stepOf(walk, move);
            const isJudged = step.kind !== 'skipped' && step.kind !== 'undecided';
            this.calls += Number(isJudged);
            this.fruitless = isJudged ? 0 : this.fruitless + 1;
            if (step.kind === 'undecided')
                this.noteUndecided(move, step);
            if (step.kind === 'held' && step.isAccepted && isCallMove(move))
                this.hasChangedState ||= move.method.mutability === 'mutating';
            for (const rule of step.kind === 'waived' ? step.rules : [])
                this.waived.set(rule, (this.waived.get(rule) ?? 0) + 1);
            // From here on, the state is one that no rule describes.
            if (step.kind === 'waived' || (step.kind === 'undecided' && step.isOverrun))
                return;
            if (step.kind === 'broken')
                return this.report(sequence, step, recipe);
        }
    }
    noteUndecided(move, { reason, isOverrun }) {
        this.undecided += 1;
        if (!isCallMove(move))
            return;
        if (this.reasons.size < MAX_REASONS)
            this.reasons.add(`${move.method.name}: ${reason}`);
        if (!isOverrun)
            return;
        const overruns = (this.overruns.get(move.method) ?? 0) + 1;
        this.overruns.set(move.method, overruns);
        if (overruns < MAX_OVERRUNS)
            return;
        this.drawer.drop(move.method);
        this.reasons.add(`${move.method.name} was not called again.`);
    }
    async report(sequence, broken, recipe) {
        const { rule } = broken.check;
        if (this.knownRules.has(rule))
            return;
        const discovery = await this.terrain.discover(sequence, broken, recipe);
        this.knownRules.add(rule);
        for (const check of discovery.judged.checks)
            if (check.result === 'failed')
                this.knownRules.add(check.rule);
        this.discoveries.push(discovery);
        await this.request.onDiscovery?.(discovery);
    }
}
async function stepOf(walk, move) {
    try {
        return await walk.take(move);
    }
    catch (error) {
        if (!(0,errors/* isSetback */.eG)(error))
            throw error;
        return { kind: 'undecided', reason: error.message, isOverrun: true };
    }
}
/** Judges generated calls by the profile's rules. It reads none of its vectors. */
async function explore(setup, request) {
    return new Exploration(setup, await Terrain.of(setup, request), request).run();
}

;// CONCATENATED MODULE: ./src/explore/index.ts




/***/ })

};
