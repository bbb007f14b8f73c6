// Whether a call that the new code accepts is its migration, or just another of its functions.
import { takes } from '../../execute/plan.js';
import type { Call } from '../../model/call.js';
import { spell } from '../../model/value.js';
import { ALL_PARTIES, EACH_PARTY } from '../../setup/upgrade.js';
import { usersOf } from '../safety/cast.js';
import { movementsBetween } from '../safety/holdings.js';
import { callsIn, changesOf, type CallStep, type Scene } from '../safety/scene.js';
import { changesBetween, familyOf } from './contents.js';
import { differencesAmong } from './differences.js';
import { soundsLikeAMigration } from './migration-guesses.js';
import type { Question } from './questions.js';
import { withOldCodeBack, type Versions } from './upgrader.js';

/** The history, upgraded along one path. */
export interface Trial {
  versions: Versions;
  /** What the versions then answer differently. */
  differing: Question[];
}

/** `after` has one more step of a migration than `before`. */
export async function isAMigration(before: Trial, after: Trial): Promise<boolean> {
  const { old, steps, upgrader } = after.versions;
  const step = upgrader.path.migrate.at(-1);
  if (!step) return false;
  const calls = callsIn(steps).filter(({ call }) => call.name === step.call);
  const mends = after.differing.length < before.differing.length;
  if (soundsLikeAMigration(step.call)) return mends || isOfThisUpgrade(calls, before, after);
  if (!mends) return false;
  const mended = before.differing.filter((question) => !after.differing.includes(question));
  // An ordinary function may hide a loss. It counts only where it ends what the old code's own upgrade began.
  if (old.cast.target.interface.functions.has(step.call))
    return (await differencesAmong(mended, await withOldCodeBack(after.versions), old)).length > 0;
  return (
    (!takes(step, EACH_PARTY) && !takes(step, ALL_PARTIES)) ||
    readsWhatWasLost(calls, mended, before, after)
  );
}

/** A function of that name may move a user's stake or a pool's funds, or be the last upgrade's. */
async function isOfThisUpgrade(
  calls: readonly CallStep[],
  before: Trial,
  after: Trial,
): Promise<boolean> {
  const { old, replaced, next } = after.versions;
  const users = usersOf(old.cast);
  const isAFeature =
    calls.some(({ signers }) => signers.some((signer) => users.includes(signer))) ||
    (await movementsBetween(replaced, next, old.cast.assets)).length > 0;
  if (isAFeature && after.differing.length > before.differing.length) return false;
  for (const { call } of calls)
    if ((await effectOf(call, old)) !== (await effectOf(call, replaced))) return true;
  return false;
}

async function effectOf(call: Call, scene: Scene): Promise<string | undefined> {
  const played = await scene.playIfAccepted(call);
  return (
    played &&
    changesOf(played)
      .map(({ key, after }) => `${spell(key)} ${after ? spell(after) : ''}`)
      .join()
  );
}

/** One that marks or admits everyone alike mends some answers too, without looking at what each had. */
async function readsWhatWasLost(
  calls: readonly CallStep[],
  mended: readonly Question[],
  before: Trial,
  after: Trial,
): Promise<boolean> {
  const { old, next } = before.versions;
  const familiesRead = async (scene: Scene, other: Scene, call: Call): Promise<string[]> =>
    (await scene.ledger.lookups(call, other.ledger)).map(familyOf);
  const rewritten = changesBetween(next, after.versions.next).map(familyOf);
  const read = new Set<string>();
  for (const { call } of calls)
    for (const family of await familiesRead(next, next, call)) read.add(family);
  for (const { call } of mended) {
    const stillRead = await familiesRead(after.versions.next, old, call);
    const isLost = (family: string): boolean =>
      !stillRead.includes(family) || rewritten.includes(family);
    if ((await familiesRead(old, next, call)).some((family) => read.has(family) && isLost(family)))
      return true;
  }
  return false;
}
