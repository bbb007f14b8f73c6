/**
 * Lower-case words joined by hyphens.
 * @pattern ^[a-z0-9]+(?:-[a-z0-9]+)*$
 * @maxLength 96
 */
export type Id = string;
/**
 * An id, or "*" for any.
 * @pattern ^(?:\*|[a-z0-9]+(?:-[a-z0-9]+)*)$
 * @maxLength 96
 */
export type IdOrAny = string;
/**
 * A function, argument or field, as a contract names it.
 * @pattern ^[a-z][a-z0-9_]{0,63}$
 */
export type Name = string;
/**
 * A function, as a wasm declares it.
 * @pattern ^\w{1,32}$
 */
export type FunctionName = string;
/**
 * An exact integer, as digits in quotes.
 * @pattern ^(0|-?[1-9][0-9]*)$
 * @maxLength 80
 */
export type Amount = string;
/**
 * A version in quotes, such as "1.0".
 * @pattern ^\d+\.\d+(?:\.\d+)?$
 */
export type Version = string;
/**
 * A profile and its version, such as sep-41@1.0.
 * @pattern ^[a-z0-9]+(?:-[a-z0-9]+)*@\d+\.\d+(?:\.\d+)?$
 */
export type ProfileRef = string;
/** @pattern ^sha256:[0-9a-f]{64}$ */
export type Digest = string;
/** @pattern \S */
export type Prose = string;
/** @pattern ^https://\S+$ */
export type Url = string;
/**
 * @asType integer
 * @minimum 0
 * @maximum 4294967295
 */
export type Uint32 = number;
/** spec: the standard says it. safety: funds are at risk. interop: integrators rely on it. */
export type Tier = 'spec' | 'safety' | 'interop';
/** Most binding first. */
export declare const TIERS: readonly Tier[];
export declare const DEFAULT_FAIL_ON: Tier;
export declare function gates(tier: Tier, failOn: Tier): boolean;
/** What the root of any document may hold. */
export interface DocumentRoot {
    /** Where an editor finds this document's schema. */
    $schema?: string;
}
