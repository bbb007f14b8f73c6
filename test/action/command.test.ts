import { existsSync } from 'node:fs';
import { Job } from './job.js';

const FILES = { report: 'report.json', receipt: 'receipt.json' };
const ISSUER = 'GAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAWHF';
let job: Job;
let earlier: Job;

beforeAll(() => {
  earlier = new Job();
  earlier.shell(
    'estamora run --wasm token.wasm --only decimals-is-readable --report report.json --receipt receipt.json',
  );
});

afterAll(() => earlier.remove());

beforeEach(async () => {
  job = new Job();
  await job.github.start();
  for (const file of Object.values(FILES)) job.write(file, earlier.read(file));
});

afterEach(() => {
  job.remove();
});

test.each<Record<string, string>>([
  { wasm: '' },
  { wasm: ' \n' },
  { asset: '' },
  { contract: '' },
  { extractor: '' },
  { wasm: 'token.wasm', 'fail-on': 'never' },
  { command: 'kay run' },
])("%j fails, and leaves no earlier run's files", async (inputs) => {
  expect((await job.step({ ...inputs, ...FILES })).outputs.status).toBe('USAGE_ERROR');
  expect(Object.values(FILES).filter((file) => existsSync(job.path(file)))).toEqual([]);
});

test('an empty wasm gives way to an asset, as in a matrix of both', async () => {
  const step = await job.step({ wasm: '', asset: `USD:${ISSUER}`, only: 'decimals-is-readable' });
  expect(step.outputs.status).toBe('CONFORMANT');
});

test.each<Record<string, string>>([
  { wasm: 'token.wasm', key: ISSUER },
  { wasm: 'token.wasm', rerun: 'true' },
  { wasm: 'token.wasm', 'allow-waivers': 'true' },
  { wasm: 'token.wasm', 'max-age': '1d', command: 'run' },
  { extractor: 'true', subject: 'bad.yaml', rerun: 'true' },
  { key: ISSUER },
])('%j starts nothing, and keeps the receipt', async (inputs) => {
  const before = job.read('receipt.json');
  expect(await job.step({ ...inputs, receipt: 'receipt.json' })).toMatchObject({
    status: 64,
    stdout: expect.stringContaining('command: verify'),
  });
  expect(job.read('receipt.json')).toBe(before);
});
