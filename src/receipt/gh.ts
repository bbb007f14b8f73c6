import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { ExecutionError, messageOf } from '../model/errors.js';
import { valueAt } from '../model/json-value.js';
import { MAX_RECEIPT_BYTES } from './files.js';
import { UntrustedReceipt } from './refusal.js';

const TIMEOUT_MS = 120_000;
const GH_FAILED = 1;

/** gh exits with 1 on an outage too, so only its words show that it judged the attestations. */
const REFUSALS = [
  /^Error: no attestations (found|were verified)/m,
  /^Error: (failed to fetch attestations from \S+: )?HTTP 404\b.*\/attestations\//m,
  /^Error: verifying with issuer "/m,
  /^Error: expected (Issuer|(SourceRepository|BuildSigner)\w+) to be /m,
];

function failureOf(error: unknown): Error {
  // On any other ending it is absent, was stopped, or has no token.
  if (valueAt(error, 'code') !== GH_FAILED)
    return new ExecutionError(`Cannot run gh, which checks attestations: ${messageOf(error)}`);
  const stderr = String(valueAt(error, 'stderr')).trim();
  return REFUSALS.some((refusal) => refusal.test(stderr))
    ? new UntrustedReceipt('attestation', `gh verified no attestation: ${stderr}`)
    : new ExecutionError(`gh could not check the attestations, so nothing was judged: ${stderr}`);
}

function resultsIn(stdout: string): unknown[] {
  try {
    const results: unknown = JSON.parse(stdout);
    if (Array.isArray(results)) return results;
  } catch {
    // Reported below, as any other shape is.
  }
  throw new ExecutionError('gh printed no JSON list of attestations, so nothing was judged.');
}

/** Runs `gh attestation verify`, and gives the `verificationResult` of each one that passed. */
export async function verifyWithGh(args: string[], githubToken?: string): Promise<unknown[]> {
  const { stdout } = await promisify(execFile)(
    'gh',
    ['attestation', 'verify', ...args, '--format=json'],
    {
      env: { ...process.env, ...(githubToken && { GH_TOKEN: githubToken }) },
      maxBuffer: MAX_RECEIPT_BYTES,
      timeout: TIMEOUT_MS,
    },
  ).catch((error: unknown) => {
    throw failureOf(error);
  });
  return resultsIn(stdout).map((result) => valueAt(result, 'verificationResult'));
}
