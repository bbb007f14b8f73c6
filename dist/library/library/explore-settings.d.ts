import type { Exploration, FunctionCoverage, Status } from '../model/result.js';
import type { Tier } from '../model/scalars.js';
import type { Discovered } from '../report/discovery.js';
import type { CorpusOptions } from './load.js';
export declare const DEFAULT_CALLS = 5000;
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
    sequences?: {
        stored: number;
        added: number;
    };
    /** Set where finding nothing is not a pass, since something could not be judged. */
    doubt?: string;
    /** What was left unexplored or undecided, and why. */
    warnings: string[];
}
export declare function checkExploreSettings({ seed, calls, workers }: ExploreSettings): void;
/** A search that fell short of its calls has not passed. */
export declare function statusOfSearch({ calls, findings, doubt }: ExploreResult, wanted?: number): Status;
