// Deploys and initializes a contract of which nothing is known but its interface.
import type { RefusedStep } from '../../execute/obstacle.js';
import type { Plan } from '../../execute/plan.js';
import type { Project } from '../../execute/world.js';
import type { EmbeddedLedger } from '../../ledger/embedded/embedded-ledger.js';
import { SECONDS_PER_LEDGER } from '../../ledger/ledger.js';
import type { SetupConfig } from '../../model/config.js';
import { assetCodes } from './asset-codes.js';
import { Deployer, type Deployment, type Probed } from './deployer.js';
import type { Draft } from './draft.js';
import { BUDGETS, initialize } from './initialization.js';
import { isDate, SECONDS_TO_START } from './numbers.js';
import { countAccepted, isMisaddressed } from './probes.js';
import { vary, type Varied } from './variation.js';

const MAX_ALTERNATIVES = 8;

export interface GeneralDeployment {
  reached: 'nothing' | 'deployed' | 'initialized';
  /** As far as it is accepted. Where nothing is, what was tried. */
  plan: Plan;
  /** With the call that was refused, to start a config from. */
  failure?: { plan: Plan; refusals: RefusedStep[] };
  attempts: number;
}

/** Deterministic and bounded. */
export async function searchDeployment(
  project: Project,
  config: SetupConfig,
  blank: EmbeddedLedger,
): Promise<GeneralDeployment> {
  const deployer = new Deployer(
    { project, config, now: await blank.clock() },
    blank,
    await assetCodes(blank, config),
  );
  const plain = await deployer.deploy({ initializers: [], picks: {} });
  const constructed = await vary(deployer, plain, BUDGETS.first);
  const bare = await deployer.probed(constructed.draft);
  if (!bare) return undeployable(deployer, constructed);
  const { deployed, failed } = await initialize(deployer, bare);
  const whole = await withStatedCalls(deployer, deployed.draft);
  const probed = await deployer.probed(whole.draft);
  if (!probed)
    return undeployable(deployer, {
      ...whole,
      refusals: [failed?.refused, whole.refused].flatMap((item) => item?.step ?? []),
    });
  return {
    reached: failed ? 'deployed' : 'initialized',
    plan: await deployer.finished(await mostOpen(deployer, probed)),
    failure: failed && {
      plan: await deployer.finished(
        await deployer.deploy({ ...failed.draft, hasStatedCalls: true }),
      ),
      refusals: failed.refusals,
    },
    attempts: deployer.attempts,
  };
}

async function undeployable(
  deployer: Deployer,
  { draft, refusals }: Varied,
): Promise<GeneralDeployment> {
  const plan = await deployer.finished(await deployer.deploy({ ...draft, hasStatedCalls: true }));
  return { reached: 'nothing', plan, failure: { plan, refusals }, attempts: deployer.attempts };
}

/** The config's calls may be the very ones that were found, or stand in their place. */
async function withStatedCalls(deployer: Deployer, draft: Draft): Promise<Deployment> {
  const stated = deployer.circumstances.config.after_deploy?.map(({ call }) => call) ?? [];
  const following = (initializers: readonly string[]): Promise<Deployment> =>
    deployer.deploy({ ...draft, initializers, hasStatedCalls: true });
  const first = await following(draft.initializers.filter((name) => !stated.includes(name)));
  for (const initializers of first.world ? [] : [draft.initializers, []]) {
    const other = await following(initializers);
    if (other.world) return other;
  }
  return first;
}

/** Waits for a start date, and turns each flag, case and option, where more functions are then accepted. */
async function mostOpen(deployer: Deployer, first: Probed): Promise<Probed> {
  const { choices } = first.filled;
  const hasDates = choices.some(({ kind, name }) => kind === 'integer' && isDate(name));
  const callsAnAccount = [...first.probes.values()].flat().some(isMisaddressed);
  const turns = choices
    .filter(({ kind, options }) =>
      kind === 'address'
        ? callsAnAccount && options[0] === '$admin'
        : ['flag', 'case', 'option'].includes(kind) && options.length > 1,
    )
    .map(({ key }) => (draft: Draft): Draft => ({
      ...draft,
      picks: { ...draft.picks, [key]: (draft.picks[key] ?? 0) + 1 },
    }));
  const wait = (draft: Draft): Draft => ({
    ...draft,
    opens: { after_ledgers: SECONDS_TO_START / SECONDS_PER_LEDGER + 1 },
  });
  let best = first;
  for (const change of [...(hasDates ? [wait] : []), ...turns].slice(0, MAX_ALTERNATIVES)) {
    const other = await deployer.probed(change(best.draft));
    if (other && countAccepted(other.probes) > countAccepted(best.probes)) best = other;
  }
  return best;
}
