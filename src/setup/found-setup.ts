import type { RefusedStep } from '../execute/obstacle.js';
import { standInsIn, type Plan } from '../execute/plan.js';
import type { Target } from '../execute/target.js';
import type { Setup } from '../execute/world.js';
import { EmbeddedLedger } from '../ledger/embedded/embedded-ledger.js';
import type { Waiver } from '../model/waiver.js';
import type { SetupSummary } from '../model/result.js';
import type { Attempt, Candidate, DeploymentProgress, Search } from './attempt.js';
import { describePlan, planAsConfig } from './plan-text.js';
import type { Searched } from './search.js';

export interface FoundSetup {
  setup: Setup;
  summary: SetupSummary;
  /** The plan as the text of an estamora.yaml: where set-up failed, one to start from. */
  asConfig: string;
  /** What the config and its bundles take away from the checks. */
  concessions: Waiver[];
  /** False where not even a deployment was accepted. */
  isDeployable: boolean;
  /** The empty ledger that the search forked, which remembers what it has read. */
  blank: EmbeddedLedger;
  /** The safety profile alone was asked for, though the set-up may be a token's. */
  isForSafety?: boolean;
}

const SEARCH_CLOCK = { sequence: 1000, timestamp: Date.parse('2026-01-15T12:00:00Z') / 1000 };
const MAX_REFUSALS_SHOWN = 8;

export function blankLedgerFor({ deployed }: Target): EmbeddedLedger {
  return deployed?.ledger ?? EmbeddedLedger.create(SEARCH_CLOCK);
}

/** What was tried, where no deployment was accepted. */
export function undeployed(
  { project, config }: Search<DeploymentProgress>,
  { plan, initializers }: Candidate,
): Setup {
  return {
    ...project,
    plan: { ...plan, after_deploy: config.after_deploy ?? initializers },
    roles: {},
  };
}

/** `obstacle` is what kept a contract that was deployed and initialized from being used. */
export function summaryOf(
  { plan, target }: Setup,
  searched: Searched,
  lastResort: number,
  obstacle: string | undefined,
): Pick<FoundSetup, 'summary' | 'asConfig'> {
  const asConfig = planAsConfig(obstacle === undefined ? plan : startingPoint(searched.best, plan));
  const summary = {
    rung: lastResort,
    steps: describePlan(plan, target),
    stand_ins: standInsIn(plan),
    ...(obstacle !== undefined && { problem: describeProblem(searched, obstacle, asConfig) }),
  };
  return { summary, asConfig };
}

/** Without `fund`, which would vouch for a set-up that has not worked. */
function startingPoint({ isUninitialized, candidate }: Attempt, plan: Plan): Plan {
  const initializer = isUninitialized ? candidate.initializers.slice(0, 1) : [];
  return { ...plan, after_deploy: [...initializer, ...plan.after_deploy], fund: undefined };
}

function describeProblem({ best, attempts }: Searched, obstacle: string, asConfig: string): string {
  const cause = !best.progress
    ? 'could not deploy the contract'
    : best.isUninitialized
      ? 'could not initialize the contract'
      : obstacle;
  const refusals = [best, ...attempts].flatMap((item) => item.refusals);
  return [
    describeFailure(cause, attempts.length, refusals, asConfig),
    '',
    '# If the contract mints in a way that was not found, or is closed until a date:',
    '# mint: { call: mint, args: { to: $actor, amount: $amount } }',
    "# opens: { at: '2030-01-01T00:00:00Z' }",
  ].join('\n');
}

export function describeFailure(
  cause: string,
  attempts: number,
  refusals: readonly RefusedStep[],
  asConfig: string,
): string {
  const trace = refusals[0]?.trace?.() ?? [];
  const messages = [...new Set(refusals.map(({ message }) => message))];
  return [
    `Set-up ${cause}, in ${attempts} ${attempts === 1 ? 'attempt' : 'attempts'}.`,
    ...messages.slice(0, MAX_REFUSALS_SHOWN).map((message) => `  ${message}`),
    ...(trace.length > 0 ? ['The trace of the first:', ...trace.map((line) => `  ${line}`)] : []),
    'Save this as estamora.yaml, and correct what was guessed wrong:',
    '',
    asConfig.trimEnd(),
  ].join('\n');
}
