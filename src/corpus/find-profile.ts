import { ProfileError } from '../model/errors.js';
import type { Profile } from '../model/profile.js';
import { listOf, quote } from '../model/wording.js';
import { CHECKS_ALONE } from './own-checks.js';

export const DEFAULT_PROFILE = 'sep-41@1.0';
export const SAFETY = 'safety';

/** The profile that runs beside any other. A corpus need not have it. */
export function safetyOf({ profiles }: { profiles: Profile[] }): Profile | undefined {
  return profiles.findLast(({ safeguards }) => safeguards.length > 0);
}

/** The one by which a token is known, in a corpus that has it. */
export function standardOf({ profiles }: { profiles: Profile[] }): Profile | undefined {
  return profiles.find((profile) => refOf(profile) === DEFAULT_PROFILE);
}

/** By id@version, or by id if it has one version. By default sep-41@1.0, or else the only one. */
export function findProfile({ profiles }: { profiles: Profile[] }, ref?: string): Profile {
  const wanted = ref ?? DEFAULT_PROFILE;
  const named = profiles.filter((each) => isNamed(each, wanted));
  const [found, ...others] =
    named.length === 0 && ref === undefined
      ? profiles.filter(({ safeguards }) => safeguards.length === 0)
      : named;
  if (found !== undefined && others.length === 0) return found;
  const choices = listOf((named.length > 0 ? named : profiles).map(refOf));
  if (ref === undefined) throw new ProfileError(`Name a profile. The corpus has ${choices}.`);
  if (ref === CHECKS_ALONE && named.length === 0)
    throw new ProfileError(
      `Profile ${quote(ref)} is the team's own checks, and the config has no \`checks:\`.`,
    );
  throw new ProfileError(
    named.length > 0
      ? `Profile ${quote(ref)} has several versions: ${choices}. Name one.`
      : `Profile ${quote(ref)} does not exist. The corpus has ${choices}.`,
  );
}

export function isNamed(profile: Profile, name: string): boolean {
  return refOf(profile) === name || profile.identity.id === name;
}

export function refOf({ identity }: Profile): string {
  return `${identity.id}@${identity.version}`;
}
