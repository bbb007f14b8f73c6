// What every scenario does with the call that it has chosen.
import { freedomToRefuse, isClosed } from '../execute/methods.js';
import { Obstacle } from '../execute/obstacle.js';
import type { Prepared } from '../execute/prepare.js';
import { step, type LiveTransition } from '../execute/step.js';
import { requireSubject, runningCode } from '../execute/subject.js';
import type { WorldView } from '../execute/view.js';
import { ownVocabulary } from '../execute/vocabulary.js';
import type { World } from '../execute/world.js';
import { scopeBefore, type Scope } from '../expr/scope.js';
import type { Accepted, SignedResult } from '../ledger/ledger.js';
import { AS_ASKED, type Signing } from '../ledger/signing.js';
import type { Call, CallResult, Refused } from '../model/call.js';
import type { OwnCheck } from '../model/own-check.js';
import type { Profile } from '../model/profile.js';
import type { View } from '../model/reading.js';
import type { Transition } from '../model/transition.js';
import { describeCall } from '../model/value.js';
import { ADMIN } from '../model/vector.js';
import { isWronglySigned, type Expectation } from '../properties/expectation.js';
import { judge, type Property } from '../properties/judge.js';
import { MethodCall } from '../properties/method-call.js';
import { describeEnding } from '../properties/outcome.js';
import { ownChecks } from '../properties/own-checks.js';
import { profileRules } from '../properties/profile.js';
import { excuseFor } from '../properties/refusal.js';
import type { ShownCheck } from './evidence/evidence.js';
import { evidenceOfCall } from './evidence/of-call.js';
import { mayHaveAnotherAdmin } from './hand-over.js';

export interface JudgedCall {
  transition: LiveTransition;
  checks: ShownCheck[];
  trace: () => string[];
}

export function methodCallOf(
  world: World,
  { method, inputs }: Prepared,
  scope: Scope,
  profile: Profile = world.setup.profile,
): MethodCall {
  return new MethodCall(profile, method, { ...scope, inputs }, world.setup.target.interface.errors);
}

/** The profile's rules, and the expectation. */
export function standardProperty(
  world: World,
  call: MethodCall,
  expectation: Expectation,
  variables?: Scope['variables'],
): Promise<Property> {
  const { before, method } = call;
  return profileRules(call, expectation, {
    claimScope: { ...before, variables, ...(method.isOwn && { vocabulary: ownVocabulary(world) }) },
    describes: (assessment) => world.setup.family.describes(world, call, assessment),
  });
}

/** The team's checks, which speak of a contract that is set up. */
export async function ownProperties(
  world: World,
  checks: readonly OwnCheck[],
  call: Call,
  before: View,
): Promise<Property[]> {
  if (checks.length === 0 || isClosed(world)) return [];
  const scope = scopeBefore(ownVocabulary(world), before);
  const relevant: OwnCheck[] = [];
  for (const check of checks)
    if ((check.function ?? call.name) === call.name && !(await mayHaveAnotherAdmin(world, check)))
      relevant.push(check);
  return [await ownChecks(relevant, call, scope, world.setup.target.interface.errors)];
}

export async function judgeCall(
  world: World,
  request: Prepared & { signing: Signing },
  expectation: Expectation,
  properties: readonly Property[],
  before: WorldView,
): Promise<JudgedCall> {
  const { target } = world.setup;
  const { name } = request.call;
  requireSubject(target, await runningCode(world), `before ${name}`);
  const transition = await step(world, { ...request, failure: expectation.failure }, before);
  await requireTelling(world, request, expectation, transition);
  requireSubject(target, transition.code, `after ${name}`);
  const checks = await judge(transition, properties, (assessment) => ({
    evidence: evidenceOfCall(world, transition, request.signing, expectation, assessment),
  }));
  return { transition, checks, trace: () => world.traceOf(transition.result) };
}

/** Throws an Obstacle where a refusal shows nothing. */
async function requireTelling(
  world: World,
  prepared: Prepared,
  expectation: Expectation,
  { result, doubts }: Transition,
): Promise<void> {
  if (result.kind === 'returned') return;
  if (expectation.outcome === 'success' && doubts.freedom && !doubts.excuse)
    throw obstacleBehind(world, prepared, result);
  // A missing or wrong signature counts only if the same call succeeds when properly signed.
  if (isWronglySigned(expectation) && expectation.outcome === 'failure')
    requireAccepted(world, prepared, await world.ledger.rehearse(prepared.call, AS_ASKED));
}

/** For a call that the scenario depends on but does not judge. */
export function requireAccepted(world: World, prepared: Prepared, result: SignedResult): Accepted {
  if (result.kind === 'returned') return result;
  throw obstacleBehind(world, prepared, result);
}

export function obstacleBehind(
  world: World,
  { method, call }: Prepared,
  refusal: Refused,
): Obstacle {
  const shown = describeCall(call.name, call.args, world.names);
  const excuse = excuseFor(refusal);
  const trace = (): string[] => world.traceOf(refusal);
  if (excuse) return new Obstacle('undecided', `${excuse}: in ${shown}`, undefined, trace);
  const reason = `${shown}, properly signed, was ${describeEnding(refusal, world.setup.target.interface.errors)}`;
  const freedom = freedomToRefuse(world, method, call);
  return freedom
    ? new Obstacle('not_applicable', `${freedom}: ${reason}`, undefined, trace)
    : new Obstacle('undecided', `${method.name} is in the way: ${reason}`, method.name, trace);
}

export function describeCallResult(
  world: World,
  call: Call,
  manner: string,
  result: CallResult,
): string {
  const ending = describeEnding(result, world.setup.target.interface.errors);
  return `${describeCall(call.name, call.args, world.names)}${manner && `, ${manner}`}: ${ending}`;
}

export function only(
  world: World,
  signers: readonly string[],
  forged: readonly string[] = [],
): Signing {
  const addressOf = (name: string): string => world.addressOf(name);
  return { kind: 'only', signers: signers.map(addressOf), forged: forged.map(addressOf) };
}

/** A rightly signed call must not be refused for a co-signer's sake: who was asked is judged apart. */
export function signingOf(world: World, expectation: Expectation): Signing {
  const { actors, expected, substituted_for: forged } = expectation.authorization;
  const isWithheld =
    isWronglySigned(expectation) ||
    (expectation.method.found_by_setup ? !actors.includes(ADMIN) : expected === 'rejected');
  return isWithheld ? only(world, actors, forged) : AS_ASKED;
}
