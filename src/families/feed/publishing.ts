// What a feed is told: a price for one asset, or a list for all of them, in seconds or milliseconds.
import { argumentOf } from '../../contract/coerce.js';
import { filled, takes, type RoleBinding } from '../../execute/plan.js';
import type { World } from '../../execute/world.js';
import type { Argument, ContractCall } from '../../model/config.js';
import type { Value } from '../../model/value.js';
import { tryCall } from '../../setup/trial.js';
import { read } from '../shared/calls.js';

const MASK_BYTES = 32;
/** In as many ticks, no price of an asset comes twice. */
const CYCLE = 7;

/** An asset that takes prices, with each address by its name. */
export interface Quote {
  asset: Argument;
  /** The asset under which its price is published, which an adapter may name otherwise. */
  source: Argument;
}

/** What set-up has learnt of one feed. */
export interface Feed {
  /** Its resolution, in seconds. */
  tick: number;
  /** A price of one, as it is published. */
  par: bigint;
  /** A price is read with so many more digits than it is published with. */
  shift: number;
  /** Each price that is read is one that was published, and no average or discount of it. */
  isExact: boolean;
  quoted: Quote[];
  /** One that takes a price, though it was not listed before. */
  unlisted?: Argument;
}

/** A fork shares each list, so none is changed in place. */
interface Board {
  /** The assets in the order in which a list of prices has them. */
  order: readonly Value[];
  /** For each quoted asset, what the starting state published, newest first. */
  records: readonly (readonly Value[])[];
  /** How many ticks have been published. */
  round: number;
}

function emptyBoard(): Board {
  return { order: [], records: [], round: 0 };
}

export function boardOf(world: World): Board {
  return world.note(emptyBoard);
}

export function shifted(price: bigint, digits: number): bigint {
  return digits < 0 ? price / 10n ** BigInt(-digits) : price * 10n ** BigInt(digits);
}

export async function tickNow({ ledger }: World, tick: number): Promise<bigint> {
  const { timestamp } = await ledger.clock();
  return BigInt(timestamp - (timestamp % tick));
}

/** An asset as a plan spells it, so that it means the same on any ledger. */
export function spelt(world: World, asset: Value): Argument {
  return argumentOf(
    asset,
    new Map(
      [...world.collaborators, ['admin', world.addressOf('admin')] as const].map(
        ([name, place]) => [place, `$${name}`],
      ),
    ),
  );
}

export function isSame(left: Argument, right: Argument): boolean {
  return JSON.stringify(left) === JSON.stringify(right);
}

export async function readOrder(world: World, { template: { on } }: RoleBinding): Promise<void> {
  const upstream =
    on === undefined ? undefined : await world.ledger.read(world.resolve({ on, call: 'assets' }));
  const listed = upstream?.kind === 'returned' ? upstream.value : await read(world, 'assets');
  boardOf(world).order = listed?.kind === 'vec' ? listed.items : [];
}

/** As published. Each asset and tick has its own, close enough to the last for a guard against jumps. */
export function usualPrice({ par }: Feed, position: number, round: number): bigint {
  const pips = BigInt(1000 * (position + 1) + 3 * (round % CYCLE));
  return par + (pips * par) / 10_000n;
}

export function isInBulk({ template }: RoleBinding): boolean {
  return takes(template, '$prices') || takes(template, '$updates');
}

export function assetVariables(asset: Value): Record<string, Argument> {
  const key = asset.kind === 'vec' ? asset.items[1] : undefined;
  return { $asset: argumentOf(asset), ...(key && { [`$${key.kind}`]: argumentOf(key) }) };
}

/** In a list, each other quoted asset has its usual price, and any further one stays at par. */
export function variablesOf(
  world: World,
  feed: Feed,
  asset: Value,
  price: bigint,
  timestamp: bigint,
): Record<string, Argument> {
  const { round, order: listed } = boardOf(world);
  const own = spelt(world, asset);
  const source = feed.quoted.find((quote) => isSame(quote.asset, own))?.source ?? own;
  // One that is not listed may be next in line.
  const isListed = listed.some((one) => isSame(spelt(world, one), source));
  const order = [...listed.map((one) => spelt(world, one)), ...(isListed ? [] : [source])];
  const index = order.findIndex((one) => isSame(one, source));
  const prices = order.map((one, i) => {
    const position = feed.quoted.findIndex((quote) => isSame(quote.source, one));
    return i === index ? price : position < 0 ? feed.par : usualPrice(feed, position, round);
  });
  const mask = Buffer.alloc(MASK_BYTES);
  prices.forEach(
    (one, i) => (mask[i >> 3] = (mask[i >> 3] ?? 0) | (Number(one !== 0n) << (i % 8))),
  );
  return {
    ...assetVariables(asset),
    $price: String(price),
    $timestamp: String(timestamp),
    $timestamp_ms: String(timestamp * 1000n),
    $index: index,
    $prices: prices.map(String),
    $mask: mask.toString('hex'),
    $updates: prices.filter((one) => one !== 0n).map(String),
  };
}

/** Has an adapter that keeps a copy fetch what its upstream was told. It may find nothing new, and refuse. */
export async function relay(
  world: World,
  steps: readonly ContractCall[],
  assets: readonly Value[],
): Promise<void> {
  for (const step of steps)
    for (const asset of takes(step, '$asset') ? assets : assets.slice(0, 1))
      await tryCall(world, filled(step, assetVariables(asset)));
}
