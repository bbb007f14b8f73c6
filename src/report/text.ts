import { worstOf } from '../model/status.js';
import type { Invocation } from './command.js';
import { functionSections } from './functions.js';
import { overviewLines } from './overview.js';
import { printable, printableLine } from './printable.js';
import { isAborted, type Report } from './report.js';
import {
  caveatsOf,
  countsOf,
  describeFinding,
  factsOf,
  notJudgedLines,
  traceSections,
  verdictOf,
  type Skipped,
} from './wording.js';

function renderText(report: Report, given: Invocation): string {
  if (isAborted(report)) return `${printable(report.error)}\n${report.status}\n`;

  const sections = [
    ...functionSections(report.functions),
    ...report.findings.map((finding) => describeFinding(finding, report, given)),
    ...traceSections(report),
    ...caveatsOf(report),
  ];
  const notJudged = notJudgedLines(report.not_judged).map((line) => `  ${line}`);
  const paragraphs = [
    factsOf(report).map(([label, value]) => `${label.padEnd(10)}${value}`),
    ...sections.map(({ heading, lines }) => [heading, ...lines.map((line) => `  ${line}`)]),
    [
      countsOf(report),
      verdictOf(report),
      ...(notJudged.length > 0 ? ['Not judged:', ...notJudged] : []),
    ],
  ];
  return `${paragraphs.map((lines) => lines.map(printableLine).join('\n')).join('\n\n')}\n`;
}

export function renderTexts(
  reports: readonly Report[],
  given: Invocation,
  skipped: readonly Skipped[],
): string {
  return [
    ...reports.map((report) => renderText(report, given)),
    ...skipped.map(({ wasm, reason }) => `${printableLine(`SKIPPED ${wasm}: ${reason}`)}\n`),
    ...(reports.length > 1
      ? [
          `${overviewLines(reports, skipped).map(printableLine).join('\n')}\n`,
          `${reports.length} contracts: ${worstOf(reports.map(({ status }) => status))}\n`,
        ]
      : []),
  ].join('\n');
}
