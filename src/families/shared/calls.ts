// How a family calls and reads its profile's methods, with arguments as a config writes them.
import { encodeArguments } from '../../contract/arguments.js';
import { absenceOf, callOf, invokeMethod, readMethod } from '../../execute/methods.js';
import { Obstacle, obstacleOf, RefusedStep } from '../../execute/obstacle.js';
import type { World } from '../../execute/world.js';
import { AS_ASKED } from '../../ledger/signing.js';
import type { Call, Returned } from '../../model/call.js';
import type { Argument } from '../../model/config.js';
import type { Method } from '../../model/method.js';
import { isUnknown } from '../../model/reading.js';
import { describeCall, integerOf, type Value } from '../../model/value.js';
import { excuseFor } from '../../properties/refusal.js';

type Given = readonly (Argument | bigint)[];

/** Undefined where the contract lacks it. */
export function methodNamed({ setup }: World, name: string): Method | undefined {
  const method = setup.profile.methods.find((item) => item.name === name);
  return method && !absenceOf(method, setup) ? method : undefined;
}

function argumentsOf(world: World, { args }: Method, given: Given): Value[] {
  const spelt = given.map((item) => (typeof item === 'bigint' ? String(item) : item));
  return encodeArguments(args, spelt, world.contextFor(world.setup.target.interface.types));
}

/** Throws an Obstacle where the contract cannot take it. */
export function callFor(world: World, name: string, given: Given): [Method, Call] {
  const method = methodNamed(world, name);
  if (!method) throw new Obstacle('undecided', `the contract has no ${name} to call`, name);
  const call = callOf(world, method, argumentsOf(world, method, given));
  if (isUnknown(call)) throw obstacleOf(call);
  return [method, call];
}

/** Signed by whoever is asked. */
export async function attempt(
  world: World,
  name: string,
  given: Given,
): Promise<Returned | RefusedStep> {
  const [method, call] = callFor(world, name, given);
  const result = await invokeMethod(world, method, call, AS_ASKED);
  if (result.kind === 'returned') return result;
  const shown = describeCall(call.name, call.args, world.names);
  return new RefusedStep(shown, result, world.setup.target.interface.errors, () =>
    world.traceOf(result),
  );
}

export function inTheWay(name: string, { message, refusal }: RefusedStep): Obstacle {
  const excuse = excuseFor(refusal);
  return excuse
    ? new Obstacle('undecided', `${excuse}: ${message}`)
    : new Obstacle('undecided', `${name} is in the way: ${message}`, name);
}

/** For a call that a starting state depends on. */
export async function perform(world: World, name: string, given: Given): Promise<Returned> {
  const result = await attempt(world, name, given);
  if (result instanceof RefusedStep) throw inTheWay(name, result);
  return result;
}

/** Undefined where there is no answer. */
export async function read(
  world: World,
  name: string,
  given: Given = [],
): Promise<Value | undefined> {
  const method = methodNamed(world, name);
  const reading = method && (await readMethod(world, method, argumentsOf(world, method, given)));
  return reading?.kind === 'unknown' ? undefined : reading;
}

export async function readInteger(
  world: World,
  name: string,
  given: Given = [],
): Promise<bigint | undefined> {
  const value = await read(world, name, given);
  return value && integerOf(value);
}
