export const id = 41;
export const ids = [41];
export const modules = {

/***/ 53041:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  findNftSetup: () => (/* binding */ findNftSetup)
});

// EXTERNAL MODULE: ./src/execute/world.ts + 3 modules
var execute_world = __webpack_require__(35186);
// EXTERNAL MODULE: ./src/setup/candidates.ts
var candidates = __webpack_require__(12307);
// EXTERNAL MODULE: ./src/setup/general/found-deployment.ts
var found_deployment = __webpack_require__(55844);
// EXTERNAL MODULE: ./src/families/shared/other-functions.ts
var other_functions = __webpack_require__(82166);
// EXTERNAL MODULE: ./src/families/shared/search.ts
var shared_search = __webpack_require__(92998);
// EXTERNAL MODULE: ./src/contract/coerce.ts
var coerce = __webpack_require__(69425);
// EXTERNAL MODULE: ./src/execute/obstacle.ts
var obstacle = __webpack_require__(77922);
// EXTERNAL MODULE: ./src/execute/plan.ts
var execute_plan = __webpack_require__(24440);
// EXTERNAL MODULE: ./src/model/reading.ts
var reading = __webpack_require__(60405);
// EXTERNAL MODULE: ./src/model/value.ts
var model_value = __webpack_require__(52904);
// EXTERNAL MODULE: ./src/setup/deployment.ts
var deployment = __webpack_require__(90110);
// EXTERNAL MODULE: ./src/setup/trial.ts
var trial = __webpack_require__(381);
// EXTERNAL MODULE: ./src/families/shared/assets.ts
var assets = __webpack_require__(46935);
// EXTERNAL MODULE: ./src/families/shared/calls.ts
var shared_calls = __webpack_require__(37349);
// EXTERNAL MODULE: ./src/families/shared/family.ts
var family = __webpack_require__(2622);
// EXTERNAL MODULE: ./src/model/value-type.ts
var value_type = __webpack_require__(73565);
;// CONCATENATED MODULE: ./src/families/nft/tokens.ts



function noTokens() {
    return { ids: [], burnt: [], minted: [], named: {} };
}
function tokensOf(world) {
    return world.note(noTokens);
}
function inOrder(ids) {
    return [...new Set(ids)].sort((a, b) => Number(a - b));
}
/** One that has never been minted. Some collections refuse zero. */
function freshId(world) {
    return (tokensOf(world).ids.at(-1) ?? 0n) + 1n;
}
async function ownerOf(world, id) {
    const [arg] = (0,shared_calls/* methodNamed */.tc)(world, 'owner_of')?.args ?? [];
    const type = arg && (0,value_type/* integerTypeOf */.W)(arg.type);
    const owner = type && (0,value_type/* fits */.lA)(id, type) ? await (0,shared_calls/* read */.LF)(world, 'owner_of', [id]) : undefined;
    return owner?.kind === 'address' ? owner.value : undefined;
}
function noteIds(world, ids) {
    const tokens = tokensOf(world);
    tokens.ids = inOrder([...tokens.ids, ...ids]);
    tokens.burnt = tokens.burnt.filter((id) => !ids.includes(id));
}
/** A mint may give a few at once. */
const MAX_NEIGHBOURS = 12;
/** Those of the numbers that are new ids, and belong to somebody whom the call names. */
async function newAmong(world, { args }, numbers) {
    const { ids, burnt } = tokensOf(world);
    const named = args.flatMap(model_value/* addressesIn */.Mh);
    const found = [];
    for (const id of inOrder(numbers))
        if ((!ids.includes(id) || burnt.includes(id)) &&
            named.includes((await ownerOf(world, id)) ?? ''))
            found.push(id);
    return found;
}
function numbersOf(world, { args }, { value, events }) {
    const own = events.filter(({ contract }) => contract === world.contract);
    const parts = [...args, value, ...own.flatMap(({ topics, data }) => [...topics, data])];
    return [
        ...inOrder(parts.flatMap(model_value/* integersIn */.tE)).slice(-MAX_NEIGHBOURS),
        ...tokensOf(world).burnt,
        0n,
        freshId(world),
    ];
}
async function learnMinted(world, call, result) {
    let minted = await newAmong(world, call, numbersOf(world, call, result));
    for (let edge = minted; edge.length > 0 && minted.length < MAX_NEIGHBOURS;) {
        const neighbours = edge
            .flatMap((id) => [id - 1n, id + 1n])
            .filter((id) => !minted.includes(id));
        edge = await newAmong(world, call, neighbours);
        minted = inOrder([...minted, ...edge]);
    }
    tokensOf(world).minted = minted;
    noteIds(world, minted);
}
/** Its ids are consecutive. Only the last is confirmed, since the others may be what cannot be read. */
async function learnBatch(world, call, result, amount) {
    const ends = numbersOf(world, call, result).flatMap((id) => [id, id + amount - 1n]);
    let last;
    for (const id of inOrder(ends).reverse())
        last ??= (await newAmong(world, call, [id]))[0];
    const tokens = tokensOf(world);
    tokens.minted = [];
    if (last === undefined)
        return;
    const [first, middle] = [last - amount + 1n, last - amount / 2n];
    const sample = [first, first + 1n, middle - 1n, middle, middle + 1n, last - 1n, last];
    tokens.minted = inOrder(sample.filter((id) => id >= first && id >= 0n && id <= last));
    noteIds(world, tokens.minted);
}

;// CONCATENATED MODULE: ./src/families/nft/family.ts
// How a collection comes to hold something: by its own mint, or from what its deployment created.











const FIRST_IDS = [0n, 1n, 2n, 3n, 4n];
/** Ascending, since one that is too long may take the whole budget. */
const BATCH_SIZES = [3n, 20n, 90n, 1000n, 10000n, 32000n, 1000000n];
const SHORT_BATCH = 3n;
function variablesOf(world, to, number) {
    // A mint may want a text that no other token has.
    const $label = `https://example.com/${tokensOf(world).ids.length}`;
    return { $actor: to, $id: number, $amount: number, $label };
}
/** Gives each actor the means to pay for a mint, and notes what the deployment has minted. */
async function prepareCollection(world, actors) {
    const parties = actors
        .map(({ name }) => world.addressOf(name))
        .filter((party) => party !== world.contract);
    for (const asset of (0,execute_plan/* assetsOf */.ZS)(world.setup.plan))
        for (const party of parties)
            await (0,assets/* giveAsset */._)(world, world.addressOf(asset), party);
    for (const id of FIRST_IDS)
        if (await ownerOf(world, id))
            noteIds(world, [id]);
}
async function mint(world, to) {
    const { ids, named } = tokensOf(world);
    const name = ['issue', 'batch'].find((one) => (0,shared_calls/* methodNamed */.tc)(world, one));
    if (name === undefined) {
        const given = Object.values(named).flatMap((id) => (id?.kind === 'integer' ? id.value : []));
        const id = ids.find((one) => !given.includes(one));
        const owner = id === undefined ? undefined : await ownerOf(world, id);
        if (id === undefined || owner === undefined)
            throw new obstacle/* Obstacle */.I3('undecided', 'the collection has too few tokens: `issue:` in estamora.yaml says how it mints');
        await (0,shared_calls/* perform */.y9)(world, 'transfer', [owner, `$${to}`, id]);
        return id;
    }
    const number = name === 'batch' ? 1n : freshId(world);
    const atZero = name === 'issue' && ids.length === 0 && (await (0,shared_calls/* attempt */.CD)(world, name, ['$admin', `$${to}`, 0n]));
    const result = atZero && !(atZero instanceof obstacle/* RefusedStep */.B8)
        ? atZero
        : await (0,shared_calls/* attempt */.CD)(world, name, ['$admin', `$${to}`, number]);
    if (result instanceof obstacle/* RefusedStep */.B8)
        return result;
    const [id] = tokensOf(world).minted;
    if (id === undefined)
        throw new obstacle/* Obstacle */.I3('undecided', `${name} is in the way: it gave ${to} no new token`, name);
    return id;
}
/** A collection may mint only once to each address, or let none hold two. */
async function further(world, name) {
    const direct = await mint(world, trial/* HOLDER */.D4);
    if (!(direct instanceof obstacle/* RefusedStep */.B8))
        return (0,model_value/* integer */.nd)(direct);
    const agent = `${name} agent`;
    await (0,deployment/* addActor */.x4)(world, agent, 'contract');
    const id = await mint(world, agent);
    const moved = id instanceof obstacle/* RefusedStep */.B8
        ? id
        : await (0,shared_calls/* attempt */.CD)(world, 'transfer', [`$${agent}`, `$${trial/* HOLDER */.D4}`, id]);
    return id instanceof obstacle/* RefusedStep */.B8 || moved instanceof obstacle/* RefusedStep */.B8
        ? (0,reading/* unknown */.L5)('not_applicable', `the collection gives a holder no ${name} token: ${direct.message}`)
        : (0,model_value/* integer */.nd)(id);
}
async function minted(world) {
    const tokens = tokensOf(world);
    for (const name of ['first', 'second', 'other', 'third']) {
        const id = await (name === 'first' || name === 'other'
            ? mint(world, name === 'first' ? trial/* HOLDER */.D4 : trial/* RECIPIENT */.O4)
            : further(world, name));
        if (id instanceof obstacle/* RefusedStep */.B8)
            throw (0,shared_calls/* inTheWay */.Mb)('issue', id);
        tokens.named = { ...tokens.named, [name]: typeof id === 'bigint' ? (0,model_value/* integer */.nd)(id) : id };
    }
}
/** The longest that leaves room for a short one after it. */
async function longestBatch(world) {
    let longest = SHORT_BATCH;
    for (const size of BATCH_SIZES) {
        const fork = await world.fork();
        for (const [to, amount] of [
            [trial/* HOLDER */.D4, size],
            [trial/* RECIPIENT */.O4, SHORT_BATCH],
        ]) {
            const binding = fork.setup.roles.batch?.bindings[0];
            const step = binding && (0,execute_plan/* filled */.Bq)(binding.template, variablesOf(fork, `$${to}`, String(amount)));
            if (!step || !(0,trial/* wasAccepted */.fE)(await (0,trial/* tryCall */.O9)(fork, step)))
                return longest;
        }
        longest = size;
    }
    return longest;
}
async function batched(world) {
    if (!(0,shared_calls/* methodNamed */.tc)(world, 'batch'))
        throw new obstacle/* Obstacle */.I3('not_applicable', 'set-up found no batch function');
    const tokens = tokensOf(world);
    const size = await longestBatch(world);
    await (0,shared_calls/* perform */.y9)(world, 'batch', ['$admin', `$${trial/* HOLDER */.D4}`, size]);
    const last = tokens.minted.at(-1);
    await (0,shared_calls/* perform */.y9)(world, 'batch', ['$admin', `$${trial/* RECIPIENT */.O4}`, SHORT_BATCH]);
    const [other] = tokens.minted;
    if (last === undefined || other === undefined)
        throw new obstacle/* Obstacle */.I3('undecided', 'batch is in the way: it gave no new token', 'batch');
    const ids = { first: last - size + 1n, second: last - size / 2n, third: last, other };
    tokens.named = Object.fromEntries(Object.entries(ids).map(([name, id]) => [name, (0,model_value/* integer */.nd)(id)]));
}
function listOfIds(ids) {
    return { kind: 'vec', items: ids.map((id) => (0,model_value/* integer */.nd)(id)) };
}
const NFT = (0,family/* familyOf */.A)({
    prepare: prepareCollection,
    states: { minted, batched },
    starts: ['minted', 'batched'],
    callInRole(world, binding, [by, to = model_value/* VOID */.tV, number = model_value/* VOID */.tV], { found_by_setup: role }) {
        if (role === 'batch')
            tokensOf(world).asked = (0,model_value/* integersIn */.tE)(number)[0];
        return (0,family/* callOfBinding */.p)(world, binding, by, variablesOf(world, (0,coerce/* argumentOf */.Nf)(to), (0,coerce/* argumentOf */.Nf)(number)));
    },
    async onAccepted(world, { name, found_by_setup: role }, call, result) {
        const tokens = tokensOf(world);
        if (role === 'issue')
            await learnMinted(world, call, result);
        if (role === 'batch')
            await learnBatch(world, call, result, tokens.asked ?? 1n);
        if (name.startsWith('burn'))
            tokens.burnt = [...tokens.burnt, ...call.args.flatMap(model_value/* integersIn */.tE)];
    },
    describes: ({ setup }, { method }, { category }) => category !== 'authorization' || !(0,execute_plan/* bindingOf */.hJ)(method, setup)?.isPublic,
    foundOf(world) {
        const { issue, batch } = world.setup.roles;
        const named = (name) => () => tokensOf(world).named[name] ?? (0,reading/* unknown */.L5)('not_applicable', `this state has no ${name} token`);
        const flag = (value = false) => () => ({ kind: 'bool', value });
        return {
            ...Object.fromEntries(['first', 'second', 'third', 'other'].map((name) => [name, named(name)])),
            ids: () => listOfIds(tokensOf(world).ids),
            minted: () => listOfIds(tokensOf(world).minted),
            fresh: () => (0,model_value/* integer */.nd)(freshId(world)),
            issue_is_public: flag(issue?.bindings[0]?.isPublic),
            issue_is_free: flag(issue?.bindings[0]?.isPublic && !issue.bindings[0].isPaid),
            batch_is_public: flag(batch?.bindings[0]?.isPublic),
            issue_takes_id: flag(issue?.bindings[0] && (0,execute_plan/* takes */.ny)(issue.bindings[0].template, '$id')),
        };
    },
});

// EXTERNAL MODULE: ./src/setup/general/names.ts
var names = __webpack_require__(75894);
// EXTERNAL MODULE: ./src/families/shared/slots.ts
var slots = __webpack_require__(19121);
;// CONCATENATED MODULE: ./src/families/nft/templates.ts
// The calls by which a function might mint.






const MAX_TEMPLATES = 36;
/** For an argument that bounds a price. */
const GENEROUS = '1000000000000';
/** Each address in turn as the recipient, with each integer as the id, then as an amount, then as neither. */
function templatesFor({ setup: { target, plan } }, { name: call, args }) {
    const { types } = target.interface;
    const [asset] = (0,execute_plan/* assetsOf */.ZS)(plan);
    const isAsset = ({ name }) => asset !== undefined && (0,names/* soundsLikeAToken */.U8)(name);
    const rank = ({ name }) => Number(!/^(to|re|owner|holder|user)/.test(name)) +
        Number((0,candidates/* isAuthority */.AK)(name) && name !== 'owner');
    const people = (0,slots/* slotsOf */.n)(args, types, value_type/* isAddressType */.VZ)
        .filter((slot) => !isAsset(slot))
        .sort((a, b) => rank(a) - rank(b));
    const integers = (0,slots/* slotsOf */.n)(args, types, (type) => (0,value_type/* integerTypeOf */.W)(type) !== undefined);
    const numberings = [
        ...['$id', '$amount'].flatMap((variable) => integers.map((slot) => [slot, variable])),
        [],
    ];
    const callers = people.length > 1 ? ['admin', ...(plan.accounts ?? []), 'actor'] : ['admin'];
    const templates = [true, false].flatMap((isLabelled) => people.flatMap((recipient) => callers.flatMap((caller) => numberings.map(([numbered, variable]) => {
        const choose = (slot) => {
            if (slot.path === recipient.path)
                return '$actor';
            if (slot.path === numbered?.path)
                return variable;
            if ((0,value_type/* isAddressType */.VZ)(slot.type))
                return `$${isAsset(slot) ? (asset ?? '') : caller}`;
            if ((0,value_type/* integerTypeOf */.W)(slot.type))
                return /price|pay|max/.test(slot.name) && /128/.test((0,value_type/* describeType */.MF)(slot.type))
                    ? GENEROUS
                    : 1;
            return isLabelled && (0,value_type/* describeType */.MF)(slot.type) === 'string' ? '$label' : undefined;
        };
        return { call, args: (0,slots/* fillSlots */.H)(args, { types, choose }) };
    }))));
    return [...new Map(templates.map((item) => [JSON.stringify(item), item])).values()].slice(0, MAX_TEMPLATES);
}

;// CONCATENATED MODULE: ./src/families/nft/mints.ts
// Finds a collection's mints by what they do, whatever their names and arguments.










const MINTS = /(^|_)(mint|issue)(_|$)/;
const BATCHES = /(^|_)(batch|bulk|many|multi|multiple)(_|$)/;
/** As an id or as an amount. A counter does not start here. */
const TRIAL_NUMBER = 6n;
/** For a collection that mints only a few at once. */
const SMALL_AMOUNT = 2n;
/** Whether the number is what the template says. A batch that miscounts has to reach the vectors. */
function isAsStated(template, number, minted, credited) {
    if ((0,execute_plan/* takes */.ny)(template, '$id'))
        return minted.join() === String(number);
    if (!(0,execute_plan/* takes */.ny)(template, '$amount'))
        return minted.length > 0;
    const isAboutAsMany = (count) => count === number || (number === TRIAL_NUMBER && [number - 1n, number + 1n].includes(count));
    const isConsecutive = minted.every((id, i) => id === (minted[0] ?? 0n) + BigInt(i));
    return isConsecutive && [BigInt(minted.length), credited].some(isAboutAsMany);
}
/** A mint is public where it takes payment, or asks its recipient alone, or there is nobody in charge whom it could ask. */
function accessOf(world, { asked, innerCalls }) {
    const { constructor_args, after_deploy } = (0,execute_world/* firstPlanOf */.n)(world.setup);
    const hasAnAdmin = world.setup.target.deployed !== undefined ||
        JSON.stringify([constructor_args, after_deploy]).includes('"$');
    const isPaid = innerCalls.some(({ name }) => /^(transfer|burn)/.test(name));
    const asksItsRecipient = asked.length > 0 && asked.every(({ address }) => address === world.addressOf(trial/* HOLDER */.D4));
    return { isPublic: isPaid || asksItsRecipient || !hasAnAdmin, isPaid };
}
async function holdingOf(world) {
    return (await (0,shared_calls/* readInteger */.JI)(world, 'balance', [`$${trial/* HOLDER */.D4}`])) ?? 0n;
}
async function tryEach(base, templates) {
    const tried = { isActive: false };
    for (const template of templates) {
        const numbers = (0,execute_plan/* takes */.ny)(template, '$amount') ? [TRIAL_NUMBER, SMALL_AMOUNT] : [TRIAL_NUMBER];
        for (const number of numbers) {
            const world = await base.fork();
            const step = (0,execute_plan/* filled */.Bq)(template, variablesOf(world, `$${trial/* HOLDER */.D4}`, String(number)));
            const result = await (0,trial/* tryCall */.O9)(world, step);
            if (result instanceof obstacle/* RefusedStep */.B8)
                tried.refusal ??= result;
            if (!result || result instanceof obstacle/* RefusedStep */.B8)
                continue;
            tried.isActive ||= result.events.length + result.asked.length > 0;
            await learnMinted(world, world.resolve(step), result);
            const credited = (await holdingOf(world)) - (await holdingOf(base));
            if (isAsStated(template, number, tokensOf(world).minted, credited))
                return { ...tried, binding: { template, ...accessOf(world, result) }, world };
            break;
        }
    }
    return tried;
}
const findMints = async (base, refusals) => {
    const { setup } = base;
    await prepareCollection(base, [{ name: trial/* HOLDER */.D4 }, { name: trial/* RECIPIENT */.O4 }]);
    const mints = {
        issue: { bindings: [], unreached: [] },
        batch: { bindings: [], unreached: [] },
        world: base,
        refused: [],
    };
    const stated = (0,execute_plan/* listedCalls */.rZ)(setup.plan.issue);
    const functions = (0,candidates/* spareFunctions */.Z4)(setup)
        .filter(({ name }) => !(0,candidates/* isInitializer */.D2)(name))
        .filter(({ name }) => !(0,candidates/* isInert */.ND)(setup, name) || (0,candidates/* isNamedFor */.ZE)(MINTS, name))
        .sort((a, b) => Number(b.name === 'mint') - Number(a.name === 'mint'));
    for (const declared of functions) {
        const { name } = declared;
        const own = stated.filter(({ call }) => call === name);
        const templates = [...own, ...templatesFor(base, declared)];
        const { binding, world, refusal, isActive } = await tryEach(base, templates);
        const isBatch = binding !== undefined && (0,execute_plan/* takes */.ny)(binding.template, '$amount');
        if (binding)
            mints[isBatch ? 'batch' : 'issue'].bindings.push(binding);
        if (world && tokensOf(world).minted.length > 0)
            mints.world = world;
        // One that is named a batch, and takes no amount but one, has not been seen to work.
        const isMissed = binding
            ? !isBatch && refusal !== undefined && BATCHES.test(name) && !(0,execute_plan/* takes */.ny)(binding.template, '$id')
            : own.length > 0 ||
                ((0,candidates/* isNamedFor */.ZE)(MINTS, name) && templates.length > 0 && (isActive || !(0,candidates/* isInert */.ND)(setup, name)));
        if (!isMissed)
            continue;
        mints.issue.unreached.push(refusal || !isActive
            ? (0,trial/* undriven */.C2)('issue', name, refusal)
            : { name, reason: `${name} is accepted, and gives no token that owner_of knows` });
        if (refusal)
            refusals.push(refusal);
    }
    return tokensOf(mints.world).ids.length > 0
        ? { ...mints, refused: await refusedToAHolder(mints.world) }
        : undefined;
};
async function refusedToAHolder(world) {
    const [id] = tokensOf(world).minted;
    const calls = { transfer: [`$${trial/* HOLDER */.D4}`, `$${trial/* RECIPIENT */.O4}`], burn: [`$${trial/* HOLDER */.D4}`] };
    const refused = [];
    for (const [name, parties] of Object.entries(calls)) {
        if (id === undefined || !(0,shared_calls/* methodNamed */.tc)(world, name))
            continue;
        const result = await (0,shared_calls/* attempt */.CD)(await world.fork(), name, [...parties, id]);
        if (result instanceof obstacle/* RefusedStep */.B8)
            refused.push([name, result]);
    }
    return refused;
}

;// CONCATENATED MODULE: ./src/families/nft/setup.ts







async function findNftSetup(project, loaded) {
    const base = await (0,found_deployment/* findDeployment */.H)(project, loaded);
    const search = new shared_search/* FamilySearch */.Z(base);
    const plan = { ...base.setup.plan, issue: base.stated.issue };
    let working = await search.tryPlan(plan, findMints);
    // A mint may have to be opened, or holders admitted before they can transfer or burn.
    const flawsOf = (mints) => mints ? mints.issue.unreached.length + mints.refused.length : Infinity;
    const better = async (...args) => {
        const mints = await findMints(...args);
        return flawsOf(mints) < flawsOf(working?.learnt) ? mints : undefined;
    };
    while (flawsOf(working?.learnt) > 0) {
        const other = await search.firstWorking([working?.plan ?? plan], better);
        if (!other)
            break;
        working = other;
    }
    if (!working)
        return search.failed('found no way to mint a token', 'issue: { call: mint, args: { to: $actor, token_id: $id } }');
    const { issue, batch, world, refused } = working.learnt;
    const ofBurn = new Map(refused).get('burn');
    if (ofBurn && !(0,candidates/* isInert */.ND)(project, 'burn'))
        issue.unreached.push({
            name: 'burn',
            reason: `no holder can burn: ${ofBurn.message}; \`each_actor:\` in estamora.yaml says what must come first`,
        });
    const templates = [...issue.bindings, ...batch.bindings].map(({ template }) => template);
    const other = await (0,other_functions/* findOthers */.$)(world, templates.map(({ call }) => call));
    return search.found({
        plan: { ...working.plan, issue: templates.length > 0 ? templates : undefined },
        ...(ofBurn && { profile: withoutBurns(world.setup) }),
        family: NFT,
        roles: { issue, batch, other },
    });
}
/** No standard demands a burn. One that set-up cannot call is not judged, and says so unless it does nothing. */
function withoutBurns({ profile }) {
    const methods = profile.methods.map((method) => method.name.startsWith('burn') ? { ...method, misfit: 'holders cannot call it' } : method);
    return { ...profile, methods };
}


/***/ }),

/***/ 46935:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ AMPLE),
/* harmony export */   _: () => (/* binding */ giveAsset)
/* harmony export */ });
/* harmony import */ var _execute_obstacle_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77922);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52904);
/* harmony import */ var _model_vector_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30022);
/* harmony import */ var _setup_assets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35568);




/** Far more than any vector spends, and with room to spare in a trustline. */
const AMPLE = 10n ** 18n;
/** Gives a party the first of the amounts that it can. Its admin mints, or else pays from their own. */
async function giveAsset(world, contract, party, amounts = [AMPLE]) {
    const passes = async (name, args) => !(await (0,_execute_obstacle_js__WEBPACK_IMPORTED_MODULE_0__/* .catchRefusal */ .cb)(() => world.submit({ contract, name, args })));
    const [to, admin] = [(0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .address */ .hl)(party), (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .address */ .hl)(world.addressOf(_model_vector_js__WEBPACK_IMPORTED_MODULE_3__/* .ADMIN */ .KC))];
    // Set-up has opened a trustline to each asset of its own.
    if (![...world.collaborators.values()].includes(contract))
        await passes('trust', [to]);
    if (await (0,_setup_assets_js__WEBPACK_IMPORTED_MODULE_2__/* .creditAnyOf */ .PM)(world, contract, party, amounts))
        return true;
    return passes('transfer', [admin, to, (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .integer */ .nd)(AMPLE / 10n)]);
}


/***/ }),

/***/ 37349:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CD: () => (/* binding */ attempt),
/* harmony export */   JI: () => (/* binding */ readInteger),
/* harmony export */   LF: () => (/* binding */ read),
/* harmony export */   Mb: () => (/* binding */ inTheWay),
/* harmony export */   gL: () => (/* binding */ callFor),
/* harmony export */   tc: () => (/* binding */ methodNamed),
/* harmony export */   y9: () => (/* binding */ perform)
/* harmony export */ });
/* harmony import */ var _contract_arguments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19086);
/* harmony import */ var _execute_methods_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64093);
/* harmony import */ var _execute_obstacle_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77922);
/* harmony import */ var _ledger_signing_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76946);
/* harmony import */ var _model_reading_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(60405);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(52904);
/* harmony import */ var _properties_refusal_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(42965);
// How a family calls and reads its profile's methods, with arguments as a config writes them.







/** Undefined where the contract lacks it. */
function methodNamed({ setup }, name) {
    const method = setup.profile.methods.find((item) => item.name === name);
    return method && !(0,_execute_methods_js__WEBPACK_IMPORTED_MODULE_1__/* .absenceOf */ .Lr)(method, setup) ? method : undefined;
}
function argumentsOf(world, { args }, given) {
    const spelt = given.map((item) => (typeof item === 'bigint' ? String(item) : item));
    return (0,_contract_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .encodeArguments */ .hu)(args, spelt, world.contextFor(world.setup.target.interface.types));
}
/** Throws an Obstacle where the contract cannot take it. */
function callFor(world, name, given) {
    const method = methodNamed(world, name);
    if (!method)
        throw new _execute_obstacle_js__WEBPACK_IMPORTED_MODULE_2__/* .Obstacle */ .I3('undecided', `the contract has no ${name} to call`, name);
    const call = (0,_execute_methods_js__WEBPACK_IMPORTED_MODULE_1__/* .callOf */ .C8)(world, method, argumentsOf(world, method, given));
    if ((0,_model_reading_js__WEBPACK_IMPORTED_MODULE_4__/* .isUnknown */ .t8)(call))
        throw (0,_execute_obstacle_js__WEBPACK_IMPORTED_MODULE_2__/* .obstacleOf */ .HD)(call);
    return [method, call];
}
/** Signed by whoever is asked. */
async function attempt(world, name, given) {
    const [method, call] = callFor(world, name, given);
    const result = await (0,_execute_methods_js__WEBPACK_IMPORTED_MODULE_1__/* .invokeMethod */ .k9)(world, method, call, _ledger_signing_js__WEBPACK_IMPORTED_MODULE_3__/* .AS_ASKED */ .oy);
    if (result.kind === 'returned')
        return result;
    const shown = (0,_model_value_js__WEBPACK_IMPORTED_MODULE_5__/* .describeCall */ .GC)(call.name, call.args, world.names);
    return new _execute_obstacle_js__WEBPACK_IMPORTED_MODULE_2__/* .RefusedStep */ .B8(shown, result, world.setup.target.interface.errors, () => world.traceOf(result));
}
function inTheWay(name, { message, refusal }) {
    const excuse = (0,_properties_refusal_js__WEBPACK_IMPORTED_MODULE_6__/* .excuseFor */ .Rp)(refusal);
    return excuse
        ? new _execute_obstacle_js__WEBPACK_IMPORTED_MODULE_2__/* .Obstacle */ .I3('undecided', `${excuse}: ${message}`)
        : new _execute_obstacle_js__WEBPACK_IMPORTED_MODULE_2__/* .Obstacle */ .I3('undecided', `${name} is in the way: ${message}`, name);
}
/** For a call that a starting state depends on. */
async function perform(world, name, given) {
    const result = await attempt(world, name, given);
    if (result instanceof _execute_obstacle_js__WEBPACK_IMPORTED_MODULE_2__/* .RefusedStep */ .B8)
        throw inTheWay(name, result);
    return result;
}
/** Undefined where there is no answer. */
async function read(world, name, given = []) {
    const method = methodNamed(world, name);
    const reading = method && (await (0,_execute_methods_js__WEBPACK_IMPORTED_MODULE_1__/* .readMethod */ .wF)(world, method, argumentsOf(world, method, given)));
    return reading?.kind === 'unknown' ? undefined : reading;
}
async function readInteger(world, name, given = []) {
    const value = await read(world, name, given);
    return value && (0,_model_value_js__WEBPACK_IMPORTED_MODULE_5__/* .integerOf */ .cP)(value);
}


/***/ }),

/***/ 2622:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ familyOf),
/* harmony export */   p: () => (/* binding */ callOfBinding)
/* harmony export */ });
/* harmony import */ var _contract_arguments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19086);
/* harmony import */ var _execute_obstacle_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77922);
/* harmony import */ var _execute_plan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24440);
/* harmony import */ var _model_reading_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60405);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52904);
/* harmony import */ var _model_vector_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(30022);
/* harmony import */ var _setup_assets_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(35568);
/* harmony import */ var _setup_parties_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(14673);
/* harmony import */ var _setup_trial_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(381);
/* harmony import */ var _fungible_readings_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(21706);
// What the families of vaults, NFTs and feeds have in common: their fixtures are named states.










/** The call that a binding stands for. Whoever else than the admin claims the authority claims every role. */
function callOfBinding(world, { template }, by = _model_value_js__WEBPACK_IMPORTED_MODULE_4__/* .VOID */ .tV, values = {}) {
    const isAdmin = (0,_model_value_js__WEBPACK_IMPORTED_MODULE_4__/* .sameValue */ .eE)(by, (0,_model_value_js__WEBPACK_IMPORTED_MODULE_4__/* .address */ .hl)(world.addressOf(_model_vector_js__WEBPACK_IMPORTED_MODULE_9__/* .ADMIN */ .KC)));
    const roles = isAdmin ? [] : [_model_vector_js__WEBPACK_IMPORTED_MODULE_9__/* .ADMIN */ .KC, ...(world.setup.plan.accounts ?? [])];
    try {
        return world.resolve((0,_execute_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .filled */ .Bq)(template, values), Object.fromEntries(roles.map((role) => [`$${role}`, by])));
    }
    catch (error) {
        if (!(error instanceof _contract_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .ArgumentError */ .c1))
            throw error;
        return (0,_model_reading_js__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5)('not_applicable', `${template.call} cannot take these inputs: ${error.message}`);
    }
}
function familyOf({ states, starts, prepare, ...own }) {
    return {
        onDeployed: (world) => (0,_setup_assets_js__WEBPACK_IMPORTED_MODULE_5__/* .offerAdmission */ .Ot)(world, world.addressOf(_model_vector_js__WEBPACK_IMPORTED_MODULE_9__/* .ADMIN */ .KC)),
        arrangementOf({ actors: listed, state, ledger }) {
            const implied = [_setup_trial_js__WEBPACK_IMPORTED_MODULE_7__/* .HOLDER */ .D4, _setup_trial_js__WEBPACK_IMPORTED_MODULE_7__/* .RECIPIENT */ .O4].filter((name) => !listed.some((one) => one.name === name));
            const actors = [...listed, ...implied.map((name) => ({ name, kind: 'account' }))];
            const apply = async (world) => {
                await prepare?.(world, actors);
                if (state === undefined)
                    return;
                const reach = Object.hasOwn(states, state) ? states[state] : undefined;
                if (!reach)
                    throw new _execute_obstacle_js__WEBPACK_IMPORTED_MODULE_1__/* .Obstacle */ .I3('undecided', `set-up knows no state "${state}"`);
                await reach(world);
            };
            return {
                actors,
                firstLedger: ledger.sequence,
                funding: { key: state, apply },
                rest: { key: [], apply: () => Promise.resolve() },
                describe: ({ setup }) => Promise.resolve([setup.profile.terms.states[state ?? ''] ?? []].flat()),
            };
        },
        withLedgers: (fixtures) => fixtures,
        callsBehind: () => [],
        startsOf: () => starts.map((state) => ({ ...(0,_setup_parties_js__WEBPACK_IMPORTED_MODULE_6__/* .emptyStart */ .qh)(), state })),
        async performFreeStep(world, step) {
            await world.perform(step);
        },
        keepingAccounts: (_world, act) => act(),
        onAccepted: () => undefined,
        beforeAdvance: () => undefined,
        fitInputs: (_world, _method, args) => args,
        callInRole: (world, binding, [by]) => callOfBinding(world, binding, by),
        // No standard says when a function that it does not name must succeed.
        freedomInRole: (_world, { name }) => `the contract may refuse to ${name}`,
        unitsOf: () => ({ unit: 1n }),
        describes: () => true,
        readingsOf: () => ({ sets: new Map(), watched: [] }),
        foundOf: () => ({}),
        ownSetsOf: _fungible_readings_js__WEBPACK_IMPORTED_MODULE_8__/* .ownSetsOf */ .n6,
        baselineOf: () => undefined,
        statedExpiryOf: () => undefined,
        doubtOf: () => undefined,
        ...own,
    };
}


/***/ }),

/***/ 82166:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ findOthers)
/* harmony export */ });
/* harmony import */ var _setup_candidates_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12307);
/* harmony import */ var _setup_styles_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33547);
/* harmony import */ var _setup_trial_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(381);



/** Unlike anything that a deployment is given, so that a changed setting shows. */
const UNUSUAL = { premint: 'some', number: 60, flag: true, decimals: 5, items: 1 };
/** Each that the admin gets through, with the first arguments that do. */
async function findOthers(world, besides) {
    const { setup } = world;
    const { types } = setup.target.interface;
    const role = { bindings: [], unreached: [] };
    for (const { name, args } of (0,_setup_candidates_js__WEBPACK_IMPORTED_MODULE_0__/* .spareFunctions */ .Z4)(setup)) {
        if (besides.includes(name) || (0,_setup_candidates_js__WEBPACK_IMPORTED_MODULE_0__/* .isInert */ .ND)(setup, name))
            continue;
        for (const style of [UNUSUAL, _setup_styles_js__WEBPACK_IMPORTED_MODULE_1__/* .PLAIN */ .tZ]) {
            const template = { call: name, args: (0,_setup_styles_js__WEBPACK_IMPORTED_MODULE_1__/* .guessArguments */ .aT)(args, { types, style }) };
            const result = await (0,_setup_trial_js__WEBPACK_IMPORTED_MODULE_2__/* .tryCall */ .O9)(await world.fork(), template);
            if (!(0,_setup_trial_js__WEBPACK_IMPORTED_MODULE_2__/* .wasAccepted */ .fE)(result) || result.writes.length === 0)
                continue;
            role.bindings.push({ template, isAuthorityOnly: true });
            break;
        }
    }
    return role;
}


/***/ }),

/***/ 92998:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ FamilySearch)
/* harmony export */ });
/* harmony import */ var _contract_arguments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19086);
/* harmony import */ var _execute_obstacle_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77922);
/* harmony import */ var _execute_plan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24440);
/* harmony import */ var _setup_admission_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(21088);
/* harmony import */ var _setup_deployment_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(90110);
/* harmony import */ var _setup_found_setup_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(45389);
/* harmony import */ var _setup_plan_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(43096);
/* harmony import */ var _setup_trial_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(381);
// From a contract that is deployed and initialized to one on which the family's plainest use passes.








/** About two days, forty and a year, for a contract that opens later. */
const LEDGERS_TO_WAIT = [35_000, 700_000, 7_000_000];
class FamilySearch {
    base;
    attempts = 0;
    wasDeployed = false;
    refusals = [];
    constructor(base) {
        this.base = base;
    }
    /** With two actors. Undefined where the plan is refused. */
    deployed(plan) {
        return this.unlessRefused(async () => (0,_setup_trial_js__WEBPACK_IMPORTED_MODULE_7__/* .withActors */ .Jx)(await (0,_setup_deployment_js__WEBPACK_IMPORTED_MODULE_4__/* .deploy */ .gg)({ ...this.base.setup, plan }, await this.base.blank.fork())));
    }
    async tryPlan(plan, trial) {
        this.attempts += 1;
        const world = await this.deployed(plan);
        this.wasDeployed ||= world !== undefined;
        const learnt = world && (await this.unlessRefused(() => trial(world, this.refusals)));
        return learnt && { plan, learnt };
    }
    /** The first plan that works as it is, or else with calls that admit and open, or after a wait. */
    async firstWorking(plans, trial) {
        const ways = [
            (plan) => this.tryPlan(plan, trial),
            (plan) => this.admitted(plan, trial),
            ...LEDGERS_TO_WAIT.map((ledgers) => (plan) => this.tryPlan({ ...plan, opens: { after_ledgers: ledgers } }, trial)),
        ];
        for (const [rank, way] of ways.entries()) {
            for (const plan of rank < 2 ? plans : plans.slice(0, 1)) {
                const working = await way(plan);
                if (working)
                    return working;
            }
        }
        return undefined;
    }
    found(changes) {
        const { plan } = changes;
        const { summary, setup } = this.base;
        return {
            ...this.base,
            setup: { ...setup, ...changes },
            summary: {
                rung: summary.rung,
                steps: (0,_setup_plan_text_js__WEBPACK_IMPORTED_MODULE_6__/* .describePlan */ .df)(plan, setup.target),
                stand_ins: (0,_execute_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .standInsIn */ .A2)(plan),
            },
            asConfig: (0,_setup_plan_text_js__WEBPACK_IMPORTED_MODULE_6__/* .planAsConfig */ ._2)(plan),
            isDeployable: true,
        };
    }
    /** Where the deployment itself is the suspect, its own account stands. `advice` is a line of config. */
    failed(cause, advice) {
        const { summary, asConfig } = this.base;
        const problem = `${(0,_setup_found_setup_js__WEBPACK_IMPORTED_MODULE_5__/* .describeFailure */ .Ic)(cause, this.attempts, this.refusals, asConfig)}\n\n# ${advice}`;
        const isOurs = !this.base.isDeployable && this.wasDeployed;
        return {
            ...this.base,
            summary: { ...summary, problem: isOurs ? problem : (summary.problem ?? problem) },
            isDeployable: this.base.isDeployable || isOurs,
        };
    }
    async admitted(plan, trial) {
        const withCalls = ({ after_deploy, each_actor, }) => this.tryPlan({
            ...plan,
            after_deploy: [...plan.after_deploy, ...after_deploy],
            each_actor: [...plan.each_actor, ...each_actor],
        }, trial);
        const world = await this.deployed(plan);
        for (const everything of world ? await (0,_setup_admission_js__WEBPACK_IMPORTED_MODULE_3__/* .findAdmissions */ .aQ)(world) : []) {
            if (await withCalls(everything))
                return withCalls(await (0,_setup_admission_js__WEBPACK_IMPORTED_MODULE_3__/* .fewestCalls */ .MV)(everything, async (fewer) => (await withCalls(fewer)) !== undefined));
        }
        return undefined;
    }
    async unlessRefused(steps) {
        try {
            return await steps();
        }
        catch (error) {
            if (error instanceof _execute_obstacle_js__WEBPACK_IMPORTED_MODULE_1__/* .RefusedStep */ .B8)
                this.refusals.push(error);
            else if (!(error instanceof _execute_obstacle_js__WEBPACK_IMPORTED_MODULE_1__/* .Obstacle */ .I3 || error instanceof _contract_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .ArgumentError */ .c1))
                throw error;
            return undefined;
        }
    }
}


/***/ }),

/***/ 19121:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ fillSlots),
/* harmony export */   n: () => (/* binding */ slotsOf)
/* harmony export */ });
/* harmony import */ var _model_config_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14663);
/* harmony import */ var _setup_styles_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33547);
// The places in a function's arguments that a family fills in its own way, however deep they lie.


const MAX_DEPTH = 4;
/** A list that is not given has one item. */
function fillSlots(parameters, filling, given, outer = '') {
    return Object.fromEntries(parameters.map(({ name, type }, i) => {
        const stated = Array.isArray(given) ? given[i] : (0,_model_config_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecord */ .u)(given) ? given[name] : undefined;
        return [name, fill({ name, type, path: `${outer}/${name}` }, filling, stated)];
    }));
}
function fill(slot, filling, given) {
    const { name, type, path } = slot;
    const { types, choose } = filling;
    const chosen = choose(slot);
    if (chosen !== undefined)
        return chosen;
    const inner = (part, step, stated) => fill({ name, type: part, path: path + step }, filling, stated);
    const items = Array.isArray(given) ? given : undefined;
    const declared = type.kind === 'custom' ? types.get(type.name) : undefined;
    if (given !== null && path.split('/').length <= MAX_DEPTH) {
        if (declared?.kind === 'struct')
            return fillSlots(declared.fields, filling, given, path);
        if (type.kind === 'option')
            return inner(type.some, '?', given);
        if (type.kind === 'vec')
            return (items ?? [undefined]).map((item) => inner(type.element, '[]', item));
        if (type.kind === 'tuple')
            return type.elements.map((part, i) => inner(part, `.${i}`, items?.[i]));
        if (type.kind === 'map' && given === undefined)
            return [[inner(type.key, '.key'), inner(type.value, '.value')]];
    }
    return given ?? Object.values((0,_setup_styles_js__WEBPACK_IMPORTED_MODULE_0__/* .guessArguments */ .aT)([slot], { types, style: _setup_styles_js__WEBPACK_IMPORTED_MODULE_0__/* .PLAIN */ .tZ }))[0] ?? null;
}
/** The outermost places of such a type. */
function slotsOf(parameters, types, isSuch) {
    const slots = [];
    fillSlots(parameters, {
        types,
        choose: (slot) => (isSuch(slot.type) ? slots.push(slot) : undefined),
    });
    return slots;
}


/***/ })

};
