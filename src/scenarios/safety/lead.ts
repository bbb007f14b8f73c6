// Calls that a deeper search came upon, and the ways to make them in a scene.
import { ArgumentError } from '../../contract/arguments.js';
import type { Variables } from '../../execute/world.js';
import type { Argument } from '../../model/config.js';
import { address } from '../../model/value.js';
import { PARTIES } from '../../setup/parties.js';
import { distinctBy, idOfCall, withAmounts } from './calls.js';
import type { Borrowed } from './renumbering.js';
import type { Scene } from './scene.js';
import type { Ring } from './stranger/ring.js';

/** Each party is a `$name`. */
export interface LeadCall {
  call: string;
  args: Argument[];
  signers: string[];
  /** No standard describes it. */
  isOwn: boolean;
  /** The id that it returned. */
  gave?: bigint;
}

/** Accepted calls, of which the last is to be judged. */
export interface Lead {
  /** The same where that call went the same way through the code. */
  kind: string;
  /** On the users' funds. A `payout` may have been refused, and a `gain` has left them more than they put in. */
  effect: 'gain' | 'payout' | 'charge' | 'other';
  hasNewCode: boolean;
  calls: LeadCall[];
}

const USERS = PARTIES.map((name) => `$${name}`);

export function isByUsers({ signers }: LeadCall): boolean {
  return signers.every((signer) => USERS.includes(signer));
}

/** With these parties in the users' places. Undefined where it names what the scene lacks. */
export function callIn(
  { world }: Scene,
  { call, args, gave }: LeadCall,
  parties: readonly string[],
): Borrowed | undefined {
  const variables = Object.fromEntries(
    USERS.map((user, at) => [user, address(parties[at] ?? '')]),
  ) as Variables;
  try {
    return { ...world.resolve({ call, args }, variables), gave };
  } catch (error) {
    if (error instanceof ArgumentError) return undefined;
    throw error;
  }
}

function distinctWays(ways: readonly Borrowed[][]): Borrowed[][] {
  return distinctBy(ways, (way) => way.map(idOfCall).join());
}

/** The stranger makes every call, and the other users are those with something to lose. */
export function waysAlone(scene: Scene, calls: readonly LeadCall[]): Borrowed[][] {
  const { alice, bob, carol, stranger } = scene.cast;
  const last = calls.at(-1);
  const isAlone = (call: LeadCall): boolean => isByUsers(call) && new Set(call.signers).size <= 1;
  if (!last || !isAlone(last)) return [];
  const named = USERS.filter((user) => JSON.stringify(last.args).includes(`"${user}"`));
  const ways = (last.signers.length > 0 ? last.signers : ['nobody', ...named]).flatMap((actor) => {
    const made = (some: readonly LeadCall[]): Borrowed[] =>
      some.flatMap((each) => {
        const place = USERS.indexOf(each.signers[0] ?? actor);
        return (
          callIn(
            scene,
            each,
            place < 0 ? [alice, bob, carol] : [alice, bob].toSpliced(place, 0, stranger),
          ) ?? []
        );
      });
    const all = calls.filter(isAlone);
    // What it gave away on the way would make up for what it takes.
    return [made(all.filter(({ isOwn }) => isOwn)), made(all)];
  });
  return distinctWays(ways);
}

/** With one amount throughout, so that nothing is left in to make up for what comes out. */
export function levelled({ scene, members }: Ring, calls: readonly LeadCall[]): Borrowed[] {
  return calls
    .filter(({ call }, at) => call !== calls[at + 1]?.call)
    .flatMap((each) => callIn(scene, each, members) ?? [])
    .map((call) => ({ ...call, ...withAmounts(call, () => scene.cast.amount / 100n || 1n) }));
}

export function waysTogether(ring: Ring, calls: readonly LeadCall[]): Borrowed[][] {
  const theirs = calls.filter(isByUsers);
  return distinctWays([
    theirs.flatMap((each) => callIn(ring.scene, each, ring.members) ?? []),
    levelled(ring, theirs),
  ]);
}
