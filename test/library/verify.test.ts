import { chmodSync } from 'node:fs';
import { delimiter } from 'node:path';
import { spawnSync } from 'node:child_process';
import { Keypair } from '@stellar/stellar-sdk';
import {
  EXIT_CODES,
  PACKAGE_ROOT,
  PREDICATE_TYPE,
  run,
  UsageError,
  verify,
} from '../../src/index.js';
import { seal } from '../../src/receipt/envelope.js';
import { signingKeyFrom } from '../../src/receipt/keys.js';
import { Project } from '../cli/project.js';

const project = new Project();
const pair = Keypair.random();
const origin = { repository: 'acme/token', commit: 'ab'.repeat(20), run: 'a run' };
/** A small one, since each rerun is of the whole corpus. */
const corpus = `${PACKAGE_ROOT}/test/stored/1/token/corpus`;
const good = { corpus, wasm: project.path('token.wasm'), receipt: project.path('good.json') };
const bad = {
  corpus,
  wasm: project.path('bad.wasm'),
  receipt: project.path('bad.json'),
  config: project.path('bad.yaml'),
};

beforeAll(async () => {
  for (const options of [good, bad]) await run({ ...options, signingKey: pair.secret(), origin });
});

afterAll(() => project.remove());

const statementIn = (file: string) =>
  JSON.parse(Buffer.from(JSON.parse(project.read(file)).payload, 'base64').toString());

/** A receipt that its own signer has made up. */
function forged(file: string, claims: object): string {
  const statement = statementIn(file);
  Object.assign(statement.predicate, claims);
  const { privateKey } = signingKeyFrom(pair.secret());
  project.write(
    'forged.json',
    JSON.stringify(seal(Buffer.from(JSON.stringify(statement)), privateKey)),
  );
  return project.path('forged.json');
}

async function reasons(options) {
  const verification = await verify(options);
  return verification.accepted ? [] : verification.refusals.map(({ reason }) => reason);
}

test('a receipt is refused under a config other than its own', async () => {
  const signed = { ...good, keys: [pair.publicKey()] };
  expect(await reasons(signed)).toEqual([]);
  expect(await reasons({ ...signed, config: bad.config })).toEqual(['config']);
});

test("a private key's file is not taken for the public key", async () => {
  const { privateKey } = signingKeyFrom(pair.secret());
  project.write('key.pem', privateKey.export({ type: 'pkcs8', format: 'pem' }));
  await expect(verify({ ...good, keys: [project.path('key.pem')] })).rejects.toThrow(/private key/);
});

describe('a rerun', () => {
  test('accepts an honest receipt without naming a signer', async () => {
    const verification = await verify({ ...good, rerun: true });
    expect(verification).toMatchObject({ accepted: true, isRerun: true });
    expect(verification.signer).toBeUndefined();
  });

  test("decides by its own result, whatever a trusted signer's receipt says", async () => {
    const lie = {
      ...bad,
      receipt: forged('bad.json', { status: 'CONFORMANT' }),
      keys: [pair.publicKey()],
    };
    expect(await reasons(lie)).toEqual([]);
    expect(await reasons({ ...lie, rerun: true })).toEqual(['status']);
  });

  test('refuses a receipt of another report', async () => {
    const receipt = forged('good.json', { report_digest: `sha256:${'0'.repeat(64)}` });
    expect(await reasons({ ...good, receipt, rerun: true })).toEqual(['rerun']);
  });

  test('sees a waiver that the receipt leaves out', async () => {
    project.write('waiver.yaml', 'supply: false');
    expect(await reasons({ ...good, config: project.path('waiver.yaml'), rerun: true })).toEqual([
      'waivers',
      'rerun',
    ]);
  });

  test('refuses an altered signature', async () => {
    const { signatures } = JSON.parse(project.read('bad.json'));
    project.write(
      'altered.json',
      JSON.stringify({ ...JSON.parse(project.read('good.json')), signatures }),
    );
    expect(await reasons({ ...good, receipt: project.path('altered.json'), rerun: true })).toEqual([
      'signature',
    ]);
  });

  test.each([
    { repository: 'acme/token' },
    { commit: origin.commit },
    { backend: 'embedded' },
    { maxAge: '1d' },
  ])('cannot vouch for %j', (condition) =>
    expect(verify({ ...good, ...condition, rerun: true })).rejects.toThrow('need --key'),
  );
});

test('with neither a key nor a rerun, nothing is verified', () =>
  expect(verify(good)).rejects.toThrow('Nothing was verified'));

test('an age needs its unit', async () => {
  const signed = { ...good, keys: [pair.publicKey()] };
  expect(await reasons({ ...signed, maxAge: '1h' })).toEqual([]);
  await expect(verify({ ...signed, maxAge: '7' })).rejects.toThrow(UsageError);
});

test('a receipt that an editor saved with a BOM and CRLF still verifies', async () => {
  project.write('saved.json', `\uFEFF${project.read('good.json').replaceAll('\n', '\r\n')}`);
  expect(
    await reasons({ ...good, receipt: project.path('saved.json'), keys: [pair.publicKey()] }),
  ).toEqual([]);
});

describe('an attestation, with a stand-in for gh', () => {
  const WORKFLOW = 'estamora/conformance/.github/workflows/conformance.yml';

  function gate(wasm: string, statements: object[], failure = '') {
    const certificate = {
      subjectAlternativeName: `https://github.com/${WORKFLOW}@refs/tags/v1`,
      sourceRepositoryURI: `https://github.com/${origin.repository}`,
    };
    const output = statements.map((statement) => ({
      verificationResult: { statement, signature: { certificate } },
    }));
    const ending = failure && `echo 'Error: ${failure}' >&2; exit 1`;
    project.write('gh.json', JSON.stringify(output));
    project.write('bin/gh', `#!/bin/sh\nprintf '%s\\n' "$@" >gh.args; cat gh.json; ${ending}\n`);
    chmodSync(project.path('bin/gh'), 0o755);
    const flags = [
      '--corpus',
      corpus,
      '--attested-by',
      WORKFLOW,
      '--repository',
      origin.repository,
      '--commit',
      origin.commit,
    ];
    return spawnSync(
      process.execPath,
      [`${PACKAGE_ROOT}/dist/cli/index.js`, 'verify', '--wasm', wasm, ...flags],
      {
        cwd: project.root,
        env: { PATH: `${project.path('bin')}${delimiter}${process.env.PATH}` },
        encoding: 'utf8',
      },
    );
  }

  test('is accepted when gh verifies it for the workflow, repository and commit, and it meets the policy', () => {
    const filtered = statementIn('good.json');
    filtered.predicate.only = ['burn-zero'];
    expect(gate('token.wasm', [filtered, statementIn('good.json')]).status).toBe(0);
    expect(project.read('gh.args').split('\n')).toEqual(
      expect.arrayContaining([
        `--predicate-type=${PREDICATE_TYPE}`,
        `--signer-workflow=${WORKFLOW}`,
        '--repo=acme/token',
        `--source-digest=${origin.commit}`,
      ]),
    );
  });

  test.each([
    ['is of a failing run', 'bad.wasm', ['bad.json'], '', '[status]'],
    ['is of another wasm', 'bad.wasm', ['good.json'], '', '[wasm]'],
    ['is absent', 'token.wasm', [], '', '[attestation]'],
    ['fails in gh', 'token.wasm', ['good.json'], 'no attestations found', '[attestation]'],
  ])('is refused when it %s', (_, wasm, files, failure, reason) => {
    expect(gate(wasm, files.map(statementIn), failure)).toMatchObject({
      status: 1,
      stdout: expect.stringContaining(reason),
    });
  });

  test('is an execution error when GitHub is down', () => {
    expect(gate('token.wasm', [], 'HTTP 503')).toMatchObject({
      status: EXIT_CODES.EXECUTION_ERROR,
      stderr: expect.stringContaining('HTTP 503'),
    });
  });
});
