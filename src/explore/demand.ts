// What the profile's rules demand of a call that no vector has an expectation for.
import { ADMIN } from '../fixture/plan.js';
import { authorizationRules, behaviorsOf, holdBefore } from '../judge/rules.js';
import type { AuthorizationRule } from '../model/authorization.js';
import type { Behavior } from '../model/behavior.js';
import type { Method } from '../model/method.js';
import type { Setting, Snapshot } from '../model/observation.js';
import type { Profile } from '../model/profile.js';
import { gates, TIERS, type Tier } from '../model/scalars.js';
import type { AuthorizationPlan, Vector } from '../model/vector.js';
import { actorOf, type CallMove } from './move.js';

export type Demand = Pick<Vector, 'kind' | 'tier' | 'authorization' | 'expected'>;

/** The rules by which one of the method's arguments has to sign. */
export function signerRulesOf(
  profile: Profile,
  method: Method,
): { rule: AuthorizationRule; argument: string }[] {
  return authorizationRules({ profile, method }).flatMap((rule) =>
    rule.actor.kind === 'argument' ? { rule, argument: rule.actor.argument } : [],
  );
}

function rightPlan(profile: Profile, { method, inputs }: CallMove): AuthorizationPlan {
  const rules = authorizationRules({ profile, method });
  if (rules.length > 0 && rules.every(({ actor }) => actor.kind === 'none'))
    return { actors: [], expected: 'not_required' };
  const named = signerRulesOf(profile, method).map(({ argument }) => inputs[argument]);
  // Where no rule names a signer, anyone whom the call names may be asked.
  const candidates = named.length > 0 ? named : Object.values(inputs);
  const actors = [...new Set(candidates.flatMap((input) => actorOf(input) ?? []))];
  if (actors.length === 0) return { actors, expected: 'not_required' };
  const isStranger = method.found_by_setup !== undefined && !actors.includes(ADMIN);
  return { actors, expected: isStranger ? 'rejected' : 'accepted' };
}

function ofWrongSigner({ profile }: Setting, move: CallMove, failOn: Tier): Demand | undefined {
  const { wrongSigner, method, inputs } = move;
  const [signer] = signerRulesOf(profile, method);
  if (!wrongSigner || !signer) return undefined;
  const { tier = 'spec', unauthorized, wrong_actor } = signer.rule;
  const response = wrongSigner.kind === 'nobody' ? unauthorized : wrong_actor;
  if (response.kind !== 'fail' || !gates(tier, failOn)) return undefined;
  const forged = wrongSigner.kind === 'forger' ? actorOf(inputs[signer.argument]) : undefined;
  return {
    kind: 'authorization',
    tier,
    authorization: {
      actors: wrongSigner.kind === 'nobody' ? [] : [wrongSigner.actor],
      expected: 'rejected',
      ...(forged !== undefined && { substituted_for: [forged] }),
    },
    expected: { outcome: 'failure', failure: response.failure },
  };
}

function strictest(behaviors: Behavior[]): Behavior | undefined {
  const rank = ({ tier = 'spec' }: Behavior): number => TIERS.indexOf(tier);
  return behaviors.sort((a, b) => rank(a) - rank(b))[0];
}

/** A demand of a tier that does not gate is none, so that the rules which do gate judge the call. */
export function demandOn(
  move: CallMove,
  setting: Setting,
  before: Snapshot,
  { failOn, isFreeToRefuse }: { failOn: Tier; isFreeToRefuse: boolean },
): Demand {
  const missigned = ofWrongSigner(setting, move, failOn);
  if (missigned) return missigned;
  const authorization = rightPlan(setting.profile, move);
  const either: Demand = {
    kind: 'boundary',
    tier: 'spec',
    authorization,
    expected: { outcome: 'either' },
  };
  const behaviors = behaviorsOf(setting);
  const holds = ({ preconditions = [] }: Behavior): ReturnType<typeof holdBefore> =>
    holdBefore(preconditions, setting, before);

  const refusing = behaviors
    .filter(({ kind, preconditions = [] }) => kind === 'failure' && preconditions.length > 0)
    .map((behavior) => ({ behavior, applies: holds(behavior) }))
    .filter(({ applies }) => applies !== false);
  if (refusing.length > 0) {
    const certain = strictest(
      refusing.flatMap(({ behavior, applies }) => (applies === true ? behavior : [])),
    );
    const { tier = 'spec', expect_failures: [failure] = [] } = certain ?? {};
    return failure !== undefined && gates(tier, failOn)
      ? { kind: 'negative', tier, authorization, expected: { outcome: 'failure', failure } }
      : either;
  }
  if (isFreeToRefuse || authorization.expected === 'rejected') return either;
  const demanding = strictest(
    behaviors.filter(
      (behavior) =>
        behavior.kind === 'success' &&
        behavior.may_refuse !== true &&
        gates(behavior.tier ?? 'spec', failOn) &&
        holds(behavior) === true &&
        (behavior.may_refuse === undefined ||
          holdBefore([behavior.may_refuse], setting, before) === false),
    ),
  );
  return demanding
    ? {
        kind: 'positive',
        tier: demanding.tier ?? 'spec',
        authorization,
        expected: { outcome: 'success' },
      }
    : either;
}
