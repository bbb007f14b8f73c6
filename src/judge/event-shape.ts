import type { Binding, EventDefinition, EventTopic } from '../model/event.js';
import type { Expression } from '../model/expression.js';
import { fixtureMethods } from '../model/fixture-methods.js';
import type { ContractEvent } from '../model/invocation.js';
import type { Setting, Unknown } from '../model/observation.js';
import { describeType, type ValueType } from '../model/value-type.js';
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
import { evaluate } from './evaluate.js';
import type { Scope } from './scope.js';

/** One topic or field. Without a value, anything of the type will do. */
interface Slot {
  name: string;
  type: ValueType;
  value?: Value;
  optional?: boolean;
}

/** An event's definition, with the values of one call filled in. */
export interface EventShape {
  definition: EventDefinition;
  topics: Slot[];
  fields: Slot[];
}

export function bindingExpression(
  binding: Binding,
  { profile, method }: Setting,
): Expression | undefined {
  if (binding.kind === 'unconstrained') return undefined;
  if (binding.kind !== 'state_after') return binding;
  const { balance, allowance, supply } = fixtureMethods(profile.methods);
  const isInput = method.args.some(({ name }) => name === binding.target);
  const target: Expression = isInput
    ? { kind: 'input', name: binding.target }
    : { kind: 'actor', ref: binding.target };
  const spender: Expression = { kind: 'input', name: 'spender' };
  const [getter, args] = (
    {
      balance: [balance, [target]],
      allowance: [allowance, [target, spender]],
      total_supply: [supply, []],
    } as const
  )[binding.resource];
  return getter && { kind: 'read', method: getter.name, args: [...args] };
}

export function shapeOf(
  definition: EventDefinition,
  topics: readonly EventTopic[],
  scope: Scope,
  stated?: RequiredEvent,
): EventShape | Unknown {
  let doubt: Unknown | undefined;
  const valueOf = (type: ValueType, binding: Binding, given?: Expression): Value | undefined => {
    const expression = given ?? bindingExpression(binding, scope.setting);
    const reading = expression && evaluate(expression, scope);
    if (reading?.kind !== 'unknown') return reading && (convert(reading, type) ?? reading);
    doubt ??= reading;
    return undefined;
  };
  const shape = {
    definition,
    topics: topics
      .toSorted((left, right) => left.index - right.index)
      .map(({ index, type, binding }) => ({
        name: `topic ${index}`,
        type,
        value: valueOf(type, binding, stated?.topics?.[index]),
      })),
    fields: definition.data.fields.map(({ name, type, binding, optional }, i) => ({
      name,
      type,
      optional,
      value: valueOf(type, binding, stated?.data?.[i]),
    })),
  };
  return doubt ?? shape;
}

/** The first way in which the event departs from the shape, or undefined where it matches. */
export function mismatch(
  event: ContractEvent,
  shape: EventShape,
  setting: Setting,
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
    .map((slot, i) => slotMismatch(values[i], slot, setting))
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

function slotMismatch(
  found: Value | undefined,
  slot: Slot,
  { names }: Setting,
): string | undefined {
  if (found === undefined || (found.kind === 'void' && slot.optional)) {
    return slot.optional && (slot.value ?? VOID).kind === 'void'
      ? undefined
      : `${slot.name} is missing`;
  }
  const shown = describeValue(found, names);
  if (!hasType(found, slot.type)) {
    return `${slot.name} is the ${found.kind === 'integer' ? found.type : found.kind} ${shown}, not of type ${describeType(slot.type)}`;
  }
  if (slot.value === undefined || sameValue(found, slot.value)) return undefined;
  return `${slot.name} is ${shown}, not ${describeValue(slot.value, names)}`;
}

export function describeShape({ topics, fields }: EventShape, { names }: Setting): string {
  const shown = ({ value, type }: Slot): string =>
    value ? describeValue(value, names) : `any ${describeType(type)}`;
  const present = fields.filter((field) => !field.optional || field.value?.kind !== 'void');
  return `[${topics.map(shown).join(', ')}] with ${present.map((field) => `${field.name} ${shown(field)}`).join(', ') || 'no data'}`;
}

export function describeEvent({ contract, topics, data }: ContractEvent, setting: Setting): string {
  const { names } = setting;
  const origin =
    contract === setting.contract ? '' : ` from ${describeValue(address(contract), names)}`;
  return `${describeValue({ kind: 'vec', items: topics }, names)} with ${describeValue(data, names)}${origin}`;
}
