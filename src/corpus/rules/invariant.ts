import type { Invariant } from '../../model/invariant.js';
import { valuesOf } from '../bundle.js';
import type { Catalog } from '../bundle.js';
import type { Problems } from '../problem.js';
import { expressionProblems } from './expression.js';
import { predicateProblems } from './predicate.js';
import { methodsOf, reference } from './references.js';
import { scopesOf } from './scope.js';
import { listed, unique } from './uniqueness.js';

function* scopeResolves({ scope }: Invariant, catalog: Catalog): Problems {
  const methods = listed(scope.methods, ['scope', 'methods']);
  yield* unique('method', methods);
  yield* unique('outcome', listed(scope.outcomes, ['scope', 'outcomes']));
  for (const [id, path] of methods) {
    if (id !== '*') yield* reference(catalog, 'methods', id, path);
  }
}

/** An `input` must be an argument of every method in scope. */
function* expressionsResolve(invariant: Invariant, catalog: Catalog): Problems {
  const methods = invariant.scope.methods.includes('*')
    ? valuesOf(catalog.methods).filter(({ requirement }) => requirement !== 'forbidden')
    : methodsOf(catalog, invariant.scope.methods);
  for (const scope of scopesOf(catalog, methods)) {
    if (invariant.kind === 'frame') {
      for (const [index, read] of (invariant.except ?? []).entries()) {
        yield* expressionProblems(read, scope, ['except', index]);
      }
    } else if ('predicate' in invariant) {
      const hasMember = invariant.kind === 'bounds';
      yield* predicateProblems(invariant.predicate, { ...scope, hasMember }, ['predicate']);
    }
  }
}

export const INVARIANT_RULES: ((invariant: Invariant, catalog: Catalog) => Problems)[] = [
  scopeResolves,
  expressionsResolve,
];
