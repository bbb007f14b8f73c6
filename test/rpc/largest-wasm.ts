import { NETWORK } from '../../src/ledger/network.js';
import { quirky } from '../runner/quirky-tokens.js';

/** As large as mainnet takes: a token, and a custom section with a three-byte length. */
export function largestWasm(): Buffer {
  const token = quirky('plain');
  const size = NETWORK.maxWasmBytes - token.length - 4;
  const header = [0, (size & 127) | 128, ((size >> 7) & 127) | 128, size >> 14];
  return Buffer.concat([token, Buffer.from(header), Buffer.alloc(size)]);
}
