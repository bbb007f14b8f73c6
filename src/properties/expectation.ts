import { isAboutSigning, type Failure, type FailureCategory } from '../model/failure.js';
import { idOf } from '../model/ids.js';
import type { Method } from '../model/method.js';
import type { Profile } from '../model/profile.js';
import type { Vector } from '../model/vector.js';
import type { Requisite } from './judge.js';

/** The rule that demands an outcome. */
export type Demand = Pick<Requisite, 'rule' | 'category' | 'requirement'>;

/** How a call is signed and what is to come of it, as a vector states or as the rules demand. */
export interface Expectation extends Pick<
  Vector,
  | 'id'
  | 'title'
  | 'tier'
  | 'outcome'
  | 'authorization'
  | 'claims'
  | 'largest_accepted'
  | 'failure_category'
> {
  method: Method;
  failure?: Failure;
  /** Present where it was made from a rule. */
  demand?: Demand;
}

export function expectationOf(vector: Vector, method: Method, { failures }: Profile): Expectation {
  const failure = failures.find(({ id, category, methods }) =>
    vector.failure === undefined
      ? category === vector.failure_category && methods.includes(method.id)
      : id === vector.failure,
  );
  const { id, title, tier, outcome, authorization, claims, largest_accepted, failure_category } =
    vector;
  return {
    id,
    title,
    tier,
    outcome,
    authorization,
    claims,
    largest_accepted,
    failure_category,
    method,
    failure,
  };
}

/** For a call of which nothing is expected but that it keeps the rules. */
export function openExpectation(method: Method): Expectation {
  const [id, title] = [idOf(`explored ${method.id}`), `${method.name} does what the rules demand`];
  return {
    id,
    title,
    method,
    tier: 'spec',
    outcome: 'either',
    authorization: { actors: [], expected: 'not_required' },
    claims: { requiredEvents: [], forbiddenEvents: [], invariants: [], assertions: [] },
    demand: { rule: id, category: 'behavior', requirement: title },
  };
}

export function categoryOf({
  failure,
  failure_category,
}: Expectation): FailureCategory | undefined {
  return failure?.category ?? failure_category;
}

/** Whether it withholds, forges or misuses a signature that the call needs. */
export function isWronglySigned(expectation: Expectation): boolean {
  const {
    substituted_for: forged = [],
    signed_inputs,
    replayed,
    expected,
  } = expectation.authorization;
  const isMisused = forged.length > 0 || signed_inputs !== undefined || replayed === true;
  const isWithheld = expectation.method.isOwn
    ? expected === 'rejected'
    : isAboutSigning(categoryOf(expectation));
  return isMisused || isWithheld;
}

/** Whether it is about who may make the call, so that any amount or recipient will do. */
export function testsAuthority(expectation: Expectation): boolean {
  return isWronglySigned(expectation) || expectation.failure?.category === 'unauthorized';
}
