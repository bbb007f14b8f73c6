import { UsageError } from './errors.js';

/** The vectors that `--only` names, or all of them. `owner` is what a message calls their home. */
export function selected<Item extends { id: string }>(
  vectors: readonly Item[],
  only: readonly string[],
  owner: string,
): Item[] {
  const missing = only.filter((id) => !vectors.some((vector) => vector.id === id));
  if (missing.length > 0) throw new UsageError(`${owner} has no vector ${missing.join(', ')}.`);
  return vectors.filter(({ id }) => only.length === 0 || only.includes(id));
}
