// A contract's temporary entries, and how long they live.
import type { Entry } from '../../ledger/embedded/host.js';
import { isTemporary } from '../../ledger/embedded/state.js';
import { fits, INTEGER_RANGES } from '../../model/value-type.js';
import { integer } from '../../model/value.js';
import { numbersIn, withScalars } from './calls.js';
import type { Played, Scene } from './scene.js';

/** One of them shows in a lifetime, whether the number counts days, ledgers or seconds. */
const OTHER_NUMBERS: ((number: bigint) => bigint)[] = [
  (number) => number + 30n,
  (number) => number - 30n,
  (number) => number + 1000n,
  (number) => number + 1_000_000n,
  (number) => number / 1000n,
];

export function temporariesOf(scene: Scene, keys: readonly string[]): [string, Entry][] {
  return keys.flatMap((key): [string, Entry][] => {
    const entry = scene.cast.storage.owns(key) && isTemporary(key) && scene.entry(key);
    return entry ? [[key, entry]] : [];
  });
}

export function withTemporariesKept(scene: Scene, keys: readonly string[]): Promise<Scene> {
  const liveUntil = Number(INTEGER_RANGES.i32.max);
  return scene.withEntries(
    temporariesOf(scene, keys).map(([key, entry]) => [key, { ...entry, liveUntil }] as const),
  );
}

/** The entry lives as long as an argument says: with another number there, it ends at another time. */
export async function statesItsEnd(played: Played): Promise<boolean> {
  const endsOf = ({ after, result }: Played): Set<number | undefined> =>
    new Set(temporariesOf(after, result.writes).map(([, { liveUntil }]) => liveUntil));
  const ends = endsOf(played);
  for (const position of numbersIn(played.call).keys()) {
    for (const change of OTHER_NUMBERS) {
      let seen = 0;
      const other = await played.before.playIfAccepted(
        withScalars(played.call, (scalar) =>
          scalar.kind === 'integer' &&
          seen++ === position &&
          fits(change(scalar.value), scalar.type)
            ? integer(change(scalar.value), scalar.type)
            : scalar,
        ),
      );
      if (other && [...endsOf(other)].some((end) => !ends.has(end))) return true;
    }
  }
  return false;
}
