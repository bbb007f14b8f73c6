import { Node } from '../../src/ledger/rpc/node.js';
import { Session } from '../../src/ledger/rpc/session.js';
import { StandIn, type Options } from './stand-in/node.js';

export async function startNode(options?: Options): Promise<StandIn> {
  const node = await StandIn.start(options);
  onTestFinished(() => node.stop());
  return node;
}

/** The `network` of a run. The patience is long, so that a busy machine is not taken for an outage. */
export function on({ url }: StandIn, pace = {}) {
  return { url, pace: { pollMs: 1, patienceMs: 60_000, ...pace } };
}

export async function sessionOn(standIn: StandIn): Promise<Session> {
  const node = new Node(on(standIn));
  const network = await node.network();
  await node.clock();
  return Session.open(node, network, await node.settings(network), 1, []);
}
