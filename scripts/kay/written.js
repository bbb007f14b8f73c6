// For journals that no run of the VM gives. Their records are stated, never computed from events.
import { KECCAK256_NULL_S } from '@ethereumjs/util';
import { word } from './world.js';

const event = (context_depth, journal_action, address, fields) => ({
  context_depth,
  journal_action,
  address,
  ...fields,
});
const slotWrite = (action) => (depth, address, slot, value) =>
  event(depth, action, address, { slot: word(slot), new_value: word(value) });

export const store = slotWrite('STORAGE_MUTATION');
export const storeTransient = slotWrite('TRANSIENT_MUTATION');
export const setNonce = (depth, address, new_nonce) =>
  event(depth, 'NONCE_MUTATION', address, { new_nonce });
export const setBalance = (depth, address, balance) =>
  event(depth, 'BALANCE_MUTATION', address, { new_balance: `${balance}` });
export const revert = (depth, address) => event(depth, 'FRAME_REVERT', address);

/** Moves an event's hex to upper case, which leaves its bytes the same. */
export function upperCase(written) {
  const raise = (value) =>
    `${value}`.startsWith('0x') ? `0x${value.slice(2).toUpperCase()}` : value;
  return Object.fromEntries(Object.entries(written).map(([key, value]) => [key, raise(value)]));
}

/** An account without code. Pairs are [original, current], slots [slot, original, current]. */
export function delta(address, { nonce = [0, 0], balance = [0, 0], slots = [] }) {
  return {
    address,
    nonce: { original: nonce[0], current: nonce[1] },
    balance: { original: `${balance[0]}`, current: `${balance[1]}` },
    code_hash: { original: KECCAK256_NULL_S, current: KECCAK256_NULL_S },
    storage_updates: slots.map(([slot, original, current]) => ({
      slot: word(slot),
      original: word(original),
      current: word(current),
    })),
  };
}
