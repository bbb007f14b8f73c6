// One of several contracts, on whichever thread is free.
import { refOf, SAFETY } from '../corpus/find-profile.js';
import { AccessError, ProfileError } from '../model/errors.js';
import type { Skipped } from '../report/wording.js';
import { isOfAnotherKind } from './contract-kind.js';
import { type NamedContract } from './contracts.js';
import { labelledPath } from './labels.js';
import { configFileOf, loadWith, profilesFor, type Loaded } from './load.js';
import { forAnotherKind, standardsIn } from './recognition.js';
import type { RecordOptions, RunResult } from './record.js';
import type { RunEachOptions, RunOptions } from './run-options.js';
import { runLoaded } from './run.js';

import type { Batch } from './threads/messages.js';

export function optionsFor({ path, label }: NamedContract, options: RunEachOptions): RunOptions {
  const own = (file: string | undefined): string | undefined =>
    file === undefined ? undefined : labelledPath(file, label);
  return { ...options, wasm: path, report: own(options.report), receipt: own(options.receipt) };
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
  if (!isOther) return runLoaded(options, () => loaded, contract);
  // A filter names the standard's vectors, which it does not have.
  const other = options.only?.length ? undefined : forAnotherKind(loaded);
  if (other) return runLoaded({ ...options, profile: SAFETY, explore: undefined }, () => other);
  const { profile } = profilesFor(loaded, options.profile);
  return { wasm: contract.path, reason: `it is not a contract of ${refOf(profile)}'s kind` };
}

/** Throws where no contract could be run with it. A section's own flaw stops that contract alone. */
export function loaderFor(options: RunEachOptions, paths: string[]): (path: string) => Loaded {
  const file = configFileOf(options);
  const isWorkspace = file?.config.contracts !== undefined;
  const shared = loadWith(file, options, isWorkspace ? [] : paths);
  profilesFor(shared, options.profile);
  return (path) => (isWorkspace ? loadWith(file, { ...options, among: paths }, [path]) : shared);
}

/** Takes contracts until none is left, and gives each run with its place. */
export async function runUntaken(
  { contracts, options, next }: Batch,
  loadFor: (path: string) => Loaded,
  listeners: Pick<RecordOptions, 'onCorpus' | 'onProgress'> = {},
): Promise<[number, RunResult | Skipped][]> {
  const runs: [number, RunResult | Skipped][] = [];
  try {
    for (;;) {
      const place = Atomics.add(next, 0, 1);
      const contract = contracts[place];
      if (!contract) return runs;
      const hasRun = runs.some(([, run]) => !('reason' in run));
      const own = {
        ...optionsFor(contract, options),
        ...listeners,
        ...(hasRun && { onCorpus: undefined }),
      };
      const run = await runContract(contract, own, () => loadFor(contract.path));
      runs.push([place, run]);
      if ('error' in run && run.error instanceof AccessError) return runs;
    }
  } finally {
    // What stops one thread stops them all.
    Atomics.store(next, 0, contracts.length);
  }
}
