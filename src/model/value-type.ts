export type IntegerType =
  'u32' | 'i32' | 'u64' | 'i64' | 'u128' | 'i128' | 'u256' | 'i256' | 'timepoint' | 'duration';

export type PrimitiveName =
  | IntegerType
  | 'address'
  | 'muxed_address'
  | 'bool'
  | 'symbol'
  | 'string'
  | 'bytes'
  | 'bytes_n'
  | 'void'
  | 'val';

export interface PrimitiveType {
  kind: 'prim';
  name: PrimitiveName;
  /**
   * The length of a bytes_n.
   * @asType integer
   * @minimum 1
   */
  width?: number;
}

/** @discriminator kind */
export type ValueType =
  | PrimitiveType
  | { kind: 'vec'; element: ValueType }
  | { kind: 'option'; some: ValueType }
  | { kind: 'map'; key: ValueType; value: ValueType }
  | { kind: 'tuple'; elements: ValueType[] }
  | { kind: 'result'; ok: ValueType; err: ValueType }
  | { kind: 'custom'; name: string; description?: string };

interface Range {
  min: bigint;
  max: bigint;
}

const unsigned = (bits: bigint): Range => ({ min: 0n, max: (1n << bits) - 1n });
const signed = (bits: bigint): Range => ({
  min: -(1n << (bits - 1n)),
  max: unsigned(bits - 1n).max,
});

export const INTEGER_RANGES: Readonly<Record<IntegerType, Range>> = {
  u32: unsigned(32n),
  i32: signed(32n),
  u64: unsigned(64n),
  i64: signed(64n),
  u128: unsigned(128n),
  i128: signed(128n),
  u256: unsigned(256n),
  i256: signed(256n),
  timepoint: unsigned(64n),
  duration: unsigned(64n),
};

export function isIntegerType(name: string): name is IntegerType {
  return Object.hasOwn(INTEGER_RANGES, name);
}

export function fits(value: bigint, type: IntegerType): boolean {
  return value >= INTEGER_RANGES[type].min && value <= INTEGER_RANGES[type].max;
}

export function primitive(name: PrimitiveName): PrimitiveType {
  return { kind: 'prim', name };
}

export function isAddressType(type: ValueType): boolean {
  return type.kind === 'prim' && (type.name === 'address' || type.name === 'muxed_address');
}

export function integerTypeOf(type: ValueType): IntegerType | undefined {
  return type.kind === 'prim' && isIntegerType(type.name) ? type.name : undefined;
}

export function describeType(type: ValueType): string {
  switch (type.kind) {
    case 'prim':
      return type.width === undefined ? type.name : `${type.name}<${type.width}>`;
    case 'vec':
      return `vec<${describeType(type.element)}>`;
    case 'option':
      return `option<${describeType(type.some)}>`;
    case 'map':
      return `map<${describeType(type.key)}, ${describeType(type.value)}>`;
    case 'tuple':
      return `(${type.elements.map(describeType).join(', ')})`;
    case 'result':
      return `result<${describeType(type.ok)}, ${describeType(type.err)}>`;
    case 'custom':
      return type.name;
  }
}
