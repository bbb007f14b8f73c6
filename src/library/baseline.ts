// Waivers for what a contract gets wrong today, narrow enough that anything new still fails.
import type { Verdict } from '../model/result.js';
import { gates } from '../model/scalars.js';
import { UNDECIDED, type Waiver } from '../model/waiver.js';
import type { CompletedReport, Finding } from '../report/report.js';
import { checkBehind } from './traces.js';

function listed<Key extends string>(key: Key, ids: string[]): Partial<Record<Key, string[]>> {
  return ids.length > 0 ? ({ [key]: ids } as Record<Key, string[]>) : {};
}

function reasonFor(finding: Finding): string {
  const check = checkBehind(finding);
  const seen = check && `${check.subject}: ${check.actual}, expected ${check.expected}`;
  return `Found in ${finding.method}: ${seen ?? finding.rule}`;
}

/** One for each finding that gates, in the vectors where it shows. */
export function waiversOfFindings({ findings, vectors }: CompletedReport): Waiver[] {
  return findings
    .filter((finding) => finding.gates)
    .map((finding) => {
      const { rule, also_failing: also } = finding;
      const rules = [rule, ...also];
      const failing = vectors.filter(({ checks }) =>
        checks.some((check) => check.result === 'failed' && rules.includes(check.rule)),
      );
      return {
        rule,
        baseline: true,
        reason: reasonFor(finding),
        ...listed('also', also),
        ...listed(
          'in',
          failing.map(({ id }) => id),
        ),
      };
    });
}

/** A contract that could not be set up has not been looked at, so nothing excuses that. */
export function waiversOfDoubts(report: CompletedReport): Waiver[] {
  if (report.status !== 'INCONCLUSIVE' || report.setup?.problem !== undefined) return [];
  const isOpen = (result: Verdict): boolean => result === 'undecided';
  const ids = report.vectors
    .filter(
      ({ verdict, checks }) =>
        isOpen(verdict) ||
        checks.some(({ result, tier }) => isOpen(result) && gates(tier, report.fail_on)),
    )
    .map(({ id }) => id);
  const reason = 'These could not be decided when the baseline was written.';
  return ids.length > 0 ? [{ rule: UNDECIDED, baseline: true, reason, in: ids }] : [];
}
