import { ArgumentError } from '../../contract/arguments.js';
import { invokeMethod } from '../../execute/methods.js';
import { catchRefusal, Obstacle, obstacleOf } from '../../execute/obstacle.js';
import type { World } from '../../execute/world.js';
import { evaluate } from '../../expr/evaluate.js';
import type { Scope } from '../../expr/scope.js';
import { AS_ASKED } from '../../ledger/signing.js';
import { ProfileError } from '../../model/errors.js';
import type { Expression } from '../../model/expression.js';
import { integerOf, VOID, type Value } from '../../model/value.js';
import type { GivenCall, GivenClockMove, GivenSetup, GivenStep } from '../../model/vector.js';
import { excuseFor } from '../../properties/refusal.js';
import { advance, letTimePass } from '../../setup/arrange.js';
import { describeStep } from '../../setup/plan-text.js';
import { describeCallResult, only, requireAccepted } from '../judge-call.js';
import type { Playback } from './playback.js';

/** Takes one step between the fixture and the call under test, and says what it did. */
export async function takeStep(playback: Playback, given: GivenStep): Promise<string | undefined> {
  if ('call' in given) return callMethod(playback, given);
  if ('setup' in given) return callFunction(playback, given);
  if ('advance_to' in given) return moveClock(playback.world, given);
  const scope = playback.scopeFor(playback.expectation.method);
  if ('wait' in given) return wait(playback.world, await known(given.wait, scope));
  if ('assume' in given) {
    const holds = await known(given.assume, scope);
    if (holds.kind === 'bool' && !holds.value)
      throw new Obstacle('not_applicable', given.otherwise);
    return undefined;
  }
  for (const [name, value] of Object.entries(given.let))
    playback.variables.set(name, await known(value, scope));
  return undefined;
}

async function known(expression: Expression, scope: Scope): Promise<Value> {
  const reading = await evaluate(expression, scope);
  if (reading.kind === 'unknown') throw obstacleOf(reading);
  return reading;
}

async function wait(world: World, span: Value): Promise<string | undefined> {
  const seconds = Number(integerOf(span));
  if (!(seconds > 0)) return undefined;
  await letTimePass(world, seconds);
  return `${seconds} seconds pass`;
}

export async function moveClock(world: World, move: GivenClockMove): Promise<string> {
  const { advance_to: sequence, seconds_per_ledger: pace } = move;
  await advance(world, sequence, pace);
  return `the clock moves to ledger ${sequence}${pace === undefined ? '' : `, at ${pace} seconds each`}`;
}

async function callMethod(playback: Playback, given: GivenCall): Promise<string | undefined> {
  const { world } = playback;
  const { inputs, signers, may_fail: mayFail } = given;
  const method = world.setup.profile.methods.find(({ id }) => id === given.call);
  if (given.as !== undefined) playback.variables.set(given.as, VOID);
  if (!method && mayFail) return undefined;
  if (!method) throw new Obstacle('not_applicable', `the profile has no method ${given.call}`);
  const prepared = await (mayFail
    ? playback.prepareIfApplicable(method, inputs)
    : playback.prepare(method, inputs));
  if (!prepared) return undefined;
  const result = await invokeMethod(
    world,
    method,
    prepared.call,
    signers ? only(world, signers) : AS_ASKED,
  );
  if (!mayFail || (result.kind === 'refused' && excuseFor(result)))
    requireAccepted(world, prepared, result);
  if (mayFail && result.kind === 'returned') world.noteOptional();
  if (given.as !== undefined && result.kind === 'returned')
    playback.variables.set(given.as, result.value);
  const manner = signers ? `signed by ${signers.join(' and ') || 'nobody'}` : '';
  return describeCallResult(world, prepared.call, manner, result);
}

async function callFunction(
  { world, vector }: Playback,
  { setup: call, may_fail: mayFail }: GivenSetup,
): Promise<string> {
  try {
    const refused = await catchRefusal(() => world.setup.family.performFreeStep(world, call));
    if (refused && (!mayFail || excuseFor(refused.refusal)))
      throw new Obstacle('undecided', refused.message, undefined, refused.trace);
    if (!refused && mayFail) world.noteOptional();
    return refused?.message ?? `${describeStep(call)}: accepted`;
  } catch (error) {
    if (!(error instanceof ArgumentError || error instanceof ProfileError)) throw error;
    throw new ProfileError(`The vector ${vector.id} cannot call ${call.call}: ${error.message}`);
  }
}
