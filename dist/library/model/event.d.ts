import type { ActorRef, Field, InputRef, Literal, Read } from './expression.js';
import type { Requirement } from './method.js';
import type { DocumentRoot, Id, Name, Prose, Tier, Uint32 } from './scalars.js';
import type { ValueType } from './value-type.js';
/** A resource after the call. The target is an argument of the call, or else an actor. */
export interface StateAfter {
    kind: 'state_after';
    resource: 'balance' | 'allowance' | 'total_supply';
    target: Id;
}
/** @discriminator kind */
export type Binding = Literal | ActorRef | InputRef | Read | Field | StateAfter | {
    kind: 'unconstrained';
};
export interface EventTopic {
    index: Uint32;
    type: ValueType;
    binding: Binding;
    semantics?: Prose;
}
export interface EventField {
    name: Name;
    type: ValueType;
    binding: Binding;
    semantics?: Prose;
    /** An optional field that is absent counts as void. */
    optional?: boolean;
}
export interface EventData {
    /** A map is read by name and a vec by position; `either` takes a map or the compact form. */
    format: 'scalar' | 'vec' | 'map' | 'either';
    fields: EventField[];
}
export interface EventDefinition {
    id: Id;
    /** The symbol in the first topic. */
    name: Name;
    requirement: Requirement;
    summary: Prose;
    description?: Prose;
    occurrence: 'on_success' | 'on_failure' | 'always';
    /** @minItems 1 */
    topics: EventTopic[];
    data: EventData;
    /** Tolerates trailing topics and unknown map keys. */
    extensible?: boolean;
    /** Older topics that still count as this event, with a failed check at the given tier. */
    legacy?: {
        tier: Tier;
        summary: Prose;
        topics: EventTopic[];
    };
    /** `excess_tier` is the tier of emitting more than `max`; by default that of the expectation. */
    cardinality: {
        min: Uint32;
        max: Uint32;
        excess_tier?: Tier;
    };
    /** This event precedes that one. With `strict`, that one must occur. */
    ordering?: {
        before: Id;
        strict: boolean;
    }[];
    /** Invariants that are judged wherever this event is expected. */
    correlations?: Id[];
    notes?: Prose[];
}
export interface EventsDocument extends DocumentRoot {
    events: EventDefinition[];
}
