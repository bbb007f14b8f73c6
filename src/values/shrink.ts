import { isRecord, type Argument } from '../model/config.js';
import type { Parameter, UserTypes } from '../model/signature.js';
import { isIntegerType, primitive, type ValueType } from '../model/value-type.js';

const PLAIN_AMOUNT = '100';
const PLAIN_TEXT = 'x';

/** Values of the type that are each one step plainer, the boldest step first. None leads back. */
export function* plainerValues(
  value: Argument,
  type: ValueType,
  types: UserTypes,
): Generator<Argument, void> {
  function* plainerItems(
    items: Argument[],
    typeAt: (position: number) => ValueType | undefined,
  ): Generator<Argument, void> {
    for (const [i, item] of items.entries()) {
      const itemType = typeAt(i);
      for (const plainer of itemType ? plainerValues(item, itemType, types) : [])
        yield items.with(i, plainer);
    }
  }
  function* plainerList(element: ValueType): Generator<Argument, void> {
    if (!Array.isArray(value)) return;
    for (const i of value.keys()) yield value.toSpliced(i, 1);
    yield* plainerItems(value, () => element);
  }
  const items = Array.isArray(value) ? value : [];
  switch (type.kind) {
    case 'prim':
      if (isIntegerType(type.name) && value !== PLAIN_AMOUNT) yield PLAIN_AMOUNT;
      if (type.name === 'string' && value !== PLAIN_TEXT) yield PLAIN_TEXT;
      if (type.name === 'bool' && value === true) yield false;
      return;
    case 'option':
      if (value === null) return;
      yield null;
      return yield* plainerValues(value, type.some, types);
    case 'result':
      return yield* plainerValues(value, type.ok, types);
    case 'vec':
      return yield* plainerList(type.element);
    case 'map':
      // Its keys stay, so that they remain distinct.
      return yield* plainerList({ kind: 'tuple', elements: [primitive('val'), type.value] });
    case 'tuple':
      return yield* plainerItems(items, (i) => type.elements[i]);
    case 'custom':
      break;
  }
  const declared = types.get(type.name);
  if (declared?.kind === 'struct') {
    if (isRecord(value)) yield* plainerArguments(value, declared.fields, types);
  } else if (declared) {
    const first = declared.cases.find((item) => !('types' in item) || item.types.length === 0);
    if (first && value !== first.name) yield first.name;
    if (declared.kind !== 'union') return;
    const chosen = declared.cases.find(({ name }) => name === items[0]);
    yield* plainerItems(items, (i) => chosen?.types[i - 1]);
  }
}

/** As `plainerValues`, for the named ones among a call's arguments or a struct's fields. */
export function* plainerArguments(
  values: Record<string, Argument>,
  parameters: readonly Parameter[],
  types: UserTypes,
): Generator<Record<string, Argument>> {
  // Lists that go together, such as recipients and amounts, lose an item together.
  const lists = parameters.flatMap(({ name, type }): [string, Argument[]][] => {
    const value = values[name];
    return type.kind === 'vec' && Array.isArray(value) ? [[name, value]] : [];
  });
  for (const i of lists.length > 1 ? (lists[0]?.[1].keys() ?? []) : []) {
    const shorter = lists.map(([name, list]): [string, Argument] => [name, list.toSpliced(i, 1)]);
    yield { ...values, ...Object.fromEntries(shorter) };
  }
  for (const { name, type } of parameters) {
    const value = values[name];
    for (const plainer of value === undefined ? [] : plainerValues(value, type, types))
      yield { ...values, [name]: plainer };
  }
}
