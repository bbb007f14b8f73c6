import { literal, type Arithmetic, type Expression, type Literal } from '../model/expression.js';

const DIGITS = /^(0|-?[1-9][0-9]*)$/;

export function integerOfLiteral(value: Literal['value']): bigint | undefined {
  const isInteger = typeof value === 'string' ? DIGITS.test(value) : Number.isInteger(value);
  return isInteger && value !== null ? BigInt(value) : undefined;
}

const OPERATIONS: Record<Arithmetic['op'], (left: bigint, right: bigint) => bigint> = {
  '+': (left, right) => left + right,
  '-': (left, right) => left - right,
  '*': (left, right) => left * right,
  '/': (left, right) => left / right,
  '%': (left, right) => left % right,
  min: (left, right) => (left < right ? left : right),
  max: (left, right) => (left > right ? left : right),
};

export function divides(op: Arithmetic['op']): boolean {
  return op === '/' || op === '%';
}

/** Undefined where it divides by zero. */
export function calculate(op: Arithmetic['op'], amounts: readonly bigint[]): bigint | undefined {
  return divides(op) && amounts.includes(0n, 1) ? undefined : amounts.reduce(OPERATIONS[op]);
}

/** The value of an integer expression that depends on no contract, at this ledger if one is given. */
export function constantOf(expression: Expression, sequence?: bigint): bigint | undefined {
  const combined = (op: Arithmetic['op'], operands: Expression[]): bigint | undefined => {
    const amounts = operands.map((operand) => constantOf(operand, sequence));
    return amounts.every((amount) => amount !== undefined) ? calculate(op, amounts) : undefined;
  };
  switch (expression.kind) {
    case 'literal':
      return integerOfLiteral(expression.value);
    case 'ledger':
      return expression.field === 'sequence' ? sequence : undefined;
    case 'negation':
      return combined('-', [literal(0), expression.of]);
    case 'arithmetic':
      return combined(expression.op, expression.operands);
    default:
      return undefined;
  }
}
