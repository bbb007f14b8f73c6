// What lifts a control for one payment lifts it for all.
import type { Call } from '../../model/call.js';
import { probe } from '../../model/claim.js';
import { describeRefusal } from '../../properties/refusal.js';
import { idOfCall, swapping } from './calls.js';
import { privilegedCalls, stoppedBy } from './controls.js';
import type { Reach } from './reach.js';
import type { SafetyRecord } from './record.js';
import type { Played, Scene } from './scene.js';
import { shortest, shown } from './story.js';

const rule = 'lifting-restores-every-payment';

export async function judgeLifting(
  reach: Reach,
  control: Played,
  payments: readonly Call[],
  record: SafetyRecord,
): Promise<void> {
  const [lifting] = await liftsOf(control.after, await stoppedBy(control, payments), reach);
  if (!lifting) return;
  await judgeLift(reach, control, lifting.played, payments, record);
  // What lifts a bar on the payer must lift the same bar on the payee.
  const { alice, bob } = control.before.cast;
  const onTheOther = swapping(control.call, alice, bob);
  if (idOfCall(onTheOther) === idOfCall(control.call)) return;
  const barred = await control.before.play(onTheOther);
  const lifted = await barred?.after.play(swapping(lifting.played.call, alice, bob));
  if (barred && lifted) await judgeLift(reach, barred, lifted, payments, record);
}

async function judgeLift(
  reach: Reach,
  control: Played,
  lift: Played,
  payments: readonly Call[],
  record: SafetyRecord,
): Promise<void> {
  const { name } = lift.call;
  const stopped = await refusedOf(lift.after, await stoppedBy(control, payments));
  const [left] = stopped;
  // Each path may have a switch of its own.
  if (!left || (await liftsOf(lift.after, stopped, reach)).length > 0) {
    record.held(rule, name, `it undoes ${control.call.name}`);
    return;
  }
  const stillStopped = async (scene: Scene): Promise<Scene | undefined> => {
    const after = (await scene.accepts(left)) ? await scene.replay([control, lift]) : undefined;
    return after && !(await after.accepts(left)) ? after : undefined;
  };
  const after = await shortest(reach.opening, control.before.story, lift.after, stillStopped);
  const { result } = await after.probe(left);
  const actual =
    result.kind === 'refused'
      ? `refused with ${describeRefusal(result, after.cast.target.interface.errors)}`
      : 'refused';
  record.broke({
    rule,
    name,
    subject: shown(after, left),
    expected: 'accepted, as at first',
    claim: probe(left, 'accepted'),
    actual,
    scene: after,
  });
}

/** The privileged calls that let some of the stopped ones through, those that leave the fewest first. */
async function liftsOf(
  scene: Scene,
  stopped: readonly Call[],
  reach: Reach,
): Promise<{ played: Played; left: Call[] }[]> {
  const found = [];
  for (const { call } of privilegedCalls(reach)) {
    const played = await scene.playIfAccepted(call);
    if (!played || played.result.writes.length === 0) continue;
    const left = await refusedOf(played.after, stopped);
    if (left.length < stopped.length) found.push({ played, left });
  }
  return found.sort((a, b) => a.left.length - b.left.length);
}

async function refusedOf(scene: Scene, calls: readonly Call[]): Promise<Call[]> {
  const accepted = await Promise.all(calls.map((call) => scene.accepts(call)));
  return calls.filter((_, i) => !accepted[i]);
}
