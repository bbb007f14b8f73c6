export const id = 397;
export const ids = [397,598];
export const modules = {

/***/ 6397:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  issueReceipt: () => (/* reexport */ issueReceipt),
  readReceipt: () => (/* reexport */ files/* readReceipt */.b8),
  sha256OfExtractor: () => (/* reexport */ files/* sha256OfExtractor */.DZ),
  sha256OfWasm: () => (/* reexport */ files/* sha256OfWasm */.Tg),
  signingKeyFrom: () => (/* reexport */ receipt_keys/* signingKeyFrom */.Xk),
  trustedKeyFrom: () => (/* reexport */ receipt_keys/* trustedKeyFrom */.$W),
  verifyEvidence: () => (/* reexport */ verifyEvidence)
});

// EXTERNAL MODULE: ./src/receipt/files.ts + 2 modules
var files = __webpack_require__(8388);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./src/model/json-value.ts
var json_value = __webpack_require__(3707);
;// CONCATENATED MODULE: ./src/receipt/refusal.ts
/** A refusal after which nothing in the receipt can be believed, so no other rule is tried. */
class UntrustedReceipt extends Error {
    reason;
    constructor(reason, message) {
        super(message);
        this.reason = reason;
    }
}

;// CONCATENATED MODULE: ./src/receipt/envelope.ts
// DSSE v1: https://github.com/secure-systems-lab/dsse/blob/master/protocol.md



const PAYLOAD_TYPE = 'application/vnd.in-toto+json';
/** Each one costs a pass over the payload. */
const MAX_SIGNATURES = 16;
function preAuthenticationEncoding(payload) {
    const header = `DSSEv1 ${PAYLOAD_TYPE.length} ${PAYLOAD_TYPE} ${payload.length} `;
    return Buffer.concat([Buffer.from(header), payload]);
}
/** @internal */
function seal(payload, privateKey) {
    const sig = (0,external_node_crypto_.sign)(null, preAuthenticationEncoding(payload), privateKey).toString('base64');
    // cosign passes over a signature whose keyid is not the one that it would derive itself.
    return {
        payloadType: PAYLOAD_TYPE,
        payload: payload.toString('base64'),
        signatures: [{ keyid: '', sig }],
    };
}
/** DSSE allows both alphabets. Node skips what it cannot decode, so the text must come back. */
function fromBase64(text) {
    if (typeof text !== 'string')
        return undefined;
    const bytes = Buffer.from(text, 'base64');
    const standard = bytes.toString('base64');
    const urlSafe = bytes.toString('base64url');
    return [standard, urlSafe, urlSafe.padEnd(standard.length, '=')].includes(text)
        ? bytes
        : undefined;
}
/** @internal */
function envelope_open(json) {
    const payload = fromBase64((0,json_value/* valueAt */.f)(json, 'payload'));
    if (!payload || (0,json_value/* valueAt */.f)(json, 'payloadType') !== PAYLOAD_TYPE) {
        throw new UntrustedReceipt('format', 'It is not a DSSE envelope around an in-toto statement.');
    }
    const entries = (0,json_value/* valueAt */.f)(json, 'signatures');
    if (!Array.isArray(entries) || entries.length === 0) {
        throw new UntrustedReceipt('signature', 'It has no signature.');
    }
    if (entries.length > MAX_SIGNATURES) {
        throw new UntrustedReceipt('size', `It has more than ${MAX_SIGNATURES} signatures.`);
    }
    const signatures = entries.flatMap((entry) => fromBase64((0,json_value/* valueAt */.f)(entry, 'sig')) ?? []);
    return { payload, signatures };
}
/** @internal */
function isSignedBy({ payload, signatures }, key) {
    const signed = preAuthenticationEncoding(payload);
    return signatures.some((signature) => (0,external_node_crypto_.verify)(null, signed, key, signature));
}

// EXTERNAL MODULE: ./src/receipt/statement.ts
var receipt_statement = __webpack_require__(277);
;// CONCATENATED MODULE: ./src/receipt/issue.ts


/** Any completed run gets a receipt, a failing one too. The gate reads its status. */
function issueReceipt(report, key, origin) {
    const statement = (0,receipt_statement/* statementOf */.T8)(report, { signer: key.signer, time: new Date(), origin });
    return seal(Buffer.from(JSON.stringify(statement)), key.privateKey);
}

// EXTERNAL MODULE: ./src/receipt/keys.ts
var receipt_keys = __webpack_require__(8598);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(7206);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
;// CONCATENATED MODULE: ./src/receipt/gh.ts






const TIMEOUT_MS = 120_000;
const GH_FAILED = 1;
/** gh exits with 1 on an outage too, so only its words show that it judged the attestations. */
const REFUSALS = [
    /^Error: no attestations (found|were verified)/m,
    /^Error: (failed to fetch attestations from \S+: )?HTTP 404\b.*\/attestations\//m,
    /^Error: verifying with issuer "/m,
    /^Error: expected (Issuer|(SourceRepository|BuildSigner)\w+) to be /m,
];
function failureOf(error) {
    // On any other ending it is absent, was stopped, or has no token.
    if ((0,json_value/* valueAt */.f)(error, 'code') !== GH_FAILED)
        return new errors/* ExecutionError */.Re(`Cannot run gh, which checks attestations: ${(0,errors/* messageOf */.bD)(error)}`);
    const stderr = String((0,json_value/* valueAt */.f)(error, 'stderr')).trim();
    return REFUSALS.some((refusal) => refusal.test(stderr))
        ? new UntrustedReceipt('attestation', `gh verified no attestation: ${stderr}`)
        : new errors/* ExecutionError */.Re(`gh could not check the attestations, so nothing was judged: ${stderr}`);
}
function resultsIn(stdout) {
    try {
        const results = JSON.parse(stdout);
        if (Array.isArray(results))
            return results;
    }
    catch {
        // Reported below, as any other shape is.
    }
    throw new errors/* ExecutionError */.Re('gh printed no JSON list of attestations, so nothing was judged.');
}
/** Runs `gh attestation verify`, and gives the `verificationResult` of each one that passed. */
async function verifyWithGh(args, githubToken) {
    const { stdout } = await (0,external_node_util_.promisify)(external_node_child_process_.execFile)('gh', ['attestation', 'verify', ...args, '--format=json'], {
        env: { ...process.env, ...(githubToken && { GH_TOKEN: githubToken }) },
        maxBuffer: files/* MAX_RECEIPT_BYTES */.cs,
        timeout: TIMEOUT_MS,
    }).catch((error) => {
        throw failureOf(error);
    });
    return resultsIn(stdout).map((result) => (0,json_value/* valueAt */.f)(result, 'verificationResult'));
}

// EXTERNAL MODULE: ./src/corpus/index.ts
var corpus = __webpack_require__(2032);
// EXTERNAL MODULE: ./src/receipt/generated/statement.cjs
var statement = __webpack_require__(1656);
;// CONCATENATED MODULE: ./src/receipt/parse.ts



function parseJson(bytes, what) {
    try {
        return JSON.parse(new TextDecoder().decode(bytes));
    }
    catch {
        throw new UntrustedReceipt('format', `${what} is not JSON.`);
    }
}
function requireStatement(json) {
    if ((0,statement/* validateReceipt */.R)(json))
        return json;
    const problem = (0,corpus/* schemaProblems */.Ic)(statement/* validateReceipt */.R, json)[0]?.message ?? 'it is malformed';
    throw new UntrustedReceipt('format', `Its statement is not one that this version reads: ${problem}.`);
}

;// CONCATENATED MODULE: ./src/receipt/attestation.ts







/** The most that gh takes. It would stop at 30, and an unchanged wasm is attested on every run. */
const MAX_ATTESTATIONS = 1000;
/** A file's name and a ref may both hold an `@`, so the ref is told by its shape. */
const REF = /@(refs\/.+|[0-9a-f]+)$/;
/** No owner's name has a dot. */
const HOST = /^[^/]+\.[^/]+\//;
function attestationOf(result) {
    const certificate = (0,json_value/* valueAt */.f)(result, 'signature', 'certificate');
    const identity = (0,json_value/* valueAt */.f)(certificate, 'subjectAlternativeName');
    const source = (0,json_value/* valueAt */.f)(certificate, 'sourceRepositoryURI');
    if (typeof identity !== 'string' || typeof source !== 'string' || !URL.canParse(source))
        throw new errors/* ExecutionError */.Re('gh did not say who signed an attestation. Upgrade gh.');
    return { identity, host: new URL(source).host, statement: (0,json_value/* valueAt */.f)(result, 'statement') };
}
/** An older gh matches a prefix, and so takes `@refs/tags/v10` for `@refs/tags/v1`. */
function attestation_isSignedBy(workflow, { identity, host }) {
    const wanted = HOST.test(workflow) ? `https://${workflow}` : `https://${host}/${workflow}`;
    return wanted === identity || wanted === identity.replace(REF, '');
}
/** The statements about this wasm that the workflow has signed. They may be of failing runs. */
async function attestedStatements(query) {
    const { file, workflow, repository, commit, githubToken } = query;
    const args = [
        (0,external_node_path_.resolve)(file),
        `--predicate-type=${receipt_statement/* PREDICATE_TYPE */.To}`,
        `--signer-workflow=${workflow}`,
        `--repo=${repository}`,
        `--limit=${MAX_ATTESTATIONS}`,
        ...(commit === undefined ? [] : [`--source-digest=${commit}`]),
    ];
    const verified = (await verifyWithGh(args, githubToken)).map(attestationOf);
    if (verified.length === 0)
        throw new UntrustedReceipt('attestation', 'gh verified no attestation.');
    const trusted = verified.filter((attestation) => attestation_isSignedBy(workflow, attestation));
    if (trusted.length === 0) {
        const signers = [...new Set(verified.map(({ identity }) => identity))].join(', ');
        throw new UntrustedReceipt('attestation', `It was attested by ${signers}, not by ${workflow}.`);
    }
    return trusted.map(({ statement }) => requireStatement(statement));
}

;// CONCATENATED MODULE: ./src/receipt/authenticate.ts





const ALTERED = 'Its signature does not match: it has been altered.';
function envelopeOf(receipt) {
    if (receipt.length > files/* MAX_RECEIPT_BYTES */.cs)
        throw new UntrustedReceipt('size', 'It is over 64 MiB.');
    return envelope_open(parseJson(receipt, 'It'));
}
function statementIn({ payload }) {
    return requireStatement(parseJson(payload, 'Its payload'));
}
/** The payload is not parsed. What it says of its signer only words the refusal. */
function whyUnsigned({ payload }, keys) {
    if (keys.some((key) => payload.includes((0,receipt_keys/* addressOf */.ci)(key))))
        return new UntrustedReceipt('signature', ALTERED);
    return new UntrustedReceipt('signer', payload.includes('"attribution":"unattributed"')
        ? 'It is unattributed: a throwaway key signed it. Run again with a signing key, or check it with --rerun alone.'
        : 'It has no signature by a key that you named.');
}
function authenticate(receipt, keys) {
    const envelope = envelopeOf(receipt);
    const key = keys.find((candidate) => isSignedBy(envelope, candidate));
    if (!key)
        throw whyUnsigned(envelope, keys);
    return { statement: statementIn(envelope), signer: (0,receipt_keys/* addressOf */.ci)(key) };
}
/** A claim for a rerun to test. The key that it carries can show damage, and vouches for nothing. */
function openUntrusted(receipt) {
    const envelope = envelopeOf(receipt);
    const statement = statementIn(envelope);
    const key = (0,receipt_keys/* publicKeyOf */.kc)(statement.predicate.signer.public_key);
    if (!key || !isSignedBy(envelope, key))
        throw new UntrustedReceipt('signature', ALTERED);
    return statement;
}

// EXTERNAL MODULE: ./node_modules/shlex/shlex.js
var shlex = __webpack_require__(5637);
// EXTERNAL MODULE: ./src/corpus/find-profile.ts
var find_profile = __webpack_require__(9081);
// EXTERNAL MODULE: ./src/model/scalars.ts
var scalars = __webpack_require__(9188);
// EXTERNAL MODULE: ./src/model/waiver.ts
var waiver = __webpack_require__(9769);
// EXTERNAL MODULE: ./src/model/wording.ts
var wording = __webpack_require__(1017);
;// CONCATENATED MODULE: ./src/receipt/policy.ts





/** How far ahead of ours a signer's clock may be. */
const CLOCK_SKEW_MS = 5 * 60 * 1000;
function toAccept(...flag) {
    return `To accept that, pass ${(0,shlex/* join */.fj)(flag)}`;
}
const sameFile = ({ subject: [{ digest }], predicate }, { kind, sha256 }) => {
    if (predicate.subject_kind === 'asset')
        return 'It is for an asset, not for a file.';
    const isExtractor = predicate.subject_kind === 'extractor';
    if (isExtractor !== (kind === 'extractor'))
        return isExtractor
            ? 'It is for a KAY extractor. Name that with --subject, in place of --wasm.'
            : 'It is for a contract. Name that with --wasm, in place of --subject.';
    if (digest.sha256 === sha256)
        return undefined;
    return `It is for another ${kind}, sha256:${digest.sha256}. This one is sha256:${sha256}.`;
};
const sameOldCode = ({ predicate: { upgrade } }, { upgradeFrom }) => {
    const judged = upgrade?.from.sha256;
    if (judged === upgradeFrom)
        return undefined;
    if (judged === undefined)
        return 'It is for a fresh deployment, which never stands for an upgrade. Run with --upgrade-from.';
    return upgradeFrom === undefined
        ? `It is for an upgrade, which never stands for a fresh deployment. If this wasm is to replace sha256:${judged}, name that with --upgrade-from.`
        : `It is for an upgrade from sha256:${judged}, not from sha256:${upgradeFrom}.`;
};
const conformant = ({ predicate: { status } }) => {
    if (status === 'CONFORMANT')
        return undefined;
    return `Its status is ${status}, not CONFORMANT.`;
};
const wholeRun = ({ predicate: { only } }) => {
    if (only.length === 0)
        return undefined;
    return `The run was filtered to ${only.join(', ')}. Run again without --only.`;
};
function refOf({ id, version }) {
    return `${id}@${version}`;
}
function stampOf({ profile, profiles = [profile] }, ref) {
    return profiles.find((stamp) => refOf(stamp) === ref);
}
const sameProfile = ({ predicate }, { profile, alsoProfiles = [] }) => {
    const required = [profile, ...alsoProfiles.map(({ ref }) => ref)];
    const missing = required.filter((ref) => !stampOf(predicate, ref));
    if (missing.length === 0)
        return undefined;
    const ref = refOf(predicate.profile);
    if (predicate.profile.id === find_profile/* SAFETY */.HU && missing.includes(find_profile/* DEFAULT_PROFILE */.KG))
        return `Its profile is ${ref} alone, which never stands for ${find_profile/* DEFAULT_PROFILE */.KG}. For a contract that is no token, pass --profile ${find_profile/* SAFETY */.HU}`;
    return `Its profile is ${ref}, not ${(0,wording/* listOf */.c3)(missing)}. ${toAccept('--profile', ref)}`;
};
const sameProfileDigest = ({ predicate }, { profile, profileDigest, alsoProfiles = [] }) => {
    const { digest } = stampOf(predicate, profile) ?? predicate.profile;
    const accept = toAccept('--profile-digest', digest);
    if (digest !== profileDigest)
        return `Its profile digest is not ${profileDigest}. ${accept}`;
    const other = alsoProfiles.find((one) => one.digest !== undefined && (stampOf(predicate, one.ref) ?? one).digest !== one.digest);
    return other && `Its digest of ${other.ref} is not ${other.digest ?? ''}. ${accept}`;
};
const sameCorpusDigest = ({ predicate: { corpus_digest: digest } }, { corpusDigest }) => {
    if (digest === corpusDigest)
        return undefined;
    return `Its corpus digest is not ${corpusDigest}: it was made with another release, or other \`vectors:\` or \`checks:\`. ${toAccept('--corpus-digest', digest)}`;
};
const sameConfig = ({ predicate: { config_digest: digest } }, { configDigest }) => {
    if (configDigest === undefined || digest === configDigest)
        return undefined;
    return `It was made with ${digest === null ? 'no' : 'another'} config. To accept that, leave out --config.`;
};
const strictEnough = ({ predicate: { fail_on: used } }, { failOn }) => {
    if ((0,scalars/* gates */.VF)(failOn, used))
        return undefined;
    return `The run had --fail-on ${used}, which is weaker than ${failOn}. ${toAccept('--fail-on', used)}`;
};
const noWaivers = ({ predicate: { waivers } }, { allowWaivers }) => {
    const used = waivers.filter(({ matched }) => matched > 0);
    const lapsed = used.find(waiver/* hasLapsed */.WA);
    if (lapsed)
        return `The waiver of ${(0,waiver/* nameOfWaiver */.FT)(lapsed)} ended on ${lapsed.until ?? ''}.`;
    if (allowWaivers || used.length === 0)
        return undefined;
    const names = used.map(waiver/* nameOfWaiver */.FT).join(', ');
    return `The run waived ${names}. ${toAccept('--allow-waivers')}`;
};
const noStandIns = ({ predicate: { stand_ins: standIns } }, { allowStandIns }) => {
    if (allowStandIns || standIns.length === 0)
        return undefined;
    return `The run used stand-ins for ${standIns.join(', ')}. ${toAccept('--allow-stand-ins')}`;
};
function sameOrigin(part) {
    return ({ predicate: { origin } }, { provenance: { [part]: required } }) => {
        if (required === undefined || origin?.[part].toLowerCase() === required.toLowerCase())
            return undefined;
        if (!origin)
            return `It names no ${part}, since it was not made in GitHub Actions.`;
        return `Its ${part} is ${origin[part]}, not ${required}.`;
    };
}
const sameBackend = ({ predicate }, { provenance: { backend } }) => {
    if (backend === undefined)
        return undefined;
    if (predicate.backend !== backend)
        return `Its backend is ${predicate.backend ?? 'none'}, not ${backend}.`;
    return predicate.decided_by[backend] > 0
        ? undefined
        : `The backend ${backend} decided none of its vectors.`;
};
const recent = ({ predicate: { issued_at: issued } }, { provenance: { maxAgeMs } }) => {
    const age = Date.now() - Date.parse(issued);
    if (maxAgeMs === undefined || (age >= -CLOCK_SKEW_MS && age <= maxAgeMs))
        return undefined;
    return `It was issued at ${issued}, which is ${age < 0 ? 'in the future' : 'longer ago than --max-age'}.`;
};
const RULES = [
    ['wasm', sameFile],
    ['upgrade', sameOldCode],
    ['status', conformant],
    ['filter', wholeRun],
    ['profile', sameProfile],
    ['profile-digest', sameProfileDigest],
    ['corpus-digest', sameCorpusDigest],
    ['config', sameConfig],
    ['fail-on', strictEnough],
    ['waivers', noWaivers],
    ['stand-ins', noStandIns],
    ['repository', sameOrigin('repository')],
    ['commit', sameOrigin('commit')],
    ['backend', sameBackend],
    ['age', recent],
];
function applyPolicy(statement, policy) {
    return RULES.flatMap(([reason, rule]) => {
        const message = rule(statement, policy);
        return message === undefined ? [] : { reason, message };
    });
}

;// CONCATENATED MODULE: ./src/receipt/rerun.ts


/** The rerun must meet the policy by itself, and be the run that the receipt describes. */
function judgeRerun({ predicate: claimed }, report, policy) {
    const own = (0,receipt_statement/* statementOf */.T8)(report, { signer: claimed.signer, time: new Date() });
    const refusals = applyPolicy(own, { ...policy, provenance: {} }).map(({ reason, message }) => ({ reason, message: `On the rerun: ${message}` }));
    if (report.report_digest === claimed.report_digest)
        return refusals;
    const hint = [
        report.config_digest === claimed.config_digest ? '' : ' It was made with another config.',
        claimed.upgrade?.from.deployment
            ? ' It was made on a fork, whose state a rerun does not have: verify it by key.'
            : '',
    ].join('');
    const message = `The rerun gave the report ${report.report_digest}, and the receipt names ${claimed.report_digest}.${hint}`;
    return [...refusals, { reason: 'rerun', message }];
}

;// CONCATENATED MODULE: ./src/receipt/verify.ts





async function statementsOf(evidence) {
    switch (evidence.kind) {
        case 'signed':
            return [authenticate(evidence.receipt, evidence.keys)];
        case 'unattributed':
            return [{ statement: openUntrusted(evidence.receipt) }];
        case 'attested': {
            const { query } = evidence;
            return (await attestedStatements(query)).map((statement) => ({
                statement,
                signer: query.workflow,
            }));
        }
    }
}
async function refusalsOf(statement, policy, rerun) {
    const refusals = applyPolicy(statement, policy);
    if (refusals.length > 0 || !rerun)
        return refusals;
    return judgeRerun(statement, await rerun(statement), policy);
}
/** @internal Accepts a statement only if the evidence vouches for it and it meets the whole policy. */
async function verifyEvidence(evidence, policy) {
    try {
        let fewest;
        // One wasm may have been attested on several runs.
        for (const vouched of await statementsOf(evidence)) {
            const refusals = await refusalsOf(vouched.statement, policy, evidence.rerun);
            if (refusals.length === 0)
                return { accepted: true, ...vouched, isRerun: Boolean(evidence.rerun) };
            if (!fewest || refusals.length < fewest.length)
                fewest = refusals;
        }
        return { accepted: false, refusals: fewest ?? [] };
    }
    catch (error) {
        if (!(error instanceof UntrustedReceipt))
            throw error;
        return { accepted: false, refusals: [{ reason: error.reason, message: error.message }] };
    }
}

;// CONCATENATED MODULE: ./src/receipt/index.ts






/***/ }),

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


/***/ }),

/***/ 1656:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {

// Generated by `npm run schemas`. Do not edit.

exports.R = validate22;
const schema7 = {"type":"object","properties":{"_type":{"type":"string","const":"https://in-toto.io/Statement/v1"},"subject":{"type":"array","items":{"$ref":"#/definitions/StatementSubject"},"minItems":1,"maxItems":1},"predicateType":{"type":"string","const":"https://github.com/estamora/conformance/receipt/v1"},"predicate":{"$ref":"#/definitions/ReceiptPredicate"}},"required":["_type","subject","predicateType","predicate"],"additionalProperties":{"description":"in-toto has its consumers ignore what they do not know."},"description":"The payload of a receipt's DSSE envelope: an in-toto Statement v1."};
const func0 = Object.prototype.hasOwnProperty;
const schema8 = {"type":"object","properties":{"name":{"type":"string"},"digest":{"type":"object","properties":{"sha256":{"type":"string","pattern":"^[0-9a-f]{64}$"}},"required":["sha256"],"additionalProperties":{"type":"string"}}},"required":["digest"],"additionalProperties":{}};
const pattern0 = new RegExp("^[0-9a-f]{64}$", "u");

function validate23(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if((data.digest === undefined) || (!(func0.call(data, "digest")))){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "digest"},schema:schema8.required,parentSchema:schema8,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.name !== undefined && func0.call(data, "name")){
let data0 = data.name;
if(typeof data0 !== "string"){
const err1 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type: "string"},schema:schema8.properties.name.type,parentSchema:schema8.properties.name,data:data0};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.digest !== undefined && func0.call(data, "digest")){
let data1 = data.digest;
if(data1 && typeof data1 == "object" && !Array.isArray(data1)){
if((data1.sha256 === undefined) || (!(func0.call(data1, "sha256")))){
const err2 = {instancePath:instancePath+"/digest",schemaPath:"#/properties/digest/required",keyword:"required",params:{missingProperty: "sha256"},schema:schema8.properties.digest.required,parentSchema:schema8.properties.digest,data:data1};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
for(const key0 of Object.keys(data1)){
if(!(key0 === "sha256")){
let data2 = data1[key0];
if(typeof data2 !== "string"){
const err3 = {instancePath:instancePath+"/digest/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/digest/additionalProperties/type",keyword:"type",params:{type: "string"},schema:schema8.properties.digest.additionalProperties.type,parentSchema:schema8.properties.digest.additionalProperties,data:data2};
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
if(data1.sha256 !== undefined && func0.call(data1, "sha256")){
let data3 = data1.sha256;
if(typeof data3 === "string"){
if(!pattern0.test(data3)){
const err4 = {instancePath:instancePath+"/digest/sha256",schemaPath:"#/properties/digest/properties/sha256/pattern",keyword:"pattern",params:{pattern: "^[0-9a-f]{64}$"},schema:"^[0-9a-f]{64}$",parentSchema:schema8.properties.digest.properties.sha256,data:data3};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
else {
const err5 = {instancePath:instancePath+"/digest/sha256",schemaPath:"#/properties/digest/properties/sha256/type",keyword:"type",params:{type: "string"},schema:schema8.properties.digest.properties.sha256.type,parentSchema:schema8.properties.digest.properties.sha256,data:data3};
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
const err6 = {instancePath:instancePath+"/digest",schemaPath:"#/properties/digest/type",keyword:"type",params:{type: "object"},schema:schema8.properties.digest.type,parentSchema:schema8.properties.digest,data:data1};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
}
else {
const err7 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema8.type,parentSchema:schema8,data};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
validate23.errors = vErrors;
return errors === 0;
}

const schema9 = {"type":"object","properties":{"format_version":{"type":"number","const":1},"family":{"$ref":"#/definitions/Family"},"status":{"$ref":"#/definitions/Status"},"subject_kind":{"type":"string","enum":["wasm","contract","asset","extractor"]},"deployment":{"$ref":"#/definitions/Deployment","description":"Where a deployed contract was read from. The subject is its wasm."},"upgrade":{"$ref":"#/definitions/UpgradeSummary","description":"Where the subject was judged as an upgrade. It then says nothing of a fresh deployment."},"profile":{"type":"object","properties":{"id":{"type":"string"},"version":{"type":"string"},"digest":{"$ref":"#/definitions/Digest"}},"required":["id","version","digest"],"additionalProperties":false},"profiles":{"type":"array","items":{"$ref":"#/definitions/ProfileStamp"},"description":"Every profile that was judged, where there were several."},"corpus_digest":{"$ref":"#/definitions/Digest"},"report_digest":{"$ref":"#/definitions/Digest"},"config_digest":{"description":"Null where there was no config.","type":["string","null"],"allOf":[{"if":{"type":"string"},"then":{"$ref":"#/definitions/Digest"}},{"if":{"type":"null"},"then":{"type":"null"}}]},"waivers":{"type":"array","items":{"$ref":"#/definitions/AppliedWaiver"}},"stand_ins":{"type":"array","items":{"type":"string"}},"not_judged":{"$ref":"#/definitions/NotJudged"},"wasm_protocol":{"type":"number","description":"The protocol that the wasm was built for."},"fail_on":{"$ref":"#/definitions/Tier"},"only":{"type":"array","items":{"type":"string"},"description":"The vectors that the run was filtered to. Empty for a whole run."},"explore":{"$ref":"#/definitions/Exploration","description":"Where generated calls were judged too."},"backend":{"description":"Null for the KAY family, as is the host.","type":["string","null"],"allOf":[{"if":{"type":"string"},"then":{"$ref":"#/definitions/Backend"}},{"if":{"type":"null"},"then":{"type":"null"}}]},"decided_by":{"type":"object","properties":{"embedded":{"$ref":"#/definitions/Uint32"},"rpc":{"$ref":"#/definitions/Uint32"}},"required":["embedded","rpc"],"additionalProperties":false,"description":"How many vectors passed or failed on each backend."},"on_embedded":{"type":"array","items":{"type":"string"},"description":"Where the backend is rpc, the vectors that the embedded host decided. The node decided the rest."},"host":{"description":"The embedded host, and the protocol of the node where the backend is rpc.","type":["object","null"],"allOf":[{"if":{"type":"object"},"then":{"type":"object","properties":{"version":{"type":"string"},"protocol":{"type":"number"},"node_protocol":{"type":"number"}},"required":["version","protocol"],"additionalProperties":false}},{"if":{"type":"null"},"then":{"type":"null"}}]},"runner":{"type":"object","properties":{"name":{"type":"string"},"version":{"type":"string"}},"required":["name","version"],"additionalProperties":false},"issued_at":{"type":"string","format":"date-time"},"signer":{"$ref":"#/definitions/Signer"},"origin":{"$ref":"#/definitions/Origin"}},"required":["format_version","family","status","subject_kind","profile","corpus_digest","report_digest","config_digest","waivers","stand_ins","fail_on","only","backend","decided_by","host","runner","issued_at","signer"],"additionalProperties":false};
const schema10 = {"type":"string","enum":["soroban","kay"]};

function validate26(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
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
if(!((data === "soroban") || (data === "kay"))){
const err1 = {instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues: schema10.enum},schema:schema10.enum,parentSchema:schema10,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
validate26.errors = vErrors;
return errors === 0;
}

const schema11 = {"type":"string","enum":["CONFORMANT","NON_CONFORMANT","INCONCLUSIVE","PROFILE_ERROR","EXECUTION_ERROR"]};

function validate28(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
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
if(!(((((data === "CONFORMANT") || (data === "NON_CONFORMANT")) || (data === "INCONCLUSIVE")) || (data === "PROFILE_ERROR")) || (data === "EXECUTION_ERROR"))){
const err1 = {instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues: schema11.enum},schema:schema11.enum,parentSchema:schema11,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
validate28.errors = vErrors;
return errors === 0;
}

const schema12 = {"type":"object","properties":{"network":{"type":"string","description":"The network's passphrase."},"contract":{"type":"string"},"ledger":{"type":"number"}},"required":["network","contract","ledger"],"additionalProperties":false};

function validate30(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if((data.network === undefined) || (!(func0.call(data, "network")))){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "network"},schema:schema12.required,parentSchema:schema12,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if((data.contract === undefined) || (!(func0.call(data, "contract")))){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "contract"},schema:schema12.required,parentSchema:schema12,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if((data.ledger === undefined) || (!(func0.call(data, "ledger")))){
const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "ledger"},schema:schema12.required,parentSchema:schema12,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
for(const key0 of Object.keys(data)){
if(!(((key0 === "network") || (key0 === "contract")) || (key0 === "ledger"))){
const err3 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema12,data};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.network !== undefined && func0.call(data, "network")){
let data0 = data.network;
if(typeof data0 !== "string"){
const err4 = {instancePath:instancePath+"/network",schemaPath:"#/properties/network/type",keyword:"type",params:{type: "string"},schema:schema12.properties.network.type,parentSchema:schema12.properties.network,data:data0};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.contract !== undefined && func0.call(data, "contract")){
let data1 = data.contract;
if(typeof data1 !== "string"){
const err5 = {instancePath:instancePath+"/contract",schemaPath:"#/properties/contract/type",keyword:"type",params:{type: "string"},schema:schema12.properties.contract.type,parentSchema:schema12.properties.contract,data:data1};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data.ledger !== undefined && func0.call(data, "ledger")){
let data2 = data.ledger;
if(!((typeof data2 == "number") && (isFinite(data2)))){
const err6 = {instancePath:instancePath+"/ledger",schemaPath:"#/properties/ledger/type",keyword:"type",params:{type: "number"},schema:schema12.properties.ledger.type,parentSchema:schema12.properties.ledger,data:data2};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
}
else {
const err7 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema12.type,parentSchema:schema12,data};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
validate30.errors = vErrors;
return errors === 0;
}

const schema13 = {"type":"object","properties":{"from":{"$ref":"#/definitions/Subject","description":"The old code."},"steps":{"type":"array","items":{"type":"string"},"description":"How it was made to replace itself. Empty where it could not be."},"migration":{"type":"array","items":{"type":"string"},"description":"The calls to the new code that followed. The verdict holds only if they are made."},"holders":{"type":"object","properties":{"named":{"type":"array","items":{"type":"string"}},"added":{"type":"array","items":{"type":"string"}}},"required":["named","added"],"additionalProperties":false,"description":"Of a deployed contract, whose state was compared: the config's, and our own, added before the upgrade."}},"required":["from","steps","migration"],"additionalProperties":false};
const schema14 = {"type":"object","properties":{"kind":{"type":"string","enum":["wasm","contract","asset","extractor"]},"name":{"type":"string","description":"The path as the caller gave it, the contract's id, or CODE:ISSUER."},"sha256":{"type":"string","description":"Of the file. An asset, or an extractor that is only a command, has that of its text.","pattern":"^[0-9a-f]{64}$"},"deployment":{"$ref":"#/definitions/Deployment","description":"Where a deployed contract was read from."}},"required":["kind","name","sha256"],"additionalProperties":false};

function validate33(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if((data.kind === undefined) || (!(func0.call(data, "kind")))){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "kind"},schema:schema14.required,parentSchema:schema14,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if((data.name === undefined) || (!(func0.call(data, "name")))){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "name"},schema:schema14.required,parentSchema:schema14,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if((data.sha256 === undefined) || (!(func0.call(data, "sha256")))){
const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "sha256"},schema:schema14.required,parentSchema:schema14,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
for(const key0 of Object.keys(data)){
if(!((((key0 === "kind") || (key0 === "name")) || (key0 === "sha256")) || (key0 === "deployment"))){
const err3 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema14,data};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.kind !== undefined && func0.call(data, "kind")){
let data0 = data.kind;
if(typeof data0 !== "string"){
const err4 = {instancePath:instancePath+"/kind",schemaPath:"#/properties/kind/type",keyword:"type",params:{type: "string"},schema:schema14.properties.kind.type,parentSchema:schema14.properties.kind,data:data0};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if(!((((data0 === "wasm") || (data0 === "contract")) || (data0 === "asset")) || (data0 === "extractor"))){
const err5 = {instancePath:instancePath+"/kind",schemaPath:"#/properties/kind/enum",keyword:"enum",params:{allowedValues: schema14.properties.kind.enum},schema:schema14.properties.kind.enum,parentSchema:schema14.properties.kind,data:data0};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data.name !== undefined && func0.call(data, "name")){
let data1 = data.name;
if(typeof data1 !== "string"){
const err6 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type: "string"},schema:schema14.properties.name.type,parentSchema:schema14.properties.name,data:data1};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
if(data.sha256 !== undefined && func0.call(data, "sha256")){
let data2 = data.sha256;
if(typeof data2 === "string"){
if(!pattern0.test(data2)){
const err7 = {instancePath:instancePath+"/sha256",schemaPath:"#/properties/sha256/pattern",keyword:"pattern",params:{pattern: "^[0-9a-f]{64}$"},schema:"^[0-9a-f]{64}$",parentSchema:schema14.properties.sha256,data:data2};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
else {
const err8 = {instancePath:instancePath+"/sha256",schemaPath:"#/properties/sha256/type",keyword:"type",params:{type: "string"},schema:schema14.properties.sha256.type,parentSchema:schema14.properties.sha256,data:data2};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data.deployment !== undefined && func0.call(data, "deployment")){
if(!(validate30(data.deployment, {instancePath:instancePath+"/deployment",parentData:data,parentDataProperty:"deployment",rootData}))){
vErrors = vErrors === null ? validate30.errors : vErrors.concat(validate30.errors);
errors = vErrors.length;
}
}
}
else {
const err9 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema14.type,parentSchema:schema14,data};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
validate33.errors = vErrors;
return errors === 0;
}


function validate32(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if((data.from === undefined) || (!(func0.call(data, "from")))){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "from"},schema:schema13.required,parentSchema:schema13,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if((data.steps === undefined) || (!(func0.call(data, "steps")))){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "steps"},schema:schema13.required,parentSchema:schema13,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if((data.migration === undefined) || (!(func0.call(data, "migration")))){
const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "migration"},schema:schema13.required,parentSchema:schema13,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
for(const key0 of Object.keys(data)){
if(!((((key0 === "from") || (key0 === "steps")) || (key0 === "migration")) || (key0 === "holders"))){
const err3 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema13,data};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.from !== undefined && func0.call(data, "from")){
if(!(validate33(data.from, {instancePath:instancePath+"/from",parentData:data,parentDataProperty:"from",rootData}))){
vErrors = vErrors === null ? validate33.errors : vErrors.concat(validate33.errors);
errors = vErrors.length;
}
}
if(data.steps !== undefined && func0.call(data, "steps")){
let data1 = data.steps;
if(Array.isArray(data1)){
const len0 = data1.length;
for(let i0=0; i0<len0; i0++){
let data2 = data1[i0];
if(typeof data2 !== "string"){
const err4 = {instancePath:instancePath+"/steps/" + i0,schemaPath:"#/properties/steps/items/type",keyword:"type",params:{type: "string"},schema:schema13.properties.steps.items.type,parentSchema:schema13.properties.steps.items,data:data2};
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
const err5 = {instancePath:instancePath+"/steps",schemaPath:"#/properties/steps/type",keyword:"type",params:{type: "array"},schema:schema13.properties.steps.type,parentSchema:schema13.properties.steps,data:data1};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data.migration !== undefined && func0.call(data, "migration")){
let data3 = data.migration;
if(Array.isArray(data3)){
const len1 = data3.length;
for(let i1=0; i1<len1; i1++){
let data4 = data3[i1];
if(typeof data4 !== "string"){
const err6 = {instancePath:instancePath+"/migration/" + i1,schemaPath:"#/properties/migration/items/type",keyword:"type",params:{type: "string"},schema:schema13.properties.migration.items.type,parentSchema:schema13.properties.migration.items,data:data4};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
}
else {
const err7 = {instancePath:instancePath+"/migration",schemaPath:"#/properties/migration/type",keyword:"type",params:{type: "array"},schema:schema13.properties.migration.type,parentSchema:schema13.properties.migration,data:data3};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data.holders !== undefined && func0.call(data, "holders")){
let data5 = data.holders;
if(data5 && typeof data5 == "object" && !Array.isArray(data5)){
if((data5.named === undefined) || (!(func0.call(data5, "named")))){
const err8 = {instancePath:instancePath+"/holders",schemaPath:"#/properties/holders/required",keyword:"required",params:{missingProperty: "named"},schema:schema13.properties.holders.required,parentSchema:schema13.properties.holders,data:data5};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
if((data5.added === undefined) || (!(func0.call(data5, "added")))){
const err9 = {instancePath:instancePath+"/holders",schemaPath:"#/properties/holders/required",keyword:"required",params:{missingProperty: "added"},schema:schema13.properties.holders.required,parentSchema:schema13.properties.holders,data:data5};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
for(const key1 of Object.keys(data5)){
if(!((key1 === "named") || (key1 === "added"))){
const err10 = {instancePath:instancePath+"/holders",schemaPath:"#/properties/holders/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},schema:false,parentSchema:schema13.properties.holders,data:data5};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
if(data5.named !== undefined && func0.call(data5, "named")){
let data6 = data5.named;
if(Array.isArray(data6)){
const len2 = data6.length;
for(let i2=0; i2<len2; i2++){
let data7 = data6[i2];
if(typeof data7 !== "string"){
const err11 = {instancePath:instancePath+"/holders/named/" + i2,schemaPath:"#/properties/holders/properties/named/items/type",keyword:"type",params:{type: "string"},schema:schema13.properties.holders.properties.named.items.type,parentSchema:schema13.properties.holders.properties.named.items,data:data7};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
}
else {
const err12 = {instancePath:instancePath+"/holders/named",schemaPath:"#/properties/holders/properties/named/type",keyword:"type",params:{type: "array"},schema:schema13.properties.holders.properties.named.type,parentSchema:schema13.properties.holders.properties.named,data:data6};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
if(data5.added !== undefined && func0.call(data5, "added")){
let data8 = data5.added;
if(Array.isArray(data8)){
const len3 = data8.length;
for(let i3=0; i3<len3; i3++){
let data9 = data8[i3];
if(typeof data9 !== "string"){
const err13 = {instancePath:instancePath+"/holders/added/" + i3,schemaPath:"#/properties/holders/properties/added/items/type",keyword:"type",params:{type: "string"},schema:schema13.properties.holders.properties.added.items.type,parentSchema:schema13.properties.holders.properties.added.items,data:data9};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
}
else {
const err14 = {instancePath:instancePath+"/holders/added",schemaPath:"#/properties/holders/properties/added/type",keyword:"type",params:{type: "array"},schema:schema13.properties.holders.properties.added.type,parentSchema:schema13.properties.holders.properties.added,data:data8};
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
const err15 = {instancePath:instancePath+"/holders",schemaPath:"#/properties/holders/type",keyword:"type",params:{type: "object"},schema:schema13.properties.holders.type,parentSchema:schema13.properties.holders,data:data5};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
}
else {
const err16 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema13.type,parentSchema:schema13,data};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
validate32.errors = vErrors;
return errors === 0;
}

const schema15 = {"type":"string","pattern":"^sha256:[0-9a-f]{64}$"};
const pattern2 = new RegExp("^sha256:[0-9a-f]{64}$", "u");

function validate37(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(typeof data === "string"){
if(!pattern2.test(data)){
const err0 = {instancePath,schemaPath:"#/pattern",keyword:"pattern",params:{pattern: "^sha256:[0-9a-f]{64}$"},schema:"^sha256:[0-9a-f]{64}$",parentSchema:schema15,data};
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
validate37.errors = vErrors;
return errors === 0;
}

const schema16 = {"type":"object","properties":{"id":{"type":"string"},"version":{"type":"string"},"digest":{"$ref":"#/definitions/Digest"}},"required":["id","version","digest"],"additionalProperties":false};

function validate39(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if((data.id === undefined) || (!(func0.call(data, "id")))){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "id"},schema:schema16.required,parentSchema:schema16,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if((data.version === undefined) || (!(func0.call(data, "version")))){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "version"},schema:schema16.required,parentSchema:schema16,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if((data.digest === undefined) || (!(func0.call(data, "digest")))){
const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "digest"},schema:schema16.required,parentSchema:schema16,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
for(const key0 of Object.keys(data)){
if(!(((key0 === "id") || (key0 === "version")) || (key0 === "digest"))){
const err3 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema16,data};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.id !== undefined && func0.call(data, "id")){
let data0 = data.id;
if(typeof data0 !== "string"){
const err4 = {instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type: "string"},schema:schema16.properties.id.type,parentSchema:schema16.properties.id,data:data0};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.version !== undefined && func0.call(data, "version")){
let data1 = data.version;
if(typeof data1 !== "string"){
const err5 = {instancePath:instancePath+"/version",schemaPath:"#/properties/version/type",keyword:"type",params:{type: "string"},schema:schema16.properties.version.type,parentSchema:schema16.properties.version,data:data1};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data.digest !== undefined && func0.call(data, "digest")){
if(!(validate37(data.digest, {instancePath:instancePath+"/digest",parentData:data,parentDataProperty:"digest",rootData}))){
vErrors = vErrors === null ? validate37.errors : vErrors.concat(validate37.errors);
errors = vErrors.length;
}
}
}
else {
const err6 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema16.type,parentSchema:schema16,data};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
validate39.errors = vErrors;
return errors === 0;
}

const schema17 = {"type":"object","properties":{"vector":{"$ref":"#/definitions/Id"},"rule":{"$ref":"#/definitions/Id","description":"With `in`, the rule `undecided` stands for whatever could not be decided there."},"also":{"type":"array","items":{"$ref":"#/definitions/Id"},"description":"Further rules, which fail with it.","minItems":1},"in":{"type":"array","items":{"$ref":"#/definitions/Id"},"description":"The only vectors in which the rules are waived.","minItems":1},"baseline":{"type":"boolean","description":"`init --baseline` wrote it, for a finding that was there already."},"until":{"type":"string","description":"The last day on which it holds, in UTC, as 2027-03-31.","format":"date"},"reason":{"$ref":"#/definitions/Prose"},"matched":{"type":"number","description":"How many checks and undecided vectors it covered."}},"required":["matched","reason"],"additionalProperties":false};
const schema18 = {"type":"string","description":"Lower-case words joined by hyphens.","pattern":"^[a-z0-9]+(?:-[a-z0-9]+)*$","maxLength":96};
const func128 = (__webpack_require__(6214)/* ["default"] */ .A);
const pattern3 = new RegExp("^[a-z0-9]+(?:-[a-z0-9]+)*$", "u");

function validate46(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(typeof data === "string"){
if(func128(data) > 96){
const err0 = {instancePath,schemaPath:"#/maxLength",keyword:"maxLength",params:{limit: 96},schema:96,parentSchema:schema18,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(!pattern3.test(data)){
const err1 = {instancePath,schemaPath:"#/pattern",keyword:"pattern",params:{pattern: "^[a-z0-9]+(?:-[a-z0-9]+)*$"},schema:"^[a-z0-9]+(?:-[a-z0-9]+)*$",parentSchema:schema18,data};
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
const err2 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "string"},schema:schema18.type,parentSchema:schema18,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
validate46.errors = vErrors;
return errors === 0;
}

const schema19 = {"type":"string","pattern":"\\S"};
const pattern4 = new RegExp("\\S", "u");

function validate51(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(typeof data === "string"){
if(!pattern4.test(data)){
const err0 = {instancePath,schemaPath:"#/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema19,data};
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
const err1 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "string"},schema:schema19.type,parentSchema:schema19,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
validate51.errors = vErrors;
return errors === 0;
}

const formats0 = (__webpack_require__(779)/* .fullFormats */ .U9).date;

function validate45(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if((data.matched === undefined) || (!(func0.call(data, "matched")))){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "matched"},schema:schema17.required,parentSchema:schema17,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if((data.reason === undefined) || (!(func0.call(data, "reason")))){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "reason"},schema:schema17.required,parentSchema:schema17,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
for(const key0 of Object.keys(data)){
if(!((((((((key0 === "vector") || (key0 === "rule")) || (key0 === "also")) || (key0 === "in")) || (key0 === "baseline")) || (key0 === "until")) || (key0 === "reason")) || (key0 === "matched"))){
const err2 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema17,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.vector !== undefined && func0.call(data, "vector")){
if(!(validate46(data.vector, {instancePath:instancePath+"/vector",parentData:data,parentDataProperty:"vector",rootData}))){
vErrors = vErrors === null ? validate46.errors : vErrors.concat(validate46.errors);
errors = vErrors.length;
}
}
if(data.rule !== undefined && func0.call(data, "rule")){
if(!(validate46(data.rule, {instancePath:instancePath+"/rule",parentData:data,parentDataProperty:"rule",rootData}))){
vErrors = vErrors === null ? validate46.errors : vErrors.concat(validate46.errors);
errors = vErrors.length;
}
}
if(data.also !== undefined && func0.call(data, "also")){
let data2 = data.also;
if(Array.isArray(data2)){
if(data2.length < 1){
const err3 = {instancePath:instancePath+"/also",schemaPath:"#/properties/also/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema17.properties.also,data:data2};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
const len0 = data2.length;
for(let i0=0; i0<len0; i0++){
if(!(validate46(data2[i0], {instancePath:instancePath+"/also/" + i0,parentData:data2,parentDataProperty:i0,rootData}))){
vErrors = vErrors === null ? validate46.errors : vErrors.concat(validate46.errors);
errors = vErrors.length;
}
}
}
else {
const err4 = {instancePath:instancePath+"/also",schemaPath:"#/properties/also/type",keyword:"type",params:{type: "array"},schema:schema17.properties.also.type,parentSchema:schema17.properties.also,data:data2};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.in !== undefined && func0.call(data, "in")){
let data4 = data.in;
if(Array.isArray(data4)){
if(data4.length < 1){
const err5 = {instancePath:instancePath+"/in",schemaPath:"#/properties/in/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema17.properties.in,data:data4};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
const len1 = data4.length;
for(let i1=0; i1<len1; i1++){
if(!(validate46(data4[i1], {instancePath:instancePath+"/in/" + i1,parentData:data4,parentDataProperty:i1,rootData}))){
vErrors = vErrors === null ? validate46.errors : vErrors.concat(validate46.errors);
errors = vErrors.length;
}
}
}
else {
const err6 = {instancePath:instancePath+"/in",schemaPath:"#/properties/in/type",keyword:"type",params:{type: "array"},schema:schema17.properties.in.type,parentSchema:schema17.properties.in,data:data4};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
if(data.baseline !== undefined && func0.call(data, "baseline")){
let data6 = data.baseline;
if(typeof data6 !== "boolean"){
const err7 = {instancePath:instancePath+"/baseline",schemaPath:"#/properties/baseline/type",keyword:"type",params:{type: "boolean"},schema:schema17.properties.baseline.type,parentSchema:schema17.properties.baseline,data:data6};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data.until !== undefined && func0.call(data, "until")){
let data7 = data.until;
if(typeof data7 === "string"){
if(!(formats0.validate(data7))){
const err8 = {instancePath:instancePath+"/until",schemaPath:"#/properties/until/format",keyword:"format",params:{format: "date"},schema:"date",parentSchema:schema17.properties.until,data:data7};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
else {
const err9 = {instancePath:instancePath+"/until",schemaPath:"#/properties/until/type",keyword:"type",params:{type: "string"},schema:schema17.properties.until.type,parentSchema:schema17.properties.until,data:data7};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
if(data.reason !== undefined && func0.call(data, "reason")){
if(!(validate51(data.reason, {instancePath:instancePath+"/reason",parentData:data,parentDataProperty:"reason",rootData}))){
vErrors = vErrors === null ? validate51.errors : vErrors.concat(validate51.errors);
errors = vErrors.length;
}
}
if(data.matched !== undefined && func0.call(data, "matched")){
let data9 = data.matched;
if(!((typeof data9 == "number") && (isFinite(data9)))){
const err10 = {instancePath:instancePath+"/matched",schemaPath:"#/properties/matched/type",keyword:"type",params:{type: "number"},schema:schema17.properties.matched.type,parentSchema:schema17.properties.matched,data:data9};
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
const err11 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema17.type,parentSchema:schema17,data};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
validate45.errors = vErrors;
return errors === 0;
}

const schema20 = {"type":"object","properties":{"vectors":{"type":"array","items":{"type":"object","properties":{"verdict":{"type":"string","enum":["undecided","not_applicable","waived"]},"cause":{"type":"string"},"ids":{"type":"array","items":{"type":"string"}}},"required":["verdict","cause","ids"],"additionalProperties":false}},"functions":{"type":"array","items":{"type":"string"},"description":"Those of the contract whose calls no rule judged."},"across_upgrade":{"type":"array","items":{"type":"string"},"description":"Those that both versions of an upgrade have, and of which the old one accepted no call."}},"required":["vectors","functions"],"additionalProperties":false,"description":"What the verdict does not rest on."};

function validate54(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if((data.vectors === undefined) || (!(func0.call(data, "vectors")))){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "vectors"},schema:schema20.required,parentSchema:schema20,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if((data.functions === undefined) || (!(func0.call(data, "functions")))){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "functions"},schema:schema20.required,parentSchema:schema20,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
for(const key0 of Object.keys(data)){
if(!(((key0 === "vectors") || (key0 === "functions")) || (key0 === "across_upgrade"))){
const err2 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema20,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.vectors !== undefined && func0.call(data, "vectors")){
let data0 = data.vectors;
if(Array.isArray(data0)){
const len0 = data0.length;
for(let i0=0; i0<len0; i0++){
let data1 = data0[i0];
if(data1 && typeof data1 == "object" && !Array.isArray(data1)){
if((data1.verdict === undefined) || (!(func0.call(data1, "verdict")))){
const err3 = {instancePath:instancePath+"/vectors/" + i0,schemaPath:"#/properties/vectors/items/required",keyword:"required",params:{missingProperty: "verdict"},schema:schema20.properties.vectors.items.required,parentSchema:schema20.properties.vectors.items,data:data1};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if((data1.cause === undefined) || (!(func0.call(data1, "cause")))){
const err4 = {instancePath:instancePath+"/vectors/" + i0,schemaPath:"#/properties/vectors/items/required",keyword:"required",params:{missingProperty: "cause"},schema:schema20.properties.vectors.items.required,parentSchema:schema20.properties.vectors.items,data:data1};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if((data1.ids === undefined) || (!(func0.call(data1, "ids")))){
const err5 = {instancePath:instancePath+"/vectors/" + i0,schemaPath:"#/properties/vectors/items/required",keyword:"required",params:{missingProperty: "ids"},schema:schema20.properties.vectors.items.required,parentSchema:schema20.properties.vectors.items,data:data1};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
for(const key1 of Object.keys(data1)){
if(!(((key1 === "verdict") || (key1 === "cause")) || (key1 === "ids"))){
const err6 = {instancePath:instancePath+"/vectors/" + i0,schemaPath:"#/properties/vectors/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},schema:false,parentSchema:schema20.properties.vectors.items,data:data1};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
if(data1.verdict !== undefined && func0.call(data1, "verdict")){
let data2 = data1.verdict;
if(typeof data2 !== "string"){
const err7 = {instancePath:instancePath+"/vectors/" + i0+"/verdict",schemaPath:"#/properties/vectors/items/properties/verdict/type",keyword:"type",params:{type: "string"},schema:schema20.properties.vectors.items.properties.verdict.type,parentSchema:schema20.properties.vectors.items.properties.verdict,data:data2};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
if(!(((data2 === "undecided") || (data2 === "not_applicable")) || (data2 === "waived"))){
const err8 = {instancePath:instancePath+"/vectors/" + i0+"/verdict",schemaPath:"#/properties/vectors/items/properties/verdict/enum",keyword:"enum",params:{allowedValues: schema20.properties.vectors.items.properties.verdict.enum},schema:schema20.properties.vectors.items.properties.verdict.enum,parentSchema:schema20.properties.vectors.items.properties.verdict,data:data2};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data1.cause !== undefined && func0.call(data1, "cause")){
let data3 = data1.cause;
if(typeof data3 !== "string"){
const err9 = {instancePath:instancePath+"/vectors/" + i0+"/cause",schemaPath:"#/properties/vectors/items/properties/cause/type",keyword:"type",params:{type: "string"},schema:schema20.properties.vectors.items.properties.cause.type,parentSchema:schema20.properties.vectors.items.properties.cause,data:data3};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
if(data1.ids !== undefined && func0.call(data1, "ids")){
let data4 = data1.ids;
if(Array.isArray(data4)){
const len1 = data4.length;
for(let i1=0; i1<len1; i1++){
let data5 = data4[i1];
if(typeof data5 !== "string"){
const err10 = {instancePath:instancePath+"/vectors/" + i0+"/ids/" + i1,schemaPath:"#/properties/vectors/items/properties/ids/items/type",keyword:"type",params:{type: "string"},schema:schema20.properties.vectors.items.properties.ids.items.type,parentSchema:schema20.properties.vectors.items.properties.ids.items,data:data5};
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
const err11 = {instancePath:instancePath+"/vectors/" + i0+"/ids",schemaPath:"#/properties/vectors/items/properties/ids/type",keyword:"type",params:{type: "array"},schema:schema20.properties.vectors.items.properties.ids.type,parentSchema:schema20.properties.vectors.items.properties.ids,data:data4};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
}
else {
const err12 = {instancePath:instancePath+"/vectors/" + i0,schemaPath:"#/properties/vectors/items/type",keyword:"type",params:{type: "object"},schema:schema20.properties.vectors.items.type,parentSchema:schema20.properties.vectors.items,data:data1};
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
else {
const err13 = {instancePath:instancePath+"/vectors",schemaPath:"#/properties/vectors/type",keyword:"type",params:{type: "array"},schema:schema20.properties.vectors.type,parentSchema:schema20.properties.vectors,data:data0};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
if(data.functions !== undefined && func0.call(data, "functions")){
let data6 = data.functions;
if(Array.isArray(data6)){
const len2 = data6.length;
for(let i2=0; i2<len2; i2++){
let data7 = data6[i2];
if(typeof data7 !== "string"){
const err14 = {instancePath:instancePath+"/functions/" + i2,schemaPath:"#/properties/functions/items/type",keyword:"type",params:{type: "string"},schema:schema20.properties.functions.items.type,parentSchema:schema20.properties.functions.items,data:data7};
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
const err15 = {instancePath:instancePath+"/functions",schemaPath:"#/properties/functions/type",keyword:"type",params:{type: "array"},schema:schema20.properties.functions.type,parentSchema:schema20.properties.functions,data:data6};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
if(data.across_upgrade !== undefined && func0.call(data, "across_upgrade")){
let data8 = data.across_upgrade;
if(Array.isArray(data8)){
const len3 = data8.length;
for(let i3=0; i3<len3; i3++){
let data9 = data8[i3];
if(typeof data9 !== "string"){
const err16 = {instancePath:instancePath+"/across_upgrade/" + i3,schemaPath:"#/properties/across_upgrade/items/type",keyword:"type",params:{type: "string"},schema:schema20.properties.across_upgrade.items.type,parentSchema:schema20.properties.across_upgrade.items,data:data9};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
}
else {
const err17 = {instancePath:instancePath+"/across_upgrade",schemaPath:"#/properties/across_upgrade/type",keyword:"type",params:{type: "array"},schema:schema20.properties.across_upgrade.type,parentSchema:schema20.properties.across_upgrade,data:data8};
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
else {
const err18 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema20.type,parentSchema:schema20,data};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
validate54.errors = vErrors;
return errors === 0;
}

const schema21 = {"type":"string","enum":["spec","safety","interop"],"description":"spec: the standard says it. safety: funds are at risk. interop: integrators rely on it."};

function validate56(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(typeof data !== "string"){
const err0 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "string"},schema:schema21.type,parentSchema:schema21,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(!(((data === "spec") || (data === "safety")) || (data === "interop"))){
const err1 = {instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues: schema21.enum},schema:schema21.enum,parentSchema:schema21,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
validate56.errors = vErrors;
return errors === 0;
}

const schema22 = {"type":"object","properties":{"seed":{"$ref":"#/definitions/Uint32"},"calls":{"$ref":"#/definitions/Uint32","description":"How many generated calls were judged."}},"required":["seed","calls"],"additionalProperties":false};
const schema23 = {"type":"integer","minimum":0,"maximum":4294967295};

function validate59(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(!(((typeof data == "number") && (!(data % 1) && !isNaN(data))) && (isFinite(data)))){
const err0 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "integer"},schema:schema23.type,parentSchema:schema23,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if((typeof data == "number") && (isFinite(data))){
if(data > 4294967295 || isNaN(data)){
const err1 = {instancePath,schemaPath:"#/maximum",keyword:"maximum",params:{comparison: "<=", limit: 4294967295},schema:4294967295,parentSchema:schema23,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(data < 0 || isNaN(data)){
const err2 = {instancePath,schemaPath:"#/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema23,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
validate59.errors = vErrors;
return errors === 0;
}


function validate58(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if((data.seed === undefined) || (!(func0.call(data, "seed")))){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "seed"},schema:schema22.required,parentSchema:schema22,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if((data.calls === undefined) || (!(func0.call(data, "calls")))){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "calls"},schema:schema22.required,parentSchema:schema22,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
for(const key0 of Object.keys(data)){
if(!((key0 === "seed") || (key0 === "calls"))){
const err2 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema22,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.seed !== undefined && func0.call(data, "seed")){
if(!(validate59(data.seed, {instancePath:instancePath+"/seed",parentData:data,parentDataProperty:"seed",rootData}))){
vErrors = vErrors === null ? validate59.errors : vErrors.concat(validate59.errors);
errors = vErrors.length;
}
}
if(data.calls !== undefined && func0.call(data, "calls")){
if(!(validate59(data.calls, {instancePath:instancePath+"/calls",parentData:data,parentDataProperty:"calls",rootData}))){
vErrors = vErrors === null ? validate59.errors : vErrors.concat(validate59.errors);
errors = vErrors.length;
}
}
}
else {
const err3 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema22.type,parentSchema:schema22,data};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
validate58.errors = vErrors;
return errors === 0;
}

const schema24 = {"type":"string","enum":["embedded","rpc"]};

function validate63(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(typeof data !== "string"){
const err0 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "string"},schema:schema24.type,parentSchema:schema24,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(!((data === "embedded") || (data === "rpc"))){
const err1 = {instancePath,schemaPath:"#/enum",keyword:"enum",params:{allowedValues: schema24.enum},schema:schema24.enum,parentSchema:schema24,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
validate63.errors = vErrors;
return errors === 0;
}

const schema25 = {"type":"object","properties":{"attribution":{"type":"string","enum":["attributed","unattributed"],"description":"`unattributed` where a throwaway key signed, which vouches for nobody."},"public_key":{"type":"string","description":"For information only. A verifier uses the keys that its caller names.","pattern":"^G[A-Z2-7]{55}$"}},"required":["attribution","public_key"],"additionalProperties":false};
const pattern5 = new RegExp("^G[A-Z2-7]{55}$", "u");

function validate67(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if((data.attribution === undefined) || (!(func0.call(data, "attribution")))){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "attribution"},schema:schema25.required,parentSchema:schema25,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if((data.public_key === undefined) || (!(func0.call(data, "public_key")))){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "public_key"},schema:schema25.required,parentSchema:schema25,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
for(const key0 of Object.keys(data)){
if(!((key0 === "attribution") || (key0 === "public_key"))){
const err2 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema25,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.attribution !== undefined && func0.call(data, "attribution")){
let data0 = data.attribution;
if(typeof data0 !== "string"){
const err3 = {instancePath:instancePath+"/attribution",schemaPath:"#/properties/attribution/type",keyword:"type",params:{type: "string"},schema:schema25.properties.attribution.type,parentSchema:schema25.properties.attribution,data:data0};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if(!((data0 === "attributed") || (data0 === "unattributed"))){
const err4 = {instancePath:instancePath+"/attribution",schemaPath:"#/properties/attribution/enum",keyword:"enum",params:{allowedValues: schema25.properties.attribution.enum},schema:schema25.properties.attribution.enum,parentSchema:schema25.properties.attribution,data:data0};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.public_key !== undefined && func0.call(data, "public_key")){
let data1 = data.public_key;
if(typeof data1 === "string"){
if(!pattern5.test(data1)){
const err5 = {instancePath:instancePath+"/public_key",schemaPath:"#/properties/public_key/pattern",keyword:"pattern",params:{pattern: "^G[A-Z2-7]{55}$"},schema:"^G[A-Z2-7]{55}$",parentSchema:schema25.properties.public_key,data:data1};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
else {
const err6 = {instancePath:instancePath+"/public_key",schemaPath:"#/properties/public_key/type",keyword:"type",params:{type: "string"},schema:schema25.properties.public_key.type,parentSchema:schema25.properties.public_key,data:data1};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
}
else {
const err7 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema25.type,parentSchema:schema25,data};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
validate67.errors = vErrors;
return errors === 0;
}

const schema26 = {"type":"object","properties":{"repository":{"type":"string","description":"owner/name"},"commit":{"type":"string"},"run":{"type":"string","description":"The address of the workflow run."}},"required":["repository","commit","run"],"additionalProperties":false,"description":"Where a run in CI took place, in the signer's word."};

function validate69(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if((data.repository === undefined) || (!(func0.call(data, "repository")))){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "repository"},schema:schema26.required,parentSchema:schema26,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if((data.commit === undefined) || (!(func0.call(data, "commit")))){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "commit"},schema:schema26.required,parentSchema:schema26,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if((data.run === undefined) || (!(func0.call(data, "run")))){
const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "run"},schema:schema26.required,parentSchema:schema26,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
for(const key0 of Object.keys(data)){
if(!(((key0 === "repository") || (key0 === "commit")) || (key0 === "run"))){
const err3 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema26,data};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.repository !== undefined && func0.call(data, "repository")){
let data0 = data.repository;
if(typeof data0 !== "string"){
const err4 = {instancePath:instancePath+"/repository",schemaPath:"#/properties/repository/type",keyword:"type",params:{type: "string"},schema:schema26.properties.repository.type,parentSchema:schema26.properties.repository,data:data0};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.commit !== undefined && func0.call(data, "commit")){
let data1 = data.commit;
if(typeof data1 !== "string"){
const err5 = {instancePath:instancePath+"/commit",schemaPath:"#/properties/commit/type",keyword:"type",params:{type: "string"},schema:schema26.properties.commit.type,parentSchema:schema26.properties.commit,data:data1};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data.run !== undefined && func0.call(data, "run")){
let data2 = data.run;
if(typeof data2 !== "string"){
const err6 = {instancePath:instancePath+"/run",schemaPath:"#/properties/run/type",keyword:"type",params:{type: "string"},schema:schema26.properties.run.type,parentSchema:schema26.properties.run,data:data2};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
}
else {
const err7 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema26.type,parentSchema:schema26,data};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
validate69.errors = vErrors;
return errors === 0;
}

const formats2 = (__webpack_require__(779)/* .fullFormats */ .U9)["date-time"];

function validate25(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if((data.format_version === undefined) || (!(func0.call(data, "format_version")))){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "format_version"},schema:schema9.required,parentSchema:schema9,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if((data.family === undefined) || (!(func0.call(data, "family")))){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "family"},schema:schema9.required,parentSchema:schema9,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if((data.status === undefined) || (!(func0.call(data, "status")))){
const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "status"},schema:schema9.required,parentSchema:schema9,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if((data.subject_kind === undefined) || (!(func0.call(data, "subject_kind")))){
const err3 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "subject_kind"},schema:schema9.required,parentSchema:schema9,data};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if((data.profile === undefined) || (!(func0.call(data, "profile")))){
const err4 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "profile"},schema:schema9.required,parentSchema:schema9,data};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if((data.corpus_digest === undefined) || (!(func0.call(data, "corpus_digest")))){
const err5 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "corpus_digest"},schema:schema9.required,parentSchema:schema9,data};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if((data.report_digest === undefined) || (!(func0.call(data, "report_digest")))){
const err6 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "report_digest"},schema:schema9.required,parentSchema:schema9,data};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
if((data.config_digest === undefined) || (!(func0.call(data, "config_digest")))){
const err7 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "config_digest"},schema:schema9.required,parentSchema:schema9,data};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
if((data.waivers === undefined) || (!(func0.call(data, "waivers")))){
const err8 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "waivers"},schema:schema9.required,parentSchema:schema9,data};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
if((data.stand_ins === undefined) || (!(func0.call(data, "stand_ins")))){
const err9 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "stand_ins"},schema:schema9.required,parentSchema:schema9,data};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
if((data.fail_on === undefined) || (!(func0.call(data, "fail_on")))){
const err10 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "fail_on"},schema:schema9.required,parentSchema:schema9,data};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
if((data.only === undefined) || (!(func0.call(data, "only")))){
const err11 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "only"},schema:schema9.required,parentSchema:schema9,data};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
if((data.backend === undefined) || (!(func0.call(data, "backend")))){
const err12 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "backend"},schema:schema9.required,parentSchema:schema9,data};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
if((data.decided_by === undefined) || (!(func0.call(data, "decided_by")))){
const err13 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "decided_by"},schema:schema9.required,parentSchema:schema9,data};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
if((data.host === undefined) || (!(func0.call(data, "host")))){
const err14 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "host"},schema:schema9.required,parentSchema:schema9,data};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
if((data.runner === undefined) || (!(func0.call(data, "runner")))){
const err15 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "runner"},schema:schema9.required,parentSchema:schema9,data};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
if((data.issued_at === undefined) || (!(func0.call(data, "issued_at")))){
const err16 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "issued_at"},schema:schema9.required,parentSchema:schema9,data};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
if((data.signer === undefined) || (!(func0.call(data, "signer")))){
const err17 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "signer"},schema:schema9.required,parentSchema:schema9,data};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
for(const key0 of Object.keys(data)){
if(!(func0.call(schema9.properties, key0))){
const err18 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema9,data};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
}
if(data.format_version !== undefined && func0.call(data, "format_version")){
let data0 = data.format_version;
if(!((typeof data0 == "number") && (isFinite(data0)))){
const err19 = {instancePath:instancePath+"/format_version",schemaPath:"#/properties/format_version/type",keyword:"type",params:{type: "number"},schema:schema9.properties.format_version.type,parentSchema:schema9.properties.format_version,data:data0};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
if(1 !== data0){
const err20 = {instancePath:instancePath+"/format_version",schemaPath:"#/properties/format_version/const",keyword:"const",params:{allowedValue: 1},schema:1,parentSchema:schema9.properties.format_version,data:data0};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
}
if(data.family !== undefined && func0.call(data, "family")){
if(!(validate26(data.family, {instancePath:instancePath+"/family",parentData:data,parentDataProperty:"family",rootData}))){
vErrors = vErrors === null ? validate26.errors : vErrors.concat(validate26.errors);
errors = vErrors.length;
}
}
if(data.status !== undefined && func0.call(data, "status")){
if(!(validate28(data.status, {instancePath:instancePath+"/status",parentData:data,parentDataProperty:"status",rootData}))){
vErrors = vErrors === null ? validate28.errors : vErrors.concat(validate28.errors);
errors = vErrors.length;
}
}
if(data.subject_kind !== undefined && func0.call(data, "subject_kind")){
let data3 = data.subject_kind;
if(typeof data3 !== "string"){
const err21 = {instancePath:instancePath+"/subject_kind",schemaPath:"#/properties/subject_kind/type",keyword:"type",params:{type: "string"},schema:schema9.properties.subject_kind.type,parentSchema:schema9.properties.subject_kind,data:data3};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
if(!((((data3 === "wasm") || (data3 === "contract")) || (data3 === "asset")) || (data3 === "extractor"))){
const err22 = {instancePath:instancePath+"/subject_kind",schemaPath:"#/properties/subject_kind/enum",keyword:"enum",params:{allowedValues: schema9.properties.subject_kind.enum},schema:schema9.properties.subject_kind.enum,parentSchema:schema9.properties.subject_kind,data:data3};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
}
if(data.deployment !== undefined && func0.call(data, "deployment")){
if(!(validate30(data.deployment, {instancePath:instancePath+"/deployment",parentData:data,parentDataProperty:"deployment",rootData}))){
vErrors = vErrors === null ? validate30.errors : vErrors.concat(validate30.errors);
errors = vErrors.length;
}
}
if(data.upgrade !== undefined && func0.call(data, "upgrade")){
if(!(validate32(data.upgrade, {instancePath:instancePath+"/upgrade",parentData:data,parentDataProperty:"upgrade",rootData}))){
vErrors = vErrors === null ? validate32.errors : vErrors.concat(validate32.errors);
errors = vErrors.length;
}
}
if(data.profile !== undefined && func0.call(data, "profile")){
let data6 = data.profile;
if(data6 && typeof data6 == "object" && !Array.isArray(data6)){
if((data6.id === undefined) || (!(func0.call(data6, "id")))){
const err23 = {instancePath:instancePath+"/profile",schemaPath:"#/properties/profile/required",keyword:"required",params:{missingProperty: "id"},schema:schema9.properties.profile.required,parentSchema:schema9.properties.profile,data:data6};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
if((data6.version === undefined) || (!(func0.call(data6, "version")))){
const err24 = {instancePath:instancePath+"/profile",schemaPath:"#/properties/profile/required",keyword:"required",params:{missingProperty: "version"},schema:schema9.properties.profile.required,parentSchema:schema9.properties.profile,data:data6};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
if((data6.digest === undefined) || (!(func0.call(data6, "digest")))){
const err25 = {instancePath:instancePath+"/profile",schemaPath:"#/properties/profile/required",keyword:"required",params:{missingProperty: "digest"},schema:schema9.properties.profile.required,parentSchema:schema9.properties.profile,data:data6};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
for(const key1 of Object.keys(data6)){
if(!(((key1 === "id") || (key1 === "version")) || (key1 === "digest"))){
const err26 = {instancePath:instancePath+"/profile",schemaPath:"#/properties/profile/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},schema:false,parentSchema:schema9.properties.profile,data:data6};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
}
if(data6.id !== undefined && func0.call(data6, "id")){
let data7 = data6.id;
if(typeof data7 !== "string"){
const err27 = {instancePath:instancePath+"/profile/id",schemaPath:"#/properties/profile/properties/id/type",keyword:"type",params:{type: "string"},schema:schema9.properties.profile.properties.id.type,parentSchema:schema9.properties.profile.properties.id,data:data7};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
}
if(data6.version !== undefined && func0.call(data6, "version")){
let data8 = data6.version;
if(typeof data8 !== "string"){
const err28 = {instancePath:instancePath+"/profile/version",schemaPath:"#/properties/profile/properties/version/type",keyword:"type",params:{type: "string"},schema:schema9.properties.profile.properties.version.type,parentSchema:schema9.properties.profile.properties.version,data:data8};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
}
if(data6.digest !== undefined && func0.call(data6, "digest")){
if(!(validate37(data6.digest, {instancePath:instancePath+"/profile/digest",parentData:data6,parentDataProperty:"digest",rootData}))){
vErrors = vErrors === null ? validate37.errors : vErrors.concat(validate37.errors);
errors = vErrors.length;
}
}
}
else {
const err29 = {instancePath:instancePath+"/profile",schemaPath:"#/properties/profile/type",keyword:"type",params:{type: "object"},schema:schema9.properties.profile.type,parentSchema:schema9.properties.profile,data:data6};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
}
if(data.profiles !== undefined && func0.call(data, "profiles")){
let data10 = data.profiles;
if(Array.isArray(data10)){
const len0 = data10.length;
for(let i0=0; i0<len0; i0++){
if(!(validate39(data10[i0], {instancePath:instancePath+"/profiles/" + i0,parentData:data10,parentDataProperty:i0,rootData}))){
vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
errors = vErrors.length;
}
}
}
else {
const err30 = {instancePath:instancePath+"/profiles",schemaPath:"#/properties/profiles/type",keyword:"type",params:{type: "array"},schema:schema9.properties.profiles.type,parentSchema:schema9.properties.profiles,data:data10};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
}
if(data.corpus_digest !== undefined && func0.call(data, "corpus_digest")){
if(!(validate37(data.corpus_digest, {instancePath:instancePath+"/corpus_digest",parentData:data,parentDataProperty:"corpus_digest",rootData}))){
vErrors = vErrors === null ? validate37.errors : vErrors.concat(validate37.errors);
errors = vErrors.length;
}
}
if(data.report_digest !== undefined && func0.call(data, "report_digest")){
if(!(validate37(data.report_digest, {instancePath:instancePath+"/report_digest",parentData:data,parentDataProperty:"report_digest",rootData}))){
vErrors = vErrors === null ? validate37.errors : vErrors.concat(validate37.errors);
errors = vErrors.length;
}
}
if(data.config_digest !== undefined && func0.call(data, "config_digest")){
let data14 = data.config_digest;
if((typeof data14 !== "string") && (data14 !== null)){
const err31 = {instancePath:instancePath+"/config_digest",schemaPath:"#/properties/config_digest/type",keyword:"type",params:{type: schema9.properties.config_digest.type},schema:schema9.properties.config_digest.type,parentSchema:schema9.properties.config_digest,data:data14};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
const _errs26 = errors;
let valid5 = true;
const _errs27 = errors;
if(typeof data14 !== "string"){
const err32 = {};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
var _valid0 = _errs27 === errors;
errors = _errs26;
if(vErrors !== null){
if(_errs26){
vErrors.length = _errs26;
}
else {
vErrors = null;
}
}
if(_valid0){
const _errs29 = errors;
if(!(validate37(data14, {instancePath:instancePath+"/config_digest",parentData:data,parentDataProperty:"config_digest",rootData}))){
vErrors = vErrors === null ? validate37.errors : vErrors.concat(validate37.errors);
errors = vErrors.length;
}
var _valid0 = _errs29 === errors;
valid5 = _valid0;
}
if(!valid5){
const err33 = {instancePath:instancePath+"/config_digest",schemaPath:"#/properties/config_digest/allOf/0/if",keyword:"if",params:{failingKeyword: "then"},schema:schema9.properties.config_digest.allOf[0].if,parentSchema:schema9.properties.config_digest.allOf[0],data:data14};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
const _errs31 = errors;
let valid6 = true;
const _errs32 = errors;
if(data14 !== null){
const err34 = {};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
var _valid1 = _errs32 === errors;
errors = _errs31;
if(vErrors !== null){
if(_errs31){
vErrors.length = _errs31;
}
else {
vErrors = null;
}
}
if(_valid1){
const _errs34 = errors;
if(data14 !== null){
const err35 = {instancePath:instancePath+"/config_digest",schemaPath:"#/properties/config_digest/allOf/1/then/type",keyword:"type",params:{type: "null"},schema:schema9.properties.config_digest.allOf[1].then.type,parentSchema:schema9.properties.config_digest.allOf[1].then,data:data14};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
var _valid1 = _errs34 === errors;
valid6 = _valid1;
}
if(!valid6){
const err36 = {instancePath:instancePath+"/config_digest",schemaPath:"#/properties/config_digest/allOf/1/if",keyword:"if",params:{failingKeyword: "then"},schema:schema9.properties.config_digest.allOf[1].if,parentSchema:schema9.properties.config_digest.allOf[1],data:data14};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
}
if(data.waivers !== undefined && func0.call(data, "waivers")){
let data15 = data.waivers;
if(Array.isArray(data15)){
const len1 = data15.length;
for(let i1=0; i1<len1; i1++){
if(!(validate45(data15[i1], {instancePath:instancePath+"/waivers/" + i1,parentData:data15,parentDataProperty:i1,rootData}))){
vErrors = vErrors === null ? validate45.errors : vErrors.concat(validate45.errors);
errors = vErrors.length;
}
}
}
else {
const err37 = {instancePath:instancePath+"/waivers",schemaPath:"#/properties/waivers/type",keyword:"type",params:{type: "array"},schema:schema9.properties.waivers.type,parentSchema:schema9.properties.waivers,data:data15};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
}
if(data.stand_ins !== undefined && func0.call(data, "stand_ins")){
let data17 = data.stand_ins;
if(Array.isArray(data17)){
const len2 = data17.length;
for(let i2=0; i2<len2; i2++){
let data18 = data17[i2];
if(typeof data18 !== "string"){
const err38 = {instancePath:instancePath+"/stand_ins/" + i2,schemaPath:"#/properties/stand_ins/items/type",keyword:"type",params:{type: "string"},schema:schema9.properties.stand_ins.items.type,parentSchema:schema9.properties.stand_ins.items,data:data18};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
}
}
else {
const err39 = {instancePath:instancePath+"/stand_ins",schemaPath:"#/properties/stand_ins/type",keyword:"type",params:{type: "array"},schema:schema9.properties.stand_ins.type,parentSchema:schema9.properties.stand_ins,data:data17};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
}
}
if(data.not_judged !== undefined && func0.call(data, "not_judged")){
if(!(validate54(data.not_judged, {instancePath:instancePath+"/not_judged",parentData:data,parentDataProperty:"not_judged",rootData}))){
vErrors = vErrors === null ? validate54.errors : vErrors.concat(validate54.errors);
errors = vErrors.length;
}
}
if(data.wasm_protocol !== undefined && func0.call(data, "wasm_protocol")){
let data20 = data.wasm_protocol;
if(!((typeof data20 == "number") && (isFinite(data20)))){
const err40 = {instancePath:instancePath+"/wasm_protocol",schemaPath:"#/properties/wasm_protocol/type",keyword:"type",params:{type: "number"},schema:schema9.properties.wasm_protocol.type,parentSchema:schema9.properties.wasm_protocol,data:data20};
if(vErrors === null){
vErrors = [err40];
}
else {
vErrors.push(err40);
}
errors++;
}
}
if(data.fail_on !== undefined && func0.call(data, "fail_on")){
if(!(validate56(data.fail_on, {instancePath:instancePath+"/fail_on",parentData:data,parentDataProperty:"fail_on",rootData}))){
vErrors = vErrors === null ? validate56.errors : vErrors.concat(validate56.errors);
errors = vErrors.length;
}
}
if(data.only !== undefined && func0.call(data, "only")){
let data22 = data.only;
if(Array.isArray(data22)){
const len3 = data22.length;
for(let i3=0; i3<len3; i3++){
let data23 = data22[i3];
if(typeof data23 !== "string"){
const err41 = {instancePath:instancePath+"/only/" + i3,schemaPath:"#/properties/only/items/type",keyword:"type",params:{type: "string"},schema:schema9.properties.only.items.type,parentSchema:schema9.properties.only.items,data:data23};
if(vErrors === null){
vErrors = [err41];
}
else {
vErrors.push(err41);
}
errors++;
}
}
}
else {
const err42 = {instancePath:instancePath+"/only",schemaPath:"#/properties/only/type",keyword:"type",params:{type: "array"},schema:schema9.properties.only.type,parentSchema:schema9.properties.only,data:data22};
if(vErrors === null){
vErrors = [err42];
}
else {
vErrors.push(err42);
}
errors++;
}
}
if(data.explore !== undefined && func0.call(data, "explore")){
if(!(validate58(data.explore, {instancePath:instancePath+"/explore",parentData:data,parentDataProperty:"explore",rootData}))){
vErrors = vErrors === null ? validate58.errors : vErrors.concat(validate58.errors);
errors = vErrors.length;
}
}
if(data.backend !== undefined && func0.call(data, "backend")){
let data25 = data.backend;
if((typeof data25 !== "string") && (data25 !== null)){
const err43 = {instancePath:instancePath+"/backend",schemaPath:"#/properties/backend/type",keyword:"type",params:{type: schema9.properties.backend.type},schema:schema9.properties.backend.type,parentSchema:schema9.properties.backend,data:data25};
if(vErrors === null){
vErrors = [err43];
}
else {
vErrors.push(err43);
}
errors++;
}
const _errs55 = errors;
let valid14 = true;
const _errs56 = errors;
if(typeof data25 !== "string"){
const err44 = {};
if(vErrors === null){
vErrors = [err44];
}
else {
vErrors.push(err44);
}
errors++;
}
var _valid2 = _errs56 === errors;
errors = _errs55;
if(vErrors !== null){
if(_errs55){
vErrors.length = _errs55;
}
else {
vErrors = null;
}
}
if(_valid2){
const _errs58 = errors;
if(!(validate63(data25, {instancePath:instancePath+"/backend",parentData:data,parentDataProperty:"backend",rootData}))){
vErrors = vErrors === null ? validate63.errors : vErrors.concat(validate63.errors);
errors = vErrors.length;
}
var _valid2 = _errs58 === errors;
valid14 = _valid2;
}
if(!valid14){
const err45 = {instancePath:instancePath+"/backend",schemaPath:"#/properties/backend/allOf/0/if",keyword:"if",params:{failingKeyword: "then"},schema:schema9.properties.backend.allOf[0].if,parentSchema:schema9.properties.backend.allOf[0],data:data25};
if(vErrors === null){
vErrors = [err45];
}
else {
vErrors.push(err45);
}
errors++;
}
const _errs60 = errors;
let valid15 = true;
const _errs61 = errors;
if(data25 !== null){
const err46 = {};
if(vErrors === null){
vErrors = [err46];
}
else {
vErrors.push(err46);
}
errors++;
}
var _valid3 = _errs61 === errors;
errors = _errs60;
if(vErrors !== null){
if(_errs60){
vErrors.length = _errs60;
}
else {
vErrors = null;
}
}
if(_valid3){
const _errs63 = errors;
if(data25 !== null){
const err47 = {instancePath:instancePath+"/backend",schemaPath:"#/properties/backend/allOf/1/then/type",keyword:"type",params:{type: "null"},schema:schema9.properties.backend.allOf[1].then.type,parentSchema:schema9.properties.backend.allOf[1].then,data:data25};
if(vErrors === null){
vErrors = [err47];
}
else {
vErrors.push(err47);
}
errors++;
}
var _valid3 = _errs63 === errors;
valid15 = _valid3;
}
if(!valid15){
const err48 = {instancePath:instancePath+"/backend",schemaPath:"#/properties/backend/allOf/1/if",keyword:"if",params:{failingKeyword: "then"},schema:schema9.properties.backend.allOf[1].if,parentSchema:schema9.properties.backend.allOf[1],data:data25};
if(vErrors === null){
vErrors = [err48];
}
else {
vErrors.push(err48);
}
errors++;
}
}
if(data.decided_by !== undefined && func0.call(data, "decided_by")){
let data26 = data.decided_by;
if(data26 && typeof data26 == "object" && !Array.isArray(data26)){
if((data26.embedded === undefined) || (!(func0.call(data26, "embedded")))){
const err49 = {instancePath:instancePath+"/decided_by",schemaPath:"#/properties/decided_by/required",keyword:"required",params:{missingProperty: "embedded"},schema:schema9.properties.decided_by.required,parentSchema:schema9.properties.decided_by,data:data26};
if(vErrors === null){
vErrors = [err49];
}
else {
vErrors.push(err49);
}
errors++;
}
if((data26.rpc === undefined) || (!(func0.call(data26, "rpc")))){
const err50 = {instancePath:instancePath+"/decided_by",schemaPath:"#/properties/decided_by/required",keyword:"required",params:{missingProperty: "rpc"},schema:schema9.properties.decided_by.required,parentSchema:schema9.properties.decided_by,data:data26};
if(vErrors === null){
vErrors = [err50];
}
else {
vErrors.push(err50);
}
errors++;
}
for(const key2 of Object.keys(data26)){
if(!((key2 === "embedded") || (key2 === "rpc"))){
const err51 = {instancePath:instancePath+"/decided_by",schemaPath:"#/properties/decided_by/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key2},schema:false,parentSchema:schema9.properties.decided_by,data:data26};
if(vErrors === null){
vErrors = [err51];
}
else {
vErrors.push(err51);
}
errors++;
}
}
if(data26.embedded !== undefined && func0.call(data26, "embedded")){
if(!(validate59(data26.embedded, {instancePath:instancePath+"/decided_by/embedded",parentData:data26,parentDataProperty:"embedded",rootData}))){
vErrors = vErrors === null ? validate59.errors : vErrors.concat(validate59.errors);
errors = vErrors.length;
}
}
if(data26.rpc !== undefined && func0.call(data26, "rpc")){
if(!(validate59(data26.rpc, {instancePath:instancePath+"/decided_by/rpc",parentData:data26,parentDataProperty:"rpc",rootData}))){
vErrors = vErrors === null ? validate59.errors : vErrors.concat(validate59.errors);
errors = vErrors.length;
}
}
}
else {
const err52 = {instancePath:instancePath+"/decided_by",schemaPath:"#/properties/decided_by/type",keyword:"type",params:{type: "object"},schema:schema9.properties.decided_by.type,parentSchema:schema9.properties.decided_by,data:data26};
if(vErrors === null){
vErrors = [err52];
}
else {
vErrors.push(err52);
}
errors++;
}
}
if(data.on_embedded !== undefined && func0.call(data, "on_embedded")){
let data29 = data.on_embedded;
if(Array.isArray(data29)){
const len4 = data29.length;
for(let i4=0; i4<len4; i4++){
let data30 = data29[i4];
if(typeof data30 !== "string"){
const err53 = {instancePath:instancePath+"/on_embedded/" + i4,schemaPath:"#/properties/on_embedded/items/type",keyword:"type",params:{type: "string"},schema:schema9.properties.on_embedded.items.type,parentSchema:schema9.properties.on_embedded.items,data:data30};
if(vErrors === null){
vErrors = [err53];
}
else {
vErrors.push(err53);
}
errors++;
}
}
}
else {
const err54 = {instancePath:instancePath+"/on_embedded",schemaPath:"#/properties/on_embedded/type",keyword:"type",params:{type: "array"},schema:schema9.properties.on_embedded.type,parentSchema:schema9.properties.on_embedded,data:data29};
if(vErrors === null){
vErrors = [err54];
}
else {
vErrors.push(err54);
}
errors++;
}
}
if(data.host !== undefined && func0.call(data, "host")){
let data31 = data.host;
if((!(data31 && typeof data31 == "object" && !Array.isArray(data31))) && (data31 !== null)){
const err55 = {instancePath:instancePath+"/host",schemaPath:"#/properties/host/type",keyword:"type",params:{type: schema9.properties.host.type},schema:schema9.properties.host.type,parentSchema:schema9.properties.host,data:data31};
if(vErrors === null){
vErrors = [err55];
}
else {
vErrors.push(err55);
}
errors++;
}
const _errs77 = errors;
let valid20 = true;
const _errs78 = errors;
if(!(data31 && typeof data31 == "object" && !Array.isArray(data31))){
const err56 = {};
if(vErrors === null){
vErrors = [err56];
}
else {
vErrors.push(err56);
}
errors++;
}
var _valid4 = _errs78 === errors;
errors = _errs77;
if(vErrors !== null){
if(_errs77){
vErrors.length = _errs77;
}
else {
vErrors = null;
}
}
if(_valid4){
const _errs80 = errors;
if(data31 && typeof data31 == "object" && !Array.isArray(data31)){
if((data31.version === undefined) || (!(func0.call(data31, "version")))){
const err57 = {instancePath:instancePath+"/host",schemaPath:"#/properties/host/allOf/0/then/required",keyword:"required",params:{missingProperty: "version"},schema:schema9.properties.host.allOf[0].then.required,parentSchema:schema9.properties.host.allOf[0].then,data:data31};
if(vErrors === null){
vErrors = [err57];
}
else {
vErrors.push(err57);
}
errors++;
}
if((data31.protocol === undefined) || (!(func0.call(data31, "protocol")))){
const err58 = {instancePath:instancePath+"/host",schemaPath:"#/properties/host/allOf/0/then/required",keyword:"required",params:{missingProperty: "protocol"},schema:schema9.properties.host.allOf[0].then.required,parentSchema:schema9.properties.host.allOf[0].then,data:data31};
if(vErrors === null){
vErrors = [err58];
}
else {
vErrors.push(err58);
}
errors++;
}
for(const key3 of Object.keys(data31)){
if(!(((key3 === "version") || (key3 === "protocol")) || (key3 === "node_protocol"))){
const err59 = {instancePath:instancePath+"/host",schemaPath:"#/properties/host/allOf/0/then/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key3},schema:false,parentSchema:schema9.properties.host.allOf[0].then,data:data31};
if(vErrors === null){
vErrors = [err59];
}
else {
vErrors.push(err59);
}
errors++;
}
}
if(data31.version !== undefined && func0.call(data31, "version")){
let data32 = data31.version;
if(typeof data32 !== "string"){
const err60 = {instancePath:instancePath+"/host/version",schemaPath:"#/properties/host/allOf/0/then/properties/version/type",keyword:"type",params:{type: "string"},schema:schema9.properties.host.allOf[0].then.properties.version.type,parentSchema:schema9.properties.host.allOf[0].then.properties.version,data:data32};
if(vErrors === null){
vErrors = [err60];
}
else {
vErrors.push(err60);
}
errors++;
}
}
if(data31.protocol !== undefined && func0.call(data31, "protocol")){
let data33 = data31.protocol;
if(!((typeof data33 == "number") && (isFinite(data33)))){
const err61 = {instancePath:instancePath+"/host/protocol",schemaPath:"#/properties/host/allOf/0/then/properties/protocol/type",keyword:"type",params:{type: "number"},schema:schema9.properties.host.allOf[0].then.properties.protocol.type,parentSchema:schema9.properties.host.allOf[0].then.properties.protocol,data:data33};
if(vErrors === null){
vErrors = [err61];
}
else {
vErrors.push(err61);
}
errors++;
}
}
if(data31.node_protocol !== undefined && func0.call(data31, "node_protocol")){
let data34 = data31.node_protocol;
if(!((typeof data34 == "number") && (isFinite(data34)))){
const err62 = {instancePath:instancePath+"/host/node_protocol",schemaPath:"#/properties/host/allOf/0/then/properties/node_protocol/type",keyword:"type",params:{type: "number"},schema:schema9.properties.host.allOf[0].then.properties.node_protocol.type,parentSchema:schema9.properties.host.allOf[0].then.properties.node_protocol,data:data34};
if(vErrors === null){
vErrors = [err62];
}
else {
vErrors.push(err62);
}
errors++;
}
}
}
else {
const err63 = {instancePath:instancePath+"/host",schemaPath:"#/properties/host/allOf/0/then/type",keyword:"type",params:{type: "object"},schema:schema9.properties.host.allOf[0].then.type,parentSchema:schema9.properties.host.allOf[0].then,data:data31};
if(vErrors === null){
vErrors = [err63];
}
else {
vErrors.push(err63);
}
errors++;
}
var _valid4 = _errs80 === errors;
valid20 = _valid4;
}
if(!valid20){
const err64 = {instancePath:instancePath+"/host",schemaPath:"#/properties/host/allOf/0/if",keyword:"if",params:{failingKeyword: "then"},schema:schema9.properties.host.allOf[0].if,parentSchema:schema9.properties.host.allOf[0],data:data31};
if(vErrors === null){
vErrors = [err64];
}
else {
vErrors.push(err64);
}
errors++;
}
const _errs90 = errors;
let valid22 = true;
const _errs91 = errors;
if(data31 !== null){
const err65 = {};
if(vErrors === null){
vErrors = [err65];
}
else {
vErrors.push(err65);
}
errors++;
}
var _valid5 = _errs91 === errors;
errors = _errs90;
if(vErrors !== null){
if(_errs90){
vErrors.length = _errs90;
}
else {
vErrors = null;
}
}
if(_valid5){
const _errs93 = errors;
if(data31 !== null){
const err66 = {instancePath:instancePath+"/host",schemaPath:"#/properties/host/allOf/1/then/type",keyword:"type",params:{type: "null"},schema:schema9.properties.host.allOf[1].then.type,parentSchema:schema9.properties.host.allOf[1].then,data:data31};
if(vErrors === null){
vErrors = [err66];
}
else {
vErrors.push(err66);
}
errors++;
}
var _valid5 = _errs93 === errors;
valid22 = _valid5;
}
if(!valid22){
const err67 = {instancePath:instancePath+"/host",schemaPath:"#/properties/host/allOf/1/if",keyword:"if",params:{failingKeyword: "then"},schema:schema9.properties.host.allOf[1].if,parentSchema:schema9.properties.host.allOf[1],data:data31};
if(vErrors === null){
vErrors = [err67];
}
else {
vErrors.push(err67);
}
errors++;
}
}
if(data.runner !== undefined && func0.call(data, "runner")){
let data35 = data.runner;
if(data35 && typeof data35 == "object" && !Array.isArray(data35)){
if((data35.name === undefined) || (!(func0.call(data35, "name")))){
const err68 = {instancePath:instancePath+"/runner",schemaPath:"#/properties/runner/required",keyword:"required",params:{missingProperty: "name"},schema:schema9.properties.runner.required,parentSchema:schema9.properties.runner,data:data35};
if(vErrors === null){
vErrors = [err68];
}
else {
vErrors.push(err68);
}
errors++;
}
if((data35.version === undefined) || (!(func0.call(data35, "version")))){
const err69 = {instancePath:instancePath+"/runner",schemaPath:"#/properties/runner/required",keyword:"required",params:{missingProperty: "version"},schema:schema9.properties.runner.required,parentSchema:schema9.properties.runner,data:data35};
if(vErrors === null){
vErrors = [err69];
}
else {
vErrors.push(err69);
}
errors++;
}
for(const key4 of Object.keys(data35)){
if(!((key4 === "name") || (key4 === "version"))){
const err70 = {instancePath:instancePath+"/runner",schemaPath:"#/properties/runner/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key4},schema:false,parentSchema:schema9.properties.runner,data:data35};
if(vErrors === null){
vErrors = [err70];
}
else {
vErrors.push(err70);
}
errors++;
}
}
if(data35.name !== undefined && func0.call(data35, "name")){
let data36 = data35.name;
if(typeof data36 !== "string"){
const err71 = {instancePath:instancePath+"/runner/name",schemaPath:"#/properties/runner/properties/name/type",keyword:"type",params:{type: "string"},schema:schema9.properties.runner.properties.name.type,parentSchema:schema9.properties.runner.properties.name,data:data36};
if(vErrors === null){
vErrors = [err71];
}
else {
vErrors.push(err71);
}
errors++;
}
}
if(data35.version !== undefined && func0.call(data35, "version")){
let data37 = data35.version;
if(typeof data37 !== "string"){
const err72 = {instancePath:instancePath+"/runner/version",schemaPath:"#/properties/runner/properties/version/type",keyword:"type",params:{type: "string"},schema:schema9.properties.runner.properties.version.type,parentSchema:schema9.properties.runner.properties.version,data:data37};
if(vErrors === null){
vErrors = [err72];
}
else {
vErrors.push(err72);
}
errors++;
}
}
}
else {
const err73 = {instancePath:instancePath+"/runner",schemaPath:"#/properties/runner/type",keyword:"type",params:{type: "object"},schema:schema9.properties.runner.type,parentSchema:schema9.properties.runner,data:data35};
if(vErrors === null){
vErrors = [err73];
}
else {
vErrors.push(err73);
}
errors++;
}
}
if(data.issued_at !== undefined && func0.call(data, "issued_at")){
let data38 = data.issued_at;
if(typeof data38 === "string"){
if(!(formats2.validate(data38))){
const err74 = {instancePath:instancePath+"/issued_at",schemaPath:"#/properties/issued_at/format",keyword:"format",params:{format: "date-time"},schema:"date-time",parentSchema:schema9.properties.issued_at,data:data38};
if(vErrors === null){
vErrors = [err74];
}
else {
vErrors.push(err74);
}
errors++;
}
}
else {
const err75 = {instancePath:instancePath+"/issued_at",schemaPath:"#/properties/issued_at/type",keyword:"type",params:{type: "string"},schema:schema9.properties.issued_at.type,parentSchema:schema9.properties.issued_at,data:data38};
if(vErrors === null){
vErrors = [err75];
}
else {
vErrors.push(err75);
}
errors++;
}
}
if(data.signer !== undefined && func0.call(data, "signer")){
if(!(validate67(data.signer, {instancePath:instancePath+"/signer",parentData:data,parentDataProperty:"signer",rootData}))){
vErrors = vErrors === null ? validate67.errors : vErrors.concat(validate67.errors);
errors = vErrors.length;
}
}
if(data.origin !== undefined && func0.call(data, "origin")){
if(!(validate69(data.origin, {instancePath:instancePath+"/origin",parentData:data,parentDataProperty:"origin",rootData}))){
vErrors = vErrors === null ? validate69.errors : vErrors.concat(validate69.errors);
errors = vErrors.length;
}
}
}
else {
const err76 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema9.type,parentSchema:schema9,data};
if(vErrors === null){
vErrors = [err76];
}
else {
vErrors.push(err76);
}
errors++;
}
validate25.errors = vErrors;
return errors === 0;
}


function validate22(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if((data._type === undefined) || (!(func0.call(data, "_type")))){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "_type"},schema:schema7.required,parentSchema:schema7,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if((data.subject === undefined) || (!(func0.call(data, "subject")))){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "subject"},schema:schema7.required,parentSchema:schema7,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if((data.predicateType === undefined) || (!(func0.call(data, "predicateType")))){
const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "predicateType"},schema:schema7.required,parentSchema:schema7,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if((data.predicate === undefined) || (!(func0.call(data, "predicate")))){
const err3 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "predicate"},schema:schema7.required,parentSchema:schema7,data};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if(data._type !== undefined && func0.call(data, "_type")){
let data0 = data._type;
if(typeof data0 !== "string"){
const err4 = {instancePath:instancePath+"/_type",schemaPath:"#/properties/_type/type",keyword:"type",params:{type: "string"},schema:schema7.properties._type.type,parentSchema:schema7.properties._type,data:data0};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if("https://in-toto.io/Statement/v1" !== data0){
const err5 = {instancePath:instancePath+"/_type",schemaPath:"#/properties/_type/const",keyword:"const",params:{allowedValue: "https://in-toto.io/Statement/v1"},schema:"https://in-toto.io/Statement/v1",parentSchema:schema7.properties._type,data:data0};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data.subject !== undefined && func0.call(data, "subject")){
let data1 = data.subject;
if(Array.isArray(data1)){
if(data1.length > 1){
const err6 = {instancePath:instancePath+"/subject",schemaPath:"#/properties/subject/maxItems",keyword:"maxItems",params:{limit: 1},schema:1,parentSchema:schema7.properties.subject,data:data1};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
if(data1.length < 1){
const err7 = {instancePath:instancePath+"/subject",schemaPath:"#/properties/subject/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema7.properties.subject,data:data1};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
const len0 = data1.length;
for(let i0=0; i0<len0; i0++){
if(!(validate23(data1[i0], {instancePath:instancePath+"/subject/" + i0,parentData:data1,parentDataProperty:i0,rootData}))){
vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);
errors = vErrors.length;
}
}
}
else {
const err8 = {instancePath:instancePath+"/subject",schemaPath:"#/properties/subject/type",keyword:"type",params:{type: "array"},schema:schema7.properties.subject.type,parentSchema:schema7.properties.subject,data:data1};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data.predicateType !== undefined && func0.call(data, "predicateType")){
let data3 = data.predicateType;
if(typeof data3 !== "string"){
const err9 = {instancePath:instancePath+"/predicateType",schemaPath:"#/properties/predicateType/type",keyword:"type",params:{type: "string"},schema:schema7.properties.predicateType.type,parentSchema:schema7.properties.predicateType,data:data3};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
if("https://github.com/estamora/conformance/receipt/v1" !== data3){
const err10 = {instancePath:instancePath+"/predicateType",schemaPath:"#/properties/predicateType/const",keyword:"const",params:{allowedValue: "https://github.com/estamora/conformance/receipt/v1"},schema:"https://github.com/estamora/conformance/receipt/v1",parentSchema:schema7.properties.predicateType,data:data3};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
if(data.predicate !== undefined && func0.call(data, "predicate")){
if(!(validate25(data.predicate, {instancePath:instancePath+"/predicate",parentData:data,parentDataProperty:"predicate",rootData}))){
vErrors = vErrors === null ? validate25.errors : vErrors.concat(validate25.errors);
errors = vErrors.length;
}
}
}
else {
const err11 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema7.type,parentSchema:schema7,data};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
validate22.errors = vErrors;
return errors === 0;
}



/***/ })

};
