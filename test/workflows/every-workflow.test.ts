import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parse } from 'yaml';
import { starterWorkflow } from '../../src/library/starter-files.js';
import { PACKAGE_ROOT } from '../../src/model/installation.js';
import { action, expression, text, workflowAt, type Job } from './workflow.js';

const workflowsIn = (folder: string) =>
  readdirSync(join(PACKAGE_ROOT, folder)).map((file) => text(`${folder}/${file}`));
const sources = [
  ...['.github/workflows', 'examples/workflows'].flatMap(workflowsIn),
  ...(text('docs/workflow.md').match(/(?<=```yaml\n)[^`]+/g) ?? []),
  starterWorkflow('.', { wasm: ['target/*.wasm', '!a'], first: 'target/token.wasm' }).text,
];
const jobs = sources.flatMap((source) => Object.values<Job>(parse(source).jobs));
const steps = jobs.flatMap((job) => job.steps ?? []);

describe('every workflow, example and snippet', () => {
  test('pastes no expression into a script', () => {
    expect(steps.filter(({ run }) => run?.includes('${{'))).toEqual([]);
  });

  test('leaves no token in a checkout', () => {
    for (const step of steps.filter(({ uses }) => uses?.startsWith('actions/checkout@'))) {
      expect(step.with).toMatchObject({ 'persist-credentials': false });
    }
  });

  test('gives the Action only inputs that it declares', () => {
    const given = steps
      .filter(({ uses }) => /^(\.\/|estamora\/)/.test(uses ?? ''))
      .flatMap((step) => Object.keys(step.with ?? {}));
    expect(given).toContain('attested-by');
    expect(Object.keys(action.inputs)).toEqual(expect.arrayContaining(given));
  });
});

test.each([
  ['.github/workflows', './'],
  ['examples/workflows', 'estamora/conformance/'],
])('%s pins by commit, with its version, whatever is not in %s', (folder, own) => {
  const used = workflowsIn(folder).flatMap((source) => source.match(/(?<=^[ -]*uses: ).*/gm) ?? []);
  const others = used.filter((uses) => !uses.startsWith(own));
  expect(others).not.toEqual([]);
  for (const uses of others) expect(uses).toMatch(/^[\w./-]+@[0-9a-f]{40} # v\d+\.\d+\.\d+$/);
});

describe.each(['conformance.yml', 'release-gate.yml'])('%s', (file) => {
  const workflow = workflowAt(`.github/workflows/${file}`);
  const ownSteps = Object.values<Job>(workflow.jobs).flatMap((job) => job.steps ?? []);

  test('is called with the inputs that it requires, and none that it lacks', () => {
    const { inputs } = workflow.on.workflow_call;
    const declared = Object.keys(inputs);
    const required = declared.filter((name) => inputs[name].required);
    const calls = jobs.filter(({ uses }) => basename(uses ?? '').startsWith(file));
    expect(calls.length).toBeGreaterThan(2);
    for (const given of calls.map((call) => Object.keys(call.with ?? {}))) {
      expect(declared).toEqual(expect.arrayContaining(given));
      expect(given).toEqual(expect.arrayContaining(required));
    }
  });

  test("runs the Action of its own commit, not the caller's", () => {
    const checkout = ownSteps.find((step) => step.with?.ref)?.with;
    expect(checkout?.repository).toMatch(/^\$\{\{ job\.workflow_repository /);
    expect(checkout?.ref).toMatch(/^\$\{\{ job\.workflow_sha /);
    const local = ownSteps.filter(({ uses }) => uses?.startsWith('./'));
    expect(local.map(({ uses }) => uses)).toEqual([`./${checkout?.path}`]);
  });

  test('gives the Action the old wasm from where it was downloaded, or else as it is named', () => {
    const download = ownSteps.find((step) => step.if === 'inputs.upgrade-from-artifact');
    const folder = download.with.path.replace(expression('runner.temp'), '{0}');
    expect(ownSteps.find(({ uses }) => uses?.startsWith('./')).with['upgrade-from']).toBe(
      expression(
        `${download.if} && format('${folder}/{1}', runner.temp, inputs.upgrade-from) || inputs.upgrade-from`,
      ),
    );
  });

  test('downloads outside the workspace', () => {
    const downloads = ownSteps.filter(({ uses }) => uses?.startsWith('actions/download-artifact@'));
    expect(downloads).not.toEqual([]);
    for (const step of downloads) expect(step.with?.path).toMatch(/^\$\{\{ runner\.temp \}\}\/./);
  });
});
