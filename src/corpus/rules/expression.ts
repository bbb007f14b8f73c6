import { constantOf } from '../../model/constant.js';
import type { ActorRef, Arithmetic, Expression, Read } from '../../model/expression.js';
import type { Method } from '../../model/method.js';
import { describeType, primitive } from '../../model/value-type.js';
import { valuesOf } from '../bundle.js';
import type { Path } from '../json.js';
import { error } from '../problem.js';
import type { Problems } from '../problem.js';
import { suggest } from '../wording.js';
import { argumentOf, unknownArgument } from './references.js';
import { declaredActor, methodNamed } from './scope.js';
import type { Scope } from './scope.js';
import { inRange, INTEGER, typeProblems } from './typing.js';
import type { Slot } from './typing.js';

const INPUT_FORMS = new Set<Expression['kind']>([
  'literal',
  'actor',
  'ledger_sequence',
  'arithmetic',
  'negation',
  'read',
]);

/** Checks an expression in itself and, where its place has a type, against that. */
export function* expressionProblems(
  expression: Expression,
  scope: Scope,
  path: Path,
  slot?: Slot,
): Problems {
  if (scope.isInput && !INPUT_FORMS.has(expression.kind)) {
    const fix = `Use one of ${[...INPUT_FORMS].join(', ')}`;
    yield error('input-form', [...path, 'kind'], `an input cannot be "${expression.kind}"`, fix);
    return;
  }
  yield* formProblems(expression, scope, path);
  if (slot) yield* typeProblems(expression, slot, scope, path);
}

function* formProblems(expression: Expression, scope: Scope, path: Path): Problems {
  switch (expression.kind) {
    case 'literal':
      if (typeof expression.value === 'number' && !Number.isInteger(expression.value)) {
        const message = `${expression.value} is not an integer, and a contract has no fractions`;
        const fix = 'Write an amount in its smallest unit, as digits in quotes';
        yield error('fractional-number', [...path, 'value'], message, fix);
      }
      return;
    case 'actor':
      yield* actorProblems(expression, scope, path);
      return;
    case 'input':
      if (scope.method && !argumentOf(scope.method, expression.name)) {
        yield unknownArgument(scope.method, expression.name, [...path, 'name']);
      }
      return;
    case 'read':
      yield* readProblems(expression, scope, path);
      return;
    case 'field':
      yield* expressionProblems(expression.of, scope, [...path, 'of']);
      return;
    case 'negation':
      yield* expressionProblems(expression.of, scope, [...path, 'of'], OPERAND);
      return;
    case 'arithmetic':
      yield* arithmeticProblems(expression, scope, path);
      return;
    case 'allowance_expiry':
      for (const key of ['from', 'spender'] as const) {
        const slot = { name: `"${key}"`, type: primitive('address') };
        yield* expressionProblems(expression[key], scope, [...path, key], slot);
      }
      return;
    case 'resource_member':
      if (!scope.hasMember) {
        const message = 'resource_member has a meaning only in a "bounds" invariant';
        yield error('misplaced-member', [...path, 'kind'], message, 'Use a read');
      }
      return;
    case 'sum':
    case 'ledger_sequence':
      return;
  }
}

const OPERAND: Slot = { name: 'an operand', type: INTEGER };

function* actorProblems({ ref, muxed_id }: ActorRef, scope: Scope, path: Path): Problems {
  yield* declaredActor(scope, ref, [...path, 'ref']);
  if (muxed_id === undefined) return;
  const at = [...path, 'muxed_id'];
  yield* inRange(BigInt(muxed_id), 'u64', 'a muxed_id', at);
  if ((scope.actors?.get(ref) ?? 'account') !== 'account') {
    const message = `actor "${ref}" is a contract, and only an account can be muxed`;
    yield error('muxed-id', at, message, 'Declare it with kind: account');
  }
}

function* arithmeticProblems({ op, operands }: Arithmetic, scope: Scope, path: Path): Problems {
  for (const [index, operand] of operands.entries()) {
    const at = [...path, 'operands', index];
    yield* expressionProblems(operand, scope, at, OPERAND);
    if (op === '/' && index > 0 && constantOf(operand) === 0n) {
      yield error('division-by-zero', at, 'this divides by zero');
    }
  }
}

function* readProblems(read: Read, scope: Scope, path: Path): Problems {
  const method = methodNamed(scope, read.method);
  const isCallable = method?.mutability === 'readonly' && method.args.length === read.args.length;
  if (scope.catalog.methods && !isCallable) yield* whyUnreadable(read, method, scope, path);
  for (const [index, value] of read.args.entries()) {
    const slot = isCallable ? argumentSlot(method, method.args[index]?.name) : undefined;
    yield* expressionProblems(value, scope, [...path, 'args', index], slot);
  }
}

function* whyUnreadable(
  read: Read,
  method: Method | undefined,
  scope: Scope,
  path: Path,
): Problems {
  const readable = valuesOf(scope.catalog.methods)
    .filter(({ mutability }) => mutability === 'readonly')
    .map(({ name }) => name);
  const fix = suggest(read.method, readable, 'The read-only methods are');
  if (method === undefined) {
    yield error('unknown-method', [...path, 'method'], `no method is named "${read.method}"`, fix);
  } else if (method.mutability !== 'readonly') {
    const message = `${method.name} changes state, so it cannot be read`;
    yield error('mutating-read', [...path, 'method'], message, fix);
  } else {
    const count = `${method.args.length} argument${method.args.length === 1 ? '' : 's'}`;
    const message = `${method.name} takes ${count}, but is given ${read.args.length}`;
    yield error('read-arity', [...path, 'args'], message, `It is ${signatureOf(method)}`);
  }
}

export function signatureOf({ name, args }: Method): string {
  return `${name}(${args.map((arg) => `${arg.name}: ${describeType(arg.type)}`).join(', ')})`;
}

export function argumentSlot(method: Method, name: string | undefined): Slot | undefined {
  const argument = name === undefined ? undefined : argumentOf(method, name);
  if (argument === undefined) return undefined;
  const { type } = argument;
  return { name: `argument "${argument.name}" of ${method.name}`, type, isPassed: true };
}
