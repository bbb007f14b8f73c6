import type { Cost, FunctionRow, Status } from '../model/result.js';
import type { CompletedReport, Finding, Report } from './report.js';
/** The mean cost of a method's accepted calls, over the vectors that measured one in both runs. */
export interface CostChange {
    method: string;
    vectors: number;
    before: Cost;
    after: Cost;
}
/** A function that the base lacks, or for which it asked somebody else. */
export interface FunctionChange {
    before?: FunctionRow;
    after: FunctionRow;
}
export interface Comparison {
    baseStatus: Status;
    /** Whether the vectors or the profile differ, so that a change may not be the contract's. */
    corpusDiffers: boolean;
    /** Costs are metered by the host, so another one moves them too. */
    hostDiffers: boolean;
    /** This run's findings with a check that fails now and passed in the base. */
    broken: Finding[];
    /** This run's findings of which the base decided nothing. */
    unseen: Finding[];
    /** The base's findings whose every failed check passes now. */
    fixed: Finding[];
    /** The base's findings that no longer fail, but were waived, left out or not decided. */
    unconfirmed: Finding[];
    costs: CostChange[];
    /** Absent where either run has no row for each function. */
    functions?: FunctionChange[];
}
/** Undefined for anything that is not a report of this format. */
export declare function parseReport(text: string): Promise<Report | undefined>;
/** Compares check by check, since which rule names a finding depends on what else fails. */
export declare function compareReports(base: CompletedReport, report: CompletedReport): Comparison;
