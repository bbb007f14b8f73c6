// Whom a call is about, by what it stores.
import { addressesIn, integersIn, scalarsIn, type Value } from '../../model/value.js';
import { distinctBy, isAmount, namedIn } from './calls.js';
import { changesOf, type Played, type Scene } from './scene.js';

/** The call changed what the contract keeps under the party's address. */
export function isAbout(played: Played, party: string): boolean {
  return changesOf(played).some(({ key }) => mentions(key, party) > 0);
}

/** As an order or a listing is, which names its maker. */
export function makesANumberedRecord(played: Played, party: string): boolean {
  return changesOf(played).some(
    ({ key, before, after }) => !before && integersIn(key).length > 0 && mentions(after, party) > 0,
  );
}

/** It lowers or deletes an amount that is kept under the party's address alone, as a stake is. */
export function drawsDown(played: Played, party: string): boolean {
  const amountIn = (value?: Value): bigint =>
    (value ? scalarsIn(value) : [])
      .filter(isAmount)
      .flatMap(integersIn)
      .reduce((sum, amount) => sum + amount, 0n);
  return changesOf(played).some(
    ({ key, before, after }) =>
      addressesIn(key).join() === party && amountIn(after) < amountIn(before),
  );
}

/** It takes nothing but its signer, and flags or levels. */
export function isASwitch({ call, signers }: Played): boolean {
  const isASetting = (scalar: Value): boolean =>
    scalar.kind === 'bool' || (scalar.kind === 'integer' && scalar.type === 'u32');
  const isACase = (arg: Value): boolean =>
    arg.kind === 'vec' && arg.items.length === 1 && arg.items[0]?.kind === 'symbol';
  const others = call.args
    .filter((arg) => !isACase(arg))
    .flatMap(scalarsIn)
    .filter((scalar) => !isASetting(scalar));
  return others.length <= namedIn(call).filter((named) => signers.includes(named)).length;
}

/** It only adds records, and each under the address of someone whom it names. */
export function isAMark(played: Played): boolean {
  const changes = changesOf(played);
  return (
    changes.length > 0 &&
    changes.every(
      ({ key, before }) =>
        !before && namedIn(played.call).some((party) => mentions(key, party) > 0),
    )
  );
}

/** A multisig takes its signers as a list, and has them stored as one. */
export function quorumsIn(scene: Scene): string[][] {
  const stored = scene
    .slotsIn(scene.entries())
    .map(({ value }) => [...new Set(addressesIn(value))]);
  const lists = stored.map((list) => list.filter((party) => scene.cast.insiders.includes(party)));
  return distinctBy(
    lists.filter(({ length }) => length > 1),
    (list) => list.join(),
  );
}

export function mentions(value: Value | undefined, party: string): number {
  return value ? addressesIn(value).filter((named) => named === party).length : 0;
}

/** How many more times the contract's storage names the party than it did. */
export function newMentions(played: Played, party: string): number {
  const count = (key: Value, value?: Value): number =>
    value ? mentions(key, party) + mentions(value, party) : 0;
  return changesOf(played).reduce(
    (sum, { key, before, after }) => sum + count(key, after) - count(key, before),
    0,
  );
}
