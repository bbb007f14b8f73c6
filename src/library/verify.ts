import { findProfile } from '../corpus/find-profile.js';
import { UsageError } from '../model/errors.js';
import { DEFAULT_FAIL_ON, type Digest, type Tier } from '../model/scalars.js';
import type { Policy } from '../receipt/policy.js';
import type { Verification } from '../receipt/verify.js';
import { load, type CorpusOptions } from './load.js';

export interface VerifyOptions extends CorpusOptions {
  receipt: string;
  wasm: string;
  /** Whom to trust: each a G… address, a public key in PEM, or a PEM file's path. */
  keys: string[];
  profile?: string;
  profileDigest?: Digest;
  corpusDigest?: Digest;
  /** The weakest `--fail-on` to accept. */
  failOn?: Tier;
  allowWaivers?: boolean;
  allowStandIns?: boolean;
}

/** The corpus at hand supplies whatever the caller did not pin. */
function requirementsOf(
  options: VerifyOptions,
): Pick<Policy, 'profile' | 'profileDigest' | 'corpusDigest'> {
  const { corpus, config } = load(options);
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

/** Decides whether a receipt shows that this exact wasm passed these exact requirements. */
export async function verify(options: VerifyOptions): Promise<Verification> {
  if (options.keys.length === 0) {
    throw new UsageError(
      "Nothing was verified: a receipt's own key is never trusted. Name the signer with --key.",
    );
  }
  const { readReceipt, sha256OfWasm, trustedKeyFrom, verifyReceipt } =
    await import('../receipt/index.js');
  const keys = options.keys.map(trustedKeyFrom);
  return verifyReceipt(await readReceipt(options.receipt), keys, {
    ...requirementsOf(options),
    sha256: await sha256OfWasm(options.wasm),
    failOn: options.failOn ?? DEFAULT_FAIL_ON,
    allowWaivers: options.allowWaivers ?? false,
    allowStandIns: options.allowStandIns ?? false,
  });
}
