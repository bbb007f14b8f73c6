// The safety profile's part in a run: which set-up it takes, and which of its entries are wanted.
import { safetyOf, standardOf } from '../corpus/find-profile.js';
import type { Corpus, LoadedConfig } from '../corpus/index.js';
import type { Target } from '../execute/target.js';
import { findGeneralSetup, findSetup } from '../families/index.js';
import type { Profile } from '../model/profile.js';
import { plainlyImplements } from '../properties/interface.js';
import type { Header } from '../scenarios/judged.js';
import { headersOf, runSafeguards, type SafetyRun } from '../scenarios/safety/index.js';
import type { FoundSetup } from '../setup/found-setup.js';

export interface Sources {
  corpus: Corpus;
  config?: LoadedConfig;
}

/** A Stellar Asset Contract is the host's own code, and has no entries. */
export function safetyHeaders(target: Target, { corpus }: Sources): Header[] {
  return target.kind === 'wasm' && safetyOf(corpus) ? headersOf(target.interface) : [];
}

/** A token's where the contract is one, so that holders have balances to lose. */
export async function setUpForSafety(
  target: Target,
  safety: Profile,
  { corpus, config }: Sources,
  known?: FoundSetup,
): Promise<FoundSetup> {
  const standard = standardOf(corpus);
  const fits = (profile: Profile): boolean =>
    profile.methods.length > 0 && plainlyImplements(target.interface, profile);
  if (known && fits(known.setup.profile) && known.summary.problem === undefined) return known;
  const isUntried = standard && standard !== known?.setup.profile && fits(standard);
  const asToken = isUntried ? await findSetup(target, standard, config) : undefined;
  return asToken && asToken.summary.problem === undefined
    ? asToken
    : findGeneralSetup(target, safety, config);
}

export async function runSafety(
  found: FoundSetup,
  ids: readonly string[],
  sources: Sources,
  isAlone: boolean,
): Promise<(SafetyRun & { profile: Profile; standIns: string[] }) | undefined> {
  const { target } = found.setup;
  const profile = safetyOf(sources.corpus);
  if (!profile || target.kind !== 'wasm' || ids.length === 0) return undefined;
  const own = isAlone ? found : await setUpForSafety(target, profile, sources, found);
  const run = await runSafeguards(own, target, profile.safeguards);
  return {
    ...run,
    judged: run.judged.filter(({ id }) => ids.includes(id)),
    profile,
    standIns: own.summary.stand_ins,
  };
}
