// Which calls a deployer has to make before the contract works.
import { CONSTRUCTOR } from '../../contract/interface.js';
import type { CallResult } from '../../model/call.js';
import { isInert, isInitializer, spareFunctions } from '../candidates.js';
import { acceptsAStranger, HOLDER, RECIPIENT } from '../trial.js';
import type { Deployer, Deployment, Probed } from './deployer.js';
import type { Circumstances } from './draft.js';
import { countAccepted, endingOf, isAccepted } from './probes.js';
import { vary } from './variation.js';

/** In attempts: for the call that a contract cannot do without, and for any other. */
export const BUDGETS = { first: 900, further: 40 };
const MAX_UNNAMED = 12;

const PLAINLY = /^_*(init|initiali[sz]e|setup|constructor|instantiate)$/;
const MAY_INITIALIZE =
  /(^|_)(init|initiali[sz]e|set_?up|bootstrap)\d*(_|$)|^(new|create|config|configure|set_config|(set_)?(admin|owner)(_set)?)$/;

export interface Initialized {
  deployed: Probed;
  /** Its initializer, where it has one and none was accepted. */
  failed?: Deployment;
}

export async function initialize(deployer: Deployer, bare: Probed): Promise<Initialized> {
  const { named, others } = candidatesOf(deployer.circumstances);
  const { functions } = deployer.circumstances.project.target.interface;
  const isConstructed = (functions.get(CONSTRUCTOR)?.args.length ?? 0) > 0;
  let deployed = bare;
  const refused = new Map<string, Deployment>();
  const isFresh = (): boolean => !isConstructed && deployed.draft.initializers.length === 0;
  const tryNamed = async (budget: (name: string) => number): Promise<void> => {
    for (const name of named.filter((item) => !deployed.draft.initializers.includes(item))) {
      const result = await withCall(deployer, deployed, name, budget(name));
      const after = result.world && (await deployer.probed(result.draft));
      if (!after) refused.set(name, result);
      // What any stranger can call again and again, on a contract that is set up, is a user's call.
      else if (isFresh() || PLAINLY.test(name) || !isOpen(after, name)) deployed = after;
    }
  };

  await tryNamed(() => 0);
  let unnamed = 0;
  for (const name of others) {
    const sounds = MAY_INITIALIZE.test(name);
    const isWorthTrying = isFresh()
      ? sounds || isOpen(deployed, name)
      : isOpen(deployed, name) && (sounds || name.startsWith('set_'));
    if (!isWorthTrying || ++unnamed > MAX_UNNAMED) continue;
    const result = await withCall(deployer, deployed, name, sounds ? BUDGETS.further : 0);
    const after = result.world && (await deployer.probed(result.draft));
    if (!after || !opensOthers(deployed, after, name, sounds)) continue;
    if (closesBehind(deployed, after, name) || (sounds && isFresh())) deployed = after;
  }
  // One initializer may need another, or other arguments.
  await tryNamed((name) => {
    if (/already/i.test(refused.get(name)?.refused?.step.message ?? '')) return 0;
    const isNeeded = isFresh() || !named.some((item) => deployed.draft.initializers.includes(item));
    return isNeeded && name === named[0] && !isConstructed ? BUDGETS.first : BUDGETS.further;
  });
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
    MAY_INITIALIZE.test(name) ? 0 : name.startsWith('set_') ? 1 : 2;
  const names = spareFunctions(project)
    .map(({ name }) => name)
    .filter((name) => !isInert(project, name))
    .sort((a, b) => rank(a) - rank(b) || a.length - b.length);
  return {
    named: names.filter(isInitializer),
    others: stated.length > 0 ? [] : names.filter((name) => !isInitializer(name)),
  };
}

async function withCall(
  deployer: Deployer,
  { draft }: Probed,
  name: string,
  budget: number,
): Promise<Deployment> {
  const plain = await deployer.deploy({ ...draft, initializers: [...draft.initializers, name] });
  return plain.world || budget === 0 ? plain : vary(deployer, plain, budget);
}

/** A stranger's call is accepted, and nobody else is asked. */
function isOpen({ probes, world }: Probed, name: string): boolean {
  const [result] = probes.get(name) ?? [];
  const strangers = [HOLDER, RECIPIENT].map((actor) => world.addressOf(actor));
  return (
    result?.kind === 'returned' && result.asked.every(({ address }) => strangers.includes(address))
  );
}

/** More functions are accepted. Where its name speaks for it, it is enough that one gets further. */
function opensOthers(before: Probed, after: Probed, name: string, isLenient: boolean): boolean {
  const gain = countAccepted(after.probes, [name]) - countAccepted(before.probes, [name]);
  return gain > 0 || (isLenient && gain === 0 && changesARefusal(before, after, [name]));
}

function changesARefusal(before: Probed, after: Probed, besides: readonly string[]): boolean {
  const endings = (results: CallResult[] = []): string => results.map(endingOf).join();
  return [...before.probes].some(
    ([name, results]) =>
      !besides.includes(name) &&
      !isAccepted(results) &&
      endings(results) !== endings(after.probes.get(name)),
  );
}

/** No stranger can call it any more, and no call that was accepted is still free. */
function closesBehind(before: Probed, after: Probed, name: string): boolean {
  const results = before.probes.get(name) ?? [];
  const isClosed = (earlier: CallResult, i: number): boolean => {
    const later = after.probes.get(name)?.[i];
    return earlier.kind === 'refused' || later?.kind !== 'returned' || later.asked.length > 0;
  };
  return !isOpen(after, name) && results.every(isClosed);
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
    if (!without || changesARefusal(without, kept, full.draft.initializers)) continue;
    // Its arguments name collaborators that only the fuller plan has.
    const others = kept.plan.after_deploy.filter(
      ({ call, on }) => on !== undefined || call !== step.call,
    );
    const world = await deployer.withStrangers({ ...kept.plan, after_deploy: others });
    if (world && (await acceptsAStranger(world, step))) kept = without;
  }
  return kept;
}
