import type { Failure } from '../model/failure.js';
import { describeHostError, type Refused } from '../model/invocation.js';
import { unknown, type Observation } from '../model/observation.js';
import type { Check, Outcome } from '../model/result.js';
import { gates } from '../model/scalars.js';
import { coverageRule } from './authorization.js';
import { stillness } from './invariants.js';
import { checkOf, type Judgement, type Source } from './judgement.js';
import { contractErrorNames, describeRefusal, excuseFor } from './refusal.js';
import {
  authorizationRules,
  behaviorsOf,
  expectedFailure,
  holdBefore,
  isWronglySigned,
  matchBehaviors,
} from './rules.js';
import type { Moments } from './scope.js';
import { standInDoubt } from './stand-in.js';

export function outcomeOf({ vector, call }: Observation): Outcome {
  const expected = vector.expected.outcome;
  if (call.kind === 'returned') return expected === 'failure' ? 'unexpected_success' : 'success';
  if (excuseFor(call)) return 'execution_error';
  return expected === 'success' ? 'unexpected_failure' : 'expected_failure';
}

const EXPECTATIONS = { success: 'accepted', failure: 'refused', either: 'accepted or refused' };

export function judgeOutcome(observation: Observation): Check {
  const { vector, call, method, errorNames } = observation;
  const outcome = outcomeOf(observation);
  const excuse = call.kind === 'refused' ? excuseFor(call) : undefined;
  const asExpected = outcome === 'success' || outcome === 'expected_failure';
  return checkOf(
    { id: 'outcome', tier: vector.tier, ...demandOf(observation) },
    {
      holds: excuse
        ? unknown('undecided', excuse)
        : asExpected || (standInDoubt(observation) ?? false),
      subject: method.name,
      expected: EXPECTATIONS[vector.expected.outcome],
      actual:
        call.kind === 'returned' ? 'accepted' : `refused with ${describeRefusal(call, errorNames)}`,
    },
  );
}

/** The rule that demands this outcome, so that the vectors which share it read as one finding. */
function demandOf(observation: Observation): Omit<Source, 'tier'> {
  const { vector, before } = observation;
  const tier = vector.tier ?? 'spec';
  const own = { rule: vector.id, requirement: vector.title };
  if (vector.expected.outcome !== 'failure') {
    const { behaviors } = matchBehaviors(observation, before, 'success');
    const demanding = behaviors.filter(({ may_refuse }) => may_refuse !== true);
    const behavior =
      demanding.find((item) => (item.tier ?? 'spec') === tier) ??
      demanding.find((item) => tier !== 'interop' && item.tier !== 'interop');
    return {
      category: 'behavior',
      ...(behavior ? { rule: behavior.id, requirement: behavior.summary } : own),
    };
  }
  const failure = expectedFailure(observation);
  const signerRule = authorizationRules(observation).find(({ actor }) => actor.kind === 'argument');
  if (isWronglySigned(observation) && signerRule) {
    const isOverOtherInputs = vector.authorization.signed_inputs !== undefined;
    return isOverOtherInputs
      ? { category: 'authorization', rule: coverageRule(signerRule), requirement: vector.title }
      : { category: 'authorization', rule: signerRule.id, requirement: signerRule.summary };
  }
  const demand = matchBehaviors(observation, before, 'failure').behaviors[0] ?? failure;
  return {
    category: 'failure',
    ...(demand ? { rule: demand.id, requirement: demand.summary } : own),
  };
}

/** The refusals that the profile demands of an accepted call, where the vector demands less. */
export function judgeAcceptance(observation: Observation, outcome: Check): Check[] {
  const { call, vector, method, profile, before } = observation;
  const expected = vector.expected.outcome;
  if (call.kind === 'refused' || expected === 'success') return [];
  // No precondition can say how a call is signed.
  const isAboutSigning = (id: string): boolean =>
    profile.failures.some(
      (failure) =>
        failure.id === id && ['missing_authorization', 'wrong_actor'].includes(failure.category),
    );
  return behaviorsOf(observation)
    .filter(
      ({ kind, tier = 'spec', preconditions = [], expect_failures: failures = [] }) =>
        kind === 'failure' &&
        (expected === 'either' || !gates(outcome.tier, tier)) &&
        preconditions.length > 0 &&
        !failures.some(isAboutSigning) &&
        holdBefore(preconditions, observation, before) === true,
    )
    .map(({ id, tier, summary }) =>
      checkOf(
        { rule: id, category: 'failure', tier, requirement: summary },
        {
          holds: standInDoubt(observation) ?? false,
          subject: method.name,
          expected: 'refused',
          actual: 'accepted',
        },
      ),
    );
}

/** What the profile's failure says of the refusal itself. */
export function judgeRefusal(observation: Observation, moments: Moments): Check[] {
  const { call, vector } = observation;
  const failure = expectedFailure(observation);
  if (call.kind !== 'refused' || !failure) return [];
  const aspects: [string, Judgement | false][] = [
    ['error-code', failure.error_codes.policy !== 'any' && errorCode(failure, call, observation)],
    ['raised-by', failure.expected.raised_by !== undefined && origin(failure, call)],
    ['no-effect', !failure.expected.mutates_state && stillness(observation, moments)],
  ];
  const source = {
    rule: failure.id,
    category: 'failure',
    tier: vector.tier,
    requirement: failure.summary,
  } as const;
  return aspects.flatMap(([aspect, judgement]) =>
    judgement ? [checkOf({ ...source, id: `${failure.id}.${aspect}` }, judgement)] : [],
  );
}

function errorCode(
  { error_codes: { allowed = [] } }: Failure,
  refusal: Refused,
  { errorNames }: Observation,
): Judgement {
  const { error } = refusal;
  const numbers = error.type === 'Contract' ? [error.code, error.code.slice(1)] : [];
  const spellings = [
    describeHostError(error),
    ...numbers,
    ...contractErrorNames(refusal, errorNames),
  ];
  return {
    holds: allowed.some((code) => spellings.includes(String(code))),
    subject: 'the error',
    expected: allowed.join(' or '),
    actual: describeRefusal(refusal, errorNames),
  };
}

/** A failed `require_auth` counts as the contract's, since it was the contract that asked. */
function origin({ expected }: Failure, { error }: Refused): Judgement {
  const raisedBy = ['Contract', 'WasmVm', 'Auth'].includes(error.type) ? 'contract' : 'host';
  return {
    holds: raisedBy === expected.raised_by,
    subject: 'the error',
    expected: `raised by the ${expected.raised_by ?? ''}`,
    actual: `raised by the ${raisedBy}: ${describeHostError(error)}`,
  };
}
