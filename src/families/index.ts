import type { LoadedConfig } from '../corpus/config.js';
import type { Target } from '../execute/target.js';
import type { Profile } from '../model/profile.js';
import { projectOf } from '../setup/configured.js';
import type { FoundSetup } from '../setup/found-setup.js';
import { findDeployment } from '../setup/general/found-deployment.js';
import { FUNGIBLE } from './fungible/family.js';
import { findTokenSetup } from './fungible/setup.js';

/** Finds out, once, how to bring this contract to any starting state. */
export async function findSetup(
  target: Target,
  profile: Profile,
  loaded?: LoadedConfig,
): Promise<FoundSetup> {
  // A profile that has no balances asks nothing of this family.
  return findTokenSetup(await projectOf(target, profile, FUNGIBLE, loaded), loaded);
}

/** Deploys and initializes a contract of no standard. */
export async function findGeneralSetup(
  target: Target,
  profile: Profile,
  loaded?: LoadedConfig,
): Promise<FoundSetup> {
  return findDeployment(await projectOf(target, profile, FUNGIBLE, loaded), loaded);
}
