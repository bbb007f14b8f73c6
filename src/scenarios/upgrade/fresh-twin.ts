// The new code with a past of its own, which tells a changed rule from lost state.
import { ArgumentError } from '../../contract/arguments.js';
import { CONSTRUCTOR } from '../../contract/interface.js';
import { Obstacle } from '../../execute/obstacle.js';
import { isRecord, type Arguments } from '../../model/config.js';
import { ProfileError } from '../../model/errors.js';
import type { FoundSetup } from '../../setup/found-setup.js';
import { guessArguments, PLAIN } from '../../setup/styles.js';
import { openingOf } from '../safety/opening.js';
import type { Scene } from '../safety/scene.js';
import { replayed } from './replay.js';
import type { Upgrader, Versions } from './upgrader.js';

export class FreshTwin {
  private opening?: Promise<Scene | undefined>;
  private readonly twins = new WeakMap<Scene, Promise<Scene | undefined>>();

  constructor(
    private readonly old: FoundSetup,
    private readonly upgrader: Upgrader,
  ) {}

  /** Undefined where the new code cannot be deployed as the old was, or refuses a call of its history. */
  async of({ start, steps, since }: Versions): Promise<Scene | undefined> {
    this.opening ??= this.deployed();
    const twin =
      this.twins.get(start) ?? this.opening.then((opening) => opening?.replay(start.story));
    this.twins.set(start, twin);
    const scene = await twin;
    // What came before the code was replaced may be a grant, a pause or a wait.
    const replacing = steps.findLastIndex(
      (step) => 'call' in step && step.call.name === this.upgrader.replacer,
    );
    return scene && replayed(scene, [...steps.slice(0, replacing), ...since]);
  }

  private async deployed(): Promise<Scene | undefined> {
    const { setup } = this.old;
    const { next } = this.upgrader;
    const { functions, types } = next.interface;
    const lacksAConstructor =
      setup.target.interface.functions.has(CONSTRUCTOR) && !functions.get(CONSTRUCTOR);
    if (setup.target.deployed !== undefined || lacksAConstructor) return undefined;
    const refitted = (name: string, given: Arguments = {}): Arguments => {
      const parameters = functions.get(name)?.args ?? [];
      const known = Object.entries(given).filter(([key]) =>
        parameters.some((item) => item.name === key),
      );
      return guessArguments(
        parameters,
        { types, style: PLAIN },
        isRecord(given) ? Object.fromEntries(known) : given,
      );
    };
    const plan = {
      ...setup.plan,
      constructor_args: refitted(CONSTRUCTOR, setup.plan.constructor_args),
      after_deploy: setup.plan.after_deploy.map((step) =>
        step.on === undefined ? { ...step, args: refitted(step.call, step.args) } : step,
      ),
    };
    try {
      const opening = await openingOf(
        { ...this.old, setup: { ...setup, target: next, plan } },
        next,
      );
      // The old code's calls name it.
      if (setup.target.kind === 'wasm') await opening.ledger.upload(setup.target.wasm);
      return opening;
    } catch (error) {
      if ([Obstacle, ArgumentError, ProfileError].some((kind) => error instanceof kind))
        return undefined;
      throw error;
    }
  }
}
