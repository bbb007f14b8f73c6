// `$admin` is whom set-up put in charge, and a generated call may put somebody else there.
import type { Setup, World } from '../execute/world.js';
import type { Call } from '../model/call.js';
import { contains, type Expression } from '../model/expression.js';
import type { OwnCheck } from '../model/own-check.js';
import { address, addressesIn, type Value } from '../model/value.js';
import { ADMIN } from '../model/vector.js';

export function namesTheAdmin(check: OwnCheck, { target }: Setup): boolean {
  const isShadowed = target.interface.functions
    .get(check.function ?? '')
    ?.args.some(({ name }) => name === ADMIN);
  const isAdmin = (part: Expression): boolean =>
    part.kind === 'name' && part.name === ADMIN && (part.namespace === 'actor' || !isShadowed);
  const demands = [...check.preconditions, ...check.signers, ...check.postconditions];
  return demands.some((whole) => contains(whole, isAdmin));
}

/** Whether a call that the admin signed, other than those that the check asks for, is no longer theirs to make. */
export async function mayHaveAnotherAdmin(world: World, check: OwnCheck): Promise<boolean> {
  if (!namesTheAdmin(check, world.setup)) return false;
  const admin = world.addressOf(ADMIN);
  const { history } = world;
  for (const past of history.slice(0, Math.max(history.length - check.after.length, 0))) {
    const namesAnother = past.args.flatMap(addressesIn).some((named) => named !== admin);
    if (past.asked.includes(admin) && namesAnother && !(await stillAsks(world, past, admin)))
      return true;
  }
  return false;
}

/** A call that cannot be repeated, such as a ban, is tried on each other party. */
async function stillAsks(
  world: World,
  { contract, name, args }: Call,
  admin: string,
): Promise<boolean> {
  const about = (party: string): Value[] =>
    args.map((arg) => (arg.kind === 'address' && arg.value !== admin ? address(party) : arg));
  const others = [...world.addresses.values()].filter((party) => party !== admin);
  for (const tried of [args, ...others.map(about)]) {
    const result = await world.ledger.read({ contract, name, args: tried });
    if (result.kind === 'returned')
      return result.asked.some((request) => request.address === admin);
  }
  return false;
}
