import { findProfile, formatDiagnostic } from '../../src/corpus/index.js';
import { printRule } from '../../src/expr/print.js';
import {
  accepts,
  all,
  append,
  BEHAVIOR,
  CONFIG,
  headlines,
  INVARIANTS,
  load,
  PROFILE,
  refuses,
  SAMPLE,
  SHARED,
  swap,
} from './sample.js';

const rule = (lines: string) =>
  append(BEHAVIOR, `  - id: extra\n    method: transfer\n    summary: More\n    ${lines}\n`);
const checks = (text: string) => append(CONFIG, `checks:\n  - ${text}\n`);

refuses([
  ['a misspelt argument', rule('when: 0 < »amuont'), 'unknown-name', 'Did you mean "amount"?'],
  [
    'a misspelt getter',
    rule('then: amount <= »balanse(from)'),
    'unknown-method',
    'Did you mean "balance"?',
  ],
  ['a getter that is not called', rule('then: »balance > 0'), 'unknown-name', 'Call it'],
  [
    'too many arguments',
    rule('then: 0 < »balance(from, to)'),
    'read-arity',
    'balance(id: address)',
  ],
  [
    'an argument of another type',
    rule('then: balance(»amount) > 0'),
    'type-mismatch',
    'must be address, but is i128',
  ],
  [
    'an address compared with an amount',
    rule('when: amount == »to'),
    'type-mismatch',
    'must be i128',
  ],
  [
    'an amount for a condition',
    rule('when: from != to && »amount'),
    'type-mismatch',
    'must be bool',
  ],
  ['a sum of addresses', rule('then: sum(»actors) > 0'), 'type-mismatch', 'item => …'],
  [
    'a quantifier over an amount',
    rule('then: all(»amount, x => true)'),
    'type-mismatch',
    'must be a list',
  ],
  [
    'a variable outside its quantifier',
    rule('then: all(actors, who => true) && »who == to'),
    'unknown-name',
    '"who"',
  ],
  [
    'a change in a precondition',
    rule('when: amount == »delta(balance(to))'),
    'change-before-call',
    '"then"',
  ],
  ['the result in a precondition', rule('when: »result == null'), 'change-before-call', '"result"'],
  [
    'a mistake in quotes',
    rule(`then: '"a" != "it''s" && »nobody == to'`),
    'unknown-name',
    '"nobody"',
  ],
  [
    'a mistake on a later line',
    rule('then: >-\n      amount > 0 &&\n      »nobody == to'),
    'unknown-name',
    '"nobody"',
  ],
  [
    'a rule that YAML split at a comma',
    rule('when: [min(amoun»t, 1) > 0]'),
    'rule-syntax',
    'YAML splits a [list] at each comma',
  ],
  [
    'a rule that YAML split at a colon',
    rule('then:\n      - »amount == (from == to ? 0 : 1)'),
    'unquoted-rule',
    'Put it in quotes',
  ],
  ['a negation that YAML drops', rule('when: ! »(from == to)'), 'yaml-syntax', 'not(…)'],
  [
    'both names for the preconditions',
    rule('when: amount > 0\n    »preconditions: []'),
    'two-spellings',
    'Keep one',
  ],
  [
    'a name that no actor has',
    swap(SHARED, '{ kind: actor, ref: bob }', '»bop'),
    'unknown-name',
    'Did you mean "bob"?',
  ],
  [
    'a list for an amount',
    swap(SHARED, '{ kind: literal, value: "250" }', '»[1, 2]'),
    'type-mismatch',
    'a list of 2',
  ],
  [
    'a contract that is no address',
    append(PROFILE, 'contracts: { asset: »balance($self) }\n'),
    'type-mismatch',
    'must be address',
  ],
  [
    'a misspelt getter of another contract',
    all(append(PROFILE, 'contracts: { asset: $self }\n'), rule('then: 0 < »asset.balanse(from)')),
    'unknown-method',
    'Did you mean "balance"?',
  ],
  ['a check that demands nothing', checks('»{ function: pay }'), 'check-form', 'demands nothing'],
  ['a check about nothing', checks('»{ then: a > 0 }'), 'check-form', 'names no "function"'],
  [
    'an invariant of one function',
    checks('{ »function: pay, always: a > 0 }'),
    'check-form',
    'every call',
  ],
  [
    'a signer of a refused call',
    checks('{ function: pay, expect: refused, »signer: a }'),
    'check-form',
    'must be refused',
  ],
  [
    'a check with the id of a rule',
    checks('{ id: »debits, always: a() > 0 }'),
    'duplicate-id',
    '"debits"',
  ],
  [
    'an "after" that is no call',
    checks('{ function: pay, after: »pause, expect: refused }'),
    'type-mismatch',
    'name(arguments)',
  ],
]);

accepts([
  [
    'inputs as text',
    all(
      swap(SHARED, '{ kind: actor, ref: bob }', 'muxed(bob, 7)'),
      swap(SHARED, '{ kind: literal, value: "250" }', '250'),
    ),
  ],
  ['text within a tree', rule("then: [{ kind: not, predicate: 'from == to' }]")],
  [
    'the member of a set in text',
    swap(INVARIANTS, /predicate: .*/.exec(SAMPLE[INVARIANTS])[0], 'predicate: member >= 0'),
  ],
]);

test('the caret underlines the part that is wrong', () => {
  const corpus = load(rule('then: amount <= balanse(from) + 1'));
  expect(
    formatDiagnostic(corpus.diagnostics.find(({ severity }) => severity === 'error'))
      .split('\n')
      .slice(2),
  ).toEqual([
    '15 |     then: amount <= balanse(from) + 1',
    '   |                     ^~~~~~~~~~~~~',
  ]);
});

test('a tree is the same rule as its text', () => {
  const [debits] = findProfile(load()).behaviors;
  expect(debits.postconditions.map((condition) => printRule(condition))).toEqual([
    'delta(balance(from)) == -amount',
  ]);
});

describe("a team's bundle", () => {
  const withBundle = (then: string) =>
    load(
      append(CONFIG, 'profiles: [ours]\n'),
      append(
        'ours/profile.yaml',
        `estamora_spec_version: "1.0"
profile: { id: ours, version: "1.0", title: Ours, status: draft, summary: Ours }
extends: coin@1.0
includes: { behavior: behavior.yaml, vectors: [transfer] }
`,
      ),
      append(
        'ours/behavior.yaml',
        `behaviors:\n  - { id: debits, method: transfer, summary: Ours, then: '${then}', expect_events: [moved] }\n`,
      ),
      append(
        'ours/vectors/transfer/ours.yaml',
        SAMPLE['profiles/coin/1.0/vectors/transfer/overdraw.yaml']
          .replace('overdraw', 'ours')
          .replace('coin', 'ours'),
      ),
    );
  const concessionsWith = (then: string) =>
    findProfile(withBundle(then), 'ours').concessions.map(({ rule: id }) => id);

  test('takes nothing away by spelling a rule otherwise', () => {
    expect(concessionsWith('delta(balance(from)) == -amount')).toEqual([]);
    expect(concessionsWith('delta(balance(from)) <= -amount')).toEqual(['debits']);
  });

  test('gives no warning about the files that it extends', () => {
    const ofParent = (corpus) =>
      headlines(corpus, 'warning').filter((line) => line.startsWith('profiles/'));
    expect(ofParent(withBundle('amount > 0'))).toEqual(ofParent(load()));
  });
});
