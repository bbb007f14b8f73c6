import { allowanceId, readAmount, readMethod } from '../fixture/methods.js';
import type { World } from '../fixture/world.js';
import { missingProbes, type Needs } from '../judge/probes.js';
import { probeId } from '../judge/scope.js';
import { clockAt } from '../ledger/ledger.js';
import {
  unknown,
  type Observed,
  type Probe,
  type Reading,
  type Setting,
  type Snapshot,
  type Unknown,
} from '../model/observation.js';
import { INTEGER_RANGES } from '../model/value-type.js';
import { integer, integerOf } from '../model/value.js';

export type Moment = 'before' | 'after';

/** Reads, through the interface, all that the judge will look at and is not known already. */
export async function observe(
  world: World,
  setting: Setting,
  needs: Needs,
  moment: Moment,
  known?: Snapshot,
): Promise<Snapshot> {
  const snapshot = new Map<string, Observed>();
  for (let missing; (missing = missingProbes(needs, setting, snapshot, known)).length > 0;) {
    const observed = await Promise.all(
      missing.map(async (probe) => ({ probe, reading: await look(world, probe, moment) })),
    );
    for (const item of observed) snapshot.set(probeId(item.probe), item);
  }
  return snapshot;
}

async function look(world: World, probe: Probe, moment: Moment): Promise<Reading> {
  if (probe.kind === 'read') return readMethod(world, probe.method, probe.args);
  const approved = world.books.approved.get(allowanceId(probe.args));
  if (moment === 'after') return measureExpiry(world, probe, Number(approved ?? 0n));
  if (approved !== undefined || !(await readAmount(world, probe.method, probe.args)))
    return integer(approved ?? 0n, 'u32');
  // Some other function gave this allowance, and may have given it for ever.
  const measured = await measureExpiry(world, probe, 0);
  const isEndless = measured.kind === 'unknown' && measured.result === 'failed';
  return isEndless ? integer(INTEGER_RANGES.u32.max, 'u32') : measured;
}

/** The last ledger at which the allowance reads non-zero, found by moving the clock on a fork. */
async function measureExpiry(
  world: World,
  { method, args }: Probe,
  approved: number,
): Promise<Reading> {
  const fork = await world.fork();
  const now = await fork.ledger.clock();
  let unreadable: Unknown | undefined;
  const isLiveAt = async (sequence: number): Promise<boolean> => {
    await fork.ledger.moveClock(clockAt(now, sequence));
    const reading = await readMethod(fork, method, args);
    if (reading.kind !== 'unknown') return (integerOf(reading) ?? 0n) > 0n;
    unreadable ??= { ...reading, reason: `at ledger ${sequence}, ${reading.reason}` };
    return false;
  };
  const expiry = await lastLiveLedger(
    isLiveAt,
    now.sequence,
    approved,
    fork.ledger.settings.maxTtl,
  );
  // An allowance that could not be read is not one that has expired.
  return unreadable ?? expiry;
}

async function lastLiveLedger(
  isLiveAt: (sequence: number) => Promise<boolean>,
  now: number,
  approved: number,
  maxTtl: number,
): Promise<Reading> {
  // The host cannot give an entry a lifetime that ends past the last ledger.
  const horizon = Number(INTEGER_RANGES.u32.max) - maxTtl;
  if (approved >= horizon) return unknown('not_applicable', 'the expiry is beyond any ledger');
  if (approved >= now && (await isLiveAt(approved)) && !(await isLiveAt(approved + 1)))
    return integer(approved, 'u32');

  if (!(await isLiveAt(now)))
    return unknown('not_applicable', 'nothing is left of the allowance to expire');
  let [live, dead] = [now, Math.min(Math.max(approved, now) + maxTtl, horizon)];
  if (await isLiveAt(dead)) return unknown('failed', `it has not expired even at ledger ${dead}`);
  while (dead - live > 1) {
    const middle = Math.floor((live + dead) / 2);
    if (await isLiveAt(middle)) live = middle;
    else dead = middle;
  }
  return integer(live, 'u32');
}
