// The type of an expression, as far as it can be told without running anything.
import { ASSET_INTERFACE } from '../contract/asset-interface.js';
import type { Expression, NameRef, Quantifier, Read } from '../model/expression.js';
import type { Method } from '../model/method.js';
import type { Signature, UserType, UserTypes } from '../model/signature.js';
import { integerTypeOf, primitive, type ValueType } from '../model/value-type.js';
import type { Actor } from '../model/vector.js';
import { nearest } from '../model/wording.js';
import { keyIn } from './names.js';

/** A function that a rule may name. Only a profile says which ones change state. */
export type Readable = Signature & { mutability?: Method['mutability'] };

export interface Callee {
  functions: ReadonlyMap<string, Readable>;
  types: UserTypes;
}

/** What the contract under test and its collaborators declare. That of a stand-in is not known. */
export interface Interfaces {
  own: Callee;
  collaborators: ReadonlyMap<string, Callee | undefined>;
}

/** What a rule may refer to. Whatever is absent is not known here, and is not checked. */
export interface TypeContext {
  /** The contract under test, or the profile's methods. */
  own?: Callee;
  /** The call whose arguments and result it may name. Null where there is none. */
  method?: Signature | null;
  actors?: ReadonlyMap<string, Actor['kind']>;
  /** Other contracts, by name. */
  contracts?: ReadonlyMap<string, Callee | undefined>;
  /** The names of the lists and sets, with the type of their members. */
  domains: ReadonlyMap<string, ValueType>;
  variables?: ReadonlyMap<string, ValueType | undefined>;
  /** What the profile's family finds out. */
  found?: ReadonlyMap<string, ValueType>;
  /** Set-up may yet add contracts, so no name is known to be wrong. */
  isOpen?: boolean;
  /** An input is evaluated before there is a call. By default, after it. */
  moment?: 'input' | 'before';
}

/** The type of a computed integer, which has no width of its own. */
export const INTEGER: ValueType = { kind: 'custom', name: 'an integer' };
export const BOOLEAN: ValueType = primitive('bool');
const ADDRESS = primitive('address');

/** What a name stands for, in the order in which it is resolved. Undefined where it is nothing. */
export function declarationOf(
  { name, namespace }: NameRef,
  context: TypeContext,
): { kind: NameRef['namespace'] | 'contract' | 'result' | 'found'; type?: ValueType } | undefined {
  const { variables, method, contracts, actors, domains } = context;
  const looksIn = (place: NameRef['namespace']): boolean => (namespace ?? place) === place;
  if (looksIn('variable') && variables?.has(name))
    return { kind: 'variable', type: variables.get(name) };
  const input = looksIn('input') && method?.args.find((arg) => arg.name === name);
  if (input) return { kind: 'input', type: input.type };
  const found = namespace ? undefined : context.found?.get(name);
  if (found) return { kind: 'found', type: found };
  if (looksIn('actor') && contracts?.has(keyIn(contracts, name)))
    return { kind: 'contract', type: ADDRESS };
  const isActor = actors ? actors.has(keyIn(actors, name)) : namespace === 'actor';
  if (looksIn('actor') && (isActor || name === 'self')) return { kind: 'actor', type: ADDRESS };
  const element = looksIn('set') ? domains.get(name) : undefined;
  if (element) return { kind: 'set', type: { kind: 'vec', element } };
  if (!namespace && name === 'result' && method !== null)
    return { kind: 'result', type: method?.returns };
  if (context.isOpen && looksIn('actor')) return { kind: undefined };
  return looksIn('input') && method === undefined ? { kind: 'input' } : undefined;
}

/** The interface that a read goes by. A contract that is not known is taken for a token. */
export function calleeOf({ contract, name }: Read, context: TypeContext): Callee | undefined {
  if (!contract) return context.own;
  const { contracts } = context;
  const kind = contract.kind === 'name' ? declarationOf(contract, context)?.kind : undefined;
  if (contract.kind === 'name' && (kind === 'contract' || kind === 'actor')) {
    const known =
      contract.name === 'self' ? context.own : contracts?.get(keyIn(contracts, contract.name));
    if (known) return known;
  }
  if (context.isOpen) return undefined;
  return nearest(name, [...ASSET_INTERFACE.functions.keys()]) === undefined
    ? undefined
    : ASSET_INTERFACE;
}

/** With the variables of a quantifier's body. */
export function contextWithin({ over, each }: Quantifier, context: TypeContext): TypeContext {
  const variables = new Map(context.variables);
  const types = memberTypesOf(typeOf(over, context));
  each?.variables.forEach((name, i) => variables.set(name, types[i]));
  return { ...context, variables };
}

export function memberTypesOf(
  declared: ValueType | undefined,
): [member?: ValueType, key?: ValueType] {
  const type = declared && coreOf(declared);
  if (type?.kind === 'vec') return [type.element, INTEGER];
  return type?.kind === 'map' ? [type.value, type.key] : [];
}

export function userTypeOf(declared: ValueType, context: TypeContext): UserType | undefined {
  const type = coreOf(declared);
  if (type.kind !== 'custom') return undefined;
  const callees = [context.own, ...(context.contracts?.values() ?? [])];
  return callees.map((callee) => callee?.types.get(type.name)).find(Boolean);
}

/** Undefined for a literal, which takes the type of its place, and wherever it is not known. */
export function typeOf(expression: Expression, context: TypeContext): ValueType | undefined {
  switch (expression.kind) {
    case 'literal':
    case 'list':
    case 'struct':
      return undefined;
    case 'name':
      return declarationOf(expression, context)?.type;
    case 'read': {
      const read = calleeOf(expression, context)?.functions.get(expression.name);
      return read?.mutability === 'mutating' ? undefined : read?.returns;
    }
    case 'field': {
      const whole = typeOf(expression.of, context);
      const declared = whole && userTypeOf(whole, context);
      const fields = declared?.kind === 'struct' ? declared.fields : [];
      return fields.find(({ name }) => name === expression.field)?.type;
    }
    case 'index':
      return memberTypesOf(typeOf(expression.of, context))[0];
    case 'old':
    case 'initial':
      return typeOf(expression.of, context);
    case 'or_null': {
      const some = typeOf(expression.of, context);
      return some && { kind: 'option', some };
    }
    case 'range':
      return { kind: 'vec', element: INTEGER };
    case 'conditional':
      return typeOf(expression.ifTrue, context) ?? typeOf(expression.ifFalse, context);
    case 'ledger':
      return primitive(expression.field === 'sequence' ? 'u32' : 'u64');
    case 'expiry':
      return primitive('u32');
    case 'sum':
      return primitive('i128');
    case 'arithmetic':
    case 'negation':
    case 'delta':
    case 'len':
      return INTEGER;
    default:
      return BOOLEAN;
  }
}

/** The type of the value that is there, if one is. */
export function coreOf(type: ValueType): ValueType {
  if (type.kind === 'option') return coreOf(type.some);
  return type.kind === 'result' ? coreOf(type.ok) : type;
}

/** Types of one sort can stand for each other. `val` and undeclared types may hold anything. */
export function sortOf(declared: ValueType, context: TypeContext): string | undefined {
  const type = coreOf(declared);
  if (type === INTEGER || integerTypeOf(type)) return 'integer';
  if (type.kind === 'custom') return userTypeOf(type, context) && `type ${type.name}`;
  if (type.kind !== 'prim') return type.kind;
  switch (type.name) {
    case 'val':
      return undefined;
    case 'muxed_address':
      return 'address';
    case 'bytes_n':
      return 'bytes';
    default:
      return type.name;
  }
}
