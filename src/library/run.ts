import { resolve } from 'node:path';
import type { Corpus } from '../corpus/corpus.js';
import { ExecutionError, ProfileError, UsageError } from '../model/errors.js';
import type { Backend } from '../model/result.js';
import type { Envelope } from '../receipt/envelope.js';
import type { Origin } from '../receipt/statement.js';
import {
  abortedReport,
  completedReport,
  discardFile,
  isAborted,
  writeJsonFile,
  type Invocation,
  type Report,
} from '../report/index.js';
import type { RunRequest } from '../runner/index.js';
import { DEFAULT_CONFIG, load, profilesFor, type CorpusOptions, type Loaded } from './load.js';

export const BACKENDS: readonly Backend[] = ['embedded', 'rpc'];
const QUICKSTART_URL = 'http://localhost:8000/rpc';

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

function placeOf({
  wasm,
  asset,
  contract,
  backend,
  rpcUrl,
  rpcWait,
}: RunOptions): Pick<RunRequest, 'target' | 'network'> {
  if (rpcWait !== undefined && !(rpcWait >= 0 && Number.isFinite(rpcWait)))
    throw new UsageError('--rpc-wait takes a number of seconds.');
  const node = {
    url: rpcUrl ?? QUICKSTART_URL,
    pace: rpcWait === undefined ? {} : { patienceMs: rpcWait * 1000 },
  };
  const network = backend === 'rpc' ? node : undefined;
  if ([wasm, asset, contract].filter((named) => named !== undefined).length === 1) {
    if (wasm !== undefined) return { target: { kind: 'wasm', path: wasm }, network };
    if (asset !== undefined) return { target: { kind: 'asset', asset }, network };
    if (contract !== undefined && rpcUrl !== undefined && !network)
      return { target: { kind: 'contract', id: contract, node } };
    throw new UsageError(
      '--contract needs --rpc-url, and runs on a fork in the embedded host, so without --backend rpc.',
    );
  }
  throw new UsageError(
    'Name one contract, with --wasm FILE, --asset CODE:ISSUER or --contract ID.',
  );
}

/** However this run ends, an earlier run's verdict must not be found in its place. */
export async function clearOutputs({ wasm, config, report, receipt }: RunOptions): Promise<void> {
  const taken = [wasm, config ?? DEFAULT_CONFIG].flatMap((path) => (path ? resolve(path) : []));
  const outputs = [receipt, report].filter((path) => path !== undefined);
  for (const path of outputs) {
    if (taken.includes(resolve(path))) {
      throw new UsageError(`The report and the receipt each need a file of their own: ${path}`);
    }
    taken.push(resolve(path));
  }
  for (const path of outputs) await discardFile(path);
}

async function conduct(options: RunOptions, loadCorpus: () => Loaded): Promise<RunResult> {
  const place = placeOf(options);
  let corpus: Corpus | undefined;
  try {
    const loaded = loadCorpus();
    corpus = loaded.corpus;
    options.onCorpus?.(corpus);
    const { only, failOn, onProgress } = options;
    const { runConformance } = await import('../runner/index.js');
    const request = {
      ...place,
      ...loaded,
      ...profilesFor(loaded, options.profile),
      only,
      failOn,
      onProgress,
    };
    return { report: completedReport(await runConformance(request)), corpus };
  } catch (error) {
    if (!(error instanceof ProfileError || error instanceof ExecutionError)) throw error;
    return { report: abortedReport(error, corpus?.digest ?? null), corpus, error };
  }
}

/**
 * Runs a profile's vectors against a contract. A bad corpus, config or wasm gives an aborted
 * report; wrong usage and an output that cannot be written throw.
 */
export function run(options: RunOptions): Promise<RunResult> {
  return runLoaded(options, () => load(options));
}

export async function runLoaded(options: RunOptions, loadCorpus: () => Loaded): Promise<RunResult> {
  await clearOutputs(options);
  const { issueReceipt, signingKeyFrom } = await import('../receipt/index.js');
  const key = signingKeyFrom(options.signingKey);

  const result = await conduct(options, loadCorpus);
  const { report } = result;
  if (options.report !== undefined) await writeJsonFile(options.report, report);
  if (options.receipt === undefined || isAborted(report)) return result;

  const receipt = issueReceipt(report, key, options.origin);
  await writeJsonFile(options.receipt, receipt);
  return { ...result, receipt };
}
