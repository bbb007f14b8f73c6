import type {
  DeclaredEvent,
  Parameter,
  Signature,
  UserType,
  UserTypes,
} from '../model/signature.js';
import { isIntegerType, primitive, type ValueType } from '../model/value-type.js';

export interface ContractInterface {
  /** In order of name, with the constructor among them. A Result is returned as its Ok type. */
  functions: Map<string, Signature>;
  /** Functions that it exports and does not declare, so that their arguments are unknown. */
  undeclared?: string[];
  types: UserTypes;
  /** The names of each error code. Two error enums may share a code. */
  errors: Map<number, string[]>;
  events?: DeclaredEvent[];
  /** The numbers of the standards that it says it meets (SEP-47). */
  claims?: number[];
}

export const CONSTRUCTOR = '__constructor';

/** The host keeps the others to itself. */
export function isCallable(name: string): boolean {
  return !name.startsWith('__');
}

export function callableIn({ functions }: ContractInterface): Signature[] {
  return [...functions.values()].filter(({ name }) => isCallable(name));
}

/** Undefined where there is no such function. */
export function parameterNamesOf(
  { functions }: ContractInterface,
  name: string,
): string[] | undefined {
  return functions.get(name)?.args.map((arg) => arg.name);
}

type SpecType =
  | string
  | { option: { value_type: SpecType } }
  | { result: { ok_type: SpecType; error_type: SpecType } }
  | { vec: { element_type: SpecType } }
  | { map: { key_type: SpecType; value_type: SpecType } }
  | { tuple: { value_types: SpecType[] } }
  | { bytes_n: { n: number } }
  | { udt: { name: string } };

interface SpecField {
  name: string;
  type: SpecType;
}

interface SpecEnum {
  name: string;
  cases: { name: string; value: number }[];
}

/** An entry of the `contractspecv0` section, in the JSON form of XDR. */
export interface SpecEntry {
  function_v0?: { name: string; inputs: SpecField[]; outputs: SpecType[] };
  udt_struct_v0?: { name: string; fields: SpecField[] };
  udt_union_v0?: {
    name: string;
    cases: ({ void_v0: { name: string } } | { tuple_v0: { name: string; type: SpecType[] } })[];
  };
  event_v0?: {
    name: string;
    prefix_topics: string[];
    params: (SpecField & { location: 'data' | 'topic_list' })[];
    data_format: DeclaredEvent['format'];
  };
  udt_enum_v0?: SpecEnum;
  udt_error_enum_v0?: SpecEnum;
}

/** A function that is declared but not exported cannot be called, so it is left out. */
export function interfaceOf(spec: SpecEntry[], exported: ReadonlySet<string>): ContractInterface {
  const functions: Signature[] = [];
  const types = new Map<string, UserType>();
  const errors = new Map<number, string[]>();
  for (const entry of spec) {
    const { function_v0: declared, udt_struct_v0: struct, udt_union_v0: union } = entry;
    if (declared && exported.has(declared.name)) {
      const output = typeOf(declared.outputs[0] ?? 'void');
      const returns = output.kind === 'result' ? output.ok : output;
      functions.push({ name: declared.name, args: declared.inputs.map(parameterOf), returns });
    }
    if (struct) types.set(struct.name, { kind: 'struct', fields: struct.fields.map(parameterOf) });
    if (union) {
      const cases = union.cases.map((item) =>
        'void_v0' in item
          ? { name: item.void_v0.name, types: [] }
          : { name: item.tuple_v0.name, types: item.tuple_v0.type.map(typeOf) },
      );
      types.set(union.name, { kind: 'union', cases });
    }
    if (entry.udt_enum_v0) {
      types.set(entry.udt_enum_v0.name, { kind: 'enum', cases: entry.udt_enum_v0.cases });
    }
    for (const { name, value } of entry.udt_error_enum_v0?.cases ?? []) {
      errors.set(value, [...new Set([...(errors.get(value) ?? []), name])]);
    }
  }
  functions.sort((left, right) => (left.name < right.name ? -1 : 1));
  const byName = new Map(functions.map((item) => [item.name, item]));
  // The SDK exports a function `_`, which does nothing.
  const undeclared = [...exported].filter((name) => name !== '_' && !byName.has(name)).sort();
  return { functions: byName, undeclared, types, errors, events: spec.flatMap(eventOf) };
}

function eventOf({ event_v0: event }: SpecEntry): DeclaredEvent[] {
  if (!event) return [];
  const placed = (place: string): Parameter[] =>
    event.params.filter(({ location }) => location === place).map(parameterOf);
  const { name, prefix_topics: prefix, data_format: format } = event;
  return [{ name, prefix, topics: placed('topic_list'), data: placed('data'), format }];
}

function parameterOf({ name, type }: SpecField): Parameter {
  return { name, type: typeOf(type) };
}

const PLAIN_TYPES = [
  'address',
  'muxed_address',
  'bool',
  'symbol',
  'string',
  'bytes',
  'void',
  'val',
] as const;

function typeOf(type: SpecType): ValueType {
  if (typeof type === 'string') {
    const name = isIntegerType(type) ? type : PLAIN_TYPES.find((plain) => plain === type);
    return name ? primitive(name) : { kind: 'custom', name: type };
  }
  if ('option' in type) return { kind: 'option', some: typeOf(type.option.value_type) };
  if ('vec' in type) return { kind: 'vec', element: typeOf(type.vec.element_type) };
  if ('bytes_n' in type) return { kind: 'prim', name: 'bytes_n', width: type.bytes_n.n };
  if ('udt' in type) return { kind: 'custom', name: type.udt.name };
  if ('map' in type) {
    return { kind: 'map', key: typeOf(type.map.key_type), value: typeOf(type.map.value_type) };
  }
  if ('result' in type) {
    return { kind: 'result', ok: typeOf(type.result.ok_type), err: typeOf(type.result.error_type) };
  }
  const elements = type.tuple.value_types.map(typeOf);
  return elements.length === 0 ? primitive('void') : { kind: 'tuple', elements };
}
