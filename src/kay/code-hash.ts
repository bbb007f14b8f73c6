import { keccak_256 } from '@noble/hashes/sha3.js';

import { fromHex, toHex } from './hex.js';
import { NO_CODE } from './transaction.js';

export const EMPTY_CODE_HASH = toHex(keccak_256(new Uint8Array()));

export function codeHashOf(code: string): string {
  return code === NO_CODE ? EMPTY_CODE_HASH : toHex(keccak_256(fromHex(code)));
}
