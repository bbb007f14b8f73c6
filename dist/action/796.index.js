export const id = 796;
export const ids = [796];
export const modules = {

/***/ 19086:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c1: () => (/* binding */ ArgumentError),
/* harmony export */   hu: () => (/* binding */ encodeArguments),
/* harmony export */   pi: () => (/* binding */ isMapping)
/* harmony export */ });
/* harmony import */ var _model_value_type_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73565);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52904);
/* harmony import */ var _scval_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50979);



class ArgumentError extends Error {
    path;
    constructor(path, message) {
        super(message);
        this.path = path;
    }
}
/** Reads arguments, as a config writes them, as the types that the contract declares. */
function encodeArguments(parameters, given, context, path = []) {
    const names = parameters.map(({ name }) => name);
    const takes = names.length === 0 ? 'It takes none' : `It takes ${names.join(', ')}`;
    if (Array.isArray(given)) {
        if (given.length !== names.length) {
            throw new ArgumentError(path, `${given.length} values are given. ${takes}`);
        }
        return parameters.map(({ type }, i) => encode(given[i] ?? null, type, context, [...path, i]));
    }
    const unknown = Object.keys(given).find((name) => !names.includes(name));
    if (unknown !== undefined) {
        throw new ArgumentError([...path, unknown], `there is no "${unknown}". ${takes}`);
    }
    return parameters.map(({ name, type }) => {
        if (!Object.hasOwn(given, name))
            throw new ArgumentError(path, `"${name}" is missing. ${takes}`);
        return encode(given[name] ?? null, type, context, [...path, name]);
    });
}
function encode(given, type, context, path) {
    const value = attempt(given, type, context, path);
    if (value)
        return value;
    throw new ArgumentError(path, `${JSON.stringify(given)} is not of type ${(0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_0__/* .describeType */ .MF)(type)}${hintFor(type, context)}`);
}
function attempt(given, type, context, path) {
    switch (type.kind) {
        case 'prim':
            return type.name === 'val' ? untyped(given, context, path) : scalar(given, type, context);
        case 'option':
            return given === null ? _model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .VOID */ .tV : encode(given, type.some, context, path);
        case 'result':
            return encode(given, type.ok, context, path);
        case 'vec':
            if (!Array.isArray(given))
                return undefined;
            return {
                kind: 'vec',
                items: given.map((item, i) => encode(item, type.element, context, [...path, i])),
            };
        case 'tuple':
            return Array.isArray(given) ? tuple(given, type.elements, context, path) : undefined;
        case 'map':
            if (!isMapping(given))
                return undefined;
            return (0,_scval_js__WEBPACK_IMPORTED_MODULE_2__/* .sortedMap */ .Ai)(Object.entries(given).map(([key, item]) => [
                encode(key, type.key, context, [...path, key]),
                encode(item, type.value, context, [...path, key]),
            ]));
        case 'custom': {
            const declared = context.types.get(type.name);
            return declared ? userValue(given, declared, context, path) : untyped(given, context, path);
        }
    }
}
function scalar(given, type, context) {
    if (given === null)
        return (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .convert */ .C6)(_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .VOID */ .tV, type);
    if (typeof given === 'object')
        return undefined;
    if (typeof given === 'boolean')
        return (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .convert */ .C6)({ kind: 'bool', value: given }, type);
    if ((0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_0__/* .integerTypeOf */ .W)(type) && isInexact(given))
        return undefined;
    const text = String(given);
    const variable = context.variables.get(text);
    if (variable)
        return (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .convert */ .C6)(variable, type);
    const wellFormed = (!(0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_0__/* .isAddressType */ .VZ)(type) || (0,_scval_js__WEBPACK_IMPORTED_MODULE_2__/* .isAddress */ .PW)(text)) &&
        (type.name !== 'symbol' || /^\w{0,32}$/.test(text)) &&
        (!type.name.startsWith('bytes') || /^([0-9a-f]{2})*$/i.test(text));
    return wellFormed ? (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .convert */ .C6)({ kind: 'string', value: text }, type) : undefined;
}
/** A number past 2^53 has lost digits by the time that it is parsed. */
function isInexact(given) {
    return typeof given === 'number' && !Number.isSafeInteger(given);
}
/** Where the contract declares no type, the argument's own form decides. */
function untyped(given, context, path) {
    if (given === null)
        return _model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .VOID */ .tV;
    if (typeof given === 'boolean')
        return { kind: 'bool', value: given };
    if (typeof given === 'number') {
        const isSmall = !isInexact(given) && (0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_0__/* .fits */ .lA)(BigInt(given), 'u32');
        return encode(given, (0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_0__/* .primitive */ .MY)(isSmall ? 'u32' : 'i128'), context, path);
    }
    if (Array.isArray(given))
        return { kind: 'vec', items: given.map((item, i) => untyped(item, context, [...path, i])) };
    if (typeof given === 'object') {
        return (0,_scval_js__WEBPACK_IMPORTED_MODULE_2__/* .sortedMap */ .Ai)(Object.entries(given).map(([key, item]) => [
            encode(key, (0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_0__/* .primitive */ .MY)('symbol'), context, [...path, key]),
            untyped(item, context, [...path, key]),
        ]));
    }
    const text = { kind: 'string', value: given };
    if ((0,_scval_js__WEBPACK_IMPORTED_MODULE_2__/* .isAddress */ .PW)(given))
        return (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .address */ .hl)(given);
    return context.variables.get(given) ?? (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .convert */ .C6)(text, { kind: 'prim', name: 'i128' }) ?? text;
}
function tuple(given, types, context, path) {
    const parameters = types.map((type) => ({ name: (0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_0__/* .describeType */ .MF)(type), type }));
    return { kind: 'vec', items: encodeArguments(parameters, given, context, path) };
}
function userValue(given, type, context, path) {
    switch (type.kind) {
        case 'enum': {
            const chosen = type.cases.find(({ name, value }) => name === given || value === given);
            return chosen && (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .integer */ .nd)(chosen.value, 'u32');
        }
        case 'union': {
            const [name, ...values] = Array.isArray(given) ? given : [given];
            const chosen = type.cases.find((item) => item.name === name);
            if (!chosen)
                return undefined;
            if (values.length !== chosen.types.length) {
                const takes = chosen.types.map(_model_value_type_js__WEBPACK_IMPORTED_MODULE_0__/* .describeType */ .MF).join(', ') || 'none';
                throw new ArgumentError(path, `${values.length} values are given. ${chosen.name} takes ${takes}`);
            }
            // The case's name is item 0 of what was written.
            const items = chosen.types.map((item, i) => encode(values[i] ?? null, item, context, [...path, i + 1]));
            return { kind: 'vec', items: [(0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .symbol */ .HR)(chosen.name), ...items] };
        }
        case 'struct': {
            if (given === null || typeof given !== 'object')
                return undefined;
            const items = encodeArguments(type.fields, given, context, path);
            if (type.fields[0]?.name === '0')
                return { kind: 'vec', items };
            return (0,_scval_js__WEBPACK_IMPORTED_MODULE_2__/* .sortedMap */ .Ai)(type.fields.map(({ name }, i) => [(0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .symbol */ .HR)(name), items[i] ?? _model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .VOID */ .tV]));
        }
    }
}
function isMapping(given) {
    return typeof given === 'object' && given !== null && !Array.isArray(given);
}
function hintFor(type, { types, variables }) {
    if ((0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_0__/* .isAddressType */ .VZ)(type)) {
        const names = [...variables]
            .filter(([, value]) => value.kind === 'address')
            .map(([name]) => name);
        return `. Give a G… or C… address, or one of ${names.join(', ')}`;
    }
    if ((0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_0__/* .integerTypeOf */ .W)(type))
        return '. Give a whole number in its range, in quotes if it is large';
    const declared = type.kind === 'custom' ? types.get(type.name) : undefined;
    if (!declared || declared.kind === 'struct')
        return '';
    return `. Its cases are ${declared.cases.map(({ name }) => name).join(', ')}`;
}


/***/ }),

/***/ 98756:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  np: () => (/* binding */ advance),
  hM: () => (/* binding */ finishArranging),
  Om: () => (/* binding */ firstLedger),
  jO: () => (/* binding */ populate),
  fA: () => (/* binding */ startingStateOf)
});

// EXTERNAL MODULE: ./src/judge/refusal.ts
var refusal = __webpack_require__(28443);
// EXTERNAL MODULE: ./src/judge/rules.ts
var rules = __webpack_require__(94896);
// EXTERNAL MODULE: ./src/judge/scope.ts
var scope = __webpack_require__(60187);
// EXTERNAL MODULE: ./src/ledger/ledger.ts
var ledger = __webpack_require__(82420);
// EXTERNAL MODULE: ./src/model/value.ts
var value = __webpack_require__(52904);
// EXTERNAL MODULE: ./src/model/vector.ts
var model_vector = __webpack_require__(30022);
// EXTERNAL MODULE: ./src/fixture/largest.ts
var largest = __webpack_require__(15329);
// EXTERNAL MODULE: ./src/fixture/methods.ts
var methods = __webpack_require__(24015);
// EXTERNAL MODULE: ./src/fixture/obstacle.ts
var obstacle = __webpack_require__(47800);
;// CONCATENATED MODULE: ./src/fixture/allowance.ts







/**
 * Approves an allowance of the fixture, and reads it back. Where its expiry is refused, the latest
 * that is accepted serves, so that this one fault does not keep every spend from being judged.
 */
async function grant(world, { from, spender, amount, live_until_ledger: wanted }) {
    const { approve, allowance } = (0,scope/* resourceMethods */.DT)(world.recipe.profile);
    if (!approve || !allowance)
        throw new obstacle/* Obstacle */.I3('undecided', 'the profile has no approve and allowance methods');
    const pair = [(0,value/* address */.hl)(world.addressOf(from)), (0,value/* address */.hl)(world.addressOf(spender))];
    const until = (expiry) => {
        const call = (0,methods/* callOf */.C8)(world, approve, [...pair, (0,value/* integer */.nd)(BigInt(amount)), (0,value/* integer */.nd)(expiry, 'u32')]);
        if ('kind' in call)
            throw (0,obstacle/* obstacleOf */.HD)(call);
        return call;
    };
    const result = await (0,methods/* invokeMethod */.k9)(world, approve, until(wanted), ledger/* AS_ASKED */.o);
    if (result.kind === 'refused') {
        if (from === spender && !(0,refusal/* excuseFor */.Rp)(result))
            throw new obstacle/* Obstacle */.I3('not_applicable', 'the contract may refuse a holder as its own spender');
        const accepts = async (expiry) => (await world.ledger.rehearse(until(expiry), ledger/* AS_ASKED */.o)).kind === 'returned';
        const soonest = BigInt(world.sequence + 1);
        if ((0,refusal/* excuseFor */.Rp)(result) || soonest >= wanted || !(await accepts(soonest))) {
            const step = (0,value/* describeCall */.GC)(approve.name, until(wanted).args, world.names);
            const { message } = new obstacle/* RefusedStep */.B8(step, result, world.recipe.target.interface.errors);
            throw new obstacle/* Obstacle */.I3('undecided', `an allowance cannot be given: ${message}`, approve.name);
        }
        const expiry = Number(await (0,largest/* bisect */.h)(soonest, BigInt(wanted), accepts));
        await (0,methods/* invokeMethod */.k9)(world, approve, until(expiry), ledger/* AS_ASKED */.o);
        world.books.shortened = [...world.books.shortened, { expiry, wanted }];
        world.keepEmbedded();
    }
    const reading = await (0,methods/* readMethod */.wF)(world, allowance, pair);
    if (reading.kind === 'unknown')
        throw (0,obstacle/* obstacleOf */.HD)(reading);
    if ((0,value/* integerOf */.cP)(reading) === BigInt(amount))
        return;
    const read = (0,value/* describeCall */.GC)(allowance.name, pair, world.names);
    throw new obstacle/* Obstacle */.I3('undecided', `an allowance cannot be given: ${read} reads ${(0,value/* describeValue */.bp)(reading)}, not ${amount}`, approve.name);
}

// EXTERNAL MODULE: ./src/fixture/deployment.ts + 1 modules
var deployment = __webpack_require__(49602);
// EXTERNAL MODULE: ./src/fixture/funding.ts + 1 modules
var fixture_funding = __webpack_require__(17905);
// EXTERNAL MODULE: ./src/model/value-type.ts
var value_type = __webpack_require__(73565);
// EXTERNAL MODULE: ./src/fixture/plan.ts
var fixture_plan = __webpack_require__(88250);
;// CONCATENATED MODULE: ./src/fixture/most.ts







/** A source that gives this often in a row limits each call, and not what can be held. */
const MAX_ROUNDS = 8;
const { max: MAX_BALANCE } = value_type/* INTEGER_RANGES */.e_.i128;
/** Gives a holder all that the token lets one have, whatever its cap, premint or integer type. */
async function giveTheMost(world, name) {
    const holder = world.addressOf(name);
    const before = (await (0,methods/* balanceOf */._r)(world, holder)) ?? 0n;
    world.keepEmbedded();
    const { source, amounts, total } = await richestOf(world, holder, before);
    const written = amounts.length === MAX_ROUNDS && (0,fixture_plan/* isCall */.nT)(source.funding) && before === 0n
        ? await writeBelowTheCap(world, source, holder, total)
        : undefined;
    if (written === undefined)
        for (const amount of amounts)
            await (0,fixture_funding/* fund */.Iu)(world, source.funding, holder, amount);
    const [wanted, held] = [written ?? total, await (0,methods/* balanceOf */._r)(world, holder)];
    if (held === wanted && wanted > 0n)
        return;
    const cause = wanted === 0n
        ? 'no amount is accepted'
        : `it was given ${wanted}, and reads ${held ?? 'nothing'}`;
    throw new obstacle/* Obstacle */.I3('undecided', `${name} cannot be given a large balance: ${cause}; \`fund:\` in estamora.yaml says how to fund`, (0,fixture_funding/* funderOf */.sZ)(source.funding, world.recipe));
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
function sourcesOf({ recipe: { plan, roles }, addresses, books }) {
    const mints = (roles.mint?.bindings ?? [])
        .filter(({ isAuthorityOnly, form }) => !isAuthorityOnly && (form === undefined || form === 'compound'))
        .filter(({ template }) => (0,fixture_plan/* takes */.ny)(template, '$actor') && (0,fixture_plan/* takes */.ny)(template, '$amount'))
        .map(({ template, unit = 1n, sample }) => ({
        funding: template,
        unit,
        sample: sample && sample / unit,
    }));
    const holders = [...addresses]
        .filter(([, holder]) => books.premintHolders.includes(holder))
        .map(([name]) => ({ funding: { transfer_from: `$${name}` }, unit: 1n }));
    const planned = plan.fund === undefined || plan.fund === 'write' ? [] : [{ funding: plan.fund, unit: 1n }];
    return [
        ...new Map([...planned, ...mints, ...holders].map((item) => [JSON.stringify(item.funding), item])).values(),
    ];
}
/** The amounts to give one after another. A written balance is one that a token surely reaches. */
async function roundsOf(world, { funding, unit, sample }, holder, before) {
    const amounts = [];
    let room = (funding === 'write' ? fixture_funding/* ORDINARY_AMOUNT */.mA : MAX_BALANCE - before) / unit;
    while (amounts.length < (funding === 'write' ? 1 : MAX_ROUNDS)) {
        const accepts = async (amount) => gives(await world.fork(), funding, holder, amount);
        // No later round takes more than the one before, and a full token takes not even a little.
        const last = amounts.at(-1);
        if (last !== undefined && !(await accepts(last)) && !(await accepts(sample ?? 1n)))
            break;
        const ceiling = last !== undefined && last < room ? last : room;
        const amount = await (0,largest/* largestAccepted */._)({ ceiling, accepts, sample, known: world.books.limits });
        if (amount === undefined)
            break;
        const held = await (0,methods/* balanceOf */._r)(world, holder);
        await (0,fixture_funding/* fund */.Iu)(world, funding, holder, amount);
        // A source that sets the balance, and does not add to it, has given all that it can.
        if (last !== undefined && (await (0,methods/* balanceOf */._r)(world, holder)) !== (held ?? 0n) + amount * unit)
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
        known: world.books.limits,
    });
    if (amount === undefined || amount <= reached)
        return undefined;
    await (0,fixture_funding/* fund */.Iu)(world, 'write', holder, amount);
    // Unless the supply rose with it, a cap on the supply has had no say.
    if (world.books.written?.supplyRaised)
        world.books.written = { supplyRaised: true, isExtreme: false };
    return amount;
}
async function gives(world, funding, holder, amount) {
    const attempt = await (0,fixture_funding/* tryFunding */.Vp)(world, funding, holder, amount);
    if (typeof attempt === 'boolean')
        return attempt;
    const excuse = (0,refusal/* excuseFor */.Rp)(attempt.refusal);
    if (excuse)
        throw new obstacle/* Obstacle */.I3('undecided', `a large balance is out of reach: ${attempt.message}: ${excuse}`);
    return false;
}

;// CONCATENATED MODULE: ./src/fixture/arrange.ts













const DEFAULT_ALLOWANCE_LEDGERS = 10_000;
/** Holds the part of a fixture's total supply that its actors do not. */
const REST = 'the rest';
function startingStateOf(vector, method, profile) {
    const { actors, balances = {}, allowances = [], total_supply: total, ledger, authorization = {}, } = vector.fixtures;
    // The most is what the others leave.
    const held = Object.entries(balances).sort(([left, first], [right, second]) => Number(first === model_vector/* MOST */._) - Number(second === model_vector/* MOST */._) || (left < right ? -1 : 1));
    const rest = total === undefined
        ? 0n
        : (0,model_vector/* statedBalances */.d)(vector.fixtures).reduce((left, [, amount]) => left - amount, BigInt(total));
    const setting = { vector, method, profile };
    const category = (0,rules/* expectedFailure */.xq)(setting)?.category ?? vector.expected.failure_category;
    const bars = category === 'unauthorized' &&
        !(0,rules/* isWronglySigned */.rv)(setting) &&
        vector.authorization.actors.length > 0;
    return {
        actors: [
            ...actors.map(({ name, kind }) => ({ name, kind })),
            ...(rest > 0n ? [{ name: REST, kind: 'contract' }] : []),
        ],
        balances: rest > 0n ? [...held, [REST, String(rest)]] : held,
        allowances: allowances.map((item) => ({
            live_until_ledger: ledger.sequence + DEFAULT_ALLOWANCE_LEDGERS,
            ...item,
        })),
        barred: bars ? Object.keys(authorization).filter((name) => !authorization[name]) : [],
        deployment: vector.fixtures.deployment,
        sequence: ledger.sequence,
        timestamp: Math.floor(Date.parse(ledger.timestamp) / 1000),
    };
}
/** An allowance that has already expired has to be approved at an earlier ledger. */
function firstLedger({ allowances, sequence }) {
    return Math.min(sequence, ...allowances.map((allowance) => allowance.live_until_ledger));
}
/** Creates the actors and gives them their balances. */
async function populate(world, start) {
    for (const { name, kind } of start.actors) {
        const refused = await (0,obstacle/* refusalOf */.Of)(() => (0,deployment/* addActor */.x4)(world, name, kind));
        if (refused)
            throw new obstacle/* Obstacle */.I3('undecided', `${refused.message}; see \`each_actor:\` in estamora.yaml`);
    }
    world.books.holders = start.actors.map(({ name }) => world.addressOf(name));
    const total = start.balances.reduce((sum, [, amount]) => (amount === model_vector/* MOST */._ ? sum : sum + BigInt(amount)), 0n);
    for (const [name, amount] of start.balances) {
        if (amount === model_vector/* MOST */._)
            await giveTheMost(world, name);
        else
            await reachBalance(world, name, BigInt(amount), total > fixture_funding/* ORDINARY_AMOUNT */.mA);
    }
    const { books } = world;
    const listed = start.balances.map(([name]) => world.addressOf(name));
    // A mint may have paid the admin a commission.
    const others = new Set([...books.premintHolders, world.addressOf(fixture_plan/* ADMIN */.KC)]);
    for (const holder of [...others].filter((item) => !listed.includes(item))) {
        const held = (await (0,methods/* balanceOf */._r)(world, holder)) ?? 0n;
        if (held !== 0n)
            books.premintHolders = [...new Set([...books.premintHolders, holder])];
        books.premint += held;
    }
}
async function reachBalance(world, name, amount, isExtreme) {
    const { plan, profile } = world.recipe;
    const { balance } = (0,scope/* resourceMethods */.DT)(profile);
    const holder = world.addressOf(name);
    if (amount === 0n && !world.books.premintHolders.includes(holder))
        return;
    if (!balance)
        throw new obstacle/* Obstacle */.I3('undecided', 'the profile has no method that reads a balance');
    const funding = plan.fund ?? 'write';
    const attempt = amount > 0n && (await (0,fixture_funding/* tryFunding */.Vp)(world, funding, holder, amount));
    const refused = attempt instanceof obstacle/* RefusedStep */.B8 ? attempt : undefined;
    const reading = await (0,methods/* readMethod */.wF)(world, balance, [(0,value/* address */.hl)(holder)]);
    if (reading.kind !== 'unknown' && (0,value/* integerOf */.cP)(reading) === amount)
        return;
    if (reading.kind === 'unknown' &&
        (reading.result === 'not_applicable' || (0,methods/* absenceOf */.Lr)(balance, world.recipe)))
        throw (0,obstacle/* obstacleOf */.HD)(reading);
    const wanted = `${name} cannot be given ${String(amount)}`;
    const cause = refused?.message ??
        (reading.kind === 'unknown' ? reading.reason : `the balance reads ${(0,value/* describeValue */.bp)(reading)}`);
    const isPolicy = refused
        ? (0,refusal/* excuseFor */.Rp)(refused.refusal) === undefined
        : attempt === false && reading.kind !== 'unknown' && (0,value/* integerOf */.cP)(reading) === 0n;
    if (isExtreme && isPolicy)
        throw new obstacle/* Obstacle */.I3('not_applicable', `the amount is past the token's own limit: ${wanted}: ${cause}`);
    // Only a refusal leaves the state as it was, so only then can the balance still be written.
    if (refused && !isExtreme && (await (0,fixture_funding/* fund */.Iu)(world, 'write', holder, amount)))
        return;
    throw new obstacle/* Obstacle */.I3('undecided', `${wanted}: ${cause}; \`fund:\` in estamora.yaml says how to fund`, (0,fixture_funding/* funderOf */.sZ)(funding, world.recipe));
}
/** Approves the allowances, moves to the fixture's ledger, and reads the state back. */
async function finishArranging(world, start) {
    for (const allowance of start.allowances)
        await grant(world, allowance);
    for (const name of start.barred) {
        const { bar } = world.recipe.plan;
        if (!bar)
            throw new obstacle/* Obstacle */.I3('not_applicable', 'nothing in the contract bars a holder');
        const refused = await (0,obstacle/* refusalOf */.Of)(() => world.perform(bar, { $actor: (0,value/* address */.hl)(world.addressOf(name)) }));
        if (refused)
            throw new obstacle/* Obstacle */.I3('undecided', `${refused.message}; see \`bar:\` in estamora.yaml`);
    }
    await advance(world, start.sequence);
}
async function advance(world, sequence, pace) {
    if (sequence <= world.sequence)
        return;
    const lapsed = world.books.shortened.find(({ expiry, wanted }) => expiry < sequence && sequence <= wanted);
    if (lapsed)
        throw new obstacle/* Obstacle */.I3('undecided', `an allowance cannot last until ledger ${sequence}`, 'approve');
    await world.ledger.moveClock((0,ledger/* clockAt */.w)(await world.ledger.clock(), sequence, pace));
    if (pace !== undefined)
        world.keepEmbedded();
    world.sequence = sequence;
}


/***/ }),

/***/ 49602:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x4: () => (/* binding */ addActor),
  pn: () => (/* binding */ awaitOpening),
  YU: () => (/* binding */ construct),
  gg: () => (/* binding */ deploy),
  FS: () => (/* binding */ openBooks)
});

// EXTERNAL MODULE: ./src/contract/arguments.ts
var contract_arguments = __webpack_require__(19086);
// EXTERNAL MODULE: ./src/contract/interface.ts
var contract_interface = __webpack_require__(30201);
// EXTERNAL MODULE: ./src/contract/scval.ts
var scval = __webpack_require__(50979);
// EXTERNAL MODULE: ./src/ledger/embedded/embedded-ledger.ts + 4 modules
var embedded_ledger = __webpack_require__(65463);
// EXTERNAL MODULE: ./src/ledger/ledger.ts
var ledger = __webpack_require__(82420);
// EXTERNAL MODULE: ./src/model/value.ts
var value = __webpack_require__(52904);
// EXTERNAL MODULE: ./src/fixture/methods.ts
var methods = __webpack_require__(24015);
// EXTERNAL MODULE: ./src/fixture/obstacle.ts
var obstacle = __webpack_require__(47800);
// EXTERNAL MODULE: ./src/fixture/plan.ts
var fixture_plan = __webpack_require__(88250);
// EXTERNAL MODULE: ./src/contract/wasm.ts
var wasm = __webpack_require__(99516);
;// CONCATENATED MODULE: ./src/fixture/stand-in.ts

const [I64, I64_CONST, CALL, END] = [0x7e, 0x42, 0x10, 0x0b];
const SECTIONS = { custom: 0, types: 1, imports: 2, functions: 3, memory: 5, exports: 7, code: 10 };
const OLDEST_PROTOCOL = 20;
/** Functions 0 to 2: get_current_contract_address, vec_new and string_new_from_linear_memory. */
const IMPORTS = [
    { module: 'x', name: '7', arity: 0 },
    { module: 'v', name: '_', arity: 0 },
    { module: 'b', name: 'i', arity: 2 },
];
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
/** A contract that accepts any signature, and gives each of its functions one fixed answer. */
function standInWasm({ stand_in: declared }) {
    const functions = Object.entries({
        ...declared,
        __check_auth: { arity: 3, returns: 'void' },
    });
    // Each function has a type of its own, at the same index.
    const arities = [...IMPORTS, ...functions.map(([, item]) => item)].map(({ arity }) => arity);
    const index = (position) => unsigned(IMPORTS.length + position);
    const bytes = [
        ...[0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
        ...section('types', list(arities.map((arity) => [0x60, ...sized(Array(arity).fill(I64)), 1, I64]))),
        ...section('imports', list(IMPORTS.map(({ module, name }, i) => [...stand_in_text(module), ...stand_in_text(name), 0, i]))),
        ...section('functions', list(functions.map((_, i) => index(i)))),
        ...section('memory', list([[0, 0]])),
        ...section('exports', list([
            [...stand_in_text('memory'), 2, 0],
            ...functions.map(([name], i) => [...stand_in_text(name), 0, ...index(i)]),
        ])),
        ...section('code', list(functions.map(([, { returns }]) => sized([0, ...ANSWERS[returns], END])))),
        ...section('custom', [
            ...stand_in_text('contractenvmetav0'),
            ...[0, OLDEST_PROTOCOL, 0].flatMap((word) => [0, 0, 0, word]),
        ]),
    ];
    return (0,wasm/* wasmOf */.I1)('a stand-in', Buffer.from(bytes));
}
function unsigned(value) {
    return value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...unsigned(value >>> 7)];
}
function sized(bytes) {
    return [...unsigned(bytes.length), ...bytes];
}
function stand_in_text(name) {
    return sized([...Buffer.from(name)]);
}
function list(items) {
    return [...unsigned(items.length), ...items.flat()];
}
function section(name, content) {
    return [SECTIONS[name], ...sized(content)];
}

// EXTERNAL MODULE: ./src/fixture/world.ts
var fixture_world = __webpack_require__(51877);
;// CONCATENATED MODULE: ./src/fixture/deployment.ts











const CONTRACT = 'the contract';
/** Enough for any constructor to draw on, and well within a trustline. */
const ADMIN_ASSET_BALANCE = '1000000000000000000';
/** Follows the plan up to the point where actors can be added and funded. */
async function deploy(recipe, ledger) {
    const world = await construct(recipe, ledger);
    for (const step of recipe.plan.after_deploy)
        await world.perform(step);
    await awaitOpening(world);
    await openBooks(world);
    return world;
}
async function awaitOpening(world) {
    const { opens } = world.recipe.plan;
    if (!opens)
        return;
    world.keepEmbedded();
    world.sequence += opens.after_ledgers ?? 0;
    const { timestamp } = (0,ledger/* clockAt */.w)(await world.ledger.clock(), world.sequence);
    const opening = opens.at === undefined ? 0 : Math.ceil(Date.parse(opens.at) / 1000);
    await world.ledger.moveClock({
        sequence: world.sequence,
        timestamp: Math.max(timestamp, opening),
    });
}
async function construct(recipe, ledger) {
    const { target, plan } = recipe;
    const world = new fixture_world/* World */.H(recipe, ledger, ledger.contractAddress(CONTRACT), (await ledger.clock()).sequence);
    world.addresses.set(fixture_plan/* ADMIN */.KC, await ledger.createActor(fixture_plan/* ADMIN */.KC, 'account'));
    for (const [name, collaborator] of Object.entries(plan.collaborators))
        await addCollaborator(world, name, collaborator);
    if (target.deployed)
        await adopt(world, target.deployed.contract);
    else if (target.kind === 'asset')
        world.contract = await ledger.deployAsset(target.asset);
    else
        await create(world, CONTRACT, target, plan.constructor_args);
    return world;
}
/** A deployed contract has an admin already, whose word the embedded host takes. */
async function adopt(world, contract) {
    world.contract = contract;
    // An asset's admin is often its issuer, whose transfers are mints. Set-up puts ours in its place.
    if (world.recipe.target.kind === 'asset')
        return;
    for (const name of ['admin', 'get_admin', 'owner', 'get_owner']) {
        if (world.recipe.target.interface.functions.get(name)?.args.length !== 0)
            continue;
        const result = await world.ledger.read({ contract, name, args: [] });
        if (result.kind === 'returned' && result.value.kind === 'address') {
            world.addresses.set(fixture_plan/* ADMIN */.KC, result.value.value);
            return;
        }
    }
}
async function create(world, label, target, given = []) {
    const { functions, types, errors } = target.interface;
    const args = (0,contract_arguments/* encodeArguments */.hu)(functions.get(contract_interface/* CONSTRUCTOR */.BB)?.args ?? [], given, {
        types,
        variables: world.variables(),
    });
    const result = await world.ledger.deploy(label, target.wasm, args);
    if (result.kind === 'refused') {
        const refusal = { ...result, error: result.cause ?? result.error };
        throw new obstacle/* RefusedStep */.B8((0,value/* describeCall */.GC)(contract_interface/* CONSTRUCTOR */.BB, args, world.names), refusal, errors);
    }
    return world.ledger.contractAddress(label);
}
const NO_INTERFACE = { functions: new Map(), types: new Map(), errors: new Map() };
async function addCollaborator(world, name, collaborator) {
    const { ledger, recipe } = world;
    const label = `collaborator ${name}`;
    const given = recipe.collaborators.get(name);
    const deployed = 'asset' in collaborator
        ? await ledger.deployAsset({ code: collaborator.asset })
        : 'stand_in' in collaborator
            ? await create(world, label, { wasm: standInWasm(collaborator), interface: NO_INTERFACE })
            : given && (await create(world, label, given, collaborator.constructor_args));
    if (deployed === undefined)
        return;
    const isFixed = (0,scval/* isAddress */.PW)(name) && ledger instanceof embedded_ledger/* EmbeddedLedger */.O;
    if (isFixed)
        ledger.copyInstance(deployed, name);
    world.addresses.set(name, isFixed ? name : deployed);
    if ('asset' in collaborator) {
        await world.perform({ on: name, call: 'set_admin', args: ['$admin'] });
        await world.perform({ on: name, call: 'trust', args: ['$admin'] });
        await world.perform({ on: name, call: 'mint', args: ['$admin', ADMIN_ASSET_BALANCE] });
    }
}
/** Notes who holds what the contract's own set-up created. */
async function openBooks(world) {
    const { books } = world;
    const { fund } = world.recipe.plan;
    await offerAdmission(world, world.addressOf(fixture_plan/* ADMIN */.KC));
    const named = typeof fund === 'object' && 'transfer_from' in fund && (0,scval/* isAddress */.PW)(fund.transfer_from)
        ? [fund.transfer_from]
        : [];
    let held = 0n;
    books.premintHolders = [];
    for (const holder of new Set([...world.addresses.values(), world.contract, ...named])) {
        const amount = (await (0,methods/* balanceOf */._r)(world, holder)) ?? 0n;
        if (amount !== 0n)
            books.premintHolders.push(holder);
        held += amount;
    }
    books.outsideSupply = 0n;
    const total = await (0,methods/* supplyOf */.Bl)(world);
    books.isSupplyUnset = total === undefined;
    books.outsideSupply = total !== undefined && total > held ? total - held : 0n;
}
/** The contract may have admitted its admin or itself already, and refuse to do so twice. */
async function offerAdmission(world, party) {
    for (const step of world.recipe.plan.each_actor)
        await (0,obstacle/* refusalOf */.Of)(() => world.perform(step, { $actor: (0,value/* address */.hl)(party) }));
}
async function addActor(world, name, kind) {
    if (kind === 'self') {
        world.addresses.set(name, world.contract);
        await offerAdmission(world, world.contract);
        return world.contract;
    }
    const known = name === fixture_plan/* ADMIN */.KC ? world.addresses.get(name) : undefined;
    if (known !== undefined)
        return known;
    const actor = await world.ledger.createActor(name, kind);
    world.addresses.set(name, actor);
    const { collaborators, each_actor: steps } = world.recipe.plan;
    const assets = Object.entries(collaborators).filter(([, collaborator]) => 'asset' in collaborator);
    const trustlines = assets.map(([on]) => ({ on, call: 'trust', args: ['$actor'] }));
    for (const step of [...trustlines, ...steps])
        await world.perform(step, { $actor: (0,value/* address */.hl)(actor) });
    return actor;
}


/***/ }),

/***/ 17905:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  mA: () => (/* binding */ ORDINARY_AMOUNT),
  Iu: () => (/* binding */ fund),
  sZ: () => (/* binding */ funderOf),
  Vp: () => (/* binding */ tryFunding)
});

// EXTERNAL MODULE: ./src/contract/arguments.ts
var contract_arguments = __webpack_require__(19086);
// EXTERNAL MODULE: ./src/judge/scope.ts
var scope = __webpack_require__(60187);
// EXTERNAL MODULE: ./src/ledger/embedded/embedded-ledger.ts + 4 modules
var embedded_ledger = __webpack_require__(65463);
// EXTERNAL MODULE: ./src/model/value-type.ts
var value_type = __webpack_require__(73565);
// EXTERNAL MODULE: ./src/model/value.ts
var model_value = __webpack_require__(52904);
// EXTERNAL MODULE: ./src/fixture/methods.ts
var methods = __webpack_require__(24015);
// EXTERNAL MODULE: ./src/fixture/obstacle.ts
var obstacle = __webpack_require__(47800);
// EXTERNAL MODULE: ./src/fixture/plan.ts
var plan = __webpack_require__(88250);
// EXTERNAL MODULE: ./src/contract/scval.ts
var scval = __webpack_require__(50979);
// EXTERNAL MODULE: ./src/ledger/embedded/entries.ts
var entries = __webpack_require__(17520);
;// CONCATENATED MODULE: ./src/fixture/written-entry.ts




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

;// CONCATENATED MODULE: ./src/fixture/funding.ts









/** Past this, a fixture is about a type's limits, which a token's own policy may put out of reach. */
const ORDINARY_AMOUNT = 2n ** 53n;
/** Throws the RefusedStep of a call. Gives false where there is no way even to try. */
async function fund(world, funding, holder, amount) {
    if (funding === 'write')
        return writeBalance(world, holder, amount);
    const step = (0,plan/* isCall */.nT)(funding)
        ? funding
        : { call: 'transfer', args: [funding.transfer_from, '$actor', '$amount'] };
    try {
        await world.perform(step, { $actor: (0,model_value/* address */.hl)(holder), $amount: (0,model_value/* integer */.nd)(amount) });
        world.books.isSupplyUnset = false;
        return true;
    }
    catch (error) {
        // The amount does not fit the type that the function takes.
        if (error instanceof contract_arguments/* ArgumentError */.c1)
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
    if ((0,plan/* isTransfer */.GR)(funding))
        return 'transfer';
    return (0,plan/* isCall */.nT)(funding) ? 'mint' : (0,scope/* resourceMethods */.DT)(profile).balance?.name;
}
async function writeBalance(world, holder, amount) {
    const { ledger, books, recipe } = world;
    const { balance, supply, transfer } = (0,scope/* resourceMethods */.DT)(recipe.profile);
    if (!(ledger instanceof embedded_ledger/* EmbeddedLedger */.O))
        return false;
    const write = async (getter, args, value) => {
        const call = getter && (0,methods/* callOf */.C8)(world, getter, args);
        return (call !== undefined &&
            !('kind' in call) &&
            writeAmount(ledger, call, value, recipe.target.interface));
    };
    const total = await recordedSupply(world, supply);
    if (total !== undefined && total + amount > value_type/* INTEGER_RANGES */.e_.i128.max)
        return false;
    const owner = (0,model_value/* address */.hl)(holder);
    // A transfer or a burn of nothing often makes the contract create the entry, in its own shape.
    const touch = async (method, parties) => {
        const call = method && (0,methods/* callOf */.C8)(world, method, [...parties, (0,model_value/* integer */.nd)(0)]);
        if (call && !('kind' in call))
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
        await touch(recipe.profile.methods.find(({ name }) => name === 'burn'), [owner]);
        return write(supply, [], to);
    };
    const raised = total !== undefined && (await raiseSupply(total + amount));
    books.written = {
        supplyRaised: raised && books.written?.supplyRaised !== false,
        isExtreme: amount > ORDINARY_AMOUNT || books.written?.isExtreme === true,
    };
    return true;
}
async function recordedSupply(world, supply) {
    const call = supply && (0,methods/* callOf */.C8)(world, supply, []);
    const result = call && !('kind' in call) ? await world.ledger.read(call) : undefined;
    return result?.kind === 'returned' ? (0,model_value/* integerOf */.cP)(result.value) : undefined;
}


/***/ }),

/***/ 15329:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ largestAccepted),
/* harmony export */   h: () => (/* binding */ bisect)
/* harmony export */ });
const MAX_KNOWN = 4;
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
    const rungs = [...powers, sample ?? 1n].filter((amount) => amount < ceiling);
    let refused = ceiling;
    for (const rung of new Set(rungs.sort((a, b) => Number(b - a)))) {
        if (await accepts(rung)) {
            const limit = await bisect(rung, refused, accepts);
            known.unshift(limit);
            known.splice(MAX_KNOWN);
            return limit;
        }
        refused = rung;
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

/***/ 24015:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Az: () => (/* binding */ allowanceId),
/* harmony export */   Bl: () => (/* binding */ supplyOf),
/* harmony export */   C8: () => (/* binding */ callOf),
/* harmony export */   Lr: () => (/* binding */ absenceOf),
/* harmony export */   No: () => (/* binding */ readAmount),
/* harmony export */   Y0: () => (/* binding */ noteApproval),
/* harmony export */   _r: () => (/* binding */ balanceOf),
/* harmony export */   k9: () => (/* binding */ invokeMethod),
/* harmony export */   wF: () => (/* binding */ readMethod),
/* harmony export */   y6: () => (/* binding */ freedomToRefuse)
/* harmony export */ });
/* harmony import */ var _contract_arguments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19086);
/* harmony import */ var _judge_interface_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92676);
/* harmony import */ var _judge_refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28443);
/* harmony import */ var _judge_scope_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60187);
/* harmony import */ var _model_observation_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(20883);
/* harmony import */ var _model_value_type_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73565);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(52904);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(88250);








// Calls the profile's methods on a contract, whatever the contract names them.
/** Why the contract has no such method to call, or undefined where it has. */
function absenceOf(method, recipe) {
    if (method.found_by_setup) {
        return (0,_plan_js__WEBPACK_IMPORTED_MODULE_6__/* .bindingOf */ .hJ)(method, recipe)
            ? undefined
            : (0,_model_observation_js__WEBPACK_IMPORTED_MODULE_7__/* .unknown */ .L)('not_applicable', `set-up found no ${method.name} function`);
    }
    const declared = recipe.target.interface.functions.get(method.name);
    const returnsNothing = (0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_4__/* .describeType */ .MF)(method.returns.type) === 'void';
    if ((returnsNothing ? _judge_interface_js__WEBPACK_IMPORTED_MODULE_1__/* .takesItsArguments */ .ho : _judge_interface_js__WEBPACK_IMPORTED_MODULE_1__.hasItsSignature)(method, declared))
        return undefined;
    return declared
        ? (0,_model_observation_js__WEBPACK_IMPORTED_MODULE_7__/* .unknown */ .L)('undecided', `${method.name} has another signature`, method.name)
        : (0,_model_observation_js__WEBPACK_IMPORTED_MODULE_7__/* .unknown */ .L)('not_applicable', `the contract has no ${method.name}`);
}
function callOf(world, method, args) {
    const { recipe } = world;
    const absence = absenceOf(method, recipe);
    if (absence)
        return absence;
    const binding = (0,_plan_js__WEBPACK_IMPORTED_MODULE_6__/* .bindingOf */ .hJ)(method, recipe);
    if (binding) {
        const [by = _model_value_js__WEBPACK_IMPORTED_MODULE_5__/* .VOID */ .tV, second = _model_value_js__WEBPACK_IMPORTED_MODULE_5__/* .VOID */ .tV, amount = _model_value_js__WEBPACK_IMPORTED_MODULE_5__/* .VOID */ .tV] = args;
        for (const given of spellingsOf((0,_model_value_js__WEBPACK_IMPORTED_MODULE_5__/* .integerOf */ .cP)(amount) ?? 0n, binding.unit ?? 1n)) {
            try {
                const variables = { $admin: by, $actor: second, $label: second, $amount: (0,_model_value_js__WEBPACK_IMPORTED_MODULE_5__/* .integer */ .nd)(given) };
                return world.resolve(binding.template, variables);
            }
            catch (error) {
                if (!(error instanceof _contract_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .ArgumentError */ .c1))
                    throw error;
            }
        }
        return (0,_model_observation_js__WEBPACK_IMPORTED_MODULE_7__/* .unknown */ .L)('not_applicable', `${binding.template.call} takes a narrower type of amount`);
    }
    const declared = recipe.target.interface.functions.get(method.name);
    const isRefusedMuxed = (arg, i) => arg.kind === 'address' &&
        arg.muxedId !== undefined &&
        declared !== undefined &&
        !(0,_judge_interface_js__WEBPACK_IMPORTED_MODULE_1__/* .takesMuxed */ .Ac)(declared, i);
    if (args.some(isRefusedMuxed)) {
        return (0,_model_observation_js__WEBPACK_IMPORTED_MODULE_7__/* .unknown */ .L)('not_applicable', `${method.name} takes no muxed address: see ${method.id}-takes-muxed`);
    }
    return { contract: world.contract, name: method.name, args };
}
/** A u128 has no negative amounts, but a cast to an i128, before or after scaling, would make one of the second. */
function spellingsOf(amount, unit) {
    if (amount >= 0n)
        return [amount / unit];
    const isSlight = amount > _model_value_type_js__WEBPACK_IMPORTED_MODULE_4__/* .INTEGER_RANGES */ .e_.i128.min / 2n;
    return [
        amount / unit,
        isSlight ? BigInt.asUintN(128, amount) / unit : BigInt.asUintN(128, amount / unit),
    ];
}
async function readMethod(world, method, args) {
    const call = callOf(world, method, args);
    if ('kind' in call)
        return call;
    const result = withoutPremint(world, method, await world.ledger.read(call));
    if (result.kind === 'returned')
        return result.value;
    const shown = (0,_model_value_js__WEBPACK_IMPORTED_MODULE_5__/* .describeCall */ .GC)(call.name, args, world.names);
    const excuse = (0,_judge_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .excuseFor */ .Rp)(result);
    if (excuse)
        return (0,_model_observation_js__WEBPACK_IMPORTED_MODULE_7__/* .unknown */ .L)('undecided', `${shown} could not be read: ${excuse}`);
    const reason = `${shown} was refused with ${(0,_judge_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .describeRefusal */ .a2)(result, world.recipe.target.interface.errors)}`;
    return freedomToRefuse(world, method, call) === undefined
        ? (0,_model_observation_js__WEBPACK_IMPORTED_MODULE_7__/* .unknown */ .L)('undecided', reason, method.name)
        : (0,_model_observation_js__WEBPACK_IMPORTED_MODULE_7__/* .unknown */ .L)('not_applicable', reason);
}
async function readAmount(world, method, args) {
    const reading = method && (await readMethod(world, method, args));
    return reading && reading.kind !== 'unknown' ? (0,_model_value_js__WEBPACK_IMPORTED_MODULE_5__/* .integerOf */ .cP)(reading) : undefined;
}
function balanceOf(world, holder) {
    return readAmount(world, (0,_judge_scope_js__WEBPACK_IMPORTED_MODULE_3__/* .resourceMethods */ .DT)(world.recipe.profile).balance, [(0,_model_value_js__WEBPACK_IMPORTED_MODULE_5__/* .address */ .hl)(holder)]);
}
function supplyOf(world) {
    return readAmount(world, (0,_judge_scope_js__WEBPACK_IMPORTED_MODULE_3__/* .resourceMethods */ .DT)(world.recipe.profile).supply, []);
}
async function invokeMethod(world, method, call, signing) {
    const result = await world.ledger.invoke(call, signing);
    if (result.kind === 'returned') {
        if (method === (0,_judge_scope_js__WEBPACK_IMPORTED_MODULE_3__/* .resourceMethods */ .DT)(world.recipe.profile).approve)
            noteApproval(world, call);
        if (method.found_by_setup === 'mint')
            world.books.isSupplyUnset = false;
    }
    return withoutPremint(world, method, result);
}
function noteApproval({ books }, { args }) {
    books.approved.set(allowanceId(args), (0,_model_value_js__WEBPACK_IMPORTED_MODULE_5__/* .integerOf */ .cP)(args[3] ?? _model_value_js__WEBPACK_IMPORTED_MODULE_5__/* .VOID */ .tV) ?? 0n);
}
/** From the holder and the spender, which lead the arguments of `approve` and `allowance`. */
function allowanceId([from = _model_value_js__WEBPACK_IMPORTED_MODULE_5__/* .VOID */ .tV, spender = _model_value_js__WEBPACK_IMPORTED_MODULE_5__/* .VOID */ .tV]) {
    return `${(0,_model_value_js__WEBPACK_IMPORTED_MODULE_5__/* .spell */ .lO)(from)} ${(0,_model_value_js__WEBPACK_IMPORTED_MODULE_5__/* .spell */ .lO)(spender)}`;
}
/** Why the contract is free to refuse this call, however it is signed. Undefined where it is not. */
function freedomToRefuse({ contract, books, recipe }, method, { args }) {
    if (books.isBare === true || recipe.isEarly)
        return 'the contract may refuse anything until it is set up and open';
    if (method.found_by_setup === 'supply')
        return books.isSupplyUnset ? 'the supply is unset until something is issued' : undefined;
    // No standard says when a function that it does not name must succeed.
    if (method.found_by_setup && method.requirement === 'optional')
        return `the contract may refuse a ${method.name}`;
    const namesItself = args.some((arg) => arg.kind === 'address' && arg.value === contract);
    return namesItself && method.mutability === 'mutating'
        ? 'the contract may refuse to be a party itself'
        : undefined;
}
/** A premint that set-up cannot remove offsets the supply. */
function withoutPremint(world, method, result) {
    if (result.kind !== 'returned' || result.value.kind !== 'integer')
        return result;
    if (method !== (0,_judge_scope_js__WEBPACK_IMPORTED_MODULE_3__/* .resourceMethods */ .DT)(world.recipe.profile).supply)
        return result;
    return {
        ...result,
        value: (0,_model_value_js__WEBPACK_IMPORTED_MODULE_5__/* .integer */ .nd)(result.value.value - world.books.premint - world.books.outsideSupply),
    };
}


/***/ }),

/***/ 47800:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B8: () => (/* binding */ RefusedStep),
/* harmony export */   HD: () => (/* binding */ obstacleOf),
/* harmony export */   I3: () => (/* binding */ Obstacle),
/* harmony export */   Of: () => (/* binding */ refusalOf)
/* harmony export */ });
/* harmony import */ var _judge_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28443);

/** Keeps a vector from being judged, and is never a failure of it. */
class Obstacle extends Error {
    verdict;
    blockedBy;
    constructor(verdict, 
    /** The cause comes first, and its details after a colon. */
    reason, 
    /** The method that got in the way. If it fails a vector of its own, that explains this one. */
    blockedBy) {
        super(reason);
        this.verdict = verdict;
        this.blockedBy = blockedBy;
    }
}
function obstacleOf({ result, reason, blockedBy }) {
    return new Obstacle(result === 'not_applicable' ? result : 'undecided', reason, blockedBy);
}
/** A step of set-up that had to succeed. */
class RefusedStep extends Error {
    refusal;
    constructor(step, refusal, errorNames) {
        super(`${step} was refused with ${(0,_judge_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .describeRefusal */ .a2)(refusal, errorNames)}`);
        this.refusal = refusal;
    }
}
/** Gives the refusal in place of throwing it. */
async function refusalOf(steps) {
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

/***/ 19672:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ey: () => (/* binding */ describeStep),
/* harmony export */   _2: () => (/* binding */ planAsConfig),
/* harmony export */   df: () => (/* binding */ describePlan)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88250);


/** One line for each thing that set-up does. */
function describePlan(plan, isDeployed = false) {
    const { collaborators, constructor_args: args, after_deploy, opens, each_actor, fund, supply, } = plan;
    return [
        ...Object.entries(collaborators).map(([name, item]) => `collaborator ${name}: ${describeCollaborator(item)}`),
        isDeployed
            ? 'fork the network'
            : `deploy${args ? ` with ${describeStep({ call: '__constructor', args })}` : ''}`,
        ...after_deploy.map((step) => `call ${describeStep(step)}`),
        ...(opens?.after_ledgers ? [`wait ${opens.after_ledgers} ledgers`] : []),
        ...(opens?.at === undefined ? [] : [`wait until ${opens.at}`]),
        ...each_actor.map((step) => `for each actor, call ${describeStep(step)}`),
        ...((0,_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .isCall */ .nT)(fund) ? [`fund with ${describeStep(fund)}`] : []),
        ...((0,_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .isTransfer */ .GR)(fund) ? [`fund by transfer from ${fund.transfer_from}`] : []),
        ...(fund === 'write' ? ['fund by writing the balance into the ledger'] : []),
        ...(supply ? [`read the supply with ${supply}()`] : []),
    ];
}
function describeCollaborator(collaborator) {
    if ('asset' in collaborator)
        return 'a Stellar Asset Contract';
    if ('wasm' in collaborator)
        return collaborator.wasm;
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
    collaborators: 'Other contracts that this one calls. In place of a stand-in, give the real one: `wasm: PATH`.',
    constructor_args: 'By name. $admin is an account that can sign.',
    after_deploy: 'Calls after deployment, signed by whoever the contract asks.',
    opens: 'The date (`at`) or number of ledgers (`after_ledgers`) to wait for after deployment.',
    each_actor: 'Calls for each $actor of a vector.',
    fund: 'How $actor comes to hold $amount. With this key, a refused transfer counts against the contract.',
    mint: 'Calls that create $amount for $actor.',
    clawback: "Calls that destroy $amount of $actor's.",
    supply: 'The getter of the total supply, or false where there is none.',
    bar: 'How $actor is barred from moving funds.',
};
/** The plan as a commented estamora.yaml. */
function planAsConfig(plan) {
    const entries = { ...plan };
    const isEmpty = (value) => value === undefined || ['{}', '[]'].includes(JSON.stringify(value));
    return Object.entries(COMMENTS)
        .filter(([key]) => !isEmpty(entries[key]))
        .map(([key, comment]) => `# ${comment}\n${(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .stringify */ .As)({ [key]: entries[key] }, { aliasDuplicateObjects: false })}`)
        .join('\n');
}


/***/ }),

/***/ 88250:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bq: () => (/* binding */ filled),
/* harmony export */   GR: () => (/* binding */ isTransfer),
/* harmony export */   KC: () => (/* binding */ ADMIN),
/* harmony export */   c7: () => (/* binding */ standInsOf),
/* harmony export */   hJ: () => (/* binding */ bindingOf),
/* harmony export */   nT: () => (/* binding */ isCall),
/* harmony export */   ny: () => (/* binding */ takes),
/* harmony export */   rZ: () => (/* binding */ listedCalls)
/* harmony export */ });
const ADMIN = 'admin';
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
function standInsOf(plan) {
    return Object.entries(plan.collaborators).flatMap(([name, item]) => 'stand_in' in item ? [name] : []);
}


/***/ }),

/***/ 33010:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  e: () => (/* binding */ requireSubject)
});

// EXTERNAL MODULE: ./src/ledger/embedded/embedded-ledger.ts + 4 modules
var embedded_ledger = __webpack_require__(65463);
// EXTERNAL MODULE: ./src/ledger/embedded/entries.ts
var entries = __webpack_require__(17520);
;// CONCATENATED MODULE: ./src/ledger/embedded/instance-code.ts

// An instance's entry has a fixed head, which ends in the kind of its executable and a wasm's hash.
const KIND_AT = 60;
const HASH_AT = 64;
const HEAD_BYTES = 96;
const WASM = 0;
const keys = new Map();
/** The hash of the wasm that a contract runs. It is asked at every call, so nothing is decoded. */
async function codeOf(ledger, contract) {
    const key = keys.get(contract) ?? (0,entries/* instanceKey */.pA)(contract);
    keys.set(contract, key);
    const entry = ledger.state.live(key, (await ledger.clock()).sequence);
    const head = entry && Buffer.from(entry.xdr.slice(0, (HEAD_BYTES / 3) * 4), 'base64');
    return head?.readUInt32BE(KIND_AT) === WASM ? head.toString('hex', HASH_AT) : undefined;
}

// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
;// CONCATENATED MODULE: ./src/fixture/subject.ts



/** A verdict names the subject's hash, so no other code may earn it. A node repeats the embedded run. */
async function requireSubject({ recipe: { target }, ledger, contract }, when) {
    if (target.kind !== 'wasm' || !(ledger instanceof embedded_ledger/* EmbeddedLedger */.O))
        return;
    const code = await codeOf(ledger, contract);
    if (code === target.subject.sha256)
        return;
    throw new errors/* ExecutionError */.Re(`The contract's code was replaced: ${when} it runs ${code ? `sha256:${code}` : 'other code'}, and not ` +
        `${target.subject.name}. Check the wasm that is to run, with a set-up that leaves it in place.`);
}


/***/ }),

/***/ 51877:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ World),
/* harmony export */   J: () => (/* binding */ interfaceFor)
/* harmony export */ });
/* harmony import */ var _contract_arguments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19086);
/* harmony import */ var _contract_asset_interface_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85512);
/* harmony import */ var _ledger_embedded_embedded_ledger_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65463);
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82420);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(87206);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52904);
/* harmony import */ var _obstacle_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(47800);







/** One deployed contract, with its actors, on one ledger. */
class World {
    recipe;
    ledger;
    contract;
    sequence;
    addresses;
    books;
    constructor(recipe, ledger, contract, 
    /** The ledger that the vector is at. A network may be a few ahead. */
    sequence, 
    /** The addresses of actors and collaborators, by name. */
    addresses = new Map(), books = {
        holders: [],
        shortened: [],
        limits: [],
        premintHolders: [],
        premint: 0n,
        outsideSupply: 0n,
        approved: new Map(),
    }) {
        this.recipe = recipe;
        this.ledger = ledger;
        this.contract = contract;
        this.sequence = sequence;
        this.addresses = addresses;
        this.books = books;
    }
    async fork(recipe = this.recipe) {
        const books = { ...this.books, approved: new Map(this.books.approved) };
        return new World(recipe, await this.ledger.fork(), this.contract, this.sequence, new Map(this.addresses), books);
    }
    get names() {
        const named = [...this.addresses].map(([name, value]) => [value, name]);
        return new Map([...named, [this.contract, 'the contract']]);
    }
    /** Notes that no network could be brought to this state in the time of a run. */
    keepEmbedded() {
        if (this.ledger instanceof _ledger_embedded_embedded_ledger_js__WEBPACK_IMPORTED_MODULE_2__/* .EmbeddedLedger */ .O)
            this.ledger.isImprovised = true;
    }
    addressOf(name) {
        const found = this.addresses.get(name);
        if (found === undefined)
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .ProfileError */ .eo(`There is no actor or collaborator "${name}".`);
        return found;
    }
    variables(extra = {}) {
        const named = [...this.addresses].map(([name, value]) => [
            `$${name}`,
            (0,_model_value_js__WEBPACK_IMPORTED_MODULE_4__/* .address */ .hl)(value),
        ]);
        return new Map([...named, ['$self', (0,_model_value_js__WEBPACK_IMPORTED_MODULE_4__/* .address */ .hl)(this.contract)], ...Object.entries(extra)]);
    }
    /** A call as a config writes it, with its names resolved. */
    resolve({ call: name, args = [], on }, extra) {
        const { functions, types } = interfaceFor(this.recipe, on);
        const declared = functions.get(name);
        if (!declared)
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .ProfileError */ .eo(`${on ?? 'The contract'} has no function "${name}".`);
        return {
            contract: on === undefined ? this.contract : this.addressOf(on),
            name,
            args: (0,_contract_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .encodeArguments */ .hu)(declared.args, args, { types, variables: this.variables(extra) }),
        };
    }
    /** Makes a call that has to succeed, signed by whoever is asked. */
    async perform(step, extra) {
        return this.submit(this.resolve(step, extra), interfaceFor(this.recipe, step.on));
    }
    async submit(call, { errors } = this.recipe.target.interface) {
        const result = await this.ledger.invoke(call, _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_3__/* .AS_ASKED */ .o);
        if (result.kind === 'returned')
            return result;
        throw new _obstacle_js__WEBPACK_IMPORTED_MODULE_5__/* .RefusedStep */ .B8((0,_model_value_js__WEBPACK_IMPORTED_MODULE_4__/* .describeCall */ .GC)(call.name, call.args, this.names), result, errors);
    }
}
function interfaceFor({ target, collaborators }, collaborator) {
    if (collaborator === undefined)
        return target.interface;
    return collaborators.get(collaborator)?.interface ?? _contract_asset_interface_js__WEBPACK_IMPORTED_MODULE_1__/* .ASSET_INTERFACE */ .J;
}


/***/ }),

/***/ 60732:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HC: () => (/* binding */ allKnown),
/* harmony export */   MT: () => (/* binding */ amountOf),
/* harmony export */   Oz: () => (/* binding */ argumentsFor),
/* harmony export */   U: () => (/* binding */ describeExpression),
/* harmony export */   _3: () => (/* binding */ evaluate),
/* harmony export */   t8: () => (/* binding */ isUnknown),
/* harmony export */   u0: () => (/* binding */ probeOf)
/* harmony export */ });
/* harmony import */ var _model_expression_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(60955);
/* harmony import */ var _model_observation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(20883);
/* harmony import */ var _model_value_type_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73565);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52904);
/* harmony import */ var _scope_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60187);





function evaluate(expression, scope) {
    const { setting } = scope;
    switch (expression.kind) {
        case 'literal':
            return literal(expression);
        case 'actor': {
            const value = setting.actors.get(expression.ref);
            if (value === undefined)
                return (0,_model_observation_js__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L)('not_applicable', `there is no actor ${expression.ref}`);
            const muxedId = expression.muxed_id === undefined ? undefined : BigInt(expression.muxed_id);
            return { kind: 'address', value, muxedId };
        }
        case 'input':
            return (setting.inputs.get(expression.name) ??
                (0,_model_observation_js__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L)('not_applicable', `the call has no argument ${expression.name}`));
        case 'read':
        case 'allowance_expiry': {
            const probe = probeOf(expression, scope);
            return probe.kind === 'unknown' ? probe : scope.look(probe);
        }
        case 'field': {
            const whole = evaluate(expression.of, scope);
            if (whole.kind === 'unknown')
                return whole;
            const shown = (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .describeValue */ .bp)(whole, setting.names);
            return ((0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldOf */ ._F)(whole, expression.field) ??
                (0,_model_observation_js__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L)('failed', `${shown} has no field ${expression.field}`));
        }
        case 'sum':
            return sum(expression.over, scope);
        case 'arithmetic':
            return arithmetic(expression, scope);
        case 'negation': {
            const amount = amountOf(evaluate(expression.of, scope));
            return typeof amount === 'bigint' ? (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .integer */ .nd)(-amount) : amount;
        }
        case 'resource_member':
            return scope.member
                ? scope.look(scope.member)
                : (0,_model_observation_js__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L)('not_applicable', 'there is no member here');
        case 'ledger_sequence':
            return (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .integer */ .nd)(setting.sequence, 'u32');
    }
}
function literal({ value }) {
    if (value === null)
        return _model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .VOID */ .tV;
    if (typeof value === 'boolean')
        return { kind: 'bool', value };
    return { kind: 'string', value: String(value) };
}
function amountOf(reading) {
    if (reading.kind === 'unknown')
        return reading;
    return (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .integerOf */ .cP)(reading) ?? (0,_model_observation_js__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L)('failed', `${(0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .describeValue */ .bp)(reading)} is not an integer`);
}
/** All of the items, or the first that is unknown. */
function allKnown(items) {
    const known = [];
    for (const item of items) {
        if (isUnknown(item))
            return item;
        known.push(item);
    }
    return known;
}
function isUnknown(item) {
    return typeof item === 'object' && item !== null && 'kind' in item && item.kind === 'unknown';
}
function sum(set, scope) {
    const members = (0,_scope_js__WEBPACK_IMPORTED_MODULE_2__/* .membersOf */ .lS)(set, scope.setting);
    if (isUnknown(members))
        return members;
    const amounts = allKnown(members.map((member) => amountOf(scope.look(member))));
    if (isUnknown(amounts))
        return amounts;
    const offset = set === 'balances' ? scope.setting.premint : 0n;
    return (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .integer */ .nd)(amounts.reduce((total, amount) => total + amount, -offset));
}
const OPERATIONS = {
    '+': (left, right) => left + right,
    '-': (left, right) => left - right,
    '*': (left, right) => left * right,
    '/': (left, right) => left / right,
};
function arithmetic({ op, operands }, scope) {
    const amounts = allKnown(operands.map((operand) => amountOf(evaluate(operand, scope))));
    if (isUnknown(amounts))
        return amounts;
    if (op === '/' && amounts.includes(0n, 1))
        return (0,_model_observation_js__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L)('undecided', 'it divides by zero');
    return (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .integer */ .nd)(amounts.reduce(OPERATIONS[op]));
}
function probeOf(expression, scope) {
    const { profile } = scope.setting;
    const isRead = expression.kind === 'read';
    const method = isRead
        ? profile.methods.find(({ name }) => name === expression.method)
        : (0,_scope_js__WEBPACK_IMPORTED_MODULE_2__/* .resourceMethods */ .DT)(profile).allowance;
    if (!method)
        return (0,_model_observation_js__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L)('not_applicable', 'the profile has no such method');
    const args = argumentsFor(method, isRead ? expression.args : [expression.from, expression.spender], scope);
    return isUnknown(args) ? args : { kind: isRead ? 'read' : 'expiry', method, args };
}
/** Evaluates the expressions as the types that the method takes. */
function argumentsFor(method, args, scope) {
    return allKnown(method.args.map(({ name, type }, i) => {
        const expression = args[i];
        const reading = expression ? evaluate(expression, scope) : _model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .VOID */ .tV;
        if (reading.kind === 'unknown')
            return reading;
        return ((0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .convert */ .C6)(reading, type) ??
            (0,_model_observation_js__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L)(
            // One more than the largest balance is no call at all, and not the vector's mistake.
            expression && reading.kind === 'integer' && readsState(expression)
                ? 'not_applicable'
                : 'undecided', `${name} of ${method.name} is a ${(0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_0__/* .describeType */ .MF)(type)}, and cannot be ${(0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .describeValue */ .bp)(reading)}`));
    }));
}
function readsState(expression) {
    return expression.kind === 'read' || (0,_model_expression_js__WEBPACK_IMPORTED_MODULE_4__/* .subexpressions */ .c)(expression).some(readsState);
}
/** In the vector's own names, such as balance(alice). */
function describeExpression(expression, scope) {
    switch (expression.kind) {
        case 'literal':
            return String(expression.value);
        case 'actor':
            return expression.ref;
        case 'input':
            return expression.name;
        case 'read':
        case 'allowance_expiry': {
            const probe = probeOf(expression, scope);
            if (probe.kind !== 'unknown')
                return (0,_scope_js__WEBPACK_IMPORTED_MODULE_2__/* .describeProbe */ .WH)(probe, scope.setting);
            return expression.kind === 'read' ? `${expression.method}(…)` : 'the expiry';
        }
        case 'field':
            return `${describeExpression(expression.of, scope)}.${expression.field}`;
        case 'sum':
            return `the sum of ${expression.over}`;
        case 'arithmetic':
            return `(${expression.operands.map((operand) => describeExpression(operand, scope)).join(` ${expression.op} `)})`;
        case 'negation':
            return `-${describeExpression(expression.of, scope)}`;
        case 'resource_member':
            return scope.member ? (0,_scope_js__WEBPACK_IMPORTED_MODULE_2__/* .describeProbe */ .WH)(scope.member, scope.setting) : 'the member';
        case 'ledger_sequence':
            return 'the ledger';
    }
}


/***/ }),

/***/ 23651:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  O: () => (/* binding */ eventExpressions),
  j: () => (/* binding */ judgeEvents)
});

// EXTERNAL MODULE: ./src/model/scalars.ts
var scalars = __webpack_require__(29188);
// EXTERNAL MODULE: ./src/judge/evaluate.ts
var evaluate = __webpack_require__(60732);
// EXTERNAL MODULE: ./src/model/fixture-methods.ts
var fixture_methods = __webpack_require__(27331);
// EXTERNAL MODULE: ./src/model/value-type.ts
var value_type = __webpack_require__(73565);
// EXTERNAL MODULE: ./src/model/value.ts
var model_value = __webpack_require__(52904);
;// CONCATENATED MODULE: ./src/judge/event-shape.ts




function bindingExpression(binding, { profile, method }) {
    if (binding.kind === 'unconstrained')
        return undefined;
    if (binding.kind !== 'state_after')
        return binding;
    const { balance, allowance, supply } = (0,fixture_methods/* fixtureMethods */.k)(profile.methods);
    const isInput = method.args.some(({ name }) => name === binding.target);
    const target = isInput
        ? { kind: 'input', name: binding.target }
        : { kind: 'actor', ref: binding.target };
    const spender = { kind: 'input', name: 'spender' };
    const [getter, args] = {
        balance: [balance, [target]],
        allowance: [allowance, [target, spender]],
        total_supply: [supply, []],
    }[binding.resource];
    return getter && { kind: 'read', method: getter.name, args: [...args] };
}
function shapeOf(definition, topics, scope, stated) {
    let doubt;
    const valueOf = (type, binding, given) => {
        const expression = given ?? bindingExpression(binding, scope.setting);
        const reading = expression && (0,evaluate/* evaluate */._3)(expression, scope);
        if (reading?.kind !== 'unknown')
            return reading && ((0,model_value/* convert */.C6)(reading, type) ?? reading);
        doubt ??= reading;
        return undefined;
    };
    const shape = {
        definition,
        topics: topics
            .toSorted((left, right) => left.index - right.index)
            .map(({ index, type, binding }) => ({
            name: `topic ${index}`,
            type,
            value: valueOf(type, binding, stated?.topics?.[index]),
        })),
        fields: definition.data.fields.map(({ name, type, binding, optional }, i) => ({
            name,
            type,
            optional,
            value: valueOf(type, binding, stated?.data?.[i]),
        })),
    };
    return doubt ?? shape;
}
/** The first way in which the event departs from the shape, or undefined where it matches. */
function mismatch(event, shape, setting) {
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
        .map((slot, i) => slotMismatch(values[i], slot, setting))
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
function slotMismatch(found, slot, { names }) {
    if (found === undefined || (found.kind === 'void' && slot.optional)) {
        return slot.optional && (slot.value ?? model_value/* VOID */.tV).kind === 'void'
            ? undefined
            : `${slot.name} is missing`;
    }
    const shown = (0,model_value/* describeValue */.bp)(found, names);
    if (!(0,model_value/* hasType */.df)(found, slot.type)) {
        return `${slot.name} is the ${found.kind === 'integer' ? found.type : found.kind} ${shown}, not of type ${(0,value_type/* describeType */.MF)(slot.type)}`;
    }
    if (slot.value === undefined || (0,model_value/* sameValue */.eE)(found, slot.value))
        return undefined;
    return `${slot.name} is ${shown}, not ${(0,model_value/* describeValue */.bp)(slot.value, names)}`;
}
function describeShape({ topics, fields }, { names }) {
    const shown = ({ value, type }) => value ? (0,model_value/* describeValue */.bp)(value, names) : `any ${(0,value_type/* describeType */.MF)(type)}`;
    const present = fields.filter((field) => !field.optional || field.value?.kind !== 'void');
    return `[${topics.map(shown).join(', ')}] with ${present.map((field) => `${field.name} ${shown(field)}`).join(', ') || 'no data'}`;
}
function describeEvent({ contract, topics, data }, setting) {
    const { names } = setting;
    const origin = contract === setting.contract ? '' : ` from ${(0,model_value/* describeValue */.bp)((0,model_value/* address */.hl)(contract), names)}`;
    return `${(0,model_value/* describeValue */.bp)({ kind: 'vec', items: topics }, names)} with ${(0,model_value/* describeValue */.bp)(data, names)}${origin}`;
}

// EXTERNAL MODULE: ./src/judge/judgement.ts
var judgement = __webpack_require__(29848);
// EXTERNAL MODULE: ./src/judge/rules.ts
var rules = __webpack_require__(94896);
;// CONCATENATED MODULE: ./src/judge/events.ts





/** Every expression that an event of this call could be compared with. */
function eventExpressions(setting) {
    const bindings = setting.profile.events.flatMap(({ topics, legacy, data }) => [
        ...topics,
        ...(legacy?.topics ?? []),
        ...data.fields,
    ]);
    const stated = setting.vector.expected.events?.required ?? [];
    return [
        ...bindings.flatMap(({ binding }) => binding.kind === 'input' || binding.kind === 'literal'
            ? []
            : (bindingExpression(binding, setting) ?? [])),
        ...stated.flatMap(({ topics = [], data = [] }) => [...topics, ...data]),
    ];
}
function judgeEvents(behaviors, observation, after) {
    const { profile, vector, call } = observation;
    const { required = [], forbidden = [] } = vector.expected.events ?? {};
    const own = { rule: vector.id, category: 'event', tier: vector.tier };
    const tiers = call.kind === 'returned' ? expectedTiers(behaviors, observation) : new Map();
    return profile.events.flatMap((event) => {
        const tier = tiers.get(event.id);
        const stated = call.kind === 'returned' ? required.filter((item) => item.event === event.id) : [];
        const bans = [
            ...behaviors
                .filter(({ forbid_events }) => forbid_events?.includes(event.id))
                .map(({ id, tier, summary }) => ({
                ...own,
                id: `${id}.${event.id}`,
                rule: id,
                tier,
                requirement: summary,
            })),
            ...(forbidden.includes(event.id)
                ? [
                    {
                        ...own,
                        id: `no-${event.id}-event`,
                        requirement: `No ${event.name} event is emitted.`,
                    },
                ]
                : []),
            ...(event.requirement === 'forbidden'
                ? [{ ...own, rule: `${event.id}-event`, tier: undefined, requirement: event.summary }]
                : []),
        ];
        return [
            ...(tier ? expectedEvent(event, tier, observation, after) : []),
            ...stated
                .filter(({ topics, data }) => topics ?? data)
                .map((item) => (0,judgement/* checkOf */.EG)({ ...own, id: `${event.id}-event-as-stated`, requirement: event.summary }, statedEmission(event, observation, after, item))),
            ...bans.map((source) => (0,judgement/* checkOf */.EG)(source, absence(event, observation))),
        ];
    });
}
/** The events that must be emitted, each at the most binding tier that expects it. */
function expectedTiers(behaviors, setting) {
    const { profile, method, vector } = setting;
    const leftToBehaviors = (0,rules/* behaviorsOf */.Rs)(setting).flatMap(({ expect_events = [] }) => expect_events);
    const ofMethod = profile.events.filter(({ id, requirement, occurrence }) => method.events?.includes(id) &&
        requirement === 'required' &&
        occurrence !== 'on_failure' &&
        !leftToBehaviors.includes(id));
    const unstated = (vector.expected.events?.required ?? []).filter(({ topics, data }) => !topics && !data);
    const expectations = [
        ...behaviors.map(({ expect_events = [], tier }) => ({ events: expect_events, tier })),
        { events: ofMethod.map(({ id }) => id), tier: method.tier },
        { events: unstated.map(({ event }) => event), tier: vector.tier },
    ];
    const laxFirst = scalars/* TIERS */.iB.toReversed().flatMap((tier) => expectations
        .filter((item) => (item.tier ?? 'spec') === tier)
        .flatMap(({ events }) => events.map((id) => [id, tier])));
    return new Map(laxFirst);
}
function emitted({ call, contract }) {
    return call.kind === 'returned' ? call.events.filter((event) => event.contract === contract) : [];
}
function isNamed({ topics: [first] }, { name }) {
    return first?.kind === 'symbol' && first.value === name;
}
function expectedEvent(event, tier, observation, after) {
    const rule = `${event.id}-event`;
    const source = { rule, category: 'event', tier, requirement: event.summary };
    const subject = `the ${event.name} event`;
    const count = emitted(observation).filter((item) => isNamed(item, event)).length;
    if (count === 0 && event.requirement === 'optional')
        return [];
    const current = emission(event, observation, after);
    const { legacy, cardinality } = event;
    // Tried first: with trailing topics tolerated, a legacy event could pass for a current one.
    const old = legacy && emission({ ...event, topics: legacy.topics }, observation, after);
    const checks = [(0,judgement/* checkOf */.EG)(source, old?.holds === true && count > 0 ? old : current)];
    if (legacy && old?.holds === true && count > 0) {
        const outdated = {
            ...source,
            rule: `${rule}-legacy`,
            tier: legacy.tier,
            requirement: legacy.summary,
        };
        checks.push((0,judgement/* checkOf */.EG)(outdated, { ...current, holds: false, actual: old.actual }));
    }
    if (count > 0) {
        const requirement = `A call emits at most ${cardinality.max} ${event.name} event.`;
        checks.push((0,judgement/* checkOf */.EG)({ ...source, rule: `${rule}-count`, tier: cardinality.excess_tier ?? tier, requirement }, {
            holds: count <= cardinality.max,
            subject,
            expected: `at most ${cardinality.max}`,
            actual: `${count} emitted`,
        }));
    }
    return [...checks, ...ordering(event, source, observation)];
}
/** A vector that states only the data leaves the topics to the profile, legacy ones included. */
function statedEmission(event, observation, after, stated) {
    const current = emission(event, observation, after, stated);
    if (current.holds === true || !event.legacy || stated.topics)
        return current;
    const old = emission({ ...event, topics: event.legacy.topics }, observation, after, stated);
    return old.holds === true ? old : current;
}
function emission(event, observation, after, stated) {
    const subject = `the ${event.name} event`;
    const shape = shapeOf(event, event.topics, after, stated);
    const candidates = emitted(observation).filter((item) => isNamed(item, event));
    const fewest = Math.max(event.cardinality.min, stated || candidates.length > 0 ? 1 : 0);
    if ((0,evaluate/* isUnknown */.t8)(shape)) {
        // Too few is too few, whatever they should have held.
        if (candidates.length >= fewest)
            return (0,judgement/* unjudged */.bC)(shape, subject);
        const actual = `${candidates.length} emitted`;
        return { holds: false, subject, expected: `at least ${fewest}`, actual };
    }
    const matching = candidates.filter((item) => mismatch(item, shape, observation) === undefined);
    const expected = `${fewest > 1 ? `${fewest} of ` : ''}${describeShape(shape, observation)}`;
    const holds = matching.length >= fewest;
    const shown = holds ? matching : candidates;
    const all = observation.call.kind === 'returned' ? observation.call.events : [];
    const describe = (item) => [
        describeEvent(item, observation),
        holds || shown.length === 0 ? undefined : mismatch(item, shape, observation),
    ]
        .filter(Boolean)
        .join(': ');
    const others = all.length === 0 ? 'no event' : `only ${all.slice(0, 3).map(describe).join('; ')}`;
    return {
        holds,
        subject,
        expected,
        actual: shown.length > 0 ? shown.slice(0, 3).map(describe).join('; ') : others,
    };
}
function ordering(event, source, observation) {
    const events = emitted(observation);
    const position = events.findLastIndex((item) => isNamed(item, event));
    return (event.ordering ?? []).flatMap(({ before: id, strict }) => {
        const later = observation.profile.events.find((item) => item.id === id);
        const next = later ? events.findIndex((item) => isNamed(item, later)) : -1;
        if (!later || position < 0 || (next < 0 && !strict))
            return [];
        const expected = `before ${later.name}`;
        const actual = next < 0
            ? `no ${later.name} follows`
            : `${next > position ? 'before' : 'after'} ${later.name}`;
        return (0,judgement/* checkOf */.EG)({
            ...source,
            rule: `${source.rule}-order`,
            requirement: `The ${event.name} event comes ${expected}.`,
        }, { holds: next > position, subject: `the ${event.name} event`, expected, actual });
    });
}
function absence(event, observation) {
    const found = emitted(observation).find((item) => isNamed(item, event));
    const actual = found ? describeEvent(found, observation) : 'none';
    return { holds: !found, subject: `the ${event.name} event`, expected: 'none', actual };
}


/***/ }),

/***/ 92676:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ac: () => (/* binding */ takesMuxed),
/* harmony export */   bw: () => (/* binding */ judgeInterface),
/* harmony export */   hasItsSignature: () => (/* binding */ hasItsSignature),
/* harmony export */   ho: () => (/* binding */ takesItsArguments),
/* harmony export */   nV: () => (/* binding */ judgeSize)
/* harmony export */ });
/* harmony import */ var _contract_interface_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30201);
/* harmony import */ var _model_value_type_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73565);
/* harmony import */ var _judgement_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29848);



/** A missing function aborts like a panic, so the interface is judged before anything is called. */
function judgeInterface(methods, { functions }) {
    return methods.flatMap((method) => {
        const declared = functions.get(method.name);
        if (method.found_by_setup || (!declared && method.requirement === 'optional'))
            return [];
        return judgeMethod(method, declared).map((check) => ({ ...check, method: method.name }));
    });
}
/** Only a wasm that no network would take has this check. */
function judgeSize(bytes, limit) {
    if (bytes <= limit)
        return [];
    const check = (0,_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .checkOf */ .EG)({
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
    const signature = (0,_contract_interface_js__WEBPACK_IMPORTED_MODULE_0__/* .describeFunction */ .sv)({ ...method, returns: method.returns.type });
    const shown = {
        subject: method.name,
        actual: declared ? (0,_contract_interface_js__WEBPACK_IMPORTED_MODULE_0__/* .describeFunction */ .sv)(declared) : 'no such function',
    };
    if (method.requirement === 'forbidden') {
        const requirement = `The contract has no ${method.name}.`;
        return [
            (0,_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .checkOf */ .EG)({ ...source, requirement }, { ...shown, holds: !declared, expected: 'no such function' }),
        ];
    }
    const holds = hasItsSignature(method, declared);
    const checks = [
        (0,_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .checkOf */ .EG)({ ...source, requirement: `The contract has ${signature}.` }, { ...shown, holds, expected: signature }),
    ];
    if (declared && holds && method.args.some(({ type }) => isMuxed(type))) {
        checks.push((0,_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .checkOf */ .EG)({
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
    return (declared?.args.length === method.args.length &&
        declared.args.every(({ type }, i) => {
            const wanted = method.args[i]?.type ?? type;
            return ((0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_1__/* .isAddressType */ .VZ)(type) && (0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_1__/* .isAddressType */ .VZ)(wanted)) || agrees(type, wanted);
        }));
}
function hasItsSignature(method, declared) {
    const { type } = method.returns;
    return (declared !== undefined &&
        takesItsArguments(method, declared) &&
        agrees(declared.returns, type.kind === 'result' ? type.ok : type));
}
function takesMuxed(declared, position) {
    const type = declared.args[position]?.type;
    return type !== undefined && (isMuxed(type) || isOpaque(type));
}
function isMuxed(type) {
    return (0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_1__/* .describeType */ .MF)(type) === 'muxed_address';
}
/** A `Val`, or a type's alias, says nothing of the values, so only the calls can tell. */
function isOpaque(type) {
    return type.kind === 'custom' || (0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_1__/* .describeType */ .MF)(type) === 'val';
}
function agrees(declared, wanted) {
    return ((0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_1__/* .describeType */ .MF)(declared) === (0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_1__/* .describeType */ .MF)(wanted) ||
        isOpaque(declared) ||
        (0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_1__/* .describeType */ .MF)(wanted) === 'val');
}


/***/ }),

/***/ 33282:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ judgeInvariants),
/* harmony export */   q: () => (/* binding */ stillness)
/* harmony export */ });
/* harmony import */ var _model_observation_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(20883);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52904);
/* harmony import */ var _evaluate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60732);
/* harmony import */ var _judgement_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29848);
/* harmony import */ var _predicate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83538);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(94896);
/* harmony import */ var _scope_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(60187);







function judgeInvariants(invariants, observation, moments) {
    const isUnauthorized = (0,_rules_js__WEBPACK_IMPORTED_MODULE_4__/* .testsAuthority */ .Xq)(observation);
    return invariants
        .filter(({ kind }) => kind !== 'authorization_blocks_mutation' || isUnauthorized)
        .map((invariant) => (0,_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .checkOf */ .EG)({
        rule: invariant.id,
        category: 'invariant',
        tier: invariant.tier ?? (invariant.severity === 'warning' ? 'interop' : 'spec'),
        requirement: invariant.summary,
    }, judgeInvariant(invariant, observation, moments)));
}
function judgeInvariant(invariant, observation, moments) {
    switch (invariant.kind) {
        case 'conservation':
        case 'monotonic':
            return total(invariant, moments);
        case 'bounds':
            return bounds(invariant, moments);
        case 'frame':
            return frame(invariant, moments);
        case 'predicate':
            return (0,_predicate_js__WEBPACK_IMPORTED_MODULE_3__/* .judgePredicate */ .Vu)(invariant.predicate, moments);
        case 'state_unchanged':
        case 'authorization_blocks_mutation':
            return stillness(observation, moments);
    }
}
function total(invariant, moments) {
    const { before, after } = moments;
    const subject = `the sum of ${invariant.resource}`;
    const sums = (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .allKnown */ .HC)([before, after].map((scope) => (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .amountOf */ .MT)((0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .evaluate */ ._3)({ kind: 'sum', over: invariant.resource }, scope))));
    if ((0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(sums))
        return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .unjudged */ .bC)(sums, subject);
    const [was = 0n, is = 0n] = sums;
    const members = (0,_scope_js__WEBPACK_IMPORTED_MODULE_5__/* .membersOf */ .lS)(invariant.resource, before.setting);
    const moves = (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(members) ? [] : members.flatMap((member) => movement(member, moments));
    const actual = `${String(was)} -> ${String(is)}${moves.length > 0 ? ` (${moves.join(', ')})` : ''}`;
    if (invariant.kind === 'conservation')
        return { holds: is === was, subject, expected: String(was), actual };
    const mayRise = invariant.direction === 'non_decreasing';
    const expected = `at ${mayRise ? 'least' : 'most'} ${String(was)}`;
    return { holds: mayRise ? is >= was : is <= was, subject, expected, actual };
}
function movement(member, { before, after }) {
    const [was, is] = [(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .amountOf */ .MT)(before.look(member)), (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .amountOf */ .MT)(after.look(member))];
    if ((0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(was) || (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(is) || was === is)
        return [];
    const owner = member.args.map((arg) => (0,_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .show */ .WU)(arg, before.setting)).join(' to ');
    return [
        is > was
            ? `${owner} was credited ${String(is - was)}`
            : `${owner} was debited ${String(was - is)}`,
    ];
}
function bounds({ resource, predicate }, { before, after }) {
    const members = (0,_scope_js__WEBPACK_IMPORTED_MODULE_5__/* .membersOf */ .lS)(resource, before.setting);
    if ((0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(members))
        return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .unjudged */ .bC)(members, resource);
    const parts = members
        .map((member) => ({ before: { ...before, member }, after: { ...after, member } }))
        .filter((moments) => (0,_predicate_js__WEBPACK_IMPORTED_MODULE_3__/* .holdsAt */ .wD)(predicate, moments) !== true)
        .map((moments) => (0,_predicate_js__WEBPACK_IMPORTED_MODULE_3__/* .judgePredicate */ .Vu)(predicate, moments));
    const holds = (0,_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .allHold */ .J8)(parts);
    const culprit = parts.find((part) => part.holds === holds);
    if (holds !== true && culprit)
        return culprit;
    return {
        holds,
        subject: `each of ${members.length} ${resource}`,
        expected: 'within bounds',
        actual: 'within bounds',
    };
}
function frame({ resource, except = [] }, moments) {
    const members = (0,_scope_js__WEBPACK_IMPORTED_MODULE_5__/* .membersOf */ .lS)(resource, moments.before.setting);
    if ((0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(members))
        return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .unjudged */ .bC)(members, resource);
    const concerned = except
        .map((read) => (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .probeOf */ .u0)(read, moments.before))
        .flatMap((probe) => ((0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(probe) ? [] : [(0,_scope_js__WEBPACK_IMPORTED_MODULE_5__/* .probeId */ .sp)(probe)]));
    const others = members.filter((member) => !concerned.includes((0,_scope_js__WEBPACK_IMPORTED_MODULE_5__/* .probeId */ .sp)(member)));
    return noneChanged(others, `${others.length} other ${resource}`, moments);
}
/** Nothing that could be read before the call has changed. */
function stillness({ before }, moments) {
    const watched = [...before.values()].filter(({ probe, reading }) => probe.kind === 'read' && (reading.kind !== 'unknown' || reading.result !== 'not_applicable'));
    if (watched.length === 0)
        return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .unjudged */ .bC)((0,_model_observation_js__WEBPACK_IMPORTED_MODULE_6__/* .unknown */ .L)('not_applicable', 'no state was observed'), 'the state', 'unchanged');
    return noneChanged(watched.map(({ probe }) => probe), `${watched.length} observed values`, moments);
}
function noneChanged(probes, subject, { before, after }) {
    const { setting } = before;
    const doubts = [];
    for (const probe of probes) {
        const [was, is] = [before.look(probe), after.look(probe)];
        if (was.kind === 'unknown')
            doubts.push((0,_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .unjudged */ .bC)(was, (0,_scope_js__WEBPACK_IMPORTED_MODULE_5__/* .describeProbe */ .WH)(probe, setting)));
        else if (is.kind === 'unknown')
            doubts.push((0,_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .unjudged */ .bC)(is, (0,_scope_js__WEBPACK_IMPORTED_MODULE_5__/* .describeProbe */ .WH)(probe, setting)));
        else if (!(0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__/* .sameValue */ .eE)(was, is)) {
            const expected = (0,_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .show */ .WU)(was, setting);
            return {
                holds: false,
                subject: (0,_scope_js__WEBPACK_IMPORTED_MODULE_5__/* .describeProbe */ .WH)(probe, setting),
                expected,
                actual: `${expected} -> ${(0,_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .show */ .WU)(is, setting)}`,
            };
        }
    }
    const gravest = (0,_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .allHold */ .J8)(doubts);
    const doubt = doubts.find(({ holds }) => holds === gravest);
    return doubt ?? { holds: true, subject, expected: 'unchanged', actual: 'unchanged' };
}


/***/ }),

/***/ 29848:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EG: () => (/* binding */ checkOf),
/* harmony export */   J8: () => (/* binding */ allHold),
/* harmony export */   WU: () => (/* binding */ show),
/* harmony export */   bC: () => (/* binding */ unjudged),
/* harmony export */   ig: () => (/* binding */ foremost)
/* harmony export */ });
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52904);

function checkOf(source, { holds, subject, expected, actual }) {
    const { rule, id = rule, category, tier = 'spec', requirement } = source;
    const check = { id, rule, category, tier, requirement, subject, expected };
    if (typeof holds === 'boolean')
        return { ...check, result: holds ? 'passed' : 'failed', actual };
    return {
        ...check,
        result: holds.result,
        actual: holds.reason,
        ...(holds.blockedBy !== undefined && { blocked_by: holds.blockedBy }),
    };
}
function unjudged(holds, subject, expected = 'a value') {
    return { holds, subject, expected, actual: holds.reason };
}
/** The first of the unknowns whose result comes earliest in the order. */
function foremost(judgements, order) {
    const doubts = judgements.flatMap(({ holds }) => (typeof holds === 'boolean' ? [] : [holds]));
    return order.flatMap((result) => doubts.filter((doubt) => doubt.result === result))[0];
}
/** One that fails outweighs one that is unknown, and one that does not apply hides no other. */
function allHold(judgements) {
    if (judgements.every(({ holds }) => holds === true))
        return true;
    if (judgements.some(({ holds }) => holds === false))
        return false;
    return foremost(judgements, ['failed', 'undecided', 'not_applicable']) ?? true;
}
function show(reading, { names }) {
    if (reading.kind === 'unknown')
        return 'unknown';
    return String((0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__/* .integerOf */ .cP)(reading) ?? (0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__/* .describeValue */ .bp)(reading, names));
}


/***/ }),

/***/ 83538:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bi: () => (/* binding */ expressionsOf),
/* harmony export */   Vu: () => (/* binding */ judgePredicate),
/* harmony export */   wD: () => (/* binding */ holdsAt)
/* harmony export */ });
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52904);
/* harmony import */ var _evaluate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60732);
/* harmony import */ var _judgement_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29848);



/** Values are those after the call. For a precondition, both moments are the one before it. */
function judgePredicate(predicate, moments) {
    switch (predicate.kind) {
        case 'equal':
        case 'not_equal':
        case 'less_than':
        case 'less_or_equal':
        case 'greater_than':
        case 'greater_or_equal':
            return compare(predicate, moments.after);
        case 'one_of':
            return oneOf(predicate, moments.after);
        case 'in_range':
            return inRange(predicate, moments.after);
        case 'delta':
            return delta(predicate, moments);
        case 'unchanged':
            return unchanged(predicate.target, moments);
        case 'all_of':
        case 'any_of':
            return compose(predicate, moments);
        case 'not': {
            const inner = judgePredicate(predicate.predicate, moments);
            const holds = typeof inner.holds === 'boolean' ? !inner.holds : inner.holds;
            return { ...inner, holds, expected: `not (${inner.expected})` };
        }
    }
}
const ORDERINGS = {
    less_than: (left, right) => left < right,
    less_or_equal: (left, right) => left <= right,
    greater_than: (left, right) => left > right,
    greater_or_equal: (left, right) => left >= right,
};
const RELATIONS = {
    equal: '',
    not_equal: 'anything but ',
    less_than: 'less than ',
    less_or_equal: 'at most ',
    greater_than: 'more than ',
    greater_or_equal: 'at least ',
};
function isComparison(predicate) {
    return 'left' in predicate;
}
/** As `judgePredicate`, without the words, which take most of its time. */
function holdsAt(predicate, moments) {
    if (!isComparison(predicate))
        return judgePredicate(predicate, moments).holds;
    const { kind, left, right } = predicate;
    return related(kind, (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .evaluate */ ._3)(left, moments.after), (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .evaluate */ ._3)(right, moments.after));
}
function related(kind, actual, bound) {
    if (actual.kind === 'unknown')
        return actual;
    if (bound.kind === 'unknown')
        return bound;
    if (kind === 'equal' || kind === 'not_equal')
        return (0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__/* .sameValue */ .eE)(actual, bound) === (kind === 'equal');
    const [first, second] = [(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .amountOf */ .MT)(actual), (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .amountOf */ .MT)(bound)];
    if (typeof first !== 'bigint')
        return first;
    return typeof second === 'bigint' ? ORDERINGS[kind](first, second) : second;
}
function compare({ kind, left, right }, scope) {
    const subject = (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .describeExpression */ .U)(left, scope);
    const [actual, bound] = [(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .evaluate */ ._3)(left, scope), (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .evaluate */ ._3)(right, scope)];
    const holds = related(kind, actual, bound);
    if (typeof holds !== 'boolean') {
        const isBoundKnown = kind === 'equal' && actual.kind === 'unknown';
        return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .unjudged */ .bC)(holds, subject, isBoundKnown ? (0,_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .show */ .WU)(bound, scope.setting) : undefined);
    }
    const origin = ['literal', 'actor', 'input'].includes(right.kind)
        ? ''
        : ` (${(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .describeExpression */ .U)(right, scope)})`;
    const expected = `${RELATIONS[kind]}${(0,_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .show */ .WU)(bound, scope.setting)}${origin}`;
    return { holds, subject, expected, actual: (0,_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .show */ .WU)(actual, scope.setting) };
}
function oneOf({ value, allowed }, scope) {
    const subject = (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .describeExpression */ .U)(value, scope);
    const actual = (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .evaluate */ ._3)(value, scope);
    const members = (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .allKnown */ .HC)(allowed.map((member) => (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .evaluate */ ._3)(member, scope)));
    if (actual.kind === 'unknown')
        return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .unjudged */ .bC)(actual, subject);
    if ((0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(members))
        return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .unjudged */ .bC)(members, subject);
    return {
        holds: members.some((member) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__/* .sameValue */ .eE)(actual, member)),
        subject,
        expected: `one of ${members.map((member) => (0,_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .show */ .WU)(member, scope.setting)).join(', ')}`,
        actual: (0,_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .show */ .WU)(actual, scope.setting),
    };
}
function inRange({ value, min, max }, scope) {
    const subject = (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .describeExpression */ .U)(value, scope);
    const amounts = (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .allKnown */ .HC)([value, min, max].map((part) => (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .amountOf */ .MT)((0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .evaluate */ ._3)(part, scope))));
    if ((0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(amounts))
        return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .unjudged */ .bC)(amounts, subject);
    const [actual = 0n, lowest = 0n, highest = 0n] = amounts;
    return {
        holds: actual >= lowest && actual <= highest,
        subject,
        expected: `from ${String(lowest)} to ${String(highest)}`,
        actual: String(actual),
    };
}
function delta({ target, amount, direction }, { before, after }) {
    const subject = (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .describeExpression */ .U)(target, before);
    const readings = [
        (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .evaluate */ ._3)(target, before),
        (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .evaluate */ ._3)(target, after),
        ...(amount ? [(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .evaluate */ ._3)(amount, before)] : []),
    ];
    const amounts = (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .allKnown */ .HC)(readings.map(_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .amountOf */ .MT));
    if ((0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(amounts))
        return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .unjudged */ .bC)(amounts, subject);
    const [was = 0n, is = 0n, change] = amounts;
    const rightWay = direction === undefined || (direction === 'increase' ? is > was : is < was);
    const way = `${direction === 'increase' ? 'more' : 'less'} than ${String(was)}`;
    return {
        holds: rightWay && (change === undefined || is - was === change),
        subject,
        expected: change === undefined ? way : String(was + change),
        actual: `${String(was)} -> ${String(is)}`,
    };
}
function unchanged(target, { before, after }) {
    const subject = (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .describeExpression */ .U)(target, before);
    const [was, is] = [(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .evaluate */ ._3)(target, before), (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .evaluate */ ._3)(target, after)];
    if (was.kind === 'unknown')
        return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .unjudged */ .bC)(was, subject);
    if (is.kind === 'unknown')
        return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .unjudged */ .bC)(is, subject);
    const [shownBefore, shownAfter] = [(0,_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .show */ .WU)(was, before.setting), (0,_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .show */ .WU)(is, before.setting)];
    return {
        holds: (0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__/* .sameValue */ .eE)(was, is),
        subject,
        expected: shownBefore,
        actual: `${shownBefore} -> ${shownAfter}`,
    };
}
function compose({ kind, predicates }, moments) {
    const parts = predicates.map((part) => judgePredicate(part, moments));
    const holds = kind === 'all_of' ? (0,_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .allHold */ .J8)(parts) : anyHolds(parts);
    const telling = parts.filter((part) => part.holds === holds);
    const [only] = telling;
    if (only && telling.length === 1)
        return only;
    return {
        holds,
        subject: [...new Set(telling.map(({ subject }) => subject))].join(', '),
        expected: telling.map(({ expected }) => expected).join(kind === 'all_of' ? ', and ' : ', or '),
        actual: telling.map(({ actual }) => actual).join(', '),
    };
}
function anyHolds(parts) {
    if (parts.some(({ holds }) => holds === true))
        return true;
    return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .foremost */ .ig)(parts, ['undecided', 'not_applicable', 'failed']) ?? false;
}
/** Every expression that judging the predicate evaluates. */
function expressionsOf(predicate) {
    switch (predicate.kind) {
        case 'one_of':
            return [predicate.value, ...predicate.allowed];
        case 'in_range':
            return [predicate.value, predicate.min, predicate.max];
        case 'delta':
            return predicate.amount ? [predicate.target, predicate.amount] : [predicate.target];
        case 'unchanged':
            return [predicate.target];
        case 'all_of':
        case 'any_of':
            return predicate.predicates.flatMap(expressionsOf);
        case 'not':
            return expressionsOf(predicate.predicate);
        default:
            return [predicate.left, predicate.right];
    }
}


/***/ }),

/***/ 69592:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EZ: () => (/* binding */ missingProbes),
/* harmony export */   Gi: () => (/* binding */ needsAfter),
/* harmony export */   hN: () => (/* binding */ needsOf),
/* harmony export */   lM: () => (/* binding */ needsBefore)
/* harmony export */ });
/* harmony import */ var _model_observation_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(20883);
/* harmony import */ var _evaluate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60732);
/* harmony import */ var _events_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23651);
/* harmony import */ var _predicate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83538);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94896);
/* harmony import */ var _scope_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(60187);






const PENDING = (0,_model_observation_js__WEBPACK_IMPORTED_MODULE_5__/* .unknown */ .L)('undecided', 'it was not observed');
/**
 * A read's arguments may be reads themselves, so ask again until nothing is missing. What `known`
 * has of the same state is taken into the snapshot.
 */
function missingProbes(needs, setting, snapshot, known) {
    const missing = new Map();
    needs({
        setting,
        look(probe) {
            const id = (0,_scope_js__WEBPACK_IMPORTED_MODULE_4__/* .probeId */ .sp)(probe);
            const own = snapshot.get(id);
            if (own)
                return own.reading;
            // An expiry is measured otherwise after a call than before it.
            const observed = probe.kind === 'read' ? known?.get(id) : undefined;
            if (observed)
                snapshot.set(id, observed);
            else
                missing.set(id, probe);
            return observed?.reading ?? PENDING;
        },
    });
    return [...missing.values()];
}
function needsOf(expressions) {
    return (scope) => {
        for (const expression of expressions)
            (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__/* .evaluate */ ._3)(expression, scope);
    };
}
/** What any rule might compare, whichever way the call goes. */
function needsBefore(setting) {
    const predicates = (0,_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .behaviorsOf */ .Rs)(setting).flatMap(({ preconditions = [], postconditions = [], may_refuse }) => [
        ...preconditions,
        ...postconditions,
        ...(typeof may_refuse === 'object' ? [may_refuse] : []),
    ]);
    return needsOfRules(setting, predicates, setting.profile.invariants);
}
/** All that was read before, and what the rules that apply add. */
function needsAfter(setting, before, happened) {
    const { behaviors, invariants } = (0,_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .rulesFor */ .NP)(setting, before, happened);
    const ofRules = needsOfRules(setting, behaviors.flatMap(({ postconditions = [] }) => postconditions), invariants);
    const ofEvents = needsOf((0,_events_js__WEBPACK_IMPORTED_MODULE_1__/* .eventExpressions */ .O)(setting));
    return (scope) => {
        for (const { probe } of before.values())
            if (probe.kind === 'read')
                scope.look(probe);
        ofRules(scope);
        ofEvents(scope);
    };
}
function needsOfRules(setting, postconditions, invariants) {
    const { expected, assertions = [] } = setting.vector;
    const predicates = [
        ...postconditions,
        ...[...(expected.state_assertions ?? []), ...assertions].map(({ predicate }) => predicate),
        ...invariants.flatMap((invariant) => invariant.kind === 'predicate' ? [invariant.predicate] : []),
    ];
    const ofPredicates = needsOf([
        ...predicates.flatMap(_predicate_js__WEBPACK_IMPORTED_MODULE_2__/* .expressionsOf */ .Bi),
        ...(expected.returns ? [expected.returns] : []),
    ]);
    const { supply } = (0,_scope_js__WEBPACK_IMPORTED_MODULE_4__/* .resourceMethods */ .DT)(setting.profile);
    return (scope) => {
        ofPredicates(scope);
        if (supply)
            scope.look({ kind: 'read', method: supply, args: [] });
        for (const set of ['balances', 'allowances']) {
            const members = (0,_scope_js__WEBPACK_IMPORTED_MODULE_4__/* .membersOf */ .lS)(set, setting);
            const bounds = invariants.flatMap((invariant) => invariant.kind === 'bounds' && invariant.resource === set
                ? (0,_predicate_js__WEBPACK_IMPORTED_MODULE_2__/* .expressionsOf */ .Bi)(invariant.predicate)
                : []);
            // These two look at nothing but the member.
            const others = bounds.filter(({ kind }) => kind !== 'resource_member' && kind !== 'literal');
            for (const member of (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__/* .isUnknown */ .t8)(members) ? [] : members) {
                scope.look(member);
                for (const expression of others)
                    (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__/* .evaluate */ ._3)(expression, { ...scope, member });
            }
        }
    };
}


/***/ }),

/***/ 28443:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hr: () => (/* binding */ lacksCollaborator),
/* harmony export */   Rp: () => (/* binding */ excuseFor),
/* harmony export */   a2: () => (/* binding */ describeRefusal),
/* harmony export */   dS: () => (/* binding */ contractErrorNames)
/* harmony export */ });
/* harmony import */ var _model_invocation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33839);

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
/** Why a refusal is not the contract's own, and so decides nothing. Undefined where it is. */
function excuseFor(refusal) {
    const { error } = refusal;
    const named = (0,_model_invocation_js__WEBPACK_IMPORTED_MODULE_0__/* .describeHostError */ .O)(error);
    if (error.type === _model_invocation_js__WEBPACK_IMPORTED_MODULE_0__/* .PAST_A_NETWORK_LIMIT */ .w.type)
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
function contractErrorNames({ error }, names) {
    return error.type === 'Contract' ? (names.get(Number(error.code.slice(1))) ?? []) : [];
}
/** With the contract's own name for the error, or else the host's first word on it. */
function describeRefusal(refusal, names) {
    const error = (0,_model_invocation_js__WEBPACK_IMPORTED_MODULE_0__/* .describeHostError */ .O)(refusal.error);
    const named = contractErrorNames(refusal, names);
    if (named.length > 0)
        return `${named.join(' or ')}, ${error}`;
    if (error === 'Error(WasmVm, InvalidAction)')
        return `a panic, ${error}`;
    const [cause] = refusal.messages;
    const speaksForItself = refusal.error.type === 'Contract' || refusal.error.type === 'Auth';
    return speaksForItself || cause === undefined ? error : `${error}: ${cause}`;
}


/***/ }),

/***/ 94896:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LT: () => (/* binding */ authorizationRules),
/* harmony export */   NP: () => (/* binding */ rulesFor),
/* harmony export */   PG: () => (/* binding */ holdBefore),
/* harmony export */   Rs: () => (/* binding */ behaviorsOf),
/* harmony export */   Xq: () => (/* binding */ testsAuthority),
/* harmony export */   jZ: () => (/* binding */ matchBehaviors),
/* harmony export */   rv: () => (/* binding */ isWronglySigned),
/* harmony export */   xq: () => (/* binding */ expectedFailure)
/* harmony export */ });
/* harmony import */ var _judgement_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29848);
/* harmony import */ var _predicate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83538);
/* harmony import */ var _scope_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60187);



function expectedFailure({ profile, vector, method, }) {
    const { failure: id, failure_category: category } = vector.expected;
    return profile.failures.find((failure) => id === undefined
        ? failure.category === category && failure.methods.includes(method.id)
        : failure.id === id);
}
/** Whether the vector withholds, forges or misuses a signature that the call needs. */
function isWronglySigned(setting) {
    const { substituted_for, signed_inputs, replayed } = setting.vector.authorization;
    const category = expectedFailure(setting)?.category ?? setting.vector.expected.failure_category;
    const isMisused = Boolean(substituted_for?.length) || signed_inputs !== undefined || replayed === true;
    return isMisused || category === 'missing_authorization' || category === 'wrong_actor';
}
/** Whether the vector is about who may make the call, so that any amount or recipient will do. */
function testsAuthority(setting) {
    return isWronglySigned(setting) || expectedFailure(setting)?.category === 'unauthorized';
}
function authorizationRules({ profile, method, }) {
    return profile.authorization.filter((rule) => rule.methods.includes(method.id));
}
function behaviorsOf({ profile, method }) {
    return profile.behaviors.filter((behavior) => behavior.method === method.id);
}
function holdBefore(predicates, setting, before) {
    const scope = (0,_scope_js__WEBPACK_IMPORTED_MODULE_2__/* .scopeOf */ .Od)(setting, before);
    const moments = { before: scope, after: scope };
    const doubts = [];
    for (const predicate of predicates) {
        const holds = (0,_predicate_js__WEBPACK_IMPORTED_MODULE_1__/* .holdsAt */ .wD)(predicate, moments);
        if (holds === false)
            return false;
        if (holds !== true)
            doubts.push({ holds });
    }
    if (doubts.length === 0)
        return true;
    // One precondition that does not apply sets the rule aside, whatever the others come to.
    return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .foremost */ .ig)(doubts, ['not_applicable', 'failed', 'undecided']) ?? true;
}
/** The behaviours of this kind whose preconditions hold. A failure's must name the one expected. */
function matchBehaviors(setting, before, kind) {
    const failure = expectedFailure(setting);
    const matched = { behaviors: [], doubtful: [] };
    for (const behavior of behaviorsOf(setting)) {
        if (behavior.kind !== kind)
            continue;
        if (kind === 'failure' && !(failure && behavior.expect_failures?.includes(failure.id)))
            continue;
        const holds = holdBefore(behavior.preconditions ?? [], setting, before);
        if (holds === true)
            matched.behaviors.push(behavior);
        else if (holds !== false && holds.result !== 'not_applicable')
            matched.doubtful.push({ behavior, doubt: holds });
    }
    return matched;
}
/** The rules for what happened, whatever was expected. */
function rulesFor(setting, before, happened) {
    const { profile, vector, method } = setting;
    const wasExpected = vector.expected.outcome === happened || vector.expected.outcome === 'either';
    const matched = matchBehaviors(setting, before, happened);
    const events = matched.behaviors.flatMap((behavior) => behavior.expect_events ?? []);
    const named = new Set([
        ...(wasExpected ? (vector.expected.invariants ?? []) : []),
        ...matched.behaviors.flatMap((behavior) => behavior.invariants ?? []),
        ...profile.events.flatMap((event) => events.includes(event.id) ? (event.correlations ?? []) : []),
    ]);
    const covers = ({ scope }) => scope.outcomes.includes(happened) &&
        (scope.methods.includes('*') || scope.methods.includes(method.id));
    const inScope = new Set(profile.invariants.filter(covers).map(({ id }) => id));
    const invariants = profile.invariants.filter(({ id }) => named.has(id) || inScope.has(id));
    return { ...matched, invariants, inScope };
}


/***/ }),

/***/ 60187:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DT: () => (/* binding */ resourceMethods),
/* harmony export */   Od: () => (/* binding */ scopeOf),
/* harmony export */   WH: () => (/* binding */ describeProbe),
/* harmony export */   Zn: () => (/* binding */ momentsOf),
/* harmony export */   lS: () => (/* binding */ membersOf),
/* harmony export */   sp: () => (/* binding */ probeId)
/* harmony export */ });
/* harmony import */ var _model_fixture_methods_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27331);
/* harmony import */ var _model_observation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20883);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52904);



function probeId(probe) {
    const { kind, method, args } = probe;
    return (probe.id ??= `${kind} ${method.name} ${args.map((arg) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .spell */ .lO)(arg)).join()}`);
}
function describeProbe({ kind, method, args }, setting) {
    const call = (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .describeCall */ .GC)(method.name, args, setting.names);
    return kind === 'expiry' ? `the expiry of ${call}` : call;
}
function scopeOf(setting, snapshot) {
    return {
        setting,
        look: (probe) => snapshot.get(probeId(probe))?.reading ??
            (0,_model_observation_js__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L)('undecided', `${describeProbe(probe, setting)} was not observed`),
    };
}
function momentsOf(observation) {
    const before = scopeOf(observation, observation.before);
    const after = scopeOf(observation, observation.after);
    // A getter that answered before the call and refuses after it was broken by the call.
    const look = (probe) => {
        const reading = after.look(probe);
        const wasBroken = reading.kind === 'unknown' &&
            reading.blockedBy !== undefined &&
            before.look(probe).kind !== 'unknown';
        return wasBroken ? (0,_model_observation_js__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L)('failed', reading.reason) : reading;
    };
    return { before, after: { ...after, look } };
}
const methodsByProfile = new WeakMap();
function resourceMethods(profile) {
    const methods = methodsByProfile.get(profile) ?? (0,_model_fixture_methods_js__WEBPACK_IMPORTED_MODULE_0__/* .fixtureMethods */ .k)(profile.methods);
    methodsByProfile.set(profile, methods);
    return methods;
}
/** By `holders`, which every copy of one call's setting shares. */
const membersByHolders = new WeakMap();
function membersOf(set, setting) {
    const members = membersByHolders.get(setting.holders) ?? {};
    membersByHolders.set(setting.holders, members);
    return (members[set] ??= listMembers(set, setting));
}
function listMembers(set, setting) {
    const { balance, allowance } = resourceMethods(setting.profile);
    const method = set === 'balances' ? balance : allowance;
    if (!method)
        return (0,_model_observation_js__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L)('not_applicable', `the profile has no method that reads ${set}`);
    if (set === 'balances') {
        return setting.holders.map((holder) => ({ kind: 'read', method, args: [(0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .address */ .hl)(holder)] }));
    }
    const actors = setting.vector.fixtures.actors.map(({ name }) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .address */ .hl)(setting.actors.get(name) ?? ''));
    return actors.flatMap((from) => actors.map((spender) => ({ kind: 'read', method, args: [from, spender] })));
}


/***/ }),

/***/ 60955:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ subexpressions)
/* harmony export */ });
function subexpressions(expression) {
    switch (expression.kind) {
        case 'read':
            return expression.args;
        case 'field':
        case 'negation':
            return [expression.of];
        case 'arithmetic':
            return expression.operands;
        case 'allowance_expiry':
            return [expression.from, expression.spender];
        case 'literal':
        case 'actor':
        case 'input':
        case 'sum':
        case 'resource_member':
        case 'ledger_sequence':
            return [];
    }
}


/***/ }),

/***/ 27331:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ fixtureMethods)
/* harmony export */ });
/* harmony import */ var _value_type_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73565);

function fixtureMethods(methods) {
    const usable = methods.filter((method) => method.requirement !== 'forbidden');
    const named = (name, arity) => usable.find((method) => method.name === name && method.args.length === arity);
    const holdings = usable.filter(readsAHolding);
    return {
        balance: named('balance', 1) ?? (holdings.length === 1 ? holdings[0] : undefined),
        allowance: named('allowance', 2),
        approve: named('approve', 4),
        transfer: named('transfer', 3),
        supply: usable.find((method) => method.found_by_setup === 'supply') ?? named('total_supply', 0),
    };
}
function readsAHolding({ mutability, args, returns }) {
    return (mutability === 'readonly' &&
        args.length === 1 &&
        args.every((arg) => (0,_value_type_js__WEBPACK_IMPORTED_MODULE_0__/* .isAddressType */ .VZ)(arg.type)) &&
        (0,_value_type_js__WEBPACK_IMPORTED_MODULE_0__/* .integerTypeOf */ .W)(returns.type) === 'i128');
}


/***/ }),

/***/ 98840:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ isLedgerNumber)
/* harmony export */ });
/* harmony import */ var _value_type_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73565);

function isLedgerNumber({ name, type }) {
    return name.endsWith('_ledger') && (0,_value_type_js__WEBPACK_IMPORTED_MODULE_0__/* .integerTypeOf */ .W)(type) === 'u32';
}


/***/ }),

/***/ 20883:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ unknown)
/* harmony export */ });
function unknown(result, reason, blockedBy) {
    return { kind: 'unknown', result, reason, blockedBy };
}


/***/ }),

/***/ 66930:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ reachRule)
/* harmony export */ });
const MAX_ID_LENGTH = 96;
/** The rule whose waiver accepts that a function could not be reached, or stands in others' way. */
function reachRule(name) {
    return (`reaches ${name}`
        .slice(0, MAX_ID_LENGTH)
        .toLowerCase()
        .match(/[a-z0-9]+/g)
        ?.join('-') ?? '');
}


/***/ }),

/***/ 64486:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jn: () => (/* binding */ signingFor),
/* harmony export */   Rb: () => (/* binding */ act),
/* harmony export */   aN: () => (/* binding */ describeInvocation),
/* harmony export */   j6: () => (/* binding */ only),
/* harmony export */   qG: () => (/* binding */ accepted)
/* harmony export */ });
/* harmony import */ var _fixture_methods_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24015);
/* harmony import */ var _fixture_obstacle_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47800);
/* harmony import */ var _fixture_plan_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(88250);
/* harmony import */ var _judge_refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28443);
/* harmony import */ var _judge_rules_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94896);
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82420);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(52904);
/* harmony import */ var _setting_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(65194);








/** For a replay, this makes the first call. */
async function signingFor(world, { setting, call }, story) {
    const { vector, method } = setting;
    const { actors, expected, substituted_for: forged = [], signed_inputs: otherInputs, replayed, } = vector.authorization;
    const signers = actors.join(' and ') || 'nobody';
    if (replayed) {
        const first = await (0,_fixture_methods_js__WEBPACK_IMPORTED_MODULE_0__/* .invokeMethod */ .k9)(world, method, call, _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_4__/* .AS_ASKED */ .o);
        const { signatures } = accepted(world, first, call, setting);
        story.push(describeInvocation(call, `signed by ${signers}`, first, setting));
        return { signing: { kind: 'presented', signatures }, manner: 'with the same signature again' };
    }
    if (otherInputs) {
        const other = (await (0,_setting_js__WEBPACK_IMPORTED_MODULE_6__/* .prepare */ .iA)(world, vector, method, { ...vector.inputs, ...otherInputs })).call;
        if ((0,_model_value_js__WEBPACK_IMPORTED_MODULE_5__/* .spell */ .lO)({ kind: 'vec', items: other.args }) === (0,_model_value_js__WEBPACK_IMPORTED_MODULE_5__/* .spell */ .lO)({ kind: 'vec', items: call.args }))
            throw new _fixture_obstacle_js__WEBPACK_IMPORTED_MODULE_1__/* .Obstacle */ .I3('not_applicable', `${call.name} cannot be signed for other inputs`);
        const { signatures } = accepted(world, await world.ledger.rehearse(other, _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_4__/* .AS_ASKED */ .o), other, setting);
        const manner = `with the signature of ${signers} over ${(0,_model_value_js__WEBPACK_IMPORTED_MODULE_5__/* .describeCall */ .GC)(other.name, other.args, setting.names)}`;
        return { signing: { kind: 'presented', signatures }, manner };
    }
    const manner = `signed by ${signers}${forged.length > 0 ? ` in place of ${forged.join(' and ')}` : ''}`;
    // A rightly signed call must not be refused for a co-signer's sake: who was asked is judged apart.
    const isWithheld = (0,_judge_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .isWronglySigned */ .rv)(setting) ||
        (method.found_by_setup ? !actors.includes(_fixture_plan_js__WEBPACK_IMPORTED_MODULE_7__/* .ADMIN */ .KC) : expected === 'rejected');
    return { signing: isWithheld ? only(world, actors, forged) : _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_4__/* .AS_ASKED */ .o, manner };
}
function only(world, signers, forged = []) {
    const addressOf = (name) => world.addressOf(name);
    return { kind: 'only', signers: signers.map(addressOf), forged: forged.map(addressOf) };
}
async function act(world, { setting, call }, signing) {
    const { vector, method } = setting;
    const result = await (0,_fixture_methods_js__WEBPACK_IMPORTED_MODULE_0__/* .invokeMethod */ .k9)(world, method, call, signing);
    if (result.kind === 'returned')
        return method.found_by_setup ? askedAsAdmin(result, setting) : result;
    if (vector.expected.outcome === 'success' &&
        (0,_fixture_methods_js__WEBPACK_IMPORTED_MODULE_0__/* .freedomToRefuse */ .y6)(world, method, call) &&
        !(0,_judge_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .excuseFor */ .Rp)(result))
        accepted(world, result, call, setting);
    // A missing or wrong signature counts only if the same call succeeds when properly signed.
    if ((0,_judge_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .isWronglySigned */ .rv)(setting) && vector.expected.outcome === 'failure') {
        accepted(world, await world.ledger.rehearse(call, _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_4__/* .AS_ASKED */ .o), call, setting);
    }
    return result;
}
/** The actor `admin` stands for whichever authority the contract has. */
function askedAsAdmin(result, { vector, actors }) {
    const own = vector.fixtures.actors.map(({ name }) => actors.get(name));
    const admin = actors.get(_fixture_plan_js__WEBPACK_IMPORTED_MODULE_7__/* .ADMIN */ .KC) ?? '';
    return {
        ...result,
        asked: result.asked.map((request) => own.includes(request.address) ? request : { ...request, address: admin }),
    };
}
/** For a call that the vector depends on but does not judge. */
function accepted(world, result, call, setting) {
    if (result.kind === 'returned')
        return result;
    const shown = (0,_model_value_js__WEBPACK_IMPORTED_MODULE_5__/* .describeCall */ .GC)(call.name, call.args, setting.names);
    const excuse = (0,_judge_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .excuseFor */ .Rp)(result);
    if (excuse)
        throw new _fixture_obstacle_js__WEBPACK_IMPORTED_MODULE_1__/* .Obstacle */ .I3('undecided', `${excuse}: in ${shown}`);
    const reason = `${shown}, properly signed, was refused with ${(0,_judge_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .describeRefusal */ .a2)(result, setting.errorNames)}`;
    const { method } = setting;
    const freedom = (0,_fixture_methods_js__WEBPACK_IMPORTED_MODULE_0__/* .freedomToRefuse */ .y6)(world, method, call);
    throw freedom
        ? new _fixture_obstacle_js__WEBPACK_IMPORTED_MODULE_1__/* .Obstacle */ .I3('not_applicable', `${freedom}: ${reason}`)
        : new _fixture_obstacle_js__WEBPACK_IMPORTED_MODULE_1__/* .Obstacle */ .I3('undecided', `${method.name} is in the way: ${reason}`, method.name);
}
function describeInvocation(call, manner, result, { names, errorNames }) {
    const ending = result.kind === 'returned' ? 'accepted' : `refused with ${(0,_judge_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .describeRefusal */ .a2)(result, errorNames)}`;
    return `${(0,_model_value_js__WEBPACK_IMPORTED_MODULE_5__/* .describeCall */ .GC)(call.name, call.args, names)}${manner && `, ${manner}`}: ${ending}`;
}


/***/ }),

/***/ 50262:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EG: () => (/* binding */ runOnEveryFunction),
/* harmony export */   IM: () => (/* binding */ variantsOf),
/* harmony export */   iW: () => (/* binding */ gravityOf)
/* harmony export */ });
/* harmony import */ var _model_reach_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66930);
/* harmony import */ var _model_scalars_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29188);


function rolesIn({ method, requires = [] }, { profile }) {
    return profile.methods.flatMap(({ id, found_by_setup: role }) => role && (id === method || requires.includes(id)) ? role : []);
}
function variantsOf(recipe, roles) {
    return roles.flatMap((role) => (recipe.roles[role]?.bindings ?? []).slice(1).map((binding) => ({
        name: binding.template.call,
        recipe: {
            ...recipe,
            roles: { ...recipe.roles, [role]: { bindings: [binding], unreached: [] } },
        },
    })));
}
/** One result for the vector: the worst, with whatever else the other functions broke or left open. */
async function runOnEveryFunction(vector, recipe, run) {
    const first = await run(recipe);
    if (recipe.profile.excludes.some((item) => item.vector === vector.id))
        return first;
    const roles = rolesIn(vector, recipe);
    const ways = [[first.method, first]];
    for (const variant of variantsOf(recipe, roles))
        ways.push([variant.name, await run(variant.recipe)]);
    const lead = ways
        .map(([, way]) => way)
        .reduce((worst, way) => (gravityOf(way) > gravityOf(worst) ? way : worst));
    const open = ways.flatMap(([name, way]) => (way === lead ? [] : openChecksOf(way, name)));
    const unreached = roles.flatMap((role) => recipe.roles[role]?.unreached ?? []);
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
    const rule = (0,_model_reach_js__WEBPACK_IMPORTED_MODULE_1__/* .reachRule */ .K)(name);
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

/***/ 69774:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R3: () => (/* binding */ expiriesOf),
/* harmony export */   cz: () => (/* binding */ movesOf),
/* harmony export */   wI: () => (/* binding */ shifted)
/* harmony export */ });
/* harmony import */ var _model_constant_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(18053);
/* harmony import */ var _model_expression_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60955);
/* harmony import */ var _model_method_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98840);
/* harmony import */ var _model_value_type_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73565);




const LAST_LEDGER = Number(_model_value_type_js__WEBPACK_IMPORTED_MODULE_1__/* .INTEGER_RANGES */ .e_.u32.max);
/** The vector as it reads on a ledger that is at `sequence` in place of its fixture's. */
function shifted(vector, profile, sequence) {
    const offset = sequence - vector.fixtures.ledger.sequence;
    // Zero and the largest u32 mean "long past" and "never" on any ledger.
    const shift = (number) => number === 0 || number === LAST_LEDGER
        ? number
        : Math.min(Math.max(number + offset, 0), LAST_LEDGER);
    return rewritten(vector, profile, shift, sequence);
}
/** The ledgers that the vector moves its clock to. */
function movesOf({ given = [] }) {
    return given.flatMap((step) => ('advance_to' in step ? [step.advance_to] : []));
}
/** Every other ledger that it names, or may mean by an offset from the clock. */
function expiriesOf(vector, profile) {
    const start = vector.fixtures.ledger.sequence;
    const expiries = [];
    const note = (number) => {
        expiries.push(number);
        return number;
    };
    const unmoved = { ...vector, given: vector.given?.filter((step) => !('advance_to' in step)) };
    rewritten(unmoved, profile, note, start, (offset) => expiries.push(...[start, ...movesOf(vector)].map((now) => now + offset)));
    return expiries.filter((expiry) => expiry !== 0);
}
function followsTheClock(expression) {
    return (expression.kind === 'ledger_sequence' ||
        expression.kind === 'allowance_expiry' ||
        (0,_model_expression_js__WEBPACK_IMPORTED_MODULE_2__/* .subexpressions */ .c)(expression).some(followsTheClock));
}
/** Passes each absolute ledger number through `rewrite`, and shows `onRelative` the others. */
function rewritten(vector, profile, rewrite, sequence, onRelative) {
    const number = (expression) => {
        const constant = (0,_model_constant_js__WEBPACK_IMPORTED_MODULE_3__/* .constantOf */ .y)(expression, 0n);
        if (constant === undefined)
            return expression;
        if (!followsTheClock(expression))
            return { kind: 'literal', value: rewrite(Number(constant)) };
        onRelative?.(Number(constant));
        return expression;
    };
    const inputs = (id, given) => {
        const numbers = profile.methods.find((method) => method.id === id)?.args.filter(_model_method_js__WEBPACK_IMPORTED_MODULE_0__/* .isLedgerNumber */ .x) ?? [];
        return Object.fromEntries(Object.entries(given).map(([name, value]) => [
            name,
            numbers.some((arg) => arg.name === name) ? number(value) : value,
        ]));
    };
    const step = (item) => {
        if ('advance_to' in item)
            return { ...item, advance_to: rewrite(item.advance_to) };
        return 'call' in item ? { ...item, inputs: inputs(item.call, item.inputs) } : item;
    };
    const event = (item) => {
        const fields = profile.events.find(({ id }) => id === item.event)?.data.fields ?? [];
        return {
            ...item,
            data: item.data?.map((value, i) => fields[i] && (0,_model_method_js__WEBPACK_IMPORTED_MODULE_0__/* .isLedgerNumber */ .x)(fields[i]) ? number(value) : value),
        };
    };
    const asserted = (item) => ({
        ...item,
        predicate: compared(item.predicate, number),
    });
    const { fixtures, authorization, expected } = vector;
    return {
        ...vector,
        fixtures: {
            ...fixtures,
            ledger: { ...fixtures.ledger, sequence },
            allowances: fixtures.allowances?.map((item) => item.live_until_ledger === undefined
                ? item
                : { ...item, live_until_ledger: rewrite(item.live_until_ledger) }),
        },
        given: vector.given?.map(step),
        inputs: inputs(vector.method, vector.inputs),
        authorization: {
            ...authorization,
            signed_inputs: authorization.signed_inputs && inputs(vector.method, authorization.signed_inputs),
        },
        expected: {
            ...expected,
            state_assertions: expected.state_assertions?.map(asserted),
            events: expected.events && {
                ...expected.events,
                required: expected.events.required?.map(event),
            },
        },
        assertions: vector.assertions?.map(asserted),
    };
}
/** Whatever is compared with a ledger or an expiry is a ledger number too. */
function compared(predicate, number) {
    const beside = (other, value) => followsTheClock(other) && !followsTheClock(value) ? number(value) : value;
    switch (predicate.kind) {
        case 'delta':
        case 'unchanged':
            return predicate;
        case 'not':
            return { ...predicate, predicate: compared(predicate.predicate, number) };
        case 'all_of':
        case 'any_of':
            return {
                ...predicate,
                predicates: predicate.predicates.map((part) => compared(part, number)),
            };
        case 'one_of':
            return {
                ...predicate,
                allowed: predicate.allowed.map((value) => beside(predicate.value, value)),
            };
        case 'in_range':
            return {
                ...predicate,
                min: beside(predicate.value, predicate.min),
                max: beside(predicate.value, predicate.max),
            };
        default:
            return {
                ...predicate,
                left: beside(predicate.right, predicate.left),
                right: beside(predicate.left, predicate.right),
            };
    }
}


/***/ }),

/***/ 30354:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ observe)
/* harmony export */ });
/* harmony import */ var _fixture_methods_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24015);
/* harmony import */ var _judge_probes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69592);
/* harmony import */ var _judge_scope_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60187);
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82420);
/* harmony import */ var _model_observation_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(20883);
/* harmony import */ var _model_value_type_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73565);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(52904);







/** Reads, through the interface, all that the judge will look at and is not known already. */
async function observe(world, setting, needs, moment, known) {
    const snapshot = new Map();
    for (let missing; (missing = (0,_judge_probes_js__WEBPACK_IMPORTED_MODULE_1__/* .missingProbes */ .EZ)(needs, setting, snapshot, known)).length > 0;) {
        const observed = await Promise.all(missing.map(async (probe) => ({ probe, reading: await look(world, probe, moment) })));
        for (const item of observed)
            snapshot.set((0,_judge_scope_js__WEBPACK_IMPORTED_MODULE_2__/* .probeId */ .sp)(item.probe), item);
    }
    return snapshot;
}
async function look(world, probe, moment) {
    if (probe.kind === 'read')
        return (0,_fixture_methods_js__WEBPACK_IMPORTED_MODULE_0__/* .readMethod */ .wF)(world, probe.method, probe.args);
    const approved = world.books.approved.get((0,_fixture_methods_js__WEBPACK_IMPORTED_MODULE_0__/* .allowanceId */ .Az)(probe.args));
    if (moment === 'after')
        return measureExpiry(world, probe, Number(approved ?? 0n));
    if (approved !== undefined || !(await (0,_fixture_methods_js__WEBPACK_IMPORTED_MODULE_0__/* .readAmount */ .No)(world, probe.method, probe.args)))
        return (0,_model_value_js__WEBPACK_IMPORTED_MODULE_5__/* .integer */ .nd)(approved ?? 0n, 'u32');
    // Some other function gave this allowance, and may have given it for ever.
    const measured = await measureExpiry(world, probe, 0);
    const isEndless = measured.kind === 'unknown' && measured.result === 'failed';
    return isEndless ? (0,_model_value_js__WEBPACK_IMPORTED_MODULE_5__/* .integer */ .nd)(_model_value_type_js__WEBPACK_IMPORTED_MODULE_4__/* .INTEGER_RANGES */ .e_.u32.max, 'u32') : measured;
}
/** The last ledger at which the allowance reads non-zero, found by moving the clock on a fork. */
async function measureExpiry(world, { method, args }, approved) {
    const fork = await world.fork();
    const now = await fork.ledger.clock();
    let unreadable;
    const isLiveAt = async (sequence) => {
        await fork.ledger.moveClock((0,_ledger_ledger_js__WEBPACK_IMPORTED_MODULE_3__/* .clockAt */ .w)(now, sequence));
        const reading = await (0,_fixture_methods_js__WEBPACK_IMPORTED_MODULE_0__/* .readMethod */ .wF)(fork, method, args);
        if (reading.kind !== 'unknown')
            return ((0,_model_value_js__WEBPACK_IMPORTED_MODULE_5__/* .integerOf */ .cP)(reading) ?? 0n) > 0n;
        unreadable ??= { ...reading, reason: `at ledger ${sequence}, ${reading.reason}` };
        return false;
    };
    const expiry = await lastLiveLedger(isLiveAt, now.sequence, approved, fork.ledger.settings.maxTtl);
    // An allowance that could not be read is not one that has expired.
    return unreadable ?? expiry;
}
async function lastLiveLedger(isLiveAt, now, approved, maxTtl) {
    // The host cannot give an entry a lifetime that ends past the last ledger.
    const horizon = Number(_model_value_type_js__WEBPACK_IMPORTED_MODULE_4__/* .INTEGER_RANGES */ .e_.u32.max) - maxTtl;
    if (approved >= horizon)
        return (0,_model_observation_js__WEBPACK_IMPORTED_MODULE_6__/* .unknown */ .L)('not_applicable', 'the expiry is beyond any ledger');
    if (approved >= now && (await isLiveAt(approved)) && !(await isLiveAt(approved + 1)))
        return (0,_model_value_js__WEBPACK_IMPORTED_MODULE_5__/* .integer */ .nd)(approved, 'u32');
    if (!(await isLiveAt(now)))
        return (0,_model_observation_js__WEBPACK_IMPORTED_MODULE_6__/* .unknown */ .L)('not_applicable', 'nothing is left of the allowance to expire');
    let [live, dead] = [now, Math.min(Math.max(approved, now) + maxTtl, horizon)];
    if (await isLiveAt(dead))
        return (0,_model_observation_js__WEBPACK_IMPORTED_MODULE_6__/* .unknown */ .L)('failed', `it has not expired even at ledger ${dead}`);
    while (dead - live > 1) {
        const middle = Math.floor((live + dead) / 2);
        if (await isLiveAt(middle))
            live = middle;
        else
            dead = middle;
    }
    return (0,_model_value_js__WEBPACK_IMPORTED_MODULE_5__/* .integer */ .nd)(live, 'u32');
}


/***/ }),

/***/ 95796:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  FG: () => (/* binding */ embeddedArrangement),
  lE: () => (/* binding */ embeddedRunner),
  dW: () => (/* binding */ runOnEmbedded)
});

// EXTERNAL MODULE: ./src/fixture/arrange.ts + 2 modules
var arrange = __webpack_require__(98756);
// EXTERNAL MODULE: ./src/ledger/ledger.ts
var ledger = __webpack_require__(82420);
// EXTERNAL MODULE: ./src/fixture/deployment.ts + 1 modules
var fixture_deployment = __webpack_require__(49602);
// EXTERNAL MODULE: ./src/fixture/obstacle.ts
var obstacle = __webpack_require__(47800);
;// CONCATENATED MODULE: ./src/fixture/stage.ts




const MAX_KEPT = 256;
/** Brings the embedded host to each distinct starting state once, and hands out forks of it. */
class EmbeddedStage {
    recipe;
    blank;
    kept = new Map();
    constructor(recipe, blank) {
        this.recipe = recipe;
        this.blank = blank;
    }
    arrange(start) {
        const clock = (0,ledger/* clockAt */.w)(start, (0,arrange/* firstLedger */.Om)(start));
        const { deployment } = start;
        return this.forkOf(start, async () => {
            const world = await this.forkOf([clock, deployment, start.actors, start.balances], async () => {
                const deployed = await this.forkOf([clock, deployment], () => this.deployAt(clock, deployment));
                await (0,arrange/* populate */.jO)(deployed, start);
                return deployed;
            });
            await (0,arrange/* finishArranging */.hM)(world, start);
            return world;
        });
    }
    async deployAt(clock, deployment) {
        const ledger = await this.blank.fork();
        // The fixture's ledger is the one at which the contract opens.
        const wait = this.recipe.plan.opens?.after_ledgers ?? 0;
        await ledger.moveClock({ ...clock, sequence: Math.max(clock.sequence - wait, 0) });
        try {
            const world = await (0,fixture_deployment/* deploy */.gg)({ ...this.recipe, plan: planFor(deployment, this.recipe) }, ledger);
            world.books.isBare = deployment === 'bare';
            if (deployment)
                world.keepEmbedded();
            return world;
        }
        catch (error) {
            if (!(error instanceof obstacle/* RefusedStep */.B8))
                throw error;
            throw new obstacle/* Obstacle */.I3('undecided', `at ledger ${clock.sequence}, ${error.message}`);
        }
    }
    async forkOf(identity, build) {
        const key = JSON.stringify(identity);
        if (this.kept.size >= MAX_KEPT)
            this.kept.clear();
        const world = this.kept.get(key) ?? build();
        this.kept.set(key, world);
        return (await world).fork();
    }
}
function planFor(deployment, { plan, preminted, target }) {
    if (deployment === undefined)
        return plan;
    if (deployment === 'preminted') {
        if (preminted)
            return preminted;
        throw new obstacle/* Obstacle */.I3('not_applicable', 'set-up found no other initial supply to choose');
    }
    if (target.kind === 'wasm' && !target.deployed)
        return { ...plan, after_deploy: [], each_actor: [] };
    throw new obstacle/* Obstacle */.I3('not_applicable', 'the contract is never without its set-up');
}

// EXTERNAL MODULE: ./src/ledger/embedded/embedded-ledger.ts + 4 modules
var embedded_ledger = __webpack_require__(65463);
// EXTERNAL MODULE: ./src/runner/every-function.ts
var every_function = __webpack_require__(50262);
// EXTERNAL MODULE: ./src/runner/ledger-numbers.ts
var ledger_numbers = __webpack_require__(69774);
// EXTERNAL MODULE: ./src/runner/run-vector.ts + 10 modules
var run_vector = __webpack_require__(57787);
// EXTERNAL MODULE: ./src/runner/side-by-side.ts
var side_by_side = __webpack_require__(26073);
;// CONCATENATED MODULE: ./src/runner/on-embedded.ts







/** On a fork, vectors that wait for entries at the same time are served by one request. */
const SIDE_BY_SIDE_ON_A_FORK = 256;
async function runOnEmbedded(vectors, setup, onDone) {
    const run = embeddedRunner(setup);
    const width = setup.recipe.target.deployed ? SIDE_BY_SIDE_ON_A_FORK : 1;
    const judged = await (0,side_by_side/* sideBySide */.Q)(vectors, width, async (vector) => {
        const result = await run(vector);
        onDone();
        return result.judged;
    });
    return { judged };
}
/** Arranges for the set-up's recipe, and hands the state over to a variant of it. */
function embeddedArrangement({ recipe, blank }) {
    const stage = new EmbeddedStage(recipe, blank);
    const wait = recipe.plan.opens?.after_ledgers ?? 0;
    return async (written, method, variant) => {
        // A fork has a clock of its own, to which every ledger number is shifted, as it is by a wait.
        const now = recipe.target.deployed && (await blank.clock());
        const sequence = (now ?? written.fixtures.ledger).sequence + wait;
        const vector = now || wait > 0 ? (0,ledger_numbers/* shifted */.wI)(written, recipe.profile, sequence) : written;
        const world = await stage.arrange({
            ...(0,arrange/* startingStateOf */.fA)(vector, method, recipe.profile),
            ...now,
            sequence,
        });
        return { vector, world: variant === recipe ? world : await world.fork(variant) };
    };
}
/** A contract that opens later may refuse anything until then, but what it accepts is judged. */
function embeddedRunner(setup) {
    const { opens, ...plan } = setup.recipe.plan;
    const runOpen = runnerOn(setup);
    if (!opens)
        return runOpen;
    const runEarly = runnerOn({ ...setup, recipe: { ...setup.recipe, plan, isEarly: true } });
    return async (vector) => {
        const open = await runOpen(vector);
        const { judged } = await runEarly(vector);
        if ((0,every_function/* gravityOf */.iW)(judged) <= Math.max((0,every_function/* gravityOf */.iW)(open.judged), 0))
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
function runnerOn(setup) {
    const arrange = embeddedArrangement(setup);
    return async (written) => {
        let first;
        const judged = await (0,every_function/* runOnEveryFunction */.EG)(written, setup.recipe, async (recipe) => {
            let world;
            const result = await (0,run_vector/* runVector */.P3)(written, recipe, async (...request) => {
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
            isImprovised: judged !== first?.judged || (ledger instanceof embedded_ledger/* EmbeddedLedger */.O && ledger.isImprovised),
        };
    };
}


/***/ }),

/***/ 57787:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  TU: () => (/* binding */ actAndJudge),
  B8: () => (/* binding */ judgedOf),
  P3: () => (/* binding */ runVector),
  bC: () => (/* binding */ unjudged)
});

// EXTERNAL MODULE: ./src/fixture/arrange.ts + 2 modules
var fixture_arrange = __webpack_require__(98756);
// EXTERNAL MODULE: ./src/fixture/methods.ts
var methods = __webpack_require__(24015);
// EXTERNAL MODULE: ./src/fixture/obstacle.ts
var obstacle = __webpack_require__(47800);
// EXTERNAL MODULE: ./src/fixture/plan.ts
var plan = __webpack_require__(88250);
// EXTERNAL MODULE: ./src/fixture/subject.ts + 1 modules
var subject = __webpack_require__(33010);
// EXTERNAL MODULE: ./src/model/scalars.ts
var scalars = __webpack_require__(29188);
// EXTERNAL MODULE: ./src/model/value-type.ts
var value_type = __webpack_require__(73565);
// EXTERNAL MODULE: ./src/model/value.ts
var model_value = __webpack_require__(52904);
// EXTERNAL MODULE: ./src/model/observation.ts
var model_observation = __webpack_require__(20883);
// EXTERNAL MODULE: ./src/judge/invariants.ts
var judge_invariants = __webpack_require__(33282);
// EXTERNAL MODULE: ./src/judge/judgement.ts
var judge_judgement = __webpack_require__(29848);
// EXTERNAL MODULE: ./src/judge/rules.ts
var judge_rules = __webpack_require__(94896);
;// CONCATENATED MODULE: ./src/judge/stand-in.ts

/** Where a stand-in was consulted, the real collaborator might have answered otherwise. */
function standInDoubt({ call, standIns, names }) {
    const consulted = call.innerCalls.find(({ contract }) => standIns.has(contract));
    return (consulted &&
        (0,model_observation/* unknown */.L)('undecided', `the stand-in ${names.get(consulted.contract) ?? ''} was asked ${consulted.name} about this call, and the real ` +
            'contract may answer otherwise; give its `wasm` under `collaborators:` in estamora.yaml'));
}

;// CONCATENATED MODULE: ./src/judge/authorization.ts






/** Judges who was asked to authorize an accepted call, and over which arguments. */
function judgeAuthorization(observation, moments) {
    const { call, vector, inputs } = observation;
    if (call.kind !== 'returned')
        return [];
    const rules = (0,judge_rules/* authorizationRules */.LT)(observation);
    const checks = rules.flatMap((rule) => {
        const actor = rule.actor.kind === 'argument' ? inputs.get(rule.actor.argument) : undefined;
        if (actor?.kind !== 'address' || rule.unauthorized.kind === 'succeed')
            return [];
        const requests = call.asked.filter((request) => request.address === actor.value);
        // A call that does nothing at all needs nobody's consent.
        if (requests.length === 0 &&
            call.events.length === 0 &&
            (0,judge_invariants/* stillness */.q)(observation, moments).holds === true)
            return [];
        const source = {
            rule: rule.id,
            category: 'authorization',
            tier: rule.tier,
            requirement: rule.summary,
        };
        const asked = (0,judge_judgement/* checkOf */.EG)(source, {
            holds: requests.length > 0 || (standInDoubt(observation) ?? false),
            subject: 'who is asked',
            expected: (0,model_value/* describeValue */.bp)((0,model_value/* address */.hl)(actor.value), observation.names),
            actual: whoWasAsked(observation),
        });
        if (requests.length === 0)
            return [asked];
        const rooted = judgeRoot(rule, observation);
        if (rule.coverage.mode === 'at_least' && rule.coverage.arguments.length === 0)
            return [asked, ...rooted];
        const covering = {
            ...source,
            rule: coverageRule(rule),
            tier: rule.coverage.tier ?? rule.tier,
            requirement: `The signature covers ${describeCoverage(rule)}.`,
        };
        return [asked, (0,judge_judgement/* checkOf */.EG)(covering, coverage(rule, actor, requests, observation)), ...rooted];
    });
    const [rule] = rules;
    if (!rule && observation.method.found_by_setup)
        return checks;
    const source = {
        id: 'no-other-signer',
        rule: rule ? `${rule.id}-alone` : vector.id,
        category: 'authorization',
        tier: rule ? (rule.other_signers_tier ?? rule.tier) : vector.tier,
        requirement: rule?.actor.kind === 'none' ? rule.summary : 'Nobody else has to sign.',
    };
    return [...checks, (0,judge_judgement/* checkOf */.EG)(source, nobodyElse(rules, observation))];
}
function coverageRule({ id }) {
    return `${id}-coverage`;
}
/** A default simulation records no authorization that starts below the call itself. */
function judgeRoot({ id, root_tier: tier }, observation) {
    const { call, contract, sent, names } = observation;
    if (tier === undefined)
        return [];
    const stray = call.asked.find(({ calls: [root] }) => root?.contract !== contract);
    const root = stray?.calls[0];
    return [
        (0,judge_judgement/* checkOf */.EG)({
            rule: `${id}-at-root`,
            category: 'authorization',
            tier,
            requirement: 'An authorization starts at the call itself, or default clients cannot send it.',
        }, {
            holds: !stray,
            subject: 'the root of the authorization',
            expected: sent.name,
            actual: !stray
                ? sent.name
                : root
                    ? `${root.name} of ${(0,model_value/* describeValue */.bp)((0,model_value/* address */.hl)(root.contract), names)}`
                    : 'a deployment',
        }),
    ];
}
function whoWasAsked({ call, names }) {
    return ([...new Set(call.asked.map((request) => (0,model_value/* describeValue */.bp)((0,model_value/* address */.hl)(request.address), names)))].join(', ') || 'nobody');
}
function nobodyElse(rules, observation) {
    const { call, vector, actors, inputs, names } = observation;
    const signers = vector.authorization.actors.map((name) => (0,model_value/* address */.hl)(actors.get(name) ?? ''));
    // A rule says who may be asked. Only where it cannot is that left to the vector's signers.
    const entitled = rules.flatMap(({ actor }) => {
        if (actor.kind === 'invoker')
            return signers;
        const value = actor.kind === 'argument' ? inputs.get(actor.argument) : undefined;
        return value ? [value] : [];
    });
    const allowed = rules.length > 0 ? entitled : signers;
    return {
        holds: call.asked.every((request) => allowed.some((signer) => (0,model_value/* sameValue */.eE)(signer, (0,model_value/* address */.hl)(request.address)))),
        subject: 'who is asked',
        expected: allowed.length === 0
            ? 'nobody'
            : `only ${allowed.map((signer) => (0,model_value/* describeValue */.bp)(signer, names)).join(', ')}`,
        actual: whoWasAsked(observation),
    };
}
function describeCoverage({ coverage: { mode, arguments: listed } }) {
    return `${{ exact: '', at_least: 'at least ', at_most: 'at most ' }[mode]}${listed.join(', ') || 'no argument'}`;
}
function leavesOf(value) {
    if (value.kind === 'vec')
        return [value, ...value.items.flatMap(leavesOf)];
    return value.kind === 'map'
        ? [value, ...value.entries.flatMap(([, item]) => leavesOf(item))]
        : [value];
}
/**
 * An argument is covered where it is the signer, or its value is among those signed. That may be
 * in a call to another contract, as when a wrapper leaves the asking to the token that it wraps.
 */
function coverage(rule, actor, requests, observation) {
    const { inputs, sent } = observation;
    const signed = requests
        .flatMap(({ calls }) => calls)
        .flatMap(({ args }) => args.flatMap(leavesOf));
    const isSigned = (value) => [actor, ...signed].some((item) => (0,model_value/* sameValue */.eE)(item, value));
    // A function that set-up found may take an input in another unit, or not at all.
    const signsAll = sent.args.every(isSigned);
    const covered = [...inputs].filter(([, value]) => signsAll || isSigned(value));
    const names = covered.map(([name]) => name);
    const { mode, arguments: listed } = rule.coverage;
    const enough = mode === 'at_most' || listed.every((name) => names.includes(name));
    const permitted = [actor, ...listed.flatMap((name) => inputs.get(name) ?? [])];
    const noMore = mode === 'at_least' ||
        covered.every(([, value]) => permitted.some((item) => (0,model_value/* sameValue */.eE)(item, value)));
    const holds = names.length === inputs.size || (enough && noMore);
    const signsADigest = signed.some((item) => item.kind === 'bytes' && !covered.some(([, value]) => (0,model_value/* sameValue */.eE)(item, value)));
    return {
        holds: !holds && signsADigest
            ? (0,model_observation/* unknown */.L)('not_applicable', 'the contract signs bytes, which may be a digest of the arguments')
            : holds,
        subject: 'the signed arguments',
        expected: describeCoverage(rule),
        actual: names.join(', ') || 'none',
    };
}

// EXTERNAL MODULE: ./src/judge/evaluate.ts
var evaluate = __webpack_require__(60732);
// EXTERNAL MODULE: ./src/judge/events.ts + 1 modules
var events = __webpack_require__(23651);
// EXTERNAL MODULE: ./src/model/invocation.ts
var invocation = __webpack_require__(33839);
// EXTERNAL MODULE: ./src/judge/refusal.ts
var judge_refusal = __webpack_require__(28443);
;// CONCATENATED MODULE: ./src/judge/outcome.ts









function outcomeOf({ vector, call }) {
    const expected = vector.expected.outcome;
    if (call.kind === 'returned')
        return expected === 'failure' ? 'unexpected_success' : 'success';
    if ((0,judge_refusal/* excuseFor */.Rp)(call))
        return 'execution_error';
    return expected === 'success' ? 'unexpected_failure' : 'expected_failure';
}
const EXPECTATIONS = { success: 'accepted', failure: 'refused', either: 'accepted or refused' };
function judgeOutcome(observation) {
    const { vector, call, method, errorNames } = observation;
    const outcome = outcomeOf(observation);
    const excuse = call.kind === 'refused' ? (0,judge_refusal/* excuseFor */.Rp)(call) : undefined;
    const asExpected = outcome === 'success' || outcome === 'expected_failure';
    return (0,judge_judgement/* checkOf */.EG)({ id: 'outcome', tier: vector.tier, ...demandOf(observation) }, {
        holds: excuse
            ? (0,model_observation/* unknown */.L)('undecided', excuse)
            : asExpected || (standInDoubt(observation) ?? false),
        subject: method.name,
        expected: EXPECTATIONS[vector.expected.outcome],
        actual: call.kind === 'returned' ? 'accepted' : `refused with ${(0,judge_refusal/* describeRefusal */.a2)(call, errorNames)}`,
    });
}
/** The rule that demands this outcome, so that the vectors which share it read as one finding. */
function demandOf(observation) {
    const { vector, before } = observation;
    const tier = vector.tier ?? 'spec';
    const own = { rule: vector.id, requirement: vector.title };
    if (vector.expected.outcome !== 'failure') {
        const { behaviors } = (0,judge_rules/* matchBehaviors */.jZ)(observation, before, 'success');
        const demanding = behaviors.filter(({ may_refuse }) => may_refuse !== true);
        const behavior = demanding.find((item) => (item.tier ?? 'spec') === tier) ??
            demanding.find((item) => tier !== 'interop' && item.tier !== 'interop');
        return {
            category: 'behavior',
            ...(behavior ? { rule: behavior.id, requirement: behavior.summary } : own),
        };
    }
    const failure = (0,judge_rules/* expectedFailure */.xq)(observation);
    const signerRule = (0,judge_rules/* authorizationRules */.LT)(observation).find(({ actor }) => actor.kind === 'argument');
    if ((0,judge_rules/* isWronglySigned */.rv)(observation) && signerRule) {
        const isOverOtherInputs = vector.authorization.signed_inputs !== undefined;
        return isOverOtherInputs
            ? { category: 'authorization', rule: coverageRule(signerRule), requirement: vector.title }
            : { category: 'authorization', rule: signerRule.id, requirement: signerRule.summary };
    }
    const demand = (0,judge_rules/* matchBehaviors */.jZ)(observation, before, 'failure').behaviors[0] ?? failure;
    return {
        category: 'failure',
        ...(demand ? { rule: demand.id, requirement: demand.summary } : own),
    };
}
/** The refusals that the profile demands of an accepted call, where the vector demands less. */
function judgeAcceptance(observation, outcome) {
    const { call, vector, method, profile, before } = observation;
    const expected = vector.expected.outcome;
    if (call.kind === 'refused' || expected === 'success')
        return [];
    // No precondition can say how a call is signed.
    const isAboutSigning = (id) => profile.failures.some((failure) => failure.id === id && ['missing_authorization', 'wrong_actor'].includes(failure.category));
    return (0,judge_rules/* behaviorsOf */.Rs)(observation)
        .filter(({ kind, tier = 'spec', preconditions = [], expect_failures: failures = [] }) => kind === 'failure' &&
        (expected === 'either' || !(0,scalars/* gates */.VF)(outcome.tier, tier)) &&
        preconditions.length > 0 &&
        !failures.some(isAboutSigning) &&
        (0,judge_rules/* holdBefore */.PG)(preconditions, observation, before) === true)
        .map(({ id, tier, summary }) => (0,judge_judgement/* checkOf */.EG)({ rule: id, category: 'failure', tier, requirement: summary }, {
        holds: standInDoubt(observation) ?? false,
        subject: method.name,
        expected: 'refused',
        actual: 'accepted',
    }));
}
/** What the profile's failure says of the refusal itself. */
function judgeRefusal(observation, moments) {
    const { call, vector } = observation;
    const failure = (0,judge_rules/* expectedFailure */.xq)(observation);
    if (call.kind !== 'refused' || !failure)
        return [];
    const aspects = [
        ['error-code', failure.error_codes.policy !== 'any' && errorCode(failure, call, observation)],
        ['raised-by', failure.expected.raised_by !== undefined && origin(failure, call)],
        ['no-effect', !failure.expected.mutates_state && (0,judge_invariants/* stillness */.q)(observation, moments)],
    ];
    const source = {
        rule: failure.id,
        category: 'failure',
        tier: vector.tier,
        requirement: failure.summary,
    };
    return aspects.flatMap(([aspect, judgement]) => judgement ? [(0,judge_judgement/* checkOf */.EG)({ ...source, id: `${failure.id}.${aspect}` }, judgement)] : []);
}
function errorCode({ error_codes: { allowed = [] } }, refusal, { errorNames }) {
    const { error } = refusal;
    const numbers = error.type === 'Contract' ? [error.code, error.code.slice(1)] : [];
    const spellings = [
        (0,invocation/* describeHostError */.O)(error),
        ...numbers,
        ...(0,judge_refusal/* contractErrorNames */.dS)(refusal, errorNames),
    ];
    return {
        holds: allowed.some((code) => spellings.includes(String(code))),
        subject: 'the error',
        expected: allowed.join(' or '),
        actual: (0,judge_refusal/* describeRefusal */.a2)(refusal, errorNames),
    };
}
/** A failed `require_auth` counts as the contract's, since it was the contract that asked. */
function origin({ expected }, { error }) {
    const raisedBy = ['Contract', 'WasmVm', 'Auth'].includes(error.type) ? 'contract' : 'host';
    return {
        holds: raisedBy === expected.raised_by,
        subject: 'the error',
        expected: `raised by the ${expected.raised_by ?? ''}`,
        actual: `raised by the ${raisedBy}: ${(0,invocation/* describeHostError */.O)(error)}`,
    };
}

// EXTERNAL MODULE: ./src/judge/predicate.ts
var judge_predicate = __webpack_require__(83538);
// EXTERNAL MODULE: ./src/judge/scope.ts
var scope = __webpack_require__(60187);
;// CONCATENATED MODULE: ./src/judge/judge.ts












/** Observations in, checks out. */
function judge(observation) {
    const outcome = judgeOutcome(observation);
    const happened = observation.call.kind === 'returned' ? 'success' : 'failure';
    if (outcome.result === 'undecided' && happened === 'failure')
        return [outcome];
    const moments = (0,scope/* momentsOf */.Zn)(observation);
    const rules = (0,judge_rules/* rulesFor */.NP)(observation, observation.before, happened);
    const ofCall = [
        ...judgeRefusal(observation, moments),
        ...judgeAuthorization(observation, moments),
        ...judgeBehaviors(rules, moments),
        ...(0,events/* judgeEvents */.j)(rules.behaviors, observation, moments.after),
    ];
    const invariants = (0,judge_invariants/* judgeInvariants */.H)(rules.invariants, observation, moments);
    const ofResult = [...judgeReturn(observation, moments), ...judgeAcceptance(observation, outcome)];
    const assertions = judgeAssertions(observation, moments);
    if (outcome.result === 'passed')
        return withUniqueIds([outcome, ...ofCall, ...invariants, ...ofResult, ...assertions]);
    const further = (checks) => checks.filter((check) => addsTo(outcome, check, observation));
    if (outcome.result === 'undecided') {
        // The real collaborator might have refused the call, and then nothing would have broken.
        const doubts = further([...ofCall, ...invariants, ...ofResult]).map((check) => ({
            ...check,
            result: 'undecided',
            actual: outcome.actual,
        }));
        return withUniqueIds([outcome, ...doubts]);
    }
    const isInScope = ({ rule }) => rules.inScope.has(rule);
    return withUniqueIds([
        outcome,
        ...invariants.filter(isInScope),
        ...assertions,
        ...further([...ofCall, ...invariants.filter((check) => !isInScope(check)), ...ofResult]),
    ]);
}
/** Of a call that went the wrong way every rule is judged, and what else it broke is listed. */
function addsTo(outcome, check, { vector }) {
    if (check.result === 'passed' || check.result === 'not_applicable')
        return false;
    const isTheSameFault = check.rule === outcome.rule ||
        (check.category === 'authorization' && vector.authorization.expected === 'rejected');
    return !isTheSameFault || !(0,scalars/* gates */.VF)(outcome.tier, check.tier);
}
function judgeBehaviors({ behaviors, doubtful }, moments) {
    const sourceOf = ({ id, tier, summary }) => ({
        rule: id,
        category: 'behavior',
        tier,
        requirement: summary,
    });
    return [
        ...behaviors.flatMap((behavior) => (behavior.postconditions ?? []).map((predicate) => (0,judge_judgement/* checkOf */.EG)(sourceOf(behavior), (0,judge_predicate/* judgePredicate */.Vu)(predicate, moments)))),
        ...doubtful.map(({ behavior, doubt }) => (0,judge_judgement/* checkOf */.EG)(sourceOf(behavior), (0,judge_judgement/* unjudged */.bC)(doubt, 'its preconditions'))),
    ];
}
function judgeReturn(observation, { before }) {
    const { call, vector, method } = observation;
    if (call.kind !== 'returned')
        return [];
    const source = {
        id: 'returns',
        rule: vector.id,
        category: 'behavior',
        tier: vector.tier,
        requirement: vector.title,
    };
    const shown = { subject: `the result of ${method.name}`, actual: (0,judge_judgement/* show */.WU)(call.value, observation) };
    if (!method.found_by_setup && !(0,model_value/* hasType */.df)(call.value, method.returns.type)) {
        const declared = {
            ...source,
            rule: `${method.id}-signature`,
            category: 'interface',
            tier: method.tier,
        };
        return [
            (0,judge_judgement/* checkOf */.EG)(declared, {
                ...shown,
                holds: false,
                expected: `a ${(0,value_type/* describeType */.MF)(method.returns.type)}`,
            }),
        ];
    }
    if (!vector.expected.returns)
        return [];
    const expected = (0,evaluate/* evaluate */._3)(vector.expected.returns, before);
    const holds = expected.kind === 'unknown' ? expected : (0,model_value/* sameValue */.eE)(call.value, expected);
    return [(0,judge_judgement/* checkOf */.EG)(source, { ...shown, holds, expected: (0,judge_judgement/* show */.WU)(expected, observation) })];
}
function judgeAssertions({ vector }, moments) {
    const ofState = (vector.expected.state_assertions ?? []).map((assertion) => ({
        ...assertion,
        category: 'state',
    }));
    return [...ofState, ...(vector.assertions ?? [])].map(({ id, category, description, predicate }) => (0,judge_judgement/* checkOf */.EG)({ id, rule: vector.id, category, tier: vector.tier, requirement: description }, (0,judge_predicate/* judgePredicate */.Vu)(predicate, moments)));
}
function withUniqueIds(checks) {
    const seen = new Map();
    return checks.map((check) => {
        const count = (seen.get(check.id) ?? 0) + 1;
        seen.set(check.id, count);
        return count === 1 ? check : { ...check, id: `${check.id}.${count}` };
    });
}

// EXTERNAL MODULE: ./src/judge/probes.ts
var probes = __webpack_require__(69592);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/runner/act.ts
var act = __webpack_require__(64486);
// EXTERNAL MODULE: ./src/model/vector.ts
var vector = __webpack_require__(30022);
;// CONCATENATED MODULE: ./src/runner/describe-start.ts


/** The starting state as it was reached, which the contract's limits may have had a say in. */
async function describeStart({ sequence, balances, allowances, barred }, world) {
    const facts = [];
    for (const [name, amount] of balances) {
        const held = amount === vector/* MOST */._ ? await (0,methods/* balanceOf */._r)(world, world.addressOf(name)) : amount;
        facts.push(`${name} holds ${held ?? amount}`);
    }
    for (const { from, spender, amount, live_until_ledger: stated } of allowances) {
        const expiry = world.books.shortened.find(({ wanted }) => wanted === stated)?.expiry ?? stated;
        facts.push(`${spender} may spend ${amount} from ${from} through ledger ${expiry}`);
    }
    facts.push(...barred.map((name) => `${name} is barred`));
    return `at ledger ${sequence}${facts.length > 0 ? `: ${facts.join(', ')}` : ''}`;
}

// EXTERNAL MODULE: ./src/contract/arguments.ts
var contract_arguments = __webpack_require__(19086);
;// CONCATENATED MODULE: ./src/fixture/free-step.ts


/** Calls any function between the fixture and the call under test, and keeps the books true. */
async function performFreeStep(world, step) {
    const { books, recipe } = world;
    const { approve } = (0,scope/* resourceMethods */.DT)(recipe.profile);
    const before = await unaccountedSupply(world);
    await world.perform(step);
    // Any other function may have moved an expiry, which then has to be measured.
    if (step.on === undefined && step.call === approve?.name)
        (0,methods/* noteApproval */.Y0)(world, world.resolve(step));
    else
        books.approved.clear();
    for (const party of [...world.addresses.values(), world.contract]) {
        if (await (0,methods/* balanceOf */._r)(world, party))
            books.holders = [...books.holders, party];
    }
    const after = await unaccountedSupply(world);
    if (after !== undefined)
        books.outsideSupply += after - (before ?? -books.premint);
}
/** What the supply has beyond the balances that are watched. */
async function unaccountedSupply(world) {
    let rest = await (0,methods/* supplyOf */.Bl)(world);
    if (rest === undefined)
        return undefined;
    for (const holder of new Set([...world.books.holders, ...world.books.premintHolders]))
        rest -= (await (0,methods/* balanceOf */._r)(world, holder)) ?? 0n;
    return rest;
}

// EXTERNAL MODULE: ./src/fixture/plan-text.ts
var plan_text = __webpack_require__(19672);
// EXTERNAL MODULE: ./src/ledger/ledger.ts
var ledger = __webpack_require__(82420);
// EXTERNAL MODULE: ./src/runner/setting.ts + 1 modules
var runner_setting = __webpack_require__(65194);
;// CONCATENATED MODULE: ./src/runner/given.ts











/** Takes one step between the fixture and the call under test, and says what it did. */
async function takeStep(world, vector, step) {
    if ('call' in step)
        return callMethod(world, vector, step);
    if ('setup' in step)
        return callFunction(world, vector, step);
    const { advance_to: sequence, seconds_per_ledger: pace } = step;
    await (0,fixture_arrange/* advance */.np)(world, sequence, pace);
    return `the clock moves to ledger ${sequence}${pace === undefined ? '' : `, at ${pace} seconds each`}`;
}
async function callMethod(world, vector, step) {
    const method = world.recipe.profile.methods.find(({ id }) => id === step.call);
    if (!method && step.may_fail)
        return undefined;
    if (!method)
        throw new obstacle/* Obstacle */.I3('not_applicable', `the profile has no method ${step.call}`);
    const prepared = await (step.may_fail ? runner_setting/* prepareIfApplicable */.Wx : runner_setting/* prepare */.iA)(world, vector, method, step.inputs);
    if (!prepared)
        return undefined;
    const { setting, call } = prepared;
    const result = await (0,methods/* invokeMethod */.k9)(world, method, call, step.signers ? (0,act/* only */.j6)(world, step.signers) : ledger/* AS_ASKED */.o);
    if (!step.may_fail || (result.kind === 'refused' && (0,judge_refusal/* excuseFor */.Rp)(result)))
        (0,act/* accepted */.qG)(world, result, call, setting);
    return (0,act/* describeInvocation */.aN)(call, step.signers ? `signed by ${step.signers.join(' and ') || 'nobody'}` : '', result, setting);
}
async function callFunction(world, vector, { setup }) {
    try {
        const refused = await (0,obstacle/* refusalOf */.Of)(() => performFreeStep(world, setup));
        if (refused)
            throw new obstacle/* Obstacle */.I3('undecided', refused.message);
        return `${(0,plan_text/* describeStep */.Ey)(setup)}: accepted`;
    }
    catch (error) {
        if (!(error instanceof contract_arguments/* ArgumentError */.c1 || error instanceof errors/* ProfileError */.eo))
            throw error;
        throw new errors/* ProfileError */.eo(`The vector ${vector.id} cannot call ${setup.call}: ${error.message}`);
    }
}

// EXTERNAL MODULE: ./src/fixture/largest.ts
var largest = __webpack_require__(15329);
;// CONCATENATED MODULE: ./src/runner/largest-input.ts







/** The vector, with the most that the contract accepts in place of an input that is a ceiling. */
async function withLargestInput(world, vector, method) {
    const { largest_accepted: name } = vector;
    if (name === undefined)
        return vector;
    const binding = (0,plan/* bindingOf */.hJ)(method, world.recipe);
    const { unit = 1n, sample } = binding ?? {};
    const inputsAt = (units) => ({
        ...vector.inputs,
        [name]: { kind: 'literal', value: String(units * unit) },
    });
    // What is accepted at all is found as the admin, whoever then claims the authority.
    const [claimant] = binding ? method.args : [];
    const authority = claimant
        ? { [claimant.name]: { kind: 'actor', ref: plan/* ADMIN */.KC } }
        : {};
    const accepts = async (units) => {
        const prepared = await (0,runner_setting/* prepareIfApplicable */.Wx)(world, vector, method, {
            ...inputsAt(units),
            ...authority,
        });
        if (!prepared)
            return false;
        const result = await world.ledger.read(prepared.call);
        if (result.kind === 'refused' && (0,judge_refusal/* excuseFor */.Rp)(result))
            (0,act/* accepted */.qG)(world, result, prepared.call, prepared.setting);
        return result.kind === 'returned';
    };
    const { inputs } = await (0,runner_setting/* settingOf */.y7)(world, vector, method, vector.inputs);
    const ceiling = ((0,model_value/* integerOf */.cP)(inputs.get(name) ?? model_value/* VOID */.tV) ?? 0n) / unit;
    if (ceiling < 1n)
        throw new obstacle/* Obstacle */.I3('not_applicable', `there is no such ${name} to try`);
    const units = await (0,largest/* largestAccepted */._)({
        ceiling,
        accepts,
        sample: sample && sample / unit,
        known: world.books.limits,
    });
    if (units !== ceiling)
        world.keepEmbedded();
    // Where nothing is accepted, the refusal of the least is judged.
    return { ...vector, inputs: inputsAt(units ?? 1n) };
}

// EXTERNAL MODULE: ./src/runner/observe.ts
var observe = __webpack_require__(30354);
;// CONCATENATED MODULE: ./src/runner/role-checks.ts


/** Without the checks that describe one plain mint or clawback, where the call is another form of it. */
function fittedChecks(checks, form, { profile, inputs }) {
    const [by = model_value/* VOID */.tV, holder = model_value/* VOID */.tV] = inputs.values();
    const isOfKind = (kind, { rule }) => profile.invariants.some((item) => item.id === rule && item.kind === kind);
    const isAboutTheCall = ({ id, category }) => id === 'outcome' || category === 'authorization';
    // The second change is to the supply, and to the admin, who may be the holder too.
    const isChangedTwice = ({ id, category, subject }) => category === 'behavior' &&
        id !== 'outcome' &&
        ((0,model_value/* sameValue */.eE)(by, holder) || subject === `${(0,scope/* resourceMethods */.DT)(profile).supply?.name ?? ''}()`);
    switch (form) {
        case 'split':
            return checks.filter(({ category }) => category !== 'event');
        case 'compound':
            return checks.filter((check) => check.category !== 'event' && !isOfKind('frame', check) && !isChangedTwice(check));
        case 'padded':
        case 'varied':
            return checks.filter((check) => isAboutTheCall(check) || isOfKind('bounds', check));
        case 'uneven':
            return checks.filter((check) => isAboutTheCall(check) || check.category === 'invariant');
        case 'signed':
        case undefined:
            return checks;
    }
}

;// CONCATENATED MODULE: ./src/runner/written-state.ts





const CAVEAT = 'but on a written balance, which the token might never reach; `fund:` in estamora.yaml says how to fund';
/**
 * A written balance may be a state that the token could never reach. A failure that this could
 * explain is undecided: one about the supply, a burn or an overflow where the supply could not be
 * raised with it, and any at the limits of an i128.
 */
function doubtWrittenState(checks, observation, { books: { written } }) {
    if (!written || (written.supplyRaised && !written.isExtreme))
        return checks;
    if (!checks.some(({ result }) => result === 'failed'))
        return checks;
    const { supply } = (0,scope/* resourceMethods */.DT)(observation.profile);
    const hide = (snapshot) => new Map([...snapshot].map(([id, item]) => [
        id,
        item.probe.method === supply ? { ...item, reading: (0,model_observation/* unknown */.L)('undecided', '') } : item,
    ]));
    const withoutSupply = judge({
        ...observation,
        before: hide(observation.before),
        after: hide(observation.after),
    });
    const failsAnyway = (check) => withoutSupply.some(({ id, result }) => id === check.id && result === 'failed');
    const changesSupply = (0,judge_rules/* behaviorsOf */.Rs)(observation)
        .flatMap(({ postconditions = [] }) => postconditions.filter(({ kind }) => kind === 'delta').flatMap(judge_predicate/* expressionsOf */.Bi))
        .some((expression) => expression.kind === 'read' && expression.method === supply?.name);
    const isSuspect = written.isExtreme ||
        observation.method === supply ||
        (changesSupply && observation.call.kind === 'refused') ||
        (0,judge_rules/* expectedFailure */.xq)(observation)?.category === 'arithmetic_overflow';
    // A refusal of an amount that only we could put there shows no more than the token's own limit.
    const result = written.isExtreme && observation.call.kind === 'refused' ? 'not_applicable' : 'undecided';
    return checks.map((check) => check.result === 'failed' && (isSuspect || !failsAnyway(check))
        ? {
            ...check,
            result,
            blocked_by: observation.method.name,
            actual: `${check.actual}, ${CAVEAT}`,
        }
        : check);
}

;// CONCATENATED MODULE: ./src/runner/run-vector.ts

















async function runVector(written, recipe, arrange) {
    const story = [];
    try {
        const method = methodOf(written, recipe);
        const { world, vector } = await arrange(written, method, recipe);
        story.push(await describeStart((0,fixture_arrange/* startingStateOf */.fA)(vector, method, recipe.profile), world));
        for (const step of vector.given ?? []) {
            const taken = await takeStep(world, vector, step);
            if (taken !== undefined)
                story.push(taken);
        }
        const settled = await withLargestInput(world, vector, method);
        const judged = await judgeCall(world, settled, method, story);
        return judgedOf(vector, recipe, judged, story, world.ledger.backend);
    }
    catch (error) {
        if (error instanceof obstacle/* Obstacle */.I3)
            return { ...unjudged(written, recipe, error), calls: story };
        if ((0,errors/* isSetback */.eG)(error))
            return unjudged(written, recipe, new obstacle/* Obstacle */.I3('undecided', error.message));
        throw error;
    }
}
function judgedOf(vector, recipe, { observation, checks }, calls, backend) {
    const { call } = observation;
    return {
        ...headerOf(vector, recipe),
        outcome: outcomeOf(observation),
        backend,
        calls,
        checks,
        ...(call.kind === 'returned' && { cost: call.cost }),
    };
}
/** Observe, act, observe, judge. */
async function judgeCall(world, vector, method, story) {
    const prepared = await (0,runner_setting/* prepare */.iA)(world, vector, method, vector.inputs);
    const { setting } = prepared;
    const { signing, manner } = await (0,act/* signingFor */.Jn)(world, prepared, story);
    const before = await (0,observe/* observe */.l)(world, setting, (0,probes/* needsBefore */.lM)(setting), 'before');
    const judged = await actAndJudge(world, prepared, signing, before);
    story.push((0,act/* describeInvocation */.aN)(prepared.call, manner, judged.observation.call, setting));
    return judged;
}
async function actAndJudge(world, prepared, signing, before) {
    const { setting } = prepared;
    await (0,subject/* requireSubject */.e)(world, `before ${prepared.call.name}`);
    const call = await (0,act/* act */.Rb)(world, prepared, signing);
    await (0,subject/* requireSubject */.e)(world, `after ${prepared.call.name}`);
    const happened = call.kind === 'returned' ? 'success' : 'failure';
    // The host rolls a refused call back.
    const standing = happened === 'failure' ? before : undefined;
    const after = await (0,observe/* observe */.l)(world, setting, (0,probes/* needsAfter */.Gi)(setting, before, happened), 'after', standing);
    const observation = { ...setting, sent: prepared.call, before, call, after };
    const form = (0,plan/* bindingOf */.hJ)(setting.method, world.recipe)?.form;
    const checks = fittedChecks(judge(observation), form, setting);
    return { observation, checks: doubtWrittenState(checks, observation, world) };
}
/** The method under test, unless the vector does not apply to this contract. */
function methodOf(vector, recipe) {
    const { profile } = recipe;
    const exclusion = profile.excludes.find((item) => item.vector === vector.id);
    if (exclusion)
        throw new obstacle/* Obstacle */.I3('not_applicable', `the profile excludes it: ${exclusion.reason}`);
    const find = (id) => {
        const method = profile.methods.find((item) => item.id === id);
        if (!method)
            throw new obstacle/* Obstacle */.I3('not_applicable', `the profile has no method ${id}`);
        const absence = (0,methods/* absenceOf */.Lr)(method, recipe);
        if (absence)
            throw (0,obstacle/* obstacleOf */.HD)(absence);
        return method;
    };
    const method = find(vector.method);
    vector.requires?.forEach(find);
    return method;
}
function headerOf({ id, title, method, tier = 'spec', fixtures, given = [] }, { profile }) {
    const nameOf = (methodId) => profile.methods.find((item) => item.id === methodId)?.name ?? methodId;
    const earlier = [
        ...(fixtures.allowances?.length ? ['approve'] : []),
        ...given.flatMap((step) => ('call' in step ? [nameOf(step.call)] : [])),
    ];
    return { id, title, method: nameOf(method), tier, depends_on: earlier };
}
function unjudged(vector, recipe, { verdict, message, blockedBy }) {
    return {
        ...headerOf(vector, recipe),
        outcome: verdict === 'undecided' ? 'execution_error' : null,
        obstacle: verdict,
        backend: null,
        reason: message,
        ...(blockedBy !== undefined && { blocked_by: blockedBy }),
        calls: [],
        checks: [],
    };
}


/***/ }),

/***/ 65194:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  iA: () => (/* binding */ prepare),
  Wx: () => (/* binding */ prepareIfApplicable),
  y7: () => (/* binding */ settingOf)
});

// EXTERNAL MODULE: ./src/fixture/methods.ts
var methods = __webpack_require__(24015);
// EXTERNAL MODULE: ./src/fixture/obstacle.ts
var obstacle = __webpack_require__(47800);
// EXTERNAL MODULE: ./src/fixture/plan.ts
var plan = __webpack_require__(88250);
// EXTERNAL MODULE: ./src/judge/rules.ts
var rules = __webpack_require__(94896);
// EXTERNAL MODULE: ./src/model/observation.ts
var observation = __webpack_require__(20883);
// EXTERNAL MODULE: ./src/model/value.ts
var value = __webpack_require__(52904);
;// CONCATENATED MODULE: ./src/fixture/role-inputs.ts




const SMALL_AMOUNT = 1000n;
/**
 * A mint's or clawback's inputs, as the contract's own function can take them. A vector that expects
 * a refusal is fitted to the function, and so is one whose amount is arbitrary. Any other applies
 * only as it is.
 */
function fittedInputs(world, setting) {
    const { method, vector } = setting;
    const args = [...setting.inputs.values()];
    const binding = (0,plan/* bindingOf */.hJ)(method, world.recipe);
    const [by = value/* VOID */.tV, holder = value/* VOID */.tV, given = value/* VOID */.tV] = args;
    const stated = (0,value/* integerOf */.cP)(given);
    if (!binding || stated === undefined)
        return args;
    const { template, unit = 1n, sample, isAuthorityOnly, form } = binding;
    const amount = sample !== undefined && isAnyAmount(stated, setting) ? sample : stated;
    const isUnderTest = vector.method === method.id;
    const misfit = (how) => (0,observation/* unknown */.L)('not_applicable', `${template.call} ${how}`);
    if (isUnderTest && (0,rules/* testsAuthority */.Xq)(setting)) {
        const isSearched = vector.largest_accepted !== undefined;
        return sample === undefined || isSearched ? args : [by, holder, (0,value/* integer */.nd)(sample)];
    }
    if (isAuthorityOnly)
        return misfit('is judged only for who may call it');
    const failure = isUnderTest ? (0,rules/* expectedFailure */.xq)(setting) : undefined;
    if (!(0,plan/* takes */.ny)(template, '$amount') && amount !== sample)
        return misfit('takes no amount');
    if (form === 'signed' && amount < 0n)
        return misfit('announces a negative amount as a clawback');
    if (form === 'varied' && (!isUnderTest || failure?.category === 'arithmetic_overflow'))
        return misfit('does not simply add its amount');
    const credited = binding.holder && world.variables().get(binding.holder);
    if (credited && !(0,value/* sameValue */.eE)(credited, holder) && failure?.category !== 'invalid_amount')
        return misfit('takes no recipient');
    if (amount % unit === 0n)
        return [by, holder, (0,value/* integer */.nd)(amount)];
    const isAnyUnit = failure !== undefined || (isUnderTest && vector.expected.outcome === 'either');
    return isAnyUnit ? [by, holder, (0,value/* integer */.nd)(amount * unit)] : misfit('takes whole tokens');
}
/** A small amount to mint, on which none of the vector's own checks depends. */
function isAnyAmount(amount, { method, vector }) {
    const { returns, events, state_assertions: ofState } = vector.expected;
    const isRelied = returns ?? events?.required ?? ofState ?? vector.assertions ?? vector.largest_accepted;
    return method.found_by_setup === 'mint' && amount > 0n && amount <= SMALL_AMOUNT && !isRelied;
}

// EXTERNAL MODULE: ./src/judge/evaluate.ts
var evaluate = __webpack_require__(60732);
// EXTERNAL MODULE: ./src/judge/probes.ts
var probes = __webpack_require__(69592);
// EXTERNAL MODULE: ./src/judge/scope.ts
var scope = __webpack_require__(60187);
// EXTERNAL MODULE: ./src/runner/observe.ts
var observe = __webpack_require__(30354);
;// CONCATENATED MODULE: ./src/runner/setting.ts









/** With the inputs as the vector states them. */
async function settingOf(world, vector, method, inputs) {
    const { recipe, addresses, books } = world;
    const setting = {
        profile: recipe.profile,
        vector,
        method,
        contract: world.contract,
        sequence: world.sequence,
        actors: addresses,
        names: world.names,
        holders: [...new Set([...books.holders, ...books.premintHolders])],
        premint: books.premint,
        standIns: new Set((0,plan/* standInsOf */.c7)(recipe.plan).map((name) => world.addressOf(name))),
        errorNames: recipe.target.interface.errors,
        inputs: new Map(),
    };
    const snapshot = await (0,observe/* observe */.l)(world, setting, (0,probes/* needsOf */.hN)(Object.values(inputs)), 'before');
    const args = (0,evaluate/* argumentsFor */.Oz)(method, method.args.map(({ name }) => inputs[name]), (0,scope/* scopeOf */.Od)(setting, snapshot));
    if ((0,evaluate/* isUnknown */.t8)(args))
        throw (0,obstacle/* obstacleOf */.HD)(args);
    return withInputs(setting, args);
}
function withInputs(setting, args) {
    return {
        ...setting,
        inputs: new Map(setting.method.args.map(({ name }, i) => [name, args[i] ?? value/* VOID */.tV])),
    };
}
async function prepare(...request) {
    const [world, , method] = request;
    const setting = await settingOf(...request);
    const args = fittedInputs(world, setting);
    if ((0,evaluate/* isUnknown */.t8)(args))
        throw (0,obstacle/* obstacleOf */.HD)(args);
    const call = (0,methods/* callOf */.C8)(world, method, args);
    if ((0,evaluate/* isUnknown */.t8)(call))
        throw (0,obstacle/* obstacleOf */.HD)(call);
    return { setting: withInputs(setting, args), call };
}
/** Undefined where the contract has no way to take such a call. */
function prepareIfApplicable(...request) {
    return prepare(...request).catch((error) => {
        if (error instanceof obstacle/* Obstacle */.I3 && error.verdict === 'not_applicable')
            return undefined;
        throw error;
    });
}


/***/ }),

/***/ 26073:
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
