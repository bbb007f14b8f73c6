// A profile's rules and a scenario's expectation, as one property: each bears on what the other lists.
import { judgeCondition } from '../expr/condition.js';
import { isFailure, notKnown, UNTOLD, type Judgement } from '../expr/judgement.js';
import type { Scope } from '../expr/scope.js';
import type { Behavior } from '../model/behavior.js';
import { gettersIn, type Expression } from '../model/expression.js';
import type { Method } from '../model/method.js';
import type { Profile } from '../model/profile.js';
import { isUnknown, unknown, type Query } from '../model/reading.js';
import { gates } from '../model/scalars.js';
import { judgeAuthorization } from './authorization.js';
import { judgeAssertions, judgeReturn } from './claims.js';
import { judgeEvents } from './events.js';
import type { Expectation } from './expectation.js';
import { invariantsFor, isUntouched, judgeInvariants, judgeState } from './invariants.js';
import type { Assessment, Property } from './judge.js';
import {
  calledGetter,
  scopeAfter,
  type MadeCall,
  type Matched,
  type MethodCall,
} from './method-call.js';
import { judgeAcceptance, judgeOutcome, judgeRefusal } from './outcome.js';
import { readsIn, watch } from './watch.js';

export interface ProfileOptions {
  /** Where a vector's own claims are judged, if they are not in the profile's terms. */
  claimScope?: Scope;
  /** Whether a rule describes this form of the call. By default, each does. */
  describes?: (assessment: Assessment) => boolean;
}

export async function profileRules(
  call: MethodCall,
  expectation: Expectation,
  { claimScope = call.before, describes = () => true }: ProfileOptions = {},
): Promise<Property> {
  const { before } = call;
  const { returns, assertions } = expectation.claims;
  const claimed = [...assertions.map(({ condition }) => condition), ...(returns ? [returns] : [])];
  const watchAll = async (): Promise<Query[]> =>
    [
      ...(await watch(readsOfRules(call), before, before.vocabulary.watched)),
      ...(await watch(readsIn(claimed), claimScope)),
    ].filter(({ kind }) => kind === 'result');
  const watched = before.vocabulary.isTerse ? undefined : await watchAll();

  return async (transition) => {
    if (watched) await Promise.all(watched.map((query) => transition.after.read(query)));
    const seenFrom = (scope: Scope): Scope =>
      scopeAfter(scope, transition, calledGetter(scope, call.method.name));
    const after = seenFrom(before);
    const compare = async (): Promise<Judgement> =>
      isUntouched(transition, after) ? UNTOLD : judgeState(watched ?? (await watchAll()), after);
    let sameness: Promise<Judgement> | undefined;
    const stateUnchanged = (): Promise<Judgement> => (sameness ??= compare());
    const made = { call, expectation, transition, after, stateUnchanged };
    return (await assess(made, claimScope === before ? after : seenFrom(claimScope))).filter(
      describes,
    );
  };
}

const readsByProfile = new WeakMap<Profile, Map<Method, Expression[]>>();

/** What any rule might compare, whichever way the call goes. */
function readsOfRules({ profile, method, behaviors }: MethodCall): Expression[] {
  const byMethod = readsByProfile.get(profile) ?? new Map<Method, Expression[]>();
  const reads =
    byMethod.get(method) ??
    readsIn([
      ...behaviors.flatMap(({ preconditions, postconditions, may_refuse }) => [
        ...preconditions,
        ...postconditions,
        ...(typeof may_refuse === 'object' ? [may_refuse] : []),
      ]),
      ...profile.invariants.flatMap((item) => (item.kind === 'predicate' ? item.condition : [])),
    ]);
  readsByProfile.set(profile, byMethod.set(method, reads));
  return reads;
}

async function assess(made: MadeCall, claimScope: Scope): Promise<Assessment[]> {
  const { call, expectation, transition } = made;
  const outcome = await judgeOutcome(made);
  const happened = transition.result.kind === 'returned' ? 'success' : 'failure';
  if (isUnknown(outcome.holds) && happened === 'failure') return [outcome];

  // The rules for what happened, whatever was expected.
  const matched = await call.match(happened, expectation.failure);
  const ofCall = [
    ...(await judgeRefusal(made)),
    ...(await judgeAuthorization(made)),
    ...(await judgeBehaviors(matched, made.after)),
    ...(await judgeEvents(matched.behaviors, made)),
  ];
  const { invariants, inScope } = invariantsFor(made, matched.behaviors, happened);
  const ofInvariants = await judgeInvariants(invariants, made);
  const ofResult = [...(await judgeReturn(made, claimScope)), ...(await judgeAcceptance(made))];
  const assertions = await judgeAssertions(expectation, claimScope);
  if (outcome.holds === true)
    return [outcome, ...ofCall, ...ofInvariants, ...ofResult, ...assertions];

  const further = (items: Assessment[]): Assessment[] =>
    items.filter((item) => addsTo(outcome, item, expectation));
  if (isUnknown(outcome.holds)) {
    // The real collaborator might have refused the call, and then nothing would have broken.
    const { reason } = outcome.holds;
    const doubts = further([...ofCall, ...ofInvariants, ...ofResult]).map(({ holds, ...item }) => ({
      ...item,
      holds: unknown('undecided', reason, isUnknown(holds) ? holds.blockedBy : undefined),
    }));
    return [outcome, ...doubts];
  }
  const isInScope = ({ rule }: Assessment): boolean => inScope.has(rule);
  return [
    outcome,
    ...ofInvariants.filter(isInScope),
    ...assertions,
    ...further([...ofCall, ...ofInvariants.filter((item) => !isInScope(item)), ...ofResult]),
  ];
}

/** Of a call that went the wrong way every rule is judged, and what else it broke is listed. */
function addsTo(
  outcome: Assessment,
  { holds, rule, category, tier }: Assessment,
  { authorization }: Expectation,
): boolean {
  if (holds === true || (isUnknown(holds) && holds.result === 'not_applicable')) return false;
  const isTheSameFault =
    rule === outcome.rule ||
    (category === 'authorization' && authorization.expected === 'rejected');
  return !isTheSameFault || !gates(outcome.tier, tier);
}

async function judgeBehaviors(
  { behaviors, doubtful }: Matched,
  after: Scope,
): Promise<Assessment[]> {
  const assessments: Assessment[] = [];
  const add = ({ id, tier, summary, preconditions }: Behavior, judgement: Judgement): void => {
    const restsOn = [
      ...(judgement.restsOn ?? []),
      ...(isFailure(judgement.holds) ? preconditions.flatMap(gettersIn) : []),
    ];
    assessments.push({
      rule: id,
      category: 'behavior',
      tier,
      requirement: summary,
      ...judgement,
      restsOn,
    });
  };
  for (const behavior of behaviors)
    for (const condition of behavior.postconditions)
      add(behavior, await judgeCondition(condition, after));
  for (const { behavior, doubt } of doubtful) add(behavior, notKnown(doubt, 'its preconditions'));
  return assessments;
}
