import type { Survey } from '../../ledger/embedded/host.js';
import { Dictionary, type Word } from './dictionary.js';
import { isRouteCall, type DrawnRouteCall, type Route } from './route.js';
import { SeenByFunction, type Sighting } from './sightings.js';

/** A sequence whose last call showed something new. */
export interface Lesson {
  route: Route;
  sighting: Sighting;
  isAccepted: boolean;
  /** What that call stored, returned and announced. */
  words: Word[];
}

export interface Learnt extends Lesson {
  hasNewCode: boolean;
  /** The comparisons that it was the first to make, or came nearer in. */
  newSites: number[];
}

/** What a search has learnt. Each thread has a copy, which takes the same lessons in the same order. */
export class Knowledge {
  readonly seen = new SeenByFunction();
  readonly dictionary: Dictionary;
  readonly lessons: Learnt[] = [];
  readonly breakthroughs: Learnt[] = [];
  /** By method, the accepted calls that reached new code. */
  readonly calls = new Map<string, DrawnRouteCall[]>();

  constructor(survey: Survey | undefined) {
    this.dictionary = new Dictionary(survey);
  }

  /** Undefined where it is known already. */
  learn(lesson: Lesson): Learnt | undefined {
    const { hasNewCode, sites } = this.seen.of(lesson.sighting.name).add(lesson.sighting);
    if (!hasNewCode && sites.length === 0) return undefined;
    const learnt = { ...lesson, hasNewCode, newSites: sites };
    this.lessons.push(learnt);
    if (!hasNewCode) return learnt;
    this.breakthroughs.push(learnt);
    this.dictionary.add(lesson.words);
    const last = lesson.route.steps.at(-1);
    if (last && isRouteCall(last) && lesson.isAccepted)
      this.calls.set(last.call, [...(this.calls.get(last.call) ?? []), last]);
    return learnt;
  }
}
