import type { Term } from '../model/claim.js';
import type { Expression } from '../model/expression.js';
import { isUnknown, type Unknown } from '../model/reading.js';
import type { FailedCondition } from '../model/result.js';
import type { Scope } from './scope.js';

/** True, false, or why it cannot be told. */
export type Truth = boolean | Unknown;

/** Whether something held, with the values that say why. */
export interface Judgement {
  holds: Truth;
  subject: string;
  expected: string;
  actual: string;
  /** Where it failed: the getters that every failing part of it reads. */
  restsOn?: string[];
  condition?: FailedCondition;
  /** For a test to assert: what it demands, or else the smallest part of a rule that fails. */
  claim?: Term;
  culprit?: [Expression, Scope];
}

export function notKnown(holds: Unknown, subject: string, expected = 'a value'): Judgement {
  return { holds, subject, expected, actual: holds.reason };
}

export function isFailure(holds: Truth): boolean {
  return typeof holds === 'boolean' ? !holds : holds.result === 'failed';
}

/** The first of the unknowns whose result comes earliest in the order. */
export function foremost(
  truths: readonly Truth[],
  order: readonly Unknown['result'][],
): Unknown | undefined {
  const doubts = truths.filter(isUnknown);
  return order.flatMap((result) => doubts.filter((doubt) => doubt.result === result))[0];
}

/** One that fails outweighs one that is unknown, and one that does not apply hides no other. */
export function allHold(truths: readonly Truth[]): Truth {
  if (truths.every((holds) => holds === true)) return true;
  if (truths.includes(false)) return false;
  return foremost(truths, ['failed', 'undecided', 'not_applicable']) ?? true;
}

export function anyHolds(truths: readonly Truth[]): Truth {
  if (truths.includes(true)) return true;
  return foremost(truths, ['undecided', 'not_applicable', 'failed']) ?? false;
}

export function commonTo([first = [], ...others]: readonly string[][]): string[] {
  return first.filter((name) => others.every((names) => names.includes(name)));
}

/** It holds, and nobody is to read how. */
export const UNTOLD: Judgement = { holds: true, subject: '', expected: '', actual: '' };
