// Turns a run of either family into its report and its receipt.
import type { CheckedCorpus } from '../corpus/corpus.js';
import { ExecutionError, ProfileError } from '../model/errors.js';
import type { Family, Run } from '../model/result.js';
import type { Envelope } from '../receipt/envelope.js';
import type { Origin } from '../receipt/statement.js';
import { abortedReport, completedReport, writeJsonFile } from '../report/index.js';
import { isAborted, type Report } from '../report/report.js';
import type { Outputs } from './earlier-outputs.js';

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
}

export interface Job<Loaded extends { corpus: CheckedCorpus }> {
  family: Family;
  load(): Loaded;
  run(loaded: Loaded): Promise<Run>;
}

async function conduct<Loaded extends { corpus: CheckedCorpus }>(
  job: Job<Loaded>,
  options: RecordOptions,
): Promise<RunResult> {
  let corpus: CheckedCorpus | undefined;
  try {
    const loaded = job.load();
    corpus = loaded.corpus;
    options.onCorpus?.(corpus);
    return { report: completedReport(await job.run(loaded)), corpus };
  } catch (error) {
    if (!(error instanceof ProfileError || error instanceof ExecutionError)) throw error;
    return { report: abortedReport(error, corpus?.digest ?? null, job.family), corpus, error };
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
