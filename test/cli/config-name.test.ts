import { existsSync } from 'node:fs';
import { Project } from './project.js';

let project: Project;

beforeEach(() => {
  project = new Project();
  project.write('estamora.yml', project.read('bad.yaml'));
});

afterEach(() => project.remove());

test('estamora.yml is read', () => {
  const run = project.shell('estamora run --wasm bad.wasm --only transfer-moves-exact-amount');
  expect(run.status).toBe(1);
});

test('beside estamora.yaml it is an error, unless one is named', () => {
  project.write('estamora.yaml', '');
  expect(project.shell('estamora validate')).toMatchObject({
    status: 3,
    stderr: expect.stringContaining('Both estamora.yaml and estamora.yml'),
  });
  expect(project.shell('estamora validate --config estamora.yml').status).toBe(0);
});

test('init leaves it, and writes no second config', () => {
  expect(project.shell('estamora init --wasm bad.wasm').stdout).toContain('Left estamora.yml');
  expect(existsSync(project.path('estamora.yaml'))).toBe(false);
});
