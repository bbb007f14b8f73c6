import type { Waiver } from '../model/config.js';
import { reachRule } from '../model/reach.js';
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
  const isExcused = (check: Check, vector?: string): boolean =>
    waiverOf(check, applied, vector) !== undefined;
  // A waiver excuses what it names, and not all that it keeps from being judged.
  const standing = [
    ...interfaceChecks.filter((check) => !isExcused(check)),
    ...judged.flatMap(({ id, method, checks }) =>
      checks
        .filter(
          (check) => !isExcused(check, id) && !followsWaivedOutcome(check, id, checks, applied),
        )
        .map((check) => ({ ...check, method })),
    ),
  ].filter(({ result, tier }) => result === 'failed' && gates(tier, failOn));
  const broken = new Set(standing.map(({ rule }) => rule));
  const causes = new Map(
    standing
      .filter(({ category }) => EXPLAINING.includes(category))
      .map(({ method, rule }): [string, string] => [method, rule])
      .reverse(),
  );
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

/** What a finding that fails the run keeps from being decided does not apply, and cites it. */
function explained(
  item: Judged,
  causes: ReadonlyMap<string, string>,
  broken: ReadonlySet<string>,
): Judged {
  const citing = (cause: string, reason = ''): string =>
    `blocked by the finding ${cause}: ${reason}`;
  const checks = item.checks.map((check): Check => {
    const cause = broken.has(check.rule) ? check.rule : causes.get(check.blocked_by ?? '');
    if (check.result !== 'undecided' || !cause) return check;
    return { ...check, result: 'not_applicable', actual: citing(cause, check.actual) };
  });
  const cause = causes.get(item.blocked_by ?? '');
  if (!cause) return { ...item, checks };
  return { ...item, obstacle: 'not_applicable', outcome: null, reason: citing(cause, item.reason) };
}

/** Whether it names the vector, or the function that stood in its way. */
function coversDoubt(
  { rule, vector }: Waiver,
  id: string | undefined,
  blockedBy?: string,
): boolean {
  return (
    (vector !== undefined && vector === id) ||
    (blockedBy !== undefined && rule === reachRule(blockedBy))
  );
}

function waiverOf(
  check: Check,
  waivers: AppliedWaiver[],
  vector?: string,
): AppliedWaiver | undefined {
  if (check.result !== 'failed' && check.result !== 'undecided') return undefined;
  const blockedBy = check.result === 'undecided' ? check.blocked_by : undefined;
  return waivers.find((item) => item.rule === check.rule || coversDoubt(item, vector, blockedBy));
}

/** A vector's own assertions describe the outcome that it expected, so they go with it. */
function followsWaivedOutcome(
  check: Check,
  vector: string,
  checks: readonly Check[],
  waivers: AppliedWaiver[],
): boolean {
  return (
    check.rule === vector &&
    check.result === 'failed' &&
    checks.some((other) => other.id === 'outcome' && waiverOf(other, waivers, vector))
  );
}

function waived<Kind extends Check>(check: Kind, waivers: AppliedWaiver[], vector?: string): Kind {
  const waiver = waiverOf(check, waivers, vector);
  if (!waiver) return check;
  waiver.matched += 1;
  return { ...check, result: 'waived' };
}

function withAdvice(reason = '', blockedBy?: string): string {
  return blockedBy === undefined
    ? reason
    : `${reason}; a waiver of the rule ${reachRule(blockedBy)} leaves all that it blocks unjudged`;
}

function conclude(
  { obstacle, ...item }: Judged,
  waivers: AppliedWaiver[],
  failOn: Tier,
): VectorResult {
  if (obstacle === 'not_applicable') return { ...item, verdict: obstacle };
  if (obstacle) {
    const waiver = waivers.find((one) => coversDoubt(one, item.id, item.blocked_by));
    if (!waiver)
      return { ...item, verdict: obstacle, reason: withAdvice(item.reason, item.blocked_by) };
    waiver.matched += 1;
    return { ...item, verdict: 'waived', reason: waiver.reason };
  }

  const checks = item.checks
    .map((check) => waived(check, waivers, item.id))
    .map((check): Check =>
      followsWaivedOutcome(check, item.id, item.checks, waivers)
        ? { ...check, result: 'waived' }
        : check,
    );
  const counted = checks.filter(({ tier }) => gates(tier, failOn) || gates(tier, item.tier));
  const first = (result: Check['result']): Check | undefined =>
    counted.find((check) => check.result === result);
  const [doubt, excused] = [first('undecided'), first('waived')];
  if (first('failed')) return { ...item, checks, verdict: 'failed' };
  if (doubt) {
    const reason = withAdvice(`${doubt.subject}: ${doubt.actual}`, doubt.blocked_by);
    return { ...item, checks, verdict: 'undecided', reason };
  }
  const unjudged = checks.every(({ result }) => result === 'not_applicable')
    ? checks[0]
    : checks.find(({ id, result }) => id === 'outcome' && result === 'not_applicable');
  if (unjudged) return { ...item, checks, verdict: 'not_applicable', reason: unjudged.actual };
  if (!excused) return { ...item, checks, verdict: 'passed' };
  const waiver = item.checks.map((check) => waiverOf(check, waivers, item.id)).find(Boolean);
  return { ...item, checks, verdict: 'waived', reason: waiver?.reason };
}
