import { ADMIN } from '../fixture/plan.js';
import { MOST, type ActorDeclaration, type ActorKind, type Fixtures } from '../model/vector.js';

export const PARTIES = ['alice', 'bob', 'carol'];
/** The contract's own address, for which nobody can sign. */
export const ITSELF = 'token';
/** Parties whom a contract may treat apart from the rest. */
export const INSIDERS = [ADMIN, ITSELF];

const YOUNG_CHAIN = 1000;
/** Longer than any entry may live, as a public network is. */
const LONG_CHAIN = 60_000_000;

function start(sequence: number, alice: ActorKind, holds?: bigint | typeof MOST): Fixtures {
  const kinds: Record<string, ActorDeclaration['kind']> = { alice, [ITSELF]: 'self' };
  return {
    actors: [...PARTIES, ...INSIDERS].map((name) => ({ name, kind: kinds[name] ?? 'account' })),
    ...(holds !== undefined && { balances: { alice: String(holds), bob: '500' } }),
    ledger: { sequence, timestamp: '2026-01-15T12:00:00Z' },
  };
}

export const UNFUNDED = start(YOUNG_CHAIN, 'account');
const ORDINARY = start(YOUNG_CHAIN, 'account', 1000n);

/** Simplest first. They are few, so that each is arranged once. An account may hold only an i64. */
export const FUNDED: readonly Fixtures[] = [
  ORDINARY,
  start(LONG_CHAIN, 'account', 1000n),
  start(YOUNG_CHAIN, 'contract', 1000n),
  start(YOUNG_CHAIN, 'account', 2n ** 63n - 1n),
  start(YOUNG_CHAIN, 'contract', 2n ** 100n),
  start(YOUNG_CHAIN, 'contract', MOST),
];
