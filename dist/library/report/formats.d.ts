import type { Invocation } from './command.js';
import type { Report } from './report.js';
export declare const FORMATS: readonly ["text", "json", "markdown"];
export type Format = (typeof FORMATS)[number];
/** Whatever the report holds, the result is safe to print to a terminal or a CI log. */
export declare function renderReport(report: Report, format: Format, given?: Invocation): string;
