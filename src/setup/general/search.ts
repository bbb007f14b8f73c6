// Deploys and initializes a contract of which nothing is known but its interface.
import type { RefusedStep } from '../../execute/obstacle.js';
import type { Plan } from '../../execute/plan.js';
import type { Project } from '../../execute/world.js';
import type { EmbeddedLedger } from '../../ledger/embedded/embedded-ledger.js';
import { SECONDS_PER_LEDGER } from '../../ledger/ledger.js';
import type { SetupConfig } from '../../model/config.js';
import { assetCodes } from './asset-codes.js';
import { Deployer, type Probed } from './deployer.js';
import type { Draft } from './draft.js';
import { BUDGETS, initialize } from './initialization.js';
import { isDate, SECONDS_TO_START } from './numbers.js';
import { countAccepted, isMisaddressed } from './probes.js';
import { vary } from './variation.js';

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
  const { deployed, failed } = bare ? await initialize(deployer, bare) : { failed: constructed };
  const plan = await deployer.finished(deployed ? await mostOpen(deployer, deployed) : constructed);

  return {
    reached: !deployed ? 'nothing' : failed ? 'deployed' : 'initialized',
    plan,
    failure: failed && { plan: await deployer.finished(failed), refusals: failed.refusals },
    attempts: deployer.attempts,
  };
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
