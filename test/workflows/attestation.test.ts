import { chmodSync, readFileSync } from 'node:fs';
import { delimiter } from 'node:path';
import { ExecutionError } from '../../src/model/errors.js';
import { attestedStatements } from '../../src/receipt/attestation.js';
import { UntrustedReceipt } from '../../src/receipt/refusal.js';
import { Project } from '../cli/project.js';
import { text } from './workflow.js';

const project = new Project();
const { PATH } = process.env;
const WORKFLOW = 'a/b/.github/workflows/c.yml';
const SIGNER = `https://github.com/${WORKFLOW}`;
const COMMIT = 'ab'.repeat(20);
const API = '(https://api.github.com/repos/a/b/attestations/sha256:00?per_page=100)';
const { payload } = JSON.parse(text('test/stored/1/token/receipt.json'));
const statement = JSON.parse(Buffer.from(payload, 'base64').toString());

beforeAll(() => {
  project.write(
    'gh',
    `#!/bin/sh\ncd "\${0%/*}"; echo "$@" >args; cat stdout; cat stderr >&2; exit "$(cat code)"\n`,
  );
  chmodSync(project.path('gh'), 0o755);
  process.env.PATH = `${project.root}${delimiter}${PATH}`;
});

afterAll(() => {
  process.env.PATH = PATH;
  project.remove();
});

/** The statements, or what is thrown, when a stand-in for gh ends so. */
function outcomeOf({ stdout = '', stderr = '', code = 0 }, workflow = WORKFLOW) {
  for (const [file, content] of Object.entries({ stdout, stderr, code }))
    project.write(file, String(content));
  const query = { file: 'token.wasm', workflow, repository: 'a/b' };
  return attestedStatements(query).catch((error) => error);
}

function signedBy(subjectAlternativeName?: string, signed = statement, host = 'github.com') {
  const certificate = { subjectAlternativeName, sourceRepositoryURI: `https://${host}/a/b` };
  return { verificationResult: { statement: signed, signature: { certificate } } };
}

const printing = (...results: object[]) => ({ stdout: JSON.stringify(results) });

test('gh is asked for more attestations than its default of 30', async () => {
  await outcomeOf(printing());
  expect(readFileSync(project.path('args'), 'utf8')).toContain('--limit=1000');
});

describe('a gh that fails', () => {
  test.each([
    'no attestations found',
    'no attestations found with predicate type: x',
    'no attestations were verified',
    `HTTP 404: Not Found ${API}`,
    `failed to fetch attestations from a/b: HTTP 404: Not Found ${API}`,
    'verifying with issuer "sigstore.dev"',
    'expected SourceRepositoryDigest to be aa, got bb',
    'expected Issuer to be a, got b',
  ])('has refused, if it says: %s', async (message) => {
    const error = await outcomeOf({ stderr: `\nError: ${message}\n`, code: 1 });
    expect(error).toBeInstanceOf(UntrustedReceipt);
    expect(error.message).toContain(message);
  });

  test.each([
    ...[401, 403, 429, 503].map((status) => `Error: HTTP ${status} ${API}`),
    `Error: HTTP 502: no attestations found ${API}`,
    'Error: HTTP 404: Not Found (https://api.github.com/meta)',
    'Error: Get "https://api.github.com/repos/a/b/attestations/sha256:00": EOF',
    `Error: failed to fetch bundle with URL: HTTP 404 ${API}`,
    'Error: failed to choose verifier based on provided bundle issuer: GitHub verifier is not available',
    'error creating Sigstore verifier: no valid Sigstore verifiers could be initialized',
    'unknown flag: --source-digest',
    '',
  ])('has judged nothing, if it says: %s', async (stderr) => {
    const error = await outcomeOf({ stderr, code: 1 });
    expect(error).toBeInstanceOf(ExecutionError);
    expect(error.message).toContain(stderr);
  });

  test.each([
    ['is cancelled', 2],
    ['has no token', 4],
  ])('has judged nothing, if it %s', async (_, code) => {
    const stderr = 'Error: no attestations found';
    expect(await outcomeOf({ stderr, code })).toBeInstanceOf(ExecutionError);
  });
});

test.each([
  ['nothing', { stdout: '' }],
  ['no list', { stdout: '{}' }],
  ['no certificate', printing({ verificationResult: { statement } })],
  ['no signer', printing(signedBy(undefined))],
])('a gh that passes and prints %s is an execution error', async (_, ending) => {
  expect(await outcomeOf(ending)).toBeInstanceOf(ExecutionError);
});

describe('the signer that gh verified', () => {
  test.each([
    [WORKFLOW, '@refs/heads/main'],
    [WORKFLOW, '@refs/tags/pkg@1.2.3'],
    [WORKFLOW, `@${COMMIT}`],
    [`${WORKFLOW}@refs/tags/v1`, '@refs/tags/v1'],
    [`${WORKFLOW}@${COMMIT}`, `@${COMMIT}`],
    [`github.com/${WORKFLOW}`, '@refs/tags/v1'],
  ])('is %s, when it ends in %s', async (workflow, ref) => {
    expect(await outcomeOf(printing(signedBy(SIGNER + ref)), workflow)).toEqual([statement]);
  });

  test.each([
    [`${WORKFLOW}@refs/tags/v1`, `${SIGNER}@refs/tags/v10`],
    [`${WORKFLOW}@refs/heads/main`, `${SIGNER}@refs/heads/main@refs/heads/other`],
    [`${WORKFLOW}@abab`, `${SIGNER}@${COMMIT}`],
    [WORKFLOW, `${SIGNER}.other.yml@refs/tags/v1`],
    [WORKFLOW, `${SIGNER}@other.yml@refs/tags/v1`],
    [WORKFLOW, `https://example.org/${WORKFLOW}@refs/tags/v1`],
    ['a/b', `${SIGNER}@refs/tags/v1`],
  ])('is not %s, when it is %s', async (workflow, identity) => {
    const error = await outcomeOf(printing(signedBy(identity)), workflow);
    expect(error).toBeInstanceOf(UntrustedReceipt);
    expect(error.message).toBe(`It was attested by ${identity}, not by ${workflow}.`);
  });

  test("is looked for on the repository's own host", async () => {
    const host = 'acme.ghe.com';
    const result = signedBy(`https://${host}/${WORKFLOW}@refs/tags/v1`, statement, host);
    expect(await outcomeOf(printing(result))).toEqual([statement]);
  });

  test('is compared for each attestation, before its statement is read', async () => {
    const [v1, v10] = [`${SIGNER}@refs/tags/v1`, `${SIGNER}@refs/tags/v10`];
    const results = printing(signedBy(v10, {}), signedBy(v10), signedBy(v1));
    expect(await outcomeOf(results, `${WORKFLOW}@refs/tags/v1`)).toEqual([statement]);
  });
});
