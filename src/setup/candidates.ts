import { CONSTRUCTOR } from '../contract/interface.js';
import type { Project } from '../execute/world.js';
import type { Argument, ContractCall } from '../model/config.js';
import type { Parameter, Signature } from '../model/signature.js';
import { integerTypeOf, isAddressType, type ValueType } from '../model/value-type.js';
import { hasItsSignature } from '../properties/interface.js';
import { guessArguments, PLAIN } from './styles.js';

// Which of a contract's functions might serve set-up, and how they might be called.

const MAX_TEMPLATES = 12;

/** Those that the standard does not test by name. A team's own rules for its mint leave it the mint. */
export function spareFunctions({ target, profile, judgedElsewhere = [] }: Project): Signature[] {
  const tested = profile.methods
    .filter(({ id, found_by_setup: role }) => !role && !profile.addedMethods.includes(id))
    .filter(
      (method) =>
        !method.extension || hasItsSignature(method, target.interface.functions.get(method.name)),
    )
    .map(({ name }) => name)
    .concat(judgedElsewhere);
  return [...target.interface.functions.values()].filter(
    ({ name }) => !name.startsWith('__') && !tested.includes(name),
  );
}

/** Such as a mint that only panics. If it is never accepted, the contract lacks the thing. */
export function isInert({ target }: Project, name: string): boolean {
  return target.kind === 'wasm' && target.inert.includes(name);
}

const INITIALIZER =
  /^(init|initiali[sz]e|setup|constructor|instantiate)(_|$)|_(init|initiali[sz]e)$/;

export function isInitializer(name: string): boolean {
  return name !== CONSTRUCTOR && INITIALIZER.test(name);
}

/** Its name has the word, and is not that of something which reads or sets a limit on it. */
export function isNamedFor(word: RegExp, name: string): boolean {
  return word.test(name) && !/^(preview|max|min|get|is|has|can|set|total|last|next)_/.test(name);
}

/** The plainest name first. */
export function initializers(project: Project): Signature[] {
  return spareFunctions(project)
    .filter(({ name }) => isInitializer(name))
    .sort((left, right) => left.name.length - right.name.length);
}

/** Some contracts take their admin from its first setter, before they can be initialized. */
export function adminSetters(project: Project): ContractCall[] {
  return spareFunctions(project)
    .filter(({ name }) => /^set_(admin|owner)$|^(admin|owner)_set$/.test(name))
    .map((declared) => callWith(project, declared, {}));
}

export function isAuthority(parameter: string): boolean {
  return /admin|owner|caller|operator|authority|governor|upgrader|pauser|minter|deployer|signer/.test(
    parameter,
  );
}

/** A parameter that takes one of these, or a list of them. */
function slotsOf(
  parameters: readonly Parameter[],
  accepts: (type: ValueType) => boolean,
  variable: string,
): Record<string, Argument>[] {
  return parameters.flatMap(({ name, type }): Record<string, Argument>[] => {
    if (accepts(type.kind === 'option' ? type.some : type)) return [{ [name]: variable }];
    return type.kind === 'vec' && accepts(type.element) ? [{ [name]: [variable] }] : [];
  });
}

/** Each address in turn as $actor, with those that sound like an authority last. */
export function actorSlots(
  { args }: Pick<Signature, 'args'>,
  variable = '$actor',
): Record<string, Argument>[] {
  const isLikely = ({ name }: Parameter): boolean =>
    !isAuthority(name) && !/^(from|sender)$/.test(name);
  return slotsOf(
    [...args.filter(isLikely), ...args.filter((arg) => !isLikely(arg))],
    isAddressType,
    variable,
  );
}

export function callWith(
  { target }: Project,
  { name, args }: Signature,
  given: Record<string, Argument>,
): ContractCall {
  return {
    call: name,
    args: guessArguments(args, { types: target.interface.types, style: PLAIN }, given),
  };
}

/** The ways to call a function with an $actor and an $amount. */
export function amountTemplates(project: Project, declared: Signature): ContractCall[] {
  return [...pairSlots(declared), ...declared.args.flatMap((arg) => recordSlots(project, arg))]
    .slice(0, MAX_TEMPLATES)
    .map((slots) => callWith(project, declared, slots));
}

/** The ways to call a function with only one of them, or neither. */
export function partialTemplates(project: Project, declared: Signature): ContractCall[] {
  const amounts = amountSlots(declared);
  return [...(amounts.length > 0 ? amounts : actorSlots(declared)), {}]
    .slice(0, MAX_TEMPLATES)
    .map((slots) => callWith(project, declared, slots));
}

function isAmountType(type: ValueType): boolean {
  return /64|128|256/.test(integerTypeOf(type) ?? '');
}

function amountSlots({ args }: Pick<Signature, 'args'>): Record<string, Argument>[] {
  const wide = slotsOf(args, isAmountType, '$amount');
  return wide.length > 0
    ? wide
    : slotsOf(args, (type) => integerTypeOf(type) !== undefined, '$amount');
}

function pairSlots(declared: Pick<Signature, 'args'>): Record<string, Argument>[] {
  const amounts = amountSlots(declared);
  return actorSlots(declared).flatMap((actor) =>
    amounts.map((amount) => ({ ...actor, ...amount })),
  );
}

/** One parameter that holds both: a struct, a tuple, a list of either, or a map. */
function recordSlots({ target }: Project, { name, type }: Parameter): Record<string, Argument>[] {
  if (type.kind === 'map')
    return isAddressType(type.key) && isAmountType(type.value)
      ? [{ [name]: { $actor: '$amount' } }]
      : [];
  const { types } = target.interface;
  const record = type.kind === 'vec' ? type.element : type;
  const struct = record.kind === 'custom' ? types.get(record.name) : undefined;
  const elements = record.kind === 'tuple' ? record.elements : [];
  const args =
    struct?.kind === 'struct'
      ? struct.fields
      : elements.map((item, i) => ({ name: String(i), type: item }));
  return pairSlots({ args }).map((slots) => {
    const fields = guessArguments(args, { types, style: PLAIN }, slots);
    const value = record.kind === 'tuple' ? Object.values(fields) : fields;
    return { [name]: type.kind === 'vec' ? [value] : value };
  });
}
