import type { Ledger } from '../ledger.js';
import { instanceKey } from './entries.js';
import type { Entry } from './host.js';
import type { State } from './state.js';

// An instance's entry has a fixed head, which ends in the kind of its executable and a wasm's hash.
const KIND_AT = 60;
const HASH_AT = 64;
const HEAD_BYTES = 96;
const HEAD_CHARACTERS = (HEAD_BYTES / 3) * 4;
const WASM = 0;

const keys = new Map<string, string>();

export function withCode(instance: Entry, hash: string): Entry {
  const bytes = Buffer.from(instance.xdr, 'base64');
  bytes.write(hash, HASH_AT, 'hex');
  return { ...instance, xdr: bytes.toString('base64') };
}

export function instanceKeyOf(contract: string): string {
  const key = keys.get(contract) ?? instanceKey(contract);
  keys.set(contract, key);
  return key;
}

/** As base64, without what the contract keeps in it. */
export function headOf(instance: string): string {
  return instance.slice(0, HEAD_CHARACTERS);
}

/** The hash of the wasm that a contract runs. It is asked at every call, so nothing is decoded. */
export async function codeOf(
  ledger: Pick<Ledger, 'clock'> & { state: State },
  contract: string,
): Promise<string | undefined> {
  const entry = ledger.state.live(instanceKeyOf(contract), (await ledger.clock()).sequence);
  const head = entry && Buffer.from(headOf(entry.xdr), 'base64');
  return head?.readUInt32BE(KIND_AT) === WASM ? head.toString('hex', HASH_AT) : undefined;
}
