import type { Cardinality, EventFormat } from '../../model/event.js';
import type { Requirement } from '../../model/method.js';
import type { DocumentRoot, Id, Name, Prose, Tier, Uint32 } from '../../model/scalars.js';
import type {
  ActorTree,
  FieldTree,
  InputTree,
  LiteralTree,
  ReadTree,
  RuleText,
} from './expression.js';
import type { WrittenType } from './method.js';

/** A resource after the call. The target is an argument of the call, or else an actor. */
export interface StateAfter {
  kind: 'state_after';
  resource: 'balance' | 'allowance' | 'total_supply';
  target: Id;
}

/** @discriminator kind */
export type BindingTree =
  | LiteralTree
  | ActorTree
  | InputTree
  | ReadTree
  | FieldTree
  | StateAfter
  | { kind: 'unconstrained' };

export type Binding = RuleText | BindingTree;

export interface EventTopic {
  index: Uint32;
  type: WrittenType;
  binding: Binding;
  semantics?: Prose;
}

export interface EventField {
  name: Name;
  type: WrittenType;
  binding: Binding;
  semantics?: Prose;
  /** An optional field that is absent counts as void. */
  optional?: boolean;
}

export interface EventData {
  format: EventFormat;
  fields: EventField[];
}

export interface WrittenEvent {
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
  legacy?: { tier: Tier; summary: Prose; topics: EventTopic[] };
  /** Other forms that count as this event. One with a tier gives a failed check at that tier. */
  alternatives?: { tier?: Tier; summary: Prose; topics: EventTopic[]; data: EventData }[];
  cardinality: Cardinality;
  /** This event precedes that one. With `strict`, that one must occur. */
  ordering?: { before: Id; strict: boolean }[];
  /** Invariants that are judged wherever this event is expected. */
  correlations?: Id[];
  notes?: Prose[];
}

export interface EventsDocument extends DocumentRoot {
  events: WrittenEvent[];
}
