import type { Survey } from '../../ledger/embedded/host.js';
import { Dictionary, type Word } from './dictionary.js';
import { isRouteCall, type DrawnRouteCall, type Route } from './route.js';
import { AFTER, isABound, SeenByFunction, type Sighting } from './sightings.js';

/** A sequence whose last call showed something new. */
export interface Lesson {
  route: Route;
  sighting: Sighting;
  isAccepted: boolean;
  /** What that call stored, returned and announced. */
  words: Word[];
}

export interface Learnt extends Lesson {
  /** It ran a block or met an equality for the first time, or else came after another call or two, or else only came nearer. */
  news: 'code' | 'pair' | 'triple' | 'gap';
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
    const seen = this.seen.of(lesson.sighting.name);
    // A compiler may choose between two values with no branch.
    const meetsOne = lesson.sighting.gaps.some(
      ([site, gap]) => gap === 0 && !isABound(site) && seen.sites.get(site)?.isMet === false,
    );
    const { blocks, sites } = seen.add(lesson.sighting);
    if (blocks.length + sites.length === 0) return undefined;
    const orders = blocks.map((block) => String(block).split(AFTER).length - 1);
    const news = meetsOne
      ? 'code'
      : ((['code', 'pair', 'triple'] as const)[Math.min(...orders)] ?? 'gap');
    const learnt: Learnt = { ...lesson, news, newSites: sites };
    this.lessons.push(learnt);
    if (news === 'gap' || news === 'triple') return learnt;
    this.breakthroughs.push(learnt);
    this.dictionary.add(lesson.words);
    const last = lesson.route.steps.at(-1);
    if (last && isRouteCall(last) && lesson.isAccepted)
      this.calls.set(last.call, [...(this.calls.get(last.call) ?? []), last]);
    return learnt;
  }
}
