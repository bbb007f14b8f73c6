import { isCallable } from '../../contract/interface.js';
import type { Slot } from '../../expr/mistake.js';
import { memberTypesOf, typeOf, type Interfaces } from '../../expr/typing.js';
import { primitive } from '../../model/value-type.js';
import { suggest } from '../../model/wording.js';
import type { WrittenCheck } from '../documents/check.js';
import type { RuleText } from '../documents/expression.js';
import type { Path } from '../json.js';
import { lowerValue } from '../lower/expression.js';
import { atKey, error, type Problem, type Problems } from '../problem.js';
import { ownContext, type RuleContext } from './context.js';
import { callProblems, conditionsProblems, eachOf, valueProblems } from './expression.js';
import { parameterNamed, unknownArgument } from './references.js';
import { listed } from './uniqueness.js';

const OF_A_FUNCTION = ['function', 'after', 'signer', 'covers', 'expect', 'then'] as const;

function* formProblems(check: WrittenCheck): Problems {
  const says = (key: keyof WrittenCheck): boolean => [check[key] ?? []].flat().length > 0;
  const surplus = (key: string, message: string, fix: string): Problem =>
    atKey(error('check-form', [key], message, fix));
  if (says('always')) {
    const fix = 'Give that a check of its own, or write "then" in place of "always"';
    for (const key of OF_A_FUNCTION.filter(says))
      yield surplus(key, `an invariant is about every call, and cannot have "${key}"`, fix);
  } else if (!says('function')) {
    yield error('check-form', [], 'the check names no "function", and has no "always"', 'Add one');
  } else if (check.expect === 'refused') {
    for (const key of (['signer', 'then'] as const).filter(says))
      yield surplus(
        key,
        `"${key}" is about an accepted call, and this one must be refused`,
        'Give it a check of its own',
      );
  } else if (!says('signer') && !says('then') && !says('expect')) {
    yield error('check-form', [], 'the check demands nothing', 'Add "signer", "then" or "expect"');
  }
  if (says('covers') && !says('signer'))
    yield surplus('covers', 'nobody is to sign', 'Add "signer"');
}

export function* functionProblems(
  name: string | undefined,
  contracts: Interfaces | undefined,
): Problems {
  if (name === undefined || !contracts) return;
  const names = [...contracts.own.functions.keys()].filter(isCallable);
  if (names.includes(name)) return;
  yield error(
    'unknown-function',
    ['function'],
    `the contract has no function "${name}"`,
    suggest(name, names, 'It has'),
  );
}

/** One address, or a list of them that must all sign. */
function* signerProblems(text: RuleText, context: RuleContext, path: Path): Problems {
  const signer = lowerValue(text);
  const address = primitive('address');
  const isList = signer.kind === 'list' || memberTypesOf(typeOf(signer, context)).length > 0;
  const slot: Slot = {
    name: 'a signer',
    type: isList ? { kind: 'vec', element: address } : address,
  };
  yield* valueProblems(text, context, path, slot);
}

/** Without the contracts, only what is wrong with it whatever they declare. */
export function ownCheckProblems(check: WrittenCheck, contracts?: Interfaces): Problem[] {
  const first = [...formProblems(check), ...functionProblems(check.function, contracts)];
  return first.length > 0 ? first : [...ruleProblems(check, contracts)];
}

function* ruleProblems(check: WrittenCheck, contracts: Interfaces | undefined): Problems {
  const after = ownContext(check.function, contracts);
  const before: RuleContext = { ...after, moment: 'before' };
  for (const [text, path] of eachOf(check.after, ['after']))
    yield* callProblems(text, before, path);
  yield* conditionsProblems(check.when, before, ['when']);
  for (const [text, path] of eachOf(check.signer, ['signer']))
    yield* signerProblems(text, before, path);
  for (const [name, path] of listed(check.covers, ['covers']))
    if (after.method && !parameterNamed(after.method, name))
      yield unknownArgument(after.method, name, path);
  for (const key of ['then', 'always'] as const)
    yield* conditionsProblems(check[key], after, [key]);
}
