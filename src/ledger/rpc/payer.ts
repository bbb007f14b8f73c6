import { accountKey, decodeEntry } from '../embedded/entries.js';
import type { Key } from '../keys.js';
import type { Node } from './node.js';
import type { Applied, Included } from './replies.js';
import { signedEnvelope, type Draft, type TransactionEnvelope } from './transaction.js';
import { NodeError } from './transport.js';

/** A queue drops what it has held for four ledgers. */
const RESEND_AFTER_LEDGERS = 5;
const GIVE_UP_AFTER_LEDGERS = 60;
/** How far RPC may lag behind the core that has applied a transaction. */
const INGESTION_LEDGERS = 3;

/** The node turned the transaction away, or included it and it failed. */
export class TransactionError extends NodeError {
  constructor(
    readonly code: string,
    readonly reason?: string,
  ) {
    super(`The node did not apply a transaction: ${code}${reason ? ` (${reason})` : ''}.`);
  }
}

/** The source account of one transaction at a time, since a node queues no more. */
export class Payer {
  private sequence: bigint | undefined;

  constructor(
    private readonly node: Node,
    private readonly networkId: string,
    readonly key: Key,
  ) {}

  async submit(draft: Draft): Promise<Applied> {
    const sequence = (this.sequence ?? (await this.loadSequence())) + 1n;
    // Unknown again until the transaction is seen in a ledger.
    this.sequence = undefined;
    const included = await this.deliver(signedEnvelope(draft, this.key, sequence, this.networkId));
    this.sequence = sequence;
    if (included.status === 'failed') throw new TransactionError(included.code);
    return included;
  }

  private async loadSequence(): Promise<bigint> {
    const key = accountKey(this.key.account);
    const entry = (await this.node.entries([key])).get(key);
    const account = entry && decodeEntry(entry.xdr).account;
    if (!account) throw new TransactionError('tx_no_account');
    return BigInt(account.seq_num);
  }

  /** Only ever sends the same envelope, so that a lost reply cannot make a call apply twice. */
  private async deliver({ xdr, hash }: TransactionEnvelope): Promise<Included> {
    const { node } = this;
    for (let waited = 0; waited < GIVE_UP_AFTER_LEDGERS;) {
      const sent = await node.send(xdr);
      if (
        sent.status === 'rejected' &&
        sent.code !== 'tx_bad_seq' &&
        sent.code !== 'tx_insufficient_fee'
      ) {
        throw new TransactionError(sent.code, sent.reason);
      }
      // A stale sequence number may be the work of this very envelope, sent before.
      const isStale = sent.status === 'rejected' && sent.code === 'tx_bad_seq';
      const ledgers =
        sent.status === 'queued' ? RESEND_AFTER_LEDGERS : isStale ? INGESTION_LEDGERS : 1;
      for (let i = 0; i < ledgers; i += 1, waited += 1) {
        await node.waitForLedger(node.sequence + 1);
        const included = await node.transaction(hash);
        if (included) return included;
      }
      if (isStale) throw new TransactionError('tx_bad_seq');
    }
    throw new NodeError(
      `The node did not include a transaction within ${GIVE_UP_AFTER_LEDGERS} ledgers.`,
    );
  }
}
