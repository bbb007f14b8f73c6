export const id = 598;
export const ids = [598];
export const modules = {

/***/ 8598:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $W: () => (/* binding */ trustedKeyFrom),
/* harmony export */   Xk: () => (/* binding */ signingKeyFrom),
/* harmony export */   ci: () => (/* binding */ addressOf),
/* harmony export */   kc: () => (/* binding */ publicKeyOf),
/* harmony export */   trustedKeysFrom: () => (/* binding */ trustedKeysFrom)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _stellar_stellar_sdk_base__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3697);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7206);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8388);




/** RFC 8410: the DER that comes before an Ed25519 key's 32 bytes. */
const PKCS8_PREFIX = Buffer.from('302e020100300506032b657004220420', 'hex');
const SPKI_PREFIX = Buffer.from('302a300506032b6570032100', 'hex');
/** Loose on purpose: a mistyped secret is still a secret. */
const LOOKS_SECRET = /\bS[A-Z0-9]{40}|PRIVATE KEY/;
const PEM_START = '-----BEGIN';
/** The G… spelling of a public key. */
function addressOf(publicKey) {
    const der = publicKey.export({ type: 'spki', format: 'der' });
    return _stellar_stellar_sdk_base__WEBPACK_IMPORTED_MODULE_2__/* .StrKey */ .L8.encodeEd25519PublicKey(Uint8Array.from(der.subarray(SPKI_PREFIX.length)));
}
/** The parser's own error is dropped, since it may quote the key. */
function ed25519(parse) {
    try {
        const key = parse();
        return key.asymmetricKeyType === 'ed25519' ? key : undefined;
    }
    catch {
        return undefined;
    }
}
function parsePrivateKey(text) {
    if (!_stellar_stellar_sdk_base__WEBPACK_IMPORTED_MODULE_2__/* .StrKey */ .L8.isValidEd25519SecretSeed(text))
        return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createPrivateKey)(text);
    const key = Buffer.concat([PKCS8_PREFIX, _stellar_stellar_sdk_base__WEBPACK_IMPORTED_MODULE_2__/* .StrKey */ .L8.decodeEd25519SecretSeed(text)]);
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createPrivateKey)({ key, format: 'der', type: 'pkcs8' });
}
function parsePublicKey(text) {
    if (!_stellar_stellar_sdk_base__WEBPACK_IMPORTED_MODULE_2__/* .StrKey */ .L8.isValidEd25519PublicKey(text))
        return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createPublicKey)(text);
    const key = Buffer.concat([SPKI_PREFIX, _stellar_stellar_sdk_base__WEBPACK_IMPORTED_MODULE_2__/* .StrKey */ .L8.decodeEd25519PublicKey(text)]);
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createPublicKey)({ key, format: 'der', type: 'spki' });
}
/** From an S… seed or PEM. An empty secret, which is what a fork's workflow gets, is no key. */
function signingKeyFrom(secret) {
    const text = secret?.trim() ?? '';
    const privateKey = text === '' ? (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.generateKeyPairSync)('ed25519').privateKey : ed25519(() => parsePrivateKey(text));
    if (!privateKey) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb('The signing key is neither a Stellar S… seed nor an unencrypted Ed25519 private key in PEM. ' +
            'Give the key itself, not a path. `openssl genpkey -algorithm ed25519` makes one.');
    }
    return {
        privateKey,
        signer: {
            attribution: text === '' ? 'unattributed' : 'attributed',
            public_key: addressOf((0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createPublicKey)(privateKey)),
        },
    };
}
function publicKeyOf(address) {
    return _stellar_stellar_sdk_base__WEBPACK_IMPORTED_MODULE_2__/* .StrKey */ .L8.isValidEd25519PublicKey(address)
        ? ed25519(() => parsePublicKey(address))
        : undefined;
}
/** From a G… address or one PEM block. No error quotes it, since it may be a piece of a secret. */
function trustedKeyFrom(text, source = '--key') {
    // Node would derive the public key, and a secret in the checkout would go unnoticed.
    if (LOOKS_SECRET.test(text)) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`${source} holds a private key. Give its G… address or its public PEM.`);
    }
    const key = ed25519(() => parsePublicKey(text.trim()));
    if (!key) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`${source} is neither a G… address nor a readable Ed25519 public key in PEM. A private key is not accepted.`);
    }
    return key;
}
/** Node would read the first block, and pass over the rest. */
function keysInPem(text, source) {
    const [, ...blocks] = text.split(PEM_START);
    if (blocks.length === 0)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`${source} holds no public key in PEM.`);
    return blocks.map((block) => trustedKeyFrom(PEM_START + block, source));
}
/** From a G… address, or from PEM or the path of a PEM file, with any number of keys. */
async function trustedKeysFrom(given) {
    const text = given.trim();
    if (text.includes(PEM_START))
        return keysInPem(text, '--key');
    const pem = _stellar_stellar_sdk_base__WEBPACK_IMPORTED_MODULE_2__/* .StrKey */ .L8.isValidEd25519PublicKey(text) ? undefined : await (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .readKeyFile */ .ml)(text);
    return pem === undefined ? [trustedKeyFrom(text)] : keysInPem(pem, `--key ${text}`);
}


/***/ })

};
