import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, existsSync, readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { thoroughTest } from '../thorough.js';
import { CLI, Project } from './project.js';

let project: Project;

beforeEach(() => {
  project = new Project();
});

afterEach(() => {
  project.remove();
});

test('a correct token exits with 0, names its seed and writes nothing', () => {
  expect(project.shell('estamora explore --wasm token.wasm --calls 100')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(
      /^Seed \d+\n\nBlocks of code that ran: \d+%\n(.+\n){12}\n0 findings in 100 calls\n$/,
    ),
  });
  expect(existsSync(project.path('estamora-findings'))).toBe(false);
});

test('what was found before an interrupt is kept, and validates', async () => {
  const flags =
    '--wasm bad.wasm --config bad.yaml --seed 1 --calls 10000000 --workers 2 --out found';
  const child = spawn(process.execPath, [CLI, 'explore', ...flags.split(' ')], {
    cwd: project.root,
  });
  let stdout = '';
  child.stdout.on('data', (chunk) => {
    stdout += chunk;
    if (stdout.includes('Written to') && !child.killed) child.kill('SIGINT');
  });
  expect(await once(child, 'close')).toEqual([1, null]);
  expect(stdout).toMatch(/ findings? in \d+ calls?, until it was interrupted\n$/);
  expect(readdirSync(project.path('found'))).toContainEqual(
    expect.stringMatching(/^explored-transfer-moves-amount-\w+\.yaml$/),
  );
  project.write('estamora.yaml', 'vectors: found\n');
  expect(project.shell('estamora validate')).toMatchObject({ status: 0, stderr: '' });
});

test('a run fails by what its generated calls find, and its receipt has their seed and number', () => {
  const run = project.shell(
    'estamora run --wasm bad.wasm --config bad.yaml --only decimals-is-readable --explore 200 --seed 3 --receipt r.json',
  );
  expect(run.status).toBe(1);
  expect(run.stdout).toContain('--explore 200 --seed 3');
  const { predicate } = JSON.parse(atob(JSON.parse(project.read('r.json')).payload));
  expect(predicate).toMatchObject({ status: 'NON_CONFORMANT', explore: { seed: 3, calls: 200 } });
});

test('a receipt of a run that explored is accepted by a rerun', () => {
  // A small one, since a rerun is of the whole corpus.
  const corpus = fileURLToPath(new URL('../stored/1/token/corpus', import.meta.url));
  const flags = `--wasm token.wasm --corpus '${corpus}'`;
  project.shell(`estamora run ${flags} --explore 50 --receipt r.json`);
  expect(project.shell(`estamora verify r.json ${flags} --rerun`)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/Explored {2}50 calls, seed \d+/),
  });
});

thoroughTest('one seed gives the same findings and report digest on one worker and on four', () => {
  const reportOn = (workers) => {
    const flags = `--wasm bad.wasm --config bad.yaml --only decimals-is-readable --format json`;
    const search = `--explore 10000 --seed 5 --workers ${workers}`;
    const { report_digest, explore, vectors } = JSON.parse(
      project.shell(`estamora run ${flags} ${search}`).stdout,
    );
    return { report_digest, explore, calls: vectors.map(({ calls }) => calls) };
  };
  const alone = reportOn(1);
  expect(alone.explore.found).not.toEqual([]);
  expect(reportOn(4)).toEqual(alone);
});

test.each([
  ['explore --wasm token.wasm --calls 20000', 2],
  ["run --wasm 'token*.wasm' --only decimals-is-readable", 1],
])('a worker that dies in `%s` is an error', (command, lastAnswer) => {
  copyFileSync(project.path('token.wasm'), project.path('token2.wasm'));
  project.write(
    'die.cjs',
    `const port = require('node:worker_threads').parentPort;
     const post = port?.postMessage.bind(port);
     let answers = 0;
     if (port) port.postMessage = (answer) => (++answers < ${lastAnswer} ? post(answer) : process.exit(9));`,
  );
  expect(
    project.shell(`NODE_OPTIONS='--require ./die.cjs' estamora ${command} --workers 2`),
  ).toMatchObject({
    status: 4,
    stderr: expect.stringContaining('A worker stopped: it exited with 9'),
  });
});

test('several contracts give the same reports, in the same order, on any number of workers', () => {
  for (const name of ['a', 'b', 'd'])
    copyFileSync(project.path('token.wasm'), project.path(`${name}.wasm`));
  project.write('c.wasm', 'not a wasm');
  const runOn = (workers) => {
    const { status, stdout, stderr } = project.shell(
      `estamora run --wasm a.wasm b.wasm c.wasm d.wasm --only transfer-moves-exact-amount --explore 20 --workers ${workers}`,
    );
    return { status, stdout, stderr };
  };
  const alone = runOn(1);
  expect(alone).toMatchObject({ status: 4, stdout: expect.stringContaining('20 calls') });
  expect(runOn(2)).toEqual(alone);
});
