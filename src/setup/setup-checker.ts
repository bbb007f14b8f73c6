// Holds each call of a config's set-up to what the contracts declare.
import { ArgumentError, encodeArguments, type ArgumentPath } from '../contract/arguments.js';
import { CONSTRUCTOR, type ContractInterface } from '../contract/interface.js';
import { isAddress } from '../contract/scval.js';
import { type Diagnostic, type LoadedConfig } from '../corpus/index.js';
import { filled, takes } from '../execute/plan.js';
import { FAR_LEDGER, interfaceFor, type Project } from '../execute/world.js';
import { keyNamed } from '../ledger/keys.js';
import { isRecord, type Argument, type Arguments, type ContractCall } from '../model/config.js';
import { address, integer, type Value } from '../model/value.js';
import { actorSlots, amountTemplates } from './candidates.js';
import { INSIDERS, PARTIES } from './parties.js';
import { valueOfAnswer } from './stand-in.js';
import { guessArguments, PLAIN } from './styles.js';

export const VARIABLES = ['actor', 'amount', 'label'];

/** A well-formed address, since a map's keys are put in order. */
function placeholder(variable: string): [string, Value] {
  return [
    variable,
    ['$amount', FAR_LEDGER].includes(variable) ? integer(0) : address(keyNamed(variable).account),
  ];
}

/** A value of the right type for each variable that a family's calls may name. */
export const SAMPLES = {
  earn: { $amount: 1 },
  issue: { $actor: '$admin', $id: 1, $amount: 1, $label: 'A' },
  publish: {
    $asset: ['Other', 'A'],
    $symbol: 'A',
    $address: '$admin',
    $index: 0,
    $price: 1,
    $prices: [1],
    $updates: [1],
    $mask: '00'.repeat(32),
    $timestamp: 1,
    $timestamp_ms: 1,
  },
} satisfies Record<string, Record<string, Argument>>;

export class SetupChecker {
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
      this.report(
        [...path, 'on'],
        `"${step.on}" is not a wasm, contract or asset under collaborators`,
      );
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
  template(
    step: ContractCall,
    path: ArgumentPath,
    samples: Record<string, Argument>,
  ): ContractCall {
    const args = this.call(filled(step, samples), path, []).args;
    return {
      ...step,
      args: isRecord(args) && !Array.isArray(step.args) ? { ...args, ...step.args } : step.args,
    };
  }

  templates(
    given: ContractCall | ContractCall[] | undefined,
    key: keyof typeof SAMPLES,
  ): ContractCall[] | undefined {
    if (!Array.isArray(given)) return given && [this.template(given, [key], SAMPLES[key])];
    return given.map((step, i) => this.template(step, [key, i], SAMPLES[key]));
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
        variables: new Map([FAR_LEDGER, ...this.names, ...extra].map(placeholder)),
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
