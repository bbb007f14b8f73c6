import fc from 'fast-check';
import { encodeArguments } from '../../src/contract/arguments.js';
import { argumentOf, coerce, withNamedCases } from '../../src/contract/coerce.js';
import { primitive } from '../../src/model/value-type.js';
import { generate } from '../../src/values/generate.js';
import { randomChoices } from '../../src/values/random-choices.js';
import { Random } from '../../src/values/random.js';
import { plainerArguments, plainerValues } from '../../src/values/shrink.js';

const ACCOUNT = 'GAAZI4TCR3TY5OJHCTJC2A4QSY6CJWJH5IAJTGKIN2ER7LBNVKOCCWN7';
const custom = (name: string) => ({ kind: 'custom', name });
const vec = (element) => ({ kind: 'vec', element });
const I128 = primitive('i128');
const TYPES = new Map([
  [
    'Speed',
    {
      kind: 'enum',
      cases: [
        { name: 'Slow', value: 1 },
        { name: 'Fast', value: 5 },
      ],
    },
  ],
  [
    'Pair',
    {
      kind: 'struct',
      fields: [
        { name: '0', type: I128 },
        { name: '1', type: custom('Speed') },
      ],
    },
  ],
  [
    'Order',
    {
      kind: 'struct',
      fields: [
        { name: 'to', type: primitive('address') },
        { name: 'tree', type: custom('Tree') },
      ],
    },
  ],
  [
    'Tree',
    {
      kind: 'union',
      cases: [
        { name: 'Node', types: [vec(custom('Tree')), custom('Speed')] },
        { name: 'Leaf', types: [] },
      ],
    },
  ],
]);

const { type: anyType } = fc.letrec((tie) => ({
  type: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(
      ...'u32 i64 u128 i256 timepoint address bool symbol string bytes'.split(' ').map(primitive),
      { kind: 'prim', name: 'bytes_n', width: 32 },
      ...[...TYPES.keys()].map(custom),
    ),
    tie('type').map(vec),
    tie('type').map((some) => ({ kind: 'option', some })),
    fc.tuple(tie('type'), tie('type')).map(([key, value]) => ({ kind: 'map', key, value })),
    fc
      .array(tie('type'), { minLength: 1, maxLength: 3 })
      .map((elements) => ({ kind: 'tuple', elements })),
  ),
}));

const draw = (type, seed: number) =>
  generate(
    { name: 'value', type },
    TYPES,
    randomChoices(new Random(seed), { address: () => ACCOUNT, ordinaryInteger: () => 7 }),
  );
const encode = (type, value) =>
  encodeArguments([{ name: 'value', type }], [value], { types: TYPES, variables: new Map() })[0];
const forAnyValue = (holds) =>
  fc.assert(
    fc.property(anyType, fc.nat(), (type, seed) => holds(type, draw(type, seed))),
    { seed: 13, numRuns: 300 },
  );

test('a value of any declared type can be passed as that type, as a config or a rule has it', () => {
  forAnyValue((type, argument) => {
    const value = encode(type, argument);
    expect(encode(type, argumentOf(value))).toEqual(value);
    expect(coerce(withNamedCases(value, type, TYPES), type, TYPES)).toEqual(value);
  });
});

test('shrinking keeps the type, and comes to an end', () => {
  forAnyValue((type, argument) => {
    const seen = new Set<string>();
    for (let value = argument; value !== undefined; [value] = plainerValues(value, type, TYPES)) {
      expect(seen).not.toContain(JSON.stringify(value));
      seen.add(JSON.stringify(value));
      for (const plainer of [...plainerValues(value, type, TYPES)].slice(-3))
        expect(encode(type, plainer)).toBeDefined();
    }
  });
});

test('every case of an enum, and both of an option, come up', () => {
  const type = { kind: 'option', some: custom('Speed') };
  const values = Array.from({ length: 40 }, (_, seed) => draw(type, seed));
  expect(new Set(values)).toEqual(new Set([null, 'Slow', 'Fast']));
});

test('lists that go together lose an item together', () => {
  const parameters = ['ids', 'amounts'].map((name) => ({ name, type: vec(I128) }));
  const [first] = plainerArguments({ ids: [1, 2], amounts: [3, 4] }, parameters, TYPES);
  expect(first).toEqual({ ids: [2], amounts: [4] });
});
