import { execFile } from 'node:child_process';
import { resolve } from 'node:path';
import { promisify } from 'node:util';
import { ExecutionError, messageOf } from '../model/errors.js';
import { MAX_RECEIPT_BYTES } from './files.js';
import { fieldOf, parseJson, requireStatement } from './parse.js';
import { UntrustedReceipt } from './refusal.js';
import { PREDICATE_TYPE, type Statement } from './statement.js';

const TIMEOUT_MS = 120_000;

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
    // A number is gh's own exit code. Anything else means that it did not run to its end.
    if (typeof fieldOf(error, 'code') !== 'number')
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
