// The calls that a stranger tries on one function.
import type { Call } from '../../../model/call.js';
import { address, integer, symbol, type IntegerValue, type Value } from '../../../model/value.js';
import { standInWasm } from '../../../setup/stand-in.js';
import {
  distinct,
  isAmount,
  isForNothing,
  itemsOfList,
  namedIn,
  replacing,
  withAddresses,
  withAmounts,
  withListsDoubled,
  withListsJoined,
  withOtherNames,
  withScalars,
} from '../calls.js';
import { honestOf, type Cast } from '../cast.js';
import type { Reach } from '../reach.js';
import type { Played } from '../scene.js';

/** Of a call's addresses, for a long list. */
const MAX_POSITIONS = 5;

const AMOUNTS: ((amount: bigint) => bigint)[] = [
  (amount) => amount / 2n,
  (amount) => amount * 2n,
  (amount) => amount * 10_000n,
  (amount) => -amount,
  () => 1n,
];

/** `ids` are those that the stranger's earlier calls were given. */
export function movesOn(name: string, reach: Reach, ids: readonly IntegerValue[] = []): Call[] {
  const { cast } = reach.opening;
  const template = reach.templates.get(name);
  const guessed = template ? template.played.call : reach.guessers.get(name)?.furthest?.draft.call;
  const seeds = [
    ...reach.setUp.filter((call) => call.name === name).slice(0, 1),
    ...(guessed ? [guessed] : []),
    ...(guessed && isForNothing(guessed) ? [withAmounts(guessed, () => cast.amount)] : []),
    ...(template ? [withUsersForTheUncalled(template.played)] : []),
  ];
  const hasAFixedGuard =
    template?.standing === 'privileged' &&
    !template.played.signers.some((signer) => namedIn(template.played.call).includes(signer));
  const moves = distinct(seeds).flatMap((seed) => {
    const own = casting(seed, cast, () => cast.stranger);
    const fromAlice = casting(seed, cast, (position) =>
      position === 0 ? cast.alice : cast.stranger,
    );
    return [
      own,
      seed,
      ...(hasAFixedGuard ? [] : inEachPosition(seed, cast)),
      ...withWorthless(own, cast),
      withOtherNames(own, 1),
      ...[own, seed].map((call) => replacing(call, cast.standIns, cast.stranger)),
      ...withEmptyLists(own),
      ...(cast.target.uploadsCode ? [withWholeWasm(own)] : []),
      ...askingForATransfer(own, cast),
      ...[own, fromAlice].flatMap((call) => AMOUNTS.map((change) => withAmounts(call, change))),
      ...ids.flatMap((id) => [
        withId(fromAlice, id),
        withListsJoined(withId(own, id), own),
        withListsJoined(own, withId(own, id)),
      ]),
      ...[own, ...ids.map((id) => withId(own, id))].flatMap((call) => [
        call,
        withListsDoubled(call),
        withListsDoubled(withListsDoubled(call)),
      ]),
    ];
  });
  const switched = (template?.switched ?? []).flatMap((call) => {
    const own = casting(call, cast, () => cast.stranger);
    const fromAlice = casting(call, cast, (position) =>
      position === 0 ? cast.alice : cast.stranger,
    );
    return [own, call, fromAlice, ...withEmptyLists(own)];
  });
  return distinct([...moves, ...switched].flatMap((call) => [withForeignCode(call, cast), call]));
}

function withId(call: Call, id: IntegerValue): Call {
  return withScalars(call, (scalar) =>
    scalar.kind === 'integer' && scalar.type === id.type && !isAmount(scalar) ? id : scalar,
  );
}

/** A contract's address that the call never calls may stand where any party could. */
function withUsersForTheUncalled({ call, result, before: { cast } }: Played): Call {
  const kept = [...honestOf(cast), ...result.innerCalls.map(({ contract }) => contract)];
  return withAddresses(call, (named) => (kept.includes(named) ? named : cast.bob));
}

/** With another party in each place that an honest one has. */
function casting(
  call: Call,
  cast: Cast,
  partyAt: (position: number, named: string) => string,
): Call {
  const honest = honestOf(cast);
  let position = 0;
  return withAddresses(call, (named) =>
    honest.includes(named) ? partyAt(position++, named) : named,
  );
}

function inEachPosition(seed: Call, cast: Cast): Call[] {
  const { stranger, alice, admin, contract } = cast;
  const count = namedIn(seed).filter((named) => honestOf(cast).includes(named)).length;
  const positions = Array.from({ length: Math.min(count, MAX_POSITIONS) }, (_, i) => i);
  const pairs = [
    [stranger, undefined],
    [stranger, alice],
    [stranger, admin],
    [alice, stranger],
    [admin, stranger],
    [contract, stranger],
  ] as const;
  return [
    ...pairs.flatMap(([one, rest]) =>
      positions.map((chosen) =>
        casting(seed, cast, (position, named) => (position === chosen ? one : (rest ?? named))),
      ),
    ),
    ...[alice, admin].map((party) => casting(seed, cast, () => party)),
  ];
}

/** With each asset in turn exchanged for the next, and for one that the stranger issued. */
function withWorthless(call: Call, { assets, worthless }: Cast): Call[] {
  const named = [...new Set(namedIn(call))].filter((asset) => assets.includes(asset));
  return named
    .slice(0, MAX_POSITIONS)
    .flatMap((asset) =>
      [worthless, assets.find((other) => other !== asset)].map((other = asset) =>
        withAddresses(call, (item) => (item === asset ? other : item)),
      ),
    );
}

/** Where the contract calls what it is told to, it is told to pay the stranger. */
function askingForATransfer(call: Call, { assets, contract, stranger, amount }: Cast): Call[] {
  const [asset] = assets;
  if (
    asset === undefined ||
    !['symbol', 'vec', 'address'].every((kind) => call.args.some((arg) => arg.kind === kind))
  )
    return [];
  const callee = call.args.findLastIndex(
    (arg, i) => arg.kind === 'address' && call.args.slice(i).some(({ kind }) => kind === 'symbol'),
  );
  const args = call.args.map((arg, i): Value => {
    if (arg.kind === 'vec')
      return { kind: 'vec', items: [address(contract), address(stranger), integer(amount)] };
    return arg.kind === 'symbol' ? symbol('transfer') : i === callee ? address(asset) : arg;
  });
  return [{ ...call, args }];
}

/** A check of each signer in a list passes an empty one. */
function withEmptyLists(call: Call): Call[] {
  return call.args.flatMap((arg, i) =>
    itemsOfList(arg) ? { ...call, args: call.args.with(i, { kind: 'vec', items: [] }) } : [],
  );
}

function withWholeWasm(call: Call): Call {
  const value = standInWasm({ stand_in: {} }).bytes.toString('hex');
  return withScalars(call, (scalar) => (scalar.kind === 'bytes' ? { ...scalar, value } : scalar));
}

function withForeignCode(call: Call, { foreignCode }: Cast): Call {
  return withScalars(call, (scalar) =>
    scalar.kind === 'bytes' && scalar.value.length === foreignCode?.length
      ? { ...scalar, value: foreignCode }
      : scalar,
  );
}
