export const id = 790;
export const ids = [790];
export const modules = {

/***/ 6935:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ AMPLE),
/* harmony export */   _: () => (/* binding */ giveAsset)
/* harmony export */ });
/* harmony import */ var _execute_obstacle_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7922);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2904);
/* harmony import */ var _model_vector_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22);
/* harmony import */ var _setup_assets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5568);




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


/***/ }),

/***/ 4647:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fh: () => (/* binding */ equip),
/* harmony export */   Iu: () => (/* binding */ fund),
/* harmony export */   Jo: () => (/* binding */ largestEntry),
/* harmony export */   K1: () => (/* binding */ WHALE),
/* harmony export */   Ms: () => (/* binding */ entryOf),
/* harmony export */   Nr: () => (/* binding */ donation),
/* harmony export */   cu: () => (/* binding */ assetOf),
/* harmony export */   dv: () => (/* binding */ withParty),
/* harmony export */   eL: () => (/* binding */ permit),
/* harmony export */   zz: () => (/* binding */ deposit)
/* harmony export */ });
/* harmony import */ var _execute_obstacle_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7922);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2904);
/* harmony import */ var _model_value_type_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3565);
/* harmony import */ var _setup_deployment_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4872);
/* harmony import */ var _setup_largest_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3553);
/* harmony import */ var _setup_trial_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(381);
/* harmony import */ var _shared_assets_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6935);
/* harmony import */ var _shared_calls_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9730);
// How a vault comes to hold something: its actors are given the asset, and deposit it.








const MOST = _model_value_type_js__WEBPACK_IMPORTED_MODULE_2__/* .INTEGER_RANGES */ .e_.i128.max;
/** The actor of this name holds all that an i128 can, so it has to be a contract. */
const WHALE = 'whale';
function assetOf({ collaborators }, { asset }) {
    return collaborators.get(asset) ?? asset;
}
function permit(world, vault, args) {
    return { contract: assetOf(world, vault), name: 'approve', args: [...args, world.farLedger()] };
}
function donation(world, vault, by, amount) {
    return {
        contract: assetOf(world, vault),
        name: 'transfer',
        args: [by, (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .address */ .hl)(world.contract), amount],
    };
}
async function equip(world, vault, name) {
    const party = world.addressOf(name);
    const amounts = name === WHALE ? [MOST, MOST / 2n, _shared_assets_js__WEBPACK_IMPORTED_MODULE_5__/* .AMPLE */ .C] : [_shared_assets_js__WEBPACK_IMPORTED_MODULE_5__/* .AMPLE */ .C];
    if (!(await (0,_shared_assets_js__WEBPACK_IMPORTED_MODULE_5__/* .giveAsset */ ._)(world, assetOf(world, vault), party, amounts)))
        throw new _execute_obstacle_js__WEBPACK_IMPORTED_MODULE_0__/* .Obstacle */ .I3('undecided', `${name} cannot be given the vault's asset`);
    if (vault.pulls)
        await world.submit(permit(world, vault, [(0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .address */ .hl)(party), (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .address */ .hl)(world.contract), (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .integer */ .nd)(MOST)]));
}
/** One more party, whom no vector names. */
async function withParty(world, vault, name) {
    const party = await (0,_setup_deployment_js__WEBPACK_IMPORTED_MODULE_3__/* .addActor */ .x4)(world, name, 'contract');
    await equip(world, vault, name);
    return (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .address */ .hl)(party);
}
function deposit(world, name, assets) {
    return (0,_shared_calls_js__WEBPACK_IMPORTED_MODULE_6__/* .perform */ .y9)(world, 'deposit', [assets, `$${name}`, `$${name}`, `$${name}`]);
}
/** In amounts that no rate divides evenly. */
async function fund(world, { lot }) {
    await deposit(world, _setup_trial_js__WEBPACK_IMPORTED_MODULE_4__/* .HOLDER */ .D4, 11n * lot + 3n);
    await deposit(world, _setup_trial_js__WEBPACK_IMPORTED_MODULE_4__/* .RECIPIENT */ .O4, 7n * lot + 11n);
}
function entryOf(world, name, amount, payer, receiver = payer) {
    const args = [(0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .integer */ .nd)(amount), ...[receiver, payer, payer].map(_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .address */ .hl)];
    return { contract: world.contract, name, args };
}
/** The most with which the whale can enter, which no network would let anybody hold. */
function largestEntry(world, name, receiver = WHALE) {
    world.keepEmbedded();
    const [payer, to] = [world.addressOf(WHALE), world.addressOf(receiver)];
    const accepts = async (amount) => (await world.ledger.read(entryOf(world, name, amount, payer, to))).kind === 'returned';
    return (0,_setup_largest_js__WEBPACK_IMPORTED_MODULE_7__/* .largestAccepted */ ._)({ ceiling: MOST, accepts, known: world.knownLimits });
}


/***/ }),

/***/ 5790:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  findVaultSetup: () => (/* binding */ findVaultSetup)
});

// EXTERNAL MODULE: ./src/execute/obstacle.ts
var obstacle = __webpack_require__(7922);
// EXTERNAL MODULE: ./src/execute/plan.ts
var execute_plan = __webpack_require__(4440);
// EXTERNAL MODULE: ./src/execute/target.ts
var target = __webpack_require__(8722);
// EXTERNAL MODULE: ./src/model/value.ts
var value = __webpack_require__(2904);
// EXTERNAL MODULE: ./src/setup/arrange.ts
var arrange = __webpack_require__(9209);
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
// EXTERNAL MODULE: ./src/model/value-type.ts
var value_type = __webpack_require__(3565);
// EXTERNAL MODULE: ./src/setup/candidates.ts
var candidates = __webpack_require__(2307);
// EXTERNAL MODULE: ./src/families/shared/slots.ts
var slots = __webpack_require__(9121);
;// CONCATENATED MODULE: ./src/families/vault/asset.ts
// Sees to it that the vault has an asset, and that this is a real asset contract.






const UNDERLYING = 'underlying';
/** By name where it is a collaborator or an account. */
async function namedAsset(world) {
    const named = await (0,calls/* read */.LF)(world, 'query_asset');
    if (named?.kind !== 'address' || named.value === world.contract)
        return undefined;
    return [...world.collaborators].find(([, place]) => place === named.value)?.[0] ?? named.value;
}
function withAsset(plan, name) {
    const others = Object.entries(plan.collaborators).filter(([other]) => other !== name);
    return {
        ...plan,
        accounts: plan.accounts?.filter((account) => account !== name),
        collaborators: { [name]: { asset: 'UNDERLYING' }, ...Object.fromEntries(others) },
    };
}
/** No call may have shown the general search that an address is a token, or which call names it. */
async function withARealAsset(plan, search, stated) {
    const world = await search.deployed(plan);
    if (!world || (0,target/* hasAnInstance */.j)(world.setup.target))
        return plan;
    const name = await namedAsset(world);
    if (name !== undefined)
        return [...stated, ...(0,execute_plan/* assetsOf */.ZS)(plan)].includes(name) ? plan : withAsset(plan, name);
    if ((0,execute_plan/* assetsOf */.ZS)(plan).length > 0)
        return plan;
    const { types } = world.setup.target.interface;
    const choose = (slot) => (0,value_type/* isAddressType */.VZ)(slot.type) && !(0,candidates/* isAuthority */.AK)(slot.name) ? `$${UNDERLYING}` : undefined;
    for (const { name: call, args } of (0,candidates/* spareFunctions */.Z4)(world.setup)) {
        if ((0,candidates/* isInert */.ND)(world.setup, call))
            continue;
        const after_deploy = [...plan.after_deploy, { call, args: (0,slots/* fillSlots */.H)(args, { types, choose }) }];
        const opened = withAsset({ ...plan, after_deploy }, UNDERLYING);
        const other = await search.deployed(opened);
        if (other && (await namedAsset(other)) === UNDERLYING)
            return opened;
    }
    return plan;
}

// EXTERNAL MODULE: ./src/model/reading.ts
var reading = __webpack_require__(405);
// EXTERNAL MODULE: ./src/families/shared/family.ts
var family = __webpack_require__(2622);
// EXTERNAL MODULE: ./src/families/vault/holdings.ts
var holdings = __webpack_require__(4647);
;// CONCATENATED MODULE: ./src/families/vault/family.ts








async function most(world, name) {
    if (!world.addresses.has(holdings/* WHALE */.K1))
        return (0,reading/* unknown */.L5)('undecided', `the fixture has no ${holdings/* WHALE */.K1}`);
    const amount = await (0,holdings/* largestEntry */.Jo)(world, name);
    return amount === undefined
        ? (0,reading/* unknown */.L5)('undecided', `no ${name} is accepted`, name)
        : (0,value/* integer */.nd)(amount);
}
function vaultFamily(vault) {
    const { lot, lock, gain } = vault;
    const uneven = async (world) => {
        if (gain instanceof obstacle/* Obstacle */.I3)
            throw gain;
        await (0,holdings/* fund */.Iu)(world, vault);
        if (!gain)
            throw new obstacle/* Obstacle */.I3('undecided', 'set-up could not fund the vault');
        await gain(world);
        await (0,arrange/* letTimePass */.K5)(world, lock);
    };
    return (0,family/* familyOf */.A)({
        async prepare(world, actors) {
            for (const { name, kind } of actors)
                if (kind !== 'self')
                    await (0,holdings/* equip */.Fh)(world, vault, name);
        },
        states: {
            async funded(world) {
                await (0,holdings/* fund */.Iu)(world, vault);
                await (0,arrange/* letTimePass */.K5)(world, lock);
            },
            uneven,
            async emptied(world) {
                await (gain instanceof obstacle/* Obstacle */.I3
                    ? (0,holdings/* fund */.Iu)(world, vault).then(() => (0,arrange/* letTimePass */.K5)(world, lock))
                    : uneven(world));
                for (const holder of [`$${trial/* HOLDER */.D4}`, `$${trial/* RECIPIENT */.O4}`]) {
                    const shares = (await (0,calls/* readInteger */.JI)(world, 'balance', [holder])) ?? 0n;
                    await (0,calls/* perform */.y9)(world, 'redeem', [shares, holder, holder, holder]);
                }
            },
        },
        starts: ['uneven', 'funded', 'emptied'],
        callInRole(world, binding, args, { found_by_setup: role }) {
            const [by = value/* VOID */.tV, amount = value/* VOID */.tV] = args;
            if (role === 'donate')
                return (0,holdings/* donation */.Nr)(world, vault, by, amount);
            return role === 'permit' ? (0,holdings/* permit */.eL)(world, vault, args) : (0,family/* callOfBinding */.p)(world, binding, by);
        },
        foundOf: (world) => ({
            underlying: () => (0,value/* address */.hl)((0,holdings/* assetOf */.cu)(world, vault)),
            lot: () => (0,value/* integer */.nd)(lot),
            lock: () => (0,value/* integer */.nd)(lock, 'u64'),
            most_assets: () => most(world, 'deposit'),
            most_shares: () => most(world, 'mint'),
        }),
    });
}

;// CONCATENATED MODULE: ./src/families/vault/gain.ts
// At a rate of one to one every rounding error is invisible, so set-up finds what moves the rate.







const PATRON = 'patron';
/** For a gain that vests, or interest that accrues. */
const A_MONTH = 31 * 86_400;
const MAX_FACTOR = 10n;
function waysToGain(vault, { setup }, others) {
    // The funded vault is then worth about 3.4 times what was paid in.
    const amount = 43n * vault.lot + 271n;
    const { earn } = setup.plan;
    const donate = async (world) => {
        await world.submit((0,holdings/* donation */.Nr)(world, vault, await (0,holdings/* withParty */.dv)(world, vault, PATRON), (0,value/* integer */.nd)(amount)));
    };
    const stated = earn &&
        (async (world) => {
            await world.perform(earn, { $amount: (0,value/* integer */.nd)(amount) });
        });
    const reports = others.bindings.map(({ template }) => async (world) => {
        const { functions, types } = setup.target.interface;
        const choose = ({ type }) => /128/.test((0,value_type/* integerTypeOf */.W)(type) ?? '') ? String(amount) : undefined;
        await donate(world);
        await world.perform({
            ...template,
            args: (0,slots/* fillSlots */.H)(functions.get(template.call)?.args ?? [], { types, choose }, template.args),
        });
    });
    const burn = async (world) => {
        await (0,holdings/* withParty */.dv)(world, vault, PATRON);
        await (0,holdings/* deposit */.zz)(world, PATRON, amount);
        await (0,arrange/* letTimePass */.K5)(world, vault.lock);
        await (0,calls/* perform */.y9)(world, 'burn', [
            `$${PATRON}`,
            (await (0,calls/* readInteger */.JI)(world, 'balance', [`$${PATRON}`])) ?? 0n,
        ]);
    };
    const atOnce = stated ? [stated] : [donate, ...reports];
    const later = atOnce.map((gain) => async (world) => {
        await gain(world);
        await (0,arrange/* letTimePass */.K5)(world, A_MONTH);
    });
    return [...atOnce, ...later, ...(stated ? [] : [burn])];
}
/** By its conversions and by its totals, since either may be what is broken. */
async function ratesOf(world, shares) {
    const supply = (await (0,calls/* readInteger */.JI)(world, 'total_supply')) ?? 0n;
    const assets = (await (0,calls/* readInteger */.JI)(world, 'total_assets')) ?? 0n;
    return [
        (await (0,calls/* readInteger */.JI)(world, 'convert_to_assets', [shares])) ?? 0n,
        supply > 0n ? (assets * shares) / supply : 0n,
    ];
}
async function keepsAssetsElsewhere(world, vault) {
    if (!(0,calls/* methodNamed */.tc)(world, 'total_assets'))
        return false;
    const { innerCalls } = await world.ledger.read((0,calls/* callFor */.gL)(world, 'total_assets', [])[1]);
    return innerCalls.some(({ contract }) => contract !== (0,holdings/* assetOf */.cu)(world, vault));
}
/** A fork after these steps, unless one is refused. */
async function after(base, steps) {
    const world = await base.fork();
    try {
        return (await (0,obstacle/* catchRefusal */.cb)(() => steps(world))) ? undefined : world;
    }
    catch (error) {
        if (error instanceof obstacle/* Obstacle */.I3)
            return undefined;
        throw error;
    }
}
async function findGain(entered, vault, others) {
    const funded = await after(entered, (world) => (0,holdings/* fund */.Iu)(world, vault));
    // The state then says which deposit is in the way.
    if (!funded)
        return undefined;
    const shares = (await (0,calls/* readInteger */.JI)(funded, 'total_supply')) ?? vault.lot;
    const before = await ratesOf(funded, shares);
    let canMove = funded.setup.plan.earn !== undefined || (await keepsAssetsElsewhere(funded, vault));
    for (const gain of waysToGain(vault, funded, others)) {
        const world = await after(funded, gain);
        const rates = world ? await ratesOf(world, shares) : before;
        if (!rates.some((rate, i) => rate > (before[i] ?? 0n) + 1n))
            continue;
        // After a far greater gain, an ordinary deposit would be worth no share.
        if (rates.every((rate, i) => rate <= MAX_FACTOR * (before[i] ?? 0n)))
            return gain;
        canMove = true;
    }
    return canMove
        ? new obstacle/* Obstacle */.I3('undecided', "set-up could not make the vault's rate uneven: `earn:` in estamora.yaml says how it gains")
        : new obstacle/* Obstacle */.I3('not_applicable', "no gift, burn, wait or call of the admin's moves the vault's rate");
}

;// CONCATENATED MODULE: ./src/families/vault/setup.ts














const LOTS = Array.from({ length: 13 }, (_, i) => 10n ** BigInt(i + 3));
const [HOUR, DAY] = [3600, 86_400];
const LOCKS = [0, 5, HOUR + 5, DAY + 5, 8 * DAY, 32 * DAY, 400 * DAY];
/** With three more decimals, a share is worth less than one of the asset. */
const OFFSET = 3;
const PARTIES = [trial/* HOLDER */.D4, trial/* HOLDER */.D4, trial/* HOLDER */.D4].map((name) => `$${name}`);
async function findVaultSetup(project, loaded) {
    const base = await (0,found_deployment/* findDeployment */.H)(project, loaded);
    const search = new shared_search/* FamilySearch */.Z(base);
    const stated = Object.keys(loaded?.config.collaborators ?? {});
    const plan = await withARealAsset({ ...base.setup.plan, earn: base.stated.earn }, search, stated);
    const working = await search.firstWorking([plan], enter);
    if (!working)
        return search.failed('found no deposit that the vault accepts', 'If it needs other contracts, give the `wasm` of each under `collaborators:`.');
    const { world } = working.learnt;
    const standIn = await standInWithTheAssets(working.learnt);
    if (standIn !== undefined)
        return search.failed(`has only a stand-in for ${standIn}, where the vault keeps its assets`, `Under \`collaborators:\`, write ${standIn}: { wasm: PATH }`);
    const vault = { ...working.learnt.vault, lock: await lockOf(world) };
    const other = await (0,other_functions/* findOthers */.$)(await withAGift(world, vault), ['transfer_from', 'burn_from']);
    const ofTheAsset = (call) => ({
        bindings: [{ template: { on: vault.asset, call } }],
        unreached: [],
    });
    vault.gain = await findGain(world, vault, other);
    const offset = (0,target/* hasAnInstance */.j)(project.target) ? undefined : withAnOffset(working.plan);
    const found = search.found({
        plan: working.plan,
        family: vaultFamily(vault),
        roles: { donate: ofTheAsset('transfer'), permit: ofTheAsset('approve'), other },
        // One that has no such argument may have an offset of its own.
        alternatives: {
            offset: (offset && (await search.tryPlan(offset, enter))?.plan) ?? working.plan,
        },
    });
    return { ...found, vault };
}
/** By `deposit`, or else by `mint`: a vault whose deposit is broken has to reach the vectors. */
const enter = async (deployed, refusals) => {
    const asset = (await namedAsset(deployed)) ?? (0,execute_plan/* assetsOf */.ZS)(deployed.setup.plan)[0];
    if (asset === undefined)
        return undefined;
    let unbooked;
    for (const name of ['deposit', 'mint'].filter((one) => (0,calls/* methodNamed */.tc)(deployed, one))) {
        for (const pulls of [false, true]) {
            const equipped = await deployed.fork();
            for (const actor of [trial/* HOLDER */.D4, trial/* RECIPIENT */.O4])
                await (0,holdings/* equip */.Fh)(equipped, { asset, pulls }, actor);
            for (const lot of LOTS) {
                const world = await equipped.fork();
                const entry = await (0,calls/* attempt */.CD)(world, name, [lot, ...PARTIES]);
                if (entry instanceof obstacle/* RefusedStep */.B8) {
                    if (lot === LOTS[0])
                        refusals.push(entry);
                    continue;
                }
                const entered = { vault: { asset, pulls, lot, lock: 0 }, world, entry };
                // Dead shares may take most of a small first deposit.
                const shares = (await (0,calls/* readInteger */.JI)(world, 'balance', [`$${trial/* HOLDER */.D4}`])) ?? 0n;
                const worth = (await (0,calls/* readInteger */.JI)(world, 'convert_to_assets', [shares])) ?? lot;
                if (shares >= 500n && 2n * worth >= lot)
                    return entered;
                unbooked ??= entered;
            }
            if (unbooked)
                return unbooked;
        }
    }
    return undefined;
};
/** A stand-in keeps no books, so whatever the vault has lent it would seem to be lost. */
async function standInWithTheAssets({ world, entry, vault }) {
    const consulted = (0,execute_plan/* standInsOf */.c7)(world.setup.plan).find((name) => entry.innerCalls.some(({ contract }) => contract === world.collaborators.get(name)));
    const paid = (0,execute_plan/* standInsOf */.c7)(world.setup.plan).find((name) => entry.innerCalls.some(({ name: called, args }) => /^(transfer|approve)/.test(called) &&
        args.some((arg) => arg.kind === 'address' && arg.value === world.collaborators.get(name))));
    const booked = (await (0,calls/* readInteger */.JI)(world, 'total_assets')) ?? 0n;
    return 10n * booked < 9n * vault.lot ? (consulted ?? paid) : undefined;
}
/** Where no wait lets the holder leave, the vectors say so. */
async function lockOf(entered) {
    const shares = (await (0,calls/* readInteger */.JI)(entered, 'balance', [`$${trial/* HOLDER */.D4}`])) ?? 0n;
    for (const lock of (0,calls/* methodNamed */.tc)(entered, 'redeem') ? LOCKS : []) {
        const world = await entered.fork();
        await (0,arrange/* letTimePass */.K5)(world, lock);
        if (!((await (0,calls/* attempt */.CD)(world, 'redeem', [shares, ...PARTIES])) instanceof obstacle/* RefusedStep */.B8))
            return lock;
    }
    return 0;
}
/** A function that books a gain may refuse, or do nothing, where there is none. */
async function withAGift(entered, vault) {
    const world = await entered.fork();
    const by = (0,value/* address */.hl)(world.addressOf(trial/* RECIPIENT */.O4));
    await (0,obstacle/* catchRefusal */.cb)(() => world.submit((0,holdings/* donation */.Nr)(world, vault, by, (0,value/* integer */.nd)(vault.lot))));
    return world;
}
/** Undefined where the deployment has no offset of zero. */
function withAnOffset(plan) {
    const text = JSON.stringify(plan);
    const changed = text.replace(/("\w*offset\w*":)0\b/g, `$1${OFFSET}`);
    return changed === text ? undefined : JSON.parse(changed);
}


/***/ })

};
