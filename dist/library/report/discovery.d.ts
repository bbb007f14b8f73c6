import type { Check } from '../model/result.js';
/** A defect that generated calls found, in its shortest form. */
export interface Discovered {
    rule: string;
    /** The id of the vector that shows it. */
    vector: string;
    /** Where that vector was written, if anywhere. */
    file?: string;
    /** The starting state, the calls that led up, and last the one that broke the rule. */
    calls: string[];
    /** Those that failed, the rule's own first. */
    checks: [Check, ...Check[]];
}
export declare function renderDiscovered({ rule, file, calls, checks }: Discovered): string;
