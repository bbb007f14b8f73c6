import { bytesToHex, setLengthLeft } from '@ethereumjs/util';

/** The VM drops a value's leading zeros; a vector spells all 32 bytes. */
export const wordOf = (bytes) => bytesToHex(setLengthLeft(bytes, 32));

export const ZERO_WORD = wordOf(new Uint8Array());
