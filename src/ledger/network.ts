/** The settings of a quickstart network with `LIMITS: testnet`, which follow the public testnet. */
export const NETWORK = {
  passphrase: 'Standalone Network ; February 2017',
  baseReserve: 5_000_000,
  minTemporaryTtl: 720,
  minPersistentTtl: 120_960,
  maxTtl: 3_110_400,
  maxWasmBytes: 131_072,
  maxKeyBytes: 250,
  maxEntryBytes: 65_536,
  maxEventBytes: 16_384,
} as const;
