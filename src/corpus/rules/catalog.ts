import { primitive } from '../../model/value-type.js';
import type { Catalog, CatalogSection } from '../bundle.js';
import type { RuleText } from '../documents/expression.js';
import type { PlacedProblem } from '../findings.js';
import type { Problems } from '../problem.js';
import { AUTHORIZATION_RULES } from './authorization.js';
import { BEHAVIOR_RULES } from './behavior.js';
import { contextOf } from './context.js';
import { EVENT_RULES } from './event.js';
import { valueProblems } from './expression.js';
import { FAILURE_RULES } from './failure.js';
import { INVARIANT_RULES } from './invariant.js';
import { METHOD_RULES } from './method.js';

/** Holds each entry of a profile to the rules of its section, whose paths start at the entry. */
export function catalogFindings(catalog: Catalog): PlacedProblem[] {
  const check = <T>(
    section: CatalogSection<T>,
    rules: ((entry: T, catalog: Catalog) => Problems)[],
  ): PlacedProblem[] =>
    [...(section?.values() ?? [])].flatMap(({ value, origin, path }) =>
      rules
        .flatMap((rule) => [...rule(value, catalog)])
        .map((problem) => ({ origin, problem: { ...problem, path: [...path, ...problem.path] } })),
    );
  return [
    ...check(catalog.methods, METHOD_RULES),
    ...check(catalog.authorization, AUTHORIZATION_RULES),
    ...check(catalog.events, EVENT_RULES),
    ...check(catalog.behaviors, BEHAVIOR_RULES),
    ...check(catalog.invariants, INVARIANT_RULES),
    ...check(catalog.failures, FAILURE_RULES),
    ...check(catalog.contracts, [givesAnAddress]),
  ];
}

/** It names no other contract, so that none can lead back to itself. */
function givesAnAddress(text: RuleText, catalog: Catalog): Problems {
  const context = { ...contextOf(catalog), method: null, contracts: undefined };
  const slot = { name: "a contract's address", type: primitive('address') };
  return valueProblems(text, { ...context, moment: 'before' }, [], slot);
}
