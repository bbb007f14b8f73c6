import type { Claims, Inputs, Vector } from '../../model/vector.js';
import type { WrittenValue } from '../documents/expression.js';
import type { VectorDocument } from '../documents/vector.js';
import { lowerCondition, lowerValue } from './expression.js';

function lowerInputs(inputs: Record<string, WrittenValue>): Inputs {
  return Object.fromEntries(
    Object.entries(inputs).map(([name, value]) => [name, lowerValue(value)]),
  );
}

export function lowerVector(vector: VectorDocument): Vector {
  const { id, title, tier = 'spec', requires = [], fixtures, given = [], expected } = vector;
  const { signed_inputs: signed, ...authorization } = vector.authorization;
  return {
    id,
    title,
    tier,
    method: vector.function ?? vector.method ?? '',
    isFunction: vector.function !== undefined,
    requires,
    fixtures: { ...fixtures, actors: fixtures.actors.map(({ name, kind }) => ({ name, kind })) },
    given: given.map((step) =>
      'call' in step ? { ...step, inputs: lowerInputs(step.inputs) } : step,
    ),
    inputs: lowerInputs(vector.inputs),
    largest_accepted: vector.largest_accepted,
    authorization: { ...authorization, signed_inputs: signed && lowerInputs(signed) },
    outcome: expected.outcome,
    failure: expected.failure,
    failure_category: expected.failure_category,
    claims: claimsOf(vector),
  };
}

function claimsOf({ expected, assertions = [] }: VectorDocument): Claims {
  const { returns, events: { required = [], forbidden = [] } = {}, invariants = [] } = expected;
  const ofState = (expected.state_assertions ?? []).map((item) => ({
    ...item,
    category: 'state' as const,
  }));
  return {
    returns: returns === undefined ? undefined : lowerValue(returns),
    requiredEvents: required.map(({ event, topics, data }) => ({
      event,
      topics: topics?.map(lowerValue),
      data: data?.map(lowerValue),
    })),
    forbiddenEvents: forbidden,
    invariants,
    assertions: [...ofState, ...assertions].map(({ id, category, description, predicate }) => ({
      id,
      category,
      description,
      condition: lowerCondition(predicate),
    })),
  };
}
