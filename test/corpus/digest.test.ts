import { createHash } from 'node:crypto';

import fc from 'fast-check';
import { parse, stringify } from 'yaml';

import { combineDigests, digestOf, findProfile } from '../../src/corpus/index.js';
import type { Corpus } from '../../src/corpus/index.js';
import {
  all,
  append,
  AUTHORIZATION,
  BEHAVIOR,
  EVENTS,
  FAILURES,
  INVARIANTS,
  load,
  METHODS,
  move,
  OWNED,
  PROFILE,
  SAMPLE,
  SHARED,
  swap,
  WILDCARD,
  withExtension,
} from './sample.js';
import type { Edit } from './sample.js';

const SEEDED = { seed: 41, numRuns: 200 };

const sha256 = (text: string) => `sha256:${createHash('sha256').update(text).digest('hex')}`;
const digests = (corpus: Corpus) => [corpus.digest, findProfile(corpus, 'coin').digest];
const everyFile =
  (change: (text: string) => string): Edit =>
  (files) =>
    Object.fromEntries(Object.entries(files).map(([name, text]) => [name, change(text)]));

function sortKeys(_: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

test('the digests equal ones computed without the loader', () => {
  const over = (files: string[]) =>
    sha256(
      files
        .map((file) => sha256(JSON.stringify(parse(SAMPLE[file] ?? ''), sortKeys)))
        .sort()
        .join('\n'),
    );
  expect(digests(load())).toEqual([
    over([OWNED, SHARED, WILDCARD]),
    over([PROFILE, METHODS, AUTHORIZATION, EVENTS, BEHAVIOR, INVARIANTS, FAILURES]),
  ]);
});

test('a value is hashed as RFC 8785 writes it', () => {
  expect(digestOf({ b: [1e21, 0.5], a: '€\n', 10: null, 9: true })).toBe(
    sha256('{"10":null,"9":true,"a":"€\\n","b":[1e+21,0.5]}'),
  );
});

test.each<[string, Edit]>([
  ['comments', everyFile((text) => `# note\n${text}# end\n`)],
  ['key order and style', everyFile((text) => stringify(parse(text), { sortMapEntries: true }))],
  ['a BOM', everyFile((text) => `\uFEFF${text}`)],
  ['CRLF', everyFile((text) => text.replaceAll('\n', '\r\n'))],
  [
    'file order',
    all(move(SHARED, 'vectors/coins/a/pay.yml'), move(WILDCARD, 'vectors/common/z/unsigned.yaml')),
  ],
])('the digests ignore %s', (_, edit) => {
  const prose = swap(SHARED, 'A reason', '|\n  Two\n  lines');
  expect(digests(load(prose, edit))).toEqual(digests(load(prose)));
});

test('combined digests ignore their order', () => {
  const lists = fc
    .array(fc.string().map(sha256))
    .chain((list) =>
      fc.tuple(fc.constant(list), fc.shuffledSubarray(list, { minLength: list.length })),
    );
  fc.assert(
    fc.property(lists, ([list, shuffled]) => combineDigests(list) === combineDigests(shuffled)),
    SEEDED,
  );
});

test("a vector's digest changes with any value", () => {
  const original = JSON.stringify(parse(SAMPLE[SHARED] ?? ''));
  const changing = (target: number, suffix: string): [unknown, number] => {
    let leaves = 0;
    const changed: unknown = JSON.parse(original, (_, value: unknown) =>
      typeof value !== 'object' && leaves++ === target ? `${String(value)}${suffix}` : value,
    );
    return [changed, leaves];
  };
  const [same, leaves] = changing(-1, '');
  fc.assert(
    fc.property(fc.string({ minLength: 1 }), (suffix) => {
      for (let leaf = 0; leaf < leaves; leaf++) {
        expect(digestOf(changing(leaf, suffix)[0])).not.toBe(digestOf(same));
      }
    }),
    { ...SEEDED, numRuns: 20 },
  );
});

test("the corpus's digest follows a vector's values, and not its profile's", () => {
  const [corpus, profile] = digests(load());
  fc.assert(
    fc.property(
      fc.constantFrom(OWNED, SHARED, WILDCARD),
      fc.bigInt(251n, 2n ** 100n),
      (file, amount) => {
        const [changed, same] = digests(load(swap(file, '"250"', `"${amount}"`)));
        return changed !== corpus && same === profile;
      },
    ),
    { ...SEEDED, numRuns: 10 },
  );
});

test('a default that is written out changes the digest', () => {
  expect(load(append(SHARED, 'tier: spec')).digest).not.toBe(load().digest);
});

test("a profile's digest covers the profile that it extends", () => {
  const gold = (edit: Edit) => findProfile(load(withExtension, edit), 'gold').digest;
  expect(gold(swap(METHODS, 'Moves', 'Sends'))).not.toBe(gold(all()));
});
