// Which of the new code's functions may be its migration, and how each may be called.
import { isAddress } from '../../contract/scval.js';
import type { WasmTarget } from '../../execute/target.js';
import { isRecord, type Argument, type Arguments, type ContractCall } from '../../model/config.js';
import { listsAddresses, type Parameter, type Signature } from '../../model/signature.js';
import { describeType, isAddressType } from '../../model/value-type.js';
import { guessArguments, PLAIN, type Style } from '../../setup/styles.js';
import { ALL_PARTIES, EACH_PARTY } from '../../setup/upgrade.js';
import { distinctBy } from '../safety/calls.js';
import { quorumsIn } from '../safety/mentions.js';
import type { Scene } from '../safety/scene.js';

const MIGRATES =
  /^((run|do|finish|complete|finalize|apply)_)?migrat(e|ion)s?\d*(_|$)|_migrate$|^(post|after|on|finish|finali[sz]e|complete)_(upgrade|v\d)|^upgrade_(storage|state|data|schema)|^re_?init|^init(iali[sz]e)?_v\d/;
const SIGNS = /^_?(caller|operator|admin|owner|invoker|sender|authority|migrator|manager|signer)$/;
const STYLES: readonly Style[] = [
  PLAIN,
  ...[1, 2, 100].map((number) => ({
    ...PLAIN,
    number,
    flag: number === 1,
    items: 1,
    premint: 'some' as const,
  })),
];

export function soundsLikeAMigration(name: string): boolean {
  return MIGRATES.test(name);
}

/** A function of any other name may be one if it is told nothing but who takes part, or, if it is not new, who signs. */
export function mayBeAMigration({ name, args }: Signature, old: WasmTarget): boolean {
  const isOld = old.interface.functions.has(name);
  const isPlain = (arg: Parameter): boolean =>
    isOld
      ? isAddressType(arg.type) && SIGNS.test(arg.name)
      : isAddressType(arg.type) || listsAddresses(arg);
  return soundsLikeAMigration(name) || (!name.startsWith('set_') && args.every(isPlain));
}

/** The likeliest first. `old` is the scene before the upgrade, and `stated` what a config gives. */
export function guessesAt(
  { name, args: parameters }: Signature,
  next: WasmTarget,
  old: Scene,
  stated: Arguments = {},
): ContractCall[] {
  if (!isRecord(stated)) return [{ call: name, args: stated }];
  const variableOf = (party: string): string => {
    const known = old.world.names.get(party);
    return known === undefined ? party : `$${known}`;
  };
  const isFree = soundsLikeAMigration(name) || Object.keys(stated).length > 0;
  const told = parameters.flatMap((parameter): [string, Argument][] => {
    const getter = isFree ? getterFor(parameter, old) : undefined;
    return getter === undefined ? [] : [[parameter.name, `$${getter}`]];
  });
  // A list names those to migrate, or those who sign.
  const lists = [[ALL_PARTIES], ...quorumsIn(old).map((quorum) => quorum.map(variableOf))].map(
    (list) =>
      parameters.filter(listsAddresses).map(({ name: key }): [string, Argument] => [key, list]),
  );
  const givens = lists.flatMap((list) =>
    [told, []].map((answers) => ({ ...Object.fromEntries([...list, ...answers]), ...stated })),
  );
  // Any other function would be a setter, given the very address that it had lost.
  const castings = old.cast.insiders.map(variableOf).flatMap((signer) =>
    (isFree ? [signer, EACH_PARTY] : [EACH_PARTY]).map(
      (party) =>
        (parameter: string): string =>
          old.world.collaborators.has(parameter)
            ? `$${parameter}`
            : SIGNS.test(parameter)
              ? signer
              : party,
    ),
  );
  const { types } = next.interface;
  const guesses = STYLES.flatMap((style) =>
    castings.flatMap((addressFor) =>
      givens.map((given) => ({
        call: name,
        args: guessArguments(parameters, { types, style, addressFor }, given),
      })),
    ),
  );
  return distinctBy(guesses, (guess) => JSON.stringify(guess));
}

/** One of the old code's, of that type and much that name. */
function getterFor({ name, type }: Parameter, { cast }: Scene): string | undefined {
  const stem = (words: string): string =>
    words.replace(/^(get|query|old|new|current|initial)_/, '');
  const alike = cast.functions.filter(
    (getter) =>
      getter.args.length === 0 &&
      type.kind === 'prim' &&
      describeType(getter.returns) === describeType(type) &&
      !SIGNS.test(name),
  );
  const isNamed = (getter: Signature): boolean =>
    stem(getter.name).includes(stem(name)) || stem(name).includes(stem(getter.name));
  return (alike.find((getter) => stem(getter.name) === stem(name)) ?? alike.find(isNamed))?.name;
}

/** The numbers and texts in it that are of our choosing. */
export function inventedIn({ args = {} }: ContractCall, stated: Arguments = {}): string[] {
  const leavesOf = (given: Argument): string[] => {
    if (given === null) return [];
    if (typeof given === 'object') return Object.values(given).flatMap(leavesOf);
    return String(given).startsWith('$') || isAddress(String(given)) ? [] : [String(given)];
  };
  return Object.entries(args).flatMap(([name, given]) =>
    Object.hasOwn(stated, name) ? [] : leavesOf(given),
  );
}
