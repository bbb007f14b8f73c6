import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

import {
  formatDiagnostic,
  InvalidDocuments,
  loadConfig,
  loadCorpus,
} from '../../src/corpus/index.js';
import type { Diagnostic } from '../../src/corpus/index.js';
import { readYaml } from '../../src/corpus/yaml.js';
import { ProfileError } from '../../src/model/errors.js';
import {
  accepts,
  all,
  append,
  CONFIG,
  headlines,
  load,
  refuses,
  SAMPLE,
  SHARED,
  swap,
  WILDCARD,
  write,
} from './sample.js';

describe('YAML', () => {
  refuses([
    [
      'a duplicate key',
      append(SHARED, '»title: Again'),
      'duplicate-key',
      'key "title" appears twice',
    ],
    [
      'a second document',
      append(SHARED, '»---\nid: more'),
      'several-documents',
      'a file of its own',
    ],
    [
      'infinity',
      swap(SHARED, 'sequence: 1000', 'sequence: ».inf'),
      'non-finite-number',
      '.inf is not a finite number',
    ],
    [
      'an integer that loses digits',
      swap(SHARED, '"250"', '»9007199254740993'),
      'imprecise-number',
      'Write it in quotes: "9007199254740993"',
    ],
    [
      'a decimal that rounds to an integer',
      swap(SHARED, 'sequence: 1000', 'sequence: »1000.00000000000000001'),
      'imprecise-number',
      'loses precision',
    ],
    ['an unquoted wildcard', swap(WILDCARD, '"*"', '»*'), 'yaml-syntax', 'Write "*" in quotes'],
    [
      'an alias without an anchor',
      swap(SHARED, 'A title', '»*title'),
      'yaml-syntax',
      'no anchor &title',
    ],
    ['a tag', swap(SHARED, 'A title', '»!!binary aGk='), 'yaml-syntax', 'Remove the tag'],
    [
      'an empty file',
      append('vectors/coins/transfer/empty.yaml', '»'),
      'wrong-type',
      'the document must be a mapping, but is empty',
    ],
  ]);
  accepts([
    [
      'anchors and aliases',
      all(swap(SHARED, 'title: ', 'title: &text '), swap(SHARED, 'A reason', '*text')),
    ],
  ]);

  test('bytes that are not UTF-8 are refused', () => {
    const root = write(SAMPLE);
    writeFileSync(join(root, SHARED), Buffer.from('\uFEFFid: pay', 'utf16le'));
    expect(headlines(loadCorpus({ root }), 'error')).toEqual([
      `${SHARED}:1:1: the file is not UTF-8 text. Save it as UTF-8 [encoding]`,
    ]);
  });

  const nested = (depth: number) => `${'['.repeat(depth)}a${']'.repeat(depth)}`;
  const indented = (depth: number) =>
    Array.from({ length: depth }, (_, level) => `${' '.repeat(level)}a:`).join('\n') + ' b';
  const aliased = (count: number) => `[&a a${', *a'.repeat(count)}]`;
  const laughs = Array.from(
    { length: 30 },
    (_, level) => `- &a${level + 1} [*a${level}, *a${level}]`,
  );
  test.each([
    ['1 MiB', `a: ${'b'.repeat(2 ** 20 - 3)}`, []],
    ['a byte more', `a: ${'b'.repeat(2 ** 20 - 2)}`, ['size-limit']],
    ['64 levels', nested(64), []],
    ['64 indented levels', indented(64), []],
    ['65 levels', nested(65), ['depth-limit']],
    ['65 indented levels', indented(65), ['depth-limit']],
    ['half a million levels', nested(500_000), ['depth-limit']],
    ['100 aliases', aliased(100), []],
    ['101 aliases', aliased(101), ['alias-limit']],
    ['aliases that double 30 times', ['- &a0 a', ...laughs].join('\n'), ['alias-limit']],
    ['an alias of its own parent', '&a [*a]', ['depth-limit']],
  ])('the limits decide on %s', (_, text, rules) => {
    const diagnostics: Diagnostic[] = [];
    readYaml(join(write({ 'a.yaml': text }), 'a.yaml'), diagnostics);
    expect(diagnostics.map(({ rule }) => rule)).toEqual(rules);
  });
});

describe('a schema', () => {
  refuses([
    [
      'a misspelt key, once',
      swap(SHARED, 'rationale:', '»rational:'),
      'unknown-key',
      'Did you mean "rationale"?',
    ],
    [
      'a key named __proto__',
      append(SHARED, '»__proto__: { tier: spec }'),
      'unknown-key',
      'unknown key "__proto__"',
    ],
    [
      'an unknown value',
      swap(SHARED, 'positive', '»happy'),
      'invalid-value',
      'positive, negative, boundary, authorization, event, state and invariant',
    ],
    [
      'an unknown predicate',
      swap(SHARED, 'kind: equal', 'kind: »equals'),
      'invalid-value',
      'Did you mean "equal"?',
    ],
    [
      'an expression without a kind',
      swap(SHARED, '{ kind: actor, ref: bob }', '»{ ref: bob }'),
      'missing-key',
      'inputs.to lacks "kind". Add it, as literal, actor',
    ],
    [
      'an empty value for an expression',
      swap(SHARED, '{ kind: actor, ref: bob }', '»null'),
      'wrong-type',
      'but is empty',
    ],
    [
      'a value outside a union',
      swap(SHARED, 'profile: coin', 'profile: »Coin'),
      'invalid-value',
      'lower-case words joined by hyphens or "*"',
    ],
    [
      'a step of no known form',
      append(SHARED, 'given: [»{ pause: 5 }]'),
      'missing-key',
      'given[0] needs "call", "setup", "advance_to", "let", "wait" or "assume"',
    ],
    [
      'a mistake within one form of step',
      append(SHARED, 'given: [{ advance_to: »"5000" }]'),
      'wrong-type',
      'Remove the quotes',
    ],
    [
      'a bad timestamp',
      swap(SHARED, '"2026-01-15T12:00:00Z"', '»noon'),
      'invalid-value',
      'a time such as',
    ],
    [
      'a negative ledger',
      swap(SHARED, 'sequence: 1000', 'sequence: »-1'),
      'invalid-value',
      'at least 0',
    ],
  ]);
});

describe('a diagnostic', () => {
  test('shows the line with the value underlined, whatever the BOM and line ends', () => {
    const corpus = load(swap(SHARED, 'ref: bob', 'ref: carol'), (files) => ({
      ...files,
      [SHARED]: `\uFEFF${files[SHARED]?.replaceAll('\n', '\r\n')}`,
    }));
    expect(corpus.diagnostics.map((found) => formatDiagnostic(found, corpus.root)).at(-1)).toBe(
      [
        `${SHARED}:17:27: actor "carol" is not declared. The fixture declares alice, bob and vault [undeclared-actor]`,
        '   |',
        '17 |   to: { kind: actor, ref: carol }',
        '   |                           ^~~~~',
      ].join('\n'),
    );
  });

  test('passes on no control character, and no endless line', () => {
    const text = formatDiagnostic({
      severity: 'error',
      rule: 'rule',
      file: 'a\u001b[2J.yaml',
      line: 1,
      column: 5001,
      message: 'one\n::error::two',
      sourceLine: `${'a'.repeat(5000)}\u001b\u202e`,
    });
    expect(text.split('\n')).toHaveLength(4);
    expect(text.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
    expect(text.length).toBeLessThan(400);
  });
});

describe('a config', () => {
  const read = (text: string) => loadConfig(join(write({ [CONFIG]: text }), CONFIG));

  test.each(['', '# nothing yet\n'])('may be empty: %j', (text) => {
    expect(read(text)).toMatchObject({ config: {}, digest: read('{}').digest });
  });

  test.each([
    'supply: false',
    'supply: total',
    'fund: write',
    'fund: { transfer_from: $admin }',
    'constructor_args: { constructor: [1, null, { toString: a }] }',
    'collaborators: { usd: { asset: USD } }',
  ])('takes %s', (text) => {
    expect(() => read(text)).not.toThrow();
  });

  test('says where a value stands', () => {
    expect(read('# set-up\nfund: { call: mint }').locate(['fund', 'call'])).toMatchObject({
      line: 2,
      column: 15,
      length: 4,
    });
  });

  test.each([
    ['waivers: [{ reason: Why }]', ':1:11: this waiver names neither a vector nor a rule'],
    [
      'waivers: [{ vector: a, rule: b, reason: Why }]',
      ':1:11: this waiver names both a vector and a rule',
    ],
    ['fund: mint', ':1:7: fund cannot be "mint". The accepted value is write'],
    ['fund: { call: mint, arg: [] }', ':1:21: fund has an unknown key "arg". Did you mean "args"?'],
    ['supply: true', ':1:9: supply cannot be true'],
    [
      'collaborators: { a: { stand_in: { f: { arity: 1, returns: true } } } }',
      'Write it in quotes: "true"',
    ],
  ])('refuses %s', (text, message) => {
    expect(() => read(text)).toThrow(InvalidDocuments);
    expect(() => read(text)).toThrow(message);
  });

  test('that does not exist is named', () => {
    const file = join(write({}), CONFIG);
    expect(() => loadConfig(file)).toThrow(ProfileError);
    expect(() => loadConfig(file)).toThrow(`${file} does not exist`);
  });
});

test('more than 100,000 vectors are refused before any is read', () => {
  const root = write(SAMPLE);
  for (let count = 3; count <= 100_000; count++) {
    writeFileSync(join(root, `vectors/coins/transfer/${count}.yaml`), '');
  }
  expect(headlines(loadCorpus({ root }), 'error')).toEqual([
    '.:1:1: the corpus has 100001 vectors, more than the limit of 100000 [vector-limit]',
  ]);
});
