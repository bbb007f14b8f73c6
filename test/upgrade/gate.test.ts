import { createHash } from 'node:crypto';
import { copyFileSync, readFileSync } from 'node:fs';
import { Keypair } from '@stellar/stellar-sdk/base';
import { run, runEach, verify } from '../../src/index.js';
import { Job } from '../action/job.js';
import { wasmPath } from './contracts.js';

const job = new Job();
afterAll(() => job.remove());

const [OLD, NEW] = [wasmPath('locker'), wasmPath('locker', 'BonusDoubled')];
const hashOf = (file) => createHash('sha256').update(readFileSync(file)).digest('hex');
const pair = Keypair.random();
const common = { wasm: NEW, profile: 'safety' };
const [upgraded, fresh] = [job.path('upgraded.json'), job.path('fresh.json')];

beforeAll(async () => {
  await run({ ...common, upgradeFrom: OLD, signingKey: pair.secret(), receipt: upgraded });
  await run({ ...common, signingKey: pair.secret(), receipt: fresh });
});

test.each([
  ['an upgrade, with its old wasm', upgraded, OLD, []],
  ["an upgrade, with its old wasm's hash", upgraded, `sha256:${hashOf(OLD)}`, []],
  ['an upgrade, with another old wasm', upgraded, NEW, ['upgrade']],
  ['an upgrade, as a fresh deployment', upgraded, undefined, ['upgrade']],
  ['a fresh deployment, as an upgrade', fresh, OLD, ['upgrade']],
])('the receipt of %s', async (_, receipt, upgradeFrom, reasons) => {
  const { refusals = [] } = await verify({
    ...common,
    receipt,
    upgradeFrom,
    keys: [pair.publicKey()],
  });
  expect(refusals.map(({ reason }) => reason)).toEqual(reasons);
});

test('a rerun repeats the upgrade, so a receipt that only claims one is refused', async () => {
  const again = { ...common, upgradeFrom: OLD, rerun: true };
  expect(await verify({ ...again, receipt: upgraded })).toMatchObject({
    accepted: true,
    isRerun: true,
  });

  const statementIn = (file) => JSON.parse(atob(JSON.parse(readFileSync(file, 'utf8')).payload));
  const claim = statementIn(fresh);
  claim.predicate.upgrade = statementIn(upgraded).predicate.upgrade;
  const envelope = {
    ...JSON.parse(readFileSync(fresh, 'utf8')),
    payload: btoa(JSON.stringify(claim)),
  };
  job.write('claim.json', JSON.stringify(envelope));
  expect(await verify({ ...again, receipt: job.path('claim.json') })).toMatchObject({
    accepted: false,
  });
});

test.each([
  [{ upgradeFrom: 'sha256:abc' }, '64 hex digits'],
  [{ upgradeFrom: `sha256:${hashOf(OLD)}`, rerun: true }, 'the old wasm itself'],
])('verify refuses %j', async (options, message) => {
  await expect(
    verify({ ...common, receipt: upgraded, keys: [pair.publicKey()], ...options }),
  ).rejects.toThrow(message);
});

test.each([
  [{ wasm: [OLD, NEW], upgradeFrom: OLD }, 'one new wasm'],
  [{ asset: `USD:${pair.publicKey()}`, upgradeFrom: OLD }, 'as --wasm FILE'],
  [{ wasm: [NEW], upgradeFrom: `C${'A'.repeat(55)}` }, 'needs --rpc-url'],
])('run refuses %j', async (options, message) => {
  await expect(runEach(options)).rejects.toThrow(message);
});

test('the built Action checks an upgrade, and the built CLI verifies it', async () => {
  await job.github.start();
  copyFileSync(OLD, job.path('old.wasm'));
  copyFileSync(NEW, job.path('new.wasm'));
  copyFileSync(wasmPath('locker', 'CounterRenamed'), job.path('lossy.wasm'));
  const inputs = { 'upgrade-from': 'old.wasm', profile: 'safety', 'signing-key': pair.secret() };

  const failing = await job.step({ ...inputs, wasm: 'lossy.wasm' });
  expect(failing.outputs.status).toBe('NON_CONFORMANT');
  expect(failing.summary).toContain(
    '--wasm lossy.wasm --upgrade-from old.wasm --profile safety --only upgrade-lodge',
  );

  await job.step({ ...inputs, wasm: 'new.wasm', receipt: 'receipt.json' });
  const gate = `estamora verify receipt.json --wasm new.wasm --key ${pair.publicKey()}`;
  expect(job.shell(gate).status).toBe(1);
  expect(job.shell(`${gate} --upgrade-from old.wasm`)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(`Replaces  old.wasm, sha256:${hashOf(OLD)}`),
  });
});
