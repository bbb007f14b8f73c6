// Takes any scene of the old code through the upgrade.
import { callableIn } from '../../contract/interface.js';
import { catchRefusal, RefusedStep } from '../../execute/obstacle.js';
import type { UpgradePath } from '../../execute/plan.js';
import { runningCode } from '../../execute/subject.js';
import type { WasmTarget } from '../../execute/target.js';
import type { Variables, World } from '../../execute/world.js';
import { withCode } from '../../ledger/embedded/instance-code.js';
import type { Wait } from '../../model/config.js';
import { address } from '../../model/value.js';
import { ADMIN } from '../../model/vector.js';
import {
  answersFor,
  codeVariables,
  migrate,
  prepareUpgrade,
  replaceCode,
  type Performed,
} from '../../setup/upgrade.js';
import { askedBy } from '../safety/calls.js';
import { usersOf, type Cast } from '../safety/cast.js';
import { Scene, updatesTheCode, type Step } from '../safety/scene.js';
import { replayed } from './replay.js';

/** One state under both versions, at one moment. */
export interface Versions {
  upgrader: Upgrader;
  /** Where the upgrade began. */
  start: Scene;
  /** Just before the call that replaces the code. */
  old: Scene;
  /** Just after it, and before any migration. */
  replaced: Scene;
  next: Scene;
  /** From `start` to `next`. */
  steps: Step[];
  /** What the migration's arguments may name. */
  variables: Variables;
  /** Of a step of the migration. */
  refusal?: RefusedStep;
  /** What both have been through since. */
  since: Step[];
}

export function stepOf(done: Performed | Wait): Step {
  return 'wait' in done
    ? done
    : { call: done.call, byStranger: false, signers: askedBy(done.result) };
}

export class Upgrader {
  /** `holders` are those of a deployed contract, whom a migration has to be told of too. */
  constructor(
    readonly next: WasmTarget,
    readonly path: UpgradePath,
    readonly holders: readonly string[] = [],
  ) {}

  /** The function that replaces the code. */
  get replacer(): string {
    return this.path.steps.filter((step) => 'call' in step).at(-1)?.call ?? '';
  }

  along(path: Partial<UpgradePath>): Upgrader {
    return new Upgrader(this.next, { ...this.path, ...path }, this.holders);
  }

  /** Gives why not, where the old code does not install the new. A timelock may have run out already. */
  async from(start: Scene): Promise<Versions | string> {
    const { steps } = this.path;
    const hasATimelock = steps.some((step) => 'wait' in step);
    const atOnce = hasATimelock && (await this.along({ steps: steps.slice(-1) }).follow(start));
    return typeof atOnce === 'object' ? { ...atOnce, upgrader: this } : this.follow(start);
  }

  private async follow(start: Scene): Promise<Versions | string> {
    const { next, path } = this;
    const prepared = await start.world.fork();
    for (const holder of this.holders.filter((party) => !prepared.names.has(party)))
      prepared.addresses.set(holder, holder);
    const done = await prepareUpgrade(prepared, path, next);
    const answers = await answersFor(prepared, path.migrate);
    const replacement = await this.replacedIn(prepared, start.cast);
    if (typeof replacement === 'string') return replacement;

    const { world, performed, roles } = replacement;
    const cast = { ...start.cast, target: next, functions: callableIn(next.interface) };
    const variables = { ...codeVariables(next), ...answers, ...roles };
    const replaced = new Scene(cast, await world.fork({ ...world.setup, target: next }));
    const migrated = await this.migrated(replaced, variables);
    const old = new Scene(start.cast, prepared);
    // So that both draw the same random numbers.
    old.ledger.state.commits = migrated.scene.ledger.state.commits;
    const steps = [...done, performed, ...migrated.performed].map(stepOf);
    return {
      upgrader: this,
      start,
      old,
      replaced,
      next: migrated.scene,
      steps,
      variables,
      refusal: migrated.refusal,
      since: [],
    };
  }

  async migrated(
    { cast, world: base }: Scene,
    variables: Variables,
  ): Promise<{ scene: Scene; performed: Performed[]; refusal?: RefusedStep }> {
    const world = await base.fork();
    const performed: Performed[] = [];
    const refusals: RefusedStep[] = [];
    for (const step of this.path.migrate) {
      const refusal = await catchRefusal(async () =>
        performed.push(...(await migrate(world, step, variables))),
      );
      if (refusal) refusals.push(refusal);
    }
    return { scene: new Scene(cast, world), performed, refusal: refusals[0] };
  }

  /** Where the history has handed the office to a user, that user upgrades. */
  private async replacedIn(
    prepared: World,
    cast: Cast,
  ): Promise<{ world: World; performed: Performed; roles: Variables } | string> {
    const offices = [ADMIN, ...(prepared.setup.plan.accounts ?? [])];
    const successors = usersOf(cast).map((user): Variables =>
      Object.fromEntries(offices.map((name) => [`$${name}`, address(user)])),
    );
    let failure: string | undefined;
    for (const roles of [{}, ...successors]) {
      const world = await prepared.fork();
      try {
        const performed = await replaceCode(world, this.path, this.next, roles);
        const isInstalled = (await runningCode(world)) === `sha256:${this.next.wasm.sha256}`;
        if (isInstalled && updatesTheCode(performed)) return { world, performed, roles };
        failure ??= `${performed.call.name} was accepted, and did not install the code that it was given`;
      } catch (error) {
        if (!(error instanceof RefusedStep)) throw error;
        failure ??= error.message;
      }
    }
    return failure ?? '';
  }
}

/** A step that either version refuses is left out. */
export async function later(
  versions: Versions,
  [step, ...rest]: readonly Step[],
): Promise<Versions> {
  if (!step) return versions;
  const [old, next] = [await versions.old.replay([step]), await versions.next.replay([step])];
  return later(
    old && next ? { ...versions, old, next, since: [...versions.since, step] } : versions,
    rest,
  );
}

/** The old code, over the state that its own upgrade function left. */
export async function withOldCodeBack({ old, replaced, since }: Versions): Promise<Scene> {
  const { storage, target } = old.cast;
  const instance = replaced.entry(storage.instance);
  const scene = await replaced.withEntries(
    instance ? [[storage.instance, withCode(instance, target.wasm.sha256)]] : [],
  );
  return replayed(scene, since);
}
