import { valuesOf, type Catalog } from '../bundle.js';
import type { EventField, EventTopic, WrittenEvent } from '../documents/event.js';
import type { Path } from '../json.js';
import { isValue, lowerType, type DeclaredMethod } from '../lower/entries.js';
import { error, type Problems } from '../problem.js';
import { contextsOf } from './context.js';
import { valueProblems } from './expression.js';
import { widthProblems } from './method.js';
import { reference, references } from './references.js';
import { fieldOfEach, unique } from './uniqueness.js';

function topicLists({ topics, legacy, alternatives = [] }: WrittenEvent): [EventTopic[], Path][] {
  return [
    [topics, ['topics']],
    [legacy?.topics ?? [], ['legacy', 'topics']],
    ...alternatives.map((form, i): [EventTopic[], Path] => [
      form.topics,
      ['alternatives', i, 'topics'],
    ]),
  ];
}

function* topicsAreInOrder(event: WrittenEvent): Problems {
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

function* dataSuitsItsFormat({ data: { format, fields } }: WrittenEvent): Problems {
  const path = ['data', 'fields'];
  yield* unique('field', fieldOfEach(fields, 'name', path));
  if ((format === 'map' || format === 'either') && fields.length === 0) {
    yield error('event-data', path, `the format ${format} needs at least one field`);
  } else if (format === 'scalar' && fields.length > 1) {
    const message = `scalar data is one value, but there are ${fields.length} fields`;
    yield error('event-data', path, message, 'Use the format vec, map or either');
  }
}

function* cardinalityIsARange({ cardinality: { min, max } }: WrittenEvent): Problems {
  if (min <= max) return;
  yield error(
    'event-cardinality',
    ['cardinality', 'min'],
    `min is ${min}, which is above max, ${max}`,
  );
}

function* forbiddenNeverOccurs({ requirement, cardinality, occurrence }: WrittenEvent): Problems {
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

function* referencesResolve(event: WrittenEvent, catalog: Catalog): Problems {
  yield* references(catalog, 'invariants', event.correlations, ['correlations']);
  for (const [id, path] of fieldOfEach(event.ordering, 'before', ['ordering'])) {
    yield* reference(catalog, 'events', id, path);
    if (id === event.id) yield error('event-ordering', path, 'an event cannot precede itself');
  }
}

function emitters({ id }: WrittenEvent, catalog: Catalog): DeclaredMethod[] {
  const expecting = valuesOf(catalog.behaviors).filter((rule) => rule.expect_events?.includes(id));
  return valuesOf(catalog.methods).filter(
    (method) => expecting.some((rule) => rule.method === method.id) || method.events?.includes(id),
  );
}

function* bindingsResolve(event: WrittenEvent, catalog: Catalog): Problems {
  const lists: [(EventTopic | EventField)[], Path][] = topicLists(event);
  lists.push([event.data.fields, ['data', 'fields']]);
  for (const [i, { data }] of (event.alternatives ?? []).entries())
    lists.push([data.fields, ['alternatives', i, 'data', 'fields']]);
  const contexts = contextsOf(catalog, emitters(event, catalog));
  for (const [parts, path] of lists) {
    for (const [index, { type: written, binding }] of parts.entries()) {
      const type = lowerType(written);
      yield* widthProblems(type, [...path, index, 'type']);
      if (!isValue(binding)) continue;
      const slot = { name: 'the bound value', type };
      for (const context of contexts) {
        yield* valueProblems(binding, context, [...path, index, 'binding'], slot);
      }
    }
  }
}

export const EVENT_RULES: ((event: WrittenEvent, catalog: Catalog) => Problems)[] = [
  topicsAreInOrder,
  dataSuitsItsFormat,
  cardinalityIsARange,
  forbiddenNeverOccurs,
  referencesResolve,
  bindingsResolve,
];
