import type { Path } from '../json.js';
import { error } from '../problem.js';
import type { Problems } from '../problem.js';

export type Named = readonly [name: string, path: Path];

/** Reports each name that an earlier one already has. */
export function* unique(noun: string, names: Iterable<Named>, rule = 'duplicate-entry'): Problems {
  const seen = new Set<string>();
  for (const [name, path] of names) {
    if (seen.has(name)) {
      yield error(rule, path, `${noun} "${name}" appears twice`, 'Remove or rename one of them');
    }
    seen.add(name);
  }
}

export function listed(names: readonly string[] | undefined, path: Path): Named[] {
  return (names ?? []).map((name, index) => [name, [...path, index]]);
}

export function fieldOfEach<Key extends string>(
  items: readonly Record<Key, string>[] | undefined,
  key: Key,
  path: Path,
): Named[] {
  return (items ?? []).map((item, index) => [item[key], [...path, index, key]]);
}

export function uniqueIds(items: readonly { id: string }[], path: Path): Problems {
  return unique('id', fieldOfEach(items, 'id', path), 'duplicate-id');
}
