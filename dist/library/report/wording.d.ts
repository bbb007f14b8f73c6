import type { Backend, SetupSummary } from '../model/result.js';
import { type Invocation } from './command.js';
import type { CompletedReport, Finding } from './report.js';
export interface Section {
    heading: string;
    lines: string[];
}
export declare function counted(count: number, noun: string): string;
export declare function rungOf({ rung }: SetupSummary): string;
/** How many vectors passed or failed on the backend. */
export declare function decidedBy({ vectors }: CompletedReport, backend: Backend): number;
/** What was run, against what, and how. */
export declare function factsOf(report: CompletedReport): [label: string, value: string][];
export declare function describeFinding(finding: Finding, report: CompletedReport, given: Invocation): Section;
/** Whatever else qualifies the verdict. Empty when all is well. */
export declare function caveatsOf(report: CompletedReport): Section[];
export declare function countsOf({ vectors }: CompletedReport): string;
export declare function verdictOf({ status, findings, only }: CompletedReport): string;
