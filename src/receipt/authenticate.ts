import type { KeyObject } from 'node:crypto';
import { isSignedBy, open, type OpenedEnvelope } from './envelope.js';
import { MAX_RECEIPT_BYTES } from './files.js';
import { addressOf, publicKeyOf } from './keys.js';
import { parseJson, requireStatement } from './parse.js';
import { UntrustedReceipt } from './refusal.js';
import type { Statement } from './statement.js';

export interface Vouched {
  statement: Statement;
  signer?: string;
}

const ALTERED = 'Its signature does not match: it has been altered.';

function envelopeOf(receipt: Buffer): OpenedEnvelope {
  if (receipt.length > MAX_RECEIPT_BYTES) throw new UntrustedReceipt('size', 'It is over 64 MiB.');
  return open(parseJson(receipt, 'It'));
}

function statementIn({ payload }: OpenedEnvelope): Statement {
  return requireStatement(parseJson(payload, 'Its payload'));
}

/** The payload is not parsed. What it says of its signer only words the refusal. */
function whyUnsigned({ payload }: OpenedEnvelope, keys: readonly KeyObject[]): UntrustedReceipt {
  if (keys.some((key) => payload.includes(addressOf(key))))
    return new UntrustedReceipt('signature', ALTERED);
  return new UntrustedReceipt(
    'signer',
    payload.includes('"attribution":"unattributed"')
      ? 'It is unattributed: a throwaway key signed it. Run again with a signing key, or check it with --rerun alone.'
      : 'It has no signature by a key that you named.',
  );
}

export function authenticate(receipt: Buffer, keys: readonly KeyObject[]): Vouched {
  const envelope = envelopeOf(receipt);
  const key = keys.find((candidate) => isSignedBy(envelope, candidate));
  if (!key) throw whyUnsigned(envelope, keys);
  return { statement: statementIn(envelope), signer: addressOf(key) };
}

/** A claim for a rerun to test. The key that it carries can show damage, and vouches for nothing. */
export function openUntrusted(receipt: Buffer): Statement {
  const envelope = envelopeOf(receipt);
  const statement = statementIn(envelope);
  const key = publicKeyOf(statement.predicate.signer.public_key);
  if (!key || !isSignedBy(envelope, key)) throw new UntrustedReceipt('signature', ALTERED);
  return statement;
}
