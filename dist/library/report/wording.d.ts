import type { Backend, Check, NotJudged, SetupSummary, UpgradeSummary, FunctionCoverage } from '../model/result.js';
import { type Invocation } from './command.js';
import type { CompletedReport, Finding } from './report.js';
export interface Section {
    heading: string;
    lines: string[];
}
/** A contract that was not run, because it is not of the profile's kind. */
export interface Skipped {
    wasm: string;
    reason: string;
}
export declare function counted(count: number, noun: string): string;
export declare function inColumns(rows: readonly (readonly string[])[]): string[];
/** YAML prose often keeps its line breaks. */
export declare function unwrapped(prose: string): string;
export declare function describeSetup({ rung }: SetupSummary): string;
/** How many vectors passed or failed on the backend. */
export declare function decidedBy({ vectors }: CompletedReport, backend: Backend): number;
export declare function upgradeFacts(upgrade: UpgradeSummary | undefined): [string, string][];
export declare function describeProfiles({ profile, profiles, }: Pick<CompletedReport, 'profile' | 'profiles'>): string;
/** Rounded down, so that 100% is all of them. */
export declare function shareOfBlocks(coverage: readonly FunctionCoverage[]): string;
/** What was run, against what, and how. */
export declare function factsOf(report: CompletedReport): [label: string, value: string][];
export declare function checkLines(checks: readonly Check[], failure: string): string[];
/** A failed check's rule, and under it the value of each part. */
export declare function conditionLines({ condition }: Check): string[];
/** Where else a finding shows, and last the command that shows it again. */
export declare function leadsOf(finding: Finding, report: CompletedReport, given: Invocation): string[];
export declare function traceSections({ traces }: CompletedReport): Section[];
export declare function describeFinding(finding: Finding, report: CompletedReport, given: Invocation): Section;
/** Whatever else qualifies the verdict. Empty when all is well. */
export declare function caveatsOf(report: CompletedReport): Section[];
/** What stands under the verdict, since the verdict does not rest on it. */
export declare function notJudgedLines(notJudged: NotJudged | undefined): string[];
export declare function countsOf({ vectors }: CompletedReport): string;
export declare function verdictOf({ status, findings, only }: CompletedReport): string;
