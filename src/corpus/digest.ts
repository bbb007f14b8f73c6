import { createHash } from 'node:crypto';

import canonicalize from 'canonicalize';

import type { Digest } from '../model/scalars.js';

/** The SHA-256 of a value's RFC 8785 JSON. */
export function digestOf(json: unknown): Digest {
  const canonical = canonicalize(json);
  if (canonical === undefined) throw new TypeError('Only a JSON value has a digest.');
  return sha256(canonical);
}

/** One digest for many, whatever their order. */
export function combineDigests(digests: Iterable<Digest>): Digest {
  return sha256([...digests].sort().join('\n'));
}

function sha256(text: string): Digest {
  return `sha256:${createHash('sha256').update(text).digest('hex')}`;
}
