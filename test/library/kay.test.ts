// The KAY family through the built CLI and Action.
import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Keypair } from '@stellar/stellar-sdk';
import { FORMATS, PACKAGE_ROOT, parseReport } from '../../src/index.js';
import { Job } from '../action/job.js';
import { python } from '../kay/vectors.js';

const { describe: withPython } = python();
const pair = Keypair.random();
const FAULTY = `python3 ${join(PACKAGE_ROOT, 'test/kay/faulty.py')} rollback`;
let job: Job;

beforeEach(async () => {
  job = new Job();
  await job.github.start();
  job.write(
    'kay/KS-RB-101.json',
    readFileSync(join(PACKAGE_ROOT, 'vectors/kay/KS-RB-101.json'), 'utf8'),
  );
  cpSync(join(PACKAGE_ROOT, 'examples/kay/extractor.py'), job.path('mine.py'));
});

afterEach(() => {
  job.remove();
});

function estamora(args: string[], cli = join(PACKAGE_ROOT, 'dist/cli/index.js')) {
  return spawnSync(process.execPath, [cli, ...args], {
    cwd: job.root,
    encoding: 'utf8',
    env: { PATH: process.env.PATH, ESTAMORA_SIGNING_KEY: pair.secret() },
  });
}

test('the built-in vectors are valid, and `root` prints what their manifest says', () => {
  expect(estamora(['kay', 'validate'])).toMatchObject({ status: 0, stderr: '' });
  const manifest = readFileSync(
    join(PACKAGE_ROOT, 'vectors/kay/ssz_v1_conformance_manifest.json'),
    'utf8',
  );
  const target = JSON.parse(manifest).vector_targets.find(
    ({ vector_id }) => vector_id === 'KS-RB-101',
  );
  expect(estamora(['kay', 'root', 'kay/KS-RB-101.json']).stdout).toBe(
    `${target.serialized_length} ${target.expected_root_hash}\n`,
  );
});

test('a bad vector is annotated on its line', async () => {
  job.write(
    'kay/KS-RB-101.json',
    job.read('kay/KS-RB-101.json').replace('"Rollback"', '"Storage"'),
  );
  const step = await job.step({ command: 'kay validate', corpus: 'kay' });
  expect(step).toMatchObject({ status: 3, outputs: { status: 'PROFILE_ERROR' } });
  expect(step.stdout).toMatch(/^::error .*file=kay\/KS-RB-101\.json,line=[23],/m);
});

test('an extractor that never answers gives no verdict and no receipt', () => {
  const run = estamora([
    'kay',
    'run',
    'kay',
    '--extractor',
    'exit 7',
    '--subject',
    'mine.py',
    '--receipt',
    'r.json',
  ]);
  expect(run).toMatchObject({ status: 4, stderr: expect.stringContaining('code 7') });
  expect(readdirSync(job.root)).not.toContain('r.json');
});

test('a receipt needs one file to be about', () => {
  const run = estamora([
    'kay',
    'run',
    'kay',
    '--extractor',
    'cat mine.py bad.yaml',
    '--receipt',
    'r.json',
  ]);
  expect(run).toMatchObject({ status: 64, stderr: expect.stringContaining('--subject') });
});

test("a Soroban run needs neither KAY's code nor its vectors, and has the same digest", () => {
  const copy = job.copyFromPackage(
    [
      'package.json',
      'dist/cli',
      'profiles',
      'vectors/common',
      'vectors/sep-41',
      'host/host.wasm',
      'host/account.wasm',
    ],
    'copy',
  );
  const chunks = readdirSync(join(copy, 'dist/cli')).filter((name) =>
    job.read(`copy/dist/cli/${name}`).includes('FRAME_REVERT'),
  );
  expect(chunks).not.toEqual([]);
  for (const name of chunks) job.write(`copy/dist/cli/${name}`, 'throw new Error("loaded");');
  const run = estamora(
    ['run', '--wasm', 'token.wasm', '--only', 'transfer-moves-exact-amount'],
    join(copy, 'dist/cli/index.js'),
  );
  expect(run).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(estamora(['digest']).stdout),
  });
});

withPython('with an extractor', () => {
  test('its receipt gates that file, and never a wasm', async () => {
    const run = estamora([
      'kay',
      'run',
      'kay',
      '--extractor',
      'python3 mine.py',
      '--receipt',
      'r.json',
      '--report',
      'report.json',
    ]);
    expect(run.status).toBe(0);
    expect(await parseReport(job.read('report.json'))).toMatchObject({
      family: 'kay',
      status: 'CONFORMANT',
    });

    const verify = (...flags) => estamora(['verify', 'r.json', ...flags]);
    const key = ['--key', pair.publicKey()];
    const own = ['--subject', 'mine.py', '--corpus', 'kay'];
    expect(verify(...own, ...key).status).toBe(0);
    expect(verify(...own, '--rerun', '--extractor', 'python3 mine.py').status).toBe(0);
    expect(verify(...own, '--rerun', '--extractor', FAULTY).status).toBe(1);
    expect(verify('--subject', 'mine.py', ...key).stdout).toContain('[corpus-digest]');
    expect(verify('--wasm', 'mine.py', ...key).stdout).toContain('It is for a KAY extractor');
    job.write('mine.py', '# changed');
    expect(verify(...own, ...key).stdout).toContain('another extractor');
  });

  test.each(FORMATS)('a wrong answer names its invariant as %s', (format) => {
    const run = estamora(['kay', 'run', 'kay', '--extractor', FAULTY, '--format', format]);
    expect(run).toMatchObject({ status: 1, stdout: expect.stringContaining('rollback') });
  });

  test('the Action annotates the vector, signs, and keeps the command out of what it stores', async () => {
    const step = await job.step({
      command: 'kay run',
      corpus: 'kay',
      extractor: `TOKEN=hunter2 ${FAULTY}`,
    });
    expect(step).toMatchObject({ status: 1, outputs: { status: 'NON_CONFORMANT' } });
    expect(step.stdout).toMatch(/^::error title=FAIL rollback.*file=kay\/KS-RB-101\.json/m);
    const stored = [step.outputs.report, step.outputs.predicate].map((file) =>
      readFileSync(file, 'utf8'),
    );
    expect([...stored, step.summary, step.stdout].join()).not.toContain('hunter2');
  });
});
