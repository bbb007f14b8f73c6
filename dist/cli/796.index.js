export const id = 796;
export const ids = [796];
export const modules = {

/***/ 9086:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c1: () => (/* binding */ ArgumentError),
/* harmony export */   hu: () => (/* binding */ encodeArguments),
/* harmony export */   pi: () => (/* binding */ isMapping)
/* harmony export */ });
/* harmony import */ var _model_value_type_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3565);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2904);
/* harmony import */ var _scval_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(979);



class ArgumentError extends Error {
    path;
    constructor(path, message) {
        super(message);
        this.path = path;
    }
}
/** Reads arguments, as a config writes them, as the types that the contract declares. */
function encodeArguments(parameters, given, context, path = []) {
    const names = parameters.map(({ name }) => name);
    const takes = names.length === 0 ? 'It takes none' : `It takes ${names.join(', ')}`;
    if (Array.isArray(given)) {
        if (given.length !== names.length) {
            throw new ArgumentError(path, `${given.length} values are given. ${takes}`);
        }
        return parameters.map(({ type }, i) => encode(given[i] ?? null, type, context, [...path, i]));
    }
    const unknown = Object.keys(given).find((name) => !names.includes(name));
    if (unknown !== undefined) {
        throw new ArgumentError([...path, unknown], `there is no "${unknown}". ${takes}`);
    }
    return parameters.map(({ name, type }) => {
        if (!Object.hasOwn(given, name))
            throw new ArgumentError(path, `"${name}" is missing. ${takes}`);
        return encode(given[name] ?? null, type, context, [...path, name]);
    });
}
function encode(given, type, context, path) {
    const value = attempt(given, type, context, path);
    if (value)
        return value;
    throw new ArgumentError(path, `${JSON.stringify(given)} is not of type ${(0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_0__/* .describeType */ .MF)(type)}${hintFor(type, context)}`);
}
function attempt(given, type, context, path) {
    switch (type.kind) {
        case 'prim':
            return type.name === 'val' ? untyped(given, context, path) : scalar(given, type, context);
        case 'option':
            return given === null ? _model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .VOID */ .tV : encode(given, type.some, context, path);
        case 'result':
            return encode(given, type.ok, context, path);
        case 'vec':
            if (!Array.isArray(given))
                return undefined;
            return {
                kind: 'vec',
                items: given.map((item, i) => encode(item, type.element, context, [...path, i])),
            };
        case 'tuple':
            return Array.isArray(given) ? tuple(given, type.elements, context, path) : undefined;
        case 'map':
            if (!isMapping(given))
                return undefined;
            return (0,_scval_js__WEBPACK_IMPORTED_MODULE_2__/* .sortedMap */ .Ai)(Object.entries(given).map(([key, item]) => [
                encode(key, type.key, context, [...path, key]),
                encode(item, type.value, context, [...path, key]),
            ]));
        case 'custom': {
            const declared = context.types.get(type.name);
            return declared ? userValue(given, declared, context, path) : untyped(given, context, path);
        }
    }
}
function scalar(given, type, context) {
    if (given === null)
        return (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .convert */ .C6)(_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .VOID */ .tV, type);
    if (typeof given === 'object')
        return undefined;
    if (typeof given === 'boolean')
        return (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .convert */ .C6)({ kind: 'bool', value: given }, type);
    if ((0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_0__/* .integerTypeOf */ .W)(type) && isInexact(given))
        return undefined;
    const text = String(given);
    const variable = context.variables.get(text);
    if (variable)
        return (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .convert */ .C6)(variable, type);
    const wellFormed = (!(0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_0__/* .isAddressType */ .VZ)(type) || (0,_scval_js__WEBPACK_IMPORTED_MODULE_2__/* .isAddress */ .PW)(text)) &&
        (type.name !== 'symbol' || /^\w{0,32}$/.test(text)) &&
        (!type.name.startsWith('bytes') || /^([0-9a-f]{2})*$/i.test(text));
    return wellFormed ? (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .convert */ .C6)({ kind: 'string', value: text }, type) : undefined;
}
/** A number past 2^53 has lost digits by the time that it is parsed. */
function isInexact(given) {
    return typeof given === 'number' && !Number.isSafeInteger(given);
}
/** Where the contract declares no type, the argument's own form decides. */
function untyped(given, context, path) {
    if (given === null)
        return _model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .VOID */ .tV;
    if (typeof given === 'boolean')
        return { kind: 'bool', value: given };
    if (typeof given === 'number') {
        const isSmall = !isInexact(given) && (0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_0__/* .fits */ .lA)(BigInt(given), 'u32');
        return encode(given, (0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_0__/* .primitive */ .MY)(isSmall ? 'u32' : 'i128'), context, path);
    }
    if (Array.isArray(given))
        return { kind: 'vec', items: given.map((item, i) => untyped(item, context, [...path, i])) };
    if (typeof given === 'object') {
        return (0,_scval_js__WEBPACK_IMPORTED_MODULE_2__/* .sortedMap */ .Ai)(Object.entries(given).map(([key, item]) => [
            encode(key, (0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_0__/* .primitive */ .MY)('symbol'), context, [...path, key]),
            untyped(item, context, [...path, key]),
        ]));
    }
    const text = { kind: 'string', value: given };
    if ((0,_scval_js__WEBPACK_IMPORTED_MODULE_2__/* .isAddress */ .PW)(given))
        return (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .address */ .hl)(given);
    return context.variables.get(given) ?? (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .convert */ .C6)(text, { kind: 'prim', name: 'i128' }) ?? text;
}
function tuple(given, types, context, path) {
    const parameters = types.map((type) => ({ name: (0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_0__/* .describeType */ .MF)(type), type }));
    return { kind: 'vec', items: encodeArguments(parameters, given, context, path) };
}
function userValue(given, type, context, path) {
    switch (type.kind) {
        case 'enum': {
            const chosen = type.cases.find(({ name, value }) => name === given || value === given);
            return chosen && (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .integer */ .nd)(chosen.value, 'u32');
        }
        case 'union': {
            const [name, ...values] = Array.isArray(given) ? given : [given];
            const chosen = type.cases.find((item) => item.name === name);
            if (!chosen)
                return undefined;
            if (values.length !== chosen.types.length) {
                const takes = chosen.types.map(_model_value_type_js__WEBPACK_IMPORTED_MODULE_0__/* .describeType */ .MF).join(', ') || 'none';
                throw new ArgumentError(path, `${values.length} values are given. ${chosen.name} takes ${takes}`);
            }
            // The case's name is item 0 of what was written.
            const items = chosen.types.map((item, i) => encode(values[i] ?? null, item, context, [...path, i + 1]));
            return { kind: 'vec', items: [(0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .symbol */ .HR)(chosen.name), ...items] };
        }
        case 'struct': {
            if (given === null || typeof given !== 'object')
                return undefined;
            const items = encodeArguments(type.fields, given, context, path);
            if (type.fields[0]?.name === '0')
                return { kind: 'vec', items };
            return (0,_scval_js__WEBPACK_IMPORTED_MODULE_2__/* .sortedMap */ .Ai)(type.fields.map(({ name }, i) => [(0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .symbol */ .HR)(name), items[i] ?? _model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .VOID */ .tV]));
        }
    }
}
function isMapping(given) {
    return typeof given === 'object' && given !== null && !Array.isArray(given);
}
function hintFor(type, { types, variables }) {
    if ((0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_0__/* .isAddressType */ .VZ)(type)) {
        const names = [...variables]
            .filter(([, value]) => value.kind === 'address')
            .map(([name]) => name);
        return `. Give a G… or C… address, or one of ${names.join(', ')}`;
    }
    if ((0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_0__/* .integerTypeOf */ .W)(type))
        return '. Give a whole number in its range, in quotes if it is large';
    const declared = type.kind === 'custom' ? types.get(type.name) : undefined;
    if (!declared || declared.kind === 'struct')
        return '';
    return `. Its cases are ${declared.cases.map(({ name }) => name).join(', ')}`;
}


/***/ }),

/***/ 5512:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ ASSET_INTERFACE)
/* harmony export */ });
/* harmony import */ var _model_value_type_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3565);

const FUNCTIONS = {
    admin: ['address'],
    allowance: ['i128', { from: 'address', spender: 'address' }],
    approve: [
        'void',
        { from: 'address', spender: 'address', amount: 'i128', live_until_ledger: 'u32' },
    ],
    authorized: ['bool', { id: 'address' }],
    balance: ['i128', { id: 'address' }],
    burn: ['void', { from: 'address', amount: 'i128' }],
    burn_from: ['void', { spender: 'address', from: 'address', amount: 'i128' }],
    clawback: ['void', { from: 'address', amount: 'i128' }],
    decimals: ['u32'],
    mint: ['void', { to: 'address', amount: 'i128' }],
    name: ['string'],
    set_admin: ['void', { new_admin: 'address' }],
    set_authorized: ['void', { id: 'address', authorize: 'bool' }],
    symbol: ['string'],
    transfer: ['void', { from: 'address', to: 'muxed_address', amount: 'i128' }],
    transfer_from: ['void', { spender: 'address', from: 'address', to: 'address', amount: 'i128' }],
    trust: ['void', { addr: 'address' }],
};
const ERRORS = {
    2: 'OperationNotSupportedError',
    3: 'AlreadyInitializedError',
    4: 'UnauthorizedError',
    5: 'AuthenticationError',
    6: 'AccountMissingError',
    7: 'AccountIsNotClassic',
    8: 'NegativeAmountError',
    9: 'AllowanceError',
    10: 'BalanceError',
    11: 'BalanceDeauthorizedError',
    12: 'OverflowError',
    13: 'TrustlineMissingError',
    14: 'InsufficientAccountReserve',
    15: 'TooManyAccountSubentries',
};
function functionOf([name, [returns, args = {}]]) {
    const parameters = Object.entries(args).map(([arg, type]) => ({
        name: arg,
        type: (0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_0__/* .primitive */ .MY)(type),
    }));
    return [name, { name, args: parameters, returns: (0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_0__/* .primitive */ .MY)(returns) }];
}
/** The Stellar Asset Contract is part of the host, so no wasm declares its interface. */
const ASSET_INTERFACE = {
    functions: new Map(Object.entries(FUNCTIONS).map(functionOf)),
    types: new Map(),
    errors: new Map(Object.entries(ERRORS).map(([code, name]) => [Number(code), [name]])),
};


/***/ }),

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
    return { functions: new Map(functions.map((item) => [item.name, item])), types, errors };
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

/***/ 979:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $T: () => (/* binding */ toScVal),
/* harmony export */   Ai: () => (/* binding */ sortedMap),
/* harmony export */   GP: () => (/* binding */ fromScVal),
/* harmony export */   PW: () => (/* binding */ isAddress),
/* harmony export */   S2: () => (/* binding */ sortedScMap)
/* harmony export */ });
/* unused harmony export addressOf */
/* harmony import */ var _stellar_stellar_sdk_base__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4503);
/* harmony import */ var _stellar_stellar_sdk_base__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3697);
/* harmony import */ var _stellar_stellar_sdk_base__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1143);
/* harmony import */ var _model_value_type_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3565);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2904);



function toScVal(value) {
    switch (value.kind) {
        case 'void':
            return 'void';
        case 'bool':
            return { bool: value.value };
        case 'integer': {
            const isSmall = value.type === 'u32' || value.type === 'i32';
            return { [value.type]: isSmall ? Number(value.value) : String(value.value) };
        }
        case 'symbol':
        case 'string':
            return { [value.kind]: new _stellar_stellar_sdk_base__WEBPACK_IMPORTED_MODULE_2__/* .XdrString */ .u(value.value).toJson() };
        case 'bytes':
            return { bytes: value.value };
        case 'address':
            return { address: strkeyOf(value) };
        case 'vec':
            return { vec: value.items.map(toScVal) };
        case 'map':
            return { map: value.entries.map(([key, val]) => ({ key: toScVal(key), val: toScVal(val) })) };
        case 'opaque':
            return JSON.parse(value.value);
    }
}
function fromScVal(json) {
    if (json === 'void')
        return _model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .VOID */ .tV;
    if (typeof json === 'object') {
        const [type = ''] = Object.keys(json);
        if ((0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_0__/* .isIntegerType */ .n$)(type))
            return (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .integer */ .nd)(BigInt(json[type] ?? 0), type);
        if (json.address !== undefined)
            return addressOf(json.address);
        if (json.symbol !== undefined)
            return { kind: 'symbol', value: json.symbol };
        if (json.string !== undefined)
            return { kind: 'string', value: textOf(json.string) };
        if (json.bool !== undefined)
            return { kind: 'bool', value: json.bool };
        if (json.bytes !== undefined)
            return { kind: 'bytes', value: json.bytes };
        if (json.vec)
            return { kind: 'vec', items: json.vec.map(fromScVal) };
        if (json.map) {
            return {
                kind: 'map',
                entries: json.map.map(({ key, val }) => [fromScVal(key), fromScVal(val)]),
            };
        }
    }
    return { kind: 'opaque', value: JSON.stringify(json) };
}
function textOf(escaped) {
    return _stellar_stellar_sdk_base__WEBPACK_IMPORTED_MODULE_2__/* .XdrString */ .u.fromJson(escaped).toString();
}
const KEY_BYTES = 32;
function strkeyOf({ value, muxedId }) {
    if (muxedId === undefined)
        return value;
    const payload = Buffer.alloc(KEY_BYTES + 8);
    payload.set(_stellar_stellar_sdk_base__WEBPACK_IMPORTED_MODULE_3__/* .StrKey */ .L8.decodeEd25519PublicKey(value));
    payload.writeBigUInt64BE(muxedId, KEY_BYTES);
    return _stellar_stellar_sdk_base__WEBPACK_IMPORTED_MODULE_3__/* .StrKey */ .L8.encodeMed25519PublicKey(payload);
}
function addressOf(strkey) {
    if (!strkey.startsWith('M'))
        return (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .address */ .hl)(strkey);
    const payload = Buffer.from(_stellar_stellar_sdk_base__WEBPACK_IMPORTED_MODULE_3__/* .StrKey */ .L8.decodeMed25519PublicKey(strkey));
    return {
        kind: 'address',
        value: _stellar_stellar_sdk_base__WEBPACK_IMPORTED_MODULE_3__/* .StrKey */ .L8.encodeEd25519PublicKey(payload.subarray(0, KEY_BYTES)),
        muxedId: payload.readBigUInt64BE(KEY_BYTES),
    };
}
function isAddress(text) {
    return _stellar_stellar_sdk_base__WEBPACK_IMPORTED_MODULE_3__/* .StrKey */ .L8.isValidEd25519PublicKey(text) || _stellar_stellar_sdk_base__WEBPACK_IMPORTED_MODULE_3__/* .StrKey */ .L8.isValidContract(text);
}
/** The host takes a map only with its keys in order. */
function sortedMap(entries) {
    return { kind: 'map', entries: entries.toSorted(([left], [right]) => compareKeys(left, right)) };
}
function sortedScMap(map) {
    return map.toSorted((left, right) => compareKeys(fromScVal(left.key), fromScVal(right.key)));
}
function compareKeys(left, right) {
    if (left.kind === 'integer' && right.kind === 'integer' && left.type === right.type) {
        return Number(left.value - right.value);
    }
    if (left.kind === 'vec' && right.kind === 'vec') {
        const orders = left.items.map((item, i) => compareKeys(item, right.items[i] ?? item));
        return orders.find((order) => order !== 0) ?? left.items.length - right.items.length;
    }
    // XDR starts with the type, but puts a text's length before its content.
    const bytesOf = (key) => left.kind === right.kind &&
        (key.kind === 'symbol' || key.kind === 'string' || key.kind === 'bytes')
        ? Buffer.from(key.value)
        : _stellar_stellar_sdk_base__WEBPACK_IMPORTED_MODULE_4__/* .ScVal */ .wq.fromJson(toScVal(key)).toXdr();
    return Buffer.compare(bytesOf(left), bytesOf(right));
}


/***/ }),

/***/ 6279:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ jsonOf)
/* harmony export */ });
/** The SDK types every JSON form alike, so the caller names the one that its XDR type has. */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters
function jsonOf(value) {
    return value.toJson();
}


/***/ }),

/***/ 7129:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Om: () => (/* binding */ firstLedger),
/* harmony export */   fA: () => (/* binding */ startingStateOf),
/* harmony export */   hM: () => (/* binding */ finishArranging),
/* harmony export */   jO: () => (/* binding */ populate),
/* harmony export */   np: () => (/* binding */ advance),
/* harmony export */   pX: () => (/* binding */ REST)
/* harmony export */ });
/* harmony import */ var _judge_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8443);
/* harmony import */ var _judge_rules_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4896);
/* harmony import */ var _judge_scope_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(187);
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2420);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2904);
/* harmony import */ var _deployment_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9602);
/* harmony import */ var _funding_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7905);
/* harmony import */ var _methods_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4015);
/* harmony import */ var _obstacle_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(7800);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(8250);










const DEFAULT_ALLOWANCE_LEDGERS = 10_000;
/** Holds the part of a fixture's total supply that its actors do not. */
const REST = 'the rest';
function startingStateOf(vector, method, profile) {
    const { actors, balances = {}, allowances = [], total_supply: total, ledger, authorization = {}, } = vector.fixtures;
    const held = Object.entries(balances).sort(([left], [right]) => (left < right ? -1 : 1));
    const rest = total === undefined
        ? 0n
        : held.reduce((left, [, amount]) => left - BigInt(amount), BigInt(total));
    const setting = { vector, method, profile };
    const category = (0,_judge_rules_js__WEBPACK_IMPORTED_MODULE_1__/* .expectedFailure */ .xq)(setting)?.category ?? vector.expected.failure_category;
    const bars = category === 'unauthorized' &&
        !(0,_judge_rules_js__WEBPACK_IMPORTED_MODULE_1__/* .isWronglySigned */ .rv)(setting) &&
        vector.authorization.actors.length > 0;
    return {
        actors: [
            ...actors.map(({ name, kind }) => ({ name, kind })),
            ...(rest > 0n ? [{ name: REST, kind: 'contract' }] : []),
        ],
        balances: rest > 0n ? [...held, [REST, String(rest)]] : held,
        allowances: allowances.map((item) => ({
            live_until_ledger: ledger.sequence + DEFAULT_ALLOWANCE_LEDGERS,
            ...item,
        })),
        barred: bars ? Object.keys(authorization).filter((name) => !authorization[name]) : [],
        sequence: ledger.sequence,
        timestamp: Math.floor(Date.parse(ledger.timestamp) / 1000),
    };
}
/** An allowance that has already expired has to be approved at an earlier ledger. */
function firstLedger({ allowances, sequence }) {
    return Math.min(sequence, ...allowances.map((allowance) => allowance.live_until_ledger));
}
/** Creates the actors and gives them their balances. */
async function populate(world, start) {
    for (const { name, kind } of start.actors) {
        const refused = await (0,_obstacle_js__WEBPACK_IMPORTED_MODULE_8__/* .refusalOf */ .Of)(() => (0,_deployment_js__WEBPACK_IMPORTED_MODULE_5__/* .addActor */ .x4)(world, name, kind));
        if (refused)
            throw new _obstacle_js__WEBPACK_IMPORTED_MODULE_8__/* .Obstacle */ .I3('undecided', `${refused.message}; see \`each_actor:\` in estamora.yaml`);
    }
    const total = start.balances.reduce((sum, [, amount]) => sum + BigInt(amount), 0n);
    for (const [name, amount] of start.balances)
        await reachBalance(world, name, BigInt(amount), total > _funding_js__WEBPACK_IMPORTED_MODULE_6__/* .ORDINARY_AMOUNT */ .m);
    const { balance } = (0,_judge_scope_js__WEBPACK_IMPORTED_MODULE_2__/* .resourceMethods */ .DT)(world.recipe.profile);
    const listed = start.balances.map(([name]) => world.addressOf(name));
    for (const holder of world.books.premintHolders.filter((item) => !listed.includes(item))) {
        world.books.premint += (await (0,_methods_js__WEBPACK_IMPORTED_MODULE_7__/* .readAmount */ .No)(world, balance, [(0,_model_value_js__WEBPACK_IMPORTED_MODULE_4__/* .address */ .hl)(holder)])) ?? 0n;
    }
}
async function reachBalance(world, name, amount, isExtreme) {
    const { plan, profile } = world.recipe;
    const { balance } = (0,_judge_scope_js__WEBPACK_IMPORTED_MODULE_2__/* .resourceMethods */ .DT)(profile);
    const holder = world.addressOf(name);
    if (amount === 0n && !world.books.premintHolders.includes(holder))
        return;
    if (!balance)
        throw new _obstacle_js__WEBPACK_IMPORTED_MODULE_8__/* .Obstacle */ .I3('undecided', 'the profile has no method that reads a balance');
    const funding = plan.fund ?? 'write';
    const refused = amount > 0n ? await (0,_obstacle_js__WEBPACK_IMPORTED_MODULE_8__/* .refusalOf */ .Of)(() => (0,_funding_js__WEBPACK_IMPORTED_MODULE_6__/* .fund */ .I)(world, funding, holder, amount)) : undefined;
    const reading = await (0,_methods_js__WEBPACK_IMPORTED_MODULE_7__/* .readMethod */ .wF)(world, balance, [(0,_model_value_js__WEBPACK_IMPORTED_MODULE_4__/* .address */ .hl)(holder)]);
    if (reading.kind !== 'unknown' && (0,_model_value_js__WEBPACK_IMPORTED_MODULE_4__/* .integerOf */ .cP)(reading) === amount)
        return;
    if (reading.kind === 'unknown' && reading.result === 'not_applicable')
        throw new _obstacle_js__WEBPACK_IMPORTED_MODULE_8__/* .Obstacle */ .I3('not_applicable', reading.reason);
    const wanted = `${name} cannot be given ${String(amount)}`;
    const cause = refused?.message ??
        (reading.kind === 'unknown' ? reading.reason : `the balance reads ${(0,_model_value_js__WEBPACK_IMPORTED_MODULE_4__/* .describeValue */ .bp)(reading)}`);
    const isPolicy = refused
        ? (0,_judge_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .excuseFor */ .Rp)(refused.refusal) === undefined
        : reading.kind !== 'unknown' && (0,_model_value_js__WEBPACK_IMPORTED_MODULE_4__/* .integerOf */ .cP)(reading) === 0n;
    if (isExtreme && isPolicy)
        throw new _obstacle_js__WEBPACK_IMPORTED_MODULE_8__/* .Obstacle */ .I3('not_applicable', `${wanted}, which is past the token's own limit: ${cause}`);
    // Only a refusal leaves the state as it was, so only then can the balance still be written.
    if (refused && !isExtreme && (await (0,_funding_js__WEBPACK_IMPORTED_MODULE_6__/* .fund */ .I)(world, 'write', holder, amount)))
        return;
    const culprit = (0,_plan_js__WEBPACK_IMPORTED_MODULE_9__/* .isTransfer */ .GR)(funding) ? 'transfer' : (0,_plan_js__WEBPACK_IMPORTED_MODULE_9__/* .isCall */ .nT)(funding) ? 'mint' : balance.name;
    throw new _obstacle_js__WEBPACK_IMPORTED_MODULE_8__/* .Obstacle */ .I3('undecided', `${wanted}: ${cause}; \`fund:\` in estamora.yaml says how to fund`, culprit);
}
/** Approves the allowances, moves to the fixture's ledger, and reads the state back. */
async function finishArranging(world, start) {
    const { approve, allowance } = (0,_judge_scope_js__WEBPACK_IMPORTED_MODULE_2__/* .resourceMethods */ .DT)(world.recipe.profile);
    for (const { from, spender, amount, live_until_ledger: expiry } of start.allowances) {
        if (!approve || !allowance)
            throw new _obstacle_js__WEBPACK_IMPORTED_MODULE_8__/* .Obstacle */ .I3('undecided', 'the profile has no approve and allowance methods');
        const pair = [(0,_model_value_js__WEBPACK_IMPORTED_MODULE_4__/* .address */ .hl)(world.addressOf(from)), (0,_model_value_js__WEBPACK_IMPORTED_MODULE_4__/* .address */ .hl)(world.addressOf(spender))];
        await performMethod(world, approve, [...pair, (0,_model_value_js__WEBPACK_IMPORTED_MODULE_4__/* .integer */ .nd)(BigInt(amount)), (0,_model_value_js__WEBPACK_IMPORTED_MODULE_4__/* .integer */ .nd)(expiry, 'u32')]);
        await readBack(world, allowance, pair, BigInt(amount), approve);
    }
    for (const name of start.barred) {
        const { bar } = world.recipe.plan;
        if (!bar)
            throw new _obstacle_js__WEBPACK_IMPORTED_MODULE_8__/* .Obstacle */ .I3('not_applicable', 'nothing in the contract bars a holder');
        const refused = await (0,_obstacle_js__WEBPACK_IMPORTED_MODULE_8__/* .refusalOf */ .Of)(() => world.perform(bar, { $actor: (0,_model_value_js__WEBPACK_IMPORTED_MODULE_4__/* .address */ .hl)(world.addressOf(name)) }));
        if (refused)
            throw new _obstacle_js__WEBPACK_IMPORTED_MODULE_8__/* .Obstacle */ .I3('undecided', `${refused.message}; see \`bar:\` in estamora.yaml`);
    }
    await advance(world, start.sequence);
}
async function advance(world, sequence) {
    if (sequence <= world.sequence)
        return;
    await world.ledger.moveClock((0,_ledger_ledger_js__WEBPACK_IMPORTED_MODULE_3__/* .clockAt */ .w)(await world.ledger.clock(), sequence));
    world.sequence = sequence;
}
async function performMethod(world, method, args) {
    const call = (0,_methods_js__WEBPACK_IMPORTED_MODULE_7__/* .callOf */ .C8)(world, method, args);
    if ('kind' in call)
        throw new _obstacle_js__WEBPACK_IMPORTED_MODULE_8__/* .Obstacle */ .I3('not_applicable', call.reason);
    const result = await (0,_methods_js__WEBPACK_IMPORTED_MODULE_7__/* .invokeMethod */ .k9)(world, method, call, _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_3__/* .AS_ASKED */ .o);
    if (result.kind === 'returned')
        return;
    const step = (0,_model_value_js__WEBPACK_IMPORTED_MODULE_4__/* .describeCall */ .GC)(call.name, args, world.names);
    const { message } = new _obstacle_js__WEBPACK_IMPORTED_MODULE_8__/* .RefusedStep */ .B8(step, result, world.recipe.target.interface.errors);
    throw new _obstacle_js__WEBPACK_IMPORTED_MODULE_8__/* .Obstacle */ .I3('undecided', `the fixture's ${message}`, method.name);
}
async function readBack(world, getter, args, amount, setter) {
    const reading = await (0,_methods_js__WEBPACK_IMPORTED_MODULE_7__/* .readMethod */ .wF)(world, getter, args);
    if (reading.kind === 'unknown') {
        throw new _obstacle_js__WEBPACK_IMPORTED_MODULE_8__/* .Obstacle */ .I3(reading.result === 'not_applicable' ? 'not_applicable' : 'undecided', reading.reason, reading.blockedBy);
    }
    if ((0,_model_value_js__WEBPACK_IMPORTED_MODULE_4__/* .integerOf */ .cP)(reading) === amount)
        return;
    const read = (0,_model_value_js__WEBPACK_IMPORTED_MODULE_4__/* .describeCall */ .GC)(getter.name, args, world.names);
    throw new _obstacle_js__WEBPACK_IMPORTED_MODULE_8__/* .Obstacle */ .I3('undecided', `the fixture's ${read} reads ${(0,_model_value_js__WEBPACK_IMPORTED_MODULE_4__/* .describeValue */ .bp)(reading)}, not ${String(amount)}`, setter.name);
}


/***/ }),

/***/ 9602:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x4: () => (/* binding */ addActor),
  YU: () => (/* binding */ construct),
  gg: () => (/* binding */ deploy),
  FS: () => (/* binding */ openBooks)
});

// EXTERNAL MODULE: ./src/contract/arguments.ts
var contract_arguments = __webpack_require__(9086);
// EXTERNAL MODULE: ./src/contract/interface.ts
var contract_interface = __webpack_require__(201);
// EXTERNAL MODULE: ./src/contract/scval.ts
var scval = __webpack_require__(979);
// EXTERNAL MODULE: ./src/judge/scope.ts
var scope = __webpack_require__(187);
// EXTERNAL MODULE: ./src/ledger/embedded/embedded-ledger.ts + 3 modules
var embedded_ledger = __webpack_require__(4804);
// EXTERNAL MODULE: ./src/model/value.ts
var value = __webpack_require__(2904);
// EXTERNAL MODULE: ./src/fixture/methods.ts
var methods = __webpack_require__(4015);
// EXTERNAL MODULE: ./src/fixture/obstacle.ts
var obstacle = __webpack_require__(7800);
// EXTERNAL MODULE: ./src/fixture/plan.ts
var fixture_plan = __webpack_require__(8250);
// EXTERNAL MODULE: ./src/contract/wasm.ts
var wasm = __webpack_require__(9516);
;// CONCATENATED MODULE: ./src/fixture/stand-in.ts

const [I64, I64_CONST, CALL, END] = [0x7e, 0x42, 0x10, 0x0b];
const SECTIONS = { custom: 0, types: 1, imports: 2, functions: 3, memory: 5, exports: 7, code: 10 };
const OLDEST_PROTOCOL = 20;
/** Functions 0 to 2: get_current_contract_address, vec_new and string_new_from_linear_memory. */
const IMPORTS = [
    { module: 'x', name: '7', arity: 0 },
    { module: 'v', name: '_', arity: 0 },
    { module: 'b', name: 'i', arity: 2 },
];
/** The host packs a small value into 64 bits with its tag lowest, so a zero is its tag alone. */
const ZERO_U32 = [I64_CONST, 4];
const ANSWERS = {
    false: [I64_CONST, 0],
    true: [I64_CONST, 1],
    void: [I64_CONST, 2],
    u32: ZERO_U32,
    u64: [I64_CONST, 6],
    u128: [I64_CONST, 10],
    i128: [I64_CONST, 11],
    self: [CALL, 0],
    vec: [CALL, 1],
    string: [...ZERO_U32, ...ZERO_U32, CALL, 2],
};
/** A contract that accepts any signature, and gives each of its functions one fixed answer. */
function standInWasm({ stand_in: declared }) {
    const functions = Object.entries({
        ...declared,
        __check_auth: { arity: 3, returns: 'void' },
    });
    // Each function has a type of its own, at the same index.
    const arities = [...IMPORTS, ...functions.map(([, item]) => item)].map(({ arity }) => arity);
    const index = (position) => unsigned(IMPORTS.length + position);
    const bytes = [
        ...[0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
        ...section('types', list(arities.map((arity) => [0x60, ...sized(Array(arity).fill(I64)), 1, I64]))),
        ...section('imports', list(IMPORTS.map(({ module, name }, i) => [...stand_in_text(module), ...stand_in_text(name), 0, i]))),
        ...section('functions', list(functions.map((_, i) => index(i)))),
        ...section('memory', list([[0, 0]])),
        ...section('exports', list([
            [...stand_in_text('memory'), 2, 0],
            ...functions.map(([name], i) => [...stand_in_text(name), 0, ...index(i)]),
        ])),
        ...section('code', list(functions.map(([, { returns }]) => sized([0, ...ANSWERS[returns], END])))),
        ...section('custom', [
            ...stand_in_text('contractenvmetav0'),
            ...[0, OLDEST_PROTOCOL, 0].flatMap((word) => [0, 0, 0, word]),
        ]),
    ];
    return (0,wasm/* wasmOf */.I1)('a stand-in', Buffer.from(bytes));
}
function unsigned(value) {
    return value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...unsigned(value >>> 7)];
}
function sized(bytes) {
    return [...unsigned(bytes.length), ...bytes];
}
function stand_in_text(name) {
    return sized([...Buffer.from(name)]);
}
function list(items) {
    return [...unsigned(items.length), ...items.flat()];
}
function section(name, content) {
    return [SECTIONS[name], ...sized(content)];
}

// EXTERNAL MODULE: ./src/fixture/world.ts
var fixture_world = __webpack_require__(1877);
;// CONCATENATED MODULE: ./src/fixture/deployment.ts











const CONTRACT = 'the contract';
/** Enough for any constructor to draw on, and well within a trustline. */
const ADMIN_ASSET_BALANCE = '1000000000000000000';
/** Follows the plan up to the point where actors can be added and funded. */
async function deploy(recipe, ledger) {
    const world = await construct(recipe, ledger);
    for (const step of recipe.plan.after_deploy)
        await world.perform(step);
    await openBooks(world);
    return world;
}
async function construct(recipe, ledger) {
    const { target, plan } = recipe;
    const world = new fixture_world/* World */.H(recipe, ledger, ledger.contractAddress(CONTRACT), (await ledger.clock()).sequence);
    world.addresses.set(fixture_plan/* ADMIN */.KC, await ledger.createActor(fixture_plan/* ADMIN */.KC, 'account'));
    for (const [name, collaborator] of Object.entries(plan.collaborators))
        await addCollaborator(world, name, collaborator);
    if (target.deployed)
        await adopt(world, target.deployed.contract);
    else if (target.kind === 'asset')
        world.contract = await ledger.deployAsset(target.asset);
    else
        await create(world, CONTRACT, target, plan.constructor_args);
    return world;
}
/** A deployed contract has an admin already, whose word the embedded host takes. */
async function adopt(world, contract) {
    world.contract = contract;
    for (const name of ['admin', 'get_admin', 'owner', 'get_owner']) {
        if (world.recipe.target.interface.functions.get(name)?.args.length !== 0)
            continue;
        const result = await world.ledger.read({ contract, name, args: [] });
        if (result.kind === 'returned' && result.value.kind === 'address') {
            world.addresses.set(fixture_plan/* ADMIN */.KC, result.value.value);
            return;
        }
    }
}
async function create(world, label, target, given = []) {
    const { functions, types, errors } = target.interface;
    const args = (0,contract_arguments/* encodeArguments */.hu)(functions.get(contract_interface/* CONSTRUCTOR */.BB)?.args ?? [], given, {
        types,
        variables: world.variables(),
    });
    const result = await world.ledger.deploy(label, target.wasm, args);
    if (result.kind === 'refused') {
        const refusal = { ...result, error: result.cause ?? result.error };
        throw new obstacle/* RefusedStep */.B8((0,value/* describeCall */.GC)(contract_interface/* CONSTRUCTOR */.BB, args, world.names), refusal, errors);
    }
    return world.ledger.contractAddress(label);
}
const NO_INTERFACE = { functions: new Map(), types: new Map(), errors: new Map() };
async function addCollaborator(world, name, collaborator) {
    const { ledger, recipe } = world;
    const label = `collaborator ${name}`;
    const given = recipe.collaborators.get(name);
    const deployed = 'asset' in collaborator
        ? await ledger.deployAsset({ code: collaborator.asset })
        : 'stand_in' in collaborator
            ? await create(world, label, { wasm: standInWasm(collaborator), interface: NO_INTERFACE })
            : given && (await create(world, label, given, collaborator.constructor_args));
    if (deployed === undefined)
        return;
    const isFixed = (0,scval/* isAddress */.PW)(name) && ledger instanceof embedded_ledger/* EmbeddedLedger */.O;
    if (isFixed)
        ledger.copyInstance(deployed, name);
    world.addresses.set(name, isFixed ? name : deployed);
    if ('asset' in collaborator) {
        await world.perform({ on: name, call: 'set_admin', args: ['$admin'] });
        await world.perform({ on: name, call: 'trust', args: ['$admin'] });
        await world.perform({ on: name, call: 'mint', args: ['$admin', ADMIN_ASSET_BALANCE] });
    }
}
/** Notes who holds what the contract's own set-up created. */
async function openBooks(world) {
    const { balance, supply } = (0,scope/* resourceMethods */.DT)(world.recipe.profile);
    const { books } = world;
    const { fund } = world.recipe.plan;
    // The contract may have admitted its admin already, and refuse to do so twice.
    for (const step of world.recipe.plan.each_actor) {
        await (0,obstacle/* refusalOf */.Of)(() => world.perform(step, { $actor: (0,value/* address */.hl)(world.addressOf(fixture_plan/* ADMIN */.KC)) }));
    }
    const named = typeof fund === 'object' && 'transfer_from' in fund && (0,scval/* isAddress */.PW)(fund.transfer_from)
        ? [fund.transfer_from]
        : [];
    let held = 0n;
    books.premintHolders = [];
    for (const holder of new Set([...world.addresses.values(), world.contract, ...named])) {
        const amount = (await (0,methods/* readAmount */.No)(world, balance, [(0,value/* address */.hl)(holder)])) ?? 0n;
        if (amount !== 0n)
            books.premintHolders.push(holder);
        held += amount;
    }
    books.outsideSupply = 0n;
    const total = (await (0,methods/* readAmount */.No)(world, supply, [])) ?? 0n;
    books.outsideSupply = total > held ? total - held : 0n;
}
async function addActor(world, name, kind) {
    const known = name === fixture_plan/* ADMIN */.KC ? world.addresses.get(name) : undefined;
    if (known !== undefined)
        return known;
    const actor = await world.ledger.createActor(name, kind);
    world.addresses.set(name, actor);
    const { collaborators, each_actor: steps } = world.recipe.plan;
    const assets = Object.entries(collaborators).filter(([, collaborator]) => 'asset' in collaborator);
    const trustlines = assets.map(([on]) => ({ on, call: 'trust', args: ['$actor'] }));
    for (const step of [...trustlines, ...steps])
        await world.perform(step, { $actor: (0,value/* address */.hl)(actor) });
    return actor;
}


/***/ }),

/***/ 7905:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  m: () => (/* binding */ ORDINARY_AMOUNT),
  I: () => (/* binding */ fund)
});

// EXTERNAL MODULE: ./src/contract/arguments.ts
var contract_arguments = __webpack_require__(9086);
// EXTERNAL MODULE: ./src/judge/scope.ts
var scope = __webpack_require__(187);
// EXTERNAL MODULE: ./src/ledger/embedded/embedded-ledger.ts + 3 modules
var embedded_ledger = __webpack_require__(4804);
// EXTERNAL MODULE: ./src/model/value-type.ts
var value_type = __webpack_require__(3565);
// EXTERNAL MODULE: ./src/model/value.ts
var model_value = __webpack_require__(2904);
// EXTERNAL MODULE: ./src/fixture/methods.ts
var methods = __webpack_require__(4015);
// EXTERNAL MODULE: ./src/fixture/plan.ts
var plan = __webpack_require__(8250);
// EXTERNAL MODULE: ./src/contract/scval.ts
var scval = __webpack_require__(979);
// EXTERNAL MODULE: ./src/ledger/embedded/entries.ts
var entries = __webpack_require__(7520);
// EXTERNAL MODULE: ./src/ledger/network.ts
var network = __webpack_require__(3027);
;// CONCATENATED MODULE: ./src/fixture/written-entry.ts





const MAX_ATTEMPTS = 200;
const AMOUNT_TYPES = ['i128', 'u128', 'u64', 'i64'];
/**
 * Makes a getter return the amount, by trying one change at a time to the entries that it reads.
 * This arranges state: no assertion ever reads storage.
 */
async function writeAmount(ledger, getter, amount, { types }) {
    const { sequence } = await ledger.clock();
    const { dependencies } = await ledger.trace(getter);
    const amounts = AMOUNT_TYPES.filter((type) => (0,value_type/* fits */.lA)(amount, type)).map((type) => (0,scval/* toScVal */.$T)((0,model_value/* integer */.nd)(amount, type)));
    const newKeys = likelyKeys(getter, types);
    // What was read last is the likeliest to hold the answer.
    const attempts = [...dependencies].reverse().flatMap(([key, xdr]) => {
        const place = (0,entries/* decodeKey */.y3)(key).contract_data;
        const stored = xdr === undefined ? undefined : (0,entries/* decodeEntry */.LP)(xdr).contract_data?.val;
        const values = stored === undefined ? amounts : edits(stored, { amount, amounts, newKeys });
        return place
            ? values.map((val) => ({
                key,
                data: { ...place, ext: 'v0', val },
            }))
            : [];
    });
    for (const { key, data } of attempts.slice(0, MAX_ATTEMPTS)) {
        const lifetime = data.durability === 'temporary' ? network/* NETWORK */.p.minTemporaryTtl : network/* NETWORK */.p.minPersistentTtl;
        const liveUntil = ledger.state.live(key, sequence)?.liveUntil ?? sequence + lifetime - 1;
        const entry = { xdr: (0,entries/* encodeEntry */.vv)({ contract_data: data }), liveUntil };
        const trial = await ledger.fork();
        trial.state.set(key, entry);
        const result = await trial.read(getter);
        if (result.kind === 'returned' && (0,model_value/* integerOf */.cP)(result.value) === amount) {
            ledger.state.set(key, entry);
            ledger.isImprovised = true;
            return true;
        }
    }
    return false;
}
/** The value with one of its integers replaced, or with one key added to one of its maps. */
function edits(value, edit) {
    if (typeof value === 'string')
        return [];
    const [type = ''] = Object.keys(value);
    if ((0,value_type/* isIntegerType */.n$)(type))
        return (0,value_type/* fits */.lA)(edit.amount, type) ? [(0,scval/* toScVal */.$T)((0,model_value/* integer */.nd)(edit.amount, type))] : [];
    const { vec, map, contract_instance: instance } = value;
    if (vec)
        return vec.flatMap((item, i) => edits(item, edit).map((edited) => ({ vec: vec.with(i, edited) })));
    if (instance) {
        return edits({ map: instance.storage ?? [] }, edit).map((edited) => ({
            contract_instance: {
                ...instance,
                storage: typeof edited === 'string' ? null : (edited.map ?? null),
            },
        }));
    }
    if (!map)
        return [];
    const replaced = map.flatMap(({ key, val }, i) => edits(val, edit).map((edited) => ({ map: map.with(i, { key, val: edited }) })));
    const added = edit.newKeys.flatMap((key) => edit.amounts.slice(0, 2).map((val) => ({ map: (0,scval/* sortedScMap */.S2)([...map, { key, val }]) })));
    return [...replaced, ...added];
}
/** A key that is absent from a map leaves no trace of being read, so it has to be guessed. */
function likelyKeys(getter, types) {
    const args = getter.args.map(scval/* toScVal */.$T);
    const declared = [...types.values()]
        .flatMap((type) => (type.kind === 'union' ? type.cases : []))
        .filter((item) => item.types.length === args.length && item.types.every(value_type/* isAddressType */.VZ))
        .map(({ name }) => name)
        .filter((name) => /balance|supply|share/i.test(name));
    const names = new Set([...declared, args.length === 0 ? 'TotalSupply' : 'Balance']);
    return [...args, ...[...names].map((name) => ({ vec: [{ symbol: name }, ...args] }))];
}

;// CONCATENATED MODULE: ./src/fixture/funding.ts








/** Past this, a fixture is about a type's limits, which a token's own policy may put out of reach. */
const ORDINARY_AMOUNT = 2n ** 53n;
/** Throws the RefusedStep of a call. Gives false where there is no way even to try. */
async function fund(world, funding, holder, amount) {
    if (funding === 'write')
        return writeBalance(world, holder, amount);
    const step = (0,plan/* isCall */.nT)(funding)
        ? funding
        : { call: 'transfer', args: [funding.transfer_from, '$actor', '$amount'] };
    try {
        await world.perform(step, { $actor: (0,model_value/* address */.hl)(holder), $amount: (0,model_value/* integer */.nd)(amount) });
        return true;
    }
    catch (error) {
        // The amount does not fit the type that the function takes.
        if (error instanceof contract_arguments/* ArgumentError */.c1)
            return false;
        throw error;
    }
}
async function writeBalance(world, holder, amount) {
    const { ledger, books, recipe } = world;
    const { balance, supply, transfer } = (0,scope/* resourceMethods */.DT)(recipe.profile);
    if (!(ledger instanceof embedded_ledger/* EmbeddedLedger */.O))
        return false;
    const write = async (getter, args, value) => {
        const call = getter && (0,methods/* callOf */.C8)(world, getter, args);
        return (call !== undefined &&
            !('kind' in call) &&
            writeAmount(ledger, call, value, recipe.target.interface));
    };
    const total = await recordedSupply(world, supply);
    if (total !== undefined && total + amount > value_type/* INTEGER_RANGES */.e_.i128.max)
        return false;
    const owner = (0,model_value/* address */.hl)(holder);
    if (!(await write(balance, [owner], amount))) {
        // A transfer of nothing often makes the contract create the entry, in its own shape.
        const touch = transfer && (0,methods/* callOf */.C8)(world, transfer, [owner, owner, (0,model_value/* integer */.nd)(0)]);
        if (touch && !('kind' in touch))
            await ledger.invoke(touch, { kind: 'asked' });
        if (!(await write(balance, [owner], amount)))
            return false;
    }
    const raised = total !== undefined &&
        ((await recordedSupply(world, supply)) === total + amount ||
            (await write(supply, [], total + amount)));
    books.written = {
        supplyRaised: raised && books.written?.supplyRaised !== false,
        isExtreme: amount > ORDINARY_AMOUNT || books.written?.isExtreme === true,
    };
    return true;
}
async function recordedSupply(world, supply) {
    const call = supply && (0,methods/* callOf */.C8)(world, supply, []);
    const result = call && !('kind' in call) ? await world.ledger.read(call) : undefined;
    return result?.kind === 'returned' ? (0,model_value/* integerOf */.cP)(result.value) : undefined;
}


/***/ }),

/***/ 4015:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Az: () => (/* binding */ allowanceId),
/* harmony export */   BF: () => (/* binding */ mayAlwaysRefuse),
/* harmony export */   C8: () => (/* binding */ callOf),
/* harmony export */   Lr: () => (/* binding */ absenceOf),
/* harmony export */   No: () => (/* binding */ readAmount),
/* harmony export */   k9: () => (/* binding */ invokeMethod),
/* harmony export */   wF: () => (/* binding */ readMethod)
/* harmony export */ });
/* harmony import */ var _contract_arguments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9086);
/* harmony import */ var _judge_interface_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2676);
/* harmony import */ var _judge_refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8443);
/* harmony import */ var _judge_scope_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(187);
/* harmony import */ var _model_observation_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(883);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2904);






// Calls the profile's methods on a contract, whatever the contract names them.
/** Why the contract has no such method to call, or undefined where it has. */
function absenceOf(method, { target, roles }) {
    if (method.found_by_setup) {
        return roles[method.found_by_setup]
            ? undefined
            : (0,_model_observation_js__WEBPACK_IMPORTED_MODULE_5__/* .unknown */ .L)('not_applicable', `set-up found no ${method.name} function`);
    }
    const declared = target.interface.functions.get(method.name);
    if ((0,_judge_interface_js__WEBPACK_IMPORTED_MODULE_1__/* .isCallable */ .du)(method, declared))
        return undefined;
    if (!declared && method.requirement !== 'required')
        return (0,_model_observation_js__WEBPACK_IMPORTED_MODULE_5__/* .unknown */ .L)('not_applicable', `the contract has no ${method.name}`);
    return (0,_model_observation_js__WEBPACK_IMPORTED_MODULE_5__/* .unknown */ .L)('not_applicable', `${method.name} is missing or has another signature: see ${method.id}-signature`);
}
function callOf(world, method, args) {
    const { recipe } = world;
    const absence = absenceOf(method, recipe);
    if (absence)
        return absence;
    const binding = method.found_by_setup && recipe.roles[method.found_by_setup];
    if (binding) {
        const [by = _model_value_js__WEBPACK_IMPORTED_MODULE_4__/* .VOID */ .tV, second = _model_value_js__WEBPACK_IMPORTED_MODULE_4__/* .VOID */ .tV, amount = _model_value_js__WEBPACK_IMPORTED_MODULE_4__/* .VOID */ .tV] = args;
        try {
            return world.resolve(binding.template, {
                $admin: by,
                $actor: second,
                $label: second,
                $amount: amount,
            });
        }
        catch (error) {
            if (!(error instanceof _contract_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .ArgumentError */ .c1))
                throw error;
            return (0,_model_observation_js__WEBPACK_IMPORTED_MODULE_5__/* .unknown */ .L)('not_applicable', `${binding.template.call} cannot take these arguments`);
        }
    }
    const declared = recipe.target.interface.functions.get(method.name);
    const isRefusedMuxed = (arg, i) => arg.kind === 'address' &&
        arg.muxedId !== undefined &&
        declared !== undefined &&
        !(0,_judge_interface_js__WEBPACK_IMPORTED_MODULE_1__/* .takesMuxed */ .Ac)(declared, i);
    if (args.some(isRefusedMuxed)) {
        return (0,_model_observation_js__WEBPACK_IMPORTED_MODULE_5__/* .unknown */ .L)('not_applicable', `${method.name} takes no muxed address: see ${method.id}-takes-muxed`);
    }
    return { contract: world.contract, name: method.name, args };
}
async function readMethod(world, method, args) {
    const call = callOf(world, method, args);
    if ('kind' in call)
        return call;
    const result = withoutPremint(world, method, await world.ledger.read(call));
    if (result.kind === 'returned')
        return result.value;
    const shown = (0,_model_value_js__WEBPACK_IMPORTED_MODULE_4__/* .describeCall */ .GC)(call.name, args, world.names);
    const excuse = (0,_judge_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .excuseFor */ .Rp)(result);
    if (excuse)
        return (0,_model_observation_js__WEBPACK_IMPORTED_MODULE_5__/* .unknown */ .L)('undecided', `${shown} could not be read: ${excuse}`);
    const reason = `${shown} was refused with ${(0,_judge_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .describeRefusal */ .a2)(result, world.recipe.target.interface.errors)}`;
    return mayAlwaysRefuse(method)
        ? (0,_model_observation_js__WEBPACK_IMPORTED_MODULE_5__/* .unknown */ .L)('not_applicable', reason)
        : (0,_model_observation_js__WEBPACK_IMPORTED_MODULE_5__/* .unknown */ .L)('undecided', reason, method.name);
}
async function readAmount(world, method, args) {
    const reading = method && (await readMethod(world, method, args));
    return reading && reading.kind !== 'unknown' ? (0,_model_value_js__WEBPACK_IMPORTED_MODULE_4__/* .integerOf */ .cP)(reading) : undefined;
}
async function invokeMethod(world, method, call, signing) {
    const result = await world.ledger.invoke(call, signing);
    if (result.kind === 'returned' && method === (0,_judge_scope_js__WEBPACK_IMPORTED_MODULE_3__/* .resourceMethods */ .DT)(world.recipe.profile).approve) {
        world.books.approved.set(allowanceId(call.args), (0,_model_value_js__WEBPACK_IMPORTED_MODULE_4__/* .integerOf */ .cP)(call.args[3] ?? _model_value_js__WEBPACK_IMPORTED_MODULE_4__/* .VOID */ .tV) ?? 0n);
    }
    return withoutPremint(world, method, result);
}
/** From the holder and the spender, which lead the arguments of `approve` and `allowance`. */
function allowanceId([from = _model_value_js__WEBPACK_IMPORTED_MODULE_4__/* .VOID */ .tV, spender = _model_value_js__WEBPACK_IMPORTED_MODULE_4__/* .VOID */ .tV]) {
    return `${(0,_model_value_js__WEBPACK_IMPORTED_MODULE_4__/* .spell */ .lO)(from)} ${(0,_model_value_js__WEBPACK_IMPORTED_MODULE_4__/* .spell */ .lO)(spender)}`;
}
/** No standard says when a function that it does not name must succeed. */
function mayAlwaysRefuse(method) {
    return method.found_by_setup !== undefined && method.requirement === 'optional';
}
/** A premint that set-up cannot remove offsets the supply. */
function withoutPremint(world, method, result) {
    if (result.kind !== 'returned' || result.value.kind !== 'integer')
        return result;
    if (method !== (0,_judge_scope_js__WEBPACK_IMPORTED_MODULE_3__/* .resourceMethods */ .DT)(world.recipe.profile).supply)
        return result;
    return {
        ...result,
        value: (0,_model_value_js__WEBPACK_IMPORTED_MODULE_4__/* .integer */ .nd)(result.value.value - world.books.premint - world.books.outsideSupply),
    };
}


/***/ }),

/***/ 7800:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B8: () => (/* binding */ RefusedStep),
/* harmony export */   I3: () => (/* binding */ Obstacle),
/* harmony export */   Of: () => (/* binding */ refusalOf)
/* harmony export */ });
/* harmony import */ var _judge_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8443);

/** Keeps a vector from being judged, and is never a failure of it. */
class Obstacle extends Error {
    verdict;
    blockedBy;
    constructor(verdict, reason, 
    /** The method that got in the way. If it fails a vector of its own, that explains this one. */
    blockedBy) {
        super(reason);
        this.verdict = verdict;
        this.blockedBy = blockedBy;
    }
}
/** A step of set-up that had to succeed. */
class RefusedStep extends Error {
    refusal;
    constructor(step, refusal, errorNames) {
        super(`${step} was refused with ${(0,_judge_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .describeRefusal */ .a2)(refusal, errorNames)}`);
        this.refusal = refusal;
    }
}
/** Gives the refusal in place of throwing it. */
async function refusalOf(steps) {
    try {
        await steps();
        return undefined;
    }
    catch (error) {
        if (error instanceof RefusedStep)
            return error;
        throw error;
    }
}


/***/ }),

/***/ 9672:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ey: () => (/* binding */ describeStep),
/* harmony export */   _2: () => (/* binding */ planAsConfig),
/* harmony export */   df: () => (/* binding */ describePlan)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8815);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8250);


/** One line for each thing that set-up does. */
function describePlan(plan, isDeployed = false) {
    const { collaborators, constructor_args: args, after_deploy, each_actor, fund, supply } = plan;
    return [
        ...Object.entries(collaborators).map(([name, item]) => `collaborator ${name}: ${describeCollaborator(item)}`),
        isDeployed
            ? 'fork the network'
            : `deploy${args ? ` with ${describeStep({ call: '__constructor', args })}` : ''}`,
        ...after_deploy.map((step) => `call ${describeStep(step)}`),
        ...each_actor.map((step) => `for each actor, call ${describeStep(step)}`),
        ...((0,_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .isCall */ .nT)(fund) ? [`fund with ${describeStep(fund)}`] : []),
        ...((0,_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .isTransfer */ .GR)(fund) ? [`fund by transfer from ${fund.transfer_from}`] : []),
        ...(fund === 'write' ? ['fund by writing the balance into the ledger'] : []),
        ...(supply ? [`read the supply with ${supply}()`] : []),
    ];
}
function describeCollaborator(collaborator) {
    if ('asset' in collaborator)
        return 'a Stellar Asset Contract';
    if ('wasm' in collaborator)
        return collaborator.wasm;
    return `a stand-in that agrees to ${Object.keys(collaborator.stand_in).join(', ') || 'any signature'}`;
}
function describeStep({ call, args = [], on }) {
    return `${on === undefined ? '' : `${on}.`}${call}(${describeArguments(args)})`;
}
function describeArguments(args) {
    if (Array.isArray(args))
        return args.map(describeArgument).join(', ');
    return Object.entries(args)
        .map(([name, arg]) => `${name}: ${describeArgument(arg)}`)
        .join(', ');
}
function describeArgument(arg) {
    if (arg === null || typeof arg !== 'object')
        return String(arg);
    return Array.isArray(arg) ? `[${describeArguments(arg)}]` : `{${describeArguments(arg)}}`;
}
const COMMENTS = {
    collaborators: 'Other contracts that this one calls. In place of a stand-in, give the real one: `wasm: PATH`.',
    constructor_args: 'By name. $admin is an account that can sign.',
    after_deploy: 'Calls after deployment, signed by whoever the contract asks.',
    each_actor: 'Calls for each $actor of a vector.',
    fund: 'How $actor comes to hold $amount. With this key, a refused transfer counts against the contract.',
    supply: 'The getter of the total supply, or false.',
    bar: 'How $actor is barred from moving funds.',
};
/** The plan as a commented estamora.yaml. */
function planAsConfig(plan) {
    const entries = { ...plan };
    const isEmpty = (value) => value === undefined || ['{}', '[]'].includes(JSON.stringify(value));
    return Object.entries(COMMENTS)
        .filter(([key]) => !isEmpty(entries[key]))
        .map(([key, comment]) => `# ${comment}\n${(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .stringify */ .As)({ [key]: entries[key] }, { aliasDuplicateObjects: false })}`)
        .join('\n');
}


/***/ }),

/***/ 8250:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GR: () => (/* binding */ isTransfer),
/* harmony export */   KC: () => (/* binding */ ADMIN),
/* harmony export */   c7: () => (/* binding */ standInsOf),
/* harmony export */   nT: () => (/* binding */ isCall)
/* harmony export */ });
const ADMIN = 'admin';
function isCall(funding) {
    return typeof funding === 'object' && 'call' in funding;
}
function isTransfer(funding) {
    return typeof funding === 'object' && 'transfer_from' in funding;
}
function standInsOf(plan) {
    return Object.entries(plan.collaborators).flatMap(([name, item]) => 'stand_in' in item ? [name] : []);
}


/***/ }),

/***/ 1877:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ World),
/* harmony export */   J: () => (/* binding */ interfaceFor)
/* harmony export */ });
/* harmony import */ var _contract_arguments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9086);
/* harmony import */ var _contract_asset_interface_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5512);
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2420);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7206);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2904);
/* harmony import */ var _obstacle_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7800);






/** One deployed contract, with its actors, on one ledger. */
class World {
    recipe;
    ledger;
    contract;
    sequence;
    addresses;
    books;
    constructor(recipe, ledger, contract, 
    /** The ledger that the vector is at. A network may be a few ahead. */
    sequence, 
    /** The addresses of actors and collaborators, by name. */
    addresses = new Map(), books = {
        premintHolders: [],
        premint: 0n,
        outsideSupply: 0n,
        approved: new Map(),
    }) {
        this.recipe = recipe;
        this.ledger = ledger;
        this.contract = contract;
        this.sequence = sequence;
        this.addresses = addresses;
        this.books = books;
    }
    async fork(recipe = this.recipe) {
        const books = { ...this.books, approved: new Map(this.books.approved) };
        return new World(recipe, await this.ledger.fork(), this.contract, this.sequence, new Map(this.addresses), books);
    }
    get names() {
        const named = [...this.addresses].map(([name, value]) => [value, name]);
        return new Map([...named, [this.contract, 'the contract']]);
    }
    addressOf(name) {
        const found = this.addresses.get(name);
        if (found === undefined)
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .ProfileError */ .eo(`There is no actor or collaborator "${name}".`);
        return found;
    }
    variables(extra = {}) {
        const named = [...this.addresses].map(([name, value]) => [
            `$${name}`,
            (0,_model_value_js__WEBPACK_IMPORTED_MODULE_3__/* .address */ .hl)(value),
        ]);
        return new Map([...named, ['$self', (0,_model_value_js__WEBPACK_IMPORTED_MODULE_3__/* .address */ .hl)(this.contract)], ...Object.entries(extra)]);
    }
    /** A call as a config writes it, with its names resolved. */
    resolve({ call: name, args = [], on }, extra) {
        const { functions, types } = interfaceFor(this.recipe, on);
        const declared = functions.get(name);
        if (!declared)
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .ProfileError */ .eo(`${on ?? 'The contract'} has no function "${name}".`);
        return {
            contract: on === undefined ? this.contract : this.addressOf(on),
            name,
            args: (0,_contract_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .encodeArguments */ .hu)(declared.args, args, { types, variables: this.variables(extra) }),
        };
    }
    /** Makes a call that has to succeed, signed by whoever is asked. */
    async perform(step, extra) {
        return this.submit(this.resolve(step, extra), interfaceFor(this.recipe, step.on));
    }
    async submit(call, { errors } = this.recipe.target.interface) {
        const result = await this.ledger.invoke(call, _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_2__/* .AS_ASKED */ .o);
        if (result.kind === 'returned')
            return result;
        throw new _obstacle_js__WEBPACK_IMPORTED_MODULE_4__/* .RefusedStep */ .B8((0,_model_value_js__WEBPACK_IMPORTED_MODULE_3__/* .describeCall */ .GC)(call.name, call.args, this.names), result, errors);
    }
}
function interfaceFor({ target, collaborators }, collaborator) {
    if (collaborator === undefined)
        return target.interface;
    return collaborators.get(collaborator)?.interface ?? _contract_asset_interface_js__WEBPACK_IMPORTED_MODULE_1__/* .ASSET_INTERFACE */ .J;
}


/***/ }),

/***/ 732:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HC: () => (/* binding */ allKnown),
/* harmony export */   MT: () => (/* binding */ amountOf),
/* harmony export */   Oz: () => (/* binding */ argumentsFor),
/* harmony export */   U: () => (/* binding */ describeExpression),
/* harmony export */   _3: () => (/* binding */ evaluate),
/* harmony export */   t8: () => (/* binding */ isUnknown),
/* harmony export */   u0: () => (/* binding */ probeOf)
/* harmony export */ });
/* harmony import */ var _model_observation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(883);
/* harmony import */ var _model_value_type_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3565);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2904);
/* harmony import */ var _scope_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(187);




function evaluate(expression, scope) {
    const { setting } = scope;
    switch (expression.kind) {
        case 'literal':
            return literal(expression);
        case 'actor': {
            const value = setting.actors.get(expression.ref);
            if (value === undefined)
                return (0,_model_observation_js__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L)('not_applicable', `there is no actor ${expression.ref}`);
            const muxedId = expression.muxed_id === undefined ? undefined : BigInt(expression.muxed_id);
            return { kind: 'address', value, muxedId };
        }
        case 'input':
            return (setting.inputs.get(expression.name) ??
                (0,_model_observation_js__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L)('not_applicable', `the call has no argument ${expression.name}`));
        case 'read':
        case 'allowance_expiry': {
            const probe = probeOf(expression, scope);
            return probe.kind === 'unknown' ? probe : scope.look(probe);
        }
        case 'field': {
            const whole = evaluate(expression.of, scope);
            if (whole.kind === 'unknown')
                return whole;
            const shown = (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .describeValue */ .bp)(whole, setting.names);
            return ((0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldOf */ ._F)(whole, expression.field) ??
                (0,_model_observation_js__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L)('failed', `${shown} has no field ${expression.field}`));
        }
        case 'sum':
            return sum(expression.over, scope);
        case 'arithmetic':
            return arithmetic(expression, scope);
        case 'negation': {
            const amount = amountOf(evaluate(expression.of, scope));
            return typeof amount === 'bigint' ? (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .integer */ .nd)(-amount) : amount;
        }
        case 'resource_member':
            return scope.member
                ? scope.look(scope.member)
                : (0,_model_observation_js__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L)('not_applicable', 'there is no member here');
        case 'ledger_sequence':
            return (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .integer */ .nd)(setting.sequence, 'u32');
    }
}
function literal({ value }) {
    if (value === null)
        return _model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .VOID */ .tV;
    if (typeof value === 'boolean')
        return { kind: 'bool', value };
    return { kind: 'string', value: String(value) };
}
function amountOf(reading) {
    if (reading.kind === 'unknown')
        return reading;
    return (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .integerOf */ .cP)(reading) ?? (0,_model_observation_js__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L)('failed', `${(0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .describeValue */ .bp)(reading)} is not an integer`);
}
/** All of the items, or the first that is unknown. */
function allKnown(items) {
    const known = [];
    for (const item of items) {
        if (isUnknown(item))
            return item;
        known.push(item);
    }
    return known;
}
function isUnknown(item) {
    return typeof item === 'object' && item !== null && 'kind' in item && item.kind === 'unknown';
}
function sum(set, scope) {
    const members = (0,_scope_js__WEBPACK_IMPORTED_MODULE_2__/* .membersOf */ .lS)(set, scope.setting);
    if (isUnknown(members))
        return members;
    const amounts = allKnown(members.map((member) => amountOf(scope.look(member))));
    if (isUnknown(amounts))
        return amounts;
    const offset = set === 'balances' ? scope.setting.premint : 0n;
    return (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .integer */ .nd)(amounts.reduce((total, amount) => total + amount, -offset));
}
const OPERATIONS = {
    '+': (left, right) => left + right,
    '-': (left, right) => left - right,
    '*': (left, right) => left * right,
    '/': (left, right) => left / right,
};
function arithmetic({ op, operands }, scope) {
    const amounts = allKnown(operands.map((operand) => amountOf(evaluate(operand, scope))));
    if (isUnknown(amounts))
        return amounts;
    if (op === '/' && amounts.includes(0n, 1))
        return (0,_model_observation_js__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L)('undecided', 'it divides by zero');
    return (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .integer */ .nd)(amounts.reduce(OPERATIONS[op]));
}
function probeOf(expression, scope) {
    const { profile } = scope.setting;
    const isRead = expression.kind === 'read';
    const method = isRead
        ? profile.methods.find(({ name }) => name === expression.method)
        : (0,_scope_js__WEBPACK_IMPORTED_MODULE_2__/* .resourceMethods */ .DT)(profile).allowance;
    if (!method)
        return (0,_model_observation_js__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L)('not_applicable', 'the profile has no such method');
    const args = argumentsFor(method, isRead ? expression.args : [expression.from, expression.spender], scope);
    return isUnknown(args) ? args : { kind: isRead ? 'read' : 'expiry', method, args };
}
/** Evaluates the expressions as the types that the method takes. */
function argumentsFor(method, args, scope) {
    return allKnown(method.args.map(({ name, type }, i) => {
        const expression = args[i];
        const reading = expression ? evaluate(expression, scope) : _model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .VOID */ .tV;
        if (reading.kind === 'unknown')
            return reading;
        return ((0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .convert */ .C6)(reading, type) ??
            (0,_model_observation_js__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L)('undecided', `${name} of ${method.name} is a ${(0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_0__/* .describeType */ .MF)(type)}, and cannot be ${(0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .describeValue */ .bp)(reading)}`));
    }));
}
/** In the vector's own names, such as balance(alice). */
function describeExpression(expression, scope) {
    switch (expression.kind) {
        case 'literal':
            return String(expression.value);
        case 'actor':
            return expression.ref;
        case 'input':
            return expression.name;
        case 'read':
        case 'allowance_expiry': {
            const probe = probeOf(expression, scope);
            if (probe.kind !== 'unknown')
                return (0,_scope_js__WEBPACK_IMPORTED_MODULE_2__/* .describeProbe */ .WH)(probe, scope.setting);
            return expression.kind === 'read' ? `${expression.method}(…)` : 'the expiry';
        }
        case 'field':
            return `${describeExpression(expression.of, scope)}.${expression.field}`;
        case 'sum':
            return `the sum of ${expression.over}`;
        case 'arithmetic':
            return `(${expression.operands.map((operand) => describeExpression(operand, scope)).join(` ${expression.op} `)})`;
        case 'negation':
            return `-${describeExpression(expression.of, scope)}`;
        case 'resource_member':
            return scope.member ? (0,_scope_js__WEBPACK_IMPORTED_MODULE_2__/* .describeProbe */ .WH)(scope.member, scope.setting) : 'the member';
        case 'ledger_sequence':
            return 'the ledger';
    }
}


/***/ }),

/***/ 3651:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  O: () => (/* binding */ eventExpressions),
  j: () => (/* binding */ judgeEvents)
});

// EXTERNAL MODULE: ./src/model/scalars.ts
var scalars = __webpack_require__(9188);
// EXTERNAL MODULE: ./src/judge/evaluate.ts
var evaluate = __webpack_require__(732);
// EXTERNAL MODULE: ./src/model/fixture-methods.ts
var fixture_methods = __webpack_require__(7331);
// EXTERNAL MODULE: ./src/model/value-type.ts
var value_type = __webpack_require__(3565);
// EXTERNAL MODULE: ./src/model/value.ts
var model_value = __webpack_require__(2904);
;// CONCATENATED MODULE: ./src/judge/event-shape.ts




function bindingExpression(binding, { profile, method }) {
    if (binding.kind === 'unconstrained')
        return undefined;
    if (binding.kind !== 'state_after')
        return binding;
    const { balance, allowance, supply } = (0,fixture_methods/* fixtureMethods */.k)(profile.methods);
    const isInput = method.args.some(({ name }) => name === binding.target);
    const target = isInput
        ? { kind: 'input', name: binding.target }
        : { kind: 'actor', ref: binding.target };
    const spender = { kind: 'input', name: 'spender' };
    const [getter, args] = {
        balance: [balance, [target]],
        allowance: [allowance, [target, spender]],
        total_supply: [supply, []],
    }[binding.resource];
    return getter && { kind: 'read', method: getter.name, args: [...args] };
}
function shapeOf(definition, topics, scope, stated) {
    let doubt;
    const valueOf = (type, binding, given) => {
        const expression = given ?? bindingExpression(binding, scope.setting);
        const reading = expression && (0,evaluate/* evaluate */._3)(expression, scope);
        if (reading?.kind !== 'unknown')
            return reading && ((0,model_value/* convert */.C6)(reading, type) ?? reading);
        doubt ??= reading;
        return undefined;
    };
    const shape = {
        definition,
        topics: topics
            .toSorted((left, right) => left.index - right.index)
            .map(({ index, type, binding }) => ({
            name: `topic ${index}`,
            type,
            value: valueOf(type, binding, stated?.topics?.[index]),
        })),
        fields: definition.data.fields.map(({ name, type, binding, optional }, i) => ({
            name,
            type,
            optional,
            value: valueOf(type, binding, stated?.data?.[i]),
        })),
    };
    return doubt ?? shape;
}
/** The first way in which the event departs from the shape, or undefined where it matches. */
function mismatch(event, shape, setting) {
    const { definition, topics, fields } = shape;
    const surplus = event.topics.length - topics.length;
    if (surplus < 0 || (surplus > 0 && !definition.extensible)) {
        return `it has ${event.topics.length} topics, not ${topics.length}`;
    }
    const data = fieldValues(event.data, shape);
    if (typeof data === 'string')
        return data;
    const values = [...event.topics.slice(0, topics.length), ...data];
    return [...topics, ...fields]
        .map((slot, i) => slotMismatch(values[i], slot, setting))
        .find(Boolean);
}
/** The data in the order of the fields, or why it is in no form that the definition allows. */
function fieldValues(data, { definition, fields }) {
    const { format } = definition.data;
    if (data.kind === 'map' && (format === 'map' || format === 'either')) {
        const values = fields.map(({ name }) => (0,model_value/* fieldOf */._F)(data, name));
        const hasUnknownKey = values.filter(Boolean).length < data.entries.length;
        return hasUnknownKey && !definition.extensible
            ? 'its data has a key that is not declared'
            : values;
    }
    if (format === 'map')
        return 'its data is not a map';
    if (fields.length === 0)
        return data.kind === 'void' || definition.extensible ? [] : 'it has data';
    const isScalar = format === 'scalar' ||
        (format === 'either' && fields.filter((field) => !field.optional).length <= 1);
    if (isScalar)
        return [data];
    if (data.kind !== 'vec')
        return `its data is not a vec${format === 'either' ? ' or a map' : ''}`;
    return data.items.length > fields.length
        ? `its data has more than ${fields.length} items`
        : data.items;
}
function slotMismatch(found, slot, { names }) {
    if (found === undefined || (found.kind === 'void' && slot.optional)) {
        return slot.optional && (slot.value ?? model_value/* VOID */.tV).kind === 'void'
            ? undefined
            : `${slot.name} is missing`;
    }
    const shown = (0,model_value/* describeValue */.bp)(found, names);
    if (!(0,model_value/* hasType */.df)(found, slot.type)) {
        return `${slot.name} is the ${found.kind === 'integer' ? found.type : found.kind} ${shown}, not of type ${(0,value_type/* describeType */.MF)(slot.type)}`;
    }
    if (slot.value === undefined || (0,model_value/* sameValue */.eE)(found, slot.value))
        return undefined;
    return `${slot.name} is ${shown}, not ${(0,model_value/* describeValue */.bp)(slot.value, names)}`;
}
function describeShape({ topics, fields }, { names }) {
    const shown = ({ value, type }) => value ? (0,model_value/* describeValue */.bp)(value, names) : `any ${(0,value_type/* describeType */.MF)(type)}`;
    const present = fields.filter((field) => !field.optional || field.value?.kind !== 'void');
    return `[${topics.map(shown).join(', ')}] with ${present.map((field) => `${field.name} ${shown(field)}`).join(', ') || 'no data'}`;
}
function describeEvent({ contract, topics, data }, setting) {
    const { names } = setting;
    const origin = contract === setting.contract ? '' : ` from ${(0,model_value/* describeValue */.bp)((0,model_value/* address */.hl)(contract), names)}`;
    return `${(0,model_value/* describeValue */.bp)({ kind: 'vec', items: topics }, names)} with ${(0,model_value/* describeValue */.bp)(data, names)}${origin}`;
}

// EXTERNAL MODULE: ./src/judge/judgement.ts
var judgement = __webpack_require__(9848);
// EXTERNAL MODULE: ./src/judge/rules.ts
var rules = __webpack_require__(4896);
;// CONCATENATED MODULE: ./src/judge/events.ts





/** Every expression that an event of this call could be compared with. */
function eventExpressions(setting) {
    const bindings = setting.profile.events.flatMap(({ topics, legacy, data }) => [
        ...topics,
        ...(legacy?.topics ?? []),
        ...data.fields,
    ]);
    const stated = setting.vector.expected.events?.required ?? [];
    return [
        ...bindings.flatMap(({ binding }) => binding.kind === 'input' || binding.kind === 'literal'
            ? []
            : (bindingExpression(binding, setting) ?? [])),
        ...stated.flatMap(({ topics = [], data = [] }) => [...topics, ...data]),
    ];
}
function judgeEvents(behaviors, observation, after) {
    const { profile, vector, call } = observation;
    const { required = [], forbidden = [] } = vector.expected.events ?? {};
    const own = { rule: vector.id, category: 'event', tier: vector.tier };
    const tiers = call.kind === 'returned' ? expectedTiers(behaviors, observation) : new Map();
    return profile.events.flatMap((event) => {
        const tier = tiers.get(event.id);
        const stated = call.kind === 'returned' ? required.filter((item) => item.event === event.id) : [];
        const bans = [
            ...behaviors
                .filter(({ forbid_events }) => forbid_events?.includes(event.id))
                .map(({ id, tier, summary }) => ({
                ...own,
                id: `${id}.${event.id}`,
                rule: id,
                tier,
                requirement: summary,
            })),
            ...(forbidden.includes(event.id)
                ? [
                    {
                        ...own,
                        id: `no-${event.id}-event`,
                        requirement: `No ${event.name} event is emitted.`,
                    },
                ]
                : []),
            ...(event.requirement === 'forbidden'
                ? [{ ...own, rule: `${event.id}-event`, tier: undefined, requirement: event.summary }]
                : []),
        ];
        return [
            ...(tier ? expectedEvent(event, tier, observation, after) : []),
            ...stated
                .filter(({ topics, data }) => topics ?? data)
                .map((item) => (0,judgement/* checkOf */.EG)({ ...own, id: `${event.id}-event-as-stated`, requirement: event.summary }, statedEmission(event, observation, after, item))),
            ...bans.map((source) => (0,judgement/* checkOf */.EG)(source, absence(event, observation))),
        ];
    });
}
/** The events that must be emitted, each at the most binding tier that expects it. */
function expectedTiers(behaviors, setting) {
    const { profile, method, vector } = setting;
    const leftToBehaviors = (0,rules/* behaviorsOf */.Rs)(setting).flatMap(({ expect_events = [] }) => expect_events);
    const ofMethod = profile.events.filter(({ id, requirement, occurrence }) => method.events?.includes(id) &&
        requirement === 'required' &&
        occurrence !== 'on_failure' &&
        !leftToBehaviors.includes(id));
    const unstated = (vector.expected.events?.required ?? []).filter(({ topics, data }) => !topics && !data);
    const expectations = [
        ...behaviors.map(({ expect_events = [], tier }) => ({ events: expect_events, tier })),
        { events: ofMethod.map(({ id }) => id), tier: method.tier },
        { events: unstated.map(({ event }) => event), tier: vector.tier },
    ];
    const laxFirst = scalars/* TIERS */.iB.toReversed().flatMap((tier) => expectations
        .filter((item) => (item.tier ?? 'spec') === tier)
        .flatMap(({ events }) => events.map((id) => [id, tier])));
    return new Map(laxFirst);
}
function emitted({ call, contract }) {
    return call.kind === 'returned' ? call.events.filter((event) => event.contract === contract) : [];
}
function isNamed({ topics: [first] }, { name }) {
    return first?.kind === 'symbol' && first.value === name;
}
function expectedEvent(event, tier, observation, after) {
    const rule = `${event.id}-event`;
    const source = { rule, category: 'event', tier, requirement: event.summary };
    const subject = `the ${event.name} event`;
    const count = emitted(observation).filter((item) => isNamed(item, event)).length;
    if (count === 0 && event.requirement === 'optional')
        return [];
    const current = emission(event, observation, after);
    const { legacy, cardinality } = event;
    // Tried first: with trailing topics tolerated, a legacy event could pass for a current one.
    const old = legacy && emission({ ...event, topics: legacy.topics }, observation, after);
    const checks = [(0,judgement/* checkOf */.EG)(source, old?.holds === true && count > 0 ? old : current)];
    if (legacy && old?.holds === true && count > 0) {
        const outdated = {
            ...source,
            rule: `${rule}-legacy`,
            tier: legacy.tier,
            requirement: legacy.summary,
        };
        checks.push((0,judgement/* checkOf */.EG)(outdated, { ...current, holds: false, actual: old.actual }));
    }
    if (count > 0) {
        const requirement = `A call emits at most ${cardinality.max} ${event.name} event.`;
        checks.push((0,judgement/* checkOf */.EG)({ ...source, rule: `${rule}-count`, tier: cardinality.excess_tier ?? tier, requirement }, {
            holds: count <= cardinality.max,
            subject,
            expected: `at most ${cardinality.max}`,
            actual: `${count} emitted`,
        }));
    }
    return [...checks, ...ordering(event, source, observation)];
}
/** A vector that states only the data leaves the topics to the profile, legacy ones included. */
function statedEmission(event, observation, after, stated) {
    const current = emission(event, observation, after, stated);
    if (current.holds === true || !event.legacy || stated.topics)
        return current;
    const old = emission({ ...event, topics: event.legacy.topics }, observation, after, stated);
    return old.holds === true ? old : current;
}
function emission(event, observation, after, stated) {
    const subject = `the ${event.name} event`;
    const shape = shapeOf(event, event.topics, after, stated);
    const candidates = emitted(observation).filter((item) => isNamed(item, event));
    const fewest = Math.max(event.cardinality.min, stated || candidates.length > 0 ? 1 : 0);
    if ((0,evaluate/* isUnknown */.t8)(shape)) {
        // Too few is too few, whatever they should have held.
        if (candidates.length >= fewest)
            return (0,judgement/* unjudged */.bC)(shape, subject);
        const actual = `${candidates.length} emitted`;
        return { holds: false, subject, expected: `at least ${fewest}`, actual };
    }
    const matching = candidates.filter((item) => mismatch(item, shape, observation) === undefined);
    const expected = `${fewest > 1 ? `${fewest} of ` : ''}${describeShape(shape, observation)}`;
    const holds = matching.length >= fewest;
    const shown = holds ? matching : candidates;
    const all = observation.call.kind === 'returned' ? observation.call.events : [];
    const describe = (item) => [
        describeEvent(item, observation),
        holds || shown.length === 0 ? undefined : mismatch(item, shape, observation),
    ]
        .filter(Boolean)
        .join(': ');
    const others = all.length === 0 ? 'no event' : `only ${all.slice(0, 3).map(describe).join('; ')}`;
    return {
        holds,
        subject,
        expected,
        actual: shown.length > 0 ? shown.slice(0, 3).map(describe).join('; ') : others,
    };
}
function ordering(event, source, observation) {
    const events = emitted(observation);
    const position = events.findLastIndex((item) => isNamed(item, event));
    return (event.ordering ?? []).flatMap(({ before: id, strict }) => {
        const later = observation.profile.events.find((item) => item.id === id);
        const next = later ? events.findIndex((item) => isNamed(item, later)) : -1;
        if (!later || position < 0 || (next < 0 && !strict))
            return [];
        const expected = `before ${later.name}`;
        const actual = next < 0
            ? `no ${later.name} follows`
            : `${next > position ? 'before' : 'after'} ${later.name}`;
        return (0,judgement/* checkOf */.EG)({
            ...source,
            rule: `${source.rule}-order`,
            requirement: `The ${event.name} event comes ${expected}.`,
        }, { holds: next > position, subject: `the ${event.name} event`, expected, actual });
    });
}
function absence(event, observation) {
    const found = emitted(observation).find((item) => isNamed(item, event));
    const actual = found ? describeEvent(found, observation) : 'none';
    return { holds: !found, subject: `the ${event.name} event`, expected: 'none', actual };
}


/***/ }),

/***/ 2676:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ac: () => (/* binding */ takesMuxed),
/* harmony export */   bw: () => (/* binding */ judgeInterface),
/* harmony export */   du: () => (/* binding */ isCallable)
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
    const holds = isCallable(method, declared);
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
function isCallable(method, declared) {
    return (declared?.args.length === method.args.length &&
        declared.args.every(({ type }, i) => {
            const wanted = method.args[i]?.type ?? type;
            return ((0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_1__/* .isAddressType */ .VZ)(type) && (0,_model_value_type_js__WEBPACK_IMPORTED_MODULE_1__/* .isAddressType */ .VZ)(wanted)) || agrees(type, wanted);
        }) &&
        agrees(declared.returns, method.returns.type.kind === 'result' ? method.returns.type.ok : method.returns.type));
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

/***/ 3282:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ judgeInvariants),
/* harmony export */   q: () => (/* binding */ stillness)
/* harmony export */ });
/* harmony import */ var _model_observation_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(883);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2904);
/* harmony import */ var _evaluate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(732);
/* harmony import */ var _judgement_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9848);
/* harmony import */ var _predicate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3538);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4896);
/* harmony import */ var _scope_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(187);







function judgeInvariants(invariants, observation, moments) {
    const isUnauthorized = (0,_rules_js__WEBPACK_IMPORTED_MODULE_4__/* .isWronglySigned */ .rv)(observation) || (0,_rules_js__WEBPACK_IMPORTED_MODULE_4__/* .expectedFailure */ .xq)(observation)?.category === 'unauthorized';
    return invariants
        .filter(({ kind }) => kind !== 'authorization_blocks_mutation' || isUnauthorized)
        .map((invariant) => (0,_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .checkOf */ .EG)({
        rule: invariant.id,
        category: 'invariant',
        tier: invariant.tier ?? (invariant.severity === 'warning' ? 'interop' : 'spec'),
        requirement: invariant.summary,
    }, judgeInvariant(invariant, observation, moments)));
}
function judgeInvariant(invariant, observation, moments) {
    switch (invariant.kind) {
        case 'conservation':
        case 'monotonic':
            return total(invariant, moments);
        case 'bounds':
            return bounds(invariant, moments);
        case 'frame':
            return frame(invariant, moments);
        case 'predicate':
            return (0,_predicate_js__WEBPACK_IMPORTED_MODULE_3__/* .judgePredicate */ .Vu)(invariant.predicate, moments);
        case 'state_unchanged':
        case 'authorization_blocks_mutation':
            return stillness(observation, moments);
    }
}
function total(invariant, moments) {
    const { before, after } = moments;
    const subject = `the sum of ${invariant.resource}`;
    const sums = (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .allKnown */ .HC)([before, after].map((scope) => (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .amountOf */ .MT)((0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .evaluate */ ._3)({ kind: 'sum', over: invariant.resource }, scope))));
    if ((0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(sums))
        return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .unjudged */ .bC)(sums, subject);
    const [was = 0n, is = 0n] = sums;
    const members = (0,_scope_js__WEBPACK_IMPORTED_MODULE_5__/* .membersOf */ .lS)(invariant.resource, before.setting);
    const moves = (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(members) ? [] : members.flatMap((member) => movement(member, moments));
    const actual = `${String(was)} -> ${String(is)}${moves.length > 0 ? ` (${moves.join(', ')})` : ''}`;
    if (invariant.kind === 'conservation')
        return { holds: is === was, subject, expected: String(was), actual };
    const mayRise = invariant.direction === 'non_decreasing';
    const expected = `at ${mayRise ? 'least' : 'most'} ${String(was)}`;
    return { holds: mayRise ? is >= was : is <= was, subject, expected, actual };
}
function movement(member, { before, after }) {
    const [was, is] = [(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .amountOf */ .MT)(before.look(member)), (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .amountOf */ .MT)(after.look(member))];
    if ((0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(was) || (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(is) || was === is)
        return [];
    const owner = member.args.map((arg) => (0,_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .show */ .WU)(arg, before.setting)).join(' to ');
    return [
        is > was
            ? `${owner} was credited ${String(is - was)}`
            : `${owner} was debited ${String(was - is)}`,
    ];
}
function bounds({ resource, predicate }, { before, after }) {
    const members = (0,_scope_js__WEBPACK_IMPORTED_MODULE_5__/* .membersOf */ .lS)(resource, before.setting);
    if ((0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(members))
        return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .unjudged */ .bC)(members, resource);
    const parts = members
        .map((member) => ({ before: { ...before, member }, after: { ...after, member } }))
        .filter((moments) => (0,_predicate_js__WEBPACK_IMPORTED_MODULE_3__/* .holdsAt */ .wD)(predicate, moments) !== true)
        .map((moments) => (0,_predicate_js__WEBPACK_IMPORTED_MODULE_3__/* .judgePredicate */ .Vu)(predicate, moments));
    const holds = (0,_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .allHold */ .J8)(parts);
    const culprit = parts.find((part) => part.holds === holds);
    if (holds !== true && culprit)
        return culprit;
    return {
        holds,
        subject: `each of ${members.length} ${resource}`,
        expected: 'within bounds',
        actual: 'within bounds',
    };
}
function frame({ resource, except = [] }, moments) {
    const members = (0,_scope_js__WEBPACK_IMPORTED_MODULE_5__/* .membersOf */ .lS)(resource, moments.before.setting);
    if ((0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(members))
        return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .unjudged */ .bC)(members, resource);
    const concerned = except
        .map((read) => (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .probeOf */ .u0)(read, moments.before))
        .flatMap((probe) => ((0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(probe) ? [] : [(0,_scope_js__WEBPACK_IMPORTED_MODULE_5__/* .probeId */ .sp)(probe)]));
    const others = members.filter((member) => !concerned.includes((0,_scope_js__WEBPACK_IMPORTED_MODULE_5__/* .probeId */ .sp)(member)));
    return noneChanged(others, `${others.length} other ${resource}`, moments);
}
/** Nothing that could be read before the call has changed. */
function stillness({ before }, moments) {
    const watched = [...before.values()].filter(({ probe, reading }) => probe.kind === 'read' && (reading.kind !== 'unknown' || reading.result !== 'not_applicable'));
    if (watched.length === 0)
        return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .unjudged */ .bC)((0,_model_observation_js__WEBPACK_IMPORTED_MODULE_6__/* .unknown */ .L)('not_applicable', 'no state was observed'), 'the state', 'unchanged');
    return noneChanged(watched.map(({ probe }) => probe), `${watched.length} observed values`, moments);
}
function noneChanged(probes, subject, { before, after }) {
    const { setting } = before;
    const doubts = [];
    for (const probe of probes) {
        const [was, is] = [before.look(probe), after.look(probe)];
        if (was.kind === 'unknown')
            doubts.push((0,_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .unjudged */ .bC)(was, (0,_scope_js__WEBPACK_IMPORTED_MODULE_5__/* .describeProbe */ .WH)(probe, setting)));
        else if (is.kind === 'unknown')
            doubts.push((0,_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .unjudged */ .bC)(is, (0,_scope_js__WEBPACK_IMPORTED_MODULE_5__/* .describeProbe */ .WH)(probe, setting)));
        else if (!(0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__/* .sameValue */ .eE)(was, is)) {
            const expected = (0,_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .show */ .WU)(was, setting);
            return {
                holds: false,
                subject: (0,_scope_js__WEBPACK_IMPORTED_MODULE_5__/* .describeProbe */ .WH)(probe, setting),
                expected,
                actual: `${expected} -> ${(0,_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .show */ .WU)(is, setting)}`,
            };
        }
    }
    const gravest = (0,_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .allHold */ .J8)(doubts);
    const doubt = doubts.find(({ holds }) => holds === gravest);
    return doubt ?? { holds: true, subject, expected: 'unchanged', actual: 'unchanged' };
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

/***/ 3538:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bi: () => (/* binding */ expressionsOf),
/* harmony export */   Vu: () => (/* binding */ judgePredicate),
/* harmony export */   wD: () => (/* binding */ holdsAt)
/* harmony export */ });
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2904);
/* harmony import */ var _evaluate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(732);
/* harmony import */ var _judgement_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9848);



/** Values are those after the call. For a precondition, both moments are the one before it. */
function judgePredicate(predicate, moments) {
    switch (predicate.kind) {
        case 'equal':
        case 'not_equal':
        case 'less_than':
        case 'less_or_equal':
        case 'greater_than':
        case 'greater_or_equal':
            return compare(predicate, moments.after);
        case 'one_of':
            return oneOf(predicate, moments.after);
        case 'in_range':
            return inRange(predicate, moments.after);
        case 'delta':
            return delta(predicate, moments);
        case 'unchanged':
            return unchanged(predicate.target, moments);
        case 'all_of':
        case 'any_of':
            return compose(predicate, moments);
        case 'not': {
            const inner = judgePredicate(predicate.predicate, moments);
            const holds = typeof inner.holds === 'boolean' ? !inner.holds : inner.holds;
            return { ...inner, holds, expected: `not (${inner.expected})` };
        }
    }
}
const ORDERINGS = {
    less_than: (left, right) => left < right,
    less_or_equal: (left, right) => left <= right,
    greater_than: (left, right) => left > right,
    greater_or_equal: (left, right) => left >= right,
};
const RELATIONS = {
    equal: '',
    not_equal: 'anything but ',
    less_than: 'less than ',
    less_or_equal: 'at most ',
    greater_than: 'more than ',
    greater_or_equal: 'at least ',
};
function isComparison(predicate) {
    return 'left' in predicate;
}
/** As `judgePredicate`, without the words, which take most of its time. */
function holdsAt(predicate, moments) {
    if (!isComparison(predicate))
        return judgePredicate(predicate, moments).holds;
    const { kind, left, right } = predicate;
    return related(kind, (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .evaluate */ ._3)(left, moments.after), (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .evaluate */ ._3)(right, moments.after));
}
function related(kind, actual, bound) {
    if (actual.kind === 'unknown')
        return actual;
    if (bound.kind === 'unknown')
        return bound;
    if (kind === 'equal' || kind === 'not_equal')
        return (0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__/* .sameValue */ .eE)(actual, bound) === (kind === 'equal');
    const [first, second] = [(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .amountOf */ .MT)(actual), (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .amountOf */ .MT)(bound)];
    if (typeof first !== 'bigint')
        return first;
    return typeof second === 'bigint' ? ORDERINGS[kind](first, second) : second;
}
function compare({ kind, left, right }, scope) {
    const subject = (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .describeExpression */ .U)(left, scope);
    const [actual, bound] = [(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .evaluate */ ._3)(left, scope), (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .evaluate */ ._3)(right, scope)];
    const holds = related(kind, actual, bound);
    if (typeof holds !== 'boolean') {
        const isBoundKnown = kind === 'equal' && actual.kind === 'unknown';
        return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .unjudged */ .bC)(holds, subject, isBoundKnown ? (0,_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .show */ .WU)(bound, scope.setting) : undefined);
    }
    const origin = ['literal', 'actor', 'input'].includes(right.kind)
        ? ''
        : ` (${(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .describeExpression */ .U)(right, scope)})`;
    const expected = `${RELATIONS[kind]}${(0,_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .show */ .WU)(bound, scope.setting)}${origin}`;
    return { holds, subject, expected, actual: (0,_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .show */ .WU)(actual, scope.setting) };
}
function oneOf({ value, allowed }, scope) {
    const subject = (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .describeExpression */ .U)(value, scope);
    const actual = (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .evaluate */ ._3)(value, scope);
    const members = (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .allKnown */ .HC)(allowed.map((member) => (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .evaluate */ ._3)(member, scope)));
    if (actual.kind === 'unknown')
        return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .unjudged */ .bC)(actual, subject);
    if ((0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(members))
        return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .unjudged */ .bC)(members, subject);
    return {
        holds: members.some((member) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__/* .sameValue */ .eE)(actual, member)),
        subject,
        expected: `one of ${members.map((member) => (0,_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .show */ .WU)(member, scope.setting)).join(', ')}`,
        actual: (0,_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .show */ .WU)(actual, scope.setting),
    };
}
function inRange({ value, min, max }, scope) {
    const subject = (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .describeExpression */ .U)(value, scope);
    const amounts = (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .allKnown */ .HC)([value, min, max].map((part) => (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .amountOf */ .MT)((0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .evaluate */ ._3)(part, scope))));
    if ((0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(amounts))
        return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .unjudged */ .bC)(amounts, subject);
    const [actual = 0n, lowest = 0n, highest = 0n] = amounts;
    return {
        holds: actual >= lowest && actual <= highest,
        subject,
        expected: `from ${String(lowest)} to ${String(highest)}`,
        actual: String(actual),
    };
}
function delta({ target, amount, direction }, { before, after }) {
    const subject = (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .describeExpression */ .U)(target, before);
    const readings = [
        (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .evaluate */ ._3)(target, before),
        (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .evaluate */ ._3)(target, after),
        ...(amount ? [(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .evaluate */ ._3)(amount, before)] : []),
    ];
    const amounts = (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .allKnown */ .HC)(readings.map(_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .amountOf */ .MT));
    if ((0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(amounts))
        return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .unjudged */ .bC)(amounts, subject);
    const [was = 0n, is = 0n, change] = amounts;
    const rightWay = direction === undefined || (direction === 'increase' ? is > was : is < was);
    const way = `${direction === 'increase' ? 'more' : 'less'} than ${String(was)}`;
    return {
        holds: rightWay && (change === undefined || is - was === change),
        subject,
        expected: change === undefined ? way : String(was + change),
        actual: `${String(was)} -> ${String(is)}`,
    };
}
function unchanged(target, { before, after }) {
    const subject = (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .describeExpression */ .U)(target, before);
    const [was, is] = [(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .evaluate */ ._3)(target, before), (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .evaluate */ ._3)(target, after)];
    if (was.kind === 'unknown')
        return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .unjudged */ .bC)(was, subject);
    if (is.kind === 'unknown')
        return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .unjudged */ .bC)(is, subject);
    const [shownBefore, shownAfter] = [(0,_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .show */ .WU)(was, before.setting), (0,_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .show */ .WU)(is, before.setting)];
    return {
        holds: (0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__/* .sameValue */ .eE)(was, is),
        subject,
        expected: shownBefore,
        actual: `${shownBefore} -> ${shownAfter}`,
    };
}
function compose({ kind, predicates }, moments) {
    const parts = predicates.map((part) => judgePredicate(part, moments));
    const holds = kind === 'all_of' ? (0,_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .allHold */ .J8)(parts) : anyHolds(parts);
    const telling = parts.filter((part) => part.holds === holds);
    const [only] = telling;
    if (only && telling.length === 1)
        return only;
    return {
        holds,
        subject: [...new Set(telling.map(({ subject }) => subject))].join(', '),
        expected: telling.map(({ expected }) => expected).join(kind === 'all_of' ? ', and ' : ', or '),
        actual: telling.map(({ actual }) => actual).join(', '),
    };
}
function anyHolds(parts) {
    if (parts.some(({ holds }) => holds === true))
        return true;
    return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .foremost */ .ig)(parts, ['undecided', 'not_applicable', 'failed']) ?? false;
}
/** Every expression that judging the predicate evaluates. */
function expressionsOf(predicate) {
    switch (predicate.kind) {
        case 'one_of':
            return [predicate.value, ...predicate.allowed];
        case 'in_range':
            return [predicate.value, predicate.min, predicate.max];
        case 'delta':
            return predicate.amount ? [predicate.target, predicate.amount] : [predicate.target];
        case 'unchanged':
            return [predicate.target];
        case 'all_of':
        case 'any_of':
            return predicate.predicates.flatMap(expressionsOf);
        case 'not':
            return expressionsOf(predicate.predicate);
        default:
            return [predicate.left, predicate.right];
    }
}


/***/ }),

/***/ 9592:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EZ: () => (/* binding */ missingProbes),
/* harmony export */   Gi: () => (/* binding */ needsAfter),
/* harmony export */   hN: () => (/* binding */ needsOf),
/* harmony export */   lM: () => (/* binding */ needsBefore)
/* harmony export */ });
/* harmony import */ var _model_observation_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(883);
/* harmony import */ var _evaluate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(732);
/* harmony import */ var _events_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3651);
/* harmony import */ var _predicate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3538);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4896);
/* harmony import */ var _scope_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(187);






const PENDING = (0,_model_observation_js__WEBPACK_IMPORTED_MODULE_5__/* .unknown */ .L)('undecided', 'it was not observed');
/**
 * A read's arguments may be reads themselves, so ask again until nothing is missing. What `known`
 * has of the same state is taken into the snapshot.
 */
function missingProbes(needs, setting, snapshot, known) {
    const missing = new Map();
    needs({
        setting,
        look(probe) {
            const id = (0,_scope_js__WEBPACK_IMPORTED_MODULE_4__/* .probeId */ .sp)(probe);
            const own = snapshot.get(id);
            if (own)
                return own.reading;
            // An expiry is measured otherwise after a call than before it.
            const observed = probe.kind === 'read' ? known?.get(id) : undefined;
            if (observed)
                snapshot.set(id, observed);
            else
                missing.set(id, probe);
            return observed?.reading ?? PENDING;
        },
    });
    return [...missing.values()];
}
function needsOf(expressions) {
    return (scope) => {
        for (const expression of expressions)
            (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__/* .evaluate */ ._3)(expression, scope);
    };
}
/** What any rule might compare, whichever way the call goes. */
function needsBefore(setting) {
    const predicates = (0,_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .behaviorsOf */ .Rs)(setting).flatMap(({ preconditions = [], postconditions = [], may_refuse }) => [
        ...preconditions,
        ...postconditions,
        ...(typeof may_refuse === 'object' ? [may_refuse] : []),
    ]);
    return needsOfRules(setting, predicates, setting.profile.invariants);
}
/** All that was read before, and what the rules that apply add. */
function needsAfter(setting, before, happened) {
    const { behaviors, invariants } = (0,_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .rulesFor */ .NP)(setting, before, happened);
    const ofRules = needsOfRules(setting, behaviors.flatMap(({ postconditions = [] }) => postconditions), invariants);
    const ofEvents = needsOf((0,_events_js__WEBPACK_IMPORTED_MODULE_1__/* .eventExpressions */ .O)(setting));
    return (scope) => {
        for (const { probe } of before.values())
            if (probe.kind === 'read')
                scope.look(probe);
        ofRules(scope);
        ofEvents(scope);
    };
}
function needsOfRules(setting, postconditions, invariants) {
    const { expected, assertions = [] } = setting.vector;
    const predicates = [
        ...postconditions,
        ...[...(expected.state_assertions ?? []), ...assertions].map(({ predicate }) => predicate),
        ...invariants.flatMap((invariant) => invariant.kind === 'predicate' ? [invariant.predicate] : []),
    ];
    const ofPredicates = needsOf([
        ...predicates.flatMap(_predicate_js__WEBPACK_IMPORTED_MODULE_2__/* .expressionsOf */ .Bi),
        ...(expected.returns ? [expected.returns] : []),
    ]);
    const { supply } = (0,_scope_js__WEBPACK_IMPORTED_MODULE_4__/* .resourceMethods */ .DT)(setting.profile);
    return (scope) => {
        ofPredicates(scope);
        if (supply)
            scope.look({ kind: 'read', method: supply, args: [] });
        for (const set of ['balances', 'allowances']) {
            const members = (0,_scope_js__WEBPACK_IMPORTED_MODULE_4__/* .membersOf */ .lS)(set, setting);
            const bounds = invariants.flatMap((invariant) => invariant.kind === 'bounds' && invariant.resource === set
                ? (0,_predicate_js__WEBPACK_IMPORTED_MODULE_2__/* .expressionsOf */ .Bi)(invariant.predicate)
                : []);
            // These two look at nothing but the member.
            const others = bounds.filter(({ kind }) => kind !== 'resource_member' && kind !== 'literal');
            for (const member of (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__/* .isUnknown */ .t8)(members) ? [] : members) {
                scope.look(member);
                for (const expression of others)
                    (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__/* .evaluate */ ._3)(expression, { ...scope, member });
            }
        }
    };
}


/***/ }),

/***/ 8443:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hr: () => (/* binding */ lacksCollaborator),
/* harmony export */   Rp: () => (/* binding */ excuseFor),
/* harmony export */   a2: () => (/* binding */ describeRefusal),
/* harmony export */   dS: () => (/* binding */ contractErrorNames)
/* harmony export */ });
/* harmony import */ var _model_invocation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3839);

/** The host's words for a call to an address where there is no contract. */
const NO_CONTRACT = /not a contract address|non-existing value for contract instance/;
/** Its words for a function that a Stellar Asset Contract does not have. */
const NO_ASSET_FUNCTION = /symbol not found in slice of strs/;
function isMisdirectedCall({ type, code }) {
    if (code === 'UnexpectedSize')
        return type === 'WasmVm' || type === 'Context';
    return type === 'WasmVm' && code === 'MissingValue';
}
/** The contract called another that is not there, or that lacks the function. */
function lacksCollaborator(refusal) {
    const { error, cause = error, messages, innerCalls } = refusal;
    // It got as far as a signature, so it did without whatever it had tried to call.
    if (error.type === 'Auth' && innerCalls.length > 0)
        return false;
    const says = (words) => messages.some((message) => words.test(message));
    const lacksFunction = [error, cause].some(isMisdirectedCall) || says(NO_ASSET_FUNCTION);
    return (lacksFunction && innerCalls.length > 0) || says(NO_CONTRACT);
}
/** Why a refusal is not the contract's own, and so decides nothing. Undefined where it is. */
function excuseFor(refusal) {
    const { error } = refusal;
    const named = (0,_model_invocation_js__WEBPACK_IMPORTED_MODULE_0__/* .describeHostError */ .O)(error);
    if (error.type === _model_invocation_js__WEBPACK_IMPORTED_MODULE_0__/* .PAST_A_NETWORK_LIMIT */ .w.type)
        return refusal.messages.join();
    if (error.code === 'InternalError')
        return `the host failed with ${named}`;
    if (error.code === 'ExceededLimit' && error.type === 'Storage') {
        return `the call left its footprint: ${named}`;
    }
    if (error.code === 'ExceededLimit')
        return `the call ran out of the host's budget: ${named}`;
    if (lacksCollaborator(refusal)) {
        return 'the contract called another that is not there, or lacks the function; name it under `collaborators:` in estamora.yaml';
    }
    return undefined;
}
function contractErrorNames({ error }, names) {
    return error.type === 'Contract' ? (names.get(Number(error.code.slice(1))) ?? []) : [];
}
/** With the contract's own name for the error, or else the host's first word on it. */
function describeRefusal(refusal, names) {
    const error = (0,_model_invocation_js__WEBPACK_IMPORTED_MODULE_0__/* .describeHostError */ .O)(refusal.error);
    const named = contractErrorNames(refusal, names);
    if (named.length > 0)
        return `${named.join(' or ')}, ${error}`;
    if (error === 'Error(WasmVm, InvalidAction)')
        return `a panic, ${error}`;
    const [cause] = refusal.messages;
    const speaksForItself = refusal.error.type === 'Contract' || refusal.error.type === 'Auth';
    return speaksForItself || cause === undefined ? error : `${error}: ${cause}`;
}


/***/ }),

/***/ 4896:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LT: () => (/* binding */ authorizationRules),
/* harmony export */   NP: () => (/* binding */ rulesFor),
/* harmony export */   PG: () => (/* binding */ holdBefore),
/* harmony export */   Rs: () => (/* binding */ behaviorsOf),
/* harmony export */   jZ: () => (/* binding */ matchBehaviors),
/* harmony export */   rv: () => (/* binding */ isWronglySigned),
/* harmony export */   xq: () => (/* binding */ expectedFailure)
/* harmony export */ });
/* harmony import */ var _judgement_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9848);
/* harmony import */ var _predicate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3538);
/* harmony import */ var _scope_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(187);



function expectedFailure({ profile, vector, method, }) {
    const { failure: id, failure_category: category } = vector.expected;
    return profile.failures.find((failure) => id === undefined
        ? failure.category === category && failure.methods.includes(method.id)
        : failure.id === id);
}
/** Whether the vector withholds, forges or misuses a signature that the call needs. */
function isWronglySigned(setting) {
    const { substituted_for, signed_inputs, replayed } = setting.vector.authorization;
    const category = expectedFailure(setting)?.category ?? setting.vector.expected.failure_category;
    const isMisused = Boolean(substituted_for?.length) || signed_inputs !== undefined || replayed === true;
    return isMisused || category === 'missing_authorization' || category === 'wrong_actor';
}
function authorizationRules({ profile, method, }) {
    return profile.authorization.filter((rule) => rule.methods.includes(method.id));
}
function behaviorsOf({ profile, method }) {
    return profile.behaviors.filter((behavior) => behavior.method === method.id);
}
function holdBefore(predicates, setting, before) {
    const scope = (0,_scope_js__WEBPACK_IMPORTED_MODULE_2__/* .scopeOf */ .Od)(setting, before);
    const moments = { before: scope, after: scope };
    const doubts = [];
    for (const predicate of predicates) {
        const holds = (0,_predicate_js__WEBPACK_IMPORTED_MODULE_1__/* .holdsAt */ .wD)(predicate, moments);
        if (holds === false)
            return false;
        if (holds !== true)
            doubts.push({ holds });
    }
    if (doubts.length === 0)
        return true;
    // One precondition that does not apply sets the rule aside, whatever the others come to.
    return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .foremost */ .ig)(doubts, ['not_applicable', 'failed', 'undecided']) ?? true;
}
/** The behaviours of this kind that the vector's expectation selects, whatever then happened. */
function matchBehaviors(setting, before, kind) {
    const failure = expectedFailure(setting);
    const matched = { behaviors: [], doubtful: [] };
    for (const behavior of behaviorsOf(setting)) {
        if (behavior.kind !== kind)
            continue;
        if (kind === 'failure' && !(failure && behavior.expect_failures?.includes(failure.id)))
            continue;
        const holds = holdBefore(behavior.preconditions ?? [], setting, before);
        if (holds === true)
            matched.behaviors.push(behavior);
        else if (holds !== false && holds.result !== 'not_applicable')
            matched.doubtful.push({ behavior, doubt: holds });
    }
    return matched;
}
/** Behaviours describe the call that was expected. Invariants hold of whatever happened. */
function rulesFor(setting, before, happened) {
    const { profile, vector, method } = setting;
    const wasExpected = vector.expected.outcome === happened || vector.expected.outcome === 'either';
    const matched = wasExpected
        ? matchBehaviors(setting, before, happened)
        : { behaviors: [], doubtful: [] };
    const events = matched.behaviors.flatMap((behavior) => behavior.expect_events ?? []);
    const named = new Set([
        ...(wasExpected ? (vector.expected.invariants ?? []) : []),
        ...matched.behaviors.flatMap((behavior) => behavior.invariants ?? []),
        ...profile.events.flatMap((event) => events.includes(event.id) ? (event.correlations ?? []) : []),
    ]);
    const inScope = ({ scope }) => scope.outcomes.includes(happened) &&
        (scope.methods.includes('*') || scope.methods.includes(method.id));
    const invariants = profile.invariants.filter((invariant) => named.has(invariant.id) || inScope(invariant));
    return { ...matched, invariants };
}


/***/ }),

/***/ 187:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DT: () => (/* binding */ resourceMethods),
/* harmony export */   Od: () => (/* binding */ scopeOf),
/* harmony export */   WH: () => (/* binding */ describeProbe),
/* harmony export */   Zn: () => (/* binding */ momentsOf),
/* harmony export */   lS: () => (/* binding */ membersOf),
/* harmony export */   sp: () => (/* binding */ probeId)
/* harmony export */ });
/* harmony import */ var _model_fixture_methods_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7331);
/* harmony import */ var _model_observation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(883);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2904);



function probeId(probe) {
    const { kind, method, args } = probe;
    return (probe.id ??= `${kind} ${method.name} ${args.map((arg) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .spell */ .lO)(arg)).join()}`);
}
function describeProbe({ kind, method, args }, setting) {
    const call = (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .describeCall */ .GC)(method.name, args, setting.names);
    return kind === 'expiry' ? `the expiry of ${call}` : call;
}
function scopeOf(setting, snapshot) {
    return {
        setting,
        look: (probe) => snapshot.get(probeId(probe))?.reading ??
            (0,_model_observation_js__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L)('undecided', `${describeProbe(probe, setting)} was not observed`),
    };
}
function momentsOf(observation) {
    const before = scopeOf(observation, observation.before);
    const after = scopeOf(observation, observation.after);
    // A getter that answered before the call and refuses after it was broken by the call.
    const look = (probe) => {
        const reading = after.look(probe);
        const wasBroken = reading.kind === 'unknown' &&
            reading.blockedBy !== undefined &&
            before.look(probe).kind !== 'unknown';
        return wasBroken ? (0,_model_observation_js__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L)('failed', reading.reason) : reading;
    };
    return { before, after: { ...after, look } };
}
const methodsByProfile = new WeakMap();
function resourceMethods(profile) {
    const methods = methodsByProfile.get(profile) ?? (0,_model_fixture_methods_js__WEBPACK_IMPORTED_MODULE_0__/* .fixtureMethods */ .k)(profile.methods);
    methodsByProfile.set(profile, methods);
    return methods;
}
/** By `holders`, which every copy of one call's setting shares. */
const membersByHolders = new WeakMap();
function membersOf(set, setting) {
    const members = membersByHolders.get(setting.holders) ?? {};
    membersByHolders.set(setting.holders, members);
    return (members[set] ??= listMembers(set, setting));
}
function listMembers(set, setting) {
    const { balance, allowance } = resourceMethods(setting.profile);
    const method = set === 'balances' ? balance : allowance;
    if (!method)
        return (0,_model_observation_js__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L)('not_applicable', `the profile has no method that reads ${set}`);
    if (set === 'balances') {
        return setting.holders.map((holder) => ({ kind: 'read', method, args: [(0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .address */ .hl)(holder)] }));
    }
    const actors = setting.vector.fixtures.actors.map(({ name }) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .address */ .hl)(setting.actors.get(name) ?? ''));
    return actors.flatMap((from) => actors.map((spender) => ({ kind: 'read', method, args: [from, spender] })));
}


/***/ }),

/***/ 4804:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  O: () => (/* binding */ EmbeddedLedger)
});

// EXTERNAL MODULE: ./src/contract/scval.ts
var scval = __webpack_require__(979);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(7206);
// EXTERNAL MODULE: ./src/model/invocation.ts
var invocation = __webpack_require__(3839);
// EXTERNAL MODULE: ./src/ledger/host-function.ts
var host_function = __webpack_require__(7980);
// EXTERNAL MODULE: ./src/ledger/keys.ts
var keys = __webpack_require__(4849);
// EXTERNAL MODULE: ./src/ledger/ledger.ts
var ledger = __webpack_require__(2420);
// EXTERNAL MODULE: ./src/ledger/network.ts
var ledger_network = __webpack_require__(3027);
// EXTERNAL MODULE: ./src/ledger/signing.ts
var ledger_signing = __webpack_require__(6946);
// EXTERNAL MODULE: ./src/ledger/trace.ts
var trace = __webpack_require__(6764);
// EXTERNAL MODULE: ./src/ledger/embedded/entries.ts
var entries = __webpack_require__(7520);
// EXTERNAL MODULE: ./src/ledger/embedded/host.ts
var host = __webpack_require__(5599);
;// CONCATENATED MODULE: ./src/ledger/embedded/state.ts

/** A ledger's entries, by LedgerKey as base64. Copying the map is all that a fork costs. */
class State {
    origin;
    entries;
    commits;
    constructor(origin, entries = new Map(), 
    /** How many transactions led here. */
    commits = 0) {
        this.origin = origin;
        this.entries = entries;
        this.commits = commits;
    }
    copy() {
        return new State(this.origin, new Map(this.entries), this.commits);
    }
    /** Whether it is known without asking the origin. Our nonces are never a network's. */
    knows(key) {
        return !this.origin || this.entries.has(key) || this.origin.known.has(key) || isNonce(key);
    }
    /** As a transaction finds it: an expired temporary entry is gone, an archived one restored. */
    live(key, sequence) {
        const entry = this.stored(key);
        if (entry?.liveUntil === undefined || entry.liveUntil >= sequence)
            return entry;
        if (isTemporary(key))
            return undefined;
        return { xdr: entry.xdr, liveUntil: sequence + ledger_network/* NETWORK */.p.minPersistentTtl - 1 };
    }
    set(key, entry) {
        this.entries.set(key, entry);
    }
    commit(changes) {
        this.commits += 1;
        for (const { key, read_only, entry, live_until } of changes) {
            const stored = this.stored(key);
            const xdr = read_only ? stored?.xdr : entry;
            const liveUntil = live_until ?? undefined;
            // An entry that stays the same object is neither decoded nor compared again.
            if (xdr === stored?.xdr && liveUntil === stored?.liveUntil)
                continue;
            if (xdr)
                this.entries.set(key, { xdr, liveUntil });
            else if (stored)
                this.entries.set(key, null);
        }
    }
    stored(key) {
        const own = this.entries.get(key);
        return (own === undefined ? this.origin?.known.get(key) : own) ?? undefined;
    }
}
// A key starts with its type. That of contract data goes on with an address, a value and a durability.
const CONTRACT_DATA = 6;
const TEMPORARY = 0;
const NONCE = 21;
const ADDRESS_BYTES = { account: 40, contract: 36 };
function isContractData(key) {
    return Buffer.from(key, 'base64').readUInt32BE(0) === CONTRACT_DATA;
}
function isTemporary(key) {
    const bytes = Buffer.from(key, 'base64');
    return (bytes.readUInt32BE(0) === CONTRACT_DATA && bytes.readUInt32BE(bytes.length - 4) === TEMPORARY);
}
function isNonce(key) {
    if (!isTemporary(key))
        return false;
    const bytes = Buffer.from(key, 'base64');
    return (bytes.readUInt32BE(4 + ADDRESS_BYTES[bytes.readUInt32BE(4) === 0 ? 'account' : 'contract']) ===
        NONCE);
}

;// CONCATENATED MODULE: ./src/ledger/embedded/network-limits.ts


/** What a network would refuse in a call that the host accepted. The host leaves sizes to it. */
function excessOf({ changes, event_bytes }) {
    const sizes = [['events', event_bytes, ledger_network/* NETWORK */.p.maxEventBytes]];
    for (const { key, entry } of changes) {
        if (entry === null || !isContractData(key))
            continue;
        sizes.push(['a key', Buffer.byteLength(key, 'base64'), ledger_network/* NETWORK */.p.maxKeyBytes], ['an entry', Buffer.byteLength(entry, 'base64'), ledger_network/* NETWORK */.p.maxEntryBytes]);
    }
    const excess = sizes.find(([, size, limit]) => size > limit);
    if (!excess)
        return undefined;
    const [what, size, limit] = excess;
    return `the call writes ${what} of ${size} bytes, and a network takes at most ${limit}`;
}

;// CONCATENATED MODULE: ./src/ledger/embedded/read-memory.ts

const MAX_CALLS = 1024;
const MAX_STATES_PER_CALL = 16;
function callId({ contract, name, args }, { sequence, timestamp }) {
    const spelt = args.map((arg) => arg.kind === 'address' && arg.muxedId === undefined ? arg.value : JSON.stringify((0,scval/* toScVal */.$T)(arg)));
    return [sequence, timestamp, contract, name, ...spelt].join(' ');
}
/** The host is deterministic: at one clock, a call that finds the same entries gives the same. */
class ReadMemory {
    calls = new Map();
    recall(call, lookup) {
        const read = this.calls.get(call)?.find(({ dependencies }) => {
            for (const [key, xdr] of dependencies)
                if (lookup(key)?.xdr !== xdr)
                    return false;
            return true;
        });
        if (read)
            this.remember(call, read);
        return read;
    }
    /** What was used least recently is forgotten first. */
    remember(call, read) {
        const others = this.calls.get(call)?.filter((other) => other !== read) ?? [];
        this.calls.delete(call);
        this.calls.set(call, [read, ...others.slice(0, MAX_STATES_PER_CALL - 1)]);
        const [oldest = call] = this.calls.keys();
        if (this.calls.size > MAX_CALLS)
            this.calls.delete(oldest);
    }
}

;// CONCATENATED MODULE: ./src/ledger/embedded/embedded-ledger.ts














const SIGNATURE_LEDGERS = 100;
class EmbeddedLedger {
    lineage;
    state;
    keys;
    now;
    nonce;
    backend = 'embedded';
    /** Set once something has been done here that no network would allow. */
    isImprovised = false;
    /** It pays for every call, and is never an actor: a source account authorizes without signing. */
    source = (0,keys/* keyNamed */.dS)('the source').account;
    constructor(lineage, state, keys, now, nonce) {
        this.lineage = lineage;
        this.state = state;
        this.keys = keys;
        this.now = now;
        this.nonce = nonce;
    }
    static create(clock, network) {
        const lineage = {
            networkId: (0,keys/* sha256 */.sc)(network?.passphrase ?? ledger_network/* NETWORK */.p.passphrase).toString('hex'),
            namespace: network ? `${clock.sequence} ${clock.timestamp} ` : '',
            reads: new ReadMemory(),
            uploads: new Map(),
        };
        return new EmbeddedLedger(lineage, new State(network?.entries), new Map(), clock, 0n);
    }
    fork() {
        const { lineage, state, keys, now, nonce } = this;
        const fork = new EmbeddedLedger(lineage, state.copy(), new Map(keys), now, nonce);
        fork.isImprovised = this.isImprovised;
        return Promise.resolve(fork);
    }
    clock() {
        return Promise.resolve(this.now);
    }
    moveClock(to) {
        this.now = to;
        return Promise.resolve();
    }
    async createActor(name, kind) {
        const key = (0,keys/* keyNamed */.dS)(`${this.lineage.namespace}${name}`);
        const address = kind === 'account' ? key.account : this.contractAddress(`actor ${name}`);
        if (this.keys.has(address))
            return address;
        this.keys.set(address, key);
        if (kind === 'account') {
            this.state.set((0,entries/* accountKey */.LQ)(address), { xdr: (0,entries/* accountEntry */.uY)(address, key) });
        }
        else {
            const { wasm, args } = (0,host_function/* accountContract */.Ek)(key);
            required(await this.deploy(`actor ${name}`, wasm, args), `create the contract actor ${name}`);
        }
        return address;
    }
    contractAddress(label) {
        return (0,host_function/* addressOfPreimage */.Wc)(this.lineage.networkId, (0,host_function/* deployerPreimage */.fe)(this.source, label));
    }
    async upload(wasm) {
        const key = (0,entries/* codeKey */.DQ)(wasm.sha256);
        if (!this.lineage.uploads.has(wasm.sha256)) {
            const { reply } = await this.run('apply', {
                function: (0,host_function/* uploadFunction */.CG)(wasm),
                footprint: [key],
            });
            if ('refused' in reply)
                return refusedOf(reply.refused, []);
            this.lineage.uploads.set(wasm.sha256, reply.returned.changes[0]?.entry ?? '');
        }
        const liveUntil = this.now.sequence + ledger_network/* NETWORK */.p.minPersistentTtl - 1;
        this.state.set(key, { xdr: this.lineage.uploads.get(wasm.sha256) ?? '', liveUntil });
        return undefined;
    }
    async deploy(label, wasm, args) {
        const creation = (0,host_function/* createFunction */.zp)((0,host_function/* deployerPreimage */.fe)(this.source, label), wasm, args);
        return (await this.upload(wasm)) ?? (await this.submit(creation, ledger/* AS_ASKED */.o));
    }
    async deployAsset({ code, issuer: named }) {
        const key = (0,keys/* keyNamed */.dS)('the issuer');
        const issuer = named ?? key.account;
        this.keys.set(issuer, key);
        this.state.set((0,entries/* accountKey */.LQ)(issuer), { xdr: (0,entries/* accountEntry */.uY)(issuer, key, host_function/* ISSUER_FLAGS */.Ee) });
        const preimage = (0,host_function/* assetPreimage */.rB)(code, issuer);
        required(await this.submit((0,host_function/* createAssetFunction */.r0)(preimage), ledger/* AS_ASKED */.o), `deploy the asset ${code}`);
        return (0,host_function/* addressOfPreimage */.Wc)(this.lineage.networkId, preimage);
    }
    /** Puts a contract at an address of our choosing, which no network would allow. */
    copyInstance(from, to) {
        this.isImprovised = true;
        const entry = this.state.live((0,entries/* instanceKey */.pA)(from), this.now.sequence);
        const instance = entry && (0,entries/* decodeEntry */.LP)(entry.xdr).contract_data;
        if (instance)
            this.state.set((0,entries/* instanceKey */.pA)(to), {
                ...entry,
                xdr: (0,entries/* encodeEntry */.vv)({ contract_data: { ...instance, contract: to } }),
            });
    }
    invoke(call, signing) {
        return this.submit((0,host_function/* invokeFunction */.HR)(call), signing);
    }
    async rehearse(call, signing) {
        return (await this.attempt((0,host_function/* invokeFunction */.HR)(call), signing)).result;
    }
    async read(call) {
        return (await this.trace(call)).result;
    }
    /** A read, with the entries that it went through. */
    async trace(call) {
        const id = callId(call, this.now);
        const known = this.lineage.reads.recall(id, (key) => this.state.live(key, this.now.sequence));
        if (known)
            return known;
        const { reply, dependencies } = await this.run('record', { function: (0,host_function/* invokeFunction */.HR)(call) });
        const result = 'refused' in reply
            ? refusedOf(reply.refused, [])
            : returnedOf(reply.returned, reply.returned.asked);
        this.lineage.reads.remember(id, { result, dependencies });
        return { result, dependencies };
    }
    async submit(hostFunction, signing) {
        const { result, changes } = await this.attempt(hostFunction, signing);
        this.state.commit(changes);
        return result;
    }
    /** Records who is asked, signs, and enforces. */
    async attempt(hostFunction, signing) {
        // As on a network, each transaction draws other random numbers.
        const request = { function: hostFunction, seed: this.state.commits };
        const recording = await this.run('record', request);
        if ('refused' in recording.reply)
            return signed(recording.reply, [], []);
        const { asked } = recording.reply.returned;
        const auth = (0,ledger_signing/* signRequests */.E)(asked, signing, {
            keys: this.keys,
            networkId: this.lineage.networkId,
            expiry: this.now.sequence + SIGNATURE_LEDGERS,
            nextNonce: () => ++this.nonce,
        });
        const lacksKey = asked.some(({ address }) => address !== null && !this.keys.has(address));
        const footprint = [...recording.dependencies.keys()];
        const { reply } = await this.run('apply', { ...request, auth, footprint });
        if ('returned' in reply || signing.kind !== 'asked' || !lacksKey)
            return signed(reply, asked, auth);
        this.isImprovised = true;
        return signed((await this.run('assume', request)).reply, asked, auth);
    }
    /** On a fork of a network, a call runs again until every entry that it reads has been fetched. */
    async run(mode, request) {
        const ledger = {
            ...this.now,
            network_id: this.lineage.networkId,
            base_reserve: ledger_network/* NETWORK */.p.baseReserve,
            min_temporary_ttl: ledger_network/* NETWORK */.p.minTemporaryTtl,
            min_persistent_ttl: ledger_network/* NETWORK */.p.minPersistentTtl,
            max_ttl: ledger_network/* NETWORK */.p.maxTtl,
        };
        for (;;) {
            const dependencies = new Map();
            const reply = (0,host/* runOnHost */.l6)(mode, { ledger, source: this.source, ...request }, (key) => {
                const entry = this.state.live(key, this.now.sequence);
                dependencies.set(key, entry?.xdr);
                return entry;
            });
            const unknown = [...dependencies.keys()].filter((key) => !this.state.knows(key));
            if (unknown.length === 0)
                return { reply, dependencies };
            await this.state.origin?.fetch(unknown);
        }
    }
}
function refusedOf({ error, diagnostics }, recorded) {
    return (0,trace/* refusalOf */.Of)((0,trace/* hostErrorOf */.ab)(error), diagnostics, recorded);
}
function returnedOf({ value, events, diagnostics, cpu, memory }, recorded) {
    return {
        kind: 'returned',
        value: (0,scval/* fromScVal */.GP)(value),
        events: events.map(trace/* eventOf */.A6),
        cost: { cpu_instructions: cpu, memory_bytes: memory },
        asked: (0,trace/* requestsOf */.uD)(recorded),
        innerCalls: (0,trace/* innerCallsOf */.bj)(diagnostics),
    };
}
function signed(reply, recorded, signatures) {
    if ('refused' in reply)
        return { result: refusedOf(reply.refused, recorded), changes: [] };
    const result = returnedOf(reply.returned, recorded);
    const excess = excessOf(reply.returned);
    if (excess === undefined)
        return { result: { ...result, signatures }, changes: reply.returned.changes };
    const { asked, innerCalls } = result;
    return {
        result: { kind: 'refused', error: invocation/* PAST_A_NETWORK_LIMIT */.w, messages: [excess], asked, innerCalls },
        changes: [],
    };
}
function required(result, purpose) {
    if (result.kind === 'refused') {
        throw new errors/* ExecutionError */.Re(`The host could not ${purpose}: ${(0,invocation/* describeHostError */.O)(result.error)}`);
    }
}


/***/ }),

/***/ 7520:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DQ: () => (/* binding */ codeKey),
/* harmony export */   LP: () => (/* binding */ decodeEntry),
/* harmony export */   LQ: () => (/* binding */ accountKey),
/* harmony export */   g2: () => (/* binding */ encodeKey),
/* harmony export */   pA: () => (/* binding */ instanceKey),
/* harmony export */   uY: () => (/* binding */ accountEntry),
/* harmony export */   vv: () => (/* binding */ encodeEntry),
/* harmony export */   y3: () => (/* binding */ decodeKey)
/* harmony export */ });
/* harmony import */ var _stellar_stellar_sdk_base__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9663);
/* harmony import */ var _stellar_stellar_sdk_base__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8393);
/* harmony import */ var _contract_xdr_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6279);


const ACCOUNT_STROOPS = '100000000000000';
function encodeKey(key) {
    return _stellar_stellar_sdk_base__WEBPACK_IMPORTED_MODULE_0__/* .LedgerKey */ .DU.fromJson(key).toXdr('base64');
}
function encodeEntry(data) {
    return _stellar_stellar_sdk_base__WEBPACK_IMPORTED_MODULE_1__/* .LedgerEntry */ .W.fromJson({ last_modified_ledger_seq: 0, data, ext: 'v0' }).toXdr('base64');
}
function decodeEntry(entry) {
    return (0,_contract_xdr_json_js__WEBPACK_IMPORTED_MODULE_2__/* .jsonOf */ .o)(_stellar_stellar_sdk_base__WEBPACK_IMPORTED_MODULE_1__/* .LedgerEntry */ .W.fromXdr(entry, 'base64')).data;
}
function decodeKey(key) {
    return (0,_contract_xdr_json_js__WEBPACK_IMPORTED_MODULE_2__/* .jsonOf */ .o)(_stellar_stellar_sdk_base__WEBPACK_IMPORTED_MODULE_0__/* .LedgerKey */ .DU.fromXdr(key, 'base64'));
}
function accountKey(account) {
    return encodeKey({ account: { account_id: account } });
}
function codeKey(hash) {
    return encodeKey({ contract_code: { hash } });
}
function dataKey({ contract, key, durability }) {
    return encodeKey({ contract_data: { contract, key, durability } });
}
const INSTANCE = 'ledger_key_contract_instance';
function instanceKey(contract) {
    return dataKey({ contract, key: INSTANCE, durability: 'persistent' });
}
/** An account that `key` signs for, whether or not it is the master key. */
function accountEntry(account, key, flags = 0) {
    const signers = key.account === account ? [] : [{ key: key.account, weight: 1 }];
    return encodeEntry({
        account: {
            account_id: account,
            balance: ACCOUNT_STROOPS,
            seq_num: '0',
            num_sub_entries: signers.length,
            inflation_dest: null,
            flags,
            home_domain: '',
            thresholds: '01000000',
            signers,
            ext: 'v0',
        },
    });
}


/***/ }),

/***/ 5599:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ hostVersion),
/* harmony export */   k1: () => (/* binding */ decodeSpec),
/* harmony export */   l6: () => (/* binding */ runOnHost)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7206);
/* harmony import */ var _model_installation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(565);




const NO_ENTRIES = () => undefined;
class HostInstance {
    exports;
    lookup = NO_ENTRIES;
    found = Buffer.alloc(0);
    /** A contract's code is read by every call. */
    decoded = new WeakMap();
    view = Buffer.alloc(0);
    constructor(module) {
        const imports = {};
        // A dependency links JavaScript's random source, which the host never calls.
        for (const { module: scope, name } of WebAssembly.Module.imports(module)) {
            (imports[scope] ??= {})[name] = () => {
                throw new Error(`the host called ${name}`);
            };
        }
        imports.ledger = {
            find_entry: (key, length, liveUntil) => this.find(key, length, liveUntil),
            copy_entry: (destination) => this.found.copy(this.memory, destination >>> 0),
        };
        this.exports = new WebAssembly.Instance(module, imports).exports;
    }
    /** Growing the memory empties every view of it. */
    get memory() {
        if (this.view.length === 0)
            this.view = Buffer.from(this.exports.memory.buffer);
        return this.view;
    }
    find(key, length, liveUntil) {
        const entry = this.lookup(this.memory.toString('base64', key >>> 0, (key >>> 0) + length));
        if (!entry)
            return 0;
        this.found = this.decoded.get(entry) ?? Buffer.from(entry.xdr, 'base64');
        this.decoded.set(entry, this.found);
        this.memory.writeUInt32LE(entry.liveUntil ?? 0, liveUntil >>> 0);
        return this.found.length;
    }
    exchange(request, lookup) {
        this.lookup = lookup;
        const requestAt = this.exports.message(Buffer.byteLength(request)) >>> 0;
        this.memory.write(request, requestAt);
        const length = this.exports.handle();
        const replyAt = this.exports.message(length) >>> 0;
        return this.memory.toString('utf8', replyAt, replyAt + length);
    }
}
let compiled;
let instance;
function send(kind, body, lookup = NO_ENTRIES) {
    compiled ??= new WebAssembly.Module((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(_model_installation_js__WEBPACK_IMPORTED_MODULE_2__/* .PACKAGE_ROOT */ .Y, 'host', 'host.wasm')));
    instance ??= new HostInstance(compiled);
    let reply;
    try {
        reply = JSON.parse(instance.exchange(JSON.stringify({ [kind]: body }), lookup));
    }
    catch (error) {
        // A trap leaves the instance unsound. It holds no ledger, so the next call starts a new one.
        instance = undefined;
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ExecutionError */ .Re(`The embedded host stopped: ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}`);
    }
    if ('invalid' in reply)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ExecutionError */ .Re(`The embedded host cannot read its input: ${reply.invalid}`);
    return reply;
}
function runOnHost(mode, invocation, lookup) {
    return send(mode, invocation, lookup);
}
function hostVersion() {
    return send('version', {}).version;
}
function decodeSpec(section) {
    return send('interface', section.toString('base64')).interface;
}


/***/ }),

/***/ 7980:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CG: () => (/* binding */ uploadFunction),
/* harmony export */   Ee: () => (/* binding */ ISSUER_FLAGS),
/* harmony export */   Ek: () => (/* binding */ accountContract),
/* harmony export */   HR: () => (/* binding */ invokeFunction),
/* harmony export */   Wc: () => (/* binding */ addressOfPreimage),
/* harmony export */   fe: () => (/* binding */ deployerPreimage),
/* harmony export */   r0: () => (/* binding */ createAssetFunction),
/* harmony export */   rB: () => (/* binding */ assetPreimage),
/* harmony export */   zp: () => (/* binding */ createFunction)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _stellar_stellar_sdk_base__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4702);
/* harmony import */ var _stellar_stellar_sdk_base__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3697);
/* harmony import */ var _contract_scval_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(979);
/* harmony import */ var _contract_wasm_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9516);
/* harmony import */ var _model_installation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(565);
/* harmony import */ var _keys_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4849);






function invokeFunction({ contract, name, args }) {
    return {
        invoke_contract: { contract_address: contract, function_name: name, args: args.map(_contract_scval_js__WEBPACK_IMPORTED_MODULE_1__/* .toScVal */ .$T) },
    };
}
function uploadFunction(wasm) {
    return { upload_contract_wasm: wasm.bytes.toString('hex') };
}
function createFunction(preimage, wasm, args) {
    return {
        create_contract_v2: {
            contract_id_preimage: preimage,
            executable: { wasm: wasm.sha256 },
            constructor_args: args.map(_contract_scval_js__WEBPACK_IMPORTED_MODULE_1__/* .toScVal */ .$T),
        },
    };
}
function createAssetFunction(preimage) {
    return { create_contract: { contract_id_preimage: preimage, executable: 'stellar_asset' } };
}
function deployerPreimage(deployer, label) {
    return { address: { address: deployer, salt: (0,_keys_js__WEBPACK_IMPORTED_MODULE_4__/* .sha256 */ .sc)(label).toString('hex') } };
}
function assetPreimage(code, issuer) {
    const kind = code.length <= 4 ? 'credit_alphanum4' : 'credit_alphanum12';
    return { asset: { [kind]: { asset_code: code, issuer } } };
}
function addressOfPreimage(networkId, preimage) {
    const id = _stellar_stellar_sdk_base__WEBPACK_IMPORTED_MODULE_5__/* .HashIdPreimage */ .co.fromJson({
        contract_id: { network_id: networkId, contract_id_preimage: preimage },
    });
    return _stellar_stellar_sdk_base__WEBPACK_IMPORTED_MODULE_6__/* .StrKey */ .L8.encodeContract((0,_keys_js__WEBPACK_IMPORTED_MODULE_4__/* .sha256 */ .sc)(id.toXdr()));
}
let accountWasm;
/** The contract behind an actor of the kind `contract`. It accepts the signatures of one key. */
function accountContract(key) {
    accountWasm ??= (0,_contract_wasm_js__WEBPACK_IMPORTED_MODULE_2__/* .readWasm */ .nx)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(_model_installation_js__WEBPACK_IMPORTED_MODULE_3__/* .PACKAGE_ROOT */ .Y, 'host', 'account.wasm'));
    return { wasm: accountWasm, args: [{ kind: 'bytes', value: key.publicKey.toString('hex') }] };
}
/** An issuer with these flags may revoke a holder and claw back. */
const ISSUER_FLAGS = 0b1010;


/***/ }),

/***/ 4849:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   dS: () => (/* binding */ keyNamed),
/* harmony export */   sN: () => (/* binding */ keyOfSeed),
/* harmony export */   sc: () => (/* binding */ sha256)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _stellar_stellar_sdk_base__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3697);


const PKCS8_ED25519_PREFIX = Buffer.from('302e020100300506032b657004220420', 'hex');
function sha256(data) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(data).digest();
}
function keyOfSeed(seed) {
    const der = Buffer.concat([PKCS8_ED25519_PREFIX, seed]);
    const secret = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createPrivateKey)({ key: der, format: 'der', type: 'pkcs8' });
    const publicKey = Buffer.from((0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createPublicKey)(secret).export({ format: 'jwk' }).x ?? '', 'base64url');
    return {
        publicKey,
        account: _stellar_stellar_sdk_base__WEBPACK_IMPORTED_MODULE_1__/* .StrKey */ .L8.encodeEd25519PublicKey(publicKey),
        sign: (payload) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.sign)(null, payload, secret),
    };
}
const derived = new Map();
/** Anyone can derive these, so they are only for ledgers that hold nothing of value. */
function keyNamed(name) {
    const key = derived.get(name) ?? keyOfSeed(sha256(`estamora actor ${name}`));
    derived.set(name, key);
    return key;
}


/***/ }),

/***/ 2420:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ AS_ASKED),
/* harmony export */   w: () => (/* binding */ clockAt)
/* harmony export */ });
const AS_ASKED = { kind: 'asked' };
const SECONDS_PER_LEDGER = 5;
function clockAt(clock, sequence) {
    const timestamp = clock.timestamp + (sequence - clock.sequence) * SECONDS_PER_LEDGER;
    return { sequence, timestamp: Math.max(timestamp, 0) };
}


/***/ }),

/***/ 3027:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ NETWORK)
/* harmony export */ });
/** The settings of a quickstart network with `LIMITS: testnet`, which follow the public testnet. */
const NETWORK = {
    passphrase: 'Standalone Network ; February 2017',
    baseReserve: 5_000_000,
    minTemporaryTtl: 720,
    minPersistentTtl: 120_960,
    maxTtl: 3_110_400,
    maxWasmBytes: 131_072,
    maxKeyBytes: 250,
    maxEntryBytes: 65_536,
    maxEventBytes: 16_384,
};


/***/ }),

/***/ 6946:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ signRequests)
/* harmony export */ });
/* harmony import */ var _keys_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4849);

function signRequests(requests, signing, context) {
    if (signing.kind === 'presented')
        return signing.signatures;
    return requests.flatMap((request) => {
        const { address, invocation } = request;
        if (address === null)
            return [{ credentials: 'source_account', root_invocation: invocation }];
        const signer = signerFor(address, signing);
        if (signer === undefined)
            return [];
        return [signEntry(address, request, context.keys.get(signer), context)];
    });
}
function signerFor(address, signing) {
    if (signing.kind === 'asked' || signing.signers.includes(address))
        return address;
    return signing.forged?.includes(address) ? signing.signers[0] : undefined;
}
/** Without a key the signature is void, which only a stand-in accepts. */
function signEntry(address, { invocation, xdr }, key, context) {
    const nonce = context.nextNonce();
    const terms = { nonce: String(nonce), signature_expiration_ledger: context.expiry };
    const signature = key ? signatureFor(address, key, payloadOf(xdr, nonce, context)) : 'void';
    return {
        credentials: { address: { address, ...terms, signature } },
        root_invocation: invocation,
    };
}
const SOROBAN_AUTHORIZATION = 9;
/** The hash of a HashIdPreimage. The SDK's encoder is too slow to run for every call. */
function payloadOf(invocation, nonce, { networkId, expiry }) {
    const head = Buffer.alloc(48);
    head.writeUInt32BE(SOROBAN_AUTHORIZATION);
    head.write(networkId, 4, 'hex');
    head.writeBigInt64BE(nonce, 36);
    head.writeUInt32BE(expiry, 44);
    return (0,_keys_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(Buffer.concat([head, Buffer.from(invocation, 'base64')]));
}
function signatureFor(address, key, payload) {
    const signature = { bytes: key.sign(payload).toString('hex') };
    if (address.startsWith('C'))
        return signature;
    const publicKey = { bytes: key.publicKey.toString('hex') };
    const fields = [
        { key: { symbol: 'public_key' }, val: publicKey },
        { key: { symbol: 'signature' }, val: signature },
    ];
    return { vec: [{ map: fields }] };
}


/***/ }),

/***/ 6764:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A6: () => (/* binding */ eventOf),
/* harmony export */   Of: () => (/* binding */ refusalOf),
/* harmony export */   ab: () => (/* binding */ hostErrorOf),
/* harmony export */   bj: () => (/* binding */ innerCallsOf),
/* harmony export */   uD: () => (/* binding */ requestsOf)
/* harmony export */ });
/* harmony import */ var _stellar_stellar_sdk_base__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3697);
/* harmony import */ var _contract_scval_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(979);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2904);



// Turns what the host reports of a call, on either backend, into the model's terms.
function eventOf({ contract_id, body }) {
    return {
        contract: contract_id ?? '',
        topics: body.v0.topics.map(_contract_scval_js__WEBPACK_IMPORTED_MODULE_0__/* .fromScVal */ .GP),
        data: (0,_contract_scval_js__WEBPACK_IMPORTED_MODULE_0__/* .fromScVal */ .GP)(body.v0.data),
    };
}
function refusalOf(error, diagnostics, recorded) {
    return {
        kind: 'refused',
        error,
        cause: causeOf(diagnostics),
        messages: messagesOf(diagnostics),
        asked: requestsOf(recorded),
        innerCalls: innerCallsOf(diagnostics),
    };
}
function causeOf(diagnostics) {
    const topics = diagnostics.flatMap(({ body }) => body.v0.topics);
    const [first] = topics.flatMap((topic) => typeof topic === 'object' && topic.error ? [topic.error] : []);
    return first && hostErrorOf(first);
}
function hostErrorOf(error) {
    const [type = '', code = ''] = Object.entries(error)[0] ?? [];
    return { type: pascalCase(type), code: typeof code === 'number' ? `#${code}` : pascalCase(code) };
}
function pascalCase(name) {
    return name.replace(/(?:^|_)(.)/g, (_, letter) => letter.toUpperCase());
}
function requestsOf(recorded) {
    return recorded.flatMap(({ address, invocation }) => address === null ? [] : [{ address, calls: callsOf(invocation) }]);
}
function callsOf({ function: { contract_fn: call }, sub_invocations, }) {
    const own = call && {
        contract: call.contract_address,
        name: call.function_name,
        args: call.args.map(_contract_scval_js__WEBPACK_IMPORTED_MODULE_0__/* .fromScVal */ .GP),
    };
    return [...(own ? [own] : []), ...sub_invocations.flatMap(callsOf)];
}
function innerCallsOf(diagnostics) {
    return diagnostics
        .map(eventOf)
        .flatMap(({ contract: caller, topics: [kind, callee, name], data }) => {
        if (caller === '' || !isNamed(kind, 'fn_call'))
            return [];
        if (callee?.kind !== 'bytes' || name?.kind !== 'symbol' || name.value.startsWith('__'))
            return [];
        const contract = _stellar_stellar_sdk_base__WEBPACK_IMPORTED_MODULE_2__/* .StrKey */ .L8.encodeContract(Buffer.from(callee.value, 'hex'));
        return [{ contract, name: name.value, args: listed(data) }];
    });
}
function messagesOf(diagnostics) {
    const errors = diagnostics.map(eventOf).filter(({ topics }) => isNamed(topics[0], 'error'));
    return errors.map(({ data }) => listed(data)
        .map((part) => (part.kind === 'string' ? part.value : (0,_model_value_js__WEBPACK_IMPORTED_MODULE_1__/* .describeValue */ .bp)(part)))
        .join(' '));
}
function isNamed(topic, name) {
    return topic?.kind === 'symbol' && topic.value === name;
}
/** A diagnostic holds no value as void, one as itself, and several as a vec. */
function listed(data) {
    if (data.kind === 'void')
        return [];
    return data.kind === 'vec' ? data.items : [data];
}


/***/ }),

/***/ 7331:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ fixtureMethods)
/* harmony export */ });
/* harmony import */ var _value_type_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3565);

function fixtureMethods(methods) {
    const usable = methods.filter((method) => method.requirement !== 'forbidden');
    const named = (name, arity) => usable.find((method) => method.name === name && method.args.length === arity);
    const holdings = usable.filter(readsAHolding);
    return {
        balance: named('balance', 1) ?? (holdings.length === 1 ? holdings[0] : undefined),
        allowance: named('allowance', 2),
        approve: named('approve', 4),
        transfer: named('transfer', 3),
        supply: usable.find((method) => method.found_by_setup === 'supply') ?? named('total_supply', 0),
    };
}
function readsAHolding({ mutability, args, returns }) {
    return (mutability === 'readonly' &&
        args.length === 1 &&
        args.every((arg) => (0,_value_type_js__WEBPACK_IMPORTED_MODULE_0__/* .isAddressType */ .VZ)(arg.type)) &&
        (0,_value_type_js__WEBPACK_IMPORTED_MODULE_0__/* .integerTypeOf */ .W)(returns.type) === 'i128');
}


/***/ }),

/***/ 3839:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ describeHostError),
/* harmony export */   w: () => (/* binding */ PAST_A_NETWORK_LIMIT)
/* harmony export */ });
/** Not one of the host's own. The refusal's one message names the limit. */
const PAST_A_NETWORK_LIMIT = { type: 'Network', code: 'ExceededLimit' };
function describeHostError({ type, code }) {
    return `Error(${type}, ${code})`;
}


/***/ }),

/***/ 8840:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ isLedgerNumber)
/* harmony export */ });
/* harmony import */ var _value_type_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3565);

function isLedgerNumber({ name, type }) {
    return name.endsWith('_ledger') && (0,_value_type_js__WEBPACK_IMPORTED_MODULE_0__/* .integerTypeOf */ .W)(type) === 'u32';
}


/***/ }),

/***/ 883:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ unknown)
/* harmony export */ });
function unknown(result, reason, blockedBy) {
    return { kind: 'unknown', result, reason, blockedBy };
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


/***/ }),

/***/ 4486:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jn: () => (/* binding */ signingFor),
/* harmony export */   Rb: () => (/* binding */ act),
/* harmony export */   aN: () => (/* binding */ describeInvocation),
/* harmony export */   j6: () => (/* binding */ only),
/* harmony export */   qG: () => (/* binding */ accepted)
/* harmony export */ });
/* harmony import */ var _fixture_methods_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4015);
/* harmony import */ var _fixture_obstacle_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7800);
/* harmony import */ var _fixture_plan_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8250);
/* harmony import */ var _judge_refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8443);
/* harmony import */ var _judge_rules_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4896);
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2420);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2904);
/* harmony import */ var _setting_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(438);








/** For a replay, this makes the first call. */
async function signingFor(world, { setting, call }, story) {
    const { vector, method } = setting;
    const { actors, expected, substituted_for: forged = [], signed_inputs: otherInputs, replayed, } = vector.authorization;
    const signers = actors.join(' and ') || 'nobody';
    if (replayed) {
        const first = await (0,_fixture_methods_js__WEBPACK_IMPORTED_MODULE_0__/* .invokeMethod */ .k9)(world, method, call, _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_4__/* .AS_ASKED */ .o);
        const { signatures } = accepted(first, call, setting);
        story.push(describeInvocation(call, `signed by ${signers}`, first, setting));
        return { signing: { kind: 'presented', signatures }, manner: 'with the same signature again' };
    }
    if (otherInputs) {
        const other = (await (0,_setting_js__WEBPACK_IMPORTED_MODULE_6__/* .prepare */ .i)(world, vector, method, { ...vector.inputs, ...otherInputs })).call;
        const { signatures } = accepted(await world.ledger.rehearse(other, _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_4__/* .AS_ASKED */ .o), other, setting);
        const manner = `with the signature of ${signers} over ${(0,_model_value_js__WEBPACK_IMPORTED_MODULE_5__/* .describeCall */ .GC)(other.name, other.args, setting.names)}`;
        return { signing: { kind: 'presented', signatures }, manner };
    }
    const manner = `signed by ${signers}${forged.length > 0 ? ` in place of ${forged.join(' and ')}` : ''}`;
    // A rightly signed call must not be refused for a co-signer's sake: who was asked is judged apart.
    const isWithheld = (0,_judge_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .isWronglySigned */ .rv)(setting) ||
        (method.found_by_setup ? !actors.includes(_fixture_plan_js__WEBPACK_IMPORTED_MODULE_7__/* .ADMIN */ .KC) : expected === 'rejected');
    return { signing: isWithheld ? only(world, actors, forged) : _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_4__/* .AS_ASKED */ .o, manner };
}
function only(world, signers, forged = []) {
    const addressOf = (name) => world.addressOf(name);
    return { kind: 'only', signers: signers.map(addressOf), forged: forged.map(addressOf) };
}
async function act(world, { setting, call }, signing) {
    const { vector, method } = setting;
    const result = await (0,_fixture_methods_js__WEBPACK_IMPORTED_MODULE_0__/* .invokeMethod */ .k9)(world, method, call, signing);
    if (result.kind === 'returned')
        return method.found_by_setup ? askedAsAdmin(result, setting) : result;
    if (vector.expected.outcome === 'success' && (0,_fixture_methods_js__WEBPACK_IMPORTED_MODULE_0__/* .mayAlwaysRefuse */ .BF)(method) && !(0,_judge_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .excuseFor */ .Rp)(result))
        accepted(result, call, setting);
    // A missing or wrong signature counts only if the same call succeeds when properly signed.
    if ((0,_judge_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .isWronglySigned */ .rv)(setting) && vector.expected.outcome === 'failure') {
        accepted(await world.ledger.rehearse(call, _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_4__/* .AS_ASKED */ .o), call, setting);
    }
    return result;
}
/** The actor `admin` stands for whichever authority the contract has. */
function askedAsAdmin(result, { vector, actors }) {
    const own = vector.fixtures.actors.map(({ name }) => actors.get(name));
    const admin = actors.get(_fixture_plan_js__WEBPACK_IMPORTED_MODULE_7__/* .ADMIN */ .KC) ?? '';
    return {
        ...result,
        asked: result.asked.map((request) => own.includes(request.address) ? request : { ...request, address: admin }),
    };
}
/** For a call that the vector depends on but does not judge. */
function accepted(result, call, setting, method = setting.method) {
    if (result.kind === 'returned')
        return result;
    const shown = (0,_model_value_js__WEBPACK_IMPORTED_MODULE_5__/* .describeCall */ .GC)(call.name, call.args, setting.names);
    const excuse = (0,_judge_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .excuseFor */ .Rp)(result);
    if (excuse)
        throw new _fixture_obstacle_js__WEBPACK_IMPORTED_MODULE_1__/* .Obstacle */ .I3('undecided', `in ${shown}, ${excuse}`);
    const reason = `${shown}, properly signed, was refused with ${(0,_judge_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .describeRefusal */ .a2)(result, setting.errorNames)}`;
    throw (0,_fixture_methods_js__WEBPACK_IMPORTED_MODULE_0__/* .mayAlwaysRefuse */ .BF)(method)
        ? new _fixture_obstacle_js__WEBPACK_IMPORTED_MODULE_1__/* .Obstacle */ .I3('not_applicable', reason)
        : new _fixture_obstacle_js__WEBPACK_IMPORTED_MODULE_1__/* .Obstacle */ .I3('undecided', reason, method.name);
}
function describeInvocation(call, manner, result, { names, errorNames }) {
    const ending = result.kind === 'returned' ? 'accepted' : `refused with ${(0,_judge_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .describeRefusal */ .a2)(result, errorNames)}`;
    return `${(0,_model_value_js__WEBPACK_IMPORTED_MODULE_5__/* .describeCall */ .GC)(call.name, call.args, names)}${manner && `, ${manner}`}: ${ending}`;
}


/***/ }),

/***/ 3642:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  g: () => (/* binding */ needsOwnClock),
  w: () => (/* binding */ shifted)
});

// EXTERNAL MODULE: ./src/ledger/network.ts
var network = __webpack_require__(3027);
// EXTERNAL MODULE: ./src/model/constant.ts
var model_constant = __webpack_require__(8053);
;// CONCATENATED MODULE: ./src/model/expression.ts
function subexpressions(expression) {
    switch (expression.kind) {
        case 'read':
            return expression.args;
        case 'field':
        case 'negation':
            return [expression.of];
        case 'arithmetic':
            return expression.operands;
        case 'allowance_expiry':
            return [expression.from, expression.spender];
        case 'literal':
        case 'actor':
        case 'input':
        case 'sum':
        case 'resource_member':
        case 'ledger_sequence':
            return [];
    }
}

// EXTERNAL MODULE: ./src/model/method.ts
var method = __webpack_require__(8840);
// EXTERNAL MODULE: ./src/model/value-type.ts
var value_type = __webpack_require__(3565);
;// CONCATENATED MODULE: ./src/runner/ledger-numbers.ts





const LAST_LEDGER = Number(value_type/* INTEGER_RANGES */.e_.u32.max);
/** Calls take a ledger or more each, so an expiry nearer than this could pass by itself. */
const NEAREST_EXPIRY = 20;
const LONGEST_WAIT = 60;
const NEAR_THE_LIMIT = 1000;
/** The vector as it reads on a ledger that is at `sequence` in place of its fixture's. */
function shifted(vector, profile, sequence) {
    const offset = sequence - vector.fixtures.ledger.sequence;
    // Zero and the largest u32 mean "long past" and "never" on any ledger.
    const shift = (number) => number === 0 || number === LAST_LEDGER
        ? number
        : Math.min(Math.max(number + offset, 0), LAST_LEDGER);
    return rewritten(vector, profile, shift, sequence);
}
/** Whether the vector needs an exact or distant ledger, which a network cannot give. */
function needsOwnClock(vector, profile) {
    const start = vector.fixtures.ledger.sequence;
    const moves = (vector.given ?? []).flatMap((step) => 'advance_to' in step ? [step.advance_to] : []);
    const expiries = [];
    const note = (number) => {
        expiries.push(number);
        return number;
    };
    const unmoved = { ...vector, given: vector.given?.filter((step) => !('advance_to' in step)) };
    rewritten(unmoved, profile, note, start, (offset) => expiries.push(...[start, ...moves].map((now) => now + offset)));
    const isExact = (expiry, now) => (expiry >= now - 1 && expiry < now + NEAREST_EXPIRY) ||
        Math.abs(expiry - now - network/* NETWORK */.p.maxTtl) < NEAR_THE_LIMIT;
    return (start > network/* NETWORK */.p.maxTtl ||
        moves.some((move) => move - start > LONGEST_WAIT) ||
        (vector.fixtures.allowances ?? []).some(({ live_until_ledger: expiry = start }) => expiry < start) ||
        expiries.some((expiry) => expiry !== 0 && [start, ...moves].some((now) => isExact(expiry, now))));
}
function followsTheClock(expression) {
    return (expression.kind === 'ledger_sequence' ||
        expression.kind === 'allowance_expiry' ||
        subexpressions(expression).some(followsTheClock));
}
/** Passes each absolute ledger number through `rewrite`, and shows `onRelative` the others. */
function rewritten(vector, profile, rewrite, sequence, onRelative) {
    const number = (expression) => {
        const constant = (0,model_constant/* constantOf */.y)(expression, 0n);
        if (constant === undefined)
            return expression;
        if (!followsTheClock(expression))
            return { kind: 'literal', value: rewrite(Number(constant)) };
        onRelative?.(Number(constant));
        return expression;
    };
    const inputs = (id, given) => {
        const numbers = profile.methods.find((method) => method.id === id)?.args.filter(method/* isLedgerNumber */.x) ?? [];
        return Object.fromEntries(Object.entries(given).map(([name, value]) => [
            name,
            numbers.some((arg) => arg.name === name) ? number(value) : value,
        ]));
    };
    const step = (item) => {
        if ('advance_to' in item)
            return { advance_to: rewrite(item.advance_to) };
        return 'call' in item ? { ...item, inputs: inputs(item.call, item.inputs) } : item;
    };
    const event = (item) => {
        const fields = profile.events.find(({ id }) => id === item.event)?.data.fields ?? [];
        return {
            ...item,
            data: item.data?.map((value, i) => fields[i] && (0,method/* isLedgerNumber */.x)(fields[i]) ? number(value) : value),
        };
    };
    const asserted = (item) => ({
        ...item,
        predicate: compared(item.predicate, number),
    });
    const { fixtures, authorization, expected } = vector;
    return {
        ...vector,
        fixtures: {
            ...fixtures,
            ledger: { ...fixtures.ledger, sequence },
            allowances: fixtures.allowances?.map((item) => item.live_until_ledger === undefined
                ? item
                : { ...item, live_until_ledger: rewrite(item.live_until_ledger) }),
        },
        given: vector.given?.map(step),
        inputs: inputs(vector.method, vector.inputs),
        authorization: {
            ...authorization,
            signed_inputs: authorization.signed_inputs && inputs(vector.method, authorization.signed_inputs),
        },
        expected: {
            ...expected,
            state_assertions: expected.state_assertions?.map(asserted),
            events: expected.events && {
                ...expected.events,
                required: expected.events.required?.map(event),
            },
        },
        assertions: vector.assertions?.map(asserted),
    };
}
/** Whatever is compared with a ledger or an expiry is a ledger number too. */
function compared(predicate, number) {
    const beside = (other, value) => followsTheClock(other) && !followsTheClock(value) ? number(value) : value;
    switch (predicate.kind) {
        case 'delta':
        case 'unchanged':
            return predicate;
        case 'not':
            return { ...predicate, predicate: compared(predicate.predicate, number) };
        case 'all_of':
        case 'any_of':
            return {
                ...predicate,
                predicates: predicate.predicates.map((part) => compared(part, number)),
            };
        case 'one_of':
            return {
                ...predicate,
                allowed: predicate.allowed.map((value) => beside(predicate.value, value)),
            };
        case 'in_range':
            return {
                ...predicate,
                min: beside(predicate.value, predicate.min),
                max: beside(predicate.value, predicate.max),
            };
        default:
            return {
                ...predicate,
                left: beside(predicate.right, predicate.left),
                right: beside(predicate.left, predicate.right),
            };
    }
}


/***/ }),

/***/ 354:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ observe)
/* harmony export */ });
/* harmony import */ var _fixture_methods_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4015);
/* harmony import */ var _judge_probes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9592);
/* harmony import */ var _judge_scope_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(187);
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2420);
/* harmony import */ var _ledger_network_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3027);
/* harmony import */ var _model_observation_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(883);
/* harmony import */ var _model_value_type_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3565);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2904);








/** Reads, through the interface, all that the judge will look at and is not known already. */
async function observe(world, setting, needs, moment, known) {
    const snapshot = new Map();
    for (let missing; (missing = (0,_judge_probes_js__WEBPACK_IMPORTED_MODULE_1__/* .missingProbes */ .EZ)(needs, setting, snapshot, known)).length > 0;) {
        const observed = await Promise.all(missing.map(async (probe) => ({ probe, reading: await look(world, probe, moment) })));
        for (const item of observed)
            snapshot.set((0,_judge_scope_js__WEBPACK_IMPORTED_MODULE_2__/* .probeId */ .sp)(item.probe), item);
    }
    return snapshot;
}
async function look(world, probe, moment) {
    if (probe.kind === 'read')
        return (0,_fixture_methods_js__WEBPACK_IMPORTED_MODULE_0__/* .readMethod */ .wF)(world, probe.method, probe.args);
    const approved = Number(world.books.approved.get((0,_fixture_methods_js__WEBPACK_IMPORTED_MODULE_0__/* .allowanceId */ .Az)(probe.args)) ?? 0n);
    return moment === 'before' ? (0,_model_value_js__WEBPACK_IMPORTED_MODULE_6__/* .integer */ .nd)(approved, 'u32') : measureExpiry(world, probe, approved);
}
/** The last ledger at which the allowance reads non-zero, found by moving the clock on a fork. */
async function measureExpiry(world, { method, args }, approved) {
    const fork = await world.fork();
    const now = await fork.ledger.clock();
    let unreadable;
    const isLiveAt = async (sequence) => {
        await fork.ledger.moveClock((0,_ledger_ledger_js__WEBPACK_IMPORTED_MODULE_3__/* .clockAt */ .w)(now, sequence));
        const reading = await (0,_fixture_methods_js__WEBPACK_IMPORTED_MODULE_0__/* .readMethod */ .wF)(fork, method, args);
        if (reading.kind !== 'unknown')
            return ((0,_model_value_js__WEBPACK_IMPORTED_MODULE_6__/* .integerOf */ .cP)(reading) ?? 0n) > 0n;
        unreadable ??= { ...reading, reason: `at ledger ${sequence}, ${reading.reason}` };
        return false;
    };
    const expiry = await lastLiveLedger(isLiveAt, now.sequence, approved);
    // An allowance that could not be read is not one that has expired.
    return unreadable ?? expiry;
}
async function lastLiveLedger(isLiveAt, now, approved) {
    // The host cannot give an entry a lifetime that ends past the last ledger.
    const horizon = Number(_model_value_type_js__WEBPACK_IMPORTED_MODULE_5__/* .INTEGER_RANGES */ .e_.u32.max) - _ledger_network_js__WEBPACK_IMPORTED_MODULE_4__/* .NETWORK */ .p.maxTtl;
    if (approved >= horizon)
        return (0,_model_observation_js__WEBPACK_IMPORTED_MODULE_7__/* .unknown */ .L)('not_applicable', 'the expiry is beyond any ledger');
    if (approved >= now && (await isLiveAt(approved)) && !(await isLiveAt(approved + 1)))
        return (0,_model_value_js__WEBPACK_IMPORTED_MODULE_6__/* .integer */ .nd)(approved, 'u32');
    if (!(await isLiveAt(now)))
        return (0,_model_observation_js__WEBPACK_IMPORTED_MODULE_7__/* .unknown */ .L)('not_applicable', 'nothing is left of the allowance to expire');
    let [live, dead] = [now, Math.min(Math.max(approved, now) + _ledger_network_js__WEBPACK_IMPORTED_MODULE_4__/* .NETWORK */ .p.maxTtl, horizon)];
    if (await isLiveAt(dead))
        return (0,_model_observation_js__WEBPACK_IMPORTED_MODULE_7__/* .unknown */ .L)('failed', `it has not expired even at ledger ${dead}`);
    while (dead - live > 1) {
        const middle = Math.floor((live + dead) / 2);
        if (await isLiveAt(middle))
            live = middle;
        else
            dead = middle;
    }
    return (0,_model_value_js__WEBPACK_IMPORTED_MODULE_6__/* .integer */ .nd)(live, 'u32');
}


/***/ }),

/***/ 5796:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  F: () => (/* binding */ embeddedArrangement),
  l: () => (/* binding */ embeddedRunner)
});

// EXTERNAL MODULE: ./src/fixture/arrange.ts
var arrange = __webpack_require__(7129);
// EXTERNAL MODULE: ./src/ledger/ledger.ts
var ledger = __webpack_require__(2420);
// EXTERNAL MODULE: ./src/fixture/deployment.ts + 1 modules
var deployment = __webpack_require__(9602);
// EXTERNAL MODULE: ./src/fixture/obstacle.ts
var obstacle = __webpack_require__(7800);
;// CONCATENATED MODULE: ./src/fixture/stage.ts




const MAX_KEPT = 256;
/** Brings the embedded host to each distinct starting state once, and hands out forks of it. */
class EmbeddedStage {
    recipe;
    blank;
    kept = new Map();
    constructor(recipe, blank) {
        this.recipe = recipe;
        this.blank = blank;
    }
    arrange(start) {
        const clock = (0,ledger/* clockAt */.w)(start, (0,arrange/* firstLedger */.Om)(start));
        return this.forkOf(start, async () => {
            const world = await this.forkOf([clock, start.actors, start.balances], async () => {
                const deployed = await this.forkOf(clock, () => this.deployAt(clock));
                await (0,arrange/* populate */.jO)(deployed, start);
                return deployed;
            });
            await (0,arrange/* finishArranging */.hM)(world, start);
            return world;
        });
    }
    async deployAt(clock) {
        const ledger = await this.blank.fork();
        await ledger.moveClock(clock);
        try {
            return await (0,deployment/* deploy */.gg)(this.recipe, ledger);
        }
        catch (error) {
            if (!(error instanceof obstacle/* RefusedStep */.B8))
                throw error;
            throw new obstacle/* Obstacle */.I3('undecided', `at ledger ${clock.sequence}, ${error.message}`);
        }
    }
    async forkOf(identity, build) {
        const key = JSON.stringify(identity);
        if (this.kept.size >= MAX_KEPT)
            this.kept.clear();
        const world = this.kept.get(key) ?? build();
        this.kept.set(key, world);
        return (await world).fork();
    }
}

// EXTERNAL MODULE: ./src/ledger/embedded/embedded-ledger.ts + 3 modules
var embedded_ledger = __webpack_require__(4804);
// EXTERNAL MODULE: ./src/runner/ledger-numbers.ts + 1 modules
var ledger_numbers = __webpack_require__(3642);
// EXTERNAL MODULE: ./src/runner/run-vector.ts + 6 modules
var run_vector = __webpack_require__(8703);
;// CONCATENATED MODULE: ./src/runner/on-embedded.ts





function embeddedArrangement({ recipe, blank }) {
    const stage = new EmbeddedStage(recipe, blank);
    return async (written, method) => {
        // A fork has a clock of its own, to which every ledger number is shifted.
        const now = recipe.target.deployed && (await blank.clock());
        const vector = now ? (0,ledger_numbers/* shifted */.w)(written, recipe.profile, now.sequence) : written;
        return {
            vector,
            world: await stage.arrange({ ...(0,arrange/* startingStateOf */.fA)(vector, method, recipe.profile), ...now }),
        };
    };
}
function embeddedRunner(setup) {
    const arrange = embeddedArrangement(setup);
    return async (written) => {
        let world;
        const judged = await (0,run_vector/* runVector */.P3)(written, setup.recipe, async (vector, method) => {
            const arranged = await arrange(vector, method);
            world = arranged.world;
            return arranged;
        });
        return {
            judged,
            isImprovised: world?.ledger instanceof embedded_ledger/* EmbeddedLedger */.O && world.ledger.isImprovised,
        };
    };
}


/***/ }),

/***/ 8703:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  TU: () => (/* binding */ actAndJudge),
  P3: () => (/* binding */ runVector),
  bC: () => (/* binding */ unjudged)
});

// EXTERNAL MODULE: ./src/fixture/arrange.ts
var fixture_arrange = __webpack_require__(7129);
// EXTERNAL MODULE: ./src/fixture/methods.ts
var methods = __webpack_require__(4015);
// EXTERNAL MODULE: ./src/fixture/obstacle.ts
var obstacle = __webpack_require__(7800);
// EXTERNAL MODULE: ./src/model/value-type.ts
var value_type = __webpack_require__(3565);
// EXTERNAL MODULE: ./src/model/value.ts
var model_value = __webpack_require__(2904);
// EXTERNAL MODULE: ./src/model/observation.ts
var model_observation = __webpack_require__(883);
// EXTERNAL MODULE: ./src/judge/invariants.ts
var judge_invariants = __webpack_require__(3282);
// EXTERNAL MODULE: ./src/judge/judgement.ts
var judge_judgement = __webpack_require__(9848);
// EXTERNAL MODULE: ./src/judge/rules.ts
var judge_rules = __webpack_require__(4896);
;// CONCATENATED MODULE: ./src/judge/stand-in.ts

/** Where a stand-in was consulted, the real collaborator might have answered otherwise. */
function standInDoubt({ call, standIns, names }) {
    const consulted = call.innerCalls.find(({ contract }) => standIns.has(contract));
    return (consulted &&
        (0,model_observation/* unknown */.L)('undecided', `the stand-in ${names.get(consulted.contract) ?? ''} was asked ${consulted.name} about this call, and the real ` +
            'contract may answer otherwise; give its `wasm` under `collaborators:` in estamora.yaml'));
}

;// CONCATENATED MODULE: ./src/judge/authorization.ts






/** Judges who was asked to authorize an accepted call, and over which arguments. */
function judgeAuthorization(observation, moments) {
    const { call, vector, inputs } = observation;
    if (call.kind !== 'returned')
        return [];
    const rules = (0,judge_rules/* authorizationRules */.LT)(observation);
    const checks = rules.flatMap((rule) => {
        const actor = rule.actor.kind === 'argument' ? inputs.get(rule.actor.argument) : undefined;
        if (actor?.kind !== 'address' || rule.unauthorized.kind === 'succeed')
            return [];
        const requests = call.asked.filter((request) => request.address === actor.value);
        // A call that does nothing at all needs nobody's consent.
        if (requests.length === 0 &&
            call.events.length === 0 &&
            (0,judge_invariants/* stillness */.q)(observation, moments).holds === true)
            return [];
        const source = {
            rule: rule.id,
            category: 'authorization',
            tier: rule.tier,
            requirement: rule.summary,
        };
        const asked = (0,judge_judgement/* checkOf */.EG)(source, {
            holds: requests.length > 0 || (standInDoubt(observation) ?? false),
            subject: 'who is asked',
            expected: (0,model_value/* describeValue */.bp)((0,model_value/* address */.hl)(actor.value), observation.names),
            actual: whoWasAsked(observation),
        });
        if (requests.length === 0 ||
            (rule.coverage.mode === 'at_least' && rule.coverage.arguments.length === 0))
            return [asked];
        const covering = {
            ...source,
            rule: coverageRule(rule),
            tier: rule.coverage.tier ?? rule.tier,
            requirement: `The signature covers ${describeCoverage(rule)}.`,
        };
        return [asked, (0,judge_judgement/* checkOf */.EG)(covering, coverage(rule, actor, requests, observation))];
    });
    const [rule] = rules;
    if (!rule && observation.method.found_by_setup)
        return checks;
    const source = {
        id: 'no-other-signer',
        rule: rule ? `${rule.id}-alone` : vector.id,
        category: 'authorization',
        tier: rule ? (rule.other_signers_tier ?? rule.tier) : vector.tier,
        requirement: rule?.actor.kind === 'none' ? rule.summary : 'Nobody else has to sign.',
    };
    return [...checks, (0,judge_judgement/* checkOf */.EG)(source, nobodyElse(rules, observation))];
}
function coverageRule({ id }) {
    return `${id}-coverage`;
}
function whoWasAsked({ call, names }) {
    return ([...new Set(call.asked.map((request) => (0,model_value/* describeValue */.bp)((0,model_value/* address */.hl)(request.address), names)))].join(', ') || 'nobody');
}
function nobodyElse(rules, observation) {
    const { call, vector, actors, inputs, names } = observation;
    const signers = vector.authorization.actors.map((name) => (0,model_value/* address */.hl)(actors.get(name) ?? ''));
    // A rule says who may be asked. Only where it cannot is that left to the vector's signers.
    const entitled = rules.flatMap(({ actor }) => {
        if (actor.kind === 'invoker')
            return signers;
        const value = actor.kind === 'argument' ? inputs.get(actor.argument) : undefined;
        return value ? [value] : [];
    });
    const allowed = rules.length > 0 ? entitled : signers;
    return {
        holds: call.asked.every((request) => allowed.some((signer) => (0,model_value/* sameValue */.eE)(signer, (0,model_value/* address */.hl)(request.address)))),
        subject: 'who is asked',
        expected: allowed.length === 0
            ? 'nobody'
            : `only ${allowed.map((signer) => (0,model_value/* describeValue */.bp)(signer, names)).join(', ')}`,
        actual: whoWasAsked(observation),
    };
}
function describeCoverage({ coverage: { mode, arguments: listed } }) {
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
function coverage(rule, actor, requests, observation) {
    const { inputs } = observation;
    const signed = requests
        .flatMap(({ calls }) => calls)
        .flatMap(({ args }) => args.flatMap(leavesOf));
    const covered = [...inputs].filter(([, value]) => [actor, ...signed].some((item) => (0,model_value/* sameValue */.eE)(item, value)));
    const names = covered.map(([name]) => name);
    const { mode, arguments: listed } = rule.coverage;
    const enough = mode === 'at_most' || listed.every((name) => names.includes(name));
    const permitted = [actor, ...listed.flatMap((name) => inputs.get(name) ?? [])];
    const noMore = mode === 'at_least' ||
        covered.every(([, value]) => permitted.some((item) => (0,model_value/* sameValue */.eE)(item, value)));
    const holds = names.length === inputs.size || (enough && noMore);
    const signsADigest = signed.some((item) => item.kind === 'bytes' && !covered.some(([, value]) => (0,model_value/* sameValue */.eE)(item, value)));
    return {
        holds: !holds && signsADigest
            ? (0,model_observation/* unknown */.L)('not_applicable', 'the contract signs bytes, which may be a digest of the arguments')
            : holds,
        subject: 'the signed arguments',
        expected: describeCoverage(rule),
        actual: names.join(', ') || 'none',
    };
}

// EXTERNAL MODULE: ./src/judge/evaluate.ts
var evaluate = __webpack_require__(732);
// EXTERNAL MODULE: ./src/judge/events.ts + 1 modules
var events = __webpack_require__(3651);
// EXTERNAL MODULE: ./src/model/invocation.ts
var invocation = __webpack_require__(3839);
// EXTERNAL MODULE: ./src/judge/refusal.ts
var judge_refusal = __webpack_require__(8443);
;// CONCATENATED MODULE: ./src/judge/outcome.ts








function outcomeOf({ vector, call }) {
    const expected = vector.expected.outcome;
    if (call.kind === 'returned')
        return expected === 'failure' ? 'unexpected_success' : 'success';
    if ((0,judge_refusal/* excuseFor */.Rp)(call))
        return 'execution_error';
    return expected === 'success' ? 'unexpected_failure' : 'expected_failure';
}
const EXPECTATIONS = { success: 'accepted', failure: 'refused', either: 'accepted or refused' };
function judgeOutcome(observation) {
    const { vector, call, method, errorNames } = observation;
    const outcome = outcomeOf(observation);
    const excuse = call.kind === 'refused' ? (0,judge_refusal/* excuseFor */.Rp)(call) : undefined;
    const asExpected = outcome === 'success' || outcome === 'expected_failure';
    return (0,judge_judgement/* checkOf */.EG)({ id: 'outcome', tier: vector.tier, ...demandOf(observation) }, {
        holds: excuse
            ? (0,model_observation/* unknown */.L)('undecided', excuse)
            : asExpected || (standInDoubt(observation) ?? false),
        subject: method.name,
        expected: EXPECTATIONS[vector.expected.outcome],
        actual: call.kind === 'returned' ? 'accepted' : `refused with ${(0,judge_refusal/* describeRefusal */.a2)(call, errorNames)}`,
    });
}
/** The rule that demands this outcome, so that the vectors which share it read as one finding. */
function demandOf(observation) {
    const { vector, before } = observation;
    const tier = vector.tier ?? 'spec';
    const own = { rule: vector.id, requirement: vector.title };
    if (vector.expected.outcome !== 'failure') {
        const { behaviors } = (0,judge_rules/* matchBehaviors */.jZ)(observation, before, 'success');
        const demanding = behaviors.filter(({ may_refuse }) => may_refuse !== true);
        const behavior = demanding.find((item) => (item.tier ?? 'spec') === tier) ??
            demanding.find((item) => tier !== 'interop' && item.tier !== 'interop');
        return {
            category: 'behavior',
            ...(behavior ? { rule: behavior.id, requirement: behavior.summary } : own),
        };
    }
    const failure = (0,judge_rules/* expectedFailure */.xq)(observation);
    const signerRule = (0,judge_rules/* authorizationRules */.LT)(observation).find(({ actor }) => actor.kind === 'argument');
    if ((0,judge_rules/* isWronglySigned */.rv)(observation) && signerRule) {
        const isOverOtherInputs = vector.authorization.signed_inputs !== undefined;
        return isOverOtherInputs
            ? { category: 'authorization', rule: coverageRule(signerRule), requirement: vector.title }
            : { category: 'authorization', rule: signerRule.id, requirement: signerRule.summary };
    }
    const demand = (0,judge_rules/* matchBehaviors */.jZ)(observation, before, 'failure').behaviors[0] ?? failure;
    return {
        category: 'failure',
        ...(demand ? { rule: demand.id, requirement: demand.summary } : own),
    };
}
/** What the profile's failure says of the refusal itself. */
function judgeRefusal(observation, moments) {
    const { call, vector } = observation;
    const failure = (0,judge_rules/* expectedFailure */.xq)(observation);
    if (call.kind !== 'refused' || !failure)
        return [];
    const aspects = [
        ['error-code', failure.error_codes.policy !== 'any' && errorCode(failure, call, observation)],
        ['raised-by', failure.expected.raised_by !== undefined && origin(failure, call)],
        ['no-effect', !failure.expected.mutates_state && (0,judge_invariants/* stillness */.q)(observation, moments)],
    ];
    const source = {
        rule: failure.id,
        category: 'failure',
        tier: vector.tier,
        requirement: failure.summary,
    };
    return aspects.flatMap(([aspect, judgement]) => judgement ? [(0,judge_judgement/* checkOf */.EG)({ ...source, id: `${failure.id}.${aspect}` }, judgement)] : []);
}
function errorCode({ error_codes: { allowed = [] } }, refusal, { errorNames }) {
    const { error } = refusal;
    const numbers = error.type === 'Contract' ? [error.code, error.code.slice(1)] : [];
    const spellings = [
        (0,invocation/* describeHostError */.O)(error),
        ...numbers,
        ...(0,judge_refusal/* contractErrorNames */.dS)(refusal, errorNames),
    ];
    return {
        holds: allowed.some((code) => spellings.includes(String(code))),
        subject: 'the error',
        expected: allowed.join(' or '),
        actual: (0,judge_refusal/* describeRefusal */.a2)(refusal, errorNames),
    };
}
/** A failed `require_auth` counts as the contract's, since it was the contract that asked. */
function origin({ expected }, { error }) {
    const raisedBy = ['Contract', 'WasmVm', 'Auth'].includes(error.type) ? 'contract' : 'host';
    return {
        holds: raisedBy === expected.raised_by,
        subject: 'the error',
        expected: `raised by the ${expected.raised_by ?? ''}`,
        actual: `raised by the ${raisedBy}: ${(0,invocation/* describeHostError */.O)(error)}`,
    };
}

// EXTERNAL MODULE: ./src/judge/predicate.ts
var judge_predicate = __webpack_require__(3538);
// EXTERNAL MODULE: ./src/judge/scope.ts
var scope = __webpack_require__(187);
;// CONCATENATED MODULE: ./src/judge/judge.ts











/** Observations in, checks out. */
function judge(observation) {
    const outcome = judgeOutcome(observation);
    const wasAccepted = observation.call.kind === 'returned';
    if (outcome.result === 'undecided')
        return [outcome];
    const moments = (0,scope/* momentsOf */.Zn)(observation);
    const rules = (0,judge_rules/* rulesFor */.NP)(observation, observation.before, wasAccepted ? 'success' : 'failure');
    const invariants = (0,judge_invariants/* judgeInvariants */.H)(rules.invariants, observation, moments);
    // The profile's other rules describe a call that went the other way.
    if (outcome.result === 'failed')
        return withUniqueIds([outcome, ...invariants, ...judgeAssertions(observation, moments)]);
    return withUniqueIds([
        outcome,
        ...judgeRefusal(observation, moments),
        ...judgeAuthorization(observation, moments),
        ...judgeBehaviors(rules, moments),
        ...(0,events/* judgeEvents */.j)(rules.behaviors, observation, moments.after),
        ...invariants,
        ...judgeReturn(observation, moments),
        ...judgeAssertions(observation, moments),
    ]);
}
function judgeBehaviors({ behaviors, doubtful }, moments) {
    const sourceOf = ({ id, tier, summary }) => ({
        rule: id,
        category: 'behavior',
        tier,
        requirement: summary,
    });
    return [
        ...behaviors.flatMap((behavior) => (behavior.postconditions ?? []).map((predicate) => (0,judge_judgement/* checkOf */.EG)(sourceOf(behavior), (0,judge_predicate/* judgePredicate */.Vu)(predicate, moments)))),
        ...doubtful.map(({ behavior, doubt }) => (0,judge_judgement/* checkOf */.EG)(sourceOf(behavior), (0,judge_judgement/* unjudged */.bC)(doubt, 'its preconditions'))),
    ];
}
function judgeReturn(observation, { before }) {
    const { call, vector, method } = observation;
    if (call.kind !== 'returned')
        return [];
    const source = {
        id: 'returns',
        rule: vector.id,
        category: 'behavior',
        tier: vector.tier,
        requirement: vector.title,
    };
    const shown = { subject: `the result of ${method.name}`, actual: (0,judge_judgement/* show */.WU)(call.value, observation) };
    if (!method.found_by_setup && !(0,model_value/* hasType */.df)(call.value, method.returns.type)) {
        const declared = {
            ...source,
            rule: `${method.id}-signature`,
            category: 'interface',
            tier: method.tier,
        };
        return [
            (0,judge_judgement/* checkOf */.EG)(declared, {
                ...shown,
                holds: false,
                expected: `a ${(0,value_type/* describeType */.MF)(method.returns.type)}`,
            }),
        ];
    }
    if (!vector.expected.returns)
        return [];
    const expected = (0,evaluate/* evaluate */._3)(vector.expected.returns, before);
    const holds = expected.kind === 'unknown' ? expected : (0,model_value/* sameValue */.eE)(call.value, expected);
    return [(0,judge_judgement/* checkOf */.EG)(source, { ...shown, holds, expected: (0,judge_judgement/* show */.WU)(expected, observation) })];
}
function judgeAssertions({ vector }, moments) {
    const ofState = (vector.expected.state_assertions ?? []).map((assertion) => ({
        ...assertion,
        category: 'state',
    }));
    return [...ofState, ...(vector.assertions ?? [])].map(({ id, category, description, predicate }) => (0,judge_judgement/* checkOf */.EG)({ id, rule: vector.id, category, tier: vector.tier, requirement: description }, (0,judge_predicate/* judgePredicate */.Vu)(predicate, moments)));
}
function withUniqueIds(checks) {
    const seen = new Map();
    return checks.map((check) => {
        const count = (seen.get(check.id) ?? 0) + 1;
        seen.set(check.id, count);
        return count === 1 ? check : { ...check, id: `${check.id}.${count}` };
    });
}

// EXTERNAL MODULE: ./src/judge/probes.ts
var probes = __webpack_require__(9592);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(7206);
// EXTERNAL MODULE: ./src/runner/act.ts
var act = __webpack_require__(4486);
// EXTERNAL MODULE: ./src/contract/arguments.ts
var contract_arguments = __webpack_require__(9086);
// EXTERNAL MODULE: ./src/fixture/plan-text.ts
var plan_text = __webpack_require__(9672);
// EXTERNAL MODULE: ./src/ledger/ledger.ts
var ledger = __webpack_require__(2420);
// EXTERNAL MODULE: ./src/runner/setting.ts
var runner_setting = __webpack_require__(438);
;// CONCATENATED MODULE: ./src/runner/given.ts









/** Takes one step between the fixture and the call under test, and says what it did. */
async function takeStep(world, vector, step) {
    if ('call' in step)
        return callMethod(world, vector, step);
    if ('setup' in step)
        return callFunction(world, vector, step);
    await (0,fixture_arrange/* advance */.np)(world, step.advance_to);
    return `the clock moves to ledger ${step.advance_to}`;
}
async function callMethod(world, vector, step) {
    const method = world.recipe.profile.methods.find(({ id }) => id === step.call);
    if (step.may_fail && (!method || (0,methods/* absenceOf */.Lr)(method, world.recipe)))
        return undefined;
    if (!method)
        throw new obstacle/* Obstacle */.I3('not_applicable', `the profile has no method ${step.call}`);
    const { setting, call } = await (0,runner_setting/* prepare */.i)(world, vector, method, step.inputs);
    const result = await (0,methods/* invokeMethod */.k9)(world, method, call, step.signers ? (0,act/* only */.j6)(world, step.signers) : ledger/* AS_ASKED */.o);
    if (!step.may_fail)
        (0,act/* accepted */.qG)(result, call, setting);
    return (0,act/* describeInvocation */.aN)(call, step.signers ? `signed by ${step.signers.join(' and ') || 'nobody'}` : '', result, setting);
}
async function callFunction(world, vector, { setup }) {
    try {
        const refused = await (0,obstacle/* refusalOf */.Of)(() => world.perform(setup));
        if (refused)
            throw new obstacle/* Obstacle */.I3('undecided', refused.message);
        return `${(0,plan_text/* describeStep */.Ey)(setup)}: accepted`;
    }
    catch (error) {
        if (!(error instanceof contract_arguments/* ArgumentError */.c1 || error instanceof errors/* ProfileError */.eo))
            throw error;
        throw new errors/* ProfileError */.eo(`The vector ${vector.id} cannot call ${setup.call}: ${error.message}`);
    }
}

// EXTERNAL MODULE: ./src/runner/observe.ts
var observe = __webpack_require__(354);
;// CONCATENATED MODULE: ./src/runner/written-state.ts





const CAVEAT = 'but on a written balance, which the token might never reach; `fund:` in estamora.yaml says how to fund';
/**
 * A written balance may be a state that the token could never reach. A failure that this could
 * explain is undecided: one about the supply, a burn or an overflow where the supply could not be
 * raised with it, and any at the limits of an i128.
 */
function doubtWrittenState(checks, observation, { books: { written } }) {
    if (!written || (written.supplyRaised && !written.isExtreme))
        return checks;
    if (!checks.some(({ result }) => result === 'failed'))
        return checks;
    const { supply } = (0,scope/* resourceMethods */.DT)(observation.profile);
    const hide = (snapshot) => new Map([...snapshot].map(([id, item]) => [
        id,
        item.probe.method === supply ? { ...item, reading: (0,model_observation/* unknown */.L)('undecided', '') } : item,
    ]));
    const withoutSupply = judge({
        ...observation,
        before: hide(observation.before),
        after: hide(observation.after),
    });
    const failsAnyway = (check) => withoutSupply.some(({ id, result }) => id === check.id && result === 'failed');
    const changesSupply = (0,judge_rules/* behaviorsOf */.Rs)(observation)
        .flatMap(({ postconditions = [] }) => postconditions.filter(({ kind }) => kind === 'delta').flatMap(judge_predicate/* expressionsOf */.Bi))
        .some((expression) => expression.kind === 'read' && expression.method === supply?.name);
    const isSuspect = written.isExtreme ||
        (changesSupply && observation.call.kind === 'refused') ||
        (0,judge_rules/* expectedFailure */.xq)(observation)?.category === 'arithmetic_overflow';
    // A refusal of an amount that only we could put there shows no more than the token's own limit.
    const result = written.isExtreme && observation.call.kind === 'refused' ? 'not_applicable' : 'undecided';
    return checks.map((check) => check.result === 'failed' && (isSuspect || !failsAnyway(check))
        ? {
            ...check,
            result,
            blocked_by: observation.method.name,
            actual: `${check.actual}, ${CAVEAT}`,
        }
        : check);
}

;// CONCATENATED MODULE: ./src/runner/run-vector.ts












async function runVector(written, recipe, arrange) {
    const story = [];
    try {
        const method = methodOf(written, recipe);
        const { world, vector } = await arrange(written, method);
        story.push(describeStart((0,fixture_arrange/* startingStateOf */.fA)(vector, method, recipe.profile)));
        for (const step of vector.given ?? []) {
            const taken = await takeStep(world, vector, step);
            if (taken !== undefined)
                story.push(taken);
        }
        const { observation, checks } = await judgeCall(world, vector, method, story);
        const { call } = observation;
        return {
            ...headerOf(vector, recipe),
            outcome: outcomeOf(observation),
            backend: world.ledger.backend,
            calls: story,
            checks,
            ...(call.kind === 'returned' && { cost: call.cost }),
        };
    }
    catch (error) {
        if (error instanceof obstacle/* Obstacle */.I3)
            return { ...unjudged(written, recipe, error), calls: story };
        if (error instanceof errors/* ExecutionError */.Re)
            return unjudged(written, recipe, new obstacle/* Obstacle */.I3('undecided', error.message));
        throw error;
    }
}
/** Observe, act, observe, judge. */
async function judgeCall(world, vector, method, story) {
    const prepared = await (0,runner_setting/* prepare */.i)(world, vector, method, vector.inputs);
    const { setting } = prepared;
    const { signing, manner } = await (0,act/* signingFor */.Jn)(world, prepared, story);
    const before = await (0,observe/* observe */.l)(world, setting, (0,probes/* needsBefore */.lM)(setting), 'before');
    const judged = await actAndJudge(world, prepared, signing, before);
    story.push((0,act/* describeInvocation */.aN)(prepared.call, manner, judged.observation.call, setting));
    return judged;
}
async function actAndJudge(world, prepared, signing, before) {
    const { setting } = prepared;
    const call = await (0,act/* act */.Rb)(world, prepared, signing);
    const happened = call.kind === 'returned' ? 'success' : 'failure';
    // The host rolls a refused call back.
    const standing = happened === 'failure' ? before : undefined;
    const after = await (0,observe/* observe */.l)(world, setting, (0,probes/* needsAfter */.Gi)(setting, before, happened), 'after', standing);
    const observation = { ...setting, before, call, after };
    return { observation, checks: doubtWrittenState(judge(observation), observation, world) };
}
/** The method under test, unless the vector does not apply to this contract. */
function methodOf(vector, recipe) {
    const { profile, roles } = recipe;
    const exclusion = profile.excludes.find((item) => item.vector === vector.id);
    if (exclusion)
        throw new obstacle/* Obstacle */.I3('not_applicable', exclusion.reason);
    const find = (id) => {
        const method = profile.methods.find((item) => item.id === id);
        if (!method)
            throw new obstacle/* Obstacle */.I3('not_applicable', `the profile has no method ${id}`);
        const absence = (0,methods/* absenceOf */.Lr)(method, recipe);
        if (absence)
            throw (0,runner_setting/* obstacleOf */.H)(absence);
        return method;
    };
    const method = find(vector.method);
    vector.requires?.forEach(find);
    if (method.found_by_setup &&
        roles[method.found_by_setup]?.scaled &&
        vector.expected.outcome !== 'failure') {
        throw new obstacle/* Obstacle */.I3('not_applicable', `the contract's ${method.name} takes its amount in another unit`);
    }
    return method;
}
function headerOf({ id, title, method, tier = 'spec', fixtures, given = [] }, { profile }) {
    const nameOf = (methodId) => profile.methods.find((item) => item.id === methodId)?.name ?? methodId;
    const earlier = [
        ...(fixtures.allowances?.length ? ['approve'] : []),
        ...given.flatMap((step) => ('call' in step ? [nameOf(step.call)] : [])),
    ];
    return { id, title, method: nameOf(method), tier, depends_on: earlier };
}
function unjudged(vector, recipe, { verdict, message, blockedBy }) {
    return {
        ...headerOf(vector, recipe),
        outcome: verdict === 'undecided' ? 'execution_error' : null,
        obstacle: verdict,
        backend: null,
        reason: message,
        ...(blockedBy !== undefined && { blocked_by: blockedBy }),
        calls: [],
        checks: [],
    };
}
function describeStart({ sequence, balances, allowances, barred }) {
    const facts = [
        ...balances.map(([name, amount]) => `${name} holds ${amount}`),
        ...allowances.map(({ from, spender, amount, live_until_ledger: expiry }) => `${spender} may spend ${amount} from ${from} through ledger ${expiry}`),
        ...barred.map((name) => `${name} is barred`),
    ];
    return `at ledger ${sequence}${facts.length > 0 ? `: ${facts.join(', ')}` : ''}`;
}


/***/ }),

/***/ 438:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ obstacleOf),
/* harmony export */   i: () => (/* binding */ prepare)
/* harmony export */ });
/* harmony import */ var _fixture_arrange_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7129);
/* harmony import */ var _fixture_methods_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4015);
/* harmony import */ var _fixture_obstacle_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7800);
/* harmony import */ var _fixture_plan_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8250);
/* harmony import */ var _judge_evaluate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(732);
/* harmony import */ var _judge_probes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9592);
/* harmony import */ var _judge_scope_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(187);
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2904);
/* harmony import */ var _observe_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(354);









async function prepare(world, vector, method, inputs) {
    const { recipe, addresses, books } = world;
    const actors = [...vector.fixtures.actors.map(({ name }) => name), _fixture_arrange_js__WEBPACK_IMPORTED_MODULE_0__/* .REST */ .pX].flatMap((name) => addresses.get(name) ?? []);
    const setting = {
        profile: recipe.profile,
        vector,
        method,
        contract: world.contract,
        sequence: world.sequence,
        actors: addresses,
        names: world.names,
        holders: [...new Set([...actors, ...books.premintHolders])],
        premint: books.premint,
        standIns: new Set((0,_fixture_plan_js__WEBPACK_IMPORTED_MODULE_8__/* .standInsOf */ .c7)(recipe.plan).map((name) => world.addressOf(name))),
        errorNames: recipe.target.interface.errors,
        inputs: new Map(),
    };
    const snapshot = await (0,_observe_js__WEBPACK_IMPORTED_MODULE_7__/* .observe */ .l)(world, setting, (0,_judge_probes_js__WEBPACK_IMPORTED_MODULE_4__/* .needsOf */ .hN)(Object.values(inputs)), 'before');
    const args = (0,_judge_evaluate_js__WEBPACK_IMPORTED_MODULE_3__/* .argumentsFor */ .Oz)(method, method.args.map(({ name }) => inputs[name]), (0,_judge_scope_js__WEBPACK_IMPORTED_MODULE_5__/* .scopeOf */ .Od)(setting, snapshot));
    if ((0,_judge_evaluate_js__WEBPACK_IMPORTED_MODULE_3__/* .isUnknown */ .t8)(args))
        throw obstacleOf(args);
    const call = (0,_fixture_methods_js__WEBPACK_IMPORTED_MODULE_1__/* .callOf */ .C8)(world, method, args);
    if ((0,_judge_evaluate_js__WEBPACK_IMPORTED_MODULE_3__/* .isUnknown */ .t8)(call))
        throw obstacleOf(call);
    return {
        setting: {
            ...setting,
            inputs: new Map(method.args.map(({ name }, i) => [name, args[i] ?? _model_value_js__WEBPACK_IMPORTED_MODULE_6__/* .VOID */ .tV])),
        },
        call,
    };
}
function obstacleOf({ result, reason, blockedBy }) {
    return new _fixture_obstacle_js__WEBPACK_IMPORTED_MODULE_2__/* .Obstacle */ .I3(result === 'not_applicable' ? result : 'undecided', reason, blockedBy);
}


/***/ })

};
