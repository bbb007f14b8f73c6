// The functions beyond the standard, which its vectors call to see what they disturb.
import type { Role } from '../../execute/plan.js';
import type { World } from '../../execute/world.js';
import { isInert, spareFunctions } from '../../setup/candidates.js';
import { guessArguments, PLAIN, type Style } from '../../setup/styles.js';
import { tryCall, wasAccepted } from '../../setup/trial.js';

/** Unlike anything that a deployment is given, so that a changed setting shows. */
const UNUSUAL: Style = { premint: 'some', number: 60, flag: true, decimals: 5, items: 1 };

/** Each that the admin gets through, with the first arguments that do. */
export async function findOthers(world: World, besides: readonly string[]): Promise<Role> {
  const { setup } = world;
  const { types } = setup.target.interface;
  const role: Role = { bindings: [], unreached: [] };
  for (const { name, args } of spareFunctions(setup)) {
    if (besides.includes(name) || isInert(setup, name)) continue;
    for (const style of [UNUSUAL, PLAIN]) {
      const template = { call: name, args: guessArguments(args, { types, style }) };
      const result = await tryCall(await world.fork(), template);
      if (!wasAccepted(result) || result.writes.length === 0) continue;
      role.bindings.push({ template, isAuthorityOnly: true });
      break;
    }
  }
  return role;
}
