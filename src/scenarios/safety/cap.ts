// A token that states a cap keeps its supply under it, however the mints are split.
import { ArgumentError } from '../../contract/arguments.js';
import { Obstacle } from '../../execute/obstacle.js';
import type { Plan } from '../../execute/plan.js';
import { firstPlanOf } from '../../execute/world.js';
import type { Call } from '../../model/call.js';
import { constant, operation, probe, type Term } from '../../model/claim.js';
import { isRecord, type Arguments } from '../../model/config.js';
import { integer } from '../../model/value.js';
import type { FoundSetup } from '../../setup/found-setup.js';
import { numbersIn, replacing, withAmounts, withListsDoubled } from './calls.js';
import { usersOf } from './cast.js';
import { amountOf, createdOf, holdersOf, holdingCall, holdingOf, movementsOf } from './holdings.js';
import { openingOf } from './opening.js';
import type { Reach } from './reach.js';
import type { SafetyRecord } from './record.js';
import type { Played, Scene } from './scene.js';
import { shortest, standInDoubt } from './story.js';

/** In the token's smallest unit. */
type CapAt = (scene: Scene) => Promise<bigint>;

interface Mint {
  played: Played;
  scene: Scene;
  /** Its amount is what it mints, and not a payment. */
  takesTokens: boolean;
}

const rule = 'cap-holds';
/** A limit on one mint has none of these names. */
const CAP =
  /^(get_|query_)?(cap|hard_cap|supply_cap|max_(total_)?supply|maximum_supply|supply_limit)$/;
/** In place of one so high that an overflow would stop the mints first. */
const LOW_CAP = 10n ** 14n;
const HIGHEST_USABLE = 2n ** 120n;

export async function judgeCap(
  found: FoundSetup,
  reach: Reach,
  record: SafetyRecord,
): Promise<void> {
  const { cast } = reach.opening;
  if (!cast.books) return;
  const getter = cast.functions.find(({ name, args }) => CAP.test(name) && args.length === 0)?.name;
  const lowered = withLowCap(firstPlanOf(found.setup));
  if (getter === undefined && !lowered) return;
  const opening = lowered ? await openingWith(found, lowered, reach.opening) : reach.opening;
  const stated =
    (await amountOf(opening, getter, [])) ?? (opening === reach.opening ? undefined : LOW_CAP);
  if (stated === undefined || stated <= 0n || stated > HIGHEST_USABLE) return;
  const unit = 10n ** ((await amountOf(opening, 'decimals', [])) ?? 0n);
  const sequel =
    opening === reach.opening ? [] : [`all this with a cap of ${LOW_CAP} in place of set-up's`];

  const mints: Mint[] = [];
  for (const { played } of [...reach.templates.values()].filter(({ hasEffect }) => hasEffect)) {
    const created = createdOf(await movementsOf(played), cast.contract);
    if (created <= 0n) continue;
    const scene = (await opening.replay(played.before.story)) ?? opening;
    mints.push({ played, scene, takesTokens: numbersIn(played.call).includes(created) });
  }
  const scale = (await isInWholeTokens(stated, unit, mints)) ? unit : 1n;
  // An admin may raise it on the way.
  const capAt: CapAt = async (scene) => ((await amountOf(scene, getter, [])) ?? stated) * scale;

  for (const { played, scene } of mints) {
    const inOneBatch = withListsDoubled(withListsDoubled(played.call));
    const exceeded = async (from: Scene): Promise<Scene | undefined> =>
      (await overfilled(from, played.call, capAt)) ??
      (await overfilled(from, inOneBatch, capAt)) ??
      toppedUp(from, played.call, capAt, mints);
    const first = await exceeded(scene);
    record.held(rule, played.call.name, `the supply stays within ${stated * scale}`);
    if (!first) continue;
    const after = await shortest(opening, scene.story, first, exceeded);
    record.broke({
      rule,
      name: played.call.name,
      subject: 'the supply',
      expected: `at most the cap, ${await capAt(after)}`,
      actual: String(await supplyOf(after)),
      scene: after,
      claim: operation('<=', supplyTerm(after), constant(integer(await capAt(after)))),
      sequel,
      doubt: standInDoubt(after, played.result.innerCalls),
    });
  }
}

async function isInWholeTokens(
  cap: bigint,
  unit: bigint,
  mints: readonly Mint[],
): Promise<boolean> {
  for (const { played, scene } of mints.filter(({ takesTokens }) => takesTokens)) {
    const accepts = (amount: bigint): Promise<boolean> =>
      scene.accepts(withAmounts(played.call, () => amount));
    if ((await accepts(cap + 1n)) && !(await accepts(cap * unit + 1n))) return true;
  }
  return false;
}

/** A sale or a reward takes no amount of tokens. So another mint, one that stops at the cap, goes up to it first. */
async function toppedUp(
  start: Scene,
  mint: Call,
  capAt: CapAt,
  mints: readonly Mint[],
): Promise<Scene | undefined> {
  const [supply, cap] = [await supplyOf(start), await capAt(start)];
  for (const { played } of mints.filter(({ takesTokens }) => takesTokens)) {
    const upTo = (end: bigint): Call => withAmounts(played.call, () => end - supply);
    if (supply >= cap || (await start.accepts(upTo(cap + 1n)))) continue;
    const full = (await start.playIfAccepted(upTo(cap)))?.after;
    if (!full || (await supplyOf(full)) !== cap) continue;
    const after = (await full.playIfAccepted(mint))?.after;
    return after && (await supplyOf(after)) > (await capAt(after)) ? after : undefined;
  }
  return undefined;
}

/** Mints two fifths of the cap to one user after another. */
async function overfilled(start: Scene, mint: Call, capAt: CapAt): Promise<Scene | undefined> {
  const users = usersOf(start.cast);
  const cap = await capAt(start);
  let scene = start;
  for (const user of users) {
    const call = withAmounts(replacing(mint, users, user), () => (cap * 2n) / 5n + 1n);
    scene = (await scene.play(call))?.after ?? scene;
    if (scene !== start && (await supplyOf(scene)) > (await capAt(scene))) return scene;
  }
  return undefined;
}

function supplyTerm({ cast }: Scene): Term {
  const { contract, books } = cast;
  return books?.supply === undefined
    ? operation('+', ...holdersOf(cast).map((party) => probe(holdingCall(cast, party))))
    : probe({ contract, name: books.supply, args: [] });
}

async function supplyOf(scene: Scene): Promise<bigint> {
  const balances = await Promise.all(holdersOf(scene.cast).map((party) => holdingOf(scene, party)));
  return (
    (await amountOf(scene, scene.cast.books?.supply, [])) ??
    balances.reduce<bigint>((total, amount) => total + (amount ?? 0n), 0n)
  );
}

function withLowCap(plan: Plan): Plan | undefined {
  const lowered = (args: Arguments | undefined): Arguments | undefined =>
    isRecord(args)
      ? Object.fromEntries(
          Object.entries(args).map(([name, arg]) => [name, CAP.test(name) ? String(LOW_CAP) : arg]),
        )
      : args;
  const low = {
    ...plan,
    constructor_args: lowered(plan.constructor_args),
    after_deploy: plan.after_deploy.map((step) => ({ ...step, args: lowered(step.args) })),
  };
  return JSON.stringify(low).includes(`"${LOW_CAP}"`) ? low : undefined;
}

/** The usual opening, where the token does not take that plan. */
async function openingWith(found: FoundSetup, plan: Plan, usual: Scene): Promise<Scene> {
  const { target } = usual.cast;
  const old = target.predecessor;
  const change = old
    ? { target: { ...target, predecessor: { ...old, setup: { ...old.setup, plan } } } }
    : { plan };
  try {
    return await openingOf({ ...found, setup: { ...found.setup, ...change } }, target);
  } catch (error) {
    if (error instanceof Obstacle || error instanceof ArgumentError) return usual;
    throw error;
  }
}
