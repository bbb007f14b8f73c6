import type { World } from '../execute/world.js';
import { EmbeddedLedger } from '../ledger/embedded/embedded-ledger.js';
import type { Vector } from '../model/vector.js';
import { embeddedArrangement } from '../scenarios/arrangement.js';
import type { Judged } from '../scenarios/judged.js';
import { gravityOf, runOnEveryFunction } from '../scenarios/vectors/role-variants.js';
import { runVector } from '../scenarios/vectors/run-vector.js';
import type { FoundSetup } from '../setup/found-setup.js';
import { fixturesFromOld } from '../setup/upgrade.js';
import { sideBySide } from '../scenarios/side-by-side.js';

export interface EmbeddedRun {
  judged: Judged;
  /** It took something that a network cannot give, such as a written balance. */
  isImprovised: boolean;
}

export interface VectorsRun {
  judged: Judged[];
  /** Present where a node took part. */
  nodeProtocol?: number;
  /** Why, where the node decided none of the vectors that were meant for it. */
  outage?: string;
  warnings?: string[];
}

/** On a fork, vectors that wait for entries at the same time are served by one request. */
const SIDE_BY_SIDE_ON_A_FORK = 256;

export async function runOnEmbedded(
  vectors: readonly Vector[],
  found: FoundSetup,
  onDone: (id: string) => void,
): Promise<VectorsRun> {
  const run = embeddedRunner(found);
  const width = found.setup.target.deployed ? SIDE_BY_SIDE_ON_A_FORK : 1;
  const judged = await sideBySide(vectors, width, async (vector) => {
    const result = await run(vector);
    onDone(vector.id);
    return result.judged;
  });
  return { judged };
}

type Runner = (vector: Vector) => Promise<EmbeddedRun>;

/** A contract that opens later may refuse anything until then, but what it accepts is judged. */
export function embeddedRunner(found: FoundSetup): Runner {
  const { opens, ...plan } = found.setup.plan;
  const runOpen = sparingTheOldCodesFaults(found);
  if (!opens) return runOpen;
  const runEarly = runnerOn({ ...found, setup: { ...found.setup, plan, isEarly: true } });
  return async (vector) => {
    const open = await runOpen(vector);
    const { judged } = await runEarly(vector);
    if (gravityOf(judged) <= Math.max(gravityOf(open.judged), 0)) return open;
    return {
      judged: {
        ...judged,
        calls: ['before the contract opens', ...judged.calls],
        checks: judged.checks.filter(({ result }) => result !== 'undecided'),
      },
      isImprovised: true,
    };
  };
}

/** A fixture that the old code made wrong says nothing of the new code, which may be the very fix. */
function sparingTheOldCodesFaults(found: FoundSetup): Runner {
  const run = runnerOn(found);
  const { old, next } = fixturesFromOld(found.setup) ?? {};
  if (!old || !next?.predecessor) return run;
  const target = { ...next, predecessor: { ...next.predecessor, makesFixtures: false } };
  const runOld = runnerOn({ ...found, setup: old });
  const runNew = runnerOn({ ...found, setup: { ...found.setup, target } });
  const isFlawed = ({ judged }: EmbeddedRun): boolean =>
    judged.obstacle === 'undecided' ||
    judged.checks.some(({ result }) => result === 'failed' || result === 'undecided');
  return async (vector) => {
    const inherited = await run(vector);
    if (!isFlawed(inherited) || !isFlawed(await runOld(vector))) return inherited;
    return { ...(await runNew(vector)), isImprovised: true };
  };
}

function runnerOn(found: FoundSetup): Runner {
  const arrange = embeddedArrangement(found);
  return async (written) => {
    let first: { judged: Judged; world?: World } | undefined;
    const judged = await runOnEveryFunction(written, found.setup, async (setup) => {
      let world: World | undefined;
      const result = await runVector(written, setup, async (...request) => {
        const arranged = await arrange(...request);
        world = arranged.world;
        return arranged;
      });
      first ??= { judged: result, world };
      return result;
    });
    const ledger = first?.world?.ledger;
    // A node repeats the first function alone.
    return {
      judged,
      isImprovised:
        judged !== first?.judged || (ledger instanceof EmbeddedLedger && ledger.isImprovised),
    };
  };
}
