import type { Catalog, Section } from '../bundle.js';
import type { Finding } from '../findings.js';
import type { Problems } from '../problem.js';
import { AUTHORIZATION_RULES } from './authorization.js';
import { BEHAVIOR_RULES } from './behavior.js';
import { EVENT_RULES } from './event.js';
import { FAILURE_RULES } from './failure.js';
import { INVARIANT_RULES } from './invariant.js';
import { METHOD_RULES } from './method.js';

/** Holds each entry of a profile to the rules of its section, whose paths start at the entry. */
export function catalogFindings(catalog: Catalog): Finding[] {
  const check = <T>(
    section: Section<T>,
    rules: ((entry: T, catalog: Catalog) => Problems)[],
  ): Finding[] =>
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
  ];
}
