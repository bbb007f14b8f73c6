import fc from 'fast-check';
import { parseRule } from '../../src/expr/parse.js';
import { printRule } from '../../src/expr/print.js';
import { MAX_NESTING, MAX_RULE_LENGTH, RuleSyntaxError } from '../../src/expr/syntax.js';

const parse = (text: string) => parseRule(text).expression;

const names = fc.constantFrom(
  'from',
  'to',
  'amount',
  'new',
  'default',
  'ledger',
  'u32',
  'x1',
  'sum',
);
const functions = fc.constantFrom('balance', 'delete', 'total_supply');
const integers = fc.oneof(fc.bigInt(), fc.constantFrom(0n, 2n ** 127n - 1n, 2n ** 64n - 1n));
const kinded = (kinds: string[], fields, requiredKeys = Object.keys(fields)) =>
  fc.record(
    { kind: fc.constantFrom(...kinds), ...fields },
    { requiredKeys: ['kind', ...requiredKeys], noNullPrototype: true },
  );

const { rule } = fc.letrec((tie) => {
  const part = tie('rule');
  const parts = (minLength: number) => fc.array(part, { minLength, maxLength: 3 });
  const each = fc.record(
    { variables: fc.uniqueArray(names, { minLength: 1, maxLength: 2 }), body: part },
    { noNullPrototype: true },
  );
  const leaf = fc.oneof(
    kinded(['literal'], {
      value: fc.oneof(
        integers.map(String),
        fc.string({ unit: 'binary' }),
        fc.boolean(),
        fc.constant(null),
      ),
    }),
    kinded(['name'], { name: names }),
    kinded(
      ['name'],
      { name: names, namespace: fc.constant('actor'), muxedId: fc.bigInt(0n, 99n).map(String) },
      ['name', 'namespace'],
    ),
    kinded(['ledger'], { field: fc.constantFrom('sequence', 'timestamp') }),
  );
  return {
    rule: fc.oneof(
      { maxDepth: 4 },
      leaf,
      kinded(['read'], { contract: part, name: functions, args: parts(0) }, ['name', 'args']),
      kinded(['negation', 'not', 'len', 'old', 'initial', 'delta', 'unchanged', 'expiry'], {
        of: part,
      }),
      kinded(['arithmetic'], {
        op: fc.constantFrom(...'+ - * / % min max'.split(' ')),
        operands: parts(2),
      }),
      kinded(['relation'], {
        op: fc.constantFrom(...'== != < <= > >= in'.split(' ')),
        left: part,
        right: part,
      }),
      kinded(['and', 'or'], { operands: parts(2) }),
      kinded(['all', 'any', 'sum'], { over: part, each }, ['over']),
      kinded(['field'], { of: part, field: fc.constantFrom('max', 'sequence', 'muxed_id') }),
      kinded(['index'], { of: part, index: part }),
      kinded(['list'], { items: parts(0) }),
      kinded(['struct'], {
        fields: fc.uniqueArray(fc.tuple(fc.oneof(names, fc.string()), part), {
          selector: ([name]) => name,
          maxLength: 3,
        }),
      }),
      kinded(['conditional'], { test: part, ifTrue: part, ifFalse: part }),
    ),
  };
});

test('printing a rule and parsing it gives the same', () => {
  fc.assert(
    fc.property(rule, (expression) => {
      const text = printRule(expression);
      fc.pre(text.length <= MAX_RULE_LENGTH);
      expect(parse(text)).toEqual(expression);
    }),
    { seed: 13, numRuns: 2000 },
  );
});

test('any text is parsed, or refused at a place within it', () => {
  const words = [...'()[]{},.!-+*/%<>?:"$ 1a', '=>', '==', '&&', '||', ' in ', 'all', 'old', '`'];
  const texts = fc
    .array(fc.constantFrom(...words), { maxLength: 12 })
    .map((parts) => parts.join(''));
  fc.assert(
    fc.property(texts, (text) => {
      let expression;
      try {
        expression = parse(text);
      } catch (error) {
        expect(error).toBeInstanceOf(RuleSyntaxError);
        expect(error.span[0]).toBeLessThanOrEqual(text.length);
        return;
      }
      expect(parse(printRule(expression))).toEqual(expression);
    }),
    { seed: 13, numRuns: 5000 },
  );
});

test.each([
  ['a + b * c == d', '(a + (b * c)) == d'],
  ['a - b - c', 'a - b - c'],
  ['!a && b || c', '(not(a) && b) || c'],
  ['1_000', '"1000"'],
  ['i128.max', '170141183460469231731687303715884105727'],
  ['i64.min', '-9223372036854775808'],
])('%s is %s', (text, same) => {
  expect(parse(text)).toEqual(parse(`(${same})`));
});

test('an integer keeps every digit', () => {
  expect(parse('9007199254740993')).toEqual({ kind: 'literal', value: '9007199254740993' });
});

test.each([
  ['a = 1', 'a = 1', 'no operator ='],
  ['a === 1', 'a === 1', 'no operator ==='],
  ['x > 1.5', '1.5', 'not an integer'],
  ['x > 1e9', '1e9', 'not an integer'],
  ['x > 010', '010', 'not an integer'],
  ['a and b', 'and b', 'ends before this'],
  ['a > 0 // why', '// why', 'no comment'],
  ['f(`a`)', '`a`', 'cannot have this form'],
  ['f(...a)', '...a', 'cannot have this form'],
  ['[a, , b]', '[a, , b]', 'cannot have this form'],
  ['f()()', 'f()', 'only a function'],
  ['all(xs, 5)', 'all(xs, 5)', 'all(list, item => …)'],
  ['old(a, b)', 'old(a, b)', 'old(value)'],
  ['x == {a: 1, a: 2}', 'a: 2', 'appears twice'],
  ['balance(from', 'm', 'ends too soon'],
])('%s is refused at %s', (text, part, message) => {
  expect.assertions(2);
  try {
    parse(text);
  } catch (error) {
    expect(text.slice(...error.span)).toBe(part);
    expect(error.message).toContain(message);
  }
});

describe('the nesting limit', () => {
  const SHAPES: [string, (depth: number) => string][] = [
    ['calls', (depth) => `${'f('.repeat(depth - 1)}1${')'.repeat(depth - 1)}`],
    ['lists', (depth) => `${'['.repeat(depth)}${']'.repeat(depth)}`],
    ['negations', (depth) => `${'!'.repeat(depth - 1)}a`],
    ['fields', (depth) => `a${'.b'.repeat(depth - 1)}`],
    ['conditionals', (depth) => `${'a?b:'.repeat(depth - 1)}c`],
  ];

  test.each(SHAPES)('admits %s up to it, and refuses them past it', (_, nested) => {
    expect(parse(nested(MAX_NESTING))).toBeDefined();
    for (const depth of [MAX_NESTING + 1, 1000])
      expect(() => parse(nested(depth))).toThrow('deeper than the limit of 64');
  });

  test('stops at the first bracket past it, before the rest is read', () => {
    expect(() => parse(`${'('.repeat(4000)} @`)).toThrow('deeper than the limit of 64');
  });

  test('counts a long sum as one level', () => {
    expect(parse(Array(1000).fill('a').join('+')).operands).toHaveLength(1000);
  });

  test('is never reached by a text past the length limit', () => {
    expect(() => parse('('.repeat(1_000_000))).toThrow('longer than the limit of 4096');
  });
});
