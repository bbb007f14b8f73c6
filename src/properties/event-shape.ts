import { evaluate } from '../expr/evaluate.js';
import type { Scope, Vocabulary } from '../expr/scope.js';
import type { ContractEvent } from '../model/call.js';
import type { EventDefinition, EventPart } from '../model/event.js';
import type { Expression } from '../model/expression.js';
import type { Unknown } from '../model/reading.js';
import { describeType } from '../model/value-type.js';
import {
  address,
  convert,
  describeValue,
  fieldOf,
  hasType,
  sameValue,
  VOID,
  type Value,
} from '../model/value.js';
import type { RequiredEvent } from '../model/vector.js';

/** One topic or field. Without a value, anything of the type will do. */
type FilledPart = Omit<EventPart, 'value'> & { value?: Value };

/** An event's definition, with the values of one call filled in. */
export interface EventShape {
  definition: EventDefinition;
  topics: FilledPart[];
  fields: FilledPart[];
}

/** With what a vector states in place of the definition's own values. */
export function asStated(definition: EventDefinition, stated: RequiredEvent): EventDefinition {
  const { topics, data } = definition;
  const replaced = (parts: EventPart[], values: Expression[] = []): EventPart[] =>
    parts.map((part, i) => ({ ...part, value: values[i] ?? part.value }));
  return {
    ...definition,
    topics: replaced(topics, stated.topics),
    data: { ...data, fields: replaced(data.fields, stated.data) },
  };
}

export async function shapeOf(
  definition: EventDefinition,
  scope: Scope,
): Promise<EventShape | Unknown> {
  const { topics, data } = definition;
  const parts: FilledPart[] = [];
  for (const part of [...topics, ...data.fields]) {
    const reading = part.value && (await evaluate(part.value, scope));
    if (reading?.kind === 'unknown') return reading;
    parts.push({ ...part, value: reading && (convert(reading, part.type) ?? reading) });
  }
  return { definition, topics: parts.slice(0, topics.length), fields: parts.slice(topics.length) };
}

/** The first way in which the event departs from the shape, or undefined where it matches. */
export function mismatch(
  event: ContractEvent,
  shape: EventShape,
  vocabulary: Vocabulary,
): string | undefined {
  const { definition, topics, fields } = shape;
  const surplus = event.topics.length - topics.length;
  if (surplus < 0 || (surplus > 0 && !definition.extensible)) {
    return `it has ${event.topics.length} topics, not ${topics.length}`;
  }
  const data = fieldValues(event.data, shape);
  if (typeof data === 'string') return data;
  const values = [...event.topics.slice(0, topics.length), ...data];
  return [...topics, ...fields]
    .map((part, i) => partMismatch(values[i], part, vocabulary))
    .find(Boolean);
}

/** The data in the order of the fields, or why it is in no form that the definition allows. */
function fieldValues(
  data: Value,
  { definition, fields }: EventShape,
): (Value | undefined)[] | string {
  const { format } = definition.data;
  if (data.kind === 'map' && (format === 'map' || format === 'either')) {
    const values = fields.map(({ name }) => fieldOf(data, name));
    const hasUnknownKey = values.filter(Boolean).length < data.entries.length;
    return hasUnknownKey && !definition.extensible
      ? 'its data has a key that is not declared'
      : values;
  }
  if (format === 'map') return 'its data is not a map';
  if (fields.length === 0)
    return data.kind === 'void' || definition.extensible ? [] : 'it has data';
  const isScalar =
    format === 'scalar' ||
    (format === 'either' && fields.filter((field) => !field.optional).length <= 1);
  if (isScalar) return [data];
  if (data.kind !== 'vec') return `its data is not a vec${format === 'either' ? ' or a map' : ''}`;
  return data.items.length > fields.length
    ? `its data has more than ${fields.length} items`
    : data.items;
}

function partMismatch(
  found: Value | undefined,
  part: FilledPart,
  { names }: Vocabulary,
): string | undefined {
  if (found === undefined || (found.kind === 'void' && part.optional)) {
    return part.optional && (part.value ?? VOID).kind === 'void'
      ? undefined
      : `${part.name} is missing`;
  }
  const shown = describeValue(found, names);
  if (!hasType(found, part.type)) {
    return `${part.name} is the ${found.kind === 'integer' ? found.type : found.kind} ${shown}, not of type ${describeType(part.type)}`;
  }
  if (part.value === undefined || sameValue(found, part.value)) return undefined;
  return `${part.name} is ${shown}, not ${describeValue(part.value, names)}`;
}

export function describeShape({ topics, fields }: EventShape, { names }: Vocabulary): string {
  const shown = ({ value, type }: FilledPart): string =>
    value ? describeValue(value, names) : `any ${describeType(type)}`;
  const present = fields.filter((field) => !field.optional || field.value?.kind !== 'void');
  return `[${topics.map(shown).join(', ')}] with ${present.map((field) => `${field.name} ${shown(field)}`).join(', ') || 'no data'}`;
}

export function describeEvent(
  { contract, topics, data }: ContractEvent,
  vocabulary: Vocabulary,
): string {
  const { names } = vocabulary;
  const origin =
    contract === vocabulary.contract ? '' : ` from ${describeValue(address(contract), names)}`;
  return `${describeValue({ kind: 'vec', items: topics }, names)} with ${describeValue(data, names)}${origin}`;
}
