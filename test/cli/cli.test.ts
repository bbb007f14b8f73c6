import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { Keypair } from '@stellar/stellar-sdk';
import { schemaProblems } from '../../src/corpus/index.js';
import { PACKAGE_ROOT } from '../../src/model/installation.js';
import { validateReport } from '../../src/report/generated/report.cjs';
import { vectorsMatching } from '../runner/quirky-tokens.js';
import { Project } from './project.js';

const STACK_FRAME = /^\s+at /m;
/** Enough for a report that is larger than a pipe's buffer. */
const SOME = vectorsMatching(/^transfer-(?!from)/)
  .slice(0, 20)
  .map((id) => `--only ${id}`)
  .join(' ');

const pair = Keypair.random();
let project: Project;

beforeEach(() => {
  project = new Project();
});

afterEach(() => {
  project.remove();
});

const shell = (line: string, signingKey?: string) => project.shell(line, signingKey);

function expectValidReport(file: string): void {
  expect(schemaProblems(validateReport, JSON.parse(project.read(file)))).toEqual([]);
}

test("a misspelt flag's value is not repeated", () => {
  const { stderr } = shell(`estamora run --wasm token.wasm --rpc-headers="X-Key: hunter'2"`);
  expect(stderr).toContain("unknown option '--rpc-headers'");
  expect(stderr).not.toContain('hunter');
});

test('a good token gets a receipt that verifies for that wasm and that signer only', () => {
  const run = shell(
    'estamora run --wasm token.wasm --report out/report.json --receipt out/receipt.json',
    pair.secret(),
  );
  expect(run).toMatchObject({ status: 0, stderr: '' });
  expect(run.stdout).toMatch(/\nCONFORMANT\nNot judged:\n( {2}.*\n)+$/);
  expectValidReport('out/report.json');

  const verify = (flags: string) => shell(`estamora verify out/receipt.json ${flags}`);
  const key = `--key ${pair.publicKey()}`;
  expect(verify(`--wasm token.wasm ${key}`).status).toBe(0);
  expect(verify(`--wasm bad.wasm ${key}`)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('another wasm'),
  });
  expect(verify(`--wasm token.wasm --key ${Keypair.random().publicKey()}`).status).toBe(1);
  expect(verify(`--wasm token.wasm ${key} --corpus-digest sha256:${'0'.repeat(64)}`).status).toBe(
    1,
  );
  expect(verify('--wasm token.wasm')).toMatchObject({
    status: 64,
    stderr: expect.stringContaining('Nothing was verified'),
  });
});

test('a broken token fails, and the printed command fails it again', () => {
  const run = shell(`estamora run --wasm bad.wasm --config bad.yaml ${SOME}`);
  expect(run.status).toBe(1);
  const command = /Run it alone: (.*)/.exec(run.stdout)?.[1];
  const alone = shell(`${command} --format json`);
  expect(alone.status).toBe(1);
  expect(JSON.parse(alone.stdout).vectors).toHaveLength(1);
});

test('JSON comes whole through a slow pipe', () => {
  const run = shell(
    `estamora run --wasm token.wasm ${SOME} --format json --report r.json | (read -rN1 first; sleep 1; printf %s "$first"; cat)`,
  );
  expect(run.stdout.length).toBeGreaterThan(65_536);
  expect(run.stdout).toBe(project.read('r.json'));
});

test('a reader that leaves early changes neither the exit code nor stderr', () => {
  expect(shell(`estamora run --wasm token.wasm ${SOME} --format json | true`)).toMatchObject({
    status: 0,
    stderr: '',
  });
});

test.each([
  ['--wasm bad.yaml', 4, 'EXECUTION_ERROR'],
  ['--wasm absent.wasm', 4, 'EXECUTION_ERROR'],
  ['--wasm token.wasm --config invalid.yaml', 3, 'PROFILE_ERROR'],
])('run %s is aborted with a report, no stack and no older receipt', (flags, code, status) => {
  project.write('invalid.yaml', 'waivers: 7\n');
  project.write('receipt.json', 'an older receipt');
  const run = shell(`estamora run ${flags} --format json --report r.json --receipt receipt.json`);
  expect(run.status).toBe(code);
  expect(run.stderr).toMatch(/\S/);
  expect(run.stderr).not.toMatch(STACK_FRAME);
  expect(JSON.parse(run.stdout)).toMatchObject({ status, vectors: [] });
  expectValidReport('r.json');
  expect(existsSync(project.path('receipt.json'))).toBe(false);
});

test('a bad signing key is refused before the run, and not echoed', () => {
  const run = shell('estamora run --wasm token.wasm --receipt r.json', 'hunter2');
  expect(run).toMatchObject({ status: 64, stdout: '' });
  expect(run.stderr).not.toContain('hunter2');
});

test('an output never replaces the wasm', () => {
  expect(shell('estamora run --wasm token.wasm --receipt ./token.wasm').status).toBe(64);
  expect(existsSync(project.path('token.wasm'))).toBe(true);
});

test('digest prints the digest and nothing else', () => {
  expect(shell('estamora digest')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^sha256:[0-9a-f]{64}\n$/),
    stderr: '',
  });
});

test.each(['validate', 'digest'])('%s reads estamora.yaml from the working folder', (command) => {
  expect(shell(`estamora ${command}`).status).toBe(0);
  project.write('estamora.yaml', 'waivers: 7\n');
  expect(shell(`estamora ${command}`)).toMatchObject({
    status: 3,
    stderr: expect.stringContaining('estamora.yaml:1:'),
  });
});

test.each([
  '',
  'frobnicate',
  'run',
  'run --wasm token.wasm --asset USD:G',
  'run --wasm token.wasm --fail-on never',
  'verify receipt.json',
])('"estamora %s" is wrong usage', (words) => {
  const run = shell(`estamora ${words}`);
  expect(run).toMatchObject({ status: 64, stdout: '' });
  expect(run.stderr).not.toMatch(STACK_FRAME);
});

test('the library is imported by the name of the package, and finds its own corpus', () => {
  const script = "console.log((await import('@estamora/conformance')).validate().digest)";
  const { stdout } = spawnSync(process.execPath, ['--input-type=module', '-e', script], {
    cwd: PACKAGE_ROOT,
    encoding: 'utf8',
  });
  expect(stdout).toMatch(/^sha256:/);
  expect(stdout).toBe(shell('estamora digest').stdout);
});

test('as SARIF, a bad config is a result on its line', () => {
  project.write('estamora.yaml', '# ours\nwaiver: []\n');
  const run = shell('estamora run --wasm token.wasm --format sarif');
  expect(run.status).toBe(3);
  expect(JSON.parse(run.stdout).runs[0].results[0].locations[0].physicalLocation).toMatchObject({
    artifactLocation: { uri: 'estamora.yaml' },
    region: { startLine: 2 },
  });
});
