import type { Predicate } from './expression.js';
import type { DocumentRoot, Id, Prose, Tier } from './scalars.js';
export type CallResult = 'success' | 'failure';
export interface Behavior {
    id: Id;
    method: Id;
    tier?: Tier;
    summary: Prose;
    description?: Prose;
    kind: CallResult;
    /** Evaluated before the call. The behaviour applies when all of them hold. */
    preconditions?: Predicate[];
    /** On a success behaviour: when it says what an accepted call does without demanding acceptance. */
    may_refuse?: true | Predicate;
    postconditions?: Predicate[];
    expect_failures?: Id[];
    expect_events?: Id[];
    forbid_events?: Id[];
    invariants?: Id[];
    notes?: Prose[];
}
export interface BehaviorDocument extends DocumentRoot {
    behaviors: Behavior[];
}
