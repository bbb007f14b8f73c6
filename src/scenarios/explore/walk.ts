import type { VectorDocument, WrittenStep } from '../../corpus/documents/vector.js';
import { freedomToRefuse } from '../../execute/methods.js';
import { Obstacle } from '../../execute/obstacle.js';
import { standInsOf } from '../../execute/plan.js';
import { prepare, type Prepared } from '../../execute/prepare.js';
import { WorldView } from '../../execute/view.js';
import { ownVocabulary, vocabularyFor } from '../../execute/vocabulary.js';
import type { World } from '../../execute/world.js';
import { scopeBefore } from '../../expr/scope.js';
import type { Signing } from '../../ledger/signing.js';
import type { Returned } from '../../model/call.js';
import type { Waiver } from '../../model/waiver.js';
import { isLedgerNumber } from '../../model/method.js';
import type { Profile } from '../../model/profile.js';
import type { Check } from '../../model/result.js';
import { gates, type Tier } from '../../model/scalars.js';
import { integerOf, integersIn, VOID } from '../../model/value.js';
import type { Fixtures } from '../../model/vector.js';
import { expectationByRules } from '../../properties/demand.js';
import { openExpectation, type Expectation } from '../../properties/expectation.js';
import { judgeState } from '../../properties/invariants.js';
import type { Property } from '../../properties/judge.js';
import { scopeAfter } from '../../properties/method-call.js';
import { INSIDERS } from '../../setup/parties.js';
import {
  describeCallResult,
  judgeCall,
  methodCallOf,
  only,
  ownProperties,
  signingOf,
  standardProperty,
  type JudgedCall,
} from '../judge-call.js';
import { moveClock } from '../vectors/given.js';
import { draftOf, givenStepOf } from './found-vector.js';
import { actorOf, expressionsFor, isCallStep, type CallStep, type Step } from './sequence.js';
import { movesFor } from './waiting.js';

/** What counts as a finding. */
export interface GatePolicy {
  failOn: Tier;
  waivers: readonly Waiver[];
}

export interface SeenCall extends JudgedCall {
  prepared: Prepared;
  expectation: Expectation;
  /** No rule demanded it, and it changed nothing that is watched. */
  isIdle: boolean;
}

export interface Broken {
  kind: 'broken';
  seen: SeenCall;
  check: Check;
  /** It replays the walk up to this call. */
  vector: VectorDocument;
  calls: string[];
}

export type StepResult =
  /** No call was judged: the clock moved, or the step makes no sense in this state. */
  | { kind: 'skipped'; seen?: SeenCall }
  | { kind: 'undecided'; seen?: SeenCall; reason: string }
  | { kind: 'held'; seen: SeenCall }
  /** Only rules that the config waives were broken. */
  | { kind: 'waived'; seen: SeenCall; rules: string[] }
  | Broken;

/**
 * One sequence of steps on one fork, each judged as it is made. A function that the profile does not
 * describe may pause or hand over anything, so a walk of those is judged by the team's checks alone.
 */
export class Walk {
  readonly accepted: CallStep[] = [];
  /** Every ledger number that an accepted call was given, and every integer that one took or gave. */
  readonly ledgerNumbers: number[] = [];
  readonly integers: bigint[] = [];
  /** Those that a call gave as it changed something. */
  readonly ids: bigint[] = [];
  private readonly given: WrittenStep[] = [];
  private readonly story: string[] = [];
  /** What has been read of the present state. */
  private known: WorldView;

  constructor(
    private readonly world: World,
    private readonly start: Fixtures,
    private readonly policy: GatePolicy,
    /** What its calls are judged by. */
    private readonly profile: Profile,
  ) {
    this.known = new WorldView(world);
  }

  get sequence(): number {
    return this.world.sequence;
  }

  isAccount(name: string): boolean {
    return this.start.actors.some((actor) => actor.name === name && actor.kind === 'account');
  }

  async take(next: Step): Promise<StepResult> {
    if (isCallStep(next)) return this.call(next);
    const moves =
      'wait' in next
        ? await movesFor(next, scopeBefore(ownVocabulary(this.world), this.known))
        : [next];
    for (const move of moves.filter(({ advance_to: target }) => target > this.sequence)) {
      this.story.push(await moveClock(this.world, move));
      this.given.push(move);
      this.known = new WorldView(this.world);
    }
    return { kind: 'skipped' };
  }

  private async call(drawn: CallStep): Promise<StepResult> {
    let seen: SeenCall | undefined;
    try {
      seen = await this.judge(drawn);
    } catch (error) {
      if (!(error instanceof Obstacle)) throw error;
      // A call with a wrong signer shows nothing if it is refused with the right one too.
      const isSenseless =
        error.verdict === 'not_applicable' || error.blockedBy === drawn.method.name;
      return isSenseless ? { kind: 'skipped' } : { kind: 'undecided', reason: error.message };
    }
    if (!seen) return { kind: 'skipped' };
    const { result, call, doubts } = seen.transition;
    if (doubts.excuse && !drawn.method.isOwn)
      return { kind: 'undecided', seen, reason: doubts.excuse };

    const { failOn, waivers } = this.policy;
    const gating = seen.checks.filter(({ tier }) => gates(tier, failOn));
    const failed = gating.filter((check) => check.result === 'failed');
    const isWaived = (rule: string): boolean => waivers.some((waiver) => waiver.rule === rule);
    const check = failed.find(({ rule }) => !isWaived(rule));
    if (check) {
      const vector = draftOf(
        this.world,
        this.start,
        [...this.given],
        seen.prepared,
        seen.expectation,
        result,
      );
      const calls = [...this.story, describeCallResult(this.world, call, '', result)];
      return { kind: 'broken', seen, check, vector, calls };
    }
    if (failed.length > 0) return { kind: 'waived', seen, rules: failed.map(({ rule }) => rule) };
    if (result.kind === 'returned') this.keep(drawn, seen, result);
    const undecided = gating.filter((item) => item.result === 'undecided');
    const doubt = undecided.find(({ rule }) => !isWaived(rule));
    if (doubt) return { kind: 'undecided', seen, reason: doubt.actual };
    if (undecided.length > 0)
      return { kind: 'waived', seen, rules: undecided.map(({ rule }) => rule) };
    return { kind: doubts.excuse ? 'skipped' : 'held', seen };
  }

  /** Undefined where no such call can be made, as when a value is out of its type's range. */
  private async judge({ method, inputs, wrongSigner }: CallStep): Promise<SeenCall | undefined> {
    const { world, profile } = this;
    const actors = new Map(
      Object.entries(inputs).flatMap(([name, input]) => {
        const actor = actorOf(input);
        return actor === undefined ? [] : [[name, actor] as const];
      }),
    );
    // An insider is watched with the others only in calls that name it, which saves most of the reads.
    const named = [...actors.values()];
    const parties = this.start.actors.filter(
      ({ name }) => !INSIDERS.includes(name) || named.includes(name),
    );
    const before = this.known.again('before');
    const scope = scopeBefore(vocabularyFor(world, method, parties), before);
    let expectation = openExpectation(method);
    const prepared = await prepare(world, method, expressionsFor(inputs), scope, expectation).catch(
      (error: unknown) => {
        if (!(error instanceof Obstacle)) throw error;
      },
    );
    if (!prepared) return undefined;

    const properties: Property[] = [];
    if (!method.isOwn) {
      const call = methodCallOf(world, prepared, scope, profile);
      const isFreeToRefuse = freedomToRefuse(world, method, prepared.call) !== undefined;
      expectation = await expectationByRules(call, {
        ...this.policy,
        actors,
        wrongSigner,
        isFreeToRefuse,
      });
      properties.push(await standardProperty(world, call, expectation));
    }
    properties.push(...(await ownProperties(world, profile.checks, prepared.call, before)));
    const signing = method.isOwn ? this.everyKey() : signingOf(world, expectation);
    const judged = await judgeCall(
      world,
      { ...prepared, signing },
      expectation,
      properties,
      before,
    );
    this.known = judged.transition.after;
    const after = scopeAfter(scope, judged.transition);
    const isIdle =
      expectation.outcome === 'either' &&
      judged.transition.result.kind === 'returned' &&
      (await judgeState(scope.vocabulary.watched, after)).holds === true;
    return { ...judged, prepared, expectation, isIdle };
  }

  /** Whoever could sign does, which neither the contract nor a real collaborator can. */
  private everyKey(): Signing {
    const actors = this.start.actors.filter(({ kind }) => kind !== 'self').map(({ name }) => name);
    const { plan } = this.world.setup;
    return only(this.world, [...actors, ...(plan.accounts ?? []), ...standInsOf(plan)]);
  }

  /** A refused call changed nothing. Any accepted one may have, a getter too. */
  private keep(
    drawn: CallStep,
    { prepared, expectation, isIdle }: SeenCall,
    result: Returned,
  ): void {
    const { method, inputs, call } = prepared;
    if (method.mutability === 'mutating') this.accepted.push(drawn);
    this.story.push(describeCallResult(this.world, call, '', result));
    this.given.push(givenStepOf(this.world, prepared, expectation, isIdle));
    for (const { name } of method.args.filter(isLedgerNumber))
      this.ledgerNumbers.push(Number(integerOf(inputs.get(name) ?? VOID)));
    this.integers.push(...[...call.args, result.value].flatMap(integersIn));
    if (result.writes.length > 0) this.ids.push(...integersIn(result.value));
  }
}
