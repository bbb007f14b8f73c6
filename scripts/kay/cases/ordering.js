import { call, sstore } from '../bytecode.js';
import { A, address, B, C } from '../world.js';
import { delta, setBalance, setNonce, store, upperCase } from '../written.js';

const writeEach = (slots) => slots.map((slot) => sstore(slot, 1)).join('');
const payEach = (payees) => ({
  code: payees.map((payee) => call(payee, { value: 1 })).join(''),
  balance: payees.length,
});
const [LOWER, HIGHER] = [address('aa'), address('bb')];

export default [
  {
    catches:
      'leaving accounts in the order of their first write, or comparing bytes as signed: 0x80 follows 0x7f',
    fork: 'LONDON',
    accounts: { [A]: payEach([address('ff'), address('80'), address('7f')]) },
  },
  {
    catches: 'sorting slots as little-endian numbers or as unpadded text: 0x02, 0x10, 0xff, 0x0100',
    fork: 'SHANGHAI',
    accounts: { [A]: writeEach([0x100, 0x10, 0xff, 0x2]) },
  },
  {
    catches:
      'sorting slots as signed words or as doubles: two above 2^255 differ only in their last byte',
    fork: 'CANCUN',
    accounts: { [A]: writeEach([2n ** 255n + 1n, 2n ** 255n, 1]) },
  },
  {
    catches: 'comparing only the start of an address: two share their first 19 bytes',
    fork: 'PRAGUE',
    accounts: { [A]: payEach([address('33', '02'), address('33', '01')]) },
  },
  {
    catches:
      'grouping only adjacent events: two accounts take turns to write, and each must appear once',
    fork: 'OSAKA',
    accounts: {
      [A]: sstore(3, 1) + call(B) + sstore(1, 1) + call(C, { kind: 'CALLCODE' }),
      [B]: writeEach([2, 1]),
      [C]: sstore(2, 1),
    },
  },
  {
    catches: 'sorting hex as text, where 0xBB comes before 0xaa, among addresses and among slots',
    fork: 'CANCUN',
    accounts: {},
    journal: [
      upperCase(store(1, HIGHER, 0xb0, 1)),
      store(1, LOWER, 0xa0, 1),
      upperCase(store(1, LOWER, 0xb0, 1)),
    ],
    deltas: [
      delta(LOWER, {
        slots: [
          [0xa0, 0, 1],
          [0xb0, 0, 1],
        ],
      }),
      delta(HIGHER, { slots: [[0xb0, 0, 1]] }),
    ],
  },
  {
    catches:
      'keying by spelling: one address and one slot come in both cases, and are one entry each',
    fork: 'LONDON',
    accounts: { [LOWER]: { nonce: 1, storage: { 0xcd: 1 } } },
    journal: [store(1, LOWER, 0xcd, 2), upperCase(store(1, LOWER, 0xcd, 3))],
    deltas: [delta(LOWER, { nonce: [1, 1], slots: [[0xcd, 1, 3]] })],
  },
  {
    catches:
      'an answer that depends on interleaving: six independent writes in one frame, which may come in any order',
    fork: 'PRAGUE',
    accounts: { [B]: { balance: 9 } },
    journal: [
      store(1, C, 2, 4),
      setBalance(1, B, 4),
      store(1, A, 1, 6),
      setNonce(1, B, 1),
      store(1, C, 1, 5),
      setBalance(1, A, 5),
    ],
    deltas: [
      delta(A, { balance: [0, 5], slots: [[1, 0, 6]] }),
      delta(B, { nonce: [0, 1], balance: [9, 4] }),
      delta(C, {
        slots: [
          [1, 0, 5],
          [2, 0, 4],
        ],
      }),
    ],
  },
];
