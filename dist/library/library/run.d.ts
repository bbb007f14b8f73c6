import type { Backend } from '../model/result.js';
import { type SearchRecipe } from './explore-settings.js';
import { type Loaded } from './load.js';
import { type RunResult } from './record.js';
import type { RunOptions } from './run-options.js';
export declare const BACKENDS: readonly Backend[];
/** `auto` is `rpc`, unless the node cannot take the wasm. */
export declare const RUN_BACKENDS: readonly (Backend | 'auto')[];
/**
 * Runs a profile's vectors against a contract. A bad corpus, config or wasm gives an aborted
 * report; wrong usage and an output that cannot be written throw.
 */
export declare function run(options: RunOptions): Promise<RunResult>;
/** A glob's match may be another contract than the one that the config was written for. */
export declare function runLoaded(options: RunOptions, loadCorpus: () => Loaded, { isFromGlob, recipe }?: {
    isFromGlob?: boolean;
    recipe?: SearchRecipe;
}): Promise<RunResult>;
