import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { InvalidDocuments } from '../../src/corpus/diagnostic.js';
import { combineDigests, digestOf } from '../../src/corpus/digest.js';
import { encodingOfVector, loadKayCorpus, stringifyJson } from '../../src/kay/index.js';
import { ProfileError } from '../../src/model/errors.js';
import {
  A,
  account,
  B,
  balance,
  code,
  folderOf,
  nonce,
  store,
  tstore,
  vector,
  word,
} from './vectors.js';

const FILE = 'KS-ST-001.json';
const good = () =>
  vector([store(1, A, 1, 2), nonce(1, B, 7), balance(1, B, 5), code(1, B, '0x60')]);
const load = (content, others = {}) => loadKayCorpus(folderOf({ [FILE]: content, ...others }));
const rules = ({ diagnostics }) =>
  diagnostics.map(({ severity, rule }) => (severity === 'error' ? rule : `warning ${rule}`));
const text = stringifyJson(good(), 2);
const edited = (edit) => {
  const json = good();
  edit(json, json.journal_mutation_sequence, json.expected_normalized_ssr.account_deltas);
  return json;
};

test.each([
  ['a cut file', text.slice(0, -9), 'json-syntax'],
  ['an empty file', '', 'json-syntax'],
  ['a comment', `// a\n${text}`, 'json-syntax'],
  ['a repeated key', text.replace('{', '{"category":"Storage",'), 'duplicate-key'],
  ['deep nesting', '['.repeat(100_000), 'depth-limit'],
  [
    'a nonce with a tiny fraction',
    text.replace(': 7', ': 7.00000000000000000001'),
    'imprecise-number',
  ],
  ['a nonce of 1e999', text.replace(': 7', ': 1e999'), 'out-of-range'],
  ['an action without its field', edited((_, events) => delete events[0].slot), 'missing-key'],
  ['a nonce of 2^64', edited((_, events) => (events[1].new_nonce = 2n ** 64n)), 'out-of-range'],
  [
    'a balance of 2^256',
    edited((_, events) => (events[2].new_balance = String(2n ** 256n))),
    'out-of-range',
  ],
  ['half a byte of code', edited((_, events) => (events[3].new_code = '0x6')), 'invalid-value'],
  ['a negative nonce', edited((_, __, deltas) => (deltas[0].nonce.current = -1)), 'invalid-value'],
  [
    'a key that is no address',
    text.replace('"pre_state": {', `$& "__proto__": ${JSON.stringify(account())}`),
    'invalid-key',
  ],
  [
    'one address in two cases',
    edited((json) => (json.pre_state = { [A]: account(), [`0x${'AA'.repeat(20)}`]: account() })),
    'duplicate-key',
  ],
  ['another category', edited((json) => (json.category = 'Rollback')), 'category-mismatch'],
  ['another id', edited((json) => (json.vector_id = 'KS-ST-002')), 'file-name'],
  ['unsorted accounts', edited((_, __, deltas) => deltas.reverse()), 'wrong-record'],
  ['a repeated account', edited((_, __, deltas) => deltas.push(deltas[1])), 'wrong-record'],
  ['a missing account', edited((_, __, deltas) => deltas.shift()), 'wrong-record'],
  ['a wrong original', edited((_, __, deltas) => (deltas[1].nonce.original = 1)), 'wrong-record'],
  ['FAIL with the right record', edited((json) => (json.expected_result = 'FAIL')), 'wrong-result'],
  [
    'steps whose order gives another record',
    vector([{ ...nonce(1, A, 1), step: 3 }, nonce(1, A, 2)]),
    'step-order',
  ],
  ['a repeated step', edited((_, events) => (events[1].step = 1)), 'warning step-order'],
  [
    "another action's field",
    edited((_, events) => (events[1].slot = word(1))),
    'warning unused-field',
  ],
  [
    'an early transient write',
    vector([tstore(1, A, 1, 1)], { fork_identifier: 'LONDON' }),
    'warning transient-before-cancun',
  ],
  [
    'storage after a failure',
    vector([store(1, A, 1, 1)], { outcomes: { execution_outcome: 'Revert' } }),
    'warning storage-after-failure',
  ],
])('%s is reported once', (_, content, rule) => {
  expect(rules(load(content))).toEqual([rule]);
});

test('a wrong record is shown by account and slot, at its line', () => {
  const json = edited((_, __, deltas) => (deltas[0].storage_updates[0].current = word(9)));
  const [{ message, sourceLine, line, column }] = load(json).diagnostics;
  expect(message).toBe(
    `account ${A}, slot 0x01: the record has 0x00 -> 0x09, but the journal gives 0x00 -> 0x02`,
  );
  expect(stringifyJson(json, 2).split('\n')[line - 1]).toBe(sourceLine);
  expect(sourceLine.slice(column - 1)).toBe(`"${word(9)}"`);
  expect(rules(load({ ...json, expected_result: 'FAIL' }))).toEqual([]);
});

test('hex in either case is the same bytes', () => {
  expect(rules(load(text.replace(A, `0x${'AA'.repeat(20)}`)))).toEqual([]);
});

test('BOM, CRLF and key order leave the digest alone', () => {
  const reversed = Object.fromEntries(Object.entries(good()).reverse());
  const corpus = load(`\uFEFF${stringifyJson(reversed, 1).replaceAll('\n', '\r\n')}`);
  expect([corpus.diagnostics, corpus.digest]).toEqual([[], combineDigests([digestOf(good())])]);
});

test('nonces above 2^53 stay exact, in the record and the digest', () => {
  const [even, odd] = [2n ** 53n, 2n ** 53n + 1n].map((value) => vector([nonce(1, A, value)]));
  expect(rules(load(odd))).toEqual([]);
  expect(load(odd).digest).not.toBe(load(even).digest);
  expect(rules(load({ ...odd, expected_normalized_ssr: even.expected_normalized_ssr }))).toEqual([
    'wrong-record',
  ]);
  expect(
    rules(load(stringifyJson(odd).replace('9007199254740993', '9.0071992547409930e15'))),
  ).toEqual([]);
});

test('a misnamed or repeated vector is an error, and unrelated JSON is no vector', () => {
  const unrelated = {
    'package.json': {},
    'tsconfig.json': '{ // a',
    'KS-notes.md': '# a',
    'node_modules/a/KS-ST-009.json': '',
  };
  expect(load(text, unrelated)).toMatchObject({ vectorCount: 1, diagnostics: [] });
  for (const name of ['other.json', `${FILE}.txt`]) {
    expect(rules(load(text, { [name]: text })).sort()).toEqual(['duplicate-id', 'file-name']);
  }
  expect(rules(load(text, { 'other.json': text.slice(0, -9) }))).toEqual(['json-syntax']);
  expect(() => loadKayCorpus(folderOf(unrelated))).toThrow(ProfileError);
  expect(() => loadKayCorpus(join(folderOf({}), 'absent'))).toThrow(ProfileError);
});

test('a manifest is checked', () => {
  const { length, root } = encodingOfVector(join(folderOf({ [FILE]: text }), FILE));
  const entry = { vector_id: 'KS-ST-001', serialized_length: length, expected_root_hash: root };
  const check = (change) =>
    rules(
      load(text, {
        'schemas/m.json': { profile_id: 'SSZ-V1', vector_targets: [{ ...entry, ...change }] },
      }),
    );
  expect(length).toBe(6 + 2 * 172 + 96);
  expect(check({})).toEqual([]);
  expect(check({ serialized_length: 1 })).toEqual(['manifest-length']);
  expect(check({ expected_root_hash: word(1) })).toEqual(['manifest-root']);
  expect(check({ vector_id: 'KS-ST-002' })).toEqual(['warning manifest-entry', 'manifest-vector']);
});

test('a root needs an encodable record, not a right one', () => {
  const encode = (edit) => encodingOfVector(join(folderOf({ 'a.json': edited(edit) }), 'a.json'));
  expect(encode((_, __, deltas) => deltas.splice(0)).length).toBe(6);
  expect(() => encode((_, __, deltas) => (deltas[0].nonce.current = 2n ** 64n))).toThrow(
    InvalidDocuments,
  );
});

test('files and lists are refused past their limits, and a flood of one error is counted', () => {
  const folder = folderOf({ [FILE]: text });
  truncateSync(join(folder, FILE), 64 * 1024 * 1024 + 1);
  expect(rules(loadKayCorpus(folder))).toEqual(['size-limit']);
  const long = edited((_, __, deltas) => deltas.push(...Array(16_383).fill(deltas[1])));
  expect(rules(load(long))).toEqual(['list-limit']);
  const flood = edited((_, __, deltas) => deltas.push(...Array(300).fill(deltas[1])));
  expect(load(flood).diagnostics.slice(100)).toMatchObject([
    { message: '200 more findings of this kind start here' },
  ]);
});
