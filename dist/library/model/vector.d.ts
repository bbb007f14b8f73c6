import type { CallOutcome } from './behavior.js';
import type { ContractCall } from './config.js';
import type { Expression } from './expression.js';
import type { FailureCategory } from './failure.js';
import type { Amount, Id, Name, Prose, Tier, Uint32 } from './scalars.js';
export type Category = 'interface' | 'authorization' | 'event' | 'behavior' | 'state' | 'invariant' | 'failure';
export type ActorKind = 'account' | 'contract';
export interface Actor {
    /** The actor named `admin` is the one whom set-up put in charge of the contract. */
    name: Id;
    /** `self` is the contract under test, at its own address. */
    kind: ActorKind | 'self';
}
export declare const ADMIN = "admin";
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
/** A starting state. What the actors hold in the contract is for its family to bring about. */
export interface Fixtures {
    actors: Actor[];
    /** One of the profile's `states`, in place of balances and allowances. */
    state?: Id;
    /** By actor. One who is not listed holds nothing. `most` is all that the contract will give. */
    balances?: Record<string, Balance>;
    allowances?: FixtureAllowance[];
    /** What each actor is given of each asset under `collaborators`. */
    assets?: Amount;
    /** `bare` is before any call of set-up. `preminted` is with an initial supply, where set-up chose none. `offset` is a vault whose shares have more decimals than its asset. */
    deployment?: 'bare' | 'preminted' | 'offset';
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
export type Inputs = Record<string, Expression>;
/** An earlier call to a method of the profile. */
export interface GivenCall {
    call: Id;
    inputs: Inputs;
    signers?: Id[];
    may_fail?: boolean;
    as?: Name;
}
/** An earlier call to any function of the contract, written as in estamora.yaml. */
export interface GivenSetup {
    setup: ContractCall;
    /** Goes on if this call is refused. */
    may_fail?: boolean;
}
export interface GivenClockMove {
    /** Moves the clock forward to this ledger. */
    advance_to: Uint32;
    /** By default, 5. */
    seconds_per_ledger?: Uint32;
}
export type GivenStep = GivenCall | GivenSetup | GivenClockMove | {
    let: Inputs;
} | {
    wait: Expression;
} | {
    assume: Expression;
    otherwise: Prose;
};
export interface AuthorizationPlan {
    actors: Id[];
    expected: 'accepted' | 'rejected' | 'not_required';
    substituted_for?: Id[];
    signed_inputs?: Inputs;
    replayed?: boolean;
}
export interface Assertion {
    id: Id;
    category: Category;
    description: Prose;
    condition: Expression;
}
/** Values given here take the place of the event's own bindings. */
export interface RequiredEvent {
    event: Id;
    topics?: Expression[];
    data?: Expression[];
}
/** What a vector requires of its call, besides the outcome and the profile's rules. */
export interface Claims {
    returns?: Expression;
    requiredEvents: RequiredEvent[];
    forbiddenEvents: Id[];
    invariants: Id[];
    assertions: Assertion[];
}
export interface Vector {
    id: Id;
    title: Prose;
    tier: Tier;
    /** The id of a method of the profile, or the name of a function of the wasm. */
    method: string;
    isFunction: boolean;
    requires: Id[];
    fixtures: Fixtures;
    given: GivenStep[];
    inputs: Inputs;
    largest_accepted?: Name;
    authorization: AuthorizationPlan;
    outcome: CallOutcome | 'either';
    failure?: Id;
    failure_category?: FailureCategory;
    claims: Claims;
}
