// Judges every function by what it does, with no standard to say what it should.
import { Obstacle } from '../../execute/obstacle.js';
import type { WasmTarget } from '../../execute/target.js';
import { isSetback } from '../../model/errors.js';
import type { FunctionRow } from '../../model/result.js';
import type { Safeguard } from '../../model/safeguard.js';
import type { FoundSetup } from '../../setup/found-setup.js';
import { notSetUp, unjudged, type Judged } from '../judged.js';
import { judgeBooks } from './books.js';
import { judgeCap } from './cap.js';
import { judgeControls } from './controls-hold.js';
import { findControls, oneForEachEffect, paymentsOf, usersMoves } from './controls.js';
import { entriesOf, safetyHeadersOf } from './entries.js';
import { judgeEvents } from './events.js';
import { furthestReach } from './furthest-reach.js';
import { judgeGrowth } from './growth.js';
import { judgeHandovers } from './handover.js';
import { judgeYear } from './idle-year.js';
import { judgeLapses } from './lapse.js';
import { judgePayouts } from './payouts.js';
import type { Reach } from './reach.js';
import { SafetyRecord } from './record.js';
import { rowsOf } from './rows.js';
import { attack } from './stranger/attack.js';
import { judgeFirstCaller } from './stranger/first-caller.js';
import { witnessesAmong } from './witnesses.js';

export { safetyHeadersOf } from './entries.js';

export interface SafetyRun {
  judged: Judged[];
  functions: FunctionRow[];
  /** By id, of a call that reached the function, or of the one that came furthest. */
  traces?: Map<string, () => string[]>;
}

export async function runSafeguards(
  found: FoundSetup,
  target: WasmTarget,
  safeguards: readonly Safeguard[],
): Promise<SafetyRun> {
  const blocked = (obstacle: Obstacle): SafetyRun => ({
    judged: safetyHeadersOf(target).map((header) => unjudged(header, obstacle)),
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

async function judge(
  found: FoundSetup,
  reached: Reach,
  safeguards: readonly Safeguard[],
): Promise<SafetyRun> {
  const { opening } = reached;
  const record = new SafetyRecord();
  const templates = [...reached.templates.values()];
  const witnesses = witnessesAmong(templates);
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
    judged: entriesOf(
      safetyHeadersOf(opening.cast.target),
      record,
      safeguards,
      found.summary.steps,
    ),
    functions: await rowsOf(reached, byStranger, askedInSetUp),
    traces: new Map(
      safetyHeadersOf(opening.cast.target).map(({ id, method }) => [
        id,
        () => traceOf(method, reached),
      ]),
    ),
  };
}

function traceOf(name: string, { opening, templates, guessers }: Reach): string[] {
  const result = templates.get(name)?.played.result ?? guessers.get(name)?.furthest?.refusal;
  return result ? opening.world.traceOf(result) : [];
}
