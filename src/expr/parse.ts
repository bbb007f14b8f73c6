// From JavaScript's syntax tree to a rule. Most of its forms are refused.
import type {
  CallExpression,
  Expression as Syntax,
  MemberExpression,
  Node,
  ObjectExpression,
  PrivateIdentifier,
  SpreadElement,
  Super,
} from 'acorn';
import {
  actorNamed,
  literal,
  type Expression,
  type Literal,
  type Quantifier,
  type Span,
} from '../model/expression.js';
import { INTEGER_RANGES, isIntegerType } from '../model/value-type.js';
import { quote } from '../model/wording.js';
import { constantOf } from './constant.js';
import { MAX_NESTING, RuleSyntaxError, syntaxOf, tooDeep } from './syntax.js';

export interface ParsedRule {
  expression: Expression;
  spans: ReadonlyMap<Expression, Span>;
}

export function parseRule(text: string): ParsedRule {
  const reader = new SyntaxReader();
  return { expression: reader.read(syntaxOf(text)), spans: reader.spans };
}

const RELATIONS = ['==', '!=', '<', '<=', '>', '>=', 'in'] as const;
const OPERATORS = ['+', '-', '*', '/', '%'] as const;
const UNARY_FUNCTIONS = [
  'not',
  'len',
  'old',
  'initial',
  'delta',
  'unchanged',
  'expiry',
  'or_null',
  'range',
] as const;
const QUANTIFIERS = ['all', 'any', 'sum'] as const;
const EXTREMES = ['min', 'max'] as const;

/** A contract's own function of such a name is read as `$self.name()`. */
const BUILT_IN_FUNCTIONS: readonly string[] = [
  ...UNARY_FUNCTIONS,
  ...QUANTIFIERS,
  ...EXTREMES,
  'muxed',
];

const MEANT: Partial<Record<string, string>> = {
  '=': '==',
  '===': '==',
  '!==': '!=',
  '&': '&&',
  '|': '||',
};

function oneOf<Word extends string>(words: readonly Word[], word: string): Word | undefined {
  return words.find((each) => each === word);
}

function refusal({ start, end }: Node, message: string, fix?: string): RuleSyntaxError {
  return new RuleSyntaxError([start, end], message, fix);
}

type Part = Syntax | SpreadElement | Super | PrivateIdentifier;

class SyntaxReader {
  readonly spans = new Map<Expression, Span>();
  private depth = 0;

  readonly read = (node: Part): Expression => {
    if (node.type === 'ParenthesizedExpression') return this.read(node.expression);
    if (++this.depth > MAX_NESTING) throw tooDeep(node);
    const expression = this.convert(node);
    this.depth -= 1;
    this.spans.set(expression, [node.start, node.end]);
    return expression;
  };

  private convert(node: Part): Expression {
    switch (node.type) {
      case 'Literal':
        return { kind: 'literal', value: valueOfLiteral(node) };
      case 'Identifier':
        return /^\$./.test(node.name)
          ? actorNamed(node.name.slice(1))
          : { kind: 'name', name: node.name };
      case 'ArrayExpression':
        if (!node.elements.every((item) => item !== null)) break;
        return { kind: 'list', items: node.elements.map(this.read) };
      case 'ObjectExpression':
        return this.struct(node);
      case 'MemberExpression':
        return this.member(node);
      case 'CallExpression':
        return this.call(node);
      case 'ConditionalExpression':
        return {
          kind: 'conditional',
          test: this.read(node.test),
          ifTrue: this.read(node.consequent),
          ifFalse: this.read(node.alternate),
        };
      case 'UnaryExpression': {
        if (node.operator !== '!' && node.operator !== '-') break;
        const of = this.read(node.argument);
        if (node.operator === '!') return { kind: 'not', of };
        const amount = node.argument.type === 'Literal' ? constantOf(of) : undefined;
        return amount !== undefined && amount > 0n ? literal(-amount) : { kind: 'negation', of };
      }
      case 'LogicalExpression':
        if (node.operator === '??') break;
        return { kind: node.operator === '&&' ? 'and' : 'or', operands: this.chain(node) };
      case 'BinaryExpression': {
        const op = oneOf(OPERATORS, node.operator);
        if (op) return { kind: 'arithmetic', op, operands: this.chain(node) };
        const relation = oneOf(RELATIONS, node.operator);
        if (!relation) break;
        const [left, right] = [this.read(node.left), this.read(node.right)];
        return { kind: 'relation', op: relation, left, right };
      }
      default:
        break;
    }
    if (!('operator' in node)) throw refusal(node, 'a rule cannot have this form');
    const meant = MEANT[node.operator];
    throw refusal(node, `a rule has no operator ${node.operator}`, meant && `Write ${meant}`);
  }

  /** The operands of `a + b + c`, which is one level however long it is. */
  private chain(
    last: Extract<Syntax, { type: 'BinaryExpression' | 'LogicalExpression' }>,
  ): Expression[] {
    const operands: Part[] = [];
    let rest: Part = last;
    while (
      (rest.type === 'BinaryExpression' || rest.type === 'LogicalExpression') &&
      rest.operator === last.operator
    ) {
      operands.push(rest.right);
      rest = rest.left;
    }
    return [rest, ...operands.reverse()].map(this.read);
  }

  private struct({ properties }: ObjectExpression): Expression {
    const fields = new Map<string, Expression>();
    for (const property of properties) {
      const key = property.type === 'Property' && !property.computed ? property.key : undefined;
      const name = key?.type === 'Identifier' ? key.name : key?.type === 'Literal' && key.value;
      if (property.type !== 'Property' || typeof name !== 'string')
        throw refusal(property, 'a field of a struct is written name: value');
      if (fields.has(name)) throw refusal(property, `the field ${quote(name)} appears twice`);
      fields.set(name, this.read(property.value));
    }
    return { kind: 'struct', fields: [...fields] };
  }

  private member({ object, property, computed }: MemberExpression): Expression {
    if (computed || property.type !== 'Identifier')
      return { kind: 'index', of: this.read(object), index: this.read(property) };
    const field = property.name;
    const owner = object.type === 'Identifier' ? object.name : '';
    if (owner === 'ledger' && (field === 'sequence' || field === 'timestamp'))
      return { kind: 'ledger', field };
    if (isIntegerType(owner) && (field === 'min' || field === 'max'))
      return literal(INTEGER_RANGES[owner][field]);
    return { kind: 'field', of: this.read(object), field };
  }

  private call(node: CallExpression): Expression {
    const { callee, arguments: given } = node;
    if (callee.type === 'MemberExpression' && !callee.computed && 'name' in callee.property) {
      const contract = this.read(callee.object);
      return { kind: 'read', contract, name: callee.property.name, args: given.map(this.read) };
    }
    if (callee.type !== 'Identifier') throw refusal(callee, 'only a function can be called');
    const { name } = callee;
    if (!BUILT_IN_FUNCTIONS.includes(name))
      return { kind: 'read', name, args: given.map(this.read) };
    const misused = (usage: string): RuleSyntaxError =>
      refusal(
        node,
        `${name} is written ${name}(${usage})`,
        `The contract's own is $self.${name}(…)`,
      );

    const quantifier = oneOf(QUANTIFIERS, name);
    if (quantifier) {
      const [over, arrow, surplus] = given;
      const each = arrow && this.arrow(arrow);
      if (!over || surplus || (arrow && !each)) throw misused('list, item => …');
      return { kind: quantifier, over: this.read(over), ...(each && { each }) };
    }
    const operands = given.map(this.read);
    const [of, second] = operands;
    const unary = oneOf(UNARY_FUNCTIONS, name);
    if (unary) {
      if (!of || second) throw misused('value');
      return { kind: unary, of };
    }
    const extreme = oneOf(EXTREMES, name);
    if (extreme) {
      if (!second) throw misused('a, b');
      return { kind: 'arithmetic', op: extreme, operands };
    }
    const id = second?.kind === 'literal' ? constantOf(second) : undefined;
    if (of?.kind !== 'name' || id === undefined || operands.length > 2) throw misused('actor, id');
    return { ...actorNamed(of.name), muxedId: String(id) };
  }

  private arrow(node: Part): Quantifier['each'] {
    if (
      node.type !== 'ArrowFunctionExpression' ||
      node.body.type === 'BlockStatement' ||
      node.async
    )
      return undefined;
    const variables = node.params.flatMap((param) =>
      param.type === 'Identifier' && !param.name.startsWith('$') ? param.name : [],
    );
    if (variables.length < Math.max(node.params.length, 1) || variables.length > 2)
      return undefined;
    return { variables, body: this.read(node.body) };
  }
}

function valueOfLiteral(node: Extract<Syntax, { type: 'Literal' }>): Literal['value'] {
  const { value, raw = '' } = node;
  if (node.regex || value instanceof RegExp) throw refusal(node, 'a rule cannot have this form');
  if (typeof value !== 'number' && typeof value !== 'bigint') return value ?? null;
  // The parser's own number has lost digits.
  if (/^(0|[1-9][\d_]*)$/.test(raw)) return raw.replaceAll('_', '');
  const fix = 'Write an amount in its smallest unit, and bytes as hex in quotes';
  throw refusal(node, `${raw} is not an integer in plain digits`, fix);
}
