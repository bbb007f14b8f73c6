// Defects live where a rule starts or stops to apply, and the profile says where that is.
import { behaviorsOf } from '../judge/rules.js';
import type { Expression, Predicate } from '../model/expression.js';
import type { Method } from '../model/method.js';
import type { Profile } from '../model/profile.js';

function comparedIn(predicate: Predicate): [Expression, Expression][] {
  switch (predicate.kind) {
    case 'all_of':
    case 'any_of':
      return predicate.predicates.flatMap(comparedIn);
    case 'not':
      return comparedIn(predicate.predicate);
    case 'one_of':
      return predicate.allowed.map((allowed) => [predicate.value, allowed]);
    case 'in_range':
      return [predicate.min, predicate.max].map((bound) => [predicate.value, bound]);
    case 'delta':
    case 'unchanged':
      return [];
    default:
      return [
        [predicate.left, predicate.right],
        [predicate.right, predicate.left],
      ];
  }
}

/** The argument's value at which the two sides are equal. */
function solve(name: string, side: Expression, other: Expression): Expression[] {
  const isSought = (item: Expression): boolean => item.kind === 'input' && item.name === name;
  if (isSought(side)) return [other];
  if (side.kind !== 'arithmetic' || side.op !== '+' || !side.operands.some(isSought)) return [];
  const rest = side.operands.filter((operand) => !isSought(operand));
  return [{ kind: 'arithmetic', op: '-', operands: [other, ...rest] }];
}

/** All that the method's behaviours compare this argument with, in terms of the other arguments. */
export function boundariesOf(profile: Profile, method: Method, name: string): Expression[] {
  const found = behaviorsOf({ profile, method })
    .flatMap(({ preconditions = [], may_refuse }) =>
      typeof may_refuse === 'object' ? [...preconditions, may_refuse] : preconditions,
    )
    .flatMap(comparedIn)
    .flatMap(([side, other]) => solve(name, side, other));
  return [...new Map(found.map((item) => [JSON.stringify(item), item])).values()];
}

/** With each argument that it names replaced by what was drawn for it. */
export function bound(expression: Expression, inputs: Record<string, Expression>): Expression {
  const inner = (item: Expression): Expression => bound(item, inputs);
  switch (expression.kind) {
    case 'input':
      return inputs[expression.name] ?? expression;
    case 'read':
      return { ...expression, args: expression.args.map(inner) };
    case 'arithmetic':
      return { ...expression, operands: expression.operands.map(inner) };
    case 'field':
    case 'negation':
      return { ...expression, of: inner(expression.of) };
    case 'allowance_expiry':
      return { ...expression, from: inner(expression.from), spender: inner(expression.spender) };
    case 'actor':
    case 'ledger_sequence':
    case 'literal':
    case 'resource_member':
    case 'sum':
      return expression;
  }
}
