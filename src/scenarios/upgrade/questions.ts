// The calls that are put to both versions: each getter about everything stored, and each other function by everyone.
import { coerce } from '../../contract/coerce.js';
import type { Call } from '../../model/call.js';
import type { Signature } from '../../model/signature.js';
import { describeType, fits, isAddressType, type ValueType } from '../../model/value-type.js';
import { address, integer, scalarsIn, spell, VOID, type Value } from '../../model/value.js';
import {
  distinct,
  distinctBy,
  idOfCall,
  isAmount,
  namedIn,
  replacing,
  swapping,
  withScalars,
} from '../safety/calls.js';
import { honestOf, isInert, type Cast } from '../safety/cast.js';
import { privilegedCalls } from '../safety/controls.js';
import type { Reach } from '../safety/reach.js';
import { callsIn, type Scene } from '../safety/scene.js';
import { contentsOf } from './contents.js';

export interface Question {
  call: Call;
  kind: 'getter' | 'privileged' | 'ordinary';
  /** The addresses and ids that it is about, as they are spelt. With none, it is asked of every state. */
  about: string[];
  /** The honest call, of which this is another party's copy. */
  original?: Call;
}

/** Past it, only arguments that were stored or given together are combined. */
const MAX_COMBINATIONS = 256;

/** `names` are the functions to ask, `scenes` all those whose storage they may be asked about. */
export function questionsOf(
  reach: Reach,
  names: ReadonlySet<string>,
  scenes: readonly Scene[],
  holders: readonly string[],
): Question[] {
  const { cast } = reach.opening;
  const parties = [...new Set([...honestOf(cast), cast.stranger, ...holders])];
  const subjects = [...parties, cast.contract, ...cast.assets, ...cast.standIns].map(address);
  const records = recordsIn(reach, scenes);
  return cast.functions
    .filter(({ name }) => names.has(name))
    .flatMap((declared) => {
      const seeds = seedsOf(declared.name, reach);
      const questions = isAGetter(declared, reach)
        ? aboutEverything(declared, seeds, subjects, records, cast)
        : byEveryone(declared.name, seeds, parties, reach);
      return distinctBy(questions, ({ call }) => idOfCall(call));
    });
}

function isAGetter({ name, returns }: Signature, { opening, templates }: Reach): boolean {
  const template = templates.get(name);
  if (describeType(returns) === 'void') return false;
  if (!template) return isInert(opening.cast, name);
  return (
    !template.hasEffect &&
    template.standing !== 'privileged' &&
    (isInert(opening.cast, name) || template.played.signers.length === 0)
  );
}

/** The calls that were made or found, and of a function that never accepted one, the best guess. */
function seedsOf(name: string, reach: Reach): Call[] {
  const { lived, setUp, templates, guessers } = reach;
  const template = templates.get(name);
  const guess = template ? undefined : guessers.get(name)?.furthest?.draft.call;
  const calls = [
    ...(template
      ? [template.played.call, ...template.switched, withLaterNumbers(template.played.call)]
      : []),
    ...setUp,
    ...callsIn(lived.story).map(({ call }) => call),
    ...(guess ? [guess] : []),
  ];
  return distinct(
    calls.filter((call) => call.name === name && call.contract === lived.cast.contract),
  );
}

/** The history has used up the first two ids, and an upgrade its version's number. */
function withLaterNumbers(call: Call): Call {
  return withScalars(call, (scalar) =>
    scalar.kind === 'integer' && !isAmount(scalar) && fits(scalar.value + 2n, scalar.type)
      ? { ...scalar, value: scalar.value + 2n }
      : scalar,
  );
}

function byEveryone(
  name: string,
  seeds: readonly Call[],
  parties: readonly string[],
  reach: Reach,
): Question[] {
  const { alice, bob, insiders } = reach.opening.cast;
  const template = reach.templates.get(name);
  const kind = template?.standing === 'privileged' ? 'privileged' : 'ordinary';
  const others =
    kind === 'privileged'
      ? privilegedCalls(reach).flatMap((item) => (item.template === template ? item.call : []))
      : seeds.map((call) => swapping(call, alice, bob));
  const signers = template?.played.signers ?? insiders;
  // Where nobody is asked, as in a payout, the party is whoever is named first.
  const copies = seeds.flatMap((original): Question[] => [
    ...parties.map((party): Question => {
      const places = signers.length > 0 ? signers : namedIn(original).slice(0, 1);
      return { call: replacing(original, places, party), kind, about: [party], original };
    }),
    ...signers.map((signer): Question => ({
      call: unlisting(original, signer),
      kind,
      about: [],
      original,
    })),
  ]);
  return [...[...seeds, ...others].map((call): Question => ({ call, kind, about: [] })), ...copies];
}

/** One short of its quorum, where the signers come as a list. */
function unlisting(call: Call, party: string): Call {
  const args = call.args.map((arg): Value =>
    arg.kind === 'vec' ? { ...arg, items: arg.items.filter((item) => spell(item) !== party) } : arg,
  );
  return { ...call, args };
}

/** Values that belong together: the parts of a key, a call's arguments, what is stored under a key. */
function recordsIn({ templates }: Reach, scenes: readonly Scene[]): Value[][] {
  const partsOf = (value: Value): Value[] => {
    if (value.kind === 'vec') return [value, ...value.items.flatMap(partsOf)];
    return value.kind === 'map' ? [value, ...value.entries.flat().flatMap(partsOf)] : [value];
  };
  const stored = scenes.flatMap((scene) => [...contentsOf(scene).values()]);
  const records = [
    ...stored.map(({ key }) => partsOf(key)),
    ...stored.map(({ key, value }) =>
      [key, value].flatMap(partsOf).filter((part) => !isAmount(part)),
    ),
    ...scenes.flatMap(({ story }) => callsIn(story).map(({ call }) => call.args.flatMap(partsOf))),
    ...[...templates.values()].map(({ played }) => [...played.call.args, played.result.value]),
  ];
  return distinctBy(records, (record) => record.map((value) => spell(value)).join());
}

function aboutEverything(
  { name, args: parameters }: Signature,
  seeds: readonly Call[],
  subjects: readonly Value[],
  records: readonly Value[][],
  { contract, target }: Cast,
): Question[] {
  const { types } = target.interface;
  const fitting = (values: readonly Value[], type: ValueType): Value[] =>
    distinctBy(
      values.flatMap((value) => (isLike(value, type) && coerce(value, type, types)) || []),
      (value) => spell(value),
    );
  const usual = [
    ...subjects,
    ...[0, 1, 2].map((id) => integer(id, 'u32')),
    VOID,
    ...[true, false].map((value): Value => ({ kind: 'bool', value })),
  ];
  const everything = [...usual, ...records.flat()];
  const choices = parameters.map(({ type }) => fitting(everything, type));
  const plain = seeds[0]?.args ?? choices.map(([first = VOID]) => first);

  const isAboutParties =
    parameters.length <= 2 && parameters.every(({ type }) => isAddressType(type));
  const combinations = [
    ...choices.flatMap((values, position) => values.map((value) => plain.with(position, value))),
    ...(isAboutParties
      ? productOf(
          parameters.map(() => subjects),
          Infinity,
        )
      : []),
    ...productOf(choices),
    ...records.flatMap((record) =>
      productOf(
        parameters.map(({ type }, position) => {
          const own = fitting(record, type);
          return own.length > 0 ? own : plain.slice(position, position + 1);
        }),
      ),
    ),
  ];
  return [
    ...seeds.map((call): Question => ({ call, kind: 'getter', about: [] })),
    ...combinations.map((args): Question => ({
      call: { contract, name, args },
      kind: 'getter',
      about: args
        .flatMap(scalarsIn)
        .filter((scalar) => scalar.kind !== 'void')
        .map((scalar) => spell(scalar)),
    })),
  ];
}

/** A text that happens to read as a number or an address is none. */
function isLike(value: Value, type: ValueType): boolean {
  const { kind } = value;
  if (type.kind === 'option') return kind === 'void' || isLike(value, type.some);
  return type.kind !== 'prim' || (kind === 'string') === (type.name === 'string');
}

function productOf(choices: readonly (readonly Value[])[], most = MAX_COMBINATIONS): Value[][] {
  if (choices.reduce((count, { length }) => count * length, 1) > most) return [];
  return choices.reduce<Value[][]>(
    (tuples, values) => tuples.flatMap((tuple) => values.map((value) => [...tuple, value])),
    [[]],
  );
}
