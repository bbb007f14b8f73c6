import { findProfile } from '../../src/corpus/index.js';
import type { Corpus } from '../../src/corpus/index.js';
import {
  accepts,
  all,
  append,
  BEHAVIOR,
  BUNDLE,
  CONFIG,
  copy,
  EVENTS,
  EXTENSION,
  FAILURES,
  headlines,
  load,
  mark,
  METHODS,
  move,
  OWNED,
  PROFILE,
  refuses,
  remove,
  SAMPLE,
  SHARED,
  swap,
  warnsOf,
  WILDCARD,
  withExtension,
} from './sample.js';

function idsOf(corpus: Corpus, ref: string): string[] {
  return findProfile(corpus, ref).vectors.map(({ id }) => id);
}

describe('the nine corpus invariants', () => {
  const twin = 'vectors/coins/transfer/overdraw.yaml';
  refuses([
    [
      'an id that a bundle and the library both use',
      all(copy(OWNED, twin), mark(twin, 'id: ')),
      'duplicate-vector-id',
      `id "overdraw" is already that of ${OWNED}`,
    ],
    [
      'a file not named after its id',
      swap(SHARED, 'id: pay', 'id: »send'),
      'file-name',
      'Rename the file to send.yaml',
    ],
    [
      'an owned vector of another profile',
      swap(OWNED, 'profile: coin', 'profile: »gold'),
      'bundle-identity',
      'names gold@1.0, but is in the bundle of coin@1.0',
    ],
    [
      'an owned vector of another version',
      swap(OWNED, '"1.0"', '»"1.1"'),
      'bundle-identity',
      'profile_version: "1.0"',
    ],
    [
      'a shared set that nobody declares',
      all(swap(PROFILE, ', coins', ''), mark(SHARED, 'profile: ')),
      'undeclared-set',
      'declares the set "coins"',
    ],
    [
      'a wildcard in another set',
      swap(SHARED, 'profile: coin', 'profile: »"*"'),
      'wildcard-location',
      'must live under vectors/common/',
    ],
    [
      'a negative vector that succeeds',
      all(swap(SHARED, 'positive', 'negative'), mark(SHARED, 'outcome: ')),
      'kind-outcome',
      'a negative vector must expect failure',
    ],
    [
      'a positive vector that may fail',
      swap(SHARED, 'outcome: success', 'outcome: »either'),
      'kind-outcome',
      'a positive vector must expect success',
    ],
    [
      'a failure that requires an event',
      swap(OWNED, 'forbidden: [moved]', '»required: [{ event: moved }]'),
      'failure-events',
      'cannot be required to emit events',
    ],
    [
      'forbidding an undeclared event',
      swap(OWNED, '[moved]', '[»burn]'),
      'unknown-event',
      'event "burn" is not declared. The profile declares moved',
    ],
    [
      'a state assertion without a description',
      all(swap(SHARED, '      description: Alice pays\n', ''), mark(SHARED, '    - ')),
      'missing-key',
      'state_assertions[0] lacks "description"',
    ],
    [
      'a state assertion that names no resource',
      all(
        swap(SHARED, '      resource: { kind: balance, account: alice }\n', ''),
        mark(SHARED, '    - '),
      ),
      'missing-key',
      'lacks "resource"',
    ],
    [
      'a state assertion without a predicate',
      append(SHARED, '    - »{ id: idle, description: Idle, resource: { kind: total_supply } }'),
      'missing-key',
      'lacks "predicate"',
    ],
    [
      'a bundle whose only negative vector is shared',
      all(swap(OWNED, 'negative', 'boundary'), mark(PROFILE, '  ', 'vectors:')),
      'no-negative-vector',
      'coin@1.0 owns no negative vector',
    ],
  ]);
});

describe('where a vector lives', () => {
  const moved = (from: string, to: string) => all(mark(from, 'id: '), move(from, to));
  refuses([
    [
      'a named profile in vectors/common',
      swap(WILDCARD, '"*"', '»coin'),
      'wildcard-location',
      'this vector names coin',
    ],
    [
      'a version that has no bundle',
      swap(SHARED, '"1.0"', '»"2.0"'),
      'unknown-profile',
      'profile "coin@2.0" does not exist',
    ],
    [
      'a wildcard of an unknown format',
      swap(WILDCARD, '"1.0"', '»"2.0"'),
      'unknown-profile',
      'Write "1.0"',
    ],
    [
      'a shared vector at the wrong depth',
      moved(SHARED, 'vectors/coins/pay.yaml'),
      'vector-location',
      'vectors/<set>/<operation>/',
    ],
    [
      'an owned vector at the wrong depth',
      moved(OWNED, `${BUNDLE}/vectors/transfer/more/overdraw.yaml`),
      'vector-location',
      'wrong depth',
    ],
    [
      'a folder that the bundle does not include',
      all(swap(PROFILE, '[transfer]', '[]'), mark(OWNED, 'id: ')),
      'vector-location',
      'does not include the folder "transfer"',
    ],
    [
      'an empty assertions document',
      append('vectors/coins/checks.yaml', 'assertions: »[]'),
      'invalid-value',
      'assertions cannot be empty',
    ],
  ]);
  warnsOf([
    [
      'a wildcard that no profile consumes',
      all(swap(PROFILE, 'common, ', ''), mark(WILDCARD, 'profile: ')),
      'unused-vector',
      'no profile declares',
    ],
    [
      'a wildcard whose method no profile has',
      swap(WILDCARD, 'method: transfer', 'method: »burn'),
      'unused-vector',
      'has the method "burn"',
    ],
    [
      'a file that the bundle does not include',
      append(`${BUNDLE}/extra.yaml`, '»a: 1'),
      'stray-file',
      'does not include',
    ],
    [
      'a file outside any bundle',
      append('profiles/coin/profile.yaml', '»a: 1'),
      'stray-file',
      'no bundle holds',
    ],
    [
      'a set with nothing for the profile',
      all(
        withExtension,
        append('vectors/idle/README.md', ''),
        swap(EXTENSION, 'coins]', 'coins, »idle]'),
      ),
      'unused-set',
      'names gold@1.0',
    ],
    [
      'an assertions document, which never runs',
      append(
        'vectors/coins/checks.yaml',
        '»assertions: [{ id: a, category: state, description: A, predicate: { kind: unchanged, target: { kind: sum, over: balances } } }]',
      ),
      'standalone-assertions',
      'no run evaluates it',
    ],
  ]);
  accepts([
    ['the sample', all()],
    ['the set common without a folder', remove(WILDCARD)],
    [
      'other folders and other files',
      all(append('docs/a.yaml', '{'), append('vectors/README.md', '{')),
    ],
  ]);

  test('a profile takes its vectors from all three locations, in order of id', () => {
    const corpus = load(move(SHARED, 'vectors/coins/transfer/pay.yml'));
    expect(idsOf(corpus, 'coin')).toEqual(['overdraw', 'pay', 'unsigned']);
    expect(corpus.vectorCount).toBe(3);
    expect(corpus.locateVector('pay')).toMatchObject({ line: 1, column: 5, sourceLine: 'id: pay' });
    expect(corpus.locateVector('constructor')).toBeUndefined();
  });

  test('a wildcard whose method the profile lacks stays among its vectors', () => {
    const corpus = load(swap(WILDCARD, 'method: transfer', 'method: burn'));
    expect(idsOf(corpus, 'coin')).toContain('unsigned');
  });

  test("an extension takes its parent's vectors, owned and shared, whatever sets it declares", () => {
    const inherited = ['overdraw', 'overspend', 'pay', 'unsigned'];
    expect(idsOf(load(withExtension), 'gold')).toEqual(inherited);
    expect(idsOf(load(withExtension, swap(EXTENSION, ', coins', '')), 'gold')).toEqual(inherited);
  });
});

describe("a config's folders", () => {
  const mine = 'mine/deep/er/tip.yaml';
  const withTeamVector = all(
    append(CONFIG, 'vectors: mine\n'),
    copy(SHARED, mine),
    swap(mine, 'id: pay', 'id: tip'),
  );

  test('add vectors at any depth to the named profile and its extensions, and to the digest', () => {
    const corpus = load(withExtension, withTeamVector);
    expect(headlines(corpus, 'error')).toEqual([]);
    expect(idsOf(corpus, 'coin')).toContain('tip');
    expect(idsOf(corpus, 'gold')).toContain('tip');
    expect(corpus.digest).not.toBe(load(withExtension).digest);
  });

  test('add a wildcard to profiles that declare common, or extend one that does', () => {
    const corpus = load(
      withExtension,
      withTeamVector,
      swap(mine, 'coin', '"*"'),
      swap(EXTENSION, 'common, ', ''),
    );
    expect(idsOf(corpus, 'coin')).toContain('tip');
    expect(idsOf(corpus, 'gold')).toContain('tip');
  });

  test('add bundles', () => {
    const corpus = load(
      withExtension,
      append(CONFIG, 'profiles: [gold]'),
      move(EXTENSION, 'gold/profile.yaml'),
      move(
        'profiles/gold/1.0/vectors/transfer/overspend.yaml',
        'gold/vectors/transfer/overspend.yaml',
      ),
    );
    expect(headlines(corpus, 'error')).toEqual([]);
    expect(idsOf(corpus, 'gold')).toEqual(['overdraw', 'overspend', 'pay', 'unsigned']);
  });

  test('count a file once, however it is reached', () => {
    expect(load(append(CONFIG, 'vectors: [., vectors]')).digest).toBe(load().digest);
  });

  refuses([
    [
      'a folder that does not exist',
      append(CONFIG, 'vectors: [»nowhere]'),
      'missing-folder',
      '"nowhere" is not a folder',
    ],
    [
      "a mistake in a team's vector",
      all(withTeamVector, swap(mine, 'ref: bob', 'ref: »eve')),
      'undeclared-actor',
      '"eve"',
    ],
  ]);
});

describe('coverage', () => {
  const success = swap(SHARED, '  events: { required: [{ event: moved }] }\n', '');
  const unexpected = swap(BEHAVIOR, '[moved]', '[]');
  warnsOf([
    [
      'a missing kind',
      all(swap(SHARED, 'positive', 'state'), mark(PROFILE, '  ', 'vectors:')),
      'missing-kind',
      'coin@1.0 has no positive vector',
    ],
    [
      'a failure whose category no vector has',
      all(remove(WILDCARD), mark(FAILURES, 'id: ', 'no-sig')),
      'unexercised-failure',
      '"no-signature"',
    ],
    [
      'a failure that no vector names',
      all(swap(OWNED, 'too-poor', 'no-signature'), mark(FAILURES, 'id: ')),
      'unexercised-failure',
      '"too-poor"',
    ],
    [
      'a failure whose only vector is excluded',
      all(
        append(PROFILE, 'excludes: [{ vector: unsigned, reason: Why }]'),
        mark(FAILURES, 'id: ', 'no-sig'),
      ),
      'unexercised-failure',
      '"no-signature"',
    ],
    [
      'an event that nothing expects',
      all(success, unexpected, mark(EVENTS, 'id: ')),
      'unexercised-event',
      '"moved"',
    ],
  ]);

  test('a method without a vector is pointed at', () => {
    expect(headlines(load(), 'warning')).toContain(
      `${METHODS}:12:9: warning: no vector of coin@1.0 exercises the method "balance" [unexercised-method]`,
    );
  });

  test.each([
    ['a vector', unexpected],
    ['a behavior', success],
  ])('an event is exercised through %s alone', (_, edit) => {
    expect(headlines(load(edit), 'warning').join()).not.toContain('unexercised-event');
  });

  test('an example bundle need not have every kind', () => {
    const owned = Object.keys(SAMPLE).filter((file) => file.startsWith(BUNDLE));
    const corpus = load(
      ...owned.map((file) => move(file, file.replace(BUNDLE, 'profiles/examples/coin'))),
    );
    expect(corpus.diagnostics.map(({ rule }) => rule)).toEqual(['unexercised-method']);
  });
});
