// The steps of a vector that name a value, wait, or set the vector aside.
import type { ValueType } from '../../model/value-type.js';
import { INTEGER } from '../../expr/typing.js';
import type { VectorDocument, WrittenStep } from '../documents/vector.js';
import type { Problems } from '../problem.js';
import type { RuleContext } from './context.js';
import { conditionProblems, valueProblems } from './expression.js';

/** With the names that these steps have bound. */
export function contextAfter(steps: readonly WrittenStep[], context: RuleContext): RuleContext {
  const bound = steps.flatMap((step): [string, ValueType | undefined][] => {
    if ('let' in step) return Object.keys(step.let).map((name) => [name, undefined]);
    if (!('call' in step) || step.as === undefined) return [];
    return [[step.as, context.catalog.methods?.get(step.call)?.value.returns]];
  });
  return { ...context, variables: new Map(bound) };
}

export function* rulesOfStepsResolve({ given = [] }: VectorDocument, whole: RuleContext): Problems {
  for (const [index, step] of given.entries()) {
    const context: RuleContext = { ...contextAfter(given.slice(0, index), whole), moment: 'input' };
    const path = ['given', index];
    if ('assume' in step) yield* conditionProblems(step.assume, context, [...path, 'assume']);
    if ('wait' in step)
      yield* valueProblems(step.wait, context, [...path, 'wait'], {
        name: 'a wait',
        type: INTEGER,
      });
    for (const [name, value] of Object.entries('let' in step ? step.let : {}))
      yield* valueProblems(value, context, [...path, 'let', name]);
  }
}
