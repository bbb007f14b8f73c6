export const id = 196;
export const ids = [196];
export const modules = {

/***/ 1196:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SearchCorpus: () => (/* binding */ SearchCorpus)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var tinyglobby__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(60925);
/* harmony import */ var _corpus_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92032);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(87206);
/* harmony import */ var _report_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41714);
/* harmony import */ var _scenarios_explore_route_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58214);
/* harmony import */ var _setup_parties_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(14673);
/* harmony import */ var _generated_sequence_cjs__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(80925);









/** A file for each sequence, named by its content, so that the folders of several machines can be merged. */
class SearchCorpus {
    folder;
    wasm;
    warnings = [];
    stored;
    added = 0;
    constructor(folder, wasm) {
        this.folder = folder;
        this.wasm = wasm;
        const files = (0,tinyglobby__WEBPACK_IMPORTED_MODULE_7__/* .globSync */ .AZ)('sequence-*.json', { cwd: folder }).sort();
        this.stored = files.flatMap((file) => this.read((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, file)));
    }
    /** Shortest first, so that each thing is learnt from the plainest sequence that shows it. */
    routesOf(profile) {
        return this.stored
            .filter((route) => route.profile === profile)
            .sort((a, b) => a.steps.length - b.steps.length)
            .map((route) => ({ route, isStudied: route.wasm === this.wasm }));
    }
    async keep(profile, { start, setup, steps: drawn }) {
        const steps = drawn.map((step) => ((0,_scenarios_explore_route_js__WEBPACK_IMPORTED_MODULE_4__/* .isRouteCall */ .ou)(step) ? (0,_scenarios_explore_route_js__WEBPACK_IMPORTED_MODULE_4__/* .plainCallOf */ .U)(step) : step));
        const route = { format_version: 1, profile, wasm: this.wasm, start, setup, steps };
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.folder, `sequence-${(0,_corpus_index_js__WEBPACK_IMPORTED_MODULE_2__/* .digestOf */ .ol)([profile, start, setup, steps]).slice(-16)}.json`);
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file))
            return;
        await (0,_report_index_js__WEBPACK_IMPORTED_MODULE_3__/* .writeJsonFile */ .An)(file, route);
        this.added += 1;
    }
    /** A cache may hold anything, and a search goes on without it. */
    read(file) {
        try {
            const route = JSON.parse(new TextDecoder().decode((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file)));
            if (!(0,_generated_sequence_cjs__WEBPACK_IMPORTED_MODULE_6__/* .validateSearchSequence */ .Q)(route))
                throw new Error((0,_corpus_index_js__WEBPACK_IMPORTED_MODULE_2__/* .schemaProblems */ .Ic)(_generated_sequence_cjs__WEBPACK_IMPORTED_MODULE_6__/* .validateSearchSequence */ .Q, route)[0]?.message);
            const signers = route.steps
                .filter(_scenarios_explore_route_js__WEBPACK_IMPORTED_MODULE_4__/* .isRouteCall */ .ou)
                .flatMap(({ wrong_signer: signer }) => (signer && 'actor' in signer ? signer.actor : []));
            const stranger = signers.find((name) => !_setup_parties_js__WEBPACK_IMPORTED_MODULE_5__/* .PARTIES */ .FL.includes(name));
            if (stranger !== undefined)
                throw new Error(`there is no actor "${stranger}"`);
            return [route];
        }
        catch (error) {
            this.warnings.push(`${file} was left out: ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .messageOf */ .bD)(error)}`);
            return [];
        }
    }
}


/***/ }),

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

/***/ 80925:
/***/ ((__unused_webpack_module, exports) => {

// Generated by `npm run schemas`. Do not edit.

exports.Q = validate22;
const schema7 = {"type":"object","properties":{"start":{"$ref":"#/definitions/Uint32","description":"The place of its starting state among the search's, and of its set-up."},"setup":{"$ref":"#/definitions/Uint32"},"steps":{"type":"array","items":{"type":["object"],"allOf":[{"if":{"type":"object"},"then":{"if":{"required":["call"]},"then":{"$ref":"#/definitions/RouteCall"},"else":{"if":{"required":["advance_to"]},"then":{"$ref":"#/definitions/GivenClockMove"},"else":{"anyOf":[{"required":["call"]},{"required":["advance_to"]}]}}}}]}},"format_version":{"type":"number","const":1},"profile":{"type":"string","description":"The id of the profile that it was judged by."},"wasm":{"type":"string","description":"The SHA-256 of the wasm in which it reached new code."}},"required":["format_version","profile","setup","start","steps","wasm"],"additionalProperties":false,"description":"One file of a search's corpus."};
const func0 = Object.prototype.hasOwnProperty;
const schema8 = {"type":"integer","minimum":0,"maximum":4294967295};

function validate23(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(!(((typeof data == "number") && (!(data % 1) && !isNaN(data))) && (isFinite(data)))){
const err0 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "integer"},schema:schema8.type,parentSchema:schema8,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if((typeof data == "number") && (isFinite(data))){
if(data > 4294967295 || isNaN(data)){
const err1 = {instancePath,schemaPath:"#/maximum",keyword:"maximum",params:{comparison: "<=", limit: 4294967295},schema:4294967295,parentSchema:schema8,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(data < 0 || isNaN(data)){
const err2 = {instancePath,schemaPath:"#/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema8,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
validate23.errors = vErrors;
return errors === 0;
}

const schema9 = {"type":"object","properties":{"call":{"type":"string","description":"The method's id."},"inputs":{"type":"object","additionalProperties":{"$ref":"#/definitions/Argument"}},"wrong_signer":{"$ref":"#/definitions/WrongSigner"}},"required":["call","inputs"],"additionalProperties":false};
const schema10 = {"description":"Read as the type that the contract declares. An address is a G… or C… string, or a name: $admin, $self, $actor or a collaborator's. A struct is a mapping, an enum case is its name or [name, values…], a map is a mapping or a list of pairs, bytes are hex, and null is an empty option.","type":["string","number","boolean","null","array","object"],"allOf":[{"if":{"type":"string"},"then":{"type":"string"}},{"if":{"type":"number"},"then":{"type":"number"}},{"if":{"type":"boolean"},"then":{"type":"boolean"}},{"if":{"type":"null"},"then":{"type":"null"}},{"if":{"type":"array"},"then":{"type":"array","items":{"$ref":"#/definitions/Argument"}}},{"if":{"type":"object"},"then":{"type":"object","additionalProperties":{"$ref":"#/definitions/Argument"}}}]};
const wrapper0 = {validate: validate27};

function validate27(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if((((typeof data != "object") && (typeof data !== "string")) && (!((typeof data == "number") && (isFinite(data))))) && (typeof data !== "boolean")){
const err0 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: schema10.type},schema:schema10.type,parentSchema:schema10,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
const _errs2 = errors;
let valid1 = true;
const _errs3 = errors;
if(typeof data !== "string"){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
var _valid0 = _errs3 === errors;
errors = _errs2;
if(vErrors !== null){
if(_errs2){
vErrors.length = _errs2;
}
else {
vErrors = null;
}
}
if(_valid0){
const _errs5 = errors;
if(typeof data !== "string"){
const err2 = {instancePath,schemaPath:"#/allOf/0/then/type",keyword:"type",params:{type: "string"},schema:schema10.allOf[0].then.type,parentSchema:schema10.allOf[0].then,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
var _valid0 = _errs5 === errors;
valid1 = _valid0;
}
if(!valid1){
const err3 = {instancePath,schemaPath:"#/allOf/0/if",keyword:"if",params:{failingKeyword: "then"},schema:schema10.allOf[0].if,parentSchema:schema10.allOf[0],data};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
const _errs8 = errors;
let valid2 = true;
const _errs9 = errors;
if(!((typeof data == "number") && (isFinite(data)))){
const err4 = {};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
var _valid1 = _errs9 === errors;
errors = _errs8;
if(vErrors !== null){
if(_errs8){
vErrors.length = _errs8;
}
else {
vErrors = null;
}
}
if(_valid1){
const _errs11 = errors;
if(!((typeof data == "number") && (isFinite(data)))){
const err5 = {instancePath,schemaPath:"#/allOf/1/then/type",keyword:"type",params:{type: "number"},schema:schema10.allOf[1].then.type,parentSchema:schema10.allOf[1].then,data};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
var _valid1 = _errs11 === errors;
valid2 = _valid1;
}
if(!valid2){
const err6 = {instancePath,schemaPath:"#/allOf/1/if",keyword:"if",params:{failingKeyword: "then"},schema:schema10.allOf[1].if,parentSchema:schema10.allOf[1],data};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
const _errs14 = errors;
let valid3 = true;
const _errs15 = errors;
if(typeof data !== "boolean"){
const err7 = {};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
var _valid2 = _errs15 === errors;
errors = _errs14;
if(vErrors !== null){
if(_errs14){
vErrors.length = _errs14;
}
else {
vErrors = null;
}
}
if(_valid2){
const _errs17 = errors;
if(typeof data !== "boolean"){
const err8 = {instancePath,schemaPath:"#/allOf/2/then/type",keyword:"type",params:{type: "boolean"},schema:schema10.allOf[2].then.type,parentSchema:schema10.allOf[2].then,data};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
var _valid2 = _errs17 === errors;
valid3 = _valid2;
}
if(!valid3){
const err9 = {instancePath,schemaPath:"#/allOf/2/if",keyword:"if",params:{failingKeyword: "then"},schema:schema10.allOf[2].if,parentSchema:schema10.allOf[2],data};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
const _errs20 = errors;
let valid4 = true;
const _errs21 = errors;
if(data !== null){
const err10 = {};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
var _valid3 = _errs21 === errors;
errors = _errs20;
if(vErrors !== null){
if(_errs20){
vErrors.length = _errs20;
}
else {
vErrors = null;
}
}
if(_valid3){
const _errs23 = errors;
if(data !== null){
const err11 = {instancePath,schemaPath:"#/allOf/3/then/type",keyword:"type",params:{type: "null"},schema:schema10.allOf[3].then.type,parentSchema:schema10.allOf[3].then,data};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
var _valid3 = _errs23 === errors;
valid4 = _valid3;
}
if(!valid4){
const err12 = {instancePath,schemaPath:"#/allOf/3/if",keyword:"if",params:{failingKeyword: "then"},schema:schema10.allOf[3].if,parentSchema:schema10.allOf[3],data};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
const _errs26 = errors;
let valid5 = true;
const _errs27 = errors;
if(!(Array.isArray(data))){
const err13 = {};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
var _valid4 = _errs27 === errors;
errors = _errs26;
if(vErrors !== null){
if(_errs26){
vErrors.length = _errs26;
}
else {
vErrors = null;
}
}
if(_valid4){
const _errs29 = errors;
if(Array.isArray(data)){
const len0 = data.length;
for(let i0=0; i0<len0; i0++){
if(!(wrapper0.validate(data[i0], {instancePath:instancePath+"/" + i0,parentData:data,parentDataProperty:i0,rootData}))){
vErrors = vErrors === null ? wrapper0.validate.errors : vErrors.concat(wrapper0.validate.errors);
errors = vErrors.length;
}
}
}
else {
const err14 = {instancePath,schemaPath:"#/allOf/4/then/type",keyword:"type",params:{type: "array"},schema:schema10.allOf[4].then.type,parentSchema:schema10.allOf[4].then,data};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
var _valid4 = _errs29 === errors;
valid5 = _valid4;
}
if(!valid5){
const err15 = {instancePath,schemaPath:"#/allOf/4/if",keyword:"if",params:{failingKeyword: "then"},schema:schema10.allOf[4].if,parentSchema:schema10.allOf[4],data};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
const _errs33 = errors;
let valid8 = true;
const _errs34 = errors;
if(!(data && typeof data == "object" && !Array.isArray(data))){
const err16 = {};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
var _valid5 = _errs34 === errors;
errors = _errs33;
if(vErrors !== null){
if(_errs33){
vErrors.length = _errs33;
}
else {
vErrors = null;
}
}
if(_valid5){
const _errs36 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 of Object.keys(data)){
if(!(wrapper0.validate(data[key0], {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),parentData:data,parentDataProperty:key0,rootData}))){
vErrors = vErrors === null ? wrapper0.validate.errors : vErrors.concat(wrapper0.validate.errors);
errors = vErrors.length;
}
}
}
else {
const err17 = {instancePath,schemaPath:"#/allOf/5/then/type",keyword:"type",params:{type: "object"},schema:schema10.allOf[5].then.type,parentSchema:schema10.allOf[5].then,data};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
var _valid5 = _errs36 === errors;
valid8 = _valid5;
}
if(!valid8){
const err18 = {instancePath,schemaPath:"#/allOf/5/if",keyword:"if",params:{failingKeyword: "then"},schema:schema10.allOf[5].if,parentSchema:schema10.allOf[5],data};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
validate27.errors = vErrors;
return errors === 0;
}

const schema11 = {"description":"Who signs in place of the actor whom the profile names.","type":["object"],"allOf":[{"if":{"type":"object"},"then":{"anyOf":[{"type":"object","properties":{"kind":{"type":"string","const":"nobody"}},"required":["kind"],"additionalProperties":false},{"type":"object","properties":{"kind":{"type":"string","enum":["other","forger"]},"actor":{"type":"string"}},"required":["kind","actor"],"additionalProperties":false}]}}]};

function validate29(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(!(data && typeof data == "object" && !Array.isArray(data))){
const err0 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: schema11.type},schema:schema11.type,parentSchema:schema11,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
const _errs2 = errors;
let valid1 = true;
const _errs3 = errors;
if(!(data && typeof data == "object" && !Array.isArray(data))){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
var _valid0 = _errs3 === errors;
errors = _errs2;
if(vErrors !== null){
if(_errs2){
vErrors.length = _errs2;
}
else {
vErrors = null;
}
}
if(_valid0){
const _errs5 = errors;
const _errs6 = errors;
let valid2 = false;
const _errs7 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if((data.kind === undefined) || (!(func0.call(data, "kind")))){
const err2 = {instancePath,schemaPath:"#/allOf/0/then/anyOf/0/required",keyword:"required",params:{missingProperty: "kind"},schema:schema11.allOf[0].then.anyOf[0].required,parentSchema:schema11.allOf[0].then.anyOf[0],data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
for(const key0 of Object.keys(data)){
if(!(key0 === "kind")){
const err3 = {instancePath,schemaPath:"#/allOf/0/then/anyOf/0/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema11.allOf[0].then.anyOf[0],data};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.kind !== undefined && func0.call(data, "kind")){
let data0 = data.kind;
if(typeof data0 !== "string"){
const err4 = {instancePath:instancePath+"/kind",schemaPath:"#/allOf/0/then/anyOf/0/properties/kind/type",keyword:"type",params:{type: "string"},schema:schema11.allOf[0].then.anyOf[0].properties.kind.type,parentSchema:schema11.allOf[0].then.anyOf[0].properties.kind,data:data0};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if("nobody" !== data0){
const err5 = {instancePath:instancePath+"/kind",schemaPath:"#/allOf/0/then/anyOf/0/properties/kind/const",keyword:"const",params:{allowedValue: "nobody"},schema:"nobody",parentSchema:schema11.allOf[0].then.anyOf[0].properties.kind,data:data0};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
}
else {
const err6 = {instancePath,schemaPath:"#/allOf/0/then/anyOf/0/type",keyword:"type",params:{type: "object"},schema:schema11.allOf[0].then.anyOf[0].type,parentSchema:schema11.allOf[0].then.anyOf[0],data};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
var _valid1 = _errs7 === errors;
valid2 = valid2 || _valid1;
if(!valid2){
const _errs12 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if((data.kind === undefined) || (!(func0.call(data, "kind")))){
const err7 = {instancePath,schemaPath:"#/allOf/0/then/anyOf/1/required",keyword:"required",params:{missingProperty: "kind"},schema:schema11.allOf[0].then.anyOf[1].required,parentSchema:schema11.allOf[0].then.anyOf[1],data};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
if((data.actor === undefined) || (!(func0.call(data, "actor")))){
const err8 = {instancePath,schemaPath:"#/allOf/0/then/anyOf/1/required",keyword:"required",params:{missingProperty: "actor"},schema:schema11.allOf[0].then.anyOf[1].required,parentSchema:schema11.allOf[0].then.anyOf[1],data};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
for(const key1 of Object.keys(data)){
if(!((key1 === "kind") || (key1 === "actor"))){
const err9 = {instancePath,schemaPath:"#/allOf/0/then/anyOf/1/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},schema:false,parentSchema:schema11.allOf[0].then.anyOf[1],data};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
if(data.kind !== undefined && func0.call(data, "kind")){
let data1 = data.kind;
if(typeof data1 !== "string"){
const err10 = {instancePath:instancePath+"/kind",schemaPath:"#/allOf/0/then/anyOf/1/properties/kind/type",keyword:"type",params:{type: "string"},schema:schema11.allOf[0].then.anyOf[1].properties.kind.type,parentSchema:schema11.allOf[0].then.anyOf[1].properties.kind,data:data1};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
if(!((data1 === "other") || (data1 === "forger"))){
const err11 = {instancePath:instancePath+"/kind",schemaPath:"#/allOf/0/then/anyOf/1/properties/kind/enum",keyword:"enum",params:{allowedValues: schema11.allOf[0].then.anyOf[1].properties.kind.enum},schema:schema11.allOf[0].then.anyOf[1].properties.kind.enum,parentSchema:schema11.allOf[0].then.anyOf[1].properties.kind,data:data1};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
if(data.actor !== undefined && func0.call(data, "actor")){
let data2 = data.actor;
if(typeof data2 !== "string"){
const err12 = {instancePath:instancePath+"/actor",schemaPath:"#/allOf/0/then/anyOf/1/properties/actor/type",keyword:"type",params:{type: "string"},schema:schema11.allOf[0].then.anyOf[1].properties.actor.type,parentSchema:schema11.allOf[0].then.anyOf[1].properties.actor,data:data2};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
}
else {
const err13 = {instancePath,schemaPath:"#/allOf/0/then/anyOf/1/type",keyword:"type",params:{type: "object"},schema:schema11.allOf[0].then.anyOf[1].type,parentSchema:schema11.allOf[0].then.anyOf[1],data};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
var _valid1 = _errs12 === errors;
valid2 = valid2 || _valid1;
}
if(!valid2){
const err14 = {instancePath,schemaPath:"#/allOf/0/then/anyOf",keyword:"anyOf",params:{},schema:schema11.allOf[0].then.anyOf,parentSchema:schema11.allOf[0].then,data};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
else {
errors = _errs6;
if(vErrors !== null){
if(_errs6){
vErrors.length = _errs6;
}
else {
vErrors = null;
}
}
}
var _valid0 = _errs5 === errors;
valid1 = _valid0;
}
if(!valid1){
const err15 = {instancePath,schemaPath:"#/allOf/0/if",keyword:"if",params:{failingKeyword: "then"},schema:schema11.allOf[0].if,parentSchema:schema11.allOf[0],data};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
validate29.errors = vErrors;
return errors === 0;
}


function validate26(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if((data.call === undefined) || (!(func0.call(data, "call")))){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "call"},schema:schema9.required,parentSchema:schema9,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if((data.inputs === undefined) || (!(func0.call(data, "inputs")))){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "inputs"},schema:schema9.required,parentSchema:schema9,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
for(const key0 of Object.keys(data)){
if(!(((key0 === "call") || (key0 === "inputs")) || (key0 === "wrong_signer"))){
const err2 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema9,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.call !== undefined && func0.call(data, "call")){
let data0 = data.call;
if(typeof data0 !== "string"){
const err3 = {instancePath:instancePath+"/call",schemaPath:"#/properties/call/type",keyword:"type",params:{type: "string"},schema:schema9.properties.call.type,parentSchema:schema9.properties.call,data:data0};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.inputs !== undefined && func0.call(data, "inputs")){
let data1 = data.inputs;
if(data1 && typeof data1 == "object" && !Array.isArray(data1)){
for(const key1 of Object.keys(data1)){
if(!(validate27(data1[key1], {instancePath:instancePath+"/inputs/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),parentData:data1,parentDataProperty:key1,rootData}))){
vErrors = vErrors === null ? validate27.errors : vErrors.concat(validate27.errors);
errors = vErrors.length;
}
}
}
else {
const err4 = {instancePath:instancePath+"/inputs",schemaPath:"#/properties/inputs/type",keyword:"type",params:{type: "object"},schema:schema9.properties.inputs.type,parentSchema:schema9.properties.inputs,data:data1};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.wrong_signer !== undefined && func0.call(data, "wrong_signer")){
if(!(validate29(data.wrong_signer, {instancePath:instancePath+"/wrong_signer",parentData:data,parentDataProperty:"wrong_signer",rootData}))){
vErrors = vErrors === null ? validate29.errors : vErrors.concat(validate29.errors);
errors = vErrors.length;
}
}
}
else {
const err5 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema9.type,parentSchema:schema9,data};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
validate26.errors = vErrors;
return errors === 0;
}

const schema12 = {"type":"object","properties":{"advance_to":{"$ref":"#/definitions/Uint32","description":"Moves the clock forward to this ledger."},"seconds_per_ledger":{"$ref":"#/definitions/Uint32","description":"By default, 5."}},"required":["advance_to"],"additionalProperties":false};

function validate32(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if((data.advance_to === undefined) || (!(func0.call(data, "advance_to")))){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "advance_to"},schema:schema12.required,parentSchema:schema12,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
for(const key0 of Object.keys(data)){
if(!((key0 === "advance_to") || (key0 === "seconds_per_ledger"))){
const err1 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema12,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.advance_to !== undefined && func0.call(data, "advance_to")){
if(!(validate23(data.advance_to, {instancePath:instancePath+"/advance_to",parentData:data,parentDataProperty:"advance_to",rootData}))){
vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);
errors = vErrors.length;
}
}
if(data.seconds_per_ledger !== undefined && func0.call(data, "seconds_per_ledger")){
if(!(validate23(data.seconds_per_ledger, {instancePath:instancePath+"/seconds_per_ledger",parentData:data,parentDataProperty:"seconds_per_ledger",rootData}))){
vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);
errors = vErrors.length;
}
}
}
else {
const err2 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema12.type,parentSchema:schema12,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
validate32.errors = vErrors;
return errors === 0;
}


function validate22(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if((data.format_version === undefined) || (!(func0.call(data, "format_version")))){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "format_version"},schema:schema7.required,parentSchema:schema7,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if((data.profile === undefined) || (!(func0.call(data, "profile")))){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "profile"},schema:schema7.required,parentSchema:schema7,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if((data.setup === undefined) || (!(func0.call(data, "setup")))){
const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "setup"},schema:schema7.required,parentSchema:schema7,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if((data.start === undefined) || (!(func0.call(data, "start")))){
const err3 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "start"},schema:schema7.required,parentSchema:schema7,data};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if((data.steps === undefined) || (!(func0.call(data, "steps")))){
const err4 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "steps"},schema:schema7.required,parentSchema:schema7,data};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if((data.wasm === undefined) || (!(func0.call(data, "wasm")))){
const err5 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "wasm"},schema:schema7.required,parentSchema:schema7,data};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
for(const key0 of Object.keys(data)){
if(!((((((key0 === "start") || (key0 === "setup")) || (key0 === "steps")) || (key0 === "format_version")) || (key0 === "profile")) || (key0 === "wasm"))){
const err6 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema7,data};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
if(data.start !== undefined && func0.call(data, "start")){
if(!(validate23(data.start, {instancePath:instancePath+"/start",parentData:data,parentDataProperty:"start",rootData}))){
vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);
errors = vErrors.length;
}
}
if(data.setup !== undefined && func0.call(data, "setup")){
if(!(validate23(data.setup, {instancePath:instancePath+"/setup",parentData:data,parentDataProperty:"setup",rootData}))){
vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);
errors = vErrors.length;
}
}
if(data.steps !== undefined && func0.call(data, "steps")){
let data2 = data.steps;
if(Array.isArray(data2)){
const len0 = data2.length;
for(let i0=0; i0<len0; i0++){
let data3 = data2[i0];
if(!(data3 && typeof data3 == "object" && !Array.isArray(data3))){
const err7 = {instancePath:instancePath+"/steps/" + i0,schemaPath:"#/properties/steps/items/type",keyword:"type",params:{type: schema7.properties.steps.items.type},schema:schema7.properties.steps.items.type,parentSchema:schema7.properties.steps.items,data:data3};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
const _errs9 = errors;
let valid4 = true;
const _errs10 = errors;
if(!(data3 && typeof data3 == "object" && !Array.isArray(data3))){
const err8 = {};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
var _valid0 = _errs10 === errors;
errors = _errs9;
if(vErrors !== null){
if(_errs9){
vErrors.length = _errs9;
}
else {
vErrors = null;
}
}
if(_valid0){
const _errs12 = errors;
const _errs13 = errors;
let valid5 = true;
const _errs14 = errors;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
let missing0;
if(((data3.call === undefined) || (!(func0.call(data3, "call")))) && (missing0 = "call")){
const err9 = {};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
var _valid1 = _errs14 === errors;
errors = _errs13;
if(vErrors !== null){
if(_errs13){
vErrors.length = _errs13;
}
else {
vErrors = null;
}
}
let ifClause0;
if(_valid1){
const _errs15 = errors;
if(!(validate26(data3, {instancePath:instancePath+"/steps/" + i0,parentData:data2,parentDataProperty:i0,rootData}))){
vErrors = vErrors === null ? validate26.errors : vErrors.concat(validate26.errors);
errors = vErrors.length;
}
var _valid1 = _errs15 === errors;
valid5 = _valid1;
ifClause0 = "then";
}
else {
const _errs16 = errors;
const _errs17 = errors;
let valid6 = true;
const _errs18 = errors;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
let missing1;
if(((data3.advance_to === undefined) || (!(func0.call(data3, "advance_to")))) && (missing1 = "advance_to")){
const err10 = {};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
var _valid2 = _errs18 === errors;
errors = _errs17;
if(vErrors !== null){
if(_errs17){
vErrors.length = _errs17;
}
else {
vErrors = null;
}
}
let ifClause1;
if(_valid2){
const _errs19 = errors;
if(!(validate32(data3, {instancePath:instancePath+"/steps/" + i0,parentData:data2,parentDataProperty:i0,rootData}))){
vErrors = vErrors === null ? validate32.errors : vErrors.concat(validate32.errors);
errors = vErrors.length;
}
var _valid2 = _errs19 === errors;
valid6 = _valid2;
ifClause1 = "then";
}
else {
const _errs20 = errors;
const _errs21 = errors;
let valid7 = false;
const _errs22 = errors;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
if((data3.call === undefined) || (!(func0.call(data3, "call")))){
const err11 = {instancePath:instancePath+"/steps/" + i0,schemaPath:"#/properties/steps/items/allOf/0/then/else/else/anyOf/0/required",keyword:"required",params:{missingProperty: "call"},schema:schema7.properties.steps.items.allOf[0].then.else.else.anyOf[0].required,parentSchema:schema7.properties.steps.items.allOf[0].then.else.else.anyOf[0],data:data3};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
var _valid3 = _errs22 === errors;
valid7 = valid7 || _valid3;
if(!valid7){
const _errs23 = errors;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
if((data3.advance_to === undefined) || (!(func0.call(data3, "advance_to")))){
const err12 = {instancePath:instancePath+"/steps/" + i0,schemaPath:"#/properties/steps/items/allOf/0/then/else/else/anyOf/1/required",keyword:"required",params:{missingProperty: "advance_to"},schema:schema7.properties.steps.items.allOf[0].then.else.else.anyOf[1].required,parentSchema:schema7.properties.steps.items.allOf[0].then.else.else.anyOf[1],data:data3};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
var _valid3 = _errs23 === errors;
valid7 = valid7 || _valid3;
}
if(!valid7){
const err13 = {instancePath:instancePath+"/steps/" + i0,schemaPath:"#/properties/steps/items/allOf/0/then/else/else/anyOf",keyword:"anyOf",params:{},schema:schema7.properties.steps.items.allOf[0].then.else.else.anyOf,parentSchema:schema7.properties.steps.items.allOf[0].then.else.else,data:data3};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
else {
errors = _errs21;
if(vErrors !== null){
if(_errs21){
vErrors.length = _errs21;
}
else {
vErrors = null;
}
}
}
var _valid2 = _errs20 === errors;
valid6 = _valid2;
ifClause1 = "else";
}
if(!valid6){
const err14 = {instancePath:instancePath+"/steps/" + i0,schemaPath:"#/properties/steps/items/allOf/0/then/else/if",keyword:"if",params:{failingKeyword: ifClause1},schema:schema7.properties.steps.items.allOf[0].then.else.if,parentSchema:schema7.properties.steps.items.allOf[0].then.else,data:data3};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
var _valid1 = _errs16 === errors;
valid5 = _valid1;
ifClause0 = "else";
}
if(!valid5){
const err15 = {instancePath:instancePath+"/steps/" + i0,schemaPath:"#/properties/steps/items/allOf/0/then/if",keyword:"if",params:{failingKeyword: ifClause0},schema:schema7.properties.steps.items.allOf[0].then.if,parentSchema:schema7.properties.steps.items.allOf[0].then,data:data3};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
var _valid0 = _errs12 === errors;
valid4 = _valid0;
}
if(!valid4){
const err16 = {instancePath:instancePath+"/steps/" + i0,schemaPath:"#/properties/steps/items/allOf/0/if",keyword:"if",params:{failingKeyword: "then"},schema:schema7.properties.steps.items.allOf[0].if,parentSchema:schema7.properties.steps.items.allOf[0],data:data3};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
}
else {
const err17 = {instancePath:instancePath+"/steps",schemaPath:"#/properties/steps/type",keyword:"type",params:{type: "array"},schema:schema7.properties.steps.type,parentSchema:schema7.properties.steps,data:data2};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
if(data.format_version !== undefined && func0.call(data, "format_version")){
let data4 = data.format_version;
if(!((typeof data4 == "number") && (isFinite(data4)))){
const err18 = {instancePath:instancePath+"/format_version",schemaPath:"#/properties/format_version/type",keyword:"type",params:{type: "number"},schema:schema7.properties.format_version.type,parentSchema:schema7.properties.format_version,data:data4};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
if(1 !== data4){
const err19 = {instancePath:instancePath+"/format_version",schemaPath:"#/properties/format_version/const",keyword:"const",params:{allowedValue: 1},schema:1,parentSchema:schema7.properties.format_version,data:data4};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
}
if(data.profile !== undefined && func0.call(data, "profile")){
let data5 = data.profile;
if(typeof data5 !== "string"){
const err20 = {instancePath:instancePath+"/profile",schemaPath:"#/properties/profile/type",keyword:"type",params:{type: "string"},schema:schema7.properties.profile.type,parentSchema:schema7.properties.profile,data:data5};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
}
if(data.wasm !== undefined && func0.call(data, "wasm")){
let data6 = data.wasm;
if(typeof data6 !== "string"){
const err21 = {instancePath:instancePath+"/wasm",schemaPath:"#/properties/wasm/type",keyword:"type",params:{type: "string"},schema:schema7.properties.wasm.type,parentSchema:schema7.properties.wasm,data:data6};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
}
}
else {
const err22 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema7.type,parentSchema:schema7,data};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
validate22.errors = vErrors;
return errors === 0;
}



/***/ })

};
