import type {
  ArithmeticTree,
  WrittenValue,
  WrittenCondition,
} from '../../src/corpus/documents/expression.js';
import { unknown } from '../../src/model/reading.js';
import { integer, symbol, VOID } from '../../src/model/value.js';
import {
  actor,
  ALICE,
  ALLOWANCE,
  balance,
  BOB,
  check,
  compare,
  FALSE,
  holdings,
  INAPPLICABLE,
  input,
  literal,
  query,
  valueOf,
  STATUS,
  TRUE,
  UNDECIDED,
  type Scene,
} from './scene.js';

const alice = balance(actor('alice'));
const status: WrittenValue = { kind: 'read', method: 'status', args: [] };
const STATUS_QUERY = query(STATUS);
const judged = (predicate: WrittenCondition, scene: Scene = {}) =>
  check('it', {
    ...scene,
    vector: { assertions: [{ id: 'it', category: 'state', description: 'It holds.', predicate }] },
  });
const arithmetic = (op: ArithmeticTree['op'], ...operands: (number | bigint)[]): WrittenValue => ({
  kind: 'arithmetic',
  op,
  operands: operands.map(literal),
});
const all = (...predicates: WrittenCondition[]): WrittenCondition => ({
  kind: 'all_of',
  predicates,
});
const any = (...predicates: WrittenCondition[]): WrittenCondition => ({
  kind: 'any_of',
  predicates,
});
const not = (predicate: WrittenCondition): WrittenCondition => ({ kind: 'not', predicate });

describe('a predicate, with a balance that went from 1000 to 750', () => {
  test.each([
    ['equal', 'failed', 'passed', 'failed'],
    ['not_equal', 'passed', 'failed', 'passed'],
    ['less_than', 'failed', 'failed', 'passed'],
    ['less_or_equal', 'failed', 'passed', 'passed'],
    ['greater_than', 'passed', 'failed', 'failed'],
    ['greater_or_equal', 'passed', 'passed', 'failed'],
  ] as const)('%s against 749, 750 and 751 is %s, %s and %s', async (kind, ...results) => {
    expect(
      await Promise.all(
        [749, 750, 751].map(
          async (bound) => (await judged(compare(alice, kind, literal(bound))))?.result,
        ),
      ),
    ).toEqual(results);
  });

  const range = (min: number, max: number): WrittenCondition => ({
    kind: 'in_range',
    value: alice,
    min: literal(min),
    max: literal(max),
  });
  const among = (...allowed: number[]): WrittenCondition => ({
    kind: 'one_of',
    value: alice,
    allowed: allowed.map(literal),
  });
  const delta = (amount: WrittenValue): WrittenCondition => ({
    kind: 'delta',
    target: alice,
    amount,
  });
  const moved = (name: string, direction: 'increase' | 'decrease'): WrittenCondition => ({
    kind: 'delta',
    target: balance(actor(name)),
    direction,
  });

  test.each<[string, WrittenCondition, WrittenCondition]>([
    ['one_of needs a member', among(1, 750), among(749, 751)],
    ['in_range includes its minimum', range(750, 800), range(751, 800)],
    ['in_range includes its maximum', range(0, 750), range(0, 749)],
    ['delta is exact', delta(literal(-250)), delta(literal(-249))],
    ['delta is signed', delta({ kind: 'negation', of: input('amount') }), delta(input('amount'))],
    ['an increase is strict', moved('bob', 'increase'), moved('carol', 'increase')],
    ['a decrease is strict', moved('alice', 'decrease'), moved('carol', 'decrease')],
    [
      'unchanged compares both moments',
      { kind: 'unchanged', target: balance(actor('carol')) },
      { kind: 'unchanged', target: alice },
    ],
    ['all_of needs every part', all(TRUE, TRUE), all(TRUE, FALSE)],
    ['any_of needs one part', any(FALSE, TRUE), any(FALSE, FALSE)],
    ['not inverts', not(FALSE), not(TRUE)],
  ])('%s', async (_, holding, failing) => {
    expect([(await judged(holding))?.result, (await judged(failing))?.result]).toEqual([
      'passed',
      'failed',
    ]);
  });

  test('delta takes its amount from before the call', async () => {
    expect(
      (await judged(delta({ kind: 'negation', of: alice }), { after: holdings([0, 1500]) }))
        ?.result,
    ).toBe('passed');
  });

  test('a failed delta gives both values', async () => {
    expect(
      await judged(
        { kind: 'delta', target: balance(input('to')), amount: input('amount') },
        { after: holdings([750, 740]) },
      ),
    ).toMatchObject({ subject: 'balance(bob)', actual: '500 -> 740', expected: '750' });
  });

  test.each([2n ** 53n, 2n ** 127n])('tells %s from the next integer', async (large) => {
    const scene = { after: holdings([large, 0]) };
    expect((await judged(compare(alice, 'equal', literal(large + 1n)), scene))?.result).toBe(
      'failed',
    );
    expect((await judged(compare(alice, 'less_than', literal(large + 1n)), scene))?.result).toBe(
      'passed',
    );
  });
});

describe('a part that is unknown', () => {
  const BROKEN = compare(alice, 'equal', literal(750));
  const after = holdings([unknown('not_applicable', 'balance was refused', 'balance'), 750]);

  test.each<[string, WrittenCondition, string]>([
    ['leaves all_of undecided', all(TRUE, UNDECIDED), 'undecided'],
    ['does not save all_of from a false part', all(UNDECIDED, FALSE), 'failed'],
    ['does not spoil any_of with a true part', any(UNDECIDED, TRUE), 'passed'],
    ['leaves any_of undecided', any(FALSE, UNDECIDED), 'undecided'],
    ['is not inverted', not(UNDECIDED), 'undecided'],
    ['is no pass where it does not apply', all(TRUE, INAPPLICABLE), 'not_applicable'],
    ['is not hidden by one that does not apply', all(INAPPLICABLE, UNDECIDED), 'undecided'],
    ['fails where the call broke the getter', BROKEN, 'failed'],
    ['does not hide a broken getter', all(INAPPLICABLE, UNDECIDED, BROKEN), 'failed'],
    ['may yet satisfy any_of beside a broken getter', any(BROKEN, UNDECIDED), 'undecided'],
  ])('%s', async (_, predicate, result) => {
    expect((await judged(predicate, { after }))?.result).toBe(result);
  });

  test('cites a getter that refused before the call too', async () => {
    expect(await judged(BROKEN, { before: after, after })).toMatchObject({
      result: 'not_applicable',
      blocked_by: 'balance',
    });
  });
});

describe('a value', () => {
  const MAX = 2n ** 127n - 1n;

  test.each<[string, WrittenValue, unknown]>([
    ['a literal', literal('REF'), { kind: 'string', value: 'REF' }],
    ['a null literal', { kind: 'literal', value: null }, VOID],
    ['a boolean literal', { kind: 'literal', value: false }, { kind: 'bool', value: false }],
    ['an actor', actor('bob'), BOB],
    ['an input', input('amount'), integer(250)],
    ['a read', alice, integer(750)],
    ['a read of a muxed address', balance({ ...actor('bob'), muxed_id: '7' }), integer(750)],
    [
      'the id of a muxed address',
      { kind: 'field', of: { ...actor('bob'), muxed_id: '7' }, field: 'muxed_id' },
      integer(7, 'u64'),
    ],
    ['a sum', { kind: 'sum', over: 'balances' }, integer(1500)],
    ['an addition past 2^127', arithmetic('+', MAX, MAX, 1), integer(2n ** 128n - 1n)],
    ['a subtraction, from the left', arithmetic('-', 10, 3, 2), integer(5)],
    ['a product past 2^53', arithmetic('*', 2n ** 53n + 1n, 3), integer(27021597764222979n)],
    ['a division, towards zero', arithmetic('/', -7, 2), integer(-3)],
    [
      'the negation of the least i128',
      { kind: 'negation', of: literal(-MAX - 1n) },
      integer(MAX + 1n),
    ],
    ['the ledger sequence', { kind: 'ledger_sequence' }, integer(1000, 'u32')],
  ])('resolves as %s', async (_, expression, value) => {
    expect(await valueOf(expression)).toEqual(value);
  });

  test('takes a field by name, and fails without it', async () => {
    const after = holdings(
      [0, 0],
      [
        [
          STATUS_QUERY,
          {
            kind: 'map',
            entries: [
              [symbol('a'), integer(1)],
              [symbol('b'), integer(2)],
            ],
          },
        ],
      ],
    );
    expect(await valueOf({ kind: 'field', of: status, field: 'b' }, { after })).toEqual(integer(2));
    expect(await valueOf({ kind: 'field', of: status, field: 'c' }, { after })).toMatchObject({
      result: 'failed',
    });
  });

  test('leaves the premint out of a sum', async () => {
    expect(await valueOf({ kind: 'sum', over: 'balances' }, { premint: 100n })).toEqual(
      integer(1400),
    );
  });

  test('tells an expiry from the allowance', async () => {
    const after = holdings(
      [0, 0],
      [
        [query(ALLOWANCE, [ALICE, BOB]), integer(5)],
        [query(ALLOWANCE, [ALICE, BOB], 'expiry'), integer(2000, 'u32')],
      ],
    );
    expect(
      await valueOf(
        { kind: 'allowance_expiry', from: actor('alice'), spender: actor('bob') },
        { after },
      ),
    ).toEqual(integer(2000, 'u32'));
  });

  test('is undecided where it divides by zero, but not where zero is divided', async () => {
    expect(await valueOf(arithmetic('/', 1, 0))).toMatchObject({ result: 'undecided' });
    expect(await valueOf(arithmetic('/', 0, 1))).toEqual(integer(0));
  });

  test('may be a read that takes another', async () => {
    const after = holdings([1, 2], [[STATUS_QUERY, BOB]]);
    expect(await valueOf(balance(status), { after })).toEqual(integer(2));
  });
});
