export const id = 982;
export const ids = [982];
export const modules = {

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

/***/ 8074:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ac: () => (/* binding */ takesMuxed),
/* harmony export */   RH: () => (/* binding */ hasItsSignature),
/* harmony export */   bw: () => (/* binding */ judgeInterface),
/* harmony export */   ho: () => (/* binding */ takesItsArguments),
/* harmony export */   iF: () => (/* binding */ plainlyImplements),
/* harmony export */   nV: () => (/* binding */ judgeSize),
/* harmony export */   qp: () => (/* binding */ isOpaque)
/* harmony export */ });
/* harmony import */ var _contract_interface_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(201);
/* harmony import */ var _model_signature_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(467);
/* harmony import */ var _model_value_type_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3565);
/* harmony import */ var _judge_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3614);




/** A missing function aborts like a panic, so the interface is judged before anything is called. */
function judgeInterface(methods, { functions }) {
    return methods.flatMap((method) => {
        const declared = functions.get(method.name);
        if (method.found_by_setup ||
            method.extension ||
            (!declared && method.requirement === 'optional'))
            return [];
        return judgeMethod(method, declared).map((check) => ({ ...check, method: method.name }));
    });
}
/** Only a wasm that no network would take has this check. */
function judgeSize(bytes, limit) {
    if (bytes <= limit)
        return [];
    const check = (0,_judge_js__WEBPACK_IMPORTED_MODULE_3__/* .decide */ .L)({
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
    const signature = (0,_model_signature_js__WEBPACK_IMPORTED_MODULE_1__/* .describeFunction */ .sv)(method);
    const shown = {
        subject: method.name,
        actual: declared
            ? [(0,_model_signature_js__WEBPACK_IMPORTED_MODULE_1__/* .describeFunction */ .sv)(declared), method.misfit ?? []].flat().join(', where ')
            : 'no such function',
    };
    if (method.requirement === 'forbidden') {
        const requirement = `The contract has no ${method.name}.`;
        return [
            (0,_judge_js__WEBPACK_IMPORTED_MODULE_3__/* .decide */ .L)({ ...source, requirement }, { ...shown, holds: !declared, expected: 'no such function' }),
        ];
    }
    const holds = hasItsSignature(method, declared);
    const checks = [
        (0,_judge_js__WEBPACK_IMPORTED_MODULE_3__/* .decide */ .L)({ ...source, requirement: `The contract has ${signature}.` }, { ...shown, holds, expected: signature }),
    ];
    if (declared && holds && method.args.some(({ type }) => isMuxed(type))) {
        checks.push((0,_judge_js__WEBPACK_IMPORTED_MODULE_3__/* .decide */ .L)({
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
    return (method.misfit === undefined &&
        declared?.args.length === method.args.length &&
        declared.args.every(({ type }, i) => {
            const wanted = method.args[i]?.type ?? type;
            return ((0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_2__/* .isAddressType */ .VZ)(type) && (0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_2__/* .isAddressType */ .VZ)(wanted)) || agrees(type, wanted);
        }));
}
function hasItsSignature(method, declared) {
    const type = method.returns;
    return (declared !== undefined &&
        takesItsArguments(method, declared) &&
        agrees(declared.returns, type.kind === 'result' ? type.ok : type));
}
function takesMuxed(declared, position) {
    const type = declared.args[position]?.type;
    return type !== undefined && (isMuxed(type) || isOpaque(type));
}
function isMuxed(type) {
    return (0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_2__/* .describeType */ .MF)(type) === 'muxed_address';
}
/** A `Val`, or a type's alias, says nothing of the values, so only the calls can tell. */
function isOpaque(type) {
    return type.kind === 'custom' || (0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_2__/* .describeType */ .MF)(type) === 'val';
}
function agrees(declared, wanted) {
    return ((0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_2__/* .describeType */ .MF)(declared) === (0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_2__/* .describeType */ .MF)(wanted) ||
        isOpaque(declared) ||
        (0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_2__/* .describeType */ .MF)(wanted) === 'val');
}
/**
 * It has all of the profile's required functions by name, or a third of them by signature. So one
 * that lacks some is still held to it, and an NFT, which shares only names, is not.
 */
function plainlyImplements({ functions, undeclared = [] }, { methods }) {
    const required = methods.filter(({ requirement }) => requirement === 'required');
    if (required.every(({ name }) => functions.has(name) || undeclared.includes(name)))
        return true;
    const found = required.filter((method) => hasItsSignature(method, functions.get(method.name)));
    return found.length >= required.length / 3;
}


/***/ }),

/***/ 3614:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ decide),
/* harmony export */   S: () => (/* binding */ judge)
/* harmony export */ });
/* harmony import */ var _expr_judgement_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3200);
/* harmony import */ var _model_reading_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(405);
// A transition and some properties in, checks out. Here alone a check gets its result.


/** `onFailure` adds to each check that fails. */
async function judge(transition, properties, onFailure) {
    const checks = [];
    const seen = new Map();
    for (const property of properties) {
        for (const assessment of await property(transition)) {
            const { id = assessment.rule } = assessment;
            const count = (seen.get(id) ?? 0) + 1;
            seen.set(id, count);
            const unique = count === 1 ? id : `${id}.${count}`;
            const check = decide(assessment, assessment, transition.doubts.state);
            check.id = unique;
            checks.push(check.result === 'failed' ? { ...check, ...onFailure?.(assessment) } : check);
        }
    }
    return checks;
}
function decide(requisite, judgement, doubt) {
    const { rule, id = rule, category, tier, requirement } = requisite;
    const { holds, subject, expected, restsOn = [], condition } = judgement;
    const actual = (0,_model_reading_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(holds) ? holds.reason : judgement.actual;
    const isDoubted = doubt && (0,_expr_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .isFailure */ .N6)(holds) && (doubt.getters?.some((name) => restsOn.includes(name)) ?? true);
    const truth = isDoubted ? doubt : holds;
    const check = {
        id,
        rule,
        category,
        tier,
        requirement,
        subject,
        expected,
        result: (0,_model_reading_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(truth) ? truth.result : truth ? 'passed' : 'failed',
        actual: isDoubted ? `${actual}, ${doubt.reason}` : actual,
    };
    if ((0,_model_reading_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(truth) && truth.blockedBy !== undefined)
        check.blocked_by = truth.blockedBy;
    if ((0,_expr_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .isFailure */ .N6)(truth) && condition)
        check.condition = condition;
    return check;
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


/***/ })

};
