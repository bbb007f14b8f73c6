import type { LoadedConfig } from '../../corpus/index.js';
import { standInsIn, type Plan } from '../../execute/plan.js';
import { predecessorOf } from '../../execute/target.js';
import type { Project } from '../../execute/world.js';
import type { SetupConfig } from '../../model/config.js';
import { statedSetup } from '../configured.js';
import { blankLedgerFor, describeFailure, type FoundSetup } from '../found-setup.js';
import { describePlan, planAsConfig } from '../plan-text.js';
import { searchDeployment, type GeneralDeployment } from './search.js';

/** The set-up of a contract that only has to be deployed and initialized. */
export async function findDeployment(
  project: Project,
  loaded?: LoadedConfig,
): Promise<FoundSetup & { stated: SetupConfig }> {
  const { target, profile } = project;
  const config = statedSetup(project, loaded);
  const blank = blankLedgerFor(target);
  const { reached, plan, failure, attempts } = predecessorOf(target)
    ? inherited(config)
    : await searchDeployment(project, config, blank);
  const asConfig = planAsConfig(failure?.plan ?? plan);
  const cause = `could not ${reached === 'nothing' ? 'deploy' : 'initialize'} the contract`;
  return {
    setup: { ...project, plan, roles: {} },
    summary: {
      rung: lastResortOf(plan, config),
      steps: describePlan(plan, target),
      stand_ins: standInsIn(plan),
      ...(failure && { problem: describeFailure(cause, attempts, failure.refusals, asConfig) }),
    },
    asConfig,
    concessions: profile.concessions,
    isDeployable: reached !== 'nothing',
    blank,
    stated: config,
  };
}

/** The old code's set-up has left nothing to search for. */
function inherited({
  collaborators = {},
  accounts,
  each_actor = [],
}: SetupConfig): GeneralDeployment {
  const plan = { collaborators, accounts, each_actor, after_deploy: [] };
  return { reached: 'initialized', plan, attempts: 1 };
}

/** As the report numbers them. */
function lastResortOf({ collaborators }: Plan, config: SetupConfig): number {
  if (Object.keys(collaborators).length > Object.keys(config.collaborators ?? {}).length) return 6;
  return (config.constructor_args ?? config.after_deploy) ? 1 : 2;
}
