// Turns a run of either family into its report and its receipt.
import type { CheckedCorpus } from '../corpus/corpus.js';
import { ExecutionError, ProfileError } from '../model/errors.js';
import type { Family, Timing } from '../model/result.js';
import type { Envelope } from '../receipt/envelope.js';
import type { Origin } from '../receipt/statement.js';
import { abortedReport, writeJsonFile } from '../report/index.js';
import { isAborted, type CompletedReport, type Report } from '../report/report.js';
import type { Outputs } from './earlier-outputs.js';
import { Stopwatch, type ProgressListener } from './timing.js';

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

export interface Job<Loaded extends { corpus: CheckedCorpus }> {
  family: Family;
  wasm?: string;
  load(): Loaded;
  run(loaded: Loaded, onProgress: ProgressListener): Promise<CompletedReport>;
}

async function conduct<Loaded extends { corpus: CheckedCorpus }>(
  job: Job<Loaded>,
  options: RecordOptions,
): Promise<RunResult> {
  const stopwatch = new Stopwatch();
  let corpus: CheckedCorpus | undefined;
  try {
    const loaded = job.load();
    corpus = loaded.corpus;
    options.onCorpus?.(corpus);
    const report = await job.run(loaded, stopwatch.listener(options.onProgress));
    return { report, corpus, timing: stopwatch.stop() };
  } catch (error) {
    if (!(error instanceof ProfileError || error instanceof ExecutionError)) throw error;
    const report = {
      ...abortedReport(error, corpus?.digest ?? null, job.family),
      ...(job.wasm !== undefined && { subject_name: job.wasm }),
    };
    return { report, corpus, error, timing: stopwatch.stop() };
  }
}

/** The caller has claimed the outputs. */
export async function record<Loaded extends { corpus: CheckedCorpus }>(
  job: Job<Loaded>,
  options: RecordOptions,
): Promise<RunResult> {
  const { issueReceipt, signingKeyFrom } = await import('../receipt/index.js');
  const key = signingKeyFrom(options.signingKey);

  const result = await conduct(job, options);
  const { report } = result;
  if (options.report !== undefined) await writeJsonFile(options.report, report);
  if (options.receipt === undefined || isAborted(report)) return result;

  const receipt = issueReceipt(report, key, options.origin);
  await writeJsonFile(options.receipt, receipt);
  return { ...result, receipt };
}
