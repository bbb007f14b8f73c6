export const id = 889;
export const ids = [889];
export const modules = {

/***/ 1889:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   deployedTarget: () => (/* binding */ deployedTarget)
/* harmony export */ });
/* harmony import */ var _stellar_stellar_sdk_base__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3697);
/* harmony import */ var _contract_wasm_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9516);
/* harmony import */ var _ledger_embedded_embedded_ledger_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7081);
/* harmony import */ var _ledger_embedded_entries_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7520);
/* harmony import */ var _ledger_rpc_node_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5480);
/* harmony import */ var _ledger_rpc_remote_entries_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(254);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7206);
/* harmony import */ var _execute_target_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8722);








/** A contract on any network, on a fork in the embedded host. Nothing is ever sent. */
async function deployedTarget(contract, options) {
    if (!_stellar_stellar_sdk_base__WEBPACK_IMPORTED_MODULE_5__/* .StrKey */ .L8.isValidContract(contract))
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb(`${contract} is not the C… address of a contract.`);
    const node = new _ledger_rpc_node_js__WEBPACK_IMPORTED_MODULE_2__/* .Node */ .b(options);
    const network = await node.network();
    const { passphrase } = network;
    const clock = await node.clock();
    const entries = new _ledger_rpc_remote_entries_js__WEBPACK_IMPORTED_MODULE_3__/* .RemoteEntries */ .L(node);
    const ledger = _ledger_embedded_embedded_ledger_js__WEBPACK_IMPORTED_MODULE_1__/* .EmbeddedLedger */ .O.create(clock, await node.settings(network), {
        passphrase,
        entries,
    });
    const read = async (key, what) => {
        await entries.fetch([key]);
        const entry = entries.known.get(key);
        if (!entry)
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .ExecutionError */ .Re(`There is no ${what} on "${passphrase}". Check the address and --rpc-url.`);
        return (0,_ledger_embedded_entries_js__WEBPACK_IMPORTED_MODULE_7__/* .decodeEntry */ .LP)(entry.xdr);
    };
    const instance = (await read((0,_ledger_embedded_entries_js__WEBPACK_IMPORTED_MODULE_7__/* .instanceKey */ .pA)(contract), `contract ${contract}`)).contract_data?.val;
    const executable = typeof instance === 'object' ? instance.contract_instance?.executable : undefined;
    let target;
    if (executable === 'stellar_asset') {
        target = (0,_execute_target_js__WEBPACK_IMPORTED_MODULE_4__/* .assetTarget */ .qx)(await assetName(ledger, contract));
    }
    else if (executable?.wasm === undefined) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .ExecutionError */ .Re(`${contract} does not run a wasm of its own. Check the wasm that it refers to, with --wasm.`);
    }
    else {
        const code = (await read((0,_ledger_embedded_entries_js__WEBPACK_IMPORTED_MODULE_7__/* .codeKey */ .DQ)(executable.wasm), `code for ${contract}`)).contract_code?.code ?? '';
        const wasm = (0,_contract_wasm_js__WEBPACK_IMPORTED_MODULE_0__/* .wasmOf */ .I1)(contract, Buffer.from(code, 'hex'));
        if (wasm.sha256 !== executable.wasm)
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .ExecutionError */ .Re(`The node gave other code than ${contract} runs.`);
        target = await (0,_execute_target_js__WEBPACK_IMPORTED_MODULE_4__.wasmTarget)(wasm);
    }
    const deployment = { network: passphrase, contract, ledger: clock.sequence };
    return {
        ...target,
        subject: { ...target.subject, kind: 'contract', name: contract, deployment },
        deployed: { contract, ledger },
    };
}
async function assetName(ledger, contract) {
    const result = await ledger.read({ contract, name: 'name', args: [] });
    if (result.kind === 'returned' &&
        result.value.kind === 'string' &&
        result.value.value !== 'native')
        return result.value.value;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .ExecutionError */ .Re(`${contract} is the contract of XLM, which has no issuer and can be neither minted nor burned. No profile describes it.`);
}


/***/ })

};
