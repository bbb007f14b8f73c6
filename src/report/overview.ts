// One row for each contract of a run over several.
import { SAFETY } from '../corpus/find-profile.js';
import { codeSpan, table } from './markdown.js';
import { isAborted, type Report } from './report.js';
import { inColumns, type Skipped } from './wording.js';

const HEADER = ['Contract', 'Profile', 'Findings', 'Warnings', 'Waived', 'Undecided', 'Verdict'];

function cellsOf(report: Report): string[] {
  if (isAborted(report)) return [report.subject_name ?? '', '', '', '', '', '', report.status];
  const { subject, profile, profiles = [], findings, waivers, vectors, status } = report;
  const standards = profiles.filter(({ id }) => id !== SAFETY);
  const counts = [
    findings.filter(({ gates }) => gates),
    findings.filter(({ gates }) => !gates),
    waivers.filter(({ matched }) => matched > 0),
    vectors.filter(({ verdict }) => verdict === 'undecided'),
  ].map(({ length }) => String(length));
  const judged = (standards.length > 0 ? standards : [profile]).map(({ id }) => id).join(', ');
  return [subject.name, judged, ...counts, status];
}

function rowsOf(reports: readonly Report[], skipped: readonly Skipped[]): string[][] {
  return [
    ...reports.map(cellsOf),
    ...skipped.map(({ wasm }) => [wasm, '', '', '', '', '', 'SKIPPED']),
  ];
}

export function overviewLines(reports: readonly Report[], skipped: readonly Skipped[]): string[] {
  return inColumns([HEADER, ...rowsOf(reports, skipped)]);
}

export function renderOverview(reports: readonly Report[], skipped: readonly Skipped[]): string {
  const rows = rowsOf(reports, skipped).map((cells) =>
    cells.map((cell, column) => (column < 2 && cell !== '' ? codeSpan(cell) : cell)),
  );
  return table(HEADER, rows);
}
