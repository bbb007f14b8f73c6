import { error, warning } from '../../corpus/problem.js';
import type { Problem } from '../../corpus/problem.js';
import { differences } from '../differences.js';
import type { KayVector } from '../kay-vector.js';
import { recordFromJson } from '../record.js';
import { isEncodable, MAX_ACCOUNTS, MAX_SLOTS } from '../ssz.js';

const RECORD = 'expected_normalized_ssr';

export function* recordProblems({ json, transaction, reference }: KayVector): Generator<Problem> {
  if (!isEncodable(reference)) {
    const message = `the journal changes more than SSZ-V1 holds: ${MAX_ACCOUNTS} accounts, with ${MAX_SLOTS} slots each`;
    yield error('list-limit', ['journal_mutation_sequence'], message);
    return;
  }
  const found = differences(transaction, reference, recordFromJson(json[RECORD]));
  if (json.expected_result === 'PASS') {
    const source = reference.consensus === 'Rejected' ? 'a Rejected transaction' : 'the journal';
    for (const { path, subject, expected, actual } of found) {
      const message = `${subject}: the record has ${actual}, but ${source} gives ${expected}`;
      yield error('wrong-record', [RECORD, ...path], message);
    }
  } else if (found.length === 0) {
    const message = 'FAIL marks the record as a wrong one, but it is what the journal gives';
    yield error('wrong-result', ['expected_result'], message, 'Write PASS');
  }
  const written = reference.accounts.find(({ storage }) => storage.length > 0);
  if (written !== undefined && reference.execution !== 'Success') {
    const message = `the transaction failed, yet storage of account ${written.address} changes`;
    const fix = 'Only billing outlives a failure: add a FRAME_REVERT';
    yield warning('storage-after-failure', [RECORD, 'execution_outcome'], message, fix);
  }
}
