// Whether an event fits what the wasm declares of it (SEP-48).
import type { ContractEvent } from '../model/call.js';
import type { DeclaredEvent, Parameter } from '../model/signature.js';
import { describeType } from '../model/value-type.js';
import { fieldOf, hasType, VOID, type Value } from '../model/value.js';

/** The declarations whose fixed topics it has. With none, nothing is promised of it. */
export function declarationsOf(
  { topics }: ContractEvent,
  declared: readonly DeclaredEvent[],
): DeclaredEvent[] {
  return declared.filter(
    ({ prefix }) =>
      prefix.length > 0 &&
      prefix.every((name, i) => {
        const topic = topics[i];
        return (topic?.kind === 'symbol' || topic?.kind === 'string') && topic.value === name;
      }),
  );
}

export function fitsDeclaration({ topics, data }: ContractEvent, declared: DeclaredEvent): boolean {
  return areOf(topics.slice(declared.prefix.length), declared.topics) && isDataOf(data, declared);
}

function areOf(values: readonly Value[], parameters: readonly Parameter[]): boolean {
  return (
    values.length === parameters.length &&
    parameters.every(({ type }, i) => hasType(values[i] ?? VOID, type))
  );
}

function isDataOf(data: Value, { data: parameters, format }: DeclaredEvent): boolean {
  if (parameters.length === 0 && data.kind === 'void') return true;
  if (format === 'single_value') return areOf([data], parameters);
  if (format === 'vec') return data.kind === 'vec' && areOf(data.items, parameters);
  // An empty option may be left out.
  const fields = parameters.map(({ name }) => fieldOf(data, name));
  return (
    data.kind === 'map' &&
    data.entries.length === fields.filter(Boolean).length &&
    areOf(
      fields.map((field) => field ?? VOID),
      parameters,
    )
  );
}

export function describeDeclaration({ prefix, topics, data, format }: DeclaredEvent): string {
  const typed = (parameters: Parameter[]): string[] =>
    parameters.map(({ name, type }) => `${name}: ${describeType(type)}`);
  const fields = typed(data).join(', ');
  const shape = { single_value: fields || 'void', vec: `[${fields}]`, map: `{${fields}}` }[format];
  return `[${[...prefix, ...typed(topics)].join(', ')}] with ${shape}`;
}
