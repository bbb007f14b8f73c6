import { join } from 'node:path';

import { findProfile, InvalidDocuments, loadCorpus, requireValid } from '../../src/corpus/index.js';
import { ProfileError } from '../../src/model/errors.js';
import {
  all,
  append,
  AUTHORIZATION,
  BEHAVIOR,
  copy,
  EVENTS,
  EXTENSION,
  FAILURES,
  INVARIANTS,
  load,
  mark,
  METHODS,
  OWNED,
  PROFILE,
  refuses,
  remove,
  SHARED,
  swap,
  warnsOf,
  withExtension,
  write,
} from './sample.js';

describe('profile.yaml', () => {
  refuses([
    [
      'an unquoted version',
      swap(PROFILE, ' version: "1.0"', ' version: »1.0'),
      'unquoted-value',
      'Write it in quotes: "1.0"',
    ],
    [
      'an unquoted format version',
      swap(PROFILE, '"1.0"', '»1.0'),
      'unquoted-value',
      'Write it in quotes: "1.0"',
    ],
    [
      'a missing document',
      all(remove(EVENTS), mark(PROFILE, 'events: ')),
      'missing-file',
      'no file "events.yaml"',
    ],
    [
      'a profile without methods',
      all(swap(PROFILE, '  methods: methods.yaml\n', ''), mark(PROFILE, '\n', 'includes')),
      'missing-key',
      'lacks "methods"',
    ],
    [
      'a missing folder',
      swap(PROFILE, '[transfer]', '[transfer, »burn]'),
      'missing-folder',
      'no folder vectors/burn/',
    ],
    [
      'a missing set',
      swap(PROFILE, 'coins]', 'coins, »notes]'),
      'missing-folder',
      'no folder vectors/notes/',
    ],
    [
      'a deprecation without a successor',
      swap(PROFILE, 'draft', '»deprecated'),
      'deprecation',
      'Add "superseded_by"',
    ],
    [
      'a successor without a deprecation',
      swap(PROFILE, 'draft', '»draft, superseded_by: coin@2.0'),
      'deprecation',
      'Write deprecated',
    ],
    [
      'excluding an unknown vector',
      append(PROFILE, 'excludes: [{ vector: »unsined, reason: Why }]'),
      'unknown-vector',
      'Did you mean "unsigned"?',
    ],
    [
      'extending an unknown profile',
      all(withExtension, swap(EXTENSION, 'coin@1.0', '»coin@2.0')),
      'unknown-profile',
      'The corpus has coin@1.0 and gold@1.0',
    ],
    [
      'extending itself',
      append(PROFILE, 'extends: »coin@1.0'),
      'extends-cycle',
      'coin@1.0 -> coin@1.0',
    ],
    [
      'a profile declared twice',
      all(withExtension, swap(EXTENSION, 'id: gold', 'id: »coin')),
      'duplicate-profile',
      `already declared in ${PROFILE}`,
    ],
  ]);
  warnsOf([
    [
      'a folder named unlike its profile',
      all(
        withExtension,
        swap(EXTENSION, ' version: "1.0"', ' version: »"1.1"'),
        swap('profiles/gold/1.0/vectors/transfer/overspend.yaml', '"1.0"', '"1.1"'),
      ),
      'bundle-folder',
      'its folder is "1.0"',
    ],
  ]);

  test('both profiles of a circle are told so', () => {
    const { diagnostics } = load(withExtension, append(PROFILE, 'extends: gold@1.0'));
    expect(diagnostics.map(({ rule }) => rule)).toEqual(['extends-cycle', 'extends-cycle']);
  });

  test('an extension inherits entries, and replaces those with its ids', () => {
    const own = 'profiles/gold/1.0/behavior.yaml';
    const corpus = load(
      withExtension,
      swap(EXTENSION, '{ vectors', '{ behavior: behavior.yaml, vectors'),
      copy(BEHAVIOR, own),
      swap(own, 'Debits the sender', 'Finer'),
    );
    const gold = findProfile(corpus, 'gold');
    expect(gold.methods).toEqual(findProfile(corpus, 'coin').methods);
    expect(gold.behaviors.map(({ summary }) => summary)).toEqual(['Finer']);
  });
});

describe('methods', () => {
  const method = (text: string) =>
    append(
      METHODS,
      `  - { ${text}, summary: More, returns: { type: { kind: prim, name: void } }, mutability: mutating }`,
    );
  const by = '{ name: by, type: { kind: prim, name: address } }';
  refuses([
    [
      'a name used twice',
      method('id: send, name: »transfer, requirement: optional, args: []'),
      'duplicate-entry',
      'already has the name',
    ],
    [
      'an argument declared twice',
      method(`id: m, name: m, requirement: optional, args: [${by}, ${by.replace('by', '»by')}]`),
      'duplicate-entry',
      'argument "by"',
    ],
    [
      'a width on an integer',
      swap(METHODS, 'i128', 'i128, width: »4'),
      'type-width',
      'i128 has no width',
    ],
    [
      'bytes_n without a width',
      method(
        'id: m, name: m, requirement: optional, args: [{ name: a, type: { kind: option, some: { kind: prim, name: »bytes_n } } }]',
      ),
      'type-width',
      'needs a length',
    ],
    [
      'an invoked readonly method',
      append(METHODS, '    invocation: »invoke'),
      'readonly-invocation',
      'read_only or simulate',
    ],
    [
      'a forbidden method with arguments',
      method(`id: m, name: m, requirement: forbidden, »args: [${by}]`),
      'forbidden-method',
      'cannot have args',
    ],
    [
      'a mint with one argument',
      method(`id: m, name: m, requirement: optional, found_by_setup: mint, »args: [${by}]`),
      'setup-arity',
      '(by, holder, amount)',
    ],
    [
      'an unknown rule',
      append(METHODS, '    authorization: [»open]'),
      'unknown-authorization-rule',
      '"open"',
    ],
    [
      'an unknown behavior',
      append(METHODS, '    behaviors: [»reads]'),
      'unknown-behavior',
      '"reads"',
    ],
  ]);
});

describe('authorization rules', () => {
  refuses([
    ['an unknown method', swap(AUTHORIZATION, '[transfer]', '[»burn]'), 'unknown-method', '"burn"'],
    [
      'an unknown failure',
      swap(AUTHORIZATION, 'no-signature', '»denied'),
      'unknown-failure',
      '"denied"',
    ],
    [
      'an actor that is no argument',
      swap(AUTHORIZATION, 'argument: from', 'argument: »owner'),
      'unknown-argument',
      '"owner"',
    ],
    [
      'an actor that is no address',
      swap(AUTHORIZATION, 'argument: from', 'argument: »amount'),
      'type-mismatch',
      'cannot sign',
    ],
    [
      'covering an unknown argument',
      swap(AUTHORIZATION, '[amount]', '[»memo]'),
      'unknown-argument',
      '"memo"',
    ],
    [
      'exact coverage of nothing',
      swap(AUTHORIZATION, '[amount]', '»[]'),
      'authorization-coverage',
      'at least one argument',
    ],
    [
      'coverage by the invoker',
      all(
        swap(AUTHORIZATION, 'argument, argument: from', 'invoker'),
        mark(AUTHORIZATION, 'arguments: '),
      ),
      'authorization-coverage',
      'covers no arguments',
    ],
    [
      'a replay of no signature',
      all(
        swap(AUTHORIZATION, 'argument, argument: from', 'none'),
        swap(AUTHORIZATION, 'exact, arguments: [amount]', 'at_most, arguments: []'),
        mark(AUTHORIZATION, 'replay_sensitive: '),
      ),
      'authorization-replay',
      'no signature to replay',
    ],
  ]);
});

describe('events', () => {
  const forbidden = swap(EVENTS, 'required', 'forbidden');
  refuses([
    [
      'a topic out of order',
      swap(EVENTS, 'index: 0', 'index: »1'),
      'topic-index',
      'must have index 0',
    ],
    [
      'a map without fields',
      all(swap(EVENTS, 'scalar', 'map'), swap(EVENTS, 'fields: ', 'fields: »[] # ')),
      'event-data',
      'at least one field',
    ],
    [
      'a scalar of two fields',
      swap(
        EVENTS,
        'fields: [',
        'fields: »[{ name: memo, type: { kind: prim, name: val }, binding: { kind: unconstrained } }, ',
      ),
      'event-data',
      'there are 2 fields',
    ],
    ['a min above the max', swap(EVENTS, 'min: 1', 'min: »2'), 'event-cardinality', 'above max'],
    [
      'a forbidden event that occurs',
      all(forbidden, swap(EVENTS, 'on_success', 'on_failure'), mark(EVENTS, 'max: ')),
      'forbidden-event',
      'min and max to 0',
    ],
    [
      'a forbidden event on success',
      all(
        forbidden,
        swap(EVENTS, 'min: 1, max: 1', 'min: 0, max: 0'),
        mark(EVENTS, 'occurrence: '),
      ),
      'forbidden-event',
      'Write on_failure',
    ],
    [
      'preceding an unknown event',
      append(EVENTS, '    ordering: [{ before: »burn, strict: true }]'),
      'unknown-event',
      '"burn"',
    ],
    [
      'preceding itself',
      append(EVENTS, '    ordering: [{ before: »moved, strict: true }]'),
      'event-ordering',
      'precede itself',
    ],
    [
      'an unknown correlation',
      append(EVENTS, '    correlations: [»rich]'),
      'unknown-invariant',
      '"rich"',
    ],
    [
      'a binding to an unknown input',
      swap(EVENTS, 'input, name: amount', 'input, name: »fee'),
      'unknown-argument',
      'transfer has no argument "fee"',
    ],
    [
      'a mistyped binding',
      swap(EVENTS, '{ kind: input, name: amount }', '»{ kind: input, name: from }'),
      'type-mismatch',
      'must be i128, but is address',
    ],
  ]);
});

describe('behaviors and invariants', () => {
  const failing = swap(BEHAVIOR, 'kind: success', 'kind: failure');
  refuses([
    [
      'an id used twice',
      append(BEHAVIOR, '  - { id: »debits, method: transfer, summary: Again, kind: success }'),
      'duplicate-id',
      '"debits" appears twice',
    ],
    [
      'an unknown method',
      swap(BEHAVIOR, 'method: transfer', 'method: »burn'),
      'unknown-method',
      '"burn"',
    ],
    [
      'an unknown event, once for two profiles',
      all(withExtension, swap(BEHAVIOR, '[moved]', '[»burn]')),
      'unknown-event',
      '"burn"',
    ],
    [
      'a success that expects a failure',
      append(BEHAVIOR, '    »expect_failures: [too-poor]'),
      'behavior-kind',
      'cannot have expect_failures',
    ],
    [
      'a failure that expects an event',
      all(
        failing,
        append(BEHAVIOR, '    expect_failures: [too-poor]'),
        mark(BEHAVIOR, '    ', 'expect_events'),
      ),
      'behavior-kind',
      'cannot have expect_events',
    ],
    [
      'a failure that expects no failure',
      all(failing, swap(BEHAVIOR, '[moved]', '[]'), mark(BEHAVIOR, 'kind: ')),
      'behavior-kind',
      'which failure',
    ],
    [
      'an event both expected and forbidden',
      append(BEHAVIOR, '    forbid_events: [»moved]'),
      'contradictory-events',
      '"moved"',
    ],
    [
      'a change in a precondition',
      swap(BEHAVIOR, '[]', '[{ kind: »unchanged, target: { kind: sum, over: balances } }]'),
      'change-before-call',
      'postconditions',
    ],
    [
      'a change in may_refuse',
      append(
        BEHAVIOR,
        '    may_refuse: { kind: »unchanged, target: { kind: sum, over: balances } }',
      ),
      'change-before-call',
      'judged before it',
    ],
    [
      'a delta of no size or direction',
      all(swap(BEHAVIOR, '        amount:', '#'), mark(BEHAVIOR, '- kind: ')),
      'delta-form',
      'neither "amount" nor "direction"',
    ],
    [
      'a delta of both',
      swap(BEHAVIOR, 'delta\n', 'delta\n        direction: »decrease\n'),
      'delta-form',
      'both "amount" and "direction"',
    ],
    [
      'a member outside bounds',
      all(
        swap(INVARIANTS, 'bounds\n    resource: balances', 'predicate'),
        mark(INVARIANTS, 'left: { kind: '),
      ),
      'misplaced-member',
      'only in a "bounds" invariant',
    ],
    ['an unknown method in scope', swap(INVARIANTS, '"*"', '»burn'), 'unknown-method', '"burn"'],
    [
      'an input that a method in scope lacks',
      swap(INVARIANTS, 'literal, value: "0"', 'input, name: »amount'),
      'unknown-argument',
      'balance has no argument "amount"',
    ],
    [
      'an exception that is no read-only method',
      append(
        INVARIANTS,
        '  - { id: frame, summary: Frame, scope: { methods: [transfer], outcomes: [success] }, kind: frame, resource: balances, except: [{ kind: read, method: »held, args: [] }] }',
      ),
      'unknown-method',
      '"held"',
    ],
  ]);
});

describe('failures', () => {
  const codes = (text: string) => swap(FAILURES, '{ policy: any }', text);
  refuses([
    [
      'an unknown method',
      swap(FAILURES, '[transfer]', '[transfer, »burn]'),
      'unknown-method',
      '"burn"',
    ],
    [
      'a method listed twice',
      swap(FAILURES, '[transfer]', '[transfer, »transfer]'),
      'duplicate-entry',
      'appears twice',
    ],
    [
      'codes under any',
      codes('{ policy: any, allowed: »[1] }'),
      'error-code-policy',
      'would be ignored',
    ],
    [
      'an empty allow list',
      codes('»{ policy: allow_list }'),
      'error-code-policy',
      'at least one code',
    ],
    [
      'two exact codes',
      codes('{ policy: exact, allowed: »[1, 2] }'),
      'error-code-policy',
      'but has 2',
    ],
  ]);
});

describe('finding a profile', () => {
  const second = all(
    withExtension,
    swap(EXTENSION, 'gold, version: "1.0"', 'coin, version: "2.0"'),
  );

  test('the only profile needs no name', () => {
    expect(findProfile(load()).identity.id).toBe('coin');
  });

  test('sep-41@1.0 is the default among several', () => {
    expect(findProfile(load(withExtension, swap(EXTENSION, 'gold', 'sep-41'))).identity.id).toBe(
      'sep-41',
    );
  });

  test('an unclear or unknown name lists what exists', () => {
    const corpus = load(second);
    expect(findProfile(corpus, 'coin@2.0').identity.version).toBe('2.0');
    for (const ref of [undefined, 'coin', 'silver']) {
      expect(() => findProfile(corpus, ref)).toThrow(ProfileError);
      expect(() => findProfile(corpus, ref)).toThrow('coin@1.0 and coin@2.0');
    }
  });
});

describe('a corpus as a whole', () => {
  test('must exist and hold a profile', () => {
    const root = write({ 'README.md': '' });
    expect(() => loadCorpus({ root })).toThrow('holds no profile');
    expect(() => loadCorpus({ root: join(root, 'absent') })).toThrow(ProfileError);
  });

  test('is refused for errors, not for warnings', () => {
    expect(() => requireValid(load())).not.toThrow();
    expect(() => requireValid(load(remove(METHODS)))).toThrow(InvalidDocuments);
  });

  test('has every mistake reported in one pass', () => {
    const corpus = load(
      append(EVENTS, '{'),
      swap(BEHAVIOR, 'name: from', 'name: owner'),
      swap(OWNED, 'negative', 'negativ'),
      swap(SHARED, 'ref: bob', 'ref: eve'),
      swap(SHARED, '"750"', '750'),
    );
    expect(corpus.diagnostics.map(({ rule }) => rule)).toEqual([
      'unknown-argument',
      'yaml-syntax',
      'invalid-value',
      'undeclared-actor',
      'unquoted-value',
    ]);
  });
});
