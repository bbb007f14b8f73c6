/** What a network's validators set: lifetimes in ledgers, and the limits on one transaction. */
export interface NetworkSettings {
  readonly minTemporaryTtl: number;
  readonly minPersistentTtl: number;
  readonly maxTtl: number;
  readonly maxWasmBytes: number;
  readonly maxKeyBytes: number;
  readonly maxEntryBytes: number;
  /** Of the events and the returned value together. */
  readonly maxEventBytes: number;
  readonly maxInstructions: number;
  readonly maxMemoryBytes: number;
  readonly maxFootprintEntries: number;
  readonly maxWrittenEntries: number;
  readonly maxWrittenBytes: number;
}

/** The newest protocol that is known to run on mainnet. */
export const MAINNET_PROTOCOL = 28;

/**
 * The embedded host's own network. Its settings are mainnet's of 2026-07-20. Its passphrase is a
 * local network's, so that nothing signed here holds on a public one.
 */
export const NETWORK = {
  passphrase: 'Standalone Network ; February 2017',
  baseReserve: 5_000_000,
  minTemporaryTtl: 17_280,
  minPersistentTtl: 2_073_600,
  maxTtl: 3_110_400,
  maxWasmBytes: 131_072,
  maxKeyBytes: 250,
  maxEntryBytes: 65_536,
  maxEventBytes: 16_384,
  maxInstructions: 400_000_000,
  maxMemoryBytes: 41_943_040,
  maxFootprintEntries: 400,
  maxWrittenEntries: 200,
  maxWrittenBytes: 132_096,
} as const;
