// What is read of a token: by set-up, and by the rules.
import { tokenMethodsIn } from '../../corpus/token-methods.js';
import { functionGetter, methodGetter } from '../../execute/getters.js';
import { readMethod } from '../../execute/methods.js';
import { addressesOf } from '../../execute/plan.js';
import type { World } from '../../execute/world.js';
import type { ReadingSet, Vocabulary } from '../../expr/scope.js';
import type { Method } from '../../model/method.js';
import { isUnknown, queryOf, unknown, type Getter, type Unknown } from '../../model/reading.js';
import { address, integerOf, type Value } from '../../model/value.js';
import { tokenStateOf } from './state.js';

export async function readAmount(
  world: World,
  method: Method | undefined,
  args: Value[],
): Promise<bigint | undefined> {
  const reading = method && (await readMethod(world, method, args));
  return reading && reading.kind !== 'unknown' ? integerOf(reading) : undefined;
}

export function balanceOf(world: World, holder: string): Promise<bigint | undefined> {
  return readAmount(world, tokenMethodsIn(world.setup.profile.methods).balance, [address(holder)]);
}

/** Beyond its baseline. */
export async function supplyOf(world: World): Promise<bigint | undefined> {
  const { supply } = tokenMethodsIn(world.setup.profile.methods);
  const total = await readAmount(world, supply, []);
  return supply && total !== undefined ? total - (baselineOf(world, supply) ?? 0n) : undefined;
}

/** A premint that set-up cannot remove is left out of the supply. */
export function baselineOf(world: World, method: Method): bigint | undefined {
  if (method !== tokenMethodsIn(world.setup.profile.methods).supply) return undefined;
  const { premint, outsideSupply } = tokenStateOf(world);
  return premint + outsideSupply;
}

function setsOf(
  { balance, allowance }: Record<'balance' | 'allowance', Getter | Unknown>,
  holders: readonly string[],
  actors: readonly string[],
  baseline: bigint,
): Map<string, ReadingSet | Unknown> {
  const setOf = (getter: Getter | Unknown, parties: string[][], left = 0n): ReadingSet | Unknown =>
    isUnknown(getter)
      ? getter
      : { members: parties.map((args) => queryOf(getter, args.map(address))), baseline: left };
  const pairs = actors.flatMap((from) => actors.map((spender) => [from, spender]));
  return new Map([
    [
      'balances',
      setOf(
        balance,
        [...new Set(holders)].map((holder) => [holder]),
        baseline,
      ),
    ],
    ['allowances', setOf(allowance, pairs)],
  ]);
}

export function tokenReadingsOf(
  world: World,
  actors: readonly string[],
): Pick<Vocabulary, 'sets' | 'watched'> {
  const { balance, allowance, supply } = tokenMethodsIn(world.setup.profile.methods);
  const { holders, premintHolders, premint } = tokenStateOf(world);
  const getterOf = (method: Method | undefined, set: string): Getter | Unknown =>
    method
      ? methodGetter(world, method)
      : unknown('not_applicable', `the profile has no method that reads ${set}`);
  const getters = {
    balance: getterOf(balance, 'balances'),
    allowance: getterOf(allowance, 'allowances'),
  };
  const sets = setsOf(getters, [...holders, ...premintHolders], actors, premint);
  const members = [...sets.values()].flatMap((set) => (isUnknown(set) ? [] : set.members));
  return {
    sets,
    watched: supply ? [queryOf(methodGetter(world, supply), []), ...members] : members,
  };
}

export function ownSetsOf(world: World, actors: readonly string[]): Vocabulary['sets'] {
  const { balance } = tokenMethodsIn(world.setup.profile.methods);
  const getters = {
    balance: functionGetter(world, balance?.name ?? 'balance'),
    allowance: functionGetter(world, 'allowance'),
  };
  const others = [...world.collaborators.values(), ...addressesOf(world.setup.plan)];
  const parties = [...actors, world.contract, ...others, ...tokenStateOf(world).premintHolders];
  return setsOf(getters, [...new Set(parties)], actors, 0n);
}
