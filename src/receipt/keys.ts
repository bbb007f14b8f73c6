import {
  createPrivateKey,
  createPublicKey,
  generateKeyPairSync,
  type KeyObject,
} from 'node:crypto';
import { StrKey } from '@stellar/stellar-sdk/base';
import { UsageError } from '../model/errors.js';
import { readKeyFile } from './files.js';
import type { Signer } from './statement.js';

export interface SigningKey {
  privateKey: KeyObject;
  signer: Signer;
}

/** RFC 8410: the DER that comes before an Ed25519 key's 32 bytes. */
const PKCS8_PREFIX = Buffer.from('302e020100300506032b657004220420', 'hex');
const SPKI_PREFIX = Buffer.from('302a300506032b6570032100', 'hex');

/** Loose on purpose: a mistyped secret is still a secret. */
const LOOKS_SECRET = /\bS[A-Z0-9]{40}|PRIVATE KEY/;
const PEM_START = '-----BEGIN';

/** The G… spelling of a public key. */
export function addressOf(publicKey: KeyObject): string {
  const der = publicKey.export({ type: 'spki', format: 'der' });
  return StrKey.encodeEd25519PublicKey(Uint8Array.from(der.subarray(SPKI_PREFIX.length)));
}

/** The parser's own error is dropped, since it may quote the key. */
function ed25519(parse: () => KeyObject): KeyObject | undefined {
  try {
    const key = parse();
    return key.asymmetricKeyType === 'ed25519' ? key : undefined;
  } catch {
    return undefined;
  }
}

function parsePrivateKey(text: string): KeyObject {
  if (!StrKey.isValidEd25519SecretSeed(text)) return createPrivateKey(text);
  const key = Buffer.concat([PKCS8_PREFIX, StrKey.decodeEd25519SecretSeed(text)]);
  return createPrivateKey({ key, format: 'der', type: 'pkcs8' });
}

function parsePublicKey(text: string): KeyObject {
  if (!StrKey.isValidEd25519PublicKey(text)) return createPublicKey(text);
  const key = Buffer.concat([SPKI_PREFIX, StrKey.decodeEd25519PublicKey(text)]);
  return createPublicKey({ key, format: 'der', type: 'spki' });
}

/** From an S… seed or PEM. An empty secret, which is what a fork's workflow gets, is no key. */
export function signingKeyFrom(secret: string | undefined): SigningKey {
  const text = secret?.trim() ?? '';
  const privateKey =
    text === '' ? generateKeyPairSync('ed25519').privateKey : ed25519(() => parsePrivateKey(text));
  if (!privateKey) {
    throw new UsageError(
      'The signing key is neither a Stellar S… seed nor an unencrypted Ed25519 private key in PEM. ' +
        'Give the key itself, not a path. `openssl genpkey -algorithm ed25519` makes one.',
    );
  }
  return {
    privateKey,
    signer: {
      attribution: text === '' ? 'unattributed' : 'attributed',
      public_key: addressOf(createPublicKey(privateKey)),
    },
  };
}

export function publicKeyOf(address: string): KeyObject | undefined {
  return StrKey.isValidEd25519PublicKey(address)
    ? ed25519(() => parsePublicKey(address))
    : undefined;
}

/** From a G… address or one PEM block. No error quotes it, since it may be a piece of a secret. */
export function trustedKeyFrom(text: string, source = '--key'): KeyObject {
  // Node would derive the public key, and a secret in the checkout would go unnoticed.
  if (LOOKS_SECRET.test(text)) {
    throw new UsageError(`${source} holds a private key. Give its G… address or its public PEM.`);
  }
  const key = ed25519(() => parsePublicKey(text.trim()));
  if (!key) {
    throw new UsageError(
      `${source} is neither a G… address nor a readable Ed25519 public key in PEM. A private key is not accepted.`,
    );
  }
  return key;
}

/** Node would read the first block, and pass over the rest. */
function keysInPem(text: string, source: string): KeyObject[] {
  const [, ...blocks] = text.split(PEM_START);
  if (blocks.length === 0) throw new UsageError(`${source} holds no public key in PEM.`);
  return blocks.map((block) => trustedKeyFrom(PEM_START + block, source));
}

/** From a G… address, or from PEM or the path of a PEM file, with any number of keys. */
export async function trustedKeysFrom(given: string): Promise<KeyObject[]> {
  const text = given.trim();
  if (text.includes(PEM_START)) return keysInPem(text, '--key');
  const pem = StrKey.isValidEd25519PublicKey(text) ? undefined : await readKeyFile(text);
  return pem === undefined ? [trustedKeyFrom(text)] : keysInPem(pem, `--key ${text}`);
}
