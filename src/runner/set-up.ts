// Which set-up a profile takes.
import { standardOf } from '../corpus/find-profile.js';
import type { Corpus, LoadedConfig } from '../corpus/index.js';
import { withAnAccountForEachRole } from '../execute/plan.js';
import { hasAnInstance, type Target } from '../execute/target.js';
import { findGeneralSetup, findSetup } from '../families/index.js';
import type { Profile } from '../model/profile.js';
import type { SetupSummary } from '../model/result.js';
import { plainlyImplements } from '../properties/interface.js';
import { withDeployment } from '../setup/configured.js';
import type { FoundSetup } from '../setup/found-setup.js';

export interface Sources {
  corpus: Corpus;
  config?: LoadedConfig;
}

/** One for each of a contract's profiles, in their order. */
export type EachFound = readonly [FoundSetup, ...FoundSetup[]];

export async function setUpEach(
  [first, ...others]: readonly [Profile, ...Profile[]],
  targetAt: (position: number) => Target,
  sources: Sources,
): Promise<EachFound> {
  const all: [FoundSetup, ...FoundSetup[]] = [
    first.safeguards.length > 0
      ? { ...(await setUpForSafety(targetAt(0), first, sources)), isForSafety: true }
      : await findSetup(targetAt(0), first, sources.config),
  ];
  for (const profile of others) {
    const within = all.find(({ setup }) => setup.profile.digest === profile.within?.digest);
    all.push(await findSetup(targetAt(all.length), profile, sources.config, within));
  }
  return all;
}

/** The one that the safety profile builds on: a token's comes last, and has balances to lose. */
export function basisOf(all: EachFound): FoundSetup {
  return all.findLast(({ summary }) => summary.problem === undefined) ?? all[0];
}

/** The first one's steps, with every doubt. */
export function summaryOfAll(all: EachFound): SetupSummary {
  const problem = all.find(({ summary }) => summary.problem !== undefined)?.summary.problem;
  return {
    ...all[0].summary,
    stand_ins: [...new Set(all.flatMap(({ summary }) => summary.stand_ins))],
    ...(problem !== undefined && { problem }),
  };
}

/** A token's where the contract is one, so that holders have balances to lose. */
export async function setUpForSafety(
  target: Target,
  safety: Profile,
  { corpus, config }: Sources,
  known?: FoundSetup,
): Promise<FoundSetup> {
  const isSound = ({ summary }: FoundSetup): boolean => summary.problem === undefined;
  // A family's set-up is the general one already, and more.
  if (known && isSound(known) && (known.setup.profile.within ?? known.setup.profile).terms.family)
    return known;
  const standard = standardOf(corpus);
  const fits = (profile: Profile): boolean =>
    profile.methods.length > 0 &&
    !profile.terms.family &&
    plainlyImplements(target.interface, profile);
  const profile = [known?.setup.profile, standard].find((item) => item && fits(item));
  if (!profile) return findGeneralSetup(target, safety, config);
  const asToken = async (): Promise<FoundSetup> =>
    known?.setup.profile === profile ? known : findSetup(target, profile, config);
  const own = callsOthers(target) && !known ? undefined : await asToken();
  if (own && isSound(own) && !callsOthers(target) && !withAnAccountForEachRole(own.setup.plan))
    return own;
  const general = await findGeneralSetup(target, safety, config);
  // The search for a date at which it opens is left to the standard's own set-up.
  const funded =
    isSound(general) &&
    (await findSetup(target, profile, withDeployment(general.setup.plan, config, { opens: {} })));
  if (funded && isSound(funded)) return funded;
  const plain = own ?? (await asToken());
  return isSound(plain) ? plain : general;
}

/** A standard's set-up stops once the standard's calls work, with the admin in every other place. */
function callsOthers(target: Target): boolean {
  return target.kind === 'wasm' && !hasAnInstance(target) && target.callsOthers;
}
