import type { Catalog } from '../bundle.js';
import type { WrittenBehavior } from '../documents/behavior.js';
import { kindOf } from '../lower/entries.js';
import { atKey, error, type Problems } from '../problem.js';
import { contextOf, type RuleContext } from './context.js';
import { conditionProblems, conditionsProblems } from './expression.js';
import { reference, references } from './references.js';
import { listed } from './uniqueness.js';

function* referencesResolve(behavior: WrittenBehavior, catalog: Catalog): Problems {
  yield* reference(catalog, 'methods', behavior.method, ['method']);
  yield* references(catalog, 'failures', behavior.expect_failures, ['expect_failures']);
  yield* references(catalog, 'events', behavior.expect_events, ['expect_events']);
  yield* references(catalog, 'events', behavior.forbid_events, ['forbid_events']);
  yield* references(catalog, 'invariants', behavior.invariants, ['invariants']);
}

function* expectationsSuitTheKind(behavior: WrittenBehavior): Problems {
  const { expect_failures = [], expect_events = [], may_refuse } = behavior;
  const kind = kindOf(behavior);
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

function* eventsDoNotContradict({ expect_events = [], forbid_events }: WrittenBehavior): Problems {
  for (const [id, path] of listed(forbid_events, ['forbid_events'])) {
    if (!expect_events.includes(id)) continue;
    yield error('contradictory-events', path, `event "${id}" is both expected and forbidden`);
  }
}

function* conditionsHaveOneName(behavior: WrittenBehavior): Problems {
  for (const [short, long] of [
    ['when', 'preconditions'],
    ['then', 'postconditions'],
  ] as const) {
    if (behavior[short] === undefined || behavior[long] === undefined) continue;
    const message = `"${long}" is another spelling of "${short}", which is also given`;
    yield atKey(error('two-spellings', [long], message, 'Keep one'));
  }
}

function* conditionsResolve(behavior: WrittenBehavior, catalog: Catalog): Problems {
  const after = contextOf(catalog, catalog.methods?.get(behavior.method)?.value);
  const before: RuleContext = { ...after, moment: 'before' };
  for (const key of ['when', 'preconditions'] as const)
    yield* conditionsProblems(behavior[key], before, [key]);
  if (behavior.may_refuse !== undefined && behavior.may_refuse !== true)
    yield* conditionProblems(behavior.may_refuse, before, ['may_refuse']);
  for (const key of ['then', 'postconditions'] as const)
    yield* conditionsProblems(behavior[key], after, [key]);
}

export const BEHAVIOR_RULES: ((behavior: WrittenBehavior, catalog: Catalog) => Problems)[] = [
  referencesResolve,
  expectationsSuitTheKind,
  eventsDoNotContradict,
  conditionsHaveOneName,
  conditionsResolve,
];
