import { advance } from '../fixture/arrange.js';
import { Obstacle } from '../fixture/obstacle.js';
import { ADMIN } from '../fixture/plan.js';
import type { World } from '../fixture/world.js';
import { stillness } from '../judge/invariants.js';
import { needsBefore } from '../judge/probes.js';
import { excuseFor } from '../judge/refusal.js';
import { momentsOf } from '../judge/scope.js';
import type { Waiver } from '../model/config.js';
import type { Expression } from '../model/expression.js';
import { isLedgerNumber } from '../model/method.js';
import type { Observation, Snapshot } from '../model/observation.js';
import type { Profile } from '../model/profile.js';
import type { Check } from '../model/result.js';
import { gates, type Tier } from '../model/scalars.js';
import { integerOf, VOID } from '../model/value.js';
import type { Fixtures, GivenStep, Vector } from '../model/vector.js';
import { signingFor } from '../runner/act.js';
import { observe } from '../runner/observe.js';
import { actAndJudge, type JudgedCall } from '../runner/run-vector.js';
import { prepare } from '../runner/setting.js';
import { demandOn } from './demand.js';
import { actorOf, isCallMove, literal, type CallMove, type Move } from './move.js';
import { draftOf } from './vector.js';

/** What counts as a finding. */
export interface Standard {
  failOn: Tier;
  waivers: readonly Waiver[];
}

export type Step =
  /** No call was judged: the clock moved, or the move makes no sense in this state. */
  | { kind: 'skipped' }
  | { kind: 'undecided'; reason: string; isOverrun?: boolean }
  | { kind: 'held' }
  /** Only rules that the config waives were broken. */
  | { kind: 'waived' }
  /** The vector replays the walk up to this call. */
  | { kind: 'broken'; check: Check; vector: Vector };

/** One sequence of moves on one fork, each judged as it is made. */
export class Walk {
  readonly accepted: CallMove[] = [];
  /** Every ledger number that an accepted call was given. */
  readonly ledgerNumbers: number[] = [];
  private readonly given: GivenStep[] = [];
  /** What was last read of the present state. */
  private known?: Snapshot;
  /** The admin is watched only in calls of its own, which saves seven allowances in every other. */
  private readonly amongParties: Fixtures;

  constructor(
    private readonly world: World,
    private readonly start: Fixtures,
    private readonly standard: Standard,
    /** What its calls are judged by. */
    private readonly profile: Profile,
  ) {
    this.amongParties = { ...start, actors: start.actors.filter(({ name }) => name !== ADMIN) };
  }

  get sequence(): number {
    return this.world.sequence;
  }

  isAccount(name: string): boolean {
    return this.start.actors.some((actor) => actor.name === name && actor.kind === 'account');
  }

  async take(move: Move): Promise<Step> {
    if (isCallMove(move)) return this.call(move);
    if (move.advance_to > this.sequence) {
      await advance(this.world, move.advance_to);
      this.given.push(move);
      this.known = undefined;
    }
    return { kind: 'skipped' };
  }

  private async call(move: CallMove): Promise<Step> {
    let observation: Observation;
    let checks: Check[];
    try {
      ({ observation, checks } = await this.judge(move));
    } catch (error) {
      // A value is out of its type's range, or a call with a wrong signer is refused with the right one too.
      if (error instanceof Obstacle) return { kind: 'skipped' };
      throw error;
    }
    const { call, vector } = observation;
    if (call.kind === 'refused') {
      const reason = excuseFor(call);
      if (reason)
        return { kind: 'undecided', reason, isOverrun: call.error.code === 'ExceededLimit' };
    }
    const { failOn, waivers } = this.standard;
    const gating = checks.filter(({ tier }) => gates(tier, failOn));
    const failed = gating.filter(({ result }) => result === 'failed');
    const check = failed.find(({ rule }) => !waivers.some((waiver) => waiver.rule === rule));
    if (check) {
      const inputs = concreteInputs(move, observation);
      return {
        kind: 'broken',
        check,
        vector: { ...vector, fixtures: this.start, given: [...this.given], inputs },
      };
    }
    if (failed.length > 0) return { kind: 'waived' };
    if (call.kind === 'returned') this.keep(move, observation);
    const doubt = gating.find(({ result }) => result === 'undecided');
    return doubt ? { kind: 'undecided', reason: doubt.actual } : { kind: 'held' };
  }

  private async judge(move: CallMove): Promise<JudgedCall> {
    const { world } = this;
    const namesAdmin = Object.values(move.inputs).some((input) => actorOf(input) === ADMIN);
    const draft = draftOf(
      world.recipe.profile,
      namesAdmin ? this.start : this.amongParties,
      move.method,
    );
    const { setting: whole, call } = await prepare(world, draft, move.method, move.inputs);
    const setting = { ...whole, profile: this.profile };
    const before = await observe(world, setting, needsBefore(setting), 'before', this.known);
    this.known = before;
    const vector = { ...draft, ...demandOn(move, setting, before, this.standard.failOn) };
    const prepared = { setting: { ...setting, vector }, call };
    const { signing } = await signingFor(world, prepared, []);
    const judged = await actAndJudge(world, prepared, signing, before);
    this.known = judged.observation.after;
    return judged;
  }

  /** A refused call changed nothing, so only an accepted one is part of the way here. */
  private keep(move: CallMove, observation: Observation): void {
    const { method, vector, inputs } = observation;
    if (method.mutability === 'readonly') return;
    const { actors, expected } = vector.authorization;
    // A correct contract may refuse it, and what follows holds either way.
    const isIdle =
      vector.expected.outcome === 'either' &&
      stillness(observation, momentsOf(observation)).holds === true;
    this.accepted.push(move);
    this.given.push({
      call: method.id,
      inputs: concreteInputs(move, observation),
      ...(expected === 'rejected' && { signers: actors }),
      ...(isIdle && { may_fail: true }),
    });
    for (const { name } of method.args.filter(isLedgerNumber))
      this.ledgerNumbers.push(Number(integerOf(inputs.get(name) ?? VOID)));
  }
}

function concreteInputs(
  { inputs: drawn, method }: CallMove,
  { inputs }: Observation,
): Record<string, Expression> {
  return Object.fromEntries(
    method.args.flatMap(({ name }): [string, Expression][] => {
      const value = inputs.get(name);
      const expression = value?.kind === 'integer' ? literal(value.value) : drawn[name];
      return expression ? [[name, expression]] : [];
    }),
  );
}
