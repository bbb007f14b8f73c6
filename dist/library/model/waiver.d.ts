import type { Id, Prose } from './scalars.js';
/** Name one vector or one rule. */
export interface Waiver {
    vector?: Id;
    /** With `in`, the rule `undecided` stands for whatever could not be decided there. */
    rule?: Id;
    /**
     * Further rules, which fail with it.
     * @minItems 1
     */
    also?: Id[];
    /**
     * The only vectors in which the rules are waived.
     * @minItems 1
     */
    in?: Id[];
    /** `init --baseline` wrote it, for a finding that was there already. */
    baseline?: boolean;
    /**
     * The last day on which it holds, in UTC, as 2027-03-31.
     * @format date
     */
    until?: string;
    reason: Prose;
}
export declare const UNDECIDED = "undecided";
export declare function rulesOf({ rule, also }: Waiver): Id[];
export declare function nameOfWaiver({ rule, vector }: Waiver): Id;
export declare function hasLapsed({ until }: Pick<Waiver, 'until'>): boolean;
export declare function inForce(waivers?: readonly Waiver[]): Waiver[];
