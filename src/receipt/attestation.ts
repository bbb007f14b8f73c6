import { resolve } from 'node:path';
import { ExecutionError } from '../model/errors.js';
import { valueAt } from '../model/json-value.js';
import { verifyWithGh } from './gh.js';
import { requireStatement } from './parse.js';
import { UntrustedReceipt } from './refusal.js';
import { PREDICATE_TYPE, type Statement } from './statement.js';

/** The most that gh takes. It would stop at 30, and an unchanged wasm is attested on every run. */
const MAX_ATTESTATIONS = 1000;
/** A file's name and a ref may both hold an `@`, so the ref is told by its shape. */
const REF = /@(refs\/.+|[0-9a-f]+)$/;
/** No owner's name has a dot. */
const HOST = /^[^/]+\.[^/]+\//;

export interface AttestationQuery {
  file: string;
  /** [HOST/]OWNER/REPO/.github/workflows/FILE[@REF] */
  workflow: string;
  repository: string;
  commit?: string;
  githubToken?: string;
}

interface Attestation {
  /** The signing workflow's URL, with its ref. */
  identity: string;
  /** That of the attested repository, which gh has compared with the host that it asked. */
  host: string;
  statement: unknown;
}

function attestationOf(result: unknown): Attestation {
  const certificate = valueAt(result, 'signature', 'certificate');
  const identity = valueAt(certificate, 'subjectAlternativeName');
  const source = valueAt(certificate, 'sourceRepositoryURI');
  if (typeof identity !== 'string' || typeof source !== 'string' || !URL.canParse(source))
    throw new ExecutionError('gh did not say who signed an attestation. Upgrade gh.');
  return { identity, host: new URL(source).host, statement: valueAt(result, 'statement') };
}

/** An older gh matches a prefix, and so takes `@refs/tags/v10` for `@refs/tags/v1`. */
function isSignedBy(workflow: string, { identity, host }: Attestation): boolean {
  const wanted = HOST.test(workflow) ? `https://${workflow}` : `https://${host}/${workflow}`;
  return wanted === identity || wanted === identity.replace(REF, '');
}

/** The statements about this wasm that the workflow has signed. They may be of failing runs. */
export async function attestedStatements(query: AttestationQuery): Promise<Statement[]> {
  const { file, workflow, repository, commit, githubToken } = query;
  const args = [
    resolve(file),
    `--predicate-type=${PREDICATE_TYPE}`,
    `--signer-workflow=${workflow}`,
    `--repo=${repository}`,
    `--limit=${MAX_ATTESTATIONS}`,
    ...(commit === undefined ? [] : [`--source-digest=${commit}`]),
  ];
  const verified = (await verifyWithGh(args, githubToken)).map(attestationOf);
  if (verified.length === 0)
    throw new UntrustedReceipt('attestation', 'gh verified no attestation.');
  const trusted = verified.filter((attestation) => isSignedBy(workflow, attestation));
  if (trusted.length === 0) {
    const signers = [...new Set(verified.map(({ identity }) => identity))].join(', ');
    throw new UntrustedReceipt('attestation', `It was attested by ${signers}, not by ${workflow}.`);
  }
  return trusted.map(({ statement }) => requireStatement(statement));
}
