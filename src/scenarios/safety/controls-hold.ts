// Holds a control to its word: on every way to pay.
import type { Call } from '../../model/call.js';
import { scalarsIn } from '../../model/value.js';
import { idOfCall, isAmount, namedIn } from './calls.js';
import { isAboutTime } from './candidates.js';
import { detoursOf, paymentsOf, stoppedBy, type Control, type UsersMove } from './controls.js';
import { amountOf, gains, losses, movementsBetween } from './holdings.js';
import { judgeLifting } from './lifting.js';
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
    // A payment that was arranged beforehand, as by a standing order, is due only where it was found.
    for (const move of moves.filter(({ call }) => ids.includes(idOfCall(call)))) {
      if (await control.played.before.accepts(move.call)) continue;
      const there = await move.scene.play(control.played.call);
      if (there)
        await judgePaths(reach, there, await stoppedBy(there, stopped), [[move.call]], record);
    }
    await judgeLifting(reach, control.played, payments, record);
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
