export const id = 980;
export const ids = [980];
export const modules = {

/***/ 5599:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q0: () => (/* binding */ trailOf),
/* harmony export */   Z: () => (/* binding */ hostVersion),
/* harmony export */   b: () => (/* binding */ lookupsOnHost),
/* harmony export */   b7: () => (/* binding */ traceOnHost),
/* harmony export */   decodeSpec: () => (/* binding */ decodeSpec),
/* harmony export */   ii: () => (/* binding */ isOverrun),
/* harmony export */   l6: () => (/* binding */ runOnHost),
/* harmony export */   yj: () => (/* binding */ surveyOf),
/* harmony export */   yv: () => (/* binding */ inertExports)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7206);
/* harmony import */ var _model_installation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(565);




function trailOf(reply) {
    return ('returned' in reply ? reply.returned : reply.refused).trail;
}
function isOverrun(reply) {
    return 'refused' in reply && 'budget' in reply.refused.error;
}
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
/** The keys of its own that the called contract looked up, in order, up to wherever the call ended. */
function lookupsOnHost(invocation, lookup) {
    return send('lookups', invocation, lookup).lookups;
}
function traceOnHost(request, lookup) {
    return send('trace', request, lookup).trace;
}
function hostVersion() {
    return send('version', {}).version;
}
function decodeSpec(section) {
    return send('interface', section.toString('base64')).interface;
}
/** The exports from which no write to storage, and no call to another contract, can be reached. */
function inertExports(wasm) {
    return send('inert', wasm.toString('base64')).inert;
}
/** Undefined where no copy of it can be made. */
function surveyOf(wasm) {
    return send('survey', wasm.toString('base64')).survey ?? undefined;
}


/***/ })

};
