import type { Check, FunctionCoverage } from '../model/result.js';
import { printableLine } from './printable.js';
import { checkLines, counted, shareOfBlocks, unwrapped } from './wording.js';

/** A defect that generated calls found, in its shortest form. */
export interface Discovered {
  rule: string;
  /** The id of the vector that shows it. A finding of the safety profile has an id, and is no vector. */
  vector: string;
  /** Where it was written, if anywhere. */
  file?: string;
  /** The starting state, the calls that led up, and last the one that broke the rule. */
  calls: string[];
  /** Those that failed, the rule's own first. */
  checks: [Check, ...Check[]];
}

export function renderDiscovered({ rule, file, calls, checks }: Discovered): string {
  const [{ tier, requirement }] = checks;
  const lines = [
    unwrapped(requirement),
    ...calls,
    ...checkLines(checks, 'FAIL'),
    ...(file === undefined ? [] : [`Written to ${file}`]),
  ];
  return `${[`FAIL ${rule}  (${tier})`, ...lines.map((line) => `  ${line}`)].map(printableLine).join('\n')}\n`;
}

interface Searched {
  calls: number;
  findings: readonly Discovered[];
  coverage: readonly FunctionCoverage[];
  sequences?: { stored: number; added: number };
}

/** How much was tried, and last what came of it. */
export function renderExplored(
  { calls, findings, coverage, sequences }: Searched,
  wasInterrupted = false,
): string {
  const width = Math.max(...coverage.map((row) => row.function.length));
  const rows = coverage.map(
    (row) =>
      `  ${row.function.padEnd(width)}  ${shareOfBlocks([row]).padStart(4)}  ${row.ran} of ${row.blocks}`,
  );
  const lines = [
    ...(rows.length > 0
      ? [`Blocks of code that ran: ${shareOfBlocks(coverage)}`, ...rows, '']
      : []),
    ...(sequences
      ? [
          `${counted(sequences.stored, 'sequence')} in the search's corpus, and ${sequences.added} added`,
        ]
      : []),
    `${counted(findings.length, 'finding')} in ${counted(calls, 'call')}${wasInterrupted ? ', until it was interrupted' : ''}`,
  ];
  return `${lines.map(printableLine).join('\n')}\n`;
}
