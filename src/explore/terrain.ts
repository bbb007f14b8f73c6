import { absenceOf } from '../fixture/methods.js';
import { Obstacle } from '../fixture/obstacle.js';
import type { Recipe } from '../fixture/plan.js';
import type { Setup } from '../fixture/setup.js';
import { resourceMethods } from '../judge/scope.js';
import { isSetback } from '../model/errors.js';
import type { Method } from '../model/method.js';
import type { Profile } from '../model/profile.js';
import type { Check } from '../model/result.js';
import { gates } from '../model/scalars.js';
import type { Fixtures, Vector } from '../model/vector.js';
import { variantsOf } from '../runner/every-function.js';
import { embeddedArrangement } from '../runner/on-embedded.js';
import { judgedOf, runVector, type Arrange, type Judged } from '../runner/run-vector.js';
import { canDraw } from './draw.js';
import type { Sequence } from './move.js';
import { shrink } from './shrink.js';
import { FUNDED, UNFUNDED } from './starts.js';
import { draftOf, named, withoutActor } from './vector.js';
import { Walk, type Standard, type Step } from './walk.js';

export type Broken = Extract<Step, { kind: 'broken' }>;

/** A finding, as a vector. */
export interface Discovery {
  vector: Vector;
  judged: Judged;
  /** The failed check that names it. */
  check: Check;
  /** The vector has been run from its start, and has failed again. */
  isReplayed: boolean;
}

/** One contract, with the methods and the starts that it allows. */
export class Terrain {
  readonly methods: Method[];
  /** The set-up's own, and one for each further mint, clawback or initializer. */
  readonly recipes: Recipe[];
  /** Simplest first. */
  readonly starts: Fixtures[] = [];
  /** Why a start could not be reached, other than the contract's own limit. */
  readonly obstacles = new Set<string>();
  private readonly arrange: Arrange;
  /** Without the invariants that cannot give a finding, which saves their reads. */
  private readonly gating: Profile;

  private constructor(
    setup: Setup,
    private readonly standard: Standard,
  ) {
    const { recipe } = setup;
    this.arrange = embeddedArrangement(setup);
    const invariants = recipe.profile.invariants.filter(({ tier = 'spec' }) =>
      gates(tier, standard.failOn),
    );
    this.gating = { ...recipe.profile, invariants };
    const variants = variantsOf(recipe, ['mint', 'clawback', 'initialize']);
    this.recipes = [recipe, ...variants.map((variant) => variant.recipe)];
    this.methods = recipe.profile.methods.filter(
      (method) =>
        method.requirement !== 'forbidden' &&
        !absenceOf(method, recipe) &&
        // No rule says what the admin's own functions do.
        method.found_by_setup !== 'govern' &&
        canDraw(method),
    );
  }

  static async of(setup: Setup, standard: Standard): Promise<Terrain> {
    const terrain = new Terrain(setup, standard);
    const hasBalances = resourceMethods(setup.recipe.profile).balance !== undefined;
    for (const start of hasBalances ? [UNFUNDED, ...FUNDED] : [UNFUNDED]) {
      try {
        await terrain.walkFrom(start, setup.recipe);
        terrain.starts.push(start);
      } catch (error) {
        if (!(error instanceof Obstacle || isSetback(error))) throw error;
        if (!(error instanceof Obstacle && error.verdict === 'not_applicable'))
          terrain.obstacles.add(error.message);
      }
    }
    return terrain;
  }

  async walkFrom(start: Fixtures, recipe: Recipe): Promise<Walk> {
    const [method] = this.methods;
    if (!method) throw new Obstacle('undecided', "the contract has none of the profile's methods");
    const { world, vector } = await this.arrange(
      draftOf(recipe.profile, start, method),
      method,
      recipe,
    );
    // On a fork of a network, the start has been shifted to its ledger.
    return new Walk(
      world,
      { ...start, ledger: vector.fixtures.ledger },
      this.standard,
      this.gating,
    );
  }

  /** Shrinks the sequence, and runs what is left as a vector. */
  async discover(sequence: Sequence, broken: Broken, recipe: Recipe): Promise<Discovery> {
    let shortest = broken;
    await shrink(sequence, this.starts, async ({ start, moves }) => {
      const walk = await this.walkFrom(start, recipe);
      for (const [index, move] of moves.entries()) {
        const step = await walk.take(move);
        if (step.kind !== 'broken') continue;
        if (step.check.rule !== broken.check.rule) return undefined;
        shortest = step;
        return { start, moves: moves.slice(0, index + 1) };
      }
      return undefined;
    });
    let { vector } = shortest;
    let discovery = await this.confirm(vector, shortest.check, recipe);
    for (const { name } of vector.fixtures.actors) {
      const leaner = withoutActor(vector, name);
      const confirmed = leaner && (await this.confirm(leaner, shortest.check, recipe));
      if (leaner && confirmed) [vector, discovery] = [leaner, confirmed];
    }
    return discovery ?? asSeen(shortest, recipe);
  }

  private async confirm(
    draft: Vector,
    broken: Check,
    recipe: Recipe,
  ): Promise<Discovery | undefined> {
    const vector = named(draft, broken, recipe.profile);
    const judged = await runVector(vector, recipe, this.arrange);
    const rule = broken.rule === draft.id ? vector.id : broken.rule;
    const check = judged.checks.find((one) => one.result === 'failed' && one.rule === rule);
    return check && { vector, judged, check, isReplayed: true };
  }
}

/** The host did this, whether or not a vector can make it do so again. */
function asSeen({ vector: draft, check, seen, calls }: Broken, recipe: Recipe): Discovery {
  const vector = named(draft, check, recipe.profile);
  return {
    vector,
    judged: judgedOf(vector, recipe, seen, calls, 'embedded'),
    check,
    isReplayed: false,
  };
}
