import type { Invocation } from './command.js';
import type { Comparison } from './comparison.js';
import { type Report } from './report.js';
import { type Skipped } from './wording.js';
export interface SummaryEntry {
    report: Report;
    comparison?: Comparison;
}
export interface SummaryOptions {
    given?: Invocation;
    skipped?: readonly Skipped[];
    /** By default, what a job summary holds. */
    maxBytes?: number;
}
/** GitHub's Markdown, of at most `maxBytes` in UTF-8. The worst contract comes first. */
export declare function renderSummary(entries: readonly SummaryEntry[], { given, skipped, maxBytes }?: SummaryOptions): string;
/** For an ending that has no report, such as a refused receipt. */
export declare function renderMarkdownNote(status: string, text: string): string;
