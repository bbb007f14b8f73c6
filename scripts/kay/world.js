import { eoaCode7702SignAuthorization, createAddressFromPrivateKey } from '@ethereumjs/util';

export const address = (prefix, suffix = '') =>
  `0x${prefix.padEnd(40 - suffix.length, '0')}${suffix}`;
export const word = (value) => `0x${BigInt(value).toString(16).padStart(64, '0')}`;

export const SENDER = address('5e');
export const [A, B, C, D] = ['a1', 'b2', 'c3', 'd4'].map((prefix) => address(prefix));
/** In no pre-state. */
export const STRANGER = address('77');

const AUTHORITY_KEY = new Uint8Array(32).fill(1);
export const AUTHORITY = createAddressFromPrivateKey(AUTHORITY_KEY).toString();

/** AUTHORITY's EIP-7702 consent to run the code of `delegate`. */
export function authorization(delegate) {
  const unsigned = { chainId: '0x01', address: delegate, nonce: '0x' };
  return eoaCode7702SignAuthorization(unsigned, AUTHORITY_KEY);
}

export function account({ code = '', nonce = code ? 1 : 0, balance = 0, storage = {} }) {
  const slots = Object.entries(storage).map(([slot, value]) => [word(slot), word(value)]);
  return { nonce, balance: `${balance}`, code: `0x${code}`, storage: Object.fromEntries(slots) };
}

export function preState(accounts) {
  const entries = Object.entries(accounts).map(([at, fields]) => [
    at,
    account(typeof fields === 'string' ? { code: fields } : fields),
  ]);
  return Object.fromEntries(entries);
}

/** The extractor's input: a funded SENDER calls A, unless `transaction` says otherwise. */
export function scenario({ fork, accounts, transaction }) {
  const pre_state = preState({ [SENDER]: { balance: 10 ** 9 }, ...accounts });
  const defaults = { from: SENDER, to: A, nonce: pre_state[SENDER].nonce, gas_limit: 1_000_000 };
  return { fork_identifier: fork, pre_state, transaction: { ...defaults, ...transaction } };
}
