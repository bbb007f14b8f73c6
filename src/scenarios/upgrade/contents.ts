// All that the contract has stored in a scene, by where it lies.
import type { StorageKey, Stored } from '../../ledger/embedded/storage.js';
import { sameValue, spell } from '../../model/value.js';
import type { Scene } from '../safety/scene.js';

/** The same for every key of one case of an enum, such as each holder's balance. */
export function familyOf({ storage, key }: StorageKey): string {
  const [first = key] = key.kind === 'vec' ? key.items : [];
  return `${storage} ${first.kind === 'symbol' ? first.value : first.kind === 'integer' && first === key ? spell(key) : first.kind}`;
}

export function contentsOf({ cast, ledger, world }: Scene): Map<string, Stored> {
  return cast.storage.contentsIn(ledger.state, world.sequence);
}

/** What either scene has and the other has otherwise, so that a changed value is there twice. */
export function changesBetween(earlier: Scene, later: Scene): Stored[] {
  const [before, after] = [contentsOf(earlier), contentsOf(later)];
  const onlyIn = (one: Map<string, Stored>, other: Map<string, Stored>): Stored[] =>
    [...one].flatMap(([place, stored]) => {
      const twin = other.get(place);
      return twin && sameValue(twin.value, stored.value) ? [] : stored;
    });
  return [...onlyIn(before, after), ...onlyIn(after, before)];
}
