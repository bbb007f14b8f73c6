import type { FailureCategory } from '../../model/failure.js';
import type { DocumentRoot, Id, Prose, Url } from '../../model/scalars.js';

export interface ErrorCodes {
  policy: 'any' | 'allow_list' | 'exact';
  /** A contract error's number or name, or a host error such as "Error(Auth, InvalidAction)". */
  allowed?: (string | number)[];
  notes?: Prose[];
}

export interface WrittenFailure {
  id: Id;
  category: FailureCategory;
  /** The requirement that a report quotes. */
  summary: Prose;
  description?: Prose;
  /** @minItems 1 */
  methods: Id[];
  trigger: Prose;
  /** By default, the call changes nothing and emits nothing. */
  expected?: {
    outcome: 'failure';
    /** With false, nothing observed may change. */
    mutates_state: boolean;
    /** With false, no event may be emitted. */
    emits_events: boolean;
    /** Whether the contract must abort by itself or the host must stop it. By default, either. */
    raised_by?: 'contract' | 'host';
  };
  /** By default, any error will do. */
  error_codes?: ErrorCodes;
  rationale?: Prose;
  references?: Url[];
}

export interface FailuresDocument extends DocumentRoot {
  failures: WrittenFailure[];
}
