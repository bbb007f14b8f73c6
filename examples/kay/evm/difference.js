import { isDeepStrictEqual } from 'node:util';
import { KECCAK256_NULL_S } from '@ethereumjs/util';
import { ZERO_WORD } from './words.js';

const ABSENT = { nonce: 0n, balance: 0n, codeHash: KECCAK256_NULL_S, storage: new Map() };

/** Lower-case hex of one width sorts as its bytes do. */
const sortedKeys = (before, after) => [...new Set([...before.keys(), ...after.keys()])].sort();

function storageUpdates(before, after) {
  return sortedKeys(before, after)
    .map((slot) => ({
      slot,
      original: before.get(slot) ?? ZERO_WORD,
      current: after.get(slot) ?? ZERO_WORD,
    }))
    .filter(({ original, current }) => original !== current);
}

/** A record's `account_deltas`, from two snapshots alone. */
export function accountDeltas(before, after) {
  return sortedKeys(before, after).flatMap((address) => {
    const original = before.get(address) ?? ABSENT;
    const current = after.get(address) ?? ABSENT;
    if (isDeepStrictEqual(original, current)) return [];
    return {
      address,
      nonce: { original: original.nonce, current: current.nonce },
      balance: { original: original.balance.toString(), current: current.balance.toString() },
      code_hash: { original: original.codeHash, current: current.codeHash },
      storage_updates: storageUpdates(original.storage, current.storage),
    };
  });
}
