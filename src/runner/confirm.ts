// Repeats on a node a vector that the embedded host has judged, and accounts for any difference.
import { Obstacle, RefusedStep } from '../execute/obstacle.js';
import type { Setup } from '../execute/world.js';
import { PacedLedger } from '../ledger/embedded/paced-ledger.js';
import type { Ledger } from '../ledger/ledger.js';
import { NETWORK, type NetworkSettings } from '../ledger/network.js';
import { RpcLedger } from '../ledger/rpc/rpc-ledger.js';
import type { Session } from '../ledger/rpc/session.js';
import { NodeError } from '../ledger/rpc/transport.js';
import type { Vector } from '../model/vector.js';
import { shiftedFixtures, type Arrange } from '../scenarios/arrangement.js';
import { unjudged, type Judged } from '../scenarios/judged.js';
import { gravityOf } from '../scenarios/vectors/role-variants.js';
import { headerOf, runVector } from '../scenarios/vectors/run-vector.js';
import { finishArranging, populate, startingStateOf, upgradeArranged } from '../setup/arrange.js';
import { deploy, deployOld } from '../setup/deployment.js';
import { fixturesFromOld } from '../setup/upgrade.js';
import { leadFor } from './timing.js';

const ATTEMPTS = 3;

/** The node's result, once it is the one that the host gives. A surprising one is repeated. */
export async function confirmed(
  vector: Vector,
  embedded: Judged,
  setup: Setup,
  session: Session,
): Promise<Judged> {
  const { node } = session;
  for (let attempt = 1; ; attempt += 1) {
    const start = node.latest;
    const judged = await runVector(
      vector,
      setup,
      arrangeOn(new RpcLedger(session), vector, attempt),
    );
    const doubt = differenceOf(judged, embedded);
    if (doubt === undefined) return withDetailsOf(embedded, judged);

    // No two of its calls were further apart than the whole attempt took.
    const pace = node.sequence - start.sequence;
    const paced: Paced = (settings) =>
      runVector(vector, setup, arrangeOn(new PacedLedger(start, settings, pace), vector));
    const { isClosed } = node.transport;
    if (!isClosed && (await stands(embedded, paced, session.settings))) return embedded;
    if (isClosed || attempt === ATTEMPTS)
      return unjudged(headerOf(vector, setup), new Obstacle('undecided', doubt));
  }
}

/** The embedded host's cost is exact and the same on every run, and only it can give a trace. */
function withDetailsOf({ cost, trace, checks }: Judged, judged: Judged): Judged {
  const shown = judged.checks.map((check) => ({
    ...check,
    evidence: checks.find(({ id }) => id === check.id)?.evidence,
  }));
  return { ...judged, cost, trace, checks: shown };
}

/** Runs the vector on the embedded host, at the node's date and pace. */
type Paced = (settings: NetworkSettings) => Promise<Judged>;

/**
 * Whether the node's conditions account for a difference, and hide no fault. Its settings are not
 * mainnet's, but time passes there too, so what only time breaks is no pass.
 */
async function stands(embedded: Judged, paced: Paced, settings: NetworkSettings): Promise<boolean> {
  if (differenceOf(await paced(settings), embedded) === undefined) return false;
  const onMainnet = await paced(NETWORK);
  return !isOpen(onMainnet) && gravityOf(onMainnet) <= gravityOf(embedded);
}

export function isOpen({ obstacle, checks }: Judged): boolean {
  return obstacle !== undefined || checks.some(({ result }) => result === 'undecided');
}

function differenceOf(onNode: Judged, embedded: Judged): string | undefined {
  if (onNode.obstacle) return onNode.reason;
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

function onTheNode(error: unknown): never {
  throw error instanceof RefusedStep ? new NodeError(`On the node, ${error.message}.`) : error;
}

/** `caution` multiplies the time that each call is allowed. */
function arrangeOn(ledger: Ledger, vector: Vector, caution: number = 1): Arrange {
  return async (fixtures, setup, expectation) => {
    const succession = fixturesFromOld(setup);
    const world = await (succession ? deployOld(succession, ledger) : deploy(setup, ledger)).catch(
      onTheNode,
    );
    await populate(world, startingStateOf(setup, fixtures, expectation));
    const { sequence } = await ledger.clock();
    // Set-up has shown the node's pace: no one call should take as long as all of that did.
    world.sequence = sequence + leadFor(vector, setup, (sequence - world.sequence) * caution);
    const start = startingStateOf(
      setup,
      shiftedFixtures(fixtures, setup, world.sequence),
      expectation,
    );
    await finishArranging(world, start);
    if (!succession) return { world, start };
    return { world: await upgradeArranged(world, setup, succession).catch(onTheNode), start };
  };
}
