import { createHash } from 'node:crypto';
import {
  action,
  expression,
  namesUnder,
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

describe('the release gate', () => {
  test('can be neither skipped nor excused', () => {
    expect(gate).not.toHaveProperty('if');
    expect(steps.flatMap((step) => step.if ?? [])).toEqual(['inputs.receipt-artifact']);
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
      (one) => one in action.inputs && one !== 'wasm',
    )) {
      const source = ['repository', 'commit'].includes(name) ? 'steps.inputs.outputs' : 'inputs';
      expect(verify?.with?.[name]).toBe(expression(`${source}.${name}`));
    }
  });

  test('names the bytes that it verified, and only afterwards', () => {
    expect(verify?.with?.wasm).toBe(`${expression('runner.temp')}/release.wasm`);
    expect(steps.slice(-2)).toEqual([verify, stepOf(gate, 'accept')]);
    const run = `${stepOf(gate, 'stage')?.run}${stepOf(gate, 'accept')?.run}`;
    const files = { 'estamora-wasm/my $(token).wasm': 'good' };
    expect(runStep({ run }, { WASM: 'my $(token).wasm' }, files).output).toBe(`sha256=${SHA256}\n`);
  });

  test.each(['', 'other.wasm', '*.wasm'])('fails when the artifact has no file "%s"', (WASM) => {
    expect(runStep(stepOf(gate, 'stage'), { WASM }, { 'estamora-wasm/a.wasm': '' })).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('no file'),
    });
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

  test.each([
    ['ships the accepted bytes', 'good', SHA256, 0],
    ['stops for other bytes', 'swapped', SHA256, 1],
    ['stops when the gate named none', 'good', '', 1],
  ])('%s', (_, wasm, sum, status) => {
    const files = { 'contract/token.wasm': wasm };
    expect(runStep(stepOf(release, 'compare'), { SHA256: sum }, files).status).toBe(status);
  });
});
