import { tokenMethodsIn } from '../../corpus/token-methods.js';
import type { World } from '../../execute/world.js';
import type { ContractCall } from '../../model/config.js';
import { noteApproval } from './allowance.js';
import { balanceOf, supplyOf } from './readings.js';
import { tokenStateOf } from './state.js';

/** Calls any function between the fixture and the call under test, and keeps the token's state true. */
export async function performFreeStep(world: World, step: ContractCall): Promise<void> {
  const { approve } = tokenMethodsIn(world.setup.profile.methods);
  await keepingAccounts(world, () => world.perform(step));
  // Any other function may have moved an expiry, which then has to be measured.
  if (step.on === undefined && step.call === approve?.name)
    noteApproval(world, world.resolve(step));
  else tokenStateOf(world).approved = new Map();
}

export async function keepingAccounts<Result>(
  world: World,
  act: () => Promise<Result>,
): Promise<Result> {
  const state = tokenStateOf(world);
  const { history } = world;
  const before = await unaccountedSupply(world);
  const result = await act();
  if (world.history === history) return result;
  for (const party of [...world.addresses.values(), world.contract]) {
    if (!state.holders.includes(party) && (await balanceOf(world, party)))
      state.holders = [...state.holders, party];
  }
  const after = await unaccountedSupply(world);
  if (after !== undefined) state.outsideSupply += after - (before ?? -state.premint);
  return result;
}

/** What the supply has beyond the balances that are watched. */
async function unaccountedSupply(world: World): Promise<bigint | undefined> {
  let rest = await supplyOf(world);
  if (rest === undefined) return undefined;
  for (const holder of new Set([
    ...tokenStateOf(world).holders,
    ...tokenStateOf(world).premintHolders,
  ]))
    rest -= (await balanceOf(world, holder)) ?? 0n;
  return rest;
}
