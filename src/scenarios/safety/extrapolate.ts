// What a stored value would be after more calls like the last.
import { StrKey } from '@stellar/stellar-sdk/base';
import { sortedMap } from '../../contract/scval.js';
import { sha256 } from '../../ledger/keys.js';
import { fits } from '../../model/value-type.js';
import { address, integer, sameValue, spell, type Value } from '../../model/value.js';
import { otherName } from './calls.js';

/** Far above those that real calls have. */
const FIRST_SERIAL = 20_000;

/** Undefined where a count would run out first. */
export function extrapolated(previous: Value, last: Value, calls: number): Value | undefined {
  if (previous.kind === 'integer' && last.kind === 'integer') {
    const value = last.value + (last.value - previous.value) * BigInt(calls);
    return fits(value, last.type) ? integer(value, last.type) : undefined;
  }
  if (previous.kind === 'vec' && last.kind === 'vec') {
    const added = last.items.slice(previous.items.length);
    if (added.length > 0)
      return {
        kind: 'vec',
        items: [...last.items, ...likes(added, previous.items.slice(-added.length), calls)],
      };
    const items = last.items.map((item, i) => extrapolated(previous.items[i] ?? item, item, calls));
    return items.every((item) => item !== undefined) ? { kind: 'vec', items } : undefined;
  }
  if (previous.kind === 'map' && last.kind === 'map')
    return extrapolatedMap(previous.entries, last.entries, calls);
  if ((last.kind === 'string' || last.kind === 'bytes') && previous.kind === last.kind)
    return { ...last, value: last.value + last.value.slice(previous.value.length).repeat(calls) };
  return last;
}

function extrapolatedMap(
  previous: [Value, Value][],
  last: [Value, Value][],
  calls: number,
): Value | undefined {
  const old = new Map(previous.map(([key, item]) => [spell(key), item]));
  const entries = new Map<string, [Value, Value]>();
  for (const [key, item] of last) {
    const before = old.get(spell(key));
    const value = before ? extrapolated(before, item, calls) : item;
    if (!value) return undefined;
    entries.set(spell(key), [key, value]);
    for (let serial = 1; !before && serial <= calls; serial++) {
      const other = anotherKey(key, serial);
      if (!old.has(spell(other))) entries.set(spell(other), [other, item]);
    }
  }
  return sortedMap([...entries.values()]);
}

function likes(added: Value[], earlier: Value[], calls: number): Value[] {
  return Array.from({ length: calls }, (_, i) =>
    added.map((item, position) =>
      sameValue(item, earlier[position] ?? item) ? item : anotherKey(item, i + 1, true),
    ),
  ).flat();
}

/** The same shape, with its last part changed: what comes before that is mostly the name of a case. */
function anotherKey(key: Value, serial: number, isItem = false): Value {
  switch (key.kind) {
    case 'address':
      return address(strkeyLike(key.value, sha256(`${key.value} ${serial}`)));
    case 'integer':
      // Later calls take the numbers that follow a count, so only a key that is a count may go on from there.
      return fits(key.value + BigInt(serial), key.type)
        ? integer(key.value + BigInt(serial), key.type)
        : key;
    case 'vec':
      return {
        kind: 'vec',
        items: key.items.map((item, i) =>
          i === 0 && item.kind === 'symbol' ? item : anotherKey(item, serial, isItem),
        ),
      };
    case 'map':
      return isItem
        ? key
        : {
            kind: 'map',
            entries: key.entries.map(([name, item]) => [name, anotherKey(item, serial)]),
          };
    case 'string':
    case 'symbol':
    case 'bytes':
      return otherName(key, FIRST_SERIAL + serial);
    case 'void':
    case 'bool':
    case 'opaque':
      return key;
  }
}

function strkeyLike(model: string, bytes: Buffer): string {
  return model.startsWith('C')
    ? StrKey.encodeContract(bytes)
    : StrKey.encodeEd25519PublicKey(bytes);
}

/** The length of the list or map that grew. */
export function grownLength(
  previous: Value,
  last: Value,
): { length: number; step: number } | undefined {
  const partsOf = (value: Value): Value[] =>
    value.kind === 'vec'
      ? value.items
      : value.kind === 'map'
        ? value.entries.map(([, item]) => item)
        : [];
  const [old, next] = [partsOf(previous), partsOf(last)];
  if (next.length > old.length) return { length: next.length, step: next.length - old.length };
  return next.map((item, i) => grownLength(old[i] ?? item, item)).find(Boolean);
}
