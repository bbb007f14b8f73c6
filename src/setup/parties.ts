// The actors of a generated sequence.
import { ADMIN, type Actor, type ActorKind, type Fixtures } from '../model/vector.js';

export const PARTIES = ['alice', 'bob', 'carol'];
/** The contract's own address, for which nobody can sign. */
export const ITSELF = 'self';
/** Parties whom a contract may treat apart from the rest. */
export const INSIDERS = [ADMIN, ITSELF];

const YOUNG_CHAIN = 1000;

/** With all of them, and nothing held. */
export function emptyStart(alice: ActorKind = 'account', sequence: number = YOUNG_CHAIN): Fixtures {
  const kinds: Record<string, Actor['kind']> = { alice, [ITSELF]: 'self' };
  return {
    actors: [...PARTIES, ...INSIDERS].map((name) => ({ name, kind: kinds[name] ?? 'account' })),
    ledger: { sequence, timestamp: '2026-01-15T12:00:00Z' },
  };
}
