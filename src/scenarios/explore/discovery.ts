// From a breach on the copy to a short vector that fails on the contract's own bytes, with real signatures.
import { setImmediate } from 'node:timers/promises';
import type { VectorDocument } from '../../corpus/documents/vector.js';
import { lowerVector } from '../../corpus/lower/vector.js';
import type { Setup } from '../../execute/world.js';
import type { Check } from '../../model/result.js';
import { judgedOf, type Judged } from '../judged.js';
import { headerOf, runVector } from '../vectors/run-vector.js';
import { named, withoutActor } from './found-vector.js';
import { stepsOf, type Route } from './route.js';
import type { SearchSpace } from './search-space.js';
import type { Sequence, Step } from './sequence.js';
import { shrink } from './shrink.js';
import type { Broken, Walk } from './walk.js';

/** Enough for a sequence of ordinary length many times over. One of hundreds stays less plain. */
const MAX_SHRINKING_STEPS = 2500;

export interface Discovery {
  /** Absent for a finding of the safety profile, which no vector can state. */
  vector?: VectorDocument;
  judged: Judged;
  /** The failed check that names it. */
  check: Check;
  /** It has been run from its start, and has failed again. */
  isReplayed: boolean;
}

/** With the steps that led there, but for those that were refused. */
async function breachIn(
  walk: Walk,
  steps: readonly Step[],
  rule: string,
): Promise<{ broken: Broken; steps: Step[] } | undefined> {
  const taken: Step[] = [];
  for (const next of steps) {
    const result = await walk.take(next);
    if (result.kind === 'broken')
      return result.check.rule === rule ? { broken: result, steps: [...taken, next] } : undefined;
    if (walk.hasEnded) return undefined;
    if (result.seen?.transition.result.kind !== 'refused') taken.push(next);
  }
  return undefined;
}

/** Undefined where the contract itself keeps the rule. Once interrupted, it shrinks no further. */
export async function discover(
  space: SearchSpace,
  route: Route,
  rule: string,
  signal?: AbortSignal,
): Promise<Discovery | undefined> {
  const whole = { start: route.start, steps: stepsOf(route.steps, space.methods) };
  let left = MAX_SHRINKING_STEPS;
  const replay = async ({ start, steps }: Sequence): Promise<Sequence | undefined> => {
    left -= steps.length;
    await setImmediate();
    const breach = await breachIn(await space.scoutFrom({ ...route, start }), steps, rule);
    return breach && { start, steps: breach.steps };
  };
  const { types } = space.setup.target.interface;
  const isOver = (): boolean => left <= 0 || signal?.aborted === true;
  const short = await shrink(
    (await replay(whole)) ?? whole,
    space.starts.length,
    types,
    replay,
    isOver,
  );
  for (const { start, steps } of [short, whole]) {
    const walk = await space.walkFrom({ ...route, start });
    const breach = await breachIn(walk, steps, rule);
    if (breach) return asVector(space, breach.broken, walk.setup);
  }
  return undefined;
}

async function asVector(space: SearchSpace, broken: Broken, setup: Setup): Promise<Discovery> {
  let { vector } = broken;
  let discovery = await confirm(space, vector, broken.check, setup);
  for (const { name } of vector.fixtures.actors) {
    const leaner = withoutActor(vector, name);
    const confirmed = leaner && (await confirm(space, leaner, broken.check, setup));
    if (leaner && confirmed) [vector, discovery] = [leaner, confirmed];
  }
  return discovery ?? asSeen(broken, setup);
}

async function confirm(
  { arrange }: SearchSpace,
  draft: VectorDocument,
  broken: Check,
  setup: Setup,
): Promise<Discovery | undefined> {
  const vector = named(draft, broken, setup.profile);
  const judged = await runVector(lowerVector(vector), setup, arrange);
  const rule = broken.rule === draft.id ? vector.id : broken.rule;
  const isTheSame = (one: Check): boolean =>
    one.rule === rule || (one.id === 'outcome' && broken.id === one.id);
  const check = judged.checks.find((one) => one.result === 'failed' && isTheSame(one));
  return check && { vector, judged, check, isReplayed: true };
}

/** The host did this, whether or not a vector can make it do so again. */
function asSeen({ vector: draft, check, seen, calls }: Broken, setup: Setup): Discovery {
  const vector = named(draft, check, setup.profile);
  const header = headerOf(lowerVector(vector), setup);
  return {
    vector,
    judged: judgedOf(header, seen.expectation, seen, calls, 'embedded'),
    check,
    isReplayed: false,
  };
}
