import type { CallResult } from './behavior.js';
import type { ContractCall } from './config.js';
import type { Expression, Predicate } from './expression.js';
import type { FailureCategory } from './failure.js';
import type { Amount, DocumentRoot, Id, IdOrAny, Name, Prose, Tier, Uint32, Url, Version } from './scalars.js';
export type VectorKind = 'positive' | 'negative' | 'boundary' | 'authorization' | 'event' | 'state' | 'invariant';
export type Category = 'interface' | 'authorization' | 'event' | 'behavior' | 'state' | 'invariant' | 'failure';
export type ActorKind = 'account' | 'contract';
export interface ActorDeclaration {
    /** The actor named `admin` is the one whom set-up put in charge of the contract. */
    name: Id;
    /** `self` is the contract under test, at its own address. */
    kind: ActorKind | 'self';
    /** A label. It is not resolved. */
    ref?: string;
    description?: Prose;
}
export interface FixtureAllowance {
    from: Id;
    spender: Id;
    amount: Amount;
    /** By default, 10,000 ledgers after the fixture's. One that has passed is approved earlier. */
    live_until_ledger?: Uint32;
}
/**
 * An exact integer, as digits in quotes, or `most`.
 * @pattern ^(0|-?[1-9][0-9]*|most)$
 * @maxLength 80
 */
export type Balance = string;
export declare const MOST = "most";
/** The balances that are stated as numbers. */
export declare function statedBalances({ balances }: Fixtures): [string, bigint][];
export interface Fixtures {
    /** @minItems 1 */
    actors: ActorDeclaration[];
    /** By actor. One who is not listed holds nothing. `most` is all that the contract will give. */
    balances?: Record<string, Balance>;
    allowances?: FixtureAllowance[];
    /** `bare` is before any call of set-up. `preminted` is with an initial supply, where set-up chose none. */
    deployment?: 'bare' | 'preminted';
    /** At least the sum of the balances. The rest is held by somebody else. */
    total_supply?: Amount;
    ledger: {
        sequence: Uint32;
        /** @format date-time */
        timestamp: string;
    };
    /** False bars a holder, in a vector that expects an `unauthorized` failure though rightly signed. */
    authorization?: Record<string, boolean>;
}
/** An earlier call to a method of the profile. */
export interface GivenCall {
    call: Id;
    inputs: Record<string, Expression>;
    /** By default, whoever the contract asks. */
    signers?: Id[];
    /** Goes on if this call is refused, or the contract lacks the method. */
    may_fail?: boolean;
}
/** An earlier call to any function of the contract, written as in estamora.yaml. */
export interface GivenSetup {
    setup: ContractCall;
}
export interface GivenClockMove {
    /** Moves the clock forward to this ledger. */
    advance_to: Uint32;
    /** By default, 5. */
    seconds_per_ledger?: Uint32;
}
export type GivenStep = GivenCall | GivenSetup | GivenClockMove;
export interface AuthorizationPlan {
    /** Who signs. */
    actors: Id[];
    expected: 'accepted' | 'rejected' | 'not_required';
    /** Actors whose authorization carries the first signer's signature in place of their own. */
    substituted_for?: Id[];
    /** The actors sign a call with these inputs changed, and that signature is presented. */
    signed_inputs?: Record<string, Expression>;
    /** The call is made once, and the call under test presents the same signatures again. */
    replayed?: boolean;
}
/** @discriminator kind */
export type Resource = {
    kind: 'balance';
    account: Id;
} | {
    kind: 'allowance';
    from: Id;
    spender: Id;
} | {
    kind: 'total_supply';
} | {
    kind: 'ledger_sequence';
} | {
    kind: 'custom';
    name: Name;
    read: Expression;
};
export interface StateAssertion {
    id: Id;
    description: Prose;
    resource: Resource;
    predicate: Predicate;
}
export interface Assertion {
    id: Id;
    category: Category;
    description: Prose;
    predicate: Predicate;
}
/** Values given here take the place of the event's own bindings. */
export interface RequiredEvent {
    event: Id;
    /** From index 0. */
    topics?: Expression[];
    /** In the order of the event's fields. */
    data?: Expression[];
}
export interface Expectation {
    /** With `either`, the call is judged by the rules for what happened. */
    outcome: CallResult | 'either';
    /** A failure of the profile. */
    failure?: Id;
    /** For a wildcard vector, which cannot name a profile's failure. */
    failure_category?: FailureCategory;
    returns?: Expression;
    state_assertions?: StateAssertion[];
    events?: {
        required?: RequiredEvent[];
        forbidden?: Id[];
    };
    /** Judged here, besides those whose scope covers the call. */
    invariants?: Id[];
}
export interface Vector extends DocumentRoot {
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
    method: Id;
    /** Optional methods without which the vector does not apply. */
    requires?: Id[];
    tags?: Id[];
    /** The defect that this vector catches and its neighbours do not. */
    rationale: Prose;
    references?: Url[];
    fixtures: Fixtures;
    /** Calls and clock moves between the fixture and the call under test. */
    given?: GivenStep[];
    /** By argument name. */
    inputs: Record<string, Expression>;
    /** An integer input that is only a ceiling: the call is made with the most that is accepted. */
    largest_accepted?: Name;
    authorization: AuthorizationPlan;
    expected: Expectation;
    assertions?: Assertion[];
}
export interface AssertionsDocument extends DocumentRoot {
    /** @minItems 1 */
    assertions: Assertion[];
}
