import { type ValueType } from './value-type.js';
export interface Parameter {
    name: string;
    type: ValueType;
}
export interface Signature {
    name: string;
    args: Parameter[];
    returns: ValueType;
}
/** An event as a wasm declares it (SEP-48). */
export interface DeclaredEvent {
    name: string;
    /** The fixed topics, which come before the others. */
    prefix: string[];
    topics: Parameter[];
    data: Parameter[];
    format: 'single_value' | 'vec' | 'map';
}
export type UserType = {
    kind: 'struct';
    fields: Parameter[];
} | {
    kind: 'union';
    cases: {
        name: string;
        types: ValueType[];
    }[];
} | {
    kind: 'enum';
    cases: {
        name: string;
        value: number;
    }[];
};
/** The types that a contract declares, by name. */
export type UserTypes = ReadonlyMap<string, UserType>;
export declare function listsAddresses({ type }: Parameter): boolean;
export declare function describeSignature({ name, args }: Pick<Signature, 'name' | 'args'>): string;
export declare function describeFunction(signature: Signature): string;
