// From what a function did in its trials, to how the vectors are to call and judge it.
import type { RefusedStep } from '../../../execute/obstacle.js';
import { takes } from '../../../execute/plan.js';
import type { TokenBinding } from '../binding.js';
import type { MintTrial } from './mint-trial.js';
import { TRIAL_AMOUNT } from './trial.js';

/** One function, with what came of each way to call it. */
export interface MintCandidate {
  name: string;
  /** The config, or its name, says that it mints. */
  isDeclared: boolean;
  isConfigured: boolean;
  trials: MintTrial[];
  refusal?: RefusedStep;
}

export interface BoundMint {
  trial: MintTrial;
  binding?: TokenBinding;
  /** Why its effect cannot be judged, though it is declared. */
  doubt?: string;
}

/** Undefined for a function that is no mint, or is a sale. `isFirst` where no mint is bound yet. */
export function bindMint(candidate: MintCandidate, isFirst: boolean): BoundMint | undefined {
  const free = candidate.trials.filter(({ payment }) => payment === 'none' || payment === 'flat');
  const crediting = free.filter(
    ({ credited, isMoved }) => credited > 0n && (candidate.isDeclared || !isMoved),
  );
  const trial =
    crediting.find(({ asksOnlyTheRecipient }) => asksOnlyTheRecipient) ??
    crediting[0] ??
    free.find((item) => claimsItsAmount(item, candidate));
  return trial ? { trial, ...bind(trial, candidate, isFirst) } : bindUnclear(candidate, isFirst);
}

/** Then whatever else it credits is for the vectors to judge. */
function claimsItsAmount(
  { template, announced, amount, credited }: MintTrial,
  { name, isConfigured }: MintCandidate,
): boolean {
  const isPlain =
    name === 'mint' && Object.keys(template.args ?? {}).length === 2 && takes(template, '$actor');
  return (
    takes(template, '$amount') &&
    (isPlain || announced.includes(amount) || (isConfigured && credited !== 0n))
  );
}

function bind(
  trial: MintTrial,
  candidate: MintCandidate,
  isFirst: boolean,
): Omit<BoundMint, 'trial'> {
  const { template, amount, credited, announced, holder, wholeToken, isMoved } = trial;
  const plain = { template, holder, ...(amount !== TRIAL_AMOUNT && { sample: amount }) };
  const authorityOnly = { ...plain, isAuthorityOnly: true };
  const isAnnounced = credited === amount && announced.includes(amount);
  if (isMoved || !(candidate.isDeclared || isFirst || isAnnounced))
    return { binding: authorityOnly };
  if (!takes(template, '$amount')) return { binding: { ...plain, sample: credited } };
  const doubt = `the unit of ${candidate.name} is unknown: it credits ${credited} for an amount of ${amount}`;
  if (isScaled(amount, credited)) {
    const binding = { ...plain, unit: credited / amount, sample: credited };
    return binding.unit === wholeToken ? { binding } : { binding, doubt };
  }
  const isInLots =
    wholeToken !== undefined &&
    wholeToken > 1n &&
    credited > 0n &&
    credited % (amount * wholeToken) === 0n;
  const takesAnotherUnit = (isInLots || isScaled(credited, amount)) && announced.includes(credited);
  if (credited === amount || (claimsItsAmount(trial, candidate) && !takesAnotherUnit))
    return { binding: plain };
  return { binding: authorityOnly, doubt };
}

/** By a power of ten. */
function isScaled(from: bigint, to: bigint): boolean {
  return from > 0n && new RegExp(`^${from}0+$`).test(String(to));
}

/** A declared mint that is accepted, and credits its recipient nothing or at no price. */
function bindUnclear(
  { name, isDeclared, isConfigured, trials }: MintCandidate,
  isFirst: boolean,
): BoundMint | undefined {
  if (!isDeclared || trials.some(({ payment }) => payment === 'price')) return undefined;
  const mayBeTheMint = ({ template }: MintTrial): boolean =>
    isConfigured || (isFirst && takes(template, '$actor') && takes(template, '$amount'));
  const trial = trials.find(({ createsFunds }) => createsFunds) ?? trials.find(mayBeTheMint);
  if (!trial) return undefined;
  const doubt =
    trial.payment === 'zero'
      ? `${name} may be a sale: it charges nothing; \`constructor_args:\` or \`after_deploy:\` in estamora.yaml sets its price`
      : `${name} was accepted, and credited its recipient nothing; \`mint:\` in estamora.yaml says how to call it`;
  // Only a call that surely creates funds is one that a stranger must not make.
  return {
    trial,
    doubt,
    ...(trial.createsFunds &&
      trial.payment !== 'zero' && { binding: { template: trial.template, isAuthorityOnly: true } }),
  };
}
