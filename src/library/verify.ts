import ms from 'ms';
import { findProfile } from '../corpus/find-profile.js';
import { UsageError } from '../model/errors.js';
import type { Backend } from '../model/result.js';
import { DEFAULT_FAIL_ON, type Digest, type Tier } from '../model/scalars.js';
import type { Policy, Provenance } from '../receipt/policy.js';
import type { Rerun } from '../receipt/rerun.js';
import type { Evidence, Verification } from '../receipt/verify.js';
import { completedReport } from '../report/index.js';
import { load, profilesFor, type CorpusOptions, type Loaded } from './load.js';

export interface VerifyOptions extends CorpusOptions {
  /** Left out with `attestedBy`. */
  receipt?: string;
  wasm: string;
  /** Whom to trust: each a G… address, a public key in PEM, or a PEM file's path. */
  keys?: string[];
  /** Run the vectors again, and require the same report. */
  rerun?: boolean;
  /** Trust GitHub's attestations by this workflow, OWNER/REPO/.github/workflows/FILE. */
  attestedBy?: string;
  /** For `gh`, which otherwise uses its own login. */
  githubToken?: string;
  profile?: string;
  profileDigest?: Digest;
  corpusDigest?: Digest;
  /** The weakest `--fail-on` to accept. */
  failOn?: Tier;
  allowWaivers?: boolean;
  allowStandIns?: boolean;
  /** OWNER/NAME */
  repository?: string;
  commit?: string;
  backend?: Backend;
  /** With its unit, such as 12h or 7d. */
  maxAge?: string;
}

function isDuration(text: string): text is ms.StringValue {
  return /^\d+ ?[smhdw]$/.test(text);
}

function provenanceOf({ repository, commit, backend, maxAge }: VerifyOptions): Provenance {
  if (maxAge !== undefined && !isDuration(maxAge))
    throw new UsageError('--max-age takes a number and one of s, m, h, d and w, such as 7d.');
  return { repository, commit, backend, maxAgeMs: maxAge === undefined ? undefined : ms(maxAge) };
}

/** The corpus at hand supplies whatever the caller did not pin. */
function requirementsOf(
  options: VerifyOptions,
  { corpus, config }: Loaded,
): Pick<Policy, 'profile' | 'profileDigest' | 'corpusDigest'> {
  const corpusDigest = options.corpusDigest ?? corpus.digest;
  const named = options.profile ?? config?.config.profile;
  // A pinned profile need not be one that this version still ships.
  if (named?.includes('@') && options.profileDigest !== undefined) {
    return { profile: named, profileDigest: options.profileDigest, corpusDigest };
  }
  const { identity, digest } = findProfile(corpus, named);
  return {
    profile: `${identity.id}@${identity.version}`,
    profileDigest: options.profileDigest ?? digest,
    corpusDigest,
  };
}

function rerunOf({ wasm, profile }: VerifyOptions, loaded: Loaded): Rerun {
  return async ({ predicate }) => {
    const { runConformance } = await import('../runner/index.js');
    return completedReport(
      await runConformance({
        target: { kind: 'wasm', path: wasm },
        ...loaded,
        ...profilesFor(loaded, profile),
        failOn: predicate.fail_on,
      }),
    );
  };
}

async function evidenceOf(options: VerifyOptions, loaded: Loaded): Promise<Evidence> {
  const { readReceipt, trustedKeyFrom } = await import('../receipt/index.js');
  const { wasm, receipt, attestedBy: workflow, repository, commit, githubToken } = options;
  const [key, ...otherKeys] = (options.keys ?? []).map(trustedKeyFrom);
  const rerun = options.rerun ? rerunOf(options, loaded) : undefined;
  if (workflow !== undefined) {
    if (repository === undefined || receipt !== undefined || key)
      throw new UsageError(
        '--attested-by needs --repository, and takes neither a receipt nor --key.',
      );
    return { kind: 'attested', query: { wasm, workflow, repository, commit, githubToken }, rerun };
  }
  if (receipt === undefined)
    throw new UsageError('Name the receipt to verify, or give --attested-by.');
  if (key)
    return {
      kind: 'signed',
      receipt: await readReceipt(receipt),
      keys: [key, ...otherKeys],
      rerun,
    };
  if (!rerun)
    throw new UsageError(
      "Nothing was verified: a receipt's own key is never trusted. Name the signer with --key, or give --rerun.",
    );
  if (Object.values(provenanceOf(options)).some((condition) => condition !== undefined))
    throw new UsageError(
      'A rerun cannot vouch for a repository, a commit, a backend or an age. Those need --key.',
    );
  return { kind: 'unattributed', receipt: await readReceipt(receipt), rerun };
}

/** Decides whether the evidence shows that this exact wasm passed these exact requirements. */
export async function verify(options: VerifyOptions): Promise<Verification> {
  const { sha256OfWasm, verifyEvidence } = await import('../receipt/index.js');
  const loaded = load(options);
  return verifyEvidence(await evidenceOf(options, loaded), {
    ...requirementsOf(options, loaded),
    sha256: await sha256OfWasm(options.wasm),
    failOn: options.failOn ?? DEFAULT_FAIL_ON,
    allowWaivers: options.allowWaivers ?? false,
    allowStandIns: options.allowStandIns ?? false,
    provenance: provenanceOf(options),
  });
}
