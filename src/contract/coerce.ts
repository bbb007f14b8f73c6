// Between values as rules have them and values as a contract declares them.
import type { Argument } from '../model/config.js';
import type { UserTypes } from '../model/signature.js';
import type { ValueType } from '../model/value-type.js';
import { convert, integerOf, symbol, type Value } from '../model/value.js';
import { ArgumentError, encodeArguments } from './arguments.js';

/** The value as a config would write it. `names` gives an address its name. */
export function argumentOf(value: Value, names?: ReadonlyMap<string, string>): Argument {
  const inner = (item: Value): Argument => argumentOf(item, names);
  switch (value.kind) {
    case 'void':
      return null;
    case 'integer':
      return String(value.value);
    case 'address':
      return names?.get(value.value) ?? value.value;
    case 'vec':
      return value.items.map(inner);
    case 'map': {
      const fields = value.entries.flatMap(([key, item]): [string, Argument][] =>
        key.kind === 'symbol' ? [[key.value, inner(item)]] : [],
      );
      return fields.length === value.entries.length
        ? Object.fromEntries(fields)
        : value.entries.map((entry) => entry.map(inner));
    }
    default:
      return value.value;
  }
}

/** The value as an argument of the type, or undefined where it cannot be one. */
export function coerce(value: Value, type: ValueType, types: UserTypes): Value | undefined {
  if (type.kind === 'option')
    return value.kind === 'void' ? value : coerce(value, type.some, types);
  if (type.kind === 'prim' || (type.kind === 'custom' && !types.has(type.name)))
    return convert(value, type);
  if (type.kind === 'vec' && value.kind === 'vec') {
    const items = value.items.map((item) => coerce(item, type.element, types));
    return items.every((item) => item !== undefined) ? { kind: 'vec', items } : undefined;
  }
  try {
    const context = { types, variables: new Map<string, Value>() };
    return encodeArguments([{ name: 'value', type }], [argumentOf(value)], context)[0];
  } catch (error) {
    if (error instanceof ArgumentError) return undefined;
    throw error;
  }
}

/** With each case of an enum as its name, which is how a rule writes one. */
export function withNamedCases(value: Value, type: ValueType, types: UserTypes): Value {
  const named = (item: Value, inner: ValueType | undefined): Value =>
    inner ? withNamedCases(item, inner, types) : item;
  const itemsAs = (typeAt: (position: number) => ValueType | undefined): Value =>
    value.kind === 'vec'
      ? { kind: 'vec', items: value.items.map((item, i) => named(item, typeAt(i))) }
      : value;
  const entriesAs = (
    keyType: ValueType | undefined,
    typeAt: (key: Value) => ValueType | undefined,
  ): Value =>
    value.kind === 'map'
      ? {
          kind: 'map',
          entries: value.entries.map(([key, item]) => [
            named(key, keyType),
            named(item, typeAt(key)),
          ]),
        }
      : value;
  switch (type.kind) {
    case 'prim':
      return value;
    case 'option':
      return named(value, type.some);
    case 'result':
      return named(value, type.ok);
    case 'vec':
      return itemsAs(() => type.element);
    case 'tuple':
      return itemsAs((i) => type.elements[i]);
    case 'map':
      return entriesAs(type.key, () => type.value);
    case 'custom':
      break;
  }
  const declared = types.get(type.name);
  const isCalled = (key: Value | undefined) => (item: { name: string }) =>
    key?.kind === 'symbol' && key.value === item.name;
  switch (declared?.kind) {
    case undefined:
      return value;
    case 'enum': {
      const chosen = declared.cases.find((item) => BigInt(item.value) === integerOf(value));
      return chosen ? symbol(chosen.name) : value;
    }
    case 'union': {
      const [tag, payload] = value.kind === 'vec' ? value.items : [];
      if (tag && !payload) return tag;
      return itemsAs((i) => declared.cases.find(isCalled(tag))?.types[i - 1]);
    }
    case 'struct':
      return value.kind === 'vec'
        ? itemsAs((i) => declared.fields[i]?.type)
        : entriesAs(undefined, (key) => declared.fields.find(isCalled(key))?.type);
  }
}
