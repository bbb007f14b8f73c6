import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Keypair } from '@stellar/stellar-sdk';
import { parse } from 'yaml';
import { PACKAGE_ROOT } from '../../src/model/installation.js';
import { Project } from '../cli/project.js';

const metadata = parse(readFileSync(join(PACKAGE_ROOT, 'action.yml'), 'utf8'));

let project: Project;

beforeEach(() => {
  project = new Project();
});

afterEach(() => {
  project.remove();
});

/** Runs the built Action as a runner does, held to what action.yml declares. */
function step(inputs: Record<string, string>, actionFolder = PACKAGE_ROOT) {
  expect(Object.keys(metadata.inputs)).toEqual(expect.arrayContaining(Object.keys(inputs)));
  project.write('output', '');
  project.write('summary', '');
  const { status, stdout } = spawnSync(process.execPath, [join(actionFolder, metadata.runs.main)], {
    cwd: project.root,
    encoding: 'utf8',
    env: {
      GITHUB_WORKSPACE: project.root,
      GITHUB_OUTPUT: project.path('output'),
      GITHUB_STEP_SUMMARY: project.path('summary'),
      GITHUB_REPOSITORY: 'acme/token',
      GITHUB_SHA: 'f'.repeat(40),
      GITHUB_RUN_ID: '7',
      RUNNER_TEMP: project.path('temp'),
      ...Object.fromEntries(
        Object.entries(inputs).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value]),
      ),
    },
  });
  const entries = project.read('output').matchAll(/^(.+)<<(.+)\n(.*)\n\2$/gm);
  const outputs = Object.fromEntries([...entries].map(([, name, , value]) => [name, value]));
  expect(Object.keys(metadata.outputs)).toEqual(expect.arrayContaining(Object.keys(outputs)));
  return { status, stdout, outputs, summary: project.read('summary') };
}

function copyFromPackage(names: string[], folder: string): string {
  for (const name of names) {
    cpSync(join(PACKAGE_ROOT, name), join(project.path(folder), name), { recursive: true });
  }
  return project.path(folder);
}

test('a passing run sets its outputs, masks the key, and leaves a receipt that verifies', () => {
  const pair = Keypair.random();
  const run = step({ wasm: 'token.wasm', 'signing-key': pair.secret() });
  expect(run).toMatchObject({ status: 0, outputs: { status: 'CONFORMANT', 'exit-code': '0' } });
  expect(run.stdout).toContain(`::notice title=Corpus digest::${run.outputs['corpus-digest']}\n`);
  expect(run.stdout).toMatch(/^::warning title=No artifact was uploaded::.*receipt\.json$/m);
  expect(run.summary).toMatch(/^## Estamora: CONFORMANT/);

  const [first, ...log] = run.stdout.split('\n');
  expect(first).toBe(`::add-mask::${pair.secret()}`);
  const report = readFileSync(run.outputs.report, 'utf8');
  expect([...log, run.summary, report].join()).not.toContain(pair.secret());

  const gate = { command: 'verify', receipt: run.outputs.receipt, key: pair.publicKey() };
  const accepted = step({ ...gate, wasm: 'token.wasm' });
  expect(accepted.status).toBe(0);
  expect(accepted.stdout).toContain(`acme/token at ${'f'.repeat(40)}`);
  const refused = step({ ...gate, wasm: 'bad.wasm' });
  expect(refused).toMatchObject({ status: 1, outputs: { 'exit-code': '1' } });
  expect(refused.stdout).toMatch(/^::error title=Receipt refused \(wasm\)::/m);
});

test("a failure is annotated on its vector when that is the repository's own file", () => {
  copyFromPackage(['profiles', 'vectors'], 'corpus');
  const run = step({ wasm: 'bad.wasm', config: 'bad.yaml', corpus: 'corpus' });
  expect(run).toMatchObject({ status: 1, outputs: { status: 'NON_CONFORMANT' } });
  expect(run.stdout).toMatch(/^::error title=FAIL .*,file=corpus\/.*\.yaml,line=\d+.*expected/m);
  expect(run.summary).toContain('### FAIL');
});

test("no annotation points into the Action's folder, even inside the workspace", () => {
  const shipped = [
    'package.json',
    'dist',
    'profiles',
    'vectors',
    'host/host.wasm',
    'host/account.wasm',
  ];
  const run = step({ wasm: 'bad.wasm', config: 'bad.yaml' }, copyFromPackage(shipped, 'vendor'));
  expect(run.stdout).toMatch(/^::error title=FAIL /m);
  expect(run.stdout).not.toMatch(/^::.*file=/m);
});

test('with no contract it validates, and an error lands on its line', () => {
  expect(step({})).toMatchObject({ status: 0, outputs: { status: 'VALID' } });
  project.write('estamora.yaml', '\nwaivers: 7\n');
  const run = step({});
  expect(run).toMatchObject({ status: 3, outputs: { status: 'PROFILE_ERROR', 'exit-code': '3' } });
  expect(run.stdout).toMatch(/^::error .*file=estamora\.yaml,line=2,/m);
});

test('an aborted run has a report of its own and no receipt', () => {
  const [first, second] = [step({ wasm: 'bad.yaml' }), step({ wasm: 'bad.yaml' })];
  expect(first).toMatchObject({ status: 4, outputs: { status: 'EXECUTION_ERROR' } });
  expect(first.outputs.receipt).toBeUndefined();
  expect(existsSync(first.outputs.report)).toBe(true);
  expect(second.outputs.report).not.toBe(first.outputs.report);
});

test('an input cannot issue a workflow command', () => {
  const run = step({ wasm: 'x\n::set-env name=A::b ##[add-path]c' });
  expect(run.stdout).toContain('set-env');
  expect(run.stdout).not.toMatch(/^\s*::set-env|##\[/m);
});

test.each<Record<string, string>>([
  { command: 'run' },
  { command: 'deploy' },
  { wasm: 'token.wasm', 'fail-on': 'never' },
  { command: 'verify', wasm: 'token.wasm', receipt: 'receipt.json' },
])('%j is wrong usage, and still sets the outputs', (inputs) => {
  expect(step(inputs)).toMatchObject({
    status: 64,
    outputs: { status: 'USAGE_ERROR', 'exit-code': '64' },
  });
});
