import type { AuthorizationRule } from '../model/authorization.js';
import type { Behavior, CallResult } from '../model/behavior.js';
import type { Predicate } from '../model/expression.js';
import type { Failure } from '../model/failure.js';
import type { Invariant } from '../model/invariant.js';
import type { Setting, Snapshot, Unknown } from '../model/observation.js';
import { foremost } from './judgement.js';
import { holdsAt } from './predicate.js';
import { scopeOf } from './scope.js';

/** The profile's rules that bear on one call. */
export interface Rules {
  behaviors: Behavior[];
  /** Behaviours of which it cannot be told whether they apply. */
  doubtful: { behavior: Behavior; doubt: Unknown }[];
  invariants: Invariant[];
  /** The ids of those that apply by their own scope, and not because another rule names them. */
  inScope: ReadonlySet<string>;
}

export function expectedFailure({
  profile,
  vector,
  method,
}: Pick<Setting, 'profile' | 'vector' | 'method'>): Failure | undefined {
  const { failure: id, failure_category: category } = vector.expected;
  return profile.failures.find((failure) =>
    id === undefined
      ? failure.category === category && failure.methods.includes(method.id)
      : failure.id === id,
  );
}

/** Whether the vector withholds, forges or misuses a signature that the call needs. */
export function isWronglySigned(setting: Pick<Setting, 'profile' | 'vector' | 'method'>): boolean {
  const { substituted_for, signed_inputs, replayed } = setting.vector.authorization;
  const category = expectedFailure(setting)?.category ?? setting.vector.expected.failure_category;
  const isMisused =
    Boolean(substituted_for?.length) || signed_inputs !== undefined || replayed === true;
  return isMisused || category === 'missing_authorization' || category === 'wrong_actor';
}

/** Whether the vector is about who may make the call, so that any amount or recipient will do. */
export function testsAuthority(setting: Pick<Setting, 'profile' | 'vector' | 'method'>): boolean {
  return isWronglySigned(setting) || expectedFailure(setting)?.category === 'unauthorized';
}

export function authorizationRules({
  profile,
  method,
}: Pick<Setting, 'profile' | 'method'>): AuthorizationRule[] {
  return profile.authorization.filter((rule) => rule.methods.includes(method.id));
}

export function behaviorsOf({ profile, method }: Pick<Setting, 'profile' | 'method'>): Behavior[] {
  return profile.behaviors.filter((behavior) => behavior.method === method.id);
}

export function holdBefore(
  predicates: readonly Predicate[],
  setting: Setting,
  before: Snapshot,
): boolean | Unknown {
  const scope = scopeOf(setting, before);
  const moments = { before: scope, after: scope };
  const doubts: { holds: Unknown }[] = [];
  for (const predicate of predicates) {
    const holds = holdsAt(predicate, moments);
    if (holds === false) return false;
    if (holds !== true) doubts.push({ holds });
  }
  if (doubts.length === 0) return true;
  // One precondition that does not apply sets the rule aside, whatever the others come to.
  return foremost(doubts, ['not_applicable', 'failed', 'undecided']) ?? true;
}

/** The behaviours of this kind whose preconditions hold. A failure's must name the one expected. */
export function matchBehaviors(
  setting: Setting,
  before: Snapshot,
  kind: CallResult,
): Pick<Rules, 'behaviors' | 'doubtful'> {
  const failure = expectedFailure(setting);
  const matched: Pick<Rules, 'behaviors' | 'doubtful'> = { behaviors: [], doubtful: [] };
  for (const behavior of behaviorsOf(setting)) {
    if (behavior.kind !== kind) continue;
    if (kind === 'failure' && !(failure && behavior.expect_failures?.includes(failure.id)))
      continue;
    const holds = holdBefore(behavior.preconditions ?? [], setting, before);
    if (holds === true) matched.behaviors.push(behavior);
    else if (holds !== false && holds.result !== 'not_applicable')
      matched.doubtful.push({ behavior, doubt: holds });
  }
  return matched;
}

/** The rules for what happened, whatever was expected. */
export function rulesFor(setting: Setting, before: Snapshot, happened: CallResult): Rules {
  const { profile, vector, method } = setting;
  const wasExpected = vector.expected.outcome === happened || vector.expected.outcome === 'either';
  const matched = matchBehaviors(setting, before, happened);
  const events = matched.behaviors.flatMap((behavior) => behavior.expect_events ?? []);
  const named = new Set([
    ...(wasExpected ? (vector.expected.invariants ?? []) : []),
    ...matched.behaviors.flatMap((behavior) => behavior.invariants ?? []),
    ...profile.events.flatMap((event) =>
      events.includes(event.id) ? (event.correlations ?? []) : [],
    ),
  ]);
  const covers = ({ scope }: Invariant): boolean =>
    scope.outcomes.includes(happened) &&
    (scope.methods.includes('*') || scope.methods.includes(method.id));
  const inScope = new Set(profile.invariants.filter(covers).map(({ id }) => id));
  const invariants = profile.invariants.filter(({ id }) => named.has(id) || inScope.has(id));
  return { ...matched, invariants, inScope };
}
