import type { VectorDocument } from '../../corpus/documents/vector.js';
import { freedomToRefuse } from '../../execute/methods.js';
import { Obstacle } from '../../execute/obstacle.js';
import { standInsOf } from '../../execute/plan.js';
import { prepare, type Prepared } from '../../execute/prepare.js';
import { CodeReplaced } from '../../execute/subject.js';
import { WorldView } from '../../execute/view.js';
import { ownVocabulary, vocabularyFor } from '../../execute/vocabulary.js';
import type { Setup, World } from '../../execute/world.js';
import { scopeBefore } from '../../expr/scope.js';
import type { Signing } from '../../ledger/signing.js';
import type { CallResult, Returned } from '../../model/call.js';
import type { Waiver } from '../../model/waiver.js';
import { isLedgerNumber } from '../../model/method.js';
import type { Profile } from '../../model/profile.js';
import type { Check } from '../../model/result.js';
import { gates, type Tier } from '../../model/scalars.js';
import { integerOf, integersIn, VOID } from '../../model/value.js';
import type { Fixtures, GivenClockMove } from '../../model/vector.js';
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
import { shownBy, wordsIn } from './dictionary.js';
import { Drift } from './drift.js';
import { draftOf, givenStepOf } from './found-vector.js';
import type { Route } from './route.js';
import {
  actorOf,
  expressionsFor,
  isCallStep,
  withMuxedAccountsAlone,
  wrongSignerOf,
  type CallStep,
  type PlainStep,
  type Step,
} from './sequence.js';
import { movesFor } from './waiting.js';

/** What counts as a finding. */
export interface GatePolicy {
  failOn: Tier;
  waivers: readonly Waiver[];
}

export interface SeenCall extends JudgedCall {
  drawn: CallStep;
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
  /** No rule could decide it, in the state that one of the contract's own functions left. */
  | { kind: 'adrift'; seen?: SeenCall }
  | { kind: 'undecided'; seen?: SeenCall; reason: string }
  | { kind: 'held'; seen: SeenCall }
  /** Only rules that the config waives were broken. */
  | { kind: 'waived'; seen: SeenCall; rules: string[] }
  | Broken;

export interface Terms {
  origin: Pick<Route, 'start' | 'setup'>;
  fixtures: Fixtures;
  policy: GatePolicy;
  /** What its calls are judged by. */
  profile: Profile;
  /** Otherwise the team's checks alone judge it, and need none of the family's accounts. */
  callsTheProfile: boolean;
  /** What it breaks is broken again on another walk, which alone has to tell of it. */
  isScouted: boolean;
}

export type MadeCall = Pick<SeenCall, 'drawn' | 'prepared' | 'expectation' | 'isIdle'> & {
  result: CallResult;
};

/** A call that was accepted, or a move of the clock. */
export type Kept = (MadeCall & { result: Returned }) | { move: GivenClockMove; told: string };

/** The host cannot give an entry a lifetime that ends past the last ledger. */
const LAST_LEDGER = 2 ** 31;

/** One sequence of steps on one fork, each judged as it is made. */
export class Walk {
  /** Every step so far, as it was drawn. */
  drawn: PlainStep[] = [];
  accepted: CallStep[] = [];
  /** Every ledger number that an accepted call was given, and every word that one took, gave or announced. */
  ledgerNumbers: number[] = [];
  integers: bigint[] = [];
  texts: string[] = [];
  /** Those that a call gave as it changed something. */
  ids: bigint[] = [];
  /** From here on, the state is one that no rule describes. */
  hasEnded = false;
  kept: Kept[] = [];
  private drift = new Drift();
  /** What has been read of the present state. */
  private known: WorldView;

  constructor(
    readonly world: World,
    private readonly terms: Terms,
  ) {
    this.known = new WorldView(world);
  }

  async fork(): Promise<Walk> {
    const fork = new Walk(await this.world.fork(), this.terms);
    const { drawn, accepted, ledgerNumbers, integers, texts, ids, hasEnded, kept, drift } = this;
    // No list is changed in place, so the two can share them.
    return Object.assign(fork, {
      drawn,
      accepted,
      ledgerNumbers,
      integers,
      texts,
      ids,
      hasEnded,
      kept,
      drift,
    });
  }

  get origin(): Terms['origin'] {
    return this.terms.origin;
  }

  get setup(): Setup {
    return this.world.setup;
  }

  get sequence(): number {
    return this.world.sequence;
  }

  isAccount(name: string): boolean {
    return this.terms.fixtures.actors.some(
      (actor) => actor.name === name && actor.kind === 'account',
    );
  }

  async take(next: Step): Promise<StepResult> {
    if (isCallStep(next)) {
      this.drawn = [...this.drawn, next];
      const result = await this.call(next);
      this.hasEnded ||= result.kind === 'broken' || result.kind === 'waived';
      return result;
    }
    const moves =
      'wait' in next
        ? await movesFor(next, scopeBefore(ownVocabulary(this.world), this.known))
        : [next];
    for (const move of moves.filter(
      ({ advance_to: target }) => target > this.sequence && target < LAST_LEDGER,
    )) {
      this.kept = [...this.kept, { move, told: await moveClock(this.world, move) }];
      this.drawn = [...this.drawn, move];
      this.known = new WorldView(this.world);
    }
    return { kind: 'skipped' };
  }

  private async call(drawn: CallStep): Promise<StepResult> {
    const { world, terms } = this;
    const { isOwn } = drawn.method;
    const doubted = (reason: string, seen?: SeenCall): StepResult =>
      this.drift.hasStrayed && !isOwn
        ? { kind: 'adrift', seen }
        : { kind: 'undecided', seen, reason };
    let seen: SeenCall | undefined;
    try {
      seen = await (isOwn && terms.callsTheProfile && drawn.method.mutability === 'mutating'
        ? world.setup.family.keepingAccounts(world, () => this.judge(drawn))
        : this.judge(drawn));
    } catch (error) {
      if (error instanceof CodeReplaced && isOwn) {
        this.hasEnded = true;
        return { kind: 'skipped' };
      }
      if (!(error instanceof Obstacle)) throw error;
      // A call with a wrong signer shows nothing if it is refused with the right one too.
      const isSenseless =
        error.verdict === 'not_applicable' || error.blockedBy === drawn.method.name;
      return isSenseless ? { kind: 'skipped' } : doubted(error.message);
    }
    if (!seen) return { kind: 'skipped' };
    const { result, doubts } = seen.transition;
    if (doubts.excuse && !isOwn) return doubted(doubts.excuse, seen);

    const { failOn, waivers } = terms.policy;
    const gating = this.drift.bearing(seen).filter(({ tier }) => gates(tier, failOn));
    const failed = gating.filter((check) => check.result === 'failed');
    const isWaived = (rule: string): boolean => waivers.some((waiver) => waiver.rule === rule);
    const check = failed.find(({ rule }) => !isWaived(rule));
    if (check) return this.broken(seen, check);
    if (failed.length > 0) return { kind: 'waived', seen, rules: failed.map(({ rule }) => rule) };
    if (result.kind === 'returned') this.keep(seen, result);
    const undecided = gating.filter((item) => item.result === 'undecided');
    const doubt = undecided.find(({ rule }) => !isWaived(rule));
    if (doubt) return doubted(doubt.actual, seen);
    if (undecided.length > 0)
      return { kind: 'waived', seen, rules: undecided.map(({ rule }) => rule) };
    return { kind: doubts.excuse ? 'skipped' : 'held', seen };
  }

  private broken(seen: SeenCall, check: Check): Broken {
    const { world, kept } = this;
    const { prepared, expectation, transition } = seen;
    const given = kept.map((step) =>
      'move' in step ? step.move : givenStepOf(world, step.prepared, step.expectation, step.isIdle),
    );
    const vector = draftOf(
      world,
      this.terms.fixtures,
      given,
      prepared,
      expectation,
      transition.result,
    );
    const calls = [...kept, { prepared, result: transition.result }].map((step) =>
      'move' in step ? step.told : describeCallResult(world, step.prepared.call, '', step.result),
    );
    return { kind: 'broken', seen, check, vector, calls };
  }

  /** Undefined where no such call can be made, as when a value is out of its type's range. */
  private async judge(drawn: CallStep): Promise<SeenCall | undefined> {
    const { method } = drawn;
    const inputs = withMuxedAccountsAlone(drawn.inputs, (name) => this.isAccount(name));
    const { world, drift } = this;
    const { profile, policy, fixtures, isScouted } = this.terms;
    const actors = new Map(
      Object.entries(inputs).flatMap(([name, input]) => {
        const actor = actorOf(input);
        return actor === undefined ? [] : [[name, actor] as const];
      }),
    );
    const named = [...actors.values()];
    // A profile's rules watch the fixture's actors alone.
    if (
      !method.isOwn &&
      named.some((name) => !fixtures.actors.some((actor) => actor.name === name))
    )
      return undefined;
    // An insider is watched with the others only in calls that name it, which saves most of the reads.
    const parties = fixtures.actors.filter(
      ({ name }) => !INSIDERS.includes(name) || named.includes(name),
    );
    const before = this.known.again('before');
    const vocabulary = drift.trusted(vocabularyFor(world, method, parties));
    vocabulary.isTerse = isScouted;
    const scope = scopeBefore(vocabulary, before);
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
      const isFreeToRefuse =
        drift.hasStrayed || freedomToRefuse(world, method, prepared.call) !== undefined;
      expectation = await expectationByRules(call, {
        failOn: policy.failOn,
        actors,
        wrongSigner: wrongSignerOf(profile, drawn),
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
    const isIdle =
      !isScouted &&
      expectation.outcome === 'either' &&
      judged.transition.result.kind === 'returned' &&
      (await judgeState(vocabulary.watched, scopeAfter(scope, judged.transition))).holds === true;
    return { ...judged, drawn, prepared, expectation, isIdle };
  }

  /** Whoever could sign does, which neither the contract nor a real collaborator can. */
  private everyKey(): Signing {
    const actors = this.terms.fixtures.actors
      .filter(({ kind }) => kind !== 'self')
      .map(({ name }) => name);
    const { plan } = this.world.setup;
    return only(this.world, [...actors, ...(plan.accounts ?? []), ...standInsOf(plan)]);
  }

  /** A refused call changed nothing. Any accepted one may have, a getter too. */
  private keep({ drawn, prepared, expectation, isIdle }: SeenCall, result: Returned): void {
    const { method, inputs, call } = prepared;
    this.kept = [...this.kept, { drawn, prepared, expectation, isIdle, result }];
    this.drift = this.drift.after(this.world, prepared, result);
    if (method.mutability === 'mutating') this.accepted = [...this.accepted, drawn];
    for (const { name } of method.args.filter(isLedgerNumber))
      this.ledgerNumbers = [...this.ledgerNumbers, Number(integerOf(inputs.get(name) ?? VOID))];
    const words = wordsIn([...call.args, ...shownBy(result)]);
    this.integers = [...this.integers, ...words.filter((word) => typeof word === 'bigint')];
    if (method.isOwn)
      this.texts = [...this.texts, ...words.filter((word) => typeof word === 'string')];
    if (result.writes.length > 0) this.ids = [...this.ids, ...integersIn(result.value)];
  }
}
