// The stranger makes calls that were thought of elsewhere.
import { spell } from '../../../model/value.js';
import { isForNothing, withAmounts } from '../calls.js';
import { gains, isPaidBy, losses, movementsBetween } from '../holdings.js';
import type { SafetyRecord } from '../record.js';
import { Renumbering, type Borrowed } from '../renumbering.js';
import { changesOf, type Played, type Scene } from '../scene.js';
import { Witnesses } from '../witnesses.js';
import type { Context, Harm } from './harm.js';
import { harmsOf } from './harms.js';
import { report } from './report.js';

/** What the stranger may change for the least amount, it may change for none. */
async function isAsIfPaid(played: Played): Promise<boolean> {
  const { call, before } = played;
  const paid = isForNothing(call) && (await before.playAsStranger(withAmounts(call, () => 1n)));
  if (!paid || !(await isPaidBy(paid, before.cast.stranger))) return false;
  const changed = changesOf(paid).map(({ key }) => spell(key));
  const hasMovedFunds = (await movementsBetween(before, played.after)).length > 0;
  return !hasMovedFunds && changesOf(played).every(({ key }) => changed.includes(spell(key)));
}

async function harmsIn(played: Played, context: Context): Promise<Harm[]> {
  const harms = await harmsOf(played, context);
  return harms.length > 0 && (await isAsIfPaid(played)) ? [] : harms;
}

export async function judgeAlone(
  start: Scene,
  calls: readonly Borrowed[],
  whole: Context,
  record: SafetyRecord,
): Promise<void> {
  // An honest call that only the stranger's own made possible is the stranger's to take away again.
  const templates = (await whole.witnesses.at(start)).map(({ template }) => template);
  const context = { ...whole, witnesses: new Witnesses(templates) };
  const playAll = async (
    isKept: (played: Played) => Promise<boolean>,
  ): Promise<Played | undefined> => {
    let scene = start;
    let played: Played | undefined;
    const ids = new Renumbering();
    for (const call of calls) {
      played = await ids.play(call, (own) => scene.playAsStranger(own));
      if (played && (await isKept(played))) scene = played.after;
    }
    return played;
  };
  const last = await playAll(() => Promise.resolve(true));
  if (!last || (await harmsIn(last, context)).length === 0) return;
  // The harm may be an earlier call's, of which this one only takes the fruit.
  await playAll(async (played) => {
    const harms = await harmsIn(played, context);
    for (const harm of harms) await report(played, harm, context, record);
    // What it has rightly earned would make a later refund look like a gain.
    const net = await movementsBetween(start, played.after);
    const { stranger } = start.cast;
    return (
      harms.length === 0 && (gains(net, stranger).length === 0 || losses(net, stranger).length > 0)
    );
  });
}
