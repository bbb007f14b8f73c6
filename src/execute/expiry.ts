import type { Truth } from '../expr/judgement.js';
import { clockAt } from '../ledger/ledger.js';
import { isUnknown, unknown, type Query, type Reading, type Unknown } from '../model/reading.js';
import { INTEGER_RANGES } from '../model/value-type.js';
import { integer } from '../model/value.js';
import { answer } from './getters.js';
import type { World } from './world.js';

// When something lapses cannot be read, so it is found by moving the clock on a fork.

/** Before a call, the expiry that was last set. */
export async function expiryBefore(world: World, query: Query): Promise<Reading> {
  const stated = world.setup.family.statedExpiryOf(world, query);
  if (stated !== undefined || isLive(await answer(world, query)) !== true)
    return integer(stated ?? 0n, 'u32');
  // Some other function set it, and may have set it for ever.
  const measured = await measureExpiry(world, query, 0);
  const isEndless = measured.kind === 'unknown' && measured.result === 'failed';
  return isEndless ? integer(INTEGER_RANGES.u32.max, 'u32') : measured;
}

export function expiryAfter(world: World, query: Query): Promise<Reading> {
  return measureExpiry(world, query, Number(world.setup.family.statedExpiryOf(world, query) ?? 0n));
}

function isLive(reading: Reading): Truth {
  if (reading.kind === 'unknown') return reading;
  if (reading.kind === 'integer') return reading.value > 0n;
  return reading.kind === 'bool' ? reading.value : reading.kind !== 'void';
}

async function measureExpiry(world: World, query: Query, stated: number): Promise<Reading> {
  const fork = await world.fork();
  const now = await fork.ledger.clock();
  let unread: Unknown | undefined;
  const isLiveAt = async (sequence: number): Promise<boolean> => {
    await fork.ledger.moveClock(clockAt(now, sequence));
    const live = isLive(await answer(fork, query));
    if (!isUnknown(live)) return live;
    unread ??= { ...live, reason: `at ledger ${sequence}, ${live.reason}` };
    return false;
  };
  const expiry = await lastLiveLedger(isLiveAt, now.sequence, stated, fork.ledger.settings.maxTtl);
  // What could not be read has not therefore expired.
  return unread ?? expiry;
}

async function lastLiveLedger(
  isLiveAt: (sequence: number) => Promise<boolean>,
  now: number,
  stated: number,
  maxTtl: number,
): Promise<Reading> {
  // The host cannot give an entry a lifetime that ends past the last ledger.
  const horizon = Number(INTEGER_RANGES.u32.max) - maxTtl;
  if (stated >= horizon) return unknown('not_applicable', 'the expiry is beyond any ledger');
  if (stated >= now && (await isLiveAt(stated)) && !(await isLiveAt(stated + 1)))
    return integer(stated, 'u32');

  if (!(await isLiveAt(now))) return unknown('not_applicable', 'nothing is left to expire');
  let [live, dead] = [now, Math.min(Math.max(stated, now) + maxTtl, horizon)];
  if (await isLiveAt(dead)) return unknown('failed', `it has not expired even at ledger ${dead}`);
  while (dead - live > 1) {
    const middle = Math.floor((live + dead) / 2);
    if (await isLiveAt(middle)) live = middle;
    else dead = middle;
  }
  return integer(live, 'u32');
}
