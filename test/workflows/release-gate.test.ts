import { createHash } from 'node:crypto';
import {
  action,
  expression,
  namesUnder,
  outputsIn,
  runStep,
  stepOf,
  workflowAt,
  type Step,
  type Table,
} from './workflow.js';

const workflow = workflowAt('.github/workflows/release-gate.yml');
const { inputs, outputs } = workflow.on.workflow_call;
const { gate } = workflow.jobs;
const steps: Step[] = gate.steps;
const verify = steps.find(({ uses }) => uses?.startsWith('./'));
const SHA256 = createHash('sha256').update('good').digest('hex');
const RECEIPT_SHA256 = createHash('sha256').update('signed').digest('hex');

describe('the release gate', () => {
  test('can be neither skipped nor excused', () => {
    expect(gate).not.toHaveProperty('if');
    expect(steps.flatMap((step) => step.if ?? [])).toEqual([
      'inputs.receipt-artifact',
      'inputs.upgrade-from-artifact',
    ]);
    expect(JSON.stringify(workflow)).not.toContain('continue-on-error');
    expect(verify).not.toHaveProperty('if');
    expect(verify?.with?.command).toBe('verify');
  });

  test("offers each of the Action's inputs for verify, and passes it on", () => {
    const forVerify = Object.keys(action.inputs).filter(
      (name) => action.inputs[name].description.includes('For `verify`') && name !== 'receipt',
    );
    expect(Object.keys(inputs)).toEqual(expect.arrayContaining(forVerify));
    for (const name of Object.keys(inputs).filter(
      (one) => one in action.inputs && !['wasm', 'upgrade-from'].includes(one),
    )) {
      const source = ['repository', 'commit'].includes(name) ? 'steps.inputs.outputs' : 'inputs';
      expect(verify?.with?.[name]).toBe(expression(`${source}.${name}`));
    }
  });

  const accept = (WASM: string, RECEIPT: string) =>
    outputsIn(
      runStep(
        stepOf(gate, 'accept'),
        { WASM, RECEIPT },
        {
          'estamora-wasm/my $(token).wasm': 'good',
          'estamora-wasm/b/c.wasm': 'signed',
          r: 'signed',
        },
      ).output,
    );

  test('names the bytes that it verified, and only afterwards', () => {
    expect(verify?.with?.wasm).toBe(expression('steps.locate.outputs.wasm'));
    expect(steps.slice(-2)).toEqual([verify, stepOf(gate, 'accept')]);
    expect(stepOf(gate, 'accept')).toHaveProperty('env', {
      WASM: expression('steps.verify.outputs.wasm'),
      RECEIPT: expression('steps.verify.outputs.receipt'),
    });
    expect(accept('estamora-wasm/my $(token).wasm', 'r')).toEqual({
      sha256: SHA256,
      'receipt-sha256': RECEIPT_SHA256,
      checksums: `${SHA256}  my $(token).wasm`,
    });
  });

  test('names each of several, and no receipt when it took none', () => {
    expect(accept('estamora-wasm/my $(token).wasm\nestamora-wasm/b/c.wasm', '')).toEqual({
      sha256: `${SHA256}\n${RECEIPT_SHA256}`,
      checksums: `${SHA256}  my $(token).wasm\n${RECEIPT_SHA256}  b/c.wasm`,
    });
  });

  test.each(['sha256', 'receipt-sha256', 'checksums'])('hands %s to its caller', (name) => {
    expect(gate.outputs[name]).toBe(expression(`steps.accept.outputs.${name}`));
    expect(outputs[name].value).toBe(expression(`jobs.gate.outputs.${name}`));
  });

  test('looks for the wasm in the artifact alone', () => {
    const locate = (WASM: string) => runStep(stepOf(gate, 'locate'), { WASM, RUNNER_TEMP: '/t' });
    expect(outputsIn(locate('a.wasm\nout/*.wasm\n!b.wasm').output).wasm).toBe(
      '/t/estamora-wasm/a.wasm\n/t/estamora-wasm/out/*.wasm\n!b.wasm',
    );
    expect(locate(' ')).toMatchObject({ status: 1, output: '' });
  });

  test('has its inputs and outputs in the manual', () => {
    expect(namesUnder('The release gate')).toEqual([inputs, outputs].flatMap(Object.keys));
  });
});

describe("checking the gate's inputs", () => {
  const checkInputs = (given: Table) =>
    runStep(stepOf(gate, 'inputs'), {
      GITHUB_REPOSITORY: 'acme/token',
      GITHUB_SHA: 'abc',
      ACTION_REF: 'v1',
      WASM_ARTIFACT: 'built',
      RECEIPT_ARTIFACT: 'verdict',
      KEY: 'GKEY',
      RERUN: 'false',
      ...given,
    });

  test.each<[string, Table, string, string]>([
    ['a key requires this run', {}, 'acme/token', 'abc'],
    ['so does a key with a rerun', { RERUN: 'true' }, 'acme/token', 'abc'],
    [
      'so does an attestation',
      { KEY: '', ATTESTED_BY: 'w', RECEIPT_ARTIFACT: '' },
      'acme/token',
      'abc',
    ],
    ['a rerun alone requires no origin', { KEY: '', RERUN: 'true' }, '', ''],
    ['the caller can name another', { REPOSITORY: 'a/b', COMMIT: 'def' }, 'a/b', 'def'],
  ])('%s', (_, given, repository, commit) => {
    const output = `repository=${repository}\ncommit=${commit}\n`;
    expect(checkInputs(given)).toEqual({ status: 0, stdout: '', output });
  });

  test.each<[string, Table, string]>([
    ['no way to verify', { KEY: ' \n' }, 'Nothing would be verified'],
    ['no wasm', { WASM_ARTIFACT: '' }, 'no wasm'],
    ['no receipt for a key', { RECEIPT_ARTIFACT: '' }, 'no receipt'],
    ['no receipt for a rerun', { KEY: '', RERUN: 'true', RECEIPT_ARTIFACT: ' ' }, 'no receipt'],
    ['a receipt beside an attestation', { ATTESTED_BY: 'w' }, 'not both'],
    ['a blank commit', { COMMIT: ' ' }, 'white space'],
    ['a repository of two lines', { REPOSITORY: 'a/b\nc/d' }, 'white space'],
    ['an unknown commit of the Action', { ACTION_REF: '' }, 'action-ref'],
  ])('refuses %s', (_, given, message) => {
    const stdout = expect.stringContaining(message);
    expect(checkInputs(given)).toEqual({ status: 1, stdout, output: '' });
  });
});

describe('the example release', () => {
  const { release } = workflowAt('examples/workflows/release.yml').jobs;

  test('waits for the gate', () => {
    expect(release.needs).toContain('gate');
    expect(release).not.toHaveProperty('if');
  });

  test("compares with the gate's outputs", () => {
    expect(stepOf(release, 'release')).toHaveProperty(
      'env',
      expect.objectContaining({
        WASM_SHA256: expression('needs.gate.outputs.sha256'),
        RECEIPT_SHA256: expression('needs.gate.outputs.receipt-sha256'),
      }),
    );
  });

  /** The output is what a stand-in for gh was given after its flags. */
  function publish(sums: Table, swapped: Table = {}) {
    const gh = 'gh() { echo "${*:6}" >"$GITHUB_OUTPUT"; }';
    return runStep(
      { run: `${gh}\n${stepOf(release, 'release')?.run}` },
      { WASM_SHA256: SHA256, RECEIPT_SHA256, ...sums },
      { 'contract/token.wasm': 'good', 'verdict/receipt.json': 'signed', ...swapped },
    );
  }

  test.each<[string, Table, string]>([
    ['the accepted wasm and receipt', {}, 'contract/token.wasm verdict/receipt.json\n'],
    ['no receipt when the gate took none', { RECEIPT_SHA256: '' }, 'contract/token.wasm\n'],
  ])('ships %s', (_, sums, output) => {
    expect(publish(sums)).toMatchObject({ status: 0, output });
  });

  test.each<[string, Table, Table]>([
    ['another wasm', {}, { 'contract/token.wasm': 'swapped' }],
    ['another receipt', {}, { 'verdict/receipt.json': 'swapped' }],
    ['a wasm that the gate did not name', { WASM_SHA256: '' }, {}],
  ])('stops for %s', (_, sums, swapped) => {
    expect(publish(sums, swapped)).toMatchObject({ status: 1, output: '' });
  });
});
