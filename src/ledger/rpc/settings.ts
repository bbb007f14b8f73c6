import type { ConfigSettingJson } from '../../contract/xdr-json.js';
import { decodeEntry, settingKey } from '../embedded/entries.js';
import type { Entry } from '../embedded/host.js';
import type { NetworkSettings } from '../network.js';

/** A transaction declares its instructions as a u32, whatever the network allows. */
const U32_MAX = 2 ** 32 - 1;
/** Before it, the limit on reads was the limit on the footprint. */
const FOOTPRINT_PROTOCOL = 23;

const IDS: readonly (keyof ConfigSettingJson)[] = [
  'contract_max_size_bytes',
  'contract_compute_v0',
  'contract_ledger_cost_v0',
  'contract_ledger_cost_ext_v0',
  'contract_events_v0',
  'contract_data_key_size_bytes',
  'contract_data_entry_size_bytes',
  'state_archival',
];

/** The keys of the CONFIG_SETTING entries that hold a network's settings. */
export function settingKeys(): string[] {
  return IDS.map(settingKey);
}

/** Throws if one is missing: a default would pass for the network's own. */
export function settingsOf(entries: ReadonlyMap<string, Entry>, protocol: number): NetworkSettings {
  const setting = <Id extends keyof ConfigSettingJson>(
    id: Id,
  ): NonNullable<ConfigSettingJson[Id]> => {
    const entry = entries.get(settingKey(id));
    const value = entry && decodeEntry(entry.xdr).config_setting?.[id];
    if (value === undefined) throw new Error(`the reply lacks the network's setting ${id}`);
    return value;
  };
  const compute = setting('contract_compute_v0');
  const writes = setting('contract_ledger_cost_v0');
  const lifetimes = setting('state_archival');
  const settings = {
    minTemporaryTtl: lifetimes.min_temporary_ttl,
    minPersistentTtl: lifetimes.min_persistent_ttl,
    maxTtl: lifetimes.max_entry_ttl,
    maxWasmBytes: setting('contract_max_size_bytes'),
    maxKeyBytes: setting('contract_data_key_size_bytes'),
    maxEntryBytes: setting('contract_data_entry_size_bytes'),
    maxEventBytes: setting('contract_events_v0').tx_max_contract_events_size_bytes,
    maxInstructions: Math.min(Number(compute.tx_max_instructions), U32_MAX),
    maxMemoryBytes: compute.tx_memory_limit,
    maxFootprintEntries:
      protocol < FOOTPRINT_PROTOCOL
        ? writes.tx_max_disk_read_entries
        : setting('contract_ledger_cost_ext_v0').tx_max_footprint_entries,
    maxWrittenEntries: writes.tx_max_write_ledger_entries,
    maxWrittenBytes: writes.tx_max_write_bytes,
  };
  for (const [name, value] of Object.entries(settings))
    if (value < 1) throw new Error(`the network's ${name} is ${value}, which no network allows`);
  return settings;
}
