import type { JournalEvent, Mutation } from './transaction.js';
import type { Depth } from './vector.js';

/** The mutations that no revert undoes, in order. Each is added once and dropped at most once. */
export function survivingMutations(journal: readonly JournalEvent[]): Mutation[] {
  const standing = new Array<Mutation>(journal.length);
  let count = 0;
  // A stack with an entry for each rise in depth, however large: the depth that it rose from, and
  // how many mutations stood then. As objects, a deep stack would keep the garbage collector busy.
  const parents = new Array<Depth>(journal.length);
  const starts = new Uint32Array(journal.length);
  let top = -1;
  let depth: Depth = 0;
  for (const event of journal) {
    if (event.depth > depth) {
      parents[++top] = depth;
      starts[top] = count;
    }
    // A frame that returned leaves its mutations to its parent.
    while ((parents[top] ?? 0) >= event.depth) top--;
    if (event.kind === 'revert') {
      // Frames opened along with the reverted one are now empty, so they may close with it.
      count = starts[top] ?? 0;
      depth = parents[top--] ?? 0;
    } else {
      standing[count++] = event;
      depth = event.depth;
    }
  }
  standing.length = count;
  return standing;
}
