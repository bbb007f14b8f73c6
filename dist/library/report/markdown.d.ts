import type { Invocation } from './command.js';
import { type Report } from './report.js';
/** For an ending that has no report, such as a refused receipt. */
export declare function renderMarkdownNote(status: string, text: string): string;
export declare function renderMarkdown(report: Report, given: Invocation): string;
