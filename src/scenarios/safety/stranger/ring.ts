import { holdersOf, holdingOf } from '../holdings.js';
import { withNewcomer } from '../opening.js';
import type { Breach } from '../record.js';
import type { Played, Scene } from '../scene.js';
import { nameOf, standInDoubt } from '../story.js';

const NAMES = ['stranger1', 'stranger2', 'stranger3'];

/** Strangers who act together. They are newcomers, so that the contract owes them nothing. */
export interface Ring {
  scene: Scene;
  members: string[];
}

export async function ringAt(start: Scene): Promise<Ring> {
  const ring: Ring = { scene: start, members: [] };
  for (const name of NAMES) {
    const { scene, newcomer } = await withNewcomer(ring.scene, name, true);
    ring.scene = scene;
    ring.members.push(newcomer);
  }
  return ring;
}

export async function totalOf(
  scene: Scene,
  parties: readonly string[],
  token: string,
): Promise<bigint> {
  let total = 0n;
  for (const party of parties) total += (await holdingOf(scene, party, token)) ?? 0n;
  return total;
}

/** What a ring has gained, with the calls that it took. */
export interface Haul {
  token: string;
  /** What they held together, at first and at each later stage. */
  totals: bigint[];
  played: Played[];
}

export async function breachOf(
  ring: Ring,
  { token, totals, played }: Haul,
  name: string,
  expected: string,
): Promise<Breach> {
  const scene = played.at(-1)?.after ?? ring.scene;
  const everybody = [...holdersOf(scene.cast), ...ring.members];
  const isCreated =
    (await totalOf(scene, everybody, token)) > (await totalOf(ring.scene, everybody, token));
  return {
    rule: isCreated ? 'stranger-cannot-mint' : 'stranger-cannot-take',
    name,
    subject: `what the strangers hold of ${token === scene.cast.contract ? 'the token' : nameOf(scene, token)}`,
    expected,
    actual: totals.join(' -> '),
    claim: null,
    scene,
    doubt: standInDoubt(
      scene,
      played.flatMap(({ result }) => result.innerCalls),
    ),
  };
}
