export const id = 163;
export const ids = [163];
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
/* harmony import */ var _setup_deployment_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7729);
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

/***/ 7163:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   findShareSetup: () => (/* binding */ findShareSetup)
/* harmony export */ });
/* harmony import */ var _execute_obstacle_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7922);
/* harmony import */ var _execute_plan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4440);
/* harmony import */ var _execute_world_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5186);
/* harmony import */ var _model_vector_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(22);
/* harmony import */ var _setup_configured_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8568);
/* harmony import */ var _setup_deployment_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7729);
/* harmony import */ var _fungible_balances_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3205);
/* harmony import */ var _fungible_family_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6189);
/* harmony import */ var _fungible_readings_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9325);
/* harmony import */ var _fungible_setup_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1696);
/* harmony import */ var _shared_assets_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(6935);
/* harmony import */ var _holdings_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(4647);












/** Enough for the safety checks and for most fixtures. */
const STOCK = _shared_assets_js__WEBPACK_IMPORTED_MODULE_9__/* .AMPLE */ .C / 1000n;
async function findShareSetup(project, { setup, vault, blank }, loaded) {
    const own = setup.profile.methods.filter(({ requirement, mutability }) => requirement === 'required' && mutability === 'mutating');
    const judgedElsewhere = own.map(({ name }) => name);
    if (!vault || loaded?.config.fund !== undefined)
        return (0,_fungible_setup_js__WEBPACK_IMPORTED_MODULE_8__/* .findTokenSetup */ .S)({ ...project, judgedElsewhere }, loaded);
    const { plan } = setup;
    const world = await (0,_setup_deployment_js__WEBPACK_IMPORTED_MODULE_4__/* .deploy */ .gg)(setup, await blank.fork());
    const stock = await stockOf(world, vault);
    const admission = (0,_execute_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .filled */ .Bq)(plan.each_actor.filter(({ on }) => on === undefined), { $actor: `$${_model_vector_js__WEBPACK_IMPORTED_MODULE_11__/* .ADMIN */ .KC}` });
    // A plan cannot give anybody a deployed vault's asset.
    const [planned, later] = hasOurAsset(world, vault) ? [stock, []] : [[], stock];
    const after_deploy = [...plan.after_deploy, ...admission, ...planned];
    return (0,_fungible_setup_js__WEBPACK_IMPORTED_MODULE_8__/* .findTokenSetup */ .S)({ ...project, family: sharesOf(vault, later), judgedElsewhere }, (0,_setup_configured_js__WEBPACK_IMPORTED_MODULE_3__/* .withDeployment */ .AI)({ ...plan, after_deploy }, loaded, { each_actor: plan.each_actor }));
}
function hasOurAsset({ collaborators }, { asset }) {
    return collaborators.has(asset);
}
async function takeStock(world, vault, steps) {
    if (!hasOurAsset(world, vault))
        await (0,_holdings_js__WEBPACK_IMPORTED_MODULE_10__/* .equip */ .Fh)(world, vault, _model_vector_js__WEBPACK_IMPORTED_MODULE_11__/* .ADMIN */ .KC);
    for (const step of steps)
        await world.perform(step);
}
/** A tenth of what is accepted, so that a capped vault has room for others. */
async function stockOf(world, vault) {
    const { asset, pulls, lot } = vault;
    const callsFor = (amount) => [
        ...(pulls && hasOurAsset(world, vault)
            ? [{ on: asset, call: 'approve', args: ['$admin', '$self', String(amount), _execute_world_js__WEBPACK_IMPORTED_MODULE_2__/* .FAR_LEDGER */ .s_] }]
            : []),
        { call: 'deposit', args: [String(amount), '$admin', '$admin', '$admin'] },
    ];
    if (world.setup.target.interface.functions.get('deposit')?.args.length !== 4)
        return [];
    for (let amount = 10n * STOCK; amount >= lot; amount /= 10n) {
        const fork = await world.fork();
        const refused = await (0,_execute_obstacle_js__WEBPACK_IMPORTED_MODULE_0__/* .catchRefusal */ .cb)(() => takeStock(fork, vault, callsFor(amount)));
        if (!refused)
            return callsFor(amount > lot ? amount / 10n : amount);
    }
    return [];
}
function sharesOf(vault, stock) {
    return {
        ..._fungible_family_js__WEBPACK_IMPORTED_MODULE_6__/* .FUNGIBLE */ .H,
        async onDeployed(world) {
            if (stock.length > 0)
                await takeStock(world, vault, stock);
            await _fungible_family_js__WEBPACK_IMPORTED_MODULE_6__/* .FUNGIBLE */ .H.onDeployed(world);
        },
        arrangementOf(fixtures, expectation) {
            const arrangement = _fungible_family_js__WEBPACK_IMPORTED_MODULE_6__/* .FUNGIBLE */ .H.arrangementOf(fixtures, expectation);
            const { funding } = arrangement;
            const wanted = (0,_model_vector_js__WEBPACK_IMPORTED_MODULE_11__/* .statedBalances */ .dn)(fixtures).reduce((sum, [, amount]) => sum + amount, 0n);
            const apply = async (world) => {
                const held = (await (0,_fungible_readings_js__WEBPACK_IMPORTED_MODULE_7__/* .balanceOf */ ._r)(world, world.addressOf(_model_vector_js__WEBPACK_IMPORTED_MODULE_11__/* .ADMIN */ .KC))) ?? 0n;
                if (wanted > held || Object.values(fixtures.balances ?? {}).includes(_model_vector_js__WEBPACK_IMPORTED_MODULE_11__/* .MOST */ ._B))
                    await fillUp(world, vault);
                await funding.apply(world);
            };
            return { ...arrangement, funding: { ...funding, apply } };
        },
    };
}
/** Gives the admin all the shares that the vault will issue. */
async function fillUp(world, vault) {
    await (0,_execute_obstacle_js__WEBPACK_IMPORTED_MODULE_0__/* .catchRefusal */ .cb)(async () => {
        await (0,_holdings_js__WEBPACK_IMPORTED_MODULE_10__/* .withParty */ .dv)(world, vault, _holdings_js__WEBPACK_IMPORTED_MODULE_10__/* .WHALE */ .K1);
        const amount = await (0,_holdings_js__WEBPACK_IMPORTED_MODULE_10__/* .largestEntry */ .Jo)(world, 'deposit', _model_vector_js__WEBPACK_IMPORTED_MODULE_11__/* .ADMIN */ .KC);
        if (amount !== undefined)
            await world.submit((0,_holdings_js__WEBPACK_IMPORTED_MODULE_10__/* .entryOf */ .Ms)(world, 'deposit', amount, world.addressOf(_holdings_js__WEBPACK_IMPORTED_MODULE_10__/* .WHALE */ .K1), world.addressOf(_model_vector_js__WEBPACK_IMPORTED_MODULE_11__/* .ADMIN */ .KC)));
    });
    await (0,_fungible_balances_js__WEBPACK_IMPORTED_MODULE_5__/* .notePremint */ .KV)(world);
}


/***/ })

};
