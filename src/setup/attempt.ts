import { ArgumentError } from '../contract/arguments.js';
import { CONSTRUCTOR } from '../contract/interface.js';
import { RefusedStep } from '../execute/obstacle.js';
import { assetsOf, type Plan, type Roles } from '../execute/plan.js';
import { hasAnInstance } from '../execute/target.js';
import type { Project, Setup, World } from '../execute/world.js';
import type { EmbeddedLedger } from '../ledger/embedded/embedded-ledger.js';
import type { ContractCall, SetupConfig } from '../model/config.js';
import { adminSetters, initializers, isAuthority } from './candidates.js';
import type { Collaborators } from './collaborators.js';
import { awaitOpening, construct } from './deployment.js';
import { guessArguments, type Guesser, type Style } from './styles.js';
import { tryCall, wasAccepted } from './trial.js';

/** How far one deployment got, as the contract's family judges it. */
export interface DeploymentProgress {
  /** With the plan that led here. */
  world: World;
  /** The plainest use of the contract passes. */
  isUsable: boolean;
  /** Of the plainest calls to the profile's methods. */
  refusals: RefusedStep[];
  /** Of the functions that are declared for a role. */
  unreached: RefusedStep[];
  /** Among deployments that got equally far, the higher the better. Below 1,000. */
  merit: number;
  /** It took a write to the ledger. */
  isForced: boolean;
  /** Some call of the contract's own gives an actor something. */
  isAlive: boolean;
}

export interface Search<Reached extends DeploymentProgress> {
  project: Project;
  config: SetupConfig;
  blank: EmbeddedLedger;
  /** What the family knows before anything is deployed. */
  known: { plan: Partial<Plan>; roles: Roles };
  tryOut: (initialized: World) => Promise<Reached>;
}

/** One guess at how to deploy: a plan, and initializers that are kept if they are accepted. */
export interface Candidate {
  plan: Plan;
  initializers: ContractCall[];
}

export interface Attempt<Reached extends DeploymentProgress = DeploymentProgress> {
  candidate: Candidate;
  /** Absent where the contract could not be deployed. */
  progress?: Reached;
  /** It has an initializer and no constructor, and refused to be initialized. */
  isUninitialized: boolean;
  refusals: RefusedStep[];
  /** The names of the collaborators, by address. */
  names: ReadonlyMap<string, string>;
}

/** Which address arguments get a contract of their own in place of $admin. */
export type Delegation = (parameter: string) => boolean;

export const DELEGATIONS: readonly Delegation[] = [(name) => !isAuthority(name), () => true];

export function candidateFor(
  { project, config, known }: Search<DeploymentProgress>,
  style: Style,
  delegates?: Delegation,
): Candidate {
  const { functions, types } = project.target.interface;
  const collaborators: Collaborators = { ...config.collaborators };
  const declaredFor = declaredAddresses(project, config);
  const addressFor = (parameter: string): string => {
    const declared = declaredFor(parameter);
    if (declared !== undefined) return `$${declared}`;
    if (!delegates?.(parameter)) return '$admin';
    const name = /^(admin|self|actor|amount|label|\d+)$/.test(parameter)
      ? `${parameter}_contract`
      : parameter;
    collaborators[name] ??= { stand_in: {} };
    return `$${name}`;
  };
  const guesser: Guesser = { types, style, addressFor };
  const deployed = hasAnInstance(project.target);
  const parameters = deployed ? [] : (functions.get(CONSTRUCTOR)?.args ?? []);
  const stated = config.after_deploy?.map(({ call }) => call) ?? [];
  // A config that makes any call after deployment but no initializer's still needs one.
  const guessed =
    stated.some((call) => initializers(project).some(({ name }) => name === call)) ||
    (config.fund !== undefined && functions.has(CONSTRUCTOR)) ||
    deployed
      ? []
      : initializers(project);
  const plan: Plan = {
    collaborators,
    ...(config.accounts && { accounts: config.accounts }),
    ...(parameters.length > 0 && {
      constructor_args: guessArguments(parameters, guesser, config.constructor_args),
    }),
    after_deploy: [],
    each_actor: config.each_actor ?? [],
    opens: config.opens,
    ...known.plan,
  };
  return {
    plan,
    initializers: guessed.map(({ name, args }) => ({
      call: name,
      args: guessArguments(args, guesser),
    })),
  };
}

/**
 * The config's account or collaborator for an argument, by its name, or else its next asset. Only
 * where no standard is judged: there, no call would show that $admin is the wrong guess.
 */
function declaredAddresses(
  { profile }: Project,
  { accounts = [], collaborators = {} }: SetupConfig,
): (parameter: string) => string | undefined {
  const contracts = Object.keys(collaborators);
  const assets = assetsOf({ collaborators });
  let taken = 0;
  return (parameter) => {
    if (accounts.includes(parameter)) return parameter;
    if (profile.methods.length > 0) return undefined;
    if (contracts.includes(parameter)) return parameter;
    return /token|asset/.test(parameter) ? assets[taken++ % assets.length] : undefined;
  };
}

export async function attempt<Reached extends DeploymentProgress>(
  search: Search<Reached>,
  candidate: Candidate,
): Promise<Attempt<Reached>> {
  const { project, config, blank } = search;
  const { plan } = candidate;
  const setup: Setup = { ...project, plan, roles: search.known.roles };
  const labelled = Object.keys(plan.collaborators).map((name): [string, string] => [
    name.startsWith('C') ? name : blank.contractAddress(`collaborator ${name}`),
    name,
  ]);
  const result: Attempt<Reached> = {
    candidate,
    isUninitialized: false,
    refusals: [],
    names: new Map(labelled),
  };
  try {
    const constructed = await construct(setup, await blank.fork());
    const { world, accepted, refusals } = await initialize(constructed, candidate.initializers);
    result.refusals.push(...refusals);
    result.isUninitialized =
      candidate.initializers.length > 0 &&
      accepted.length === 0 &&
      !project.target.interface.functions.has(CONSTRUCTOR);
    const stated = config.after_deploy ?? [];
    for (const step of stated) await world.perform(step);
    await awaitOpening(world);
    result.progress = await search.tryOut(
      await replan(world, { after_deploy: [...accepted, ...stated] }),
    );
    result.refusals.push(...result.progress.refusals);
  } catch (error) {
    if (error instanceof RefusedStep) result.refusals.push(error);
    else if (!(error instanceof ArgumentError)) throw error;
  }
  return result;
}

export function replan(world: World, changes: Partial<Plan>): Promise<World> {
  return world.fork({ ...world.setup, plan: { ...world.setup.plan, ...changes } });
}

interface Initialized {
  world: World;
  accepted: ContractCall[];
  refusals: RefusedStep[];
}

async function initialize(
  constructed: World,
  steps: readonly ContractCall[],
): Promise<Initialized> {
  const refusals: RefusedStep[] = [];
  for (const opening of [[], ...adminSetters(constructed.setup).map((setter) => [setter])]) {
    const world = await constructed.fork();
    const accepted: ContractCall[] = [];
    for (const step of [...opening, ...steps]) {
      const outcome = await tryCall(world, step);
      if (wasAccepted(outcome)) accepted.push(step);
      else if (outcome && steps.includes(step)) refusals.push(outcome);
    }
    if (!accepted.some((step) => steps.includes(step))) continue;
    // One initializer may need another that has a longer name.
    for (const step of steps.filter((item) => !accepted.includes(item)))
      if (wasAccepted(await tryCall(world, step))) accepted.push(step);
    return { world, accepted, refusals: [] };
  }
  return { world: constructed, accepted: [], refusals };
}
