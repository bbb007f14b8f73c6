import { call, REVERT, sstore, tload, tstore } from '../bytecode.js';
import { A, B, C } from '../world.js';

export default [
  {
    catches: 'listing an account whose only write was transient',
    fork: 'CANCUN',
    accounts: { [A]: tstore(1, 5) },
  },
  {
    catches: 'letting a later transient write replace a stored value under the same slot',
    fork: 'PRAGUE',
    accounts: { [A]: sstore(1, 2) + tstore(1, 5) },
  },
  {
    catches: 'taking `original` from a transient write, which hides the SSTORE that then copies it',
    fork: 'OSAKA',
    accounts: { [A]: { code: tstore(1, 5) + sstore(1, tload(1)), storage: { 1: 1 } } },
  },
  {
    catches:
      'sharing one map and clearing transient slots at the end: a lock is taken and released over a stored value',
    fork: 'CANCUN',
    accounts: { [A]: { code: tstore(1, 1) + sstore(2, 2) + tstore(1, 0), storage: { 1: 7 } } },
  },
  {
    catches:
      "undoing a transient write into storage: the callee's reverted TSTORE shares a slot with the caller's TSTORE and SSTORE",
    fork: 'PRAGUE',
    accounts: {
      [A]: sstore(1, 2) + tstore(1, 5) + call(B, { kind: 'DELEGATECALL' }),
      [B]: tstore(1, 6) + REVERT,
    },
  },
  {
    catches:
      'filtering transient events out before reading depths: one is all that parts a call that succeeds from one that reverts',
    fork: 'OSAKA',
    accounts: {
      [A]: sstore(1, 1) + call(B) + tstore(1, 1) + call(C),
      [B]: sstore(1, 2),
      [C]: sstore(1, 3) + REVERT,
    },
  },
];
