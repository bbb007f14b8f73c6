import {
  accepts,
  all,
  append,
  FAILURES,
  mark,
  METHODS,
  OWNED,
  PROFILE,
  refuses,
  SHARED,
  swap,
  warnsOf,
  WILDCARD,
  withExtension,
} from './sample.js';
import type { Case, Edit } from './sample.js';

const AMOUNT = '{ kind: literal, value: "250" }';
const amount = (text: string) => swap(SHARED, AMOUNT, text);
const plan = (text: string) => swap(SHARED, 'actors: [alice], expected: accepted', text);
const given = (text: string) => append(SHARED, `given: [${text}]`);
const inputs = `from: { kind: actor, ref: alice }, to: { kind: actor, ref: bob }, amount: ${AMOUNT}`;
const asserts = (predicate: string) =>
  append(
    SHARED,
    `assertions: [{ id: extra, category: state, description: More, predicate: ${predicate} }]`,
  );

describe('actors', () => {
  const undeclared = (where: string, edit: Edit): Case => [
    `an undeclared actor in ${where}`,
    edit,
    'undeclared-actor',
    'is not declared. The fixture declares alice, bob and vault',
  ];
  refuses([
    undeclared('an input', swap(SHARED, 'ref: bob', 'ref: »carol')),
    undeclared('balances', swap(SHARED, 'bob: "500"', '»constructor: "500"')),
    undeclared('the authorization map', swap(SHARED, 'alice: true', '»__proto__: true')),
    undeclared(
      'an allowance',
      swap(SHARED, 'allowances: []', 'allowances: [{ from: alice, spender: »carol, amount: "1" }]'),
    ),
    undeclared('the signers', plan('actors: [»carol], expected: accepted')),
    undeclared(
      'substituted_for',
      plan('actors: [bob], expected: accepted, substituted_for: [»carol]'),
    ),
    undeclared(
      'a given call',
      given(`{ call: transfer, inputs: { ${inputs} }, signers: [»carol] }`),
    ),
    undeclared('a balance resource', swap(SHARED, 'account: alice', 'account: »carol')),
    undeclared(
      'an allowance resource',
      swap(SHARED, 'balance, account: alice', 'allowance, from: »carol, spender: bob'),
    ),
    undeclared('a read', swap(SHARED, 'ref: alice }]', 'ref: »carol }]')),
    undeclared(
      'an expiry',
      asserts(
        '{ kind: not, predicate: { kind: unchanged, target: { kind: allowance_expiry, from: { kind: actor, ref: bob }, spender: { kind: actor, ref: »carol } } } }',
      ),
    ),
    [
      'an actor declared twice',
      swap(SHARED, 'name: vault', 'name: »bob'),
      'duplicate-entry',
      'actor "bob" appears twice',
    ],
  ]);
});

describe('the fixture', () => {
  const allowance = '{ from: alice, spender: bob, amount: "1" }';
  refuses([
    [
      'a negative balance',
      swap(SHARED, '"500"', '»"-5"'),
      'negative-amount',
      'a balance cannot start negative',
    ],
    [
      'an allowance beyond i128',
      swap(
        SHARED,
        'allowances: []',
        `allowances: [{ from: alice, spender: bob, amount: »"${2n ** 127n}" }]`,
      ),
      'out-of-range',
      'an allowance is i128',
    ],
    [
      'two allowances of one pair',
      swap(SHARED, 'allowances: []', `allowances: [${allowance}, »${allowance}]`),
      'duplicate-entry',
      'alice to bob',
    ],
    [
      'a supply below the balances',
      swap(SHARED, '"1500"', '»"1499"'),
      'supply-below-balances',
      'add up to 1500',
    ],
    [
      'an unquoted balance',
      swap(SHARED, '"500"', '»500'),
      'unquoted-value',
      'Write it in quotes: "500"',
    ],
    [
      'a decimal balance',
      swap(SHARED, '"500"', '»"5.5"'),
      'invalid-value',
      'plain digits in quotes',
    ],
    [
      'a clock that goes back',
      given('{ advance_to: 2000 }, { advance_to: »1500 }'),
      'clock-backwards',
      'at ledger 2000 already',
    ],
  ]);
});

describe('inputs', () => {
  const typed = (type: string, literal: string) =>
    all(
      swap(METHODS, '    returns:', `      - { name: memo, type: ${type} }\n    returns:`),
      ...[OWNED, WILDCARD].map((file) =>
        swap(file, 'inputs:\n', 'inputs:\n  memo: { kind: read, method: memo, args: [] }\n'),
      ),
      append(
        METHODS,
        `  - { id: memo, name: memo, requirement: optional, summary: A memo, args: [], returns: { type: ${type} }, mutability: readonly }`,
      ),
      swap(SHARED, 'inputs:\n', `inputs:\n  memo: { kind: literal, value: ${literal} }\n`),
    );
  const prim = (name: string) => `{ kind: prim, name: ${name} }`;
  refuses([
    [
      'an unknown method',
      swap(SHARED, 'method: transfer', 'method: »tranfser'),
      'unknown-method',
      'Did you mean "transfer"?',
    ],
    [
      'an unknown required method',
      append(SHARED, 'requires: [»mint]'),
      'unknown-method',
      '"mint" is not declared',
    ],
    [
      'a missing input',
      all(swap(SHARED, `  amount: ${AMOUNT}\n`, ''), mark(SHARED, '\n', 'inputs')),
      'missing-input',
      'lack "amount". The method is transfer(from: address, to: muxed_address, amount: i128)',
    ],
    [
      'a misspelt input, once',
      swap(SHARED, '  amount:', '  »amuont:'),
      'unknown-argument',
      'It takes from, to and amount',
    ],
    [
      'an input named like a built-in',
      swap(SHARED, 'inputs:\n', `inputs:\n  »toString: ${AMOUNT}\n`),
      'unknown-argument',
      'no argument "toString"',
    ],
    [
      'an actor for an integer',
      amount('»{ kind: actor, ref: bob }'),
      'type-mismatch',
      'argument "amount" of transfer must be i128, but is an actor',
    ],
    [
      'a name for an address',
      swap(SHARED, 'kind: actor, ref: bob', 'kind: literal, value: »bob'),
      'type-mismatch',
      '{ kind: actor, ref: NAME }',
    ],
    [
      'an unquoted amount',
      amount('{ kind: literal, value: »250 }'),
      'unquoted-value',
      'Write it in quotes: "250"',
    ],
    ['a fraction', amount('{ kind: literal, value: »2.5 }'), 'fractional-number', 'not an integer'],
    [
      'an amount beyond i128',
      amount(`{ kind: literal, value: »"${2n ** 127n}" }`),
      'out-of-range',
      'cannot hold',
    ],
    [
      'a computed amount beyond i128',
      amount(`»{ kind: negation, of: { kind: literal, value: "${-(2n ** 127n)}" } }`),
      'out-of-range',
      'cannot hold',
    ],
    [
      'a division by zero',
      amount(`{ kind: arithmetic, op: /, operands: [${AMOUNT}, »{ kind: literal, value: "0" }] }`),
      'division-by-zero',
      'divides by zero',
    ],
    [
      'an input that names an input',
      amount('{ kind: »input, name: amount }'),
      'input-form',
      'an input cannot be "input"',
    ],
    [
      'a muxed plain address',
      swap(SHARED, 'ref: alice', 'ref: alice, muxed_id: »"7"'),
      'muxed-id',
      'is a plain address',
    ],
    [
      'a muxed contract',
      swap(SHARED, 'ref: bob', 'ref: vault, muxed_id: »"7"'),
      'muxed-id',
      'only an account',
    ],
    [
      'a muxed id beyond u64',
      swap(SHARED, 'ref: bob', `ref: bob, muxed_id: »"${2n ** 64n}"`),
      'out-of-range',
      'a muxed_id is u64',
    ],
    [
      'a mistyped given input',
      given(`{ call: transfer, inputs: { ${inputs.replace('"250"', '»true')} } }`),
      'type-mismatch',
      'but is true',
    ],
    [
      'a given call without its inputs',
      given('{ call: transfer, »inputs: {} }'),
      'missing-input',
      '"from", "to" and "amount"',
    ],
    [
      'a given call of an unknown method',
      given('{ call: »mint, inputs: {} }'),
      'unknown-method',
      '"mint"',
    ],
    [
      'a mistyped signed input',
      plan(
        'actors: [alice], expected: accepted, signed_inputs: { amount: »{ kind: actor, ref: bob } }',
      ),
      'type-mismatch',
      'must be i128',
    ],
    ['a symbol with a space', typed(prim('symbol'), '»a b'), 'type-mismatch', 'up to 32 letters'],
    ['a quoted bool', typed(prim('bool'), '»"true"'), 'type-mismatch', 'without quotes'],
    [
      'bytes of the wrong length',
      typed(prim('bytes_n, width: 2'), '»ab'),
      'type-mismatch',
      '4 hex digits',
    ],
    ['a negative u32', typed(prim('u32'), '»-1'), 'out-of-range', 'from 0 to 4294967295'],
    [
      'a literal vec',
      typed(`{ kind: vec, element: ${prim('u32')} }`, '»1'),
      'type-mismatch',
      'must be vec<u32>',
    ],
  ]);
  accepts([
    ['a muxed account', swap(SHARED, 'ref: bob', 'ref: bob, muxed_id: "7"')],
    ['the largest i128', amount(`{ kind: literal, value: "${2n ** 127n - 1n}" }`)],
    [
      'a computed input',
      amount(
        '{ kind: arithmetic, op: +, operands: [{ kind: ledger_sequence }, { kind: read, method: balance, args: [{ kind: actor, ref: bob }] }] }',
      ),
    ],
    ['an unquoted u32', typed(prim('u32'), '7')],
    ['an empty option', typed(`{ kind: option, some: ${prim('u64')} }`, 'null')],
    [
      'a set-up call with any arguments',
      given('{ setup: { call: pause, args: { kind: delta, by: 1 } } }'),
    ],
  ]);
});

describe('the authorization plan', () => {
  refuses([
    [
      'a signer where none is required',
      plan('actors: »[alice], expected: not_required'),
      'authorization-plan',
      'yet somebody signs',
    ],
    [
      'a rejection that succeeds',
      plan('actors: [], expected: »rejected'),
      'authorization-plan',
      'yet the call must succeed',
    ],
    [
      'a replay without a signer',
      plan('actors: [], expected: accepted, replayed: »true'),
      'authorization-plan',
      'nobody signs',
    ],
    [
      'an actor substituted by themselves',
      plan('actors: [bob], expected: accepted, substituted_for: [»bob]'),
      'authorization-plan',
      'their own signature',
    ],
  ]);
});

describe('expectations', () => {
  const required = (text: string) => swap(SHARED, '{ event: moved }', text);
  refuses([
    [
      'a failure without a name',
      all(swap(OWNED, '  failure: too-poor\n', ''), mark(OWNED, 'outcome: ')),
      'unnamed-failure',
      'does not say which',
    ],
    [
      'a success that names a failure',
      append(SHARED, '  »failure: too-poor'),
      'needless-failure',
      'outcome is success',
    ],
    [
      'a wildcard that names a failure',
      append(WILDCARD, '  failure: »no-signature'),
      'wildcard-failure',
      'Name a failure_category',
    ],
    [
      'an undeclared failure',
      swap(OWNED, 'too-poor', '»broke'),
      'unknown-failure',
      'The profile declares too-poor and no-signature',
    ],
    [
      "another method's failure",
      all(swap(FAILURES, '[transfer]', '[balance]'), mark(OWNED, 'failure: ')),
      'failure-method',
      'not declared for transfer',
    ],
    [
      'a category that the method lacks, once for two profiles',
      all(withExtension, swap(WILDCARD, 'missing_authorization', '»expired')),
      'failure-category',
      'no failure of transfer has the category expired',
    ],
    [
      'a category at odds with the failure',
      append(OWNED, '  failure_category: »missing_authorization'),
      'failure-category',
      'has the category insufficient_balance',
    ],
    [
      'a mistyped result',
      append(SHARED, '  returns: { kind: literal, value: »"1" }'),
      'type-mismatch',
      'the result of transfer must be void',
    ],
    [
      'an undeclared invariant',
      swap(SHARED, '[solvent]', '[»rich]'),
      'unknown-invariant',
      '"rich"',
    ],
    ['an undeclared required event', required('{ event: »burn }'), 'unknown-event', '"burn"'],
    [
      'mistyped event data',
      required('{ event: moved, data: [»{ kind: actor, ref: bob }] }'),
      'type-mismatch',
      'field "amount" must be i128',
    ],
    [
      'too much event data',
      required(`{ event: moved, data: [${AMOUNT}, »${AMOUNT}] }`),
      'event-arity',
      'more data fields than the 1',
    ],
    [
      'an event both required and forbidden',
      swap(SHARED, 'moved }]', 'moved }], forbidden: [»moved]'),
      'contradictory-events',
      'both required and forbidden',
    ],
    [
      'an assertion id used twice',
      all(
        asserts('{ kind: unchanged, target: { kind: sum, over: balances } }'),
        swap(SHARED, 'extra', '»debited'),
      ),
      'duplicate-id',
      '"debited" appears twice',
    ],
    [
      'a read of an unknown method',
      swap(SHARED, 'method: balance', 'method: »supply'),
      'unknown-method',
      'The read-only methods are balance',
    ],
    [
      'a read that changes state',
      swap(SHARED, 'method: balance', 'method: »transfer'),
      'mutating-read',
      'cannot be read',
    ],
    [
      'a read with too few arguments',
      swap(SHARED, 'args: [{ kind: actor, ref: alice }]', 'args: »[]'),
      'read-arity',
      'takes 1 argument, but is given 0',
    ],
    [
      'a mistyped read argument',
      swap(SHARED, '[{ kind: actor, ref: alice }]', '[»{ kind: ledger_sequence }]'),
      'type-mismatch',
      'argument "id" of balance must be address',
    ],
    [
      'a comparison with an unquoted amount',
      swap(SHARED, '"750"', '»750'),
      'unquoted-value',
      '"750"',
    ],
    [
      'an order among addresses',
      asserts(
        `{ kind: any_of, predicates: [{ kind: less_than, left: »{ kind: actor, ref: bob }, right: ${AMOUNT} }] }`,
      ),
      'type-mismatch',
      'must be an integer',
    ],
    [
      'a mistyped member of a set',
      asserts(
        '{ kind: one_of, value: { kind: input, name: amount }, allowed: [{ kind: literal, value: »many }] }',
      ),
      'type-mismatch',
      'but is "many"',
    ],
    [
      'a bound that names no argument',
      asserts(
        `{ kind: in_range, value: ${AMOUNT}, min: ${AMOUNT}, max: { kind: input, name: »cap } }`,
      ),
      'unknown-argument',
      'no argument "cap"',
    ],
  ]);
  warnsOf([
    [
      'a result of a failure',
      append(OWNED, `  »returns: ${AMOUNT}`),
      'needless-return',
      'returns nothing',
    ],
  ]);
  accepts([
    [
      'a wildcard that a profile excludes and could not run',
      all(
        swap(WILDCARD, 'missing_authorization', 'expired'),
        append(PROFILE, 'excludes: [{ vector: unsigned, reason: Why }]'),
      ),
    ],
    [
      'a wildcard that requires a method which the profile lacks',
      append(WILDCARD, 'requires: [mint]\ngiven: [{ call: mint, inputs: {} }]'),
    ],
    [
      'an unchanged read that is its own resource',
      append(
        SHARED,
        '    - { id: still, description: Still, predicate: { kind: unchanged, target: { kind: read, method: balance, args: [{ kind: actor, ref: vault }] } } }',
      ),
    ],
  ]);
});
