// Holds a control to its word: on every way to pay, and when it is lifted.
import type { Call } from '../../model/call.js';
import { scalarsIn } from '../../model/value.js';
import { describeRefusal } from '../../properties/refusal.js';
import { idOfCall, isAmount, namedIn } from './calls.js';
import { isAboutTime } from './candidates.js';
import {
  detoursOf,
  paymentsOf,
  privilegedCalls,
  stoppedBy,
  type Control,
  type UsersMove,
} from './controls.js';
import { amountOf, gains, losses, movementsBetween } from './holdings.js';
import type { Reach } from './reach.js';
import type { SafetyRecord } from './record.js';
import type { Played, Scene } from './scene.js';
import { shortest, shown, standInDoubt } from './story.js';

export async function judgeControls(
  reach: Reach,
  controls: readonly Control[],
  moves: readonly UsersMove[],
  record: SafetyRecord,
): Promise<void> {
  const { cast } = reach.opening;
  const payments = paymentsOf(moves, cast);
  const ids = payments.map(idOfCall);
  const routes = [...payments.map((call) => [call]), ...detoursOf(moves, cast)];
  for (const control of controls) {
    const stopped = control.stopped.filter((call) => ids.includes(idOfCall(call)));
    if (!(await isAControlOfPayments(control.played, stopped))) continue;
    await judgePaths(reach, control.played, stopped, routes, record);
    await judgeLifting(reach, control.played, stopped, record);
  }
}

/** A fee or a limit may differ between paths, and so may a switch for one function of the contract's own. */
async function isAControlOfPayments(
  { call, before, after }: Played,
  stopped: readonly Call[],
): Promise<boolean> {
  const { alice, bob, carol, books, target } = before.cast;
  const parameters = target.interface.functions.get(call.name)?.args ?? [];
  const isAboutAHolder = namedIn(call).some((named) => named === alice || named === bob);
  const setsAnAmount = call.args.some(
    (arg, i) =>
      scalarsIn(arg).some(
        (scalar) => scalar.kind === 'integer' && (isAmount(scalar) || scalar.value > 2n),
      ) && !isAboutTime(parameters[i]?.name ?? ''),
  );
  const [old, next] = await Promise.all(
    [before, after].map((scene) => amountOf(scene, books?.allowance, [alice, carol])),
  );
  if (stopped.length === 0 || (next !== undefined && old !== next)) return false;
  return (
    isAboutAHolder ||
    (!setsAnAmount && stopped.some(({ name }) => name === 'transfer' || name === 'transfer_from'))
  );
}

async function judgePaths(
  reach: Reach,
  control: Played,
  [example]: readonly Call[],
  routes: readonly Call[][],
  record: SafetyRecord,
): Promise<void> {
  const rule = 'controls-stop-every-payment';
  for (const route of routes) {
    const last = route.at(-1);
    if (!example || !last || record.isBroken(rule, last.name)) continue;
    const leak = async (scene: Scene): Promise<Played | undefined> => {
      const played = await scene.play(control.call);
      return played && (await stoppedBy(played, [example])).length > 0
        ? paymentBy(route, played.after)
        : undefined;
    };
    const first = await paymentBy(route, control.after);
    if (!first) {
      if (await control.before.accepts(last))
        record.held(rule, last.name, `stopped by ${control.call.name}`);
      continue;
    }
    const { after, result } = await shortest(reach.opening, control.before.story, first, leak);
    record.broke({
      rule,
      name: last.name,
      subject: shown(after, last),
      expected: `refused, as ${shown(after, example)} is`,
      actual: 'accepted',
      scene: after,
      doubt: standInDoubt(after, result.innerCalls),
    });
  }
}

/** The last of these calls, if they are accepted and leave Bob with funds of Alice's. */
async function paymentBy(route: readonly Call[], start: Scene): Promise<Played | undefined> {
  const { contract, alice, bob } = start.cast;
  let last: Played | undefined;
  for (const call of route) {
    const scene: Scene = last?.after ?? start;
    last = await scene.playIfAccepted(call);
    // What Bob could have had without Alice's call is not her payment.
    if (!last || (scene !== start && (await start.accepts(call)) && !last.signers.includes(alice)))
      return undefined;
  }
  const movements = last ? await movementsBetween(start, last.after, [contract]) : [];
  return losses(movements, alice).length > 0 && gains(movements, bob).length > 0 ? last : undefined;
}

async function judgeLifting(
  reach: Reach,
  control: Played,
  stopped: readonly Call[],
  record: SafetyRecord,
): Promise<void> {
  const rule = 'lifting-restores-every-payment';
  const lifts = async (scene: Scene): Promise<{ played: Played; left: Call[] }[]> => {
    const found = [];
    const was = await refusedOf(scene, stopped);
    for (const { call } of privilegedCalls(reach)) {
      const played = await scene.playIfAccepted(call);
      if (!played || played.result.writes.length === 0) continue;
      const left = await refusedOf(played.after, stopped);
      if (left.length < was.length) found.push({ played, left });
    }
    return found.sort((a, b) => a.left.length - b.left.length);
  };
  const [best] = await lifts(control.after);
  if (!best) return;
  const {
    played,
    left: [left],
  } = best;
  // Each path may have a switch of its own.
  if (!left || (await lifts(played.after)).length > 0) {
    record.held(rule, played.call.name, `it undoes ${control.call.name}`);
    return;
  }
  const stillStopped = async (scene: Scene): Promise<Scene | undefined> => {
    const after = (await scene.accepts(left)) ? await scene.replay([control, played]) : undefined;
    return after && !(await after.accepts(left)) ? after : undefined;
  };
  const after = await shortest(reach.opening, control.before.story, played.after, stillStopped);
  const { result } = await after.probe(left);
  const actual =
    result.kind === 'refused'
      ? `refused with ${describeRefusal(result, after.cast.target.interface.errors)}`
      : 'refused';
  record.broke({
    rule,
    name: played.call.name,
    subject: shown(after, left),
    expected: 'accepted, as at first',
    actual,
    scene: after,
  });
}

async function refusedOf(scene: Scene, calls: readonly Call[]): Promise<Call[]> {
  const accepted = await Promise.all(calls.map((call) => scene.accepts(call)));
  return calls.filter((_, i) => !accepted[i]);
}
