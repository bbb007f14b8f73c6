import type { Requirement, SetupRole } from '../../model/method.js';
import type { DocumentRoot, Id, Name, Prose, Tier } from '../../model/scalars.js';
import type { PrimitiveName, ValueType } from '../../model/value-type.js';

/** A type without parts may be given by its name alone. */
export type WrittenType = PrimitiveName | ValueType;

export interface WrittenArgument {
  /** A u32 whose name ends in `_ledger` is a ledger number, and is shifted on a network. */
  name: Name;
  type: WrittenType;
  semantics?: Prose;
  authorization?: { required: boolean; semantics?: Prose };
}

export interface WrittenMethod {
  id: Id;
  name: Name;
  requirement: Requirement;
  tier?: Tier;
  summary: Prose;
  description?: Prose;
  found_by_setup?: SetupRole;
  /** In call order. By default, none. */
  args?: WrittenArgument[];
  /** By default, void. */
  returns?: PrimitiveName | { type: WrittenType; semantics?: Prose };
  mutability: 'readonly' | 'mutating';
  invocation?: 'invoke' | 'read_only' | 'simulate';
  /** Cross-references. A rule applies through its own `method` or `methods`. */
  authorization?: Id[];
  /** One that no behaviour of the method expects is expected of every accepted call. */
  events?: Id[];
  failures?: Id[];
  behaviors?: Id[];
  notes?: Prose[];
}

export interface MethodsDocument extends DocumentRoot {
  /** @minItems 1 */
  methods: WrittenMethod[];
}
