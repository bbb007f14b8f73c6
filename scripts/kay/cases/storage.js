import { call, sstore } from '../bytecode.js';
import { A, address, B, SENDER, STRANGER } from '../world.js';
import { delta, store } from '../written.js';

const MAX_WORD = 2n ** 256n - 1n;

export default [
  {
    catches:
      'taking `original` from the previous write: a slot goes 1, 2, 3 and is reported as 1 to 3',
    fork: 'LONDON',
    accounts: { [A]: { code: sstore(1, 2) + sstore(1, 3), storage: { 1: 1 } } },
  },
  {
    catches: 'keeping an account whose only slot returned to its pre-state value',
    fork: 'SHANGHAI',
    accounts: { [A]: { code: sstore(1, 0) + sstore(1, 7), storage: { 1: 7 } } },
  },
  {
    catches:
      'telling an unlisted slot from zero: one is set and cleared, and goes, while its neighbour stays',
    fork: 'CANCUN',
    accounts: { [A]: sstore(1, 5) + sstore(2, 6) + sstore(1, 0) },
  },
  {
    catches:
      'dropping a write of zero as if it were no write, or listing a slot that nothing wrote',
    fork: 'PRAGUE',
    accounts: { [A]: { code: sstore(1, 0), storage: { 1: 9, 2: 8 } } },
  },
  {
    catches:
      'keying writes by slot alone: two accounts write slot 1, and only one of them changes it',
    fork: 'OSAKA',
    accounts: {
      [A]: { code: sstore(1, 4) + call(B), storage: { 1: 3 } },
      [B]: { code: sstore(1, 3), storage: { 1: 3 } },
    },
  },
  {
    catches:
      "crediting a DELEGATECALL's write to the account that holds the code, or reading `original` from it",
    fork: 'LONDON',
    accounts: {
      [A]: { code: call(B, { kind: 'DELEGATECALL' }), storage: { 1: 1 } },
      [B]: { code: sstore(1, 2), storage: { 1: 2 } },
    },
  },
  {
    catches:
      'culling slots but not balances: value passes through a contract, which ends as it began',
    fork: 'CANCUN',
    accounts: { [A]: { code: call(STRANGER, { value: 40 }), balance: 5 } },
    transaction: { value: 40 },
  },
  {
    catches: 'holding a nonce in a double: 2^53 + 3 and 2^53 + 4 round to one number',
    fork: 'PRAGUE',
    accounts: { [SENDER]: { nonce: 2n ** 53n + 3n, balance: 10 ** 9 } },
  },
  {
    catches:
      'narrow or signed arithmetic: a balance rises by 1 to 2^256 - 1, and a slot takes that value',
    fork: 'OSAKA',
    accounts: { [A]: { code: sstore(0, MAX_WORD), balance: MAX_WORD - 1n } },
    transaction: { value: 1 },
  },
  {
    catches: 'comparing values as text: a slot is rewritten with the same bytes in upper case',
    fork: 'SHANGHAI',
    accounts: { [address('11')]: { nonce: 1, storage: { 1: 0xabcd } } },
    journal: [
      { ...store(1, address('11'), 1, 0), new_value: `0x${'ABCD'.padStart(64, '0')}` },
      store(1, address('11'), 2, 1),
    ],
    deltas: [delta(address('11'), { nonce: [1, 1], slots: [[2, 0, 1]] })],
  },
  {
    catches:
      'listing every slot written. The record here is that wrong answer, with an unchanged slot in it, and an extractor must give another',
    result: 'FAIL',
    fork: 'PRAGUE',
    accounts: { [A]: { nonce: 1, storage: { 1: 7 } } },
    journal: [store(1, A, 1, 8), store(1, A, 1, 7)],
    deltas: [delta(A, { nonce: [1, 1], slots: [[1, 7, 7]] })],
  },
];
