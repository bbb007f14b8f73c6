// Judges every function by what it does, with no standard to say what it should.
import { Obstacle } from '../../execute/obstacle.js';
import type { WasmTarget } from '../../execute/target.js';
import { isSetback } from '../../model/errors.js';
import type { FunctionRow } from '../../model/result.js';
import type { Safeguard } from '../../model/safeguard.js';
import type { FoundSetup } from '../../setup/found-setup.js';
import { describePlan } from '../../setup/plan-text.js';
import { notSetUp, unjudged, type Judged } from '../judged.js';
import { judgeBooks } from './books.js';
import { judgeCap } from './cap.js';
import { judgeControls } from './controls-hold.js';
import { findControls, oneForEachEffect, paymentsOf, usersMoves } from './controls.js';
import { entriesOf, headersOf } from './entries.js';
import { judgeEvents } from './events.js';
import { judgeGrowth } from './growth.js';
import { judgeHandovers } from './handover.js';
import { judgeYear } from './idle-year.js';
import { judgeLapses } from './lapse.js';
import { withNeedsMet } from './needs.js';
import { openingOf } from './opening.js';
import { judgePayouts } from './payouts.js';
import { isWhole, reach, type Reach } from './reach.js';
import { SafetyRecord } from './record.js';
import { rowsOf } from './rows.js';
import type { Scene } from './scene.js';
import { attack } from './stranger/attack.js';
import { judgeFirstCaller } from './stranger/first-caller.js';
import { Witnesses } from './witnesses.js';

export { headersOf } from './entries.js';

export interface SafetyRun {
  judged: Judged[];
  functions: FunctionRow[];
}

export async function runSafeguards(
  found: FoundSetup,
  target: WasmTarget,
  safeguards: readonly Safeguard[],
): Promise<SafetyRun> {
  const blocked = (obstacle: Obstacle): SafetyRun => ({
    judged: headersOf(target.interface).map((header) => unjudged(header, obstacle)),
    functions: [],
  });
  if (found.summary.problem !== undefined) return blocked(notSetUp());
  try {
    return await judge(...(await furthestReach(found, target)), safeguards);
  } catch (error) {
    if (error instanceof Obstacle) return blocked(new Obstacle('undecided', error.message));
    if (isSetback(error)) return blocked(new Obstacle('undecided', error.message));
    throw error;
  }
}

/** Written shares have nothing behind them, which can keep a pool from taking a deposit. */
async function furthestReach(found: FoundSetup, target: WasmTarget): Promise<[FoundSetup, Reach]> {
  const usual = await reachFrom(await openingOf(found, target));
  const { setup } = found;
  if (setup.plan.fund !== 'write' || !target.callsOthers || isWhole(usual)) return [found, usual];
  const plan = { ...setup.plan, fund: undefined };
  const steps = describePlan(plan, target.deployed !== undefined);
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

async function judge(
  found: FoundSetup,
  reached: Reach,
  safeguards: readonly Safeguard[],
): Promise<SafetyRun> {
  const { opening } = reached;
  const record = new SafetyRecord();
  const templates = [...reached.templates.values()];
  const witnesses = new Witnesses(
    templates.filter((template) => template.hasEffect || template.standing === 'privileged'),
  );
  const moves = await usersMoves(reached);
  const allControls = await findControls(reached, witnesses, paymentsOf(moves, opening.cast));
  const controls = oneForEachEffect(allControls);

  const byStranger = await attack({ reach: reached, witnesses }, controls, record);
  await judgePayouts(reached, record);
  const askedInSetUp = await judgeFirstCaller(found, reached, record);
  await judgeControls(reached, controls, moves, record);
  for (const control of allControls) await judgeYear(reached, control, record);
  await judgeCap(found, reached, record);
  await judgeHandovers(reached, record);
  await judgeBooks(reached, byStranger, record);
  await judgeEvents(opening, [...templates.map(({ played }) => played), ...byStranger], record);
  await judgeGrowth(reached, record);
  await judgeLapses(reached, witnesses, record);
  return {
    judged: entriesOf(record, safeguards, opening, found.summary.steps),
    functions: await rowsOf(reached, byStranger, askedInSetUp),
  };
}
