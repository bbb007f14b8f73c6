import type { Corpus } from '../corpus/corpus.js';
import { ExecutionError, ProfileError } from '../model/errors.js';
import type { Backend } from '../model/result.js';
import type { Envelope } from '../receipt/envelope.js';
import type { Origin } from '../receipt/statement.js';
import { type Invocation, type Report } from '../report/index.js';
import { type CorpusOptions, type Loaded } from './load.js';
export declare const BACKENDS: readonly Backend[];
export interface RunOptions extends CorpusOptions, Invocation {
    /** Name one of `wasm`, `asset` and `contract`. */
    wasm?: string;
    /** CODE:ISSUER */
    asset?: string;
    /** A deployed contract's C… address. It is read through `rpcUrl`, and run on a fork. */
    contract?: string;
    backend?: Backend;
    rpcUrl?: string;
    /** How many seconds to wait for a node that is not answering. */
    rpcWait?: number;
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
    /** Present once it was known to be valid. */
    corpus?: Corpus;
    /** Why the run was aborted. */
    error?: ProfileError | ExecutionError;
}
/** However this run ends, an earlier run's verdict must not be found in its place. */
export declare function clearOutputs({ wasm, config, report, receipt }: RunOptions): Promise<void>;
/**
 * Runs a profile's vectors against a contract. A bad corpus, config or wasm gives an aborted
 * report; wrong usage and an output that cannot be written throw.
 */
export declare function run(options: RunOptions): Promise<RunResult>;
export declare function runLoaded(options: RunOptions, loadCorpus: () => Loaded): Promise<RunResult>;
