export const id = 213;
export const ids = [213];
export const modules = {

/***/ 3213:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  findFeedSetup: () => (/* binding */ findFeedSetup)
});

// EXTERNAL MODULE: ./src/execute/plan.ts
var execute_plan = __webpack_require__(4440);
// EXTERNAL MODULE: ./src/execute/target.ts
var target = __webpack_require__(8722);
// EXTERNAL MODULE: ./src/model/value.ts
var value = __webpack_require__(2904);
// EXTERNAL MODULE: ./src/setup/configured.ts + 1 modules
var configured = __webpack_require__(8568);
// EXTERNAL MODULE: ./src/setup/general/found-deployment.ts
var found_deployment = __webpack_require__(5844);
// EXTERNAL MODULE: ./src/setup/trial.ts
var trial = __webpack_require__(381);
// EXTERNAL MODULE: ./src/families/shared/calls.ts
var calls = __webpack_require__(9730);
// EXTERNAL MODULE: ./src/families/shared/other-functions.ts
var other_functions = __webpack_require__(2166);
// EXTERNAL MODULE: ./src/families/shared/search.ts
var shared_search = __webpack_require__(2998);
// EXTERNAL MODULE: ./src/contract/interface.ts
var contract_interface = __webpack_require__(201);
// EXTERNAL MODULE: ./src/model/value-type.ts
var value_type = __webpack_require__(3565);
// EXTERNAL MODULE: ./src/setup/candidates.ts
var candidates = __webpack_require__(2307);
// EXTERNAL MODULE: ./src/families/shared/slots.ts
var shared_slots = __webpack_require__(9121);
;// CONCATENATED MODULE: ./src/families/feed/deployment.ts
// The deployments to try for a feed: with both kinds of asset, in either unit of time, and with an upstream.





const USUAL_TICK = 300;
const UPSTREAM_DECIMALS = 14;
const A_DAY = 86_400;
const QUOTED_ASSET = 'quoted_asset';
const OUR_ASSETS = [
    ['Stellar', `$${QUOTED_ASSET}`],
    ['Other', 'BTC'],
    ['Other', 'ETH'],
];
const A_NEW_ASSET = ['Other', 'NEW'];
const OUR_BASE = ['Other', 'USD'];
const READS = ['lastprice', 'price', 'prices', 'base', 'assets', 'resolution'];
function soundsLikeAFeed(name) {
    return (/oracle|feed|upstream|source|reflector/.test(name) &&
        !/admin|owner|feeder|asset|decimal/.test(name));
}
function assetTypeOf({ profile }) {
    const lastprice = profile.methods.find(({ name }) => name === 'lastprice');
    return lastprice?.args[0]?.type ?? { kind: 'custom', name: 'Asset' };
}
function isAssetType(project, type) {
    return (0,value_type/* describeType */.MF)(type) === (0,value_type/* describeType */.MF)(assetTypeOf(project));
}
/** With a choice of arguments in each call that set-up guessed. What the config states stays. */
function refitted(project, plan, stated, choose) {
    const { functions, types } = project.target.interface;
    const refit = (name, given) => (0,shared_slots/* fillSlots */.H)(functions.get(name)?.args ?? [], { types, choose }, given);
    const fixed = stated.constructor_args;
    return {
        ...plan,
        constructor_args: Array.isArray(fixed)
            ? fixed
            : plan.constructor_args && { ...refit(contract_interface/* CONSTRUCTOR */.BB, plan.constructor_args), ...fixed },
        after_deploy: plan.after_deploy.map((step) => step.on !== undefined || stated.after_deploy?.some(({ call }) => call === step.call)
            ? step
            : { ...step, args: refit(step.call, step.args) }),
    };
}
function ownChoices(project, unit) {
    return ({ name, type, path }) => {
        if (type.kind === 'vec' && isAssetType(project, type.element))
            return OUR_ASSETS;
        if (isAssetType(project, type))
            return /base|quote/.test(path) ? OUR_BASE : OUR_ASSETS[0];
        if (unit === undefined || !(0,value_type/* integerTypeOf */.W)(type))
            return undefined;
        if (/decimals/.test(name) && /upstream|source|oracle|feed/.test(name))
            return UPSTREAM_DECIMALS;
        if (/resolution|tick(_|$)|interval/.test(name))
            return USUAL_TICK * unit;
        return /retention|period/.test(name) && (0,value_type/* describeType */.MF)(type) === 'u64' ? A_DAY * unit : undefined;
    };
}
/** The stand-ins that were read as a feed, the idle parties named like one, or one for a function that registers it. */
function upstreamsOf(project, { collaborators, accounts = [] }, stated) {
    const { target } = project;
    if (target.kind !== 'wasm' || !target.callsOthers)
        return [];
    const isOurs = (name) => !Object.hasOwn(stated.collaborators ?? {}, name) && !stated.accounts?.includes(name);
    const read = Object.entries(collaborators).flatMap(([name, item]) => 'stand_in' in item && (soundsLikeAFeed(name) || READS.some((one) => one in item.stand_in))
        ? name
        : []);
    const found = [...read, ...accounts.filter(soundsLikeAFeed)].filter(isOurs);
    const registers = (0,candidates/* spareFunctions */.Z4)(project).some(({ args }) => (0,shared_slots/* slotsOf */.n)(args, target.interface.types, value_type/* isAddressType */.VZ).some(({ name }) => soundsLikeAFeed(name)));
    return found.length === 0 && registers && isOurs('upstream') ? ['upstream'] : found;
}
/** They all serve the prices that the first is given. */
function withUpstreams(plan, names, base, isPrimed) {
    const accounts = plan.accounts?.filter((name) => !names.includes(name));
    const tokens = [...(0,execute_plan/* assetsOf */.ZS)(plan), ...(accounts ?? [])].filter((name) => name !== QUOTED_ASSET);
    const feeds = names.map((name, i) => [
        name,
        {
            wasm: execute_plan/* BUILT_IN_FEED */.Ko,
            constructor_args: {
                admin: '$admin',
                base,
                assets: [...OUR_ASSETS, ...tokens.map((token) => ['Stellar', `$${token}`]), OUR_BASE],
                decimals: UPSTREAM_DECIMALS,
                resolution: USUAL_TICK,
                follows: i === 0 ? null : `$${names[0] ?? ''}`,
                opening_price: isPrimed ? String(10n ** BigInt(UPSTREAM_DECIMALS)) : null,
            },
        },
    ]);
    const others = Object.entries(plan.collaborators).filter(([name]) => !names.includes(name));
    return { ...plan, accounts, collaborators: Object.fromEntries([...others, ...feeds]) };
}
/** The likeliest first. */
function deploymentsOf(project, general, stated) {
    const plan = {
        ...general,
        collaborators: { [QUOTED_ASSET]: { asset: 'QUOTED' }, ...general.collaborators },
    };
    const upstreams = upstreamsOf(project, plan, stated);
    const own = [
        ...[1, 1000, undefined].map((unit) => refitted(project, plan, stated, ownChoices(project, unit))),
        plan,
    ].map((one) => withoutUnused(one, general, stated));
    const bases = [OUR_BASE, ...(0,execute_plan/* assetsOf */.ZS)(general).map((name) => ['Stellar', `$${name}`])];
    const adapted = upstreams.length === 0
        ? []
        : own.flatMap((one) => [false, true].flatMap((isPrimed) => bases.map((base) => withUpstreams(one, upstreams, base, isPrimed))));
    return [...new Map([...adapted, ...own].map((one) => [JSON.stringify(one), one])).values()];
}
/** Without the parties that only the general search's arguments named. */
function withoutUnused(plan, general, stated) {
    const namedIn = ({ constructor_args, after_deploy }, name) => JSON.stringify([constructor_args, after_deploy]).includes(`"$${name}"`);
    const isKept = (name) => namedIn(plan, name) ||
        !namedIn(general, name) ||
        JSON.stringify(stated).includes(name) ||
        JSON.stringify(plan.collaborators).includes(`"$${name}"`);
    return {
        ...plan,
        accounts: plan.accounts?.filter(isKept),
        collaborators: Object.fromEntries(Object.entries(plan.collaborators).filter(([name]) => isKept(name))),
    };
}

// EXTERNAL MODULE: ./src/contract/coerce.ts
var coerce = __webpack_require__(9425);
;// CONCATENATED MODULE: ./src/families/feed/publishing.ts
// What a feed is told: a price for one asset, or a list for all of them, in seconds or milliseconds.




const MASK_BYTES = 32;
/** In as many ticks, no price of an asset comes twice. */
const CYCLE = 7;
function emptyBoard() {
    return { order: [], records: [], round: 0 };
}
function boardOf(world) {
    return world.note(emptyBoard);
}
function shifted(price, digits) {
    return digits < 0 ? price / 10n ** BigInt(-digits) : price * 10n ** BigInt(digits);
}
async function tickNow({ ledger }, tick) {
    const { timestamp } = await ledger.clock();
    return BigInt(timestamp - (timestamp % tick));
}
/** An asset as a plan spells it, so that it means the same on any ledger. */
function spelt(world, asset) {
    return (0,coerce/* argumentOf */.Nf)(asset, new Map([...world.collaborators, ['admin', world.addressOf('admin')]].map(([name, place]) => [place, `$${name}`])));
}
function isSame(left, right) {
    return JSON.stringify(left) === JSON.stringify(right);
}
async function readOrder(world, { template: { on } }) {
    const upstream = on === undefined ? undefined : await world.ledger.read(world.resolve({ on, call: 'assets' }));
    const listed = upstream?.kind === 'returned' ? upstream.value : await (0,calls/* read */.LF)(world, 'assets');
    boardOf(world).order = listed?.kind === 'vec' ? listed.items : [];
}
/** As published. Each asset and tick has its own, close enough to the last for a guard against jumps. */
function usualPrice({ par }, position, round) {
    const pips = BigInt(1000 * (position + 1) + 3 * (round % CYCLE));
    return par + (pips * par) / 10000n;
}
function isInBulk({ template }) {
    return (0,execute_plan/* takes */.ny)(template, '$prices') || (0,execute_plan/* takes */.ny)(template, '$updates');
}
function assetVariables(asset) {
    const key = asset.kind === 'vec' ? asset.items[1] : undefined;
    return { $asset: (0,coerce/* argumentOf */.Nf)(asset), ...(key && { [`$${key.kind}`]: (0,coerce/* argumentOf */.Nf)(key) }) };
}
/** In a list, each other quoted asset has its usual price, and any further one stays at par. */
function variablesOf(world, feed, asset, price, timestamp) {
    const { round, order: listed } = boardOf(world);
    const own = spelt(world, asset);
    const source = feed.quoted.find((quote) => isSame(quote.asset, own))?.source ?? own;
    // One that is not listed may be next in line.
    const isListed = listed.some((one) => isSame(spelt(world, one), source));
    const order = [...listed.map((one) => spelt(world, one)), ...(isListed ? [] : [source])];
    const index = order.findIndex((one) => isSame(one, source));
    const prices = order.map((one, i) => {
        const position = feed.quoted.findIndex((quote) => isSame(quote.source, one));
        return i === index ? price : position < 0 ? feed.par : usualPrice(feed, position, round);
    });
    const mask = Buffer.alloc(MASK_BYTES);
    prices.forEach((one, i) => (mask[i >> 3] = (mask[i >> 3] ?? 0) | (Number(one !== 0n) << (i % 8))));
    return {
        ...assetVariables(asset),
        $price: String(price),
        $timestamp: String(timestamp),
        $timestamp_ms: String(timestamp * 1000n),
        $index: index,
        $prices: prices.map(String),
        $mask: mask.toString('hex'),
        $updates: prices.filter((one) => one !== 0n).map(String),
    };
}
/** Has an adapter that keeps a copy fetch what its upstream was told. It may find nothing new, and refuse. */
async function relay(world, steps, assets) {
    for (const step of steps)
        for (const asset of (0,execute_plan/* takes */.ny)(step, '$asset') ? assets : assets.slice(0, 1))
            await (0,trial/* tryCall */.O9)(world, (0,execute_plan/* filled */.Bq)(step, assetVariables(asset)));
}

;// CONCATENATED MODULE: ./src/families/feed/candidates.ts




const MAX_CANDIDATES = 10;
function distinct(assets) {
    return [...new Map(assets.map((asset) => [JSON.stringify(asset), asset])).values()];
}
/** Those that it lists, then those that a list of prices has, then ours. The base is often fixed at one. */
async function candidatesOf(world) {
    const [listed, base] = [await (0,calls/* read */.LF)(world, 'assets'), await (0,calls/* read */.LF)(world, 'base')];
    const known = [...(listed?.kind === 'vec' ? listed.items : []), ...boardOf(world).order];
    const ours = OUR_ASSETS.slice(world.collaborators.has(QUOTED_ASSET) ? 0 : 1);
    const others = known.filter((asset) => !base || !(0,value/* sameValue */.eE)(asset, base));
    return distinct([...others.map((asset) => spelt(world, asset)), ...ours]).slice(0, MAX_CANDIDATES);
}
function isAnAsset(value) {
    const [tag, key] = value.kind === 'vec' ? value.items : [];
    return key !== undefined && tag?.kind === 'symbol' && ['Stellar', 'Other'].includes(tag.value);
}
async function askedFor(world, asset) {
    if (!(0,calls/* methodNamed */.tc)(world, 'lastprice'))
        return [];
    const { innerCalls } = await world.ledger.read((0,calls/* callFor */.gL)(world, 'lastprice', [asset])[1]);
    // A diagnostic shows one argument that is a list just as it shows several.
    const args = innerCalls.flatMap(({ args: items }) => [{ kind: 'vec', items }, ...items]);
    return distinct(args.filter(isAnAsset).map((one) => spelt(world, one)));
}

// EXTERNAL MODULE: ./src/contract/arguments.ts
var contract_arguments = __webpack_require__(9086);
// EXTERNAL MODULE: ./src/model/reading.ts
var reading = __webpack_require__(405);
// EXTERNAL MODULE: ./src/properties/expectation.ts
var properties_expectation = __webpack_require__(2347);
// EXTERNAL MODULE: ./src/setup/arrange.ts
var arrange = __webpack_require__(9209);
// EXTERNAL MODULE: ./src/families/shared/family.ts
var family = __webpack_require__(2622);
;// CONCATENATED MODULE: ./src/families/feed/family.ts
// How a feed comes to hold something: prices are published to it, or to its upstream, tick by tick.










/** More than the twenty records that Reflector serves. */
const LONG_HISTORY = 24;
function assetOf(world, given) {
    const { setup } = world;
    return (0,contract_arguments/* encodeArgument */.yM)(given, assetTypeOf(setup), world.contextFor(setup.target.interface.types), []);
}
async function publishAll(world, feed) {
    const binding = world.setup.roles.publish?.bindings[0];
    const now = await tickNow(world, feed.tick);
    const board = boardOf(world);
    const records = [];
    board.round += 1;
    for (const [position, { asset }] of feed.quoted.entries()) {
        const price = shifted(usualPrice(feed, position, board.round), feed.shift);
        if (position === 0 || !binding || !isInBulk(binding))
            await (0,calls/* perform */.y9)(world, 'publish', ['$admin', asset, price, now]);
        const derived = feed.isExact
            ? undefined
            : (0,value/* fieldOf */._F)((await (0,calls/* read */.LF)(world, 'lastprice', [asset])) ?? value/* VOID */.tV, 'price');
        const record = {
            kind: 'map',
            entries: [
                [(0,value/* symbol */.HR)('price'), derived ?? (0,value/* integer */.nd)(price)],
                [(0,value/* symbol */.HR)('timestamp'), (0,value/* integer */.nd)(now, 'u64')],
            ],
        };
        records.push([record, ...(board.records[position] ?? [])]);
    }
    board.records = records;
}
function feedFamily(feed) {
    /** Each number is how many ticks pass before the next prices. */
    const history = (...pauses) => async (world) => {
        for (const ticks of pauses) {
            await (0,arrange/* letTimePass */.K5)(world, ticks * feed.tick);
            await publishAll(world, feed);
        }
    };
    const refreshOrder = async (world) => {
        const binding = world.setup.roles.publish?.bindings[0];
        if (binding)
            await readOrder(world, binding);
    };
    return (0,family/* familyOf */.A)({
        prepare: refreshOrder,
        states: {
            quoted: history(0),
            history: history(1, 1, 1, 1),
            gap: history(1, 1, 3),
            long: history(...Array(LONG_HISTORY).fill(1)),
        },
        starts: ['history', 'gap'],
        openingState: 'history',
        async onAccepted(world, { found_by_setup: role }) {
            if (role === 'publish') {
                const assets = feed.quoted.map(({ asset }) => assetOf(world, asset));
                await relay(world, (0,execute_plan/* listedCalls */.rZ)(world.setup.plan.publish).slice(1), assets);
            }
            if (role)
                await refreshOrder(world);
        },
        fitInputs: ({ setup }, { found_by_setup: role }, args, expectation) => role === 'publish' &&
            expectation.method.found_by_setup === role &&
            (0,properties_expectation/* testsAuthority */.Xq)(expectation) &&
            setup.roles.publish?.bindings[0]?.template.on !== undefined
            ? (0,reading/* unknown */.L5)('not_applicable', 'the feed takes its prices from another contract')
            : args,
        callInRole(world, binding, [by, asset = value/* VOID */.tV, price = value/* VOID */.tV, timestamp = value/* VOID */.tV], { found_by_setup: role }) {
            const variables = role === 'publish'
                ? variablesOf(world, feed, asset, shifted((0,value/* integerOf */.cP)(price) ?? 0n, -feed.shift), (0,value/* integerOf */.cP)(timestamp) ?? 0n)
                : assetVariables(asset);
            return (0,family/* callOfBinding */.p)(world, binding, by, variables);
        },
        foundOf(world) {
            const { roles, target } = world.setup;
            const binding = roles.publish?.bindings[0];
            const flag = (value = false) => () => ({ kind: 'bool', value });
            const listOf = (items) => ({ kind: 'vec', items: [...items] });
            return {
                quoted: () => listOf(feed.quoted.map(({ asset }) => assetOf(world, asset))),
                unlisted: () => assetOf(world, feed.unlisted ?? A_NEW_ASSET),
                published: () => listOf(boardOf(world).records.map(listOf)),
                tick: () => (0,value/* integer */.nd)(feed.tick, 'u64'),
                now: async () => (0,value/* integer */.nd)(await tickNow(world, feed.tick), 'u64'),
                usual: () => (0,value/* integer */.nd)(shifted(usualPrice(feed, 0, 0), feed.shift)),
                pip: () => (0,value/* integer */.nd)(shifted(feed.par / 10000n, feed.shift)),
                is_exact: flag(feed.isExact),
                is_in_bulk: flag(binding && isInBulk(binding)),
                is_dated: flag(binding && ['$timestamp', '$timestamp_ms'].some((name) => (0,execute_plan/* takes */.ny)(binding.template, name))),
                is_upgradable: flag(target.kind === 'wasm' && target.replacesItsCode),
            };
        },
    });
}

// EXTERNAL MODULE: ./src/setup/general/names.ts
var names = __webpack_require__(5894);
;// CONCATENATED MODULE: ./src/families/feed/templates.ts
// The ways in which a function might list an asset or publish a price, going by its types.






const LISTS = /^(add|list|register)_assets?$/;
/** One that is named for listing is tried even if it cannot write, which is then its fault. */
function usableFunctions(setup) {
    return (0,candidates/* spareFunctions */.Z4)(setup)
        .filter(({ name }) => (!(0,candidates/* isInert */.ND)(setup, name) || LISTS.test(name)) && !(0,candidates/* isInitializer */.D2)(name))
        .sort((a, b) => a.name.length - b.name.length);
}
function isWide(type) {
    return /128|256/.test((0,value_type/* integerTypeOf */.W)(type) ?? '');
}
/** Once for each party who may be the caller. */
function templatesOf(setup, { name: call, args }, own) {
    const { types } = setup.target.interface;
    const [upstream] = (0,execute_plan/* builtInFeedsOf */.mU)(setup.plan);
    const templates = ['admin', ...(setup.plan.accounts ?? [])].map((caller) => {
        const choose = (slot) => {
            const { name, type } = slot;
            if (isAssetType(setup, type))
                return '$asset';
            if (!(0,value_type/* isAddressType */.VZ)(type))
                return own(slot);
            if (soundsLikeAFeed(name) && upstream !== undefined)
                return `$${upstream}`;
            return (0,names/* soundsLikeAToken */.U8)(name) ? '$address' : `$${caller}`;
        };
        return { call, args: (0,shared_slots/* fillSlots */.H)(args, { types, choose }) };
    });
    return [...new Map(templates.map((item) => [JSON.stringify(item), item])).values()];
}
function setting({ name, type }) {
    if (!(0,value_type/* integerTypeOf */.W)(type))
        return undefined;
    if (/decimals/.test(name))
        return UPSTREAM_DECIMALS;
    if (/resolution/.test(name))
        return USUAL_TICK;
    return /age|stale|heartbeat/.test(name) ? 86_400 : /dev|bps/.test(name) ? 100 : undefined;
}
/** Those that name an upstream or an asset, and take no price. One that only registers an upstream comes first. */
function listingTemplates(setup) {
    const { types } = setup.target.interface;
    const upstreams = (0,execute_plan/* builtInFeedsOf */.mU)(setup.plan).map((name) => `"$${name}"`);
    return usableFunctions(setup)
        .filter(({ name, args }) => !/remove|delete|block|disable|pause/.test(name) &&
        (0,shared_slots/* slotsOf */.n)(args, types, isWide).length === 0)
        .flatMap((declared) => templatesOf(setup, declared, setting))
        .filter((template) => ['"$asset"', '"$address"', ...upstreams].some((name) => JSON.stringify(template).includes(name)))
        .sort((a, b) => Number(JSON.stringify(a).includes('"$asset"')) -
        Number(JSON.stringify(b).includes('"$asset"')));
}
function publishingTemplates(setup) {
    const { types } = setup.target.interface;
    const own = usableFunctions(setup).flatMap((declared) => {
        const slots = (isSuch) => (0,shared_slots/* slotsOf */.n)(declared.args, types, isSuch);
        const integers = slots((type) => (0,value_type/* integerTypeOf */.W)(type) !== undefined);
        const price = integers.find(({ name }) => /price|rate|value|answer/.test(name)) ??
            integers.find(({ type }) => isWide(type));
        if (!price)
            return [];
        const dates = integers.filter((slot) => slot !== price && /64|timepoint/.test((0,value_type/* describeType */.MF)(slot.type)));
        const date = dates.find(({ name }) => /time|(^|_)(ts|at)$/.test(name)) ?? dates[0];
        const namesItsAsset = slots((type) => isAssetType(setup, type) || (0,value_type/* describeType */.MF)(type) === 'symbol').length > 0;
        const hasAMask = slots((type) => (0,value_type/* describeType */.MF)(type).startsWith('bytes')).length > 0;
        const chooser = (time) => ({ name, type, path }) => {
            if (!namesItsAsset && `${path}[]` === price.path)
                return hasAMask ? '$updates' : '$prices';
            if (path === price.path)
                return '$price';
            if (path === date?.path)
                return time;
            if ((0,value_type/* describeType */.MF)(type) === 'symbol')
                return '$symbol';
            if ((0,value_type/* describeType */.MF)(type).startsWith('bytes') && /mask|bit/.test(name))
                return '$mask';
            return (0,value_type/* integerTypeOf */.W)(type) && /asset|index/.test(name) ? '$index' : undefined;
        };
        const times = date ? ['$timestamp', '$timestamp_ms'] : ['$timestamp'];
        return times.flatMap((time) => templatesOf(setup, declared, chooser(time)).map((template) => ({
            template,
            isDated: date !== undefined,
        })));
    });
    const ofUpstream = (0,execute_plan/* builtInFeedsOf */.mU)(setup.plan)
        .slice(0, 1)
        .map((on) => ({ on, call: 'set_price', args: { prices: '$prices', timestamp: '$timestamp' } }));
    // One that takes a time can be told more.
    const ranked = own
        .sort((a, b) => Number(b.isDated) - Number(a.isDated))
        .map(({ template }) => template);
    const fetches = usableFunctions(setup)
        .filter(({ args }) => (0,shared_slots/* slotsOf */.n)(args, types, (type) => !['vec', 'option'].includes(type.kind)).every(({ type }) => (0,value_type/* isAddressType */.VZ)(type) || isAssetType(setup, type)))
        .flatMap((declared) => templatesOf(setup, declared, () => undefined));
    return [
        ...ofUpstream.map((one) => [one]),
        ...ranked.map((one) => [one]),
        ...ofUpstream.flatMap((one) => fetches.map((fetch) => [one, fetch])),
    ];
}

// EXTERNAL MODULE: ./src/execute/obstacle.ts
var obstacle = __webpack_require__(7922);
;// CONCATENATED MODULE: ./src/families/feed/trial.ts
// Tries one way to publish, and goes by what the feed then answers.










const MAX_QUOTED = 3;
const MAX_SHIFT = 24;
/** By any of the three reads, since one of them may be what is broken. */
async function newestOf(world, asset, now) {
    const record = (value) => {
        const first = value?.kind === 'vec' ? value.items[0] : value;
        return first?.kind === 'map' ? first : undefined;
    };
    const last = record(await (0,calls/* read */.LF)(world, 'lastprice', [asset]));
    if ((0,value/* integerOf */.cP)((0,value/* fieldOf */._F)(last ?? value/* VOID */.tV, 'timestamp') ?? value/* VOID */.tV) === now)
        return last;
    return (record(await (0,calls/* read */.LF)(world, 'price', [asset, now])) ??
        last ??
        record(await (0,calls/* read */.LF)(world, 'prices', [asset, 1])));
}
/** `position` chooses among the usual prices. */
async function answerTo(world, { template, relays, feed, refusals }, quote, position = 0) {
    const { asset } = quote;
    await (0,arrange/* letTimePass */.K5)(world, feed.tick);
    const now = await tickNow(world, feed.tick);
    const sent = usualPrice(feed, position, (boardOf(world).round += 1));
    const priceOf = (record = value/* VOID */.tV) => (0,value/* integerOf */.cP)((0,value/* fieldOf */._F)(record, 'price') ?? value/* VOID */.tV);
    const before = priceOf(await newestOf(world, asset, now));
    const variables = variablesOf(world, { ...feed, quoted: [quote] }, assetOf(world, asset), sent, now);
    const result = await (0,trial/* tryCall */.O9)(world, (0,execute_plan/* filled */.Bq)(template, variables));
    if (result instanceof obstacle/* RefusedStep */.B8)
        refusals.push(result);
    await relay(world, relays, [assetOf(world, asset)]);
    const price = (0,trial/* wasAccepted */.fE)(result) ? priceOf(await newestOf(world, asset, now)) : undefined;
    if (!price || price === before)
        return undefined;
    const dated = (0,value/* fieldOf */._F)((await (0,calls/* read */.LF)(world, 'lastprice', [asset])) ?? value/* VOID */.tV, 'timestamp');
    return { sent, price, isOnTime: (0,value/* integerOf */.cP)(dated ?? value/* VOID */.tV) === now };
}
async function ofItsOwn(attempt, asset) {
    const quote = { asset, source: asset };
    const answer = await answerTo(await attempt.start.fork(), attempt, quote);
    return answer && shiftOf(answer) !== undefined
        ? { ...quote, ...answer, asked: [asset] }
        : undefined;
}
/** The source is the asset of the upstream's that the price follows. */
async function ofAnUpstream(attempt, asset) {
    const primed = await attempt.start.fork();
    await answerTo(primed, attempt, { asset, source: asset });
    const asked = await askedFor(primed, asset);
    for (const source of [...asked.filter((one) => isSame(one, asset)), ...asked, asset]) {
        const answer = await answerTo(await attempt.start.fork(), attempt, { asset, source });
        const other = answer && (await answerTo(await attempt.start.fork(), attempt, { asset, source }, 1));
        if (answer && answer.price !== other?.price)
            return { asset, source, ...answer, asked };
    }
    return undefined;
}
/** How many more digits the answer has than what was sent, if it is about that. */
function shiftOf({ sent, price }) {
    const shift = Math.round(Math.log10(Number(price) / Number(sent)));
    const ratio = Number(price) / Number(sent) / 10 ** shift;
    return Math.abs(shift) <= MAX_SHIFT && ratio > 0.7 && ratio < 1.4 ? shift : undefined;
}
/** Both kinds, where it has them, and none whose price rests on another's source. */
function fewOf(answers) {
    const ofKind = (kind) => answers.filter(({ asset }) => Array.isArray(asset) && asset[0] === kind).slice(0, 1);
    const restsOn = (one, other) => [one.source, ...one.asked].some((asked) => isSame(asked, other.source));
    const few = [];
    for (const answer of [...ofKind('Stellar'), ...ofKind('Other'), ...answers])
        if (!few.some((kept) => restsOn(kept, answer) || restsOn(answer, kept)))
            few.push(answer);
    return few.slice(0, MAX_QUOTED);
}
/** An adapter may average or discount. One that passes a price on has to scale it to its own decimals. */
async function scaleOfAdapter(attempt, first, due) {
    const world = await attempt.start.fork();
    const twice = [await answerTo(world, attempt, first), await answerTo(world, attempt, first)];
    const passesOn = (one) => !one || shifted(one.sent, shiftOf(first) ?? 0) === one.price;
    const isExact = twice.every(passesOn) && shifted(attempt.feed.par, due) >= 10000n;
    return { isExact, shift: isExact ? due : 0 };
}
async function tryPublisher(base, [template, ...relays], refusals) {
    const { on } = template;
    const resolution = await (0,calls/* readInteger */.JI)(base, 'resolution');
    const decimals = Number((await (0,calls/* readInteger */.JI)(base, 'decimals')) ?? 7n);
    const upstream = on === undefined ? undefined : await base.ledger.read(base.resolve({ on, call: 'decimals' }));
    const given = upstream?.kind === 'returned' ? Number((0,value/* integerOf */.cP)(upstream.value)) : decimals;
    const par = 10n ** BigInt(Math.min(Math.max(given, 6), MAX_SHIFT));
    const feed = {
        tick: Number(resolution ?? 0n) || USUAL_TICK,
        par,
        shift: 0,
        isExact: true,
        quoted: [],
    };
    const attempt = { start: await base.fork(), template, relays, feed, refusals };
    await readOrder(attempt.start, { template });
    const answers = [];
    for (const asset of await candidatesOf(attempt.start)) {
        const answer = await (on === undefined ? ofItsOwn : ofAnUpstream)(attempt, asset);
        if (answer)
            answers.push(answer);
    }
    // One that it quotes without listing is for the vectors to find.
    const listed = await (0,calls/* read */.LF)(base, 'assets');
    const isListed = ({ asset }) => listed?.kind === 'vec' && listed.items.some((one) => (0,value/* sameValue */.eE)(one, assetOf(base, asset)));
    const quoted = fewOf(answers.some(isListed) ? answers.filter(isListed) : answers);
    const [first] = quoted;
    if (!first)
        return undefined;
    const scale = on === undefined
        ? { shift: shiftOf(first) ?? 0 }
        : await scaleOfAdapter(attempt, first, decimals - given);
    return {
        feed: {
            ...feed,
            ...scale,
            quoted: quoted.map(({ asset, source }) => ({ asset, source })),
            unlisted: answers.find((one) => !isListed(one))?.asset,
        },
        template,
        relays,
        flaws: Number(!first.isOnTime) + Number(resolution === 0n),
    };
}

;// CONCATENATED MODULE: ./src/families/feed/setup.ts















async function findFeedSetup(project, loaded) {
    const base = await (0,found_deployment/* findDeployment */.H)(project, loaded);
    const { stated } = base;
    const general = { ...base.setup.plan, publish: stated.publish };
    const isSettled = (0,target/* hasAnInstance */.j)(project.target) ||
        (stated.publish !== undefined && base.summary.problem === undefined);
    const plans = isSettled ? [general] : deploymentsOf(project, general, stated);
    const collaborators = new Map(project.collaborators);
    for (const name of plans.flatMap(execute_plan/* builtInFeedsOf */.mU))
        collaborators.set(name, await (0,configured/* builtInFeed */.s7)());
    const search = new shared_search/* FamilySearch */.Z({ ...base, setup: { ...base.setup, collaborators } });
    let working;
    for (const plan of plans) {
        const other = await search.tryPlan(plan, quote);
        if (other && other.learnt.flaws < (working?.learnt.flaws ?? Infinity))
            working = other;
        if (working?.learnt.flaws === 0)
            break;
    }
    working ??= await search.firstWorking(plans.slice(0, 2), quote);
    if (!working)
        return search.failed('never got a price from the feed', 'publish: { call: set_price, args: { asset: $asset, price: $price, timestamp: $timestamp } }');
    const { feed, template, relays, world, listing } = working.learnt;
    const { plan } = working;
    return search.found({
        plan: {
            ...plan,
            after_deploy: [...plan.after_deploy, ...listing],
            publish: relays.length > 0 ? [template, ...relays] : template,
        },
        family: feedFamily(feed),
        roles: {
            publish: { bindings: [{ template }], unreached: [] },
            list: await findListing(world, feed.quoted[0]?.asset ?? null),
            other: await (0,other_functions/* findOthers */.$)(world, [template.call]),
        },
    });
}
function forAsset(template, asset) {
    const [kind, key = null] = Array.isArray(asset) ? asset : [];
    return (0,execute_plan/* filled */.Bq)(template, { $asset: asset, ...(kind === 'Stellar' && { $address: key }) });
}
async function isListed(world, asset) {
    const listed = await (0,calls/* read */.LF)(world, 'assets');
    return (listed?.kind === 'vec' && listed.items.some((one) => (0,value/* sameValue */.eE)(one, assetOf(world, asset))));
}
/** Lists each of our assets that the deployment has not, and registers an upstream. */
async function listOurs(world) {
    const steps = [];
    if (!world.collaborators.has(QUOTED_ASSET))
        return steps;
    for (const template of listingTemplates(world.setup)) {
        const namesAnAsset = (0,execute_plan/* takes */.ny)(template, '$asset') || (0,execute_plan/* takes */.ny)(template, '$address');
        for (const asset of namesAnAsset ? OUR_ASSETS : OUR_ASSETS.slice(0, 1)) {
            const needsUpstream = (0,execute_plan/* builtInFeedsOf */.mU)(world.setup.plan).some((name) => (0,execute_plan/* takes */.ny)(template, `$${name}`));
            if (!needsUpstream && (await isListed(world, asset)))
                continue;
            const [step, fork] = [forAsset(template, asset), await world.fork()];
            if (!(0,trial/* wasAccepted */.fE)(await (0,trial/* tryCall */.O9)(fork, step)) ||
                !(needsUpstream || (await isListed(fork, asset))))
                continue;
            await world.perform(step);
            steps.push(step);
        }
    }
    return steps;
}
/** Tells the built-in upstream of each asset that the adapter asks it about. */
async function listUpstream(world) {
    const [on] = (0,execute_plan/* builtInFeedsOf */.mU)(world.setup.plan);
    const steps = [];
    if (on === undefined)
        return steps;
    const upstream = { template: { on, call: 'assets' } };
    await readOrder(world, upstream);
    for (const asset of await candidatesOf(world)) {
        for (const source of await askedFor(world, asset)) {
            if (boardOf(world).order.some((listed) => isSame(spelt(world, listed), source)))
                continue;
            const step = { on, call: 'add_asset', args: [source] };
            await world.perform(step);
            await readOrder(world, upstream);
            steps.push(step);
        }
    }
    return steps;
}
const quote = async (world, refusals) => {
    const [stated, ...relays] = (0,execute_plan/* listedCalls */.rZ)(world.setup.plan.publish);
    const listing = stated ? [] : [...(await listOurs(world)), ...(await listUpstream(world))];
    let best;
    const ways = stated ? [[stated, ...relays]] : publishingTemplates(world.setup);
    for (const way of ways) {
        const publisher = await tryPublisher(world, way, refusals);
        if (publisher && publisher.flaws < (best?.flaws ?? Infinity))
            best = publisher;
        if (best?.flaws === 0)
            break;
    }
    return best && { ...best, world, listing };
};
/** The functions after which `assets` has one more. */
async function findListing(world, kept) {
    const { setup } = world;
    const role = { bindings: [], unreached: [] };
    const idle = new Set();
    for (const template of listingTemplates(setup).filter((one) => (0,execute_plan/* takes */.ny)(one, '$asset'))) {
        const fork = await world.fork();
        if (!(0,trial/* wasAccepted */.fE)(await (0,trial/* tryCall */.O9)(fork, forAsset(template, A_NEW_ASSET))))
            continue;
        // One that takes a list may set the whole of it.
        const isReplaced = JSON.stringify(template).includes('["$asset"]') && !(await isListed(fork, kept));
        if (isReplaced)
            continue;
        if (!(await isListed(fork, A_NEW_ASSET)))
            idle.add(template.call);
        else if (!role.bindings.some((one) => one.template.call === template.call))
            role.bindings.push({ template });
    }
    // One that is named for it, is accepted and lists nothing has not been judged.
    const named = listingTemplates(setup).find(({ call }) => LISTS.test(call) && idle.has(call));
    if (named && role.bindings.length === 0)
        role.unreached.push({
            name: named.call,
            reason: `${named.call} is accepted, and assets() does not list what it adds`,
        });
    return role;
}


/***/ }),

/***/ 9730:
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
/* harmony import */ var _contract_arguments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9086);
/* harmony import */ var _execute_methods_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4093);
/* harmony import */ var _execute_obstacle_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7922);
/* harmony import */ var _ledger_signing_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6946);
/* harmony import */ var _model_reading_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(405);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2904);
/* harmony import */ var _properties_refusal_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2965);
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
/* harmony import */ var _contract_arguments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9086);
/* harmony import */ var _execute_obstacle_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7922);
/* harmony import */ var _execute_plan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4440);
/* harmony import */ var _model_reading_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(405);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2904);
/* harmony import */ var _model_vector_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(22);
/* harmony import */ var _setup_assets_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5568);
/* harmony import */ var _setup_parties_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4673);
/* harmony import */ var _setup_trial_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(381);
/* harmony import */ var _fungible_readings_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(9325);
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

/***/ 2166:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ findOthers)
/* harmony export */ });
/* harmony import */ var _setup_candidates_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2307);
/* harmony import */ var _setup_styles_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3547);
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

/***/ 2998:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ FamilySearch)
/* harmony export */ });
/* harmony import */ var _contract_arguments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9086);
/* harmony import */ var _execute_obstacle_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7922);
/* harmony import */ var _execute_plan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4440);
/* harmony import */ var _setup_admission_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1088);
/* harmony import */ var _setup_deployment_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4872);
/* harmony import */ var _setup_found_setup_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5389);
/* harmony import */ var _setup_plan_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3096);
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

/***/ 9121:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ fillSlots),
/* harmony export */   n: () => (/* binding */ slotsOf)
/* harmony export */ });
/* harmony import */ var _model_config_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4663);
/* harmony import */ var _setup_styles_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3547);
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
