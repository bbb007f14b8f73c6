import type { Exploration } from '../model/result.js';
import type { Discovered } from '../report/discovery.js';
export declare const DEFAULT_CALLS = 5000;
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
export declare function checkExploreSettings({ seed, calls }: ExploreSettings): void;
