import type { CallOutcome } from '../../model/behavior.js';
import type { DocumentRoot, Id, Prose, Tier } from '../../model/scalars.js';
import type { WrittenCondition, WrittenConditions } from './expression.js';

export interface WrittenBehavior {
  id: Id;
  method: Id;
  tier?: Tier;
  summary: Prose;
  description?: Prose;
  /** By default, failure where it has `expect_failures`, and otherwise success. */
  kind?: CallOutcome;
  /** Evaluated before the call. The behaviour applies when all of them hold. */
  when?: WrittenConditions;
  /** Another name for `when`. */
  preconditions?: WrittenConditions;
  /** On a success behaviour: when it says what an accepted call does without demanding acceptance. */
  may_refuse?: true | WrittenCondition;
  /** What must hold after the call. Each is a check of its own. */
  then?: WrittenConditions;
  /** Another name for `then`. */
  postconditions?: WrittenConditions;
  expect_failures?: Id[];
  expect_events?: Id[];
  forbid_events?: Id[];
  invariants?: Id[];
  notes?: Prose[];
}

export interface BehaviorDocument extends DocumentRoot {
  behaviors: WrittenBehavior[];
}
