// Values and code, as expressions of contracts/repro/src/lib.rs.
import { existsSync } from 'node:fs';
import { xdr } from '@stellar/stellar-sdk/base';
import { toScVal } from '../contract/scval.js';
import { displayPath } from '../corpus/diagnostic.js';
import type { Call } from '../model/call.js';
import type { Code } from '../model/reproduction.js';
import { fits } from '../model/value-type.js';
import { address, integer, type IntegerValue, type Value } from '../model/value.js';
import { stringLiteral } from './syntax.js';

const PRIMITIVES = ['u32', 'i32', 'u64', 'i64', 'u128', 'i128'];

function hexOf(bytes: Uint8Array): string {
  return Buffer.from(bytes).toString('hex');
}

function asXdr(value: Value): string {
  return `from_xdr("${hexOf(xdr.ScVal.fromJson(toScVal(value)).toXdr())}")`;
}

function integerExpression(value: IntegerValue): string {
  // What a rule has calculated may be past its type.
  if (!fits(value.value, value.type)) return asXdr(integer(value.value, 'i256'));
  return PRIMITIVES.includes(value.type) ? `val(${value.value}_${value.type})` : asXdr(value);
}

export class Expressions {
  /** The variable that holds an address, or a wasm's hash. */
  readonly bound = new Map<string, string>();

  constructor(private readonly codes: readonly Code[]) {}

  /** A file is read when the test runs, so that the test follows each new build. */
  code({ name, bytes }: Code): string {
    const files = this.codes.filter((one) => existsSync(one.name));
    const startsIt = (file: Code): boolean =>
      Buffer.compare(file.bytes, bytes.subarray(0, file.bytes.length)) === 0;
    const file = files.find((one) => one.name === name && startsIt(one)) ?? files.find(startsIt);
    if (!file) return `&hex("${hexOf(bytes)}")`;
    const read = `wasm(${stringLiteral(displayPath(file.name, '.'))})`;
    const rest = hexOf(bytes.subarray(file.bytes.length));
    return rest === '' ? `&${read}` : `&[${read}, hex("${rest}")].concat()`;
  }

  value(value: Value): string {
    switch (value.kind) {
      case 'void':
        return 'val(())';
      case 'bool':
        return `val(${String(value.value)})`;
      case 'integer':
        return integerExpression(value);
      case 'address':
        if (value.muxedId !== undefined) return asXdr(value);
        return this.bound.get(value.value) ?? `address(${stringLiteral(value.value)})`;
      case 'symbol':
        return `symbol(${stringLiteral(value.value)})`;
      case 'string':
        return `text(${stringLiteral(value.value)})`;
      case 'bytes':
        return this.bound.get(value.value) ?? `bytes(${this.bytes(value.value)})`;
      case 'vec':
        return `list(${this.values(value.items)})`;
      case 'map': {
        const pairs = value.entries.map(
          ([key, item]) => `(${this.value(key)}, ${this.value(item)})`,
        );
        return `map(&[${pairs.join(', ')}])`;
      }
      case 'opaque':
        return asXdr(value);
    }
  }

  values(values: readonly Value[]): string {
    return `&[${values.map((value) => this.value(value)).join(', ')}]`;
  }

  /** As the arguments of `Chain::call`. */
  call({ contract, name, args }: Call, given?: string[]): string {
    const list = given ? `&[${given.join(', ')}]` : this.values(args);
    return `${this.value(address(contract))}, ${stringLiteral(name)}, ${list}`;
  }

  private bytes(hex: string): string {
    const code = this.codes.find(
      ({ bytes }) => hex.length === 2 * bytes.length && hexOf(bytes) === hex,
    );
    return code ? this.code(code) : `&hex(${stringLiteral(hex)})`;
  }
}
