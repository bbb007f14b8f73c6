import { EVMError } from '@ethereumjs/evm';
import { KECCAK256_NULL_S } from '@ethereumjs/util';

import { FORKS } from '../../examples/kay/evm/extract.js';
import { CALL_KINDS } from './bytecode.js';

const OPCODES = [...CALL_KINDS, 'CREATE', 'CREATE2', 'SSTORE', 'TSTORE', 'SELFDESTRUCT'];
const FAILURES = ['REVERT', 'INVALID_OPCODE', 'OUT_OF_GAS', 'STATIC_STATE_CHANGE'];
const deltasOf = (run) => run.expected_normalized_ssr.account_deltas;

const EFFECTS = {
  'slot changed': (run) => deltasOf(run).some((delta) => delta.storage_updates.length > 0),
  'code deployed': (run) =>
    deltasOf(run).some(
      ({ code_hash }) =>
        code_hash.original === KECCAK256_NULL_S && code_hash.current !== KECCAK256_NULL_S,
    ),
  'old contract destroyed': (run) =>
    deltasOf(run).some(({ nonce }) => nonce.original > 0 && nonce.current === 0n),
  'new contract destroyed': (run) =>
    run.journal_mutation_sequence.some(
      (event) => event.new_nonce === 0n && !(event.address in run.pre_state),
    ),
  'revert at depth 4 or more': (run) =>
    run.journal_mutation_sequence.some(
      (event) => event.journal_action === 'FRAME_REVERT' && event.context_depth >= 4,
    ),
};

export const FEATURES = [
  ...FORKS,
  ...['Success', 'Revert', 'ExceptionalHalt', 'Rejected'],
  ...OPCODES.map((name) => `opcode ${name}`),
  ...FAILURES.map((name) => `frame ended by ${name}`),
  ...Object.keys(EFFECTS),
];

/** Adds to `seen` what the EVM executes, which is less than what a program contains. */
export function watchExecution(evm, seen) {
  evm.events.on('step', ({ opcode }) => seen.add(`opcode ${opcode.name}`));
  evm.events.on('afterMessage', ({ execResult }) => {
    const failure = FAILURES.find(
      (name) => EVMError.errorMessages[name] === execResult.exceptionError?.error,
    );
    if (failure) seen.add(`frame ended by ${failure}`);
  });
}

export function featuresOfResult(run) {
  const { consensus_outcome, execution_outcome } = run.expected_normalized_ssr;
  return [
    run.fork_identifier,
    consensus_outcome === 'Rejected' ? consensus_outcome : execution_outcome,
    ...Object.keys(EFFECTS).filter((name) => EFFECTS[name](run)),
  ];
}
