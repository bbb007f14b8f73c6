// In another state, others may have to run the migration, or be able to.
import { filled, takes, type UpgradePath } from '../../execute/plan.js';
import { isRecord, type Argument, type ContractCall } from '../../model/config.js';
import { ADMIN } from '../../model/vector.js';
import { ALL_PARTIES, NEW_HASH } from '../../setup/upgrade.js';
import { distinctBy } from '../safety/calls.js';
import { usersOf } from '../safety/cast.js';
import { quorumsIn } from '../safety/mentions.js';
import { callsIn } from '../safety/scene.js';
import type { Versions } from './upgrader.js';

/** The same state upgraded again, once for each user who can sign the migration, and by a quorum if ours is none. */
export async function byOtherMigrators(versions: Versions): Promise<Versions[]> {
  const { upgrader, start, old, refusal } = versions;
  const { steps, migrate } = upgrader.path;
  const offices = old.cast.insiders.flatMap((insider) => old.world.names.get(insider) ?? []);
  const along = async (other: ContractCall[], first: ContractCall[] = []): Promise<Versions[]> => {
    if (JSON.stringify(other) === JSON.stringify(migrate)) return [];
    const again = await upgrader.along({ steps: [...first, ...steps], migrate: other }).from(start);
    return typeof again === 'string' || again.refusal ? [] : [again];
  };

  const found: Versions[] = [];
  for (const user of usersOf(old.cast)) {
    const again = await along(
      filled(migrate, Object.fromEntries(offices.map((name) => [`$${name}`, user]))),
      grantsTo(user, steps),
    );
    found.push(...again.filter((run) => callsIn(run.steps).at(-1)?.signers.includes(user)));
  }
  if (!refusal) return found;
  // A member may have left, and still be listed.
  const quorums = quorumsIn(old).flatMap((all) => [
    all,
    ...all.map((gone) => all.filter((member) => member !== gone)),
  ]);
  for (const quorum of distinctBy(quorums, String)) {
    const again = await along(migrate.map((step) => withSigners(step, quorum)));
    if (again.length > 0) return [...found, ...again];
  }
  return found;
}

/** Each step that grants the admin a role, with the user in each of the admin's places in turn. */
function grantsTo(user: string, steps: UpgradePath['steps']): ContractCall[] {
  return steps.slice(0, -1).flatMap((step) => {
    const args = 'call' in step && !takes(step, NEW_HASH) && isRecord(step.args) ? step.args : {};
    const places = Object.keys(args).filter((name) => args[name] === `$${ADMIN}`);
    return 'call' in step
      ? places.map((name) => ({ ...step, args: { ...args, [name]: user } }))
      : [];
  });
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
