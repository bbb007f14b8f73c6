import { existsSync, readFileSync, rmSync } from 'node:fs';
import { Keypair } from '@stellar/stellar-sdk';
import { Job } from './job.js';

const FAILING = { wasm: 'bad.wasm', config: 'bad.yaml', only: 'transfer-moves-exact-amount' };

let job: Job;

beforeEach(async () => {
  job = new Job();
  await job.github.start();
});

afterEach(() => {
  job.remove();
});

test('a passing run sets its outputs, masks the key, and leaves a receipt that verifies', async () => {
  const pair = Keypair.random();
  const run = await job.step({ wasm: 'token.wasm', 'signing-key': pair.secret() });
  expect(run).toMatchObject({ status: 0, outputs: { status: 'CONFORMANT', 'exit-code': '0' } });
  expect(run.stdout).toContain(`::notice title=Corpus digest::${run.outputs['corpus-digest']}\n`);
  expect(run.stdout).toMatch(/^::warning title=No artifact was uploaded::.*receipt\.json/m);
  expect(run.summary).toMatch(/^## Estamora: CONFORMANT/);

  const [first, ...log] = run.stdout.split('\n');
  expect(first).toBe(`::add-mask::${pair.secret()}`);
  const report = readFileSync(run.outputs.report, 'utf8');
  expect([...log, run.summary, report].join()).not.toContain(pair.secret());

  const gate = { command: 'verify', receipt: run.outputs.receipt, key: pair.publicKey() };
  const accepted = await job.step({ ...gate, wasm: 'token.wasm' });
  expect(accepted.status).toBe(0);
  expect(accepted.stdout).toContain(`acme/token at ${'f'.repeat(40)}`);
  const refused = await job.step({ ...gate, wasm: 'bad.wasm' });
  expect(refused).toMatchObject({ status: 1, outputs: { 'exit-code': '1' } });
  expect(refused.stdout).toMatch(/^::error title=Receipt refused \(wasm\)::/m);

  const conditions = {
    repository: 'acme/other',
    commit: 'e'.repeat(40),
    backend: 'rpc',
    'max-age': '0s',
  };
  const unmet = await job.step({ ...gate, wasm: 'token.wasm', ...conditions });
  expect(unmet.stdout.match(/^::error title=Receipt refused/gm)).toHaveLength(4);
  const rerun = {
    command: 'verify',
    receipt: run.outputs.receipt,
    wasm: 'token.wasm',
    rerun: 'true',
  };
  expect((await job.step(rerun)).status).toBe(0);
});

test("a failure is annotated on its vector when that is the repository's own file", async () => {
  job.copyFromPackage(['profiles', 'vectors'], 'corpus');
  const run = await job.step({ ...FAILING, corpus: 'corpus' });
  expect(run).toMatchObject({ status: 1, outputs: { status: 'NON_CONFORMANT' } });
  expect(run.stdout).toMatch(/^::error title=FAIL .*,file=corpus\/.*\.yaml,line=\d+.*expected/m);
  expect(run.summary).toMatch(/### FAIL[^]*<summary>Trace<\/summary>/);

  const [result] = JSON.parse(readFileSync(run.outputs.sarif, 'utf8')).runs[0].results;
  expect(result.ruleId).toBe('transfer-moves-amount');
  const junit = readFileSync(run.outputs.junit, 'utf8');
  expect(junit.match(/<test\w+ .* time="\d+\.\d+"/g)).toHaveLength(junit.match(/<test/g).length);
  expect(Number(new RegExp(`name="${FAILING.only}" time="(.+?)"`).exec(junit)[1])).toBeGreaterThan(
    0,
  );
});

test('a step that gives no report still has its SARIF and JUnit files', async () => {
  const { outputs } = await job.step({ wasm: 'out/*.wasm' });
  expect(readFileSync(outputs.junit, 'utf8')).toContain('message="No file matches');
  const [{ invocations }] = JSON.parse(readFileSync(outputs.sarif, 'utf8')).runs;
  expect(invocations).toMatchObject([{ executionSuccessful: false }]);
});

test("no annotation points into the Action's folder, even inside the workspace", async () => {
  const shipped = [
    'package.json',
    'dist',
    'profiles',
    'vectors',
    'host/host.wasm',
    'host/account.wasm',
  ];
  const run = await job.step(FAILING, {}, job.copyFromPackage(shipped, 'vendor'));
  expect(run.stdout).toMatch(/^::error title=FAIL /m);
  expect(run.stdout).not.toMatch(/^::.*file=/m);
});

test('with no contract it validates, and an error lands on its line', async () => {
  expect(await job.step({})).toMatchObject({ status: 0, outputs: { status: 'VALID' } });
  job.write('estamora.yaml', '\nwaivers: 7\n');
  const run = await job.step({});
  expect(run).toMatchObject({ status: 3, outputs: { status: 'PROFILE_ERROR', 'exit-code': '3' } });
  expect(run.stdout).toMatch(/^::error .*file=estamora\.yaml,line=2,/m);
});

test('an aborted run has a report of its own and no receipt', async () => {
  const [first, second] = [
    await job.step({ wasm: 'bad.yaml' }),
    await job.step({ wasm: 'bad.yaml' }),
  ];
  expect(first).toMatchObject({ status: 4, outputs: { status: 'EXECUTION_ERROR' } });
  expect(first.outputs.receipt).toBeUndefined();
  expect(existsSync(first.outputs.report)).toBe(true);
  expect(second.outputs.report).not.toBe(first.outputs.report);
});

test('an input cannot issue a workflow command', async () => {
  const run = await job.step({ wasm: 'x\n::set-env name=A::b ##[add-path]c' });
  expect(run.stdout).toContain('set-env');
  expect(run.stdout).not.toMatch(/^\s*::set-env|##\[/m);
});

test.each<Record<string, string>>([
  { command: 'run' },
  { command: 'deploy' },
  { comment: 'yes' },
  { wasm: 'token.wasm', 'fail-on': 'never' },
  { command: 'verify', wasm: 'token.wasm', receipt: 'receipt.json' },
])('%j is wrong usage, and still sets the outputs', async (inputs) => {
  expect(await job.step(inputs)).toMatchObject({
    status: 64,
    outputs: { status: 'USAGE_ERROR', 'exit-code': '64' },
  });
});

test('the explore input fails the step by what it finds, and the receipt has its seed', async () => {
  const run = await job.step({
    ...FAILING,
    only: 'decimals-is-readable',
    explore: '200',
    seed: '3',
  });
  expect(run).toMatchObject({ status: 1, outputs: { status: 'NON_CONFORMANT' } });
  expect(run.stdout).toMatch(/^::error title=FAIL transfer-moves-amount/m);
  const { payload } = JSON.parse(readFileSync(run.outputs.receipt, 'utf8'));
  expect(JSON.parse(atob(payload)).predicate.explore).toEqual({ seed: 3, calls: 200 });
});

test('the explore command goes on from the cache, and uploads what it finds', async () => {
  const search = { command: 'explore', wasm: 'token.wasm', explore: '60', seed: '1' };
  const services = { ACTIONS_RUNTIME_TOKEN: job.github.runtimeToken };
  const first = await job.step(search, services);
  expect(first).toMatchObject({ status: 0, outputs: { status: 'NO_FINDINGS' } });
  const [, added] = first.summary.match(/0 sequences in the search's corpus, and (\d+) added/)!;

  rmSync(job.path('temp'), { recursive: true });
  expect((await job.step(search, services)).summary).toContain(
    `${added} sequences in the search's corpus`,
  );

  const failing = await job.step({ ...search, ...FAILING, only: '', explore: '200' }, services);
  expect(failing).toMatchObject({ status: 1, outputs: { status: 'NON_CONFORMANT' } });
  expect(failing.stdout).toMatch(/^::error title=FAIL transfer-moves-amount/m);
  expect(job.github.artifacts).toHaveLength(1);
});
