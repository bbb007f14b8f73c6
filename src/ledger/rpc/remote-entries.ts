import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Entry } from '../embedded/host.js';
import type { ForkSource } from '../embedded/state.js';
import type { Node } from './node.js';

/** A network's entries, each read once, when a fork first needs it, and one request at a time. */
export class RemoteEntries implements ForkSource {
  readonly known = new Map<string, Entry | null>();
  private readonly newcomers: Buffer[] = [];
  private readonly wanted = new Set<string>();
  private reading: Promise<void> | undefined;

  constructor(private readonly node: Node) {}

  noteNewcomer(address: Buffer): void {
    if (!this.newcomers.some((known) => known.equals(address))) this.newcomers.push(address);
  }

  async fetch(keys: readonly string[]): Promise<void> {
    for (const key of keys.filter((item) => !this.known.has(item))) {
      const bytes = Buffer.from(key, 'base64');
      if (this.newcomers.some((address) => bytes.includes(address))) this.known.set(key, null);
    }
    for (let missing; (missing = keys.filter((key) => !this.known.has(key))).length > 0;) {
      for (const key of missing) this.wanted.add(key);
      this.reading ??= this.readWanted().finally(() => (this.reading = undefined));
      await this.reading;
    }
  }

  private async readWanted(): Promise<void> {
    // By then, every call that can run has come to a key of its own, or to its end.
    await nextTurn();
    const keys = [...this.wanted].filter((key) => !this.known.has(key));
    this.wanted.clear();
    const found = await this.node.entries(keys);
    for (const key of keys) this.known.set(key, found.get(key) ?? null);
  }
}
