export const id = 676;
export const ids = [676];
export const modules = {

/***/ 201:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BB: () => (/* binding */ CONSTRUCTOR),
/* harmony export */   Rm: () => (/* binding */ interfaceOf),
/* harmony export */   sv: () => (/* binding */ describeFunction)
/* harmony export */ });
/* harmony import */ var _model_value_type_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3565);

const CONSTRUCTOR = '__constructor';
/** A function that is declared but not exported cannot be called, so it is left out. */
function interfaceOf(spec, exported) {
    const functions = [];
    const types = new Map();
    const errors = new Map();
    for (const entry of spec) {
        const { function_v0: declared, udt_struct_v0: struct, udt_union_v0: union } = entry;
        if (declared && exported.has(declared.name)) {
            const output = typeOf(declared.outputs[0] ?? 'void');
            const returns = output.kind === 'result' ? output.ok : output;
            functions.push({ name: declared.name, args: declared.inputs.map(parameterOf), returns });
        }
        if (struct)
            types.set(struct.name, { kind: 'struct', fields: struct.fields.map(parameterOf) });
        if (union) {
            const cases = union.cases.map((item) => 'void_v0' in item
                ? { name: item.void_v0.name, types: [] }
                : { name: item.tuple_v0.name, types: item.tuple_v0.type.map(typeOf) });
            types.set(union.name, { kind: 'union', cases });
        }
        if (entry.udt_enum_v0) {
            types.set(entry.udt_enum_v0.name, { kind: 'enum', cases: entry.udt_enum_v0.cases });
        }
        for (const { name, value } of entry.udt_error_enum_v0?.cases ?? []) {
            errors.set(value, [...new Set([...(errors.get(value) ?? []), name])]);
        }
    }
    functions.sort((left, right) => (left.name < right.name ? -1 : 1));
    const byName = new Map(functions.map((item) => [item.name, item]));
    // The SDK exports a function `_`, which does nothing.
    const undeclared = [...exported].filter((name) => name !== '_' && !byName.has(name)).sort();
    return { functions: byName, undeclared, types, errors };
}
function parameterOf({ name, type }) {
    return { name, type: typeOf(type) };
}
const PLAIN_TYPES = [
    'address',
    'muxed_address',
    'bool',
    'symbol',
    'string',
    'bytes',
    'void',
    'val',
];
function typeOf(type) {
    if (typeof type === 'string') {
        const name = (0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_0__/* .isIntegerType */ .n$)(type) ? type : PLAIN_TYPES.find((plain) => plain === type);
        return name ? (0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_0__/* .primitive */ .MY)(name) : { kind: 'custom', name: type };
    }
    if ('option' in type)
        return { kind: 'option', some: typeOf(type.option.value_type) };
    if ('vec' in type)
        return { kind: 'vec', element: typeOf(type.vec.element_type) };
    if ('bytes_n' in type)
        return { kind: 'prim', name: 'bytes_n', width: type.bytes_n.n };
    if ('udt' in type)
        return { kind: 'custom', name: type.udt.name };
    if ('map' in type) {
        return { kind: 'map', key: typeOf(type.map.key_type), value: typeOf(type.map.value_type) };
    }
    if ('result' in type) {
        return { kind: 'result', ok: typeOf(type.result.ok_type), err: typeOf(type.result.error_type) };
    }
    const elements = type.tuple.value_types.map(typeOf);
    return elements.length === 0 ? (0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_0__/* .primitive */ .MY)('void') : { kind: 'tuple', elements };
}
function describeFunction({ name, args, returns }) {
    const parameters = args.map((arg) => `${arg.name}: ${(0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_0__/* .describeType */ .MF)(arg.type)}`).join(', ');
    const result = (0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_0__/* .describeType */ .MF)(returns);
    return `${name}(${parameters})${result === 'void' ? '' : ` -> ${result}`}`;
}


/***/ }),

/***/ 2676:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ac: () => (/* binding */ takesMuxed),
/* harmony export */   bw: () => (/* binding */ judgeInterface),
/* harmony export */   hasItsSignature: () => (/* binding */ hasItsSignature),
/* harmony export */   ho: () => (/* binding */ takesItsArguments),
/* harmony export */   nV: () => (/* binding */ judgeSize)
/* harmony export */ });
/* harmony import */ var _contract_interface_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(201);
/* harmony import */ var _model_value_type_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3565);
/* harmony import */ var _judgement_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9848);



/** A missing function aborts like a panic, so the interface is judged before anything is called. */
function judgeInterface(methods, { functions }) {
    return methods.flatMap((method) => {
        const declared = functions.get(method.name);
        if (method.found_by_setup || (!declared && method.requirement === 'optional'))
            return [];
        return judgeMethod(method, declared).map((check) => ({ ...check, method: method.name }));
    });
}
/** Only a wasm that no network would take has this check. */
function judgeSize(bytes, limit) {
    if (bytes <= limit)
        return [];
    const check = (0,_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .checkOf */ .EG)({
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
    const signature = (0,_contract_interface_js__WEBPACK_IMPORTED_MODULE_0__/* .describeFunction */ .sv)({ ...method, returns: method.returns.type });
    const shown = {
        subject: method.name,
        actual: declared ? (0,_contract_interface_js__WEBPACK_IMPORTED_MODULE_0__/* .describeFunction */ .sv)(declared) : 'no such function',
    };
    if (method.requirement === 'forbidden') {
        const requirement = `The contract has no ${method.name}.`;
        return [
            (0,_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .checkOf */ .EG)({ ...source, requirement }, { ...shown, holds: !declared, expected: 'no such function' }),
        ];
    }
    const holds = hasItsSignature(method, declared);
    const checks = [
        (0,_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .checkOf */ .EG)({ ...source, requirement: `The contract has ${signature}.` }, { ...shown, holds, expected: signature }),
    ];
    if (declared && holds && method.args.some(({ type }) => isMuxed(type))) {
        checks.push((0,_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .checkOf */ .EG)({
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
    return (declared?.args.length === method.args.length &&
        declared.args.every(({ type }, i) => {
            const wanted = method.args[i]?.type ?? type;
            return ((0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_1__/* .isAddressType */ .VZ)(type) && (0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_1__/* .isAddressType */ .VZ)(wanted)) || agrees(type, wanted);
        }));
}
function hasItsSignature(method, declared) {
    const { type } = method.returns;
    return (declared !== undefined &&
        takesItsArguments(method, declared) &&
        agrees(declared.returns, type.kind === 'result' ? type.ok : type));
}
function takesMuxed(declared, position) {
    const type = declared.args[position]?.type;
    return type !== undefined && (isMuxed(type) || isOpaque(type));
}
function isMuxed(type) {
    return (0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_1__/* .describeType */ .MF)(type) === 'muxed_address';
}
/** A `Val`, or a type's alias, says nothing of the values, so only the calls can tell. */
function isOpaque(type) {
    return type.kind === 'custom' || (0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_1__/* .describeType */ .MF)(type) === 'val';
}
function agrees(declared, wanted) {
    return ((0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_1__/* .describeType */ .MF)(declared) === (0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_1__/* .describeType */ .MF)(wanted) ||
        isOpaque(declared) ||
        (0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_1__/* .describeType */ .MF)(wanted) === 'val');
}


/***/ }),

/***/ 9848:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EG: () => (/* binding */ checkOf),
/* harmony export */   J8: () => (/* binding */ allHold),
/* harmony export */   WU: () => (/* binding */ show),
/* harmony export */   bC: () => (/* binding */ unjudged),
/* harmony export */   ig: () => (/* binding */ foremost)
/* harmony export */ });
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2904);

function checkOf(source, { holds, subject, expected, actual }) {
    const { rule, id = rule, category, tier = 'spec', requirement } = source;
    const check = { id, rule, category, tier, requirement, subject, expected };
    if (typeof holds === 'boolean')
        return { ...check, result: holds ? 'passed' : 'failed', actual };
    return {
        ...check,
        result: holds.result,
        actual: holds.reason,
        ...(holds.blockedBy !== undefined && { blocked_by: holds.blockedBy }),
    };
}
function unjudged(holds, subject, expected = 'a value') {
    return { holds, subject, expected, actual: holds.reason };
}
/** The first of the unknowns whose result comes earliest in the order. */
function foremost(judgements, order) {
    const doubts = judgements.flatMap(({ holds }) => (typeof holds === 'boolean' ? [] : [holds]));
    return order.flatMap((result) => doubts.filter((doubt) => doubt.result === result))[0];
}
/** One that fails outweighs one that is unknown, and one that does not apply hides no other. */
function allHold(judgements) {
    if (judgements.every(({ holds }) => holds === true))
        return true;
    if (judgements.some(({ holds }) => holds === false))
        return false;
    return foremost(judgements, ['failed', 'undecided', 'not_applicable']) ?? true;
}
function show(reading, { names }) {
    if (reading.kind === 'unknown')
        return 'unknown';
    return String((0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__/* .integerOf */ .cP)(reading) ?? (0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__/* .describeValue */ .bp)(reading, names));
}


/***/ }),

/***/ 2904:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C6: () => (/* binding */ convert),
/* harmony export */   GC: () => (/* binding */ describeCall),
/* harmony export */   HR: () => (/* binding */ symbol),
/* harmony export */   _F: () => (/* binding */ fieldOf),
/* harmony export */   bp: () => (/* binding */ describeValue),
/* harmony export */   cP: () => (/* binding */ integerOf),
/* harmony export */   df: () => (/* binding */ hasType),
/* harmony export */   eE: () => (/* binding */ sameValue),
/* harmony export */   hl: () => (/* binding */ address),
/* harmony export */   lO: () => (/* binding */ spell),
/* harmony export */   nd: () => (/* binding */ integer),
/* harmony export */   tV: () => (/* binding */ VOID)
/* harmony export */ });
/* harmony import */ var _value_type_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3565);

const VOID = { kind: 'void' };
function integer(value, type = 'i128') {
    return { kind: 'integer', type, value: BigInt(value) };
}
function address(value) {
    return { kind: 'address', value };
}
function symbol(value) {
    return { kind: 'symbol', value };
}
/** A literal is a string until it meets a type, so digits count as an integer. */
function integerOf(value) {
    if (value.kind === 'integer')
        return value.value;
    return value.kind === 'string' && /^-?\d+$/.test(value.value) ? BigInt(value.value) : undefined;
}
function fieldOf(value, name) {
    if (value.kind === 'address' && name === 'muxed_id') {
        return value.muxedId === undefined ? VOID : integer(value.muxedId, 'u64');
    }
    if (value.kind !== 'map')
        return undefined;
    return value.entries.find(([key]) => key.kind === 'symbol' && key.value === name)?.[1];
}
/** Compares content, not type. A muxed address equals the account that it belongs to. */
function sameValue(left, right) {
    if (left.kind === 'integer' || right.kind === 'integer') {
        return integerOf(left) === integerOf(right);
    }
    if (left.kind === 'vec' || right.kind === 'vec') {
        return left.kind === 'vec' && right.kind === 'vec' && sameValues(left.items, right.items);
    }
    if (left.kind === 'map' || right.kind === 'map') {
        return (left.kind === 'map' &&
            right.kind === 'map' &&
            sameValues(left.entries.flat(), right.entries.flat()));
    }
    if (left.kind === 'void' || right.kind === 'void')
        return left.kind === right.kind;
    return left.value === right.value;
}
function sameValues(left, right) {
    return left.length === right.length && left.every((item, i) => sameValue(item, right[i] ?? VOID));
}
/** Whether a value that a contract produced is of the type. */
function hasType(value, type) {
    switch (type.kind) {
        case 'prim':
            if (type.name === 'val')
                return true;
            if (value.kind === 'integer')
                return value.type === type.name;
            if (value.kind === 'address' && type.name === 'address')
                return value.muxedId === undefined;
            if (value.kind === 'address')
                return type.name === 'muxed_address';
            if (value.kind === 'bytes' && type.name === 'bytes_n') {
                return value.value.length / 2 === type.width;
            }
            return value.kind === type.name;
        case 'option':
            return value.kind === 'void' || hasType(value, type.some);
        case 'result':
            return hasType(value, type.ok);
        case 'vec':
            return value.kind === 'vec' && value.items.every((item) => hasType(item, type.element));
        case 'tuple':
            return (value.kind === 'vec' &&
                value.items.length === type.elements.length &&
                type.elements.every((element, i) => hasType(value.items[i] ?? VOID, element)));
        case 'map':
            return (value.kind === 'map' &&
                value.entries.every(([key, item]) => hasType(key, type.key) && hasType(item, type.value)));
        case 'custom':
            return true;
    }
}
/** The value as an argument of the type, or undefined where it cannot be one. */
function convert(value, type) {
    if (type.kind === 'option')
        return value.kind === 'void' ? value : convert(value, type.some);
    if (type.kind !== 'prim')
        return hasType(value, type) ? value : undefined;
    const converted = (() => {
        if ((0,_value_type_js__WEBPACK_IMPORTED_MODULE_0__/* .isIntegerType */ .n$)(type.name)) {
            const amount = integerOf(value);
            return amount !== undefined && (0,_value_type_js__WEBPACK_IMPORTED_MODULE_0__/* .fits */ .lA)(amount, type.name)
                ? integer(amount, type.name)
                : undefined;
        }
        if (value.kind === 'address' && type.name === 'address')
            return address(value.value);
        if (value.kind !== 'string')
            return value;
        if (type.name === 'symbol')
            return symbol(value.value);
        if (type.name === 'address' || type.name === 'muxed_address')
            return address(value.value);
        if (type.name === 'bytes' || type.name === 'bytes_n') {
            return { kind: 'bytes', value: value.value.toLowerCase() };
        }
        return value;
    })();
    return converted && hasType(converted, type) ? converted : undefined;
}
const MAX_SHOWN = 200;
/** Shows an address by its name where it has one. */
function describeValue(value, names) {
    const text = spell(value, names);
    return text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN)}…` : text;
}
/** In full, so that two values are the same where they are spelt the same. */
function spell(value, names) {
    switch (value.kind) {
        case 'void':
            return 'void';
        case 'bool':
        case 'integer':
        case 'symbol':
        case 'opaque':
            return String(value.value);
        case 'string':
            return JSON.stringify(value.value);
        case 'bytes':
            return `0x${value.value}`;
        case 'address': {
            const name = names?.get(value.value) ?? value.value;
            return value.muxedId === undefined ? name : `${name}#${String(value.muxedId)}`;
        }
        case 'vec':
            return `[${value.items.map((item) => spell(item, names)).join(', ')}]`;
        case 'map': {
            const pairs = value.entries.map(([key, item]) => `${spell(key, names)}: ${spell(item, names)}`);
            return `{${pairs.join(', ')}}`;
        }
    }
}
function describeCall(name, args, names) {
    return `${name}(${args.map((arg) => describeValue(arg, names)).join(', ')})`;
}


/***/ })

};
