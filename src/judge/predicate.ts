import type {
  Comparison,
  Composition,
  Delta,
  Expression,
  InRange,
  OneOf,
  Predicate,
} from '../model/expression.js';
import type { Reading } from '../model/observation.js';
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
  less_than: (left, right) => left < right,
  less_or_equal: (left, right) => left <= right,
  greater_than: (left, right) => left > right,
  greater_or_equal: (left, right) => left >= right,
} satisfies Record<string, (left: bigint, right: bigint) => boolean>;

const RELATIONS: Record<Comparison['kind'], string> = {
  equal: '',
  not_equal: 'anything but ',
  less_than: 'less than ',
  less_or_equal: 'at most ',
  greater_than: 'more than ',
  greater_or_equal: 'at least ',
};

function isComparison(predicate: Predicate): predicate is Comparison {
  return 'left' in predicate;
}

/** As `judgePredicate`, without the words, which take most of its time. */
export function holdsAt(predicate: Predicate, moments: Moments): Judgement['holds'] {
  if (!isComparison(predicate)) return judgePredicate(predicate, moments).holds;
  const { kind, left, right } = predicate;
  return related(kind, evaluate(left, moments.after), evaluate(right, moments.after));
}

function related(kind: Comparison['kind'], actual: Reading, bound: Reading): Judgement['holds'] {
  if (actual.kind === 'unknown') return actual;
  if (bound.kind === 'unknown') return bound;
  if (kind === 'equal' || kind === 'not_equal')
    return sameValue(actual, bound) === (kind === 'equal');
  const [first, second] = [amountOf(actual), amountOf(bound)];
  if (typeof first !== 'bigint') return first;
  return typeof second === 'bigint' ? ORDERINGS[kind](first, second) : second;
}

function compare({ kind, left, right }: Comparison, scope: Scope): Judgement {
  const subject = describeExpression(left, scope);
  const [actual, bound] = [evaluate(left, scope), evaluate(right, scope)];
  const holds = related(kind, actual, bound);
  if (typeof holds !== 'boolean') {
    const isBoundKnown = kind === 'equal' && actual.kind === 'unknown';
    return unjudged(holds, subject, isBoundKnown ? show(bound, scope.setting) : undefined);
  }
  const origin = ['literal', 'actor', 'input'].includes(right.kind)
    ? ''
    : ` (${describeExpression(right, scope)})`;
  const expected = `${RELATIONS[kind]}${show(bound, scope.setting)}${origin}`;
  return { holds, subject, expected, actual: show(actual, scope.setting) };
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
