import { setImmediate } from 'node:timers/promises';
import type { Setup } from '../../execute/world.js';
import { isSetback } from '../../model/errors.js';
import type { Method } from '../../model/method.js';
import { Random } from '../../values/random.js';
import { CallGenerator } from './call-generator.js';
import { CheckCoverage } from './coverage.js';
import { OwnCallGenerator } from './own-call-generator.js';
import type { Discovery, SearchSpace } from './search-space.js';
import { isCallStep, type Sequence, type Step } from './sequence.js';
import type { Broken, GatePolicy, StepResult, Walk } from './walk.js';

/** After this many steps in a row that decide nothing, more would not either. */
const PATIENCE = 1000;
/** A call that uses the host's whole budget takes as long as hundreds of others. */
const MAX_OVERRUNS = 3;
const MAX_REASONS = 5;

export interface ExploreRequest extends GatePolicy {
  seed: number;
  /** How many calls to judge. Those that shrinking makes are not counted. */
  calls: number;
  stopsAtFirstFinding?: boolean;
  signal?: AbortSignal;
  onProgress?: (done: number, total: number) => void;
  onDiscovery?: (discovery: Discovery) => Promise<void>;
}

/** Walks until enough calls have been judged. Each walk keeps to one of the lists of methods. */
export class Walker {
  calls = 0;
  undecided = 0;
  hasChangedState = false;
  /** How many calls each rule's waiver excused. */
  readonly waived = new Map<string, number>();
  readonly discoveries: Discovery[] = [];
  /** Why calls were undecided. */
  readonly reasons = new Set<string>();
  readonly coverage: CheckCoverage;
  private fruitless = 0;
  private readonly knownRules = new Set<string>();
  private readonly overruns = new Map<Method, number>();
  private readonly random: Random;
  private readonly generators: CallGenerator[];

  constructor(
    setup: Setup,
    private readonly space: SearchSpace,
    methodLists: readonly Method[][],
    private readonly request: ExploreRequest,
  ) {
    this.random = new Random(request.seed);
    this.generators = methodLists.map(
      (methods) =>
        new (methods[0]?.isOwn ? OwnCallGenerator : CallGenerator)(this.random, setup, methods),
    );
    this.coverage = new CheckCoverage(setup);
  }

  private get isOver(): boolean {
    const { calls, signal, stopsAtFirstFinding } = this.request;
    if (stopsAtFirstFinding && this.discoveries.length > 0) return true;
    return this.calls >= calls || this.fruitless >= PATIENCE || signal?.aborted === true;
  }

  async run(): Promise<void> {
    const { likelyStarts: starts, setups } = this.space;
    for (let turn = 0; starts.length > 0 && !this.isOver; turn++) {
      const usable = this.generators.filter(({ isEmpty }) => !isEmpty);
      const generator = usable[turn % usable.length];
      if (!generator) return;
      await this.walk(
        { start: this.random.pick(starts), steps: [] },
        this.random.pick(setups),
        generator,
      );
      this.request.onProgress?.(this.calls, this.request.calls);
      // The embedded host never waits, so a signal is only heard here.
      await setImmediate();
    }
  }

  private async walk(sequence: Sequence, setup: Setup, generator: CallGenerator): Promise<void> {
    const walk = await this.space.walkFrom(sequence.start, setup);
    for (let drawn = 0; !generator.isLongEnough(walk, drawn); drawn++) {
      if (this.isOver || generator.isEmpty) return;
      for (const next of generator.next(walk)) {
        sequence.steps.push(next);
        const { result, isSpent } = await attemptStep(walk, next);
        this.tally(next, result);
        if (result.kind === 'broken') return this.report(sequence, result, setup);
        // It changed nothing, and would only slow the shrinking.
        if (result.seen?.transition.result.kind === 'refused') sequence.steps.pop();
        if (isSpent && isCallStep(next)) this.noteOverrun(next.method, generator);
        // From here on, the state is one that no rule describes.
        if (isSpent || result.kind === 'waived') return;
      }
    }
  }

  private tally(taken: Step, result: StepResult): void {
    const isJudged = result.kind !== 'skipped' && result.kind !== 'undecided';
    this.calls += Number(isJudged);
    this.fruitless = isJudged ? 0 : this.fruitless + 1;
    if (result.seen) this.coverage.note(result.seen);
    if (result.kind === 'held' && result.seen.transition.result.kind === 'returned')
      this.hasChangedState ||= result.seen.prepared.method.mutability === 'mutating';
    for (const rule of result.kind === 'waived' ? result.rules : [])
      this.waived.set(rule, (this.waived.get(rule) ?? 0) + 1);
    if (result.kind !== 'undecided') return;
    this.undecided += 1;
    if (isCallStep(taken) && this.reasons.size < MAX_REASONS)
      this.reasons.add(`${taken.method.name}: ${result.reason}`);
  }

  private noteOverrun(method: Method, generator: CallGenerator): void {
    const overruns = (this.overruns.get(method) ?? 0) + 1;
    this.overruns.set(method, overruns);
    if (overruns < MAX_OVERRUNS) return;
    generator.drop(method);
    this.reasons.add(`${method.name} was not called again.`);
  }

  private async report(sequence: Sequence, broken: Broken, setup: Setup): Promise<void> {
    const { rule } = broken.check;
    if (this.knownRules.has(rule)) return;
    const discovery = await this.space.discover(sequence, broken, setup);
    this.knownRules.add(rule);
    for (const check of discovery.judged.checks)
      if (check.result === 'failed') this.knownRules.add(check.rule);
    this.discoveries.push(discovery);
    await this.request.onDiscovery?.(discovery);
  }
}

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
