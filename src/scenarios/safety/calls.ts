// Calls that differ from a known one in some of their arguments.
import { sortedMap } from '../../contract/scval.js';
import type { Call, CallResult } from '../../model/call.js';
import { fits } from '../../model/value-type.js';
import {
  address,
  addressesIn,
  integer,
  integersIn,
  scalarsIn,
  spell,
  type Value,
} from '../../model/value.js';

export function withScalars(call: Call, change: (scalar: Value) => Value): Call {
  const changed = (value: Value): Value => {
    if (value.kind === 'vec') return { kind: 'vec', items: value.items.map(changed) };
    if (value.kind !== 'map') return change(value);
    // A symbol that is a key may be a struct's field, which has to keep its name.
    const entries = value.entries.map(([key, item]): [Value, Value] => [
      key.kind === 'symbol' ? key : changed(key),
      changed(item),
    ]);
    return sortedMap([...new Map(entries.map((entry) => [spell(entry[0]), entry])).values()]);
  };
  return { ...call, args: call.args.map(changed) };
}

/** `position` counts the call's addresses, nested ones too. */
export function withAddresses(
  call: Call,
  change: (named: string, position: number) => string,
): Call {
  let position = 0;
  return withScalars(call, (scalar) => {
    if (scalar.kind !== 'address') return scalar;
    const other = change(scalar.value, position++);
    return other === scalar.value ? scalar : address(other);
  });
}

export function replacing(call: Call, parties: readonly string[], other: string): Call {
  return withAddresses(call, (named) => (parties.includes(named) ? other : named));
}

export function swapping(call: Call, one: string, other: string): Call {
  return withAddresses(call, (named) => (named === one ? other : named === other ? one : named));
}

export function isAmount(value: Value): boolean {
  return value.kind === 'integer' && /128|256|i64/.test(value.type);
}

/** Each of its amounts is zero, or it has none and an empty list. Such a call shows little. */
export function isForNothing({ args }: Call): boolean {
  const amounts = args.flatMap(scalarsIn).filter(isAmount);
  if (amounts.length > 0) return amounts.flatMap(integersIn).every((amount) => amount === 0n);
  return args.some((arg) => arg.kind === 'vec' && arg.items.length === 0);
}

export function withAmounts(call: Call, change: (amount: bigint) => bigint): Call {
  return withScalars(call, (scalar) => {
    if (scalar.kind !== 'integer' || !isAmount(scalar)) return scalar;
    const amount = change(scalar.value);
    return fits(amount, scalar.type) ? integer(amount, scalar.type) : scalar;
  });
}

/** Undefined for anything else. A vec that starts with a symbol is an enum's case. */
export function itemsOfList(value: Value | undefined): Value[] | undefined {
  return value?.kind === 'vec' && value.items[0]?.kind !== 'symbol' ? value.items : undefined;
}

/** With each item of each list twice. */
export function withListsDoubled(call: Call): Call {
  const doubled = (value: Value): Value => {
    if (value.kind !== 'vec') return value;
    const items = itemsOfList(value);
    return { kind: 'vec', items: items ? [...items, ...items] : value.items.map(doubled) };
  };
  return { ...call, args: call.args.map(doubled) };
}

/** With the other call's items after those of each list. */
export function withListsJoined(call: Call, other: Call): Call {
  const args = call.args.map((arg, i): Value => {
    const [items, more] = [itemsOfList(arg), itemsOfList(other.args[i])];
    return items && more ? { kind: 'vec', items: [...items, ...more] } : arg;
  });
  return { ...call, args };
}

/** With names and ids that no other `serial` gives. */
export function withOtherNames(call: Call, serial: number): Call {
  return withScalars(call, (scalar) => otherName(scalar, serial));
}

export function otherName(scalar: Value, serial: number): Value {
  if (scalar.kind === 'string' || scalar.kind === 'symbol')
    return { ...scalar, value: `${scalar.value.slice(0, 24)}${String(serial).padStart(5, '0')}` };
  if (scalar.kind !== 'bytes') return scalar;
  const value = `${scalar.value}${serial.toString(16).padStart(4, '0')}`;
  return { ...scalar, value: value.slice(4) };
}

export function namedIn({ args }: Call): string[] {
  return args.flatMap(addressesIn);
}

export function numbersIn({ args }: Call): bigint[] {
  return args.flatMap(integersIn);
}

export function askedBy({ asked }: CallResult): string[] {
  return [...new Set(asked.map((request) => request.address))];
}

export function idOfCall({ name, args }: Call): string {
  return `${name} ${args.map((arg) => spell(arg)).join()}`;
}

export function distinct(calls: readonly Call[]): Call[] {
  return distinctBy(calls, idOfCall);
}

export function distinctBy<Item>(items: readonly Item[], idOf: (item: Item) => string): Item[] {
  const seen = new Set<string>();
  return items.filter((item) => seen.size < seen.add(idOf(item)).size);
}
