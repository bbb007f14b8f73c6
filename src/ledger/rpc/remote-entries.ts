import type { Entry } from '../embedded/host.js';
import type { Origin } from '../embedded/state.js';
import type { Node } from './node.js';

/** A network's entries, each read once, when a fork first needs it. */
export class RemoteEntries implements Origin {
  readonly known = new Map<string, Entry | null>();

  constructor(private readonly node: Node) {}

  async fetch(keys: readonly string[]): Promise<void> {
    const found = await this.node.entries(keys);
    for (const key of keys) if (!this.known.has(key)) this.known.set(key, found.get(key) ?? null);
  }
}
