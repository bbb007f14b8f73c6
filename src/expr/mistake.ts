import type { Expression } from '../model/expression.js';
import type { Signature } from '../model/signature.js';
import { fits, INTEGER_RANGES, type IntegerType, type ValueType } from '../model/value-type.js';

/** What the type checker finds. */
export interface Mistake {
  rule: string;
  at: Expression;
  /** The part of it that is wrong, where its spelling can point at one. */
  part?: 'kind' | 'name' | 'args' | 'value' | 'muxed_id';
  message: string;
  fix?: string;
}

export type Mistakes = Iterable<Mistake, void>;

/** What a value has to be. */
export interface Slot {
  /** Such as `argument "amount" of transfer`. */
  name: string;
  type: ValueType;
  /** The value is passed to the contract, so it must fit. One that is only compared need not. */
  isPassed?: boolean;
}

/** A fix that is completed with the value as it was written. */
export const QUOTE_IT = 'Write it in quotes';

export function argumentSlot(signature: Signature, name: string | undefined): Slot | undefined {
  const argument = signature.args.find((arg) => arg.name === name);
  return (
    argument && {
      name: `argument "${argument.name}" of ${signature.name}`,
      type: argument.type,
      isPassed: true,
    }
  );
}

export function outOfRange(
  value: bigint,
  type: IntegerType,
  name: string,
): Pick<Mistake, 'rule' | 'message' | 'fix'>[] {
  if (fits(value, type)) return [];
  const { min, max } = INTEGER_RANGES[type];
  const message = `${name} is ${type}, which cannot hold ${value}`;
  return [{ rule: 'out-of-range', message, fix: `It runs from ${min} to ${max}` }];
}
