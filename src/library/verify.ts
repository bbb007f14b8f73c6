import ms from 'ms';
import { UsageError } from '../model/errors.js';
import type { Backend } from '../model/result.js';
import { DEFAULT_FAIL_ON, type Tier } from '../model/scalars.js';
import type { Provenance } from '../receipt/policy.js';
import type { Evidence, Verification } from '../receipt/verify.js';
import { requirementsOf, type RequirementOptions, type Requirements } from './requirements.js';

export interface VerifyOptions extends RequirementOptions {
  /** Left out with `attestedBy`. */
  receipt?: string;
  /** Whom to trust: each a G… address, a public key in PEM, or a PEM file's path. */
  keys?: string[];
  /** Trust GitHub's attestations by this workflow, OWNER/REPO/.github/workflows/FILE. */
  attestedBy?: string;
  /** For `gh`, which otherwise uses its own login. */
  githubToken?: string;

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

async function evidenceOf(options: VerifyOptions, required: Requirements): Promise<Evidence> {
  const { readReceipt, trustedKeyFrom } = await import('../receipt/index.js');
  const { receipt, attestedBy: workflow, repository, commit, githubToken } = options;
  const [key, ...otherKeys] = (options.keys ?? []).map(trustedKeyFrom);
  const rerun = options.rerun ? required.rerun : undefined;
  if (workflow !== undefined) {
    if (repository === undefined || receipt !== undefined || key)
      throw new UsageError(
        '--attested-by needs --repository, and takes neither a receipt nor --key.',
      );
    return {
      kind: 'attested',
      query: { file: required.file, workflow, repository, commit, githubToken },
      rerun,
    };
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

/** Decides whether the evidence shows that this exact file passed these exact requirements. */
export async function verify(options: VerifyOptions): Promise<Verification> {
  const { verifyEvidence } = await import('../receipt/index.js');
  const required = await requirementsOf(options);
  return verifyEvidence(await evidenceOf(options, required), {
    ...required.policy,
    failOn: options.failOn ?? DEFAULT_FAIL_ON,
    allowWaivers: options.allowWaivers ?? false,
    allowStandIns: options.allowStandIns ?? false,
    provenance: provenanceOf(options),
  });
}
