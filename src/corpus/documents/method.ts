import type { Requirement, SetupRole } from '../../model/method.js';
import type { DocumentRoot, Id, Name, Prose, Tier } from '../../model/scalars.js';
import type { PrimitiveName, ValueType } from '../../model/value-type.js';
import type { RuleText } from './expression.js';

/** A type without parts may be given by its name alone. */
export type WrittenType = PrimitiveName | ValueType;

export interface WrittenArgument {
  /** A u32 whose name ends in `_ledger` is a ledger number, and is shifted on a network. */
  name: Name;
  type: WrittenType;
  /** A list of the values that a generated call mostly takes. */
  likely?: RuleText;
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
  /** The standard does not reserve its name, so a function with other types is not this one. */
  extension?: boolean;
  /** It has no answer for some arguments, so a refusal is a state like any other. */
  partial?: boolean;
  /** To run out of the network's budget is the contract's own failure, of this tier. */
  within_budget?: Tier;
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
