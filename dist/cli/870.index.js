export const id = 870;
export const ids = [870];
export const modules = {

/***/ 2452:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C2: () => (/* binding */ changeOf),
/* harmony export */   D: () => (/* binding */ truthOf),
/* harmony export */   DS: () => (/* binding */ casesOf),
/* harmony export */   Oz: () => (/* binding */ argumentsFor),
/* harmony export */   Vz: () => (/* binding */ evaluateEach),
/* harmony export */   _3: () => (/* binding */ evaluate),
/* harmony export */   qR: () => (/* binding */ queryFor)
/* harmony export */ });
/* harmony import */ var _contract_coerce_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9425);
/* harmony import */ var _model_expression_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(955);
/* harmony import */ var _model_reading_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(405);
/* harmony import */ var _model_value_type_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3565);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2904);
/* harmony import */ var _judgement_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3200);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2803);
/* harmony import */ var _operators_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2254);
/* harmony import */ var _scope_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4435);









async function evaluate(expression, scope) {
    switch (expression.kind) {
        case 'literal':
            return valueOfLiteral(expression);
        case 'name':
            return valueNamed(expression, scope);
        case 'ledger':
            return expression.field === 'sequence'
                ? (0,_model_value_js__WEBPACK_IMPORTED_MODULE_3__/* .integer */ .nd)(scope.view.sequence, 'u32')
                : (0,_model_value_js__WEBPACK_IMPORTED_MODULE_3__/* .integer */ .nd)(await scope.view.timestamp(), 'u64');
        case 'read':
        case 'expiry': {
            const query = await queryFor(expression, scope);
            return query.kind === 'unknown' ? query : (0,_scope_js__WEBPACK_IMPORTED_MODULE_7__/* .look */ .Op)(query, scope.view);
        }
        case 'old':
            return evaluate(expression.of, (0,_scope_js__WEBPACK_IMPORTED_MODULE_7__/* .earlier */ .X)(scope));
        case 'initial':
            return evaluate(expression.of, { ...scope, view: scope.vocabulary.initial });
        case 'or_null': {
            const reading = await evaluate(expression.of, scope);
            return reading.kind === 'unknown' && reading.isRefusal ? _model_value_js__WEBPACK_IMPORTED_MODULE_3__/* .VOID */ .tV : reading;
        }
        case 'range':
            return rangeTo((0,_operators_js__WEBPACK_IMPORTED_MODULE_6__/* .amountOf */ .MT)(await evaluate(expression.of, scope)));
        case 'delta':
            return (0,_operators_js__WEBPACK_IMPORTED_MODULE_6__/* .difference */ .iv)(await changeOf(expression.of, scope));
        case 'negation':
            return (0,_operators_js__WEBPACK_IMPORTED_MODULE_6__/* .calculated */ .Hl)('-', [(0,_model_value_js__WEBPACK_IMPORTED_MODULE_3__/* .integer */ .nd)(0), await evaluate(expression.of, scope)]);
        case 'arithmetic':
            return (0,_operators_js__WEBPACK_IMPORTED_MODULE_6__/* .calculated */ .Hl)(expression.op, await evaluateEach(expression.operands, scope));
        case 'sum':
            return sum(expression, scope);
        case 'len':
            return lengthOf(expression.of, scope);
        case 'field':
            return partOf(await evaluate(expression.of, scope), (0,_model_value_js__WEBPACK_IMPORTED_MODULE_3__/* .symbol */ .HR)(expression.field), scope);
        case 'index':
            return partOf(await evaluate(expression.of, scope), await evaluate(expression.index, scope), scope);
        case 'list':
            return listOfValues(await evaluateEach(expression.items, scope));
        case 'struct': {
            const fields = expression.fields.toSorted(([left], [right]) => (left < right ? -1 : 1));
            const values = (0,_model_reading_js__WEBPACK_IMPORTED_MODULE_1__/* .allKnown */ .HC)(await evaluateEach(fields.map(([, value]) => value), scope));
            if ((0,_model_reading_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(values))
                return values;
            return { kind: 'map', entries: fields.map(([name], i) => [(0,_model_value_js__WEBPACK_IMPORTED_MODULE_3__/* .symbol */ .HR)(name), values[i] ?? _model_value_js__WEBPACK_IMPORTED_MODULE_3__/* .VOID */ .tV]) };
        }
        case 'conditional': {
            const holds = await truthOf(expression.test, scope);
            return (0,_model_reading_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(holds)
                ? holds
                : evaluate(holds ? expression.ifTrue : expression.ifFalse, scope);
        }
        default: {
            const holds = await truthOf(expression, scope);
            return (0,_model_reading_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(holds) ? holds : { kind: 'bool', value: holds };
        }
    }
}
async function truthOf(condition, scope) {
    switch (condition.kind) {
        case 'relation':
            return (0,_operators_js__WEBPACK_IMPORTED_MODULE_6__/* .related */ ._2)(condition.op, await evaluate(condition.left, scope), await evaluate(condition.right, scope));
        case 'unchanged':
            return (0,_operators_js__WEBPACK_IMPORTED_MODULE_6__/* .related */ ._2)('==', ...(await changeOf(condition.of, scope)));
        case 'not': {
            const holds = await truthOf(condition.of, scope);
            return (0,_model_reading_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(holds) ? holds : !holds;
        }
        case 'and':
        case 'or':
        case 'all':
        case 'any': {
            const cases = await casesOf(condition, scope);
            if ((0,_model_reading_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(cases))
                return cases;
            const needsAll = condition.kind === 'and' || condition.kind === 'all';
            const truths = [];
            for (const [part, inner] of cases) {
                const holds = await truthOf(part, inner);
                if (holds === !needsAll)
                    return holds;
                truths.push(holds);
            }
            return needsAll ? (0,_judgement_js__WEBPACK_IMPORTED_MODULE_4__/* .allHold */ .J8)(truths) : (0,_judgement_js__WEBPACK_IMPORTED_MODULE_4__/* .anyHolds */ .jd)(truths);
        }
        default: {
            const reading = await evaluate(condition, scope);
            if (reading.kind === 'unknown')
                return reading;
            if (reading.kind === 'bool')
                return reading.value;
            return (0,_model_reading_js__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5)('failed', `${(0,_scope_js__WEBPACK_IMPORTED_MODULE_7__/* .show */ .WU)(reading, scope.vocabulary)} is neither true nor false`);
        }
    }
}
async function evaluateEach(parts, scope) {
    const readings = [];
    for (const part of parts)
        readings.push(await evaluate(part, scope));
    return readings;
}
async function changeOf(target, scope) {
    return [await evaluate(target, (0,_scope_js__WEBPACK_IMPORTED_MODULE_7__/* .earlier */ .X)(scope)), await evaluate(target, scope)];
}
function valueOfLiteral({ value }) {
    if (value === null)
        return _model_value_js__WEBPACK_IMPORTED_MODULE_3__/* .VOID */ .tV;
    if (typeof value === 'boolean')
        return { kind: 'bool', value };
    return { kind: 'string', value: String(value) };
}
const MAX_RANGE = 1000;
function rangeTo(end) {
    if ((0,_model_reading_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(end))
        return end;
    if (end > MAX_RANGE)
        return (0,_model_reading_js__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5)('undecided', `a range has at most ${MAX_RANGE} items, not ${end}`);
    return { kind: 'vec', items: Array.from({ length: Number(end) }, (_, i) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_3__/* .integer */ .nd)(i)) };
}
function listOfValues(readings) {
    const items = (0,_model_reading_js__WEBPACK_IMPORTED_MODULE_1__/* .allKnown */ .HC)(readings);
    return (0,_model_reading_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(items) ? items : { kind: 'vec', items };
}
async function valueNamed(reference, scope) {
    const found = (0,_names_js__WEBPACK_IMPORTED_MODULE_5__/* .resolve */ .h)(reference, scope);
    switch (found.kind) {
        case 'member':
            return (0,_scope_js__WEBPACK_IMPORTED_MODULE_7__/* .look */ .Op)(found.query, scope.view);
        case 'found':
            return found.read();
        case 'contract':
            return evaluate(found.address, { ...scope, variables: undefined });
        case 'set':
            return listOfValues(await Promise.all(found.set.members.map((member) => (0,_scope_js__WEBPACK_IMPORTED_MODULE_7__/* .look */ .Op)(member, scope.view))));
        default:
            return found;
    }
}
/** The question that a read, or the expiry of one, puts to a view. */
async function queryFor(expression, scope) {
    if (expression.kind === 'expiry') {
        const query = await queryFor(expression.of, scope);
        return query.kind === 'unknown' ? query : (0,_model_reading_js__WEBPACK_IMPORTED_MODULE_1__/* .queryOf */ .E2)(query.getter, query.args, 'expiry');
    }
    const found = expression.kind === 'name' ? (0,_names_js__WEBPACK_IMPORTED_MODULE_5__/* .resolve */ .h)(expression, scope) : undefined;
    if (found?.kind === 'member')
        return found.query;
    if (expression.kind !== 'read')
        return (0,_model_reading_js__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5)('not_applicable', 'it is not a read');
    const contract = expression.contract && (await evaluate(expression.contract, scope));
    if (contract?.kind === 'unknown')
        return contract;
    const target = contract && (0,_model_value_js__WEBPACK_IMPORTED_MODULE_3__/* .convert */ .C6)(contract, (0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_2__/* .primitive */ .MY)('address'));
    if (contract && target?.kind !== 'address')
        return (0,_model_reading_js__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5)('failed', `${(0,_scope_js__WEBPACK_IMPORTED_MODULE_7__/* .show */ .WU)(contract, scope.vocabulary)} is not a contract`);
    const getter = scope.vocabulary.getter(expression.name, target?.kind === 'address' ? target.value : undefined);
    if ((0,_model_reading_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(getter))
        return getter;
    const { signature, types } = getter;
    const args = signature
        ? await argumentsFor(signature, types, expression.args, scope)
        : (0,_model_reading_js__WEBPACK_IMPORTED_MODULE_1__/* .allKnown */ .HC)((await evaluateEach(expression.args, scope)).map(untypedArgument));
    return (0,_model_reading_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(args) ? args : (0,_model_reading_js__WEBPACK_IMPORTED_MODULE_1__/* .queryOf */ .E2)(getter, args);
}
function untypedArgument(reading) {
    return reading.kind === 'string' ? ((0,_model_value_js__WEBPACK_IMPORTED_MODULE_3__/* .convert */ .C6)(reading, (0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_2__/* .primitive */ .MY)('i128')) ?? reading) : reading;
}
/** Evaluates the expressions as the types that the function takes. */
async function argumentsFor(signature, types, given, scope) {
    const args = [];
    for (const [i, { name, type }] of signature.args.entries()) {
        const expression = given[i];
        const reading = expression ? await evaluate(expression, scope) : _model_value_js__WEBPACK_IMPORTED_MODULE_3__/* .VOID */ .tV;
        if (reading.kind === 'unknown')
            return reading;
        const value = (0,_contract_coerce_js__WEBPACK_IMPORTED_MODULE_0__/* .coerce */ .au)(reading, type, types);
        if (!value) {
            // One more than the largest balance is no call at all, and not the vector's mistake.
            const followsState = expression &&
                reading.kind === 'integer' &&
                (0,_model_expression_js__WEBPACK_IMPORTED_MODULE_8__/* .contains */ .gR)(expression, ({ kind }) => kind === 'read');
            return (0,_model_reading_js__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5)(followsState ? 'not_applicable' : 'undecided', `${name} of ${signature.name} is a ${(0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_2__/* .describeType */ .MF)(type)}, and cannot be ${(0,_model_value_js__WEBPACK_IMPORTED_MODULE_3__/* .describeValue */ .bp)(reading)}`);
        }
        args.push(value);
    }
    return args;
}
async function domainOf(over, scope) {
    const numbered = (items) => items.map((item, i) => [item, (0,_model_value_js__WEBPACK_IMPORTED_MODULE_3__/* .integer */ .nd)(i)]);
    const found = over.kind === 'name' ? (0,_names_js__WEBPACK_IMPORTED_MODULE_5__/* .resolve */ .h)(over, scope) : undefined;
    if (found?.kind === 'set')
        return { ...found.set, members: numbered(found.set.members) };
    const whole = await evaluate(over, scope);
    if (whole.kind === 'unknown')
        return whole;
    if (whole.kind === 'vec')
        return { members: numbered(whole.items), baseline: 0n };
    if (whole.kind === 'map')
        return { members: whole.entries.map(([key, item]) => [item, key]), baseline: 0n };
    return (0,_model_reading_js__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5)('failed', `${(0,_scope_js__WEBPACK_IMPORTED_MODULE_7__/* .show */ .WU)(whole, scope.vocabulary)} is not a list`);
}
/** That of text is in bytes, as the host counts it. */
async function lengthOf(whole, scope) {
    const isSet = whole.kind === 'name' && (0,_names_js__WEBPACK_IMPORTED_MODULE_5__/* .resolve */ .h)(whole, scope).kind === 'set';
    const value = isSet ? undefined : await evaluate(whole, scope);
    if (value?.kind === 'string' || value?.kind === 'symbol' || value?.kind === 'bytes')
        return (0,_model_value_js__WEBPACK_IMPORTED_MODULE_3__/* .integer */ .nd)(Buffer.byteLength(value.value, value.kind === 'bytes' ? 'hex' : 'utf8'));
    const domain = await domainOf(whole, scope);
    return (0,_model_reading_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(domain) ? domain : (0,_model_value_js__WEBPACK_IMPORTED_MODULE_3__/* .integer */ .nd)(domain.members.length);
}
const EACH_MEMBER = {
    variables: ['member'],
    body: { kind: 'name', name: 'member' },
};
/** The parts of `a && b`, or a quantifier's body once for each member. */
async function casesOf(whole, scope) {
    if ('operands' in whole)
        return whole.operands.map((part) => [part, scope]);
    const domain = await domainOf(whole.over, scope);
    if ((0,_model_reading_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(domain))
        return domain;
    const { variables: names, body } = whole.each ?? EACH_MEMBER;
    return domain.members.map((pair) => {
        const variables = new Map(scope.variables);
        names.forEach((name, i) => variables.set(name, pair[i] ?? _model_value_js__WEBPACK_IMPORTED_MODULE_3__/* .VOID */ .tV));
        return [body, { ...scope, variables }];
    });
}
async function sum(whole, scope) {
    const found = !whole.each && whole.over.kind === 'name' ? (0,_names_js__WEBPACK_IMPORTED_MODULE_5__/* .resolve */ .h)(whole.over, scope) : undefined;
    const readings = [(0,_model_value_js__WEBPACK_IMPORTED_MODULE_3__/* .integer */ .nd)(found?.kind === 'set' ? -found.set.baseline : 0n)];
    const cases = await casesOf(whole, scope);
    if ((0,_model_reading_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(cases))
        return cases;
    for (const [body, inner] of cases)
        readings.push(await evaluate(body, inner));
    return (0,_operators_js__WEBPACK_IMPORTED_MODULE_6__/* .calculated */ .Hl)('+', readings);
}
function partOf(whole, key, { vocabulary }) {
    if (whole.kind === 'unknown')
        return whole;
    if (key.kind === 'unknown')
        return key;
    const part = whole.kind === 'vec'
        ? whole.items[Number((0,_model_value_js__WEBPACK_IMPORTED_MODULE_3__/* .integerOf */ .cP)(key))]
        : key.kind === 'symbol'
            ? (0,_model_value_js__WEBPACK_IMPORTED_MODULE_3__/* .fieldOf */ ._F)(whole, key.value)
            : whole.kind === 'map' && whole.entries.find(([other]) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_3__/* .sameValue */ .eE)(other, key))?.[1];
    const noun = key.kind === 'symbol' ? 'field' : 'item';
    return (part || (0,_model_reading_js__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5)('failed', `${(0,_scope_js__WEBPACK_IMPORTED_MODULE_7__/* .show */ .WU)(whole, vocabulary)} has no ${noun} ${(0,_scope_js__WEBPACK_IMPORTED_MODULE_7__/* .show */ .WU)(key, vocabulary)}`));
}


/***/ }),

/***/ 3200:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $d: () => (/* binding */ commonTo),
/* harmony export */   J8: () => (/* binding */ allHold),
/* harmony export */   N6: () => (/* binding */ isFailure),
/* harmony export */   bh: () => (/* binding */ notKnown),
/* harmony export */   ig: () => (/* binding */ foremost),
/* harmony export */   jd: () => (/* binding */ anyHolds),
/* harmony export */   tl: () => (/* binding */ UNTOLD)
/* harmony export */ });
/* harmony import */ var _model_reading_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(405);

function notKnown(holds, subject, expected = 'a value') {
    return { holds, subject, expected, actual: holds.reason };
}
function isFailure(holds) {
    return typeof holds === 'boolean' ? !holds : holds.result === 'failed';
}
/** The first of the unknowns whose result comes earliest in the order. */
function foremost(truths, order) {
    const doubts = truths.filter(_model_reading_js__WEBPACK_IMPORTED_MODULE_0__/* .isUnknown */ .t8);
    return order.flatMap((result) => doubts.filter((doubt) => doubt.result === result))[0];
}
/** One that fails outweighs one that is unknown, and one that does not apply hides no other. */
function allHold(truths) {
    if (truths.every((holds) => holds === true))
        return true;
    if (truths.includes(false))
        return false;
    return foremost(truths, ['failed', 'undecided', 'not_applicable']) ?? true;
}
function anyHolds(truths) {
    if (truths.includes(true))
        return true;
    return foremost(truths, ['undecided', 'not_applicable', 'failed']) ?? false;
}
function commonTo([first = [], ...others]) {
    return first.filter((name) => others.every((names) => names.includes(name)));
}
/** It holds, and nobody is to read how. */
const UNTOLD = { holds: true, subject: '', expected: '', actual: '' };


/***/ }),

/***/ 2254:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hl: () => (/* binding */ calculated),
/* harmony export */   MT: () => (/* binding */ amountOf),
/* harmony export */   _2: () => (/* binding */ related),
/* harmony export */   iv: () => (/* binding */ difference)
/* harmony export */ });
/* harmony import */ var _model_reading_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(405);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2904);
/* harmony import */ var _constant_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3407);



function amountOf(reading) {
    if (reading.kind === 'unknown')
        return reading;
    return (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .integerOf */ .cP)(reading) ?? (0,_model_reading_js__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5)('failed', `${(0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .describeValue */ .bp)(reading)} is not an integer`);
}
function calculated(op, readings) {
    const amounts = (0,_model_reading_js__WEBPACK_IMPORTED_MODULE_0__/* .allKnown */ .HC)(readings.map(amountOf));
    if ((0,_model_reading_js__WEBPACK_IMPORTED_MODULE_0__/* .isUnknown */ .t8)(amounts))
        return amounts;
    const amount = (0,_constant_js__WEBPACK_IMPORTED_MODULE_2__/* .calculate */ .Di)(op, amounts);
    return amount === undefined ? (0,_model_reading_js__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5)('undecided', 'it divides by zero') : (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .integer */ .nd)(amount);
}
function difference([was, is]) {
    return was.kind === 'unknown' ? was : calculated('-', [is, was]);
}
const ORDERINGS = {
    '<': (left, right) => left < right,
    '<=': (left, right) => left <= right,
    '>': (left, right) => left > right,
    '>=': (left, right) => left >= right,
};
function related(op, left, right) {
    if (left.kind === 'unknown')
        return left;
    if (right.kind === 'unknown')
        return right;
    if (op === '==' || op === '!=')
        return (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .sameValue */ .eE)(left, right) === (op === '==');
    if (op === 'in') {
        if (right.kind === 'map')
            return right.entries.some(([key]) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .sameValue */ .eE)(key, left));
        if (right.kind === 'vec')
            return right.items.some((item) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .sameValue */ .eE)(item, left));
        return (0,_model_reading_js__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5)('failed', `${(0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .describeValue */ .bp)(right)} is not a list`);
    }
    const [first, second] = [amountOf(left), amountOf(right)];
    if (typeof first !== 'bigint')
        return first;
    return typeof second === 'bigint' ? ORDERINGS[op](first, second) : second;
}


/***/ }),

/***/ 5821:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cv: () => (/* binding */ unchanged),
/* harmony export */   FB: () => (/* binding */ isAmong),
/* harmony export */   FF: () => (/* binding */ without),
/* harmony export */   H0: () => (/* binding */ isRefused),
/* harmony export */   L2: () => (/* binding */ termsIn),
/* harmony export */   MQ: () => (/* binding */ operation),
/* harmony export */   UM: () => (/* binding */ changeIn),
/* harmony export */   aI: () => (/* binding */ equals),
/* harmony export */   dY: () => (/* binding */ constant),
/* harmony export */   dy: () => (/* binding */ probe),
/* harmony export */   ln: () => (/* binding */ REFUSED),
/* harmony export */   od: () => (/* binding */ SIGNERS),
/* harmony export */   rf: () => (/* binding */ signs),
/* harmony export */   wh: () => (/* binding */ ACCEPTED)
/* harmony export */ });
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2904);

const ACCEPTED = { kind: 'outcome', of: 'accepted' };
const REFUSED = operation('not', ACCEPTED);
const SIGNERS = { kind: 'outcome', of: 'signers' };
function constant(value) {
    return { kind: 'value', value };
}
function operation(op, ...operands) {
    return { kind: 'operation', op, operands };
}
function probe(call, of = 'result', moment = 'after') {
    return { kind: 'probe', of, call, moment };
}
function isRefused(call) {
    return operation('not', probe(call, 'accepted'));
}
function changeIn(call) {
    return operation('-', probe(call), probe(call, 'result', 'before'));
}
function unchanged(call) {
    return operation('==', probe(call), probe(call, 'result', 'before'));
}
function isAmong(party, parties) {
    return operation('in', constant((0,_value_js__WEBPACK_IMPORTED_MODULE_0__/* .address */ .hl)(party)), parties);
}
function signs(signer, value) {
    return operation('signs', constant((0,_value_js__WEBPACK_IMPORTED_MODULE_0__/* .address */ .hl)(signer)), constant(value));
}
function equals(term, value) {
    return operation('==', term, constant(value));
}
/** The event is not emitted as it was. */
function without({ topics, data }) {
    const event = constant({ kind: 'vec', items: [{ kind: 'vec', items: topics }, data] });
    return operation('not', operation('in', event, { kind: 'outcome', of: 'events' }));
}
/** Itself, and its parts at any depth. */
function termsIn(term) {
    return [term, ...partsOf(term).flatMap(termsIn)];
}
function partsOf(term) {
    if (term.kind === 'quantifier')
        return [term.over, term.body];
    if (term.kind === 'probe')
        return term.args ?? [];
    return term.kind === 'operation' ? term.operands : [];
}


/***/ }),

/***/ 2891:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ isAboutSigning)
/* harmony export */ });
function isAboutSigning(category) {
    return category === 'missing_authorization' || category === 'wrong_actor';
}


/***/ }),

/***/ 4272:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $1: () => (/* binding */ signingArgumentsOf),
/* harmony export */   Dl: () => (/* binding */ coverageRule),
/* harmony export */   zz: () => (/* binding */ judgeAuthorization)
/* harmony export */ });
/* harmony import */ var _model_claim_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5821);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2904);
/* harmony import */ var _model_vector_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22);
/* harmony import */ var _signatures_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1650);




/** Judges who was asked to authorize an accepted call, and over which arguments. */
async function judgeAuthorization(made) {
    const { call, expectation, transition, after } = made;
    const { result } = transition;
    if (result.kind !== 'returned')
        return [];
    const asked = requestsByActor(made);
    const assessments = [];
    for (const rule of call.authorization) {
        const entitled = signingArgumentsOf(rule).map((name) => after.inputs.get(name) ?? _model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .VOID */ .tV);
        const signer = entitled.find((one) => asked.some((request) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .sameValue */ .eE)(one, (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .address */ .hl)(request.address)))) ??
            entitled[0];
        if (signer?.kind !== 'address' || rule.unauthorized.kind === 'succeed')
            continue;
        const { id, tier, summary, coverage } = rule;
        const requisite = { rule: id, category: 'authorization', tier, requirement: summary };
        const wasAsked = (0,_signatures_js__WEBPACK_IMPORTED_MODULE_2__/* .judgeAsked */ .ED)(signer, asked, transition, after.vocabulary);
        if (wasAsked.holds !== true) {
            // A call that does nothing at all needs nobody's consent.
            const isIdle = result.events.length === 0 && (await made.stateUnchanged()).holds === true;
            if (!isIdle)
                assessments.push({ ...requisite, ...wasAsked });
            continue;
        }
        assessments.push({ ...requisite, ...wasAsked });
        if (coverage.mode !== 'at_least' || coverage.arguments.length > 0) {
            assessments.push({
                ...requisite,
                rule: coverageRule(rule),
                tier: coverage.tier ?? tier,
                requirement: `The signature covers ${(0,_signatures_js__WEBPACK_IMPORTED_MODULE_2__/* .describeCoverage */ .KZ)(coverage)}.`,
                ...(0,_signatures_js__WEBPACK_IMPORTED_MODULE_2__/* .judgeCoverage */ .ow)(coverage, signer, asked, after.inputs, transition.call),
            });
        }
        assessments.push(...judgeRoot(rule, made));
    }
    const [rule] = call.authorization;
    // A vector that leaves the outcome open does not say who signs a function that no rule describes.
    const isOpen = call.method.isOwn && expectation.outcome === 'either';
    if (!rule && (call.method.found_by_setup || isOpen))
        return assessments;
    const requisite = {
        id: 'no-other-signer',
        rule: rule ? `${rule.id}-alone` : expectation.id,
        category: 'authorization',
        tier: rule ? (rule.other_signers_tier ?? rule.tier) : expectation.tier,
        requirement: rule?.actor.kind === 'none' ? rule.summary : 'Nobody else has to sign.',
    };
    return [...assessments, { ...requisite, ...nobodyElse(asked, made) }];
}
/** The arguments of which one has to sign. */
function signingArgumentsOf({ actor }) {
    return actor.kind === 'argument'
        ? [actor.argument, ...(actor.or === undefined ? [] : [actor.or])]
        : [];
}
function coverageRule({ id }) {
    return `${id}-coverage`;
}
/** In a method that set-up found, the actor `admin` stands for whichever authority the contract has. */
function requestsByActor({ call, transition: { result }, after, }) {
    if (!call.method.found_by_setup)
        return result.asked;
    const { addresses, groups } = after.vocabulary;
    const admin = addresses.get(_model_vector_js__WEBPACK_IMPORTED_MODULE_3__/* .ADMIN */ .KC) ?? '';
    return result.asked.map((request) => groups.get('actors')?.includes(request.address) ? request : { ...request, address: admin });
}
/** A default simulation records no authorization that starts below the call itself. */
function judgeRoot({ id, root_tier: tier }, { transition, after }) {
    const { result, call } = transition;
    if (tier === undefined)
        return [];
    const stray = result.asked.find(({ calls: [root] }) => root?.contract !== call.contract);
    const root = stray?.calls[0];
    const elsewhere = root
        ? `${root.name} of ${(0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .describeValue */ .bp)((0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .address */ .hl)(root.contract), after.vocabulary.names)}`
        : 'a deployment';
    return [
        {
            rule: `${id}-at-root`,
            category: 'authorization',
            tier,
            requirement: 'An authorization starts at the call itself, or default clients cannot send it.',
            holds: !stray,
            subject: 'the root of the authorization',
            expected: call.name,
            actual: stray ? elsewhere : call.name,
        },
    ];
}
function nobodyElse(asked, { call, expectation, after }) {
    const { vocabulary, inputs } = after;
    const signers = expectation.authorization.actors.map((name) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .address */ .hl)(vocabulary.addresses.get(name) ?? ''));
    // A rule says who may be asked. Only where it cannot is that left to the vector's signers.
    const entitled = call.authorization.flatMap(({ actor }) => {
        if (actor.kind === 'invoker')
            return signers;
        const value = actor.kind === 'argument' ? inputs.get(actor.argument) : undefined;
        return value ? [value] : [];
    });
    const allowed = call.authorization.length > 0 ? entitled : signers;
    const other = asked.find((request) => !allowed.some((signer) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .sameValue */ .eE)(signer, (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .address */ .hl)(request.address))));
    return {
        holds: !other,
        claim: other && (0,_model_claim_js__WEBPACK_IMPORTED_MODULE_0__/* .operation */ .MQ)('not', (0,_model_claim_js__WEBPACK_IMPORTED_MODULE_0__/* .isAmong */ .FB)(other.address, _model_claim_js__WEBPACK_IMPORTED_MODULE_0__/* .SIGNERS */ .od)),
        subject: 'who is asked',
        expected: allowed.length === 0
            ? 'nobody'
            : `only ${allowed.map((signer) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .describeValue */ .bp)(signer, vocabulary.names)).join(', ')}`,
        actual: (0,_signatures_js__WEBPACK_IMPORTED_MODULE_2__/* .describeAsked */ .UB)(asked, vocabulary),
    };
}


/***/ }),

/***/ 2347:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EV: () => (/* binding */ expectationOf),
/* harmony export */   Qd: () => (/* binding */ categoryOf),
/* harmony export */   Xq: () => (/* binding */ testsAuthority),
/* harmony export */   fL: () => (/* binding */ openExpectation),
/* harmony export */   rv: () => (/* binding */ isWronglySigned)
/* harmony export */ });
/* harmony import */ var _model_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2891);
/* harmony import */ var _model_ids_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(995);


function expectationOf(vector, method, { failures }) {
    const failure = failures.find(({ id, category, methods }) => vector.failure === undefined
        ? category === vector.failure_category && methods.includes(method.id)
        : id === vector.failure);
    const { id, title, tier, outcome, authorization, claims, largest_accepted, failure_category } = vector;
    return {
        id,
        title,
        tier,
        outcome,
        authorization,
        claims,
        largest_accepted,
        failure_category,
        method,
        failure,
    };
}
/** For a call of which nothing is expected but that it keeps the rules. */
function openExpectation(method) {
    const [id, title] = [(0,_model_ids_js__WEBPACK_IMPORTED_MODULE_0__/* .idOf */ .TH)(`explored ${method.id}`), `${method.name} does what the rules demand`];
    return {
        id,
        title,
        method,
        tier: 'spec',
        outcome: 'either',
        authorization: { actors: [], expected: 'not_required' },
        claims: { requiredEvents: [], forbiddenEvents: [], invariants: [], assertions: [] },
        demand: { rule: id, category: 'behavior', requirement: title },
    };
}
function categoryOf({ failure, failure_category, }) {
    return failure?.category ?? failure_category;
}
/** Whether it withholds, forges or misuses a signature that the call needs. */
function isWronglySigned(expectation) {
    const { substituted_for: forged = [], signed_inputs, replayed, expected, } = expectation.authorization;
    const isMisused = forged.length > 0 || signed_inputs !== undefined || replayed === true;
    const isWithheld = expectation.method.isOwn
        ? expected === 'rejected'
        : (0,_model_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .isAboutSigning */ .L)(categoryOf(expectation));
    return isMisused || isWithheld;
}
/** Whether it is about who may make the call, so that any amount or recipient will do. */
function testsAuthority(expectation) {
    return isWronglySigned(expectation) || expectation.failure?.category === 'unauthorized';
}


/***/ }),

/***/ 7221:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O0: () => (/* binding */ MethodCall),
/* harmony export */   PG: () => (/* binding */ holdBefore),
/* harmony export */   Rs: () => (/* binding */ behaviorsOf),
/* harmony export */   Z3: () => (/* binding */ calledGetter),
/* harmony export */   x7: () => (/* binding */ scopeAfter),
/* harmony export */   yM: () => (/* binding */ authorizationRulesOf)
/* harmony export */ });
/* harmony import */ var _expr_evaluate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2452);
/* harmony import */ var _expr_judgement_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3200);
/* harmony import */ var _expr_scope_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4435);
/* harmony import */ var _model_reading_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(405);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2904);





/** A call that is about to be made, in a profile's terms. */
class MethodCall {
    profile;
    method;
    before;
    errorNames;
    behaviors;
    authorization;
    applicable = new Map();
    constructor(profile, method, before, 
    /** The names of the contract's error codes. */
    errorNames) {
        this.profile = profile;
        this.method = method;
        this.before = before;
        this.errorNames = errorNames;
        this.behaviors = behaviorsOf(profile, method);
        this.authorization = authorizationRulesOf(profile, method);
    }
    /** Whether its preconditions hold. */
    applies(behavior) {
        const truth = this.applicable.get(behavior) ?? holdBefore(behavior.preconditions, this.before);
        this.applicable.set(behavior, truth);
        return truth;
    }
    /** The behaviours of this kind whose preconditions hold. A failure's must name the one expected. */
    async match(kind, failure) {
        const matched = { behaviors: [], doubtful: [] };
        for (const behavior of this.behaviors) {
            if (behavior.kind !== kind)
                continue;
            if (kind === 'failure' && !(failure && behavior.expect_failures.includes(failure.id)))
                continue;
            const holds = await this.applies(behavior);
            if (holds === true)
                matched.behaviors.push(behavior);
            else if (holds !== false && holds.result !== 'not_applicable')
                matched.doubtful.push({ behavior, doubt: holds });
        }
        return matched;
    }
}
function authorizationRulesOf({ authorization }, { id }) {
    return authorization.filter((rule) => rule.methods.includes(id));
}
function behaviorsOf({ behaviors }, { id }) {
    return behaviors.filter((behavior) => behavior.method === id);
}
async function holdBefore(conditions, before) {
    const truths = [];
    for (const condition of conditions) {
        const holds = await (0,_expr_evaluate_js__WEBPACK_IMPORTED_MODULE_0__/* .truthOf */ .D)(condition, before);
        if (holds === false)
            return false;
        truths.push(holds);
    }
    // One precondition that does not apply sets the rule aside, whatever the others come to.
    return (0,_expr_judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .foremost */ .ig)(truths, ['not_applicable', 'failed', 'undecided']) ?? true;
}
/** Where a rule's conditions are judged once the call has been made. */
function scopeAfter(before, transition, getter) {
    const { after, result } = transition;
    const view = {
        sequence: after.sequence,
        timestamp: () => after.timestamp(),
        // A getter that answered before the call and refuses after it was broken by the call.
        async read(query) {
            const reading = await after.read(query);
            if (reading.kind !== 'unknown' || reading.blockedBy === undefined)
                return reading;
            const answered = (await transition.before.read(query)).kind !== 'unknown';
            return answered ? { ...(0,_model_reading_js__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5)('failed', reading.reason), isRefusal: true } : reading;
        },
    };
    if (result.kind === 'refused')
        return { ...before, view };
    const own = result.events.filter(({ contract }) => contract === transition.call.contract);
    return {
        ...before,
        view,
        result: getter ? (0,_expr_scope_js__WEBPACK_IMPORTED_MODULE_2__/* .resultSeen */ .j4)(getter, result.value) : result.value,
        signers: { kind: 'vec', items: result.asked.map((request) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_4__/* .address */ .hl)(request.address)) },
        events: { kind: 'vec', items: own.map(({ topics: [name = _model_value_js__WEBPACK_IMPORTED_MODULE_4__/* .VOID */ .tV] }) => name) },
    };
}
/** The function that is called, which says how a rule sees its result. */
function calledGetter({ vocabulary }, name) {
    const getter = vocabulary.getter(name);
    return (0,_model_reading_js__WEBPACK_IMPORTED_MODULE_3__/* .isUnknown */ .t8)(getter) ? undefined : getter;
}


/***/ }),

/***/ 1650:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ED: () => (/* binding */ judgeAsked),
/* harmony export */   KZ: () => (/* binding */ describeCoverage),
/* harmony export */   UB: () => (/* binding */ describeAsked),
/* harmony export */   ow: () => (/* binding */ judgeCoverage)
/* harmony export */ });
/* harmony import */ var _model_claim_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5821);
/* harmony import */ var _model_reading_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(405);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2904);



function describeAsked(asked, { names }) {
    const shown = asked.map((request) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .describeValue */ .bp)((0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .address */ .hl)(request.address), names));
    return [...new Set(shown)].join(', ') || 'nobody';
}
function judgeAsked(signer, asked, { doubts }, vocabulary) {
    return {
        holds: asked.some((request) => request.address === signer.value) || (doubts.standIn ?? false),
        subject: 'who is asked',
        expected: (0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .describeValue */ .bp)((0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .address */ .hl)(signer.value), vocabulary.names),
        actual: describeAsked(asked, vocabulary),
        claim: (0,_model_claim_js__WEBPACK_IMPORTED_MODULE_0__/* .isAmong */ .FB)(signer.value, _model_claim_js__WEBPACK_IMPORTED_MODULE_0__/* .SIGNERS */ .od),
    };
}
function describeCoverage({ mode, arguments: listed }) {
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
function judgeCoverage(coverage, signer, asked, inputs, sent) {
    const signed = asked
        .filter((request) => request.address === signer.value)
        .flatMap(({ calls }) => calls)
        .flatMap(({ args }) => args.flatMap(leavesOf));
    const isSigned = (value) => [signer, ...signed].some((item) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .sameValue */ .eE)(item, value));
    // A function that set-up found may take an input in another unit, or not at all.
    const signsAll = sent.args.every(isSigned);
    const covered = [...inputs].filter(([, value]) => signsAll || isSigned(value));
    const names = covered.map(([name]) => name);
    const { mode, arguments: listed } = coverage;
    const enough = mode === 'at_most' || listed.every((name) => names.includes(name));
    const permitted = [signer, ...listed.flatMap((name) => inputs.get(name) ?? [])];
    const noMore = mode === 'at_least' ||
        covered.every(([, value]) => permitted.some((item) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .sameValue */ .eE)(item, value)));
    const holds = names.length === inputs.size || (enough && noMore);
    const [unsigned] = listed.flatMap((name) => enough || names.includes(name) ? [] : (inputs.get(name) ?? []));
    const signsADigest = signed.some((item) => item.kind === 'bytes' && !covered.some(([, value]) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_2__/* .sameValue */ .eE)(item, value)));
    return {
        holds: !holds && signsADigest
            ? (0,_model_reading_js__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5)('not_applicable', 'the contract signs bytes, which may be a digest of the arguments')
            : holds,
        subject: 'the signed arguments',
        expected: describeCoverage(coverage),
        actual: names.join(', ') || 'none',
        claim: unsigned && (0,_model_claim_js__WEBPACK_IMPORTED_MODULE_0__/* .signs */ .rf)(signer.value, unsigned),
    };
}


/***/ }),

/***/ 4673:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FL: () => (/* binding */ PARTIES),
/* harmony export */   _p: () => (/* binding */ INSIDERS),
/* harmony export */   av: () => (/* binding */ ITSELF),
/* harmony export */   qh: () => (/* binding */ emptyStart)
/* harmony export */ });
/* harmony import */ var _model_vector_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22);
// The actors of a generated sequence.

const PARTIES = ['alice', 'bob', 'carol'];
/** The contract's own address, for which nobody can sign. */
const ITSELF = 'self';
/** Parties whom a contract may treat apart from the rest. */
const INSIDERS = [_model_vector_js__WEBPACK_IMPORTED_MODULE_0__/* .ADMIN */ .KC, ITSELF];
const YOUNG_CHAIN = 1000;
/** With all of them, and nothing held. */
function emptyStart(alice = 'account', sequence = YOUNG_CHAIN) {
    const kinds = { alice, [ITSELF]: 'self' };
    return {
        actors: [...PARTIES, ...INSIDERS].map((name) => ({ name, kind: kinds[name] ?? 'account' })),
        ledger: { sequence, timestamp: '2026-01-15T12:00:00Z' },
    };
}


/***/ })

};
