import type { Argument } from '../../model/config.js';
import type { Amount, Id, Name } from '../../model/scalars.js';
/** Such as `amount <= balance(from)`. */
export type RuleText = string;
export interface LiteralTree {
    kind: 'literal';
    /** Integers are digits in quotes, bytes are hex, and null is void. In a list or struct, $name is an actor. */
    value: Argument;
}
export interface ActorTree {
    kind: 'actor';
    /** An actor that the fixture declares. */
    ref: Id;
    /** Makes the address of an account a muxed one, with this u64 id. */
    muxed_id?: Amount;
}
export interface InputTree {
    kind: 'input';
    /** An argument of the call under test. */
    name: Name;
}
/** The result of a read-only call. */
export interface ReadTree {
    kind: 'read';
    /** The method's name in the contract, not its id. */
    method: Name;
    args: WrittenValue[];
}
/** A field of a struct or map, or the `muxed_id` of an address (void where it has none). */
export interface FieldTree {
    kind: 'field';
    of: WrittenValue;
    field: Name;
}
/** The balances of every actor, or the allowances between every pair of them. */
export type ResourceSet = 'balances' | 'allowances';
export interface SumTree {
    kind: 'sum';
    over: ResourceSet;
}
/** Exact, from left to right. Division rounds towards zero. */
export interface ArithmeticTree {
    kind: 'arithmetic';
    op: '+' | '-' | '*' | '/';
    /** @minItems 2 */
    operands: WrittenValue[];
}
export interface NegationTree {
    kind: 'negation';
    of: WrittenValue;
}
/** Each member of a `bounds` invariant's resource in turn. */
export interface MemberTree {
    kind: 'resource_member';
}
/** The ledger of the call: the fixture's, unless `given` has moved the clock. */
export interface LedgerTree {
    kind: 'ledger_sequence';
}
/** Before the call, the expiry last approved. After it, the last ledger that reads non-zero. */
export interface ExpiryTree {
    kind: 'allowance_expiry';
    from: WrittenValue;
    spender: WrittenValue;
}
/** @discriminator kind */
export type ValueTree = LiteralTree | ActorTree | InputTree | ReadTree | FieldTree | SumTree | ArithmeticTree | NegationTree | MemberTree | LedgerTree | ExpiryTree;
export type WrittenValue = RuleText | number | boolean | WrittenValue[] | ValueTree;
export interface ComparisonTree {
    kind: 'equal' | 'not_equal' | 'less_than' | 'less_or_equal' | 'greater_than' | 'greater_or_equal';
    left: WrittenValue;
    right: WrittenValue;
}
export interface OneOfTree {
    kind: 'one_of';
    value: WrittenValue;
    /** @minItems 1 */
    allowed: WrittenValue[];
}
/** Both bounds are inclusive. */
export interface InRangeTree {
    kind: 'in_range';
    value: WrittenValue;
    min: WrittenValue;
    max: WrittenValue;
}
/** Compares the target after the call with the target before it. Give `amount` or `direction`. */
export interface DeltaTree {
    kind: 'delta';
    target: WrittenValue;
    /** The signed change, evaluated before the call. */
    amount?: WrittenValue;
    /** A change of any size. */
    direction?: 'increase' | 'decrease';
}
export interface UnchangedTree {
    kind: 'unchanged';
    target: WrittenValue;
}
export interface CompositionTree {
    kind: 'all_of' | 'any_of';
    /** @minItems 1 */
    predicates: WrittenCondition[];
}
export interface NotTree {
    kind: 'not';
    predicate: WrittenCondition;
}
/** @discriminator kind */
export type ConditionTree = ComparisonTree | OneOfTree | InRangeTree | DeltaTree | UnchangedTree | CompositionTree | NotTree;
export type WrittenCondition = RuleText | ConditionTree;
/** One condition as text, or a list of them that must all hold. */
export type WrittenConditions = RuleText | WrittenCondition[];
