// Carries out drafts, and repairs the collaborators on the way.
import { ArgumentError } from '../../contract/arguments.js';
import { CONSTRUCTOR } from '../../contract/interface.js';
import { catchRefusal, RefusedStep } from '../../execute/obstacle.js';
import { assetsOf, type Plan } from '../../execute/plan.js';
import { requireSubject, runningCode } from '../../execute/subject.js';
import type { Setup, World } from '../../execute/world.js';
import type { EmbeddedLedger } from '../../ledger/embedded/embedded-ledger.js';
import type { CallResult } from '../../model/call.js';
import type { ContractCall } from '../../model/config.js';
import { address } from '../../model/value.js';
import { allowToHold, creditAnyOf, offerAdmission } from '../assets.js';
import type { Collaborators } from '../collaborators.js';
import { addCollaborator, addContract, awaitOpening, surroundings } from '../deployment.js';
import { HOLDER, RECIPIENT } from '../trial.js';
import { Answers } from './answers.js';
import { Callees } from './callees.js';
import { fill, type Circumstances, type Draft, type Filled } from './draft.js';
import { probe, type Probes } from './probes.js';

const MAX_REPAIRS = 60;
const MAX_KEPT = 256;
const HOLDER_ASSETS = '1000000000000000';

export interface Deployment {
  draft: Draft;
  filled: Filled;
  plan: Plan;
  /** Absent where a call was refused, or a guess did not fit its type. */
  world?: World;
  refused?: { call: string; step: RefusedStep };
}

export interface Probed extends Deployment {
  world: World;
  probes: Probes;
}

/** A ledger on the way, with the results that led to it. */
interface Stage {
  world: World;
  results: CallResult[];
  refused?: Deployment['refused'];
}

export class Deployer {
  /** How many deployments it has tried. */
  attempts = 0;
  private readonly callees: Callees;
  private readonly stages = new Map<string, Stage>();

  constructor(
    readonly circumstances: Circumstances,
    private readonly blank: EmbeddedLedger,
    private readonly assetCode: (index: number) => string,
  ) {
    const { project, now } = circumstances;
    this.callees = new Callees(new Answers(project.target.interface.types, now));
  }

  /** Any address that is not yet known to be called is an empty stand-in, so that a call to it shows. */
  async deploy(draft: Draft): Promise<Deployment> {
    for (let repairs = 0; ; repairs++) {
      const deployment = this.planned(draft);
      const stage = await this.follow(deployment.plan);
      if (!stage) return deployment;
      const { world, results, refused } = stage;
      if (repairs < MAX_REPAIRS && this.learns(deployment, world, results, true)) continue;
      if (refused) return { ...deployment, refused };
      const { target } = world.setup;
      const code = await runningCode(world);
      // A guess that replaces the code is a wrong one. A config that does is an error.
      const isGuess = draft.initializers.length > 0 && !draft.hasStatedCalls;
      if (isGuess && code !== `sha256:${target.subject.sha256}`) return deployment;
      requireSubject(target, code, 'after set-up');
      return { ...deployment, world };
    }
  }

  /** Undefined where the draft cannot be deployed. */
  async probed(draft: Draft): Promise<Probed | undefined> {
    let last: Probed | undefined;
    for (let repairs = 0; repairs <= MAX_REPAIRS; repairs++) {
      const deployment = await this.deploy(draft);
      if (!deployment.world) break;
      const world = await peopled(deployment.world);
      last = { ...deployment, world, probes: await probe(world) };
      if (!this.learns(deployment, world, [...last.probes.values()].flat(), false)) break;
    }
    return last;
  }

  async withStrangers(plan: Plan): Promise<World | undefined> {
    const stage = await this.follow(plan);
    return stage && !stage.refused ? peopled(stage.world) : undefined;
  }

  /** With an account in place of each stand-in that is never called, if the contract takes that. */
  async finished(deployment: Deployment): Promise<Plan> {
    const { plan, filled, world } = deployment;
    const idle = filled.parties.filter((name) => this.callees.isIdle(name));
    if (idle.length === 0) return plan;
    const collaborators = Object.entries(plan.collaborators).filter(
      ([name]) => !idle.includes(name),
    );
    const lean = {
      ...plan,
      collaborators: Object.fromEntries(collaborators),
      accounts: [...(plan.accounts ?? []), ...idle],
    };
    return world && (await this.follow(lean))?.refused ? plan : lean;
  }

  private planned(draft: Draft): Deployment {
    const { config, project } = this.circumstances;
    const filled = fill(draft, this.circumstances, this.callees.codes);
    const collaborators: Collaborators = { ...config.collaborators };
    const found = project.target.deployed ? [] : [...filled.parties, ...this.callees.pinned];
    // Assets come first, since a stand-in may answer with one.
    for (const [i, name] of found.filter((item) => this.callees.isAsset(item)).entries())
      collaborators[name] = { asset: this.assetCode(i) };
    const [asset] = assetsOf({ collaborators });
    for (const name of found) collaborators[name] ??= this.callees.standInFor(name, asset);
    const handovers = found
      .filter((name) => this.callees.isIssued(name))
      .map((on): ContractCall => ({ on, call: 'set_admin', args: ['$self'] }));
    const stated = draft.hasStatedCalls ? (config.after_deploy ?? []) : [];
    const plan: Plan = {
      ...config,
      collaborators,
      constructor_args: filled.constructor_args,
      after_deploy: [...handovers, ...filled.initializers, ...stated],
      each_actor: config.each_actor ?? [],
      opens: config.opens ?? draft.opens,
      fund: undefined,
    };
    return { draft, filled, plan };
  }

  /** Whether the results change the plan. */
  private learns(
    { draft, filled, plan }: Deployment,
    world: World,
    results: CallResult[],
    isVital: boolean,
  ): boolean {
    const own = [...filled.parties, ...this.callees.pinned];
    const names = new Map(
      [...world.names].map(([place, name]) => [place, own.includes(name) ? name : undefined]),
    );
    this.callees.learn({
      results,
      names,
      hashes: filled.hashes,
      asset: assetsOf(plan)[0],
      isVital,
    });
    return JSON.stringify(this.planned(draft).plan) !== JSON.stringify(plan);
  }

  /** Plans that start alike share the ledger up to there.  */
  private async follow(plan: Plan): Promise<Stage | undefined> {
    const setup: Setup = { ...this.circumstances.project, plan, roles: {} };
    const steps: [string, unknown, (world: World) => Promise<CallResult | undefined>][] = [
      ...Object.entries(plan.collaborators).map(([name, item]): (typeof steps)[number] => [
        name,
        item,
        (world) => addCollaborator(world, name, item).then(() => undefined),
      ]),
      [CONSTRUCTOR, plan.constructor_args, addContract],
      ...plan.after_deploy.map((step): (typeof steps)[number] => [
        step.call,
        step,
        (world) => world.perform(step),
      ]),
      ['', plan.opens, (world) => awaitOpening(world).then(() => undefined)],
    ];
    if (this.stages.size > MAX_KEPT) this.stages.clear();
    const bare = { ...setup, plan: { ...plan, collaborators: {} } };
    let key = JSON.stringify([plan.accounts]);
    let stage = this.stages.get(key) ?? {
      world: await surroundings(bare, await this.blank.fork()),
      results: [],
    };
    this.stages.set(key, stage);
    this.attempts += 1;
    for (const [call, identity, make] of steps) {
      key += JSON.stringify([call, identity]);
      const next: Stage | undefined =
        this.stages.get(key) ?? (await advanced(stage, setup, call, make));
      if (!next) return undefined;
      this.stages.set(key, next);
      stage = next;
      if (stage.refused) break;
    }
    return { ...stage, world: await stage.world.fork(setup) };
  }
}

/** Undefined where a guess does not fit its type. */
async function advanced(
  { world: base, results }: Stage,
  setup: Setup,
  call: string,
  make: (world: World) => Promise<CallResult | undefined>,
): Promise<Stage | undefined> {
  const world = await base.fork(setup);
  try {
    const result = await make(world);
    return { world, results: result ? [...results, result] : results };
  } catch (error) {
    if (error instanceof ArgumentError) return undefined;
    if (!(error instanceof RefusedStep)) throw error;
    return { world, results: [...results, error.refusal], refused: { call, step: error } };
  }
}

/** With two strangers, the first of whom holds each asset. */
async function peopled(deployed: World): Promise<World> {
  const world = await deployed.fork();
  for (const name of [HOLDER, RECIPIENT]) {
    const actor = await world.ledger.createActor(name, 'account');
    world.addresses.set(name, actor);
    for (const on of assetsOf(world.setup.plan)) {
      const [asset, $actor] = [world.collaborators.get(on) ?? '', address(actor)];
      await allowToHold(world, asset, actor);
      if (name !== HOLDER) continue;
      const args = ['$admin', '$actor', HOLDER_ASSETS];
      if (await catchRefusal(() => world.perform({ on, call: 'transfer', args }, { $actor })))
        await creditAnyOf(world, asset, actor, []);
    }
    await offerAdmission(world, actor);
  }
  return world;
}
