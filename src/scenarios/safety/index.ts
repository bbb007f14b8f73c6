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
import { findControls, judgeControls, paymentsOf } from './controls.js';
import { entriesOf, headersOf } from './entries.js';
import { judgeEvents } from './events.js';
import { judgeGrowth } from './growth.js';
import { judgeHandovers } from './handover.js';
import { judgeLapses } from './lapse.js';
import { administering, openingOf } from './opening.js';
import { isEffective, reach, type Reach } from './reach.js';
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

const OF_AN_ASSETS_ADMIN = ['mint', 'clawback', 'set_authorized', 'set_admin'];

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
    const reached = await reachFrom(await openingOf(found, target));
    return await judge(found, reached, safeguards);
  } catch (error) {
    if (error instanceof Obstacle) return blocked(new Obstacle('undecided', error.message));
    if (isSetback(error)) return blocked(new Obstacle('undecided', error.message));
    throw error;
  }
}

/** Where a call needs an asset's admin to sign by itself, the contract is meant to be that admin. */
async function reachFrom(opening: Scene): Promise<Reach> {
  const first = await reach(opening);
  const roots = [...first.templates.values()].flatMap(({ played }) =>
    played.result.asked.flatMap(({ calls }) => calls[0] ?? []),
  );
  const assets = opening.cast.assets.filter((asset) =>
    roots.some(({ contract, name }) => contract === asset && OF_AN_ASSETS_ADMIN.includes(name)),
  );
  return assets.length === 0 ? first : reach(await administering(opening, assets));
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
    templates.filter((template) => isEffective(template) || template.standing === 'privileged'),
  );
  const payments = await paymentsOf(reached);
  const controls = await findControls(reached, witnesses, payments);

  const byStranger = await attack({ reach: reached, witnesses }, controls, record);
  const askedInSetUp = await judgeFirstCaller(found, reached, record);
  await judgeControls(reached, controls, payments, record);
  await judgeCap(found, reached, record);
  await judgeHandovers(reached, witnesses, record);
  await judgeBooks(reached, byStranger, record);
  await judgeEvents(opening, [...templates.map(({ played }) => played), ...byStranger], record);
  await judgeGrowth(reached, record);
  await judgeLapses(reached, witnesses, record);
  return {
    judged: entriesOf(record, safeguards, opening),
    functions: await rowsOf(reached, byStranger, askedInSetUp),
  };
}
