import { execFile } from 'node:child_process';
import { resolve } from 'node:path';
import { promisify } from 'node:util';
import { ExecutionError, messageOf } from '../model/errors.js';
import { MAX_RECEIPT_BYTES } from './files.js';
import { fieldOf, parseJson, requireStatement } from './parse.js';
import { UntrustedReceipt } from './refusal.js';
import { PREDICATE_TYPE, type Statement } from './statement.js';

const TIMEOUT_MS = 120_000;
/** The most that gh takes. It would stop at 30, and an unchanged wasm is attested on every run. */
const MAX_ATTESTATIONS = 1000;
const GH_FAILED = 1;

export interface AttestationQuery {
  file: string;
  /** OWNER/REPO/.github/workflows/FILE */
  workflow: string;
  repository: string;
  commit?: string;
  githubToken?: string;
}

async function askGh({
  file,
  workflow,
  repository,
  commit,
  githubToken,
}: AttestationQuery): Promise<Buffer> {
  const args = [
    ...['attestation', 'verify', resolve(file), '--format=json'],
    `--predicate-type=${PREDICATE_TYPE}`,
    `--signer-workflow=${workflow}`,
    `--repo=${repository}`,
    `--limit=${MAX_ATTESTATIONS}`,
    ...(commit === undefined ? [] : [`--source-digest=${commit}`]),
  ];
  try {
    const { stdout } = await promisify(execFile)('gh', args, {
      env: { ...process.env, ...(githubToken && { GH_TOKEN: githubToken }) },
      encoding: 'buffer',
      maxBuffer: MAX_RECEIPT_BYTES,
      timeout: TIMEOUT_MS,
    });
    return stdout;
  } catch (error) {
    // On any other ending it has judged nothing: it is absent, was stopped, or has no token.
    if (fieldOf(error, 'code') !== GH_FAILED)
      throw new ExecutionError(`Cannot run gh, which checks attestations: ${messageOf(error)}`);
    throw new UntrustedReceipt(
      'attestation',
      `gh verified no attestation: ${String(fieldOf(error, 'stderr')).trim()}`,
    );
  }
}

/** The statements about this wasm whose signatures `gh` has verified. They may be of failing runs. */
export async function attestedStatements(query: AttestationQuery): Promise<Statement[]> {
  const results = parseJson(await askGh(query), 'What gh printed');
  if (!Array.isArray(results) || results.length === 0)
    throw new UntrustedReceipt('attestation', 'gh verified no attestation.');
  return results.map((result: unknown) =>
    requireStatement(fieldOf(fieldOf(result, 'verificationResult'), 'statement')),
  );
}
