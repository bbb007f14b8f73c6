import pLimit from 'p-limit';
import { finishArranging, populate, startingStateOf } from '../fixture/arrange.js';
import { deploy } from '../fixture/deployment.js';
import { Obstacle, RefusedStep } from '../fixture/obstacle.js';
import { ADMIN, type Recipe } from '../fixture/plan.js';
import type { Setup } from '../fixture/setup.js';
import { Node } from '../ledger/rpc/node.js';
import { awaitLocalNetwork } from '../ledger/rpc/readiness.js';
import { RpcLedger } from '../ledger/rpc/rpc-ledger.js';
import { Session } from '../ledger/rpc/session.js';
import { NodeError } from '../ledger/rpc/transport.js';
import type { Vector } from '../model/vector.js';
import { needsOwnClock, shifted } from './ledger-numbers.js';
import type { NodeOptions } from './load-target.js';
import { embeddedRunner } from './on-embedded.js';
import { runVector, unjudged, type Arrange, type Judged } from './run-vector.js';

/** With testnet limits a ledger takes 250 written entries, which is about 80 token calls. */
const SIDE_BY_SIDE = 64;
const ATTEMPTS = 3;

export interface NetworkRun {
  judged: Judged[];
  protocol: number;
  /** Why, where the node decided none of the vectors that were meant for it. */
  outage?: string;
}

/**
 * Each vector runs on the embedded host first. That shows whether it needs what a network cannot
 * give, and lets us tell a node's fault from the contract's: a node that drops a read reports an
 * absent entry, in a reply that is otherwise sound.
 */
export async function runOnNetwork(
  vectors: readonly Vector[],
  setup: Setup,
  { url, pace }: NodeOptions,
  onDone: () => void,
): Promise<NetworkRun> {
  const { recipe } = setup;
  const { target, profile } = recipe;
  const node = new Node(url, pace);
  const wasm = target.kind === 'wasm' ? target : undefined;
  const network = await awaitLocalNetwork(node, {
    name: target.subject.name,
    protocol: wasm?.protocol ?? 0,
    wasmBytes: wasm?.wasm.bytes.length ?? 0,
  });

  const runEmbedded = embeddedRunner(setup);
  const results = new Map<Vector, Judged>();
  const portable: [Vector, Judged][] = [];
  for (const vector of vectors) {
    const { judged, isImprovised } = await runEmbedded(vector);
    results.set(vector, judged);
    if (judged.obstacle || isImprovised || needsOwnClock(vector, profile)) onDone();
    else portable.push([vector, judged]);
  }
  if (portable.length === 0) return { judged: [...results.values()], protocol: network.protocol };

  const accounts = portable.flatMap(([{ fixtures }]) =>
    fixtures.actors.filter(({ kind }) => kind === 'account').map(({ name }) => name),
  );
  const session = await Session.open(node, network, Math.min(portable.length, SIDE_BY_SIDE), [
    ADMIN,
    ...accounts,
  ]);
  if (wasm) await session.upload(wasm.wasm);
  // Those that wait out an expiry start first.
  const waits = ([{ given = [] }]: [Vector, Judged]): number =>
    Number(given.some((step) => 'advance_to' in step));
  await pLimit(SIDE_BY_SIDE).map(
    portable.toSorted((left, right) => waits(right) - waits(left)),
    async ([vector, embedded]) => {
      results.set(vector, await confirmed(vector, embedded, recipe, session));
      onDone();
    },
  );

  const lost = portable
    .flatMap(([vector]) => results.get(vector) ?? [])
    .filter(({ obstacle }) => obstacle);
  return {
    judged: [...results.values()],
    protocol: network.protocol,
    ...(lost.length === portable.length && {
      outage: `The node decided no vector. ${lost[0]?.reason ?? ''}`,
    }),
  };
}

/** The node's result, once it is the one that the host gives. A surprising one is repeated. */
async function confirmed(
  vector: Vector,
  embedded: Judged,
  recipe: Recipe,
  session: Session,
): Promise<Judged> {
  let doubt = '';
  for (
    let attempt = 0;
    attempt < ATTEMPTS && (attempt === 0 || !session.node.transport.isClosed);
    attempt += 1
  ) {
    const judged = await runVector(vector, recipe, networkArrangement(recipe, session));
    const difference = judged.obstacle ? judged.reason : differenceOf(judged, embedded);
    // The embedded host's cost is exact, and the same on every run.
    if (difference === undefined) return { ...judged, cost: embedded.cost };
    doubt = difference;
  }
  return unjudged(vector, recipe, new Obstacle('undecided', doubt));
}

function differenceOf(onNode: Judged, embedded: Judged): string | undefined {
  const spell = ({ outcome, checks }: Judged): string[] => [
    String(outcome),
    ...checks.map(({ id, result }) => `${id} ${result}`),
  ];
  const [ours, theirs] = [spell(embedded), spell(onNode)];
  const at = Array.from({ length: Math.max(ours.length, theirs.length) }).findIndex(
    (_, i) => ours[i] !== theirs[i],
  );
  if (at < 0) return undefined;
  return `the node gave "${theirs[at] ?? 'no more checks'}" where the embedded host gave "${ours[at] ?? 'no more checks'}"`;
}

function networkArrangement(recipe: Recipe, session: Session): Arrange {
  return async (written, method) => {
    const world = await deploy(recipe, new RpcLedger(session)).catch((error: unknown) => {
      throw error instanceof RefusedStep ? new NodeError(`On the node, ${error.message}.`) : error;
    });
    await populate(world, startingStateOf(written, method, recipe.profile));
    // As late as can be, so that a near expiry is still ahead when it is approved.
    world.sequence = (await world.ledger.clock()).sequence;
    const vector = shifted(written, recipe.profile, world.sequence);
    await finishArranging(world, startingStateOf(vector, method, recipe.profile));
    return { world, vector };
  };
}
