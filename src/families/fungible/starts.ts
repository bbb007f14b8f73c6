import { MOST, type ActorKind, type Fixtures } from '../../model/vector.js';
import { emptyStart } from '../../setup/parties.js';

/** Longer than any entry may live, as a public network is. */
const LONG_CHAIN = 60_000_000;

function funded(holds: bigint | typeof MOST, alice: ActorKind, sequence?: number): Fixtures {
  return { ...emptyStart(alice, sequence), balances: { alice: String(holds), bob: '500' } };
}

/** Simplest first. They are few, so that each is arranged once. An account may hold only an i64. */
export const FUNDED_STARTS: Fixtures[] = [
  funded(1000n, 'account'),
  funded(1000n, 'account', LONG_CHAIN),
  funded(1000n, 'contract'),
  funded(2n ** 63n - 1n, 'account'),
  funded(2n ** 100n, 'contract'),
  funded(MOST, 'contract'),
];
