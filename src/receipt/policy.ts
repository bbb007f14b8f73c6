import { join } from 'shlex';
import type { Backend, ProfileStamp } from '../model/result.js';
import { DEFAULT_PROFILE, SAFETY } from '../corpus/find-profile.js';
import { gates, type Digest, type ProfileRef, type Tier } from '../model/scalars.js';
import { hasLapsed, nameOfWaiver } from '../model/waiver.js';
import { listOf } from '../model/wording.js';
import type { Refusal, RefusalReason } from './refusal.js';
import type { ReceiptPredicate, Statement } from './statement.js';

/** What only a signer can vouch for. */
export interface Provenance {
  repository?: string;
  commit?: string;
  backend?: Backend;
  maxAgeMs?: number;
}

/** How far ahead of ours a signer's clock may be. */
const CLOCK_SKEW_MS = 5 * 60 * 1000;

/** What the caller requires of a statement whose authorship is already settled. */
export interface Policy {
  kind: 'wasm' | 'extractor';
  /** Of the file about to be released. */
  sha256: string;
  /** Of the wasm that it replaces. Left out, a fresh deployment is required. */
  upgradeFrom?: string;
  profile: ProfileRef;
  profileDigest: Digest;
  /** The other standards that the wasm is meant to meet. */
  alsoProfiles?: { ref: ProfileRef; digest?: Digest }[];
  corpusDigest: Digest;
  /** Left out, any config is accepted. */
  configDigest?: Digest;
  failOn: Tier;
  allowWaivers: boolean;
  allowStandIns: boolean;
  provenance: Provenance;
}

/** Says what is wrong, or nothing. */
type Rule = (statement: Statement, policy: Policy) => string | undefined;

function toAccept(...flag: string[]): string {
  return `To accept that, pass ${join(flag)}`;
}

const sameFile: Rule = ({ subject: [{ digest }], predicate }, { kind, sha256 }) => {
  if (predicate.subject_kind === 'asset') return 'It is for an asset, not for a file.';
  const isExtractor = predicate.subject_kind === 'extractor';
  if (isExtractor !== (kind === 'extractor'))
    return isExtractor
      ? 'It is for a KAY extractor. Name that with --subject, in place of --wasm.'
      : 'It is for a contract. Name that with --wasm, in place of --subject.';
  if (digest.sha256 === sha256) return undefined;
  return `It is for another ${kind}, sha256:${digest.sha256}. This one is sha256:${sha256}.`;
};

const sameOldCode: Rule = ({ predicate: { upgrade } }, { upgradeFrom }) => {
  const judged = upgrade?.from.sha256;
  if (judged === upgradeFrom) return undefined;
  if (judged === undefined)
    return 'It is for a fresh deployment, which never stands for an upgrade. Run with --upgrade-from.';
  return upgradeFrom === undefined
    ? `It is for an upgrade, which never stands for a fresh deployment. If this wasm is to replace sha256:${judged}, name that with --upgrade-from.`
    : `It is for an upgrade from sha256:${judged}, not from sha256:${upgradeFrom}.`;
};

const conformant: Rule = ({ predicate: { status } }) => {
  if (status === 'CONFORMANT') return undefined;
  return `Its status is ${status}, not CONFORMANT.`;
};

const wholeRun: Rule = ({ predicate: { only } }) => {
  if (only.length === 0) return undefined;
  return `The run was filtered to ${only.join(', ')}. Run again without --only.`;
};

function refOf({ id, version }: ProfileStamp): ProfileRef {
  return `${id}@${version}`;
}

function stampOf(
  { profile, profiles = [profile] }: ReceiptPredicate,
  ref: ProfileRef,
): ProfileStamp | undefined {
  return profiles.find((stamp) => refOf(stamp) === ref);
}

const sameProfile: Rule = ({ predicate }, { profile, alsoProfiles = [] }) => {
  const required = [profile, ...alsoProfiles.map(({ ref }) => ref)];
  const missing = required.filter((ref) => !stampOf(predicate, ref));
  if (missing.length === 0) return undefined;
  const ref = refOf(predicate.profile);
  if (predicate.profile.id === SAFETY && missing.includes(DEFAULT_PROFILE))
    return `Its profile is ${ref} alone, which never stands for ${DEFAULT_PROFILE}. For a contract that is no token, pass --profile ${SAFETY}`;
  return `Its profile is ${ref}, not ${listOf(missing)}. ${toAccept('--profile', ref)}`;
};

const sameProfileDigest: Rule = ({ predicate }, { profile, profileDigest, alsoProfiles = [] }) => {
  const { digest } = stampOf(predicate, profile) ?? predicate.profile;
  const accept = toAccept('--profile-digest', digest);
  if (digest !== profileDigest) return `Its profile digest is not ${profileDigest}. ${accept}`;
  const other = alsoProfiles.find(
    (one) => one.digest !== undefined && (stampOf(predicate, one.ref) ?? one).digest !== one.digest,
  );
  return other && `Its digest of ${other.ref} is not ${other.digest ?? ''}. ${accept}`;
};

const sameCorpusDigest: Rule = ({ predicate: { corpus_digest: digest } }, { corpusDigest }) => {
  if (digest === corpusDigest) return undefined;
  return `Its corpus digest is not ${corpusDigest}: it was made with another release, or other \`vectors:\` or \`checks:\`. ${toAccept('--corpus-digest', digest)}`;
};

const sameConfig: Rule = ({ predicate: { config_digest: digest } }, { configDigest }) => {
  if (configDigest === undefined || digest === configDigest) return undefined;
  return `It was made with ${digest === null ? 'no' : 'another'} config. To accept that, leave out --config.`;
};

const strictEnough: Rule = ({ predicate: { fail_on: used } }, { failOn }) => {
  if (gates(failOn, used)) return undefined;
  return `The run had --fail-on ${used}, which is weaker than ${failOn}. ${toAccept('--fail-on', used)}`;
};

const noWaivers: Rule = ({ predicate: { waivers } }, { allowWaivers }) => {
  const used = waivers.filter(({ matched }) => matched > 0);
  const lapsed = used.find(hasLapsed);
  if (lapsed) return `The waiver of ${nameOfWaiver(lapsed)} ended on ${lapsed.until ?? ''}.`;
  if (allowWaivers || used.length === 0) return undefined;
  const names = used.map(nameOfWaiver).join(', ');
  return `The run waived ${names}. ${toAccept('--allow-waivers')}`;
};

const noStandIns: Rule = ({ predicate: { stand_ins: standIns } }, { allowStandIns }) => {
  if (allowStandIns || standIns.length === 0) return undefined;
  return `The run used stand-ins for ${standIns.join(', ')}. ${toAccept('--allow-stand-ins')}`;
};

function sameOrigin(part: 'repository' | 'commit'): Rule {
  return ({ predicate: { origin } }, { provenance: { [part]: required } }) => {
    if (required === undefined || origin?.[part].toLowerCase() === required.toLowerCase())
      return undefined;
    if (!origin) return `It names no ${part}, since it was not made in GitHub Actions.`;
    return `Its ${part} is ${origin[part]}, not ${required}.`;
  };
}

const sameBackend: Rule = ({ predicate }, { provenance: { backend } }) => {
  if (backend === undefined) return undefined;
  if (predicate.backend !== backend)
    return `Its backend is ${predicate.backend ?? 'none'}, not ${backend}.`;
  return predicate.decided_by[backend] > 0
    ? undefined
    : `The backend ${backend} decided none of its vectors.`;
};

const recent: Rule = ({ predicate: { issued_at: issued } }, { provenance: { maxAgeMs } }) => {
  const age = Date.now() - Date.parse(issued);
  if (maxAgeMs === undefined || (age >= -CLOCK_SKEW_MS && age <= maxAgeMs)) return undefined;
  return `It was issued at ${issued}, which is ${age < 0 ? 'in the future' : 'longer ago than --max-age'}.`;
};

const RULES: readonly [RefusalReason, Rule][] = [
  ['wasm', sameFile],
  ['upgrade', sameOldCode],
  ['status', conformant],
  ['filter', wholeRun],
  ['profile', sameProfile],
  ['profile-digest', sameProfileDigest],
  ['corpus-digest', sameCorpusDigest],
  ['config', sameConfig],
  ['fail-on', strictEnough],
  ['waivers', noWaivers],
  ['stand-ins', noStandIns],
  ['repository', sameOrigin('repository')],
  ['commit', sameOrigin('commit')],
  ['backend', sameBackend],
  ['age', recent],
];

export function applyPolicy(statement: Statement, policy: Policy): Refusal[] {
  return RULES.flatMap(([reason, rule]) => {
    const message = rule(statement, policy);
    return message === undefined ? [] : { reason, message };
  });
}
