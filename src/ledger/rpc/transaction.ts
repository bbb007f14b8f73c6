import { xdr } from '@stellar/stellar-sdk/base';
import type { HostFunctionJson } from '../host-function.js';
import { sha256, type Key } from '../keys.js';
import type { NetworkSettings } from '../network.js';
import type { SignedEntry } from '../signing.js';
import type { TransactionDataJson } from './replies.js';

const FEE_PER_OPERATION = 10_000;
const MAX_FEE = 2 ** 32 - 1;

export type Operation = { source_account: string | null; body: xdr.JsonValue };

/** What a transaction does, apart from who pays for it. */
export interface Draft {
  operations: Operation[];
  soroban?: TransactionDataJson;
  /** The keys of operations that have a source of their own. */
  cosigners?: Key[];
}

export interface TransactionEnvelope {
  /** Base64. */
  xdr: string;
  /** Hex. */
  hash: string;
}

export function invocation(hostFunction: HostFunctionJson, auth: SignedEntry[]): Operation {
  return {
    source_account: null,
    body: { invoke_host_function: { host_function: hostFunction, auth } },
  };
}

export function accountCreation(destination: string, stroops: bigint): Operation {
  return {
    source_account: null,
    body: { create_account: { destination, starting_balance: String(stroops) } },
  };
}

export function flagSetting(account: string, flags: number): Operation {
  return { source_account: account, body: { set_options: { set_flags: flags } } };
}

/** Other vectors change shared entries between a simulation and its transaction, so leave room. */
export function withMargin(
  data: TransactionDataJson,
  { maxInstructions }: NetworkSettings,
): TransactionDataJson {
  const { resources } = data;
  const fee = Math.min(Number(data.resource_fee) * 1.5 + 5_000_000, MAX_FEE - FEE_PER_OPERATION);
  return {
    ...data,
    resources: {
      ...resources,
      instructions: Math.max(
        resources.instructions,
        Math.min(Math.ceil(resources.instructions * 1.1) + 200_000, maxInstructions),
      ),
      disk_read_bytes: resources.disk_read_bytes + 512,
      write_bytes: resources.write_bytes + 256,
    },
    resource_fee: String(Math.ceil(fee)),
  };
}

function transactionOf(
  { operations, soroban }: Draft,
  source: string,
  sequence: bigint,
): xdr.Transaction {
  return xdr.Transaction.fromJson({
    source_account: source,
    fee: FEE_PER_OPERATION * operations.length + Number(soroban?.resource_fee ?? 0),
    seq_num: String(sequence),
    cond: 'none',
    memo: 'none',
    operations,
    ext: soroban ? { v1: soroban } : 'v0',
  });
}

function encode(tx: xdr.Transaction, signatures: xdr.DecoratedSignature[]): string {
  return xdr.TransactionEnvelope.envelopeTypeTx(
    new xdr.TransactionV1Envelope({ tx, signatures }),
  ).toXdr('base64');
}

/** A simulation checks neither the signatures nor the sequence number. */
export function unsignedEnvelope(draft: Draft, source: string): string {
  return encode(transactionOf(draft, source, 1n), []);
}

export function signedEnvelope(
  draft: Draft,
  source: Key,
  sequence: bigint,
  networkId: string,
): TransactionEnvelope {
  const tx = transactionOf(draft, source.account, sequence);
  const payload = Buffer.concat([
    Buffer.from(networkId, 'hex'),
    xdr.EnvelopeType.envelopeTypeTx.toXdr(),
    tx.toXdr(),
  ]);
  const hash = sha256(payload);
  const signatures = [source, ...(draft.cosigners ?? [])].map((key) =>
    xdr.DecoratedSignature.fromJson({
      hint: key.publicKey.subarray(-4).toString('hex'),
      signature: key.sign(hash).toString('hex'),
    }),
  );
  return { xdr: encode(tx, signatures), hash: hash.toString('hex') };
}
