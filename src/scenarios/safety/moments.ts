// When a contract may next behave otherwise.
import { SECONDS_PER_LEDGER } from '../../ledger/ledger.js';
import { scalarsIn } from '../../model/value.js';
import { LEDGERS_PER_DAY, type Scene } from './scene.js';

const HORIZON = 3 * 365 * LEDGERS_PER_DAY;
/** A smaller number is more likely a count than a ledger. */
const NEAREST = 100;

/** The ledgers until just after each time, or ledger, that the contract has stored. The nearest first. */
export async function waitsForStoredMoments(scene: Scene): Promise<number[]> {
  const { sequence, timestamp } = await scene.ledger.clock();
  const waits = scene
    .slotsIn(scene.entries())
    .flatMap(({ value }) => scalarsIn(value))
    .flatMap((scalar) => {
      if (scalar.kind !== 'integer') return [];
      const moment = Number(scalar.value);
      if (scalar.type === 'u32') return moment - sequence > NEAREST ? moment - sequence : [];
      return ['u64', 'timepoint'].includes(scalar.type) && moment > timestamp
        ? Math.ceil((moment - timestamp) / SECONDS_PER_LEDGER)
        : [];
    });
  return [...new Set(waits)]
    .filter((wait) => wait < HORIZON)
    .sort((a, b) => a - b)
    .map((wait) => wait + 1);
}
