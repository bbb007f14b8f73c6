import { Obstacle } from '../../execute/obstacle.js';
import type { ContractFamily, World } from '../../execute/world.js';
import { unknown, type Reading } from '../../model/reading.js';
import { address, integer, VOID } from '../../model/value.js';
import { letTimePass } from '../../setup/arrange.js';
import { HOLDER, RECIPIENT } from '../../setup/trial.js';
import { perform, readInteger } from '../shared/calls.js';
import { callOfBinding, familyOf } from '../shared/family.js';
import {
  assetOf,
  donation,
  equip,
  fund,
  largestEntry,
  permit,
  WHALE,
  type Vault,
} from './holdings.js';

async function most(world: World, name: string): Promise<Reading> {
  if (!world.addresses.has(WHALE)) return unknown('undecided', `the fixture has no ${WHALE}`);
  const amount = await largestEntry(world, name);
  return amount === undefined
    ? unknown('undecided', `no ${name} is accepted`, name)
    : integer(amount);
}

export function vaultFamily(vault: Vault): ContractFamily {
  const { lot, lock, gain } = vault;
  const uneven = async (world: World): Promise<void> => {
    if (gain instanceof Obstacle) throw gain;
    await fund(world, vault);
    if (!gain) throw new Obstacle('undecided', 'set-up could not fund the vault');
    await gain(world);
    await letTimePass(world, lock);
  };
  return familyOf({
    async prepare(world, actors) {
      for (const { name, kind } of actors) if (kind !== 'self') await equip(world, vault, name);
    },
    states: {
      async funded(world) {
        await fund(world, vault);
        await letTimePass(world, lock);
      },
      uneven,
      async emptied(world) {
        await (gain instanceof Obstacle
          ? fund(world, vault).then(() => letTimePass(world, lock))
          : uneven(world));
        for (const holder of [`$${HOLDER}`, `$${RECIPIENT}`]) {
          const shares = (await readInteger(world, 'balance', [holder])) ?? 0n;
          await perform(world, 'redeem', [shares, holder, holder, holder]);
        }
      },
    },
    starts: ['uneven', 'funded', 'emptied'],
    callInRole(world, binding, args, { found_by_setup: role }) {
      const [by = VOID, amount = VOID] = args;
      if (role === 'donate') return donation(world, vault, by, amount);
      return role === 'permit' ? permit(world, vault, args) : callOfBinding(world, binding, by);
    },
    foundOf: (world) => ({
      underlying: () => address(assetOf(world, vault)),
      lot: () => integer(lot),
      lock: () => integer(lock, 'u64'),
      most_assets: () => most(world, 'deposit'),
      most_shares: () => most(world, 'mint'),
    }),
  });
}
