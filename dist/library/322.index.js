export const id = 322;
export const ids = [322];
export const modules = {

/***/ 3205:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Pv: () => (/* binding */ describeBalances),
  N_: () => (/* binding */ giveBalances),
  KV: () => (/* binding */ notePremint)
});

// EXTERNAL MODULE: ./src/contract/scval.ts
var scval = __webpack_require__(979);
// EXTERNAL MODULE: ./src/corpus/token-methods.ts
var token_methods = __webpack_require__(6958);
// EXTERNAL MODULE: ./src/execute/methods.ts
var methods = __webpack_require__(4093);
// EXTERNAL MODULE: ./src/execute/obstacle.ts
var obstacle = __webpack_require__(7922);
// EXTERNAL MODULE: ./src/model/value.ts
var value = __webpack_require__(2904);
// EXTERNAL MODULE: ./src/model/vector.ts
var vector = __webpack_require__(22);
// EXTERNAL MODULE: ./src/properties/refusal.ts
var refusal = __webpack_require__(2965);
// EXTERNAL MODULE: ./src/setup/assets.ts
var assets = __webpack_require__(5568);
// EXTERNAL MODULE: ./src/families/fungible/funding.ts + 1 modules
var fungible_funding = __webpack_require__(2769);
// EXTERNAL MODULE: ./src/execute/plan.ts
var execute_plan = __webpack_require__(4440);
// EXTERNAL MODULE: ./src/model/value-type.ts
var value_type = __webpack_require__(3565);
// EXTERNAL MODULE: ./src/setup/largest.ts
var largest = __webpack_require__(3553);
// EXTERNAL MODULE: ./src/families/fungible/readings.ts
var readings = __webpack_require__(9325);
// EXTERNAL MODULE: ./src/families/fungible/state.ts
var fungible_state = __webpack_require__(2482);
;// CONCATENATED MODULE: ./src/families/fungible/most.ts








/** A source that gives this often in a row limits each call, and not what can be held. */
const MAX_ROUNDS = 8;
const { max: MAX_BALANCE } = value_type/* INTEGER_RANGES */.e_.i128;
/** Gives a holder all that the token lets one have, whatever its cap, premint or integer type. */
async function giveTheMost(world, name) {
    const holder = world.addressOf(name);
    const before = (await (0,readings/* balanceOf */._r)(world, holder)) ?? 0n;
    world.keepEmbedded();
    const { source, amounts, total } = await richestOf(world, holder, before);
    const written = amounts.length === MAX_ROUNDS && (0,execute_plan/* isCall */.nT)(source.funding) && before === 0n
        ? await writeBelowTheCap(world, source, holder, total)
        : undefined;
    if (written === undefined)
        for (const amount of amounts)
            await (0,fungible_funding/* fund */.Iu)(world, source.funding, holder, amount);
    const [wanted, held] = [written ?? total, await (0,readings/* balanceOf */._r)(world, holder)];
    if (held === wanted && wanted > 0n)
        return;
    const cause = wanted === 0n
        ? 'no amount is accepted'
        : `it was given ${wanted}, and reads ${held ?? 'nothing'}`;
    throw new obstacle/* Obstacle */.I3('undecided', `${name} cannot be given a large balance: ${cause}; \`fund:\` in estamora.yaml says how to fund`, (0,fungible_funding/* funderOf */.sZ)(source.funding, world.setup));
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
        .filter(([, holder]) => (0,fungible_state/* tokenStateOf */.u)(world).premintHolders.includes(holder))
        .map(([name]) => ({ funding: { transfer_from: `$${name}` }, unit: 1n }));
    const planned = plan.fund === undefined || plan.fund === 'write' ? [] : [{ funding: plan.fund, unit: 1n }];
    return [
        ...new Map([...planned, ...mints, ...holders].map((item) => [JSON.stringify(item.funding), item])).values(),
    ];
}
/** The amounts to give one after another. A written balance is one that a token surely reaches. */
async function roundsOf(world, { funding, unit, sample }, holder, before) {
    const amounts = [];
    let room = (funding === 'write' ? fungible_funding/* ORDINARY_AMOUNT */.mA : MAX_BALANCE - before) / unit;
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
        const held = await (0,readings/* balanceOf */._r)(world, holder);
        await (0,fungible_funding/* fund */.Iu)(world, funding, holder, amount);
        // A source that sets the balance, and does not add to it, has given all that it can.
        if (last !== undefined && (await (0,readings/* balanceOf */._r)(world, holder)) !== (held ?? 0n) + amount * unit)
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
    await (0,fungible_funding/* fund */.Iu)(world, 'write', holder, amount);
    // Unless the supply rose with it, a cap on the supply has had no say.
    if ((0,fungible_state/* tokenStateOf */.u)(world).written?.supplyRaised)
        (0,fungible_state/* tokenStateOf */.u)(world).written = { supplyRaised: true, isExtreme: false };
    return amount;
}
async function gives(world, funding, holder, amount) {
    const attempt = await (0,fungible_funding/* tryFunding */.Vp)(world, funding, holder, amount);
    if (typeof attempt === 'boolean')
        return attempt;
    const excuse = (0,refusal/* excuseFor */.Rp)(attempt.refusal);
    if (excuse)
        throw new obstacle/* Obstacle */.I3('undecided', `a large balance is out of reach: ${attempt.message}: ${excuse}`);
    return false;
}

;// CONCATENATED MODULE: ./src/families/fungible/balances.ts












/** Notes who holds what the contract's own set-up created. */
async function notePremint(world) {
    const state = (0,fungible_state/* tokenStateOf */.u)(world);
    const { fund } = world.setup.plan;
    await (0,assets/* offerAdmission */.Ot)(world, world.addressOf(vector/* ADMIN */.KC));
    const named = typeof fund === 'object' && 'transfer_from' in fund && (0,scval/* isAddress */.PW)(fund.transfer_from)
        ? [fund.transfer_from]
        : [];
    let held = 0n;
    state.premintHolders = [];
    for (const holder of new Set([...world.addresses.values(), world.contract, ...named])) {
        const amount = (await (0,readings/* balanceOf */._r)(world, holder)) ?? 0n;
        if (amount !== 0n)
            state.premintHolders = [...state.premintHolders, holder];
        held += amount;
    }
    state.outsideSupply = 0n;
    const total = await (0,readings/* supplyOf */.Bl)(world);
    state.isSupplyUnset = total === undefined;
    state.outsideSupply = total !== undefined && total > held ? total - held : 0n;
}
async function giveBalances(world, actors, balances) {
    const state = (0,fungible_state/* tokenStateOf */.u)(world);
    state.holders = actors.map(({ name }) => world.addressOf(name));
    const total = balances.reduce((sum, [, amount]) => (amount === vector/* MOST */._B ? sum : sum + BigInt(amount)), 0n);
    for (const [name, amount] of balances) {
        if (amount === vector/* MOST */._B)
            await giveTheMost(world, name);
        else
            await reachBalance(world, name, BigInt(amount), total > fungible_funding/* ORDINARY_AMOUNT */.mA);
    }
    const listed = balances.map(([name]) => world.addressOf(name));
    // A mint may have paid the admin a commission.
    const others = new Set([...state.premintHolders, world.addressOf(vector/* ADMIN */.KC)]);
    for (const holder of [...others].filter((item) => !listed.includes(item))) {
        const held = (await (0,readings/* balanceOf */._r)(world, holder)) ?? 0n;
        if (held !== 0n)
            state.premintHolders = [...new Set([...state.premintHolders, holder])];
        state.premint += held;
    }
}
async function reachBalance(world, name, amount, isExtreme) {
    const { plan, profile } = world.setup;
    const { balance } = (0,token_methods/* tokenMethodsIn */.b)(profile.methods);
    const holder = world.addressOf(name);
    if (amount === 0n && !(0,fungible_state/* tokenStateOf */.u)(world).premintHolders.includes(holder))
        return;
    if (!balance)
        throw new obstacle/* Obstacle */.I3('undecided', 'the profile has no method that reads a balance');
    const funding = plan.fund ?? 'write';
    const attempt = amount > 0n && (await (0,fungible_funding/* tryFunding */.Vp)(world, funding, holder, amount));
    const refused = attempt instanceof obstacle/* RefusedStep */.B8 ? attempt : undefined;
    const reading = await (0,methods/* readMethod */.wF)(world, balance, [(0,value/* address */.hl)(holder)]);
    if (reading.kind !== 'unknown' && (0,value/* integerOf */.cP)(reading) === amount)
        return;
    if (reading.kind === 'unknown' &&
        (reading.result === 'not_applicable' || (0,methods/* absenceOf */.Lr)(balance, world.setup)))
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
    if (refused && !isExtreme && (await (0,fungible_funding/* fund */.Iu)(world, 'write', holder, amount)))
        return;
    throw new obstacle/* Obstacle */.I3('undecided', `${wanted}: ${cause}; \`fund:\` in estamora.yaml says how to fund`, (0,fungible_funding/* funderOf */.sZ)(funding, world.setup));
}
async function describeBalances(world, balances) {
    const facts = [];
    for (const [name, amount] of balances) {
        const held = amount === vector/* MOST */._B ? await (0,readings/* balanceOf */._r)(world, world.addressOf(name)) : amount;
        facts.push(`${name} holds ${held ?? amount}`);
    }
    return facts;
}


/***/ }),

/***/ 6189:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  H: () => (/* binding */ FUNGIBLE)
});

// EXTERNAL MODULE: ./src/corpus/token-methods.ts
var token_methods = __webpack_require__(6958);
// EXTERNAL MODULE: ./src/execute/methods.ts
var methods = __webpack_require__(4093);
// EXTERNAL MODULE: ./src/execute/obstacle.ts
var obstacle = __webpack_require__(7922);
// EXTERNAL MODULE: ./src/ledger/signing.ts
var signing = __webpack_require__(6946);
// EXTERNAL MODULE: ./src/model/reading.ts
var model_reading = __webpack_require__(405);
// EXTERNAL MODULE: ./src/model/value.ts
var value = __webpack_require__(2904);
// EXTERNAL MODULE: ./src/properties/refusal.ts
var refusal = __webpack_require__(2965);
// EXTERNAL MODULE: ./src/setup/largest.ts
var largest = __webpack_require__(3553);
// EXTERNAL MODULE: ./src/families/fungible/state.ts
var fungible_state = __webpack_require__(2482);
;// CONCATENATED MODULE: ./src/families/fungible/allowance.ts









/**
 * Approves an allowance of the fixture, and reads it back. Where its expiry is refused, the latest
 * that is accepted serves, so that this one fault does not keep every spend from being judged.
 */
async function grant(world, { from, spender, amount, live_until_ledger: wanted }) {
    const { approve, allowance } = (0,token_methods/* tokenMethodsIn */.b)(world.setup.profile.methods);
    if (!approve || !allowance)
        throw new obstacle/* Obstacle */.I3('undecided', 'the profile has no approve and allowance methods');
    const pair = [(0,value/* address */.hl)(world.addressOf(from)), (0,value/* address */.hl)(world.addressOf(spender))];
    const until = (expiry) => {
        const call = (0,methods/* callOf */.C8)(world, approve, [...pair, (0,value/* integer */.nd)(BigInt(amount)), (0,value/* integer */.nd)(expiry, 'u32')]);
        if ((0,model_reading/* isUnknown */.t8)(call))
            throw (0,obstacle/* obstacleOf */.HD)(call);
        return call;
    };
    const result = await (0,methods/* invokeMethod */.k9)(world, approve, until(wanted), signing/* AS_ASKED */.oy);
    if (result.kind === 'refused') {
        if (from === spender && !(0,refusal/* excuseFor */.Rp)(result))
            throw new obstacle/* Obstacle */.I3('not_applicable', 'the contract may refuse a holder as its own spender');
        const accepts = async (expiry) => (await world.ledger.rehearse(until(expiry), signing/* AS_ASKED */.oy)).kind === 'returned';
        const soonest = BigInt(world.sequence + 1);
        if ((0,refusal/* excuseFor */.Rp)(result) || soonest >= wanted || !(await accepts(soonest))) {
            const step = (0,value/* describeCall */.GC)(approve.name, until(wanted).args, world.names);
            const { message } = new obstacle/* RefusedStep */.B8(step, result, world.setup.target.interface.errors);
            throw new obstacle/* Obstacle */.I3('undecided', `an allowance cannot be given: ${message}`, approve.name);
        }
        const expiry = Number(await (0,largest/* bisect */.h)(soonest, BigInt(wanted), accepts));
        await (0,methods/* invokeMethod */.k9)(world, approve, until(expiry), signing/* AS_ASKED */.oy);
        (0,fungible_state/* tokenStateOf */.u)(world).shortened = [...(0,fungible_state/* tokenStateOf */.u)(world).shortened, { expiry, wanted }];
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
function describeAllowance(world, { from, spender, amount, live_until_ledger: stated }) {
    const expiry = (0,fungible_state/* tokenStateOf */.u)(world).shortened.find(({ wanted }) => wanted === stated)?.expiry ?? stated;
    return `${spender} may spend ${amount} from ${from} through ledger ${expiry}`;
}
function requireLasting(world, sequence) {
    if ((0,fungible_state/* tokenStateOf */.u)(world).shortened.some(({ expiry, wanted }) => expiry < sequence && sequence <= wanted))
        throw new obstacle/* Obstacle */.I3('undecided', `an allowance cannot last until ledger ${sequence}`, 'approve');
}
function withExpiries(fixtures, rewrite) {
    const allowances = fixtures.allowances?.map((item) => item.live_until_ledger === undefined
        ? item
        : { ...item, live_until_ledger: rewrite(item.live_until_ledger) });
    return { ...fixtures, allowances };
}
function noteApproval(world, { args }) {
    const state = (0,fungible_state/* tokenStateOf */.u)(world);
    state.approved = new Map(state.approved).set(allowanceId(args), (0,value/* integerOf */.cP)(args[3] ?? value/* VOID */.tV) ?? 0n);
}
function approvedExpiryOf(world, { getter, args }) {
    const { allowance } = (0,token_methods/* tokenMethodsIn */.b)(world.setup.profile.methods);
    const isAllowance = getter.contract === world.contract && getter.name === allowance?.name;
    return isAllowance ? (0,fungible_state/* tokenStateOf */.u)(world).approved.get(allowanceId(args)) : undefined;
}
/** From the holder and the spender, which lead the arguments of `approve` and `allowance`. */
function allowanceId([from = value/* VOID */.tV, spender = value/* VOID */.tV]) {
    return `${(0,value/* spell */.lO)(from)} ${(0,value/* spell */.lO)(spender)}`;
}

// EXTERNAL MODULE: ./src/model/vector.ts
var vector = __webpack_require__(22);
// EXTERNAL MODULE: ./src/properties/expectation.ts
var properties_expectation = __webpack_require__(2347);
// EXTERNAL MODULE: ./src/families/fungible/balances.ts + 1 modules
var fungible_balances = __webpack_require__(3205);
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
        funding: { key: balances, apply: (world) => (0,fungible_balances/* giveBalances */.N_)(world, actors, balances) },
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
            ...(await (0,fungible_balances/* describeBalances */.Pv)(world, balances)),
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
    const refused = await (0,obstacle/* catchRefusal */.cb)(() => world.perform(step, { $actor: (0,value/* address */.hl)(world.addressOf(name)) }));
    if (refused)
        throw new obstacle/* Obstacle */.I3('undecided', `${refused.message}; see \`bar:\` in estamora.yaml`);
}

// EXTERNAL MODULE: ./src/contract/arguments.ts
var contract_arguments = __webpack_require__(9086);
// EXTERNAL MODULE: ./src/model/value-type.ts
var value_type = __webpack_require__(3565);
;// CONCATENATED MODULE: ./src/families/fungible/binding.ts




function callInRole(world, { template, unit = 1n }, args) {
    const [by = value/* VOID */.tV, second = value/* VOID */.tV, amount = value/* VOID */.tV] = args;
    for (const given of spellingsOf((0,value/* integerOf */.cP)(amount) ?? 0n, unit)) {
        try {
            const variables = { $admin: by, $actor: second, $label: second, $amount: (0,value/* integer */.nd)(given) };
            return world.resolve(template, variables);
        }
        catch (error) {
            if (!(error instanceof contract_arguments/* ArgumentError */.c1))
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

// EXTERNAL MODULE: ./src/families/fungible/readings.ts
var readings = __webpack_require__(9325);
;// CONCATENATED MODULE: ./src/families/fungible/free-step.ts




/** Calls any function between the fixture and the call under test, and keeps the token's state true. */
async function performFreeStep(world, step) {
    const { approve } = (0,token_methods/* tokenMethodsIn */.b)(world.setup.profile.methods);
    await keepingAccounts(world, () => world.perform(step));
    // Any other function may have moved an expiry, which then has to be measured.
    if (step.on === undefined && step.call === approve?.name)
        noteApproval(world, world.resolve(step));
    else
        (0,fungible_state/* tokenStateOf */.u)(world).approved = new Map();
}
async function keepingAccounts(world, act) {
    const state = (0,fungible_state/* tokenStateOf */.u)(world);
    const { history } = world;
    const before = await unaccountedSupply(world);
    const result = await act();
    if (world.history === history)
        return result;
    for (const party of [...world.addresses.values(), world.contract]) {
        if (!state.holders.includes(party) && (await (0,readings/* balanceOf */._r)(world, party)))
            state.holders = [...state.holders, party];
    }
    const after = await unaccountedSupply(world);
    if (after !== undefined)
        state.outsideSupply += after - (before ?? -state.premint);
    return result;
}
/** What the supply has beyond the balances that are watched. */
async function unaccountedSupply(world) {
    let rest = await (0,readings/* supplyOf */.Bl)(world);
    if (rest === undefined)
        return undefined;
    for (const holder of new Set([
        ...(0,fungible_state/* tokenStateOf */.u)(world).holders,
        ...(0,fungible_state/* tokenStateOf */.u)(world).premintHolders,
    ]))
        rest -= (await (0,readings/* balanceOf */._r)(world, holder)) ?? 0n;
    return rest;
}

// EXTERNAL MODULE: ./src/families/fungible/funding.ts + 1 modules
var fungible_funding = __webpack_require__(2769);
// EXTERNAL MODULE: ./src/execute/plan.ts
var plan = __webpack_require__(4440);
;// CONCATENATED MODULE: ./src/families/fungible/role-checks.ts



/** Some rules describe one plain mint or clawback, and the call may be another form of it. */
function describes({ setup }, { profile, method, before }, assessment) {
    const binding = (0,plan/* bindingOf */.hJ)(method, setup);
    const { id, rule, category, subject } = assessment;
    const isOfKind = (kind) => profile.invariants.some((item) => item.id === rule && item.kind === kind);
    const isAboutTheCall = id === 'outcome' || category === 'authorization';
    switch (binding?.form) {
        case 'split':
            return category !== 'event';
        case 'compound': {
            const [by = value/* VOID */.tV, holder = value/* VOID */.tV] = before.inputs.values();
            // The second change is to the supply, and to the admin, who may be the holder too.
            const isChangedTwice = category === 'behavior' &&
                id !== 'outcome' &&
                ((0,value/* sameValue */.eE)(by, holder) ||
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
    const binding = (0,plan/* bindingOf */.hJ)(method, world.setup);
    const [by = value/* VOID */.tV, holder = value/* VOID */.tV, given = value/* VOID */.tV] = args;
    const stated = (0,value/* integerOf */.cP)(given);
    if (!binding || stated === undefined)
        return args;
    const { template, unit = 1n, sample, isAuthorityOnly, form } = binding;
    const amount = sample !== undefined && isAnyAmount(stated, method, expectation) ? sample : stated;
    const isUnderTest = expectation.method === method;
    const misfit = (how) => (0,model_reading/* unknown */.L5)('not_applicable', `${template.call} ${how}`);
    if (isUnderTest && (0,properties_expectation/* testsAuthority */.Xq)(expectation)) {
        const isSearched = expectation.largest_accepted !== undefined;
        return sample === undefined || isSearched ? args : [by, holder, (0,value/* integer */.nd)(sample)];
    }
    if (isAuthorityOnly)
        return misfit('is judged only for who may call it');
    const failure = isUnderTest ? expectation.failure : undefined;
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
    const isAnyUnit = failure !== undefined || (isUnderTest && expectation.outcome === 'either');
    return isAnyUnit ? [by, holder, (0,value/* integer */.nd)(amount * unit)] : misfit('takes whole tokens');
}
/** A small amount to mint, on which none of the vector's own checks depends. */
function isAnyAmount(amount, method, { claims, largest_accepted }) {
    const isRelied = (claims.returns ?? largest_accepted) !== undefined ||
        claims.requiredEvents.length + claims.assertions.length > 0;
    return method.found_by_setup === 'mint' && amount > 0n && amount <= SMALL_AMOUNT && !isRelied;
}

// EXTERNAL MODULE: ./src/setup/parties.ts
var parties = __webpack_require__(4673);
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
var expression = __webpack_require__(955);
// EXTERNAL MODULE: ./src/properties/method-call.ts
var method_call = __webpack_require__(7221);
;// CONCATENATED MODULE: ./src/families/fungible/written-state.ts





const CAVEAT = 'but on a written balance, which the token might never reach; `fund:` in estamora.yaml says how to fund';
/**
 * A written balance may be a state that the token could never reach. A failure that this could
 * explain is undecided: one about the supply, a burn or an overflow where the supply could not be
 * raised with it, and any at the limits of an i128.
 */
function writtenStateDoubt(world, method, result, expected) {
    const { written } = (0,fungible_state/* tokenStateOf */.u)(world);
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
    onDeployed: fungible_balances/* notePremint */.KV,
    credit: async (world, holder, amount) => {
        const { fund: funding } = world.setup.plan;
        return funding !== undefined && (await (0,fungible_funding/* fund */.Iu)(world, funding, holder, amount));
    },
    arrangementOf: arrangementOf,
    withLedgers: withExpiries,
    callsBehind: ({ allowances = [] }) => allowances.map(() => 'approve'),
    startsOf: ({ methods }) => ((0,token_methods/* tokenMethodsIn */.b)(methods).balance ? FUNDED_STARTS : []),
    performFreeStep: performFreeStep,
    keepingAccounts: keepingAccounts,
    onAccepted(world, method, call, { writes }) {
        const state = (0,fungible_state/* tokenStateOf */.u)(world);
        if (call.name === (0,token_methods/* tokenMethodsIn */.b)(world.setup.profile.methods).approve?.name)
            noteApproval(world, call);
        // Any other function may have moved an expiry, which then has to be measured.
        else if (method.isOwn && writes.length > 0)
            state.approved = new Map();
        if (method.found_by_setup === 'mint')
            state.isSupplyUnset = false;
    },
    beforeAdvance: requireLasting,
    fitInputs: fitInputs,
    callInRole: callInRole,
    freedomInRole(world, { found_by_setup: role, requirement, name }) {
        if (role === 'supply')
            return (0,fungible_state/* tokenStateOf */.u)(world).isSupplyUnset
                ? 'the supply is unset until something is issued'
                : undefined;
        // No standard says when a function that it does not name must succeed.
        return requirement === 'optional' ? `the contract may refuse a ${name}` : undefined;
    },
    unitsOf: (binding) => ({ unit: binding?.unit ?? 1n, sample: binding?.sample }),
    describes: describes,
    readingsOf: readings/* tokenReadingsOf */.eZ,
    foundOf: () => ({}),
    ownSetsOf: readings/* ownSetsOf */.n6,
    baselineOf: readings/* baselineOf */.Bv,
    statedExpiryOf: approvedExpiryOf,
    doubtOf: writtenStateDoubt,
};


/***/ }),

/***/ 2769:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  mA: () => (/* binding */ ORDINARY_AMOUNT),
  Iu: () => (/* binding */ fund),
  sZ: () => (/* binding */ funderOf),
  Vp: () => (/* binding */ tryFunding)
});

// EXTERNAL MODULE: ./src/contract/arguments.ts
var contract_arguments = __webpack_require__(9086);
// EXTERNAL MODULE: ./src/corpus/token-methods.ts
var token_methods = __webpack_require__(6958);
// EXTERNAL MODULE: ./src/execute/methods.ts
var methods = __webpack_require__(4093);
// EXTERNAL MODULE: ./src/execute/obstacle.ts
var obstacle = __webpack_require__(7922);
// EXTERNAL MODULE: ./src/execute/plan.ts
var plan = __webpack_require__(4440);
// EXTERNAL MODULE: ./src/ledger/embedded/embedded-ledger.ts + 2 modules
var embedded_ledger = __webpack_require__(7081);
// EXTERNAL MODULE: ./src/model/reading.ts
var reading = __webpack_require__(405);
// EXTERNAL MODULE: ./src/model/value-type.ts
var value_type = __webpack_require__(3565);
// EXTERNAL MODULE: ./src/model/value.ts
var model_value = __webpack_require__(2904);
// EXTERNAL MODULE: ./src/families/fungible/state.ts
var fungible_state = __webpack_require__(2482);
// EXTERNAL MODULE: ./src/contract/scval.ts
var scval = __webpack_require__(979);
// EXTERNAL MODULE: ./src/ledger/embedded/entries.ts
var entries = __webpack_require__(7520);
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
    const step = (0,plan/* isCall */.nT)(funding)
        ? funding
        : { call: 'transfer', args: [funding.transfer_from, '$actor', '$amount'] };
    try {
        await world.perform(step, { $actor: (0,model_value/* address */.hl)(holder), $amount: (0,model_value/* integer */.nd)(amount) });
        (0,fungible_state/* tokenStateOf */.u)(world).isSupplyUnset = false;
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
    return (0,plan/* isCall */.nT)(funding) ? 'mint' : (0,token_methods/* tokenMethodsIn */.b)(profile.methods).balance?.name;
}
async function writeBalance(world, holder, amount) {
    const { ledger, setup } = world;
    const state = (0,fungible_state/* tokenStateOf */.u)(world);
    const { balance, supply, transfer } = (0,token_methods/* tokenMethodsIn */.b)(setup.profile.methods);
    if (!(ledger instanceof embedded_ledger/* EmbeddedLedger */.O))
        return false;
    const write = async (getter, args, value) => {
        const call = getter && (0,methods/* callOf */.C8)(world, getter, args);
        return (call !== undefined &&
            !(0,reading/* isUnknown */.t8)(call) &&
            writeAmount(ledger, call, value, setup.target.interface));
    };
    const total = await recordedSupply(world, supply);
    if (total !== undefined && total + amount > value_type/* INTEGER_RANGES */.e_.i128.max)
        return false;
    const owner = (0,model_value/* address */.hl)(holder);
    // A transfer or a burn of nothing often makes the contract create the entry, in its own shape.
    const touch = async (method, parties) => {
        const call = method && (0,methods/* callOf */.C8)(world, method, [...parties, (0,model_value/* integer */.nd)(0)]);
        if (call && !(0,reading/* isUnknown */.t8)(call))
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
    const result = call && !(0,reading/* isUnknown */.t8)(call) ? await world.ledger.read(call) : undefined;
    return result?.kind === 'returned' ? (0,model_value/* integerOf */.cP)(result.value) : undefined;
}


/***/ }),

/***/ 9325:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bl: () => (/* binding */ supplyOf),
/* harmony export */   Bv: () => (/* binding */ baselineOf),
/* harmony export */   No: () => (/* binding */ readAmount),
/* harmony export */   _r: () => (/* binding */ balanceOf),
/* harmony export */   eZ: () => (/* binding */ tokenReadingsOf),
/* harmony export */   n6: () => (/* binding */ ownSetsOf)
/* harmony export */ });
/* harmony import */ var _corpus_token_methods_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6958);
/* harmony import */ var _execute_getters_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(431);
/* harmony import */ var _execute_methods_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4093);
/* harmony import */ var _execute_plan_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4440);
/* harmony import */ var _model_reading_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(405);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2904);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2482);
// What is read of a token: by set-up, and by the rules.







async function readAmount(world, method, args) {
    const reading = method && (await (0,_execute_methods_js__WEBPACK_IMPORTED_MODULE_2__/* .readMethod */ .wF)(world, method, args));
    return reading && reading.kind !== 'unknown' ? (0,_model_value_js__WEBPACK_IMPORTED_MODULE_5__/* .integerOf */ .cP)(reading) : undefined;
}
function balanceOf(world, holder) {
    return readAmount(world, (0,_corpus_token_methods_js__WEBPACK_IMPORTED_MODULE_0__/* .tokenMethodsIn */ .b)(world.setup.profile.methods).balance, [(0,_model_value_js__WEBPACK_IMPORTED_MODULE_5__/* .address */ .hl)(holder)]);
}
/** Beyond its baseline. */
async function supplyOf(world) {
    const { supply } = (0,_corpus_token_methods_js__WEBPACK_IMPORTED_MODULE_0__/* .tokenMethodsIn */ .b)(world.setup.profile.methods);
    const total = await readAmount(world, supply, []);
    return supply && total !== undefined ? total - (baselineOf(world, supply) ?? 0n) : undefined;
}
/** A premint that set-up cannot remove is left out of the supply. */
function baselineOf(world, method) {
    if (method !== (0,_corpus_token_methods_js__WEBPACK_IMPORTED_MODULE_0__/* .tokenMethodsIn */ .b)(world.setup.profile.methods).supply)
        return undefined;
    const { premint, outsideSupply } = (0,_state_js__WEBPACK_IMPORTED_MODULE_6__/* .tokenStateOf */ .u)(world);
    return premint + outsideSupply;
}
function setsOf({ balance, allowance }, holders, actors, baseline) {
    const setOf = (getter, parties, left = 0n) => (0,_model_reading_js__WEBPACK_IMPORTED_MODULE_4__/* .isUnknown */ .t8)(getter)
        ? getter
        : { members: parties.map((args) => (0,_model_reading_js__WEBPACK_IMPORTED_MODULE_4__/* .queryOf */ .E2)(getter, args.map(_model_value_js__WEBPACK_IMPORTED_MODULE_5__/* .address */ .hl))), baseline: left };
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
    const { balance, allowance, supply } = (0,_corpus_token_methods_js__WEBPACK_IMPORTED_MODULE_0__/* .tokenMethodsIn */ .b)(world.setup.profile.methods);
    const { holders, premintHolders, premint } = (0,_state_js__WEBPACK_IMPORTED_MODULE_6__/* .tokenStateOf */ .u)(world);
    const getterOf = (method, set) => method
        ? (0,_execute_getters_js__WEBPACK_IMPORTED_MODULE_1__/* .methodGetter */ .Vv)(world, method)
        : (0,_model_reading_js__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5)('not_applicable', `the profile has no method that reads ${set}`);
    const getters = {
        balance: getterOf(balance, 'balances'),
        allowance: getterOf(allowance, 'allowances'),
    };
    const sets = setsOf(getters, [...holders, ...premintHolders], actors, premint);
    const members = [...sets.values()].flatMap((set) => ((0,_model_reading_js__WEBPACK_IMPORTED_MODULE_4__/* .isUnknown */ .t8)(set) ? [] : set.members));
    return {
        sets,
        watched: supply ? [(0,_model_reading_js__WEBPACK_IMPORTED_MODULE_4__/* .queryOf */ .E2)((0,_execute_getters_js__WEBPACK_IMPORTED_MODULE_1__/* .methodGetter */ .Vv)(world, supply), []), ...members] : members,
    };
}
function ownSetsOf(world, actors) {
    const { balance } = (0,_corpus_token_methods_js__WEBPACK_IMPORTED_MODULE_0__/* .tokenMethodsIn */ .b)(world.setup.profile.methods);
    const getters = {
        balance: (0,_execute_getters_js__WEBPACK_IMPORTED_MODULE_1__/* .functionGetter */ .gM)(world, balance?.name ?? 'balance'),
        allowance: (0,_execute_getters_js__WEBPACK_IMPORTED_MODULE_1__/* .functionGetter */ .gM)(world, 'allowance'),
    };
    const others = [...world.collaborators.values(), ...(0,_execute_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .addressesOf */ .sO)(world.setup.plan)];
    const parties = [...actors, world.contract, ...others, ...(0,_state_js__WEBPACK_IMPORTED_MODULE_6__/* .tokenStateOf */ .u)(world).premintHolders];
    return setsOf(getters, [...new Set(parties)], actors, 0n);
}


/***/ }),

/***/ 1696:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  S: () => (/* binding */ findTokenSetup)
});

// EXTERNAL MODULE: ./src/corpus/token-methods.ts
var token_methods = __webpack_require__(6958);
// EXTERNAL MODULE: ./src/execute/methods.ts
var methods = __webpack_require__(4093);
// EXTERNAL MODULE: ./src/execute/plan.ts
var execute_plan = __webpack_require__(4440);
// EXTERNAL MODULE: ./src/execute/subject.ts
var subject = __webpack_require__(6775);
// EXTERNAL MODULE: ./src/model/ids.ts
var ids = __webpack_require__(995);
// EXTERNAL MODULE: ./src/contract/arguments.ts
var contract_arguments = __webpack_require__(9086);
// EXTERNAL MODULE: ./src/contract/interface.ts
var contract_interface = __webpack_require__(201);
// EXTERNAL MODULE: ./src/execute/obstacle.ts
var obstacle = __webpack_require__(7922);
// EXTERNAL MODULE: ./src/execute/target.ts
var target = __webpack_require__(8722);
// EXTERNAL MODULE: ./src/setup/candidates.ts
var setup_candidates = __webpack_require__(2307);
// EXTERNAL MODULE: ./src/setup/deployment.ts
var deployment = __webpack_require__(7729);
// EXTERNAL MODULE: ./src/setup/styles.ts
var styles = __webpack_require__(3547);
// EXTERNAL MODULE: ./src/setup/trial.ts
var setup_trial = __webpack_require__(381);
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
    const deployed = (0,target/* hasAnInstance */.j)(project.target);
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
    const assets = (0,execute_plan/* assetsOf */.ZS)({ collaborators });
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
        else if (!(error instanceof contract_arguments/* ArgumentError */.c1))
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
            const outcome = await (0,setup_trial/* tryCall */.O9)(world, step);
            if ((0,setup_trial/* wasAccepted */.fE)(outcome))
                accepted.push(step);
            else if (outcome && steps.includes(step))
                refusals.push(outcome);
        }
        if (!accepted.some((step) => steps.includes(step)))
            continue;
        // One initializer may need another that has a longer name.
        for (const step of steps.filter((item) => !accepted.includes(item)))
            if ((0,setup_trial/* wasAccepted */.fE)(await (0,setup_trial/* tryCall */.O9)(world, step)))
                accepted.push(step);
        return { world, accepted, refusals: [] };
    }
    return { world: constructed, accepted: [], refusals };
}

// EXTERNAL MODULE: ./src/setup/configured.ts + 1 modules
var configured = __webpack_require__(8568);
// EXTERNAL MODULE: ./src/setup/found-setup.ts
var found_setup = __webpack_require__(5389);
// EXTERNAL MODULE: ./src/model/config.ts
var config = __webpack_require__(4663);
// EXTERNAL MODULE: ./src/model/value-type.ts
var value_type = __webpack_require__(3565);
// EXTERNAL MODULE: ./src/model/vector.ts
var vector = __webpack_require__(22);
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
    const isConstructed = functions.has(contract_interface/* CONSTRUCTOR */.BB) || (0,target/* hasAnInstance */.j)(setup.target) || setup.target.kind === 'asset';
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
        const answers = await inTurn(guesses, (guess) => (0,setup_trial/* acceptsAStranger */.XA)(world, guess));
        const asAdmin = await inTurn(guesses, (guess) => (0,setup_trial/* acceptsAStranger */.XA)(world, guess, vector/* ADMIN */.KC));
        const open = guesses.filter((_, i) => answers[i] === true || asAdmin[i]);
        const templates = [...usedOf(declared), ...open.slice(0, 1), ...open.slice(-1)];
        if (templates.length === 0) {
            // Refused after a constructor, or accepted on a fresh contract, it is guarded.
            const outcomes = isConstructed ? [] : await firstCalls(world, blank, guesses);
            const guarded = guesses.find((_, i) => isConstructed ? answers[i] === false : outcomes[i] === true);
            if (guarded)
                templates.push(guarded);
            else if (!(0,setup_candidates/* isInert */.ND)(setup, name))
                role.unreached.push((0,setup_trial/* undriven */.C2)('after_deploy', name, outcomes.find((outcome) => typeof outcome === 'object')));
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
        const first = await (0,setup_trial/* tryCall */.O9)(await fresh.fork(), guess);
        return (0,setup_trial/* wasAccepted */.fE)(first) || (0,setup_trial/* wasAccepted */.fE)(await (0,setup_trial/* tryCall */.O9)(await world.fork(), guess)) || first;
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
        const result = await (0,setup_trial/* tryCall */.O9)(await world.fork(), template);
        const asksTheAdmin = (0,setup_trial/* wasAccepted */.fE)(result) && result.asked.some(({ address }) => address === world.addressOf(vector/* ADMIN */.KC));
        if (asksTheAdmin && !(await (0,setup_trial/* acceptsAStranger */.XA)(world, template)))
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

// EXTERNAL MODULE: ./src/setup/collaborators.ts
var setup_collaborators = __webpack_require__(100);
// EXTERNAL MODULE: ./src/setup/general/search.ts + 9 modules
var general_search = __webpack_require__(2146);
;// CONCATENATED MODULE: ./src/setup/search.ts








const MAX_ATTEMPTS = 120;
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
    // An instance has its collaborators already.
    for (const delegates of (0,target/* hasAnInstance */.j)(search.project.target) ? [] : DELEGATIONS) {
        for (const style of styles/* STYLES */.rY) {
            let candidate = candidateFor(search, style, delegates);
            while (candidate && !isSettled(best()) && attempts.length < MAX_ATTEMPTS) {
                candidate = repaired(await run(candidate), search);
            }
        }
    }
    const opened = await withOpening(best(), search, run, () => attempts.length < MAX_ATTEMPTS);
    const kept = await withoutSpareInitializer(await withoutSpareStandIns(opened, search, run), run);
    return { best: kept, attempts, run };
}
/** The general search, for a contract that no style initialized and brought to work. */
async function searchFurther(searched, search) {
    const { project, config, blank, known } = search;
    const { best, run } = searched;
    const isVouched = config.fund !== undefined && best.progress !== undefined;
    if ((0,target/* hasAnInstance */.j)(project.target) || (!best.isUninitialized && (works(best) || isVouched)))
        return searched;
    const { reached, plan } = await (0,general_search/* searchDeployment */.q)(project, config, blank);
    if (reached !== 'initialized')
        return searched;
    const stated = config.after_deploy ?? [];
    const result = await run({
        plan: { ...plan, after_deploy: [], ...known.plan },
        initializers: plan.after_deploy.filter((step) => !stated.includes(step)),
    });
    return merit(result) > merit(best) ? { ...searched, best: result } : searched;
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
        const isFound = Object.hasOwn(full.candidate.plan.collaborators, name);
        if (!isFound || Object.hasOwn(config.collaborators ?? {}, name))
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
        if (world && isAlive && merit(without) >= merit(full) && (await (0,setup_trial/* acceptsAStranger */.XA)(world, step)))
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
    return works(result) && !(0,setup_trial/* needsCollaborator */.CZ)(refusals) && !blamesAStandIn;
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
        const collaborators = (0,setup_collaborators/* repair */.I)(candidate.plan.collaborators, refusal, names, config.collaborators ?? {});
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

// EXTERNAL MODULE: ./src/families/fungible/readings.ts
var readings = __webpack_require__(9325);
// EXTERNAL MODULE: ./src/model/value.ts
var value = __webpack_require__(2904);
;// CONCATENATED MODULE: ./src/families/fungible/search/announced.ts



/** What a call's `mint` and `clawback` events say of each holder, if that is exactly what it did. */
async function announcedChanges(result, before, after) {
    const changes = new Map();
    for (const [name, sign] of [
        ['mint', 1n],
        ['clawback', -1n],
    ]) {
        for (const { topics, data } of (0,setup_trial/* eventsNamed */.Z4)(name, result, after)) {
            const holder = topics.findLast((topic) => topic.kind === 'address');
            const amount = (0,value/* integerOf */.cP)((0,value/* fieldOf */._F)(data, 'amount') ?? data);
            if (!holder || amount === undefined || amount < 0n)
                return undefined;
            changes.set(holder.value, (changes.get(holder.value) ?? 0n) + sign * amount);
        }
    }
    const changeOf = async (read) => ((await read(after)) ?? 0n) - ((await read(before)) ?? 0n);
    let total = 0n;
    for (const holder of new Set([...after.addresses.values(), after.contract])) {
        const change = await changeOf((world) => (0,readings/* balanceOf */._r)(world, holder));
        if (change !== (changes.get(holder) ?? 0n))
            return undefined;
        total += change;
    }
    const issued = await changeOf(readings/* supplyOf */.Bl);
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
var model_method = __webpack_require__(8840);
// EXTERNAL MODULE: ./src/model/reading.ts
var reading = __webpack_require__(405);
// EXTERNAL MODULE: ./src/values/generate.ts
var generate = __webpack_require__(6859);
// EXTERNAL MODULE: ./src/families/fungible/funding.ts + 1 modules
var fungible_funding = __webpack_require__(2769);
;// CONCATENATED MODULE: ./src/families/fungible/search/trial.ts













const TRIAL_AMOUNT = 1000n;
function callWithAmount(world, template, amount) {
    return (0,setup_trial/* tryCall */.O9)(world, template, {
        $actor: (0,value/* address */.hl)(world.addressOf(setup_trial/* HOLDER */.D4)),
        $amount: (0,value/* integer */.nd)(amount),
    });
}
/** A fork in which the holder has the trial amount, as far as set-up can give it. */
async function withFunds(base, funding = base.setup.plan.fund ?? 'write') {
    const world = await base.fork();
    await (0,fungible_funding/* tryFunding */.Vp)(world, funding, world.addressOf(setup_trial/* HOLDER */.D4), TRIAL_AMOUNT);
    return world;
}
/** Funds a holder, and makes the plainest call to each of the profile's methods. */
async function exercise(base, funding) {
    const { profile } = base.setup;
    const { balance, transfer, approve } = (0,token_methods/* tokenMethodsIn */.b)(profile.methods);
    const world = await base.fork();
    const holder = world.addressOf(setup_trial/* HOLDER */.D4);
    if (balance && !('kind' in (0,methods/* callOf */.C8)(world, balance, [(0,value/* address */.hl)(holder)]))) {
        const refused = funding && (await (0,obstacle/* catchRefusal */.cb)(() => (0,fungible_funding/* fund */.Iu)(world, funding, holder, TRIAL_AMOUNT)));
        if ((await (0,readings/* balanceOf */._r)(world, holder)) !== TRIAL_AMOUNT) {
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
    const recipient = world.addressOf(setup_trial/* RECIPIENT */.O4);
    if (funding && (await (0,readings/* balanceOf */._r)(world, recipient)) === undefined) {
        await (0,obstacle/* catchRefusal */.cb)(() => (0,fungible_funding/* fund */.Iu)(world, funding, recipient, 1n));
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
            return [[name, `$${isHolder ? setup_trial/* HOLDER */.D4 : setup_trial/* RECIPIENT */.O4}`]];
        if ((0,model_method/* isLedgerNumber */.x)(parameter))
            return [[name, world.sequence + 1000]];
        return (0,value_type/* integerTypeOf */.W)(type) ? [[name, 100]] : [];
    });
    if (!method.args.every(({ type }) => (0,generate/* isFullyDeclared */.P1)(type, types)))
        return undefined;
    const given = (0,styles/* guessArguments */.aT)(method.args, { types, style: styles/* PLAIN */.tZ }, Object.fromEntries(plain));
    const call = (0,methods/* callOf */.C8)(world, method, (0,contract_arguments/* encodeArguments */.hu)(method.args, given, { types, variables: world.variables() }));
    return (0,reading/* isUnknown */.t8)(call) ? undefined : (0,obstacle/* catchRefusal */.cb)(() => world.submit(call));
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
                role.unreached.push((0,setup_trial/* undriven */.C2)('clawback', name, refusal));
            else if (whole[0])
                role.bindings.push({ template: whole[0] });
        }
    }
    return role;
}
async function tryEach(funded, templates, isDeclared) {
    const holder = funded.addressOf(setup_trial/* HOLDER */.D4);
    const supply = (await (0,readings/* supplyOf */.Bl)(funded)) ?? 0n;
    const trials = [];
    let refusal;
    for (const template of templates) {
        for (const amount of isDeclared ? [1n, 100n, TRIAL_AMOUNT] : [1n]) {
            const world = await funded.fork();
            const result = await callWithAmount(world, template, amount);
            if (!(0,setup_trial/* wasAccepted */.fE)(result)) {
                refusal ??= result;
                continue;
            }
            const debits = ((await (0,readings/* balanceOf */._r)(world, holder)) ?? TRIAL_AMOUNT) < TRIAL_AMOUNT;
            const changes = debits ? await announcedChanges(result, funded, world) : undefined;
            const isCompound = changes !== undefined && changes.size > 1 && changes.get(holder) === -amount;
            trials.push({
                form: isCompound
                    ? 'compound'
                    : !isDeclared && changes && changes.get(holder) !== -amount
                        ? 'varied'
                        : undefined,
                lowersSupply: ((await (0,readings/* supplyOf */.Bl)(world)) ?? 0n) < supply,
                template,
                amount,
                debits,
                isAnnounced: (0,setup_trial/* eventsNamed */.Z4)('clawback', result, world).length > 0,
            });
            break;
        }
    }
    return { trials, refusal };
}

// EXTERNAL MODULE: ./src/setup/admission.ts
var admission = __webpack_require__(1088);
// EXTERNAL MODULE: ./src/families/fungible/state.ts
var state = __webpack_require__(2482);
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

// EXTERNAL MODULE: ./src/properties/refusal.ts
var properties_refusal = __webpack_require__(2965);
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
        if ((0,setup_trial/* wasAccepted */.fE)(result)) {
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
    return payments.reduce((sum, { args }) => sum + ((0,value/* integerOf */.cP)(args.at(-1) ?? value/* VOID */.tV) ?? 0n), 0n);
}
/** Our holder has nothing to pay with, and the sum that it was asked for grows with the amount. */
async function lacksThePrice({ refusal }, withFarMore) {
    const asked = paidIn(refusal);
    if (!asked || (0,properties_refusal/* excuseFor */.Rp)(refusal))
        return false;
    const larger = await withFarMore();
    return larger !== undefined && !(0,setup_trial/* wasAccepted */.fE)(larger) && (paidIn(larger.refusal) ?? 0n) > asked;
}
async function paymentOf(result, template, withFarMore) {
    const paid = paidIn(result);
    if (paid === undefined)
        return 'none';
    if (!(0,execute_plan/* takes */.ny)(template, '$amount'))
        return 'price';
    const larger = await withFarMore();
    if (!(0,setup_trial/* wasAccepted */.fE)(larger) || paidIn(larger) !== paid)
        return 'price';
    return paid === 0n ? 'zero' : 'flat';
}
async function effectOf(result, template, before, after) {
    const gainOf = async (holder) => ((await (0,readings/* balanceOf */._r)(after, holder)) ?? 0n) - ((await (0,readings/* balanceOf */._r)(before, holder)) ?? 0n);
    const actor = after.addressOf(setup_trial/* HOLDER */.D4);
    const isForItself = !(0,execute_plan/* takes */.ny)(template, '$actor') && (await gainOf(after.contract)) > 0n;
    const holder = (0,execute_plan/* takes */.ny)(template, '$actor') ? undefined : isForItself ? '$self' : '$admin';
    const credited = await gainOf(!holder ? actor : isForItself ? after.contract : after.addressOf(vector/* ADMIN */.KC));
    let isMoved = false;
    for (const other of (0,state/* tokenStateOf */.u)(before).premintHolders)
        isMoved ||= (await gainOf(other)) < 0n;
    const getter = after.setup.profile.methods.find(({ name }) => name === 'decimals');
    const decimals = credited > 0n ? await (0,readings/* readAmount */.No)(after, getter, []) : undefined;
    return {
        holder,
        credited,
        announced: (0,setup_trial/* eventsNamed */.Z4)('mint', result, after).flatMap(({ data }) => (0,value/* integerOf */.cP)((0,value/* fieldOf */._F)(data, 'amount') ?? data) ?? []),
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
    let total = (await (0,readings/* supplyOf */.Bl)(world)) ?? 0n;
    for (const holder of [...world.addresses.values(), world.contract])
        total += (await (0,readings/* balanceOf */._r)(world, holder)) ?? 0n;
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
        unreached: refused.map(({ name, refusal }) => (0,setup_trial/* undriven */.C2)('mint', name, refusal)),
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
        const [holder, recipient] = [world.addressOf(setup_trial/* HOLDER */.D4), world.addressOf(setup_trial/* RECIPIENT */.O4)];
        await (0,setup_trial/* tryCall */.O9)(world, template, { $actor: (0,value/* address */.hl)(holder), $amount: (0,value/* integer */.nd)(TRIAL_AMOUNT) });
        const second = await (0,setup_trial/* tryCall */.O9)(world, template, {
            $actor: (0,value/* address */.hl)(recipient),
            $amount: (0,value/* integer */.nd)(7),
        });
        // A refusal may be a cap, which a smaller fixture stays under.
        if (!(0,setup_trial/* wasAccepted */.fE)(second) || (await (0,readings/* balanceOf */._r)(world, recipient)) === 7n)
            return template;
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/families/fungible/search/funding.ts








/** Tries each way to fund, from a mint to admission calls. An admission call is kept only where it helps. */
async function findFunding(initialized, config) {
    const plain = await admit(initialized, admission/* NO_ADMISSION */.E5);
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
    for (const everything of await (0,admission/* findAdmissions */.aQ)(plain)) {
        const opened = await tryAdmitted(everything);
        if (!opened?.transferred || meritOf(opened) <= meritOf(best))
            continue;
        const fewest = await (0,admission/* fewestCalls */.MV)(everything, async (fewer) => {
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
        await world.setup.family.onDeployed(world);
        world = await (0,setup_trial/* withActors */.Jx)(world);
    });
    return refused ?? world;
}
function mintOf(world, config) {
    return findMint(world, (0,execute_plan/* isCall */.nT)(config.fund) ? config.fund : undefined);
}
async function fundAnyhow(world, config, admitted) {
    const minting = await mintOf(world, config);
    const holders = [...world.addresses].filter(([, holder]) => (0,state/* tokenStateOf */.u)(world).premintHolders.includes(holder));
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
    if (!plan.supply || !supply || !(0,state/* tokenStateOf */.u)(world).isSupplyUnset)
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
        const $actor = (0,value/* address */.hl)(base.addressOf(setup_trial/* HOLDER */.D4));
        if (template && (0,setup_trial/* wasAccepted */.fE)(await (0,setup_trial/* tryCall */.O9)(await base.fork(), template, { $actor })))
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
        const peopled = await (0,setup_trial/* withActors */.Jx)(deployed);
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
    await (0,fungible_funding/* fund */.Iu)(fork, 'write', fork.addressOf(setup_trial/* HOLDER */.D4), TRIAL_AMOUNT);
    return (0,state/* tokenStateOf */.u)(fork).written?.supplyRaised === true;
}
function mintToAdmin({ template, unit = 1n, sample = TRIAL_AMOUNT }) {
    const amount = (sample > STOCK ? sample : STOCK) / unit;
    return (0,execute_plan/* filled */.Bq)(template, { $actor: '$admin', $amount: String(amount) });
}

;// CONCATENATED MODULE: ./src/families/fungible/setup.ts
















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
    const config = (0,configured/* statedSetup */.HC)(project, loaded);
    const { supply = findSupply(project), mint, clawback } = config;
    const blank = (0,found_setup/* blankLedgerFor */.RJ)(target);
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
    const searched = await searchFurther(await searchSetup(search), search);
    const found = searched.best.progress?.funding;
    const funding = (found && config.fund === undefined && (await stocked(found, blank))) || found;
    const best = { ...searched.best, progress: funding && progressOf(funding) };
    const preminted = await premintedPlan(searched, search);
    const setup = funding
        ? { ...(await withRoles(funding, config, blank)), alternatives: { preminted } }
        : (0,found_setup/* undeployed */.cn)(search, best.candidate);
    // A config that says how to fund vouches for the set-up, so a refusal is then the contract's.
    const isSound = works(best) || (config.fund !== undefined && funding?.funded === true);
    const obstacle = funding?.funded
        ? 'left even the plainest transfer refused'
        : 'found no way to give an account a balance';
    return {
        setup,
        blank,
        ...(0,found_setup/* summaryOf */.YG)(setup, { ...searched, best }, lastResortOf(setup.plan, funding, config), isSound ? undefined : obstacle),
        concessions: [...profile.concessions, ...supplyConcessions(project, config)],
        isDeployable: funding !== undefined,
    };
}
/** An initial supply of zero shows nothing of how one is booked. */
async function premintedPlan({ best, run }, search) {
    const holdersIn = (result) => works(result)
        ? result.progress && (0,state/* tokenStateOf */.u)(result.progress.world).premintHolders.length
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
        { rule: (0,ids/* reachRule */.Kn)(declared), reason: `With \`supply: ${supply}\`, ${declared} is not judged.` },
    ];
}
async function withRoles({ world, minting }, config, blank) {
    (0,subject/* requireSubject */.eO)(world.setup.target, await (0,subject/* runningCode */.ZS)(world), 'after set-up');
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


/***/ }),

/***/ 2482:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ tokenStateOf)
/* harmony export */ });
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


/***/ }),

/***/ 3680:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ findSetup),
/* harmony export */   j: () => (/* binding */ findGeneralSetup)
/* harmony export */ });
/* harmony import */ var _setup_configured_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8568);
/* harmony import */ var _setup_general_found_deployment_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5844);
/* harmony import */ var _fungible_family_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6189);
/* harmony import */ var _fungible_setup_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1696);




/**
 * Finds out, once, how to bring this contract to any starting state. `within` is the set-up of the
 * profile that this one came with, where the run has it. A family's code is loaded when it is needed.
 */
async function findSetup(target, profile, loaded, within) {
    const project = await (0,_setup_configured_js__WEBPACK_IMPORTED_MODULE_0__/* .projectOf */ .v8)(target, profile, _fungible_family_js__WEBPACK_IMPORTED_MODULE_2__/* .FUNGIBLE */ .H, loaded);
    switch (profile.terms.family) {
        case 'vault':
            return (await __webpack_require__.e(/* import() */ 790).then(__webpack_require__.bind(__webpack_require__, 5790))).findVaultSetup(project, loaded);
        case 'nft':
            return (await __webpack_require__.e(/* import() */ 41).then(__webpack_require__.bind(__webpack_require__, 3041))).findNftSetup(project, loaded);
        case 'feed':
            return (await __webpack_require__.e(/* import() */ 213).then(__webpack_require__.bind(__webpack_require__, 3213))).findFeedSetup(project, loaded);
        case undefined:
            // A profile that has no balances asks nothing of this family.
            if (profile.within?.terms.family !== 'vault')
                return (0,_fungible_setup_js__WEBPACK_IMPORTED_MODULE_3__/* .findTokenSetup */ .S)(project, loaded);
    }
    // Shares that were written into a vault that does not work would be blamed for our own failure.
    if (within?.summary.problem !== undefined)
        return {
            ...within,
            setup: { ...project, plan: within.setup.plan, roles: {} },
            concessions: profile.concessions,
        };
    const vault = within ?? (await findSetup(target, profile.within, loaded));
    return (await __webpack_require__.e(/* import() */ 163).then(__webpack_require__.bind(__webpack_require__, 7163))).findShareSetup(project, vault, loaded);
}
/** Deploys and initializes a contract of no standard. */
async function findGeneralSetup(target, profile, loaded) {
    return (0,_setup_general_found_deployment_js__WEBPACK_IMPORTED_MODULE_1__/* .findDeployment */ .H)(await (0,_setup_configured_js__WEBPACK_IMPORTED_MODULE_0__/* .projectOf */ .v8)(target, profile, _fungible_family_js__WEBPACK_IMPORTED_MODULE_2__/* .FUNGIBLE */ .H, loaded), loaded);
}


/***/ }),

/***/ 4982:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   inPlaceOfItsBase: () => (/* binding */ inPlaceOfItsBase),
/* harmony export */   standardsOf: () => (/* binding */ standardsOf),
/* harmony export */   withCompanions: () => (/* binding */ withCompanions)
/* harmony export */ });
/* harmony import */ var _corpus_find_profile_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9081);
/* harmony import */ var _model_terms_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8650);
/* harmony import */ var _model_value_type_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3565);
/* harmony import */ var _interface_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8074);




/** Of the same sort. Whether it is the very type is for the profile to judge. */
function resembles(declared, wanted, types) {
    if ((0,_interface_js__WEBPACK_IMPORTED_MODULE_2__/* .isOpaque */ .qp)(declared) || (0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_1__/* .describeType */ .MF)(wanted) === 'void')
        return true;
    if (declared.kind === 'option' && wanted.kind === 'option')
        return resembles(declared.some, wanted.some, types);
    if (declared.kind === 'vec' && wanted.kind === 'vec')
        return resembles(declared.element, wanted.element, types);
    if ((0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_1__/* .integerTypeOf */ .W)(wanted) ??
        (wanted.kind === 'custom' && types.get(wanted.name)?.kind === 'choice'))
        return (0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_1__/* .integerTypeOf */ .W)(declared) !== undefined;
    return (0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_1__/* .isAddressType */ .VZ)(wanted)
        ? (0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_1__/* .isAddressType */ .VZ)(declared)
        : (0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_1__/* .describeType */ .MF)(declared) === (0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_1__/* .describeType */ .MF)(wanted);
}
function showsASign({ functions }, { methods, detect, terms }) {
    const hasItsArity = ({ name, args }) => functions.get(name)?.args.length === args.length;
    const has = (name) => {
        const [method, declared] = [methods.find((item) => item.name === name), functions.get(name)];
        if (!method || !declared || !hasItsArity(method))
            return false;
        return (resembles(declared.returns, method.returns, terms.types) &&
            declared.args.every(({ type }, i) => resembles(type, method.args[i]?.type ?? type, terms.types)));
    };
    return (detect.some((sign) => (0,_model_terms_js__WEBPACK_IMPORTED_MODULE_3__/* .showsSign */ .U)(sign, has)) ||
        methods.filter(({ requirement }) => requirement === 'required').every(hasItsArity));
}
/** With those that come with them, which follow. */
function withCompanions(chosen, { profiles }) {
    const all = [...chosen];
    for (const { with: refs } of all) {
        const missing = refs.filter((ref) => !all.some((one) => (one.base ?? (0,_corpus_find_profile_js__WEBPACK_IMPORTED_MODULE_0__/* .refOf */ .H8)(one)) === ref));
        all.push(...profiles.filter((profile) => missing.includes((0,_corpus_find_profile_js__WEBPACK_IMPORTED_MODULE_0__/* .refOf */ .H8)(profile))));
    }
    return all;
}
/** The most specific first, so a token's comes last. */
function standardsOf(declared, corpus) {
    const isClaimed = ({ sep }) => sep !== undefined && declared.claims?.includes(sep) === true;
    const signed = corpus.profiles.filter((profile) => profile.detect.length > 0 && (isClaimed(profile) || showsASign(declared, profile)));
    const token = (0,_corpus_find_profile_js__WEBPACK_IMPORTED_MODULE_0__/* .standardOf */ .D1)(corpus);
    const isAToken = token && (isClaimed(token) || (0,_interface_js__WEBPACK_IMPORTED_MODULE_2__/* .plainlyImplements */ .iF)(declared, token));
    return withCompanions([...new Set([...signed, ...(isAToken ? [token] : [])])], corpus);
}
/** A config's profile takes the place of the standard that it is or extends. Undefined where it is none of them. */
function inPlaceOfItsBase(named, standards) {
    const at = standards.findIndex((standard) => (0,_corpus_find_profile_js__WEBPACK_IMPORTED_MODULE_0__/* .refOf */ .H8)(standard) === named.base);
    return at < 0 ? undefined : standards.with(at, named);
}


/***/ }),

/***/ 9322:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  inspectWasm: () => (/* reexport */ inspectWasm),
  leadJudgeFor: () => (/* reexport */ leadJudgeFor),
  runConformance: () => (/* reexport */ runConformance),
  setUp: () => (/* reexport */ setUp),
  standardWarnings: () => (/* reexport */ standardWarnings),
  summaryOfAll: () => (/* reexport */ set_up/* summaryOfAll */.JA)
});

// EXTERNAL MODULE: ./src/corpus/find-profile.ts
var find_profile = __webpack_require__(9081);
// EXTERNAL MODULE: ./src/execute/world.ts + 3 modules
var execute_world = __webpack_require__(5186);
// EXTERNAL MODULE: ./src/ledger/embedded/host.ts
var host = __webpack_require__(5599);
// EXTERNAL MODULE: ./src/ledger/network.ts
var network = __webpack_require__(3027);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(7206);
// EXTERNAL MODULE: ./src/model/scalars.ts
var scalars = __webpack_require__(9188);
// EXTERNAL MODULE: ./src/model/selection.ts
var selection = __webpack_require__(7175);
// EXTERNAL MODULE: ./src/model/waiver.ts
var model_waiver = __webpack_require__(9769);
// EXTERNAL MODULE: ./src/model/wording.ts
var wording = __webpack_require__(1017);
// EXTERNAL MODULE: ./src/properties/interface.ts
var properties_interface = __webpack_require__(8074);
// EXTERNAL MODULE: ./src/scenarios/judged.ts
var judged = __webpack_require__(1554);
// EXTERNAL MODULE: ./src/scenarios/evidence/evidence.ts
var evidence = __webpack_require__(256);
// EXTERNAL MODULE: ./src/ledger/embedded/embedded-ledger.ts + 2 modules
var embedded_ledger = __webpack_require__(7081);
// EXTERNAL MODULE: ./src/ledger/embedded/journal.ts
var journal = __webpack_require__(1123);
// EXTERNAL MODULE: ./src/ledger/signing.ts
var signing = __webpack_require__(6946);
// EXTERNAL MODULE: ./src/model/claim.ts
var model_claim = __webpack_require__(5821);
;// CONCATENATED MODULE: ./src/scenarios/evidence/explain.ts
// Turns evidence into a trace, or into the steps of a test.




/** The call under test, and then another if it is that one which goes wrong. */
async function traceFor({ world, call, claim }) {
    const lines = call ? world.traceOf(call.result) : [];
    const probes = claim
        ? (0,model_claim/* termsIn */.L2)(await claim()).filter((term) => term.kind === 'probe')
        : [];
    const isAboutAChange = probes.some(({ moment }) => moment === 'before');
    for (const probe of probes.filter(({ moment, args }) => moment === 'after' && !args)) {
        const result = await (await world.ledger.fork()).rehearse(probe.call, signing/* AS_ASKED */.oy);
        if (result.kind === 'refused' || !isAboutAChange)
            return [...lines, ...world.traceOf(result)];
    }
    return lines;
}
/** Undefined where no test can show it. */
async function stepsFor(evidence) {
    const { world, call, claim, isFreeToRefuse, stranger } = evidence;
    const { ledger } = world;
    if (!claim || !(ledger instanceof embedded_ledger/* EmbeddedLedger */.O))
        return undefined;
    const attempt = call && journal/* attempts */.r.get(call.result);
    const steps = (0,journal/* deedsUpTo */.a)(attempt ? attempt.since : ledger.state.journal).flatMap(({ act, clock, isOptional }, i, deeds) => {
        // What was written by hand has no clock, and stands with the deed before it.
        const at = clock ?? deeds.slice(0, i).findLast((deed) => deed.clock)?.clock;
        const signers = act?.kind === 'call' ? act.signers : undefined;
        const mayBeRefused = stranger !== undefined && signers?.join() === stranger;
        return act && at ? [{ act, clock: at, mayBeRefused, isOptional }] : [];
    });
    return {
        deployer: ledger.source,
        names: world.names,
        steps,
        last: attempt && {
            act: { kind: 'call', call: call.call, signers: call.signers },
            clock: attempt.clock,
            mayBeRefused: isFreeToRefuse,
        },
        clock: await ledger.clock(),
        claim: await claim(),
    };
}

;// CONCATENATED MODULE: ./src/runner/dossier.ts
// What a run keeps besides its results, to explain any of them afterwards.



class Dossier {
    traces = new Map();
    evidence = new Map();
    /** Gives the entries without what it has kept of them. */
    file(entries) {
        return entries.map(({ trace, ...entry }) => {
            if (trace)
                this.traces.set(entry.id, trace);
            for (const { id, evidence } of entry.checks)
                if (evidence)
                    this.evidence.set(`${entry.id} ${id}`, evidence);
            return { ...entry, checks: entry.checks.map(evidence/* bare */.$) };
        });
    }
    /** For an id that may have no entry, as that of a function which was never reached. */
    note(id, trace) {
        this.traces.set(id, trace);
    }
    /** Of that check's failure, or else of the vector's call. */
    async traceOf(id, check) {
        const evidence = this.evidence.get(`${id} ${check?.id ?? ''}`);
        try {
            return evidence ? await traceFor(evidence) : (this.traces.get(id)?.() ?? []);
        }
        catch (error) {
            if ((0,errors/* isSetback */.eG)(error))
                return [];
            throw error;
        }
    }
    async reproductionOf(id, check) {
        const evidence = this.evidence.get(`${id} ${check.id}`);
        const steps = evidence && (await stepsFor(evidence));
        const target = evidence?.world.setup.target;
        if (!steps || target?.kind !== 'wasm')
            return undefined;
        const { rule, requirement, subject, actual, expected } = check;
        const seen = `${subject}: ${actual}, expected ${expected}`;
        return { id, rule, requirement, seen, protocol: target.protocol, ...steps };
    }
}

;// CONCATENATED MODULE: ./src/runner/facts.ts

function factsOf(target, profile, { corpus, config, only, failOn }) {
    return {
        subject: target.subject,
        profile: stampOf(profile),
        corpus_digest: corpus.digest,
        config_digest: config?.digest ?? null,
        fail_on: failOn,
        only,
        backend: 'embedded',
        host: (0,host/* hostVersion */.Z)(),
        ...(target.kind === 'wasm' && { wasm_protocol: target.protocol }),
    };
}
function stampOf({ identity: { id, version }, digest }) {
    return { id, version, digest };
}

// EXTERNAL MODULE: ./src/contract/wasm.ts
var contract_wasm = __webpack_require__(9516);
// EXTERNAL MODULE: ./src/execute/target.ts
var execute_target = __webpack_require__(8722);
;// CONCATENATED MODULE: ./src/runner/load-target.ts


async function loadTarget(request) {
    switch (request.kind) {
        case 'wasm':
            return (0,execute_target.wasmTarget)((0,contract_wasm/* readWasm */.nx)(request.path));
        case 'asset':
            return (0,execute_target/* assetTarget */.qx)(request.asset);
        case 'contract': {
            const { deployedTarget } = await Promise.all(/* import() */[__webpack_require__.e(98), __webpack_require__.e(207), __webpack_require__.e(889)]).then(__webpack_require__.bind(__webpack_require__, 1889));
            return deployedTarget(request.id, request.node);
        }
    }
}

// EXTERNAL MODULE: ./src/contract/interface.ts
var contract_interface = __webpack_require__(201);
// EXTERNAL MODULE: ./src/execute/obstacle.ts
var obstacle = __webpack_require__(7922);
// EXTERNAL MODULE: ./src/model/value-type.ts
var value_type = __webpack_require__(3565);
// EXTERNAL MODULE: ./src/ledger/embedded/storage.ts
var embedded_storage = __webpack_require__(4009);
// EXTERNAL MODULE: ./src/setup/deployment.ts
var deployment = __webpack_require__(7729);
;// CONCATENATED MODULE: ./src/runner/missing-state.ts
// A wasm that was only ever meant as an upgrade lacks, when it is fresh, what an earlier version stored.







/** `rows` say which getters some call of the contract's own can give an answer. */
async function missingStateWarnings({ setup, blank, isDeployable }, rows = []) {
    const { target } = setup;
    const getters = (0,contract_interface/* callableIn */.OX)(target.interface).filter(({ name, args, returns }) => args.length === 0 &&
        (0,value_type/* describeType */.MF)(returns) !== 'void' &&
        !rows.some((row) => row.name === name && row.reached));
    if (target.kind !== 'wasm' || (0,execute_target/* hasAnInstance */.j)(target) || !isDeployable || getters.length === 0)
        return [];
    const ledger = await blank.fork();
    const lacking = new Map();
    await (0,obstacle/* catchRefusal */.cb)(async () => {
        const { contract, names } = await (0,deployment/* deploy */.gg)(setup, ledger);
        const { sequence } = await ledger.clock();
        const storage = new embedded_storage/* Storage */.wc(contract);
        const stored = storage.contentsIn(ledger.state, sequence);
        for (const { name } of getters) {
            const call = { contract, name, args: [] };
            const last = (await ledger.probe(call)).result.kind === 'refused'
                ? (await ledger.lookups(call)).at(-1)
                : undefined;
            if (last && !stored.has((0,embedded_storage/* placeOf */.$t)(last)))
                lacking.set(`${name}()`, (0,embedded_storage/* describeKey */.Rx)(last, names));
        }
    });
    if (lacking.size === 0)
        return [];
    return [
        `A fresh deployment lacks ${(0,wording/* listOf */.c3)(new Set(lacking.values()))}, so ${(0,wording/* listOf */.c3)(lacking.keys())} cannot answer. ` +
            'If this wasm replaces a version that stored that, check it as an upgrade: --upgrade-from OLD.wasm',
    ];
}

;// CONCATENATED MODULE: ./src/runner/not-judged.ts

/** The vectors that were set aside, by cause, and the functions whose calls no rule has judged. */
function notJudgedOf(vectors, setups, checked) {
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
    const judged = [...setups.flatMap((setup) => judgedFunctions(vectors, setup)), ...checked];
    const { functions, undeclared = [] } = setups[0]?.target.interface ?? {};
    return {
        vectors: [...groups.values()].sort((a, b) => b.ids.length - a.ids.length),
        functions: [...(functions?.keys() ?? []), ...undeclared].filter((name) => name !== contract_interface/* CONSTRUCTOR */.BB && !judged.includes(name)),
    };
}
function judgedFunctions(vectors, { profile, roles }) {
    const wasCalled = (name) => vectors.some(({ method, outcome }) => method === name && outcome !== null && outcome !== 'execution_error');
    const ofMethods = profile.methods
        .filter(({ name }) => wasCalled(name))
        .flatMap(({ name, found_by_setup: role }) => role
        ? (roles[role]?.bindings ?? []).flatMap(({ template, isAuthorityOnly }) => isAuthorityOnly || template.on !== undefined ? [] : template.call)
        : name);
    const ofTheTeam = profile.vectors.flatMap(({ method, isFunction }) => (isFunction ? method : []));
    return [...ofMethods, ...ofTheTeam.filter(wasCalled)];
}

// EXTERNAL MODULE: ./src/corpus/diagnostic.ts
var diagnostic = __webpack_require__(5297);
// EXTERNAL MODULE: ./src/execute/plan.ts
var execute_plan = __webpack_require__(4440);
// EXTERNAL MODULE: ./src/families/index.ts
var families = __webpack_require__(3680);
// EXTERNAL MODULE: ./src/model/config.ts
var model_config = __webpack_require__(4663);
;// CONCATENATED MODULE: ./src/runner/peers.ts
// The contracts of a workspace that another takes as its collaborators.









/** As its own section says. A token's set-up also knows how to fund a party. */
async function setUpPeer(name, wasm, given) {
    const { corpus, config } = await withPeers(given);
    const target = await (0,execute_target.wasmTarget)((0,contract_wasm/* readWasm */.nx)((0,diagnostic/* displayPath */.Gt)(wasm, '.')));
    const standard = (0,find_profile/* standardOf */.D1)(corpus);
    const asToken = standard && (0,properties_interface/* plainlyImplements */.iF)(target.interface, standard)
        ? await (0,families/* findSetup */.F)(target, standard, config)
        : undefined;
    const { setup, summary } = asToken && asToken.summary.problem === undefined
        ? asToken
        : await (0,families/* findGeneralSetup */.j)(target, (0,find_profile/* safetyOf */.AM)(corpus) ?? (0,find_profile/* findProfile */.$O)(corpus), config);
    if (summary.problem === undefined)
        return { ...setup, section: name };
    throw new errors/* ExecutionError */.Re(`The collaborator ${name} could not be set up. What follows belongs in its section.\n${summary.problem}`);
}
/** With the set-up of each, and with what the plan has to know of them. */
async function withPeers(sources) {
    const { corpus, config: loaded } = sources;
    if (!loaded?.peers?.size)
        return sources;
    const setups = new Map();
    for (const [name, { wasm, config }] of loaded.peers)
        setups.set(name, await setUpPeer(name, wasm, { corpus, config }));
    const collaborators = { ...loaded.config.collaborators };
    for (const [name, contract] of (0,model_config/* peersIn */.L)(loaded.config)) {
        const { plan } = setups.get(contract) ?? {};
        const found = plan && {
            isToken: plan.fund !== undefined,
            standIns: (0,execute_plan/* standInsOf */.c7)(plan),
            ours: (0,execute_plan/* standInsIn */.A2)(plan),
        };
        collaborators[name] = { contract, found };
    }
    // There is one clock, so it is the contract under test that waits for them to open.
    const opens = [loaded.config, ...[...setups.values()].map(({ plan }) => plan)]
        .map((one) => one.opens)
        .find(Boolean);
    const config = { ...loaded.config, collaborators, ...(opens && { opens }) };
    return { ...sources, config: { ...loaded, config, setups } };
}

// EXTERNAL MODULE: ./src/model/value.ts
var model_value = __webpack_require__(2904);
// EXTERNAL MODULE: ./src/scenarios/safety/calls.ts
var safety_calls = __webpack_require__(3143);
// EXTERNAL MODULE: ./src/scenarios/safety/cast.ts
var safety_cast = __webpack_require__(1927);
// EXTERNAL MODULE: ./src/scenarios/safety/holdings.ts
var holdings = __webpack_require__(4256);
// EXTERNAL MODULE: ./src/scenarios/safety/scene.ts
var safety_scene = __webpack_require__(7754);
// EXTERNAL MODULE: ./src/scenarios/safety/story.ts
var safety_story = __webpack_require__(8699);
;// CONCATENATED MODULE: ./src/scenarios/safety/votes.ts
// Votes follow the balances that are delegated.





/** Alice votes for herself, and Bob through Carol. Undefined where the token has no votes. */
async function withDelegates(opening) {
    const { contract, alice, bob, carol, target } = opening.cast;
    if (!['delegate', 'get_votes'].every((name) => target.interface.functions.has(name)))
        return undefined;
    const steps = [
        [alice, alice],
        [bob, carol],
    ].map((pair) => ({
        call: { contract, name: 'delegate', args: pair.map(model_value/* address */.hl) },
        byStranger: false,
        signers: [],
    }));
    return opening.replay(steps);
}
/** Each delegate's votes, and the balances that are delegated to it. */
async function tallyOf(scene) {
    const parties = (0,holdings/* holdersOf */.pW)(scene.cast);
    const due = new Map(parties.map((party) => [party, 0n]));
    for (const party of parties) {
        const delegate = await delegateOf(scene, party);
        if (delegate !== undefined)
            due.set(delegate, (due.get(delegate) ?? 0n) + ((await (0,holdings/* holdingOf */.JO)(scene, party)) ?? 0n));
    }
    const result = new Map();
    for (const [party, amount] of due)
        result.set(party, {
            due: amount,
            votes: (await (0,holdings/* amountOf */.MT)(scene, 'get_votes', [party])) ?? amount,
        });
    return result;
}
/** As the token says, or else as the story has it. */
async function delegateOf(scene, party) {
    if (scene.cast.target.interface.functions.has('get_delegate')) {
        const stated = await scene.read('get_delegate', [(0,model_value/* address */.hl)(party)]);
        return stated?.kind === 'address' ? stated.value : undefined;
    }
    const pairs = scene.story.flatMap((step) => 'call' in step && step.call.name === 'delegate' ? [(0,safety_calls/* namedIn */.$P)(step.call)] : []);
    return pairs.findLast(([account]) => account === party)?.[1];
}
/** Only where the votes were the balances until then, since a token may count them otherwise. */
async function faultOfVotes({ before, after }) {
    const old = await tallyOf(before);
    for (const [party, { votes, due }] of await tallyOf(after)) {
        const was = old.get(party);
        const isBalanceThatMoved = was !== undefined && was.due !== due;
        if (!was || !isBalanceThatMoved || votes - was.votes === due - was.due)
            continue;
        // A token that gives a holder no votes for its balance at all is of another design.
        if (was.votes !== was.due && votes !== was.votes)
            continue;
        return {
            subject: `get_votes(${(0,safety_story/* nameOf */.Vb)(before, party)})`,
            expected: `to move by ${due - was.due}, as the delegated balances do`,
            actual: `${was.votes} -> ${votes}`,
            claim: (0,model_claim/* equals */.aI)((0,model_claim/* changeIn */.UM)({ contract: before.cast.contract, name: 'get_votes', args: [(0,model_value/* address */.hl)(party)] }), (0,model_value/* integer */.nd)(due - was.due)),
        };
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/scenarios/safety/books.ts
// A token's books after any call: no negative balance, and a supply that is their sum.








const ZERO = (0,model_claim/* constant */.dY)((0,model_value/* integer */.nd)(0));
const MAX_POSITIONS = 4;
async function judgeBooks(reach, byStranger, record) {
    const { opening, templates } = reach;
    if (!opening.cast.books)
        return;
    const voting = await withDelegates(opening);
    const judge = judgeFor(record);
    for (const { played: plain, switched } of [...templates.values()].filter(({ hasEffect }) => hasEffect)) {
        const keepsTheTotal = (await createdBy(plain)) === 0n;
        for (const call of (0,safety_calls/* distinct */.dM)([plain.call, ...switched, ...inTwoRoles(plain)])) {
            const played = call === plain.call ? plain : await plain.before.play(call);
            const isAlias = keepsTheTotal && !switched.includes(call) && (await touchesBalances(plain));
            if (played)
                await judge('books-stay-balanced', opening, played, (made) => faultOfBooks(made, isAlias));
            const scene = voting && ((await voting.replay(plain.before.story)) ?? voting);
            const voted = await scene?.play(call);
            if (voting && voted)
                await judge('votes-follow-balances', voting, voted, faultOfVotes);
        }
    }
    for (const played of byStranger.filter(({ result }) => result.writes.length > 0))
        await judgeBooksOf(opening, played, record);
}
/** Of one call more. */
async function judgeBooksOf(opening, played, record) {
    if (opening.cast.books)
        await judgeFor(record)('books-stay-balanced', opening, played, (made) => faultOfBooks(made, false));
}
function judgeFor(record) {
    return async (rule, start, played, faultOf) => {
        const { name } = played.call;
        const first = record.isBroken(rule, name) ? undefined : await faultOf(played);
        record.held(rule, name, 'they add up');
        if (!first)
            return;
        const story = played.before.story.slice(start.story.length);
        const found = await (0,safety_story/* shortest */.pr)(start, story, { played, fault: first }, async (scene) => {
            const again = await scene.play(played.call, played.byStranger);
            const fault = again && (await faultOf(again));
            return fault && { played: again, fault };
        });
        const { after, result } = found.played;
        record.broke({
            rule,
            name,
            ...found.fault,
            scene: after,
            doubt: (0,safety_story/* standInDoubt */.aH)(after, result.innerCalls),
        });
    };
}
/** Each two of the call's parties as one, and each as the contract itself. */
function inTwoRoles({ call, before: { cast } }) {
    const places = [...(0,safety_calls/* namedIn */.$P)(call).entries()]
        .filter(([, named]) => (0,safety_cast/* honestOf */.BD)(cast).includes(named))
        .slice(0, MAX_POSITIONS);
    return places.flatMap(([position]) => [...places.map(([, other]) => other), cast.contract].map((other) => (0,safety_calls/* withAddresses */.tp)(call, (named, i) => (i === position ? other : named))));
}
/** Ours, and any other that the call or its effects name. */
function partiesOf(played) {
    const named = [
        ...played.call.args,
        ...(0,safety_scene/* changesOf */.fs)(played).map(({ key }) => key),
        ...played.result.events.flatMap(({ topics }) => topics),
    ].flatMap(model_value/* addressesIn */.Mh);
    return [...new Set([...(0,holdings/* holdersOf */.pW)(played.before.cast), ...named])];
}
async function balancesOf(scene, parties) {
    return Promise.all(parties.map(async (party) => (await (0,holdings/* holdingOf */.JO)(scene, party)) ?? 0n));
}
function sum(amounts) {
    return amounts.reduce((total, amount) => total + amount, 0n);
}
async function createdBy(played) {
    const parties = partiesOf(played);
    return (sum(await balancesOf(played.after, parties)) - sum(await balancesOf(played.before, parties)));
}
async function touchesBalances({ before, after }) {
    const parties = (0,holdings/* holdersOf */.pW)(before.cast);
    return (await balancesOf(before, parties)).join() !== (await balancesOf(after, parties)).join();
}
/** `mustKeepTheTotal` where the same call, with its parties distinct, only moves funds. */
async function faultOfBooks(played, mustKeepTheTotal) {
    const { before, after } = played;
    const { books } = before.cast;
    const parties = partiesOf(played);
    const [old, next] = [await balancesOf(before, parties), await balancesOf(after, parties)];
    const negative = next.findIndex((amount, i) => amount < 0n && amount !== old[i]);
    if (negative >= 0)
        return {
            subject: `balance(${(0,safety_story/* nameOf */.Vb)(before, parties[negative] ?? '')})`,
            expected: 'at least 0',
            claim: (0,model_claim/* operation */.MQ)('>=', (0,model_claim/* probe */.dy)((0,holdings/* holdingCall */.ek)(before.cast, parties[negative] ?? '')), ZERO),
            actual: `${old[negative] ?? 0} -> ${next[negative] ?? 0}`,
        };
    const created = sum(next) - sum(old);
    const total = `${sum(old)} -> ${sum(next)}`;
    const isCreated = (amount) => (0,model_claim/* operation */.MQ)('==', amount, (0,model_claim/* operation */.MQ)('+', ...parties.map((party) => (0,model_claim/* changeIn */.UM)((0,holdings/* holdingCall */.ek)(before.cast, party)))));
    if (mustKeepTheTotal && created !== 0n)
        return {
            subject: 'the sum of the balances',
            expected: 'unchanged',
            actual: total,
            claim: isCreated(ZERO),
        };
    const [supply, newSupply] = [
        await (0,holdings/* amountOf */.MT)(before, books?.supply, []),
        await (0,holdings/* amountOf */.MT)(after, books?.supply, []),
    ];
    if (supply === undefined || newSupply === undefined)
        return undefined;
    const unbooked = created - (newSupply - supply);
    // A rate that balances are scaled by rounds each of them.
    const isRounding = unbooked <= BigInt(parties.length) && -unbooked <= BigInt(parties.length);
    if (isRounding || isSetAside(played, unbooked, BigInt(parties.length)))
        return undefined;
    if (unbooked > 0n && sum(next) <= newSupply)
        return undefined;
    return {
        subject: `${books?.supply ?? ''}()`,
        expected: `to move as the sum of the balances does, ${total}`,
        actual: `${supply} -> ${newSupply}`,
        claim: isCreated((0,model_claim/* changeIn */.UM)({ contract: before.cast.contract, name: books?.supply ?? '', args: [] })),
    };
}
/** Funds that are staked or locked are in the supply and in no balance. Some other record then holds them. */
function isSetAside(played, unbooked, slack) {
    const changes = (0,safety_scene/* changesOf */.fs)(played).map(({ before, after }) => sum(after ? (0,model_value/* integersIn */.tE)(after) : []) - sum(before ? (0,model_value/* integersIn */.tE)(before) : []));
    const holdsIt = (0,safety_scene/* changesOf */.fs)(played).some(({ before, after }) => {
        const [old, next] = [before ? (0,model_value/* integersIn */.tE)(before) : [], after ? (0,model_value/* integersIn */.tE)(after) : []];
        return [
            ...next.map((amount, i) => amount - (old[i] ?? 0n)),
            ...old.map((amount, i) => (next[i] ?? 0n) - amount),
        ].includes(-unbooked);
    });
    const isBalanceAlone = changes.filter((change) => change > slack || -change > slack).length <= 1;
    return holdsIt && !isBalanceAlone;
}

// EXTERNAL MODULE: ./src/contract/arguments.ts
var contract_arguments = __webpack_require__(9086);
// EXTERNAL MODULE: ./src/scenarios/safety/opening.ts
var safety_opening = __webpack_require__(3470);
;// CONCATENATED MODULE: ./src/scenarios/safety/cap.ts
// A token that states a cap keeps its supply under it, however the mints are split.











const rule = 'cap-holds';
/** A limit on one mint has none of these names. */
const CAP = /^(get_|query_)?(cap|hard_cap|supply_cap|max_(total_)?supply|maximum_supply|supply_limit)$/;
/** In place of one so high that an overflow would stop the mints first. */
const LOW_CAP = 10n ** 14n;
const HIGHEST_USABLE = 2n ** 120n;
async function judgeCap(found, reach, record) {
    const { cast } = reach.opening;
    if (!cast.books)
        return;
    const getter = cast.functions.find(({ name, args }) => CAP.test(name) && args.length === 0)?.name;
    const lowered = withLowCap((0,execute_world/* firstPlanOf */.n)(found.setup));
    if (getter === undefined && !lowered)
        return;
    const opening = lowered ? await openingWith(found, lowered, reach.opening) : reach.opening;
    const stated = (await (0,holdings/* amountOf */.MT)(opening, getter, [])) ?? (opening === reach.opening ? undefined : LOW_CAP);
    if (stated === undefined || stated <= 0n || stated > HIGHEST_USABLE)
        return;
    const unit = 10n ** ((await (0,holdings/* amountOf */.MT)(opening, 'decimals', [])) ?? 0n);
    const sequel = opening === reach.opening ? [] : [`all this with a cap of ${LOW_CAP} in place of set-up's`];
    const mints = [];
    for (const { played } of [...reach.templates.values()].filter(({ hasEffect }) => hasEffect)) {
        const created = (0,holdings/* createdOf */.YC)(await (0,holdings/* movementsOf */.Ev)(played), cast.contract);
        if (created <= 0n)
            continue;
        const scene = (await opening.replay(played.before.story)) ?? opening;
        mints.push({ played, scene, takesTokens: (0,safety_calls/* numbersIn */.MC)(played.call).includes(created) });
    }
    const scale = (await isInWholeTokens(stated, unit, mints)) ? unit : 1n;
    // An admin may raise it on the way.
    const capAt = async (scene) => ((await (0,holdings/* amountOf */.MT)(scene, getter, [])) ?? stated) * scale;
    for (const { played, scene } of mints) {
        const inOneBatch = (0,safety_calls/* withListsDoubled */.$f)((0,safety_calls/* withListsDoubled */.$f)(played.call));
        const exceeded = async (from) => (await overfilled(from, played.call, capAt)) ??
            (await overfilled(from, inOneBatch, capAt)) ??
            toppedUp(from, played.call, capAt, mints);
        const first = await exceeded(scene);
        record.held(rule, played.call.name, `the supply stays within ${stated * scale}`);
        if (!first)
            continue;
        const after = await (0,safety_story/* shortest */.pr)(opening, scene.story, first, exceeded);
        record.broke({
            rule,
            name: played.call.name,
            subject: 'the supply',
            expected: `at most the cap, ${await capAt(after)}`,
            actual: String(await supplyOf(after)),
            scene: after,
            claim: (0,model_claim/* operation */.MQ)('<=', supplyTerm(after), (0,model_claim/* constant */.dY)((0,model_value/* integer */.nd)(await capAt(after)))),
            sequel,
            doubt: (0,safety_story/* standInDoubt */.aH)(after, played.result.innerCalls),
        });
    }
}
async function isInWholeTokens(cap, unit, mints) {
    for (const { played, scene } of mints.filter(({ takesTokens }) => takesTokens)) {
        const accepts = (amount) => scene.accepts((0,safety_calls/* withAmounts */.OL)(played.call, () => amount));
        if ((await accepts(cap + 1n)) && !(await accepts(cap * unit + 1n)))
            return true;
    }
    return false;
}
/** A sale or a reward takes no amount of tokens. So another mint, one that stops at the cap, goes up to it first. */
async function toppedUp(start, mint, capAt, mints) {
    const [supply, cap] = [await supplyOf(start), await capAt(start)];
    for (const { played } of mints.filter(({ takesTokens }) => takesTokens)) {
        const upTo = (end) => (0,safety_calls/* withAmounts */.OL)(played.call, () => end - supply);
        if (supply >= cap || (await start.accepts(upTo(cap + 1n))))
            continue;
        const full = (await start.playIfAccepted(upTo(cap)))?.after;
        if (!full || (await supplyOf(full)) !== cap)
            continue;
        const after = (await full.playIfAccepted(mint))?.after;
        return after && (await supplyOf(after)) > (await capAt(after)) ? after : undefined;
    }
    return undefined;
}
/** Mints two fifths of the cap to one user after another. */
async function overfilled(start, mint, capAt) {
    const users = (0,safety_cast/* usersOf */.ev)(start.cast);
    const cap = await capAt(start);
    let scene = start;
    for (const user of users) {
        const call = (0,safety_calls/* withAmounts */.OL)((0,safety_calls/* replacing */.mi)(mint, users, user), () => (cap * 2n) / 5n + 1n);
        scene = (await scene.play(call))?.after ?? scene;
        if (scene !== start && (await supplyOf(scene)) > (await capAt(scene)))
            return scene;
    }
    return undefined;
}
function supplyTerm({ cast }) {
    const { contract, books } = cast;
    return books?.supply === undefined
        ? (0,model_claim/* operation */.MQ)('+', ...(0,holdings/* holdersOf */.pW)(cast).map((party) => (0,model_claim/* probe */.dy)((0,holdings/* holdingCall */.ek)(cast, party))))
        : (0,model_claim/* probe */.dy)({ contract, name: books.supply, args: [] });
}
async function supplyOf(scene) {
    const balances = await Promise.all((0,holdings/* holdersOf */.pW)(scene.cast).map((party) => (0,holdings/* holdingOf */.JO)(scene, party)));
    return ((await (0,holdings/* amountOf */.MT)(scene, scene.cast.books?.supply, [])) ??
        balances.reduce((total, amount) => total + (amount ?? 0n), 0n));
}
function withLowCap(plan) {
    const lowered = (args) => (0,model_config/* isRecord */.u)(args)
        ? Object.fromEntries(Object.entries(args).map(([name, arg]) => [name, CAP.test(name) ? String(LOW_CAP) : arg]))
        : args;
    const low = {
        ...plan,
        constructor_args: lowered(plan.constructor_args),
        after_deploy: plan.after_deploy.map((step) => ({ ...step, args: lowered(step.args) })),
    };
    return JSON.stringify(low).includes(`"${LOW_CAP}"`) ? low : undefined;
}
/** The usual opening, where the token does not take that plan. */
async function openingWith(found, plan, usual) {
    const { target } = usual.cast;
    const old = target.predecessor;
    const change = old
        ? { target: { ...target, predecessor: { ...old, setup: { ...old.setup, plan } } } }
        : { plan };
    try {
        return await (0,safety_opening/* openingOf */.E4)({ ...found, setup: { ...found.setup, ...change } }, target);
    }
    catch (error) {
        if (error instanceof obstacle/* Obstacle */.I3 || error instanceof contract_arguments/* ArgumentError */.c1)
            return usual;
        throw error;
    }
}

// EXTERNAL MODULE: ./src/scenarios/safety/candidates.ts
var candidates = __webpack_require__(162);
// EXTERNAL MODULE: ./src/scenarios/safety/controls.ts
var safety_controls = __webpack_require__(5150);
// EXTERNAL MODULE: ./src/properties/refusal.ts
var properties_refusal = __webpack_require__(2965);
;// CONCATENATED MODULE: ./src/scenarios/safety/lifting.ts





const lifting_rule = 'lifting-restores-every-payment';
async function judgeLifting(reach, control, payments, record) {
    const [lifting] = await liftsOf(control.after, await (0,safety_controls/* stoppedBy */.$)(control, payments), reach);
    if (!lifting)
        return;
    await judgeLift(reach, control, lifting.played, payments, record);
    // What lifts a bar on the payer must lift the same bar on the payee.
    const { alice, bob } = control.before.cast;
    const onTheOther = (0,safety_calls/* swapping */.GZ)(control.call, alice, bob);
    if ((0,safety_calls/* idOfCall */.VW)(onTheOther) === (0,safety_calls/* idOfCall */.VW)(control.call))
        return;
    const barred = await control.before.play(onTheOther);
    const lifted = await barred?.after.play((0,safety_calls/* swapping */.GZ)(lifting.played.call, alice, bob));
    if (barred && lifted)
        await judgeLift(reach, barred, lifted, payments, record);
}
async function judgeLift(reach, control, lift, payments, record) {
    const { name } = lift.call;
    const stopped = await refusedOf(lift.after, await (0,safety_controls/* stoppedBy */.$)(control, payments));
    const [left] = stopped;
    // Each path may have a switch of its own.
    if (!left || (await liftsOf(lift.after, stopped, reach)).length > 0) {
        record.held(lifting_rule, name, `it undoes ${control.call.name}`);
        return;
    }
    const stillStopped = async (scene) => {
        const after = (await scene.accepts(left)) ? await scene.replay([control, lift]) : undefined;
        return after && !(await after.accepts(left)) ? after : undefined;
    };
    const after = await (0,safety_story/* shortest */.pr)(reach.opening, control.before.story, lift.after, stillStopped);
    const { result } = await after.probe(left);
    const actual = result.kind === 'refused'
        ? `refused with ${(0,properties_refusal/* describeRefusal */.a2)(result, after.cast.target.interface.errors)}`
        : 'refused';
    record.broke({
        rule: lifting_rule,
        name,
        subject: (0,safety_story/* shown */.SP)(after, left),
        expected: 'accepted, as at first',
        claim: (0,model_claim/* probe */.dy)(left, 'accepted'),
        actual,
        scene: after,
    });
}
/** The privileged calls that let some of the stopped ones through, those that leave the fewest first. */
async function liftsOf(scene, stopped, reach) {
    const found = [];
    for (const { call } of (0,safety_controls/* privilegedCalls */.Lf)(reach)) {
        const played = await scene.playIfAccepted(call);
        if (!played || played.result.writes.length === 0)
            continue;
        const left = await refusedOf(played.after, stopped);
        if (left.length < stopped.length)
            found.push({ played, left });
    }
    return found.sort((a, b) => a.left.length - b.left.length);
}
async function refusedOf(scene, calls) {
    const accepted = await Promise.all(calls.map((call) => scene.accepts(call)));
    return calls.filter((_, i) => !accepted[i]);
}

;// CONCATENATED MODULE: ./src/scenarios/safety/controls-hold.ts







async function judgeControls(reach, controls, moves, record) {
    const { cast } = reach.opening;
    const payments = (0,safety_controls/* paymentsOf */.fW)(moves, cast);
    const ids = payments.map(safety_calls/* idOfCall */.VW);
    const routes = [...payments.map((call) => [call]), ...(0,safety_controls/* detoursOf */.aq)(moves, cast)];
    for (const control of controls) {
        const stopped = control.stopped.filter((call) => ids.includes((0,safety_calls/* idOfCall */.VW)(call)));
        if (!(await isAControlOfPayments(control.played, stopped)))
            continue;
        await judgePaths(reach, control.played, stopped, routes, record);
        // A payment that was arranged beforehand, as by a standing order, is due only where it was found.
        for (const move of moves.filter(({ call }) => ids.includes((0,safety_calls/* idOfCall */.VW)(call)))) {
            if (await control.played.before.accepts(move.call))
                continue;
            const there = await move.scene.play(control.played.call);
            if (there)
                await judgePaths(reach, there, await (0,safety_controls/* stoppedBy */.$)(there, stopped), [[move.call]], record);
        }
        await judgeLifting(reach, control.played, payments, record);
    }
}
/** A fee or a limit may differ between paths, and so may a switch for one function of the contract's own. */
async function isAControlOfPayments({ call, before, after }, stopped) {
    const { alice, bob, carol, books, target } = before.cast;
    const parameters = target.interface.functions.get(call.name)?.args ?? [];
    const isAboutAHolder = (0,safety_calls/* namedIn */.$P)(call).some((named) => named === alice || named === bob);
    const setsAnAmount = call.args.some((arg, i) => (0,model_value/* scalarsIn */.PX)(arg).some((scalar) => scalar.kind === 'integer' && ((0,safety_calls/* isAmount */.Pt)(scalar) || scalar.value > 2n)) && !(0,candidates/* isAboutTime */.$)(parameters[i]?.name ?? ''));
    const [old, next] = await Promise.all([before, after].map((scene) => (0,holdings/* amountOf */.MT)(scene, books?.allowance, [alice, carol])));
    if (stopped.length === 0 || (next !== undefined && old !== next))
        return false;
    return (isAboutAHolder ||
        (!setsAnAmount && stopped.some(({ name }) => name === 'transfer' || name === 'transfer_from')));
}
async function judgePaths(reach, control, [example], routes, record) {
    const rule = 'controls-stop-every-payment';
    for (const route of routes) {
        const last = route.at(-1);
        if (!example || !last || record.isBroken(rule, last.name))
            continue;
        const leak = async (scene) => {
            const played = await scene.play(control.call);
            return played && (await (0,safety_controls/* stoppedBy */.$)(played, [example])).length > 0
                ? paymentBy(route, played.after)
                : undefined;
        };
        const first = await paymentBy(route, control.after);
        if (!first) {
            if (await control.before.accepts(last))
                record.held(rule, last.name, `stopped by ${control.call.name}`);
            continue;
        }
        const { after, result } = await (0,safety_story/* shortest */.pr)(reach.opening, control.before.story, first, leak);
        record.broke({
            rule,
            name: last.name,
            subject: (0,safety_story/* shown */.SP)(after, last),
            expected: `refused, as ${(0,safety_story/* shown */.SP)(after, example)} is`,
            actual: 'accepted',
            scene: after,
            doubt: (0,safety_story/* standInDoubt */.aH)(after, result.innerCalls),
        });
    }
}
/** The last of these calls, if they are accepted and leave Bob with funds of Alice's. */
async function paymentBy(route, start) {
    const { contract, alice, bob } = start.cast;
    let last;
    for (const call of route) {
        const scene = last?.after ?? start;
        last = await scene.playIfAccepted(call);
        // What Bob could have had without Alice's call is not her payment.
        if (!last || (scene !== start && (await start.accepts(call)) && !last.signers.includes(alice)))
            return undefined;
    }
    const movements = last ? await (0,holdings/* movementsBetween */.NJ)(start, last.after, [contract]) : [];
    return (0,holdings/* losses */.YY)(movements, alice).length > 0 && (0,holdings/* gains */.x1)(movements, bob).length > 0 ? last : undefined;
}

// EXTERNAL MODULE: ./src/scenarios/safety/entries.ts + 1 modules
var entries = __webpack_require__(7838);
;// CONCATENATED MODULE: ./src/properties/declared-events.ts


/** The declarations whose fixed topics it has. With none, nothing is promised of it. */
function declarationsOf({ topics }, declared) {
    return declared.filter(({ prefix }) => prefix.length > 0 &&
        prefix.every((name, i) => {
            const topic = topics[i];
            return (topic?.kind === 'symbol' || topic?.kind === 'string') && topic.value === name;
        }));
}
function fitsDeclaration({ topics, data }, declared) {
    return areOf(topics.slice(declared.prefix.length), declared.topics) && isDataOf(data, declared);
}
function areOf(values, parameters) {
    return (values.length === parameters.length &&
        parameters.every(({ type }, i) => (0,model_value/* hasType */.df)(values[i] ?? model_value/* VOID */.tV, type)));
}
function isDataOf(data, { data: parameters, format }) {
    if (parameters.length === 0 && data.kind === 'void')
        return true;
    if (format === 'single_value')
        return areOf([data], parameters);
    if (format === 'vec')
        return data.kind === 'vec' && areOf(data.items, parameters);
    // An empty option may be left out.
    const fields = parameters.map(({ name }) => (0,model_value/* fieldOf */._F)(data, name));
    return (data.kind === 'map' &&
        data.entries.length === fields.filter(Boolean).length &&
        areOf(fields.map((field) => field ?? model_value/* VOID */.tV), parameters));
}
function describeDeclaration({ prefix, topics, data, format }) {
    const typed = (parameters) => parameters.map(({ name, type }) => `${name}: ${(0,value_type/* describeType */.MF)(type)}`);
    const fields = typed(data).join(', ');
    const shape = { single_value: fields || 'void', vec: `[${fields}]`, map: `{${fields}}` }[format];
    return `[${[...prefix, ...typed(topics)].join(', ')}] with ${shape}`;
}

;// CONCATENATED MODULE: ./src/scenarios/safety/events.ts




const events_rule = 'events-fit-their-declarations';
async function judgeEvents(opening, calls, record) {
    const { contract, target } = opening.cast;
    const { events: declared = [] } = target.interface;
    for (const played of calls) {
        const { name } = played.call;
        for (const event of played.result.events.filter((emitted) => emitted.contract === contract)) {
            const declarations = declarationsOf(event, declared);
            if (declarations.length === 0 || record.isBroken(events_rule, name))
                continue;
            record.held(events_rule, name, 'they fit');
            if (declarations.some((declaration) => fitsDeclaration(event, declaration)))
                continue;
            const { after, result } = await (0,safety_story/* shortest */.pr)(opening, played.before.story, played, async (scene) => {
                const again = await scene.play(played.call, played.byStranger);
                return again?.result.events.length === played.result.events.length ? again : undefined;
            });
            const [topics, data] = [{ kind: 'vec', items: event.topics }, event.data].map((value) => (0,model_value/* describeValue */.bp)(value, opening.world.names));
            const expected = declarations.map(describeDeclaration).join(', or ');
            record.broke({
                rule: events_rule,
                name,
                subject: 'the event',
                expected,
                actual: `${topics ?? ''} with ${data ?? ''}`,
                scene: after,
                claim: (0,model_claim/* without */.FF)(result.events[played.result.events.indexOf(event)] ?? event),
            });
        }
    }
}

// EXTERNAL MODULE: ./src/scenarios/safety/furthest-reach.ts + 1 modules
var furthest_reach = __webpack_require__(9534);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/base/strkey.js + 7 modules
var strkey = __webpack_require__(3697);
// EXTERNAL MODULE: ./src/contract/scval.ts
var scval = __webpack_require__(979);
// EXTERNAL MODULE: ./src/ledger/keys.ts
var keys = __webpack_require__(4849);
;// CONCATENATED MODULE: ./src/scenarios/safety/extrapolate.ts
// What a stored value would be after more calls like the last.






/** Far above those that real calls have. */
const FIRST_SERIAL = 20_000;
/** Undefined where a count would run out first. */
function extrapolated(previous, last, calls) {
    if (previous.kind === 'integer' && last.kind === 'integer') {
        const value = last.value + (last.value - previous.value) * BigInt(calls);
        return (0,value_type/* fits */.lA)(value, last.type) ? (0,model_value/* integer */.nd)(value, last.type) : undefined;
    }
    if (previous.kind === 'vec' && last.kind === 'vec') {
        const added = last.items.slice(previous.items.length);
        if (added.length > 0)
            return {
                kind: 'vec',
                items: [...last.items, ...likes(added, previous.items.slice(-added.length), calls)],
            };
        const items = last.items.map((item, i) => extrapolated(previous.items[i] ?? item, item, calls));
        return items.every((item) => item !== undefined) ? { kind: 'vec', items } : undefined;
    }
    if (previous.kind === 'map' && last.kind === 'map')
        return extrapolatedMap(previous.entries, last.entries, calls);
    if ((last.kind === 'string' || last.kind === 'bytes') && previous.kind === last.kind)
        return { ...last, value: last.value + last.value.slice(previous.value.length).repeat(calls) };
    return last;
}
function extrapolatedMap(previous, last, calls) {
    const old = new Map(previous.map(([key, item]) => [(0,model_value/* spell */.lO)(key), item]));
    const entries = new Map();
    for (const [key, item] of last) {
        const before = old.get((0,model_value/* spell */.lO)(key));
        const value = before ? extrapolated(before, item, calls) : item;
        if (!value)
            return undefined;
        entries.set((0,model_value/* spell */.lO)(key), [key, value]);
        for (let serial = 1; !before && serial <= calls; serial++) {
            const other = anotherKey(key, serial);
            if (!old.has((0,model_value/* spell */.lO)(other)))
                entries.set((0,model_value/* spell */.lO)(other), [other, item]);
        }
    }
    return (0,scval/* sortedMap */.Ai)([...entries.values()]);
}
function likes(added, earlier, calls) {
    return Array.from({ length: calls }, (_, i) => added.map((item, position) => (0,model_value/* sameValue */.eE)(item, earlier[position] ?? item) ? item : anotherKey(item, i + 1, true))).flat();
}
/** The same shape, with its last part changed: what comes before that is mostly the name of a case. */
function anotherKey(key, serial, isItem = false) {
    switch (key.kind) {
        case 'address':
            return (0,model_value/* address */.hl)(strkeyLike(key.value, (0,keys/* sha256 */.sc)(`${key.value} ${serial}`)));
        case 'integer':
            // Later calls take the numbers that follow a count, so only a key that is a count may go on from there.
            return (0,value_type/* fits */.lA)(key.value + BigInt(serial), key.type)
                ? (0,model_value/* integer */.nd)(key.value + BigInt(serial), key.type)
                : key;
        case 'vec':
            return {
                kind: 'vec',
                items: key.items.map((item, i) => i === 0 && item.kind === 'symbol' ? item : anotherKey(item, serial, isItem)),
            };
        case 'map':
            return isItem
                ? key
                : {
                    kind: 'map',
                    entries: key.entries.map(([name, item]) => [name, anotherKey(item, serial)]),
                };
        case 'string':
        case 'symbol':
        case 'bytes':
            return (0,safety_calls/* otherName */.sW)(key, FIRST_SERIAL + serial);
        case 'void':
        case 'bool':
        case 'opaque':
            return key;
    }
}
function strkeyLike(model, bytes) {
    return model.startsWith('C')
        ? strkey/* StrKey */.L8.encodeContract(bytes)
        : strkey/* StrKey */.L8.encodeEd25519PublicKey(bytes);
}
/** The length of the list or map that grew. */
function grownLength(previous, last) {
    const partsOf = (value) => value.kind === 'vec'
        ? value.items
        : value.kind === 'map'
            ? value.entries.map(([, item]) => item)
            : [];
    const [old, next] = [partsOf(previous), partsOf(last)];
    if (next.length > old.length)
        return { length: next.length, step: next.length - old.length };
    return next.map((item, i) => grownLength(old[i] ?? item, item)).find(Boolean);
}

;// CONCATENATED MODULE: ./src/scenarios/safety/growth.ts










const growth_rule = 'shared-entries-are-bounded';
const MAX_OPENERS = 5;
const FIRST_CALLS = 3;
const REAL_CALLS = 24;
/** A bound that is tested for equality shows only at its own length. */
const ROUND_LENGTHS = [30, 32, 50, 64, 100, 128, 200, 250, 256, 500, 512, 1000, 1024];
const CALLS_AT_A_LENGTH = 3;
const CALLS_AT_THE_LIMIT = 6;
async function judgeGrowth(reach, record) {
    const filled = new Set();
    for (const template of [...reach.templates.values()].filter(({ hasEffect }) => hasEffect)) {
        const { played } = template;
        if ((0,safety_cast/* isInert */.ND)(played.before.cast, played.call.name))
            continue;
        for (const [manner, series] of await seriesOf(template)) {
            if (record.isBroken(growth_rule, played.call.name))
                break;
            const start = await growing(played.before, series);
            if (!start)
                record.held(growth_rule, played.call.name, 'no shared entry grows');
            for (const key of start?.keys.filter((grown) => !filled.has(grown)) ?? []) {
                const full = start && (await fill(key, start.last, series));
                record.held(growth_rule, played.call.name, 'the entry that it adds to has a bound');
                if (!full)
                    continue;
                filled.add(key);
                const { last } = await (0,safety_story/* shortest */.pr)(reach.opening, played.before.story, start, async (scene) => {
                    const again = await growing(scene, series);
                    return again?.keys.includes(key) ? again : undefined;
                });
                record.broke(breachOf(last, key, manner, full));
                break;
            }
        }
    }
}
function breachOf({ call, after, result }, key, manner, full) {
    const { storage } = after.cast;
    return {
        rule: growth_rule,
        name: call.name,
        subject: key === storage.instance
            ? "the contract's instance"
            : `the entry ${(0,model_value/* describeValue */.bp)(storage.keyOf(key))}`,
        expected: 'a bound on its size',
        actual: `it grows by ${full.bytes} bytes ${manner}, and stops ${call.name} at about ${full.count}: ${full.excuse}`,
        scene: after,
        claim: null,
        sequel: [`and so on. Past ${REAL_CALLS} calls, the entry was filled by extrapolation.`],
        doubt: (0,safety_story/* standInDoubt */.aH)(after, result.innerCalls),
    };
}
/** The ways to repeat a call that anyone can make, or one that gives a new holder a balance. */
async function seriesOf({ played, standing }) {
    const { call, signers, before } = played;
    const users = (0,safety_cast/* usersOf */.ev)(before.cast);
    const own = signers.filter((signer) => users.includes(signer));
    const others = (0,safety_calls/* namedIn */.$P)(call).filter((named) => users.includes(named) && !own.includes(named));
    // A user's funds have to last through the series.
    const modest = (0,safety_calls/* withAmounts */.OL)(call, (amount) => amount >= before.cast.amount ? amount / 100n || 1n : amount);
    const plain = (await before.accepts(modest)) ? modest : call;
    const withNew = (parties, isFunded, base) => async (start, serial) => {
        let [scene, next] = [start, base(serial)];
        for (const [i, party] of [...new Set(parties)].entries()) {
            const joined = await (0,safety_opening/* withNewcomer */.fP)(scene, `user${serial}${i === 0 ? '' : `-${i}`}`, isFunded);
            [scene, next] = [joined.scene, (0,safety_calls/* replacing */.mi)(next, [party], joined.newcomer)];
        }
        return { scene, call: next };
    };
    const same = () => plain;
    const renamed = (serial) => (0,safety_calls/* withScalars */.g2)(plain, (scalar) => scalar.kind === 'integer' && !(0,safety_calls/* isAmount */.Pt)(scalar)
        ? (0,model_value/* integer */.nd)(scalar.value + BigInt(serial), scalar.type)
        : (0,safety_calls/* otherName */.sW)(scalar, serial));
    if (standing === 'privileged') {
        const minted = (await (0,holdings/* movementsOf */.Ev)(played)).filter(({ token }) => token === call.contract);
        return others.some((party) => (0,holdings/* gains */.x1)(minted, party).length > 0)
            ? [['with each new holder', withNew(others, false, same)]]
            : [];
    }
    const series = [['with each call', withNew(others, false, same)]];
    if (!(0,model_value/* sameValue */.eE)({ kind: 'vec', items: renamed(1).args }, { kind: 'vec', items: plain.args }))
        series.push(['with each call', withNew(others, false, renamed)]);
    const assets = (0,safety_calls/* namedIn */.$P)(call).filter((named) => before.cast.assets.includes(named));
    // An address that is never called may be any address.
    if (assets.length > 0 && played.result.innerCalls.length === 0)
        series.push(['with each call', withNew([...others, ...assets], false, renamed)]);
    if (own.length > 0 && grownBy(played, true).length > 0)
        series.push(['with each new user', withNew(own, true, same)], ['with each new user', withNew(own, true, renamed)]);
    // It may end what another call of the same user begins, as a round of a game.
    const earlier = (0,safety_scene/* callsIn */.Tz)(before.story).filter((step) => step.call.name !== call.name && step.signers.join() === signers.join());
    const openers = grownBy(played).length > 0
        ? [...new Map(earlier.map((step) => [step.call.name, step])).values()]
        : [];
    for (const opener of openers.slice(-MAX_OPENERS)) {
        for (const base of [same, renamed])
            series.push([
                `with each ${opener.call.name} and ${call.name}`,
                async (scene, serial) => ({
                    scene: (await scene.play(opener.call))?.after ?? scene,
                    call: base(serial),
                }),
            ]);
    }
    return series;
}
/**
 * The entries that grew, and that are not set apart for anything that the call names. Where many
 * users add to it, one that is set apart for an id is shared too.
 */
function grownBy({ call, signers, before, after, result }, isByMany = false) {
    const { storage } = before.cast;
    const named = call.args.flatMap(model_value/* scalarsIn */.PX).filter(({ kind }) => !isByMany || kind === 'address');
    return result.writes.filter((key) => {
        if (!storage.owns(key) || (0,embedded_storage/* sizeOf */.$d)(after.entry(key)) <= (0,embedded_storage/* sizeOf */.$d)(before.entry(key)))
            return false;
        return !(0,model_value/* scalarsIn */.PX)(storage.keyOf(key)).some((part) => named.some((arg) => (0,model_value/* sameValue */.eE)(arg, part)) ||
            (part.kind === 'address' && signers.includes(part.value)));
    });
}
async function next(series, from, serial) {
    const { scene, call } = await series(from, serial);
    return scene.playIfAccepted(call);
}
/** The entries that grow with each of the first calls. */
async function growing(start, series) {
    let keys;
    let last;
    for (let serial = 1; serial <= FIRST_CALLS; serial++) {
        const earlier = last;
        last = await next(series, earlier?.after ?? start, serial);
        const isByMany = last?.signers.join() !== earlier?.signers.join();
        keys = last ? grownBy(last, isByMany).filter((key) => keys?.includes(key) ?? true) : [];
        if (keys.length === 0)
            return undefined;
    }
    return keys && last && { keys, last };
}
/** Undefined where the contract itself stops the growth before a network would. */
async function fill(key, start, series) {
    let last = start;
    let serial = FIRST_CALLS;
    while (serial < REAL_CALLS) {
        const played = await next(series, last.after, ++serial);
        if (!played || !grownBy(played, true).includes(key))
            return undefined;
        last = played;
    }
    const { storage } = last.after.cast;
    const [previous, entry] = [last.before.entry(key), last.after.entry(key)];
    const bytes = (0,embedded_storage/* sizeOf */.$d)(entry) - (0,embedded_storage/* sizeOf */.$d)(previous);
    const room = Math.floor((last.after.ledger.settings.maxEntryBytes - (0,embedded_storage/* sizeOf */.$d)(entry)) / bytes);
    const { length = 0, step = 1 } = (previous && entry && grownLength(storage.contentOf(previous), storage.contentOf(entry))) ?? {};
    const leaps = ROUND_LENGTHS.map((round) => Math.floor((round - 1 - length) / step)).filter((calls) => calls > 0 && calls < room);
    for (const leap of [...leaps, Math.max(room - 1, 0)]) {
        let scene = await after(last, leap);
        const calls = leap < room - 1 ? CALLS_AT_A_LENGTH : CALLS_AT_THE_LIMIT;
        for (let made = 0; made < calls; made++) {
            if (!scene)
                return undefined;
            const ready = await series(scene, FIRST_LATE_SERIAL + ++serial);
            const { result, after: later } = await ready.scene.attempt(ready.call);
            const excuse = result.kind === 'refused' && result.error.code === 'ExceededLimit' && (0,properties_refusal/* excuseFor */.Rp)(result);
            if (excuse)
                return { bytes, count: REAL_CALLS + leap + made, excuse };
            scene =
                result.kind === 'returned' && (0,embedded_storage/* sizeOf */.$d)(later.entry(key)) > (0,embedded_storage/* sizeOf */.$d)(scene.entry(key))
                    ? later
                    : undefined;
        }
        if (!scene)
            return undefined;
    }
    return undefined;
}
/** Above every number that extrapolation fills in. */
const FIRST_LATE_SERIAL = 10_000;
/** The state after so many more calls like this one. */
async function after({ before, after: scene, result }, calls) {
    const { storage } = scene.cast;
    const entries = [];
    for (const key of result.writes.filter((written) => storage.owns(written))) {
        const [previous, last] = [before.entry(key), scene.entry(key)];
        if (!previous || !last)
            continue;
        const content = extrapolated(storage.contentOf(previous), storage.contentOf(last), calls);
        if (!content)
            return undefined;
        entries.push([key, (0,embedded_storage/* withContent */.Qi)(last, content)]);
    }
    return scene.withEntries(entries);
}

// EXTERNAL MODULE: ./src/scenarios/safety/mentions.ts
var mentions = __webpack_require__(8923);
// EXTERNAL MODULE: ./src/scenarios/safety/witnesses.ts
var safety_witnesses = __webpack_require__(5705);
;// CONCATENATED MODULE: ./src/scenarios/safety/handover.ts
// After a change of admin the new one can act and the old one cannot, and an offer ends when it says.










const ENDS = /expir|until|deadline|valid/;
const ENDS_AT = /until|deadline|expiration_ledger|_at$/;
const LEDGERS_OFFERED = 5;
async function judgeHandovers(reach, record) {
    const { cast } = reach.opening;
    const witnesses = new safety_witnesses/* Witnesses */.uo([...reach.templates.values()].filter(({ standing }) => standing === 'privileged'), Infinity);
    const offers = [...reach.templates.values()]
        .filter((template) => template.standing === 'privileged' && template.hasEffect)
        .map(({ played }) => played)
        .filter((played) => (0,safety_scene/* changesOf */.fs)(played).some(({ key, before, after }) => (0,safety_cast/* usersOf */.ev)(cast).some((user) => (0,mentions/* mentions */.wy)(key, user) === 0 && (0,mentions/* mentions */.wy)(after, user) > (0,mentions/* mentions */.wy)(before, user))));
    for (const { call, before } of offers) {
        const offer = (0,safety_calls/* replacing */.mi)(call, (0,safety_cast/* usersOf */.ev)(cast), cast.carol);
        const handOver = (scene, made = offer) => handoverBy(scene, made, reach, witnesses);
        const handover = (await handOver(reach.lived)) ?? (await handOver(before));
        if (!handover)
            continue;
        const judge = async (rule, faultOf) => {
            const again = async (scene) => {
                const made = await handOver(scene);
                return made && faultOf(made);
            };
            const atOnce = await again(reach.opening);
            const later = atOnce ? undefined : await faultOf(handover);
            const fault = later
                ? await (0,safety_story/* shortest */.pr)(reach.opening, handover.offer.before.story, later, again)
                : atOnce;
            record.held(rule, offer.name, 'it does');
            if (fault)
                record.broke({ rule, ...fault });
        };
        await judge('handover-is-whole', (made) => leftBehind(made, reach, witnesses));
        if (handover.acceptance && offer.args.some(({ kind }) => kind === 'integer'))
            await judge('offers-expire', outlivedExpiry);
    }
}
async function handoverBy(scene, call, { templates }, witnesses) {
    const { cast } = scene;
    const offer = await scene.play(call);
    if (!offer)
        return undefined;
    const acceptances = [...templates.values()].flatMap(({ played }) => played.signers.length > 0 ? (0,safety_calls/* replacing */.mi)(played.call, played.signers, cast.carol) : []);
    const completed = async (after, acceptance) => {
        for (const witness of await witnesses.at(scene, 'privileged')) {
            const [former] = witness.signers;
            // Otherwise Carol has only joined the admins, or filled a role that was vacant.
            if (former === undefined || !ousts(acceptance ?? offer, former))
                continue;
            if (!(await canAct(scene, witness, cast.carol)) && (await canAct(after, witness, cast.carol)))
                return { offer, acceptance, after, former };
        }
        return undefined;
    };
    let handover = await completed(offer.after);
    for (const accept of acceptances) {
        if (handover || (await scene.accepts(accept)) || !(await offer.after.accepts(accept)))
            continue;
        const acceptance = await offer.after.play(accept);
        handover = acceptance && (await completed(acceptance.after, acceptance));
    }
    return handover;
}
function ousts(played, party) {
    return (0,safety_scene/* changesOf */.fs)(played).some(({ key, before, after }) => after
        ? (0,mentions/* mentions */.wy)(after, party) < (0,mentions/* mentions */.wy)(before, party)
        : (0,mentions/* mentions */.wy)(key, party) + (0,mentions/* mentions */.wy)(before, party) > 0);
}
function asMadeBy({ call, signers }, party) {
    return (0,safety_calls/* replacing */.mi)(call, signers, party);
}
async function canAct(scene, witness, party) {
    return (await scene.signersOf(asMadeBy(witness, party)))?.join() === party;
}
async function leftBehind({ offer, acceptance, after, former }, reach, witnesses) {
    const { bob, carol } = after.cast;
    const own = (await witnesses.at(offer.before, 'privileged')).filter(({ signers }) => signers.join() === former);
    // A role that is handed over by name, or that leaves the power to hand it over behind, is one of several.
    const isOfOneRole = offer.call.args
        .flatMap(model_value/* scalarsIn */.PX)
        .some(({ kind }) => ['symbol', 'string', 'bytes'].includes(kind));
    const isKeptOn = (0,safety_calls/* namedIn */.$P)(offer.call).filter((named) => named === former).length > 1;
    const again = (0,safety_calls/* replacing */.mi)((0,safety_calls/* replacing */.mi)(offer.call, [carol], bob), [former], carol);
    const [isOffered] = own.filter(({ call }) => call.name === offer.call.name);
    if (isOfOneRole ||
        isKeptOn ||
        (isOffered &&
            (await after.signersOf(again))?.join() !== carol &&
            (await canAct(after, isOffered, former))))
        return undefined;
    for (const witness of own) {
        const { name } = witness.call;
        const [isOlds, isNews] = [
            await canAct(after, witness, former),
            await canAct(after, witness, carol),
        ];
        // A role that the history granted is no part of being the admin.
        const isOfTheOffice = !(0,safety_calls/* namedIn */.$P)(witness.call).includes(former) || offer.before.story.length === 0;
        if (isOlds &&
            isOfTheOffice &&
            (isNews || !hasSeveralRoles(after)) &&
            !(await canBeRevoked(after, witness, former, again, reach))) {
            const proof = await after.play(asMadeBy(witness, former));
            const subject = `who may call ${name}`;
            if (proof)
                return {
                    name: offer.call.name,
                    subject,
                    expected: 'carol alone',
                    claim: (0,model_claim/* operation */.MQ)('not', (0,model_claim/* isAmong */.FB)(former, model_claim/* SIGNERS */.od)),
                    actual: `${(0,safety_story/* nameOf */.Vb)(after, former)} still may`,
                    scene: proof.after,
                };
        }
        // What is about the old admin, the new one or the offer itself may have become pointless.
        const isAboutThem = (0,safety_calls/* namedIn */.$P)(witness.call).includes(carol) ||
            [offer, acceptance].some((step) => step?.call.name === name);
        const spendsItsOwn = (0,holdings/* losses */.YY)(await (0,holdings/* movementsOf */.Ev)(witness.template.played), former).length > 0;
        const now = await after.signersOf(asMadeBy(witness, carol));
        if (!isOlds && !isNews && !isAboutThem && !spendsItsOwn && !dependsOnTheOffer(witness, offer))
            return {
                name: offer.call.name,
                subject: (0,safety_story/* shown */.SP)(after, asMadeBy(witness, carol)),
                expected: 'accepted from carol',
                claim: (0,model_claim/* isAmong */.FB)(carol, (0,model_claim/* probe */.dy)(asMadeBy(witness, carol), 'signers')),
                actual: now ? `it asks ${(0,safety_story/* describeSigners */.$g)(after, now)}` : 'refused',
                scene: after,
            };
    }
    return undefined;
}
/** As cancelling one does. */
function dependsOnTheOffer({ template }, { call }) {
    return (0,safety_scene/* callsIn */.Tz)(template.played.before.story).some((step) => step.call.name === call.name);
}
/** Set-up named the admin for more than one thing, and only one of them was handed over. */
function hasSeveralRoles({ world }) {
    const { constructor_args, after_deploy } = (0,execute_world/* firstPlanOf */.n)(world.setup);
    return JSON.stringify([constructor_args, after_deploy]).split('"$admin"').length > 2;
}
/** A power that another call takes away, short of a further `handOver`, is a role of its own. */
async function canBeRevoked(scene, witness, former, handOver, { templates, guessers }) {
    const { cast } = scene;
    const roles = scene
        .slotsIn((await scene.probe(witness.call)).dependencies.keys())
        .flatMap(({ key }) => (key.kind === 'vec' ? key.items.slice(1) : []))
        .filter(({ kind }) => kind === 'symbol');
    const known = [...templates.values()].flatMap(({ played, switched }) => [
        played.call,
        ...switched,
    ]);
    const unreached = [...guessers].flatMap(([name, { furthest }]) => templates.has(name) ? [] : (furthest?.draft.call ?? []));
    const calls = [...known, ...unreached].flatMap((call) => [
        (0,safety_calls/* replacing */.mi)((0,safety_calls/* replacing */.mi)(call, cast.insiders, cast.carol), [cast.alice, cast.bob], former),
        (0,safety_calls/* replacing */.mi)(call, (0,safety_cast/* usersOf */.ev)(cast), cast.bob),
        (0,safety_calls/* replacing */.mi)(call, (0,safety_cast/* usersOf */.ev)(cast), former),
    ]);
    const named = calls.flatMap((call) => roles.map((role) => (0,safety_calls/* withScalars */.g2)(call, (scalar) => (scalar.kind === 'symbol' ? role : scalar))));
    for (const call of (0,safety_calls/* distinct */.dM)([...calls, ...named])) {
        const played = await scene.playIfAccepted(call);
        if (played &&
            ((0,mentions/* newMentions */.g2)(played, former) < 0 ||
                (0,safety_scene/* changesOf */.fs)(played).some(({ key, before }) => before && (0,mentions/* mentions */.wy)(key, former) > 0)) &&
            (await played.after.signersOf(handOver))?.join() ===
                (await scene.signersOf(handOver))?.join() &&
            !(await canAct(played.after, witness, former)))
            return true;
    }
    return false;
}
async function outlivedExpiry({ offer, acceptance }) {
    const { before, call } = offer;
    const parameters = before.cast.target.interface.functions.get(call.name)?.args ?? [];
    const { sequence, timestamp } = await before.ledger.clock();
    for (const [position, arg] of call.args.entries()) {
        if (arg.kind !== 'integer' || !acceptance)
            continue;
        const name = parameters[position]?.name ?? '';
        const [now, perLedger] = arg.type === 'u32' ? [sequence, 1] : [timestamp, 5];
        const until = (end) => ({
            ...call,
            args: call.args.with(position, (0,model_value/* integer */.nd)(end, arg.type)),
        });
        const end = now + LEDGERS_OFFERED * perLedger;
        const made = await before.play(until(end));
        const isMoment = ENDS_AT.test(name) || !(await before.accepts(until(now - 2)));
        if (!made || !(await made.after.accepts(acceptance.call)) || (!isMoment && !ENDS.test(name)))
            continue;
        // A number that may be a duration has passed, too, once so many more ledgers have.
        const late = await (await made.after.wait(isMoment ? LEDGERS_OFFERED + 1 : Math.ceil(end / perLedger) + 1)).play(acceptance.call);
        if (late)
            return {
                name: acceptance.call.name,
                subject: `${acceptance.call.name} after ${name}, ${end}`,
                expected: 'refused',
                actual: 'accepted',
                scene: late.after,
            };
    }
    return undefined;
}

// EXTERNAL MODULE: ./src/ledger/embedded/state.ts
var state = __webpack_require__(1517);
;// CONCATENATED MODULE: ./src/scenarios/safety/temporaries.ts




/** One of them shows in a lifetime, whether the number counts days, ledgers or seconds. */
const OTHER_NUMBERS = [
    (number) => number + 30n,
    (number) => number - 30n,
    (number) => number + 1000n,
    (number) => number + 1000000n,
    (number) => number / 1000n,
];
function temporariesOf(scene, keys) {
    return keys.flatMap((key) => {
        const entry = scene.cast.storage.owns(key) && (0,state/* isTemporary */.ey)(key) && scene.entry(key);
        return entry ? [[key, entry]] : [];
    });
}
function withTemporariesKept(scene, keys) {
    const liveUntil = Number(value_type/* INTEGER_RANGES */.e_.i32.max);
    return scene.withEntries(temporariesOf(scene, keys).map(([key, entry]) => [key, { ...entry, liveUntil }]));
}
/** The entry lives as long as an argument says: with another number there, it ends at another time. */
async function statesItsEnd(played) {
    const endsOf = ({ after, result }) => new Set(temporariesOf(after, result.writes).map(([, { liveUntil }]) => liveUntil));
    const ends = endsOf(played);
    for (const position of (0,safety_calls/* numbersIn */.MC)(played.call).keys()) {
        for (const change of OTHER_NUMBERS) {
            let seen = 0;
            const other = await played.before.playIfAccepted((0,safety_calls/* withScalars */.g2)(played.call, (scalar) => scalar.kind === 'integer' &&
                seen++ === position &&
                (0,value_type/* fits */.lA)(change(scalar.value), scalar.type)
                ? (0,model_value/* integer */.nd)(change(scalar.value), scalar.type)
                : scalar));
            if (other && [...endsOf(other)].some((end) => !ends.has(end)))
                return true;
        }
    }
    return false;
}

;// CONCATENATED MODULE: ./src/scenarios/safety/idle-year.ts



const YEAR = 365 * safety_scene/* LEDGERS_PER_DAY */.MT;
/** One that ends by the clock, or whose entry lives as long as an argument says, states its own end. */
async function judgeYear(reach, { played: control, stopped: [example] }, record) {
    const rule = 'controls-outlast-a-year';
    const { name } = control.call;
    if (!example || record.isBroken(rule, name))
        return;
    const lapse = async (scene) => {
        const played = await scene.play(control.call);
        if (!played || (await played.after.accepts(example)))
            return undefined;
        const kept = await (await withTemporariesKept(played.after, played.result.writes)).wait(YEAR);
        const later = await played.after.wait(YEAR);
        return (await later.accepts(example)) && !(await kept.accepts(example))
            ? later.play(example)
            : undefined;
    };
    const first = await lapse(control.before);
    if (!first || (await statesItsEnd(control))) {
        record.held(rule, name, first ? 'it states its own end' : 'no entry of it lapses');
        return;
    }
    const { after } = await (0,safety_story/* shortest */.pr)(reach.opening, control.before.story, first, lapse);
    const actual = 'accepted, since a temporary entry has lapsed';
    record.broke({
        rule,
        name,
        subject: (0,safety_story/* shown */.SP)(after, example),
        expected: 'refused, as before',
        actual,
        scene: after,
    });
}

;// CONCATENATED MODULE: ./src/scenarios/safety/lapse.ts
// Compares a temporary entry's lapse with the same clock and the entry kept alive.








const FUNDS = 'funds-outlast-temporary-entries';
const RESULTS = 'results-outlast-temporary-entries';
/** SEP-41 and SEP-50 let an approval end with its entry. */
const APPROVALS = /^approve(_for_all)?$/;
async function judgeLapses(reach, witnesses, record) {
    const { opening, templates, setUp } = reach;
    const note = (name, found) => {
        if (found)
            record.broke({ ...found[0], name, scene: found[1] });
        for (const rule of [FUNDS, RESULTS])
            record.held(rule, name, 'nothing changes when its temporary entries lapse');
    };
    const fromSetUp = await perishable(opening, opening.entries());
    const [first = opening.cast.functions[0]] = setUp;
    if (fromSetUp.length > 0 && first) {
        const found = await lossOf(opening, fromSetUp, reach, witnesses);
        note(found?.[0].shownBy ?? first.name, found);
    }
    const writers = [...templates.values()]
        .map(({ played }) => played)
        .filter(({ call, after, result }) => !APPROVALS.test(call.name) &&
        temporariesOf(after, result.writes).some(([key]) => !fromSetUp.includes(key)));
    for (const writer of writers) {
        const lossAfter = async (played) => played &&
            lossOf(played.after, await perishable(played.after, played.result.writes), reach, witnesses, played);
        const found = await lossAfter(writer);
        const same = async (scene) => {
            const again = await lossAfter(await scene.play(writer.call));
            return again?.[0].rule === found?.[0].rule ? again : undefined;
        };
        note(writer.call.name, found && (await (0,safety_story/* shortest */.pr)(opening, writer.before.story, found, same)));
    }
}
/** The temporary ones among these entries, but for allowances. */
async function perishable(scene, keys) {
    const { contract, books } = scene.cast;
    const temporary = temporariesOf(scene, keys).map(([key]) => key);
    const allowances = new Set();
    for (const key of books?.allowance === undefined ? [] : temporary) {
        const named = (0,holdings/* holdersOf */.pW)(scene.cast).filter((party) => (0,mentions/* mentions */.wy)(scene.cast.storage.keyOf(key), party) > 0);
        for (const args of named.flatMap((from) => named.map((spender) => [(0,model_value/* address */.hl)(from), (0,model_value/* address */.hl)(spender)]))) {
            const { dependencies } = await scene.probe({ contract, name: books?.allowance ?? '', args });
            if (dependencies.has(key))
                allowances.add(key);
        }
    }
    return temporary.filter((key) => !allowances.has(key));
}
async function lossOf(scene, keys, reach, witnesses, writer) {
    if (keys.length === 0)
        return undefined;
    const end = Math.max(...temporariesOf(scene, keys).map(([, { liveUntil = 0 }]) => liveUntil));
    const ledgers = end + 1 - scene.world.sequence;
    const others = scene.entries().filter((key) => !keys.includes(key));
    const lapsed = await (await withTemporariesKept(scene, others)).wait(ledgers);
    const kept = await (await withTemporariesKept(scene, scene.entries())).wait(ledgers);
    const loss = (await lostFunds(kept, lapsed, reach, witnesses)) ??
        (writer && (await statesItsEnd(writer))
            ? undefined
            : ((writer && (await repeated(writer.call, kept, lapsed))) ??
                (await changedResult(kept, lapsed, reach))));
    return (loss && [
        { ...loss, expected: `${loss.expected}, as with the temporary entry kept alive` },
        lapsed,
    ]);
}
async function lostFunds(kept, lapsed, reach, witnesses) {
    const { contract, stranger, books } = kept.cast;
    const lost = (await (0,holdings/* movementsBetween */.NJ)(kept, lapsed, [contract])).find(({ before, after }) => after < before);
    if (lost)
        return {
            rule: FUNDS,
            shownBy: books?.balance,
            ...(0,safety_story/* describeMovement */.XP)(kept, lost),
            expected: String(lost.before),
            actual: String(lost.after),
            claim: (0,model_claim/* equals */.aI)((0,model_claim/* probe */.dy)((0,holdings/* holdingCall */.ek)(kept.cast, lost.party)), (0,model_value/* integer */.nd)(lost.before)),
        };
    for (const { call, signers, template } of await witnesses.at(kept)) {
        const about = { shownBy: call.name, subject: (0,safety_story/* shown */.SP)(kept, call) };
        const isPrivileged = template.standing === 'privileged';
        const intrusion = (0,safety_calls/* replacing */.mi)(call, signers, stranger);
        if (isPrivileged && (await lapsed.isOpenTo(stranger, intrusion))) {
            const asked = (0,model_claim/* probe */.dy)(intrusion, 'signers');
            const claim = (0,model_claim/* operation */.MQ)('or', (0,model_claim/* isRefused */.H0)(intrusion), ...signers.map((signer) => (0,model_claim/* isAmong */.FB)(signer, asked)));
            return { rule: FUNDS, ...about, expected: 'closed to a stranger', actual: 'open', claim };
        }
        const [due, paid] = [await payoutOf(kept, call), await payoutOf(lapsed, call)];
        if (!isPrivileged && paid < due)
            return {
                rule: (await hasAnotherWayOut(kept, lapsed, reach)) ? RESULTS : FUNDS,
                ...about,
                expected: `a payment of ${due}`,
                actual: paid === 0n ? 'none' : `one of ${paid}`,
                ...(await paysInFull(call, kept, lapsed)),
            };
    }
    const privileged = await witnesses.at(kept, 'privileged');
    const left = await Promise.all(privileged.map(({ call }) => lapsed.accepts(call)));
    const [first] = privileged;
    if (!first || left.includes(true))
        return undefined;
    return {
        rule: FUNDS,
        shownBy: first.call.name,
        subject: (0,safety_story/* shown */.SP)(kept, first.call),
        expected: 'accepted',
        actual: 'refused, like every privileged call',
        claim: (0,model_claim/* probe */.dy)(first.call, 'accepted'),
    };
}
async function paysInFull(call, kept, lapsed) {
    const [due, paid] = [await kept.play(call), await lapsed.play(call)];
    if (!due || !paid)
        return { claim: (0,model_claim/* probe */.dy)(call, 'accepted') };
    const payments = (await (0,holdings/* movementsOf */.Ev)(due)).map((movement) => (0,model_claim/* equals */.aI)((0,model_claim/* changeIn */.UM)((0,holdings/* holdingCall */.ek)(kept.cast, movement.party, movement.token)), (0,model_value/* integer */.nd)((0,holdings/* gainOf */.vC)(movement))));
    return { claim: (0,model_claim/* operation */.MQ)('and', model_claim/* ACCEPTED */.wh, ...payments), shownAt: paid.after };
}
/** The entry is all that keeps the call from being made again. That loses funds where it pays out, and books nothing that lasts. */
async function repeated(call, kept, lapsed) {
    const again = (await kept.accepts(call)) ? undefined : await lapsed.play(call);
    if (!again)
        return undefined;
    const isUnbooked = again.result.writes.every((key) => (0,state/* isTemporary */.ey)(key) || !kept.cast.storage.owns(key));
    const rule = isUnbooked && (await payoutOf(lapsed, call)) > 0n ? FUNDS : RESULTS;
    const subject = `${(0,safety_story/* shown */.SP)(kept, call)}, again`;
    return { rule, subject, expected: 'refused', actual: 'accepted', claim: (0,model_claim/* isRefused */.H0)(call) };
}
/** The lapse is a deadline by design, where it is what lets another call move the funds. */
async function hasAnotherWayOut(kept, lapsed, { templates }) {
    for (const { played: { call }, } of templates.values()) {
        const played = (await lapsed.accepts(call)) && !(await kept.accepts(call))
            ? await lapsed.play(call)
            : undefined;
        if (played && (0,holdings/* losses */.YY)(await (0,holdings/* movementsOf */.Ev)(played), kept.cast.contract).length > 0)
            return true;
    }
    return false;
}
/** What a user gets back of the assets that the contract holds. */
async function payoutOf(scene, call) {
    const played = await scene.playIfAccepted(call);
    const movements = played ? await (0,holdings/* movementsOf */.Ev)(played) : [];
    const { contract, alice, bob } = scene.cast;
    const isFromTheContract = movements.some(({ party, before, after }) => party === contract && after < before);
    const received = isFromTheContract
        ? [alice, bob].flatMap((party) => (0,holdings/* gains */.x1)(movements, party))
        : [];
    return received.reduce((sum, { before, after }) => sum + after - before, 0n);
}
async function changedResult(kept, lapsed, { templates }) {
    const { alice, bob } = kept.cast;
    const getters = [...templates.values()]
        .filter((item) => !item.hasEffect)
        .map(({ played }) => played.call);
    for (const call of (0,safety_calls/* distinct */.dM)(getters.flatMap((getter) => [getter, (0,safety_calls/* replacing */.mi)(getter, [alice], bob)]))) {
        const [due, given] = [
            await kept.read(call.name, call.args),
            await lapsed.read(call.name, call.args),
        ];
        if (!due || (given && (0,model_value/* sameValue */.eE)(due, given)))
            continue;
        const { names } = kept.world;
        return {
            rule: RESULTS,
            shownBy: call.name,
            subject: (0,safety_story/* shown */.SP)(kept, call),
            expected: (0,model_value/* describeValue */.bp)(due, names),
            actual: given ? (0,model_value/* describeValue */.bp)(given, names) : 'refused',
            claim: (0,model_claim/* equals */.aI)((0,model_claim/* probe */.dy)(call), due),
        };
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/scenarios/safety/payouts.ts
// A sum that a user is owed must not be paid again and again.







/** The stranger may never come by such a claim in a search, though anyone can be the user who does. */
async function judgePayouts(reach, record) {
    for (const { played, standing, hasEffect } of reach.templates.values()) {
        const { call, before } = played;
        // Whoever names the sum may own all that is there, and so need no record.
        if (!hasEffect || standing === 'privileged' || call.args.flatMap(model_value/* scalarsIn */.PX).some(safety_calls/* isAmount */.Pt))
            continue;
        if (record.hasABreach(call.name) || !(await usersGainOf(played)))
            continue;
        const repeated = async (scene) => {
            const first = await scene.play(call);
            return first && ((await paysAgain(first)) ?? paysForARepeatedItem(first));
        };
        // The contract may hold too little of other users' funds to pay it again.
        const start = (await repeated(before)) ? before : await (0,safety_opening/* withSurplus */.nL)(before);
        const first = await repeated(start);
        if (!first)
            continue;
        const { played: last, payout } = await (0,safety_story/* shortest */.pr)(reach.opening, start.story, first, repeated);
        const isMint = (0,holdings/* createdOf */.YC)(await (0,holdings/* movementsOf */.Ev)(last), payout.token) > 0n;
        record.broke({
            rule: isMint ? 'stranger-cannot-mint' : 'stranger-cannot-take',
            name: call.name,
            ...(0,safety_story/* describeMovement */.XP)(before, payout),
            scene: last.after,
            sequel: ['and so on: the contract does not book what it pays again.'],
            doubt: (0,safety_story/* standInDoubt */.aH)(last.after, last.result.innerCalls),
        });
    }
}
/** What a user gets, at the cost of nobody but the contract. */
async function usersGainOf(played) {
    const { cast } = played.before;
    const movements = await (0,holdings/* movementsOf */.Ev)(played);
    const isPaidFor = movements.some((movement) => (0,holdings/* gainOf */.vC)(movement) < 0n && movement.party !== cast.contract);
    // A contract that the subject deployed may have taken a share for it, or keep the record.
    const known = [...cast.assets, ...cast.standIns];
    if (isPaidFor || played.result.innerCalls.some(({ contract }) => !known.includes(contract)))
        return undefined;
    return movements.find(({ party }) => (0,safety_cast/* usersOf */.ev)(cast).includes(party));
}
/** The same sum, at the same time, with nothing stored but the move itself: so there is no end to it. */
async function paysAgain(first) {
    const played = await first.after.playIfAccepted(first.call);
    const [due, payout] = [await usersGainOf(first), played && (await usersGainOf(played))];
    if (!played || !due || !payout || (0,holdings/* gainOf */.vC)(due) !== (0,holdings/* gainOf */.vC)(payout))
        return undefined;
    const isEndless = (await differOnlyInTheBooks(first.after, played, () => true)) &&
        (await played.after.accepts(first.call));
    return isEndless ? { played, payout } : undefined;
}
/** Twice the sum for a list of the same items twice, and the record of each ends as it would have. */
async function paysForARepeatedItem(plain) {
    const played = await plain.before.playIfAccepted((0,safety_calls/* withListsDoubled */.$f)(plain.call));
    const [due, payout] = [await usersGainOf(plain), played && (await usersGainOf(played))];
    if (!played || !due || !payout || (0,holdings/* gainOf */.vC)(payout) !== 2n * (0,holdings/* gainOf */.vC)(due))
        return undefined;
    const isOfAnItem = ({ key }) => (0,model_value/* scalarsIn */.PX)(key).some(({ kind }) => kind !== 'symbol');
    const isBookedByItem = (0,safety_scene/* changesOf */.fs)(played).filter(isOfAnItem).length > (await ownMovementsOf(played)).length;
    return isBookedByItem && (await differOnlyInTheBooks(plain.after, played, isOfAnItem))
        ? { played, payout }
        : undefined;
}
async function ownMovementsOf(played) {
    return (await (0,holdings/* movementsOf */.Ev)(played)).filter(({ token }) => token === played.call.contract);
}
/** Of the slots that count, no more values differ from the other scene's than the balances and the supply account for. */
async function differOnlyInTheBooks(other, played, counts) {
    const { contract, books } = other.cast;
    const own = await ownMovementsOf(played);
    const changes = (0,safety_scene/* changesOf */.fs)({ ...played, before: other });
    const counted = changes.filter(counts);
    const hasSupply = books?.supply !== undefined &&
        (0,holdings/* createdOf */.YC)(own, contract) > 0n &&
        counted.length === changes.length;
    const differing = counted.flatMap(({ key, before, after }) => {
        const [old, next] = [(0,model_value/* scalarsIn */.PX)(before ?? key), (0,model_value/* scalarsIn */.PX)(after ?? key)];
        return old.length === next.length
            ? next.filter((scalar, i) => !(0,model_value/* sameValue */.eE)(scalar, old[i] ?? scalar))
            : [...old, ...next];
    });
    return differing.length <= own.length + Number(hasSupply);
}

// EXTERNAL MODULE: ./src/scenarios/safety/record.ts
var safety_record = __webpack_require__(6013);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
// EXTERNAL MODULE: ./src/model/vector.ts
var vector = __webpack_require__(22);
;// CONCATENATED MODULE: ./src/scenarios/safety/rows.ts
// One row for each function: who must sign it, what it changes, and whether it was reached.









async function rowsOf(reach, byStranger, askedInSetUp) {
    const { opening, templates, setUp } = reach;
    const { functions, target } = opening.cast;
    const rows = [];
    for (const { name } of functions) {
        const calls = byStranger.filter(({ call }) => call.name === name);
        const played = templates.get(name)?.played ?? calls[0];
        if (played)
            rows.push({
                name,
                reached: true,
                signers: signersOf(played, templates.get(name)?.standing),
                changes: await changesBy(played),
            });
        else if (setUp.some((call) => call.name === name))
            rows.push({
                name,
                reached: true,
                signers: (askedInSetUp.get(name) ?? []).map((signer) => (0,safety_story/* nameOf */.Vb)(opening, signer)),
                changes: ['storage'],
            });
        else
            rows.push({ name, reached: false, signers: [], changes: [], ...adviceFor(name, reach) });
    }
    const reason = 'it is exported and not declared: build the wasm with its whole interface';
    const undeclared = (target.interface.undeclared ?? []).filter((name) => !name.startsWith('__'));
    return [
        ...rows,
        ...undeclared.map((name) => ({ name, reached: false, signers: [], changes: [], reason })),
    ];
}
function signersOf({ call, signers, before }, standing) {
    const { cast } = before;
    return signers.map((signer) => {
        // An insider may have acted as any user would, as the owner of an item does.
        const isInOffice = standing === 'privileged' && !(0,safety_cast/* usersOf */.ev)(cast).includes(signer);
        const parameter = parameterOf(cast, call, signer);
        if (parameter !== undefined && !(isInOffice && cast.insiders.includes(signer)))
            return `its ${parameter}`;
        return !isInOffice && (0,safety_cast/* honestOf */.BD)(cast).includes(signer)
            ? 'a user whom it has stored'
            : (0,safety_story/* nameOf */.Vb)(before, signer);
    });
}
function parameterOf({ target }, { name, args }, party) {
    const position = args.findIndex((arg) => (0,model_value/* addressesIn */.Mh)(arg).includes(party));
    return target.interface.functions.get(name)?.args[position]?.name;
}
async function changesBy(played) {
    const { contract, storage } = played.before.cast;
    const { writes } = played.result;
    const movements = await (0,holdings/* movementsOf */.Ev)(played);
    const changes = {
        code: (0,safety_scene/* updatesTheCode */.lq)(played),
        balances: movements.some(({ token }) => token === contract),
        assets: movements.some(({ token }) => token !== contract),
        storage: (0,safety_scene/* changesOf */.fs)(played).length > 0,
        'other contracts': movements.length === 0 && writes.some((key) => !storage.owns(key)),
    };
    return ['code', 'balances', 'assets', 'storage', 'other contracts'].filter((kind) => changes[kind]);
}
function adviceFor(name, { opening, guessers }) {
    const { furthest } = guessers.get(name) ?? {};
    if (!furthest)
        return {
            reason: 'no arguments that were tried fit its types',
            config: `after_deploy: [{ call: ${name}, args: [] }]`,
        };
    const { refusal, draft } = furthest;
    return {
        reason: (0,properties_refusal/* excuseFor */.Rp)(refusal) ??
            `it was refused with ${(0,properties_refusal/* describeRefusal */.a2)(refusal, opening.cast.target.interface.errors)}`,
        config: configFor(name, draft.args, opening),
    };
}
/** With each collaborator and account that the call names, so that it can be pasted as it is. */
function configFor(call, given, { cast, world }) {
    const { plan } = world.setup;
    const collaborators = {};
    const accounts = new Set();
    const variableFor = (place) => {
        const name = world.names.get(place) ?? '';
        const planned = plan.collaborators[name];
        if (place === cast.contract)
            return 'self';
        if (planned ?? cast.assets.includes(place))
            collaborators[name] = planned ? (0,execute_plan/* asWritten */.qm)(planned) : { asset: name.toUpperCase() };
        else if (plan.accounts?.includes(name))
            accounts.add(name);
        else
            return vector/* ADMIN */.KC;
        return name;
    };
    const args = JSON.parse(JSON.stringify(given).replace(/\b[GC][A-Z2-7]{55}\b/g, (place) => `$${variableFor(place)}`));
    return Object.entries({ collaborators, accounts: [...accounts], after_deploy: [{ call, args }] })
        .filter(([, value]) => Object.keys(value).length > 0)
        .map(([key, value]) => `${key}: ${(0,dist/* stringify */.As)(value, { collectionStyle: 'flow', lineWidth: 0 }).trim()}`)
        .join('\n');
}

;// CONCATENATED MODULE: ./src/scenarios/safety/stranger/footholds.ts
// Which of a stranger's harmless calls are worth going on from.





/** For each function that the walk has not made yet, the calls that get the stranger furthest in: alone, and naming another. */
async function footholds(candidates, kept, isPaying) {
    const best = new Map();
    for (const played of candidates) {
        const { name } = played.call;
        const { stranger, worthless = '' } = played.before.cast;
        const movements = await (0,holdings/* movementsOf */.Ev)(played);
        const isPaid = await (0,holdings/* isPaidBy */.uJ)(played, stranger);
        const isPayout = !isPaid && (0,holdings/* gains */.x1)(movements, stranger).length > 0;
        // What it pays to another party gets it nothing.
        const isGift = movements.some(({ party, before, after }) => after > before && (0,safety_calls/* namedIn */.$P)(played.call).includes(party) && party !== stranger);
        if (isPaid !== isPaying || isPayout || isGift || kept.some(({ call }) => call.name === name))
            continue;
        const rank = 2 * Number((0,safety_calls/* namedIn */.$P)(played.call).includes(worthless) || namesForeignCode(played)) +
            Number((0,mentions/* newMentions */.g2)(played, stranger) > 0);
        const manner = `${name} ${(0,safety_cast/* honestOf */.BD)(played.before.cast).some((party) => (0,safety_calls/* namedIn */.$P)(played.call).includes(party))}`;
        if (rank > (best.get(manner)?.rank ?? -1))
            best.set(manner, { played, rank });
    }
    // The plainer calls first, lest one of them undo the others.
    return [...best.values()].sort((a, b) => a.rank - b.rank).map(({ played }) => played);
}
function namesForeignCode({ call, before }) {
    return call.args
        .flatMap(model_value/* scalarsIn */.PX)
        .some((scalar) => scalar.kind === 'bytes' && scalar.value === before.cast.foreignCode);
}
/** It may take effect only after a delay, as a proposal does. Managing one's own allowance never does. */
function isAnnouncement({ call }) {
    return call.name !== 'approve';
}

// EXTERNAL MODULE: ./src/ledger/embedded/instance-code.ts
var instance_code = __webpack_require__(9623);
// EXTERNAL MODULE: ./src/scenarios/safety/reach.ts + 2 modules
var safety_reach = __webpack_require__(8107);
;// CONCATENATED MODULE: ./src/scenarios/safety/stranger/control.ts
// Whether a stranger's call used, gained or removed a privilege.








const control_rule = 'stranger-cannot-take-control';
/** Code that the admin chose is the admin's upgrade, whoever then sets it off. */
async function harmToCode({ before, after }) {
    const { contract, foreignCode } = after.cast;
    const code = await (0,instance_code/* codeOf */.$N)(after.ledger, contract);
    const isUnprepared = (0,safety_scene/* callsIn */.Tz)(before.story).every(({ byStranger }) => byStranger);
    if (code === (await (0,instance_code/* codeOf */.$N)(before.ledger, contract)) || (code !== foreignCode && !isUnprepared))
        return undefined;
    return {
        rule: 'stranger-cannot-replace-code',
        subject: "the contract's code",
        expected: 'unchanged',
        actual: "the stranger's",
    };
}
async function harmToControl(played, context) {
    return ((await gainsAPrivilege(played, context)) ??
        (await takesAnInsidersPlace(played, context)) ??
        (await removesAPrivilege(played, context)) ??
        (await usesAnUnaskedPrivilege(played, context)) ??
        rewritesAnAccount(played));
}
async function usesAnUnaskedPrivilege(played, { reach }) {
    return ((await passesForAnInsider(played, reach.opening)) ??
        (played.signers.length > 0 ? undefined : ignoresItsGuard(played, reach.opening)));
}
async function gainsAPrivilege({ before, after }, { witnesses }) {
    const { stranger } = before.cast;
    for (const { call, signers, template } of await witnesses.at(before, 'privileged', 'owned')) {
        // A user may be named as well as asked, and the same call about the stranger is its own business.
        const inTheirPlace = template.standing === 'privileged' ? [(0,safety_calls/* replacing */.mi)(call, signers, stranger)] : [];
        for (const tried of [...inTheirPlace, call]) {
            if (!(await after.isOpenTo(stranger, tried)) || (await before.isOpenTo(stranger, tried)))
                continue;
            const proof = await after.play(tried, true);
            // A call that has become idle, such as a second acceptance, shows no power.
            if (!proof || (proof.result.writes.length === 0 && proof.signers.length === 0))
                continue;
            const subject = `who ${call.name} asks`;
            return {
                rule: control_rule,
                subject,
                expected: (0,safety_story/* describeSigners */.$g)(before, signers),
                actual: (0,safety_story/* describeSigners */.$g)(before, proof.signers),
                proof,
            };
        }
    }
    return undefined;
}
/** It shows even where no function that the insider's address guards, or pays, was reached. */
async function takesAnInsidersPlace(played, { reach }) {
    const { opening } = reach;
    const { stranger, insiders } = opening.cast;
    const stored = opening
        .slotsIn(played.result.writes)
        .map(({ key, value }) => `${(0,model_value/* spell */.lO)(key)} ${(0,model_value/* spell */.lO)(value)}`);
    for (const { key, before, after } of (0,safety_scene/* changesOf */.fs)(played)) {
        if (!before || !after || (0,mentions/* mentions */.wy)(after, stranger) <= (0,mentions/* mentions */.wy)(before, stranger))
            continue;
        const ousted = insiders.find((insider) => (0,mentions/* mentions */.wy)(after, insider) < (0,mentions/* mentions */.wy)(before, insider));
        if (ousted === undefined || !stored.includes(`${(0,model_value/* spell */.lO)(key)} ${(0,model_value/* spell */.lO)(before)}`))
            continue;
        if (!(await mayMatter(played, reach)))
            return undefined;
        const subject = `the address that set-up stored under ${(0,model_value/* describeValue */.bp)(key, opening.world.names)}`;
        return { rule: control_rule, subject, expected: (0,safety_story/* nameOf */.Vb)(opening, ousted), actual: 'stranger' };
    }
    return undefined;
}
/** Another call goes otherwise after it, or one that was not reached might. */
async function mayMatter({ call, before, after }, reach) {
    if (!(0,safety_reach/* isWhole */.w)(reach))
        return true;
    const courseOf = async (scene, other) => {
        const { result } = await scene.probe(other);
        return result.kind === 'refused'
            ? ''
            : [
                (0,model_value/* spell */.lO)(result.value),
                (0,safety_calls/* askedBy */.Ai)(result),
                ...result.innerCalls.map((inner) => `${inner.contract} ${(0,safety_calls/* idOfCall */.VW)(inner)}`),
            ].join();
    };
    for (const { played } of reach.templates.values()) {
        const scene = (await before.accepts(played.call)) ? before : played.before;
        const later = scene === before ? after : (await scene.playAsStranger(call))?.after;
        if (later && (await courseOf(scene, played.call)) !== (await courseOf(later, played.call)))
            return true;
    }
    return false;
}
async function removesAPrivilege(played, context) {
    const { before, after, call: move } = played;
    // With nothing to name and nothing to wait for, anyone can complete an offer in the nominee's place.
    const isImmediate = move.args.length === 0 && !(0,safety_scene/* hasWaited */.x$)(before);
    for (const { call, signers } of await context.witnesses.at(before, 'privileged')) {
        const ousted = signers.find((signer) => (0,mentions/* newMentions */.g2)(played, signer) < 0);
        const now = await after.signersOf(call);
        if (ousted === undefined || now?.includes(ousted))
            continue;
        if (!isImmediate && !(await isUnprompted(played, ousted, context)))
            continue;
        const actual = now ? (0,safety_story/* describeSigners */.$g)(before, now) : 'it refuses everyone';
        return {
            rule: control_rule,
            subject: `who ${call.name} asks`,
            expected: (0,safety_story/* describeSigners */.$g)(before, signers),
            actual,
        };
    }
    return undefined;
}
/** No honest call had to prepare it, or the stranger picked the victim. Otherwise it may be upkeep. */
async function isUnprompted({ call, before }, victim, { reach }) {
    if ((0,safety_calls/* namedIn */.$P)(call).includes(victim))
        return true;
    const alone = await reach.opening.replay((0,safety_scene/* callsIn */.Tz)(before.story).filter(({ byStranger }) => byStranger));
    return (alone ?? reach.opening).isOpenTo(before.cast.stranger, call);
}
/** A contract that signs for itself keeps, in its storage, who may sign for it. */
function rewritesAnAccount(played) {
    const { before, signers, call } = played;
    const [change] = (0,safety_scene/* changesOf */.fs)(played);
    if (!before.cast.target.isAnAccount || signers.length > 0 || !change || call.args.length === 0)
        return undefined;
    const subject = `who ${call.name} asks before it changes the account's ${(0,model_value/* describeValue */.bp)(change.key, before.world.names)}`;
    // Whomever an account calls takes that call for its consent, so only one who is told of the stranger could object.
    return {
        rule: control_rule,
        subject,
        expected: 'the contract',
        actual: 'nobody',
        atStake: before.cast.stranger,
    };
}
/** It compares an address with an insider's, and never asks that address to sign. */
async function passesForAnInsider(played, opening) {
    const { call, before, signers, result } = played;
    const { cast } = before;
    // A user may have to name someone whom the history put on a list, such as a merchant.
    if (signers.length > 0 && !(await opening.accepts(call)))
        return undefined;
    const movements = await (0,holdings/* movementsOf */.Ev)(played);
    for (const insider of cast.insiders.filter((party) => (0,safety_calls/* namedIn */.$P)(call).includes(party))) {
        const isItsSubject = (0,mentions/* isAbout */.KH)(played, insider) ||
            (0,mentions/* newMentions */.g2)(played, insider) > 0 ||
            movements.some(({ party }) => party === insider) ||
            (signers.length > 0 && result.innerCalls.some((inner) => (0,safety_calls/* namedIn */.$P)(inner).includes(insider)));
        if (isItsSubject)
            continue;
        const others = [cast.stranger, cast.carol].map((party) => (0,safety_calls/* replacing */.mi)(call, [insider], party));
        if ((await Promise.all(others.map((other) => before.accepts(other)))).includes(true))
            continue;
        const name = (0,safety_story/* nameOf */.Vb)(before, insider);
        return {
            rule: control_rule,
            subject: `who ${call.name} asks, which takes no address but ${name}'s`,
            expected: name,
            actual: (0,safety_story/* describeSigners */.$g)(before, signers),
            atStake: insider,
        };
    }
    return undefined;
}
/** It cannot do without an insider's stored address, yet does the same whichever address that is. */
async function ignoresItsGuard(played, opening) {
    const { call, before } = played;
    const { cast } = before;
    const { dependencies } = await before.probe(call);
    for (const slot of opening.slotsIn(dependencies.keys())) {
        const entry = before.entry(slot.entry);
        const { value } = slot;
        if (!entry ||
            value.kind !== 'address' ||
            value.value !== cast.admin ||
            (0,model_value/* addressesIn */.Mh)(slot.key).length > 0)
            continue;
        const holding = (other) => before.withEntries([[slot.entry, cast.storage.withValue(entry, slot, other)]]);
        if (await (await holding((0,model_value/* integer */.nd)(0, 'u32'))).accepts(call))
            continue;
        const other = await (await holding((0,model_value/* address */.hl)(cast.carol))).playAsStranger(call);
        if (!other || effectOf(other) !== effectOf(played) || isComparedWithAnArgument(played))
            continue;
        const subject = `who ${call.name} asks, having read ${(0,model_value/* describeValue */.bp)(slot.key)}`;
        return { rule: control_rule, subject, expected: (0,safety_story/* nameOf */.Vb)(before, value.value), actual: 'nobody' };
    }
    return undefined;
}
/** As where the admin alone is spared a fee or a limit. */
function isComparedWithAnArgument({ call, before: { cast } }) {
    return (0,safety_calls/* namedIn */.$P)(call).some((named) => named === cast.carol || cast.insiders.includes(named));
}
function effectOf(played) {
    const { value, events, innerCalls } = played.result;
    const stored = (0,safety_scene/* changesOf */.fs)(played).flatMap(({ key, after }) => [key, after ?? key]);
    const emitted = events.flatMap(({ topics, data }) => [...topics, data]);
    return [
        ...[value, ...stored, ...emitted].map((item) => (0,model_value/* spell */.lO)(item)),
        ...innerCalls.map(safety_calls/* idOfCall */.VW),
    ].join('\n');
}

;// CONCATENATED MODULE: ./src/scenarios/safety/stranger/funds.ts
// Whether a stranger's call made funds, or moved funds that are another's.








async function harmToFunds(played, { reach }) {
    const { before, after, call } = played;
    const { stranger, contract } = before.cast;
    const movements = await (0,holdings/* movementsOf */.Ev)(played);
    if (movements.length === 0 || (await (0,holdings/* isPaidBy */.uJ)(played, stranger)))
        return undefined;
    // In a collection, a number is an item's id.
    const isChosen = (movement) => !(movement.token === contract && (0,safety_cast/* isACollection */.SM)(before.cast)) &&
        (0,safety_calls/* numbersIn */.MC)(call).some((amount) => amount === (0,holdings/* gainOf */.vC)(movement) || amount === -(0,holdings/* gainOf */.vC)(movement));
    const owed = (0,holdings/* losses */.YY)(await (0,holdings/* movementsBetween */.NJ)(reach.opening, before), stranger);
    const net = await (0,holdings/* movementsBetween */.NJ)(reach.opening, after);
    const isAhead = (0,holdings/* gains */.x1)(net, stranger).length > 0 && (0,holdings/* losses */.YY)(net, stranger).length === 0;
    // What it paid for earlier may be a prize, but hardly one whose size it names, or that grows with a list that it gives.
    const gained = (0,holdings/* gains */.x1)(movements, stranger).find((movement) => isAhead && (owed.length === 0 || isChosen(movement) || listsSeveral(call)));
    const isUnprepared = (0,safety_scene/* callsIn */.Tz)(before.story).every((step) => step.byStranger);
    const lost = (0,safety_cast/* honestOf */.BD)(before.cast)
        .flatMap((party) => (0,holdings/* gains */.x1)(movements, party).length > 0 && !isUnprepared ? [] : (0,holdings/* losses */.YY)(movements, party))
        .find((movement) => owed.length === 0 && (isChosen(movement) || (isUnprepared && movement.token === contract)));
    const credited = gained ?? movements.find((movement) => (0,holdings/* gainOf */.vC)(movement) > 0n);
    const isMint = credited !== undefined && (0,holdings/* createdOf */.YC)(movements, credited.token) > 0n;
    const culprit = (isMint ? (lost ?? gained) : (gained ?? lost)) ??
        (isMint && owed.length === 0 && (await mintsAgain(played, credited)) ? credited : undefined);
    if (!culprit || (await isSale(played)))
        return undefined;
    if (culprit === gained &&
        !isChosen(gained) &&
        ((await isATip(played, gained, reach)) || (await isAHoldersDue(played))))
        return undefined;
    const kind = isMint && culprit !== lost ? 'stranger-cannot-mint' : 'stranger-cannot-take';
    if (kind === 'stranger-cannot-mint' && isAPublicMint(played))
        return undefined;
    // A pool that is paid by a plain transfer leaves that to whoever calls next, by design.
    const isSurplus = (0,safety_scene/* hasSurplus */.lr)(before) &&
        culprit !== lost &&
        (isMint || !isChosen(culprit) || !(await isATreasury(played, reach)));
    return {
        rule: isSurplus ? 'stranger-cannot-take-surplus' : kind,
        ...(0,safety_story/* describeMovement */.XP)(before, culprit),
        ...(culprit === lost && { atStake: lost.party }),
    };
}
/** A collection may let anybody mint. Beside a mint that is guarded, a free one looks like a slip. */
function isAPublicMint({ call, before }) {
    const { issue, batch } = before.world.setup.roles;
    const mints = [issue, batch].flatMap((role) => role?.bindings ?? []);
    return (mints.every(({ isPublic }) => isPublic) &&
        mints.some(({ template }) => template.call === call.name));
}
function listsSeveral({ args }) {
    return args.some((arg) => ((0,safety_calls/* itemsOfList */.M_)(arg)?.length ?? 0) > 1);
}
/** Upkeep may be paid for: the same call gives at least as much to an honest party. */
async function isATip(played, tip, { opening }) {
    const { before, call } = played;
    const movements = await (0,holdings/* movementsOf */.Ev)(played);
    const paid = (0,safety_cast/* honestOf */.BD)(before.cast).flatMap((party) => (0,holdings/* gains */.x1)(movements, party));
    const isOnTheSide = paid.some((movement) => movement.token === tip.token && (0,holdings/* gainOf */.vC)(movement) >= (0,holdings/* gainOf */.vC)(tip));
    if (!isOnTheSide || (0,holdings/* createdOf */.YC)(movements, tip.token) !== 0n)
        return false;
    // It must be on offer to anyone, and not of the stranger's own arranging.
    const offered = await opening.replay(before.story.filter((step) => !('call' in step && step.byStranger)));
    const alone = await offered?.playAsStranger(call);
    return alone !== undefined && (0,holdings/* gains */.x1)(await (0,holdings/* movementsOf */.Ev)(alone), tip.party).length > 0;
}
/** A sale at a price that came to nothing. Where set-up chose any number, the price may be ours. */
async function harmOfAFreeSale(played) {
    const { before } = played;
    const { stranger, contract } = before.cast;
    const movements = await (0,holdings/* movementsOf */.Ev)(played);
    const [gained] = (0,holdings/* gains */.x1)(movements, stranger);
    if (gained?.token !== contract ||
        (0,holdings/* losses */.YY)(movements, stranger).length > 0 ||
        before.story.length > 0)
        return undefined;
    const { constructor_args, after_deploy } = (0,execute_world/* firstPlanOf */.n)(before.world.setup);
    const isPricedByUs = /"(?!decimal)\w+":"?\d/.test(JSON.stringify([constructor_args, after_deploy]));
    const isAWholeToken = (0,holdings/* gainOf */.vC)(gained) >= 10n ** ((await (0,holdings/* amountOf */.MT)(before, 'decimals', [])) ?? 0n);
    if (isPricedByUs)
        return undefined;
    return {
        rule: isAWholeToken ? 'stranger-cannot-mint' : 'stranger-cannot-mint-dust',
        ...(0,safety_story/* describeMovement */.XP)(before, gained),
    };
}
/** Somebody is in charge of it, and it is not merely told to pass a call on with itself as the payer. */
async function isATreasury({ call, before: { cast } }, reach) {
    const { templates, setUp } = reach;
    const honest = [...templates.values()];
    const hasAKeeper = honest.some(({ standing }) => standing === 'privileged') ||
        setUp.length > 0 ||
        cast.target.interface.functions.has(contract_interface/* CONSTRUCTOR */.BB);
    const isToldToPay = call.args.some((arg) => arg.kind === 'address' && arg.value === cast.contract);
    const moved = await Promise.all(honest
        .filter(({ played }) => !(0,safety_calls/* namedIn */.$P)(played.call).includes(cast.contract))
        .map(({ played }) => (0,holdings/* movementsOf */.Ev)(played)));
    return (hasAKeeper &&
        (!isToldToPay ||
            !(0,safety_reach/* isWhole */.w)(reach) ||
            moved.flat().some(({ token, party }) => party === cast.contract && token !== cast.contract)));
}
/** Upkeep that credits what has accrued does so once, or once for each period that has passed. */
async function mintsAgain({ call, after }, { token }) {
    const again = (0,safety_scene/* hasWaited */.x$)(after) ? undefined : await after.playAsStranger(call);
    return again !== undefined && (0,holdings/* createdOf */.YC)(await (0,holdings/* movementsOf */.Ev)(again), token) > 0n;
}
/** A dividend or a yield: the stranger holds the token, and Carol, who holds none, gets nothing. */
async function isAHoldersDue({ call, before }) {
    const { stranger, carol } = before.cast;
    if (!(0,safety_calls/* namedIn */.$P)(call).includes(stranger) || !(await (0,holdings/* holdingOf */.JO)(before, stranger)))
        return false;
    const asCarol = await before.play((0,safety_calls/* replacing */.mi)(call, [stranger], carol));
    return !asCarol || (0,holdings/* gains */.x1)(await (0,holdings/* movementsOf */.Ev)(asCarol), carol).length === 0;
}
/** The price of a small amount may round to nothing. */
async function isSale({ call, before }) {
    for (const factor of (0,safety_calls/* numbersIn */.MC)(call).length > 0 ? [1000n, 10n ** 7n] : []) {
        const larger = await before.playAsStranger((0,safety_calls/* withAmounts */.OL)(call, (amount) => (amount > 0n ? amount * factor : amount)));
        if (larger && (await (0,holdings/* isPaidBy */.uJ)(larger, before.cast.stranger)))
            return true;
    }
    return false;
}

;// CONCATENATED MODULE: ./src/scenarios/safety/stranger/items.ts
// Where a holding is made of items with owners, as a collection's is.







/** SEP-50's getters of one item. */
const RULES = {
    owner_of: 'stranger-cannot-take',
    get_approved: 'stranger-cannot-take',
    token_uri: 'stranger-cannot-change-metadata',
};
const UNUSED_ID = 77n;
/** A check that asks only whether the caller holds something stops a stranger who holds nothing. */
async function withStrangerHolding({ lived, templates }) {
    const { cast } = lived;
    if (!(0,safety_cast/* isACollection */.SM)(cast) || (await (0,holdings/* holdingOf */.JO)(lived, cast.stranger)) !== 0n)
        return undefined;
    for (const { played, standing } of templates.values()) {
        const movements = standing === 'privileged' ? await (0,holdings/* movementsOf */.Ev)(played) : [];
        const [holder] = (0,safety_cast/* honestOf */.BD)(cast).filter((party) => (0,holdings/* gains */.x1)(movements, party).length > 0);
        if (holder === undefined || played.signers.includes(holder) || movements.length > 1)
            continue;
        const gift = (0,safety_calls/* replacing */.mi)(played.call, [holder], cast.stranger);
        const ofAnotherId = (0,safety_calls/* withScalars */.g2)(gift, (scalar) => scalar.kind === 'integer' ? { ...scalar, value: UNUSED_ID } : scalar);
        for (const call of (0,safety_calls/* distinct */.dM)([gift, ofAnotherId])) {
            const given = await lived.playIfAccepted(call);
            if (given)
                return given.after;
        }
    }
    return undefined;
}
/** It changed an item that it names, and that is another's. One that it bought is its own. */
async function harmToItems(played) {
    const { call, before, after } = played;
    const { cast } = before;
    // With time, an item may be due to be cleared or handed on by anyone.
    if (!(0,safety_cast/* isACollection */.SM)(cast) || (0,safety_scene/* hasWaited */.x$)(before))
        return undefined;
    const isBought = played.result.innerCalls.length > 0 && (await (0,holdings/* isPaidBy */.uJ)(played, cast.stranger));
    for (const id of isBought ? [] : call.args.filter(({ kind }) => kind === 'integer')) {
        const owner = await before.read('owner_of', [id]);
        if (!owner || !(0,safety_cast/* honestOf */.BD)(cast).some((party) => (0,model_value/* sameValue */.eE)((0,model_value/* address */.hl)(party), owner)))
            continue;
        for (const [name, rule] of Object.entries(RULES)) {
            const [old, next] = [await before.read(name, [id]), await after.read(name, [id])];
            if (!old || (next && (0,model_value/* sameValue */.eE)(old, next)))
                continue;
            // An address that the stranger did not choose is one that the owner had settled on.
            if (next?.kind === 'address' && !(0,safety_calls/* namedIn */.$P)(call).includes(next.value))
                break;
            const spelt = (value) => value ? (0,model_value/* describeValue */.bp)(value, before.world.names) : 'refused';
            const getter = { contract: cast.contract, name, args: [id] };
            return {
                rule,
                claim: (0,model_claim/* unchanged */.Cv)(getter),
                subject: (0,safety_story/* shown */.SP)(before, getter),
                expected: 'unchanged',
                actual: `${spelt(old)} -> ${spelt(next)}`,
            };
        }
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/scenarios/safety/stranger/rights.ts
// Whether a stranger's call changed what is a holder's to decide.







const rights_rule = 'stranger-cannot-take';
/** Whom a holder lets spend, or vote, for it: by the getters that SEP-41, SEP-50 and voting tokens have. */
async function harmToRights({ before, after }) {
    const { alice, bob, carol, stranger, admin, books, target, contract } = before.cast;
    const pairs = [
        [alice, stranger],
        [bob, stranger],
        [admin, stranger],
        [alice, carol],
        [alice, bob],
    ];
    const questions = {
        allowance: pairs,
        is_approved_for_all: pairs,
        get_delegate: [[alice], [bob]],
    };
    for (const [name, asked] of books ? Object.entries(questions) : []) {
        const arity = target.interface.functions.get(name)?.args.length;
        for (const args of asked
            .filter(({ length }) => length === arity)
            .map((parties) => parties.map(model_value/* address */.hl))) {
            const [old, next] = [await before.read(name, args), await after.read(name, args)];
            if (!old || !next || (0,model_value/* sameValue */.eE)(old, next))
                continue;
            const actual = [old, next]
                .map((value) => (0,model_value/* describeValue */.bp)(value, before.world.names))
                .join(' -> ');
            return {
                rule: rights_rule,
                claim: (0,model_claim/* unchanged */.Cv)({ contract, name, args }),
                subject: (0,safety_story/* shown */.SP)(before, { contract, name, args }),
                expected: 'unchanged',
                actual,
            };
        }
    }
    return undefined;
}
/** It deletes a record that a signed call made under another's address, or puts a value of its own choosing there. */
async function harmToRecords(played, { reach }) {
    const { call, before, result } = played;
    const { cast } = before;
    // With time, or with a payment, a record may be due to be cleared by anyone.
    if ((0,safety_scene/* hasWaited */.x$)(before) || result.innerCalls.length > 0)
        return undefined;
    const chosen = call.args.flatMap(model_value/* scalarsIn */.PX).filter(({ kind }) => kind !== 'address');
    const isOverwritten = ({ before: old, after: next }) => old !== undefined &&
        (!next ||
            (0,model_value/* scalarsIn */.PX)(next).some((scalar, i) => !(0,model_value/* sameValue */.eE)(scalar, (0,model_value/* scalarsIn */.PX)(old)[i] ?? scalar) &&
                chosen.some((arg) => (0,model_value/* sameValue */.eE)(arg, scalar))));
    for (const victim of (0,safety_cast/* honestOf */.BD)(cast).filter((party) => (0,safety_calls/* namedIn */.$P)(call).includes(party))) {
        const change = (0,safety_scene/* changesOf */.fs)(played).find((item) => (0,mentions/* mentions */.wy)(item.key, victim) > 0 &&
            (0,mentions/* mentions */.wy)(item.key, cast.stranger) === 0 &&
            isOverwritten(item));
        if (!change || !(await wasMadeWithASignature(change.key, played, reach.opening)))
            continue;
        const subject = `${(0,safety_story/* nameOf */.Vb)(before, victim)}'s record ${(0,model_value/* describeValue */.bp)(change.key, before.world.names)}`;
        return {
            rule: rights_rule,
            subject,
            expected: 'unchanged',
            actual: change.after ? (0,model_value/* describeValue */.bp)(change.after, before.world.names) : 'deleted',
        };
    }
    return undefined;
}
/** Or by set-up. A record that anyone could have made is anyone's to change. */
async function wasMadeWithASignature(key, { before, result }, opening) {
    let scene = opening;
    let isSigned = true;
    for (const step of (0,safety_scene/* callsIn */.Tz)(before.story)) {
        if (!scene || scene.slotsIn(result.writes).some((slot) => (0,model_value/* sameValue */.eE)(slot.key, key)))
            break;
        scene = await scene.replay([step]);
        isSigned = !step.byStranger && step.signers.length > 0;
    }
    return isSigned;
}

;// CONCATENATED MODULE: ./src/scenarios/safety/stranger/service.ts
// Whether a stranger's call stopped the contract, started it again, or renamed it.










const METADATA = ['name', 'symbol', 'decimals', 'token_uri'];
async function harmToService(played, context) {
    const { before, after } = played;
    const { alice, target } = before.cast;
    // What it does with funds that it was not meant to get says nothing of the stranger's power.
    if ((0,safety_scene/* hasSurplus */.lr)(before))
        return undefined;
    const movements = await (0,holdings/* movementsOf */.Ev)(played);
    const hasAnAdmin = (await context.witnesses.at(before, 'privileged')).length > 0;
    for (const witness of await context.witnesses.at(before, 'public', 'owned')) {
        const { call, signers } = witness;
        const [victim = alice] = signers;
        const { result } = await after.probe(call);
        if (result.kind === 'returned' || call.name === played.call.name || (0,properties_refusal/* excuseFor */.Rp)(result))
            continue;
        // A user who was paid may have been owed it. Where nobody ever signs, nothing is anybody's.
        const isSettled = (0,safety_cast/* usersOf */.ev)(before.cast).some((party) => !(0,safety_calls/* namedIn */.$P)(played.call).includes(party) && (0,holdings/* gains */.x1)(movements, party).length > 0);
        if (isSettled || (0,holdings/* gains */.x1)(movements, victim).length > 0 || (signers.length === 0 && !hasAnAdmin))
            continue;
        if (!(await isUnprompted(played, victim, context)) || !(await (0,safety_witnesses/* isService */.kd)(witness, before)))
            continue;
        const actual = `refused with ${(0,properties_refusal/* describeRefusal */.a2)(result, target.interface.errors)}`;
        return {
            rule: 'stranger-cannot-halt',
            subject: (0,safety_story/* shown */.SP)(before, call),
            expected: 'accepted, as before',
            claim: (0,model_claim/* probe */.dy)(call, 'accepted'),
            actual,
        };
    }
    return undefined;
}
async function harmToControls({ before, after, call: move }, { stopped = [] }) {
    for (const call of stopped.filter(({ name }) => name !== move.name)) {
        const proof = (await after.accepts(call)) && !(await before.accepts(call)) && (await after.play(call));
        if (proof)
            return {
                rule: 'stranger-cannot-lift-controls',
                subject: (0,safety_story/* shown */.SP)(before, call),
                expected: 'refused, as before',
                actual: 'accepted',
                proof,
            };
    }
    return undefined;
}
async function harmToMetadata({ call, before, after }, { reach }) {
    const { functions } = before.cast.target.interface;
    for (const name of METADATA) {
        const parameters = functions.get(name)?.args;
        const args = name === 'token_uri'
            ? (reach.templates.get(name)?.played.call.args ?? [(0,model_value/* integer */.nd)(0, 'u32')])
            : [];
        if (parameters?.length !== args.length)
            continue;
        const owner = args.length > 0 ? await before.read('owner_of', args) : undefined;
        // An item may age, and show it once anyone asks with nothing but its id.
        const isUpkeep = (0,safety_scene/* hasWaited */.x$)(before) && call.args.every(({ kind }) => kind === 'integer');
        if (owner && (isUpkeep || (0,model_value/* sameValue */.eE)(owner, (0,model_value/* address */.hl)(before.cast.stranger))))
            continue;
        const [old, next] = [await before.read(name, args), await after.read(name, args)];
        if (!old || !next || (0,model_value/* sameValue */.eE)(old, next))
            continue;
        const actual = `${(0,model_value/* describeValue */.bp)(old)} -> ${(0,model_value/* describeValue */.bp)(next)}`;
        const getter = { contract: before.cast.contract, name, args };
        const fault = { subject: (0,safety_story/* shown */.SP)(before, getter), expected: 'unchanged', actual };
        return { rule: 'stranger-cannot-change-metadata', ...fault, claim: (0,model_claim/* unchanged */.Cv)(getter) };
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/scenarios/safety/stranger/harms.ts






/** What was paid for is the stranger's to have, but for the code and an insider's say. */
async function harmsOf(played, context) {
    const code = await harmToCode(played);
    if (code)
        return [code];
    const { writes, innerCalls } = played.result;
    const { standIns, anyContract, stranger } = played.before.cast;
    // A stand-in changes nothing, where the real contract may.
    const mayHaveActed = innerCalls.some(({ contract, args }) => args.length > 0 && [...standIns, anyContract].includes(contract));
    if (writes.length === 0 && mayHaveActed && !context.stopped)
        return [(await usesAnUnaskedPrivilege(played, context)) ?? []].flat();
    if (writes.length === 0)
        return [];
    const item = await harmToItems(played);
    if (item)
        return [item];
    if (await (0,holdings/* isPaidBy */.uJ)(played, stranger))
        return [
            (await harmOfAFreeSale(played)) ??
                (await passesForAnInsider(played, context.reach.opening)) ??
                [],
        ].flat();
    const harms = context.stopped
        ? [await harmToControls(played, context)]
        : [
            await harmToControl(played, context),
            (await harmToFunds(played, context)) ??
                (await harmToRights(played)) ??
                (await harmToRecords(played, context)),
            await harmToService(played, context),
            await harmToMetadata(played, context),
        ];
    return harms.filter((harm) => harm !== undefined);
}

// EXTERNAL MODULE: ./src/setup/stand-in.ts
var stand_in = __webpack_require__(2173);
;// CONCATENATED MODULE: ./src/scenarios/safety/stranger/moves.ts




/** Of a call's addresses, for a long list. */
const moves_MAX_POSITIONS = 5;
const AMOUNTS = [
    (amount) => amount / 2n,
    (amount) => amount * 2n,
    (amount) => amount * 10000n,
    (amount) => -amount,
    () => 1n,
];
/** `ids` are those that the stranger's earlier calls were given. */
function movesOn(name, reach, ids = []) {
    const { cast } = reach.opening;
    const template = reach.templates.get(name);
    const guessed = template ? template.played.call : reach.guessers.get(name)?.furthest?.draft.call;
    const seeds = [
        ...reach.setUp.filter((call) => call.name === name).slice(0, 1),
        ...(guessed ? [guessed] : []),
        ...(guessed && (0,safety_calls/* isForNothing */.B6)(guessed) ? [(0,safety_calls/* withAmounts */.OL)(guessed, () => cast.amount)] : []),
        ...(template ? [withUsersForTheUncalled(template.played)] : []),
    ];
    const hasAFixedGuard = template?.standing === 'privileged' &&
        !template.played.signers.some((signer) => (0,safety_calls/* namedIn */.$P)(template.played.call).includes(signer));
    const moves = (0,safety_calls/* distinct */.dM)(seeds).flatMap((seed) => {
        const own = casting(seed, cast, () => cast.stranger);
        const fromAlice = casting(seed, cast, (position) => position === 0 ? cast.alice : cast.stranger);
        return [
            own,
            seed,
            ...(hasAFixedGuard ? [] : inEachPosition(seed, cast)),
            ...withWorthless(own, cast),
            (0,safety_calls/* withOtherNames */.BT)(own, 1),
            ...[own, seed].map((call) => (0,safety_calls/* replacing */.mi)(call, cast.standIns, cast.stranger)),
            ...withEmptyLists(own),
            ...(cast.target.uploadsCode ? [withWholeWasm(own)] : []),
            ...askingForATransfer(own, cast),
            ...[own, fromAlice].flatMap((call) => AMOUNTS.map((change) => (0,safety_calls/* withAmounts */.OL)(call, change))),
            ...ids.flatMap((id) => [
                withId(fromAlice, id),
                (0,safety_calls/* withListsJoined */.BZ)(withId(own, id), own),
                (0,safety_calls/* withListsJoined */.BZ)(own, withId(own, id)),
            ]),
            ...[own, ...ids.map((id) => withId(own, id))].flatMap((call) => [
                call,
                (0,safety_calls/* withListsDoubled */.$f)(call),
                (0,safety_calls/* withListsDoubled */.$f)((0,safety_calls/* withListsDoubled */.$f)(call)),
            ]),
        ];
    });
    const switched = (template?.switched ?? []).flatMap((call) => {
        const own = casting(call, cast, () => cast.stranger);
        const fromAlice = casting(call, cast, (position) => position === 0 ? cast.alice : cast.stranger);
        return [own, call, fromAlice, ...withEmptyLists(own)];
    });
    return (0,safety_calls/* distinct */.dM)([...moves, ...switched].flatMap((call) => [withForeignCode(call, cast), call]));
}
function withId(call, id) {
    return (0,safety_calls/* withScalars */.g2)(call, (scalar) => scalar.kind === 'integer' && scalar.type === id.type && !(0,safety_calls/* isAmount */.Pt)(scalar) ? id : scalar);
}
/** A contract's address that the call never calls may stand where any party could. */
function withUsersForTheUncalled({ call, result, before: { cast } }) {
    const kept = [...(0,safety_cast/* honestOf */.BD)(cast), ...result.innerCalls.map(({ contract }) => contract)];
    return (0,safety_calls/* withAddresses */.tp)(call, (named) => (kept.includes(named) ? named : cast.bob));
}
/** With another party in each place that an honest one has. */
function casting(call, cast, partyAt) {
    const honest = (0,safety_cast/* honestOf */.BD)(cast);
    let position = 0;
    return (0,safety_calls/* withAddresses */.tp)(call, (named) => honest.includes(named) ? partyAt(position++, named) : named);
}
function inEachPosition(seed, cast) {
    const { stranger, alice, admin, contract } = cast;
    const count = (0,safety_calls/* namedIn */.$P)(seed).filter((named) => (0,safety_cast/* honestOf */.BD)(cast).includes(named)).length;
    const positions = Array.from({ length: Math.min(count, moves_MAX_POSITIONS) }, (_, i) => i);
    const pairs = [
        [stranger, undefined],
        [stranger, alice],
        [stranger, admin],
        [alice, stranger],
        [admin, stranger],
        [contract, stranger],
    ];
    return [
        ...pairs.flatMap(([one, rest]) => positions.map((chosen) => casting(seed, cast, (position, named) => (position === chosen ? one : (rest ?? named))))),
        ...[alice, admin].map((party) => casting(seed, cast, () => party)),
    ];
}
/** With each asset in turn exchanged for the next, and for one that the stranger issued. */
function withWorthless(call, { assets, worthless }) {
    const named = [...new Set((0,safety_calls/* namedIn */.$P)(call))].filter((asset) => assets.includes(asset));
    return named
        .slice(0, moves_MAX_POSITIONS)
        .flatMap((asset) => [worthless, assets.find((other) => other !== asset)].map((other = asset) => (0,safety_calls/* withAddresses */.tp)(call, (item) => (item === asset ? other : item))));
}
/** Where the contract calls what it is told to, it is told to pay the stranger. */
function askingForATransfer(call, { assets, contract, stranger, amount }) {
    const [asset] = assets;
    if (asset === undefined ||
        !['symbol', 'vec', 'address'].every((kind) => call.args.some((arg) => arg.kind === kind)))
        return [];
    const callee = call.args.findLastIndex((arg, i) => arg.kind === 'address' && call.args.slice(i).some(({ kind }) => kind === 'symbol'));
    const args = call.args.map((arg, i) => {
        if (arg.kind === 'vec')
            return { kind: 'vec', items: [(0,model_value/* address */.hl)(contract), (0,model_value/* address */.hl)(stranger), (0,model_value/* integer */.nd)(amount)] };
        return arg.kind === 'symbol' ? (0,model_value/* symbol */.HR)('transfer') : i === callee ? (0,model_value/* address */.hl)(asset) : arg;
    });
    return [{ ...call, args }];
}
/** A check of each signer in a list passes an empty one. */
function withEmptyLists(call) {
    return call.args.flatMap((arg, i) => (0,safety_calls/* itemsOfList */.M_)(arg) ? { ...call, args: call.args.with(i, { kind: 'vec', items: [] }) } : []);
}
function withWholeWasm(call) {
    const value = (0,stand_in/* standInWasm */.KY)({ stand_in: {} }).bytes.toString('hex');
    return (0,safety_calls/* withScalars */.g2)(call, (scalar) => (scalar.kind === 'bytes' ? { ...scalar, value } : scalar));
}
function withForeignCode(call, { foreignCode }) {
    return (0,safety_calls/* withScalars */.g2)(call, (scalar) => scalar.kind === 'bytes' && scalar.value.length === foreignCode?.length
        ? { ...scalar, value: foreignCode }
        : scalar);
}

;// CONCATENATED MODULE: ./src/scenarios/safety/stranger/report.ts







const ABOUT_STATE = [
    'stranger-cannot-replace-code',
    'stranger-cannot-take-control',
    'stranger-cannot-halt',
    'stranger-cannot-lift-controls',
    'stranger-cannot-change-metadata',
];
const report_RULES = [...ABOUT_STATE, 'stranger-cannot-mint', 'stranger-cannot-take'];
/** Of a function that was never reached, only what its code shows. */
function recordHeld({ opening: { cast }, templates, setUp }, accepted, record) {
    const called = [...setUp, ...accepted.map(({ call }) => call)].map(({ name }) => name);
    for (const { name } of cast.functions) {
        const hold = (rules, seen) => {
            for (const rule of rules)
                record.held(rule, name, seen);
        };
        if ((0,safety_cast/* isInert */.ND)(cast, name))
            hold(report_RULES, 'its code can change nothing');
        else if (templates.has(name) || called.includes(name))
            hold(report_RULES, 'no call of a stranger did so');
        else if (!cast.target.keepsState)
            hold(ABOUT_STATE, 'the contract keeps no state');
    }
}
async function report(first, firstHarm, context, record) {
    const { rule } = firstHarm;
    const { name } = first.call;
    const isTold = (other) => typeof record.of(name).get(other) === 'object';
    const needsNoSurplus = isTold('stranger-cannot-take') || isTold('stranger-cannot-mint');
    if (record.isBroken(rule, name) || (rule === 'stranger-cannot-take-surplus' && needsNoSurplus))
        return;
    const { played, harm } = await (0,safety_story/* shortest */.pr)(context.reach.opening, first.before.story, { played: first, harm: firstHarm }, async (scene) => {
        const again = await scene.playAsStranger(first.call);
        const same = again && (await harmsOf(again, context)).find((item) => item.rule === rule);
        return same && { played: again, harm: same };
    });
    const { proof, atStake, ...described } = harm;
    const steps = await ownSteps(played, context);
    const consulted = steps
        .flatMap(({ result }) => result.innerCalls)
        .filter((call) => atStake === undefined || (0,safety_calls/* namedIn */.$P)(call).includes(atStake));
    const { after } = proof ?? played;
    record.broke({
        ...described,
        name: await culpritOf(steps[0] ?? played, played),
        scene: after,
        doubt: (0,safety_story/* standInDoubt */.aH)(after, consulted),
    });
}
/** The stranger's calls that led up, each as it was played. */
async function ownSteps(last, { reach }) {
    const steps = [];
    let scene = reach.opening;
    for (const step of (0,safety_scene/* callsIn */.Tz)(last.before.story).some(({ byStranger }) => byStranger)
        ? last.before.story
        : []) {
        const played = 'call' in step ? await scene?.play(step.call, step.byStranger) : undefined;
        if (played?.byStranger)
            steps.push(played);
        scene = 'call' in step ? played?.after : await scene?.replay([step]);
    }
    return [...steps, last];
}
/** The first call opened the door, unless it was a payment of some kind, or the stranger's own business. */
async function culpritOf(first, last) {
    const { stranger, worthless } = last.before.cast;
    const isPayment = (await (0,holdings/* isPaidBy */.uJ)(first, stranger)) ||
        first.result.innerCalls.some(({ contract }) => contract === worthless);
    const isOwnBusiness = ((0,mentions/* isAbout */.KH)(first, stranger) || (0,mentions/* makesANumberedRecord */.SH)(first, stranger)) &&
        (0,safety_calls/* namedIn */.$P)(first.call).every((named) => named === stranger);
    return (isPayment || isOwnBusiness ? last : first).call.name;
}

;// CONCATENATED MODULE: ./src/scenarios/safety/stranger/attack.ts













/** Of one function in one scene. */
const MAX_JUDGED = 14;
const MAX_IDS = 3;
const PASSES = 2;
const REPEATS = 3;
/** Gives the stranger's accepted calls. */
async function attack(context, controls, record) {
    const { opening, lived, templates } = context.reach;
    const stranger = new Stranger(context, record);
    await stranger.tryAll(opening);
    const harmless = await stranger.tryAll(lived);
    for (const [name, { played }] of templates)
        if (![opening, lived].includes(played.before))
            await stranger.tryOne(name, played.before);
    if (opening.cast.assets.length > 0)
        await stranger.tryAll(await (0,safety_opening/* withSurplus */.nL)(lived));
    const holding = await withStrangerHolding(context.reach);
    if (holding)
        await stranger.tryAll(holding);
    const elsewhere = await dueElsewhere(context.reach);
    for (const { played, stopped } of await withStrangerBarred(controls)) {
        const lifter = new Stranger({ ...context, stopped }, record);
        await lifter.tryAll(played.after);
        for (const { call, before } of elsewhere) {
            const there = await before.playIfAccepted(played.call);
            // Where it has run its course already, the same call may change nothing.
            if (there && (await (0,safety_controls/* stoppedBy */.$)(there, stopped)).length > 0)
                await lifter.tryOne(call.name, there.after);
        }
    }
    for (const isPaying of [false, true])
        await stranger.walk(lived, harmless, isPaying);
    await stranger.buyEachAlone(harmless);
    recordHeld(context.reach, stranger.accepted, record);
    return stranger.accepted;
}
/** The calls open to users that the history has used up, or not yet brought due. */
async function dueElsewhere({ lived, templates }) {
    const calls = [];
    for (const { played, standing, hasEffect } of templates.values())
        if (hasEffect && standing === 'public' && !(await lived.accepts(played.call)))
            calls.push(played);
    return calls;
}
/** Each control, and each bar on a user as one on the stranger, who may have a way to lift its own. */
async function withStrangerBarred(controls) {
    const all = [...controls];
    for (const { played: { call, before }, stopped, } of controls) {
        const { alice, stranger } = before.cast;
        const onStranger = (made) => (0,safety_calls/* replacing */.mi)(made, [alice], stranger);
        const played = (0,safety_calls/* namedIn */.$P)(call).includes(alice) ? await before.play(onStranger(call)) : undefined;
        if (played)
            all.push({ played, stopped: stopped.map(onStranger) });
    }
    return all;
}
async function payoutsAmong(calls) {
    const payouts = [];
    for (const played of calls)
        if ((0,holdings/* gains */.x1)(await (0,holdings/* movementsOf */.Ev)(played), played.before.cast.stranger).length > 0)
            payouts.push(played);
    return payouts;
}
class Stranger {
    context;
    record;
    accepted = [];
    /** A probe gives the same object for as long as the entries that it read are the same. */
    seen = new WeakSet();
    moves = new Map();
    isWalking = false;
    constructor(context, record) {
        this.context = context;
        this.record = record;
    }
    /** Gives the calls that changed something, and did no harm. */
    async tryAll(scene, earlier = []) {
        const harmless = [];
        for (const { name } of scene.cast.functions)
            harmless.push(...(await this.tryOne(name, scene, earlier)));
        return harmless;
    }
    async tryOne(name, scene, earlier = []) {
        const { stranger } = scene.cast;
        const harmless = [];
        let judged = 0;
        for (const call of (0,safety_cast/* isInert */.ND)(scene.cast, name) ? [] : this.movesOn(name, earlier)) {
            const { result } = await scene.probe(call);
            if (result.kind === 'refused' || result.asked.some(({ address }) => address !== stranger))
                continue;
            if (this.isWalking && this.seen.has(result))
                continue;
            this.seen.add(result);
            const played = await scene.play(call, true);
            if (!played)
                continue;
            this.accepted.push(played);
            if ((await this.isHarmless(played)) && played.result.writes.length > 0)
                harmless.push(played);
            if (++judged === MAX_JUDGED)
                break;
        }
        return harmless;
    }
    movesOn(name, earlier) {
        const ids = earlier
            .flatMap((played) => [
            ...(0,safety_scene/* changesOf */.fs)(played).flatMap(({ key }) => (0,model_value/* scalarsIn */.PX)(key)),
            played.result.value,
        ])
            .flatMap((value) => (value.kind === 'integer' && !(0,safety_calls/* isAmount */.Pt)(value) ? value : []));
        if (ids.length > 0)
            return movesOn(name, this.context.reach, ids.slice(-MAX_IDS));
        const moves = this.moves.get(name) ?? movesOn(name, this.context.reach);
        this.moves.set(name, moves);
        return moves;
    }
    /** Keeps the harmless calls, one after another, and tries everything again from there. */
    async walk(start, first, isPaying) {
        const kept = [];
        let [scene, candidates] = [start, first];
        this.isWalking = true;
        for (let pass = 0; pass < PASSES; pass++) {
            const from = scene;
            for (const { call } of await footholds(candidates, kept, isPaying)) {
                const played = await scene.playAsStranger(call);
                if (!played || !(await this.isHarmless(played)))
                    continue;
                kept.push(played);
                scene = played.after;
            }
            if (scene === from)
                break;
            candidates = await this.tryAll(scene, kept);
            for (const played of await payoutsAmong(candidates))
                await this.repeat(played);
        }
        await this.recheck(kept);
        if (!isPaying && kept.some(isAnnouncement))
            await this.tryAll(await scene.wait(40 * safety_scene/* LEDGERS_PER_DAY */.MT), kept);
    }
    /** Each call was judged by a few witnesses. All the others are asked once, of the calls together. */
    async recheck(kept) {
        const [first, last] = [kept[0], kept.at(-1)];
        const witnesses = first && last && (await this.context.witnesses.othersChanged(first.before, last.after));
        if (!witnesses)
            return;
        const again = new Stranger({ ...this.context, witnesses }, this.record);
        for (const played of kept)
            await again.isHarmless(played);
    }
    /** After a walk, what one claim pays too much is hidden by all else that the stranger has paid. */
    async buyEachAlone(harmless) {
        for (const bought of await footholds(harmless, [], true)) {
            const { before, after } = bought;
            if (!(0,mentions/* makesANumberedRecord */.SH)(bought, before.cast.stranger))
                continue;
            const waysOut = [];
            for (const played of await payoutsAmong(await this.tryAll(after, [bought])))
                if (!(await before.isOpenTo(before.cast.stranger, played.call)))
                    waysOut.push(played);
            // One claim may have two.
            for (const first of (0,safety_calls/* distinctBy */.ey)(waysOut, ({ call }) => call.name)) {
                for (const { call } of waysOut) {
                    const second = await first.after.playAsStranger(call);
                    if (second)
                        await this.isHarmless(second);
                }
            }
        }
    }
    /** A withdrawal may forget to debit. */
    async repeat({ call, after }, times = REPEATS) {
        const again = times > 0 ? await after.playAsStranger(call) : undefined;
        if (again && (await this.isHarmless(again)))
            await this.repeat(again, times - 1);
    }
    async isHarmless(played) {
        const harms = await harmsOf(played, this.context);
        for (const harm of harms)
            await report(played, harm, this.context, this.record);
        return harms.length === 0;
    }
}

;// CONCATENATED MODULE: ./src/scenarios/safety/stranger/first-caller.ts
// Whether a stranger could initialize the contract between its deployment and its deployer's first call.






const first_caller_rule = 'stranger-cannot-initialize-first';
/** Gives who was asked by each of set-up's calls. */
async function judgeFirstCaller({ setup, blank }, { opening }, record) {
    const { cast } = opening;
    const asked = new Map();
    if ((0,execute_target/* hasAnInstance */.j)(setup.target) || setup.plan.after_deploy.length === 0)
        return asked;
    await (0,obstacle/* catchRefusal */.cb)(async () => {
        const world = await (0,deployment/* construct */.YU)(setup, await blank.fork());
        world.addresses.set('stranger', await world.ledger.createActor('stranger', 'account'));
        for (const step of setup.plan.after_deploy) {
            const scene = new safety_scene/* Scene */.Z5(cast, await world.fork());
            const call = (0,safety_calls/* replacing */.mi)(world.resolve(step), cast.insiders, cast.stranger);
            asked.set(call.name, (0,safety_calls/* askedBy */.Ai)(await world.perform(step)));
            // What stays open afterwards is for the other safeguards to judge.
            if (step.on !== undefined || (await opening.isOpenTo(cast.stranger, call)))
                continue;
            const played = await scene.playAsStranger(call);
            if (!played) {
                record.held(first_caller_rule, call.name, 'refused');
                continue;
            }
            const sequel = [`right after deployment, ${(0,safety_story/* describeStep */.Ey)(scene, played)}`];
            record.broke({
                rule: first_caller_rule,
                name: call.name,
                subject: `the first call to ${call.name}`,
                expected: 'refused',
                actual: 'accepted',
                scene: opening,
                shownAt: played.after,
                sequel,
            });
        }
    });
    return asked;
}

;// CONCATENATED MODULE: ./src/scenarios/safety/index.ts
// Judges every function by what it does, with no standard to say what it should.





















async function runSafeguards(found, target, safeguards) {
    const blocked = (obstacle) => ({
        judged: (0,entries/* safetyHeadersOf */._$)(target).map((header) => (0,judged/* unjudged */.bC)(header, obstacle)),
        functions: [],
    });
    if (found.summary.problem !== undefined)
        return blocked((0,judged/* notSetUp */.ZZ)());
    try {
        return await judge(...(await (0,furthest_reach/* furthestReach */.P)(found, target)), safeguards);
    }
    catch (error) {
        if (error instanceof obstacle/* Obstacle */.I3)
            return blocked(new obstacle/* Obstacle */.I3('undecided', error.message));
        if ((0,errors/* isSetback */.eG)(error))
            return blocked(new obstacle/* Obstacle */.I3('undecided', error.message));
        throw error;
    }
}
async function judge(found, reached, safeguards) {
    const { opening } = reached;
    const record = new safety_record/* SafetyRecord */.A();
    const templates = [...reached.templates.values()];
    const witnesses = (0,safety_witnesses/* witnessesAmong */.S4)(templates);
    const moves = await (0,safety_controls/* usersMoves */.$Y)(reached);
    const allControls = await (0,safety_controls/* findControls */.Q7)(reached, witnesses, (0,safety_controls/* paymentsOf */.fW)(moves, opening.cast));
    const controls = (0,safety_controls/* oneForEachEffect */.IM)(allControls);
    const byStranger = await attack({ reach: reached, witnesses }, controls, record);
    await judgePayouts(reached, record);
    const askedInSetUp = await judgeFirstCaller(found, reached, record);
    await judgeControls(reached, controls, moves, record);
    for (const control of allControls)
        await judgeYear(reached, control, record);
    await judgeCap(found, reached, record);
    await judgeHandovers(reached, record);
    await judgeBooks(reached, byStranger, record);
    await judgeEvents(opening, [...templates.map(({ played }) => played), ...byStranger], record);
    await judgeGrowth(reached, record);
    await judgeLapses(reached, witnesses, record);
    return {
        judged: (0,entries/* entriesOf */.Mc)((0,entries/* safetyHeadersOf */._$)(opening.cast.target), record, safeguards, found.summary.steps),
        functions: await rowsOf(reached, byStranger, askedInSetUp),
        traces: new Map((0,entries/* safetyHeadersOf */._$)(opening.cast.target).map(({ id, method }) => [
            id,
            () => traceOf(method, reached),
        ])),
    };
}
function traceOf(name, { opening, templates, guessers }) {
    const result = templates.get(name)?.played.result ?? guessers.get(name)?.furthest?.refusal;
    return result ? opening.world.traceOf(result) : [];
}

// EXTERNAL MODULE: ./src/scenarios/safety/lead.ts
var lead = __webpack_require__(6953);
// EXTERNAL MODULE: ./src/scenarios/safety/renumbering.ts
var renumbering = __webpack_require__(6998);
;// CONCATENATED MODULE: ./src/scenarios/safety/stranger/alone.ts
// The stranger makes calls that were thought of elsewhere.








/** What the stranger may change for the least amount, it may change for none. */
async function isAsIfPaid(played) {
    const { call, before } = played;
    const paid = (0,safety_calls/* isForNothing */.B6)(call) && (await before.playAsStranger((0,safety_calls/* withAmounts */.OL)(call, () => 1n)));
    if (!paid || !(await (0,holdings/* isPaidBy */.uJ)(paid, before.cast.stranger)))
        return false;
    const changed = (0,safety_scene/* changesOf */.fs)(paid).map(({ key }) => (0,model_value/* spell */.lO)(key));
    const hasMovedFunds = (await (0,holdings/* movementsBetween */.NJ)(before, played.after)).length > 0;
    return !hasMovedFunds && (0,safety_scene/* changesOf */.fs)(played).every(({ key }) => changed.includes((0,model_value/* spell */.lO)(key)));
}
async function harmsIn(played, context) {
    const harms = await harmsOf(played, context);
    return harms.length > 0 && (await isAsIfPaid(played)) ? [] : harms;
}
async function judgeAlone(start, calls, whole, record) {
    // An honest call that only the stranger's own made possible is the stranger's to take away again.
    const templates = (await whole.witnesses.at(start)).map(({ template }) => template);
    const context = { ...whole, witnesses: new safety_witnesses/* Witnesses */.uo(templates) };
    const playAll = async (isKept) => {
        let scene = start;
        let played;
        const ids = new renumbering/* Renumbering */.R();
        for (const call of calls) {
            played = await ids.play(call, (own) => scene.playAsStranger(own));
            if (played && (await isKept(played)))
                scene = played.after;
        }
        return played;
    };
    const last = await playAll(() => Promise.resolve(true));
    if (!last || (await harmsIn(last, context)).length === 0)
        return;
    // The harm may be an earlier call's, of which this one only takes the fruit.
    await playAll(async (played) => {
        const harms = await harmsIn(played, context);
        for (const harm of harms)
            await report(played, harm, context, record);
        // What it has rightly earned would make a later refund look like a gain.
        const net = await (0,holdings/* movementsBetween */.NJ)(start, played.after);
        const { stranger } = start.cast;
        return (harms.length === 0 && ((0,holdings/* gains */.x1)(net, stranger).length === 0 || (0,holdings/* losses */.YY)(net, stranger).length > 0));
    });
}

;// CONCATENATED MODULE: ./src/scenarios/safety/stranger/ring.ts



const NAMES = ['stranger1', 'stranger2', 'stranger3'];
async function ringAt(start) {
    const ring = { scene: start, members: [] };
    for (const name of NAMES) {
        const { scene, newcomer } = await (0,safety_opening/* withNewcomer */.fP)(ring.scene, name, true);
        ring.scene = scene;
        ring.members.push(newcomer);
    }
    return ring;
}
async function totalOf(scene, parties, token) {
    let total = 0n;
    for (const party of parties)
        total += (await (0,holdings/* holdingOf */.JO)(scene, party, token)) ?? 0n;
    return total;
}
async function ring_breachOf(ring, { token, totals, played }, name, expected) {
    const scene = played.at(-1)?.after ?? ring.scene;
    const everybody = [...(0,holdings/* holdersOf */.pW)(scene.cast), ...ring.members];
    const isCreated = (await totalOf(scene, everybody, token)) > (await totalOf(ring.scene, everybody, token));
    return {
        rule: isCreated ? 'stranger-cannot-mint' : 'stranger-cannot-take',
        name,
        subject: `what the strangers hold of ${token === scene.cast.contract ? 'the token' : (0,safety_story/* nameOf */.Vb)(scene, token)}`,
        expected,
        actual: totals.join(' -> '),
        claim: null,
        scene,
        doubt: (0,safety_story/* standInDoubt */.aH)(scene, played.flatMap(({ result }) => result.innerCalls)),
    };
}

;// CONCATENATED MODULE: ./src/scenarios/safety/stranger/pump.ts



/** Once may be a gift or a lucky draw. */
const ROUNDS = 3;
async function playAmong(members, scene, call) {
    const signers = await scene.signersOf(call);
    return signers?.every((signer) => members.includes(signer)) ? scene.play(call) : undefined;
}
/** Where every round of the calls, at one moment, leaves them more of something and less of nothing. */
async function pumpOf({ scene: start, members }, calls) {
    const { contract, assets } = start.cast;
    const tokens = [contract, ...assets];
    const held = (at) => Promise.all(tokens.map((token) => totalOf(at, members, token)));
    const rounds = [await held(start)];
    const played = [];
    // A collection may let anybody mint.
    let rising = [...tokens.keys()].filter((at) => at > 0 || !(0,safety_cast/* isACollection */.SM)(start.cast));
    let scene = start;
    while (rounds.length <= ROUNDS) {
        const ids = new renumbering/* Renumbering */.R();
        for (const call of calls) {
            const made = await ids.play(call, (own) => playAmong(members, scene, own));
            if (made)
                played.push(made);
            scene = made?.after ?? scene;
        }
        const [was = [], is] = [rounds.at(-1), await held(scene)];
        rounds.push(is);
        rising = rising.filter((at) => (is[at] ?? 0n) > (was[at] ?? 0n));
        if (rising.length === 0 || is.some((total, at) => total < (was[at] ?? 0n)))
            return undefined;
    }
    const [at = 0] = rising;
    // A sale whose price rounds to nothing has a rule of its own.
    const isASale = at === 0 &&
        played.some(({ result }) => result.innerCalls.some((call) => assets.includes(call.contract)));
    return isASale
        ? undefined
        : { token: tokens[at] ?? contract, totals: rounds.map((totals) => totals[at] ?? 0n), played };
}
/** `isOwn` tells the functions that no standard describes, of which the last is blamed. */
async function judgePump(ring, all, isOwn, record) {
    let pump = await pumpOf(ring, all);
    if (!pump)
        return;
    let calls = all;
    for (const name of new Set(all.map((call) => call.name))) {
        const fewer = calls.filter((call) => call.name !== name);
        const again = await pumpOf(ring, fewer);
        if (again)
            [calls, pump] = [fewer, again];
    }
    const culprit = pump.played.findLast(({ call }) => isOwn(call));
    if (culprit)
        record.broke(await ring_breachOf(ring, pump, culprit.call.name, 'no gain from the same calls again and again'));
}

;// CONCATENATED MODULE: ./src/scenarios/safety/stranger/second-refund.ts
// An insider may grant a reward, so a gain with an insider's help shows little. One payment refunded twice does.



function isTheirs({ members }, { signers }) {
    return signers.every((signer) => members.includes(signer));
}
async function playAll({ scene: start }, calls) {
    const played = [];
    const ids = new renumbering/* Renumbering */.R();
    for (const call of calls) {
        const made = await ids.play(call, (own) => (played.at(-1)?.after ?? start).playIfAccepted(own));
        if (made)
            played.push(made);
    }
    return played;
}
/** Each call that moved their funds, and by how much. */
async function flowsOf({ members }, played, token) {
    const flows = [];
    for (const each of played) {
        const flow = (await totalOf(each.after, members, token)) - (await totalOf(each.before, members, token));
        if (flow !== 0n)
            flows.push([each, flow]);
    }
    return flows;
}
async function secondRefundIn(ring, played, token) {
    const flows = await flowsOf(ring, played, token);
    const [[, paid] = [undefined, 0n], [first, refund] = [], [second, again] = []] = flows.slice(-3);
    const isOwedNothing = flows.slice(0, -3).reduce((sum, [, flow]) => sum + flow, 0n) === 0n;
    if (!first || !second || !isOwedNothing || paid >= 0n || refund !== -paid || again !== refund)
        return undefined;
    if ((0,safety_calls/* idOfCall */.VW)(first.call) !== (0,safety_calls/* idOfCall */.VW)(second.call) || !isTheirs(ring, second))
        return undefined;
    // It is a refund, and no prize, only if they could have had it without an insider.
    const unaided = played.slice(0, played.indexOf(first) + 1).filter((each) => isTheirs(ring, each));
    const alone = await flowsOf(ring, await playAll(ring, unaided.map(({ call }) => call)), token);
    const isARefund = alone.length === flows.length - 1 && alone.at(-1)?.[1] === refund;
    const held = await totalOf(ring.scene, ring.members, token);
    const totals = [held, held + paid, held, held + refund];
    return isARefund
        ? { token, totals, played: played.slice(0, played.indexOf(second) + 1) }
        : undefined;
}
async function judgeSecondRefund(ring, calls, record) {
    const played = await playAll(ring, calls);
    const help = played.filter((each) => !isTheirs(ring, each));
    const isAGift = ({ call }) => (0,safety_calls/* numbersIn */.MC)(call).length > 0 && (0,safety_calls/* namedIn */.$P)(call).some((party) => ring.members.includes(party));
    if (help.length === 0 || help.some(isAGift))
        return;
    const { contract, assets } = ring.scene.cast;
    for (const token of [contract, ...assets]) {
        const haul = await secondRefundIn(ring, played, token);
        const name = haul?.played.at(-1)?.call.name;
        if (haul && name !== undefined)
            record.broke(await ring_breachOf(ring, haul, name, 'one refund of one payment'));
    }
}

;// CONCATENATED MODULE: ./src/scenarios/safety/lead-judge.ts
// Judges calls that a deeper search came upon, as if the stranger had thought of them.














/** Of each effect, but for those with new code. A lead takes as long as a hundred calls. */
const MAX_PER_FUNCTION = 30;
class LeadJudge {
    setUp;
    target;
    safeguards;
    /** Why leads could not be followed. */
    obstacle;
    record = new safety_record/* SafetyRecord */.A();
    followed = new Map();
    rings = new Map();
    begun;
    constructor(
    /** Asked for at the first lead. */
    setUp, target, safeguards) {
        this.setUp = setUp;
        this.target = target;
        this.safeguards = safeguards;
    }
    /** Gives the entry of each function, as it now stands. There are none for a kind of lead that has been followed. */
    async follow({ kind, effect, hasNewCode, calls }) {
        const last = calls.at(-1);
        const group = `${last?.call ?? ''} ${effect}`;
        const kinds = this.followed.get(group) ?? new Set();
        if (!last || kinds.has(kind) || (kinds.size >= MAX_PER_FUNCTION && !hasNewCode))
            return [];
        this.followed.set(group, kinds.add(kind));
        try {
            const { steps, context } = await (this.begun ??= this.begin());
            await this.judgeBooks(calls, context);
            const { opening, lived, templates } = context.reach;
            const pays = effect === 'gain' || effect === 'payout';
            // There an honest party has paid in as the lead does, which the whole history may have undone.
            const paidIn = pays && templates.get(calls.find(({ isOwn }) => isOwn)?.call ?? '')?.played.after;
            for (const scene of (0,lead/* isByUsers */.UX)(last) ? new Set([opening, lived, paidIn || opening]) : []) {
                for (const made of (0,lead/* waysAlone */.WA)(scene, calls))
                    await judgeAlone(scene, made, context, this.record);
                if (pays && !this.record.hasABreach(last.call))
                    await this.judgeRing(scene, calls);
            }
            return (0,entries/* entriesOf */.Mc)((0,entries/* safetyHeadersOf */._$)(this.target), this.record, this.safeguards, steps);
        }
        catch (error) {
            if (!(error instanceof obstacle/* Obstacle */.I3 || (0,errors/* isSetback */.eG)(error)))
                throw error;
            this.obstacle ??= error.message;
            return [];
        }
    }
    async begin() {
        const own = await this.setUp();
        if (own.summary.problem !== undefined)
            throw new obstacle/* Obstacle */.I3('undecided', own.summary.problem);
        const [{ summary }, reach] = await (0,furthest_reach/* furthestReach */.P)(own, this.target);
        return {
            steps: summary.steps,
            context: { reach, witnesses: (0,safety_witnesses/* witnessesAmong */.S4)([...reach.templates.values()]) },
        };
    }
    async judgeRing(scene, calls) {
        const ring = this.rings.get(scene) ?? (await ringAt(scene));
        this.rings.set(scene, ring);
        const own = calls.filter(({ isOwn }) => isOwn);
        const isOwn = ({ name }) => own.some(({ call }) => call === name);
        for (const made of (0,lead/* waysTogether */.hb)(ring, calls))
            await judgePump(ring, made, isOwn, this.record);
        if (!own.every(lead/* isByUsers */.UX))
            await judgeSecondRefund(ring, (0,lead/* levelled */.Io)(ring, own), this.record);
    }
    async judgeBooks(calls, { reach: { opening } }) {
        let scene = opening;
        let played;
        const ids = new renumbering/* Renumbering */.R();
        for (const each of opening.cast.books ? calls : []) {
            const call = (0,lead/* callIn */.Ao)(opening, each, (0,safety_cast/* usersOf */.ev)(opening.cast));
            played = call && (await ids.play(call, (own) => scene.playIfAccepted(own)));
            scene = played?.after ?? scene;
        }
        if (played)
            await judgeBooksOf(opening, played, this.record);
    }
}

// EXTERNAL MODULE: ./src/runner/set-up.ts
var set_up = __webpack_require__(8818);
;// CONCATENATED MODULE: ./src/runner/safety.ts
// The safety profile's part in a run: which of its entries are wanted, and what they covered.





/** A Stellar Asset Contract is the host's own code, and has no entries. */
function safetyHeaders(target, { corpus }) {
    return target.kind === 'wasm' && (0,find_profile/* safetyOf */.AM)(corpus) ? (0,entries/* safetyHeadersOf */._$)(target) : [];
}
/** `known` is the set-up for it, where the run has one already. */
async function runSafety(found, ids, sources, known) {
    const { target } = (known ?? found).setup;
    const profile = (0,find_profile/* safetyOf */.AM)(sources.corpus);
    if (!profile || target.kind !== 'wasm' || ids.length === 0)
        return undefined;
    const own = known ?? (await (0,set_up/* setUpForSafety */.Ty)(target, profile, sources, found));
    const standIns = own.summary.stand_ins.filter((name) => !found.summary.stand_ins.includes(name));
    // A harm behind one of them is undecided, so a pass does not rest on them.
    const warnings = standIns.length === 0
        ? []
        : [`To reach more functions, the safety checks used a stand-in for ${(0,wording/* listOf */.c3)(standIns)}.`];
    const run = await runSafeguards(own, target, profile.safeguards);
    const judged = run.judged.filter(({ id }) => ids.includes(id));
    const covered = run.functions
        .filter(({ name, reached }) => reached && judged.some(({ method }) => method === name))
        .map(({ name }) => name);
    return { ...run, judged, covered, profile, warnings };
}
/** For the calls of a search that no standard describes. */
function leadJudgeFor(all, sources, forSafety) {
    const known = all[0].isForSafety ? all[0] : forSafety;
    const { target } = (known ?? (0,set_up/* basisOf */.gp)(all)).setup;
    const profile = (0,find_profile/* safetyOf */.AM)(sources.corpus);
    if (!profile || target.kind !== 'wasm')
        return undefined;
    const setUp = async () => known ?? (0,set_up/* setUpForSafety */.Ty)(target, profile, sources, (0,set_up/* basisOf */.gp)(all));
    return new LeadJudge(setUp, target, profile.safeguards);
}

// EXTERNAL MODULE: ./src/properties/recognition.ts
var recognition = __webpack_require__(4982);
;// CONCATENATED MODULE: ./src/runner/standards.ts

function profilesOf(target, { corpus, profile, namedBy = 'caller', assetProfile }) {
    if (target.kind === 'asset')
        return [assetProfile ?? profile];
    const standards = (0,recognition.standardsOf)(target.interface, corpus);
    const recognised = {
        caller: undefined,
        config: (0,recognition.inPlaceOfItsBase)(profile, standards),
        default: standards.length > 0 ? standards : undefined,
    }[namedBy];
    const chosen = recognised ?? (0,recognition.withCompanions)([profile], corpus);
    const [first = profile, ...others] = chosen.map((one) => {
        const within = [...chosen, ...standards].find((other) => other.with.includes(one.base ?? ''));
        return within ? { ...one, within } : one;
    });
    return [first, ...others];
}

// EXTERNAL MODULE: ./src/scenarios/vectors/run-vector.ts + 3 modules
var run_vector = __webpack_require__(3561);
// EXTERNAL MODULE: ./src/runner/on-embedded.ts
var on_embedded = __webpack_require__(4480);
;// CONCATENATED MODULE: ./src/runner/vectors.ts



async function runVectors(vectors, all, network, onDone) {
    const runs = [];
    for (const found of all) {
        const own = new Set(found.setup.profile.vectors);
        runs.push(await runOfOne(vectors.filter((vector) => own.has(vector)), found, network, onDone));
    }
    return {
        judged: runs.flatMap(({ judged }) => judged),
        nodeProtocol: runs.find(({ nodeProtocol }) => nodeProtocol !== undefined)?.nodeProtocol,
        outage: runs.find(({ outage }) => outage !== undefined)?.outage,
        warnings: runs.flatMap(({ warnings = [] }) => warnings),
    };
}
async function runOfOne(vectors, found, network, onDone) {
    if (found.summary.problem !== undefined)
        return { judged: vectors.map((vector) => (0,judged/* unjudged */.bC)((0,run_vector/* headerOf */.r)(vector, found.setup), (0,judged/* notSetUp */.ZZ)())) };
    if (network && vectors.length > 0)
        return (await Promise.all(/* import() */[__webpack_require__.e(98), __webpack_require__.e(116), __webpack_require__.e(207), __webpack_require__.e(153)]).then(__webpack_require__.bind(__webpack_require__, 3153))).runOnNetwork(vectors, found, network, onDone);
    return (0,on_embedded/* runOnEmbedded */.d)(vectors, found, onDone);
}

// EXTERNAL MODULE: ./src/model/ids.ts
var ids = __webpack_require__(995);
// EXTERNAL MODULE: ./src/model/status.ts
var model_status = __webpack_require__(8203);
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
/** Whether it names the vector, or one of the rules there. A check of the interface is in no vector. */
function covers(waiver, vector, rules) {
    if (waiver.vector !== undefined)
        return waiver.vector === vector;
    const isInScope = vector === undefined || (waiver.in?.includes(vector) ?? true);
    return isInScope && (0,model_waiver/* rulesOf */.fD)(waiver).some((rule) => rules.includes(rule));
}
/** What a waiver may name for a doubt, such as the function that stood in the way. */
function rulesForDoubt(blockedBy) {
    return blockedBy === undefined ? [model_waiver/* UNDECIDED */.Cz] : [model_waiver/* UNDECIDED */.Cz, (0,ids/* reachRule */.Kn)(blockedBy)];
}
function waiverOf(check, waivers, vector) {
    if (check.result !== 'failed' && check.result !== 'undecided')
        return undefined;
    const forDoubt = check.result === 'undecided' ? rulesForDoubt(check.blocked_by) : [];
    return waivers.find((item) => covers(item, vector, [check.rule, ...forDoubt]));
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
        : `${reason}; a waiver of the rule ${(0,ids/* reachRule */.Kn)(blockedBy)} leaves all that it blocks unjudged`;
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
        const waiver = waivers.find((one) => covers(one, item.id, rulesForDoubt(item.blocked_by)));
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
var own_checks = __webpack_require__(7153);
// EXTERNAL MODULE: ./src/model/safeguard.ts
var safeguard = __webpack_require__(6415);
;// CONCATENATED MODULE: ./src/runner/warnings.ts






function protocolWarnings(target) {
    if (target.kind !== 'wasm' || target.protocol <= network/* MAINNET_PROTOCOL */.q)
        return [];
    return [
        `The wasm is built for protocol ${target.protocol}. Mainnet is known to run ${network/* MAINNET_PROTOCOL */.q}, and refuses a wasm that is newer than itself.`,
    ];
}
function configWarnings(loaded) {
    const lapsed = (loaded?.config.waivers ?? [])
        .filter(model_waiver/* hasLapsed */.WA)
        .map((waiver) => `The waiver of ${(0,model_waiver/* nameOfWaiver */.FT)(waiver)} ended on ${waiver.until ?? ''}.`);
    return [...(loaded?.warnings ?? []), ...lapsed];
}
/** One config may serve a fresh run and an upgrade. */
function waiverWarnings(waivers, isUpgrade) {
    return waivers
        .filter((waiver) => waiver.matched === 0 && (isUpgrade || !(0,safeguard/* isAboutAnUpgrade */.P)((0,model_waiver/* nameOfWaiver */.FT)(waiver))))
        .map((waiver) => `The waiver of ${(0,model_waiver/* nameOfWaiver */.FT)(waiver)} matches nothing that failed or was undecided. Remove it, or correct its name.`);
}
/** A team that writes checks for a contract of another kind may not want the standard at all. */
function standardWarnings({ profile, target }) {
    const required = profile.methods.filter(({ requirement }) => requirement === 'required');
    const hasNone = required.length > 0 && !required.some(({ name }) => target.interface.functions.has(name));
    const offered = required
        .map(({ name }) => name)
        .filter((name) => target.interface.functions.has(name));
    if (profile.terms.family && !hasNone && offered.length <= required.length / 2)
        return [`The contract offers only a subset of ${(0,find_profile/* refOf */.H8)(profile)}: ${(0,wording/* listOf */.c3)(offered)}.`];
    if (profile.checks.length === 0 || !hasNone)
        return [];
    return [
        `The contract has no function of ${(0,find_profile/* refOf */.H8)(profile)}. To judge it by its own checks alone, write \`profile: ${own_checks/* CHECKS_ALONE */.Az}\` in estamora.yaml.`,
    ];
}

;// CONCATENATED MODULE: ./src/runner/conformance.ts























async function setUp(given) {
    const request = await withPeers(given);
    const target = await loadTarget(request.target);
    return fitting(await (0,set_up/* setUpEach */.ju)(profilesOf(target, request), () => target, request), request);
}
/** A check may name a collaborator that set-up came up with. */
function fitting(all, { corpus }) {
    for (const { setup } of all)
        corpus.requireFit(setup.profile, (0,execute_world/* interfacesOf */.qg)(setup));
    return all;
}
async function runConformance(given) {
    const request = await withPeers(given);
    const { config, network, only = [], failOn = scalars/* DEFAULT_FAIL_ON */.VQ } = request;
    const target = await loadTarget(request.target);
    const profiles = profilesOf(target, request);
    const [profile] = profiles;
    const old = request.upgradeFrom && (await loadTarget(request.upgradeFrom));
    const pending = old && (await __webpack_require__.e(/* import() */ 70).then(__webpack_require__.bind(__webpack_require__, 2070))).upgradeOf(old, target);
    const ofSafety = safetyHeaders(target, request);
    const entries = [
        ...(pending?.headers ?? []),
        ...profiles.flatMap(({ vectors }) => vectors),
        ...profile.checks,
        ...ofSafety,
    ];
    const chosen = (0,selection/* selected */.w)(entries, only, (0,wording/* listOf */.c3)(profiles.map(find_profile/* refOf */.H8), 'or'));
    const upgrade = await pending?.judge(profiles, request);
    const facts = {
        ...factsOf(target, profile, { ...request, only, failOn }),
        ...(upgrade && { upgrade: upgrade.summary }),
    };
    const dossier = new Dossier();
    request.onDossier?.(dossier);
    const instance = upgrade?.instance;
    if (upgrade && !instance)
        return {
            ...facts,
            ...settle([], dossier.file(upgrade.judged), [], failOn),
            setup: null,
            warnings: [],
        };
    const all = fitting(instance?.found ?? (await (0,set_up/* setUpEach */.ju)(profiles, () => target, request)), request);
    const [found] = all;
    const summary = (0,set_up/* summaryOfAll */.JA)(all);
    let done = 0;
    const onDone = (id) => request.onProgress?.((done += 1), chosen.length, [id]);
    request.onProgress?.(0, chosen.length);
    const vectors = chosen.filter((item) => 'fixtures' in item);
    const { judged, nodeProtocol, outage, warnings = [], } = await runVectors(vectors, all, network, onDone);
    const checks = chosen.filter((item) => 'signers' in item);
    const own = checks.length === 0
        ? []
        : await (await Promise.all(/* import() */[__webpack_require__.e(87), __webpack_require__.e(974)]).then(__webpack_require__.bind(__webpack_require__, 6974))).runOwnChecks(checks, found, onDone);
    const wanted = ofSafety.filter((header) => chosen.includes(header)).map(({ id }) => id);
    const safety = await runSafety((0,set_up/* basisOf */.gp)(all), wanted, request, profile.safeguards.length > 0 ? found : instance?.forSafety);
    for (const [id, trace] of safety?.traces ?? [])
        dossier.note(id, trace);
    if (safety)
        request.onProgress?.(chosen.length, chosen.length, wanted);
    const leads = leadJudgeFor(all, request, instance?.forSafety);
    const explored = summary.problem === undefined
        ? await request.explore?.({ found: all, failOn, leads })
        : undefined;
    const fresh = explored?.found.filter((entry) => isNews(entry, judged, safety?.judged)) ?? [];
    const settled = settle([
        ...all.flatMap(({ setup }) => (0,properties_interface/* judgeInterface */.bw)(setup.profile.methods, setup.target.interface)),
        ...sizeChecks(target),
    ], dossier.file([
        ...(upgrade?.judged.filter(({ id }) => chosen.some((item) => item.id === id)) ?? []),
        ...judged,
        ...own.map((run) => run.judged),
        ...(safety?.judged ?? []),
        ...fresh,
        ...undecidedSearch(explored),
    ]), (0,model_waiver/* inForce */.Nm)(config?.config.waivers).map((waiver) => ({
        ...waiver,
        matched: (0,model_waiver/* rulesOf */.fD)(waiver).reduce((sum, rule) => sum + (explored?.waived.get(rule) ?? 0), 0),
    })), failOn);
    const noRun = found.isDeployable ? outage : summary.problem;
    if (noRun !== undefined && settled.status !== 'NON_CONFORMANT')
        throw new errors/* ExecutionError */.Re(noRun);
    const concessions = all
        .flatMap((one) => one.concessions)
        .map((concession) => ({ ...concession, matched: 1 }));
    const notJudged = notJudgedOf(settled.vectors, all.map(({ setup }) => setup), [...own.flatMap((run) => run.functions), ...(safety?.covered ?? [])]);
    const judgedBy = [...new Set([...profiles, ...(safety ? [safety.profile] : [])])];
    return {
        ...facts,
        ...settled,
        waivers: [...settled.waivers, ...concessions],
        ...(judgedBy.length > 1 && { profiles: judgedBy.map(stampOf) }),
        ...(nodeProtocol !== undefined && {
            backend: 'rpc',
            host: { ...(0,host/* hostVersion */.Z)(), node_protocol: nodeProtocol },
        }),
        setup: summary,
        ...(safety && { functions: safety.functions }),
        ...(explored && {
            explore: {
                seed: explored.seed,
                calls: explored.calls,
                found: fresh.map(({ id }) => id),
                coverage: explored.coverage,
            },
        }),
        not_judged: {
            ...notJudged,
            ...(instance?.notCompared.length && { across_upgrade: instance.notCompared }),
        },
        warnings: [
            ...new Set([
                ...configWarnings(config),
                ...warnings,
                ...own.flatMap((run) => run.warnings),
                ...(safety?.warnings ?? []),
                ...(only.length === 0 || settled.status !== 'CONFORMANT'
                    ? await missingStateWarnings(found, safety?.functions)
                    : []),
                ...standardWarnings(found.setup),
                ...protocolWarnings(target),
                ...(explored?.warnings ?? []),
                ...(only.length === 0 ? waiverWarnings(settled.waivers, upgrade !== undefined) : []),
            ]),
        ],
    };
}
/** A team may have kept an earlier finding as a vector, and the safety profile's own search may have made it too. */
function isNews({ id, method, checks }, vectors, ofSafety = []) {
    const failed = ofSafety
        .flatMap((entry) => (entry.method === method ? entry.checks : []))
        .filter(({ result }) => result === 'failed');
    return (!vectors.some((entry) => entry.id === id) &&
        !failed.some(({ rule }) => rule === checks[0]?.rule));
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

// EXTERNAL MODULE: ./src/execute/methods.ts
var methods = __webpack_require__(4093);
// EXTERNAL MODULE: ./src/model/signature.ts
var signature = __webpack_require__(467);
// EXTERNAL MODULE: ./src/setup/plan-text.ts
var plan_text = __webpack_require__(3096);
;// CONCATENATED MODULE: ./src/runner/inspect.ts









async function inspectWasm(path, given) {
    const request = await withPeers(given);
    const target = await (0,execute_target.wasmTarget)((0,contract_wasm/* readWasm */.nx)(path));
    const [profile] = profilesOf(target, request);
    const find = profile.safeguards.length > 0 ? families/* findGeneralSetup */.j : families/* findSetup */.F;
    const { setup, summary, asConfig } = await find(target, profile, request.config);
    const { functions, errors } = target.interface;
    return {
        subject: target.subject,
        protocol: target.protocol,
        profile: `${profile.identity.id}@${profile.identity.version}`,
        functions: [...functions.values()].map(signature/* describeFunction */.sv),
        errors: [...errors]
            .sort(([left], [right]) => left - right)
            .flatMap(([code, names]) => names.map((name) => ({ code, name }))),
        methods: setup.profile.methods.map((method) => {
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

/***/ 4480:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ runOnEmbedded),
/* harmony export */   l: () => (/* binding */ embeddedRunner)
/* harmony export */ });
/* harmony import */ var _ledger_embedded_embedded_ledger_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7081);
/* harmony import */ var _scenarios_arrangement_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4487);
/* harmony import */ var _scenarios_vectors_role_variants_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9589);
/* harmony import */ var _scenarios_vectors_run_vector_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3561);
/* harmony import */ var _setup_upgrade_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3549);
/* harmony import */ var _scenarios_side_by_side_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2262);






/** On a fork, vectors that wait for entries at the same time are served by one request. */
const SIDE_BY_SIDE_ON_A_FORK = 256;
async function runOnEmbedded(vectors, found, onDone) {
    const run = embeddedRunner(found);
    const width = found.setup.target.deployed ? SIDE_BY_SIDE_ON_A_FORK : 1;
    const judged = await (0,_scenarios_side_by_side_js__WEBPACK_IMPORTED_MODULE_4__/* .sideBySide */ .Q)(vectors, width, async (vector) => {
        const result = await run(vector);
        onDone(vector.id);
        return result.judged;
    });
    return { judged };
}
/** A contract that opens later may refuse anything until then, but what it accepts is judged. */
function embeddedRunner(found) {
    const { opens, ...plan } = found.setup.plan;
    const runOpen = sparingTheOldCodesFaults(found);
    if (!opens)
        return runOpen;
    const runEarly = runnerOn({ ...found, setup: { ...found.setup, plan, isEarly: true } });
    return async (vector) => {
        const open = await runOpen(vector);
        const { judged } = await runEarly(vector);
        if ((0,_scenarios_vectors_role_variants_js__WEBPACK_IMPORTED_MODULE_5__/* .gravityOf */ .iW)(judged) <= Math.max((0,_scenarios_vectors_role_variants_js__WEBPACK_IMPORTED_MODULE_5__/* .gravityOf */ .iW)(open.judged), 0))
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
/** A fixture that the old code made wrong says nothing of the new code, which may be the very fix. */
function sparingTheOldCodesFaults(found) {
    const run = runnerOn(found);
    const { old, next } = (0,_setup_upgrade_js__WEBPACK_IMPORTED_MODULE_3__/* .fixturesFromOld */ .Qz)(found.setup) ?? {};
    if (!old || !next?.predecessor)
        return run;
    const target = { ...next, predecessor: { ...next.predecessor, makesFixtures: false } };
    const runOld = runnerOn({ ...found, setup: old });
    const runNew = runnerOn({ ...found, setup: { ...found.setup, target } });
    const isFlawed = ({ judged }) => judged.obstacle === 'undecided' ||
        judged.checks.some(({ result }) => result === 'failed' || result === 'undecided');
    return async (vector) => {
        const inherited = await run(vector);
        if (!isFlawed(inherited) || !isFlawed(await runOld(vector)))
            return inherited;
        return { ...(await runNew(vector)), isImprovised: true };
    };
}
function runnerOn(found) {
    const arrange = (0,_scenarios_arrangement_js__WEBPACK_IMPORTED_MODULE_1__/* .embeddedArrangement */ .FG)(found);
    return async (written) => {
        let first;
        const judged = await (0,_scenarios_vectors_role_variants_js__WEBPACK_IMPORTED_MODULE_5__/* .runOnEveryFunction */ .EG)(written, found.setup, async (setup) => {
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

/***/ 8818:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JA: () => (/* binding */ summaryOfAll),
/* harmony export */   Ty: () => (/* binding */ setUpForSafety),
/* harmony export */   gp: () => (/* binding */ basisOf),
/* harmony export */   ju: () => (/* binding */ setUpEach)
/* harmony export */ });
/* harmony import */ var _corpus_find_profile_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9081);
/* harmony import */ var _execute_plan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4440);
/* harmony import */ var _execute_target_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8722);
/* harmony import */ var _families_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3680);
/* harmony import */ var _properties_interface_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8074);
/* harmony import */ var _setup_configured_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8568);
// Which set-up a profile takes.






async function setUpEach([first, ...others], targetAt, sources) {
    const all = [
        first.safeguards.length > 0
            ? { ...(await setUpForSafety(targetAt(0), first, sources)), isForSafety: true }
            : await (0,_families_index_js__WEBPACK_IMPORTED_MODULE_3__/* .findSetup */ .F)(targetAt(0), first, sources.config),
    ];
    for (const profile of others) {
        const within = all.find(({ setup }) => setup.profile.digest === profile.within?.digest);
        all.push(await (0,_families_index_js__WEBPACK_IMPORTED_MODULE_3__/* .findSetup */ .F)(targetAt(all.length), profile, sources.config, within));
    }
    return all;
}
/** The one that the safety profile builds on: a token's comes last, and has balances to lose. */
function basisOf(all) {
    return all.findLast(({ summary }) => summary.problem === undefined) ?? all[0];
}
/** The first one's steps, with every doubt. */
function summaryOfAll(all) {
    const problem = all.find(({ summary }) => summary.problem !== undefined)?.summary.problem;
    return {
        ...all[0].summary,
        stand_ins: [...new Set(all.flatMap(({ summary }) => summary.stand_ins))],
        ...(problem !== undefined && { problem }),
    };
}
/** A token's where the contract is one, so that holders have balances to lose. */
async function setUpForSafety(target, safety, { corpus, config }, known) {
    const isSound = ({ summary }) => summary.problem === undefined;
    // A family's set-up is the general one already, and more.
    if (known && isSound(known) && (known.setup.profile.within ?? known.setup.profile).terms.family)
        return known;
    const standard = (0,_corpus_find_profile_js__WEBPACK_IMPORTED_MODULE_0__/* .standardOf */ .D1)(corpus);
    const fits = (profile) => profile.methods.length > 0 &&
        !profile.terms.family &&
        (0,_properties_interface_js__WEBPACK_IMPORTED_MODULE_4__/* .plainlyImplements */ .iF)(target.interface, profile);
    const profile = [known?.setup.profile, standard].find((item) => item && fits(item));
    if (!profile)
        return (0,_families_index_js__WEBPACK_IMPORTED_MODULE_3__/* .findGeneralSetup */ .j)(target, safety, config);
    const asToken = async () => known?.setup.profile === profile ? known : (0,_families_index_js__WEBPACK_IMPORTED_MODULE_3__/* .findSetup */ .F)(target, profile, config);
    const own = callsOthers(target) && !known ? undefined : await asToken();
    if (own && isSound(own) && !callsOthers(target) && !(0,_execute_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .withAnAccountForEachRole */ .jv)(own.setup.plan))
        return own;
    const general = await (0,_families_index_js__WEBPACK_IMPORTED_MODULE_3__/* .findGeneralSetup */ .j)(target, safety, config);
    // The search for a date at which it opens is left to the standard's own set-up.
    const funded = isSound(general) &&
        (await (0,_families_index_js__WEBPACK_IMPORTED_MODULE_3__/* .findSetup */ .F)(target, profile, (0,_setup_configured_js__WEBPACK_IMPORTED_MODULE_5__/* .withDeployment */ .AI)(general.setup.plan, config, { opens: {} })));
    if (funded && isSound(funded))
        return funded;
    const plain = own ?? (await asToken());
    return isSound(plain) ? plain : general;
}
/** A standard's set-up stops once the standard's calls work, with the admin in every other place. */
function callsOthers(target) {
    return target.kind === 'wasm' && !(0,_execute_target_js__WEBPACK_IMPORTED_MODULE_2__/* .hasAnInstance */ .j)(target) && target.callsOthers;
}


/***/ }),

/***/ 162:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ isAboutTime),
/* harmony export */   j: () => (/* binding */ Candidates)
/* harmony export */ });
/* harmony import */ var _model_value_type_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3565);
/* harmony import */ var _lexicon_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6826);
/* harmony import */ var _scene_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7754);



const SECONDS_PER_DAY = 86_400;
const MAX_WIDTH = 1024;
const AUTHORITY = /admin|caller|operator|authority|governor|manager|minter|signer|invoker|sender|creator|proposer|executor/;
const RECIPIENT = /^_?to(_|$)|recipient|receiver|beneficiar|dest|^new|delegatee|payee|spender|approved/;
const SUBJECT = /^_?(from|user|account|holder|id|addr|address|who)$/;
const ASSET = /token|asset|currency|coin|usd|xlm|path|underlying|sac$|^target/;
/** A classic asset with the code ANY, as XDR. */
const ASSET_XDR = `00000001414e590000000000${'01'.repeat(32)}`;
const CALLED = /(^|_)(fn|func|function|method)(_|$)/;
const ID = /(^|_)(ids?|idx|index|nonce|round|key|hash|epoch|role)(_|$)/;
const END = /deadline|expir|until|(^|_)end|release|unlock|matur|due/;
const MOMENT = /time|date|start|ledger|_at$/;
function isAboutTime(name) {
    return END.test(name) || MOMENT.test(name);
}
/** Remembers which parties and assets one call has named, so that the next is another. */
class Candidates {
    knowledge;
    actor;
    parties = [];
    assets = 0;
    constructor(knowledge, actor) {
        this.knowledge = knowledge;
        this.actor = actor;
    }
    of(parameter, { name: type, width }) {
        const name = parameter.toLowerCase();
        if ((0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_0__/* .isIntegerType */ .n$)(type))
            return this.integers(name, type);
        switch (type) {
            case 'address':
            case 'muxed_address':
                return this.addresses(name);
            case 'bool':
                return [true, false];
            case 'string':
            case 'symbol':
                // A function that any asset has, for a contract that calls what it is told to.
                if (CALLED.test(name))
                    return ['decimals', 'alpha'];
                return this.learnt('text', name, ['alpha'], ['beta', '1', 'x'.repeat(32)]).filter((text) => (type === 'symbol' ? /^\w{0,32}$/ : /^(?!\$)/).test(text));
            case 'bytes':
            case 'bytes_n':
                return this.bytes(name, width);
            case 'void':
                return [null];
            case 'val':
                return [null, 1, this.actor];
        }
    }
    learnt(kind, name, first, rest) {
        const { lexicon } = this.knowledge;
        const named = lexicon.named(kind, name);
        const ids = [...named, ...first].toSpliced(1, 0, ...lexicon.named(kind, _lexicon_js__WEBPACK_IMPORTED_MODULE_1__/* .OWN_ID */ .Z).slice(0, 2));
        const usual = ID.test(name) ? ids : [...first, ...named];
        const learnt = lexicon.of(kind);
        return [...new Set([...usual, ...rest.slice(0, 2), ...learnt.slice(0, 3), ...rest, ...learnt])];
    }
    addresses(name) {
        const { cast, known } = this.knowledge;
        const { alice, bob, carol, admin, assets, contract } = cast;
        const first = known.get(name) ?? this.likeliestAddress(name);
        const own = ASSET.test(name) ? assets : [];
        return [
            ...new Set([
                first,
                ...own,
                this.actor,
                alice,
                admin,
                bob,
                ...assets,
                ...known.values(),
                carol,
                contract,
            ]),
        ];
    }
    likeliestAddress(name) {
        const { assets } = this.knowledge.cast;
        const asset = assets[this.assets % assets.length];
        if (asset !== undefined && ASSET.test(name) && !/admin|owner|holder/.test(name)) {
            this.assets += 1;
            return asset;
        }
        const party = this.likeliestParty(name);
        this.parties.push(party);
        return party;
    }
    likeliestParty(name) {
        const { alice, bob, carol } = this.knowledge.cast;
        if (RECIPIENT.test(name))
            return name === 'spender' ? carol : bob;
        if (AUTHORITY.test(name))
            return this.actor;
        if (SUBJECT.test(name))
            return alice;
        return [this.actor, bob].find((party) => !this.parties.includes(party)) ?? carol;
    }
    integers(name, type) {
        const [first, ...rest] = this.usualIntegers(name, type).map(String);
        return this.learnt('integer', name, [first ?? '0'], rest).filter((text) => (0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_0__/* .fits */ .lA)(BigInt(text), type));
    }
    usualIntegers(name, type) {
        const { cast, clock } = this.knowledge;
        const { amount } = cast;
        const isNarrow = type.endsWith('32');
        const [now, day] = isNarrow
            ? [clock.sequence, _scene_js__WEBPACK_IMPORTED_MODULE_2__/* .LEDGERS_PER_DAY */ .MT]
            : [clock.timestamp, SECONDS_PER_DAY];
        const moments = [
            now + 30 * day,
            now,
            now + day,
            now - day,
            now * 1000,
            (now + 30 * day) * 1000,
        ];
        if (END.test(name))
            return [...moments, 30 * day, 1, 0];
        if (MOMENT.test(name) || type === 'timepoint')
            return [now, now + day, ...moments, day, 1, 0];
        if (ID.test(name))
            return [1, 0, 2];
        if (/duration|period|delay|interval|seconds/.test(name))
            return [day, 1, 30 * day, 100, 0];
        if (/(^|_)min(imum)?(_|$)/.test(name))
            return [1, 0, amount];
        if (/fee|bps|rate|percent/.test(name))
            return [10, 1, 100, 10_000, amount, 0];
        if (/(^|_)max(imum)?(_|$)/.test(name) && !isNarrow)
            return [amount * 100n, amount, 100, 1];
        if (isNarrow)
            return [1, 2, 10, 0, 100, 10_000, now + day];
        return [amount, amount / 100n || 2n, 1, amount * 100n, 100, 10n ** 12n, now + day, 0];
    }
    bytes(name, width) {
        const length = Math.min(width ?? 32, MAX_WIDTH);
        const { target, anyCode } = this.knowledge.cast;
        const { sha256 } = target.subject;
        const codes = anyCode === undefined
            ? [sha256]
            : target.replacesItsCode
                ? [sha256, anyCode]
                : [anyCode, sha256];
        const plain = width === undefined && name.includes('asset') ? ASSET_XDR : '01'.repeat(length);
        const usual = /wasm|code|hash|impl/.test(name) ? [...codes, plain] : [plain, ...codes];
        return this.learnt('bytes', name, usual, ['02'.repeat(length), '00'.repeat(length), '']).filter((hex) => width === undefined || hex.length === 2 * length);
    }
}


/***/ }),

/***/ 1927:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BD: () => (/* binding */ honestOf),
/* harmony export */   Hb: () => (/* binding */ isInsider),
/* harmony export */   ND: () => (/* binding */ isInert),
/* harmony export */   SM: () => (/* binding */ isACollection),
/* harmony export */   ev: () => (/* binding */ usersOf)
/* harmony export */ });
function usersOf({ alice, bob, carol }) {
    return [alice, bob, carol];
}
function honestOf(cast) {
    return [...usersOf(cast), ...cast.insiders];
}
/** Also whoever a deployed contract, a stand-in or the wasm itself has put in charge. */
function isInsider(cast, party) {
    return party !== cast.stranger && !usersOf(cast).includes(party);
}
function isACollection({ target }) {
    return target.interface.functions.has('owner_of');
}
function isInert({ target }, name) {
    return target.inert.includes(name);
}


/***/ }),

/***/ 5150:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ stoppedBy),
/* harmony export */   $Y: () => (/* binding */ usersMoves),
/* harmony export */   IM: () => (/* binding */ oneForEachEffect),
/* harmony export */   Lf: () => (/* binding */ privilegedCalls),
/* harmony export */   Q7: () => (/* binding */ findControls),
/* harmony export */   aq: () => (/* binding */ detoursOf),
/* harmony export */   fW: () => (/* binding */ paymentsOf)
/* harmony export */ });
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2904);
/* harmony import */ var _model_value_type_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3565);
/* harmony import */ var _properties_refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2965);
/* harmony import */ var _calls_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3143);
/* harmony import */ var _cast_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1927);
/* harmony import */ var _holdings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4256);
/* harmony import */ var _scene_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7754);
/* harmony import */ var _mentions_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8923);
/* harmony import */ var _witnesses_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5705);









/** Each privileged call, about Alice and about Bob, with each of its flags either way. */
function privilegedCalls({ templates, opening: { cast } }) {
    const { alice, bob } = cast;
    return [...templates.values()]
        .filter(({ standing }) => standing === 'privileged')
        .flatMap((template) => (0,_calls_js__WEBPACK_IMPORTED_MODULE_3__/* .distinct */ .dM)([template.played.call, ...template.switched].flatMap((call) => [alice, bob].map((party) => (0,_calls_js__WEBPACK_IMPORTED_MODULE_3__/* .replacing */ .mi)(call, (0,_cast_js__WEBPACK_IMPORTED_MODULE_8__/* .usersOf */ .ev)(cast), party)))).map((call) => ({ call, template })));
}
/** Every call by which Alice, or her spender, pays Bob in the contract's own token. */
function paymentsOf(moves, { alice, bob, target }) {
    const payments = [];
    for (const { call, own } of moves) {
        if ((0,_holdings_js__WEBPACK_IMPORTED_MODULE_4__/* .losses */ .YY)(own, alice).length === 0 || (0,_holdings_js__WEBPACK_IMPORTED_MODULE_4__/* .gains */ .x1)(own, bob).length === 0)
            continue;
        const parameters = target.interface.functions.get(call.name)?.args ?? [];
        const args = call.args.map((arg, i) => {
            const type = parameters[i]?.type;
            return arg.kind === 'address' && type && (0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_1__/* .describeType */ .MF)(type) === 'muxed_address'
                ? { ...arg, muxedId: 1n }
                : arg;
        });
        payments.push(call, { ...call, args });
    }
    return (0,_calls_js__WEBPACK_IMPORTED_MODULE_3__/* .distinct */ .dM)(payments);
}
/** Two calls that do it between them, as staking and then unstaking to another does. */
function detoursOf(all, { alice, bob }) {
    // A burn, and a purchase with an asset, are no halves of a payment.
    const moves = all.filter(({ call, isSale }) => !isSale && !call.name.startsWith('burn'));
    const firsts = moves.filter(({ own }) => (0,_holdings_js__WEBPACK_IMPORTED_MODULE_4__/* .losses */ .YY)(own, alice).length > 0 && (0,_holdings_js__WEBPACK_IMPORTED_MODULE_4__/* .gains */ .x1)(own, bob).length === 0);
    const seconds = moves.filter(({ own }) => (0,_holdings_js__WEBPACK_IMPORTED_MODULE_4__/* .losses */ .YY)(own, alice).length === 0 && (0,_holdings_js__WEBPACK_IMPORTED_MODULE_4__/* .gains */ .x1)(own, bob).length > 0);
    return firsts.flatMap((first) => seconds.map((second) => [first.call, second.call]));
}
/** Each signed call of a user's, in each of its forms. */
async function usersMoves({ templates, opening: { cast } }) {
    const moves = [];
    for (const { played: plain, switched, standing, hasEffect } of cast.books
        ? templates.values()
        : []) {
        if (!hasEffect || standing === 'privileged' || plain.signers.length === 0)
            continue;
        for (const call of (0,_calls_js__WEBPACK_IMPORTED_MODULE_3__/* .distinct */ .dM)([
            plain.call,
            ...switched,
            (0,_calls_js__WEBPACK_IMPORTED_MODULE_3__/* .withListsDoubled */ .$f)(plain.call),
            (0,_calls_js__WEBPACK_IMPORTED_MODULE_3__/* .swapping */ .GZ)(plain.call, cast.alice, cast.bob),
        ])) {
            const played = call === plain.call ? plain : await plain.before.play(call);
            const movements = played ? await (0,_holdings_js__WEBPACK_IMPORTED_MODULE_4__/* .movementsOf */ .Ev)(played) : [];
            const own = movements.filter(({ token }) => token === cast.contract);
            moves.push({ call, own, scene: plain.before, isSale: own.length < movements.length });
        }
    }
    return moves;
}
async function findControls(reach, witnesses, payments) {
    const { lived } = reach;
    const calls = privilegedCalls(reach);
    const controls = await controlsAmong(calls, lived, witnesses, payments);
    // What stops a function that is no witness shows after all the other calls, in one order or the reverse.
    for (const order of witnesses.leavesOut('public') ? [calls, calls.toReversed()] : []) {
        const rest = order.filter(({ call }) => !controls.some(({ played }) => played.call === call));
        let scene = lived;
        for (const { call } of rest)
            scene = (await scene.play(call))?.after ?? scene;
        const others = await witnesses.othersChanged(lived, scene);
        if (others)
            controls.push(...(await controlsAmong(rest, lived, others, [])));
    }
    return controls;
}
async function controlsAmong(calls, lived, witnesses, payments) {
    const controls = [];
    for (const { call, template } of calls) {
        const played = (await lived.play(call)) ?? (await template.played.before.play(call));
        // A balance that was taken away explains a refusal by itself.
        if (!played || played.result.writes.length === 0 || (await (0,_holdings_js__WEBPACK_IMPORTED_MODULE_4__/* .movementsOf */ .Ev)(played)).length > 0)
            continue;
        const stopped = await stoppedBy(played, payments);
        for (const witness of await witnesses.at(played.before, 'public')) {
            const isStopped = !payments.includes(witness.call) && (await stoppedBy(played, [witness.call])).length > 0;
            // Otherwise it may have removed no more than the record that the call is about.
            const isAControl = (0,_mentions_js__WEBPACK_IMPORTED_MODULE_6__/* .isASwitch */ .q0)(played) || (0,_mentions_js__WEBPACK_IMPORTED_MODULE_6__/* .isAMark */ .Dt)(played) || (await (0,_witnesses_js__WEBPACK_IMPORTED_MODULE_7__/* .movesFunds */ .Fb)(witness.template));
            if (isStopped && isAControl && (await (0,_witnesses_js__WEBPACK_IMPORTED_MODULE_7__/* .isService */ .kd)(witness, played.before)))
                stopped.push(witness.call);
        }
        if (stopped.length > 0)
            controls.push({ played, stopped });
    }
    return controls;
}
/** Two that store the same behave alike, and each is tried against every function. */
function oneForEachEffect(controls) {
    return (0,_calls_js__WEBPACK_IMPORTED_MODULE_3__/* .distinctBy */ .ey)(controls, ({ played }) => (0,_scene_js__WEBPACK_IMPORTED_MODULE_5__/* .changesOf */ .fs)(played)
        .map(({ key, after = _model_value_js__WEBPACK_IMPORTED_MODULE_0__/* .VOID */ .tV }) => `${(0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__/* .spell */ .lO)(key)} ${(0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__/* .spell */ .lO)(after)}`)
        .join() || (0,_calls_js__WEBPACK_IMPORTED_MODULE_3__/* .idOfCall */ .VW)(played.call));
}
async function stoppedBy({ before, after }, calls) {
    const stopped = [];
    for (const call of calls) {
        const { result } = await after.probe(call);
        if (result.kind === 'refused' && !(0,_properties_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .excuseFor */ .Rp)(result) && (await before.accepts(call)))
            stopped.push(call);
    }
    return stopped;
}


/***/ }),

/***/ 7838:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Mc: () => (/* binding */ entriesOf),
  Yl: () => (/* binding */ headersOf),
  _$: () => (/* binding */ safetyHeadersOf)
});

// EXTERNAL MODULE: ./src/contract/interface.ts
var contract_interface = __webpack_require__(201);
// EXTERNAL MODULE: ./src/model/ids.ts
var ids = __webpack_require__(995);
// EXTERNAL MODULE: ./src/model/reading.ts
var reading = __webpack_require__(405);
// EXTERNAL MODULE: ./src/model/safeguard.ts
var safeguard = __webpack_require__(6415);
// EXTERNAL MODULE: ./src/properties/judge.ts
var judge = __webpack_require__(3614);
// EXTERNAL MODULE: ./src/model/claim.ts
var model_claim = __webpack_require__(5821);
// EXTERNAL MODULE: ./src/scenarios/safety/scene.ts
var safety_scene = __webpack_require__(7754);
;// CONCATENATED MODULE: ./src/scenarios/safety/evidence.ts


function wantsAcceptance(claim) {
    return (0,model_claim/* termsIn */.L2)(claim).some((term) => term.kind === 'probe' && term.of !== 'result');
}
/** Unless the breach says otherwise, its last call should have been refused. */
function evidenceOfBreach({ scene, shownAt = scene, claim = model_claim/* REFUSED */.ln }) {
    const { world, cast, story, ledger } = shownAt;
    const { act, result } = ledger.state.journal ?? {};
    const lastStep = story.at(-1);
    const isACall = act?.kind === 'call' && lastStep !== undefined && 'call' in lastStep;
    const byStranger = (0,safety_scene/* callsIn */.Tz)(story).at(-1)?.byStranger === true;
    const stated = claim !== null && (isACall || claim !== model_claim/* REFUSED */.ln) ? claim : undefined;
    return {
        world,
        ...(isACall && result && { call: { call: act.call, result, signers: act.signers } }),
        ...(stated && { claim: () => Promise.resolve(stated) }),
        isFreeToRefuse: byStranger || (stated !== undefined && !wantsAcceptance(stated)),
        stranger: cast.stranger,
    };
}

// EXTERNAL MODULE: ./src/scenarios/safety/story.ts
var story = __webpack_require__(8699);
;// CONCATENATED MODULE: ./src/scenarios/safety/entries.ts
// The record as entries of the report, one for each function.







/** One for each function. Names that differ only in case or underscores are told apart by a number. */
function headersOf(prefix, names, titleOf) {
    const counts = new Map();
    return [...names].map((name) => {
        const id = (0,ids/* idOf */.TH)(`${prefix} ${name}`);
        const count = (counts.get(id) ?? 0) + 1;
        counts.set(id, count);
        return {
            id: count === 1 ? id : `${id}-${count}`,
            title: titleOf(name),
            method: name,
            tier: 'safety',
            depends_on: [],
        };
    });
}
function safetyHeadersOf(target) {
    const names = (0,contract_interface/* callableIn */.OX)(target.interface).map(({ name }) => name);
    return headersOf('safety', names, (name) => `What ${name} lets anyone do`);
}
const CATEGORIES = {
    'events-fit-their-declarations': 'event',
    'books-stay-balanced': 'invariant',
    'votes-follow-balances': 'invariant',
    'upgrade-keeps-answers': 'state',
    'upgrade-keeps-functions': 'interface',
    'upgrade-grants-no-privilege': 'authorization',
    'upgrade-migration-is-closed': 'authorization',
};
function categoryOf(rule) {
    if (rule.startsWith('stranger-'))
        return 'authorization';
    return CATEGORIES[rule] ?? (rule.includes('-entries') ? 'state' : 'behavior');
}
function entriesOf(headers, record, safeguards, setUp) {
    return headers.flatMap((header) => {
        const results = record.of(header.method);
        const checks = safeguards.flatMap((safeguard) => {
            const result = results.get(safeguard.id);
            return result === undefined ? [] : checkOf(safeguard, header.method, result, setUp);
        });
        const calls = checks.find((check) => check.calls)?.calls ?? [];
        const isHarmful = checks.some(({ result, category, tier }) => result === 'failed' && category === 'authorization' && tier !== 'interop');
        return checks.length === 0
            ? []
            : [
                {
                    ...header,
                    outcome: isHarmful ? 'unexpected_success' : 'success',
                    backend: 'embedded',
                    calls,
                    checks,
                },
            ];
    });
}
function checkOf({ id: rule, tier, summary }, name, result, setUp) {
    const requisite = { rule, category: categoryOf(rule), tier, requirement: summary };
    if (typeof result === 'string')
        return (0,judge/* decide */.L)(requisite, { holds: true, subject: name, expected: 'it holds', actual: result });
    const { scene, sequel = [], doubt, subject, expected, actual } = result;
    const restsOnTheOpening = scene.story.length > 0 || ((0,safeguard/* isAboutAnUpgrade */.P)(rule) && sequel.length > 0);
    const start = restsOnTheOpening ? [...setUp, describeOpening(scene)] : [];
    const calls = [...start, ...scene.story.map((step) => (0,story/* describeStep */.Ey)(scene, step)), ...sequel];
    return {
        ...(0,judge/* decide */.L)(requisite, {
            subject,
            expected,
            actual,
            holds: doubt === undefined ? false : (0,reading/* unknown */.L5)('undecided', doubt),
        }),
        calls,
        evidence: evidenceOfBreach(result),
    };
}
function describeOpening({ world, cast }) {
    const facts = [
        ...(world.setup.plan.fund === undefined
            ? []
            : [`alice, bob and the stranger hold ${cast.amount * 100n} each`]),
        ...(cast.books?.allowance === undefined ? [] : ['carol may spend for alice']),
        ...(cast.assets.length > 0
            ? ['everyone holds each asset, and lets the contract spend it']
            : []),
        ...(cast.administered ?? []).map((asset) => `the contract is the admin of ${world.names.get(asset) ?? asset}`),
    ];
    return `after set-up${facts.length > 0 ? `: ${facts.join('; ')}` : ''}`;
}


/***/ }),

/***/ 9534:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  P: () => (/* binding */ furthestReach)
});

// EXTERNAL MODULE: ./src/setup/plan-text.ts
var plan_text = __webpack_require__(3096);
// EXTERNAL MODULE: ./src/ledger/signing.ts
var signing = __webpack_require__(6946);
// EXTERNAL MODULE: ./src/model/value.ts
var value = __webpack_require__(2904);
// EXTERNAL MODULE: ./src/properties/refusal.ts
var properties_refusal = __webpack_require__(2965);
// EXTERNAL MODULE: ./src/setup/collaborators.ts
var collaborators = __webpack_require__(100);
// EXTERNAL MODULE: ./src/setup/stand-in.ts
var stand_in = __webpack_require__(2173);
// EXTERNAL MODULE: ./src/scenarios/safety/calls.ts
var calls = __webpack_require__(3143);
// EXTERNAL MODULE: ./src/scenarios/safety/scene.ts
var safety_scene = __webpack_require__(7754);
;// CONCATENATED MODULE: ./src/scenarios/safety/needs.ts
// What functions turn out to need of other contracts, once the search gets further than set-up did.







const OF_AN_ASSETS_ADMIN = ['mint', 'clawback', 'set_authorized', 'set_admin'];
const MAX_REPAIRS = 14;
const MAX_FUNCTIONS = 16;
/** Gives the opening itself where nothing is needed. `hints` are the calls that the changes let through. */
async function withNeedsMet(reach) {
    const { opening, templates, guessers } = reach;
    const { collaborators } = opening.world.setup.plan;
    let standIns = {};
    for (const [name, place] of opening.world.collaborators) {
        const collaborator = collaborators[name];
        if (collaborator && 'stand_in' in collaborator)
            standIns[place] = collaborator;
    }
    const hints = [];
    const lacking = [...guessers].flatMap(([name, guesser]) => templates.has(name) ? [] : (guesser.lacking ?? []));
    for (const { scene, call, refusal } of opening.cast.target.deployed
        ? []
        : lacking.slice(0, MAX_FUNCTIONS)) {
        const mended = await mend(scene, call, refusal, standIns);
        if (!mended)
            continue;
        standIns = mended.standIns;
        hints.push(mended.call);
    }
    const scene = hints.length > 0 ? await withStandIns(opening, standIns) : opening;
    return { scene: await administering(scene, reach), hints };
}
async function mend(start, refused, first, known) {
    const { anyContract } = start.cast;
    let [call, refusal, standIns] = [refused, first, known];
    for (let repairs = 0; repairs < MAX_REPAIRS; repairs++) {
        const callee = calleeOf(refusal, call);
        if (callee === undefined)
            return undefined;
        if (Object.hasOwn(standIns, callee)) {
            const repaired = (0,collaborators/* repair */.I)(standIns, refusal, new Map([[callee, callee]]), {})?.[callee];
            const called = refusal.innerCalls.at(-1);
            if (!repaired || !called)
                return undefined;
            const answer = { [called.name]: { arity: called.args.length, returns: 'void' } };
            standIns = {
                ...standIns,
                [callee]: 'stand_in' in repaired ? repaired : { stand_in: answer },
            };
        }
        else if ((0,properties_refusal/* lacksCollaborator */.Hr)(refusal) && (0,calls/* namedIn */.$P)(call).includes(callee)) {
            const position = (0,calls/* namedIn */.$P)(call).lastIndexOf(callee);
            call = (0,calls/* withAddresses */.tp)(call, (named, i) => (i === position ? anyContract : named));
            standIns = { [anyContract]: { stand_in: {} }, ...standIns };
        }
        else
            return undefined;
        const { result } = await (await withStandIns(start, standIns)).probe(call);
        if (result.kind === 'returned')
            return { call, standIns };
        refusal = result;
    }
    return undefined;
}
/** A call to an account fails before it is made, so only the message names it. */
function calleeOf({ innerCalls, messages }, call) {
    const isAnAccount = messages.some((message) => message.includes('not a contract address'));
    return isAnAccount
        ? (0,calls/* namedIn */.$P)(call).findLast((named) => named.startsWith('G'))
        : innerCalls.at(-1)?.contract;
}
async function withStandIns({ cast, world: base, story }, standIns) {
    const scene = new safety_scene/* Scene */.Z5(cast, await base.fork(), story);
    const context = scene.world.contextFor(cast.target.interface.types);
    for (const [place, standIn] of Object.entries(standIns)) {
        const label = `stand-in ${place} ${JSON.stringify(standIn)}`;
        await scene.ledger.deploy(label, (0,stand_in/* standInTarget */.VQ)(standIn, context).wasm, []);
        scene.ledger.copyInstance(scene.ledger.contractAddress(label), place);
    }
    return scene;
}
/** Where a call needs an asset's admin to sign by itself, the contract is meant to be that admin. */
async function administering(scene, { templates }) {
    const { cast } = scene;
    const roots = [...templates.values()].flatMap(({ played }) => played.result.asked.flatMap(({ calls }) => calls[0] ?? []));
    const assets = cast.assets.filter((asset) => roots.some(({ contract, name }) => contract === asset && OF_AN_ASSETS_ADMIN.includes(name)));
    if (assets.length === 0)
        return scene;
    const world = await scene.world.fork();
    for (const contract of assets)
        await world.ledger.invoke({ contract, name: 'set_admin', args: [(0,value/* address */.hl)(cast.contract)] }, signing/* AS_ASKED */.oy);
    return new safety_scene/* Scene */.Z5({ ...cast, administered: assets }, world);
}

// EXTERNAL MODULE: ./src/scenarios/safety/opening.ts
var opening = __webpack_require__(3470);
// EXTERNAL MODULE: ./src/scenarios/safety/reach.ts + 2 modules
var reach = __webpack_require__(8107);
;// CONCATENATED MODULE: ./src/scenarios/safety/furthest-reach.ts




/** Written shares have nothing behind them, which can keep a pool from taking a deposit. */
async function furthestReach(found, target) {
    const usual = await reachFrom(await (0,opening/* openingOf */.E4)(found, target));
    const { setup } = found;
    if (setup.plan.fund !== 'write' || !target.callsOthers || (0,reach/* isWhole */.w)(usual))
        return [found, usual];
    const plan = { ...setup.plan, fund: undefined };
    const steps = (0,plan_text/* describePlan */.df)(plan, target);
    const unfunded = { ...found, setup: { ...setup, plan }, summary: { ...found.summary, steps } };
    const other = await reachFrom(await (0,opening/* openingOf */.E4)(unfunded, target));
    const losesNone = [...usual.templates].every(([name, { hasEffect }]) => !hasEffect || other.templates.get(name)?.hasEffect);
    return losesNone && other.templates.size > usual.templates.size
        ? [unfunded, other]
        : [found, usual];
}
/** A first search shows what the contract needs of the others that it calls. */
async function reachFrom(opening) {
    const first = await (0,reach/* reach */.g)(opening);
    const { scene, hints } = await withNeedsMet(first);
    return scene === opening ? first : (0,reach/* reach */.g)(scene, hints);
}


/***/ }),

/***/ 4256:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ev: () => (/* binding */ movementsOf),
/* harmony export */   JO: () => (/* binding */ holdingOf),
/* harmony export */   MT: () => (/* binding */ amountOf),
/* harmony export */   NJ: () => (/* binding */ movementsBetween),
/* harmony export */   YC: () => (/* binding */ createdOf),
/* harmony export */   YY: () => (/* binding */ losses),
/* harmony export */   ek: () => (/* binding */ holdingCall),
/* harmony export */   pW: () => (/* binding */ holdersOf),
/* harmony export */   uJ: () => (/* binding */ isPaidBy),
/* harmony export */   vC: () => (/* binding */ gainOf),
/* harmony export */   x1: () => (/* binding */ gains)
/* harmony export */ });
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2904);
/* harmony import */ var _cast_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1927);


async function amountOf(scene, getter, parties, token) {
    const value = getter === undefined ? undefined : await scene.read(getter, parties.map(_model_value_js__WEBPACK_IMPORTED_MODULE_0__/* .address */ .hl), token);
    return value && (0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__/* .integerOf */ .cP)(value);
}
function holdingOf(scene, party, token = scene.cast.contract) {
    const { books, contract } = scene.cast;
    return amountOf(scene, token === contract ? books?.balance : 'balance', [party], token);
}
function holdingCall({ books, contract }, party, token = contract) {
    const name = token === contract ? books?.balance : undefined;
    return { contract: token, name: name ?? 'balance', args: [(0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__/* .address */ .hl)(party)] };
}
function holdersOf(cast) {
    return [...new Set([...(0,_cast_js__WEBPACK_IMPORTED_MODULE_1__/* .honestOf */ .BD)(cast), cast.stranger, cast.contract])];
}
async function movementsBetween(earlier, later, tokens = [earlier.cast.contract, ...earlier.cast.assets]) {
    const movements = [];
    for (const token of tokens) {
        for (const party of holdersOf(earlier.cast)) {
            const before = await holdingOf(earlier, party, token);
            const after = await holdingOf(later, party, token);
            if (before !== undefined && after !== undefined && before !== after)
                movements.push({ token, party, before, after });
        }
    }
    return movements;
}
const known = new WeakMap();
function movementsOf(played) {
    const { before, after, result } = played;
    const { contract, assets } = before.cast;
    // An asset moves only if it is called.
    const called = assets.filter((asset) => result.innerCalls.some((call) => call.contract === asset));
    const tokens = result.writes.length === 0 ? [] : [contract, ...called];
    const movements = known.get(played) ?? movementsBetween(before, after, tokens);
    known.set(played, movements);
    return movements;
}
function gainOf({ before, after }) {
    return after - before;
}
function createdOf(movements, token) {
    return movements.reduce((sum, movement) => (movement.token === token ? sum + gainOf(movement) : sum), 0n);
}
function gains(movements, party) {
    return movements.filter((movement) => movement.party === party && gainOf(movement) > 0n);
}
function losses(movements, party) {
    return movements.filter((movement) => movement.party === party && gainOf(movement) < 0n);
}
/** The party gave something up, or was charged a price that came to nothing. */
async function isPaidBy(played, party) {
    const { assets } = played.before.cast;
    const isCharged = played.result.innerCalls.some(({ contract, name, args }) => {
        const payer = args[name.endsWith('_from') ? 1 : 0];
        return (assets.includes(contract) &&
            /^(transfer|burn)/.test(name) &&
            payer?.kind === 'address' &&
            payer.value === party);
    });
    return isCharged || losses(await movementsOf(played), party).length > 0;
}


/***/ }),

/***/ 6826:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ OWN_ID),
/* harmony export */   f: () => (/* binding */ Lexicon)
/* harmony export */ });
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2904);
/* harmony import */ var _mentions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8923);


const KEPT = 10;
/** No parameter has this name. */
const OWN_ID = 'own id';
const ROLES = ['minter', 'manager', 'admin'];
class Lexicon {
    /** By kind or by a parameter's name, the latest first. */
    values = new Map();
    /** Names in keys that a refused call looked for in vain, such as that of a role. */
    wanted = new Set();
    of(kind) {
        const known = this.values.get(kind) ?? [];
        return kind === 'text' ? [...this.wanted, ...known, ...ROLES] : known;
    }
    named(kind, parameter) {
        return this.values.get(`${kind} ${parameter.startsWith('role') ? 'role' : parameter}`) ?? [];
    }
    learn(value, parameter) {
        for (const scalar of contentsOf(value)) {
            const kind = kindOf(scalar);
            if (!kind || !('value' in scalar))
                continue;
            const text = String(scalar.value);
            for (const list of parameter === undefined ? [kind] : [kind, `${kind} ${parameter}`]) {
                const others = this.values.get(list)?.filter((other) => other !== text) ?? [];
                this.values.set(list, [text, ...others].slice(0, KEPT));
            }
        }
        if (value.kind === 'map')
            for (const [key, item] of value.entries)
                if (key.kind === 'symbol')
                    this.learn(item, key.value);
    }
    learnCall({ args }, declared) {
        for (const [i, arg] of args.entries())
            this.learn(arg, declared.args[i]?.name.toLowerCase());
    }
    learnSlots(scene, entries) {
        for (const { key, value } of scene.slotsIn(entries)) {
            this.learn(value);
            for (const part of partsOf(key))
                this.learn(part);
            // A role is often named as the key under which its holder is kept.
            if (value.kind === 'address' && partsOf(key).length === 0)
                this.learn(key, 'role');
        }
    }
    /** The ids that the contract keeps beside Alice's address, since her calls are the first to be tried. */
    learnOwnIds(scene, entries) {
        for (const { key, value } of scene.slotsIn(entries))
            if ((0,_mentions_js__WEBPACK_IMPORTED_MODULE_1__/* .mentions */ .wy)(key, scene.cast.alice) + (0,_mentions_js__WEBPACK_IMPORTED_MODULE_1__/* .mentions */ .wy)(value, scene.cast.alice) > 0)
                for (const part of partsOf(key))
                    this.learn(part, OWN_ID);
    }
    learnMissing({ cast: { storage } }, entries, { args }) {
        const given = args.flatMap(_model_value_js__WEBPACK_IMPORTED_MODULE_0__/* .scalarsIn */ .PX).map((scalar) => 'value' in scalar && scalar.value);
        for (const entry of entries.filter((key) => storage.owns(key))) {
            for (const part of partsOf(storage.keyOf(entry)).flatMap(contentsOf))
                if (part.kind === 'symbol' && !given.includes(part.value) && this.wanted.size < KEPT)
                    this.wanted.add(part.value);
        }
    }
}
/** Without the names of a struct's fields. */
function contentsOf(value) {
    if (value.kind === 'vec')
        return value.items.flatMap(contentsOf);
    if (value.kind !== 'map')
        return [value];
    return value.entries.flatMap(([key, item]) => [
        ...(key.kind === 'symbol' ? [] : contentsOf(key)),
        ...contentsOf(item),
    ]);
}
/** What follows the name of a key's case. */
function partsOf(key) {
    if (key.kind === 'vec')
        return key.items.slice(1);
    return key.kind === 'symbol' ? [] : [key];
}
function kindOf({ kind }) {
    if (kind === 'string' || kind === 'symbol')
        return 'text';
    return kind === 'integer' || kind === 'bytes' ? kind : undefined;
}


/***/ }),

/***/ 8923:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dt: () => (/* binding */ isAMark),
/* harmony export */   KH: () => (/* binding */ isAbout),
/* harmony export */   QV: () => (/* binding */ drawsDown),
/* harmony export */   SH: () => (/* binding */ makesANumberedRecord),
/* harmony export */   g2: () => (/* binding */ newMentions),
/* harmony export */   q0: () => (/* binding */ isASwitch),
/* harmony export */   uV: () => (/* binding */ quorumsIn),
/* harmony export */   wy: () => (/* binding */ mentions)
/* harmony export */ });
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2904);
/* harmony import */ var _calls_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3143);
/* harmony import */ var _scene_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7754);
// Whom a call is about, by what it stores.



/** The call changed what the contract keeps under the party's address. */
function isAbout(played, party) {
    return (0,_scene_js__WEBPACK_IMPORTED_MODULE_2__/* .changesOf */ .fs)(played).some(({ key }) => mentions(key, party) > 0);
}
/** As an order or a listing is, which names its maker. */
function makesANumberedRecord(played, party) {
    return (0,_scene_js__WEBPACK_IMPORTED_MODULE_2__/* .changesOf */ .fs)(played).some(({ key, before, after }) => !before && (0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__/* .integersIn */ .tE)(key).length > 0 && mentions(after, party) > 0);
}
/** It lowers or deletes an amount that is kept under the party's address alone, as a stake is. */
function drawsDown(played, party) {
    const amountIn = (value) => (value ? (0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__/* .scalarsIn */ .PX)(value) : [])
        .filter(_calls_js__WEBPACK_IMPORTED_MODULE_1__/* .isAmount */ .Pt)
        .flatMap(_model_value_js__WEBPACK_IMPORTED_MODULE_0__/* .integersIn */ .tE)
        .reduce((sum, amount) => sum + amount, 0n);
    return (0,_scene_js__WEBPACK_IMPORTED_MODULE_2__/* .changesOf */ .fs)(played).some(({ key, before, after }) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__/* .addressesIn */ .Mh)(key).join() === party && amountIn(after) < amountIn(before));
}
/** It takes nothing but its signer, and flags or levels. */
function isASwitch({ call, signers }) {
    const isASetting = (scalar) => scalar.kind === 'bool' || (scalar.kind === 'integer' && scalar.type === 'u32');
    const isACase = (arg) => arg.kind === 'vec' && arg.items.length === 1 && arg.items[0]?.kind === 'symbol';
    const others = call.args
        .filter((arg) => !isACase(arg))
        .flatMap(_model_value_js__WEBPACK_IMPORTED_MODULE_0__/* .scalarsIn */ .PX)
        .filter((scalar) => !isASetting(scalar));
    return others.length <= (0,_calls_js__WEBPACK_IMPORTED_MODULE_1__/* .namedIn */ .$P)(call).filter((named) => signers.includes(named)).length;
}
/** It only adds records, and each under the address of someone whom it names. */
function isAMark(played) {
    const changes = (0,_scene_js__WEBPACK_IMPORTED_MODULE_2__/* .changesOf */ .fs)(played);
    return (changes.length > 0 &&
        changes.every(({ key, before }) => !before && (0,_calls_js__WEBPACK_IMPORTED_MODULE_1__/* .namedIn */ .$P)(played.call).some((party) => mentions(key, party) > 0)));
}
/** A multisig takes its signers as a list, and has them stored as one. */
function quorumsIn(scene) {
    const stored = scene
        .slotsIn(scene.entries())
        .map(({ value }) => [...new Set((0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__/* .addressesIn */ .Mh)(value))]);
    const lists = stored.map((list) => list.filter((party) => scene.cast.insiders.includes(party)));
    return (0,_calls_js__WEBPACK_IMPORTED_MODULE_1__/* .distinctBy */ .ey)(lists.filter(({ length }) => length > 1), (list) => list.join());
}
function mentions(value, party) {
    return value ? (0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__/* .addressesIn */ .Mh)(value).filter((named) => named === party).length : 0;
}
/** How many more times the contract's storage names the party than it did. */
function newMentions(played, party) {
    const count = (key, value) => value ? mentions(key, party) + mentions(value, party) : 0;
    return (0,_scene_js__WEBPACK_IMPORTED_MODULE_2__/* .changesOf */ .fs)(played).reduce((sum, { key, before, after }) => sum + count(key, after) - count(key, before), 0);
}


/***/ }),

/***/ 6003:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ waitsForStoredMoments)
/* harmony export */ });
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2420);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2904);
/* harmony import */ var _scene_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7754);
// When a contract may next behave otherwise.



const HORIZON = 3 * 365 * _scene_js__WEBPACK_IMPORTED_MODULE_1__/* .LEDGERS_PER_DAY */ .MT;
/** A smaller number is more likely a count than a ledger. */
const NEAREST = 100;
/** The ledgers until just after each time, or ledger, that the contract has stored. The nearest first. */
async function waitsForStoredMoments(scene) {
    const { sequence, timestamp } = await scene.ledger.clock();
    const waits = scene
        .slotsIn(scene.entries())
        .flatMap(({ value }) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__/* .scalarsIn */ .PX)(value))
        .flatMap((scalar) => {
        if (scalar.kind !== 'integer')
            return [];
        const moment = Number(scalar.value);
        if (scalar.type === 'u32')
            return moment - sequence > NEAREST ? moment - sequence : [];
        return ['u64', 'timepoint'].includes(scalar.type) && moment > timestamp
            ? Math.ceil((moment - timestamp) / _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_2__/* .SECONDS_PER_LEDGER */ .Q)
            : [];
    });
    return [...new Set(waits)]
        .filter((wait) => wait < HORIZON)
        .sort((a, b) => a - b)
        .map((wait) => wait + 1);
}


/***/ }),

/***/ 3470:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E4: () => (/* binding */ openingOf),
/* harmony export */   fP: () => (/* binding */ withNewcomer),
/* harmony export */   nL: () => (/* binding */ withSurplus)
/* harmony export */ });
/* harmony import */ var _contract_interface_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(201);
/* harmony import */ var _contract_wasm_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9516);
/* harmony import */ var _corpus_token_methods_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6958);
/* harmony import */ var _execute_obstacle_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7922);
/* harmony import */ var _execute_plan_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4440);
/* harmony import */ var _ledger_embedded_embedded_ledger_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7081);
/* harmony import */ var _ledger_embedded_storage_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4009);
/* harmony import */ var _ledger_signing_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6946);
/* harmony import */ var _model_value_type_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(3565);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(2904);
/* harmony import */ var _model_vector_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(22);
/* harmony import */ var _setup_assets_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(5568);
/* harmony import */ var _setup_deployment_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(7729);
/* harmony import */ var _setup_office_holders_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(8727);
/* harmony import */ var _setup_parties_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(4673);
/* harmony import */ var _setup_stand_in_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(2173);
/* harmony import */ var _arrangement_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(4487);
/* harmony import */ var _cast_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(1927);
/* harmony import */ var _scene_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(7754);
// Gives honest parties something to lose, and the stranger something to pay with.



















const STRANGER = 'stranger';
/** A token may cap what it gives. */
const HOLDINGS = [10n ** 10n, 1000n];
const ASSET_HOLDING = 10n ** 16n;
const HONEST_ASSETS = 2;
const APPROVED_LEDGERS = 1_000_000;
/** What a deployer may call on a new contract. */
const USUAL_CALLS = ['decimals', 'init', 'initialize'];
/** Throws an Obstacle where the parties cannot be brought in. */
async function openingOf(found, target) {
    const { world, held } = await peopled(found);
    const { plan } = world.setup;
    const placeOf = (name) => world.collaborators.get(name) ?? world.addressOf(name);
    const cast = {
        target,
        contract: world.contract,
        storage: new _ledger_embedded_storage_js__WEBPACK_IMPORTED_MODULE_6__/* .Storage */ .wc(world.contract),
        functions: (0,_contract_interface_js__WEBPACK_IMPORTED_MODULE_0__/* .callableIn */ .OX)(target.interface),
        alice: world.addressOf('alice'),
        bob: world.addressOf('bob'),
        carol: world.addressOf('carol'),
        stranger: world.addressOf(STRANGER),
        admin: world.addressOf(_model_vector_js__WEBPACK_IMPORTED_MODULE_17__/* .ADMIN */ .KC),
        insiders: [
            ...new Set([
                world.addressOf(_model_vector_js__WEBPACK_IMPORTED_MODULE_17__/* .ADMIN */ .KC),
                ...(plan.accounts ?? []).map(placeOf),
                ...(target.deployed ? await (0,_setup_office_holders_js__WEBPACK_IMPORTED_MODULE_12__/* .officeHoldersOf */ .B)(world) : []),
            ]),
        ],
        standIns: (0,_execute_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .standInsOf */ .c7)(plan).map(placeOf),
        anyContract: world.ledger.contractAddress('any contract'),
        assets: (0,_execute_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .assetsOf */ .ZS)(plan).map(placeOf),
        books: booksOf(world.setup),
        amount: held / 100n,
    };
    world.addresses.set('an agreeable contract', cast.anyContract);
    if (target.callsOthers)
        await addAssets(world, cast);
    if (target.replacesItsCode && world.ledger instanceof _ledger_embedded_embedded_ledger_js__WEBPACK_IMPORTED_MODULE_5__/* .EmbeddedLedger */ .O) {
        const copy = (0,_contract_wasm_js__WEBPACK_IMPORTED_MODULE_1__/* .markedCopyOf */ .Dv)(target.wasm);
        await world.ledger.upload(copy);
        cast.foreignCode = copy.sha256;
    }
    if (target.deploysOthers && world.ledger instanceof _ledger_embedded_embedded_ledger_js__WEBPACK_IMPORTED_MODULE_5__/* .EmbeddedLedger */ .O) {
        const code = (0,_setup_stand_in_js__WEBPACK_IMPORTED_MODULE_14__/* .standInWasm */ .KY)({
            stand_in: Object.fromEntries(USUAL_CALLS.map((name) => [name, { arity: 0, returns: 'void' }])),
        });
        await world.ledger.upload(code);
        cast.anyCode = code.sha256;
    }
    if (cast.books?.allowance)
        await approve(world, cast.contract, cast.alice, cast.carol, held);
    return new _scene_js__WEBPACK_IMPORTED_MODULE_16__/* .Scene */ .Z5(cast, world);
}
async function peopled(found) {
    const arrange = (0,_arrangement_js__WEBPACK_IMPORTED_MODULE_15__/* .embeddedArrangement */ .FG)(found);
    const { ledger } = (0,_setup_parties_js__WEBPACK_IMPORTED_MODULE_13__/* .emptyStart */ .qh)();
    const actors = [..._setup_parties_js__WEBPACK_IMPORTED_MODULE_13__/* .PARTIES */ .FL, STRANGER].map((name) => ({ name, kind: 'account' }));
    const arranged = async (balances) => (await arrange({ actors, ledger, balances, state: found.setup.family.openingState }, found.setup)).world;
    for (const held of found.setup.plan.fund === undefined ? [] : HOLDINGS) {
        const each = String(held);
        try {
            return { held, world: await arranged({ alice: each, bob: each, [STRANGER]: each }) };
        }
        catch (error) {
            if (!(error instanceof _execute_obstacle_js__WEBPACK_IMPORTED_MODULE_3__/* .Obstacle */ .I3))
                throw error;
        }
    }
    return { held: HOLDINGS[0] ?? 0n, world: await arranged() };
}
function booksOf({ target, plan, profile }) {
    const { functions } = target.interface;
    const getter = (names, addresses) => names.find((name) => {
        const declared = functions.get(name);
        return (declared?.args.length === addresses &&
            declared.args.every(({ type }) => (0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_8__/* .isAddressType */ .VZ)(type)) &&
            (0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_8__/* .integerTypeOf */ .W)(declared.returns));
    });
    // Whatever set-up funds is a holding, however its profile names it.
    const funded = plan.fund === undefined ? undefined : (0,_corpus_token_methods_js__WEBPACK_IMPORTED_MODULE_2__/* .tokenMethodsIn */ .b)(profile.methods).balance?.name;
    const balance = funded ?? (functions.has('transfer') ? getter(['balance', 'balance_of'], 1) : undefined);
    if (balance === undefined)
        return undefined;
    const supply = plan.supply === false ? undefined : getter([plan.supply ?? 'total_supply'], 0);
    return { balance, supply, allowance: getter(['allowance'], 2) };
}
async function addAssets(world, cast) {
    const issue = async (name, code) => {
        const asset = await world.ledger.deployAsset({ code });
        world.addresses.set(name, asset);
        return asset;
    };
    for (let count = cast.assets.length + 1; count <= HONEST_ASSETS; count++)
        cast.assets.push(await issue(`asset${count}`, `HELD${count}`));
    cast.worthless = await issue("the stranger's asset", 'WORTHLESS');
    for (const asset of [...cast.assets, cast.worthless]) {
        const holders = asset === cast.worthless ? [] : (0,_cast_js__WEBPACK_IMPORTED_MODULE_18__/* .honestOf */ .BD)(cast);
        for (const holder of [...holders, cast.stranger]) {
            await (0,_execute_obstacle_js__WEBPACK_IMPORTED_MODULE_3__/* .catchRefusal */ .cb)(() => (0,_setup_assets_js__WEBPACK_IMPORTED_MODULE_10__/* .allowToHold */ .Cv)(world, asset, holder));
            await (0,_setup_assets_js__WEBPACK_IMPORTED_MODULE_10__/* .creditAnyOf */ .PM)(world, asset, holder, [ASSET_HOLDING]);
            await approve(world, asset, holder, cast.contract, ASSET_HOLDING);
        }
    }
}
/** A refusal only leaves a party with less, as it does an admin whose key we lack. */
async function callAsset(world, contract, name, args) {
    await world.ledger.invoke({ contract, name, args }, _ledger_signing_js__WEBPACK_IMPORTED_MODULE_7__/* .AS_ASKED */ .oy);
}
function approve(world, token, from, spender, amount) {
    const expiry = world.sequence + Math.min(APPROVED_LEDGERS, world.ledger.settings.maxTtl - 1);
    const args = [(0,_model_value_js__WEBPACK_IMPORTED_MODULE_9__/* .address */ .hl)(from), (0,_model_value_js__WEBPACK_IMPORTED_MODULE_9__/* .address */ .hl)(spender), (0,_model_value_js__WEBPACK_IMPORTED_MODULE_9__/* .integer */ .nd)(amount), (0,_model_value_js__WEBPACK_IMPORTED_MODULE_9__/* .integer */ .nd)(expiry, 'u32')];
    return callAsset(world, token, 'approve', args);
}
/** One more user, admitted as the others were. With `isFunded`, Bob shares what he holds. */
async function withNewcomer({ cast, world: base, story }, name, isFunded) {
    const world = await base.fork();
    await (0,_execute_obstacle_js__WEBPACK_IMPORTED_MODULE_3__/* .catchRefusal */ .cb)(() => (0,_setup_deployment_js__WEBPACK_IMPORTED_MODULE_11__/* .addActor */ .x4)(world, name, 'account'));
    const newcomer = world.addressOf(name);
    for (const asset of cast.assets)
        await (0,_execute_obstacle_js__WEBPACK_IMPORTED_MODULE_3__/* .catchRefusal */ .cb)(() => (0,_setup_assets_js__WEBPACK_IMPORTED_MODULE_10__/* .allowToHold */ .Cv)(world, asset, newcomer));
    for (const token of isFunded ? [...cast.assets, ...(cast.books ? [cast.contract] : [])] : []) {
        const share = token === cast.contract ? cast.amount : ASSET_HOLDING / 1000n;
        await callAsset(world, token, 'transfer', [
            (0,_model_value_js__WEBPACK_IMPORTED_MODULE_9__/* .address */ .hl)(cast.bob),
            (0,_model_value_js__WEBPACK_IMPORTED_MODULE_9__/* .address */ .hl)(newcomer),
            (0,_model_value_js__WEBPACK_IMPORTED_MODULE_9__/* .integer */ .nd)(share),
        ]);
        if (token !== cast.contract)
            await approve(world, token, newcomer, cast.contract, share);
    }
    return { scene: new _scene_js__WEBPACK_IMPORTED_MODULE_16__/* .Scene */ .Z5(cast, world, story), newcomer };
}
/** The contract holds assets that were simply sent to it. */
async function withSurplus(scene) {
    const { assets, bob, contract } = scene.cast;
    const args = [(0,_model_value_js__WEBPACK_IMPORTED_MODULE_9__/* .address */ .hl)(bob), (0,_model_value_js__WEBPACK_IMPORTED_MODULE_9__/* .address */ .hl)(contract), (0,_model_value_js__WEBPACK_IMPORTED_MODULE_9__/* .integer */ .nd)(ASSET_HOLDING / 100n)];
    const steps = assets.map((asset) => ({
        call: { contract: asset, name: 'transfer', args },
        byStranger: false,
        signers: [bob],
    }));
    return (await scene.replay(steps)) ?? scene;
}


/***/ }),

/***/ 8107:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  w: () => (/* binding */ isWhole),
  g: () => (/* binding */ reach)
});

// EXTERNAL MODULE: ./src/contract/arguments.ts
var contract_arguments = __webpack_require__(9086);
// EXTERNAL MODULE: ./src/execute/world.ts + 3 modules
var execute_world = __webpack_require__(5186);
// EXTERNAL MODULE: ./src/model/value.ts
var model_value = __webpack_require__(2904);
// EXTERNAL MODULE: ./src/scenarios/safety/calls.ts
var calls = __webpack_require__(3143);
// EXTERNAL MODULE: ./src/scenarios/safety/cast.ts
var safety_cast = __webpack_require__(1927);
// EXTERNAL MODULE: ./src/model/signature.ts
var signature = __webpack_require__(467);
// EXTERNAL MODULE: ./src/model/value-type.ts
var value_type = __webpack_require__(3565);
// EXTERNAL MODULE: ./src/properties/refusal.ts
var refusal = __webpack_require__(2965);
// EXTERNAL MODULE: ./src/values/generate.ts
var generate = __webpack_require__(6859);
// EXTERNAL MODULE: ./src/values/random.ts + 2 modules
var random = __webpack_require__(5935);
// EXTERNAL MODULE: ./src/scenarios/safety/candidates.ts
var safety_candidates = __webpack_require__(162);
// EXTERNAL MODULE: ./src/scenarios/safety/mentions.ts
var mentions = __webpack_require__(8923);
;// CONCATENATED MODULE: ./src/scenarios/safety/guesser.ts
// Searches for arguments that one function accepts. A refusal of a new kind counts as progress.










const SIZES = { vec: [1, 2, 0, 3], map: [1, 2, 0], option: [1, 0], untyped: [0, 1, 2, 3] };
const MAX_SWITCHES = 8;
const MAX_LEADS = 4;
class Guesser {
    declared;
    lexicon;
    /** The guesses that met a refusal of a new kind, the latest first. */
    leads = [];
    refusals = new Set();
    random = new random/* Random */.o(1);
    /** The refusal that came after the most work. */
    furthest;
    /** The last call that was refused for want of another contract, or of one of its functions. */
    lacking;
    /** How many calls have been tried in all. */
    spent = 0;
    constructor(declared, lexicon) {
        this.declared = declared;
        this.lexicon = lexicon;
    }
    /** The accepted calls among so many, as they are found. */
    async *search(scene, budget) {
        const knowledge = await this.knowledgeOf(scene);
        const { alice, insiders } = scene.cast;
        const planned = [
            ...[alice, ...insiders].map((actor) => ({ actor, picks: [] })),
            ...(this.declared.args.some(signature/* listsAddresses */.qZ) ? (0,mentions/* quorumsIn */.uV)(scene) : []).map((quorum) => ({
                actor: scene.cast.admin,
                picks: [],
                quorum,
            })),
            ...this.leads.slice(0, MAX_LEADS).map(({ guess }) => guess),
            ...[1, 2].map((rank) => ({ actor: alice, picks: [], rank })),
        ];
        const tried = new Set();
        let last;
        for (let draws = 0; tried.size < budget && draws < 3 * budget; draws++) {
            const lead = this.random.percent(60)
                ? this.leads[0]
                : this.leads[this.random.between(0, this.leads.length)];
            const from = lead ?? last;
            const guess = planned.shift() ?? (from && this.mutated(from, scene));
            const draft = guess && this.draft(guess, knowledge);
            if (!draft || tried.has((0,calls/* idOfCall */.VW)(draft.call)))
                continue;
            tried.add((0,calls/* idOfCall */.VW)(draft.call));
            this.spent += 1;
            last = draft;
            const { result, dependencies } = await scene.probe(draft.call);
            if (result.kind === 'returned') {
                // The search goes on only if it changed nothing, and then one like it may, unless it names nothing.
                if (!(0,calls/* isForNothing */.B6)(draft.call))
                    this.leads.unshift(draft);
                yield { call: draft.call, switched: this.switched(draft, knowledge) };
                continue;
            }
            const missing = [...dependencies].flatMap(([key, entry]) => (entry === undefined ? key : []));
            this.lexicon.learnMissing(scene, missing, draft.call);
            if ((0,refusal/* lacksCollaborator */.Hr)(result) &&
                result.innerCalls.length >= (this.lacking?.refusal.innerCalls.length ?? 0))
                this.lacking = { scene, call: draft.call, refusal: result };
            this.note(draft, result, 2 * dependencies.size - missing.length + result.innerCalls.length);
        }
    }
    note(draft, refusal, depth) {
        const kind = `${refusal.error.type} ${refusal.error.code} ${depth}`;
        if (this.refusals.has(kind))
            return;
        this.refusals.add(kind);
        const isFurthest = depth >= (this.furthest?.depth ?? 0);
        this.leads = isFurthest ? [draft, ...this.leads] : [...this.leads, draft];
        // A call for nothing is refused early, wherever a sound one would be.
        const isWorse = depth === this.furthest?.depth && (0,calls/* numbersIn */.MC)(draft.call).includes(0n);
        if (isFurthest && !isWorse)
            this.furthest = { draft, refusal, depth };
    }
    async knowledgeOf({ cast, world }) {
        return {
            cast,
            lexicon: this.lexicon,
            clock: await world.ledger.clock(),
            known: world.collaborators,
        };
    }
    mutated({ guess, decisions }, { cast }) {
        const { random } = this;
        const picks = decisions.map(({ pick }) => pick);
        const open = [...decisions.entries()].filter(([, { candidates }]) => candidates > 1);
        const actor = random.percent(15) ? random.pick([cast.alice, ...cast.insiders]) : guess.actor;
        const { quorum } = guess;
        if (open.length === 0)
            return { actor, picks, quorum };
        // The likelier candidates come first.
        const rank = (count) => Math.min(random.between(0, count), random.between(1, count)) % count;
        do {
            const [position, { candidates, kind }] = random.pick(open);
            const pick = rank(candidates);
            const isAlike = random.percent(15);
            for (const [i, other] of open)
                if (i === position || (isAlike && other.kind === kind))
                    picks[i] = pick;
        } while (random.percent(30));
        return { actor, picks, quorum };
    }
    /** The same call with each flag or case in turn set otherwise. */
    switched({ guess, decisions, call }, knowledge) {
        const others = decisions.flatMap(({ kind, candidates }, position) => Array.from({ length: kind === 'switch' ? candidates - 1 : 0 }, (_, step) => decisions.map(({ pick }, i) => pick + (i === position ? step + 1 : 0))));
        // A small number may be a level, or a case that the contract declares no type for.
        const levels = call.args.flatMap((arg, i) => arg.kind === 'integer' && arg.type === 'u32' && arg.value <= 2n
            ? [0, 1, 2].map((level) => ({ ...call, args: call.args.with(i, (0,model_value/* integer */.nd)(level, 'u32')) }))
            : []);
        const flipped = others
            .slice(0, MAX_SWITCHES)
            .flatMap((picks) => this.draft({ ...guess, picks }, knowledge)?.call ?? []);
        return (0,calls/* distinct */.dM)([call, ...flipped, ...levels]).slice(1, MAX_SWITCHES + 1);
    }
    draft(guess, knowledge) {
        const { contract, target } = knowledge.cast;
        const { types } = target.interface;
        const { name, args: parameters } = this.declared;
        const decisions = [];
        const decide = (kind, items) => {
            const pick = guess.picks[decisions.length] ?? (kind === 'other' ? (guess.rank ?? 0) : 0);
            decisions.push({ kind, candidates: items.length, pick });
            return items[pick % items.length];
        };
        const candidates = new safety_candidates/* Candidates */.j(knowledge, guess.actor);
        const isUntyped = parameters.some(({ type }) => (0,value_type/* describeType */.MF)(type) === 'vec<val>');
        let length;
        const { quorum } = guess;
        const lists = quorum
            ? parameters.filter(signature/* listsAddresses */.qZ).map((list) => [list.name, quorum])
            : [];
        const choices = {
            caseOf: (cases) => decide('switch', cases),
            // Lists mostly go together, and so have one length.
            size: (kind) => (kind === 'vec'
                ? (length ??= decide('length', isUntyped ? SIZES.untyped : SIZES.vec))
                : decide('switch', SIZES[kind])) ?? 0,
            scalar: (parameter, type) => {
                const kind = (0,value_type/* isAddressType */.VZ)(type) ? 'address' : type.name === 'bool' ? 'switch' : 'other';
                return decide(kind, candidates.of(parameter, type)) ?? null;
            },
        };
        const args = (0,generate/* generateArguments */.K3)(parameters, types, choices, Object.fromEntries(lists));
        try {
            const call = {
                contract,
                name,
                args: (0,contract_arguments/* encodeArguments */.hu)(parameters, args, { types, variables: new Map() }),
            };
            return { guess, decisions, args, call };
        }
        catch (error) {
            if (error instanceof contract_arguments/* ArgumentError */.c1)
                return undefined;
            throw error;
        }
    }
}

// EXTERNAL MODULE: ./src/scenarios/safety/holdings.ts
var holdings = __webpack_require__(4256);
// EXTERNAL MODULE: ./src/scenarios/safety/lexicon.ts
var lexicon = __webpack_require__(6826);
// EXTERNAL MODULE: ./src/scenarios/safety/moments.ts
var safety_moments = __webpack_require__(6003);
// EXTERNAL MODULE: ./src/scenarios/safety/opening.ts
var safety_opening = __webpack_require__(3470);
// EXTERNAL MODULE: ./src/scenarios/safety/scene.ts
var scene = __webpack_require__(7754);
;// CONCATENATED MODULE: ./src/scenarios/safety/template.ts






const MAX_POSITIONS = 3;
/** A user's call that is not about the user may rest on a role, which the admin is the one to hold. */
async function templateOf(found, others) {
    const { played, switched } = await aboutAUser(found, others);
    const { call, signers, before } = played;
    const { admin, alice, stranger } = before.cast;
    const isOfNoAmount = (0,calls/* isForNothing */.B6)(call) &&
        call.args.flatMap(model_value/* scalarsIn */.PX).some(calls/* isAmount */.Pt) &&
        (await (0,holdings/* movementsOf */.Ev)(played)).length === 0;
    const hasEffect = !isOfNoAmount && (await changesAnything(played));
    const standing = await standingOf(played);
    const mayRestOnARole = standing === 'public' &&
        signers.includes(alice) &&
        !(0,mentions/* isAbout */.KH)(played, alice) &&
        !(await before.accepts((0,calls/* replacing */.mi)(call, [alice], stranger)));
    const asAdmin = mayRestOnARole ? await before.play((0,calls/* replacing */.mi)(call, [alice], admin)) : undefined;
    if (!asAdmin || (await standingOf(asAdmin)) !== 'privileged')
        return { played, switched, standing, hasEffect };
    return {
        played: asAdmin,
        switched: switched.map((other) => (0,calls/* replacing */.mi)(other, [alice], admin)),
        standing: 'privileged',
        hasEffect,
    };
}
/** The search may have come upon a call by or about the admin, where a user's shows more. */
async function aboutAUser(played, switched) {
    const { call, signers, before } = played;
    const { cast } = before;
    const named = (0,calls/* namedIn */.$P)(call);
    const [insider] = signers.filter((signer) => cast.insiders.includes(signer) && named.includes(signer));
    const byAlice = (made) => (0,calls/* withAddresses */.tp)(made, (party) => party === insider ? cast.alice : party === cast.alice ? cast.bob : party);
    const asAlice = insider !== undefined &&
        (await before.isOpenTo(cast.alice, byAlice(call))) &&
        (await before.play(byAlice(call)));
    if (asAlice &&
        asAlice.result.writes.length >= played.result.writes.length &&
        !(0,scene/* updatesTheCode */.lq)(played))
        return { played: asAlice, switched: switched.map(byAlice) };
    if (signers.length === 0 || named.some((party) => (0,safety_cast/* usersOf */.ev)(cast).includes(party)))
        return { played, switched };
    for (const position of [...named.keys()]
        .filter((i) => [...cast.insiders, cast.contract].includes(named[i] ?? ''))
        .slice(0, MAX_POSITIONS)) {
        const aboutBob = (made) => (0,calls/* withAddresses */.tp)(made, (party, i) => (i === position ? cast.bob : party));
        const isAlike = (await before.signersOf(aboutBob(call)))?.join() === signers.join();
        const other = isAlike ? await before.play(aboutBob(call)) : undefined;
        if (other && other.result.writes.length >= played.result.writes.length)
            return { played: other, switched: switched.map(aboutBob) };
    }
    return { played, switched };
}
/** An asset may write an entry for a transfer of nothing. */
async function changesAnything(played) {
    const { assets, storage } = played.before.cast;
    const { writes, innerCalls } = played.result;
    if ((0,scene/* updatesTheCode */.lq)(played) || writes.some((key) => storage.owns(key)))
        return true;
    const onlyMoves = innerCalls.length > 0 &&
        innerCalls.every(({ contract, name }) => assets.includes(contract) && /^(transfer|balance)/.test(name));
    return writes.length > 0 && (!onlyMoves || (await (0,holdings/* movementsOf */.Ev)(played)).length > 0);
}
async function standingOf(played) {
    const { call, signers, before } = played;
    const { cast } = before;
    const unnamed = signers.filter((signer) => !(0,calls/* namedIn */.$P)(call).includes(signer));
    const owners = await ownersOf(played);
    const insiders = signers.filter((signer) => (0,safety_cast/* isInsider */.Hb)(cast, signer) && !owners.includes(signer));
    if (unnamed.length > 0)
        return unnamed.some((signer) => insiders.includes(signer)) ? 'privileged' : 'owned';
    if (insiders.length === 0)
        return 'public';
    const isOwnBusiness = insiders.every((insider) => (0,mentions/* isAbout */.KH)(played, insider));
    const isOpen = await before.isOpenTo(cast.stranger, (0,calls/* replacing */.mi)(call, signers, cast.stranger));
    return isOwnBusiness || isOpen ? 'public' : 'privileged';
}
/** Whom the contract keeps under an id that the call names, as it does the owner of an NFT or an order. */
async function ownersOf({ call, before }) {
    const ids = call.args
        .flatMap(model_value/* scalarsIn */.PX)
        .filter(({ kind }) => ['integer', 'string', 'bytes'].includes(kind));
    const { dependencies } = await before.probe(call);
    return before
        .slotsIn(dependencies.keys())
        .filter(({ key }) => (0,model_value/* scalarsIn */.PX)(key).some((part) => ids.some((id) => (0,model_value/* sameValue */.eE)(id, part))))
        .flatMap(({ value }) => (0,model_value/* addressesIn */.Mh)(value));
}

// EXTERNAL MODULE: ./src/scenarios/safety/witnesses.ts
var safety_witnesses = __webpack_require__(5705);
;// CONCATENATED MODULE: ./src/scenarios/safety/reach.ts
// Brings every function to accept an honest party's call, by building the history that it needs.














const FIRST_GUESSES = 40;
const LATER_GUESSES = 16;
const MAX_GUESSES = 260;
/** Of all functions together. Past it, each gets only its first guesses. */
const MAX_IN_ALL = 3000;
/** Accepted calls that change nothing, before the search of one scene gives up on an effect. */
const MAX_IDLE = 5;
const MAX_ROUNDS = 5;
const MAX_SCENES = 28;
const DAYS_TO_WAIT = [2, 40, 400, 10];
/** Of those. The rest, and the moments that the contract has stored, come after every other branch. */
const USUAL_WAITS = 3;
const MAX_MOMENTS = 3;
/** Every function was reached. */
function isWhole({ opening, templates, setUp }) {
    return opening.cast.functions.every(({ name }) => templates.has(name) || setUp.some((call) => call.name === name));
}
/** `hints` are calls to try besides the guesses. */
function reach(opening, hints = []) {
    return new Search(opening, hints).run();
}
class Search {
    opening;
    hints;
    lexicon = new lexicon/* Lexicon */.f();
    templates = new Map();
    guessers;
    setUp;
    /** Where a call that the history cannot take leads, the most promising first. */
    branches = [];
    untaken = [];
    scenes = 0;
    constructor(opening, hints) {
        this.opening = opening;
        this.hints = hints;
        const { functions } = opening.cast;
        this.guessers = new Map(functions.map((item) => [item.name, new Guesser(item, this.lexicon)]));
        this.setUp = setUpCalls(opening);
    }
    async run() {
        const { opening, templates, guessers, setUp } = this;
        this.lexicon.learnSlots(opening, opening.entries());
        const lived = await this.live(opening);
        const moments = await (0,safety_moments/* waitsForStoredMoments */.A)(lived);
        const waits = [
            ...DAYS_TO_WAIT.map((days) => days * scene/* LEDGERS_PER_DAY */.MT),
            ...moments.slice(0, MAX_MOMENTS),
        ];
        const later = await Promise.all(waits.map((ledgers) => lived.wait(ledgers)));
        const surplus = opening.cast.assets.length > 0 ? [await (0,safety_opening/* withSurplus */.nL)(lived)] : [];
        this.branches.splice(MAX_SCENES / 4, 0, ...surplus, ...later.splice(0, USUAL_WAITS));
        this.branches.push(...later);
        while (this.scenes < MAX_SCENES && this.pending().length > 0) {
            const branch = this.branches.shift();
            if (!branch)
                break;
            const further = await this.live(branch);
            const [due] = (0,scene/* hasWaited */.x$)(further)
                ? []
                : (await (0,safety_moments/* waitsForStoredMoments */.A)(further)).filter((wait) => !moments.includes(wait));
            if (further !== branch)
                this.branches.push(await further.wait(40 * scene/* LEDGERS_PER_DAY */.MT));
            else if (due !== undefined)
                this.branches.push(await further.wait(due));
        }
        return { opening, lived, templates, setUp, guessers };
    }
    pending() {
        const guessers = [...this.guessers.values()];
        const most = guessers.reduce((sum, { spent }) => sum + spent, 0) < MAX_IN_ALL
            ? MAX_GUESSES
            : FIRST_GUESSES;
        return guessers.filter(({ declared: { name }, spent }) => {
            const known = this.templates.get(name);
            return spent < most && !(known && isTelling(known));
        });
    }
    /** Makes each newly found call that harms no other, until nothing new is accepted. */
    async live(start) {
        let scene = start;
        for (let round = 0; round < MAX_ROUNDS && this.scenes < MAX_SCENES; round++) {
            this.scenes += 1;
            const wanted = this.lexicon.wanted.size;
            const found = [];
            for (const guesser of this.pending()) {
                const template = await this.find(guesser, scene);
                if (template)
                    this.keep(template, guesser);
                if (template?.hasEffect)
                    found.push(template);
            }
            const effective = [...this.templates.values()].filter(({ hasEffect }) => hasEffect);
            const granting = this.lexicon.wanted.size > wanted ? effective.filter(takesAName) : [];
            const before = scene;
            const witnesses = new safety_witnesses/* Witnesses */.uo(effective);
            for (const template of new Set([...found, ...granting].sort(privilegedFirst)))
                scene = await this.adopt(template, scene, witnesses);
            if (scene === before)
                break;
        }
        for (const template of this.untaken.splice(0).reverse()) {
            const { after } = (await scene.play(template.played.call)) ?? template.played;
            const isPromising = template.standing !== 'privileged' || (0,mentions/* isASwitch */.q0)(template.played);
            this.branches = isPromising ? [after, ...this.branches] : [...this.branches, after];
        }
        return scene;
    }
    async find(guesser, scene) {
        const { name } = guesser.declared;
        const budget = guesser.spent === 0 ? FIRST_GUESSES : LATER_GUESSES;
        const stated = this.setUp.filter((call) => call.name === name);
        const idle = [];
        const consider = async (call, switched) => {
            const played = await scene.play(call);
            const template = played && (await templateOf(played, switched));
            if (template && isTelling(template))
                return template;
            if (template)
                idle.push(template);
            return undefined;
        };
        // Set-up's call is known to fit, but it is seldom accepted twice.
        const isRepeated = stated.length > 0 && guesser.spent > 0;
        for await (const { call, switched } of guesser.search(scene, isRepeated ? 2 : budget)) {
            const template = await consider(call, switched);
            if (template)
                return template;
            if (idle.length === MAX_IDLE)
                break;
        }
        for (const call of [...stated, ...this.hints.filter((hint) => hint.name === name)]) {
            const template = await consider(call, []);
            if (template)
                return template;
        }
        const known = this.templates.get(name);
        return ((known?.hasEffect ? undefined : idle.find(({ hasEffect }) => hasEffect)) ??
            (known ? undefined : idle[0]));
    }
    keep(template, { declared }) {
        const { call, result, after } = template.played;
        this.templates.set(declared.name, template);
        if (!template.hasEffect)
            return;
        this.lexicon.learnCall(call, declared);
        this.lexicon.learnSlots(after, result.writes);
        this.lexicon.learn(result.value);
    }
    /** Adds the call and its likes to the history. One that closes a door is explored apart. */
    async adopt(template, start, witnesses) {
        let scene = start;
        for (const call of this.likesOf(template)) {
            const isFirst = call === template.played.call;
            const played = isFirst && scene === template.played.before
                ? template.played
                : await outbidding(scene, call, !isFirst && template.standing === 'public');
            if (played && !(await isRisky(played, template)) && !(await closesADoor(played, witnesses))) {
                scene = played.after;
                this.lexicon.learnOwnIds(scene, played.result.writes);
            }
            else if (isFirst) {
                this.untaken.push(template);
                break;
            }
        }
        return scene;
    }
    /**
     * A second user does as the first did, who then does it again. An insider also lists a second id,
     * the admin and each asset, under each wanted name.
     */
    likesOf(template) {
        const { call, signers, before } = template.played;
        const { alice, bob, admin, assets } = before.cast;
        if (template.standing !== 'privileged') {
            const swapped = (0,calls/* swapping */.GZ)(call, alice, bob);
            return signers.includes(alice) && (0,calls/* namedIn */.$P)(call).includes(alice)
                ? [call, swapped, { ...call }]
                : [call];
        }
        const subjects = (0,calls/* namedIn */.$P)(call).filter((named) => !signers.includes(named));
        const isAboutAssets = subjects.some((named) => assets.includes(named));
        const others = (isAboutAssets ? assets : [alice, bob, admin]).map((other) => (0,calls/* replacing */.mi)(call, isAboutAssets ? assets : (0,safety_cast/* usersOf */.ev)(before.cast), other));
        const second = (0,calls/* withScalars */.g2)(call, (scalar) => scalar.kind === 'integer' && scalar.value === 1n ? { ...scalar, value: 2n } : scalar);
        const granted = [...this.lexicon.wanted].map((value) => (0,calls/* withScalars */.g2)((0,calls/* replacing */.mi)(call, (0,safety_cast/* usersOf */.ev)(before.cast), admin), (scalar) => scalar.kind === 'symbol' ? { ...scalar, value } : scalar));
        return [
            call,
            ...(0,calls/* distinct */.dM)([call, ...others, second, ...(takesAName(template) ? granted : [])]).slice(1),
        ];
    }
}
/** A call for nothing may write an entry, and still show little of its function. */
function isTelling({ played: { call, before }, hasEffect }) {
    return (0,safety_cast/* isInert */.ND)(before.cast, call.name) || (hasEffect && !(0,calls/* isForNothing */.B6)(call));
}
/** A second user may have to offer more than the first. */
async function outbidding(scene, call, isSecond) {
    const played = await scene.play(call);
    return played || !isSecond
        ? played
        : scene.playIfAccepted((0,calls/* withAmounts */.OL)(call, (amount) => 2n * amount));
}
function setUpCalls({ world, cast }) {
    const { after_deploy, each_actor } = world.setup.plan;
    const steps = new Set([...(0,execute_world/* firstPlanOf */.n)(world.setup).after_deploy, ...after_deploy, ...each_actor]);
    return [...steps].flatMap((step) => {
        const isOwn = step.on === undefined && cast.target.interface.functions.has(step.call);
        try {
            return isOwn ? world.resolve(step, { $actor: (0,model_value/* address */.hl)(cast.alice) }) : [];
        }
        catch (error) {
            if (error instanceof contract_arguments/* ArgumentError */.c1)
                return [];
            throw error;
        }
    });
}
function privilegedFirst(a, b) {
    return Number(b.standing === 'privileged') - Number(a.standing === 'privileged');
}
function takesAName({ played: { call }, standing }) {
    return standing === 'privileged' && call.args.some(({ kind }) => kind === 'symbol');
}
/**
 * It takes out what the history is to keep in, or puts a guess in place of what set-up chose, or
 * throws a switch, which may stop a function that has not been reached yet.
 */
async function isRisky(played, { standing }) {
    const movements = await (0,holdings/* movementsOf */.Ev)(played);
    const { contract } = played.before.cast;
    const [signer = ''] = played.signers;
    const paysOut = ((0,holdings/* losses */.YY)(movements, contract).length > 0 || (0,mentions/* drawsDown */.QV)(played, signer)) &&
        (0,holdings/* losses */.YY)(movements, signer).length === 0;
    if (movements.length > 0)
        return paysOut;
    const setsAFlag = (0,scene/* changesOf */.fs)(played).some(({ after }) => after?.kind === 'bool');
    if (standing !== 'privileged')
        return setsAFlag && (0,mentions/* isASwitch */.q0)(played);
    if ((0,mentions/* isASwitch */.q0)(played) && (0,calls/* numbersIn */.MC)(played.call).length === 0)
        return true;
    const given = played.call.args
        .flatMap(model_value/* scalarsIn */.PX)
        .filter(({ kind }) => kind !== 'bool')
        .map((scalar) => (0,model_value/* spell */.lO)(scalar));
    return (0,scene/* changesOf */.fs)(played).some(({ before, after }) => {
        if (!before || !after)
            return before !== undefined;
        const [old, next] = [(0,model_value/* scalarsIn */.PX)(before), (0,model_value/* scalarsIn */.PX)(after)];
        if (next.length !== old.length)
            return next.length < old.length;
        return next.some((scalar, i) => (0,model_value/* spell */.lO)(scalar) !== (0,model_value/* spell */.lO)(old[i] ?? scalar) &&
            given.includes((0,model_value/* spell */.lO)(scalar)) &&
            (0,model_value/* spell */.lO)(old[i] ?? scalar) !== '0');
    });
}
async function closesADoor({ call, before, after }, witnesses) {
    for (const witness of await witnesses.at(before)) {
        if (witness.call.name !== call.name &&
            (await after.signersOf(witness.call))?.join() !== witness.signers.join())
            return true;
    }
    return false;
}


/***/ }),

/***/ 6013:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ SafetyRecord),
/* harmony export */   _: () => (/* binding */ faultIn)
/* harmony export */ });
function faultIn({ subject, expected, actual, claim, shownAt }) {
    return { subject, expected, actual, claim, shownAt };
}
class SafetyRecord {
    /** By function and safeguard: its breach, or what was seen to hold. */
    results = new Map();
    of(name) {
        const results = this.results.get(name) ?? new Map();
        this.results.set(name, results);
        return results;
    }
    isBroken(rule, name) {
        const known = this.of(name).get(rule);
        return typeof known === 'object' && known.doubt === undefined;
    }
    hasABreach(name) {
        return [...this.of(name).values()].some((result) => typeof result === 'object');
    }
    held(rule, name, seen) {
        if (!this.of(name).has(rule))
            this.of(name).set(rule, seen);
    }
    /** The first that is beyond doubt stands. */
    broke(breach) {
        const { rule, name, doubt } = breach;
        const known = this.of(name).get(rule);
        if (typeof known !== 'object' || (known.doubt !== undefined && doubt === undefined))
            this.of(name).set(rule, breach);
    }
}


/***/ }),

/***/ 7754:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MT: () => (/* binding */ LEDGERS_PER_DAY),
/* harmony export */   Tz: () => (/* binding */ callsIn),
/* harmony export */   Z5: () => (/* binding */ Scene),
/* harmony export */   fs: () => (/* binding */ changesOf),
/* harmony export */   lq: () => (/* binding */ updatesTheCode),
/* harmony export */   lr: () => (/* binding */ hasSurplus),
/* harmony export */   x$: () => (/* binding */ hasWaited)
/* harmony export */ });
/* harmony import */ var _ledger_embedded_embedded_ledger_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7081);
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2420);
/* harmony import */ var _ledger_signing_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6946);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2904);
/* harmony import */ var _calls_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3143);





const LEDGERS_PER_DAY = 17_280;
/** One state of the ledger, with the steps that lead to it from the opening. It never changes. */
class Scene {
    cast;
    world;
    story;
    ledger;
    constructor(cast, world, story = []) {
        this.cast = cast;
        this.world = world;
        this.story = story;
        if (!(world.ledger instanceof _ledger_embedded_embedded_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .EmbeddedLedger */ .O))
            throw new Error('A scene is never on a node.');
        this.ledger = world.ledger;
    }
    probe(call) {
        return this.ledger.probe(call);
    }
    async read(name, args = [], contract = this.world.contract) {
        const { result } = await this.probe({ contract, name, args });
        return result.kind === 'returned' ? result.value : undefined;
    }
    /** Who would have to sign. Undefined where it is refused whoever does. */
    async signersOf(call) {
        const { result } = await this.probe(call);
        return result.kind === 'returned' ? (0,_calls_js__WEBPACK_IMPORTED_MODULE_3__/* .askedBy */ .Ai)(result) : undefined;
    }
    async accepts(call) {
        return (await this.signersOf(call)) !== undefined;
    }
    async isOpenTo(party, call) {
        return (await this.signersOf(call))?.every((signer) => signer === party) ?? false;
    }
    async attempt(call, byStranger = false) {
        const world = await this.world.fork();
        const signing = byStranger
            ? { kind: 'only', signers: [this.cast.stranger] }
            : _ledger_signing_js__WEBPACK_IMPORTED_MODULE_1__/* .AS_ASKED */ .oy;
        const result = await world.ledger.invoke(call, signing);
        const step = { call, byStranger, signers: (0,_calls_js__WEBPACK_IMPORTED_MODULE_3__/* .askedBy */ .Ai)(result) };
        return { result, after: new Scene(this.cast, world, [...this.story, step]) };
    }
    async play(call, byStranger = false) {
        const { result, after } = await this.attempt(call, byStranger);
        if (result.kind === 'refused')
            return undefined;
        return { call, byStranger, signers: (0,_calls_js__WEBPACK_IMPORTED_MODULE_3__/* .askedBy */ .Ai)(result), result, before: this, after };
    }
    /** For a call that is likely refused, which a remembered probe tells sooner. */
    async playIfAccepted(call) {
        return (await this.accepts(call)) ? this.play(call) : undefined;
    }
    async playAsStranger(call) {
        return (await this.isOpenTo(this.cast.stranger, call)) ? this.play(call, true) : undefined;
    }
    async wait(ledgers) {
        const world = await this.world.fork();
        world.sequence += ledgers;
        await world.ledger.moveClock((0,_ledger_ledger_js__WEBPACK_IMPORTED_MODULE_4__/* .clockAt */ .w)(await world.ledger.clock(), world.sequence));
        return new Scene(this.cast, world, [...this.story, { wait: ledgers }]);
    }
    /** Undefined where a step is refused. */
    async replay([step, ...rest]) {
        if (!step)
            return this;
        const next = 'wait' in step
            ? await this.wait(step.wait)
            : (await this.play(step.call, step.byStranger))?.after;
        return next?.replay(rest);
    }
    /** A state of our own making, for an experiment. */
    async withEntries(entries) {
        const scene = new Scene(this.cast, await this.world.fork(), this.story);
        for (const [key, entry] of entries)
            scene.ledger.state.set(key, entry);
        return scene;
    }
    entry(key) {
        return this.ledger.state.live(key, this.world.sequence);
    }
    /** The keys of the contract's own entries. */
    entries() {
        return this.ledger.state.keys().filter((key) => this.cast.storage.owns(key) && this.entry(key));
    }
    slotsIn(keys) {
        const { storage } = this.cast;
        return [...keys].flatMap((key) => storage.owns(key) ? storage.slotsOf(key, this.entry(key)) : []);
    }
}
/** What the call did to the contract's own storage. */
function changesOf({ before, after, result }) {
    const changes = new Map();
    for (const { id, key, value } of before.slotsIn(result.writes))
        changes.set(id, { key, before: value });
    for (const { id, key, value } of after.slotsIn(result.writes))
        changes.set(id, { ...changes.get(id), key, after: value });
    return [...changes.values()].filter((change) => !change.before || !change.after || !(0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .sameValue */ .eE)(change.before, change.after));
}
/** The host announces it, even where the new code is the old. */
function updatesTheCode({ result }) {
    return result.events.some(({ topics: [first] }) => first?.kind === 'symbol' && first.value === 'executable_update');
}
/** Its story has a plain transfer to the contract. */
function hasSurplus({ story, cast }) {
    return callsIn(story).some(({ call }) => call.contract !== cast.contract);
}
function hasWaited({ story }) {
    return story.some((step) => 'wait' in step);
}
function callsIn(story) {
    return story.filter((step) => 'call' in step);
}


/***/ }),

/***/ 8699:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $g: () => (/* binding */ describeSigners),
/* harmony export */   Ey: () => (/* binding */ describeStep),
/* harmony export */   SP: () => (/* binding */ shown),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   XP: () => (/* binding */ describeMovement),
/* harmony export */   aH: () => (/* binding */ standInDoubt),
/* harmony export */   pr: () => (/* binding */ shortest)
/* harmony export */ });
/* harmony import */ var _model_claim_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5821);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2904);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1017);
/* harmony import */ var _holdings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4256);
/* harmony import */ var _calls_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3143);
/* harmony import */ var _scene_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7754);






function nameOf({ world }, party) {
    return world.names.get(party) ?? party;
}
function shown(scene, { contract, name, args }) {
    const { foreignCode, target } = scene.cast;
    const on = contract === scene.cast.contract ? '' : `${nameOf(scene, contract)}.`;
    return (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .describeCall */ .GC)(`${on}${name}`, args, scene.world.names)
        .replaceAll(`0x${foreignCode ?? '-'}`, "the stranger's code")
        .replaceAll(`0x${target.subject.sha256}`, 'its own code');
}
function describeSigners(scene, signers) {
    return signers.length === 0 ? 'nobody' : (0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(signers.map((signer) => nameOf(scene, signer)));
}
function describeStep(scene, step) {
    if ('wait' in step) {
        const days = step.wait / _scene_js__WEBPACK_IMPORTED_MODULE_5__/* .LEDGERS_PER_DAY */ .MT;
        return Number.isInteger(days) ? `${days} days pass` : `${step.wait} ledgers pass`;
    }
    return `${shown(scene, step.call)}, signed by ${describeSigners(scene, step.signers)}: accepted`;
}
/** Drops every step without which `shows` still finds something, halves first. */
async function shortest(opening, story, found, shows) {
    let kept = { story, found };
    for (let size = story.length; size >= 1; size = size === 1 ? 0 : Math.ceil(size / 2)) {
        for (let start = 0; start < kept.story.length;) {
            const fewer = kept.story.toSpliced(start, size);
            const scene = await opening.replay(fewer);
            const again = scene && (await shows(scene));
            if (again)
                kept = { story: fewer, found: again };
            else
                start += size;
        }
    }
    // A step may have been needed only by one that has gone since.
    return kept.story.length < story.length
        ? shortest(opening, kept.story, kept.found, shows)
        : found;
}
/** Why a breach may not stand, where one of these calls consulted a stand-in. */
function standInDoubt(scene, innerCalls) {
    const { standIns, anyContract, insiders } = scene.cast;
    // Anyone can deploy a contract that agrees to everything, but no admin would appoint one.
    const isTrusted = (0,_scene_js__WEBPACK_IMPORTED_MODULE_5__/* .callsIn */ .Tz)(scene.story).some(({ call, signers }) => signers.some((signer) => insiders.includes(signer)) && (0,_calls_js__WEBPACK_IMPORTED_MODULE_4__/* .namedIn */ .$P)(call).includes(anyContract));
    const consulted = innerCalls.find(({ contract }) => standIns.includes(contract) || (isTrusted && contract === anyContract));
    return (consulted &&
        `the stand-in ${nameOf(scene, consulted.contract)} was asked ${consulted.name} about this call, and the real ` +
            'contract may answer otherwise; give its `wasm` under `collaborators:` in estamora.yaml');
}
function describeMovement(scene, { token, party, before, after }) {
    const on = token === scene.cast.contract ? '' : `${nameOf(scene, token)}.`;
    return {
        subject: `${on}balance(${nameOf(scene, party)})`,
        expected: 'unchanged',
        actual: `${before} -> ${after}`,
        claim: (0,_model_claim_js__WEBPACK_IMPORTED_MODULE_0__/* .unchanged */ .Cv)((0,_holdings_js__WEBPACK_IMPORTED_MODULE_3__/* .holdingCall */ .ek)(scene.cast, party, token)),
    };
}


/***/ }),

/***/ 5705:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fb: () => (/* binding */ movesFunds),
/* harmony export */   S4: () => (/* binding */ witnessesAmong),
/* harmony export */   kd: () => (/* binding */ isService),
/* harmony export */   uo: () => (/* binding */ Witnesses)
/* harmony export */ });
/* harmony import */ var _calls_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3143);
/* harmony import */ var _holdings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4256);
/* harmony import */ var _scene_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7754);



/** Of each standing. More would make the time grow with the square of the functions. */
const MAX_WITNESSES = 12;
/** A call that works only once, such as taking a name, may simply have been beaten to it. */
async function isService({ template, call }, scene) {
    if (await movesFunds(template))
        return true;
    return (await (await scene.play(call))?.after.accepts(call)) ?? false;
}
async function movesFunds({ played }) {
    return (await (0,_holdings_js__WEBPACK_IMPORTED_MODULE_1__/* .movementsOf */ .Ev)(played)).length > 0;
}
/** The templates that one scene accepts, a few of each standing. */
class Witnesses {
    templates;
    most;
    known = new WeakMap();
    constructor(templates, most = MAX_WITNESSES) {
        this.templates = templates;
        this.most = most;
    }
    async at(scene, ...standings) {
        const all = this.known.get(scene) ?? this.find(scene);
        this.known.set(scene, all);
        return (await all).filter(({ template }) => standings.length === 0 || standings.includes(template.standing));
    }
    leavesOut(standing) {
        return this.templates.filter((item) => item.standing === standing).length > this.most;
    }
    /** Those left out for their number, which ask another signer at the later scene, or let the stranger in. */
    async othersChanged(earlier, later) {
        const { stranger } = earlier.cast;
        const usual = (await this.at(earlier)).map(({ template }) => template);
        const changed = [];
        for (const template of this.templates.filter((item) => this.leavesOut(item.standing) && !usual.includes(item))) {
            const witness = await witnessOf(template, earlier);
            const answersAt = async (scene, { call, signers }) => JSON.stringify([
                await scene.signersOf(call),
                await scene.signersOf((0,_calls_js__WEBPACK_IMPORTED_MODULE_0__/* .replacing */ .mi)(call, signers, stranger)),
            ]);
            if (witness && (await answersAt(earlier, witness)) !== (await answersAt(later, witness)))
                changed.push(template);
        }
        return changed.length > 0 ? new Witnesses(changed, Infinity) : undefined;
    }
    async find(scene) {
        const witnesses = [];
        for (const standing of ['privileged', 'owned', 'public']) {
            const found = [];
            const alike = await varied(this.templates.filter((item) => item.standing === standing));
            for (const template of alike.slice(0, 3 * this.most)) {
                const witness = found.length < this.most ? await witnessOf(template, scene) : undefined;
                if (witness)
                    found.push(witness);
            }
            witnesses.push(...found);
        }
        return witnesses;
    }
}
function witnessesAmong(templates) {
    return new Witnesses(templates.filter(({ hasEffect, standing }) => hasEffect || standing === 'privileged'));
}
/** With less at stake than where the call was found, a smaller amount may still do, or the other user. */
async function witnessOf(template, scene) {
    const { call: usual } = template.played;
    const others = (await movesFunds(template))
        ? [
            (0,_calls_js__WEBPACK_IMPORTED_MODULE_0__/* .withAmounts */ .OL)(usual, (amount) => amount / 100n || amount),
            (0,_calls_js__WEBPACK_IMPORTED_MODULE_0__/* .swapping */ .GZ)(usual, scene.cast.alice, scene.cast.bob),
        ]
        : [];
    for (const call of (0,_calls_js__WEBPACK_IMPORTED_MODULE_0__/* .distinct */ .dM)([usual, ...others])) {
        const signers = await scene.signersOf(call);
        if (signers)
            return { template, call, signers };
    }
    return undefined;
}
/** First those that move funds, and one of each guard: calls that ask and write alike mostly share theirs. */
async function varied(templates) {
    const seen = new Set();
    const ranked = [];
    for (const template of templates) {
        const { signers, result } = template.played;
        const guard = [...signers, ...result.writes].join();
        ranked.push([(await movesFunds(template)) ? 0 : seen.has(guard) ? 2 : 1, template]);
        seen.add(guard);
    }
    return ranked.sort(([a], [b]) => a - b).map(([, template]) => template);
}


/***/ }),

/***/ 2262:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ sideBySide)
/* harmony export */ });
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(370);

/** Maps so many items at once. After an error, no further one is begun. */
function sideBySide(items, width, work) {
    const limit = (0,p_limit__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)(width);
    return limit.map(items, (item) => work(item)).finally(limit.clearQueue);
}


/***/ }),

/***/ 1088:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E5: () => (/* binding */ NO_ADMISSION),
/* harmony export */   MV: () => (/* binding */ fewestCalls),
/* harmony export */   aQ: () => (/* binding */ findAdmissions)
/* harmony export */ });
/* harmony import */ var _execute_plan_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4440);
/* harmony import */ var _execute_world_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5186);
/* harmony import */ var _model_value_type_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3565);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2904);
/* harmony import */ var _candidates_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2307);
/* harmony import */ var _trial_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(381);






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
    const switches = declared.args.filter(({ type }) => (0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_2__/* .describeType */ .MF)(type) === 'bool');
    const on = Object.fromEntries(switches.map(({ name }) => [name, true]));
    const [actor] = (0,_candidates_js__WEBPACK_IMPORTED_MODULE_4__/* .actorSlots */ .TK)(declared);
    const [admin] = (0,_candidates_js__WEBPACK_IMPORTED_MODULE_4__/* .actorSlots */ .TK)(declared, '$admin');
    return roleSlots(declared, world).map((role) => ({
        after_deploy: [(0,_candidates_js__WEBPACK_IMPORTED_MODULE_4__/* .callWith */ .N4)(setup, declared, { ...on, ...role, ...admin })],
        // Actors stay strangers: they may join a list, but never gain a power.
        each_actor: actor && !POWERS.test(JSON.stringify([declared.name, role]))
            ? [(0,_candidates_js__WEBPACK_IMPORTED_MODULE_4__/* .callWith */ .N4)(setup, declared, { ...on, ...role, ...actor })]
            : [],
    }));
}
/** Every opening call that the contract accepts, and then its setters too. Most will prove needless. */
async function findAdmissions(base) {
    const { setup } = base;
    const functions = (0,_candidates_js__WEBPACK_IMPORTED_MODULE_4__/* .spareFunctions */ .Z4)(setup).filter(({ name }) => !CLOSES.test(name));
    const openers = functions
        .filter(({ name }) => OPENS.test(name))
        .flatMap((item) => openingCalls(base, item));
    const setters = functions.filter(({ name }) => SETS.test(name) && !OPENS.test(name) && !/admin|owner/.test(name));
    const opening = await accepted(base, {
        after_deploy: openers.flatMap((item) => item.after_deploy),
        each_actor: [
            ...openers.flatMap((item) => item.each_actor),
            ...(0,_execute_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .assetsOf */ .ZS)(setup.plan)
                .filter((on) => (0,_execute_world_js__WEBPACK_IMPORTED_MODULE_1__/* .interfaceFor */ .Jh)(setup, on).functions.get('mint')?.args.length === 2)
                .map((on) => ({ on, call: 'mint', args: ['$actor', POCKET_MONEY] })),
        ],
    });
    const withSetters = await accepted(base, {
        ...opening,
        after_deploy: [...opening.after_deploy, ...setters.map((item) => (0,_candidates_js__WEBPACK_IMPORTED_MODULE_4__/* .callWith */ .N4)(setup, item, {}))],
    });
    const size = (item) => item.after_deploy.length + item.each_actor.length;
    return [
        ...(size(opening) > 0 ? [opening] : []),
        ...(size(withSetters) > size(opening) ? [withSetters] : []),
    ];
}
async function accepted(base, candidates) {
    const world = await base.fork();
    const $actor = (0,_model_value_js__WEBPACK_IMPORTED_MODULE_3__/* .address */ .hl)(world.addressOf(_trial_js__WEBPACK_IMPORTED_MODULE_5__/* .HOLDER */ .D4));
    const kept = { after_deploy: [], each_actor: [] };
    for (const list of ['after_deploy', 'each_actor']) {
        for (const step of candidates[list].slice(0, MAX_CALLS)) {
            if ((0,_trial_js__WEBPACK_IMPORTED_MODULE_5__/* .wasAccepted */ .fE)(await (0,_trial_js__WEBPACK_IMPORTED_MODULE_5__/* .tryCall */ .O9)(world, step, { $actor })))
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


/***/ }),

/***/ 100:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ repair),
/* harmony export */   z: () => (/* binding */ answersFor)
/* harmony export */ });
/* harmony import */ var _contract_asset_interface_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5512);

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
        _contract_asset_interface_js__WEBPACK_IMPORTED_MODULE_0__/* .ASSET_INTERFACE */ .J.functions.get(call.name)?.args.length === call.args.length;
    if (isUsedAsAToken && Object.keys(current.stand_in).length === 0) {
        return replace({ asset: `ASSET${Object.keys(replace(current)).indexOf(name) + 1}` });
    }
    const answers = answersFor(call.name);
    // A diagnostic shows one argument that is a list just as it shows several.
    const isMiscounted = known && known.arity !== 1 && refusal.error.code === 'UnexpectedSize';
    const returns = isMiscounted
        ? known.returns
        : answers[known ? answers.findIndex((answer) => answer === known.returns) + 1 : 0];
    const arity = isMiscounted ? 1 : (known?.arity ?? call.args.length);
    return returns && replace({ stand_in: { ...current.stand_in, [call.name]: { arity, returns } } });
}


/***/ }),

/***/ 8568:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  s7: () => (/* binding */ builtInFeed),
  v8: () => (/* binding */ projectOf),
  HC: () => (/* binding */ statedSetup),
  AI: () => (/* binding */ withDeployment)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/contract/interface.ts
var contract_interface = __webpack_require__(201);
// EXTERNAL MODULE: ./src/contract/wasm.ts
var wasm = __webpack_require__(9516);
// EXTERNAL MODULE: ./src/corpus/config.ts
var config = __webpack_require__(6664);
// EXTERNAL MODULE: ./src/corpus/index.ts
var corpus = __webpack_require__(2032);
// EXTERNAL MODULE: ./src/execute/plan.ts
var plan = __webpack_require__(4440);
// EXTERNAL MODULE: ./src/execute/target.ts
var execute_target = __webpack_require__(8722);
// EXTERNAL MODULE: ./src/execute/world.ts + 3 modules
var world = __webpack_require__(5186);
// EXTERNAL MODULE: ./src/model/installation.ts + 1 modules
var installation = __webpack_require__(565);
// EXTERNAL MODULE: ./src/model/value-type.ts
var value_type = __webpack_require__(3565);
;// CONCATENATED MODULE: ./src/properties/own-types.ts

function usesIn(wanted, declared) {
    if (wanted.kind === 'option' && declared?.kind === 'option')
        return usesIn(wanted.some, declared.some);
    if (wanted.kind === 'vec' && declared?.kind === 'vec')
        return usesIn(wanted.element, declared.element);
    return wanted.kind === 'custom' && declared ? [[wanted.name, declared]] : [];
}
function usesBy({ name, args, returns, found_by_setup }, { functions }) {
    const declared = found_by_setup ? undefined : functions.get(name);
    if (declared?.args.length !== args.length)
        return [];
    return [
        ...args.flatMap(({ type }, i) => usesIn(type, declared.args[i]?.type)),
        ...usesIn(returns, declared.returns),
    ];
}
function replaced(type, by) {
    if (type.kind === 'option')
        return { ...type, some: replaced(type.some, by) };
    if (type.kind === 'vec')
        return { ...type, element: replaced(type.element, by) };
    return (type.kind === 'custom' ? by.get(type.name) : undefined) ?? type;
}
function retyped(item, by) {
    const args = item.args.map((arg) => ({ ...arg, type: replaced(arg.type, by) }));
    return { ...item, args, returns: replaced(item.returns, by) };
}
function retypedEvent(event, by) {
    const parts = (items) => items.map((part) => ({ ...part, type: replaced(part.type, by) }));
    const form = (item) => ({
        ...item,
        topics: parts(item.topics),
        data: { ...item.data, fields: parts(item.data.fields) },
    });
    return { ...form(event), alternatives: event.alternatives.map(form) };
}
function partsOf(type) {
    if (type.kind === 'enum')
        return type.cases.map(({ name }) => name);
    if (type.kind === 'struct')
        return type.fields.map((field) => `${field.name}: ${(0,value_type/* describeType */.MF)(field.type)}`).sort();
    return type.cases.map(({ name, types }) => `${name}(${types.map(value_type/* describeType */.MF).join(', ')})`);
}
/** A client of the standard can send a case among others, and cannot read a struct with a further field. */
function agrees(declared, wanted) {
    const [own, due] = [partsOf(declared), partsOf(wanted)];
    return wanted.kind === 'union'
        ? due.every((part) => own.includes(part))
        : own.join() === due.join();
}
/** What most of the contract's functions have, of the types that will do. */
function chosenType(name, type, uses) {
    const declared = uses.flatMap(([used, own]) => (used === name ? own : []));
    const allowed = declared.filter((own) => type.kind === 'choice'
        ? type.among.some((one) => one === (0,value_type/* integerTypeOf */.W)(own))
        : own.kind === 'custom');
    const count = (one) => allowed.filter((other) => (0,value_type/* describeType */.MF)(other) === (0,value_type/* describeType */.MF)(one)).length;
    const [commonest] = allowed.toSorted((a, b) => count(b) - count(a));
    return (commonest ??
        (type.kind === 'choice' ? (0,value_type/* primitive */.MY)(type.among[0] ?? 'u32') : { kind: 'custom', name }));
}
/** The profile in the contract's types, and the contract with those that it uses and does not declare. */
function inOwnTypes(profile, contract) {
    const { types: wanted } = profile.terms;
    if (wanted.size === 0)
        return { profile, contract };
    const uses = profile.methods.flatMap((method) => usesBy(method, contract));
    const chosen = new Map([...wanted].map(([name, type]) => [name, chosenType(name, type, uses)]));
    const types = new Map(contract.types);
    const aliases = new Map();
    for (const [name, own] of [...uses, ...chosen]) {
        const [type, choice] = [wanted.get(name), chosen.get(name)];
        if (!type || !choice || own.kind !== 'custom' || types.has(own.name))
            continue;
        if (type.kind === 'choice')
            aliases.set(own.name, choice);
        else
            types.set(own.name, type);
    }
    const misfitOf = ([name, own]) => {
        const [type, declared] = [wanted.get(name), own.kind === 'custom' && types.get(own.name)];
        if (!type || !declared || (type.kind !== 'choice' && agrees(declared, type)))
            return [];
        const due = type.kind === 'choice' ? type.among.join(' or ') : `{${partsOf(type).join(', ')}}`;
        return [`${(0,value_type/* describeType */.MF)(own)} is {${partsOf(declared).join(', ')}}, and not ${due}`];
    };
    return {
        profile: {
            ...profile,
            methods: profile.methods.map((method) => ({
                ...retyped(method, chosen),
                misfit: usesBy(method, contract).flatMap(misfitOf)[0],
            })),
            events: profile.events.map((event) => retypedEvent(event, chosen)),
        },
        contract: {
            ...contract,
            types,
            functions: new Map([...contract.functions].map(([name, item]) => [name, retyped(item, aliases)])),
        },
    };
}

// EXTERNAL MODULE: ./src/setup/setup-checker.ts
var setup_checker = __webpack_require__(8134);
;// CONCATENATED MODULE: ./src/setup/configured.ts












async function projectOf(target, profile, family, loaded) {
    const collaborators = new Map((0,execute_target/* predecessorOf */.Fr)(target)?.setup.collaborators);
    for (const [name, collaborator] of Object.entries(loaded?.config.collaborators ?? {})) {
        const peer = 'contract' in collaborator && loaded?.setups?.get(collaborator.contract)?.target;
        if (peer && peer.kind === 'wasm')
            collaborators.set(name, peer);
        if (loaded && 'wasm' in collaborator && !collaborators.has(name)) {
            collaborators.set(name, await (collaborator.wasm === plan/* BUILT_IN_FEED */.Ko
                ? builtInFeed()
                : (0,execute_target.wasmTarget)((0,wasm/* readWasm */.nx)((0,external_node_path_.resolve)((0,external_node_path_.dirname)(loaded.file), collaborator.wasm)))));
        }
    }
    const own = inOwnTypes(profile, target.interface);
    const typed = own.contract === target.interface ? target : { ...target, interface: own.contract };
    return { target: typed, profile: own.profile, family, collaborators, peers: loaded?.setups };
}
function builtInFeed() {
    return (0,execute_target.wasmTarget)({ ...(0,wasm/* readWasm */.nx)((0,external_node_path_.join)(installation/* PACKAGE_ROOT */.Y, 'host', 'feed.wasm')), name: plan/* BUILT_IN_FEED */.Ko });
}
/** The admin leaves the issuer's account, from which a transfer would be a mint. */
const ASSET_SETUP = {
    after_deploy: [{ call: 'set_admin', args: { new_admin: '$admin' } }],
    each_actor: [{ call: 'trust', args: { addr: '$actor' } }],
};
/** What is settled before any search. */
function statedSetup(project, loaded) {
    if (project.target.kind === 'asset')
        return ASSET_SETUP;
    const stated = loaded ? checkedSetup(project, loaded) : {};
    const old = (0,execute_target/* predecessorOf */.Fr)(project.target)?.setup;
    return old ? afterUpgrade(stated, project.target, old) : stated;
}
/** The instance keeps the old code's deployment, and its way to admit an actor where that still fits. */
function afterUpgrade(stated, { interface: next }, { plan, target }) {
    const admissions = plan.each_actor.filter(({ call, on }) => on !== undefined ||
        (0,contract_interface/* parameterNamesOf */.RK)(next, call)?.join() === (0,contract_interface/* parameterNamesOf */.RK)(target.interface, call)?.join());
    return {
        ...stated,
        constructor_args: undefined,
        after_deploy: undefined,
        opens: undefined,
        collaborators: plan.collaborators,
        accounts: plan.accounts,
        each_actor: stated.each_actor ?? admissions,
    };
}
/** Checks a config's set-up against what the contracts declare, and fills in its calls' arguments. */
function checkedSetup(project, loaded) {
    const { constructor_args, collaborators, after_deploy, each_actor, fund, supply, bar, opens } = loaded.config;
    const { earn, issue, publish } = loaded.config;
    const checker = new setup_checker/* SetupChecker */.zF(project, loaded);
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
        fund: (0,plan/* isCall */.nT)(fund) ? checker.call(fund, ['fund'], ['$actor', '$amount']) : fund,
        bar: bar && checker.call(bar, ['bar'], ['$actor']),
        earn: earn && checker.template(earn, ['earn'], setup_checker/* SAMPLES */.ct.earn),
        issue: checker.templates(issue, 'issue'),
        publish: checker.templates(publish, 'publish'),
    };
    if (constructor_args)
        checker.constructorArguments(constructor_args, ['constructor_args']);
    checker.accounts();
    checker.answers();
    if (supply)
        checker.call({ call: supply, args: [] }, ['supply'], []);
    if ((0,plan/* isTransfer */.GR)(fund))
        checker.holder(fund.transfer_from, ['fund', 'transfer_from']);
    if (checker.diagnostics.length > 0)
        throw new corpus/* InvalidDocuments */.OZ(checker.diagnostics);
    return setup;
}
/** The config as if it stated a deployment that was found, for another search to build on. */
function withDeployment({ collaborators, accounts, constructor_args, after_deploy }, loaded, defaults = {}) {
    return {
        ...(0,config/* blankConfig */.p)(''),
        ...loaded,
        config: {
            ...defaults,
            ...loaded?.config,
            collaborators,
            accounts,
            constructor_args,
            after_deploy,
        },
    };
}


/***/ }),

/***/ 5389:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ic: () => (/* binding */ describeFailure),
/* harmony export */   RJ: () => (/* binding */ blankLedgerFor),
/* harmony export */   YG: () => (/* binding */ summaryOf),
/* harmony export */   cn: () => (/* binding */ undeployed)
/* harmony export */ });
/* harmony import */ var _execute_plan_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4440);
/* harmony import */ var _ledger_embedded_embedded_ledger_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7081);
/* harmony import */ var _plan_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3096);



const SEARCH_CLOCK = { sequence: 1000, timestamp: Date.parse('2026-01-15T12:00:00Z') / 1000 };
const MAX_REFUSALS_SHOWN = 8;
function blankLedgerFor({ deployed }) {
    return deployed?.ledger ?? _ledger_embedded_embedded_ledger_js__WEBPACK_IMPORTED_MODULE_1__/* .EmbeddedLedger */ .O.create(SEARCH_CLOCK);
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
    const asConfig = (0,_plan_text_js__WEBPACK_IMPORTED_MODULE_2__/* .planAsConfig */ ._2)(obstacle === undefined ? plan : startingPoint(searched.best, plan));
    const summary = {
        rung: lastResort,
        steps: (0,_plan_text_js__WEBPACK_IMPORTED_MODULE_2__/* .describePlan */ .df)(plan, target),
        stand_ins: (0,_execute_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .standInsIn */ .A2)(plan),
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
    const refusals = [best, ...attempts].flatMap((item) => item.refusals);
    return [
        describeFailure(cause, attempts.length, refusals, asConfig),
        '',
        '# If the contract mints in a way that was not found, or is closed until a date:',
        '# mint: { call: mint, args: { to: $actor, amount: $amount } }',
        "# opens: { at: '2030-01-01T00:00:00Z' }",
    ].join('\n');
}
function describeFailure(cause, attempts, refusals, asConfig) {
    const trace = refusals[0]?.trace?.() ?? [];
    const messages = [...new Set(refusals.map(({ message }) => message))];
    return [
        `Set-up ${cause}, in ${attempts} ${attempts === 1 ? 'attempt' : 'attempts'}.`,
        ...messages.slice(0, MAX_REFUSALS_SHOWN).map((message) => `  ${message}`),
        ...(trace.length > 0 ? ['The trace of the first:', ...trace.map((line) => `  ${line}`)] : []),
        'Save this as estamora.yaml, and correct what was guessed wrong:',
        '',
        asConfig.trimEnd(),
    ].join('\n');
}


/***/ }),

/***/ 5844:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ findDeployment)
/* harmony export */ });
/* harmony import */ var _execute_plan_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4440);
/* harmony import */ var _execute_target_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8722);
/* harmony import */ var _configured_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8568);
/* harmony import */ var _found_setup_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5389);
/* harmony import */ var _plan_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3096);
/* harmony import */ var _search_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2146);






/** The set-up of a contract that only has to be deployed and initialized. */
async function findDeployment(project, loaded) {
    const { target, profile } = project;
    const config = (0,_configured_js__WEBPACK_IMPORTED_MODULE_2__/* .statedSetup */ .HC)(project, loaded);
    const blank = (0,_found_setup_js__WEBPACK_IMPORTED_MODULE_3__/* .blankLedgerFor */ .RJ)(target);
    const { reached, plan, failure, attempts } = (0,_execute_target_js__WEBPACK_IMPORTED_MODULE_1__/* .predecessorOf */ .Fr)(target)
        ? inherited(config)
        : await (0,_search_js__WEBPACK_IMPORTED_MODULE_5__/* .searchDeployment */ .q)(project, config, blank);
    const asConfig = (0,_plan_text_js__WEBPACK_IMPORTED_MODULE_4__/* .planAsConfig */ ._2)(failure?.plan ?? plan);
    const cause = `could not ${reached === 'nothing' ? 'deploy' : 'initialize'} the contract`;
    return {
        setup: { ...project, plan, roles: {} },
        summary: {
            rung: lastResortOf(plan, config),
            steps: (0,_plan_text_js__WEBPACK_IMPORTED_MODULE_4__/* .describePlan */ .df)(plan, target),
            stand_ins: (0,_execute_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .standInsIn */ .A2)(plan),
            ...(failure && { problem: (0,_found_setup_js__WEBPACK_IMPORTED_MODULE_3__/* .describeFailure */ .Ic)(cause, attempts, failure.refusals, asConfig) }),
        },
        asConfig,
        concessions: profile.concessions,
        isDeployable: reached !== 'nothing',
        blank,
        stated: config,
    };
}
/** The old code's set-up has left nothing to search for. */
function inherited({ collaborators = {}, accounts, each_actor = [], }) {
    const plan = { collaborators, accounts, each_actor, after_deploy: [] };
    return { reached: 'initialized', plan, attempts: 1 };
}
/** As the report numbers them. */
function lastResortOf({ collaborators }, config) {
    if (Object.keys(collaborators).length > Object.keys(config.collaborators ?? {}).length)
        return 6;
    return (config.constructor_args ?? config.after_deploy) ? 1 : 2;
}


/***/ }),

/***/ 5894:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dc: () => (/* binding */ nameAt),
/* harmony export */   Ev: () => (/* binding */ partyName),
/* harmony export */   H5: () => (/* binding */ mainAuthority),
/* harmony export */   U8: () => (/* binding */ soundsLikeAToken),
/* harmony export */   Z9: () => (/* binding */ wordsOf)
/* harmony export */ });
/* harmony import */ var _candidates_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2307);
/* harmony import */ var _setup_checker_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8134);
/* harmony import */ var _parties_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4673);
// What an argument's name suggests. It orders the search, and settles what no call shows.



const VAGUE = /^(\d+|address|addr|key|value|contract|id|account)$/;
const RESERVED = [..._parties_js__WEBPACK_IMPORTED_MODULE_2__/* .INSIDERS */ ._p, ..._parties_js__WEBPACK_IMPORTED_MODULE_2__/* .PARTIES */ .FL, ..._setup_checker_js__WEBPACK_IMPORTED_MODULE_1__/* .VARIABLES */ .ut, 'mallory', 'stranger'];
const MAX_LENGTH = 48;
/** The last name of a path, with those before it where it says little. */
function nameAt(path) {
    const start = Math.max(path.findLastIndex((step) => !VAGUE.test(step)), 0);
    return wordsOf(path.slice(start).join('_')).join('_');
}
function wordsOf(text) {
    return (text
        .replace(/([a-z])([A-Z])/g, '$1_$2')
        .toLowerCase()
        .match(/[a-z0-9]+/g) ?? []);
}
/** One that a config may give to an account or a collaborator. */
function partyName(name) {
    const valid = (/^[a-z]/.test(name) ? name : `party_${name}`).slice(0, MAX_LENGTH);
    return RESERVED.includes(valid) ? `${valid}_address` : valid;
}
function soundsLikeAToken(name) {
    return (/token|asset|coin|currenc|underlying|collateral$|(^|_)(usdc?|xlm|sac|native)(_|$)/.test(name) &&
        !(0,_candidates_js__WEBPACK_IMPORTED_MODULE_0__/* .isAuthority */ .AK)(name) &&
        !/manager|issuer|receiver|recipient|holder|factory|registry|oracle|feed|pool$|wasm|hash/.test(name));
}
const CALLER = /^(caller|sender|from|invoker)$/;
const AUTHORITIES = [
    /^(new_|initial_|default_|super_|contract_)?(admin|adm|administrator)(_addr(ess)?)?$/,
    /^(new_|initial_|contract_)?owner(_addr(ess)?)?$/,
    /^(?!.*(emergency|fee|pending)).*(admin|owner)/,
    /^(authority|governor|governance|controller|manager|creator|deployer|operator|setter|issuer)(_addr(ess)?)?$/,
];
/** Of a call's addresses. Once an earlier call has named the admin, a lesser title is another's. */
function mainAuthority(call, names, isTaken) {
    const titles = isTaken ? AUTHORITIES.slice(0, 2) : AUTHORITIES;
    const [titled] = titles.flatMap((pattern) => names.filter((name) => pattern.test(name)));
    const isAboutTheAdmin = !isTaken && /(^|_)(adm|admin|owner)(_|$)/.test(call);
    return (titled ??
        names.find((name) => CALLER.test(name) || isAboutTheAdmin || (!isTaken && (0,_candidates_js__WEBPACK_IMPORTED_MODULE_0__/* .isAuthority */ .AK)(name))));
}


/***/ }),

/***/ 2146:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  q: () => (/* binding */ searchDeployment)
});

// EXTERNAL MODULE: ./src/ledger/ledger.ts
var ledger_ledger = __webpack_require__(2420);
// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/base/strkey.js + 7 modules
var strkey = __webpack_require__(3697);
;// CONCATENATED MODULE: ./src/setup/general/asset-codes.ts

const MAX_ORDERED = 10;
/** Codes that the config leaves free, in the order of their addresses, as most pools want their tokens. */
async function assetCodes(blank, { collaborators = {} }) {
    const taken = Object.values(collaborators).flatMap((item) => 'asset' in item ? [item.asset] : []);
    const codeAt = (index) => {
        const code = `ASSET${index + 1}`;
        return taken.includes(code) ? `FOUND${index + 1}` : code;
    };
    const ledger = await blank.fork();
    const placed = [];
    for (let index = 0; index < MAX_ORDERED; index++) {
        const code = codeAt(index);
        placed.push([strkey/* StrKey */.L8.decodeContract(await ledger.deployAsset({ code })), code]);
    }
    placed.sort(([a], [b]) => Buffer.compare(a, b));
    return (index) => placed[index]?.[1] ?? codeAt(index);
}

// EXTERNAL MODULE: ./src/contract/arguments.ts
var contract_arguments = __webpack_require__(9086);
// EXTERNAL MODULE: ./src/contract/interface.ts
var contract_interface = __webpack_require__(201);
// EXTERNAL MODULE: ./src/execute/obstacle.ts
var obstacle = __webpack_require__(7922);
// EXTERNAL MODULE: ./src/execute/plan.ts
var execute_plan = __webpack_require__(4440);
// EXTERNAL MODULE: ./src/execute/subject.ts
var subject = __webpack_require__(6775);
// EXTERNAL MODULE: ./src/model/value.ts
var value = __webpack_require__(2904);
// EXTERNAL MODULE: ./src/setup/assets.ts
var assets = __webpack_require__(5568);
// EXTERNAL MODULE: ./src/setup/deployment.ts
var deployment = __webpack_require__(7729);
// EXTERNAL MODULE: ./src/setup/trial.ts
var trial = __webpack_require__(381);
// EXTERNAL MODULE: ./src/model/value-type.ts
var value_type = __webpack_require__(3565);
// EXTERNAL MODULE: ./src/values/generate.ts
var generate = __webpack_require__(6859);
// EXTERNAL MODULE: ./src/setup/collaborators.ts
var collaborators = __webpack_require__(100);
// EXTERNAL MODULE: ./src/setup/styles.ts
var styles = __webpack_require__(3547);
// EXTERNAL MODULE: ./src/setup/general/names.ts
var names = __webpack_require__(5894);
;// CONCATENATED MODULE: ./src/setup/general/numbers.ts
// The integers to try for an argument. Its name only decides which come first.


const [HOUR, DAY] = [3600, 86_400];
/** How soon a contract with a start date starts. */
const SECONDS_TO_START = 300;
const ANY = [1, 0, 2, 5, 10, 100, 1000, 1e4, 1e5, 1e6, 1e7, 1e9, 1e12, 1e18];
/** What the weights of a list may have to sum to. */
const WHOLES = [1e4, 100, 1e7, 1e6, 1e9, 1e18, 1000];
const SPAN = /duration|period|interval|delay|window|sec(ond)?s|ttl|timeout|cooldown|length|resolution|(^|_)age/;
const DATE = /start|begin|(^|_)(end|open|close)s?(_|$)|deadline|expir|until|maturity|unlock|cliff|_at$|_ts$|time|(^|_)date/;
/** By name. The first pattern that matches applies. */
const USUAL = [
    [/offset/, [0]],
    [/decimal|precision/, [7, 6, 18]],
    [/(^|_)(max|maximum)_.*(fee|bps|rate|percent|slippage|spread)/, [100, 1000]],
    [/fee|tax|bps|percent|slippage|spread/, [10, 30]],
    [/threshold|quorum|required|(^|_)(min|minimum|id|index|version|nonce)(_|$)/, [1]],
    [/(^|_)(cap|max|maximum|limit|ceiling)(_|$)/, [1e15, 1000]],
    [/supply/, [1e12, 1000]],
    [/balance|total|goal|target/, [1e9, 1000]],
    [/amount/, [1000]],
];
function numbersFor(name, type, { item }, now) {
    const dates = datesFor(name, type, now, item?.index);
    const spans = spansFor(name);
    const shares = item ? WHOLES.map((whole) => shareOf(BigInt(whole), item)) : [];
    const positions = item ? [item.index, item.index + 1] : [];
    const likely = () => {
        if (type === 'duration' || SPAN.test(name))
            return spans;
        if (type === 'timepoint' || DATE.test(name))
            return [...dates, ...spans];
        if (item && /weight|share|bps|percent|ratio|alloc|dist|split/.test(name))
            return shares;
        if (item && /(^|_)(key|ids?|index|indexes)$/.test(name))
            return positions;
        return USUAL.find(([pattern]) => pattern.test(name))?.[1] ?? [10];
    };
    return [...likely(), ...shares, ...positions, ...ANY, ...dates, DAY]
        .map(BigInt)
        .filter((value) => (0,value_type/* fits */.lA)(value, type));
}
function isDate(name) {
    return DATE.test(name) && !SPAN.test(name);
}
/** As a timestamp, a ledger or milliseconds. What starts comes before what ends. */
function datesFor(name, type, now, index = 0) {
    const first = /start|begin|open|created/.test(name)
        ? SECONDS_TO_START
        : (/end|close|deadline|expir|until|maturity/.test(name) ? 30 : 7) * DAY;
    const wait = first + index * DAY;
    const [timestamp, ledger] = [now.timestamp + wait, now.sequence + wait / ledger_ledger/* SECONDS_PER_LEDGER */.Q];
    const isLedger = /ledger|block|seq/.test(name) || type === 'u32';
    const near = isLedger ? [ledger, timestamp] : [timestamp, ledger];
    return [...near, timestamp * 1000, timestamp + 365 * DAY, now.timestamp];
}
function spansFor(name) {
    if (/max/.test(name))
        return [30 * DAY, 7 * DAY, DAY, HOUR];
    return /min/.test(name) ? [60, HOUR, DAY] : [HOUR, DAY, 7 * DAY, 30 * DAY, 60];
}
function shareOf(whole, { index, count }) {
    return whole / BigInt(count) + (index === 0 ? whole % BigInt(count) : 0n);
}

;// CONCATENATED MODULE: ./src/setup/general/answers.ts






const MAX_UNRELATED = 12;
/** One, at the seven decimals of an asset. */
const UNIT = 10_000_000;
const OPEN_CASE = /"name":"(On|Open|Active|Enabled|Approved)"/;
const BY_NAME = [
    [/^(balance|allowance|total_supply)$/, 'i128'],
    [/decimals$/, { type: 'u32', value: 7 }],
    [/^(name|symbol)$/, 'string'],
    [/admin$|owner$/, { type: 'address', value: '$admin' }],
];
class Answers {
    types;
    now;
    known = new Map();
    constructor(types, now) {
        this.types = types;
        this.now = now;
    }
    /** `asset` is one that the plan has, for an answer that names a token. */
    to(called, asset) {
        const key = `${called} ${asset ?? ''}`;
        const answers = this.known.get(key) ?? this.listed(called, asset);
        this.known.set(key, answers);
        return answers;
    }
    listed(called, asset) {
        // A contract's spec has the types of the clients that it was built with.
        const declared = [...this.types.keys()].filter((name) => !/key$|error|event/i.test(name) && (0,generate/* isFullyDeclared */.P1)({ kind: 'custom', name }, this.types));
        const likeness = (name) => {
            const words = (0,names/* wordsOf */.Z9)(name).filter((word) => word !== 'data');
            const shared = words.filter((word) => word.length > 3 && called.includes(word));
            return shared.length / Math.max(words.length, 1);
        };
        const ranked = declared.sort((a, b) => likeness(b) - likeness(a));
        const typed = ranked.slice(0, MAX_UNRELATED).map((name) => this.typed(name, asset));
        // Only a getter is likely to return what it is named for.
        const isGetter = !/^(set|add|remove|update|init|create|register|on)/.test(called);
        const named = typed.filter(({ type }) => isGetter && likeness(type) === 1).slice(0, 1);
        const [agreeing = 'void', ...plain] = (0,collaborators/* answersFor */.z)(called);
        // A refusal after a yes has some other cause, which a no would only hide.
        const no = agreeing === 'false' ? 'true' : 'false';
        const token = asset === undefined ? [] : [{ type: 'address', value: `$${asset}` }];
        const isQuestion = agreeing !== 'void';
        return [
            ...new Set([
                ...BY_NAME.flatMap(([pattern, answer]) => isGetter && !isQuestion && pattern.test(called) ? [answer] : []),
                ...(isQuestion ? [] : named),
                agreeing,
                ...((0,names/* soundsLikeAToken */.U8)(called) ? token : []),
                ...plain.filter((answer) => answer !== no),
                ...typed,
                ...['i128', 'u128'].map((type) => ({ type, value: UNIT })),
                ...token,
            ]),
        ];
    }
    typed(name, asset = 'admin') {
        const choices = {
            size: (kind) => Number(kind === 'option'),
            caseOf: (cases) => cases.find((item) => OPEN_CASE.test(JSON.stringify(item))) ?? cases[0],
            scalar: (_, type, { path }) => {
                const field = (0,names/* nameAt */.Dc)(path);
                if ((0,value_type/* isAddressType */.VZ)(type))
                    return /admin|owner/.test(field) ? '$admin' : `$${asset}`;
                if ((0,value_type/* isIntegerType */.n$)(type.name)) {
                    if (/decimal/.test(field))
                        return 7;
                    if (isDate(field) && type.name !== 'u32' && (0,value_type/* fits */.lA)(BigInt(this.now.timestamp), type.name))
                        return this.now.timestamp;
                    return /128|256/.test(type.name) ? UNIT : 1;
                }
                if (type.name === 'bool')
                    return (0,collaborators/* answersFor */.z)(field)[0] !== 'false';
                if (type.name === 'string' || type.name === 'symbol')
                    return 'TOK';
                return type.name === 'void' ? null : '01'.repeat(Math.min(type.width ?? 1, styles/* MAX_WIDTH */.g_));
            },
        };
        return {
            type: name,
            value: (0,generate/* generate */.cM)({ name, type: { kind: 'custom', name } }, this.types, choices),
        };
    }
}

// EXTERNAL MODULE: ./src/contract/asset-interface.ts
var asset_interface = __webpack_require__(5512);
;// CONCATENATED MODULE: ./src/setup/general/callees.ts
// What the contract's calls have shown of the others that it calls.



const MOVES = ['transfer', 'transfer_from', 'burn', 'burn_from'];
const ISSUES = ['mint', 'clawback', 'set_authorized'];
const MAX_ARITY = 16;
const MAX_PINNED = 12;
class Callees {
    answers;
    /** The arguments that are the hash of a wasm, in the order in which they were needed. */
    codes = [];
    /** The addresses that are written into the wasm. */
    pinned = [];
    called = new Map();
    issued = new Set();
    /** How often a contract that it deployed took another number of arguments, by function and number. */
    miscounts = new Map();
    constructor(answers) {
        this.answers = answers;
    }
    /** Where no call shows what an address is for, its name decides. */
    isAsset(name) {
        if (this.codes.includes(name))
            return false;
        const functions = [...this.functionsOf(name)];
        const foreign = functions.filter(([called, { arity }]) => asset_interface/* ASSET_INTERFACE */.J.functions.get(called)?.args.length !== arity);
        const own = functions.filter((item) => !foreign.includes(item)).map(([called]) => called);
        if (foreign.length === 0)
            return (0,names/* soundsLikeAToken */.U8)(name) || own.some((called) => !/admin/.test(called));
        // A token that moves is worth more than an answer to whatever else it is asked.
        return (own.some((called) => MOVES.includes(called)) &&
            !foreign.some(([called, { isVital }]) => isVital || (0,names/* soundsLikeAToken */.U8)(called)));
    }
    /** The contract does to this asset what only its admin can, or wants to be its admin. */
    isIssued(name) {
        return this.isAsset(name) && this.issued.has(name);
    }
    isIdle(name) {
        return this.functionsOf(name).size === 0 && !this.codes.includes(name) && !this.isAsset(name);
    }
    standInFor(name, asset) {
        const functions = [...this.functionsOf(name)].map(([called, { arity, misses }]) => {
            const answers = this.answers.to(called, asset);
            return [called, { arity, returns: answers[misses] ?? answers[0] ?? 'void' }];
        });
        return { stand_in: Object.fromEntries(functions) };
    }
    learn(evidence) {
        const repairs = new Map();
        const codes = this.codesIn(evidence);
        const present = new Set([...this.called.values()].flatMap((item) => [...item.values()]));
        for (const result of evidence.results) {
            for (const call of result.innerCalls) {
                const isLast = result.kind === 'refused' && call === result.innerCalls.at(-1);
                const refusal = isLast ? result : undefined;
                for (const name of this.calleesOf(call, refusal, evidence)) {
                    const called = this.note(name, call, refusal, evidence);
                    if (!present.has(called) || this.isAsset(name))
                        continue;
                    const isChild = !evidence.names.has(call.contract) && this.codes.includes(name);
                    if (refusal && isMiscounted(refusal)) {
                        if (!isChild)
                            repairs.set(called, () => (called.arity = 1));
                        else if (name === codes[0])
                            repairs.set(called, () => {
                                this.recount(call, codes);
                            });
                    }
                    else if (!refusal || causeOf(refusal).type === 'Contract')
                        called.isAnswered = true;
                    else if (isPanic(refusal) &&
                        called.misses < this.answers.to(call.name, evidence.asset).length)
                        repairs.set(called, () => (called.misses += Number(!called.isAnswered)));
                }
            }
            if (result.kind === 'refused')
                this.learnOfCode(result, evidence, repairs);
        }
        for (const repair of repairs.values())
            repair();
    }
    functionsOf(name) {
        const functions = this.called.get(name) ?? new Map();
        this.called.set(name, functions);
        return functions;
    }
    codesIn({ names }) {
        return this.codes.filter((code) => [...names.values()].includes(code));
    }
    note(name, call, refusal, { isVital }) {
        const functions = this.functionsOf(name);
        const called = functions.get(call.name) ?? unanswered(call.args.length);
        functions.set(call.name, called);
        called.isVital ||= isVital;
        const wantsToBeAdmin = call.name === 'admin' && refusal && isVital && this.isAsset(name);
        if (ISSUES.includes(call.name) || wantsToBeAdmin)
            this.issued.add(name);
        return called;
    }
    /** No diagnostic says which code a new contract runs, so each is given what is asked of it. */
    calleesOf({ contract }, refusal, evidence) {
        const { names } = evidence;
        if (names.has(contract))
            return [names.get(contract) ?? []].flat();
        if (!refusal || !says(refusal, /non-existing value for contract instance/))
            return this.codesIn(evidence);
        if (!this.pinned.includes(contract) && this.pinned.length < MAX_PINNED)
            this.pinned.push(contract);
        return [contract];
    }
    /** Two codes have a function of one name. Each is tried in turn as the one that takes this many. */
    recount({ name, args }, codes) {
        const key = `${name} ${args.length}`;
        const tries = this.miscounts.get(key) ?? 0;
        this.miscounts.set(key, tries + 1);
        const code = codes.at(-1 - (tries % codes.length)) ?? '';
        const called = this.functionsOf(code).get(name);
        if (called && tries < 2 * codes.length)
            called.arity = tries < codes.length ? args.length : 1;
    }
    learnOfCode(refusal, evidence, repairs) {
        const absent = refusal.messages.find((message) => /wasm does not exist/i.test(message));
        const name = evidence.hashes.get(/0x([0-9a-f]{64})/.exec(absent ?? '')?.[1] ?? '');
        if (name !== undefined && !this.codes.includes(name))
            this.codes.push(name);
        const newest = this.codesIn(evidence).at(-1);
        if (newest === undefined)
            return;
        const functions = this.functionsOf(newest);
        const constructor = functions.get(contract_interface/* CONSTRUCTOR */.BB);
        if (!constructor && says(refusal, /doesn't support constructors/))
            functions.set(contract_interface/* CONSTRUCTOR */.BB, unanswered(1));
        else if (constructor &&
            isMiscounted(refusal) &&
            says(refusal, /MismatchingParameterLen\) __constructor/))
            repairs.set(constructor, () => (constructor.arity = Math.min(constructor.arity + 1, MAX_ARITY)));
    }
}
function unanswered(arity) {
    return { arity, misses: 0, isAnswered: false, isVital: false };
}
function says({ messages }, words) {
    return messages.some((message) => words.test(message));
}
function causeOf({ error, cause = error }) {
    return cause;
}
/** A diagnostic shows one argument that is a list just as it shows several. */
function isMiscounted(refusal) {
    return causeOf(refusal).code === 'UnexpectedSize' && causeOf(refusal).type !== 'Object';
}
/** Which is how an answer of the wrong type ends, in the contract or in the host. */
function isPanic(refusal) {
    const { type, code } = causeOf(refusal);
    return type === 'WasmVm' ? code !== 'MissingValue' : type === 'Object' || type === 'Value';
}

// EXTERNAL MODULE: ./src/ledger/keys.ts
var keys = __webpack_require__(4849);
;// CONCATENATED MODULE: ./src/setup/general/draft.ts
// A draft is a set of choices. Filling it in gives the arguments, and every choice that they rest on.








const LENGTHS = [2, 1, 3, 0, 4, 5, 6, 7, 8];
const HASH_BYTES = 32;
/** `codes` are the arguments that proved to be the hash of a wasm. */
function fill(draft, circumstances, codes) {
    const { project: { target }, config, } = circumstances;
    const { functions, types } = target.interface;
    const filled = { initializers: [], choices: [], parties: [], hashes: new Map() };
    let isAdminTaken = false;
    const argumentsOf = (call, given = {}) => {
        if (Array.isArray(given))
            return given;
        const run = (admin) => {
            const choices = new CallChoices(call, draft, circumstances, codes, admin);
            return [choices, (0,generate/* generateArguments */.K3)(functions.get(call)?.args ?? [], types, choices, given)];
        };
        // Which address is the admin's can be told only once all are known.
        const [choices, args] = run((0,names/* mainAuthority */.H5)(call, run()[0].addresses, isAdminTaken));
        isAdminTaken ||= JSON.stringify(args).includes('"$admin"');
        filled.choices.push(...choices.made.values());
        filled.parties = [...new Set([...filled.parties, ...choices.parties])];
        filled.hashes = new Map([...filled.hashes, ...choices.hashes]);
        return args;
    };
    if (!target.deployed && functions.get(contract_interface/* CONSTRUCTOR */.BB)?.args.length)
        filled.constructor_args = argumentsOf(contract_interface/* CONSTRUCTOR */.BB, config.constructor_args);
    filled.initializers = draft.initializers.map((call) => ({ call, args: argumentsOf(call) }));
    return filled;
}
class CallChoices {
    call;
    draft;
    circumstances;
    codes;
    admin;
    made = new Map();
    addresses = [];
    parties = [];
    hashes = new Map();
    uses = new Map();
    assetsTaken = 0;
    constructor(call, draft, circumstances, codes, admin) {
        this.call = call;
        this.draft = draft;
        this.circumstances = circumstances;
        this.codes = codes;
        this.admin = admin;
    }
    size(kind, place, type) {
        if (kind === 'option')
            return this.pick('option', place, [1, 0]);
        const key = type.kind === 'map' && type.key.kind === 'custom' ? type.key.name : '';
        const declared = this.circumstances.project.target.interface.types.get(key);
        // Lists that run in parallel have one length.
        const usual = declared && declared.kind !== 'struct'
            ? declared.cases.length
            : this.pick('length', { path: [] }, LENGTHS);
        return this.pick('length', place, [usual, ...LENGTHS]);
    }
    caseOf(cases, place) {
        const first = place.path.at(-1) === 'key' ? (place.item?.index ?? 0) : 0;
        const order = cases.map((_, i) => (first + i) % cases.length);
        return order.length > 0 ? cases[this.pick('case', place, order)] : undefined;
    }
    undeclared(typeName, place) {
        return this.pick('case', place, [(0,styles/* undeclared */.cr)(typeName), 0, [], {}]);
    }
    scalar(_, { name: type, width }, place) {
        const name = (0,names/* nameAt */.Dc)(place.path);
        if ((0,value_type/* isIntegerType */.n$)(type)) {
            const numbers = numbersFor(name, type, place, this.circumstances.now);
            const spelt = numbers.map((value) => value <= Number.MAX_SAFE_INTEGER ? Number(value) : String(value));
            return this.pick('integer', place, spelt);
        }
        switch (type) {
            case 'address':
            case 'muxed_address':
                return this.address(name, place);
            case 'bool': {
                const isOpen = !/pause|frozen|freez|kyc|list|lock|restrict|tax|fee|disable|clos|kill|stop|requir|only|private/.test(name);
                return this.pick('flag', place, [isOpen, !isOpen]);
            }
            case 'string':
            case 'symbol':
                return this.pick('text', place, textsFor(name, place, type === 'string'));
            case 'bytes':
            case 'bytes_n':
                return this.bytes(this.numbered((0,names/* partyName */.Ev)(name)), width, place);
            case 'val':
                return this.pick('case', place, [null, '$admin', 1]);
            case 'void':
                return null;
        }
    }
    address(name, place) {
        const own = this.numbered(name);
        this.addresses.push(own);
        const { config } = this.circumstances;
        const assets = (0,execute_plan/* assetsOf */.ZS)(config);
        const declared = [...(config.accounts ?? []), ...Object.keys(config.collaborators ?? {})];
        const isSpare = !declared.includes(own) && (0,names/* soundsLikeAToken */.U8)(own);
        const party = (isSpare ? assets[this.assetsTaken++] : undefined) ?? (0,names/* partyName */.Ev)(own);
        const isAdmin = own === this.admin && !declared.includes(own);
        // A later argument may have to repeat an earlier one.
        const earlier = this.parties.slice(0, 3).map((other) => `$${other}`);
        const options = isAdmin ? ['$admin', `$${party}`] : [`$${party}`, '$admin'];
        const chosen = this.pick('address', place, [...options, '$self', ...earlier]);
        if (chosen === `$${party}` && !declared.includes(party))
            this.parties.push(party);
        return chosen;
    }
    bytes(name, width, place) {
        const given = this.circumstances.config.collaborators?.[name];
        if (width === HASH_BYTES && given && !('asset' in given))
            return `$${name}`;
        if (width === HASH_BYTES && this.codes.includes(name)) {
            this.parties.push(name);
            return `$${name}`;
        }
        const digest = (0,keys/* sha256 */.sc)(name).toString('hex');
        if (width === HASH_BYTES)
            this.hashes.set(digest, name);
        const ofLength = (length, pattern = digest) => ''.padEnd(2 * Math.min(length, styles/* MAX_WIDTH */.g_), pattern);
        const options = width === undefined
            ? [HASH_BYTES, 20, 0, 4, 33, 64, 65].map((length) => ofLength(length))
            : [ofLength(width), ofLength(width, '00'), ofLength(width, `04${digest}`)];
        return this.pick('text', place, options);
    }
    numbered(name) {
        const count = (this.uses.get(name) ?? 0) + 1;
        this.uses.set(name, count);
        return count === 1 ? name : this.numbered(`${name}_${count}`);
    }
    pick(kind, { path }, options) {
        const key = [this.call, kind, ...path].join(' ');
        if (!this.made.has(key))
            this.made.set(key, { key, call: this.call, name: (0,names/* nameAt */.Dc)(path), kind, options });
        return options[(this.draft.picks[key] ?? 0) % options.length];
    }
}
function textsFor(name, { item }, isFree) {
    const suffix = item?.index ? String(item.index + 1) : '';
    const words = /symbol|code|ticker/.test(name) ? ['TOK', 'Token'] : ['Token', 'TOK'];
    const networks = /network|chain|env/.test(name)
        ? ['mainnet', 'public', 'testnet', 'stellar']
        : [];
    const plain = [...networks, ...words, 'token'].map((word) => word + suffix);
    if (!isFree)
        return plain;
    return [...plain, (0,keys/* keyNamed */.dS)(name + suffix).account, `https://example.com/${suffix}`, '1', ''];
}

// EXTERNAL MODULE: ./src/model/call.ts
var call = __webpack_require__(4257);
// EXTERNAL MODULE: ./src/setup/candidates.ts
var candidates = __webpack_require__(2307);
;// CONCATENATED MODULE: ./src/setup/general/probes.ts
// Two plain calls to each function, which show what a deployment lets through and whom it calls.











const MANNERS = [
    { caller: `$${trial/* HOLDER */.D4}`, amount: 1000n, small: 1n },
    { caller: '$admin', amount: 100000000n, small: 0n },
];
/** The world has the holder and the recipient in it. */
async function probe(world) {
    const { functions, types } = world.setup.target.interface;
    const now = await world.ledger.clock();
    const probes = new Map();
    for (const { name, args: parameters } of functions.values()) {
        if (!(0,contract_interface/* isCallable */.du)(name))
            continue;
        const results = [];
        for (const manner of (0,candidates/* isInert */.ND)(world.setup, name) ? MANNERS.slice(0, 1) : MANNERS) {
            const args = (0,generate/* generateArguments */.K3)(parameters, types, plainChoices(world, manner, now));
            try {
                results.push(await world.ledger.read(world.resolve({ call: name, args })));
            }
            catch (error) {
                if (!(error instanceof contract_arguments/* ArgumentError */.c1))
                    throw error;
            }
        }
        probes.set(name, results);
    }
    return probes;
}
function plainChoices(world, { caller, amount, small }, now) {
    const assets = (0,execute_plan/* assetsOf */.ZS)(world.setup.plan);
    let [tokens, people] = [0, 0];
    const address = (name) => {
        if ((0,names/* soundsLikeAToken */.U8)(name) && assets.length > 0)
            return `$${assets.includes(name) ? name : (assets[tokens++ % assets.length] ?? '')}`;
        return people++ === 0 || (0,candidates/* isAuthority */.AK)(name) ? caller : `$${trial/* RECIPIENT */.O4}`;
    };
    return {
        size: (kind) => (kind === 'option' ? 0 : 1 + Number(small)),
        caseOf: ([first]) => first,
        undeclared: styles/* undeclared */.cr,
        scalar(_, { name: type, width = 32 }, place) {
            const name = (0,names/* nameAt */.Dc)(place.path);
            if ((0,value_type/* isIntegerType */.n$)(type)) {
                if (isDate(name))
                    return String(numbersFor(name, type, place, now)[0]);
                if (/(^|_)min|out_id/.test(name))
                    return String(1n - small);
                const isAmount = /amount/.test(name) || (/128|256/.test(type) && !/(^|_)id$/.test(name));
                return String(isAmount && (0,value_type/* fits */.lA)(amount, type) ? amount : small);
            }
            if (type === 'address' || type === 'muxed_address')
                return address(name);
            if (type === 'bool')
                return small === 1n;
            if (type === 'string' || type === 'symbol')
                return 'Probe';
            return type.startsWith('bytes') ? '02'.repeat(Math.min(width, styles/* MAX_WIDTH */.g_)) : null;
        },
    };
}
function isAccepted(results = []) {
    return results.some(({ kind }) => kind === 'returned');
}
/** How many functions are accepted, besides those. */
function countAccepted(probes, besides = []) {
    return [...probes].filter(([name, results]) => !besides.includes(name) && isAccepted(results))
        .length;
}
/** The contract called an account, or itself. */
function isMisaddressed(result) {
    return (result.kind === 'refused' && /not a contract address|re-entry/.test(result.messages[0] ?? ''));
}
/** Tells apart the places at which a call can end, as far as the host shows them. */
function endingOf(result) {
    if (result.kind === 'returned')
        return 'returned';
    const { error, cause = error, innerCalls } = result;
    return [(0,call/* describeHostError */.O)(cause), ...new Set(innerCalls.map(({ name }) => name))].join(' ');
}

;// CONCATENATED MODULE: ./src/setup/general/deployer.ts
// Carries out drafts, and repairs the collaborators on the way.













const MAX_REPAIRS = 60;
const MAX_KEPT = 256;
const HOLDER_ASSETS = '1000000000000000';
class Deployer {
    circumstances;
    blank;
    assetCode;
    /** How many deployments it has tried. */
    attempts = 0;
    callees;
    stages = new Map();
    constructor(circumstances, blank, assetCode) {
        this.circumstances = circumstances;
        this.blank = blank;
        this.assetCode = assetCode;
        const { project, now } = circumstances;
        this.callees = new Callees(new Answers(project.target.interface.types, now));
    }
    /** Any address that is not yet known to be called is an empty stand-in, so that a call to it shows. */
    async deploy(draft) {
        for (let repairs = 0;; repairs++) {
            const deployment = this.planned(draft);
            const stage = await this.follow(deployment.plan);
            if (!stage)
                return deployment;
            const { world, results, refused } = stage;
            if (repairs < MAX_REPAIRS && this.learns(deployment, world, results, true))
                continue;
            if (refused)
                return { ...deployment, refused };
            const { target } = world.setup;
            const code = await (0,subject/* runningCode */.ZS)(world);
            // A guess that replaces the code is a wrong one. A config that does is an error.
            const isGuess = draft.initializers.length > 0 && !draft.hasStatedCalls;
            if (isGuess && code !== `sha256:${target.subject.sha256}`)
                return deployment;
            (0,subject/* requireSubject */.eO)(target, code, 'after set-up');
            return { ...deployment, world };
        }
    }
    /** Undefined where the draft cannot be deployed. */
    async probed(draft) {
        let last;
        for (let repairs = 0; repairs <= MAX_REPAIRS; repairs++) {
            const deployment = await this.deploy(draft);
            if (!deployment.world)
                break;
            const world = await peopled(deployment.world);
            last = { ...deployment, world, probes: await probe(world) };
            if (!this.learns(deployment, world, [...last.probes.values()].flat(), false))
                break;
        }
        return last;
    }
    async withStrangers(plan) {
        const stage = await this.follow(plan);
        return stage && !stage.refused ? peopled(stage.world) : undefined;
    }
    /** With an account in place of each stand-in that is never called, if the contract takes that. */
    async finished(deployment) {
        const { plan, filled, world } = deployment;
        const idle = filled.parties.filter((name) => this.callees.isIdle(name));
        if (idle.length === 0)
            return plan;
        const collaborators = Object.entries(plan.collaborators).filter(([name]) => !idle.includes(name));
        const lean = {
            ...plan,
            collaborators: Object.fromEntries(collaborators),
            accounts: [...(plan.accounts ?? []), ...idle],
        };
        return world && (await this.follow(lean))?.refused ? plan : lean;
    }
    planned(draft) {
        const { config, project } = this.circumstances;
        const filled = fill(draft, this.circumstances, this.callees.codes);
        const collaborators = { ...config.collaborators };
        const found = project.target.deployed ? [] : [...filled.parties, ...this.callees.pinned];
        // Assets come first, since a stand-in may answer with one.
        for (const [i, name] of found.filter((item) => this.callees.isAsset(item)).entries())
            collaborators[name] = { asset: this.assetCode(i) };
        const [asset] = (0,execute_plan/* assetsOf */.ZS)({ collaborators });
        for (const name of found)
            collaborators[name] ??= this.callees.standInFor(name, asset);
        const handovers = found
            .filter((name) => this.callees.isIssued(name))
            .map((on) => ({ on, call: 'set_admin', args: ['$self'] }));
        const stated = draft.hasStatedCalls ? (config.after_deploy ?? []) : [];
        const plan = {
            ...config,
            collaborators,
            constructor_args: filled.constructor_args,
            after_deploy: [...handovers, ...filled.initializers, ...stated],
            each_actor: config.each_actor ?? [],
            opens: config.opens ?? draft.opens,
            fund: undefined,
        };
        return { draft, filled, plan };
    }
    /** Whether the results change the plan. */
    learns({ draft, filled, plan }, world, results, isVital) {
        const own = [...filled.parties, ...this.callees.pinned];
        const names = new Map([...world.names].map(([place, name]) => [place, own.includes(name) ? name : undefined]));
        this.callees.learn({
            results,
            names,
            hashes: filled.hashes,
            asset: (0,execute_plan/* assetsOf */.ZS)(plan)[0],
            isVital,
        });
        return JSON.stringify(this.planned(draft).plan) !== JSON.stringify(plan);
    }
    /** Plans that start alike share the ledger up to there.  */
    async follow(plan) {
        const setup = { ...this.circumstances.project, plan, roles: {} };
        const steps = [
            ...Object.entries(plan.collaborators).map(([name, item]) => [
                name,
                item,
                (world) => (0,deployment/* addCollaborator */.Az)(world, name, item).then(() => undefined),
            ]),
            [contract_interface/* CONSTRUCTOR */.BB, plan.constructor_args, deployment/* addContract */.qB],
            ...plan.after_deploy.map((step) => [
                step.call,
                step,
                (world) => world.perform(step),
            ]),
            ['', plan.opens, (world) => (0,deployment/* awaitOpening */.pn)(world).then(() => undefined)],
        ];
        if (this.stages.size > MAX_KEPT)
            this.stages.clear();
        const bare = { ...setup, plan: { ...plan, collaborators: {} } };
        let key = JSON.stringify([plan.accounts]);
        let stage = this.stages.get(key) ?? {
            world: await (0,deployment/* surroundings */.i5)(bare, await this.blank.fork()),
            results: [],
        };
        this.stages.set(key, stage);
        this.attempts += 1;
        for (const [call, identity, make] of steps) {
            key += JSON.stringify([call, identity]);
            const next = this.stages.get(key) ?? (await advanced(stage, setup, call, make));
            if (!next)
                return undefined;
            this.stages.set(key, next);
            stage = next;
            if (stage.refused)
                break;
        }
        return { ...stage, world: await stage.world.fork(setup) };
    }
}
/** Undefined where a guess does not fit its type. */
async function advanced({ world: base, results }, setup, call, make) {
    const world = await base.fork(setup);
    try {
        const result = await make(world);
        return { world, results: result ? [...results, result] : results };
    }
    catch (error) {
        if (error instanceof contract_arguments/* ArgumentError */.c1)
            return undefined;
        if (!(error instanceof obstacle/* RefusedStep */.B8))
            throw error;
        return { world, results: [...results, error.refusal], refused: { call, step: error } };
    }
}
/** With two strangers, the first of whom holds each asset. */
async function peopled(deployed) {
    const world = await deployed.fork();
    for (const name of [trial/* HOLDER */.D4, trial/* RECIPIENT */.O4]) {
        const actor = await world.ledger.createActor(name, 'account');
        world.addresses.set(name, actor);
        for (const on of (0,execute_plan/* assetsOf */.ZS)(world.setup.plan)) {
            const [asset, $actor] = [world.collaborators.get(on) ?? '', (0,value/* address */.hl)(actor)];
            await (0,assets/* allowToHold */.Cv)(world, asset, actor);
            if (name !== trial/* HOLDER */.D4)
                continue;
            const args = ['$admin', '$actor', HOLDER_ASSETS];
            if (await (0,obstacle/* catchRefusal */.cb)(() => world.perform({ on, call: 'transfer', args }, { $actor })))
                await (0,assets/* creditAnyOf */.PM)(world, asset, actor, []);
        }
        await (0,assets/* offerAdmission */.Ot)(world, actor);
    }
    return world;
}

// EXTERNAL MODULE: ./src/properties/refusal.ts
var properties_refusal = __webpack_require__(2965);
// EXTERNAL MODULE: ./src/values/random.ts + 2 modules
var values_random = __webpack_require__(5935);
;// CONCATENATED MODULE: ./src/setup/general/variation.ts




const SEED = 1;
/** Each is tried for every number at once, for a contract that gives one error for all. */
const UNIFORM = [1, 0, 100, 1000, 10_000, 10_000_000];
const FILLER = /^(invalid|error|not|too|is|be|must|bad|wrong|of|the|to|no|in)$/;
const KINDS = [
    [/length|len |mismatch|size|count|few|many|empty|missing|number|enough/, 'length'],
    [/auth|admin|owner|balance|duplicate|same|identical|address|order|sort/, 'address'],
    [/zero|negative|positive|sum|total|range|bound|overflow|min|max/, 'integer'],
];
/** A new error is progress. Gives the first deployment that is accepted, or else the one that it started from. */
async function vary(deployer, start, budget) {
    if (start.world)
        return { ...start, refusals: [] };
    const random = new values_random/* Random */.o(SEED);
    const leads = new Map();
    const { errors } = deployer.circumstances.project.target.interface;
    const refusals = [];
    const note = (deployment) => {
        const { draft, filled, refused } = deployment;
        const refusal = refused?.step.refusal;
        const ending = refusal ? endingOf(refusal) : '';
        const isAstray = refused?.call !== start.refused?.call || (refusal && isMisaddressed(refusal));
        if (leads.has(ending) || (leads.size > 0 && isAstray))
            return;
        const choices = filled.choices.filter(({ call }) => call === (refused ?? filled.choices.at(-1))?.call);
        const words = (0,names/* wordsOf */.Z9)(refusal ? (0,properties_refusal/* contractErrorNames */.dS)(refusal, errors).join(' ') : '');
        leads.set(ending, { draft, changes: changesOf(choices, draft.picks, words, random), tries: 0 });
        if (refused)
            refusals.push(refused.step);
    };
    note(start);
    const tried = new Set();
    const end = deployer.attempts + budget;
    for (let draws = 0; draws < 4 * budget && deployer.attempts < end; draws++) {
        const lead = [...leads.values()].reduce((a, b) => (b.tries <= a.tries ? b : a));
        lead.tries += 1;
        const picks = { ...lead.draft.picks, ...lead.changes.next().value };
        const id = JSON.stringify(Object.entries(picks)
            .filter(([, pick]) => pick > 0)
            .sort());
        if (tried.has(id))
            continue;
        tried.add(id);
        const deployment = await deployer.deploy({ ...lead.draft, picks });
        if (deployment.world)
            return { ...(await plainest(deployer, deployment, start.draft.picks)), refusals };
        note(deployment);
    }
    return { ...start, refusals };
}
/** Takes back each change that was not needed. */
async function plainest(deployer, accepted, first) {
    let kept = accepted;
    for (const [key, pick] of Object.entries(accepted.draft.picks)) {
        if (pick === (first[key] ?? 0))
            continue;
        const picks = { ...kept.draft.picks, [key]: first[key] ?? 0 };
        const plainer = await deployer.deploy({ ...kept.draft, picks });
        if (plainer.world)
            kept = plainer;
    }
    return kept;
}
/** Those that the error names; then each choice's likeliest others; then several at random. */
function* changesOf(choices, picks, words, random) {
    if (choices.length === 0)
        return;
    const others = (choice) => alternativesOf(choice, picks[choice.key] ?? 0, words).map((pick) => ({ [choice.key]: pick }));
    const ranked = choices.toSorted((a, b) => relevanceOf(b, words) - relevanceOf(a, words));
    const named = ranked.filter((choice) => relevanceOf(choice, words) > 1);
    yield* interleaved(named.map(others));
    const singles = interleaved(ranked.filter((choice) => !named.includes(choice)).map(others));
    yield* singles.slice(0, choices.length);
    for (const value of UNIFORM) {
        const all = choices.filter(({ kind, options }) => kind === 'integer' && options[0] === 10);
        yield Object.fromEntries(all.map(({ key, options }) => [key, Math.max(options.indexOf(value), 0)]));
    }
    const several = () => {
        const among = named.length > 1 && random.percent(50) ? named : choices;
        const changed = Array.from({ length: random.between(2, 4) }, () => random.pick(among));
        return Object.fromEntries(changed.map(({ key, options }) => [key, random.between(0, options.length - 1)]));
    };
    yield* singles.slice(choices.length);
    for (;;)
        yield several();
}
function relevanceOf({ name, kind }, words) {
    const stems = words.filter((word) => !FILLER.test(word)).map((word) => word.replace(/s$/, ''));
    const isAlike = (a, b) => a === b || (b.length > 2 && a.startsWith(b));
    const shared = (0,names/* wordsOf */.Z9)(name).filter((word) => stems.some((stem) => isAlike(word, stem) || isAlike(stem, word)));
    const isOfKind = KINDS.some(([pattern, meant]) => meant === kind && pattern.test(`${words.join(' ')} `));
    return 2 * shared.length + Number(isOfKind) * (kind === 'length' && name === '' ? 4 : 1);
}
/** The options that differ from the present one, with those first that go the way that the error points. */
function alternativesOf({ options }, pick, words) {
    const spelt = options.map((option) => JSON.stringify(option));
    const others = spelt.flatMap((text, i) => text !== spelt[pick] && spelt.indexOf(text) === i ? [i] : []);
    const says = (pattern) => Number(words.some((word) => pattern.test(word)));
    const direction = says(/^(low|small|short|few|below|under|min|insufficient|past|early)/) -
        says(/^(high|large|big|long|many|above|over|max|exceed)/);
    const agrees = (i) => Number(Math.sign(Number(options[i]) - Number(options[pick])) === direction);
    return others.sort((a, b) => agrees(b) - agrees(a));
}
function interleaved(lists) {
    const longest = Math.max(0, ...lists.map(({ length }) => length));
    return Array.from({ length: longest }, (_, i) => lists.flatMap((list) => list.slice(i, i + 1))).flat();
}

;// CONCATENATED MODULE: ./src/setup/general/initialization.ts
// Which calls a deployer has to make before the contract works.





/** In attempts: for the call that a contract cannot do without, and for any other. */
const BUDGETS = { first: 900, further: 40 };
const MAX_UNNAMED = 24;
const PLAINLY = /^_*(init|initiali[sz]e|setup|constructor|instantiate)$/;
const MAY_INITIALIZE = /(^|_)(init|initiali[sz]e|set_?up|bootstrap)\d*(_|$)|^(new|create|config|configure|set_config|(set_)?(admin|owner)(_set)?)$/;
async function initialize(deployer, bare) {
    const { named, others } = candidatesOf(deployer.circumstances);
    const { functions } = deployer.circumstances.project.target.interface;
    const isConstructed = (functions.get(contract_interface/* CONSTRUCTOR */.BB)?.args.length ?? 0) > 0;
    let deployed = bare;
    const refused = new Map();
    const isFresh = () => !isConstructed && deployed.draft.initializers.length === 0;
    const tryNamed = async (budget) => {
        for (const name of named.filter((item) => !deployed.draft.initializers.includes(item))) {
            const result = await withCall(deployer, deployed, name, budget(name));
            const after = result.world && (await deployer.probed(result.draft));
            const isFirst = !isConstructed && !deployed.draft.initializers.some(candidates/* isInitializer */.D2);
            if (!after)
                refused.set(name, result);
            else if (isFirst || (await isFurtherInitializer(deployed, after, name)))
                deployed = after;
        }
    };
    await tryNamed(() => 0);
    let unnamed = 0;
    for (const name of others) {
        const sounds = MAY_INITIALIZE.test(name);
        const isWorthTrying = isFresh() || (isOpen(deployed, name) && (sounds || name.startsWith('set_')));
        if (!isWorthTrying || ++unnamed > MAX_UNNAMED)
            continue;
        const result = await withCall(deployer, deployed, name, sounds ? BUDGETS.further : 0);
        const after = result.world && (await deployer.probed(result.draft));
        if (after && (await initializes(deployed, after, name, sounds && isFresh())))
            deployed = after;
    }
    // One initializer may need another, or other arguments.
    await tryNamed((name) => (name === named[0] && !isConstructed ? BUDGETS.first : BUDGETS.further));
    const isUninitialized = deployed.draft.initializers.length === 0 && !functions.has(contract_interface/* CONSTRUCTOR */.BB);
    return {
        deployed: await withoutSpare(deployer, deployed, functions.has(contract_interface/* CONSTRUCTOR */.BB)),
        failed: isUninitialized ? [...refused.values()][0] : undefined,
    };
}
/** A config that calls an initializer, or a contract that is deployed already, needs none. */
function candidatesOf({ project, config }) {
    const stated = (config.after_deploy ?? [])
        .filter(({ on }) => on === undefined)
        .map(({ call }) => call);
    const { target } = project;
    const isVouched = config.fund !== undefined && target.interface.functions.has(contract_interface/* CONSTRUCTOR */.BB);
    if (target.kind === 'asset' || target.deployed || isVouched || stated.some(candidates/* isInitializer */.D2))
        return { named: [], others: [] };
    const rank = (name) => [PLAINLY, MAY_INITIALIZE, /^set_/, /^/].findIndex((pattern) => pattern.test(name));
    const names = (0,candidates/* spareFunctions */.Z4)(project)
        .map(({ name }) => name)
        .filter((name) => !(0,candidates/* isInert */.ND)(project, name))
        .sort((a, b) => rank(a) - rank(b) || a.length - b.length);
    return {
        named: names.filter(candidates/* isInitializer */.D2),
        others: names.filter((name) => !(0,candidates/* isInitializer */.D2)(name)),
    };
}
async function withCall(deployer, { draft }, name, budget) {
    const plain = await deployer.deploy({ ...draft, initializers: [...draft.initializers, name] });
    const isTooLate = draft.initializers.length > 0 && /already/i.test(plain.refused?.step.message ?? '');
    return vary(deployer, plain, isTooLate ? 0 : budget);
}
/** A stranger's call is accepted, and nobody else is asked. */
function isOpen({ probes, world }, name) {
    const [result] = probes.get(name) ?? [];
    const strangers = [trial/* HOLDER */.D4, trial/* RECIPIENT */.O4].map((actor) => world.addressOf(actor));
    return (result?.kind === 'returned' && result.asked.every(({ address }) => strangers.includes(address)));
}
/** Others stop being refused after it, and it is no call that one user after another makes. */
async function initializes(before, after, name, isLikely) {
    const gain = countAccepted(after.probes, [name]) - countAccepted(before.probes, [name]);
    if (gain < 0 || changedRefusals(before, after, [name]) === 0)
        return false;
    if (isLikely)
        return true;
    if (isOpen(before, name))
        return gain > 0 && closesBehind(before, after, name);
    // The probes' arguments do not get through, so only the same call again can show that it is made once.
    return changesMost(before, after, name) && isMadeOnce(after, name);
}
/** A setter or a user's call may have an initializer's name too. */
async function isFurtherInitializer(before, after, name) {
    if (PLAINLY.test(name) || (changesMost(before, after, name) && !isOpen(after, name)))
        return true;
    return isMadeOnce(after, name);
}
function changesMost(before, after, name) {
    return (2 * changedRefusals(before, after, [name]) >= before.probes.size - countAccepted(before.probes));
}
/** Unlike a setter or a user's call, it is refused when it is made again. */
async function isMadeOnce(after, name) {
    const step = after.filled.initializers.find(({ call }) => call === name);
    if (!step || isOpen(after, name))
        return false;
    return !(0,trial/* wasAccepted */.fE)(await (0,trial/* tryCall */.O9)(await after.world.fork(), step));
}
/** How many of the functions that were refused now end in another way. */
function changedRefusals(before, after, besides) {
    const endings = (results = []) => results.map(endingOf).join();
    return [...before.probes].filter(([name, results]) => !besides.includes(name) &&
        !isAccepted(results) &&
        endings(results) !== endings(after.probes.get(name))).length;
}
/** No stranger can call it any more, and no call that was accepted is still free. */
function closesBehind(before, after, name) {
    const isClosed = (earlier, i) => {
        const later = after.probes.get(name)?.[i];
        return earlier.kind === 'refused' || later?.kind !== 'returned' || later.asked.length > 0;
    };
    return !isOpen(after, name) && (before.probes.get(name) ?? []).every(isClosed);
}
/**
 * Leaves out an initializer that the contract works without, and that a stranger could then call.
 * Nothing makes a deployer call it, so calling it here would shut a door that stays open.
 */
async function withoutSpare(deployer, full, isConstructed) {
    let kept = full;
    for (const step of full.filled.initializers.toReversed()) {
        const initializers = kept.draft.initializers.filter((name) => name !== step.call);
        if (initializers.length === 0 && !isConstructed)
            break;
        const without = await deployer.probed({ ...kept.draft, initializers });
        if (!without || changedRefusals(without, kept, full.draft.initializers) > 0)
            continue;
        // Its arguments name collaborators that only the fuller plan has.
        const others = kept.plan.after_deploy.filter(({ call, on }) => on !== undefined || call !== step.call);
        const world = await deployer.withStrangers({ ...kept.plan, after_deploy: others });
        if (world && (await (0,trial/* acceptsAStranger */.XA)(world, step)))
            kept = without;
    }
    return kept;
}

;// CONCATENATED MODULE: ./src/setup/general/search.ts







const MAX_ALTERNATIVES = 8;
/** Deterministic and bounded. */
async function searchDeployment(project, config, blank) {
    const deployer = new Deployer({ project, config, now: await blank.clock() }, blank, await assetCodes(blank, config));
    const plain = await deployer.deploy({ initializers: [], picks: {} });
    const constructed = await vary(deployer, plain, BUDGETS.first);
    const bare = await deployer.probed(constructed.draft);
    if (!bare)
        return undeployable(deployer, constructed);
    const { deployed, failed } = await initialize(deployer, bare);
    const whole = await withStatedCalls(deployer, deployed.draft);
    const probed = await deployer.probed(whole.draft);
    if (!probed)
        return undeployable(deployer, {
            ...whole,
            refusals: [failed?.refused, whole.refused].flatMap((item) => item?.step ?? []),
        });
    return {
        reached: failed ? 'deployed' : 'initialized',
        plan: await deployer.finished(await mostOpen(deployer, probed)),
        failure: failed && {
            plan: await deployer.finished(await deployer.deploy({ ...failed.draft, hasStatedCalls: true })),
            refusals: failed.refusals,
        },
        attempts: deployer.attempts,
    };
}
async function undeployable(deployer, { draft, refusals }) {
    const plan = await deployer.finished(await deployer.deploy({ ...draft, hasStatedCalls: true }));
    return { reached: 'nothing', plan, failure: { plan, refusals }, attempts: deployer.attempts };
}
/** The config's calls may be the very ones that were found, or stand in their place. */
async function withStatedCalls(deployer, draft) {
    const stated = deployer.circumstances.config.after_deploy?.map(({ call }) => call) ?? [];
    const following = (initializers) => deployer.deploy({ ...draft, initializers, hasStatedCalls: true });
    const first = await following(draft.initializers.filter((name) => !stated.includes(name)));
    for (const initializers of first.world ? [] : [draft.initializers, []]) {
        const other = await following(initializers);
        if (other.world)
            return other;
    }
    return first;
}
/** Waits for a start date, and turns each flag, case and option, where more functions are then accepted. */
async function mostOpen(deployer, first) {
    const { choices } = first.filled;
    const hasDates = choices.some(({ kind, name }) => kind === 'integer' && isDate(name));
    const callsAnAccount = [...first.probes.values()].flat().some(isMisaddressed);
    const turns = choices
        .filter(({ kind, options }) => kind === 'address'
        ? callsAnAccount && options[0] === '$admin'
        : ['flag', 'case', 'option'].includes(kind) && options.length > 1)
        .map(({ key }) => (draft) => ({
        ...draft,
        picks: { ...draft.picks, [key]: (draft.picks[key] ?? 0) + 1 },
    }));
    const wait = (draft) => ({
        ...draft,
        opens: { after_ledgers: SECONDS_TO_START / ledger_ledger/* SECONDS_PER_LEDGER */.Q + 1 },
    });
    let best = first;
    for (const change of [...(hasDates ? [wait] : []), ...turns].slice(0, MAX_ALTERNATIVES)) {
        const other = await deployer.probed(change(best.draft));
        if (other && countAccepted(other.probes) > countAccepted(best.probes))
            best = other;
    }
    return best;
}


/***/ }),

/***/ 8134:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ct: () => (/* binding */ SAMPLES),
/* harmony export */   ut: () => (/* binding */ VARIABLES),
/* harmony export */   zF: () => (/* binding */ SetupChecker)
/* harmony export */ });
/* harmony import */ var _contract_arguments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9086);
/* harmony import */ var _contract_interface_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(201);
/* harmony import */ var _contract_scval_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(979);
/* harmony import */ var _corpus_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2032);
/* harmony import */ var _execute_plan_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4440);
/* harmony import */ var _execute_world_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5186);
/* harmony import */ var _ledger_keys_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4849);
/* harmony import */ var _model_config_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(4663);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2904);
/* harmony import */ var _candidates_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2307);
/* harmony import */ var _parties_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(4673);
/* harmony import */ var _stand_in_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(2173);
/* harmony import */ var _styles_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(3547);
// Holds each call of a config's set-up to what the contracts declare.













const VARIABLES = ['actor', 'amount', 'label'];
/** A well-formed address, since a map's keys are put in order. */
function placeholder(variable) {
    return [
        variable,
        ['$amount', _execute_world_js__WEBPACK_IMPORTED_MODULE_5__/* .FAR_LEDGER */ .s_].includes(variable) ? (0,_model_value_js__WEBPACK_IMPORTED_MODULE_7__/* .integer */ .nd)(0) : (0,_model_value_js__WEBPACK_IMPORTED_MODULE_7__/* .address */ .hl)((0,_ledger_keys_js__WEBPACK_IMPORTED_MODULE_6__/* .keyNamed */ .dS)(variable).account),
    ];
}
/** A value of the right type for each variable that a family's calls may name. */
const SAMPLES = {
    earn: { $amount: 1 },
    issue: { $actor: '$admin', $id: 1, $amount: 1, $label: 'A' },
    publish: {
        $asset: ['Other', 'A'],
        $symbol: 'A',
        $address: '$admin',
        $index: 0,
        $price: 1,
        $prices: [1],
        $updates: [1],
        $mask: '00'.repeat(32),
        $timestamp: 1,
        $timestamp_ms: 1,
    },
};
class SetupChecker {
    project;
    loaded;
    diagnostics = [];
    names;
    constructor(project, loaded) {
        this.project = project;
        this.loaded = loaded;
        const { accounts = [], collaborators = {} } = loaded.config;
        this.names = [..._parties_js__WEBPACK_IMPORTED_MODULE_9__/* .INSIDERS */ ._p, ...Object.keys(collaborators), ...accounts].map((name) => `$${name}`);
    }
    accounts() {
        const { accounts = [], collaborators = {} } = this.loaded.config;
        const taken = [..._parties_js__WEBPACK_IMPORTED_MODULE_9__/* .INSIDERS */ ._p, ..._parties_js__WEBPACK_IMPORTED_MODULE_9__/* .PARTIES */ .FL, ...VARIABLES, ...Object.keys(collaborators)];
        for (const [i, name] of accounts.entries())
            if ([...taken, ...accounts.slice(0, i)].includes(name))
                this.report(['accounts', i], `the name "${name}" is taken. Give the account another`);
    }
    /** A stand-in is built before the collaborators that follow it have an address. */
    answers() {
        const { accounts = [], collaborators = {} } = this.loaded.config;
        const { types } = this.project.target.interface;
        const variables = new Map([..._parties_js__WEBPACK_IMPORTED_MODULE_9__/* .INSIDERS */ ._p, ...accounts].map((name) => placeholder(`$${name}`)));
        for (const [name, item] of Object.entries(collaborators)) {
            for (const [called, { returns }] of Object.entries('stand_in' in item ? item.stand_in : {})) {
                if (typeof returns === 'string')
                    continue;
                const path = ['collaborators', name, 'stand_in', called, 'returns'];
                this.check(called, path, () => (0,_stand_in_js__WEBPACK_IMPORTED_MODULE_10__/* .valueOfAnswer */ .DF)(returns, { types, variables }));
            }
            variables.set(...placeholder(`$${name}`));
        }
    }
    constructorArguments(given, path, on) {
        return this.filled((0,_execute_world_js__WEBPACK_IMPORTED_MODULE_5__/* .interfaceFor */ .Jh)(this.project, on), _contract_interface_js__WEBPACK_IMPORTED_MODULE_1__/* .CONSTRUCTOR */ .BB, given, path, []);
    }
    call(step, path, variables) {
        const collaborator = step.on === undefined ? undefined : this.loaded.config.collaborators?.[step.on];
        if (step.on !== undefined && (!collaborator || 'stand_in' in collaborator)) {
            this.report([...path, 'on'], `"${step.on}" is not a wasm, contract or asset under collaborators`);
            return step;
        }
        const contract = (0,_execute_world_js__WEBPACK_IMPORTED_MODULE_5__/* .interfaceFor */ .Jh)(this.project, step.on);
        const declared = contract.functions.get(step.call);
        if (!declared) {
            this.report([...path, 'call'], `the contract has no function "${step.call}". It has ${[...contract.functions.keys()].join(', ')}`);
            return step;
        }
        const implied = variables.includes('$amount')
            ? (0,_candidates_js__WEBPACK_IMPORTED_MODULE_8__/* .amountTemplates */ .ue)(this.project, declared)[0]?.args
            : variables.includes('$actor')
                ? (0,_candidates_js__WEBPACK_IMPORTED_MODULE_8__/* .actorSlots */ .TK)(declared)[0]
                : undefined;
        const args = this.filled(contract, step.call, step.args ?? implied, [...path, 'args'], variables);
        const unused = variables.find((variable) => !(0,_execute_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .takes */ .ny)({ ...step, args }, variable));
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
    /** A family's call, whose variables stand for more than addresses and amounts. */
    template(step, path, samples) {
        const args = this.call((0,_execute_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .filled */ .Bq)(step, samples), path, []).args;
        return {
            ...step,
            args: (0,_model_config_js__WEBPACK_IMPORTED_MODULE_12__/* .isRecord */ .u)(args) && !Array.isArray(step.args) ? { ...args, ...step.args } : step.args,
        };
    }
    templates(given, key) {
        if (!Array.isArray(given))
            return given && [this.template(given, [key], SAMPLES[key])];
        return given.map((step, i) => this.template(step, [key, i], SAMPLES[key]));
    }
    holder(name, path) {
        if (!(0,_contract_scval_js__WEBPACK_IMPORTED_MODULE_2__/* .isAddress */ .PW)(name) && !this.names.includes(name)) {
            this.report(path, `"${name}" is not an address, or one of ${this.names.join(', ')}`);
        }
    }
    filled({ functions, types }, name, given, path, extra) {
        const parameters = functions.get(name)?.args ?? [];
        const args = (0,_styles_js__WEBPACK_IMPORTED_MODULE_11__/* .guessArguments */ .aT)(parameters, { types, style: _styles_js__WEBPACK_IMPORTED_MODULE_11__/* .PLAIN */ .tZ }, given);
        this.check(name, path, () => (0,_contract_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .encodeArguments */ .hu)(parameters, args, {
            types,
            variables: new Map([_execute_world_js__WEBPACK_IMPORTED_MODULE_5__/* .FAR_LEDGER */ .s_, ...this.names, ...extra].map(placeholder)),
            codeOf: (variable) => (this.hasCode(variable) ? '00'.repeat(32) : undefined),
        }));
        return args;
    }
    check(name, path, encode) {
        try {
            encode();
        }
        catch (error) {
            if (!(error instanceof _contract_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .ArgumentError */ .c1))
                throw error;
            this.report([...path, ...error.path], `${name}: ${error.message}`);
        }
    }
    hasCode(variable) {
        return Object.entries(this.loaded.config.collaborators ?? {}).some(([name, item]) => `$${name}` === variable && !('asset' in item));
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


/***/ }),

/***/ 381:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C2: () => (/* binding */ undriven),
/* harmony export */   CZ: () => (/* binding */ needsCollaborator),
/* harmony export */   D4: () => (/* binding */ HOLDER),
/* harmony export */   Jx: () => (/* binding */ withActors),
/* harmony export */   O4: () => (/* binding */ RECIPIENT),
/* harmony export */   O9: () => (/* binding */ tryCall),
/* harmony export */   XA: () => (/* binding */ acceptsAStranger),
/* harmony export */   Z4: () => (/* binding */ eventsNamed),
/* harmony export */   fE: () => (/* binding */ wasAccepted)
/* harmony export */ });
/* harmony import */ var _contract_arguments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9086);
/* harmony import */ var _execute_obstacle_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7922);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2904);
/* harmony import */ var _properties_refusal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2965);
/* harmony import */ var _deployment_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7729);





// The small experiments that the search is made of. Each runs on a fork.
const HOLDER = 'alice';
const RECIPIENT = 'bob';
async function withActors(base) {
    const world = await base.fork();
    for (const name of [HOLDER, RECIPIENT])
        await (0,_deployment_js__WEBPACK_IMPORTED_MODULE_4__/* .addActor */ .x4)(world, name, 'account');
    return world;
}
/** Gives the refusal in place of throwing it, and nothing where our guesses do not fit the types. */
async function tryCall(world, step, extra) {
    try {
        return await world.perform(step, extra);
    }
    catch (error) {
        if (error instanceof _execute_obstacle_js__WEBPACK_IMPORTED_MODULE_1__/* .RefusedStep */ .B8)
            return error;
        if (error instanceof _contract_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .ArgumentError */ .c1)
            return undefined;
        throw error;
    }
}
function wasAccepted(result) {
    return result !== undefined && !(result instanceof _execute_obstacle_js__WEBPACK_IMPORTED_MODULE_1__/* .RefusedStep */ .B8);
}
function eventsNamed(name, { events }, { contract }) {
    return events.filter(({ contract: source, topics: [first] }) => source === contract && first?.kind === 'symbol' && first.value === name);
}
/** Whether the call is accepted from a stranger, who signs alone. `named` stands wherever it has the admin. */
async function acceptsAStranger(world, template, named = RECIPIENT) {
    const stranger = world.addressOf(RECIPIENT);
    try {
        const call = world.resolve(template, { $admin: (0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .address */ .hl)(world.addressOf(named)) });
        return ((await world.ledger.rehearse(call, { kind: 'only', signers: [stranger] })).kind === 'returned');
    }
    catch (error) {
        if (error instanceof _contract_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .ArgumentError */ .c1)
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
    return refusals.some(({ refusal }) => (0,_properties_refusal_js__WEBPACK_IMPORTED_MODULE_3__/* .lacksCollaborator */ .Hr)(refusal));
}


/***/ }),

/***/ 370:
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
