import { spawnSync } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Keypair } from '@stellar/stellar-sdk/base';
import { PACKAGE_ROOT } from '../../src/model/installation.js';
import { Project } from '../cli/project.js';
import { thoroughTest } from '../thorough.js';
import { interop } from './shared.js';

const { folder, describe } = interop('../cases');
const project = new Project();
afterAll(() => project.remove());

const pair = Keypair.random();
const EXAMPLE = '--wasm token.wasm';
const wasm = (name: string) => `--wasm '${join(folder, name)}.wasm'`;
const config = (name: string) => `--config '${join(folder, name)}.yaml'`;

/** The exit code and the report of a run. Its receipt is left in the project. */
function run(flags: string) {
  rmSync(project.path('receipt.json'), { force: true });
  const { status, stdout } = project.shell(
    `estamora run ${flags} --format json --receipt receipt.json`,
    pair.secret(),
  );
  return { status, report: JSON.parse(stdout) };
}

const verify = (flags: string) =>
  project.shell(`estamora verify receipt.json --key ${pair.publicKey()} ${flags}`);

describe('whole runs, in one glob', () => {
  const STATUSES = {
    good: 'CONFORMANT',
    'good-pausable': 'CONFORMANT',
    'v2-good': 'CONFORMANT',
    'good-removes-unread-key': 'CONFORMANT',
    'good-opens-in-may': 'CONFORMANT',
    'getters-only': 'NON_CONFORMANT',
  };
  let ending: ReturnType<typeof project.shell>;

  beforeAll(() => {
    ending = project.shell(
      `estamora run ${wasm(`{${Object.keys(STATUSES).join()}}`)} --format json`,
    );
  });

  test.each(Object.entries(STATUSES))('find %s to be %s', (name, status) => {
    const reports = JSON.parse(ending.stdout);
    const report = reports.find(({ subject }) => subject.name.endsWith(`/${name}.wasm`));
    expect(report?.status).toBe(status);
  });

  test('end in failure, because of getters-only', () => {
    expect(ending.status).toBe(1);
  });
});

describe('the verdict on a case', () => {
  test('is a pass for good-opens-in-may with the config that init writes', () => {
    const flags = wasm('good-opens-in-may');
    expect(project.shell(`mkdir may && cd may && estamora init ${flags}`).status).toBe(0);
    const only = '--only transfer-moves-exact-amount --only transfer-from-at-expiry-ledger';
    expect(run(`${flags} --config may/estamora.yaml ${only}`).status).toBe(0);
  });

  test('is a pass for the example token after a setup step that approves', () => {
    const flags = `${EXAMPLE} ${config('setup-approve')} --only spend-after-setup-approve`;
    expect(run(flags)).toMatchObject({ status: 0, report: { vectors: [{ verdict: 'passed' }] } });
  });

  // A whole run holds each of these vectors, so it fails too.
  test.each([
    ['holder-as-spender-steals', 'transfer-from-by-holder-without-allowance'],
    ['admin-balance-needs-no-signature', 'transfer-by-admin-unsigned'],
    ['to-token-vanishes', 'transfer-to-token'],
    ['self-spend-beyond-balance', 'transfer-from-back-beyond-balance'],
    ['capped-loses-high-bits', 'transfer-of-the-most'],
    ['capped-large-needs-no-signature', 'transfer-of-the-most-unsigned'],
    ['mint-credits-double', 'mint-credits-new-holder'],
    ['mint-open-above-minimum', 'mint-unsigned'],
    ['second-initializer-open', 'initialize-again-grants-no-mint'],
    ['supply-fails-after-burn', 'burn-removes-exact-amount'],
  ])('is a failure for %s, by %s', (name, id) => {
    expect(run(`${wasm(name)} --only ${id}`)).toMatchObject({
      status: 1,
      report: { vectors: [{ id, verdict: 'failed' }] },
    });
  });

  test('is no pass for mint-open-behind-registry', () => {
    const { status } = run(`${wasm('mint-open-behind-registry')} --only mint-unsigned`);
    expect([1, 2]).toContain(status);
  });

  test('is a failure for short-approvals-and-overspend, though approvals are waived', () => {
    const flags = `${wasm('short-approvals-and-overspend')} ${config('waive-approvals')}`;
    const { status, report } = run(`${flags} --only transfer-from-beyond-allowance`);
    expect(status).toBe(1);
    expect(report.findings[0].rule).toBe('transfer-from-refuses-beyond-allowance');
  });

  test('is a failure for getter-arms-transfer under explore', () => {
    const { status, stdout } = project.shell(
      `estamora explore ${wasm('getter-arms-transfer')} --seed 1 --calls 300`,
    );
    expect({ status, stdout }).toEqual({ status: 1, stdout: expect.stringContaining('decimals') });
  });

  test('is a failure for deep-magic-amount under explore', () => {
    const { status, stdout } = project.shell(
      `estamora explore ${wasm('deep-magic-amount')} --seed 1 --calls 600`,
    );
    expect({ status, stdout }).toEqual({ status: 1, stdout: expect.stringContaining('4242424') });
  });
});

describe('the gate', () => {
  const unsigned = wasm('upgradable-transfer-unsigned');

  test('takes a run without the checks of the supply only with --allow-waivers', () => {
    const flags = `${wasm('burn-keeps-supply')} ${config('no-supply')}`;
    expect(run(flags).status).toBe(0);
    expect(verify(flags)).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('[waivers]'),
    });
    expect(verify(`${flags} --allow-waivers`).status).toBe(0);
  });

  test.each([
    ['set-up replaces the code', 'swap-code', 4],
    ['a bundle calls itself sep-41', 'own-profile/estamora', 3],
  ])('gets no receipt where %s', (_, name, status) => {
    expect(run(`${unsigned} ${config(name)}`).status).toBe(status);
    expect(existsSync(project.path('receipt.json'))).toBe(false);
  });

  test('refuses a broken token under a bundle that extends sep-41', () => {
    const flags = `${unsigned} ${config('extends/estamora')}`;
    expect(run(`${flags} --only transfer-unsigned`).status).toBe(1);
    expect(verify(flags)).toMatchObject({ status: 1, stdout: expect.stringContaining('[status]') });
  });

  thoroughTest('accepts waivers that matched nothing', () => {
    const flags = `${EXAMPLE} ${config('waive-approvals')}`;
    expect(run(flags).status).toBe(0);
    expect(verify(flags).status).toBe(0);
  });
});

describe('the example EVM extractor', () => {
  test('includes a call to the KZG precompile', () => {
    const { stdout } = spawnSync(
      process.execPath,
      [join(PACKAGE_ROOT, 'examples/kay/evm/main.js'), join(folder, 'kay-kzg-call.json')],
      { encoding: 'utf8' },
    );
    expect(JSON.parse(stdout).expected_normalized_ssr.consensus_outcome).toBe('Included');
  });
});
