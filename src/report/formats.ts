import type { Context } from './command.js';
import { renderJunit } from './junit.js';
import { printableJson } from './printable.js';
import type { Report } from './report.js';
import { renderSarif } from './sarif.js';
import { renderSummary } from './summary.js';
import { renderTexts } from './text.js';
import type { Skipped } from './wording.js';

export const FORMATS = ['text', 'json', 'markdown', 'junit', 'sarif'] as const;

export type Format = (typeof FORMATS)[number];

type Renderer = (reports: readonly Report[], given: Context, skipped: readonly Skipped[]) => string;

const RENDERERS: Record<Format, Renderer> = {
  text: renderTexts,
  json: printableJson,
  markdown: (reports, given, skipped) =>
    renderSummary(
      reports.map((report) => ({ report })),
      { given, skipped },
    ),
  junit: renderJunit,
  sarif: renderSarif,
};

/** One document for several contracts. As JSON, it is an array of the reports. */
export function renderReports(
  reports: readonly Report[],
  format: Format,
  given: Context = {},
  skipped: readonly Skipped[] = [],
): string {
  return RENDERERS[format](reports, given, skipped);
}

/** Whatever the report holds, the result is safe to print to a terminal or a CI log. */
export function renderReport(report: Report, format: Format, given: Context = {}): string {
  return format === 'json' ? printableJson(report) : renderReports([report], format, given);
}
