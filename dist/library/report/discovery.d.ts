import type { Check, FunctionCoverage } from '../model/result.js';
/** A defect that generated calls found, in its shortest form. */
export interface Discovered {
    rule: string;
    /** The id of the vector that shows it. A finding of the safety profile has an id, and is no vector. */
    vector: string;
    /** Where it was written, if anywhere. */
    file?: string;
    /** The starting state, the calls that led up, and last the one that broke the rule. */
    calls: string[];
    /** Those that failed, the rule's own first. */
    checks: [Check, ...Check[]];
}
export declare function renderDiscovered({ rule, file, calls, checks }: Discovered): string;
interface Searched {
    calls: number;
    findings: readonly Discovered[];
    coverage: readonly FunctionCoverage[];
    sequences?: {
        stored: number;
        added: number;
    };
}
/** How much was tried, and last what came of it. */
export declare function renderExplored({ calls, findings, coverage, sequences }: Searched, wasInterrupted?: boolean): string;
export {};
