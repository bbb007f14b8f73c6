import type { JournalEvent, Mutation } from './transaction.js';
import type { Depth } from './vector.js';

/** Frames that one event opened. They start at one point, so a jump of any size is one entry. */
interface Opening {
  parentDepth: Depth;
  /** How many mutations stood before it. */
  start: number;
}

/** The mutations that no revert undoes, in order. Each is added once and dropped at most once. */
export function survivingMutations(journal: readonly JournalEvent[]): Mutation[] {
  const standing = new Array<Mutation>(journal.length);
  const openings: Opening[] = [];
  let count = 0;
  let depth: Depth = 0;
  for (const event of journal) {
    if (event.depth > depth) openings.push({ parentDepth: depth, start: count });
    // A frame that returned leaves its mutations to its parent.
    while ((openings.at(-1)?.parentDepth ?? 0) >= event.depth) openings.pop();
    if (event.kind === 'revert') {
      // Frames opened along with the reverted one are now empty, so they may close with it.
      const opening = openings.pop();
      count = opening?.start ?? 0;
      depth = opening?.parentDepth ?? 0;
    } else {
      standing[count++] = event;
      depth = event.depth;
    }
  }
  standing.length = count;
  return standing;
}
