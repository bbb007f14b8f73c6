// How a vault comes to hold something: its actors are given the asset, and deposit it.
import { Obstacle } from '../../execute/obstacle.js';
import type { World } from '../../execute/world.js';
import type { Call, Returned } from '../../model/call.js';
import { address, integer, type Value } from '../../model/value.js';
import { INTEGER_RANGES } from '../../model/value-type.js';
import { addActor } from '../../setup/deployment.js';
import { largestAccepted } from '../../setup/largest.js';
import { HOLDER, RECIPIENT } from '../../setup/trial.js';
import { AMPLE, giveAsset } from '../shared/assets.js';
import { perform } from '../shared/calls.js';

const MOST = INTEGER_RANGES.i128.max;
/** The actor of this name holds all that an i128 can, so it has to be a contract. */
export const WHALE = 'whale';

/** What set-up has learnt of one vault. */
export interface Vault {
  /** A collaborator's name, or on a fork an address. */
  asset: string;
  /** It draws on an allowance that the payer has given it, as an ERC-4626 vault does. */
  pulls: boolean;
  /** The smallest power of ten that serves as an ordinary deposit. */
  lot: bigint;
  /** How many seconds new shares are locked. */
  lock: number;
  /** What makes its rate uneven, or why nothing does. */
  gain?: ((world: World) => Promise<void>) | Obstacle;
}

export function assetOf({ collaborators }: World, { asset }: Pick<Vault, 'asset'>): string {
  return collaborators.get(asset) ?? asset;
}

export function permit(world: World, vault: Pick<Vault, 'asset'>, args: Value[]): Call {
  return { contract: assetOf(world, vault), name: 'approve', args: [...args, world.farLedger()] };
}

export function donation(world: World, vault: Vault, by: Value, amount: Value): Call {
  return {
    contract: assetOf(world, vault),
    name: 'transfer',
    args: [by, address(world.contract), amount],
  };
}

export async function equip(
  world: World,
  vault: Pick<Vault, 'asset' | 'pulls'>,
  name: string,
): Promise<void> {
  const party = world.addressOf(name);
  const amounts = name === WHALE ? [MOST, MOST / 2n, AMPLE] : [AMPLE];
  if (!(await giveAsset(world, assetOf(world, vault), party, amounts)))
    throw new Obstacle('undecided', `${name} cannot be given the vault's asset`);
  if (vault.pulls)
    await world.submit(
      permit(world, vault, [address(party), address(world.contract), integer(MOST)]),
    );
}

/** One more party, whom no vector names. */
export async function withParty(world: World, vault: Vault, name: string): Promise<Value> {
  const party = await addActor(world, name, 'contract');
  await equip(world, vault, name);
  return address(party);
}

export function deposit(world: World, name: string, assets: bigint): Promise<Returned> {
  return perform(world, 'deposit', [assets, `$${name}`, `$${name}`, `$${name}`]);
}

/** In amounts that no rate divides evenly. */
export async function fund(world: World, { lot }: Vault): Promise<void> {
  await deposit(world, HOLDER, 11n * lot + 3n);
  await deposit(world, RECIPIENT, 7n * lot + 11n);
}

export function entryOf(
  world: World,
  name: string,
  amount: bigint,
  payer: string,
  receiver = payer,
): Call {
  const args = [integer(amount), ...[receiver, payer, payer].map(address)];
  return { contract: world.contract, name, args };
}

/** The most with which the whale can enter, which no network would let anybody hold. */
export function largestEntry(
  world: World,
  name: string,
  receiver = WHALE,
): Promise<bigint | undefined> {
  world.keepEmbedded();
  const [payer, to] = [world.addressOf(WHALE), world.addressOf(receiver)];
  const accepts = async (amount: bigint): Promise<boolean> =>
    (await world.ledger.read(entryOf(world, name, amount, payer, to))).kind === 'returned';
  return largestAccepted({ ceiling: MOST, accepts, known: world.knownLimits });
}
