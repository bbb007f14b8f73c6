import { xdr } from '@stellar/stellar-sdk/base';
import type { AuthorizedInvocationJson, ScValJson } from '../contract/xdr-json.js';
import { sha256, type Key } from './keys.js';
import type { Signing } from './ledger.js';

/** What a recording run reports. The address is null for the transaction's source. */
export interface RecordedRequest {
  address: string | null;
  invocation: AuthorizedInvocationJson;
}

export type SignedEntry = {
  credentials:
    | 'source_account'
    | {
        address: {
          address: string;
          nonce: string;
          signature_expiration_ledger: number;
          signature: ScValJson;
        };
      };
  root_invocation: AuthorizedInvocationJson;
};

export interface SigningContext {
  /** By address. */
  keys: ReadonlyMap<string, Key>;
  /** Hex. */
  networkId: string;
  expiry: number;
  nextNonce(): bigint;
}

export function signRequests(
  requests: readonly RecordedRequest[],
  signing: Signing,
  context: SigningContext,
): SignedEntry[] {
  if (signing.kind === 'presented') return signing.signatures;
  return requests.flatMap(({ address, invocation }): SignedEntry[] => {
    if (address === null) return [{ credentials: 'source_account', root_invocation: invocation }];
    const signer = signerFor(address, signing);
    if (signer === undefined) return [];
    return [signEntry(address, invocation, context.keys.get(signer), context)];
  });
}

function signerFor(
  address: string,
  signing: Exclude<Signing, { kind: 'presented' }>,
): string | undefined {
  if (signing.kind === 'asked' || signing.signers.includes(address)) return address;
  return signing.forged?.includes(address) ? signing.signers[0] : undefined;
}

/** Without a key the signature is void, which only a stand-in accepts. */
function signEntry(
  address: string,
  invocation: AuthorizedInvocationJson,
  key: Key | undefined,
  context: SigningContext,
): SignedEntry {
  const terms = { nonce: String(context.nextNonce()), signature_expiration_ledger: context.expiry };
  const preimage = xdr.HashIdPreimage.fromJson({
    soroban_authorization: { network_id: context.networkId, ...terms, invocation },
  });
  const signature = key ? signatureFor(address, key, sha256(preimage.toXdr())) : 'void';
  return {
    credentials: { address: { address, ...terms, signature } },
    root_invocation: invocation,
  };
}

function signatureFor(address: string, key: Key, payload: Buffer): ScValJson {
  const signature = { bytes: key.sign(payload).toString('hex') };
  if (address.startsWith('C')) return signature;
  const publicKey = { bytes: key.publicKey.toString('hex') };
  const fields = [
    { key: { symbol: 'public_key' }, val: publicKey },
    { key: { symbol: 'signature' }, val: signature },
  ];
  return { vec: [{ map: fields }] };
}
