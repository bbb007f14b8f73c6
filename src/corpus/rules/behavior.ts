import type { Behavior } from '../../model/behavior.js';
import type { Catalog } from '../bundle.js';
import { atKey, error } from '../problem.js';
import type { Problems } from '../problem.js';
import { predicateProblems, predicatesProblems } from './predicate.js';
import { reference, references } from './references.js';
import { listed } from './uniqueness.js';

function* referencesResolve(behavior: Behavior, catalog: Catalog): Problems {
  yield* reference(catalog, 'methods', behavior.method, ['method']);
  yield* references(catalog, 'failures', behavior.expect_failures, ['expect_failures']);
  yield* references(catalog, 'events', behavior.expect_events, ['expect_events']);
  yield* references(catalog, 'events', behavior.forbid_events, ['forbid_events']);
  yield* references(catalog, 'invariants', behavior.invariants, ['invariants']);
}

function* expectationsSuitTheKind(behavior: Behavior): Problems {
  const { kind, expect_failures = [], expect_events = [], may_refuse } = behavior;
  const misplaced =
    kind === 'success'
      ? { expect_failures: expect_failures.length > 0 }
      : { expect_events: expect_events.length > 0, may_refuse: may_refuse !== undefined };
  for (const [key, isGiven] of Object.entries(misplaced)) {
    if (!isGiven) continue;
    const message = `a ${kind} behavior cannot have ${key}`;
    yield atKey(error('behavior-kind', [key], message, 'Remove it, or change the kind'));
  }
  if (kind === 'failure' && expect_failures.length === 0) {
    const message = 'a failure behavior must say which failure it expects';
    yield error('behavior-kind', ['kind'], message, 'List it in expect_failures');
  }
}

function* eventsDoNotContradict({ expect_events = [], forbid_events }: Behavior): Problems {
  for (const [id, path] of listed(forbid_events, ['forbid_events'])) {
    if (!expect_events.includes(id)) continue;
    yield error('contradictory-events', path, `event "${id}" is both expected and forbidden`);
  }
}

function* conditionsResolve(behavior: Behavior, catalog: Catalog): Problems {
  const scope = { catalog, method: catalog.methods?.get(behavior.method)?.value };
  const before = { ...scope, beforeCall: true };
  yield* predicatesProblems(behavior.preconditions, before, ['preconditions']);
  if (typeof behavior.may_refuse === 'object') {
    yield* predicateProblems(behavior.may_refuse, before, ['may_refuse']);
  }
  yield* predicatesProblems(behavior.postconditions, scope, ['postconditions']);
}

export const BEHAVIOR_RULES: ((behavior: Behavior, catalog: Catalog) => Problems)[] = [
  referencesResolve,
  expectationsSuitTheKind,
  eventsDoNotContradict,
  conditionsResolve,
];
