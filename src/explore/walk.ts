import { advance } from '../fixture/arrange.js';
import { freedomToRefuse } from '../fixture/methods.js';
import { Obstacle } from '../fixture/obstacle.js';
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
import { describeInvocation, signingFor } from '../runner/act.js';
import { observe } from '../runner/observe.js';
import { actAndJudge, type JudgedCall } from '../runner/run-vector.js';
import { prepare } from '../runner/setting.js';
import { demandOn } from './demand.js';
import { actorOf, isCallMove, literal, type CallMove, type Move } from './move.js';
import { INSIDERS } from './starts.js';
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
  | { kind: 'held'; isAccepted: boolean }
  /** Only rules that the config waives were broken. */
  | { kind: 'waived'; rules: string[] }
  /** The vector replays the walk up to this call. */
  | { kind: 'broken'; check: Check; vector: Vector; seen: JudgedCall; calls: string[] };

/** One sequence of moves on one fork, each judged as it is made. */
export class Walk {
  readonly accepted: CallMove[] = [];
  /** Every ledger number that an accepted call was given. */
  readonly ledgerNumbers: number[] = [];
  private readonly given: GivenStep[] = [];
  /** What was last read of the present state. */
  private known?: Snapshot;
  private readonly story: string[] = [];

  constructor(
    private readonly world: World,
    private readonly start: Fixtures,
    private readonly standard: Standard,
    /** What its calls are judged by. */
    private readonly profile: Profile,
  ) {}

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
      this.story.push(`the clock moves to ledger ${move.advance_to}`);
      this.known = undefined;
    }
    return { kind: 'skipped' };
  }

  private async call(move: CallMove): Promise<Step> {
    let judged: JudgedCall | undefined;
    try {
      judged = await this.judge(move);
    } catch (error) {
      if (!(error instanceof Obstacle)) throw error;
      // A call with a wrong signer shows nothing if it is refused with the right one too.
      const isSenseless =
        error.verdict === 'not_applicable' || error.blockedBy === move.method.name;
      return isSenseless ? { kind: 'skipped' } : { kind: 'undecided', reason: error.message };
    }
    if (!judged) return { kind: 'skipped' };
    const { observation, checks } = judged;
    const { call, vector } = observation;
    if (call.kind === 'refused') {
      const reason = excuseFor(call);
      if (reason)
        return { kind: 'undecided', reason, isOverrun: call.error.code === 'ExceededLimit' };
    }
    const { failOn, waivers } = this.standard;
    const gating = checks.filter(({ tier }) => gates(tier, failOn));
    const failed = gating.filter(({ result }) => result === 'failed');
    const isWaived = (rule: string): boolean => waivers.some((waiver) => waiver.rule === rule);
    const check = failed.find(({ rule }) => !isWaived(rule));
    if (check) {
      const inputs = concreteInputs(move, observation);
      return {
        kind: 'broken',
        check,
        vector: { ...vector, fixtures: this.start, given: [...this.given], inputs },
        seen: judged,
        calls: [...this.story, describeInvocation(observation.sent, '', call, observation)],
      };
    }
    if (failed.length > 0) return { kind: 'waived', rules: failed.map(({ rule }) => rule) };
    if (call.kind === 'returned') this.keep(move, observation);
    const doubts = gating.filter(({ result }) => result === 'undecided');
    const doubt = doubts.find(({ rule }) => !isWaived(rule));
    if (doubt) return { kind: 'undecided', reason: doubt.actual };
    if (doubts.length > 0) return { kind: 'waived', rules: doubts.map(({ rule }) => rule) };
    return { kind: 'held', isAccepted: call.kind === 'returned' };
  }

  /** Undefined where no such call can be made, as when a value is out of its type's range. */
  private async judge(move: CallMove): Promise<JudgedCall | undefined> {
    const { world } = this;
    // An insider's allowances are watched only in calls that name it, which saves most of the reads.
    const named = Object.values(move.inputs).map(actorOf);
    const actors = this.start.actors.filter(
      ({ name }) => !INSIDERS.includes(name) || named.includes(name),
    );
    const draft = draftOf(world.recipe.profile, { ...this.start, actors }, move.method);
    const drawn = await prepare(world, draft, move.method, move.inputs).catch((error: unknown) => {
      if (!(error instanceof Obstacle)) throw error;
    });
    if (!drawn) return undefined;
    const { setting: whole, call } = drawn;
    const setting = { ...whole, profile: this.profile };
    const before = await observe(world, setting, needsBefore(setting), 'before', this.known);
    this.known = before;
    const isFreeToRefuse = freedomToRefuse(world, move.method, call) !== undefined;
    const demand = demandOn(move, setting, before, { ...this.standard, isFreeToRefuse });
    const vector = { ...draft, ...demand };
    const prepared = { setting: { ...setting, vector }, call };
    const { signing } = await signingFor(world, prepared, []);
    const judged = await actAndJudge(world, prepared, signing, before);
    this.known = judged.observation.after;
    return judged;
  }

  /** A refused call changed nothing. Any accepted one may have, a getter too. */
  private keep(move: CallMove, observation: Observation): void {
    const { method, vector, inputs } = observation;
    const { actors, expected } = vector.authorization;
    // A correct contract may refuse it, and what follows holds either way.
    const isIdle =
      vector.expected.outcome === 'either' &&
      stillness(observation, momentsOf(observation)).holds === true;
    if (method.mutability === 'mutating') this.accepted.push(move);
    this.story.push(describeInvocation(observation.sent, '', observation.call, observation));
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
