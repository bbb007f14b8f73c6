import type { ProfileType, Terms } from '../../model/terms.js';
import type { ProfileDocument, WrittenProfileType } from '../documents/profile.js';
import { lowerType } from './entries.js';

function lowerProfileType(type: WrittenProfileType): ProfileType {
  if ('one_of' in type) return { kind: 'choice', among: type.one_of };
  if ('struct' in type) {
    const fields = Object.entries(type.struct);
    return { kind: 'struct', fields: fields.map(([name, of]) => ({ name, type: lowerType(of) })) };
  }
  const cases = Object.entries(type.union);
  return { kind: 'union', cases: cases.map(([name, of]) => ({ name, types: of.map(lowerType) })) };
}

export function lowerTerms({
  family,
  types = {},
  values = {},
  states = {},
}: ProfileDocument): Terms {
  return {
    family,
    types: new Map(Object.entries(types).map(([name, type]) => [name, lowerProfileType(type)])),
    values: new Map(Object.entries(values).map(([name, { type }]) => [name, lowerType(type)])),
    states,
  };
}

/** The inherited rules rest on the inherited terms, so a bundle can only add to them. */
export function inheritTerms(base: Terms, own: Terms): Terms {
  return {
    family: base.family ?? own.family,
    types: new Map([...own.types, ...base.types]),
    values: new Map([...own.values, ...base.values]),
    states: { ...own.states, ...base.states },
  };
}

/** The number by which a wasm claims the standard (SEP-47). */
export function sepOf({ profile }: ProfileDocument): number | undefined {
  const [, digits] = /^SEP-(\d+)$/.exec(profile.specification?.name ?? '') ?? [];
  return digits === undefined ? undefined : Number(digits);
}
