// Which ids exist. No standard says how a mint chooses one, so each is learnt, and confirmed with owner_of.
import type { World } from '../../execute/world.js';
import type { Call, Returned } from '../../model/call.js';
import type { Reading } from '../../model/reading.js';
import { addressesIn, integersIn } from '../../model/value.js';
import { fits, integerTypeOf } from '../../model/value-type.js';
import { methodNamed, read } from '../shared/calls.js';

/** A fork shares each list, so none is changed in place. */
interface Tokens {
  /** Every id that has been seen, and of a long batch a sample. */
  ids: readonly bigint[];
  burnt: readonly bigint[];
  /** Those of the last mint, in order. */
  minted: readonly bigint[];
  /** How many the last batch was asked for. */
  asked?: bigint;
  /** What a starting state calls some of them. */
  named: Partial<Record<string, Reading>>;
}

function noTokens(): Tokens {
  return { ids: [], burnt: [], minted: [], named: {} };
}

export function tokensOf(world: World): Tokens {
  return world.note(noTokens);
}

export function inOrder(ids: readonly bigint[]): bigint[] {
  return [...new Set(ids)].sort((a, b) => Number(a - b));
}

/** One that has never been minted. Some collections refuse zero. */
export function freshId(world: World): bigint {
  return (tokensOf(world).ids.at(-1) ?? 0n) + 1n;
}

export async function ownerOf(world: World, id: bigint): Promise<string | undefined> {
  const [arg] = methodNamed(world, 'owner_of')?.args ?? [];
  const type = arg && integerTypeOf(arg.type);
  const owner = type && fits(id, type) ? await read(world, 'owner_of', [id]) : undefined;
  return owner?.kind === 'address' ? owner.value : undefined;
}

export function noteIds(world: World, ids: readonly bigint[]): void {
  const tokens = tokensOf(world);
  tokens.ids = inOrder([...tokens.ids, ...ids]);
  tokens.burnt = tokens.burnt.filter((id) => !ids.includes(id));
}

/** A mint may give a few at once. */
const MAX_NEIGHBOURS = 12;

/** Those of the numbers that are new ids, and belong to somebody whom the call names. */
async function newAmong(
  world: World,
  { args }: Call,
  numbers: readonly bigint[],
): Promise<bigint[]> {
  const { ids, burnt } = tokensOf(world);
  const named = args.flatMap(addressesIn);
  const found: bigint[] = [];
  for (const id of inOrder(numbers))
    if (
      (!ids.includes(id) || burnt.includes(id)) &&
      named.includes((await ownerOf(world, id)) ?? '')
    )
      found.push(id);
  return found;
}

function numbersOf(world: World, { args }: Call, { value, events }: Returned): bigint[] {
  const own = events.filter(({ contract }) => contract === world.contract);
  const parts = [...args, value, ...own.flatMap(({ topics, data }) => [...topics, data])];
  return [
    ...inOrder(parts.flatMap(integersIn)).slice(-MAX_NEIGHBOURS),
    ...tokensOf(world).burnt,
    0n,
    freshId(world),
  ];
}

export async function learnMinted(world: World, call: Call, result: Returned): Promise<void> {
  let minted = await newAmong(world, call, numbersOf(world, call, result));
  for (let edge = minted; edge.length > 0 && minted.length < MAX_NEIGHBOURS;) {
    const neighbours = edge
      .flatMap((id) => [id - 1n, id + 1n])
      .filter((id) => !minted.includes(id));
    edge = await newAmong(world, call, neighbours);
    minted = inOrder([...minted, ...edge]);
  }
  tokensOf(world).minted = minted;
  noteIds(world, minted);
}

/** Its ids are consecutive. Only the last is confirmed, since the others may be what cannot be read. */
export async function learnBatch(
  world: World,
  call: Call,
  result: Returned,
  amount: bigint,
): Promise<void> {
  const ends = numbersOf(world, call, result).flatMap((id) => [id, id + amount - 1n]);
  let last: bigint | undefined;
  for (const id of inOrder(ends).reverse()) last ??= (await newAmong(world, call, [id]))[0];
  const tokens = tokensOf(world);
  tokens.minted = [];
  if (last === undefined) return;
  const [first, middle] = [last - amount + 1n, last - amount / 2n];
  const sample = [first, first + 1n, middle - 1n, middle, middle + 1n, last - 1n, last];
  tokens.minted = inOrder(sample.filter((id) => id >= first && id >= 0n && id <= last));
  noteIds(world, tokens.minted);
}
