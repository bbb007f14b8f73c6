import type { Amount, Id, Name } from './scalars.js';
export interface Literal {
    kind: 'literal';
    /** Integers are digits in quotes, bytes are hex, and null is void. */
    value: string | number | boolean | null;
}
export interface ActorRef {
    kind: 'actor';
    /** An actor that the fixture declares. */
    ref: Id;
    /** Makes the address of an account a muxed one, with this u64 id. */
    muxed_id?: Amount;
}
export interface InputRef {
    kind: 'input';
    /** An argument of the call under test. */
    name: Name;
}
/** The result of a read-only call. */
export interface Read {
    kind: 'read';
    /** The method's name in the contract, not its id. */
    method: Name;
    args: Expression[];
}
/** A field of a struct or map, or the `muxed_id` of an address (void where it has none). */
export interface Field {
    kind: 'field';
    of: Expression;
    field: Name;
}
/** The balances of every actor, or the allowances between every pair of them. */
export type ResourceSet = 'balances' | 'allowances';
export interface Sum {
    kind: 'sum';
    over: ResourceSet;
}
/** Exact, from left to right. Division rounds towards zero. */
export interface Arithmetic {
    kind: 'arithmetic';
    op: '+' | '-' | '*' | '/';
    /** @minItems 2 */
    operands: Expression[];
}
export interface Negation {
    kind: 'negation';
    of: Expression;
}
/** Each member of a `bounds` invariant's resource in turn. */
export interface ResourceMember {
    kind: 'resource_member';
}
/** The ledger of the call: the fixture's, unless `given` has moved the clock. */
export interface LedgerSequence {
    kind: 'ledger_sequence';
}
/** Before the call, the expiry last approved. After it, the last ledger that reads non-zero. */
export interface AllowanceExpiry {
    kind: 'allowance_expiry';
    from: Expression;
    spender: Expression;
}
/** @discriminator kind */
export type Expression = Literal | ActorRef | InputRef | Read | Field | Sum | Arithmetic | Negation | ResourceMember | LedgerSequence | AllowanceExpiry;
export interface Comparison {
    kind: 'equal' | 'not_equal' | 'less_than' | 'less_or_equal' | 'greater_than' | 'greater_or_equal';
    left: Expression;
    right: Expression;
}
export interface OneOf {
    kind: 'one_of';
    value: Expression;
    /** @minItems 1 */
    allowed: Expression[];
}
/** Both bounds are inclusive. */
export interface InRange {
    kind: 'in_range';
    value: Expression;
    min: Expression;
    max: Expression;
}
/** Compares the target after the call with the target before it. Give `amount` or `direction`. */
export interface Delta {
    kind: 'delta';
    target: Expression;
    /** The signed change, evaluated before the call. */
    amount?: Expression;
    /** A change of any size. */
    direction?: 'increase' | 'decrease';
}
export interface Unchanged {
    kind: 'unchanged';
    target: Expression;
}
export interface Composition {
    kind: 'all_of' | 'any_of';
    /** @minItems 1 */
    predicates: Predicate[];
}
export interface Not {
    kind: 'not';
    predicate: Predicate;
}
/** @discriminator kind */
export type Predicate = Comparison | OneOf | InRange | Delta | Unchanged | Composition | Not;
export declare function subexpressions(expression: Expression): Expression[];
