import type { Delta, Expression, Predicate } from '../../model/expression.js';
import { integerTypeOf } from '../../model/value-type.js';
import type { Path } from '../json.js';
import { error } from '../problem.js';
import type { Problems } from '../problem.js';
import { expressionProblems } from './expression.js';
import type { Scope } from './scope.js';
import { INTEGER, typeOf } from './typing.js';

type Operand = readonly [Expression, Path];

export function* predicateProblems(predicate: Predicate, scope: Scope, path: Path): Problems {
  const operand = (value: Expression, ...steps: Path): Operand => [value, [...path, ...steps]];
  if (scope.beforeCall && (predicate.kind === 'delta' || predicate.kind === 'unchanged')) {
    const message = `"${predicate.kind}" needs the state after the call, and this is judged before it`;
    yield error('change-before-call', [...path, 'kind'], message, 'Move it to the postconditions');
  }
  switch (predicate.kind) {
    case 'equal':
    case 'not_equal':
      yield* alike([operand(predicate.left, 'left'), operand(predicate.right, 'right')], scope);
      return;
    case 'less_than':
    case 'less_or_equal':
    case 'greater_than':
    case 'greater_or_equal':
      yield* integers([operand(predicate.left, 'left'), operand(predicate.right, 'right')], scope);
      return;
    case 'one_of': {
      const allowed = predicate.allowed.map((value, index) => operand(value, 'allowed', index));
      yield* alike([operand(predicate.value, 'value'), ...allowed], scope);
      return;
    }
    case 'in_range': {
      const keys = ['value', 'min', 'max'] as const;
      yield* integers(
        keys.map((key) => operand(predicate[key], key)),
        scope,
      );
      return;
    }
    case 'delta': {
      const amount = predicate.amount ? [operand(predicate.amount, 'amount')] : [];
      yield* deltaHasOneForm(predicate, path);
      yield* integers([operand(predicate.target, 'target'), ...amount], scope);
      return;
    }
    case 'unchanged':
      yield* expressionProblems(predicate.target, scope, [...path, 'target']);
      return;
    case 'all_of':
    case 'any_of':
      yield* predicatesProblems(predicate.predicates, scope, [...path, 'predicates']);
      return;
    case 'not':
      yield* predicateProblems(predicate.predicate, scope, [...path, 'predicate']);
      return;
  }
}

export function* predicatesProblems(
  predicates: readonly Predicate[] | undefined,
  scope: Scope,
  path: Path,
): Problems {
  for (const [index, predicate] of (predicates ?? []).entries()) {
    yield* predicateProblems(predicate, scope, [...path, index]);
  }
}

function* deltaHasOneForm({ amount, direction }: Delta, path: Path): Problems {
  if ((amount === undefined) !== (direction === undefined)) return;
  const message = `a delta has ${amount ? 'both "amount" and' : 'neither "amount" nor'} "direction"`;
  const fix = 'Give the signed change as "amount", or "direction" alone for a change of any size';
  yield error('delta-form', [...path, amount ? 'direction' : 'kind'], message, fix);
}

/** Values of different types are never equal, so comparing them is a mistake. */
function* alike(operands: Operand[], scope: Scope): Problems {
  const type = operands.map(([value]) => typeOf(value, scope)).find(Boolean);
  const slot = type && { name: 'the compared value', type };
  for (const [value, path] of operands) yield* expressionProblems(value, scope, path, slot);
}

function* integers(operands: Operand[], scope: Scope): Problems {
  const types = operands.flatMap(([value]) => typeOf(value, scope) ?? []);
  const slot = { name: 'the compared value', type: types.find(integerTypeOf) ?? INTEGER };
  for (const [value, path] of operands) yield* expressionProblems(value, scope, path, slot);
}
