export const id = 804;
export const ids = [804];
export const modules = {

/***/ 10944:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ wasmTarget),
/* harmony export */   q: () => (/* binding */ assetTarget)
/* harmony export */ });
/* harmony import */ var _stellar_stellar_sdk_base__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(83697);
/* harmony import */ var _contract_asset_interface_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85512);
/* harmony import */ var _contract_interface_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30201);
/* harmony import */ var _contract_wasm_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(99516);
/* harmony import */ var _ledger_embedded_embedded_ledger_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14804);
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
            interface: (0,_contract_interface_js__WEBPACK_IMPORTED_MODULE_1__/* .interfaceOf */ .Rm)((0,_ledger_embedded_host_js__WEBPACK_IMPORTED_MODULE_4__/* .decodeSpec */ .k1)(spec), exported),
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

/***/ 49804:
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
// EXTERNAL MODULE: ./src/ledger/embedded/embedded-ledger.ts + 3 modules
var embedded_ledger = __webpack_require__(14804);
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
var plan = __webpack_require__(88250);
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
/** Those that the profile does not test by name. */
function spareFunctions({ target, profile }) {
    const tested = profile.methods.filter((method) => !method.found_by_setup).map(({ name }) => name);
    return [...target.interface.functions.values()].filter(({ name }) => !name.startsWith('__') && !tested.includes(name));
}
const INITIALIZER = /^(init|initiali[sz]e|setup|constructor|instantiate)(_|$)|_(init|initiali[sz]e)$/;
function isInitializer(name) {
    return name !== contract_interface/* CONSTRUCTOR */.BB && INITIALIZER.test(name);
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
    const amounts = slotsOf(declared.args, (type) => /64|128|256/.test((0,value_type/* integerTypeOf */.W)(type) ?? ''), '$amount');
    return actorSlots(declared)
        .flatMap((actor) => amounts.map((amount) => callWith(brief, declared, { ...actor, ...amount })))
        .slice(0, MAX_TEMPLATES);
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
            collaborators.set(name, await (0,fixture_target/* wasmTarget */.m)((0,wasm/* readWasm */.nx)((0,external_node_path_.resolve)((0,external_node_path_.dirname)(loaded.file), collaborator.wasm))));
        }
    }
    return { target, profile, collaborators };
}
/** Checks a config's set-up against what the contracts declare, and fills in its calls' arguments. */
function checkedSetup(brief, loaded) {
    const { constructor_args, collaborators, after_deploy, each_actor, fund, supply, bar } = loaded.config;
    const checker = new SetupChecker(brief, loaded);
    const setup = {
        constructor_args,
        supply,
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
    };
    if (constructor_args)
        checker.constructorArguments(constructor_args, ['constructor_args']);
    if (supply)
        checker.call({ call: supply, args: [] }, ['supply'], []);
    if ((0,plan/* isTransfer */.GR)(fund))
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
        const unused = variables.find((variable) => !JSON.stringify(args).includes(`"${variable}"`));
        if (unused)
            this.report(path, `no argument of ${step.call} is ${unused}`);
        return { ...step, args };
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
// EXTERNAL MODULE: ./src/fixture/funding.ts + 1 modules
var fixture_funding = __webpack_require__(17905);
// EXTERNAL MODULE: ./src/judge/refusal.ts
var judge_refusal = __webpack_require__(28443);
// EXTERNAL MODULE: ./src/fixture/deployment.ts + 1 modules
var deployment = __webpack_require__(49602);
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
function balanceOf(world, holder) {
    return (0,methods/* readAmount */.No)(world, (0,scope/* resourceMethods */.DT)(world.recipe.profile).balance, [(0,value/* address */.hl)(holder)]);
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
function wasAccepted(result) {
    return result !== undefined && !(result instanceof fixture_obstacle/* RefusedStep */.B8);
}
/** Funds a holder, and makes the plainest call to each of the profile's methods. */
async function exercise(base, funding) {
    const { profile } = base.recipe;
    const { balance, transfer, approve } = (0,scope/* resourceMethods */.DT)(profile);
    const world = await base.fork();
    const holder = world.addressOf(HOLDER);
    if (balance && !('kind' in (0,methods/* callOf */.C8)(world, balance, [(0,value/* address */.hl)(holder)]))) {
        const refused = funding && (await (0,fixture_obstacle/* refusalOf */.Of)(() => (0,fixture_funding/* fund */.I)(world, funding, holder, TRIAL_AMOUNT)));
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
        await (0,fixture_obstacle/* refusalOf */.Of)(() => (0,fixture_funding/* fund */.I)(world, funding, recipient, 1n));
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

;// CONCATENATED MODULE: ./src/fixture/search/roles.ts







// Finds the contract's own functions for what the standard describes without naming.
function findSupply({ target }, config) {
    const getters = [...target.interface.functions.values()].filter(({ args, returns }) => args.length === 0 && (0,value_type/* integerTypeOf */.W)(returns));
    const named = (pattern) => getters.find(({ name }) => pattern.test(name))?.name;
    return (config.supply ??
        named(/^total_supply$/) ??
        named(/^(get_)?total_?supply$/i) ??
        named(/^(get_)?supply$/) ??
        false);
}
async function findClawback(base) {
    const functions = spareFunctions(base.recipe).filter(({ name }) => /^claw_?back(_from)?$/.test(name));
    const templates = functions.flatMap((declared) => amountTemplates(base.recipe, declared));
    const holder = base.addressOf(HOLDER);
    for (const template of templates.length > 1 ? templates : []) {
        const world = await base.fork();
        await (0,fixture_obstacle/* refusalOf */.Of)(() => (0,fixture_funding/* fund */.I)(world, world.recipe.plan.fund ?? 'write', holder, TRIAL_AMOUNT));
        await tryCall(world, template, { $actor: (0,value/* address */.hl)(holder), $amount: (0,value/* integer */.nd)(1) });
        if (((await balanceOf(world, holder)) ?? TRIAL_AMOUNT) < TRIAL_AMOUNT)
            return { template };
    }
    const [only] = templates;
    return only && templates.length === 1 ? { template: only } : undefined;
}
/** The call that initialized the contract, with a label in place of its name and symbol. */
function findInitializer(recipe) {
    const [spare] = initializers(recipe);
    const used = recipe.plan.after_deploy.find(({ call, on }) => on === undefined && isInitializer(call));
    const template = used ?? (spare && callWith(recipe, spare, {}));
    if (!template || !(0,contract_arguments/* isMapping */.pi)(template.args))
        return template && { template };
    const labelled = (recipe.target.interface.functions.get(template.call)?.args ?? []).filter(({ name, type }) => /name|symbol/.test(name) && (0,value_type/* describeType */.MF)(type) === 'string');
    return {
        template: {
            ...template,
            args: {
                ...template.args,
                ...Object.fromEntries(labelled.map(({ name }) => [name, '$label'])),
            },
        },
    };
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

;// CONCATENATED MODULE: ./src/fixture/search/mint.ts




const mint_MAX_CALLS = 120;
const PAYMENTS = ['transfer', 'transfer_from', 'burn', 'burn_from'];
function isNamedLikeAMint(name) {
    return /(^|_)(mint|issue)(_|$)/.test(name) && !/^(preview|max|get|is|can|set)_/.test(name);
}
/** Tries every function that takes an address and an amount, and goes by what it does. */
async function findMint(world, only) {
    const rank = ({ name }) => name === 'mint' ? 0 : isNamedLikeAMint(name) ? 1 : 2;
    const functions = spareFunctions(world.recipe).filter(({ name }) => !isInitializer(name));
    const guessed = functions
        .sort((left, right) => rank(left) - rank(right))
        .flatMap((item) => amountTemplates(world.recipe, item));
    const attempts = [];
    const refusals = [];
    for (const template of [...(only ? [only] : []), ...guessed].slice(0, mint_MAX_CALLS)) {
        const result = await attempt(world, template);
        if (result instanceof fixture_obstacle/* RefusedStep */.B8)
            refusals.push(...(isNamedLikeAMint(template.call) ? [result] : []));
        else if (result)
            attempts.push(result);
    }
    const crediting = attempts.filter(({ credited }) => credited > 0n);
    const creating = crediting.filter(({ creates }) => creates);
    // Of several mints, one that a stranger can call is the one to show.
    const judged = creating.find(({ asksOnlyTheRecipient }) => asksOnlyTheRecipient) ??
        creating[0] ??
        attempts.find(({ template, creates }) => creates && isPlainMint(template));
    return {
        funding: await firstRepeatable(world, crediting.filter(({ credited }) => credited === TRIAL_AMOUNT)),
        role: judged && { template: judged.template, scaled: isScaled(judged) },
        refusals,
    };
}
async function attempt(base, template) {
    const world = await base.fork();
    const holder = world.addressOf(HOLDER);
    const result = await tryCall(world, template, {
        $actor: (0,value/* address */.hl)(holder),
        $amount: (0,value/* integer */.nd)(TRIAL_AMOUNT),
    });
    if (!wasAccepted(result))
        return result;
    let isMoved = false;
    for (const other of base.books.premintHolders) {
        isMoved ||= ((await balanceOf(world, other)) ?? 0n) < ((await balanceOf(base, other)) ?? 0n);
    }
    return {
        template,
        credited: (await balanceOf(world, holder)) ?? 0n,
        creates: !isMoved && !result.innerCalls.some(({ name }) => PAYMENTS.includes(name)),
        asksOnlyTheRecipient: result.asked.every((request) => request.address === holder),
    };
}
/** A faucet that pays once, or a fixed sum, cannot fund a fixture. */
async function firstRepeatable(base, attempts) {
    for (const { template } of attempts) {
        const world = await base.fork();
        const [holder, recipient] = [world.addressOf(HOLDER), world.addressOf(RECIPIENT)];
        await tryCall(world, template, { $actor: (0,value/* address */.hl)(holder), $amount: (0,value/* integer */.nd)(TRIAL_AMOUNT) });
        const second = await tryCall(world, template, {
            $actor: (0,value/* address */.hl)(recipient),
            $amount: (0,value/* integer */.nd)(7),
        });
        // A refusal may be a cap, which a smaller fixture stays under.
        if (!wasAccepted(second) || (await balanceOf(world, recipient)) === 7n)
            return template;
    }
    return undefined;
}
/** `mint(to, amount)` has one meaning, so whatever else it credits is for the vectors to judge. */
function isPlainMint({ call, args = {} }) {
    return (call === 'mint' &&
        Object.keys(args).length === 2 &&
        !Array.isArray(args) &&
        args.amount === '$amount');
}
function isScaled({ template, credited }) {
    const isInWholeUnits = new RegExp(`^${String(TRIAL_AMOUNT)}0+$`).test(String(credited));
    return credited !== TRIAL_AMOUNT && (isInWholeUnits || !isPlainMint(template));
}

;// CONCATENATED MODULE: ./src/fixture/search/funding.ts






/** Climbs the rungs from the mint to admission. An admission call is kept only where it helps. */
async function findFunding(initialized, config) {
    const plain = await admit(initialized, NO_ADMISSION);
    if (plain instanceof fixture_obstacle/* RefusedStep */.B8)
        throw plain;
    const first = await fundAnyhow(plain, config, false);
    const lacksARole = !first.minting.funding && first.minting.refusals.length > 0;
    if (config.fund !== undefined ||
        (first.transferred && first.refusals.length === 0 && !lacksARole))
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
            const result = world instanceof fixture_obstacle/* RefusedStep */.B8
                ? undefined
                : await exercise(world, opened.world.recipe.plan.fund);
            return result?.transferred === true && result.refusals.length <= opened.refusals.length;
        });
        best = (await tryAdmitted(fewest)) ?? opened;
    }
    return best;
}
/** In order: a transfer passes; fewer other calls are refused; it is funded more naturally. */
function meritOf({ transferred, funded, refusals, world }) {
    const { fund } = world.recipe.plan;
    const naturalness = (0,plan/* isCall */.nT)(fund) ? 2 : Number((0,plan/* isTransfer */.GR)(fund));
    return transferred ? 900 - refusals.length * 10 + naturalness : Number(funded);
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
async function fundAnyhow(world, config, admitted) {
    const minting = await findMint(world, (0,plan/* isCall */.nT)(config.fund) ? config.fund : undefined);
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
        config.fund !== undefined ||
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
        supply: findSupply(brief, config),
    };
    return {
        plan,
        initializers: guessed.map(({ name, args }) => ({
            call: name,
            args: guessArguments(args, guesser),
        })),
    };
}
async function deployments_attempt(search, candidate) {
    const { brief, config, blank } = search;
    const { plan } = candidate;
    const recipe = {
        ...brief,
        plan,
        roles: plan.supply ? { supply: { template: { call: plan.supply } } } : {},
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
        if (accepted.some((step) => steps.includes(step)))
            return { world, accepted, refusals: [] };
    }
    return { world: constructed, accepted: [], refusals };
}

;// CONCATENATED MODULE: ./src/fixture/search/search.ts






const MAX_ATTEMPTS = 120;
/** Deterministic and bounded. Collaborators are tried only where nothing works without them. */
async function searchSetup(search) {
    const attempts = [];
    const tried = new Map();
    const run = async (candidate) => {
        const id = JSON.stringify(candidate);
        const result = tried.get(id) ?? (await deployments_attempt(search, candidate));
        if (!tried.has(id))
            attempts.push(result);
        tried.set(id, result);
        return result;
    };
    const best = () => attempts.reduce((left, right) => (merit(right) > merit(left) ? right : left));
    for (const style of STYLES) {
        const result = await run(candidateFor(search, style));
        if (works(result) &&
            result.progress?.refusals.length === 0 &&
            result.progress.world.recipe.plan.fund !== 'write')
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
    let kept = best();
    for (const name of (0,plan/* standInsOf */.c7)(kept.candidate.plan).filter((item) => !Object.hasOwn(search.config.collaborators ?? {}, item))) {
        const without = await run(withoutCollaborator(kept.candidate, name));
        if (merit(without) >= merit(kept))
            kept = without;
    }
    return { best: kept, attempts };
}
/** The plainest transfer passes, on a contract that shows no sign of being half set up. */
function works({ progress, isUninitialized }) {
    return progress?.transferred === true && !(isUninitialized && progress.refusals.length > 0);
}
function isSettled(result) {
    const refusals = result.progress?.refusals ?? [];
    const blamesAStandIn = refusals.some(({ refusal }) => result.names.has(refusal.innerCalls.at(-1)?.contract ?? ''));
    return works(result) && !needsCollaborator(refusals) && !blamesAStandIn;
}
function merit(result) {
    if (!result.progress)
        return 0;
    const stage = works(result) ? 3 : result.isUninitialized ? 1 : 2;
    return stage * 1000 + meritOf(result.progress);
}
function repaired({ candidate, refusals, names }, { config }) {
    for (const { refusal } of refusals) {
        const collaborators = repair(candidate.plan.collaborators, refusal, names, config.collaborators ?? {});
        if (collaborators)
            return { ...candidate, plan: { ...candidate.plan, collaborators } };
    }
    return undefined;
}
function withoutCollaborator(candidate, name) {
    const { plan, initializers } = JSON.parse(JSON.stringify(candidate).replaceAll(JSON.stringify(`$${name}`), '"$admin"'));
    const collaborators = Object.fromEntries(Object.entries(plan.collaborators).filter(([other]) => other !== name));
    return { plan: { ...plan, collaborators }, initializers };
}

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
    const { best } = searched;
    const recipe = best.progress
        ? await withRoles(best.progress, config)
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
        stand_ins: (0,plan/* standInsOf */.c7)(recipe.plan),
        ...(!isSound && { problem: explain(searched, asConfig) }),
    };
    return { recipe, summary, asConfig, isDeployable: best.progress !== undefined, blank };
}
async function withRoles({ world, minting }, config) {
    const { recipe } = world;
    const { balance } = (0,scope/* resourceMethods */.DT)(recipe.profile);
    const hasBalances = balance !== undefined && !(0,methods/* absenceOf */.Lr)(balance, recipe);
    return {
        ...recipe,
        plan: {
            ...recipe.plan,
            fund: hasBalances ? recipe.plan.fund : undefined,
            bar: config.bar ?? (await findBar(world)),
        },
        roles: {
            ...recipe.roles,
            mint: minting.role,
            clawback: await findClawback(world),
            initialize: findInitializer(recipe),
        },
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
    return (0,plan/* isTransfer */.GR)(fund) ? 3 : 2;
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
        '# Once this is right, add `fund:`, and a refused transfer counts against the contract:',
        '# fund: { call: mint, args: { to: $actor, amount: $amount } }',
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
            return (0,fixture_target/* wasmTarget */.m)((0,wasm/* readWasm */.nx)(request.path));
        case 'asset':
            return (0,fixture_target/* assetTarget */.q)(request.asset);
        case 'contract': {
            const { deployedTarget } = await Promise.all(/* import() */[__webpack_require__.e(619), __webpack_require__.e(425)]).then(__webpack_require__.bind(__webpack_require__, 83425));
            return deployedTarget(request.id, request.node.url, request.node.pace);
        }
    }
}

// EXTERNAL MODULE: ./src/runner/on-embedded.ts + 1 modules
var on_embedded = __webpack_require__(95796);
// EXTERNAL MODULE: ./src/runner/run-vector.ts + 6 modules
var run_vector = __webpack_require__(18703);
// EXTERNAL MODULE: ./src/model/status.ts
var model_status = __webpack_require__(78203);
;// CONCATENATED MODULE: ./src/runner/verdicts.ts


/** Turns checks into verdicts and a status: what one failure explains, what is waived, what gates. */
function settle(interfaceChecks, judged, waivers, failOn) {
    const applied = waivers.map((waiver) => ({ ...waiver, matched: 0 }));
    const causes = failuresByMethod(judged, failOn);
    const failures = judged.flatMap(({ checks }) => checks.filter(({ result, tier }) => result === 'failed' && (0,scalars/* gates */.VF)(tier, failOn)));
    const broken = new Set(failures.map(({ rule }) => rule));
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
/** For each method, the first rule that it breaks. A mere warning explains nothing away. */
function failuresByMethod(judged, failOn) {
    const failures = judged.flatMap(({ method, checks }) => checks
        .filter(({ result, tier, category }) => result === 'failed' && (0,scalars/* gates */.VF)(tier, failOn) && EXPLAINING.includes(category))
        .map(({ rule }) => [method, rule]));
    return new Map(failures.reverse());
}
/** What an earlier failure keeps from being decided does not apply, and cites that failure. */
function explained(item, causes, broken) {
    const checks = item.checks.map((check) => {
        const cause = broken.has(check.rule) ? check.rule : causes.get(check.blocked_by ?? '');
        if (check.result !== 'undecided' || !cause)
            return check;
        return { ...check, result: 'not_applicable', actual: `${check.actual}: see ${cause}` };
    });
    const cause = causes.get(item.blocked_by ?? '');
    if (!cause)
        return { ...item, checks };
    return {
        ...item,
        obstacle: 'not_applicable',
        outcome: null,
        reason: `${item.reason ?? ''}: see ${cause}`,
    };
}
function waived(check, waivers, vector) {
    if (check.result !== 'failed' && check.result !== 'undecided')
        return check;
    const waiver = waivers.find((item) => item.rule === check.rule || (vector !== undefined && item.vector === vector));
    if (!waiver)
        return check;
    waiver.matched += 1;
    return { ...check, result: 'waived' };
}
function conclude({ obstacle, ...item }, waivers, failOn) {
    const waiver = waivers.find(({ vector }) => vector === item.id);
    if (obstacle === 'undecided' && waiver) {
        waiver.matched += 1;
        return { ...item, verdict: 'waived', reason: waiver.reason };
    }
    if (obstacle)
        return { ...item, verdict: obstacle };
    const judged = item.checks.map((check) => waived(check, waivers, item.id));
    // A vector's own assertions describe the outcome that it expected, so they go with it.
    const isOutcomeWaived = judged.some(({ id, result }) => id === 'outcome' && result === 'waived');
    const checks = judged.map((check) => isOutcomeWaived && check.rule === item.id && check.result === 'failed'
        ? { ...check, result: 'waived' }
        : check);
    const counted = checks.filter(({ tier }) => (0,scalars/* gates */.VF)(tier, failOn) || (0,scalars/* gates */.VF)(tier, item.tier));
    const first = (result) => counted.find((check) => check.result === result);
    const [doubt, excused] = [first('undecided'), first('waived')];
    if (first('failed'))
        return { ...item, checks, verdict: 'failed' };
    if (doubt)
        return { ...item, checks, verdict: 'undecided', reason: `${doubt.subject}: ${doubt.actual}` };
    const unjudged = checks.find(({ id, result }) => id === 'outcome' && result === 'not_applicable');
    if (unjudged)
        return { ...item, checks, verdict: 'not_applicable', reason: unjudged.actual };
    if (!excused)
        return { ...item, checks, verdict: 'passed' };
    return {
        ...item,
        checks,
        verdict: 'waived',
        reason: (waivers.find(({ rule }) => rule === excused.rule) ?? waiver)?.reason,
    };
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
    const { judged, protocol, outage, lost = [] } = await runVectors(vectors, setup, network, onDone);
    const explored = setup.summary.problem === undefined ? await request.explore?.(setup, failOn) : undefined;
    // A team may have kept an earlier finding as a vector of its own.
    const found = explored?.found.filter(({ id }) => !judged.some((item) => item.id === id)) ?? [];
    const settled = settle((0,judge_interface/* judgeInterface */.bw)(profile.methods, target.interface), [...judged, ...found], config?.config.waivers ?? [], failOn);
    const noRun = setup.isDeployable ? outage : setup.summary.problem;
    if (noRun !== undefined && settled.status !== 'NON_CONFORMANT')
        throw new errors/* ExecutionError */.Re(noRun);
    // Even a vector that does not gate is judged by rules that do.
    const isIncomplete = settled.vectors.some(({ id, verdict }) => verdict === 'undecided' && lost.includes(id));
    return {
        ...settled,
        ...(isIncomplete && settled.status === 'CONFORMANT' && { status: 'INCONCLUSIVE' }),
        subject: target.subject,
        profile: { id: profile.identity.id, version: profile.identity.version, digest: profile.digest },
        corpus_digest: corpus.digest,
        config_digest: config?.digest ?? null,
        fail_on: failOn,
        only,
        backend: network ? 'rpc' : 'embedded',
        host: { ...(0,host/* hostVersion */.Z)(), ...(protocol !== undefined && { node_protocol: protocol }) },
        setup: setup.summary,
        ...(explored && {
            explore: { seed: explored.seed, calls: explored.calls, found: found.map(({ id }) => id) },
        }),
        warnings: [
            ...sizeWarnings(target),
            ...(explored?.warnings ?? []),
            ...(only.length === 0 ? waiverWarnings(settled) : []),
        ],
    };
}
async function runVectors(vectors, setup, network, onDone) {
    if (setup.summary.problem !== undefined) {
        const obstacle = new fixture_obstacle/* Obstacle */.I3('undecided', 'the contract could not be set up');
        return { judged: vectors.map((vector) => (0,run_vector/* unjudged */.bC)(vector, setup.recipe, obstacle)) };
    }
    if (network)
        return (await Promise.all(/* import() */[__webpack_require__.e(619), __webpack_require__.e(116), __webpack_require__.e(682)]).then(__webpack_require__.bind(__webpack_require__, 77682))).runOnNetwork(vectors, setup, network, onDone);
    const run = (0,on_embedded/* embeddedRunner */.l)(setup);
    const judged = [];
    for (const vector of vectors) {
        judged.push((await run(vector)).judged);
        onDone();
    }
    return { judged };
}
function sizeWarnings(target) {
    if (target.kind !== 'wasm' || target.wasm.bytes.length <= network/* NETWORK */.p.maxWasmBytes)
        return [];
    return [
        `The wasm has ${target.wasm.bytes.length} bytes, and a network with testnet limits takes at most ${network/* NETWORK */.p.maxWasmBytes}.`,
    ];
}
function waiverWarnings({ waivers }) {
    return waivers
        .filter(({ matched }) => matched === 0)
        .map(({ vector, rule }) => `The waiver of ${vector ?? rule ?? ''} matches nothing that failed or was undecided. Remove it, or correct its name.`);
}

;// CONCATENATED MODULE: ./src/runner/inspect.ts






async function inspectWasm(path, profile, config) {
    const target = await (0,fixture_target/* wasmTarget */.m)((0,wasm/* readWasm */.nx)(path));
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
            const binding = method.found_by_setup && recipe.roles[method.found_by_setup];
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
