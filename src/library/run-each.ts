import { refOf, SAFETY } from '../corpus/find-profile.js';
import { AccessError, ExecutionError, ProfileError, UsageError } from '../model/errors.js';
import type { Status } from '../model/result.js';
import { worstOf } from '../model/status.js';
import { claimOutputs } from './claim-outputs.js';
import { isOfAnotherKind } from './contract-kind.js';
import { contractsNamedBy, type NamedContract } from './contracts.js';
import { discardEarlierOutputs } from './earlier-outputs.js';
import { labelledPath } from './labels.js';
import { load, profilesFor, type Loaded } from './load.js';
import { forAnotherKind, standardsIn } from './recognition.js';
import type { RecordOptions, RunResult } from './record.js';
import { inputsOf } from './run-inputs.js';
import { run, runLoaded, type RunOptions } from './run.js';

export interface RunEachOptions extends Omit<RunOptions, 'wasm'> {
  /** Paths or globs. */
  wasm?: string[];
}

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
  /** Other kinds of contract, where the safety profile could not take them. */
  skipped: { wasm: string; reason: string }[];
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

function optionsFor({ path, label }: NamedContract, options: RunEachOptions): RunOptions {
  const own = (file: string | undefined): string | undefined =>
    file === undefined ? undefined : labelledPath(file, label);
  return { ...options, wasm: path, report: own(options.report), receipt: own(options.receipt) };
}

export function alone(result: RunResult, label: string, options: RecordOptions): Runs {
  const runs = [labelled(result, label, options)];
  return { status: result.report.status, runs, skipped: [], isSeveral: false };
}

/** The matches of a glob that are plainly not what the profile is about. */
async function otherKindsAmong(
  contracts: NamedContract[],
  loaded: Loaded,
  { profile: named, only = [] }: RunEachOptions,
): Promise<Runs['skipped']> {
  const { profile } = profilesFor(loaded, named);
  const others: Runs['skipped'] = [];
  for (const { path, isFromGlob } of contracts) {
    if (!isFromGlob || !(await isOfAnotherKind(path, profile))) continue;
    // A pinned profile or a filter leaves no room for another standard.
    if (named !== undefined || only.length > 0 || (await standardsIn(path, loaded)).length === 0)
      others.push({ wasm: path, reason: `it is not a contract of ${refOf(profile)}'s kind` });
  }
  return others;
}

/** Runs each contract that the options name, with a report and a receipt of its own. */
export async function runEach(options: RunEachOptions): Promise<Runs> {
  discardEarlierOutputs(options);
  const contracts = await contractsNamedBy(options.wasm ?? []);
  const [first] = contracts;
  if (!first || (options.wasm?.length === 1 && !first.isFromGlob))
    return alone(await run({ ...options, wasm: first?.path }), first?.label ?? 'contract', options);

  if (options.upgradeFrom !== undefined && contracts.length > 1)
    throw new UsageError(`--upgrade-from takes one new wasm, and ${contracts.length} are named.`);
  const paths = contracts.map(({ path }) => path);
  claimOutputs(
    contracts.map((contract) => optionsFor(contract, options)),
    inputsOf(paths, options),
  );
  let loaded: Loaded;
  let others: Runs['skipped'];
  try {
    loaded = load(options, paths);
    others = await otherKindsAmong(contracts, loaded, options);
  } catch (error) {
    if (!(error instanceof ProfileError)) throw error;
    // One aborted report says it for all.
    const own = optionsFor(first, options);
    const result = await runLoaded(own, () => load(options));
    return { ...alone(result, first.label, own), isSeveral: true };
  }

  // A filter names the standard's vectors, which the others do not have.
  const ofOthers = options.only?.length ? undefined : forAnotherKind(loaded);
  const skipped = ofOthers ? [] : others;
  const runs: LabelledRun[] = [];
  for (const contract of contracts) {
    if (skipped.some(({ wasm }) => wasm === contract.path)) continue;
    const own = {
      ...optionsFor(contract, options),
      ...(runs.length > 0 && { onCorpus: undefined }),
    };
    const result = await (ofOthers && others.some(({ wasm }) => wasm === contract.path)
      ? runLoaded({ ...own, profile: SAFETY, explore: undefined }, () => ofOthers)
      : runLoaded(own, () => loaded, contract.isFromGlob));
    runs.push(labelled(result, contract.label, own));
    if (result.error instanceof AccessError) break;
  }
  if (runs.length === 0) {
    const reasons = skipped.map(({ wasm, reason }) => `${wasm}: ${reason}.`);
    throw new ExecutionError(
      ['Every match was skipped, so nothing was checked.', ...reasons].join('\n'),
    );
  }
  return {
    status: worstOf(runs.map(({ report }) => report.status)),
    runs,
    skipped,
    isSeveral: true,
  };
}
