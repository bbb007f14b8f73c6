import type { Expression } from './expression.js';
import type { Requirement } from './method.js';
import type { Id, Name, Prose, Tier, Uint32 } from './scalars.js';
import type { ValueType } from './value-type.js';
/** A topic or a field. Without a value, anything of the type will do. */
export interface EventPart {
    name: string;
    type: ValueType;
    value?: Expression;
    /** If it is absent, it counts as void. */
    optional?: boolean;
}
/** A map is read by name and a vec by position; `either` takes a map or the compact form. */
export type EventFormat = 'scalar' | 'vec' | 'map' | 'either';
/** `excess_tier` is the tier of emitting more than `max`; by default that of the expectation. */
export interface Cardinality {
    min: Uint32;
    max: Uint32;
    excess_tier?: Tier;
}
export interface EventDefinition {
    id: Id;
    name: Name;
    requirement: Requirement;
    summary: Prose;
    occurrence: 'on_success' | 'on_failure' | 'always';
    topics: EventPart[];
    data: {
        format: EventFormat;
        fields: EventPart[];
    };
    extensible: boolean;
    legacy?: {
        tier: Tier;
        summary: Prose;
        topics: EventPart[];
    };
    alternatives: (Pick<EventDefinition, 'summary' | 'topics' | 'data'> & {
        tier?: Tier;
    })[];
    cardinality: Cardinality;
    ordering: {
        before: Id;
        strict: boolean;
    }[];
    correlations: Id[];
}
