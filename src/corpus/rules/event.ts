import type { EventDefinition, EventField, EventTopic } from '../../model/event.js';
import type { Method } from '../../model/method.js';
import { valuesOf } from '../bundle.js';
import type { Catalog } from '../bundle.js';
import type { Path } from '../json.js';
import { error } from '../problem.js';
import type { Problems } from '../problem.js';
import { expressionProblems } from './expression.js';
import { widthProblems } from './method.js';
import { reference, references } from './references.js';
import { scopesOf } from './scope.js';
import { fieldOfEach, unique } from './uniqueness.js';

function topicLists({ topics, legacy }: EventDefinition): [EventTopic[], Path][] {
  return [
    [topics, ['topics']],
    [legacy?.topics ?? [], ['legacy', 'topics']],
  ];
}

function* topicsAreInOrder(event: EventDefinition): Problems {
  for (const [topics, path] of topicLists(event)) {
    const stray = topics.findIndex(({ index }, position) => index !== position);
    if (stray === -1) continue;
    const fix = 'List every topic in order, from index 0';
    yield error(
      'topic-index',
      [...path, stray, 'index'],
      `this topic must have index ${stray}`,
      fix,
    );
  }
}

function* dataSuitsItsFormat({ data: { format, fields } }: EventDefinition): Problems {
  const path = ['data', 'fields'];
  yield* unique('field', fieldOfEach(fields, 'name', path));
  if ((format === 'map' || format === 'either') && fields.length === 0) {
    yield error('event-data', path, `the format ${format} needs at least one field`);
  } else if (format === 'scalar' && fields.length > 1) {
    const message = `scalar data is one value, but there are ${fields.length} fields`;
    yield error('event-data', path, message, 'Use the format vec, map or either');
  }
}

function* cardinalityIsARange({ cardinality: { min, max } }: EventDefinition): Problems {
  if (min <= max) return;
  yield error(
    'event-cardinality',
    ['cardinality', 'min'],
    `min is ${min}, which is above max, ${max}`,
  );
}

function* forbiddenNeverOccurs({
  requirement,
  cardinality,
  occurrence,
}: EventDefinition): Problems {
  if (requirement !== 'forbidden') return;
  if (cardinality.max > 0) {
    const message = 'a forbidden event cannot occur';
    yield error('forbidden-event', ['cardinality', 'max'], message, 'Set min and max to 0');
  }
  if (occurrence !== 'on_failure') {
    const message = `a forbidden event cannot have the occurrence ${occurrence}`;
    yield error('forbidden-event', ['occurrence'], message, 'Write on_failure');
  }
}

function* referencesResolve(event: EventDefinition, catalog: Catalog): Problems {
  yield* references(catalog, 'invariants', event.correlations, ['correlations']);
  for (const [id, path] of fieldOfEach(event.ordering, 'before', ['ordering'])) {
    yield* reference(catalog, 'events', id, path);
    if (id === event.id) yield error('event-ordering', path, 'an event cannot precede itself');
  }
}

function emitters({ id }: EventDefinition, catalog: Catalog): Method[] {
  const expecting = valuesOf(catalog.behaviors).filter((rule) => rule.expect_events?.includes(id));
  return valuesOf(catalog.methods).filter(
    (method) => expecting.some((rule) => rule.method === method.id) || method.events?.includes(id),
  );
}

function* bindingsResolve(event: EventDefinition, catalog: Catalog): Problems {
  const lists: [(EventTopic | EventField)[], Path][] = topicLists(event);
  lists.push([event.data.fields, ['data', 'fields']]);
  const scopes = scopesOf(catalog, emitters(event, catalog));
  for (const [parts, path] of lists) {
    for (const [index, { type, binding }] of parts.entries()) {
      yield* widthProblems(type, [...path, index, 'type']);
      if (binding.kind === 'unconstrained' || binding.kind === 'state_after') continue;
      const slot = { name: 'the bound value', type };
      for (const scope of scopes) {
        yield* expressionProblems(binding, scope, [...path, index, 'binding'], slot);
      }
    }
  }
}

export const EVENT_RULES: ((event: EventDefinition, catalog: Catalog) => Problems)[] = [
  topicsAreInOrder,
  dataSuitsItsFormat,
  cardinalityIsARange,
  forbiddenNeverOccurs,
  referencesResolve,
  bindingsResolve,
];
