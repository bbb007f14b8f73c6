// Most guards compare something that moves in step with an input. One nudge shows by how much,
// and so which input makes the two sides equal.
import { isDeepStrictEqual } from 'node:util';
import { turnsToClose } from './congruence.js';
import { cornersOf } from './corners.js';
import { enrichments } from './enrich.js';
import {
  coarseKnobsOf,
  knobsOfCall,
  knobsOfEarlierCalls,
  knobsOfRepeats,
  type Knob,
} from './knobs.js';
import type { Outing, Taken } from './outing.js';
import type { Origin } from './search-space.js';
import { isCallStep, type CallStep, type PlainStep } from './sequence.js';
import { areNeighbours, courseAt, gapsOf, isABound, type Course } from './sightings.js';
import type { Walk } from './walk.js';

const MAX_TURNS_PER_KNOB = 10;
const MAX_PAIRS = 3;

interface Solution {
  knob: Knob;
  site: number;
  turns: bigint;
  /** How many turns move it by one. */
  step: bigint;
}

function stepOf({ stride }: Knob, gap: bigint, turns: bigint): bigint {
  return (stride && turns / gap) || 1n;
}

/** As sites of the course that is studied, whichever way this call went. */
function exactGaps(taken: Taken | undefined, course: Course): Map<number, bigint> {
  return new Map(gapsOf(taken?.trail, course).map(([site, gap]) => [site, BigInt(gap)]));
}

export async function study(
  outing: Outing,
  origin: Origin,
  steps: readonly PlainStep[],
  sites: readonly number[],
): Promise<void> {
  await Study.of(outing, origin, steps, courseAt(sites[0] ?? 0) ?? 'refused', [])?.run(sites);
}

/** A walk up to some step, kept so that none is taken twice. */
interface Reached {
  origin: Origin;
  steps: readonly PlainStep[];
  walk: Walk;
}

class Study {
  private gaps = new Map<number, bigint>();
  private wasAccepted = false;

  private constructor(
    private readonly outing: Outing,
    private readonly origin: Origin,
    private readonly earlier: readonly PlainStep[],
    private readonly last: CallStep,
    private readonly course: Course,
    private readonly reached: Reached[],
  ) {}

  static of(
    outing: Outing,
    origin: Origin,
    steps: readonly PlainStep[],
    course: Course,
    reached: Reached[],
  ): Study | undefined {
    const last = steps.at(-1);
    return last && isCallStep(last)
      ? new Study(outing, origin, steps.slice(0, -1), last, course, reached)
      : undefined;
  }

  private get steps(): PlainStep[] {
    return [...this.earlier, this.last];
  }

  async run(sites: readonly number[]): Promise<void> {
    const direct = await this.attackDirectly((site) => sites.includes(site));
    if (this.course === 'telling' && !this.last.method.isOwn) await this.tryCorners();
    const { sites: known } = this.outing.knowledge.seen.of(this.last.method.name);
    const mayVary = (site: number): boolean =>
      this.course === 'telling' || (known.get(site)?.gaps.length ?? 2) > 1;
    const isDirect = (site: number): boolean => direct.some((one) => one.site === site);
    const others = sites.filter((site) => this.gaps.has(site) && mayVary(site) && !isDirect(site));
    if (others.length === 0) return;
    const earlier = await this.solve(knobsOfEarlierCalls(this.steps));
    await this.attack(earlier, others);
    for (const solution of earlier.filter(({ site }) => others.includes(site)).slice(0, MAX_PAIRS))
      await this.goOnFrom(solution);
    const base = (await this.richer()) ?? this;
    const knobs = [...coarseKnobsOf(base.earlier.length, base.last), ...knobsOfRepeats(base.steps)];
    await base.attack(await base.solve(knobs), others);
  }

  /** By the last call's own numbers, and the clock. */
  private async attackDirectly(isSought: (site: number) => boolean): Promise<Solution[]> {
    await this.measure();
    const sites = [...this.gaps.keys()].filter(isSought);
    if (sites.length === 0) return [];
    const sequence = (await this.walkTo(this.origin, this.earlier))?.sequence ?? 0;
    const solutions = await this.solve(knobsOfCall(this.earlier.length, this.last, sequence));
    await this.attack(solutions, sites);
    return solutions;
  }

  /** A check that is missing leaves no comparison to solve, and is missed where two edges meet or a grant has lapsed. */
  private async tryCorners(): Promise<void> {
    const sequence = (await this.walkTo(this.origin, this.earlier))?.sequence ?? 0;
    for (const steps of cornersOf(this.steps, sequence)) await this.play(this.origin, steps);
  }

  /** One part of a condition may be about the state, and the next about this call in that state. */
  private async goOnFrom({ knob, site, turns }: Solution): Promise<void> {
    const past = isABound(site) ? (turns < 0n ? -1n : 1n) : 0n;
    const next = Study.of(
      this.outing,
      this.origin,
      knob.turn(this.steps, turns + past) ?? [],
      this.course,
      this.reached,
    );
    await next?.attackDirectly((other) => !this.gaps.has(other) || areNeighbours(other, site));
  }

  private async measure(): Promise<void> {
    const taken = await this.play(this.origin, this.steps);
    this.gaps = exactGaps(taken, this.course);
    this.wasAccepted = taken?.isAccepted === true;
  }

  /** The same where the call can be made many times over. */
  private async richer(): Promise<Study | undefined> {
    for (const { origin, steps } of this.course === 'telling'
      ? enrichments(this.outing.space, this.origin, this.steps)
      : []) {
      const other = Study.of(this.outing, origin, steps, this.course, this.reached);
      await other?.measure();
      if (other?.wasAccepted) return other;
    }
    return undefined;
  }

  private async solve(knobs: readonly Knob[]): Promise<Solution[]> {
    const solutions: Solution[] = [];
    for (const knob of knobs) {
      let unmeasured = [...this.gaps.keys()];
      // One more may go another way, as one more than all that is held does.
      for (const nudge of [1n, -1n]) {
        const steps =
          unmeasured.length > 0 ? knob.turn(this.steps, nudge * (knob.stride ?? 1n)) : undefined;
        const nudged = exactGaps(steps && (await this.play(this.origin, steps)), this.course);
        for (const site of unmeasured) {
          const gap = this.gaps.get(site) ?? 0n;
          for (const turns of turnsToClose(gap, nudged.get(site) ?? gap, knob.stride))
            solutions.push({ knob, site, turns: turns * nudge, step: stepOf(knob, gap, turns) });
        }
        unmeasured = unmeasured.filter((site) => !nudged.has(site));
      }
    }
    return solutions;
  }

  private async attack(solutions: readonly Solution[], sought: readonly number[]): Promise<void> {
    const tried = new Map<Knob, Set<bigint>>();
    for (const solution of solutions.filter((one) => sought.includes(one.site))) {
      const { knob, site, turns } = solution;
      const done = tried.get(knob) ?? new Set<bigint>();
      if (done.has(turns) || done.size >= MAX_TURNS_PER_KNOB) continue;
      tried.set(knob, done.add(turns));
      const exact = knob.turn(this.steps, turns);
      await this.attempt(exact);
      for (const beside of isABound(site) ? [solution.step, -solution.step] : [])
        await this.attempt(knob.turn(this.steps, turns + beside));
      // A condition may have several parts, and no branch between them.
      const parts = solutions.filter(
        (other) => other.knob !== knob && areNeighbours(other.site, site),
      );
      for (const other of parts.slice(0, 2))
        await this.attempt(exact && other.knob.turn(exact, other.turns));
    }
  }

  /** A large amount is refused until somebody has that much. */
  private async attempt(steps: readonly PlainStep[] | undefined): Promise<void> {
    const taken = steps && (await this.play(this.origin, steps));
    if (!steps || !taken || taken.isAccepted || !this.wasAccepted) return;
    for (const richer of enrichments(this.outing.space, this.origin, steps, { keepsGrants: true }))
      if ((await this.play(richer.origin, richer.steps))?.isAccepted) return;
  }

  private async play(origin: Origin, steps: readonly PlainStep[]): Promise<Taken | undefined> {
    const walk = await this.walkTo(origin, steps.slice(0, -1));
    return walk && this.outing.takeAll(await walk.fork(), steps.slice(-1));
  }

  private async walkTo(origin: Origin, steps: readonly PlainStep[]): Promise<Walk | undefined> {
    if (this.outing.isOver) return undefined;
    const [furthest] = this.reached
      .filter((one) => one.origin.start === origin.start && one.steps.length <= steps.length)
      .filter((one) =>
        one.steps.every((step, i) => step === steps[i] || isDeepStrictEqual(step, steps[i])),
      )
      .sort((a, b) => b.steps.length - a.steps.length);
    if (furthest?.steps.length === steps.length) return furthest.walk;
    const walk = await (furthest?.walk.fork() ?? this.outing.space.scoutFrom(origin));
    if (!(await this.outing.takeAll(walk, steps.slice(furthest?.steps.length ?? 0))))
      return undefined;
    this.reached.push({ origin, steps, walk });
    return walk;
  }
}
