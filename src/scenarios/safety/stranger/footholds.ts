// Which of a stranger's harmless calls are worth going on from.
import { scalarsIn } from '../../../model/value.js';
import { namedIn } from '../calls.js';
import { honestOf } from '../cast.js';
import { gains, isPaidBy, movementsOf } from '../holdings.js';
import type { Played } from '../scene.js';
import { newMentions } from '../mentions.js';

/** For each function that the walk has not made yet, the calls that get the stranger furthest in: alone, and naming another. */
export async function footholds(
  candidates: readonly Played[],
  kept: readonly Played[],
  isPaying: boolean,
): Promise<Played[]> {
  const best = new Map<string, { played: Played; rank: number }>();
  for (const played of candidates) {
    const { name } = played.call;
    const { stranger, worthless = '' } = played.before.cast;
    const movements = await movementsOf(played);
    const isPaid = await isPaidBy(played, stranger);
    const isPayout = !isPaid && gains(movements, stranger).length > 0;
    // What it pays to another party gets it nothing.
    const isGift = movements.some(
      ({ party, before, after }) =>
        after > before && namedIn(played.call).includes(party) && party !== stranger,
    );
    if (isPaid !== isPaying || isPayout || isGift || kept.some(({ call }) => call.name === name))
      continue;
    const rank =
      2 * Number(namedIn(played.call).includes(worthless) || namesForeignCode(played)) +
      Number(newMentions(played, stranger) > 0);
    const manner = `${name} ${honestOf(played.before.cast).some((party) => namedIn(played.call).includes(party))}`;
    if (rank > (best.get(manner)?.rank ?? -1)) best.set(manner, { played, rank });
  }
  // The plainer calls first, lest one of them undo the others.
  return [...best.values()].sort((a, b) => a.rank - b.rank).map(({ played }) => played);
}

function namesForeignCode({ call, before }: Played): boolean {
  return call.args
    .flatMap(scalarsIn)
    .some((scalar) => scalar.kind === 'bytes' && scalar.value === before.cast.foreignCode);
}

/** It may take effect only after a delay, as a proposal does. Managing one's own allowance never does. */
export function isAnnouncement({ call }: Played): boolean {
  return call.name !== 'approve';
}
