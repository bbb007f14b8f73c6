import { truthOf } from '../expr/evaluate.js';
import { foremost, type Judgement, type Truth } from '../expr/judgement.js';
import { resultSeen, type Scope } from '../expr/scope.js';
import type { AuthorizationRule } from '../model/authorization.js';
import type { Behavior, CallOutcome } from '../model/behavior.js';
import type { Expression } from '../model/expression.js';
import type { Failure } from '../model/failure.js';
import type { Method } from '../model/method.js';
import type { Profile } from '../model/profile.js';
import { isUnknown, unknown, type Getter, type Unknown, type View } from '../model/reading.js';
import type { Transition } from '../model/transition.js';
import { address, VOID } from '../model/value.js';
import type { Expectation } from './expectation.js';

/** A call that is about to be made, in a profile's terms. */
export class MethodCall {
  readonly behaviors: Behavior[];
  readonly authorization: AuthorizationRule[];
  private readonly applicable = new Map<Behavior, Promise<Truth>>();

  constructor(
    readonly profile: Profile,
    readonly method: Method,
    readonly before: Scope,
    /** The names of the contract's error codes. */
    readonly errorNames: ReadonlyMap<number, string[]>,
  ) {
    this.behaviors = behaviorsOf(profile, method);
    this.authorization = authorizationRulesOf(profile, method);
  }

  /** Whether its preconditions hold. */
  applies(behavior: Behavior): Promise<Truth> {
    const truth = this.applicable.get(behavior) ?? holdBefore(behavior.preconditions, this.before);
    this.applicable.set(behavior, truth);
    return truth;
  }

  /** The behaviours of this kind whose preconditions hold. A failure's must name the one expected. */
  async match(kind: CallOutcome, failure?: Failure): Promise<Matched> {
    const matched: Matched = { behaviors: [], doubtful: [] };
    for (const behavior of this.behaviors) {
      if (behavior.kind !== kind) continue;
      if (kind === 'failure' && !(failure && behavior.expect_failures.includes(failure.id)))
        continue;
      const holds = await this.applies(behavior);
      if (holds === true) matched.behaviors.push(behavior);
      else if (holds !== false && holds.result !== 'not_applicable')
        matched.doubtful.push({ behavior, doubt: holds });
    }
    return matched;
  }
}

export interface Matched {
  behaviors: Behavior[];
  /** Behaviours of which it cannot be told whether they apply. */
  doubtful: { behavior: Behavior; doubt: Unknown }[];
}

/** All that a profile's rules see of a call that has been made. */
export interface MadeCall {
  call: MethodCall;
  expectation: Expectation;
  transition: Transition;
  after: Scope;
  /** Whether all that could be read before the call is as it was. */
  stateUnchanged: () => Promise<Judgement>;
}

export function authorizationRulesOf(
  { authorization }: Profile,
  { id }: Method,
): AuthorizationRule[] {
  return authorization.filter((rule) => rule.methods.includes(id));
}

export function behaviorsOf({ behaviors }: Profile, { id }: Method): Behavior[] {
  return behaviors.filter((behavior) => behavior.method === id);
}

export async function holdBefore(conditions: readonly Expression[], before: Scope): Promise<Truth> {
  const truths: Truth[] = [];
  for (const condition of conditions) {
    const holds = await truthOf(condition, before);
    if (holds === false) return false;
    truths.push(holds);
  }
  // One precondition that does not apply sets the rule aside, whatever the others come to.
  return foremost(truths, ['not_applicable', 'failed', 'undecided']) ?? true;
}

/** Where a rule's conditions are judged once the call has been made. */
export function scopeAfter(before: Scope, transition: Transition, getter?: Getter): Scope {
  const { after, result } = transition;
  const view: View = {
    sequence: after.sequence,
    timestamp: () => after.timestamp(),
    // A getter that answered before the call and refuses after it was broken by the call.
    async read(query) {
      const reading = await after.read(query);
      if (reading.kind !== 'unknown' || reading.blockedBy === undefined) return reading;
      const answered = (await transition.before.read(query)).kind !== 'unknown';
      return answered ? { ...unknown('failed', reading.reason), isRefusal: true } : reading;
    },
  };
  if (result.kind === 'refused') return { ...before, view };
  const own = result.events.filter(({ contract }) => contract === transition.call.contract);
  return {
    ...before,
    view,
    result: getter ? resultSeen(getter, result.value) : result.value,
    signers: { kind: 'vec', items: result.asked.map((request) => address(request.address)) },
    events: { kind: 'vec', items: own.map(({ topics: [name = VOID] }) => name) },
  };
}

/** The function that is called, which says how a rule sees its result. */
export function calledGetter({ vocabulary }: Scope, name: string): Getter | undefined {
  const getter = vocabulary.getter(name);
  return isUnknown(getter) ? undefined : getter;
}
