import type { CheckedCorpus } from '../corpus/corpus.js';
import { ExecutionError, ProfileError } from '../model/errors.js';
import type { Family, Timing } from '../model/result.js';
import type { Envelope } from '../receipt/envelope.js';
import type { Origin } from '../receipt/statement.js';
import { type CompletedReport, type Report } from '../report/report.js';
import type { Outputs } from './earlier-outputs.js';
import { type ProgressListener } from './timing.js';
export interface RecordOptions extends Outputs {
    /** The key itself, as an S… seed or PEM. Without it, the receipt is unattributed. */
    signingKey?: string;
    origin?: Origin;
    /** Called once the corpus is known to be valid, before any vector runs. */
    onCorpus?: (corpus: CheckedCorpus) => void;
    onProgress?: (done: number, total: number) => void;
}
export interface RunResult {
    report: Report;
    /** Present when one was asked for and the run completed. */
    receipt?: Envelope;
    /** Present once it was known to be valid. */
    corpus?: CheckedCorpus;
    /** Why the run was aborted. */
    error?: ProfileError | ExecutionError;
    timing: Timing;
}
export interface Job<Loaded extends {
    corpus: CheckedCorpus;
}> {
    family: Family;
    wasm?: string;
    load(): Loaded;
    run(loaded: Loaded, onProgress: ProgressListener): Promise<CompletedReport>;
}
/** The caller has claimed the outputs. */
export declare function record<Loaded extends {
    corpus: CheckedCorpus;
}>(job: Job<Loaded>, options: RecordOptions): Promise<RunResult>;
