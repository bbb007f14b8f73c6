// What a config says of an upgrade, and which of its set-up is each version's.
import { ArgumentError, encodeArguments } from '../contract/arguments.js';
import { CONSTRUCTOR, parameterNamesOf, type ContractInterface } from '../contract/interface.js';
import { isAddress } from '../contract/scval.js';
import { InvalidDocuments, type Diagnostic, type LoadedConfig } from '../corpus/index.js';
import { isCall, listedCalls, type UpgradePath } from '../execute/plan.js';
import type { WasmTarget } from '../execute/target.js';
import type { Setup } from '../execute/world.js';
import { keyNamed } from '../ledger/keys.js';
import {
  isRecord,
  type Argument,
  type Arguments,
  type ContractCall,
  type SetupConfig,
} from '../model/config.js';
import { describeType } from '../model/value-type.js';
import { address, convert, integer, type Value } from '../model/value.js';
import { INSIDERS } from './parties.js';
import { guessArguments, PLAIN } from './styles.js';
import { ALL_PARTIES, codeVariables, EACH_PARTY, NEW_HASH } from './upgrade.js';

export interface StatedUpgrade {
  steps?: UpgradePath['steps'];
  /** Arguments that are left out are searched for. */
  migrate?: ContractCall[];
  holders: string[];
}

/** One config serves both versions: each leaves out the functions and arguments that only the other has. */
export function configFor(own: WasmTarget, other: WasmTarget, loaded: LoadedConfig): LoadedConfig {
  const isOthers = (name: string): boolean =>
    !parameterNamesOf(own.interface, name) && parameterNamesOf(other.interface, name) !== undefined;
  const fitted = (name: string, given?: Arguments): Arguments | undefined => {
    const [ours = [], theirs = []] = [own, other].map((version) =>
      parameterNamesOf(version.interface, name),
    );
    if (
      !given ||
      (Array.isArray(given) && (given.length !== theirs.length || ours.length === theirs.length))
    )
      return given;
    const named = isRecord(given)
      ? Object.entries(given)
      : given.map((arg, i): [string, Argument] => [theirs[i] ?? '', arg]);
    return Object.fromEntries(named.filter(([key]) => ours.includes(key) || !theirs.includes(key)));
  };
  const call = (step: ContractCall): ContractCall | undefined => {
    if (step.on !== undefined) return step;
    return isOthers(step.call) ? undefined : { ...step, args: fitted(step.call, step.args) };
  };
  const calls = (steps?: ContractCall[]): ContractCall[] | undefined =>
    steps?.flatMap((step) => call(step) ?? []);
  const oneOrMore = (steps: SetupConfig['mint']): SetupConfig['mint'] =>
    Array.isArray(steps) ? calls(steps) : steps && call(steps);
  const { config } = loaded;
  const { constructor_args, after_deploy, each_actor, fund, mint, clawback, supply, bar } = config;
  return {
    ...loaded,
    config: {
      ...config,
      constructor_args: isOthers(CONSTRUCTOR) ? undefined : fitted(CONSTRUCTOR, constructor_args),
      after_deploy: calls(after_deploy),
      each_actor: calls(each_actor),
      fund: isCall(fund) ? call(fund) : fund,
      mint: oneOrMore(mint),
      clawback: oneOrMore(clawback),
      supply: supply && isOthers(supply) ? undefined : supply,
      bar: bar && call(bar),
    },
  };
}

/** With `upgrade.old` over it. A deployed contract has had its deployment. */
export function configForOld(
  old: WasmTarget,
  next: WasmTarget,
  loaded: LoadedConfig,
): LoadedConfig {
  const own = loaded.config.upgrade?.old ?? {};
  const deployed = old.deployed && {
    constructor_args: undefined,
    after_deploy: undefined,
    opens: undefined,
  };
  return {
    ...loaded,
    config: { ...configFor(old, next, loaded).config, ...deployed, ...own },
    locate: (path, ...rest) =>
      loaded.locate(
        Object.hasOwn(own, path[0] ?? '') ? ['upgrade', 'old', ...path] : path,
        ...rest,
      ),
  };
}

/** Checked against what each version declares. `old` is the old code's set-up, whose names the calls may use. */
export function statedUpgrade(old: Setup, next: WasmTarget, loaded?: LoadedConfig): StatedUpgrade {
  const { steps, migrate, holders = [] } = loaded?.config.upgrade ?? {};
  const diagnostics: Diagnostic[] = [];
  const report = (path: (string | number)[], message: string): void => {
    if (loaded)
      diagnostics.push({
        ...loaded.locate(['upgrade', ...path]),
        severity: 'error',
        rule: 'config-upgrade',
        message,
      });
  };
  const parties = [
    ...INSIDERS,
    ...Object.keys(old.plan.collaborators),
    ...(old.plan.accounts ?? []),
  ].map((name) => `$${name}`);
  const placeholder = (name: string): [string, Value] => [name, address(keyNamed(name).account)];
  const common = [...parties.map(placeholder), ...Object.entries(codeVariables(next))];

  /** Gives it with every argument. */
  const checked = (
    step: ContractCall,
    path: (string | number)[],
    { functions, types }: ContractInterface,
    variables: [string, Value][],
  ): ContractCall => {
    const declared = functions.get(step.call);
    if (step.on !== undefined) report([...path, 'on'], 'an upgrade calls the contract itself');
    if (!declared) {
      report(
        [...path, 'call'],
        `that version has no function "${step.call}". It has ${[...functions.keys()].join(', ')}`,
      );
      return step;
    }
    const hashes = declared.args
      .filter(({ type }) => describeType(type) === 'bytes_n<32>')
      .map(({ name }) => [name, NEW_HASH] as const);
    const given = Array.isArray(step.args)
      ? step.args
      : { ...Object.fromEntries(hashes.slice(0, 1)), ...step.args };
    const args = guessArguments(declared.args, { types, style: PLAIN }, given);
    try {
      encodeArguments(declared.args, args, { types, variables: new Map(variables) });
    } catch (error) {
      if (!(error instanceof ArgumentError)) throw error;
      report([...path, 'args', ...error.path], `${step.call}: ${error.message}`);
    }
    return { call: step.call, args };
  };

  const whole = steps?.map((step, i) =>
    'wait' in step ? step : checked(step, ['steps', i], old.target.interface, common),
  );
  if (whole && !whole.slice(-1).some((step) => 'call' in step))
    report(['steps', whole.length - 1], 'the last step is the call that replaces the code');
  const ofMigration = [...answersOf(old), ...[EACH_PARTY, ALL_PARTIES].map(placeholder), ...common];
  for (const [i, step] of listedCalls(migrate).entries())
    checked(
      step,
      Array.isArray(migrate) ? ['migrate', i] : ['migrate'],
      next.interface,
      ofMigration,
    );
  for (const [i, holder] of holders.entries())
    if (!isAddress(holder)) report(['holders', i], `"${holder}" is not a G… or C… address`);
  if (diagnostics.length > 0) throw new InvalidDocuments(diagnostics);
  return {
    steps: whole,
    migrate: migrate && listedCalls(migrate),
    holders: old.target.deployed ? [...new Set(holders)] : [],
  };
}

/** A value of each old getter's type, under its name. */
function answersOf({ target }: Setup): [string, Value][] {
  const samples: Value[] = [
    integer(0),
    address(keyNamed('').account),
    { kind: 'bool', value: false },
    { kind: 'string', value: '' },
  ];
  return [...target.interface.functions.values()].flatMap(
    ({ name, args, returns }): [string, Value][] => {
      const sample = samples.map((value) => convert(value, returns)).find(Boolean);
      return args.length === 0 && sample ? [[`$${name}`, sample]] : [];
    },
  );
}
