// Other ways to call a function that set-up has found one way to call.
import { filled } from '../../../execute/plan.js';
import type { Project } from '../../../execute/world.js';
import { isRecord, type Argument, type ContractCall } from '../../../model/config.js';
import type { ValueType } from '../../../model/value-type.js';
import { guessArguments, PLAIN } from '../../../setup/styles.js';

const MAX_MODES = 4;
/** For a second amount: more than a vector's own, and less than nothing. */
const FEES = [5000, -5000];

/** With one other argument changed, since each may lead past a check. */
export function otherModes({ target }: Project, { call, args }: ContractCall): ContractCall[] {
  const { functions, types } = target.interface;
  if (args === undefined || !isRecord(args)) return [];
  const valuesOf = (name: string, type: ValueType): Argument[] => {
    if (type.kind === 'option' && args[name] !== null) return [null];
    if (type.kind === 'prim' && type.name === 'i128' && args[name] !== '$amount') return FEES;
    if (type.kind === 'prim') return type.name === 'bool' ? [true, false] : [];
    if (type.kind === 'option')
      return Object.values(guessArguments([{ name, type: type.some }], { types, style: PLAIN }));
    const declared = type.kind === 'custom' ? types.get(type.name) : undefined;
    if (declared?.kind === 'enum') return declared.cases.map((item) => item.name);
    if (declared?.kind !== 'union') return [];
    return declared.cases.flatMap((item) => (item.types.length === 0 ? item.name : []));
  };
  return (functions.get(call)?.args ?? [])
    .flatMap(({ name, type }) =>
      valuesOf(name, type)
        .filter((value) => value !== args[name])
        .map((value) => ({ call, args: { ...args, [name]: value } })),
    )
    .slice(0, MAX_MODES);
}

/** A batch of two, with these variables filled in its first item. Undefined where it takes no batch. */
export function batchOfTwo(
  template: ContractCall,
  first: Record<string, string> = {},
): ContractCall | undefined {
  const { call, args } = template;
  if (args === undefined || !isRecord(args)) return undefined;
  const isBatch = (value: Argument): value is Argument[] =>
    Array.isArray(value) && value.length === 1 && /"\$(actor|amount)"/.test(JSON.stringify(value));
  // One amount for a list of holders may be for each, or to share.
  const listsAmounts = (value: Argument): boolean =>
    isBatch(value) && JSON.stringify(value).includes('$amount');
  if (!Object.values(args).some(listsAmounts)) return undefined;
  const doubled = Object.entries(args).map(([name, value]): [string, Argument] => [
    name,
    isBatch(value) ? [...filled(value, first), ...value] : value,
  ]);
  return { call, args: Object.fromEntries(doubled) };
}

/** A batch with more amounts than holders. Undefined unless it takes them in two lists. */
export function unevenBatch({ call, args }: ContractCall): ContractCall | undefined {
  if (args === undefined || !isRecord(args)) return undefined;
  const listOf = (variable: string): string | undefined =>
    Object.keys(args).find((name) => JSON.stringify(args[name]) === JSON.stringify([variable]));
  const amounts = listOf('$amount');
  if (amounts === undefined || listOf('$actor') === undefined) return undefined;
  return { call, args: { ...args, [amounts]: ['$amount', '$amount'] } };
}
