import {
  action,
  expression,
  namesUnder,
  outputsIn,
  runStep,
  stepOf,
  text,
  workflowAt,
  type Step,
  type Table,
} from './workflow.js';

const workflow = workflowAt('.github/workflows/conformance.yml');
const manual = text('docs/workflow.md');
const { inputs, secrets, outputs } = workflow.on.workflow_call;
const { build, check, attest } = workflow.jobs;
const checkSteps: Step[] = check.steps;
const actionStep = stepOf(check, 'estamora');

describe('the reusable workflow', () => {
  test("lets the build only read, and leaves the other jobs the caller's permissions", () => {
    expect(build.permissions).toEqual({ contents: 'read' });
    for (const scope of [workflow, check, attest]) expect(scope).not.toHaveProperty('permissions');
  });

  test('builds in a job that has no secret', () => {
    expect(JSON.stringify([workflow.env, build])).not.toMatch(/secrets|id-token/);
  });

  test('gives the key to the Action alone', () => {
    const holders = checkSteps.filter((step) => JSON.stringify(step).includes('secrets'));
    expect(holders).toEqual([actionStep]);
    expect(JSON.stringify({ ...check, steps: [] })).not.toContain('secrets');
    expect(actionStep?.with?.['signing-key']).toBe(expression('secrets.signing-key'));
    expect(actionStep?.with?.['rpc-headers']).toBe(expression('secrets.rpc-headers'));
    expect(secrets['signing-key'].required).toBe(false);
  });

  test('starts a pinned local network with wide limits, unless the backend is embedded', () => {
    expect(inputs.backend.default).toBe('auto');
    expect(inputs.image.default).toMatch(/^stellar\/quickstart:.+@sha256:[0-9a-f]{64}$/);
    expect(check.services.stellar).toMatchObject({
      image: expression(
        "(inputs.backend == 'auto' || inputs.backend == 'rpc') && inputs.image || ''",
      ),
      env: { NETWORK: 'local', LIMITS: 'unlimited' },
      options: expect.stringContaining('--health-cmd'),
    });
  });

  test('passes on each input that it shares with the Action', () => {
    const shared = Object.keys(inputs).filter(
      (name) => name in action.inputs && !['wasm', 'upgrade-from'].includes(name),
    );
    for (const name of shared) expect(actionStep?.with?.[name]).toBe(expression(`inputs.${name}`));
  });

  // An unset number would reach the Action as 0, which is a seed.
  test.each(['explore', 'seed'])('takes %s as text, which is empty unless it is given', (name) => {
    expect(inputs[name].type).toBe('string');
    expect(inputs[name]).not.toHaveProperty('default');
  });

  const ofARun = Object.keys(action.outputs).filter((name) => name !== 'wasm');
  test.each(ofARun)("exposes the Action's %s", (name) => {
    expect(check.outputs[name]).toBe(expression(`steps.estamora.outputs.${name}`));
    expect(outputs[name].value).toBe(expression(`jobs.check.outputs.${name}`));
  });

  test('has its inputs, secrets, outputs and image in the manual', () => {
    expect(namesUnder('The conformance workflow')).toEqual(
      [inputs, secrets, outputs].flatMap(Object.keys),
    );
    expect(new Set(manual.match(/stellar\/quickstart:\S+/g))).toEqual(
      new Set([inputs.image.default]),
    );
  });
});

describe('attesting', () => {
  test('has a job of its own, with no checkout, artifact, secret or command of the caller', () => {
    const steps: Step[] = attest.steps;
    expect(steps.flatMap(({ uses }) => uses?.split('@')[0] ?? [])).toEqual(['actions/attest']);
    expect(JSON.stringify(attest)).not.toMatch(/secrets|build-command|services/);
  });

  test('is not skipped along with the build', () => {
    expect(attest.if).toBe(expression('!cancelled() && inputs.attest'));
  });

  test('fails when there is no result', () => {
    expect(attest.steps[0].if).toBe(expression('!matrix.statement.predicate'));
    expect(runStep(attest.steps[0], {}).status).toBe(1);
  });

  test.each([
    [['a'], ['attest']],
    [
      ['a', 'b'],
      ['attest a.wasm', 'attest b.wasm'],
    ],
  ])('hands over the subject and the predicate of each of %j', (names, jobs) => {
    const predicate = { waivers: [{ reason: 'a\nstatements=$(exit 7) %s "é"' }] };
    const receipts = names.map((name) => {
      const subject = [{ name: `out/${name}.wasm`, digest: { sha256: name } }];
      const payload = Buffer.from(JSON.stringify({ subject, predicate })).toString('base64');
      return [`${name} .json`, JSON.stringify({ payload })];
    });
    const { output } = runStep(
      stepOf(check, 'statement'),
      { RECEIPTS: receipts.map(([file]) => file).join('\n') },
      Object.fromEntries(receipts),
    );
    expect(JSON.parse(outputsIn(output).statements)).toEqual(
      names.map((name, i) => ({
        job: jobs[i],
        name: `${name}.wasm`,
        sha256: name,
        predicate: JSON.stringify(predicate),
      })),
    );
  });
});

describe('staging a build', () => {
  const files = { 'out/a.wasm': '', 'out/deep/$(b).wasm': '', 'out/a.d': '' };
  const stage = (WASM: string) =>
    runStep(
      { run: `${stepOf(build, 'stage')?.run}cd estamora-build; find . -type f | sort` },
      { WASM },
      files,
    );

  test.each([
    ['out/a.wasm', './a.wasm\n'],
    ['out/**/*.wasm\n!mock_*\n', './out/a.wasm\n./out/deep/$(b).wasm\n'],
  ])('takes %j', (WASM, stdout) => {
    expect(stage(WASM)).toMatchObject({ status: 0, stdout });
  });

  test.each(['out/b.wasm', 'out/a.wasm\nout/*.gone', '../*.wasm'])('refuses %j', (WASM) => {
    expect(stage(WASM)).toMatchObject({ status: 1, output: '' });
  });
});

describe('locating the wasm', () => {
  const locate = (given: Table) =>
    runStep(stepOf(check, 'locate'), {
      RUNNER_TEMP: '/temp',
      WASM: 'out/my $(token).wasm',
      ACTION_REF: 'v1',
      ...given,
    });

  test.each<[string, Table, string]>([
    ['the checkout', {}, 'out/my $(token).wasm'],
    ['an artifact', { WASM_ARTIFACT: 'built' }, '/temp/estamora-wasm/out/my $(token).wasm'],
    [
      'a build',
      { BUILD_COMMAND: 'exit 9', BUILD_RESULT: 'success' },
      '/temp/estamora-wasm/my $(token).wasm',
    ],
    [
      'a build of several',
      { BUILD_COMMAND: 'make', BUILD_RESULT: 'success', WASM: 'out/*.wasm\n!out/b.wasm\n!mock_*' },
      '/temp/estamora-wasm/out/*.wasm\n!/temp/estamora-wasm/out/b.wasm\n!mock_*',
    ],
  ])('finds it in %s', (_, given, wasm) => {
    const { status, stdout, output } = locate(given);
    expect([status, stdout, outputsIn(output)]).toEqual([0, '', { wasm }]);
  });

  test.each<[string, Table, string]>([
    ['a blank path', { WASM: ' ' }, 'is empty'],
    ['two sources', { BUILD_COMMAND: 'make', WASM_ARTIFACT: 'built' }, 'not both'],
    ['a failed build', { BUILD_COMMAND: 'make', BUILD_RESULT: 'failure' }, 'build failed'],
    [
      "a checkout that is not the pull request's",
      { GITHUB_EVENT_NAME: 'pull_request_target', BUILD_COMMAND: 'make', BUILD_RESULT: 'success' },
      'Use pull_request',
    ],
    ['an unknown commit of the Action', { ACTION_REF: '' }, 'action-ref'],
  ])('refuses %s', (_, given, message) => {
    expect(locate(given)).toEqual({
      status: 1,
      stdout: expect.stringContaining(message),
      output: '',
    });
  });
});

test.each(['docs/workflow.md', 'examples/workflows/release.yml'])(
  'each cargo build in %s sets the variable without which soroban-sdk refuses to build',
  (path) => {
    const before = [...text(path).matchAll(/(\S+)\n +cargo build/g)].map(([, word]) => word);
    expect(new Set(before)).toEqual(
      new Set(['SOROBAN_SDK_BUILD_SYSTEM_SUPPORTS_SPEC_SHAKING_V2=1']),
    );
  },
);
