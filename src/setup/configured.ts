import { dirname, join, resolve } from 'node:path';
import { parameterNamesOf } from '../contract/interface.js';
import { readWasm } from '../contract/wasm.js';
import { blankConfig } from '../corpus/config.js';
import { InvalidDocuments, type LoadedConfig } from '../corpus/index.js';
import { BUILT_IN_FEED, isCall, isTransfer, type Plan } from '../execute/plan.js';
import {
  predecessorOf,
  wasmTarget,
  type Predecessor,
  type Target,
  type WasmTarget,
} from '../execute/target.js';
import { type ContractFamily, type Project } from '../execute/world.js';
import { type Collaborator, type SetupConfig } from '../model/config.js';
import { PACKAGE_ROOT } from '../model/installation.js';
import type { Profile } from '../model/profile.js';
import { inOwnTypes } from '../properties/own-types.js';
import { SAMPLES, SetupChecker } from './setup-checker.js';

/** A config whose collaborators from the workspace have each been set up. */
export interface LinkedConfig extends LoadedConfig {
  setups?: Project['peers'];
}

export async function projectOf(
  target: Target,
  profile: Profile,
  family: ContractFamily,
  loaded?: LinkedConfig,
): Promise<Project> {
  const collaborators = new Map<string, WasmTarget>(predecessorOf(target)?.setup.collaborators);
  for (const [name, collaborator] of Object.entries(loaded?.config.collaborators ?? {})) {
    const peer = 'contract' in collaborator && loaded?.setups?.get(collaborator.contract)?.target;
    if (peer && peer.kind === 'wasm') collaborators.set(name, peer);
    if (loaded && 'wasm' in collaborator && !collaborators.has(name)) {
      collaborators.set(
        name,
        await (collaborator.wasm === BUILT_IN_FEED
          ? builtInFeed()
          : wasmTarget(readWasm(resolve(dirname(loaded.file), collaborator.wasm)))),
      );
    }
  }
  const own = inOwnTypes(profile, target.interface);
  const typed = own.contract === target.interface ? target : { ...target, interface: own.contract };
  return { target: typed, profile: own.profile, family, collaborators, peers: loaded?.setups };
}

export function builtInFeed(): Promise<WasmTarget> {
  return wasmTarget({ ...readWasm(join(PACKAGE_ROOT, 'host', 'feed.wasm')), name: BUILT_IN_FEED });
}

/** The admin leaves the issuer's account, from which a transfer would be a mint. */
const ASSET_SETUP: SetupConfig = {
  after_deploy: [{ call: 'set_admin', args: { new_admin: '$admin' } }],
  each_actor: [{ call: 'trust', args: { addr: '$actor' } }],
};

/** What is settled before any search. */
export function statedSetup(project: Project, loaded?: LoadedConfig): SetupConfig {
  if (project.target.kind === 'asset') return ASSET_SETUP;
  const stated = loaded ? checkedSetup(project, loaded) : {};
  const old = predecessorOf(project.target)?.setup;
  return old ? afterUpgrade(stated, project.target, old) : stated;
}

/** The instance keeps the old code's deployment, and its way to admit an actor where that still fits. */
function afterUpgrade(
  stated: SetupConfig,
  { interface: next }: Target,
  { plan, target }: Predecessor['setup'],
): SetupConfig {
  const admissions = plan.each_actor.filter(
    ({ call, on }) =>
      on !== undefined ||
      parameterNamesOf(next, call)?.join() === parameterNamesOf(target.interface, call)?.join(),
  );
  return {
    ...stated,
    constructor_args: undefined,
    after_deploy: undefined,
    opens: undefined,
    collaborators: plan.collaborators,
    accounts: plan.accounts,
    each_actor: stated.each_actor ?? admissions,
  };
}

/** Checks a config's set-up against what the contracts declare, and fills in its calls' arguments. */
function checkedSetup(project: Project, loaded: LoadedConfig): SetupConfig {
  const { constructor_args, collaborators, after_deploy, each_actor, fund, supply, bar, opens } =
    loaded.config;
  const { earn, issue, publish } = loaded.config;
  const checker = new SetupChecker(project, loaded);
  const setup: SetupConfig = {
    accounts: loaded.config.accounts,
    constructor_args,
    supply,
    opens,
    mint: checker.calls(loaded.config.mint, 'mint'),
    clawback: checker.calls(loaded.config.clawback, 'clawback'),
    collaborators:
      collaborators &&
      Object.fromEntries(
        Object.entries(collaborators).map(([name, item]): [string, Collaborator] => {
          if (!('wasm' in item)) return [name, item];
          const path = ['collaborators', name, 'constructor_args'];
          return [
            name,
            {
              ...item,
              constructor_args: checker.constructorArguments(item.constructor_args, path, name),
            },
          ];
        }),
      ),
    after_deploy: after_deploy?.map((step, i) => checker.call(step, ['after_deploy', i], [])),
    each_actor: each_actor?.map((step, i) => checker.call(step, ['each_actor', i], ['$actor'])),
    fund: isCall(fund) ? checker.call(fund, ['fund'], ['$actor', '$amount']) : fund,
    bar: bar && checker.call(bar, ['bar'], ['$actor']),
    earn: earn && checker.template(earn, ['earn'], SAMPLES.earn),
    issue: checker.templates(issue, 'issue'),
    publish: checker.templates(publish, 'publish'),
  };
  if (constructor_args) checker.constructorArguments(constructor_args, ['constructor_args']);
  checker.accounts();
  checker.answers();
  if (supply) checker.call({ call: supply, args: [] }, ['supply'], []);
  if (isTransfer(fund)) checker.holder(fund.transfer_from, ['fund', 'transfer_from']);
  if (checker.diagnostics.length > 0) throw new InvalidDocuments(checker.diagnostics);
  return setup;
}

/** The config as if it stated a deployment that was found, for another search to build on. */
export function withDeployment(
  { collaborators, accounts, constructor_args, after_deploy }: Plan,
  loaded?: LoadedConfig,
  defaults: SetupConfig = {},
): LoadedConfig {
  return {
    ...blankConfig(''),
    ...loaded,
    config: {
      ...defaults,
      ...loaded?.config,
      collaborators,
      accounts,
      constructor_args,
      after_deploy,
    },
  };
}
