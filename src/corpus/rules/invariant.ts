import { primitive } from '../../model/value-type.js';
import { valuesOf, type Catalog } from '../bundle.js';
import type { WrittenInvariant } from '../documents/invariant.js';
import { MEMBER } from '../lower/expression.js';
import type { Problems } from '../problem.js';
import { contextsOf } from './context.js';
import { callProblems, conditionProblems } from './expression.js';
import { methodsOf, reference } from './references.js';
import { listed, unique } from './uniqueness.js';

function* scopeResolves({ scope }: WrittenInvariant, catalog: Catalog): Problems {
  const methods = listed(scope.methods, ['scope', 'methods']);
  yield* unique('method', methods);
  yield* unique('outcome', listed(scope.outcomes, ['scope', 'outcomes']));
  for (const [id, path] of methods) {
    if (id !== '*') yield* reference(catalog, 'methods', id, path);
  }
}

/** An `input` must be an argument of every method in scope. */
function* expressionsResolve(invariant: WrittenInvariant, catalog: Catalog): Problems {
  const methods = invariant.scope.methods.includes('*')
    ? valuesOf(catalog.methods).filter(({ requirement }) => requirement !== 'forbidden')
    : methodsOf(catalog, invariant.scope.methods);
  for (const context of contextsOf(catalog, methods)) {
    if (invariant.kind === 'frame') {
      for (const [index, read] of (invariant.except ?? []).entries()) {
        yield* callProblems(read, context, ['except', index]);
      }
    } else if ('predicate' in invariant) {
      const variables = new Map(invariant.kind === 'bounds' ? [[MEMBER, primitive('i128')]] : []);
      yield* conditionProblems(invariant.predicate, { ...context, variables }, ['predicate']);
    }
  }
}

export const INVARIANT_RULES: ((invariant: WrittenInvariant, catalog: Catalog) => Problems)[] = [
  scopeResolves,
  expressionsResolve,
];
