import type { EventDefinition } from '../../model/event.js';
import type { Failure } from '../../model/failure.js';
import type { Vector, VectorKind } from '../../model/vector.js';
import { valuesOf } from '../bundle.js';
import type { Bundle, Catalog, Section } from '../bundle.js';
import type { Finding } from '../findings.js';
import { atKey, warning } from '../problem.js';
import type { Problems } from '../problem.js';

// A profile without a negative vector is an error, and is reported as one.
const ADVISED_KINDS: VectorKind[] = [
  'positive',
  'boundary',
  'authorization',
  'event',
  'state',
  'invariant',
];

export function* missingKinds({ ref, home }: Bundle, vectors: Vector[]): Problems {
  if (home.isExample) return;
  for (const kind of ADVISED_KINDS) {
    if (vectors.some((vector) => vector.kind === kind)) continue;
    const message = `${ref} has no ${kind} vector`;
    yield atKey(
      warning('missing-kind', ['includes', 'vectors'], message, `Add one with kind: ${kind}`),
    );
  }
}

export function unexercised({ ref, catalog }: Bundle, vectors: Vector[]): Finding[] {
  const find = <T extends { id: string; requirement?: string }>(
    noun: string,
    section: Section<T>,
    exercises: (vector: Vector, entry: T) => boolean,
  ): Finding[] =>
    [...(section?.values() ?? [])]
      .filter(({ value }) => value.requirement !== 'forbidden')
      .filter(({ value }) => !vectors.some((vector) => exercises(vector, value)))
      .map(({ value, origin, path }) => {
        const message = `no vector of ${ref} exercises the ${noun} "${value.id}"`;
        return { origin, problem: warning(`unexercised-${noun}`, [...path, 'id'], message) };
      });
  return [
    ...find('method', catalog.methods, (vector, { id }) => vector.method === id),
    ...find('failure', catalog.failures, exercisesFailure),
    ...find('event', catalog.behaviors && catalog.events, (vector, event) =>
      exercisesEvent(vector, event, catalog),
    ),
  ];
}

function exercisesFailure({ method, expected }: Vector, failure: Failure): boolean {
  if (expected.failure !== undefined) return expected.failure === failure.id;
  return expected.failure_category === failure.category && failure.methods.includes(method);
}

function exercisesEvent(
  { method, expected }: Vector,
  { id }: EventDefinition,
  catalog: Catalog,
): boolean {
  if (expected.events?.required?.some(({ event }) => event === id)) return true;
  if (expected.outcome !== 'success') return false;
  const expecting = valuesOf(catalog.behaviors).filter((behavior) => behavior.method === method);
  return [
    catalog.methods?.get(method)?.value.events,
    ...expecting.map((rule) => rule.expect_events),
  ].some((events) => events?.includes(id));
}
