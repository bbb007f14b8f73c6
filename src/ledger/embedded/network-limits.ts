import type { Clock } from '../ledger.js';
import { NETWORK, type NetworkSettings } from '../network.js';
import type { Excess, HostInvocation } from './host.js';

/** The part of a request that tells the host which network it is on, and when. */
export function hostNetwork(
  settings: NetworkSettings,
  networkId: string,
  { sequence, timestamp }: Clock,
): Pick<HostInvocation, 'ledger' | 'limits'> {
  return {
    ledger: {
      sequence,
      timestamp,
      network_id: networkId,
      base_reserve: NETWORK.baseReserve,
      min_temporary_ttl: settings.minTemporaryTtl,
      min_persistent_ttl: settings.minPersistentTtl,
      max_ttl: settings.maxTtl,
    },
    limits: {
      instructions: settings.maxInstructions,
      memory_bytes: settings.maxMemoryBytes,
      footprint_entries: settings.maxFootprintEntries,
      written_entries: settings.maxWrittenEntries,
      written_bytes: settings.maxWrittenBytes,
      event_bytes: settings.maxEventBytes,
      key_bytes: settings.maxKeyBytes,
      entry_bytes: settings.maxEntryBytes,
    },
  };
}

export function describeExcess({ limit, used, most }: Excess): string {
  const deeds: Record<Excess['limit'], string> = {
    footprint_entries: `has ${used} entries in its footprint`,
    written_entries: `writes ${used} entries`,
    written_bytes: `writes ${used} bytes in all`,
    event_bytes: `gives events and a returned value of ${used} bytes`,
    key_bytes: `uses a key of ${used} bytes`,
    entry_bytes: `writes an entry of ${used} bytes`,
  };
  return `the call ${deeds[limit]}, and a network takes at most ${most}`;
}
