import type { Check, Family, Run } from '../model/result.js';
import type { Digest, Tier } from '../model/scalars.js';
/** The shortest way to see a finding. */
export interface Example {
    /** Null for a fault of the interface, which no call is needed to see. */
    vector: string | null;
    calls: string[];
    /** The rule's own checks there, and the failed ones of the rules folded into it. */
    checks: Check[];
    /** Each step of the call that shows it. Nested calls are indented. */
    trace?: string[];
}
/** One defect: the failed checks that share a rule. */
export interface Finding {
    rule: string;
    tier: Tier;
    /** False for one that only warns. */
    gates: boolean;
    requirement: string;
    /** The function that the example calls. */
    method: string;
    /** Every vector in which the rule failed. */
    vectors: string[];
    /** Rules that failed only where a finding already explains it. A waiver must name them too. */
    also_failing: string[];
    example: Example;
}
export interface ReportHeader {
    format_version: 1;
    family: Family;
    runner: {
        name: string;
        version: string;
    };
}
export interface CompletedReport extends ReportHeader, Run {
    /** Covers what was decided, and no backend, address, time, cost or version. */
    report_digest: Digest;
    /** Those that gate come first. */
    findings: Finding[];
    /** Of the other vectors of a filtered run, and with `--trace` of what was undecided or not reached. */
    traces?: {
        id: string;
        lines: string[];
    }[];
}
/** Of a run that never reached its vectors. It says nothing about the contract. */
export interface AbortedReport extends ReportHeader {
    status: 'PROFILE_ERROR' | 'EXECUTION_ERROR';
    error: string;
    /** The wasm's path, as the caller gave it. */
    subject_name?: string;
    /** Null where the corpus did not load. */
    corpus_digest: Digest | null;
    setup: null;
    vectors: [];
    findings: [];
}
/** What `estamora run` writes as JSON. */
export type Report = CompletedReport | AbortedReport;
export declare function isAborted(report: Report): report is AbortedReport;
