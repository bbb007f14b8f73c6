import { isLedgerNumber } from '../../model/method.js';
import { takesText } from '../../values/random-choices.js';
import type { Random } from '../../values/random.js';
import type { Knowledge, Learnt } from './knowledge.js';
import { isRouteCall } from './route.js';
import type { SearchSpace } from './search-space.js';
import { courseAt } from './sightings.js';
import { count } from './tally.js';
import type { Errand } from './task.js';

const CALLS_PER_ROAM = 32;
const OPENING_TASKS = 6;
/** A counter may take hundreds. */
const CALLS_PER_STUDY = 500;
/** A long search has few studies left, so these are the only calls that go far from a start. */
const CALLS_PER_LONG_ROAM = 160;
/** Most comparisons that resist these are between things that no caller chooses. */
const STUDIES_PER_SITE = { refused: 1, trivial: 1, telling: 2 };
const CALLS_PER_BRANCHING = 160;

export interface Choice {
  errand: Errand;
  /** The most that it may take. */
  calls: number;
}

/** By rank. Every fourth turn goes to a lower one, so that none waits for ever. */
class Queues {
  private readonly ranks: number[][];
  private turn = 0;

  constructor(count: number) {
    this.ranks = Array.from({ length: count }, () => []);
  }

  add(rank: number, item: number): void {
    this.ranks[rank]?.push(item);
  }

  take(): number | undefined {
    const waiting = this.ranks.filter((items) => items.length > 0);
    const rank = ++this.turn % 4 === 0 ? (this.turn / 4) % waiting.length : 0;
    return waiting[rank]?.shift();
  }
}

/** Chooses each errand. Those that follow a lesson up take at most three calls in four. */
export class Schedule {
  /** The places of the lessons that await a study, the likeliest to repay it first. */
  private readonly unstudied = new Queues(3);
  /** And of those where a grant, or one of the contract's own functions, has led somewhere new. */
  private readonly unbranched = new Queues(3);
  private readonly unspelt: number[] = [];
  private readonly spelt = new Set<string>();
  private opened = 0;
  private readonly studies = new Map<string, number>();
  /** The calls that each sort of errand has taken. */
  private readonly taken = { studies: 0, branches: 0, roams: 0 };

  constructor(
    private readonly random: Random,
    private readonly space: SearchSpace,
    private readonly knowledge: Knowledge,
    private readonly onlyOpens = false,
  ) {}

  /** To be told of the latest lesson. */
  enqueue({ news, route, sighting }: Learnt): void {
    const place = this.knowledge.lessons.length - 1;
    const last = route.steps.at(-1);
    const method = last && isRouteCall(last) ? this.space.methods.get(last.call) : undefined;
    const isTelling = sighting.blocks.includes('telling');
    const { blocks } = this.knowledge.seen.of(sighting.name);
    const isShut = !blocks.has('telling') && !blocks.has('trivial');
    const merits = Number(news === 'code') + Number(isTelling || isShut);
    this.unstudied.add(2 - merits, place);
    if (news !== 'gap' && isTelling && (method?.isOwn || method?.args.some(isLedgerNumber)))
      this.unbranched.add(['code', 'pair', 'triple'].indexOf(news), place);
    const way = `${sighting.name} ${String(isTelling)}`;
    const hasText = method?.args.some(({ type }) =>
      this.knowledge.dictionary.texts.some((text) => takesText(type, text)),
    );
    if (hasText && (isTelling || isShut) && !this.spelt.has(way)) {
      this.spelt.add(way);
      this.unspelt.push(place);
    }
  }

  spent({ kind }: Errand, calls: number): void {
    const isARoam = kind === 'open' || kind === 'roam' || kind === 'repeat';
    this.taken[isARoam ? 'roams' : kind === 'study' ? 'studies' : 'branches'] += calls;
  }

  next(): Choice {
    const { random } = this;
    const { studies, branches, roams } = this.taken;
    if (this.onlyOpens || this.opened++ < OPENING_TASKS)
      return { errand: { kind: 'open' }, calls: CALLS_PER_ROAM };
    const mayFollow = studies + branches <= 3 * roams && random.percent(75);
    const branch =
      mayFollow && random.percent(branches < studies ? 65 : 25) ? this.nextBranch() : undefined;
    const choice = branch ?? (mayFollow ? (this.nextStudy() ?? this.nextBranch()) : undefined);
    if (choice) return choice;
    if (roams > 1000 && random.percent(5))
      return { errand: { kind: 'repeat' }, calls: CALLS_PER_LONG_ROAM };
    // What resisted in one state may yield in another.
    const { length } = this.knowledge.lessons;
    if (length === 0 || !random.percent(8))
      return { errand: { kind: 'roam' }, calls: CALLS_PER_ROAM };
    const lesson = random.between(0, length - 1);
    return {
      errand: { kind: 'study', lesson, sites: this.unmetIn(lesson) },
      calls: CALLS_PER_STUDY,
    };
  }

  private nextBranch(): Choice | undefined {
    const unspelt = this.unspelt.shift();
    if (unspelt !== undefined)
      return { errand: { kind: 'spell', lesson: unspelt }, calls: CALLS_PER_STUDY };
    const lesson = this.unbranched.take();
    return lesson === undefined
      ? undefined
      : { errand: { kind: 'branch', lesson }, calls: CALLS_PER_BRANCHING };
  }

  private nextStudy(): Choice | undefined {
    for (let lesson = this.unstudied.take(); lesson !== undefined; lesson = this.unstudied.take()) {
      const sites = this.worthAStudy(lesson);
      if (sites.length > 0)
        return { errand: { kind: 'study', lesson, sites }, calls: CALLS_PER_STUDY };
    }
    return undefined;
  }

  private unmetIn(place: number): number[] {
    const { name = '', gaps = [] } = this.knowledge.lessons[place]?.sighting ?? {};
    const { sites } = this.knowledge.seen.of(name);
    return gaps.map(([site]) => site).filter((site) => !sites.get(site)?.isMet);
  }

  /** One that the lesson came nearer in gets more: the state may do what no argument could. */
  private worthAStudy(place: number): number[] {
    const { sighting, newSites = [] } = this.knowledge.lessons[place] ?? {};
    const idOf = (site: number): string => `${sighting?.name ?? ''} ${site}`;
    const limitOf = (site: number): number =>
      STUDIES_PER_SITE[courseAt(site) ?? 'refused'] * (newSites.includes(site) ? 3 : 1);
    const chosen = this.unmetIn(place).filter(
      (site) => (this.studies.get(idOf(site)) ?? 0) < limitOf(site),
    );
    for (const site of chosen) count(this.studies, idOf(site));
    return chosen;
  }
}
