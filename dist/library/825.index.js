export const id = 825;
export const ids = [825];
export const modules = {

/***/ 7825:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  encodeRecord: () => (/* reexport */ encodeRecord),
  encodingOfVector: () => (/* reexport */ encodingOfVector),
  kayVectorOf: () => (/* reexport */ kayVectorOf),
  loadKayCorpus: () => (/* reexport */ loadKayCorpus),
  normalize: () => (/* reexport */ normalize),
  recordFromJson: () => (/* reexport */ recordFromJson),
  recordToJson: () => (/* reexport */ recordToJson),
  runExtractor: () => (/* reexport */ runExtractor),
  stringifyJson: () => (/* reexport */ stringifyJson),
  transactionOf: () => (/* reexport */ transactionOf),
  transactionOfRequest: () => (/* reexport */ transactionOfRequest)
});

// EXTERNAL MODULE: ./src/corpus/diagnostic.ts
var diagnostic = __webpack_require__(5297);
// EXTERNAL MODULE: ./node_modules/@noble/hashes/sha3.js + 1 modules
var sha3 = __webpack_require__(3815);
;// CONCATENATED MODULE: ./src/kay/hex.ts
function fromHex(hex) {
    return Buffer.from(hex.slice(2), 'hex');
}
function toHex(bytes) {
    return `0x${Buffer.from(bytes).toString('hex')}`;
}
/** A slot or a value without its leading zeros, for people to read. */
function shortWord(word) {
    return word.replace(/^0x0+(?=..)/, '0x');
}

;// CONCATENATED MODULE: ./src/kay/transaction.ts
// From here on hex is in lower case, so equal bytes are equal strings and sort as bytes do.
const ZERO_WORD = `0x${'0'.repeat(64)}`;
const NO_CODE = '0x';
const ABSENT_ACCOUNT = {
    nonce: 0n,
    balance: 0n,
    code: NO_CODE,
    storage: new Map(),
};
function transactionOf(vector) {
    const { consensus_outcome, execution_outcome } = vector.expected_normalized_ssr;
    return transactionOfRequest({ ...vector, consensus_outcome, execution_outcome });
}
function transactionOfRequest(request) {
    const accounts = Object.entries(request.pre_state).map(([address, account]) => [
        address.toLowerCase(),
        {
            nonce: BigInt(account.nonce),
            balance: BigInt(account.balance),
            code: account.code.toLowerCase(),
            storage: new Map(Object.entries(account.storage).map(([slot, value]) => [
                slot.toLowerCase(),
                value.toLowerCase(),
            ])),
        },
    ]);
    return {
        fork: request.fork_identifier,
        consensus: request.consensus_outcome,
        execution: request.execution_outcome,
        preState: new Map(accounts),
        journal: request.journal_mutation_sequence.map(eventOf),
    };
}
function eventOf(event) {
    const depth = event.context_depth;
    const address = event.address.toLowerCase();
    switch (event.journal_action) {
        case 'NONCE_MUTATION':
            return { kind: 'nonce', depth, address, value: BigInt(event.new_nonce) };
        case 'BALANCE_MUTATION':
            return { kind: 'balance', depth, address, value: BigInt(event.new_balance) };
        case 'CODE_MUTATION':
            return { kind: 'code', depth, address, value: event.new_code.toLowerCase() };
        case 'STORAGE_MUTATION':
        case 'TRANSIENT_MUTATION': {
            const kind = event.journal_action === 'STORAGE_MUTATION' ? 'storage' : 'transient';
            const slot = event.slot.toLowerCase();
            return { kind, depth, address, slot, value: event.new_value.toLowerCase() };
        }
        case 'FRAME_REVERT':
            return { kind: 'revert', depth };
    }
}
function isBeforeCancun(fork) {
    return fork === 'LONDON' || fork === 'SHANGHAI';
}
/** What each action carries besides its step, depth and address. */
const ACTION_FIELDS = {
    NONCE_MUTATION: ['new_nonce'],
    BALANCE_MUTATION: ['new_balance'],
    CODE_MUTATION: ['new_code'],
    STORAGE_MUTATION: ['slot', 'new_value'],
    TRANSIENT_MUTATION: ['slot', 'new_value'],
    FRAME_REVERT: [],
};

;// CONCATENATED MODULE: ./src/kay/code-hash.ts



const EMPTY_CODE_HASH = toHex((0,sha3/* keccak_256 */.lY)(new Uint8Array()));
function codeHashOf(code) {
    return code === NO_CODE ? EMPTY_CODE_HASH : toHex((0,sha3/* keccak_256 */.lY)(fromHex(code)));
}

;// CONCATENATED MODULE: ./src/kay/frames.ts
/** The mutations that no revert undoes, in order. Each is added once and dropped at most once. */
function survivingMutations(journal) {
    const standing = new Array(journal.length);
    let count = 0;
    // A stack with an entry for each rise in depth, however large: the depth that it rose from, and
    // how many mutations stood then. As objects, a deep stack would keep the garbage collector busy.
    const parents = new Array(journal.length);
    const starts = new Uint32Array(journal.length);
    let top = -1;
    let depth = 0;
    for (const event of journal) {
        if (event.depth > depth) {
            parents[++top] = depth;
            starts[top] = count;
        }
        // A frame that returned leaves its mutations to its parent.
        while ((parents[top] ?? 0) >= event.depth)
            top--;
        if (event.kind === 'revert') {
            // Frames opened along with the reverted one are now empty, so they may close with it.
            count = starts[top] ?? 0;
            depth = parents[top--] ?? 0;
        }
        else {
            standing[count++] = event;
            depth = event.depth;
        }
    }
    standing.length = count;
    return standing;
}

;// CONCATENATED MODULE: ./src/kay/record.ts
function isChanged({ original, current }) {
    return original !== current;
}
function changesAnything({ nonce, balance, codeHash, storage }) {
    return isChanged(nonce) || isChanged(balance) || isChanged(codeHash) || storage.some(isChanged);
}
function mapChange(change, map) {
    return { original: map(change.original), current: map(change.current) };
}
function recordFromJson(json) {
    const lower = (hex) => hex.toLowerCase();
    return {
        consensus: json.consensus_outcome,
        execution: json.execution_outcome,
        accounts: json.account_deltas.map((delta) => ({
            address: lower(delta.address),
            nonce: mapChange(delta.nonce, BigInt),
            balance: mapChange(delta.balance, BigInt),
            codeHash: mapChange(delta.code_hash, lower),
            storage: delta.storage_updates.map((update) => ({
                slot: lower(update.slot),
                ...mapChange(update, lower),
            })),
        })),
    };
}
/** A nonce above 2^53 stays a bigint, which `stringifyJson` writes exactly. */
function recordToJson(record) {
    const exact = (nonce) => (nonce > Number.MAX_SAFE_INTEGER ? nonce : Number(nonce));
    return {
        consensus_outcome: record.consensus,
        execution_outcome: record.execution,
        account_deltas: record.accounts.map((delta) => ({
            address: delta.address,
            nonce: { ...mapChange(delta.nonce, exact) },
            balance: { ...mapChange(delta.balance, String) },
            code_hash: { ...delta.codeHash },
            storage_updates: delta.storage.map((update) => ({ ...update })),
        })),
    };
}

;// CONCATENATED MODULE: ./src/kay/normalize.ts





/**
 * The reference record. Events carry resulting values, so what a fork changes (EIP-6780) is in
 * the journal already, and nothing is destroyed or wiped that the journal does not show.
 */
function normalize({ consensus, execution, preState, journal }) {
    if (consensus === 'Rejected')
        return { consensus, execution, accounts: [] };
    const accounts = Array.from(replay(preState, survivingMutations(journal)), ([address, after]) => deltaOf(address, preState.get(address) ?? ABSENT_ACCOUNT, after))
        .filter(changesAnything)
        .sort((a, b) => (0,diagnostic/* compareText */.n6)(a.address, b.address));
    return { consensus, execution, accounts };
}
function replay(preState, mutations) {
    const written = new Map();
    for (const mutation of mutations) {
        if (mutation.kind === 'transient')
            continue;
        let account = written.get(mutation.address);
        if (account === undefined) {
            account = { ...(preState.get(mutation.address) ?? ABSENT_ACCOUNT), storage: new Map() };
            written.set(mutation.address, account);
        }
        switch (mutation.kind) {
            case 'nonce':
            case 'balance':
                account[mutation.kind] = mutation.value;
                break;
            case 'code':
                account.code = mutation.value;
                break;
            case 'storage':
                account.storage.set(mutation.slot, mutation.value);
        }
    }
    return written;
}
function deltaOf(address, before, after) {
    const original = codeHashOf(before.code);
    return {
        address,
        nonce: { original: before.nonce, current: after.nonce },
        balance: { original: before.balance, current: after.balance },
        codeHash: { original, current: after.code === before.code ? original : codeHashOf(after.code) },
        storage: Array.from(after.storage, ([slot, current]) => ({
            slot,
            original: before.storage.get(slot) ?? ZERO_WORD,
            current,
        }))
            .filter(isChanged)
            .sort((a, b) => (0,diagnostic/* compareText */.n6)(a.slot, b.slot)),
    };
}

// EXTERNAL MODULE: ./node_modules/@chainsafe/ssz/lib/index.js + 96 modules
var lib = __webpack_require__(8018);
;// CONCATENATED MODULE: ./src/kay/ssz.ts


const MAX_ACCOUNTS = 16_384;
const MAX_SLOTS = 65_536;
const CONSENSUS_CODES = { Included: 0, Rejected: 1 };
const EXECUTION_CODES = { Success: 0, Revert: 1, ExceptionalHalt: 2 };
const uint8 = new lib/* UintNumberType */.O_(1);
const uint64 = new lib/* UintBigintType */.iR(8);
const uint256 = new lib/* UintBigintType */.iR(32);
const bytes32 = new lib/* ByteVectorType */.OM(32);
const StorageEntry = new lib/* ContainerType */.Kk({ slot: bytes32, original: bytes32, current: bytes32 });
const AccountEntry = new lib/* ContainerType */.Kk({
    address: new lib/* ByteVectorType */.OM(20),
    nonceOriginal: uint64,
    nonceCurrent: uint64,
    balanceOriginal: uint256,
    balanceCurrent: uint256,
    codeHashOriginal: bytes32,
    codeHashCurrent: bytes32,
    storage: new lib/* ListCompositeType */.S6(StorageEntry, MAX_SLOTS),
});
const SszRecord = new lib/* ContainerType */.Kk({
    consensus: uint8,
    execution: uint8,
    accounts: new lib/* ListCompositeType */.S6(AccountEntry, MAX_ACCOUNTS),
});
function fitsBits(value, bits) {
    return BigInt.asUintN(bits, value) === value;
}
/** The library would wrap an integer and overrun a list without a word. */
function isEncodable({ accounts }) {
    return (accounts.length <= MAX_ACCOUNTS &&
        accounts.every(({ nonce, balance, storage }) => storage.length <= MAX_SLOTS &&
            [nonce.original, nonce.current].every((value) => fitsBits(value, 64)) &&
            [balance.original, balance.current].every((value) => fitsBits(value, 256))));
}
/** SSZ-V1. The record is encoded as it stands: nothing is sorted or dropped. */
function encodeRecord(record) {
    if (!isEncodable(record)) {
        throw new RangeError('The record has a list or an integer that is too large for SSZ-V1.');
    }
    const value = {
        consensus: CONSENSUS_CODES[record.consensus],
        execution: EXECUTION_CODES[record.execution],
        accounts: record.accounts.map(({ address, nonce, balance, codeHash, storage }) => ({
            address: fromHex(address),
            nonceOriginal: nonce.original,
            nonceCurrent: nonce.current,
            balanceOriginal: balance.original,
            balanceCurrent: balance.current,
            codeHashOriginal: fromHex(codeHash.original),
            codeHashCurrent: fromHex(codeHash.current),
            storage: storage.map(({ slot, original, current }) => ({
                slot: fromHex(slot),
                original: fromHex(original),
                current: fromHex(current),
            })),
        })),
    };
    return { bytes: SszRecord.serialize(value), root: toHex(SszRecord.hashTreeRoot(value)) };
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
;// CONCATENATED MODULE: ./src/kay/stringify.ts

/** JSON.stringify, with each bigint written as an exact JSON number. */
function stringifyJson(value, indent) {
    // Node 20 has no JSON.rawJSON, so a bigint passes through a string that no data can hold.
    const mark = (0,external_node_crypto_.randomUUID)();
    const marked = (_key, item) => typeof item === 'bigint' ? `${mark}${String(item)}` : item;
    return JSON.stringify(value, marked, indent).replace(new RegExp(`"${mark}(-?\\d+)"`, 'g'), '$1');
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/corpus/digest.ts + 1 modules
var corpus_digest = __webpack_require__(6520);
// EXTERNAL MODULE: ./src/corpus/document.ts + 1 modules
var corpus_document = __webpack_require__(9876);
// EXTERNAL MODULE: ./src/corpus/json.ts
var json = __webpack_require__(1976);
// EXTERNAL MODULE: ./src/corpus/layout.ts
var layout = __webpack_require__(7392);
// EXTERNAL MODULE: ./src/corpus/problem.ts
var corpus_problem = __webpack_require__(91);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(7206);
// EXTERNAL MODULE: ./src/kay/generated/documents.cjs
var generated_documents = __webpack_require__(9736);
// EXTERNAL MODULE: ./node_modules/jsonc-parser/lib/umd/main.js
var main = __webpack_require__(9547);
// EXTERNAL MODULE: ./src/corpus/source.ts
var corpus_source = __webpack_require__(4447);
// EXTERNAL MODULE: ./src/model/input-file.ts
var input_file = __webpack_require__(4300);
// EXTERNAL MODULE: ./src/corpus/limits.ts
var limits = __webpack_require__(2078);
// EXTERNAL MODULE: ./src/model/wording.ts
var wording = __webpack_require__(1017);
;// CONCATENATED MODULE: ./src/kay/json-text.ts



const MAX_JSON_BYTES = 64 * 1024 * 1024;
/** More than a vector of the largest size holds. It bounds the memory that a file can take. */
const MAX_VALUES = 4_000_000;
const MAX_DIGITS = 300;
class JsonFlaw extends Error {
    rule;
    offset;
    length;
    constructor(rule, message, offset = 0, length = 1) {
        super(message);
        this.rule = rule;
        this.offset = offset;
        this.length = length;
    }
}
/** Strict JSON. Throws a JsonFlaw at the first thing that is wrong. */
function parseJson(text) {
    const root = [];
    const parents = [];
    const large = [];
    let holder = root;
    let key = '';
    let values = 0;
    function add(value, offset) {
        if (++values > MAX_VALUES) {
            throw new JsonFlaw('size-limit', `the document has more than ${MAX_VALUES} values`, offset);
        }
        if (Array.isArray(holder))
            holder.push(value);
        else if (key !== '__proto__')
            holder[key] = value;
        else
            Object.defineProperty(holder, key, { value, enumerable: true, writable: true });
    }
    function open(container, offset) {
        add(container, offset);
        if (parents.push(holder) > limits/* MAX_DEPTH */.lr) {
            const message = `the document is nested deeper than the limit of ${limits/* MAX_DEPTH */.lr} levels`;
            throw new JsonFlaw('depth-limit', message, offset);
        }
        holder = container;
    }
    function close() {
        holder = parents.pop() ?? root;
    }
    (0,main.visit)(text, {
        onObjectBegin(offset) {
            open({}, offset);
        },
        onArrayBegin(offset) {
            open([], offset);
        },
        onObjectEnd: close,
        onArrayEnd: close,
        onObjectProperty(name, offset, length) {
            if (Object.hasOwn(holder, name)) {
                throw new JsonFlaw('duplicate-key', `key ${(0,wording/* quote */.hD)(name)} appears twice`, offset, length);
            }
            key = name;
        },
        onLiteralValue(value, offset, length) {
            if (typeof value === 'number' && !(length < 16 && Number.isSafeInteger(value) && value)) {
                const exact = largeInteger(text.slice(offset, offset + length), offset);
                const place = Array.isArray(holder) ? holder.length : key;
                if (exact !== undefined)
                    large.push({ holder, key: place, exact });
            }
            add(value, offset);
        },
        onError(code, offset, length) {
            const cause = (0,main.printParseErrorCode)(code).replace(/\B[A-Z]/g, ' $&');
            throw new JsonFlaw('json-syntax', `invalid JSON: ${cause.toLowerCase()}`, offset, length);
        },
    }, { disallowComments: true });
    return {
        data: root[0],
        restoreIntegers(form) {
            for (const { holder, key, exact } of large)
                Reflect.set(holder, key, form(exact));
        },
    };
}
/** The exact value of an integer that a double cannot hold, however it is written. */
function largeInteger(written, offset) {
    const value = Number(written);
    if (written.length > MAX_DIGITS || !Number.isFinite(value)) {
        throw new JsonFlaw('out-of-range', 'this number is too large', offset, written.length);
    }
    if (!Number.isInteger(value))
        return undefined;
    const [mantissa = '', exponent = '0'] = written.split(/e/i);
    const [whole = '', fraction = ''] = mantissa.split('.');
    const digits = (whole + fraction).replace(/0+$/, '');
    if (!/[1-9]/.test(digits))
        return undefined;
    const zeros = Number(exponent) + whole.length - digits.length;
    if (zeros < 0) {
        const message = 'this fraction would be read as a whole number';
        throw new JsonFlaw('imprecise-number', message, offset, written.length);
    }
    return Number.isSafeInteger(value) ? undefined : BigInt(digits + '0'.repeat(zeros));
}
const UTF8 = new TextDecoder('utf-8', { fatal: true });
/** Without a BOM, and with plain line ends. */
function decodeText(bytes) {
    try {
        return UTF8.decode(bytes).replaceAll('\r\n', '\n');
    }
    catch {
        throw new JsonFlaw('encoding', 'the text is not UTF-8');
    }
}

// EXTERNAL MODULE: ./src/corpus/schema-problems.ts
var schema_problems = __webpack_require__(1922);
;// CONCATENATED MODULE: ./src/kay/shape.ts

/** The keys are the `@pattern` annotations of vector.ts. */
const FORMS = new Map([
    ['^0x[0-9a-fA-F]{40}$', '0x and 40 hex digits'],
    ['^0x[0-9a-fA-F]{64}$', '0x and 64 hex digits'],
    ['^0x[0-9a-fA-F]*$', '0x and pairs of hex digits'],
    ['^[0-9]+$', 'decimal digits in quotes, such as "250"'],
    ['^KS-(ST|RB|LC|TS|OR)-[0-9]{3}$', 'KS-, one of ST, RB, LC, TS and OR, and -001 or the like'],
]);
/** Where the data breaks its schema, in the words of JSON and hex. */
function shapeProblems(validator, data) {
    return (0,schema_problems/* schemaProblems */.I)(validator, data).map((problem) => {
        const form = FORMS.get(problem.fix?.replace('Write text that matches ', '') ?? '');
        const message = problem.message.replace(/but YAML reads it as (a \w+)$/, 'but is $1');
        return { ...problem, message, ...(form === undefined ? {} : { fix: `Write ${form}` }) };
    });
}

;// CONCATENATED MODULE: ./src/kay/json-file.ts








const MAX_PROBLEMS_OF_A_RULE = 100;
function readJsonFile(file) {
    let text = '';
    try {
        text = decodeText(readBytes(file));
        return { file, text, parsed: parseJson(text) };
    }
    catch (thrown) {
        if (!(thrown instanceof JsonFlaw))
            throw thrown;
        return { file, text, flaw: thrown };
    }
}
function readBytes(file) {
    try {
        const bytes = (0,input_file/* readWithin */.w)(MAX_JSON_BYTES, file);
        if (bytes)
            return bytes;
    }
    catch (thrown) {
        throw new JsonFlaw('unreadable-file', `the file cannot be read: ${(0,errors/* messageOf */.bD)(thrown)}`);
    }
    throw new JsonFlaw('size-limit', 'the file is larger than the limit of 64 MiB');
}
/** Gives the document with exact integers, or adds to the diagnostics why it cannot. */
function toJsonDocument({ file, text, parsed, flaw }, validator, diagnostics) {
    const source = new corpus_source/* Source */.k(file, text);
    if (flaw !== undefined) {
        const { rule, message, offset, length } = flaw;
        const location = text ? source.span(offset, offset + length) : { file, line: 1, column: 1 };
        diagnostics.push({ severity: 'error', rule, message, ...location });
        return undefined;
    }
    const origin = originOf(source, text);
    const { data } = parsed;
    if (!validator(data)) {
        reportSome(origin, shapeProblems(validator, data), diagnostics);
        return undefined;
    }
    // RFC 8785 has only doubles, and advises a string for an integer that does not fit one.
    parsed.restoreIntegers(String);
    const digest = (0,corpus_digest/* digestOf */.o)(data);
    parsed.restoreIntegers((exact) => exact);
    return { ...origin, value: data, digest };
}
function originOf(source, text) {
    // Built on the first question: a valid corpus asks none.
    let tree;
    function locate(path, atKey = false) {
        tree ??= (0,main.parseTree)(text);
        const node = tree && (0,main.findNodeAtLocation)(tree, [...path]);
        if (node === undefined)
            return path.length > 0 ? locate(path.slice(0, -1)) : source.span(0, 1);
        const key = node.parent?.type === 'property' ? node.parent.children?.[0] : undefined;
        const { offset, length } = atKey || node.children ? (key ?? node) : node;
        return source.span(offset, offset + length);
    }
    return { file: source.file, locate };
}
/** One mistake in a generated file repeats itself by the thousand, so the rest are counted. */
function reportSome(origin, problems, diagnostics) {
    const byRule = new Map();
    for (const problem of problems) {
        const key = `${problem.severity} ${problem.rule}`;
        const alike = byRule.get(key) ?? [];
        byRule.set(key, alike);
        alike.push(problem);
    }
    for (const alike of byRule.values()) {
        const shown = alike.slice(0, MAX_PROBLEMS_OF_A_RULE);
        const next = alike[shown.length];
        const message = `${alike.length - shown.length} more findings of this kind start here`;
        (0,corpus_document/* report */.z8)(origin, next ? [...shown, { ...next, message, fix: undefined }] : shown, diagnostics);
    }
}

;// CONCATENATED MODULE: ./src/kay/kay-vector.ts


function kayVectorOf(json) {
    const transaction = transactionOf(json);
    return { id: json.vector_id, json, transaction, reference: normalize(transaction) };
}

;// CONCATENATED MODULE: ./src/kay/cell.ts



function keyOf(cell) {
    return cell.address + (cell.field === 'storage' ? cell.slot : cell.field);
}
function nameOf(cell) {
    const part = cell.field === 'storage' ? `slot ${shortWord(cell.slot)}` : cell.field;
    return `account ${cell.address}, ${part}`;
}
function showValue({ field }, value) {
    return field === 'storage' ? shortWord(String(value)) : String(value);
}
/** A transient write gives the persistent slot that it could be mistaken for. */
function cellOf(mutation) {
    const { address } = mutation;
    switch (mutation.kind) {
        case 'storage':
        case 'transient':
            return { address, field: 'storage', slot: mutation.slot };
        case 'code':
            return { address, field: 'code_hash' };
        default:
            return { address, field: mutation.kind };
    }
}
function writtenValue(mutation) {
    return mutation.kind === 'code' ? codeHashOf(mutation.value) : mutation.value;
}
function valueBefore({ preState }, cell) {
    return valueIn(preState.get(cell.address) ?? ABSENT_ACCOUNT, cell);
}
function blankValue(cell) {
    return valueIn(ABSENT_ACCOUNT, cell);
}
function valueIn(account, cell) {
    switch (cell.field) {
        case 'storage':
            return account.storage.get(cell.slot) ?? ZERO_WORD;
        case 'code_hash':
            return codeHashOf(account.code);
        default:
            return account[cell.field];
    }
}

;// CONCATENATED MODULE: ./src/kay/differences.ts



function isAboutValue(difference) {
    return difference.kind === 'original' || difference.kind === 'current';
}
/** Empty exactly if the record is the reference. A wrong order hides no other difference. */
function differences(transaction, reference, record) {
    return [
        ...outcomeDifferences(reference, record),
        ...disorder(record),
        ...identities(record),
        ...valueDifferences(transaction, reference, record),
    ];
}
function* outcomeDifferences(reference, record) {
    for (const name of ['consensus', 'execution']) {
        const [subject, expected, actual] = [`${name}_outcome`, reference[name], record[name]];
        if (expected !== actual)
            yield { kind: 'outcome', path: [subject], subject, expected, actual };
    }
}
function* disorder({ accounts }) {
    const misplaced = (path, subject, previous, repeats) => repeats
        ? { kind: 'order', path, subject, expected: 'one entry', actual: 'a second entry' }
        : {
            kind: 'order',
            path,
            subject,
            expected: `a place before ${previous}`,
            actual: 'a place after it',
        };
    for (const [index, { address, storage }] of accounts.entries()) {
        const at = ['account_deltas', index];
        const previous = accounts[index - 1]?.address ?? '';
        if (address <= previous) {
            yield misplaced([...at, 'address'], `account ${address}`, previous, address === previous);
        }
        for (const [place, { slot }] of storage.entries()) {
            const previous = storage[place - 1]?.slot ?? '';
            if (slot > previous)
                continue;
            const subject = nameOf({ address, field: 'storage', slot });
            const path = [...at, 'storage_updates', place, 'slot'];
            yield misplaced(path, subject, `slot ${shortWord(previous)}`, slot === previous);
        }
    }
}
function* identities({ accounts }) {
    const identity = { kind: 'identity', expected: 'no entry without a change' };
    for (const [index, delta] of accounts.entries()) {
        const { address } = delta;
        const at = ['account_deltas', index];
        for (const [place, update] of delta.storage.entries()) {
            if (isChanged(update))
                continue;
            yield {
                ...identity,
                path: [...at, 'storage_updates', place, 'slot'],
                subject: nameOf({ address, field: 'storage', slot: update.slot }),
                actual: `${shortWord(update.original)} -> ${shortWord(update.current)}`,
            };
        }
        if (changesAnything(delta))
            continue;
        const actual = 'an entry in which nothing changes';
        yield { ...identity, path: [...at, 'address'], subject: `account ${address}`, actual };
    }
}
function entriesOf({ accounts }) {
    const entries = new Map();
    function add(cell, change, path) {
        const key = keyOf(cell);
        const first = entries.get(key);
        // A repeated entry is a fault of order. It is read as a further change of the same cell.
        if (first !== undefined && !isChanged(change))
            return;
        entries.set(key, { cell, path, original: (first ?? change).original, current: change.current });
    }
    for (const [index, { address, nonce, balance, codeHash, storage }] of accounts.entries()) {
        const at = ['account_deltas', index];
        add({ address, field: 'nonce' }, nonce, [...at, 'nonce']);
        add({ address, field: 'balance' }, balance, [...at, 'balance']);
        add({ address, field: 'code_hash' }, codeHash, [...at, 'code_hash']);
        for (const [place, update] of storage.entries()) {
            const cell = { address, field: 'storage', slot: update.slot };
            add(cell, update, [...at, 'storage_updates', place]);
        }
    }
    return entries;
}
/** A record that leaves a cell out says that it has not changed. */
function* valueDifferences(transaction, reference, record) {
    const wanted = entriesOf(reference);
    const found = entriesOf(record);
    const places = new Map(record.accounts.map(({ address }, index) => [address, index]));
    for (const [key, { cell }] of new Map([...wanted, ...found])) {
        const entry = found.get(key);
        const before = wanted.get(key)?.original ?? valueBefore(transaction, cell);
        const after = wanted.get(key)?.current ?? before;
        const given = entry?.current ?? before;
        const isOriginalWrong = entry !== undefined && entry.original !== before;
        if (given === after && !isOriginalWrong)
            continue;
        const place = places.get(cell.address);
        const list = place === undefined ? [] : [place, 'storage_updates'];
        const show = (from, to) => `${showValue(cell, from)} -> ${showValue(cell, to)}`;
        const kind = given === after ? 'original' : 'current';
        yield {
            kind,
            path: entry ? [...entry.path, kind] : ['account_deltas', ...list],
            subject: nameOf(cell),
            expected: before === after ? `no change from ${showValue(cell, before)}` : show(before, after),
            actual: entry ? show(entry.original, entry.current) : 'no entry',
            cell,
            before,
            after,
            given,
            isAccountListed: place !== undefined,
        };
    }
}

;// CONCATENATED MODULE: ./src/kay/rules/expected-record.ts




const RECORD = 'expected_normalized_ssr';
function* recordProblems({ json, transaction, reference }) {
    if (!isEncodable(reference)) {
        const message = `the journal changes more than SSZ-V1 holds: ${MAX_ACCOUNTS} accounts, with ${MAX_SLOTS} slots each`;
        yield (0,corpus_problem/* error */.z3)('list-limit', ['journal_mutation_sequence'], message);
        return;
    }
    const found = differences(transaction, reference, recordFromJson(json[RECORD]));
    if (json.expected_result === 'PASS') {
        const source = reference.consensus === 'Rejected' ? 'a Rejected transaction' : 'the journal';
        for (const { path, subject, expected, actual } of found) {
            const message = `${subject}: the record has ${actual}, but ${source} gives ${expected}`;
            yield (0,corpus_problem/* error */.z3)('wrong-record', [RECORD, ...path], message);
        }
    }
    else if (found.length === 0) {
        const message = 'FAIL marks the record as a wrong one, but it is what the journal gives';
        yield (0,corpus_problem/* error */.z3)('wrong-result', ['expected_result'], message, 'Write PASS');
    }
    const written = reference.accounts.find(({ storage }) => storage.length > 0);
    if (written !== undefined && reference.execution !== 'Success') {
        const message = `the transaction failed, yet storage of account ${written.address} changes`;
        const fix = 'Only billing outlives a failure: add a FRAME_REVERT';
        yield (0,corpus_problem/* warning */.$e)('storage-after-failure', [RECORD, 'execution_outcome'], message, fix);
    }
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
;// CONCATENATED MODULE: ./src/kay/rules/journal.ts




const JOURNAL = 'journal_mutation_sequence';
const ALL_FIELDS = [...new Set(Object.values(ACTION_FIELDS).flat())];
function* journalProblems(vector) {
    const { fork_identifier: fork, [JOURNAL]: events } = vector.json;
    for (const [index, event] of events.entries()) {
        const action = event.journal_action;
        for (const field of ALL_FIELDS) {
            if (!(field in event) || ACTION_FIELDS[action].includes(field))
                continue;
            const message = `${action} has no field ${field}, so it is ignored`;
            yield (0,corpus_problem/* atKey */.dJ)((0,corpus_problem/* warning */.$e)('unused-field', [JOURNAL, index, field], message));
        }
        if (action === 'TRANSIENT_MUTATION' && isBeforeCancun(fork)) {
            const message = `${fork} has no transient storage, so this write is ignored`;
            yield (0,corpus_problem/* warning */.$e)('transient-before-cancun', [JOURNAL, index, 'journal_action'], message);
        }
    }
    yield* stepProblems(vector, events);
}
function stepProblems({ transaction, reference }, events) {
    const index = events.findIndex(({ step }, at) => step <= (events[at - 1]?.step ?? -Infinity));
    if (index < 0)
        return [];
    const byStep = events.toSorted((a, b) => Number(a.step > b.step) - Number(a.step < b.step));
    const path = [JOURNAL, index, 'step'];
    const message = `step ${String(events[index]?.step)} follows step ${String(events[index - 1]?.step)}`;
    const fix = 'Number the steps in the order of the list, which is the order that counts';
    return (0,external_node_util_.isDeepStrictEqual)(normalize({ ...transaction, journal: byStep.map(eventOf) }), reference)
        ? [(0,corpus_problem/* warning */.$e)('step-order', path, message, fix)]
        : [(0,corpus_problem/* error */.z3)('step-order', path, `${message}, and the steps' order gives another record`, fix)];
}

;// CONCATENATED MODULE: ./src/kay/rules/manifest.ts



/** A vector that is there but unusable maps to undefined: it has an error of its own. */
function* manifestProblems({ vector_targets: targets }, vectors) {
    const seen = new Set();
    for (const [index, target] of targets.entries()) {
        const { vector_id: id, serialized_length: length, expected_root_hash: stated } = target;
        const at = (key) => ['vector_targets', index, key];
        if (seen.has(id))
            yield (0,corpus_problem/* error */.z3)('duplicate-id', at('vector_id'), `${id} is listed twice`);
        seen.add(id);
        if (!vectors.has(id)) {
            const fix = 'Add the vector, or remove the entry';
            yield (0,corpus_problem/* error */.z3)('manifest-vector', at('vector_id'), `there is no vector ${id}`, fix);
        }
        const vector = vectors.get(id);
        if (vector === undefined)
            continue;
        const { bytes, root } = encodeRecord(recordFromJson(vector.json.expected_normalized_ssr));
        if (length !== bytes.length) {
            const message = `the record of ${id} has ${bytes.length} bytes, not ${String(length)}`;
            yield (0,corpus_problem/* error */.z3)('manifest-length', at('serialized_length'), message);
        }
        if (stated.toLowerCase() !== root) {
            const message = `the record of ${id} has the root ${root}, not ${stated}`;
            yield (0,corpus_problem/* error */.z3)('manifest-root', at('expected_root_hash'), message);
        }
    }
}

;// CONCATENATED MODULE: ./src/kay/rules/naming.ts



const CODES = {
    Storage: 'ST',
    Rollback: 'RB',
    Lifecycle: 'LC',
    Transient: 'TS',
    Ordering: 'OR',
};
function* namingProblems(vector, file) {
    const { vector_id: id, category } = vector;
    const prefix = `KS-${CODES[category]}-`;
    if (!id.startsWith(prefix)) {
        const message = `the id ${id} does not match the category ${category}`;
        yield (0,corpus_problem/* error */.z3)('category-mismatch', ['category'], message, `Its ids start with ${prefix}`);
    }
    if ((0,external_node_path_.basename)(file) !== `${id}.json`) {
        const message = `the id ${id} does not match the file name ${(0,wording/* quote */.hD)((0,external_node_path_.basename)(file))}`;
        yield (0,corpus_problem/* error */.z3)('file-name', ['vector_id'], message, `Name the file ${id}.json, or change the id`);
    }
}

;// CONCATENATED MODULE: ./src/kay/rules/ranges.ts



/** What must hold, beyond the schema, before a vector's values can be computed with. */
function* rangeProblems(vector) {
    yield* keys(vector.pre_state, ['pre_state'], 'an address', 40);
    for (const [address, account] of Object.entries(vector.pre_state)) {
        const at = ['pre_state', address];
        yield* nonce(account.nonce, [...at, 'nonce']);
        yield* balance(account.balance, [...at, 'balance']);
        yield* code(account.code, [...at, 'code']);
        yield* keys(account.storage, [...at, 'storage'], 'a slot', 64);
    }
    for (const [index, event] of vector.journal_mutation_sequence.entries()) {
        const at = (key) => ['journal_mutation_sequence', index, key];
        const action = event.journal_action;
        if (action === 'NONCE_MUTATION')
            yield* nonce(event.new_nonce, at('new_nonce'));
        if (action === 'BALANCE_MUTATION')
            yield* balance(event.new_balance, at('new_balance'));
        if (action === 'CODE_MUTATION')
            yield* code(event.new_code, at('new_code'));
    }
    const deltas = vector.expected_normalized_ssr.account_deltas;
    const list = ['expected_normalized_ssr', 'account_deltas'];
    yield* ranges_length(deltas, list, MAX_ACCOUNTS, 'accounts');
    for (const [index, delta] of deltas.entries()) {
        for (const side of ['original', 'current']) {
            yield* nonce(delta.nonce[side], [...list, index, 'nonce', side]);
            yield* balance(delta.balance[side], [...list, index, 'balance', side]);
        }
        yield* ranges_length(delta.storage_updates, [...list, index, 'storage_updates'], MAX_SLOTS, 'slots');
    }
}
function nonce(value, path) {
    if (fitsBits(BigInt(value), 64))
        return [];
    return [
        (0,corpus_problem/* error */.z3)('out-of-range', path, 'this nonce does not fit in 64 bits', 'The most is 2^64 - 1'),
    ];
}
function balance(value, path) {
    if (fitsBits(BigInt(value), 256))
        return [];
    const message = 'this balance does not fit in 256 bits';
    return [(0,corpus_problem/* error */.z3)('out-of-range', path, message, 'The most is 2^256 - 1')];
}
/** The schema cannot say this: a pattern of pairs overflows the stack on long code. */
function code(hex, path) {
    if (hex.length % 2 === 0)
        return [];
    return [(0,corpus_problem/* error */.z3)('invalid-value', path, 'this code has an odd number of hex digits')];
}
function ranges_length(items, path, limit, noun) {
    if (items.length <= limit)
        return [];
    const message = `this list has ${items.length} ${noun}, more than SSZ-V1's limit of ${limit}`;
    return [(0,corpus_problem/* error */.z3)('list-limit', path, message)];
}
function* keys(mapping, at, noun, digits) {
    const seen = new Set();
    for (const key of Object.keys(mapping)) {
        const path = [...at, key];
        if (key.length !== digits + 2 || !/^0x[0-9a-fA-F]*$/.test(key)) {
            const fix = `Write 0x and ${digits} hex digits`;
            yield (0,corpus_problem/* atKey */.dJ)((0,corpus_problem/* error */.z3)('invalid-key', path, `${(0,wording/* quote */.hD)(key)} is not ${noun}`, fix));
        }
        else if (seen.has(key.toLowerCase())) {
            const message = `key ${(0,wording/* quote */.hD)(key)} appears twice: hex in either case is the same bytes`;
            yield (0,corpus_problem/* atKey */.dJ)((0,corpus_problem/* error */.z3)('duplicate-key', path, message, 'Remove one of them'));
        }
        seen.add(key.toLowerCase());
    }
}

// EXTERNAL MODULE: ./node_modules/tinyglobby/dist/index.mjs + 5 modules
var dist = __webpack_require__(4393);
;// CONCATENATED MODULE: ./src/kay/survey.ts




/** A file is taken for what its name or its keys say, so one slip in either cannot hide it. */
const KINDS = [
    { kind: 'manifest', name: /conformance_manifest\.json$/i, keys: ['vector_targets'] },
    {
        kind: 'vector',
        name: /^KS-.*\.json$/i,
        keys: ['vector_id', 'journal_mutation_sequence', 'expected_normalized_ssr'],
    },
];
/** The vectors and manifests under a folder. Other JSON is passed over. */
function* survey(root) {
    const options = { cwd: root, caseSensitiveMatch: false, ignore: ['**/node_modules/**'] };
    for (const path of (0,dist/* globSync */.AZ)(['**/*.json', '**/KS-*'], options).sort()) {
        const json = readJsonFile((0,external_node_path_.resolve)(root, path));
        const match = KINDS.find(({ name }) => name.test((0,external_node_path_.basename)(path))) ??
            KINDS.find(({ keys }) => keys.some((key) => holdsKey(json, key)));
        if (match !== undefined)
            yield { ...json, kind: match.kind };
    }
}
function holdsKey({ parsed, text }, key) {
    if (parsed === undefined)
        return /^\s*\{/.test(text) && text.includes(`"${key}"`);
    return [parsed.data].flat().some((item) => (0,json/* isMapping */.pi)(item) && key in item);
}

;// CONCATENATED MODULE: ./src/kay/corpus.ts



















/** Reads and checks a folder of vectors. What is wrong with its content is in the diagnostics. */
function loadKayCorpus(folder) {
    const root = (0,external_node_path_.resolve)(folder);
    if (!(0,layout/* isFolder */.lQ)(root)) {
        throw new errors/* ProfileError */.eo(`${folder} is not a folder. Name the one that holds the KAY vectors.`);
    }
    const files = [...survey(root)];
    const vectorFiles = files.filter(({ kind }) => kind === 'vector');
    if (vectorFiles.length === 0) {
        throw new errors/* ProfileError */.eo(`${folder} holds no KAY vector. A vector is a JSON file named like KS-ST-001.json.`);
    }
    const diagnostics = [];
    const claimed = vectorFiles.map(claimedId);
    const documents = vectorFiles.flatMap((file) => toJsonDocument(file, generated_documents/* validateKayVector */.zj, diagnostics) ?? []);
    const manifests = files
        .filter(({ kind }) => kind === 'manifest')
        .flatMap((file) => toJsonDocument(file, generated_documents/* validateKayManifest */.Xo, diagnostics) ?? []);
    const byId = indexById(documents, root, diagnostics);
    const vectors = documents.flatMap((document) => checkVector(document, diagnostics) ?? []);
    const present = new Map(claimed.map((id) => [id, undefined]));
    for (const vector of vectors.toReversed())
        present.set(vector.id, vector);
    for (const manifest of manifests) {
        reportSome(manifest, manifestProblems(manifest.value, present), diagnostics);
    }
    reportUnlisted(byId, manifests, diagnostics);
    return {
        root,
        digest: (0,corpus_digest/* combineDigests */.T)(documents.map(({ digest }) => digest)),
        vectors: vectors.sort((a, b) => (0,diagnostic/* compareText */.n6)(a.id, b.id)),
        vectorCount: documents.length,
        diagnostics: (0,diagnostic/* arrange */.NL)(diagnostics),
        locateVector: (id) => byId.get(id)?.locate(['vector_id']),
    };
}
/** Of the record that the file shows, whether or not its journal gives that record. */
function encodingOfVector(file) {
    const diagnostics = [];
    const document = toJsonDocument(readJsonFile((0,external_node_path_.resolve)(file)), generated_documents/* validateKayVector */.zj, diagnostics);
    if (document !== undefined)
        reportSome(document, rangeProblems(document.value), diagnostics);
    if (document === undefined || diagnostics.length > 0) {
        throw new diagnostic/* InvalidDocuments */.OZ((0,diagnostic/* arrange */.NL)(diagnostics));
    }
    const { bytes, root } = encodeRecord(recordFromJson(document.value.expected_normalized_ssr));
    return { length: bytes.length, root };
}
function claimedId({ file, parsed }) {
    const id = (0,json/* isMapping */.pi)(parsed?.data) ? parsed.data.vector_id : undefined;
    return typeof id === 'string' ? id : (0,external_node_path_.basename)(file, '.json');
}
function indexById(documents, root, diagnostics) {
    const byId = new Map();
    for (const document of documents) {
        const id = document.value.vector_id;
        const first = byId.get(id) ?? document;
        byId.set(id, first);
        if (first === document)
            continue;
        const message = `${id} is already declared in ${(0,diagnostic/* displayPath */.Gt)(first.file, root)}`;
        (0,corpus_document/* report */.z8)(document, [(0,corpus_problem/* error */.z3)('duplicate-id', ['vector_id'], message, 'Change the id')], diagnostics);
    }
    return byId;
}
function checkVector(document, diagnostics) {
    const outOfRange = [...rangeProblems(document.value)];
    const misnamed = namingProblems(document.value, document.file);
    reportSome(document, [...misnamed, ...outOfRange], diagnostics);
    if (outOfRange.length > 0)
        return undefined;
    const vector = kayVectorOf(document.value);
    reportSome(document, [...journalProblems(vector), ...recordProblems(vector)], diagnostics);
    return vector;
}
function reportUnlisted(byId, manifests, diagnostics) {
    if (manifests.length === 0)
        return;
    const targets = manifests.flatMap(({ value }) => value.vector_targets);
    const listed = new Set(targets.map(({ vector_id }) => vector_id));
    for (const [id, document] of byId) {
        if (listed.has(id))
            continue;
        const fix = '`estamora kay root` prints its length and root';
        const problem = (0,corpus_problem/* warning */.$e)('manifest-entry', ['vector_id'], `no manifest lists ${id}`, fix);
        (0,corpus_document/* report */.z8)(document, [problem], diagnostics);
    }
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(370);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
;// CONCATENATED MODULE: ./src/kay/harness/process.ts


const STDERR_TAIL_BYTES = 2000;
/** How long the pipes may stay open after the end, held by a process that left the group. */
const DRAIN_MS = 1000;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];
const IS_WINDOWS = process.platform === 'win32';
/** Keys, tokens, and the files through which a step sets outputs and the job's environment. */
const WITHHELD = /^(ESTAMORA_(SIGNING_KEY|RPC_HEADERS)|(INPUT|ACTIONS|STATE)_.*|GH_TOKEN|GITHUB_(TOKEN|OUTPUT|ENV|PATH|STATE|STEP_SUMMARY))$/i;
/** Runs a shell command on one input. However it ends, its process group is killed. */
function runCommand(command, input, seconds) {
    const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !WITHHELD.test(name)));
    const child = watched(() => (0,external_node_child_process_.spawn)(command, { shell: true, detached: !IS_WINDOWS, windowsHide: true, env }));
    const stdout = [];
    let size = 0;
    let stderr = Buffer.alloc(0);
    let trouble;
    let drainTimer;
    function stop(reason) {
        trouble ??= reason;
        clearTimeout(deadline);
        if (drainTimer !== undefined)
            return;
        killGroup(child);
        // The immediate lets what is already in the pipes be read first.
        drainTimer = setTimeout(() => setImmediate(closePipes), DRAIN_MS);
    }
    function closePipes() {
        for (const pipe of [child.stdin, child.stdout, child.stderr])
            pipe.destroy();
    }
    const deadline = setTimeout(stop, seconds * 1000, {
        kind: 'hang',
        cause: `gave no answer within ${seconds} s`,
    });
    child.stdout.on('data', (chunk) => {
        size += chunk.length;
        if (size <= MAX_JSON_BYTES)
            stdout.push(chunk);
        else
            stop({ kind: 'failure', cause: 'wrote more than the limit of 64 MiB' });
    });
    child.stderr.on('data', (chunk) => {
        stderr = Buffer.concat([stderr, chunk]).subarray(-STDERR_TAIL_BYTES);
    });
    // A program may end without reading its input. Its exit code and output say what that means.
    child.stdin.on('error', () => undefined).end(input);
    child.on('error', ({ message }) => {
        stop({ kind: 'failure', cause: `could not be started: ${message}` });
    });
    child.on('exit', (code, signal) => {
        const cause = signal ? `was ended by ${signal}` : `exited with code ${String(code)}`;
        stop(code === 0 ? undefined : { kind: 'failure', cause });
    });
    return new Promise((resolve) => {
        child.on('close', () => {
            clearTimeout(drainTimer);
            closePipes();
            release(child);
            const ending = trouble ?? { kind: 'output', stdout: Buffer.concat(stdout) };
            resolve({ ...ending, stderr: stderr.toString() });
        });
    });
}
function killGroup({ pid, exitCode }) {
    if (pid === undefined)
        return;
    if (IS_WINDOWS) {
        // Once the shell has ended, its id may be another program's.
        if (exitCode === null)
            (0,external_node_child_process_.spawnSync)('taskkill', ['/pid', String(pid), '/t', '/f']);
        return;
    }
    try {
        process.kill(-pid, 'SIGKILL');
    }
    catch {
        // The group is empty already.
    }
}
// A group of its own does not get the terminal's Ctrl-C, so our end is passed on to it.
const running = new Set();
/** It listens first, since a signal may come as soon as the child has started. */
function watched(start) {
    if (running.size === 0) {
        process.on('exit', killAll);
        for (const signal of SIGNALS)
            process.on(signal, passOn);
    }
    const child = start();
    running.add(child);
    return child;
}
function release(child) {
    running.delete(child);
    if (running.size > 0)
        return;
    process.off('exit', killAll);
    for (const signal of SIGNALS)
        process.off(signal, passOn);
}
function killAll() {
    for (const child of running)
        killGroup(child);
}
function passOn(signal) {
    killAll();
    // Listening took away the signal's default effect. With no other listener, give it back.
    if (process.listenerCount(signal) > 1)
        return;
    process.off(signal, passOn);
    process.kill(process.pid, IS_WINDOWS ? 'SIGTERM' : signal);
}

;// CONCATENATED MODULE: ./src/kay/harness/ask.ts






async function ask(command, request, seconds) {
    const ending = await runCommand(command, `${stringifyJson(request)}\n`, seconds);
    const silence = (kind, cause) => {
        const stderr = ending.stderr.trim();
        const reason = `The extractor ${cause}.${stderr && ` Its stderr ends: ${stderr}`}`;
        return { kind, reason: oneLine(reason) };
    };
    if (ending.kind !== 'output')
        return silence(ending.kind, ending.cause);
    const answer = readAnswer(ending.stdout);
    return typeof answer === 'string' ? silence('failure', answer) : answer;
}
/** The answer, or what is wrong with the output. */
function readAnswer(stdout) {
    const unreadable = (cause) => `wrote an unreadable answer: ${cause}`;
    try {
        const text = decodeText(stdout);
        if (text.trim() === '')
            return 'wrote nothing on stdout';
        const { data, restoreIntegers } = parseJson(text);
        if (!(0,generated_documents/* validateKayAnswer */.kT)(data)) {
            const problems = shapeProblems(generated_documents/* validateKayAnswer */.kT, data).slice(0, 3);
            return unreadable(problems.map(({ message }) => message).join('; '));
        }
        restoreIntegers((exact) => exact);
        const [ssz, root] = [data.ssz.toLowerCase(), data.root.toLowerCase()];
        return { kind: 'answer', record: recordFromJson(data.record), ssz, root };
    }
    catch (thrown) {
        if (!(thrown instanceof JsonFlaw))
            throw thrown;
        return unreadable(`${thrown.message}, at character ${thrown.offset + 1}`);
    }
}
/** So that a program's output can neither drive a terminal nor start a workflow command. */
function oneLine(text) {
    return text.replace(/\s+/g, ' ').replace(/[\p{Cc}\p{Bidi_Control}]/gu, '\uFFFD');
}

;// CONCATENATED MODULE: ./src/kay/harness/lifecycle.ts

/**
 * The accounts that the journal may create or destroy, which no action says outright. A contract
 * that is only drained counts as destroyed: from CANCUN, that is all that SELFDESTRUCT leaves.
 */
function lifecyclesOf({ preState, journal }) {
    const lifecycles = new Map();
    for (const event of journal) {
        if (event.kind === 'revert')
            continue;
        const { address, kind, value } = event;
        const isContract = lifecycles.has(address) || (preState.get(address) ?? ABSENT_ACCOUNT).code !== NO_CODE;
        const ends = value === NO_CODE || (value === 0n && (kind === 'nonce' || isContract));
        if (ends)
            lifecycles.set(address, 'destroyed');
        else if (kind === 'code' && !lifecycles.has(address))
            lifecycles.set(address, 'created');
    }
    return lifecycles;
}

;// CONCATENATED MODULE: ./src/kay/harness/blame.ts






/** Says which invariant each difference breaks, by where the wrong value can have come from. */
function blame(vector, found) {
    const structural = { outcome: 'record', order: 'ordering', identity: 'minimality' };
    return [
        ...found.flatMap((one) => (isAboutValue(one) ? [] : [[structural[one.kind], one]])),
        ...blameValues(vector, found.filter(isAboutValue)),
    ];
}
function blameValues(vector, found) {
    const all = (culprit) => found.map((one) => [culprit, one]);
    if (found.length === 0 || vector.reference.consensus === 'Rejected')
        return all('record');
    const misreading = MISREADINGS.find(([, misread]) => reproduces(vector, misread, found));
    if (misreading !== undefined)
        return all(misreading[0]);
    const suspectsOf = tracer(vector);
    const traced = found.map((one) => ({ one, suspects: suspectsOf(one) }));
    // One fault is likelier than two.
    const shared = traced[0]?.suspects.find((suspect) => traced.every(({ suspects }) => suspects.includes(suspect)));
    if (shared !== undefined)
        return all(shared);
    // An extractor that loses changes anywhere also loses them where an invariant would explain it.
    const losesChanges = traced.some(({ one, suspects }) => isLost(one) && suspects.length === 0);
    return traced.map(({ one, suspects: [first] }) => [
        first === undefined || (losesChanges && isLost(one) && first !== 'minimality')
            ? 'record'
            : first,
        one,
    ]);
}
function isLost({ given, before }) {
    return given === before;
}
/** Common ways to misread a journal. One that gives the very same wrong record is the cause. */
const MISREADINGS = [
    ['rollback', (journal) => journal.filter(({ kind }) => kind !== 'revert')],
    [
        'isolation',
        (journal) => journal.map((event) => (event.kind === 'transient' ? { ...event, kind: 'storage' } : event)),
    ],
    ['rollback', (journal) => journal.map((event) => ({ ...event, depth: 1 }))],
    ['rollback', revertingSiblings],
];
/** Takes a revert to undo everything at its depth or deeper, even in calls that had returned. */
function revertingSiblings(journal) {
    let reverted = Infinity;
    const kept = [];
    for (const event of journal.toReversed()) {
        if (event.depth >= reverted)
            continue;
        if (event.kind === 'revert')
            reverted = event.depth;
        else
            kept.push(event);
    }
    return kept.reverse();
}
function reproduces(vector, misread, found) {
    const { transaction, reference } = vector;
    const record = normalize({ ...transaction, journal: misread(transaction.journal) });
    const byCell = (list) => new Map(list.map(({ cell, given }) => [keyOf(cell), given]));
    const predicted = differences(transaction, reference, record).filter(isAboutValue);
    return (0,external_node_util_.isDeepStrictEqual)(byCell(predicted), byCell(found));
}
/** Gives the invariants whose breach would account for a wrong value, likeliest first. */
function tracer({ transaction }) {
    const survivors = new Set(survivingMutations(transaction.journal));
    const lifecycles = lifecyclesOf(transaction);
    const writesByCell = new Map();
    for (const event of transaction.journal) {
        if (event.kind === 'revert')
            continue;
        const key = keyOf(cellOf(event));
        const writes = writesByCell.get(key) ?? [];
        writesByCell.set(key, writes);
        writes.push(event);
    }
    const isReverted = (write) => write.kind !== 'transient' && !survivors.has(write);
    return ({ kind, cell, before, after, given, isAccountListed }) => {
        const writes = writesByCell.get(keyOf(cell)) ?? [];
        // A round trip that is listed from a value on the way was not culled.
        if (kind === 'original')
            return before === after && writes.length > 0 ? ['minimality'] : [];
        const sources = writes.filter((write) => writtenValue(write) === given);
        const wasHeld = given === before || sources.length > 0;
        const lifecycle = lifecycles.get(cell.address);
        const isOfLifecycle = lifecycle === 'destroyed' ||
            (lifecycle === 'created' &&
                (!isAccountListed || cell.field === 'nonce' || cell.field === 'code_hash'));
        const evidence = [
            ['isolation', sources.some((write) => write.kind === 'transient')],
            ['rollback', sources.some(isReverted)],
            ['fork', isOfLifecycle && (wasHeld || given === blankValue(cell))],
            // A revert that restores the wrong value, or a transient write that erases a real one.
            ['rollback', writes.some(isReverted) && (wasHeld || given === blankValue(cell))],
            ['isolation', writes.some((write) => write.kind === 'transient') && given === before],
        ];
        return evidence.filter(([, holds]) => holds).map(([invariant]) => invariant);
    };
}

;// CONCATENATED MODULE: ./src/kay/harness/findings.ts




/** What is wrong with the answers to one vector, under the check that each fault belongs to. */
function findingsOf(vector, replies) {
    const { transaction, reference } = vector;
    const runs = [...replies].flatMap(([run, answer]) => answer.kind === 'answer'
        ? [{ run, answer, found: differences(transaction, reference, answer.record) }]
        : []);
    const byCheck = new Map();
    const seen = new Set();
    function add(check, finding) {
        const key = `${check} ${finding.subject}`;
        if (seen.has(key))
            return;
        seen.add(key);
        const findings = byCheck.get(check) ?? [];
        byCheck.set(check, findings);
        findings.push(finding);
    }
    const steady = new Set();
    const saidBy = runs.map(({ found }) => new Set(found.map(claimOf)));
    for (const [index, { run, found }] of runs.entries()) {
        for (const difference of found) {
            // Order may follow the journal's, and is then the Ordering invariant's alone to judge.
            const dissenter = runs.find((other, at) => !saidBy[at]?.has(claimOf(difference)) &&
                (difference.kind !== 'order' || ![run, other.run].includes('reordered run')));
            if (dissenter !== undefined) {
                const actual = `${difference.actual} in the ${run}, but not in the ${dissenter.run}`;
                add('determinism', { ...difference, actual });
            }
            const isSelfEvident = difference.kind === 'order' || difference.kind === 'identity';
            if (isSelfEvident || (dissenter === undefined && index === 0))
                steady.add(difference);
        }
    }
    for (const [culprit, difference] of blame(vector, [...steady]))
        add(culprit, difference);
    const isRecordRight = runs.every(({ found }) => found.length === 0);
    if (isRecordRight && runs.length > 0) {
        const { bytes, root } = encodeRecord(reference);
        const ssz = toHex(bytes);
        for (const { answer } of runs) {
            if (answer.ssz !== ssz)
                add('ssz-bytes', byteDifference(ssz, answer.ssz));
            if (answer.root === root)
                continue;
            add('ssz-root', { subject: 'hash tree root', expected: root, actual: answer.root });
        }
    }
    return { byCheck, isRecordRight };
}
function claimOf(difference) {
    const { kind, subject, expected, actual } = difference;
    return `${kind} ${subject} ${actual} ${isAboutValue(difference) ? '' : expected}`;
}
function byteDifference(expected, actual) {
    let digit = 2;
    while (expected[digit] === actual[digit])
        digit++;
    const start = digit - (digit % 2);
    const show = (hex) => `${start < hex.length ? `0x${hex.slice(start, start + 32)}` : 'the end'}, of ${hex.length / 2 - 1} bytes`;
    return {
        subject: `SSZ bytes from offset ${start / 2 - 1}`,
        expected: show(expected),
        actual: show(actual),
    };
}

;// CONCATENATED MODULE: ./src/kay/harness/reorder.ts


/**
 * The same journal with its independent mutations in another order, or undefined if it has none.
 *
 * A mutation moves only within a stretch of one depth with no revert, so it stays in its frame,
 * and never past another of its cell, so each cell's last surviving write stays the same.
 */
function reordered(journal, tied) {
    const events = stretchesOf(journal).flatMap((stretch) => interleave(stretch, tied));
    if (events.every((event, index) => event === journal[index]))
        return undefined;
    return events.map((event, index) => ({ ...event, step: index + 1 }));
}
function stretchesOf(journal) {
    const stretches = [];
    for (const [index, event] of journal.entries()) {
        const previous = journal[index - 1];
        const continues = previous?.context_depth === event.context_depth &&
            previous.journal_action !== 'FRAME_REVERT' &&
            event.journal_action !== 'FRAME_REVERT';
        if (continues)
            stretches.at(-1)?.push(event);
        else
            stretches.push([event]);
    }
    return stretches;
}
/** Each cell's first write, last cell first; then each cell's second write, and so on. */
function interleave(stretch, tied) {
    const counts = new Map();
    const rounds = [];
    for (const json of stretch) {
        const event = eventOf(json);
        if (event.kind === 'revert')
            return stretch;
        const key = tied.has(event.address) ? event.address : keyOf(cellOf(event));
        const round = counts.get(key) ?? 0;
        counts.set(key, round + 1);
        (rounds[round] ??= []).push(json);
    }
    return rounds.flatMap((round) => round.reverse());
}

;// CONCATENATED MODULE: ./src/kay/harness/request.ts

const SHARED_FIELDS = ['step', 'context_depth', 'journal_action', 'address'];
/** Only the input: a vector's own notes, at any level, could give the answer away. */
function requestOf(vector) {
    const accounts = Object.entries(vector.pre_state).map(([address, { nonce, balance, code, storage }]) => [address, { nonce, balance, code, storage }]);
    return {
        protocol_version: 1,
        fork_identifier: vector.fork_identifier,
        consensus_outcome: vector.expected_normalized_ssr.consensus_outcome,
        execution_outcome: vector.expected_normalized_ssr.execution_outcome,
        pre_state: Object.fromEntries(accounts),
        journal_mutation_sequence: vector.journal_mutation_sequence.map(withoutNotes),
    };
}
function withoutNotes(event) {
    const bare = { ...event };
    for (const key of Object.keys(event)) {
        const isField = SHARED_FIELDS.includes(key) || ACTION_FIELDS[event.journal_action].includes(key);
        if (!isField)
            Reflect.deleteProperty(bare, key);
    }
    return bare;
}

;// CONCATENATED MODULE: ./src/kay/harness/calls.ts

const MAX_LINES = 24;
const MAX_CODE_DIGITS = 40;
/** The journal, for people to read. */
function callsOf({ fork, consensus, execution, journal }) {
    const lines = journal
        .slice(0, MAX_LINES)
        .map((event) => `depth ${String(event.depth)}: ${describe(event)}`);
    const rest = journal.length - lines.length;
    if (rest > 0)
        lines.push(`and ${rest} more ${rest === 1 ? 'event' : 'events'}`);
    return [...lines, `${fork}: ${consensus}, ${execution}`];
}
function describe(event) {
    if (event.kind === 'revert')
        return 'revert';
    const account = `${event.address.slice(0, 6)}…${event.address.slice(-4)}`;
    switch (event.kind) {
        case 'storage':
        case 'transient':
            return `${account} ${event.kind}[${shortWord(event.slot)}] = ${shortWord(event.value)}`;
        case 'code': {
            const { value } = event;
            const code = value.length > MAX_CODE_DIGITS ? `${value.length / 2 - 1} bytes` : value;
            return `${account} code = ${code}`;
        }
        default:
            return `${account} ${event.kind} = ${String(event.value)}`;
    }
}

;// CONCATENATED MODULE: ./src/kay/harness/result.ts



const CHECKS = [
    ['minimality', 'invariant', 'Minimality: a slot or account that ends as it began is left out.'],
    [
        'determinism',
        'invariant',
        'Determinism: every run gives the same record, whatever the order of independent mutations.',
    ],
    ['ordering', 'invariant', 'Ordering: accounts and slots ascend strictly, by their bytes.'],
    ['rollback', 'invariant', 'Rollback: a revert undoes its frame, and nothing else.'],
    ['isolation', 'invariant', 'Isolation: a transient write never reaches persistent storage.'],
    ['fork', 'invariant', 'Fork: creation and destruction leave what they leave in the active fork.'],
    ['record', 'state', 'The record is the one that the journal gives.'],
    ['ssz-bytes', 'interface', "The bytes are the record's SSZ-V1 serialization."],
    ['ssz-root', 'interface', "The root is the record's SSZ-V1 hash tree root."],
];
/** A wrong answer decides the vector, whatever became of its other runs. */
function resultOf(vector, replies, findings) {
    const { description, category, compliance_level: level } = vector.json;
    const tier = level === 'MUST' ? 'spec' : 'interop';
    const neverGates = level === 'OPTIONAL' || level === 'INFORMATIONAL';
    const wrong = neverGates ? 'waived' : 'failed';
    const answers = [...replies.values()].filter(({ kind }) => kind === 'answer').length;
    const [trouble] = [...replies].flatMap(([run, reply]) => reply.kind === 'answer' ? [] : [answers > 0 ? `In the ${run}: ${reply.reason}` : reply.reason]);
    function decide(id) {
        const [first, ...more] = findings.byCheck.get(id) ?? [];
        if (first !== undefined) {
            const actual = more.length > 0 ? `${first.actual} (and ${more.length} more)` : first.actual;
            return { result: wrong, subject: first.subject, expected: first.expected, actual };
        }
        const about = {
            subject: id.startsWith('ssz') ? 'the encoding' : 'the record',
            expected: 'holds',
        };
        const excuse = whyNotApplicable(id, vector, findings);
        if (excuse !== undefined)
            return { ...about, result: 'not_applicable', actual: excuse };
        if (trouble === undefined)
            return { ...about, result: 'passed', actual: 'holds' };
        return {
            ...about,
            result: neverGates ? 'waived' : 'undecided',
            actual: 'a run gave no answer',
        };
    }
    const described = {
        id: vector.id,
        title: oneLine(description),
        method: category,
        tier,
        backend: null,
        calls: callsOf(vector.transaction),
        depends_on: [],
        checks: CHECKS.map(([id, category, requirement]) => {
            return { id, rule: id, category, tier, requirement, ...decide(id) };
        }),
    };
    if (findings.byCheck.size > 0) {
        const reason = wrong === 'waived' ? `The vector is ${level}, so it never gates.` : trouble;
        return { ...described, outcome: 'success', verdict: wrong, ...(reason && { reason }) };
    }
    return trouble === undefined
        ? { ...described, outcome: 'success', verdict: 'passed' }
        : { ...described, outcome: 'execution_error', verdict: 'undecided', reason: trouble };
}
function whyNotApplicable(id, { transaction }, { isRecordRight }) {
    const has = (kind) => transaction.journal.some((event) => event.kind === kind);
    switch (id) {
        case 'rollback':
            return has('revert') ? undefined : 'the journal has no revert';
        case 'isolation':
            return has('transient') ? undefined : 'the journal has no transient write';
        case 'fork':
            return lifecyclesOf(transaction).size > 0 ? undefined : 'no account is created or destroyed';
        case 'record':
            return isRecordRight ? undefined : 'an invariant explains each difference';
        case 'ssz-bytes':
        case 'ssz-root':
            return isRecordRight ? undefined : 'the record is wrong';
        default:
            return undefined;
    }
}

;// CONCATENATED MODULE: ./src/kay/harness/run.ts










/** More than the runs of one vector, so that no single vector ends the run. */
const MAX_HANGS = 4;
/** Holds an extractor to the vectors. The results are in their order. */
function runExtractor(vectors, { command, timeoutSeconds = 10, onProgress }) {
    const extractor = givingUp((request) => ask(command, request, timeoutSeconds));
    const limit = (0,p_limit/* default */.A)(Math.max(2, Math.min(4, (0,external_node_os_.availableParallelism)())));
    let done = 0;
    return limit.map(vectors, async (vector) => {
        const result = await runVector(vector, extractor);
        onProgress?.(++done, vectors.length, [result.id]);
        return result;
    });
}
/** A program that has only ever hung is not waited for again. */
function givingUp(extractor) {
    let hasAnswered = false;
    let hangs = 0;
    return async (request) => {
        if (!hasAnswered && hangs >= MAX_HANGS) {
            const reason = `Not run: the extractor timed out ${MAX_HANGS} times in a row, and never answered.`;
            return { kind: 'hang', reason };
        }
        const reply = await extractor(request);
        hasAnswered ||= reply.kind === 'answer';
        hangs = reply.kind === 'hang' ? hangs + 1 : 0;
        return reply;
    };
}
async function runVector(vector, extractor) {
    const request = requestOf(vector.json);
    const replies = new Map();
    replies.set('first run', await extractor(request));
    replies.set('second run', await extractor(request));
    // Creation and destruction are read from an account's events together, so those keep their order.
    const tied = new Set(lifecyclesOf(vector.transaction).keys());
    const journal = reordered(request.journal_mutation_sequence, tied);
    if (journal !== undefined) {
        const reply = await extractor({ ...request, journal_mutation_sequence: journal });
        replies.set('reordered run', reply);
    }
    const findings = findingsOf(vector, replies);
    const { byCheck } = findings;
    const unexplained = byCheck.get('record');
    if (unexplained !== undefined && (await isRightAcrossCancun(vector, request, extractor))) {
        byCheck.set('fork', [...(byCheck.get('fork') ?? []), ...unexplained]);
        byCheck.delete('record');
    }
    return resultOf(vector, replies, findings);
}
/** The reference is the same in every fork, so a fault that goes with the fork is one of Fork. */
async function isRightAcrossCancun({ reference }, request, extractor) {
    const fork = isBeforeCancun(request.fork_identifier) ? 'CANCUN' : 'SHANGHAI';
    const reply = await extractor({ ...request, fork_identifier: fork });
    return reply.kind === 'answer' && (0,external_node_util_.isDeepStrictEqual)(reply.record, reference);
}

;// CONCATENATED MODULE: ./src/kay/index.ts










/***/ }),

/***/ 9736:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {

var __webpack_unused_export__;
// Generated by `npm run schemas`. Do not edit.

exports.zj = validate22;
const schema7 = {"type":"object","properties":{"vector_id":{"$ref":"#/definitions/VectorId"},"category":{"$ref":"#/definitions/KayCategory"},"compliance_level":{"$ref":"#/definitions/ComplianceLevel"},"expected_result":{"type":"string","enum":["PASS","FAIL"],"description":"FAIL: the record shown is a wrong one, which an extractor must not give."},"description":{"type":"string"},"specification_version":{"type":"string"},"fork_identifier":{"$ref":"#/definitions/Fork"},"pre_state":{"type":"object","additionalProperties":{"$ref":"#/definitions/AccountJson"},"description":"By address. An unlisted account has nonce 0, balance 0 and no code."},"journal_mutation_sequence":{"type":"array","items":{"$ref":"#/definitions/EventJson"}},"expected_normalized_ssr":{"$ref":"#/definitions/RecordJson"}},"required":["vector_id","category","compliance_level","expected_result","description","specification_version","fork_identifier","pre_state","journal_mutation_sequence","expected_normalized_ssr"],"description":"A KAY Sentinel validation vector."};
const func0 = Object.prototype.hasOwnProperty;
const schema8 = {"type":"string","pattern":"^KS-(ST|RB|LC|TS|OR)-[0-9]{3}$"};
const pattern0 = new RegExp("^KS-(ST|RB|LC|TS|OR)-[0-9]{3}$", "u");

function validate23(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(typeof data === "string"){
if(!pattern0.test(data)){
const err0 = {instancePath,schemaPath:"#/pattern",keyword:"pattern",params:{pattern: "^KS-(ST|RB|LC|TS|OR)-[0-9]{3}$"},schema:"^KS-(ST|RB|LC|TS|OR)-[0-9]{3}$",parentSchema:schema8,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
else {
const err1 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "string"},schema:schema8.type,parentSchema:schema8,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
validate23.errors = vErrors;
return errors === 0;
}

const schema9 = {"type":"string","enum":["Storage","Rollback","Lifecycle","Transient","Ordering"]};

function validate25(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(typeof data !== "string"){
const err0 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "string"},schema:schema9.type,parentSchema:schema9,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(!(((((data === "Storage") || (data === "Rollback")) || (data === "Lifecycle")) || (data === "Transient")) || (data === "Ordering"))){
const err1 = {instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues: schema9.enum},schema:schema9.enum,parentSchema:schema9,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
validate25.errors = vErrors;
return errors === 0;
}

const schema10 = {"type":"string","enum":["MUST","SHOULD","OPTIONAL","INFORMATIONAL"]};

function validate27(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(typeof data !== "string"){
const err0 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "string"},schema:schema10.type,parentSchema:schema10,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(!((((data === "MUST") || (data === "SHOULD")) || (data === "OPTIONAL")) || (data === "INFORMATIONAL"))){
const err1 = {instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues: schema10.enum},schema:schema10.enum,parentSchema:schema10,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
validate27.errors = vErrors;
return errors === 0;
}

const schema11 = {"type":"string","enum":["LONDON","SHANGHAI","CANCUN","PRAGUE","OSAKA"]};

function validate29(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(typeof data !== "string"){
const err0 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "string"},schema:schema11.type,parentSchema:schema11,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(!(((((data === "LONDON") || (data === "SHANGHAI")) || (data === "CANCUN")) || (data === "PRAGUE")) || (data === "OSAKA"))){
const err1 = {instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues: schema11.enum},schema:schema11.enum,parentSchema:schema11,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
validate29.errors = vErrors;
return errors === 0;
}

const schema12 = {"type":"object","properties":{"nonce":{"$ref":"#/definitions/Nonce"},"balance":{"$ref":"#/definitions/Balance"},"code":{"$ref":"#/definitions/Bytes"},"storage":{"type":"object","additionalProperties":{"$ref":"#/definitions/Word"},"description":"By slot. An unlisted slot is zero."}},"required":["nonce","balance","code","storage"]};
const schema13 = {"type":"integer","description":"Below 2^64. It may be above 2^53, and must be read exactly.","minimum":0};

function validate32(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(!(((typeof data == "number") && (!(data % 1) && !isNaN(data))) && (isFinite(data)))){
const err0 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "integer"},schema:schema13.type,parentSchema:schema13,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if((typeof data == "number") && (isFinite(data))){
if(data < 0 || isNaN(data)){
const err1 = {instancePath,schemaPath:"#/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema13,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
validate32.errors = vErrors;
return errors === 0;
}

const schema14 = {"type":"string","description":"Digits in quotes, below 2^256.","pattern":"^[0-9]+$","maxLength":1000};
const func69 = (__webpack_require__(6214)/* ["default"] */ .A);
const pattern1 = new RegExp("^[0-9]+$", "u");

function validate34(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(typeof data === "string"){
if(func69(data) > 1000){
const err0 = {instancePath,schemaPath:"#/maxLength",keyword:"maxLength",params:{limit: 1000},schema:1000,parentSchema:schema14,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(!pattern1.test(data)){
const err1 = {instancePath,schemaPath:"#/pattern",keyword:"pattern",params:{pattern: "^[0-9]+$"},schema:"^[0-9]+$",parentSchema:schema14,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
else {
const err2 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "string"},schema:schema14.type,parentSchema:schema14,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
validate34.errors = vErrors;
return errors === 0;
}

const schema15 = {"type":"string","pattern":"^0x[0-9a-fA-F]*$"};
const pattern2 = new RegExp("^0x[0-9a-fA-F]*$", "u");

function validate36(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(typeof data === "string"){
if(!pattern2.test(data)){
const err0 = {instancePath,schemaPath:"#/pattern",keyword:"pattern",params:{pattern: "^0x[0-9a-fA-F]*$"},schema:"^0x[0-9a-fA-F]*$",parentSchema:schema15,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
else {
const err1 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "string"},schema:schema15.type,parentSchema:schema15,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
validate36.errors = vErrors;
return errors === 0;
}

const schema16 = {"type":"string","pattern":"^0x[0-9a-fA-F]{64}$"};
const pattern3 = new RegExp("^0x[0-9a-fA-F]{64}$", "u");

function validate38(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(typeof data === "string"){
if(!pattern3.test(data)){
const err0 = {instancePath,schemaPath:"#/pattern",keyword:"pattern",params:{pattern: "^0x[0-9a-fA-F]{64}$"},schema:"^0x[0-9a-fA-F]{64}$",parentSchema:schema16,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
else {
const err1 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "string"},schema:schema16.type,parentSchema:schema16,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
validate38.errors = vErrors;
return errors === 0;
}


function validate31(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if((data.nonce === undefined) || (!(func0.call(data, "nonce")))){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "nonce"},schema:schema12.required,parentSchema:schema12,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if((data.balance === undefined) || (!(func0.call(data, "balance")))){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "balance"},schema:schema12.required,parentSchema:schema12,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if((data.code === undefined) || (!(func0.call(data, "code")))){
const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "code"},schema:schema12.required,parentSchema:schema12,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if((data.storage === undefined) || (!(func0.call(data, "storage")))){
const err3 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "storage"},schema:schema12.required,parentSchema:schema12,data};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if(data.nonce !== undefined && func0.call(data, "nonce")){
if(!(validate32(data.nonce, {instancePath:instancePath+"/nonce",parentData:data,parentDataProperty:"nonce",rootData}))){
vErrors = vErrors === null ? validate32.errors : vErrors.concat(validate32.errors);
errors = vErrors.length;
}
}
if(data.balance !== undefined && func0.call(data, "balance")){
if(!(validate34(data.balance, {instancePath:instancePath+"/balance",parentData:data,parentDataProperty:"balance",rootData}))){
vErrors = vErrors === null ? validate34.errors : vErrors.concat(validate34.errors);
errors = vErrors.length;
}
}
if(data.code !== undefined && func0.call(data, "code")){
if(!(validate36(data.code, {instancePath:instancePath+"/code",parentData:data,parentDataProperty:"code",rootData}))){
vErrors = vErrors === null ? validate36.errors : vErrors.concat(validate36.errors);
errors = vErrors.length;
}
}
if(data.storage !== undefined && func0.call(data, "storage")){
let data3 = data.storage;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
for(const key0 of Object.keys(data3)){
if(!(validate38(data3[key0], {instancePath:instancePath+"/storage/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),parentData:data3,parentDataProperty:key0,rootData}))){
vErrors = vErrors === null ? validate38.errors : vErrors.concat(validate38.errors);
errors = vErrors.length;
}
}
}
else {
const err4 = {instancePath:instancePath+"/storage",schemaPath:"#/properties/storage/type",keyword:"type",params:{type: "object"},schema:schema12.properties.storage.type,parentSchema:schema12.properties.storage,data:data3};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
}
else {
const err5 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema12.type,parentSchema:schema12,data};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
validate31.errors = vErrors;
return errors === 0;
}

const schema17 = {"type":"object","properties":{"journal_action":{"enum":["NONCE_MUTATION","BALANCE_MUTATION","CODE_MUTATION","STORAGE_MUTATION","TRANSIENT_MUTATION","FRAME_REVERT"]}},"required":["journal_action"],"allOf":[{"if":{"type":"object","properties":{"journal_action":{"type":"string","const":"NONCE_MUTATION"}},"required":["journal_action"]},"then":{"$ref":"#/definitions/NonceMutationJson"}},{"if":{"type":"object","properties":{"journal_action":{"type":"string","const":"BALANCE_MUTATION"}},"required":["journal_action"]},"then":{"$ref":"#/definitions/BalanceMutationJson"}},{"if":{"type":"object","properties":{"journal_action":{"type":"string","const":"CODE_MUTATION"}},"required":["journal_action"]},"then":{"$ref":"#/definitions/CodeMutationJson"}},{"if":{"type":"object","properties":{"journal_action":{"type":"string","const":"STORAGE_MUTATION"}},"required":["journal_action"]},"then":{"$ref":"#/definitions/StorageMutationJson"}},{"if":{"type":"object","properties":{"journal_action":{"type":"string","const":"TRANSIENT_MUTATION"}},"required":["journal_action"]},"then":{"$ref":"#/definitions/TransientMutationJson"}},{"if":{"type":"object","properties":{"journal_action":{"type":"string","const":"FRAME_REVERT"}},"required":["journal_action"]},"then":{"$ref":"#/definitions/FrameRevertJson"}}]};
const schema18 = {"type":"object","properties":{"step":{"$ref":"#/definitions/Integer"},"context_depth":{"$ref":"#/definitions/Depth"},"address":{"$ref":"#/definitions/Address"},"journal_action":{"type":"string","const":"NONCE_MUTATION"},"new_nonce":{"$ref":"#/definitions/Nonce"}},"required":["address","context_depth","journal_action","new_nonce","step"]};
const schema19 = {"type":"integer"};

function validate43(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(!(((typeof data == "number") && (!(data % 1) && !isNaN(data))) && (isFinite(data)))){
const err0 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "integer"},schema:schema19.type,parentSchema:schema19,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
validate43.errors = vErrors;
return errors === 0;
}

const schema20 = {"type":"integer","minimum":1};

function validate45(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(!(((typeof data == "number") && (!(data % 1) && !isNaN(data))) && (isFinite(data)))){
const err0 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "integer"},schema:schema20.type,parentSchema:schema20,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if((typeof data == "number") && (isFinite(data))){
if(data < 1 || isNaN(data)){
const err1 = {instancePath,schemaPath:"#/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema20,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
validate45.errors = vErrors;
return errors === 0;
}

const schema21 = {"type":"string","pattern":"^0x[0-9a-fA-F]{40}$"};
const pattern4 = new RegExp("^0x[0-9a-fA-F]{40}$", "u");

function validate47(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(typeof data === "string"){
if(!pattern4.test(data)){
const err0 = {instancePath,schemaPath:"#/pattern",keyword:"pattern",params:{pattern: "^0x[0-9a-fA-F]{40}$"},schema:"^0x[0-9a-fA-F]{40}$",parentSchema:schema21,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
else {
const err1 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "string"},schema:schema21.type,parentSchema:schema21,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
validate47.errors = vErrors;
return errors === 0;
}


function validate42(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if((data.address === undefined) || (!(func0.call(data, "address")))){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "address"},schema:schema18.required,parentSchema:schema18,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if((data.context_depth === undefined) || (!(func0.call(data, "context_depth")))){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "context_depth"},schema:schema18.required,parentSchema:schema18,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if((data.journal_action === undefined) || (!(func0.call(data, "journal_action")))){
const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "journal_action"},schema:schema18.required,parentSchema:schema18,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if((data.new_nonce === undefined) || (!(func0.call(data, "new_nonce")))){
const err3 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "new_nonce"},schema:schema18.required,parentSchema:schema18,data};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if((data.step === undefined) || (!(func0.call(data, "step")))){
const err4 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "step"},schema:schema18.required,parentSchema:schema18,data};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if(data.step !== undefined && func0.call(data, "step")){
if(!(validate43(data.step, {instancePath:instancePath+"/step",parentData:data,parentDataProperty:"step",rootData}))){
vErrors = vErrors === null ? validate43.errors : vErrors.concat(validate43.errors);
errors = vErrors.length;
}
}
if(data.context_depth !== undefined && func0.call(data, "context_depth")){
if(!(validate45(data.context_depth, {instancePath:instancePath+"/context_depth",parentData:data,parentDataProperty:"context_depth",rootData}))){
vErrors = vErrors === null ? validate45.errors : vErrors.concat(validate45.errors);
errors = vErrors.length;
}
}
if(data.address !== undefined && func0.call(data, "address")){
if(!(validate47(data.address, {instancePath:instancePath+"/address",parentData:data,parentDataProperty:"address",rootData}))){
vErrors = vErrors === null ? validate47.errors : vErrors.concat(validate47.errors);
errors = vErrors.length;
}
}
if(data.journal_action !== undefined && func0.call(data, "journal_action")){
let data3 = data.journal_action;
if(typeof data3 !== "string"){
const err5 = {instancePath:instancePath+"/journal_action",schemaPath:"#/properties/journal_action/type",keyword:"type",params:{type: "string"},schema:schema18.properties.journal_action.type,parentSchema:schema18.properties.journal_action,data:data3};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if("NONCE_MUTATION" !== data3){
const err6 = {instancePath:instancePath+"/journal_action",schemaPath:"#/properties/journal_action/const",keyword:"const",params:{allowedValue: "NONCE_MUTATION"},schema:"NONCE_MUTATION",parentSchema:schema18.properties.journal_action,data:data3};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
if(data.new_nonce !== undefined && func0.call(data, "new_nonce")){
if(!(validate32(data.new_nonce, {instancePath:instancePath+"/new_nonce",parentData:data,parentDataProperty:"new_nonce",rootData}))){
vErrors = vErrors === null ? validate32.errors : vErrors.concat(validate32.errors);
errors = vErrors.length;
}
}
}
else {
const err7 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema18.type,parentSchema:schema18,data};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
validate42.errors = vErrors;
return errors === 0;
}

const schema22 = {"type":"object","properties":{"step":{"$ref":"#/definitions/Integer"},"context_depth":{"$ref":"#/definitions/Depth"},"address":{"$ref":"#/definitions/Address"},"journal_action":{"type":"string","const":"BALANCE_MUTATION"},"new_balance":{"$ref":"#/definitions/Balance"}},"required":["address","context_depth","journal_action","new_balance","step"]};

function validate51(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if((data.address === undefined) || (!(func0.call(data, "address")))){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "address"},schema:schema22.required,parentSchema:schema22,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if((data.context_depth === undefined) || (!(func0.call(data, "context_depth")))){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "context_depth"},schema:schema22.required,parentSchema:schema22,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if((data.journal_action === undefined) || (!(func0.call(data, "journal_action")))){
const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "journal_action"},schema:schema22.required,parentSchema:schema22,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if((data.new_balance === undefined) || (!(func0.call(data, "new_balance")))){
const err3 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "new_balance"},schema:schema22.required,parentSchema:schema22,data};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if((data.step === undefined) || (!(func0.call(data, "step")))){
const err4 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "step"},schema:schema22.required,parentSchema:schema22,data};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if(data.step !== undefined && func0.call(data, "step")){
if(!(validate43(data.step, {instancePath:instancePath+"/step",parentData:data,parentDataProperty:"step",rootData}))){
vErrors = vErrors === null ? validate43.errors : vErrors.concat(validate43.errors);
errors = vErrors.length;
}
}
if(data.context_depth !== undefined && func0.call(data, "context_depth")){
if(!(validate45(data.context_depth, {instancePath:instancePath+"/context_depth",parentData:data,parentDataProperty:"context_depth",rootData}))){
vErrors = vErrors === null ? validate45.errors : vErrors.concat(validate45.errors);
errors = vErrors.length;
}
}
if(data.address !== undefined && func0.call(data, "address")){
if(!(validate47(data.address, {instancePath:instancePath+"/address",parentData:data,parentDataProperty:"address",rootData}))){
vErrors = vErrors === null ? validate47.errors : vErrors.concat(validate47.errors);
errors = vErrors.length;
}
}
if(data.journal_action !== undefined && func0.call(data, "journal_action")){
let data3 = data.journal_action;
if(typeof data3 !== "string"){
const err5 = {instancePath:instancePath+"/journal_action",schemaPath:"#/properties/journal_action/type",keyword:"type",params:{type: "string"},schema:schema22.properties.journal_action.type,parentSchema:schema22.properties.journal_action,data:data3};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if("BALANCE_MUTATION" !== data3){
const err6 = {instancePath:instancePath+"/journal_action",schemaPath:"#/properties/journal_action/const",keyword:"const",params:{allowedValue: "BALANCE_MUTATION"},schema:"BALANCE_MUTATION",parentSchema:schema22.properties.journal_action,data:data3};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
if(data.new_balance !== undefined && func0.call(data, "new_balance")){
if(!(validate34(data.new_balance, {instancePath:instancePath+"/new_balance",parentData:data,parentDataProperty:"new_balance",rootData}))){
vErrors = vErrors === null ? validate34.errors : vErrors.concat(validate34.errors);
errors = vErrors.length;
}
}
}
else {
const err7 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema22.type,parentSchema:schema22,data};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
validate51.errors = vErrors;
return errors === 0;
}

const schema23 = {"type":"object","properties":{"step":{"$ref":"#/definitions/Integer"},"context_depth":{"$ref":"#/definitions/Depth"},"address":{"$ref":"#/definitions/Address"},"journal_action":{"type":"string","const":"CODE_MUTATION"},"new_code":{"$ref":"#/definitions/Bytes"}},"required":["address","context_depth","journal_action","new_code","step"]};

function validate57(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if((data.address === undefined) || (!(func0.call(data, "address")))){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "address"},schema:schema23.required,parentSchema:schema23,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if((data.context_depth === undefined) || (!(func0.call(data, "context_depth")))){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "context_depth"},schema:schema23.required,parentSchema:schema23,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if((data.journal_action === undefined) || (!(func0.call(data, "journal_action")))){
const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "journal_action"},schema:schema23.required,parentSchema:schema23,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if((data.new_code === undefined) || (!(func0.call(data, "new_code")))){
const err3 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "new_code"},schema:schema23.required,parentSchema:schema23,data};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if((data.step === undefined) || (!(func0.call(data, "step")))){
const err4 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "step"},schema:schema23.required,parentSchema:schema23,data};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if(data.step !== undefined && func0.call(data, "step")){
if(!(validate43(data.step, {instancePath:instancePath+"/step",parentData:data,parentDataProperty:"step",rootData}))){
vErrors = vErrors === null ? validate43.errors : vErrors.concat(validate43.errors);
errors = vErrors.length;
}
}
if(data.context_depth !== undefined && func0.call(data, "context_depth")){
if(!(validate45(data.context_depth, {instancePath:instancePath+"/context_depth",parentData:data,parentDataProperty:"context_depth",rootData}))){
vErrors = vErrors === null ? validate45.errors : vErrors.concat(validate45.errors);
errors = vErrors.length;
}
}
if(data.address !== undefined && func0.call(data, "address")){
if(!(validate47(data.address, {instancePath:instancePath+"/address",parentData:data,parentDataProperty:"address",rootData}))){
vErrors = vErrors === null ? validate47.errors : vErrors.concat(validate47.errors);
errors = vErrors.length;
}
}
if(data.journal_action !== undefined && func0.call(data, "journal_action")){
let data3 = data.journal_action;
if(typeof data3 !== "string"){
const err5 = {instancePath:instancePath+"/journal_action",schemaPath:"#/properties/journal_action/type",keyword:"type",params:{type: "string"},schema:schema23.properties.journal_action.type,parentSchema:schema23.properties.journal_action,data:data3};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if("CODE_MUTATION" !== data3){
const err6 = {instancePath:instancePath+"/journal_action",schemaPath:"#/properties/journal_action/const",keyword:"const",params:{allowedValue: "CODE_MUTATION"},schema:"CODE_MUTATION",parentSchema:schema23.properties.journal_action,data:data3};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
if(data.new_code !== undefined && func0.call(data, "new_code")){
if(!(validate36(data.new_code, {instancePath:instancePath+"/new_code",parentData:data,parentDataProperty:"new_code",rootData}))){
vErrors = vErrors === null ? validate36.errors : vErrors.concat(validate36.errors);
errors = vErrors.length;
}
}
}
else {
const err7 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema23.type,parentSchema:schema23,data};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
validate57.errors = vErrors;
return errors === 0;
}

const schema24 = {"type":"object","properties":{"step":{"$ref":"#/definitions/Integer"},"context_depth":{"$ref":"#/definitions/Depth"},"address":{"$ref":"#/definitions/Address"},"journal_action":{"type":"string","const":"STORAGE_MUTATION"},"slot":{"$ref":"#/definitions/Word"},"new_value":{"$ref":"#/definitions/Word"}},"required":["address","context_depth","journal_action","new_value","slot","step"]};

function validate63(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if((data.address === undefined) || (!(func0.call(data, "address")))){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "address"},schema:schema24.required,parentSchema:schema24,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if((data.context_depth === undefined) || (!(func0.call(data, "context_depth")))){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "context_depth"},schema:schema24.required,parentSchema:schema24,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if((data.journal_action === undefined) || (!(func0.call(data, "journal_action")))){
const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "journal_action"},schema:schema24.required,parentSchema:schema24,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if((data.new_value === undefined) || (!(func0.call(data, "new_value")))){
const err3 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "new_value"},schema:schema24.required,parentSchema:schema24,data};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if((data.slot === undefined) || (!(func0.call(data, "slot")))){
const err4 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "slot"},schema:schema24.required,parentSchema:schema24,data};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if((data.step === undefined) || (!(func0.call(data, "step")))){
const err5 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "step"},schema:schema24.required,parentSchema:schema24,data};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(data.step !== undefined && func0.call(data, "step")){
if(!(validate43(data.step, {instancePath:instancePath+"/step",parentData:data,parentDataProperty:"step",rootData}))){
vErrors = vErrors === null ? validate43.errors : vErrors.concat(validate43.errors);
errors = vErrors.length;
}
}
if(data.context_depth !== undefined && func0.call(data, "context_depth")){
if(!(validate45(data.context_depth, {instancePath:instancePath+"/context_depth",parentData:data,parentDataProperty:"context_depth",rootData}))){
vErrors = vErrors === null ? validate45.errors : vErrors.concat(validate45.errors);
errors = vErrors.length;
}
}
if(data.address !== undefined && func0.call(data, "address")){
if(!(validate47(data.address, {instancePath:instancePath+"/address",parentData:data,parentDataProperty:"address",rootData}))){
vErrors = vErrors === null ? validate47.errors : vErrors.concat(validate47.errors);
errors = vErrors.length;
}
}
if(data.journal_action !== undefined && func0.call(data, "journal_action")){
let data3 = data.journal_action;
if(typeof data3 !== "string"){
const err6 = {instancePath:instancePath+"/journal_action",schemaPath:"#/properties/journal_action/type",keyword:"type",params:{type: "string"},schema:schema24.properties.journal_action.type,parentSchema:schema24.properties.journal_action,data:data3};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
if("STORAGE_MUTATION" !== data3){
const err7 = {instancePath:instancePath+"/journal_action",schemaPath:"#/properties/journal_action/const",keyword:"const",params:{allowedValue: "STORAGE_MUTATION"},schema:"STORAGE_MUTATION",parentSchema:schema24.properties.journal_action,data:data3};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data.slot !== undefined && func0.call(data, "slot")){
if(!(validate38(data.slot, {instancePath:instancePath+"/slot",parentData:data,parentDataProperty:"slot",rootData}))){
vErrors = vErrors === null ? validate38.errors : vErrors.concat(validate38.errors);
errors = vErrors.length;
}
}
if(data.new_value !== undefined && func0.call(data, "new_value")){
if(!(validate38(data.new_value, {instancePath:instancePath+"/new_value",parentData:data,parentDataProperty:"new_value",rootData}))){
vErrors = vErrors === null ? validate38.errors : vErrors.concat(validate38.errors);
errors = vErrors.length;
}
}
}
else {
const err8 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema24.type,parentSchema:schema24,data};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
validate63.errors = vErrors;
return errors === 0;
}

const schema25 = {"type":"object","properties":{"step":{"$ref":"#/definitions/Integer"},"context_depth":{"$ref":"#/definitions/Depth"},"address":{"$ref":"#/definitions/Address"},"journal_action":{"type":"string","const":"TRANSIENT_MUTATION"},"slot":{"$ref":"#/definitions/Word"},"new_value":{"$ref":"#/definitions/Word"}},"required":["address","context_depth","journal_action","new_value","slot","step"]};

function validate70(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if((data.address === undefined) || (!(func0.call(data, "address")))){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "address"},schema:schema25.required,parentSchema:schema25,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if((data.context_depth === undefined) || (!(func0.call(data, "context_depth")))){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "context_depth"},schema:schema25.required,parentSchema:schema25,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if((data.journal_action === undefined) || (!(func0.call(data, "journal_action")))){
const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "journal_action"},schema:schema25.required,parentSchema:schema25,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if((data.new_value === undefined) || (!(func0.call(data, "new_value")))){
const err3 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "new_value"},schema:schema25.required,parentSchema:schema25,data};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if((data.slot === undefined) || (!(func0.call(data, "slot")))){
const err4 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "slot"},schema:schema25.required,parentSchema:schema25,data};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if((data.step === undefined) || (!(func0.call(data, "step")))){
const err5 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "step"},schema:schema25.required,parentSchema:schema25,data};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(data.step !== undefined && func0.call(data, "step")){
if(!(validate43(data.step, {instancePath:instancePath+"/step",parentData:data,parentDataProperty:"step",rootData}))){
vErrors = vErrors === null ? validate43.errors : vErrors.concat(validate43.errors);
errors = vErrors.length;
}
}
if(data.context_depth !== undefined && func0.call(data, "context_depth")){
if(!(validate45(data.context_depth, {instancePath:instancePath+"/context_depth",parentData:data,parentDataProperty:"context_depth",rootData}))){
vErrors = vErrors === null ? validate45.errors : vErrors.concat(validate45.errors);
errors = vErrors.length;
}
}
if(data.address !== undefined && func0.call(data, "address")){
if(!(validate47(data.address, {instancePath:instancePath+"/address",parentData:data,parentDataProperty:"address",rootData}))){
vErrors = vErrors === null ? validate47.errors : vErrors.concat(validate47.errors);
errors = vErrors.length;
}
}
if(data.journal_action !== undefined && func0.call(data, "journal_action")){
let data3 = data.journal_action;
if(typeof data3 !== "string"){
const err6 = {instancePath:instancePath+"/journal_action",schemaPath:"#/properties/journal_action/type",keyword:"type",params:{type: "string"},schema:schema25.properties.journal_action.type,parentSchema:schema25.properties.journal_action,data:data3};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
if("TRANSIENT_MUTATION" !== data3){
const err7 = {instancePath:instancePath+"/journal_action",schemaPath:"#/properties/journal_action/const",keyword:"const",params:{allowedValue: "TRANSIENT_MUTATION"},schema:"TRANSIENT_MUTATION",parentSchema:schema25.properties.journal_action,data:data3};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data.slot !== undefined && func0.call(data, "slot")){
if(!(validate38(data.slot, {instancePath:instancePath+"/slot",parentData:data,parentDataProperty:"slot",rootData}))){
vErrors = vErrors === null ? validate38.errors : vErrors.concat(validate38.errors);
errors = vErrors.length;
}
}
if(data.new_value !== undefined && func0.call(data, "new_value")){
if(!(validate38(data.new_value, {instancePath:instancePath+"/new_value",parentData:data,parentDataProperty:"new_value",rootData}))){
vErrors = vErrors === null ? validate38.errors : vErrors.concat(validate38.errors);
errors = vErrors.length;
}
}
}
else {
const err8 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema25.type,parentSchema:schema25,data};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
validate70.errors = vErrors;
return errors === 0;
}

const schema26 = {"type":"object","properties":{"step":{"$ref":"#/definitions/Integer"},"context_depth":{"$ref":"#/definitions/Depth"},"address":{"$ref":"#/definitions/Address"},"journal_action":{"type":"string","const":"FRAME_REVERT"}},"required":["address","context_depth","journal_action","step"]};

function validate77(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if((data.address === undefined) || (!(func0.call(data, "address")))){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "address"},schema:schema26.required,parentSchema:schema26,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if((data.context_depth === undefined) || (!(func0.call(data, "context_depth")))){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "context_depth"},schema:schema26.required,parentSchema:schema26,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if((data.journal_action === undefined) || (!(func0.call(data, "journal_action")))){
const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "journal_action"},schema:schema26.required,parentSchema:schema26,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if((data.step === undefined) || (!(func0.call(data, "step")))){
const err3 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "step"},schema:schema26.required,parentSchema:schema26,data};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if(data.step !== undefined && func0.call(data, "step")){
if(!(validate43(data.step, {instancePath:instancePath+"/step",parentData:data,parentDataProperty:"step",rootData}))){
vErrors = vErrors === null ? validate43.errors : vErrors.concat(validate43.errors);
errors = vErrors.length;
}
}
if(data.context_depth !== undefined && func0.call(data, "context_depth")){
if(!(validate45(data.context_depth, {instancePath:instancePath+"/context_depth",parentData:data,parentDataProperty:"context_depth",rootData}))){
vErrors = vErrors === null ? validate45.errors : vErrors.concat(validate45.errors);
errors = vErrors.length;
}
}
if(data.address !== undefined && func0.call(data, "address")){
if(!(validate47(data.address, {instancePath:instancePath+"/address",parentData:data,parentDataProperty:"address",rootData}))){
vErrors = vErrors === null ? validate47.errors : vErrors.concat(validate47.errors);
errors = vErrors.length;
}
}
if(data.journal_action !== undefined && func0.call(data, "journal_action")){
let data3 = data.journal_action;
if(typeof data3 !== "string"){
const err4 = {instancePath:instancePath+"/journal_action",schemaPath:"#/properties/journal_action/type",keyword:"type",params:{type: "string"},schema:schema26.properties.journal_action.type,parentSchema:schema26.properties.journal_action,data:data3};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if("FRAME_REVERT" !== data3){
const err5 = {instancePath:instancePath+"/journal_action",schemaPath:"#/properties/journal_action/const",keyword:"const",params:{allowedValue: "FRAME_REVERT"},schema:"FRAME_REVERT",parentSchema:schema26.properties.journal_action,data:data3};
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
const err6 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema26.type,parentSchema:schema26,data};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
validate77.errors = vErrors;
return errors === 0;
}


function validate41(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs2 = errors;
let valid1 = true;
const _errs3 = errors;
if(errors === _errs3){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if(((data.journal_action === undefined) || (!(func0.call(data, "journal_action")))) && (missing0 = "journal_action")){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
else {
if(data.journal_action !== undefined && func0.call(data, "journal_action")){
let data0 = data.journal_action;
if(typeof data0 !== "string"){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if("NONCE_MUTATION" !== data0){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
}
}
else {
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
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
const _errs7 = errors;
if(!(validate42(data, {instancePath,parentData,parentDataProperty,rootData}))){
vErrors = vErrors === null ? validate42.errors : vErrors.concat(validate42.errors);
errors = vErrors.length;
}
var _valid0 = _errs7 === errors;
valid1 = _valid0;
}
if(!valid1){
const err4 = {instancePath,schemaPath:"#/allOf/0/if",keyword:"if",params:{failingKeyword: "then"},schema:schema17.allOf[0].if,parentSchema:schema17.allOf[0],data};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
const _errs9 = errors;
let valid3 = true;
const _errs10 = errors;
if(errors === _errs10){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing1;
if(((data.journal_action === undefined) || (!(func0.call(data, "journal_action")))) && (missing1 = "journal_action")){
const err5 = {};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
else {
if(data.journal_action !== undefined && func0.call(data, "journal_action")){
let data1 = data.journal_action;
if(typeof data1 !== "string"){
const err6 = {};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
if("BALANCE_MUTATION" !== data1){
const err7 = {};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
}
}
else {
const err8 = {};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
var _valid1 = _errs10 === errors;
errors = _errs9;
if(vErrors !== null){
if(_errs9){
vErrors.length = _errs9;
}
else {
vErrors = null;
}
}
if(_valid1){
const _errs14 = errors;
if(!(validate51(data, {instancePath,parentData,parentDataProperty,rootData}))){
vErrors = vErrors === null ? validate51.errors : vErrors.concat(validate51.errors);
errors = vErrors.length;
}
var _valid1 = _errs14 === errors;
valid3 = _valid1;
}
if(!valid3){
const err9 = {instancePath,schemaPath:"#/allOf/1/if",keyword:"if",params:{failingKeyword: "then"},schema:schema17.allOf[1].if,parentSchema:schema17.allOf[1],data};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
const _errs16 = errors;
let valid5 = true;
const _errs17 = errors;
if(errors === _errs17){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing2;
if(((data.journal_action === undefined) || (!(func0.call(data, "journal_action")))) && (missing2 = "journal_action")){
const err10 = {};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
else {
if(data.journal_action !== undefined && func0.call(data, "journal_action")){
let data2 = data.journal_action;
if(typeof data2 !== "string"){
const err11 = {};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
if("CODE_MUTATION" !== data2){
const err12 = {};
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
}
else {
const err13 = {};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
var _valid2 = _errs17 === errors;
errors = _errs16;
if(vErrors !== null){
if(_errs16){
vErrors.length = _errs16;
}
else {
vErrors = null;
}
}
if(_valid2){
const _errs21 = errors;
if(!(validate57(data, {instancePath,parentData,parentDataProperty,rootData}))){
vErrors = vErrors === null ? validate57.errors : vErrors.concat(validate57.errors);
errors = vErrors.length;
}
var _valid2 = _errs21 === errors;
valid5 = _valid2;
}
if(!valid5){
const err14 = {instancePath,schemaPath:"#/allOf/2/if",keyword:"if",params:{failingKeyword: "then"},schema:schema17.allOf[2].if,parentSchema:schema17.allOf[2],data};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
const _errs23 = errors;
let valid7 = true;
const _errs24 = errors;
if(errors === _errs24){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing3;
if(((data.journal_action === undefined) || (!(func0.call(data, "journal_action")))) && (missing3 = "journal_action")){
const err15 = {};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
else {
if(data.journal_action !== undefined && func0.call(data, "journal_action")){
let data3 = data.journal_action;
if(typeof data3 !== "string"){
const err16 = {};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
if("STORAGE_MUTATION" !== data3){
const err17 = {};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
}
}
else {
const err18 = {};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
}
var _valid3 = _errs24 === errors;
errors = _errs23;
if(vErrors !== null){
if(_errs23){
vErrors.length = _errs23;
}
else {
vErrors = null;
}
}
if(_valid3){
const _errs28 = errors;
if(!(validate63(data, {instancePath,parentData,parentDataProperty,rootData}))){
vErrors = vErrors === null ? validate63.errors : vErrors.concat(validate63.errors);
errors = vErrors.length;
}
var _valid3 = _errs28 === errors;
valid7 = _valid3;
}
if(!valid7){
const err19 = {instancePath,schemaPath:"#/allOf/3/if",keyword:"if",params:{failingKeyword: "then"},schema:schema17.allOf[3].if,parentSchema:schema17.allOf[3],data};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
const _errs30 = errors;
let valid9 = true;
const _errs31 = errors;
if(errors === _errs31){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing4;
if(((data.journal_action === undefined) || (!(func0.call(data, "journal_action")))) && (missing4 = "journal_action")){
const err20 = {};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
else {
if(data.journal_action !== undefined && func0.call(data, "journal_action")){
let data4 = data.journal_action;
if(typeof data4 !== "string"){
const err21 = {};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
if("TRANSIENT_MUTATION" !== data4){
const err22 = {};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
}
}
}
else {
const err23 = {};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
}
var _valid4 = _errs31 === errors;
errors = _errs30;
if(vErrors !== null){
if(_errs30){
vErrors.length = _errs30;
}
else {
vErrors = null;
}
}
if(_valid4){
const _errs35 = errors;
if(!(validate70(data, {instancePath,parentData,parentDataProperty,rootData}))){
vErrors = vErrors === null ? validate70.errors : vErrors.concat(validate70.errors);
errors = vErrors.length;
}
var _valid4 = _errs35 === errors;
valid9 = _valid4;
}
if(!valid9){
const err24 = {instancePath,schemaPath:"#/allOf/4/if",keyword:"if",params:{failingKeyword: "then"},schema:schema17.allOf[4].if,parentSchema:schema17.allOf[4],data};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
const _errs37 = errors;
let valid11 = true;
const _errs38 = errors;
if(errors === _errs38){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing5;
if(((data.journal_action === undefined) || (!(func0.call(data, "journal_action")))) && (missing5 = "journal_action")){
const err25 = {};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
else {
if(data.journal_action !== undefined && func0.call(data, "journal_action")){
let data5 = data.journal_action;
if(typeof data5 !== "string"){
const err26 = {};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
if("FRAME_REVERT" !== data5){
const err27 = {};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
}
}
}
else {
const err28 = {};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
}
var _valid5 = _errs38 === errors;
errors = _errs37;
if(vErrors !== null){
if(_errs37){
vErrors.length = _errs37;
}
else {
vErrors = null;
}
}
if(_valid5){
const _errs42 = errors;
if(!(validate77(data, {instancePath,parentData,parentDataProperty,rootData}))){
vErrors = vErrors === null ? validate77.errors : vErrors.concat(validate77.errors);
errors = vErrors.length;
}
var _valid5 = _errs42 === errors;
valid11 = _valid5;
}
if(!valid11){
const err29 = {instancePath,schemaPath:"#/allOf/5/if",keyword:"if",params:{failingKeyword: "then"},schema:schema17.allOf[5].if,parentSchema:schema17.allOf[5],data};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
if(data && typeof data == "object" && !Array.isArray(data)){
if((data.journal_action === undefined) || (!(func0.call(data, "journal_action")))){
const err30 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "journal_action"},schema:schema17.required,parentSchema:schema17,data};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
if(data.journal_action !== undefined && func0.call(data, "journal_action")){
let data6 = data.journal_action;
if(!((((((data6 === "NONCE_MUTATION") || (data6 === "BALANCE_MUTATION")) || (data6 === "CODE_MUTATION")) || (data6 === "STORAGE_MUTATION")) || (data6 === "TRANSIENT_MUTATION")) || (data6 === "FRAME_REVERT"))){
const err31 = {instancePath:instancePath+"/journal_action",schemaPath:"#/properties/journal_action/enum",keyword:"enum",params:{allowedValues: schema17.properties.journal_action.enum},schema:schema17.properties.journal_action.enum,parentSchema:schema17.properties.journal_action,data:data6};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
}
}
else {
const err32 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema17.type,parentSchema:schema17,data};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
validate41.errors = vErrors;
return errors === 0;
}

const schema27 = {"type":"object","properties":{"consensus_outcome":{"$ref":"#/definitions/ConsensusOutcome"},"execution_outcome":{"$ref":"#/definitions/ExecutionOutcome"},"account_deltas":{"type":"array","items":{"$ref":"#/definitions/AccountDeltaJson"}}},"required":["consensus_outcome","execution_outcome","account_deltas"]};
const schema28 = {"type":"string","enum":["Included","Rejected"]};

function validate84(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(typeof data !== "string"){
const err0 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "string"},schema:schema28.type,parentSchema:schema28,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(!((data === "Included") || (data === "Rejected"))){
const err1 = {instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues: schema28.enum},schema:schema28.enum,parentSchema:schema28,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
validate84.errors = vErrors;
return errors === 0;
}

const schema29 = {"type":"string","enum":["Success","Revert","ExceptionalHalt"]};

function validate86(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(typeof data !== "string"){
const err0 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "string"},schema:schema29.type,parentSchema:schema29,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(!(((data === "Success") || (data === "Revert")) || (data === "ExceptionalHalt"))){
const err1 = {instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues: schema29.enum},schema:schema29.enum,parentSchema:schema29,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
validate86.errors = vErrors;
return errors === 0;
}

const schema30 = {"type":"object","properties":{"address":{"$ref":"#/definitions/Address"},"nonce":{"type":"object","properties":{"original":{"$ref":"#/definitions/Nonce"},"current":{"$ref":"#/definitions/Nonce"}},"required":["original","current"],"additionalProperties":{}},"balance":{"type":"object","properties":{"original":{"$ref":"#/definitions/Balance"},"current":{"$ref":"#/definitions/Balance"}},"required":["original","current"],"additionalProperties":{}},"code_hash":{"type":"object","properties":{"original":{"$ref":"#/definitions/Word"},"current":{"$ref":"#/definitions/Word"}},"required":["original","current"],"additionalProperties":{}},"storage_updates":{"type":"array","items":{"$ref":"#/definitions/StorageUpdateJson"}}},"required":["address","nonce","balance","code_hash","storage_updates"]};
const schema31 = {"type":"object","properties":{"slot":{"$ref":"#/definitions/Word"},"original":{"$ref":"#/definitions/Word"},"current":{"$ref":"#/definitions/Word"}},"required":["slot","original","current"]};

function validate96(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if((data.slot === undefined) || (!(func0.call(data, "slot")))){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "slot"},schema:schema31.required,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if((data.original === undefined) || (!(func0.call(data, "original")))){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "original"},schema:schema31.required,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if((data.current === undefined) || (!(func0.call(data, "current")))){
const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "current"},schema:schema31.required,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(data.slot !== undefined && func0.call(data, "slot")){
if(!(validate38(data.slot, {instancePath:instancePath+"/slot",parentData:data,parentDataProperty:"slot",rootData}))){
vErrors = vErrors === null ? validate38.errors : vErrors.concat(validate38.errors);
errors = vErrors.length;
}
}
if(data.original !== undefined && func0.call(data, "original")){
if(!(validate38(data.original, {instancePath:instancePath+"/original",parentData:data,parentDataProperty:"original",rootData}))){
vErrors = vErrors === null ? validate38.errors : vErrors.concat(validate38.errors);
errors = vErrors.length;
}
}
if(data.current !== undefined && func0.call(data, "current")){
if(!(validate38(data.current, {instancePath:instancePath+"/current",parentData:data,parentDataProperty:"current",rootData}))){
vErrors = vErrors === null ? validate38.errors : vErrors.concat(validate38.errors);
errors = vErrors.length;
}
}
}
else {
const err3 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema31.type,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
validate96.errors = vErrors;
return errors === 0;
}


function validate88(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if((data.address === undefined) || (!(func0.call(data, "address")))){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "address"},schema:schema30.required,parentSchema:schema30,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if((data.nonce === undefined) || (!(func0.call(data, "nonce")))){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "nonce"},schema:schema30.required,parentSchema:schema30,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if((data.balance === undefined) || (!(func0.call(data, "balance")))){
const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "balance"},schema:schema30.required,parentSchema:schema30,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if((data.code_hash === undefined) || (!(func0.call(data, "code_hash")))){
const err3 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "code_hash"},schema:schema30.required,parentSchema:schema30,data};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if((data.storage_updates === undefined) || (!(func0.call(data, "storage_updates")))){
const err4 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "storage_updates"},schema:schema30.required,parentSchema:schema30,data};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if(data.address !== undefined && func0.call(data, "address")){
if(!(validate47(data.address, {instancePath:instancePath+"/address",parentData:data,parentDataProperty:"address",rootData}))){
vErrors = vErrors === null ? validate47.errors : vErrors.concat(validate47.errors);
errors = vErrors.length;
}
}
if(data.nonce !== undefined && func0.call(data, "nonce")){
let data1 = data.nonce;
if(data1 && typeof data1 == "object" && !Array.isArray(data1)){
if((data1.original === undefined) || (!(func0.call(data1, "original")))){
const err5 = {instancePath:instancePath+"/nonce",schemaPath:"#/properties/nonce/required",keyword:"required",params:{missingProperty: "original"},schema:schema30.properties.nonce.required,parentSchema:schema30.properties.nonce,data:data1};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if((data1.current === undefined) || (!(func0.call(data1, "current")))){
const err6 = {instancePath:instancePath+"/nonce",schemaPath:"#/properties/nonce/required",keyword:"required",params:{missingProperty: "current"},schema:schema30.properties.nonce.required,parentSchema:schema30.properties.nonce,data:data1};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
if(data1.original !== undefined && func0.call(data1, "original")){
if(!(validate32(data1.original, {instancePath:instancePath+"/nonce/original",parentData:data1,parentDataProperty:"original",rootData}))){
vErrors = vErrors === null ? validate32.errors : vErrors.concat(validate32.errors);
errors = vErrors.length;
}
}
if(data1.current !== undefined && func0.call(data1, "current")){
if(!(validate32(data1.current, {instancePath:instancePath+"/nonce/current",parentData:data1,parentDataProperty:"current",rootData}))){
vErrors = vErrors === null ? validate32.errors : vErrors.concat(validate32.errors);
errors = vErrors.length;
}
}
}
else {
const err7 = {instancePath:instancePath+"/nonce",schemaPath:"#/properties/nonce/type",keyword:"type",params:{type: "object"},schema:schema30.properties.nonce.type,parentSchema:schema30.properties.nonce,data:data1};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data.balance !== undefined && func0.call(data, "balance")){
let data4 = data.balance;
if(data4 && typeof data4 == "object" && !Array.isArray(data4)){
if((data4.original === undefined) || (!(func0.call(data4, "original")))){
const err8 = {instancePath:instancePath+"/balance",schemaPath:"#/properties/balance/required",keyword:"required",params:{missingProperty: "original"},schema:schema30.properties.balance.required,parentSchema:schema30.properties.balance,data:data4};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
if((data4.current === undefined) || (!(func0.call(data4, "current")))){
const err9 = {instancePath:instancePath+"/balance",schemaPath:"#/properties/balance/required",keyword:"required",params:{missingProperty: "current"},schema:schema30.properties.balance.required,parentSchema:schema30.properties.balance,data:data4};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
if(data4.original !== undefined && func0.call(data4, "original")){
if(!(validate34(data4.original, {instancePath:instancePath+"/balance/original",parentData:data4,parentDataProperty:"original",rootData}))){
vErrors = vErrors === null ? validate34.errors : vErrors.concat(validate34.errors);
errors = vErrors.length;
}
}
if(data4.current !== undefined && func0.call(data4, "current")){
if(!(validate34(data4.current, {instancePath:instancePath+"/balance/current",parentData:data4,parentDataProperty:"current",rootData}))){
vErrors = vErrors === null ? validate34.errors : vErrors.concat(validate34.errors);
errors = vErrors.length;
}
}
}
else {
const err10 = {instancePath:instancePath+"/balance",schemaPath:"#/properties/balance/type",keyword:"type",params:{type: "object"},schema:schema30.properties.balance.type,parentSchema:schema30.properties.balance,data:data4};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
if(data.code_hash !== undefined && func0.call(data, "code_hash")){
let data7 = data.code_hash;
if(data7 && typeof data7 == "object" && !Array.isArray(data7)){
if((data7.original === undefined) || (!(func0.call(data7, "original")))){
const err11 = {instancePath:instancePath+"/code_hash",schemaPath:"#/properties/code_hash/required",keyword:"required",params:{missingProperty: "original"},schema:schema30.properties.code_hash.required,parentSchema:schema30.properties.code_hash,data:data7};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
if((data7.current === undefined) || (!(func0.call(data7, "current")))){
const err12 = {instancePath:instancePath+"/code_hash",schemaPath:"#/properties/code_hash/required",keyword:"required",params:{missingProperty: "current"},schema:schema30.properties.code_hash.required,parentSchema:schema30.properties.code_hash,data:data7};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
if(data7.original !== undefined && func0.call(data7, "original")){
if(!(validate38(data7.original, {instancePath:instancePath+"/code_hash/original",parentData:data7,parentDataProperty:"original",rootData}))){
vErrors = vErrors === null ? validate38.errors : vErrors.concat(validate38.errors);
errors = vErrors.length;
}
}
if(data7.current !== undefined && func0.call(data7, "current")){
if(!(validate38(data7.current, {instancePath:instancePath+"/code_hash/current",parentData:data7,parentDataProperty:"current",rootData}))){
vErrors = vErrors === null ? validate38.errors : vErrors.concat(validate38.errors);
errors = vErrors.length;
}
}
}
else {
const err13 = {instancePath:instancePath+"/code_hash",schemaPath:"#/properties/code_hash/type",keyword:"type",params:{type: "object"},schema:schema30.properties.code_hash.type,parentSchema:schema30.properties.code_hash,data:data7};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
if(data.storage_updates !== undefined && func0.call(data, "storage_updates")){
let data10 = data.storage_updates;
if(Array.isArray(data10)){
const len0 = data10.length;
for(let i0=0; i0<len0; i0++){
if(!(validate96(data10[i0], {instancePath:instancePath+"/storage_updates/" + i0,parentData:data10,parentDataProperty:i0,rootData}))){
vErrors = vErrors === null ? validate96.errors : vErrors.concat(validate96.errors);
errors = vErrors.length;
}
}
}
else {
const err14 = {instancePath:instancePath+"/storage_updates",schemaPath:"#/properties/storage_updates/type",keyword:"type",params:{type: "array"},schema:schema30.properties.storage_updates.type,parentSchema:schema30.properties.storage_updates,data:data10};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
}
else {
const err15 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema30.type,parentSchema:schema30,data};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
validate88.errors = vErrors;
return errors === 0;
}


function validate83(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if((data.consensus_outcome === undefined) || (!(func0.call(data, "consensus_outcome")))){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "consensus_outcome"},schema:schema27.required,parentSchema:schema27,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if((data.execution_outcome === undefined) || (!(func0.call(data, "execution_outcome")))){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "execution_outcome"},schema:schema27.required,parentSchema:schema27,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if((data.account_deltas === undefined) || (!(func0.call(data, "account_deltas")))){
const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "account_deltas"},schema:schema27.required,parentSchema:schema27,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(data.consensus_outcome !== undefined && func0.call(data, "consensus_outcome")){
if(!(validate84(data.consensus_outcome, {instancePath:instancePath+"/consensus_outcome",parentData:data,parentDataProperty:"consensus_outcome",rootData}))){
vErrors = vErrors === null ? validate84.errors : vErrors.concat(validate84.errors);
errors = vErrors.length;
}
}
if(data.execution_outcome !== undefined && func0.call(data, "execution_outcome")){
if(!(validate86(data.execution_outcome, {instancePath:instancePath+"/execution_outcome",parentData:data,parentDataProperty:"execution_outcome",rootData}))){
vErrors = vErrors === null ? validate86.errors : vErrors.concat(validate86.errors);
errors = vErrors.length;
}
}
if(data.account_deltas !== undefined && func0.call(data, "account_deltas")){
let data2 = data.account_deltas;
if(Array.isArray(data2)){
const len0 = data2.length;
for(let i0=0; i0<len0; i0++){
if(!(validate88(data2[i0], {instancePath:instancePath+"/account_deltas/" + i0,parentData:data2,parentDataProperty:i0,rootData}))){
vErrors = vErrors === null ? validate88.errors : vErrors.concat(validate88.errors);
errors = vErrors.length;
}
}
}
else {
const err3 = {instancePath:instancePath+"/account_deltas",schemaPath:"#/properties/account_deltas/type",keyword:"type",params:{type: "array"},schema:schema27.properties.account_deltas.type,parentSchema:schema27.properties.account_deltas,data:data2};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
}
else {
const err4 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema27.type,parentSchema:schema27,data};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
validate83.errors = vErrors;
return errors === 0;
}


function validate22(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if((data.vector_id === undefined) || (!(func0.call(data, "vector_id")))){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "vector_id"},schema:schema7.required,parentSchema:schema7,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if((data.category === undefined) || (!(func0.call(data, "category")))){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "category"},schema:schema7.required,parentSchema:schema7,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if((data.compliance_level === undefined) || (!(func0.call(data, "compliance_level")))){
const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "compliance_level"},schema:schema7.required,parentSchema:schema7,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if((data.expected_result === undefined) || (!(func0.call(data, "expected_result")))){
const err3 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "expected_result"},schema:schema7.required,parentSchema:schema7,data};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if((data.description === undefined) || (!(func0.call(data, "description")))){
const err4 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "description"},schema:schema7.required,parentSchema:schema7,data};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if((data.specification_version === undefined) || (!(func0.call(data, "specification_version")))){
const err5 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "specification_version"},schema:schema7.required,parentSchema:schema7,data};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if((data.fork_identifier === undefined) || (!(func0.call(data, "fork_identifier")))){
const err6 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "fork_identifier"},schema:schema7.required,parentSchema:schema7,data};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
if((data.pre_state === undefined) || (!(func0.call(data, "pre_state")))){
const err7 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "pre_state"},schema:schema7.required,parentSchema:schema7,data};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
if((data.journal_mutation_sequence === undefined) || (!(func0.call(data, "journal_mutation_sequence")))){
const err8 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "journal_mutation_sequence"},schema:schema7.required,parentSchema:schema7,data};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
if((data.expected_normalized_ssr === undefined) || (!(func0.call(data, "expected_normalized_ssr")))){
const err9 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "expected_normalized_ssr"},schema:schema7.required,parentSchema:schema7,data};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
if(data.vector_id !== undefined && func0.call(data, "vector_id")){
if(!(validate23(data.vector_id, {instancePath:instancePath+"/vector_id",parentData:data,parentDataProperty:"vector_id",rootData}))){
vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);
errors = vErrors.length;
}
}
if(data.category !== undefined && func0.call(data, "category")){
if(!(validate25(data.category, {instancePath:instancePath+"/category",parentData:data,parentDataProperty:"category",rootData}))){
vErrors = vErrors === null ? validate25.errors : vErrors.concat(validate25.errors);
errors = vErrors.length;
}
}
if(data.compliance_level !== undefined && func0.call(data, "compliance_level")){
if(!(validate27(data.compliance_level, {instancePath:instancePath+"/compliance_level",parentData:data,parentDataProperty:"compliance_level",rootData}))){
vErrors = vErrors === null ? validate27.errors : vErrors.concat(validate27.errors);
errors = vErrors.length;
}
}
if(data.expected_result !== undefined && func0.call(data, "expected_result")){
let data3 = data.expected_result;
if(typeof data3 !== "string"){
const err10 = {instancePath:instancePath+"/expected_result",schemaPath:"#/properties/expected_result/type",keyword:"type",params:{type: "string"},schema:schema7.properties.expected_result.type,parentSchema:schema7.properties.expected_result,data:data3};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
if(!((data3 === "PASS") || (data3 === "FAIL"))){
const err11 = {instancePath:instancePath+"/expected_result",schemaPath:"#/properties/expected_result/enum",keyword:"enum",params:{allowedValues: schema7.properties.expected_result.enum},schema:schema7.properties.expected_result.enum,parentSchema:schema7.properties.expected_result,data:data3};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
if(data.description !== undefined && func0.call(data, "description")){
let data4 = data.description;
if(typeof data4 !== "string"){
const err12 = {instancePath:instancePath+"/description",schemaPath:"#/properties/description/type",keyword:"type",params:{type: "string"},schema:schema7.properties.description.type,parentSchema:schema7.properties.description,data:data4};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
if(data.specification_version !== undefined && func0.call(data, "specification_version")){
let data5 = data.specification_version;
if(typeof data5 !== "string"){
const err13 = {instancePath:instancePath+"/specification_version",schemaPath:"#/properties/specification_version/type",keyword:"type",params:{type: "string"},schema:schema7.properties.specification_version.type,parentSchema:schema7.properties.specification_version,data:data5};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
if(data.fork_identifier !== undefined && func0.call(data, "fork_identifier")){
if(!(validate29(data.fork_identifier, {instancePath:instancePath+"/fork_identifier",parentData:data,parentDataProperty:"fork_identifier",rootData}))){
vErrors = vErrors === null ? validate29.errors : vErrors.concat(validate29.errors);
errors = vErrors.length;
}
}
if(data.pre_state !== undefined && func0.call(data, "pre_state")){
let data7 = data.pre_state;
if(data7 && typeof data7 == "object" && !Array.isArray(data7)){
for(const key0 of Object.keys(data7)){
if(!(validate31(data7[key0], {instancePath:instancePath+"/pre_state/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),parentData:data7,parentDataProperty:key0,rootData}))){
vErrors = vErrors === null ? validate31.errors : vErrors.concat(validate31.errors);
errors = vErrors.length;
}
}
}
else {
const err14 = {instancePath:instancePath+"/pre_state",schemaPath:"#/properties/pre_state/type",keyword:"type",params:{type: "object"},schema:schema7.properties.pre_state.type,parentSchema:schema7.properties.pre_state,data:data7};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
if(data.journal_mutation_sequence !== undefined && func0.call(data, "journal_mutation_sequence")){
let data9 = data.journal_mutation_sequence;
if(Array.isArray(data9)){
const len0 = data9.length;
for(let i0=0; i0<len0; i0++){
if(!(validate41(data9[i0], {instancePath:instancePath+"/journal_mutation_sequence/" + i0,parentData:data9,parentDataProperty:i0,rootData}))){
vErrors = vErrors === null ? validate41.errors : vErrors.concat(validate41.errors);
errors = vErrors.length;
}
}
}
else {
const err15 = {instancePath:instancePath+"/journal_mutation_sequence",schemaPath:"#/properties/journal_mutation_sequence/type",keyword:"type",params:{type: "array"},schema:schema7.properties.journal_mutation_sequence.type,parentSchema:schema7.properties.journal_mutation_sequence,data:data9};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
if(data.expected_normalized_ssr !== undefined && func0.call(data, "expected_normalized_ssr")){
if(!(validate83(data.expected_normalized_ssr, {instancePath:instancePath+"/expected_normalized_ssr",parentData:data,parentDataProperty:"expected_normalized_ssr",rootData}))){
vErrors = vErrors === null ? validate83.errors : vErrors.concat(validate83.errors);
errors = vErrors.length;
}
}
}
else {
const err16 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema7.type,parentSchema:schema7,data};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
validate22.errors = vErrors;
return errors === 0;
}

exports.Xo = validate103;
const schema32 = {"type":"object","properties":{"profile_id":{"type":"string","const":"SSZ-V1"},"vector_targets":{"type":"array","items":{"$ref":"#/definitions/ManifestEntry"}}},"required":["profile_id","vector_targets"],"description":"The SSZ-V1 length and root of each vector's expected record."};
const schema33 = {"type":"object","properties":{"vector_id":{"$ref":"#/definitions/VectorId"},"serialized_length":{"$ref":"#/definitions/Integer"},"expected_root_hash":{"$ref":"#/definitions/Word"}},"required":["vector_id","serialized_length","expected_root_hash"]};

function validate104(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if((data.vector_id === undefined) || (!(func0.call(data, "vector_id")))){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "vector_id"},schema:schema33.required,parentSchema:schema33,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if((data.serialized_length === undefined) || (!(func0.call(data, "serialized_length")))){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "serialized_length"},schema:schema33.required,parentSchema:schema33,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if((data.expected_root_hash === undefined) || (!(func0.call(data, "expected_root_hash")))){
const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "expected_root_hash"},schema:schema33.required,parentSchema:schema33,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(data.vector_id !== undefined && func0.call(data, "vector_id")){
if(!(validate23(data.vector_id, {instancePath:instancePath+"/vector_id",parentData:data,parentDataProperty:"vector_id",rootData}))){
vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);
errors = vErrors.length;
}
}
if(data.serialized_length !== undefined && func0.call(data, "serialized_length")){
if(!(validate43(data.serialized_length, {instancePath:instancePath+"/serialized_length",parentData:data,parentDataProperty:"serialized_length",rootData}))){
vErrors = vErrors === null ? validate43.errors : vErrors.concat(validate43.errors);
errors = vErrors.length;
}
}
if(data.expected_root_hash !== undefined && func0.call(data, "expected_root_hash")){
if(!(validate38(data.expected_root_hash, {instancePath:instancePath+"/expected_root_hash",parentData:data,parentDataProperty:"expected_root_hash",rootData}))){
vErrors = vErrors === null ? validate38.errors : vErrors.concat(validate38.errors);
errors = vErrors.length;
}
}
}
else {
const err3 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema33.type,parentSchema:schema33,data};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
validate104.errors = vErrors;
return errors === 0;
}


function validate103(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if((data.profile_id === undefined) || (!(func0.call(data, "profile_id")))){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "profile_id"},schema:schema32.required,parentSchema:schema32,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if((data.vector_targets === undefined) || (!(func0.call(data, "vector_targets")))){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "vector_targets"},schema:schema32.required,parentSchema:schema32,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(data.profile_id !== undefined && func0.call(data, "profile_id")){
let data0 = data.profile_id;
if(typeof data0 !== "string"){
const err2 = {instancePath:instancePath+"/profile_id",schemaPath:"#/properties/profile_id/type",keyword:"type",params:{type: "string"},schema:schema32.properties.profile_id.type,parentSchema:schema32.properties.profile_id,data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if("SSZ-V1" !== data0){
const err3 = {instancePath:instancePath+"/profile_id",schemaPath:"#/properties/profile_id/const",keyword:"const",params:{allowedValue: "SSZ-V1"},schema:"SSZ-V1",parentSchema:schema32.properties.profile_id,data:data0};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.vector_targets !== undefined && func0.call(data, "vector_targets")){
let data1 = data.vector_targets;
if(Array.isArray(data1)){
const len0 = data1.length;
for(let i0=0; i0<len0; i0++){
if(!(validate104(data1[i0], {instancePath:instancePath+"/vector_targets/" + i0,parentData:data1,parentDataProperty:i0,rootData}))){
vErrors = vErrors === null ? validate104.errors : vErrors.concat(validate104.errors);
errors = vErrors.length;
}
}
}
else {
const err4 = {instancePath:instancePath+"/vector_targets",schemaPath:"#/properties/vector_targets/type",keyword:"type",params:{type: "array"},schema:schema32.properties.vector_targets.type,parentSchema:schema32.properties.vector_targets,data:data1};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
}
else {
const err5 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema32.type,parentSchema:schema32,data};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
validate103.errors = vErrors;
return errors === 0;
}

__webpack_unused_export__ = validate109;
const schema34 = {"type":"object","properties":{"protocol_version":{"type":"number","const":1},"fork_identifier":{"$ref":"#/definitions/Fork"},"consensus_outcome":{"$ref":"#/definitions/ConsensusOutcome"},"execution_outcome":{"$ref":"#/definitions/ExecutionOutcome"},"pre_state":{"type":"object","additionalProperties":{"$ref":"#/definitions/AccountJson"}},"journal_mutation_sequence":{"type":"array","items":{"$ref":"#/definitions/EventJson"}}},"required":["protocol_version","fork_identifier","consensus_outcome","execution_outcome","pre_state","journal_mutation_sequence"],"additionalProperties":false,"description":"What an extractor reads on stdin."};

function validate109(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if((data.protocol_version === undefined) || (!(func0.call(data, "protocol_version")))){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "protocol_version"},schema:schema34.required,parentSchema:schema34,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if((data.fork_identifier === undefined) || (!(func0.call(data, "fork_identifier")))){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "fork_identifier"},schema:schema34.required,parentSchema:schema34,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if((data.consensus_outcome === undefined) || (!(func0.call(data, "consensus_outcome")))){
const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "consensus_outcome"},schema:schema34.required,parentSchema:schema34,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if((data.execution_outcome === undefined) || (!(func0.call(data, "execution_outcome")))){
const err3 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "execution_outcome"},schema:schema34.required,parentSchema:schema34,data};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if((data.pre_state === undefined) || (!(func0.call(data, "pre_state")))){
const err4 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "pre_state"},schema:schema34.required,parentSchema:schema34,data};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if((data.journal_mutation_sequence === undefined) || (!(func0.call(data, "journal_mutation_sequence")))){
const err5 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "journal_mutation_sequence"},schema:schema34.required,parentSchema:schema34,data};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
for(const key0 of Object.keys(data)){
if(!((((((key0 === "protocol_version") || (key0 === "fork_identifier")) || (key0 === "consensus_outcome")) || (key0 === "execution_outcome")) || (key0 === "pre_state")) || (key0 === "journal_mutation_sequence"))){
const err6 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema34,data};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
if(data.protocol_version !== undefined && func0.call(data, "protocol_version")){
let data0 = data.protocol_version;
if(!((typeof data0 == "number") && (isFinite(data0)))){
const err7 = {instancePath:instancePath+"/protocol_version",schemaPath:"#/properties/protocol_version/type",keyword:"type",params:{type: "number"},schema:schema34.properties.protocol_version.type,parentSchema:schema34.properties.protocol_version,data:data0};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
if(1 !== data0){
const err8 = {instancePath:instancePath+"/protocol_version",schemaPath:"#/properties/protocol_version/const",keyword:"const",params:{allowedValue: 1},schema:1,parentSchema:schema34.properties.protocol_version,data:data0};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data.fork_identifier !== undefined && func0.call(data, "fork_identifier")){
if(!(validate29(data.fork_identifier, {instancePath:instancePath+"/fork_identifier",parentData:data,parentDataProperty:"fork_identifier",rootData}))){
vErrors = vErrors === null ? validate29.errors : vErrors.concat(validate29.errors);
errors = vErrors.length;
}
}
if(data.consensus_outcome !== undefined && func0.call(data, "consensus_outcome")){
if(!(validate84(data.consensus_outcome, {instancePath:instancePath+"/consensus_outcome",parentData:data,parentDataProperty:"consensus_outcome",rootData}))){
vErrors = vErrors === null ? validate84.errors : vErrors.concat(validate84.errors);
errors = vErrors.length;
}
}
if(data.execution_outcome !== undefined && func0.call(data, "execution_outcome")){
if(!(validate86(data.execution_outcome, {instancePath:instancePath+"/execution_outcome",parentData:data,parentDataProperty:"execution_outcome",rootData}))){
vErrors = vErrors === null ? validate86.errors : vErrors.concat(validate86.errors);
errors = vErrors.length;
}
}
if(data.pre_state !== undefined && func0.call(data, "pre_state")){
let data4 = data.pre_state;
if(data4 && typeof data4 == "object" && !Array.isArray(data4)){
for(const key1 of Object.keys(data4)){
if(!(validate31(data4[key1], {instancePath:instancePath+"/pre_state/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),parentData:data4,parentDataProperty:key1,rootData}))){
vErrors = vErrors === null ? validate31.errors : vErrors.concat(validate31.errors);
errors = vErrors.length;
}
}
}
else {
const err9 = {instancePath:instancePath+"/pre_state",schemaPath:"#/properties/pre_state/type",keyword:"type",params:{type: "object"},schema:schema34.properties.pre_state.type,parentSchema:schema34.properties.pre_state,data:data4};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
if(data.journal_mutation_sequence !== undefined && func0.call(data, "journal_mutation_sequence")){
let data6 = data.journal_mutation_sequence;
if(Array.isArray(data6)){
const len0 = data6.length;
for(let i0=0; i0<len0; i0++){
if(!(validate41(data6[i0], {instancePath:instancePath+"/journal_mutation_sequence/" + i0,parentData:data6,parentDataProperty:i0,rootData}))){
vErrors = vErrors === null ? validate41.errors : vErrors.concat(validate41.errors);
errors = vErrors.length;
}
}
}
else {
const err10 = {instancePath:instancePath+"/journal_mutation_sequence",schemaPath:"#/properties/journal_mutation_sequence/type",keyword:"type",params:{type: "array"},schema:schema34.properties.journal_mutation_sequence.type,parentSchema:schema34.properties.journal_mutation_sequence,data:data6};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
}
else {
const err11 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema34.type,parentSchema:schema34,data};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
validate109.errors = vErrors;
return errors === 0;
}

exports.kT = validate115;
const schema35 = {"type":"object","properties":{"record":{"$ref":"#/definitions/RecordJson"},"ssz":{"$ref":"#/definitions/Bytes","description":"The record's SSZ-V1 serialization."},"root":{"$ref":"#/definitions/Word","description":"The record's hash tree root."}},"required":["record","ssz","root"],"description":"What an extractor writes on stdout."};

function validate115(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if((data.record === undefined) || (!(func0.call(data, "record")))){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "record"},schema:schema35.required,parentSchema:schema35,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if((data.ssz === undefined) || (!(func0.call(data, "ssz")))){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "ssz"},schema:schema35.required,parentSchema:schema35,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if((data.root === undefined) || (!(func0.call(data, "root")))){
const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "root"},schema:schema35.required,parentSchema:schema35,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(data.record !== undefined && func0.call(data, "record")){
if(!(validate83(data.record, {instancePath:instancePath+"/record",parentData:data,parentDataProperty:"record",rootData}))){
vErrors = vErrors === null ? validate83.errors : vErrors.concat(validate83.errors);
errors = vErrors.length;
}
}
if(data.ssz !== undefined && func0.call(data, "ssz")){
if(!(validate36(data.ssz, {instancePath:instancePath+"/ssz",parentData:data,parentDataProperty:"ssz",rootData}))){
vErrors = vErrors === null ? validate36.errors : vErrors.concat(validate36.errors);
errors = vErrors.length;
}
}
if(data.root !== undefined && func0.call(data, "root")){
if(!(validate38(data.root, {instancePath:instancePath+"/root",parentData:data,parentDataProperty:"root",rootData}))){
vErrors = vErrors === null ? validate38.errors : vErrors.concat(validate38.errors);
errors = vErrors.length;
}
}
}
else {
const err3 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema35.type,parentSchema:schema35,data};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
validate115.errors = vErrors;
return errors === 0;
}



/***/ })

};
