import type { Vocabulary } from '../expr/scope.js';
import type { Call, CallResult, Returned } from '../model/call.js';
import type { ContractCall } from '../model/config.js';
import type { Failure } from '../model/failure.js';
import type { Method } from '../model/method.js';
import type { Profile } from '../model/profile.js';
import type { Query, Unknown } from '../model/reading.js';
import type { StateDoubt } from '../model/transition.js';
import type { Value } from '../model/value.js';
import type { Actor, Fixtures } from '../model/vector.js';
import type { Expectation } from '../properties/expectation.js';
import type { Assessment } from '../properties/judge.js';
import type { MethodCall } from '../properties/method-call.js';
import type { RoleBinding } from './plan.js';

/** How one starting state is reached. States with the same key for a part share the ledger up to there. */
export interface Arrangement<World> {
  /** The fixture's actors, and any that it implies. */
  actors: Actor[];
  /** The ledger to deploy at, which is earlier than the fixture's where something must have lapsed. */
  firstLedger: number;
  funding: { key: unknown; apply(world: World): Promise<void> };
  rest: { key: unknown; apply(world: World): Promise<void> };
  /** What was reached, which the contract's limits may have had a say in. */
  describe(world: World): Promise<string[]>;
}

/** What the engine asks of one kind of contract. The world is a parameter, since it holds these. */
export interface FamilyHooks<World> {
  /** The contract is deployed, initialized and open. */
  onDeployed(world: World): Promise<void>;
  /** For a contract that is another's asset. False where there is no way even to try. */
  credit?(world: World, holder: string, amount: bigint): Promise<boolean>;
  arrangementOf(fixtures: Fixtures, expectation?: Expectation): Arrangement<World>;
  /** With each ledger number in what the actors hold rewritten. */
  withLedgers(fixtures: Fixtures, rewrite: (sequence: number) => number): Fixtures;
  /** The methods that are called to reach the fixture, once for each call. */
  callsBehind(fixtures: Fixtures): string[];
  /** What the actors of a generated sequence start with, simplest first. */
  startsOf(profile: Profile): Fixtures[];

  /** The state in which the safety profile finds the contract, where it could not get there by itself. */
  openingState?: string;
  /** Makes a call that the profile does not describe, and keeps the family's own accounts true. */
  performFreeStep(world: World, step: ContractCall): Promise<void>;
  /** The same around such a call that somebody else makes. */
  keepingAccounts<Result>(world: World, act: () => Promise<Result>): Promise<Result>;
  onAccepted(world: World, method: Method, call: Call, result: Returned): void | Promise<void>;
  /** Throws an Obstacle where the fixture cannot last until then. */
  beforeAdvance(world: World, sequence: number): void;

  /** For a method that set-up found: its inputs as the function can take them, and then the call. */
  fitInputs(
    world: World,
    method: Method,
    args: Value[],
    expectation: Expectation,
  ): Value[] | Unknown;
  callInRole(world: World, binding: RoleBinding, args: Value[], method: Method): Call | Unknown;
  freedomInRole(world: World, method: Method): string | undefined;
  /** What one of its amounts is worth, and one that it is known to accept. */
  unitsOf(binding: RoleBinding | undefined): { unit: bigint; sample?: bigint };
  /** Whether a rule describes a call in that form. */
  describes(world: World, call: MethodCall, assessment: Assessment): boolean;

  /** The sets that a profile's rules name, and what is read around every call. */
  readingsOf(world: World, actors: readonly string[]): Pick<Vocabulary, 'sets' | 'watched'>;
  /** The values that the profile declares. */
  foundOf(world: World): Vocabulary['found'];
  /** The same sets as a team's checks see them: of every party, and with nothing left out. */
  ownSetsOf(world: World, actors: readonly string[]): Vocabulary['sets'];
  baselineOf(world: World, method: Method): bigint | undefined;
  /** The expiry that was last set for what this reads. */
  statedExpiryOf(world: World, query: Query): bigint | undefined;
  doubtOf(
    world: World,
    method: Method,
    result: CallResult,
    expected?: Failure,
  ): StateDoubt | undefined;
}
