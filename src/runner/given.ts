import { ArgumentError } from '../contract/arguments.js';
import { advance } from '../fixture/arrange.js';
import { performFreeStep } from '../fixture/free-step.js';
import { invokeMethod } from '../fixture/methods.js';
import { Obstacle, refusalOf } from '../fixture/obstacle.js';
import { describeStep } from '../fixture/plan-text.js';
import type { World } from '../fixture/world.js';
import { excuseFor } from '../judge/refusal.js';
import { AS_ASKED } from '../ledger/ledger.js';
import { ProfileError } from '../model/errors.js';
import type { GivenCall, GivenSetup, GivenStep, Vector } from '../model/vector.js';
import { accepted, describeInvocation, only } from './act.js';
import { prepare, prepareIfApplicable } from './setting.js';

/** Takes one step between the fixture and the call under test, and says what it did. */
export async function takeStep(
  world: World,
  vector: Vector,
  step: GivenStep,
): Promise<string | undefined> {
  if ('call' in step) return callMethod(world, vector, step);
  if ('setup' in step) return callFunction(world, vector, step);
  const { advance_to: sequence, seconds_per_ledger: pace } = step;
  await advance(world, sequence, pace);
  return `the clock moves to ledger ${sequence}${pace === undefined ? '' : `, at ${pace} seconds each`}`;
}

async function callMethod(
  world: World,
  vector: Vector,
  step: GivenCall,
): Promise<string | undefined> {
  const method = world.recipe.profile.methods.find(({ id }) => id === step.call);
  if (!method && step.may_fail) return undefined;
  if (!method) throw new Obstacle('not_applicable', `the profile has no method ${step.call}`);
  const prepared = await (step.may_fail ? prepareIfApplicable : prepare)(
    world,
    vector,
    method,
    step.inputs,
  );
  if (!prepared) return undefined;
  const { setting, call } = prepared;
  const result = await invokeMethod(
    world,
    method,
    call,
    step.signers ? only(world, step.signers) : AS_ASKED,
  );
  if (!step.may_fail || (result.kind === 'refused' && excuseFor(result)))
    accepted(world, result, call, setting);
  return describeInvocation(
    call,
    step.signers ? `signed by ${step.signers.join(' and ') || 'nobody'}` : '',
    result,
    setting,
  );
}

async function callFunction(world: World, vector: Vector, { setup }: GivenSetup): Promise<string> {
  try {
    const refused = await refusalOf(() => performFreeStep(world, setup));
    if (refused) throw new Obstacle('undecided', refused.message);
    return `${describeStep(setup)}: accepted`;
  } catch (error) {
    if (!(error instanceof ArgumentError || error instanceof ProfileError)) throw error;
    throw new ProfileError(`The vector ${vector.id} cannot call ${setup.call}: ${error.message}`);
  }
}
