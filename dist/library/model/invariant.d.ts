import type { CallResult } from './behavior.js';
import type { Predicate, Read, ResourceSet } from './expression.js';
import type { DocumentRoot, Id, IdOrAny, Prose, Tier, Url } from './scalars.js';
interface InvariantHeader {
    id: Id;
    title?: Prose;
    tier?: Tier;
    /** Without a tier, a warning is `interop` and an error is `spec`. */
    severity?: 'error' | 'warning';
    summary: Prose;
    description?: Prose;
    /** The calls after which it is judged, in any vector. */
    scope: {
        methods: IdOrAny[];
        outcomes: CallResult[];
    };
    rationale?: Prose;
    references?: Url[];
}
/** The set's total stays the same. */
export interface Conservation extends InvariantHeader {
    kind: 'conservation';
    resource: ResourceSet;
}
/** The set's total moves one way only. */
export interface Monotonic extends InvariantHeader {
    kind: 'monotonic';
    resource: ResourceSet;
    direction: 'non_increasing' | 'non_decreasing';
}
/** The predicate holds for each member of the set. */
export interface Bounds extends InvariantHeader {
    kind: 'bounds';
    resource: ResourceSet;
    predicate: Predicate;
}
/** Every member of the set is unchanged, but for those listed. */
export interface Frame extends InvariantHeader {
    kind: 'frame';
    resource: ResourceSet;
    except?: Read[];
}
export interface PredicateInvariant extends InvariantHeader {
    kind: 'predicate';
    predicate: Predicate;
}
/** Nothing observed has changed: after any call in scope, or only after one not rightly signed. */
export interface Stillness extends InvariantHeader {
    kind: 'state_unchanged' | 'authorization_blocks_mutation';
}
/** @discriminator kind */
export type Invariant = Conservation | Monotonic | Bounds | Frame | PredicateInvariant | Stillness;
export interface InvariantsDocument extends DocumentRoot {
    invariants: Invariant[];
}
export {};
