// Which calls a deployer has to make before the contract works.
import { CONSTRUCTOR } from '../../contract/interface.js';
import type { CallResult } from '../../model/call.js';
import { isInert, isInitializer, spareFunctions } from '../candidates.js';
import { acceptsAStranger, HOLDER, RECIPIENT, tryCall, wasAccepted } from '../trial.js';
import type { Deployer, Probed } from './deployer.js';
import type { Circumstances } from './draft.js';
import { countAccepted, endingOf, isAccepted } from './probes.js';
import { vary, type Varied } from './variation.js';

/** In attempts: for the call that a contract cannot do without, and for any other. */
export const BUDGETS = { first: 900, further: 40 };
const MAX_UNNAMED = 24;

const PLAINLY = /^_*(init|initiali[sz]e|setup|constructor|instantiate)$/;
const MAY_INITIALIZE =
  /(^|_)(init|initiali[sz]e|set_?up|bootstrap)\d*(_|$)|^(new|create|config|configure|set_config|(set_)?(admin|owner)(_set)?)$/;

export interface Initialized {
  deployed: Probed;
  /** Its initializer, where it has one and none was accepted. */
  failed?: Varied;
}

export async function initialize(deployer: Deployer, bare: Probed): Promise<Initialized> {
  const { named, others } = candidatesOf(deployer.circumstances);
  const { functions } = deployer.circumstances.project.target.interface;
  const isConstructed = (functions.get(CONSTRUCTOR)?.args.length ?? 0) > 0;
  let deployed = bare;
  const refused = new Map<string, Varied>();
  const isFresh = (): boolean => !isConstructed && deployed.draft.initializers.length === 0;
  const tryNamed = async (budget: (name: string) => number): Promise<void> => {
    for (const name of named.filter((item) => !deployed.draft.initializers.includes(item))) {
      const result = await withCall(deployer, deployed, name, budget(name));
      const after = result.world && (await deployer.probed(result.draft));
      const isFirst = !isConstructed && !deployed.draft.initializers.some(isInitializer);
      if (!after) refused.set(name, result);
      else if (isFirst || (await isFurtherInitializer(deployed, after, name))) deployed = after;
    }
  };

  await tryNamed(() => 0);
  let unnamed = 0;
  for (const name of others) {
    const sounds = MAY_INITIALIZE.test(name);
    const isWorthTrying =
      isFresh() || (isOpen(deployed, name) && (sounds || name.startsWith('set_')));
    if (!isWorthTrying || ++unnamed > MAX_UNNAMED) continue;
    const result = await withCall(deployer, deployed, name, sounds ? BUDGETS.further : 0);
    const after = result.world && (await deployer.probed(result.draft));
    if (after && (await initializes(deployed, after, name, sounds && isFresh()))) deployed = after;
  }
  // One initializer may need another, or other arguments.
  await tryNamed((name) => (name === named[0] && !isConstructed ? BUDGETS.first : BUDGETS.further));
  const isUninitialized = deployed.draft.initializers.length === 0 && !functions.has(CONSTRUCTOR);
  return {
    deployed: await withoutSpare(deployer, deployed, functions.has(CONSTRUCTOR)),
    failed: isUninitialized ? [...refused.values()][0] : undefined,
  };
}

/** A config that calls an initializer, or a contract that is deployed already, needs none. */
function candidatesOf({ project, config }: Circumstances): Record<'named' | 'others', string[]> {
  const stated = (config.after_deploy ?? [])
    .filter(({ on }) => on === undefined)
    .map(({ call }) => call);
  const { target } = project;
  const isVouched = config.fund !== undefined && target.interface.functions.has(CONSTRUCTOR);
  if (target.kind === 'asset' || target.deployed || isVouched || stated.some(isInitializer))
    return { named: [], others: [] };
  const rank = (name: string): number =>
    [PLAINLY, MAY_INITIALIZE, /^set_/, /^/].findIndex((pattern) => pattern.test(name));
  const names = spareFunctions(project)
    .map(({ name }) => name)
    .filter((name) => !isInert(project, name))
    .sort((a, b) => rank(a) - rank(b) || a.length - b.length);
  return {
    named: names.filter(isInitializer),
    others: names.filter((name) => !isInitializer(name)),
  };
}

async function withCall(
  deployer: Deployer,
  { draft }: Probed,
  name: string,
  budget: number,
): Promise<Varied> {
  const plain = await deployer.deploy({ ...draft, initializers: [...draft.initializers, name] });
  const isTooLate =
    draft.initializers.length > 0 && /already/i.test(plain.refused?.step.message ?? '');
  return vary(deployer, plain, isTooLate ? 0 : budget);
}

/** A stranger's call is accepted, and nobody else is asked. */
function isOpen({ probes, world }: Probed, name: string): boolean {
  const [result] = probes.get(name) ?? [];
  const strangers = [HOLDER, RECIPIENT].map((actor) => world.addressOf(actor));
  return (
    result?.kind === 'returned' && result.asked.every(({ address }) => strangers.includes(address))
  );
}

/** Others stop being refused after it, and it is no call that one user after another makes. */
async function initializes(
  before: Probed,
  after: Probed,
  name: string,
  isLikely: boolean,
): Promise<boolean> {
  const gain = countAccepted(after.probes, [name]) - countAccepted(before.probes, [name]);
  if (gain < 0 || changedRefusals(before, after, [name]) === 0) return false;
  if (isLikely) return true;
  if (isOpen(before, name)) return gain > 0 && closesBehind(before, after, name);
  // The probes' arguments do not get through, so only the same call again can show that it is made once.
  return changesMost(before, after, name) && isMadeOnce(after, name);
}

/** A setter or a user's call may have an initializer's name too. */
async function isFurtherInitializer(before: Probed, after: Probed, name: string): Promise<boolean> {
  if (PLAINLY.test(name) || (changesMost(before, after, name) && !isOpen(after, name))) return true;
  return isMadeOnce(after, name);
}

function changesMost(before: Probed, after: Probed, name: string): boolean {
  return (
    2 * changedRefusals(before, after, [name]) >= before.probes.size - countAccepted(before.probes)
  );
}

/** Unlike a setter or a user's call, it is refused when it is made again. */
async function isMadeOnce(after: Probed, name: string): Promise<boolean> {
  const step = after.filled.initializers.find(({ call }) => call === name);
  if (!step || isOpen(after, name)) return false;
  return !wasAccepted(await tryCall(await after.world.fork(), step));
}

/** How many of the functions that were refused now end in another way. */
function changedRefusals(before: Probed, after: Probed, besides: readonly string[]): number {
  const endings = (results: CallResult[] = []): string => results.map(endingOf).join();
  return [...before.probes].filter(
    ([name, results]) =>
      !besides.includes(name) &&
      !isAccepted(results) &&
      endings(results) !== endings(after.probes.get(name)),
  ).length;
}

/** No stranger can call it any more, and no call that was accepted is still free. */
function closesBehind(before: Probed, after: Probed, name: string): boolean {
  const isClosed = (earlier: CallResult, i: number): boolean => {
    const later = after.probes.get(name)?.[i];
    return earlier.kind === 'refused' || later?.kind !== 'returned' || later.asked.length > 0;
  };
  return !isOpen(after, name) && (before.probes.get(name) ?? []).every(isClosed);
}

/**
 * Leaves out an initializer that the contract works without, and that a stranger could then call.
 * Nothing makes a deployer call it, so calling it here would shut a door that stays open.
 */
async function withoutSpare(
  deployer: Deployer,
  full: Probed,
  isConstructed: boolean,
): Promise<Probed> {
  let kept = full;
  for (const step of full.filled.initializers.toReversed()) {
    const initializers = kept.draft.initializers.filter((name) => name !== step.call);
    if (initializers.length === 0 && !isConstructed) break;
    const without = await deployer.probed({ ...kept.draft, initializers });
    if (!without || changedRefusals(without, kept, full.draft.initializers) > 0) continue;
    // Its arguments name collaborators that only the fuller plan has.
    const others = kept.plan.after_deploy.filter(
      ({ call, on }) => on !== undefined || call !== step.call,
    );
    const world = await deployer.withStrangers({ ...kept.plan, after_deploy: others });
    if (world && (await acceptsAStranger(world, step))) kept = without;
  }
  return kept;
}
