import { setImmediate } from 'node:timers/promises';
import type { Recipe } from '../fixture/plan.js';
import type { Setup } from '../fixture/setup.js';
import { isSetback } from '../model/errors.js';
import type { Method } from '../model/method.js';
import { Dice } from './dice.js';
import { Drawer } from './draw.js';
import { gapsOf } from './gaps.js';
import { isCallMove, type Move, type Sequence } from './move.js';
import { UNFUNDED } from './starts.js';
import { Terrain, type Broken, type Discovery } from './terrain.js';
import type { Standard, Step, Walk } from './walk.js';

const MOVES_PER_WALK = 16;
/** After this many moves in a row that decide nothing, more would not either. */
const PATIENCE = 1000;
/** A call that uses the host's whole budget takes as long as hundreds of others. */
const MAX_OVERRUNS = 3;
const MAX_REASONS = 5;

export interface ExploreRequest extends Standard {
  seed: number;
  /** How many calls to judge. Those that shrinking makes are not counted. */
  calls: number;
  signal?: AbortSignal;
  onProgress?: (done: number, total: number) => void;
  onDiscovery?: (discovery: Discovery) => Promise<void>;
}

export interface Explored {
  /** How many were judged. */
  calls: number;
  discoveries: Discovery[];
  /** Why finding nothing would not be a pass. */
  doubt?: string;
  /** How many calls each rule's waiver excused. */
  waived: ReadonlyMap<string, number>;
  /** What was left unexplored or undecided, and why. */
  warnings: string[];
}

class Exploration {
  private calls = 0;
  private undecided = 0;
  private fruitless = 0;
  private hasChangedState = false;
  private readonly waived = new Map<string, number>();
  private readonly discoveries: Discovery[] = [];
  private readonly knownRules = new Set<string>();
  private readonly reasons = new Set<string>();
  private readonly overruns = new Map<Method, number>();
  private readonly dice: Dice;
  private readonly drawer: Drawer;

  constructor(
    private readonly setup: Setup,
    private readonly terrain: Terrain,
    private readonly request: ExploreRequest,
  ) {
    this.dice = new Dice(request.seed);
    this.drawer = new Drawer(this.dice, setup.recipe.profile, terrain.methods);
  }

  private get isOver(): boolean {
    const { calls, signal } = this.request;
    return (
      this.calls >= calls ||
      this.fruitless >= PATIENCE ||
      this.drawer.isEmpty ||
      signal?.aborted === true
    );
  }

  async run(): Promise<Explored> {
    const { starts, recipes } = this.terrain;
    // Little can be done with nothing, and the plainest funded start shows most.
    const funded = starts.filter((start) => start !== UNFUNDED);
    const weighted = [...starts, ...funded, ...funded.slice(0, 2), ...funded.slice(0, 1)];
    while (weighted.length > 0 && !this.isOver) {
      await this.walk({ start: this.dice.pick(weighted), moves: [] }, this.dice.pick(recipes));
      this.request.onProgress?.(this.calls, this.request.calls);
      // The embedded host never waits, so a signal is only heard here.
      await setImmediate();
    }
    const { calls, discoveries, waived } = this;
    const doubts = this.doubts();
    const unrepeated = discoveries
      .filter(({ isReplayed }) => !isReplayed)
      .map(
        ({ check, vector }) => `${check.rule} was broken, though ${vector.id} does not repeat it.`,
      );
    return {
      calls,
      discoveries,
      waived,
      ...(doubts[0] !== undefined && { doubt: doubts.slice(0, 2).join(' ') }),
      warnings: [...unrepeated, ...doubts],
    };
  }

  private doubts(): string[] {
    const { methods, obstacles } = this.terrain;
    const mutates = methods.some(({ mutability }) => mutability === 'mutating');
    const isIdle = this.calls === 0 || (mutates && !this.hasChangedState);
    return [
      ...gapsOf(this.setup.recipe, this.request.waivers).map((gap) => `Not explored: ${gap}.`),
      ...[...obstacles].map((reason) => `A starting state was not explored: ${reason}`),
      ...(this.undecided > 0 ? [`${this.undecided} of the generated calls were undecided:`] : []),
      ...[...this.reasons].map((reason) => `  ${reason}`),
      ...(isIdle && this.discoveries.length === 0
        ? ['No call that changes state was accepted.']
        : []),
    ];
  }

  private async walk(sequence: Sequence, recipe: Recipe): Promise<void> {
    const walk = await this.terrain.walkFrom(sequence.start, recipe);
    while (sequence.moves.length < MOVES_PER_WALK && !this.isOver) {
      const move = this.drawer.next(walk);
      sequence.moves.push(move);
      const step = await stepOf(walk, move);
      const isJudged = step.kind !== 'skipped' && step.kind !== 'undecided';
      this.calls += Number(isJudged);
      this.fruitless = isJudged ? 0 : this.fruitless + 1;
      if (step.kind === 'undecided') this.noteUndecided(move, step);
      if (step.kind === 'held' && step.isAccepted && isCallMove(move))
        this.hasChangedState ||= move.method.mutability === 'mutating';
      for (const rule of step.kind === 'waived' ? step.rules : [])
        this.waived.set(rule, (this.waived.get(rule) ?? 0) + 1);
      // From here on, the state is one that no rule describes.
      if (step.kind === 'waived' || (step.kind === 'undecided' && step.isOverrun)) return;
      if (step.kind === 'broken') return this.report(sequence, step, recipe);
    }
  }

  private noteUndecided(
    move: Move,
    { reason, isOverrun }: Extract<Step, { kind: 'undecided' }>,
  ): void {
    this.undecided += 1;
    if (!isCallMove(move)) return;
    if (this.reasons.size < MAX_REASONS) this.reasons.add(`${move.method.name}: ${reason}`);
    if (!isOverrun) return;
    const overruns = (this.overruns.get(move.method) ?? 0) + 1;
    this.overruns.set(move.method, overruns);
    if (overruns < MAX_OVERRUNS) return;
    this.drawer.drop(move.method);
    this.reasons.add(`${move.method.name} was not called again.`);
  }

  private async report(sequence: Sequence, broken: Broken, recipe: Recipe): Promise<void> {
    const { rule } = broken.check;
    if (this.knownRules.has(rule)) return;
    const discovery = await this.terrain.discover(sequence, broken, recipe);
    this.knownRules.add(rule);
    for (const check of discovery.judged.checks)
      if (check.result === 'failed') this.knownRules.add(check.rule);
    this.discoveries.push(discovery);
    await this.request.onDiscovery?.(discovery);
  }
}

async function stepOf(walk: Walk, move: Move): Promise<Step> {
  try {
    return await walk.take(move);
  } catch (error) {
    if (!isSetback(error)) throw error;
    return { kind: 'undecided', reason: error.message, isOverrun: true };
  }
}

/** Judges generated calls by the profile's rules. It reads none of its vectors. */
export async function explore(setup: Setup, request: ExploreRequest): Promise<Explored> {
  return new Exploration(setup, await Terrain.of(setup, request), request).run();
}
