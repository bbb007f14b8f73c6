import type { DocumentRoot, FunctionName, Id, Prose, Tier } from '../../model/scalars.js';
import type { RuleText } from './expression.js';
/** A rule of the team's own. It is about one function, or is an invariant. */
export interface WrittenCheck {
    /** What --only and a waiver name. By default FUNCTION-check, or invariant. */
    id?: Id;
    summary?: Prose;
    /** By default, spec. */
    tier?: Tier;
    /** As the wasm declares it. Its arguments have the names that the wasm gives them. */
    function?: FunctionName;
    /** Calls such as `pause()`. The check applies only straight after them. */
    after?: RuleText | RuleText[];
    /** The check applies only where this holds before the call. */
    when?: RuleText | RuleText[];
    /** Who must sign an accepted call: an argument, $admin, or a getter. */
    signer?: RuleText | RuleText[];
    /** The arguments that the signature must cover. */
    covers?: string[];
    /** By default, the call may go either way. */
    expect?: 'accepted' | 'refused';
    /** What must hold after an accepted call. */
    then?: RuleText | RuleText[];
    /** An invariant: what must hold after every accepted call of any function. */
    always?: RuleText | RuleText[];
}
export interface ChecksDocument extends DocumentRoot {
    /** @minItems 1 */
    checks: WrittenCheck[];
}
