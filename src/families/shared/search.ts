// From a contract that is deployed and initialized to one on which the family's plainest use passes.
import { ArgumentError } from '../../contract/arguments.js';
import { Obstacle, RefusedStep } from '../../execute/obstacle.js';
import { standInsIn, type Plan } from '../../execute/plan.js';
import type { Setup, World } from '../../execute/world.js';
import { fewestCalls, findAdmissions, type Admission } from '../../setup/admission.js';
import { deploy } from '../../setup/deployment.js';
import { describeFailure, type FoundSetup } from '../../setup/found-setup.js';
import { describePlan, planAsConfig } from '../../setup/plan-text.js';
import { withActors } from '../../setup/trial.js';

/** About two days, forty and a year, for a contract that opens later. */
const LEDGERS_TO_WAIT = [35_000, 700_000, 7_000_000];

/** Gives what it learnt, or nothing. It has the world to itself, and may note what was refused. */
export type Trial<Learnt> = (world: World, refusals: RefusedStep[]) => Promise<Learnt | undefined>;

export interface Working<Learnt> {
  plan: Plan;
  learnt: Learnt;
}

export class FamilySearch {
  private attempts = 0;
  private wasDeployed = false;
  private readonly refusals: RefusedStep[] = [];

  constructor(private readonly base: FoundSetup) {}

  /** With two actors. Undefined where the plan is refused. */
  deployed(plan: Plan): Promise<World | undefined> {
    return this.unlessRefused(async () =>
      withActors(await deploy({ ...this.base.setup, plan }, await this.base.blank.fork())),
    );
  }

  async tryPlan<Learnt>(plan: Plan, trial: Trial<Learnt>): Promise<Working<Learnt> | undefined> {
    this.attempts += 1;
    const world = await this.deployed(plan);
    this.wasDeployed ||= world !== undefined;
    const learnt = world && (await this.unlessRefused(() => trial(world, this.refusals)));
    return learnt && { plan, learnt };
  }

  /** The first plan that works as it is, or else with calls that admit and open, or after a wait. */
  async firstWorking<Learnt>(
    plans: readonly Plan[],
    trial: Trial<Learnt>,
  ): Promise<Working<Learnt> | undefined> {
    const ways = [
      (plan: Plan) => this.tryPlan(plan, trial),
      (plan: Plan) => this.admitted(plan, trial),
      ...LEDGERS_TO_WAIT.map(
        (ledgers) => (plan: Plan) =>
          this.tryPlan({ ...plan, opens: { after_ledgers: ledgers } }, trial),
      ),
    ];
    for (const [rank, way] of ways.entries()) {
      for (const plan of rank < 2 ? plans : plans.slice(0, 1)) {
        const working = await way(plan);
        if (working) return working;
      }
    }
    return undefined;
  }

  found(changes: Partial<Setup> & Pick<Setup, 'plan'>): FoundSetup {
    const { plan } = changes;
    const { summary, setup } = this.base;
    return {
      ...this.base,
      setup: { ...setup, ...changes },
      summary: {
        rung: summary.rung,
        steps: describePlan(plan, setup.target),
        stand_ins: standInsIn(plan),
      },
      asConfig: planAsConfig(plan),
      isDeployable: true,
    };
  }

  /** Where the deployment itself is the suspect, its own account stands. `advice` is a line of config. */
  failed(cause: string, advice: string): FoundSetup {
    const { summary, asConfig } = this.base;
    const problem = `${describeFailure(cause, this.attempts, this.refusals, asConfig)}\n\n# ${advice}`;
    const isOurs = !this.base.isDeployable && this.wasDeployed;
    return {
      ...this.base,
      summary: { ...summary, problem: isOurs ? problem : (summary.problem ?? problem) },
      isDeployable: this.base.isDeployable || isOurs,
    };
  }

  private async admitted<Learnt>(
    plan: Plan,
    trial: Trial<Learnt>,
  ): Promise<Working<Learnt> | undefined> {
    const withCalls = ({
      after_deploy,
      each_actor,
    }: Admission): Promise<Working<Learnt> | undefined> =>
      this.tryPlan(
        {
          ...plan,
          after_deploy: [...plan.after_deploy, ...after_deploy],
          each_actor: [...plan.each_actor, ...each_actor],
        },
        trial,
      );
    const world = await this.deployed(plan);
    for (const everything of world ? await findAdmissions(world) : []) {
      if (await withCalls(everything))
        return withCalls(
          await fewestCalls(everything, async (fewer) => (await withCalls(fewer)) !== undefined),
        );
    }
    return undefined;
  }

  private async unlessRefused<Result>(steps: () => Promise<Result>): Promise<Result | undefined> {
    try {
      return await steps();
    } catch (error) {
      if (error instanceof RefusedStep) this.refusals.push(error);
      else if (!(error instanceof Obstacle || error instanceof ArgumentError)) throw error;
      return undefined;
    }
  }
}
