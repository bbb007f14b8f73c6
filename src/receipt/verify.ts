import type { KeyObject } from 'node:crypto';
import { isSignedBy, open, type OpenedEnvelope } from './envelope.js';
import { MAX_RECEIPT_BYTES } from './files.js';
import { addressOf } from './keys.js';
import { parseJson, parseStatement } from './parse.js';
import { applyPolicy, type Policy } from './policy.js';
import { UntrustedReceipt, type Refusal } from './refusal.js';
import type { Statement } from './statement.js';

export type Verification =
  | { accepted: true; statement: Statement; signer: string }
  | { accepted: false; refusals: Refusal[] };

/** An unverified payload is never parsed. What it says of its signer only words the refusal. */
function whyUnsigned({ payload }: OpenedEnvelope, keys: readonly KeyObject[]): UntrustedReceipt {
  if (keys.some((key) => payload.includes(addressOf(key)))) {
    return new UntrustedReceipt('signature', 'Its signature does not match: it has been altered.');
  }
  return new UntrustedReceipt(
    'signer',
    payload.includes('"attribution":"unattributed"')
      ? 'It is unattributed: a throwaway key signed it. Run again with a signing key.'
      : 'It has no signature by a key that you named.',
  );
}

function authenticate(
  receipt: Buffer,
  keys: readonly KeyObject[],
): { statement: Statement; signer: string } {
  if (receipt.length > MAX_RECEIPT_BYTES) throw new UntrustedReceipt('size', 'It is over 64 MiB.');
  const envelope = open(parseJson(receipt, 'It'));
  const key = keys.find((candidate) => isSignedBy(envelope, candidate));
  if (!key) throw whyUnsigned(envelope, keys);
  return { statement: parseStatement(envelope.payload), signer: addressOf(key) };
}

/** Accepts a receipt only if one of the caller's keys signed it and it meets the whole policy. */
export function verifyReceipt(
  receipt: Buffer,
  keys: readonly KeyObject[],
  policy: Policy,
): Verification {
  try {
    const { statement, signer } = authenticate(receipt, keys);
    const refusals = applyPolicy(statement, policy);
    return refusals.length > 0
      ? { accepted: false, refusals }
      : { accepted: true, statement, signer };
  } catch (error) {
    if (!(error instanceof UntrustedReceipt)) throw error;
    return { accepted: false, refusals: [{ reason: error.reason, message: error.message }] };
  }
}
