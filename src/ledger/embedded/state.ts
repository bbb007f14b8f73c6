import { NETWORK } from '../network.js';
import type { Change, Entry } from './host.js';

/** A ledger's entries, by LedgerKey as base64. Copying the map is all that a fork costs. */
export class State {
  constructor(private readonly entries = new Map<string, Entry>()) {}

  copy(): State {
    return new State(new Map(this.entries));
  }

  /** As a transaction finds it: an expired temporary entry is gone, an archived one restored. */
  live(key: string, sequence: number): Entry | undefined {
    const entry = this.entries.get(key);
    if (entry?.liveUntil === undefined || entry.liveUntil >= sequence) return entry;
    if (isTemporary(key)) return undefined;
    return { xdr: entry.xdr, liveUntil: sequence + NETWORK.minPersistentTtl - 1 };
  }

  set(key: string, entry: Entry): void {
    this.entries.set(key, entry);
  }

  commit(changes: readonly Change[]): void {
    for (const { key, read_only, entry, live_until } of changes) {
      const xdr = read_only ? this.entries.get(key)?.xdr : entry;
      if (xdr) this.entries.set(key, { xdr, liveUntil: live_until ?? undefined });
      else this.entries.delete(key);
    }
  }
}

const CONTRACT_DATA = 6;
const TEMPORARY = 0;

/** A key starts with its type, and that of contract data ends with its durability. */
function isTemporary(key: string): boolean {
  const bytes = Buffer.from(key, 'base64');
  return (
    bytes.readUInt32BE(0) === CONTRACT_DATA && bytes.readUInt32BE(bytes.length - 4) === TEMPORARY
  );
}
