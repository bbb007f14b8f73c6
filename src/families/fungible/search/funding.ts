import { catchRefusal, RefusedStep } from '../../../execute/obstacle.js';
import { isCall, isTransfer } from '../../../execute/plan.js';
import type { World } from '../../../execute/world.js';
import type { Funding, SetupConfig } from '../../../model/config.js';
import {
  fewestCalls,
  findAdmissions,
  NO_ADMISSION,
  type Admission,
} from '../../../setup/admission.js';
import { replan } from '../../../setup/attempt.js';
import { withActors } from '../../../setup/trial.js';
import { tokenStateOf } from '../state.js';
import { findMint, type Minting } from './mint.js';
import { exercise, type Exercise } from './trial.js';

/** How far funding got on one deployment. */
export interface Funded extends Exercise {
  /** With two actors, and the plan that led here in its setup. */
  world: World;
  minting: Minting;
  admitted: boolean;
}

/** Tries each way to fund, from a mint to admission calls. An admission call is kept only where it helps. */
export async function findFunding(initialized: World, config: SetupConfig): Promise<Funded> {
  const plain = await admit(initialized, NO_ADMISSION);
  if (plain instanceof RefusedStep) throw plain;
  const first = await fundAnyhow(plain, config, false);
  // A config that says how to fund has only the calls that it lacks searched for.
  const isOpen = first.transferred && (config.fund !== undefined || first.refusals.length === 0);
  if (isOpen && first.minting.refusals.length === 0) return first;

  const tryAdmitted = async (admission: Admission): Promise<Funded | undefined> => {
    const world = await admit(initialized, admission);
    return world instanceof RefusedStep ? undefined : fundAnyhow(world, config, true);
  };
  let best = first;
  for (const everything of await findAdmissions(plain)) {
    const opened = await tryAdmitted(everything);
    if (!opened?.transferred || meritOf(opened) <= meritOf(best)) continue;
    const fewest = await fewestCalls(everything, async (fewer) => {
      const world = await admit(initialized, fewer);
      if (world instanceof RefusedStep) return false;
      const result = await exercise(world, opened.world.setup.plan.fund);
      if (!result.transferred || result.refusals.length > opened.refusals.length) return false;
      const unminted = opened.minting.refusals.length;
      return (
        unminted >= best.minting.refusals.length ||
        (await mintOf(world, config)).refusals.length <= unminted
      );
    });
    best = (await tryAdmitted(fewest)) ?? opened;
  }
  return best;
}

/** In order: a transfer passes; fewer other calls are refused; fewer mints are; it is funded more naturally. */
export function meritOf({ transferred, funded, refusals, minting, world }: Funded): number {
  const { fund } = world.setup.plan;
  const naturalness = isCall(fund) ? 2 : Number(isTransfer(fund));
  const unminted = Math.min(minting.refusals.length, 4);
  return transferred ? 900 - refusals.length * 20 - unminted * 4 + naturalness : Number(funded);
}

async function admit(initialized: World, admission: Admission): Promise<World | RefusedStep> {
  const { plan } = initialized.setup;
  let world = await replan(initialized, {
    after_deploy: [...plan.after_deploy, ...admission.after_deploy],
    each_actor: [...plan.each_actor, ...admission.each_actor],
  });
  const refused = await catchRefusal(async () => {
    for (const step of admission.after_deploy) await world.perform(step);
    await world.setup.family.onDeployed(world);
    world = await withActors(world);
  });
  return refused ?? world;
}

function mintOf(world: World, config: SetupConfig): Promise<Minting> {
  return findMint(world, isCall(config.fund) ? config.fund : undefined);
}

async function fundAnyhow(world: World, config: SetupConfig, admitted: boolean): Promise<Funded> {
  const minting = await mintOf(world, config);
  const holders = [...world.addresses].filter(([, holder]) =>
    tokenStateOf(world).premintHolders.includes(holder),
  );
  const guesses: Funding[] = [
    ...(minting.funding ? [minting.funding] : []),
    ...holders.map(([name]) => ({ transfer_from: `$${name}` })),
    'write',
  ];
  const attempts: Funded[] = [];
  for (const fund of config.fund === undefined ? guesses : [config.fund]) {
    const progress = {
      ...(await exercise(world, fund)),
      world: await replan(world, { fund }),
      minting,
      admitted,
    };
    if (progress.transferred) return progress;
    attempts.push(progress);
  }
  const refusals = attempts.flatMap((attempt) => attempt.refusals);
  const funded = attempts.find((attempt) => attempt.funded);
  return (
    funded ?? {
      funded: false,
      transferred: false,
      refusals: [...refusals, ...minting.refusals],
      world,
      minting,
      admitted,
    }
  );
}
