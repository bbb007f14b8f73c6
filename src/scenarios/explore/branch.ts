// What is tried after a lesson, one thing at a time.
import type { Method } from '../../model/method.js';
import { takesText } from '../../values/random-choices.js';
import type { Random } from '../../values/random.js';
import type { CallGenerator } from './call-generator.js';
import type { Learnt } from './knowledge.js';
import type { Outing, Taken } from './outing.js';
import { stepsOf } from './route.js';
import type { Origin } from './search-space.js';
import { isCallStep, type PlainStep } from './sequence.js';
import type { Walk } from './walk.js';

/** A longer sequence comes from a counter, and needs its calls. */
const MAX_PRUNED = 8;
const MAX_ROUND = 4;
const MAX_GAPS = 2;
/** The last steps, which are what was new of it. */
const KEPT_STEPS = { code: 1, gap: 1, pair: 2, triple: 3 };

function wayOf(taken: Taken | undefined): string {
  const met = taken?.trail?.gaps.filter(([, gap]) => gap === '0');
  return JSON.stringify([taken?.isAccepted, taken?.trail?.blocks, met]);
}

/** Without the calls that make no difference to the last. One of them, such as a pause, may bar all that follows. */
async function pruned(
  outing: Outing,
  origin: Origin,
  all: PlainStep[],
  kept: number,
): Promise<PlainStep[]> {
  const wayAfter = async (steps: PlainStep[]): Promise<string> =>
    wayOf(await outing.takeAll(await outing.space.scoutFrom(origin), steps));
  if (all.length <= kept || all.length > MAX_PRUNED) return all;
  const way = await wayAfter(all);
  let steps = all;
  for (let at = 0; at < steps.length - kept;) {
    const fewer = steps.toSpliced(at, 1);
    if ((await wayAfter(fewer)) === way) steps = fewer;
    else at += 1;
  }
  return steps;
}

/** Breadth first through the states of the contract's own functions, whose order no branch may show. */
export async function branch(
  outing: Outing,
  { route, news }: Learnt,
  generator: CallGenerator,
  random: Random,
): Promise<void> {
  const { space } = outing;
  const origin = route.start === 0 && space.starts.length > 1 ? { ...route, start: 1 } : route;
  const steps = await pruned(outing, origin, stepsOf(route.steps, space.methods), KEPT_STEPS[news]);
  const walk = await space.scoutFrom(origin);
  const gaps: [Walk, PlainStep[]][] = [];
  for (const [at, step] of steps.entries()) {
    if (at >= steps.length - MAX_GAPS && walk.accepted.at(-1)?.method.isOwn)
      gaps.push([await walk.fork(), steps.slice(at)]);
    if (!(await outing.take(walk, step))) return;
  }
  const after = async (
    earlier: Walk,
    method: Method,
    isReversed = false,
  ): Promise<Walk | undefined> => {
    const fork = await earlier.fork();
    return (await outing.take(fork, generator.sequelOf(method, fork, isReversed)))?.isAccepted
      ? fork
      : undefined;
  };
  const methods = [...new Set(generator.methods)].filter(
    ({ mutability }) => mutability === 'mutating',
  );
  const ofProfile = methods.filter(({ isOwn }) => !isOwn);
  const first = random.between(0, Math.max(methods.length - 1, 0));
  for (const method of [...methods.slice(first), ...methods.slice(0, first)])
    await after(walk, method);
  for (const method of methods.filter(({ isOwn }) => !isOwn || random.percent(30)))
    await after(walk, method, true);

  // A second time round, a counter or a flag may carry over.
  const round = steps.filter((step) => isCallStep(step) && step.method.isOwn).slice(-MAX_ROUND);
  if (round.length > 1 && (await outing.takeAll(walk, round))?.isAccepted)
    for (const method of ofProfile) await after(walk, method);

  // What one of them has noted may be stale once the profile's methods have moved funds.
  for (const [before, rest] of gaps)
    for (const method of ofProfile) {
      const moved = await after(before, method);
      if (moved) await outing.takeAll(moved, rest);
    }
}

/** No nudge leads from one text to another, so the last call is given each of the dictionary's. */
export async function spell(outing: Outing, { route }: Learnt): Promise<void> {
  const steps = stepsOf(route.steps, outing.space.methods);
  const last = steps.pop();
  const walk = await outing.space.scoutFrom(route);
  if (!last || !isCallStep(last) || !(await outing.takeAll(walk, steps))) return;
  for (const text of outing.knowledge.dictionary.texts)
    for (const { name } of last.method.args.filter(({ type }) => takesText(type, text)))
      await outing.take(await walk.fork(), { ...last, inputs: { ...last.inputs, [name]: text } });
}
