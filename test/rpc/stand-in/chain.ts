// The ledger behind the stand-in node: entries, a clock, and the embedded host to run calls on.
import { xdr } from '@stellar/stellar-sdk/base';
import { sectionsOf, wasmOf } from '../../../src/contract/wasm.js';
import {
  accountEntry,
  accountKey,
  decodeEntry,
  encodeEntry,
  settingKey,
} from '../../../src/ledger/embedded/entries.js';
import { runOnHost } from '../../../src/ledger/embedded/host.js';
import { hostNetwork } from '../../../src/ledger/embedded/network-limits.js';
import { State } from '../../../src/ledger/embedded/state.js';
import { keyOfSeed, sha256 } from '../../../src/ledger/keys.js';
import type { NetworkSettings } from '../../../src/ledger/network.js';
import { configSettings } from './settings.js';

/** On a real node, uploading 100,000 bytes took 88.7 million. */
const INSTRUCTIONS_PER_UPLOADED_BYTE = 887;

export const encode = (type: string, json): string => xdr[type].fromJson(json).toXdr('base64');

export class Chain {
  readonly state: State;
  readonly networkId: string;
  sequence = 233;
  timestamp = 1_790_000_000;

  constructor(
    readonly passphrase: string,
    readonly settings: NetworkSettings,
    readonly protocol: number,
    { hasRoot }: { hasRoot: boolean },
  ) {
    this.state = new State(settings);
    this.networkId = sha256(passphrase).toString('hex');
    if (hasRoot) this.createAccount(keyOfSeed(sha256(passphrase)).account);
    this.setLimits(2000, 1);
  }

  setLimits(wasmBytes: number, transactions: number) {
    const entries = configSettings({ ...this.settings, maxWasmBytes: wasmBytes }, transactions);
    if (this.protocol < 23) delete entries.contract_ledger_cost_ext_v0;
    for (const [id, value] of Object.entries(entries)) {
      this.state.set(settingKey(id), {
        xdr: encodeEntry({ config_setting: { [id]: value } }),
      });
    }
  }

  entry(key: string) {
    return this.state.live(key, this.sequence);
  }

  account(address: string) {
    const entry = this.entry(accountKey(address));
    return entry && decodeEntry(entry.xdr).account;
  }

  createAccount(address: string) {
    this.state.set(accountKey(address), { xdr: accountEntry(address, { account: address }) });
    this.updateAccount(address, { seq_num: String(BigInt(this.sequence) << 32n) });
  }

  updateAccount(address: string, fields: object) {
    const account = { ...this.account(address), ...fields };
    this.state.set(accountKey(address), { xdr: encodeEntry({ account }) });
  }

  /** Gives the host's reply, with the keys that it read. */
  run(mode, source: string, hostFunction, rest = {}) {
    const keys = new Set<string>();
    const code = hostFunction.upload_contract_wasm;
    if (code && sectionsOf(wasmOf('upload', Buffer.from(code, 'hex'))).protocol > this.protocol) {
      return { refused: { error: { wasm_vm: 'invalid_input' }, diagnostics: [] }, keys };
    }
    if (code && (code.length / 2) * INSTRUCTIONS_PER_UPLOADED_BYTE > this.settings.maxInstructions)
      return { refused: { error: { budget: 'exceeded_limit' }, diagnostics: [] }, keys };
    const network = hostNetwork(this.settings, this.networkId, this);
    const reply = runOnHost(
      mode,
      { ...network, source, function: hostFunction, ...rest },
      (key) => {
        keys.add(key);
        return this.entry(key);
      },
    );
    return { ...reply, keys };
  }
}
