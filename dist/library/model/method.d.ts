import type { Expression } from './expression.js';
import type { Id, Tier } from './scalars.js';
import type { Parameter, Signature } from './signature.js';
export type Requirement = 'required' | 'optional' | 'forbidden';
/**
 * A function that no standard names, which set-up finds in each contract. The method's arguments
 * are, in order: for mint and clawback (by, holder, amount); for initialize (by, label); for
 * govern, which is any other function that asks the admin, (by); for supply none. The rest are
 * a family's own, and take the arguments that its built-in profile gives them.
 */
export type SetupRole = 'mint' | 'clawback' | 'initialize' | 'govern' | 'supply' | 'donate' | 'permit' | 'issue' | 'batch' | 'publish' | 'list' | 'other';
export interface Method extends Signature {
    id: Id;
    requirement: Requirement;
    tier: Tier;
    found_by_setup?: SetupRole;
    mutability: 'readonly' | 'mutating';
    events: Id[];
    /** It is a function as the wasm declares it, of which the profile says nothing. */
    isOwn?: boolean;
    /** The standard does not reserve its name, so a function with other types is not this one. */
    extension?: boolean;
    /** It has no answer for some arguments, so a refusal is a state like any other. */
    partial?: boolean;
    /** To run out of the network's budget is the contract's own failure, of this tier. */
    within_budget?: Tier;
    /** By argument, a list of the values that a generated call mostly takes. */
    likely?: Record<string, Expression>;
    /** How a type that the contract gives it differs from the profile's. */
    misfit?: string;
}
export declare function isLedgerNumber({ name, type }: Parameter): boolean;
