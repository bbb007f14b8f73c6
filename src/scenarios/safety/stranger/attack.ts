// Tries every function as a stranger: alone, and after whatever else the stranger can do.
import type { Call, CallResult } from '../../../model/call.js';
import { scalarsIn } from '../../../model/value.js';
import { distinctBy, isAmount, namedIn, replacing } from '../calls.js';
import { isInert } from '../cast.js';
import { stoppedBy, type Control } from '../controls.js';
import { gains, movementsOf } from '../holdings.js';
import { withSurplus } from '../opening.js';
import type { Reach } from '../reach.js';
import type { SafetyRecord } from '../record.js';
import { changesOf, LEDGERS_PER_DAY, type Played, type Scene } from '../scene.js';
import { makesANumberedRecord } from '../mentions.js';
import { footholds, isAnnouncement } from './footholds.js';
import type { Context } from './harm.js';
import { harmsOf } from './harms.js';
import { withStrangerHolding } from './items.js';
import { movesOn } from './moves.js';
import { recordHeld, report } from './report.js';

/** Of one function in one scene. */
const MAX_JUDGED = 14;
const MAX_IDS = 3;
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
  const holding = await withStrangerHolding(context.reach);
  if (holding) await stranger.tryAll(holding);
  const elsewhere = await dueElsewhere(context.reach);
  for (const { played, stopped } of await withStrangerBarred(controls)) {
    const lifter = new Stranger({ ...context, stopped }, record);
    await lifter.tryAll(played.after);
    for (const { call, before } of elsewhere) {
      const there = await before.playIfAccepted(played.call);
      // Where it has run its course already, the same call may change nothing.
      if (there && (await stoppedBy(there, stopped)).length > 0)
        await lifter.tryOne(call.name, there.after);
    }
  }
  for (const isPaying of [false, true]) await stranger.walk(lived, harmless, isPaying);
  await stranger.buyEachAlone(harmless);

  recordHeld(context.reach, stranger.accepted, record);
  return stranger.accepted;
}

/** The calls open to users that the history has used up, or not yet brought due. */
async function dueElsewhere({ lived, templates }: Reach): Promise<Played[]> {
  const calls: Played[] = [];
  for (const { played, standing, hasEffect } of templates.values())
    if (hasEffect && standing === 'public' && !(await lived.accepts(played.call)))
      calls.push(played);
  return calls;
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

async function payoutsAmong(calls: readonly Played[]): Promise<Played[]> {
  const payouts: Played[] = [];
  for (const played of calls)
    if (gains(await movementsOf(played), played.before.cast.stranger).length > 0)
      payouts.push(played);
  return payouts;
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
    const ids = earlier
      .flatMap((played) => [
        ...changesOf(played).flatMap(({ key }) => scalarsIn(key)),
        played.result.value,
      ])
      .flatMap((value) => (value.kind === 'integer' && !isAmount(value) ? value : []));
    if (ids.length > 0) return movesOn(name, this.context.reach, ids.slice(-MAX_IDS));
    const moves = this.moves.get(name) ?? movesOn(name, this.context.reach);
    this.moves.set(name, moves);
    return moves;
  }

  /** Keeps the harmless calls, one after another, and tries everything again from there. */
  async walk(start: Scene, first: readonly Played[], isPaying: boolean): Promise<void> {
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
      for (const played of await payoutsAmong(candidates)) await this.repeat(played);
    }
    await this.recheck(kept);
    if (!isPaying && kept.some(isAnnouncement))
      await this.tryAll(await scene.wait(40 * LEDGERS_PER_DAY), kept);
  }

  /** Each call was judged by a few witnesses. All the others are asked once, of the calls together. */
  private async recheck(kept: readonly Played[]): Promise<void> {
    const [first, last] = [kept[0], kept.at(-1)];
    const witnesses =
      first && last && (await this.context.witnesses.othersChanged(first.before, last.after));
    if (!witnesses) return;
    const again = new Stranger({ ...this.context, witnesses }, this.record);
    for (const played of kept) await again.isHarmless(played);
  }

  /** After a walk, what one claim pays too much is hidden by all else that the stranger has paid. */
  async buyEachAlone(harmless: readonly Played[]): Promise<void> {
    for (const bought of await footholds(harmless, [], true)) {
      const { before, after } = bought;
      if (!makesANumberedRecord(bought, before.cast.stranger)) continue;
      const waysOut: Played[] = [];
      for (const played of await payoutsAmong(await this.tryAll(after, [bought])))
        if (!(await before.isOpenTo(before.cast.stranger, played.call))) waysOut.push(played);
      // One claim may have two.
      for (const first of distinctBy(waysOut, ({ call }) => call.name)) {
        for (const { call } of waysOut) {
          const second = await first.after.playAsStranger(call);
          if (second) await this.isHarmless(second);
        }
      }
    }
  }

  /** A withdrawal may forget to debit. */
  private async repeat({ call, after }: Played, times = REPEATS): Promise<void> {
    const again = times > 0 ? await after.playAsStranger(call) : undefined;
    if (again && (await this.isHarmless(again))) await this.repeat(again, times - 1);
  }

  private async isHarmless(played: Played): Promise<boolean> {
    const harms = await harmsOf(played, this.context);
    for (const harm of harms) await report(played, harm, this.context, this.record);
    return harms.length === 0;
  }
}
