// A sum that a user is owed must not be paid again and again.
import { sameValue, scalarsIn } from '../../model/value.js';
import { isAmount } from './calls.js';
import { usersOf } from './cast.js';
import { createdOf, gainOf, movementsOf, type Movement } from './holdings.js';
import { withSurplus } from './opening.js';
import type { Reach } from './reach.js';
import type { SafetyRecord } from './record.js';
import { changesOf, type Played, type Scene } from './scene.js';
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
    if (record.hasABreach(call.name) || !(await payoutOf(played))) continue;
    const repeated = async (scene: Scene): Promise<Repeat | undefined> => {
      const first = await scene.play(call);
      return first && paysAgain(first);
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
      sequel: ['and so on: the contract keeps no record of having paid it.'],
      doubt: standInDoubt(last.after, last.result.innerCalls),
    });
  }
}

/** What a user gets, at the cost of nobody but the contract. */
async function payoutOf(played: Played): Promise<Movement | undefined> {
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
  const [due, payout] = [await payoutOf(first), played && (await payoutOf(played))];
  if (!played || !due || !payout || gainOf(due) !== gainOf(payout)) return undefined;
  const { contract, books } = played.before.cast;
  const own = (await movementsOf(played)).filter(({ token }) => token === contract);
  const inTheBooks =
    own.length + Number(books?.supply !== undefined && createdOf(own, contract) > 0n);
  const changed = changesOf(played).flatMap(({ key, before, after }) => {
    const [old, next] = [scalarsIn(before ?? key), scalarsIn(after ?? key)];
    return old.length === next.length
      ? next.filter((scalar, i) => !sameValue(scalar, old[i] ?? scalar))
      : [...old, ...next];
  });
  const isEndless = changed.length <= inTheBooks && (await played.after.accepts(first.call));
  return isEndless ? { played, payout } : undefined;
}
