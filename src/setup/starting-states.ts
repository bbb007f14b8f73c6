import { Obstacle, RefusedStep } from '../execute/obstacle.js';
import type { Plan } from '../execute/plan.js';
import { hasAnInstance } from '../execute/target.js';
import type { Setup, World } from '../execute/world.js';
import type { EmbeddedLedger } from '../ledger/embedded/embedded-ledger.js';
import { clockAt } from '../ledger/ledger.js';
import { finishArranging, populate, upgradeArranged, type StartingState } from './arrange.js';
import { deploy, deployOld } from './deployment.js';
import { fixturesFromOld, ledgersUntilOpen, type Succession } from './upgrade.js';

const MAX_KEPT = 256;

/** Brings the embedded host to each distinct starting state once, and hands out forks of it. */
export class StartingStates {
  private readonly kept = new Map<string, Promise<World>>();

  constructor(
    private readonly setup: Setup,
    private readonly blank: EmbeddedLedger,
  ) {}

  async arrange(start: StartingState): Promise<World> {
    const arranged = (await this.inherited(start)) ?? (await this.reach(start, 'own'));
    const world = await arranged.fork();
    world.start = arranged;
    return world;
  }

  /** The state as the old code makes it, upgraded. Undefined where the new code has to make it. */
  private async inherited(start: StartingState): Promise<World | undefined> {
    const succession = fixturesFromOld(this.setup);
    if (!succession || start.deployment !== undefined) return undefined;
    try {
      return await this.keep(['upgraded', identityOf(start)], async () =>
        upgradeArranged(await (await this.reach(start, succession)).fork(), this.setup, succession),
      );
    } catch (error) {
      if (error instanceof Obstacle || error instanceof RefusedStep) return undefined;
      throw error;
    }
  }

  private reach(start: StartingState, maker: Succession | 'own'): Promise<World> {
    const identity = [maker === 'own', ...identityOf(start)];
    return this.keep(identity, async () => {
      const base = await this.keep(identity.slice(0, 3), async () => {
        const bare = await this.keep(identity.slice(0, 2), () => this.deployFor(start, maker));
        const world = await bare.fork();
        await populate(world, start);
        return world;
      });
      const world = await base.fork();
      await finishArranging(world, start);
      return world;
    });
  }

  private async deployFor(start: StartingState, maker: Succession | 'own'): Promise<World> {
    const { deployment } = start;
    const clock = clockAt(start, start.firstLedger);
    const ledger = await this.blank.fork();
    // The fixture's ledger is the one at which the contract opens.
    const wait = ledgersUntilOpen(this.setup);
    await ledger.moveClock({ ...clock, sequence: Math.max(clock.sequence - wait, 0) });
    try {
      if (maker !== 'own') return await deployOld(maker, ledger);
      const world = await deploy({ ...this.setup, plan: planFor(deployment, this.setup) }, ledger);
      world.isBare = deployment === 'bare';
      // A node would have the old code make the fixtures.
      if (deployment ?? fixturesFromOld(this.setup)) world.keepEmbedded();
      return world;
    } catch (error) {
      if (!(error instanceof RefusedStep)) throw error;
      throw new Obstacle('undecided', `at ledger ${clock.sequence}, ${error.message}`);
    }
  }

  private keep(identity: object, build: () => Promise<World>): Promise<World> {
    const key = JSON.stringify(identity);
    if (this.kept.size >= MAX_KEPT) this.kept.clear();
    const world = this.kept.get(key) ?? build();
    this.kept.set(key, world);
    return world;
  }
}

/** What decides the deployment, then the funding, then the rest. */
function identityOf(start: StartingState): unknown[] {
  return [
    [clockAt(start, start.firstLedger), start.deployment],
    [start.actors, start.assets, start.funding.key],
    [start.rest.key, start.sequence],
  ];
}

function planFor(
  deployment: StartingState['deployment'],
  { plan, alternatives, target }: Setup,
): Plan {
  if (deployment === undefined) return plan;
  if (deployment !== 'bare') {
    const other = alternatives?.[deployment];
    if (other) return other;
    const choice = { preminted: 'initial supply', offset: 'offset' }[deployment];
    throw new Obstacle('not_applicable', `set-up found no other ${choice} to choose`);
  }
  if (target.kind === 'wasm' && !hasAnInstance(target))
    return { ...plan, after_deploy: [], each_actor: [] };
  throw new Obstacle('not_applicable', 'the contract is never without its set-up');
}
