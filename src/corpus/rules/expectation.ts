import type { ValueType } from '../../model/value-type.js';
import { listOf } from '../../model/wording.js';
import { valuesOf } from '../bundle.js';
import type { WrittenEvent } from '../documents/event.js';
import type { Resource, VectorDocument, WrittenRequiredEvent } from '../documents/vector.js';
import type { Path } from '../json.js';
import { lowerType } from '../lower/entries.js';
import { atKey, error, warning, type Problems } from '../problem.js';
import { declaredActor, type RuleContext } from './context.js';
import { conditionProblems, valueProblems } from './expression.js';
import { reference, references } from './references.js';
import { fieldOfEach, listed, unique } from './uniqueness.js';

function* kindAgreesWithOutcome({ kind, expected: { outcome } }: VectorDocument): Problems {
  const due = kind === 'negative' ? 'failure' : kind === 'positive' ? 'success' : outcome;
  if (outcome === due) return;
  const message = `a ${kind} vector must expect ${due}, but this one expects ${outcome}`;
  yield error('kind-outcome', ['expected', 'outcome'], message, 'Change the outcome or the kind');
}

function* onlyFailuresNameAFailure({ profile, expected, function: own }: VectorDocument): Problems {
  const named = (['failure', 'failure_category'] as const).filter((key) => key in expected);
  if (expected.outcome !== 'failure') {
    for (const key of named) {
      const message = `a vector whose outcome is ${expected.outcome} cannot name a ${key}`;
      yield atKey(error('needless-failure', ['expected', key], message, 'Remove it'));
    }
  } else if (named.length === 0 && own === undefined) {
    const fix = profile === '*' ? 'Add "failure_category"' : 'Add "failure" or "failure_category"';
    const message = 'the vector expects a failure, but does not say which';
    yield error('unnamed-failure', ['expected', 'outcome'], message, fix);
  } else if (profile === '*' && expected.failure !== undefined) {
    const message = "a wildcard vector cannot name one profile's failure";
    yield error('wildcard-failure', ['expected', 'failure'], message, 'Name a failure_category');
  }
}

function* failureIsDeclared(vector: VectorDocument, { catalog }: RuleContext): Problems {
  const { profile, expected } = vector;
  const method = catalog.methods?.get(vector.method ?? '')?.value;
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

function* returnIsTyped(
  { expected: { returns, outcome } }: VectorDocument,
  context: RuleContext,
): Problems {
  if (returns === undefined) return;
  const path = ['expected', 'returns'];
  if (outcome === 'failure') {
    const message = 'a call that fails returns nothing, so this is never checked';
    yield atKey(warning('needless-return', path, message, 'Remove it'));
  }
  const method = outcome === 'failure' ? undefined : context.method;
  const slot = method ? { name: `the result of ${method.name}`, type: method.returns } : undefined;
  yield* valueProblems(returns, context, path, slot);
}

const REQUIRED = ['expected', 'events', 'required'];
const FORBIDDEN = ['expected', 'events', 'forbidden'];

function* failureRequiresNoEvents({ expected: { outcome, events } }: VectorDocument): Problems {
  if (outcome !== 'failure' || (events?.required ?? []).length === 0) return;
  const message = 'a call that must fail cannot be required to emit events';
  yield atKey(error('failure-events', REQUIRED, message, 'Remove them, or list them as forbidden'));
}

function* eventsAreDeclared(
  { expected: { events, outcome } }: VectorDocument,
  context: RuleContext,
): Problems {
  const { required = [], forbidden } = events ?? {};
  yield* references(context.catalog, 'events', forbidden, FORBIDDEN);
  if (outcome === 'failure') return;
  for (const [index, expectation] of required.entries()) {
    const path = [...REQUIRED, index];
    yield* reference(context.catalog, 'events', expectation.event, [...path, 'event']);
    const definition = context.catalog.events?.get(expectation.event)?.value;
    yield* eventValuesAreTyped(expectation, definition, { ...context, variables: undefined }, path);
  }
  for (const [id, path] of listed(forbidden, FORBIDDEN)) {
    if (required.some(({ event }) => event === id)) {
      yield error('contradictory-events', path, `event "${id}" is both required and forbidden`);
    }
  }
}

function* eventValuesAreTyped(
  expectation: WrittenRequiredEvent,
  definition: WrittenEvent | undefined,
  context: RuleContext,
  path: Path,
): Problems {
  const declared = definition && {
    topics: definition.topics.map(({ index, type }) => ({
      name: `topic ${index}`,
      type: lowerType(type),
    })),
    data: definition.data.fields.map(({ name, type: written, optional }) => {
      const type = lowerType(written);
      const orAbsent: ValueType = optional ? { kind: 'option', some: type } : type;
      return { name: `field "${name}"`, type: orAbsent };
    }),
  };
  for (const part of ['topics', 'data'] as const) {
    for (const [index, value] of (expectation[part] ?? []).entries()) {
      const at = [...path, part, index];
      yield* valueProblems(value, context, at, declared?.[part][index]);
      if (index === declared?.[part].length) {
        const noun = part === 'topics' ? 'topics' : 'data fields';
        const message = `there are more ${noun} than the ${index} of event "${expectation.event}"`;
        yield error('event-arity', at, message, 'Remove the rest');
      }
    }
  }
}

function invariantsAreDeclared({ expected }: VectorDocument, { catalog }: RuleContext): Problems {
  return references(catalog, 'invariants', expected.invariants, ['expected', 'invariants']);
}

const STATE = ['expected', 'state_assertions'];

function assertionIdsAreUnique({ expected, assertions }: VectorDocument): Problems {
  const ids = [
    ...fieldOfEach(expected.state_assertions, 'id', STATE),
    ...fieldOfEach(assertions, 'id', ['assertions']),
  ];
  return unique('assertion id', ids, 'duplicate-id');
}

function* assertionsResolve(
  { expected, assertions = [] }: VectorDocument,
  context: RuleContext,
): Problems {
  for (const [index, { resource, predicate }] of (expected.state_assertions ?? []).entries()) {
    yield* resourceProblems(resource, context, [...STATE, index, 'resource']);
    yield* conditionProblems(predicate, context, [...STATE, index, 'predicate']);
  }
  for (const [index, { predicate }] of assertions.entries()) {
    yield* conditionProblems(predicate, context, ['assertions', index, 'predicate']);
  }
}

function* resourceProblems(resource: Resource, context: RuleContext, path: Path): Problems {
  switch (resource.kind) {
    case 'balance':
      yield* declaredActor(context, resource.account, [...path, 'account']);
      return;
    case 'allowance':
      yield* declaredActor(context, resource.from, [...path, 'from']);
      yield* declaredActor(context, resource.spender, [...path, 'spender']);
      return;
    case 'custom':
      yield* valueProblems(resource.read, context, [...path, 'read']);
      return;
    case 'total_supply':
    case 'ledger_sequence':
      return;
  }
}

export const EXPECTATION_RULES: ((vector: VectorDocument, context: RuleContext) => Problems)[] = [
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
