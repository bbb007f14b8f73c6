import type { Arithmetic, Relation } from '../model/expression.js';
import { allKnown, isUnknown, unknown, type Reading, type Unknown } from '../model/reading.js';
import { describeValue, integer, integerOf, sameValue } from '../model/value.js';
import { calculate } from './constant.js';
import type { Truth } from './judgement.js';

export function amountOf(reading: Reading): bigint | Unknown {
  if (reading.kind === 'unknown') return reading;
  return integerOf(reading) ?? unknown('failed', `${describeValue(reading)} is not an integer`);
}

export function calculated(op: Arithmetic['op'], readings: readonly Reading[]): Reading {
  const amounts = allKnown(readings.map(amountOf));
  if (isUnknown(amounts)) return amounts;
  const amount = calculate(op, amounts);
  return amount === undefined ? unknown('undecided', 'it divides by zero') : integer(amount);
}

export function difference([was, is]: readonly [Reading, Reading]): Reading {
  return was.kind === 'unknown' ? was : calculated('-', [is, was]);
}

const ORDERINGS = {
  '<': (left, right) => left < right,
  '<=': (left, right) => left <= right,
  '>': (left, right) => left > right,
  '>=': (left, right) => left >= right,
} satisfies Record<string, (left: bigint, right: bigint) => boolean>;

export function related(op: Relation['op'], left: Reading, right: Reading): Truth {
  if (left.kind === 'unknown') return left;
  if (right.kind === 'unknown') return right;
  if (op === '==' || op === '!=') return sameValue(left, right) === (op === '==');
  if (op === 'in') {
    if (right.kind === 'map') return right.entries.some(([key]) => sameValue(key, left));
    if (right.kind === 'vec') return right.items.some((item) => sameValue(item, left));
    return unknown('failed', `${describeValue(right)} is not a list`);
  }
  const [first, second] = [amountOf(left), amountOf(right)];
  if (typeof first !== 'bigint') return first;
  return typeof second === 'bigint' ? ORDERINGS[op](first, second) : second;
}
