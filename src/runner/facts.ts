// What a run says of itself, whatever it finds.
import type { Target } from '../execute/target.js';
import { hostVersion } from '../ledger/embedded/host.js';
import type { Profile } from '../model/profile.js';
import type { ProfileStamp, Run } from '../model/result.js';
import type { Tier } from '../model/scalars.js';
import type { Sources } from './set-up.js';
import type { Settled } from './verdicts.js';

export function factsOf(
  target: Target,
  profile: Profile,
  { corpus, config, only, failOn }: Sources & { only: string[]; failOn: Tier },
): Omit<Run, keyof Settled | 'setup' | 'warnings'> {
  return {
    subject: target.subject,
    profile: stampOf(profile),
    corpus_digest: corpus.digest,
    config_digest: config?.digest ?? null,
    fail_on: failOn,
    only,
    backend: 'embedded',
    host: hostVersion(),
    ...(target.kind === 'wasm' && { wasm_protocol: target.protocol }),
  };
}

export function stampOf({ identity: { id, version }, digest }: Profile): ProfileStamp {
  return { id, version, digest };
}
