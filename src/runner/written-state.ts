import type { World } from '../fixture/world.js';
import { judge } from '../judge/judge.js';
import { expressionsOf } from '../judge/predicate.js';
import { behaviorsOf, expectedFailure } from '../judge/rules.js';
import { resourceMethods } from '../judge/scope.js';
import { unknown, type Observation, type Snapshot } from '../model/observation.js';
import type { Check } from '../model/result.js';

const CAVEAT =
  'but on a written balance, which the token might never reach; `fund:` in estamora.yaml says how to fund';

/**
 * A written balance may be a state that the token could never reach. A failure that this could
 * explain is undecided: one about the supply, a burn or an overflow where the supply could not be
 * raised with it, and any at the limits of an i128.
 */
export function doubtWrittenState(
  checks: Check[],
  observation: Observation,
  { books: { written } }: World,
): Check[] {
  if (!written || (written.supplyRaised && !written.isExtreme)) return checks;
  if (!checks.some(({ result }) => result === 'failed')) return checks;
  const { supply } = resourceMethods(observation.profile);
  const hide = (snapshot: Snapshot): Snapshot =>
    new Map(
      [...snapshot].map(([id, item]) => [
        id,
        item.probe.method === supply ? { ...item, reading: unknown('undecided', '') } : item,
      ]),
    );
  const withoutSupply = judge({
    ...observation,
    before: hide(observation.before),
    after: hide(observation.after),
  });
  const failsAnyway = (check: Check): boolean =>
    withoutSupply.some(({ id, result }) => id === check.id && result === 'failed');
  const changesSupply = behaviorsOf(observation)
    .flatMap(({ postconditions = [] }) =>
      postconditions.filter(({ kind }) => kind === 'delta').flatMap(expressionsOf),
    )
    .some((expression) => expression.kind === 'read' && expression.method === supply?.name);
  const isSuspect =
    written.isExtreme ||
    observation.method === supply ||
    (changesSupply && observation.call.kind === 'refused') ||
    expectedFailure(observation)?.category === 'arithmetic_overflow';
  // A refusal of an amount that only we could put there shows no more than the token's own limit.
  const result =
    written.isExtreme && observation.call.kind === 'refused' ? 'not_applicable' : 'undecided';
  return checks.map((check) =>
    check.result === 'failed' && (isSuspect || !failsAnyway(check))
      ? {
          ...check,
          result,
          blocked_by: observation.method.name,
          actual: `${check.actual}, ${CAVEAT}`,
        }
      : check,
  );
}
