import { accountLabel } from '../execute/plan.js';
import { predecessorOf } from '../execute/target.js';
import type { Setup } from '../execute/world.js';
import { Node } from '../ledger/rpc/node.js';
import { awaitLocalNetwork } from '../ledger/rpc/readiness.js';
import { Session } from '../ledger/rpc/session.js';
import type { NodeOptions } from '../ledger/rpc/transport.js';
import { requireFit, WasmRefusal } from '../ledger/rpc/wasm-refusal.js';
import { ADMIN, type Vector } from '../model/vector.js';
import type { Judged } from '../scenarios/judged.js';
import type { FoundSetup } from '../setup/found-setup.js';
import { confirmed, isOpen } from './confirm.js';
import { embeddedRunner, runOnEmbedded, type VectorsRun } from './on-embedded.js';
import { sideBySide } from '../scenarios/side-by-side.js';
import { needsOwnClock, slackOf } from './timing.js';

/** Even quickstart's lowest limits let a ledger take 250 written entries, or about 80 token calls. */
const SIDE_BY_SIDE = 64;
/** A vector with an expiry this near is not made to queue behind the others. */
const PRESSING_LEDGERS = 200;
const PRESSING_SIDE_BY_SIDE = 16;

export interface NetworkRequest extends NodeOptions {
  /** Where the node cannot take the wasm, the embedded host may run in its place. */
  isOptional?: boolean;
}

export async function runOnNetwork(
  vectors: readonly Vector[],
  found: FoundSetup,
  { isOptional, ...options }: NetworkRequest,
  onDone: (id: string) => void,
): Promise<VectorsRun> {
  let session: Session;
  try {
    session = await sessionFor(vectors, found.setup, new Node(options));
  } catch (error) {
    if (!(error instanceof WasmRefusal && isOptional)) throw error;
    const warning = `The embedded host ran every vector, in place of the node. ${error.fact}.`;
    return { ...(await runOnEmbedded(vectors, found, onDone)), warnings: [warning] };
  }
  return runInSession(vectors, found, session, onDone);
}

/** Throws a WasmRefusal unless the node takes the contract and each of its collaborators. */
async function sessionFor(
  vectors: readonly Vector[],
  { target, collaborators, plan }: Setup,
  node: Node,
): Promise<Session> {
  const network = await awaitLocalNetwork(node);
  const settings = await node.settings(network);
  const versions = [target, predecessorOf(target)?.setup.target].filter(
    (item) => item?.kind === 'wasm',
  );
  const contracts = [...versions, ...collaborators.values()];
  for (const contract of contracts) requireFit(contract, network.protocol, settings);

  const accounts = vectors.flatMap(({ fixtures }) =>
    fixtures.actors.filter(({ kind }) => kind === 'account').map(({ name }) => name),
  );
  const channels = Math.min(vectors.length, SIDE_BY_SIDE);
  const session = await Session.open(node, network, settings, channels, [
    ADMIN,
    ...(plan.accounts ?? []).map(accountLabel),
    ...accounts,
  ]);
  for (const { wasm } of contracts) await session.upload(wasm);
  return session;
}

/**
 * Each vector runs on the embedded host first. That shows whether it needs what a network cannot
 * give, and lets us tell a node's fault from the contract's: a node that drops a read reports an
 * absent entry, in a reply that is otherwise sound.
 */
async function runInSession(
  vectors: readonly Vector[],
  found: FoundSetup,
  session: Session,
  onDone: (id: string) => void,
): Promise<VectorsRun> {
  const { setup } = found;
  const runEmbedded = embeddedRunner(found);
  const results = new Map<Vector, Judged>();
  const pressing: [Vector, Judged][] = [];
  const others: [Vector, Judged][] = [];
  for (const vector of vectors) {
    const { judged, isImprovised } = await runEmbedded(vector);
    results.set(vector, judged);
    // A node with wider limits could seem to decide what mainnet's leave open.
    if (isOpen(judged) || isImprovised || needsOwnClock(vector, setup)) onDone(vector.id);
    else if (slackOf(vector, setup) < PRESSING_LEDGERS) pressing.push([vector, judged]);
    else others.push([vector, judged]);
  }

  const confirm = async ([vector, embedded]: [Vector, Judged]): Promise<Judged> => {
    const judged = await confirmed(vector, embedded, setup, session);
    results.set(vector, judged);
    onDone(vector.id);
    return judged;
  };
  const tried = [
    ...(await sideBySide(pressing, PRESSING_SIDE_BY_SIDE, confirm)),
    ...(await sideBySide(others, SIDE_BY_SIDE, confirm)),
  ];
  const lost = tried.find(({ obstacle }) => obstacle);
  return {
    judged: [...results.values()],
    nodeProtocol: session.network.protocol,
    warnings: keptWarnings(tried.filter(({ backend }) => backend === 'embedded')),
    ...(lost &&
      !tried.some(({ backend }) => backend === 'rpc') && {
        outage: `The node decided no vector. ${lost.reason ?? ''}`,
      }),
  };
}

function keptWarnings(kept: readonly Judged[]): string[] {
  if (kept.length === 0) return [];
  return [
    `The embedded host decided these vectors, with mainnet's settings, since the node's own settings or pace change their result: ${kept.map(({ id }) => id).join(', ')}.`,
  ];
}
