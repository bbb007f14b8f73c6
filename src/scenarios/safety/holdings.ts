// Who holds what: of the contract's own token, and of each real asset.
import type { Call } from '../../model/call.js';
import { address, integerOf } from '../../model/value.js';
import { honestOf, type Cast } from './cast.js';
import type { Played, Scene } from './scene.js';

export interface Movement {
  /** The contract itself, or an asset. */
  token: string;
  party: string;
  before: bigint;
  after: bigint;
}

export async function amountOf(
  scene: Scene,
  getter: string | undefined,
  parties: readonly string[],
  token?: string,
): Promise<bigint | undefined> {
  const value =
    getter === undefined ? undefined : await scene.read(getter, parties.map(address), token);
  return value && integerOf(value);
}

export function holdingOf(
  scene: Scene,
  party: string,
  token = scene.cast.contract,
): Promise<bigint | undefined> {
  const { books, contract } = scene.cast;
  return amountOf(scene, token === contract ? books?.balance : 'balance', [party], token);
}

export function holdingCall({ books, contract }: Cast, party: string, token = contract): Call {
  const name = token === contract ? books?.balance : undefined;
  return { contract: token, name: name ?? 'balance', args: [address(party)] };
}

export function holdersOf(cast: Cast): string[] {
  return [...new Set([...honestOf(cast), cast.stranger, cast.contract])];
}

export async function movementsBetween(
  earlier: Scene,
  later: Scene,
  tokens: readonly string[] = [earlier.cast.contract, ...earlier.cast.assets],
): Promise<Movement[]> {
  const movements: Movement[] = [];
  for (const token of tokens) {
    for (const party of holdersOf(earlier.cast)) {
      const before = await holdingOf(earlier, party, token);
      const after = await holdingOf(later, party, token);
      if (before !== undefined && after !== undefined && before !== after)
        movements.push({ token, party, before, after });
    }
  }
  return movements;
}

const known = new WeakMap<Played, Promise<Movement[]>>();

export function movementsOf(played: Played): Promise<Movement[]> {
  const { before, after, result } = played;
  const { contract, assets } = before.cast;
  // An asset moves only if it is called.
  const called = assets.filter((asset) =>
    result.innerCalls.some((call) => call.contract === asset),
  );
  const tokens = result.writes.length === 0 ? [] : [contract, ...called];
  const movements = known.get(played) ?? movementsBetween(before, after, tokens);
  known.set(played, movements);
  return movements;
}

export function gainOf({ before, after }: Movement): bigint {
  return after - before;
}

export function createdOf(movements: readonly Movement[], token: string): bigint {
  return movements.reduce(
    (sum, movement) => (movement.token === token ? sum + gainOf(movement) : sum),
    0n,
  );
}

export function gains(movements: readonly Movement[], party: string): Movement[] {
  return movements.filter((movement) => movement.party === party && gainOf(movement) > 0n);
}

export function losses(movements: readonly Movement[], party: string): Movement[] {
  return movements.filter((movement) => movement.party === party && gainOf(movement) < 0n);
}

/** The party gave something up, or was charged a price that came to nothing. */
export async function isPaidBy(played: Played, party: string): Promise<boolean> {
  const { assets } = played.before.cast;
  const isCharged = played.result.innerCalls.some(({ contract, name, args }) => {
    const payer = args[name.endsWith('_from') ? 1 : 0];
    return (
      assets.includes(contract) &&
      /^(transfer|burn)/.test(name) &&
      payer?.kind === 'address' &&
      payer.value === party
    );
  });
  return isCharged || losses(await movementsOf(played), party).length > 0;
}
