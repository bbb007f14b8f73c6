import { Random } from '../../values/random.js';
import type { Lead } from '../safety/lead.js';
import { discover, type Discovery } from './discovery.js';
import { Dispatcher } from './dispatcher.js';
import { Knowledge } from './knowledge.js';
import type { Route } from './route.js';
import { Schedule, type Choice } from './schedule.js';
import type { SearchSpace } from './search-space.js';
import { addTally, count, emptyTally } from './tally.js';
import type { Errand, Hand, Outcome } from './task.js';
import { Walker } from './walker.js';

/**
 * A task is planned once the one this many before it has been learnt from, whichever is ready first.
 * So the search is the same for any number of hands, and more than half as many find little to do.
 */
const TASKS_IN_FLIGHT = 16;
/** After this many steps in a row that decide nothing, more would not either. */
const PATIENCE = 1000;
/** A call that uses the host's whole budget takes as long as hundreds of others. */
const MAX_OVERRUNS = 3;

export interface SearchRequest {
  seed: number;
  /** How many calls to judge. Those of stored sequences and of shrinking are not counted. */
  calls: number;
  part?: number;
  /** Besides this thread. */
  hands?: readonly Hand[];
  /** From earlier searches. One that `isStudied` needs no second study. */
  stored?: readonly { route: Route; isStudied: boolean }[];
  stopsAtFirstFinding?: boolean;
  /** It makes fresh walks alone, since following lessons up would take most of its few calls. */
  isShort?: boolean;
  signal?: AbortSignal;
  onProgress?: (done: number) => void;
  onDiscovery?: (discovery: Discovery) => Promise<void>;
  onLead?: (lead: Lead) => Promise<void>;
  /** Given each sequence that showed something new, other than one that was stored. */
  onLesson?: (route: Route) => Promise<void>;
}

interface InFlight {
  errand: Errand;
  /** The calls that are set aside for it. */
  calls: number;
  needsStudies: boolean;
  outcome: Promise<Outcome | undefined>;
}

function replayOf(route: Route): Choice {
  return { errand: { kind: 'replay', route }, calls: route.steps.length };
}

/** Plans the tasks, and learns from each in its turn, until enough calls have been judged. */
export class Search {
  readonly tally = emptyTally();
  readonly discoveries: Discovery[] = [];
  readonly knowledge: Knowledge;
  /** The rules that the copy broke, and the contract itself did not. */
  readonly unconfirmed = new Set<string>();
  /** The ids of the methods that ran into a limit too often. */
  readonly dropped: string[] = [];
  private readonly random: Random;
  private readonly schedule: Schedule;
  private readonly dispatcher: Dispatcher;
  private readonly stored: NonNullable<SearchRequest['stored']>[number][];
  private readonly inFlight: InFlight[] = [];
  private readonly knownRules = new Set<string>();
  private readonly overruns = new Map<string, number>();
  /** It waits until its calls can be set aside. */
  private chosen?: Choice;
  private finished = 0;
  private fruitless = 0;

  constructor(
    private readonly space: SearchSpace,
    private readonly request: SearchRequest,
  ) {
    this.random = new Random(request.seed);
    this.knowledge = new Knowledge(space.survey);
    this.schedule = new Schedule(this.random, space, this.knowledge, request.isShort);
    this.stored = (request.stored ?? []).filter(({ route }) => space.has(route));
    const walker = new Walker(space);
    const own: Hand = {
      isReady: () => Promise.resolve(true),
      depth: 1,
      perform: (task) => walker.perform(task),
    };
    this.dispatcher = new Dispatcher([own, ...(request.hands ?? [])], this.knowledge.lessons);
  }

  private get hasItsFinding(): boolean {
    return this.request.stopsAtFirstFinding === true && this.discoveries.length > 0;
  }

  private get isCutShort(): boolean {
    return this.hasItsFinding || this.request.signal?.aborted === true || this.dispatcher.hasFailed;
  }

  /** Whatever ends it, what has been begun is learnt from, so that no finding is lost. */
  async run(): Promise<void> {
    try {
      this.plan();
      for (let task = this.inFlight.shift(); task; task = this.inFlight.shift()) {
        const outcome = await task.outcome;
        if (outcome && !this.hasItsFinding) await this.learnFrom(outcome, task);
        this.plan();
      }
    } finally {
      this.dispatcher.withdraw();
    }
    this.dispatcher.requireWhole();
  }

  private plan(): void {
    const { inFlight, request, space } = this;
    if (this.isCutShort) {
      this.dispatcher.withdraw();
      return;
    }
    const canCall = space.methodLists.some((methods) =>
      methods.some(({ id }) => !this.dropped.includes(id)),
    );
    if (!canCall || space.starts.length === 0 || this.fruitless >= PATIENCE) return;
    // The first tasks teach the most, and show what overruns.
    while (inFlight.length < Math.min(TASKS_IN_FLIGHT, 1 + this.finished / 2)) {
      const left =
        request.calls - inFlight.reduce((sum, { calls }) => sum + calls, this.tally.calls);
      if (left <= 0) return;
      const stored = this.stored.shift();
      const { errand, calls: most } = stored
        ? replayOf(stored.route)
        : (this.chosen ??= this.schedule.next());
      // Those in flight mostly leave some of theirs.
      if (!stored && most > left && inFlight.length > 0) return;
      this.chosen = undefined;
      const calls = stored ? most : Math.min(most, left);
      const outcome = this.dispatcher.submit({
        part: request.part ?? 0,
        errand,
        seed: this.random.between(0, 2 ** 31 - 1),
        calls,
        dropped: [...this.dropped],
        known: this.knowledge.lessons.length,
      });
      inFlight.push({
        errand,
        calls: stored ? 0 : calls,
        needsStudies: !stored?.isStudied,
        outcome,
      });
    }
  }

  private async learnFrom(outcome: Outcome, { errand, needsStudies }: InFlight): Promise<void> {
    const { tally, request } = this;
    const isStored = errand.kind === 'replay';
    const { calls, steps } = outcome.tally;
    this.finished += 1;
    this.fruitless = calls > 0 || isStored ? 0 : this.fruitless + Math.max(steps, 1);
    addTally(tally, isStored ? { ...outcome.tally, calls: 0 } : outcome.tally);
    if (!isStored) this.schedule.spent(errand, calls);
    if (outcome.overran !== undefined) this.noteOverrun(outcome.overran);
    for (const lesson of outcome.lessons) {
      const learnt = this.knowledge.learn(lesson);
      if (learnt && needsStudies) this.schedule.enqueue(learnt);
      if (learnt && !isStored) await request.onLesson?.(learnt.route);
    }
    for (const { rule, route } of outcome.breaches) await this.report(rule, route);
    for (const lead of outcome.leads) await request.onLead?.(lead);
    request.onProgress?.(tally.calls);
  }

  private noteOverrun(id: string): void {
    count(this.overruns, id);
    if (this.space.methods.has(id) && this.overruns.get(id) === MAX_OVERRUNS) this.dropped.push(id);
  }

  private async report(rule: string, route: Route): Promise<void> {
    if (this.knownRules.has(rule) || this.hasItsFinding) return;
    const discovery = await discover(this.space, route, rule, this.request.signal);
    if (!discovery) {
      this.unconfirmed.add(rule);
      return;
    }
    this.unconfirmed.delete(rule);
    this.knownRules.add(rule);
    for (const check of discovery.judged.checks)
      if (check.result === 'failed') this.knownRules.add(check.rule);
    this.discoveries.push(discovery);
    await this.request.onDiscovery?.(discovery);
  }
}
