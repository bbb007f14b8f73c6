import { Obstacle } from '../../execute/obstacle.js';
import { prepare, type Prepared } from '../../execute/prepare.js';
import { WorldView } from '../../execute/view.js';
import { vocabularyFor } from '../../execute/vocabulary.js';
import type { World } from '../../execute/world.js';
import { scopeBefore, type Scope } from '../../expr/scope.js';
import type { Method } from '../../model/method.js';
import type { Value } from '../../model/value.js';
import type { Inputs, Vector } from '../../model/vector.js';
import type { Expectation } from '../../properties/expectation.js';

/** One vector on one world, with the story of what was done. */
export class Playback {
  /** What its steps have given a name. */
  readonly variables = new Map<string, Value>();
  constructor(
    readonly world: World,
    readonly vector: Vector,
    readonly expectation: Expectation,
    readonly story: string[],
  ) {}

  /** Where the inputs of a call to this method are evaluated. */
  scopeFor(method: Method): Scope {
    const { world, vector } = this;
    const vocabulary = vocabularyFor(world, method, vector.fixtures.actors);
    return { ...scopeBefore(vocabulary, new WorldView(world)), variables: this.variables };
  }

  prepare(method: Method, inputs: Inputs): Promise<Prepared> {
    return prepare(this.world, method, inputs, this.scopeFor(method), this.expectation);
  }

  /** Undefined where the contract has no way to take such a call. */
  prepareIfApplicable(method: Method, inputs: Inputs): Promise<Prepared | undefined> {
    return this.prepare(method, inputs).catch((error: unknown) => {
      if (error instanceof Obstacle && error.verdict === 'not_applicable') return undefined;
      throw error;
    });
  }
}
