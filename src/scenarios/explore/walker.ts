import { Random } from '../../values/random.js';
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
    const { space, knowledge } = this;
    for (const lesson of task.news) knowledge.learn(lesson);
    const outing = new Outing(space, knowledge, task);
    const { errand } = task;
    if (errand.kind === 'replay') {
      await outing.takeAll(
        await space.scoutFrom(errand.route),
        stepsOf(errand.route.steps, space.methods),
      );
    } else if (errand.kind === 'study') {
      const route = knowledge.lessons[errand.lesson]?.route;
      if (route) await study(outing, route, stepsOf(route.steps, space.methods), errand.sites);
    } else if ('lesson' in errand) {
      const route = knowledge.lessons[errand.lesson]?.route;
      if (route) await this.roamer(outing, task)[errand.kind](route);
    } else {
      await this.roamer(outing, task)[errand.kind]();
    }
    return outing.outcome;
  }

  private roamer(outing: Outing, { seed, dropped }: Task): Roamer {
    const random = new Random(seed);
    const generators = this.space.methodLists
      .map((methods) => methods.filter(({ id }) => !dropped.includes(id)))
      .filter((methods) => methods.length > 0)
      .map((methods) => {
        const Generator = methods.some(({ isOwn }) => isOwn) ? OwnCallGenerator : CallGenerator;
        return new Generator(random, this.space, methods, this.knowledge);
      });
    return new Roamer(outing, random, generators);
  }
}
