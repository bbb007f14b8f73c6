import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Node } from '../../src/ledger/rpc/node.js';

const KEYED = 'Zq7user:Zq7p%40ss%@HOST/v1/Zq7Xk2Lm9Pw4Zq7Xk2Lm/Zq7?token=Zq7%2Fa+b';

/** What is said of a node that answers every simulation so. */
async function errorFrom(address: string, reply: (request: IncomingMessage) => unknown) {
  const server = createServer((request, response) => {
    const body = reply(request);
    response.end(typeof body === 'string' ? body : JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  const node = new Node({
    url: `http://${address.replace('HOST', host)}`,
    pace: { patienceMs: 0 },
  });
  const error = await node.simulate('', 'enforce').catch((thrown) => thrown);
  server.close();
  server.closeAllConnections();
  return error.message;
}

const basicOf = ({ headers }: IncomingMessage) => headers.authorization.replace('Basic ', '');
const everyByteEscaped = (text: string) => Buffer.from(text).toString('hex').replace(/../g, '%$&');

test.each<[string, (request: IncomingMessage) => string]>([
  ['the path', ({ url }) => url],
  ['the decoded path', ({ url }) => decodeURIComponent(url)],
  ['the path encoded twice', ({ url }) => encodeURIComponent(encodeURIComponent(url))],
  ['every byte of the key escaped', ({ url }) => everyByteEscaped(url.split('/')[2])],
  ['the path in capitals', ({ url }) => url.toUpperCase()],
  ['the start of the key', ({ url }) => `${url.slice(0, 12)}...`],
  ['the header', basicOf],
  ['the password', (request) => atob(basicOf(request))],
])('an error that repeats %s gives nothing away', async (_, echo) => {
  for (const reply of [
    (message: string) => ({ error: { code: -32601, message } }),
    (message: string) => ({ result: { latestLedger: 1, error: message } }),
  ]) {
    const message = await errorFrom(KEYED, (request) => reply(`no route ${echo(request)}`));
    expect(message).toMatch(/no route .*\*\*\*/);
    expect(message).not.toMatch(/Zq7|Xk2|%5a|WnE3|p@ss/i);
  }
});

test('a reply that is not JSON is not quoted', async () => {
  expect(await errorFrom(KEYED, ({ url }) => url.slice(4))).toMatch(/: the reply is not JSON\.$/);
});

test('an address without a key loses nothing of the error', async () => {
  const message = await errorFrom('HOST/rpc', () => ({ error: 'no /rpc at 100%25' }));
  expect(message).toContain('"no /rpc at 100%25"');
});

test('a % in the password is sent as it was meant', async () => {
  let sent: string;
  await errorFrom('me:100%sure%21%ff@HOST', (request) => (sent = atob(basicOf(request))));
  expect(sent).toBe('me:100%sure!\xff');
});
