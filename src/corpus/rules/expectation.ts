import type { EventDefinition } from '../../model/event.js';
import type { ValueType } from '../../model/value-type.js';
import type { RequiredEvent, Resource, Vector } from '../../model/vector.js';
import { valuesOf } from '../bundle.js';
import type { Path } from '../json.js';
import { atKey, error, warning } from '../problem.js';
import type { Problems } from '../problem.js';
import { listOf } from '../wording.js';
import { expressionProblems } from './expression.js';
import { predicateProblems } from './predicate.js';
import { reference, references } from './references.js';
import { declaredActor } from './scope.js';
import type { Scope } from './scope.js';
import { fieldOfEach, listed, unique } from './uniqueness.js';

function* kindAgreesWithOutcome({ kind, expected: { outcome } }: Vector): Problems {
  const due = kind === 'negative' ? 'failure' : kind === 'positive' ? 'success' : outcome;
  if (outcome === due) return;
  const message = `a ${kind} vector must expect ${due}, but this one expects ${outcome}`;
  yield error('kind-outcome', ['expected', 'outcome'], message, 'Change the outcome or the kind');
}

function* onlyFailuresNameAFailure({ profile, expected }: Vector): Problems {
  const named = (['failure', 'failure_category'] as const).filter((key) => key in expected);
  if (expected.outcome !== 'failure') {
    for (const key of named) {
      const message = `a vector whose outcome is ${expected.outcome} cannot name a ${key}`;
      yield atKey(error('needless-failure', ['expected', key], message, 'Remove it'));
    }
  } else if (named.length === 0) {
    const fix = profile === '*' ? 'Add "failure_category"' : 'Add "failure" or "failure_category"';
    const message = 'the vector expects a failure, but does not say which';
    yield error('unnamed-failure', ['expected', 'outcome'], message, fix);
  } else if (profile === '*' && expected.failure !== undefined) {
    const message = "a wildcard vector cannot name one profile's failure";
    yield error('wildcard-failure', ['expected', 'failure'], message, 'Name a failure_category');
  }
}

function* failureIsDeclared({ profile, expected }: Vector, { catalog, method }: Scope): Problems {
  if (expected.outcome !== 'failure' || catalog.failures === undefined) return;
  const id = profile === '*' ? undefined : expected.failure;
  const category = expected.failure_category;
  yield* reference(catalog, 'failures', id, ['expected', 'failure']);
  if (method === undefined) return;
  const possible = valuesOf(catalog.failures).filter(({ methods }) => methods.includes(method.id));
  const named = id === undefined ? undefined : catalog.failures.get(id)?.value;
  const categoryPath = ['expected', 'failure_category'];
  if (named && !possible.includes(named)) {
    const message = `failure "${named.id}" is not declared for ${method.id}`;
    const fix = `For that method the profile declares ${listOf(possible.map((each) => each.id))}`;
    yield error('failure-method', ['expected', 'failure'], message, fix);
  } else if (named && category && category !== named.category) {
    const message = `failure "${named.id}" has the category ${named.category}, not ${category}`;
    yield error('failure-category', categoryPath, message, 'Remove failure_category');
  } else if (category && !possible.some((each) => each.category === category)) {
    const message = `no failure of ${method.id} has the category ${category}`;
    const categories = new Set(possible.map((each) => each.category));
    const fix = `For that method the profile declares ${listOf(categories)}`;
    yield error('failure-category', categoryPath, message, fix);
  }
}

function* returnIsTyped({ expected: { returns, outcome } }: Vector, scope: Scope): Problems {
  if (returns === undefined) return;
  const path = ['expected', 'returns'];
  if (outcome === 'failure') {
    const message = 'a call that fails returns nothing, so this is never checked';
    yield atKey(warning('needless-return', path, message, 'Remove it'));
  }
  const method = outcome === 'failure' ? undefined : scope.method;
  const slot = method && { name: `the result of ${method.name}`, type: method.returns.type };
  yield* expressionProblems(returns, scope, path, slot);
}

const REQUIRED = ['expected', 'events', 'required'];
const FORBIDDEN = ['expected', 'events', 'forbidden'];

function* failureRequiresNoEvents({ expected: { outcome, events } }: Vector): Problems {
  if (outcome !== 'failure' || (events?.required ?? []).length === 0) return;
  const message = 'a call that must fail cannot be required to emit events';
  yield atKey(error('failure-events', REQUIRED, message, 'Remove them, or list them as forbidden'));
}

function* eventsAreDeclared({ expected: { events, outcome } }: Vector, scope: Scope): Problems {
  const { required = [], forbidden } = events ?? {};
  yield* references(scope.catalog, 'events', forbidden, FORBIDDEN);
  if (outcome === 'failure') return;
  for (const [index, expectation] of required.entries()) {
    const path = [...REQUIRED, index];
    yield* reference(scope.catalog, 'events', expectation.event, [...path, 'event']);
    const definition = scope.catalog.events?.get(expectation.event)?.value;
    yield* eventValuesAreTyped(expectation, definition, scope, path);
  }
  for (const [id, path] of listed(forbidden, FORBIDDEN)) {
    if (required.some(({ event }) => event === id)) {
      yield error('contradictory-events', path, `event "${id}" is both required and forbidden`);
    }
  }
}

function* eventValuesAreTyped(
  expectation: RequiredEvent,
  definition: EventDefinition | undefined,
  scope: Scope,
  path: Path,
): Problems {
  const declared = definition && {
    topics: definition.topics.map(({ index, type }) => ({ name: `topic ${index}`, type })),
    data: definition.data.fields.map(({ name, type, optional }) => {
      const orAbsent: ValueType = optional ? { kind: 'option', some: type } : type;
      return { name: `field "${name}"`, type: orAbsent };
    }),
  };
  for (const part of ['topics', 'data'] as const) {
    for (const [index, value] of (expectation[part] ?? []).entries()) {
      const at = [...path, part, index];
      yield* expressionProblems(value, scope, at, declared?.[part][index]);
      if (index === declared?.[part].length) {
        const noun = part === 'topics' ? 'topics' : 'data fields';
        const message = `there are more ${noun} than the ${index} of event "${expectation.event}"`;
        yield error('event-arity', at, message, 'Remove the rest');
      }
    }
  }
}

function invariantsAreDeclared({ expected }: Vector, { catalog }: Scope): Problems {
  return references(catalog, 'invariants', expected.invariants, ['expected', 'invariants']);
}

const STATE = ['expected', 'state_assertions'];

function assertionIdsAreUnique({ expected, assertions }: Vector): Problems {
  const ids = [
    ...fieldOfEach(expected.state_assertions, 'id', STATE),
    ...fieldOfEach(assertions, 'id', ['assertions']),
  ];
  return unique('assertion id', ids, 'duplicate-id');
}

function* assertionsResolve({ expected, assertions = [] }: Vector, scope: Scope): Problems {
  for (const [index, { resource, predicate }] of (expected.state_assertions ?? []).entries()) {
    yield* resourceProblems(resource, scope, [...STATE, index, 'resource']);
    yield* predicateProblems(predicate, scope, [...STATE, index, 'predicate']);
  }
  for (const [index, { predicate }] of assertions.entries()) {
    yield* predicateProblems(predicate, scope, ['assertions', index, 'predicate']);
  }
}

function* resourceProblems(resource: Resource, scope: Scope, path: Path): Problems {
  switch (resource.kind) {
    case 'balance':
      yield* declaredActor(scope, resource.account, [...path, 'account']);
      return;
    case 'allowance':
      yield* declaredActor(scope, resource.from, [...path, 'from']);
      yield* declaredActor(scope, resource.spender, [...path, 'spender']);
      return;
    case 'custom':
      yield* expressionProblems(resource.read, scope, [...path, 'read']);
      return;
    case 'total_supply':
    case 'ledger_sequence':
      return;
  }
}

export const EXPECTATION_RULES: ((vector: Vector, scope: Scope) => Problems)[] = [
  kindAgreesWithOutcome,
  onlyFailuresNameAFailure,
  failureIsDeclared,
  returnIsTyped,
  failureRequiresNoEvents,
  eventsAreDeclared,
  invariantsAreDeclared,
  assertionIdsAreUnique,
  assertionsResolve,
];
