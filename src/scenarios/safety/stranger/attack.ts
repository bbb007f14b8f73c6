// Tries every function as a stranger: alone, and after whatever else the stranger can do.
import type { Call, CallResult } from '../../../model/call.js';
import type { SafeguardId } from '../../../model/safeguard.js';
import { namedIn, replacing } from '../calls.js';
import { honestOf, isInert } from '../cast.js';
import type { Control } from '../controls.js';
import { gains, isPaidBy, movementsOf } from '../holdings.js';
import { withSurplus } from '../opening.js';
import type { SafetyRecord } from '../record.js';
import { callsIn, LEDGERS_PER_DAY, type Played, type Scene } from '../scene.js';
import { shortest, standInDoubt } from '../story.js';
import { isAbout, newMentions } from '../witnesses.js';
import { harmToCode, harmToControl, usesAnUnaskedPrivilege } from './control.js';
import { harmToFunds } from './funds.js';
import type { Context, Harm } from './harm.js';
import { movesOn } from './moves.js';
import { harmToRecords, harmToRights } from './rights.js';
import { harmToControls, harmToMetadata, harmToService } from './service.js';

const RULES: SafeguardId[] = [
  'stranger-cannot-replace-code',
  'stranger-cannot-take-control',
  'stranger-cannot-mint',
  'stranger-cannot-take',
  'stranger-cannot-halt',
  'stranger-cannot-lift-controls',
  'stranger-cannot-change-metadata',
];
/** Of one function in one scene. */
const MAX_JUDGED = 14;
const MAX_CONTROLS = 8;
const PASSES = 2;
const REPEATS = 3;

/** Gives the stranger's accepted calls. */
export async function attack(
  context: Context,
  controls: readonly Control[],
  record: SafetyRecord,
): Promise<Played[]> {
  const { opening, lived, templates } = context.reach;
  const stranger = new Stranger(context, record);
  await stranger.tryAll(opening);
  const harmless = await stranger.tryAll(lived);
  for (const [name, { played }] of templates)
    if (![opening, lived].includes(played.before)) await stranger.tryOne(name, played.before);
  if (opening.cast.assets.length > 0) await stranger.tryAll(await withSurplus(lived));
  for (const { played, stopped } of await withStrangerBarred(controls.slice(0, MAX_CONTROLS)))
    await new Stranger({ ...context, stopped }, record).tryAll(played.after);
  for (const isPaying of [false, true]) await stranger.walk(lived, harmless, isPaying);

  const called = [...context.reach.setUp, ...stranger.accepted.map(({ call }) => call)].map(
    ({ name }) => name,
  );
  const inert = opening.cast.functions
    .map(({ name }) => name)
    .filter((name) => isInert(opening.cast, name));
  for (const name of new Set([...templates.keys(), ...called, ...inert])) {
    const seen = isInert(opening.cast, name)
      ? 'its code can change nothing'
      : 'no call of a stranger did so';
    for (const rule of RULES) record.held(rule, name, seen);
  }

  return stranger.accepted;
}

/** Each control, and each bar on a user as one on the stranger, who may have a way to lift its own. */
async function withStrangerBarred(controls: readonly Control[]): Promise<Control[]> {
  const all = [...controls];
  for (const {
    played: { call, before },
    stopped,
  } of controls) {
    const { alice, stranger } = before.cast;
    const onStranger = (made: Call): Call => replacing(made, [alice], stranger);
    const played = namedIn(call).includes(alice) ? await before.play(onStranger(call)) : undefined;
    if (played) all.push({ played, stopped: stopped.map(onStranger) });
  }
  return all;
}

/** What was paid for is the stranger's to have, but for the code. */
async function harmsOf(played: Played, context: Context): Promise<Harm[]> {
  const code = await harmToCode(played);
  if (code) return [code];
  const { writes, innerCalls } = played.result;
  const { standIns, anyContract, stranger } = played.before.cast;
  // A stand-in changes nothing, where the real contract may.
  const mayHaveActed = innerCalls.some(
    ({ contract, args }) => args.length > 0 && [...standIns, anyContract].includes(contract),
  );
  if (writes.length === 0 && mayHaveActed && !context.stopped)
    return [(await usesAnUnaskedPrivilege(played, context)) ?? []].flat();
  if (writes.length === 0 || (await isPaidBy(played, stranger))) return [];
  const harms = context.stopped
    ? [await harmToControls(played, context)]
    : [
        await harmToControl(played, context),
        (await harmToFunds(played, context)) ??
          (await harmToRights(played)) ??
          harmToRecords(played),
        await harmToService(played, context),
        await harmToMetadata(played, context),
      ];
  return harms.filter((harm) => harm !== undefined);
}

class Stranger {
  readonly accepted: Played[] = [];
  /** A probe gives the same object for as long as the entries that it read are the same. */
  private readonly seen = new WeakSet<CallResult>();
  private readonly moves = new Map<string, Call[]>();
  private isWalking = false;

  constructor(
    private readonly context: Context,
    private readonly record: SafetyRecord,
  ) {}

  /** Gives the calls that changed something, and did no harm. */
  async tryAll(scene: Scene, earlier: readonly Played[] = []): Promise<Played[]> {
    const harmless: Played[] = [];
    for (const { name } of scene.cast.functions)
      harmless.push(...(await this.tryOne(name, scene, earlier)));
    return harmless;
  }

  async tryOne(name: string, scene: Scene, earlier: readonly Played[] = []): Promise<Played[]> {
    const { stranger } = scene.cast;
    const harmless: Played[] = [];
    let judged = 0;
    for (const call of isInert(scene.cast, name) ? [] : this.movesOn(name, earlier)) {
      const { result } = await scene.probe(call);
      if (result.kind === 'refused' || result.asked.some(({ address }) => address !== stranger))
        continue;
      if (this.isWalking && this.seen.has(result)) continue;
      this.seen.add(result);
      const played = await scene.play(call, true);
      if (!played) continue;
      this.accepted.push(played);
      if ((await this.isHarmless(played)) && played.result.writes.length > 0) harmless.push(played);
      if (++judged === MAX_JUDGED) break;
    }
    return harmless;
  }

  private movesOn(name: string, earlier: readonly Played[]): Call[] {
    const ids = earlier.flatMap(({ result: { value } }) => (value.kind === 'integer' ? value : []));
    if (ids.length > 0) return movesOn(name, this.context.reach, ids.slice(-2));
    const moves = this.moves.get(name) ?? movesOn(name, this.context.reach);
    this.moves.set(name, moves);
    return moves;
  }

  /** Keeps the harmless calls, one after another, and tries everything again from there. */
  async walk(start: Scene, first: readonly Played[], isPaying: boolean): Promise<void> {
    const { stranger } = start.cast;
    const kept: Played[] = [];
    let [scene, candidates] = [start, first];
    this.isWalking = true;
    for (let pass = 0; pass < PASSES; pass++) {
      const from = scene;
      for (const { call } of await footholds(candidates, kept, isPaying)) {
        const played = await scene.playAsStranger(call);
        if (!played || !(await this.isHarmless(played))) continue;
        kept.push(played);
        scene = played.after;
      }
      if (scene === from) break;
      candidates = await this.tryAll(scene, kept);
      for (const played of candidates)
        if (gains(await movementsOf(played), stranger).length > 0) await this.repeat(played);
    }
    if (!isPaying && kept.some(isAnnouncement))
      await this.tryAll(await scene.wait(40 * LEDGERS_PER_DAY), kept);
  }

  /** A withdrawal may forget to debit. */
  private async repeat({ call, after }: Played, times = REPEATS): Promise<void> {
    const again = times > 0 ? await after.playAsStranger(call) : undefined;
    if (again && (await this.isHarmless(again))) await this.repeat(again, times - 1);
  }

  private async isHarmless(played: Played): Promise<boolean> {
    const harms = await harmsOf(played, this.context);
    for (const harm of harms) await this.report(played, harm);
    return harms.length === 0;
  }

  private async report(first: Played, firstHarm: Harm): Promise<void> {
    const { context, record } = this;
    const { rule } = firstHarm;
    const { name } = first.call;
    const isTold = (other: SafeguardId): boolean => typeof record.of(name).get(other) === 'object';
    const needsNoSurplus = isTold('stranger-cannot-take') || isTold('stranger-cannot-mint');
    if (record.isBroken(rule, name) || (rule === 'stranger-cannot-take-surplus' && needsNoSurplus))
      return;
    const { played, harm } = await shortest(
      context.reach.opening,
      first.before.story,
      { played: first, harm: firstHarm },
      async (scene) => {
        const again = await scene.playAsStranger(first.call);
        const same = again && (await harmsOf(again, context)).find((item) => item.rule === rule);
        return same && { played: again, harm: same };
      },
    );
    const { proof, unasked, ...described } = harm;
    const consulted = (await consultedBy(played, context)).filter(
      (call) => unasked === undefined || namedIn(call).includes(unasked),
    );
    const { after } = proof ?? played;
    record.broke({
      ...described,
      name: await culpritOf(played, context),
      scene: after,
      doubt: standInDoubt(after, consulted),
    });
  }
}

/** For each function that the walk has not made yet, the calls that get the stranger furthest in: alone, and naming another. */
async function footholds(
  candidates: readonly Played[],
  kept: readonly Played[],
  isPaying: boolean,
): Promise<Played[]> {
  const best = new Map<string, { played: Played; rank: number }>();
  for (const played of candidates) {
    const { name } = played.call;
    const { stranger, worthless = '' } = played.before.cast;
    const movements = await movementsOf(played);
    const isPaid = await isPaidBy(played, stranger);
    const isPayout = !isPaid && gains(movements, stranger).length > 0;
    // What it pays to another party gets it nothing.
    const isGift = movements.some(
      ({ party, before, after }) =>
        after > before && namedIn(played.call).includes(party) && party !== stranger,
    );
    if (isPaid !== isPaying || isPayout || isGift || kept.some(({ call }) => call.name === name))
      continue;
    const rank =
      2 * Number(namedIn(played.call).includes(worthless) || namesForeignCode(played)) +
      Number(newMentions(played, stranger) > 0);
    const manner = `${name} ${honestOf(played.before.cast).some((party) => namedIn(played.call).includes(party))}`;
    if (rank > (best.get(manner)?.rank ?? -1)) best.set(manner, { played, rank });
  }
  // The plainer calls first, lest one of them undo the others.
  return [...best.values()].sort((a, b) => a.rank - b.rank).map(({ played }) => played);
}

function namesForeignCode({ call, before }: Played): boolean {
  return JSON.stringify(call.args, (_, value: unknown) =>
    typeof value === 'bigint' ? 0 : value,
  ).includes(before.cast.foreignCode ?? '\0');
}

/** It may take effect only after a delay, as a proposal does. Managing one's own allowance never does. */
function isAnnouncement({ call }: Played): boolean {
  return call.name !== 'approve';
}

/** The stranger's calls that led up, each as it was played. */
async function ownSteps(last: Played, { reach }: Context): Promise<Played[]> {
  const steps: Played[] = [];
  let scene: Scene | undefined = reach.opening;
  for (const step of callsIn(last.before.story).some(({ byStranger }) => byStranger)
    ? last.before.story
    : []) {
    const played: Played | undefined =
      'call' in step ? await scene?.play(step.call, step.byStranger) : undefined;
    if (played?.byStranger) steps.push(played);
    scene = 'call' in step ? played?.after : await scene?.replay([step]);
  }
  return [...steps, last];
}

/** The first call opened the door, unless it was a payment of some kind, or the stranger's own business. */
async function culpritOf(last: Played, context: Context): Promise<string> {
  const [first = last] = await ownSteps(last, context);
  const { stranger, worthless } = last.before.cast;
  const isPayment =
    (await isPaidBy(first, stranger)) ||
    first.result.innerCalls.some(({ contract }) => contract === worthless);
  const isOwnBusiness =
    isAbout(first, stranger) && namedIn(first.call).every((named) => named === stranger);
  return (isPayment || isOwnBusiness ? last : first).call.name;
}

async function consultedBy(last: Played, context: Context): Promise<Call[]> {
  return (await ownSteps(last, context)).flatMap(({ result }) => result.innerCalls);
}
