import {
  subexpressions,
  type AllowanceExpiry,
  type Arithmetic,
  type Expression,
  type Literal,
  type Read,
  type ResourceSet,
} from '../model/expression.js';
import type { Method } from '../model/method.js';
import { unknown, type Probe, type Reading, type Unknown } from '../model/observation.js';
import { describeType } from '../model/value-type.js';
import {
  convert,
  describeValue,
  fieldOf,
  integer,
  integerOf,
  VOID,
  type Value,
} from '../model/value.js';
import { describeProbe, membersOf, resourceMethods, type Scope } from './scope.js';

export function evaluate(expression: Expression, scope: Scope): Reading {
  const { setting } = scope;
  switch (expression.kind) {
    case 'literal':
      return literal(expression);
    case 'actor': {
      const value = setting.actors.get(expression.ref);
      if (value === undefined)
        return unknown('not_applicable', `there is no actor ${expression.ref}`);
      const muxedId = expression.muxed_id === undefined ? undefined : BigInt(expression.muxed_id);
      return { kind: 'address', value, muxedId };
    }
    case 'input':
      return (
        setting.inputs.get(expression.name) ??
        unknown('not_applicable', `the call has no argument ${expression.name}`)
      );
    case 'read':
    case 'allowance_expiry': {
      const probe = probeOf(expression, scope);
      return probe.kind === 'unknown' ? probe : scope.look(probe);
    }
    case 'field': {
      const whole = evaluate(expression.of, scope);
      if (whole.kind === 'unknown') return whole;
      const shown = describeValue(whole, setting.names);
      return (
        fieldOf(whole, expression.field) ??
        unknown('failed', `${shown} has no field ${expression.field}`)
      );
    }
    case 'sum':
      return sum(expression.over, scope);
    case 'arithmetic':
      return arithmetic(expression, scope);
    case 'negation': {
      const amount = amountOf(evaluate(expression.of, scope));
      return typeof amount === 'bigint' ? integer(-amount) : amount;
    }
    case 'resource_member':
      return scope.member
        ? scope.look(scope.member)
        : unknown('not_applicable', 'there is no member here');
    case 'ledger_sequence':
      return integer(setting.sequence, 'u32');
  }
}

function literal({ value }: Literal): Value {
  if (value === null) return VOID;
  if (typeof value === 'boolean') return { kind: 'bool', value };
  return { kind: 'string', value: String(value) };
}

export function amountOf(reading: Reading): bigint | Unknown {
  if (reading.kind === 'unknown') return reading;
  return integerOf(reading) ?? unknown('failed', `${describeValue(reading)} is not an integer`);
}

/** All of the items, or the first that is unknown. */
export function allKnown<Item extends Value | bigint>(items: (Item | Unknown)[]): Item[] | Unknown {
  const known: Item[] = [];
  for (const item of items) {
    if (isUnknown(item)) return item;
    known.push(item);
  }
  return known;
}

export function isUnknown(item: unknown): item is Unknown {
  return typeof item === 'object' && item !== null && 'kind' in item && item.kind === 'unknown';
}

function sum(set: ResourceSet, scope: Scope): Reading {
  const members = membersOf(set, scope.setting);
  if (isUnknown(members)) return members;
  const amounts = allKnown(members.map((member) => amountOf(scope.look(member))));
  if (isUnknown(amounts)) return amounts;
  const offset = set === 'balances' ? scope.setting.premint : 0n;
  return integer(amounts.reduce((total, amount) => total + amount, -offset));
}

const OPERATIONS: Record<Arithmetic['op'], (left: bigint, right: bigint) => bigint> = {
  '+': (left, right) => left + right,
  '-': (left, right) => left - right,
  '*': (left, right) => left * right,
  '/': (left, right) => left / right,
};

function arithmetic({ op, operands }: Arithmetic, scope: Scope): Reading {
  const amounts = allKnown(operands.map((operand) => amountOf(evaluate(operand, scope))));
  if (isUnknown(amounts)) return amounts;
  if (op === '/' && amounts.includes(0n, 1)) return unknown('undecided', 'it divides by zero');
  return integer(amounts.reduce(OPERATIONS[op]));
}

export function probeOf(expression: Read | AllowanceExpiry, scope: Scope): Probe | Unknown {
  const { profile } = scope.setting;
  const isRead = expression.kind === 'read';
  const method = isRead
    ? profile.methods.find(({ name }) => name === expression.method)
    : resourceMethods(profile).allowance;
  if (!method) return unknown('not_applicable', 'the profile has no such method');
  const args = argumentsFor(
    method,
    isRead ? expression.args : [expression.from, expression.spender],
    scope,
  );
  return isUnknown(args) ? args : { kind: isRead ? 'read' : 'expiry', method, args };
}

/** Evaluates the expressions as the types that the method takes. */
export function argumentsFor(
  method: Method,
  args: (Expression | undefined)[],
  scope: Scope,
): Value[] | Unknown {
  return allKnown(
    method.args.map(({ name, type }, i): Reading => {
      const expression = args[i];
      const reading = expression ? evaluate(expression, scope) : VOID;
      if (reading.kind === 'unknown') return reading;
      return (
        convert(reading, type) ??
        unknown(
          // One more than the largest balance is no call at all, and not the vector's mistake.
          expression && reading.kind === 'integer' && readsState(expression)
            ? 'not_applicable'
            : 'undecided',
          `${name} of ${method.name} is a ${describeType(type)}, and cannot be ${describeValue(reading)}`,
        )
      );
    }),
  );
}

function readsState(expression: Expression): boolean {
  return expression.kind === 'read' || subexpressions(expression).some(readsState);
}

/** In the vector's own names, such as balance(alice). */
export function describeExpression(expression: Expression, scope: Scope): string {
  switch (expression.kind) {
    case 'literal':
      return String(expression.value);
    case 'actor':
      return expression.ref;
    case 'input':
      return expression.name;
    case 'read':
    case 'allowance_expiry': {
      const probe = probeOf(expression, scope);
      if (probe.kind !== 'unknown') return describeProbe(probe, scope.setting);
      return expression.kind === 'read' ? `${expression.method}(…)` : 'the expiry';
    }
    case 'field':
      return `${describeExpression(expression.of, scope)}.${expression.field}`;
    case 'sum':
      return `the sum of ${expression.over}`;
    case 'arithmetic':
      return `(${expression.operands.map((operand) => describeExpression(operand, scope)).join(` ${expression.op} `)})`;
    case 'negation':
      return `-${describeExpression(expression.of, scope)}`;
    case 'resource_member':
      return scope.member ? describeProbe(scope.member, scope.setting) : 'the member';
    case 'ledger_sequence':
      return 'the ledger';
  }
}
