import type { Id, Name, Prose } from './scalars.js';
import type { UserType } from './signature.js';
import type { IntegerType, ValueType } from './value-type.js';
/** The module that brings such a contract to hold something. Without one, it is taken for a token. */
export type FamilyName = 'vault' | 'nft' | 'feed';
/** A type that the standard prescribes, or one that each contract chooses. */
export type ProfileType = UserType | {
    kind: 'choice';
    among: IntegerType[];
};
/** What a profile's rules and vectors may name, besides its methods. */
export interface Terms {
    family?: FamilyName;
    types: ReadonlyMap<string, ProfileType>;
    /** What the family finds out about each contract. */
    values: ReadonlyMap<string, ValueType>;
    /** The starting states that the family brings about. */
    states: Record<Id, Prose>;
}
/** A contract that has these methods, by name and type, is meant to meet the profile. */
export interface Sign {
    /**
     * By their names in the contract.
     * @minItems 1
     */
    of: Name[];
    /**
     * By default, all of them.
     * @asType integer
     * @minimum 1
     */
    at_least?: number;
}
export declare function showsSign({ of, at_least }: Sign, has: (name: string) => boolean): boolean;
