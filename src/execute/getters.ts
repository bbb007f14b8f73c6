import type { Method } from '../model/method.js';
import { unknown, type Getter, type Query, type Reading, type Unknown } from '../model/reading.js';
import { describeCall } from '../model/value.js';
import { readMethod, unreadable } from './methods.js';
import { standInsOf } from './plan.js';
import { collaboratorAt, interfaceAt, type World } from './world.js';

export function methodGetter(world: World, method: Method): Getter {
  const { target, family } = world.setup;
  return {
    contract: world.contract,
    name: method.name,
    label: method.name,
    method,
    signature: method,
    types: target.interface.types,
    baseline: family.baselineOf(world, method),
  };
}

/** A function of any contract, as that contract declares it. */
export function functionGetter(
  world: World,
  name: string,
  contract: string = world.contract,
): Getter | Unknown {
  const { functions, types } = interfaceAt(world, contract);
  const getter = { contract, name, signature: functions.get(name), types };
  if (contract === world.contract)
    return getter.signature
      ? { ...getter, label: name }
      : unknown('not_applicable', `the contract has no ${name}`);
  const owner = world.names.get(contract) ?? contract;
  if (standInsOf(world.setup.plan).includes(collaboratorAt(world, contract) ?? ''))
    return unknown(
      'undecided',
      `${owner} is a stand-in; give its \`wasm\` under \`collaborators:\` in estamora.yaml`,
    );
  return { ...getter, label: `${owner}.${name}` };
}

export async function answer(world: World, { getter, args }: Query): Promise<Reading> {
  const { method, contract, name, label } = getter;
  if (method) return readMethod(world, method, args);
  const result = await world.ledger.read({ contract, name, args });
  if (result.kind === 'returned') return result.value;
  const { errors } = interfaceAt(world, contract);
  // Only the contract under test is blamed for a getter that stops answering.
  return unreadable(
    describeCall(label, args, world.names),
    result,
    errors,
    contract === world.contract ? name : undefined,
  );
}
