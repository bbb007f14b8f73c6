import { Obstacle, RefusedStep } from '../execute/obstacle.js';
import type { Plan } from '../execute/plan.js';
import type { Setup, World } from '../execute/world.js';
import type { EmbeddedLedger } from '../ledger/embedded/embedded-ledger.js';
import { clockAt, type Clock } from '../ledger/ledger.js';
import { finishArranging, populate, type StartingState } from './arrange.js';
import { deploy } from './deployment.js';

const MAX_KEPT = 256;

/** Brings the embedded host to each distinct starting state once, and hands out forks of it. */
export class StartingStates {
  private readonly kept = new Map<string, Promise<World>>();

  constructor(
    private readonly setup: Setup,
    private readonly blank: EmbeddedLedger,
  ) {}

  async arrange(start: StartingState): Promise<World> {
    const clock = clockAt(start, start.firstLedger);
    const deployed = [clock, start.deployment];
    const funded = [deployed, start.actors, start.assets, start.funding.key];
    const arranged = await this.keep([funded, start.rest.key, start.sequence], async () => {
      const base = await this.keep(funded, async () => {
        const bare = await this.keep(deployed, () => this.deployAt(clock, start.deployment));
        const world = await bare.fork();
        await populate(world, start);
        return world;
      });
      const world = await base.fork();
      await finishArranging(world, start);
      return world;
    });
    const world = await arranged.fork();
    world.start = arranged;
    return world;
  }

  private async deployAt(clock: Clock, deployment: StartingState['deployment']): Promise<World> {
    const ledger = await this.blank.fork();
    // The fixture's ledger is the one at which the contract opens.
    const wait = this.setup.plan.opens?.after_ledgers ?? 0;
    await ledger.moveClock({ ...clock, sequence: Math.max(clock.sequence - wait, 0) });
    try {
      const world = await deploy({ ...this.setup, plan: planFor(deployment, this.setup) }, ledger);
      world.isBare = deployment === 'bare';
      if (deployment) world.keepEmbedded();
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

function planFor(
  deployment: StartingState['deployment'],
  { plan, preminted, target }: Setup,
): Plan {
  if (deployment === undefined) return plan;
  if (deployment === 'preminted') {
    if (preminted) return preminted;
    throw new Obstacle('not_applicable', 'set-up found no other initial supply to choose');
  }
  if (target.kind === 'wasm' && !target.deployed)
    return { ...plan, after_deploy: [], each_actor: [] };
  throw new Obstacle('not_applicable', 'the contract is never without its set-up');
}
