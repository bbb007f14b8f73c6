import { judgeInterface } from '../../src/properties/interface.js';
import type { Method } from '../../src/model/method.js';
import { primitive, type PrimitiveName } from '../../src/model/value-type.js';
import { TRANSFER } from './scene.js';

function findings(
  changes: Partial<Method>,
  types?: PrimitiveName[],
  returns: PrimitiveName = 'void',
) {
  const args = (types ?? []).map((type, i) => ({ name: `arg${i}`, type: primitive(type) }));
  const functions = new Map(
    types && [['transfer', { name: 'transfer', args, returns: primitive(returns) }] as const],
  );
  return judgeInterface([{ ...TRANSFER, ...changes }], {
    functions,
    types: new Map(),
    errors: new Map(),
  }).map(({ id, tier, result }) => `${id} ${tier} ${result}`);
}

const RIGHT: PrimitiveName[] = ['address', 'muxed_address', 'i128'];
const FAILED = ['transfer-signature spec failed'];

test('a function passes by its types, whatever its arguments are called', () => {
  expect(findings({}, RIGHT)).toEqual([
    'transfer-signature spec passed',
    'transfer-takes-muxed interop passed',
  ]);
});

test('a plain recipient is only an interop finding', () => {
  expect(findings({}, ['address', 'address', 'i128'])).toEqual([
    'transfer-signature spec passed',
    'transfer-takes-muxed interop failed',
  ]);
});

test.each<[string, PrimitiveName[]?, PrimitiveName?]>([
  ['is missing', undefined, undefined],
  ['takes too few arguments', ['address', 'address'], undefined],
  ['takes another type', ['address', 'address', 'u128'], undefined],
  ['returns another type', RIGHT, 'bool'],
])('a required function that %s fails once', (_, types, returns) => {
  expect(findings({}, types, returns)).toEqual(FAILED);
});

test('an optional function is judged only where it is declared', () => {
  expect(findings({ requirement: 'optional' })).toEqual([]);
  expect(findings({ requirement: 'optional' }, [])).toEqual(FAILED);
});

test('a forbidden function must be absent', () => {
  expect(findings({ requirement: 'forbidden' })).toEqual(['transfer-signature spec passed']);
  expect(findings({ requirement: 'forbidden' }, RIGHT)).toEqual(FAILED);
});
