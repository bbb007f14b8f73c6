import ms from 'ms';
import { subjectMismatch } from '../kay/command/subject.js';
import { UsageError } from '../model/errors.js';
import type { Backend } from '../model/result.js';
import { DEFAULT_FAIL_ON, type Tier } from '../model/scalars.js';
import type { Provenance } from '../receipt/policy.js';
import type { Refusal } from '../receipt/refusal.js';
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
  const { readReceipt } = await import('../receipt/index.js');
  const { trustedKeysFrom } = await import('../receipt/keys.js');
  const { receipt, attestedBy: workflow, repository, commit, githubToken } = options;
  const [key, ...otherKeys] = (await Promise.all((options.keys ?? []).map(trustedKeysFrom))).flat();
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

/** A rerun of another file would say nothing about the subject. */
function rerunRefusal({ rerun, extractor, subject }: VerifyOptions): Refusal | undefined {
  if (!rerun || extractor === undefined || subject === undefined) return undefined;
  const message = subjectMismatch(extractor, subject);
  return message === undefined ? undefined : { reason: 'rerun', message };
}

/** Decides whether the evidence shows that this exact file passed these exact requirements. */
export async function verify(options: VerifyOptions): Promise<Verification> {
  const { verifyEvidence } = await import('../receipt/index.js');
  const required = await requirementsOf(options);
  const evidence = await evidenceOf(options, required);
  const refusal = rerunRefusal(options);
  if (refusal) return { accepted: false, refusals: [refusal] };
  return verifyEvidence(evidence, {
    ...required.policy,
    failOn: options.failOn ?? DEFAULT_FAIL_ON,
    allowWaivers: options.allowWaivers ?? false,
    allowStandIns: options.allowStandIns ?? false,
    provenance: provenanceOf(options),
  });
}
