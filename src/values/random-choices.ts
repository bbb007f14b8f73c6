import type { Argument } from '../model/config.js';
import {
  fits,
  INTEGER_RANGES,
  isIntegerType,
  type IntegerType,
  type PrimitiveType,
  type ValueType,
} from '../model/value-type.js';
import type { Choices } from './generate.js';
import type { Random } from './random.js';

const WORD_EDGES = [2n ** 31n, 2n ** 32n, 2n ** 63n, 2n ** 64n, 2n ** 64n + 5n];
const MAX_WIDTH = 1024;
const LENGTHS = [0, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 5, 8, 12, 24];
const MAX_ITEMS = 60;
const WORDS = ['Other', 'x'];
const LONG = [33, 65, 300];

/** What a search knows better than a type does. */
export interface Hints {
  address(name: string): Argument;
  /** Away from the edges of its type. */
  ordinaryInteger(type: IntegerType): bigint | number;
  /** Each is tried wherever it fits: as a string, a symbol, or bytes in hex. */
  texts?: readonly string[];
}

/** Now and then, an edge of the type or of a machine word. */
export function randomEdge(random: Random, type: IntegerType): bigint | undefined {
  if (!random.percent(15)) return undefined;
  const { min, max } = INTEGER_RANGES[type];
  const edges = [min, max, max - 1n, -100n, 0n, ...WORD_EDGES];
  return random.pick(edges.filter((edge) => fits(edge, type)));
}

/** As a string, a symbol, or bytes in hex. */
export function takesText(type: ValueType, text: string): boolean {
  if (type.kind !== 'prim') return false;
  if (type.name === 'string') return !text.startsWith('$');
  if (type.name === 'symbol') return /^\w{0,32}$/.test(text);
  const hasItsLength =
    type.name === 'bytes' || (type.name === 'bytes_n' && text.length === 2 * (type.width ?? 1));
  return hasItsLength && /^([0-9a-f]{2})*$/.test(text);
}

/** For the arguments of one call, whose lists mostly have one length. */
export function randomChoices(random: Random, hints: Hints): Choices {
  let usualLength: number | undefined;
  let items = 0;
  let isModest: boolean | undefined;
  const text = (type: PrimitiveType, usual: string[], rare: string[] = usual): string => {
    const hinted = hints.texts?.filter((hint) => takesText(type, hint)) ?? [];
    if (hinted.length > 0 && random.percent(30)) return random.pick(hinted);
    return random.pick(random.percent(25) ? rare : usual);
  };
  return {
    size(kind) {
      if (kind === 'option') return random.between(0, 1);
      usualLength ??= random.pick(LENGTHS);
      // Long lists within long lists would only spend the budget.
      const length = items < MAX_ITEMS && random.percent(90) ? usualLength : random.between(0, 3);
      items += length;
      return length;
    },
    caseOf: (cases) => (cases.length > 0 ? random.pick(cases) : undefined),
    scalar(name, primitive) {
      const { name: type, width = 1 } = primitive;
      // One edge or large amount among many would have nearly every long list refused.
      if (isIntegerType(type) && items > 3 && (isModest ??= random.percent(75)))
        return String(random.between(1, 10));
      if (isIntegerType(type))
        return String(randomEdge(random, type) ?? hints.ordinaryInteger(type));
      switch (type) {
        case 'address':
        case 'muxed_address':
          return hints.address(name);
        case 'bool':
          return random.pick([true, false]);
        case 'string':
          return text(primitive, WORDS, ['', ...LONG.map((length) => 'x'.repeat(length))]);
        case 'symbol':
          return text(primitive, WORDS, ['', 'x'.repeat(32)]);
        case 'bytes':
          return text(
            primitive,
            ['', '00ff'],
            LONG.map((length) => 'ab'.repeat(length)),
          );
        case 'bytes_n':
          return text(
            primitive,
            ['00', 'ff'].map((byte) => byte.repeat(Math.min(width, MAX_WIDTH))),
          );
        case 'void':
        case 'val':
          return null;
      }
    },
  };
}
