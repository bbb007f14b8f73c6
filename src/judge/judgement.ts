import type { Reading, Setting, Unknown } from '../model/observation.js';
import type { Check } from '../model/result.js';
import type { Tier } from '../model/scalars.js';
import { describeValue, integerOf } from '../model/value.js';
import type { Category } from '../model/vector.js';

/** Whether something held, with the values that say why. */
export interface Judgement {
  holds: boolean | Unknown;
  subject: string;
  expected: string;
  actual: string;
}

/** The requirement that a judgement is of. */
export interface Source {
  id?: string;
  rule: string;
  category: Category;
  tier: Tier | undefined;
  requirement: string;
}

export function checkOf(source: Source, { holds, subject, expected, actual }: Judgement): Check {
  const { rule, id = rule, category, tier = 'spec', requirement } = source;
  const check = { id, rule, category, tier, requirement, subject, expected };
  if (typeof holds === 'boolean') return { ...check, result: holds ? 'passed' : 'failed', actual };
  return {
    ...check,
    result: holds.result,
    actual: holds.reason,
    ...(holds.blockedBy !== undefined && { blocked_by: holds.blockedBy }),
  };
}

export function unjudged(holds: Unknown, subject: string, expected = 'a value'): Judgement {
  return { holds, subject, expected, actual: holds.reason };
}

/** The first of the unknowns whose result comes earliest in the order. */
export function foremost(
  judgements: readonly Pick<Judgement, 'holds'>[],
  order: readonly Unknown['result'][],
): Unknown | undefined {
  const doubts = judgements.flatMap(({ holds }) => (typeof holds === 'boolean' ? [] : [holds]));
  return order.flatMap((result) => doubts.filter((doubt) => doubt.result === result))[0];
}

/** One that fails outweighs one that is unknown, and one that does not apply hides no other. */
export function allHold(judgements: readonly Judgement[]): boolean | Unknown {
  if (judgements.every(({ holds }) => holds === true)) return true;
  if (judgements.some(({ holds }) => holds === false)) return false;
  return foremost(judgements, ['failed', 'undecided', 'not_applicable']) ?? true;
}

export function show(reading: Reading, { names }: Setting): string {
  if (reading.kind === 'unknown') return 'unknown';
  return String(integerOf(reading) ?? describeValue(reading, names));
}
