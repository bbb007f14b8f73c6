// DSSE v1: https://github.com/secure-systems-lab/dsse/blob/master/protocol.md
import { sign, verify, type KeyObject } from 'node:crypto';
import { valueAt } from '../model/json-value.js';
import { UntrustedReceipt } from './refusal.js';

const PAYLOAD_TYPE = 'application/vnd.in-toto+json';

/** Each one costs a pass over the payload. */
const MAX_SIGNATURES = 16;

export interface Envelope {
  payloadType: string;
  payload: string;
  signatures: { keyid: string; sig: string }[];
}

/** @internal Decoded, and not yet verified. */
export interface OpenedEnvelope {
  payload: Buffer;
  signatures: Buffer[];
}

function preAuthenticationEncoding(payload: Buffer): Buffer {
  const header = `DSSEv1 ${PAYLOAD_TYPE.length} ${PAYLOAD_TYPE} ${payload.length} `;
  return Buffer.concat([Buffer.from(header), payload]);
}

/** @internal */
export function seal(payload: Buffer, privateKey: KeyObject): Envelope {
  const sig = sign(null, preAuthenticationEncoding(payload), privateKey).toString('base64');
  // cosign passes over a signature whose keyid is not the one that it would derive itself.
  return {
    payloadType: PAYLOAD_TYPE,
    payload: payload.toString('base64'),
    signatures: [{ keyid: '', sig }],
  };
}

/** DSSE allows both alphabets. Node skips what it cannot decode, so the text must come back. */
function fromBase64(text: unknown): Buffer | undefined {
  if (typeof text !== 'string') return undefined;
  const bytes = Buffer.from(text, 'base64');
  const standard = bytes.toString('base64');
  const urlSafe = bytes.toString('base64url');
  return [standard, urlSafe, urlSafe.padEnd(standard.length, '=')].includes(text)
    ? bytes
    : undefined;
}

/** @internal */
export function open(json: unknown): OpenedEnvelope {
  const payload = fromBase64(valueAt(json, 'payload'));
  if (!payload || valueAt(json, 'payloadType') !== PAYLOAD_TYPE) {
    throw new UntrustedReceipt('format', 'It is not a DSSE envelope around an in-toto statement.');
  }
  const entries = valueAt(json, 'signatures');
  if (!Array.isArray(entries) || entries.length === 0) {
    throw new UntrustedReceipt('signature', 'It has no signature.');
  }
  if (entries.length > MAX_SIGNATURES) {
    throw new UntrustedReceipt('size', `It has more than ${MAX_SIGNATURES} signatures.`);
  }
  const signatures = entries.flatMap((entry: unknown) => fromBase64(valueAt(entry, 'sig')) ?? []);
  return { payload, signatures };
}

/** @internal */
export function isSignedBy({ payload, signatures }: OpenedEnvelope, key: KeyObject): boolean {
  const signed = preAuthenticationEncoding(payload);
  return signatures.some((signature) => verify(null, signed, key, signature));
}
