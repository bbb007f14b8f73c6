// Holds a control to its word: on every way to pay, over a year, and when it is lifted.
import type { Call } from '../../model/call.js';
import { scalarsIn } from '../../model/value.js';
import { describeRefusal } from '../../properties/refusal.js';
import { idOfCall, isAmount, namedIn } from './calls.js';
import { isAboutTime } from './candidates.js';
import { privilegedCalls, stoppedBy, type Control } from './controls.js';
import { amountOf, losses, movementsOf } from './holdings.js';
import { withTemporariesKept } from './lapse.js';
import type { Reach } from './reach.js';
import type { SafetyRecord } from './record.js';
import { LEDGERS_PER_DAY, type Played, type Scene } from './scene.js';
import { shortest, shown, standInDoubt } from './story.js';

const YEAR = 365 * LEDGERS_PER_DAY;
const MAX_JUDGED = 12;

export async function judgeControls(
  reach: Reach,
  controls: readonly Control[],
  payments: readonly Call[],
  record: SafetyRecord,
): Promise<void> {
  const ids = payments.map(idOfCall);
  for (const control of controls.slice(0, MAX_JUDGED)) {
    await judgeYear(reach, control, record);
    const stopped = control.stopped.filter((call) => ids.includes(idOfCall(call)));
    if (!(await isAControlOfPayments(control.played, stopped))) continue;
    await judgePaths(reach, control.played, stopped, payments, record);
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
  stopped: readonly Call[],
  payments: readonly Call[],
  record: SafetyRecord,
): Promise<void> {
  const rule = 'controls-stop-every-payment';
  const [example] = stopped;
  for (const payment of payments) {
    const leak = async (scene: Scene): Promise<Played | undefined> => {
      const played = await scene.play(control.call);
      return played && example && (await stoppedBy(played, [example])).length > 0
        ? played.after.play(payment)
        : undefined;
    };
    const first = (await control.after.accepts(payment)) ? await leak(control.before) : undefined;
    if (
      !first ||
      !example ||
      losses(await movementsOf(first), first.before.cast.alice).length === 0
    ) {
      if (await control.before.accepts(payment))
        record.held(rule, payment.name, `stopped by ${control.call.name}`);
      continue;
    }
    if (record.isBroken(rule, payment.name)) continue;
    const { after, result } = await shortest(reach.opening, control.before.story, first, leak);
    record.broke({
      rule,
      name: payment.name,
      subject: shown(after, payment),
      expected: `refused, as ${shown(after, example)} is`,
      actual: 'accepted',
      scene: after,
      doubt: standInDoubt(after, result.innerCalls),
    });
  }
}

/** One that ends by the clock, or takes a number, states its own end. One that ends with its entry does not. */
async function judgeYear(
  reach: Reach,
  { played: control, stopped: [example] }: Control,
  record: SafetyRecord,
): Promise<void> {
  const rule = 'controls-outlast-a-year';
  const { name, args } = control.call;
  if (
    !example ||
    args.flatMap(scalarsIn).some(({ kind }) => kind === 'integer') ||
    record.isBroken(rule, name)
  )
    return;
  const lapse = async (scene: Scene): Promise<Played | undefined> => {
    const played = await scene.play(control.call);
    if (!played || (await played.after.accepts(example))) return undefined;
    const kept = await (await withTemporariesKept(played.after, played.result.writes)).wait(YEAR);
    const later = await played.after.wait(YEAR);
    return (await later.accepts(example)) && !(await kept.accepts(example))
      ? later.play(example)
      : undefined;
  };
  const first = await lapse(control.before);
  if (!first) {
    record.held(rule, name, 'no entry of it lapses');
    return;
  }
  const { after } = await shortest(reach.opening, control.before.story, first, lapse);
  const actual = 'accepted, since a temporary entry has lapsed';
  record.broke({
    rule,
    name,
    subject: shown(after, example),
    expected: 'refused, as before',
    actual,
    scene: after,
  });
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
    for (const { call } of privilegedCalls(reach)) {
      const played = (await scene.accepts(call)) ? await scene.play(call) : undefined;
      if (!played || played.result.writes.length === 0) continue;
      const [was, left] = [await refusedOf(scene, stopped), await refusedOf(played.after, stopped)];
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
