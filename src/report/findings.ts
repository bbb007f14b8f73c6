import type { Check, Run, VectorResult } from '../model/result.js';
import { isAboutAnUpgrade } from '../model/safeguard.js';
import { gates, TIERS, type Tier } from '../model/scalars.js';
import type { Category } from '../model/vector.js';
import { groupBy, type NonEmpty } from './group.js';
import type { Example, Finding } from './report.js';

interface Failure {
  check: Check;
  method: string;
  /** Absent for an interface check. */
  vector?: VectorResult;
}

interface BrokenRule {
  id: string;
  tier: Tier;
  gates: boolean;
  /** The fewest earlier calls that any of its failures took. A consequence takes more than its cause. */
  depth: number;
  rank: number;
  failures: NonEmpty<Failure>;
  folded: string[];
}

/** Checks of one family that fail in the same vector are taken for one defect. */
const FAMILIES: Record<Category, string> = {
  behavior: 'state',
  state: 'state',
  invariant: 'state',
  event: 'event',
  authorization: 'authorization',
  interface: 'interface',
  failure: 'failure',
};

/** The check of whether the call was accepted. Once that is wrong, all else in the vector follows. */
const OUTCOME = 'outcome';

/** The lower, the nearer to the cause, and so the better a name for the defect. */
function rankOf({ check, vector }: Failure): number {
  if (!vector) return 0;
  if (check.rule === vector.id) return check.category === 'behavior' ? 3 : 5;
  if (check.id === OUTCOME) return 1;
  return check.category === 'invariant' ? 4 : 2;
}

/** Deeper than any vector, since a standard's rule says more of a defect than a safeguard does. */
const SAFEGUARD_DEPTH = 1000;

function depthOf({ check, vector }: Failure): number {
  // What an upgrade lost is the cause of whatever then fails.
  if (check.calls && isAboutAnUpgrade(check.rule)) return -2;
  return check.calls ? SAFEGUARD_DEPTH : (vector?.depends_on.length ?? -1);
}

function least<T>(items: NonEmpty<T>, measure: (item: T) => number): T {
  return items.reduce((best, item) => (measure(item) < measure(best) ? item : best));
}

function brokenRules(run: Run): BrokenRule[] {
  const failed: Failure[] = [
    ...run.interface.map((check) => ({ check, method: check.method })),
    ...run.vectors.flatMap((vector) =>
      vector.checks.map((check) => ({ check, method: vector.method, vector })),
    ),
  ].filter(({ check }) => check.result === 'failed');

  return [...groupBy(failed, ({ check }) => check.rule)]
    .map(([id, failures]): BrokenRule => {
      const { tier } = least(failures, ({ check }) => TIERS.indexOf(check.tier)).check;
      const rank = rankOf(least(failures, rankOf));
      const depth = Math.min(...failures.map(depthOf));
      return { id, tier, gates: gates(tier, run.fail_on), depth, rank, failures, folded: [] };
    })
    .sort(
      (a, b) =>
        Number(b.gates) - Number(a.gates) ||
        a.depth - b.depth ||
        a.rank - b.rank ||
        vectorsOf(b).length - vectorsOf(a).length,
    );
}

function vectorsOf(rule: BrokenRule): string[] {
  return [...new Set(rule.failures.flatMap(({ vector }) => vector?.id ?? []))];
}

/** Which finding explains the failures of each family in each vector. */
class Explanations {
  private readonly findings = new Map<string, BrokenRule>();
  /** By method, the finding that says that it leaves the wrong state, asks the wrong signer, or refuses. */
  private readonly wrongState = new Map<string, BrokenRule>();
  private readonly wrongSigner = new Map<string, BrokenRule>();
  private readonly wrongOutcome = new Map<string, BrokenRule>();

  add(finding: BrokenRule, failures: readonly Failure[]): void {
    for (const { check, vector } of failures) {
      if (!vector) continue;
      const ofState = check.id === OUTCOME ? this.wrongOutcome : this.wrongState;
      const byMethod =
        check.category === 'authorization'
          ? this.wrongSigner
          : FAMILIES[check.category] === 'state' && ofState;
      if (byMethod && !byMethod.has(vector.method)) byMethod.set(vector.method, finding);
      const families = check.id === OUTCOME ? Object.values(FAMILIES) : [FAMILIES[check.category]];
      for (const family of families) {
        const key = `${vector.id} ${family}`;
        if (!this.findings.has(key)) this.findings.set(key, finding);
      }
    }
  }

  private causeOf({ check, vector }: Failure): BrokenRule | undefined {
    if (!vector) return undefined;
    const sameVector = this.findings.get(`${vector.id} ${FAMILIES[check.category]}`);
    if (sameVector || check.category === 'event') return sameVector;
    if (check.category === 'authorization') return this.wrongSigner.get(vector.method);
    // Funding mints, so any vector's invariants may show what a wrong mint left behind.
    const earlier =
      check.category === 'invariant' ? [...vector.depends_on, 'mint'] : vector.depends_on;
    const unread = vector.checks.flatMap(({ blocked_by }) => blocked_by ?? []);
    return [
      ...earlier.map((method) => this.wrongState.get(method)),
      ...unread.map((getter) => this.wrongOutcome.get(getter)),
    ].find(Boolean);
  }

  /** The finding that explains most of the failures, provided that none is left unexplained. */
  of(failures: readonly Failure[]): BrokenRule | undefined {
    const explaining = groupBy(failures, (failure) => this.causeOf(failure));
    if (explaining.has(undefined)) return undefined;
    return [...explaining].sort(([, a], [, b]) => b.length - a.length)[0]?.[0];
  }
}

function exampleOf(rule: BrokenRule, { vector, check }: Failure): Example {
  if (!vector) {
    const checks = rule.failures.flatMap((failure) => (failure.vector ? [] : failure.check));
    return { vector: null, calls: [], checks };
  }
  const checks = vector.checks.filter(({ rule: id, result }) =>
    id === rule.id
      ? result === 'passed' || result === 'failed'
      : result === 'failed' && rule.folded.includes(id),
  );
  return { vector: vector.id, calls: check.calls ?? vector.calls, checks };
}

/** Longer than any story. */
const HARMLESS = 1_000_000;

/** A call that went the wrong way shows the harm best. After that, the shortest story does. */
function costOf({ check, vector }: Failure): number {
  if (!vector) return 0;
  return (check.id === OUTCOME ? 0 : HARMLESS) + (check.calls ?? vector.calls).join('').length;
}

function findingOf(rule: BrokenRule): Finding {
  // A laxer check would make an example that passes when it is run alone.
  const shortest = least(rule.failures, (failure) =>
    failure.check.tier === rule.tier ? costOf(failure) : Infinity,
  );
  return {
    rule: rule.id,
    tier: rule.tier,
    gates: rule.gates,
    requirement: shortest.check.requirement,
    method: shortest.method,
    vectors: vectorsOf(rule),
    also_failing: rule.folded,
    example: exampleOf(rule, shortest),
  };
}

/** Groups a run's failed checks so that one defect reads as one finding. */
export function findingsOf(run: Run): Finding[] {
  const explanations = new Explanations();
  const kept: BrokenRule[] = [];
  for (const rule of brokenRules(run)) {
    const earlier = explanations.of(rule.failures);
    if (earlier) earlier.folded.push(rule.id);
    else kept.push(rule);
    explanations.add(earlier ?? rule, rule.failures);
  }
  return kept.map(findingOf);
}
