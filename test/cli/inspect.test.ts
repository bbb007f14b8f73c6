import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { parse } from 'yaml';
import { PACKAGE_ROOT } from '../../src/model/installation.js';
import { Project } from './project.js';

const project = new Project();
afterAll(() => project.remove());

const estamora = (...args: string[]) =>
  spawnSync(process.execPath, [join(PACKAGE_ROOT, 'dist/cli/index.js'), ...args], {
    cwd: project.root,
    encoding: 'utf8',
    maxBuffer: Infinity,
  });

test('inspect shows the interface and the set-up', () => {
  const { status, stdout } = estamora('inspect', '--wasm', 'token.wasm');
  expect(status).toBe(0);
  expect(stdout).toContain('transfer(from: address, to: muxed_address, amount: i128)');
  expect(stdout).toContain('fund with mint(to: $actor, amount: $amount)');
  expect(stdout).toMatch(/clawback +set-up found no clawback function/);
});

test('init writes a config that a run uses and a workflow, and overwrites neither', () => {
  expect(estamora('init', '--wasm', 'token.wasm').status).toBe(0);
  const { steps } = parse(project.read('.github/workflows/conformance.yml')).jobs.conformance;
  expect(steps.at(-1)).toEqual({ uses: 'estamora/conformance@v1', with: { wasm: 'token.wasm' } });
  const report = JSON.parse(estamora('run', '--wasm', 'token.wasm', '--format', 'json').stdout);
  expect([report.status, report.setup.rung]).toEqual(['CONFORMANT', 1]);

  project.write('estamora.yaml', '# mine\n');
  expect(estamora('init', '--wasm', 'token.wasm').stdout).toContain('Left estamora.yaml as it is');
  expect(project.read('estamora.yaml')).toBe('# mine\n');
});

test('init in a crate writes the workflow where GitHub looks, with paths from there', () => {
  const { stdout, stderr } = project.shell(
    'mkdir -p repo/.git repo/crate repo/target && cp token.wasm repo/target && cd repo/crate && estamora init --wasm ../target/token.wasm',
  );
  expect([stdout, stderr]).toEqual([
    'Wrote estamora.yaml\nWrote ../.github/workflows/conformance.yml\n',
    '',
  ]);
  const { steps } = parse(project.read('repo/.github/workflows/conformance.yml')).jobs.conformance;
  expect(steps.at(-1).with).toEqual({ wasm: 'target/token.wasm', config: 'crate/estamora.yaml' });
});

test('init warns that its workflow would check a wasm that it does not build', () => {
  const { stderr } = project.shell(
    'mkdir -p flat/.git && cd flat && touch Cargo.toml && cp ../token.wasm . && estamora init --wasm token.wasm',
  );
  expect(stderr).toContain('builds into target/, but checks token.wasm');
});
