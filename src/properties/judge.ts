// A transition and some properties in, checks out. Here alone a check gets its result.
import { isFailure, type Judgement } from '../expr/judgement.js';
import { isUnknown } from '../model/reading.js';
import type { Check } from '../model/result.js';
import type { Tier } from '../model/scalars.js';
import type { StateDoubt, Transition } from '../model/transition.js';
import type { Category } from '../model/vector.js';

/** The requirement that a judgement is of. */
export interface Requisite {
  /** By default, the rule's. */
  id?: string;
  rule: string;
  category: Category;
  tier: Tier;
  requirement: string;
}

export type Assessment = Requisite & Judgement;

/** What must hold of a call. Whatever it compares with has been read by the time that it is made. */
export type Property = (transition: Transition) => Promise<Assessment[]>;

/** `onFailure` adds to each check that fails. */
export async function judge(
  transition: Transition,
  properties: readonly Property[],
  onFailure?: (assessment: Assessment) => object,
): Promise<Check[]> {
  const checks: Check[] = [];
  const seen = new Map<string, number>();
  for (const property of properties) {
    for (const assessment of await property(transition)) {
      const { id = assessment.rule } = assessment;
      const count = (seen.get(id) ?? 0) + 1;
      seen.set(id, count);
      const unique = count === 1 ? id : `${id}.${count}`;
      const check = decide(assessment, assessment, transition.doubts.state);
      check.id = unique;
      checks.push(check.result === 'failed' ? { ...check, ...onFailure?.(assessment) } : check);
    }
  }
  return checks;
}

export function decide(requisite: Requisite, judgement: Judgement, doubt?: StateDoubt): Check {
  const { rule, id = rule, category, tier, requirement } = requisite;
  const { holds, subject, expected, restsOn = [], condition } = judgement;
  const actual = isUnknown(holds) ? holds.reason : judgement.actual;
  const isDoubted =
    doubt && isFailure(holds) && (doubt.getters?.some((name) => restsOn.includes(name)) ?? true);
  const truth = isDoubted ? doubt : holds;
  const check: Check = {
    id,
    rule,
    category,
    tier,
    requirement,
    subject,
    expected,
    result: isUnknown(truth) ? truth.result : truth ? 'passed' : 'failed',
    actual: isDoubted ? `${actual}, ${doubt.reason}` : actual,
  };
  if (isUnknown(truth) && truth.blockedBy !== undefined) check.blocked_by = truth.blockedBy;
  if (isFailure(truth) && condition) check.condition = condition;
  return check;
}
