// A control must not end because the temporary entry that holds it lapses.
import type { Control } from './controls.js';
import type { Reach } from './reach.js';
import type { SafetyRecord } from './record.js';
import { LEDGERS_PER_DAY, type Played, type Scene } from './scene.js';
import { shortest, shown } from './story.js';
import { statesItsEnd, withTemporariesKept } from './temporaries.js';

const YEAR = 365 * LEDGERS_PER_DAY;

/** One that ends by the clock, or whose entry lives as long as an argument says, states its own end. */
export async function judgeYear(
  reach: Reach,
  { played: control, stopped: [example] }: Control,
  record: SafetyRecord,
): Promise<void> {
  const rule = 'controls-outlast-a-year';
  const { name } = control.call;
  if (!example || record.isBroken(rule, name)) return;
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
  if (!first || (await statesItsEnd(control))) {
    record.held(rule, name, first ? 'it states its own end' : 'no entry of it lapses');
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
