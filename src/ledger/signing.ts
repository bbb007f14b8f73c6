import type { AuthorizedInvocationJson, ScValJson } from '../contract/xdr-json.js';
import { sha256, type Key } from './keys.js';

/** What a recording run reports. The address is null for the transaction's source. */
export interface RecordedRequest {
  address: string | null;
  invocation: AuthorizedInvocationJson;
  /** The same, as base64. */
  xdr: string;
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

/** Who signs a call. Addresses are those of actors that the ledger has created. */
export type Signing =
  /** Whoever is asked. The embedded host takes the word of one whose key we lack. */
  | { kind: 'asked' }
  /** These alone. The authorization of a `forged` address carries the first signer's signature. */
  | { kind: 'only'; signers: string[]; forged?: string[] }
  /** Signatures that were made for an earlier call. */
  | { kind: 'presented'; signatures: SignedEntry[] };

export const AS_ASKED: Signing = { kind: 'asked' };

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
  return requests.flatMap((request): SignedEntry[] => {
    const { address, invocation } = request;
    if (address === null) return [{ credentials: 'source_account', root_invocation: invocation }];
    const signer = signerFor(address, signing);
    if (signer === undefined) return [];
    return [signEntry(address, request, context.keys.get(signer), context)];
  });
}

/** An account that is asked and would sign. As the source it needs no signature, which takes longer than most calls. */
export function sourceAmong(
  requests: readonly RecordedRequest[],
  signing: Signing,
  keys: SigningContext['keys'],
): string | undefined {
  const signs = (address: string): boolean =>
    signing.kind === 'asked' || (signing.kind === 'only' && signing.signers.includes(address));
  const addresses = requests.flatMap(({ address }) => address ?? []);
  return addresses.find(
    (address) => address.startsWith('G') && keys.has(address) && signs(address),
  );
}

export function withSource(
  requests: readonly RecordedRequest[],
  source?: string,
): RecordedRequest[] {
  return requests.map((item) => (item.address === source ? { ...item, address: null } : item));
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
  { invocation, xdr }: RecordedRequest,
  key: Key | undefined,
  context: SigningContext,
): SignedEntry {
  const nonce = context.nextNonce();
  const terms = { nonce: String(nonce), signature_expiration_ledger: context.expiry };
  const signature = key ? signatureFor(address, key, payloadOf(xdr, nonce, context)) : 'void';
  return {
    credentials: { address: { address, ...terms, signature } },
    root_invocation: invocation,
  };
}

const SOROBAN_AUTHORIZATION = 9;

/** The hash of a HashIdPreimage. The SDK's encoder is too slow to run for every call. */
function payloadOf(
  invocation: string,
  nonce: bigint,
  { networkId, expiry }: SigningContext,
): Buffer {
  const head = Buffer.alloc(48);
  head.writeUInt32BE(SOROBAN_AUTHORIZATION);
  head.write(networkId, 4, 'hex');
  head.writeBigInt64BE(nonce, 36);
  head.writeUInt32BE(expiry, 44);
  return sha256(Buffer.concat([head, Buffer.from(invocation, 'base64')]));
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
