import { setImmediate } from 'node:timers/promises';
import { attempts } from '../../ledger/embedded/journal.js';
import type { Trail } from '../../ledger/embedded/host.js';
import { isSetback } from '../../model/errors.js';
import { essentialsOf, forerunnersOf, wordsOf } from './hindsight.js';
import type { Knowledge } from './knowledge.js';
import { leadOf } from './lead.js';
import { routeStepsOf, type Route } from './route.js';
import type { SearchSpace } from './search-space.js';
import { isCallStep, type Step } from './sequence.js';
import { courseOf, SeenByFunction, sightingOf } from './sightings.js';
import { emptyTally, tallyStep } from './tally.js';
import type { Outcome, Task } from './task.js';
import type { SeenCall, StepResult, Walk } from './walk.js';

/** Steps that decide nothing are not counted, and must end too. */
const STEPS_PER_CALL = 4;
const SPARE_STEPS = 50;

export interface Taken {
  isAccepted: boolean;
  trail?: Trail;
}

/** One task as it is carried out. Every step goes through it, and is judged, counted and learnt from. */
export class Outing {
  readonly outcome: Outcome = { tally: emptyTally(), lessons: [], breaches: [], leads: [] };
  private readonly seen = new SeenByFunction();

  constructor(
    readonly space: SearchSpace,
    readonly knowledge: Knowledge,
    private readonly task: Task,
  ) {}

  get isOver(): boolean {
    const { tally, overran } = this.outcome;
    const { calls } = this.task;
    return (
      tally.calls >= calls ||
      tally.steps >= STEPS_PER_CALL * calls + SPARE_STEPS ||
      overran !== undefined
    );
  }

  /** Undefined where the walk cannot go on. */
  async take(walk: Walk, next: Step): Promise<Taken | undefined> {
    if (this.isOver || walk.hasEnded) return undefined;
    if (isCallStep(next) && this.task.dropped.includes(next.method.id)) return NOT_MADE;
    // The embedded host never waits, so only here are a signal and the other threads heard.
    await setImmediate();
    const { result, isSpent } = await attemptStep(walk, next);
    const { outcome } = this;
    tallyStep(outcome.tally, next, result, walk.setup);
    if (isSpent) outcome.overran = isCallStep(next) ? next.method.id : '';
    if (
      result.kind === 'broken' &&
      !outcome.breaches.some(({ rule }) => rule === result.check.rule)
    )
      outcome.breaches.push({ rule: result.check.rule, route: this.routeOf(walk, walk.drawn) });
    return result.seen && !isSpent ? this.learn(walk, result.seen) : NOT_MADE;
  }

  /** Gives what came of the last. */
  async takeAll(walk: Walk, steps: readonly Step[]): Promise<Taken | undefined> {
    let last: Taken | undefined = NOT_MADE;
    for (const next of steps) last &&= await this.take(walk, next);
    return last;
  }

  private routeOf({ origin }: Walk, steps: Walk['drawn']): Route {
    return { ...origin, steps: routeStepsOf(steps) };
  }

  private async learn(walk: Walk, seen: SeenCall): Promise<Taken> {
    const { call, result } = seen.transition;
    const made = { ...seen, result };
    const { lessons, leads } = this.outcome;
    const trail = attempts.get(result)?.trail;
    const isAccepted = result.kind === 'returned';
    const sighting = sightingOf(
      call.name,
      trail,
      courseOf(seen.transition),
      forerunnersOf(walk, made),
    );
    const [known, lately] = [this.knowledge.seen.of(call.name), this.seen.of(call.name)];
    const hasNewCode = sighting.blocks.some(
      (block) => !known.blocks.has(block) && !lately.blocks.has(block),
    );
    if (hasNewCode || (known.isNew(sighting) && lately.isNew(sighting))) {
      lately.add(sighting);
      const words = hasNewCode ? wordsOf(walk, made) : [];
      lessons.push({
        route: this.routeOf(walk, essentialsOf(walk, made)),
        sighting,
        isAccepted,
        words,
      });
    }
    const lead = this.space.followsLeads ? await leadOf(walk, seen, trail, hasNewCode) : undefined;
    if (lead && !leads.some(({ kind }) => kind === lead.kind)) leads.push(lead);
    return { isAccepted, trail };
  }
}

const NOT_MADE: Taken = { isAccepted: false };

/** `isSpent` where the call ran into a limit, or the host gave no answer. */
async function attemptStep(
  walk: Walk,
  next: Step,
): Promise<{ result: StepResult; isSpent: boolean }> {
  try {
    const result = await walk.take(next);
    const ending = result.seen?.transition.result;
    return { result, isSpent: ending?.kind === 'refused' && ending.error.code === 'ExceededLimit' };
  } catch (error) {
    if (!isSetback(error)) throw error;
    return { result: { kind: 'undecided', reason: error.message }, isSpent: true };
  }
}
