// At a rate of one to one every rounding error is invisible, so set-up finds what moves the rate.
import { catchRefusal, Obstacle } from '../../execute/obstacle.js';
import type { Role } from '../../execute/plan.js';
import type { World } from '../../execute/world.js';
import { integer } from '../../model/value.js';
import { letTimePass } from '../../setup/arrange.js';
import { callFor, methodNamed, perform, readInteger } from '../shared/calls.js';
import { assetOf, deposit, donation, withParty, type Vault } from './holdings.js';

const PATRON = 'patron';
/** For a gain that vests, or interest that accrues. */
const A_MONTH = 31 * 86_400;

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
    await donate(world);
    await world.perform(template);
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

export async function findGain(funded: World, vault: Vault, others: Role): Promise<Vault['gain']> {
  const shares = (await readInteger(funded, 'total_supply')) ?? vault.lot;
  const before = await ratesOf(funded, shares);
  for (const gain of waysToGain(vault, funded, others)) {
    const world = await funded.fork();
    try {
      if (await catchRefusal(() => gain(world))) continue;
    } catch (error) {
      if (error instanceof Obstacle) continue;
      throw error;
    }
    if ((await ratesOf(world, shares)).some((rate, i) => rate > (before[i] ?? 0n) + 1n))
      return gain;
  }
  return funded.setup.plan.earn || (await keepsAssetsElsewhere(funded, vault))
    ? new Obstacle(
        'undecided',
        "set-up could not move the vault's rate: `earn:` in estamora.yaml says how it gains",
      )
    : new Obstacle(
        'not_applicable',
        "no gift, burn, wait or call of the admin's moves the vault's rate",
      );
}
