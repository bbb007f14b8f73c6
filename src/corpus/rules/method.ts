import type { SetupRole } from '../../model/method.js';
import type { ValueType } from '../../model/value-type.js';
import { valuesOf, type Catalog } from '../bundle.js';
import type { Path } from '../json.js';
import type { DeclaredMethod } from '../lower/entries.js';
import { atKey, error, type Problems } from '../problem.js';
import { contextOf, type RuleContext } from './context.js';
import { valueProblems } from './expression.js';
import { references } from './references.js';
import { fieldOfEach, unique } from './uniqueness.js';

function* nameIsUnique(method: DeclaredMethod, catalog: Catalog): Problems {
  const first = valuesOf(catalog.methods).find(({ name }) => name === method.name);
  if (first === undefined || first === method) return;
  const message = `method "${first.id}" already has the name "${method.name}"`;
  yield error('duplicate-entry', ['name'], message, 'A contract has one function of each name');
}

function argumentsAreDistinct({ args }: DeclaredMethod): Problems {
  return unique('argument', fieldOfEach(args, 'name', ['args']));
}

function* typesAreWellFormed({ args, returns }: DeclaredMethod): Problems {
  for (const [index, { type }] of args.entries())
    yield* widthProblems(type, ['args', index, 'type']);
  yield* widthProblems(returns, ['returns', 'type']);
}

/** A bytes_n has a width, and nothing else does. */
export function* widthProblems(type: ValueType, path: Path): Problems {
  switch (type.kind) {
    case 'prim':
      if (type.name === 'bytes_n' && type.width === undefined) {
        yield error('type-width', [...path, 'name'], 'bytes_n needs a length', 'Add "width"');
      } else if (type.name !== 'bytes_n' && type.width !== undefined) {
        yield error('type-width', [...path, 'width'], `${type.name} has no width`, 'Remove it');
      }
      return;
    case 'vec':
      yield* widthProblems(type.element, [...path, 'element']);
      return;
    case 'option':
      yield* widthProblems(type.some, [...path, 'some']);
      return;
    case 'map':
      yield* widthProblems(type.key, [...path, 'key']);
      yield* widthProblems(type.value, [...path, 'value']);
      return;
    case 'result':
      yield* widthProblems(type.ok, [...path, 'ok']);
      yield* widthProblems(type.err, [...path, 'err']);
      return;
    case 'tuple':
      for (const [index, element] of type.elements.entries()) {
        yield* widthProblems(element, [...path, 'elements', index]);
      }
      return;
    case 'custom':
      return;
  }
}

function* readonlyIsNotInvoked({ mutability, invocation }: DeclaredMethod): Problems {
  if (mutability !== 'readonly' || invocation !== 'invoke') return;
  const message = 'a readonly method is not invoked';
  yield error('readonly-invocation', ['invocation'], message, 'Write read_only or simulate');
}

function* forbiddenHasNoRules(method: DeclaredMethod): Problems {
  if (method.requirement !== 'forbidden') return;
  for (const key of ['args', 'authorization', 'events', 'behaviors'] as const) {
    if ((method[key] ?? []).length === 0) continue;
    const message = `a forbidden method cannot have ${key}`;
    yield atKey(error('forbidden-method', [key], message, `Write ${key}: []`));
  }
}

const SETUP_ARGUMENTS: Record<SetupRole, string[]> = {
  mint: ['by', 'holder', 'amount'],
  clawback: ['by', 'holder', 'amount'],
  initialize: ['by', 'label'],
  govern: ['by'],
  supply: [],
  donate: ['by', 'assets'],
  permit: ['by', 'spender', 'assets'],
  issue: ['by', 'to', 'id'],
  batch: ['by', 'to', 'amount'],
  publish: ['by', 'asset', 'price', 'timestamp'],
  list: ['by', 'asset'],
  other: ['by'],
};

function* setupRoleHasItsArguments({ found_by_setup: role, args }: DeclaredMethod): Problems {
  if (role === undefined || args.length === SETUP_ARGUMENTS[role].length) return;
  const message = `a method that set-up finds as ${role} takes (${SETUP_ARGUMENTS[role].join(', ')})`;
  yield atKey(error('setup-arity', ['args'], message, 'Declare those arguments, in that order'));
}

function* crossReferencesResolve(method: DeclaredMethod, catalog: Catalog): Problems {
  for (const key of ['authorization', 'events', 'failures', 'behaviors'] as const) {
    yield* references(catalog, key, method[key], [key]);
  }
}

function* likelyValuesResolve(method: DeclaredMethod, catalog: Catalog): Problems {
  const context: RuleContext = { ...contextOf(catalog, method), moment: 'before' };
  for (const [index, [, list]] of method.likely.entries())
    if (list !== undefined) yield* valueProblems(list, context, ['args', index, 'likely']);
}

export const METHOD_RULES: ((method: DeclaredMethod, catalog: Catalog) => Problems)[] = [
  nameIsUnique,
  argumentsAreDistinct,
  typesAreWellFormed,
  readonlyIsNotInvoked,
  forbiddenHasNoRules,
  setupRoleHasItsArguments,
  crossReferencesResolve,
  likelyValuesResolve,
];
