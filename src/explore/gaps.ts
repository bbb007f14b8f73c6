import { absenceOf } from '../fixture/methods.js';
import type { Recipe } from '../fixture/plan.js';
import type { Waiver } from '../model/config.js';
import { reachRule } from '../model/reach.js';
import { canDraw } from './draw.js';

/** What the contract has, or must have, and no generated call can reach. */
export function gapsOf(recipe: Recipe, waivers: readonly Waiver[]): string[] {
  const missing = recipe.profile.methods
    .filter(({ requirement }) => requirement === 'required')
    .flatMap((method) => {
      const absence = absenceOf(method, recipe);
      if (absence) return absence.reason;
      return canDraw(method) ? [] : `no arguments can be made for ${method.name}`;
    });
  const unreached = Object.values(recipe.roles)
    .flatMap((role) => role.unreached)
    .filter(({ name }) => !waivers.some(({ rule }) => rule === reachRule(name)));
  return [...missing, ...unreached.map(({ reason }) => reason)];
}
