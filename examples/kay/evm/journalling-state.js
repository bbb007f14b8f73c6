import { MerkleStateManager } from '@ethereumjs/statemanager';
import { Account, bytesToHex, hexToBytes } from '@ethereumjs/util';
import { wordOf, ZERO_WORD } from './words.js';

/** The VM's own state, which also writes down each change as the VM asks for it. */
export class JournallingState extends MerkleStateManager {
  #events = [];
  #sender;
  #messages = [];
  #checkpoints = 0;
  /** The deepest frame that a reader of the events so far takes to be open. */
  #openDepth = 1;
  #writtenSlots = new Map();

  /** Forgets the writes that built the pre-state, and returns the list that will fill. */
  startJournal(evm, sender) {
    this.#events = [];
    this.#sender = sender;
    evm.events.on('beforeMessage', (message) => this.#messages.push(message));
    evm.events.on('afterMessage', () => this.#messages.pop());

    // Transient storage lives in the EVM and never reaches the state manager.
    const put = evm.transientStorage.put.bind(evm.transientStorage);
    evm.transientStorage.put = (address, slot, value) => {
      this.#log('TRANSIENT_MUTATION', address, { slot: wordOf(slot), new_value: wordOf(value) });
      put(address, slot, value);
    };
    return this.#events;
  }

  /** The VM takes two checkpoints before the first call: both are depth 1, where billing is. */
  get #depth() {
    return Math.max(1, this.#checkpoints - 1);
  }

  #log(action, address, fields) {
    this.#events.push({
      step: this.#events.length + 1,
      context_depth: this.#depth,
      journal_action: action,
      address: address.toString(),
      ...fields,
    });
    this.#openDepth = this.#depth;
  }

  async checkpoint() {
    // No action commits a frame, so an identity write in the parent parts two sibling calls.
    if (this.#openDepth > this.#depth) {
      const { nonce } = await this.getAccount(this.#sender);
      this.#log('NONCE_MUTATION', this.#sender, { new_nonce: nonce });
    }
    this.#checkpoints++;
    await super.checkpoint();
  }

  async commit() {
    this.#checkpoints--;
    await super.commit();
  }

  async revert() {
    this.#log('FRAME_REVERT', this.#messages.at(-1)?.to ?? this.#sender);
    this.#checkpoints--;
    this.#openDepth = this.#depth;
    await super.revert();
  }

  async putAccount(address, account) {
    await this.#logNonceAndBalance(address, account);
    await super.putAccount(address, account);
  }

  async putCode(address, code) {
    this.#log('CODE_MUTATION', address, { new_code: bytesToHex(code) });
    await super.putCode(address, code);
  }

  async putStorage(address, slot, value) {
    const slots = this.#writtenSlots.get(address.toString()) ?? new Set();
    this.#writtenSlots.set(address.toString(), slots.add(wordOf(slot)));
    this.#log('STORAGE_MUTATION', address, { slot: wordOf(slot), new_value: wordOf(value) });
    await super.putStorage(address, slot, value);
  }

  async clearStorage(address) {
    await this.#logStorageWipe(address);
    await super.clearStorage(address);
  }

  /** No action destroys an account, so each thing that it held is zeroed. */
  async deleteAccount(address) {
    await this.#logStorageWipe(address);
    if ((await this.getCodeSize(address)) > 0) {
      this.#log('CODE_MUTATION', address, { new_code: '0x' });
    }
    await this.#logNonceAndBalance(address, new Account());
    await super.deleteAccount(address);
  }

  async #logNonceAndBalance(address, { nonce, balance }) {
    const stored = (await this.getAccount(address)) ?? new Account();
    if (nonce !== stored.nonce) this.#log('NONCE_MUTATION', address, { new_nonce: nonce });
    if (balance !== stored.balance) {
      this.#log('BALANCE_MUTATION', address, { new_balance: balance.toString() });
    }
  }

  async #logStorageWipe(address) {
    for (const slot of this.#writtenSlots.get(address.toString()) ?? []) {
      if (wordOf(await this.getStorage(address, hexToBytes(slot))) !== ZERO_WORD) {
        this.#log('STORAGE_MUTATION', address, { slot, new_value: ZERO_WORD });
      }
    }
  }
}
