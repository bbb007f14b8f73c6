// Finds the privileged calls that stop a user's, and holds those that stop a payment to their word.
import type { Call } from '../../model/call.js';
import { describeType } from '../../model/value-type.js';
import { scalarsIn } from '../../model/value.js';
import { describeRefusal, excuseFor } from '../../properties/refusal.js';
import { distinct, idOfCall, isAmount, namedIn, replacing } from './calls.js';
import { isAboutTime } from './candidates.js';
import { usersOf } from './cast.js';
import { gains, losses, movementsOf } from './holdings.js';
import { withTemporariesKept } from './lapse.js';
import { isEffective, type Reach } from './reach.js';
import type { SafetyRecord } from './record.js';
import { LEDGERS_PER_DAY, type Played, type Scene } from './scene.js';
import { shortest, shown, standInDoubt } from './story.js';
import { isASwitch, isService, movesFunds, type Template, type Witnesses } from './witnesses.js';

export interface Control {
  played: Played;
  stopped: Call[];
}

const YEAR = 365 * LEDGERS_PER_DAY;
const MAX_JUDGED = 12;

/** Each privileged call, about Alice and about Bob, with each of its flags either way. */
function privilegedCalls({
  templates,
  opening: { cast },
}: Reach): { call: Call; template: Template }[] {
  const { alice, bob } = cast;
  return [...templates.values()]
    .filter(({ standing }) => standing === 'privileged')
    .flatMap((template) =>
      distinct(
        [template.played.call, ...template.switched].flatMap((call) =>
          [alice, bob].map((party) => replacing(call, usersOf(cast), party)),
        ),
      ).map((call) => ({ call, template })),
    );
}

/** Every call by which Alice, or her spender, pays Bob in the contract's own token. */
export async function paymentsOf({ templates }: Reach): Promise<Call[]> {
  const payments: Call[] = [];
  for (const { played, standing } of [...templates.values()].filter(isEffective)) {
    const { contract, alice, bob, target } = played.before.cast;
    const own = (await movementsOf(played)).filter(({ token }) => token === contract);
    if (standing === 'privileged' || played.signers.length === 0) continue;
    if (losses(own, alice).length === 0 || gains(own, bob).length === 0) continue;
    const parameters = target.interface.functions.get(played.call.name)?.args ?? [];
    const args = played.call.args.map((arg, i) => {
      const type = parameters[i]?.type;
      return arg.kind === 'address' && type && describeType(type) === 'muxed_address'
        ? { ...arg, muxedId: 1n }
        : arg;
    });
    payments.push(played.call, { ...played.call, args });
  }
  return distinct(payments);
}

export async function findControls(
  reach: Reach,
  witnesses: Witnesses,
  payments: readonly Call[],
): Promise<Control[]> {
  const controls: Control[] = [];
  for (const { call, template } of privilegedCalls(reach)) {
    const played = (await reach.lived.play(call)) ?? (await template.played.before.play(call));
    // A balance that was taken away explains a refusal by itself.
    if (!played || played.result.writes.length === 0 || (await movementsOf(played)).length > 0)
      continue;
    const stopped = await stoppedBy(played, payments);
    for (const witness of await witnesses.at(played.before, 'public')) {
      const isStopped =
        !payments.includes(witness.call) && (await stoppedBy(played, [witness.call])).length > 0;
      // Otherwise it may have removed no more than the record that the call is about.
      const isAControl = isASwitch(played) || (await movesFunds(witness.template));
      if (isStopped && isAControl && (await isService(witness, played.before)))
        stopped.push(witness.call);
    }
    if (stopped.length > 0) controls.push({ played, stopped });
  }
  const firstOfEach = (control: Control): number =>
    Number(
      controls.find(({ played }) => played.call.name === control.played.call.name) !== control,
    );
  return controls.toSorted((a, b) => firstOfEach(a) - firstOfEach(b));
}

async function stoppedBy({ before, after }: Played, calls: readonly Call[]): Promise<Call[]> {
  const stopped: Call[] = [];
  for (const call of calls) {
    const { result } = await after.probe(call);
    if (result.kind === 'refused' && !excuseFor(result) && (await before.accepts(call)))
      stopped.push(call);
  }
  return stopped;
}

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
  const pair = [alice, carol].map((value) => ({ kind: 'address' as const, value }));
  const allowances = await Promise.all(
    [before, after].map((scene) => scene.read(books?.allowance ?? 'allowance', pair)),
  );
  const [old, next] = allowances.map((value) =>
    value?.kind === 'integer' ? value.value : undefined,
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
