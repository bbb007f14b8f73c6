// Sees to it that the vault has an asset, and that this is a real asset contract.
import { assetsOf, type Plan } from '../../execute/plan.js';
import { hasAnInstance } from '../../execute/target.js';
import type { World } from '../../execute/world.js';
import { isAddressType } from '../../model/value-type.js';
import { isAuthority, isInert, spareFunctions } from '../../setup/candidates.js';
import { read } from '../shared/calls.js';
import type { FamilySearch } from '../shared/search.js';
import { fillSlots, type Slot } from '../shared/slots.js';

const UNDERLYING = 'underlying';

/** By name where it is a collaborator or an account. */
export async function namedAsset(world: World): Promise<string | undefined> {
  const named = await read(world, 'query_asset');
  if (named?.kind !== 'address' || named.value === world.contract) return undefined;
  return [...world.collaborators].find(([, place]) => place === named.value)?.[0] ?? named.value;
}

function withAsset(plan: Plan, name: string): Plan {
  const others = Object.entries(plan.collaborators).filter(([other]) => other !== name);
  return {
    ...plan,
    accounts: plan.accounts?.filter((account) => account !== name),
    collaborators: { [name]: { asset: 'UNDERLYING' }, ...Object.fromEntries(others) },
  };
}

/** No call may have shown the general search that an address is a token, or which call names it. */
export async function withARealAsset(
  plan: Plan,
  search: FamilySearch,
  stated: readonly string[],
): Promise<Plan> {
  const world = await search.deployed(plan);
  if (!world || hasAnInstance(world.setup.target)) return plan;
  const name = await namedAsset(world);
  if (name !== undefined)
    return [...stated, ...assetsOf(plan)].includes(name) ? plan : withAsset(plan, name);
  if (assetsOf(plan).length > 0) return plan;

  const { types } = world.setup.target.interface;
  const choose = (slot: Slot): string | undefined =>
    isAddressType(slot.type) && !isAuthority(slot.name) ? `$${UNDERLYING}` : undefined;
  for (const { name: call, args } of spareFunctions(world.setup)) {
    if (isInert(world.setup, call)) continue;
    const after_deploy = [...plan.after_deploy, { call, args: fillSlots(args, { types, choose }) }];
    const opened = withAsset({ ...plan, after_deploy }, UNDERLYING);
    const other = await search.deployed(opened);
    if (other && (await namedAsset(other)) === UNDERLYING) return opened;
  }
  return plan;
}
