import type { Context } from './command.js';
import type { Report } from './report.js';
import type { Skipped } from './wording.js';
export declare const FORMATS: readonly ["text", "json", "markdown", "junit", "sarif"];
export type Format = (typeof FORMATS)[number];
/** One document for several contracts. As JSON, it is an array of the reports. */
export declare function renderReports(reports: readonly Report[], format: Format, given?: Context, skipped?: readonly Skipped[]): string;
/** Whatever the report holds, the result is safe to print to a terminal or a CI log. */
export declare function renderReport(report: Report, format: Format, given?: Context): string;
