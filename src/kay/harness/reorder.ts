import { cellOf, keyOf } from '../cell.js';
import { eventOf } from '../transaction.js';
import type { EventJson } from '../vector.js';

/**
 * The same journal with its independent mutations in another order, or undefined if it has none.
 *
 * A mutation moves only within a stretch of one depth with no revert, so it stays in its frame,
 * and never past another of its cell, so each cell's last surviving write stays the same.
 */
export function reordered(
  journal: readonly EventJson[],
  tied: ReadonlySet<string>,
): EventJson[] | undefined {
  const events = stretchesOf(journal).flatMap((stretch) => interleave(stretch, tied));
  if (events.every((event, index) => event === journal[index])) return undefined;
  return events.map((event, index) => ({ ...event, step: index + 1 }));
}

function stretchesOf(journal: readonly EventJson[]): EventJson[][] {
  const stretches: EventJson[][] = [];
  for (const [index, event] of journal.entries()) {
    const previous = journal[index - 1];
    const continues =
      previous?.context_depth === event.context_depth &&
      previous.journal_action !== 'FRAME_REVERT' &&
      event.journal_action !== 'FRAME_REVERT';
    if (continues) stretches.at(-1)?.push(event);
    else stretches.push([event]);
  }
  return stretches;
}

/** Each cell's first write, last cell first; then each cell's second write, and so on. */
function interleave(stretch: EventJson[], tied: ReadonlySet<string>): EventJson[] {
  const counts = new Map<string, number>();
  const rounds: EventJson[][] = [];
  for (const json of stretch) {
    const event = eventOf(json);
    if (event.kind === 'revert') return stretch;
    const key = tied.has(event.address) ? event.address : keyOf(cellOf(event));
    const round = counts.get(key) ?? 0;
    counts.set(key, round + 1);
    (rounds[round] ??= []).push(json);
  }
  return rounds.flatMap((round) => round.reverse());
}
