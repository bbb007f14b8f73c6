import { REST } from '../fixture/arrange.js';
import { callOf } from '../fixture/methods.js';
import { Obstacle } from '../fixture/obstacle.js';
import { standInsOf } from '../fixture/plan.js';
import type { World } from '../fixture/world.js';
import { argumentsFor, isUnknown } from '../judge/evaluate.js';
import { needsOf } from '../judge/probes.js';
import { scopeOf } from '../judge/scope.js';
import type { Expression } from '../model/expression.js';
import type { Call } from '../model/invocation.js';
import type { Method } from '../model/method.js';
import type { Setting, Unknown } from '../model/observation.js';
import { VOID } from '../model/value.js';
import type { Vector } from '../model/vector.js';
import { observe } from './observe.js';

/** A call to one of the profile's methods, ready to be made. */
export interface Prepared {
  setting: Setting;
  call: Call;
}

export async function prepare(
  world: World,
  vector: Vector,
  method: Method,
  inputs: Record<string, Expression>,
): Promise<Prepared> {
  const { recipe, addresses, books } = world;
  const actors = [...vector.fixtures.actors.map(({ name }) => name), REST].flatMap(
    (name) => addresses.get(name) ?? [],
  );
  const setting: Setting = {
    profile: recipe.profile,
    vector,
    method,
    contract: world.contract,
    sequence: world.sequence,
    actors: addresses,
    names: world.names,
    holders: [...new Set([...actors, ...books.premintHolders])],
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
  const call = callOf(world, method, args);
  if (isUnknown(call)) throw obstacleOf(call);
  return {
    setting: {
      ...setting,
      inputs: new Map(method.args.map(({ name }, i) => [name, args[i] ?? VOID])),
    },
    call,
  };
}

export function obstacleOf({ result, reason, blockedBy }: Unknown): Obstacle {
  return new Obstacle(result === 'not_applicable' ? result : 'undecided', reason, blockedBy);
}
