// Changes to parsed data. Most keep to its shape, so that they get past a schema.
import { changeBytes } from './bytes.js';

const POWERS = [31n, 32n, 53n, 63n, 64n, 127n, 128n, 256n].map((bits) => 2n ** bits);
const NUMERALS = [0n, 1n, -1n, ...POWERS.flatMap((n) => [n - 1n, n, -n, -n - 1n])].map(String);
const NUMBERS = [0.5, ...NUMERALS.map(Number).filter(Number.isSafeInteger)];
const WORDS = [
  ...['__proto__', 'constructor', 'toString', 'length', '', ' ', '*', '.', '..', '../x', 'a\\b'],
  ...['\0', '\ud800', '\u{1f600}', '\n::error::x', '<a&"b>', '$&', '0x', '0x0', 'a'.repeat(300)],
  ...['0000-00-00T00:00:00Z', '2016-12-31T23:59:60Z', '1900-01-01T00:00:00Z'],
];
const ANYTHING = [null, true, [], {}, [[]], [null], { kind: null }, 0, '', 'x'];

/** Every value below a holder, as [holder, key]. */
function placesIn(holder, places = []) {
  for (const [key, value] of Object.entries(holder)) {
    places.push([holder, key]);
    if (typeof value === 'object' && value !== null) placesIn(value, places);
  }
  return places;
}

function put(holder, key, value) {
  const described = { enumerable: true, writable: true, configurable: true };
  Object.defineProperty(holder, key, { ...described, value: structuredClone(value) });
}

/** What a value could be swapped with: items of lists, and expressions, are each of one sort. */
function sortOf(holder, key) {
  if (typeof holder[key]?.kind === 'string') return 'kind of';
  return Array.isArray(holder) ? Object.keys(Object(holder[key]))[0] : key;
}

function edgeFor(value, random) {
  if (typeof value === 'number') return random.pick(NUMBERS);
  if (typeof value === 'boolean') return !value;
  if (typeof value !== 'string') return Array.isArray(value) ? [] : {};
  if (/^-?\d+$/.test(value)) return random.pick(NUMERALS);
  if (!value.startsWith('0x')) return random.pick(WORDS);
  return `0x${random.pick(['0', 'f', 'F']).repeat(value.length - 2 + random.pick([0, 0, 1, 2]))}`;
}

/** Gives a function that changes a document, with parts of these samples among the new values. */
export function changerOf(samples) {
  const donors = placesIn(samples);
  const bySort = new Map();
  for (const [holder, key] of donors) {
    const sort = sortOf(holder, key);
    if (!bySort.has(sort)) bySort.set(sort, []);
    bySort.get(sort).push(holder[key]);
  }

  function change(root, random) {
    const [holder, key] = random.pick(placesIn(root));
    const value = holder[key];
    const [donor, donorKey] = random.pick(donors);
    const isList = Array.isArray(holder);
    const swap = () => put(holder, key, random.pick(bySort.get(sortOf(holder, key)) ?? ANYTHING));
    const edge = () => put(holder, key, edgeFor(value, random));
    const remove = () => (isList ? holder.splice(Number(key), 1) : delete holder[key]);
    const add = () =>
      isList
        ? put(holder, holder.length, value)
        : put(holder, random.oneIn(4) ? random.pick(WORDS) : donorKey, donor[donorKey]);
    const foreign = () => put(holder, key, random.pick([random.pick(ANYTHING), donor[donorKey]]));
    random.pick(
      holder === root ? [foreign] : [swap, swap, swap, edge, edge, remove, add, foreign],
    )();
    return root;
  }

  return (data, random) =>
    random.repeat([structuredClone(data)], (root) => change(root, random))[0];
}

/**
 * Gives a function that makes a changed file from one of these, each `{ text, data }`. JSON is YAML
 * too, and the text keeps YAML's own syntax in play.
 */
export function fileChangerOf(samples) {
  const change = changerOf(samples.map(({ data }) => data));
  return ({ text, data }, random) =>
    random.oneIn(3)
      ? changeBytes(text, random)
      : Buffer.from(JSON.stringify(change(data, random) ?? null));
}
