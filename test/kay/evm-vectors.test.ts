import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';

import { FAULTS } from '../../scripts/kay/faults.js';
import { buildVectors } from '../../scripts/kay/vectors.js';
import { loadKayCorpus, normalize, recordFromJson, transactionOf } from '../../src/kay/index.js';

const vectors = [];
for await (const vector of buildVectors()) vectors.push(vector);

const idsOf = (list) => list.map((vector) => vector.vector_id);
const gives = (normalizer, vector) =>
  isDeepStrictEqual(
    normalizer(transactionOf(vector)),
    recordFromJson(vector.expected_normalized_ssr),
  );
const check = (...args) =>
  spawnSync(
    process.execPath,
    ['--import', 'tsx', 'scripts/kay/generate-vectors.js', '--check', ...args],
    { encoding: 'utf8' },
  );

test('vectors/kay is what the cases generate', () => {
  expect(check()).toMatchObject({ status: 0, stderr: '' });
});

test('the checker finds nothing wrong with them or their manifest, not even a warning', () => {
  expect(loadKayCorpus('vectors/kay')).toMatchObject({
    diagnostics: [],
    vectorCount: vectors.length,
  });
});

test('--check names a changed, a missing and a stray file', () => {
  const folder = mkdtempSync(join(tmpdir(), 'kay-vectors-'));
  cpSync('vectors/kay', folder, { recursive: true });
  writeFileSync(join(folder, 'KS-ST-101.json'), '{}');
  writeFileSync(join(folder, 'KS-ST-900.json'), '{}');
  rmSync(join(folder, 'KS-RB-101.json'));
  const { status, stderr } = check(folder);
  rmSync(folder, { recursive: true });
  expect(status).toBe(1);
  expect(stderr.match(/KS-..-\d+/g)).toEqual(['KS-ST-900', 'KS-RB-101', 'KS-ST-101']);
});

test('the reference gives every record but the one that is marked as wrong', () => {
  const marked = idsOf(vectors.filter((vector) => vector.expected_result === 'FAIL'));
  expect(marked).toHaveLength(1);
  expect(idsOf(vectors.filter((vector) => !gives(normalize, vector)))).toEqual(marked);
});

test('at least 44 come from the VM, in every category and fork', () => {
  const executed = vectors.filter((vector) => vector.origin === 'vm');
  expect(executed.length).toBeGreaterThanOrEqual(44);
  expect(new Set(executed.map((vector) => vector.category)).size).toBe(5);
  expect(new Set(executed.map((vector) => vector.fork_identifier)).size).toBe(5);
});

test.each([
  ['Minimality', 'KS-ST-103'],
  ['Determinism', 'KS-OR-108'],
  ['Ordering', 'KS-OR-101'],
  ['Rollback', 'KS-RB-101'],
  ['Isolation', 'KS-TS-101'],
  ['Fork', 'KS-LC-106'],
])('a normalizer that breaks %s fails the MUST vector %s', (invariant, id) => {
  const vector = vectors.find(({ vector_id }) => vector_id === id);
  expect(vector).toMatchObject({ compliance_level: 'MUST', expected_result: 'PASS' });
  expect(gives(FAULTS[invariant], vector)).toBe(false);
});

test("sibling calls need the example's identity write between them", () => {
  const vector = vectors.find(({ vector_id }) => vector_id === 'KS-RB-104');
  const journal = vector.journal_mutation_sequence.filter(
    (event) => !(event.journal_action === 'NONCE_MUTATION' && event.context_depth > 1),
  );
  expect(gives(normalize, { ...vector, journal_mutation_sequence: journal })).toBe(false);
});
