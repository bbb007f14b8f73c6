// What core does with a transaction: checks it, queues it, and applies it when a ledger closes.
import { Keypair, xdr } from '@stellar/stellar-sdk/base';
import { encodeKey } from '../../../src/ledger/embedded/entries.js';
import { sha256 } from '../../../src/ledger/keys.js';
import { encode, type Chain } from './chain.js';
import { diagnosticsOf } from './simulation.js';

/** Quickstart's testnet limits. */
export const TRANSACTIONS_PER_LEDGER = 100;

const resultXdr = (result) =>
  encode('TransactionResult', { fee_charged: '100', result, ext: 'v0' });

function overLimit(message: string, ...figures: number[]) {
  const topics = [{ symbol: 'error' }, { error: { storage: 'exceeded_limit' } }];
  const data = { vec: [{ string: message }, ...figures.map((n) => ({ u64: String(n) }))] };
  return encode('DiagnosticEvent', {
    in_successful_contract_call: false,
    event: { ext: 'v0', contract_id: null, type: 'diagnostic', body: { v0: { topics, data } } },
  });
}

export class Queue {
  /** By source account. */
  private readonly pending = new Map();
  /** By hash, in the order in which they were applied. */
  readonly included = new Map();

  constructor(private readonly chain: Chain) {}

  send(envelopeXdr: string) {
    const envelope = xdr.TransactionEnvelope.fromXdr(envelopeXdr, 'base64');
    const { tx, signatures } = envelope.toJson().tx;
    const digest = sha256(
      Buffer.concat([
        Buffer.from(this.chain.networkId, 'hex'),
        xdr.EnvelopeType.envelopeTypeTx.toXdr(),
        envelope.value.tx.toXdr(),
      ]),
    );
    const hash = digest.toString('hex');
    const queued = this.pending.get(tx.source_account);
    if (queued) return { status: queued.hash === hash ? 'DUPLICATE' : 'TRY_AGAIN_LATER', hash };

    const account = this.chain.account(tx.source_account);
    const hasSigned = (address) =>
      signatures.some(({ signature }) =>
        Keypair.fromPublicKey(address).verify(digest, Buffer.from(signature, 'hex')),
      );
    const sources = new Set([tx, ...tx.operations].flatMap((item) => item.source_account ?? []));
    const rejection =
      (!account && 'tx_no_account') ||
      (BigInt(tx.seq_num) !== BigInt(account.seq_num) + 1n && 'tx_bad_seq') ||
      (![...sources].every(hasSigned) && 'tx_bad_auth');
    if (rejection) return { errorResultXdr: resultXdr(rejection), status: 'ERROR', hash };
    const { maxWrittenEntries, maxWrittenBytes } = this.chain.settings;
    const code = tx.operations[0].body.invoke_host_function?.host_function.upload_contract_wasm;
    const excess = [
      [
        'too many written entries',
        tx.ext.v1?.resources.footprint.read_write.length,
        maxWrittenEntries,
      ],
      ['too many written bytes', code?.length / 2, maxWrittenBytes],
    ].find(([, used, most]) => used > most);
    if (excess) {
      return {
        errorResultXdr: resultXdr('tx_soroban_invalid'),
        diagnosticEventsXdr: [overLimit(...excess)],
        status: 'ERROR',
        hash,
      };
    }
    this.pending.set(tx.source_account, { hash, tx, envelopeXdr });
    return { status: 'PENDING', hash };
  }

  closeLedger() {
    const { chain } = this;
    chain.sequence += 1;
    chain.timestamp += 1;
    const taken = [...this.pending.values()].slice(0, TRANSACTIONS_PER_LEDGER);
    for (const [index, { hash, tx, envelopeXdr }] of taken.entries()) {
      this.pending.delete(tx.source_account);
      chain.updateAccount(tx.source_account, { seq_num: tx.seq_num });
      const { failure, value = null, events = [], diagnostics = [] } = this.apply(tx);
      const meta = {
        ext: 'v0',
        tx_changes_before: [],
        operations: failure ? [] : [{ ext: 'v0', changes: [], events }],
        tx_changes_after: [],
        soroban_meta: { ext: 'v0', return_value: value },
        events: [],
        diagnostic_events: [],
      };
      this.included.set(hash, {
        status: failure ? 'FAILED' : 'SUCCESS',
        applicationOrder: index + 1,
        envelopeXdr,
        resultXdr: resultXdr(failure ? { tx_failed: [{ op_inner: failure }] } : { tx_success: [] }),
        resultMetaXdr: encode('TransactionMeta', { v4: meta }),
        diagnosticEventsXdr: diagnostics,
        events: {
          transactionEventsXdr: [],
          ...(!failure && {
            contractEventsXdr: [events.map((event) => encode('ContractEvent', event))],
          }),
        },
        ledger: chain.sequence,
        createdAt: String(chain.timestamp),
      });
    }
  }

  private apply(tx) {
    const { chain } = this;
    const [{ body }] = tx.operations;
    if (body.invoke_host_function) return this.invoke(tx, body.invoke_host_function);
    if (
      tx.operations.some(
        (item) => item.body.create_account && chain.account(item.body.create_account.destination),
      )
    )
      return { failure: { create_account: 'already_exist' } };
    for (const { source_account: source, body } of tx.operations) {
      if (body.create_account) chain.createAccount(body.create_account.destination);
      else chain.updateAccount(source, { flags: body.set_options.set_flags });
    }
    return {};
  }

  /** Holds the call to the footprint and the instructions that its transaction declares. */
  private invoke(tx, { host_function: hostFunction, auth }) {
    const { footprint, instructions } = tx.ext.v1.resources;
    const writable = footprint.read_write.map(encodeKey);
    const declared = [...footprint.read_only.map(encodeKey), ...writable];
    const { chain } = this;
    const reply = chain.run('apply', tx.source_account, hostFunction, {
      auth,
      footprint: declared,
    });
    const diagnostics = diagnosticsOf(reply);
    const failed = (code) => ({ failure: { invoke_host_function: code }, diagnostics });
    if (reply.refused) return failed('trapped');
    const { changes, cpu, excess, value, events } = reply.returned;
    const strays = ({ key, read_only, entry }) =>
      !declared.includes(key) ||
      (!read_only && !writable.includes(key) && entry !== (chain.entry(key)?.xdr ?? null));
    if (changes.some(strays)) return failed('trapped');
    if (cpu > instructions || excess) return failed('resource_limit_exceeded');
    chain.state.commit(changes, {});
    return { value, events, diagnostics };
  }
}
