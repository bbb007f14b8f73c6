// A network's settings, as the CONFIG_SETTING entries that a node serves.
import { NETWORK, type NetworkSettings } from '../../../src/ledger/network.js';

const U32_MAX = 2 ** 32 - 1;

/** Where quickstart's `testnet` limits are known to differ from mainnet's. */
export const TESTNET_LIMITS: NetworkSettings = {
  ...NETWORK,
  minTemporaryTtl: 720,
  minPersistentTtl: 120_960,
  maxInstructions: 100_000_000,
  maxWrittenEntries: 50,
};

/** Quickstart's `unlimited`, which the reusable workflow asks for. */
export const NO_LIMITS: NetworkSettings = {
  minTemporaryTtl: 16,
  minPersistentTtl: 120_960,
  maxTtl: 3_110_400,
  maxWasmBytes: U32_MAX,
  maxKeyBytes: U32_MAX,
  maxEntryBytes: U32_MAX,
  maxEventBytes: U32_MAX,
  maxInstructions: U32_MAX,
  maxMemoryBytes: U32_MAX,
  maxFootprintEntries: U32_MAX,
  maxWrittenEntries: U32_MAX,
  maxWrittenBytes: U32_MAX,
};

/** By setting id. Fees and limits on a whole ledger, which nothing reads, are all 1. */
export function configSettings(settings: NetworkSettings, transactionsPerLedger: number) {
  return {
    contract_max_size_bytes: settings.maxWasmBytes,
    contract_data_key_size_bytes: settings.maxKeyBytes,
    contract_data_entry_size_bytes: settings.maxEntryBytes,
    contract_execution_lanes: { ledger_max_tx_count: transactionsPerLedger },
    contract_compute_v0: {
      ledger_max_instructions: '1',
      tx_max_instructions: String(settings.maxInstructions),
      fee_rate_per_instructions_increment: '1',
      tx_memory_limit: settings.maxMemoryBytes,
    },
    contract_ledger_cost_v0: {
      ledger_max_disk_read_entries: 1,
      ledger_max_disk_read_bytes: 1,
      ledger_max_write_ledger_entries: 1,
      ledger_max_write_bytes: 1,
      tx_max_disk_read_entries: 1,
      tx_max_disk_read_bytes: 1,
      tx_max_write_ledger_entries: settings.maxWrittenEntries,
      tx_max_write_bytes: settings.maxWrittenBytes,
      fee_disk_read_ledger_entry: '1',
      fee_write_ledger_entry: '1',
      fee_disk_read1_kb: '1',
      soroban_state_target_size_bytes: '1',
      rent_fee1_kb_soroban_state_size_low: '1',
      rent_fee1_kb_soroban_state_size_high: '1',
      soroban_state_rent_fee_growth_factor: 1,
    },
    contract_ledger_cost_ext_v0: {
      tx_max_footprint_entries: settings.maxFootprintEntries,
      fee_write1_kb: '1',
    },
    contract_events_v0: {
      tx_max_contract_events_size_bytes: settings.maxEventBytes,
      fee_contract_events1_kb: '1',
    },
    state_archival: {
      max_entry_ttl: settings.maxTtl,
      min_temporary_ttl: settings.minTemporaryTtl,
      min_persistent_ttl: settings.minPersistentTtl,
      persistent_rent_rate_denominator: '1',
      temp_rent_rate_denominator: '1',
      max_entries_to_archive: 1,
      live_soroban_state_size_window_sample_size: 1,
      live_soroban_state_size_window_sample_period: 1,
      eviction_scan_size: 1,
      starting_eviction_scan_level: 1,
    },
  };
}
