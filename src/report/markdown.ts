// Foreign text goes only into code spans and blocks: nowhere else is it safe from HTML, links,
// mentions and emoji codes alike.
import type { Invocation } from './command.js';
import { printableLine } from './printable.js';
import { isAborted, type Report } from './report.js';
import {
  caveatsOf,
  counted,
  countsOf,
  describeFinding,
  factsOf,
  verdictOf,
  type Section,
} from './wording.js';

/** GitHub drops a job summary of over 1 MiB whole. This leaves room to say what was cut. */
const MAX_BYTES = 1000 * 1000;

/** More backticks than the text has in a row, so that it cannot close its own quotation. */
function fenceFor(text: string, shortest: number): string {
  const runs: string[] = text.match(/`+/g) ?? [];
  return '`'.repeat(runs.reduce((length, run) => Math.max(length, run.length + 1), shortest));
}

function codeSpan(text: string): string {
  const fence = fenceFor(text, 1);
  const padding = text.includes('`') ? ' ' : '';
  return `${fence}${padding}${printableLine(text)}${padding}${fence}`;
}

function codeBlock(lines: readonly string[]): string {
  const text = lines.map(printableLine).join('\n');
  const fence = fenceFor(text, 3);
  return `${fence}text\n${text}\n${fence}`;
}

function withinLimit(blocks: readonly string[]): string {
  let room = MAX_BYTES;
  const kept = blocks.filter((block) => {
    const size = Buffer.byteLength(block) + 2;
    if (size > room) return false;
    room -= size;
    return true;
  });
  const cut = blocks.length - kept.length;
  if (cut > 0) kept.push(`${counted(cut, 'section')} did not fit here. The JSON report has all.`);
  return `${kept.join('\n\n')}\n`;
}

/** For an ending that has no report, such as a refused receipt. */
export function renderMarkdownNote(status: string, text: string): string {
  return withinLimit([`## Estamora: ${status}`, codeBlock(text.trimEnd().split('\n'))]);
}

export function renderMarkdown(report: Report, given: Invocation): string {
  if (isAborted(report)) return renderMarkdownNote(report.status, report.error);

  const findings = report.findings.map((finding): Section => ({
    heading: `${finding.gates ? 'FAIL' : 'WARN'} ${codeSpan(finding.rule)} (${finding.tier})`,
    lines: describeFinding(finding, report, given).lines,
  }));
  return withinLimit([
    `## Estamora: ${verdictOf(report)}`,
    countsOf(report),
    factsOf(report)
      .map(([label, value]) => `- ${label}: ${codeSpan(value)}`)
      .join('\n'),
    ...[...findings, ...caveatsOf(report)].map(
      ({ heading, lines }) => `### ${heading}\n\n${codeBlock(lines)}`,
    ),
  ]);
}
