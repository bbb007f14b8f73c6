// In another state, others may have to run the migration, or be able to.
import { filled } from '../../execute/plan.js';
import { isRecord, type Argument, type ContractCall } from '../../model/config.js';
import { ALL_PARTIES } from '../../setup/upgrade.js';
import { distinctBy } from '../safety/calls.js';
import { usersOf } from '../safety/cast.js';
import { quorumsIn } from '../safety/mentions.js';
import { callsIn } from '../safety/scene.js';
import type { Versions } from './upgrader.js';

/** The same state upgraded again, once for each user who can sign the migration, and by a quorum if ours is none. */
export async function byOtherMigrators(versions: Versions): Promise<Versions[]> {
  const { upgrader, start, old, refusal } = versions;
  const { migrate } = upgrader.path;
  const offices = old.cast.insiders.flatMap((insider) => old.world.names.get(insider) ?? []);
  const along = async (other: ContractCall[]): Promise<Versions[]> => {
    if (JSON.stringify(other) === JSON.stringify(migrate)) return [];
    const again = await upgrader.along({ migrate: other }).from(start);
    return typeof again === 'string' || again.refusal ? [] : [again];
  };

  const found: Versions[] = [];
  for (const user of usersOf(old.cast)) {
    const again = await along(
      filled(migrate, Object.fromEntries(offices.map((name) => [`$${name}`, user]))),
    );
    found.push(...again.filter(({ steps }) => callsIn(steps).at(-1)?.signers.includes(user)));
  }
  // A member may have left, and still be listed.
  const quorums = quorumsIn(old).flatMap((all) => [
    all,
    ...all.map((gone) => all.filter((member) => member !== gone)),
  ]);
  for (const quorum of refusal ? distinctBy(quorums, String) : []) {
    const again = await along(migrate.map((step) => withSigners(step, quorum)));
    if (again.length > 0) return [...found, ...again];
  }
  return found;
}

function withSigners(step: ContractCall, quorum: string[]): ContractCall {
  const isSigners = (given: Argument): boolean =>
    Array.isArray(given) &&
    given.length > 1 &&
    given.every((item) => typeof item === 'string' && item !== ALL_PARTIES && /^[$GC]/.test(item));
  if (!isRecord(step.args)) return step;
  const args = Object.entries(step.args).map(([name, given]): [string, Argument] => [
    name,
    isSigners(given) ? quorum : given,
  ]);
  return { ...step, args: Object.fromEntries(args) };
}
