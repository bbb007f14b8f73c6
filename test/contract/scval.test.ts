import { StrKey, xdr } from '@stellar/stellar-sdk/base';
import fc from 'fast-check';
import { fromScVal, toScVal } from '../../src/contract/scval.js';
import { jsonOf, type ScValJson } from '../../src/contract/xdr-json.js';
import { INTEGER_RANGES, isIntegerType } from '../../src/model/value-type.js';
import { address, integer, symbol, VOID, type Value } from '../../src/model/value.js';

const key = fc.uint8Array({ minLength: 32, maxLength: 32 }).map((bytes) => Buffer.from(bytes));
const account = key.map((bytes) => address(StrKey.encodeEd25519PublicKey(bytes)));
const leaf: fc.Arbitrary<Value> = fc.oneof(
  fc.constant(VOID),
  fc.boolean().map((value): Value => ({ kind: 'bool', value })),
  ...Object.keys(INTEGER_RANGES)
    .filter(isIntegerType)
    .map((type) => fc.bigInt(INTEGER_RANGES[type]).map((value) => integer(value, type))),
  fc.stringMatching(/^\w{0,32}$/).map(symbol),
  fc
    .oneof(fc.string({ unit: 'binary' }), fc.string({ unit: 'binary-ascii' }))
    .map((value): Value => ({ kind: 'string', value })),
  fc
    .uint8Array()
    .map((bytes): Value => ({ kind: 'bytes', value: Buffer.from(bytes).toString('hex') })),
  account,
  key.map((bytes) => address(StrKey.encodeContract(bytes))),
  fc
    .tuple(account, fc.bigInt(INTEGER_RANGES.u64))
    .map(([plain, muxedId]) => ({ ...plain, muxedId })),
);
const { value } = fc.letrec<{ value: Value }>((tie) => ({
  value: fc.oneof(
    { maxDepth: 2 },
    leaf,
    fc.array(tie('value'), { maxLength: 4 }).map((items): Value => ({ kind: 'vec', items })),
    fc
      .array(fc.tuple(leaf, tie('value')), { maxLength: 4 })
      .map((entries): Value => ({ kind: 'map', entries })),
  ),
}));

test('any value survives the trip through XDR', () => {
  fc.assert(
    fc.property(value, (original) => {
      const bytes = xdr.ScVal.fromJson(toScVal(original)).toXdr('base64');
      expect(fromScVal(jsonOf<ScValJson>(xdr.ScVal.fromXdr(bytes, 'base64')))).toEqual(original);
    }),
    { seed: 41, numRuns: 300 },
  );
});

test('an i128 is written in two’s complement', () => {
  expect(xdr.ScVal.fromJson(toScVal(integer(-2))).toXdr('hex')).toBe(
    `0000000a${'ff'.repeat(15)}fe`,
  );
});

test('a value that the model has no form for is carried unchanged', () => {
  const error = { error: { contract: 4 } };
  expect(fromScVal(error).kind).toBe('opaque');
  expect(toScVal(fromScVal(error))).toEqual(error);
});
