import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../src/model/installation.js';
import { EXAMPLE_TOKEN, run } from '../runner/runs.js';
import { on, startNode } from './nodes.js';

const only = ['transfer-moves-exact-amount'];

test('a public network is refused before anything is sent', async () => {
  const node = await startNode({ passphrase: 'Test SDF Network ; September 2015' });
  await expect(run(EXAMPLE_TOKEN, { only, network: on(node) })).rejects.toThrow(
    'writes only to a local network',
  );
  expect(node.requests).toEqual(['getHealth', 'getNetwork']);
});

test('a run waits for the limits to be installed', async () => {
  const node = await startNode({ hasLimits: false });
  let looks = 0;
  node.interfere = ({ method }) => {
    if (looks < 3) expect(method).not.toBe('sendTransaction');
    if (method === 'getLedgerEntries' && ++looks === 3) node.installLimits();
    return false;
  };
  expect((await run(EXAMPLE_TOKEN, { only, network: on(node) })).status).toBe('CONFORMANT');
});

test('limits that never come are named as the cause', async () => {
  const node = await startNode({ hasLimits: false });
  await expect(run(EXAMPLE_TOKEN, { only, network: on(node, { patienceMs: 50 }) })).rejects.toThrow(
    'LIMITS=unlimited',
  );
});

test('friendbot funds the accounts where the root account cannot', async () => {
  const node = await startNode({ hasRoot: false });
  expect((await run(EXAMPLE_TOKEN, { only, network: on(node) })).status).toBe('CONFORMANT');
  expect(node.requests).toContain('friendbot');
});

test('two runs share one node', async () => {
  const network = on(await startNode());
  const results = await Promise.all([1, 2].map(() => run(EXAMPLE_TOKEN, { only, network })));
  expect(results.map(({ vectors }) => [vectors[0].verdict, vectors[0].backend])).toEqual([
    ['passed', 'rpc'],
    ['passed', 'rpc'],
  ]);
});

test('every simulation names its mode, since a node that is given none lets an unsigned call pass', async () => {
  const node = await startNode();
  const modes = new Set();
  node.interfere = ({ method, params }) => {
    if (method === 'simulateTransaction') modes.add(params.authMode);
    return false;
  };
  await run(EXAMPLE_TOKEN, { only: ['transfer-unsigned'], network: on(node) });
  expect(modes).toEqual(new Set(['record_allow_nonroot', 'enforce']));
});

test.each([
  ['a distant ledger', EXAMPLE_TOKEN, 'balance-after-idle-year'],
  ['a written balance', join(PACKAGE_ROOT, 'test/contracts/setup-tokens/closed.wasm'), only[0]],
])('a vector that needs %s is decided by the embedded host', async (_, wasm, id) => {
  const { vectors } = await run(wasm, { only: [id], network: on(await startNode()) });
  expect(vectors).toMatchObject([{ verdict: 'passed', backend: 'embedded' }]);
});
