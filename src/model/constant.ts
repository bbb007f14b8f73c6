import type { Arithmetic, Expression, Literal } from './expression.js';

const DIGITS = /^(0|-?[1-9][0-9]*)$/;

export function integerOf(value: Literal['value']): bigint | undefined {
  const isInteger = typeof value === 'string' ? DIGITS.test(value) : Number.isInteger(value);
  return isInteger && value !== null ? BigInt(value) : undefined;
}

/** The value of an integer expression that depends on no contract, at this ledger if one is given. */
export function constantOf(expression: Expression, ledger?: bigint): bigint | undefined {
  const valueOf = (part: Expression): bigint | undefined => constantOf(part, ledger);
  switch (expression.kind) {
    case 'literal':
      return integerOf(expression.value);
    case 'ledger_sequence':
      return ledger;
    case 'negation':
      return apply('-', 0n, valueOf(expression.of));
    case 'arithmetic':
      return expression.operands.map(valueOf).reduce((a, b) => apply(expression.op, a, b));
    case 'actor':
    case 'allowance_expiry':
    case 'field':
    case 'input':
    case 'read':
    case 'resource_member':
    case 'sum':
      return undefined;
  }
}

function apply(op: Arithmetic['op'], a?: bigint, b?: bigint): bigint | undefined {
  if (a === undefined || b === undefined) return undefined;
  switch (op) {
    case '+':
      return a + b;
    case '-':
      return a - b;
    case '*':
      return a * b;
    case '/':
      return b === 0n ? undefined : a / b;
  }
}
