// A sum that a user is owed must not be paid again and again.
import { sameValue, scalarsIn } from '../../model/value.js';
import { isAmount, withListsDoubled } from './calls.js';
import { usersOf } from './cast.js';
import { createdOf, gainOf, movementsOf, type Movement } from './holdings.js';
import { withSurplus } from './opening.js';
import type { Reach } from './reach.js';
import type { SafetyRecord } from './record.js';
import { changesOf, type Played, type Scene, type SlotChange } from './scene.js';
import { describeMovement, shortest, standInDoubt } from './story.js';

interface Repeat {
  played: Played;
  payout: Movement;
}

/** The stranger may never come by such a claim in a search, though anyone can be the user who does. */
export async function judgePayouts(reach: Reach, record: SafetyRecord): Promise<void> {
  for (const { played, standing, hasEffect } of reach.templates.values()) {
    const { call, before } = played;
    // Whoever names the sum may own all that is there, and so need no record.
    if (!hasEffect || standing === 'privileged' || call.args.flatMap(scalarsIn).some(isAmount))
      continue;
    if (record.hasABreach(call.name) || !(await usersGainOf(played))) continue;
    const repeated = async (scene: Scene): Promise<Repeat | undefined> => {
      const first = await scene.play(call);
      return first && ((await paysAgain(first)) ?? paysForARepeatedItem(first));
    };
    // The contract may hold too little of other users' funds to pay it again.
    const start = (await repeated(before)) ? before : await withSurplus(before);
    const first = await repeated(start);
    if (!first) continue;
    const { played: last, payout } = await shortest(reach.opening, start.story, first, repeated);
    const isMint = createdOf(await movementsOf(last), payout.token) > 0n;
    record.broke({
      rule: isMint ? 'stranger-cannot-mint' : 'stranger-cannot-take',
      name: call.name,
      ...describeMovement(before, payout),
      scene: last.after,
      sequel: ['and so on: the contract does not book what it pays again.'],
      doubt: standInDoubt(last.after, last.result.innerCalls),
    });
  }
}

/** What a user gets, at the cost of nobody but the contract. */
async function usersGainOf(played: Played): Promise<Movement | undefined> {
  const { cast } = played.before;
  const movements = await movementsOf(played);
  const isPaidFor = movements.some(
    (movement) => gainOf(movement) < 0n && movement.party !== cast.contract,
  );
  // A contract that the subject deployed may have taken a share for it, or keep the record.
  const known = [...cast.assets, ...cast.standIns];
  if (isPaidFor || played.result.innerCalls.some(({ contract }) => !known.includes(contract)))
    return undefined;
  return movements.find(({ party }) => usersOf(cast).includes(party));
}

/** The same sum, at the same time, with nothing stored but the move itself: so there is no end to it. */
async function paysAgain(first: Played): Promise<Repeat | undefined> {
  const played = await first.after.playIfAccepted(first.call);
  const [due, payout] = [await usersGainOf(first), played && (await usersGainOf(played))];
  if (!played || !due || !payout || gainOf(due) !== gainOf(payout)) return undefined;
  const isEndless =
    (await differOnlyInTheBooks(first.after, played, () => true)) &&
    (await played.after.accepts(first.call));
  return isEndless ? { played, payout } : undefined;
}

/** Twice the sum for a list of the same items twice, and the record of each ends as it would have. */
async function paysForARepeatedItem(plain: Played): Promise<Repeat | undefined> {
  const played = await plain.before.playIfAccepted(withListsDoubled(plain.call));
  const [due, payout] = [await usersGainOf(plain), played && (await usersGainOf(played))];
  if (!played || !due || !payout || gainOf(payout) !== 2n * gainOf(due)) return undefined;
  const isOfAnItem = ({ key }: SlotChange): boolean =>
    scalarsIn(key).some(({ kind }) => kind !== 'symbol');
  const isBookedByItem =
    changesOf(played).filter(isOfAnItem).length > (await ownMovementsOf(played)).length;
  return isBookedByItem && (await differOnlyInTheBooks(plain.after, played, isOfAnItem))
    ? { played, payout }
    : undefined;
}

async function ownMovementsOf(played: Played): Promise<Movement[]> {
  return (await movementsOf(played)).filter(({ token }) => token === played.call.contract);
}

/** Of the slots that count, no more values differ from the other scene's than the balances and the supply account for. */
async function differOnlyInTheBooks(
  other: Scene,
  played: Played,
  counts: (change: SlotChange) => boolean,
): Promise<boolean> {
  const { contract, books } = other.cast;
  const own = await ownMovementsOf(played);
  const changes = changesOf({ ...played, before: other });
  const counted = changes.filter(counts);
  const hasSupply =
    books?.supply !== undefined &&
    createdOf(own, contract) > 0n &&
    counted.length === changes.length;
  const differing = counted.flatMap(({ key, before, after }) => {
    const [old, next] = [scalarsIn(before ?? key), scalarsIn(after ?? key)];
    return old.length === next.length
      ? next.filter((scalar, i) => !sameValue(scalar, old[i] ?? scalar))
      : [...old, ...next];
  });
  return differing.length <= own.length + Number(hasSupply);
}
