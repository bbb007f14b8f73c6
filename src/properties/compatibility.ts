// Whether a caller that was written against one interface still works against another.
import type { Parameter, Signature, UserType, UserTypes } from '../model/signature.js';
import { describeType, type ValueType } from '../model/value-type.js';

export interface Declaration {
  signature: Signature;
  types: UserTypes;
}

/** Values pass from a sender's type to a receiver's. Only their encoding counts, and no type's name. */
interface Passage {
  sent: UserTypes;
  received: UserTypes;
  /** A result may gain a case or become optional: only a value that was never given before is new. */
  isResult: boolean;
  /** The pairs that are being compared, for a recursive type. */
  open: Set<string>;
}

/** What breaks an old call, or undefined. */
export function breakInArguments(old: Declaration, next: Declaration): string | undefined {
  const [sent, received] = [old.signature.args, next.signature.args];
  if (sent.length !== received.length)
    return `it takes ${received.length} arguments, not ${sent.length}`;
  const passage = {
    sent: old.types,
    received: next.types,
    isResult: false,
    open: new Set<string>(),
  };
  const placeOf = ({ name }: Parameter): number =>
    received.findIndex((other) => other.name === name);
  for (const [position, parameter] of sent.entries()) {
    const other = received[position] ?? parameter;
    const mismatch = mismatchOf(parameter.type, other.type, passage);
    if (mismatch !== undefined) return `in ${parameter.name}, ${mismatch}`;
    const isDisplaced = sent.some(({ name }) => name === other.name) && placeOf(parameter) >= 0;
    if (isDisplaced && placeOf(parameter) !== position)
      return `${other.name} has taken the place of ${parameter.name}`;
  }
  return undefined;
}

/** What keeps an old caller from reading the result, or undefined. */
export function breakInResult(old: Declaration, next: Declaration): string | undefined {
  const passage = {
    sent: next.types,
    received: old.types,
    isResult: true,
    open: new Set<string>(),
  };
  const mismatch = mismatchOf(next.signature.returns, old.signature.returns, passage);
  return mismatch === undefined ? undefined : `in its result, ${mismatch}`;
}

const WIDER: Record<string, string> = { address: 'muxed_address', bytes_n: 'bytes' };

function mismatchOf(sent: ValueType, received: ValueType, passage: Passage): string | undefined {
  const inner = (from: ValueType, to: ValueType): string | undefined =>
    mismatchOf(from, to, passage);
  const [from, to] = [userTypeOf(sent, passage.sent), userTypeOf(received, passage.received)];
  const [fromName, toName] = [describeType(sent), describeType(received)];
  // Of a `Val`, or a type that is not declared, only the calls can tell.
  const isOpaque = (type: ValueType, declared?: UserType): boolean =>
    type.kind === 'custom' ? !declared : describeType(type) === 'val';
  if (isOpaque(sent, from) || isOpaque(received, to)) return undefined;
  if (sent.kind === 'result') return inner(sent.ok, received);
  if (received.kind === 'result') return inner(sent, received.ok);
  if (received.kind === 'option')
    return fromName === 'void'
      ? undefined
      : inner(sent.kind === 'option' ? sent.some : sent, received.some);
  if (sent.kind === 'option' && passage.isResult) return inner(sent.some, received);
  if (sent.kind === 'vec' && received.kind === 'vec') return inner(sent.element, received.element);
  if (sent.kind === 'map' && received.kind === 'map')
    return inner(sent.key, received.key) ?? inner(sent.value, received.value);
  const [items, places] = [elementsOf(sent, from), elementsOf(received, to)];
  if (items && items.length === places?.length) return firstMismatch(items, places, passage);
  if (from && to && !items && !places) {
    const pair = `${fromName} ${toName}`;
    if (passage.open.has(pair)) return undefined;
    passage.open.add(pair);
    const mismatch = userMismatch(from, to, passage);
    return mismatch === undefined
      ? undefined
      : `${passage.isResult ? toName : fromName} ${mismatch}`;
  }
  const fits =
    sent.kind === 'prim' &&
    received.kind === 'prim' &&
    (fromName === toName || WIDER[sent.name] === toName);
  if (fits) return undefined;
  if (fromName === toName) return `${fromName} has another shape`;
  return passage.isResult ? `${toName} is now ${fromName}` : `${fromName} is now ${toName}`;
}

function userTypeOf(type: ValueType, types: UserTypes): UserType | undefined {
  return type.kind === 'custom' ? types.get(type.name) : undefined;
}

/** Of a tuple, or of a struct whose fields have no names. */
function elementsOf(type: ValueType, declared?: UserType): ValueType[] | undefined {
  if (type.kind === 'tuple') return type.elements;
  return declared?.kind === 'struct' && declared.fields[0]?.name === '0'
    ? declared.fields.map((field) => field.type)
    : undefined;
}

function firstMismatch(
  sent: readonly ValueType[],
  received: readonly ValueType[],
  passage: Passage,
): string | undefined {
  return sent.map((type, i) => mismatchOf(type, received[i] ?? type, passage)).find(Boolean);
}

function userMismatch(sent: UserType, received: UserType, passage: Passage): string | undefined {
  const { isResult } = passage;
  const [lost, gained] = isResult ? ['gained', 'lost'] : ['lost', 'gained'];
  if (sent.kind === 'struct' && received.kind === 'struct') {
    const extra = received.fields.find(
      ({ name }) => !sent.fields.some((field) => field.name === name),
    );
    if (extra) return `has ${gained} the field ${extra.name}`;
    for (const { name, type } of sent.fields) {
      const other = received.fields.find((field) => field.name === name);
      if (!other) return `has ${lost} the field ${name}`;
      const mismatch = mismatchOf(type, other.type, passage);
      if (mismatch !== undefined) return `has changed its field ${name}: ${mismatch}`;
    }
    return undefined;
  }
  if (sent.kind === 'enum' && received.kind === 'enum') {
    for (const { name, value } of sent.cases) {
      const named = received.cases.find((item) => item.name === name);
      if (named && named.value !== value) return `has renumbered the case ${name}`;
      if (!isResult && !received.cases.some((item) => item.value === value))
        return `has lost the case ${name}`;
    }
    return undefined;
  }
  if (sent.kind !== 'union' || received.kind !== 'union') return 'is another kind of type';
  for (const { name, types } of sent.cases) {
    const other = received.cases.find((item) => item.name === name);
    if (!other && !isResult) return `has lost the case ${name}`;
    if (
      other &&
      (other.types.length !== types.length || firstMismatch(types, other.types, passage))
    )
      return `has changed the case ${name}`;
  }
  return undefined;
}
