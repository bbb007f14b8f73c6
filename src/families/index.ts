import type { LoadedConfig } from '../corpus/config.js';
import type { Target } from '../execute/target.js';
import type { Profile } from '../model/profile.js';
import { projectOf } from '../setup/configured.js';
import type { FoundSetup } from '../setup/found-setup.js';
import { findDeployment } from '../setup/general/found-deployment.js';
import { FUNGIBLE } from './fungible/family.js';
import { findTokenSetup } from './fungible/setup.js';

/**
 * Finds out, once, how to bring this contract to any starting state. `within` is the set-up of the
 * profile that this one came with, where the run has it. A family's code is loaded when it is needed.
 */
export async function findSetup(
  target: Target,
  profile: Profile,
  loaded?: LoadedConfig,
  within?: FoundSetup,
): Promise<FoundSetup> {
  const project = await projectOf(target, profile, FUNGIBLE, loaded);
  switch (profile.terms.family) {
    case 'vault':
      return (await import('./vault/setup.js')).findVaultSetup(project, loaded);
    case 'nft':
      return (await import('./nft/setup.js')).findNftSetup(project, loaded);
    case 'feed':
      return (await import('./feed/setup.js')).findFeedSetup(project, loaded);
    case undefined:
      // A profile that has no balances asks nothing of this family.
      if (profile.within?.terms.family !== 'vault') return findTokenSetup(project, loaded);
  }
  // Shares that were written into a vault that does not work would be blamed for our own failure.
  if (within?.summary.problem !== undefined)
    return {
      ...within,
      setup: { ...project, plan: within.setup.plan, roles: {} },
      concessions: profile.concessions,
    };
  const vault = within ?? (await findSetup(target, profile.within, loaded));
  return (await import('./vault/shares.js')).findShareSetup(project, vault, loaded);
}

/** Deploys and initializes a contract of no standard. */
export async function findGeneralSetup(
  target: Target,
  profile: Profile,
  loaded?: LoadedConfig,
): Promise<FoundSetup> {
  return findDeployment(await projectOf(target, profile, FUNGIBLE, loaded), loaded);
}
