import type { Expression } from './expression.js';
import type { Id, Prose, Tier } from './scalars.js';
export type CallOutcome = 'success' | 'failure';
export interface Behavior {
    id: Id;
    method: Id;
    tier: Tier;
    summary: Prose;
    kind: CallOutcome;
    preconditions: Expression[];
    /** When it says what an accepted call does without demanding acceptance. */
    may_refuse: boolean | Expression;
    postconditions: Expression[];
    expect_failures: Id[];
    expect_events: Id[];
    forbid_events: Id[];
    invariants: Id[];
}
