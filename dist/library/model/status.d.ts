import type { Check, Status, VectorResult } from './result.js';
import { type Tier } from './scalars.js';
export declare const EXIT_CODES: {
    readonly CONFORMANT: 0;
    readonly NON_CONFORMANT: 1;
    readonly INCONCLUSIVE: 2;
    readonly PROFILE_ERROR: 3;
    readonly EXECUTION_ERROR: 4;
    readonly INTERNAL_ERROR: 5;
    readonly USAGE_ERROR: 64;
};
export type Ending = keyof typeof EXIT_CODES;
/** A failed check counts first, whatever else happened. */
export declare const WORST_FIRST: readonly Status[];
export declare function worstOf(statuses: readonly Status[]): Status;
export declare function statusOf(interfaceChecks: readonly Check[], vectors: readonly VectorResult[], failOn: Tier): Status;
