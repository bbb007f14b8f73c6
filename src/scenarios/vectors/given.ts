import { ArgumentError } from '../../contract/arguments.js';
import { invokeMethod } from '../../execute/methods.js';
import { catchRefusal, Obstacle } from '../../execute/obstacle.js';
import type { World } from '../../execute/world.js';
import { AS_ASKED } from '../../ledger/signing.js';
import { ProfileError } from '../../model/errors.js';
import type { GivenCall, GivenClockMove, GivenSetup, GivenStep } from '../../model/vector.js';
import { excuseFor } from '../../properties/refusal.js';
import { advance } from '../../setup/arrange.js';
import { describeStep } from '../../setup/plan-text.js';
import { describeCallResult, only, requireAccepted } from '../judge-call.js';
import type { Playback } from './playback.js';

/** Takes one step between the fixture and the call under test, and says what it did. */
export async function takeStep(playback: Playback, given: GivenStep): Promise<string | undefined> {
  if ('call' in given) return callMethod(playback, given);
  if ('setup' in given) return callFunction(playback, given);
  return moveClock(playback.world, given);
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
      throw new Obstacle('undecided', refused.message);
    return refused?.message ?? `${describeStep(call)}: accepted`;
  } catch (error) {
    if (!(error instanceof ArgumentError || error instanceof ProfileError)) throw error;
    throw new ProfileError(`The vector ${vector.id} cannot call ${call.call}: ${error.message}`);
  }
}
