// A profile names its types in its own way, and leaves some for each contract to choose.
import type { ContractInterface } from '../contract/interface.js';
import type { EventDefinition, EventPart } from '../model/event.js';
import type { Method } from '../model/method.js';
import type { Profile } from '../model/profile.js';
import type { Signature, UserType } from '../model/signature.js';
import type { ProfileType } from '../model/terms.js';
import { describeType, integerTypeOf, primitive, type ValueType } from '../model/value-type.js';

/** A type of the profile's, and what the contract declares in its place. */
type Use = [name: string, declared: ValueType];

function usesIn(wanted: ValueType, declared: ValueType | undefined): Use[] {
  if (wanted.kind === 'option' && declared?.kind === 'option')
    return usesIn(wanted.some, declared.some);
  if (wanted.kind === 'vec' && declared?.kind === 'vec')
    return usesIn(wanted.element, declared.element);
  return wanted.kind === 'custom' && declared ? [[wanted.name, declared]] : [];
}

function usesBy(
  { name, args, returns, found_by_setup }: Method,
  { functions }: ContractInterface,
): Use[] {
  const declared = found_by_setup ? undefined : functions.get(name);
  if (declared?.args.length !== args.length) return [];
  return [
    ...args.flatMap(({ type }, i) => usesIn(type, declared.args[i]?.type)),
    ...usesIn(returns, declared.returns),
  ];
}

function replaced(type: ValueType, by: ReadonlyMap<string, ValueType>): ValueType {
  if (type.kind === 'option') return { ...type, some: replaced(type.some, by) };
  if (type.kind === 'vec') return { ...type, element: replaced(type.element, by) };
  return (type.kind === 'custom' ? by.get(type.name) : undefined) ?? type;
}

function retyped<Item extends Signature>(item: Item, by: ReadonlyMap<string, ValueType>): Item {
  const args = item.args.map((arg) => ({ ...arg, type: replaced(arg.type, by) }));
  return { ...item, args, returns: replaced(item.returns, by) };
}

function retypedEvent(event: EventDefinition, by: ReadonlyMap<string, ValueType>): EventDefinition {
  const parts = (items: EventPart[]): EventPart[] =>
    items.map((part) => ({ ...part, type: replaced(part.type, by) }));
  const form = <Form extends Pick<EventDefinition, 'topics' | 'data'>>(item: Form): Form => ({
    ...item,
    topics: parts(item.topics),
    data: { ...item.data, fields: parts(item.data.fields) },
  });
  return { ...form(event), alternatives: event.alternatives.map(form) };
}

function partsOf(type: UserType): string[] {
  if (type.kind === 'enum') return type.cases.map(({ name }) => name);
  if (type.kind === 'struct')
    return type.fields.map((field) => `${field.name}: ${describeType(field.type)}`).sort();
  return type.cases.map(({ name, types }) => `${name}(${types.map(describeType).join(', ')})`);
}

/** A client of the standard can send a case among others, and cannot read a struct with a further field. */
function agrees(declared: UserType, wanted: UserType): boolean {
  const [own, due] = [partsOf(declared), partsOf(wanted)];
  return wanted.kind === 'union'
    ? due.every((part) => own.includes(part))
    : own.join() === due.join();
}

/** What most of the contract's functions have, of the types that will do. */
function chosenType(name: string, type: ProfileType, uses: readonly Use[]): ValueType {
  const declared = uses.flatMap(([used, own]) => (used === name ? own : []));
  const allowed = declared.filter((own) =>
    type.kind === 'choice'
      ? type.among.some((one) => one === integerTypeOf(own))
      : own.kind === 'custom',
  );
  const count = (one: ValueType): number =>
    allowed.filter((other) => describeType(other) === describeType(one)).length;
  const [commonest] = allowed.toSorted((a, b) => count(b) - count(a));
  return (
    commonest ??
    (type.kind === 'choice' ? primitive(type.among[0] ?? 'u32') : { kind: 'custom', name })
  );
}

/** The profile in the contract's types, and the contract with those that it uses and does not declare. */
export function inOwnTypes(
  profile: Profile,
  contract: ContractInterface,
): { profile: Profile; contract: ContractInterface } {
  const { types: wanted } = profile.terms;
  if (wanted.size === 0) return { profile, contract };
  const uses = profile.methods.flatMap((method) => usesBy(method, contract));
  const chosen = new Map([...wanted].map(([name, type]) => [name, chosenType(name, type, uses)]));
  const types = new Map(contract.types);
  const aliases = new Map<string, ValueType>();
  for (const [name, own] of [...uses, ...chosen]) {
    const [type, choice] = [wanted.get(name), chosen.get(name)];
    if (!type || !choice || own.kind !== 'custom' || types.has(own.name)) continue;
    if (type.kind === 'choice') aliases.set(own.name, choice);
    else types.set(own.name, type);
  }
  const misfitOf = ([name, own]: Use): string[] => {
    const [type, declared] = [wanted.get(name), own.kind === 'custom' && types.get(own.name)];
    if (!type || !declared || (type.kind !== 'choice' && agrees(declared, type))) return [];
    const due = type.kind === 'choice' ? type.among.join(' or ') : `{${partsOf(type).join(', ')}}`;
    return [`${describeType(own)} is {${partsOf(declared).join(', ')}}, and not ${due}`];
  };
  return {
    profile: {
      ...profile,
      methods: profile.methods.map((method) => ({
        ...retyped(method, chosen),
        misfit: usesBy(method, contract).flatMap(misfitOf)[0],
      })),
      events: profile.events.map((event) => retypedEvent(event, chosen)),
    },
    contract: {
      ...contract,
      types,
      functions: new Map(
        [...contract.functions].map(([name, item]) => [name, retyped(item, aliases)]),
      ),
    },
  };
}
