import type { World } from '../../execute/world.js';

/** What is known of a token, besides what can be read from it. A fork shares each list, so none is changed in place. */
export interface TokenState {
  /** Those whose balances count, whether or not a call names them. */
  holders: readonly string[];
  /** Whom the contract's own set-up gave a balance. */
  premintHolders: readonly string[];
  /** What they hold once the fixture is funded. */
  premint: bigint;
  /** The supply that belongs to nobody whom we know. */
  outsideSupply: bigint;
  /** The expiry last approved, by holder and spender. */
  approved: ReadonlyMap<string, bigint>;
  /** The getter of the supply refuses, and nothing has been issued yet for it to count. */
  isSupplyUnset?: boolean;
  /** Allowances of the fixture that end early, since the contract refused a later expiry. */
  shortened: readonly { expiry: number; wanted: number }[];
  /** Set where a balance was written into the ledger. */
  written?: { supplyRaised: boolean; isExtreme: boolean };
}

function blankState(): TokenState {
  return {
    holders: [],
    premintHolders: [],
    premint: 0n,
    outsideSupply: 0n,
    approved: new Map(),
    shortened: [],
  };
}

export function tokenStateOf(world: World): TokenState {
  return world.note(blankState);
}
