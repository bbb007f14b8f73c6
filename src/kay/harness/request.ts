import { ACTION_FIELDS } from '../transaction.js';
import type { EventJson, ExtractorRequest, VectorJson } from '../vector.js';

const SHARED_FIELDS = ['step', 'context_depth', 'journal_action', 'address'];

/** Only the input: a vector's own notes, at any level, could give the answer away. */
export function requestOf(vector: VectorJson): ExtractorRequest {
  const accounts = Object.entries(vector.pre_state).map(
    ([address, { nonce, balance, code, storage }]) =>
      [address, { nonce, balance, code, storage }] as const,
  );
  return {
    protocol_version: 1,
    fork_identifier: vector.fork_identifier,
    consensus_outcome: vector.expected_normalized_ssr.consensus_outcome,
    execution_outcome: vector.expected_normalized_ssr.execution_outcome,
    pre_state: Object.fromEntries(accounts),
    journal_mutation_sequence: vector.journal_mutation_sequence.map(withoutNotes),
  };
}

function withoutNotes(event: EventJson): EventJson {
  const bare = { ...event };
  for (const key of Object.keys(event)) {
    const isField =
      SHARED_FIELDS.includes(key) || ACTION_FIELDS[event.journal_action].includes(key);
    if (!isField) Reflect.deleteProperty(bare, key);
  }
  return bare;
}
