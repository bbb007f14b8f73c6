// The search that gets furthest, of those from each opening that a contract may need.
import type { WasmTarget } from '../../execute/target.js';
import type { FoundSetup } from '../../setup/found-setup.js';
import { describePlan } from '../../setup/plan-text.js';
import { withNeedsMet } from './needs.js';
import { openingOf } from './opening.js';
import { isWhole, reach, type Reach } from './reach.js';
import type { Scene } from './scene.js';

/** Written shares have nothing behind them, which can keep a pool from taking a deposit. */
export async function furthestReach(
  found: FoundSetup,
  target: WasmTarget,
): Promise<[FoundSetup, Reach]> {
  const usual = await reachFrom(await openingOf(found, target));
  const { setup } = found;
  if (setup.plan.fund !== 'write' || !target.callsOthers || isWhole(usual)) return [found, usual];
  const plan = { ...setup.plan, fund: undefined };
  const steps = describePlan(plan, target);
  const unfunded = { ...found, setup: { ...setup, plan }, summary: { ...found.summary, steps } };
  const other = await reachFrom(await openingOf(unfunded, target));
  const losesNone = [...usual.templates].every(
    ([name, { hasEffect }]) => !hasEffect || other.templates.get(name)?.hasEffect,
  );
  return losesNone && other.templates.size > usual.templates.size
    ? [unfunded, other]
    : [found, usual];
}

/** A first search shows what the contract needs of the others that it calls. */
async function reachFrom(opening: Scene): Promise<Reach> {
  const first = await reach(opening);
  const { scene, hints } = await withNeedsMet(first);
  return scene === opening ? first : reach(scene, hints);
}
