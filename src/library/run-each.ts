import { displayPath } from '../corpus/diagnostic.js';
import { refOf, SAFETY } from '../corpus/find-profile.js';
import { AccessError, ProfileError, UsageError } from '../model/errors.js';
import type { Status } from '../model/result.js';
import { worstOf } from '../model/status.js';
import type { Skipped } from '../report/wording.js';
import { claimOutputs } from './claim-outputs.js';
import { isOfAnotherKind } from './contract-kind.js';
import { contractsNamedBy, nothingLeft, type NamedContract } from './contracts.js';
import { discardEarlierOutputs } from './earlier-outputs.js';
import { labelledPath } from './labels.js';
import { configFileOf, load, loadWith, profilesFor, type Loaded } from './load.js';
import { forAnotherKind, standardsIn } from './recognition.js';
import type { RecordOptions, RunResult } from './record.js';
import { inputsOf } from './run-inputs.js';
import { run, runLoaded, type RunOptions } from './run.js';
import { sectionsIn } from './sections.js';

export interface RunEachOptions extends Omit<RunOptions, 'wasm'> {
  /** Paths, globs and `!` exclusions. By default, the contracts of the config's workspace. */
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

function optionsFor({ path, label }: NamedContract, options: RunEachOptions): RunOptions {
  const own = (file: string | undefined): string | undefined =>
    file === undefined ? undefined : labelledPath(file, label);
  return { ...options, wasm: path, report: own(options.report), receipt: own(options.receipt) };
}

export function alone(result: RunResult, label: string, options: RecordOptions): Runs {
  const runs = [labelled(result, label, options)];
  return { status: result.report.status, runs, skipped: [], isSeveral: false };
}

/** A glob's match that is plainly not what the profile is about. */
async function isAnotherKind(
  { path, isFromGlob }: NamedContract,
  loaded: Loaded,
  { profile: named, only = [] }: Pick<RunOptions, 'profile' | 'only'>,
): Promise<boolean> {
  // A section's word is as good as the caller's, and a wrong one fails.
  const isStated = named === undefined && loaded.config?.isOwn && loaded.config.config.profile;
  if (!isFromGlob || isStated) return false;
  if (!(await isOfAnotherKind(path, profilesFor(loaded, named).profile))) return false;
  // A pinned profile or a filter leaves no room for another standard.
  return named !== undefined || only.length > 0 || (await standardsIn(path, loaded)).length === 0;
}

/** One of another kind gets the safety profile, or where that cannot be, no run at all. */
export async function runContract(
  contract: NamedContract,
  options: RunOptions,
  loadCorpus: () => Loaded,
): Promise<RunResult | Skipped> {
  let loaded: Loaded;
  let isOther: boolean;
  try {
    loaded = loadCorpus();
    isOther = await isAnotherKind(contract, loaded, options);
  } catch (error) {
    if (!(error instanceof ProfileError)) throw error;
    return runLoaded(options, loadCorpus);
  }
  if (!isOther) return runLoaded(options, () => loaded, contract.isFromGlob);
  // A filter names the standard's vectors, which it does not have.
  const other = options.only?.length ? undefined : forAnotherKind(loaded);
  if (other) return runLoaded({ ...options, profile: SAFETY, explore: undefined }, () => other);
  const { profile } = profilesFor(loaded, options.profile);
  return { wasm: contract.path, reason: `it is not a contract of ${refOf(profile)}'s kind` };
}

/** Throws where no contract could be run with it. A section's own flaw stops that contract alone. */
function loaderFor(options: RunEachOptions, paths: string[]): (path: string) => Loaded {
  const file = configFileOf(options);
  const isWorkspace = file?.config.contracts !== undefined;
  const shared = loadWith(file, options, isWorkspace ? [] : paths);
  profilesFor(shared, options.profile);
  return (path) => (isWorkspace ? loadWith(file, { ...options, among: paths }, [path]) : shared);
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
  for (const contract of contracts) {
    const own = {
      ...optionsFor(contract, options),
      ...(runs.length > 0 && { onCorpus: undefined }),
    };
    const result = await runContract(contract, own, () => loadFor(contract.path));
    if ('reason' in result) skipped.push(result);
    else runs.push(labelled(result, contract.label, own));
    if (runs.at(-1)?.error instanceof AccessError) break;
  }
  if (runs.length === 0) throw nothingLeft(skipped);
  return { status: worstOf(runs.map(({ report }) => report.status)), runs, skipped, isSeveral };
}
