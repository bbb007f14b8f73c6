// Whether a value that is sound in itself suits its place.
import { partsOf, type Expression, type Literal } from '../model/expression.js';
import type { UserType } from '../model/signature.js';
import {
  describeType,
  integerTypeOf,
  primitive,
  type PrimitiveType,
  type ValueType,
} from '../model/value-type.js';
import { listOf, quote } from '../model/wording.js';
import { constantOf, integerOfLiteral } from './constant.js';
import { outOfRange, QUOTE_IT, type Mistake, type Mistakes, type Slot } from './mistake.js';
import { coreOf, sortOf, typeOf, userTypeOf, type TypeContext } from './typing.js';

export function* fitMistakes(value: Expression, slot: Slot, context: TypeContext): Mistakes {
  if (value.kind === 'literal') return yield* literalMistakes(value, slot, context);
  if (value.kind === 'list' || value.kind === 'struct')
    return yield* compositeMistakes(value, slot, context);
  if (value.kind === 'conditional') {
    for (const branch of [value.ifTrue, value.ifFalse]) yield* fitMistakes(branch, slot, context);
    return;
  }
  const actual = typeOf(value, context);
  const [given, wanted] = [actual && sortOf(actual, context), sortOf(slot.type, context)];
  const isActor = value.kind === 'name' && value.namespace === 'actor';
  if (actual && given && wanted && given !== wanted) {
    yield mismatch(value, slot, isActor ? 'an actor' : describeType(actual));
  } else if (isActor && value.muxedId !== undefined) {
    if (slot.isPassed && describeType(coreOf(slot.type)) === 'address') {
      const message = `${slot.name} is a plain address, and cannot carry a muxed_id`;
      yield {
        rule: 'muxed-id',
        at: value,
        part: 'muxed_id',
        message,
        fix: 'Only a muxed_address can',
      };
    }
  } else {
    yield* rangeMistakes(value, slot);
  }
}

function mismatch(at: Expression, slot: Slot, what: string, fix?: string): Mistake {
  const message = `${slot.name} must be ${describeType(slot.type)}, but is ${what}`;
  return { rule: 'type-mismatch', at, part: partOfLiteral(at), message, fix };
}

function partOfLiteral({ kind }: Expression): Mistake['part'] {
  return kind === 'literal' ? 'value' : undefined;
}

function rangeMistakes(at: Expression, slot: Slot): Mistakes {
  const [value, width] = [constantOf(at), integerTypeOf(coreOf(slot.type))];
  if (!slot.isPassed || !width || value === undefined) return [];
  return outOfRange(value, width, slot.name).map((found) => ({
    ...found,
    at,
    part: partOfLiteral(at),
  }));
}

function* literalMistakes(at: Literal, slot: Slot, context: TypeContext): Mistakes {
  const { value } = at;
  if (value === null && slot.type.kind === 'option') return;
  // A fraction is reported wherever it stands.
  if (typeof value === 'number' && !Number.isInteger(value)) return;
  const type = coreOf(slot.type);
  if (sortOf(type, context) === 'integer') return yield* integerMistakes(at, slot);
  const fix =
    type.kind === 'prim'
      ? formOfPrimitive(value, type)
      : type.kind === 'custom'
        ? formOfUserType(value, userTypeOf(type, context))
        : `Write ${type.kind === 'map' ? 'a mapping' : 'a list'}`;
  if (fix !== undefined) yield mismatch(at, slot, quote(value), fix);
}

function* integerMistakes(at: Literal, slot: Slot): Mistakes {
  const width = integerTypeOf(coreOf(slot.type));
  if (integerOfLiteral(at.value) === undefined) {
    yield mismatch(at, slot, quote(at.value), 'Write plain digits in quotes, such as "250"');
  } else if (typeof at.value === 'number' && width && width !== 'u32' && width !== 'i32') {
    const message = `${slot.name} is ${width}, which a YAML number cannot hold exactly`;
    yield { rule: 'unquoted-value', at, part: 'value', message, fix: QUOTE_IT };
  } else {
    yield* rangeMistakes(at, slot);
  }
}

/** How to write a literal of this type, if the value is not one. */
function formOfPrimitive(
  value: Literal['value'],
  { name, width }: PrimitiveType,
): string | undefined {
  const text = (form: RegExp, fix: string): string | undefined =>
    typeof value === 'string' && form.test(value) ? undefined : fix;
  switch (name) {
    case 'void':
      return value === null ? undefined : 'Write null';
    case 'bool':
      return typeof value === 'boolean' ? undefined : 'Write true or false, without quotes';
    case 'string':
      return text(/^/, QUOTE_IT);
    case 'symbol':
      return text(/^\w{0,32}$/, 'A symbol is text of up to 32 letters, digits and underscores');
    case 'bytes':
    case 'bytes_n':
      return width === undefined
        ? text(/^(?:[0-9a-f]{2})*$/i, 'Write pairs of hex digits in quotes')
        : text(
            new RegExp(`^[0-9a-f]{${width * 2}}$`, 'i'),
            `Write ${width * 2} hex digits in quotes`,
          );
    case 'address':
    case 'muxed_address':
      return text(/^[GC][A-Z2-7]{55}$/, 'Write $NAME, or { kind: actor, ref: NAME }');
    default:
      return undefined;
  }
}

function formOfUserType(
  value: Literal['value'],
  declared: UserType | undefined,
): string | undefined {
  if (!declared) return undefined;
  if (declared.kind === 'struct')
    return `Its fields are ${listOf(declared.fields.map(({ name }) => name))}`;
  const isBare = (item: (typeof declared.cases)[number]): boolean =>
    !('types' in item) || item.types.length === 0;
  if (declared.cases.some((item) => item.name === value && isBare(item))) return undefined;
  const cases = declared.cases.map((item) =>
    isBare(item) ? quote(item.name) : `[${quote(item.name)}, …]`,
  );
  return `Write ${listOf(cases, 'or')}`;
}

type Composite = Extract<Expression, { kind: 'list' | 'struct' }>;

function* compositeMistakes(value: Composite, slot: Slot, context: TypeContext): Mistakes {
  if (sortOf(slot.type, context) === undefined) return;
  const types = partTypesOf(value, coreOf(slot.type), context);
  const parts = partsOf(value);
  if (types?.length !== parts.length) {
    const what = value.kind === 'list' ? `a list of ${parts.length}` : 'another struct';
    yield mismatch(value, slot, what, formOfUserType(null, userTypeOf(slot.type, context)));
    return;
  }
  for (const [i, part] of parts.entries()) {
    const name = `${value.kind === 'list' ? `item ${i}` : `field ${quote(value.fields[i]?.[0])}`} of ${slot.name}`;
    yield* fitMistakes(part, { ...slot, name, type: types[i] ?? slot.type }, context);
  }
}

/** The type of each part, where the type takes such a list or struct. */
function partTypesOf(
  value: Composite,
  type: ValueType,
  context: TypeContext,
): ValueType[] | undefined {
  const declared = userTypeOf(type, context);
  const fields = declared?.kind === 'struct' ? declared.fields : undefined;
  if (value.kind === 'struct') {
    if (type.kind === 'map') return value.fields.map(() => type.value);
    if (fields?.length !== value.fields.length) return undefined;
    return value.fields.flatMap(([key]) => fields.find(({ name }) => name === key)?.type ?? []);
  }
  if (type.kind === 'vec') return value.items.map(() => type.element);
  if (type.kind === 'tuple') return type.elements;
  if (type.kind === 'map')
    return value.items.map(() => ({ kind: 'tuple', elements: [type.key, type.value] }));
  if (declared?.kind !== 'union')
    return fields?.[0]?.name === '0' ? fields.map((field) => field.type) : undefined;
  const [tag] = value.items;
  const chosen = declared.cases.find(({ name }) => tag?.kind === 'literal' && tag.value === name);
  return chosen?.types.length ? [primitive('symbol'), ...chosen.types] : undefined;
}
