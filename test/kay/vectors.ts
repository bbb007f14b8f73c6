import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { normalize, recordToJson, stringifyJson, transactionOf } from '../../src/kay/index.js';
import { PACKAGE_ROOT } from '../../src/model/installation.js';

export const [A, B, C] = ['aa', 'bb', 'cc'].map((byte) => `0x${byte.repeat(20)}`);
export const word = (value) => `0x${value.toString(16).padStart(64, '0')}`;
export const account = (fields = {}) => ({
  nonce: 0,
  balance: '0',
  code: '0x',
  storage: {},
  ...fields,
});

const event = (journal_action, context_depth, address, fields = {}) => ({
  context_depth,
  journal_action,
  address,
  ...fields,
});
const slotWrite = (action) => (depth, address, slot, value) =>
  event(action, depth, address, { slot: word(slot), new_value: word(value) });
export const nonce = (depth, address, new_nonce) =>
  event('NONCE_MUTATION', depth, address, { new_nonce });
export const balance = (depth, address, value) =>
  event('BALANCE_MUTATION', depth, address, { new_balance: String(value) });
export const code = (depth, address, new_code) =>
  event('CODE_MUTATION', depth, address, { new_code });
export const store = slotWrite('STORAGE_MUTATION');
export const tstore = slotWrite('TRANSIENT_MUTATION');
export const revert = (depth) => event('FRAME_REVERT', depth, C);

/** A valid vector, whose record is the reference. */
export function vector(events, { outcomes = {}, ...fields } = {}) {
  const json = {
    vector_id: 'KS-ST-001',
    category: 'Storage',
    compliance_level: 'MUST',
    expected_result: 'PASS',
    description: 'A vector.',
    specification_version: '1.0.0',
    fork_identifier: 'CANCUN',
    pre_state: {},
    journal_mutation_sequence: events.map((entry, index) => ({ step: index + 1, ...entry })),
    expected_normalized_ssr: {
      consensus_outcome: 'Included',
      execution_outcome: 'Success',
      ...outcomes,
    },
    ...fields,
  };
  return { ...json, expected_normalized_ssr: recordToJson(normalize(transactionOf(json))) };
}

const depths = fc.integer({ min: 1, max: 4 });
const addresses = fc.constantFrom(A, B, `0x${'AA'.repeat(20)}`);
const small = fc.nat(2);
export const journals = fc.array(
  fc.oneof(
    fc.tuple(depths, addresses, small).map((args) => nonce(...args)),
    fc.tuple(depths, addresses, small).map((args) => balance(...args)),
    fc.tuple(depths, addresses, fc.constantFrom('0x', '0x60Ff')).map((args) => code(...args)),
    {
      weight: 3,
      arbitrary: fc.tuple(depths, addresses, small, small).map((args) => store(...args)),
    },
    fc.tuple(depths, addresses, small, small).map((args) => tstore(...args)),
    depths.map(revert),
  ),
  { maxLength: 30, size: 'max' },
);
export const preState = {
  [A]: account({ nonce: 1, balance: '2', storage: { [word(1)]: word(1) } }),
};

export function folderOf(files) {
  const folder = mkdtempSync(join(tmpdir(), 'kay-'));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(
      join(folder, name),
      typeof content === 'string' ? content : stringifyJson(content, 2),
    );
  }
  return folder;
}

/** -S leaves only the standard library. */
export function python() {
  const isThere = spawnSync('python3', ['--version']).status === 0;
  if (!isThere) console.warn('Skipping the tests that need python3, which is absent.');
  return {
    describe: isThere ? describe : describe.skip,
    correct: `python3 -S "${join(PACKAGE_ROOT, 'examples/kay/extractor.py')}"`,
    faulty: (fault) => `python3 -S "${join(PACKAGE_ROOT, 'test/kay/faulty.py')}" ${fault}`,
  };
}

/** The checks that failed in any of the results. */
export const blamed = (results) =>
  [
    ...new Set(
      results.flatMap(({ checks }) =>
        checks.filter(({ result }) => result === 'failed').map(({ id }) => id),
      ),
    ),
  ].sort();
