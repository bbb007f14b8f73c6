// The ways in which a node, or the proxy before it, lets a client down.
import type { StandIn } from './node.js';

const result = (response, body: object) =>
  response.end(JSON.stringify({ jsonrpc: '2.0', id: 1, result: body }));

const http = (status: number) => ({
  act: ({ response }) => response.writeHead(status).end('<html>'),
});

/** `on` names the one method that a fault strikes. */
export const FAULTS = {
  'HTTP 502': http(502),
  'HTTP 503': http(503),
  'HTTP 504': http(504),
  'a time-out': { act: () => {} },
  'a cut connection': { act: ({ response }) => response.destroy() },
  'half a reply': {
    act: ({ response, answer }) => response.end(JSON.stringify(answer()).slice(0, 60)),
  },
  'an empty result': { act: ({ response }) => result(response, {}) },
  'a JSON-RPC error': {
    act: ({ response }) => response.end('{"jsonrpc":"2.0","id":1,"error":{"code":-32603}}'),
  },
  'a full queue': {
    on: 'simulateTransaction',
    act: ({ response }) => result(response, { error: 'preflight queue full', latestLedger: 1 }),
  },
  'a dropped read': {
    on: 'simulateTransaction',
    act: ({ response }) =>
      result(response, { error: 'HostError: Error(Storage, MissingValue)', latestLedger: 1 }),
  },
  'a refusal that never happened': {
    on: 'simulateTransaction',
    act: ({ response }) =>
      result(response, { error: 'HostError: Error(Auth, InvalidAction)', latestLedger: 1 }),
  },
  TRY_AGAIN_LATER: {
    on: 'sendTransaction',
    act: ({ response }) => result(response, { status: 'TRY_AGAIN_LATER' }),
  },
  'a lost reply to a send': {
    on: 'sendTransaction',
    act: ({ response, answer }) => {
      answer();
      response.destroy();
    },
  },
  'a send that is queued and forgotten': {
    on: 'sendTransaction',
    act: ({ response }) => result(response, { status: 'PENDING' }),
  },
};

/** `strikes` is given the count of the requests that the fault could have struck so far. */
export function inject(node: StandIn, name: string, strikes: (count: number) => boolean) {
  const { on, act } = FAULTS[name];
  const tally = { seen: 0, struck: 0 };
  node.interfere = (exchange) => {
    if ((on && on !== exchange.method) || !strikes(tally.seen++)) return false;
    tally.struck += 1;
    act(exchange);
    return true;
  };
  return tally;
}
