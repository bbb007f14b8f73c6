// Which set-up a profile takes.
import { standardOf } from '../corpus/find-profile.js';
import type { Corpus, LoadedConfig } from '../corpus/index.js';
import { withAnAccountForEachRole } from '../execute/plan.js';
import { hasAnInstance, type Target } from '../execute/target.js';
import { findGeneralSetup, findSetup } from '../families/index.js';
import type { Profile } from '../model/profile.js';
import { plainlyImplements } from '../properties/interface.js';
import type { FoundSetup } from '../setup/found-setup.js';

export interface Sources {
  corpus: Corpus;
  config?: LoadedConfig;
}

export function setUpFor(target: Target, profile: Profile, sources: Sources): Promise<FoundSetup> {
  return profile.safeguards.length > 0
    ? setUpForSafety(target, profile, sources)
    : findSetup(target, profile, sources.config);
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
  const profile = [known?.setup.profile, standard].find((item) => item && fits(item));
  if (!profile) return findGeneralSetup(target, safety, config);
  const isSound = ({ summary }: FoundSetup): boolean => summary.problem === undefined;
  const asToken = async (): Promise<FoundSetup> =>
    known?.setup.profile === profile ? known : findSetup(target, profile, config);
  const own = callsOthers(target) && !known ? undefined : await asToken();
  if (own && isSound(own) && !callsOthers(target) && !withAnAccountForEachRole(own.setup.plan))
    return own;
  const general = await findGeneralSetup(target, safety, config);
  const funded = isSound(general) && (await findSetup(target, profile, asConfig(general, config)));
  if (funded && isSound(funded)) return funded;
  const plain = own ?? (await asToken());
  return isSound(plain) ? plain : general;
}

/** A standard's set-up stops once the standard's calls work, with the admin in every other place. */
function callsOthers(target: Target): boolean {
  return target.kind === 'wasm' && !hasAnInstance(target) && target.callsOthers;
}

function asConfig({ setup: { plan } }: FoundSetup, loaded?: LoadedConfig): LoadedConfig {
  const { collaborators, accounts, constructor_args, after_deploy } = plan;
  // The search for a date at which it opens is left to the standard's own set-up.
  const config = {
    opens: {},
    ...loaded?.config,
    collaborators,
    accounts,
    constructor_args,
    after_deploy,
  };
  return {
    file: '',
    digest: '',
    locate: () => ({ file: '', line: 1, column: 1, length: 0, sourceLine: '' }),
    ...loaded,
    config,
  };
}
