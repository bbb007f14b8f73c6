import { argumentsFor } from '../expr/evaluate.js';
import type { Scope } from '../expr/scope.js';
import type { Call } from '../model/call.js';
import type { Method } from '../model/method.js';
import { isUnknown } from '../model/reading.js';
import { VOID, type Value } from '../model/value.js';
import type { Inputs } from '../model/vector.js';
import type { Expectation } from '../properties/expectation.js';
import { callOf } from './methods.js';
import { obstacleOf } from './obstacle.js';
import type { World } from './world.js';

/** A call to a method, ready to be made. */
export interface Prepared {
  method: Method;
  /** By the method's names for them, which may not be those of the function that is called. */
  inputs: ReadonlyMap<string, Value>;
  call: Call;
}

/** The inputs as they are stated. */
export async function evaluateInputs(
  world: World,
  method: Method,
  inputs: Inputs,
  scope: Scope,
): Promise<Value[]> {
  const given = method.args.map(({ name }) => inputs[name]);
  const args = await argumentsFor(method, world.setup.target.interface.types, given, scope);
  if (isUnknown(args)) throw obstacleOf(args);
  return args;
}

/** `expectation` is that of the call under test, which this one may only lead up to. */
export async function prepare(
  world: World,
  method: Method,
  inputs: Inputs,
  scope: Scope,
  expectation: Expectation,
): Promise<Prepared> {
  const stated = await evaluateInputs(world, method, inputs, scope);
  const args = method.found_by_setup
    ? world.setup.family.fitInputs(world, method, stated, expectation)
    : stated;
  if (isUnknown(args)) throw obstacleOf(args);
  const call = callOf(world, method, args);
  if (isUnknown(call)) throw obstacleOf(call);
  return {
    method,
    inputs: new Map(method.args.map(({ name }, i) => [name, args[i] ?? VOID])),
    call,
  };
}
