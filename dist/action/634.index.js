export const id = 634;
export const ids = [634,944];
export const modules = {

/***/ 10944:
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
/* harmony import */ var _model_invocation_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(33839);









async function wasmTarget(wasm) {
    const { protocol, spec, exported } = (0,_contract_wasm_js__WEBPACK_IMPORTED_MODULE_2__/* .sectionsOf */ .Ks)(wasm);
    const host = (0,_ledger_embedded_host_js__WEBPACK_IMPORTED_MODULE_4__/* .hostVersion */ .Z)();
    if (protocol > host.protocol) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .ExecutionError */ .Re(`${wasm.name} is built for protocol ${protocol}, and this release runs up to ${host.protocol}. ` +
            'Upgrade estamora, or build with an older soroban-sdk.');
    }
    const refusal = await _ledger_embedded_embedded_ledger_js__WEBPACK_IMPORTED_MODULE_3__/* .EmbeddedLedger */ .O.create({ sequence: 1, timestamp: 0 }).upload(wasm);
    if (refusal) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .ExecutionError */ .Re(`The Soroban host refuses ${wasm.name}: ${refusal.messages[0] ?? (0,_model_invocation_js__WEBPACK_IMPORTED_MODULE_6__/* .describeHostError */ .O)(refusal.error)}. ` +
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

/***/ 49634:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  inspectWasm: () => (/* reexport */ inspectWasm),
  runConformance: () => (/* reexport */ runConformance),
  setUp: () => (/* reexport */ setUp)
});

// EXTERNAL MODULE: ./src/fixture/obstacle.ts
var fixture_obstacle = __webpack_require__(47800);
// EXTERNAL MODULE: ./src/judge/scope.ts
var scope = __webpack_require__(60187);
// EXTERNAL MODULE: ./src/ledger/embedded/embedded-ledger.ts + 4 modules
var embedded_ledger = __webpack_require__(65463);
// EXTERNAL MODULE: ./src/model/reach.ts
var reach = __webpack_require__(66930);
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
// EXTERNAL MODULE: ./src/model/value.ts
var value = __webpack_require__(52904);
// EXTERNAL MODULE: ./src/fixture/plan.ts
var fixture_plan = __webpack_require__(88250);
// EXTERNAL MODULE: ./src/model/value-type.ts
var value_type = __webpack_require__(73565);
;// CONCATENATED MODULE: ./src/fixture/search/guess.ts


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
const MAX_DEPTH = 6;
const MAX_WIDTH = 1024;
/** Fills in whatever the given arguments leave out. */
function guessArguments(parameters, guesser, given = {}) {
    return Array.isArray(given) ? given : fields(parameters, guesser, given, 0);
}
function fields(parameters, guesser, given, depth) {
    const filled = parameters.map(({ name, type }) => {
        const stated = Object.hasOwn(given, name) ? given[name] : undefined;
        const struct = type.kind === 'custom' ? guesser.types.get(type.name) : undefined;
        if (struct?.kind === 'struct' && (0,contract_arguments/* isMapping */.pi)(stated))
            return [name, fields(struct.fields, guesser, stated, depth + 1)];
        return [name, stated === undefined ? guess(name, type, guesser, depth) : stated];
    });
    return { ...given, ...Object.fromEntries(filled) };
}
function guess(name, type, guesser, depth) {
    const { style, types } = guesser;
    const inner = (item, itemName = name) => guess(itemName, item, guesser, depth + 1);
    if (depth > MAX_DEPTH)
        return null;
    switch (type.kind) {
        case 'prim':
            return scalar(name.toLowerCase(), type, guesser);
        case 'option':
            return style.items === 0 ? null : inner(type.some);
        case 'result':
            return inner(type.ok);
        case 'vec':
            return Array.from({ length: style.items }, (_, i) => inner(type.element, `${name}_${i}`));
        case 'tuple':
            return type.elements.map((element) => inner(element));
        case 'map':
            return {};
        case 'custom': {
            const declared = types.get(type.name);
            if (declared?.kind === 'struct')
                return fields(declared.fields, guesser, {}, depth + 1);
            if (declared?.kind === 'enum')
                return declared.cases[0]?.name ?? null;
            const [first] = declared?.cases ?? [];
            if (!first)
                return undeclared(type.name);
            return first.types.length === 0
                ? first.name
                : [first.name, ...first.types.map((item) => inner(item))];
        }
    }
}
/** The token SDK's metadata struct is often used without being declared. */
function undeclared(typeName) {
    return /metadata/i.test(typeName) ? { decimal: 7, name: 'Token', symbol: 'TOK' } : null;
}
function scalar(name, { name: type, width = 32 }, { style, addressFor }) {
    if ((0,value_type/* isIntegerType */.n$)(type)) {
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
    const most = [value_type/* INTEGER_RANGES */.e_[type].max, value_type/* INTEGER_RANGES */.e_.i128.max].reduce((a, b) => a < b ? a : b);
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

;// CONCATENATED MODULE: ./src/fixture/search/candidates.ts



// Which of a contract's functions might serve set-up, and how they might be called.
const MAX_TEMPLATES = 12;
/** Those that the standard does not test by name. A team's own rules for its mint leave it the mint. */
function spareFunctions({ target, profile }) {
    const tested = profile.methods
        .filter(({ id, found_by_setup: role }) => !role && !profile.addedMethods.includes(id))
        .map(({ name }) => name);
    return [...target.interface.functions.values()].filter(({ name }) => !name.startsWith('__') && !tested.includes(name));
}
/** Such as a mint that only panics. If it is never accepted, the contract lacks the thing. */
function isInert({ target }, name) {
    return target.kind === 'wasm' && target.inert.includes(name);
}
const INITIALIZER = /^(init|initiali[sz]e|setup|constructor|instantiate)(_|$)|_(init|initiali[sz]e)$/;
function isInitializer(name) {
    return name !== contract_interface/* CONSTRUCTOR */.BB && INITIALIZER.test(name);
}
/** Its name has the word, and is not that of something which reads or sets a limit on it. */
function isNamedFor(word, name) {
    return word.test(name) && !/^(preview|max|min|get|is|has|can|set|total|last|next)_/.test(name);
}
/** The plainest name first. */
function initializers(brief) {
    return spareFunctions(brief)
        .filter(({ name }) => isInitializer(name))
        .sort((left, right) => left.name.length - right.name.length);
}
/** Some contracts take their admin from its first setter, before they can be initialized. */
function adminSetters(brief) {
    return spareFunctions(brief)
        .filter(({ name }) => /^set_(admin|owner)$|^(admin|owner)_set$/.test(name))
        .map((declared) => callWith(brief, declared, {}));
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
    return slotsOf([...args.filter(isLikely), ...args.filter((arg) => !isLikely(arg))], value_type/* isAddressType */.VZ, variable);
}
function callWith({ target }, { name, args }, given) {
    return {
        call: name,
        args: guessArguments(args, { types: target.interface.types, style: PLAIN }, given),
    };
}
/** The ways to call a function with an $actor and an $amount. */
function amountTemplates(brief, declared) {
    return [...pairSlots(declared), ...declared.args.flatMap((arg) => recordSlots(brief, arg))]
        .slice(0, MAX_TEMPLATES)
        .map((slots) => callWith(brief, declared, slots));
}
/** The ways to call a function with only one of them, or neither. */
function partialTemplates(brief, declared) {
    const amounts = amountSlots(declared);
    return [...(amounts.length > 0 ? amounts : actorSlots(declared)), {}]
        .slice(0, MAX_TEMPLATES)
        .map((slots) => callWith(brief, declared, slots));
}
function isAmountType(type) {
    return /64|128|256/.test((0,value_type/* integerTypeOf */.W)(type) ?? '');
}
function amountSlots({ args }) {
    const wide = slotsOf(args, isAmountType, '$amount');
    return wide.length > 0
        ? wide
        : slotsOf(args, (type) => (0,value_type/* integerTypeOf */.W)(type) !== undefined, '$amount');
}
function pairSlots(declared) {
    const amounts = amountSlots(declared);
    return actorSlots(declared).flatMap((actor) => amounts.map((amount) => ({ ...actor, ...amount })));
}
/** One parameter that holds both: a struct, a tuple, a list of either, or a map. */
function recordSlots({ target }, { name, type }) {
    if (type.kind === 'map')
        return (0,value_type/* isAddressType */.VZ)(type.key) && isAmountType(type.value)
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
        const fields = guessArguments(args, { types, style: PLAIN }, slots);
        const value = record.kind === 'tuple' ? Object.values(fields) : fields;
        return { [name]: type.kind === 'vec' ? [value] : value };
    });
}

// EXTERNAL MODULE: ./src/fixture/target.ts
var fixture_target = __webpack_require__(10944);
// EXTERNAL MODULE: ./src/fixture/world.ts
var world = __webpack_require__(51877);
;// CONCATENATED MODULE: ./src/fixture/configured.ts












async function briefFor(target, profile, loaded) {
    const collaborators = new Map();
    for (const [name, collaborator] of Object.entries(loaded?.config.collaborators ?? {})) {
        if (loaded && 'wasm' in collaborator) {
            collaborators.set(name, await (0,fixture_target.wasmTarget)((0,wasm/* readWasm */.nx)((0,external_node_path_.resolve)((0,external_node_path_.dirname)(loaded.file), collaborator.wasm))));
        }
    }
    return { target, profile, collaborators };
}
/** Checks a config's set-up against what the contracts declare, and fills in its calls' arguments. */
function checkedSetup(brief, loaded) {
    const { constructor_args, collaborators, after_deploy, each_actor, fund, supply, bar, opens } = loaded.config;
    const checker = new SetupChecker(brief, loaded);
    const setup = {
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
        fund: (0,fixture_plan/* isCall */.nT)(fund) ? checker.call(fund, ['fund'], ['$actor', '$amount']) : fund,
        bar: bar && checker.call(bar, ['bar'], ['$actor']),
    };
    if (constructor_args)
        checker.constructorArguments(constructor_args, ['constructor_args']);
    if (supply)
        checker.call({ call: supply, args: [] }, ['supply'], []);
    if ((0,fixture_plan/* isTransfer */.GR)(fund))
        checker.holder(fund.transfer_from, ['fund', 'transfer_from']);
    if (checker.diagnostics.length > 0)
        throw new corpus/* InvalidDocuments */.OZ(checker.diagnostics);
    return setup;
}
class SetupChecker {
    brief;
    loaded;
    diagnostics = [];
    names;
    constructor(brief, loaded) {
        this.brief = brief;
        this.loaded = loaded;
        this.names = ['admin', 'self', ...Object.keys(loaded.config.collaborators ?? {})].map((name) => `$${name}`);
    }
    constructorArguments(given, path, on) {
        return this.filled((0,world/* interfaceFor */.J)(this.brief, on), contract_interface/* CONSTRUCTOR */.BB, given, path, []);
    }
    call(step, path, variables) {
        const collaborator = step.on === undefined ? undefined : this.loaded.config.collaborators?.[step.on];
        if (step.on !== undefined && (!collaborator || 'stand_in' in collaborator)) {
            this.report([...path, 'on'], `"${step.on}" is not a wasm or asset under collaborators`);
            return step;
        }
        const contract = (0,world/* interfaceFor */.J)(this.brief, step.on);
        const declared = contract.functions.get(step.call);
        if (!declared) {
            this.report([...path, 'call'], `the contract has no function "${step.call}". It has ${[...contract.functions.keys()].join(', ')}`);
            return step;
        }
        const implied = variables.includes('$amount')
            ? amountTemplates(this.brief, declared)[0]?.args
            : variables.includes('$actor')
                ? actorSlots(declared)[0]
                : undefined;
        const args = this.filled(contract, step.call, step.args ?? implied, [...path, 'args'], variables);
        const unused = variables.find((variable) => !(0,fixture_plan/* takes */.ny)({ ...step, args }, variable));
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
        const args = guessArguments(parameters, { types, style: PLAIN }, given);
        const placeholder = (variable) => [
            variable,
            variable === '$amount' ? (0,value/* integer */.nd)(0) : (0,value/* address */.hl)(''),
        ];
        try {
            (0,contract_arguments/* encodeArguments */.hu)(parameters, args, {
                types,
                variables: new Map([...this.names, ...extra].map(placeholder)),
            });
        }
        catch (error) {
            if (!(error instanceof contract_arguments/* ArgumentError */.c1))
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

// EXTERNAL MODULE: ./src/fixture/methods.ts
var methods = __webpack_require__(24015);
// EXTERNAL MODULE: ./src/fixture/plan-text.ts
var plan_text = __webpack_require__(19672);
// EXTERNAL MODULE: ./src/judge/refusal.ts
var judge_refusal = __webpack_require__(28443);
// EXTERNAL MODULE: ./src/fixture/deployment.ts + 1 modules
var deployment = __webpack_require__(49602);
// EXTERNAL MODULE: ./src/fixture/funding.ts + 1 modules
var fixture_funding = __webpack_require__(17905);
;// CONCATENATED MODULE: ./src/fixture/search/trial.ts









// The small experiments that the search is made of. Each runs on a fork.
const HOLDER = 'alice';
const RECIPIENT = 'bob';
const TRIAL_AMOUNT = 1000n;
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
        if (error instanceof fixture_obstacle/* RefusedStep */.B8)
            return error;
        if (error instanceof contract_arguments/* ArgumentError */.c1)
            return undefined;
        throw error;
    }
}
function callWithAmount(world, template, amount) {
    return tryCall(world, template, {
        $actor: (0,value/* address */.hl)(world.addressOf(HOLDER)),
        $amount: (0,value/* integer */.nd)(amount),
    });
}
function wasAccepted(result) {
    return result !== undefined && !(result instanceof fixture_obstacle/* RefusedStep */.B8);
}
function eventsNamed(name, { events }, { contract }) {
    return events.filter(({ contract: source, topics: [first] }) => source === contract && first?.kind === 'symbol' && first.value === name);
}
/** Whether the call is accepted from a stranger, who signs alone. `named` stands wherever it has the admin. */
async function acceptsAStranger(world, template, named = RECIPIENT) {
    const stranger = world.addressOf(RECIPIENT);
    try {
        const call = world.resolve(template, { $admin: (0,value/* address */.hl)(world.addressOf(named)) });
        return ((await world.ledger.rehearse(call, { kind: 'only', signers: [stranger] })).kind === 'returned');
    }
    catch (error) {
        if (error instanceof contract_arguments/* ArgumentError */.c1)
            return undefined;
        throw error;
    }
}
/** A fork in which the holder has the trial amount, as far as set-up can give it. */
async function withFunds(base, funding = base.recipe.plan.fund ?? 'write') {
    const world = await base.fork();
    await (0,fixture_funding/* tryFunding */.Vp)(world, funding, world.addressOf(HOLDER), TRIAL_AMOUNT);
    return world;
}
function undriven(key, name, refusal) {
    const first = key === 'after_deploy' ? '' : ', and `after_deploy:` or `each_actor:` what must come first';
    const cause = refusal?.message ?? 'no arguments that were tried fit its types';
    return {
        name,
        reason: `set-up could not call ${name}: ${cause}; \`${key}:\` in estamora.yaml says how${first}`,
    };
}
/** Funds a holder, and makes the plainest call to each of the profile's methods. */
async function exercise(base, funding) {
    const { profile } = base.recipe;
    const { balance, transfer, approve } = (0,scope/* resourceMethods */.DT)(profile);
    const world = await base.fork();
    const holder = world.addressOf(HOLDER);
    if (balance && !('kind' in (0,methods/* callOf */.C8)(world, balance, [(0,value/* address */.hl)(holder)]))) {
        const refused = funding && (await (0,fixture_obstacle/* refusalOf */.Of)(() => (0,fixture_funding/* fund */.Iu)(world, funding, holder, TRIAL_AMOUNT)));
        if ((await (0,methods/* balanceOf */._r)(world, holder)) !== TRIAL_AMOUNT) {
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
    if (funding && (await (0,methods/* balanceOf */._r)(world, recipient)) === undefined) {
        await (0,fixture_obstacle/* refusalOf */.Of)(() => (0,fixture_funding/* fund */.Iu)(world, funding, recipient, 1n));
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
    const args = method.args.flatMap(({ name, type }, i) => {
        const isHolder = name === 'from' || (i === 0 && name !== 'spender');
        if ((0,value_type/* isAddressType */.VZ)(type))
            return [(0,value/* address */.hl)(world.addressOf(isHolder ? HOLDER : RECIPIENT))];
        const integerType = (0,value_type/* integerTypeOf */.W)(type);
        return integerType
            ? [(0,value/* integer */.nd)(name.endsWith('_ledger') ? world.sequence + 1000 : 100, integerType)]
            : [];
    });
    const call = (0,methods/* callOf */.C8)(world, method, args);
    return 'kind' in call || args.length < method.args.length
        ? undefined
        : (0,fixture_obstacle/* refusalOf */.Of)(() => world.submit(call));
}
function needsCollaborator(refusals) {
    return refusals.some(({ refusal }) => (0,judge_refusal/* lacksCollaborator */.Hr)(refusal));
}

;// CONCATENATED MODULE: ./src/fixture/search/announced.ts



/** What a call's `mint` and `clawback` events say of each holder, if that is exactly what it did. */
async function announcedChanges(result, before, after) {
    const changes = new Map();
    for (const [name, sign] of [
        ['mint', 1n],
        ['clawback', -1n],
    ]) {
        for (const { topics, data } of eventsNamed(name, result, after)) {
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
        const change = await changeOf((world) => (0,methods/* balanceOf */._r)(world, holder));
        if (change !== (changes.get(holder) ?? 0n))
            return undefined;
        total += change;
    }
    const issued = await changeOf(methods/* supplyOf */.Bl);
    return !after.recipe.plan.supply || issued === total ? changes : undefined;
}

;// CONCATENATED MODULE: ./src/fixture/search/forms.ts
// Other ways to call a function that set-up has found one way to call.



const MAX_MODES = 4;
/** For a second amount: more than a vector's own, and less than nothing. */
const FEES = [5000, -5000];
/** With one other argument changed, since each may lead past a check. */
function otherModes({ target }, { call, args }) {
    const { functions, types } = target.interface;
    if (args === undefined || !(0,contract_arguments/* isMapping */.pi)(args))
        return [];
    const valuesOf = (name, type) => {
        if (type.kind === 'option' && args[name] !== null)
            return [null];
        if (type.kind === 'prim' && type.name === 'i128' && args[name] !== '$amount')
            return FEES;
        if (type.kind === 'prim')
            return type.name === 'bool' ? [true, false] : [];
        if (type.kind === 'option')
            return Object.values(guessArguments([{ name, type: type.some }], { types, style: PLAIN }));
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
    if (args === undefined || !(0,contract_arguments/* isMapping */.pi)(args))
        return undefined;
    const isBatch = (value) => Array.isArray(value) && value.length === 1 && /"\$(actor|amount)"/.test(JSON.stringify(value));
    // One amount for a list of holders may be for each, or to share.
    const listsAmounts = (value) => isBatch(value) && JSON.stringify(value).includes('$amount');
    if (!Object.values(args).some(listsAmounts))
        return undefined;
    const doubled = Object.entries(args).map(([name, value]) => [
        name,
        isBatch(value) ? [...(0,fixture_plan/* filled */.Bq)(value, first), ...value] : value,
    ]);
    return { call, args: Object.fromEntries(doubled) };
}
/** A batch with more amounts than holders. Undefined unless it takes them in two lists. */
function unevenBatch({ call, args }) {
    if (args === undefined || !(0,contract_arguments/* isMapping */.pi)(args))
        return undefined;
    const listOf = (variable) => Object.keys(args).find((name) => JSON.stringify(args[name]) === JSON.stringify([variable]));
    const amounts = listOf('$amount');
    if (amounts === undefined || listOf('$actor') === undefined)
        return undefined;
    return { call, args: { ...args, [amounts]: ['$amount', '$amount'] } };
}

;// CONCATENATED MODULE: ./src/fixture/search/clawback.ts






/** Every function that the config, its name or its event says is a clawback. */
async function findClawback(base) {
    const { recipe } = base;
    const funded = await withFunds(base);
    const role = { bindings: [], unreached: [] };
    const functions = spareFunctions(recipe).filter(({ name }) => !isInitializer(name));
    for (const declared of functions.sort((a, b) => Number(b.name === 'clawback') - Number(a.name === 'clawback'))) {
        const { name } = declared;
        const stated = (0,fixture_plan/* listedCalls */.rZ)(recipe.plan.clawback).filter(({ call }) => call === name);
        const whole = [...stated, ...amountTemplates(recipe, declared)];
        const isPlain = stated.length > 0 || /^claw_?back(_from)?$/.test(name);
        const partial = partialTemplates(recipe, declared).filter((item) => (0,fixture_plan/* takes */.ny)(item, '$actor'));
        const isNamed = isNamedFor(/claw_?back/, name) && whole.length + partial.length > 0;
        const { trials, refusal } = await tryEach(funded, whole.length > 0 || !isNamed ? whole : partial, isPlain || isNamed);
        const trial = trials.find(({ debits, isAnnounced }) => debits && (isPlain || isNamed || isAnnounced)) ??
            trials.find(({ isAnnounced }) => isPlain || isAnnounced);
        const destructive = trials.find(({ lowersSupply }) => lowersSupply);
        if (trial) {
            const { template, amount, form } = trial;
            const sample = amount > 1n ? amount : undefined;
            const modes = await tryEach(funded, otherModes(recipe, template), true);
            const split = form ? undefined : batchOfTwo(template);
            const splits = await tryEach(funded, split ? [split] : [], true);
            role.bindings.push({ template, sample, form, isAuthorityOnly: !(0,fixture_plan/* takes */.ny)(template, '$amount') }, ...modes.trials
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
            const alwaysRefuses = recipe.target.kind === 'asset' || isInert(recipe, name);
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
    const supply = (await (0,methods/* supplyOf */.Bl)(funded)) ?? 0n;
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
            const debits = ((await (0,methods/* balanceOf */._r)(world, holder)) ?? TRIAL_AMOUNT) < TRIAL_AMOUNT;
            const changes = debits ? await announcedChanges(result, funded, world) : undefined;
            const isCompound = changes !== undefined && changes.size > 1 && changes.get(holder) === -amount;
            trials.push({
                form: isCompound
                    ? 'compound'
                    : !isDeclared && changes && changes.get(holder) !== -amount
                        ? 'varied'
                        : undefined,
                lowersSupply: ((await (0,methods/* supplyOf */.Bl)(world)) ?? 0n) < supply,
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

;// CONCATENATED MODULE: ./src/fixture/search/initializers.ts








// What a stranger might call to initialize the contract again, and what would show that it worked.
const INITIALIZES = /(^|_)(re_?)?(init|initiali[sz]e|set_?up|bootstrap|constructor|instantiate)\d*(_|$)/;
const MAX_PRIVILEGES = 6;
/** Each initializer as set-up called it, and with any other arguments that a stranger gets through. */
async function findInitializers(world, blank) {
    const { recipe } = world;
    const { functions, types } = recipe.target.interface;
    const steps = recipe.plan.after_deploy.filter(({ on }) => on === undefined);
    const named = spareFunctions(recipe).filter(({ name }) => isNamedFor(INITIALIZES, name) || name === 'set_up');
    const isConstructed = functions.has(contract_interface/* CONSTRUCTOR */.BB) ||
        recipe.target.deployed !== undefined ||
        recipe.target.kind === 'asset';
    // With nothing else to initialize the contract, set-up's first call did.
    const found = named.length > 0 || isConstructed
        ? named
        : spareFunctions(recipe).filter(({ name }) => name === steps[0]?.call);
    const usedOf = ({ name }) => steps.filter(({ call }) => call === name).slice(0, 1);
    found.sort((a, b) => usedOf(b).length - usedOf(a).length || a.name.length - b.name.length);
    const role = { bindings: [], unreached: [] };
    for (const declared of found) {
        const { name, args } = declared;
        const guesses = distinct(STYLES.map((style) => ({ call: name, args: guessArguments(args, { types, style }) })));
        const answers = await inTurn(guesses, (guess) => acceptsAStranger(world, guess));
        const asAdmin = await inTurn(guesses, (guess) => acceptsAStranger(world, guess, fixture_plan/* ADMIN */.KC));
        const open = guesses.filter((_, i) => answers[i] === true || asAdmin[i]);
        const templates = [...usedOf(declared), ...open.slice(0, 1), ...open.slice(-1)];
        if (templates.length === 0) {
            // Refused after a constructor, or accepted on a fresh contract, it is guarded.
            const outcomes = isConstructed ? [] : await firstCalls(world, blank, guesses);
            const guarded = guesses.find((_, i) => isConstructed ? answers[i] === false : outcomes[i] === true);
            if (guarded)
                templates.push(guarded);
            else if (!isInert(recipe, name))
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
    const fresh = await (0,deployment/* construct */.YU)(world.recipe, await blank.fork());
    return inTurn(guesses, async (guess) => {
        const first = await tryCall(await fresh.fork(), guess);
        return wasAccepted(first) || wasAccepted(await tryCall(await world.fork(), guess)) || first;
    });
}
/** With a label in place of its name and symbol. */
function labelled({ call, args = {} }, { args: parameters }) {
    const given = parameters.map(({ name, type }, i) => {
        const value = ((0,contract_arguments/* isMapping */.pi)(args) ? args[name] : args[i]) ?? null;
        return /name|symbol/.test(name) && (0,value_type/* describeType */.MF)(type) === 'string' ? '$label' : value;
    });
    return {
        call,
        args: Object.fromEntries(parameters.map(({ name }, i) => [name, given[i] ?? null])),
    };
}
/** The functions that ask the admin and refuse a stranger, by which a change of admin shows. */
async function findPrivileges(world, roles) {
    const { recipe } = world;
    const taken = Object.values(roles).flatMap(({ bindings }) => bindings.map(({ template }) => template.call));
    const isAboutControl = ({ name }) => Number(/admin|owner|upgrade/.test(name));
    const functions = spareFunctions(recipe)
        .filter(({ name }) => !taken.includes(name))
        .sort((a, b) => isAboutControl(b) - isAboutControl(a));
    const role = { bindings: [], unreached: [] };
    for (const declared of roles.initialize?.bindings.length ? functions : []) {
        // An admin who is asked as the owner of an account, and not as the admin, shows nothing.
        const given = declared.args.flatMap(({ name, type }) => {
            if ((0,value_type/* isAddressType */.VZ)(type) && !isAuthority(name))
                return [[name, '$self']];
            return (0,value_type/* describeType */.MF)(type) === 'bytes_n<32>' ? [[name, recipe.target.subject.sha256]] : [];
        });
        const template = callWith(recipe, declared, Object.fromEntries(given));
        const result = await tryCall(await world.fork(), template);
        const asksTheAdmin = wasAccepted(result) && result.asked.some(({ address }) => address === world.addressOf(fixture_plan/* ADMIN */.KC));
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

;// CONCATENATED MODULE: ./src/fixture/search/roles.ts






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
    const { roles, plan, profile } = world.recipe;
    const { supply } = (0,scope/* resourceMethods */.DT)(profile);
    if (!plan.supply || !supply || !world.books.isSupplyUnset)
        return roles.supply;
    const reading = await (0,methods/* readMethod */.wF)(await withFunds(world), supply, []);
    if (reading.kind !== 'unknown')
        return roles.supply;
    const reason = `set-up could not read the supply: ${reading.reason}; \`supply:\` in estamora.yaml names its getter`;
    return { bindings: [], unreached: [{ name: plan.supply, reason }] };
}
async function findBar(base) {
    const bars = /^set_authorized$|^(freeze|block|blacklist|deny|ban|disallow)(_(user|account|address))?$|^add_to_(black|block|deny)_?list$/;
    for (const declared of spareFunctions(base.recipe).filter(({ name }) => bars.test(name))) {
        const switches = declared.args.filter(({ type }) => (0,value_type/* describeType */.MF)(type) === 'bool');
        const settings = Object.fromEntries(switches.map(({ name }) => [name, declared.name !== 'set_authorized']));
        const [actor] = actorSlots(declared);
        const template = actor && callWith(base.recipe, declared, { ...settings, ...actor });
        const $actor = (0,value/* address */.hl)(base.addressOf(HOLDER));
        if (template && wasAccepted(await tryCall(await base.fork(), template, { $actor })))
            return template;
    }
    return undefined;
}

// EXTERNAL MODULE: ./src/contract/asset-interface.ts
var asset_interface = __webpack_require__(85512);
;// CONCATENATED MODULE: ./src/fixture/search/collaborators.ts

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

;// CONCATENATED MODULE: ./src/fixture/search/admission.ts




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
        ? world.recipe.target.interface.types.get(role.type.name)
        : undefined;
    const names = declared && declared.kind !== 'struct'
        ? declared.cases.map(({ name }) => name)
        : ROLES.flatMap((name) => [name, name.toUpperCase(), `${name.toUpperCase()}_ROLE`]);
    return names
        .filter((name) => !CLOSES.test(name.toLowerCase()))
        .map((name) => ({ [role.name]: name }));
}
function openingCalls(world, declared) {
    const { recipe } = world;
    const switches = declared.args.filter(({ type }) => (0,value_type/* describeType */.MF)(type) === 'bool');
    const on = Object.fromEntries(switches.map(({ name }) => [name, true]));
    const [actor] = actorSlots(declared);
    const [admin] = actorSlots(declared, '$admin');
    return roleSlots(declared, world).map((role) => ({
        after_deploy: [callWith(recipe, declared, { ...on, ...role, ...admin })],
        // Actors stay strangers: they may join a list, but never gain a power.
        each_actor: actor && !POWERS.test(JSON.stringify([declared.name, role]))
            ? [callWith(recipe, declared, { ...on, ...role, ...actor })]
            : [],
    }));
}
/** Every opening call that the contract accepts, and then its setters too. Most will prove needless. */
async function findAdmissions(base) {
    const { recipe } = base;
    const functions = spareFunctions(recipe).filter(({ name }) => !CLOSES.test(name));
    const openers = functions
        .filter(({ name }) => OPENS.test(name))
        .flatMap((item) => openingCalls(base, item));
    const setters = functions.filter(({ name }) => SETS.test(name) && !OPENS.test(name) && !/admin|owner/.test(name));
    const assets = Object.entries(recipe.plan.collaborators).filter(([, item]) => 'asset' in item);
    const opening = await accepted(base, {
        after_deploy: openers.flatMap((item) => item.after_deploy),
        each_actor: [
            ...openers.flatMap((item) => item.each_actor),
            ...assets.map(([on]) => ({ on, call: 'mint', args: ['$actor', POCKET_MONEY] })),
        ],
    });
    const setting = await accepted(base, {
        ...opening,
        after_deploy: [...opening.after_deploy, ...setters.map((item) => callWith(recipe, item, {}))],
    });
    const size = (item) => item.after_deploy.length + item.each_actor.length;
    return [
        ...(size(opening) > 0 ? [opening] : []),
        ...(size(setting) > size(opening) ? [setting] : []),
    ];
}
async function accepted(base, candidates) {
    const world = await base.fork();
    const $actor = (0,value/* address */.hl)(world.addressOf(HOLDER));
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

;// CONCATENATED MODULE: ./src/fixture/search/mint-binding.ts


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
    const isPlain = name === 'mint' && Object.keys(template.args ?? {}).length === 2 && (0,fixture_plan/* takes */.ny)(template, '$actor');
    return ((0,fixture_plan/* takes */.ny)(template, '$amount') &&
        (isPlain || announced.includes(amount) || (isConfigured && credited !== 0n)));
}
function bind(trial, candidate, isFirst) {
    const { template, amount, credited, announced, holder, wholeToken, isMoved } = trial;
    const plain = { template, holder, ...(amount !== TRIAL_AMOUNT && { sample: amount }) };
    const authorityOnly = { ...plain, isAuthorityOnly: true };
    const isAnnounced = credited === amount && announced.includes(amount);
    if (isMoved || !(candidate.isDeclared || isFirst || isAnnounced))
        return { binding: authorityOnly };
    if (!(0,fixture_plan/* takes */.ny)(template, '$amount'))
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
    const mayBeTheMint = ({ template }) => isConfigured || (isFirst && (0,fixture_plan/* takes */.ny)(template, '$actor') && (0,fixture_plan/* takes */.ny)(template, '$amount'));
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

;// CONCATENATED MODULE: ./src/fixture/search/mint-trial.ts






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
    for (const amount of (0,fixture_plan/* takes */.ny)(template, '$amount') ? amounts : amounts.slice(0, 1)) {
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
    return payments.reduce((sum, { args }) => sum + ((0,value/* integerOf */.cP)(args.at(-1) ?? value/* VOID */.tV) ?? 0n), 0n);
}
/** Our holder has nothing to pay with, and the sum that it was asked for grows with the amount. */
async function lacksThePrice({ refusal }, withFarMore) {
    const asked = paidIn(refusal);
    if (!asked || (0,judge_refusal/* excuseFor */.Rp)(refusal))
        return false;
    const larger = await withFarMore();
    return larger !== undefined && !wasAccepted(larger) && (paidIn(larger.refusal) ?? 0n) > asked;
}
async function paymentOf(result, template, withFarMore) {
    const paid = paidIn(result);
    if (paid === undefined)
        return 'none';
    if (!(0,fixture_plan/* takes */.ny)(template, '$amount'))
        return 'price';
    const larger = await withFarMore();
    if (!wasAccepted(larger) || paidIn(larger) !== paid)
        return 'price';
    return paid === 0n ? 'zero' : 'flat';
}
async function effectOf(result, template, before, after) {
    const gainOf = async (holder) => ((await (0,methods/* balanceOf */._r)(after, holder)) ?? 0n) - ((await (0,methods/* balanceOf */._r)(before, holder)) ?? 0n);
    const actor = after.addressOf(HOLDER);
    const isForItself = !(0,fixture_plan/* takes */.ny)(template, '$actor') && (await gainOf(after.contract)) > 0n;
    const holder = (0,fixture_plan/* takes */.ny)(template, '$actor') ? undefined : isForItself ? '$self' : '$admin';
    const credited = await gainOf(!holder ? actor : isForItself ? after.contract : after.addressOf(fixture_plan/* ADMIN */.KC));
    let isMoved = false;
    for (const other of before.books.premintHolders)
        isMoved ||= (await gainOf(other)) < 0n;
    const getter = after.recipe.profile.methods.find(({ name }) => name === 'decimals');
    const decimals = credited > 0n ? await (0,methods/* readAmount */.No)(after, getter, []) : undefined;
    return {
        holder,
        credited,
        announced: eventsNamed('mint', result, after).flatMap(({ data }) => (0,value/* integerOf */.cP)((0,value/* fieldOf */._F)(data, 'amount') ?? data) ?? []),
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
    let total = (await (0,methods/* supplyOf */.Bl)(world)) ?? 0n;
    for (const holder of [...world.addresses.values(), world.contract])
        total += (await (0,methods/* balanceOf */._r)(world, holder)) ?? 0n;
    return total;
}

;// CONCATENATED MODULE: ./src/fixture/search/mint-forms.ts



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
    for (const template of otherModes(world.recipe, binding.template))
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

;// CONCATENATED MODULE: ./src/fixture/search/mint.ts










const MINTS = /(^|_)(mint|issue)(_|$)/;
/** Of the functions whose names say nothing. */
const mint_MAX_TEMPLATES = 120;
/** For a mint that has a minimum or a maximum. */
const AMOUNTS = [
    TRIAL_AMOUNT,
    ...[5n, 7n, 9n, 12n, 15n, 18n, 21n, 24n, 2n, 0n].map((power) => 10n ** power),
];
const AMOUNTS_OF_ANY_FUNCTION = [TRIAL_AMOUNT, 10n ** 12n];
function isNamedLikeAMint({ name, args, returns }) {
    const isGetter = args.length === 0 && (0,value_type/* describeType */.MF)(returns) !== 'void';
    const isSwitch = args.every(({ type }) => (0,value_type/* describeType */.MF)(type) === 'bool') && name !== 'mint';
    return isNamedFor(MINTS, name) && !isGetter && !isSwitch;
}
/** Tries every function that takes an address and an amount, and goes by what it does. */
async function findMint(world, funding) {
    const candidates = await tryCandidates(world, funding);
    const isExact = ({ credited, amount, template }) => amount === TRIAL_AMOUNT &&
        credited === amount &&
        (0,fixture_plan/* takes */.ny)(template, '$actor') &&
        (0,fixture_plan/* takes */.ny)(template, '$amount');
    const trials = candidates.flatMap((candidate) => candidate.trials);
    const refused = candidates.filter(({ name, isDeclared, trials }) => isDeclared && trials.length === 0 && !isInert(world.recipe, name));
    const role = {
        bindings: [],
        unreached: refused.map(({ name, refusal }) => undriven('mint', name, refusal)),
    };
    for (const name of world.recipe.target.interface.undeclared ?? []) {
        const reason = `${name} is exported and not declared: build the wasm with its whole interface`;
        if (isNamedFor(MINTS, name))
            role.unreached.push({ name, reason });
    }
    for (const candidate of candidates) {
        const isFirst = role.bindings.every(({ isAuthorityOnly }) => isAuthorityOnly);
        const bound = bindMint(candidate, isFirst && !isInert(world.recipe, candidate.name));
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
    const { recipe } = world;
    const configured = (0,fixture_plan/* listedCalls */.rZ)(recipe.plan.mint);
    const stated = [...(funding ? [funding] : []), ...configured];
    const rank = (declared) => declared.name === 'mint' ? 0 : isNamedLikeAMint(declared) ? 1 : 2;
    const functions = spareFunctions(recipe).sort((left, right) => rank(left) - rank(right));
    const candidates = [];
    let budget = mint_MAX_TEMPLATES;
    for (const declared of functions) {
        const { name } = declared;
        const isOwn = ({ call, on }) => call === name && on === undefined;
        const isConfigured = configured.some(isOwn);
        const isDeclared = isConfigured || (rank(declared) < 2 && !isInitializer(name));
        const guessed = isInitializer(name) ? [] : amountTemplates(recipe, declared);
        const candidate = { name, isDeclared, isConfigured, trials: [] };
        const tryEach = async (templates) => {
            for (const template of templates) {
                const result = await tryMint(world, template, isDeclared ? AMOUNTS : AMOUNTS_OF_ANY_FUNCTION);
                if (result instanceof fixture_obstacle/* RefusedStep */.B8)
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
            await tryEach(partialTemplates(recipe, declared));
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
    if (large === undefined || large instanceof fixture_obstacle/* RefusedStep */.B8)
        return small;
    return large.credited > 0n && large.credited < large.amount ? large : small;
}
/** A faucet that pays once, or a fixed sum, cannot fund a fixture. */
async function firstRepeatable(base, trials) {
    for (const { template } of trials) {
        const world = await base.fork();
        const [holder, recipient] = [world.addressOf(HOLDER), world.addressOf(RECIPIENT)];
        await tryCall(world, template, { $actor: (0,value/* address */.hl)(holder), $amount: (0,value/* integer */.nd)(TRIAL_AMOUNT) });
        const second = await tryCall(world, template, {
            $actor: (0,value/* address */.hl)(recipient),
            $amount: (0,value/* integer */.nd)(7),
        });
        // A refusal may be a cap, which a smaller fixture stays under.
        if (!wasAccepted(second) || (await (0,methods/* balanceOf */._r)(world, recipient)) === 7n)
            return template;
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/fixture/search/funding.ts






/** Climbs the rungs from the mint to admission. An admission call is kept only where it helps. */
async function findFunding(initialized, config) {
    const plain = await admit(initialized, NO_ADMISSION);
    if (plain instanceof fixture_obstacle/* RefusedStep */.B8)
        throw plain;
    const first = await fundAnyhow(plain, config, false);
    // A config that says how to fund has only the calls that it lacks searched for.
    const isOpen = first.transferred && (config.fund !== undefined || first.refusals.length === 0);
    if (isOpen && first.minting.refusals.length === 0)
        return first;
    const tryAdmitted = async (admission) => {
        const world = await admit(initialized, admission);
        return world instanceof fixture_obstacle/* RefusedStep */.B8 ? undefined : fundAnyhow(world, config, true);
    };
    let best = first;
    for (const everything of await findAdmissions(plain)) {
        const opened = await tryAdmitted(everything);
        if (!opened?.transferred || meritOf(opened) <= meritOf(best))
            continue;
        const fewest = await fewestCalls(everything, async (fewer) => {
            const world = await admit(initialized, fewer);
            if (world instanceof fixture_obstacle/* RefusedStep */.B8)
                return false;
            const result = await exercise(world, opened.world.recipe.plan.fund);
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
    const { fund } = world.recipe.plan;
    const naturalness = (0,fixture_plan/* isCall */.nT)(fund) ? 2 : Number((0,fixture_plan/* isTransfer */.GR)(fund));
    const unminted = Math.min(minting.refusals.length, 4);
    return transferred ? 900 - refusals.length * 20 - unminted * 4 + naturalness : Number(funded);
}
async function admit(initialized, admission) {
    const { plan } = initialized.recipe;
    let world = await replan(initialized, {
        after_deploy: [...plan.after_deploy, ...admission.after_deploy],
        each_actor: [...plan.each_actor, ...admission.each_actor],
    });
    const refused = await (0,fixture_obstacle/* refusalOf */.Of)(async () => {
        for (const step of admission.after_deploy)
            await world.perform(step);
        await (0,deployment/* openBooks */.FS)(world);
        world = await withActors(world);
    });
    return refused ?? world;
}
function replan(world, changes) {
    return world.fork({ ...world.recipe, plan: { ...world.recipe.plan, ...changes } });
}
function mintOf(world, config) {
    return findMint(world, (0,fixture_plan/* isCall */.nT)(config.fund) ? config.fund : undefined);
}
async function fundAnyhow(world, config, admitted) {
    const minting = await mintOf(world, config);
    const holders = [...world.addresses].filter(([, holder]) => world.books.premintHolders.includes(holder));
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

;// CONCATENATED MODULE: ./src/fixture/search/deployments.ts









const DELEGATIONS = [(name) => !isAuthority(name), () => true];
function candidateFor({ brief, config }, style, delegates) {
    const { functions, types } = brief.target.interface;
    const collaborators = { ...config.collaborators };
    const addressFor = (parameter) => {
        if (!delegates?.(parameter))
            return '$admin';
        const name = /^(admin|self|actor|amount|label|\d+)$/.test(parameter)
            ? `${parameter}_contract`
            : parameter;
        collaborators[name] ??= { stand_in: {} };
        return `$${name}`;
    };
    const guesser = { types, style, addressFor };
    const { deployed } = brief.target;
    const parameters = deployed ? [] : (functions.get(contract_interface/* CONSTRUCTOR */.BB)?.args ?? []);
    const stated = config.after_deploy?.map(({ call }) => call) ?? [];
    // A config that makes any call after deployment but no initializer's still needs one.
    const guessed = stated.some((call) => initializers(brief).some(({ name }) => name === call)) ||
        (config.fund !== undefined && functions.has(contract_interface/* CONSTRUCTOR */.BB)) ||
        deployed
        ? []
        : initializers(brief);
    const plan = {
        collaborators,
        ...(parameters.length > 0 && {
            constructor_args: guessArguments(parameters, guesser, config.constructor_args),
        }),
        after_deploy: [],
        each_actor: config.each_actor ?? [],
        supply: config.supply ?? findSupply(brief),
        opens: config.opens,
        mint: config.mint,
        clawback: config.clawback,
    };
    return {
        plan,
        initializers: guessed.map(({ name, args }) => ({
            call: name,
            args: guessArguments(args, guesser),
        })),
    };
}
async function attempt(search, candidate) {
    const { brief, config, blank } = search;
    const { plan } = candidate;
    const recipe = {
        ...brief,
        plan,
        roles: plan.supply
            ? { supply: { bindings: [{ template: { call: plan.supply } }], unreached: [] } }
            : {},
    };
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
        const constructed = await (0,deployment/* construct */.YU)(recipe, await blank.fork());
        const { world, accepted, refusals } = await initialize(constructed, candidate.initializers);
        result.refusals.push(...refusals);
        result.isUninitialized =
            candidate.initializers.length > 0 &&
                accepted.length === 0 &&
                !brief.target.interface.functions.has(contract_interface/* CONSTRUCTOR */.BB);
        const stated = config.after_deploy ?? [];
        for (const step of stated)
            await world.perform(step);
        await (0,deployment/* awaitOpening */.pn)(world);
        result.progress = await findFunding(await replan(world, { after_deploy: [...accepted, ...stated] }), config);
        result.refusals.push(...result.progress.refusals);
    }
    catch (error) {
        if (error instanceof fixture_obstacle/* RefusedStep */.B8)
            result.refusals.push(error);
        else if (!(error instanceof contract_arguments/* ArgumentError */.c1))
            throw error;
    }
    return result;
}
async function initialize(constructed, steps) {
    const refusals = [];
    for (const opening of [[], ...adminSetters(constructed.recipe).map((setter) => [setter])]) {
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

;// CONCATENATED MODULE: ./src/fixture/search/stock.ts





/** More than any fixture of ordinary amounts holds. */
const STOCK = 100000n;
/** Funding from what was minted to the admin, where a written balance would not be a true state. */
async function stocked(progress, { blank }) {
    const { world, minting } = progress;
    const [mint] = minting.role.bindings;
    const { plan } = world.recipe;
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
        const deployed = await (0,deployment/* deploy */.gg)({ ...world.recipe, plan: stockedPlan }, await blank.fork());
        const peopled = await withActors(deployed);
        const result = await exercise(peopled, stockedPlan.fund);
        return result.transferred ? { ...progress, ...result, world: peopled } : undefined;
    }
    catch (error) {
        if (error instanceof fixture_obstacle/* RefusedStep */.B8)
            return undefined;
        throw error;
    }
}
/** The balance can be written, and any supply rises with it. */
async function writesTruly({ world, transferred }) {
    if (!transferred || !world.recipe.plan.supply)
        return transferred;
    const fork = await world.fork();
    await (0,fixture_funding/* fund */.Iu)(fork, 'write', fork.addressOf(HOLDER), TRIAL_AMOUNT);
    return fork.books.written?.supplyRaised === true;
}
function mintToAdmin({ template, unit = 1n, sample = TRIAL_AMOUNT }) {
    const amount = (sample > STOCK ? sample : STOCK) / unit;
    return (0,fixture_plan/* filled */.Bq)(template, { $actor: '$admin', $amount: String(amount) });
}

;// CONCATENATED MODULE: ./src/fixture/search/search.ts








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
    for (const style of STYLES) {
        const result = await run(candidateFor(search, style));
        if (isFlawless(result) && result.progress?.world.recipe.plan.fund !== 'write')
            break;
    }
    // A fork has the real collaborators.
    for (const delegates of search.brief.target.deployed ? [] : DELEGATIONS) {
        for (const style of STYLES) {
            let candidate = candidateFor(search, style, delegates);
            while (candidate && !isSettled(best()) && attempts.length < MAX_ATTEMPTS) {
                candidate = repaired(await run(candidate), search);
            }
        }
    }
    const opened = await withOpening(best(), search, run, () => attempts.length < MAX_ATTEMPTS);
    const kept = await withoutSpareInitializer(await withoutSpareStandIns(opened, search, run), run);
    const progress = kept.progress && search.config.fund === undefined && (await stocked(kept.progress, search));
    const preminted = await premintedPlan(kept, search, run);
    return { best: progress ? { ...kept, progress } : kept, preminted, attempts };
}
/** An initial supply of zero shows nothing of how one is booked. */
async function premintedPlan(kept, search, run) {
    if (!works(kept) || kept.progress?.world.books.premintHolders.length !== 0)
        return undefined;
    const result = await run(candidateFor(search, { ...PLAIN, premint: 'some' }));
    const world = works(result) ? result.progress?.world : undefined;
    return world?.books.premintHolders.length ? world.recipe.plan : undefined;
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
    for (const name of (0,fixture_plan/* standInsOf */.c7)(full.candidate.plan)) {
        if (Object.hasOwn(config.collaborators ?? {}, name))
            continue;
        const without = await run(withoutCollaborator(kept.candidate, name));
        if (merit(without) >= merit(kept))
            kept = without;
    }
    return kept;
}
/**
 * Leaves out an initializer that the token works without, and that a stranger could then call.
 * Nothing makes a deployer call it, so calling it here would shut a door that stays open.
 */
async function withoutSpareInitializer(full, run) {
    const { candidate, progress } = full;
    const isConstructed = progress?.world.recipe.target.interface.functions.has(contract_interface/* CONSTRUCTOR */.BB);
    if (!works(full) || (!isConstructed && candidate.initializers.length < 2))
        return full;
    for (const step of candidate.initializers.toReversed()) {
        const initializers = candidate.initializers.filter((other) => other !== step);
        const without = await run({ ...candidate, initializers });
        const world = without.progress?.world;
        // A token that can only be funded by writing has not been brought to life.
        const isAlive = world?.recipe.plan.fund !== 'write' || without.progress?.minting.role.bindings[0];
        if (world && isAlive && merit(without) >= merit(full) && (await acceptsAStranger(world, step)))
            return without;
    }
    return full;
}
/** The plainest transfer passes, on a contract that shows no sign of being half set up. */
function works({ progress, isUninitialized }) {
    return progress?.transferred === true && !(isUninitialized && progress.refusals.length > 0);
}
/** Of the plainest calls to the profile's methods, and of the mints that are declared. */
function refusalsOf({ progress }) {
    return progress ? [...progress.refusals, ...progress.minting.refusals] : [];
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
    const stage = works(result) ? 3 : result.isUninitialized ? 1 : 2;
    return stage * 1000 + meritOf(result.progress);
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
    const { plan, initializers } = (0,fixture_plan/* filled */.Bq)(candidate, { [`$${name}`]: '$admin' });
    const collaborators = Object.fromEntries(Object.entries(plan.collaborators).filter(([other]) => other !== name));
    return { plan: { ...plan, collaborators }, initializers };
}

// EXTERNAL MODULE: ./src/fixture/subject.ts + 1 modules
var subject = __webpack_require__(33010);
;// CONCATENATED MODULE: ./src/fixture/setup.ts












const SEARCH_CLOCK = { sequence: 1000, timestamp: Date.parse('2026-01-15T12:00:00Z') / 1000 };
const MAX_REFUSALS_SHOWN = 8;
/** The admin leaves the issuer's account, from which a transfer would be a mint. */
const ASSET_SETUP = {
    after_deploy: [{ call: 'set_admin', args: { new_admin: '$admin' } }],
    each_actor: [{ call: 'trust', args: { addr: '$actor' } }],
};
/** Finds out, once, how to bring this contract to any starting state. */
async function findSetup(target, profile, loaded) {
    const brief = await briefFor(target, profile, loaded);
    const config = target.kind === 'asset' ? ASSET_SETUP : loaded ? checkedSetup(brief, loaded) : {};
    const blank = target.deployed?.ledger ?? embedded_ledger/* EmbeddedLedger */.O.create(SEARCH_CLOCK);
    const searched = await searchSetup({ brief, config, blank });
    const { best, preminted } = searched;
    const recipe = best.progress
        ? { ...(await withRoles(best.progress, config, blank)), preminted }
        : {
            ...brief,
            plan: {
                ...best.candidate.plan,
                after_deploy: config.after_deploy ?? best.candidate.initializers,
            },
            roles: {},
        };
    // A config that says how to fund vouches for the set-up, so a refusal is then the contract's.
    const isSound = works(best) || (config.fund !== undefined && best.progress?.funded === true);
    const asConfig = (0,plan_text/* planAsConfig */._2)(isSound ? recipe.plan : startingPoint(best, recipe.plan));
    const summary = {
        rung: rungOf(recipe.plan, best, config),
        steps: (0,plan_text/* describePlan */.df)(recipe.plan, target.deployed !== undefined),
        stand_ins: (0,fixture_plan/* standInsOf */.c7)(recipe.plan),
        ...(!isSound && { problem: explain(searched, asConfig) }),
    };
    const concessions = [...profile.concessions, ...supplyConcessions(brief, config)];
    return {
        recipe,
        summary,
        asConfig,
        concessions,
        isDeployable: best.progress !== undefined,
        blank,
    };
}
function supplyConcessions(brief, { supply }) {
    const declared = (0,scope/* resourceMethods */.DT)(brief.profile).supply?.found_by_setup && findSupply(brief);
    if (!declared || supply === undefined || supply === declared)
        return [];
    return [
        { rule: (0,reach/* reachRule */.K)(declared), reason: `With \`supply: ${supply}\`, ${declared} is not judged.` },
    ];
}
async function withRoles({ world, minting }, config, blank) {
    await (0,subject/* requireSubject */.e)(world, 'after set-up');
    const { recipe } = world;
    const { balance } = (0,scope/* resourceMethods */.DT)(recipe.profile);
    const hasBalances = balance !== undefined && !(0,methods/* absenceOf */.Lr)(balance, recipe);
    const supply = await checkedSupply(world);
    const roles = {
        ...(supply && { supply }),
        mint: minting.role,
        clawback: await findClawback(world),
        initialize: await findInitializers(world, blank),
    };
    return {
        ...recipe,
        plan: {
            ...recipe.plan,
            fund: hasBalances ? recipe.plan.fund : undefined,
            bar: config.bar ?? (await findBar(world)),
        },
        roles: { ...roles, govern: await findPrivileges(world, roles) },
    };
}
function rungOf({ collaborators, fund }, { progress }, config) {
    if (Object.keys(collaborators).length > Object.keys(config.collaborators ?? {}).length)
        return 6;
    if (progress?.admitted)
        return 5;
    if (config.fund !== undefined)
        return 1;
    if (fund === 'write')
        return 4;
    return (0,fixture_plan/* isTransfer */.GR)(fund) ? 3 : 2;
}
/** Without `fund`, which would vouch for a set-up that has not worked. */
function startingPoint({ isUninitialized, candidate }, plan) {
    const initializer = isUninitialized ? candidate.initializers.slice(0, 1) : [];
    return { ...plan, after_deploy: [...initializer, ...plan.after_deploy], fund: undefined };
}
function explain({ best, attempts }, asConfig) {
    const { progress, isUninitialized } = best;
    const obstacle = !progress
        ? 'could not deploy the contract'
        : isUninitialized
            ? 'could not initialize the contract'
            : progress.funded
                ? 'left even the plainest transfer refused'
                : 'found no way to give an account a balance';
    const refusals = [
        ...new Set([best, ...attempts].flatMap((item) => item.refusals.map(({ message }) => message))),
    ];
    return [
        `Set-up ${obstacle}, in ${attempts.length} ${attempts.length === 1 ? 'attempt' : 'attempts'}.`,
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

// EXTERNAL MODULE: ./src/judge/interface.ts
var judge_interface = __webpack_require__(92676);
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
;// CONCATENATED MODULE: ./src/runner/load-target.ts


async function loadTarget(request) {
    switch (request.kind) {
        case 'wasm':
            return (0,fixture_target.wasmTarget)((0,wasm/* readWasm */.nx)(request.path));
        case 'asset':
            return (0,fixture_target/* assetTarget */.q)(request.asset);
        case 'contract': {
            const { deployedTarget } = await Promise.all(/* import() */[__webpack_require__.e(98), __webpack_require__.e(207), __webpack_require__.e(425)]).then(__webpack_require__.bind(__webpack_require__, 83425));
            return deployedTarget(request.id, request.node);
        }
    }
}

;// CONCATENATED MODULE: ./src/runner/not-judged.ts

/** The vectors that were set aside, by cause, and the functions whose calls no rule has judged. */
function notJudgedOf(vectors, recipe) {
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
    const judged = judgedFunctions(vectors, recipe);
    const { functions, undeclared = [] } = recipe.target.interface;
    return {
        vectors: [...groups.values()].sort((a, b) => b.ids.length - a.ids.length),
        functions: [...functions.keys(), ...undeclared].filter((name) => name !== contract_interface/* CONSTRUCTOR */.BB && !judged.includes(name)),
    };
}
function judgedFunctions(vectors, { profile, roles }) {
    const wasCalled = (name) => vectors.some(({ method, outcome }) => method === name && outcome !== null && outcome !== 'execution_error');
    return profile.methods
        .filter(({ name }) => wasCalled(name))
        .flatMap(({ name, found_by_setup: role }) => role
        ? (roles[role]?.bindings ?? []).flatMap(({ template, isAuthorityOnly }) => isAuthorityOnly ? [] : template.call)
        : name);
}

// EXTERNAL MODULE: ./src/runner/on-embedded.ts + 1 modules
var on_embedded = __webpack_require__(95796);
// EXTERNAL MODULE: ./src/runner/run-vector.ts + 10 modules
var run_vector = __webpack_require__(57787);
// EXTERNAL MODULE: ./src/model/status.ts
var model_status = __webpack_require__(78203);
;// CONCATENATED MODULE: ./src/runner/verdicts.ts



/** Turns checks into verdicts and a status: what one failure explains, what is waived, what gates. */
function settle(interfaceChecks, judged, waivers, failOn) {
    const applied = waivers.map((waiver) => ({ ...waiver, matched: 0 }));
    const isExcused = (check, vector) => waiverOf(check, applied, vector) !== undefined;
    // A waiver excuses what it names, and not all that it keeps from being judged.
    const standing = [
        ...interfaceChecks.filter((check) => !isExcused(check)),
        ...judged.flatMap(({ id, method, checks }) => checks
            .filter((check) => !isExcused(check, id) && !followsWaivedOutcome(check, id, checks, applied))
            .map((check) => ({ ...check, method }))),
    ].filter(({ result, tier }) => result === 'failed' && (0,scalars/* gates */.VF)(tier, failOn));
    const broken = new Set(standing.map(({ rule }) => rule));
    const causes = new Map(standing
        .filter(({ category }) => EXPLAINING.includes(category))
        .map(({ method, rule }) => [method, rule])
        .reverse());
    const vectors = judged.map((item) => conclude(explained(item, causes, broken), applied, failOn));
    const checks = interfaceChecks.map((check) => waived(check, applied));
    return {
        status: (0,model_status/* statusOf */.c2)(checks, vectors, failOn),
        interface: checks,
        vectors,
        waivers: applied,
    };
}
/** A wrong event or signer does not make a method refuse, or leave the wrong state. */
const EXPLAINING = ['interface', 'behavior', 'state', 'failure'];
/** What a finding that fails the run keeps from being decided does not apply, and cites it. */
function explained(item, causes, broken) {
    const citing = (cause, reason = '') => `blocked by the finding ${cause}: ${reason}`;
    const checks = item.checks.map((check) => {
        const cause = broken.has(check.rule) ? check.rule : causes.get(check.blocked_by ?? '');
        if (check.result !== 'undecided' || !cause)
            return check;
        return { ...check, result: 'not_applicable', actual: citing(cause, check.actual) };
    });
    const cause = causes.get(item.blocked_by ?? '');
    if (!cause)
        return { ...item, checks };
    return { ...item, obstacle: 'not_applicable', outcome: null, reason: citing(cause, item.reason) };
}
/** Whether it names the vector, or the function that stood in its way. */
function coversDoubt({ rule, vector }, id, blockedBy) {
    return ((vector !== undefined && vector === id) ||
        (blockedBy !== undefined && rule === (0,reach/* reachRule */.K)(blockedBy)));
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
        : `${reason}; a waiver of the rule ${(0,reach/* reachRule */.K)(blockedBy)} leaves all that it blocks unjudged`;
}
function conclude({ obstacle, ...item }, waivers, failOn) {
    if (obstacle === 'not_applicable')
        return { ...item, verdict: obstacle };
    if (obstacle) {
        const waiver = waivers.find((one) => coversDoubt(one, item.id, item.blocked_by));
        if (!waiver)
            return { ...item, verdict: obstacle, reason: withAdvice(item.reason, item.blocked_by) };
        waiver.matched += 1;
        return { ...item, verdict: 'waived', reason: waiver.reason };
    }
    const checks = item.checks
        .map((check) => waived(check, waivers, item.id))
        .map((check) => followsWaivedOutcome(check, item.id, item.checks, waivers)
        ? { ...check, result: 'waived' }
        : check);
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
    const waiver = item.checks.map((check) => waiverOf(check, waivers, item.id)).find(Boolean);
    return { ...item, checks, verdict: 'waived', reason: waiver?.reason };
}

;// CONCATENATED MODULE: ./src/runner/conformance.ts













async function subjectOf(request) {
    const target = await loadTarget(request.target);
    return { target, profile: (target.kind === 'asset' && request.assetProfile) || request.profile };
}
async function setUp(request) {
    const { target, profile } = await subjectOf(request);
    return findSetup(target, profile, request.config);
}
async function runConformance(request) {
    const { corpus, config, network, only = [], failOn = scalars/* DEFAULT_FAIL_ON */.VQ } = request;
    const { target, profile } = await subjectOf(request);
    const vectors = (0,selection/* selected */.w)(profile.vectors, only, `${profile.identity.id}@${profile.identity.version}`);
    const setup = await findSetup(target, profile, config);
    let done = 0;
    const onDone = () => request.onProgress?.((done += 1), vectors.length);
    request.onProgress?.(0, vectors.length);
    const { judged, nodeProtocol, outage, warnings = [], } = await runVectors(vectors, setup, network, onDone);
    const explored = setup.summary.problem === undefined ? await request.explore?.(setup, failOn) : undefined;
    // A team may have kept an earlier finding as a vector of its own.
    const found = explored?.found.filter(({ id }) => !judged.some((item) => item.id === id)) ?? [];
    const settled = settle([...(0,judge_interface/* judgeInterface */.bw)(profile.methods, target.interface), ...sizeChecks(target)], [...judged, ...found, ...undecidedSearch(explored)], config?.config.waivers ?? [], failOn);
    const noRun = setup.isDeployable ? outage : setup.summary.problem;
    if (noRun !== undefined && settled.status !== 'NON_CONFORMANT')
        throw new errors/* ExecutionError */.Re(noRun);
    const waivers = settled.waivers.map((waiver) => ({
        ...waiver,
        matched: waiver.matched + (explored?.waived.get(waiver.rule ?? '') ?? 0),
    }));
    return {
        ...settled,
        waivers: [
            ...waivers,
            ...setup.concessions.map((concession) => ({ ...concession, matched: 1 })),
        ],
        subject: target.subject,
        profile: { id: profile.identity.id, version: profile.identity.version, digest: profile.digest },
        corpus_digest: corpus.digest,
        config_digest: config?.digest ?? null,
        fail_on: failOn,
        only,
        backend: nodeProtocol === undefined ? 'embedded' : 'rpc',
        host: { ...(0,host/* hostVersion */.Z)(), ...(nodeProtocol !== undefined && { node_protocol: nodeProtocol }) },
        ...(target.kind === 'wasm' && { wasm_protocol: target.protocol }),
        setup: setup.summary,
        ...(explored && {
            explore: { seed: explored.seed, calls: explored.calls, found: found.map(({ id }) => id) },
        }),
        not_judged: notJudgedOf(settled.vectors, setup.recipe),
        warnings: [
            ...warnings,
            ...protocolWarnings(target),
            ...(explored?.warnings ?? []),
            ...(only.length === 0 ? waiverWarnings(waivers) : []),
        ],
    };
}
async function runVectors(vectors, setup, network, onDone) {
    if (setup.summary.problem !== undefined) {
        const obstacle = new fixture_obstacle/* Obstacle */.I3('undecided', 'the contract could not be set up');
        return { judged: vectors.map((vector) => (0,run_vector/* unjudged */.bC)(vector, setup.recipe, obstacle)) };
    }
    if (network)
        return (await Promise.all(/* import() */[__webpack_require__.e(98), __webpack_require__.e(116), __webpack_require__.e(207), __webpack_require__.e(153)]).then(__webpack_require__.bind(__webpack_require__, 33153))).runOnNetwork(vectors, setup, network, onDone);
    return (0,on_embedded/* runOnEmbedded */.dW)(vectors, setup, onDone);
}
/** A deployed contract's network has taken it already. */
function sizeChecks(target) {
    return target.kind === 'wasm' && !target.deployed
        ? (0,judge_interface/* judgeSize */.nV)(target.wasm.bytes.length, network/* NETWORK */.p.maxWasmBytes)
        : [];
}
function protocolWarnings(target) {
    if (target.kind !== 'wasm' || target.protocol <= network/* MAINNET_PROTOCOL */.q)
        return [];
    return [
        `The wasm is built for protocol ${target.protocol}. Mainnet is known to run ${network/* MAINNET_PROTOCOL */.q}, and refuses a wasm that is newer than itself.`,
    ];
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
function waiverWarnings(waivers) {
    return waivers
        .filter(({ matched }) => matched === 0)
        .map(({ vector, rule }) => `The waiver of ${vector ?? rule ?? ''} matches nothing that failed or was undecided. Remove it, or correct its name.`);
}

;// CONCATENATED MODULE: ./src/runner/inspect.ts







async function inspectWasm(path, profile, config) {
    const target = await (0,fixture_target.wasmTarget)((0,wasm/* readWasm */.nx)(path));
    const { recipe, summary, asConfig } = await findSetup(target, profile, config);
    const { functions, errors } = target.interface;
    return {
        subject: target.subject,
        protocol: target.protocol,
        profile: `${profile.identity.id}@${profile.identity.version}`,
        functions: [...functions.values()].map(contract_interface/* describeFunction */.sv),
        errors: [...errors]
            .sort(([left], [right]) => left - right)
            .flatMap(([code, names]) => names.map((name) => ({ code, name }))),
        methods: profile.methods.map((method) => {
            const absence = (0,methods/* absenceOf */.Lr)(method, recipe);
            const binding = (0,fixture_plan/* bindingOf */.hJ)(method, recipe);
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




/***/ })

};
