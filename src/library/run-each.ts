import { displayPath } from '../corpus/diagnostic.js';
import { ProfileError, UsageError } from '../model/errors.js';
import type { Status } from '../model/result.js';
import { worstOf } from '../model/status.js';
import { isStream } from '../report/output-file.js';
import type { Skipped } from '../report/wording.js';
import { loaderFor, optionsFor, runUntaken } from './batch.js';
import { claimOutputs } from './claim-outputs.js';
import { contractsNamedBy, nothingLeft, type NamedContract } from './contracts.js';
import { discardEarlierOutputs } from './earlier-outputs.js';
import { configFileOf, load, type Loaded } from './load.js';
import type { RecordOptions, RunResult } from './record.js';
import { inputsOf } from './run-inputs.js';
import type { RunEachOptions } from './run-options.js';
import { run, runLoaded } from './run.js';
import { sectionsIn } from './sections.js';
import { checkWorkers } from './threads/count.js';
import { abortFrom, type SentRun } from './threads/messages.js';
import { threadsFor } from './threads/thread.js';

export interface LabelledRun extends RunResult {
  /** Unique among these runs, and safe in a file's name. */
  label: string;
  reportFile?: string;
  /** Absent where the run was aborted. */
  receiptFile?: string;
}

export interface Runs {
  /** The worst of them. */
  status: Status;
  runs: LabelledRun[];
  /** Those that are excluded, and other kinds of contract where the safety profile could not take them. */
  skipped: Skipped[];
  /** Whether several paths or a glob were given, so that each file's name has its run's label. */
  isSeveral: boolean;
}

function labelled(
  result: RunResult,
  label: string,
  { report, receipt }: RecordOptions,
): LabelledRun {
  return { ...result, label, reportFile: report, receiptFile: result.receipt && receipt };
}

export function alone(result: RunResult, label: string, options: RecordOptions): Runs {
  const runs = [labelled(result, label, options)];
  return { status: result.report.status, runs, skipped: [], isSeveral: false };
}

function received(run: SentRun, loadCorpus: () => Loaded): RunResult | Skipped {
  if ('reason' in run) return run;
  const { hasCorpus, error, ...rest } = run;
  return {
    ...rest,
    ...(hasCorpus && { corpus: loadCorpus().corpus }),
    ...(error && { error: abortFrom(error) }),
  };
}

async function runShared(
  contracts: NamedContract[],
  { onCorpus, onProgress, ...options }: RunEachOptions,
  loadFor: (path: string) => Loaded,
): Promise<[number, RunResult | Skipped][]> {
  checkWorkers(options.workers);
  const { backend = 'embedded', upgradeFrom, report, receipt } = options;
  // A node's accounts and its clock cannot be shared, and a stream takes the reports in turn.
  const isAlone =
    backend !== 'embedded' ||
    upgradeFrom !== undefined ||
    [report, receipt].some((path) => path !== undefined && isStream(path));
  const workers = isAlone ? 1 : options.workers;
  const threads = threadsFor(
    workers && Math.min(workers, contracts.length),
    Math.max(contracts.length - 1, 1),
  );
  const batch = {
    contracts,
    options,
    next: new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT)),
  };
  const others = threads.map(async (thread) => {
    const runs = await thread.ask('run', batch);
    return runs.map(([place, run]): [number, RunResult | Skipped] => [
      place,
      received(run, () => loadFor(contracts[place]?.path ?? '')),
    ]);
  });
  try {
    return (
      await Promise.all([runUntaken(batch, loadFor, { onCorpus, onProgress }), ...others])
    ).flat();
  } finally {
    Atomics.store(batch.next, 0, contracts.length);
    await Promise.all(threads.map((thread) => thread.stop()));
  }
}

/** Runs each contract that the options name, or else the workspace's, with a report and a receipt of its own. */
export async function runEach(options: RunEachOptions): Promise<Runs> {
  discardEarlierOutputs(options);
  const { contracts, excluded, isSeveral } = await contractsNamedBy(options.wasm ?? [], () =>
    (options.asset ?? options.contract) === undefined
      ? sectionsIn(configFileOf(options)).map(({ path }) => displayPath(path, '.'))
      : [],
  );
  const [first] = contracts;
  if (!first || !isSeveral)
    return alone(await run({ ...options, wasm: first?.path }), first?.label ?? 'contract', options);

  if (options.upgradeFrom !== undefined && contracts.length > 1)
    throw new UsageError(`--upgrade-from takes one new wasm, and ${contracts.length} are named.`);
  const paths = contracts.map(({ path }) => path);
  claimOutputs(
    contracts.map((contract) => optionsFor(contract, options)),
    inputsOf(paths, options),
  );
  let loadFor: (path: string) => Loaded;
  try {
    loadFor = loaderFor(options, paths);
  } catch (error) {
    if (!(error instanceof ProfileError)) throw error;
    // One aborted report says it for all.
    const own = optionsFor(first, options);
    const result = await runLoaded(own, () => load(options));
    return { ...alone(result, first.label, own), isSeveral };
  }

  const runs: LabelledRun[] = [];
  const skipped = [...excluded];
  const results = new Map(await runShared(contracts, options, loadFor));
  for (const [place, contract] of contracts.entries()) {
    const result = results.get(place);
    if (result && 'reason' in result) skipped.push(result);
    else if (result) runs.push(labelled(result, contract.label, optionsFor(contract, options)));
  }
  if (runs.length === 0) throw nothingLeft(skipped);
  return { status: worstOf(runs.map(({ report }) => report.status)), runs, skipped, isSeveral };
}
