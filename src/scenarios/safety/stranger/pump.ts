// Several strangers may gain together where no one of them is ahead after any one call.
import type { Call } from '../../../model/call.js';
import { isACollection } from '../cast.js';
import type { SafetyRecord } from '../record.js';
import { Renumbering, type Borrowed } from '../renumbering.js';
import type { Played, Scene } from '../scene.js';
import { breachOf, totalOf, type Haul, type Ring } from './ring.js';

/** Once may be a gift or a lucky draw. */
const ROUNDS = 3;

async function playAmong(
  members: readonly string[],
  scene: Scene,
  call: Call,
): Promise<Played | undefined> {
  const signers = await scene.signersOf(call);
  return signers?.every((signer) => members.includes(signer)) ? scene.play(call) : undefined;
}

/** Where every round of the calls, at one moment, leaves them more of something and less of nothing. */
async function pumpOf(
  { scene: start, members }: Ring,
  calls: readonly Borrowed[],
): Promise<Haul | undefined> {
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
    const ids = new Renumbering();
    for (const call of calls) {
      const made = await ids.play(call, (own) => playAmong(members, scene, own));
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
  all: readonly Borrowed[],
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
  const culprit = pump.played.findLast(({ call }) => isOwn(call));
  if (culprit)
    record.broke(
      await breachOf(ring, pump, culprit.call.name, 'no gain from the same calls again and again'),
    );
}
