import { Obstacle } from '../../execute/obstacle.js';
import { assetsOf } from '../../execute/plan.js';
import type { Setup, World } from '../../execute/world.js';
import { EmbeddedLedger, type Scout } from '../../ledger/embedded/embedded-ledger.js';
import { surveyOf, type Survey } from '../../ledger/embedded/host.js';
import { ReadMemory } from '../../ledger/embedded/read-memory.js';
import { Storage } from '../../ledger/embedded/storage.js';
import { isSetback } from '../../model/errors.js';
import type { Method } from '../../model/method.js';
import type { Profile } from '../../model/profile.js';
import { gates } from '../../model/scalars.js';
import type { Fixtures } from '../../model/vector.js';
import { emptyStart } from '../../setup/parties.js';
import type { Arrange } from '../arrangement.js';
import { variantsOf } from '../vectors/role-variants.js';
import type { Repertoire } from './callable.js';
import { wordsIn, type Word } from './dictionary.js';
import type { Route } from './route.js';
import { Walk, type GatePolicy } from './walk.js';

/** Enough for any ordinary amount many times over. */
const ASSETS_OF_EACH_ACTOR = '1000000';

export type Origin = Pick<Route, 'start' | 'setup'>;

export interface SpacePolicy extends GatePolicy {
  /** The safety profile is to judge what the contract's own functions do. */
  followsLeads?: boolean;
}

interface Start {
  fixtures: Fixtures;
  world: World;
}

/** One contract, with the starts that it allows and the methods to call. */
export class SearchSpace {
  /** The set-up's own, and one for each further mint, clawback or initializer. */
  readonly setups: Setup[];
  /** Simplest first, and richest last. */
  readonly starts: Start[] = [];
  /** Why a start could not be reached, other than the contract's own limit. */
  readonly obstacles = new Set<string>();
  /** What set-up stored. */
  readonly words: Word[] = [];
  /** Absent where the contract has no wasm, or no copy can be made of it. */
  readonly survey?: Survey;
  readonly methodLists: Repertoire['lists'];
  readonly methods: ReadonlyMap<string, Method>;
  readonly followsLeads: boolean;
  /** Without the invariants that cannot give a finding, which saves their reads. */
  private readonly gating: Profile;
  private readonly scout: Scout;

  private constructor(
    readonly setup: Setup,
    readonly arrange: Arrange,
    repertoire: Repertoire,
    private readonly policy: SpacePolicy,
  ) {
    const { profile, target } = setup;
    this.gating = {
      ...profile,
      invariants: profile.invariants.filter(({ tier }) => gates(tier, policy.failOn)),
    };
    const variants = variantsOf(setup, ['mint', 'clawback', 'initialize', 'issue', 'batch']);
    this.setups = [setup, ...variants.map((variant) => variant.setup)];
    this.methodLists = repertoire.lists;
    this.methods = repertoire.byId;
    this.followsLeads = policy.followsLeads === true;
    this.survey = target.kind === 'wasm' ? surveyOf(target.wasm.bytes) : undefined;
    this.scout = { copyOf: this.survey && target.subject.sha256, reads: new ReadMemory() };
  }

  static async of(
    setup: Setup,
    arrange: Arrange,
    repertoire: Repertoire,
    policy: SpacePolicy,
  ): Promise<SearchSpace> {
    const space = new SearchSpace(setup, arrange, repertoire, policy);
    const { profile, family, plan } = setup;
    const callsOwn = repertoire.lists.flat().some(({ isOwn }) => isOwn);
    for (const held of [emptyStart(), ...family.startsOf(profile)]) {
      const needsAssets =
        callsOwn && assetsOf(plan).length > 0 && (profile.checks.length > 0 || !held.state);
      try {
        await space.add(needsAssets ? { ...held, assets: ASSETS_OF_EACH_ACTOR } : held);
      } catch (error) {
        if (!(error instanceof Obstacle || isSetback(error))) throw error;
        if (!(error instanceof Obstacle && error.verdict === 'not_applicable'))
          space.obstacles.add(error.message);
      }
    }
    return space;
  }

  private async add(stated: Fixtures): Promise<void> {
    const { world, start } = await this.arrange(stated, this.setup);
    // On a fork of a network, the start has been shifted to its ledger.
    const fixtures = { ...stated, ledger: { ...stated.ledger, sequence: start.sequence } };
    this.starts.push({ fixtures, world });
    if (this.starts.length > 2 || !(world.ledger instanceof EmbeddedLedger)) return;
    const contents = new Storage(world.contract).contentsIn(world.ledger.state, world.sequence);
    this.words.push(...wordsIn([...contents.values()].flatMap(({ key, value }) => [key, value])));
  }

  /** Their places. Little can be done with nothing, and the plainest funded start shows most. */
  get likelyStarts(): number[] {
    const all = [...this.starts.keys()];
    const funded = all.filter(
      (at) => this.starts[at]?.fixtures.balances ?? this.starts[at]?.fixtures.state,
    );
    return [...all, ...funded, ...funded.slice(0, 2), ...funded.slice(0, 1)];
  }

  has({ start, setup }: Origin): boolean {
    return start < this.starts.length && setup < this.setups.length;
  }

  /** On the contract's own bytes, with every signature made. */
  walkFrom(origin: Origin): Promise<Walk> {
    return this.begin(origin);
  }

  /** Quicker, and each call leaves a trail. */
  scoutFrom(origin: Origin): Promise<Walk> {
    return this.begin(origin, this.scout);
  }

  private async begin({ start, setup }: Origin, scout?: Scout): Promise<Walk> {
    const [from, variant] = [this.starts[start], this.setups[setup]];
    if (!from || !variant) throw new Error('The search has no such start.');
    const { ledger } = from.world;
    const fork =
      scout && ledger instanceof EmbeddedLedger ? ledger.scoutedBy(scout) : await ledger.fork();
    return new Walk(from.world.under(variant, fork), {
      origin: { start, setup },
      fixtures: from.fixtures,
      policy: this.policy,
      profile: this.gating,
      callsTheProfile: this.methodLists.flat().some(({ isOwn }) => !isOwn),
      isScouted: scout !== undefined,
    });
  }
}
