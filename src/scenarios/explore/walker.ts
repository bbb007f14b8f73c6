import { Random } from '../../values/random.js';
import { branch, spell } from './branch.js';
import { CallGenerator } from './call-generator.js';
import { Knowledge } from './knowledge.js';
import { Outing } from './outing.js';
import { OwnCallGenerator } from './own-call-generator.js';
import { Roamer } from './roam.js';
import { stepsOf } from './route.js';
import type { SearchSpace } from './search-space.js';
import { study } from './study.js';
import type { Outcome, Task } from './task.js';

/** Carries out one search's tasks on this thread. */
export class Walker {
  private readonly knowledge: Knowledge;

  constructor(private readonly space: SearchSpace) {
    this.knowledge = new Knowledge(space.survey);
    this.knowledge.dictionary.add(space.words);
  }

  async perform(task: Task): Promise<Outcome> {
    for (const lesson of task.news) this.knowledge.learn(lesson);
    const outing = new Outing(this.space, this.knowledge, task);
    await this.run(outing, task);
    return outing.outcome;
  }

  private async run(outing: Outing, { errand, seed, dropped }: Task): Promise<void> {
    const { space } = this;
    const random = new Random(seed);
    if (errand.kind === 'replay') {
      await outing.takeAll(
        await space.scoutFrom(errand.route),
        stepsOf(errand.route.steps, space.methods),
      );
      return;
    }
    const generators = this.generators(random, dropped);
    if (!('lesson' in errand)) return new Roamer(outing, random, generators)[errand.kind]();
    const lesson = this.knowledge.lessons[errand.lesson];
    // That of every function, where there is one besides the profile's.
    const widest = generators[1] ?? generators[0];
    if (!lesson || !widest) return;
    if (errand.kind === 'study')
      return study(outing, lesson.route, stepsOf(lesson.route.steps, space.methods), errand.sites);
    return errand.kind === 'spell' ? spell(outing, lesson) : branch(outing, lesson, widest, random);
  }

  private generators(random: Random, dropped: readonly string[]): CallGenerator[] {
    return this.space.methodLists
      .map((methods) => methods.filter(({ id }) => !dropped.includes(id)))
      .filter((methods) => methods.length > 0)
      .map((methods) => {
        const Generator = methods.some(({ isOwn }) => isOwn) ? OwnCallGenerator : CallGenerator;
        return new Generator(random, this.space, methods, this.knowledge);
      });
  }
}
