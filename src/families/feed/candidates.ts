// The assets that a feed might quote, and those that an adapter asks its upstream about.
import type { World } from '../../execute/world.js';
import type { Argument } from '../../model/config.js';
import { sameValue, type Value } from '../../model/value.js';
import { callFor, methodNamed, read } from '../shared/calls.js';
import { OUR_ASSETS, QUOTED_ASSET } from './deployment.js';
import { boardOf, spelt } from './publishing.js';

const MAX_CANDIDATES = 10;

function distinct(assets: readonly Argument[]): Argument[] {
  return [...new Map(assets.map((asset) => [JSON.stringify(asset), asset])).values()];
}

/** Those that it lists, then those that a list of prices has, then ours. The base is often fixed at one. */
export async function candidatesOf(world: World): Promise<Argument[]> {
  const [listed, base] = [await read(world, 'assets'), await read(world, 'base')];
  const known = [...(listed?.kind === 'vec' ? listed.items : []), ...boardOf(world).order];
  const ours = OUR_ASSETS.slice(world.collaborators.has(QUOTED_ASSET) ? 0 : 1);
  const others = known.filter((asset) => !base || !sameValue(asset, base));
  return distinct([...others.map((asset) => spelt(world, asset)), ...ours]).slice(
    0,
    MAX_CANDIDATES,
  );
}

function isAnAsset(value: Value): boolean {
  const [tag, key] = value.kind === 'vec' ? value.items : [];
  return key !== undefined && tag?.kind === 'symbol' && ['Stellar', 'Other'].includes(tag.value);
}

export async function askedFor(world: World, asset: Argument): Promise<Argument[]> {
  if (!methodNamed(world, 'lastprice')) return [];
  const { innerCalls } = await world.ledger.read(callFor(world, 'lastprice', [asset])[1]);
  // A diagnostic shows one argument that is a list just as it shows several.
  const args = innerCalls.flatMap(({ args: items }): Value[] => [{ kind: 'vec', items }, ...items]);
  return distinct(args.filter(isAnAsset).map((one) => spelt(world, one)));
}
