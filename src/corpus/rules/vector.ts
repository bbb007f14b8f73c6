import type { AssertionsDocument, Vector } from '../../model/vector.js';
import type { Catalog } from '../bundle.js';
import { UNKNOWN_CATALOG } from '../inheritance.js';
import { atKey, warning } from '../problem.js';
import type { Problem, Problems } from '../problem.js';
import { CALL_RULES } from './call.js';
import { EXPECTATION_RULES } from './expectation.js';
import { FIXTURE_RULES } from './fixture.js';
import { predicateProblems } from './predicate.js';
import type { Scope } from './scope.js';
import { uniqueIds } from './uniqueness.js';

const VECTOR_RULES = [...FIXTURE_RULES, ...CALL_RULES, ...EXPECTATION_RULES];

export function vectorProblems(vector: Vector, catalog: Catalog): Problem[] {
  const scope: Scope = {
    catalog,
    method: catalog.methods?.get(vector.method)?.value,
    actors: new Map(vector.fixtures.actors.map(({ name, kind }) => [name, kind])),
  };
  return VECTOR_RULES.flatMap((rule) => [...rule(vector, scope)]);
}

export function* assertionsProblems({ assertions }: AssertionsDocument): Problems {
  const message = 'a standalone assertions document is checked, but no run evaluates it';
  const fix = 'To run them, put these assertions in a vector';
  yield atKey(warning('standalone-assertions', ['assertions'], message, fix));
  yield* uniqueIds(assertions, ['assertions']);
  for (const [index, { predicate }] of assertions.entries()) {
    const path = ['assertions', index, 'predicate'];
    yield* predicateProblems(predicate, { catalog: UNKNOWN_CATALOG }, path);
  }
}
