import { UsageError } from '../model/errors.js';
import type { Exploration } from '../model/result.js';
import type { Discovered } from '../report/discovery.js';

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
  /** Ends the search early. What was found is kept. */
  signal?: AbortSignal;
  onProgress?: (done: number, total: number) => void;
  onFinding?: (finding: Discovered) => void;
}

export interface ExploreResult extends Exploration {
  findings: Discovered[];
  /** Set where finding nothing is not a pass, since something could not be judged. */
  doubt?: string;
  /** What was left unexplored or undecided, and why. */
  warnings: string[];
}

export function checkExploreSettings({ seed = 0, calls = 1 }: ExploreSettings): void {
  if (!Number.isInteger(seed) || seed < 0 || seed > MAX_SEED)
    throw new UsageError(`The seed is a whole number from 0 to ${MAX_SEED}.`);
  if (!Number.isInteger(calls) || calls < 1 || calls > MAX_CALLS)
    throw new UsageError(`The number of calls is a whole number from 1 to ${MAX_CALLS}.`);
}
