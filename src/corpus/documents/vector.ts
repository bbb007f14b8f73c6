import type { CallOutcome } from '../../model/behavior.js';
import type { FailureCategory } from '../../model/failure.js';
import type {
  DocumentRoot,
  FunctionName,
  Id,
  IdOrAny,
  Name,
  Prose,
  Tier,
  Url,
  Version,
} from '../../model/scalars.js';
import type { Actor, Category, Fixtures, GivenClockMove, GivenSetup } from '../../model/vector.js';
import type { RuleText, WrittenCondition, WrittenValue } from './expression.js';

export type VectorKind =
  'positive' | 'negative' | 'boundary' | 'authorization' | 'event' | 'state' | 'invariant';

export interface WrittenActor extends Actor {
  /** A label. It is not resolved. */
  ref?: string;
  description?: Prose;
}

export interface WrittenFixtures extends Omit<Fixtures, 'actors'> {
  /** @minItems 1 */
  actors: WrittenActor[];
}

/** An earlier call to a method of the profile. */
export interface WrittenCall {
  call: Id;
  inputs: Record<string, WrittenValue>;
  /** By default, whoever the contract asks. */
  signers?: Id[];
  /** Goes on if this call is refused, or the contract lacks the method. */
  may_fail?: boolean;
  /** A name for its result, which is null if it is refused. */
  as?: Name;
}

export interface WrittenNames {
  /** Gives each name its value now, for later inputs and the vector's own checks. */
  let: Record<string, WrittenValue>;
}

export interface WrittenWait {
  /** In seconds. */
  wait: WrittenValue;
}

export interface WrittenAssumption {
  /** Where this is false, the vector does not apply. */
  assume: RuleText;
  /** The free choice that the contract has then made. */
  otherwise: Prose;
}

export type WrittenStep =
  WrittenCall | GivenSetup | GivenClockMove | WrittenNames | WrittenWait | WrittenAssumption;

export interface WrittenAuthorization {
  /** Who signs. */
  actors: Id[];
  expected: 'accepted' | 'rejected' | 'not_required';
  /** Actors whose authorization carries the first signer's signature in place of their own. */
  substituted_for?: Id[];
  /** The actors sign a call with these inputs changed, and that signature is presented. */
  signed_inputs?: Record<string, WrittenValue>;
  /** The call is made once, and the call under test presents the same signatures again. */
  replayed?: boolean;
}

/** @discriminator kind */
export type Resource =
  | { kind: 'balance'; account: Id }
  | { kind: 'allowance'; from: Id; spender: Id }
  | { kind: 'total_supply' }
  | { kind: 'ledger_sequence' }
  | { kind: 'custom'; name: Name; read: WrittenValue };

export interface StateAssertion {
  id: Id;
  description: Prose;
  resource: Resource;
  predicate: WrittenCondition;
}

export interface WrittenAssertion {
  id: Id;
  category: Category;
  description: Prose;
  predicate: WrittenCondition;
}

/** Values given here take the place of the event's own bindings. */
export interface WrittenRequiredEvent {
  event: Id;
  /** From index 0. */
  topics?: WrittenValue[];
  /** In the order of the event's fields. */
  data?: WrittenValue[];
}

export interface WrittenExpectation {
  /** With `either`, the call is judged by the rules for what happened. */
  outcome: CallOutcome | 'either';
  /** A failure of the profile. */
  failure?: Id;
  /** For a wildcard vector, which cannot name a profile's failure. */
  failure_category?: FailureCategory;
  returns?: WrittenValue;
  state_assertions?: StateAssertion[];
  events?: { required?: WrittenRequiredEvent[]; forbidden?: Id[] };
  /** Judged here, besides those whose scope covers the call. */
  invariants?: Id[];
}

/** @requiresEither ["method", "function"] */
export interface VectorDocument extends DocumentRoot {
  /** The file is named after it. */
  id: Id;
  /** "*" for a vector that holds under any profile. */
  profile: IdOrAny;
  profile_version: Version;
  title: Prose;
  description?: Prose;
  kind: VectorKind;
  /** By default, spec. */
  tier?: Tier;
  /** The id of the method under test. */
  method?: Id;
  /** In place of `method`, in a team's own vector: any function, as the wasm declares it. */
  function?: FunctionName;
  /** Optional methods without which the vector does not apply. */
  requires?: Id[];
  tags?: Id[];
  /** The defect that this vector catches and its neighbours do not. */
  rationale: Prose;
  references?: Url[];
  fixtures: WrittenFixtures;
  /** Calls and clock moves between the fixture and the call under test. */
  given?: WrittenStep[];
  /** By argument name. */
  inputs: Record<string, WrittenValue>;
  /** An integer input that is only a ceiling: the call is made with the most that is accepted. */
  largest_accepted?: Name;
  authorization: WrittenAuthorization;
  expected: WrittenExpectation;
  assertions?: WrittenAssertion[];
}

export interface AssertionsDocument extends DocumentRoot {
  /** @minItems 1 */
  assertions: WrittenAssertion[];
}
