import type { Claims, GivenStep, Inputs, Vector } from '../../model/vector.js';
import type { WrittenValue } from '../documents/expression.js';
import type { VectorDocument, WrittenStep } from '../documents/vector.js';
import { lowerCondition, lowerValue } from './expression.js';

function lowerInputs(inputs: Record<string, WrittenValue>): Inputs {
  return Object.fromEntries(
    Object.entries(inputs).map(([name, value]) => [name, lowerValue(value)]),
  );
}

function lowerStep(step: WrittenStep): GivenStep {
  if ('call' in step) return { ...step, inputs: lowerInputs(step.inputs) };
  if ('let' in step) return { let: lowerInputs(step.let) };
  if ('wait' in step) return { wait: lowerValue(step.wait) };
  return 'assume' in step ? { ...step, assume: lowerCondition(step.assume) } : step;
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
    given: given.map(lowerStep),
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
