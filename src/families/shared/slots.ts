// The places in a function's arguments that a family fills in its own way, however deep they lie.
import { isRecord, type Argument } from '../../model/config.js';
import type { Parameter, UserTypes } from '../../model/signature.js';
import type { ValueType } from '../../model/value-type.js';
import { guessArguments, PLAIN } from '../../setup/styles.js';

export interface Slot extends Parameter {
  /** Tells it from the others of one function. */
  path: string;
}

export interface Filling {
  types: UserTypes;
  /** Asked from the outside in. Undefined leaves a place to its parts, to what was given, or to a guess. */
  choose: (slot: Slot) => Argument | undefined;
}

const MAX_DEPTH = 4;

/** A list that is not given has one item. */
export function fillSlots(
  parameters: readonly Parameter[],
  filling: Filling,
  given?: Argument,
  outer = '',
): Record<string, Argument> {
  return Object.fromEntries(
    parameters.map(({ name, type }, i) => {
      const stated = Array.isArray(given) ? given[i] : isRecord(given) ? given[name] : undefined;
      return [name, fill({ name, type, path: `${outer}/${name}` }, filling, stated)];
    }),
  );
}

function fill(slot: Slot, filling: Filling, given?: Argument): Argument {
  const { name, type, path } = slot;
  const { types, choose } = filling;
  const chosen = choose(slot);
  if (chosen !== undefined) return chosen;
  const inner = (part: ValueType, step: string, stated?: Argument): Argument =>
    fill({ name, type: part, path: path + step }, filling, stated);
  const items = Array.isArray(given) ? given : undefined;
  const declared = type.kind === 'custom' ? types.get(type.name) : undefined;
  if (given !== null && path.split('/').length <= MAX_DEPTH) {
    if (declared?.kind === 'struct') return fillSlots(declared.fields, filling, given, path);
    if (type.kind === 'option') return inner(type.some, '?', given);
    if (type.kind === 'vec')
      return (items ?? [undefined]).map((item) => inner(type.element, '[]', item));
    if (type.kind === 'tuple')
      return type.elements.map((part, i) => inner(part, `.${i}`, items?.[i]));
    if (type.kind === 'map' && given === undefined)
      return [[inner(type.key, '.key'), inner(type.value, '.value')]];
  }
  return given ?? Object.values(guessArguments([slot], { types, style: PLAIN }))[0] ?? null;
}

/** The outermost places of such a type. */
export function slotsOf(
  parameters: readonly Parameter[],
  types: UserTypes,
  isSuch: (type: ValueType) => boolean,
): Slot[] {
  const slots: Slot[] = [];
  fillSlots(parameters, {
    types,
    choose: (slot) => (isSuch(slot.type) ? slots.push(slot) : undefined),
  });
  return slots;
}
