import { type Corpus } from './corpus/corpus.js';
import { ExecutionError, ProfileError } from './model/errors.js';
import { type Digest, type Tier } from './model/scalars.js';
import type { Envelope } from './receipt/envelope.js';
import type { Origin } from './receipt/statement.js';
import type { Verification } from './receipt/verify.js';
import { type Invocation, type Report } from './report/index.js';
export { formatDiagnostic, InvalidDocuments, type Diagnostic } from './corpus/diagnostic.js';
export * from './model/errors.js';
export { PACKAGE_ROOT } from './model/installation.js';
export type * from './model/result.js';
export { DEFAULT_FAIL_ON, TIERS, type Digest, type Tier } from './model/scalars.js';
export { EXIT_CODES, type Ending, type Status } from './model/status.js';
export type { Refusal, RefusalReason } from './receipt/refusal.js';
export { PREDICATE_TYPE, type Statement } from './receipt/statement.js';
export { renderVerification } from './receipt/text.js';
export { caveatsOf, describeCorpus, describeFinding, FORMATS, isAborted, printable, printableLine, renderError, renderMarkdownNote, renderReport, runnerVersion, } from './report/index.js';
export type * from './report/report.js';
export type { Format, Invocation } from './report/index.js';
export type { Corpus, Envelope, Origin, Verification };
export interface CorpusOptions {
    /** A folder that holds profiles/ and vectors/, in place of the built-in corpus. */
    corpus?: string;
    /** By default, estamora.yaml in the working folder, if there is one. */
    config?: string;
}
export interface RunOptions extends CorpusOptions, Invocation {
    /** Name either this or `asset`. */
    wasm?: string;
    /** CODE:ISSUER */
    asset?: string;
    only?: string[];
    /** Where to write the JSON report. */
    report?: string;
    /** Where to write the receipt. Without it, nothing is signed. */
    receipt?: string;
    /** The key itself, as an S… seed or PEM. Without it, the receipt is unattributed. */
    signingKey?: string;
    origin?: Origin;
    /** Called once the corpus is known to be valid, before any vector runs. */
    onCorpus?: (corpus: Corpus) => void;
    onProgress?: (done: number, total: number) => void;
}
export interface RunResult {
    report: Report;
    /** Present when one was asked for and the run completed. */
    receipt?: Envelope;
    /** Why the run was aborted. */
    error?: ProfileError | ExecutionError;
}
export interface VerifyOptions extends CorpusOptions {
    receipt: string;
    wasm: string;
    /** Whom to trust: each a G… address, a public key in PEM, or a PEM file's path. */
    keys: string[];
    profile?: string;
    profileDigest?: Digest;
    corpusDigest?: Digest;
    /** The weakest `--fail-on` to accept. */
    failOn?: Tier;
    allowWaivers?: boolean;
    allowStandIns?: boolean;
}
/** The corpus, with its digest and warnings. Throws InvalidDocuments if it has an error. */
export declare function validate(options?: CorpusOptions): Corpus;
/**
 * Runs a profile's vectors against a contract. A bad corpus, config or wasm gives an aborted
 * report; wrong usage and an output that cannot be written throw.
 */
export declare function run(options: RunOptions): Promise<RunResult>;
/** Decides whether a receipt shows that this exact wasm passed these exact requirements. */
export declare function verify(options: VerifyOptions): Promise<Verification>;
