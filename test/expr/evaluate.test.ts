import { unknown } from '../../src/model/reading.js';
import { spell } from '../../src/model/value.js';
import { accepted, check, holdings, valueOf, type Scene } from '../properties/scene.js';

// transfer(alice, bob, 250), with balances from 1000 and 500 to 750 and 750. They began as 2000 and 0.

const judged = (predicate: string, scene: Scene = {}) =>
  check('it', {
    ...scene,
    vector: { assertions: [{ id: 'it', category: 'state', description: 'It holds.', predicate }] },
  });

test.each([
  ['-7 % 2', '-1'],
  ['min(amount, 3, 9) + max(1, 2)', '5'],
  ['balance(from)', '750'],
  ['old(balance(from))', '1000'],
  ['initial(balance($alice))', '2000'],
  ['delta(balance(to) * 2)', '500'],
  ['sum(balances)', '1500'],
  ['sum(balances, b => delta(b) * delta(b))', '125000'],
  ['sum(actors, a => old(balance(a)))', '1500'],
  ['sum([5, 6], (x, i) => x * i)', '6'],
  ['len(actors) + len([])', '3'],
  ['len("née")', '4'],
  ['sum(range(5))', '10'],
  ['len(range(0))', '0'],
  ['or_null(balance(from))', '750'],
  ['[4, 5][1] + 0', '5'],
  ['{b: amount, a: 1}.b', '250'],
  ['from == to ? 0 + 0 : amount', '250'],
  ['muxed(bob, 7).muxed_id', '7'],
  ['ledger.sequence + ledger.timestamp', '1005'],
  ['to in [alice, bob]', 'true'],
  ['carol in [from, to]', 'false'],
  ['any(actors, a => balance(a) == 0)', 'true'],
  ['all([], x => false)', 'true'],
  ['all([1, 2], amount => amount < 3)', 'true'],
  ['{a: 1, b: [2]} == {b: [2], a: 1}', 'true'],
  ['[1, 2] == [1, 2, 3]', 'false'],
])('%s is %s', async (text, value) => {
  expect(spell(await valueOf(text))).toBe(value);
});

test.each([
  ['[1][1] == 1', 'failed'],
  ['amount', 'failed'],
  ['1 % (amount - 250) == 0', 'undecided'],
  ['all(actors, a => status() == 1)', 'undecided'],
  ['all([0, 1], i => i == 0 && status() == 1)', 'failed'],
  ['any([0, 1], i => i == 1 || status() == 1)', 'passed'],
])('%s is %s', async (text, result) => {
  expect((await judged(text))?.result).toBe(result);
});

test('a rule can name the result', async () => {
  const call = accepted({ value: { kind: 'bool', value: true } });
  expect(await valueOf('result', { call })).toEqual(call.value);
});

describe('a failure', () => {
  const after = holdings([750, 740]);

  test('gives the rule, with the value of each part', async () => {
    expect((await judged('delta(balance(to)) == amount', { after }))?.condition).toEqual({
      text: 'delta(balance(to)) == amount',
      parts: [
        { text: 'delta(balance(to))', value: '240' },
        { text: 'to', value: 'bob' },
        { text: 'amount', value: '250' },
      ],
    });
  });

  test('of a quantifier gives the member that fails, and no part that holds', async () => {
    const { condition } = await judged('amount > 0 && all(actors, a => balance(a) > 745)', {
      after,
    });
    expect(condition.parts).toEqual([
      { text: 'balance(a)', value: '740' },
      { text: 'a', value: 'bob' },
    ]);
  });

  test('is the only result that gives it', async () => {
    expect(await judged('delta(balance(to)) == amount')).not.toHaveProperty('condition');
  });
});

describe('a doubt about the state', () => {
  const state = unknown('undecided', 'but we wrote it', 'transfer');
  const aboutBalances = { doubts: { state: { ...state, getters: ['balance'] } } };

  test.each([
    ['balance(to) == 1', 'undecided'],
    ['balance(to) == 750', 'passed'],
    ['amount == 1', 'failed'],
    ['balance(to) == 1 && amount == 1', 'failed'],
    ['balance(to) == 1 && amount == 250', 'undecided'],
    ['balance(to) == 1 || amount == 1', 'undecided'],
  ])('that touches one getter leaves %s %s', async (text, result) => {
    expect((await judged(text, aboutBalances))?.result).toBe(result);
  });

  test('that names no getter touches every failure', async () => {
    expect(await judged('amount == 1', { doubts: { state } })).toMatchObject({
      result: 'undecided',
      actual: '250, but we wrote it',
      blocked_by: 'transfer',
    });
  });
});
