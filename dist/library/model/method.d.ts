import type { Id, Tier } from './scalars.js';
import type { Parameter, Signature } from './signature.js';
export type Requirement = 'required' | 'optional' | 'forbidden';
/**
 * A function that no standard names, which set-up finds in each contract. The method's arguments
 * are, in order: for mint and clawback (by, holder, amount); for initialize (by, label); for
 * govern, which is any other function that asks the admin, (by); for supply none.
 */
export type SetupRole = 'mint' | 'clawback' | 'initialize' | 'govern' | 'supply';
export interface Method extends Signature {
    id: Id;
    requirement: Requirement;
    tier: Tier;
    found_by_setup?: SetupRole;
    mutability: 'readonly' | 'mutating';
    events: Id[];
    /** It is a function as the wasm declares it, of which the profile says nothing. */
    isOwn?: boolean;
}
export declare function isLedgerNumber({ name, type }: Parameter): boolean;
