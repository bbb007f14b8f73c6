import type { Arrangement } from '../execute/family.js';
import { catchRefusal, Obstacle } from '../execute/obstacle.js';
import { assetsOf } from '../execute/plan.js';
import type { Setup, World } from '../execute/world.js';
import { clockAt, SECONDS_PER_LEDGER, type Clock } from '../ledger/ledger.js';
import { address } from '../model/value.js';
import type { Fixtures } from '../model/vector.js';
import { listOf } from '../model/wording.js';
import type { Expectation } from '../properties/expectation.js';
import { assetsIn, credit } from './assets.js';
import { addActor } from './deployment.js';
import { completeUpgrade, type Succession } from './upgrade.js';

/** All that decides a starting state, so that scenarios which share one can share a ledger. */
export interface StartingState extends Clock, Arrangement<World> {
  deployment: Fixtures['deployment'];
  assets: Fixtures['assets'];
}

export function startingStateOf(
  { family }: Setup,
  fixtures: Fixtures,
  expectation?: Expectation,
): StartingState {
  const { deployment, assets, ledger } = fixtures;
  return {
    ...family.arrangementOf(fixtures, expectation),
    deployment,
    assets,
    sequence: ledger.sequence,
    timestamp: Math.floor(Date.parse(ledger.timestamp) / 1000),
  };
}

/** Creates the actors and funds them. */
export async function populate(
  world: World,
  { actors, assets, funding }: StartingState,
): Promise<void> {
  const { plan } = world.setup;
  const giveAssets = async (party: string): Promise<void> => {
    if (assets === undefined) return;
    for (const asset of assetsIn(world))
      if (!(await credit(world, asset, party, BigInt(assets))))
        throw new Obstacle('undecided', `nobody can be given ${world.names.get(asset) ?? asset}`);
  };
  for (const name of plan.accounts ?? []) await giveAssets(world.addressOf(name));
  for (const { name, kind } of actors) {
    const refused = await catchRefusal(async () => {
      const actor = await addActor(world, name, kind);
      if (kind !== 'self') await giveAssets(actor);
    });
    if (refused)
      throw new Obstacle(
        'undecided',
        `${refused.message}; see \`each_actor:\` in estamora.yaml`,
        undefined,
        refused.trace,
      );
  }
  await funding.apply(world);
}

/** Does the rest, and moves to the fixture's ledger. */
export async function finishArranging(world: World, start: StartingState): Promise<void> {
  await start.rest.apply(world);
  await advance(world, start.sequence);
  world.history = [];
}

/** Upgrades a starting state that the old code made, and makes the calls that only the new code needs. */
export async function upgradeArranged(
  old: World,
  setup: Setup,
  succession: Succession,
): Promise<World> {
  const world = await completeUpgrade(old, setup, succession);
  const { after_deploy, each_actor, collaborators } = setup.plan;
  for (const step of after_deploy) await world.perform(step);
  const actors = [...world.addresses].filter(([name]) => !(name in collaborators));
  const made = old.setup.plan.each_actor.map(({ call }) => call);
  for (const step of each_actor.filter(({ call }) => !made.includes(call)))
    for (const [, actor] of actors)
      await catchRefusal(() => world.perform(step, { $actor: address(actor) }));
  world.history = [];
  return world;
}

export async function advance(world: World, sequence: number, pace?: number): Promise<void> {
  if (sequence <= world.sequence) return;
  world.setup.family.beforeAdvance(world, sequence);
  await world.ledger.moveClock(clockAt(await world.ledger.clock(), sequence, pace));
  if (pace !== undefined) world.keepEmbedded();
  world.sequence = sequence;
}

/** To the second, which no network can do. */
export async function letTimePass(world: World, seconds: number): Promise<void> {
  if (seconds <= 0) return;
  const { timestamp } = await world.ledger.clock();
  world.keepEmbedded();
  await advance(world, world.sequence + Math.ceil(seconds / SECONDS_PER_LEDGER));
  await world.ledger.moveClock({ sequence: world.sequence, timestamp: timestamp + seconds });
}

export async function describeStart(start: StartingState, world: World): Promise<string> {
  const assets = start.assets === undefined ? [] : assetsOf(world.setup.plan);
  const facts = [
    ...(await start.describe(world)),
    ...(assets.length > 0
      ? [`each actor is given ${start.assets ?? ''} of ${listOf(assets)}`]
      : []),
  ];
  return `at ledger ${start.sequence}${facts.length > 0 ? `: ${facts.join(', ')}` : ''}`;
}
