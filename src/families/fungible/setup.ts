import type { LoadedConfig } from '../../corpus/index.js';
import { tokenMethodsIn } from '../../corpus/token-methods.js';
import { absenceOf } from '../../execute/methods.js';
import { isTransfer, type Plan } from '../../execute/plan.js';
import { requireSubject, runningCode } from '../../execute/subject.js';
import type { Project, Setup } from '../../execute/world.js';
import type { EmbeddedLedger } from '../../ledger/embedded/embedded-ledger.js';
import type { SetupConfig } from '../../model/config.js';
import type { Waiver } from '../../model/waiver.js';
import { reachRule } from '../../model/ids.js';
import {
  candidateFor,
  type Attempt,
  type DeploymentProgress,
  type Search,
} from '../../setup/attempt.js';
import { statedSetup } from '../../setup/configured.js';
import { blankLedgerFor, summaryOf, undeployed, type FoundSetup } from '../../setup/found-setup.js';
import { findInitializers, findPrivileges } from '../../setup/initializers.js';
import { searchFurther, searchSetup, works, type Searched } from '../../setup/search.js';
import { PLAIN } from '../../setup/styles.js';
import { findClawback } from './search/clawback.js';
import { findFunding, meritOf, type Funded } from './search/funding.js';
import { checkedSupply, findBar, findSupply } from './search/roles.js';
import { stocked } from './search/stock.js';
import { tokenStateOf } from './state.js';

interface TokenProgress extends DeploymentProgress {
  funding: Funded;
}

function progressOf(funding: Funded): TokenProgress {
  const { world, transferred, refusals, minting } = funding;
  const isForced = world.setup.plan.fund === 'write';
  return {
    world,
    funding,
    refusals,
    isUsable: transferred,
    unreached: minting.refusals,
    merit: meritOf(funding),
    isForced,
    isAlive: !isForced || minting.role.bindings.length > 0,
  };
}

export async function findTokenSetup(project: Project, loaded?: LoadedConfig): Promise<FoundSetup> {
  const { target, profile } = project;
  const config = statedSetup(project, loaded);
  const { supply = findSupply(project), mint, clawback } = config;
  const blank = blankLedgerFor(target);
  const search: Search<TokenProgress> = {
    project,
    config,
    blank,
    known: {
      plan: { supply, mint, clawback },
      roles: supply
        ? { supply: { bindings: [{ template: { call: supply } }], unreached: [] } }
        : {},
    },
    tryOut: async (world) => progressOf(await findFunding(world, config)),
  };
  const searched = await searchFurther(await searchSetup(search), search);
  const found = searched.best.progress?.funding;
  const funding = (found && config.fund === undefined && (await stocked(found, blank))) || found;
  const best = { ...searched.best, progress: funding && progressOf(funding) };
  const preminted = await premintedPlan(searched, search);
  const setup = funding
    ? { ...(await withRoles(funding, config, blank)), alternatives: { preminted } }
    : undeployed(search, best.candidate);
  // A config that says how to fund vouches for the set-up, so a refusal is then the contract's.
  const isSound = works(best) || (config.fund !== undefined && funding?.funded === true);
  const obstacle = funding?.funded
    ? 'left even the plainest transfer refused'
    : 'found no way to give an account a balance';
  return {
    setup,
    blank,
    ...summaryOf(
      setup,
      { ...searched, best },
      lastResortOf(setup.plan, funding, config),
      isSound ? undefined : obstacle,
    ),
    concessions: [...profile.concessions, ...supplyConcessions(project, config)],
    isDeployable: funding !== undefined,
  };
}

/** An initial supply of zero shows nothing of how one is booked. */
async function premintedPlan(
  { best, run }: Searched,
  search: Search<DeploymentProgress>,
): Promise<Plan | undefined> {
  const holdersIn = (result: Attempt): number | undefined =>
    works(result)
      ? result.progress && tokenStateOf(result.progress.world).premintHolders.length
      : undefined;
  if (holdersIn(best) !== 0) return undefined;
  const result = await run(candidateFor(search, { ...PLAIN, premint: 'some' }));
  return holdersIn(result) ? result.progress?.world.setup.plan : undefined;
}

function supplyConcessions(project: Project, { supply }: SetupConfig): Waiver[] {
  const declared =
    tokenMethodsIn(project.profile.methods).supply?.found_by_setup && findSupply(project);
  if (!declared || supply === undefined || supply === declared) return [];
  return [
    { rule: reachRule(declared), reason: `With \`supply: ${supply}\`, ${declared} is not judged.` },
  ];
}

async function withRoles(
  { world, minting }: Funded,
  config: SetupConfig,
  blank: EmbeddedLedger,
): Promise<Setup> {
  requireSubject(world.setup.target, await runningCode(world), 'after set-up');
  const { setup } = world;
  const { balance } = tokenMethodsIn(setup.profile.methods);
  const hasBalances = balance !== undefined && !absenceOf(balance, setup);
  const supply = await checkedSupply(world);
  const roles = {
    ...(supply && { supply }),
    mint: minting.role,
    clawback: await findClawback(world),
    initialize: await findInitializers(world, blank),
  };
  return {
    ...setup,
    plan: {
      ...setup.plan,
      fund: hasBalances ? setup.plan.fund : undefined,
      bar: config.bar ?? (await findBar(world)),
    },
    roles: { ...roles, govern: await findPrivileges(world, roles) },
  };
}

/** As the report numbers them. */
function lastResortOf(
  { collaborators, fund }: Plan,
  funding: Funded | undefined,
  config: SetupConfig,
): number {
  if (Object.keys(collaborators).length > Object.keys(config.collaborators ?? {}).length) return 6;
  if (funding?.admitted) return 5;
  if (config.fund !== undefined) return 1;
  if (fund === 'write') return 4;
  return isTransfer(fund) ? 3 : 2;
}
