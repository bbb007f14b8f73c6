import { fits, primitive } from '../../src/model/value-type.js';
import {
  address,
  convert,
  describeValue,
  hasType,
  integer,
  sameValue,
  VOID,
  type Value,
} from '../../src/model/value.js';

const text = (value: string): Value => ({ kind: 'string', value });
const vec = (...items: Value[]): Value => ({ kind: 'vec', items });
const MUXED = { ...address('GBOB'), muxedId: 7n };

test.each([
  ['u32', 0n, 2n ** 32n - 1n],
  ['i64', -(2n ** 63n), 2n ** 63n - 1n],
  ['i128', -(2n ** 127n), 2n ** 127n - 1n],
] as const)('%s holds its bounds and nothing beyond', (type, min, max) => {
  expect([min - 1n, min, max, max + 1n].map((value) => fits(value, type))).toEqual([
    false,
    true,
    true,
    false,
  ]);
});

test('values are compared by content', () => {
  expect(sameValue(integer(7, 'u32'), text('7'))).toBe(true);
  expect(sameValue(integer(0), VOID)).toBe(false);
  expect(sameValue(vec(VOID), vec())).toBe(false);
});

test('a muxed address is its account, but not of the plain type', () => {
  expect(sameValue(MUXED, address('GBOB'))).toBe(true);
  expect(hasType(MUXED, primitive('address'))).toBe(false);
  expect(convert(MUXED, primitive('address'))).toEqual(address('GBOB'));
  expect(describeValue(MUXED, new Map([['GBOB', 'bob']]))).toBe('bob#7');
});

test('digits become an integer only where they fit', () => {
  expect(['1', '-1', '1.5'].map((digits) => convert(text(digits), primitive('u32')))).toEqual([
    integer(1, 'u32'),
    undefined,
    undefined,
  ]);
});
