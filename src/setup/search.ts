import { CONSTRUCTOR } from '../contract/interface.js';
import type { RefusedStep } from '../execute/obstacle.js';
import { filled, standInsOf } from '../execute/plan.js';
import { hasAnInstance } from '../execute/target.js';
import type { Clock } from '../ledger/ledger.js';
import type { Opening } from '../model/config.js';
import {
  attempt,
  candidateFor,
  DELEGATIONS,
  type Attempt,
  type Candidate,
  type DeploymentProgress,
  type Search,
} from './attempt.js';
import { repair } from './collaborators.js';
import { searchDeployment } from './general/search.js';
import { STYLES } from './styles.js';
import { acceptsAStranger, needsCollaborator } from './trial.js';

const MAX_ATTEMPTS = 120;
const SECONDS_PER_DAY = 86_400;
const DAYS_TO_WAIT = [2, 40, 400, 1500, 20_000];
/** The last is past mainnet's height, for a ledger that is written into the contract. */
const LEDGERS_TO_WAIT = [20_000, 700_000, 7_000_000, 100_000_000];

export interface Searched<Reached extends DeploymentProgress = DeploymentProgress> {
  best: Attempt<Reached>;
  attempts: Attempt<Reached>[];
  /** Tries one more. */
  run: TryCandidate<Reached>;
}

type TryCandidate<Reached extends DeploymentProgress> = (
  candidate: Candidate,
) => Promise<Attempt<Reached>>;

/** Deterministic and bounded. Collaborators are tried only where nothing works without them. */
export async function searchSetup<Reached extends DeploymentProgress>(
  search: Search<Reached>,
): Promise<Searched<Reached>> {
  const attempts: Attempt<Reached>[] = [];
  const tried = new Map<string, Attempt<Reached>>();
  const run = async (candidate: Candidate): Promise<Attempt<Reached>> => {
    const id = JSON.stringify(candidate);
    const result = tried.get(id) ?? (await attempt(search, candidate));
    if (!tried.has(id)) attempts.push(result);
    tried.set(id, result);
    return result;
  };
  const best = (): Attempt<Reached> =>
    attempts.reduce((left, right) => (merit(right) > merit(left) ? right : left));

  for (const style of STYLES) {
    const result = await run(candidateFor(search, style));
    if (isFlawless(result) && !result.progress?.isForced) break;
  }
  // An instance has its collaborators already.
  for (const delegates of hasAnInstance(search.project.target) ? [] : DELEGATIONS) {
    for (const style of STYLES) {
      let candidate: Candidate | undefined = candidateFor(search, style, delegates);
      while (candidate && !isSettled(best()) && attempts.length < MAX_ATTEMPTS) {
        candidate = repaired(await run(candidate), search);
      }
    }
  }
  const opened = await withOpening(best(), search, run, () => attempts.length < MAX_ATTEMPTS);
  const kept = await withoutSpareInitializer(await withoutSpareStandIns(opened, search, run), run);
  return { best: kept, attempts, run };
}

/** The general search, for a contract that no style initialized and brought to work. */
export async function searchFurther<Reached extends DeploymentProgress>(
  searched: Searched<Reached>,
  search: Search<Reached>,
): Promise<Searched<Reached>> {
  const { project, config, blank, known } = search;
  const { best, run } = searched;
  const isVouched = config.fund !== undefined && best.progress !== undefined;
  if (hasAnInstance(project.target) || (!best.isUninitialized && (works(best) || isVouched)))
    return searched;
  const { reached, plan } = await searchDeployment(project, config, blank);
  if (reached !== 'initialized') return searched;
  const stated = config.after_deploy ?? [];
  const result = await run({
    plan: { ...plan, after_deploy: [], ...known.plan },
    initializers: plan.after_deploy.filter((step) => !stated.includes(step)),
  });
  return merit(result) > merit(best) ? { ...searched, best: result } : searched;
}

/** Waits for a contract that opens later, where that gets further. */
async function withOpening<Reached extends DeploymentProgress>(
  closed: Attempt<Reached>,
  search: Search<Reached>,
  run: TryCandidate<Reached>,
  mayRepair: () => boolean,
): Promise<Attempt<Reached>> {
  let kept = closed;
  if (!closed.progress || search.config.opens !== undefined) return kept;
  for (const opens of openingsAfter(await search.blank.clock())) {
    if (isFlawless(kept)) break;
    let candidate: Candidate | undefined = {
      ...closed.candidate,
      plan: { ...closed.candidate.plan, opens },
    };
    while (candidate) {
      const result = await run(candidate);
      if (works(result) && merit(result) > merit(kept)) kept = result;
      candidate = isSettled(result) || !mayRepair() ? undefined : repaired(result, search);
    }
  }
  return kept;
}

async function withoutSpareStandIns<Reached extends DeploymentProgress>(
  full: Attempt<Reached>,
  { config }: Search<Reached>,
  run: TryCandidate<Reached>,
): Promise<Attempt<Reached>> {
  let kept = full;
  for (const name of standInsOf(full.candidate.plan)) {
    const isFound = Object.hasOwn(full.candidate.plan.collaborators, name);
    if (!isFound || Object.hasOwn(config.collaborators ?? {}, name)) continue;
    const without = await run(withoutCollaborator(kept.candidate, name));
    if (merit(without) >= merit(kept)) kept = without;
  }
  return kept;
}

/**
 * Leaves out an initializer that the contract works without, and that a stranger could then call.
 * Nothing makes a deployer call it, so calling it here would shut a door that stays open.
 */
async function withoutSpareInitializer<Reached extends DeploymentProgress>(
  full: Attempt<Reached>,
  run: TryCandidate<Reached>,
): Promise<Attempt<Reached>> {
  const { candidate, progress } = full;
  const isConstructed = progress?.world.setup.target.interface.functions.has(CONSTRUCTOR);
  if (!works(full) || (!isConstructed && candidate.initializers.length < 2)) return full;
  for (const step of candidate.initializers.toReversed()) {
    const initializers = candidate.initializers.filter((other) => other !== step);
    const without = await run({ ...candidate, initializers });
    const { world, isAlive } = without.progress ?? {};
    if (world && isAlive && merit(without) >= merit(full) && (await acceptsAStranger(world, step)))
      return without;
  }
  return full;
}

/** Its plainest use passes, on a contract that shows no sign of being half set up. */
export function works({ progress, isUninitialized }: Attempt): boolean {
  return progress?.isUsable === true && !(isUninitialized && progress.refusals.length > 0);
}

/** Of the plainest calls to the profile's methods, and of those that are declared for a role. */
function refusalsOf({ progress }: Attempt): RefusedStep[] {
  return progress ? [...progress.refusals, ...progress.unreached] : [];
}

function isFlawless(result: Attempt): boolean {
  return works(result) && refusalsOf(result).length === 0;
}

/** The nearest first, and by the date alone before by the ledger, which moves the date too. */
function openingsAfter({ timestamp }: Clock): Opening[] {
  const dateIn = (days: number): string =>
    new Date((timestamp + days * SECONDS_PER_DAY) * 1000).toISOString().replace('.000', '');
  return [
    ...DAYS_TO_WAIT.map((days) => ({ at: dateIn(days) })),
    ...LEDGERS_TO_WAIT.map((ledgers) => ({ after_ledgers: ledgers })),
  ];
}

function isSettled(result: Attempt): boolean {
  const refusals = refusalsOf(result);
  const blamesAStandIn = refusals.some(({ refusal }) =>
    result.names.has(refusal.innerCalls.at(-1)?.contract ?? ''),
  );
  return works(result) && !needsCollaborator(refusals) && !blamesAStandIn;
}

function merit(result: Attempt): number {
  if (!result.progress) return 0;
  const level = works(result) ? 3 : result.isUninitialized ? 1 : 2;
  return level * 1000 + result.progress.merit;
}

function repaired(result: Attempt, { config }: Search<DeploymentProgress>): Candidate | undefined {
  const { candidate, refusals, names } = result;
  for (const { refusal } of [...refusals, ...refusalsOf(result)]) {
    const collaborators = repair(
      candidate.plan.collaborators,
      refusal,
      names,
      config.collaborators ?? {},
    );
    if (collaborators) return { ...candidate, plan: { ...candidate.plan, collaborators } };
  }
  return undefined;
}

function withoutCollaborator(candidate: Candidate, name: string): Candidate {
  const { plan, initializers } = filled(candidate, { [`$${name}`]: '$admin' });
  const collaborators = Object.fromEntries(
    Object.entries(plan.collaborators).filter(([other]) => other !== name),
  );
  return { plan: { ...plan, collaborators }, initializers };
}
