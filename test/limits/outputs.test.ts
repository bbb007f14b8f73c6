import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, watch } from 'node:fs';
import { CLI, Project } from '../cli/project.js';

const RUN = 'run --wasm token.wasm --report out/report.json --receipt out/receipt.json';

let project: Project;

beforeEach(() => {
  project = new Project();
  project.write('out/receipt.json', 'of an earlier run');
});

afterEach(() => {
  project.remove();
});

test.each(['report', 'receipt'])('a disk that fills during the %s keeps none of it', (name) => {
  const flags = `--only decimals-is-readable --${name} out/receipt.json`;
  expect(project.shell(`ulimit -f 1; estamora run --wasm token.wasm ${flags}`)).toMatchObject({
    status: 4,
    stderr: expect.stringContaining('Cannot write out/receipt.json'),
  });
  expect(readdirSync(project.path('out'))).toEqual([]);
});

test('an interrupt leaves no report, and no receipt of an earlier run', async () => {
  const child = spawn(process.execPath, [CLI, ...RUN.split(' '), '--explore', '10000000'], {
    cwd: project.root,
  });
  // The earlier receipt goes as the run starts.
  const watcher = watch(project.path('out'), () => child.kill('SIGINT'));
  expect(await once(child, 'close')).toEqual([null, 'SIGINT']);
  watcher.close();
  expect(readdirSync(project.path('out'))).toEqual([]);
});
