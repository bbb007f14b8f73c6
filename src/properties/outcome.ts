import { explain } from '../expr/explain.js';
import type { Judgement } from '../expr/judgement.js';
import type { Scope } from '../expr/scope.js';
import { describeHostError, type CallResult, type Refused } from '../model/call.js';
import {
  ACCEPTED,
  isAmong,
  operation,
  REFUSED,
  SIGNERS,
  signs,
  type Term,
} from '../model/claim.js';
import { gettersIn, type Expression } from '../model/expression.js';
import { isAboutSigning } from '../model/failure.js';
import type { Method } from '../model/method.js';
import { unknown } from '../model/reading.js';
import type { FailedCondition, Outcome } from '../model/result.js';
import { gates } from '../model/scalars.js';
import type { Tier } from '../model/scalars.js';
import type { Transition } from '../model/transition.js';
import type { Category } from '../model/vector.js';
import { coverageRule } from './authorization.js';
import { isWronglySigned, type Demand, type Expectation } from './expectation.js';
import type { Assessment } from './judge.js';
import type { MadeCall, MethodCall } from './method-call.js';
import { contractErrorNames, describeRefusal, isOverBudget } from './refusal.js';

export function outcomeOf(
  { outcome: expected }: Expectation,
  { result, doubts }: Transition,
): Outcome {
  if (result.kind === 'returned') return expected === 'failure' ? 'unexpected_success' : 'success';
  if (doubts.excuse) return 'execution_error';
  return expected === 'success' ? 'unexpected_failure' : 'expected_failure';
}

const EXPECTATIONS = { success: 'accepted', failure: 'refused', either: 'accepted or refused' };

export function describeEnding(
  result: CallResult,
  errorNames: ReadonlyMap<number, string[]>,
): string {
  return result.kind === 'returned'
    ? 'accepted'
    : `refused with ${describeRefusal(result, errorNames)}`;
}

export async function judgeOutcome({
  call,
  expectation,
  transition,
}: MadeCall): Promise<Assessment> {
  const { excuse, standIn } = transition.doubts;
  const outcome = outcomeOf(expectation, transition);
  const asExpected = outcome === 'success' || outcome === 'expected_failure';
  const holds = excuse ? unknown('undecided', excuse) : asExpected || (standIn ?? false);
  const demand =
    overrunOf(call.method, transition.result) ??
    expectation.demand ??
    (await ruleBehind(expectation, call));
  const behavior = holds === false && call.behaviors.find(({ id }) => id === demand.rule);
  return {
    tier: expectation.tier,
    ...demand,
    id: 'outcome',
    holds,
    subject: call.method.name,
    expected: EXPECTATIONS[expectation.outcome],
    actual: describeEnding(transition.result, call.errorNames),
    claim: holds === false ? claimOf(expectation, call) : undefined,
    condition: behavior ? await whyItApplies(behavior.preconditions, call.before) : undefined,
  };
}

/** A test grants each signature anew, so one that was made for another call is put as what it covers. */
function claimOf({ outcome, authorization }: Expectation, { before }: MethodCall): Term {
  const { actors, replayed, signed_inputs: others } = authorization;
  const signer = before.vocabulary.addresses.get(actors[0] ?? '');
  if (outcome !== 'failure') return ACCEPTED;
  if (signer === undefined || !(replayed ?? others)) return REFUSED;
  const covered = Object.keys(others ?? {}).flatMap((name) => before.inputs.get(name) ?? []);
  return operation('and', isAmong(signer, SIGNERS), ...covered.map((one) => signs(signer, one)));
}

function overrunOf(
  { id, name, within_budget: tier }: Method,
  result: CallResult,
): (Demand & { tier: Tier }) | undefined {
  if (!tier || result.kind !== 'refused' || !isOverBudget(result)) return undefined;
  const requirement = `${name} answers within the network's budget.`;
  return { rule: `${id}-within-budget`, category: 'behavior', tier, requirement };
}

export async function whyItApplies(
  preconditions: Expression[],
  before: Scope,
): Promise<FailedCondition | undefined> {
  if (preconditions.length === 0) return undefined;
  return explain(
    preconditions,
    preconditions.map((condition) => [condition, before]),
  );
}

/** A vector states an outcome and names no rule. Those that share a rule read as one finding. */
async function ruleBehind(expectation: Expectation, call: MethodCall): Promise<Demand> {
  const { id, title, tier, failure, authorization } = expectation;
  const named = (category: Category, rule?: { id: string; summary: string }): Demand => ({
    category,
    rule: rule?.id ?? id,
    requirement: rule?.summary ?? title,
  });
  if (expectation.outcome !== 'failure') {
    const { behaviors } = await call.match('success');
    const demanding = behaviors.filter(({ may_refuse }) => may_refuse !== true);
    return named(
      'behavior',
      demanding.find((item) => item.tier === tier) ??
        demanding.find((item) => tier !== 'interop' && item.tier !== 'interop'),
    );
  }
  const signerRule = call.authorization.find(({ actor }) => actor.kind === 'argument');
  if (isWronglySigned(expectation) && signerRule) {
    const overOtherInputs = { id: coverageRule(signerRule), summary: title };
    return named('authorization', authorization.signed_inputs ? overOtherInputs : signerRule);
  }
  return named('failure', (await call.match('failure', failure)).behaviors[0] ?? failure);
}

/** The refusals that the profile demands of an accepted call, where less was expected. */
export async function judgeAcceptance({
  call,
  expectation,
  transition,
}: MadeCall): Promise<Assessment[]> {
  if (transition.result.kind === 'refused' || expectation.outcome === 'success') return [];
  // No precondition can say how a call is signed.
  const isUnsigned = (id: string): boolean =>
    call.profile.failures.some((failure) => failure.id === id && isAboutSigning(failure.category));
  const assessments: Assessment[] = [];
  for (const behavior of call.behaviors) {
    const { id, kind, tier, summary, preconditions, expect_failures: failures } = behavior;
    const isFurther = expectation.outcome === 'either' || !gates(expectation.tier, tier);
    if (kind !== 'failure' || !isFurther || preconditions.length === 0) continue;
    if (failures.some(isUnsigned) || (await call.applies(behavior)) !== true) continue;
    assessments.push({
      rule: id,
      category: 'failure',
      tier,
      requirement: summary,
      holds: transition.doubts.standIn ?? false,
      subject: call.method.name,
      expected: 'refused',
      actual: 'accepted',
      claim: REFUSED,
      restsOn: preconditions.flatMap(gettersIn),
      condition: await whyItApplies(preconditions, call.before),
    });
  }
  return assessments;
}

/** What the profile's failure says of the refusal itself. */
export async function judgeRefusal({
  call,
  expectation,
  transition: { result },
  stateUnchanged,
}: MadeCall): Promise<Assessment[]> {
  const { failure, tier } = expectation;
  if (result.kind !== 'refused' || !failure) return [];
  const { id, summary, error_codes: codes, raised_by: raiser } = failure;
  const aspects: [string, Judgement | undefined][] = [
    ['error-code', codes && judgeErrorCode(codes, result, call.errorNames)],
    ['raised-by', raiser && judgeRaiser(raiser, result)],
    ['no-effect', failure.mutates_state ? undefined : await stateUnchanged()],
  ];
  const requisite = { rule: id, category: 'failure', tier, requirement: summary } as const;
  return aspects.flatMap(([aspect, judgement]) =>
    judgement ? { ...requisite, id: `${id}.${aspect}`, ...judgement } : [],
  );
}

function judgeErrorCode(
  allowed: readonly string[],
  refusal: Refused,
  errorNames: ReadonlyMap<number, string[]>,
): Judgement {
  const { error } = refusal;
  const numbers = error.type === 'Contract' ? [error.code, error.code.slice(1)] : [];
  const spellings = [
    describeHostError(error),
    ...numbers,
    ...contractErrorNames(refusal, errorNames),
  ];
  return {
    holds: allowed.some((code) => spellings.includes(code)),
    subject: 'the error',
    expected: allowed.join(' or '),
    actual: describeRefusal(refusal, errorNames),
  };
}

/** A failed `require_auth` counts as the contract's, since it was the contract that asked. */
function judgeRaiser(expected: string, { error }: Refused): Judgement {
  const raiser = ['Contract', 'WasmVm', 'Auth'].includes(error.type) ? 'contract' : 'host';
  return {
    holds: raiser === expected,
    subject: 'the error',
    expected: `raised by the ${expected}`,
    actual: `raised by the ${raiser}: ${describeHostError(error)}`,
  };
}
