import { createHash, createPrivateKey, createPublicKey, sign } from 'node:crypto';
import { StrKey } from '@stellar/stellar-sdk/base';

export interface Key {
  publicKey: Buffer;
  /** The G… address of the account whose master key this is. */
  account: string;
  sign(payload: Uint8Array): Buffer;
}

const PKCS8_ED25519_PREFIX = Buffer.from('302e020100300506032b657004220420', 'hex');

export function sha256(data: string | Uint8Array): Buffer {
  return createHash('sha256').update(data).digest();
}

export function keyOfSeed(seed: Buffer): Key {
  const der = Buffer.concat([PKCS8_ED25519_PREFIX, seed]);
  const secret = createPrivateKey({ key: der, format: 'der', type: 'pkcs8' });
  const publicKey = Buffer.from(
    createPublicKey(secret).export({ format: 'jwk' }).x ?? '',
    'base64url',
  );
  return {
    publicKey,
    account: StrKey.encodeEd25519PublicKey(publicKey),
    sign: (payload) => sign(null, payload, secret),
  };
}

const derived = new Map<string, Key>();

/** Anyone can derive these, so they are only for ledgers that hold nothing of value. */
export function keyNamed(name: string): Key {
  const key = derived.get(name) ?? keyOfSeed(sha256(`estamora actor ${name}`));
  derived.set(name, key);
  return key;
}
