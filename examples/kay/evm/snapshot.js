import { Address, bytesToHex, hexToBytes } from '@ethereumjs/util';
import { keccak_256 } from '@noble/hashes/sha3.js';
import { wordOf } from './words.js';

/** The tries are keyed by hash, so listing them takes a hash function that remembers its inputs. */
export function rememberingKeccak() {
  const preimages = new Map();
  function keccak256(input) {
    const hash = keccak_256(input);
    if (input.length <= 32) preimages.set(bytesToHex(hash), input.slice());
    return hash;
  }
  return { keccak256, preimages };
}

/** Every account and slot in the VM's tries, found by walking them and not from the journal. */
export async function snapshot(state, preimages) {
  const accounts = new Map();
  const { values } = await state._getAccountTrie().getValueMap();
  for (const addressHash of Object.keys(values)) {
    const address = new Address(preimages.get(addressHash));
    const { nonce, balance, codeHash } = await state.getAccount(address);
    const storage = new Map();
    for (const slotHash of Object.keys(await state.dumpStorage(address))) {
      const slot = wordOf(preimages.get(slotHash));
      storage.set(slot, wordOf(await state.getStorage(address, hexToBytes(slot))));
    }
    accounts.set(address.toString(), { nonce, balance, codeHash: bytesToHex(codeHash), storage });
  }
  return accounts;
}
