// The one generator of values. It knows the shapes of types, and leaves every choice to its user.
import { isRecord, type Argument } from '../model/config.js';
import type { Parameter, UserTypes } from '../model/signature.js';
import type { PrimitiveType, ValueType } from '../model/value-type.js';

/** Where a value goes. */
export interface Place {
  /** The names that lead to it, which the items of a list share. */
  path: readonly string[];
  /** Its position in the nearest list or map, and how many items that has. */
  item?: { index: number; count: number };
}

export interface Choices {
  scalar(name: string, type: PrimitiveType, place: Place): Argument;
  /** How many items it has. An option with any is present. */
  size(kind: 'vec' | 'map' | 'option', place: Place, type: ValueType): number;
  caseOf<Case>(cases: readonly Case[], place: Place): Case | undefined;
  /** For a type that the wasm uses and does not declare. */
  undeclared?(typeName: string, place: Place): Argument;
}

const MAX_DEPTH = 6;
/** A recursive type ends here, by its empty lists and options and its simplest cases. */
const LAST_NESTED = 3;

/** Fills in whatever the given arguments leave out. */
export function generateArguments(
  parameters: readonly Parameter[],
  types: UserTypes,
  choices: Choices,
  given: Record<string, Argument> = {},
  depth = 0,
  outer: Place = { path: [] },
): Record<string, Argument> {
  const filled = parameters.map(({ name, type }): [string, Argument] => {
    const stated = Object.hasOwn(given, name) ? given[name] : undefined;
    const struct = type.kind === 'custom' ? types.get(type.name) : undefined;
    const place = within(outer, name);
    if (struct?.kind === 'struct' && isRecord(stated))
      return [name, generateArguments(struct.fields, types, choices, stated, depth + 1, place)];
    return [
      name,
      stated === undefined ? generate({ name, type }, types, choices, depth, place) : stated,
    ];
  });
  return { ...given, ...Object.fromEntries(filled) };
}

function within(place: Place, step: string | number): Place {
  return { ...place, path: [...place.path, String(step)] };
}

export function generate(
  { name, type }: Parameter,
  types: UserTypes,
  choices: Choices,
  depth = 0,
  place: Place = { path: [name] },
): Argument {
  const inner = (item: ValueType, at = place, itemName = name): Argument =>
    generate({ name: itemName, type: item }, types, choices, depth + 1, at);
  const sizeOf = (kind: 'vec' | 'map' | 'option'): number =>
    depth > LAST_NESTED ? 0 : choices.size(kind, place, type);
  const itemsOf = (count: number): Place[] =>
    Array.from({ length: count }, (_, index) => ({ ...place, item: { index, count } }));
  if (depth > MAX_DEPTH && type.kind === 'custom') return null;
  switch (type.kind) {
    case 'prim':
      return choices.scalar(name, type, place);
    case 'option':
      return sizeOf('option') === 0 ? null : inner(type.some);
    case 'result':
      return inner(type.ok);
    case 'vec':
      return itemsOf(sizeOf('vec')).map((at, i) => inner(type.element, at, `${name}_${i}`));
    case 'tuple':
      return type.elements.map((element, i) => inner(element, within(place, i)));
    case 'map': {
      const pairs = itemsOf(sizeOf('map')).map((at) => [
        inner(type.key, within(at, 'key')),
        inner(type.value, at),
      ]);
      const distinct = new Map(pairs.map((pair) => [JSON.stringify(pair[0]), pair]));
      return distinct.size === 0 ? {} : [...distinct.values()];
    }
    case 'custom':
      break;
  }
  const declared = types.get(type.name);
  switch (declared?.kind) {
    case undefined:
      return choices.undeclared?.(type.name, place) ?? null;
    case 'struct':
      return generateArguments(declared.fields, types, choices, {}, depth + 1, place);
    case 'enum':
      return choices.caseOf(declared.cases, place)?.name ?? null;
    case 'union': {
      const flat = declared.cases.filter((item) =>
        item.types.every(({ kind }) => kind !== 'custom'),
      );
      const chosen = choices.caseOf(
        depth > LAST_NESTED && flat.length > 0 ? flat : declared.cases,
        place,
      );
      if (!chosen) return null;
      return chosen.types.length === 0
        ? chosen.name
        : [chosen.name, ...chosen.types.map((item, i) => inner(item, within(place, i)))];
    }
  }
}

/** Whether its values are known to be what the function takes. */
export function isFullyDeclared(type: ValueType, types: UserTypes): boolean {
  const inner = (item: ValueType): boolean => isFullyDeclared(item, types);
  switch (type.kind) {
    case 'prim':
      return type.name !== 'val';
    case 'option':
      return inner(type.some);
    case 'result':
      return inner(type.ok);
    case 'vec':
      return inner(type.element);
    case 'tuple':
      return type.elements.every(inner);
    case 'map':
      return inner(type.key) && inner(type.value);
    case 'custom':
      return types.has(type.name);
  }
}
