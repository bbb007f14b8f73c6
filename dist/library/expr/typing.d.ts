import type { Expression, NameRef, Quantifier, Read } from '../model/expression.js';
import type { Method } from '../model/method.js';
import type { Signature, UserType, UserTypes } from '../model/signature.js';
import { type ValueType } from '../model/value-type.js';
import type { Actor } from '../model/vector.js';
/** A function that a rule may name. Only a profile says which ones change state. */
export type Readable = Signature & {
    mutability?: Method['mutability'];
};
export interface Callee {
    functions: ReadonlyMap<string, Readable>;
    types: UserTypes;
}
/** What the contract under test and its collaborators declare. That of a stand-in is not known. */
export interface Interfaces {
    own: Callee;
    collaborators: ReadonlyMap<string, Callee | undefined>;
}
/** What a rule may refer to. Whatever is absent is not known here, and is not checked. */
export interface TypeContext {
    /** The contract under test, or the profile's methods. */
    own?: Callee;
    /** The call whose arguments and result it may name. Null where there is none. */
    method?: Signature | null;
    actors?: ReadonlyMap<string, Actor['kind']>;
    /** Other contracts, by name. */
    contracts?: ReadonlyMap<string, Callee | undefined>;
    /** The names of the lists and sets, with the type of their members. */
    domains: ReadonlyMap<string, ValueType>;
    variables?: ReadonlyMap<string, ValueType | undefined>;
    /** What the profile's family finds out. */
    found?: ReadonlyMap<string, ValueType>;
    /** Set-up may yet add contracts, so no name is known to be wrong. */
    isOpen?: boolean;
    /** An input is evaluated before there is a call. By default, after it. */
    moment?: 'input' | 'before';
}
/** The type of a computed integer, which has no width of its own. */
export declare const INTEGER: ValueType;
export declare const BOOLEAN: ValueType;
/** What a name stands for, in the order in which it is resolved. Undefined where it is nothing. */
export declare function declarationOf({ name, namespace }: NameRef, context: TypeContext): {
    kind: NameRef['namespace'] | 'contract' | 'result' | 'found';
    type?: ValueType;
} | undefined;
/** The interface that a read goes by. A contract that is not known is taken for a token. */
export declare function calleeOf({ contract, name }: Read, context: TypeContext): Callee | undefined;
/** With the variables of a quantifier's body. */
export declare function contextWithin({ over, each }: Quantifier, context: TypeContext): TypeContext;
export declare function memberTypesOf(declared: ValueType | undefined): [member?: ValueType, key?: ValueType];
export declare function userTypeOf(declared: ValueType, context: TypeContext): UserType | undefined;
/** Undefined for a literal, which takes the type of its place, and wherever it is not known. */
export declare function typeOf(expression: Expression, context: TypeContext): ValueType | undefined;
/** The type of the value that is there, if one is. */
export declare function coreOf(type: ValueType): ValueType;
/** Types of one sort can stand for each other. `val` and undeclared types may hold anything. */
export declare function sortOf(declared: ValueType, context: TypeContext): string | undefined;
