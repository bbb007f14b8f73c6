import { NETWORK } from '../network.js';
import type { HostReturned } from './host.js';
import { isContractData } from './state.js';

/** What a network would refuse in a call that the host accepted. The host leaves sizes to it. */
export function excessOf({ changes, event_bytes }: HostReturned): string | undefined {
  const sizes: [string, number, number][] = [['events', event_bytes, NETWORK.maxEventBytes]];
  for (const { key, entry } of changes) {
    if (entry === null || !isContractData(key)) continue;
    sizes.push(
      ['a key', Buffer.byteLength(key, 'base64'), NETWORK.maxKeyBytes],
      ['an entry', Buffer.byteLength(entry, 'base64'), NETWORK.maxEntryBytes],
    );
  }
  const excess = sizes.find(([, size, limit]) => size > limit);
  if (!excess) return undefined;
  const [what, size, limit] = excess;
  return `the call writes ${what} of ${size} bytes, and a network takes at most ${limit}`;
}
