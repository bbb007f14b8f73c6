import { constantOf, integerOf } from '../../model/constant.js';
import type { Expression, Literal } from '../../model/expression.js';
import {
  describeType,
  fits,
  INTEGER_RANGES,
  integerTypeOf,
  isIntegerType,
  primitive,
} from '../../model/value-type.js';
import type { IntegerType, PrimitiveType, ValueType } from '../../model/value-type.js';
import type { Path } from '../json.js';
import { error, QUOTE_IT } from '../problem.js';
import type { Problem, Problems } from '../problem.js';
import { quote } from '../wording.js';
import { argumentOf } from './references.js';
import { methodNamed } from './scope.js';
import type { Scope } from './scope.js';

/** What a value has to be. */
export interface Slot {
  /** Such as `argument "amount" of transfer`. */
  name: string;
  type: ValueType;
  /** The value is passed to the contract, so it must fit. One that is only compared need not. */
  isPassed?: boolean;
}

/** The type of a computed integer, which has no width of its own. */
export const INTEGER: ValueType = { kind: 'custom', name: 'an integer' };

/** Undefined for a literal, which takes the type of its place, and wherever it is not known. */
export function typeOf(expression: Expression, scope: Scope): ValueType | undefined {
  switch (expression.kind) {
    case 'literal':
    case 'field':
      return undefined;
    case 'actor':
      return primitive('address');
    case 'input':
      return scope.method && argumentOf(scope.method, expression.name)?.type;
    case 'read': {
      const method = methodNamed(scope, expression.method);
      return method?.mutability === 'readonly' ? method.returns.type : undefined;
    }
    case 'sum':
    case 'resource_member':
      return primitive('i128');
    case 'ledger_sequence':
    case 'allowance_expiry':
      return primitive('u32');
    case 'arithmetic':
    case 'negation':
      return INTEGER;
  }
}

/** The type of the value that is there, if one is. */
function core(type: ValueType): ValueType {
  if (type.kind === 'option') return core(type.some);
  return type.kind === 'result' ? core(type.ok) : type;
}

/** Types of one family can stand for each other. `val` and custom types may hold anything. */
function familyOf(declared: ValueType): string | undefined {
  const type = core(declared);
  if (type === INTEGER || integerTypeOf(type)) return 'integer';
  if (type.kind === 'custom') return undefined;
  if (type.kind !== 'prim') return type.kind;
  switch (type.name) {
    case 'val':
      return undefined;
    case 'muxed_address':
      return 'address';
    case 'bytes_n':
      return 'bytes';
    default:
      return type.name;
  }
}

export function* typeProblems(
  expression: Expression,
  slot: Slot,
  scope: Scope,
  path: Path,
): Problems {
  if (expression.kind === 'literal') {
    yield* literalProblems(expression.value, slot, [...path, 'value']);
    return;
  }
  const actual = typeOf(expression, scope);
  const [given, wanted] = [actual && familyOf(actual), familyOf(slot.type)];
  if (actual && given && wanted && given !== wanted) {
    const what = expression.kind === 'actor' ? 'an actor' : describeType(actual);
    yield mismatch(slot, what, path);
  } else if (expression.kind === 'actor' && expression.muxed_id !== undefined) {
    const type = core(slot.type);
    if (slot.isPassed && type.kind === 'prim' && type.name === 'address') {
      const message = `${slot.name} is a plain address, and cannot carry a muxed_id`;
      yield error('muxed-id', [...path, 'muxed_id'], message, 'Only a muxed_address can');
    }
  } else {
    yield* rangeProblems(constantOf(expression), slot, path);
  }
}

function mismatch(slot: Slot, what: string, path: Path, fix?: string): Problem {
  const message = `${slot.name} must be ${describeType(slot.type)}, but is ${what}`;
  return error('type-mismatch', path, message, fix);
}

function* literalProblems(value: Literal['value'], slot: Slot, path: Path): Problems {
  if (value === null && slot.type.kind === 'option') return;
  // A fraction is reported wherever it stands.
  if (typeof value === 'number' && !Number.isInteger(value)) return;
  const type = core(slot.type);
  if (familyOf(type) === 'integer') {
    yield* integerProblems(value, slot, path);
  } else if (type.kind === 'prim') {
    const fix = formProblem(value, type);
    if (fix !== undefined) yield mismatch(slot, quote(value), path, fix);
  } else if (type.kind !== 'custom') {
    yield mismatch(slot, quote(value), path, 'A literal cannot state one; use a read');
  }
}

function* integerProblems(value: Literal['value'], slot: Slot, path: Path): Problems {
  const integer = integerOf(value);
  const width = integerTypeOf(core(slot.type));
  if (integer === undefined) {
    yield mismatch(slot, quote(value), path, 'Write plain digits in quotes, such as "250"');
  } else if (typeof value === 'number' && width && width !== 'u32' && width !== 'i32') {
    const message = `${slot.name} is ${width}, which a YAML number cannot hold exactly`;
    yield error('unquoted-value', path, message, QUOTE_IT);
  } else {
    yield* rangeProblems(integer, slot, path);
  }
}

/** How to write a literal of this type, if the value is not one. */
function formProblem(value: Literal['value'], { name, width }: PrimitiveType): string | undefined {
  if (isIntegerType(name)) return undefined;
  const text = (form: RegExp, fix: string): string | undefined =>
    typeof value === 'string' && form.test(value) ? undefined : fix;
  switch (name) {
    case 'val':
      return undefined;
    case 'void':
      return value === null ? undefined : 'Write null';
    case 'bool':
      return typeof value === 'boolean' ? undefined : 'Write true or false, without quotes';
    case 'string':
      return text(/^/, QUOTE_IT);
    case 'symbol':
      return text(/^\w{0,32}$/, 'A symbol is text of up to 32 letters, digits and underscores');
    case 'bytes':
    case 'bytes_n':
      return width === undefined
        ? text(/^(?:[0-9a-f]{2})*$/i, 'Write pairs of hex digits in quotes')
        : text(
            new RegExp(`^[0-9a-f]{${width * 2}}$`, 'i'),
            `Write ${width * 2} hex digits in quotes`,
          );
    case 'address':
    case 'muxed_address':
      return text(/^[GC][A-Z2-7]{55}$/, 'Write { kind: actor, ref: NAME }');
  }
}

function* rangeProblems(value: bigint | undefined, slot: Slot, path: Path): Problems {
  const width = integerTypeOf(core(slot.type));
  if (slot.isPassed && width && value !== undefined) yield* inRange(value, width, slot.name, path);
}

export function* inRange(value: bigint, type: IntegerType, name: string, path: Path): Problems {
  if (fits(value, type)) return;
  const { min, max } = INTEGER_RANGES[type];
  const message = `${name} is ${type}, which cannot hold ${value.toString()}`;
  yield error('out-of-range', path, message, `It runs from ${min.toString()} to ${max.toString()}`);
}
