export const id = 985;
export const ids = [985];
export const modules = {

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

/***/ 7985:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  rustTestOf: () => (/* binding */ rustTestOf)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/model/claim.ts
var model_claim = __webpack_require__(5821);
// EXTERNAL MODULE: ./src/model/installation.ts + 1 modules
var installation = __webpack_require__(565);
// EXTERNAL MODULE: ./src/model/value.ts
var model_value = __webpack_require__(2904);
;// CONCATENATED MODULE: ./src/repro/syntax.ts
// Foreign text as Rust. It stays text: only printable ASCII is written as it is.
function escaped(text) {
    return Buffer.from(text)
        .toString()
        .replace(/[^ -~]/gu, (character) => `\\u{${(character.codePointAt(0) ?? 0).toString(16)}}`);
}
function stringLiteral(text) {
    return `"${escaped(text.replace(/["\\]/g, '\\$&'))}"`;
}
/** The space keeps it from being a doc comment. */
function comment(text) {
    const lines = escaped(text.trim().replace(/\s+/g, ' ')).match(/\S.{0,92}(?= |$)|\S+/g) ?? [];
    return lines.map((line) => `// ${line}`);
}
/** Rust's keywords, and the names that the test and its support use. */
const RESERVED = `_ abstract address as async await become before box break bytes chain const continue crate do dyn
  else enum extern false final fn for from_xdr gen hex if impl in left let list loop macro map match mod
  move mut next outcome override priv pub ref return right self static struct sum super support symbol text
  trait true try type typeof union unsafe unsized use val virtual wasm where while yield`.split(/\s+/);
/** Gives each thing a variable of its own. */
class Variables {
    taken = new Set(RESERVED);
    next(words) {
        const parts = words
            .toLowerCase()
            .replaceAll("'s ", 's ')
            .match(/[a-z0-9]+/g);
        const joined = (parts ?? ['value']).filter((word) => !['the', 'an'].includes(word)).join('_');
        const stem = joined
            .slice(0, 60)
            .replace(/^(?=\d|$)/, 'n')
            .replace(/_$/, '');
        let name = stem;
        for (let count = 2; this.taken.has(name); count++)
            name = `${stem}_${count}`;
        this.taken.add(name);
        return name;
    }
}

;// CONCATENATED MODULE: ./src/repro/assertion.ts
// A claim as Rust: the probes that it needs around the call, and its assertions.



const COMPARISONS = ['==', '!=', '<', '<=', '>', '>='];
const ARITHMETIC = ['+', '-', '*', '/', '%'];
const CONDITIONS = [...COMPARISONS, 'in', 'and', 'or', 'not', 'signs'];
const METHODS = {
    get: 'get',
    len: 'size',
    or_void: 'or_void',
    min: 'min',
    max: 'max',
    like: 'like',
    range: 'range',
};
function isCondition(term) {
    if (term.kind === 'operation')
        return CONDITIONS.includes(term.op);
    if (term.kind === 'quantifier')
        return term.op !== 'sum';
    return 'of' in term && term.of === 'accepted';
}
class Assertion {
    claim;
    expressions;
    variables;
    names;
    /** The variable that holds each. */
    probes = new Map();
    bound = new Map();
    constructor(claim, expressions, variables, names) {
        this.claim = claim;
        this.expressions = expressions;
        this.variables = variables;
        this.names = names;
    }
    /** Those of this moment, each once. */
    probeLines(moment) {
        const due = (0,model_claim/* termsIn */.L2)(this.claim).filter((term) => term.kind === 'probe' && term.moment === moment);
        const kept = moment === 'before' && due.some(({ args }) => args) ? ['let before = chain.fork();'] : [];
        const named = due.flatMap((probe) => {
            if (probe.args)
                return [];
            const [key, source] = [this.keyOf(probe), this.sourceOf(probe)];
            if (this.probes.has(key))
                return [];
            const words = (0,model_value/* describeCall */.GC)(probe.call.name, probe.call.args, this.names).slice(0, 40);
            const variable = this.variables.next([probe.of === 'result' ? '' : probe.of, words, moment].join(' '));
            this.probes.set(key, variable);
            return `let ${variable} = ${source};`;
        });
        return [...named, ...kept];
    }
    lines(message, claim = this.claim) {
        const said = `"{}", ${stringLiteral(message)}`;
        if (claim.kind !== 'operation')
            return [`assert!(${this.condition(claim)}, ${said});`];
        const { op, operands } = claim;
        if (op === 'and')
            return operands.flatMap((part) => this.lines(message, part));
        if (!COMPARISONS.includes(op))
            return [`assert!(${this.condition(claim, true)}, ${said});`];
        const sides = operands.map((side) => this.value(side, true)).join(', ');
        if (op === '==' || op === '!=')
            return [`assert_${op === '==' ? 'eq' : 'ne'}!(${sides}, ${said});`];
        return [
            `let (left, right) = (${sides});`,
            `assert!(left ${op} right, "{}: {left} is not ${op} {right}", ${stringLiteral(message)});`,
        ];
    }
    nameOf(variable) {
        const name = this.bound.get(variable) ?? this.variables.next(variable.name);
        this.bound.set(variable, name);
        return name;
    }
    keyOf(probe) {
        return `${probe.moment} ${this.sourceOf(probe)}`;
    }
    /** One whose arguments follow from other answers is made where it is needed. */
    sourceOf({ of, call, args: live, moment }) {
        const args = this.expressions.call(call, live?.map((arg) => this.value(arg, true)));
        const chain = live && moment === 'before' ? 'before' : 'chain';
        if (of === 'result')
            return `${chain}.read(${args})`;
        return of === 'expiry' ? `${chain}.expiry(${args})` : `${chain}.rehearse(${args}).${of}`;
    }
    /** `isWhole` where it needs no parentheses. */
    value(term, isWhole = false) {
        return isCondition(term) ? `val(${this.print(term, true)})` : this.print(term, isWhole);
    }
    condition(term, isWhole = false) {
        if (isCondition(term))
            return this.print(term, isWhole);
        const test = `${this.print(term)} == val(true)`;
        return isWhole ? test : `(${test})`;
    }
    print(term, isWhole = false) {
        switch (term.kind) {
            case 'value':
                return this.expressions.value(term.value);
            case 'probe':
                return this.probes.get(this.keyOf(term)) ?? this.sourceOf(term);
            case 'outcome':
                return `outcome.${term.of}${term.of === 'event_names' ? '()' : ''}`;
            case 'count': {
                const part = (value) => value ? `Some(${this.expressions.value(value)})` : 'None';
                const fields = term.fields.map(([name, value]) => `(${stringLiteral(name)}, ${part(value)})`);
                return `outcome.count(&[${term.topics.map(part).join(', ')}], &[${fields.join(', ')}])`;
            }
            case 'operation':
                return this.operation(term.op, term.operands, isWhole);
            case 'variable':
                return this.nameOf(term);
            case 'quantifier': {
                const [member, place = '_'] = term.variables.map((variable) => this.nameOf(variable));
                const members = `${this.value(term.over)}.members()`;
                const parameters = `|(${member ?? '_'}, ${place})|`;
                return term.op === 'sum'
                    ? `${members}.map(${parameters} ${this.value(term.body, true)}).fold(val(0), |sum, next| sum + next)`
                    : `${members}.${term.op}(${parameters} ${this.condition(term.body, true)})`;
            }
        }
    }
    operation(op, operands, isWhole) {
        const grouped = (text) => (isWhole ? text : `(${text})`);
        const whole = operands.map((operand) => this.value(operand, true));
        const [first = '', second = ''] = operands.map((operand) => this.value(operand));
        const tests = operands.map((operand) => this.condition(operand));
        if ([...COMPARISONS, ...ARITHMETIC].includes(op))
            return operands.length === 1
                ? first
                : grouped(operands.map((operand) => this.value(operand)).join(` ${op} `));
        switch (op) {
            case 'and':
            case 'or':
                return grouped(tests.join(op === 'and' ? ' && ' : ' || '));
            case 'not':
                return `!${tests.join()}`;
            case 'in':
                return `${second}.contains(${whole[0] ?? ''})`;
            case 'signs':
                return `outcome.signs(${whole.join(', ')})`;
            case 'if':
                return grouped(`if ${operands
                    .slice(0, 1)
                    .map((test) => this.condition(test, true))
                    .join()} { ${whole.slice(1).join(' } else { ')} }`);
            case 'list':
                return `list(&[${whole.join(', ')}])`;
            case 'map':
                return `map(&[${whole.map((part, i) => (i % 2 === 0 ? `(${part}` : `${part})`)).join(', ')}])`;
            case 'len':
            case 'range':
            case 'or_void':
                return `${first}.${METHODS[op]}()`;
            case 'get':
            case 'like':
            case 'min':
            case 'max':
                return whole.slice(1).reduce((text, next) => `${text}.${METHODS[op]}(${next})`, first);
            default:
                return first;
        }
    }
}

// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/base/strkey.js + 7 modules
var strkey = __webpack_require__(3697);
;// CONCATENATED MODULE: ./src/repro/needed.ts
// Set-up prepares for every check. A test leaves out what its own never comes near.



/** Addresses and hashes. */
function namedIn(values) {
    return values
        .flatMap((value) => (value ? (0,model_value/* scalarsIn */.PX)(value) : []))
        .flatMap((scalar) => scalar.kind === 'address' || scalar.kind === 'bytes' ? scalar.value : []);
}
function namedInCall({ contract, args }) {
    return [contract, ...namedIn(args)];
}
function namedInAct(act) {
    if (act.kind === 'deploy')
        return namedIn(act.args);
    return act.kind === 'call' ? [...namedInCall(act.call), ...(act.signers ?? [])] : [];
}
function namedInTerm(term) {
    if (term.kind === 'probe')
        return namedInCall(term.call);
    if (term.kind === 'value')
        return namedIn([term.value]);
    return term.kind === 'count'
        ? namedIn([...term.topics, ...term.fields.map(([, value]) => value)])
        : [];
}
function neededSteps({ steps, last, claim }) {
    const all = [...steps, ...(last ? [last] : [])].map(({ act }) => act);
    const ofClaim = (0,model_claim/* termsIn */.L2)(claim).flatMap(namedInTerm);
    // A stand-in's code or a written entry may name anything.
    const bytes = all.flatMap((act) => {
        if (act.kind === 'write')
            return Buffer.from(act.xdr, 'base64');
        return act.kind === 'deploy' && !act.isActor ? Buffer.from(act.wasm.bytes) : [];
    });
    const isOn = (act, contract) => act.kind === 'call' && act !== last?.act && act.call.contract === contract;
    const isNamed = (place, acts) => [...acts.flatMap(namedInAct), ...ofClaim].includes(place) ||
        bytes.some((one) => one.includes(Buffer.from(rawOf(place))));
    const isWritten = all.some(({ kind }) => kind === 'write');
    const idleAssets = all.flatMap((act) => act.kind === 'asset' &&
        !isWritten &&
        !isNamed(act.address, all.filter((other) => !isOn(other, act.address)))
        ? act.address
        : []);
    const kept = all.filter((act) => !idleAssets.some((asset) => isOn(act, asset) || (act.kind === 'asset' && act.address === asset)));
    return steps.filter(({ act }) => {
        if (act.kind === 'upload')
            return isNamed(act.wasm.sha256, kept);
        return act.kind === 'account' ? isNamed(act.address, kept) : kept.includes(act);
    });
}
function rawOf(place) {
    if (place.startsWith('C'))
        return strkey/* StrKey */.L8.decodeContract(place);
    return place.startsWith('G') ? strkey/* StrKey */.L8.decodeEd25519PublicKey(place) : Buffer.from(place, 'hex');
}

// EXTERNAL MODULE: ./node_modules/@stellar/stellar-sdk/lib/esm/xdr/generated/sc-val.js + 10 modules
var sc_val = __webpack_require__(1143);
// EXTERNAL MODULE: ./src/contract/scval.ts
var scval = __webpack_require__(979);
// EXTERNAL MODULE: ./src/corpus/diagnostic.ts
var diagnostic = __webpack_require__(5297);
// EXTERNAL MODULE: ./src/model/value-type.ts
var value_type = __webpack_require__(3565);
;// CONCATENATED MODULE: ./src/repro/values.ts
// Values and code, as expressions of contracts/repro/src/lib.rs.







const PRIMITIVES = ['u32', 'i32', 'u64', 'i64', 'u128', 'i128'];
function hexOf(bytes) {
    return Buffer.from(bytes).toString('hex');
}
function asXdr(value) {
    return `from_xdr("${hexOf(sc_val/* ScVal */.wq.fromJson((0,scval/* toScVal */.$T)(value)).toXdr())}")`;
}
function integerExpression(value) {
    // What a rule has calculated may be past its type.
    if (!(0,value_type/* fits */.lA)(value.value, value.type))
        return asXdr((0,model_value/* integer */.nd)(value.value, 'i256'));
    return PRIMITIVES.includes(value.type) ? `val(${value.value}_${value.type})` : asXdr(value);
}
class Expressions {
    codes;
    /** The variable that holds an address, or a wasm's hash. */
    bound = new Map();
    constructor(codes) {
        this.codes = codes;
    }
    /** A file is read when the test runs, so that the test follows each new build. */
    code({ name, bytes }) {
        const files = this.codes.filter((one) => (0,external_node_fs_.existsSync)(one.name));
        const startsIt = (file) => Buffer.compare(file.bytes, bytes.subarray(0, file.bytes.length)) === 0;
        const file = files.find((one) => one.name === name && startsIt(one)) ?? files.find(startsIt);
        if (!file)
            return `&hex("${hexOf(bytes)}")`;
        const read = `wasm(${stringLiteral((0,diagnostic/* displayPath */.Gt)(file.name, '.'))})`;
        const rest = hexOf(bytes.subarray(file.bytes.length));
        return rest === '' ? `&${read}` : `&[${read}, hex("${rest}")].concat()`;
    }
    value(value) {
        switch (value.kind) {
            case 'void':
                return 'val(())';
            case 'bool':
                return `val(${String(value.value)})`;
            case 'integer':
                return integerExpression(value);
            case 'address':
                if (value.muxedId !== undefined)
                    return asXdr(value);
                return this.bound.get(value.value) ?? `address(${stringLiteral(value.value)})`;
            case 'symbol':
                return `symbol(${stringLiteral(value.value)})`;
            case 'string':
                return `text(${stringLiteral(value.value)})`;
            case 'bytes':
                return this.bound.get(value.value) ?? `bytes(${this.bytes(value.value)})`;
            case 'vec':
                return `list(${this.values(value.items)})`;
            case 'map': {
                const pairs = value.entries.map(([key, item]) => `(${this.value(key)}, ${this.value(item)})`);
                return `map(&[${pairs.join(', ')}])`;
            }
            case 'opaque':
                return asXdr(value);
        }
    }
    values(values) {
        return `&[${values.map((value) => this.value(value)).join(', ')}]`;
    }
    /** As the arguments of `Chain::call`. */
    call({ contract, name, args }, given) {
        const list = given ? `&[${given.join(', ')}]` : this.values(args);
        return `${this.value((0,model_value/* address */.hl)(contract))}, ${stringLiteral(name)}, ${list}`;
    }
    bytes(hex) {
        const code = this.codes.find(({ bytes }) => hex.length === 2 * bytes.length && hexOf(bytes) === hex);
        return code ? this.code(code) : `&hex(${stringLiteral(hex)})`;
    }
}

;// CONCATENATED MODULE: ./src/repro/test.ts
// A reproduction as one Rust file: the test, and the support that it needs.









const SUPPORT = (0,external_node_path_.join)(installation/* PACKAGE_ROOT */.Y, 'contracts', 'repro', 'src', 'lib.rs');
/** The first whose test utilities have all that the support uses. */
const OLDEST_SDK = 22;
const FREE_TO_REFUSE = 'return; // To refuse it is right too.';
function indented(lines) {
    return lines.map((line) => (line === '' ? line : `    ${line}`));
}
function test_hexOf(base64) {
    return Buffer.from(base64, 'base64').toString('hex');
}
class Body {
    reproduction;
    lines = [];
    variables = new Variables();
    expressions;
    assets = new Set();
    now;
    constructor(reproduction) {
        this.reproduction = reproduction;
        this.expressions = new Expressions(reproduction.steps.flatMap(({ act }) => ('wasm' in act ? act.wasm : [])));
    }
    moveTo(clock) {
        const { now } = this;
        const time = `${clock.sequence}, ${clock.timestamp}`;
        if (!now)
            this.lines.push(`let mut chain = Chain::new("${this.reproduction.deployer}", ${time});`);
        else if (now.sequence !== clock.sequence || now.timestamp !== clock.timestamp)
            this.lines.push(`chain.move_to(${time});`);
        this.now = clock;
    }
    take({ act, clock, mayBeRefused, isOptional }) {
        this.moveTo(clock);
        if (act.kind !== 'call')
            this.lines.push(this.arrangement(act));
        else if (this.assets.has(act.call.contract) && act.call.name === 'trust')
            this.trust(act);
        else if (isOptional)
            this.lines.push(`${this.call(act)}; // It may be refused.`);
        else if (mayBeRefused)
            this.lines.push(`if !${this.call(act)}.accepted {`, `    ${FREE_TO_REFUSE}`, '}');
        else
            this.lines.push(`${this.call(act)}.require();`);
    }
    call({ call, signers }) {
        const args = this.expressions.call(call);
        return signers
            ? `chain.call_signed_by(${this.expressions.values(signers.map(model_value/* address */.hl))}, ${args})`
            : `chain.call(${args})`;
    }
    /** An asset has that function from protocol 26 on. A contract needs no trustline. */
    trust({ call: { contract, args } }) {
        const parties = [(0,model_value/* address */.hl)(contract), ...args].map((party) => this.expressions.value(party));
        if (args.some((holder) => holder.kind === 'address' && holder.value.startsWith('G')))
            this.lines.push(`chain.trustline(${parties.join(', ')});`);
    }
    arrangement(act) {
        const { expressions } = this;
        switch (act.kind) {
            case 'account':
                return this.binding(act.address, `chain.account("${act.address}")`);
            case 'asset':
                this.assets.add(act.address);
                return this.binding(act.address, `chain.asset(${stringLiteral(act.code)}, "${act.issuer}")`);
            case 'upload':
                return this.binding(act.wasm.sha256, `chain.upload(${expressions.code(act.wasm)})`, 'hash');
            case 'deploy': {
                // Its signature is granted like any other, so it needs no code.
                if (act.isActor)
                    return this.binding(act.address, `address("${act.address}")`);
                const parts = [
                    stringLiteral(act.label),
                    expressions.code(act.wasm),
                    expressions.values(act.args),
                ];
                return this.binding(act.address, `chain.deploy(${parts.join(', ')})`, act.label);
            }
            case 'write': {
                const lifetime = act.liveUntil === undefined ? 'None' : `Some(${act.liveUntil})`;
                return `chain.write("${test_hexOf(act.key)}", "${test_hexOf(act.xdr)}", ${lifetime});`;
            }
        }
    }
    binding(place, source, otherwise = 'party') {
        const variable = this.variables.next(this.reproduction.names.get(place) ?? otherwise);
        this.expressions.bound.set(place, variable);
        return `let ${variable} = ${source};`;
    }
}
function bodyOf(reproduction) {
    const { last, claim, clock, names, rule } = reproduction;
    const body = new Body(reproduction);
    const { lines } = body;
    for (const step of neededSteps(reproduction))
        body.take(step);
    const assertion = new Assertion(claim, body.expressions, body.variables, names);
    lines.push('');
    if (last) {
        const terms = (0,model_claim/* termsIn */.L2)(claim);
        const isAboutAcceptance = terms.some((term) => term.kind === 'outcome' && term.of === 'accepted');
        body.moveTo(last.clock);
        lines.push(...assertion.probeLines('before'), `let outcome = ${body.call(last.act)};`);
        if (claim.kind === 'outcome' && isAboutAcceptance)
            lines.push('println!("{}", outcome.refusal);');
        else if (!isAboutAcceptance && last.mayBeRefused)
            lines.push('if !outcome.accepted {', `    ${FREE_TO_REFUSE}`, '}');
        else if (!isAboutAcceptance && last.mayBeRefused === false)
            lines.push('outcome.require();');
    }
    body.moveTo(clock);
    return [...lines, ...assertion.probeLines('after'), ...assertion.lines(rule)];
}
function rustTestOf(reproduction) {
    const { id, rule, requirement, seen, protocol } = reproduction;
    const name = new Variables().next(id);
    const sdk = Math.max(protocol, OLDEST_SDK);
    return [
        ...comment(`${rule}: ${requirement}`),
        ...comment(`Estamora saw ${seen}.`),
        '//',
        ...comment(`Save this as tests/${name}.rs in a crate that has soroban-sdk ${sdk} or later, with the feature "testutils", among its dev-dependencies. Build the wasm, and run: cargo test --test ${name}`),
        '#![allow(unused_variables)]',
        '',
        'use support::*;',
        '',
        '#[test]',
        `fn ${name}() {`,
        ...indented(bodyOf(reproduction)),
        '}',
        '',
        'mod support {',
        ...indented((0,external_node_fs_.readFileSync)(SUPPORT, 'utf8').trimEnd().split(/\r?\n/)),
        '}',
        '',
    ].join('\n');
}


/***/ })

};
