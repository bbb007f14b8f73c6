import type { NetworkSettings } from '../network.js';
import type { Change, Entry } from './host.js';
import type { Deed } from './journal.js';

type Told = Pick<Deed, 'act' | 'clock' | 'result'>;

/** The network that a ledger was forked from. */
export interface ForkSource {
  /** Null for an entry that is known not to exist. */
  readonly known: ReadonlyMap<string, Entry | null>;
  /** The bytes of an address that was made up here, so that no entry of the network is about it. */
  noteNewcomer(address: Buffer): void;
  /** Throws where it cannot tell: an entry that could not be read is never an absent one. */
  fetch(keys: readonly string[]): Promise<void>;
}

/** A ledger's entries, by LedgerKey as base64. Copying the map is all that a fork costs. */
export class State {
  constructor(
    readonly settings: NetworkSettings,
    readonly origin?: ForkSource,
    private readonly entries = new Map<string, Entry | null>(),
    /** How many transactions led here. */
    public commits = 0,
    /** The last thing that was done to it. */
    public journal?: Deed,
  ) {}

  copy(): State {
    return new State(this.settings, this.origin, new Map(this.entries), this.commits, this.journal);
  }

  /** Whether it is known without asking the origin. Our nonces are never a network's. */
  knows(key: string): boolean {
    return !this.origin || this.entries.has(key) || this.origin.known.has(key) || isNonce(key);
  }

  /** As a transaction finds it: an expired temporary entry is gone, an archived one restored. */
  live(key: string, sequence: number): Entry | undefined {
    const entry = this.stored(key);
    if (entry?.liveUntil === undefined || entry.liveUntil >= sequence) return entry;
    if (isTemporary(key)) return undefined;
    return { xdr: entry.xdr, liveUntil: sequence + this.settings.minPersistentTtl - 1 };
  }

  /** Of a fork, only those that have been read. */
  keys(): string[] {
    return [...new Set([...this.entries.keys(), ...(this.origin?.known.keys() ?? [])])];
  }

  /** By default, it is told as an entry that was written by hand. */
  set(key: string, entry: Entry, told: Told = { act: { kind: 'write', key, ...entry } }): void {
    this.record([[key, entry]], told);
  }

  /** The keys of the entries whose content these would change. */
  writesOf(changes: readonly Change[]): string[] {
    return changes.flatMap(({ key, read_only, entry }) =>
      read_only || (entry ?? undefined) === this.stored(key)?.xdr || isNonce(key) ? [] : key,
    );
  }

  commit(changes: readonly Change[], told: Told): void {
    const entries: Deed['entries'] = [];
    this.commits += 1;
    for (const { key, read_only, entry, live_until } of changes) {
      const stored = this.stored(key);
      const xdr = read_only ? stored?.xdr : entry;
      const liveUntil = live_until ?? undefined;
      // An entry that stays the same object is neither decoded nor compared again.
      if (xdr === stored?.xdr && liveUntil === stored?.liveUntil) continue;
      if (xdr) entries.push([key, { xdr, liveUntil }]);
      else if (stored) entries.push([key, null]);
    }
    if (told.result?.kind !== 'refused') this.record(entries, told);
  }

  private record(entries: Deed['entries'], told: Told): void {
    for (const [key, entry] of entries) this.entries.set(key, entry);
    this.journal = { ...told, entries, previous: this.journal };
  }

  private stored(key: string): Entry | undefined {
    const own = this.entries.get(key);
    return (own === undefined ? this.origin?.known.get(key) : own) ?? undefined;
  }
}

// A key starts with its type. That of contract data goes on with an address, a value and a durability.
const CONTRACT_DATA = 6;
const TEMPORARY = 0;
const NONCE = 21;
const ADDRESS_BYTES = { account: 40, contract: 36 };

export function isTemporary(key: string): boolean {
  const bytes = Buffer.from(key, 'base64');
  return (
    bytes.readUInt32BE(0) === CONTRACT_DATA && bytes.readUInt32BE(bytes.length - 4) === TEMPORARY
  );
}

export function isNonce(key: string): boolean {
  if (!isTemporary(key)) return false;
  const bytes = Buffer.from(key, 'base64');
  return (
    bytes.readUInt32BE(4 + ADDRESS_BYTES[bytes.readUInt32BE(4) === 0 ? 'account' : 'contract']) ===
    NONCE
  );
}
