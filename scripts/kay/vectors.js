import { extract } from '../../examples/kay/evm/extract.js';
import lifecycle from './cases/lifecycle.js';
import ordering from './cases/ordering.js';
import rollback from './cases/rollback.js';
import storage from './cases/storage.js';
import transient from './cases/transient.js';
import { preState, scenario } from './world.js';

// A case's place in its list is its number, so new ones go at the end.
const FIRST_NUMBER = 101;
const CATEGORIES = [
  ['LC', 'Lifecycle', lifecycle],
  ['OR', 'Ordering', ordering],
  ['RB', 'Rollback', rollback],
  ['ST', 'Storage', storage],
  ['TS', 'Transient', transient],
];

async function executed(definition) {
  const input = scenario(definition);
  return { origin: 'vm', transaction: input.transaction, ...(await extract(input)) };
}

function written({ fork, accounts, journal, deltas, consensus, execution }) {
  return {
    origin: 'written',
    fork_identifier: fork,
    pre_state: preState(accounts),
    journal_mutation_sequence: journal.map((event, index) => ({ step: index + 1, ...event })),
    expected_normalized_ssr: {
      consensus_outcome: consensus ?? 'Included',
      execution_outcome: execution ?? 'Success',
      account_deltas: deltas,
    },
  };
}

export async function* buildVectors() {
  for (const [code, category, definitions] of CATEGORIES) {
    for (const [index, definition] of definitions.entries()) {
      yield {
        vector_id: `KS-${code}-${FIRST_NUMBER + index}`,
        category,
        compliance_level: definition.level ?? 'MUST',
        expected_result: definition.result ?? 'PASS',
        description: `Catches ${definition.catches}.`,
        specification_version: '1.0.0',
        ...(definition.journal ? written(definition) : await executed(definition)),
      };
    }
  }
}
