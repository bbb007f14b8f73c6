import type { Waiver } from '../model/config.js';
import type { AppliedWaiver, Check, InterfaceCheck, Run, VectorResult } from '../model/result.js';
import { gates, type Tier } from '../model/scalars.js';
import { statusOf } from '../model/status.js';
import type { Category } from '../model/vector.js';
import type { Judged } from './run-vector.js';

export type Settled = Pick<Run, 'status' | 'interface' | 'vectors' | 'waivers'>;

/** Turns checks into verdicts and a status: what one failure explains, what is waived, what gates. */
export function settle(
  interfaceChecks: InterfaceCheck[],
  judged: Judged[],
  waivers: readonly Waiver[],
  failOn: Tier,
): Settled {
  const applied = waivers.map((waiver): AppliedWaiver => ({ ...waiver, matched: 0 }));
  const causes = failuresByMethod(judged, failOn);
  const failures = judged.flatMap(({ checks }) =>
    checks.filter(({ result, tier }) => result === 'failed' && gates(tier, failOn)),
  );
  const broken = new Set(failures.map(({ rule }) => rule));
  const vectors = judged.map((item) => conclude(explained(item, causes, broken), applied, failOn));
  const checks = interfaceChecks.map((check) => waived(check, applied));
  return {
    status: statusOf(checks, vectors, failOn),
    interface: checks,
    vectors,
    waivers: applied,
  };
}

/** A wrong event or signer does not make a method refuse, or leave the wrong state. */
const EXPLAINING: readonly Category[] = ['interface', 'behavior', 'state', 'failure'];

/** For each method, the first rule that it breaks. A mere warning explains nothing away. */
function failuresByMethod(judged: readonly Judged[], failOn: Tier): Map<string, string> {
  const failures = judged.flatMap(({ method, checks }) =>
    checks
      .filter(
        ({ result, tier, category }) =>
          result === 'failed' && gates(tier, failOn) && EXPLAINING.includes(category),
      )
      .map(({ rule }): [string, string] => [method, rule]),
  );
  return new Map(failures.reverse());
}

/** What an earlier failure keeps from being decided does not apply, and cites that failure. */
function explained(
  item: Judged,
  causes: ReadonlyMap<string, string>,
  broken: ReadonlySet<string>,
): Judged {
  const checks = item.checks.map((check): Check => {
    const cause = broken.has(check.rule) ? check.rule : causes.get(check.blocked_by ?? '');
    if (check.result !== 'undecided' || !cause) return check;
    return { ...check, result: 'not_applicable', actual: `${check.actual}: see ${cause}` };
  });
  const cause = causes.get(item.blocked_by ?? '');
  if (!cause) return { ...item, checks };
  return {
    ...item,
    obstacle: 'not_applicable',
    outcome: null,
    reason: `${item.reason ?? ''}: see ${cause}`,
  };
}

function waived<Kind extends Check>(check: Kind, waivers: AppliedWaiver[], vector?: string): Kind {
  if (check.result !== 'failed' && check.result !== 'undecided') return check;
  const waiver = waivers.find(
    (item) => item.rule === check.rule || (vector !== undefined && item.vector === vector),
  );
  if (!waiver) return check;
  waiver.matched += 1;
  return { ...check, result: 'waived' };
}

function conclude(
  { obstacle, ...item }: Judged,
  waivers: AppliedWaiver[],
  failOn: Tier,
): VectorResult {
  const waiver = waivers.find(({ vector }) => vector === item.id);
  if (obstacle === 'undecided' && waiver) {
    waiver.matched += 1;
    return { ...item, verdict: 'waived', reason: waiver.reason };
  }
  if (obstacle) return { ...item, verdict: obstacle };

  const judged = item.checks.map((check) => waived(check, waivers, item.id));
  // A vector's own assertions describe the outcome that it expected, so they go with it.
  const isOutcomeWaived = judged.some(({ id, result }) => id === 'outcome' && result === 'waived');
  const checks = judged.map((check): Check =>
    isOutcomeWaived && check.rule === item.id && check.result === 'failed'
      ? { ...check, result: 'waived' }
      : check,
  );
  const counted = checks.filter(({ tier }) => gates(tier, failOn) || gates(tier, item.tier));
  const first = (result: Check['result']): Check | undefined =>
    counted.find((check) => check.result === result);
  const [doubt, excused] = [first('undecided'), first('waived')];
  if (first('failed')) return { ...item, checks, verdict: 'failed' };
  if (doubt)
    return { ...item, checks, verdict: 'undecided', reason: `${doubt.subject}: ${doubt.actual}` };
  const unjudged = checks.find(({ id, result }) => id === 'outcome' && result === 'not_applicable');
  if (unjudged) return { ...item, checks, verdict: 'not_applicable', reason: unjudged.actual };
  if (!excused) return { ...item, checks, verdict: 'passed' };
  return {
    ...item,
    checks,
    verdict: 'waived',
    reason: (waivers.find(({ rule }) => rule === excused.rule) ?? waiver)?.reason,
  };
}
