import type { VectorDocument } from '../../corpus/documents/vector.js';
import { lowerVector } from '../../corpus/lower/vector.js';
import { Obstacle } from '../../execute/obstacle.js';
import { assetsOf } from '../../execute/plan.js';
import type { Setup } from '../../execute/world.js';
import { isSetback } from '../../model/errors.js';
import type { Profile } from '../../model/profile.js';
import type { Check } from '../../model/result.js';
import { gates } from '../../model/scalars.js';
import type { Fixtures } from '../../model/vector.js';
import { emptyStart } from '../../setup/parties.js';
import type { Arrange } from '../arrangement.js';
import { judgedOf, type Judged } from '../judged.js';
import { variantsOf } from '../vectors/role-variants.js';
import { headerOf, runVector } from '../vectors/run-vector.js';
import { named, withoutActor } from './found-vector.js';
import type { Sequence } from './sequence.js';
import { shrink } from './shrink.js';
import { Walk, type Broken, type GatePolicy } from './walk.js';

/** Enough for any ordinary amount many times over. */
const ASSETS_OF_EACH_ACTOR = '1000000';

/** A finding, as a vector. */
export interface Discovery {
  vector: VectorDocument;
  judged: Judged;
  /** The failed check that names it. */
  check: Check;
  /** The vector has been run from its start, and has failed again. */
  isReplayed: boolean;
}

/** One contract, with the starts that it allows. */
export class SearchSpace {
  /** The set-up's own, and one for each further mint, clawback or initializer. */
  readonly setups: Setup[];
  /** Simplest first. */
  readonly starts: Fixtures[] = [];
  /** Why a start could not be reached, other than the contract's own limit. */
  readonly obstacles = new Set<string>();
  /** Without the invariants that cannot give a finding, which saves their reads. */
  private readonly gating: Profile;

  private constructor(
    setup: Setup,
    private readonly arrange: Arrange,
    private readonly policy: GatePolicy,
  ) {
    const invariants = setup.profile.invariants.filter(({ tier }) => gates(tier, policy.failOn));
    this.gating = { ...setup.profile, invariants };
    const variants = variantsOf(setup, ['mint', 'clawback', 'initialize', 'issue', 'batch']);
    this.setups = [setup, ...variants.map((variant) => variant.setup)];
  }

  static async of(setup: Setup, arrange: Arrange, policy: GatePolicy): Promise<SearchSpace> {
    const space = new SearchSpace(setup, arrange, policy);
    const { profile, family, plan } = setup;
    const needsAssets = profile.checks.length > 0 && assetsOf(plan).length > 0;
    for (const held of [emptyStart(), ...family.startsOf(profile)]) {
      const start = needsAssets ? { ...held, assets: ASSETS_OF_EACH_ACTOR } : held;
      try {
        await arrange(start, setup);
        space.starts.push(start);
      } catch (error) {
        if (!(error instanceof Obstacle || isSetback(error))) throw error;
        if (!(error instanceof Obstacle && error.verdict === 'not_applicable'))
          space.obstacles.add(error.message);
      }
    }
    return space;
  }

  /** Little can be done with nothing, and the plainest funded start shows most. */
  get likelyStarts(): Fixtures[] {
    const funded = this.starts.filter(({ balances, state }) => balances ?? state);
    return [...this.starts, ...funded, ...funded.slice(0, 2), ...funded.slice(0, 1)];
  }

  async walkFrom(fixtures: Fixtures, setup: Setup): Promise<Walk> {
    const { world, start } = await this.arrange(fixtures, setup);
    // On a fork of a network, the start has been shifted to its ledger.
    const ledger = { ...fixtures.ledger, sequence: start.sequence };
    return new Walk(world, { ...fixtures, ledger }, this.policy, this.gating);
  }

  /** Shrinks the sequence, and runs what is left as a vector. */
  async discover(sequence: Sequence, broken: Broken, setup: Setup): Promise<Discovery> {
    let shortest = broken;
    await shrink(sequence, this.starts, setup.target.interface.types, async ({ start, steps }) => {
      const walk = await this.walkFrom(start, setup);
      for (const [index, next] of steps.entries()) {
        const result = await walk.take(next);
        if (result.kind !== 'broken') continue;
        if (result.check.rule !== broken.check.rule) return undefined;
        shortest = result;
        return { start, steps: steps.slice(0, index + 1) };
      }
      return undefined;
    });
    let { vector } = shortest;
    let discovery = await this.confirm(vector, shortest.check, setup);
    for (const { name } of vector.fixtures.actors) {
      const leaner = withoutActor(vector, name);
      const confirmed = leaner && (await this.confirm(leaner, shortest.check, setup));
      if (leaner && confirmed) [vector, discovery] = [leaner, confirmed];
    }
    return discovery ?? asSeen(shortest, setup);
  }

  private async confirm(
    draft: VectorDocument,
    broken: Check,
    setup: Setup,
  ): Promise<Discovery | undefined> {
    const vector = named(draft, broken, setup.profile);
    const judged = await runVector(lowerVector(vector), setup, this.arrange);
    const rule = broken.rule === draft.id ? vector.id : broken.rule;
    const isTheSame = (one: Check): boolean =>
      one.rule === rule || (one.id === 'outcome' && broken.id === one.id);
    const check = judged.checks.find((one) => one.result === 'failed' && isTheSame(one));
    return check && { vector, judged, check, isReplayed: true };
  }
}

/** The host did this, whether or not a vector can make it do so again. */
function asSeen({ vector: draft, check, seen, calls }: Broken, setup: Setup): Discovery {
  const vector = named(draft, check, setup.profile);
  const header = headerOf(lowerVector(vector), setup);
  return {
    vector,
    judged: judgedOf(header, seen.expectation, seen, calls, 'embedded'),
    check,
    isReplayed: false,
  };
}
