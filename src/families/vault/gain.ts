// At a rate of one to one every rounding error is invisible, so set-up finds what moves the rate.
import { catchRefusal, Obstacle } from '../../execute/obstacle.js';
import type { Role } from '../../execute/plan.js';
import type { World } from '../../execute/world.js';
import { integerTypeOf } from '../../model/value-type.js';
import { integer } from '../../model/value.js';
import { letTimePass } from '../../setup/arrange.js';
import { callFor, methodNamed, perform, readInteger } from '../shared/calls.js';
import { fillSlots, type Slot } from '../shared/slots.js';
import { assetOf, deposit, donation, fund, withParty, type Vault } from './holdings.js';

const PATRON = 'patron';
/** For a gain that vests, or interest that accrues. */
const A_MONTH = 31 * 86_400;

const MAX_FACTOR = 10n;

type Gain = (world: World) => Promise<void>;

function waysToGain(vault: Vault, { setup }: World, others: Role): Gain[] {
  // The funded vault is then worth about 3.4 times what was paid in.
  const amount = 43n * vault.lot + 271n;
  const { earn } = setup.plan;
  const donate: Gain = async (world) => {
    await world.submit(
      donation(world, vault, await withParty(world, vault, PATRON), integer(amount)),
    );
  };
  const stated: Gain | undefined =
    earn &&
    (async (world) => {
      await world.perform(earn, { $amount: integer(amount) });
    });
  const reports = others.bindings.map(({ template }): Gain => async (world) => {
    const { functions, types } = setup.target.interface;
    const choose = ({ type }: Slot): string | undefined =>
      /128/.test(integerTypeOf(type) ?? '') ? String(amount) : undefined;
    await donate(world);
    await world.perform({
      ...template,
      args: fillSlots(functions.get(template.call)?.args ?? [], { types, choose }, template.args),
    });
  });
  const burn: Gain = async (world) => {
    await withParty(world, vault, PATRON);
    await deposit(world, PATRON, amount);
    await letTimePass(world, vault.lock);
    await perform(world, 'burn', [
      `$${PATRON}`,
      (await readInteger(world, 'balance', [`$${PATRON}`])) ?? 0n,
    ]);
  };
  const atOnce = stated ? [stated] : [donate, ...reports];
  const later = atOnce.map((gain): Gain => async (world) => {
    await gain(world);
    await letTimePass(world, A_MONTH);
  });
  return [...atOnce, ...later, ...(stated ? [] : [burn])];
}

/** By its conversions and by its totals, since either may be what is broken. */
async function ratesOf(world: World, shares: bigint): Promise<bigint[]> {
  const supply = (await readInteger(world, 'total_supply')) ?? 0n;
  const assets = (await readInteger(world, 'total_assets')) ?? 0n;
  return [
    (await readInteger(world, 'convert_to_assets', [shares])) ?? 0n,
    supply > 0n ? (assets * shares) / supply : 0n,
  ];
}

async function keepsAssetsElsewhere(world: World, vault: Vault): Promise<boolean> {
  if (!methodNamed(world, 'total_assets')) return false;
  const { innerCalls } = await world.ledger.read(callFor(world, 'total_assets', [])[1]);
  return innerCalls.some(({ contract }) => contract !== assetOf(world, vault));
}

/** A fork after these steps, unless one is refused. */
async function after(base: World, steps: Gain): Promise<World | undefined> {
  const world = await base.fork();
  try {
    return (await catchRefusal(() => steps(world))) ? undefined : world;
  } catch (error) {
    if (error instanceof Obstacle) return undefined;
    throw error;
  }
}

export async function findGain(entered: World, vault: Vault, others: Role): Promise<Vault['gain']> {
  const funded = await after(entered, (world) => fund(world, vault));
  // The state then says which deposit is in the way.
  if (!funded) return undefined;
  const shares = (await readInteger(funded, 'total_supply')) ?? vault.lot;
  const before = await ratesOf(funded, shares);
  let canMove = funded.setup.plan.earn !== undefined || (await keepsAssetsElsewhere(funded, vault));
  for (const gain of waysToGain(vault, funded, others)) {
    const world = await after(funded, gain);
    const rates = world ? await ratesOf(world, shares) : before;
    if (!rates.some((rate, i) => rate > (before[i] ?? 0n) + 1n)) continue;
    // After a far greater gain, an ordinary deposit would be worth no share.
    if (rates.every((rate, i) => rate <= MAX_FACTOR * (before[i] ?? 0n))) return gain;
    canMove = true;
  }
  return canMove
    ? new Obstacle(
        'undecided',
        "set-up could not make the vault's rate uneven: `earn:` in estamora.yaml says how it gains",
      )
    : new Obstacle(
        'not_applicable',
        "no gift, burn, wait or call of the admin's moves the vault's rate",
      );
}
