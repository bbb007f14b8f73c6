import { rulesOf, UNDECIDED, type Waiver } from '../model/waiver.js';
import { reachRule } from '../model/ids.js';
import type { AppliedWaiver, Check, InterfaceCheck, Run, VectorResult } from '../model/result.js';
import { gates, type Tier } from '../model/scalars.js';
import { statusOf } from '../model/status.js';
import type { Category } from '../model/vector.js';
import type { Judged } from '../scenarios/judged.js';

export type Settled = Pick<Run, 'status' | 'interface' | 'vectors' | 'waivers'>;

/** The gating failures that no waiver excuses. */
interface Standing {
  rules: ReadonlySet<string>;
  /** By method, the rule that explains why it refuses or leaves the wrong state. */
  causes: ReadonlyMap<string, string>;
}

/** A wrong event or signer does not make a method refuse, or leave the wrong state. */
const EXPLAINING: readonly Category[] = ['interface', 'behavior', 'state', 'failure'];

/**
 * The last step, and the only one that sees the whole run: what is waived, what gates, and which
 * doubts a finding that gates has already answered for. It counts each waiver's matches.
 */
export function settle(
  interfaceChecks: InterfaceCheck[],
  judged: Judged[],
  waivers: AppliedWaiver[],
  failOn: Tier,
): Settled {
  // A waiver excuses what it names, and not all that it keeps from being judged.
  const failures = [
    ...interfaceChecks.filter((check) => !waiverOf(check, waivers)),
    ...judged.flatMap(({ id, method, checks }) =>
      checks
        .filter(
          (check) =>
            !waiverOf(check, waivers, id) && !followsWaivedOutcome(check, id, checks, waivers),
        )
        .map((check) => ({ ...check, method })),
    ),
  ].filter(({ result, tier }) => result === 'failed' && gates(tier, failOn));
  const explaining = failures.filter(({ category }) => EXPLAINING.includes(category));
  const standing = {
    rules: new Set(failures.map(({ rule }) => rule)),
    causes: new Map(
      explaining.map(({ method, rule }): [string, string] => [method, rule]).reverse(),
    ),
  };
  const vectors = judged.map((item) => conclude(item, standing, waivers, failOn));
  const checks = interfaceChecks.map((check) => waived(check, waivers));
  return { status: statusOf(checks, vectors, failOn), interface: checks, vectors, waivers };
}

/** The finding that keeps an undecided check from being decided. */
function causeOf(
  { result, rule, blocked_by = '' }: Check,
  { rules, causes }: Standing,
): string | undefined {
  if (result !== 'undecided') return undefined;
  return rules.has(rule) ? rule : causes.get(blocked_by);
}

function citing(cause: string, reason = ''): string {
  return `blocked by the finding ${cause}: ${reason}`;
}

/** Whether it names the vector, or one of the rules there. A check of the interface is in no vector. */
function covers(waiver: Waiver, vector: string | undefined, rules: readonly string[]): boolean {
  if (waiver.vector !== undefined) return waiver.vector === vector;
  const isInScope = vector === undefined || (waiver.in?.includes(vector) ?? true);
  return isInScope && rulesOf(waiver).some((rule) => rules.includes(rule));
}

/** What a waiver may name for a doubt, such as the function that stood in the way. */
function rulesForDoubt(blockedBy?: string): string[] {
  return blockedBy === undefined ? [UNDECIDED] : [UNDECIDED, reachRule(blockedBy)];
}

function waiverOf(
  check: Check,
  waivers: AppliedWaiver[],
  vector?: string,
): AppliedWaiver | undefined {
  if (check.result !== 'failed' && check.result !== 'undecided') return undefined;
  const forDoubt = check.result === 'undecided' ? rulesForDoubt(check.blocked_by) : [];
  return waivers.find((item) => covers(item, vector, [check.rule, ...forDoubt]));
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
  standing: Standing,
  waivers: AppliedWaiver[],
  failOn: Tier,
): VectorResult {
  const blocker = standing.causes.get(item.blocked_by ?? '');
  if (blocker)
    return {
      ...item,
      outcome: null,
      reason: citing(blocker, item.reason),
      verdict: 'not_applicable',
    };
  if (obstacle === 'not_applicable') return { ...item, verdict: obstacle };
  if (obstacle) {
    const waiver = waivers.find((one) => covers(one, item.id, rulesForDoubt(item.blocked_by)));
    if (!waiver)
      return { ...item, verdict: obstacle, reason: withAdvice(item.reason, item.blocked_by) };
    waiver.matched += 1;
    return { ...item, verdict: 'waived', reason: waiver.reason };
  }

  const open = item.checks.filter((check) => !causeOf(check, standing));
  const checks = item.checks.map((check): Check => {
    const cause = causeOf(check, standing);
    if (cause) return { ...check, result: 'not_applicable', actual: citing(cause, check.actual) };
    const own = waived(check, waivers, item.id);
    return followsWaivedOutcome(own, item.id, open, waivers) ? { ...check, result: 'waived' } : own;
  });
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
  const waiver = open.map((check) => waiverOf(check, waivers, item.id)).find(Boolean);
  return { ...item, checks, verdict: 'waived', reason: waiver?.reason };
}
