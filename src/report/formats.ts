import type { Invocation } from './command.js';
import { renderMarkdown } from './markdown.js';
import { printableJson } from './printable.js';
import type { Report } from './report.js';
import { renderText } from './text.js';

export const FORMATS = ['text', 'json', 'markdown'] as const;

export type Format = (typeof FORMATS)[number];

const RENDERERS: Record<Format, (report: Report, given: Invocation) => string> = {
  text: renderText,
  json: printableJson,
  markdown: renderMarkdown,
};

/** Whatever the report holds, the result is safe to print to a terminal or a CI log. */
export function renderReport(report: Report, format: Format, given: Invocation = {}): string {
  return RENDERERS[format](report, given);
}
