import { xdr } from '@stellar/stellar-sdk/base';
import { fromScVal } from '../../contract/scval.js';
import {
  jsonOf,
  type AuthorizedInvocationJson,
  type ContractEventJson,
  type ScValJson,
} from '../../contract/xdr-json.js';
import type { HostError } from '../../model/call.js';
import { describeValue, type Value } from '../../model/value.js';
import type { Entry } from '../embedded/host.js';
import type { Clock } from '../ledger.js';
import type { RecordedRequest } from '../signing.js';

// Reads the node's replies. Each function throws on one that is not as the API describes it.

function field(reply: unknown, name: string): unknown {
  if (typeof reply !== 'object' || reply === null) throw new Error(`the reply has no ${name}`);
  return Reflect.get(reply, name);
}

function text(value: unknown, name: string): string {
  if (typeof value !== 'string') throw new Error(`the reply has no ${name}`);
  return value;
}

function count(reply: unknown, name: string): number {
  const value = field(reply, name);
  const digits = typeof value === 'number' ? String(value) : text(value, name);
  if (!/^\d{1,15}$/.test(digits)) throw new Error(`the reply's ${name} is not a number`);
  return Number(digits);
}

/** The node writes an empty list as null, or leaves it out. */
function list(value: unknown, name: string): unknown[] {
  if (value !== undefined && value !== null && !Array.isArray(value))
    throw new Error(`the reply's ${name} is not a list`);
  return value ?? [];
}

export interface NetworkInfo {
  passphrase: string;
  protocol: number;
}

export function networkOf(reply: unknown): NetworkInfo {
  return {
    passphrase: text(field(reply, 'passphrase'), 'passphrase'),
    protocol: count(reply, 'protocolVersion'),
  };
}

export function requireHealthy(reply: unknown): void {
  if (field(reply, 'status') !== 'healthy') throw new Error('it is not healthy');
}

export function clockOf(reply: unknown): Clock {
  return {
    sequence: count(reply, 'latestLedger'),
    timestamp: count(reply, 'latestLedgerCloseTime'),
  };
}

/** The entries that exist, of the keys that were asked for. */
export function entriesOf(reply: unknown, keys: readonly string[]): Map<string, Entry> {
  // Without these two, an empty object would pass for "none of them exists".
  count(reply, 'latestLedger');
  if (field(reply, 'entries') === undefined) throw new Error('the reply has no entries');
  return new Map(
    list(field(reply, 'entries'), 'entries').map((item) => {
      const key = text(field(item, 'key'), 'key');
      if (!keys.includes(key)) throw new Error('the reply has an entry that was not asked for');
      const data = xdr.LedgerEntryData.fromXdr(text(field(item, 'xdr'), 'xdr'), 'base64');
      if (data.type !== xdr.LedgerKey.fromXdr(key, 'base64').type)
        throw new Error('an entry is not of the type of its key');
      const expires = data.type === 'contractData' || data.type === 'contractCode';
      // A LedgerEntry is its data between a last-modified ledger and an empty extension.
      const entry = Buffer.concat([Buffer.alloc(4), data.toXdr(), Buffer.alloc(4)]).toString(
        'base64',
      );
      return [
        key,
        { xdr: entry, liveUntil: expires ? count(item, 'liveUntilLedgerSeq') : undefined },
      ];
    }),
  );
}

export type TransactionDataJson = {
  ext: xdr.JsonValue;
  resources: {
    footprint: { read_only: xdr.JsonValue[]; read_write: xdr.JsonValue[] };
    instructions: number;
    disk_read_bytes: number;
    write_bytes: number;
  };
  resource_fee: string;
};

export interface Traced {
  events: ContractEventJson[];
  diagnostics: ContractEventJson[];
}

export interface SimulatedReturn extends Traced {
  value: ScValJson;
  asked: RecordedRequest[];
  data: TransactionDataJson;
}

export type Simulation = SimulatedReturn | (Traced & { error: HostError });

type DiagnosticJson = {
  in_successful_contract_call: boolean;
  event: ContractEventJson & { type: string };
};

type AuthEntryJson = {
  credentials: 'source_account' | Record<string, { address: string }>;
  root_invocation: AuthorizedInvocationJson;
};

/** The simulation's `events` mixes the contract's with diagnostics, and with those rolled back. */
function traceOf(encoded: unknown): Traced {
  const all = list(encoded, 'events').map((item) =>
    jsonOf<DiagnosticJson>(xdr.DiagnosticEvent.fromXdr(text(item, 'event'), 'base64')),
  );
  return {
    events: all
      .filter((item) => item.event.type === 'contract' && item.in_successful_contract_call)
      .map(({ event }) => event),
    diagnostics: all.map(({ event }) => event).filter(({ type }) => type === 'diagnostic'),
  };
}

export function simulationOf(reply: unknown): Simulation {
  const trace = traceOf(field(reply, 'events'));
  const error = field(reply, 'error');
  if (error !== undefined && error !== '') {
    // A full queue, a database fault and a malformed request arrive in this same field.
    const [, type, code] =
      /^HostError: Error\((\w+), (#\d+|\w+)\)/.exec(text(error, 'error')) ?? [];
    if (type === undefined || code === undefined || code === 'InternalError') {
      throw new Error(`it could not simulate: ${text(error, 'error')}`);
    }
    return { ...trace, error: { type, code } };
  }
  const [result] = list(field(reply, 'results'), 'results');
  const asked = list(field(result, 'auth'), 'auth').map((item): RecordedRequest => {
    const decoded = xdr.SorobanAuthorizationEntry.fromXdr(text(item, 'auth'), 'base64');
    const entry = jsonOf<AuthEntryJson>(decoded);
    const address =
      entry.credentials === 'source_account'
        ? null
        : text(Object.values(entry.credentials)[0]?.address, 'signer');
    return {
      address,
      invocation: entry.root_invocation,
      xdr: decoded.rootInvocation.toXdr('base64'),
    };
  });
  return {
    ...trace,
    asked,
    value: jsonOf(xdr.ScVal.fromXdr(text(field(result, 'xdr'), 'result'), 'base64')),
    data: jsonOf(
      xdr.SorobanTransactionData.fromXdr(
        text(field(reply, 'transactionData'), 'transactionData'),
        'base64',
      ),
    ),
  };
}

function resultCode(encoded: unknown): string {
  const { result } = jsonOf<{ result: xdr.JsonValue }>(
    xdr.TransactionResult.fromXdr(text(encoded, 'result'), 'base64'),
  );
  return JSON.stringify(result).match(/\w+/g)?.join(' ') ?? '';
}

export type Sent =
  { status: 'queued' | 'later' } | { status: 'rejected'; code: string; reason?: string };

export function sentOf(reply: unknown): Sent {
  const status = field(reply, 'status');
  if (status === 'PENDING' || status === 'DUPLICATE') return { status: 'queued' };
  if (status === 'TRY_AGAIN_LATER') return { status: 'later' };
  if (status !== 'ERROR') throw new Error('the reply has no status');
  // Every limit of the network has the one code, and only a diagnostic says which was broken.
  const { diagnostics } = traceOf(field(reply, 'diagnosticEventsXdr'));
  const [reason] = diagnostics.map(({ body }) => wordsOf(fromScVal(body.v0.data)));
  return { status: 'rejected', code: resultCode(field(reply, 'errorResultXdr')), reason };
}

function wordsOf(data: Value): string {
  if (data.kind === 'vec') return data.items.map(wordsOf).join(' ');
  return data.kind === 'string' ? data.value : describeValue(data);
}

export interface Applied {
  status: 'applied';
  value: ScValJson;
  events: ContractEventJson[];
}

export type Included = Applied | { status: 'failed'; code: string };

type MetaBodyJson = {
  soroban_meta: { return_value: ScValJson | null; events?: ContractEventJson[] } | null;
  operations: { events?: ContractEventJson[] }[];
};

type MetaJson = { v3?: MetaBodyJson; v4?: MetaBodyJson };

/** Undefined while the transaction is pending, or unknown. */
export function includedOf(reply: unknown): Included | undefined {
  const status = field(reply, 'status');
  if (status === 'NOT_FOUND') return undefined;
  if (status === 'FAILED') return { status: 'failed', code: resultCode(field(reply, 'resultXdr')) };
  if (status !== 'SUCCESS') throw new Error('the reply has no status');
  const { v3, v4 } = jsonOf<MetaJson>(
    xdr.TransactionMeta.fromXdr(text(field(reply, 'resultMetaXdr'), 'resultMetaXdr'), 'base64'),
  );
  return {
    status: 'applied',
    value: (v4 ?? v3)?.soroban_meta?.return_value ?? 'void',
    events: v4?.operations[0]?.events ?? v3?.soroban_meta?.events ?? [],
  };
}
