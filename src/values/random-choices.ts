import type { Argument } from '../model/config.js';
import { fits, INTEGER_RANGES, isIntegerType, type IntegerType } from '../model/value-type.js';
import type { Choices } from './generate.js';
import type { Random } from './random.js';

const WORD_EDGES = [2n ** 31n, 2n ** 32n, 2n ** 63n, 2n ** 64n, 2n ** 64n + 5n];
const MAX_WIDTH = 1024;

/** What a search knows better than a type does. */
export interface Hints {
  address(name: string): Argument;
  /** Away from the edges of its type. */
  ordinaryInteger(name: string): bigint | number;
}

/** Now and then, an edge of the type or of a machine word. */
export function randomEdge(random: Random, type: IntegerType): bigint | undefined {
  if (!random.percent(15)) return undefined;
  const { min, max } = INTEGER_RANGES[type];
  const edges = [min, max, max - 1n, -100n, 0n, ...WORD_EDGES];
  return random.pick(edges.filter((edge) => fits(edge, type)));
}

/** For the arguments of one call, whose lists mostly have one length. */
export function randomChoices(random: Random, hints: Hints): Choices {
  let usualLength: number | undefined;
  return {
    size(kind) {
      if (kind === 'option') return random.between(0, 1);
      usualLength ??= random.pick([0, 1, 1, 2, 2, 2, 3, 3, 5]);
      return random.percent(90) ? usualLength : random.between(0, 3);
    },
    caseOf: (cases) => (cases.length > 0 ? random.pick(cases) : undefined),
    scalar(name, { name: type, width = 1 }) {
      if (isIntegerType(type))
        return String(randomEdge(random, type) ?? hints.ordinaryInteger(name));
      switch (type) {
        case 'address':
        case 'muxed_address':
          return hints.address(name);
        case 'bool':
          return random.pick([true, false]);
        case 'string':
        case 'symbol':
          return random.pick(['Other', 'x']);
        case 'bytes':
          return random.pick(['', '00ff']);
        case 'bytes_n':
          return random.pick(['00', 'ff']).repeat(Math.min(width, MAX_WIDTH));
        case 'void':
        case 'val':
          return null;
      }
    },
  };
}
