import { dirname, join, resolve } from 'node:path';
import { ArgumentError, encodeArguments, type ArgumentPath } from '../contract/arguments.js';
import { parameterNamesOf, CONSTRUCTOR, type ContractInterface } from '../contract/interface.js';
import { isAddress } from '../contract/scval.js';
import { readWasm } from '../contract/wasm.js';
import { InvalidDocuments, type Diagnostic, type LoadedConfig } from '../corpus/index.js';
import {
  BUILT_IN_FEED,
  filled,
  isCall,
  isTransfer,
  listedCalls,
  takes,
  type Plan,
} from '../execute/plan.js';
import {
  predecessorOf,
  wasmTarget,
  type Predecessor,
  type Target,
  type WasmTarget,
} from '../execute/target.js';
import { interfaceFor, type ContractFamily, type Project } from '../execute/world.js';
import { keyNamed } from '../ledger/keys.js';
import {
  isRecord,
  type Argument,
  type Arguments,
  type Collaborator,
  type ContractCall,
  type SetupConfig,
} from '../model/config.js';
import { PACKAGE_ROOT } from '../model/installation.js';
import type { Profile } from '../model/profile.js';
import { address, integer, type Value } from '../model/value.js';
import { inOwnTypes } from '../properties/own-types.js';
import { actorSlots, amountTemplates } from './candidates.js';
import { INSIDERS, PARTIES } from './parties.js';
import { valueOfAnswer } from './stand-in.js';
import { guessArguments, PLAIN } from './styles.js';

export async function projectOf(
  target: Target,
  profile: Profile,
  family: ContractFamily,
  loaded?: LoadedConfig,
): Promise<Project> {
  const collaborators = new Map<string, WasmTarget>(predecessorOf(target)?.setup.collaborators);
  for (const [name, collaborator] of Object.entries(loaded?.config.collaborators ?? {})) {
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
  return { target: typed, profile: own.profile, family, collaborators };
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
    earn: earn && checker.template(earn, ['earn']),
    issue:
      issue &&
      listedCalls(issue).map((step, i) =>
        checker.template(step, Array.isArray(issue) ? ['issue', i] : ['issue']),
      ),
    publish: publish && checker.template(publish, ['publish']),
  };
  if (constructor_args) checker.constructorArguments(constructor_args, ['constructor_args']);
  checker.accounts();
  checker.answers();
  if (supply) checker.call({ call: supply, args: [] }, ['supply'], []);
  if (isTransfer(fund)) checker.holder(fund.transfer_from, ['fund', 'transfer_from']);
  if (checker.diagnostics.length > 0) throw new InvalidDocuments(checker.diagnostics);
  return setup;
}

export const VARIABLES = ['actor', 'amount', 'label'];

/** A well-formed address, since a map's keys are put in order. */
function placeholder(variable: string): [string, Value] {
  return [variable, variable === '$amount' ? integer(0) : address(keyNamed(variable).account)];
}

/** A value of the right type for each variable of `earn`, `issue` and `publish`. */
const SAMPLES: Record<string, Argument> = {
  ...Object.fromEntries(
    ['amount', 'id', 'index', 'price', 'timestamp', 'timestamp_ms'].map((name) => [`$${name}`, 1]),
  ),
  $actor: '$admin',
  $address: '$admin',
  $asset: ['Other', 'A'],
  $symbol: 'A',
  $label: 'A',
  $prices: [1],
  $updates: [1],
  $mask: '00'.repeat(32),
};

class SetupChecker {
  readonly diagnostics: Diagnostic[] = [];
  private readonly names: string[];

  constructor(
    private readonly project: Project,
    private readonly loaded: LoadedConfig,
  ) {
    const { accounts = [], collaborators = {} } = loaded.config;
    this.names = [...INSIDERS, ...Object.keys(collaborators), ...accounts].map(
      (name) => `$${name}`,
    );
  }

  accounts(): void {
    const { accounts = [], collaborators = {} } = this.loaded.config;
    const taken = [...INSIDERS, ...PARTIES, ...VARIABLES, ...Object.keys(collaborators)];
    for (const [i, name] of accounts.entries())
      if ([...taken, ...accounts.slice(0, i)].includes(name))
        this.report(['accounts', i], `the name "${name}" is taken. Give the account another`);
  }

  /** A stand-in is built before the collaborators that follow it have an address. */
  answers(): void {
    const { accounts = [], collaborators = {} } = this.loaded.config;
    const { types } = this.project.target.interface;
    const variables = new Map([...INSIDERS, ...accounts].map((name) => placeholder(`$${name}`)));
    for (const [name, item] of Object.entries(collaborators)) {
      for (const [called, { returns }] of Object.entries('stand_in' in item ? item.stand_in : {})) {
        if (typeof returns === 'string') continue;
        const path = ['collaborators', name, 'stand_in', called, 'returns'];
        this.check(called, path, () => valueOfAnswer(returns, { types, variables }));
      }
      variables.set(...placeholder(`$${name}`));
    }
  }

  constructorArguments(given: Arguments | undefined, path: ArgumentPath, on?: string): Arguments {
    return this.filled(interfaceFor(this.project, on), CONSTRUCTOR, given, path, []);
  }

  call(step: ContractCall, path: ArgumentPath, variables: string[]): ContractCall {
    const collaborator =
      step.on === undefined ? undefined : this.loaded.config.collaborators?.[step.on];
    if (step.on !== undefined && (!collaborator || 'stand_in' in collaborator)) {
      this.report([...path, 'on'], `"${step.on}" is not a wasm or asset under collaborators`);
      return step;
    }
    const contract = interfaceFor(this.project, step.on);
    const declared = contract.functions.get(step.call);
    if (!declared) {
      this.report(
        [...path, 'call'],
        `the contract has no function "${step.call}". It has ${[...contract.functions.keys()].join(', ')}`,
      );
      return step;
    }
    const implied = variables.includes('$amount')
      ? amountTemplates(this.project, declared)[0]?.args
      : variables.includes('$actor')
        ? actorSlots(declared)[0]
        : undefined;
    const args = this.filled(
      contract,
      step.call,
      step.args ?? implied,
      [...path, 'args'],
      variables,
    );
    const unused = variables.find((variable) => !takes({ ...step, args }, variable));
    if (unused) this.report(path, `no argument of ${step.call} is ${unused}`);
    return { ...step, args };
  }

  calls(given: ContractCall | ContractCall[] | undefined, key: string): ContractCall[] | undefined {
    const check = (step: ContractCall, path: ArgumentPath): ContractCall =>
      this.call(step, path, ['$actor', '$amount']);
    if (!Array.isArray(given)) return given && [check(given, [key])];
    return given.map((step, i) => check(step, [key, i]));
  }

  /** A family's call, whose variables stand for more than addresses and amounts. */
  template(step: ContractCall, path: ArgumentPath): ContractCall {
    const args = this.call(filled(step, SAMPLES), path, []).args;
    return {
      ...step,
      args: isRecord(args) && !Array.isArray(step.args) ? { ...args, ...step.args } : step.args,
    };
  }

  holder(name: string, path: ArgumentPath): void {
    if (!isAddress(name) && !this.names.includes(name)) {
      this.report(path, `"${name}" is not an address, or one of ${this.names.join(', ')}`);
    }
  }

  private filled(
    { functions, types }: ContractInterface,
    name: string,
    given: Arguments | undefined,
    path: ArgumentPath,
    extra: string[],
  ): Arguments {
    const parameters = functions.get(name)?.args ?? [];
    const args = guessArguments(parameters, { types, style: PLAIN }, given);
    this.check(name, path, () =>
      encodeArguments(parameters, args, {
        types,
        variables: new Map([...this.names, ...extra].map(placeholder)),
        codeOf: (variable) => (this.hasCode(variable) ? '00'.repeat(32) : undefined),
      }),
    );
    return args;
  }

  private check(name: string, path: ArgumentPath, encode: () => unknown): void {
    try {
      encode();
    } catch (error) {
      if (!(error instanceof ArgumentError)) throw error;
      this.report([...path, ...error.path], `${name}: ${error.message}`);
    }
  }

  private hasCode(variable: string): boolean {
    return Object.entries(this.loaded.config.collaborators ?? {}).some(
      ([name, item]) => `$${name}` === variable && !('asset' in item),
    );
  }

  private report(path: ArgumentPath, message: string): void {
    this.diagnostics.push({
      ...this.loaded.locate(path),
      severity: 'error',
      rule: 'config-setup',
      message,
    });
  }
}

/** The config as if it stated a deployment that was found, for another search to build on. */
export function withDeployment(
  { collaborators, accounts, constructor_args, after_deploy }: Plan,
  loaded?: LoadedConfig,
  defaults: SetupConfig = {},
): LoadedConfig {
  return {
    file: '',
    digest: '',
    locate: () => ({ file: '', line: 1, column: 1, length: 0, sourceLine: '' }),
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
