import type { World } from '../../../execute/world.js';
import type { ContractCall } from '../../../model/config.js';
import type { Form, TokenBinding } from '../binding.js';
import { batchOfTwo, otherModes, unevenBatch } from './forms.js';
import { tryMint, type MintTrial } from './mint-trial.js';
import { withFunds } from './trial.js';

/** It credits its amount, and announces what it gives to somebody else besides. */
export function isCompound({ amount, credited, announcedHolders = 0 }: MintTrial): boolean {
  return credited === amount && announcedHolders > 1;
}

/** The mint itself, and then each other way to call it that gives something. */
export async function formsOf(
  world: World,
  binding: TokenBinding,
  trial: MintTrial,
): Promise<TokenBinding[]> {
  const { amount, credited } = trial;
  const gives = async (template: ContractCall): Promise<boolean> => {
    const other = await tryMint(world, template, [amount]);
    return (
      other !== undefined &&
      'credited' in other &&
      other.credited !== 0n &&
      other.payment === trial.payment
    );
  };
  const form = binding.isAuthorityOnly ? undefined : await formOf(world, trial);
  const forms: TokenBinding[] = [{ ...binding, form }];
  for (const template of otherModes(world.setup, binding.template))
    if (await gives(template)) forms.push({ ...binding, template, form: 'varied' });
  if (binding.isAuthorityOnly || form) return forms;

  const split = batchOfTwo(binding.template);
  const unit = (binding.unit ?? 1n) * 2n;
  if (split && (await gives(split)))
    forms.push({ ...binding, template: split, unit, sample: credited * 2n, form: 'split' });
  const padded = batchOfTwo(binding.template, { $actor: '$admin', $amount: String(amount) });
  if (padded && (await gives(padded))) forms.push({ ...binding, template: padded, form: 'padded' });
  const uneven = unevenBatch(binding.template);
  if (uneven && (await gives(uneven))) forms.push({ ...binding, template: uneven, form: 'uneven' });
  return forms;
}

async function formOf(world: World, trial: MintTrial): Promise<Form | undefined> {
  if (isCompound(trial)) return 'compound';
  const funded = await withFunds(world, trial.template);
  const least = await tryMint(funded, trial.template, [1n]);
  const setsTheBalance =
    least && 'credited' in least && least.credited < 0n && least.announcedHolders === 1;
  if (setsTheBalance) return 'varied';
  const negative = await tryMint(funded, trial.template, [-1n]);
  if (negative === undefined || !('credited' in negative)) return undefined;
  const clawsBack = negative.credited === -1n && negative.announcedHolders === 1;
  return clawsBack && negative.signers === trial.signers ? 'signed' : undefined;
}
