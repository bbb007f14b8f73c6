// Defects live where a rule starts or stops to apply, and its conditions say where that is.
import { integerOfLiteral } from '../../expr/constant.js';
import { printRule } from '../../expr/print.js';
import {
  contains,
  mapParts,
  partsOf,
  type Expression,
  type Literal,
} from '../../model/expression.js';
import type { Method } from '../../model/method.js';
import { expressionsOf, type OwnCheck } from '../../model/own-check.js';
import type { Profile } from '../../model/profile.js';
import type { Inputs } from '../../model/vector.js';
import { behaviorsOf } from '../../properties/method-call.js';
import type { Wait } from './sequence.js';

function comparedIn(condition: Expression): [Expression, Expression][] {
  if (['and', 'or', 'not'].includes(condition.kind)) return partsOf(condition).flatMap(comparedIn);
  if (condition.kind !== 'relation') return [];
  const { op, left, right } = condition;
  if (op === 'in') return right.kind === 'list' ? right.items.map((item) => [left, item]) : [];
  return [
    [left, right],
    [right, left],
  ];
}

function inputNamedBy(part: Expression): string | undefined {
  return part.kind === 'name' && (part.namespace ?? 'input') === 'input' ? part.name : undefined;
}

/** The argument's value at which the two sides are equal. */
function solve(name: string, side: Expression, other: Expression): Expression[] {
  const isSought = (item: Expression): boolean => inputNamedBy(item) === name;
  if (isSought(side)) return [other];
  if (side.kind !== 'arithmetic' || side.op !== '+' || !side.operands.some(isSought)) return [];
  const rest = side.operands.filter((operand) => !isSought(operand));
  return [{ kind: 'arithmetic', op: '-', operands: [other, ...rest] }];
}

const known = new WeakMap<Profile, Map<string, Expression[]>>();

/** All that the method's rules compare this argument with, in terms of the other arguments. */
export function boundariesOf(profile: Profile, method: Method, name: string): Expression[] {
  const byArgument = known.get(profile) ?? new Map<string, Expression[]>();
  const key = `${method.id} ${name}`;
  const boundaries = byArgument.get(key) ?? findBoundaries(profile, method, name);
  known.set(profile, byArgument.set(key, boundaries));
  return boundaries;
}

function findBoundaries(profile: Profile, method: Method, name: string): Expression[] {
  const conditions = method.isOwn
    ? profile.checks.flatMap((check) => (check.function === method.name ? check.preconditions : []))
    : behaviorsOf(profile, method).flatMap(({ preconditions, may_refuse }) =>
        typeof may_refuse === 'object' ? [...preconditions, may_refuse] : preconditions,
      );
  const found = conditions.flatMap(comparedIn).flatMap(([side, other]) => solve(name, side, other));
  return [...new Map(found.map((item) => [printRule(item), item])).values()];
}

/** How long it is until each comparison with the clock changes its answer. */
export function waitsOf({ preconditions, postconditions }: OwnCheck): Wait[] {
  const compared = [...preconditions, ...postconditions].flatMap(comparedIn);
  return (['timestamp', 'sequence'] as const).flatMap((on) => {
    const isTheClock = (part: Expression): boolean => part.kind === 'ledger' && part.field === on;
    return compared
      .filter(([side]) => contains(side, isTheClock))
      .map(([side, other]): Wait => {
        // As in `deadline - ledger.timestamp`.
        const falls =
          side.kind === 'arithmetic' &&
          side.op === '-' &&
          side.operands.slice(1).some((part) => contains(part, isTheClock));
        const operands = falls ? [side, other] : [other, side];
        return { wait: { kind: 'arithmetic', op: '-', operands }, on };
      });
  });
}

/** What the checks spell out is what their authors care about. */
export function constantsOf(checks: readonly OwnCheck[]): { integers: bigint[]; texts: string[] } {
  const literalsIn = (whole: Expression): Literal[] =>
    whole.kind === 'literal' ? [whole] : partsOf(whole).flatMap(literalsIn);
  const values = checks
    .flatMap(expressionsOf)
    .flatMap(literalsIn)
    .map(({ value }) => value);
  return {
    integers: values.flatMap((value) => integerOfLiteral(value) ?? []),
    texts: values.filter(
      (value): value is string =>
        typeof value === 'string' && integerOfLiteral(value) === undefined,
    ),
  };
}

/** With each argument that it names replaced by what was drawn for it. */
export function withInputs(expression: Expression, inputs: Inputs): Expression {
  const name = inputNamedBy(expression);
  if (name !== undefined && Object.hasOwn(inputs, name)) return inputs[name] ?? expression;
  return mapParts(expression, (part) => withInputs(part, inputs));
}
