import type { Expression, Read } from './expression.js';
import type { Id, Prose, Tier } from './scalars.js';
/** A team's rule about its own contract. It speaks of the functions as the wasm declares them. */
export interface OwnCheck {
    id: Id;
    tier: Tier;
    summary: Prose;
    /** Absent for an invariant. */
    function?: string;
    /** It applies only straight after these calls. */
    after: Read[];
    preconditions: Expression[];
    signers: Expression[];
    /** The arguments that their signatures cover. */
    covers: string[];
    expect?: 'accepted' | 'refused';
    /** An invariant's hold after every accepted call. */
    postconditions: Expression[];
}
export declare function expressionsOf(check: OwnCheck): Expression[];
