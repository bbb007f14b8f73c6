import { readFileSync } from 'node:fs';
import { predicateOf } from '../../src/index.js';
import { startNode } from '../rpc/nodes.js';
import { EXAMPLE_TOKEN } from '../runner/runs.js';
import { Job } from './job.js';

let job: Job;

beforeEach(async () => {
  job = new Job();
  await job.github.start();
});

afterEach(() => job.remove());

test('`auto` takes its key from the input and the environment, and says when it did without the node', async () => {
  const node = await startNode({ protocol: 21 });
  node.interfere = ({ request: { headers }, response }) =>
    (headers['x-key'] !== 'from-input' || headers['x-team'] !== 'from-environment') &&
    Boolean(response.writeHead(401).end(`no key ${headers['x-key']}`));
  const inputs = {
    wasm: EXAMPLE_TOKEN,
    only: 'decimals-is-readable',
    backend: 'auto',
    'rpc-url': node.url,
  };
  const env = { ESTAMORA_RPC_HEADERS: 'X-Key: withdrawn\r\n\r\nX-Team: from-environment\r\n' };

  const run = await job.step({ ...inputs, 'rpc-headers': 'X-Key: from-input' }, env);
  expect(run.outputs.status).toBe('CONFORMANT');
  expect(run.summary).toContain('The embedded host ran every vector, in place of the node.');
  const receipt = JSON.parse(readFileSync(run.outputs.receipt, 'utf8'));
  expect(predicateOf(receipt).backend).toBe('embedded');

  const refused = await job.step(inputs, env);
  expect(refused.outputs.status).toBe('EXECUTION_ERROR');
  expect(readFileSync(refused.outputs.report, 'utf8')).toContain('HTTP 401: \\"no key ***\\"');
});
