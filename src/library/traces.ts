// Adds to a report the traces that explain it.
import { idOf } from '../model/ids.js';
import type { Check } from '../model/result.js';
import { groupBy } from '../report/group.js';
import type { CompletedReport, Finding } from '../report/report.js';
import type { Dossier } from '../runner/dossier.js';

/** The check that its example is there to show. */
export function checkBehind({ rule, example }: Finding): Check | undefined {
  return example.checks.find((check) => check.rule === rule && check.result === 'failed');
}

/** One vector for each reason, and each function that refused every call. */
function unexplainedIn({ vectors, functions = [] }: CompletedReport): string[] {
  const undecided = vectors.filter(({ verdict }) => verdict === 'undecided');
  return [
    ...[...groupBy(undecided, ({ reason }) => reason).values()].map(([{ id }]) => id),
    ...functions.filter(({ reached }) => !reached).map(({ name }) => idOf(`safety ${name}`)),
  ];
}

/** Each finding has its trace, as has each vector of a filtered run. `isThorough` adds the other refusals. */
export async function withTraces(
  report: CompletedReport,
  dossier: Dossier,
  isThorough = false,
): Promise<CompletedReport> {
  const findings: Finding[] = [];
  for (const finding of report.findings) {
    const { example } = finding;
    const trace =
      example.vector === null ? [] : await dossier.traceOf(example.vector, checkBehind(finding));
    findings.push(trace.length > 0 ? { ...finding, example: { ...example, trace } } : finding);
  }
  const traces: NonNullable<CompletedReport['traces']> = [];
  for (const id of new Set([...report.only, ...(isThorough ? unexplainedIn(report) : [])])) {
    const isTold = findings.some(({ example }) => example.vector === id && example.trace);
    const lines = isTold ? [] : await dossier.traceOf(id);
    if (lines.length > 0) traces.push({ id, lines });
  }
  return { ...report, findings, ...(traces.length > 0 && { traces }) };
}
