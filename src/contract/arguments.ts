import { isRecord, type Argument, type Arguments } from '../model/config.js';
import type { Parameter, UserType } from '../model/signature.js';
import {
  describeType,
  fits,
  integerTypeOf,
  isAddressType,
  primitive,
  type ValueType,
} from '../model/value-type.js';
import { address, convert, integer, symbol, VOID, type Value } from '../model/value.js';
import type { ContractInterface } from './interface.js';
import { isAddress, sortedMap } from './scval.js';

export type ArgumentPath = (string | number)[];

export class ArgumentError extends Error {
  constructor(
    readonly path: ArgumentPath,
    message: string,
  ) {
    super(message);
  }
}

export interface ArgumentContext {
  types: ContractInterface['types'];
  /** What each $name stands for. */
  variables: ReadonlyMap<string, Value>;
  /** The hash of the code that a $name runs, for which it stands where bytes are wanted. */
  codeOf?: (variable: string) => string | undefined;
}

/** Reads arguments, as a config writes them, as the types that the contract declares. */
export function encodeArguments(
  parameters: readonly Parameter[],
  given: Arguments,
  context: ArgumentContext,
  path: ArgumentPath = [],
): Value[] {
  const names = parameters.map(({ name }) => name);
  const takes = names.length === 0 ? 'It takes none' : `It takes ${names.join(', ')}`;
  if (Array.isArray(given)) {
    if (given.length !== names.length) {
      throw new ArgumentError(path, `${given.length} values are given. ${takes}`);
    }
    return parameters.map(({ type }, i) =>
      encodeArgument(given[i] ?? null, type, context, [...path, i]),
    );
  }
  const unknown = Object.keys(given).find((name) => !names.includes(name));
  if (unknown !== undefined) {
    throw new ArgumentError([...path, unknown], `there is no "${unknown}". ${takes}`);
  }
  return parameters.map(({ name, type }) => {
    if (!Object.hasOwn(given, name))
      throw new ArgumentError(path, `"${name}" is missing. ${takes}`);
    return encodeArgument(given[name] ?? null, type, context, [...path, name]);
  });
}

export function encodeArgument(
  given: Argument,
  type: ValueType,
  context: ArgumentContext,
  path: ArgumentPath,
): Value {
  const value = attempt(given, type, context, path);
  if (value) return value;
  throw new ArgumentError(
    path,
    `${JSON.stringify(given)} is not of type ${describeType(type)}${hintFor(type, context)}`,
  );
}

function attempt(
  given: Argument,
  type: ValueType,
  context: ArgumentContext,
  path: ArgumentPath,
): Value | undefined {
  switch (type.kind) {
    case 'prim':
      return type.name === 'val' ? untyped(given, context, path) : scalar(given, type, context);
    case 'option':
      return given === null ? VOID : encodeArgument(given, type.some, context, path);
    case 'result':
      return encodeArgument(given, type.ok, context, path);
    case 'vec':
      if (!Array.isArray(given)) return undefined;
      return {
        kind: 'vec',
        items: given.map((item, i) => encodeArgument(item, type.element, context, [...path, i])),
      };
    case 'tuple':
      return Array.isArray(given) ? tuple(given, type.elements, context, path) : undefined;
    case 'map':
      return map(given, type, context, path);
    case 'custom': {
      const declared = context.types.get(type.name);
      return declared ? userValue(given, declared, context, path) : untyped(given, context, path);
    }
  }
}

function scalar(
  given: Argument,
  type: ValueType & { kind: 'prim' },
  context: ArgumentContext,
): Value | undefined {
  if (given === null) return convert(VOID, type);
  if (typeof given === 'object') return undefined;
  if (typeof given === 'boolean') return convert({ kind: 'bool', value: given }, type);
  if (integerTypeOf(type) && isInexact(given)) return undefined;
  const text = String(given);
  const code = type.name === 'bytes_n' ? context.codeOf?.(text) : undefined;
  if (code !== undefined) return convert({ kind: 'bytes', value: code }, type);
  const variable = context.variables.get(text);
  if (variable) return convert(variable, type);
  const wellFormed =
    (!isAddressType(type) || isAddress(text)) &&
    (type.name !== 'symbol' || /^\w{0,32}$/.test(text)) &&
    (!type.name.startsWith('bytes') || /^([0-9a-f]{2})*$/i.test(text));
  return wellFormed ? convert({ kind: 'string', value: text }, type) : undefined;
}

/** A number past 2^53 has lost digits by the time that it is parsed. */
function isInexact(given: Argument): boolean {
  return typeof given === 'number' && !Number.isSafeInteger(given);
}

/** Where the contract declares no type, the argument's own form decides. */
function untyped(given: Argument, context: ArgumentContext, path: ArgumentPath): Value {
  if (given === null) return VOID;
  if (typeof given === 'boolean') return { kind: 'bool', value: given };
  if (typeof given === 'number') {
    const isSmall = !isInexact(given) && fits(BigInt(given), 'u32');
    return encodeArgument(given, primitive(isSmall ? 'u32' : 'i128'), context, path);
  }
  if (Array.isArray(given))
    return { kind: 'vec', items: given.map((item, i) => untyped(item, context, [...path, i])) };
  if (typeof given === 'object') {
    return sortedMap(
      Object.entries(given).map(([key, item]) => [
        encodeArgument(key, primitive('symbol'), context, [...path, key]),
        untyped(item, context, [...path, key]),
      ]),
    );
  }
  const text: Value = { kind: 'string', value: given };
  if (isAddress(given)) return address(given);
  return context.variables.get(given) ?? convert(text, { kind: 'prim', name: 'i128' }) ?? text;
}

function tuple(
  given: Argument[],
  types: ValueType[],
  context: ArgumentContext,
  path: ArgumentPath,
): Value {
  const parameters = types.map((type) => ({ name: describeType(type), type }));
  return { kind: 'vec', items: encodeArguments(parameters, given, context, path) };
}

function map(
  given: Argument,
  type: ValueType & { kind: 'map' },
  context: ArgumentContext,
  path: ArgumentPath,
): Value | undefined {
  const entry = (key: Argument, item: Argument, step: string | number): [Value, Value] => [
    encodeArgument(key, type.key, context, [...path, step]),
    encodeArgument(item, type.value, context, [...path, step]),
  ];
  if (isRecord(given))
    return sortedMap(Object.entries(given).map(([key, item]) => entry(key, item, key)));
  const isPair = (item: Argument): item is [Argument, Argument] =>
    Array.isArray(item) && item.length === 2;
  if (!Array.isArray(given) || !given.every(isPair)) return undefined;
  return sortedMap(given.map(([key, item], i) => entry(key, item, i)));
}

function userValue(
  given: Argument,
  type: UserType,
  context: ArgumentContext,
  path: ArgumentPath,
): Value | undefined {
  switch (type.kind) {
    case 'enum': {
      const chosen = type.cases.find(({ name, value }) =>
        [name, value, String(value)].some((spelt) => spelt === given),
      );
      return chosen && integer(chosen.value, 'u32');
    }
    case 'union': {
      const [name, ...values] = Array.isArray(given) ? given : [given];
      const chosen = type.cases.find((item) => item.name === name);
      if (!chosen) return undefined;
      if (values.length !== chosen.types.length) {
        const takes = chosen.types.map(describeType).join(', ') || 'none';
        throw new ArgumentError(
          path,
          `${values.length} values are given. ${chosen.name} takes ${takes}`,
        );
      }
      // The case's name is item 0 of what was written.
      const items = chosen.types.map((item, i) =>
        encodeArgument(values[i] ?? null, item, context, [...path, i + 1]),
      );
      return { kind: 'vec', items: [symbol(chosen.name), ...items] };
    }
    case 'struct': {
      if (given === null || typeof given !== 'object') return undefined;
      const items = encodeArguments(type.fields, given, context, path);
      if (type.fields[0]?.name === '0') return { kind: 'vec', items };
      return sortedMap(type.fields.map(({ name }, i) => [symbol(name), items[i] ?? VOID]));
    }
  }
}

function hintFor(type: ValueType, { types, variables }: ArgumentContext): string {
  if (isAddressType(type)) {
    const names = [...variables]
      .filter(([, value]) => value.kind === 'address')
      .map(([name]) => name);
    return `. Give a G… or C… address, or one of ${names.join(', ')}`;
  }
  if (integerTypeOf(type)) return '. Give a whole number in its range, in quotes if it is large';
  const declared = type.kind === 'custom' ? types.get(type.name) : undefined;
  if (!declared || declared.kind === 'struct') return '';
  return `. Its cases are ${declared.cases.map(({ name }) => name).join(', ')}`;
}
