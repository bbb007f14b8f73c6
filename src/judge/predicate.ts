import type {
  Comparison,
  Composition,
  Delta,
  Expression,
  InRange,
  OneOf,
  Predicate,
} from '../model/expression.js';
import { sameValue } from '../model/value.js';
import { allKnown, amountOf, describeExpression, evaluate, isUnknown } from './evaluate.js';
import { allHold, foremost, show, unjudged, type Judgement } from './judgement.js';
import type { Moments, Scope } from './scope.js';

/** Values are those after the call. For a precondition, both moments are the one before it. */
export function judgePredicate(predicate: Predicate, moments: Moments): Judgement {
  switch (predicate.kind) {
    case 'equal':
    case 'not_equal':
    case 'less_than':
    case 'less_or_equal':
    case 'greater_than':
    case 'greater_or_equal':
      return compare(predicate, moments.after);
    case 'one_of':
      return oneOf(predicate, moments.after);
    case 'in_range':
      return inRange(predicate, moments.after);
    case 'delta':
      return delta(predicate, moments);
    case 'unchanged':
      return unchanged(predicate.target, moments);
    case 'all_of':
    case 'any_of':
      return compose(predicate, moments);
    case 'not': {
      const inner = judgePredicate(predicate.predicate, moments);
      const holds = typeof inner.holds === 'boolean' ? !inner.holds : inner.holds;
      return { ...inner, holds, expected: `not (${inner.expected})` };
    }
  }
}

const ORDERINGS = {
  less_than: ['less than', (left, right) => left < right],
  less_or_equal: ['at most', (left, right) => left <= right],
  greater_than: ['more than', (left, right) => left > right],
  greater_or_equal: ['at least', (left, right) => left >= right],
} satisfies Record<string, [string, (left: bigint, right: bigint) => boolean]>;

function compare({ kind, left, right }: Comparison, scope: Scope): Judgement {
  const subject = describeExpression(left, scope);
  const [actual, bound] = [evaluate(left, scope), evaluate(right, scope)];
  if (actual.kind === 'unknown')
    return unjudged(actual, subject, kind === 'equal' ? show(bound, scope.setting) : undefined);
  if (bound.kind === 'unknown') return unjudged(bound, subject);
  const origin = ['literal', 'actor', 'input'].includes(right.kind)
    ? ''
    : ` (${describeExpression(right, scope)})`;
  const wanted = `${show(bound, scope.setting)}${origin}`;
  const shown = { subject, actual: show(actual, scope.setting) };
  if (kind === 'equal') return { ...shown, holds: sameValue(actual, bound), expected: wanted };
  if (kind === 'not_equal')
    return { ...shown, holds: !sameValue(actual, bound), expected: `anything but ${wanted}` };
  const [words, ordered] = ORDERINGS[kind];
  const amounts = allKnown([amountOf(actual), amountOf(bound)]);
  if (isUnknown(amounts)) return unjudged(amounts, subject);
  const [first = 0n, second = 0n] = amounts;
  return { ...shown, holds: ordered(first, second), expected: `${words} ${wanted}` };
}

function oneOf({ value, allowed }: OneOf, scope: Scope): Judgement {
  const subject = describeExpression(value, scope);
  const actual = evaluate(value, scope);
  const members = allKnown(allowed.map((member) => evaluate(member, scope)));
  if (actual.kind === 'unknown') return unjudged(actual, subject);
  if (isUnknown(members)) return unjudged(members, subject);
  return {
    holds: members.some((member) => sameValue(actual, member)),
    subject,
    expected: `one of ${members.map((member) => show(member, scope.setting)).join(', ')}`,
    actual: show(actual, scope.setting),
  };
}

function inRange({ value, min, max }: InRange, scope: Scope): Judgement {
  const subject = describeExpression(value, scope);
  const amounts = allKnown([value, min, max].map((part) => amountOf(evaluate(part, scope))));
  if (isUnknown(amounts)) return unjudged(amounts, subject);
  const [actual = 0n, lowest = 0n, highest = 0n] = amounts;
  return {
    holds: actual >= lowest && actual <= highest,
    subject,
    expected: `from ${String(lowest)} to ${String(highest)}`,
    actual: String(actual),
  };
}

function delta({ target, amount, direction }: Delta, { before, after }: Moments): Judgement {
  const subject = describeExpression(target, before);
  const readings = [
    evaluate(target, before),
    evaluate(target, after),
    ...(amount ? [evaluate(amount, before)] : []),
  ];
  const amounts = allKnown(readings.map(amountOf));
  if (isUnknown(amounts)) return unjudged(amounts, subject);
  const [was = 0n, is = 0n, change] = amounts;
  const rightWay = direction === undefined || (direction === 'increase' ? is > was : is < was);
  const way = `${direction === 'increase' ? 'more' : 'less'} than ${String(was)}`;
  return {
    holds: rightWay && (change === undefined || is - was === change),
    subject,
    expected: change === undefined ? way : String(was + change),
    actual: `${String(was)} -> ${String(is)}`,
  };
}

function unchanged(target: Expression, { before, after }: Moments): Judgement {
  const subject = describeExpression(target, before);
  const [was, is] = [evaluate(target, before), evaluate(target, after)];
  if (was.kind === 'unknown') return unjudged(was, subject);
  if (is.kind === 'unknown') return unjudged(is, subject);
  const [shownBefore, shownAfter] = [show(was, before.setting), show(is, before.setting)];
  return {
    holds: sameValue(was, is),
    subject,
    expected: shownBefore,
    actual: `${shownBefore} -> ${shownAfter}`,
  };
}

function compose({ kind, predicates }: Composition, moments: Moments): Judgement {
  const parts = predicates.map((part) => judgePredicate(part, moments));
  const holds = kind === 'all_of' ? allHold(parts) : anyHolds(parts);
  const telling = parts.filter((part) => part.holds === holds);
  const [only] = telling;
  if (only && telling.length === 1) return only;
  return {
    holds,
    subject: [...new Set(telling.map(({ subject }) => subject))].join(', '),
    expected: telling.map(({ expected }) => expected).join(kind === 'all_of' ? ', and ' : ', or '),
    actual: telling.map(({ actual }) => actual).join(', '),
  };
}

function anyHolds(parts: readonly Judgement[]): Judgement['holds'] {
  if (parts.some(({ holds }) => holds === true)) return true;
  return foremost(parts, ['undecided', 'not_applicable', 'failed']) ?? false;
}

/** Every expression that judging the predicate evaluates. */
export function expressionsOf(predicate: Predicate): Expression[] {
  switch (predicate.kind) {
    case 'one_of':
      return [predicate.value, ...predicate.allowed];
    case 'in_range':
      return [predicate.value, predicate.min, predicate.max];
    case 'delta':
      return predicate.amount ? [predicate.target, predicate.amount] : [predicate.target];
    case 'unchanged':
      return [predicate.target];
    case 'all_of':
    case 'any_of':
      return predicate.predicates.flatMap(expressionsOf);
    case 'not':
      return expressionsOf(predicate.predicate);
    default:
      return [predicate.left, predicate.right];
  }
}
