import type { World } from '../../../execute/world.js';
import type { Accepted } from '../../../ledger/ledger.js';
import { fieldOf, integerOf } from '../../../model/value.js';
import { eventsNamed } from '../../../setup/trial.js';
import { balanceOf, supplyOf } from '../readings.js';

/** What a call's `mint` and `clawback` events say of each holder, if that is exactly what it did. */
export async function announcedChanges(
  result: Accepted,
  before: World,
  after: World,
): Promise<Map<string, bigint> | undefined> {
  const changes = new Map<string, bigint>();
  for (const [name, sign] of [
    ['mint', 1n],
    ['clawback', -1n],
  ] as const) {
    for (const { topics, data } of eventsNamed(name, result, after)) {
      const holder = topics.findLast((topic) => topic.kind === 'address');
      const amount = integerOf(fieldOf(data, 'amount') ?? data);
      if (!holder || amount === undefined || amount < 0n) return undefined;
      changes.set(holder.value, (changes.get(holder.value) ?? 0n) + sign * amount);
    }
  }
  const changeOf = async (read: (world: World) => Promise<bigint | undefined>): Promise<bigint> =>
    ((await read(after)) ?? 0n) - ((await read(before)) ?? 0n);
  let total = 0n;
  for (const holder of new Set([...after.addresses.values(), after.contract])) {
    const change = await changeOf((world) => balanceOf(world, holder));
    if (change !== (changes.get(holder) ?? 0n)) return undefined;
    total += change;
  }
  const issued = await changeOf(supplyOf);
  return !after.setup.plan.supply || issued === total ? changes : undefined;
}
