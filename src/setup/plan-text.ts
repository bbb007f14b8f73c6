import { stringify } from 'yaml';
import type {
  Argument,
  Arguments,
  Collaborator,
  ContractCall,
  SetupConfig,
} from '../model/config.js';
import {
  asWritten,
  isCall,
  isTransfer,
  listedCalls,
  type Plan,
  type UpgradePath,
} from '../execute/plan.js';
import { predecessorOf, type Target } from '../execute/target.js';

/** One line for each thing that set-up does. */
export function describePlan(plan: Plan, target: Target): string[] {
  const {
    collaborators,
    constructor_args: args,
    after_deploy,
    opens,
    each_actor,
    fund,
    supply,
  } = plan;
  const predecessor = predecessorOf(target);
  const deployment = predecessor
    ? [
        ...describePlan(
          {
            ...predecessor.setup.plan,
            each_actor: [],
            issue: undefined,
            publish: undefined,
            earn: undefined,
            fund: undefined,
            supply: undefined,
          },
          predecessor.setup.target,
        ),
        ...describeSteps([...predecessor.path.steps, ...predecessor.path.migrate]),
      ]
    : [
        ...Object.entries(collaborators).map(
          ([name, item]) => `collaborator ${name}: ${describeCollaborator(item)}`,
        ),
        target.deployed
          ? 'fork the network'
          : `deploy${args ? ` with ${describeStep({ call: '__constructor', args })}` : ''}`,
      ];
  return [
    ...deployment,
    ...after_deploy.map((step) => `call ${describeStep(step)}`),
    ...(opens?.after_ledgers ? [`wait ${opens.after_ledgers} ledgers`] : []),
    ...(opens?.at === undefined ? [] : [`wait until ${opens.at}`]),
    ...each_actor.map((step) => `for each actor, call ${describeStep(step)}`),
    ...(isCall(fund) ? [`fund with ${describeStep(fund)}`] : []),
    ...(isTransfer(fund) ? [`fund by transfer from ${fund.transfer_from}`] : []),
    ...(fund === 'write' ? ['fund by writing the balance into the ledger'] : []),
    ...listedCalls(plan.issue).map((step) => `mint with ${describeStep(step)}`),
    ...(plan.earn ? [`gain with ${describeStep(plan.earn)}`] : []),
    ...listedCalls(plan.publish).map(
      (step, i) => `${i === 0 ? 'publish with' : 'and then call'} ${describeStep(step)}`,
    ),
    ...(supply ? [`read the supply with ${supply}()`] : []),
  ];
}

export function describeSteps(steps: UpgradePath['steps']): string[] {
  return steps.map((step) =>
    'wait' in step ? `wait ${step.wait} ledgers` : `call ${describeStep(step)}`,
  );
}

function describeCollaborator(collaborator: Collaborator): string {
  if ('asset' in collaborator) return 'a Stellar Asset Contract';
  if ('wasm' in collaborator) return collaborator.wasm;
  if ('contract' in collaborator) return `the workspace's ${collaborator.contract}`;
  return `a stand-in that agrees to ${Object.keys(collaborator.stand_in).join(', ') || 'any signature'}`;
}

export function describeStep({ call, args = [], on }: ContractCall): string {
  return `${on === undefined ? '' : `${on}.`}${call}(${describeArguments(args)})`;
}

function describeArguments(args: Arguments): string {
  if (Array.isArray(args)) return args.map(describeArgument).join(', ');
  return Object.entries(args)
    .map(([name, arg]) => `${name}: ${describeArgument(arg)}`)
    .join(', ');
}

function describeArgument(arg: Argument): string {
  if (arg === null || typeof arg !== 'object') return String(arg);
  return Array.isArray(arg) ? `[${describeArguments(arg)}]` : `{${describeArguments(arg)}}`;
}

const COMMENTS: Record<keyof SetupConfig, string> = {
  collaborators:
    'Other contracts that this one calls. In place of a stand-in, give the real one: `wasm: PATH`, or `contract: NAME`.',
  accounts: 'Accounts that can sign, besides $admin.',
  constructor_args: 'By name. $admin is an account that can sign.',
  after_deploy: 'Calls after deployment, signed by whoever the contract asks.',
  opens: 'The date (`at`) or number of ledgers (`after_ledgers`) to wait for after deployment.',
  each_actor: 'Calls for each $actor of a vector.',
  fund: 'How $actor comes to hold $amount. With this key, a refused transfer counts against the contract.',
  mint: 'Calls that create $amount for $actor.',
  clawback: "Calls that destroy $amount of $actor's.",
  supply: 'The getter of the total supply, or false where there is none.',
  bar: 'How $actor is barred from moving funds.',
  earn: 'How the vault gains $amount of its asset.',
  issue: 'Calls that give $actor a token: perhaps $id, or $amount of them.',
  publish: 'How the feed is told a price.',
};

/** The plan as a commented estamora.yaml. */
export function planAsConfig(plan: Plan): string {
  const collaborators = Object.fromEntries(
    Object.entries(plan.collaborators).map(([name, item]) => [name, asWritten(item)]),
  );
  const entries: Record<string, unknown> = { ...plan, collaborators };
  const isEmpty = (value: unknown): boolean =>
    value === undefined || ['{}', '[]'].includes(JSON.stringify(value));
  return Object.entries(COMMENTS)
    .filter(([key]) => !isEmpty(entries[key]))
    .map(
      ([key, comment]) =>
        `# ${comment}\n${stringify({ [key]: entries[key] }, { aliasDuplicateObjects: false })}`,
    )
    .join('\n');
}
