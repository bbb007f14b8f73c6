// A mint with a minimum, or in whole tokens, cannot give a fixture its amounts. The admin can.
import { RefusedStep } from '../../../execute/obstacle.js';
import { filled, type Plan } from '../../../execute/plan.js';
import type { Ledger } from '../../../ledger/ledger.js';
import type { ContractCall } from '../../../model/config.js';
import { deploy } from '../../../setup/deployment.js';
import { HOLDER, withActors } from '../../../setup/trial.js';
import type { TokenBinding } from '../binding.js';
import { fund } from '../funding.js';
import { tokenStateOf } from '../state.js';
import type { Funded } from './funding.js';
import { exercise, TRIAL_AMOUNT } from './trial.js';

/** More than any fixture of ordinary amounts holds. */
const STOCK = 100_000n;

/** Funding from what was minted to the admin, where a written balance would not be a true state. */
export async function stocked(progress: Funded, blank: Ledger): Promise<Funded | undefined> {
  const { world, minting } = progress;
  const [mint] = minting.role.bindings;
  const { plan } = world.setup;
  if (!mint || mint.isAuthorityOnly || (plan.fund ?? 'write') !== 'write') return undefined;
  if (await writesTruly(progress)) return undefined;
  const stockedPlan: Plan = {
    ...plan,
    after_deploy: [...plan.after_deploy, mintToAdmin(mint)],
    fund: { transfer_from: '$admin' },
  };
  try {
    const deployed = await deploy({ ...world.setup, plan: stockedPlan }, await blank.fork());
    const peopled = await withActors(deployed);
    const result = await exercise(peopled, stockedPlan.fund);
    return result.transferred ? { ...progress, ...result, world: peopled } : undefined;
  } catch (error) {
    if (error instanceof RefusedStep) return undefined;
    throw error;
  }
}

/** The balance can be written, and any supply rises with it. */
async function writesTruly({ world, transferred }: Funded): Promise<boolean> {
  if (!transferred || !world.setup.plan.supply) return transferred;
  const fork = await world.fork();
  await fund(fork, 'write', fork.addressOf(HOLDER), TRIAL_AMOUNT);
  return tokenStateOf(fork).written?.supplyRaised === true;
}

function mintToAdmin({ template, unit = 1n, sample = TRIAL_AMOUNT }: TokenBinding): ContractCall {
  const amount = (sample > STOCK ? sample : STOCK) / unit;
  return filled(template, { $actor: '$admin', $amount: String(amount) });
}
