import type { CallOutcome } from './behavior.js';
import type { Expression } from './expression.js';
import type { Id, IdOrAny, Prose, Tier } from './scalars.js';
export type Claim = 
/** The set's total stays the same, or moves one way only. */
{
    kind: 'total';
    set: string;
    op: '==' | '<=' | '>=';
}
/** Every member of the set is unchanged, but for those listed. */
 | {
    kind: 'frame';
    set: string;
    except: Expression[];
}
/** That of `bounds` is about each member of a set. */
 | {
    kind: 'predicate' | 'bounds';
    condition: Expression;
}
/** Nothing observed has changed: after any call in scope, or only after one not rightly signed. */
 | {
    kind: 'state_unchanged' | 'authorization_blocks_mutation';
};
export type Invariant = Claim & {
    id: Id;
    tier: Tier;
    summary: Prose;
    scope: {
        methods: IdOrAny[];
        outcomes: CallOutcome[];
    };
};
