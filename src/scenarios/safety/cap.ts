// A token that states a cap keeps its supply under it, however the mints are split.
import { ArgumentError } from '../../contract/arguments.js';
import { Obstacle } from '../../execute/obstacle.js';
import type { Plan } from '../../execute/plan.js';
import type { Call } from '../../model/call.js';
import { isRecord, type Arguments } from '../../model/config.js';
import type { FoundSetup } from '../../setup/found-setup.js';
import { replacing, withAmounts, withListsDoubled } from './calls.js';
import { usersOf } from './cast.js';
import { amountOf, gainOf, holdersOf, holdingOf, movementsOf } from './holdings.js';
import { openingOf } from './opening.js';
import type { Reach } from './reach.js';
import type { SafetyRecord } from './record.js';
import type { Scene } from './scene.js';
import { shortest, standInDoubt } from './story.js';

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
  const lowered = withLowCap(found.setup.plan);
  if (getter === undefined && !lowered) return;
  const opening = lowered ? await openingWith(found, lowered, reach.opening) : reach.opening;
  const stated =
    (await amountOf(opening, getter, [])) ?? (opening === reach.opening ? undefined : LOW_CAP);
  if (stated === undefined || stated <= 0n || stated > HIGHEST_USABLE) return;
  const unit = 10n ** ((await amountOf(opening, 'decimals', [])) ?? 0n);
  const start = opening === reach.opening ? [] : [`deployed with a cap of ${LOW_CAP}`];

  for (const { played } of [...reach.templates.values()].filter(({ hasEffect }) => hasEffect)) {
    const own = (await movementsOf(played)).filter(({ token }) => token === cast.contract);
    if (own.reduce((total, movement) => total + gainOf(movement), 0n) <= 0n) continue;
    const scene = (await opening.replay(played.before.story)) ?? opening;
    const accepts = (amount: bigint): Promise<boolean> =>
      scene.accepts(withAmounts(played.call, () => amount));
    // The cap may be stated in whole tokens.
    const cap =
      (await accepts(stated + 1n)) && !(await accepts(stated * unit + 1n)) ? stated * unit : stated;
    const inOneBatch = withListsDoubled(withListsDoubled(played.call));
    const exceeded = async (from: Scene): Promise<Scene | undefined> =>
      (await overfilled(from, played.call, cap)) ?? overfilled(from, inOneBatch, cap);
    const first = await exceeded(scene);
    record.held(rule, played.call.name, `the supply stays within ${cap}`);
    if (!first) continue;
    const after = await shortest(opening, scene.story, first, exceeded);
    const actual = String(await supplyOf(after));
    const doubt = standInDoubt(after, played.result.innerCalls);
    record.broke({
      rule,
      name: played.call.name,
      subject: 'the supply',
      expected: `at most the cap, ${cap}`,
      actual,
      scene: after,
      sequel: start,
      doubt,
    });
  }
}

/** Mints two fifths of the cap to one user after another. */
async function overfilled(start: Scene, mint: Call, cap: bigint): Promise<Scene | undefined> {
  const users = usersOf(start.cast);
  let scene = start;
  for (const user of users) {
    const call = withAmounts(replacing(mint, users, user), () => (cap * 2n) / 5n + 1n);
    scene = (await scene.play(call))?.after ?? scene;
    if (scene !== start && (await supplyOf(scene)) > cap) return scene;
  }
  return undefined;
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
  try {
    return await openingOf({ ...found, setup: { ...found.setup, plan } }, usual.cast.target);
  } catch (error) {
    if (error instanceof Obstacle || error instanceof ArgumentError) return usual;
    throw error;
  }
}
