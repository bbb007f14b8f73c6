import type { DocumentRoot, Id, Name, Prose, Tier } from './scalars.js';
import { type ValueType } from './value-type.js';
export type Requirement = 'required' | 'optional' | 'forbidden';
export interface MethodArgument {
    /** A u32 whose name ends in `_ledger` is a ledger number, and is shifted on a network. */
    name: Name;
    type: ValueType;
    semantics?: Prose;
    authorization?: {
        required: boolean;
        semantics?: Prose;
    };
}
/**
 * A function that no standard names, which set-up finds in each contract. The method's arguments
 * are, in order: for mint and clawback (by, holder, amount); for initialize (by, label); for
 * govern, which is any other function that asks the admin, (by); for supply none.
 */
export type SetupRole = 'mint' | 'clawback' | 'initialize' | 'govern' | 'supply';
export interface Method {
    id: Id;
    name: Name;
    requirement: Requirement;
    tier?: Tier;
    summary: Prose;
    description?: Prose;
    found_by_setup?: SetupRole;
    /** In call order. */
    args: MethodArgument[];
    returns: {
        type: ValueType;
        semantics?: Prose;
    };
    mutability: 'readonly' | 'mutating';
    invocation?: 'invoke' | 'read_only' | 'simulate';
    /** Cross-references. A rule applies through its own `method` or `methods`. */
    authorization?: Id[];
    /** One that no behaviour of the method expects is expected of every accepted call. */
    events?: Id[];
    failures?: Id[];
    behaviors?: Id[];
    notes?: Prose[];
}
export interface MethodsDocument extends DocumentRoot {
    /** @minItems 1 */
    methods: Method[];
}
export declare function isLedgerNumber({ name, type }: Pick<MethodArgument, 'name' | 'type'>): boolean;
