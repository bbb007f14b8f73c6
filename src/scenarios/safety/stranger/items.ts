// Where a holding is made of items with owners, as a collection's is.
import { unchanged } from '../../../model/claim.js';
import { address, describeValue, sameValue, type Value } from '../../../model/value.js';
import { distinct, namedIn, replacing, withScalars } from '../calls.js';
import { honestOf, isACollection } from '../cast.js';
import { gains, holdingOf, isPaidBy, movementsOf } from '../holdings.js';
import type { Reach } from '../reach.js';
import { hasWaited, type Played, type Scene } from '../scene.js';
import { shown } from '../story.js';
import type { Harm } from './harm.js';

/** SEP-50's getters of one item. */
const RULES = {
  owner_of: 'stranger-cannot-take',
  get_approved: 'stranger-cannot-take',
  token_uri: 'stranger-cannot-change-metadata',
} as const;
const UNUSED_ID = 77n;

/** A check that asks only whether the caller holds something stops a stranger who holds nothing. */
export async function withStrangerHolding({ lived, templates }: Reach): Promise<Scene | undefined> {
  const { cast } = lived;
  if (!isACollection(cast) || (await holdingOf(lived, cast.stranger)) !== 0n) return undefined;
  for (const { played, standing } of templates.values()) {
    const movements = standing === 'privileged' ? await movementsOf(played) : [];
    const [holder] = honestOf(cast).filter((party) => gains(movements, party).length > 0);
    if (holder === undefined || played.signers.includes(holder) || movements.length > 1) continue;
    const gift = replacing(played.call, [holder], cast.stranger);
    const ofAnotherId = withScalars(gift, (scalar) =>
      scalar.kind === 'integer' ? { ...scalar, value: UNUSED_ID } : scalar,
    );
    for (const call of distinct([gift, ofAnotherId])) {
      const given = await lived.playIfAccepted(call);
      if (given) return given.after;
    }
  }
  return undefined;
}

/** It changed an item that it names, and that is another's. One that it bought is its own. */
export async function harmToItems(played: Played): Promise<Harm | undefined> {
  const { call, before, after } = played;
  const { cast } = before;
  // With time, an item may be due to be cleared or handed on by anyone.
  if (!isACollection(cast) || hasWaited(before)) return undefined;
  const isBought = played.result.innerCalls.length > 0 && (await isPaidBy(played, cast.stranger));
  for (const id of isBought ? [] : call.args.filter(({ kind }) => kind === 'integer')) {
    const owner = await before.read('owner_of', [id]);
    if (!owner || !honestOf(cast).some((party) => sameValue(address(party), owner))) continue;
    for (const [name, rule] of Object.entries(RULES)) {
      const [old, next] = [await before.read(name, [id]), await after.read(name, [id])];
      if (!old || (next && sameValue(old, next))) continue;
      // An address that the stranger did not choose is one that the owner had settled on.
      if (next?.kind === 'address' && !namedIn(call).includes(next.value)) break;
      const spelt = (value?: Value): string =>
        value ? describeValue(value, before.world.names) : 'refused';
      const getter = { contract: cast.contract, name, args: [id] };
      return {
        rule,
        claim: unchanged(getter),
        subject: shown(before, getter),
        expected: 'unchanged',
        actual: `${spelt(old)} -> ${spelt(next)}`,
      };
    }
  }
  return undefined;
}
