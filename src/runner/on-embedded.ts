import { startingStateOf } from '../fixture/arrange.js';
import type { Setup } from '../fixture/setup.js';
import { EmbeddedStage } from '../fixture/stage.js';
import type { World } from '../fixture/world.js';
import { EmbeddedLedger } from '../ledger/embedded/embedded-ledger.js';
import type { Vector } from '../model/vector.js';
import { shifted } from './ledger-numbers.js';
import { runVector, type Arrange, type Judged } from './run-vector.js';

export interface EmbeddedRun {
  judged: Judged;
  /** It took something that a network cannot give, such as a written balance. */
  isImprovised: boolean;
}

export function embeddedArrangement({ recipe, blank }: Setup): Arrange {
  const stage = new EmbeddedStage(recipe, blank);
  return async (written, method) => {
    // A fork has a clock of its own, to which every ledger number is shifted.
    const now = recipe.target.deployed && (await blank.clock());
    const vector = now ? shifted(written, recipe.profile, now.sequence) : written;
    return {
      vector,
      world: await stage.arrange({ ...startingStateOf(vector, method, recipe.profile), ...now }),
    };
  };
}

export function embeddedRunner(setup: Setup): (vector: Vector) => Promise<EmbeddedRun> {
  const arrange = embeddedArrangement(setup);
  return async (written) => {
    let world: World | undefined;
    const judged = await runVector(written, setup.recipe, async (vector, method) => {
      const arranged = await arrange(vector, method);
      world = arranged.world;
      return arranged;
    });
    return {
      judged,
      isImprovised: world?.ledger instanceof EmbeddedLedger && world.ledger.isImprovised,
    };
  };
}
