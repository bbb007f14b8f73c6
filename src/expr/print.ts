import type { Expression } from '../model/expression.js';
import { INTEGER_RANGES, isIntegerType } from '../model/value-type.js';
import { integerOfLiteral } from './constant.js';

/** As in JavaScript: the higher binds the tighter. */
const PRECEDENCE = {
  conditional: 1,
  or: 2,
  and: 3,
  equality: 4,
  order: 5,
  sum: 6,
  product: 7,
  prefix: 8,
  atom: 9,
};

const LIMITS = new Map(
  (['i64', 'u64', 'i128', 'u128'] as const).map((type) => [
    String(INTEGER_RANGES[type].max),
    `${type}.max`,
  ]),
);

function precedenceOf(expression: Expression): number {
  switch (expression.kind) {
    case 'conditional':
    case 'or':
    case 'and':
      return PRECEDENCE[expression.kind];
    case 'relation':
      return /[=!]=/.test(expression.op) ? PRECEDENCE.equality : PRECEDENCE.order;
    case 'arithmetic':
      if (expression.op === 'min' || expression.op === 'max') return PRECEDENCE.atom;
      return expression.op === '+' || expression.op === '-' ? PRECEDENCE.sum : PRECEDENCE.product;
    case 'negation':
    case 'literal':
      return PRECEDENCE.prefix;
    default:
      return PRECEDENCE.atom;
  }
}

/** The rule as text, which parses to the same. `shown` gives some parts other words. */
export function printRule(whole: Expression, shown?: ReadonlyMap<Expression, string>): string {
  const replaced = shown?.get(whole);
  if (replaced !== undefined) return replaced;
  const print = (part: Expression): string => printRule(part, shown);
  const listed = (parts: Expression[]): string => parts.map(print).join(', ');
  const above = (level: number, part: Expression): string =>
    precedenceOf(part) > level ? print(part) : `(${print(part)})`;
  const operand = (part: Expression): string => above(precedenceOf(whole), part);
  const owner = (part: Expression): string =>
    // Bare, `ledger.sequence` and `u32.max` are not fields of an argument.
    part.kind === 'name' && (part.name === 'ledger' || isIntegerType(part.name))
      ? `(${print(part)})`
      : above(PRECEDENCE.prefix, part);

  switch (whole.kind) {
    case 'literal':
      if (integerOfLiteral(whole.value) === undefined) return JSON.stringify(whole.value);
      return LIMITS.get(String(whole.value)) ?? String(whole.value);
    case 'name': {
      const name = whole.namespace === 'actor' ? `$${whole.name.replaceAll('-', '_')}` : whole.name;
      return whole.muxedId === undefined ? name : `muxed(${name}, ${whole.muxedId})`;
    }
    case 'ledger':
      return `ledger.${whole.field}`;
    case 'read':
      return `${whole.contract ? `${owner(whole.contract)}.` : ''}${whole.name}(${listed(whole.args)})`;
    case 'field':
      return `${owner(whole.of)}.${whole.field}`;
    case 'index':
      return `${owner(whole.of)}[${print(whole.index)}]`;
    case 'list':
      return `[${listed(whole.items)}]`;
    case 'struct': {
      const key = (name: string): string =>
        /^[a-z]\w*$/i.test(name) ? name : JSON.stringify(name);
      return `{${whole.fields.map(([name, value]) => `${key(name)}: ${print(value)}`).join(', ')}}`;
    }
    case 'negation':
      return `-${operand(whole.of)}`;
    case 'arithmetic':
      return precedenceOf(whole) === PRECEDENCE.atom
        ? `${whole.op}(${listed(whole.operands)})`
        : whole.operands.map(operand).join(` ${whole.op} `);
    case 'relation':
      return `${operand(whole.left)} ${whole.op} ${operand(whole.right)}`;
    case 'and':
    case 'or':
      return whole.operands.map(operand).join(whole.kind === 'and' ? ' && ' : ' || ');
    case 'conditional':
      return `${operand(whole.test)} ? ${print(whole.ifTrue)} : ${print(whole.ifFalse)}`;
    case 'all':
    case 'any':
    case 'sum': {
      if (!whole.each) return `${whole.kind}(${print(whole.over)})`;
      const { variables, body } = whole.each;
      const head = variables.length === 1 ? variables.join() : `(${variables.join(', ')})`;
      // After an arrow, a brace would open a block.
      const text = print(body).replace(/^\{.*/s, '($&)');
      return `${whole.kind}(${print(whole.over)}, ${head} => ${text})`;
    }
    default:
      return `${whole.kind}(${print(whole.of)})`;
  }
}
