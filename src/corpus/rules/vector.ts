import type { Interfaces } from '../../expr/typing.js';
import type { Catalog } from '../bundle.js';
import type { AssertionsDocument, VectorDocument } from '../documents/vector.js';
import { UNKNOWN_CATALOG } from '../inheritance.js';
import { atKey, warning, type Problem, type Problems } from '../problem.js';
import { CALL_RULES } from './call.js';
import { contextOf, ownContext, type RuleContext } from './context.js';
import { EXPECTATION_RULES } from './expectation.js';
import { conditionProblems } from './expression.js';
import { FIXTURE_RULES } from './fixture.js';
import { contextAfter, rulesOfStepsResolve } from './given.js';
import { uniqueIds } from './uniqueness.js';

const VECTOR_RULES = [...FIXTURE_RULES, rulesOfStepsResolve, ...CALL_RULES, ...EXPECTATION_RULES];

/** One that names a function is checked again when the wasm is at hand. */
export function vectorProblems(
  vector: VectorDocument,
  catalog: Catalog,
  contracts?: Interfaces,
): Problem[] {
  const actors = new Map(vector.fixtures.actors.map(({ name, kind }) => [name, kind]));
  const context: RuleContext =
    vector.function === undefined
      ? { ...contextOf(catalog, catalog.methods?.get(vector.method ?? '')?.value), actors }
      : { ...ownContext(vector.function, contracts), catalog, actors };
  return VECTOR_RULES.flatMap((rule) => [
    ...rule(vector, contextAfter(vector.given ?? [], context)),
  ]);
}

export function* assertionsProblems({ assertions }: AssertionsDocument): Problems {
  const message = 'a standalone assertions document is checked, but no run evaluates it';
  const fix = 'To run them, put these assertions in a vector';
  yield atKey(warning('standalone-assertions', ['assertions'], message, fix));
  yield* uniqueIds(assertions, ['assertions']);
  for (const [index, { predicate }] of assertions.entries()) {
    const path = ['assertions', index, 'predicate'];
    yield* conditionProblems(predicate, contextOf(UNKNOWN_CATALOG), path);
  }
}
