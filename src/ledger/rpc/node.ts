import type { Entry } from '../embedded/host.js';
import type { Clock } from '../ledger.js';
import type { NetworkSettings } from '../network.js';
import {
  clockOf,
  entriesOf,
  includedOf,
  networkOf,
  requireHealthy,
  sentOf,
  simulationOf,
  type Included,
  type NetworkInfo,
  type Sent,
  type Simulation,
} from './replies.js';
import { settingKeys, settingsOf } from './settings.js';
import { Transport, type NodeOptions } from './transport.js';

const KEYS_PER_REQUEST = 200;
const NO_TRANSACTION = '0'.repeat(64);

/** With no mode, a node records, and so lets an unsigned call pass. */
export type AuthMode = 'record_allow_nonroot' | 'enforce';

/** The methods of Stellar RPC that we use. */
export class Node {
  readonly transport: Transport;
  /** As last seen. */
  latest: Clock = { sequence: 0, timestamp: 0 };
  private nextLedger: Promise<void> | undefined;

  constructor(options: NodeOptions) {
    this.transport = new Transport(options);
  }

  /** Waits until the node is healthy. */
  async network(): Promise<NetworkInfo> {
    await this.transport.call('getHealth', undefined, requireHealthy);
    return this.transport.call('getNetwork', undefined, networkOf);
  }

  /** From getTransaction, since getLatestLedger sends the whole ledger with it. */
  async clock(): Promise<Clock> {
    await this.transaction(NO_TRANSACTION);
    return this.latest;
  }

  get sequence(): number {
    return this.latest.sequence;
  }

  /** All who wait share one poll. A node that closes no ledger counts as not answering. */
  async waitForLedger(sequence: number): Promise<void> {
    while (this.latest.sequence < sequence) {
      this.nextLedger ??= this.pollPast(this.latest.sequence).finally(
        () => (this.nextLedger = undefined),
      );
      await this.nextLedger;
    }
  }

  private async pollPast(sequence: number): Promise<void> {
    const { transport } = this;
    const deadline = Date.now() + transport.pace.patienceMs;
    while ((await this.clock()).sequence <= sequence) {
      if (Date.now() > deadline)
        transport.close(`The node at ${transport.origin} has closed no ledger since ${sequence}.`);
      await transport.pause();
    }
  }

  async entries(keys: readonly string[]): Promise<Map<string, Entry>> {
    const batches = Array.from({ length: Math.ceil(keys.length / KEYS_PER_REQUEST) }, (_, i) =>
      keys.slice(i * KEYS_PER_REQUEST, (i + 1) * KEYS_PER_REQUEST),
    );
    const found = await Promise.all(
      batches.map((batch) =>
        this.transport.call('getLedgerEntries', { keys: batch }, (reply) =>
          entriesOf(reply, batch),
        ),
      ),
    );
    return new Map(found.flatMap((entries) => [...entries]));
  }

  /** A node that drops a read leaves its entry out, so a reply that lacks one is asked for again. */
  settings({ protocol }: NetworkInfo): Promise<NetworkSettings> {
    const keys = settingKeys();
    return this.transport.call('getLedgerEntries', { keys }, (reply) =>
      settingsOf(entriesOf(reply, keys), protocol),
    );
  }

  simulate(transaction: string, authMode: AuthMode): Promise<Simulation> {
    return this.transport.call('simulateTransaction', { transaction, authMode }, simulationOf);
  }

  /** Safe to repeat: a sequence number lets one envelope apply only once. */
  send(transaction: string): Promise<Sent> {
    return this.transport.call('sendTransaction', { transaction }, sentOf);
  }

  transaction(hash: string): Promise<Included | undefined> {
    return this.transport.call('getTransaction', { hash }, (reply) => {
      const [clock, included] = [clockOf(reply), includedOf(reply)];
      if (clock.sequence > this.latest.sequence) this.latest = clock;
      return included;
    });
  }
}
