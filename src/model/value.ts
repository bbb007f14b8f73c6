import { fits, isIntegerType, type IntegerType, type ValueType } from './value-type.js';

export interface IntegerValue {
  kind: 'integer';
  type: IntegerType;
  value: bigint;
}

export interface AddressValue {
  kind: 'address';
  /** Always the plain G… or C… address. */
  value: string;
  muxedId?: bigint;
}

/** What a contract takes, returns and emits. Bytes are hex. */
export type Value =
  | { kind: 'void' }
  | { kind: 'bool'; value: boolean }
  | IntegerValue
  | AddressValue
  | { kind: 'symbol' | 'string' | 'bytes'; value: string }
  | { kind: 'vec'; items: Value[] }
  | { kind: 'map'; entries: [Value, Value][] }
  | { kind: 'opaque'; value: string };

export const VOID: Value = { kind: 'void' };

export function integer(value: bigint | number, type: IntegerType = 'i128'): IntegerValue {
  return { kind: 'integer', type, value: BigInt(value) };
}

export function address(value: string): AddressValue {
  return { kind: 'address', value };
}

export function symbol(value: string): Value {
  return { kind: 'symbol', value };
}

/** A literal is a string until it meets a type, so digits count as an integer. */
export function integerOf(value: Value): bigint | undefined {
  if (value.kind === 'integer') return value.value;
  return value.kind === 'string' && /^-?\d+$/.test(value.value) ? BigInt(value.value) : undefined;
}

export function fieldOf(value: Value, name: string): Value | undefined {
  if (value.kind === 'address' && name === 'muxed_id') {
    return value.muxedId === undefined ? VOID : integer(value.muxedId, 'u64');
  }
  if (value.kind !== 'map') return undefined;
  return value.entries.find(([key]) => key.kind === 'symbol' && key.value === name)?.[1];
}

/** Compares content, not type. A muxed address equals the account that it belongs to. */
export function sameValue(left: Value, right: Value): boolean {
  if (left.kind === 'integer' || right.kind === 'integer') {
    return integerOf(left) === integerOf(right);
  }
  if (left.kind === 'vec' || right.kind === 'vec') {
    return left.kind === 'vec' && right.kind === 'vec' && sameValues(left.items, right.items);
  }
  if (left.kind === 'map' || right.kind === 'map') {
    return (
      left.kind === 'map' &&
      right.kind === 'map' &&
      sameValues(left.entries.flat(), right.entries.flat())
    );
  }
  if (left.kind === 'void' || right.kind === 'void') return left.kind === right.kind;
  return left.value === right.value;
}

export function sameValues(left: Value[], right: Value[]): boolean {
  return left.length === right.length && left.every((item, i) => sameValue(item, right[i] ?? VOID));
}

export function scalarsIn(value: Value): Value[] {
  if (value.kind === 'vec') return value.items.flatMap(scalarsIn);
  return value.kind === 'map' ? value.entries.flat().flatMap(scalarsIn) : [value];
}

export function addressesIn(value: Value): string[] {
  return scalarsIn(value).flatMap((item) => (item.kind === 'address' ? item.value : []));
}

export function integersIn(value: Value): bigint[] {
  return scalarsIn(value).flatMap((item) => (item.kind === 'integer' ? item.value : []));
}

/** Whether a value that a contract produced is of the type. */
export function hasType(value: Value, type: ValueType): boolean {
  switch (type.kind) {
    case 'prim':
      if (type.name === 'val') return true;
      if (value.kind === 'integer') return value.type === type.name;
      if (value.kind === 'address' && type.name === 'address') return value.muxedId === undefined;
      if (value.kind === 'address') return type.name === 'muxed_address';
      if (value.kind === 'bytes' && type.name === 'bytes_n') {
        return value.value.length / 2 === type.width;
      }
      return value.kind === type.name;
    case 'option':
      return value.kind === 'void' || hasType(value, type.some);
    case 'result':
      return hasType(value, type.ok);
    case 'vec':
      return value.kind === 'vec' && value.items.every((item) => hasType(item, type.element));
    case 'tuple':
      return (
        value.kind === 'vec' &&
        value.items.length === type.elements.length &&
        type.elements.every((element, i) => hasType(value.items[i] ?? VOID, element))
      );
    case 'map':
      return (
        value.kind === 'map' &&
        value.entries.every(([key, item]) => hasType(key, type.key) && hasType(item, type.value))
      );
    case 'custom':
      return true;
  }
}

/** The value as an argument of the type, or undefined where it cannot be one. */
export function convert(value: Value, type: ValueType): Value | undefined {
  if (type.kind === 'option') return value.kind === 'void' ? value : convert(value, type.some);
  if (type.kind !== 'prim') return hasType(value, type) ? value : undefined;
  const converted = ((): Value | undefined => {
    if (isIntegerType(type.name)) {
      const amount = integerOf(value);
      return amount !== undefined && fits(amount, type.name)
        ? integer(amount, type.name)
        : undefined;
    }
    if (value.kind === 'address' && type.name === 'address') return address(value.value);
    if (value.kind !== 'string') return value;
    if (type.name === 'symbol') return symbol(value.value);
    if (type.name === 'address' || type.name === 'muxed_address') return address(value.value);
    if (type.name === 'bytes' || type.name === 'bytes_n') {
      return { kind: 'bytes', value: value.value.toLowerCase() };
    }
    return value;
  })();
  return converted && hasType(converted, type) ? converted : undefined;
}

const MAX_SHOWN = 200;

/** Shows an address by its name where it has one. */
export function describeValue(value: Value, names?: ReadonlyMap<string, string>): string {
  const text = spell(value, names);
  return text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN)}…` : text;
}

/** In full, so that two values are the same where they are spelt the same. */
export function spell(value: Value, names?: ReadonlyMap<string, string>): string {
  switch (value.kind) {
    case 'void':
      return 'void';
    case 'bool':
    case 'integer':
    case 'symbol':
    case 'opaque':
      return String(value.value);
    case 'string':
      return JSON.stringify(value.value);
    case 'bytes':
      return `0x${value.value}`;
    case 'address': {
      const name = names?.get(value.value) ?? value.value;
      return value.muxedId === undefined ? name : `${name}#${String(value.muxedId)}`;
    }
    case 'vec':
      return `[${value.items.map((item) => spell(item, names)).join(', ')}]`;
    case 'map': {
      const pairs = value.entries.map(
        ([key, item]) => `${spell(key, names)}: ${spell(item, names)}`,
      );
      return `{${pairs.join(', ')}}`;
    }
  }
}

export function describeCall(
  name: string,
  args: readonly Value[],
  names?: ReadonlyMap<string, string>,
): string {
  return `${name}(${args.map((arg) => describeValue(arg, names)).join(', ')})`;
}
