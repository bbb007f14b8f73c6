export const id = 722;
export const ids = [722];
export const modules = {

/***/ 8722:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ assetTarget),
/* harmony export */   wasmTarget: () => (/* binding */ wasmTarget)
/* harmony export */ });
/* harmony import */ var _stellar_stellar_sdk_base__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(3697);
/* harmony import */ var _contract_asset_interface_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5512);
/* harmony import */ var _contract_interface_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(201);
/* harmony import */ var _contract_wasm_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9516);
/* harmony import */ var _ledger_embedded_embedded_ledger_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7735);
/* harmony import */ var _ledger_embedded_host_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5599);
/* harmony import */ var _ledger_keys_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4849);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7206);
/* harmony import */ var _model_call_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4257);









// The host's functions, by the short names under which a wasm imports them.
const CALLS = ['d._', 'd.0'];
const DEPLOYS = ['l.3', 'l.e'];
const UPLOAD_WASM = 'l.5';
const UPDATE_CURRENT_CONTRACT_WASM = 'l.6';
const CHANGES = ['l._', 'l.2', UPDATE_CURRENT_CONTRACT_WASM, 'l.j'];
async function wasmTarget(wasm) {
    const { protocol, spec, exported, imported } = (0,_contract_wasm_js__WEBPACK_IMPORTED_MODULE_2__/* .sectionsOf */ .Ks)(wasm);
    const host = (0,_ledger_embedded_host_js__WEBPACK_IMPORTED_MODULE_4__/* .hostVersion */ .Z)();
    if (protocol > host.protocol) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .ExecutionError */ .Re(`${wasm.name} is built for protocol ${protocol}, and this release runs up to ${host.protocol}. ` +
            'Upgrade estamora, or build with an older soroban-sdk.');
    }
    const refusal = await _ledger_embedded_embedded_ledger_js__WEBPACK_IMPORTED_MODULE_3__/* .EmbeddedLedger */ .O.create({ sequence: 1, timestamp: 0 }).upload(wasm);
    if (refusal) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .ExecutionError */ .Re(`The Soroban host refuses ${wasm.name}: ${refusal.messages[0] ?? (0,_model_call_js__WEBPACK_IMPORTED_MODULE_6__/* .describeHostError */ .O)(refusal.error)}. ` +
            'Build it with `stellar contract build` (the target wasm32v1-none), on a released soroban-sdk.');
    }
    const subject = { kind: 'wasm', name: wasm.name, sha256: wasm.sha256 };
    try {
        if (spec.length === 0)
            throw new Error('it has no contractspecv0 section');
        return {
            kind: 'wasm',
            subject,
            wasm,
            protocol,
            inert: (0,_ledger_embedded_host_js__WEBPACK_IMPORTED_MODULE_4__/* .inertExports */ .yv)(wasm.bytes),
            callsOthers: CALLS.some((name) => imported.has(name)),
            isAnAccount: exported.has('__check_auth'),
            deploysOthers: DEPLOYS.some((name) => imported.has(name)),
            uploadsCode: imported.has(UPLOAD_WASM),
            keepsState: CHANGES.some((name) => imported.has(name)),
            replacesItsCode: imported.has(UPDATE_CURRENT_CONTRACT_WASM),
            interface: (0,_contract_interface_js__WEBPACK_IMPORTED_MODULE_1__/* .interfaceOf */ .Rm)((0,_ledger_embedded_host_js__WEBPACK_IMPORTED_MODULE_4__.decodeSpec)(spec), exported),
        };
    }
    catch (error) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .ExecutionError */ .Re(`${wasm.name} declares no interface that can be read (${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .messageOf */ .bD)(error)}). ` +
            'Build it with `stellar contract build`, and do not strip its custom sections.');
    }
}
function assetTarget(name) {
    const [, code, issuer] = /^([A-Za-z0-9]{1,12}):(\w+)$/.exec(name) ?? [];
    if (code === undefined || issuer === undefined || !_stellar_stellar_sdk_base__WEBPACK_IMPORTED_MODULE_8__/* .StrKey */ .L8.isValidEd25519PublicKey(issuer)) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UsageError */ .eb('An asset is CODE:ISSUER: up to 12 letters and digits, a colon, and a G… account.');
    }
    const subject = { kind: 'asset', name, sha256: (0,_ledger_keys_js__WEBPACK_IMPORTED_MODULE_5__/* .sha256 */ .sc)(name).toString('hex') };
    return { kind: 'asset', subject, asset: { code, issuer }, interface: _contract_asset_interface_js__WEBPACK_IMPORTED_MODULE_0__/* .ASSET_INTERFACE */ .J };
}


/***/ })

};
