// What the profile's rules demand of a call that no vector has an expectation for.
import { truthOf } from '../expr/evaluate.js';
import type { Truth } from '../expr/judgement.js';
import type { AuthorizationRule } from '../model/authorization.js';
import type { Behavior } from '../model/behavior.js';
import type { Method } from '../model/method.js';
import type { Profile } from '../model/profile.js';
import { gates, TIERS, type Tier } from '../model/scalars.js';
import { ADMIN, type AuthorizationPlan, type Category } from '../model/vector.js';
import { openExpectation, type Expectation } from './expectation.js';
import { authorizationRulesOf, type MethodCall } from './method-call.js';

/** Who signs in place of the actor whom the profile names. */
export type WrongSigner = { kind: 'nobody' } | { kind: 'other' | 'forger'; actor: string };

export interface DrawnCall {
  /** The actor in each argument that is one. */
  actors: ReadonlyMap<string, string>;
  wrongSigner?: WrongSigner;
  isFreeToRefuse: boolean;
  failOn: Tier;
}

/** The rules by which one of the method's arguments has to sign. */
export function signerRulesOf(
  profile: Profile,
  method: Method,
): { rule: AuthorizationRule; argument: string }[] {
  return authorizationRulesOf(profile, method).flatMap((rule) =>
    rule.actor.kind === 'argument' ? { rule, argument: rule.actor.argument } : [],
  );
}

/** A demand of a tier that does not gate is none, so that the rules which do gate judge the call. */
export async function expectationByRules(call: MethodCall, drawn: DrawnCall): Promise<Expectation> {
  const { failOn, isFreeToRefuse } = drawn;
  const missigned = ofWrongSigner(call, drawn);
  if (missigned) return missigned;
  const either = { ...openExpectation(call.method), authorization: rightPlan(call, drawn) };

  const refusing = new Map<Behavior, Truth>();
  for (const behavior of call.behaviors.filter(
    ({ kind, preconditions }) => kind === 'failure' && preconditions.length > 0,
  )) {
    const applies = await call.applies(behavior);
    if (applies !== false) refusing.set(behavior, applies);
  }
  if (refusing.size > 0) {
    const certain = strictest([...refusing.keys()].filter((item) => refusing.get(item) === true));
    if (!certain || !gates(certain.tier, failOn)) return either;
    return {
      ...either,
      ...demandedBy(certain, 'failure'),
      ...failing(call, certain.expect_failures[0]),
    };
  }
  if (isFreeToRefuse || either.authorization.expected === 'rejected') return either;
  const demanding: Behavior[] = [];
  for (const behavior of (await call.match('success')).behaviors) {
    const { may_refuse: mayRefuse, tier } = behavior;
    const isFree =
      typeof mayRefuse === 'boolean' ? mayRefuse : await truthOf(mayRefuse, call.before);
    if (isFree === false && gates(tier, failOn)) demanding.push(behavior);
  }
  const behavior = strictest(demanding);
  return behavior ? { ...either, ...demandedBy(behavior, 'behavior'), outcome: 'success' } : either;
}

function demandedBy(
  { id, tier, summary }: Behavior | AuthorizationRule,
  category: Category,
): Pick<Expectation, 'tier' | 'demand'> {
  return { tier, demand: { rule: id, category, requirement: summary } };
}

function failing(
  { profile }: MethodCall,
  id: string | undefined,
): Pick<Expectation, 'outcome' | 'failure'> {
  return { outcome: 'failure', failure: profile.failures.find((failure) => failure.id === id) };
}

function strictest(behaviors: Behavior[]): Behavior | undefined {
  return behaviors.sort((a, b) => TIERS.indexOf(a.tier) - TIERS.indexOf(b.tier))[0];
}

function rightPlan(
  { profile, method, authorization: rules }: MethodCall,
  { actors: byArgument }: DrawnCall,
): AuthorizationPlan {
  if (rules.length > 0 && rules.every(({ actor }) => actor.kind === 'none'))
    return { actors: [], expected: 'not_required' };
  const named = signerRulesOf(profile, method).map(({ argument }) => argument);
  // Where no rule names a signer, anyone whom the call names may be asked.
  const candidates = named.length > 0 ? named : [...byArgument.keys()];
  const actors = [...new Set(candidates.flatMap((argument) => byArgument.get(argument) ?? []))];
  if (actors.length === 0) return { actors, expected: 'not_required' };
  const isStranger = method.found_by_setup !== undefined && !actors.includes(ADMIN);
  return { actors, expected: isStranger ? 'rejected' : 'accepted' };
}

function ofWrongSigner(
  call: MethodCall,
  { wrongSigner, actors, failOn }: DrawnCall,
): Expectation | undefined {
  const [signer] = signerRulesOf(call.profile, call.method);
  if (!wrongSigner || !signer) return undefined;
  const { rule, argument } = signer;
  const response = wrongSigner.kind === 'nobody' ? rule.unauthorized : rule.wrong_actor;
  if (response.kind !== 'fail' || !gates(rule.tier, failOn)) return undefined;
  const forged = wrongSigner.kind === 'forger' ? actors.get(argument) : undefined;
  return {
    ...openExpectation(call.method),
    ...demandedBy(rule, 'authorization'),
    ...failing(call, response.failure),
    authorization: {
      actors: wrongSigner.kind === 'nobody' ? [] : [wrongSigner.actor],
      expected: 'rejected',
      ...(forged !== undefined && { substituted_for: [forged] }),
    },
  };
}
