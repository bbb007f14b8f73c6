// What a vector asks of the clock, on a network whose ledgers close by themselves.
import type { Setup } from '../execute/world.js';
import { NETWORK } from '../ledger/network.js';
import type { Vector } from '../model/vector.js';
import { expiriesOf, fixtureExpiriesOf, movesOf } from '../scenarios/vectors/ledger-numbers.js';
import { fixturesFromOld } from '../setup/upgrade.js';

/** Calls take a ledger or more each, so an expiry nearer than this could pass by itself. */
const NEAREST_EXPIRY = 20;
const LONGEST_WAIT = 60;
const NEAR_THE_LIMIT = 1000;

/** Whether the vector needs an exact or distant ledger, or one for two calls: no network gives that. */
export function needsOwnClock(vector: Vector, setup: Setup): boolean {
  const start = vector.fixtures.ledger.sequence;
  const moves = movesOf(vector);
  const isExact = (expiry: number, now: number): boolean =>
    (expiry >= now - 1 && expiry < now + NEAREST_EXPIRY) ||
    Math.abs(expiry - now - NETWORK.maxTtl) < NEAR_THE_LIMIT;
  return (
    start > NETWORK.maxTtl ||
    repeatsInOneLedger(vector) ||
    moves.some((move) => move - start > LONGEST_WAIT) ||
    fixtureExpiriesOf(vector, setup).some((expiry) => expiry < start) ||
    expiriesOf(vector, setup).some((expiry) =>
      [start, ...moves].some((now) => isExact(expiry, now)),
    )
  );
}

function repeatsInOneLedger({ method, given }: Vector): boolean {
  return given
    .slice(given.findLastIndex((step) => 'advance_to' in step) + 1)
    .some((step) => 'call' in step && step.call === method);
}

/** How many ledgers after its start the vector's first expiry lies. */
export function slackOf(vector: Vector, setup: Setup): number {
  const offsets = expiriesOf(vector, setup).map((at) => at - vector.fixtures.ledger.sequence);
  return Math.min(...offsets.filter((offset) => offset > 0));
}

/** How far ahead of the clock the vector must start, for no expiry to pass during its calls. */
export function leadFor(vector: Vector, setup: Setup, ledgersPerCall: number): number {
  const upgrade = fixturesFromOld(setup)?.path.migrate.length;
  const earlier =
    setup.family.callsBehind(vector.fixtures).length + (upgrade === undefined ? 0 : upgrade + 1);
  const calls = earlier + vector.given.length + 1;
  return Math.max(calls * ledgersPerCall - slackOf(vector, setup), 0);
}
