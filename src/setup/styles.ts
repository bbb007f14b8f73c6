import type { ContractInterface } from '../contract/interface.js';
import type { Argument, Arguments } from '../model/config.js';
import type { Parameter } from '../model/signature.js';
import {
  INTEGER_RANGES,
  isIntegerType,
  type IntegerType,
  type PrimitiveType,
} from '../model/value-type.js';
import { generateArguments, type Choices } from '../values/generate.js';

/** One way to fill the arguments whose names do not settle them. */
export interface Style {
  premint: 'none' | 'most' | 'some';
  number: number;
  flag: boolean;
  /** With fewer, a minimum amount that is set in whole tokens stays below a vector's amounts. */
  decimals?: number;
  /** How many items a list has. With none, an option is empty too. */
  items: number;
}

export const PLAIN: Style = { premint: 'none', number: 0, flag: false, items: 0 };

/** No premint comes first, since it leaves a mint the whole range of an i128. */
export const STYLES: readonly Style[] = [
  PLAIN,
  { ...PLAIN, premint: 'most' },
  { ...PLAIN, premint: 'some' },
  { ...PLAIN, decimals: 2 },
  { ...PLAIN, decimals: 0 },
  { premint: 'none', number: 1, flag: true, items: 1 },
  { premint: 'some', number: 1, flag: false, items: 1 },
  { premint: 'some', number: 100, flag: true, items: 2 },
  { premint: 'some', number: 10_000, flag: false, items: 1 },
  { premint: 'some', number: 5_000_000, flag: false, items: 2 },
];

export interface Guesser {
  types: ContractInterface['types'];
  style: Style;
  /** By default, every address is $admin. */
  addressFor?: (name: string) => string;
}

export const MAX_WIDTH = 1024;

/** Fills in whatever the given arguments leave out, going by their names. */
export function guessArguments(
  parameters: readonly Parameter[],
  guesser: Guesser,
  given: Arguments = {},
): Arguments {
  if (Array.isArray(given)) return given;
  const choices: Choices = {
    caseOf: ([first]) => first,
    scalar: (name, type) => scalar(name.toLowerCase(), type, guesser),
    size: (kind) => (kind === 'map' ? 0 : guesser.style.items),
    undeclared,
  };
  return generateArguments(parameters, guesser.types, choices, given);
}

/** The token SDK's metadata struct is often used without being declared. */
export function undeclared(typeName: string): Argument {
  return /metadata/i.test(typeName) ? { decimal: 7, name: 'Token', symbol: 'TOK' } : null;
}

function scalar(
  name: string,
  { name: type, width = 32 }: PrimitiveType,
  { style, addressFor }: Guesser,
): Argument {
  if (isIntegerType(type)) {
    const amount = number(name, type, style);
    return amount <= Number.MAX_SAFE_INTEGER ? Number(amount) : String(amount);
  }
  switch (type) {
    case 'address':
    case 'muxed_address':
      return addressFor?.(name) ?? '$admin';
    case 'bool':
      if (/pause|frozen|freez|kyc|list|lock|restrict|tax|fee|deflat|disable/.test(name))
        return false;
      return /mint|burn|transfer|enable|active|allow|authori[sz]/.test(name) || style.flag;
    case 'string':
    case 'symbol':
      return /symbol|code|ticker/.test(name) ? 'TOK' : 'Token';
    case 'bytes':
    case 'bytes_n':
      return '01'.repeat(Math.min(width, MAX_WIDTH));
    case 'void':
    case 'val':
      return null;
  }
}

function number(name: string, type: IntegerType, style: Style): bigint {
  const most = [INTEGER_RANGES[type].max, INTEGER_RANGES.i128.max].reduce((a, b) =>
    a < b ? a : b,
  );
  const some = most < 10n ** 15n ? most : 10n ** 15n;
  if (/offset/.test(name)) return 0n;
  if (/decimal|precision/.test(name)) return BigInt(style.decimals ?? 7);
  // At no price, a sale could not be told from an open mint.
  if (/price/.test(name)) return BigInt(style.number || 1);
  if (/fee|tax|bps/.test(name)) return style.number > 100 ? 30n : 0n;
  if (/(^|_)(cap|max|maximum|limit|ceiling)(_|$)/.test(name))
    return style.premint === 'some' ? some * (most > some * 100n ? 100n : 1n) : most;
  if (/supply|premint|amount|initial_(balance|mint)/.test(name))
    return { none: 0n, most, some }[style.premint];
  return BigInt(style.number);
}
