import { startingStateOf } from '../fixture/arrange.js';
import type { Setup } from '../fixture/setup.js';
import { EmbeddedStage } from '../fixture/stage.js';
import type { World } from '../fixture/world.js';
import { EmbeddedLedger } from '../ledger/embedded/embedded-ledger.js';
import type { Vector } from '../model/vector.js';
import { gravityOf, runOnEveryFunction } from './every-function.js';
import { shifted } from './ledger-numbers.js';
import { runVector, type Arrange, type Judged } from './run-vector.js';
import { sideBySide } from './side-by-side.js';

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
  setup: Setup,
  onDone: () => void,
): Promise<VectorsRun> {
  const run = embeddedRunner(setup);
  const width = setup.recipe.target.deployed ? SIDE_BY_SIDE_ON_A_FORK : 1;
  const judged = await sideBySide(vectors, width, async (vector) => {
    const result = await run(vector);
    onDone();
    return result.judged;
  });
  return { judged };
}

/** Arranges for the set-up's recipe, and hands the state over to a variant of it. */
export function embeddedArrangement({ recipe, blank }: Setup): Arrange {
  const stage = new EmbeddedStage(recipe, blank);
  const wait = recipe.plan.opens?.after_ledgers ?? 0;
  return async (written, method, variant) => {
    // A fork has a clock of its own, to which every ledger number is shifted, as it is by a wait.
    const now = recipe.target.deployed && (await blank.clock());
    const sequence = (now ?? written.fixtures.ledger).sequence + wait;
    const vector = now || wait > 0 ? shifted(written, recipe.profile, sequence) : written;
    const world = await stage.arrange({
      ...startingStateOf(vector, method, recipe.profile),
      ...now,
      sequence,
    });
    return { vector, world: variant === recipe ? world : await world.fork(variant) };
  };
}

type Runner = (vector: Vector) => Promise<EmbeddedRun>;

/** A contract that opens later may refuse anything until then, but what it accepts is judged. */
export function embeddedRunner(setup: Setup): Runner {
  const { opens, ...plan } = setup.recipe.plan;
  const runOpen = runnerOn(setup);
  if (!opens) return runOpen;
  const runEarly = runnerOn({ ...setup, recipe: { ...setup.recipe, plan, isEarly: true } });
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

function runnerOn(setup: Setup): Runner {
  const arrange = embeddedArrangement(setup);
  return async (written) => {
    let first: { judged: Judged; world?: World } | undefined;
    const judged = await runOnEveryFunction(written, setup.recipe, async (recipe) => {
      let world: World | undefined;
      const result = await runVector(written, recipe, async (...request) => {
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
