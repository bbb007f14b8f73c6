import { UsageError } from '../model/errors.js';
import type { Exploration, FunctionCoverage, Status } from '../model/result.js';
import type { Tier } from '../model/scalars.js';
import type { Discovered } from '../report/discovery.js';
import type { CorpusOptions } from './load.js';
import { checkWorkers } from './threads/count.js';

export const DEFAULT_CALLS = 5000;
const MAX_CALLS = 10_000_000;
const MAX_SEED = 2 ** 32 - 1;

export interface ExploreSettings {
  /** By default it follows from the contract's hash, so that the same wasm gets the same calls. */
  seed?: number;
  /** How many calls to judge. */
  calls?: number;
  /** A folder for the findings, each as a vector. */
  out?: string;
  /** How many threads make the calls, by default one for each core. It changes no result. */
  workers?: number;
  /** Ends the search early. What was found is kept. */
  signal?: AbortSignal;
  onProgress?: (done: number, total: number) => void;
  onFinding?: (finding: Discovered) => void;
}

/** From which another thread comes to the same set-up. */
export interface SearchRecipe extends CorpusOptions {
  wasm?: string;
  asset?: string;
  profile?: string;
  failOn?: Tier;
}

export interface ExploreResult extends Exploration {
  findings: Discovered[];
  /** For each function of a wasm. */
  coverage: FunctionCoverage[];
  /** Where there is a `searchCorpus`: how many sequences it had, and how many were added. */
  sequences?: { stored: number; added: number };
  /** Set where finding nothing is not a pass, since something could not be judged. */
  doubt?: string;
  /** What was left unexplored or undecided, and why. */
  warnings: string[];
}

export function checkExploreSettings({ seed = 0, calls = 1, workers }: ExploreSettings): void {
  checkWorkers(workers);
  if (!Number.isInteger(seed) || seed < 0 || seed > MAX_SEED)
    throw new UsageError(`The seed is a whole number from 0 to ${MAX_SEED}.`);
  if (!Number.isInteger(calls) || calls < 1 || calls > MAX_CALLS)
    throw new UsageError(`The number of calls is a whole number from 1 to ${MAX_CALLS}.`);
}

/** A search that fell short of its calls has not passed. */
export function statusOfSearch(
  { calls, findings, doubt }: ExploreResult,
  wanted: number = DEFAULT_CALLS,
): Status {
  if (findings.length > 0) return 'NON_CONFORMANT';
  return doubt !== undefined || calls < wanted ? 'INCONCLUSIVE' : 'CONFORMANT';
}
