// What stands before a public node: a key, and a rate limit.
import { runEach } from '../../src/index.js';
import { Node } from '../../src/ledger/rpc/node.js';
import { AccessError, UsageError } from '../../src/model/errors.js';
import { shapePath } from '../runner/quirky-tokens.js';
import { EXAMPLE_TOKEN, run } from '../runner/runs.js';
import { on, startNode } from './nodes.js';

const KEY = 'Zq7Xk2Lm9Pw4';
const only = ['transfer-moves-exact-amount'];

/** A node that gives this answer to its first requests. */
async function refusing(status: number, headers: object, body = '', times = Infinity) {
  const node = await startNode();
  const arrivals: number[] = [];
  node.interfere = ({ response }) => {
    const count = arrivals.push(Date.now());
    if (count > times) return false;
    response.writeHead(status, headers).end(body);
    return true;
  };
  return { node, arrivals };
}

test('headers go with every request, and the later of one name holds', async () => {
  const node = await startNode();
  const seen = new Set();
  node.interfere = ({ request: { headers } }) => {
    seen.add(`${headers['x-api-key']} ${headers.authorization}`);
    return false;
  };
  const headers = ['X-Api-Key: stale', ` x-api-key :${KEY} `, 'Authorization: Bearer a:b'];
  await run(EXAMPLE_TOKEN, { only, network: { ...on(node), headers } });
  expect([...seen]).toEqual([`${KEY} Bearer a:b`]);
});

test.each([KEY, `: ${KEY}`, `X Key: ${KEY}`, `X-Key: ${KEY}\u200b`])(
  'the header %j is refused, and not quoted',
  (header) => {
    expect(() => new Node({ url: 'http://127.0.0.1', headers: ['A: b', header] })).toThrow(
      new UsageError('RPC header 2 is not of the form "Name: value", in ASCII.'),
    );
  },
);

test.each([
  [401, `{"jsonrpc":"2.0","error":{"code":-32001,"message":"unknown key ${KEY}"}}`],
  [401, `{"message":"unknown key ${KEY}"}`],
  [403, `unknown\nkey ${KEY}\n`],
  [403, `<html><head><title>unknown key ${KEY}</title></head></html>`],
])('HTTP %i with %s is asked once, and its reason is given', async (status, body) => {
  const { node, arrivals } = await refusing(status, {}, body);
  const client = new Node({ ...on(node), headers: [`Authorization: Bearer ${KEY}`] });
  await expect(client.network()).rejects.toThrow(`HTTP ${status}: "unknown key ***". Check`);
  expect(arrivals).toHaveLength(1);
});

test('the key inside a Basic header is hidden too', async () => {
  const { node } = await refusing(401, {}, `unknown key ${KEY}`);
  const client = new Node({ ...on(node), headers: [`Authorization: Basic ${btoa(`${KEY}:`)}`] });
  await expect(client.network()).rejects.toThrow('"unknown key ***"');
});

test('a 401 whose reason never arrives is still a 401', async () => {
  const node = await startNode();
  node.interfere = ({ response }) => {
    response.writeHead(401).write('unkno');
    return true;
  };
  await expect(new Node(on(node)).network()).rejects.toThrow('HTTP 401. Check');
  expect(node.requests).toHaveLength(1);
});

test('a refused key is not sent again for the next contract', async () => {
  const { node, arrivals } = await refusing(401, {});
  const wasm = [EXAMPLE_TOKEN, shapePath('plain')];
  const { status } = await runEach({ wasm, only, backend: 'auto', rpcUrl: node.url });
  expect([status, arrivals.length]).toEqual(['EXECUTION_ERROR', 1]);
});

test('a key that is withdrawn half-way ends the run', async () => {
  const node = await startNode();
  let isWithdrawn = false;
  node.interfere = ({ response }) => isWithdrawn && Boolean(response.writeHead(403).end());
  const running = run(EXAMPLE_TOKEN, {
    only: ['decimals-is-readable', 'transfer-from-spends-part'],
    network: on(node),
    onProgress: (done) => (isWithdrawn = done > 0),
  });
  await expect(running).rejects.toThrow(AccessError);
});

test('headers follow no redirect', async () => {
  const elsewhere = await startNode();
  const { node } = await refusing(307, { location: elsewhere.url });
  await expect(new Node({ ...on(node), headers: [`X-Key: ${KEY}`] }).network()).rejects.toThrow(
    'follow no redirect',
  );
  expect(elsewhere.requests).toEqual([]);
  expect(await new Node(on(node)).network()).toMatchObject({ protocol: 28 });
});

test.each([
  [429, () => '1'],
  [200, () => new Date(Date.now() + 2500).toUTCString()],
])('after HTTP %i, no request is made before Retry-After', async (status, retryAfter) => {
  const told = retryAfter();
  const { node, arrivals } = await refusing(status, { 'retry-after': told }, '{"error":1}', 1);
  const client = new Node(on(node));
  const first = client.clock();
  while (arrivals.length === 0) await client.transport.pause();
  await client.transport.pause(200);
  await Promise.all([first, client.network()]);
  const earliest = status === 429 ? arrivals[0] + 1000 : Date.parse(told);
  expect(arrivals).toHaveLength(4);
  expect(Math.min(...arrivals.slice(1))).toBeGreaterThanOrEqual(earliest);
});

test('a wait that is longer than the patience is not begun', async () => {
  const { node, arrivals } = await refusing(429, { 'retry-after': '3600' });
  await expect(new Node(on(node)).network()).rejects.toThrow('a wait of 3600 s, past --rpc-wait');
  expect(arrivals).toHaveLength(1);
});
