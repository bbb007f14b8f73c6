import { existsSync } from 'node:fs';
import { resolve } from 'node:path';

import { findProfile, loadCorpus } from '../../src/corpus/index.js';
import { printRule } from '../../src/expr/print.js';
import { PACKAGE_ROOT } from '../../src/model/installation.js';
import { BEHAVIOR, FAILURES, headlines, load, refuses, swap } from './sample.js';

const delta = (...lines: string[]) =>
  swap(
    BEHAVIOR,
    'amount: { kind: negation, of: { kind: input, name: amount } }',
    lines.join('\n        '),
  );
const effects = (text: string) => swap(FAILURES, 'mutates_state: false, emits_events: false', text);
const BY = 'by: { kind: input, name: amount }';

test.each([
  [['direction: increase', BY], 'delta(balance(from)) == amount'],
  [['direction: decrease', BY], 'delta(balance(from)) == -amount'],
  [['direction: decrease'], 'delta(balance(from)) < 0'],
  [['direction: unchanged'], 'unchanged(balance(from))'],
])('a delta with %j is %s', (lines, text) => {
  const [condition] = findProfile(load(delta(...lines))).behaviors[0].postconditions;
  expect(printRule(condition)).toBe(text);
});

test.each([
  [
    'signal: trap, state_effect: reverted, events_emitted: none',
    { raised_by: 'contract', mutates_state: false },
  ],
  [
    'signal: panic, state_effect: unchanged, events_emitted: unspecified',
    { raised_by: 'contract', mutates_state: false },
  ],
  [
    'signal: host_error, state_effect: unspecified, events_emitted: none',
    { raised_by: 'host', mutates_state: true },
  ],
  ['signal: either, state_effect: reverted, events_emitted: none', { mutates_state: false }],
])('a failure with %s is translated', (text, expected) => {
  const [{ raised_by, mutates_state }] = findProfile(load(effects(text))).failures;
  expect({ raised_by, mutates_state }).toEqual(expected);
});

test.each([
  ['semantic_only, allowed: []', undefined],
  ['tolerated, allowed: [a, b]', ['a', 'b']],
  ['exact_required, allowed: [a]', ['a']],
])('the policy %s admits %j', (text, codes) => {
  const [failure] = findProfile(load(swap(FAILURES, 'policy: any', `policy: ${text}`))).failures;
  expect(failure.error_codes).toEqual(codes);
});

test('the digest is that of the document as written', () => {
  const [published, ours] = [
    findProfile(load(delta('direction: decrease', BY))),
    findProfile(load()),
  ];
  expect(published.behaviors).toEqual(ours.behaviors);
  expect(published.digest).not.toBe(ours.digest);
});

refuses([
  [
    'a mistake under "by", at its own line',
    delta('direction: decrease', 'by: { kind: input, name: »fee }'),
    'unknown-argument',
    '"fee"',
  ],
  [
    'a size of no change',
    delta('direction: unchanged', `»${BY}`),
    'delta-form',
    'increase or decrease',
  ],
  [
    '"by" beside "amount"',
    delta('amount: { kind: input, name: amount }', `»${BY}`),
    'delta-form',
    'Keep one',
  ],
  [
    'an unknown effect',
    effects('state_effect: »lost, events_emitted: none'),
    'invalid-value',
    'reverted, unchanged and unspecified',
  ],
  [
    'both spellings of an effect',
    effects('mutates_state: false, emits_events: false, »events_emitted: none'),
    'two-spellings',
    'Keep one',
  ],
]);

const root = resolve(PACKAGE_ROOT, '../shared/interop/estamora');
const isPresent = existsSync(root);

(isPresent ? test : test.skip)(
  `the published bundles load unchanged${isPresent ? '' : ` (skipped: ${root} is absent)`}`,
  () => {
    const corpus = loadCorpus({ root });
    expect(headlines(corpus, 'error')).toEqual([]);
    expect(corpus.profiles.map(({ identity, vectors }) => [identity.id, vectors.length])).toEqual([
      ['authorization-sensitive', 2],
      ['event-sensitive', 2],
      ['minimal-token', 2],
    ]);
  },
);
