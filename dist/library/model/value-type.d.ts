export type IntegerType = 'u32' | 'i32' | 'u64' | 'i64' | 'u128' | 'i128' | 'u256' | 'i256' | 'timepoint' | 'duration';
export type PrimitiveName = IntegerType | 'address' | 'muxed_address' | 'bool' | 'symbol' | 'string' | 'bytes' | 'bytes_n' | 'void' | 'val';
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
export type ValueType = PrimitiveType | {
    kind: 'vec';
    element: ValueType;
} | {
    kind: 'option';
    some: ValueType;
} | {
    kind: 'map';
    key: ValueType;
    value: ValueType;
} | {
    kind: 'tuple';
    elements: ValueType[];
} | {
    kind: 'result';
    ok: ValueType;
    err: ValueType;
} | {
    kind: 'custom';
    name: string;
    description?: string;
};
interface Range {
    min: bigint;
    max: bigint;
}
export declare const INTEGER_RANGES: Readonly<Record<IntegerType, Range>>;
export declare function isIntegerType(name: string): name is IntegerType;
export declare function fits(value: bigint, type: IntegerType): boolean;
export declare function primitive(name: PrimitiveName): PrimitiveType;
export declare function isAddressType(type: ValueType): boolean;
export declare function integerTypeOf(type: ValueType): IntegerType | undefined;
export declare function describeType(type: ValueType): string;
export {};
