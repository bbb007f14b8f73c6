// Explains a difference by the keys that each version looked up.
import {
  describeKey,
  placeOf,
  type StorageKey,
  type Stored,
} from '../../ledger/embedded/storage.js';
import { describeValue, sameValue } from '../../model/value.js';
import { distinctBy } from '../safety/calls.js';
import { contentsOf, familyOf } from './contents.js';
import type { Difference } from './differences.js';

export interface Evidence {
  lines: string[];
  /** The families of keys that may be the cause. */
  suspects: Set<string>;
  /** The families of all that the new code looked up. */
  consulted: Set<string>;
  /** The new code refused, right after it found a key absent that the old code did without. */
  stopsAtAnAbsence: boolean;
}

const MAX_SHOWN = 3;

export async function evidenceOf(
  { kind, shownBy }: Difference,
  [first, second] = ['the old code', 'the new code'],
): Promise<Evidence> {
  const { call, old, next } = shownBy;
  const oldKeys = distinctBy(await old.ledger.lookups(call, next.ledger), placeOf);
  const allNewKeys = await next.ledger.lookups(call, old.ledger);
  const [before, after] = [contentsOf(old), contentsOf(next)];
  // What comes after the old code's refusal says nothing of why there was none.
  const compared = kind === 'accepted' ? oldKeys.length || Infinity : Infinity;
  const newKeys = distinctBy(allNewKeys, placeOf).slice(0, compared);
  const isAmong = (keys: readonly StorageKey[], key: StorageKey): boolean =>
    keys.some((other) => placeOf(other) === placeOf(key));
  const read = oldKeys.flatMap((key) => before.get(placeOf(key)) ?? []);

  const missed = newKeys.filter(
    (key) => !after.has(placeOf(key)) && (isAmong(read, key) || !isAmong(oldKeys, key)),
  );
  const changed = newKeys.flatMap((key) => {
    const [was, is] = [before.get(placeOf(key)), after.get(placeOf(key))];
    return is && !(was && sameValue(was.value, is.value)) ? is : [];
  });
  const last = kind === 'refused' ? allNewKeys.at(-1) : undefined;
  const stopper =
    last && isAmong(read, last) && !isAmong(changed, last) ? after.get(placeOf(last)) : undefined;
  // A refusal also leaves unread whatever would have come later.
  const unread =
    stopper && missed.length === 0
      ? []
      : read.filter((key) => !isAmong(newKeys, key) || isAmong([...missed, ...changed], key));

  const { names } = old.world;
  const holding = (stored: Stored): string =>
    `${describeKey(stored, names)}, which holds ${describeValue(stored.value, names)}`;
  const lines = [
    ...unread.slice(0, MAX_SHOWN).map((stored) => `${first} reads ${holding(stored)}`),
    ...missed
      .slice(-MAX_SHOWN)
      .map((key) => `${second} looks for ${describeKey(key, names)}, which is absent`),
    ...changed.slice(-MAX_SHOWN).map((stored) => `${second} reads ${holding(stored)} now`),
    ...(stopper
      ? [
          `${second} stops at ${holding(stopper)}: that record no longer decodes, or is no longer accepted`,
        ]
      : []),
  ];
  if (missed.length + changed.length === 0 && !stopper) {
    const found = newKeys.flatMap((key) => after.get(placeOf(key)) ?? []);
    const other = found.filter(
      (key) => !isAmong(read, key) && (unread.length > 0 || read.length === 0),
    );
    lines.push(
      ...(other.length > 0 ? other : found.filter((key) => isAmong(read, key)))
        .slice(-MAX_SHOWN)
        .map((stored) =>
          other.length > 0
            ? `${second} reads ${holding(stored)}`
            : `both read ${holding(stored)}, and make something else of it`,
        ),
      ...(found.length === 0
        ? [`${second} reads nothing that is stored for this, so the change is in the code itself`]
        : []),
    );
  }
  return {
    lines: lines.map((line) => `storage: ${line}`),
    suspects: new Set([...missed, ...changed, ...(stopper ? [stopper] : [])].map(familyOf)),
    consulted: new Set(allNewKeys.map(familyOf)),
    stopsAtAnAbsence: last !== undefined && isAmong(missed, last),
  };
}
