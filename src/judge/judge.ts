import type { Observation } from '../model/observation.js';
import type { Check } from '../model/result.js';
import { gates } from '../model/scalars.js';
import { describeType } from '../model/value-type.js';
import { hasType, sameValue } from '../model/value.js';
import { judgeAuthorization } from './authorization.js';
import { evaluate } from './evaluate.js';
import { judgeEvents } from './events.js';
import { judgeInvariants } from './invariants.js';
import { checkOf, show, unjudged, type Source } from './judgement.js';
import { judgeAcceptance, judgeOutcome, judgeRefusal } from './outcome.js';
import { judgePredicate } from './predicate.js';
import { rulesFor, type Rules } from './rules.js';
import { momentsOf, type Moments } from './scope.js';

/** Observations in, checks out. */
export function judge(observation: Observation): Check[] {
  const outcome = judgeOutcome(observation);
  const happened = observation.call.kind === 'returned' ? 'success' : 'failure';
  if (outcome.result === 'undecided' && happened === 'failure') return [outcome];

  const moments = momentsOf(observation);
  const rules = rulesFor(observation, observation.before, happened);
  const ofCall = [
    ...judgeRefusal(observation, moments),
    ...judgeAuthorization(observation, moments),
    ...judgeBehaviors(rules, moments),
    ...judgeEvents(rules.behaviors, observation, moments.after),
  ];
  const invariants = judgeInvariants(rules.invariants, observation, moments);
  const ofResult = [...judgeReturn(observation, moments), ...judgeAcceptance(observation, outcome)];
  const assertions = judgeAssertions(observation, moments);
  if (outcome.result === 'passed')
    return withUniqueIds([outcome, ...ofCall, ...invariants, ...ofResult, ...assertions]);

  const further = (checks: Check[]): Check[] =>
    checks.filter((check) => addsTo(outcome, check, observation));
  if (outcome.result === 'undecided') {
    // The real collaborator might have refused the call, and then nothing would have broken.
    const doubts = further([...ofCall, ...invariants, ...ofResult]).map((check): Check => ({
      ...check,
      result: 'undecided',
      actual: outcome.actual,
    }));
    return withUniqueIds([outcome, ...doubts]);
  }
  const isInScope = ({ rule }: Check): boolean => rules.inScope.has(rule);
  return withUniqueIds([
    outcome,
    ...invariants.filter(isInScope),
    ...assertions,
    ...further([...ofCall, ...invariants.filter((check) => !isInScope(check)), ...ofResult]),
  ]);
}

/** Of a call that went the wrong way every rule is judged, and what else it broke is listed. */
function addsTo(outcome: Check, check: Check, { vector }: Observation): boolean {
  if (check.result === 'passed' || check.result === 'not_applicable') return false;
  const isTheSameFault =
    check.rule === outcome.rule ||
    (check.category === 'authorization' && vector.authorization.expected === 'rejected');
  return !isTheSameFault || !gates(outcome.tier, check.tier);
}

function judgeBehaviors({ behaviors, doubtful }: Rules, moments: Moments): Check[] {
  const sourceOf = ({ id, tier, summary }: Rules['behaviors'][number]): Source => ({
    rule: id,
    category: 'behavior',
    tier,
    requirement: summary,
  });
  return [
    ...behaviors.flatMap((behavior) =>
      (behavior.postconditions ?? []).map((predicate) =>
        checkOf(sourceOf(behavior), judgePredicate(predicate, moments)),
      ),
    ),
    ...doubtful.map(({ behavior, doubt }) =>
      checkOf(sourceOf(behavior), unjudged(doubt, 'its preconditions')),
    ),
  ];
}

function judgeReturn(observation: Observation, { before }: Moments): Check[] {
  const { call, vector, method } = observation;
  if (call.kind !== 'returned') return [];
  const source = {
    id: 'returns',
    rule: vector.id,
    category: 'behavior',
    tier: vector.tier,
    requirement: vector.title,
  } as const;
  const shown = { subject: `the result of ${method.name}`, actual: show(call.value, observation) };
  if (!method.found_by_setup && !hasType(call.value, method.returns.type)) {
    const declared = {
      ...source,
      rule: `${method.id}-signature`,
      category: 'interface',
      tier: method.tier,
    } as const;
    return [
      checkOf(declared, {
        ...shown,
        holds: false,
        expected: `a ${describeType(method.returns.type)}`,
      }),
    ];
  }
  if (!vector.expected.returns) return [];
  const expected = evaluate(vector.expected.returns, before);
  const holds = expected.kind === 'unknown' ? expected : sameValue(call.value, expected);
  return [checkOf(source, { ...shown, holds, expected: show(expected, observation) })];
}

function judgeAssertions({ vector }: Observation, moments: Moments): Check[] {
  const ofState = (vector.expected.state_assertions ?? []).map((assertion) => ({
    ...assertion,
    category: 'state' as const,
  }));
  return [...ofState, ...(vector.assertions ?? [])].map(
    ({ id, category, description, predicate }) =>
      checkOf(
        { id, rule: vector.id, category, tier: vector.tier, requirement: description },
        judgePredicate(predicate, moments),
      ),
  );
}

function withUniqueIds(checks: Check[]): Check[] {
  const seen = new Map<string, number>();
  return checks.map((check) => {
    const count = (seen.get(check.id) ?? 0) + 1;
    seen.set(check.id, count);
    return count === 1 ? check : { ...check, id: `${check.id}.${count}` };
  });
}
