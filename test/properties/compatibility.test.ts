import { primitive } from '../../src/model/value-type.js';
import { breakInArguments, breakInResult } from '../../src/properties/compatibility.js';

const [address, muxed, u32, i128, nothing] = [
  'address',
  'muxed_address',
  'u32',
  'i128',
  'void',
].map(primitive);
const option = (some) => ({ kind: 'option', some });
const vec = (element) => ({ kind: 'vec', element });
const fieldsOf = (fields) => Object.entries(fields).map(([name, type]) => ({ name, type }));
const struct = (fields) => ({ kind: 'struct', fields: fieldsOf(fields) });
const numbered = (cases) => ({
  kind: 'enum',
  cases: Object.entries(cases).map(([name, value]) => ({ name, value })),
});
const union = (cases) => ({
  kind: 'union',
  cases: Object.entries(cases).map(([name, types]) => ({ name, types })),
});

/** A function with these arguments and that result, where a declared type goes under `name`. */
function declared(args, returns = nothing, name = 'Thing') {
  const types = new Map();
  const typeOf = (type) => {
    if (!['struct', 'enum', 'union'].includes(type.kind)) return type;
    types.set(name, type);
    return { kind: 'custom', name };
  };
  const parameters = fieldsOf(args).map((field) => ({ ...field, type: typeOf(field.type) }));
  return { signature: { name: 'f', args: parameters, returns: typeOf(returns) }, types };
}

const list = struct({ next: vec({ kind: 'custom', name: 'Thing' }) });

test.each([
  [{ to: address }, { to: muxed }, undefined],
  [{ to: vec(address) }, { recipients: vec(muxed) }, undefined],
  [{ id: u32 }, { id: option(u32) }, undefined],
  [{ kind: numbered({ A: 1 }) }, { kind: numbered({ A: 1, B: 2 }) }, undefined],
  [
    { pair: { kind: 'tuple', elements: [u32, i128] } },
    { pair: struct({ 0: u32, 1: i128 }) },
    undefined,
  ],
  [{ list }, { list }, undefined],
  [{ to: muxed }, { to: address }, 'in to, muxed_address is now address'],
  [{ id: option(u32) }, { id: u32 }, 'in id, option<u32> is now u32'],
  [{ id: u32 }, { id: i128 }, 'in id, u32 is now i128'],
  [{ id: u32 }, { id: u32, memo: option(u32) }, 'it takes 2 arguments, not 1'],
  [
    { from: address, to: address },
    { to: address, from: address },
    'to has taken the place of from',
  ],
  [
    { order: struct({ a: u32 }) },
    { order: struct({ a: u32, b: u32 }) },
    'in order, Thing has gained the field b',
  ],
  [
    { order: struct({ a: u32, b: u32 }) },
    { order: struct({ a: u32 }) },
    'in order, Thing has lost the field b',
  ],
  [
    { kind: numbered({ A: 1, B: 2 }) },
    { kind: numbered({ B: 1, A: 2 }) },
    'in kind, Thing has renumbered the case A',
  ],
  [
    { kind: union({ A: [], B: [] }) },
    { kind: union({ A: [] }) },
    'in kind, Thing has lost the case B',
  ],
  [
    { kind: union({ A: [u32] }) },
    { kind: union({ A: [i128] }) },
    'in kind, Thing has changed the case A',
  ],
])('arguments %#', (old, next, expected) => {
  expect(breakInArguments(declared(old), declared(next))).toBe(expected);
});

test.each([
  [struct({ a: u32 }), struct({ a: u32 }), undefined],
  [option(u32), u32, undefined],
  [u32, option(u32), undefined],
  [union({ A: [] }), union({ A: [], B: [] }), undefined],
  [address, muxed, 'in its result, address is now muxed_address'],
  [nothing, u32, 'in its result, void is now u32'],
  [struct({ a: u32 }), struct({ a: u32, b: u32 }), 'in its result, Thing has gained the field b'],
])('result %#, under any name for its type', (old, next, expected) => {
  expect(breakInResult(declared({}, old), declared({}, next, 'Renamed'))).toBe(expected);
});
