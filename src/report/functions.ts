// The row of each function: who must sign it, what it changes, and whether it was reached.
import type { FunctionRow } from '../model/result.js';
import { codeBlock, codeSpan, table } from './markdown.js';
import { inColumns, type Section } from './wording.js';

const HEADER = ['Function', 'Who must sign', 'What it changes', 'Reached'];

export function describeSigners({ signers, reached }: FunctionRow): string {
  return reached ? signers.join(' and ') || 'nobody' : '?';
}

function cellsOf(row: FunctionRow): string[] {
  const { name, changes, reached } = row;
  return [
    name,
    describeSigners(row),
    reached ? changes.join(', ') || 'nothing' : '?',
    reached ? 'yes' : 'no',
  ];
}

function adviceLines(rows: readonly FunctionRow[]): string[] {
  return rows.flatMap(({ name, reached, reason = '', config }) =>
    reached
      ? []
      : [`${name}: ${reason}`, ...(config?.split('\n').map((line) => `  ${line}`) ?? [])],
  );
}

const ADVICE =
  'To reach one, add its lines to estamora.yaml, with the right arguments and after any call that must come first';

export function functionSections(rows: readonly FunctionRow[] = []): Section[] {
  const lines = inColumns([HEADER, ...rows.map(cellsOf)]);
  return [
    { heading: 'FUNCTIONS', lines: rows.length > 0 ? lines : [] },
    { heading: `NOT REACHED. ${ADVICE}`, lines: adviceLines(rows) },
  ].filter((section) => section.lines.length > 0);
}

export function renderFunctions(rows: readonly FunctionRow[] = []): string | undefined {
  if (rows.length === 0) return undefined;
  const advice = adviceLines(rows);
  const reached = rows.filter((row) => row.reached).length;
  return [
    `### Functions: ${reached} of ${rows.length} reached`,
    table(
      HEADER,
      rows
        .map(cellsOf)
        .map((cells) => cells.map((cell, column) => (column < 2 ? codeSpan(cell) : cell))),
    ),
    ...(advice.length > 0 ? [`${ADVICE}:`, codeBlock(advice)] : []),
  ].join('\n\n');
}
