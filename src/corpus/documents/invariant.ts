import type { CallOutcome } from '../../model/behavior.js';
import type { DocumentRoot, Id, IdOrAny, Prose, Tier, Url } from '../../model/scalars.js';
import type { ReadTree, ResourceSet, RuleText, WrittenCondition } from './expression.js';

interface InvariantHeader {
  id: Id;
  title?: Prose;
  tier?: Tier;
  /** Without a tier, a warning is `interop` and an error is `spec`. */
  severity?: 'error' | 'warning';
  summary: Prose;
  description?: Prose;
  /** The calls after which it is judged, in any vector. */
  scope: { methods: IdOrAny[]; outcomes: CallOutcome[] };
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

/** The predicate holds for each member of the set, which text calls `member`. */
export interface Bounds extends InvariantHeader {
  kind: 'bounds';
  resource: ResourceSet;
  predicate: WrittenCondition;
}

/** Every member of the set is unchanged, but for those listed. */
export interface Frame extends InvariantHeader {
  kind: 'frame';
  resource: ResourceSet;
  except?: (RuleText | ReadTree)[];
}

export interface PredicateInvariant extends InvariantHeader {
  kind: 'predicate';
  predicate: WrittenCondition;
}

/** Nothing observed has changed: after any call in scope, or only after one not rightly signed. */
export interface StateUnchanged extends InvariantHeader {
  kind: 'state_unchanged' | 'authorization_blocks_mutation';
}

/** @discriminator kind */
export type WrittenInvariant =
  Conservation | Monotonic | Bounds | Frame | PredicateInvariant | StateUnchanged;

export interface InvariantsDocument extends DocumentRoot {
  invariants: WrittenInvariant[];
}
