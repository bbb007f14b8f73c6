// Walks at random: from a start, or along a variation of a sequence that reached new code.
import type { Random } from '../../values/random.js';
import type { CallGenerator } from './call-generator.js';
import { enrichments, swapping, withAmounts } from './enrich.js';
import type { Learnt } from './knowledge.js';
import type { Outing } from './outing.js';
import { stepsOf, type Route } from './route.js';
import type { Origin } from './search-space.js';
import { isCallStep, type CallStep, type PlainStep } from './sequence.js';
import { PARTIES } from '../../setup/parties.js';
import type { Walk } from './walk.js';

/** Longer ones come from a counter, and are for a study to go on with. */
const MAX_VARIED_STEPS = 24;
const MAX_REFUSED_ROUNDS = 2;

export class Roamer {
  constructor(
    private readonly outing: Outing,
    private readonly random: Random,
    /** The first keeps to the profile's methods, if it has any. */
    private readonly generators: readonly CallGenerator[],
  ) {}

  async open(): Promise<void> {
    const [generator] = this.generators;
    while (!this.outing.isOver && generator) await this.walkAfresh(generator);
  }

  async roam(): Promise<void> {
    while (!this.outing.isOver && this.generators.length > 0) {
      const lesson = this.random.percent(45) ? this.lesson() : undefined;
      await (lesson ? this.vary(lesson) : this.walkAfresh(this.random.pick(this.generators)));
    }
  }

  /** One to three calls that were accepted, mostly of the least amount, for as long as they are. */
  async repeat(): Promise<void> {
    const { outing, random } = this;
    const isFit = ({ isAccepted, route }: Learnt): boolean => {
      const last = this.stepsIn(route).at(-1);
      return (
        isAccepted &&
        last !== undefined &&
        isCallStep(last) &&
        last.method.mutability === 'mutating'
      );
    };
    const lesson = [1, 2, 3, 4].map(() => this.lesson()).find((one) => one && isFit(one));
    if (!lesson) return this.roam();
    const plain = { origin: lesson.route, steps: this.stepsIn(lesson.route) };
    const { origin, steps } = random.pick([
      plain,
      ...enrichments(outing.space, plain.origin, plain.steps),
    ]);
    const round = steps.slice(-random.pick([1, 1, 2, 3])).filter(isCallStep);
    const calls = random.percent(70) ? round.map((call) => withAmounts(call, '1')) : round;
    const walk = await outing.space.scoutFrom(origin);
    await outing.takeAll(walk, steps.slice(0, -1));
    for (let refused = 0, rounds = 1; refused < MAX_REFUSED_ROUNDS; rounds++) {
      const taken = await outing.takeAll(walk, calls);
      if (!taken) return;
      refused += Number(!taken.isAccepted);
      // What has been counted may show in any other call.
      if (rounds % 16 === 0) await this.draw(await walk.fork(), random.pick(this.generators), 4);
    }
  }

  private stepsIn({ steps }: Route): PlainStep[] {
    return stepsOf(steps, this.outing.space.methods);
  }

  /** What was reached late is rare. */
  private lesson(): Learnt | undefined {
    const { random } = this;
    const { lessons, breakthroughs } = this.outing.knowledge;
    const pool = random.percent(75) ? breakthroughs : lessons;
    if (pool.length === 0) return undefined;
    const lesson =
      pool[Math.max(random.between(0, pool.length - 1), random.between(0, pool.length - 1))];
    return lesson && lesson.route.steps.length <= MAX_VARIED_STEPS ? lesson : undefined;
  }

  private origin(): Origin {
    const { likelyStarts, setups } = this.outing.space;
    return {
      start: this.random.pick(likelyStarts),
      setup: this.random.between(0, setups.length - 1),
    };
  }

  private async walkAfresh(generator: CallGenerator): Promise<void> {
    const walk = await this.outing.space.scoutFrom(this.origin());
    for (let drawn = 0; !generator.isLongEnough(walk, drawn); drawn++)
      if (!(await this.outing.takeAll(walk, generator.next(walk)))) return;
  }

  private async draw(walk: Walk, generator: CallGenerator, count: number): Promise<void> {
    const { random } = this;
    for (let drawn = 0; drawn < count; drawn++) {
      // One party's doings bear most on each other.
      const isSequel = walk.accepted.some(({ method }) => method.isOwn) && random.percent(40);
      const steps = isSequel
        ? [generator.sequelOf(random.pick(generator.methods), walk, random.percent(20))]
        : generator.next(walk);
      if (!(await this.outing.takeAll(walk, steps))) return;
    }
  }

  private async vary({ route }: Learnt): Promise<void> {
    const { outing, random, generators } = this;
    let steps = this.stepsIn(route);
    if (random.percent(15)) steps = swapping(steps, random.pick(PARTIES), random.pick(PARTIES));
    const hasOwnCalls = steps.some((step) => isCallStep(step) && step.method.isOwn);
    const generator = random.pick(
      hasOwnCalls && generators.length > 1 ? generators.slice(1) : generators,
    );
    const walk = await outing.space.scoutFrom(random.percent(20) ? this.origin() : route);
    const cut = Math.max(steps.length - random.pick([1, 1, 1, 2, 3]), 0);
    const [head, tail] = [steps.slice(0, cut), steps.slice(cut)];
    const redrawn = (call: CallStep): CallStep => generator.variationOf(call, walk);

    await outing.takeAll(walk, head);
    const variation = random.pick([
      'extend',
      'insert',
      'insert',
      'splice',
      'splice',
      'redraw',
    ] as const);
    if (variation === 'insert') await this.draw(walk, generator, random.between(1, 5));
    const other = variation === 'splice' ? this.lesson() : undefined;
    if (other) await outing.takeAll(walk, this.stepsIn(other.route).slice(-random.between(1, 6)));
    for (const step of tail)
      await outing.take(walk, variation === 'redraw' && isCallStep(step) ? redrawn(step) : step);
    await this.draw(walk, generator, variation === 'extend' ? 10 : 3);
  }
}
