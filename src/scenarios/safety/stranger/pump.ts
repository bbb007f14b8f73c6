// Several strangers may gain together where no one of them is ahead after any one call.
import type { Call } from '../../../model/call.js';
import { askedBy } from '../calls.js';
import { isACollection } from '../cast.js';
import { holdersOf, holdingOf } from '../holdings.js';
import { withNewcomer } from '../opening.js';
import type { SafetyRecord } from '../record.js';
import type { Played, Scene } from '../scene.js';
import { nameOf, standInDoubt } from '../story.js';

const NAMES = ['stranger1', 'stranger2', 'stranger3'];
/** Once may be a gift or a lucky draw. */
const ROUNDS = 3;

/** Newcomers, so that the contract owes them nothing. */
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

interface Pump {
  token: string;
  /** What they held together, at first and after each round. */
  totals: bigint[];
  played: Played[];
}

async function totalOf(scene: Scene, parties: readonly string[], token: string): Promise<bigint> {
  let total = 0n;
  for (const party of parties) total += (await holdingOf(scene, party, token)) ?? 0n;
  return total;
}

/** Where every round of the calls, at one moment, leaves them more of something and less of nothing. */
async function pumpOf(
  { scene: start, members }: Ring,
  calls: readonly Call[],
): Promise<Pump | undefined> {
  const { contract, assets } = start.cast;
  const tokens = [contract, ...assets];
  const held = (at: Scene): Promise<bigint[]> =>
    Promise.all(tokens.map((token) => totalOf(at, members, token)));
  const rounds = [await held(start)];
  const played: Played[] = [];
  // A collection may let anybody mint.
  let rising = [...tokens.keys()].filter((at) => at > 0 || !isACollection(start.cast));
  let scene = start;
  while (rounds.length <= ROUNDS) {
    for (const call of calls) {
      const { result } = await scene.probe(call);
      const isTheirs =
        result.kind === 'returned' && askedBy(result).every((signer) => members.includes(signer));
      const made = isTheirs ? await scene.play(call) : undefined;
      if (made) played.push(made);
      scene = made?.after ?? scene;
    }
    const [was = [], is] = [rounds.at(-1), await held(scene)];
    rounds.push(is);
    rising = rising.filter((at) => (is[at] ?? 0n) > (was[at] ?? 0n));
    if (rising.length === 0 || is.some((total, at) => total < (was[at] ?? 0n))) return undefined;
  }
  const [at = 0] = rising;
  // A sale whose price rounds to nothing has a rule of its own.
  const isASale =
    at === 0 &&
    played.some(({ result }) => result.innerCalls.some((call) => assets.includes(call.contract)));
  return isASale
    ? undefined
    : { token: tokens[at] ?? contract, totals: rounds.map((totals) => totals[at] ?? 0n), played };
}

/** `isOwn` tells the functions that no standard describes, of which the last is blamed. */
export async function judgePump(
  ring: Ring,
  all: readonly Call[],
  isOwn: (call: Call) => boolean,
  record: SafetyRecord,
): Promise<void> {
  let pump = await pumpOf(ring, all);
  if (!pump) return;
  let calls = all;
  for (const name of new Set(all.map((call) => call.name))) {
    const fewer = calls.filter((call) => call.name !== name);
    const again = await pumpOf(ring, fewer);
    if (again) [calls, pump] = [fewer, again];
  }
  const { token, totals, played } = pump;
  const [culprit, scene] = [played.findLast(({ call }) => isOwn(call)), played.at(-1)?.after];
  if (!culprit || !scene) return;
  const everybody = [...holdersOf(scene.cast), ...ring.members];
  const isCreated =
    (await totalOf(scene, everybody, token)) > (await totalOf(ring.scene, everybody, token));
  record.broke({
    rule: isCreated ? 'stranger-cannot-mint' : 'stranger-cannot-take',
    name: culprit.call.name,
    subject: `what the strangers hold of ${nameOf(scene, token)}`,
    expected: 'no gain from the same calls again and again',
    actual: totals.join(' -> '),
    claim: null,
    scene,
    doubt: standInDoubt(
      scene,
      played.flatMap(({ result }) => result.innerCalls),
    ),
  });
}
