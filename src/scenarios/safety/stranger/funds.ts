// Whether a stranger's call made funds, or moved funds that are another's.
import { CONSTRUCTOR } from '../../../contract/interface.js';
import { firstPlanOf } from '../../../execute/world.js';
import type { Call } from '../../../model/call.js';
import { itemsOfList, namedIn, numbersIn, replacing, withAmounts } from '../calls.js';
import { honestOf, isACollection } from '../cast.js';
import {
  amountOf,
  createdOf,
  gainOf,
  gains,
  holdingOf,
  isPaidBy,
  losses,
  movementsBetween,
  movementsOf,
  type Movement,
} from '../holdings.js';
import { isWhole, type Reach } from '../reach.js';
import { callsIn, hasSurplus, hasWaited, type Played } from '../scene.js';
import { describeMovement } from '../story.js';
import type { Context, Harm } from './harm.js';

export async function harmToFunds(played: Played, { reach }: Context): Promise<Harm | undefined> {
  const { before, after, call } = played;
  const { stranger, contract } = before.cast;
  const movements = await movementsOf(played);
  if (movements.length === 0 || (await isPaidBy(played, stranger))) return undefined;
  // In a collection, a number is an item's id.
  const isChosen = (movement: Movement): boolean =>
    !(movement.token === contract && isACollection(before.cast)) &&
    numbersIn(call).some((amount) => amount === gainOf(movement) || amount === -gainOf(movement));
  const owed = losses(await movementsBetween(reach.opening, before), stranger);
  const net = await movementsBetween(reach.opening, after);
  const isAhead = gains(net, stranger).length > 0 && losses(net, stranger).length === 0;
  // What it paid for earlier may be a prize, but hardly one whose size it names, or that grows with a list that it gives.
  const gained = gains(movements, stranger).find(
    (movement) => isAhead && (owed.length === 0 || isChosen(movement) || listsSeveral(call)),
  );
  const isUnprepared = callsIn(before.story).every((step) => step.byStranger);
  const lost = honestOf(before.cast)
    .flatMap((party) =>
      gains(movements, party).length > 0 && !isUnprepared ? [] : losses(movements, party),
    )
    .find(
      (movement) =>
        owed.length === 0 && (isChosen(movement) || (isUnprepared && movement.token === contract)),
    );
  const credited = gained ?? movements.find((movement) => gainOf(movement) > 0n);
  const isMint = credited !== undefined && createdOf(movements, credited.token) > 0n;
  const culprit =
    (isMint ? (lost ?? gained) : (gained ?? lost)) ??
    (isMint && owed.length === 0 && (await mintsAgain(played, credited)) ? credited : undefined);
  if (!culprit || (await isSale(played))) return undefined;
  if (
    culprit === gained &&
    !isChosen(gained) &&
    ((await isATip(played, gained, reach)) || (await isAHoldersDue(played)))
  )
    return undefined;

  const kind = isMint && culprit !== lost ? 'stranger-cannot-mint' : 'stranger-cannot-take';
  if (kind === 'stranger-cannot-mint' && isAPublicMint(played)) return undefined;
  // A pool that is paid by a plain transfer leaves that to whoever calls next, by design.
  const isSurplus =
    hasSurplus(before) &&
    culprit !== lost &&
    (isMint || !isChosen(culprit) || !(await isATreasury(played, reach)));
  return {
    rule: isSurplus ? 'stranger-cannot-take-surplus' : kind,
    ...describeMovement(before, culprit),
    ...(culprit === lost && { atStake: lost.party }),
  };
}

/** A collection may let anybody mint. Beside a mint that is guarded, a free one looks like a slip. */
function isAPublicMint({ call, before }: Played): boolean {
  const { issue, batch } = before.world.setup.roles;
  const mints = [issue, batch].flatMap((role) => role?.bindings ?? []);
  return (
    mints.every(({ isPublic }) => isPublic) &&
    mints.some(({ template }) => template.call === call.name)
  );
}

function listsSeveral({ args }: Call): boolean {
  return args.some((arg) => (itemsOfList(arg)?.length ?? 0) > 1);
}

/** Upkeep may be paid for: the same call gives at least as much to an honest party. */
async function isATip(played: Played, tip: Movement, { opening }: Reach): Promise<boolean> {
  const { before, call } = played;
  const movements = await movementsOf(played);
  const paid = honestOf(before.cast).flatMap((party) => gains(movements, party));
  const isOnTheSide = paid.some(
    (movement) => movement.token === tip.token && gainOf(movement) >= gainOf(tip),
  );
  if (!isOnTheSide || createdOf(movements, tip.token) !== 0n) return false;
  // It must be on offer to anyone, and not of the stranger's own arranging.
  const offered = await opening.replay(
    before.story.filter((step) => !('call' in step && step.byStranger)),
  );
  const alone = await offered?.playAsStranger(call);
  return alone !== undefined && gains(await movementsOf(alone), tip.party).length > 0;
}

/** A sale at a price that came to nothing. Where set-up chose any number, the price may be ours. */
export async function harmOfAFreeSale(played: Played): Promise<Harm | undefined> {
  const { before } = played;
  const { stranger, contract } = before.cast;
  const movements = await movementsOf(played);
  const [gained] = gains(movements, stranger);
  if (
    gained?.token !== contract ||
    losses(movements, stranger).length > 0 ||
    before.story.length > 0
  )
    return undefined;
  const { constructor_args, after_deploy } = firstPlanOf(before.world.setup);
  const isPricedByUs = /"(?!decimal)\w+":"?\d/.test(
    JSON.stringify([constructor_args, after_deploy]),
  );
  const isAWholeToken = gainOf(gained) >= 10n ** ((await amountOf(before, 'decimals', [])) ?? 0n);
  if (isPricedByUs) return undefined;
  return {
    rule: isAWholeToken ? 'stranger-cannot-mint' : 'stranger-cannot-mint-dust',
    ...describeMovement(before, gained),
  };
}

/** Somebody is in charge of it, and it is not merely told to pass a call on with itself as the payer. */
async function isATreasury({ call, before: { cast } }: Played, reach: Reach): Promise<boolean> {
  const { templates, setUp } = reach;
  const honest = [...templates.values()];
  const hasAKeeper =
    honest.some(({ standing }) => standing === 'privileged') ||
    setUp.length > 0 ||
    cast.target.interface.functions.has(CONSTRUCTOR);
  const isToldToPay = call.args.some(
    (arg) => arg.kind === 'address' && arg.value === cast.contract,
  );
  const moved = await Promise.all(
    honest
      .filter(({ played }) => !namedIn(played.call).includes(cast.contract))
      .map(({ played }) => movementsOf(played)),
  );
  return (
    hasAKeeper &&
    (!isToldToPay ||
      !isWhole(reach) ||
      moved.flat().some(({ token, party }) => party === cast.contract && token !== cast.contract))
  );
}

/** Upkeep that credits what has accrued does so once, or once for each period that has passed. */
async function mintsAgain({ call, after }: Played, { token }: Movement): Promise<boolean> {
  const again = hasWaited(after) ? undefined : await after.playAsStranger(call);
  return again !== undefined && createdOf(await movementsOf(again), token) > 0n;
}

/** A dividend or a yield: the stranger holds the token, and Carol, who holds none, gets nothing. */
async function isAHoldersDue({ call, before }: Played): Promise<boolean> {
  const { stranger, carol } = before.cast;
  if (!namedIn(call).includes(stranger) || !(await holdingOf(before, stranger))) return false;
  const asCarol = await before.play(replacing(call, [stranger], carol));
  return !asCarol || gains(await movementsOf(asCarol), carol).length === 0;
}

/** The price of a small amount may round to nothing. */
async function isSale({ call, before }: Played): Promise<boolean> {
  for (const factor of numbersIn(call).length > 0 ? [1000n, 10n ** 7n] : []) {
    const larger = await before.playAsStranger(
      withAmounts(call, (amount) => (amount > 0n ? amount * factor : amount)),
    );
    if (larger && (await isPaidBy(larger, before.cast.stranger))) return true;
  }
  return false;
}
