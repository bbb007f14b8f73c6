import { dirname } from 'node:path';
import { valuesOf, type Bundle, type Catalog, type CatalogSection } from '../bundle.js';
import type { WrittenEvent } from '../documents/event.js';
import type { WrittenFailure } from '../documents/failure.js';
import type { VectorDocument, VectorKind } from '../documents/vector.js';
import type { PlacedProblem } from '../findings.js';
import type { DeclaredMethod } from '../lower/entries.js';
import { atKey, warning, type Problems } from '../problem.js';

// A profile without a negative vector is an error, and is reported as one.
const ADVISED_KINDS: VectorKind[] = [
  'positive',
  'boundary',
  'authorization',
  'event',
  'state',
  'invariant',
];

export function* missingKinds(
  { ref, home, manifest, catalog }: Bundle,
  vectors: VectorDocument[],
): Problems {
  if (home.isExample || manifest.value.safeguards) return;
  for (const kind of ADVISED_KINDS) {
    const isMoot =
      kind === 'event' && manifest.value.family !== undefined && catalog.events?.size === 0;
    if (isMoot || vectors.some((vector) => vector.kind === kind)) continue;
    const message = `${ref} has no ${kind} vector`;
    yield atKey(
      warning('missing-kind', ['includes', 'vectors'], message, `Add one with kind: ${kind}`),
    );
  }
}

export function unexercised(
  { ref, catalog, home }: Bundle,
  vectors: VectorDocument[],
): PlacedProblem[] {
  const find = <T extends { id: string; requirement?: string }>(
    noun: string,
    section: CatalogSection<T>,
    exercises: (vector: VectorDocument, entry: T) => boolean,
  ): PlacedProblem[] =>
    [...(section?.values() ?? [])]
      // What it inherits is for the bundle that declares it to exercise.
      .filter(({ origin }) => dirname(origin.file) === home.folder)
      .filter(({ value }) => value.requirement !== 'forbidden')
      .filter(({ value }) => !vectors.some((vector) => exercises(vector, value)))
      .map(({ value, origin, path }) => {
        const message = `no vector of ${ref} exercises the ${noun} "${value.id}"`;
        return { origin, problem: warning(`unexercised-${noun}`, [...path, 'id'], message) };
      });
  return [
    ...find('method', catalog.methods, exercisesMethod),
    ...find('failure', catalog.failures, exercisesFailure),
    ...find('event', catalog.behaviors && catalog.events, (vector, event) =>
      exercisesEvent(vector, event, catalog),
    ),
  ];
}

/** What the standard does not name may be there only to lead to a state, or to read it. */
function exercisesMethod(
  { method, given = [] }: VectorDocument,
  { id, extension, found_by_setup }: DeclaredMethod,
): boolean {
  const leadsUp = given.some((step) => 'call' in step && step.call === id);
  return method === id || extension === true || (found_by_setup !== undefined && leadsUp);
}

function exercisesFailure({ method, expected }: VectorDocument, failure: WrittenFailure): boolean {
  if (expected.failure !== undefined) return expected.failure === failure.id;
  return expected.failure_category === failure.category && failure.methods.includes(method ?? '');
}

function exercisesEvent(
  { method, expected }: VectorDocument,
  { id }: WrittenEvent,
  catalog: Catalog,
): boolean {
  if (expected.events?.required?.some(({ event }) => event === id)) return true;
  if (expected.outcome !== 'success' || method === undefined) return false;
  const expecting = valuesOf(catalog.behaviors).filter((behavior) => behavior.method === method);
  return [
    catalog.methods?.get(method)?.value.events,
    ...expecting.map((rule) => rule.expect_events),
  ].some((events) => events?.includes(id));
}
