import type { Invocation } from './command.js';
import type { Comparison } from './comparison.js';
import { renderMarkdown } from './markdown.js';
import type { Report } from './report.js';
import type { Skipped } from './wording.js';

export interface SummaryEntry {
  report: Report;
  comparison?: Comparison;
}

export interface SummaryOptions {
  given?: Invocation;
  skipped?: readonly Skipped[];
  maxBytes?: number;
}

export function renderSummary(
  entries: readonly SummaryEntry[],
  { given = {} }: SummaryOptions = {},
): string {
  return entries.map(({ report }) => renderMarkdown(report, given)).join('\n');
}
