import { existsSync } from 'node:fs';
import { resolve } from 'node:path';

import { findProfile, loadCorpus } from '../../src/corpus/index.js';
import { PACKAGE_ROOT } from '../../src/model/installation.js';
import { BEHAVIOR, FAILURES, headlines, load, refuses, swap } from './sample.js';

const INPUT = { kind: 'input', name: 'amount' };
const delta = (...lines: string[]) =>
  swap(
    BEHAVIOR,
    'amount: { kind: negation, of: { kind: input, name: amount } }',
    lines.join('\n        '),
  );
const effects = (text: string) => swap(FAILURES, 'mutates_state: false, emits_events: false', text);
const BY = 'by: { kind: input, name: amount }';

test.each([
  [['direction: increase', BY], { kind: 'delta', amount: INPUT }],
  [['direction: decrease', BY], { kind: 'delta', amount: { kind: 'negation', of: INPUT } }],
  [['direction: decrease'], { kind: 'delta', direction: 'decrease' }],
  [['direction: unchanged'], { kind: 'unchanged' }],
])('a delta with %j is translated', (lines, predicate) => {
  expect(findProfile(load(delta(...lines))).behaviors[0]?.postconditions).toEqual([
    { ...predicate, target: expect.anything() },
  ]);
});

test.each([
  [
    'signal: trap, state_effect: reverted, events_emitted: none',
    { raised_by: 'contract', mutates_state: false, emits_events: false },
  ],
  [
    'signal: panic, state_effect: unchanged, events_emitted: unspecified',
    { raised_by: 'contract', mutates_state: false, emits_events: true },
  ],
  [
    'signal: host_error, state_effect: unspecified, events_emitted: none',
    { raised_by: 'host', mutates_state: true, emits_events: false },
  ],
  [
    'signal: either, state_effect: reverted, events_emitted: none',
    { mutates_state: false, emits_events: false },
  ],
])('a failure with %s is translated', (text, expected) => {
  expect(findProfile(load(effects(text))).failures[0]?.expected).toStrictEqual({
    outcome: 'failure',
    ...expected,
  });
});

test.each([
  ['semantic_only, allowed: []', 'any'],
  ['tolerated, allowed: [a, b]', 'allow_list'],
  ['exact_required, allowed: [a]', 'exact'],
])('the policy %s is %s', (text, policy) => {
  expect(
    findProfile(load(swap(FAILURES, 'policy: any', `policy: ${text}`))).failures[0]?.error_codes
      .policy,
  ).toBe(policy);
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
