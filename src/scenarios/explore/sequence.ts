import { literalOf } from '../../expr/literal.js';
import type { Argument } from '../../model/config.js';
import type { Expression } from '../../model/expression.js';
import type { Method } from '../../model/method.js';
import type { Fixtures, GivenClockMove, Inputs } from '../../model/vector.js';
import type { WrongSigner } from '../../properties/demand.js';

/** Such as "the balance, and one more", which keeps its meaning when an earlier step is dropped. */
export class Formula {
  constructor(readonly expression: Expression) {}
}

export type DrawnInput = Argument | Formula;

export interface CallStep {
  method: Method;
  inputs: Record<string, DrawnInput>;
  wrongSigner?: WrongSigner;
}

/** For this many seconds or ledgers, which may follow from the state. */
export interface Wait {
  wait: Expression;
  on: 'timestamp' | 'sequence';
}

export type Step = CallStep | GivenClockMove | Wait;

export interface Sequence {
  start: Fixtures;
  steps: Step[];
}

export function isCallStep(item: Step): item is CallStep {
  return 'method' in item;
}

export function expressionsFor(inputs: CallStep['inputs']): Inputs {
  return Object.fromEntries(
    Object.entries(inputs).map(([name, input]) => [
      name,
      input instanceof Formula ? input.expression : literalOf(input),
    ]),
  );
}

export function actorOf(input: DrawnInput | undefined): string | undefined {
  if (typeof input === 'string') return input.startsWith('$') ? input.slice(1) : undefined;
  const expression = input instanceof Formula ? input.expression : undefined;
  return expression?.kind === 'name' && expression.namespace === 'actor'
    ? expression.name
    : undefined;
}
