import type { Check, Verdict } from '../model/result.js';
import { gates } from '../model/scalars.js';
import { groupBy } from './group.js';
import { codeSpan, table } from './markdown.js';
import type { CompletedReport } from './report.js';

/** Worst first. */
const MARKS = [
  { state: 'failed', mark: '❌', meaning: 'failed' },
  { state: 'undecided', mark: '❓', meaning: 'undecided' },
  { state: 'warned', mark: '⚠️', meaning: 'failed without gating' },
  { state: 'waived', mark: '➖', meaning: 'waived' },
  { state: 'passed', mark: '✅', meaning: 'passed' },
] as const;

type State = Verdict | 'warned';

function cellOf(states: readonly State[]): string {
  const applicable = states.filter((state) => state !== 'not_applicable');
  const worst = MARKS.find(({ state }) => applicable.includes(state));
  if (!worst) return states.length > 0 ? 'n/a' : '';
  const count = applicable.filter((state) => state === worst.state).length;
  const share = count === applicable.length ? count : `${count} of ${applicable.length}`;
  return `${worst.mark} ${share}`.replaceAll(' ', '\u00a0');
}

function shows(row: readonly string[], mark: string): boolean {
  return row.some((cell) => cell.startsWith(mark));
}

function headingOf(category: string): string {
  if (!/^[a-z]+$/.test(category)) return codeSpan(category);
  return category.charAt(0).toUpperCase() + category.slice(1);
}

/** Methods against the categories of their checks, both as the report has them. */
export function renderMatrix(report: CompletedReport): string | undefined {
  const stateOf = ({ result, tier }: Check): State =>
    result === 'failed' && !gates(tier, report.fail_on) ? 'warned' : result;
  const checks = [
    ...report.interface,
    ...report.vectors.flatMap(({ method, checks }) => checks.map((one) => ({ ...one, method }))),
  ];
  const checksOf = groupBy(checks, ({ method }) => method);
  const vectorsOf = groupBy(report.vectors, ({ method }) => method);
  const methods = [...new Set([...checksOf.keys(), ...vectorsOf.keys()])];
  if (methods.length === 0) return undefined;
  const categories = [...new Set(checks.map(({ category }) => category))].sort();

  const rows = methods.map((method) => [
    codeSpan(method),
    // A vector that never ran has no checks, and shows in this column alone.
    cellOf(
      (vectorsOf.get(method) ?? []).map(({ verdict, checks }) =>
        verdict === 'failed' && !checks.map(stateOf).includes('failed') ? 'warned' : verdict,
      ),
    ),
    ...categories.map((category) =>
      cellOf(
        (checksOf.get(method) ?? []).filter((check) => check.category === category).map(stateOf),
      ),
    ),
  ]);
  const severityOf = (row: readonly string[]): number => {
    const worst = MARKS.findIndex(({ mark }) => shows(row, mark));
    return worst < 0 ? MARKS.length : worst;
  };
  rows.sort((a, b) => severityOf(a) - severityOf(b));
  const legend = MARKS.filter(({ mark }) => rows.some((row) => shows(row, mark))).map(
    ({ mark, meaning }) => `${mark} ${meaning}`,
  );
  return [
    table(
      [report.family === 'kay' ? 'Category' : 'Method', 'Vectors', ...categories.map(headingOf)],
      rows,
    ),
    [...legend, 'The columns after Vectors count checks.'].join(' · '),
  ].join('\n\n');
}
