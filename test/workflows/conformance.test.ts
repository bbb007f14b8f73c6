import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { PACKAGE_ROOT } from '../../src/model/installation.js';
import { Project } from '../cli/project.js';

type Table = Record<string, string>;

interface Step {
  id?: string;
  uses?: string;
  run?: string;
  with?: Table;
  env?: Table;
}

interface Job {
  uses?: string;
  with?: Table;
  steps?: Step[];
}

const text = (path: string) => readFileSync(join(PACKAGE_ROOT, path), 'utf8');
const expression = (body: string) => `\${{ ${body} }}`;

const action = parse(text('action.yml'));
const workflow = parse(text('.github/workflows/conformance.yml'));
const manual = text('docs/workflow.md');
const { inputs, secrets, outputs } = workflow.on.workflow_call;
const { build, check } = workflow.jobs;
const checkSteps: Step[] = check.steps;
const actionStep = checkSteps.find(({ id }) => id === 'estamora');

const allJobs = readdirSync(join(PACKAGE_ROOT, '.github/workflows')).flatMap((file) =>
  Object.values<Job>(parse(text(`.github/workflows/${file}`)).jobs),
);
const allSteps = allJobs.flatMap((job) => job.steps ?? []);
const keysOf = (callers: (Step | Job)[]) => callers.flatMap((one) => Object.keys(one.with ?? {}));

describe('every workflow', () => {
  test('pastes no expression into a script', () => {
    expect(allSteps.filter(({ run }) => run?.includes('${{'))).toEqual([]);
  });

  test('leaves no token in a checkout', () => {
    for (const step of allSteps.filter(({ uses }) => uses?.startsWith('actions/checkout@'))) {
      expect(step.with).toMatchObject({ 'persist-credentials': false });
    }
  });

  test('gives the Action only inputs that it declares', () => {
    const given = keysOf(allSteps.filter(({ uses }) => uses?.startsWith('./')));
    expect(given).toContain('backend');
    expect(Object.keys(action.inputs)).toEqual(expect.arrayContaining(given));
  });

  test('gives the reusable workflow only inputs that it declares', () => {
    const given = keysOf(allJobs.filter(({ uses }) => uses?.endsWith('/conformance.yml')));
    expect(given).toContain('wasm');
    expect(Object.keys(inputs)).toEqual(expect.arrayContaining(given));
  });
});

describe('the reusable workflow', () => {
  test('asks only to read the repository, so no job has an id-token', () => {
    expect(workflow.permissions).toEqual({ contents: 'read' });
    for (const job of Object.values(workflow.jobs)) expect(job).not.toHaveProperty('permissions');
  });

  test('builds in a job that has no secret', () => {
    expect(JSON.stringify([workflow.env, build])).not.toMatch(/secrets|id-token/);
  });

  test('gives the key to the Action alone', () => {
    const holders = checkSteps.filter((step) => JSON.stringify(step).includes('secrets'));
    expect(holders).toEqual([actionStep]);
    expect(JSON.stringify({ ...check, steps: [] })).not.toContain('secrets');
    expect(actionStep?.with?.['signing-key']).toBe(expression('secrets.signing-key'));
    expect(secrets['signing-key'].required).toBe(false);
  });

  test("runs the Action of its own commit, not the caller's", () => {
    const checkout = checkSteps.find((step) => step.with?.repository)?.with;
    expect(checkout?.repository).toMatch(/^\$\{\{ job\.workflow_repository /);
    expect(checkout?.ref).toMatch(/^\$\{\{ job\.workflow_sha /);
    expect(actionStep?.uses).toBe(`./${checkout?.path}`);
  });

  test('downloads the wasm outside the workspace', () => {
    const download = checkSteps.find(({ uses }) => uses?.startsWith('actions/download-artifact@'));
    expect(download?.with?.path).toBe(`${expression('runner.temp')}/estamora-wasm`);
  });

  test('starts a pinned local network, for the rpc backend only', () => {
    expect(inputs.backend.default).toBe('rpc');
    expect(inputs.image.default).toMatch(/^stellar\/quickstart:.+@sha256:[0-9a-f]{64}$/);
    expect(check.services.stellar).toMatchObject({
      image: expression("inputs.backend == 'rpc' && inputs.image || ''"),
      env: { NETWORK: 'local' },
      options: expect.stringContaining('--health-cmd'),
    });
  });

  test('passes on each input that it shares with the Action', () => {
    const shared = Object.keys(inputs).filter((name) => name in action.inputs && name !== 'wasm');
    for (const name of shared) expect(actionStep?.with?.[name]).toBe(expression(`inputs.${name}`));
  });

  test.each(Object.keys(action.outputs))("exposes the Action's %s", (name) => {
    expect(check.outputs[name]).toBe(expression(`steps.estamora.outputs.${name}`));
    expect(outputs[name].value).toBe(expression(`jobs.check.outputs.${name}`));
  });

  test('has its inputs, secrets, outputs and image in the manual', () => {
    const rows = [...manual.matchAll(/^\| `([\w-]+)`/gm)].map(([, name]) => name);
    expect(rows).toEqual([inputs, secrets, outputs].flatMap(Object.keys));
    expect(new Set(manual.match(/stellar\/quickstart:\S+/g))).toEqual(
      new Set([inputs.image.default]),
    );
  });
});

describe('locating the wasm', () => {
  const step = checkSteps.find(({ id }) => id === 'locate');

  function locate(given: Table) {
    const project = new Project();
    try {
      project.write('output', '');
      const { status, stdout } = spawnSync('bash', ['-ec', step?.run ?? ''], {
        cwd: project.root,
        encoding: 'utf8',
        env: {
          PATH: process.env.PATH,
          GITHUB_OUTPUT: project.path('output'),
          RUNNER_TEMP: '/temp',
          WASM: 'out/my $(token).wasm',
          ACTION_REF: 'v1',
          ...given,
        },
      });
      return { status, stdout, output: readFileSync(project.path('output'), 'utf8') };
    } finally {
      project.remove();
    }
  }

  test.each<[string, Table, string]>([
    ['the checkout', {}, 'out/my $(token).wasm'],
    ['an artifact', { WASM_ARTIFACT: 'built' }, '/temp/estamora-wasm/out/my $(token).wasm'],
    [
      'a build',
      { BUILD_COMMAND: 'exit 9', BUILD_RESULT: 'success' },
      '/temp/estamora-wasm/my $(token).wasm',
    ],
  ])('finds it in %s', (_, given, path) => {
    expect(locate(given)).toEqual({ status: 0, stdout: '', output: `wasm=${path}\n` });
  });

  test.each<[string, Table, string]>([
    ['a blank path', { WASM: ' ' }, 'one path'],
    ['two paths', { WASM: 'a.wasm\nb.wasm' }, 'one path'],
    ['two sources', { BUILD_COMMAND: 'make', WASM_ARTIFACT: 'built' }, 'not both'],
    ['a failed build', { BUILD_COMMAND: 'make', BUILD_RESULT: 'failure' }, 'build failed'],
    ['an unknown commit of the Action', { ACTION_REF: '' }, 'action-ref'],
  ])('refuses %s', (_, given, message) => {
    expect(locate(given)).toEqual({
      status: 1,
      stdout: expect.stringContaining(message),
      output: '',
    });
  });
});
