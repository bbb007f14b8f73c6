import { StrKey, xdr } from '@stellar/stellar-sdk/base';
import { isIntegerType } from '../model/value-type.js';
import { address, integer, VOID, type AddressValue, type Value } from '../model/value.js';
import type { ScMapJson, ScValJson } from './xdr-json.js';

export function toScVal(value: Value): ScValJson {
  switch (value.kind) {
    case 'void':
      return 'void';
    case 'bool':
      return { bool: value.value };
    case 'integer': {
      const isSmall = value.type === 'u32' || value.type === 'i32';
      return { [value.type]: isSmall ? Number(value.value) : String(value.value) };
    }
    case 'symbol':
    case 'string':
      return { [value.kind]: new xdr.XdrString(value.value).toJson() };
    case 'bytes':
      return { bytes: value.value };
    case 'address':
      return { address: strkeyOf(value) };
    case 'vec':
      return { vec: value.items.map(toScVal) };
    case 'map':
      return { map: value.entries.map(([key, val]) => ({ key: toScVal(key), val: toScVal(val) })) };
    case 'opaque':
      return JSON.parse(value.value) as ScValJson;
  }
}

export function fromScVal(json: ScValJson): Value {
  if (json === 'void') return VOID;
  if (typeof json === 'object') {
    const [type = ''] = Object.keys(json);
    if (isIntegerType(type)) return integer(BigInt(json[type] ?? 0), type);
    if (json.address !== undefined) return addressOfStrkey(json.address);
    if (json.symbol !== undefined) return { kind: 'symbol', value: json.symbol };
    if (json.string !== undefined) return { kind: 'string', value: textOf(json.string) };
    if (json.bool !== undefined) return { kind: 'bool', value: json.bool };
    if (json.bytes !== undefined) return { kind: 'bytes', value: json.bytes };
    if (json.vec) return { kind: 'vec', items: json.vec.map(fromScVal) };
    if (json.map) {
      return {
        kind: 'map',
        entries: json.map.map(({ key, val }) => [fromScVal(key), fromScVal(val)]),
      };
    }
  }
  return { kind: 'opaque', value: JSON.stringify(json) };
}

function textOf(escaped: string): string {
  return xdr.XdrString.fromJson(escaped).toString();
}

const KEY_BYTES = 32;

function strkeyOf({ value, muxedId }: AddressValue): string {
  if (muxedId === undefined) return value;
  const payload = Buffer.alloc(KEY_BYTES + 8);
  payload.set(StrKey.decodeEd25519PublicKey(value));
  payload.writeBigUInt64BE(muxedId, KEY_BYTES);
  return StrKey.encodeMed25519PublicKey(payload);
}

function addressOfStrkey(strkey: string): AddressValue {
  if (!strkey.startsWith('M')) return address(strkey);
  const payload = Buffer.from(StrKey.decodeMed25519PublicKey(strkey));
  return {
    kind: 'address',
    value: StrKey.encodeEd25519PublicKey(payload.subarray(0, KEY_BYTES)),
    muxedId: payload.readBigUInt64BE(KEY_BYTES),
  };
}

export function isAddress(text: string): boolean {
  return StrKey.isValidEd25519PublicKey(text) || StrKey.isValidContract(text);
}

/** The host takes a map only with its keys in order. */
export function sortedMap(entries: [Value, Value][]): Value {
  return { kind: 'map', entries: entries.toSorted(([left], [right]) => compareKeys(left, right)) };
}

export function sortedScMap(map: ScMapJson): ScMapJson {
  return map.toSorted((left, right) => compareKeys(fromScVal(left.key), fromScVal(right.key)));
}

function compareKeys(left: Value, right: Value): number {
  if (left.kind === 'integer' && right.kind === 'integer' && left.type === right.type) {
    return Number(left.value - right.value);
  }
  if (left.kind === 'vec' && right.kind === 'vec') {
    const orders = left.items.map((item, i) => compareKeys(item, right.items[i] ?? item));
    return orders.find((order) => order !== 0) ?? left.items.length - right.items.length;
  }
  // XDR starts with the type, but puts a text's length before its content.
  const bytesOf = (key: Value): Uint8Array =>
    left.kind === right.kind &&
    (key.kind === 'symbol' || key.kind === 'string' || key.kind === 'bytes')
      ? Buffer.from(key.value)
      : xdr.ScVal.fromJson(toScVal(key)).toXdr();
  return Buffer.compare(bytesOf(left), bytesOf(right));
}
