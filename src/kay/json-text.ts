import { printParseErrorCode, visit } from 'jsonc-parser';

import type { Mapping } from '../corpus/json.js';
import { MAX_DEPTH } from '../corpus/limits.js';
import { quote } from '../model/wording.js';

export const MAX_JSON_BYTES = 64 * 1024 * 1024;
/** More than a vector of the largest size holds. It bounds the memory that a file can take. */
const MAX_VALUES = 4_000_000;
const MAX_DIGITS = 300;

export class JsonFlaw extends Error {
  constructor(
    readonly rule: string,
    message: string,
    readonly offset = 0,
    readonly length = 1,
  ) {
    super(message);
  }
}

export interface ParsedJson {
  /** Integers above 2^53 are rounded here, since a schema validator knows no bigint. */
  data: unknown;
  /** Puts each of those integers back into the data, in the given form. */
  restoreIntegers: (form: (exact: bigint) => bigint | string) => void;
}

type Container = Mapping | unknown[];

/** Strict JSON. Throws a JsonFlaw at the first thing that is wrong. */
export function parseJson(text: string): ParsedJson {
  const root: unknown[] = [];
  const parents: Container[] = [];
  const large: { holder: Container; key: string | number; exact: bigint }[] = [];
  let holder: Container = root;
  let key = '';
  let values = 0;

  function add(value: unknown, offset: number): void {
    if (++values > MAX_VALUES) {
      throw new JsonFlaw('size-limit', `the document has more than ${MAX_VALUES} values`, offset);
    }
    if (Array.isArray(holder)) holder.push(value);
    else if (key !== '__proto__') holder[key] = value;
    else Object.defineProperty(holder, key, { value, enumerable: true, writable: true });
  }
  function open(container: Container, offset: number): void {
    add(container, offset);
    if (parents.push(holder) > MAX_DEPTH) {
      const message = `the document is nested deeper than the limit of ${MAX_DEPTH} levels`;
      throw new JsonFlaw('depth-limit', message, offset);
    }
    holder = container;
  }
  function close(): void {
    holder = parents.pop() ?? root;
  }

  visit(
    text,
    {
      onObjectBegin(offset) {
        open({}, offset);
      },
      onArrayBegin(offset) {
        open([], offset);
      },
      onObjectEnd: close,
      onArrayEnd: close,
      onObjectProperty(name, offset, length) {
        if (Object.hasOwn(holder, name)) {
          throw new JsonFlaw('duplicate-key', `key ${quote(name)} appears twice`, offset, length);
        }
        key = name;
      },
      onLiteralValue(value: unknown, offset, length) {
        if (typeof value === 'number' && !(length < 16 && Number.isSafeInteger(value) && value)) {
          const exact = largeInteger(text.slice(offset, offset + length), offset);
          const place = Array.isArray(holder) ? holder.length : key;
          if (exact !== undefined) large.push({ holder, key: place, exact });
        }
        add(value, offset);
      },
      onError(code, offset, length) {
        const cause = printParseErrorCode(code).replace(/\B[A-Z]/g, ' $&');
        throw new JsonFlaw('json-syntax', `invalid JSON: ${cause.toLowerCase()}`, offset, length);
      },
    },
    { disallowComments: true },
  );
  return {
    data: root[0],
    restoreIntegers(form) {
      for (const { holder, key, exact } of large) Reflect.set(holder, key, form(exact));
    },
  };
}

/** The exact value of an integer that a double cannot hold, however it is written. */
function largeInteger(written: string, offset: number): bigint | undefined {
  const value = Number(written);
  if (written.length > MAX_DIGITS || !Number.isFinite(value)) {
    throw new JsonFlaw('out-of-range', 'this number is too large', offset, written.length);
  }
  if (!Number.isInteger(value)) return undefined;
  const [mantissa = '', exponent = '0'] = written.split(/e/i);
  const [whole = '', fraction = ''] = mantissa.split('.');
  const digits = (whole + fraction).replace(/0+$/, '');
  if (!/[1-9]/.test(digits)) return undefined;
  const zeros = Number(exponent) + whole.length - digits.length;
  if (zeros < 0) {
    const message = 'this fraction would be read as a whole number';
    throw new JsonFlaw('imprecise-number', message, offset, written.length);
  }
  return Number.isSafeInteger(value) ? undefined : BigInt(digits + '0'.repeat(zeros));
}

const UTF8 = new TextDecoder('utf-8', { fatal: true });

/** Without a BOM, and with plain line ends. */
export function decodeText(bytes: Uint8Array): string {
  try {
    return UTF8.decode(bytes).replaceAll('\r\n', '\n');
  } catch {
    throw new JsonFlaw('encoding', 'the text is not UTF-8');
  }
}
