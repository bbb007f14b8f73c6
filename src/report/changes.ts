import type { Cost, FunctionRow } from '../model/result.js';
import type { Comparison, CostChange, FunctionChange } from './comparison.js';
import { describeSigners } from './functions.js';
import { codeSpan, table } from './markdown.js';
import type { Finding } from './report.js';
import { counted } from './wording.js';

const MAX_LISTED_FINDINGS = 20;

function findingList(label: string, findings: readonly Finding[]): string[] {
  if (findings.length === 0) return [];
  const shown = findings
    .slice(0, MAX_LISTED_FINDINGS)
    .map(({ rule, method }) => `${codeSpan(rule)} in ${codeSpan(method)}`);
  const rest = findings.length - shown.length;
  return [`- **${label}:** ${shown.join(', ')}${rest > 0 ? ` and ${rest} more` : ''}`];
}

function functionList(changes: readonly FunctionChange[] = []): string[] {
  const signers = (row: FunctionRow): string =>
    row.reached ? codeSpan(describeSigners(row)) : 'unknown (not reached)';
  const lines = changes
    .slice(0, MAX_LISTED_FINDINGS)
    .map(({ before, after }) =>
      before
        ? `- **Signer changed:** ${codeSpan(after.name)}, from ${signers(before)} to ${signers(after)}`
        : `- **New function:** ${codeSpan(after.name)}, signed by ${signers(after)}`,
    );
  const rest = changes.length - lines.length;
  return rest > 0 ? [...lines, `- ${counted(rest, 'more function')} changed.`] : lines;
}

function growthOf({ before, after }: CostChange, key: keyof Cost): number {
  return (after[key] - before[key]) / Math.max(before[key], 1);
}

function percent(growth: number): string {
  const size = Math.abs(growth) * 100;
  // A small move keeps one digit, so that it does not read as none.
  const digits = size >= 1 ? size.toFixed(1) : Number(size.toPrecision(1));
  return `${growth < 0 ? '−' : '+'}${digits}%`;
}

function movement(change: CostChange, key: keyof Cost): string {
  const before = change.before[key].toLocaleString('en-US');
  const after = change.after[key].toLocaleString('en-US');
  return before === after ? after : `${before} → ${after} (${percent(growthOf(change, key))})`;
}

function rangeOf(changes: readonly CostChange[], key: keyof Cost): string {
  const growths = changes.map((change) => growthOf(change, key));
  if (growths.every((growth) => growth === 0)) return 'unchanged';
  return [...new Set([Math.min(...growths), Math.max(...growths)].map(percent))].join(' to ');
}

function costParagraphs(costs: readonly CostChange[]): string[] {
  if (costs.length === 0) return ['No vector measured a cost in both runs.'];
  const moved = costs.filter(
    ({ before, after }) =>
      before.cpu_instructions !== after.cpu_instructions ||
      before.memory_bytes !== after.memory_bytes,
  );
  if (moved.length === 0) return ["No method's CPU or memory cost moved."];
  const rows = moved.map((change) => [
    codeSpan(change.method),
    movement(change, 'cpu_instructions'),
    movement(change, 'memory_bytes'),
    String(change.vectors),
  ]);
  const still = costs.length - moved.length;
  const rest = still > 0 ? ` The cost of ${counted(still, 'other method')} did not move.` : '';
  const ranges = `CPU ${rangeOf(moved, 'cpu_instructions')}, memory ${rangeOf(moved, 'memory_bytes')}`;
  // Folded, or it would push the findings off the screen.
  return [
    `<details><summary>The cost of ${counted(moved.length, 'method')} moved: ${ranges}</summary>`,
    table(['Method', 'CPU instructions', 'Memory bytes', 'Vectors'], rows),
    `The mean of a call, over the vectors that both runs measured.${rest}`,
    '</details>',
  ];
}

export function renderChanges(comparison: Comparison): string {
  const { baseStatus, corpusDiffers, hostDiffers } = comparison;
  const changes = [
    ...findingList('Broke', comparison.broken),
    ...findingList('Fixed', comparison.fixed),
    ...findingList('Failing, and not decided in the base', comparison.unseen),
    ...findingList('No longer failing, but not shown to pass', comparison.unconfirmed),
  ];
  return [
    `### Compared with the base, which was ${baseStatus}`,
    corpusDiffers &&
      "The base ran another corpus or profile, so a change may not be the contract's.",
    hostDiffers &&
      'The base ran on another version of the host, which may meter costs differently.',
    changes.join('\n') || 'This change broke nothing and fixed nothing.',
    functionList(comparison.functions).join('\n'),
    ...costParagraphs(comparison.costs),
  ]
    .filter(Boolean)
    .join('\n\n');
}
