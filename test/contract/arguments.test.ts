import { encodeArguments } from '../../src/contract/arguments.js';
import type { UserType } from '../../src/model/signature.js';
import { EmbeddedLedger } from '../../src/ledger/embedded/embedded-ledger.js';
import { keyNamed } from '../../src/ledger/keys.js';
import type { Argument, Arguments } from '../../src/model/config.js';
import { primitive, type ValueType } from '../../src/model/value-type.js';
import { address, integer, symbol, VOID, type Value } from '../../src/model/value.js';

const ADMIN = address(keyNamed('admin').account);
const [U32, I128, VAL] = [primitive('u32'), primitive('i128'), primitive('val')];
const custom = (name: string): ValueType => ({ kind: 'custom', name });
const mapOf = (key: ValueType): ValueType => ({ kind: 'map', key, value: U32 });
const vec = (...items: Value[]): Value => ({ kind: 'vec', items });
const u32 = (value: number) => integer(value, 'u32');
const context = {
  variables: new Map([['$admin', ADMIN]]),
  types: new Map<string, UserType>([
    [
      'Terms',
      {
        kind: 'struct',
        fields: [
          { name: 'rate', type: U32 },
          { name: 'cap', type: I128 },
        ],
      },
    ],
    [
      'Pair',
      {
        kind: 'struct',
        fields: [
          { name: '0', type: U32 },
          { name: '1', type: I128 },
        ],
      },
    ],
    [
      'Level',
      {
        kind: 'enum',
        cases: [
          { name: 'Low', value: 1 },
          { name: 'High', value: 5 },
        ],
      },
    ],
    [
      'Fee',
      {
        kind: 'union',
        cases: [
          { name: 'Free', types: [] },
          { name: 'Flat', types: [I128] },
        ],
      },
    ],
  ]),
};
const encoded = (type: ValueType, given: Argument) =>
  encodeArguments([{ name: 'it', type }], { it: given }, context)[0];
const error = (path: (string | number)[], message: string) =>
  expect.objectContaining({ path, message: expect.stringContaining(message) });

test.each<[string, ValueType, Argument, Value]>([
  ['a number', U32, 7, u32(7)],
  ['large digits', I128, String(2n ** 127n - 1n), integer(2n ** 127n - 1n)],
  ['a bool', primitive('bool'), false, { kind: 'bool', value: false }],
  ['a string', primitive('string'), 'A b', { kind: 'string', value: 'A b' }],
  ['a symbol', primitive('symbol'), 'a_b', symbol('a_b')],
  ['bytes', { kind: 'prim', name: 'bytes_n', width: 2 }, 'AB01', { kind: 'bytes', value: 'ab01' }],
  ['an address', primitive('address'), ADMIN.value, ADMIN],
  ['a variable', primitive('address'), '$admin', ADMIN],
  ['an absent option', { kind: 'option', some: U32 }, null, VOID],
  ['a present option', { kind: 'option', some: U32 }, 0, u32(0)],
  ['a vec', { kind: 'vec', element: U32 }, [2, 1], vec(u32(2), u32(1))],
  ['a tuple', { kind: 'tuple', elements: [U32, I128] }, [1, 2], vec(u32(1), integer(2))],
  [
    'a struct, in key order',
    custom('Terms'),
    { rate: 1, cap: 2 },
    {
      kind: 'map',
      entries: [
        [symbol('cap'), integer(2)],
        [symbol('rate'), u32(1)],
      ],
    },
  ],
  ['a tuple struct', custom('Pair'), [1, 2], vec(u32(1), integer(2))],
  ['an enum by name', custom('Level'), 'High', u32(5)],
  ['an enum by number', custom('Level'), 5, u32(5)],
  ['a bare case', custom('Fee'), 'Free', vec(symbol('Free'))],
  ['a case with a value', custom('Fee'), ['Flat', 3], vec(symbol('Flat'), integer(3))],
  [
    'untyped values by their form',
    VAL,
    [1, -1, '2', '$admin', null],
    vec(u32(1), integer(-1), integer(2), ADMIN, VOID),
  ],
  ['an untyped number past u32', VAL, 2 ** 32, integer(2 ** 32)],
])('reads %s', (_, type, given, value) => {
  expect(encoded(type, given)).toEqual(value);
});

test.each<[string, ValueType, Argument, (string | number)[], string]>([
  ['a number out of range', U32, 2 ** 32, [], 'a whole number in its range'],
  ['a number that has lost digits', I128, 2 ** 53 + 2, [], 'in quotes if it is large'],
  ['an untyped fraction', VAL, [1.5], [0], 'a whole number'],
  ['an untyped key that is no symbol', VAL, { 'a b': 1 }, ['a b'], 'symbol'],
  ['an unknown variable', primitive('address'), '$owner', [], 'one of $admin'],
  ['a symbol with a space', primitive('symbol'), 'a b', [], 'symbol'],
  ['bytes of another length', { kind: 'prim', name: 'bytes_n', width: 2 }, 'ab', [], 'bytes_n<2>'],
  ['a bad item', { kind: 'vec', element: U32 }, [1, 'x'], [1], '"x" is not'],
  ['a missing field', custom('Terms'), { rate: 1 }, [], '"cap" is missing. It takes rate, cap'],
  ['an unknown field', custom('Terms'), { rat: 1 }, ['rat'], 'there is no "rat"'],
  ['an unknown case', custom('Level'), 'Mid', [], 'Its cases are Low, High'],
  ['a case without its value', custom('Fee'), 'Flat', [], 'Flat takes i128'],
  ['a bad value of a case', custom('Fee'), ['Flat', 'x'], [1], '"x" is not'],
])('points at %s', (_, type, given, path, message) => {
  expect(() => encoded(type, given)).toThrow(error(['it', ...path], message));
});

test('takes arguments by name or by position, and counts them', () => {
  const read = (given: Arguments) =>
    encodeArguments(
      [
        { name: 'a', type: U32 },
        { name: 'b', type: I128 },
      ],
      given,
      context,
    );
  expect(read({ b: 2, a: 1 })).toEqual([u32(1), integer(2)]);
  expect(read([1, 2])).toEqual([u32(1), integer(2)]);
  expect(() => read([1, 2, 3])).toThrow(error([], '3 values are given. It takes a, b'));
});

describe('the host', () => {
  const ledger = EmbeddedLedger.create({ sequence: 1000, timestamp: 0 });
  const addresses = ['a', 'b', 'c', 'd'].flatMap((name) => [
    ledger.contractAddress(name),
    keyNamed(name).account,
  ]);

  test.each([
    ['symbol', ['b', 'aa', '_', 'Z', 'a_long_symbol_indeed', 'a']],
    ['string', ['b', 'aa', 'é', '']],
    ['bytes', ['ff', '0a00', '0b']],
    ['i128', ['10', '-1', '9', String(2n ** 100n)]],
    ['address', addresses],
  ] as const)('accepts the order of %s keys', async (type, keys) => {
    const contract = await (await ledger.fork()).deployAsset({ code: 'USD' });
    const map = encoded(mapOf(primitive(type)), Object.fromEntries(keys.map((key) => [key, 1])));
    if (map?.kind !== 'map') throw new Error('it is not a map');
    // Arguments are converted first, so only a well-ordered map gets as far as the absent contract.
    const errorFor = async (arg: Value) => {
      const result = await ledger.read({ contract, name: 'any', args: [arg] });
      return result.kind === 'refused' && result.error.code;
    };
    expect(await errorFor(map)).toBe('MissingValue');
    expect(await errorFor({ ...map, entries: map.entries.toReversed() })).toBe('InvalidInput');
  });
});
