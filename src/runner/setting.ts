import { callOf } from '../fixture/methods.js';
import { Obstacle, obstacleOf } from '../fixture/obstacle.js';
import { standInsOf } from '../fixture/plan.js';
import { fittedInputs } from '../fixture/role-inputs.js';
import type { World } from '../fixture/world.js';
import { argumentsFor, isUnknown } from '../judge/evaluate.js';
import { needsOf } from '../judge/probes.js';
import { scopeOf } from '../judge/scope.js';
import type { Expression } from '../model/expression.js';
import type { Call } from '../model/invocation.js';
import type { Method } from '../model/method.js';
import type { Setting } from '../model/observation.js';
import { VOID, type Value } from '../model/value.js';
import type { Vector } from '../model/vector.js';
import { observe } from './observe.js';

/** A call to one of the profile's methods, ready to be made. */
export interface Prepared {
  setting: Setting;
  call: Call;
}

/** With the inputs as the vector states them. */
export async function settingOf(
  world: World,
  vector: Vector,
  method: Method,
  inputs: Record<string, Expression>,
): Promise<Setting> {
  const { recipe, addresses, books } = world;
  const setting: Setting = {
    profile: recipe.profile,
    vector,
    method,
    contract: world.contract,
    sequence: world.sequence,
    actors: addresses,
    names: world.names,
    holders: [...new Set([...books.holders, ...books.premintHolders])],
    premint: books.premint,
    standIns: new Set(standInsOf(recipe.plan).map((name) => world.addressOf(name))),
    errorNames: recipe.target.interface.errors,
    inputs: new Map(),
  };
  const snapshot = await observe(world, setting, needsOf(Object.values(inputs)), 'before');
  const args = argumentsFor(
    method,
    method.args.map(({ name }) => inputs[name]),
    scopeOf(setting, snapshot),
  );
  if (isUnknown(args)) throw obstacleOf(args);
  return withInputs(setting, args);
}

function withInputs(setting: Setting, args: readonly Value[]): Setting {
  return {
    ...setting,
    inputs: new Map(setting.method.args.map(({ name }, i) => [name, args[i] ?? VOID])),
  };
}

export async function prepare(...request: Parameters<typeof settingOf>): Promise<Prepared> {
  const [world, , method] = request;
  const setting = await settingOf(...request);
  const args = fittedInputs(world, setting);
  if (isUnknown(args)) throw obstacleOf(args);
  const call = callOf(world, method, args);
  if (isUnknown(call)) throw obstacleOf(call);
  return { setting: withInputs(setting, args), call };
}

/** Undefined where the contract has no way to take such a call. */
export function prepareIfApplicable(
  ...request: Parameters<typeof prepare>
): Promise<Prepared | undefined> {
  return prepare(...request).catch((error: unknown) => {
    if (error instanceof Obstacle && error.verdict === 'not_applicable') return undefined;
    throw error;
  });
}
